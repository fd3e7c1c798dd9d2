<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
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
        <source>The figure; frustum by default.</source>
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
        <source>--size takes WxH in pixels, such as 1920x1080, not %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1×%2 pixels is out of range. Give a --size of %3 to %4 pixels a side, and at most %5 million in all.</source>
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
        <source>render writes PNG: end the name %1 in .png.</source>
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
        <source>Cannot tell a format from the name %1. End it in .svg, .pdf or .png.</source>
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
        <source>&amp;Export Diagram…</source>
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
        <source>The distance between the two cameras; each moves half of it from the middle. Parallax grows in proportion to it.</source>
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
        <source>The depth buffer for which the smallest depth step at the probe is predicted.</source>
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
        <source>Predicts the depth step with 1 stored at the near clip plane and 0 at the far one. It helps only with a float buffer.</source>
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
        <source>Parallax of {z_near}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parallax of {z_far}</source>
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
        <source>Too far in front: {z_near} has %1 of screen parallax, and the budget is %2. %3</source>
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
        <source>The eyes diverge: {z_far} has %1 of screen parallax, more than the %2 between them. %3</source>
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
        <source>Too far behind: {z_far} has %1 of screen parallax, and the budget is %2. %3</source>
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
        <source>Balls in front of, on and behind the screen</source>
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
        <source>Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the planes, the eyes, an edge or the probe. Drag the background to pan, scroll to zoom, and double-click to fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move probe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1</source>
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
        <source>Export Diagram</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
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
        <source>Shown at %1% of the display&apos;s width in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>parallax::app::StatusLine</name>
    <message>
        <source>All %1 warnings</source>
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
        <source>Results</source>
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
        <source>Change scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cameras from above</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
