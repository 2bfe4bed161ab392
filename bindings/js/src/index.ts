// The package with its WebAssembly inside, so that it needs no loader, bundler setting or `await`.

import { base64 } from "./native/packed.js";
import { load } from "./slim.js";

export * from "./slim.js";

const binary = atob(base64);
const bytes = new Uint8Array(binary.length);
for (let index = 0; index < bytes.length; index++) bytes[index] = binary.charCodeAt(index);
load(bytes);
