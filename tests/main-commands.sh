#!/usr/bin/env bash
# The main commands of an installed nonesuch, in the current folder. GitHub runs this on Windows
# and macOS.
set -euxo pipefail
repository=$(dirname "$0")/..

nonesuch sample turkish -n 300 --seed 1 >names.txt
nonesuch names names.txt >/dev/null
nonesuch train names.txt --out my-pack --epochs 5 --seconds 600 --teachers 0
nonesuch train names.txt --out my-pack --epochs 20 --teachers 0 --model rnn
nonesuch eval my-pack
nonesuch inspect my-pack/gru.int8.safetensors

# Publish, update from within the folder, and clone as Git for Windows does.
nonesuch site my-pack --out my-site
(cd my-site && git init && git add -A && nonesuch site ../my-pack turkish --out . && git add -A)
git -C my-site -c user.name=test -c user.email=test@example.org commit --quiet --message Publish
git clone --config core.autocrlf=true my-site clone
nonesuch sample clone/packs/my-pack/*/ --seed 1
node "$repository/js/bin/nonesuch.js" clone/packs/turkish/*/

nonesuch serve clone --no-browser --port 0 >served.txt &
trap 'kill $!' EXIT
until address=$(grep -o 'http://[^ ]*' served.txt); do kill -0 $! && sleep 1 || exit 1; done
curl --fail --head --max-time 60 "$address"
