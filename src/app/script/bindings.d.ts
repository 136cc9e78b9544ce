// The module that wasm-bindgen writes for `wasm/lib.rs`.

export class AppReferee {
  /** Throws a string if there is no answer. */
  ask(request: string): string;
}

export function chatInZip(zip: Uint8Array): Uint8Array | undefined;

export default function load(): Promise<unknown>;
