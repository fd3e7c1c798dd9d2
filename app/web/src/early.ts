// This script stands right after the WebAssembly, which is compiled while the browser is still
// reading the rest of the page.
import { unpacked } from "./unpacking";

declare global {
    interface Window {
        compiledProgram: Promise<WebAssembly.Module>;
    }
}

window.compiledProgram = WebAssembly.compileStreaming(unpacked("program", "application/wasm"));
