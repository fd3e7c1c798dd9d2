import { fromBase64 } from "@exodus/bytes/base64.js";

/** Returns the contents of a payload, which is gzip in base 64. `id` names its template element. */
export function unpacked(id: string, type = "application/octet-stream"): Response {
    const template = document.getElementById(id) as HTMLTemplateElement;
    const bytes = fromBase64(template.content.textContent);
    return new Response(new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip")), {
        headers: { "Content-Type": type },
    });
}
