// Written by `npm run dist`.
declare const files: Record<string, URL>;
export default files;
