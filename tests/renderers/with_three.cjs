// with_three.cjs KIT OUT SLIP...: for each slip, prints three.js's matrices and draws the kit's glTF.
const fs = require("node:fs");
const { inspect } = require("node:util");
const { buildSync } = require("esbuild");
const { launchChromium, root } = require("../web/support.cjs");

const [kit, out, ...slips] = process.argv.slice(2);

/** Runs in the page. It uses three.js's own stereo camera, and spoils its settings or its result. */
async function renderAll(gltf, names) {
    const { THREE, GLTFLoader } = window.libraries;
    const { scene } = await new GLTFLoader().parseAsync(gltf, "");
    const renderer = new THREE.WebGLRenderer({ antialias: true });
    renderer.setSize(960, 540);
    renderer.setClearColor("#303030");
    return names.map((slip) => {
        const camera = new THREE.PerspectiveCamera(
            slip === "degrees-as-radians" ? THREE.MathUtils.radToDeg(40) : 40,
            slip === "aspect" ? 8 / 9 : 16 / 9,
            slip === "near-plane" ? 1e-5 : 0.8,
            60,
        );
        const focuses = {
            "no-hit": Infinity,
            "toe-in": Infinity,
            "hit-reversed": -4,
            "hit-doubled": 2,
            "hit-halved": 8,
            "hit-not-scaled": camera.near,
        };
        camera.focus = focuses[slip] ?? 4;
        camera.updateMatrixWorld();
        const stereo = new THREE.StereoCamera();
        stereo.eyeSep = { "separation-doubled": 0.24, "separation-halved": 0.06 }[slip] ?? 0.12;
        stereo.update(camera);
        const eyes = [stereo.cameraL, stereo.cameraR].map((made, index) => {
            const eye = new THREE.PerspectiveCamera();
            eye.projectionMatrix.copy(made.projectionMatrix);
            eye.position.x = (index - 0.5) * stereo.eyeSep;
            if (slip === "vertical-offset") eye.rotation.x = index * 0.01;
            if (slip === "toe-in") eye.lookAt(0, 0, -4);
            renderer.render(scene, eye);
            return {
                projection: eye.projectionMatrix.elements,
                view: eye.matrixWorldInverse.elements,
                picture: renderer.domElement.toDataURL(),
            };
        });
        return slip === "eyes-swapped" ? eyes.reverse() : eyes;
    });
}

async function main() {
    const { outputFiles } = buildSync({
        stdin: {
            contents: `import * as THREE from "three"; import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
                window.libraries = { THREE, GLTFLoader };`,
            resolveDir: `${root}/build/three`,
        },
        bundle: true,
        write: false,
    });
    const browser = await launchChromium();
    const page = await browser.newPage();
    await page.addScriptTag({ content: outputFiles[0].text });
    const all = await page.evaluate(renderAll, fs.readFileSync(`${kit}/scene.gltf`, "utf8"), slips);
    await browser.close();
    all.forEach((eyes, index) => {
        const folder = `${out}/${slips[index]}`;
        fs.mkdirSync(folder, { recursive: true });
        fs.writeFileSync(
            `${folder}/matrices.txt`,
            inspect(eyes.map(({ projection, view }) => ({ projection, view }))),
        );
        ["left", "right"].forEach((name, eye) =>
            fs.writeFileSync(`${folder}/${name}.png`, eyes[eye].picture.split(",")[1], "base64"),
        );
    });
}

main();
