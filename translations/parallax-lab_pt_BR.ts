<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>QObject</name>
    <message>
        <source>Start from a preset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set a parameter; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>en, pt_BR or ko.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON, in metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>light, dark or print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>outlines or editable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the two pictures are combined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene, laid out afresh.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, such as z_near=1; %1 has no “=”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>option</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unexpected argument %1. Put a value that has spaces in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not go with this command; it is for “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command needs --%1. See --help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ignored in mode %2. Add --set mode=%3 to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax Lab teaches how stereo cameras are chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later wins: defaults, preset, file, --set. A bare number is in metres or degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write to standard output.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kind of text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what to list: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not valid JSON: %1, at line %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds a JSON list, where an object in braces belongs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be an object in braces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown %1 %2. The nearest is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be three numbers from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object&apos;s tile must be a length above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>objects must be a list of at most %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not a Parallax Lab file: it lacks &quot;format&quot;: &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Parallax Lab; this one reads up to version %2. Update the program to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lacks a valid version. Write &quot;version&quot;: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a number or text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a length: use mm, cm, m, km, in or ft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is an angle: use °, deg or rad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a count of pixels: use px, or no unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a ratio: use %, or no unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a unit. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is the wrong kind of unit. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has more than one dot or comma. Leave out the marks that group thousands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2 or %3. Type the one you mean.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too long to be a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no value. Type a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a finite number. Type digits, such as 6.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a space among its digits. Type one number without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This command needs a display, and none could be opened. On a machine without one, put “xvfb-run -a” before the command.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt is running on its “%1” platform, which has no OpenGL. Use a display, or a virtual one from xvfb-run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install or update the graphics driver; on Debian, the package libgl1-mesa-dri works without a graphics card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this display does not offer it. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this display offers %1 %2.%3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The graphics driver cannot hold a picture of %1×%2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;fit Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refit objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lay the objects out again between the nearest and farthest planes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the starting example</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Parallax Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Parallax Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax Lab %1 teaches how stereo cameras are chosen, after the method of the VGL graphics library.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A display, its usual seat and a budget that suits them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stereo view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename a symbol, as in tc=b; may be repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the lengths that the eyes share as halves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A derivation&apos;s step, from 1; the last by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of plotted parallax: mm, px, percent or degrees.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--symbol takes KEY=NAME, such as tc=b; %1 has no “=”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>symbol</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure %1 has no step %2. Give a step from 1 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (steps 1 to %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Derivations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Other Figures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rename Symbols…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lengths per &amp;Eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type your own name for any symbol. What follows an underscore is a subscript.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename symbols</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the formula as LaTeX.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a step to see it in the diagram. The arrow keys go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy this step&apos;s formula as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this in the diagram pane, to teach from or export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a result to see the step that produces it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied both eyes&apos; matrices, row by row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the matrices as LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit of parallax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin Curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the present curves on show, to compare the next with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the pinned curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glTF, GLB, OBJ, STL or PLY model as the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit z_near and z_far to the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exchange the two pictures.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the zero-parallax plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask the edges against window violations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --scene or a model, not both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scene “model” needs a model. Give --model PATH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure %1 shows why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be a number from −%2 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is in dioptres: use dpt, D, or no unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has a coordinate that is not a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All its corners are in one place, so it has no size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or not what its name says: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no surfaces. Points and lines alone cannot be shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is cut short: it holds less than its header promises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is larger than the limit of 1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has more than the limit of 20 million triangles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its texture %1 is %2×%3 pixels, past the limit of %4 a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The texture %1 is missing or cannot be read, so its surfaces are plain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot load the model %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its name must end in one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is damaged, or too large for this machine&apos;s memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversed Z needs glClipControl, from OpenGL 4.5, and this driver lacks it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This graphics driver offers no quad-buffer stereo. Switch stereo on in its settings if it has them, or choose the view that your display takes, such as side by side or interleaved rows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (this one)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Swap Eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the &amp;Zero-Parallax Plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floating &amp;Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Screen &amp;On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quad-Buffer Stereo On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit Nearest and Farthest to the Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done here. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes %1 mm apart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change eye spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other screens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceived depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adult</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Child</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why not 0?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bits lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw two close surfaces with this depth buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure, or all; frustum by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16:9, 4:3 or cropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width for that shape; 1920 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From 60 to 150.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shown, symbols or blanks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A title of your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the title out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave a step&apos;s text and formula out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of shading, objects, probe, labels, grid and notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the background out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One PDF or PPTX of a figure&apos;s steps, or of all derivations.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbered frames, or a GIF or MP4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of a sweep; 25 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>opengl, glm, threejs or blender.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% exported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture holds no setup. Only those that Parallax Lab exported do, unless another program has saved them since.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--size sets the width and the shape. Leave out --width and --shape 4:3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text size %1 is out of range. Give a percentage from 60 to 150.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The title is longer than the limit of %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>way to show numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A size is WxH in pixels, such as 1920x1080, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 pixels is out of range. Give a size of %3 to %4 pixels a side, and at most %5 million in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in one of: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck is one PDF or PPTX: end the name %1 in .pdf or .pptx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF and MP4 are for a sweep. Add one, such as --sweep z_far=4:20.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>GIF and MP4 need the program ffmpeg, which could not be started. Install it, or export numbered PNG frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The stereo picture is a PNG: end the name %1 in .png.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The presentation could not be packed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Area</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Curve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 frames, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--sweep takes KEY=FROM:TO, such as z_far=4:20, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep needs a number at each end, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--frames goes with --sweep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This writes every step. Leave out --step.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export Figures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save or Copy the &amp;Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrices or code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Code for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy what is shown, as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matrices and code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ignored, because the planes are fitted to the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure %1 works %2 out itself, so the frames would all be alike. Choose another figure or parameter.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>farthest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two cameras from above</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the frustum&apos;s edge to change the field of view.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag an eye to change {tc}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tc} is solved. Dragging an eye switches to Manual, where it is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the probe to measure the parallax anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{z_zps} is solved. Dragging it switches to Fixed plane, where it is free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move %1. After a click, the arrow keys nudge it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unused without {hit}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>behind the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in front of the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near clip, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>far clip, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>behind a camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, beyond this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>close-up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>close-up: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole view: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>L</source>
        <extracomment>One letter for the left eye and one for the right.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>widths drawn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separation drawn %1, toe-in with it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separation drawn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched to Manual: {tc} and {z_zps} are now yours to set, and the budget no longer holds them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switched to Fixed plane: {z_zps} is now yours to set, and {tc} is solved to stay within the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic spends the whole budget on both sides. Fixed plane lets you place {z_zps} and solves {tc}. Manual takes both from you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the picture on the physical screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the screen the viewer is meant to sit. It turns the budget&apos;s angles into lengths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parallax angle allowed in front of the screen. It is negative or 0; −1.5° is the usual limit of comfort.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parallax angle allowed behind the screen. It is positive or 0; from a distant seat, 1.5° already makes the eyes diverge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth at which the scene begins, measured from the cameras.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth at which the scene ends, measured from the cameras.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zero parallax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth that appears on the screen&apos;s surface. Nearer things come out of the screen and farther things lie behind it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plane at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the zero-parallax plane stands: 0 is {z_near} and 1 is {z_far}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off-axis shifts the two images, which is the right way. Parallel leaves them unshifted, and toe-in turns the cameras inwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off-axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toe-in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cameras&apos; vertical angle of view. The horizontal one follows from the display&apos;s shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the measured point lies to the right of the cameras&apos; midpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the measured point lies above the cameras.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the measured point lies ahead of the cameras.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eye spacing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between the viewer&apos;s own eyes: 63 mm for the average adult, and from 40 mm for children.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far from the screen the viewer really sits. It changes what is perceived, not the cameras. “auto” follows {screen_distance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The display&apos;s width in pixels. Pixels are square, so the two counts give the picture&apos;s shape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The display&apos;s height in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL draws nothing nearer than this. Moving it changes no parallax. “auto” follows {z_near}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Far clip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL draws nothing farther than this. Moving it changes no parallax. “auto” follows {z_far}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>24-bit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reversed Z</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desktop monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VR room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Television</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classroom projector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not in view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth bits lost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget in front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Budget behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the {z_near} plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed in front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allowed behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen parallax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical parallax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seen at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>clipped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be above 0. At 0 the projection&apos;s window has no size, so its x and y scales become 0/0, and the depth buffer loses all its precision. Use the depth of the nearest thing in view, at least %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{beta_min} is the limit in front of the screen, where parallax is negative. Give it a minus sign: a value from −10° to 0°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{beta_max} is the limit behind the screen, where parallax is positive. Leave out the minus sign: a value from 0° to 10°.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range. Use a value from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value is not one of the choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The value must be a finite number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a whole number of pixels. Round it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{beta_min} and {beta_max} cannot both be 0: that leaves no parallax to spend. Open one side of the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{z_near} (%1) must be less than {z_far} (%2), or the scene has no depth. Lower {z_near} or raise {z_far}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The near clip plane (%1) must be nearer than the far one (%2), or nothing is drawn. Move them apart, or set them to “auto”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower {tc}, or choose Automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {z_zps} to that end of the scene, or open that side of the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the cameras&apos; whole separation to %1, or choose Automatic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parallel rig puts everything in front of the screen; choose the off-axis rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose Automatic and lower {beta_max} to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower {beta_max} to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stereo: {tc} is 0, so both eyes get the same picture. Raise {tc}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stereo: part of the scene is behind the screen, where the budget is 0. Raise {beta_max}, or move {z_zps} to {z_far}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stereo: part of the scene is in front of the screen, where the budget is 0. Make {beta_min} negative, or move {z_zps} to {z_near}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth is stretched: a ball at the screen looks %1 times as deep as it is wide. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A whole separation of %1 makes it round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend less of the budget, or deepen the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A clip plane cuts the scene: only depths from %1 to %2 are drawn. Move the planes apart, or refit the objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within budget: both limits are used in full. The eyes never diverge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within budget: the limit in front of the screen sets {tc}. The eyes never diverge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within budget: the limit behind the screen sets {tc}. The eyes never diverge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within budget. The eyes never diverge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anaglyph, red/cyan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eyes diverge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seen at infinity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{budget_min}, {budget_max} ← 2{screen_distance}·tan(each angle/2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if automatic:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else if the plane is fixed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>if that needs more than {p_max}:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tc} ← {tc2}, which uses all of {p_max}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>else: {tc} and {z_zps} are given</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for each eye, s = −1 (left) or +1 (right):</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this always spends the whole budget, so a thin scene is stretched. On a desktop, %1 of depth at %2 puts the cameras %3 apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Multiplying by {z_far} gives the separation that uses the whole budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taking each side from 1 leaves {z_zps} in only one place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning both sides over gives the depth that will appear on the screen&apos;s surface.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera separation from the parallax budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where the parallax is zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a limit in front there is nothing to try, and the limit behind decides alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two limits agree here, so both sides of the budget are used in full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the smaller separation keeps both limits, and here the limit in front binds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the smaller separation keeps both limits, and here the limit behind binds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You choose the depth that appears on the screen&apos;s surface, as a fraction {zps_fraction} of the way through the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the plane at {z_near} nothing is in front of the screen, so {p_min} sets no limit {tc1} on the separation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the plane at {z_far} nothing is behind the screen, so {p_max} sets no limit {tc2} on the separation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same triangles tell how much of each allowance the cameras now use: {p_min_used} in front and {p_max_used} behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You give both the separation and the depth that appears on the screen&apos;s surface, so the parallaxes can only be checked.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation for a fixed plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking cameras set by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras that look straight ahead draw the point at {z_zps} off the centre of each image, by an amount that the two similar triangles give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>after</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal image translation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That turns the angle allowed behind the screen into a length on the screen: the budget {budget_max}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In front of the screen the two images change places, so the angle and its budget {budget_min} are negative.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same angle is a longer parallax from farther away: five times as long in a VR room as at a desk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the VR room&apos;s %1 is more than the %2 between an adult&apos;s eyes, so they diverge by %3. A comfortable angle alone does not prevent that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the viewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From an angle to a length on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With positive parallax they meet behind the screen, and the same proportion holds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When the parallax equals the spacing {ipd} of the eyes, the lines of sight are parallel, as for a star: the denominator is 0, and the point is seen at infinity.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any more, and the eyes must turn outwards by the angle {divergence}, which no real object asks of them and which soon hurts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>negative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zero</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>divergent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kinds of parallax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The probe is not in front of the cameras, so it has no image; give it a depth {probe_z} above 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The view&apos;s whole width on that plane fills the screen, which scales the gap to the parallax that the viewer gets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same formula at the two ends of the scene gives the range of parallax on the screen, to hold against the budget.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parallax of any point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One camera&apos;s window on the near clip plane reaches {window_top} up and down, and {window_right} to either side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To slide the left image to the left, move the left eye&apos;s window {clip_shift} to the right, which makes its frustum asymmetric.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right eye&apos;s window moves the other way, and the two frusta then cut the same rectangle at {z_zps}: the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OpenGL keeps its camera at the origin, so an eye steps aside by moving the whole scene the opposite way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>figures usually give the whole separation, here %1, while code often uses the same name for one eye&apos;s half, %2, and halves the parallaxes too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The asymmetric frustum of each eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That picture is scaled to fill the physical screen, so a parallax takes the same share of the width on both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the budget behind the screen becomes the allowance {p_max}, a length on the near plane in the scene&apos;s own units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The budget in front becomes {p_min} in the same way, and drops its sign, because an allowance is a size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the screen, scaled ×%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the screen to the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The whole algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each eye&apos;s frustum and matrices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen parallax against depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two limits on the separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown for the mode “%1” and the off-axis rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown for the correct off-axis rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take care: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width of the physical screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the distance that the screen is meant to be seen from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the spacing of the viewer&apos;s eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the viewer&apos;s real distance from the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parallax angle allowed in front of the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parallax angle allowed behind the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the depth at which the scene begins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the depth at which the scene ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the depth of the near clip plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the depth of the far clip plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vertical field of view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how far through the scene the zero-parallax plane lies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the separation of the cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the depth with zero parallax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probe&apos;s distance to the right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probe&apos;s height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probe&apos;s depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the budget in front, on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the budget behind, on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the allowance in front, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the allowance behind, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the horizontal image translation, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point&apos;s parallax, on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the nearest point&apos;s parallax, on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the farthest point&apos;s parallax, on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the distance from the viewer at which a point is seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the angle by which the eyes turn outwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture&apos;s width over its height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width of the view on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the width of the view on the zero-parallax plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap between the rays to zero parallax, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap between the rays to the farthest point, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap between the rays to the probe, on the zero-parallax plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the widest separation that the budget in front allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the widest separation that the budget behind allows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the first limit would use behind, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the cameras use in front, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>what the cameras use behind, on the near plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point&apos;s distance to the right of the left image&apos;s centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a point&apos;s distance to the right of the right image&apos;s centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one eye&apos;s shift, on the near clip plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half the window&apos;s height, on the near clip plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half the window&apos;s width, on the near clip plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the left edge of the left eye&apos;s window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the right edge of the left eye&apos;s window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the left edge of the right eye&apos;s window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the right edge of the right eye&apos;s window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how far the scene moves for the left eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how far the scene moves for the right eye</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>% of the width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>degrees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between the two cameras, or with a prime, from the middle to one. Parallax grows in proportion to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{probe_parallax} on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>depth {probe_z}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the eyes diverge above {ipd}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plane at {zps_fraction}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>separation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tc1}, in front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tc2}, behind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tc}, the smaller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked entries differ from the mono camera&apos;s. The separation is %1 whole and %2 per eye; the image shift is %3 whole and %4 per eye.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>projection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The symbol for %1 must be one line of at most %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” would stand for both %2 and %3. Rename one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the division by depth, the buffer stores a function of 1/{probe_z}; reversed, it falls from 1 at the near clip plane to 0 at the far one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the division by depth, the buffer stores a function of 1/{probe_z}, which rises from 0 at the near clip plane to 1 at the far one, steeply at first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evenly spaced values therefore crowd near the camera, and at the far plane it is as if the buffer had {bits_lost} fewer bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floats lie {storage_step} apart at the probe&apos;s value, and ever closer towards 0; dividing by the curve&apos;s slope turns that into depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neighbouring values lie {storage_step} apart, and dividing by the curve&apos;s slope turns that into the smallest step in depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the depth buffer stores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toe-in turns each camera by {toe_angle} to face the point at {z_zps}, so the two pictures no longer lie in one plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a point off both axes, such as the top right corner of a grid at {z_zps}: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the probe, which is off both axes: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>along their own axes, it is at a different depth from each camera.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is nearer is drawn larger, so each eye sees a keystoned grid, and a point off both axes is at two heights: vertical parallax {vertical_parallax}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left eye, solid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right eye, dashed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toe-in and vertical parallax</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lines meet at {perceived_distance}, which grows with {seat_distance}: sitting back stretches depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Here the lines of sight never meet, so the formula gives no distance.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point lies on the line from the seat through the middle {mean_image} of its images, so moving sideways shears the scene.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small ball at {z_zps} is seen on the screen, with its width scaled as the whole picture&apos;s is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small step in depth there makes a parallax in proportion to the separation over {z_zps}, and the viewer reads that parallax as {seat_distance}/{ipd} times as much depth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roundness {roundness} compares the two scales: below 1 the ball looks like cardboard, and above 1 like an egg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ball is drawn large; the formulas are for a small one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a point is seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gluPerspective only works out the edges of a centred window on the near clip plane, and hands them to glFrustum.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first two rows supply the factor {clip_near}, and scale the window&apos;s edges to ±1; the window is centred, so the rest of them is 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The third row&apos;s two entries are the only pair that, after the division, sends {clip_near} to −1 and {clip_far} to +1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the camera, from the side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At 0 the window is a point: both scales are 0/0, and with no offset left, every depth is stored as the same number, so nothing can hide anything else.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>at 0 the window is a point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From gluPerspective to the matrix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why the near plane must not be 0</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three camera rigs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the viewer sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same pictures, another screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perceived against real depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vergence against focus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each depth format resolves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which clip plane matters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown for the toe-in rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the object, and watch its parallax change in the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the seat sideways or back, and watch the scene shear and stretch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 Dotted: the correct rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shifted windows are one rectangle: the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The windows never coincide, so all is in front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The windows cross, so each picture is keystoned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the angle by which toe-in turns each camera</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probe&apos;s depth along the left camera&apos;s axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the probe&apos;s depth along the right camera&apos;s axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the right image&apos;s height less the left image&apos;s, on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the viewer&apos;s distance to the right of the screen&apos;s centre</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the largest comfortable conflict of focus and aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the middle of a point&apos;s two images, on the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how far to the right of the screen&apos;s centre a point is seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the angle between the lines of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the conflict between where the eyes focus and where they aim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perceived width over real width, at the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perceived depth over real depth, at the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>how deep a small ball at the screen looks, over how wide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the separation that makes a ball at the screen round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the vertical field of view that the screen itself fills</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap between two surfaces at the probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the projection matrix&apos;s scale across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the projection matrix&apos;s scale upwards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the projection matrix&apos;s factor for depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the projection matrix&apos;s offset for depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the depth as the buffer stores it, from 0 to 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bits of depth precision that perspective loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the gap between neighbouring values that the buffer can store</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the smallest change of depth that the buffer resolves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Toe-in: in the corners, the two images of a point are at different heights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No HIT</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No {hit}: everything floats in front of the screen, cut by its edges.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HIT reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{hit} reversed: the images slide apart, so even the background leaps out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes swapped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyes swapped: far things come forward, yet near things still cover them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation doubled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Separation doubled: each eye moved by the whole, so every parallax doubles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A slip made on purpose after the cameras are chosen, to see what it does.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seat, right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far to the right of the screen&apos;s centre the viewer sits. The scene seems to shear and follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comfort limit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the eyes&apos; aim may be from their focus on the screen. Half a dioptre is a rule of thumb; people differ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The distance between two surfaces at the probe, as in the Z-fighting scene. Below the smallest depth step, they fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The depth buffer that the picture is drawn with, and that its steps are predicted for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stores 1 at the near clip plane and 0 at the far one. It helps only with a float buffer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower the parallax behind the screen until it is within the spacing of the eyes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the separation by hand so that a ball at the screen has roundness 1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orthostereo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match the cameras to the viewer, so that shape is true at every depth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch the mistake off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too far in front: %1 has %2 of screen parallax, and the budget is %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eyes diverge: %1 has %2 of screen parallax, more than the %3 between them. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiring to watch: at %1 the eyes aim %2 away from their focus on the screen, and the rule of thumb is %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sit farther back, or keep the budget within ±%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sit farther back, or use less parallax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surfaces will fight: at the probe the depth buffer resolves %1, and they are %2 apart. Move the near clip plane out, widen the gap, or use more bits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too far behind: %1 has %2 of screen parallax, and the budget is %3. %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window violation: the screen&apos;s edge cuts something that should be in front of it. Move it inwards or behind {z_zps}, or float the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Vertical parallax: toe-in puts a corner&apos;s two images %1 apart in height, which the eyes cannot follow for long. Choose the off-axis rig.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The surfaces stand at the probe, which is outside the clip planes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a close call</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap %1, smallest step %2: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>over budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close one eye at a time. Each should see only its own letter; if it sees the other&apos;s, choose Swap Eyes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>smallest step {depth_step}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stored depth {window_depth}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one tick for %1 storable values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16-bit, plain or reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>24-bit, plain or reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>float, reversed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{clip_near} ÷ 10: step ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{clip_far} × 10: step ×%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seen at {perceived_distance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>vergence, 1/{perceived_distance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>focus, 1/{seat_distance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probe: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balls round the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth ladder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A furnished room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Through the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random-dot stereogram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Z-fighting surfaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glasses check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your own model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anaglyph, green/magenta</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anaglyph, amber/blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red/cyan, grey</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red/cyan, half colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side by side, half width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top and bottom, half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interleaved rows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interleaved columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-eyed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay with arrows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mono</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for %1 the eyes diverge by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>probe: the lines of sight never meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>screen, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each room has its own scale, and its widths are stretched.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cameras are frozen, so parallax grows with the screen. The eyes diverge on any screen wider than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cameras are frozen. Nothing is behind the screen, so no width makes the eyes diverge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prime marks one eye&apos;s half, as {clip_shift} always is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{tc} and {hit} are for both eyes; {clip_shift} is for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rays from two cameras {2 tc} apart to the point at {z_zps}, the depth that is to have zero parallax, cross the near plane a gap {2 gap_zps} apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We will slide the images until that gap closes, so a point&apos;s parallax becomes its own gap less {2 gap_zps}; the nearest point has no gap, so {gap_zps} may be at most {p_min}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The farthest point&apos;s gap {2 gap_far} is wider, and what the slide leaves of it is positive parallax, so it may be wider by {2 p_max}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two shaded triangles lie between the same two rays and have parallel bases, so they are similar: base over height is the same for both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rays that cross the near plane {2 p_min} apart meet at {z_zps}, in two similar triangles whose heights are in the ratio of their bases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dotted: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At that separation the farthest point&apos;s gap exceeds {2 p_min} by {2 p_max_tried}, and {p_max_tried} is more than the allowance %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At that separation the farthest point&apos;s gap exceeds {2 p_min} by {2 p_max_tried}, and {p_max_tried} is within the allowance %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rays to that plane may cross the near plane {2 p_min} apart, which the image shift turns into negative parallax; similar triangles give the separation {2 tc1} that uses all of it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{zps_fraction} = 0 is allowed, and makes the denominator 0. That means “no limit”, so code must skip {tc1}; going on with it ends in 0/0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the separation {2 tc2}, the near-plane gaps of the points at {z_far} and {z_zps} differ by exactly {2 p_max}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you may meet the shorter {p_max}·{z_far}/({z_far} − {z_near}) for {tc2}. It holds only where {z_zps} = {z_near}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rays to {z_zps} cross the near plane {2 p_min_used} apart, which the image shift turns into the nearest point&apos;s negative parallax; the allowance is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the farthest point&apos;s gap has beyond that is its positive parallax {2 p_max_used}; the allowance is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The right image is off by as much the other way, and the distance between the two, {2 hit}, is the horizontal image translation that will bring them together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once each image has slid by its share, {z_zps} has no parallax, farther points have positive parallax, and {z_near} keeps {2 p_min_used} of negative parallax.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>glFrustum measures on the near clip plane {clip_near}, which need not be {z_near}, so each eye&apos;s share of the shift is carried there along the same ray.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For comfort, a point&apos;s two images should be at most {beta_max} apart as seen from the seat, 1.5° by rule of thumb, and half that angle lies in a right triangle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax {probe_parallax} is how far a point&apos;s right-eye image {image_right} lies to the right of its left-eye image {image_left}; where it is zero, both eyes look at one spot, and the point is seen on the screen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For eyes {ipd} apart and a screen {screen_distance} away, negative parallax makes the lines of sight cross in front, at a distance {perceived_distance} that the two similar triangles give.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>So the sign of {probe_parallax} tells on which side of the screen a point is seen, and {probe_parallax} should never exceed {ipd}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A viewer who sits at {seat_distance}, which need not be the planned {screen_distance}, looks through the probe&apos;s two images along lines that make similar triangles, with bases {probe_parallax} and {ipd}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this seat is central, so nothing shears until {seat_x} is changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The eyes converge by {vergence}, their vergence, but must keep their focus on the screen; the tiring conflict {focus_conflict} is in dioptres, which are 1/metres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One separation makes it round; if the cameras&apos; vertical angle is also the one that the screen fills from a central seat, shape is true at every depth, which is orthostereo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>roundness takes no notice of the parallax budget, so check that separation against it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By similar triangles, a point at depth {probe_z} lands on the window at {clip_near}/{probe_z} times its height, so the last row puts {probe_z} = −z in the fourth coordinate, which OpenGL divides by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the near clip plane approaches the camera, the window on it shrinks in proportion, while the picture stays the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The matrix&apos;s scales are ratios of two lengths that shrink together, so they hold steady, but each tenfold step adds over three to {bits_lost}, the bits that the depth buffer loses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rays to a test point at depth {probe_z}, the probe, cross the zero-parallax plane a gap {gap_probe} apart, which similar triangles give wherever the probe is from side to side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each eye, load its frustum as the projection, and start the modelview with its translation, just before your usual gluLookAt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We measure the camera&apos;s picture at {z_near}, the scene&apos;s nearest depth, where the vertical field of view and the aspect {aspect}, width over height, give its width.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A prime marks one eye&apos;s half of a length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the height of a point&apos;s image, on the near clip plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>real objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>comfortable within ±%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from above, to scale: squares of %1, as they are seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 seen at %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: eyes diverge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dark surface should break through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the light surface should hide the dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked entries differ from the mono camera&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::ControlPanel</name>
    <message>
        <source>Choose the cameras</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rig and lens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Viewer and display</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clipping and depth buffer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras (solved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras (separation solved)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::DiagramView</name>
    <message>
        <source>Move probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a handle to change the setup. Drag the background to pan, scroll to zoom, and double-click to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move object</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::ExportCommands</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1 files to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the figure as SVG and PNG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stereo Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied the stereo picture.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide on show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This figure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its steps, as a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All derivations, as a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every figure, a file each</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A sweep of one parameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TikZ, for LaTeX</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PowerPoint, editable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cropped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symbols only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blanks to fill in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The figure&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formula</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Editable text in SVG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide %1 of %2, %3</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::FileCommands</name>
    <message>
        <source>Parallax Lab files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This setup has unsaved changes. Save them?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3D models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag in the picture to turn the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some of the files already exist, such as %1. Replace them?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::MainWindow</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::NumberRow</name>
    <message>
        <source>Change %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was not changed. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::PreviewPane</name>
    <message>
        <source>Stereo picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Screen parallax used, against the budget</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No stereo picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The diagram, the numbers and the exports all work without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This screen is scaled to %1%, which can mix the two eyes&apos; pixels. Use a whole scale, such as 100%.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross your eyes until the two dots become three.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model is loaded. Drop one on the window.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the two eyes&apos; pictures in turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown at %1% of the display&apos;s width. F11 fills the screen.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::ScreenWindow</name>
    <message>
        <source>Stereo picture</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::StatusLine</name>
    <message>
        <source>All %1 warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Float the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove divergence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::StereoWidget</name>
    <message>
        <source>Turn model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move probe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::Workbench</name>
    <message>
        <source>On the screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the whole diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;True Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the separation and the widths without exaggeration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return to the two cameras from above</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
