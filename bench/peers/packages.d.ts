// Only `make bench` installs these, and `make lint` must pass without them.
declare module "foswig";
declare module "@faker-js/faker";
