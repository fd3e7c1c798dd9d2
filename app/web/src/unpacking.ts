/** Returns the contents of a payload, which is gzip in base 64. */
export function unpackedText(payload: string, type: string): Response {
    const binary = atob(payload);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = binary.charCodeAt(index);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")), {
        headers: { "Content-Type": type },
    });
}

export function embeddedText(id: string): string {
    return document.getElementById(id)?.textContent ?? "";
}
