/** Returns the contents of a payload, which is gzip in base 64. `id` names its template element. */
export function unpacked(id: string, type = "application/octet-stream"): Response {
    const template = document.getElementById(id) as HTMLTemplateElement;
    const binary = atob(template.content.textContent);
    const bytes = new Uint8Array(binary.length);
    for (let index = 0; index < bytes.length; ++index) bytes[index] = binary.charCodeAt(index);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")), {
        headers: { "Content-Type": type },
    });
}
