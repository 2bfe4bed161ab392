// What `bundle.js` fills in. A packed file is gzipped, and then in base64.

declare const ENGINE_SOURCE: string;
declare const PACKED_WASM: string;
declare const PACKED_RUNNER: string;
/** The name of the file beside the page that holds Python, and the nonce that lets it load. */
declare const PYTHON_FILE: string;
declare const PYTHON_NONCE: string;

declare module "*.py" {
  const text: string;
  export default text;
}

declare module "*/queues.cjs" {
  const globals: Record<string, unknown>;
  export default globals;
}
