// Text as it is packed into a page or a link: deflated, then in the base64 that an address allows.

/** @type {(text: string) => Promise<string>} */
export async function packed(text) {
  const deflated = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/**
 * None as soon as it has more than `mostBytes`. Fails if it is damaged.
 * @type {(payload: string, mostBytes: number) => Promise<string | null>}
 */
export async function unpacked(payload, mostBytes) {
  const bytes = Uint8Array.from(atob(payload.replaceAll("-", "+").replaceAll("_", "/")), (character) => character.charCodeAt(0));
  const reader = new Response(bytes).body?.pipeThrough(new DecompressionStream("deflate")).getReader();
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let [text, size] = ["", 0];
  for (let chunk; (chunk = (await reader?.read())?.value); ) {
    size += chunk.length;
    if (size > mostBytes) return null;
    text += decoder.decode(chunk, { stream: true });
  }
  return text + decoder.decode();
}
