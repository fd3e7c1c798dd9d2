<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko_KR">
<context>
    <name>QObject</name>
    <message>
        <source>Start from a preset.</source>
        <translation>프리셋에서 시작합니다.</translation>
    </message>
    <message>
        <source>Set a parameter; may be repeated.</source>
        <translation>매개변수를 설정합니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>en, pt_BR or ko.</source>
        <translation>en, pt_BR 또는 ko.</translation>
    </message>
    <message>
        <source>Print JSON, in metres.</source>
        <translation>JSON을 미터 단위로 출력합니다.</translation>
    </message>
    <message>
        <source>light, dark or print.</source>
        <translation>light, dark 또는 print.</translation>
    </message>
    <message>
        <source>outlines or editable.</source>
        <translation>outlines 또는 editable.</translation>
    </message>
    <message>
        <source>How the two pictures are combined.</source>
        <translation>두 영상을 합치는 방식.</translation>
    </message>
    <message>
        <source>The scene, laid out afresh.</source>
        <translation>새로 배치할 장면.</translation>
    </message>
    <message>
        <source>The size in pixels.</source>
        <translation>픽셀 단위의 크기.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>저장할 파일.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>이 도움말을 표시합니다.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>버전을 표시합니다.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, such as z_near=1; %1 has no “=”.</source>
        <translation>--set 옵션에는 z_near=1처럼 KEY=VALUE 형식을 씁니다. %1에는 “=” 기호가 없습니다.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>option</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>command</source>
        <translation>명령</translation>
    </message>
    <message>
        <source>Unexpected argument %1. Put a value that has spaces in quotation marks.</source>
        <translation>예상하지 못한 인수입니다: %1. 공백이 있는 값은 따옴표로 묶으십시오.</translation>
    </message>
    <message>
        <source>--%1 does not go with this command; it is for “%2”.</source>
        <translation>--%1 옵션은 이 명령에 쓸 수 없습니다. “%2” 명령의 옵션입니다.</translation>
    </message>
    <message>
        <source>This command needs --%1. See --help.</source>
        <translation>이 명령에는 --%1 옵션이 필요합니다. --help 옵션으로 도움말을 확인하십시오.</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>view</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>%1 is ignored in mode %2. Add --set mode=%3 to use it.</source>
        <translation>%2 모드에서는 %1 값이 무시됩니다. 이 값을 쓰려면 --set mode=%3 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>Parallax Lab teaches how stereo cameras are chosen.</source>
        <translation>Parallax Lab은 입체 카메라를 정하는 방법을 가르칩니다.</translation>
    </message>
    <message>
        <source>Later wins: defaults, preset, file, --set. A bare number is in metres or degrees.</source>
        <translation>기본값, 프리셋, 파일, --set 순으로 뒤의 것이 우선합니다. 단위 없는 수는 미터 또는 도 단위입니다.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>경고: %1</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>kind of text</source>
        <translation>텍스트 종류</translation>
    </message>
    <message>
        <source>Say what to list: %1.</source>
        <translation>나열할 대상을 지정하십시오: %1.</translation>
    </message>
    <message>
        <source>list</source>
        <translation>목록</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>읽을 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>크기 한도인 %1 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1에 쓸 수 없습니다: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>폴더입니다</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>상위 폴더가 없습니다</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>내용이 비어 있습니다.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 파일을 열 수 없습니다. %2</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>그 크기의 영상을 만들기에는 메모리가 부족합니다.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>영상을 PNG로 인코딩하지 못했습니다.</translation>
    </message>
    <message>
        <source>This command needs a display, and none could be opened. On a machine without one, put “xvfb-run -a” before the command.</source>
        <translation>이 명령에는 디스플레이가 필요하지만 열 수 없습니다. 디스플레이가 없는 컴퓨터에서는 명령 앞에 “xvfb-run -a”를 붙이십시오.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>그래픽 드라이버가 셰이더를 거부했습니다: %1</translation>
    </message>
    <message>
        <source>Qt is running on its “%1” platform, which has no OpenGL. Use a display, or a virtual one from xvfb-run.</source>
        <translation>Qt가 OpenGL이 없는 “%1” 플랫폼에서 실행 중입니다. 실제 디스플레이나 xvfb-run의 가상 디스플레이를 사용하십시오.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver. Remote desktops and virtual machines often have none.</source>
        <translation>그래픽 드라이버를 설치하거나 업데이트하십시오. 원격 데스크톱과 가상 머신에는 드라이버가 없는 경우가 많습니다.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver; on Debian, the package libgl1-mesa-dri works without a graphics card.</source>
        <translation>그래픽 드라이버를 설치하거나 업데이트하십시오. Debian에서는 libgl1-mesa-dri 패키지가 그래픽 카드 없이도 동작합니다.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this display does not offer it. %1</source>
        <translation>OpenGL 3.3이 필요하지만 이 디스플레이는 지원하지 않습니다. %1</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this display offers %1 %2.%3. %4</source>
        <translation>OpenGL 3.3이 필요하지만 이 디스플레이는 %1 %2.%3 버전을 지원합니다. %4</translation>
    </message>
    <message>
        <source>The graphics driver cannot hold a picture of %1×%2 pixels.</source>
        <translation>그래픽 드라이버가 %1×%2픽셀 영상을 처리할 수 없습니다.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>열기(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>최근 파일 열기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>저장(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>다른 이름으로 저장(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>끝내기(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>실행 취소(&amp;U)</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>다시 실행(&amp;R)</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Re&amp;fit Objects</source>
        <translation>물체 재배치(&amp;F)</translation>
    </message>
    <message>
        <source>Lay the objects out again between the nearest and farthest planes</source>
        <translation>최근점 평면과 최원점 평면 사이에 물체를 다시 배치합니다</translation>
    </message>
    <message>
        <source>Re&amp;set</source>
        <translation>초기화(&amp;S)</translation>
    </message>
    <message>
        <source>Return to the starting example</source>
        <translation>처음 예제로 돌아갑니다</translation>
    </message>
    <message>
        <source>&amp;About Parallax Lab</source>
        <translation>Parallax Lab 정보(&amp;A)</translation>
    </message>
    <message>
        <source>About Parallax Lab</source>
        <translation>Parallax Lab 정보</translation>
    </message>
    <message>
        <source>Parallax Lab %1 teaches how stereo cameras are chosen, after the method of the VGL graphics library.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Parallax Lab %1 버전은 VGL 그래픽 라이브러리의 방법에 따라 입체 카메라를 정하는 방법을 가르칩니다.

이 프로그램은 GNU 일반 공중 사용 허가서(GPL) 버전 3 또는 그 이후 버전을 따르는 자유 소프트웨어이며, 어떠한 보증도 하지 않습니다.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>파일(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>편집(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>보기(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>장면(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>도움말(&amp;H)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>A display, its usual seat and a budget that suits them</source>
        <translation>디스플레이와 보통의 좌석 위치, 그에 알맞은 시차 예산</translation>
    </message>
    <message>
        <source>Custom display</source>
        <translation>사용자 지정</translation>
    </message>
    <message>
        <source>Stereo view</source>
        <translation>입체 표시 방식</translation>
    </message>
    <message>
        <source>Rename a symbol, as in tc=b; may be repeated.</source>
        <translation>tc=b처럼 기호 이름을 바꿉니다. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Show the lengths that the eyes share as halves.</source>
        <translation>두 눈이 나누어 갖는 길이를 절반 값으로 표시합니다.</translation>
    </message>
    <message>
        <source>Of plotted parallax: mm, px, percent or degrees.</source>
        <translation>그래프의 시차 단위: mm, px, percent 또는 degrees.</translation>
    </message>
    <message>
        <source>--symbol takes KEY=NAME, such as tc=b; %1 has no “=”.</source>
        <translation>--symbol 옵션에는 tc=b처럼 KEY=NAME 형식을 씁니다. %1에는 “=” 기호가 없습니다.</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>기호</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>%1 (steps 1 to %2)</source>
        <translation>%1 (1~%2단계)</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>이전 단계(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>다음 단계(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rename Symbols…</source>
        <translation>기호 이름 바꾸기(&amp;R)…</translation>
    </message>
    <message>
        <source>Lengths per &amp;Eye</source>
        <translation>한쪽 눈 기준 길이(&amp;E)</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>그림(&amp;G)</translation>
    </message>
    <message>
        <source>Rename Symbols</source>
        <translation>기호 이름 바꾸기</translation>
    </message>
    <message>
        <source>Type your own name for any symbol. What follows an underscore is a subscript.</source>
        <translation>어느 기호에든 원하는 이름을 입력하십시오. 밑줄(_) 뒤의 글자는 아래 첨자가 됩니다.</translation>
    </message>
    <message>
        <source>Rename symbols</source>
        <translation>기호 이름 바꾸기</translation>
    </message>
    <message>
        <source>Copied the formula as LaTeX.</source>
        <translation>수식을 LaTeX으로 복사했습니다.</translation>
    </message>
    <message>
        <source>Copied the code.</source>
        <translation>코드를 복사했습니다.</translation>
    </message>
    <message>
        <source>Click a step to see it in the diagram. The arrow keys go on.</source>
        <translation>단계를 클릭하면 도해에 표시됩니다. 화살표 키로 넘어갑니다.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>알고리즘</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>유도 과정</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>%1/%2단계</translation>
    </message>
    <message>
        <source>Copy this step&apos;s formula as LaTeX</source>
        <translation>이 단계의 수식을 LaTeX으로 복사합니다</translation>
    </message>
    <message>
        <source>Show this in the diagram pane, to teach from or export</source>
        <translation>수업에 쓰거나 내보낼 수 있도록 도해 영역에 표시합니다</translation>
    </message>
    <message>
        <source>Click a result to see the step that produces it.</source>
        <translation>결과를 클릭하면 그 값을 구하는 단계가 표시됩니다.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Copied both eyes&apos; matrices, row by row.</source>
        <translation>두 눈의 행렬을 행 순서로 복사했습니다.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>행렬</translation>
    </message>
    <message>
        <source>Copy the matrices as LaTeX</source>
        <translation>행렬을 LaTeX으로 복사합니다</translation>
    </message>
    <message>
        <source>Unit of parallax</source>
        <translation>시차 단위</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>단위 변경</translation>
    </message>
    <message>
        <source>Pin Curves</source>
        <translation>곡선 고정</translation>
    </message>
    <message>
        <source>Keep the present curves on show, to compare the next with</source>
        <translation>다음 곡선과 비교할 수 있도록 현재 곡선을 남겨 둡니다</translation>
    </message>
    <message>
        <source>Pin curves</source>
        <translation>곡선 고정</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>해제</translation>
    </message>
    <message>
        <source>Remove the pinned curves</source>
        <translation>고정한 곡선을 지웁니다</translation>
    </message>
    <message>
        <source>Unpin curves</source>
        <translation>곡선 고정 해제</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>그래프</translation>
    </message>
    <message>
        <source>A glTF, GLB, OBJ, STL or PLY model as the scene.</source>
        <translation>장면으로 쓸 glTF, GLB, OBJ, STL 또는 PLY 모델.</translation>
    </message>
    <message>
        <source>Fit z_near and z_far to the scene.</source>
        <translation>z_near와 z_far를 장면에 맞춥니다.</translation>
    </message>
    <message>
        <source>Exchange the two pictures.</source>
        <translation>두 영상을 맞바꿉니다.</translation>
    </message>
    <message>
        <source>Draw the zero-parallax plane.</source>
        <translation>영시차 평면을 그립니다.</translation>
    </message>
    <message>
        <source>Mask the edges against window violations.</source>
        <translation>창 위반을 막도록 가장자리를 가립니다.</translation>
    </message>
    <message>
        <source>Give either --scene or a model, not both.</source>
        <translation>--scene 옵션과 모델 중 하나만 지정하십시오.</translation>
    </message>
    <message>
        <source>The scene “model” needs a model. Give --model PATH.</source>
        <translation>“model” 장면에는 모델이 필요합니다. --model PATH 옵션을 지정하십시오.</translation>
    </message>
    <message>
        <source>It has a coordinate that is not a finite number.</source>
        <translation>유한한 수가 아닌 좌표가 있습니다.</translation>
    </message>
    <message>
        <source>All its corners are in one place, so it has no size.</source>
        <translation>모든 꼭짓점이 한곳에 있어 크기가 없습니다.</translation>
    </message>
    <message>
        <source>It is damaged, or not what its name says: %1</source>
        <translation>파일이 손상되었거나 이름과 형식이 다릅니다: %1</translation>
    </message>
    <message>
        <source>It has no surfaces. Points and lines alone cannot be shown.</source>
        <translation>면이 없습니다. 점과 선만으로는 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>It is cut short: it holds less than its header promises.</source>
        <translation>파일이 잘렸습니다. 헤더에 적힌 것보다 내용이 적습니다.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 1 GiB.</source>
        <translation>크기 한도인 1 GiB를 넘습니다.</translation>
    </message>
    <message>
        <source>It has more than the limit of 20 million triangles.</source>
        <translation>삼각형 수가 한도인 2천만 개를 넘습니다.</translation>
    </message>
    <message>
        <source>Its texture %1 is %2×%3 pixels, past the limit of %4 a side.</source>
        <translation>%1 텍스처가 %2×%3픽셀로, 한 변의 한도인 %4픽셀을 넘습니다.</translation>
    </message>
    <message>
        <source>The texture %1 is missing or cannot be read, so its surfaces are plain.</source>
        <translation>%1 텍스처가 없거나 읽을 수 없어 해당 면을 무늬 없이 표시합니다.</translation>
    </message>
    <message>
        <source>Cannot load the model %1. %2</source>
        <translation>%1 모델을 불러올 수 없습니다. %2</translation>
    </message>
    <message>
        <source>Its name must end in one of: %1.</source>
        <translation>파일 이름은 다음 중 하나로 끝나야 합니다: %1.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>%1 프로그램을 시작하지 못했습니다.</translation>
    </message>
    <message>
        <source>It is damaged, or too large for this machine&apos;s memory.</source>
        <translation>파일이 손상되었거나 이 컴퓨터의 메모리에 비해 너무 큽니다.</translation>
    </message>
    <message>
        <source>Reversed Z needs glClipControl, from OpenGL 4.5, and this driver lacks it.</source>
        <translation>역방향 Z에는 OpenGL 4.5의 glClipControl이 필요하지만 이 드라이버에는 없습니다.</translation>
    </message>
    <message>
        <source>This graphics driver offers no quad-buffer stereo. Switch stereo on in its settings if it has them, or choose the view that your display takes, such as side by side or interleaved rows.</source>
        <translation>이 그래픽 드라이버는 쿼드 버퍼 스테레오를 제공하지 않습니다. 드라이버 설정에 스테레오 항목이 있으면 켜십시오. 또는 좌우 배치나 행 인터리브처럼 디스플레이가 지원하는 표시 방식을 선택하십시오.</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>영상(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>실수(&amp;M)</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>%1 불러오는 중…</translation>
    </message>
    <message>
        <source>%1 (this one)</source>
        <translation>%1 (현재 화면)</translation>
    </message>
    <message>
        <source>&amp;Swap Eyes</source>
        <translation>좌우 바꾸기(&amp;S)</translation>
    </message>
    <message>
        <source>Show the &amp;Zero-Parallax Plane</source>
        <translation>영시차 평면 표시(&amp;Z)</translation>
    </message>
    <message>
        <source>Floating &amp;Window</source>
        <translation>플로팅 윈도(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>전체 화면(&amp;F)</translation>
    </message>
    <message>
        <source>Full Screen &amp;on a Display</source>
        <translation>전체 화면 위치(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Quad-Buffer Stereo on a Display</source>
        <translation>쿼드 버퍼 스테레오 위치(&amp;Q)</translation>
    </message>
    <message>
        <source>Open &amp;Model…</source>
        <translation>모델 열기(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Fit Nearest and Farthest to the Scene</source>
        <translation>최근점과 최원점을 장면에 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Eyes %1 mm apart</source>
        <translation>눈 간격 %1 mm</translation>
    </message>
    <message>
        <source>Change eye spacing</source>
        <translation>눈 간격 변경</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>관찰자</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>관람 공간</translation>
    </message>
    <message>
        <source>Other screens</source>
        <translation>다른 화면</translation>
    </message>
    <message>
        <source>Perceived depth</source>
        <translation>지각 깊이</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>라운드니스</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>성인</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>어린이</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>깊이 버퍼</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>행렬</translation>
    </message>
    <message>
        <source>Why not 0?</source>
        <translation>왜 0은 안 되나</translation>
    </message>
    <message>
        <source>Bits lost</source>
        <translation>손실 비트</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation>Z 파이팅</translation>
    </message>
    <message>
        <source>Draw two close surfaces with this depth buffer</source>
        <translation>이 깊이 버퍼로 서로 가까운 두 표면을 그립니다</translation>
    </message>
    <message>
        <source>The figure, or all; frustum by default.</source>
        <translation>그림 이름 또는 all. 기본값은 frustum입니다.</translation>
    </message>
    <message>
        <source>16:9, 4:3 or cropped.</source>
        <translation>16:9, 4:3 또는 cropped.</translation>
    </message>
    <message>
        <source>From 60 to 150.</source>
        <translation>60부터 150까지.</translation>
    </message>
    <message>
        <source>shown, symbols or blanks.</source>
        <translation>shown, symbols 또는 blanks.</translation>
    </message>
    <message>
        <source>A title of your own.</source>
        <translation>직접 정한 제목.</translation>
    </message>
    <message>
        <source>Leave the title out.</source>
        <translation>제목을 뺍니다.</translation>
    </message>
    <message>
        <source>Leave a step&apos;s text and formula out.</source>
        <translation>단계의 설명과 수식을 뺍니다.</translation>
    </message>
    <message>
        <source>Leave the background out.</source>
        <translation>배경을 뺍니다.</translation>
    </message>
    <message>
        <source>Numbered frames, or a GIF or MP4.</source>
        <translation>번호를 붙인 프레임들, 또는 GIF나 MP4.</translation>
    </message>
    <message>
        <source>Of a sweep; 25 by default.</source>
        <translation>스윕의 프레임 수. 기본값은 25입니다.</translation>
    </message>
    <message>
        <source>opengl, glm, threejs or blender.</source>
        <translation>opengl, glm, threejs 또는 blender.</translation>
    </message>
    <message>
        <source>%1% exported</source>
        <translation>%1% 내보냄</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>내보내기를 취소했으며 아무것도 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>The picture holds no setup. Only those that Parallax Lab exported do, unless another program has saved them since.</source>
        <translation>이 이미지에는 설정이 들어 있지 않습니다. 설정은 Parallax Lab에서 내보낸 뒤 다른 프로그램으로 다시 저장하지 않은 이미지에만 들어 있습니다.</translation>
    </message>
    <message>
        <source>--size sets the width and the shape. Leave out --width and --shape 4:3.</source>
        <translation>--size 옵션이 너비와 모양을 정합니다. --width 옵션과 --shape 4:3 옵션은 빼십시오.</translation>
    </message>
    <message>
        <source>The text size %1 is out of range. Give a percentage from 60 to 150.</source>
        <translation>글자 크기 %1 값이 범위를 벗어났습니다. 60부터 150까지의 백분율을 지정하십시오.</translation>
    </message>
    <message>
        <source>way to show numbers</source>
        <translation>수치 표시 방식</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>레이어</translation>
    </message>
    <message>
        <source>A size is WxH in pixels, such as 1920x1080, not %1.</source>
        <translation>크기는 1920x1080처럼 픽셀 단위의 WxH 형식이어야 합니다. 입력한 값은 %1입니다.</translation>
    </message>
    <message>
        <source>%1×%2 pixels is out of range. Give a size of %3 to %4 pixels a side, and at most %5 million in all.</source>
        <translation>%1×%2픽셀은 범위를 벗어납니다. 한 변은 %3~%4픽셀, 전체는 %5메가픽셀 이하로 지정하십시오.</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in one of: %2.</source>
        <translation>%1 이름으로는 형식을 알 수 없습니다. 이름이 다음 중 하나로 끝나야 합니다: %2.</translation>
    </message>
    <message>
        <source>GIF and MP4 need the program ffmpeg, which could not be started. Install it, or export numbered PNG frames.</source>
        <translation>GIF와 MP4에는 ffmpeg 프로그램이 필요하지만 시작하지 못했습니다. ffmpeg를 설치하거나 번호를 붙인 PNG 프레임으로 내보내십시오.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>ffmpeg 실행에 실패했습니다: %1</translation>
    </message>
    <message>
        <source>The stereo picture is a PNG: end the name %1 in .png.</source>
        <translation>입체 영상은 PNG 파일입니다. %1 이름이 .png로 끝나야 합니다.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>영역</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>곡선</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>선</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>점</translation>
    </message>
    <message>
        <source>--sweep takes KEY=FROM:TO, such as z_far=4:20, not %1.</source>
        <translation>--sweep 옵션에는 z_far=4:20처럼 KEY=FROM:TO 형식을 씁니다. 입력한 값은 %1입니다.</translation>
    </message>
    <message>
        <source>--frames goes with --sweep.</source>
        <translation>--frames 옵션은 --sweep 옵션과 함께 씁니다.</translation>
    </message>
    <message>
        <source>This writes every step. Leave out --step.</source>
        <translation>모든 단계를 저장하므로 --step 옵션은 빼십시오.</translation>
    </message>
    <message>
        <source>&amp;Export Figures…</source>
        <translation>그림 내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>그림 복사(&amp;C)</translation>
    </message>
    <message>
        <source>Save or Copy the &amp;Picture…</source>
        <translation>영상 저장 또는 복사(&amp;P)…</translation>
    </message>
    <message>
        <source>Code for %1</source>
        <translation>%1 코드</translation>
    </message>
    <message>
        <source>Matrices and code</source>
        <translation>행렬과 코드</translation>
    </message>
    <message>
        <source>%1 is ignored, because the planes are fitted to the scene.</source>
        <translation>평면을 장면에 맞추므로 %1 값은 무시됩니다.</translation>
    </message>
    <message>
        <source>A deck of all derivations, even if the file has slides.</source>
        <translation>파일에 슬라이드가 있어도 모든 유도 과정을 발표 자료로 만듭니다.</translation>
    </message>
    <message>
        <source>A lesson of the course, or all.</source>
        <translation>강좌의 단원 또는 all.</translation>
    </message>
    <message>
        <source>How many variants; 1 by default.</source>
        <translation>문제지 유형의 수. 기본값은 1입니다.</translation>
    </message>
    <message>
        <source>Write the answer key in place of the worksheet.</source>
        <translation>문제지 대신 정답지를 저장합니다.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Stereo picture</source>
        <translation>입체 영상</translation>
    </message>
    <message>
        <source>A lesson chooses its own figures. Leave out --figure, --step, --sweep and --derivations.</source>
        <translation>단원에는 그림이 정해져 있습니다. --figure, --step, --sweep, --derivations 옵션은 빼십시오.</translation>
    </message>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>연습 문제의 종류를 하나 이상 선택하십시오.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>In the diagram</source>
        <translation>도해에서</translation>
    </message>
    <message>
        <source>select the next handle or object</source>
        <translation>다음 핸들이나 물체 선택</translation>
    </message>
    <message>
        <source>move it, or with none selected, take a step</source>
        <translation>선택한 것 이동, 선택한 것이 없으면 단계 넘기기</translation>
    </message>
    <message>
        <source>move it ten times as far</source>
        <translation>열 배 멀리 이동</translation>
    </message>
    <message>
        <source>pan</source>
        <translation>보는 위치 이동</translation>
    </message>
    <message>
        <source>deselect, or cancel a drag</source>
        <translation>선택 해제 또는 끌기 취소</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>그 밖의 곳에서</translation>
    </message>
    <message>
        <source>go to the next or previous control</source>
        <translation>다음 또는 이전 컨트롤로 이동</translation>
    </message>
    <message>
        <source>turn a model in the picture, or choose a result</source>
        <translation>영상 속 모델 회전 또는 결과 선택</translation>
    </message>
    <message>
        <source>take a typed value, or follow a result or a link</source>
        <translation>입력한 값 적용, 또는 결과나 링크 따라가기</translation>
    </message>
    <message>
        <source>My slides</source>
        <translation>내 슬라이드</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>발표</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>단축키</translation>
    </message>
    <message>
        <source>&amp;Course and Exercises</source>
        <translation>강좌와 연습 문제(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>용어집(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Keep as Slide…</source>
        <translation>슬라이드로 보관(&amp;K)…</translation>
    </message>
    <message>
        <source>My &amp;Slides</source>
        <translation>내 슬라이드(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>발표(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>문제지(&amp;W)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>설명서(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>단축키(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>수업(&amp;T)</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>시스템 설정</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>언어(&amp;L)</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>테마(&amp;H)</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Text &amp;Size</source>
        <translation>글자 크기(&amp;S)</translation>
    </message>
    <message>
        <source>Copy a Lesson</source>
        <translation>단원 복사</translation>
    </message>
    <message>
        <source>Add a lesson&apos;s steps to your own slides, to edit them</source>
        <translation>단원의 단계들을 편집할 수 있도록 내 슬라이드에 추가합니다</translation>
    </message>
    <message>
        <source>Copy lesson</source>
        <translation>단원 복사</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>Check this answer</source>
        <translation>이 답을 확인합니다</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>검색</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>뜻</translation>
    </message>
    <message>
        <source>Also called</source>
        <translation>다른 이름</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>슬라이드</translation>
    </message>
    <message>
        <source>Text for the class</source>
        <translation>학생에게 보일 글</translation>
    </message>
    <message>
        <source>Notes for the speaker</source>
        <translation>발표자 노트</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Options, a line each</source>
        <translation>선택지(한 줄에 하나)</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>정답 선택지</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>해설</translation>
    </message>
    <message>
        <source>Set the lesson&apos;s task</source>
        <translation>단원의 과제 내기</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>과제</translation>
    </message>
    <message>
        <source>A question needs from 2 to %1 options, and the right one must be among them.</source>
        <translation>질문에는 선택지가 2~%1개 있어야 하고, 정답이 그중에 있어야 합니다.</translation>
    </message>
    <message>
        <source>Hide the values until the next click</source>
        <translation>다음 클릭까지 값 숨기기</translation>
    </message>
    <message>
        <source>Ask the class first</source>
        <translation>학생에게 먼저 질문</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>단계별 풀이</translation>
    </message>
    <message>
        <source>User Manual</source>
        <translation>설명서</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>주제</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>입력한 내용을 버리시겠습니까?</translation>
    </message>
    <message>
        <source>A derivation&apos;s step, from 1 or by its id; the last by default.</source>
        <translation>유도 과정의 단계. 1부터 세는 번호나 id이며, 기본값은 마지막 단계입니다.</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>축</translation>
    </message>
    <message>
        <source>--up is ignored, because there is no model.</source>
        <translation>모형이 없으므로 --up을 무시합니다.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>표준 출력에 쓸 수 없습니다: %1.</translation>
    </message>
    <message>
        <source>The model&apos;s up axis: x, y or z. By default z for STL, and else y.</source>
        <translation>모형의 위쪽 축: x, y, z. 기본값은 STL이면 z, 그 밖에는 y입니다.</translation>
    </message>
    <message>
        <source>The lesson fixes every parameter of its steps, so these do not reach it: %1. To change a step, use “Copy a Lesson” in the window.</source>
        <translation>수업은 각 단계의 모든 매개변수를 정해 두므로 다음은 적용되지 않습니다: %1. 단계를 바꾸려면 창에서 “수업 복사”를 사용하십시오.</translation>
    </message>
    <message>
        <source>Each slide has a setup of its own, so these do not reach the deck: %1.</source>
        <translation>슬라이드마다 자기 설정이 있으므로 다음은 적용되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>A worksheet draws its own numbers, so these do not reach it: %1.</source>
        <translation>문제지는 수치를 스스로 뽑으므로 다음은 적용되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>%1 is this command&apos;s own input, and what it holds would be lost. Give another name with -o.</source>
        <translation>%1은(는) 이 명령의 입력 파일이어서 내용이 사라지게 됩니다. -o로 다른 이름을 지정하십시오.</translation>
    </message>
    <message>
        <source>%1 is no frame of this sweep, and was left as it is.</source>
        <translation>%1은(는) 이 스윕의 프레임이 아니므로 그대로 두었습니다.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text, so its accents would be destroyed. Save it as UTF-8 in your editor.</source>
        <translation>UTF-8 텍스트가 아니어서 글자가 깨지게 됩니다. 편집기에서 UTF-8로 저장하십시오.</translation>
    </message>
    <message>
        <source>It is a picture (%1), and holds no setup. Only the SVG and PNG files that Parallax Lab exported do.</source>
        <translation>그림 파일(%1)이며 설정이 들어 있지 않습니다. Parallax Lab이 내보낸 SVG와 PNG에만 설정이 들어 있습니다.</translation>
    </message>
    <message>
        <source>It is not a Parallax Lab file, but of the type %1.</source>
        <translation>Parallax Lab 파일이 아니라 %1 형식의 파일입니다.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>디스크가 가득 찼습니다</translation>
    </message>
    <message>
        <source>it is a pipe, a socket or a device, not a regular file</source>
        <translation>일반 파일이 아니라 파이프, 소켓 또는 장치입니다</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>읽기 전용입니다</translation>
    </message>
    <message>
        <source>a node is its own ancestor.</source>
        <translation>자기 자신을 조상으로 가진 노드가 있습니다.</translation>
    </message>
    <message>
        <source>A surface lacks the coordinates %1 for its texture, so it is plain.</source>
        <translation>어떤 면에 텍스처 좌표 %1이(가) 없어 단색으로 표시합니다.</translation>
    </message>
    <message>
        <source>%1 is no component type of glTF.</source>
        <translation>%1은(는) glTF의 성분 형식이 아닙니다.</translation>
    </message>
    <message>
        <source>It is glTF %1, and only glTF 2.0 can be read. Export it again in that version.</source>
        <translation>glTF %1 파일입니다. glTF 2.0만 읽을 수 있으니 그 버전으로 다시 내보내십시오.</translation>
    </message>
    <message>
        <source>It needs the glTF extension %1, which cannot be read. Export it again without.</source>
        <translation>읽을 수 없는 glTF 확장 %1이(가) 필요합니다. 이 확장 없이 다시 내보내십시오.</translation>
    </message>
    <message>
        <source>The copies that EXT_mesh_gpu_instancing makes are not shown.</source>
        <translation>EXT_mesh_gpu_instancing이 만드는 복제본은 표시하지 않습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s animation is not played; it stands in the pose that it was saved in.</source>
        <translation>모형의 애니메이션은 재생하지 않고 저장된 자세로 표시합니다.</translation>
    </message>
    <message>
        <source>Its geometry is in %1, which is missing. Put that file beside it.</source>
        <translation>형상이 들어 있는 %1 파일이 없습니다. 그 파일을 같은 폴더에 두십시오.</translation>
    </message>
    <message>
        <source>A texture is in a format that cannot be read, so its surfaces are plain.</source>
        <translation>읽을 수 없는 형식의 텍스처가 있어 그 면을 단색으로 표시합니다.</translation>
    </message>
    <message>
        <source>Transparency is not shown, so the model&apos;s clear surfaces are solid.</source>
        <translation>투명도는 표시하지 않으므로 모형의 투명한 면이 불투명하게 보입니다.</translation>
    </message>
    <message>
        <source>It has no surfaces: it is empty, damaged, or not what its name says.</source>
        <translation>면이 없습니다. 비었거나, 손상되었거나, 이름과 다른 형식입니다.</translation>
    </message>
    <message>
        <source>The model&apos;s points and lines are not shown, only its surfaces.</source>
        <translation>모형의 점과 선은 표시하지 않고 면만 표시합니다.</translation>
    </message>
    <message>
        <source>a face refers to something that the file does not have.</source>
        <translation>파일에 없는 것을 가리키는 면이 있습니다.</translation>
    </message>
    <message>
        <source>a corner has fewer than three coordinates.</source>
        <translation>좌표가 셋보다 적은 꼭짓점이 있습니다.</translation>
    </message>
    <message>
        <source>The model&apos;s free-form surfaces are not shown. Export it as a mesh.</source>
        <translation>모형의 자유 곡면은 표시하지 않습니다. 메시로 내보내십시오.</translation>
    </message>
    <message>
        <source>The material library %1 is missing, so its surfaces are grey.</source>
        <translation>재질 라이브러리 %1이(가) 없어 그 면을 회색으로 표시합니다.</translation>
    </message>
    <message>
        <source>The material %1 is in no library, so its surfaces are grey.</source>
        <translation>재질 %1이(가) 어느 라이브러리에도 없어 그 면을 회색으로 표시합니다.</translation>
    </message>
    <message>
        <source>%1 is no type of PLY.</source>
        <translation>%1은(는) PLY의 자료형이 아닙니다.</translation>
    </message>
    <message>
        <source>it does not start with “ply”.</source>
        <translation>“ply”로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>%1 stands where a number belongs.</source>
        <translation>숫자가 있어야 할 자리에 %1이(가) 있습니다.</translation>
    </message>
    <message>
        <source>Model&apos;s &amp;Up Axis</source>
        <translation>모형의 위쪽 축(&amp;U)</translation>
    </message>
    <message>
        <source>A web page fits itself to each reader&apos;s screen, so these do not reach it: %1.</source>
        <translation>웹 페이지는 보는 사람의 화면에 스스로 맞추므로 다음은 적용되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>A web page shows no model of your own, so those pictures are empty.</source>
        <translation>웹 페이지에서는 사용자의 모델을 표시하지 않으므로 그 영상은 비어 있습니다.</translation>
    </message>
    <message>
        <source>A web page needs the browser edition, which has not been built. Run “./run web” first.</source>
        <translation>웹 페이지에는 브라우저판이 필요한데 아직 빌드하지 않았습니다. 먼저 “./run web”을 실행하십시오.</translation>
    </message>
    <message>
        <source>A CSV file is the answer key. Add --answers.</source>
        <translation>CSV 파일은 정답지입니다. --answers 옵션을 추가하십시오.</translation>
    </message>
    <message>
        <source>A key is a PDF, LaTeX or CSV file, and only the first two hold worked solutions.</source>
        <translation>정답지는 PDF, LaTeX 또는 CSV 파일이며, 풀이는 앞의 두 형식에만 들어갑니다.</translation>
    </message>
    <message>
        <source>The lesson as an A4 PDF to read, with exercises and answers.</source>
        <translation>단원을 연습 문제와 정답이 딸린 읽기용 A4 PDF로 만듭니다.</translation>
    </message>
    <message>
        <source>The answer key, followed by worked solutions.</source>
        <translation>정답지와 그 뒤에 이어지는 풀이.</translation>
    </message>
    <message>
        <source>The course&apos;s name, for the heading.</source>
        <translation>머리글에 넣을 강좌 이름.</translation>
    </message>
    <message>
        <source>One of your own, as QUESTION | ANSWER | WRONG OPTION…; may be repeated.</source>
        <translation>직접 만든 문제. 질문 | 정답 | 오답 선택지… 형식이며, 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>A book is a PDF of lessons, and no deck. Write it as in: --lesson all --book -o course.pdf</source>
        <translation>책은 단원을 담은 PDF이며, 발표 자료가 아닙니다. 다음과 같이 쓰십시오: --lesson all --book -o course.pdf</translation>
    </message>
    <message>
        <source>A book has a look of its own, so these do not reach it: %1.</source>
        <translation>책은 모양이 따로 정해져 있으므로 다음은 적용되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>Own questions</source>
        <translation>직접 만든 문제</translation>
    </message>
    <message>
        <source>Own question %1</source>
        <translation>직접 만든 문제 %1</translation>
    </message>
    <message>
        <source>The file could not be packed.</source>
        <translation>파일을 패키지로 묶지 못했습니다.</translation>
    </message>
    <message>
        <source>&amp;Formula Sheet</source>
        <translation>공식 모음(&amp;F)</translation>
    </message>
    <message>
        <source>Formula sheet</source>
        <translation>공식 모음</translation>
    </message>
    <message>
        <source>More for a student who reads alone</source>
        <translation>혼자 읽는 학생을 위한 보충 설명</translation>
    </message>
    <message>
        <source>Keep a deck&apos;s pictures from making the eyes diverge on a display this wide.</source>
        <translation>이 너비의 화면에서 슬라이드의 영상이 눈을 개산시키지 않게 합니다.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Screen width</source>
        <translation>화면 너비</translation>
    </message>
    <message>
        <source>Front row</source>
        <translation>맨 앞줄</translation>
    </message>
    <message>
        <source>Back row</source>
        <translation>맨 뒷줄</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>삭제(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Fit the Cameras</source>
        <translation>카메라 맞추기(&amp;F)</translation>
    </message>
    <message>
        <source>Fit &amp;Every Slide</source>
        <translation>모든 슬라이드 맞추기(&amp;E)</translation>
    </message>
    <message>
        <source>Show safe pictures, with the cameras closer together where need be</source>
        <translation>필요하면 카메라 간격을 좁힌 안전한 영상 표시</translation>
    </message>
    <message>
        <source>How wide is the display that these pictures are shown on? On a projector&apos;s screen, pictures made for a desk can make the eyes diverge.</source>
        <translation>이 영상을 보여 줄 화면의 너비는 얼마입니까? 책상용으로 만든 영상은 프로젝터 화면에서 눈을 개산시킬 수 있습니다.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>좌석 줄</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>수식</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>바닥글</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 megapixels.</source>
        <translation>%1은(는) 한도인 %2메가픽셀을 넘습니다.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is no picture that can be read. Save it as PNG or JPEG.</source>
        <translation>%1은(는) 손상되었거나 읽을 수 있는 이미지가 아닙니다. PNG나 JPEG로 저장하십시오.</translation>
    </message>
    <message>
        <source>Open the E&amp;xample Lecture</source>
        <translation>예제 강의 열기(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Mark the Figure…</source>
        <translation>그림에 표시하기(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;New Slide</source>
        <translation>새 슬라이드(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;House Style…</source>
        <translation>슬라이드 스타일(&amp;H)…</translation>
    </message>
    <message>
        <source>House Style</source>
        <translation>슬라이드 스타일</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>배경</translation>
    </message>
    <message>
        <source>Titles and bullets</source>
        <translation>제목과 글머리 기호</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>로고</translation>
    </message>
    <message>
        <source>Take from Another Lecture…</source>
        <translation>다른 강의에서 가져오기…</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>기본값</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Your slides will look like this.</source>
        <translation>슬라이드가 이렇게 보입니다.</translation>
    </message>
    <message>
        <source>a symbol; with its present value</source>
        <translation>기호, 현재 값이 붙은 기호</translation>
    </message>
    <message>
        <source>bold, italic, code</source>
        <translation>굵게, 기울임, 코드</translation>
    </message>
    <message>
        <source>lists, a heading, a box</source>
        <translation>목록, 소제목, 상자</translation>
    </message>
    <message>
        <source>a formula; on a line of its own</source>
        <translation>수식, 별도 줄의 수식</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>주석</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>What it shows, for readers who cannot see it</source>
        <translation>이미지를 볼 수 없는 사람을 위한 설명</translation>
    </message>
    <message>
        <source>Second figure</source>
        <translation>두 번째 그림</translation>
    </message>
    <message>
        <source>It has a setup of its own</source>
        <translation>별도의 설정 사용</translation>
    </message>
    <message>
        <source>Read Markdown and formulas in the text</source>
        <translation>텍스트의 Markdown과 수식 해석</translation>
    </message>
    <message>
        <source>A stereo photograph is one file or two, not %1.</source>
        <translation>입체 사진은 파일 한 개 또는 두 개여야 하는데, %1개입니다.</translation>
    </message>
    <message>
        <source>A photograph is the scene. Leave out --scene and the model.</source>
        <translation>사진이 곧 장면입니다. --scene 옵션과 모델은 빼십시오.</translation>
    </message>
    <message>
        <source>A stereo photograph as the scene; twice for a left and a right file.</source>
        <translation>장면으로 쓸 입체 사진. 좌우 파일이 따로 있으면 두 번 씁니다.</translation>
    </message>
    <message>
        <source>The photograph&apos;s files hold the eyes the other way round.</source>
        <translation>사진 파일의 좌우가 반대로 되어 있습니다.</translation>
    </message>
    <message>
        <source>Add this to its parallax; auto fits it to the screen.</source>
        <translation>사진의 시차에 더할 값. auto이면 화면에 맞춥니다.</translation>
    </message>
    <message>
        <source>Cut these percentages from its left, top, right and bottom.</source>
        <translation>사진의 왼쪽, 위, 오른쪽, 아래에서 잘라 낼 백분율.</translation>
    </message>
    <message>
        <source>A pixel of its left picture to measure; may be repeated.</source>
        <translation>왼쪽 영상에서 측정할 픽셀. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>--at takes X,Y, such as 370,250, not %1.</source>
        <translation>--at 옵션에는 370,250처럼 X,Y 형식을 씁니다. %1 값은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>The point %1 is outside the left picture, which has %2 pixels, counted from 0.</source>
        <translation>%1 지점은 왼쪽 영상 밖에 있습니다. 영상은 %2픽셀이며 좌표는 0부터 셉니다.</translation>
    </message>
    <message>
        <source>--crop takes four percentages, such as 10,0,10,5, not %1.</source>
        <translation>--crop 옵션에는 10,0,10,5처럼 백분율 네 개를 씁니다. %1 값은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>%1% measured</source>
        <translation>%1% 측정됨</translation>
    </message>
    <message>
        <source>The measuring was cancelled.</source>
        <translation>측정이 취소되었습니다.</translation>
    </message>
    <message>
        <source>%1 pixels an eye.</source>
        <translation>한쪽 눈당 %1픽셀입니다.</translation>
    </message>
    <message>
        <source>These options are for a photograph. Give one with --photo.</source>
        <translation>이 옵션들은 사진용입니다. --photo 옵션으로 사진을 지정하십시오.</translation>
    </message>
    <message>
        <source>A wiggle moves, so it is a PNG: end the name %1 in .png.</source>
        <translation>흔들기는 움직이는 영상이므로 PNG로 저장합니다. %1 이름이 .png로 끝나게 하십시오.</translation>
    </message>
    <message>
        <source>%1 is an original photograph, which is never written over. Choose another name.</source>
        <translation>%1 파일은 원본 사진이므로 덮어쓰지 않습니다. 다른 이름을 선택하십시오.</translation>
    </message>
    <message>
        <source>Open &amp;Photograph…</source>
        <translation>사진 열기(&amp;P)…</translation>
    </message>
    <message>
        <source>Camera&apos;s &amp;Sensor</source>
        <translation>카메라 센서(&amp;S)</translation>
    </message>
    <message>
        <source>a new page</source>
        <translation>새 쪽</translation>
    </message>
    <message>
        <source>%1 does not move the cameras of the display %2.</source>
        <translation>%1 항목은 디스플레이 %2의 카메라를 움직이지 않습니다.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>탐구</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>학습</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>준비</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>개요(&amp;V)</translation>
    </message>
    <message>
        <source>Return to the two cameras from above</source>
        <translation>위에서 본 두 카메라로 돌아갑니다</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>확대(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>축소(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>맞춤(&amp;F)</translation>
    </message>
    <message>
        <source>Show the whole diagram</source>
        <translation>도해 전체를 표시합니다</translation>
    </message>
    <message>
        <source>&amp;True Scale</source>
        <translation>실제 비율(&amp;T)</translation>
    </message>
    <message>
        <source>Draw the separation and the widths without exaggeration</source>
        <translation>카메라 간격과 너비를 과장 없이 그립니다</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>탐구(&amp;E)</translation>
    </message>
    <message>
        <source>The controls, the diagram and the stereo picture</source>
        <translation>컨트롤, 도해, 입체 영상</translation>
    </message>
    <message>
        <source>&amp;Beside the Diagram</source>
        <translation>도해 옆에 표시(&amp;B)</translation>
    </message>
    <message>
        <source>The open lesson, or your slides, or the figure on show</source>
        <translation>열린 단원, 내 슬라이드 또는 표시 중인 그림</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>검색(&amp;S)…</translation>
    </message>
    <message>
        <source>Find a command, a figure or a lesson</source>
        <translation>명령, 그림, 단원 찾기</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>단원</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>연습 문제</translation>
    </message>
    <message>
        <source>In this lesson</source>
        <translation>이 단원의 단계</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>슬라이드 %1/%2</translation>
    </message>
    <message>
        <source>You have no slides yet</source>
        <translation>아직 슬라이드가 없습니다</translation>
    </message>
    <message>
        <source>Make a slide of the setup and the figure on show.</source>
        <translation>표시 중인 설정과 그림으로 슬라이드를 만듭니다.</translation>
    </message>
    <message>
        <source>New Slide</source>
        <translation>새 슬라이드</translation>
    </message>
    <message>
        <source>Write a title page, text or code, or show a picture of your own.</source>
        <translation>제목 쪽, 텍스트, 코드를 쓰거나 내 이미지를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Copy the matrices as text</source>
        <translation>행렬을 텍스트로 복사</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>코드 복사</translation>
    </message>
    <message>
        <source>cue</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Leave out a cue: perspective, shadows or texture; may be repeated.</source>
        <translation>깊이 단서를 뺍니다: perspective, shadows, texture. 여러 번 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this machine offers none. On Debian, the packages libegl-mesa0 and libgl1-mesa-dri work without a graphics card.</source>
        <translation>OpenGL 3.3이 필요하지만 이 컴퓨터에서는 사용할 수 없습니다. Debian에서는 libegl-mesa0과 libgl1-mesa-dri 패키지가 그래픽 카드 없이 동작합니다.</translation>
    </message>
    <message>
        <source>A copy for students is the file&apos;s own slides, without their notes. Leave out --notes, --lesson, --book, --sweep and --derivations.</source>
        <translation>학생용 사본은 파일의 슬라이드에서 노트를 뺀 것입니다. --notes, --lesson, --book, --sweep, --derivations를 빼십시오.</translation>
    </message>
    <message>
        <source>A key needs the seed of its worksheet. Give --seed, or the file that it is saved in.</source>
        <translation>정답지를 만들려면 문제지의 시드가 필요합니다. --seed를 주거나 시드가 저장된 파일을 지정하십시오.</translation>
    </message>
    <message>
        <source>The seed is %1. Keep it secret, and give it as --seed to make the key.</source>
        <translation>시드는 %1입니다. 비밀로 보관하고, 정답지를 만들 때 --seed로 주십시오.</translation>
    </message>
    <message>
        <source>Any of shading, objects, probe, labels, grid, notes and pictures.</source>
        <translation>shading, objects, probe, labels, grid, notes, pictures 중 원하는 것들.</translation>
    </message>
    <message>
        <source>Put the speaker&apos;s notes in a PDF or a web page.</source>
        <translation>PDF나 웹 페이지에 발표자 노트를 넣습니다.</translation>
    </message>
    <message>
        <source>Chooses a worksheet&apos;s numbers; the file&apos;s, or else a secret new one.</source>
        <translation>문제지의 수치를 정합니다. 기본값은 파일의 시드이고, 없으면 비밀 시드를 새로 뽑습니다.</translation>
    </message>
    <message>
        <source>A photograph is missing, so its pictures are empty.</source>
        <translation>사진 파일이 없어서 그 영상은 비어 있습니다.</translation>
    </message>
    <message>
        <source>A deck or a book can do without its stereo pictures: give --hide pictures, or switch them off in the export dialog.</source>
        <translation>발표 자료나 책은 입체 영상 없이도 내보낼 수 있습니다. --hide pictures를 주거나 내보내기 창에서 입체 영상을 끄십시오.</translation>
    </message>
    <message>
        <source>Stereoscopy worksheet</source>
        <translation>입체 영상 문제지</translation>
    </message>
    <message>
        <source>Save a Copy for S&amp;tudents…</source>
        <translation>학생용 사본 저장(&amp;T)…</translation>
    </message>
    <message>
        <source>Write decimals as this site&apos;s language does: 2.5 in English and Korean, and 2,5 in Portuguese.</source>
        <translation>소수는 이 사이트의 언어에 맞게 쓰십시오. 영어와 한국어에서는 2.5, 포르투갈어에서는 2,5입니다.</translation>
    </message>
    <message>
        <source>The photograph or the model of slide %1 is missing.</source>
        <translation>슬라이드 %1의 사진이나 모델이 없습니다.</translation>
    </message>
    <message>
        <source>The kinds of exercise; by default, all but the warm-ups and the electives&apos;.</source>
        <translation>연습 문제의 종류. 기본값은 준비 문제와 선택 단원의 문제를 뺀 전부입니다.</translation>
    </message>
    <message>
        <source>There is no title slide, so nothing shows the QR code.</source>
        <translation>제목 슬라이드가 없어 QR 코드가 어디에도 표시되지 않습니다.</translation>
    </message>
    <message>
        <source>Where the site is published. Title slides show it as a QR code.</source>
        <translation>사이트가 게시된 주소. 제목 슬라이드에 QR 코드로 표시됩니다.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>폴더 %1을(를) 만들 수 없습니다.</translation>
    </message>
    <message>
        <source>Your site&apos;s address, for a QR code on title slides</source>
        <translation>사이트 주소(제목 슬라이드의 QR 코드용)</translation>
    </message>
    <message>
        <source>--%1 is ignored, because the figure is flat.</source>
        <translation>그림이 평면이므로 --%1 옵션은 무시됩니다.</translation>
    </message>
    <message>
        <source>A 3D figure&apos;s viewpoint in degrees; 0,90 is from above.</source>
        <translation>3D 그림의 시점(도 단위). 0,90은 위에서 본 모습입니다.</translation>
    </message>
    <message>
        <source>Draw a 3D figure in stereo: red-cyan, side-by-side or cross-eyed.</source>
        <translation>3D 그림을 입체로 그립니다: red-cyan, side-by-side 또는 cross-eyed.</translation>
    </message>
    <message>
        <source>One PDF, PPTX, web page or movie of a figure&apos;s steps, or else the file&apos;s slides, or else all derivations.</source>
        <translation>그림의 단계, 없으면 파일의 슬라이드, 그것도 없으면 모든 유도 과정을 담은 PDF, PPTX, 웹 페이지 또는 동영상 하나.</translation>
    </message>
    <message>
        <source>The file&apos;s shots as a stereo video, in MP4 or GIF.</source>
        <translation>파일의 숏들을 MP4 또는 GIF 입체 동영상으로 만듭니다.</translation>
    </message>
    <message>
        <source>Each shot has a setup of its own, so these do not reach the video: %1.</source>
        <translation>숏마다 설정이 따로 있으므로 다음은 동영상에 반영되지 않습니다: %1.</translation>
    </message>
    <message>
        <source>The movie would last longer than the limit of %1 minutes. Export one lesson, or fewer slides.</source>
        <translation>동영상이 한도인 %1분보다 길어집니다. 단원 하나만 내보내거나 슬라이드를 줄이십시오.</translation>
    </message>
    <message>
        <source>A deck is one PDF, PPTX, web page or movie: end the name %1 in .pdf, .pptx, .html, .mp4 or .gif.</source>
        <translation>발표 자료는 PDF, PPTX, 웹 페이지 또는 동영상 하나입니다. 이름 %1의 끝을 .pdf, .pptx, .html, .mp4 또는 .gif로 하십시오.</translation>
    </message>
    <message>
        <source>GIF and MP4 are for a deck or a sweep. Add --deck, or a sweep such as --sweep z_far=4:20.</source>
        <translation>GIF와 MP4는 발표 자료나 스윕용입니다. --deck 또는 --sweep z_far=4:20 같은 스윕을 추가하십시오.</translation>
    </message>
    <message>
        <source>The file has no shots. Lay some out from the window&apos;s Shots menu.</source>
        <translation>파일에 숏이 없습니다. 창의 숏 메뉴에서 숏을 구성하십시오.</translation>
    </message>
    <message>
        <source>Shots are written as a video: end the name %1 in .mp4 or .gif.</source>
        <translation>숏은 동영상으로 저장됩니다. 이름 %1의 끝을 .mp4 또는 .gif로 하십시오.</translation>
    </message>
    <message>
        <source>A GIF of shots lasts at most %1 seconds. Write an MP4 instead.</source>
        <translation>숏의 GIF는 최대 %1초입니다. 대신 MP4로 저장하십시오.</translation>
    </message>
    <message>
        <source>The model of shot %1 is missing.</source>
        <translation>숏 %1의 모델이 없습니다.</translation>
    </message>
    <message>
        <source>Tilt into &amp;Space, or Back</source>
        <translation>공간으로 기울이기 또는 되돌리기(&amp;S)</translation>
    </message>
    <message>
        <source>See the two cameras from above as solids in three dimensions</source>
        <translation>위에서 본 두 카메라를 3차원 입체로 봅니다</translation>
    </message>
    <message>
        <source>&amp;Next Viewpoint</source>
        <translation>다음 시점(&amp;N)</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>The figure in stereo</source>
        <translation>그림을 입체로 보기</translation>
    </message>
    <message>
        <source>Leave a &amp;Ghost</source>
        <translation>잔상 남기기(&amp;G)</translation>
    </message>
    <message>
        <source>Keep the present setup in the figures as grey dots, to compare the next with</source>
        <translation>다음 설정과 비교할 수 있도록 현재 설정을 그림에 회색 점선으로 남깁니다</translation>
    </message>
    <message>
        <source>&amp;Lay Out Shots</source>
        <translation>숏 구성하기(&amp;L)</translation>
    </message>
    <message>
        <source>A sequence of shots with keyframes, and its depth script</source>
        <translation>키프레임이 있는 숏의 연속과 그 깊이 스크립트</translation>
    </message>
    <message>
        <source>Open the &amp;Example Shots</source>
        <translation>예제 숏 열기(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>재생 또는 일시 정지(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add Shot</source>
        <translation>숏 추가(&amp;A)</translation>
    </message>
    <message>
        <source>Save as Stereo &amp;Video…</source>
        <translation>입체 동영상으로 저장(&amp;V)…</translation>
    </message>
    <message>
        <source>Sh&amp;ots</source>
        <translation>숏(&amp;O)</translation>
    </message>
    <message>
        <source>Named sheets go into a folder, without the key. End its name in /, and leave out --answers.</source>
        <translation>이름이 적힌 문제지는 정답지 없이 폴더에 저장됩니다. 폴더 이름의 끝을 /로 하고 --answers를 빼십시오.</translation>
    </message>
    <message>
        <source>Marking needs the seed of the worksheet. Give --seed, or the file that it is saved in.</source>
        <translation>채점하려면 문제지의 시드가 필요합니다. --seed를 주거나 시드가 저장된 파일을 지정하십시오.</translation>
    </message>
    <message>
        <source>In pixels, 1920 by default; or on paper, such as 8.5cm.</source>
        <translation>픽셀 수(기본값 1920), 또는 8.5cm 같은 인쇄 너비.</translation>
    </message>
    <message>
        <source>Of a figure for paper; 9pt by default.</source>
        <translation>인쇄용 그림의 글자 크기. 기본값은 9pt입니다.</translation>
    </message>
    <message>
        <source>A deck as an A4 PDF, with N slides to a page.</source>
        <translation>발표 자료를 한 쪽에 슬라이드 N장씩 담은 A4 PDF로 만듭니다.</translation>
    </message>
    <message>
        <source>Write a named sheet for each student in a CSV file</source>
        <translation>CSV 파일의 학생마다 이름이 적힌 문제지를 저장합니다</translation>
    </message>
    <message>
        <source>A figure for paper takes a width such as --width 8.5cm, and --font-size in place of --text-size and --size.</source>
        <translation>인쇄용 그림에는 --width 8.5cm처럼 너비를 주고, --text-size와 --size 대신 --font-size를 쓰십시오.</translation>
    </message>
    <message>
        <source>A figure for print takes type of 4 to 72 pt, and a width of up to 1 m that is 14 to 200 times the type&apos;s size. With 9 pt, that is 4.5 to 63 cm.</source>
        <translation>인쇄용 그림의 글자 크기는 4~72 pt이고, 너비는 1 m 이하이면서 글자 크기의 14~200배여야 합니다. 9 pt이면 4.5~63 cm입니다.</translation>
    </message>
    <message>
        <source>A handout has from 1 to %1 slides to a page, not %2.</source>
        <translation>유인물 한 쪽에는 슬라이드가 1~%1장 들어갑니다. 입력한 값: %2.</translation>
    </message>
    <message>
        <source>A handout is a deck as a PDF. Add --deck, and end the name in .pdf.</source>
        <translation>유인물은 PDF로 만든 발표 자료입니다. --deck을 추가하고 이름의 끝을 .pdf로 하십시오.</translation>
    </message>
    <message>
        <source>A printed size is for single figures. Give a deck or a movie its width in pixels.</source>
        <translation>인쇄 크기는 낱개 그림에만 씁니다. 발표 자료나 동영상의 너비는 픽셀로 주십시오.</translation>
    </message>
    <message>
        <source>“%1” has no room for all its labels at that size, so some are smaller. Make it wider.</source>
        <translation>이 크기에서는 “%1”에 레이블이 다 들어가지 않아 일부를 작게 했습니다. 너비를 늘리십시오.</translation>
    </message>
    <message>
        <source>pdflatex cannot set these characters: %1. Compile with lualatex and a font that has them, or export a PDF.</source>
        <translation>pdflatex는 다음 문자를 조판하지 못합니다: %1. 이 문자가 있는 글꼴과 lualatex로 컴파일하거나 PDF로 내보내십시오.</translation>
    </message>
    <message>
        <source>The folder %1 has no files.</source>
        <translation>%1 폴더에 파일이 없습니다.</translation>
    </message>
    <message>
        <source>%1 may hold your students&apos; answers, so it is not replaced. Choose another folder.</source>
        <translation>%1에 학생 답안이 들어 있을 수 있어 덮어쓰지 않습니다. 다른 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>No, slides to project</source>
        <translation>아니요, 발표용 슬라이드</translation>
    </message>
    <message>
        <source>Slides to a page: %1</source>
        <translation>쪽당 슬라이드: %1</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>작게</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>보통</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>크게</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>더 크게</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>유인물</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>수치</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>The figure&apos;s own</source>
        <translation>그림의 원래 제목</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>너비(픽셀)</translation>
    </message>
    <message>
        <source>Width on paper</source>
        <translation>인쇄 너비</translation>
    </message>
    <message>
        <source>Size of type</source>
        <translation>인쇄 글자 크기</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>투명 배경</translation>
    </message>
    <message>
        <source>Editable text in SVG</source>
        <translation>SVG 텍스트 편집 가능</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>학생</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>점수</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>만점</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>채점 결과</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>That file holds the students&apos; answers. Choose another name.</source>
        <translation>학생 답안이 든 파일입니다. 다른 이름을 선택하십시오.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 파일을 내보냈습니다.</translation>
    </message>
    <message>
        <source>Save the &amp;Marks…</source>
        <translation>점수 저장(&amp;M)…</translation>
    </message>
    <message>
        <source>Save the &amp;Report…</source>
        <translation>보고서 저장(&amp;R)…</translation>
    </message>
    <message>
        <source>Add the Slips as a &amp;Slide</source>
        <translation>실수를 슬라이드로 추가(&amp;S)</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>새 슬라이드</translation>
    </message>
    <message>
        <source>Added to your slides.</source>
        <translation>내 슬라이드에 추가했습니다.</translation>
    </message>
    <message>
        <source>This file has no worksheet. Open the file from which you exported the worksheet.</source>
        <translation>이 파일에는 문제지가 없습니다. 문제지를 내보낼 때 쓴 파일을 여십시오.</translation>
    </message>
    <message>
        <source>Choose a Table of Answers, or the Students&apos; Answer Files</source>
        <translation>답안 표 또는 학생 답안 파일 선택</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>새로 만들기(&amp;N)</translation>
    </message>
    <message>
        <source>P&amp;aste Slides</source>
        <translation>슬라이드 붙여넣기(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Room and Display…</source>
        <translation>강의실과 화면(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Mark Homework…</source>
        <translation>과제 채점(&amp;M)…</translation>
    </message>
    <message>
        <source>That of the window or the reader</source>
        <translation>창 또는 독자의 언어</translation>
    </message>
    <message>
        <source>Language of the figures</source>
        <translation>그림의 언어</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>이전 쪽</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>다음 쪽</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>%1/%2쪽</translation>
    </message>
    <message>
        <source>A hidden slide</source>
        <translation>숨긴 슬라이드</translation>
    </message>
    <message>
        <source>a table&apos;s row, with |---|---| under the first</source>
        <translation>표의 행, 첫 행 아래에는 |---|---|</translation>
    </message>
    <message>
        <source>Only the first figure can be edited. Swap the two to edit the other.</source>
        <translation>첫째 그림만 편집할 수 있습니다. 다른 그림을 편집하려면 둘을 맞바꾸십시오.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Choose the figure of this slide</source>
        <translation>이 슬라이드의 그림을 선택합니다</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>맞바꾸기</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>슬라이더</translation>
    </message>
    <message>
        <source>Put sliders on this slide, to move during the talk</source>
        <translation>발표 중에 움직일 슬라이더를 이 슬라이드에 넣습니다</translation>
    </message>
    <message>
        <source>One point at a time</source>
        <translation>한 항목씩 표시</translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation>슬라이드로 이동</translation>
    </message>
    <message>
        <source>Sliders on this slide</source>
        <translation>이 슬라이드의 슬라이더</translation>
    </message>
    <message>
        <source>Room and Display</source>
        <translation>강의실과 화면</translation>
    </message>
    <message>
        <source>Narrowest eyes</source>
        <translation>최소 눈 간격</translation>
    </message>
    <message>
        <source>Nearly all adults&apos; eyes are at least 50 mm apart. For young children, give 40 mm.</source>
        <translation>성인의 눈 간격은 거의 모두 50 mm 이상입니다. 어린아이라면 40 mm를 입력하십시오.</translation>
    </message>
    <message>
        <source>Fitting gives the cameras the front row&apos;s budget, and never lets even the narrowest eyes diverge. The figure shows the result.</source>
        <translation>맞추기는 카메라에 맨 앞줄의 시차 예산을 적용하고, 간격이 가장 좁은 눈도 개산하지 않게 합니다. 그림은 그 결과입니다.</translation>
    </message>
    <message>
        <source>&amp;Use This Display</source>
        <translation>이 화면 사용(&amp;U)</translation>
    </message>
    <message>
        <source>Each student has their own variant. For a key to them all, give --students with --answers.</source>
        <translation>학생마다 유형이 다릅니다. 모든 유형의 정답지를 얻으려면 --students 옵션과 --answers 옵션을 함께 주십시오.</translation>
    </message>
    <message>
        <source>Leave its rows as they are, without rectifying it.</source>
        <translation>사진을 평행화하지 않고 행을 그대로 둡니다.</translation>
    </message>
    <message>
        <source>How far apart its cameras stood. It overrides a calibration&apos;s base.</source>
        <translation>두 카메라 사이의 거리입니다. 캘리브레이션의 기선 길이보다 우선합니다.</translation>
    </message>
    <message>
        <source>Its cameras, from OpenCV, ROS, KITTI or Middlebury; twice for two files.</source>
        <translation>OpenCV, ROS, KITTI 또는 Middlebury 형식의 카메라 정보입니다. 파일이 두 개이면 두 번 지정합니다.</translation>
    </message>
    <message>
        <source>How its one picture holds both eyes: %1.</source>
        <translation>영상 하나에 두 눈의 영상이 배치된 방식: %1.</translation>
    </message>
    <message>
        <source>A pixel whose depth is known, with inf for far away; may be repeated.</source>
        <translation>깊이를 아는 픽셀입니다. 아주 먼 곳은 inf로 씁니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Two pixels whose distance in space is wanted; may be repeated.</source>
        <translation>공간에서의 거리를 구할 두 픽셀입니다. 여러 번 지정할 수 있습니다.</translation>
    </message>
    <message>
        <source>--ruler takes two pixels, such as 70,116,154,138, not %1.</source>
        <translation>--ruler 옵션에는 70,116,154,138처럼 픽셀 두 개를 주어야 합니다. 입력한 값: %1.</translation>
    </message>
    <message>
        <source>--known takes X,Y,DISTANCE, such as 240,151,4.6m or 900,40,inf, not %1.</source>
        <translation>--known 옵션에는 240,151,4.6m 또는 900,40,inf처럼 X,Y,DISTANCE 형식의 값을 주어야 합니다. 입력한 값: %1.</translation>
    </message>
    <message>
        <source>Layout: %1. If that is wrong, give --layout.</source>
        <translation>레이아웃: %1. 맞지 않으면 --layout 옵션을 주십시오.</translation>
    </message>
    <message>
        <source>For depths, give --calibration, or --known for two points, or --base if the file states its focal length.</source>
        <translation>깊이를 구하려면 --calibration 옵션을 주거나 두 점에 --known 옵션을 주십시오. 파일에 초점 거리가 있으면 --base 옵션으로도 됩니다.</translation>
    </message>
    <message>
        <source>Keep pictures from making the eyes diverge</source>
        <translation>영상이 눈을 개산시키지 않게 하기</translation>
    </message>
    <message>
        <source>Open the &amp;Film Example</source>
        <translation>영화에 관한 예제 열기(&amp;F)</translation>
    </message>
    <message>
        <source>Thirty slides on showing stereo in a hall.</source>
        <translation>강당용 입체 영상에 관한 슬라이드 30장입니다.</translation>
    </message>
    <message>
        <source>Experiments on Your E&amp;yes</source>
        <translation>내 눈으로 하는 실험(&amp;Y)</translation>
    </message>
    <message>
        <source>Show the Class&apos;s &amp;Results…</source>
        <translation>학급 결과 보기(&amp;R)…</translation>
    </message>
    <message>
        <source>Save My Results</source>
        <translation>내 결과 저장</translation>
    </message>
    <message>
        <source>%1 is not a folder.</source>
        <translation>%1: 폴더가 아닙니다.</translation>
    </message>
    <message>
        <source>Give one of --matrices, --picture, --submitted and --kit.</source>
        <translation>--matrices, --picture, --submitted, --kit 중 하나를 지정하십시오.</translation>
    </message>
    <message>
        <source>The report is printed. Leave out -o.</source>
        <translation>보고서는 화면에 출력됩니다. -o 옵션을 빼십시오.</translation>
    </message>
    <message>
        <source>A folder of the students&apos; files, or a CSV table of their answers.</source>
        <translation>학생들의 파일이 든 폴더 또는 답안을 담은 CSV 표.</translation>
    </message>
    <message>
        <source>What a program printed of both eyes&apos; projection and view matrices.</source>
        <translation>프로그램이 출력한 두 눈의 투영 행렬과 뷰 행렬.</translation>
    </message>
    <message>
        <source>States what the matrices leave open: %1.</source>
        <translation>행렬만으로는 알 수 없는 사항을 지정합니다: %1.</translation>
    </message>
    <message>
        <source>Take only the screen from the setup, and do not compare the values.</source>
        <translation>설정에서 화면만 가져오고, 값은 비교하지 않습니다.</translation>
    </message>
    <message>
        <source>A picture of the test scene; twice for the left eye and the right.</source>
        <translation>테스트 장면의 영상. 왼쪽 눈과 오른쪽 눈이 따로 있으면 두 번 지정합니다.</translation>
    </message>
    <message>
        <source>Write an assignment: a handout, the test scene and starter code.</source>
        <translation>과제(유인물, 테스트 장면, 시작 코드)를 만듭니다.</translation>
    </message>
    <message>
        <source>%1 may hold somebody&apos;s work, so it is not replaced. Choose another folder.</source>
        <translation>%1에 누군가의 작업이 들어 있을 수 있어 덮어쓰지 않습니다. 다른 폴더를 선택하십시오.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>저장했습니다: %1.</translation>
    </message>
    <message>
        <source>Choose a Folder for the Assignment</source>
        <translation>과제를 저장할 폴더 선택</translation>
    </message>
    <message>
        <source>Choose the Folder of the Students&apos; Files</source>
        <translation>학생 파일이 든 폴더 선택</translation>
    </message>
    <message>
        <source>Save the Results</source>
        <translation>결과 저장</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>검사 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Students&apos; Renderers</source>
        <translation>학생들의 렌더러</translation>
    </message>
    <message>
        <source>&amp;Check Your Renderer…</source>
        <translation>내 렌더러 검사(&amp;C)…</translation>
    </message>
    <message>
        <source>Write an &amp;Assignment…</source>
        <translation>과제 만들기(&amp;A)…</translation>
    </message>
    <message>
        <source>Check a &amp;Folder of Submissions…</source>
        <translation>제출물 폴더 검사(&amp;F)…</translation>
    </message>
    <message>
        <source>Your matrices</source>
        <translation>내 행렬</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>보고서</translation>
    </message>
    <message>
        <source>Order of the numbers</source>
        <translation>숫자의 순서</translation>
    </message>
    <message>
        <source>Depth range</source>
        <translation>깊이 범위</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Open Matrices or Pictures…</source>
        <translation>행렬 또는 영상 열기…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>Save Starter Code</source>
        <translation>시작 코드 저장</translation>
    </message>
    <message>
        <source>The lab&apos;s setup is my assignment</source>
        <translation>Lab의 설정을 내 과제로 사용</translation>
    </message>
    <message>
        <source>Check Your Renderer</source>
        <translation>내 렌더러 검사</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>nearest</source>
        <translation>최근점</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>최원점</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>The two cameras from above</source>
        <translation>위에서 본 두 카메라</translation>
    </message>
    <message>
        <source>Drag the frustum&apos;s edge to change the field of view.</source>
        <translation>절두체의 가장자리를 끌면 시야각이 바뀝니다.</translation>
    </message>
    <message>
        <source>Drag an eye to change {tc}.</source>
        <translation>눈을 끌면 {tc} 값이 바뀝니다.</translation>
    </message>
    <message>
        <source>{tc} is solved. Dragging an eye switches to Manual, where it is free.</source>
        <translation>{tc} 값은 계산으로 정해집니다. 눈을 끌면 이 값을 직접 정하는 수동 모드로 바뀝니다.</translation>
    </message>
    <message>
        <source>Drag the probe to measure the parallax anywhere.</source>
        <translation>측정점을 끌면 어디서든 시차를 잴 수 있습니다.</translation>
    </message>
    <message>
        <source>{z_zps} is solved. Dragging it switches to Fixed plane, where it is free.</source>
        <translation>{z_zps} 값은 계산으로 정해집니다. 끌면 이 값을 직접 정하는 평면 고정 모드로 바뀝니다.</translation>
    </message>
    <message>
        <source>Drag to move %1. After a click, the arrow keys nudge it.</source>
        <translation>끌어서 %1 위치를 옮깁니다. 클릭한 뒤에는 화살표 키로 조금씩 움직일 수 있습니다.</translation>
    </message>
    <message>
        <source>unused without {hit}</source>
        <translation>{hit} 없이는 안 쓰임</translation>
    </message>
    <message>
        <source>behind the screen</source>
        <translation>화면 뒤</translation>
    </message>
    <message>
        <source>in front of the screen</source>
        <translation>화면 앞</translation>
    </message>
    <message>
        <source>near clip, %1</source>
        <translation>근거리 클립, %1</translation>
    </message>
    <message>
        <source>far clip, %1</source>
        <translation>원거리 클립, %1</translation>
    </message>
    <message>
        <source>behind a camera</source>
        <translation>카메라 뒤</translation>
    </message>
    <message>
        <source>%1, beyond this view</source>
        <translation>%1, 표시 범위 밖</translation>
    </message>
    <message>
        <source>close-up</source>
        <translation>확대</translation>
    </message>
    <message>
        <source>close-up: %1</source>
        <translation>확대: %1</translation>
    </message>
    <message>
        <source>whole view: %1</source>
        <translation>전체: %1</translation>
    </message>
    <message>
        <source>L</source>
        <extracomment>One letter for the left eye and one for the right.</extracomment>
        <translation>L</translation>
    </message>
    <message>
        <source>R</source>
        <translation>R</translation>
    </message>
    <message>
        <source>widths drawn %1</source>
        <translation>너비 배율 %1</translation>
    </message>
    <message>
        <source>true scale</source>
        <translation>실제 비율</translation>
    </message>
    <message>
        <source>separation drawn %1</source>
        <translation>간격 배율 %1</translation>
    </message>
    <message>
        <source>Switched to Manual: {tc} and {z_zps} are now yours to set, and the budget no longer holds them.</source>
        <translation>수동 모드로 바뀌었습니다. 이제 {tc} 값과 {z_zps} 값을 직접 정하며, 두 값은 예산의 제한을 받지 않습니다.</translation>
    </message>
    <message>
        <source>Switched to Fixed plane: {z_zps} is now yours to set, and {tc} is solved to stay within the budget.</source>
        <translation>평면 고정 모드로 바뀌었습니다. 이제 {z_zps} 값은 직접 정하고, {tc} 값은 예산을 넘지 않도록 계산됩니다.</translation>
    </message>
    <message>
        <source>Choose the cameras</source>
        <translation>카메라 정하기</translation>
    </message>
    <message>
        <source>Automatic spends the whole budget on both sides. Fixed plane lets you place {z_zps} and solves {tc}. Manual takes both from you.</source>
        <translation>자동 모드는 앞뒤 예산을 모두 씁니다. 평면 고정 모드에서는 {z_zps} 값을 직접 정하면 {tc} 값이 계산됩니다. 수동 모드에서는 둘 다 직접 정합니다.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Fixed plane</source>
        <translation>평면 고정</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>수동</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>너비</translation>
    </message>
    <message>
        <source>The width of the picture on the physical screen.</source>
        <translation>실제 화면에 표시되는 영상의 너비입니다.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>How far from the screen the viewer is meant to sit. It turns the budget&apos;s angles into lengths.</source>
        <translation>관찰자가 앉도록 계획한, 화면에서의 거리입니다. 이 거리로 예산의 각도를 길이로 바꿉니다.</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>화면 앞</translation>
    </message>
    <message>
        <source>The parallax angle allowed in front of the screen. It is negative or 0; −1.5° is the usual limit of comfort.</source>
        <translation>화면 앞에서 허용하는 시차각입니다. 음수 또는 0이며, 편안하게 볼 수 있는 한계는 보통 −1.5°입니다.</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>화면 뒤</translation>
    </message>
    <message>
        <source>The parallax angle allowed behind the screen. It is positive or 0; from a distant seat, 1.5° already makes the eyes diverge.</source>
        <translation>화면 뒤에서 허용하는 시차각입니다. 양수 또는 0이며, 먼 좌석에서는 1.5°만 되어도 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>최근점</translation>
    </message>
    <message>
        <source>The depth at which the scene begins, measured from the cameras.</source>
        <translation>장면이 시작되는 깊이로, 카메라에서부터 잽니다.</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>최원점</translation>
    </message>
    <message>
        <source>The depth at which the scene ends, measured from the cameras.</source>
        <translation>장면이 끝나는 깊이로, 카메라에서부터 잽니다.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>카메라 간격</translation>
    </message>
    <message>
        <source>Zero parallax</source>
        <translation>영시차</translation>
    </message>
    <message>
        <source>The depth that appears on the screen&apos;s surface. Nearer things come out of the screen and farther things lie behind it.</source>
        <translation>화면 표면에 놓여 보이는 깊이입니다. 이보다 가까운 것은 화면 앞으로 튀어나오고, 먼 것은 화면 뒤에 놓입니다.</translation>
    </message>
    <message>
        <source>Plane at</source>
        <translation>평면 위치</translation>
    </message>
    <message>
        <source>Where the zero-parallax plane stands: 0 is {z_near} and 1 is {z_far}.</source>
        <translation>영시차 평면의 위치입니다. 0이면 {z_near}, 1이면 {z_far}입니다.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>리그</translation>
    </message>
    <message>
        <source>Off-axis shifts the two images, which is the right way. Parallel leaves them unshifted, and toe-in turns the cameras inwards.</source>
        <translation>오프축은 두 영상을 이동하는 올바른 방식입니다. 평행은 영상을 이동하지 않고, 토인은 카메라를 안쪽으로 돌립니다.</translation>
    </message>
    <message>
        <source>Off-axis</source>
        <translation>오프축</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>평행</translation>
    </message>
    <message>
        <source>Toe-in</source>
        <translation>토인</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>시야각</translation>
    </message>
    <message>
        <source>The cameras&apos; vertical angle of view. The horizontal one follows from the display&apos;s shape.</source>
        <translation>카메라의 수직 시야각입니다. 수평 시야각은 디스플레이의 종횡비에 따라 정해집니다.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>How far the measured point lies to the right of the cameras&apos; midpoint.</source>
        <translation>측정점이 두 카메라의 중점에서 오른쪽으로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>How far the measured point lies above the cameras.</source>
        <translation>측정점이 카메라에서 위로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>Eye spacing</source>
        <translation>눈 간격</translation>
    </message>
    <message>
        <source>The distance between the viewer&apos;s own eyes: 63 mm for the average adult, and from 40 mm for children.</source>
        <translation>관찰자의 두 눈 사이 거리입니다. 성인 평균은 63 mm이고, 어린이는 40 mm부터입니다.</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>좌석</translation>
    </message>
    <message>
        <source>How far from the screen the viewer really sits. It changes what is perceived, not the cameras. “auto” follows {screen_distance}.</source>
        <translation>관찰자가 실제로 앉는, 화면에서의 거리입니다. 지각되는 모습만 바뀌고 카메라는 바뀌지 않습니다. “auto”이면 {screen_distance} 값을 따릅니다.</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>가로 픽셀</translation>
    </message>
    <message>
        <source>The display&apos;s width in pixels. Pixels are square, so the two counts give the picture&apos;s shape.</source>
        <translation>디스플레이의 가로 픽셀 수입니다. 픽셀은 정사각형이므로 가로와 세로의 픽셀 수로 영상의 종횡비가 정해집니다.</translation>
    </message>
    <message>
        <source>Pixels down</source>
        <translation>세로 픽셀</translation>
    </message>
    <message>
        <source>The display&apos;s height in pixels.</source>
        <translation>디스플레이의 세로 픽셀 수입니다.</translation>
    </message>
    <message>
        <source>Near clip</source>
        <translation>근거리 클립</translation>
    </message>
    <message>
        <source>OpenGL draws nothing nearer than this. Moving it changes no parallax. “auto” follows {z_near}.</source>
        <translation>OpenGL은 이보다 가까운 것을 그리지 않습니다. 옮겨도 시차는 바뀌지 않습니다. “auto”이면 {z_near} 값을 따릅니다.</translation>
    </message>
    <message>
        <source>Far clip</source>
        <translation>원거리 클립</translation>
    </message>
    <message>
        <source>OpenGL draws nothing farther than this. Moving it changes no parallax. “auto” follows {z_far}.</source>
        <translation>OpenGL은 이보다 먼 것을 그리지 않습니다. 옮겨도 시차는 바뀌지 않습니다. “auto”이면 {z_far} 값을 따릅니다.</translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation>깊이 형식</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16비트</translation>
    </message>
    <message>
        <source>24-bit</source>
        <translation>24비트</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>32비트 float</translation>
    </message>
    <message>
        <source>Reversed Z</source>
        <translation>역방향 Z</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끔</translation>
    </message>
    <message>
        <source>On</source>
        <translation>켬</translation>
    </message>
    <message>
        <source>Desktop monitor</source>
        <translation>데스크톱 모니터</translation>
    </message>
    <message>
        <source>VR room</source>
        <translation>VR 룸</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>노트북</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>텔레비전</translation>
    </message>
    <message>
        <source>Classroom projector</source>
        <translation>강의실 프로젝터</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>영화관</translation>
    </message>
    <message>
        <source>not in view</source>
        <translation>시야 밖</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>라운드니스</translation>
    </message>
    <message>
        <source>none</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Depth bits lost</source>
        <translation>깊이 손실 비트</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>화면상</translation>
    </message>
    <message>
        <source>Budget in front</source>
        <translation>앞쪽 예산</translation>
    </message>
    <message>
        <source>Budget behind</source>
        <translation>뒤쪽 예산</translation>
    </message>
    <message>
        <source>On the {z_near} plane</source>
        <translation>{z_near} 평면상</translation>
    </message>
    <message>
        <source>Allowed in front</source>
        <translation>앞쪽 허용량</translation>
    </message>
    <message>
        <source>Allowed behind</source>
        <translation>뒤쪽 허용량</translation>
    </message>
    <message>
        <source>Image shift</source>
        <translation>영상 이동량</translation>
    </message>
    <message>
        <source>The probe</source>
        <translation>측정점</translation>
    </message>
    <message>
        <source>Screen parallax</source>
        <translation>화면 시차</translation>
    </message>
    <message>
        <source>Vertical parallax</source>
        <translation>수직 시차</translation>
    </message>
    <message>
        <source>Seen at</source>
        <translation>지각 거리</translation>
    </message>
    <message>
        <source>no distance</source>
        <translation>거리 없음</translation>
    </message>
    <message>
        <source>Depth step</source>
        <translation>깊이 단차</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>잘림</translation>
    </message>
    <message>
        <source>%1 must be above 0. At 0 the projection&apos;s window has no size, so its x and y scales become 0/0, and the depth buffer loses all its precision. Use the depth of the nearest thing in view, at least %2.</source>
        <translation>%1 값은 0보다 커야 합니다. 0이면 투영 창의 크기가 없어 x, y 배율이 0/0이 되고, 깊이 버퍼는 정밀도를 모두 잃습니다. 시야에서 가장 가까운 물체의 깊이를 쓰되, %2 이상으로 하십시오.</translation>
    </message>
    <message>
        <source>{beta_min} is the limit in front of the screen, where parallax is negative. Give it a minus sign: a value from −10° to 0°.</source>
        <translation>{beta_min} 값은 시차가 음수인 화면 앞쪽의 한계입니다. 음의 부호를 붙여 −10°부터 0°까지의 값을 쓰십시오.</translation>
    </message>
    <message>
        <source>{beta_max} is the limit behind the screen, where parallax is positive. Leave out the minus sign: a value from 0° to 10°.</source>
        <translation>{beta_max} 값은 시차가 양수인 화면 뒤쪽의 한계입니다. 음의 부호를 빼고 0°부터 10°까지의 값을 쓰십시오.</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a value from %2 to %3.</source>
        <translation>%1 값이 범위를 벗어났습니다. %2부터 %3까지의 값을 쓰십시오.</translation>
    </message>
    <message>
        <source>The value is not one of the choices.</source>
        <translation>선택할 수 있는 값이 아닙니다.</translation>
    </message>
    <message>
        <source>The value must be a finite number.</source>
        <translation>값은 유한한 수여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not a whole number of pixels. Round it.</source>
        <translation>%1 값은 정수 픽셀이 아닙니다. 반올림하십시오.</translation>
    </message>
    <message>
        <source>{beta_min} and {beta_max} cannot both be 0: that leaves no parallax to spend. Open one side of the budget.</source>
        <translation>{beta_min} 값과 {beta_max} 값이 모두 0이면 쓸 수 있는 시차가 없습니다. 예산의 한쪽을 늘리십시오.</translation>
    </message>
    <message>
        <source>{z_near} (%1) must be less than {z_far} (%2), or the scene has no depth. Lower {z_near} or raise {z_far}.</source>
        <translation>{z_near} 값(%1)은 {z_far} 값(%2)보다 작아야 합니다. 그렇지 않으면 장면에 깊이가 없습니다. {z_near} 값을 줄이거나 {z_far} 값을 늘리십시오.</translation>
    </message>
    <message>
        <source>The near clip plane (%1) must be nearer than the far one (%2), or nothing is drawn. Move them apart, or set them to “auto”.</source>
        <translation>근거리 클립 평면(%1)은 원거리 클립 평면(%2)보다 가까워야 합니다. 그렇지 않으면 아무것도 그려지지 않습니다. 두 평면을 떼어 놓거나 “auto”로 설정하십시오.</translation>
    </message>
    <message>
        <source>Lower {tc}, or choose Automatic.</source>
        <translation>{tc} 값을 줄이거나 자동 모드를 선택하십시오.</translation>
    </message>
    <message>
        <source>Move {z_zps} to that end of the scene, or open that side of the budget.</source>
        <translation>{z_zps} 위치를 장면의 그쪽 끝으로 옮기거나 그쪽 예산을 늘리십시오.</translation>
    </message>
    <message>
        <source>Lower the cameras&apos; whole separation to %1, or choose Automatic.</source>
        <translation>카메라의 전체 간격을 %1까지 줄이거나 자동 모드를 선택하십시오.</translation>
    </message>
    <message>
        <source>The parallel rig puts everything in front of the screen; choose the off-axis rig.</source>
        <translation>평행 리그에서는 모든 것이 화면 앞에 놓입니다. 오프축 리그를 선택하십시오.</translation>
    </message>
    <message>
        <source>Choose Automatic and lower {beta_max} to %1.</source>
        <translation>자동 모드를 선택하고 {beta_max} 값을 %1까지 줄이십시오.</translation>
    </message>
    <message>
        <source>Lower {beta_max} to %1.</source>
        <translation>{beta_max} 값을 %1까지 줄이십시오.</translation>
    </message>
    <message>
        <source>No stereo: {tc} is 0, so both eyes get the same picture. Raise {tc}.</source>
        <translation>입체감 없음: {tc} 값이 0이어서 두 눈이 같은 영상을 봅니다. {tc} 값을 늘리십시오.</translation>
    </message>
    <message>
        <source>No stereo: part of the scene is behind the screen, where the budget is 0. Raise {beta_max}, or move {z_zps} to {z_far}.</source>
        <translation>입체감 없음: 장면의 일부가 예산이 0인 화면 뒤에 있습니다. {beta_max} 값을 늘리거나 {z_zps} 위치를 {z_far}까지 옮기십시오.</translation>
    </message>
    <message>
        <source>No stereo: part of the scene is in front of the screen, where the budget is 0. Make {beta_min} negative, or move {z_zps} to {z_near}.</source>
        <translation>입체감 없음: 장면의 일부가 예산이 0인 화면 앞에 있습니다. {beta_min} 값을 음수로 하거나 {z_zps} 위치를 {z_near}까지 옮기십시오.</translation>
    </message>
    <message>
        <source>Depth is stretched: a ball at the screen looks %1 times as deep as it is wide. %2</source>
        <translation>깊이가 늘어나 보입니다. 화면 위치에 있는 공의 깊이가 너비의 %1배로 보입니다. %2</translation>
    </message>
    <message>
        <source>A whole separation of %1 makes it round.</source>
        <translation>전체 간격이 %1이면 둥글게 보입니다.</translation>
    </message>
    <message>
        <source>Spend less of the budget, or deepen the scene.</source>
        <translation>예산을 덜 쓰거나 장면을 더 깊게 하십시오.</translation>
    </message>
    <message>
        <source>A clip plane cuts the scene: only depths from %1 to %2 are drawn. Move the planes apart, or refit the objects.</source>
        <translation>클립 평면이 장면을 자릅니다. %1부터 %2까지의 깊이만 그려집니다. 두 평면 사이를 넓히거나 물체를 재배치하십시오.</translation>
    </message>
    <message>
        <source>Within budget: both limits are used in full. The eyes never diverge.</source>
        <translation>예산 이내: 양쪽 한계를 모두 끝까지 씁니다. 눈은 개산하지 않습니다.</translation>
    </message>
    <message>
        <source>Within budget: the limit in front of the screen sets {tc}. The eyes never diverge.</source>
        <translation>예산 이내: 화면 앞쪽 한계가 {tc} 값을 정합니다. 눈은 개산하지 않습니다.</translation>
    </message>
    <message>
        <source>Within budget: the limit behind the screen sets {tc}. The eyes never diverge.</source>
        <translation>예산 이내: 화면 뒤쪽 한계가 {tc} 값을 정합니다. 눈은 개산하지 않습니다.</translation>
    </message>
    <message>
        <source>Within budget. The eyes never diverge.</source>
        <translation>예산 이내입니다. 눈은 개산하지 않습니다.</translation>
    </message>
    <message>
        <source>The probe alone</source>
        <translation>측정점만</translation>
    </message>
    <message>
        <source>Anaglyph, red/cyan</source>
        <translation>애너글리프, 적/청록</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>좌우 배치</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>왼눈</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>오른눈</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>%1에 보임</translation>
    </message>
    <message>
        <source>the eyes diverge</source>
        <translation>눈이 개산함</translation>
    </message>
    <message>
        <source>seen at infinity</source>
        <translation>무한대에 보임</translation>
    </message>
    <message>
        <source>%1 on screen</source>
        <translation>화면에서 %1</translation>
    </message>
    <message>
        <source>{budget_min}, {budget_max} ← 2{screen_distance}·tan(each angle/2)</source>
        <translation>{budget_min}, {budget_max} ← 2{screen_distance}·tan(해당 각도/2)</translation>
    </message>
    <message>
        <source>if automatic:</source>
        <translation>자동이면:</translation>
    </message>
    <message>
        <source>else if the plane is fixed:</source>
        <translation>아니고 평면 고정이면:</translation>
    </message>
    <message>
        <source>if that needs more than {p_max}:</source>
        <translation>그때 필요한 양이 {p_max}보다 크면:</translation>
    </message>
    <message>
        <source>{tc} ← {tc2}, which uses all of {p_max}</source>
        <translation>{tc} ← {tc2}, 이때 {p_max} 전부 사용</translation>
    </message>
    <message>
        <source>else: {tc} and {z_zps} are given</source>
        <translation>그 외: {tc}, {z_zps} 값이 주어짐</translation>
    </message>
    <message>
        <source>for each eye, s = −1 (left) or +1 (right):</source>
        <translation>각 눈 s = −1(왼쪽), +1(오른쪽)에 대해:</translation>
    </message>
    <message>
        <source>this always spends the whole budget, so a thin scene is stretched. On a desktop, %1 of depth at %2 puts the cameras %3 apart.</source>
        <translation>이 방법은 항상 예산을 전부 쓰므로 얇은 장면은 깊이가 늘어나 보입니다. 데스크톱에서 %2 거리에 있는 장면의 두께가 %1이면 카메라 간격은 %3에 이릅니다.</translation>
    </message>
    <message>
        <source>Multiplying by {z_far} gives the separation that uses the whole budget.</source>
        <translation>양변에 {z_far} 값을 곱하면 예산을 전부 쓰는 카메라 간격이 나옵니다.</translation>
    </message>
    <message>
        <source>Turning both sides over gives the depth that will appear on the screen&apos;s surface.</source>
        <translation>양변의 역수를 취하면 화면 표면에 놓여 보일 깊이가 나옵니다.</translation>
    </message>
    <message>
        <source>Camera separation from the parallax budget</source>
        <translation>시차 예산으로 구하는 카메라 간격</translation>
    </message>
    <message>
        <source>Where the parallax is zero</source>
        <translation>시차가 0인 곳</translation>
    </message>
    <message>
        <source>Without a limit in front there is nothing to try, and the limit behind decides alone.</source>
        <translation>앞쪽 한계가 없으면 시도할 값도 없으므로 뒤쪽 한계만으로 정해집니다.</translation>
    </message>
    <message>
        <source>The two limits agree here, so both sides of the budget are used in full.</source>
        <translation>여기서는 두 한계가 일치하므로 앞뒤 예산을 모두 끝까지 씁니다.</translation>
    </message>
    <message>
        <source>Only the smaller separation keeps both limits, and here the limit in front binds.</source>
        <translation>더 작은 간격만이 두 한계를 모두 지키며, 여기서는 앞쪽 한계가 간격을 정합니다.</translation>
    </message>
    <message>
        <source>Only the smaller separation keeps both limits, and here the limit behind binds.</source>
        <translation>더 작은 간격만이 두 한계를 모두 지키며, 여기서는 뒤쪽 한계가 간격을 정합니다.</translation>
    </message>
    <message>
        <source>You choose the depth that appears on the screen&apos;s surface, as a fraction {zps_fraction} of the way through the scene.</source>
        <translation>화면 표면에 놓여 보일 깊이를, 장면의 시작에서 끝까지 중 어디쯤인지 나타내는 비율 {zps_fraction} 값으로 직접 정합니다.</translation>
    </message>
    <message>
        <source>With the plane at {z_near} nothing is in front of the screen, so {p_min} sets no limit {tc1} on the separation.</source>
        <translation>평면이 {z_near}에 있으면 화면 앞에 아무것도 없으므로, 허용량 {p_min}에 따른 간격의 한계 {tc1} 값은 없습니다.</translation>
    </message>
    <message>
        <source>With the plane at {z_far} nothing is behind the screen, so {p_max} sets no limit {tc2} on the separation.</source>
        <translation>평면이 {z_far}에 있으면 화면 뒤에 아무것도 없으므로, 허용량 {p_max}에 따른 간격의 한계 {tc2} 값은 없습니다.</translation>
    </message>
    <message>
        <source>The same triangles tell how much of each allowance the cameras now use: {p_min_used} in front and {p_max_used} behind.</source>
        <translation>같은 삼각형들로 카메라가 이제 각 허용량을 얼마나 쓰는지 알 수 있습니다. 앞쪽은 {p_min_used}, 뒤쪽은 {p_max_used}입니다.</translation>
    </message>
    <message>
        <source>You give both the separation and the depth that appears on the screen&apos;s surface, so the parallaxes can only be checked.</source>
        <translation>카메라 간격과 화면 표면에 놓여 보일 깊이를 모두 직접 정하므로, 시차는 확인만 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Separation for a fixed plane</source>
        <translation>평면을 고정했을 때의 간격</translation>
    </message>
    <message>
        <source>Checking cameras set by hand</source>
        <translation>직접 설정한 카메라 확인</translation>
    </message>
    <message>
        <source>Cameras that look straight ahead draw the point at {z_zps} off the centre of each image, by an amount that the two similar triangles give.</source>
        <translation>정면을 보는 카메라는 {z_zps}에 있는 점을 각 영상의 중심에서 벗어난 곳에 그리며, 벗어난 양은 두 닮은 삼각형으로 구합니다.</translation>
    </message>
    <message>
        <source>left image</source>
        <translation>왼쪽 영상</translation>
    </message>
    <message>
        <source>right image</source>
        <translation>오른쪽 영상</translation>
    </message>
    <message>
        <source>after</source>
        <translation>이동 후</translation>
    </message>
    <message>
        <source>before</source>
        <translation>이동 전</translation>
    </message>
    <message>
        <source>Horizontal image translation</source>
        <translation>수평 영상 이동</translation>
    </message>
    <message>
        <source>That turns the angle allowed behind the screen into a length on the screen: the budget {budget_max}.</source>
        <translation>이렇게 하면 화면 뒤에서 허용하는 각도가 화면상의 길이로 바뀝니다. 이것이 예산 {budget_max}입니다.</translation>
    </message>
    <message>
        <source>In front of the screen the two images change places, so the angle and its budget {budget_min} are negative.</source>
        <translation>화면 앞에서는 두 상의 자리가 서로 바뀌므로 각도와 그 예산 {budget_min} 값이 음수입니다.</translation>
    </message>
    <message>
        <source>The same angle is a longer parallax from farther away: five times as long in a VR room as at a desk.</source>
        <translation>같은 각도라도 멀리서 볼수록 시차는 길어집니다. VR 룸에서는 책상 앞에서 볼 때의 다섯 배입니다.</translation>
    </message>
    <message>
        <source>the VR room&apos;s %1 is more than the %2 between an adult&apos;s eyes, so they diverge by %3. A comfortable angle alone does not prevent that.</source>
        <translation>VR 룸의 %1 시차는 성인의 눈 간격 %2보다 커서 눈이 %3만큼 개산합니다. 편안한 각도만으로는 개산을 막지 못합니다.</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>이 화면</translation>
    </message>
    <message>
        <source>the viewer</source>
        <translation>관찰자</translation>
    </message>
    <message>
        <source>From an angle to a length on the screen</source>
        <translation>각도에서 화면상의 길이로</translation>
    </message>
    <message>
        <source>With positive parallax they meet behind the screen, and the same proportion holds.</source>
        <translation>양의 시차에서는 두 시선이 화면 뒤에서 만나며, 같은 비례식이 성립합니다.</translation>
    </message>
    <message>
        <source>When the parallax equals the spacing {ipd} of the eyes, the lines of sight are parallel, as for a star: the denominator is 0, and the point is seen at infinity.</source>
        <translation>시차가 눈 간격 {ipd} 값과 같으면 별을 볼 때처럼 두 시선이 평행합니다. 분모가 0이 되고, 점은 무한대에 있는 것으로 보입니다.</translation>
    </message>
    <message>
        <source>Any more, and the eyes must turn outwards by the angle {divergence}, which no real object asks of them and which soon hurts.</source>
        <translation>시차가 이보다 크면 두 눈이 각도 {divergence}만큼 바깥으로 벌어져야 합니다. 실제 물체를 볼 때는 없는 일이어서 금세 눈이 아픕니다.</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>음</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>영</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>양</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>개산</translation>
    </message>
    <message>
        <source>The kinds of parallax</source>
        <translation>시차의 종류</translation>
    </message>
    <message>
        <source>The probe is not in front of the cameras, so it has no image; give it a depth {probe_z} above 0.</source>
        <translation>측정점이 카메라 앞에 있지 않아 상이 생기지 않습니다. 깊이 {probe_z} 값을 0보다 크게 하십시오.</translation>
    </message>
    <message>
        <source>The view&apos;s whole width on that plane fills the screen, which scales the gap to the parallax that the viewer gets.</source>
        <translation>그 평면에서 시야의 전체 너비가 화면을 채우므로, 틈도 같은 비율로 바뀌어 관찰자가 보는 시차가 됩니다.</translation>
    </message>
    <message>
        <source>The same formula at the two ends of the scene gives the range of parallax on the screen, to hold against the budget.</source>
        <translation>같은 식을 장면의 양 끝에 적용하면 화면상의 시차 범위가 나오고, 이를 예산과 비교할 수 있습니다.</translation>
    </message>
    <message>
        <source>The parallax of any point</source>
        <translation>임의의 점의 시차</translation>
    </message>
    <message>
        <source>left eye</source>
        <translation>왼눈</translation>
    </message>
    <message>
        <source>right eye</source>
        <translation>오른눈</translation>
    </message>
    <message>
        <source>One camera&apos;s window on the near clip plane reaches {window_top} up and down, and {window_right} to either side.</source>
        <translation>근거리 클립 평면에서 카메라 한 대의 창은 위아래로 각각 {window_top}만큼, 좌우로 각각 {window_right}만큼 펼쳐집니다.</translation>
    </message>
    <message>
        <source>To slide the left image to the left, move the left eye&apos;s window {clip_shift} to the right, which makes its frustum asymmetric.</source>
        <translation>왼쪽 영상을 왼쪽으로 밀려면 왼눈의 창을 오른쪽으로 {clip_shift}만큼 옮깁니다. 그러면 절두체가 비대칭이 됩니다.</translation>
    </message>
    <message>
        <source>The right eye&apos;s window moves the other way, and the two frusta then cut the same rectangle at {z_zps}: the screen.</source>
        <translation>오른눈의 창은 반대쪽으로 옮깁니다. 그러면 {z_zps}에서 두 절두체의 단면이 같은 직사각형이 되는데, 이것이 화면입니다.</translation>
    </message>
    <message>
        <source>OpenGL keeps its camera at the origin, so an eye steps aside by moving the whole scene the opposite way.</source>
        <translation>OpenGL은 카메라를 원점에 두므로, 눈을 옆으로 옮기려면 장면 전체를 반대쪽으로 옮깁니다.</translation>
    </message>
    <message>
        <source>figures usually give the whole separation, here %1, while code often uses the same name for one eye&apos;s half, %2, and halves the parallaxes too.</source>
        <translation>그림에는 보통 전체 간격(여기서는 %1)을 적지만, 코드에서는 같은 이름을 한쪽 눈 몫인 절반(%2)에 쓰고 시차도 절반으로 나타내는 일이 많습니다.</translation>
    </message>
    <message>
        <source>The asymmetric frustum of each eye</source>
        <translation>각 눈의 비대칭 절두체</translation>
    </message>
    <message>
        <source>That picture is scaled to fill the physical screen, so a parallax takes the same share of the width on both.</source>
        <translation>그 영상은 실제 화면을 채우도록 크기가 조정되므로, 시차가 너비에서 차지하는 비율은 양쪽에서 같습니다.</translation>
    </message>
    <message>
        <source>So the budget behind the screen becomes the allowance {p_max}, a length on the near plane in the scene&apos;s own units.</source>
        <translation>따라서 화면 뒤쪽 예산은 허용량 {p_max} 값이 됩니다. 이것은 장면 자체의 단위로 잰 근평면상의 길이입니다.</translation>
    </message>
    <message>
        <source>The budget in front becomes {p_min} in the same way, and drops its sign, because an allowance is a size.</source>
        <translation>앞쪽 예산도 같은 방법으로 {p_min} 값이 되는데, 허용량은 크기이므로 부호는 뗍니다.</translation>
    </message>
    <message>
        <source>the camera</source>
        <translation>카메라</translation>
    </message>
    <message>
        <source>From the screen to the near plane</source>
        <translation>화면에서 근평면으로</translation>
    </message>
    <message>
        <source>The whole algorithm</source>
        <translation>전체 알고리즘</translation>
    </message>
    <message>
        <source>Each eye&apos;s frustum and matrices</source>
        <translation>각 눈의 절두체와 행렬</translation>
    </message>
    <message>
        <source>Screen parallax against depth</source>
        <translation>깊이에 따른 화면 시차</translation>
    </message>
    <message>
        <source>The two limits on the separation</source>
        <translation>카메라 간격의 두 한계</translation>
    </message>
    <message>
        <source>Shown for the mode “%1” and the off-axis rig.</source>
        <translation>“%1” 모드와 오프축 리그 기준입니다.</translation>
    </message>
    <message>
        <source>Shown for the correct off-axis rig.</source>
        <translation>올바른 오프축 리그 기준입니다.</translation>
    </message>
    <message>
        <source>Take care: %1</source>
        <translation>주의: %1</translation>
    </message>
    <message>
        <source>the width of the physical screen</source>
        <translation>실제 화면의 너비</translation>
    </message>
    <message>
        <source>the distance that the screen is meant to be seen from</source>
        <translation>화면을 보도록 계획한 거리</translation>
    </message>
    <message>
        <source>the spacing of the viewer&apos;s eyes</source>
        <translation>관찰자의 눈 간격</translation>
    </message>
    <message>
        <source>the viewer&apos;s real distance from the screen</source>
        <translation>화면에서 관찰자까지의 실제 거리</translation>
    </message>
    <message>
        <source>the parallax angle allowed in front of the screen</source>
        <translation>화면 앞에서 허용하는 시차각</translation>
    </message>
    <message>
        <source>the parallax angle allowed behind the screen</source>
        <translation>화면 뒤에서 허용하는 시차각</translation>
    </message>
    <message>
        <source>the depth at which the scene begins</source>
        <translation>장면이 시작되는 깊이</translation>
    </message>
    <message>
        <source>the depth at which the scene ends</source>
        <translation>장면이 끝나는 깊이</translation>
    </message>
    <message>
        <source>the depth of the near clip plane</source>
        <translation>근거리 클립 평면의 깊이</translation>
    </message>
    <message>
        <source>the depth of the far clip plane</source>
        <translation>원거리 클립 평면의 깊이</translation>
    </message>
    <message>
        <source>the vertical field of view</source>
        <translation>수직 시야각</translation>
    </message>
    <message>
        <source>how far through the scene the zero-parallax plane lies</source>
        <translation>장면의 시작에서 끝까지 중 영시차 평면이 놓인 위치의 비율</translation>
    </message>
    <message>
        <source>the separation of the cameras</source>
        <translation>두 카메라의 간격</translation>
    </message>
    <message>
        <source>the depth with zero parallax</source>
        <translation>시차가 0인 깊이</translation>
    </message>
    <message>
        <source>the probe&apos;s distance to the right</source>
        <translation>측정점이 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>the probe&apos;s height</source>
        <translation>측정점의 높이</translation>
    </message>
    <message>
        <source>the probe&apos;s depth</source>
        <translation>측정점의 깊이</translation>
    </message>
    <message>
        <source>the budget in front, on the screen</source>
        <translation>앞쪽 예산(화면상)</translation>
    </message>
    <message>
        <source>the budget behind, on the screen</source>
        <translation>뒤쪽 예산(화면상)</translation>
    </message>
    <message>
        <source>the allowance in front, on the near plane</source>
        <translation>앞쪽 허용량(근평면상)</translation>
    </message>
    <message>
        <source>the allowance behind, on the near plane</source>
        <translation>뒤쪽 허용량(근평면상)</translation>
    </message>
    <message>
        <source>the horizontal image translation, on the near plane</source>
        <translation>수평 영상 이동량(근평면상)</translation>
    </message>
    <message>
        <source>a point&apos;s parallax, on the screen</source>
        <translation>한 점의 시차(화면상)</translation>
    </message>
    <message>
        <source>the nearest point&apos;s parallax, on the screen</source>
        <translation>최근점의 시차(화면상)</translation>
    </message>
    <message>
        <source>the farthest point&apos;s parallax, on the screen</source>
        <translation>최원점의 시차(화면상)</translation>
    </message>
    <message>
        <source>the distance from the viewer at which a point is seen</source>
        <translation>관찰자에서 점이 보이는 곳까지의 거리</translation>
    </message>
    <message>
        <source>the angle by which the eyes turn outwards</source>
        <translation>두 눈이 바깥으로 벌어지는 각도</translation>
    </message>
    <message>
        <source>the picture&apos;s width over its height</source>
        <translation>영상의 너비를 높이로 나눈 값</translation>
    </message>
    <message>
        <source>the width of the view on the near plane</source>
        <translation>근평면에서의 시야 너비</translation>
    </message>
    <message>
        <source>the width of the view on the zero-parallax plane</source>
        <translation>영시차 평면에서의 시야 너비</translation>
    </message>
    <message>
        <source>the gap between the rays to zero parallax, on the near plane</source>
        <translation>영시차 지점으로 가는 두 광선 사이의 틈(근평면상)</translation>
    </message>
    <message>
        <source>the gap between the rays to the farthest point, on the near plane</source>
        <translation>최원점으로 가는 두 광선 사이의 틈(근평면상)</translation>
    </message>
    <message>
        <source>the gap between the rays to the probe, on the zero-parallax plane</source>
        <translation>측정점으로 가는 두 광선 사이의 틈(영시차 평면상)</translation>
    </message>
    <message>
        <source>the widest separation that the budget in front allows</source>
        <translation>앞쪽 예산이 허용하는 가장 넓은 카메라 간격</translation>
    </message>
    <message>
        <source>the widest separation that the budget behind allows</source>
        <translation>뒤쪽 예산이 허용하는 가장 넓은 카메라 간격</translation>
    </message>
    <message>
        <source>what the first limit would use behind, on the near plane</source>
        <translation>첫째 한계를 택할 때 뒤쪽에서 쓰게 될 양(근평면상)</translation>
    </message>
    <message>
        <source>what the cameras use in front, on the near plane</source>
        <translation>카메라가 앞쪽에서 쓰는 양(근평면상)</translation>
    </message>
    <message>
        <source>what the cameras use behind, on the near plane</source>
        <translation>카메라가 뒤쪽에서 쓰는 양(근평면상)</translation>
    </message>
    <message>
        <source>a point&apos;s distance to the right of the left image&apos;s centre</source>
        <translation>점이 왼쪽 영상의 중심에서 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>a point&apos;s distance to the right of the right image&apos;s centre</source>
        <translation>점이 오른쪽 영상의 중심에서 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>one eye&apos;s shift, on the near clip plane</source>
        <translation>한쪽 눈의 이동량(근거리 클립 평면상)</translation>
    </message>
    <message>
        <source>half the window&apos;s height, on the near clip plane</source>
        <translation>창 높이의 절반(근거리 클립 평면상)</translation>
    </message>
    <message>
        <source>half the window&apos;s width, on the near clip plane</source>
        <translation>창 너비의 절반(근거리 클립 평면상)</translation>
    </message>
    <message>
        <source>the left edge of the left eye&apos;s window</source>
        <translation>왼눈 창의 왼쪽 경계</translation>
    </message>
    <message>
        <source>the right edge of the left eye&apos;s window</source>
        <translation>왼눈 창의 오른쪽 경계</translation>
    </message>
    <message>
        <source>the left edge of the right eye&apos;s window</source>
        <translation>오른눈 창의 왼쪽 경계</translation>
    </message>
    <message>
        <source>the right edge of the right eye&apos;s window</source>
        <translation>오른눈 창의 오른쪽 경계</translation>
    </message>
    <message>
        <source>how far the scene moves for the left eye</source>
        <translation>왼눈을 위해 장면을 옮기는 거리</translation>
    </message>
    <message>
        <source>how far the scene moves for the right eye</source>
        <translation>오른눈을 위해 장면을 옮기는 거리</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>밀리미터</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>픽셀</translation>
    </message>
    <message>
        <source>% of the width</source>
        <translation>너비 대비 %</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>도</translation>
    </message>
    <message>
        <source>The distance between the two cameras, or with a prime, from the middle to one. Parallax grows in proportion to it.</source>
        <translation>두 카메라 사이의 거리이며, 프라임(′)이 붙으면 중점에서 한 카메라까지의 거리입니다. 시차는 이 값에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>최근점</translation>
    </message>
    <message>
        <source>Farthest point</source>
        <translation>최원점</translation>
    </message>
    <message>
        <source>{probe_parallax} on the screen</source>
        <translation>화면상의 {probe_parallax}</translation>
    </message>
    <message>
        <source>depth {probe_z}</source>
        <translation>깊이 {probe_z}</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>고정됨</translation>
    </message>
    <message>
        <source>the eyes diverge above {ipd}</source>
        <translation>{ipd}보다 크면 눈이 개산</translation>
    </message>
    <message>
        <source>plane at {zps_fraction}</source>
        <translation>평면 위치 {zps_fraction}</translation>
    </message>
    <message>
        <source>separation</source>
        <translation>카메라 간격</translation>
    </message>
    <message>
        <source>{tc1}, in front</source>
        <translation>{tc1}, 앞쪽</translation>
    </message>
    <message>
        <source>{tc2}, behind</source>
        <translation>{tc2}, 뒤쪽</translation>
    </message>
    <message>
        <source>{tc}, the smaller</source>
        <translation>{tc}, 작은 쪽</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>%1 없음</translation>
    </message>
    <message>
        <source>Marked entries differ from the mono camera&apos;s. The separation is %1 whole and %2 per eye; the image shift is %3 whole and %4 per eye.</source>
        <translation>표시된 성분은 단안 카메라와 다릅니다. 카메라 간격은 전체 %1, 한쪽 눈 몫 %2이고, 영상 이동량은 전체 %3, 한쪽 눈 몫 %4입니다.</translation>
    </message>
    <message>
        <source>projection</source>
        <translation>투영</translation>
    </message>
    <message>
        <source>view</source>
        <translation>뷰</translation>
    </message>
    <message>
        <source>The symbol for %1 must be one line of at most %2 characters.</source>
        <translation>%1의 기호는 %2자 이하의 한 줄이어야 합니다.</translation>
    </message>
    <message>
        <source>“%1” would stand for both %2 and %3. Rename one of them.</source>
        <translation>“%1” 기호가 %2, %3 둘 다를 나타내게 됩니다. 둘 중 하나의 이름을 바꾸십시오.</translation>
    </message>
    <message>
        <source>After the division by depth, the buffer stores a function of 1/{probe_z}; reversed, it falls from 1 at the near clip plane to 0 at the far one.</source>
        <translation>깊이로 나눈 뒤 버퍼에는 1/{probe_z}의 함수가 저장됩니다. 역방향에서는 이 값이 근거리 클립 평면의 1에서 원거리 클립 평면의 0까지 줄어듭니다.</translation>
    </message>
    <message>
        <source>After the division by depth, the buffer stores a function of 1/{probe_z}, which rises from 0 at the near clip plane to 1 at the far one, steeply at first.</source>
        <translation>깊이로 나눈 뒤 버퍼에는 1/{probe_z}의 함수가 저장됩니다. 이 값은 근거리 클립 평면의 0에서 원거리 클립 평면의 1까지 커지며, 처음에는 가파르게 오릅니다.</translation>
    </message>
    <message>
        <source>Evenly spaced values therefore crowd near the camera, and at the far clip plane it is as if the buffer had {bits_lost} fewer bits.</source>
        <translation>따라서 고른 간격의 저장값들이 카메라 가까이에 몰리고, 원거리 클립 평면에서는 버퍼가 {bits_lost} 비트만큼 줄어든 것과 같습니다.</translation>
    </message>
    <message>
        <source>Floats lie {storage_step} apart at the probe&apos;s value, and ever closer towards 0; dividing by the curve&apos;s slope turns that into depth.</source>
        <translation>부동소수점 수는 측정점의 값 부근에서 {storage_step}만큼씩 떨어져 있고 0에 가까울수록 촘촘합니다. 이 간격을 곡선의 기울기로 나누면 깊이로 환산됩니다.</translation>
    </message>
    <message>
        <source>What the depth buffer stores</source>
        <translation>깊이 버퍼가 저장하는 값</translation>
    </message>
    <message>
        <source>Toe-in turns each camera by {toe_angle} to face the point at {z_zps}, so the two pictures no longer lie in one plane.</source>
        <translation>토인은 {z_zps}에 있는 점을 향하도록 각 카메라를 {toe_angle}만큼 돌리므로, 두 영상이 더는 한 평면에 놓이지 않습니다.</translation>
    </message>
    <message>
        <source>Take a point off both axes, such as the top right corner of a grid at {z_zps}: %1</source>
        <translation>{z_zps}에 놓인 격자의 오른쪽 위 귀퉁이처럼 두 축에서 모두 벗어난 점을 잡습니다. %1</translation>
    </message>
    <message>
        <source>Take the probe, which is off both axes: %1</source>
        <translation>두 축에서 모두 벗어나 있는 측정점을 봅니다. %1</translation>
    </message>
    <message>
        <source>along their own axes, it is at a different depth from each camera.</source>
        <translation>각 카메라의 축을 따라 재면 이 점의 깊이는 카메라마다 다릅니다.</translation>
    </message>
    <message>
        <source>What is nearer is drawn larger, so each eye sees a keystoned grid, and a point off both axes is at two heights: vertical parallax {vertical_parallax}.</source>
        <translation>가까운 것은 더 크게 그려지므로 각 눈은 사다리꼴로 왜곡된 격자를 보고, 두 축에서 벗어난 점은 서로 다른 두 높이에 나타납니다. 이것이 수직 시차 {vertical_parallax}입니다.</translation>
    </message>
    <message>
        <source>left eye, solid</source>
        <translation>왼눈, 실선</translation>
    </message>
    <message>
        <source>right eye, dashed</source>
        <translation>오른눈, 파선</translation>
    </message>
    <message>
        <source>Toe-in and vertical parallax</source>
        <translation>토인과 수직 시차</translation>
    </message>
    <message>
        <source>The lines meet at {perceived_distance}, which grows with {seat_distance}: sitting back stretches depth.</source>
        <translation>두 시선은 거리 {perceived_distance}에서 만나며, 이 거리는 {seat_distance} 값과 함께 커집니다. 뒤로 물러앉으면 깊이가 늘어납니다.</translation>
    </message>
    <message>
        <source>Here the lines of sight never meet, so the formula gives no distance.</source>
        <translation>여기서는 두 시선이 만나지 않으므로 식에서 거리가 나오지 않습니다.</translation>
    </message>
    <message>
        <source>The point lies on the line from the seat through the middle {mean_image} of its images, so moving sideways shears the scene.</source>
        <translation>점은 좌석에서 두 상의 중점 {mean_image} 위치를 지나는 직선 위에 있으므로, 옆으로 움직이면 장면이 비스듬히 밀립니다(전단).</translation>
    </message>
    <message>
        <source>A small ball at {z_zps} is seen on the screen, with its width scaled as the whole picture&apos;s is.</source>
        <translation>{z_zps}에 있는 작은 공은 화면 위치에 보이며, 그 너비는 영상 전체와 같은 배율로 바뀝니다.</translation>
    </message>
    <message>
        <source>A small step in depth there makes a parallax in proportion to the separation over {z_zps}, and the viewer reads that parallax as {seat_distance}/{ipd} times as much depth.</source>
        <translation>그곳에서 깊이가 조금 바뀌면 카메라 간격을 {z_zps} 값으로 나눈 것에 비례하는 시차가 생기고, 관찰자는 그 시차의 {seat_distance}/{ipd} 배를 깊이로 지각합니다.</translation>
    </message>
    <message>
        <source>Roundness {roundness} compares the two scales: below 1 the ball looks like cardboard, and above 1 like an egg.</source>
        <translation>라운드니스 {roundness} 값은 두 배율의 비입니다. 1보다 작으면 공이 판지처럼 납작해 보이고, 1보다 크면 달걀처럼 길쭉해 보입니다.</translation>
    </message>
    <message>
        <source>The ball is drawn large; the formulas are for a small one.</source>
        <translation>공을 크게 그렸지만, 식은 작은 공에 대한 것입니다.</translation>
    </message>
    <message>
        <source>Where a point is seen</source>
        <translation>점이 보이는 위치</translation>
    </message>
    <message>
        <source>gluPerspective only works out the edges of a centred window on the near clip plane, and hands them to glFrustum.</source>
        <translation>gluPerspective는 근거리 클립 평면의 중앙에 놓인 창의 경계를 계산해 glFrustum에 넘길 뿐입니다.</translation>
    </message>
    <message>
        <source>The first two rows supply the factor {clip_near}, and scale the window&apos;s edges to ±1; the window is centred, so the rest of them is 0.</source>
        <translation>처음 두 행은 인수 {clip_near} 값을 곱하고 창의 경계가 ±1이 되도록 배율을 맞춥니다. 창이 중앙에 있으므로 두 행의 나머지 성분은 0입니다.</translation>
    </message>
    <message>
        <source>The third row&apos;s two entries are the only pair that, after the division, sends {clip_near} to −1 and {clip_far} to +1.</source>
        <translation>셋째 행의 두 성분은 나눗셈을 거친 뒤 {clip_near} 값을 −1로, {clip_far} 값을 +1로 보내는 유일한 쌍입니다.</translation>
    </message>
    <message>
        <source>the camera, from the side</source>
        <translation>옆에서 본 카메라</translation>
    </message>
    <message>
        <source>At 0 the window is a point: both scales are 0/0, and with no offset left, every depth is stored as the same number, so nothing can hide anything else.</source>
        <translation>0에서는 창이 한 점이 됩니다. 두 배율이 모두 0/0이 되고, 오프셋도 사라져 모든 깊이가 같은 수로 저장되므로 어떤 것도 다른 것을 가릴 수 없습니다.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>전부</translation>
    </message>
    <message>
        <source>at 0 the window is a point</source>
        <translation>0에서는 창이 한 점</translation>
    </message>
    <message>
        <source>From gluPerspective to the matrix</source>
        <translation>gluPerspective에서 행렬로</translation>
    </message>
    <message>
        <source>Why the near clip plane must not be 0</source>
        <translation>근평면이 0이면 안 되는 이유</translation>
    </message>
    <message>
        <source>Three camera rigs</source>
        <translation>세 가지 카메라 리그</translation>
    </message>
    <message>
        <source>What the viewer sees</source>
        <translation>관찰자가 보는 것</translation>
    </message>
    <message>
        <source>Same pictures, another screen</source>
        <translation>같은 영상, 다른 화면</translation>
    </message>
    <message>
        <source>Perceived against real depth</source>
        <translation>실제 깊이와 지각 깊이</translation>
    </message>
    <message>
        <source>Vergence against focus</source>
        <translation>폭주와 초점</translation>
    </message>
    <message>
        <source>What each depth format resolves</source>
        <translation>깊이 형식별 분해능</translation>
    </message>
    <message>
        <source>Which clip plane matters</source>
        <translation>어느 클립 평면이 중요한가</translation>
    </message>
    <message>
        <source>Shown for the toe-in rig.</source>
        <translation>토인 리그 기준입니다.</translation>
    </message>
    <message>
        <source>Drag the object, and watch its parallax change in the picture.</source>
        <translation>물체를 끌면서 영상에서 시차가 어떻게 바뀌는지 보십시오.</translation>
    </message>
    <message>
        <source>Drag the seat sideways or back, and watch the scene shear and stretch.</source>
        <translation>좌석을 옆이나 뒤로 끌면서 장면이 비스듬히 밀리고 늘어나는 모습을 보십시오.</translation>
    </message>
    <message>
        <source>%1 Dotted: the correct rig.</source>
        <translation>%1 점선은 올바른 리그입니다.</translation>
    </message>
    <message>
        <source>The shifted windows are one rectangle: the screen.</source>
        <translation>이동한 두 창은 한 직사각형, 곧 화면입니다.</translation>
    </message>
    <message>
        <source>The windows never coincide, so all is in front.</source>
        <translation>두 창이 일치하지 않아 모두 화면 앞입니다.</translation>
    </message>
    <message>
        <source>The windows cross, so each picture is keystoned.</source>
        <translation>두 창이 엇갈려 각 영상이 사다리꼴이 됩니다.</translation>
    </message>
    <message>
        <source>the angle by which toe-in turns each camera</source>
        <translation>토인이 각 카메라를 돌리는 각도</translation>
    </message>
    <message>
        <source>the probe&apos;s depth along the left camera&apos;s axis</source>
        <translation>왼쪽 카메라의 축을 따라 잰 측정점의 깊이</translation>
    </message>
    <message>
        <source>the probe&apos;s depth along the right camera&apos;s axis</source>
        <translation>오른쪽 카메라의 축을 따라 잰 측정점의 깊이</translation>
    </message>
    <message>
        <source>the right image&apos;s height less the left image&apos;s, on the screen</source>
        <translation>오른쪽 상의 높이에서 왼쪽 상의 높이를 뺀 값(화면상)</translation>
    </message>
    <message>
        <source>the viewer&apos;s distance to the right of the screen&apos;s centre</source>
        <translation>관찰자가 화면 중심에서 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>the middle of a point&apos;s two images, on the screen</source>
        <translation>한 점의 두 상의 중점(화면상)</translation>
    </message>
    <message>
        <source>how far to the right of the screen&apos;s centre a point is seen</source>
        <translation>점이 화면 중심에서 오른쪽으로 떨어져 보이는 거리</translation>
    </message>
    <message>
        <source>the angle between the lines of sight</source>
        <translation>두 시선 사이의 각도</translation>
    </message>
    <message>
        <source>the conflict between where the eyes focus and where they aim</source>
        <translation>눈이 초점을 맞추는 곳과 시선을 모으는 곳의 불일치</translation>
    </message>
    <message>
        <source>perceived width over real width, at the screen</source>
        <translation>화면 위치에서 지각 너비를 실제 너비로 나눈 값</translation>
    </message>
    <message>
        <source>perceived depth over real depth, at the screen</source>
        <translation>화면 위치에서 지각 깊이를 실제 깊이로 나눈 값</translation>
    </message>
    <message>
        <source>how deep a small ball at the screen looks, over how wide</source>
        <translation>화면 위치에 있는 작은 공의 지각 깊이를 지각 너비로 나눈 값</translation>
    </message>
    <message>
        <source>the separation that makes a ball at the screen round</source>
        <translation>화면 위치에 있는 공이 둥글게 보이는 카메라 간격</translation>
    </message>
    <message>
        <source>the vertical field of view that the screen itself fills</source>
        <translation>화면 자체가 차지하는 수직 시야각</translation>
    </message>
    <message>
        <source>the gap between two surfaces at the probe</source>
        <translation>측정점에 있는 두 표면의 간격</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s scale across</source>
        <translation>투영 행렬의 가로 배율</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s scale upwards</source>
        <translation>투영 행렬의 세로 배율</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s factor for depth</source>
        <translation>투영 행렬의 깊이 계수</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s offset for depth</source>
        <translation>투영 행렬의 깊이 오프셋</translation>
    </message>
    <message>
        <source>the depth as the buffer stores it, from 0 to 1</source>
        <translation>버퍼에 저장되는 깊이(0부터 1까지)</translation>
    </message>
    <message>
        <source>the bits of depth precision that perspective loses</source>
        <translation>원근 투영으로 잃는 깊이 정밀도의 비트 수</translation>
    </message>
    <message>
        <source>the gap between neighbouring values that the buffer can store</source>
        <translation>버퍼가 저장할 수 있는 이웃한 두 값의 간격</translation>
    </message>
    <message>
        <source>the smallest change of depth that the buffer resolves</source>
        <translation>버퍼가 구별할 수 있는 가장 작은 깊이 변화</translation>
    </message>
    <message>
        <source>Toe-in: in the corners, the two images of a point are at different heights.</source>
        <translation>토인: 귀퉁이에서는 한 점의 두 상이 서로 다른 높이에 있습니다.</translation>
    </message>
    <message>
        <source>No HIT</source>
        <translation>HIT 없음</translation>
    </message>
    <message>
        <source>No {hit}: everything floats in front of the screen, cut by its edges.</source>
        <translation>{hit} 없음: 모든 것이 화면 앞에 뜨고, 화면 가장자리에 잘립니다.</translation>
    </message>
    <message>
        <source>HIT reversed</source>
        <translation>HIT 반대</translation>
    </message>
    <message>
        <source>{hit} reversed: the images slide the wrong way, so even the background leaps out.</source>
        <translation>{hit} 반대: 두 영상이 서로 멀어져 배경까지 튀어나옵니다.</translation>
    </message>
    <message>
        <source>Eyes swapped</source>
        <translation>좌우 바뀜</translation>
    </message>
    <message>
        <source>Eyes swapped: far things come forward, yet near things still cover them.</source>
        <translation>좌우 바뀜: 먼 것이 앞으로 나오는데도 가까운 것이 여전히 그것을 가립니다.</translation>
    </message>
    <message>
        <source>Separation doubled</source>
        <translation>간격 두 배</translation>
    </message>
    <message>
        <source>Separation doubled: each eye got the whole amounts, so every parallax doubles.</source>
        <translation>간격 두 배: 각 눈에 절반이 아닌 전체 값을 적용하여 모든 시차가 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>A slip made on purpose after the cameras are chosen, to see what it does.</source>
        <translation>어떤 결과가 나오는지 보려고 카메라를 정한 뒤에 일부러 저지르는 실수입니다.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Seat, right</source>
        <translation>좌석, 오른쪽</translation>
    </message>
    <message>
        <source>How far to the right of the screen&apos;s centre the viewer sits. The scene seems to shear and follow.</source>
        <translation>관찰자가 화면 중심에서 오른쪽으로 떨어져 앉은 거리입니다. 장면이 비스듬히 밀리며 따라오는 것처럼 보입니다.</translation>
    </message>
    <message>
        <source>Comfort limit</source>
        <translation>편안함 한계</translation>
    </message>
    <message>
        <source>How far the eyes&apos; aim may be from their focus on the screen. Half a dioptre is a rule of thumb; people differ.</source>
        <translation>시선을 모으는 곳이 화면에 맞춘 초점에서 벗어나도 되는 정도입니다. 0.5디옵터는 경험칙이며 사람마다 다릅니다.</translation>
    </message>
    <message>
        <source>Surface gap</source>
        <translation>표면 간격</translation>
    </message>
    <message>
        <source>The distance between two surfaces at the probe, as in the Z-fighting scene. Below the smallest depth step, they fight.</source>
        <translation>Z 파이팅 장면에서처럼 측정점에 있는 두 표면 사이의 거리입니다. 최소 깊이 단차보다 작으면 Z 파이팅이 일어납니다.</translation>
    </message>
    <message>
        <source>The depth buffer that the picture is drawn with, and that its steps are predicted for.</source>
        <translation>영상을 그릴 때와 깊이 단차를 예측할 때 쓰는 깊이 버퍼입니다.</translation>
    </message>
    <message>
        <source>Stores 1 at the near clip plane and 0 at the far one. It helps only with a float buffer.</source>
        <translation>근거리 클립 평면에서 1을, 원거리 클립 평면에서 0을 저장합니다. 부동소수점 버퍼에서만 효과가 있습니다.</translation>
    </message>
    <message>
        <source>Remove Divergence</source>
        <translation>개산 없애기</translation>
    </message>
    <message>
        <source>Lower the parallax behind the screen until it is within the spacing of the eyes</source>
        <translation>화면 뒤의 시차를 눈 간격 이내가 될 때까지 줄입니다</translation>
    </message>
    <message>
        <source>Make Round</source>
        <translation>둥글게</translation>
    </message>
    <message>
        <source>Set the separation by hand so that a ball at the screen has roundness 1</source>
        <translation>화면 위치에 있는 공의 라운드니스가 1이 되도록 카메라 간격을 수동으로 설정합니다</translation>
    </message>
    <message>
        <source>Orthostereo</source>
        <translation>오소스테레오</translation>
    </message>
    <message>
        <source>Match the cameras to the viewer, so that shape is true at every depth</source>
        <translation>모든 깊이에서 형태가 실제와 같도록 카메라를 관찰자에게 맞춥니다</translation>
    </message>
    <message>
        <source>Switch the mistake off.</source>
        <translation>실수 설정을 끄십시오.</translation>
    </message>
    <message>
        <source>Too far in front: %1 has %2 of screen parallax, and the budget is %3. %4</source>
        <translation>너무 앞으로 나옴: %1의 화면 시차는 %2인데 예산은 %3입니다. %4</translation>
    </message>
    <message>
        <source>The eyes diverge: %1 has %2 of screen parallax, more than the %3 between them. %4</source>
        <translation>눈이 개산함: %1의 화면 시차는 %2이며, 눈 간격 %3보다 큽니다. %4</translation>
    </message>
    <message>
        <source>Tiring to watch: at %1 the eyes aim %2 away from their focus on the screen, and the rule of thumb is %3. %4</source>
        <translation>눈이 피로함: %1에서는 시선을 모으는 곳이 화면에 맞춘 초점에서 %2만큼 벗어납니다. 경험칙에 따른 한계는 %3입니다. %4</translation>
    </message>
    <message>
        <source>Sit farther back, or keep the budget within ±%1.</source>
        <translation>더 뒤에 앉거나 예산을 ±%1 이내로 하십시오.</translation>
    </message>
    <message>
        <source>Sit farther back, or use less parallax.</source>
        <translation>더 뒤에 앉거나 시차를 줄이십시오.</translation>
    </message>
    <message>
        <source>Surfaces will fight: at the probe the depth buffer resolves %1, and they are %2 apart. Move the near clip plane out, widen the gap, or use more bits.</source>
        <translation>Z 파이팅 예상: 측정점에서 깊이 버퍼의 분해능은 %1인데 두 표면의 간격은 %2입니다. 근거리 클립 평면을 더 멀리 옮기거나, 표면 간격을 넓히거나, 비트 수를 늘리십시오.</translation>
    </message>
    <message>
        <source>Too far behind: %1 has %2 of screen parallax, and the budget is %3. %4</source>
        <translation>너무 뒤로 들어감: %1의 화면 시차는 %2인데 예산은 %3입니다. %4</translation>
    </message>
    <message>
        <source>Window violation: the screen&apos;s edge cuts something that should be in front of it. Move it inwards or behind {z_zps}, or float the window.</source>
        <translation>창 위반: 화면 앞에 있어야 할 물체를 화면 가장자리가 자릅니다. 물체를 가운데 쪽이나 {z_zps} 뒤로 옮기거나, 창을 띄우십시오.</translation>
    </message>
    <message>
        <source>Vertical parallax: toe-in puts a corner&apos;s two images %1 apart in height, which the eyes cannot follow for long. Choose the off-axis rig.</source>
        <translation>수직 시차: 토인 때문에 귀퉁이에서 두 상의 높이가 %1만큼 어긋나며, 눈은 이를 오래 따라가지 못합니다. 오프축 리그를 선택하십시오.</translation>
    </message>
    <message>
        <source>The surfaces stand at the probe, which is outside the clip planes.</source>
        <translation>두 표면은 측정점에 있는데, 측정점이 클립 평면 범위 밖에 있습니다.</translation>
    </message>
    <message>
        <source>a close call</source>
        <translation>아슬아슬합니다</translation>
    </message>
    <message>
        <source>Gap %1, smallest step %2: %3.</source>
        <translation>간격 %1, 최소 단차 %2: %3.</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>예산 초과</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>화면상</translation>
    </message>
    <message>
        <source>Close one eye at a time. Each should see only its own letter; if it sees the other&apos;s, choose Swap Eyes.</source>
        <translation>한쪽 눈씩 감아 보십시오. 각 눈에는 그 눈의 글자만 보여야 합니다. 반대쪽 글자가 보이면 “좌우 바꾸기”를 선택하십시오.</translation>
    </message>
    <message>
        <source>smallest step {depth_step}</source>
        <translation>최소 단차 {depth_step}</translation>
    </message>
    <message>
        <source>stored depth {window_depth}</source>
        <translation>저장된 깊이 {window_depth}</translation>
    </message>
    <message>
        <source>one tick for %1 storable values</source>
        <translation>눈금 하나에 저장 가능한 값 %1개</translation>
    </message>
    <message>
        <source>16-bit, plain or reversed</source>
        <translation>16비트, 정방향·역방향</translation>
    </message>
    <message>
        <source>24-bit, plain or reversed</source>
        <translation>24비트, 정방향·역방향</translation>
    </message>
    <message>
        <source>float</source>
        <translation>float</translation>
    </message>
    <message>
        <source>float, reversed</source>
        <translation>float, 역방향</translation>
    </message>
    <message>
        <source>{clip_near} ÷ 10: step ×%1</source>
        <translation>{clip_near} ÷ 10: 단차 ×%1</translation>
    </message>
    <message>
        <source>{clip_far} × 10: step ×%1</source>
        <translation>{clip_far} × 10: 단차 ×%1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>현재</translation>
    </message>
    <message>
        <source>seen at {perceived_distance}</source>
        <translation>지각 거리 {perceived_distance}</translation>
    </message>
    <message>
        <source>the screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>true shape</source>
        <translation>실제 형태</translation>
    </message>
    <message>
        <source>vergence, 1/{perceived_distance}</source>
        <translation>폭주, 1/{perceived_distance}</translation>
    </message>
    <message>
        <source>focus, 1/{seat_distance}</source>
        <translation>초점, 1/{seat_distance}</translation>
    </message>
    <message>
        <source>probe: %1</source>
        <translation>측정점: %1</translation>
    </message>
    <message>
        <source>Balls round the screen</source>
        <translation>화면 앞뒤의 공</translation>
    </message>
    <message>
        <source>Depth ladder</source>
        <translation>깊이 사다리</translation>
    </message>
    <message>
        <source>A furnished room</source>
        <translation>가구가 있는 방</translation>
    </message>
    <message>
        <source>Through the screen</source>
        <translation>화면 관통</translation>
    </message>
    <message>
        <source>Random-dot stereogram</source>
        <translation>랜덤 도트 스테레오그램</translation>
    </message>
    <message>
        <source>Z-fighting surfaces</source>
        <translation>Z 파이팅 표면</translation>
    </message>
    <message>
        <source>Glasses check</source>
        <translation>안경 확인</translation>
    </message>
    <message>
        <source>Your own model</source>
        <translation>내 모델</translation>
    </message>
    <message>
        <source>Anaglyph, green/magenta</source>
        <translation>애너글리프, 녹/자홍</translation>
    </message>
    <message>
        <source>Anaglyph, amber/blue</source>
        <translation>애너글리프, 황/청</translation>
    </message>
    <message>
        <source>Red/cyan, grey</source>
        <translation>적/청록, 회색조</translation>
    </message>
    <message>
        <source>Red/cyan, half colour</source>
        <translation>적/청록, 하프 컬러</translation>
    </message>
    <message>
        <source>Side by side, half width</source>
        <translation>좌우 배치, 절반 너비</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>상하 배치</translation>
    </message>
    <message>
        <source>Top and bottom, half</source>
        <translation>상하 배치, 절반</translation>
    </message>
    <message>
        <source>Interleaved rows</source>
        <translation>행 인터리브</translation>
    </message>
    <message>
        <source>Interleaved columns</source>
        <translation>열 인터리브</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>체커보드</translation>
    </message>
    <message>
        <source>Cross-eyed</source>
        <translation>교차법</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>흔들기</translation>
    </message>
    <message>
        <source>Overlay with arrows</source>
        <translation>겹쳐 보기와 화살표</translation>
    </message>
    <message>
        <source>Parallax map</source>
        <translation>시차 지도</translation>
    </message>
    <message>
        <source>Mono</source>
        <translation>단안</translation>
    </message>
    <message>
        <source>for %1 the eyes diverge by %2</source>
        <translation>%1에서 눈이 %2 개산</translation>
    </message>
    <message>
        <source>probe: the lines of sight never meet</source>
        <translation>측정점: 두 시선이 만나지 않음</translation>
    </message>
    <message>
        <source>screen, %1</source>
        <translation>화면, %1</translation>
    </message>
    <message>
        <source>Each room has its own scale, and its widths are stretched.</source>
        <translation>공간마다 축척이 다르며, 너비는 늘여 그렸습니다.</translation>
    </message>
    <message>
        <source>The cameras are frozen, so parallax grows with the screen. The eyes diverge on any screen wider than %1.</source>
        <translation>카메라를 고정했으므로 시차는 화면과 함께 커집니다. %1보다 넓은 화면에서는 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>The cameras are frozen. Nothing is behind the screen, so no width makes the eyes diverge.</source>
        <translation>카메라를 고정했습니다. 화면 뒤에 아무것도 없으므로 어떤 너비에서도 눈이 개산하지 않습니다.</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>모니터</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>강의실</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%2 앞 %1</translation>
    </message>
    <message>
        <source>A prime marks one eye&apos;s half, as {clip_shift} always is.</source>
        <translation>프라임(′)은 한쪽 눈 몫인 절반을 뜻하며, {clip_shift} 값은 항상 절반입니다.</translation>
    </message>
    <message>
        <source>{tc} and {hit} are for both eyes; {clip_shift} is for one.</source>
        <translation>{tc}, {hit} 값은 두 눈 전체, {clip_shift} 값은 한쪽 눈 몫입니다.</translation>
    </message>
    <message>
        <source>Rays from two cameras {2 tc} apart to the point at {z_zps}, the depth that is to have zero parallax, cross the near plane a gap {2 gap_zps} apart.</source>
        <translation>{2 tc}만큼 떨어진 두 카메라에서, 시차를 0으로 만들 깊이 {z_zps}의 점으로 가는 두 광선은 {2 gap_zps}만큼의 틈을 두고 근평면을 지납니다.</translation>
    </message>
    <message>
        <source>The two shaded triangles lie between the same two rays and have parallel bases, so they are similar: base over height is the same for both.</source>
        <translation>색칠한 두 삼각형은 같은 두 광선 사이에 있고 밑변이 평행하므로 닮은꼴입니다. 밑변을 높이로 나눈 값이 서로 같습니다.</translation>
    </message>
    <message>
        <source>The rays that cross the near plane {2 p_min} apart meet at {z_zps}, in two similar triangles whose heights are in the ratio of their bases.</source>
        <translation>{2 p_min}만큼 떨어져 근평면을 지나는 두 광선은 {z_zps}에서 만나며, 이때 생기는 두 닮은 삼각형의 높이의 비는 밑변의 비와 같습니다.</translation>
    </message>
    <message>
        <source>dotted: %1</source>
        <translation>점선: %1</translation>
    </message>
    <message>
        <source>At that separation the farthest point&apos;s gap exceeds {2 p_min} by {2 p_max_tried}, and {p_max_tried} is more than the allowance %1.</source>
        <translation>그 간격에서 최원점의 틈은 {2 p_min}보다 {2 p_max_tried}만큼 크며, {p_max_tried} 값은 허용량(%1)을 넘습니다.</translation>
    </message>
    <message>
        <source>At that separation the farthest point&apos;s gap exceeds {2 p_min} by {2 p_max_tried}, and {p_max_tried} is within the allowance %1.</source>
        <translation>그 간격에서 최원점의 틈은 {2 p_min}보다 {2 p_max_tried}만큼 크며, {p_max_tried} 값은 허용량(%1) 이내입니다.</translation>
    </message>
    <message>
        <source>Rays to the zero-parallax plane may cross the near plane {2 p_min} apart, which the image shift turns into negative parallax; similar triangles give the separation {2 tc1} that uses all of it.</source>
        <translation>영시차 평면으로 가는 두 광선은 근평면에서 {2 p_min}만큼까지 떨어져도 되며, 이 틈은 영상 이동으로 음의 시차가 됩니다. 이를 전부 쓰는 간격 {2 tc1} 값은 닮은 삼각형으로 구합니다.</translation>
    </message>
    <message>
        <source>At the separation {2 tc2}, the near-plane gaps of the points at {z_far} and {z_zps} differ by exactly {2 p_max}.</source>
        <translation>간격이 {2 tc2}일 때, {z_far}의 점과 {z_zps}의 점이 근평면에 만드는 틈은 정확히 {2 p_max}만큼 차이가 납니다.</translation>
    </message>
    <message>
        <source>you may meet the shorter {p_max}·{z_far}/({z_far} − {z_near}) for {tc2}. It holds only where {z_zps} = {z_near}.</source>
        <translation>{tc2}의 식으로 더 짧은 {p_max}·{z_far}/({z_far} − {z_near}) 꼴을 볼 수도 있습니다. 이 식은 {z_zps} = {z_near}일 때만 성립합니다.</translation>
    </message>
    <message>
        <source>Rays to {z_zps} cross the near plane {2 p_min_used} apart, which the image shift turns into the nearest point&apos;s negative parallax; the allowance is %1.</source>
        <translation>{z_zps}까지 가는 두 광선은 {2 p_min_used}만큼 떨어져 근평면을 지나며, 이 틈은 영상 이동으로 최근점의 음의 시차가 됩니다. 허용량은 %1입니다.</translation>
    </message>
    <message>
        <source>What the farthest point&apos;s gap has beyond that is its positive parallax {2 p_max_used}; the allowance is %1.</source>
        <translation>최원점의 틈에서 이를 넘는 부분이 최원점의 양의 시차 {2 p_max_used}입니다. 허용량은 %1입니다.</translation>
    </message>
    <message>
        <source>The right image is off by as much the other way, and the distance between the two, {2 hit}, is the horizontal image translation that will bring them together.</source>
        <translation>오른쪽 상은 반대쪽으로 같은 양만큼 벗어납니다. 두 상 사이의 거리 {2 hit} 값이 바로 두 상을 일치시킬 수평 영상 이동량입니다.</translation>
    </message>
    <message>
        <source>Once each image has slid by its share, {z_zps} has no parallax, farther points have positive parallax, and {z_near} keeps {2 p_min_used} of negative parallax.</source>
        <translation>각 영상을 제 몫만큼 밀고 나면 {z_zps}에서는 시차가 없고, 더 먼 점은 양의 시차를 가지며, {z_near}에는 {2 p_min_used}만큼의 음의 시차가 남습니다.</translation>
    </message>
    <message>
        <source>glFrustum measures on the near clip plane {clip_near}, which need not be {z_near}, so each eye&apos;s share of the shift is carried there along the same ray.</source>
        <translation>glFrustum은 근거리 클립 평면 {clip_near}에서 길이를 재는데, 이 평면이 {z_near}에 있을 필요는 없습니다. 그래서 각 눈 몫의 이동량을 같은 광선을 따라 그 평면으로 환산합니다.</translation>
    </message>
    <message>
        <source>For comfort, a point&apos;s two images should be at most {beta_max} apart as seen from the seat, 1.5° by rule of thumb, and half that angle lies in a right triangle.</source>
        <translation>편안하게 보려면 좌석에서 본 한 점의 두 상 사이 각도가 {beta_max} 이하여야 하며, 경험칙으로는 1.5°입니다. 그 각의 절반이 직각삼각형의 한 각이 됩니다.</translation>
    </message>
    <message>
        <source>Parallax {probe_parallax} is how far a point&apos;s right-eye image {image_right} lies to the right of its left-eye image {image_left}; where it is zero, both eyes look at one spot, and the point is seen on the screen.</source>
        <translation>시차 {probe_parallax} 값은 한 점의 오른눈 상 {image_right} 위치가 왼눈 상 {image_left}보다 오른쪽으로 얼마나 떨어져 있는지를 나타냅니다. 시차가 0이면 두 눈이 한 곳을 보고, 점은 화면 표면에 보입니다.</translation>
    </message>
    <message>
        <source>For eyes {ipd} apart and a screen {screen_distance} away, negative parallax makes the lines of sight cross in front, at a distance {perceived_distance} that the two similar triangles give.</source>
        <translation>눈 간격이 {ipd}이고 화면까지의 거리가 {screen_distance}일 때, 음의 시차에서는 두 시선이 화면 앞에서 교차합니다. 교차점까지의 거리 {perceived_distance} 값은 두 닮은 삼각형으로 구합니다.</translation>
    </message>
    <message>
        <source>A viewer who sits at {seat_distance}, which need not be the planned {screen_distance}, looks through the probe&apos;s two images along lines that make similar triangles, with bases {probe_parallax} and {ipd}.</source>
        <translation>거리 {seat_distance}에 앉은 관찰자가 측정점의 두 상을 지나도록 바라보면, 두 시선은 밑변이 각각 {probe_parallax}, {ipd}인 닮은 삼각형을 이룹니다. 앉은 거리는 계획한 {screen_distance} 값과 달라도 됩니다.</translation>
    </message>
    <message>
        <source>this seat is central, so nothing shears until {seat_x} is changed.</source>
        <translation>이 좌석은 중앙에 있으므로 {seat_x} 값을 바꾸기 전에는 장면이 비스듬히 밀리지 않습니다.</translation>
    </message>
    <message>
        <source>The eyes converge by {vergence}, their vergence, but must keep their focus on the screen; the tiring conflict {focus_conflict} is in dioptres, which are 1/metres.</source>
        <translation>두 눈은 폭주각 {vergence}만큼 안으로 모이지만 초점은 화면에 맞추고 있어야 합니다. 피로를 일으키는 이 불일치 {focus_conflict}의 단위는 디옵터, 곧 1/미터입니다.</translation>
    </message>
    <message>
        <source>One separation makes it round; if the cameras&apos; vertical angle is also the one that the screen fills from a central seat, shape is true at every depth, which is orthostereo.</source>
        <translation>공이 둥글게 보이는 간격은 하나뿐입니다. 여기에 카메라의 수직 시야각까지 중앙 좌석에서 화면이 차지하는 각도와 같으면 모든 깊이에서 형태가 실제와 같아지며, 이를 오소스테레오라고 합니다.</translation>
    </message>
    <message>
        <source>roundness takes no notice of the parallax budget, so check that separation against it.</source>
        <translation>라운드니스는 시차 예산을 고려하지 않으므로, 그 간격이 예산에 맞는지 확인하십시오.</translation>
    </message>
    <message>
        <source>By similar triangles, a point at depth {probe_z} lands on the window at {clip_near}/{probe_z} times its height, so the last row puts {probe_z} = −z in the fourth coordinate, which OpenGL divides by.</source>
        <translation>닮은 삼각형에 따라 깊이 {probe_z}의 점은 창에서 제 높이의 {clip_near}/{probe_z} 배 되는 곳에 맺힙니다. 그래서 마지막 행은 넷째 좌표에 {probe_z} = −z를 넣고, OpenGL은 이 좌표로 나눕니다.</translation>
    </message>
    <message>
        <source>As the near clip plane approaches the camera, the window on it shrinks in proportion, while the picture stays the same.</source>
        <translation>근거리 클립 평면이 카메라에 다가갈수록 그 위의 창은 비례해서 작아지지만, 영상은 그대로입니다.</translation>
    </message>
    <message>
        <source>The matrix&apos;s scales are ratios of two lengths that shrink together, so they hold steady, but each tenfold step adds over three to {bits_lost}, the bits that the depth buffer loses.</source>
        <translation>행렬의 배율은 함께 줄어드는 두 길이의 비이므로 변하지 않습니다. 그러나 거리가 10분의 1이 될 때마다 깊이 버퍼가 잃는 비트 수 {bits_lost} 값은 3 넘게 늘어납니다.</translation>
    </message>
    <message>
        <source>Rays to a test point at depth {probe_z}, the probe, cross the zero-parallax plane a gap {gap_probe} apart, which similar triangles give wherever the probe is from side to side.</source>
        <translation>깊이 {probe_z}에 있는 시험용 점, 곧 측정점으로 가는 두 광선은 {gap_probe}만큼의 틈을 두고 영시차 평면을 지납니다. 이 틈은 측정점의 좌우 위치와 상관없이 닮은 삼각형으로 구합니다.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation>결과: %1</translation>
    </message>
    <message>
        <source>We measure the camera&apos;s picture at {z_near}, the scene&apos;s nearest depth, where the vertical field of view and the aspect {aspect}, width over height, give its width.</source>
        <translation>카메라의 영상은 장면에서 가장 가까운 깊이 {z_near}에서 잽니다. 그곳에서 영상의 너비는 수직 시야각과 종횡비 {aspect} 값(너비 ÷ 높이)으로 정해집니다.</translation>
    </message>
    <message>
        <source>A prime marks one eye&apos;s half of a length.</source>
        <translation>프라임(′)은 길이의 한쪽 눈 몫인 절반을 뜻합니다.</translation>
    </message>
    <message>
        <source>the height of a point&apos;s image, on the near clip plane</source>
        <translation>점의 상의 높이(근거리 클립 평면상)</translation>
    </message>
    <message>
        <source>real objects</source>
        <translation>실제 물체</translation>
    </message>
    <message>
        <source>comfortable within ±%1</source>
        <translation>±%1 이내면 편안함</translation>
    </message>
    <message>
        <source>%1 seen at %2</source>
        <translation>%1: %2에 보임</translation>
    </message>
    <message>
        <source>%1: eyes diverge</source>
        <translation>%1: 눈이 개산</translation>
    </message>
    <message>
        <source>the light surface should hide the dark</source>
        <translation>밝은 표면이 어두운 표면을 가릴 것입니다</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>음영</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>물체</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>측정점</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>레이블</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>격자</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>주석</translation>
    </message>
    <message>
        <source>Marked entries differ from the mono camera&apos;s.</source>
        <translation>표시된 성분은 단안 카메라와 다릅니다.</translation>
    </message>
    <message>
        <source>A screen {screen_width} wide may show the parallax {budget_max} behind it. On the near plane, the camera&apos;s view is {near_width} wide.</source>
        <translation>너비가 {screen_width}인 화면에서 화면 뒤로 허용되는 시차는 {budget_max}입니다. 근평면에서 카메라의 시야 너비는 {near_width}입니다.</translation>
    </message>
    <message>
        <source>Find the allowance {p_max} on the near plane.</source>
        <translation>근평면상의 허용량 {p_max} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The ratio is upside down. The wider picture has the longer parallax.</source>
        <translation>비의 분자와 분모가 뒤바뀌었습니다. 더 넓은 영상에서 시차도 더 깁니다.</translation>
    </message>
    <message>
        <source>A parallax takes the same share of the width on the screen and on the near plane.</source>
        <translation>시차가 너비에서 차지하는 비율은 화면에서나 근평면에서나 같습니다.</translation>
    </message>
    <message>
        <source>{p_min} was given the sign of {budget_min}. An allowance is a size, and never negative.</source>
        <translation>{p_min}에 {budget_min}의 부호를 그대로 붙였습니다. 허용량은 크기이므로 음수가 될 수 없습니다.</translation>
    </message>
    <message>
        <source>A scene runs from {z_near} to {z_far}, and the view is {near_width} wide on the near plane. The screen, {screen_width} wide, may show parallax from {budget_min} to {budget_max}, and all of that is to be used.</source>
        <translation>장면은 {z_near}부터 {z_far}까지이고, 근평면에서 시야 너비는 {near_width}입니다. 너비가 {screen_width}인 화면에는 {budget_min}부터 {budget_max}까지의 시차가 허용되며, 이 범위를 전부 쓰려고 합니다.</translation>
    </message>
    <message>
        <source>Find the separation {tc}.</source>
        <translation>카메라 간격 {tc} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Find the depth {z_zps} with zero parallax.</source>
        <translation>시차가 0인 깊이 {z_zps} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>That side would allow the wider separation, which breaks the other side&apos;s limit. The smaller one binds.</source>
        <translation>그쪽 한계는 더 넓은 간격을 허용하는데, 그 간격은 반대쪽 한계를 넘습니다. 간격을 정하는 것은 작은 쪽입니다.</translation>
    </message>
    <message>
        <source>That is the short form of {tc2}, which holds only where {z_zps} = {z_near}.</source>
        <translation>그것은 {tc2}의 짧은 식으로, {z_zps} = {z_near}일 때만 성립합니다.</translation>
    </message>
    <message>
        <source>A scene runs from {z_near} to {z_far}, and {z_zps} must lie on the screen. The allowances on the near plane are {p_min} in front and {p_max} behind.</source>
        <translation>장면은 {z_near}부터 {z_far}까지이고, 깊이 {z_zps} 지점이 화면 표면에 놓여야 합니다. 근평면상의 허용량은 앞쪽이 {p_min}, 뒤쪽이 {p_max}입니다.</translation>
    </message>
    <message>
        <source>Which limit decides the separation?</source>
        <translation>어느 한계가 카메라 간격을 정합니까?</translation>
    </message>
    <message>
        <source>The limit in front</source>
        <translation>앞쪽 한계</translation>
    </message>
    <message>
        <source>The limit behind</source>
        <translation>뒤쪽 한계</translation>
    </message>
    <message>
        <source>Find the widest separation {tc} that keeps both limits.</source>
        <translation>두 한계를 모두 지키는 가장 넓은 카메라 간격 {tc} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>That shift belongs on the zero-parallax plane, which stands for the screen. Carry it to the near plane, by {z_near}/{z_zps}.</source>
        <translation>그 이동량은 화면에 해당하는 영시차 평면에서의 값입니다. {z_near}/{z_zps} 비를 곱해 근평면으로 환산하십시오.</translation>
    </message>
    <message>
        <source>Find the left edge {left_eye_left} of the left eye&apos;s window, as glFrustum takes it.</source>
        <translation>glFrustum에 넘길 왼눈 창의 왼쪽 경계 {left_eye_left} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The window was shifted the wrong way. The left eye&apos;s moves right, towards the other eye.</source>
        <translation>창을 반대 방향으로 옮겼습니다. 왼눈의 창은 오른쪽, 곧 다른 눈 쪽으로 움직입니다.</translation>
    </message>
    <message>
        <source>That is the mono camera&apos;s edge. The window has still to be shifted.</source>
        <translation>그것은 단안 카메라의 경계입니다. 아직 창을 옮기지 않았습니다.</translation>
    </message>
    <message>
        <source>Off-axis cameras {tc} apart have zero parallax at {z_zps}. The near clip plane is at {z_near}, where the view is {near_width} wide.</source>
        <translation>간격이 {tc}인 오프축 카메라의 시차가 {z_zps}에서 0입니다. 근거리 클립 평면은 {z_near}에 있고, 그곳의 시야 너비는 {near_width}입니다.</translation>
    </message>
    <message>
        <source>Find the whole image shift {hit} on the near plane.</source>
        <translation>근평면상의 전체 영상 이동량 {hit} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The left eye&apos;s window is the mono camera&apos;s, moved to the right by half the shift.</source>
        <translation>왼눈의 창은 단안 카메라의 창을 이동량의 절반만큼 오른쪽으로 옮긴 것입니다.</translation>
    </message>
    <message>
        <source>%1 Answer in %2, to within %3.</source>
        <translation>%1 %2 단위로, 오차 %3 이내로 답하십시오.</translation>
    </message>
    <message>
        <source>%1 Given: %2.</source>
        <translation>%1 주어진 값: %2.</translation>
    </message>
    <message>
        <source>In front or behind?</source>
        <translation>화면 앞인가, 뒤인가?</translation>
    </message>
    <message>
        <source>From an angle to a parallax</source>
        <translation>각도에서 시차로</translation>
    </message>
    <message>
        <source>Perceived distance</source>
        <translation>지각 거리</translation>
    </message>
    <message>
        <source>Separation and zero parallax</source>
        <translation>카메라 간격과 영시차</translation>
    </message>
    <message>
        <source>Which limit binds?</source>
        <translation>어느 한계가 정하는가?</translation>
    </message>
    <message>
        <source>HIT and the frustum&apos;s bounds</source>
        <translation>HIT와 절두체의 경계</translation>
    </message>
    <message>
        <source>Where divergence starts</source>
        <translation>개산이 시작되는 곳</translation>
    </message>
    <message>
        <source>Diagnose a faulty pair</source>
        <translation>잘못된 영상 쌍 진단</translation>
    </message>
    <message>
        <source>Remove a window violation</source>
        <translation>창 위반 없애기</translation>
    </message>
    <message>
        <source>Choose the near clip plane</source>
        <translation>근거리 클립 평면 정하기</translation>
    </message>
    <message>
        <source>Toe-in gives vertical parallax in the corners, and changes little on the axis.</source>
        <translation>토인은 귀퉁이에 수직 시차를 만들고, 축 위에서는 거의 변화를 주지 않습니다.</translation>
    </message>
    <message>
        <source>Without {hit}, every parallax is lower by the shift, once.</source>
        <translation>{hit} 없이는 모든 시차가 이동량의 한 배만큼 작아집니다.</translation>
    </message>
    <message>
        <source>With {hit} reversed, every parallax is lower by twice the shift.</source>
        <translation>{hit} 방향이 반대이면 모든 시차가 이동량의 두 배만큼 작아집니다.</translation>
    </message>
    <message>
        <source>With the eyes swapped, every parallax changes its sign.</source>
        <translation>좌우가 바뀌면 모든 시차의 부호가 바뀝니다.</translation>
    </message>
    <message>
        <source>With the separation doubled, every parallax doubles.</source>
        <translation>간격이 두 배이면 모든 시차가 두 배가 됩니다.</translation>
    </message>
    <message>
        <source>%1 That is not what was measured.</source>
        <translation>%1 측정 결과는 그렇지 않습니다.</translation>
    </message>
    <message>
        <source>An off-axis rig was planned to give {parallax_near} and {parallax_far} on its axis, with an image shift that adds %1 to every parallax on the screen. The pair that came out measures %2 at {z_near} and %3 at {z_far}, and %4 of vertical parallax in a corner.</source>
        <translation>축 위의 시차가 {parallax_near} 및 {parallax_far} 값이 되도록 오프축 리그를 계획했으며, 영상 이동은 화면상의 모든 시차에 %1만큼을 더합니다. 실제로 나온 영상 쌍을 재어 보니 시차는 {z_near}에서 %2, {z_far}에서 %3이고, 귀퉁이의 수직 시차는 %4입니다.</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>무엇이 잘못되었습니까?</translation>
    </message>
    <message>
        <source>Measured less planned is %1 at {z_near} and %2 at {z_far}.</source>
        <translation>측정값에서 계획값을 빼면 {z_near}에서 %1, {z_far}에서 %2입니다.</translation>
    </message>
    <message>
        <source>In front of the screen, the left eye&apos;s image lies to the right of the right eye&apos;s. So the left eye sees more of the object at the left edge, and the right eye at the right edge.</source>
        <translation>화면 앞에서는 왼눈의 상이 오른눈의 상보다 오른쪽에 있습니다. 따라서 왼쪽 가장자리에서는 왼눈이, 오른쪽 가장자리에서는 오른눈이 물체를 더 많이 봅니다.</translation>
    </message>
    <message>
        <source>The screen&apos;s left edge cuts a box whose front is at depth {probe_z}. %1</source>
        <translation>앞면이 깊이 {probe_z}에 있는 상자를 화면의 왼쪽 가장자리가 자릅니다. %1</translation>
    </message>
    <message>
        <source>The screen&apos;s right edge cuts a box whose front is at depth {probe_z}. %1</source>
        <translation>앞면이 깊이 {probe_z}에 있는 상자를 화면의 오른쪽 가장자리가 자릅니다. %1</translation>
    </message>
    <message>
        <source>The cameras are {tc} apart, their view is {zps_width} wide at {z_zps}, and the screen is {screen_width} wide. A black strip over that edge of one image will float the window out to the box.</source>
        <translation>카메라 간격은 {tc}, {z_zps}에서의 시야 너비는 {zps_width}, 화면 너비는 {screen_width}입니다. 한쪽 영상의 그 가장자리를 검은 띠로 가려 창을 상자 위치까지 띄우려고 합니다.</translation>
    </message>
    <message>
        <source>Which image gets the strip?</source>
        <translation>어느 영상에 띠를 넣어야 합니까?</translation>
    </message>
    <message>
        <source>The left eye&apos;s</source>
        <translation>왼눈 영상</translation>
    </message>
    <message>
        <source>The right eye&apos;s</source>
        <translation>오른눈 영상</translation>
    </message>
    <message>
        <source>The strip&apos;s width is the size of the box&apos;s parallax. Find that parallax {probe_parallax} on the screen, with its sign.</source>
        <translation>띠의 너비는 상자의 시차 크기와 같습니다. 화면상의 그 시차 {probe_parallax} 값을 부호와 함께 구하십시오.</translation>
    </message>
    <message>
        <source>That is the gap on the zero-parallax plane, in the scene. Scale it to the screen.</source>
        <translation>그것은 장면 속 영시차 평면상의 틈입니다. 화면 크기로 환산하십시오.</translation>
    </message>
    <message>
        <source>That extra part is as wide as the parallax, and hiding it gives the edge the same parallax. Moving {z_zps} to {probe_z} would also do.</source>
        <translation>더 보이는 그 부분의 너비는 시차의 크기와 같고, 이를 가리면 가장자리도 같은 시차를 갖습니다. {z_zps} 위치를 {probe_z}까지 옮겨도 됩니다.</translation>
    </message>
    <message>
        <source>Two surfaces at depth {probe_z} lie {surface_gap} apart, and fight. The depth buffer has %1 bits, and the far clip plane is at {clip_far}.</source>
        <translation>깊이 {probe_z}에서 {surface_gap}만큼 떨어진 두 표면에 Z 파이팅이 일어납니다. 깊이 버퍼는 %1비트이고, 원거리 클립 평면은 {clip_far}에 있습니다.</translation>
    </message>
    <message>
        <source>From what near clip distance {clip_near} is the smallest depth step within {surface_gap}?</source>
        <translation>근거리 클립 거리 {clip_near} 값이 얼마 이상이면 최소 깊이 단차가 {surface_gap} 이하가 됩니까?</translation>
    </message>
    <message>
        <source>The depth was not squared. The step grows with the square of {probe_z}.</source>
        <translation>깊이를 제곱하지 않았습니다. 단차는 {probe_z}의 제곱에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>The smallest step at that depth must be no more than the gap.</source>
        <translation>그 깊이에서의 최소 단차는 표면 간격 이하여야 합니다.</translation>
    </message>
    <message>
        <source>The size is right, but the sign is not. Parallax is negative in front of the screen, and positions are negative to the left.</source>
        <translation>크기는 맞지만 부호가 틀렸습니다. 시차는 화면 앞에서 음수이고, 위치는 왼쪽이 음수입니다.</translation>
    </message>
    <message>
        <source>One eye&apos;s half was used where the whole belongs. Separation and parallax are measured from one eye&apos;s side to the other&apos;s.</source>
        <translation>전체 값을 쓸 자리에 한쪽 눈 몫인 절반을 썼습니다. 카메라 간격과 시차는 한 눈 쪽에서 다른 눈 쪽까지 잽니다.</translation>
    </message>
    <message>
        <source>A whole amount was used where one eye&apos;s half belongs, or a whole was doubled.</source>
        <translation>한쪽 눈 몫인 절반을 쓸 자리에 전체 값을 썼거나, 전체 값을 두 배로 했습니다.</translation>
    </message>
    <message>
        <source>A length on the screen was used for one on the near plane. Scale it first, by the ratio of the two widths.</source>
        <translation>근평면상의 길이를 쓸 자리에 화면상의 길이를 썼습니다. 먼저 두 너비의 비로 환산하십시오.</translation>
    </message>
    <message>
        <source>In front of the screen</source>
        <translation>화면 앞</translation>
    </message>
    <message>
        <source>The lines of sight cross in front only where the parallax is negative.</source>
        <translation>두 시선은 시차가 음수일 때만 화면 앞에서 교차합니다.</translation>
    </message>
    <message>
        <source>A point is on the screen only where its two images coincide.</source>
        <translation>점은 두 상이 일치할 때만 화면 표면에 있습니다.</translation>
    </message>
    <message>
        <source>Behind the screen</source>
        <translation>화면 뒤</translation>
    </message>
    <message>
        <source>The lines of sight meet behind only where the parallax is between 0 and {ipd}.</source>
        <translation>두 시선은 시차가 0보다 크고 {ipd}보다 작을 때만 화면 뒤에서 만납니다.</translation>
    </message>
    <message>
        <source>Nowhere: the eyes diverge</source>
        <translation>어디에도 없음: 눈이 개산함</translation>
    </message>
    <message>
        <source>The eyes diverge only where the parallax is more than {ipd}.</source>
        <translation>눈은 시차가 {ipd}보다 클 때만 개산합니다.</translation>
    </message>
    <message>
        <source>A point&apos;s left-eye image lies at {image_left} and its right-eye image at {image_right}, both measured to the right of the screen&apos;s centre. The viewer&apos;s eyes are {ipd} apart.</source>
        <translation>한 점의 왼눈 상은 {image_left}에, 오른눈 상은 {image_right}에 있으며, 둘 다 화면 중심에서 오른쪽으로 잰 값입니다. 관찰자의 눈 간격은 {ipd}입니다.</translation>
    </message>
    <message>
        <source>Find the parallax {probe_parallax}, with its sign.</source>
        <translation>시차 {probe_parallax} 값을 부호와 함께 구하십시오.</translation>
    </message>
    <message>
        <source>The two positions were added. Parallax is their difference.</source>
        <translation>두 위치를 더했습니다. 시차는 두 위치의 차입니다.</translation>
    </message>
    <message>
        <source>Where is the point seen?</source>
        <translation>점은 어디에 보입니까?</translation>
    </message>
    <message>
        <source>Parallax is the right image&apos;s position less the left image&apos;s.</source>
        <translation>시차는 오른쪽 상의 위치에서 왼쪽 상의 위치를 뺀 값입니다.</translation>
    </message>
    <message>
        <source>The angle in degrees was taken for radians. Set the calculator to degrees, or multiply the angle by π/180.</source>
        <translation>도 단위의 각도를 라디안으로 계산했습니다. 계산기를 도 단위로 설정하거나 각도에 π/180를 곱하십시오.</translation>
    </message>
    <message>
        <source>A viewer sits {screen_distance} from the screen, and a point&apos;s two images may be at most the angle %1 apart.</source>
        <translation>관찰자가 화면에서 {screen_distance}만큼 떨어져 앉아 있고, 한 점의 두 상 사이 각도는 %1까지 허용됩니다.</translation>
    </message>
    <message>
        <source>Find the parallax %1 on the screen, with its sign.</source>
        <translation>화면상의 시차 %1 값을 부호와 함께 구하십시오.</translation>
    </message>
    <message>
        <source>Half the angle and half the parallax lie in a right triangle whose other side is {screen_distance}.</source>
        <translation>각도의 절반과 시차의 절반은 직각을 낀 다른 변이 {screen_distance}인 직각삼각형을 이룹니다.</translation>
    </message>
    <message>
        <source>A viewer with eyes {ipd} apart sits {seat_distance} from the screen, and looks at a point with the parallax {probe_parallax}.</source>
        <translation>눈 간격이 {ipd}인 관찰자가 화면에서 {seat_distance}만큼 떨어져 앉아, 시차가 {probe_parallax}인 점을 봅니다.</translation>
    </message>
    <message>
        <source>At what distance {perceived_distance} from the viewer is it seen?</source>
        <translation>관찰자에서 점이 보이는 곳까지의 거리 {perceived_distance} 값은 얼마입니까?</translation>
    </message>
    <message>
        <source>The parallax&apos;s sign was turned round. Negative parallax brings a point nearer than the screen.</source>
        <translation>시차의 부호를 반대로 썼습니다. 음의 시차는 점을 화면보다 가까이 가져옵니다.</translation>
    </message>
    <message>
        <source>That is the distance from the screen. Measure from the viewer.</source>
        <translation>그것은 화면에서부터 잰 거리입니다. 관찰자에서부터 재십시오.</translation>
    </message>
    <message>
        <source>The two lines of sight make similar triangles, with the bases {ipd} and {probe_parallax}.</source>
        <translation>두 시선은 밑변이 각각 {ipd}, {probe_parallax}인 닮은 삼각형을 이룹니다.</translation>
    </message>
    <message>
        <source>Pictures made for a screen {screen_width} wide give their farthest point the parallax {parallax_far}. They are shown on ever larger screens, to eyes {ipd} apart.</source>
        <translation>너비가 {screen_width}인 화면용으로 만든 영상에서 최원점의 시차는 {parallax_far}입니다. 이 영상을 점점 더 큰 화면에 띄워 눈 간격이 {ipd}인 관찰자에게 보여 줍니다.</translation>
    </message>
    <message>
        <source>From what width {divergence_width} do the eyes diverge?</source>
        <translation>눈이 개산하기 시작하는 화면 너비 {divergence_width} 값은 얼마입니까?</translation>
    </message>
    <message>
        <source>The ratio is upside down. A larger screen is needed to make the parallax larger.</source>
        <translation>비의 분자와 분모가 뒤바뀌었습니다. 시차가 더 커지려면 화면이 더 커야 합니다.</translation>
    </message>
    <message>
        <source>Parallax grows in proportion to the screen&apos;s width, and the eyes diverge once it passes {ipd}.</source>
        <translation>시차는 화면 너비에 비례해 커지며, {ipd}보다 커지면 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>The whole picture is scaled, so the parallax reaches {ipd} when the width has grown in the ratio of {ipd} to {parallax_far}.</source>
        <translation>영상 전체가 확대되므로, 너비가 {ipd} 대 {parallax_far}의 비로 커지면 시차가 {ipd}에 이릅니다.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>이름: %1</translation>
    </message>
    <message>
        <source>Lines of sight from two eyes through a point&apos;s two images, meeting in front of the screen, on it, behind it, or never.</source>
        <translation>두 눈에서 한 점의 두 상을 지나는 시선. 화면 앞, 화면 표면, 화면 뒤에서 만나거나 아예 만나지 않습니다.</translation>
    </message>
    <message>
        <source>A narrow triangle from the viewer to the screen, whose angle sets the length of a parallax.</source>
        <translation>관찰자에서 화면까지 뻗은 좁은 삼각형. 그 각도가 시차의 길이를 정합니다.</translation>
    </message>
    <message>
        <source>The camera&apos;s view, with similar triangles that carry a parallax from the screen to the near plane.</source>
        <translation>카메라의 시야와, 시차를 화면에서 근평면으로 환산하는 닮은 삼각형.</translation>
    </message>
    <message>
        <source>Rays from both cameras to the farthest point, which cross the near plane as far apart as both allowances together.</source>
        <translation>두 카메라에서 최원점으로 가는 광선. 두 허용량의 합만큼 떨어져 근평면을 지납니다.</translation>
    </message>
    <message>
        <source>Rays from both cameras that cross the near plane one allowance apart, and meet at the depth with zero parallax.</source>
        <translation>두 카메라에서 나와 한쪽 허용량만큼 떨어져 근평면을 지나고, 시차가 0인 깊이에서 만나는 광선.</translation>
    </message>
    <message>
        <source>Rays to a chosen zero-parallax plane and to the farthest point, each of which limits the separation.</source>
        <translation>직접 정한 영시차 평면으로 가는 광선과 최원점으로 가는 광선. 각각 카메라 간격을 제한합니다.</translation>
    </message>
    <message>
        <source>Rays from cameras set by hand, with the lengths that they cut from the near plane.</source>
        <translation>직접 설정한 카메라에서 나오는 광선과, 그 광선이 근평면에서 잘라 내는 길이.</translation>
    </message>
    <message>
        <source>Two parallel cameras and their images, which are shifted until the point at zero parallax coincides.</source>
        <translation>평행한 두 카메라와 그 영상. 영시차 지점이 일치할 때까지 영상을 이동합니다.</translation>
    </message>
    <message>
        <source>Each eye&apos;s asymmetric frustum, with the edges of its shifted window on the near clip plane.</source>
        <translation>각 눈의 비대칭 절두체와, 근거리 클립 평면에서 이동한 창의 경계.</translation>
    </message>
    <message>
        <source>Rays from both cameras to a point, whose gap on the zero-parallax plane becomes its parallax.</source>
        <translation>두 카메라에서 한 점으로 가는 광선. 영시차 평면상의 틈이 그 점의 시차가 됩니다.</translation>
    </message>
    <message>
        <source>Cameras turned inwards, and a grid that each of them sees as a trapezium, which gives vertical parallax.</source>
        <translation>안쪽으로 돌린 카메라와, 각 카메라에 사다리꼴로 보여 수직 시차를 만드는 격자.</translation>
    </message>
    <message>
        <source>A viewer&apos;s lines of sight through a point&apos;s two images, and the place where they meet.</source>
        <translation>한 점의 두 상을 지나는 관찰자의 시선과, 두 시선이 만나는 곳.</translation>
    </message>
    <message>
        <source>A ball at the screen as the viewer perceives it, over the circle that it should be.</source>
        <translation>관찰자가 지각하는 화면 위치의 공을, 본래 모양인 원 위에 겹친 그림.</translation>
    </message>
    <message>
        <source>A view volume, with the window on its near clip plane from which the projection matrix is made.</source>
        <translation>뷰 볼륨과, 투영 행렬을 만드는 데 쓰는 근거리 클립 평면상의 창.</translation>
    </message>
    <message>
        <source>A view volume whose window shrinks to a point as the near clip plane reaches the camera.</source>
        <translation>근거리 클립 평면이 카메라에 닿으면 창이 한 점으로 줄어드는 뷰 볼륨.</translation>
    </message>
    <message>
        <source>A plot of stored depth against real depth, which is steep near the camera and almost level far away.</source>
        <translation>실제 깊이에 따른 저장된 깊이의 그래프. 카메라 가까이에서는 가파르고 멀리서는 거의 수평입니다.</translation>
    </message>
    <message>
        <source>The off-axis, parallel and toe-in rigs side by side, seen from above.</source>
        <translation>위에서 본 오프축, 평행, 토인 리그를 나란히 놓은 그림.</translation>
    </message>
    <message>
        <source>The whole method as pseudocode, with the branches that these numbers skip in grey.</source>
        <translation>전체 방법의 의사 코드. 현재 수치에서 건너뛰는 분기는 회색입니다.</translation>
    </message>
    <message>
        <source>Each eye&apos;s frustum bounds, projection matrix and view matrix, with the entries that stereo changes marked.</source>
        <translation>각 눈의 절두체 경계, 투영 행렬, 뷰 행렬. 입체로 만들 때 바뀌는 성분이 표시되어 있습니다.</translation>
    </message>
    <message>
        <source>A plot of screen parallax against depth, which passes through zero and levels off, with the budget as a band.</source>
        <translation>깊이에 따른 화면 시차의 그래프. 0을 지난 뒤 완만해지며, 예산은 띠로 표시되어 있습니다.</translation>
    </message>
    <message>
        <source>A plot of the two limits on the separation against the place of the zero-parallax plane, which cross at the widest separation.</source>
        <translation>영시차 평면의 위치에 따른 카메라 간격의 두 한계를 그린 그래프. 두 곡선은 간격이 가장 넓은 곳에서 교차합니다.</translation>
    </message>
    <message>
        <source>The room from above, with the screen, the seat, and the scene&apos;s grid as the viewer perceives it.</source>
        <translation>위에서 본 관람 공간. 화면과 좌석, 관찰자가 지각하는 장면의 격자가 있습니다.</translation>
    </message>
    <message>
        <source>The same two pictures on a monitor, a television, a classroom screen and a cinema screen, with the lines of sight for each.</source>
        <translation>같은 두 영상을 모니터, 텔레비전, 강의실 화면, 영화관 화면에 띄운 모습과 각각의 시선.</translation>
    </message>
    <message>
        <source>A plot of perceived distance against depth in the scene.</source>
        <translation>장면 속 깊이에 따른 지각 거리의 그래프.</translation>
    </message>
    <message>
        <source>A plot of where the eyes aim against where they focus, with the comfortable band between two limits.</source>
        <translation>눈이 초점을 맞추는 곳에 대한 시선을 모으는 곳의 그래프. 두 한계 사이의 띠가 편안한 범위입니다.</translation>
    </message>
    <message>
        <source>A plot of the smallest depth step against depth, with a curve for each depth format.</source>
        <translation>깊이에 따른 최소 깊이 단차의 그래프. 깊이 형식마다 곡선이 하나씩 있습니다.</translation>
    </message>
    <message>
        <source>A plot of the smallest depth step against depth, which falls when the near clip plane moves out and hardly changes with the far one.</source>
        <translation>깊이에 따른 최소 깊이 단차의 그래프. 단차는 근거리 클립 평면이 멀어지면 줄어들고, 원거리 클립 평면에 따라서는 거의 변하지 않습니다.</translation>
    </message>
    <message>
        <source>The answer is %1. %2</source>
        <translation>정답은 %1입니다. %2</translation>
    </message>
    <message>
        <source>With the task done: %1</source>
        <translation>과제를 마친 뒤: %1</translation>
    </message>
    <message>
        <source>Notes for slide %1: %2</source>
        <translation>슬라이드 %1의 노트: %2</translation>
    </message>
    <message>
        <source>the screen width from which these pictures make the eyes diverge</source>
        <translation>이 영상에서 눈이 개산하기 시작하는 화면 너비</translation>
    </message>
    <message>
        <source>viewing distance, V</source>
        <translation>시청 거리, 관람 거리, viewing distance, V</translation>
    </message>
    <message>
        <source>interpupillary distance, IPD, interocular distance</source>
        <translation>동공 간 거리, 양안 간격, interpupillary distance, IPD, interocular distance</translation>
    </message>
    <message>
        <source>crossed disparity limit</source>
        <translation>교차 시차 한계, crossed disparity limit</translation>
    </message>
    <message>
        <source>uncrossed disparity limit</source>
        <translation>비교차 시차 한계, uncrossed disparity limit</translation>
    </message>
    <message>
        <source>near point, nearest object</source>
        <translation>근점, 가장 가까운 물체, near point, nearest object</translation>
    </message>
    <message>
        <source>far point, farthest object</source>
        <translation>원점(遠點), 가장 먼 물체, far point, farthest object</translation>
    </message>
    <message>
        <source>zNear in OpenGL, hither plane</source>
        <translation>전방 절단면, 근거리 클리핑 평면, OpenGL의 zNear, hither plane</translation>
    </message>
    <message>
        <source>zFar in OpenGL, yon plane</source>
        <translation>후방 절단면, 원거리 클리핑 평면, OpenGL의 zFar, yon plane</translation>
    </message>
    <message>
        <source>fovy, vertical angle of view</source>
        <translation>수직 화각, fovy, vertical angle of view</translation>
    </message>
    <message>
        <source>zero-parallax setting</source>
        <translation>영시차 설정, zero-parallax setting</translation>
    </message>
    <message>
        <source>interaxial distance, stereo base, baseline, eye separation, b</source>
        <translation>축간 거리, 기선 길이, interaxial distance, stereo base, baseline, eye separation, b</translation>
    </message>
    <message>
        <source>convergence distance, screen plane, plane of fixation, C</source>
        <translation>폭주 거리, 주시 거리, 스크린 평면, 주시면, convergence distance, screen plane, plane of fixation, C</translation>
    </message>
    <message>
        <source>depth budget in front, negative parallax limit</source>
        <translation>앞쪽 깊이 예산, 음의 시차 한계, depth budget in front, negative parallax limit</translation>
    </message>
    <message>
        <source>depth budget behind, positive parallax limit</source>
        <translation>뒤쪽 깊이 예산, 양의 시차 한계, depth budget behind, positive parallax limit</translation>
    </message>
    <message>
        <source>sensor shift, lens shift, image offset, reconvergence</source>
        <translation>센서 시프트, 렌즈 시프트, 영상 오프셋, 주시점 재조정, sensor shift, lens shift, image offset, reconvergence</translation>
    </message>
    <message>
        <source>vergence distance, apparent distance</source>
        <translation>폭주 거리, 겉보기 거리, vergence distance, apparent distance</translation>
    </message>
    <message>
        <source>wall-eye</source>
        <translation>눈벌림, 발산, divergence, wall-eye</translation>
    </message>
    <message>
        <source>angulation, half the convergence angle</source>
        <translation>폭주각의 절반, angulation, half the convergence angle</translation>
    </message>
    <message>
        <source>vertical disparity</source>
        <translation>수직 디스패리티, 상하 시차, vertical disparity</translation>
    </message>
    <message>
        <source>convergence angle</source>
        <translation>폭주각, 수렴각, 주시각, convergence angle</translation>
    </message>
    <message>
        <source>vergence–accommodation conflict, VAC</source>
        <translation>폭주–조절 불일치, 수렴–조절 불일치, vergence–accommodation conflict, VAC</translation>
    </message>
    <message>
        <source>shape ratio, roundness factor</source>
        <translation>형상비, shape ratio, roundness factor</translation>
    </message>
    <message>
        <source>z-buffer value</source>
        <translation>Z 버퍼 값, z-buffer value</translation>
    </message>
    <message>
        <source>negative parallax</source>
        <translation>음의 시차</translation>
    </message>
    <message>
        <source>the right eye&apos;s image lies to the left, so the point is in front of the screen</source>
        <translation>오른눈의 상이 왼쪽에 있어 점이 화면 앞에 보이는 시차</translation>
    </message>
    <message>
        <source>crossed disparity, theatre space</source>
        <translation>교차 시차, 돌출 영역, negative parallax, crossed disparity, theatre space</translation>
    </message>
    <message>
        <source>positive parallax</source>
        <translation>양의 시차</translation>
    </message>
    <message>
        <source>the right eye&apos;s image lies to the right, so the point is behind the screen</source>
        <translation>오른눈의 상이 오른쪽에 있어 점이 화면 뒤에 보이는 시차</translation>
    </message>
    <message>
        <source>uncrossed disparity, screen space</source>
        <translation>비교차 시차, 후퇴 영역, positive parallax, uncrossed disparity, screen space</translation>
    </message>
    <message>
        <source>frustum</source>
        <translation>절두체</translation>
    </message>
    <message>
        <source>the cut-off pyramid that a camera draws</source>
        <translation>카메라가 그리는 범위인, 꼭대기가 잘린 사각뿔</translation>
    </message>
    <message>
        <source>view volume</source>
        <translation>뷰 볼륨, 가시 부피, 프러스텀, frustum, view volume</translation>
    </message>
    <message>
        <source>off-axis rig</source>
        <translation>오프축 리그</translation>
    </message>
    <message>
        <source>parallel cameras whose images are shifted to agree at {z_zps}</source>
        <translation>{z_zps}에서 일치하도록 영상을 이동한 평행 카메라</translation>
    </message>
    <message>
        <source>asymmetric frustum, shifted sensor</source>
        <translation>비축 투영, 비대칭 절두체, 센서 시프트, off-axis, asymmetric frustum, shifted sensor</translation>
    </message>
    <message>
        <source>toe-in</source>
        <translation>토인</translation>
    </message>
    <message>
        <source>cameras turned inwards, which distorts each image into a trapezium</source>
        <translation>카메라를 안쪽으로 돌려 각 영상이 사다리꼴로 왜곡되는 방식</translation>
    </message>
    <message>
        <source>converged cameras, keystone</source>
        <translation>교차식 카메라, 폭주식 카메라, 키스톤, toe-in, converged cameras, keystone</translation>
    </message>
    <message>
        <source>anaglyph</source>
        <translation>애너글리프</translation>
    </message>
    <message>
        <source>both pictures in one, told apart by coloured glasses</source>
        <translation>두 영상을 하나에 담고 색안경으로 나누어 보는 방식</translation>
    </message>
    <message>
        <source>red/cyan stereo</source>
        <translation>적청 방식, anaglyph, red/cyan stereo</translation>
    </message>
    <message>
        <source>window violation</source>
        <translation>창 위반</translation>
    </message>
    <message>
        <source>the screen&apos;s edge cuts something that seems to be in front of it</source>
        <translation>화면 앞에 있어 보이는 물체를 화면 가장자리가 자르는 현상</translation>
    </message>
    <message>
        <source>edge violation, frame cancellation</source>
        <translation>윈도 위반, 에지 바이얼레이션, window violation, edge violation, frame cancellation</translation>
    </message>
    <message>
        <source>floating window</source>
        <translation>플로팅 윈도</translation>
    </message>
    <message>
        <source>a mask at one image&apos;s edge, which brings that edge forward</source>
        <translation>한쪽 영상의 가장자리를 가려 그 가장자리를 앞으로 끌어내는 마스크</translation>
    </message>
    <message>
        <source>dynamic floating window, proscenium</source>
        <translation>창 띄우기, 다이내믹 플로팅 윈도, dynamic floating window, proscenium</translation>
    </message>
    <message>
        <source>orthostereo</source>
        <translation>오소스테레오</translation>
    </message>
    <message>
        <source>cameras matched to the viewer, so that shape is true at every depth</source>
        <translation>모든 깊이에서 형태가 실제와 같도록 카메라를 관찰자에게 맞춘 상태</translation>
    </message>
    <message>
        <source>orthoscopic viewing</source>
        <translation>무왜곡 입체시, orthostereo, orthoscopic viewing</translation>
    </message>
    <message>
        <source>z-fighting</source>
        <translation>Z 파이팅</translation>
    </message>
    <message>
        <source>two surfaces that the depth buffer cannot tell apart show through each other</source>
        <translation>깊이 버퍼가 구별하지 못하는 두 표면이 서로 뚫고 나와 보이는 현상</translation>
    </message>
    <message>
        <source>stitching, depth fighting</source>
        <translation>깊이 충돌, z-fighting, stitching, depth fighting</translation>
    </message>
    <message>
        <source>the screen, scaled: %1</source>
        <translation>화면(배율 적용): %1</translation>
    </message>
    <message>
        <source>Figure and picture</source>
        <translation>그림과 영상</translation>
    </message>
    <message>
        <source>Figure alone</source>
        <translation>그림만</translation>
    </message>
    <message>
        <source>Picture alone</source>
        <translation>영상만</translation>
    </message>
    <message>
        <source>Cropped</source>
        <translation>여백 없이</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>인쇄용</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>Symbols only</source>
        <translation>기호만</translation>
    </message>
    <message>
        <source>Blanks to fill in</source>
        <translation>채울 빈칸</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>%1 변경</translation>
    </message>
    <message>
        <source>Float the window</source>
        <translation>창 띄우기</translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation>모드 변경</translation>
    </message>
    <message>
        <source>Choose preset</source>
        <translation>프리셋 선택</translation>
    </message>
    <message>
        <source>Choose scene</source>
        <translation>장면 선택</translation>
    </message>
    <message>
        <source>Change view</source>
        <translation>표시 방식 변경</translation>
    </message>
    <message>
        <source>Refit objects</source>
        <translation>물체 재배치</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>초기화</translation>
    </message>
    <message>
        <source>That cannot be done here. %1</source>
        <translation>여기서는 할 수 없습니다. %1</translation>
    </message>
    <message>
        <source>Remove divergence</source>
        <translation>개산 없애기</translation>
    </message>
    <message>
        <source>Make it round</source>
        <translation>둥글게 만들기</translation>
    </message>
    <message>
        <source>The figure %1 works %2 out itself, so the frames would all be alike. Choose another figure or parameter.</source>
        <translation>%1 그림은 %2 값을 스스로 계산하므로 모든 프레임이 똑같아집니다. 다른 그림이나 매개변수를 선택하십시오.</translation>
    </message>
    <message>
        <source>You have no slides yet. “Keep as Slide” makes one.</source>
        <translation>아직 슬라이드가 없습니다. “슬라이드로 보관”으로 만들 수 있습니다.</translation>
    </message>
    <message>
        <source>A sweep needs a number at each end, not %1.</source>
        <translation>스윕의 양 끝은 수여야 합니다. 입력한 값은 %1입니다.</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 frames, not %2.</source>
        <translation>스윕의 프레임 수는 2부터 %1까지입니다. 입력한 값은 %2입니다.</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>단원</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>내용이 도중에 끝납니다</translation>
    </message>
    <message>
        <source>it goes wrong at %1</source>
        <translation>%1 부분이 잘못되었습니다</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1, at line %2.</source>
        <translation>올바른 JSON이 아닙니다: %1, %2번째 줄.</translation>
    </message>
    <message>
        <source>It is too deeply nested to be a Parallax Lab file.</source>
        <translation>Parallax Lab 파일이라기에는 중첩이 너무 깊습니다.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>내용이 비어 있습니다.</translation>
    </message>
    <message>
        <source>It holds a JSON list, where an object in braces belongs.</source>
        <translation>중괄호로 묶은 객체가 있어야 할 자리에 JSON 목록이 있습니다.</translation>
    </message>
    <message>
        <source>It holds a single value, where an object in braces belongs.</source>
        <translation>중괄호로 묶은 객체가 있어야 할 자리에 값 하나만 있습니다.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>키</translation>
    </message>
    <message>
        <source>%1 must be an object in braces.</source>
        <translation>%1 값은 중괄호로 묶은 객체여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be a list of %2 to %3 entries.</source>
        <translation>%1 값은 항목이 %2~%3개인 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 값은 따옴표로 묶은 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 값은 true 또는 false여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2.</source>
        <translation>%1 값은 1부터 %2까지의 정수여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be a number or text.</source>
        <translation>%1 값은 수 또는 텍스트여야 합니다.</translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be three numbers from %2 to %3.</source>
        <translation>물체의 %1 값은 %2 이상 %3 이하의 수 세 개여야 합니다.</translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be a number from −%2 to %2.</source>
        <translation>물체의 %1 값은 −%2 이상 %2 이하의 수여야 합니다.</translation>
    </message>
    <message>
        <source>An object&apos;s tile must be a length above 0.</source>
        <translation>물체의 tile 값은 0보다 큰 길이여야 합니다.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>모양</translation>
    </message>
    <message>
        <source>objects must be a list of at most %1.</source>
        <translation>objects 값은 항목이 %1개 이하인 목록이어야 합니다.</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>기호</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>단위</translation>
    </message>
    <message>
        <source>The figure %1 has no steps. Leave out the step.</source>
        <translation>그림 %1에는 단계가 없습니다. step을 빼십시오.</translation>
    </message>
    <message>
        <source>step must be the id of a step, which is one of: %1.</source>
        <translation>step은 단계의 id여야 합니다. 가능한 값: %1.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>단계</translation>
    </message>
    <message>
        <source>The goal %1 must be a symbol or an object with two bounds, or a warning with true or false.</source>
        <translation>목표 %1 항목은 경곗값 두 개를 준 기호나 물체이거나, true 또는 false를 준 경고여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must be a number in an answer.</source>
        <translation>정답에서 %1 값은 수여야 합니다.</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>value</source>
        <translation>값</translation>
    </message>
    <message>
        <source>It is not a Parallax Lab file: it lacks &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Parallax Lab 파일이 아닙니다. &quot;format&quot;: &quot;%1&quot; 항목이 없습니다.</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Parallax Lab; this one reads up to version %2. Update the program to open it.</source>
        <translation>더 새로운 Parallax Lab에서 만든 파일로, 형식 버전이 %1입니다. 이 프로그램은 버전 %2까지 읽습니다. 파일을 열려면 프로그램을 업데이트하십시오.</translation>
    </message>
    <message>
        <source>It lacks a valid version. Write &quot;version&quot;: %1.</source>
        <translation>올바른 버전이 없습니다. &quot;version&quot;: %1 항목을 적으십시오.</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>슬라이드 %1: %2</translation>
    </message>
    <message>
        <source>Unknown %1 %2. The nearest is %3.</source>
        <translation>알 수 없는 %1입니다: %2. 가장 비슷한 것은 %3입니다.</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>선택할 수 있는 값: %1.</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>매개변수</translation>
    </message>
    <message>
        <source>The figure %1 shows why.</source>
        <translation>그 이유는 %1 그림에서 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>This is a length: use mm, cm, m, km, in or ft.</source>
        <translation>이 값은 길이입니다. mm, cm, m, km, in 또는 ft를 쓰십시오.</translation>
    </message>
    <message>
        <source>This is an angle: use °, deg or rad.</source>
        <translation>이 값은 각도입니다. °, deg 또는 rad를 쓰십시오.</translation>
    </message>
    <message>
        <source>This is a count of pixels: use px, or no unit.</source>
        <translation>이 값은 픽셀 수입니다. px를 쓰거나 단위를 생략하십시오.</translation>
    </message>
    <message>
        <source>This is in dioptres: use dpt, D, or no unit.</source>
        <translation>이 값은 디옵터 단위입니다. dpt나 D를 쓰거나 단위를 생략하십시오.</translation>
    </message>
    <message>
        <source>This is a ratio: use %, or no unit.</source>
        <translation>이 값은 비율입니다. %를 쓰거나 단위를 생략하십시오.</translation>
    </message>
    <message>
        <source>%1 is the wrong kind of unit. %2</source>
        <translation>%1: 단위의 종류가 맞지 않습니다. %2</translation>
    </message>
    <message>
        <source>%1 is not a unit. %2</source>
        <translation>%1: 단위가 아닙니다. %2</translation>
    </message>
    <message>
        <source>%1 has more than one dot or comma. Leave out the marks that group thousands.</source>
        <translation>%1에 점이나 쉼표가 둘 이상 있습니다. 천 단위 구분 기호는 빼십시오.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2 or %3. Type the one you mean.</source>
        <translation>%1 값은 모호합니다. %2일 수도 있고 %3일 수도 있습니다. 뜻하는 값을 입력하십시오.</translation>
    </message>
    <message>
        <source>%1 is too long to be a number.</source>
        <translation>%1: 수로 읽기에는 너무 깁니다.</translation>
    </message>
    <message>
        <source>There is no value. Type a number.</source>
        <translation>값이 없습니다. 수를 입력하십시오.</translation>
    </message>
    <message>
        <source>%1 is not a finite number. Type digits, such as 6.5.</source>
        <translation>%1 값은 유한한 수가 아닙니다. 6.5처럼 숫자로 입력하십시오.</translation>
    </message>
    <message>
        <source>%1 has a space among its digits. Type one number without it.</source>
        <translation>%1의 숫자 사이에 공백이 있습니다. 공백 없이 수 하나를 입력하십시오.</translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with.</source>
        <translation>%1 값은 너무 크거나 너무 작아서 계산할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters.</source>
        <translation>%1의 길이가 한도인 %2자를 넘습니다.</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>물체 이동</translation>
    </message>
    <message>
        <source>Move probe</source>
        <translation>측정점 이동</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>맞았습니다.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>정답은 %1입니다.</translation>
    </message>
    <message>
        <source>The slides in this file</source>
        <translation>이 파일의 슬라이드</translation>
    </message>
    <message>
        <source>No, it is %1.</source>
        <translation>아닙니다. 정답은 %1입니다.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>시범</translation>
    </message>
    <message>
        <source>A lecture holds at most %1 slides.</source>
        <translation>강의 하나에는 슬라이드를 %1장까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>TikZ, for LaTeX</source>
        <translation>TikZ, LaTeX용</translation>
    </message>
    <message>
        <source>PowerPoint, editable</source>
        <translation>PowerPoint, 편집 가능</translation>
    </message>
    <message>
        <source>This figure</source>
        <translation>이 그림</translation>
    </message>
    <message>
        <source>Its steps, as a deck</source>
        <translation>이 그림의 단계, 발표 자료로</translation>
    </message>
    <message>
        <source>All derivations, as a deck</source>
        <translation>모든 유도 과정, 발표 자료로</translation>
    </message>
    <message>
        <source>Every figure, a file each</source>
        <translation>모든 그림, 각각 파일로</translation>
    </message>
    <message>
        <source>A sweep of one parameter</source>
        <translation>매개변수 하나의 스윕</translation>
    </message>
    <message>
        <source>My slides, as a deck</source>
        <translation>내 슬라이드, 발표 자료로</translation>
    </message>
    <message>
        <source>A lesson, as a deck</source>
        <translation>단원 하나, 발표 자료로</translation>
    </message>
    <message>
        <source>Y is up</source>
        <translation>Y축이 위</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z축이 위</translation>
    </message>
    <message>
        <source>X is up</source>
        <translation>X축이 위</translation>
    </message>
    <message>
        <source>The key %1 is given twice. Keep the one that you mean.</source>
        <translation>%1 키가 두 번 나옵니다. 쓰려는 것 하나만 남기십시오.</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>축</translation>
    </message>
    <message>
        <source>Show slide</source>
        <translation>슬라이드 표시</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>프리셋</translation>
    </message>
    <message>
        <source>This page has no slides. Open the file that has them.</source>
        <translation>이 페이지에는 슬라이드가 없습니다. 슬라이드가 있는 파일을 여십시오.</translation>
    </message>
    <message>
        <source>Follow link</source>
        <translation>링크 따라가기</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>연습 문제</translation>
    </message>
    <message>
        <source>Cameras (separation solved)</source>
        <translation>카메라(간격 계산됨)</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>화면</translation>
    </message>
    <message>
        <source>Parallax budget</source>
        <translation>시차 예산</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>장면</translation>
    </message>
    <message>
        <source>Cameras (solved)</source>
        <translation>카메라(계산됨)</translation>
    </message>
    <message>
        <source>Rig and lens</source>
        <translation>리그와 렌즈</translation>
    </message>
    <message>
        <source>Viewer and display</source>
        <translation>관찰자와 디스플레이</translation>
    </message>
    <message>
        <source>Clipping and depth buffer</source>
        <translation>클리핑과 깊이 버퍼</translation>
    </message>
    <message>
        <source>The figure %1 has no step %2. Give a step from 1 to %3.</source>
        <translation>%1 그림에는 %2단계가 없습니다. 1부터 %3까지의 단계를 지정하십시오.</translation>
    </message>
    <message>
        <source>Web page, live</source>
        <translation>웹 페이지, 조작 가능</translation>
    </message>
    <message>
        <source>Swap the eyes</source>
        <translation>좌우 바꾸기</translation>
    </message>
    <message>
        <source>Show the zero-parallax plane</source>
        <translation>영시차 평면 표시</translation>
    </message>
    <message>
        <source>Floating window</source>
        <translation>플로팅 윈도</translation>
    </message>
    <message>
        <source>Fit nearest and farthest to the scene</source>
        <translation>최근점과 최원점을 장면에 맞추기</translation>
    </message>
    <message>
        <source>Draw the diagram to scale</source>
        <translation>도해를 실제 비율로 그리기</translation>
    </message>
    <message>
        <source>Cross your eyes until the two dots become three.</source>
        <translation>두 점이 세 개로 보일 때까지 눈을 모으십시오.</translation>
    </message>
    <message>
        <source>This scene is a 3D model, which only the desktop program shows.</source>
        <translation>이 장면은 3D 모델이며 데스크톱 프로그램에서만 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>it has a no-break space or another invisible character</source>
        <translation>줄 바꿈 없는 공백 같은 보이지 않는 문자가 있습니다</translation>
    </message>
    <message>
        <source>Formula sheet</source>
        <translation>공식 모음</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어집</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>Stereoscopy, step by step</source>
        <translation>차근차근 배우는 입체 영상</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>%1단원</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>연습 문제</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>유형</translation>
    </message>
    <message>
        <source>%1, in every variant: %2 %3</source>
        <translation>%1, 모든 유형 공통: %2 %3</translation>
    </message>
    <message>
        <source>The share on the screen is {budget_max}/{screen_width}. Take that share of {near_width}.</source>
        <translation>화면에서 차지하는 비율은 {budget_max}/{screen_width}입니다. {near_width}에 그 비율을 곱하십시오.</translation>
    </message>
    <message>
        <source>The picture on the near plane is scaled to fill the screen, so a parallax is the same share of both widths.</source>
        <translation>근평면의 영상은 화면을 채우도록 크기가 조정되므로, 시차가 너비에서 차지하는 비율은 양쪽에서 같습니다.</translation>
    </message>
    <message>
        <source>Taking that share of the view&apos;s width gives the allowance.</source>
        <translation>시야 너비에 그 비율을 곱하면 허용량이 나옵니다.</translation>
    </message>
    <message>
        <source>The budgets are lengths on the screen. Carry both to the near plane first.</source>
        <translation>예산은 화면상의 길이입니다. 먼저 두 예산을 모두 근평면으로 환산하십시오.</translation>
    </message>
    <message>
        <source>Multiply the size of each budget by {near_width}/{screen_width}. That gives {p_min} and {p_max}, and both are positive.</source>
        <translation>각 예산의 크기에 {near_width}/{screen_width} 비를 곱하십시오. 그러면 {p_min}, {p_max} 값이 나오며, 둘 다 양수입니다.</translation>
    </message>
    <message>
        <source>Now use {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}), with every length in metres.</source>
        <translation>이제 모든 길이를 미터 단위로 하여 {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}) 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>Rays to {z_zps} cross the near plane {p_min} apart. You need {tc} and {p_min} from the first part.</source>
        <translation>{z_zps}까지 가는 두 광선은 {p_min}만큼 떨어져 근평면을 지납니다. 첫째 문항에서 구한 {tc}, {p_min} 값이 필요합니다.</translation>
    </message>
    <message>
        <source>Use {z_zps} = {z_near}·{tc}/({tc} − {p_min}), with {tc} and {p_min} in one unit.</source>
        <translation>{tc}, {p_min} 값의 단위를 통일하여 {z_zps} = {z_near}·{tc}/({tc} − {p_min}) 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>First we carry the budget behind the screen to the near plane, where it takes the same share of the width.</source>
        <translation>먼저 화면 뒤쪽 예산을 근평면으로 환산하는데, 그곳에서도 너비에서 차지하는 비율은 같습니다.</translation>
    </message>
    <message>
        <source>We carry the budget in front in the same way. An allowance is a size, so its minus sign is dropped.</source>
        <translation>앞쪽 예산도 같은 방법으로 환산합니다. 허용량은 크기이므로 음의 부호는 뗍니다.</translation>
    </message>
    <message>
        <source>The rays to the farthest point may cross the near plane as far apart as both allowances together. Similar triangles then give the separation.</source>
        <translation>최원점으로 가는 두 광선은 근평면에서 두 허용량의 합만큼까지 떨어져도 됩니다. 그러면 닮은 삼각형으로 카메라 간격을 구할 수 있습니다.</translation>
    </message>
    <message>
        <source>The rays that cross the near plane {p_min} apart meet at the depth with zero parallax. It lies between {z_near} and {z_far}, as it should.</source>
        <translation>{p_min}만큼 떨어져 근평면을 지나는 두 광선은 시차가 0인 깊이에서 만납니다. 이 깊이는 예상대로 {z_near} 값과 {z_far} 값 사이에 있습니다.</translation>
    </message>
    <message>
        <source>Each side of the budget allows a separation of its own. Work out both, and compare them.</source>
        <translation>앞쪽 예산과 뒤쪽 예산이 허용하는 카메라 간격은 각각 따로 있습니다. 둘 다 구해서 비교하십시오.</translation>
    </message>
    <message>
        <source>The limit in front is {tc1} = {p_min}·{z_zps}/({z_zps} − {z_near}).</source>
        <translation>앞쪽 한계는 {tc1} = {p_min}·{z_zps}/({z_zps} − {z_near})입니다.</translation>
    </message>
    <message>
        <source>The limit behind is {tc2} = {p_max}·{z_zps}·{z_far}/({z_near}·({z_far} − {z_zps})).</source>
        <translation>뒤쪽 한계는 {tc2} = {p_max}·{z_zps}·{z_far}/({z_near}·({z_far} − {z_zps}))입니다.</translation>
    </message>
    <message>
        <source>A separation keeps both limits only if it is no wider than {tc1} and no wider than {tc2}.</source>
        <translation>카메라 간격은 {tc1} 이하이면서 {tc2} 이하일 때만 두 한계를 모두 지킵니다.</translation>
    </message>
    <message>
        <source>Take the smaller of the two that you worked out for the first part.</source>
        <translation>첫째 문항에서 구한 두 값 중 작은 쪽을 택하십시오.</translation>
    </message>
    <message>
        <source>First we find the separation at which the nearest point uses the whole allowance in front.</source>
        <translation>먼저 최근점이 앞쪽 허용량을 전부 쓰는 카메라 간격을 구합니다.</translation>
    </message>
    <message>
        <source>Then we find the separation at which the farthest point uses the whole allowance behind.</source>
        <translation>다음으로 최원점이 뒤쪽 허용량을 전부 쓰는 카메라 간격을 구합니다.</translation>
    </message>
    <message>
        <source>The limit in front is the smaller, so it decides the separation.</source>
        <translation>앞쪽 한계가 더 작으므로 이 한계가 카메라 간격을 정합니다.</translation>
    </message>
    <message>
        <source>The limit behind is the smaller, so it decides the separation.</source>
        <translation>뒤쪽 한계가 더 작으므로 이 한계가 카메라 간격을 정합니다.</translation>
    </message>
    <message>
        <source>Start from the window of a single camera. Its left edge is half of {near_width} to the left, so it is negative.</source>
        <translation>카메라 한 대의 창에서 시작하십시오. 그 왼쪽 경계는 {near_width}의 절반만큼 왼쪽에 있으므로 음수입니다.</translation>
    </message>
    <message>
        <source>The left eye&apos;s window moves to the right, by half of {hit}.</source>
        <translation>왼눈의 창은 {hit}의 절반만큼 오른쪽으로 움직입니다.</translation>
    </message>
    <message>
        <source>So the edge is {hit}/2 − {near_width}/2, with both in metres.</source>
        <translation>따라서 경계는 {hit}/2 − {near_width}/2이며, 둘 다 미터 단위로 넣습니다.</translation>
    </message>
    <message>
        <source>On the plane at {z_zps}, the two cameras&apos; views are {tc} apart. On a nearer plane the shift is smaller, in proportion to the depth.</source>
        <translation>{z_zps}에 있는 평면에서 두 카메라의 시야는 {tc}만큼 어긋나 있습니다. 더 가까운 평면에서는 이동량이 깊이에 비례해 작아집니다.</translation>
    </message>
    <message>
        <source>Use {hit} = {tc}·{z_near}/{z_zps}.</source>
        <translation>{hit} = {tc}·{z_near}/{z_zps} 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>%1 Answer to within %2.</source>
        <translation>%1 오차 %2 이내로 답하십시오.</translation>
    </message>
    <message>
        <source>Cardboard or egg?</source>
        <translation>판지인가, 달걀인가?</translation>
    </message>
    <message>
        <source>What reversed Z resolves</source>
        <translation>역방향 Z의 분해능</translation>
    </message>
    <message>
        <source>Parallax in proportion</source>
        <translation>시차의 비례 관계</translation>
    </message>
    <message>
        <source>Triangles and tangents</source>
        <translation>삼각형과 탄젠트</translation>
    </message>
    <message>
        <source>The angle of toe-in</source>
        <translation>토인 각도</translation>
    </message>
    <message>
        <source>Look at the corner first. Only cameras that are turned give vertical parallax.</source>
        <translation>귀퉁이부터 보십시오. 수직 시차는 카메라를 돌렸을 때만 생깁니다.</translation>
    </message>
    <message>
        <source>Hold each measured parallax against the planned one. Has it been scaled, turned round or shifted?</source>
        <translation>측정한 시차를 계획한 시차와 하나씩 비교하십시오. 배율이 바뀌었습니까, 부호가 뒤집혔습니까, 아니면 일정한 양만큼 옮겨졌습니까?</translation>
    </message>
    <message>
        <source>If both ends have moved by the same amount, count how many shifts that amount is.</source>
        <translation>양 끝이 같은 양만큼 옮겨졌다면, 그 양이 영상 이동량의 몇 배인지 따져 보십시오.</translation>
    </message>
    <message>
        <source>The strip hides the part of the box that only one eye sees.</source>
        <translation>띠는 상자에서 한쪽 눈에만 보이는 부분을 가립니다.</translation>
    </message>
    <message>
        <source>In front of the screen, the left eye&apos;s image lies to the right of the right eye&apos;s. Which image has more of the box on the screen, at that edge?</source>
        <translation>화면 앞에서는 왼눈의 상이 오른눈의 상보다 오른쪽에 있습니다. 그 가장자리에서 상자가 화면 안에 더 많이 들어오는 것은 어느 영상입니까?</translation>
    </message>
    <message>
        <source>First find the gap between the rays to the box, on the zero-parallax plane. Then scale it to the screen.</source>
        <translation>먼저 영시차 평면에서 상자로 가는 두 광선 사이의 틈을 구하십시오. 그런 다음 화면 크기로 환산하십시오.</translation>
    </message>
    <message>
        <source>The gap is {tc}·({probe_z} − {z_zps})/{probe_z}, which is negative here.</source>
        <translation>틈은 {tc}·({probe_z} − {z_zps})/{probe_z}이며, 여기서는 음수입니다.</translation>
    </message>
    <message>
        <source>Multiply the gap by {screen_width}/{zps_width}, and give the result in millimetres.</source>
        <translation>틈에 {screen_width}/{zps_width} 비를 곱하고, 결과를 밀리미터 단위로 답하십시오.</translation>
    </message>
    <message>
        <source>With b bits, neighbouring values lie {storage_step} = 1/(2^b − 1) apart. The smallest depth step must equal {surface_gap}.</source>
        <translation>b비트이면 이웃한 값들의 간격은 {storage_step} = 1/(2^b − 1)입니다. 최소 깊이 단차는 {surface_gap} 값과 같아야 합니다.</translation>
    </message>
    <message>
        <source>That step is {storage_step}·{probe_z}²·(1/{clip_near} − 1/{clip_far}). Set it equal to {surface_gap}, and solve for 1/{clip_near}.</source>
        <translation>그 단차는 {storage_step}·{probe_z}²·(1/{clip_near} − 1/{clip_far})입니다. 이를 {surface_gap} 값과 같다고 놓고 1/{clip_near}에 대해 푸십시오.</translation>
    </message>
    <message>
        <source>So 1/{clip_near} = {surface_gap}·(2^b − 1)/{probe_z}² + 1/{clip_far}, with every length in metres. Turn the result over.</source>
        <translation>따라서 1/{clip_near} = {surface_gap}·(2^b − 1)/{probe_z}² + 1/{clip_far}이며, 모든 길이는 미터 단위입니다. 결과의 역수를 취하십시오.</translation>
    </message>
    <message>
        <source>We divide both sides by the first fraction, and then add 1/{clip_far} to both.</source>
        <translation>양변을 첫째 분수로 나눈 다음, 양변에 1/{clip_far} 값을 더합니다.</translation>
    </message>
    <message>
        <source>That is the result without reversed Z, where far points are stored close to 1.</source>
        <translation>그것은 역방향 Z를 쓰지 않아 먼 점이 1에 가까운 값으로 저장될 때의 결과입니다.</translation>
    </message>
    <message>
        <source>Find the stored value {window_depth}.</source>
        <translation>저장되는 {window_depth} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>That would hold with the far clip plane at infinity. This one is at {clip_far}.</source>
        <translation>그것은 원거리 클립 평면이 무한히 멀 때 성립합니다. 여기서는 이 평면이 {clip_far}에 있습니다.</translation>
    </message>
    <message>
        <source>Reversed, the near clip plane is stored as 1 and the far one as 0. Expect a small number.</source>
        <translation>역방향에서는 근거리 클립 평면이 1로, 원거리 클립 평면이 0으로 저장됩니다. 작은 수가 나올 것입니다.</translation>
    </message>
    <message>
        <source>Use {window_depth} = {clip_near}·({clip_far} − {probe_z})/({probe_z}·({clip_far} − {clip_near})).</source>
        <translation>{window_depth} = {clip_near}·({clip_far} − {probe_z})/({probe_z}·({clip_far} − {clip_near})) 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>Find the smallest depth step {depth_step} there.</source>
        <translation>그곳의 최소 깊이 단차 {depth_step} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Reversing changes only {storage_step}. The formula for the step stays the same.</source>
        <translation>역방향으로 해도 {storage_step} 값만 바뀝니다. 단차를 구하는 식은 그대로입니다.</translation>
    </message>
    <message>
        <source>Use {depth_step} = {storage_step}·{probe_z}²·({clip_far} − {clip_near})/({clip_far}·{clip_near}).</source>
        <translation>{depth_step} = {storage_step}·{probe_z}²·({clip_far} − {clip_near})/({clip_far}·{clip_near}) 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>That gives metres, and 1 m is a million µm.</source>
        <translation>결과는 미터 단위로 나오며, 1 m는 100만 µm입니다.</translation>
    </message>
    <message>
        <source>Reversed Z stores this far point close to 0, where floats lie closest together.</source>
        <translation>역방향 Z는 이 먼 점을 부동소수점 수가 가장 촘촘한 0 가까이에 저장합니다.</translation>
    </message>
    <message>
        <source>The step follows from the spacing of the floats there. Close to 1 they lie 1/2^24 apart, so without reversed Z it would be %1 times as large.</source>
        <translation>단차는 그곳의 부동소수점 수 간격으로 정해집니다. 1 가까이에서는 간격이 1/2^24이므로, 역방향 Z를 쓰지 않으면 단차가 %1배가 됩니다.</translation>
    </message>
    <message>
        <source>The size is right, but this amount is never negative.</source>
        <translation>크기는 맞지만, 이 양은 음수가 될 수 없습니다.</translation>
    </message>
    <message>
        <source>Write every length in metres first: 1 cm is 0.01 m, and 1 mm is 0.001 m. At the end, turn the result into the unit that is asked for.</source>
        <translation>먼저 모든 길이를 미터 단위로 쓰십시오. 1 cm는 0.01 m, 1 mm는 0.001 m입니다. 마지막에 결과를 문제에서 요구하는 단위로 바꾸십시오.</translation>
    </message>
    <message>
        <source>Parallax is the way from the left eye&apos;s image to the right eye&apos;s, and is positive to the right.</source>
        <translation>시차는 왼눈의 상에서 오른눈의 상까지 가는 거리이며, 오른쪽 방향이 양수입니다.</translation>
    </message>
    <message>
        <source>Use {probe_parallax} = {image_right} − {image_left}. Subtracting a negative number adds its size.</source>
        <translation>{probe_parallax} = {image_right} − {image_left} 식을 쓰십시오. 음수를 빼는 것은 그 크기를 더하는 것과 같습니다.</translation>
    </message>
    <message>
        <source>Follow each eye&apos;s line of sight through its own image. Where do the two lines meet?</source>
        <translation>각 눈에서 그 눈의 상을 지나는 시선을 따라가 보십시오. 두 시선은 어디에서 만납니까?</translation>
    </message>
    <message>
        <source>Look at the sign of {probe_parallax}. If it is positive, compare it with {ipd}.</source>
        <translation>{probe_parallax}의 부호를 보십시오. 양수이면 {ipd} 값과 비교하십시오.</translation>
    </message>
    <message>
        <source>Half the parallax is {screen_distance} times the tangent of half the angle. Double that, and keep the angle&apos;s sign.</source>
        <translation>시차의 절반은 {screen_distance}에 절반 각의 탄젠트를 곱한 값입니다. 이를 두 배로 하고, 각도의 부호를 그대로 붙이십시오.</translation>
    </message>
    <message>
        <source>Half the parallax is the distance times the tangent of half the angle, and the whole is twice that. It has the sign of the angle.</source>
        <translation>시차의 절반은 거리에 절반 각의 탄젠트를 곱한 값이고, 전체는 그 두 배입니다. 부호는 각도의 부호와 같습니다.</translation>
    </message>
    <message>
        <source>Use {perceived_distance} = {ipd}·{seat_distance}/({ipd} − {probe_parallax}). A negative parallax makes the denominator larger.</source>
        <translation>{perceived_distance} = {ipd}·{seat_distance}/({ipd} − {probe_parallax}) 식을 쓰십시오. 시차가 음수이면 분모가 커집니다.</translation>
    </message>
    <message>
        <source>The lines of sight make two similar triangles, whose bases are the parallax and the spacing of the eyes.</source>
        <translation>두 시선은 밑변이 각각 시차와 눈 간격인 두 닮은 삼각형을 이룹니다.</translation>
    </message>
    <message>
        <source>Solving that for the distance gives where the point is seen. It is nearer than the screen if the parallax is negative, and farther if it is positive.</source>
        <translation>이를 거리에 대해 풀면 점이 보이는 위치가 나옵니다. 시차가 음수이면 화면보다 가깝고, 양수이면 화면보다 멉니다.</translation>
    </message>
    <message>
        <source>How many times does {parallax_far} go into {ipd}? The screen may be that many times as wide.</source>
        <translation>{ipd} 값은 {parallax_far}의 몇 배입니까? 화면도 그 배수만큼 넓어져도 됩니다.</translation>
    </message>
    <message>
        <source>Cameras {tc} apart have zero parallax at {z_zps}, where a small ball lies. The viewer sits {seat_distance} from the screen, with eyes {ipd} apart.</source>
        <translation>간격이 {tc}인 카메라의 시차가 {z_zps}에서 0이고, 그곳에 작은 공이 있습니다. 눈 간격이 {ipd}인 관찰자가 화면에서 {seat_distance}만큼 떨어져 앉아 있습니다.</translation>
    </message>
    <message>
        <source>Find the roundness {roundness}.</source>
        <translation>라운드니스 {roundness} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Compare two thin triangles: the cameras&apos; {tc}/{z_zps}, and the viewer&apos;s {ipd}/{seat_distance}.</source>
        <translation>가느다란 두 삼각형, 곧 카메라의 {tc}/{z_zps} 비와 관찰자의 {ipd}/{seat_distance} 비를 비교하십시오.</translation>
    </message>
    <message>
        <source>Use {roundness} = {seat_distance}·{tc}/({ipd}·{z_zps}), with every length in metres.</source>
        <translation>모든 길이를 미터 단위로 하여 {roundness} = {seat_distance}·{tc}/({ipd}·{z_zps}) 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>Find the separation {round_tc} that makes the ball round.</source>
        <translation>공이 둥글게 보이는 카메라 간격 {round_tc} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Roundness is in proportion to the separation, and you want it to be 1.</source>
        <translation>라운드니스는 카메라 간격에 비례하며, 이 라운드니스를 1로 만들어야 합니다.</translation>
    </message>
    <message>
        <source>Divide {tc} by the roundness that you found.</source>
        <translation>{tc} 값을 앞에서 구한 라운드니스로 나누십시오.</translation>
    </message>
    <message>
        <source>Roundness is the scale of depth over the scale of width. Here it is below 1, so the ball looks flattened.</source>
        <translation>라운드니스는 깊이의 배율을 너비의 배율로 나눈 값입니다. 여기서는 1보다 작으므로 공이 납작해 보입니다.</translation>
    </message>
    <message>
        <source>Roundness is the scale of depth over the scale of width. Here it is above 1, so the ball looks stretched.</source>
        <translation>라운드니스는 깊이의 배율을 너비의 배율로 나눈 값입니다. 여기서는 1보다 크므로 공이 길쭉해 보입니다.</translation>
    </message>
    <message>
        <source>Roundness is in proportion to the separation, so dividing the separation by it makes the ball round.</source>
        <translation>라운드니스는 카메라 간격에 비례하므로, 간격을 라운드니스로 나누면 공이 둥글어집니다.</translation>
    </message>
    <message>
        <source>With the cameras %1 apart, the probe has a parallax of %2. Then the cameras are moved to the separation {tc}, and nothing else changes.</source>
        <translation>카메라 간격이 %1일 때 측정점의 시차는 %2입니다. 이제 다른 것은 그대로 두고 카메라 간격만 {tc} 값으로 바꿉니다.</translation>
    </message>
    <message>
        <source>Find the probe&apos;s parallax {probe_parallax} now.</source>
        <translation>이때 측정점의 시차 {probe_parallax} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Parallax is in proportion to the separation: twice the separation gives twice the parallax.</source>
        <translation>시차는 카메라 간격에 비례합니다. 간격이 두 배이면 시차도 두 배입니다.</translation>
    </message>
    <message>
        <source>Divide the new separation by the old one, and multiply the old parallax by the result.</source>
        <translation>새 간격을 이전 간격으로 나누고, 그 결과를 이전 시차에 곱하십시오.</translation>
    </message>
    <message>
        <source>The new separation over the old one is %1/%2 = %3. Every parallax changes by that same factor.</source>
        <translation>새 간격을 이전 간격으로 나누면 %1/%2 = %3입니다. 모든 시차가 이와 같은 배율로 바뀝니다.</translation>
    </message>
    <message>
        <source>So the probe&apos;s parallax is now %1 × %2 = %3.</source>
        <translation>따라서 이제 측정점의 시차는 %1 × %2 = %3입니다.</translation>
    </message>
    <message>
        <source>That is one half of the view. Double it.</source>
        <translation>그것은 시야의 절반입니다. 두 배로 하십시오.</translation>
    </message>
    <message>
        <source>The whole angle is not in a right triangle. Take the tangent of half of it, and double the result.</source>
        <translation>전체 각은 직각삼각형의 각이 아닙니다. 절반 각의 탄젠트로 계산한 뒤 결과를 두 배로 하십시오.</translation>
    </message>
    <message>
        <source>Cut the view down its middle, to get a right triangle with half the angle.</source>
        <translation>시야를 한가운데에서 갈라, 절반 각을 가진 직각삼각형을 만드십시오.</translation>
    </message>
    <message>
        <source>Half the width is {z_near} times the tangent of half the angle. Double that.</source>
        <translation>너비의 절반은 {z_near}에 절반 각의 탄젠트를 곱한 값입니다. 이를 두 배로 하십시오.</translation>
    </message>
    <message>
        <source>The two triangles are similar, so the width grows in proportion to the depth.</source>
        <translation>두 삼각형은 닮은꼴이므로 너비는 깊이에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>Multiply {near_width} by {z_far}/{z_near}.</source>
        <translation>{near_width}에 {z_far}/{z_near} 비를 곱하십시오.</translation>
    </message>
    <message>
        <source>Two cameras {tc} apart are turned inwards, so that both face a point at the depth {z_zps}, midway between them.</source>
        <translation>{tc}만큼 떨어진 두 카메라를 안쪽으로 돌려, 둘 다 두 카메라의 한가운데 앞쪽 깊이 {z_zps}에 있는 점을 향하게 합니다.</translation>
    </message>
    <message>
        <source>By what angle {toe_angle} is each camera turned?</source>
        <translation>각 카메라를 돌린 각도 {toe_angle} 값은 얼마입니까?</translation>
    </message>
    <message>
        <source>That is the tangent, or the angle in radians. Take the inverse tangent, in degrees.</source>
        <translation>그것은 탄젠트 값이거나 라디안 단위의 각도입니다. 역탄젠트를 도 단위로 구하십시오.</translation>
    </message>
    <message>
        <source>One camera, the middle of the rig and the point make a right triangle. Its short side is half of {tc}.</source>
        <translation>카메라 한 대와 리그의 중점, 그리고 그 점이 직각삼각형을 이룹니다. 짧은 변은 {tc}의 절반입니다.</translation>
    </message>
    <message>
        <source>The tangent of {toe_angle} is ({tc}/2)/{z_zps}, with both in metres. The inverse tangent, atan, gives the angle.</source>
        <translation>{toe_angle}의 탄젠트는 ({tc}/2)/{z_zps}이며, 둘 다 미터 단위로 넣습니다. 역탄젠트(atan)를 취하면 각도가 나옵니다.</translation>
    </message>
    <message>
        <source>Each camera stands half the separation from the middle. That half over the depth is the tangent of its turn, and the inverse tangent gives the angle.</source>
        <translation>각 카메라는 중점에서 간격의 절반만큼 떨어져 있습니다. 그 절반을 깊이로 나눈 값이 돌린 각의 탄젠트이고, 역탄젠트를 취하면 각도가 나옵니다.</translation>
    </message>
    <message>
        <source>The width of a camera&apos;s view, from its angle or from another depth.</source>
        <translation>시야각이나 다른 깊이로부터 구하는 카메라의 시야 너비.</translation>
    </message>
    <message>
        <source>Parallax on the screen. It is negative in front and positive behind, and the eyes diverge once it passes {ipd}.</source>
        <translation>화면상의 시차. 화면 앞에서는 음수, 뒤에서는 양수이며, {ipd}보다 커지면 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>The budget on the screen, from the comfortable angles. {beta_min} and {budget_min} are negative.</source>
        <translation>편안한 각도로부터 구하는 화면상의 예산. {beta_min}, {budget_min} 값은 음수입니다.</translation>
    </message>
    <message>
        <source>The turn of each camera in a toe-in rig.</source>
        <translation>토인 리그에서 각 카메라를 돌리는 각도.</translation>
    </message>
    <message>
        <source>The allowances on the near plane. Both are positive.</source>
        <translation>근평면상의 허용량. 둘 다 양수입니다.</translation>
    </message>
    <message>
        <source>The cameras that use the whole budget.</source>
        <translation>예산을 전부 쓰는 카메라.</translation>
    </message>
    <message>
        <source>With {z_zps} given: the limit in front and the limit behind. The smaller one binds.</source>
        <translation>{z_zps} 값이 주어졌을 때의 앞쪽 한계와 뒤쪽 한계. 작은 쪽이 간격을 정합니다.</translation>
    </message>
    <message>
        <source>The whole image shift on the near plane, and one eye&apos;s half on the near clip plane.</source>
        <translation>근평면상의 전체 영상 이동량과, 근거리 클립 평면상의 한쪽 눈 몫인 절반.</translation>
    </message>
    <message>
        <source>The edges of the left eye&apos;s window, where {window_right} is half its width. For the right eye, subtract {clip_shift}.</source>
        <translation>왼눈 창의 경계이며, {window_right} 값은 창 너비의 절반입니다. 오른눈에서는 {clip_shift} 값을 뺍니다.</translation>
    </message>
    <message>
        <source>Where a viewer at the distance {seat_distance} sees a point.</source>
        <translation>거리 {seat_distance}에 있는 관찰자에게 점이 보이는 위치.</translation>
    </message>
    <message>
        <source>The roundness of a small ball at the screen. It is round at 1.</source>
        <translation>화면 위치에 있는 작은 공의 라운드니스. 1이면 둥급니다.</translation>
    </message>
    <message>
        <source>The screen width from which a pair of pictures makes the eyes diverge.</source>
        <translation>한 쌍의 영상에서 눈이 개산하기 시작하는 화면 너비.</translation>
    </message>
    <message>
        <source>The parallax of a point at any depth {probe_z}.</source>
        <translation>임의의 깊이 {probe_z}에 있는 점의 시차.</translation>
    </message>
    <message>
        <source>What the depth buffer stores. Reversed Z stores 1 − {window_depth} in its place.</source>
        <translation>깊이 버퍼가 저장하는 값. 역방향 Z는 그 대신 1 − {window_depth} 값을 저장합니다.</translation>
    </message>
    <message>
        <source>The smallest depth step. With b bits of whole numbers, {storage_step} is 1/(2^b − 1).</source>
        <translation>최소 깊이 단차. b비트 정수이면 {storage_step} 값은 1/(2^b − 1)입니다.</translation>
    </message>
    <message>
        <source>Shifting the images closes that gap, as the arrows show, and takes as much from every other point&apos;s; the nearest point had none, so {gap_zps} may be at most {p_min}.</source>
        <translation>영상을 이동하면 화살표처럼 그 틈이 없어지고, 다른 모든 점의 틈에서도 같은 양이 빠집니다. 최근점에는 원래 틈이 없었으므로 {gap_zps} 값은 {p_min} 이하여야 합니다.</translation>
    </message>
    <message>
        <source>The farthest point&apos;s gap {2 gap_far} is wider, and what the shift leaves of it is positive parallax, so it may be wider by {2 p_max}.</source>
        <translation>최원점의 틈 {2 gap_far} 값은 더 넓고, 영상 이동 뒤에 남는 부분이 양의 시차이므로, {2 p_max}만큼까지 더 넓어도 됩니다.</translation>
    </message>
    <message>
        <source>Base over height, in the large triangle and in the small one:</source>
        <translation>큰 삼각형과 작은 삼각형에서 밑변을 높이로 나눕니다:</translation>
    </message>
    <message>
        <source>Put in what {gap_far} may be:</source>
        <translation>{gap_far}에 허용되는 값을 대입합니다:</translation>
    </message>
    <message>
        <source>Splitting the fraction and rearranging leaves {z_zps} in only one place.</source>
        <translation>분수를 쪼개어 정리하면 {z_zps} 기호가 한 곳에만 남습니다.</translation>
    </message>
    <message>
        <source>Divide each term of the numerator by {z_zps}:</source>
        <translation>분자의 각 항을 {z_zps} 값으로 나눕니다:</translation>
    </message>
    <message>
        <source>Add {z_near}/{z_zps} to both sides:</source>
        <translation>양변에 {z_near}/{z_zps} 값을 더합니다:</translation>
    </message>
    <message>
        <source>Subtract {p_min}/{tc} from both sides, and swap them:</source>
        <translation>양변에서 {p_min}/{tc} 값을 빼고 두 변을 맞바꿉니다:</translation>
    </message>
    <message>
        <source>Write 1 as {tc}/{tc}, and join the fractions:</source>
        <translation>1을 {tc}/{tc} 꼴로 쓰고 분수를 합칩니다:</translation>
    </message>
    <message>
        <source>the shift</source>
        <translation>이동량</translation>
    </message>
    <message>
        <source>The share of the way between the clip planes, measured in 1/{probe_z}:</source>
        <translation>1/{probe_z} 기준으로 잰, 두 클립 평면 사이 위치의 비율:</translation>
    </message>
    <message>
        <source>Multiply above and below by {clip_near}·{clip_far}·{probe_z}:</source>
        <translation>분자와 분모에 {clip_near}·{clip_far}·{probe_z} 값을 곱합니다:</translation>
    </message>
    <message>
        <source>A small step {depth_step} changes 1/{probe_z} by {depth_step}/{probe_z}², and so the stored value by:</source>
        <translation>깊이가 {depth_step}만큼 조금 바뀌면 1/{probe_z} 값은 {depth_step}/{probe_z}²만큼 바뀌므로, 저장값의 변화는:</translation>
    </message>
    <message>
        <source>Multiply both sides by both denominators:</source>
        <translation>양변에 두 분모를 모두 곱합니다:</translation>
    </message>
    <message>
        <source>Put the fractions over one denominator:</source>
        <translation>분수를 통분합니다:</translation>
    </message>
    <message>
        <source>Divide each term of the numerators by its denominator:</source>
        <translation>분자의 각 항을 그 분모로 나눕니다:</translation>
    </message>
    <message>
        <source>The two ones cancel:</source>
        <translation>두 개의 1이 서로 상쇄됩니다:</translation>
    </message>
    <message>
        <source>Divide both sides by that fraction:</source>
        <translation>양변을 그 분수로 나눕니다:</translation>
    </message>
    <message>
        <source>The two offsets are equal:</source>
        <translation>벗어난 두 양은 같습니다:</translation>
    </message>
    <message>
        <source>Put in {image_left}, and the 2 cancels:</source>
        <translation>{image_left} 값을 대입하면 2가 약분됩니다:</translation>
    </message>
    <message>
        <source>The inverse tangent gives the angle back:</source>
        <translation>역탄젠트를 취하면 다시 각도가 나옵니다:</translation>
    </message>
    <message>
        <source>Move the 2 into the denominator:</source>
        <translation>2를 분모로 옮깁니다:</translation>
    </message>
    <message>
        <source>Change the sign of both sides:</source>
        <translation>양변의 부호를 바꿉니다:</translation>
    </message>
    <message>
        <source>Put in {depth_scale}, and {width_scale} cancels:</source>
        <translation>{depth_scale} 값을 대입하면 {width_scale} 값이 약분됩니다:</translation>
    </message>
    <message>
        <source>Join the fractions:</source>
        <translation>분수를 합칩니다:</translation>
    </message>
    <message>
        <source>On the near clip plane:</source>
        <translation>근거리 클립 평면에서:</translation>
    </message>
    <message>
        <source>On the far clip plane:</source>
        <translation>원거리 클립 평면에서:</translation>
    </message>
    <message>
        <source>Subtract the second line from the first:</source>
        <translation>첫째 식에서 둘째 식을 뺍니다:</translation>
    </message>
    <message>
        <source>Put that into the second line:</source>
        <translation>이를 둘째 식에 대입합니다:</translation>
    </message>
    <message>
        <source>at the depth {probe_z}</source>
        <translation>깊이 {probe_z}에서</translation>
    </message>
    <message>
        <source>Two triangles between the same two lines, with parallel bases, are similar: base over height is the same for both.</source>
        <translation>같은 두 직선 사이에 있고 밑변이 평행한 두 삼각형은 닮은꼴입니다. 밑변을 높이로 나눈 값이 서로 같습니다.</translation>
    </message>
    <message>
        <source>So any three of the four lengths give the fourth.</source>
        <translation>따라서 네 길이 중 어느 셋만 알아도 나머지 하나를 구할 수 있습니다.</translation>
    </message>
    <message>
        <source>Half of the view is a right triangle, in which the tangent of half the angle is half the width over the depth.</source>
        <translation>시야의 절반은 직각삼각형이며, 여기서 절반 각의 탄젠트는 너비의 절반을 깊이로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>Positions are positive to the right, and the way from L to R is R&apos;s position less L&apos;s.</source>
        <translation>위치는 오른쪽이 양수이고, L에서 R까지 가는 거리는 R의 위치에서 L의 위치를 뺀 값입니다.</translation>
    </message>
    <message>
        <source>Millimetres to the right of the centre.</source>
        <translation>중심에서 오른쪽으로 잰 거리(밀리미터).</translation>
    </message>
    <message>
        <source>Similar triangles, tangents and signs</source>
        <translation>닮은 삼각형, 탄젠트, 부호</translation>
    </message>
    <message>
        <source>A camera&apos;s view as a small triangle inside a large one of the same shape, and positions on a line with their signs.</source>
        <translation>모양이 같은 큰 삼각형 속의 작은 삼각형으로 나타낸 카메라의 시야와, 부호를 붙인 직선 위의 위치.</translation>
    </message>
    <message>
        <source>The picture is {aspect} times as wide as it is high:</source>
        <translation>영상의 너비는 높이의 {aspect} 배입니다:</translation>
    </message>
    <message>
        <source>Put that in:</source>
        <translation>이를 대입합니다:</translation>
    </message>
    <message>
        <source>the screen, drawn ×%1: %2</source>
        <translation>화면(배율 ×%1): %2</translation>
    </message>
    <message>
        <source>widths and depths at one scale</source>
        <translation>너비와 깊이를 같은 축척으로</translation>
    </message>
    <message>
        <source>the width of the view at the farthest depth</source>
        <translation>가장 먼 깊이에서의 시야 너비</translation>
    </message>
    <message>
        <source>the horizontal field of view</source>
        <translation>수평 시야각</translation>
    </message>
    <message>
        <source>accommodation</source>
        <translation>조절</translation>
    </message>
    <message>
        <source>the eye&apos;s change of focus, which makes things at one distance sharp</source>
        <translation>한 거리에 있는 것이 또렷이 보이도록 눈이 초점을 바꾸는 작용</translation>
    </message>
    <message>
        <source>focusing</source>
        <translation>초점 맞추기, accommodation, focusing</translation>
    </message>
    <message>
        <source>allowance</source>
        <translation>허용량</translation>
    </message>
    <message>
        <source>a budget carried to the near plane: a length in the scene, and never negative</source>
        <translation>근평면으로 환산한 예산. 장면 속의 길이이며 음수가 될 수 없음</translation>
    </message>
    <message>
        <source>aspect</source>
        <translation>종횡비</translation>
    </message>
    <message>
        <source>a picture&apos;s width over its height</source>
        <translation>영상의 너비를 높이로 나눈 값</translation>
    </message>
    <message>
        <source>aspect ratio</source>
        <translation>화면비, 가로세로비, aspect ratio</translation>
    </message>
    <message>
        <source>the line along which a camera looks</source>
        <translation>카메라가 바라보는 방향의 직선</translation>
    </message>
    <message>
        <source>optical axis</source>
        <translation>광축, optical axis</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>예산</translation>
    </message>
    <message>
        <source>the most parallax that is comfortable on the screen, in front of it and behind it</source>
        <translation>화면 앞과 뒤에서 편안하게 볼 수 있는 화면상의 최대 시차</translation>
    </message>
    <message>
        <source>depth budget, comfort zone</source>
        <translation>깊이 예산, 편안한 영역, depth budget, comfort zone</translation>
    </message>
    <message>
        <source>cardboard effect</source>
        <translation>판지 효과</translation>
    </message>
    <message>
        <source>things look flattened, because their roundness is below 1</source>
        <translation>라운드니스가 1보다 작아 물체가 납작해 보이는 현상</translation>
    </message>
    <message>
        <source>cardboarding</source>
        <translation>카드보드 효과, cardboard effect, cardboarding</translation>
    </message>
    <message>
        <source>clip plane</source>
        <translation>클립 평면</translation>
    </message>
    <message>
        <source>a depth at which a camera&apos;s drawing begins or ends</source>
        <translation>카메라가 그리기를 시작하거나 끝내는 깊이</translation>
    </message>
    <message>
        <source>clipping plane</source>
        <translation>클리핑 평면, 절단면, clipping plane</translation>
    </message>
    <message>
        <source>cross-eyed viewing</source>
        <translation>교차법</translation>
    </message>
    <message>
        <source>crossing the eyes to merge two pictures that stand side by side</source>
        <translation>눈을 모아 나란히 놓인 두 영상을 하나로 합쳐 보는 방법</translation>
    </message>
    <message>
        <source>free viewing</source>
        <translation>맨눈 입체시, cross-eyed viewing, free viewing</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>깊이</translation>
    </message>
    <message>
        <source>distance from the cameras, measured straight ahead</source>
        <translation>카메라에서 정면 방향으로 잰 거리</translation>
    </message>
    <message>
        <source>depth buffer</source>
        <translation>깊이 버퍼</translation>
    </message>
    <message>
        <source>one stored depth for each pixel, by which nearer surfaces hide farther ones</source>
        <translation>가까운 표면이 먼 표면을 가리도록 픽셀마다 깊이를 하나씩 저장해 두는 곳</translation>
    </message>
    <message>
        <source>z-buffer</source>
        <translation>Z 버퍼, depth buffer, z-buffer</translation>
    </message>
    <message>
        <source>dioptre</source>
        <translation>디옵터</translation>
    </message>
    <message>
        <source>the unit of focus: 1 divided by the distance in metres</source>
        <translation>초점의 단위로, 1을 미터 단위의 거리로 나눈 값</translation>
    </message>
    <message>
        <source>dpt, D</source>
        <translation>dpt, D</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>개산</translation>
    </message>
    <message>
        <source>the eyes turn outwards, because a parallax is larger than their spacing</source>
        <translation>시차가 눈 간격보다 커서 두 눈이 바깥으로 벌어지는 현상</translation>
    </message>
    <message>
        <source>field of view</source>
        <translation>시야각</translation>
    </message>
    <message>
        <source>the angle that a camera takes in</source>
        <translation>카메라가 담는 범위의 각도</translation>
    </message>
    <message>
        <source>angle of view, fov</source>
        <translation>화각, field of view, angle of view, fov</translation>
    </message>
    <message>
        <source>a way to store numbers with a fixed count of digits, so that small ones lie closest together</source>
        <translation>정해진 자릿수로 수를 저장하여 작은 수일수록 촘촘해지는 방식</translation>
    </message>
    <message>
        <source>floating-point number</source>
        <translation>부동소수점 수, floating-point number</translation>
    </message>
    <message>
        <source>fusion</source>
        <translation>융합</translation>
    </message>
    <message>
        <source>the brain&apos;s merging of a point&apos;s two images into one</source>
        <translation>뇌가 한 점의 두 상을 하나로 합치는 작용</translation>
    </message>
    <message>
        <source>ghosting</source>
        <translation>고스팅</translation>
    </message>
    <message>
        <source>a faint double image, because some of one eye&apos;s picture reaches the other eye</source>
        <translation>한쪽 눈의 영상 일부가 다른 눈에 들어가 생기는 희미한 이중상</translation>
    </message>
    <message>
        <source>horizontal image translation</source>
        <translation>수평 영상 이동</translation>
    </message>
    <message>
        <source>HIT, image shift</source>
        <translation>HIT, 영상 이동, horizontal image translation, image shift</translation>
    </message>
    <message>
        <source>keystone</source>
        <translation>키스톤</translation>
    </message>
    <message>
        <source>a rectangle that is seen from the side, and so is drawn as a trapezium</source>
        <translation>직사각형을 비스듬히 보아 사다리꼴로 그려지는 현상</translation>
    </message>
    <message>
        <source>keystone distortion</source>
        <translation>키스톤 왜곡, 사다리꼴 왜곡, keystone distortion</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>시선</translation>
    </message>
    <message>
        <source>the straight line from an eye through what it looks at</source>
        <translation>눈에서 나와 바라보는 대상을 지나는 직선</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>행렬</translation>
    </message>
    <message>
        <source>a table of numbers; each row makes one new coordinate, as a sum of the old ones times its entries</source>
        <translation>수를 늘어놓은 표. 각 행은 원래 좌표에 그 행의 성분을 곱해 더하여 새 좌표 하나를 만듦</translation>
    </message>
    <message>
        <source>near plane</source>
        <translation>근평면</translation>
    </message>
    <message>
        <source>the plane at {z_near}, where the scene begins and the cameras&apos; pictures are measured</source>
        <translation>장면이 시작되고 카메라의 영상을 재는 곳인, {z_near}에 있는 평면</translation>
    </message>
    <message>
        <source>OpenGL</source>
        <translation>OpenGL</translation>
    </message>
    <message>
        <source>the commands with which programs have a graphics card draw in 3D</source>
        <translation>프로그램이 그래픽 카드에 3D 그리기를 시킬 때 쓰는 명령 모음</translation>
    </message>
    <message>
        <source>parallax</source>
        <translation>시차</translation>
    </message>
    <message>
        <source>the sideways distance from a point&apos;s left-eye image to its right-eye image, on the screen</source>
        <translation>화면에서 한 점의 왼눈 상부터 오른눈 상까지 잰 가로 거리</translation>
    </message>
    <message>
        <source>disparity</source>
        <translation>디스패리티, parallax, disparity</translation>
    </message>
    <message>
        <source>parallel rig</source>
        <translation>평행 리그</translation>
    </message>
    <message>
        <source>cameras that look straight ahead with no shift, so that everything is in front of the screen</source>
        <translation>영상 이동 없이 정면을 보아 모든 것이 화면 앞에 놓이는 카메라</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>측정점</translation>
    </message>
    <message>
        <source>a test point that you can move about the scene</source>
        <translation>장면 속에서 이리저리 옮길 수 있는 시험용 점</translation>
    </message>
    <message>
        <source>projection matrix</source>
        <translation>투영 행렬</translation>
    </message>
    <message>
        <source>the matrix that takes a point in front of a camera to its place in the picture</source>
        <translation>카메라 앞의 점을 영상 속 위치로 보내는 행렬</translation>
    </message>
    <message>
        <source>random-dot stereogram</source>
        <translation>랜덤 도트 스테레오그램</translation>
    </message>
    <message>
        <source>two pictures of noise, in which only parallax shows a shape</source>
        <translation>오직 시차로만 모양이 드러나는 두 장의 잡음 영상</translation>
    </message>
    <message>
        <source>Julesz pattern</source>
        <translation>무작위 점 입체 그림, random-dot stereogram, Julesz pattern</translation>
    </message>
    <message>
        <source>reversed Z</source>
        <translation>역방향 Z</translation>
    </message>
    <message>
        <source>storing the near clip plane as 1 and the far one as 0, so that floats resolve far depths finely</source>
        <translation>부동소수점 수가 먼 깊이도 세밀하게 구별하도록 근거리 클립 평면을 1로, 원거리 클립 평면을 0으로 저장하는 방식</translation>
    </message>
    <message>
        <source>reverse depth</source>
        <translation>역방향 깊이, reversed Z, reverse depth</translation>
    </message>
    <message>
        <source>rig</source>
        <translation>리그</translation>
    </message>
    <message>
        <source>two cameras, and the way in which they are placed and aimed</source>
        <translation>두 카메라와, 이를 배치하고 겨누는 방식</translation>
    </message>
    <message>
        <source>roundness</source>
        <translation>라운드니스</translation>
    </message>
    <message>
        <source>the distance between the two cameras</source>
        <translation>두 카메라 사이의 거리</translation>
    </message>
    <message>
        <source>interaxial distance, stereo base, baseline</source>
        <translation>축간 거리, 기선 길이, interaxial distance, stereo base, baseline</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>전단</translation>
    </message>
    <message>
        <source>a slant in which each depth slides sideways by its own amount</source>
        <translation>깊이마다 서로 다른 양만큼 옆으로 밀려 비스듬해지는 변형</translation>
    </message>
    <message>
        <source>similar triangles</source>
        <translation>닮은 삼각형</translation>
    </message>
    <message>
        <source>triangles of one shape, whose matching lengths are all in one ratio</source>
        <translation>모양이 같아 대응하는 길이의 비가 모두 같은 삼각형들</translation>
    </message>
    <message>
        <source>stereopsis</source>
        <translation>입체시</translation>
    </message>
    <message>
        <source>the sense of depth that the brain gets from the differences between the two eyes&apos; pictures</source>
        <translation>뇌가 두 눈의 영상 차이에서 얻는 깊이감</translation>
    </message>
    <message>
        <source>stereo vision</source>
        <translation>양안 입체시, stereopsis, stereo vision</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>탄젠트</translation>
    </message>
    <message>
        <source>in a right triangle, the side opposite an angle over the side adjacent to it</source>
        <translation>직각삼각형에서 한 각과 마주 보는 변을 그 각에 이웃한 변으로 나눈 값</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>tan</translation>
    </message>
    <message>
        <source>vergence</source>
        <translation>폭주</translation>
    </message>
    <message>
        <source>the turning of the two eyes, so that both aim at one point</source>
        <translation>두 눈이 한 점을 향하도록 돌아가는 움직임</translation>
    </message>
    <message>
        <source>convergence</source>
        <translation>수렴, 눈모음, vergence, convergence</translation>
    </message>
    <message>
        <source>vertical parallax</source>
        <translation>수직 시차</translation>
    </message>
    <message>
        <source>a point&apos;s two images lie at different heights, which the eyes can hardly fuse</source>
        <translation>한 점의 두 상이 서로 다른 높이에 있어 눈이 거의 융합하지 못하는 시차</translation>
    </message>
    <message>
        <source>view matrix</source>
        <translation>뷰 행렬</translation>
    </message>
    <message>
        <source>the matrix that moves the scene so that the camera is at the origin</source>
        <translation>카메라가 원점에 오도록 장면을 옮기는 행렬</translation>
    </message>
    <message>
        <source>modelview matrix</source>
        <translation>모델뷰 행렬, view matrix, modelview matrix</translation>
    </message>
    <message>
        <source>wiggle</source>
        <translation>흔들기</translation>
    </message>
    <message>
        <source>wiggle stereoscopy, wigglegram</source>
        <translation>위글 입체 영상, wiggle stereoscopy, wigglegram</translation>
    </message>
    <message>
        <source>window</source>
        <translation>창</translation>
    </message>
    <message>
        <source>the rectangle that a camera looks through, on its near clip plane; also the screen&apos;s frame, seen as an opening</source>
        <translation>카메라가 내다보는 근거리 클립 평면상의 직사각형. 또는 뚫린 구멍으로 여긴 화면의 테두리</translation>
    </message>
    <message>
        <source>zero-parallax plane</source>
        <translation>영시차 평면</translation>
    </message>
    <message>
        <source>the depth {z_zps} whose points appear on the surface of the screen</source>
        <translation>그곳의 점들이 화면 표면에 놓여 보이는 깊이 {z_zps}</translation>
    </message>
    <message>
        <source>screen plane, convergence plane</source>
        <translation>스크린 평면, 주시면, zero-parallax plane, screen plane, convergence plane</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>용어</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>기호</translation>
    </message>
    <message>
        <source>The units do not fit together. Give every length its unit, or none.</source>
        <translation>단위가 서로 맞지 않습니다. 모든 길이에 단위를 붙이거나 모두 생략하십시오.</translation>
    </message>
    <message>
        <source>%1 cannot stand there. Use numbers, + − * / ^ and brackets, as in 3*2.5/1.5.</source>
        <translation>%1: 그 자리에 올 수 없습니다. 3*2.5/1.5처럼 수와 + − * / ^ 기호, 괄호를 쓰십시오.</translation>
    </message>
    <message>
        <source>The sum ends too soon: a number or a closing bracket is missing.</source>
        <translation>계산식이 도중에 끝납니다. 수나 닫는 괄호가 빠졌습니다.</translation>
    </message>
    <message>
        <source>%1 has no value. Look for a division by 0.</source>
        <translation>%1의 값을 구할 수 없습니다. 0으로 나누는 곳이 있는지 찾아보십시오.</translation>
    </message>
    <message>
        <source>The option %1 is given twice.</source>
        <translation>%1 선택지가 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>A question of your own needs its words.</source>
        <translation>직접 만든 문제에는 질문 내용이 있어야 합니다.</translation>
    </message>
    <message>
        <source>A question needs from 2 to %1 options, and the right one must be among them.</source>
        <translation>질문에는 선택지가 2~%1개 있어야 하고, 정답이 그중에 있어야 합니다.</translation>
    </message>
    <message>
        <source>A worksheet takes at most %1 questions of your own.</source>
        <translation>문제지에는 직접 만든 문제를 %1개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>하나를 고르십시오.</translation>
    </message>
    <message>
        <source>Work it out.</source>
        <translation>계산하십시오.</translation>
    </message>
    <message>
        <source>Your lecturer&apos;s question</source>
        <translation>선생님이 낸 문제</translation>
    </message>
    <message>
        <source>The answer lies farther below 0.</source>
        <translation>정답은 0에서 더 멀리 떨어진 음수입니다.</translation>
    </message>
    <message>
        <source>The answer lies nearer to 0.</source>
        <translation>정답은 0에 더 가깝습니다.</translation>
    </message>
    <message>
        <source>Too high.</source>
        <translation>너무 큽니다.</translation>
    </message>
    <message>
        <source>Too low.</source>
        <translation>너무 작습니다.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>그것은 아닙니다.</translation>
    </message>
    <message>
        <source>Hint %1 of %2:</source>
        <translation>힌트 %1/%2:</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>다시 해 보십시오.</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>연습 문제 %1</translation>
    </message>
    <message>
        <source>Your results</source>
        <translation>내 결과</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>문제 %1</translation>
    </message>
    <message>
        <source>One question from each lesson, with one try and no hints. You may use the formula sheet. The results say which lessons to go back to.</source>
        <translation>단원마다 한 문제씩 나오며, 기회는 한 번이고 힌트는 없습니다. 공식 모음은 봐도 됩니다. 결과에서 어느 단원을 다시 봐야 할지 알려 줍니다.</translation>
    </message>
    <message>
        <source>Each part that you solve is a point, however many hints and tries it takes. A choice counts only at the first try.</source>
        <translation>힌트를 몇 번 보고 몇 번 시도하든, 푼 문항마다 1점입니다. 선택형 문항은 첫 시도에 맞혀야만 점수가 됩니다.</translation>
    </message>
    <message>
        <source>That is all of them. Well done!</source>
        <translation>모두 맞혔습니다. 잘했습니다!</translation>
    </message>
    <message>
        <source>Choose a question to see its working.</source>
        <translation>문제를 선택하면 풀이를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>You have %1 of %2 points. %3</source>
        <translation>%2점 만점에 %1점입니다. %3</translation>
    </message>
    <message>
        <source>Some questions are still open.</source>
        <translation>아직 풀지 않은 문제가 있습니다.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>열림</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>점수 없음</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>종합 시험</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, %2단계</translation>
    </message>
    <message>
        <source>Edit worksheet</source>
        <translation>문제지 편집</translation>
    </message>
    <message>
        <source>Check the signs, and that all lengths are in one unit.</source>
        <translation>부호가 맞는지, 모든 길이의 단위가 같은지 확인하십시오.</translation>
    </message>
    <message>
        <source>Practice page, for any browser</source>
        <translation>연습 페이지, 모든 브라우저용</translation>
    </message>
    <message>
        <source>SCORM 1.2 package, which reports the score</source>
        <translation>SCORM 1.2 패키지, 점수 보고</translation>
    </message>
    <message>
        <source>The key alone, as CSV</source>
        <translation>정답지만, CSV로</translation>
    </message>
    <message>
        <source>A lesson, as a book</source>
        <translation>단원 하나, 책으로</translation>
    </message>
    <message>
        <source>The two triangles are similar, so their lengths are in one ratio:</source>
        <translation>두 삼각형은 닮은꼴이므로 길이의 비가 일정합니다:</translation>
    </message>
    <message>
        <source>A tangent is the opposite side over the adjacent side:</source>
        <translation>탄젠트는 대변을 이웃한 변으로 나눈 값입니다:</translation>
    </message>
    <message>
        <source>Turn both sides over:</source>
        <translation>양변의 역수를 취합니다:</translation>
    </message>
    <message>
        <source>Multiply both sides by %1:</source>
        <translation>양변에 %1 값을 곱합니다:</translation>
    </message>
    <message>
        <source>Multiply out the bracket:</source>
        <translation>괄호를 전개합니다:</translation>
    </message>
    <message>
        <source>Gather the terms with {perceived_distance} on one side:</source>
        <translation>{perceived_distance} 기호가 있는 항을 한쪽 변으로 모읍니다:</translation>
    </message>
    <message>
        <source>Take {perceived_distance} out as a factor:</source>
        <translation>공통인수 {perceived_distance} 값으로 묶습니다:</translation>
    </message>
    <message>
        <source>Divide both sides by {ipd} − {probe_parallax}:</source>
        <translation>양변을 {ipd} − {probe_parallax} 값으로 나눕니다:</translation>
    </message>
    <message>
        <source>We put the right side over one denominator.</source>
        <translation>우변을 통분합니다.</translation>
    </message>
    <message>
        <source>Turning both sides over gives the least distance. Any more is safer.</source>
        <translation>양변의 역수를 취하면 최소 거리가 나옵니다. 이보다 멀면 더 안전합니다.</translation>
    </message>
    <message>
        <source>A depth buffer of floats uses reversed Z, with the clip planes at {clip_near} and {clip_far}. Near the value that it stores for the depth {probe_z}, neighbouring floats lie {storage_step} = 1/2^%1 apart.</source>
        <translation>부동소수점 깊이 버퍼가 역방향 Z를 쓰며, 두 클립 평면은 각각 {clip_near}, {clip_far}에 있습니다. 깊이 {probe_z}에 대해 저장되는 값 부근에서 이웃한 부동소수점 수의 간격은 {storage_step} = 1/2^%1입니다.</translation>
    </message>
    <message>
        <source>That is %1 times too large, which points to the units. Work in metres, and give the result in the unit that is asked for.</source>
        <translation>정답의 %1배이니 단위 문제로 보입니다. 미터 단위로 계산하고, 결과는 문제에서 요구하는 단위로 쓰십시오.</translation>
    </message>
    <message>
        <source>That is %1 times too small, which points to the units. Work in metres, and give the result in the unit that is asked for.</source>
        <translation>정답의 %1분의 1이니 단위 문제로 보입니다. 미터 단위로 계산하고, 결과는 문제에서 요구하는 단위로 쓰십시오.</translation>
    </message>
    <message>
        <source>A camera&apos;s view spreads at the angle {fov_x}. We look at it at two depths, {z_near} and {z_far}.</source>
        <translation>카메라의 시야가 각도 {fov_x}만큼 펼쳐집니다. 이 시야를 두 깊이 {z_near}, {z_far}에서 살펴봅니다.</translation>
    </message>
    <message>
        <source>Find the view&apos;s width {near_width} at the nearer depth.</source>
        <translation>가까운 쪽 깊이에서의 시야 너비 {near_width} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Find its width {far_width} at the farther depth.</source>
        <translation>먼 쪽 깊이에서의 시야 너비 {far_width} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Half of the view is a right triangle. The side opposite half the angle is the depth times the tangent, and the whole width is twice that.</source>
        <translation>시야의 절반은 직각삼각형입니다. 절반 각의 대변은 깊이에 탄젠트를 곱한 값이고, 전체 너비는 그 두 배입니다.</translation>
    </message>
    <message>
        <source>The larger triangle has the same shape, so its base is larger in the ratio of the two depths.</source>
        <translation>큰 삼각형도 모양이 같으므로, 밑변은 두 깊이의 비만큼 커집니다.</translation>
    </message>
    <message>
        <source>Neighbouring values lie {storage_step} apart, and the smallest step in depth is the one that changes the stored value by that much.</source>
        <translation>이웃한 값들은 {storage_step}만큼씩 떨어져 있으며, 저장값을 그만큼 바꾸는 깊이 차가 최소 깊이 단차입니다.</translation>
    </message>
    <message>
        <source>Take the inverse tangent, and double it:</source>
        <translation>역탄젠트를 구해 두 배 합니다:</translation>
    </message>
    <message>
        <source>The view&apos;s width grows in proportion to depth:</source>
        <translation>시야 너비는 깊이에 비례해 커집니다:</translation>
    </message>
    <message>
        <source>separation and turn drawn %1</source>
        <translation>간격과 회전각 배율 %1</translation>
    </message>
    <message>
        <source>from above: the scene&apos;s squares of %1, as they are seen</source>
        <translation>위에서 본 그림: 장면 속 한 변 %1인 정사각형이 보이는 모습</translation>
    </message>
    <message>
        <source>the dark surface wrongly shows through</source>
        <translation>어두운 표면이 잘못 비쳐 나옵니다</translation>
    </message>
    <message>
        <source>Wrong sign.</source>
        <translation>부호가 틀렸습니다.</translation>
    </message>
    <message>
        <source>A ratio is upside down. Check which length belongs on top.</source>
        <translation>비가 뒤집혔습니다. 어느 길이가 분자에 와야 하는지 확인하십시오.</translation>
    </message>
    <message>
        <source>What each row sees</source>
        <translation>각 줄에서 보이는 것</translation>
    </message>
    <message>
        <source>A hall from above, and for its front and back rows where the scene&apos;s two ends are seen and what shape a ball has.</source>
        <translation>위에서 본 강의실과, 맨 앞줄과 맨 뒷줄에서 장면의 양 끝이 보이는 곳 및 공의 모양.</translation>
    </message>
    <message>
        <source>Front row</source>
        <translation>맨 앞줄</translation>
    </message>
    <message>
        <source>Back row</source>
        <translation>맨 뒷줄</translation>
    </message>
    <message>
        <source>focus conflict %1</source>
        <translation>초점 불일치 %1</translation>
    </message>
    <message>
        <source>roundness %1</source>
        <translation>라운드니스 %1</translation>
    </message>
    <message>
        <source>nothing is at the screen</source>
        <translation>화면 위에 놓인 것이 없음</translation>
    </message>
    <message>
        <source>the hall from above; widths are not to scale</source>
        <translation>위에서 본 강의실, 너비는 축척과 다름</translation>
    </message>
    <message>
        <source>the front row&apos;s distance from the screen</source>
        <translation>화면에서 맨 앞줄까지의 거리</translation>
    </message>
    <message>
        <source>the back row&apos;s distance from the screen</source>
        <translation>화면에서 맨 뒷줄까지의 거리</translation>
    </message>
    <message>
        <source>How far a hall&apos;s first row is from the screen. It feels the parallax most. “auto” follows {screen_distance}.</source>
        <translation>화면에서 맨 앞줄까지의 거리입니다. 시차를 가장 크게 느낍니다. “auto”는 {screen_distance} 값을 따릅니다.</translation>
    </message>
    <message>
        <source>How far a hall&apos;s last row is from the screen. It sees depth stretched most. “auto” follows {screen_distance}.</source>
        <translation>화면에서 맨 뒷줄까지의 거리입니다. 깊이가 가장 많이 늘어나 보입니다. “auto”는 {screen_distance} 값을 따릅니다.</translation>
    </message>
    <message>
        <source>Fit to Room</source>
        <translation>강의실에 맞추기</translation>
    </message>
    <message>
        <source>Fit the cameras to this room: the front row&apos;s budget, with no divergence</source>
        <translation>카메라를 이 강의실에 맞춥니다: 맨 앞줄의 시차 예산, 개산 없음</translation>
    </message>
    <message>
        <source>The front row (%1) cannot be behind the back row (%2).</source>
        <translation>맨 앞줄(%1)이 맨 뒷줄(%2)보다 뒤에 있을 수 없습니다.</translation>
    </message>
    <message>
        <source>Safe for your display, %1 wide: this picture&apos;s cameras stand closer together than the numbers say.</source>
        <translation>너비 %1의 내 화면에 안전함: 이 영상의 카메라 간격은 표시된 수치보다 좁습니다.</translation>
    </message>
    <message>
        <source>Filling your display, %1 wide, this picture has %2 of parallax, and the eyes diverge.</source>
        <translation>너비 %1의 내 화면을 채우면 이 영상의 시차는 %2에 이르러 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>Within budget on a screen %1 wide, but your display is wider.</source>
        <translation>너비 %1의 화면에서는 예산 이내이지만, 내 화면은 더 넓습니다.</translation>
    </message>
    <message>
        <source>Give the room a name to save it under.</source>
        <translation>저장하려면 강의실 이름을 입력하십시오.</translation>
    </message>
    <message>
        <source>Fit slides to room</source>
        <translation>슬라이드를 강의실에 맞추기</translation>
    </message>
    <message>
        <source>An exercise asks its own question. Leave out question and task.</source>
        <translation>연습 문제에는 자체 질문이 있습니다. question과 task를 빼십시오.</translation>
    </message>
    <message>
        <source>Write a fraction with a decimal mark or a slash, as in 1.5 or 3/2.</source>
        <translation>분수는 1.5 또는 3/2처럼 소수점이나 빗금으로 쓰십시오.</translation>
    </message>
    <message>
        <source>Two figures</source>
        <translation>그림 두 개</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>제목 쪽</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>텍스트</translation>
    </message>
    <message>
        <source>A picture of your own</source>
        <translation>내 이미지</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>This layout needs a picture.</source>
        <translation>이 레이아웃에는 이미지가 필요합니다.</translation>
    </message>
    <message>
        <source>This layout needs a second figure.</source>
        <translation>이 레이아웃에는 두 번째 그림이 필요합니다.</translation>
    </message>
    <message>
        <source>“%1” needs a slide of its own.</source>
        <translation>“%1”에는 별도의 슬라이드가 필요합니다.</translation>
    </message>
    <message>
        <source>The figures would be hard to see on that background. Choose a paler or a darker one.</source>
        <translation>그 배경에서는 그림이 잘 보이지 않습니다. 더 밝거나 더 어두운 색을 고르십시오.</translation>
    </message>
    <message>
        <source>The text would be hard to read on that background.</source>
        <translation>그 배경에서는 텍스트를 읽기 어렵습니다.</translation>
    </message>
    <message>
        <source>The titles would be hard to read on that background.</source>
        <translation>그 배경에서는 제목을 읽기 어렵습니다.</translation>
    </message>
    <message>
        <source>In the formula %1: %2</source>
        <translation>수식 %1: %2</translation>
    </message>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1의 위치가 잘못되었습니다.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1이(가) 빠졌습니다.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>너무 깊이 중첩되어 있습니다.</translation>
    </message>
    <message>
        <source>A bracket must follow \left and \right: one of ( ) [ ] |.</source>
        <translation>\left와 \right 뒤에는 ( ) [ ] | 중 하나가 와야 합니다.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>로고</translation>
    </message>
    <message>
        <source>A figure holds at most %1 marks.</source>
        <translation>그림 하나에는 표시를 최대 %1개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Add mark</source>
        <translation>표시 추가</translation>
    </message>
    <message>
        <source>Edit mark</source>
        <translation>표시 편집</translation>
    </message>
    <message>
        <source>Move label</source>
        <translation>레이블 이동</translation>
    </message>
    <message>
        <source>Move mark</source>
        <translation>표시 이동</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>표시 삭제</translation>
    </message>
    <message>
        <source>Delete marks</source>
        <translation>모든 표시 삭제</translation>
    </message>
    <message>
        <source>Hide label</source>
        <translation>레이블 숨기기</translation>
    </message>
    <message>
        <source>Restore labels</source>
        <translation>레이블 복원</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1은(는) %2에서 %3 사이의 수여야 합니다.</translation>
    </message>
    <message>
        <source>%1 must hold a PNG or a JPEG picture, as a data address in base 64.</source>
        <translation>%1에는 PNG 또는 JPEG 이미지가 base 64 데이터 주소로 들어 있어야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not a colour. Write one as #7a0019.</source>
        <translation>%1은(는) 색이 아닙니다. #7a0019처럼 쓰십시오.</translation>
    </message>
    <message>
        <source>Change house style</source>
        <translation>슬라이드 스타일 변경</translation>
    </message>
    <message>
        <source>A base for a photograph</source>
        <translation>사진의 기선 길이</translation>
    </message>
    <message>
        <source>Depth from disparity</source>
        <translation>디스패리티로 구하는 깊이</translation>
    </message>
    <message>
        <source>You photograph a scene from {z_near} to {z_far}, with a lens of focal length {focal_length}. Its parallax may span {sensor_budget} on the sensor, all of which is to be used.</source>
        <translation>초점 거리 {focal_length}의 렌즈로 {z_near}부터 {z_far}까지의 장면을 찍습니다. 센서에서 허용되는 시차 범위는 {sensor_budget}이며, 이를 모두 쓰려고 합니다.</translation>
    </message>
    <message>
        <source>Find the stereo base {tc}.</source>
        <translation>기선 길이 {tc} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>That is the 1/30 rule, which knows neither this lens nor where the scene ends.</source>
        <translation>그것은 1/30 규칙으로, 이 렌즈도 장면이 끝나는 곳도 고려하지 않습니다.</translation>
    </message>
    <message>
        <source>That is the base for a scene that reaches to the horizon. This one ends at {z_far}, and so allows more.</source>
        <translation>그것은 지평선까지 이어지는 장면의 기선 길이입니다. 이 장면은 {z_far}에서 끝나므로 더 길어도 됩니다.</translation>
    </message>
    <message>
        <source>The budget on the sensor becomes a length {sensor_budget}·{z_near}/{focal_length} on the near plane.</source>
        <translation>센서상의 예산은 근평면에서 {sensor_budget}·{z_near}/{focal_length}만큼의 길이가 됩니다.</translation>
    </message>
    <message>
        <source>Use {tc} = {sensor_budget}·{z_far}·{z_near}/({focal_length}·({z_far} − {z_near})).</source>
        <translation>{tc} = {sensor_budget}·{z_far}·{z_near}/({focal_length}·({z_far} − {z_near})) 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>The base follows from the budget on the sensor, the lens and the scene&apos;s two ends.</source>
        <translation>기선 길이는 센서상의 예산, 렌즈, 장면의 양 끝으로 정해집니다.</translation>
    </message>
    <message>
        <source>Two parallel cameras stand {tc} apart, and their focal length is {focal_pixels}. A point has a disparity of {disparity} between their pictures.</source>
        <translation>평행한 두 카메라가 {tc}만큼 떨어져 있고, 초점 거리는 {focal_pixels}입니다. 두 영상 사이에서 한 점의 디스패리티는 {disparity}입니다.</translation>
    </message>
    <message>
        <source>Find the point&apos;s depth {probe_z}.</source>
        <translation>점의 깊이 {probe_z} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The disparity is to the focal length as the base is to the depth.</source>
        <translation>디스패리티와 초점 거리의 비는 기선 길이와 깊이의 비와 같습니다.</translation>
    </message>
    <message>
        <source>Use {probe_z} = {focal_pixels}·{tc}/{disparity}, with {tc} in metres. The pixels cancel.</source>
        <translation>{tc} 값을 미터 단위로 하여 {probe_z} = {focal_pixels}·{tc}/{disparity} 식을 쓰십시오. 픽셀 단위는 약분됩니다.</translation>
    </message>
    <message>
        <source>Find {depth_error}: about how far off that is, if the match is one pixel out.</source>
        <translation>정합이 1픽셀 어긋날 때 그 깊이의 대략적인 오차 {depth_error} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The depth was not squared. The error is {probe_z}·{probe_z}/({focal_pixels}·{tc}).</source>
        <translation>깊이를 제곱하지 않았습니다. 오차는 {probe_z}·{probe_z}/({focal_pixels}·{tc})입니다.</translation>
    </message>
    <message>
        <source>One pixel is what share of the disparity? The depth is off by about the same share.</source>
        <translation>1픽셀은 디스패리티의 몇 분의 1입니까? 깊이도 거의 같은 비율만큼 어긋납니다.</translation>
    </message>
    <message>
        <source>Use {depth_error} = {probe_z}/{disparity}.</source>
        <translation>{depth_error} = {probe_z}/{disparity} 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>By similar triangles, the depth is the focal length times the base, over the disparity.</source>
        <translation>닮은 삼각형에 따라, 깊이는 초점 거리에 기선 길이를 곱하고 디스패리티로 나눈 값입니다.</translation>
    </message>
    <message>
        <source>One pixel changes the depth by about the share that it has of the disparity.</source>
        <translation>1픽셀이 어긋나면 깊이는 대략 1픽셀이 디스패리티에서 차지하는 비율만큼 달라집니다.</translation>
    </message>
    <message>
        <source>A photograph against the budget</source>
        <translation>예산 대비 사진의 시차</translation>
    </message>
    <message>
        <source>A histogram of a photograph&apos;s screen parallaxes, with the budget as a band.</source>
        <translation>사진의 화면 시차 히스토그램. 예산은 띠로 표시되어 있습니다.</translation>
    </message>
    <message>
        <source>Searching along the row</source>
        <translation>행을 따라 찾기</translation>
    </message>
    <message>
        <source>A plot of how unlike the measured point each place in the right picture&apos;s row is, which dips at its match.</source>
        <translation>오른쪽 영상의 행에서 각 위치가 측정한 점과 얼마나 다른지 나타낸 그래프. 대응점에서 골이 생깁니다.</translation>
    </message>
    <message>
        <source>A photograph from above</source>
        <translation>위에서 본 사진</translation>
    </message>
    <message>
        <source>Rays from both cameras to the measured point of a photograph, among the other points of its row.</source>
        <translation>두 카메라에서 사진의 측정한 점으로 가는 광선과, 같은 행의 다른 점들.</translation>
    </message>
    <message>
        <source>A lens throws the scene onto a sensor {sensor_width} wide, a focal length {focal_length} behind it, and those two set the angle of view.</source>
        <translation>렌즈는 초점 거리 {focal_length}만큼 뒤에 있는 너비 {sensor_width}의 센서에 장면의 상을 맺으며, 이 두 값이 시야각을 정합니다.</translation>
    </message>
    <message>
        <source>Take the arctangent, and double it:</source>
        <translation>아크탄젠트를 취하고 두 배로 합니다:</translation>
    </message>
    <message>
        <source>The sensor&apos;s picture is enlarged to fill the screen, so the whole budget takes the same share of both widths.</source>
        <translation>센서의 영상은 화면에 가득 차게 확대되므로, 전체 예산이 너비에서 차지하는 비율은 양쪽이 같습니다.</translation>
    </message>
    <message>
        <source>Putting that into the formula for the separation gives the stereo base, in a photographer&apos;s terms.</source>
        <translation>이를 카메라 간격의 식에 대입하면 사진가의 용어로 나타낸 기선 길이가 나옵니다.</translation>
    </message>
    <message>
        <source>Put in the budget on the sensor:</source>
        <translation>센서상의 예산을 대입합니다:</translation>
    </message>
    <message>
        <source>A lens that is focused on something near stands a little farther from the sensor. Bercovitz&apos;s formula allows for that, which matters only in close-ups.</source>
        <translation>가까운 것에 초점을 맞춘 렌즈는 센서에서 조금 더 멀어집니다. 베르코비츠 공식은 이를 반영하는데, 이 차이는 접사에서만 중요합니다.</translation>
    </message>
    <message>
        <source>If the scene reaches to the horizon, {z_far} cancels. With 1.2 mm of budget and a 36 mm lens, what is left is a thirtieth of {z_near}.</source>
        <translation>장면이 지평선까지 이어지면 {z_far} 값이 약분됩니다. 예산이 1.2 mm이고 렌즈가 36 mm이면 {z_near}의 30분의 1이 남습니다.</translation>
    </message>
    <message>
        <source>The rule knows neither the lens, nor the far end of the scene, nor the screen. It gives a long lens too much depth, and a shallow scene too little.</source>
        <translation>이 규칙은 렌즈도, 장면의 먼 쪽 끝도, 화면도 고려하지 않습니다. 망원 렌즈에서는 깊이감이 지나치고, 얕은 장면에서는 모자랍니다.</translation>
    </message>
    <message>
        <source>A base wider than the eyes shows what a giant would see, so the world looks like a model: hyperstereo. A narrower one makes it look large: hypostereo.</source>
        <translation>기선 길이가 눈 간격보다 길면 거인의 눈으로 보는 셈이어서 세상이 모형처럼 보입니다(하이퍼스테레오). 짧으면 세상이 커 보입니다(하이포스테레오).</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>축척과 다름</translation>
    </message>
    <message>
        <source>focal length {focal_length}</source>
        <translation>초점 거리 {focal_length}</translation>
    </message>
    <message>
        <source>base</source>
        <translation>기선 길이</translation>
    </message>
    <message>
        <source>the 1/30 rule</source>
        <translation>1/30 규칙</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>이 장면</translation>
    </message>
    <message>
        <source>to the horizon</source>
        <translation>지평선까지</translation>
    </message>
    <message>
        <source>really at %1</source>
        <translation>실제 위치 %1</translation>
    </message>
    <message>
        <source>Two parallel cameras see a point in different directions. A copy of the left ray, moved to the right camera, makes a small triangle that is similar to the large one.</source>
        <translation>평행한 두 카메라는 한 점을 서로 다른 방향으로 봅니다. 왼쪽 광선을 오른쪽 카메라로 평행 이동하면 큰 삼각형과 닮은 작은 삼각형이 생깁니다.</translation>
    </message>
    <message>
        <source>disparity is left less right, so its sign is opposite to that of parallax.</source>
        <translation>디스패리티는 왼쪽에서 오른쪽을 뺀 값이므로 시차와 부호가 반대입니다.</translation>
    </message>
    <message>
        <source>Solving for the depth gives what books on computer vision write as Z = fB/d.</source>
        <translation>깊이에 대해 풀면 컴퓨터 비전 책에서 Z = fB/d로 쓰는 식이 나옵니다.</translation>
    </message>
    <message>
        <source>Divide both sides by {disparity}:</source>
        <translation>양변을 {disparity} 값으로 나눕니다:</translation>
    </message>
    <message>
        <source>One pixel is a share 1/{disparity} of the disparity, and moves the depth by about the same share. So the error grows with the square of the depth.</source>
        <translation>1픽셀은 디스패리티의 1/{disparity}이며, 깊이도 거의 같은 비율만큼 바꿉니다. 따라서 오차는 깊이의 제곱에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>Put in the formula for {disparity}:</source>
        <translation>{disparity}의 식을 대입합니다:</translation>
    </message>
    <message>
        <source>The picture&apos;s plane is drawn far from its camera.</source>
        <translation>영상 평면은 카메라에서 멀리 떼어 그렸습니다.</translation>
    </message>
    <message>
        <source>A photographer&apos;s stereo base</source>
        <translation>사진가의 기선 길이</translation>
    </message>
    <message>
        <source>A lens between a scene and its small image on the sensor, and the base between two cameras that spends the budget.</source>
        <translation>장면과 센서에 맺힌 작은 상 사이의 렌즈, 그리고 예산을 모두 쓰는 두 카메라의 기선 길이.</translation>
    </message>
    <message>
        <source>Rays from two parallel cameras to one point, and a copy of one ray that shows the disparity as the base of a similar triangle.</source>
        <translation>평행한 두 카메라에서 한 점으로 가는 광선. 한 광선을 평행 이동하여 디스패리티를 닮은 삼각형의 밑변으로 나타냅니다.</translation>
    </message>
    <message>
        <source>far: %1</source>
        <translation>먼 곳: %1</translation>
    </message>
    <message>
        <source>near: %1</source>
        <translation>가까운 곳: %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>share of the picture</source>
        <translation>영상 내 비율</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 알 수 없음</translation>
    </message>
    <message>
        <source>disparity tried</source>
        <translation>시도한 디스패리티</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>비용</translation>
    </message>
    <message>
        <source>Dots: the other points of its row.</source>
        <translation>작은 점: 같은 행의 다른 점들.</translation>
    </message>
    <message>
        <source>the lens&apos;s focal length</source>
        <translation>렌즈의 초점 거리</translation>
    </message>
    <message>
        <source>the width of the camera&apos;s sensor</source>
        <translation>카메라 센서의 너비</translation>
    </message>
    <message>
        <source>the whole budget, as a length on the sensor</source>
        <translation>센서상의 길이로 나타낸 전체 예산</translation>
    </message>
    <message>
        <source>the base by Bercovitz&apos;s formula</source>
        <translation>베르코비츠 공식에 따른 기선 길이</translation>
    </message>
    <message>
        <source>the base for a scene that reaches to the horizon</source>
        <translation>지평선까지 이어지는 장면의 기선 길이</translation>
    </message>
    <message>
        <source>the base by the 1/30 rule</source>
        <translation>1/30 규칙에 따른 기선 길이</translation>
    </message>
    <message>
        <source>how large the world looks, against its real size</source>
        <translation>실제 크기 대비 세상이 보이는 크기</translation>
    </message>
    <message>
        <source>the focal length, in pixels of the picture</source>
        <translation>영상의 픽셀 단위로 나타낸 초점 거리</translation>
    </message>
    <message>
        <source>disparity: a point&apos;s x in the left picture less its x in the right, in pixels</source>
        <translation>디스패리티: 한 점의 왼쪽 영상 x에서 오른쪽 영상 x를 뺀 값(픽셀)</translation>
    </message>
    <message>
        <source>the error in depth from one pixel of error in disparity</source>
        <translation>디스패리티 오차 1픽셀로 생기는 깊이 오차</translation>
    </message>
    <message>
        <source>Medium format</source>
        <translation>중형</translation>
    </message>
    <message>
        <source>Full frame</source>
        <translation>풀프레임</translation>
    </message>
    <message>
        <source>One inch</source>
        <translation>1인치</translation>
    </message>
    <message>
        <source>A phone&apos;s main camera</source>
        <translation>휴대폰 메인 카메라</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>초점 거리</translation>
    </message>
    <message>
        <source>Another way to give the field of view, as photographers do. “auto” follows {fov_y}.</source>
        <translation>시야각을 사진가의 방식으로 지정합니다. “auto”이면 {fov_y} 값을 따릅니다.</translation>
    </message>
    <message>
        <source>Sensor width</source>
        <translation>센서 너비</translation>
    </message>
    <message>
        <source>The width of the camera&apos;s sensor or film. It also takes a format&apos;s name, such as aps-c or phone.</source>
        <translation>카메라 센서나 필름의 너비입니다. aps-c, phone 같은 규격 이름도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>That lens on that sensor would see %1 from top to bottom, and the limits are 1° and 170°.</source>
        <translation>그 렌즈와 센서로는 수직 시야각이 %1인데, 허용 범위는 1°부터 170°까지입니다.</translation>
    </message>
    <message>
        <source>The photograph&apos;s files could not be read.</source>
        <translation>사진 파일을 읽지 못했습니다.</translation>
    </message>
    <message>
        <source>The photograph has not been measured.</source>
        <translation>사진을 아직 측정하지 않았습니다.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, it stays within the budget.</source>
        <translation>너비 %1의 화면에서는 예산 이내입니다.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, the foreground comes out too far.</source>
        <translation>너비 %1의 화면에서는 전경이 너무 앞으로 나옵니다.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, the background makes the eyes diverge.</source>
        <translation>너비 %1의 화면에서는 배경 때문에 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, the background lies too far back.</source>
        <translation>너비 %1의 화면에서는 배경이 너무 뒤로 들어갑니다.</translation>
    </message>
    <message>
        <source>Shift by %1.</source>
        <translation>%1만큼 이동하십시오.</translation>
    </message>
    <message>
        <source>It has more depth than the budget: sit farther back, or crop the foreground.</source>
        <translation>깊이가 예산을 넘습니다. 더 뒤에 앉거나 전경을 잘라 내십시오.</translation>
    </message>
    <message>
        <source>Unknown: one camera cannot see this point, or it has no detail to match.</source>
        <translation>알 수 없음: 한쪽 카메라에 보이지 않거나, 정합할 무늬가 없는 점입니다.</translation>
    </message>
    <message>
        <source>A photograph</source>
        <translation>사진</translation>
    </message>
    <message>
        <source>The calibration&apos;s %1 has %2 numbers, and should have %3.</source>
        <translation>캘리브레이션의 %1 항목에는 수가 %3개 있어야 하는데 %2개 있습니다.</translation>
    </message>
    <message>
        <source>The calibration&apos;s focal length and baseline must be above 0.</source>
        <translation>캘리브레이션의 초점 거리와 기선 길이는 0보다 커야 합니다.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Copy it from the camera again.</source>
        <translation>%1 파일이 잘렸거나 손상되었습니다. 카메라에서 다시 복사하십시오.</translation>
    </message>
    <message>
        <source>%1 is no picture that can be read. Save it as JPEG or PNG.</source>
        <translation>%1 파일은 읽을 수 있는 영상이 아닙니다. JPEG나 PNG로 저장하십시오.</translation>
    </message>
    <message>
        <source>%1 has %2 pixels, which is past the limit of %3 megapixels.</source>
        <translation>%1 파일은 %2픽셀로, 한도인 %3메가픽셀을 넘습니다.</translation>
    </message>
    <message>
        <source>%1 is too small or too narrow: it has %2 pixels an eye.</source>
        <translation>%1 파일은 너무 작거나 좁습니다. 한쪽 눈당 %2픽셀입니다.</translation>
    </message>
    <message>
        <source>The two pictures differ in size: the left has %1 pixels and the right %2. Give them one size.</source>
        <translation>두 영상의 크기가 다릅니다. 왼쪽은 %1픽셀, 오른쪽은 %2픽셀입니다. 크기를 맞추십시오.</translation>
    </message>
    <message>
        <source>%1 now has %2 pixels an eye, and had %3 when this was saved. Open it afresh.</source>
        <translation>%1 파일은 저장 당시 한쪽 눈당 %3픽셀이었는데 지금은 %2픽셀입니다. 새로 여십시오.</translation>
    </message>
    <message>
        <source>Calibrate photograph</source>
        <translation>사진 캘리브레이션</translation>
    </message>
    <message>
        <source>Open photograph</source>
        <translation>사진 열기</translation>
    </message>
    <message>
        <source>Measure photograph</source>
        <translation>사진 측정</translation>
    </message>
    <message>
        <source>Shift photograph</source>
        <translation>사진 이동</translation>
    </message>
    <message>
        <source>A shift is at most half of the picture&apos;s width, which is %1.</source>
        <translation>이동량은 최대 영상 너비의 절반인 %1입니다.</translation>
    </message>
    <message>
        <source>A crop must leave at least a tenth of the width and of the height.</source>
        <translation>자른 뒤에 너비와 높이가 각각 10분의 1 이상 남아야 합니다.</translation>
    </message>
    <message>
        <source>Crop photograph</source>
        <translation>사진 자르기</translation>
    </message>
    <message>
        <source>Align photograph</source>
        <translation>사진 정렬</translation>
    </message>
    <message>
        <source>The rows of the two pictures agree already.</source>
        <translation>두 영상의 행이 이미 맞습니다.</translation>
    </message>
    <message>
        <source>Exchange left and right</source>
        <translation>좌우 바꾸기</translation>
    </message>
    <message>
        <source>That is a calibration. Open its photograph first.</source>
        <translation>캘리브레이션 파일입니다. 해당 사진을 먼저 여십시오.</translation>
    </message>
    <message>
        <source>The built-in pair</source>
        <translation>내장 사진 쌍</translation>
    </message>
    <message>
        <source>Safe for your display, %1 wide: this photograph is shifted towards you.</source>
        <translation>너비 %1의 내 화면에 안전함: 이 사진은 앞쪽으로 이동되어 있습니다.</translation>
    </message>
    <message>
        <source>Disparity runs from %1 to %2, and is unknown in %3 of the picture.</source>
        <translation>디스패리티는 %1부터 %2까지이며, 영상의 %3에서는 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Shift it</source>
        <translation>이동하기</translation>
    </message>
    <message>
        <source>%1 is a single picture, and no stereo pair: its index names no second viewpoint. It is cut off, too.</source>
        <translation>%1 파일은 입체 쌍이 아닌 단일 영상입니다. 색인에 두 번째 시점이 없으며, 파일도 잘려 있습니다.</translation>
    </message>
    <message>
        <source>A photographer&apos;s stereo base, and the rule of thumb.</source>
        <translation>사진가의 기선 길이와 경험칙.</translation>
    </message>
    <message>
        <source>A point&apos;s depth from its disparity, and the error that one pixel makes.</source>
        <translation>디스패리티로 구한 점의 깊이와, 한 픽셀이 만드는 오차.</translation>
    </message>
    <message>
        <source>For a viewer who sees the picture at the lens&apos;s own angle of view.</source>
        <translation>렌즈와 같은 시야각으로 영상을 보는 경우입니다.</translation>
    </message>
    <message>
        <source>Too little matches in these two pictures to judge their depth.</source>
        <translation>이 두 영상은 일치하는 부분이 너무 적어 깊이를 판단할 수 없습니다.</translation>
    </message>
    <message>
        <source>Its points would lie behind the cameras. Exchange left and right.</source>
        <translation>점들이 카메라 뒤에 놓이게 됩니다. 좌우를 바꾸십시오.</translation>
    </message>
    <message>
        <source>The distance was left out. Divide by {eye_z}.</source>
        <translation>거리를 빠뜨렸습니다. {eye_z} 값으로 나누십시오.</translation>
    </message>
    <message>
        <source>That is the bound for an eye before the screen&apos;s centre. Subtract {eye_x} first.</source>
        <translation>그것은 눈이 화면 중심 앞에 있을 때의 경계입니다. 먼저 {eye_x} 값을 빼십시오.</translation>
    </message>
    <message>
        <source>Then multiply by {clip_near}/{eye_z}.</source>
        <translation>그런 다음 {clip_near}/{eye_z} 값을 곱하십시오.</translation>
    </message>
    <message>
        <source>A tracked screen is {screen_width} wide. The left eye is {eye_x} to the right of its centre, and {eye_z} from it. The near clip plane is at {clip_near}.</source>
        <translation>추적식 화면의 너비는 {screen_width}입니다. 왼쪽 눈은 화면 중심에서 오른쪽으로 {eye_x}, 화면에서 {eye_z} 떨어져 있습니다. 근거리 클립 평면은 {clip_near}에 있습니다.</translation>
    </message>
    <message>
        <source>Find that eye&apos;s left bound {left_eye_left}.</source>
        <translation>그 눈의 왼쪽 경계 {left_eye_left} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>Find its right bound {left_eye_right}.</source>
        <translation>오른쪽 경계 {left_eye_right} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>We measure from the eye to the left edge, and scale that to the near clip plane.</source>
        <translation>눈에서 왼쪽 가장자리까지 잰 뒤, 근거리 클립 평면에 맞게 줄입니다.</translation>
    </message>
    <message>
        <source>The right edge goes the same way.</source>
        <translation>오른쪽 가장자리도 같은 방법으로 구합니다.</translation>
    </message>
    <message>
        <source>A CAVE is {screen_width} wide. The left eye is {eye_x} to the right of its middle, and {eye_z} from the front wall. The near clip plane is at {clip_near}.</source>
        <translation>CAVE의 너비는 {screen_width}입니다. 왼쪽 눈은 중앙에서 오른쪽으로 {eye_x}, 앞 벽에서 {eye_z} 떨어져 있습니다. 근거리 클립 평면은 {clip_near}에 있습니다.</translation>
    </message>
    <message>
        <source>Find that eye&apos;s distance {side_distance} from the right wall.</source>
        <translation>그 눈에서 오른쪽 벽까지의 거리 {side_distance} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>That is its distance from the left wall.</source>
        <translation>그것은 왼쪽 벽까지의 거리입니다.</translation>
    </message>
    <message>
        <source>The right wall stands at +{screen_width}/2.</source>
        <translation>오른쪽 벽은 +{screen_width}/2에 있습니다.</translation>
    </message>
    <message>
        <source>Subtract {eye_x} from that, with its sign.</source>
        <translation>거기서 {eye_x} 값을 부호까지 포함하여 빼십시오.</translation>
    </message>
    <message>
        <source>Find the left bound {side_left} of its window for that wall.</source>
        <translation>그 벽에 대한 창의 왼쪽 경계 {side_left} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The distance was left out. Divide by {side_distance}.</source>
        <translation>거리를 빠뜨렸습니다. {side_distance} 값으로 나누십시오.</translation>
    </message>
    <message>
        <source>Facing the right wall, the front corner is {eye_z} to your left, so the bound is negative.</source>
        <translation>오른쪽 벽을 마주 보면 앞쪽 모서리가 왼쪽으로 {eye_z} 떨어져 있으므로 경계는 음수입니다.</translation>
    </message>
    <message>
        <source>Multiply −{eye_z} by {clip_near}/{side_distance}.</source>
        <translation>−{eye_z} 값에 {clip_near}/{side_distance} 값을 곱하십시오.</translation>
    </message>
    <message>
        <source>The distance is measured across the room.</source>
        <translation>거리는 방의 가로 방향으로 잽니다.</translation>
    </message>
    <message>
        <source>The wall&apos;s two edges are scaled to the near clip plane.</source>
        <translation>벽의 두 가장자리를 근거리 클립 평면에 맞게 줄입니다.</translation>
    </message>
    <message>
        <source>A headset&apos;s lens has a focal length of {lens_focal_length}. The panel is {lens_to_panel} from it, and the eye {eye_relief} behind it.</source>
        <translation>헤드셋 렌즈의 초점 거리는 {lens_focal_length}입니다. 패널은 렌즈에서 {lens_to_panel} 떨어져 있고, 눈은 렌즈의 {eye_relief} 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>Find the magnification {magnification}.</source>
        <translation>배율 {magnification} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>First find how far the panel is inside the focal length.</source>
        <translation>먼저 패널이 초점 거리보다 얼마나 안쪽에 있는지 구하십시오.</translation>
    </message>
    <message>
        <source>Divide {lens_focal_length} by that.</source>
        <translation>{lens_focal_length} 값을 그 값으로 나누십시오.</translation>
    </message>
    <message>
        <source>Find the distance {virtual_distance} at which the eye focuses.</source>
        <translation>눈이 초점을 맞추는 거리 {virtual_distance} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>That is the distance to the panel itself. Its image is {magnification} times as far from the lens.</source>
        <translation>그것은 패널 자체까지의 거리입니다. 패널의 상은 렌즈에서 {magnification}배 멀리 있습니다.</translation>
    </message>
    <message>
        <source>The image is {magnification}·{lens_to_panel} from the lens.</source>
        <translation>상은 렌즈에서 {magnification}·{lens_to_panel}만큼 떨어져 있습니다.</translation>
    </message>
    <message>
        <source>Add {eye_relief}, and give the result in metres.</source>
        <translation>{eye_relief} 값을 더하고, 결과를 미터로 답하십시오.</translation>
    </message>
    <message>
        <source>The nearer the panel is to the focal length, the larger its image.</source>
        <translation>패널이 초점 거리에 가까울수록 상이 커집니다.</translation>
    </message>
    <message>
        <source>The image is as many times farther as it is larger.</source>
        <translation>상은 커진 배수만큼 멀어집니다.</translation>
    </message>
    <message>
        <source>A screen&apos;s columns of pixels are {pixel_pitch} wide. It is to be seen without glasses from {screen_distance}, by eyes {ipd} apart.</source>
        <translation>화면의 픽셀 열 너비는 {pixel_pitch}입니다. 이 화면을 {screen_distance} 거리에서 안경 없이 보려고 합니다. 눈 간격은 {ipd}입니다.</translation>
    </message>
    <message>
        <source>Find the gap {barrier_gap} between the pixels and the barrier.</source>
        <translation>픽셀과 배리어 사이의 틈 {barrier_gap} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The two eyes see neighbouring columns, which are one width apart and not two.</source>
        <translation>두 눈은 이웃한 열을 봅니다. 그 간격은 두 열이 아니라 한 열의 너비입니다.</translation>
    </message>
    <message>
        <source>The rays to the two eyes cross in a slit, and make similar triangles.</source>
        <translation>두 눈으로 가는 광선은 슬릿에서 교차하여 닮은 삼각형을 만듭니다.</translation>
    </message>
    <message>
        <source>Use {barrier_gap} = {pixel_pitch}·{screen_distance}/({ipd} + {pixel_pitch}).</source>
        <translation>{barrier_gap} = {pixel_pitch}·{screen_distance}/({ipd} + {pixel_pitch}) 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>The gap is to one column as the rest of the distance is to the eyes&apos; spacing.</source>
        <translation>틈과 한 열 너비의 비는 나머지 거리와 눈 간격의 비와 같습니다.</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s window</source>
        <translation>추적되는 눈의 창</translation>
    </message>
    <message>
        <source>A CAVE&apos;s side wall</source>
        <translation>CAVE의 옆 벽</translation>
    </message>
    <message>
        <source>A headset&apos;s virtual image</source>
        <translation>헤드셋의 허상</translation>
    </message>
    <message>
        <source>A parallax barrier</source>
        <translation>시차 배리어</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s window. Its bottom and top go the same way.</source>
        <translation>추적되는 눈의 창. 아래쪽과 위쪽도 같은 방법으로 구합니다.</translation>
    </message>
    <message>
        <source>The left bound for a CAVE&apos;s right wall.</source>
        <translation>CAVE 오른쪽 벽의 왼쪽 경계.</translation>
    </message>
    <message>
        <source>A headset&apos;s virtual image, and the inner angle of its view.</source>
        <translation>헤드셋의 허상과 시야의 안쪽 각도.</translation>
    </message>
    <message>
        <source>A parallax barrier&apos;s gap, and the smallest depth step that eyes see.</source>
        <translation>시차 배리어의 틈과 눈에 보이는 최소 깊이 차.</translation>
    </message>
    <message>
        <source>Shown for the display “%1”.</source>
        <translation>“%1” 디스플레이 기준입니다.</translation>
    </message>
    <message>
        <source>Shown without the mistake.</source>
        <translation>실수가 없을 때 기준입니다.</translation>
    </message>
    <message>
        <source>A tracked screen</source>
        <translation>추적식 화면</translation>
    </message>
    <message>
        <source>A head before a screen, with each eye&apos;s frustum through the screen&apos;s edges, from above and from behind.</source>
        <translation>화면 앞의 머리와 화면 가장자리를 지나는 각 눈의 절두체를 위와 뒤에서 본 모습.</translation>
    </message>
    <message>
        <source>With tracking and without</source>
        <translation>추적할 때와 하지 않을 때</translation>
    </message>
    <message>
        <source>A square grid as it is seen from a moved head: in place with tracking, and sheared without.</source>
        <translation>머리를 옮겨서 본 정사각 격자. 추적하면 제자리에 있고, 추적하지 않으면 비스듬히 밀립니다.</translation>
    </message>
    <message>
        <source>A CAVE from above</source>
        <translation>위에서 본 CAVE</translation>
    </message>
    <message>
        <source>Three walls round a head, with a frustum through each, and a guest beside it.</source>
        <translation>머리를 둘러싼 세 벽, 각 벽을 지나는 절두체, 그리고 옆에 선 손님.</translation>
    </message>
    <message>
        <source>A CAVE&apos;s pictures, laid flat</source>
        <translation>펼쳐 놓은 CAVE의 영상</translation>
    </message>
    <message>
        <source>The pictures on three walls and a floor, in which straight beams bend at every edge.</source>
        <translation>세 벽과 바닥의 영상. 곧은 막대가 모서리마다 꺾입니다.</translation>
    </message>
    <message>
        <source>A CAVE from inside</source>
        <translation>안에서 본 CAVE</translation>
    </message>
    <message>
        <source>Beams that run straight across the corners for the tracked head, and kink there for a guest.</source>
        <translation>추적되는 머리에서는 모서리를 곧게 지나고, 손님에게는 모서리에서 꺾여 보이는 막대.</translation>
    </message>
    <message>
        <source>Separating by colour</source>
        <translation>색으로 분리하기</translation>
    </message>
    <message>
        <source>Red light and cyan light meet a red and a cyan filter, and each filter passes one.</source>
        <translation>적색 빛과 청록색 빛이 적색 필터와 청록색 필터에 닿고, 각 필터는 하나만 통과시킵니다.</translation>
    </message>
    <message>
        <source>Separating by polarisation</source>
        <translation>편광으로 분리하기</translation>
    </message>
    <message>
        <source>Light that vibrates in two directions meets two filters, and each filter passes one.</source>
        <translation>두 방향으로 진동하는 빛이 두 필터에 닿고, 각 필터는 하나만 통과시킵니다.</translation>
    </message>
    <message>
        <source>Separating in time</source>
        <translation>시간으로 분리하기</translation>
    </message>
    <message>
        <source>A timeline in which the screen shows left and right in turn, and one shutter opens for each.</source>
        <translation>화면이 왼쪽과 오른쪽을 번갈아 보여 주고, 그때마다 셔터 하나가 열리는 시간표.</translation>
    </message>
    <message>
        <source>Crosstalk and its cancellation</source>
        <translation>크로스토크와 그 상쇄</translation>
    </message>
    <message>
        <source>A plot of the light that one eye gets across a bright bar, with the ghost of the other eye&apos;s bar.</source>
        <translation>밝은 막대를 가로지르며 한쪽 눈이 받는 빛의 그래프. 반대쪽 눈 막대의 고스트도 보입니다.</translation>
    </message>
    <message>
        <source>A barrier&apos;s viewing zones</source>
        <translation>배리어의 시청 영역</translation>
    </message>
    <message>
        <source>Diamonds in front of the screen, in which an eye sees only the left or only the right picture.</source>
        <translation>화면 앞의 마름모들. 그 안의 눈에는 왼쪽 영상이나 오른쪽 영상만 보입니다.</translation>
    </message>
    <message>
        <source>A lenticular screen</source>
        <translation>렌티큘러 화면</translation>
    </message>
    <message>
        <source>Columns of pixels behind narrow lenses, which send each column&apos;s light to one eye.</source>
        <translation>좁은 렌즈 뒤의 픽셀 열. 렌즈는 각 열의 빛을 한쪽 눈으로 보냅니다.</translation>
    </message>
    <message>
        <source>Through one slit, the two eyes must see neighbouring columns. Their rays cross in the slit, and make two similar triangles.</source>
        <translation>두 눈은 슬릿 하나를 통해 이웃한 열을 보아야 합니다. 두 광선은 슬릿에서 교차하여 닮은 삼각형 두 개를 만듭니다.</translation>
    </message>
    <message>
        <source>Gather the terms with {barrier_gap}:</source>
        <translation>{barrier_gap} 항을 모읍니다:</translation>
    </message>
    <message>
        <source>Divide by the bracket:</source>
        <translation>괄호 안의 식으로 나눕니다:</translation>
    </message>
    <message>
        <source>One eye must see every second column, each through the next slit. The slits are nearer to it, so they stand a little closer together.</source>
        <translation>한쪽 눈은 열을 하나 걸러 하나씩, 각각 다음 슬릿을 통해 보아야 합니다. 슬릿은 눈에 더 가까우므로 간격이 조금 더 좁습니다.</translation>
    </message>
    <message>
        <source>The angle between the lines of sight is about {ipd}/{probe_z}. A small step in depth changes it by the share that the step has of the depth.</source>
        <translation>두 시선 사이의 각도는 약 {ipd}/{probe_z}입니다. 깊이가 조금 달라지면 각도도 깊이가 달라진 비율만큼 변합니다.</translation>
    </message>
    <message>
        <source>That change must reach the acuity:</source>
        <translation>그 변화가 입체 시력에 이르러야 합니다:</translation>
    </message>
    <message>
        <source>Columns of pixels behind a sheet of slits, with rays that reach each eye from its own columns only.</source>
        <translation>슬릿 판 뒤의 픽셀 열과, 각 눈에 그 눈의 열에서만 도달하는 광선.</translation>
    </message>
    <message>
        <source>The smallest depth step that eyes see</source>
        <translation>눈에 보이는 최소 깊이 차</translation>
    </message>
    <message>
        <source>A plot of the smallest visible depth step against distance, which grows with its square.</source>
        <translation>거리에 따른 최소 식별 깊이 차의 그래프. 거리의 제곱에 비례하여 커집니다.</translation>
    </message>
    <message>
        <source>No eye can focus on a panel so near. A lens just inside its focal length makes the light seem to come from a larger, farther image.</source>
        <translation>이렇게 가까운 패널에는 눈이 초점을 맞출 수 없습니다. 패널을 렌즈의 초점 거리 바로 안쪽에 두면 빛이 더 크고 먼 상에서 오는 것처럼 보입니다.</translation>
    </message>
    <message>
        <source>The ray through the lens&apos;s centre goes straight on, so the image is as many times farther as it is larger. The eye is a little farther still.</source>
        <translation>렌즈 중심을 지나는 광선은 직진하므로 상은 커진 배수만큼 멀어집니다. 눈에서는 조금 더 멉니다.</translation>
    </message>
    <message>
        <source>Each eye sees its own half of the panel, enlarged. The lens is not over that half&apos;s middle, so the frustum is lopsided.</source>
        <translation>각 눈은 패널의 자기 쪽 절반을 확대해서 봅니다. 렌즈가 그 절반의 중앙에 있지 않으므로 절두체는 비대칭입니다.</translation>
    </message>
    <message>
        <source>Take the arctangent:</source>
        <translation>아크탄젠트를 취합니다:</translation>
    </message>
    <message>
        <source>Outwards lies the rest of that half:</source>
        <translation>바깥쪽에는 그 절반의 나머지가 있습니다:</translation>
    </message>
    <message>
        <source>The right eye&apos;s frustum mirrors the left&apos;s. Together they see twice the larger angle, and there is stereo in twice the smaller.</source>
        <translation>오른쪽 눈의 절두체는 왼쪽 눈의 거울상입니다. 두 눈을 합친 시야는 큰 각도의 두 배이고, 입체로 보이는 범위는 작은 각도의 두 배입니다.</translation>
    </message>
    <message>
        <source>Half of the panel&apos;s pixels are spread over one eye&apos;s whole angle. A sharp eye resolves about 60 to the degree.</source>
        <translation>패널 픽셀의 절반이 한쪽 눈의 시야각 전체에 펼쳐집니다. 좋은 눈은 1도에 약 60개를 구별합니다.</translation>
    </message>
    <message>
        <source>OpenXR hands a program four signed angles for each eye. Their tangents give the projection&apos;s first row, and up and down give the second.</source>
        <translation>OpenXR은 눈마다 부호 있는 각도 네 개를 프로그램에 넘깁니다. 좌우 각도의 탄젠트로 투영 행렬의 첫째 행을, 위아래로 둘째 행을 구합니다.</translation>
    </message>
    <message>
        <source>A real lens enlarges more towards its edge, so it pulls a square grid out at the corners.</source>
        <translation>실제 렌즈는 가장자리로 갈수록 더 확대하므로 정사각 격자의 귀퉁이를 바깥으로 잡아당깁니다.</translation>
    </message>
    <message>
        <source>So the program squeezes the picture first. Each place on the panel gets what the scene has in the direction in which that place will be seen.</source>
        <translation>그래서 프로그램은 영상을 미리 오므립니다. 패널의 각 위치에는 그 위치가 보이게 될 방향에 있는 장면을 그립니다.</translation>
    </message>
    <message>
        <source>A star is drawn on each lens&apos;s axis, so its images are as far apart as the lenses. Eyes that are closer together must diverge a little.</source>
        <translation>별은 각 렌즈의 축 위에 그려지므로 두 상의 간격은 렌즈 간격과 같습니다. 눈 간격이 그보다 좁으면 눈이 조금 개산해야 합니다.</translation>
    </message>
    <message>
        <source>It is far worse to centre the pictures on the eyes when the lenses are elsewhere, because the lenses magnify that error too.</source>
        <translation>렌즈는 다른 곳에 있는데 영상의 중심을 눈에 맞추면 훨씬 나쁩니다. 렌즈가 그 오차까지 확대하기 때문입니다.</translation>
    </message>
    <message>
        <source>The eyes always focus on the virtual image, wherever they aim. Shibata and others measured how far the aim may stray, in dioptres.</source>
        <translation>눈은 시선을 어디에 모으든 늘 허상에 초점을 맞춥니다. Shibata 등은 시선이 얼마나 벗어나도 되는지 디옵터 단위로 측정했습니다.</translation>
    </message>
    <message>
        <source>these constants are approximate, and people differ.</source>
        <translation>이 상수들은 근삿값이며 사람마다 다릅니다.</translation>
    </message>
    <message>
        <source>A headset&apos;s lenses and frusta</source>
        <translation>헤드셋의 렌즈와 절두체</translation>
    </message>
    <message>
        <source>Rays from a panel through a lens to an eye, the virtual image that they seem to come from, and the two eyes&apos; frusta.</source>
        <translation>패널에서 렌즈를 지나 눈으로 가는 광선, 그 광선이 나오는 것처럼 보이는 허상, 그리고 두 눈의 절두체.</translation>
    </message>
    <message>
        <source>What a headset gets wrong</source>
        <translation>헤드셋에서 어긋나는 것</translation>
    </message>
    <message>
        <source>A grid bent by the lens, the lines of sight to a star, and the eyes&apos; aim against their focus.</source>
        <translation>렌즈 때문에 휜 격자, 별을 향한 시선, 그리고 눈의 시선과 초점의 비교.</translation>
    </message>
    <message>
        <source>Measure everything from the screen&apos;s centre, along its own right, up and out. First find the left eye&apos;s distance: turning the face left swings that eye back.</source>
        <translation>모든 길이는 화면 중심에서 화면의 오른쪽, 위쪽, 앞쪽 방향으로 잽니다. 먼저 왼쪽 눈의 거리를 구합니다. 얼굴을 왼쪽으로 돌리면 그 눈은 뒤로 물러납니다.</translation>
    </message>
    <message>
        <source>The left eye is half the spacing from the head&apos;s centre. A turn or a tilt shortens that across, and a tilt lowers it.</source>
        <translation>왼쪽 눈은 머리 중심에서 눈 간격의 절반만큼 떨어져 있습니다. 머리를 돌리거나 기울이면 그 가로 거리가 줄고, 기울이면 눈이 낮아집니다.</translation>
    </message>
    <message>
        <source>The frustum must pass through the screen&apos;s left edge. Measure to that edge from the point straight ahead of the eye, and scale it to the near clip plane.</source>
        <translation>절두체는 화면의 왼쪽 가장자리를 지나야 합니다. 눈의 정면에 있는 점에서 그 가장자리까지 잰 뒤, 근거리 클립 평면에 맞게 줄입니다.</translation>
    </message>
    <message>
        <source>without the division by {eye_z}, the picture is right only from exactly 1 m.</source>
        <translation>{eye_z} 값으로 나누지 않으면 정확히 1 m 거리에서만 영상이 맞습니다.</translation>
    </message>
    <message>
        <source>The right edge goes the same way. The two bounds differ in size, so the frustum is off-axis, and it shears as the head moves.</source>
        <translation>오른쪽 가장자리도 같은 방법으로 구합니다. 두 경계의 크기가 다르므로 절두체는 오프축이며, 머리가 움직이면 비스듬히 밀립니다.</translation>
    </message>
    <message>
        <source>the right eye is somewhere else, so it needs a frustum of its own.</source>
        <translation>오른쪽 눈은 다른 곳에 있으므로 절두체가 따로 필요합니다.</translation>
    </message>
    <message>
        <source>The bottom and the top follow from the screen&apos;s height and the eye&apos;s, in just the same way.</source>
        <translation>아래쪽과 위쪽도 화면 높이와 눈높이로 똑같이 구합니다.</translation>
    </message>
    <message>
        <source>Last, move the world so that the eye is at the origin, and do the same for y and z. The camera keeps facing the screen squarely.</source>
        <translation>마지막으로 눈이 원점에 오도록 세계를 옮기고, y와 z도 똑같이 합니다. 카메라는 계속 화면을 정면으로 향합니다.</translation>
    </message>
    <message>
        <source>do not turn the camera with the head. The screen has not turned.</source>
        <translation>카메라를 머리와 함께 돌리지 마십시오. 화면은 돌지 않았습니다.</translation>
    </message>
    <message>
        <source>Each wall is a tracked screen of its own. The camera for the right wall faces that wall, so its distance is measured across the room.</source>
        <translation>각 벽은 별개의 추적식 화면입니다. 오른쪽 벽의 카메라는 그 벽을 향하므로 거리는 방의 가로 방향으로 잽니다.</translation>
    </message>
    <message>
        <source>Facing that wall, its left edge is the front corner, and its right edge is at the open back. Both are scaled to the near clip plane.</source>
        <translation>그 벽을 마주 보면 왼쪽 가장자리는 앞쪽 모서리이고, 오른쪽 가장자리는 트인 뒤쪽에 있습니다. 둘 다 근거리 클립 평면에 맞게 줄입니다.</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s projection</source>
        <translation>추적되는 눈의 투영</translation>
    </message>
    <message>
        <source>A screen and a head from above, with the left eye&apos;s frustum through the screen&apos;s edges and its window on the near clip plane.</source>
        <translation>위에서 본 화면과 머리. 화면 가장자리를 지나는 왼쪽 눈의 절두체와 근거리 클립 평면 위의 창이 보입니다.</translation>
    </message>
    <message>
        <source>A CAVE from above, with the left eye&apos;s frustum through the edges of the right wall.</source>
        <translation>위에서 본 CAVE와, 오른쪽 벽의 가장자리를 지나는 왼쪽 눈의 절두체.</translation>
    </message>
    <message>
        <source>Not to scale: the real columns are far narrower.</source>
        <translation>실제 비율이 아닙니다. 실제 열은 훨씬 좁습니다.</translation>
    </message>
    <message>
        <source>The geometry is the barrier&apos;s, but no light is thrown away.</source>
        <translation>기하 구조는 배리어와 같지만 버려지는 빛이 없습니다.</translation>
    </message>
    <message>
        <source>columns of pixels</source>
        <translation>픽셀 열</translation>
    </message>
    <message>
        <source>lenses</source>
        <translation>렌즈</translation>
    </message>
    <message>
        <source>Each eye gets the other&apos;s picture, so depth is inside out.</source>
        <translation>각 눈이 반대쪽 영상을 받아 깊이가 뒤집힙니다.</translation>
    </message>
    <message>
        <source>An eye gets parts of both pictures.</source>
        <translation>한 눈에 두 영상이 섞여 들어옵니다.</translation>
    </message>
    <message>
        <source>Each eye gets its own picture.</source>
        <translation>각 눈이 자기 영상을 받습니다.</translation>
    </message>
    <message>
        <source>Round the usual seat, from above, with the screen far up the page. Widths and depths have different scales.</source>
        <translation>평소 좌석 주변을 위에서 본 모습이며, 화면은 위쪽 멀리 있습니다. 너비와 깊이의 축척은 다릅니다.</translation>
    </message>
    <message>
        <source>front wall</source>
        <translation>앞 벽</translation>
    </message>
    <message>
        <source>left wall</source>
        <translation>왼쪽 벽</translation>
    </message>
    <message>
        <source>right wall</source>
        <translation>오른쪽 벽</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>Every beam is straight in the scene. Laid flat, the pictures bend it at each edge.</source>
        <translation>장면 속 막대는 모두 곧습니다. 펼쳐 놓은 영상에서는 모서리마다 꺾입니다.</translation>
    </message>
    <message>
        <source>Both look at the same pictures, towards the corner ahead on the right.</source>
        <translation>둘 다 같은 영상의 오른쪽 앞 모서리 쪽을 봅니다.</translation>
    </message>
    <message>
        <source>The tracked head</source>
        <translation>추적되는 머리</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>차단</translation>
    </message>
    <message>
        <source>It works on any screen or page, but each eye loses some of the colours.</source>
        <translation>어떤 화면이나 종이에서도 되지만, 각 눈이 색의 일부를 잃습니다.</translation>
    </message>
    <message>
        <source>left picture, in red</source>
        <translation>왼쪽 영상, 적색</translation>
    </message>
    <message>
        <source>right picture, in green and blue</source>
        <translation>오른쪽 영상, 녹색과 청색</translation>
    </message>
    <message>
        <source>red filter</source>
        <translation>적색 필터</translation>
    </message>
    <message>
        <source>cyan filter</source>
        <translation>청록색 필터</translation>
    </message>
    <message>
        <source>With the head tilted by %1, linear filters leak %2. Circular ones do not mind a tilt.</source>
        <translation>머리를 %1 기울이면 선편광 필터는 %2만큼 샙니다. 원편광 필터는 기울여도 괜찮습니다.</translation>
    </message>
    <message>
        <source>Tilted by 45° or more, linear filters pass the wrong picture as much as the right one.</source>
        <translation>45° 이상 기울이면 선편광 필터는 반대쪽 영상도 제 영상만큼 통과시킵니다.</translation>
    </message>
    <message>
        <source>left picture, vibrating one way</source>
        <translation>왼쪽 영상, 한 방향으로 진동</translation>
    </message>
    <message>
        <source>right picture, vibrating across it</source>
        <translation>오른쪽 영상, 그와 직각으로 진동</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>필터</translation>
    </message>
    <message>
        <source>At 120 pictures a second, each eye gets 60, and is in the dark for over half of the time.</source>
        <translation>초당 120장이면 각 눈은 60장을 받고, 절반이 넘는 시간 동안 가려집니다.</translation>
    </message>
    <message>
        <source>left shutter</source>
        <translation>왼쪽 셔터</translation>
    </message>
    <message>
        <source>right shutter</source>
        <translation>오른쪽 셔터</translation>
    </message>
    <message>
        <source>time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>행을 따라</translation>
    </message>
    <message>
        <source>light in the left eye</source>
        <translation>왼쪽 눈에 드는 빛</translation>
    </message>
    <message>
        <source>a bar on black</source>
        <translation>검은 바탕의 막대</translation>
    </message>
    <message>
        <source>a bar on grey</source>
        <translation>회색 바탕의 막대</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>고스트</translation>
    </message>
    <message>
        <source>virtual image</source>
        <translation>허상</translation>
    </message>
    <message>
        <source>panel</source>
        <translation>패널</translation>
    </message>
    <message>
        <source>lens</source>
        <translation>렌즈</translation>
    </message>
    <message>
        <source>The angles are true. The eyes are drawn far apart.</source>
        <translation>각도는 실제와 같습니다. 두 눈은 멀리 떼어 그렸습니다.</translation>
    </message>
    <message>
        <source>both eyes</source>
        <translation>두 눈</translation>
    </message>
    <message>
        <source>a star&apos;s images: %1</source>
        <translation>별의 두 상: %1</translation>
    </message>
    <message>
        <source>On the panel</source>
        <translation>패널에서</translation>
    </message>
    <message>
        <source>Through the lens</source>
        <translation>렌즈를 통해</translation>
    </message>
    <message>
        <source>focus</source>
        <translation>초점</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>시선</translation>
    </message>
    <message>
        <source>the real world</source>
        <translation>현실 세계</translation>
    </message>
    <message>
        <source>comfortable</source>
        <translation>편안함</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>위에서</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>뒤에서</translation>
    </message>
    <message>
        <source>The dotted grid is where it should be, and the solid one where it is seen.</source>
        <translation>점선 격자는 있어야 할 위치, 실선 격자는 보이는 위치입니다.</translation>
    </message>
    <message>
        <source>With tracking</source>
        <translation>추적함</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>추적 안 함</translation>
    </message>
    <message>
        <source>drawn for here</source>
        <translation>영상의 기준 위치</translation>
    </message>
    <message>
        <source>right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>out</source>
        <translation>앞쪽</translation>
    </message>
    <message>
        <source>Drag the head, and watch the frusta shear and the picture follow.</source>
        <translation>머리를 끌면서 절두체가 비스듬히 밀리고 영상이 따라오는 모습을 보십시오.</translation>
    </message>
    <message>
        <source>Drag round the head to turn or tilt it. The eyes move, but the cameras keep facing the screen.</source>
        <translation>머리 둘레를 끌어 돌리거나 기울이십시오. 눈은 움직이지만 카메라는 계속 화면을 향합니다.</translation>
    </message>
    <message>
        <source>the head&apos;s distance to the right of the screen&apos;s centre</source>
        <translation>머리가 화면 중심에서 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>the head&apos;s height above the screen&apos;s centre</source>
        <translation>화면 중심에서 잰 머리의 높이</translation>
    </message>
    <message>
        <source>the head&apos;s distance from the screen</source>
        <translation>화면에서 머리까지의 거리</translation>
    </message>
    <message>
        <source>the head&apos;s turn to the left</source>
        <translation>머리를 왼쪽으로 돌린 각도</translation>
    </message>
    <message>
        <source>the head&apos;s tilt</source>
        <translation>머리의 기울기</translation>
    </message>
    <message>
        <source>a guest&apos;s distance to the right of the CAVE&apos;s middle</source>
        <translation>손님이 CAVE 중앙에서 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>the focal length of a headset&apos;s lens</source>
        <translation>헤드셋 렌즈의 초점 거리</translation>
    </message>
    <message>
        <source>the distance from the lens to the panel</source>
        <translation>렌즈에서 패널까지의 거리</translation>
    </message>
    <message>
        <source>the spacing of the two lenses</source>
        <translation>두 렌즈의 간격</translation>
    </message>
    <message>
        <source>the distance from the eye to the lens</source>
        <translation>눈에서 렌즈까지의 거리</translation>
    </message>
    <message>
        <source>the lens&apos;s distortion, for the square of the offset</source>
        <translation>오프셋의 제곱에 대한 렌즈 왜곡 계수</translation>
    </message>
    <message>
        <source>the lens&apos;s distortion, for the fourth power of the offset</source>
        <translation>오프셋의 네제곱에 대한 렌즈 왜곡 계수</translation>
    </message>
    <message>
        <source>the angle to the left edge of the left eye&apos;s view</source>
        <translation>왼쪽 눈 시야의 왼쪽 끝까지의 각도</translation>
    </message>
    <message>
        <source>the angle to the right edge of the left eye&apos;s view</source>
        <translation>왼쪽 눈 시야의 오른쪽 끝까지의 각도</translation>
    </message>
    <message>
        <source>the angle to the top of the view</source>
        <translation>시야의 위쪽 끝까지의 각도</translation>
    </message>
    <message>
        <source>the angle to the bottom of the view</source>
        <translation>시야의 아래쪽 끝까지의 각도</translation>
    </message>
    <message>
        <source>the share of the other eye&apos;s light that leaks in</source>
        <translation>반대쪽 눈의 빛이 새어 드는 비율</translation>
    </message>
    <message>
        <source>the smallest difference of angle that the eyes can tell, in seconds of arc</source>
        <translation>눈이 구별할 수 있는 최소 각도 차(각초 단위)</translation>
    </message>
    <message>
        <source>the left eye&apos;s distance to the right of the screen&apos;s centre</source>
        <translation>왼쪽 눈이 화면 중심에서 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>the left eye&apos;s height above the screen&apos;s centre</source>
        <translation>화면 중심에서 잰 왼쪽 눈의 높이</translation>
    </message>
    <message>
        <source>the left eye&apos;s distance from the screen</source>
        <translation>화면에서 왼쪽 눈까지의 거리</translation>
    </message>
    <message>
        <source>the height of the screen or the panel</source>
        <translation>화면이나 패널의 높이</translation>
    </message>
    <message>
        <source>the bottom of the left eye&apos;s window</source>
        <translation>왼쪽 눈 창의 아래쪽 경계</translation>
    </message>
    <message>
        <source>the top of the left eye&apos;s window</source>
        <translation>왼쪽 눈 창의 위쪽 경계</translation>
    </message>
    <message>
        <source>the left eye&apos;s distance from the CAVE&apos;s right wall</source>
        <translation>CAVE의 오른쪽 벽에서 왼쪽 눈까지의 거리</translation>
    </message>
    <message>
        <source>the left edge of the left eye&apos;s window for the right wall</source>
        <translation>오른쪽 벽에 대한 왼쪽 눈 창의 왼쪽 경계</translation>
    </message>
    <message>
        <source>the right edge of the left eye&apos;s window for the right wall</source>
        <translation>오른쪽 벽에 대한 왼쪽 눈 창의 오른쪽 경계</translation>
    </message>
    <message>
        <source>how many times larger the lens shows the panel</source>
        <translation>렌즈가 패널을 확대하는 배수</translation>
    </message>
    <message>
        <source>the distance from the eye to the panel&apos;s virtual image</source>
        <translation>눈에서 패널의 허상까지의 거리</translation>
    </message>
    <message>
        <source>the angle from a lens&apos;s axis to the middle of the panel</source>
        <translation>렌즈 축에서 패널 중앙까지의 각도</translation>
    </message>
    <message>
        <source>the angle from a lens&apos;s axis to the panel&apos;s outer edge</source>
        <translation>렌즈 축에서 패널 바깥쪽 끝까지의 각도</translation>
    </message>
    <message>
        <source>the pixels in one degree of the view, on average</source>
        <translation>시야 1도에 들어가는 평균 픽셀 수</translation>
    </message>
    <message>
        <source>the left eye&apos;s scale across, in its projection matrix</source>
        <translation>왼쪽 눈 투영 행렬의 가로 배율</translation>
    </message>
    <message>
        <source>the left eye&apos;s shear across, in its projection matrix</source>
        <translation>왼쪽 눈 투영 행렬의 가로 전단</translation>
    </message>
    <message>
        <source>the vergence for something infinitely far away</source>
        <translation>무한히 먼 것을 볼 때의 폭주</translation>
    </message>
    <message>
        <source>that vergence, if the pictures are centred on the eyes and not on the lenses</source>
        <translation>영상의 중심을 렌즈가 아닌 눈에 맞췄을 때의 그 폭주</translation>
    </message>
    <message>
        <source>the nearest comfortable aim, in dioptres</source>
        <translation>편안하게 시선을 모을 수 있는 가장 가까운 곳(디옵터)</translation>
    </message>
    <message>
        <source>the farthest comfortable aim, in dioptres</source>
        <translation>편안하게 시선을 모을 수 있는 가장 먼 곳(디옵터)</translation>
    </message>
    <message>
        <source>the distance of the panel&apos;s top from the lens&apos;s axis, over that from lens to panel</source>
        <translation>렌즈 축에서 패널 위쪽 끝까지의 거리를 렌즈에서 패널까지의 거리로 나눈 값</translation>
    </message>
    <message>
        <source>the angle at which the distorting lens shows the panel&apos;s top</source>
        <translation>왜곡이 있는 렌즈로 패널 위쪽 끝이 보이는 각도</translation>
    </message>
    <message>
        <source>the width of one column of pixels</source>
        <translation>픽셀 열 하나의 너비</translation>
    </message>
    <message>
        <source>the distance from the pixels to the barrier</source>
        <translation>픽셀에서 배리어까지의 거리</translation>
    </message>
    <message>
        <source>the distance from one of the barrier&apos;s slits to the next</source>
        <translation>배리어의 한 슬릿에서 다음 슬릿까지의 거리</translation>
    </message>
    <message>
        <source>the smallest change of depth that the eyes can see</source>
        <translation>눈으로 볼 수 있는 최소 깊이 변화</translation>
    </message>
    <message>
        <source>head tracking</source>
        <translation>머리 추적</translation>
    </message>
    <message>
        <source>measuring where the viewer&apos;s eyes are, so that the pictures can be drawn from there</source>
        <translation>관찰자의 눈 위치에서 영상을 그릴 수 있도록 그 위치를 재는 일</translation>
    </message>
    <message>
        <source>CAVE</source>
        <translation>CAVE</translation>
    </message>
    <message>
        <source>a room whose walls and floor are tracked stereo screens</source>
        <translation>벽과 바닥이 추적식 입체 화면인 방</translation>
    </message>
    <message>
        <source>the place from which a lens makes light seem to come</source>
        <translation>렌즈 때문에 빛이 나오는 것처럼 보이는 곳</translation>
    </message>
    <message>
        <source>pre-distortion</source>
        <translation>사전 왜곡</translation>
    </message>
    <message>
        <source>bending a picture beforehand, so that a lens&apos;s distortion straightens it</source>
        <translation>렌즈의 왜곡으로 곧게 펴지도록 영상을 미리 휘어 두는 일</translation>
    </message>
    <message>
        <source>parallax barrier</source>
        <translation>시차 배리어</translation>
    </message>
    <message>
        <source>a sheet of slits before the pixels, through which each eye sees its own columns</source>
        <translation>각 눈이 자기 열만 보도록 픽셀 앞에 둔 슬릿 판</translation>
    </message>
    <message>
        <source>lenticular sheet</source>
        <translation>렌티큘러 시트</translation>
    </message>
    <message>
        <source>a row of narrow lenses that sends each column of pixels its own way</source>
        <translation>각 픽셀 열의 빛을 제 방향으로 보내는 좁은 렌즈의 배열</translation>
    </message>
    <message>
        <source>polarisation</source>
        <translation>편광</translation>
    </message>
    <message>
        <source>the direction in which light vibrates, by which a filter can pass or block it</source>
        <translation>빛이 진동하는 방향. 필터는 이에 따라 빛을 통과시키거나 막습니다</translation>
    </message>
    <message>
        <source>stereo acuity</source>
        <translation>입체 시력</translation>
    </message>
    <message>
        <source>the smallest difference of angle between the two eyes&apos; views that is seen as depth</source>
        <translation>깊이로 느껴지는, 두 눈에 보이는 모습 사이의 최소 각도 차</translation>
    </message>
    <message>
        <source>OpenXR</source>
        <translation>OpenXR</translation>
    </message>
    <message>
        <source>the common interface through which programs draw for headsets</source>
        <translation>프로그램이 헤드셋용 영상을 그릴 때 쓰는 공통 인터페이스</translation>
    </message>
    <message>
        <source>epipolar line</source>
        <translation>에피폴라 선</translation>
    </message>
    <message>
        <source>the line in one picture along which a point of the other must lie</source>
        <translation>한 영상의 점이 다른 영상에서 반드시 놓이는 선</translation>
    </message>
    <message>
        <source>occlusion</source>
        <translation>가림</translation>
    </message>
    <message>
        <source>stereo base</source>
        <translation>기선 길이</translation>
    </message>
    <message>
        <source>a photographer&apos;s name for the separation</source>
        <translation>사진가가 카메라 간격을 부르는 이름</translation>
    </message>
    <message>
        <source>hyperstereo</source>
        <translation>하이퍼스테레오</translation>
    </message>
    <message>
        <source>stereo from a base wider than the eyes, which makes the world look small</source>
        <translation>눈 간격보다 긴 기선으로 만든 입체. 세상이 작아 보입니다</translation>
    </message>
    <message>
        <source>hypostereo</source>
        <translation>하이포스테레오</translation>
    </message>
    <message>
        <source>stereo from a base narrower than the eyes, which makes the world look large</source>
        <translation>눈 간격보다 짧은 기선으로 만든 입체. 세상이 커 보입니다</translation>
    </message>
    <message>
        <source>No division by distance</source>
        <translation>거리로 나누지 않음</translation>
    </message>
    <message>
        <source>No division by distance: the picture is right only from exactly 1 m, and zooms as the head moves.</source>
        <translation>거리로 나누지 않음: 정확히 1 m 거리에서만 영상이 맞고, 머리가 움직이면 확대되거나 축소됩니다.</translation>
    </message>
    <message>
        <source>One frustum for both eyes</source>
        <translation>두 눈에 절두체 하나</translation>
    </message>
    <message>
        <source>One frustum for both eyes: their windows miss the screen, so everything floats too near.</source>
        <translation>두 눈에 절두체 하나: 두 창이 화면에서 어긋나 모든 것이 너무 가까이 떠 보입니다.</translation>
    </message>
    <message>
        <source>Camera turns with the head</source>
        <translation>카메라가 머리와 함께 회전</translation>
    </message>
    <message>
        <source>Camera turns with the head: turn or tilt the head, and the world swings round.</source>
        <translation>카메라가 머리와 함께 회전: 머리를 돌리거나 기울이면 세계가 따라 돕니다.</translation>
    </message>
    <message>
        <source>No pre-distortion</source>
        <translation>사전 왜곡 없음</translation>
    </message>
    <message>
        <source>No pre-distortion: through the lenses, straight lines bow inwards.</source>
        <translation>사전 왜곡 없음: 렌즈를 통해 보면 직선이 안쪽으로 휩니다.</translation>
    </message>
    <message>
        <source>How far the point between the eyes is to the right of the screen&apos;s centre.</source>
        <translation>두 눈 사이의 점이 화면 중심에서 오른쪽으로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>How far the point between the eyes is above the screen&apos;s centre.</source>
        <translation>두 눈 사이의 점이 화면 중심에서 위로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>앞쪽</translation>
    </message>
    <message>
        <source>How far the point between the eyes is from the screen. “auto” follows {screen_distance}.</source>
        <translation>두 눈 사이의 점이 화면에서 떨어진 거리입니다. “auto”는 {screen_distance} 값을 따릅니다.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>회전</translation>
    </message>
    <message>
        <source>A positive angle turns the face to the left.</source>
        <translation>각도가 양수이면 얼굴이 왼쪽으로 돕니다.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>기울기</translation>
    </message>
    <message>
        <source>A positive angle raises the right eye.</source>
        <translation>각도가 양수이면 오른쪽 눈이 올라갑니다.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>손님</translation>
    </message>
    <message>
        <source>Where a second visitor stands in the CAVE, to the right of its middle. The pictures are not made for them.</source>
        <translation>두 번째 방문자가 CAVE 중앙에서 오른쪽으로 떨어져 선 위치입니다. 영상은 이 사람에게 맞춘 것이 아닙니다.</translation>
    </message>
    <message>
        <source>The focal length of the headset&apos;s lenses.</source>
        <translation>헤드셋 렌즈의 초점 거리입니다.</translation>
    </message>
    <message>
        <source>To the panel</source>
        <translation>패널까지</translation>
    </message>
    <message>
        <source>From each lens to the panel. It is a little less than the focal length.</source>
        <translation>각 렌즈에서 패널까지의 거리입니다. 초점 거리보다 조금 짧습니다.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>간격</translation>
    </message>
    <message>
        <source>The distance between the axes of the two lenses.</source>
        <translation>두 렌즈의 축 사이 거리입니다.</translation>
    </message>
    <message>
        <source>Eye relief</source>
        <translation>눈–렌즈 거리</translation>
    </message>
    <message>
        <source>From each eye to its lens.</source>
        <translation>각 눈에서 렌즈까지의 거리입니다.</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>왜곡</translation>
    </message>
    <message>
        <source>How much more the lens magnifies towards its edge: the factor of the square of the offset.</source>
        <translation>렌즈가 가장자리로 갈수록 더 확대하는 정도로, 오프셋의 제곱에 곱하는 계수입니다.</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>가장자리</translation>
    </message>
    <message>
        <source>The same for the fourth power of the offset, which matters only far from the axis.</source>
        <translation>오프셋의 네제곱에 곱하는 계수로, 축에서 먼 곳에서만 영향이 있습니다.</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>왼쪽 끝</translation>
    </message>
    <message>
        <source>One of the left eye&apos;s four angles, as OpenXR reports them. “auto” follows the lens.</source>
        <translation>OpenXR이 알려 주는 왼쪽 눈의 네 각도 중 하나입니다. “auto”는 렌즈를 따릅니다.</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>오른쪽 끝</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>위쪽 끝</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>아래쪽 끝</translation>
    </message>
    <message>
        <source>How far the measured point lies ahead of the cameras, or behind a tracked screen.</source>
        <translation>측정하는 점이 카메라 앞으로, 또는 추적식 화면 뒤로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>디스플레이</translation>
    </message>
    <message>
        <source>A fixed screen has cameras that are solved. On the others, the cameras are the viewer&apos;s own eyes.</source>
        <translation>고정 화면에서는 카메라를 계산하여 정합니다. 나머지에서는 관찰자의 눈이 곧 카메라입니다.</translation>
    </message>
    <message>
        <source>Fixed screen</source>
        <translation>고정 화면</translation>
    </message>
    <message>
        <source>Tracked screen</source>
        <translation>추적식 화면</translation>
    </message>
    <message>
        <source>Headset</source>
        <translation>헤드셋</translation>
    </message>
    <message>
        <source>Crosstalk</source>
        <translation>크로스토크</translation>
    </message>
    <message>
        <source>The share of the other eye&apos;s light that leaks into each eye, from 0 to 0.5. The picture shows its ghosts.</source>
        <translation>각 눈에 반대쪽 눈의 빛이 새어 드는 비율로, 0부터 0.5까지입니다. 영상에 그 고스트가 나타납니다.</translation>
    </message>
    <message>
        <source>Cancel crosstalk</source>
        <translation>크로스토크 상쇄</translation>
    </message>
    <message>
        <source>Takes the leak out of each picture beforehand. It fails where a picture is too dark to take anything from.</source>
        <translation>새어 들 빛을 각 영상에서 미리 뺍니다. 너무 어두워 뺄 것이 없는 곳에서는 효과가 없습니다.</translation>
    </message>
    <message>
        <source>Stereo acuity</source>
        <translation>입체 시력</translation>
    </message>
    <message>
        <source>The smallest difference of angle that the two eyes can tell, in seconds of arc. A degree has 3600.</source>
        <translation>두 눈이 구별할 수 있는 최소 각도 차로, 각초 단위입니다. 1도는 3600각초입니다.</translation>
    </message>
    <message>
        <source>Cardboard, 2014</source>
        <translation>Cardboard, 2014</translation>
    </message>
    <message>
        <source>Cardboard, 2015</source>
        <translation>Cardboard, 2015</translation>
    </message>
    <message>
        <source>Lenses</source>
        <translation>렌즈</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>배율</translation>
    </message>
    <message>
        <source>Virtual image</source>
        <translation>허상</translation>
    </message>
    <message>
        <source>Both eyes together</source>
        <translation>두 눈 합계</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>겹침</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>1도당 픽셀</translation>
    </message>
    <message>
        <source>The left eye</source>
        <translation>왼눈</translation>
    </message>
    <message>
        <source>Its window</source>
        <translation>그 눈의 창</translation>
    </message>
    <message>
        <source>Both eyes must be in front of the screen: from on it or behind it, no frustum passes through it. Move the head back.</source>
        <translation>두 눈 모두 화면 앞에 있어야 합니다. 화면 표면이나 그 뒤에서는 화면을 지나는 절두체가 없습니다. 머리를 뒤로 옮기십시오.</translation>
    </message>
    <message>
        <source>The panel (%1) must be nearer to the lens than its focal length (%2). At that length its image is at infinity, and past it there is none to look at.</source>
        <translation>패널(%1)은 초점 거리(%2)보다 렌즈에 가까워야 합니다. 초점 거리에서는 상이 무한대에 있고, 그보다 멀면 볼 수 있는 상이 없습니다.</translation>
    </message>
    <message>
        <source>The lenses must be closer together than the panel is wide.</source>
        <translation>렌즈 간격은 패널 너비보다 좁아야 합니다.</translation>
    </message>
    <message>
        <source>Both eyes must be between the CAVE&apos;s walls, and above its floor.</source>
        <translation>두 눈 모두 CAVE의 벽 사이, 바닥보다 위에 있어야 합니다.</translation>
    </message>
    <message>
        <source>The eyes diverge: the far images are %1 apart, which is more than the eyes are.</source>
        <translation>눈이 개산합니다. 먼 곳의 두 상이 %1 떨어져 있어 눈 간격보다 넓습니다.</translation>
    </message>
    <message>
        <source>Tiring to watch: the eyes focus at %1, but %2 makes them aim far from there. Keep the scene nearer to that distance.</source>
        <translation>눈이 피로해집니다. 초점은 %1에 맞추는데, %2 때문에 시선은 거기서 멀리 벗어납니다. 장면을 그 거리에 더 가깝게 두십시오.</translation>
    </message>
    <message>
        <source>The cameras are the viewer&apos;s own eyes, which focus at %1.</source>
        <translation>관찰자의 눈이 곧 카메라이며, 초점은 %1에 맞춥니다.</translation>
    </message>
    <message>
        <source>Headset&apos;s panel</source>
        <translation>헤드셋 패널</translation>
    </message>
    <message>
        <source>Panel, and through the lenses</source>
        <translation>패널과 렌즈로 본 모습</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>머리</translation>
    </message>
    <message>
        <source>The left edge is at −{screen_width}/2. Subtract {eye_x}, with its sign.</source>
        <translation>왼쪽 가장자리의 위치는 −{screen_width}/2입니다. {eye_x} 값을 부호까지 포함하여 빼십시오.</translation>
    </message>
    <message>
        <source>The right edge is at +{screen_width}/2. Subtract {eye_x}, with its sign.</source>
        <translation>오른쪽 가장자리의 위치는 +{screen_width}/2입니다. {eye_x} 값을 부호까지 포함하여 빼십시오.</translation>
    </message>
    <message>
        <source>the scene itself</source>
        <translation>장면 자체</translation>
    </message>
    <message>
        <source>Perspective cues</source>
        <translation>원근 단서</translation>
    </message>
    <message>
        <source>Shadows and shading</source>
        <translation>그림자와 음영</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>텍스처</translation>
    </message>
    <message>
        <source>A garden terrace</source>
        <translation>정원 테라스</translation>
    </message>
    <message>
        <source>covering</source>
        <translation>표면 무늬</translation>
    </message>
    <message>
        <source>cue</source>
        <translation>단서</translation>
    </message>
    <message>
        <source>Answer key for seed %1</source>
        <translation>정답지: 시드 %1</translation>
    </message>
    <message>
        <source>Solutions to variant %1</source>
        <translation>풀이: 유형 %1</translation>
    </message>
    <message>
        <source>Stereoscopy worksheet, variant %1</source>
        <translation>입체 영상 문제지, 유형 %1</translation>
    </message>
    <message>
        <source>Stereo pictures</source>
        <translation>입체 영상</translation>
    </message>
    <message>
        <source>The eyes are swapped: depth is inside out, unless your display or glasses swap them back.</source>
        <translation>좌우가 바뀌었습니다. 디스플레이나 안경이 다시 바꾸지 않으면 깊이가 뒤집혀 보입니다.</translation>
    </message>
    <message>
        <source>The guest cannot stand at %1, in or beyond the CAVE&apos;s wall, and is drawn at %2. Move the guest inside.</source>
        <translation>%1 위치는 CAVE의 벽에 닿거나 벽 밖이어서 손님이 설 수 없으므로 %2 위치에 그렸습니다. 손님을 안쪽으로 옮기십시오.</translation>
    </message>
    <message>
        <source>The photograph was left out of this file or link. Open it to see it here.</source>
        <translation>이 파일이나 링크에는 사진이 들어 있지 않습니다. 여기서 보려면 사진을 여십시오.</translation>
    </message>
    <message>
        <source>It is too far away to measure.</source>
        <translation>너무 멀어서 측정할 수 없습니다.</translation>
    </message>
    <message>
        <source>The depth assumes parallel cameras and unshifted pictures.</source>
        <translation>이 깊이는 카메라가 평행하고 영상이 이동되지 않았다고 가정한 값입니다.</translation>
    </message>
    <message>
        <source>The depth is unknown: this calibration would put some points behind the cameras, so it does not fit these pictures.</source>
        <translation>깊이를 알 수 없습니다. 이 캘리브레이션으로는 일부 점이 카메라 뒤에 놓이므로 이 영상과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Use fewer slides, or smaller pictures and models.</source>
        <translation>파일이 크기 한도인 %1 MiB를 넘게 됩니다. 슬라이드를 줄이거나 더 작은 그림과 모델을 쓰십시오.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 값은 %2부터 %3까지의 정수여야 합니다. 입력한 값은 %4입니다.</translation>
    </message>
    <message>
        <source>With that shift and that crop, the two pictures would have nothing in common. Shift less, or crop less.</source>
        <translation>그 이동량과 자르기로는 두 영상에 겹치는 부분이 없습니다. 덜 이동하거나 덜 자르십시오.</translation>
    </message>
    <message>
        <source>Not included</source>
        <translation>포함되지 않음</translation>
    </message>
    <message>
        <source>Made safe for a screen %1 wide</source>
        <translation>너비 %1 화면에 맞춘 안전한 영상</translation>
    </message>
    <message>
        <source>Slides fitted to the room: %1 of %2. Worked examples, questions and slides with no stereo picture keep their numbers.</source>
        <translation>슬라이드 %2장 중 %1장을 강의실에 맞췄습니다. 풀이 예제, 질문, 입체 영상이 없는 슬라이드는 수치를 그대로 둡니다.</translation>
    </message>
    <message>
        <source>The copy was not written, because a photograph or a model that it shows is missing. Put the file back, or change the slides that show it.</source>
        <translation>보여 줄 사진이나 모델이 없어서 사본을 저장하지 않았습니다. 파일을 제자리에 두거나 그것을 보여 주는 슬라이드를 바꾸십시오.</translation>
    </message>
    <message>
        <source>Start a new test? It replaces this one and its results.</source>
        <translation>새 시험을 시작하시겠습니까? 이 시험과 그 결과를 대체합니다.</translation>
    </message>
    <message>
        <source>Start another exercise? It replaces what you have done on this one.</source>
        <translation>다른 문제를 시작하시겠습니까? 이 문제에서 푼 내용을 대체합니다.</translation>
    </message>
    <message>
        <source>Start Another</source>
        <translation>새로 시작</translation>
    </message>
    <message>
        <source>Show the solution? The parts that you have not solved will then earn no points.</source>
        <translation>풀이를 보시겠습니까? 아직 풀지 않은 문항은 점수를 받지 못합니다.</translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation>풀이 보기</translation>
    </message>
    <message>
        <source>Shown for the built-in pair.</source>
        <translation>내장 사진 쌍에 대한 그림입니다.</translation>
    </message>
    <message>
        <source>Shown for your photograph, and not for the scene.</source>
        <translation>장면이 아니라 내 사진에 대한 그림입니다.</translation>
    </message>
    <message>
        <source>%1, if parallel and unshifted</source>
        <translation>%1 (평행하고 이동이 없을 때)</translation>
    </message>
    <message>
        <source>The depth is unknown.</source>
        <translation>깊이를 알 수 없습니다.</translation>
    </message>
    <message>
        <source>You were last at: %1.</source>
        <translation>마지막으로 본 곳: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
    <message>
        <source>on</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>back</source>
        <translation>이전</translation>
    </message>
    <message>
        <source>go to the first slide</source>
        <translation>첫 슬라이드로 가기</translation>
    </message>
    <message>
        <source>go to the last slide</source>
        <translation>마지막 슬라이드로 가기</translation>
    </message>
    <message>
        <source>put the slide back as it was</source>
        <translation>슬라이드를 처음 상태로 되돌리기</translation>
    </message>
    <message>
        <source>blank the screen</source>
        <translation>화면 가리기</translation>
    </message>
    <message>
        <source>hide or reveal the values</source>
        <translation>값 숨기기 또는 보이기</translation>
    </message>
    <message>
        <source>highlight the pointer</source>
        <translation>포인터 강조</translation>
    </message>
    <message>
        <source>take up or put down the pen</source>
        <translation>펜 들기 또는 내려놓기</translation>
    </message>
    <message>
        <source>erase what the pen drew</source>
        <translation>펜으로 그린 것 지우기</translation>
    </message>
    <message>
        <source>fill the screen with the picture</source>
        <translation>영상으로 화면 채우기</translation>
    </message>
    <message>
        <source>wiggle the picture</source>
        <translation>영상 흔들기</translation>
    </message>
    <message>
        <source>swap the displays</source>
        <translation>디스플레이 맞바꾸기</translation>
    </message>
    <message>
        <source>show or hide the speaker&apos;s notes</source>
        <translation>발표자 노트 보이기 또는 숨기기</translation>
    </message>
    <message>
        <source>enter or leave full screen</source>
        <translation>전체 화면 켜기 또는 끄기</translation>
    </message>
    <message>
        <source>say how wide the display is, and choose safe pictures</source>
        <translation>화면 너비 입력 및 안전한 영상 선택</translation>
    </message>
    <message>
        <source>list these keys</source>
        <translation>이 키 목록 보기</translation>
    </message>
    <message>
        <source>end</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>This screen is scaled to %1%, which can mix the two eyes&apos; pixels. Use a whole scale, such as 100%.</source>
        <translation>이 화면의 배율이 %1%여서 두 눈의 픽셀이 섞일 수 있습니다. 100%처럼 정수배인 배율을 쓰십시오.</translation>
    </message>
    <message>
        <source>Show them unchanged</source>
        <translation>원래대로 표시</translation>
    </message>
    <message>
        <source>Show safe pictures</source>
        <translation>안전한 영상 표시</translation>
    </message>
    <message>
        <source>No model is loaded. Drop one on the window.</source>
        <translation>불러온 모델이 없습니다. 모델 파일을 창에 끌어다 놓으십시오.</translation>
    </message>
    <message>
        <source>How wide is your display?</source>
        <translation>화면 너비는 얼마입니까?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>정지</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>Show the two eyes&apos; pictures in turn</source>
        <translation>두 눈의 영상을 번갈아 표시합니다</translation>
    </message>
    <message>
        <source>Every formula of the course</source>
        <translation>강좌의 모든 공식</translation>
    </message>
    <message>
        <source>Every symbol and term, with its other names</source>
        <translation>모든 기호와 용어, 그리고 다른 이름</translation>
    </message>
    <message>
        <source>Return to the list of lessons and exercises</source>
        <translation>단원과 연습 문제 목록으로 돌아갑니다</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>뒤로</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>이전 단계</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>강좌</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>과제: %1</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>이어서 하기: %1</translation>
    </message>
    <message>
        <source>Electives, for after the course</source>
        <translation>과정을 마친 뒤의 선택 단원</translation>
    </message>
    <message>
        <source>Mixed test: which lessons need another look?</source>
        <translation>종합 시험: 어느 단원을 다시 봐야 할까?</translation>
    </message>
    <message>
        <source>One exercise from each lesson, with one try and no hints.</source>
        <translation>단원마다 한 문제씩, 힌트 없이 한 번만 풉니다.</translation>
    </message>
    <message>
        <source>Exercises, with new numbers each time</source>
        <translation>매번 수치가 바뀌는 연습 문제</translation>
    </message>
    <message>
        <source>%1 solved</source>
        <translation>%1개 해결</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Return to all the controls</source>
        <translation>전체 컨트롤로 돌아갑니다</translation>
    </message>
    <message>
        <source>Do the task for me</source>
        <translation>과제를 대신 수행합니다</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>다시 시작</translation>
    </message>
    <message>
        <source>Put this step back as it was</source>
        <translation>이 단계를 원래대로 되돌립니다</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>완료했습니다.</translation>
    </message>
    <message>
        <source>Return to: %1</source>
        <translation>돌아가기: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>마침</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>다음</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>다음 단계</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>You can type a sum, such as 3*2.5/1.5 or 2*tan(15).</source>
        <translation>3*2.5/1.5 또는 2*tan(15) 같은 계산식을 입력해도 됩니다.</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>힌트를 표시합니다</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>풀이</translation>
    </message>
    <message>
        <source>Give up, and see it worked on the diagram</source>
        <translation>포기하고 도해에서 풀이를 봅니다</translation>
    </message>
    <message>
        <source>Go back to these lessons</source>
        <translation>다시 볼 단원</translation>
    </message>
    <message>
        <source>The questions</source>
        <translation>문제 목록</translation>
    </message>
    <message>
        <source>Look it up: %1</source>
        <translation>찾아보기: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>새 문제</translation>
    </message>
    <message>
        <source>The same again, with other numbers</source>
        <translation>같은 문제를 다른 수치로 다시 풉니다</translation>
    </message>
    <message>
        <source>%1. Press D to change that.</source>
        <translation>%1. 바꾸려면 D를 누르십시오.</translation>
    </message>
    <message>
        <source>Press D for safe pictures.</source>
        <translation>안전한 영상을 보려면 D를 누르십시오.</translation>
    </message>
    <message>
        <source>Each entry of moved must be an object&apos;s number and two distances.</source>
        <translation>moved의 각 항목은 물체 번호 하나와 거리 두 개여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is not a web address. Write it as https://example.org/stereo/, without spaces.</source>
        <translation>%1은(는) 웹 주소가 아닙니다. https://example.org/stereo/ 처럼 공백 없이 쓰세요.</translation>
    </message>
    <message>
        <source>A site&apos;s address can have at most %1 characters.</source>
        <translation>사이트 주소는 최대 %1자입니다.</translation>
    </message>
    <message>
        <source>Picture&apos;s pixels</source>
        <translation>사진의 픽셀</translation>
    </message>
    <message>
        <source>The width of the cameras&apos; pictures in pixels, in which disparity is counted. A photograph sets it. “auto” follows the display&apos;s.</source>
        <translation>카메라 사진의 가로 픽셀 수이며, 디스패리티는 이 픽셀로 셉니다. 사진을 열면 자동으로 정해집니다. “auto”는 디스플레이의 값을 따릅니다.</translation>
    </message>
    <message>
        <source>Pergola</source>
        <translation>퍼걸러</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>탁자</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>의자</translation>
    </message>
    <message>
        <source>Potted tree</source>
        <translation>화분 나무</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>나무</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>풍선</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>축구공</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>사람</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>산울타리</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>책장</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>문</translation>
    </message>
    <message>
        <source>Standing lamp</source>
        <translation>스탠드 조명</translation>
    </message>
    <message>
        <source>Hanging lamp</source>
        <translation>천장 조명</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>공</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>상자</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>기둥</translation>
    </message>
    <message>
        <source>Depth sign</source>
        <translation>깊이 표지판</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>The probe&apos;s parallax</source>
        <translation>측정점의 시차</translation>
    </message>
    <message>
        <source>within budget</source>
        <translation>예산 이내</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, 유형 %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>its left-eye image lies %1 to the left of its right-eye image</source>
        <translation>왼눈 상이 오른눈 상보다 %1 왼쪽에 있습니다</translation>
    </message>
    <message>
        <source>its left-eye image lies %1 to the right of its right-eye image</source>
        <translation>왼눈 상이 오른눈 상보다 %1 오른쪽에 있습니다</translation>
    </message>
    <message>
        <source>%1, at a depth of %2: %3.</source>
        <translation>%1, 깊이 %2: %3.</translation>
    </message>
    <message>
        <source>its two images coincide</source>
        <translation>두 상이 겹칩니다</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>시점</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Drag to turn the figure. After a click, the arrow keys turn it.</source>
        <translation>끌어서 그림을 돌립니다. 클릭한 뒤에는 화살표 키로 돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Drag to move through the shots.</source>
        <translation>끌어서 숏 사이를 이동합니다.</translation>
    </message>
    <message>
        <source>Grey dots: the earlier setup.</source>
        <translation>회색 점선: 이전 설정.</translation>
    </message>
    <message>
        <source>Grey dots: before, with %1.</source>
        <translation>회색 점선: 이전, %1.</translation>
    </message>
    <message>
        <source>Usual view</source>
        <translation>기본 시점</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>옆에서</translation>
    </message>
    <message>
        <source>parallax, as a share of the width</source>
        <translation>너비에 대한 시차의 비율</translation>
    </message>
    <message>
        <source>jump of %1</source>
        <translation>%1 도약</translation>
    </message>
    <message>
        <source>Shown for the example shots.</source>
        <translation>예제 숏으로 표시했습니다.</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>피사체</translation>
    </message>
    <message>
        <source>nearest %1, subject %2, farthest %3</source>
        <translation>최근점 %1, 피사체 %2, 최원점 %3</translation>
    </message>
    <message>
        <source>Depth script</source>
        <translation>깊이 스크립트</translation>
    </message>
    <message>
        <source>A plot of the parallax of the nearest point, the subject and the farthest point through a sequence of shots, with the budget as a band.</source>
        <translation>숏이 이어지는 동안 가장 가까운 점, 피사체, 가장 먼 점의 시차를 그린 그래프로, 예산은 띠로 표시됩니다.</translation>
    </message>
    <message>
        <source>halfway, %1</source>
        <translation>중간, %1</translation>
    </message>
    <message>
        <source>The nearer half of the frustum takes %1 of the cube.</source>
        <translation>절두체의 가까운 절반이 정육면체의 %1를 차지합니다.</translation>
    </message>
    <message>
        <source>From the frustum to the cube</source>
        <translation>절두체에서 정육면체로</translation>
    </message>
    <message>
        <source>A frustum with evenly spaced slices and the scene&apos;s objects, beside the cube that the projection warps it into, where the slices crowd towards the far face.</source>
        <translation>고른 간격의 단면과 장면의 물체가 들어 있는 절두체와, 투영으로 그것이 변형된 정육면체. 정육면체에서는 단면이 먼 면 쪽으로 몰립니다.</translation>
    </message>
    <message>
        <source>shared window</source>
        <translation>공유하는 창</translation>
    </message>
    <message>
        <source>The two frusta in space</source>
        <translation>공간 속의 두 절두체</translation>
    </message>
    <message>
        <source>Each camera&apos;s frustum as a solid between the nearest and farthest planes, with the scene inside and the window that the two share.</source>
        <translation>가장 가까운 평면과 가장 먼 평면 사이의 입체로 그린 각 카메라의 절두체, 그 안의 장면, 그리고 둘이 공유하는 창.</translation>
    </message>
    <message>
        <source>a rectangle at %1</source>
        <translation>%1의 직사각형</translation>
    </message>
    <message>
        <source>taller</source>
        <translation>더 큼</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>더 작음</translation>
    </message>
    <message>
        <source>With toe-in, the thick edge is nearer along the left camera&apos;s axis, so it is taller in the left picture.</source>
        <translation>토인에서는 굵은 모서리가 왼쪽 카메라의 축을 따라 더 가까우므로 왼쪽 영상에서 더 큽니다.</translation>
    </message>
    <message>
        <source>baseline, %1</source>
        <translation>기선, %1</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>한 점</translation>
    </message>
    <message>
        <source>epipolar plane</source>
        <translation>에피폴라 평면</translation>
    </message>
    <message>
        <source>epipole</source>
        <translation>에피폴</translation>
    </message>
    <message>
        <source>The cameras are turned inwards, so each picture&apos;s epipolar lines meet at its epipole, the image of the other camera.</source>
        <translation>카메라가 안쪽으로 돌아 있어 각 영상의 에피폴라 선은 다른 카메라의 상인 에피폴에서 만납니다.</translation>
    </message>
    <message>
        <source>The cameras&apos; axes are parallel, so the epipolar lines are the pictures&apos; rows, and the epipoles are at infinity.</source>
        <translation>카메라의 축이 평행하므로 에피폴라 선은 영상의 행이고 에피폴은 무한대에 있습니다.</translation>
    </message>
    <message>
        <source>Keystone in space</source>
        <translation>공간 속의 키스톤</translation>
    </message>
    <message>
        <source>Two cameras turned in towards a rectangle, whose image on each camera&apos;s picture plane is a trapezium.</source>
        <translation>직사각형을 향해 안쪽으로 돌린 두 카메라. 각 카메라의 상 평면에서 그 상은 사다리꼴입니다.</translation>
    </message>
    <message>
        <source>Epipolar geometry</source>
        <translation>에피폴라 기하</translation>
    </message>
    <message>
        <source>The plane through a point and both cameras, which cuts each picture in the line on which that point&apos;s image must lie.</source>
        <translation>한 점과 두 카메라를 지나는 평면. 이 평면이 각 영상을 자르는 선 위에 그 점의 상이 놓입니다.</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>%1 통과</translation>
    </message>
    <message>
        <source>left picture</source>
        <translation>왼쪽 영상</translation>
    </message>
    <message>
        <source>right picture</source>
        <translation>오른쪽 영상</translation>
    </message>
    <message>
        <source>the left eye&apos;s filter</source>
        <translation>왼눈의 필터</translation>
    </message>
    <message>
        <source>the same filter, %1</source>
        <translation>같은 필터, %1</translation>
    </message>
    <message>
        <source>The stripes show the direction that the filter passes. It turns when the head tilts.</source>
        <translation>줄무늬는 필터가 통과시키는 방향입니다. 머리를 기울이면 함께 돕니다.</translation>
    </message>
    <message>
        <source>Polarised light in space</source>
        <translation>공간 속의 편광</translation>
    </message>
    <message>
        <source>Two waves that swing at right angles to each other run from the screen to the left eye&apos;s filter, which passes one and stops the other unless the head is tilted.</source>
        <translation>서로 직각으로 진동하는 두 파동이 화면에서 왼눈의 필터로 향합니다. 머리를 기울이지 않으면 필터는 하나만 통과시키고 다른 하나는 막습니다.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>위</translation>
    </message>
    <message>
        <source>near plane&apos;s distance drawn %1</source>
        <translation>근거리 평면 거리 %1로 그림</translation>
    </message>
    <message>
        <source>a straight beam</source>
        <translation>곧은 들보</translation>
    </message>
    <message>
        <source>its picture</source>
        <translation>그 상</translation>
    </message>
    <message>
        <source>tracked head</source>
        <translation>추적되는 머리</translation>
    </message>
    <message>
        <source>Each wall has its own frustum from the head. The right wall&apos;s is shaded.</source>
        <translation>벽마다 머리에서 시작하는 절두체가 있습니다. 오른쪽 벽의 것을 칠했습니다.</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s frustum in space</source>
        <translation>공간 속 추적되는 눈의 절두체</translation>
    </message>
    <message>
        <source>The pyramid from the left eye through the screen&apos;s four corners, and its window on the near clip plane, whose bounds are measured from the point straight ahead of the eye.</source>
        <translation>왼눈에서 화면의 네 모서리를 지나는 각뿔과 근거리 클립 평면 위의 창. 창의 경계는 눈의 정면에 있는 점에서 잽니다.</translation>
    </message>
    <message>
        <source>A CAVE in space</source>
        <translation>공간 속의 CAVE</translation>
    </message>
    <message>
        <source>Three walls and a floor round a tracked head, with a frustum through each, and a straight beam outside whose picture bends at the corner.</source>
        <translation>추적되는 머리를 둘러싼 세 벽과 바닥, 각각을 지나는 절두체, 그리고 그 상이 모서리에서 꺾이는 바깥의 곧은 들보.</translation>
    </message>
    <message>
        <source>A shot lasts from %1 to %2.</source>
        <translation>숏의 길이는 %1에서 %2까지입니다.</translation>
    </message>
    <message>
        <source>A photograph cannot be a shot, because its cameras cannot move. Choose another scene.</source>
        <translation>사진은 카메라를 움직일 수 없어 숏이 될 수 없습니다. 다른 장면을 고르십시오.</translation>
    </message>
    <message>
        <source>A shot holds at most %1 keyframes.</source>
        <translation>숏 하나에는 키프레임을 최대 %1개 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>%1에서: %2</translation>
    </message>
    <message>
        <source>A sequence holds at most %1 shots.</source>
        <translation>숏은 최대 %1개까지 둘 수 있습니다.</translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <translation>숏 %1: %2</translation>
    </message>
    <message>
        <source>All the shots together last at most %1.</source>
        <translation>모든 숏을 합한 길이는 최대 %1입니다.</translation>
    </message>
    <message>
        <source>%1 must be a number in a keyframe.</source>
        <translation>키프레임에서 %1의 값은 숫자여야 합니다.</translation>
    </message>
    <message>
        <source>The keyframes of %1 must be at different times within the shot.</source>
        <translation>%1의 키프레임은 숏 안의 서로 다른 시각에 있어야 합니다.</translation>
    </message>
    <message>
        <source>A viewpoint&apos;s elevation must be from −90° to 90°, not %1.</source>
        <translation>시점의 고도는 −90°에서 90° 사이여야 합니다. %1은(는) 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A viewpoint is an azimuth and an elevation in degrees, such as 50,20, not %1.</source>
        <translation>시점은 50,20처럼 도 단위의 방위각과 고도입니다. %1은(는) 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>A time must be from 0 to %1, not %2.</source>
        <translation>시간은 0에서 %1 사이여야 합니다. %2은(는) 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>how far the frustum is drawn warped into the cube, from 0 to 1</source>
        <translation>절두체를 정육면체로 얼마나 변형해 그리는지(0에서 1)</translation>
    </message>
    <message>
        <source>Warp into the cube</source>
        <translation>정육면체로 변형</translation>
    </message>
    <message>
        <source>How far the figure “From the frustum to the cube” has applied the projection, from 0 to 1. It changes no picture.</source>
        <translation>그림 “절두체에서 정육면체로”가 투영을 적용한 정도(0에서 1). 영상은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Not in stereo</source>
        <translation>입체 아님</translation>
    </message>
    <message>
        <source>In stereo, for red/cyan glasses</source>
        <translation>입체, 적청 안경용</translation>
    </message>
    <message>
        <source>In stereo, side by side</source>
        <translation>입체, 좌우 나란히</translation>
    </message>
    <message>
        <source>In stereo, for crossed eyes</source>
        <translation>입체, 교차법용</translation>
    </message>
    <message>
        <source>tilt the cameras from above into space, or back</source>
        <translation>위에서 본 카메라를 공간으로 기울이거나 되돌리기</translation>
    </message>
    <message>
        <source>turn a figure in space to its next viewpoint</source>
        <translation>공간 그림을 다음 시점으로 돌리기</translation>
    </message>
    <message>
        <source>leave a ghost of the present setup, or remove it</source>
        <translation>현재 설정의 잔상을 남기거나 지우기</translation>
    </message>
    <message>
        <source>Delete keyframe</source>
        <translation>키프레임 삭제</translation>
    </message>
    <message>
        <source>No cut has a large jump of depth.</source>
        <translation>깊이가 크게 도약하는 컷이 없습니다.</translation>
    </message>
    <message>
        <source>Add a shot to make a cut.</source>
        <translation>숏을 추가하면 컷이 생깁니다.</translation>
    </message>
    <message>
        <source>The cut to shot %1 is softened. The subject&apos;s depth jumps by %2.</source>
        <translation>숏 %1(으)로 넘어가는 컷을 완화했습니다. 피사체의 깊이는 %2 도약합니다.</translation>
    </message>
    <message>
        <source>At the cut to shot %1, the subject&apos;s depth jumps by %2.</source>
        <translation>숏 %1(으)로 넘어가는 컷에서 피사체의 깊이가 %2 도약합니다.</translation>
    </message>
    <message>
        <source>Make the cut hard</source>
        <translation>컷 완화 해제</translation>
    </message>
    <message>
        <source>Soften the cut</source>
        <translation>컷 완화</translation>
    </message>
    <message>
        <source>Ease the shift for a second on both sides of the cut, so that the subjects meet in depth</source>
        <translation>컷의 양쪽에서 1초 동안 영상 이동량을 서서히 바꾸어 두 피사체의 깊이를 맞춥니다</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>재생</translation>
    </message>
    <message>
        <source>Add shot</source>
        <translation>숏 추가</translation>
    </message>
    <message>
        <source>Move the shot earlier</source>
        <translation>숏을 앞으로 옮기기</translation>
    </message>
    <message>
        <source>Move the shot later</source>
        <translation>숏을 뒤로 옮기기</translation>
    </message>
    <message>
        <source>Delete shot</source>
        <translation>숏 삭제</translation>
    </message>
    <message>
        <source>A change applies to the whole shot. To make something move, add a keyframe for it.</source>
        <translation>변경은 숏 전체에 적용됩니다. 무언가를 움직이려면 그 키프레임을 추가하십시오.</translation>
    </message>
    <message>
        <source>Go to another time and change it there. That adds the next keyframe.</source>
        <translation>다른 시각으로 가서 값을 바꾸면 다음 키프레임이 추가됩니다.</translation>
    </message>
    <message>
        <source>Turn the figure</source>
        <translation>그림 돌리기</translation>
    </message>
    <message>
        <source>Remove the ghost</source>
        <translation>잔상 지우기</translation>
    </message>
    <message>
        <source>Leave a ghost</source>
        <translation>잔상 남기기</translation>
    </message>
    <message>
        <source>Open the example shots</source>
        <translation>예제 숏 열기</translation>
    </message>
    <message>
        <source>Move shot</source>
        <translation>숏 옮기기</translation>
    </message>
    <message>
        <source>Rename shot</source>
        <translation>숏 이름 바꾸기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Change a shot&apos;s length</source>
        <translation>숏 길이 바꾸기</translation>
    </message>
    <message>
        <source>Choose the subject</source>
        <translation>피사체 고르기</translation>
    </message>
    <message>
        <source>Add keyframe</source>
        <translation>키프레임 추가</translation>
    </message>
    <message>
        <source>References</source>
        <translation>참고 문헌</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>찾아보기</translation>
    </message>
    <message>
        <source>Builds on</source>
        <translation>선수 단원</translation>
    </message>
    <message>
        <source>The QR code beside a figure opens it on a phone, where you can change it.</source>
        <translation>그림 옆의 QR 코드로 휴대폰에서 그 그림을 열어 직접 바꾸어 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>예제 %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>그림 %1</translation>
    </message>
    <message>
        <source>Further reading</source>
        <translation>더 읽을거리</translation>
    </message>
    <message>
        <source>The picture shows the scene “%1” in the view “%2”.</source>
        <translation>영상은 “%1” 장면을 “%2” 방식으로 보여 줍니다.</translation>
    </message>
    <message>
        <source>Computer graphics</source>
        <translation>컴퓨터 그래픽스</translation>
    </message>
    <message>
        <source>Photography and film</source>
        <translation>사진과 영화</translation>
    </message>
    <message>
        <source>Virtual reality</source>
        <translation>가상 현실</translation>
    </message>
    <message>
        <source>The jump at a cut</source>
        <translation>컷에서의 도약</translation>
    </message>
    <message>
        <source>A late picture</source>
        <translation>늦게 나오는 영상</translation>
    </message>
    <message>
        <source>An old stereo card</source>
        <translation>옛 입체 카드</translation>
    </message>
    <message>
        <source>The digits are right, but the size is not. Check the units.</source>
        <translation>숫자는 맞지만 자릿수가 틀렸습니다. 단위를 확인하십시오.</translation>
    </message>
    <message>
        <source>At a cut, the subject&apos;s parallax goes from %1 to %2 of the picture&apos;s width. The television is %3 wide, and the viewer sits %4 from it.</source>
        <translation>컷에서 피사체의 시차가 영상 너비의 %1에서 %2까지 바뀝니다. 텔레비전의 너비는 %3이고, 관찰자는 %4 떨어져 앉아 있습니다.</translation>
    </message>
    <message>
        <source>By how much does the parallax change on the screen? Give its size.</source>
        <translation>화면에서 시차는 얼마나 바뀝니까? 그 크기를 구하십시오.</translation>
    </message>
    <message>
        <source>The two parallaxes were added. Subtract the second from the first, with its sign.</source>
        <translation>두 시차를 더했습니다. 첫째 값에서 둘째 값을 부호까지 포함하여 빼십시오.</translation>
    </message>
    <message>
        <source>Subtract the second share from the first. Subtracting a negative number adds its size.</source>
        <translation>첫째 비율에서 둘째 비율을 빼십시오. 음수를 빼면 그 크기만큼 더해집니다.</translation>
    </message>
    <message>
        <source>Divide the per cent by 100, and multiply by the width in millimetres.</source>
        <translation>백분율을 100으로 나누고, 밀리미터 단위의 너비를 곱하십시오.</translation>
    </message>
    <message>
        <source>Find the jump as an angle.</source>
        <translation>도약을 각도로 구하십시오.</translation>
    </message>
    <message>
        <source>That is the tangent, or the angle in radians. Take the inverse tangent in degrees.</source>
        <translation>그 값은 탄젠트이거나 라디안 단위의 각도입니다. 아크탄젠트를 도 단위로 구하십시오.</translation>
    </message>
    <message>
        <source>Divide the change by the viewing distance, with both in one unit.</source>
        <translation>단위를 같게 맞춘 뒤 변화량을 시청 거리로 나누십시오.</translation>
    </message>
    <message>
        <source>The angle is the inverse tangent of that ratio.</source>
        <translation>각도는 그 비의 아크탄젠트입니다.</translation>
    </message>
    <message>
        <source>The change is %1 − (%2) = %3 of the width, and %3 × %4 = %5.</source>
        <translation>변화량은 너비의 %1 − (%2) = %3이고, %3 × %4 = %5입니다.</translation>
    </message>
    <message>
        <source>From the seat, that length covers the angle arctan(%1 / %2) = %3.</source>
        <translation>좌석에서 보면 그 길이가 차지하는 각도는 arctan(%1 / %2) = %3입니다.</translation>
    </message>
    <message>
        <source>A head turns by %1 each second. The headset has a latency of %2 ms and %3 pixels per degree, and uses neither prediction nor reprojection.</source>
        <translation>머리가 1초에 %1씩 돌아갑니다. 헤드셋의 지연 시간은 %2 ms이고 1도당 픽셀 수는 %3이며, 예측도 재투영도 쓰지 않습니다.</translation>
    </message>
    <message>
        <source>By what angle is the picture wrong?</source>
        <translation>영상은 몇 도만큼 어긋납니까?</translation>
    </message>
    <message>
        <source>Divide the milliseconds by 1000, to get seconds.</source>
        <translation>밀리초를 1000으로 나누어 초로 바꾸십시오.</translation>
    </message>
    <message>
        <source>Multiply the speed by that time.</source>
        <translation>속력에 그 시간을 곱하십시오.</translation>
    </message>
    <message>
        <source>How many pixels is that?</source>
        <translation>그것은 몇 픽셀입니까?</translation>
    </message>
    <message>
        <source>Each degree holds the same number of pixels.</source>
        <translation>1도마다 같은 수의 픽셀이 들어 있습니다.</translation>
    </message>
    <message>
        <source>Multiply the angle by the pixels per degree.</source>
        <translation>각도에 1도당 픽셀 수를 곱하십시오.</translation>
    </message>
    <message>
        <source>The latency is %1. In that time the head turns by %2 × %3 = %4.</source>
        <translation>지연 시간은 %1입니다. 그동안 머리는 %2 × %3 = %4만큼 돌아갑니다.</translation>
    </message>
    <message>
        <source>In pixels, that is %1 × %2 = %3.</source>
        <translation>픽셀로는 %1 × %2 = %3입니다.</translation>
    </message>
    <message>
        <source>A stereo card was taken with parallel cameras %1 apart, whose lenses had a focal length of %2. A statue stood %3 away. The card is viewed through lenses of the same focal length, by eyes %4 apart.</source>
        <translation>간격이 %1이고 렌즈의 초점 거리가 %2인 평행 카메라로 입체 카드를 찍었습니다. 동상은 %3 떨어져 있었습니다. 이 카드를 초점 거리가 같은 렌즈로 보며, 눈 간격은 %4입니다.</translation>
    </message>
    <message>
        <source>How much closer together are the statue&apos;s two images than the horizon&apos;s?</source>
        <translation>동상의 두 상은 지평선의 두 상보다 서로 얼마나 더 가깝습니까?</translation>
    </message>
    <message>
        <source>That length over the focal length equals the base over the depth.</source>
        <translation>그 길이를 초점 거리로 나눈 값은 기선 길이를 깊이로 나눈 값과 같습니다.</translation>
    </message>
    <message>
        <source>At what distance do the viewer&apos;s lines of sight to the statue meet?</source>
        <translation>동상을 보는 관찰자의 두 시선은 얼마나 먼 곳에서 만납니까?</translation>
    </message>
    <message>
        <source>The eyes look along the same directions as the cameras did, but stand closer together.</source>
        <translation>두 눈은 카메라와 같은 방향을 보지만, 서로 더 가까이 있습니다.</translation>
    </message>
    <message>
        <source>Multiply the depth by the eyes&apos; spacing, and divide by the base.</source>
        <translation>깊이에 눈 간격을 곱하고 기선 길이로 나누십시오.</translation>
    </message>
    <message>
        <source>We multiply the focal length by the base, and divide by the depth: %1 × %2 / %3 = %4.</source>
        <translation>초점 거리에 기선 길이를 곱하고 깊이로 나눕니다: %1 × %2 / %3 = %4.</translation>
    </message>
    <message>
        <source>The whole scene shrinks by the eyes&apos; spacing over the base: %1 × %2 / %3 = %4.</source>
        <translation>장면 전체가 눈 간격을 기선 길이로 나눈 비율로 줄어듭니다: %1 × %2 / %3 = %4.</translation>
    </message>
    <message>
        <source>Two stereoscopes</source>
        <translation>두 가지 입체경</translation>
    </message>
    <message>
        <source>Two mirrors that show each eye a drawing at its side, and two lenses that show each eye one half of a card.</source>
        <translation>각 눈에 그 옆의 그림을 보여 주는 거울 두 개와, 각 눈에 카드의 절반씩을 보여 주는 렌즈 두 개.</translation>
    </message>
    <message>
        <source>A mirror rig</source>
        <translation>미러 리그</translation>
    </message>
    <message>
        <source>Two cameras side by side, and two that share one view through a half-silvered mirror.</source>
        <translation>나란히 놓은 카메라 두 대와, 반투명 거울로 한 시야를 공유하는 카메라 두 대.</translation>
    </message>
    <message>
        <source>Latency and reprojection</source>
        <translation>지연 시간과 재투영</translation>
    </message>
    <message>
        <source>A picture of posts as it was drawn, as it is needed after a turn of the head, and shifted to make up for that turn.</source>
        <translation>기둥을 그린 원래 영상, 머리를 돌린 뒤에 필요한 영상, 그 회전을 보정하려고 이동한 영상.</translation>
    </message>
    <message>
        <source>A light field</source>
        <translation>라이트 필드</translation>
    </message>
    <message>
        <source>Light that spreads into the pupil from one pixel, and rays from several pixels that cross at a point before the screen.</source>
        <translation>한 픽셀에서 동공으로 퍼져 들어오는 빛과, 여러 픽셀에서 나와 화면 앞의 한 점에서 교차하는 광선.</translation>
    </message>
    <message>
        <source>the ghost that 10% would make</source>
        <translation>10%일 때 생길 고스트</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>where both seem to be</source>
        <translation>두 그림이 보이는 곳</translation>
    </message>
    <message>
        <source>mirrors</source>
        <translation>거울</translation>
    </message>
    <message>
        <source>a card with two pictures</source>
        <translation>두 영상이 담긴 카드</translation>
    </message>
    <message>
        <source>Both are seen from above, and are not to scale.</source>
        <translation>둘 다 위에서 본 모습이며, 실제 비율과 다릅니다.</translation>
    </message>
    <message>
        <source>Wheatstone&apos;s mirrors</source>
        <translation>휘트스톤의 거울</translation>
    </message>
    <message>
        <source>Brewster&apos;s lenses</source>
        <translation>브루스터의 렌즈</translation>
    </message>
    <message>
        <source>In the mirror rig, one camera slides out of the page to set the separation.</source>
        <translation>미러 리그에서는 한 카메라를 지면에 수직으로 밀어 간격을 정합니다.</translation>
    </message>
    <message>
        <source>Side by side, from above</source>
        <translation>나란한 배치, 위에서</translation>
    </message>
    <message>
        <source>A mirror rig, from the side</source>
        <translation>미러 리그, 옆에서</translation>
    </message>
    <message>
        <source>at least one camera&apos;s width</source>
        <translation>최소 카메라 한 대의 너비</translation>
    </message>
    <message>
        <source>light</source>
        <translation>빛</translation>
    </message>
    <message>
        <source>beam splitter</source>
        <translation>빔 스플리터</translation>
    </message>
    <message>
        <source>The head has turned to the right since the picture was drawn.</source>
        <translation>영상을 그린 뒤에 머리가 오른쪽으로 돌아갔습니다.</translation>
    </message>
    <message>
        <source>as drawn</source>
        <translation>그린 영상</translation>
    </message>
    <message>
        <source>as needed now</source>
        <translation>지금 필요한 영상</translation>
    </message>
    <message>
        <source>as drawn, and then shifted</source>
        <translation>그린 뒤 이동한 영상</translation>
    </message>
    <message>
        <source>never drawn</source>
        <translation>그리지 않은 곳</translation>
    </message>
    <message>
        <source>speed × latency</source>
        <translation>속력 × 지연 시간</translation>
    </message>
    <message>
        <source>One eye is shown, with its pupil far larger than life.</source>
        <translation>한쪽 눈만 나타냈으며, 동공은 실제보다 훨씬 크게 그렸습니다.</translation>
    </message>
    <message>
        <source>An ordinary display</source>
        <translation>일반 디스플레이</translation>
    </message>
    <message>
        <source>A light-field display</source>
        <translation>라이트 필드 디스플레이</translation>
    </message>
    <message>
        <source>the point</source>
        <translation>점</translation>
    </message>
    <message>
        <source>pupil</source>
        <translation>동공</translation>
    </message>
    <message>
        <source>Shown for %1.</source>
        <translation>%1 기준입니다.</translation>
    </message>
    <message>
        <source>%1 is not a time. Type seconds, such as 4, or minutes and seconds, such as 1:30.</source>
        <translation>%1: 시간이 아닙니다. 4처럼 초를 입력하거나 1:30처럼 분과 초를 입력하십시오.</translation>
    </message>
    <message>
        <source>the largest comfortable conflict between vergence and accommodation</source>
        <translation>편안하게 볼 수 있는 폭주–조절 불일치의 최댓값</translation>
    </message>
    <message>
        <source>the whole field: the angle that at least one eye sees</source>
        <translation>전체 시야: 적어도 한쪽 눈에 보이는 각도</translation>
    </message>
    <message>
        <source>the overlap: the middle part of the field, which both eyes see, and so in stereo</source>
        <translation>겹침: 두 눈에 모두 보여서 입체로 보이는 시야의 가운데 부분</translation>
    </message>
    <message>
        <source>screen parallax, on-screen disparity, deviation</source>
        <translation>화면 시차, 스크린 시차, screen parallax, on-screen disparity, deviation</translation>
    </message>
    <message>
        <source>the difference between a point&apos;s places in two views: an angle at the eyes, or a number of pixels in two cameras&apos; pictures. On a screen it is made by parallax</source>
        <translation>두 시점에서 본 한 점의 위치 차이. 눈에서는 각도이고, 두 카메라의 영상에서는 픽셀 수임. 화면에서는 시차 때문에 생김</translation>
    </message>
    <message>
        <source>binocular disparity, retinal disparity</source>
        <translation>양안 부등, 양안 시차, 망막 부등, binocular disparity, retinal disparity</translation>
    </message>
    <message>
        <source>depth cue</source>
        <translation>깊이 단서</translation>
    </message>
    <message>
        <source>anything in what we see from which the brain judges depth</source>
        <translation>보이는 것 가운데 뇌가 깊이를 판단하는 근거가 되는 모든 것</translation>
    </message>
    <message>
        <source>motion parallax</source>
        <translation>운동 시차</translation>
    </message>
    <message>
        <source>the shift of near things against far ones when the head moves, a depth cue that one eye can use</source>
        <translation>머리가 움직일 때 가까운 것이 먼 것에 대해 움직여 보이는 현상. 한쪽 눈으로도 쓸 수 있는 깊이 단서</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>기선</translation>
    </message>
    <message>
        <source>computer vision&apos;s name for the separation</source>
        <translation>컴퓨터 비전에서 카메라 간격을 부르는 이름</translation>
    </message>
    <message>
        <source>vergence–accommodation conflict</source>
        <translation>폭주–조절 불일치</translation>
    </message>
    <message>
        <source>the eyes aim at one distance but must focus at another, as on any stereo screen</source>
        <translation>모든 입체 화면에서 그렇듯, 눈이 시선을 모으는 거리와 초점을 맞추어야 하는 거리가 다른 것</translation>
    </message>
    <message>
        <source>VAC</source>
        <translation>수렴–조절 불일치, vergence–accommodation conflict, VAC</translation>
    </message>
    <message>
        <source>crosstalk</source>
        <translation>크로스토크</translation>
    </message>
    <message>
        <source>the share of one eye&apos;s picture that leaks to the other eye</source>
        <translation>한쪽 눈의 영상이 다른 쪽 눈으로 새는 비율</translation>
    </message>
    <message>
        <source>leakage</source>
        <translation>누설, crosstalk, leakage</translation>
    </message>
    <message>
        <source>rectification</source>
        <translation>평행화</translation>
    </message>
    <message>
        <source>warping two pictures so that every point lies in the same row of both</source>
        <translation>모든 점이 두 영상에서 같은 행에 놓이도록 영상을 변형하는 것</translation>
    </message>
    <message>
        <source>autostereoscopic</source>
        <translation>무안경 입체</translation>
    </message>
    <message>
        <source>showing each eye its own picture without glasses</source>
        <translation>안경 없이 각 눈에 그 눈의 영상을 보여 주는 방식</translation>
    </message>
    <message>
        <source>depth script</source>
        <translation>깊이 스크립트</translation>
    </message>
    <message>
        <source>a plot of a film&apos;s parallaxes against time</source>
        <translation>영화의 시차를 시간에 따라 나타낸 그래프</translation>
    </message>
    <message>
        <source>mirror rig</source>
        <translation>미러 리그</translation>
    </message>
    <message>
        <source>two cameras that share one view through a half-silvered mirror, so that their separation can be very small</source>
        <translation>반투명 거울로 한 시야를 공유하여 간격을 아주 좁게 할 수 있는 카메라 두 대</translation>
    </message>
    <message>
        <source>beam-splitter rig</source>
        <translation>직교식 리그, 빔 스플리터 리그, mirror rig, beam-splitter rig</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>지연 시간</translation>
    </message>
    <message>
        <source>the time from a movement of the head to the light that shows it</source>
        <translation>머리가 움직인 때부터 그 움직임을 보여 주는 빛이 나올 때까지의 시간</translation>
    </message>
    <message>
        <source>motion-to-photon time</source>
        <translation>모션 투 포톤 시간, latency, motion-to-photon time</translation>
    </message>
    <message>
        <source>reprojection</source>
        <translation>재투영</translation>
    </message>
    <message>
        <source>moving a finished picture to suit the head&apos;s latest position</source>
        <translation>완성된 영상을 머리의 최신 위치에 맞게 옮기는 것</translation>
    </message>
    <message>
        <source>time warp</source>
        <translation>타임 워프, reprojection, time warp</translation>
    </message>
    <message>
        <source>varifocal display</source>
        <translation>가변 초점 디스플레이</translation>
    </message>
    <message>
        <source>a display that moves its virtual image to the distance at which the viewer looks</source>
        <translation>관찰자가 보는 거리로 허상을 옮기는 디스플레이</translation>
    </message>
    <message>
        <source>light-field display</source>
        <translation>라이트 필드 디스플레이</translation>
    </message>
    <message>
        <source>a display that controls its light separately for each direction</source>
        <translation>빛을 방향마다 따로 제어하는 디스플레이</translation>
    </message>
    <message>
        <source>stereoscope</source>
        <translation>입체경</translation>
    </message>
    <message>
        <source>an instrument with mirrors or lenses that shows each eye its own picture</source>
        <translation>거울이나 렌즈로 각 눈에 그 눈의 영상을 보여 주는 기구</translation>
    </message>
    <message>
        <source>a nearer thing hides a farther one, sometimes from only one eye or camera</source>
        <translation>가까운 것이 먼 것을 가리는 현상. 한쪽 눈이나 카메라에서만 가려지기도 함</translation>
    </message>
    <message>
        <source>shifting the two pictures sideways, which adds one amount to every parallax</source>
        <translation>두 영상을 옆으로 밀어 모든 시차에 같은 양을 더하는 것</translation>
    </message>
    <message>
        <source>screen parallax; loosely also disparity, which is what it causes in the eyes</source>
        <translation>화면 시차(screen parallax). 넓게는 시차(parallax) 때문에 눈에 생기는 디스패리티(disparity)도 가리킴</translation>
    </message>
    <message>
        <source>the two pictures shown in turn, which gives depth from motion, and is not stereopsis</source>
        <translation>두 영상을 번갈아 보여 주는 것. 움직임으로 깊이를 느끼게 하며, 입체시는 아님</translation>
    </message>
    <message>
        <source>Routes, if you have one interest</source>
        <translation>관심 분야별 학습 경로</translation>
    </message>
    <message>
        <source>Lessons %1.</source>
        <translation>%1단원.</translation>
    </message>
    <message>
        <source>Builds on: %1.</source>
        <translation>선수 단원: %1.</translation>
    </message>
    <message>
        <source>See Example %1.</source>
        <translation>예제 %1 참고.</translation>
    </message>
    <message>
        <source>See Figure %1.</source>
        <translation>그림 %1 참고.</translation>
    </message>
    <message>
        <source>Each camera draws a point at {z_zps} off its centre by {tc}/2 times {z_near}/{z_zps}, and the whole shift is twice that.</source>
        <translation>각 카메라는 {z_zps}에 있는 점을 영상 중심에서 {tc}/2에 {z_near}/{z_zps} 값을 곱한 만큼 벗어난 곳에 그리며, 전체 이동량은 그 두 배입니다.</translation>
    </message>
    <message>
        <source>Two cameras seen from above, with the edges of their views, between the scene&apos;s nearest and farthest planes.</source>
        <translation>위에서 본 두 카메라와, 장면의 최근점 평면과 최원점 평면 사이에 그린 두 시야의 가장자리입니다.</translation>
    </message>
    <message>
        <source>The sign of {probe_parallax} tells on which side of the screen a point is seen, and {probe_parallax} should never exceed {ipd}.</source>
        <translation>{probe_parallax}의 부호로 점이 화면의 어느 쪽에 보이는지 알 수 있으며, {probe_parallax} 값은 절대 {ipd}보다 커서는 안 됩니다.</translation>
    </message>
    <message>
        <source>if the screen stands askew, measure along its own right, up and out, and not the room&apos;s.</source>
        <translation>화면이 비스듬히 놓여 있으면 방이 아니라 화면 자체의 오른쪽, 위쪽, 앞쪽 방향으로 잽니다.</translation>
    </message>
    <message>
        <source>These lessons need only school algebra. Answer each question before you read on; the answers are at the back. The dots in the contents mark the lessons of three routes through the book.</source>
        <translation>이 단원들은 학교에서 배운 대수만 알면 됩니다. 질문마다 먼저 답한 뒤에 읽어 나가십시오. 정답은 책 뒤에 있습니다. 목차의 점은 이 책의 세 가지 학습 경로에 속하는 단원을 표시합니다.</translation>
    </message>
    <message>
        <source>{zps_fraction} = 0 is allowed, and makes the denominator 0. That means “no limit”, so skip {tc1}: going on with it would end in 0/0.</source>
        <translation>{zps_fraction} = 0도 허용되는 값이며, 이때 분모가 0이 됩니다. 이는 “한계 없음”을 뜻하므로 {tc1} 계산은 건너뛰십시오. 그대로 계산하면 결국 0/0이 됩니다.</translation>
    </message>
    <message>
        <source>For each eye, load its frustum as the projection, and then move the scene sideways, before the command that aims the camera.</source>
        <translation>눈마다 그 눈의 절두체를 투영 행렬로 설정한 다음, 카메라의 방향을 정하는 명령에 앞서 장면을 옆으로 옮깁니다.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>미완료</translation>
    </message>
    <message>
        <source>Figure and code</source>
        <translation>그림과 코드</translation>
    </message>
    <message>
        <source>A drawing of your own</source>
        <translation>직접 그린 그림</translation>
    </message>
    <message>
        <source>The lecturer&apos;s own drawing of eyes, screens, rays and points.</source>
        <translation>선생님이 눈, 화면, 광선, 점으로 직접 그린 그림.</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>도형 %1</translation>
    </message>
    <message>
        <source>Drag to move this, with all that is joined to it. It snaps to other shapes.</source>
        <translation>끌어서 연결된 모든 것과 함께 옮깁니다. 다른 도형에 가까이 가면 달라붙습니다.</translation>
    </message>
    <message>
        <source>Drag to move the whole shape, and free it from the others.</source>
        <translation>끌어서 도형 전체를 옮기고 다른 도형에서 떼어 냅니다.</translation>
    </message>
    <message>
        <source>Overviews and your own drawing</source>
        <translation>개요와 직접 그린 그림</translation>
    </message>
    <message>
        <source>Parallax and its limits</source>
        <translation>시차와 그 한계</translation>
    </message>
    <message>
        <source>Choosing the cameras</source>
        <translation>카메라 정하기</translation>
    </message>
    <message>
        <source>Rigs and matrices</source>
        <translation>리그와 행렬</translation>
    </message>
    <message>
        <source>The viewer and the room</source>
        <translation>관찰자와 관람 공간</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>깊이 버퍼</translation>
    </message>
    <message>
        <source>Photographs and film</source>
        <translation>사진과 영화</translation>
    </message>
    <message>
        <source>Tracked screens and CAVEs</source>
        <translation>추적식 화면과 CAVE</translation>
    </message>
    <message>
        <source>Stereoscopes and headsets</source>
        <translation>입체경과 헤드셋</translation>
    </message>
    <message>
        <source>Separating the two pictures</source>
        <translation>두 영상 분리하기</translation>
    </message>
    <message>
        <source>A question cannot use the unit %1. Use one of: µm, mm, cm, m, km, °, px, dpt, %.</source>
        <translation>문제에는 %1 단위를 쓸 수 없습니다. 다음 중 하나를 쓰십시오: µm, mm, cm, m, km, °, px, dpt, %.</translation>
    </message>
    <message>
        <source>The range %1 must run upwards, in one unit, and in at most a million steps.</source>
        <translation>%1 범위는 작은 값에서 큰 값 순이고, 단위가 하나이며, 백만 단계 이하여야 합니다.</translation>
    </message>
    <message>
        <source>%1 is a parameter, and cannot have the unit %2.</source>
        <translation>%1 기호는 매개변수이므로 %2 단위를 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>%1 has no value for these numbers.</source>
        <translation>이 수치에서는 %1 값이 없습니다.</translation>
    </message>
    <message>
        <source>%1 names no symbol. The nearest is %2.</source>
        <translation>알 수 없는 기호입니다: %1. 가장 비슷한 것은 %2입니다.</translation>
    </message>
    <message>
        <source>The formula gives a length, which cannot be in %1.</source>
        <translation>수식의 결과는 길이이므로 %1 단위로 나타낼 수 없습니다.</translation>
    </message>
    <message>
        <source>The formula&apos;s unit is not clear. End it with the unit, as in: in mm.</source>
        <translation>수식의 단위가 분명하지 않습니다. 다음과 같이 끝에 단위를 쓰십시오: in mm.</translation>
    </message>
    <message>
        <source>No column has the heading Student or Name.</source>
        <translation>제목이 “학생” 또는 “이름”인 열이 없습니다.</translation>
    </message>
    <message>
        <source>A class holds at most %1 students.</source>
        <translation>한 반의 학생은 최대 %1명입니다.</translation>
    </message>
    <message>
        <source>Student %1 of the list has no name.</source>
        <translation>명단의 %1번째 학생에게 이름이 없습니다.</translation>
    </message>
    <message>
        <source>The list has no students.</source>
        <translation>명단에 학생이 없습니다.</translation>
    </message>
    <message>
        <source>How the homework went</source>
        <translation>과제 결과</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>학생 수</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>문항</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>틀린 이유</translation>
    </message>
    <message>
        <source>The slips that the class made</source>
        <translation>학생들이 한 실수</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>연습 문제</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>정답</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>오답</translation>
    </message>
    <message>
        <source>Left blank</source>
        <translation>무응답</translation>
    </message>
    <message>
        <source>Each part</source>
        <translation>문항별 결과</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>학생</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>비고</translation>
    </message>
    <message>
        <source>Rows to look at</source>
        <translation>확인할 행</translation>
    </message>
    <message>
        <source>Rows marked: %1 of %2.</source>
        <translation>채점한 행: %2개 중 %1개.</translation>
    </message>
    <message>
        <source>%1 Their mean is %2 out of %3 points.</source>
        <translation>%1 평균은 %3점 만점에 %2점입니다.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed, in the cell that starts %1.</source>
        <translation>따옴표가 닫히지 않은 셀이 있습니다. 셀의 시작 부분: %1.</translation>
    </message>
    <message>
        <source>%1 is not the letter of an option.</source>
        <translation>선택지를 나타내는 글자가 아닙니다: %1.</translation>
    </message>
    <message>
        <source>The worksheet has no part %1. Check that it has the exercises that the class was given.</source>
        <translation>문제지에 %1 문항이 없습니다. 학생들에게 낸 연습 문제가 문제지에 들어 있는지 확인하십시오.</translation>
    </message>
    <message>
        <source>Two columns are for part %1.</source>
        <translation>%1 문항의 열이 두 개입니다.</translation>
    </message>
    <message>
        <source>No column&apos;s heading starts with %1. Each part of the worksheet needs a column.</source>
        <translation>제목이 %1 번호로 시작하는 열이 없습니다. 문제지의 문항마다 열이 하나씩 필요합니다.</translation>
    </message>
    <message>
        <source>Not marked. %1</source>
        <translation>채점하지 않았습니다. %1</translation>
    </message>
    <message>
        <source>The variant must be a whole number from 1 to %1, not %2.</source>
        <translation>유형은 1부터 %1까지의 정수여야 합니다. 입력한 값: %2.</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. A comma in a name or a number may have split a cell.</source>
        <translation>이 행은 셀이 열 제목보다 많습니다. 이름이나 수에 든 쉼표 때문에 셀이 나뉘었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The answers are to another worksheet, or to one with another seed.</source>
        <translation>다른 문제지나 시드가 다른 문제지의 답안입니다.</translation>
    </message>
    <message>
        <source>The row has no answers.</source>
        <translation>이 행에는 답이 없습니다.</translation>
    </message>
    <message>
        <source>No column has the heading Variant.</source>
        <translation>제목이 “유형”인 열이 없습니다.</translation>
    </message>
    <message>
        <source>The row has no name.</source>
        <translation>이 행에는 이름이 없습니다.</translation>
    </message>
    <message>
        <source>An earlier row has the same name.</source>
        <translation>앞에 이름이 같은 행이 있습니다.</translation>
    </message>
    <message>
        <source>An array&apos;s columns are given by l, c, r and |, as in \begin{array}{cc}.</source>
        <translation>배열의 열은 \begin{array}{cc}처럼 l, c, r, | 기호로 지정합니다.</translation>
    </message>
    <message>
        <source>The command %1 is not known here. The nearest is %2.</source>
        <translation>여기서는 알 수 없는 명령입니다: %1. 가장 비슷한 것은 %2입니다.</translation>
    </message>
    <message>
        <source>type a slide&apos;s number, and go there with Enter</source>
        <translation>슬라이드 번호를 입력하고 Enter로 이동</translation>
    </message>
    <message>
        <source>jump to a slide in a grid of all</source>
        <translation>전체 슬라이드 격자에서 골라 이동</translation>
    </message>
    <message>
        <source>add a slider for any parameter</source>
        <translation>원하는 매개변수의 슬라이더 추가</translation>
    </message>
    <message>
        <source>show or hide a blank board for the pen</source>
        <translation>펜으로 쓸 빈 칠판 보이기 또는 숨기기</translation>
    </message>
    <message>
        <source>Save My Answers</source>
        <translation>내 답안 저장</translation>
    </message>
    <message>
        <source>Save a file to hand in to your lecturer</source>
        <translation>선생님께 제출할 파일을 저장합니다</translation>
    </message>
    <message>
        <source>Every slide is hidden.</source>
        <translation>모든 슬라이드가 숨겨져 있습니다.</translation>
    </message>
    <message>
        <source>A drawing holds at most %1 shapes.</source>
        <translation>그림 하나에는 도형을 %1개까지 넣을 수 있습니다.</translation>
    </message>
    <message>
        <source>Add shape</source>
        <translation>도형 추가</translation>
    </message>
    <message>
        <source>Edit shape</source>
        <translation>도형 편집</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>도형 삭제</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>도형 이동</translation>
    </message>
    <message>
        <source>The narrowest eyes must be from 30 mm to 80 mm apart.</source>
        <translation>최소 눈 간격은 30 mm에서 80 mm 사이여야 합니다.</translation>
    </message>
    <message>
        <source>Move slide</source>
        <translation>슬라이드 이동</translation>
    </message>
    <message>
        <source>Duplicate slide</source>
        <translation>슬라이드 복제</translation>
    </message>
    <message>
        <source>Delete slide</source>
        <translation>슬라이드 삭제</translation>
    </message>
    <message>
        <source>Hide slide</source>
        <translation>슬라이드 숨기기</translation>
    </message>
    <message>
        <source>Swap figures</source>
        <translation>그림 맞바꾸기</translation>
    </message>
    <message>
        <source>This slide does not have two figures.</source>
        <translation>이 슬라이드는 그림이 두 개가 아닙니다.</translation>
    </message>
    <message>
        <source>Edit slide</source>
        <translation>슬라이드 편집</translation>
    </message>
    <message>
        <source>A ghost needs a slide before this one that has other parameters.</source>
        <translation>잔상을 남기려면 바로 앞에 매개변수가 다른 슬라이드가 있어야 합니다.</translation>
    </message>
    <message>
        <source>Change figure</source>
        <translation>그림 변경</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>강좌</translation>
    </message>
    <message>
        <source>This figure, for a paper</source>
        <translation>이 그림, 논문용으로</translation>
    </message>
    <message>
        <source>%1 has two ranges. Write %2 to repeat its number.</source>
        <translation>%1의 범위가 두 개입니다. 같은 수를 다시 쓰려면 %2처럼 쓰십시오.</translation>
    </message>
    <message>
        <source>Depth with a far point</source>
        <translation>먼 점을 이용해 깊이 구하기</translation>
    </message>
    <message>
        <source>Two pictures were taken {tc} apart, with a focal length of {focal_pixels}. After rectification, a gate shows a disparity of %1, and a distant mountain one of %2.</source>
        <translation>사진 두 장을 {tc} 간격으로 찍었고, 초점 거리는 {focal_pixels}입니다. 평행화한 뒤 대문의 디스패리티는 %1, 먼 산의 디스패리티는 %2입니다.</translation>
    </message>
    <message>
        <source>Find the gate&apos;s depth {probe_z}.</source>
        <translation>대문의 깊이 {probe_z} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>That leaves the offset in. The mountain&apos;s true disparity is 0, so subtract what it shows.</source>
        <translation>그러면 오프셋이 그대로 남습니다. 산의 실제 디스패리티는 0이므로 산에서 측정된 값을 빼십시오.</translation>
    </message>
    <message>
        <source>The mountain&apos;s disparity was added. Subtract it, keeping its sign.</source>
        <translation>산의 디스패리티를 더했습니다. 부호를 그대로 둔 채 빼십시오.</translation>
    </message>
    <message>
        <source>What should the disparity of a very distant thing be?</source>
        <translation>아주 먼 물체의 디스패리티는 얼마여야 합니까?</translation>
    </message>
    <message>
        <source>This figure is empty. The desktop program&apos;s right-click menu adds eyes, screens, rays and labels.</source>
        <translation>이 그림은 비어 있습니다. 데스크톱 프로그램의 오른쪽 클릭 메뉴로 눈, 화면, 광선, 레이블을 추가할 수 있습니다.</translation>
    </message>
    <message>
        <source>The rows, before and after aligning</source>
        <translation>정렬 전과 후의 행</translation>
    </message>
    <message>
        <source>A plot of how much lower each matched detail is in the right picture than in the left.</source>
        <translation>정합된 각 특징점이 왼쪽 영상보다 오른쪽 영상에서 얼마나 아래에 있는지 나타낸 그래프.</translation>
    </message>
    <message>
        <source>column in the left picture</source>
        <translation>왼쪽 영상의 열</translation>
    </message>
    <message>
        <source>Squares: details as taken. Dots: after aligning.</source>
        <translation>사각형: 촬영된 그대로의 특징점. 점: 정렬 후.</translation>
    </message>
    <message>
        <source>Squares: details as taken.</source>
        <translation>사각형: 촬영된 그대로의 특징점.</translation>
    </message>
    <message>
        <source>A photograph in space</source>
        <translation>공간 속의 사진</translation>
    </message>
    <message>
        <source>The measured points of a photograph in space, with both cameras and their rays to one point.</source>
        <translation>사진에서 측정한 점들을 공간에 놓은 모습과 두 카메라, 그리고 각 카메라에서 한 점으로 가는 광선.</translation>
    </message>
    <message>
        <source>That is an OpenCV calibration in XML. Save it with a name that ends in .yml, and OpenCV writes YAML.</source>
        <translation>XML 형식의 OpenCV 캘리브레이션입니다. .yml로 끝나는 이름으로 저장하면 OpenCV가 YAML 형식으로 기록합니다.</translation>
    </message>
    <message>
        <source>The calibration has no line for %1.</source>
        <translation>캘리브레이션에 %1 줄이 없습니다.</translation>
    </message>
    <message>
        <source>The calibration is for pictures of %1 pixels, and these have %2, which is another shape.</source>
        <translation>캘리브레이션은 %1픽셀 영상용인데, 이 영상은 %2픽셀로 가로세로 비율이 다릅니다.</translation>
    </message>
    <message>
        <source>The calibration seems to be for pictures of about %1 pixels, and these have %2. Add the lines “image_width: …” and “image_height: …” to it, and it will be scaled.</source>
        <translation>캘리브레이션은 약 %1픽셀 영상용으로 보이는데, 이 영상은 %2픽셀입니다. 캘리브레이션에 “image_width: …” 줄과 “image_height: …” 줄을 추가하면 크기에 맞게 환산됩니다.</translation>
    </message>
    <message>
        <source>The calibration&apos;s %1 is not a rotation.</source>
        <translation>캘리브레이션의 %1 항목은 회전이 아닙니다.</translation>
    </message>
    <message>
        <source>The calibration is of a fisheye lens, or has prism or tilt terms. Calibrate with the usual model, which has at most eight distortion coefficients.</source>
        <translation>어안 렌즈의 캘리브레이션이거나, 프리즘 항 또는 틸트 항이 들어 있습니다. 왜곡 계수가 최대 8개인 일반 모델로 캘리브레이션하십시오.</translation>
    </message>
    <message>
        <source>ROS writes one file for each camera. Give the left and the right one together.</source>
        <translation>ROS는 카메라마다 파일을 하나씩 만듭니다. 왼쪽과 오른쪽 파일을 함께 지정하십시오.</translation>
    </message>
    <message>
        <source>These two files give no baseline. Calibrate the cameras as a stereo pair, and give one file of each.</source>
        <translation>이 두 파일로는 기선 길이를 알 수 없습니다. 두 카메라를 입체 쌍으로 캘리브레이션하고, 카메라마다 파일을 하나씩 지정하십시오.</translation>
    </message>
    <message>
        <source>An OpenCV calibration needs M1, D1, M2, D2, R and T. If they are in two files, such as intrinsics.yml and extrinsics.yml, give both together.</source>
        <translation>OpenCV 캘리브레이션에는 M1, D1, M2, D2, R, T가 필요합니다. intrinsics.yml과 extrinsics.yml처럼 두 파일에 나뉘어 있으면 둘을 함께 지정하십시오.</translation>
    </message>
    <message>
        <source>The calibration&apos;s cameras do not stand side by side.</source>
        <translation>캘리브레이션의 두 카메라가 좌우로 나란히 놓여 있지 않습니다.</translation>
    </message>
    <message>
        <source>A calibration is one file or two, not %1.</source>
        <translation>캘리브레이션은 파일 한 개 또는 두 개여야 하는데, %1개입니다.</translation>
    </message>
    <message>
        <source>That is not a calibration that can be read. Use OpenCV&apos;s YAML, ROS&apos;s camera_info, or the calib.txt of KITTI or Middlebury.</source>
        <translation>읽을 수 있는 캘리브레이션이 아닙니다. OpenCV의 YAML, ROS의 camera_info, 또는 KITTI나 Middlebury의 calib.txt를 사용하십시오.</translation>
    </message>
    <message>
        <source>With this calibration, the two pictures would have almost nothing in common.</source>
        <translation>이 캘리브레이션으로는 두 영상에 겹치는 부분이 거의 없습니다.</translation>
    </message>
    <message>
        <source>The answer %1 looks like a formula. Start it with =.</source>
        <translation>답(%1)이 수식으로 보입니다. = 기호로 시작하십시오.</translation>
    </message>
    <message>
        <source>%1 is a VR180 photograph or a stereo panorama. Its pictures are wrapped round a sphere, and only flat ones can be measured.</source>
        <translation>%1 파일은 VR180 사진 또는 입체 파노라마입니다. 영상이 구면에 투영되어 있는데, 평면 영상만 측정할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is a panorama. Its picture is wrapped round a sphere, and only flat ones can be measured.</source>
        <translation>%1 파일은 파노라마입니다. 영상이 구면에 투영되어 있는데, 평면 영상만 측정할 수 있습니다.</translation>
    </message>
    <message>
        <source>%1 is a camera&apos;s raw file. Export it as JPEG from a photo editor.</source>
        <translation>%1 파일은 카메라의 RAW 파일입니다. 사진 편집기에서 JPEG로 내보내십시오.</translation>
    </message>
    <message>
        <source>%1 is an AVIF or JPEG XL picture, which cannot be read. Save it as JPEG or PNG.</source>
        <translation>%1 파일은 AVIF 또는 JPEG XL 영상이어서 읽을 수 없습니다. JPEG나 PNG로 저장하십시오.</translation>
    </message>
    <message>
        <source>%1 is a video. Save one frame from each eye as a picture, and open those.</source>
        <translation>%1 파일은 동영상입니다. 각 눈의 프레임을 하나씩 이미지로 저장한 뒤 그 파일들을 여십시오.</translation>
    </message>
    <message>
        <source>%1 is a single picture: its halves do not show one scene. Open a stereo file, or the left and the right picture together.</source>
        <translation>%1 파일은 단일 영상으로, 두 절반이 같은 장면이 아닙니다. 입체 파일을 열거나 좌우 영상을 함께 여십시오.</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>Top and bottom, half height</source>
        <translation>상하 배치, 절반 높이</translation>
    </message>
    <message>
        <source>A stereo card</source>
        <translation>입체 카드</translation>
    </message>
    <message>
        <source>A layout is for a single picture that holds both eyes. These two eyes are stored apart.</source>
        <translation>레이아웃은 두 눈의 영상을 한 장에 담은 경우에만 씁니다. 이 사진은 두 눈의 영상이 따로 저장되어 있습니다.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 students):</source>
        <translation>%1 (학생 %3명 중 %2명):</translation>
    </message>
    <message>
        <source>Part %1 got no point, because it could not be read: %2</source>
        <translation>%1 문항은 답을 읽을 수 없어 0점입니다: %2</translation>
    </message>
    <message>
        <source>The answers fit variant %1. Check which sheet the student had.</source>
        <translation>답이 유형 %1에 들어맞습니다. 학생이 어느 문제지를 받았는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The depth is unknown: give the distance of a second point, nearer or farther than the first, or give the base and the focal length.</source>
        <translation>깊이를 알 수 없습니다. 첫 번째 점보다 가깝거나 먼 두 번째 점의 거리를 입력하거나, 기선 길이와 초점 거리를 입력하십시오.</translation>
    </message>
    <message>
        <source>The depth is unknown: a point whose distance was given has no match in the right picture. Choose a point with more detail.</source>
        <translation>깊이를 알 수 없습니다. 거리를 입력한 점의 대응점이 오른쪽 영상에 없습니다. 무늬가 더 뚜렷한 점을 고르십시오.</translation>
    </message>
    <message>
        <source>The depth is unknown: with the distance that was given, much of the picture would lie beyond infinity. Check it, and whether left and right are exchanged.</source>
        <translation>깊이를 알 수 없습니다. 입력한 거리로는 영상의 많은 부분이 무한대 너머에 놓입니다. 거리가 맞는지, 좌우가 바뀌지 않았는지 확인하십시오.</translation>
    </message>
    <message>
        <source>The depth is unknown: some disparities are negative, so the pictures were shifted or exchanged, or the cameras converged. Mark a point as far away, or give its distance.</source>
        <translation>깊이를 알 수 없습니다. 일부 디스패리티가 음수이므로 영상이 이동되었거나, 좌우가 바뀌었거나, 카메라가 수렴했습니다. 한 점을 아주 먼 점으로 표시하거나 그 점의 거리를 입력하십시오.</translation>
    </message>
    <message>
        <source>The depth is unknown: with this calibration the rows do not agree, so it does not fit these pictures.</source>
        <translation>깊이를 알 수 없습니다. 이 캘리브레이션으로는 행이 일치하지 않으므로 이 영상과 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The depth is unknown: the rows of the two pictures do not agree.</source>
        <translation>깊이를 알 수 없습니다. 두 영상의 행이 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The depth is unknown: the rows had to be aligned, so the cameras were not parallel. Mark a point as far away, or give its distance.</source>
        <translation>깊이를 알 수 없습니다. 행을 정렬해야 했으므로 카메라가 평행하지 않았습니다. 한 점을 아주 먼 점으로 표시하거나 그 점의 거리를 입력하십시오.</translation>
    </message>
    <message>
        <source>The pictures have too little sharp detail to align their rows.</source>
        <translation>영상에 선명한 특징점이 너무 적어 행을 정렬할 수 없습니다.</translation>
    </message>
    <message>
        <source>The rows cannot be aligned: the pictures have too little overlap. Take a smaller step, and keep the camera pointing the same way.</source>
        <translation>행을 정렬할 수 없습니다. 두 영상이 겹치는 부분이 너무 적습니다. 카메라를 같은 방향으로 유지한 채 더 조금만 옮기십시오.</translation>
    </message>
    <message>
        <source>The rows cannot be aligned: things moved between the two shots, or a repeating pattern hides which parts belong together.</source>
        <translation>행을 정렬할 수 없습니다. 두 번의 촬영 사이에 물체가 움직였거나, 반복되는 무늬 때문에 어느 부분이 서로 대응하는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>The pictures show no depth. Either the camera only turned, with no sideways step, or the scene is flat or very far away.</source>
        <translation>영상에 깊이가 나타나지 않습니다. 카메라가 옆으로 이동하지 않고 회전만 했거나, 장면이 평평하거나 아주 멀리 있습니다.</translation>
    </message>
    <message>
        <source>The rows cannot be aligned: there was no sideways step. The camera moved forwards, backwards, up or down.</source>
        <translation>행을 정렬할 수 없습니다. 카메라가 옆으로 이동하지 않고 앞뒤나 위아래로 움직였습니다.</translation>
    </message>
    <message>
        <source>ruler: %1</source>
        <translation>눈금자: %1</translation>
    </message>
    <message>
        <source>The depth rests on the distances that were given.</source>
        <translation>깊이는 입력한 거리를 바탕으로 구한 값입니다.</translation>
    </message>
    <message>
        <source>The depth assumes the convergence of %1 that the file states.</source>
        <translation>깊이는 파일에 기록된 수렴각(%1)을 가정한 값입니다.</translation>
    </message>
    <message>
        <source>The depth uses a base of %1. The calibration does not state its unit, so give the base if that is wrong.</source>
        <translation>깊이 계산에 쓴 기선 길이는 %1입니다. 캘리브레이션에 단위가 없으므로, 이 값이 틀리면 기선 길이를 입력하십시오.</translation>
    </message>
    <message>
        <source>The rows are %1 apart.</source>
        <translation>행이 %1만큼 어긋나 있습니다.</translation>
    </message>
    <message>
        <source>The rows were %1 apart, and are now %2 apart.</source>
        <translation>행이 %1만큼 어긋나 있었고, 지금은 %2만큼 어긋나 있습니다.</translation>
    </message>
    <message>
        <source>Left and right seem to be exchanged: the strips that only one camera sees are on the wrong side of near things.</source>
        <translation>좌우가 바뀐 것 같습니다. 한 카메라에만 보이는 띠가 가까운 물체의 반대쪽 옆에 있습니다.</translation>
    </message>
    <message>
        <source>far away</source>
        <translation>아주 멂</translation>
    </message>
    <message>
        <source>Click a point of the picture first.</source>
        <translation>먼저 영상의 한 점을 클릭하십시오.</translation>
    </message>
    <message>
        <source>That point has no match in the right picture. Choose a point with more detail.</source>
        <translation>그 점의 대응점이 오른쪽 영상에 없습니다. 무늬가 더 뚜렷한 점을 고르십시오.</translation>
    </message>
    <message>
        <source>At most %1 points can have a known distance.</source>
        <translation>거리를 입력할 수 있는 점은 최대 %1개입니다.</translation>
    </message>
    <message>
        <source>Give a point&apos;s distance</source>
        <translation>점의 거리 입력</translation>
    </message>
    <message>
        <source>Forget the distances</source>
        <translation>거리 지우기</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>눈금자</translation>
    </message>
    <message>
        <source>The true disparity {disparity} is the gate&apos;s minus the mountain&apos;s. Then use {probe_z} = {focal_pixels}·{tc}/{disparity}.</source>
        <translation>실제 디스패리티 {disparity} 값은 대문의 디스패리티에서 산의 디스패리티를 뺀 것입니다. 그다음 {probe_z} = {focal_pixels}·{tc}/{disparity} 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>The true disparity is %1 minus %2. The depth is the focal length times the base, over that.</source>
        <translation>실제 디스패리티는 %1에서 %2만큼 뺀 값입니다. 깊이는 초점 거리에 기선 길이를 곱하고 이 값으로 나눈 것입니다.</translation>
    </message>
    <message>
        <source>The depth assumes parallel cameras, as the file states.</source>
        <translation>깊이는 파일에 적힌 대로 카메라가 평행하다고 가정합니다.</translation>
    </message>
    <message>
        <source>Unknown: one end of the ruler has no depth.</source>
        <translation>알 수 없음: 한쪽 끝의 깊이가 없습니다.</translation>
    </message>
    <message>
        <source>Depths need a calibration, or the focal length and the base, or two points of known depth.</source>
        <translation>깊이를 구하려면 캘리브레이션이 있거나, 초점 거리와 기선 길이를 알거나, 두 점의 거리를 각각 알아야 합니다.</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>실험</translation>
    </message>
    <message>
        <source>The disparity of a point</source>
        <translation>한 점의 디스패리티</translation>
    </message>
    <message>
        <source>The smallest step that stereo shows</source>
        <translation>입체시로 보이는 최소 단차</translation>
    </message>
    <message>
        <source>Your eyes are {ipd} apart. You look at a point straight ahead, at the depth {fixation_z}. A target is straight ahead too, at {target_z}.</source>
        <translation>눈 간격은 {ipd}입니다. 정면으로 깊이 {fixation_z}에 있는 점을 주시합니다. 표적도 정면에 있으며, 깊이는 {target_z}입니다.</translation>
    </message>
    <message>
        <source>Find the target&apos;s absolute disparity {absolute_disparity}. It is positive if it is crossed.</source>
        <translation>표적의 절대 디스패리티 {absolute_disparity} 값을 구하십시오. 교차성이면 양수입니다.</translation>
    </message>
    <message>
        <source>The sign is reversed. A nearer target has the larger vergence angle, so its disparity is positive.</source>
        <translation>부호가 반대입니다. 더 가까운 표적은 폭주각이 더 크므로 디스패리티가 양수입니다.</translation>
    </message>
    <message>
        <source>That is one eye&apos;s share. A vergence angle is twice the angle by which one eye turns.</source>
        <translation>그것은 한쪽 눈의 몫입니다. 폭주각은 한쪽 눈이 돌아가는 각도의 두 배입니다.</translation>
    </message>
    <message>
        <source>That is the target&apos;s vergence angle. Subtract that of the point that you look at.</source>
        <translation>그것은 표적의 폭주각입니다. 주시점의 폭주각을 빼십시오.</translation>
    </message>
    <message>
        <source>Work out the vergence angle of each point, and subtract.</source>
        <translation>각 점의 폭주각을 구한 뒤 빼십시오.</translation>
    </message>
    <message>
        <source>First find the vergence angle of the point that you look at.</source>
        <translation>먼저 주시점의 폭주각을 구하십시오.</translation>
    </message>
    <message>
        <source>Then find the target&apos;s, and subtract.</source>
        <translation>그다음 표적의 폭주각을 구해 빼십시오.</translation>
    </message>
    <message>
        <source>Someone&apos;s eyes are {ipd} apart, and their stereo acuity is {stereo_acuity} seconds of arc. They look at a post at the depth {probe_z}.</source>
        <translation>어떤 사람의 눈 간격은 {ipd}이고, 입체 시력은 {stereo_acuity}각초입니다. 이 사람이 깊이 {probe_z}에 있는 기둥을 봅니다.</translation>
    </message>
    <message>
        <source>Find the smallest step in depth {seen_step} that they can see there by stereo.</source>
        <translation>그곳에서 입체시로 알아볼 수 있는 최소 깊이 단차 {seen_step} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The depth was not squared.</source>
        <translation>깊이를 제곱하지 않았습니다.</translation>
    </message>
    <message>
        <source>The acuity was taken for minutes of arc. A degree has 3600 seconds.</source>
        <translation>입체 시력을 각분 단위로 계산했습니다. 1도는 3600각초입니다.</translation>
    </message>
    <message>
        <source>Divide the acuity by 3600 to get degrees.</source>
        <translation>입체 시력을 3600으로 나누어 도 단위로 바꾸십시오.</translation>
    </message>
    <message>
        <source>Use {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd}, with both lengths in metres.</source>
        <translation>두 길이를 미터 단위로 하여 {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd} 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>The step grows with the square of the depth.</source>
        <translation>단차는 깊이의 제곱에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>Depth cues against distance</source>
        <translation>거리에 따른 깊이 단서</translation>
    </message>
    <message>
        <source>A plot of the smallest step in depth that each cue shows, against distance.</source>
        <translation>각 단서로 알 수 있는 최소 깊이 단차를 거리에 따라 나타낸 그래프.</translation>
    </message>
    <message>
        <source>The class&apos;s results</source>
        <translation>학급 결과</translation>
    </message>
    <message>
        <source>The spread of a class&apos;s results in the experiments, with a dot for each.</source>
        <translation>학급의 실험 결과를 하나씩 점으로 나타낸 분포.</translation>
    </message>
    <message>
        <source>Both eyes turn to the fixation point F, so that it falls on each fovea. Their lines of sight meet at its vergence angle {fixation_vergence}.</source>
        <translation>두 눈이 주시점 F를 향해 돌아가므로, F의 상이 각 눈의 중심와에 맺힙니다. 두 시선이 만나는 각이 그 점의 폭주각 {fixation_vergence}입니다.</translation>
    </message>
    <message>
        <source>The target T falls on different places of the two retinas, unless its vergence angle is the same. The difference is its absolute disparity, which is crossed if it is positive.</source>
        <translation>표적 T는 폭주각이 주시점과 같지 않으면 두 망막의 서로 다른 곳에 맺힙니다. 그 차이가 절대 디스패리티이며, 양수이면 교차성입니다.</translation>
    </message>
    <message>
        <source>The relative disparity of T and its neighbour N is the difference of their absolute disparities. {fixation_vergence} cancels, so it stays the same wherever the eyes look.</source>
        <translation>T와 이웃 점 N의 상대 디스패리티는 두 점의 절대 디스패리티의 차입니다. {fixation_vergence} 항이 소거되므로 눈이 어디를 보든 그대로입니다.</translation>
    </message>
    <message>
        <source>Subtract one absolute disparity from the other:</source>
        <translation>한 절대 디스패리티에서 다른 하나를 뺍니다:</translation>
    </message>
    <message>
        <source>Parallax is a length on the screen, and disparity an angle at the eyes. For eyes that look at the screen, a parallax {probe_parallax} makes this disparity, which shrinks as the viewer sits back.</source>
        <translation>시차는 화면상의 길이이고, 디스패리티는 눈에서의 각도입니다. 눈이 화면을 주시할 때 시차 {probe_parallax}에서 이 디스패리티가 생기며, 관찰자가 뒤로 물러앉을수록 작아집니다.</translation>
    </message>
    <message>
        <source>no disparity</source>
        <translation>디스패리티 없음</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>교차성</translation>
    </message>
    <message>
        <source>uncrossed</source>
        <translation>비교차성</translation>
    </message>
    <message>
        <source>Below: the directions in which each eye sees the points. The rings are the foveas.</source>
        <translation>아래: 각 눈에 점들이 보이는 방향. 고리는 중심와입니다.</translation>
    </message>
    <message>
        <source>Every point of a circle through both eyes sees them under the same angle. So the points without disparity lie on the circle through the eyes and F, the Vieth-Müller circle.</source>
        <translation>두 눈을 지나는 원 위에서는 어느 점에서나 두 눈을 잇는 원주각이 같습니다. 따라서 디스패리티가 없는 점들은 두 눈과 F를 지나는 원, 곧 비트-뮐러 원 위에 있습니다.</translation>
    </message>
    <message>
        <source>The horopter that is measured is flatter than the circle. Only points in a narrow band round it, Panum&apos;s area, are seen single.</source>
        <translation>실제로 측정한 호롭터는 이 원보다 평평합니다. 그 주위의 좁은 띠인 파눔 융합역 안의 점만 하나로 보입니다.</translation>
    </message>
    <message>
        <source>Panum&apos;s area</source>
        <translation>파눔 융합역</translation>
    </message>
    <message>
        <source>measured horopter</source>
        <translation>실측 호롭터</translation>
    </message>
    <message>
        <source>The band is 10′ either way at F. Its shape is a sketch, and differs between people.</source>
        <translation>띠의 폭은 F에서 앞뒤로 10′씩입니다. 모양은 개략적인 것이며 사람마다 다릅니다.</translation>
    </message>
    <message>
        <source>Vieth-Müller circle</source>
        <translation>비트-뮐러 원</translation>
    </message>
    <message>
        <source>seen single</source>
        <translation>하나로 보임</translation>
    </message>
    <message>
        <source>seen double</source>
        <translation>둘로 보임</translation>
    </message>
    <message>
        <source>Retinal disparity</source>
        <translation>망막 디스패리티</translation>
    </message>
    <message>
        <source>Two eyes from above, with their lines to the point that they look at and to a target.</source>
        <translation>위에서 본 두 눈과, 눈에서 주시점 및 표적으로 가는 선.</translation>
    </message>
    <message>
        <source>The horopter</source>
        <translation>호롭터</translation>
    </message>
    <message>
        <source>The circle of points without disparity, and the band round it in which things are seen single.</source>
        <translation>디스패리티가 없는 점들이 이루는 원과, 그 주위에서 물체가 하나로 보이는 띠.</translation>
    </message>
    <message>
        <source>%1. No threshold found: %2</source>
        <translation>%1. 역치를 찾지 못함: %2건</translation>
    </message>
    <message>
        <source>published: %1</source>
        <translation>문헌값: %1</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>거리</translation>
    </message>
    <message>
        <source>smallest step in depth that is seen</source>
        <translation>보이는 최소 깊이 단차</translation>
    </message>
    <message>
        <source>Binocular vision</source>
        <translation>양안시</translation>
    </message>
    <message>
        <source>It holds no results of the experiments. Those have the columns Measure and Value.</source>
        <translation>실험 결과가 들어 있지 않습니다. 실험 결과에는 Measure 열과 Value 열이 있습니다.</translation>
    </message>
    <message>
        <source>Add the class&apos;s results</source>
        <translation>학급 결과 추가</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>입체시</translation>
    </message>
    <message>
        <source>moving the head</source>
        <translation>머리 움직임</translation>
    </message>
    <message>
        <source>relative size</source>
        <translation>상대적 크기</translation>
    </message>
    <message>
        <source>Assumed thresholds: 3′ for a head that moves 10 cm, 10′ of vergence, 0.3 dpt of focus, and 3% of size.</source>
        <translation>가정한 역치: 머리를 10 cm 움직일 때 3′, 폭주 10′, 초점 0.3 dpt, 크기 3%.</translation>
    </message>
    <message>
        <source>how far to the right the point is that the eyes look at</source>
        <translation>주시점이 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>the depth of the point that the eyes look at</source>
        <translation>주시점의 깊이</translation>
    </message>
    <message>
        <source>how far to the right the target is</source>
        <translation>표적이 오른쪽으로 떨어진 거리</translation>
    </message>
    <message>
        <source>the depth of the target, a point that the eyes are not looking at</source>
        <translation>눈이 주시하지 않는 점인 표적의 깊이</translation>
    </message>
    <message>
        <source>the angle between the two eyes&apos; lines to the point that they look at</source>
        <translation>두 눈에서 주시점으로 가는 두 선 사이의 각도</translation>
    </message>
    <message>
        <source>the angle between the two eyes&apos; lines to the target</source>
        <translation>두 눈에서 표적으로 가는 두 선 사이의 각도</translation>
    </message>
    <message>
        <source>the angle between the two eyes&apos; lines to the target&apos;s neighbour</source>
        <translation>두 눈에서 표적의 이웃 점으로 가는 두 선 사이의 각도</translation>
    </message>
    <message>
        <source>the target&apos;s disparity against the point that the eyes look at</source>
        <translation>주시점을 기준으로 한 표적의 디스패리티</translation>
    </message>
    <message>
        <source>the difference between two points&apos; disparities</source>
        <translation>두 점의 디스패리티의 차</translation>
    </message>
    <message>
        <source>the radius of the circle through both eyes and the point that they look at</source>
        <translation>두 눈과 주시점을 지나는 원의 반지름</translation>
    </message>
    <message>
        <source>horopter</source>
        <translation>호롭터</translation>
    </message>
    <message>
        <source>the points that fall on corresponding points of the two retinas, while the eyes look at one place</source>
        <translation>눈이 한곳을 주시할 때 두 망막의 대응점에 맺히는 점들</translation>
    </message>
    <message>
        <source>the narrow band of depths round the horopter in which things are seen single</source>
        <translation>호롭터 주위에서 물체가 하나로 보이는 좁은 깊이 범위</translation>
    </message>
    <message>
        <source>diplopia</source>
        <translation>복시</translation>
    </message>
    <message>
        <source>seeing one thing twice, because its disparity is too large to fuse</source>
        <translation>디스패리티가 너무 커서 융합하지 못해 하나가 둘로 보이는 현상</translation>
    </message>
    <message>
        <source>double vision</source>
        <translation>겹보임, 이중시, double vision</translation>
    </message>
    <message>
        <source>binocular rivalry</source>
        <translation>양안 경합</translation>
    </message>
    <message>
        <source>the way that two images which cannot be fused take turns in being seen</source>
        <translation>융합할 수 없는 두 상이 번갈아 보이는 현상</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>중심와</translation>
    </message>
    <message>
        <source>the centre of the retina, which sees most sharply</source>
        <translation>가장 선명하게 보는 망막의 중심부</translation>
    </message>
    <message>
        <source>Fixation&apos;s depth</source>
        <translation>주시점 깊이</translation>
    </message>
    <message>
        <source>The depth of the point that the eyes look at, in the figures of binocular vision.</source>
        <translation>양안시 그림에서 눈이 주시하는 점의 깊이입니다.</translation>
    </message>
    <message>
        <source>Fixation sideways</source>
        <translation>주시점 좌우 위치</translation>
    </message>
    <message>
        <source>How far to the right the eyes look.</source>
        <translation>눈이 주시하는 점이 오른쪽으로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Target&apos;s depth</source>
        <translation>표적 깊이</translation>
    </message>
    <message>
        <source>The depth of a second point, whose disparity the figures of binocular vision show.</source>
        <translation>양안시 그림에서 디스패리티를 보여 주는 둘째 점의 깊이입니다.</translation>
    </message>
    <message>
        <source>Target sideways</source>
        <translation>표적 좌우 위치</translation>
    </message>
    <message>
        <source>How far to the right that second point is.</source>
        <translation>그 둘째 점이 오른쪽으로 떨어진 거리입니다.</translation>
    </message>
    <message>
        <source>Fused in front of the screen</source>
        <translation>화면 앞 융합 한계</translation>
    </message>
    <message>
        <source>Fused behind the screen</source>
        <translation>화면 뒤 융합 한계</translation>
    </message>
    <message>
        <source>Crosstalk into the left eye</source>
        <translation>왼쪽 눈에 드는 크로스토크</translation>
    </message>
    <message>
        <source>Crosstalk into the right eye</source>
        <translation>오른쪽 눈에 드는 크로스토크</translation>
    </message>
    <message>
        <source>%1: no threshold found.</source>
        <translation>%1: 역치를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>%1: %2. It is 90% likely to lie between %3 and %4.</source>
        <translation>%1: %2. 90%의 확률로 %3에서 %4 사이에 있습니다.</translation>
    </message>
    <message>
        <source>%1: at least %2. This screen cannot show enough to find the limit.</source>
        <translation>%1: %2 이상. 이 화면으로는 한계를 찾을 만큼 크게 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>%1: at most %2. This screen cannot show finer steps from this distance.</source>
        <translation>%1: %2 이하. 이 거리에서는 이 화면으로 더 미세한 단차를 표시할 수 없습니다.</translation>
    </message>
    <message>
        <source>Close your right eye. Which patch is brighter?</source>
        <translation>오른쪽 눈을 감으십시오. 어느 영역이 더 밝습니까?</translation>
    </message>
    <message>
        <source>Close your left eye. Which patch is brighter?</source>
        <translation>왼쪽 눈을 감으십시오. 어느 영역이 더 밝습니까?</translation>
    </message>
    <message>
        <source>Which square is nearest? If you cannot tell, guess.</source>
        <translation>어느 정사각형이 가장 가깝습니까? 모르겠으면 추측하십시오.</translation>
    </message>
    <message>
        <source>Set-up %1 of %2</source>
        <translation>설정 %1/%2</translation>
    </message>
    <message>
        <source>These experiments are for learning, and are no medical test. Your results stay on this device. You can stop at any time, and should if your eyes feel strained.</source>
        <translation>이 실험은 학습용이며 의학적 검사가 아닙니다. 결과는 이 기기에만 남습니다. 언제든 그만둘 수 있으며, 눈이 피로하면 그만두어야 합니다.</translation>
    </message>
    <message>
        <source>Choose how you will see in stereo. If you wear glasses to read, keep them on.</source>
        <translation>입체로 볼 방식을 고르십시오. 글을 읽을 때 안경을 쓴다면 그대로 쓰고 계십시오.</translation>
    </message>
    <message>
        <source>Stereo view</source>
        <translation>입체 표시 방식</translation>
    </message>
    <message>
        <source>Hold a bank card upright against the screen. Move the slider until the grey bar is as wide as the card&apos;s short edge.</source>
        <translation>은행 카드를 세로로 세워 화면에 대십시오. 회색 막대의 너비가 카드의 짧은 변과 같아질 때까지 슬라이더를 움직이십시오.</translation>
    </message>
    <message>
        <source>Width of the bar</source>
        <translation>막대 너비</translation>
    </message>
    <message>
        <source>How far are your eyes from the screen? Measure it if you can, and keep that distance. The long edge of an A4 sheet is 30 cm.</source>
        <translation>눈이 화면에서 얼마나 떨어져 있습니까? 가능하면 직접 재고, 그 거리를 유지하십시오. A4 용지의 긴 변은 30 cm입니다.</translation>
    </message>
    <message>
        <source>Viewing distance</source>
        <translation>시청 거리</translation>
    </message>
    <message>
        <source>Put your stereo glasses on, and close your right eye. Which shape is clear?</source>
        <translation>입체 안경을 쓰고 오른쪽 눈을 감으십시오. 어느 도형이 뚜렷합니까?</translation>
    </message>
    <message>
        <source>Fuse the two pictures, and then close your right eye. Which shape stays in the middle?</source>
        <translation>두 영상을 융합한 뒤 오른쪽 눈을 감으십시오. 어느 도형이 가운데에 남습니까?</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>고리</translation>
    </message>
    <message>
        <source>The cross</source>
        <translation>십자</translation>
    </message>
    <message>
        <source>Both alike</source>
        <translation>둘이 비슷함</translation>
    </message>
    <message>
        <source>The leak may be too faint or too strong to match, or the other eye was open.</source>
        <translation>새는 빛이 너무 약하거나 강해서 밝기를 맞출 수 없었거나, 다른 쪽 눈을 뜨고 있었을 수 있습니다.</translation>
    </message>
    <message>
        <source>That is common, and is nothing that you did wrong. Random dots are hard for many people, and the glasses or the screen may be the cause. The rest of the course does not depend on it.</source>
        <translation>흔한 일이며, 무언가 잘못해서가 아닙니다. 랜덤 도트는 많은 사람이 어려워하고, 안경이나 화면이 원인일 수도 있습니다. 강좌의 나머지를 배우는 데는 지장이 없습니다.</translation>
    </message>
    <message>
        <source>Each dot is a trial, and is filled if the adjusted patch looked brighter.</source>
        <translation>점 하나가 한 번의 시행이며, 조정한 영역이 더 밝아 보였으면 속이 채워져 있습니다.</translation>
    </message>
    <message>
        <source>Each dot is a trial, and is filled if your answer was right.</source>
        <translation>점 하나가 한 번의 시행이며, 답이 맞았으면 속이 채워져 있습니다.</translation>
    </message>
    <message>
        <source>%1 It takes about two minutes. Answer with the buttons or the arrow keys.</source>
        <translation>%1 2분쯤 걸립니다. 버튼이나 화살표 키로 답하십시오.</translation>
    </message>
    <message>
        <source>Your view is “%1”, from %2. Set up again if that has changed, or if this is another screen.</source>
        <translation>표시 방식은 “%1”, 거리는 %2입니다. 달라졌거나 다른 화면이라면 다시 설정하십시오.</translation>
    </message>
    <message>
        <source>This experiment needs glasses. Set up again, and choose a view that uses them.</source>
        <translation>이 실험에는 입체 안경이 필요합니다. 다시 설정하여 안경을 쓰는 표시 방식을 고르십시오.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>다시 시도</translation>
    </message>
    <message>
        <source>Set Up Again</source>
        <translation>다시 설정</translation>
    </message>
    <message>
        <source>Use in the Lab</source>
        <translation>Lab에 적용</translation>
    </message>
    <message>
        <source>Save My Results</source>
        <translation>내 결과 저장</translation>
    </message>
    <message>
        <source>Delete My Results</source>
        <translation>내 결과 삭제</translation>
    </message>
    <message>
        <source>That was half. Look into the distance for a moment. Next, the dots move behind the screen.</source>
        <translation>절반이 끝났습니다. 잠시 먼 곳을 바라보십시오. 다음에는 점들이 화면 뒤로 갑니다.</translation>
    </message>
    <message>
        <source>That was half. Now open your right eye, and close your left one.</source>
        <translation>절반이 끝났습니다. 이제 오른쪽 눈을 뜨고 왼쪽 눈을 감으십시오.</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>%1회 남음</translation>
    </message>
    <message>
        <source>← Left</source>
        <translation>← 왼쪽</translation>
    </message>
    <message>
        <source>↑ Top</source>
        <translation>↑ 위</translation>
    </message>
    <message>
        <source>↓ Bottom</source>
        <translation>↓ 아래</translation>
    </message>
    <message>
        <source>Right →</source>
        <translation>오른쪽 →</translation>
    </message>
    <message>
        <source>Experiments on your own eyes</source>
        <translation>내 눈으로 하는 실험</translation>
    </message>
    <message>
        <source>Experiment: %1</source>
        <translation>실험: %1</translation>
    </message>
    <message>
        <source>Then the two pictures are not being kept apart. Check that your glasses suit the view, and switch off any night light or colour filter of the screen. A faint second shape is normal.</source>
        <translation>그렇다면 두 영상이 분리되지 않고 있습니다. 안경이 표시 방식에 맞는지 확인하고, 화면의 야간 모드나 색상 필터를 끄십시오. 다른 도형이 희미하게 보이는 것은 정상입니다.</translation>
    </message>
    <message>
        <source>Use your results</source>
        <translation>내 결과 적용</translation>
    </message>
    <message>
        <source>Your stereo acuity</source>
        <translation>나의 입체 시력</translation>
    </message>
    <message>
        <source>You will see four squares in a field of dots. One stands in front of the field, and three lie behind it. Say where the near one is. The steps in depth get smaller until you have to guess, which is meant to happen.</source>
        <translation>점들로 된 바탕에 정사각형 네 개가 보입니다. 하나는 바탕보다 앞에, 셋은 뒤에 있습니다. 가까운 것이 어디에 있는지 답하십시오. 깊이 단차는 추측으로 답해야 할 때까지 작아지며, 이는 의도된 것입니다.</translation>
    </message>
    <message>
        <source>The range that you can fuse</source>
        <translation>내가 융합할 수 있는 범위</translation>
    </message>
    <message>
        <source>A field of dots moves ever farther in front of the screen, and then behind it. Say which of its four squares is nearest. If they do not appear within about two seconds, guess. Do not strain.</source>
        <translation>점들로 된 바탕이 화면 앞으로 점점 더 나오고, 그다음에는 화면 뒤로 점점 더 들어갑니다. 정사각형 네 개 중 어느 것이 가장 가까운지 답하십시오. 2초쯤 지나도 보이지 않으면 추측하십시오. 무리하지 마십시오.</translation>
    </message>
    <message>
        <source>The crosstalk of your glasses</source>
        <translation>내 안경의 크로스토크</translation>
    </message>
    <message>
        <source>You will look at two patches with one eye. One shows only what leaks in from the other eye&apos;s picture. Say which is brighter, whatever its colour. The other patch is adjusted until the edge between them vanishes.</source>
        <translation>한쪽 눈으로 두 영역을 봅니다. 한 영역에는 다른 쪽 눈의 영상에서 새어 든 빛만 보입니다. 색과 상관없이 어느 쪽이 더 밝은지 답하십시오. 나머지 영역은 둘 사이의 경계가 사라질 때까지 조정됩니다.</translation>
    </message>
    <message>
        <source>Binocular rivalry</source>
        <translation>양안 경합</translation>
    </message>
    <message>
        <source>What does the brain do with two pictures that cannot be fused?</source>
        <translation>융합할 수 없는 두 영상을 뇌는 어떻게 처리합니까?</translation>
    </message>
    <message>
        <source>Crossed stripes</source>
        <translation>엇갈린 줄무늬</translation>
    </message>
    <message>
        <source>The same stripes</source>
        <translation>같은 줄무늬</translation>
    </message>
    <message>
        <source>Now both eyes see the same stripes. They fuse, and stay steady.</source>
        <translation>이제 두 눈이 같은 줄무늬를 봅니다. 줄무늬가 융합되어 안정되게 보입니다.</translation>
    </message>
    <message>
        <source>The Pulfrich pendulum</source>
        <translation>풀프리히 진자</translation>
    </message>
    <message>
        <source>A pendulum swings in the plane of the screen, with no disparity at all. Then one eye&apos;s picture is dimmed.</source>
        <translation>진자가 디스패리티 없이 화면 평면에서 흔들립니다. 그다음 한쪽 눈의 영상을 어둡게 합니다.</translation>
    </message>
    <message>
        <source>Neither dimmed</source>
        <translation>양쪽 다 밝게</translation>
    </message>
    <message>
        <source>Look at the tip of the post. The pendulum swings flat, right over it.</source>
        <translation>기둥 끝을 보십시오. 진자는 그 바로 위에서 한 평면을 따라 흔들립니다.</translation>
    </message>
    <message>
        <source>Left dimmed</source>
        <translation>왼쪽 어둡게</translation>
    </message>
    <message>
        <source>A dim picture reaches the brain later, so that eye reports where the pendulum was a moment ago. That makes a disparity. The pendulum seems nearer on its way to the left, and farther on its way to the right.</source>
        <translation>어두운 영상은 뇌에 더 늦게 도달하므로, 그쪽 눈은 진자가 조금 전에 있던 위치를 전합니다. 그래서 디스패리티가 생깁니다. 진자는 왼쪽으로 갈 때 더 가까워 보이고, 오른쪽으로 갈 때 더 멀어 보입니다.</translation>
    </message>
    <message>
        <source>Right dimmed</source>
        <translation>오른쪽 어둡게</translation>
    </message>
    <message>
        <source>The delay is now in the other eye, so the pendulum seems to circle the other way.</source>
        <translation>이제 다른 쪽 눈에서 지연이 생기므로, 진자가 반대 방향으로 도는 것처럼 보입니다.</translation>
    </message>
    <message>
        <source>Reversed eyes</source>
        <translation>좌우 바꾸어 보기</translation>
    </message>
    <message>
        <source>Exchanging the two eyes&apos; pictures reverses every disparity, and leaves the other depth cues as they were.</source>
        <translation>두 눈의 영상을 맞바꾸면 모든 디스패리티가 반대가 되지만, 다른 깊이 단서는 그대로입니다.</translation>
    </message>
    <message>
        <source>Eyes as usual</source>
        <translation>좌우 그대로</translation>
    </message>
    <message>
        <source>Overlap, size and disparity all say that the large card is the nearest.</source>
        <translation>겹침, 크기, 디스패리티 모두 큰 카드가 가장 가깝다고 알려 줍니다.</translation>
    </message>
    <message>
        <source>Eyes reversed</source>
        <translation>좌우 바뀜</translation>
    </message>
    <message>
        <source>Disparity now says that the large card is the farthest, but it still hides the others. Most people keep the old order, and find that the picture looks flat or wrong. This is why exchanged eyes can go unnoticed.</source>
        <translation>이제 디스패리티로는 큰 카드가 가장 멀지만, 이 카드는 여전히 다른 카드들을 가립니다. 대부분의 사람은 앞뒤 순서를 전과 같이 보면서 영상이 납작하거나 어색하다고 느낍니다. 그래서 좌우가 바뀌어도 모르고 지나칠 수 있습니다.</translation>
    </message>
    <message>
        <source>A point straight ahead at the depth Z has the vergence angle 2·atan({ipd}/(2Z)). Use one unit for both lengths.</source>
        <translation>정면으로 깊이 Z에 있는 점의 폭주각은 2·atan({ipd}/(2Z))입니다. 두 길이의 단위를 맞추십시오.</translation>
    </message>
    <message>
        <source>This was your previous result. %1</source>
        <translation>지난번 결과입니다. %1</translation>
    </message>
    <message>
        <source>The lab&apos;s budget is now %1 in front and %2 behind. That is a third of what you fused, or less if the lab&apos;s screen would make the eyes diverge.</source>
        <translation>이제 Lab의 시차 예산은 앞쪽 %1, 뒤쪽 %2입니다. 융합한 범위의 3분의 1이며, Lab의 화면에서 눈이 개산하게 되는 경우에는 그보다 작습니다.</translation>
    </message>
    <message>
        <source>The two eyes see stripes that lean opposite ways. Look at the middle for half a minute. Most people see one set, then patches of both, then the other, although nothing on the screen changes.</source>
        <translation>두 눈이 서로 반대로 기운 줄무늬를 봅니다. 30초 동안 가운데를 보십시오. 화면은 전혀 바뀌지 않는데도, 대부분의 사람에게는 한쪽 줄무늬가 보이다가 둘이 조각조각 섞여 보이고, 이어 다른 쪽이 보입니다.</translation>
    </message>
    <message>
        <source>%1: median %2 (solid line), n = %3</source>
        <translation>%1: 중앙값 %2(실선), n = %3</translation>
    </message>
    <message>
        <source>In the desktop program, drop the students&apos; result files here to see the class&apos;s spread.</source>
        <translation>데스크톱 프로그램에서 학생들의 결과 파일을 여기에 끌어다 놓으면 학급의 분포를 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>height difference</source>
        <translation>높이 차이</translation>
    </message>
    <message>
        <source>The unit of %1 must be %2.</source>
        <translation>%1의 단위는 %2이어야 합니다.</translation>
    </message>
    <message>
        <source>the mean limit for a look of two seconds (Yeh and Silverstein, 1990)</source>
        <translation>2초 동안 볼 때의 평균 한계(Yeh와 Silverstein, 1990)</translation>
    </message>
    <message>
        <source>the level that reduces comfort (Kooi and Toet, 2004)</source>
        <translation>편안함이 떨어지는 수준(Kooi와 Toet, 2004)</translation>
    </message>
    <message>
        <source>a typical acuity, where 3600″ make a degree</source>
        <translation>일반적인 입체 시력(3600″가 1도)</translation>
    </message>
    <message>
        <source>Widths and heights need the focal length too. Give it as for a frame of 36×24 mm, where a phone&apos;s main camera has about 26 mm, or in px.</source>
        <translation>너비와 높이를 구하려면 초점 거리도 필요합니다. 36×24 mm 환산값(휴대전화의 기본 카메라는 약 26 mm)이나 px로 입력하십시오.</translation>
    </message>
    <message>
        <source>The solid line is the estimate, and the band is its range. The dashed line is %1.</source>
        <translation>실선은 추정값이고, 띠는 그 범위입니다. 파선은 %1입니다.</translation>
    </message>
    <message>
        <source>Your results have been deleted. You can bring them back until you close this.</source>
        <translation>결과를 삭제했습니다. 이 창을 닫기 전에는 되살릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Bring Them Back</source>
        <translation>되살리기</translation>
    </message>
    <message>
        <source>The lab now uses your result. Close this to see it there, where Undo takes it back.</source>
        <translation>이제 Lab에 내 결과가 적용됩니다. 이 창을 닫으면 Lab에서 볼 수 있고, 실행 취소로 되돌릴 수 있습니다.</translation>
    </message>
    <message>
        <source>Remove the calibration</source>
        <translation>캘리브레이션 제거</translation>
    </message>
    <message>
        <source>Move each window towards the other eye by {clip_shift} = ({2 tc}/2)·{clip_near}/{z_zps}.</source>
        <translation>각 창을 반대쪽 눈 방향으로 {clip_shift} = ({2 tc}/2)·{clip_near}/{z_zps}만큼 옮기십시오.</translation>
    </message>
    <message>
        <source>Put the left eye at x = −{2 tc}/2 and the right eye at x = +{2 tc}/2. The view matrix moves the scene the opposite way.</source>
        <translation>왼쪽 눈은 x = −{2 tc}/2에, 오른쪽 눈은 x = +{2 tc}/2에 두십시오. 뷰 행렬은 장면을 그 반대 방향으로 옮깁니다.</translation>
    </message>
    <message>
        <source>Let each camera face the screen. For each eye, bound = (the screen&apos;s edge − the eye&apos;s position)·{clip_near}/(the eye&apos;s distance from the screen).</source>
        <translation>각 카메라가 화면을 정면으로 향하게 하십시오. 각 눈에서 경계 = (화면 가장자리 − 눈의 위치)·{clip_near}/(눈에서 화면까지의 거리)입니다.</translation>
    </message>
    <message>
        <source>The camera for the left eye stands on the right, and the other on the left.</source>
        <translation>왼쪽 눈의 카메라가 오른쪽에 있고, 오른쪽 눈의 카메라가 왼쪽에 있습니다.</translation>
    </message>
    <message>
        <source>Far things come forward, yet near things still cover them.</source>
        <translation>먼 물체가 앞으로 나오는데도 가까운 물체가 여전히 그것을 가립니다.</translation>
    </message>
    <message>
        <source>The cameras are turned towards each other, as happens when both look at one point.</source>
        <translation>두 카메라가 서로를 향해 돌아가 있습니다. 둘 다 한 점을 바라보게 하면 이렇게 됩니다.</translation>
    </message>
    <message>
        <source>In the corners, the two images of a point are at different heights, which tires the eyes.</source>
        <translation>구석에서는 한 점의 두 상이 서로 높이가 달라 눈이 피로해집니다.</translation>
    </message>
    <message>
        <source>Keep the cameras parallel, and move each window towards the other eye by {clip_shift} = ({2 tc}/2)·{clip_near}/{z_zps}.</source>
        <translation>카메라는 평행하게 두고, 각 창을 반대쪽 눈 방향으로 {clip_shift} = ({2 tc}/2)·{clip_near}/{z_zps}만큼 옮기십시오.</translation>
    </message>
    <message>
        <source>Both eyes have the same window, so the images are not shifted.</source>
        <translation>두 눈의 창이 같아서 영상이 이동하지 않습니다.</translation>
    </message>
    <message>
        <source>Everything floats in front of the screen, and is cut by its edges.</source>
        <translation>모든 것이 화면 앞에 떠 있고, 화면 가장자리에서 잘립니다.</translation>
    </message>
    <message>
        <source>Each window is moved away from the other eye.</source>
        <translation>각 창을 반대쪽 눈에서 멀어지는 방향으로 옮겼습니다.</translation>
    </message>
    <message>
        <source>Even the background leaps out of the screen, and near things are hard to fuse.</source>
        <translation>배경까지 화면 밖으로 튀어나오고, 가까운 물체는 융합하기 어렵습니다.</translation>
    </message>
    <message>
        <source>HIT doubled</source>
        <translation>HIT 두 배</translation>
    </message>
    <message>
        <source>Each window is moved by the whole shift, where it needs half.</source>
        <translation>각 창을 이동량의 절반만큼 옮겨야 하는데 전체만큼 옮겼습니다.</translation>
    </message>
    <message>
        <source>The scene lies too far behind the screen, and the background may make the eyes diverge.</source>
        <translation>장면이 화면 뒤로 너무 멀리 놓이고, 배경을 볼 때 눈이 개산할 수 있습니다.</translation>
    </message>
    <message>
        <source>HIT halved</source>
        <translation>HIT 절반</translation>
    </message>
    <message>
        <source>Each window is moved by half of what it needs. Perhaps one eye&apos;s share was halved again.</source>
        <translation>각 창을 필요한 양의 절반만 옮겼습니다. 한쪽 눈의 몫을 다시 반으로 나누었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The scene sticks too far out of the screen.</source>
        <translation>장면이 화면 밖으로 너무 많이 튀어나옵니다.</translation>
    </message>
    <message>
        <source>HIT not scaled</source>
        <translation>HIT 환산 누락</translation>
    </message>
    <message>
        <source>The shift was not carried to the near clip plane, on which the window is measured.</source>
        <translation>창은 근거리 클립 평면에서 재는데, 이동량을 그 평면의 값으로 환산하지 않았습니다.</translation>
    </message>
    <message>
        <source>The whole scene lies at the wrong depth, which changes whenever the near clip plane does.</source>
        <translation>장면 전체가 잘못된 깊이에 놓이고, 근거리 클립 평면을 바꿀 때마다 그 깊이도 달라집니다.</translation>
    </message>
    <message>
        <source>Each camera is moved by the whole separation, where it needs half.</source>
        <translation>각 카메라를 간격의 절반만큼 옮겨야 하는데 전체만큼 옮겼습니다.</translation>
    </message>
    <message>
        <source>Depth is exaggerated, and the nearest and farthest things are hard to fuse.</source>
        <translation>깊이가 과장되고, 가장 가까운 물체와 가장 먼 물체는 융합하기 어렵습니다.</translation>
    </message>
    <message>
        <source>Separation halved</source>
        <translation>간격 절반</translation>
    </message>
    <message>
        <source>The cameras are half as far apart as they should be. Perhaps one eye&apos;s share was halved again.</source>
        <translation>카메라 간격이 올바른 값의 절반입니다. 한쪽 눈의 몫을 다시 반으로 나누었을 수 있습니다.</translation>
    </message>
    <message>
        <source>The scene looks flat.</source>
        <translation>장면이 납작해 보입니다.</translation>
    </message>
    <message>
        <source>Degrees and radians confused</source>
        <translation>도와 라디안 혼동</translation>
    </message>
    <message>
        <source>The field of view was given in one unit to a function that expects the other.</source>
        <translation>함수가 받는 단위와 다른 단위로 시야각을 넘겼습니다.</translation>
    </message>
    <message>
        <source>The picture is much too wide or too narrow, and may be upside down.</source>
        <translation>영상의 시야가 지나치게 넓거나 좁고, 위아래가 뒤집힐 수도 있습니다.</translation>
    </message>
    <message>
        <source>The window&apos;s top is {window_top} = {clip_near}·tan({fov_y}/2). Most tangent functions take radians, which are degrees·π/180.</source>
        <translation>창의 위쪽 경계는 {window_top} = {clip_near}·tan({fov_y}/2)입니다. 탄젠트 함수는 대부분 라디안을 받으며, 라디안 값은 도·π/180입니다.</translation>
    </message>
    <message>
        <source>Wrong aspect ratio</source>
        <translation>화면비 오류</translation>
    </message>
    <message>
        <source>The window does not have the shape of one eye&apos;s picture.</source>
        <translation>창의 모양이 한쪽 눈 영상의 모양과 다릅니다.</translation>
    </message>
    <message>
        <source>Circles become ellipses.</source>
        <translation>원이 타원이 됩니다.</translation>
    </message>
    <message>
        <source>The window&apos;s right edge is {window_right} = {window_top}·{aspect}, where {aspect} is the width of one eye&apos;s picture over its height. Do not divide them as whole numbers.</source>
        <translation>창의 오른쪽 경계는 {window_right} = {window_top}·{aspect}입니다. 여기서 {aspect} 값은 한쪽 눈 영상의 너비를 높이로 나눈 것입니다. 정수 나눗셈으로 계산하지 마십시오.</translation>
    </message>
    <message>
        <source>Vertical offset</source>
        <translation>수직 어긋남</translation>
    </message>
    <message>
        <source>One camera, or its window, is higher than the other.</source>
        <translation>한쪽 카메라나 그 창이 다른 쪽보다 높습니다.</translation>
    </message>
    <message>
        <source>The two images of a point are at different heights, which tires the eyes or cannot be fused.</source>
        <translation>한 점의 두 상이 서로 높이가 달라 눈이 피로해지거나 융합할 수 없습니다.</translation>
    </message>
    <message>
        <source>Change only x between the eyes. Give both the same y, the same tilt, and the same top and bottom.</source>
        <translation>두 눈 사이에서는 x만 바꾸십시오. y, 기울기, 위아래 경계는 두 눈에 같은 값을 주십시오.</translation>
    </message>
    <message>
        <source>Near clip plane at 0</source>
        <translation>근거리 클립 평면이 0</translation>
    </message>
    <message>
        <source>The near clip plane is at the camera, or so close to it that the depth buffer can hardly tell depths apart.</source>
        <translation>근거리 클립 평면이 카메라 위치에 있거나, 카메라에 너무 가까워 깊이 버퍼가 깊이를 거의 구별하지 못합니다.</translation>
    </message>
    <message>
        <source>Surfaces flicker through each other, or nothing is drawn.</source>
        <translation>표면이 서로 뚫고 나오며 깜박이거나, 아무것도 그려지지 않습니다.</translation>
    </message>
    <message>
        <source>Choose {clip_near} &gt; 0, and as large as the scene allows.</source>
        <translation>{clip_near} &gt; 0 조건을 지키면서, 장면이 허용하는 한 큰 값을 고르십시오.</translation>
    </message>
    <message>
        <source>The window&apos;s bounds are not divided by the eye&apos;s distance from the screen.</source>
        <translation>창의 경계를 눈에서 화면까지의 거리로 나누지 않았습니다.</translation>
    </message>
    <message>
        <source>The picture is right only from exactly 1 m, and zooms as the head moves.</source>
        <translation>영상이 정확히 1 m 거리에서만 맞고, 머리를 움직이면 확대되거나 축소됩니다.</translation>
    </message>
    <message>
        <source>Both eyes use the frustum of the point between them, so their windows miss the screen.</source>
        <translation>두 눈이 모두 그 중간 지점의 절두체를 쓰므로, 창이 화면과 어긋납니다.</translation>
    </message>
    <message>
        <source>Everything floats too near.</source>
        <translation>모든 것이 너무 가까이 떠 있습니다.</translation>
    </message>
    <message>
        <source>The cameras turn with the head, although the screen stays where it is.</source>
        <translation>화면은 제자리에 있는데 카메라가 머리를 따라 돕니다.</translation>
    </message>
    <message>
        <source>The world swings round when the head turns or tilts.</source>
        <translation>머리를 돌리거나 기울이면 세계가 따라 돕니다.</translation>
    </message>
    <message>
        <source>Unexplained</source>
        <translation>원인 불명</translation>
    </message>
    <message>
        <source>The cameras are wrong, but no known slip explains how, and no two together do.</source>
        <translation>카메라가 잘못되었지만, 알려진 실수 하나로도, 두 가지의 조합으로도 설명되지 않습니다.</translation>
    </message>
    <message>
        <source>Compare your values with the assignment&apos;s, and then your matrices with the lesson&apos;s.</source>
        <translation>먼저 값을 과제의 값과 비교하고, 이어서 행렬을 단원의 행렬과 비교하십시오.</translation>
    </message>
    <message>
        <source>For the left eye, a program moves the scene by {left_move}. It gives glFrustum the edges {left_eye_left} and {left_eye_right}, on a near clip plane at {clip_near}. The right eye is the mirror image.</source>
        <translation>어떤 프로그램이 왼쪽 눈을 그릴 때 장면을 {left_move}만큼 옮깁니다. glFrustum에 넘기는 두 경계는 {left_eye_left}, {left_eye_right}이고, 근거리 클립 평면은 {clip_near}에 있습니다. 오른쪽 눈은 이와 좌우 대칭입니다.</translation>
    </message>
    <message>
        <source>Find the whole separation {tc}.</source>
        <translation>전체 카메라 간격 {tc} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The scene moves as far as the eye does, the other way.</source>
        <translation>장면은 눈이 움직인 만큼 반대 방향으로 움직입니다.</translation>
    </message>
    <message>
        <source>Each eye moves by half of {tc}.</source>
        <translation>각 눈은 {tc}의 절반만큼 움직입니다.</translation>
    </message>
    <message>
        <source>Find the depth {z_zps} that has zero parallax.</source>
        <translation>시차가 0이 되는 깊이 {z_zps} 값을 구하십시오.</translation>
    </message>
    <message>
        <source>The two edges were added but not halved. The window&apos;s centre is their mean.</source>
        <translation>두 경계를 더하기만 하고 반으로 나누지 않았습니다. 창의 중심은 두 경계의 평균입니다.</translation>
    </message>
    <message>
        <source>The window&apos;s centre is the mean of its two edges. That is the shift {clip_shift}.</source>
        <translation>창의 중심은 두 경계의 평균입니다. 그것이 이동량 {clip_shift}입니다.</translation>
    </message>
    <message>
        <source>Use {z_zps} = {left_move}·{clip_near}/{clip_shift}.</source>
        <translation>{z_zps} = {left_move}·{clip_near}/{clip_shift} 식을 쓰십시오.</translation>
    </message>
    <message>
        <source>Each eye steps aside by half the separation.</source>
        <translation>각 눈은 간격의 절반만큼 옆으로 이동합니다.</translation>
    </message>
    <message>
        <source>The line through that centre reaches the middle of the rig at the zero-parallax plane.</source>
        <translation>그 중심을 지나는 직선은 영시차 평면에서 리그의 중심선과 만납니다.</translation>
    </message>
    <message>
        <source>The rig that a program builds</source>
        <translation>프로그램이 만드는 리그</translation>
    </message>
    <message>
        <source>Your rig and the correct one</source>
        <translation>내 리그와 올바른 리그</translation>
    </message>
    <message>
        <source>The frusta of a student&apos;s own program from above, drawn over the correct ones.</source>
        <translation>학생이 만든 프로그램의 절두체를 올바른 절두체에 겹쳐 위에서 본 모습.</translation>
    </message>
    <message>
        <source>no depth has zero parallax</source>
        <translation>시차가 0인 깊이 없음</translation>
    </message>
    <message>
        <source>No fault was found.</source>
        <translation>오류를 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Yours, in colour: %1</source>
        <translation>내 리그(컬러): %1</translation>
    </message>
    <message>
        <source>The lab&apos;s, in colour: %1</source>
        <translation>Lab의 리그(컬러): %1</translation>
    </message>
    <message>
        <source>Correct, in grey: %1</source>
        <translation>올바른 리그(회색): %1</translation>
    </message>
    <message>
        <source>There are too few numbers: %1. A projection and a view matrix for each eye have 64, in four sets of 16.</source>
        <translation>숫자가 %1개뿐입니다. 두 눈의 투영 행렬과 뷰 행렬에는 16개씩 네 묶음, 모두 64개가 필요합니다.</translation>
    </message>
    <message>
        <source>The %1 numbers are not four sets of 16. Print one projection and one view matrix for each eye, and each of them once.</source>
        <translation>숫자 %1개가 16개씩 네 묶음을 이루지 않습니다. 눈마다 투영 행렬 하나와 뷰 행렬 하나를 한 번씩만 출력하십시오.</translation>
    </message>
    <message>
        <source>Matrix %1 holds %2, which is NaN or infinite. That comes from a division by zero, as when the near clip plane is at 0, or the camera looks along its up direction.</source>
        <translation>%1번 행렬에 NaN 또는 무한대인 값(%2)이 있습니다. 이는 0으로 나누어서 생깁니다. 예를 들어 근거리 클립 평면이 0에 있거나, 카메라의 시선이 위쪽 벡터와 나란한 경우입니다.</translation>
    </message>
    <message>
        <source>Matrix %1 is singular: it flattens the scene, so no camera has it. Check that it was filled in before it was printed, and printed with four decimals or more.</source>
        <translation>%1번 행렬은 특이 행렬입니다. 장면을 납작하게 만들므로 카메라의 행렬일 수 없습니다. 출력하기 전에 값을 채웠는지, 소수점 아래 네 자리 이상으로 출력했는지 확인하십시오.</translation>
    </message>
    <message>
        <source>In the order that you stated, matrix %1 is neither a perspective projection nor a view matrix.</source>
        <translation>지정한 순서로 읽으면 %1번 행렬은 원근 투영 행렬도 뷰 행렬도 아닙니다.</translation>
    </message>
    <message>
        <source>Matrix %1 is neither a perspective projection nor a view matrix, by rows or by columns.</source>
        <translation>%1번 행렬은 행 우선으로 읽든 열 우선으로 읽든 원근 투영 행렬도 뷰 행렬도 아닙니다.</translation>
    </message>
    <message>
        <source>Some matrices are printed by rows and others by columns. Print all in one order. If you did, one of them is transposed in your program.</source>
        <translation>어떤 행렬은 행 우선으로, 어떤 행렬은 열 우선으로 출력되었습니다. 모두 같은 순서로 출력하십시오. 이미 그렇게 했다면 프로그램 안에서 행렬 하나가 전치되어 있습니다.</translation>
    </message>
    <message>
        <source>Two of the matrices must be perspective projections, one for each eye, but %1 are.</source>
        <translation>원근 투영 행렬은 눈마다 하나씩 두 개여야 하는데, %1개입니다.</translation>
    </message>
    <message>
        <source>The numbers have too few decimals to show the shift. Print four or more.</source>
        <translation>소수점 아래 자릿수가 너무 적어 이동량이 드러나지 않습니다. 네 자리 이상 출력하십시오.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>크기가 한도인 %1 MiB를 넘습니다.</translation>
    </message>
    <message>
        <source>convention</source>
        <translation>규약</translation>
    </message>
    <message>
        <source>The test scene&apos;s markers were not found. Draw its coloured discs without lighting, on a plain dark grey background, at least 500 pixels high.</source>
        <translation>테스트 장면의 마커를 찾지 못했습니다. 색 원판을 조명 없이, 짙은 회색 단색 배경에, 높이 500픽셀 이상의 영상으로 그리십시오.</translation>
    </message>
    <message>
        <source>A picture of one eye shows the scene twice. Give one picture with both eyes, or one for each eye.</source>
        <translation>한쪽 눈의 영상에 장면이 두 번 나옵니다. 두 눈을 모두 담은 영상 하나를 주거나, 눈마다 하나씩 주십시오.</translation>
    </message>
    <message>
        <source>The picture shows one eye only. Give a picture of the other eye too, or one with both side by side.</source>
        <translation>영상에 한쪽 눈의 장면만 있습니다. 반대쪽 눈의 영상도 주거나, 둘을 나란히 담은 영상을 주십시오.</translation>
    </message>
    <message>
        <source>One eye&apos;s picture seems to have %1 pixels, which is not the shape of the assignment&apos;s %2. Draw it in that shape, do not crop it, and let its background differ from any frame round it.</source>
        <translation>한쪽 눈의 영상이 %1픽셀로 보이는데, 과제의 %2픽셀과 화면비가 다릅니다. 과제의 화면비로 그리고, 잘라 내지 말고, 둘레에 테두리가 있다면 배경색을 그와 다르게 하십시오.</translation>
    </message>
    <message>
        <source>The picture is upside down. OpenGL reads pixels from the bottom row up, so flip them before saving.</source>
        <translation>영상의 위아래가 뒤집혔습니다. OpenGL은 픽셀을 맨 아래 행부터 읽으므로, 저장하기 전에 뒤집으십시오.</translation>
    </message>
    <message>
        <source>The picture is a mirror image. In a left-handed engine, reverse the z of the scene and not its x.</source>
        <translation>영상의 좌우가 뒤집혔습니다. 왼손 좌표계 엔진에서는 장면의 x가 아니라 z의 부호를 바꾸십시오.</translation>
    </message>
    <message>
        <source>Give one picture with both eyes, or one for each eye, not %1.</source>
        <translation>영상이 %1개입니다. 두 눈을 모두 담은 영상 하나를 주거나, 눈마다 하나씩 주십시오.</translation>
    </message>
    <message>
        <source>The two cameras stand separation_whole apart along x, with the origin midway between them. They are parallel. Points at the depth zero_parallax must be drawn at the same place in both pictures. The vertical field of view is fov_y.</source>
        <translation>두 카메라는 x축을 따라 separation_whole만큼 떨어져 있고, 원점은 그 한가운데에 있습니다. 두 카메라는 평행합니다. 깊이가 zero_parallax인 점은 두 영상에서 같은 위치에 그려져야 합니다. 수직 시야각은 fov_y입니다.</translation>
    </message>
    <message>
        <source>The two cameras stand eye_spacing apart along x, with the origin midway between them. They are parallel. Each sees the four angles given, with the inner one towards the nose. Leave out the pre-distortion.</source>
        <translation>두 카메라는 x축을 따라 eye_spacing만큼 떨어져 있고, 원점은 그 한가운데에 있습니다. 두 카메라는 평행합니다. 각 카메라의 시야는 주어진 네 각도로 정해지며, 안쪽 각도가 코 쪽입니다. 사전 왜곡은 넣지 마십시오.</translation>
    </message>
    <message>
        <source>The screen lies in the plane z = 0, with its centre at the origin. The eyes are eye_spacing apart, round the head&apos;s position. A positive yaw turns the face to the left, and a positive roll raises the right eye. Each camera must have the screen as its window.</source>
        <translation>화면은 z = 0 평면에 있고, 그 중심이 원점입니다. 두 눈은 머리의 위치를 중심으로 eye_spacing만큼 떨어져 있습니다. 요(yaw)가 양수이면 얼굴이 왼쪽으로 돌고, 롤(roll)이 양수이면 오른쪽 눈이 올라갑니다. 각 카메라는 화면을 창으로 삼아야 합니다.</translation>
    </message>
    <message>
        <source>Assignment: program a stereo camera</source>
        <translation>과제: 입체 카메라 프로그래밍</translation>
    </message>
    <message>
        <source>Write the function that gives each eye its projection and its view. Lengths are in metres and angles in degrees. The frame is right-handed, with x to the right and y up, and the cameras look along −z.</source>
        <translation>각 눈의 투영 행렬과 뷰 행렬을 구하는 함수를 작성하십시오. 길이는 미터, 각도는 도 단위입니다. 좌표계는 x가 오른쪽, y가 위쪽인 오른손 좌표계이고, 카메라는 −z 방향을 봅니다.</translation>
    </message>
    <message>
        <source>Where to start</source>
        <translation>시작하는 방법</translation>
    </message>
    <message>
        <source>Complete the function marked YOUR WORK in one of these: stereo.c (OpenGL), stereo.cpp (GLM), stereo.mjs (three.js) or stereo.py (Blender). The first lines of each say how to run it.</source>
        <translation>stereo.c(OpenGL), stereo.cpp(GLM), stereo.mjs(three.js), stereo.py(Blender) 중 하나에서 YOUR WORK 표시가 있는 함수를 완성하십시오. 실행 방법은 각 파일의 첫머리에 적혀 있습니다.</translation>
    </message>
    <message>
        <source>In any other engine, load the test scene from scene.gltf, scene.obj or markers.csv. It is twelve flat discs, each with two colours.</source>
        <translation>그 밖의 엔진에서는 scene.gltf, scene.obj 또는 markers.csv에서 테스트 장면을 불러오십시오. 이 장면은 각각 두 가지 색으로 칠한 평평한 원판 열두 개입니다.</translation>
    </message>
    <message>
        <source>What to hand in</source>
        <translation>제출할 것</translation>
    </message>
    <message>
        <source>Either print the left projection, the left view, the right projection and the right view into matrices.txt, with four decimals or more.</source>
        <translation>왼쪽 투영 행렬, 왼쪽 뷰 행렬, 오른쪽 투영 행렬, 오른쪽 뷰 행렬을 소수점 아래 네 자리 이상으로 matrices.txt에 출력하십시오.</translation>
    </message>
    <message>
        <source>Or draw the test scene without lighting, on plain dark grey, at %1 pixels or another size of that shape. Save left.png and right.png, or one picture with the left eye&apos;s on the left.</source>
        <translation>또는 테스트 장면을 조명 없이, 짙은 회색 단색 배경에, %1픽셀이나 화면비가 같은 다른 크기로 그리십시오. left.png와 right.png로 저장하거나, 왼쪽 눈의 영상을 왼쪽에 둔 영상 하나로 저장하십시오.</translation>
    </message>
    <message>
        <source>Check your work</source>
        <translation>결과물 검사</translation>
    </message>
    <message>
        <source>Open assignment.parallax in Parallax Lab, choose “Check Your Renderer”, and give it your matrices or pictures. It names any mistake, and the lesson that explains it. Or type:</source>
        <translation>Parallax Lab에서 assignment.parallax 파일을 열고 “내 렌더러 검사”를 선택한 뒤 행렬이나 영상을 넣으십시오. 실수가 있으면 그 이름과, 그것을 설명하는 단원을 알려 줍니다. 또는 다음을 입력하십시오:</translation>
    </message>
    <message>
        <source>no far clip plane</source>
        <translation>원거리 클립 평면 없음</translation>
    </message>
    <message>
        <source>printed by rows</source>
        <translation>행 우선 출력</translation>
    </message>
    <message>
        <source>printed by columns</source>
        <translation>열 우선 출력</translation>
    </message>
    <message>
        <source>left-handed</source>
        <translation>왼손 좌표계</translation>
    </message>
    <message>
        <source>right-handed</source>
        <translation>오른손 좌표계</translation>
    </message>
    <message>
        <source>depth from 0 to 1</source>
        <translation>깊이 0~1</translation>
    </message>
    <message>
        <source>depth from −1 to 1</source>
        <translation>깊이 −1~1</translation>
    </message>
    <message>
        <source>reversed depth</source>
        <translation>역방향 깊이</translation>
    </message>
    <message>
        <source>y downwards</source>
        <translation>y축 아래 방향</translation>
    </message>
    <message>
        <source>Both eyes stand in one place, so there is no depth. Move each aside by half the separation.</source>
        <translation>두 눈이 같은 위치에 있어 깊이가 생기지 않습니다. 각 눈을 간격의 절반만큼 옆으로 옮기십시오.</translation>
    </message>
    <message>
        <source>Part of the scene is not drawn. It lies in front of the near clip plane or beyond the far one, or was left out.</source>
        <translation>장면의 일부가 그려지지 않았습니다. 그 부분은 근거리 클립 평면보다 앞에 있거나, 원거리 클립 평면보다 뒤에 있거나, 장면에서 빠졌습니다.</translation>
    </message>
    <message>
        <source>%1 Points are drawn up to %2 from where they belong.</source>
        <translation>%1 점이 제 위치에서 최대 %2만큼 벗어나 그려집니다.</translation>
    </message>
    <message>
        <source>Lesson “%1”, step “%2”</source>
        <translation>“%1” 단원, “%2” 단계</translation>
    </message>
    <message>
        <source>How it looks: %1</source>
        <translation>보이는 모습: %1</translation>
    </message>
    <message>
        <source>To mend it: %1</source>
        <translation>고치는 방법: %1</translation>
    </message>
    <message>
        <source>The numbers could be by rows too. State the order if they are.</source>
        <translation>숫자가 행 우선일 수도 있습니다. 그렇다면 순서를 지정하십시오.</translation>
    </message>
    <message>
        <source>The numbers suit both depth ranges, which changes only the clip planes. State the range if this is the wrong one.</source>
        <translation>숫자가 두 깊이 범위에 모두 맞으며, 어느 쪽이든 달라지는 것은 클립 평면뿐입니다. 이 범위가 틀렸다면 범위를 지정하십시오.</translation>
    </message>
    <message>
        <source>With this setup and this precision, these slips would not show: %1.</source>
        <translation>이 설정과 정밀도에서는 다음 실수가 드러나지 않습니다: %1.</translation>
    </message>
    <message>
        <source>Your rig is correct.</source>
        <translation>리그가 올바릅니다.</translation>
    </message>
    <message>
        <source>Your rig has no fault in itself. Without an assignment, its values were not checked.</source>
        <translation>리그 자체에는 오류가 없습니다. 과제가 없어 값은 검사하지 않았습니다.</translation>
    </message>
    <message>
        <source>Your rig is faulty. Several slips would give these same pictures, so look for each.</source>
        <translation>리그에 오류가 있습니다. 여러 실수가 이와 똑같은 영상을 만들 수 있으므로 하나씩 찾아보십시오.</translation>
    </message>
    <message>
        <source>Your rig is faulty.</source>
        <translation>리그에 오류가 있습니다.</translation>
    </message>
    <message>
        <source>Your rig has %1.</source>
        <translation>내 리그의 값은 다음과 같습니다: %1.</translation>
    </message>
    <message>
        <source>The assignment asks for %1.</source>
        <translation>과제가 요구하는 값은 다음과 같습니다: %1.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, its parallax is %2 at a depth of %3, and %4 at %5.</source>
        <translation>너비가 %1인 화면에서 시차는 깊이 %3에서 %2, 깊이 %5에서 %4입니다.</translation>
    </message>
    <message>
        <source>%1 That makes the eyes diverge.</source>
        <translation>%1 이 때문에 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>The matrices were read as: %1.</source>
        <translation>행렬을 다음과 같이 해석했습니다: %1.</translation>
    </message>
    <message>
        <source>Of the 24 markers, %1 were found, in pictures of %2 pixels. Pictures do not show the clip planes.</source>
        <translation>%2픽셀 영상에서 마커 24개 중 %1개를 찾았습니다. 영상으로는 클립 평면을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Check your renderer</source>
        <translation>내 렌더러 검사</translation>
    </message>
    <message>
        <source>Paste the projection and view matrices that your program prints for both eyes, or open your pictures of the test scene. Your code is never run, and nothing leaves this device.</source>
        <translation>프로그램이 출력한 두 눈의 투영 행렬과 뷰 행렬을 붙여 넣거나, 테스트 장면을 그린 영상을 여십시오. 작성한 코드는 실행하지 않으며, 아무것도 이 기기 밖으로 보내지 않습니다.</translation>
    </message>
    <message>
        <source>Find the order</source>
        <translation>순서 자동 판별</translation>
    </message>
    <message>
        <source>By rows</source>
        <translation>행 우선</translation>
    </message>
    <message>
        <source>By columns</source>
        <translation>열 우선</translation>
    </message>
    <message>
        <source>Find the depth range</source>
        <translation>깊이 범위 자동 판별</translation>
    </message>
    <message>
        <source>Depth from −1 to 1</source>
        <translation>깊이 −1~1</translation>
    </message>
    <message>
        <source>Depth from 0 to 1</source>
        <translation>깊이 0~1</translation>
    </message>
    <message>
        <source>The test scene as a list</source>
        <translation>테스트 장면(목록 형식)</translation>
    </message>
    <message>
        <source>Remove your rig</source>
        <translation>내 리그 제거</translation>
    </message>
    <message>
        <source>This is the picture that your renderer&apos;s cameras give.</source>
        <translation>내 렌더러의 카메라로 본 영상입니다.</translation>
    </message>
    <message>
        <source>Show the lab&apos;s</source>
        <translation>Lab 영상 보기</translation>
    </message>
    <message>
        <source>One camera for both eyes</source>
        <translation>두 눈에 카메라 하나</translation>
    </message>
    <message>
        <source>Scene cut off</source>
        <translation>장면이 잘림</translation>
    </message>
    <message>
        <source>The eyes do not stand side by side. Step along the camera&apos;s own x axis, not the world&apos;s, and print the view matrix, not the camera&apos;s pose.</source>
        <translation>두 눈이 나란히 있지 않습니다. 월드가 아니라 카메라 자체의 x축을 따라 옮기고, 카메라의 자세 행렬이 아니라 뷰 행렬을 출력하십시오.</translation>
    </message>
    <message>
        <source>Look first at the lines that use these, which are not as they should be: %1.</source>
        <translation>다음 값이 올바르지 않으니, 이 값을 쓰는 줄부터 살펴보십시오: %1.</translation>
    </message>
    <message>
        <source>Reverse only the sign of the cameras&apos; sideways step, and leave the windows as they are. That one sign causes both faults.</source>
        <translation>창은 그대로 두고, 카메라를 옆으로 옮기는 값의 부호만 바꾸십시오. 그 부호 하나가 두 오류의 원인입니다.</translation>
    </message>
    <message>
        <source>Pictures of this size give {z_zps} only to about %1. Larger ones, or the matrices, are more exact.</source>
        <translation>이 크기의 영상에서는 {z_zps} 값에 약 %1의 오차가 있습니다. 더 큰 영상이나 행렬이 더 정확합니다.</translation>
    </message>
    <message>
        <source>The display must be in its 3D mode while this page has two halves.</source>
        <translation>이 페이지가 두 쪽으로 나뉘어 있는 동안에는 디스플레이가 3D 모드여야 합니다.</translation>
    </message>
    <message>
        <source>The depth is unknown: the distances that were given contradict each other, or the base. Click each square mark to check its distance, and check whether left and right are exchanged.</source>
        <translation>깊이를 알 수 없습니다. 입력한 거리가 서로 맞지 않거나 기선 길이와 맞지 않습니다. 사각형 표시를 하나씩 클릭해 거리를 확인하고, 좌우가 바뀌지 않았는지 확인하십시오.</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>Why two eyes see depth</source>
        <translation>두 눈이 깊이를 보는 이유</translation>
    </message>
    <message>
        <source>Two eyes, two pictures</source>
        <translation>두 눈, 두 영상</translation>
    </message>
    <message>
        <source>Ask the class to hold up a thumb and to close each eye in turn. The thumb jumps against the wall, and jumps farther the nearer it is.</source>
        <translation>학생들에게 엄지를 세우고 한쪽 눈씩 번갈아 감아 보게 하십시오. 엄지가 벽을 배경으로 옮겨 가며, 가까울수록 더 많이 옮겨 갑니다.</translation>
    </message>
    <message>
        <source>Both pictures on one screen</source>
        <translation>한 화면에 두 영상</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>시차</translation>
    </message>
    <message>
        <source>In front of the screen</source>
        <translation>화면 앞</translation>
    </message>
    <message>
        <source>Behind the screen</source>
        <translation>화면 뒤</translation>
    </message>
    <message>
        <source>No separation, no depth</source>
        <translation>간격이 없으면 깊이도 없다</translation>
    </message>
    <message>
        <source>Cameras in one place take the same picture twice. Every parallax is zero, and the whole scene lies flat on the screen.</source>
        <translation>한곳에 있는 두 카메라는 같은 영상을 두 번 찍습니다. 모든 시차가 0이고, 장면 전체가 화면에 납작하게 놓입니다.</translation>
    </message>
    <message>
        <source>The probe</source>
        <translation>측정점</translation>
    </message>
    <message>
        <source>Move the probe to the depth at which its parallax is zero.</source>
        <translation>시차가 0이 되는 깊이로 측정점을 옮기십시오.</translation>
    </message>
    <message>
        <source>That is the zero-parallax plane, at {=z_zps}. Whatever lies on it appears on the surface of the screen.</source>
        <translation>그곳이 {=z_zps}에 있는 영시차 평면입니다. 이 평면 위에 있는 것은 모두 화면 표면에 보입니다.</translation>
    </message>
    <message>
        <source>What the eyes were given</source>
        <translation>두 눈이 받은 정보</translation>
    </message>
    <message>
        <source>The kinds of parallax</source>
        <translation>시차의 종류</translation>
    </message>
    <message>
        <source>Zero parallax</source>
        <translation>영시차</translation>
    </message>
    <message>
        <source>Keep the two spaces apart from the start: the cameras stand in the scene, and the viewer sits in a room. This lesson is about the room.</source>
        <translation>처음부터 두 공간을 구분하십시오. 카메라는 장면 속에 있고, 관찰자는 관람 공간에 앉아 있습니다. 이 단원은 관람 공간을 다룹니다.</translation>
    </message>
    <message>
        <source>Suppose that the right eye&apos;s image moves to the left of the left eye&apos;s. Where do the lines of sight cross?</source>
        <translation>오른눈의 상이 왼눈의 상보다 왼쪽으로 간다고 합시다. 두 시선은 어디에서 교차합니까?</translation>
    </message>
    <message>
        <source>Each eye looks across to the other side, so the lines cross before they reach the screen. That parallax is negative.</source>
        <translation>각 눈이 반대편을 가로질러 보므로 두 시선은 화면에 닿기 전에 교차합니다. 이때 시차는 음수입니다.</translation>
    </message>
    <message>
        <source>Negative: in front</source>
        <translation>음의 시차: 화면 앞</translation>
    </message>
    <message>
        <source>Positive: behind</source>
        <translation>양의 시차: 화면 뒤</translation>
    </message>
    <message>
        <source>Which parallax puts a point infinitely far away?</source>
        <translation>시차가 얼마일 때 점이 무한히 멀리 보입니까?</translation>
    </message>
    <message>
        <source>The spacing of the eyes</source>
        <translation>눈 간격</translation>
    </message>
    <message>
        <source>The width of the screen</source>
        <translation>화면 너비</translation>
    </message>
    <message>
        <source>At a parallax equal to {=ipd}, the lines of sight are parallel. All the depth behind the screen fits into that short length.</source>
        <translation>시차가 {=ipd}이면 두 시선이 평행합니다. 화면 뒤의 모든 깊이가 이 짧은 길이 안에 들어갑니다.</translation>
    </message>
    <message>
        <source>At infinity</source>
        <translation>무한히 먼 곳</translation>
    </message>
    <message>
        <source>Divergent: nowhere</source>
        <translation>개산: 어디에도 없음</translation>
    </message>
    <message>
        <source>Back among the cameras: the probe is at {=probe_z}, and has the parallax {=probe_parallax}.</source>
        <translation>다시 카메라 쪽으로 돌아옵니다. 측정점은 {=probe_z}에 있고, 시차는 {=probe_parallax}입니다.</translation>
    </message>
    <message>
        <source>Move the probe until its parallax is between −15 mm and −5 mm.</source>
        <translation>시차가 −15 mm와 −5 mm 사이가 될 때까지 측정점을 옮기십시오.</translation>
    </message>
    <message>
        <source>Points nearer than {z_zps} have negative parallax. The viewer sits {=screen_distance} from the screen, and sees this one at {=perceived_distance}.</source>
        <translation>{z_zps}보다 가까운 점은 음의 시차를 갖습니다. 관찰자는 화면에서 {=screen_distance}만큼 떨어져 앉아 있고, 이 점은 거리 {=perceived_distance}에 보입니다.</translation>
    </message>
    <message>
        <source>Parallax against depth</source>
        <translation>깊이에 따른 시차</translation>
    </message>
    <message>
        <source>This curve gives the parallax at every depth. It passes through zero at {z_zps}.</source>
        <translation>이 곡선은 깊이마다의 시차를 나타냅니다. {z_zps}에서 0을 지납니다.</translation>
    </message>
    <message>
        <source>Where does one metre of depth change the parallax most?</source>
        <translation>깊이가 1미터 달라질 때 시차가 가장 많이 바뀌는 곳은 어디입니까?</translation>
    </message>
    <message>
        <source>Near the cameras</source>
        <translation>카메라에서 가까운 곳</translation>
    </message>
    <message>
        <source>Comfort and the budget</source>
        <translation>편안함과 시차 예산</translation>
    </message>
    <message>
        <source>The limits are rules of thumb. People differ, and a short moment beyond the budget does less harm than a long one.</source>
        <translation>이 한계들은 경험칙입니다. 사람마다 다르며, 예산을 잠깐 넘는 것은 오래 넘는 것보다 해가 적습니다.</translation>
    </message>
    <message>
        <source>Which point is the easiest to look at?</source>
        <translation>어느 점이 보기에 가장 편합니까?</translation>
    </message>
    <message>
        <source>With zero parallax, aim and focus agree. The strain grows with the parallax on both sides, so we set a limit on each side: the budget.</source>
        <translation>시차가 0이면 시선을 모으는 곳과 초점이 일치합니다. 앞뒤 어느 쪽이든 시차가 커질수록 부담도 커지므로 양쪽에 한계를 둡니다. 이것이 시차 예산입니다.</translation>
    </message>
    <message>
        <source>The limit is an angle</source>
        <translation>한계는 각도로 정한다</translation>
    </message>
    <message>
        <source>The budget behind the screen</source>
        <translation>화면 뒤쪽 예산</translation>
    </message>
    <message>
        <source>The budget in front</source>
        <translation>화면 앞쪽 예산</translation>
    </message>
    <message>
        <source>The viewer moves twice as far from the screen. How much parallax does the same angle allow?</source>
        <translation>관찰자가 화면에서 두 배 먼 곳으로 갑니다. 같은 각도가 허용하는 시차는 얼마가 됩니까?</translation>
    </message>
    <message>
        <source>Half as much</source>
        <translation>절반</translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation>두 배</translation>
    </message>
    <message>
        <source>The triangle keeps its shape, so its base grows with the distance.</source>
        <translation>삼각형의 모양이 그대로이므로 밑변은 거리에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>A desk and a VR room</source>
        <translation>책상과 VR 룸</translation>
    </message>
    <message>
        <source>A comfortable angle is not enough</source>
        <translation>편안한 각도만으로는 부족하다</translation>
    </message>
    <message>
        <source>In this VR room the viewer sits {=screen_distance} from the screen. The farthest point has the parallax {=parallax_far}, and the eyes are {=ipd} apart.</source>
        <translation>이 VR 룸에서 관찰자는 화면에서 {=screen_distance}만큼 떨어져 앉아 있습니다. 최원점의 시차는 {=parallax_far}이고, 눈 간격은 {=ipd}입니다.</translation>
    </message>
    <message>
        <source>Now {=parallax_far}. For a distant screen, the spacing of the eyes is the stricter limit.</source>
        <translation>이제 {=parallax_far}입니다. 멀리 있는 화면에서는 눈 간격이 더 엄격한 한계입니다.</translation>
    </message>
    <message>
        <source>Reduce the separation until both ends fit, but keep at least 10 cm.</source>
        <translation>양 끝이 모두 예산 안에 들 때까지 카메라 간격을 줄이되, 10 cm 이상은 유지하십시오.</translation>
    </message>
    <message>
        <source>Every parallax is in proportion to {tc}. A later lesson finds the best separation without trial and error.</source>
        <translation>모든 시차는 {tc}에 비례합니다. 뒤의 단원에서는 시행착오 없이 최적의 간격을 구합니다.</translation>
    </message>
    <message>
        <source>Three camera rigs</source>
        <translation>세 가지 카메라 리그</translation>
    </message>
    <message>
        <source>Three ways to aim two cameras</source>
        <translation>두 카메라를 겨누는 세 가지 방법</translation>
    </message>
    <message>
        <source>Most people think of turning the cameras inwards first, because eyes turn. But eyes do not project onto one shared flat screen.</source>
        <translation>눈이 안쪽으로 돌기 때문에 대부분 카메라를 안쪽으로 돌리는 방법부터 떠올립니다. 그러나 두 눈은 하나의 평평한 화면에 함께 투영하지 않습니다.</translation>
    </message>
    <message>
        <source>Parallel cameras agree only on what is infinitely far away. Everything nearer has negative parallax.</source>
        <translation>평행한 두 카메라의 상은 무한히 먼 것에서만 일치합니다. 그보다 가까운 것은 모두 음의 시차를 갖습니다.</translation>
    </message>
    <message>
        <source>Parallel: everything in front</source>
        <translation>평행: 모든 것이 화면 앞에</translation>
    </message>
    <message>
        <source>With parallel cameras, even the back wall comes out of the screen: {=parallax_far}. The nearest point has {=parallax_near}, far beyond the budget.</source>
        <translation>평행 카메라에서는 뒷벽까지 화면 앞으로 튀어나와 {=parallax_far}입니다. 최근점은 {=parallax_near}이며, 예산을 크게 벗어납니다.</translation>
    </message>
    <message>
        <source>Toe-in: turn the cameras</source>
        <translation>토인: 카메라 돌리기</translation>
    </message>
    <message>
        <source>Two depths for one point</source>
        <translation>한 점에 두 깊이</translation>
    </message>
    <message>
        <source>Vertical parallax</source>
        <translation>수직 시차</translation>
    </message>
    <message>
        <source>Choose the rig</source>
        <translation>리그 선택</translation>
    </message>
    <message>
        <source>Choose the rig that has no vertical parallax and stays within the budget.</source>
        <translation>수직 시차가 없고 예산도 지키는 리그를 선택하십시오.</translation>
    </message>
    <message>
        <source>Off-axis cameras keep both pictures in one plane, and their shifted windows meet at {z_zps}. We use this rig from here on.</source>
        <translation>오프축 카메라는 두 영상을 한 평면에 두며, 옮긴 두 창은 {z_zps}에서 일치합니다. 지금부터는 이 리그를 씁니다.</translation>
    </message>
    <message>
        <source>Solving the separation and the zero-parallax plane</source>
        <translation>카메라 간격과 영시차 평면 구하기</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>문제</translation>
    </message>
    <message>
        <source>The scene runs from {=z_near} to {=z_far}. We want its nearest point to get the parallax {budget_min}, and its farthest {budget_max}. These two conditions fix the two unknowns, {tc} and {z_zps}.</source>
        <translation>장면은 {=z_near}부터 {=z_far}까지입니다. 최근점의 시차는 {budget_min}, 최원점의 시차는 {budget_max} 값이 되게 하려고 합니다. 이 두 조건으로 두 미지수 {tc}, {z_zps} 값이 정해집니다.</translation>
    </message>
    <message>
        <source>This is the heart of the course. Every step is one pair of similar triangles, so let the class find each pair before you name it.</source>
        <translation>강좌의 핵심입니다. 단계마다 닮은 삼각형이 한 쌍씩 나오므로, 알려 주기 전에 학생들이 먼저 찾아보게 하십시오.</translation>
    </message>
    <message>
        <source>Move {z_far} until {tc} is between 20 cm and 25 cm.</source>
        <translation>{tc} 값이 20 cm와 25 cm 사이가 될 때까지 {z_far} 위치를 옮기십시오.</translation>
    </message>
    <message>
        <source>At {=z_far}, the separation is {=tc}. A very thin scene gets a huge separation, and looks stretched.</source>
        <translation>{=z_far}일 때 카메라 간격은 {=tc}입니다. 아주 얇은 장면은 간격이 매우 커져서 깊이가 늘어나 보입니다.</translation>
    </message>
    <message>
        <source>Suppose that nothing may come out of the screen. Where must {z_zps} be?</source>
        <translation>아무것도 화면 앞으로 튀어나오면 안 된다고 합시다. {z_zps} 위치는 어디여야 합니까?</translation>
    </message>
    <message>
        <source>At the nearest depth</source>
        <translation>가장 가까운 깊이</translation>
    </message>
    <message>
        <source>At the farthest depth</source>
        <translation>가장 먼 깊이</translation>
    </message>
    <message>
        <source>The whole scene now lies behind the screen, as if seen through a window.</source>
        <translation>이제 창 너머로 보듯이 장면 전체가 화면 뒤에 놓입니다.</translation>
    </message>
    <message>
        <source>Fixing the zero-parallax plane</source>
        <translation>영시차 평면 고정하기</translation>
    </message>
    <message>
        <source>Put the subject on the screen</source>
        <translation>피사체를 화면 표면에 놓기</translation>
    </message>
    <message>
        <source>Often you know what should lie on the screen: a face, a caption or a tool. Then you choose {z_zps}, and only the separation is left to solve.</source>
        <translation>얼굴, 자막, 도구처럼 화면 표면에 놓을 대상을 미리 아는 경우가 많습니다. 그럴 때는 {z_zps} 값을 직접 정하고, 카메라 간격만 구하면 됩니다.</translation>
    </message>
    <message>
        <source>With one unknown and two limits, usually only one limit is reached. The question of this lesson is which.</source>
        <translation>미지수는 하나이고 한계는 둘이므로 보통 한쪽 한계에만 도달합니다. 어느 쪽인지가 이 단원의 질문입니다.</translation>
    </message>
    <message>
        <source>Drag {z_zps} until the nearest ball sits on the screen.</source>
        <translation>가장 가까운 공이 화면 표면에 놓일 때까지 {z_zps} 평면을 끌어 옮기십시오.</translation>
    </message>
    <message>
        <source>The limit in front</source>
        <translation>앞쪽 한계</translation>
    </message>
    <message>
        <source>The limit behind</source>
        <translation>뒤쪽 한계</translation>
    </message>
    <message>
        <source>The best place for the plane</source>
        <translation>평면의 최적 위치</translation>
    </message>
    <message>
        <source>Move the plane to where the separation is widest, above 13 cm.</source>
        <translation>카메라 간격이 가장 넓어지는 곳(13 cm 초과)으로 평면을 옮기십시오.</translation>
    </message>
    <message>
        <source>Where the two curves cross, both allowances are used in full. Those are the cameras that the automatic mode finds.</source>
        <translation>두 곡선이 교차하는 곳에서는 두 허용량을 모두 끝까지 씁니다. 자동 모드가 찾는 카메라가 바로 이것입니다.</translation>
    </message>
    <message>
        <source>HIT and the OpenGL matrices</source>
        <translation>HIT와 OpenGL 행렬</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Move a window to the right, and what is seen through it moves to the left.</source>
        <translation>창을 오른쪽으로 옮기면 창을 통해 보이는 것은 왼쪽으로 움직입니다.</translation>
    </message>
    <message>
        <source>The finished matrices</source>
        <translation>완성된 행렬</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>버그 찾기</translation>
    </message>
    <message>
        <source>What did its author do?</source>
        <translation>작성자는 무엇을 잘못했습니까?</translation>
    </message>
    <message>
        <source>Every parallax is doubled. Each eye should move by half of {tc}, and its window by half of {hit}.</source>
        <translation>모든 시차가 두 배입니다. 각 눈은 {tc}의 절반만큼, 그 창은 {hit}의 절반만큼 옮겨야 합니다.</translation>
    </message>
    <message>
        <source>Screens, seats and distortion</source>
        <translation>화면, 좌석, 왜곡</translation>
    </message>
    <message>
        <source>What the viewer sees</source>
        <translation>관찰자가 보는 것</translation>
    </message>
    <message>
        <source>Let the class sway from side to side in front of the stereo picture. The scene seems to follow each of them.</source>
        <translation>학생들에게 입체 영상 앞에서 몸을 좌우로 움직여 보게 하십시오. 장면이 저마다 자신을 따라오는 것처럼 보입니다.</translation>
    </message>
    <message>
        <source>The viewer sits farther back. What happens to the depth?</source>
        <translation>관찰자가 더 뒤에 앉습니다. 깊이는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>The images stay where they are on the screen, so the lines of sight grow longer in proportion.</source>
        <translation>두 상은 화면의 같은 자리에 그대로 있으므로 시선이 비례해서 길어집니다.</translation>
    </message>
    <message>
        <source>Move the seat back to at least 1 m.</source>
        <translation>좌석을 뒤로 옮겨 거리를 1 m 이상으로 하십시오.</translation>
    </message>
    <message>
        <source>Widths at the screen are as before, but every depth has grown with the distance.</source>
        <translation>화면 위치에서의 너비는 전과 같지만, 모든 깊이가 거리에 비례해 늘어났습니다.</translation>
    </message>
    <message>
        <source>A seat to the side</source>
        <translation>옆쪽 좌석</translation>
    </message>
    <message>
        <source>From a seat beside the centre, each point still lies on the lines through its two images.</source>
        <translation>중앙에서 벗어난 좌석에서도 각 점은 여전히 두 상을 지나는 시선 위에 있습니다.</translation>
    </message>
    <message>
        <source>Move the seat at least 20 cm to the right.</source>
        <translation>좌석을 오른쪽으로 20 cm 이상 옮기십시오.</translation>
    </message>
    <message>
        <source>The grid shears: what is in front of the screen follows the viewer, and what is behind it moves the other way.</source>
        <translation>격자가 비스듬히 밀립니다(전단). 화면 앞에 있는 것은 관찰자를 따라오고, 화면 뒤에 있는 것은 반대쪽으로 움직입니다.</translation>
    </message>
    <message>
        <source>Cardboard and eggs</source>
        <translation>판지와 달걀</translation>
    </message>
    <message>
        <source>Change the separation or the seat until the roundness is within 5% of 1.</source>
        <translation>라운드니스와 1의 차이가 5% 이내가 될 때까지 카메라 간격이나 좌석을 바꾸십시오.</translation>
    </message>
    <message>
        <source>The ball is round. Moving the seat leaves the parallax on the screen alone, while a wider separation may break the budget.</source>
        <translation>공이 둥글어졌습니다. 좌석을 옮기면 시차는 그대로이지만, 카메라 간격을 넓히면 예산을 넘을 수 있습니다.</translation>
    </message>
    <message>
        <source>Made for one screen</source>
        <translation>한 화면에 맞춘 영상</translation>
    </message>
    <message>
        <source>These pictures are made for a screen {=screen_width} wide, where the farthest point has {=parallax_far}.</source>
        <translation>이 영상은 너비가 {=screen_width}인 화면용으로 만들었으며, 그 화면에서 최원점의 시차는 {=parallax_far}입니다.</translation>
    </message>
    <message>
        <source>Parallax grows with the picture, and the spacing of the eyes does not. These pictures diverge from the width {=divergence_width}.</source>
        <translation>시차는 영상과 함께 커지지만 눈 간격은 그대로입니다. 이 영상은 너비 {=divergence_width}부터 눈을 개산시킵니다.</translation>
    </message>
    <message>
        <source>Same pictures, another screen</source>
        <translation>같은 영상, 다른 화면</translation>
    </message>
    <message>
        <source>Stereo pictures suit one size of screen. The eyes diverge on any screen wider than {=divergence_width}.</source>
        <translation>입체 영상은 한 가지 화면 크기에만 맞습니다. {=divergence_width}보다 넓은 화면에서는 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>Reduce the separation until a screen 12 m wide is safe.</source>
        <translation>너비 12 m의 화면에서도 안전할 때까지 카메라 간격을 줄이십시오.</translation>
    </message>
    <message>
        <source>Pictures for a cinema need cameras close together. On a monitor, those same pictures look almost flat.</source>
        <translation>영화관용 영상은 두 카메라가 서로 가까워야 합니다. 같은 영상을 모니터에서 보면 거의 납작해 보입니다.</translation>
    </message>
    <message>
        <source>Window violations</source>
        <translation>창 위반</translation>
    </message>
    <message>
        <source>The screen is a window</source>
        <translation>화면은 창이다</translation>
    </message>
    <message>
        <source>The near ball floats in front of the screen, clear of its edges. The far one lies behind it.</source>
        <translation>가까운 공은 가장자리에 닿지 않은 채 화면 앞에 떠 있습니다. 먼 공은 화면 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>The left and right edges matter most, because there the two eyes see different parts of the object.</source>
        <translation>왼쪽과 오른쪽 가장자리가 가장 중요합니다. 그곳에서는 두 눈이 물체의 서로 다른 부분을 보기 때문입니다.</translation>
    </message>
    <message>
        <source>Which ball may the screen&apos;s edge cut without harm?</source>
        <translation>화면 가장자리에 잘려도 괜찮은 공은 어느 것입니까?</translation>
    </message>
    <message>
        <source>The near one</source>
        <translation>가까운 공</translation>
    </message>
    <message>
        <source>The far one</source>
        <translation>먼 공</translation>
    </message>
    <message>
        <source>A window&apos;s frame hides things behind it every day. It can never hide what is in front of it.</source>
        <translation>창틀이 그 뒤에 있는 것을 가리는 일은 늘 있습니다. 그러나 앞에 있는 것을 가릴 수는 없습니다.</translation>
    </message>
    <message>
        <source>At the left edge, which eye sees more of the ball?</source>
        <translation>왼쪽 가장자리에서는 어느 눈이 공을 더 많이 봅니까?</translation>
    </message>
    <message>
        <source>The left eye</source>
        <translation>왼눈</translation>
    </message>
    <message>
        <source>The right eye</source>
        <translation>오른눈</translation>
    </message>
    <message>
        <source>With negative parallax, the left eye&apos;s image lies farther to the right, so more of it is on the screen.</source>
        <translation>음의 시차에서는 왼눈의 상이 더 오른쪽에 있으므로 더 많은 부분이 화면 안에 들어옵니다.</translation>
    </message>
    <message>
        <source>First remedy: move the window</source>
        <translation>첫째 해결책: 창 옮기기</translation>
    </message>
    <message>
        <source>Only what is nearer than {z_zps} can violate the window.</source>
        <translation>{z_zps}보다 가까운 것만 창 위반을 일으킬 수 있습니다.</translation>
    </message>
    <message>
        <source>Move {z_zps} until the violation is gone.</source>
        <translation>창 위반이 없어질 때까지 {z_zps} 평면을 옮기십시오.</translation>
    </message>
    <message>
        <source>The ball now lies behind the screen. The price is more parallax at the back: {=parallax_far}.</source>
        <translation>이제 공은 화면 뒤에 있습니다. 그 대가로 뒤쪽 시차가 커져 {=parallax_far}입니다.</translation>
    </message>
    <message>
        <source>Second remedy: frame it again</source>
        <translation>둘째 해결책: 구도 다시 잡기</translation>
    </message>
    <message>
        <source>The ball is still in front of the screen, and nothing contradicts that.</source>
        <translation>공은 여전히 화면 앞에 있고, 이와 모순되는 단서는 없습니다.</translation>
    </message>
    <message>
        <source>Third remedy: float the window</source>
        <translation>셋째 해결책: 창 띄우기</translation>
    </message>
    <message>
        <source>Perspective and the depth buffer</source>
        <translation>원근 투영과 깊이 버퍼</translation>
    </message>
    <message>
        <source>The clip planes only decide what is drawn, and how finely depth is stored. Moving them never changes a parallax.</source>
        <translation>클립 평면은 무엇을 그릴지와 깊이를 얼마나 세밀하게 저장할지만 정합니다. 클립 평면을 옮겨도 시차는 절대 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>Why not put the near clip plane at 0, so that nothing is ever cut off?</source>
        <translation>아무것도 잘리지 않도록 근거리 클립 평면을 0에 두면 왜 안 됩니까?</translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation>Z 파이팅</translation>
    </message>
    <message>
        <source>Move a clip plane until the stripes are gone.</source>
        <translation>줄무늬가 사라질 때까지 클립 평면을 옮기십시오.</translation>
    </message>
    <message>
        <source>Reversed Z</source>
        <translation>역방향 Z</translation>
    </message>
    <message>
        <source>One card has no arrow, because its two images coincide. Where will a viewer see it?</source>
        <translation>카드 하나는 두 상이 일치해서 화살표가 없습니다. 관찰자에게 이 카드는 어디에 보이겠습니까?</translation>
    </message>
    <message>
        <source>Its two images now coincide. To stay within the budget with the plane there, the separation became {=tc}.</source>
        <translation>이제 그 공의 두 상이 일치합니다. 평면을 그곳에 두고 예산을 지키도록 바뀐 카메라 간격은 {=tc}입니다.</translation>
    </message>
    <message>
        <source>The farther back the plane is, the more parallax the nearest point gets, and the less the farthest.</source>
        <translation>평면이 뒤로 갈수록 최근점의 시차는 커지고 최원점의 시차는 작아집니다.</translation>
    </message>
    <message>
        <source>Choose the off-axis rig, which applies the shift, and watch the arrows.</source>
        <translation>영상 이동을 적용하는 오프축 리그를 선택하고 화살표를 살펴보십시오.</translation>
    </message>
    <message>
        <source>What you will be able to do</source>
        <translation>학습 목표</translation>
    </message>
    <message>
        <source>After this lesson you can say why two pictures give depth, find a point&apos;s parallax in them, and predict how it changes with the cameras.</source>
        <translation>이 단원을 마치면 두 영상에서 깊이가 느껴지는 이유를 설명하고, 두 영상에서 한 점의 시차를 찾고, 그 시차가 카메라에 따라 어떻게 바뀌는지 예측할 수 있습니다.</translation>
    </message>
    <message>
        <source>Hold up a thumb at arm&apos;s length, and close each eye in turn: it jumps against the wall. Guess before you try it: what happens to the jump if you bring the thumb closer?</source>
        <translation>팔을 뻗어 엄지를 세우고 한쪽 눈씩 번갈아 감으면, 엄지가 벽을 배경으로 옮겨 갑니다. 해 보기 전에 짐작해 보십시오. 엄지를 더 가까이 가져오면 옮겨 가는 폭은 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It gets larger</source>
        <translation>더 커집니다</translation>
    </message>
    <message>
        <source>It stays as it is</source>
        <translation>그대로입니다</translation>
    </message>
    <message>
        <source>It gets smaller</source>
        <translation>더 작아집니다</translation>
    </message>
    <message>
        <source>Depth without glasses</source>
        <translation>안경 없이 보는 깊이</translation>
    </message>
    <message>
        <source>True stereo, still without glasses</source>
        <translation>여전히 안경 없이, 진짜 입체로</translation>
    </message>
    <message>
        <source>Without glasses, look at the coloured fringes: they are the gaps between each object&apos;s two images. If glasses let some of the wrong picture through, a faint double remains, which is called ghosting.</source>
        <translation>안경 없이 색 테두리를 보십시오. 이것이 각 물체의 두 상 사이의 틈입니다. 안경이 반대쪽 영상을 일부 통과시키면 희미한 이중상이 남는데, 이를 고스팅이라고 합니다.</translation>
    </message>
    <message>
        <source>Right on the screen</source>
        <translation>바로 화면 표면에</translation>
    </message>
    <message>
        <source>Wider than the eyes</source>
        <translation>눈 간격보다 넓게</translation>
    </message>
    <message>
        <source>A desk monitor shows this large scene small, so cameras at the eyes&apos; spacing give it little depth. From here on they stand {=tc} apart, a little over twice as far.</source>
        <translation>데스크톱 모니터는 이 큰 장면을 작게 보여 주므로, 카메라를 눈 간격만큼 떼어 놓으면 깊이감이 적습니다. 지금부터는 두 배가 조금 넘는 {=tc}만큼 떼어 놓습니다.</translation>
    </message>
    <message>
        <source>Each of these two pictures is only noise. Yet when each eye gets its own, two squares rise out of the background.</source>
        <translation>이 두 영상은 하나씩 보면 노이즈일 뿐입니다. 그런데 두 눈이 각자의 영상을 보면 배경에서 정사각형 두 개가 떠오릅니다.</translation>
    </message>
    <message>
        <source>How were the squares put into the pictures?</source>
        <translation>정사각형을 영상에 어떻게 넣었겠습니까?</translation>
    </message>
    <message>
        <source>Their dots are made darker in one</source>
        <translation>한쪽 영상에서 그 점들을 더 어둡게 했습니다</translation>
    </message>
    <message>
        <source>Their dots are moved sideways in one</source>
        <translation>한쪽 영상에서 그 점들을 옆으로 옮겼습니다</translation>
    </message>
    <message>
        <source>Their dots are drawn larger in both</source>
        <translation>양쪽 영상에서 그 점들을 더 크게 그렸습니다</translation>
    </message>
    <message>
        <source>The squares appear</source>
        <translation>정사각형이 나타난다</translation>
    </message>
    <message>
        <source>This map colours the same dots by their parallax. The small square is in front of the screen, the large one on it, and the background behind it.</source>
        <translation>이 지도는 같은 점들을 시차에 따라 색칠한 것입니다. 작은 정사각형은 화면 앞에, 큰 정사각형은 화면 표면에, 배경은 화면 뒤에 있습니다.</translation>
    </message>
    <message>
        <source>The scale under the map runs from in front of the screen, on the left, to behind it, on the right. Its red ends are more parallax than is comfortable.</source>
        <translation>지도 아래의 눈금은 왼쪽이 화면 앞, 오른쪽이 화면 뒤입니다. 빨간 양 끝은 편안한 범위를 넘는 시차입니다.</translation>
    </message>
    <message>
        <source>A worked example</source>
        <translation>풀이 예제</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>직접 풀어 보기</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. A wrong answer is told which way it is off, and you can try again.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 답이 틀리면 어느 쪽으로 벗어났는지 알려 주며, 다시 풀 수 있습니다.</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>정리</translation>
    </message>
    <message>
        <source>The rest of the course is about choosing parallaxes that are both deep and comfortable.</source>
        <translation>강좌의 나머지 부분에서는 깊이감이 있으면서도 편안한 시차를 정하는 방법을 다룹니다.</translation>
    </message>
    <message>
        <source>Primer: triangles, tangents and signs</source>
        <translation>기초: 삼각형, 탄젠트, 부호</translation>
    </message>
    <message>
        <source>After this lesson you can find a length from similar triangles, turn an angle into a length with a tangent, and keep signs straight.</source>
        <translation>이 단원을 마치면 닮은 삼각형으로 길이를 구하고, 탄젠트로 각도를 길이로 바꾸며, 부호를 헷갈리지 않고 다룰 수 있습니다.</translation>
    </message>
    <message>
        <source>Similar triangles</source>
        <translation>닮은 삼각형</translation>
    </message>
    <message>
        <source>Solving a proportion</source>
        <translation>비례식 풀기</translation>
    </message>
    <message>
        <source>The tangent</source>
        <translation>탄젠트</translation>
    </message>
    <message>
        <source>Sometimes we know an angle, such as this field of view {fov_x}, and want a length. The dotted line cuts the view into two right triangles, each with half the angle at the camera. In the shaded one, the side opposite that angle is half the width, and the side adjacent to it is the depth. Opposite over adjacent is the tangent, which a calculator set to degrees gives with its tan key. The inverse tangent, written arctan or atan, goes back from the ratio to the angle.</source>
        <translation>이 시야각 {fov_x}처럼 각도를 알고 길이를 구하려는 때도 있습니다. 점선은 시야를 두 직각삼각형으로 나누며, 각 삼각형의 카메라 쪽 각은 시야각의 절반입니다. 색칠한 삼각형에서 그 각과 마주 보는 변(대변)은 너비의 절반이고, 그 각에 이웃한 변은 깊이입니다. 대변을 이웃한 변으로 나눈 값이 탄젠트이며, 도 단위로 설정한 계산기의 tan 키로 구합니다. arctan 또는 atan으로 쓰는 역탄젠트는 거꾸로 이 비에서 각도를 구합니다.</translation>
    </message>
    <message>
        <source>The depth is doubled, and the angle stays. What happens to the tangent?</source>
        <translation>각도는 그대로 두고 깊이를 두 배로 합니다. 탄젠트는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It is halved</source>
        <translation>절반이 됩니다</translation>
    </message>
    <message>
        <source>It is doubled</source>
        <translation>두 배가 됩니다</translation>
    </message>
    <message>
        <source>The width doubles along with the depth, so their ratio stays. A tangent depends only on the angle.</source>
        <translation>깊이와 함께 너비도 두 배가 되므로 둘의 비는 그대로입니다. 탄젠트는 각도만으로 정해집니다.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>부호</translation>
    </message>
    <message>
        <source>A sign tells a direction: positions are positive to the right of the centre, and negative to the left. To get from the mark L at {image_left} to the mark R at {image_right}, subtract the start from the end. On the upper line that is 20 − (−10) = +30, because subtracting a negative number adds its size. On the lower line the marks have changed places, and −10 − 20 = −30 points to the left. Later L and R will be a point&apos;s two images, and this difference its parallax {probe_parallax}.</source>
        <translation>부호는 방향을 나타내며, 위치는 중심의 오른쪽이 양수이고 왼쪽이 음수입니다. {image_left}에 있는 표시 L에서 {image_right}에 있는 표시 R까지 얼마나 가야 하는지는 끝 위치에서 시작 위치를 빼서 구합니다. 음수를 빼는 것은 그 크기를 더하는 것이므로, 위쪽 선에서는 20 − (−10) = +30입니다. 아래쪽 선에서는 두 표시의 자리가 바뀌었고, −10 − 20 = −30은 왼쪽을 가리킵니다. 나중에는 L과 R이 한 점의 두 상이 되고, 이 차가 그 점의 시차 {probe_parallax} 값이 됩니다.</translation>
    </message>
    <message>
        <source>This example uses the tangent first, and similar triangles after it. Follow each line with a calculator that is set to degrees.</source>
        <translation>이 예제에서는 먼저 탄젠트를 쓰고, 그다음에 닮은 삼각형을 씁니다. 도 단위로 설정한 계산기로 한 줄씩 따라 해 보십시오.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. The answer field is a calculator too, and works in degrees.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 답 입력란은 계산기로도 쓸 수 있으며, 각도는 도 단위로 계산합니다.</translation>
    </message>
    <message>
        <source>In similar triangles, base over height is the same. In a right triangle, the tangent is the opposite side over the adjacent side. A difference is the end less the start, and its sign tells the direction.</source>
        <translation>닮은 삼각형에서는 밑변을 높이로 나눈 값이 같습니다. 직각삼각형에서 탄젠트는 대변을 이웃한 변으로 나눈 값입니다. 차는 끝에서 시작을 뺀 값이며, 그 부호가 방향을 알려 줍니다.</translation>
    </message>
    <message>
        <source>Before you calculate, put every length in one unit.</source>
        <translation>계산하기 전에 모든 길이를 한 단위로 통일하십시오.</translation>
    </message>
    <message>
        <source>After this lesson you can read a parallax and its sign from two images, and say where the point will be seen.</source>
        <translation>이 단원을 마치면 두 상에서 시차와 그 부호를 읽고, 점이 어디에 보일지 말할 수 있습니다.</translation>
    </message>
    <message>
        <source>So far we looked down on the cameras in the scene, as this diagram does. Next we look down on the viewer in the room, in front of the screen. Keep the two places apart: {tc} is between cameras, and {ipd} is between eyes.</source>
        <translation>지금까지는 이 도해처럼 장면 속의 카메라를 위에서 내려다보았습니다. 이제부터는 관람 공간에서 화면 앞에 있는 관찰자를 내려다봅니다. {tc} 값은 카메라 사이의 거리이고 {ipd} 값은 눈 사이의 거리이니, 두 공간을 구분하십시오.</translation>
    </message>
    <message>
        <source>The right eye&apos;s image now lies to the left, so {probe_parallax} is negative and the lines of sight cross before the screen. The brain sees the point where they cross, at the distance {perceived_distance} from the eyes. The large shaded triangle has the base {ipd} and the height {perceived_distance}. The small one has the base −{probe_parallax}, which is a positive length, and the height {screen_distance} − {perceived_distance}. They are similar, and the lines of algebra solve that for {perceived_distance}.</source>
        <translation>이제 오른눈의 상이 왼쪽에 있으므로 {probe_parallax} 값은 음수이고, 두 시선은 화면에 닿기 전에 교차합니다. 뇌는 두 시선이 교차하는 곳, 곧 눈에서 거리 {perceived_distance}만큼 떨어진 곳에 점이 있다고 봅니다. 색칠한 큰 삼각형은 밑변이 {ipd}, 높이가 {perceived_distance}입니다. 작은 삼각형은 밑변이 양의 길이인 −{probe_parallax}, 높이가 {screen_distance} − {perceived_distance}입니다. 두 삼각형은 닮은꼴이며, 이어지는 식들은 이 관계를 {perceived_distance}에 대해 푼 것입니다.</translation>
    </message>
    <message>
        <source>With positive parallax each eye&apos;s image lies on its own side, so the lines of sight meet behind the screen. The small triangle now has the base {probe_parallax} and the height {perceived_distance} − {screen_distance}. That is the same proportion as before, so one formula serves both sides. A larger {probe_parallax} makes the denominator {ipd} − {probe_parallax} smaller, and sends the point farther away.</source>
        <translation>양의 시차에서는 각 눈의 상이 그 눈 쪽에 있으므로 두 시선이 화면 뒤에서 만납니다. 이제 작은 삼각형은 밑변이 {probe_parallax}, 높이가 {perceived_distance} − {screen_distance}입니다. 앞에서와 같은 비례식이므로 공식 하나를 화면 앞뒤에 모두 쓸 수 있습니다. {probe_parallax} 값이 커질수록 분모 {ipd} − {probe_parallax} 값이 작아져 점이 더 멀어집니다.</translation>
    </message>
    <message>
        <source>An infinitely large one</source>
        <translation>무한히 큰 값</translation>
    </message>
    <message>
        <source>Depth in the scene runs to the right, and the ring is the probe. The shaded band is the range that is comfortable to look at, which the next lesson explains.</source>
        <translation>장면 속 깊이는 오른쪽으로 갈수록 커지며, 고리는 측정점입니다. 색칠한 띠는 편안하게 볼 수 있는 범위로, 다음 단원에서 설명합니다.</translation>
    </message>
    <message>
        <source>Far from the cameras</source>
        <translation>카메라에서 먼 곳</translation>
    </message>
    <message>
        <source>The curve is steep near the cameras, and levels off far away. Near things cost the most parallax.</source>
        <translation>곡선은 카메라 가까이에서 가파르고 멀리서는 완만해집니다. 가까운 것일수록 시차를 많이 씁니다.</translation>
    </message>
    <message>
        <source>Given the places of two images, we first find the parallax, and then read its sign. The figure has the kinds of parallax side by side.</source>
        <translation>두 상의 위치가 주어지면 먼저 시차를 구하고, 그다음 부호를 읽습니다. 그림에는 시차의 종류가 나란히 나와 있습니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Take care with the minus signs.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 음의 부호에 주의하십시오.</translation>
    </message>
    <message>
        <source>Parallax is {probe_parallax} = {image_right} − {image_left}. A point is seen in front of the screen where it is negative, on the screen where it is zero, and behind where it is positive. At {probe_parallax} = {ipd} the point is at infinity, and beyond that the eyes diverge.</source>
        <translation>시차는 {probe_parallax} = {image_right} − {image_left}입니다. 점은 시차가 음수이면 화면 앞에, 0이면 화면 표면에, 양수이면 화면 뒤에 보입니다. {probe_parallax} = {ipd}이면 점은 무한히 먼 곳에 있고, 이를 넘으면 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>After this lesson you can turn a comfortable angle into the most parallax that a screen may show, and check a picture against it.</source>
        <translation>이 단원을 마치면 편안한 각도를 화면에 허용되는 최대 시차로 바꾸고, 영상이 그 안에 드는지 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>To look at a thing, the eyes both aim at it and focus on it. A ball seems to float in front of the screen. Where must they focus to see it sharply?</source>
        <translation>무언가를 볼 때 두 눈은 그것에 시선을 모으고 초점도 맞춥니다. 공 하나가 화면 앞에 떠 있는 것처럼 보입니다. 공을 선명하게 보려면 초점을 어디에 맞추어야 합니까?</translation>
    </message>
    <message>
        <source>On the floating ball</source>
        <translation>떠 있는 공의 위치</translation>
    </message>
    <message>
        <source>On the screen itself</source>
        <translation>화면 자체의 위치</translation>
    </message>
    <message>
        <source>Halfway between them</source>
        <translation>그 둘의 중간 위치</translation>
    </message>
    <message>
        <source>The light comes from the screen, wherever the ball seems to be. So the eyes aim at one distance and focus at another.</source>
        <translation>공이 어디에 있어 보이든 빛은 화면에서 나옵니다. 그래서 시선을 모으는 거리와 초점을 맞추는 거리가 서로 다릅니다.</translation>
    </message>
    <message>
        <source>One in front of the screen</source>
        <translation>화면 앞에 나와 있는 점</translation>
    </message>
    <message>
        <source>One far behind the screen</source>
        <translation>화면 뒤 멀리 있는 점</translation>
    </message>
    <message>
        <source>One right on the screen</source>
        <translation>화면 표면에 있는 점</translation>
    </message>
    <message>
        <source>The front of the screen gets a limit of its own, the angle {beta_min}. There the two images have changed places, so we count the angle as negative. The same formula then gives a negative budget {budget_min}. Every parallax in the picture should lie between {budget_min} and {budget_max}.</source>
        <translation>화면 앞쪽에는 각도 {beta_min} 값으로 한계를 따로 둡니다. 그곳에서는 두 상의 자리가 서로 바뀌므로 각도를 음수로 칩니다. 그러면 같은 공식에서 음수인 예산 {budget_min} 값이 나옵니다. 영상의 모든 시차는 {budget_min}부터 {budget_max}까지의 범위에 있어야 합니다.</translation>
    </message>
    <message>
        <source>Lower the angle {beta_max} until {parallax_far} is less than {ipd}.</source>
        <translation>{parallax_far} 값이 {ipd}보다 작아질 때까지 각도 {beta_max} 값을 줄이십시오.</translation>
    </message>
    <message>
        <source>This is the first calculation for any screen. The distance goes in as a length, and the angle in degrees.</source>
        <translation>어떤 화면에서든 가장 먼저 하는 계산입니다. 거리는 길이로, 각도는 도 단위로 넣습니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Remember to halve the angle first, and to keep its sign.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 먼저 각도를 절반으로 나누고, 부호는 그대로 두는 것을 잊지 마십시오.</translation>
    </message>
    <message>
        <source>A pair of cameras is called a rig. It must give zero parallax at a depth of our choice, and keep each point&apos;s two images at one height.</source>
        <translation>카메라 한 쌍을 리그라고 합니다. 리그는 원하는 깊이에서 시차를 0으로 만들고, 각 점의 두 상을 같은 높이에 두어야 합니다.</translation>
    </message>
    <message>
        <source>Take the simplest rig: two cameras that look straight ahead. At what depth do a point&apos;s two images coincide?</source>
        <translation>가장 단순한 리그인, 정면을 보는 두 카메라를 생각해 봅시다. 한 점의 두 상은 어느 깊이에서 일치합니까?</translation>
    </message>
    <message>
        <source>At the middle depth</source>
        <translation>한가운데 깊이</translation>
    </message>
    <message>
        <source>At infinite depth</source>
        <translation>무한히 먼 깊이</translation>
    </message>
    <message>
        <source>Two cameras can look straight ahead (parallel), or turn inwards (toe-in). Or they can look straight ahead through windows that are shifted inwards, which is called off-axis.</source>
        <translation>두 카메라는 정면을 볼 수도 있고(평행), 안쪽으로 돌 수도 있습니다(토인). 또는 안쪽으로 옮긴 창을 통해 정면을 볼 수도 있는데, 이를 오프축이라고 합니다.</translation>
    </message>
    <message>
        <source>The left edge is taller</source>
        <translation>왼쪽 변이 더 깁니다</translation>
    </message>
    <message>
        <source>The right edge is taller</source>
        <translation>오른쪽 변이 더 깁니다</translation>
    </message>
    <message>
        <source>Real cameras are often toed in all the same, so it is worth knowing by how much. The smaller the angle is, the less keystone there is.</source>
        <translation>그래도 실제 카메라는 토인으로 쓰는 일이 많으므로, 얼마나 돌리는지 알아 둘 만합니다. 각도가 작을수록 키스톤도 적습니다.</translation>
    </message>
    <message>
        <source>After this lesson you can work out the separation {tc} and the zero-parallax depth {z_zps} for any scene and screen.</source>
        <translation>이 단원을 마치면 어떤 장면과 화면에 대해서도 카메라 간격 {tc} 값과 영시차 깊이 {z_zps} 값을 구할 수 있습니다.</translation>
    </message>
    <message>
        <source>The scene runs from 2 m to 10 m, and the budget is the same on both sides of the screen. Why is {z_zps} not in the middle, at 6 m?</source>
        <translation>장면은 2 m부터 10 m까지이고, 예산은 화면 앞뒤가 같습니다. {z_zps} 위치가 한가운데인 6 m가 아닌 이유는 무엇입니까?</translation>
    </message>
    <message>
        <source>Near depths use up more parallax</source>
        <translation>가까운 깊이가 시차를 더 많이 써서</translation>
    </message>
    <message>
        <source>Far depths use up more parallax</source>
        <translation>먼 깊이가 시차를 더 많이 써서</translation>
    </message>
    <message>
        <source>The screen is close to the viewer</source>
        <translation>화면이 관찰자에게 가까이 있어서</translation>
    </message>
    <message>
        <source>Parallax changes fastest near the cameras, so half of it is used up within the first 1.33 m of the scene.</source>
        <translation>시차는 카메라 가까이에서 가장 빠르게 변하므로, 장면의 처음 1.33 m 안에서 절반이 쓰입니다.</translation>
    </message>
    <message>
        <source>The width of the view</source>
        <translation>시야의 너비</translation>
    </message>
    <message>
        <source>The same share of the width</source>
        <translation>너비에서 차지하는 비율은 같다</translation>
    </message>
    <message>
        <source>Whatever the camera sees across {near_width} is shown across the screen&apos;s width {screen_width}. So the figure draws the screen enlarged, by the factor in its label, to fill the view. The thin shaded triangle carries the budget {budget_max} from the screen down to the near plane, where we call it {p_max}. Scaling a picture keeps every share of its width, so both lengths are the same percentage.</source>
        <translation>카메라가 너비 {near_width}에 걸쳐 보는 것은 모두 화면 너비 {screen_width}에 걸쳐 표시됩니다. 그래서 그림에서는 화면을 레이블에 적힌 배율로 확대해 시야를 채우도록 그렸습니다. 색칠한 가느다란 삼각형은 예산 {budget_max} 값을 화면에서 근평면으로 옮겨 오며, 근평면에서는 이 길이를 {p_max} 기호로 나타냅니다. 영상의 크기를 바꾸어도 너비에서 차지하는 비율은 모두 그대로이므로 두 길이의 백분율은 같습니다.</translation>
    </message>
    <message>
        <source>The allowance behind</source>
        <translation>뒤쪽 허용량</translation>
    </message>
    <message>
        <source>The allowance in front</source>
        <translation>앞쪽 허용량</translation>
    </message>
    <message>
        <source>The gap between two rays</source>
        <translation>두 광선 사이의 틈</translation>
    </message>
    <message>
        <source>What the nearest point gets</source>
        <translation>최근점이 갖는 시차</translation>
    </message>
    <message>
        <source>What the farthest point gets</source>
        <translation>최원점이 갖는 시차</translation>
    </message>
    <message>
        <source>Two triangles to the farthest point</source>
        <translation>최원점으로 가는 두 삼각형</translation>
    </message>
    <message>
        <source>The scene becomes thinner: {z_far} moves towards {z_near}. What must happen to {tc}, to keep the same gap?</source>
        <translation>{z_far} 위치가 {z_near} 쪽으로 다가가 장면이 얇아집니다. 틈을 그대로 유지하려면 {tc} 값은 어떻게 되어야 합니까?</translation>
    </message>
    <message>
        <source>It must shrink</source>
        <translation>줄어들어야 합니다</translation>
    </message>
    <message>
        <source>It must grow</source>
        <translation>늘어나야 합니다</translation>
    </message>
    <message>
        <source>The separation</source>
        <translation>카메라 간격</translation>
    </message>
    <message>
        <source>Two triangles to the zero-parallax plane</source>
        <translation>영시차 평면으로 가는 두 삼각형</translation>
    </message>
    <message>
        <source>With {tc} known, we can find {z_zps}. Its rays cross the near plane {p_min} apart, as we decided. So the small triangle has the base {p_min} and the height {z_zps} − {z_near}, and the large one the base {tc} and the height {z_zps}. Small over large is the same for the heights as for the bases.</source>
        <translation>{tc} 값을 알았으니 {z_zps} 값을 구할 수 있습니다. 앞에서 정한 대로, 그곳으로 가는 두 광선은 {p_min}만큼 떨어져 근평면을 지납니다. 따라서 작은 삼각형은 밑변이 {p_min}, 높이가 {z_zps} − {z_near}이고, 큰 삼각형은 밑변이 {tc}, 높이가 {z_zps}입니다. 작은 쪽을 큰 쪽으로 나눈 값은 높이에서나 밑변에서나 같습니다.</translation>
    </message>
    <message>
        <source>Getting the unknown alone</source>
        <translation>미지수만 남기기</translation>
    </message>
    <message>
        <source>The unknown {z_zps} stands twice in that equation, and we want it only once. The left side is {z_zps}/{z_zps} − {z_near}/{z_zps}, and the first of these is 1. The other lines move the remaining fraction to one side. Check each against the line before it.</source>
        <translation>이 등식에는 미지수 {z_zps} 기호가 두 번 나오는데, 한 번만 나오게 하려고 합니다. 좌변은 {z_zps}/{z_zps} − {z_near}/{z_zps}이고, 이 중 첫째 항은 1입니다. 나머지 줄에서는 남은 분수를 한쪽 변으로 옮깁니다. 각 줄을 바로 앞 줄과 비교하며 확인하십시오.</translation>
    </message>
    <message>
        <source>With {p_min} = 0, the last line says that {z_near}/{z_zps} = 1.</source>
        <translation>{p_min} = 0이면 마지막 줄에서 {z_near}/{z_zps} = 1입니다.</translation>
    </message>
    <message>
        <source>The zero-parallax depth</source>
        <translation>영시차 깊이</translation>
    </message>
    <message>
        <source>Check your prediction: set the angle {beta_min} to 0.</source>
        <translation>각도 {beta_min} 값을 0으로 설정하여 예측이 맞는지 확인하십시오.</translation>
    </message>
    <message>
        <source>Here is the whole method on one scene. First come the two allowances, then the separation, and then the plane.</source>
        <translation>한 장면에 전체 방법을 적용해 봅니다. 먼저 두 허용량을, 다음으로 카메라 간격을, 그다음에 평면을 구합니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Write down {p_min} and {p_max} first, because both parts need them.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 두 문항에 모두 필요하므로 {p_min}, {p_max} 값을 먼저 적어 두십시오.</translation>
    </message>
    <message>
        <source>Multiply each budget&apos;s size by {near_width}/{screen_width} to get the allowances. Then {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}), and {z_zps} = {z_near}·{tc}/({tc} − {p_min}). These cameras use the whole budget on both sides.</source>
        <translation>각 예산의 크기에 {near_width}/{screen_width} 값을 곱해 허용량을 구합니다. 그러면 {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near})이고, {z_zps} = {z_near}·{tc}/({tc} − {p_min})입니다. 이 카메라는 앞뒤 예산을 모두 끝까지 씁니다.</translation>
    </message>
    <message>
        <source>The program calls this its automatic mode.</source>
        <translation>프로그램에서는 이를 자동 모드라고 합니다.</translation>
    </message>
    <message>
        <source>After this lesson you can put any depth on the screen, and find the widest separation that still keeps both limits.</source>
        <translation>이 단원을 마치면 어떤 깊이든 화면 표면에 놓고, 두 한계를 모두 지키는 가장 넓은 카메라 간격을 구할 수 있습니다.</translation>
    </message>
    <message>
        <source>In the last lesson the budget chose {z_zps} for us, and both allowances were used in full. Now we choose it ourselves, and see what that costs.</source>
        <translation>앞 단원에서는 예산에 따라 {z_zps} 값이 정해졌고, 두 허용량을 모두 끝까지 썼습니다. 이제 이 값을 직접 정하고, 그 대가가 무엇인지 살펴봅니다.</translation>
    </message>
    <message>
        <source>We move the plane away from the place that was solved for, and keep within the budget. What happens to the separation?</source>
        <translation>계산으로 구한 위치에서 평면을 다른 곳으로 옮기되 예산은 지킵니다. 카메라 간격은 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It must get smaller</source>
        <translation>더 좁아져야 합니다</translation>
    </message>
    <message>
        <source>It may get larger</source>
        <translation>더 넓어져도 됩니다</translation>
    </message>
    <message>
        <source>One side of the screen gets more of the scene, and would go over its budget. The cameras must move together to prevent that.</source>
        <translation>화면의 앞뒤 중 한쪽에 장면이 더 많이 놓여 그쪽 예산을 넘게 됩니다. 이를 막으려면 두 카메라를 가까이 모아야 합니다.</translation>
    </message>
    <message>
        <source>Choosing the plane</source>
        <translation>평면 정하기</translation>
    </message>
    <message>
        <source>Trying it on the farthest point</source>
        <translation>최원점에 적용해 보기</translation>
    </message>
    <message>
        <source>So we also find the separation {tc2} at which the farthest point gets exactly {p_max}. A point&apos;s gap is the separation times its depth beyond {z_near}, over its whole depth. The first line takes the gap at {z_zps} from the gap at {z_far}, with {tc2} in front of both as a factor. The other lines simplify the bracket, and divide by it.</source>
        <translation>그래서 최원점의 시차가 정확히 {p_max} 값이 되는 간격 {tc2} 값도 구합니다. 한 점의 틈은 카메라 간격에 그 점이 {z_near}보다 더 들어간 깊이를 곱하고, 그 점의 전체 깊이로 나눈 것입니다. 첫 줄은 {z_far}의 틈에서 {z_zps}의 틈을 빼고, 공통인수 {tc2} 값을 앞으로 묶어 낸 것입니다. 나머지 줄에서는 괄호 안을 정리한 뒤 그 식으로 나눕니다.</translation>
    </message>
    <message>
        <source>The smaller limit binds</source>
        <translation>더 작은 한계가 간격을 정한다</translation>
    </message>
    <message>
        <source>What is really used</source>
        <translation>실제로 쓰는 양</translation>
    </message>
    <message>
        <source>The allowances are given here, so we can go straight to the two limits. We work out both, and take the smaller.</source>
        <translation>여기서는 허용량이 주어져 있으므로 바로 두 한계를 구할 수 있습니다. 둘 다 계산한 뒤 작은 쪽을 택합니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Work out both limits before you choose.</source>
        <translation>이제 다른 수치로 똑같이 해 보십시오. 고르기 전에 두 한계를 모두 계산하십시오.</translation>
    </message>
    <message>
        <source>After this lesson you can work out the image shift, and turn {tc} and {z_zps} into the numbers that a 3D program needs for each eye.</source>
        <translation>이 단원을 마치면 영상 이동량을 구하고, {tc} 값과 {z_zps} 값을 3D 프로그램이 각 눈에 필요로 하는 수치로 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>It makes it larger</source>
        <translation>더 커집니다</translation>
    </message>
    <message>
        <source>It leaves it alone</source>
        <translation>그대로입니다</translation>
    </message>
    <message>
        <source>It makes it smaller</source>
        <translation>더 작아집니다</translation>
    </message>
    <message>
        <source>The parallaxes now run from {=parallax_near} to {=parallax_far}. Both have grown by the same amount.</source>
        <translation>이제 시차는 {=parallax_near}부터 {=parallax_far}까지입니다. 둘 다 같은 양만큼 커졌습니다.</translation>
    </message>
    <message>
        <source>Where one camera draws the point</source>
        <translation>한 카메라가 점을 그리는 위치</translation>
    </message>
    <message>
        <source>The whole shift</source>
        <translation>전체 이동량</translation>
    </message>
    <message>
        <source>After the shift</source>
        <translation>이동한 뒤</translation>
    </message>
    <message>
        <source>On the near clip plane</source>
        <translation>근거리 클립 평면에서</translation>
    </message>
    <message>
        <source>One camera&apos;s window</source>
        <translation>카메라 한 대의 창</translation>
    </message>
    <message>
        <source>The left eye&apos;s window</source>
        <translation>왼눈의 창</translation>
    </message>
    <message>
        <source>The right eye&apos;s window</source>
        <translation>오른눈의 창</translation>
    </message>
    <message>
        <source>The right eye&apos;s window moves to the left, so we subtract {clip_shift} from both edges. Follow both frusta up to {z_zps}, where they cut out one and the same green bar. That is what makes the parallax zero there. The bar is the part of the scene that fills the screen.</source>
        <translation>오른눈의 창은 왼쪽으로 움직이므로 두 경계에서 {clip_shift} 값을 뺍니다. 두 절두체를 {z_zps}까지 따라 올라가 보면, 그곳에서 둘의 단면이 하나의 초록색 막대로 일치합니다. 그래서 그곳의 시차가 0이 됩니다. 이 막대는 장면에서 화면을 채우는 부분입니다.</translation>
    </message>
    <message>
        <source>Stepping aside</source>
        <translation>옆으로 옮기기</translation>
    </message>
    <message>
        <source>The cameras have still to be set {tc} apart. OpenGL&apos;s camera always stays at the dot in the middle, so we move the scene instead. To put the left eye {tc}/2 to the left, we move the whole scene {tc}/2 to the right, which is {left_move}. For the right eye, {right_move} is the same with a minus sign.</source>
        <translation>아직 두 카메라를 {tc}만큼 떼어 놓는 일이 남았습니다. OpenGL의 카메라는 항상 가운데 점에 머물러 있으므로 대신 장면을 옮깁니다. 왼눈을 왼쪽으로 {tc}/2만큼 옮기려면 장면 전체를 오른쪽으로 {tc}/2만큼 옮기며, 이것이 {left_move}입니다. 오른눈의 {right_move} 값은 같은 양에 음의 부호를 붙인 것입니다.</translation>
    </message>
    <message>
        <source>The calls to OpenGL</source>
        <translation>OpenGL 호출</translation>
    </message>
    <message>
        <source>Each common bug leaves its own mark on the parallaxes. A missing shift lowers them all by one amount, and a reversed shift by twice that amount. Swapped eyes change their signs, a wrong separation scales them, and toe-in adds vertical parallax.</source>
        <translation>흔한 버그는 저마다 시차에 고유한 흔적을 남깁니다. 영상 이동을 빠뜨리면 모든 시차가 같은 양만큼 작아지고, 반대로 이동하면 그 두 배만큼 작아집니다. 좌우가 바뀌면 시차의 부호가 바뀌고, 간격이 틀리면 시차가 일정한 비율로 바뀌며, 토인은 수직 시차를 더합니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Ask of each length whether it is for both eyes or for one.</source>
        <translation>이제 다른 수치로 똑같이 해 보십시오. 길이마다 두 눈 전체의 값인지 한쪽 눈 몫인지 따져 보십시오.</translation>
    </message>
    <message>
        <source>The whole shift is {hit} = {tc}·{z_near}/{z_zps}. Each eye&apos;s window moves towards the other eye by half of it, measured on the near clip plane. Each eye also steps aside by half of {tc}, and neither turns.</source>
        <translation>전체 이동량은 {hit} = {tc}·{z_near}/{z_zps}입니다. 각 눈의 창은 그 절반을 근거리 클립 평면에서 잰 만큼 다른 눈 쪽으로 움직입니다. 또한 각 눈은 {tc}의 절반만큼 옆으로 옮겨 가며, 어느 쪽도 돌지 않습니다.</translation>
    </message>
    <message>
        <source>After this lesson you can work out where a viewer in any seat sees a point, whether a ball looks round, and how large a screen may be.</source>
        <translation>이 단원을 마치면 어느 좌석에서든 관찰자에게 점이 어디에 보이는지, 공이 둥글게 보이는지, 화면이 얼마나 커도 되는지 계산할 수 있습니다.</translation>
    </message>
    <message>
        <source>Until now the viewer sat at the planned distance {screen_distance}, from which we worked out the budget. A real viewer sits at some distance {seat_distance}. Changing {screen_distance} changes the cameras and so the pictures; changing {seat_distance} leaves the pictures alone, and changes only what is seen in them.</source>
        <translation>지금까지 관찰자는 예산을 구할 때 쓴 계획 거리 {screen_distance}에 앉아 있었습니다. 실제 관찰자는 임의의 거리 {seat_distance}에 앉습니다. {screen_distance} 값을 바꾸면 카메라가 바뀌어 영상도 바뀌지만, {seat_distance} 값을 바꾸면 영상은 그대로이고 그 속에 보이는 모습만 바뀝니다.</translation>
    </message>
    <message>
        <source>It is flattened</source>
        <translation>납작해집니다</translation>
    </message>
    <message>
        <source>It is stretched</source>
        <translation>길어집니다</translation>
    </message>
    <message>
        <source>The lines of sight from any seat</source>
        <translation>임의의 좌석에서의 시선</translation>
    </message>
    <message>
        <source>Where the point is seen</source>
        <translation>점이 보이는 위치</translation>
    </message>
    <message>
        <source>The same algebra as before gives the distance {perceived_distance}, at the tip of the triangles. {seat_distance} is a factor of the result. So twice as far from the screen, every point is seen twice as far away. Widths on the screen stay as they are, so the scene is stretched.</source>
        <translation>앞에서와 같이 계산하면 삼각형의 꼭짓점까지의 거리 {perceived_distance} 값이 나옵니다. 결과에는 {seat_distance} 값이 인수로 곱해져 있습니다. 따라서 화면에서 두 배 멀리 앉으면 모든 점이 두 배 멀리 보입니다. 화면상의 너비는 그대로이므로 장면이 길게 늘어납니다.</translation>
    </message>
    <message>
        <source>The scale of width</source>
        <translation>너비의 배율</translation>
    </message>
    <message>
        <source>When does a ball look round? We compare how its width and its depth are scaled, for a small ball at {z_zps}, which is seen on the screen. The view is {zps_width} wide at that depth, and it fills the screen&apos;s width {screen_width}. So every width there, such as the green bar, is multiplied by {width_scale}.</source>
        <translation>공은 언제 둥글게 보입니까? {z_zps}에 있어 화면 위치에 보이는 작은 공을 놓고, 너비의 배율과 깊이의 배율을 비교합니다. 그 깊이에서 시야 너비는 {zps_width}이고, 이것이 화면 너비 {screen_width} 전체를 채웁니다. 따라서 초록색 막대를 비롯해 그곳의 모든 너비에는 {width_scale} 값이 곱해집니다.</translation>
    </message>
    <message>
        <source>The scale of depth</source>
        <translation>깊이의 배율</translation>
    </message>
    <message>
        <source>At 1 the shaded ball fills the dotted circle. Below 1 it looks flat, like cardboard, and above 1 it is stretched, like an egg.</source>
        <translation>1이면 색칠한 공이 점선 원을 꼭 채웁니다. 1보다 작으면 판지처럼 납작해 보이고, 1보다 크면 달걀처럼 길쭉해 보입니다.</translation>
    </message>
    <message>
        <source>Roundness needs only four lengths, two of the cameras and two of the viewer. It is in proportion to the separation, which tells us how to mend it.</source>
        <translation>라운드니스를 구하는 데는 카메라 쪽 둘과 관찰자 쪽 둘, 네 길이만 있으면 됩니다. 라운드니스는 카메라 간격에 비례하므로, 여기서 바로잡는 방법도 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Roundness has no unit, so all four lengths must be in the same one.</source>
        <translation>이제 다른 수치로 똑같이 해 보십시오. 라운드니스에는 단위가 없으므로 네 길이의 단위가 모두 같아야 합니다.</translation>
    </message>
    <message>
        <source>Finished pictures are often shown on another screen. Everything in them is then scaled with the screen&apos;s width, the coloured fringes too.</source>
        <translation>완성된 영상은 다른 화면에 띄우는 일이 많습니다. 그러면 색 테두리를 포함해 영상 속 모든 것의 크기가 화면 너비에 비례해 바뀝니다.</translation>
    </message>
    <message>
        <source>The same two pictures are shown in a cinema, 12 m wide. What happens at the farthest point?</source>
        <translation>같은 두 영상을 너비 12 m인 영화관 화면에 띄웁니다. 최원점에서는 어떤 일이 일어납니까?</translation>
    </message>
    <message>
        <source>The eyes turn inwards</source>
        <translation>두 눈이 안쪽으로 돌아갑니다</translation>
    </message>
    <message>
        <source>The eyes turn outwards</source>
        <translation>두 눈이 바깥으로 돌아갑니다</translation>
    </message>
    <message>
        <source>A viewer at {seat_distance} sees a point at {ipd}·{seat_distance}/({ipd} − {probe_parallax}), so sitting back stretches depth, and sitting aside shears it. A ball is round where {tc}/{z_zps} equals {ipd}/{seat_distance}. Parallax grows with the screen, so pictures for a small one can make the eyes diverge on a large one.</source>
        <translation>거리 {seat_distance}에 앉은 관찰자에게 점은 거리 {ipd}·{seat_distance}/({ipd} − {probe_parallax})에 보이므로, 뒤로 물러앉으면 깊이가 늘어나고 옆에 앉으면 비스듬히 밀립니다. 공은 {tc}/{z_zps} 값이 {ipd}/{seat_distance} 값과 같을 때 둥글게 보입니다. 시차는 화면과 함께 커지므로, 작은 화면용 영상을 큰 화면에 띄우면 눈이 개산할 수 있습니다.</translation>
    </message>
    <message>
        <source>After this lesson you can spot an object that the screen&apos;s edge spoils, and mend it in three ways.</source>
        <translation>이 단원을 마치면 화면 가장자리 때문에 어색해지는 물체를 찾아내고, 세 가지 방법으로 바로잡을 수 있습니다.</translation>
    </message>
    <message>
        <source>In the diagram, find the two balls on either side of the green line, which stands for the screen. The slanting lines are the edges of what each camera sees.</source>
        <translation>도해에서 화면을 나타내는 초록색 선의 앞뒤에 있는 두 공을 찾으십시오. 비스듬한 선은 각 카메라가 보는 범위의 가장자리입니다.</translation>
    </message>
    <message>
        <source>Neither one</source>
        <translation>둘 다 아님</translation>
    </message>
    <message>
        <source>Widen the field of view, or drag the ball in the diagram, until the edge no longer cuts it.</source>
        <translation>가장자리가 공을 자르지 않을 때까지 시야각을 넓히거나 도해에서 공을 끌어 옮기십시오.</translation>
    </message>
    <message>
        <source>The left eye&apos;s picture is on the left: look at the strip along its left edge. It must be as wide as the ball&apos;s parallax, which we work out next.</source>
        <translation>왼쪽에 있는 것이 왼눈의 영상이니, 그 왼쪽 가장자리의 띠를 보십시오. 띠의 너비는 공의 시차만큼이어야 하며, 이 시차는 다음에 구합니다.</translation>
    </message>
    <message>
        <source>The gap of any point</source>
        <translation>임의의 점의 틈</translation>
    </message>
    <message>
        <source>From the gap to the screen</source>
        <translation>틈에서 화면으로</translation>
    </message>
    <message>
        <source>The gap is a length in the scene, and the strip goes on the screen. The view&apos;s width grows with depth, so on the green plane it is {zps_width}. That width fills the screen&apos;s width {screen_width}. Multiplying the gap by {screen_width}/{zps_width} therefore gives the parallax {probe_parallax}.</source>
        <translation>틈은 장면 속의 길이인데, 띠는 화면에 넣습니다. 시야 너비는 깊이에 따라 커져서 초록색 평면에서는 {zps_width}입니다. 이 너비가 화면 너비 {screen_width} 전체를 채웁니다. 따라서 틈에 {screen_width}/{zps_width} 비를 곱하면 시차 {probe_parallax} 값이 나옵니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Read carefully which edge cuts the box.</source>
        <translation>이제 다른 수치로 똑같이 해 보십시오. 어느 가장자리가 상자를 자르는지 주의해서 읽으십시오.</translation>
    </message>
    <message>
        <source>A window violation is an object in front of the screen that the screen&apos;s edge cuts. Bring {z_zps} nearer than the object, frame it whole, or float the window. The strip goes on the left image at the left edge and on the right image at the right edge, and is as wide as the object&apos;s parallax.</source>
        <translation>창 위반은 화면 앞에 있는 물체를 화면 가장자리가 자르는 것입니다. {z_zps} 평면을 물체보다 가까이 가져오거나, 물체가 다 들어오게 구도를 잡거나, 창을 띄우십시오. 띠는 왼쪽 가장자리에서는 왼쪽 영상에, 오른쪽 가장자리에서는 오른쪽 영상에 넣으며, 너비는 물체의 시차만큼입니다.</translation>
    </message>
    <message>
        <source>After this lesson you can read a projection matrix, and choose clip planes that keep close surfaces apart.</source>
        <translation>이 단원을 마치면 투영 행렬을 읽고, 서로 가까운 표면이 구별되도록 클립 평면을 정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Which do you expect to help more against the stripes?</source>
        <translation>줄무늬를 없애는 데 어느 쪽이 더 도움이 되겠습니까?</translation>
    </message>
    <message>
        <source>Moving the near clip plane farther out</source>
        <translation>근거리 클립 평면을 더 멀리 옮기기</translation>
    </message>
    <message>
        <source>Moving the far clip plane closer in</source>
        <translation>원거리 클립 평면을 더 가까이 옮기기</translation>
    </message>
    <message>
        <source>From an angle to a window</source>
        <translation>각도에서 창으로</translation>
    </message>
    <message>
        <source>Dividing by depth</source>
        <translation>깊이로 나누기</translation>
    </message>
    <message>
        <source>Scaling to the window</source>
        <translation>창에 배율 맞추기</translation>
    </message>
    <message>
        <source>The row for depth</source>
        <translation>깊이를 맡는 행</translation>
    </message>
    <message>
        <source>The third row makes the number that the depth buffer will keep. Its two marked entries give {depth_factor}·z + {depth_offset}, and with z = −{probe_z} the division turns that into {depth_offset}/{probe_z} − {depth_factor}. OpenGL wants this to be −1 at {clip_near} and +1 at {clip_far}. Those are two equations for the two entries, and the lines of algebra solve them. What matters later is that the result follows 1/{probe_z}, and not {probe_z}.</source>
        <translation>셋째 행은 깊이 버퍼가 보관할 수를 만듭니다. 표시된 두 성분에서 {depth_factor}·z + {depth_offset} 값이 나오고, z = −{probe_z}이므로 나눗셈을 거치면 {depth_offset}/{probe_z} − {depth_factor} 값이 됩니다. OpenGL에서는 이 값이 {clip_near}에서 −1, {clip_far}에서 +1이어야 합니다. 이것은 두 성분에 대한 두 방정식이며, 이어지는 수식이 그 풀이입니다. 뒤에서 중요한 것은 결과가 {probe_z} 값이 아니라 1/{probe_z} 값을 따른다는 점입니다.</translation>
    </message>
    <message>
        <source>Bringing the near clip plane closer</source>
        <translation>근거리 클립 평면을 더 가까이</translation>
    </message>
    <message>
        <source>The drawing would be too slow</source>
        <translation>그리기가 너무 느려집니다</translation>
    </message>
    <message>
        <source>The picture would be too large</source>
        <translation>영상이 너무 크게 나옵니다</translation>
    </message>
    <message>
        <source>What stays, and what is lost</source>
        <translation>그대로인 것과 잃는 것</translation>
    </message>
    <message>
        <source>At zero</source>
        <translation>0일 때</translation>
    </message>
    <message>
        <source>What is stored</source>
        <translation>저장되는 값</translation>
    </message>
    <message>
        <source>Where the values go</source>
        <translation>값들이 놓이는 곳</translation>
    </message>
    <message>
        <source>The smallest step</source>
        <translation>최소 단차</translation>
    </message>
    <message>
        <source>The step is now {=depth_step}. It follows 1/{clip_near} − 1/{clip_far}, in which the first term is by far the larger, so put the near clip plane as far out as the scene allows.</source>
        <translation>이제 단차는 {=depth_step}입니다. 단차는 1/{clip_near} − 1/{clip_far} 값을 따르는데 첫째 항이 훨씬 크므로, 근거리 클립 평면을 장면이 허용하는 한 멀리 두십시오.</translation>
    </message>
    <message>
        <source>We can also run the formula backwards, from the gap to the near clip plane that it needs. The smallest step is set equal to the gap, and we solve for {clip_near}.</source>
        <translation>식을 거꾸로 써서, 표면 간격으로부터 그에 필요한 근거리 클립 평면을 구할 수도 있습니다. 최소 단차를 표면 간격과 같다고 놓고 {clip_near}에 대해 풉니다.</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>부동소수점 수</translation>
    </message>
    <message>
        <source>The near points</source>
        <translation>가까이 있는 점</translation>
    </message>
    <message>
        <source>The far points</source>
        <translation>멀리 있는 점</translation>
    </message>
    <message>
        <source>Far away the stored value changes very little with depth. Reversed Z puts those values near 0, where floats can tell the smallest changes apart.</source>
        <translation>먼 곳에서는 깊이가 달라져도 저장값이 거의 바뀌지 않습니다. 역방향 Z는 그 값들을, 부동소수점 수가 가장 작은 변화까지 구별할 수 있는 0 근처에 놓습니다.</translation>
    </message>
    <message>
        <source>It takes both floats and reversing: {=depth_step}.</source>
        <translation>부동소수점 수와 역방향이 둘 다 필요합니다: {=depth_step}.</translation>
    </message>
    <message>
        <source>Perspective divides by depth, so the depth buffer stores a function of 1/{probe_z}. Its smallest step grows with {probe_z}², and shrinks as the near clip plane moves out. Put that plane as far out as you can, or use floats with reversed Z.</source>
        <translation>원근 투영은 깊이로 나누므로 깊이 버퍼에는 1/{probe_z}의 함수가 저장됩니다. 최소 단차는 {probe_z}²에 비례해 커지고, 근거리 클립 평면이 멀어질수록 작아집니다. 그 평면을 되도록 멀리 두거나, 부동소수점 수를 역방향 Z와 함께 쓰십시오.</translation>
    </message>
    <message>
        <source>Your eyes are about {=ipd} apart, so each sees the world from its own place. Here are the left and the right eye&apos;s pictures of one room, side by side.</source>
        <translation>두 눈은 약 {=ipd}만큼 떨어져 있어 저마다 다른 자리에서 세상을 봅니다. 여기 같은 방을 본 왼눈과 오른눈의 영상이 나란히 있습니다.</translation>
    </message>
    <message>
        <source>Here the two pictures of a row of cards lie over each other. A short arrow on each card joins its left-eye image to its right-eye image. That sideways distance on the screen is its parallax.</source>
        <translation>여기서는 한 줄로 늘어선 카드의 두 영상이 겹쳐 있습니다. 각 카드의 짧은 화살표는 그 카드의 왼눈 상과 오른눈 상을 잇습니다. 화면에서 잰 이 가로 거리가 그 카드의 시차입니다.</translation>
    </message>
    <message>
        <source>Both eyes look at one spot of the screen, as they would at a sticker. That card lies on the zero-parallax plane, at the depth {=z_zps}.</source>
        <translation>화면에 붙은 스티커를 볼 때처럼 두 눈이 화면의 한 곳을 봅니다. 그 카드는 깊이 {=z_zps}에 있는 영시차 평면 위에 있습니다.</translation>
    </message>
    <message>
        <source>The cameras from above</source>
        <translation>위에서 본 카메라</translation>
    </message>
    <message>
        <source>Two cameras, L and R, take the two pictures. The diagram shows them from above, and each sees what lies between its two slanting lines.</source>
        <translation>두 카메라 L과 R이 두 영상을 찍습니다. 도해는 이들을 위에서 본 모습이며, 각 카메라는 자신의 비스듬한 두 선 사이에 있는 것을 봅니다.</translation>
    </message>
    <message>
        <source>Bring the cameras together until every parallax is 0.</source>
        <translation>모든 시차가 0이 될 때까지 두 카메라를 가까이 모으십시오.</translation>
    </message>
    <message>
        <source>A shape hidden in noise</source>
        <translation>노이즈 속에 숨은 모양</translation>
    </message>
    <message>
        <source>The small square&apos;s dots are shifted one way between the pictures, and the background&apos;s the other way. Neither picture alone holds any shape.</source>
        <translation>두 영상 사이에서 작은 정사각형의 점들은 한쪽으로, 배경의 점들은 반대쪽으로 옮겨져 있습니다. 어느 영상도 하나만으로는 아무 모양도 담고 있지 않습니다.</translation>
    </message>
    <message>
        <source>A camera&apos;s view is 1.5 m wide at a depth of 2 m. How wide is it at a depth of 6 m?</source>
        <translation>어떤 카메라의 시야 너비가 깊이 2 m에서 1.5 m입니다. 깊이 6 m에서는 너비가 얼마입니까?</translation>
    </message>
    <message>
        <source>3.5 m</source>
        <translation>3.5 m</translation>
    </message>
    <message>
        <source>4.5 m</source>
        <translation>4.5 m</translation>
    </message>
    <message>
        <source>5.5 m</source>
        <translation>5.5 m</translation>
    </message>
    <message>
        <source>We usually know three of the four lengths, and want the fourth. An equation stays true if we do the same thing to both sides. Here {far_width} is divided by {z_far}, so we multiply both sides by {z_far} to get it by itself. Letters that stand side by side are multiplied, and each formula is followed by the same with its numbers put in.</source>
        <translation>보통은 네 길이 중 셋을 알고 나머지 하나를 구하려고 합니다. 등식은 양변에 같은 계산을 해도 성립합니다. 여기서는 {far_width} 값이 {z_far} 값으로 나뉘어 있으므로, 양변에 {z_far} 값을 곱해 그것만 남깁니다. 나란히 쓴 문자는 서로 곱한다는 뜻이며, 각 식 뒤에는 같은 식에 수를 대입한 것이 이어집니다.</translation>
    </message>
    <message>
        <source>Move {z_far} until the view there is 6 m wide.</source>
        <translation>그곳의 시야 너비가 6 m가 될 때까지 {z_far} 위치를 옮기십시오.</translation>
    </message>
    <message>
        <source>That is four times the width at 2 m, so it takes four times the depth.</source>
        <translation>2 m에서의 너비의 네 배이므로, 깊이도 네 배가 되어야 합니다.</translation>
    </message>
    <message>
        <source>Somewhere behind the screen</source>
        <translation>화면 뒤쪽</translation>
    </message>
    <message>
        <source>Nowhere at all</source>
        <translation>교차 안 함</translation>
    </message>
    <message>
        <source>When you look at a star, your lines of sight are parallel. Here they are parallel too, because the two images lie as far apart as the eyes. In the formula the denominator {ipd} − {probe_parallax} is 0, so there is no finite distance. No real object ever needs more positive parallax than this.</source>
        <translation>별을 볼 때 두 시선은 평행합니다. 여기서도 두 상이 눈 간격만큼 떨어져 있으므로 두 시선이 평행합니다. 공식에서는 분모 {ipd} − {probe_parallax} 값이 0이므로 유한한 거리가 나오지 않습니다. 어떤 실제 물체에도 이보다 큰 양의 시차는 필요하지 않습니다.</translation>
    </message>
    <message>
        <source>{parallax_near} belongs to the nearest point and {parallax_far} to the farthest. Remember that 1.571 cm is 15.71 mm. Whatever is over budget turns red in the map.</source>
        <translation>{parallax_near} 값은 최근점의 시차이고, {parallax_far} 값은 최원점의 시차입니다. 1.571 cm는 15.71 mm임을 기억하십시오. 예산을 넘는 것은 모두 지도에서 빨갛게 표시됩니다.</translation>
    </message>
    <message>
        <source>After this lesson you can name three ways to aim two cameras, say what goes wrong with two of them, and work out a camera&apos;s turn.</source>
        <translation>이 단원을 마치면 두 카메라를 겨누는 세 가지 방법의 이름을 대고, 그중 두 가지의 문제점을 말하며, 카메라를 돌리는 각도를 구할 수 있습니다.</translation>
    </message>
    <message>
        <source>Imagine a flat grid standing on the green line. Its left edge is now nearer than the left camera&apos;s window, and its right edge farther. How does the left camera draw the grid&apos;s two side edges?</source>
        <translation>초록색 선 위에 평평한 격자가 서 있다고 상상해 보십시오. 이제 격자의 왼쪽 변은 왼쪽 카메라의 창보다 가깝고, 오른쪽 변은 그보다 멉니다. 왼쪽 카메라는 격자의 양옆 변을 어떻게 그립니까?</translation>
    </message>
    <message>
        <source>What is nearer is drawn taller. For the right camera it is the other way round, so the two pictures of the grid differ.</source>
        <translation>가까운 것이 더 길게 그려집니다. 오른쪽 카메라에서는 그 반대이므로, 격자의 두 영상은 서로 다릅니다.</translation>
    </message>
    <message>
        <source>To see what the turn does, take the dot, a corner of that grid, {probe_x} to the right and at the depth {probe_z} of the green line. A camera draws things smaller the farther they are along its own axis, the line that it looks along. The thick lines that start at the cameras show those two depths, {depth_left} and {depth_right}, and they differ. The formulas find them with sin and cos, the calculator&apos;s keys for a right triangle&apos;s other two ratios. Take these two formulas on trust, and only notice that {probe_x} is added for one camera and subtracted for the other.</source>
        <translation>회전의 효과를 보기 위해, 오른쪽으로 {probe_x}만큼 떨어져 초록색 선의 깊이 {probe_z}에 점으로 표시된 그 격자의 귀퉁이를 잡습니다. 카메라는 자기 축, 곧 바라보는 방향의 직선을 따라 멀리 있는 것일수록 작게 그립니다. 카메라에서 시작하는 굵은 선은 그렇게 잰 두 깊이 {depth_left}, {depth_right} 값을 나타내며, 둘은 서로 다릅니다. 식에서는 직각삼각형의 나머지 두 비를 구하는 계산기 키인 sin과 cos으로 이 깊이들을 구합니다. 이 두 식은 그대로 받아들이고, {probe_x} 값을 한 카메라에서는 더하고 다른 카메라에서는 뺀다는 점만 눈여겨보십시오.</translation>
    </message>
    <message>
        <source>The rays to the farthest point cross the near plane with the widest gap, {gap_far}. After the shift, {gap_far} − {p_min} is left of it. To use the whole budget, we set {gap_far} − {p_min} = {p_max}. Adding {p_min} to both sides gives {gap_far} = {p_min} + {p_max}. In the figure, {p_min} is the middle of the thick bar, and half of {p_max} lies at each end.</source>
        <translation>최원점으로 가는 두 광선은 가장 넓은 틈인 {gap_far}만큼 떨어져 근평면을 지납니다. 영상을 이동하고 나면 그중 {gap_far} − {p_min}만큼이 남습니다. 예산을 전부 쓰기 위해 {gap_far} − {p_min} = {p_max} 등식을 세웁니다. 양변에 {p_min} 값을 더하면 {gap_far} = {p_min} + {p_max}입니다. 그림에서 굵은 막대의 가운데 부분이 {p_min}이고, 양 끝에는 {p_max}의 절반씩이 놓입니다.</translation>
    </message>
    <message>
        <source>We now know the gap, so one pair of triangles gives the separation. The large one has its tip at the farthest point, the base {tc} and the height {z_far}. The small one has the same tip, the height {z_far} − {z_near}, and the whole thick bar, {gap_far}, as its base. Only {tc} is unknown in their proportion.</source>
        <translation>이제 틈을 알았으므로 삼각형 한 쌍으로 카메라 간격을 구할 수 있습니다. 큰 삼각형은 꼭짓점이 최원점에 있고, 밑변이 {tc}, 높이가 {z_far}입니다. 작은 삼각형은 꼭짓점이 같고, 높이가 {z_far} − {z_near}이며, 밑변은 굵은 막대 전체인 {gap_far}입니다. 이 비례식에서 미지수는 {tc}뿐입니다.</translation>
    </message>
    <message>
        <source>The small triangle keeps its base but gets lower, so its sides spread out faster, and reach the cameras farther apart.</source>
        <translation>작은 삼각형은 밑변이 그대로인 채 낮아지므로, 두 변이 더 빠르게 벌어져 카메라 위치에서는 더 멀리 떨어집니다.</translation>
    </message>
    <message>
        <source>Multiplying both sides by {z_far} leaves the separation. It is the sum of the allowances, times the factor {z_far}/({z_far} − {z_near}). From 2 m to 10 m that factor is 10/8 = 1.25, which gives the 14.12 cm of the first lesson. From 2 m to 3 m it is 3/1 = 3, so a thinner scene needs a wider separation.</source>
        <translation>양변에 {z_far} 값을 곱하면 카메라 간격만 남습니다. 카메라 간격은 두 허용량의 합에 배율 {z_far}/({z_far} − {z_near}) 값을 곱한 것입니다. 2 m부터 10 m까지이면 이 배율은 10/8 = 1.25이고, 여기서 첫 단원의 14.12 cm가 나옵니다. 2 m부터 3 m까지이면 3/1 = 3이므로, 장면이 얇을수록 카메라 간격이 더 넓어야 합니다.</translation>
    </message>
    <message>
        <source>If two fractions are equal, they are still equal when both are turned over. That puts {z_zps} on top, and multiplying by {z_near} gets it by itself. Both unknowns are now found. The more we allow in front, the farther the plane lies behind {z_near}.</source>
        <translation>두 분수가 같으면 둘 다 역수를 취해도 같습니다. 그러면 {z_zps} 값이 분자로 올라가고, {z_near} 값을 곱하면 그것만 남습니다. 이제 두 미지수를 모두 구했습니다. 앞쪽에 많이 허용할수록 평면은 {z_near}에서 더 뒤에 놓입니다.</translation>
    </message>
    <message>
        <source>Both limits must hold, so we take the smaller separation; min(a, b) means the smaller of a and b. We say that the smaller limit binds. The thick bar on the near plane shows the allowance that is used in full. The other side has parallax to spare.</source>
        <translation>두 한계를 모두 지켜야 하므로 더 작은 간격을 택하며, min(a, b)는 a와 b 중 더 작은 것을 뜻합니다. 이를 두고 더 작은 한계가 간격을 정한다고 말합니다. 근평면 위의 굵은 막대는 끝까지 쓰인 허용량을 나타냅니다. 반대쪽에는 시차에 여유가 있습니다.</translation>
    </message>
    <message>
        <source>Suppose instead that the plane lay far back, with most of the scene in front of the screen. Which limit would bind then?</source>
        <translation>이번에는 평면이 멀리 뒤에 있어 장면의 대부분이 화면 앞에 놓인다고 해 봅시다. 그러면 어느 한계가 간격을 정하겠습니까?</translation>
    </message>
    <message>
        <source>OpenGL draws only what lies beyond a depth {clip_near}, the near clip plane, and it wants all lengths measured there. That plane is often nearer than the scene&apos;s {z_near}, as it is here. So we carry one eye&apos;s half of {hit} along the same ray, by similar triangles. The result is {clip_shift}, which goes into OpenGL&apos;s command glFrustum.</source>
        <translation>OpenGL은 깊이 {clip_near}에 있는 근거리 클립 평면 너머의 것만 그리며, 모든 길이를 그 평면에서 잰 값으로 받습니다. 이 평면은 여기서처럼 장면의 {z_near}보다 가까운 경우가 많습니다. 그래서 한쪽 눈 몫인 {hit}의 절반을 닮은 삼각형을 써서 같은 광선을 따라 환산합니다. 그 결과가 {clip_shift}이며, OpenGL의 glFrustum 명령에 들어갑니다.</translation>
    </message>
    <message>
        <source>OpenGL describes a camera by a window on the near clip plane. What is seen through it is a pyramid with its tip cut off, called a frustum. By the tangent of half the vertical angle {fov_y}, a single camera&apos;s window reaches {window_top} up and down, which this view cannot show. From above we see its width: it reaches {window_right} to each side, which is {aspect} times as much.</source>
        <translation>OpenGL은 근거리 클립 평면 위의 창으로 카메라를 나타냅니다. 이 창을 통해 보이는 범위는 꼭대기가 잘린 사각뿔이며, 이를 절두체라고 합니다. 수직 시야각 {fov_y}의 절반에 대한 탄젠트로 구하면 카메라 한 대의 창은 위아래로 각각 {window_top}만큼 펼쳐지는데, 이 그림에는 나타나지 않습니다. 위에서는 창의 너비가 보이는데, 좌우로 각각 그 {aspect} 배인 {window_right}만큼 펼쳐집니다.</translation>
    </message>
    <message>
        <source>OpenGL keeps each command as a matrix, a table of numbers: glFrustum as the projection matrix, and glTranslated as the view, or modelview, matrix. Stereo changes only the marked entries.</source>
        <translation>OpenGL은 각 명령을 수로 이루어진 표인 행렬로 보관하는데, glFrustum은 투영 행렬로, glTranslated는 뷰 행렬(모델뷰 행렬)로 보관합니다. 입체로 만들 때는 표시된 성분만 바뀝니다.</translation>
    </message>
    <message>
        <source>Gave each eye the whole {tc} and {hit}</source>
        <translation>각 눈에 {tc} 및 {hit} 값을 통째로 주었습니다</translation>
    </message>
    <message>
        <source>Gave each eye the other&apos;s {tc} and {hit}</source>
        <translation>각 눈에 반대쪽의 {tc} 및 {hit} 값을 주었습니다</translation>
    </message>
    <message>
        <source>Gave each eye half {tc} and no {hit}</source>
        <translation>각 눈에 {hit} 없이 {tc}의 절반을 주었습니다</translation>
    </message>
    <message>
        <source>Here is that formula with numbers. This parallax is positive; a negative one, subtracted, would make the denominator larger.</source>
        <translation>그 식에 수치를 넣어 봅니다. 이 시차는 양수이며, 음수라면 뺐을 때 분모가 더 커집니다.</translation>
    </message>
    <message>
        <source>The figure shows the lines of sight to the nearest and the farthest point in four rooms, in red where they diverge. On a screen {divergence_width} wide, the farthest parallax is {parallax_far}·{divergence_width}/{screen_width}. Setting that equal to {ipd} gives {divergence_width} = {screen_width}·{ipd}/{parallax_far}.</source>
        <translation>그림은 네 관람 공간에서 최근점과 최원점으로 가는 시선을 보여 주며, 개산하는 시선은 빨간색입니다. 너비가 {divergence_width}인 화면에서 최원점의 시차는 {parallax_far}·{divergence_width}/{screen_width}입니다. 이를 {ipd} 값과 같다고 놓으면 {divergence_width} = {screen_width}·{ipd}/{parallax_far}입니다.</translation>
    </message>
    <message>
        <source>Here is that limit for one pair of pictures. Only the ratio of {ipd} to {parallax_far} matters.</source>
        <translation>한 쌍의 영상에 대해 그 한계를 구해 봅니다. {ipd} 값과 {parallax_far} 값의 비만 중요합니다.</translation>
    </message>
    <message>
        <source>We need the parallax of a point at any depth {probe_z}. This time we measure on the zero-parallax plane and not on the near plane, because both cameras have the same window there, and no shift is needed. The rays through the point cross that plane a gap {gap_probe} apart. One shaded triangle has that base and the height {probe_z} − {z_zps}, and the other the base {tc} and the height {probe_z}. For a point nearer than the plane, the rays have crossed and both {gap_probe} and that height count as negative.</source>
        <translation>임의의 깊이 {probe_z}에 있는 점의 시차가 필요합니다. 이번에는 근평면이 아니라 영시차 평면에서 재는데, 그곳에서는 두 카메라의 창이 같아 영상 이동이 필요 없기 때문입니다. 그 점을 지나는 두 광선은 {gap_probe}만큼의 틈을 두고 이 평면을 지납니다. 색칠한 삼각형 하나는 이 틈이 밑변이고 높이가 {probe_z} − {z_zps}이며, 다른 하나는 밑변이 {tc}, 높이가 {probe_z}입니다. 평면보다 가까운 점에서는 두 광선이 이미 교차했으므로 {gap_probe} 값과 그 틈을 밑변으로 하는 삼각형의 높이를 모두 음수로 칩니다.</translation>
    </message>
    <message>
        <source>A program draws only what lies between a near clip plane {clip_near} and a far one {clip_far}. For each pixel it keeps the depth of the nearest surface so far, in a store called the depth buffer. Here a light card lies just in front of a dark one and should hide it, but the store is too coarse, and stripes show through.</source>
        <translation>프로그램은 근거리 클립 평면 {clip_near} 및 원거리 클립 평면 {clip_far} 사이에 있는 것만 그립니다. 그리고 픽셀마다 지금까지 가장 가까웠던 표면의 깊이를 깊이 버퍼라는 저장 공간에 보관합니다. 여기서는 밝은 카드가 어두운 카드 바로 앞에 있어 그것을 가려야 하지만, 저장 공간이 충분히 세밀하지 않아 줄무늬가 비쳐 나옵니다.</translation>
    </message>
    <message>
        <source>Far things look small, and the shaded triangles say how small. A point at the height {probe_y} and the depth {probe_z} lands on the window at the height {image_height}. That needs a division by {probe_z}, which a matrix cannot do, so OpenGL afterwards divides everything by the fourth row&apos;s result. What is ahead of the camera has a negative z, so that row gives 0·x + 0·y − 1·z + 0 = {probe_z}.</source>
        <translation>먼 것은 작게 보이며, 얼마나 작아지는지는 색칠한 삼각형으로 알 수 있습니다. 높이가 {probe_y}, 깊이가 {probe_z}인 점은 창에서 높이 {image_height}에 맺힙니다. 그러려면 {probe_z} 값으로 나누어야 하는데 행렬로는 그럴 수 없으므로, OpenGL이 나중에 모든 값을 넷째 행의 결과로 나눕니다. 카메라 앞에 있는 것은 z가 음수이므로, 그 행의 결과는 0·x + 0·y − 1·z + 0 = {probe_z}입니다.</translation>
    </message>
    <message>
        <source>OpenGL wants the picture to run from −1 to +1, whatever the window&apos;s size. So {image_height} must be divided by the half height {window_top}, which gives ({clip_near}/{window_top})·{probe_y}/{probe_z}. The division by {probe_z} is already taken care of, so the second row needs only the marked factor {scale_y}, so named for its row 2 and column 2. The first row does the same across, with {scale_x}.</source>
        <translation>OpenGL에서는 창의 크기와 상관없이 영상의 범위가 −1부터 +1까지여야 합니다. 그래서 {image_height} 값을 높이의 절반인 {window_top} 값으로 나누어야 하며, 그 결과는 ({clip_near}/{window_top})·{probe_y}/{probe_z}입니다. {probe_z} 값으로 나누는 일은 이미 해결했으므로, 둘째 행에는 2행 2열에 있어 그런 이름이 붙은, 표시된 배율 {scale_y} 값만 있으면 됩니다. 첫째 행은 {scale_x} 값으로 가로 방향에 같은 일을 합니다.</translation>
    </message>
    <message>
        <source>Whatever is nearer than {clip_near} is cut off, so it is tempting to make {clip_near} tiny. The green bars show the window as it comes closer to the camera. It shrinks in proportion, while the angle stays. The table goes much faster: each of its rows is for a plane ten times as close as the last.</source>
        <translation>{clip_near}보다 가까운 것은 모두 잘리므로 {clip_near} 값을 아주 작게 하고 싶어집니다. 초록색 막대들은 카메라에 다가가는 창을 나타냅니다. 창은 비례해서 작아지지만 각도는 그대로입니다. 표에서는 훨씬 빠르게 다가가서, 한 행 내려갈 때마다 평면까지의 거리가 10분의 1이 됩니다.</translation>
    </message>
    <message>
        <source>We want the step in depth, {depth_step}, that takes the probe to the next stored value. Between 65536 values lie 65535 gaps, so with b bits each gap is {storage_step} = 1/(2^b − 1), where ^ means a power. The step changes 1/{probe_z} by 1/{probe_z} − 1/({probe_z} + {depth_step}) = {depth_step}/({probe_z}·({probe_z} + {depth_step})). As {depth_step} is tiny beside {probe_z}, that is {depth_step}/{probe_z}². Setting the change of {window_depth} equal to {storage_step} gives a step that grows with the square of the depth.</source>
        <translation>측정점을 다음 저장값에 이르게 하는 깊이 단차 {depth_step} 값을 구하려고 합니다. 값 65536개 사이에는 간격이 65535개 있으므로 b비트일 때 각 간격은 {storage_step} = 1/(2^b − 1)이며, 여기서 ^ 기호는 거듭제곱을 뜻합니다. 이 단차만큼 움직이면 1/{probe_z} 값은 1/{probe_z} − 1/({probe_z} + {depth_step}) = {depth_step}/({probe_z}·({probe_z} + {depth_step}))만큼 바뀝니다. {depth_step} 값은 {probe_z}에 비해 아주 작으므로, 이는 {depth_step}/{probe_z}²입니다. {window_depth}의 변화량을 {storage_step} 값과 같다고 놓으면 깊이의 제곱에 비례해 커지는 단차가 나옵니다.</translation>
    </message>
    <message>
        <source>Which points gain from reversing, with floats?</source>
        <translation>부동소수점 수를 쓸 때 역방향으로 바꾸면 유리해지는 점은 어느 것입니까?</translation>
    </message>
    <message>
        <source>Each line is the smallest step for one kind of buffer, so lower is better, and both axes go up tenfold from mark to mark. Whole numbers are evenly spaced, so reversing them changes nothing, and plain floats are no better than 24 bits. The dotted line zigzags, because the spacing of floats halves in jumps.</source>
        <translation>각 선은 버퍼 한 종류의 최소 단차이므로 낮을수록 좋으며, 두 축 모두 눈금마다 열 배씩 커집니다. 정수는 간격이 고르므로 역방향으로 해도 달라지는 것이 없고, 보통의 부동소수점 수는 24비트보다 나을 것이 없습니다. 점선이 지그재그인 것은 부동소수점 수의 간격이 계단식으로 절반씩 줄어들기 때문입니다.</translation>
    </message>
    <message>
        <source>Find the format and direction that bring the probe&apos;s step under 1 µm, a thousandth of a millimetre.</source>
        <translation>측정점의 단차를 1 µm, 곧 1000분의 1밀리미터 미만으로 만드는 형식과 방향을 찾으십시오.</translation>
    </message>
    <message>
        <source>This is called z-fighting, and it ends once the step is smaller than the gap. The plot&apos;s axis of steps goes up tenfold from mark to mark; a near clip plane ten times as close raises the curve, while the dashed curve for a far one ten times as far lies right on it.</source>
        <translation>이를 Z 파이팅이라고 하며, 단차가 표면 간격보다 작아지면 사라집니다. 그래프의 단차 축은 눈금마다 열 배씩 커지며, 근거리 클립 평면의 거리를 10분의 1로 줄이면 곡선이 올라가지만, 원거리 클립 평면을 열 배 멀리 둔 파선 곡선은 원래 곡선과 그대로 겹칩니다.</translation>
    </message>
    <message>
        <source>Taking a stereo photograph</source>
        <translation>입체 사진 찍기</translation>
    </message>
    <message>
        <source>Lens and sensor</source>
        <translation>렌즈와 센서</translation>
    </message>
    <message>
        <source>You change the 35 mm lens for a 70 mm one. What happens to the view?</source>
        <translation>35 mm 렌즈를 70 mm 렌즈로 바꿉니다. 시야는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It gets narrower</source>
        <translation>더 좁아집니다</translation>
    </message>
    <message>
        <source>It gets wider</source>
        <translation>더 넓어집니다</translation>
    </message>
    <message>
        <source>The sensor is now twice as far from the lens, so its edges are reached at a smaller angle. Everything in the picture is twice as large.</source>
        <translation>이제 센서가 렌즈에서 두 배 멀어져, 센서 가장자리에 이르는 각도가 작아집니다. 영상 속의 모든 것은 두 배로 커집니다.</translation>
    </message>
    <message>
        <source>The budget on the sensor</source>
        <translation>센서상의 예산</translation>
    </message>
    <message>
        <source>The stereo base</source>
        <translation>기선 길이</translation>
    </message>
    <message>
        <source>With the 70 mm lens, from the same place, what base do you need?</source>
        <translation>같은 자리에서 70 mm 렌즈를 쓰면 기선 길이는 얼마가 되어야 합니까?</translation>
    </message>
    <message>
        <source>The longer lens doubles everything on the sensor, and so doubles the parallax. Half the base brings it back within the budget.</source>
        <translation>초점 거리가 길어진 렌즈는 센서상의 모든 것을 두 배로 키우므로 시차도 두 배가 됩니다. 기선 길이를 절반으로 줄이면 다시 예산 이내가 됩니다.</translation>
    </message>
    <message>
        <source>Close-ups</source>
        <translation>접사</translation>
    </message>
    <message>
        <source>Now the simple formula gives {=tc}, and Bercovitz gives {=bercovitz_base}. This close, the correction is worth making.</source>
        <translation>이제 간단한 식으로는 {=tc}, 베르코비츠 공식으로는 {=bercovitz_base}입니다. 이만큼 가까우면 보정할 가치가 있습니다.</translation>
    </message>
    <message>
        <source>The 1/30 rule</source>
        <translation>1/30 규칙</translation>
    </message>
    <message>
        <source>Where the rule fails</source>
        <translation>규칙이 맞지 않을 때</translation>
    </message>
    <message>
        <source>You follow the rule with a 100 mm lens. How will the picture look?</source>
        <translation>100 mm 렌즈로 이 규칙을 따릅니다. 영상은 어떻게 보이겠습니까?</translation>
    </message>
    <message>
        <source>Flatter than it should</source>
        <translation>너무 납작해 보입니다</translation>
    </message>
    <message>
        <source>Deeper than it should</source>
        <translation>너무 깊어 보입니다</translation>
    </message>
    <message>
        <source>This scene then needs a base of only 5.4 cm. The rule still says 10 cm, which is nearly twice the budget.</source>
        <translation>그러면 이 장면에 필요한 기선 길이는 5.4 cm뿐입니다. 규칙대로는 여전히 10 cm이므로 예산의 두 배 가까이 됩니다.</translation>
    </message>
    <message>
        <source>Come closer, until the world looks larger than life: {world_scale} above 1.</source>
        <translation>세상이 실제보다 커 보이도록, {world_scale} 값이 1을 넘을 때까지 다가가십시오.</translation>
    </message>
    <message>
        <source>The base is now {=tc}, less than the spacing of your eyes. Pictures of insects and flowers are taken this way.</source>
        <translation>이제 기선 길이는 {=tc}이며, 눈 간격보다 짧습니다. 곤충과 꽃 사진은 이렇게 찍습니다.</translation>
    </message>
    <message>
        <source>Shift the pictures afterwards</source>
        <translation>찍은 뒤 영상 이동하기</translation>
    </message>
    <message>
        <source>A larger shift</source>
        <translation>이동량 늘리기</translation>
    </message>
    <message>
        <source>A smaller base</source>
        <translation>기선 길이 줄이기</translation>
    </message>
    <message>
        <source>A wider screen</source>
        <translation>화면 너비 늘리기</translation>
    </message>
    <message>
        <source>Put every length in metres first. Then check the result against the rule of thumb, and ask why they differ.</source>
        <translation>먼저 모든 길이를 미터 단위로 바꾸십시오. 그런 다음 결과를 경험칙과 비교하고, 왜 다른지 생각해 보십시오.</translation>
    </message>
    <message>
        <source>The base grows with the distance of the nearest thing, and shrinks with the focal length. The 1/30 rule is its special case for a 36 mm lens and a distant background.</source>
        <translation>기선 길이는 가장 가까운 물체가 멀수록 길어지고, 초점 거리가 길수록 짧아집니다. 1/30 규칙은 렌즈가 36 mm이고 배경이 먼 특수한 경우입니다.</translation>
    </message>
    <message>
        <source>Depth from two pictures</source>
        <translation>두 영상으로 깊이 구하기</translation>
    </message>
    <message>
        <source>After this lesson you can find a point&apos;s depth from two photographs, say how exact it is, and know where it cannot be found.</source>
        <translation>이 단원을 마치면 사진 두 장으로 점의 깊이를 구하고, 그 값이 얼마나 정확한지, 어디서는 구할 수 없는지 말할 수 있습니다.</translation>
    </message>
    <message>
        <source>Disparity</source>
        <translation>디스패리티</translation>
    </message>
    <message>
        <source>The near crate</source>
        <translation>가까운 나무 상자</translation>
    </message>
    <message>
        <source>The far wall</source>
        <translation>멀리 있는 벽</translation>
    </message>
    <message>
        <source>The crate moves by 40 px between the pictures, and the wall by only 8 px. Near things jump most, as your thumb does when you change eyes.</source>
        <translation>두 영상 사이에서 나무 상자는 40 px, 벽은 8 px만 움직입니다. 눈을 번갈아 감을 때의 엄지처럼, 가까운 것이 가장 많이 옮겨 갑니다.</translation>
    </message>
    <message>
        <source>Search along one row</source>
        <translation>한 행을 따라 찾기</translation>
    </message>
    <message>
        <source>The right camera is moved only sideways, so a point keeps its height. Its match must lie in the same row, which is called its epipolar line.</source>
        <translation>오른쪽 카메라는 옆으로만 옮겼으므로 점의 높이는 그대로입니다. 대응점은 반드시 같은 행에 있으며, 이 행을 에피폴라 선이라고 합니다.</translation>
    </message>
    <message>
        <source>The cost of a match</source>
        <translation>정합 비용</translation>
    </message>
    <message>
        <source>One sharp dip</source>
        <translation>뾰족한 골 하나</translation>
    </message>
    <message>
        <source>Flat, with no dip</source>
        <translation>골 없이 평평함</translation>
    </message>
    <message>
        <source>Many sharp dips</source>
        <translation>뾰족한 골 여러 개</translation>
    </message>
    <message>
        <source>Every blank patch looks like every other, so all disparities cost the same. With no detail, there is no answer.</source>
        <translation>무늬 없는 조각은 모두 똑같아 보이므로 어느 디스패리티나 비용이 같습니다. 무늬가 없으면 답도 없습니다.</translation>
    </message>
    <message>
        <source>From depth to disparity</source>
        <translation>깊이에서 디스패리티로</translation>
    </message>
    <message>
        <source>From disparity to depth</source>
        <translation>디스패리티에서 깊이로</translation>
    </message>
    <message>
        <source>Move the point until its disparity has doubled to 30 px.</source>
        <translation>디스패리티가 두 배인 30 px이 될 때까지 점을 옮기십시오.</translation>
    </message>
    <message>
        <source>It now stands at {=probe_z}. Twice the disparity means half the depth.</source>
        <translation>이제 점은 {=probe_z}에 있습니다. 디스패리티가 두 배이면 깊이는 절반입니다.</translation>
    </message>
    <message>
        <source>What one camera cannot see</source>
        <translation>한쪽 카메라가 못 보는 곳</translation>
    </message>
    <message>
        <source>The map shows every point&apos;s disparity, and is black where that is unknown. A black strip lies to the left of each near thing.</source>
        <translation>지도는 모든 점의 디스패리티를 보여 주며, 알 수 없는 곳은 검은색입니다. 가까운 물체마다 왼쪽에 검은 띠가 있습니다.</translation>
    </message>
    <message>
        <source>The cameras move farther apart. What happens to these strips?</source>
        <translation>카메라 간격을 더 벌립니다. 이 띠들은 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>They get narrower</source>
        <translation>더 좁아집니다</translation>
    </message>
    <message>
        <source>They get wider</source>
        <translation>더 넓어집니다</translation>
    </message>
    <message>
        <source>A strip is as wide as the difference between the disparities on its two sides. Both grow with the base.</source>
        <translation>띠의 너비는 그 양쪽 디스패리티의 차와 같습니다. 두 값 모두 기선 길이에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>Two rays meet</source>
        <translation>두 광선이 만나는 곳</translation>
    </message>
    <message>
        <source>Each picture gives a direction, and the point lies where the two rays cross. The yellow bar shows how far one pixel of error would move it.</source>
        <translation>각 영상에서 방향이 하나씩 나오고, 점은 두 광선이 만나는 곳에 있습니다. 노란 막대는 1픽셀의 오차로 점이 얼마나 움직이는지 보여 줍니다.</translation>
    </message>
    <message>
        <source>The point moves from 4 m to 8 m. How does its error change?</source>
        <translation>점이 4 m에서 8 m로 옮겨 갑니다. 오차는 어떻게 변합니까?</translation>
    </message>
    <message>
        <source>It is twice as large</source>
        <translation>두 배가 됩니다</translation>
    </message>
    <message>
        <source>It is four times as large</source>
        <translation>네 배가 됩니다</translation>
    </message>
    <message>
        <source>The disparity halves, so one pixel is twice the share. And it is a share of twice the depth.</source>
        <translation>디스패리티가 절반이 되므로 1픽셀의 비율은 두 배가 됩니다. 게다가 그 비율을 곱할 깊이도 두 배입니다.</translation>
    </message>
    <message>
        <source>Put the base in metres first. The second part uses the answer to the first.</source>
        <translation>먼저 기선 길이를 미터 단위로 바꾸십시오. 둘째 문항에는 첫째 문항의 답을 씁니다.</translation>
    </message>
    <message>
        <source>Match along the row to get the disparity, and then {probe_z} = {focal_pixels}·{tc}/{disparity}. The error grows with the square of the depth.</source>
        <translation>행을 따라 정합하여 디스패리티를 구하면 {probe_z} = {focal_pixels}·{tc}/{disparity}입니다. 오차는 깊이의 제곱에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>Put a flower in front: bring {z_near} to about 0.2 m.</source>
        <translation>앞에 꽃을 놓아 봅니다. {z_near} 값을 약 0.2 m로 맞추십시오.</translation>
    </message>
    <message>
        <source>Suppose that the bars spread wider than the band. What would mend that?</source>
        <translation>막대가 띠보다 넓게 퍼져 있다고 합시다. 무엇으로 바로잡을 수 있습니까?</translation>
    </message>
    <message>
        <source>What has the largest disparity?</source>
        <translation>디스패리티가 가장 큰 것은 무엇입니까?</translation>
    </message>
    <message>
        <source>After this lesson you can choose how far to move a camera between two shots, and tell when the well-known 1/30 rule will fail you.</source>
        <translation>이 단원을 마치면 두 장을 찍는 사이에 카메라를 얼마나 옮길지 정하고, 잘 알려진 1/30 규칙이 언제 맞지 않는지 알 수 있습니다.</translation>
    </message>
    <message>
        <source>A shift moves all the bars together, and a wider screen spreads them more. Only a new pair with a smaller base squeezes them. This pair, taken 10 cm apart, just fits once it is shifted.</source>
        <translation>영상을 이동하면 모든 막대가 함께 움직이고, 화면이 넓어지면 막대가 더 퍼집니다. 기선 길이를 줄여 다시 찍어야만 폭이 좁아집니다. 10 cm 간격으로 찍은 이 사진 쌍은 이동하고 나면 띠 안에 꼭 들어갑니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Put every length in metres first.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 먼저 모든 길이를 미터로 바꾸십시오.</translation>
    </message>
    <message>
        <source>How exact is the depth?</source>
        <translation>깊이는 얼마나 정확한가?</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Put the base in metres first.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 먼저 기선 길이를 미터로 바꾸십시오.</translation>
    </message>
    <message>
        <source>A screen that follows your head</source>
        <translation>머리를 따라오는 화면</translation>
    </message>
    <message>
        <source>After this lesson you can work out the frustum for an eye anywhere before a screen, and recognise the three usual slips.</source>
        <translation>이 단원을 마치면 화면 앞 어디에 있는 눈이든 그 절두체를 구하고, 흔한 실수 세 가지를 알아볼 수 있습니다.</translation>
    </message>
    <message>
        <source>You step to the right. What comes into view behind the screen?</source>
        <translation>오른쪽으로 한 걸음 옮깁니다. 화면 뒤에서 무엇이 새로 보입니까?</translation>
    </message>
    <message>
        <source>More on the left</source>
        <translation>왼쪽이 더 보입니다</translation>
    </message>
    <message>
        <source>More on the right</source>
        <translation>오른쪽이 더 보입니다</translation>
    </message>
    <message>
        <source>Your lines of sight pivot on the window&apos;s frame. From the right, you look past its left edge.</source>
        <translation>시선은 창틀을 축으로 돕니다. 오른쪽에서는 왼쪽 가장자리 너머가 보입니다.</translation>
    </message>
    <message>
        <source>Without tracking</source>
        <translation>추적하지 않으면</translation>
    </message>
    <message>
        <source>Move the head at least 40 cm to the right, and compare the two grids.</source>
        <translation>머리를 오른쪽으로 40 cm 이상 옮기고 두 격자를 비교하십시오.</translation>
    </message>
    <message>
        <source>Without tracking, the near side of the grid follows you and the far side slides away. That lean is called shear.</source>
        <translation>추적하지 않으면 격자의 가까운 쪽은 따라오고 먼 쪽은 반대로 밀려납니다. 이 기울어짐을 전단이라고 합니다.</translation>
    </message>
    <message>
        <source>Where the eye is</source>
        <translation>눈의 위치</translation>
    </message>
    <message>
        <source>The left bound</source>
        <translation>왼쪽 경계</translation>
    </message>
    <message>
        <source>You walk straight back to twice the distance. What happens to this bound?</source>
        <translation>거리가 두 배가 되도록 곧장 뒤로 물러납니다. 이 경계는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>두 배가 됩니다</translation>
    </message>
    <message>
        <source>The edge is as far to the side as before, but twice as far ahead. The screen fills a smaller angle, so the frustum narrows.</source>
        <translation>가장자리까지의 옆 거리는 그대로이고 앞 거리는 두 배입니다. 화면이 차지하는 각도가 작아지므로 절두체가 좁아집니다.</translation>
    </message>
    <message>
        <source>The right bound</source>
        <translation>오른쪽 경계</translation>
    </message>
    <message>
        <source>Move the head until the right bound is 0.</source>
        <translation>오른쪽 경계가 0이 될 때까지 머리를 옮기십시오.</translation>
    </message>
    <message>
        <source>The eye now stands straight before the right edge. The whole frustum lies to its left.</source>
        <translation>이제 눈이 오른쪽 가장자리의 정면에 있습니다. 절두체 전체가 눈의 왼쪽에 놓입니다.</translation>
    </message>
    <message>
        <source>Bottom and top</source>
        <translation>아래쪽과 위쪽</translation>
    </message>
    <message>
        <source>The camera faces the screen</source>
        <translation>카메라는 화면을 향합니다</translation>
    </message>
    <message>
        <source>You turn your head by 30°, on the spot. How much should the picture change?</source>
        <translation>제자리에서 머리를 30° 돌립니다. 영상은 얼마나 달라져야 합니까?</translation>
    </message>
    <message>
        <source>It should swing by 30°</source>
        <translation>30° 돌아야 합니다</translation>
    </message>
    <message>
        <source>It should swing by 15°</source>
        <translation>15° 돌아야 합니다</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <translation>거의 그대로여야 합니다</translation>
    </message>
    <message>
        <source>The view through a real window does not swing either. Only the eyes&apos; places count.</source>
        <translation>실제 창문 너머의 풍경도 돌지 않습니다. 중요한 것은 눈의 위치뿐입니다.</translation>
    </message>
    <message>
        <source>Three slips</source>
        <translation>세 가지 실수</translation>
    </message>
    <message>
        <source>In a correct rig, both frusta pass through the screen&apos;s edges. Each of the usual slips breaks that.</source>
        <translation>올바른 리그에서는 두 절두체가 모두 화면 가장자리를 지납니다. 흔한 실수는 모두 이 조건을 깨뜨립니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. An eye to the left of the centre has a negative {eye_x}.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 눈이 중심보다 왼쪽에 있으면 {eye_x} 값은 음수입니다.</translation>
    </message>
    <message>
        <source>Each bound is the distance from the eye to an edge, times {clip_near}/{eye_z}. Each eye has its own frustum, and the cameras keep facing the screen.</source>
        <translation>각 경계는 눈에서 가장자리까지의 거리에 {clip_near}/{eye_z} 값을 곱한 것입니다. 눈마다 절두체가 따로 있고, 카메라는 계속 화면을 향합니다.</translation>
    </message>
    <message>
        <source>Inside a CAVE</source>
        <translation>CAVE 안에서</translation>
    </message>
    <message>
        <source>After this lesson you can set up the cameras for a room of screens, and say why it is right for one visitor only.</source>
        <translation>이 단원을 마치면 화면으로 된 방의 카메라를 설정하고, 왜 방문자 한 명에게만 맞는지 말할 수 있습니다.</translation>
    </message>
    <message>
        <source>Frusta that share their edges</source>
        <translation>가장자리를 맞댄 절두체</translation>
    </message>
    <message>
        <source>You walk towards the right wall. What happens to its frustum?</source>
        <translation>오른쪽 벽으로 걸어갑니다. 그 벽의 절두체는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>A nearer wall fills more of your view. The other frusta narrow to make room.</source>
        <translation>벽이 가까울수록 시야를 더 많이 차지합니다. 다른 절두체는 그만큼 좁아집니다.</translation>
    </message>
    <message>
        <source>The distance to a side wall</source>
        <translation>옆 벽까지의 거리</translation>
    </message>
    <message>
        <source>Its window</source>
        <translation>그 눈의 창</translation>
    </message>
    <message>
        <source>Stand where this frustum is symmetrical.</source>
        <translation>이 절두체가 대칭이 되는 곳에 서십시오.</translation>
    </message>
    <message>
        <source>Halfway along the wall, its two edges are equally far to each side.</source>
        <translation>벽의 중간에서는 양쪽 가장자리까지의 거리가 같습니다.</translation>
    </message>
    <message>
        <source>The pictures, laid flat</source>
        <translation>펼쳐 놓은 영상</translation>
    </message>
    <message>
        <source>Straight again</source>
        <translation>다시 곧게</translation>
    </message>
    <message>
        <source>Where should a guest stand, to see the straightest lines?</source>
        <translation>선이 가장 곧게 보이려면 손님은 어디에 서야 합니까?</translation>
    </message>
    <message>
        <source>By the tracked head</source>
        <translation>추적되는 머리 옆</translation>
    </message>
    <message>
        <source>In the room&apos;s middle</source>
        <translation>방 한가운데</translation>
    </message>
    <message>
        <source>By the open back</source>
        <translation>트인 뒤쪽</translation>
    </message>
    <message>
        <source>The pictures are right for one point only. The nearer the guest is to it, the smaller the kinks.</source>
        <translation>영상은 한 점에서만 맞습니다. 손님이 그 점에 가까울수록 덜 꺾여 보입니다.</translation>
    </message>
    <message>
        <source>First find how far the wall is. Then scale its edges as for any tracked screen.</source>
        <translation>먼저 벽까지의 거리를 구하십시오. 그런 다음 다른 추적식 화면에서처럼 가장자리를 비례에 맞게 줄이십시오.</translation>
    </message>
    <message>
        <source>A CAVE is several tracked screens with one head. Each camera faces its own wall, and its frustum passes through that wall&apos;s edges.</source>
        <translation>CAVE는 머리 하나에 맞춘 여러 추적식 화면입니다. 각 카메라는 자기 벽을 향하고, 절두체는 그 벽의 가장자리를 지납니다.</translation>
    </message>
    <message>
        <source>Lines run straight across the corners for the tracked visitor alone. Everyone else sees kinks.</source>
        <translation>선이 모서리를 곧게 지나는 것은 추적되는 방문자에게뿐입니다. 다른 사람에게는 꺾여 보입니다.</translation>
    </message>
    <message>
        <source>Inside a headset</source>
        <translation>헤드셋 안에서</translation>
    </message>
    <message>
        <source>After this lesson you can work out a headset&apos;s frusta from its lenses, and explain why its pictures are bent and why it can tire the eyes.</source>
        <translation>이 단원을 마치면 렌즈로부터 헤드셋의 절두체를 구하고, 영상이 휘어 있는 이유와 눈이 피로해질 수 있는 이유를 설명할 수 있습니다.</translation>
    </message>
    <message>
        <source>A magnifying glass</source>
        <translation>돋보기</translation>
    </message>
    <message>
        <source>The panel moves from 39 mm to 38 mm. What happens to the magnification?</source>
        <translation>패널을 39 mm에서 38 mm로 옮깁니다. 배율은 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It hardly changes</source>
        <translation>거의 그대로입니다</translation>
    </message>
    <message>
        <source>What counts is the gap to the focal length, and that has gone from 1 mm to 2 mm.</source>
        <translation>중요한 것은 초점 거리와의 차이인데, 그 차이가 1 mm에서 2 mm가 되었습니다.</translation>
    </message>
    <message>
        <source>How far away it seems</source>
        <translation>얼마나 멀어 보이는가</translation>
    </message>
    <message>
        <source>Move the panel until the image is about 2 m away.</source>
        <translation>상이 약 2 m 거리에 올 때까지 패널을 옮기십시오.</translation>
    </message>
    <message>
        <source>A fifth of a millimetre did that. Headsets have to be built very exactly.</source>
        <translation>겨우 0.2 mm로 이렇게 달라졌습니다. 헤드셋은 매우 정밀하게 만들어야 합니다.</translation>
    </message>
    <message>
        <source>Lopsided frusta</source>
        <translation>비대칭 절두체</translation>
    </message>
    <message>
        <source>What both eyes see</source>
        <translation>두 눈에 함께 보이는 것</translation>
    </message>
    <message>
        <source>The panel is made wider, and the lenses stay where they are. What grows?</source>
        <translation>렌즈는 그대로 두고 패널을 넓힙니다. 무엇이 커집니까?</translation>
    </message>
    <message>
        <source>Only the whole field</source>
        <translation>전체 시야만</translation>
    </message>
    <message>
        <source>Only the overlap</source>
        <translation>겹침만</translation>
    </message>
    <message>
        <source>Both of the two</source>
        <translation>둘 다</translation>
    </message>
    <message>
        <source>The new pixels are all on the outside. The inner angle ends at the middle of the panel, which has not moved.</source>
        <translation>새 픽셀은 모두 바깥쪽에 있습니다. 안쪽 각도는 패널 중앙에서 끝나는데, 그 중앙은 움직이지 않았습니다.</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>1도당 픽셀</translation>
    </message>
    <message>
        <source>Four angles from OpenXR</source>
        <translation>OpenXR의 네 각도</translation>
    </message>
    <message>
        <source>The lens bends lines</source>
        <translation>렌즈는 선을 휘게 합니다</translation>
    </message>
    <message>
        <source>Bend them back</source>
        <translation>반대로 휘기</translation>
    </message>
    <message>
        <source>Above are the two pictures on the panel, squeezed at their edges. Below is what the lenses make of them.</source>
        <translation>위는 가장자리를 오므린 패널의 두 영상입니다. 아래는 그것을 렌즈로 본 모습입니다.</translation>
    </message>
    <message>
        <source>Lenses that do not match the eyes</source>
        <translation>눈에 맞지 않는 렌즈</translation>
    </message>
    <message>
        <source>Set the lenses to suit these eyes.</source>
        <translation>렌즈를 이 눈에 맞게 조정하십시오.</translation>
    </message>
    <message>
        <source>The lines of sight are now parallel. That is why good headsets let you slide their lenses.</source>
        <translation>이제 두 시선이 평행합니다. 그래서 좋은 헤드셋은 렌즈 간격을 조절할 수 있습니다.</translation>
    </message>
    <message>
        <source>Pictures that do not match the lenses</source>
        <translation>렌즈에 맞지 않는 영상</translation>
    </message>
    <message>
        <source>Which is hardest on the eyes in this headset?</source>
        <translation>이 헤드셋에서 눈에 가장 부담이 되는 것은 무엇입니까?</translation>
    </message>
    <message>
        <source>A far mountain</source>
        <translation>먼 산</translation>
    </message>
    <message>
        <source>A wall at 2 m</source>
        <translation>2 m 거리의 벽</translation>
    </message>
    <message>
        <source>A book at 0.3 m</source>
        <translation>0.3 m 거리의 책</translation>
    </message>
    <message>
        <source>The book is at 3.3 dioptres, and the focus at 0.6. The mountain, at 0, is much closer to it.</source>
        <translation>책은 3.3디옵터, 초점은 0.6디옵터에 있습니다. 0디옵터인 산이 초점에 훨씬 가깝습니다.</translation>
    </message>
    <message>
        <source>The first part needs only millimetres. Turn the second answer into metres at the end.</source>
        <translation>첫 부분은 밀리미터만으로 풀 수 있습니다. 둘째 답은 마지막에 미터로 바꾸십시오.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Start with the gap between the panel and the focal length.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 패널 거리와 초점 거리의 차이부터 구하십시오.</translation>
    </message>
    <message>
        <source>To try it, open the browser edition on a phone, choose a Cardboard as the preset, and put the phone in one.</source>
        <translation>직접 해 보려면 휴대전화에서 브라우저판을 열고 Cardboard 프리셋을 고른 뒤, 휴대전화를 Cardboard에 넣으십시오.</translation>
    </message>
    <message>
        <source>One screen, two pictures</source>
        <translation>화면 하나, 영상 둘</translation>
    </message>
    <message>
        <source>After this lesson you can compare five ways to give each eye its own picture, design a screen that needs no glasses, and say how small a depth step eyes can see.</source>
        <translation>이 단원을 마치면 각 눈에 제 영상을 보내는 다섯 가지 방법을 비교하고, 안경이 필요 없는 화면을 설계하고, 눈이 얼마나 작은 깊이 차까지 보는지 말할 수 있습니다.</translation>
    </message>
    <message>
        <source>By colour</source>
        <translation>색으로</translation>
    </message>
    <message>
        <source>What goes wrong with a pure red ball?</source>
        <translation>순수한 적색 공에는 어떤 문제가 생깁니까?</translation>
    </message>
    <message>
        <source>Only one eye sees it</source>
        <translation>한쪽 눈에만 보입니다</translation>
    </message>
    <message>
        <source>It seems too near</source>
        <translation>너무 가까워 보입니다</translation>
    </message>
    <message>
        <source>It seems too small</source>
        <translation>너무 작아 보입니다</translation>
    </message>
    <message>
        <source>It has no green or blue, so it is black for the right eye. That is why anaglyphs want pale colours.</source>
        <translation>녹색도 청색도 없으므로 오른쪽 눈에는 검게 보입니다. 그래서 애너글리프에는 옅은 색이 좋습니다.</translation>
    </message>
    <message>
        <source>By polarisation</source>
        <translation>편광으로</translation>
    </message>
    <message>
        <source>Tilt the head until about 3% leaks through.</source>
        <translation>약 3%가 새어 들 때까지 머리를 기울이십시오.</translation>
    </message>
    <message>
        <source>The leak is the square of the tangent of the tilt. Cinemas avoid it with light whose vibration turns in circles.</source>
        <translation>새는 비율은 기울기의 탄젠트를 제곱한 값입니다. 영화관에서는 진동 방향이 원을 그리며 도는 빛으로 이를 피합니다.</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>시간으로</translation>
    </message>
    <message>
        <source>Crosstalk</source>
        <translation>크로스토크</translation>
    </message>
    <message>
        <source>On grey</source>
        <translation>회색 바탕에서</translation>
    </message>
    <message>
        <source>On black</source>
        <translation>검은 바탕에서</translation>
    </message>
    <message>
        <source>By direction: a barrier</source>
        <translation>방향으로: 배리어</translation>
    </message>
    <message>
        <source>The spacing of the slits</source>
        <translation>슬릿의 간격</translation>
    </message>
    <message>
        <source>Viewing zones</source>
        <translation>시청 영역</translation>
    </message>
    <message>
        <source>You move sideways by the spacing of your eyes. What do you see?</source>
        <translation>눈 간격만큼 옆으로 움직입니다. 어떻게 보입니까?</translation>
    </message>
    <message>
        <source>No depth at all</source>
        <translation>깊이가 사라집니다</translation>
    </message>
    <message>
        <source>Depth inside out</source>
        <translation>깊이가 뒤집힙니다</translation>
    </message>
    <message>
        <source>Each eye is now in the next diamond, which holds the other eye&apos;s picture.</source>
        <translation>이제 각 눈은 반대쪽 눈의 영상이 보이는 옆 마름모에 있습니다.</translation>
    </message>
    <message>
        <source>By direction: lenses</source>
        <translation>방향으로: 렌즈</translation>
    </message>
    <message>
        <source>The eye&apos;s own limit</source>
        <translation>눈 자체의 한계</translation>
    </message>
    <message>
        <source>At 6 m you can just see a step of 8 cm. What can you see at 12 m?</source>
        <translation>6 m에서는 8 cm의 깊이 차를 겨우 볼 수 있습니다. 12 m에서는 얼마를 볼 수 있습니까?</translation>
    </message>
    <message>
        <source>About 16 cm</source>
        <translation>약 16 cm</translation>
    </message>
    <message>
        <source>About 32 cm</source>
        <translation>약 32 cm</translation>
    </message>
    <message>
        <source>About 64 cm</source>
        <translation>약 64 cm</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Put every length in millimetres first.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 먼저 모든 길이를 밀리미터로 바꾸십시오.</translation>
    </message>
    <message>
        <source>Anaglyphs give up colour, polarisers and shutters give up light, and barriers and lenses give up columns and freedom to move. All of them leak a little.</source>
        <translation>애너글리프는 색을, 편광 필터와 셔터는 밝기를, 배리어와 렌즈는 열과 움직일 자유를 포기합니다. 어느 방법이든 빛이 조금씩 샙니다.</translation>
    </message>
    <message>
        <source>However good the display, the smallest depth step that eyes can see grows with the square of the distance.</source>
        <translation>디스플레이가 아무리 좋아도 눈에 보이는 최소 깊이 차는 거리의 제곱에 비례하여 커집니다.</translation>
    </message>
    <message>
        <source>The same cameras in space</source>
        <translation>공간 속의 같은 카메라</translation>
    </message>
    <message>
        <source>Each camera sees a solid with six faces, its frustum. The two frusta of the off-axis rig pass through one rectangle, which the viewer sees as the screen.</source>
        <translation>각 카메라는 여섯 면을 가진 입체, 곧 절두체 안을 봅니다. 오프축 리그의 두 절두체는 하나의 직사각형을 지나며, 관객은 그것을 화면으로 봅니다.</translation>
    </message>
    <message>
        <source>Keystone in space</source>
        <translation>공간 속의 키스톤</translation>
    </message>
    <message>
        <source>A camera that is turned sees a rectangle as a trapezium. The two cameras are turned opposite ways, so the same corner lies at two heights.</source>
        <translation>돌아간 카메라에는 직사각형이 사다리꼴로 보입니다. 두 카메라는 서로 반대로 돌아 있으므로 같은 모서리가 두 높이에 놓입니다.</translation>
    </message>
    <message>
        <source>The thick edge is nearer along the left camera&apos;s axis than along the right camera&apos;s, and what is nearer is drawn larger. The figure exaggerates the turn, but the value of {vertical_parallax} is the true one. It is zero along the middle row and the middle column, and largest in the corners.</source>
        <translation>굵은 모서리는 오른쪽 카메라의 축보다 왼쪽 카메라의 축을 따라 더 가깝고, 가까운 것은 더 크게 그려집니다. 그림은 회전을 과장했지만 {vertical_parallax}의 값은 실제 값입니다. 이 값은 가운데 행과 가운데 열에서 0이고 귀퉁이에서 가장 큽니다.</translation>
    </message>
    <message>
        <source>Depth over time</source>
        <translation>시간에 따른 깊이</translation>
    </message>
    <message>
        <source>In a film, depth changes from shot to shot. A depth script plots the nearest point, the subject and the farthest point against time.</source>
        <translation>영화에서는 숏마다 깊이가 달라집니다. 깊이 스크립트는 가장 가까운 점, 피사체, 가장 먼 점을 시간에 따라 그린 것입니다.</translation>
    </message>
    <message>
        <source>From the frustum to the cube</source>
        <translation>절두체에서 정육면체로</translation>
    </message>
    <message>
        <source>The matrix and the division together warp the frustum into a cube. Near things are stretched, and far things are squeezed.</source>
        <translation>행렬과 나눗셈이 함께 절두체를 정육면체로 변형합니다. 가까운 것은 늘어나고 먼 것은 눌립니다.</translation>
    </message>
    <message>
        <source>Bring the near clip plane to 0.2 m or less, and watch the green slice.</source>
        <translation>근거리 클립 평면을 0.2 m 이하로 가져오면서 초록 단면을 보십시오.</translation>
    </message>
    <message>
        <source>Nearly all of the cube now goes to the first few metres. The rest of the scene shares a thin layer, in which depths are hard to tell apart.</source>
        <translation>이제 정육면체의 거의 전부를 처음 몇 미터가 차지합니다. 장면의 나머지는 얇은 층을 나누어 쓰므로 깊이를 구별하기 어렵습니다.</translation>
    </message>
    <message>
        <source>Why the match lies on a line</source>
        <translation>대응점이 선 위에 있는 까닭</translation>
    </message>
    <message>
        <source>The point and the two cameras lie in one plane, the epipolar plane. It cuts each picture in a line, and the point&apos;s image must be on that line.</source>
        <translation>점과 두 카메라는 한 평면, 곧 에피폴라 평면 위에 있습니다. 이 평면은 각 영상을 한 선으로 자르며, 점의 상은 반드시 그 선 위에 있습니다.</translation>
    </message>
    <message>
        <source>The whole frustum</source>
        <translation>절두체 전체</translation>
    </message>
    <message>
        <source>The four bounds make a small window on the near clip plane. It is the screen, scaled down towards the eye.</source>
        <translation>네 경계는 근거리 클립 평면 위에 작은 창을 만듭니다. 이 창은 화면을 눈 쪽으로 축소한 것입니다.</translation>
    </message>
    <message>
        <source>The room in space</source>
        <translation>공간 속의 방</translation>
    </message>
    <message>
        <source>What a tilted head lets through</source>
        <translation>머리를 기울이면 새어 드는 빛</translation>
    </message>
    <message>
        <source>A filter passes only the part of a wave that swings along its stripes. With the head upright, that is all of one picture and none of the other.</source>
        <translation>필터는 파동 가운데 줄무늬 방향으로 진동하는 성분만 통과시킵니다. 머리가 똑바르면 한 영상은 모두 통과하고 다른 영상은 전혀 통과하지 못합니다.</translation>
    </message>
    <message>
        <source>Tilt the head until a quarter of the right picture&apos;s light passes. Use a positive angle.</source>
        <translation>오른쪽 영상 빛의 4분의 1이 통과할 때까지 머리를 기울이십시오. 양의 각도를 쓰십시오.</translation>
    </message>
    <message>
        <source>At 30°, sin²{head_roll} is 25%. The wrong picture is then a third as bright as the intended one, which is a very strong ghost.</source>
        <translation>30°에서 sin²{head_roll}은 25%입니다. 이때 잘못된 영상의 밝기는 의도한 영상의 3분의 1로, 매우 강한 고스트입니다.</translation>
    </message>
    <message>
        <source>A thorough account of how two eyes see depth.</source>
        <translation>두 눈이 깊이를 보는 원리에 대한 상세한 해설.</translation>
    </message>
    <message>
        <source>We judge depth from many signs, which are called depth cues. Most of them work with one eye: near things cover far ones, look larger, and sweep past faster when we move. This course is about a cue that needs both eyes. You need no 3D glasses to follow it.</source>
        <translation>우리는 여러 실마리로 깊이를 판단하는데, 이를 깊이 단서라고 합니다. 대부분은 한쪽 눈으로도 쓸 수 있습니다. 가까운 것은 먼 것을 가리고, 더 커 보이며, 우리가 움직일 때 더 빨리 지나갑니다. 이 강좌는 두 눈이 모두 필요한 단서를 다룹니다. 3D 안경이 없어도 따라올 수 있습니다.</translation>
    </message>
    <message>
        <source>Answer each question before you go on. A wrong guess costs nothing.</source>
        <translation>질문마다 먼저 답한 뒤에 넘어가십시오. 틀려도 괜찮습니다.</translation>
    </message>
    <message>
        <source>It changes direction</source>
        <translation>방향이 바뀝니다</translation>
    </message>
    <message>
        <source>The nearer a thing is, the more the two eyes disagree about where it is.</source>
        <translation>물체가 가까울수록 두 눈에 보이는 위치가 더 많이 다릅니다.</translation>
    </message>
    <message>
        <source>Two pictures of one scene</source>
        <translation>한 장면의 두 영상</translation>
    </message>
    <message>
        <source>Look at the cord of the hanging ball: it is right of a line on the wall in one picture, and left of it in the other. Such a difference between the two eyes&apos; views is called disparity, and the depth that the brain finds in it is stereopsis. A stereo display reproduces disparity. It usually leaves out two other cues: the way that the eyes refocus for each distance, and the way that the view changes when the head moves.</source>
        <translation>매달린 공의 줄을 보십시오. 한 영상에서는 벽에 있는 선의 오른쪽에 있고, 다른 영상에서는 왼쪽에 있습니다. 두 눈에 보이는 모습의 이런 차이를 디스패리티(양안 부등)라고 하며, 뇌가 여기서 깊이를 알아내는 것을 입체시라고 합니다. 입체 디스플레이는 디스패리티를 재현합니다. 그러나 다른 두 단서, 곧 거리마다 눈이 초점을 다시 맞추는 것과 머리를 움직이면 보이는 모습이 달라지는 것은 대개 재현하지 않습니다.</translation>
    </message>
    <message>
        <source>If the two pictures are shown in turn, near things swing one way, far things swing the other, and things in between stand still. This is called a wiggle.</source>
        <translation>두 영상을 번갈아 보여 주면 가까운 것은 한쪽으로, 먼 것은 반대쪽으로 흔들리고, 그 사이에 있는 것은 가만히 있습니다. 이를 흔들기라고 합니다.</translation>
    </message>
    <message>
        <source>The pictures were shifted sideways until they matched at one depth, which is why nearer and farther things swing opposite ways. The furniture then seems to stand out from the wall. That depth comes from motion, which one eye sees as well as two, so it is not stereopsis. It does show that the two pictures hold the depth.</source>
        <translation>두 영상을 한 깊이에서 일치하도록 옆으로 밀어 놓았기 때문에, 그보다 가까운 것과 먼 것이 서로 반대로 흔들립니다. 그러면 가구가 벽에서 튀어나와 보입니다. 이 깊이감은 움직임에서 오고, 움직임은 한쪽 눈으로도 두 눈만큼 잘 보이므로 입체시는 아닙니다. 그래도 두 영상에 깊이가 담겨 있다는 것은 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Start the wiggle with the button over the picture.</source>
        <translation>영상 위의 버튼으로 흔들기를 시작하십시오.</translation>
    </message>
    <message>
        <source>For stereopsis, each eye must get its own picture. Here the two pictures have changed places. Cross your eyes until the two dots at the top become three, and look at the middle picture.</source>
        <translation>입체시가 생기려면 각 눈이 자기 영상을 받아야 합니다. 여기서는 두 영상의 자리가 서로 바뀌어 있습니다. 위쪽의 두 점이 세 개로 보일 때까지 눈을 모으고, 가운데 영상을 보십시오.</translation>
    </message>
    <message>
        <source>Parallax and the cameras</source>
        <translation>시차와 카메라</translation>
    </message>
    <message>
        <source>The numbers on the cards are their depths, and the small labels are their parallaxes. Parallax is a length on the screen, while disparity is the difference that reaches the eyes. Some books use either word for both.</source>
        <translation>카드의 숫자는 깊이이고, 작은 레이블은 시차입니다. 시차는 화면상의 길이이고, 디스패리티는 두 눈에 전해지는 차이입니다. 한 낱말로 둘 다 가리키는 책도 있습니다.</translation>
    </message>
    <message>
        <source>The distance between the cameras is their separation, which is also called the baseline. Here it is {=tc}.</source>
        <translation>두 카메라 사이의 거리를 카메라 간격이라고 하며, 기선이라고도 합니다. 여기서는 {=tc}입니다.</translation>
    </message>
    <message>
        <source>Cameras need not stand {=ipd} apart, as eyes do: we are free to choose. Every parallax is in proportion to the separation, so twice the separation gives twice the parallax, and no separation gives none. The diagram draws the separation larger than life, by the factor in its corner.</source>
        <translation>카메라는 눈처럼 {=ipd}만큼 떨어져 있을 필요가 없고, 간격을 자유롭게 정할 수 있습니다. 모든 시차는 간격에 비례하므로, 간격이 두 배이면 시차도 두 배이고 간격이 없으면 시차도 없습니다. 도해에서는 간격을 귀퉁이에 적힌 배율만큼 실제보다 크게 그렸습니다.</translation>
    </message>
    <message>
        <source>Change the separation, and watch the arrows in the picture.</source>
        <translation>카메라 간격을 바꾸면서 영상의 화살표를 살펴보십시오.</translation>
    </message>
    <message>
        <source>Every parallax has grown by that same factor. Stereo from a separation wider than the eyes is called hyperstereo. This one is the most that stays comfortable for this scene on this screen, and a later lesson shows how to work it out.</source>
        <translation>모든 시차가 그와 같은 배율로 커졌습니다. 눈 간격보다 넓은 간격으로 만든 입체 영상을 하이퍼스테레오라고 합니다. 지금 간격은 이 장면을 이 화면에서 편안하게 볼 수 있는 최댓값이며, 구하는 방법은 뒤의 단원에서 배웁니다.</translation>
    </message>
    <message>
        <source>The ring in the diagram is the probe, a test point whose numbers we follow. At the depth {=probe_z}, its parallax is {=probe_parallax}.</source>
        <translation>도해의 고리는 측정점으로, 수치를 살펴보기 위한 시험용 점입니다. 깊이 {=probe_z}에서 측정점의 시차는 {=probe_parallax}입니다.</translation>
    </message>
    <message>
        <source>Parallax counts as positive for a point that is seen behind the screen, and as negative for one in front. It is zero on the zero-parallax plane.</source>
        <translation>시차는 화면 뒤에 보이는 점에서는 양수, 화면 앞에 보이는 점에서는 음수로 칩니다. 영시차 평면에서는 0입니다.</translation>
    </message>
    <message>
        <source>Drag the ring up and down, and watch the sign change.</source>
        <translation>고리를 위아래로 끌면서 부호가 바뀌는 것을 보십시오.</translation>
    </message>
    <message>
        <source>Depth from disparity alone</source>
        <translation>디스패리티만으로 보는 깊이</translation>
    </message>
    <message>
        <source>Ordinary pictures hold many depth cues, so they cannot show what disparity does by itself. A random-dot stereogram, such as this pair, has no other cue.</source>
        <translation>보통의 영상에는 깊이 단서가 많아서, 디스패리티만의 효과를 알 수 없습니다. 이 영상 쌍과 같은 랜덤 도트 스테레오그램에는 다른 단서가 없습니다.</translation>
    </message>
    <message>
        <source>In a wiggle of the two pictures of noise, the background swings one way, a large square stands still, and a small square inside it swings the other way.</source>
        <translation>두 노이즈 영상으로 흔들기를 하면 배경은 한쪽으로 흔들리고, 큰 정사각형은 가만히 있으며, 그 안의 작은 정사각형은 반대쪽으로 흔들립니다.</translation>
    </message>
    <message>
        <source>The wiggle turns the differences between the pictures into motion, so that anyone can see where they are. With one still picture for each eye there is no motion, and most people see the squares in depth all the same. That is the proof that disparity alone is enough.</source>
        <translation>흔들기는 두 영상의 차이를 움직임으로 바꾸므로, 어디가 다른지 누구나 볼 수 있습니다. 각 눈에 정지 영상을 하나씩 보여 주면 움직임이 없는데도 대부분의 사람은 정사각형의 깊이를 봅니다. 이것이 디스패리티만으로 충분하다는 증거입니다.</translation>
    </message>
    <message>
        <source>Every parallax is in proportion to the separation. This example uses that to find a number.</source>
        <translation>모든 시차는 카메라 간격에 비례합니다. 이 예제에서는 이를 이용해 값을 구합니다.</translation>
    </message>
    <message>
        <source>Read the question, and then its solution step by step.</source>
        <translation>문제를 읽은 다음, 풀이를 한 단계씩 읽으십시오.</translation>
    </message>
    <message>
        <source>Two eyes see from two places, so their views differ: that is disparity. On a stereo screen a point&apos;s two images lie apart, and that distance is its parallax. It is zero on the zero-parallax plane, and it grows in proportion to the cameras&apos; separation.</source>
        <translation>두 눈은 서로 다른 두 곳에서 보므로 보이는 모습이 다른데, 이것이 디스패리티입니다. 입체 화면에서는 한 점의 두 상이 떨어져 놓이며, 그 거리가 시차입니다. 시차는 영시차 평면에서 0이고, 카메라 간격에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>A free textbook, for more practice with proportions and right triangles.</source>
        <translation>비례식과 직각삼각형을 더 연습할 수 있는 무료 교재.</translation>
    </message>
    <message>
        <source>Nearly every formula in the course comes from these three tools. We begin with the way that a camera&apos;s view spreads out.</source>
        <translation>강좌의 거의 모든 공식이 이 세 가지 도구에서 나옵니다. 먼저 카메라의 시야가 어떻게 넓어지는지 살펴봅니다.</translation>
    </message>
    <message>
        <source>Three times as far away, it is three times as wide. Similar triangles show why.</source>
        <translation>세 배 먼 곳에서는 너비도 세 배입니다. 그 이유는 닮은 삼각형으로 알 수 있습니다.</translation>
    </message>
    <message>
        <source>Light travels in straight lines, so a camera&apos;s view is a triangle with its tip at the camera. The small shaded triangle and the large one have the same shape, and such triangles are called similar. Their bases are the widths {near_width} and {far_width}, and their heights are the depths {z_near} and {z_far}. In similar triangles, the base divided by the height is the same for both.</source>
        <translation>빛은 곧게 나아가므로 카메라의 시야는 카메라를 꼭짓점으로 하는 삼각형입니다. 색칠한 작은 삼각형과 큰 삼각형은 모양이 같으며, 이런 삼각형을 닮은 삼각형이라고 합니다. 두 삼각형의 밑변은 각각 너비 {near_width}, {far_width}이고, 높이는 각각 깊이 {z_near}, {z_far}입니다. 닮은 삼각형에서는 밑변을 높이로 나눈 값이 서로 같습니다.</translation>
    </message>
    <message>
        <source>Change either depth, and see that this stays true.</source>
        <translation>어느 쪽 깊이든 바꾸어 보면서, 이 관계가 늘 성립하는지 확인하십시오.</translation>
    </message>
    <message>
        <source>Angles and signs</source>
        <translation>각도와 부호</translation>
    </message>
    <message>
        <source>A classic account of parallax on the cinema screen.</source>
        <translation>영화관 화면의 시차를 다룬 고전.</translation>
    </message>
    <message>
        <source>Where the lines of sight meet</source>
        <translation>두 시선이 만나는 곳</translation>
    </message>
    <message>
        <source>Now we look down on the viewer and the screen. A point&apos;s parallax {probe_parallax} is the position of its right-eye image minus the position of its left-eye image. Where the two coincide, it is zero.</source>
        <translation>이제 관찰자와 화면을 위에서 내려다봅니다. 한 점의 시차 {probe_parallax} 값은 오른눈 상의 위치에서 왼눈 상의 위치를 뺀 것입니다. 두 상이 일치하면 시차는 0입니다.</translation>
    </message>
    <message>
        <source>The green line is the screen, at the distance {=screen_distance} from the eyes L and R. A line of sight runs from an eye through its image of the point. Both lines end at one spot of the screen, so the point is seen there. The distance at which a point is seen is its perceived distance {perceived_distance}, and here it equals {screen_distance}.</source>
        <translation>초록색 선은 화면으로, 두 눈 L과 R에서 {=screen_distance}만큼 떨어져 있습니다. 시선은 눈에서 나와 그 눈이 보는 점의 상을 지납니다. 두 시선이 모두 화면의 한 곳에 닿으므로 점은 그곳에 보입니다. 점이 보이는 거리를 지각 거리라고 하며, 여기서 {perceived_distance} 값은 {screen_distance} 값과 같습니다.</translation>
    </message>
    <message>
        <source>From depth to parallax</source>
        <translation>깊이에서 시차로</translation>
    </message>
    <message>
        <source>The green line at {z_zps} is the depth in the scene that appears on the screen. Nearer points have negative parallax, and farther ones positive. The probe&apos;s label says where the viewer sees it.</source>
        <translation>{z_zps}에 있는 초록색 선은 장면에서 화면 표면에 놓여 보이는 깊이입니다. 그보다 가까운 점은 음의 시차를, 먼 점은 양의 시차를 가집니다. 측정점의 레이블은 관찰자에게 측정점이 어디에 보이는지 알려 줍니다.</translation>
    </message>
    <message>
        <source>At the zero-parallax plane</source>
        <translation>영시차 평면이 있는 곳</translation>
    </message>
    <message>
        <source>Measurements of how much conflict people bear at each viewing distance.</source>
        <translation>시청 거리마다 사람이 불일치를 얼마나 견디는지 측정한 연구.</translation>
    </message>
    <message>
        <source>A review of what makes stereo pictures tiring, with the case for a limit of 1°.</source>
        <translation>입체 영상이 피로를 주는 원인을 정리하고, 1° 한계의 근거를 제시한 논문.</translation>
    </message>
    <message>
        <source>More parallax gives more depth, but too much tires the eyes. The range of parallax that we allow ourselves is called the budget. The map colours this scene by its parallax, and what is red is over budget.</source>
        <translation>시차가 클수록 깊이감도 커지지만, 지나치면 눈이 피로해집니다. 쓰기로 정한 시차의 범위를 시차 예산이라고 합니다. 뎁스 버젯이라고도 합니다. 지도는 이 장면을 시차에 따라 색칠한 것이며, 빨간 부분은 예산을 넘은 곳입니다.</translation>
    </message>
    <message>
        <source>Why parallax tires the eyes</source>
        <translation>시차가 눈을 피로하게 하는 이유</translation>
    </message>
    <message>
        <source>Vergence and accommodation</source>
        <translation>폭주와 조절</translation>
    </message>
    <message>
        <source>To look at a point, the two eyes turn until both aim at it, which is called vergence. Each eye&apos;s lens also focuses on it, which is called accommodation.</source>
        <translation>한 점을 볼 때 두 눈은 모두 그 점을 향하도록 돌아가는데, 이를 폭주(눈모음)라고 합니다. 각 눈의 수정체도 그 점에 초점을 맞추는데, 이를 조절이라고 합니다.</translation>
    </message>
    <message>
        <source>Measuring the conflict</source>
        <translation>불일치 측정하기</translation>
    </message>
    <message>
        <source>Both vergence and accommodation can be stated in dioptres (dpt): 1 divided by the distance in metres. A point at 0.5 m is at 2 dpt, and one at infinity is at 0 dpt.</source>
        <translation>폭주와 조절은 모두 디옵터(dpt), 곧 1을 미터 단위의 거리로 나눈 값으로 나타낼 수 있습니다. 0.5 m에 있는 점은 2 dpt이고, 무한히 먼 점은 0 dpt입니다.</translation>
    </message>
    <message>
        <source>Move the probe, and watch its ring slide along the level line.</source>
        <translation>측정점을 옮기면서 고리가 수평선을 따라 움직이는 것을 보십시오.</translation>
    </message>
    <message>
        <source>From an angle to a length</source>
        <translation>각도에서 길이로</translation>
    </message>
    <message>
        <source>The conflict depends on how far apart a point&apos;s two images look from the seat, so we limit that angle. We call the limit behind the screen {beta_max}. This course uses 1.5°, which stays just inside the band. In practice the limit is often 1°, or a few per cent of the screen&apos;s width, and all of these are rules of thumb. To use the angle, we need the length {budget_max} that it covers on the screen, which is the thick bar. The shaded half is a right triangle: half the bar lies opposite half the angle, and the viewing distance {screen_distance} lies beside it.</source>
        <translation>불일치는 좌석에서 볼 때 한 점의 두 상이 얼마나 벌어져 보이는지에 달려 있으므로, 그 각도를 제한합니다. 화면 뒤쪽의 한계를 {beta_max} 기호로 나타냅니다. 이 강좌에서는 띠 안에 겨우 들어가는 1.5°를 씁니다. 실무에서는 흔히 1°나 화면 너비의 몇 퍼센트를 한계로 삼으며, 모두 경험 법칙입니다. 이 각도를 쓰려면 그 각도가 화면에서 차지하는 길이 {budget_max} 값이 필요한데, 그림의 굵은 막대가 그것입니다. 색칠한 절반은 직각삼각형으로, 절반 각의 대변은 막대의 절반이고 이웃한 변은 시청 거리 {screen_distance}입니다.</translation>
    </message>
    <message>
        <source>We want {budget_max} alone, so we multiply both sides by 2{screen_distance}. The result is the budget behind the screen: the largest positive parallax that we will show. The real angle is tiny, so the figure stretches all widths by the factor in its corner.</source>
        <translation>{budget_max}만 남기려고 양변에 2{screen_distance} 값을 곱합니다. 그 결과가 화면 뒤쪽 예산, 곧 보여 줄 양의 시차의 최댓값입니다. 실제 각도는 아주 작으므로, 그림에서는 모든 너비를 귀퉁이에 적힌 배율로 늘였습니다.</translation>
    </message>
    <message>
        <source>Change the angle, and watch the bar.</source>
        <translation>각도를 바꾸면서 막대를 살펴보십시오.</translation>
    </message>
    <message>
        <source>Four times as much</source>
        <translation>네 배</translation>
    </message>
    <message>
        <source>The second limit: the spacing of the eyes</source>
        <translation>둘째 한계: 눈 간격</translation>
    </message>
    <message>
        <source>Here one angle is drawn for a desk monitor and for a wall-sized screen in a virtual-reality (VR) room. The wall is five times as far away, so its budget is five times as long. Its 7.854 cm is 78.54 mm, and the eyes are only {=ipd} apart. A budget that is longer than {ipd} makes the eyes diverge, however comfortable its angle is.</source>
        <translation>여기서는 같은 각도를 책상 위 모니터와 가상 현실(VR) 룸의 벽 크기 화면에 대해 그렸습니다. 벽은 다섯 배 멀리 있으므로 예산도 다섯 배 깁니다. 그 길이 7.854 cm는 78.54 mm인데, 두 눈은 {=ipd}밖에 떨어져 있지 않습니다. 각도가 아무리 편안해도 예산이 {ipd}보다 길면 눈이 개산합니다.</translation>
    </message>
    <message>
        <source>If you have set another screen, the figure adds it.</source>
        <translation>다른 화면을 설정해 두었다면 그림에 그 화면도 나옵니다.</translation>
    </message>
    <message>
        <source>So there are two rules behind the screen: stay within the angle, and stay under {ipd}. The cameras here are placed so that the farthest point uses exactly the budget, and a smaller angle brings them closer together.</source>
        <translation>따라서 화면 뒤에서는 규칙이 두 가지입니다. 각도 한계를 넘지 않아야 하고, {ipd}보다 작아야 합니다. 여기서는 최원점이 예산을 꼭 맞게 쓰도록 카메라를 놓았으며, 각도를 줄이면 두 카메라가 서로 가까워집니다.</translation>
    </message>
    <message>
        <source>The eyes focus on the screen but aim at the point, and this vergence–accommodation conflict grows with parallax. So we limit parallax to an angle, which gives the budgets {budget_min} and {budget_max} as lengths on the screen. Behind the screen, parallax must also stay under {ipd}.</source>
        <translation>눈은 초점을 화면에 맞추면서 시선은 점에 모으며, 이 폭주–조절 불일치는 시차와 함께 커집니다. 그래서 시차를 각도로 제한하고, 이 각도에서 화면상의 길이인 예산 {budget_min}, {budget_max} 값을 얻습니다. 화면 뒤에서는 시차가 {ipd}보다도 작아야 합니다.</translation>
    </message>
    <message>
        <source>Keystone and the other distortions of stereo cameras, worked out in full.</source>
        <translation>키스톤을 비롯한 입체 카메라의 왜곡을 빠짐없이 유도한 논문.</translation>
    </message>
    <message>
        <source>Three ways to aim</source>
        <translation>겨누는 세 가지 방법</translation>
    </message>
    <message>
        <source>Think of each camera as looking through a window, the bar across its view at the depth {z_zps}. A point on that bar has zero parallax only if both cameras&apos; windows are one and the same. The figure shows that they are only in the off-axis rig, and we will see what goes wrong in the other two.</source>
        <translation>각 카메라가 창, 곧 깊이 {z_zps}에서 시야를 가로지르는 막대를 통해 본다고 생각하십시오. 그 막대 위의 점은 두 카메라의 창이 완전히 일치할 때만 시차가 0입니다. 그림에서 보듯 두 창은 오프축 리그에서만 일치하며, 나머지 두 리그의 문제점은 곧 알아봅니다.</translation>
    </message>
    <message>
        <source>From straight above, this is the diagram that you already know. With the other two rigs, each camera has a rectangle of its own, and the two do not coincide.</source>
        <translation>바로 위에서 보면 이미 알고 있는 그 도해입니다. 나머지 두 리그에서는 카메라마다 직사각형이 따로 있고, 그 둘은 일치하지 않습니다.</translation>
    </message>
    <message>
        <source>Drag the background to turn the figure, and try the other rigs.</source>
        <translation>배경을 끌어 그림을 돌려 보고, 다른 리그도 골라 보십시오.</translation>
    </message>
    <message>
        <source>What toe-in does</source>
        <translation>토인의 효과</translation>
    </message>
    <message>
        <source>Both edges lean inwards</source>
        <translation>두 변이 안으로 기웁니다</translation>
    </message>
    <message>
        <source>Drag a camera under the grid, and watch the marks grow with the separation.</source>
        <translation>격자 아래의 카메라를 끌면서, 간격이 넓어질수록 표시가 커지는 것을 보십시오.</translation>
    </message>
    <message>
        <source>Try all three rigs, and watch the arrows and that number.</source>
        <translation>세 리그를 모두 골라 보면서 화살표와 그 수치를 살펴보십시오.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오.</translation>
    </message>
    <message>
        <source>In the answer field, atan(…) is the inverse tangent.</source>
        <translation>답 입력란에서 atan(…)은 아크탄젠트입니다.</translation>
    </message>
    <message>
        <source>Parallel cameras put the whole scene in front of the screen. Toe-in gives a depth with zero parallax, but also keystone and vertical parallax. The off-axis rig shifts the windows instead of turning the cameras, and has neither fault. We use it from here on.</source>
        <translation>평행 카메라는 장면 전체를 화면 앞에 놓습니다. 토인은 시차가 0인 깊이를 만들지만 키스톤과 수직 시차도 만듭니다. 오프축 리그는 카메라를 돌리는 대신 창을 옮기므로 두 결점이 모두 없습니다. 이제부터는 이 리그를 씁니다.</translation>
    </message>
    <message>
        <source>A method that maps a scene&apos;s depth range onto a display&apos;s comfortable range, as this lesson does.</source>
        <translation>이 단원처럼 장면의 깊이 범위를 디스플레이의 편안한 범위에 대응시키는 방법.</translation>
    </message>
    <message>
        <source>If either depth changes, both the cameras and the green plane must move. The rest of this lesson finds out how far.</source>
        <translation>어느 한 깊이가 바뀌면 카메라와 초록색 평면이 모두 움직여야 합니다. 얼마나 움직여야 하는지를 이 단원의 나머지에서 알아봅니다.</translation>
    </message>
    <message>
        <source>Change the two depths, and watch the program move them.</source>
        <translation>두 깊이를 바꾸면서 프로그램이 카메라와 평면을 옮기는 것을 보십시오.</translation>
    </message>
    <message>
        <source>Carrying the budget into the scene</source>
        <translation>예산을 장면으로 옮기기</translation>
    </message>
    <message>
        <source>Multiplying by {near_width} gives {p_max}, which we call the allowance behind. It is the same limit as {budget_max}, but measured in the scene and not on the screen. It is {near_width}/{screen_width} times as long, though it looks shorter, because the figure enlarges the screen. On a wider screen, the same budget becomes a smaller allowance.</source>
        <translation>{near_width} 값을 곱하면 {p_max} 값이 나오며, 이를 뒤쪽 허용량이라고 합니다. {budget_max} 값과 같은 한계를 화면이 아니라 장면에서 잰 것입니다. 길이는 그 {near_width}/{screen_width} 배이지만, 그림에서 화면을 확대해 그렸기 때문에 더 짧아 보입니다. 화면이 더 넓으면 같은 예산이 더 작은 허용량이 됩니다.</translation>
    </message>
    <message>
        <source>The budget in front, {budget_min}, is carried over in the same way, and gives the allowance {p_min}. We will use {p_min} as the side of a triangle, so the formula has a minus sign that makes it positive. We now have two pairs of limits. {budget_min} and {budget_max} lie on the screen, and have signs, as a parallax does. {p_min} and {p_max} are the same limits on the near plane, and both are positive.</source>
        <translation>앞쪽 예산 {budget_min} 값도 같은 방법으로 옮기면 허용량 {p_min} 값이 나옵니다. {p_min} 값은 삼각형의 변으로 쓸 것이므로, 양수가 되도록 식에 음의 부호를 붙였습니다. 이제 한계가 두 쌍입니다. {budget_min}, {budget_max} 값은 화면상의 한계이며 시차처럼 부호가 있습니다. {p_min}, {p_max} 값은 같은 한계를 근평면에서 잰 것이며 둘 다 양수입니다.</translation>
    </message>
    <message>
        <source>Finding the separation</source>
        <translation>카메라 간격 구하기</translation>
    </message>
    <message>
        <source>Next we need to know how much parallax the cameras make, measured on that same near plane. Follow the rays from both cameras to one point: they cross the near plane a certain distance apart, which we call the point&apos;s gap, G. The gap is 0 for a point on the near plane, and wider the farther the point is. The figure shows {gap_zps}, the gap of a point at {z_zps}, the depth that is to have zero parallax. The small shaded triangle has that base and the height {z_zps} − {z_near}, and the large one has the base {tc} and the height {z_zps}.</source>
        <translation>다음으로, 카메라가 만드는 시차가 같은 근평면에서 얼마인지 알아야 합니다. 두 카메라에서 한 점으로 가는 광선을 따라가 보십시오. 두 광선은 어느 정도 떨어진 채 근평면을 지나는데, 이 거리를 그 점의 틈 G라고 합니다. 틈은 근평면 위의 점에서는 0이고, 점이 멀수록 넓어집니다. 그림은 시차가 0이 되어야 할 깊이 {z_zps}에 있는 점의 틈 {gap_zps} 값을 보여 줍니다. 색칠한 작은 삼각형은 밑변이 그 틈, 높이가 {z_zps} − {z_near}이고, 큰 삼각형은 밑변이 {tc}, 높이가 {z_zps}입니다.</translation>
    </message>
    <message>
        <source>A point at {z_zps} must get zero parallax, so the off-axis rig shifts the two pictures until its gap closes, as the arrows show. That takes the same length {gap_zps} from every point&apos;s gap. What is left is the point&apos;s parallax, measured on the near plane. The nearest point, the dot on the near plane, had no gap, so it is left with −{gap_zps}. The allowance in front says that the size of this may be at most {p_min}. To use the whole budget, we make the two equal.</source>
        <translation>{z_zps}에 있는 점은 시차가 0이어야 하므로, 오프축 리그는 화살표처럼 그 틈이 닫힐 때까지 두 영상을 밉니다. 그러면 모든 점의 틈에서 같은 길이 {gap_zps}만큼이 빠집니다. 남는 것이 근평면에서 잰 그 점의 시차입니다. 근평면 위에 찍힌 최근점은 틈이 없었으므로 −{gap_zps}만큼이 남습니다. 앞쪽 허용량에 따르면 그 크기는 {p_min} 이하여야 합니다. 예산을 모두 쓰기 위해 둘을 같게 놓습니다.</translation>
    </message>
    <message>
        <source>It must fall to zero</source>
        <translation>0이 되어야 합니다</translation>
    </message>
    <message>
        <source>Finding the zero-parallax plane</source>
        <translation>영시차 평면 구하기</translation>
    </message>
    <message>
        <source>How film makers decide what lies on the screen.</source>
        <translation>영화 제작자가 화면 표면에 무엇을 놓을지 정하는 방법.</translation>
    </message>
    <message>
        <source>It grows if the plane moves back</source>
        <translation>뒤로 옮기면 넓어집니다</translation>
    </message>
    <message>
        <source>The balls are the grey discs in the diagram. A ball on the green line has no coloured fringes in the picture, because its two images coincide. We keep the allowances of the last lesson: {p_min} in front and {p_max} behind, both measured on the near plane.</source>
        <translation>도해의 회색 원판이 공입니다. 초록색 선 위의 공은 두 상이 일치하므로 영상에서 색 테두리가 생기지 않습니다. 허용량은 앞 단원과 같이 앞쪽이 {p_min}, 뒤쪽이 {p_max}이며, 둘 다 근평면에서 잰 값입니다.</translation>
    </message>
    <message>
        <source>Watch the fringes of the nearest ball as the green line reaches it.</source>
        <translation>초록색 선이 가장 가까운 공에 닿을 때 그 공의 색 테두리를 살펴보십시오.</translation>
    </message>
    <message>
        <source>Two limits on the separation</source>
        <translation>카메라 간격의 두 한계</translation>
    </message>
    <message>
        <source>Each allowance sets its own limit on the separation, and we find the one in front first. As in the last lesson, the nearest point&apos;s parallax is as large as the gap between the rays to {z_zps}. So that gap may be at most {p_min}, and we call the separation that just reaches it {tc1}. The shaded triangles have the bases {p_min} and {tc1}, and the heights {z_zps} − {z_near} and {z_zps}. With the plane at {z_near}, nothing is in front, and there is no such limit.</source>
        <translation>두 허용량은 저마다 카메라 간격의 한계를 정하며, 앞쪽 한계부터 구합니다. 앞 단원에서처럼 최근점의 시차는 {z_zps}까지 가는 두 광선 사이의 틈과 크기가 같습니다. 따라서 그 틈은 {p_min} 이하여야 하며, 꼭 그만큼이 되는 간격을 {tc1} 기호로 나타냅니다. 색칠한 두 삼각형의 밑변은 각각 {p_min}, {tc1}이고, 높이는 각각 {z_zps} − {z_near}, {z_zps}입니다. 평면이 {z_near}에 있으면 앞에 아무것도 없으므로 이 한계도 없습니다.</translation>
    </message>
    <message>
        <source>Does {tc1} also suit the farthest point? By the shaded triangles, that point&apos;s gap is {tc1}·({z_far} − {z_near})/{z_far}. The shift takes {p_min} from that gap, and what remains is the farthest point&apos;s parallax on the near plane. We call this trial value {p_max_tried}. Compare {=p_max_tried} with the allowance {=p_max}: if it is larger, {tc1} is too wide.</source>
        <translation>{tc1} 값은 최원점에도 알맞습니까? 색칠한 삼각형에 따르면 최원점의 틈은 {tc1}·({z_far} − {z_near})/{z_far}입니다. 영상 이동으로 그 틈에서 {p_min}만큼이 빠지고, 남는 것이 근평면에서 잰 최원점의 시차입니다. 시험 삼아 구한 이 값을 {p_max_tried} 기호로 나타냅니다. {=p_max_tried} 값을 허용량 {=p_max} 값과 비교하여, 허용량보다 크면 간격 {tc1} 값이 너무 넓은 것입니다.</translation>
    </message>
    <message>
        <source>What the choice costs</source>
        <translation>선택의 대가</translation>
    </message>
    <message>
        <source>Last we check how much of each allowance the chosen cameras really use, and write U for “used”. In front they use {p_min_used}, which is the gap at {z_zps}. Behind they use {p_max_used}, which is the rest of the farthest point&apos;s gap. Compare these with the allowances, {=p_min} and {=p_max}: one is used in full, and the other is not.</source>
        <translation>끝으로, 정한 카메라가 각 허용량을 실제로 얼마나 쓰는지 확인하며, 쓴 양은 “used”의 U로 적습니다. 앞쪽에서는 {z_zps}에서의 틈인 {p_min_used}만큼을 씁니다. 뒤쪽에서는 최원점의 틈 중 나머지인 {p_max_used}만큼을 씁니다. 이를 허용량 {=p_min}, {=p_max} 값과 비교해 보십시오. 하나는 다 쓰이고, 다른 하나는 남습니다.</translation>
    </message>
    <message>
        <source>Move the plane far back, and watch the limit in front take over.</source>
        <translation>평면을 멀리 뒤로 옮기면서, 앞쪽 한계가 간격을 정하게 되는 것을 보십시오.</translation>
    </message>
    <message>
        <source>As the plane moves back, to the right in the plot, the limit in front falls and the limit behind rises. The ring marks the present cameras. The separation is widest where the two curves cross, and those are the cameras of the last lesson.</source>
        <translation>평면이 뒤로, 곧 그래프에서 오른쪽으로 갈수록 앞쪽 한계는 내려가고 뒤쪽 한계는 올라갑니다. 고리는 현재 카메라를 나타냅니다. 간격은 두 곡선이 만나는 곳에서 가장 넓으며, 그것이 앞 단원에서 구한 카메라입니다.</translation>
    </message>
    <message>
        <source>With {z_zps} given, the front allows the separation {tc1} and the back allows {tc2}. The smaller of the two binds. They are equal, and the separation is widest, at the plane that the last lesson found.</source>
        <translation>{z_zps} 값이 주어지면 앞쪽은 간격을 {tc1}까지, 뒤쪽은 {tc2}까지 허용합니다. 둘 중 작은 쪽이 간격을 정합니다. 앞 단원에서 구한 평면에서 둘이 같아지고, 간격도 가장 넓습니다.</translation>
    </message>
    <message>
        <source>A short recipe for off-axis stereo in OpenGL.</source>
        <translation>OpenGL로 오프축 입체 영상을 만드는 간단한 방법.</translation>
    </message>
    <message>
        <source>The image shift</source>
        <translation>영상 이동</translation>
    </message>
    <message>
        <source>Why the images must be shifted</source>
        <translation>영상을 밀어야 하는 이유</translation>
    </message>
    <message>
        <source>Parallel cameras give every point a negative parallax, so we shift the two images sideways. Measured on the near plane, that shift is the horizontal image translation, {hit}.</source>
        <translation>평행 카메라에서는 모든 점이 음의 시차를 가지므로, 두 영상을 옆으로 밉니다. 이 이동량을 근평면에서 잰 것이 수평 영상 이동 {hit}입니다.</translation>
    </message>
    <message>
        <source>Shifting an image moves everything in it equally far.</source>
        <translation>영상을 밀면 그 안의 모든 것이 같은 거리만큼 움직입니다.</translation>
    </message>
    <message>
        <source>The nearest point has {=parallax_near}, and the farthest {=parallax_far}. What does the shift do to the difference between the two?</source>
        <translation>최근점의 시차는 {=parallax_near}, 최원점의 시차는 {=parallax_far}입니다. 영상을 밀면 둘의 차는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>The shift adds one amount to both, which leaves their difference as it was. To change that difference, you must move the cameras apart or together. The shift only decides which depth gets zero.</source>
        <translation>영상을 밀면 둘에 같은 양이 더해지므로 그 차는 그대로입니다. 그 차를 바꾸려면 두 카메라를 벌리거나 모아야 합니다. 영상을 미는 것은 어느 깊이의 시차가 0이 될지만 정합니다.</translation>
    </message>
    <message>
        <source>To find how far the images must be shifted, we ask where each camera draws a point at {z_zps}. The left camera looks along its dotted line, so the point lies {tc}/2 to the right of that line. The shaded triangles carry this to the near plane, where the point is drawn {image_left} to the right of the image&apos;s centre. The two strips under the figure are the middles of the two images, with a dot for each of three depths.</source>
        <translation>영상을 얼마나 밀어야 하는지 알기 위해, 각 카메라가 {z_zps}에 있는 점을 어디에 그리는지 살펴봅니다. 왼쪽 카메라는 점선 방향을 보므로, 그 점은 점선에서 오른쪽으로 {tc}/2만큼 떨어져 있습니다. 색칠한 삼각형으로 이 길이를 근평면으로 환산하면, 점은 영상 중심에서 오른쪽으로 {image_left}만큼 떨어진 곳에 그려집니다. 그림 아래의 두 띠는 두 영상의 가운데 부분이며, 세 깊이마다 점이 하나씩 찍혀 있습니다.</translation>
    </message>
    <message>
        <source>The right camera draws the same point equally far to the left of its own centre. The strips lay the two images centre on centre, and there the two green dots are twice {image_left} apart. To put the point on the screen, we must shift the images until these dots meet. That whole distance is {hit}. It is not the gap {gap_zps} of the lesson on solving, which was measured with the images left where the cameras stand, {tc} apart. The two are related by {hit} = {tc} − {gap_zps}.</source>
        <translation>오른쪽 카메라는 같은 점을 자기 영상의 중심에서 왼쪽으로 같은 거리에 그립니다. 두 띠는 두 영상의 중심을 맞추어 놓은 것이며, 여기서 두 초록색 점은 {image_left} 값의 두 배만큼 떨어져 있습니다. 그 점을 화면 표면에 놓으려면 두 초록색 점이 만날 때까지 영상을 밀어야 합니다. 그 전체 거리가 {hit}입니다. 이것은 카메라 간격을 구하는 단원의 틈 {gap_zps} 값과 다릅니다. 그 틈은 두 영상을 {tc}만큼 떨어진 카메라 위치에 그대로 두고 잰 것입니다. 둘의 관계는 {hit} = {tc} − {gap_zps}입니다.</translation>
    </message>
    <message>
        <source>Now the images have been shifted, and the green dots line up, so {z_zps} has zero parallax. The dots for {z_near} lay the whole {tc} apart, because that point is on the near plane itself, {tc}/2 from each image&apos;s centre. The shift has taken {hit} from that. It leaves {p_min_used}, the part of the allowance in front that is used. The dots for {z_far} have passed each other, so their parallax is positive.</source>
        <translation>이제 영상을 밀어 두 초록색 점이 나란히 맞았으므로 {z_zps}의 시차는 0입니다. {z_near}의 점은 바로 근평면 위에서 각 영상의 중심으로부터 {tc}/2만큼 벗어나 있기 때문에, 그 두 상은 전체 간격 {tc}만큼 떨어져 있었습니다. 영상 이동으로 여기서 {hit}만큼이 빠졌습니다. 앞쪽 허용량 중 실제로 쓰이는 양인 {p_min_used}만큼이 남습니다. {z_far}의 두 점은 서로를 지나쳤으므로 시차가 양수입니다.</translation>
    </message>
    <message>
        <source>Each eye&apos;s frustum</source>
        <translation>각 눈의 절두체</translation>
    </message>
    <message>
        <source>The left image must be shifted to the left. Which way does the left eye&apos;s window move?</source>
        <translation>왼쪽 영상은 왼쪽으로 밀어야 합니다. 왼눈의 창은 어느 쪽으로 움직입니까?</translation>
    </message>
    <message>
        <source>We do not shift the finished image. We move the window before it is drawn. Its edges were −{window_right} and +{window_right}, measured from the camera&apos;s dotted axis. Moving it to the right adds {clip_shift} to both, which gives its left edge {left_eye_left} and its right edge {left_eye_right}. The frustum now leans towards the other eye, though the camera has not turned.</source>
        <translation>완성된 영상을 미는 것이 아닙니다. 영상을 그리기 전에 창을 옮깁니다. 점선으로 그린 카메라 축에서 잰 창의 경계는 원래 −{window_right}, +{window_right}입니다. 창을 오른쪽으로 옮기면 둘 다에 {clip_shift} 값이 더해져 왼쪽 경계 {left_eye_left} 값과 오른쪽 경계 {left_eye_right} 값이 나옵니다. 카메라는 돌지 않았지만 절두체는 이제 다른 눈 쪽으로 기울어 있습니다.</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>프로그램</translation>
    </message>
    <message>
        <source>For each eye, we give OpenGL its window and then move the scene. glFrustum takes the window&apos;s left, right, bottom and top edges, and then the depths at which drawing begins and ends. glTranslated moves the scene. The other commands, and the gluLookAt that programmers aim a camera with, do not change for stereo. Find the edges that we have just worked out among the numbers, which are all in metres.</source>
        <translation>눈마다 그 눈의 창을 OpenGL에 넘겨준 다음 장면을 옮깁니다. glFrustum은 창의 왼쪽, 오른쪽, 아래쪽, 위쪽 경계를 받고, 이어서 그리기가 시작되는 깊이와 끝나는 깊이를 받습니다. glTranslated는 장면을 옮깁니다. 나머지 명령과, 프로그래머가 카메라를 겨눌 때 쓰는 gluLookAt은 입체에서도 바뀌지 않습니다. 모두 미터 단위인 이 수치들 중에서 방금 구한 경계를 찾아보십시오.</translation>
    </message>
    <message>
        <source>The marked entry of each projection matrix is ±{clip_shift}/{window_right}, and that of each view matrix is ±{tc}/2. The shift that the figure states is measured at {z_near}, twice as far as this clip plane.</source>
        <translation>표시된 성분은 각 투영 행렬에서는 ±{clip_shift}/{window_right}이고, 각 뷰 행렬에서는 ±{tc}/2입니다. 그림에 적힌 이동량은 이 클립 평면보다 두 배 먼 {z_near}에서 잰 것입니다.</translation>
    </message>
    <message>
        <source>How the perceived scene depends on the cameras, the screen and the seat.</source>
        <translation>지각되는 장면이 카메라, 화면, 좌석에 따라 어떻게 달라지는지 다룬 글.</translation>
    </message>
    <message>
        <source>Where viewers see what geometry predicts, and where they do not.</source>
        <translation>관찰자가 기하학의 예측대로 보는 경우와 그렇지 않은 경우.</translation>
    </message>
    <message>
        <source>Where a point is seen</source>
        <translation>점이 보이는 위치</translation>
    </message>
    <message>
        <source>It turns inside out</source>
        <translation>앞뒤가 뒤집힙니다</translation>
    </message>
    <message>
        <source>To put a number on that, follow the lines of sight through the probe&apos;s two images. These are the triangles of the lesson on parallax, with the real distance {seat_distance} in place of {screen_distance}. The small one has the base {probe_parallax} and the height {perceived_distance} − {seat_distance}, and the large one the base {ipd} and the height {perceived_distance}. The seat has no effect on {probe_parallax}, which is a length on the screen.</source>
        <translation>이를 수치로 나타내려면 측정점의 두 상을 지나는 시선을 따라가 보십시오. 시차 단원에서 본 삼각형과 같으며, {screen_distance} 대신 실제 거리 {seat_distance} 값을 씁니다. 작은 삼각형은 밑변이 {probe_parallax}, 높이가 {perceived_distance} − {seat_distance}이고, 큰 삼각형은 밑변이 {ipd}, 높이가 {perceived_distance}입니다. {probe_parallax} 값은 화면상의 길이이므로 좌석의 영향을 받지 않습니다.</translation>
    </message>
    <message>
        <source>Move the seat to check that.</source>
        <translation>좌석을 옮겨서 확인하십시오.</translation>
    </message>
    <message>
        <source>The images stay where they are, so the lines swing round them as the viewer moves. The grid slants, which is called shear: what is in front of the screen follows the viewer, and what is behind it moves the other way.</source>
        <translation>두 상은 제자리에 있으므로, 관찰자가 움직이면 시선이 그 상을 축으로 돌아갑니다. 그래서 격자가 비스듬해지는데, 이를 전단이라고 합니다. 화면 앞의 것은 관찰자를 따라오고, 화면 뒤의 것은 반대쪽으로 움직입니다.</translation>
    </message>
    <message>
        <source>Another screen</source>
        <translation>다른 화면</translation>
    </message>
    <message>
        <source>The eyes focus nearer</source>
        <translation>두 눈의 초점이 가까워집니다</translation>
    </message>
    <message>
        <source>Window violations and floating windows, as film makers handle them.</source>
        <translation>영화 제작자가 창 위반과 플로팅 윈도를 다루는 방법.</translation>
    </message>
    <message>
        <source>Parallax is not the only depth cue. A stronger one is occlusion: whatever covers a thing must be in front of it. The screen&apos;s edge covers things too, as the frame of a window does. So far we have not asked whether the two cues agree.</source>
        <translation>깊이 단서는 시차만이 아닙니다. 더 강한 단서는 가림으로, 어떤 것을 가리는 물체는 반드시 그 앞에 있습니다. 화면 가장자리도 창틀처럼 물체를 가립니다. 지금까지는 이 두 단서가 일치하는지 따져 보지 않았습니다.</translation>
    </message>
    <message>
        <source>The screen&apos;s edge as a depth cue</source>
        <translation>깊이 단서가 되는 화면 가장자리</translation>
    </message>
    <message>
        <source>Two cues in conflict</source>
        <translation>서로 어긋나는 두 단서</translation>
    </message>
    <message>
        <source>With its cues at odds, the ball is hard to look at.</source>
        <translation>단서가 서로 어긋나므로 이 공은 보기에 불편합니다.</translation>
    </message>
    <message>
        <source>Three remedies</source>
        <translation>세 가지 해결책</translation>
    </message>
    <message>
        <source>So we can also leave the ball in front, and take in more of the scene. A wider field of view moves the cameras&apos; left edges outwards, until both pass the ball.</source>
        <translation>따라서 공을 앞에 그대로 두고 장면을 더 넓게 담아도 됩니다. 시야각을 넓히면 두 카메라의 왼쪽 가장자리가 바깥으로 움직여, 마침내 둘 다 공을 지나갑니다.</translation>
    </message>
    <message>
        <source>Film people give parallax as a share of the screen&apos;s width. A window violation can come and go as things move, so a floating window has to move too. The lesson on film reads this plot in full.</source>
        <translation>영화계에서는 시차를 화면 너비에 대한 비율로 나타냅니다. 물체가 움직이면 창 위반이 생겼다 없어졌다 하므로 플로팅 윈도도 움직여야 합니다. 이 그래프는 영화 단원에서 자세히 읽습니다.</translation>
    </message>
    <message>
        <source>The width of the strip</source>
        <translation>띠의 너비</translation>
    </message>
    <message>
        <source>To float a window we need two things: which image gets the strip, and how wide it is. The strip hides what only one eye sees, and its width is the parallax that we have just found.</source>
        <translation>창을 띄우려면 어느 영상에 띠를 넣을지와 띠의 너비가 얼마인지, 두 가지를 알아야 합니다. 띠는 한쪽 눈에만 보이는 부분을 가리며, 그 너비는 방금 구한 시차입니다.</translation>
    </message>
    <message>
        <source>Pictures of where a depth buffer&apos;s values go, with floats and reversed Z.</source>
        <translation>부동소수점 수와 역방향 Z를 포함하여, 깊이 버퍼의 값이 어디에 놓이는지 보여 주는 그림.</translation>
    </message>
    <message>
        <source>The rounding errors of the projection itself.</source>
        <translation>투영 자체에서 생기는 반올림 오차.</translation>
    </message>
    <message>
        <source>The projection matrix</source>
        <translation>투영 행렬</translation>
    </message>
    <message>
        <source>A point in the cube has normalised device coordinates, each from −1 to +1. The slices are equally deep in the frustum, but in the cube they crowd towards the far face.</source>
        <translation>정육면체 안의 점은 각각 −1에서 +1까지인 정규화 장치 좌표를 가집니다. 절두체에서는 단면 사이의 깊이가 같지만 정육면체에서는 먼 면 쪽으로 몰립니다.</translation>
    </message>
    <message>
        <source>Move the warp back to 0 and forwards again to follow one ball.</source>
        <translation>변형을 0으로 되돌렸다가 다시 올리면서 공 하나를 따라가 보십시오.</translation>
    </message>
    <message>
        <source>Why the near clip plane cannot be at 0</source>
        <translation>근거리 클립 평면을 0에 둘 수 없는 이유</translation>
    </message>
    <message>
        <source>All depths would be alike</source>
        <translation>모든 깊이가 똑같아집니다</translation>
    </message>
    <message>
        <source>The matrix would give every point the same stored depth, so the buffer could not tell which surface is in front.</source>
        <translation>행렬이 모든 점에 같은 깊이 값을 저장하게 하므로, 버퍼는 어느 표면이 앞에 있는지 가려낼 수 없습니다.</translation>
    </message>
    <message>
        <source>Read down the table&apos;s columns. The scale {scale_y} stays the same, because {clip_near} and {window_top} shrink together. But {depth_offset} shrinks towards 0, and it is the only entry that tells one depth from another. The last column is the cost, which is explained below: each 1 that it gains doubles the smallest difference in depth that can be told apart. log₂ counts such doublings, so log₂ 8 = 3.</source>
        <translation>표의 각 열을 위에서 아래로 읽어 보십시오. {clip_near} 값과 {window_top} 값이 함께 줄어들므로 배율 {scale_y} 값은 그대로입니다. 그러나 {depth_offset} 값은 0을 향해 줄어드는데, 깊이를 서로 구별해 주는 성분은 이것뿐입니다. 마지막 열은 뒤에서 설명할 그 대가로, 이 값이 1 늘 때마다 구별할 수 있는 가장 작은 깊이 차가 두 배가 됩니다. log₂는 이렇게 두 배가 되는 횟수를 세므로, log₂ 8 = 3입니다.</translation>
    </message>
    <message>
        <source>The precision of depth</source>
        <translation>깊이의 정밀도</translation>
    </message>
    <message>
        <source>In the answer field, 2^16 is 2 to the power 16.</source>
        <translation>답 입력란에서 2^16은 2의 16제곱입니다.</translation>
    </message>
    <message>
        <source>Floats and reversed Z</source>
        <translation>부동소수점 수와 역방향 Z</translation>
    </message>
    <message>
        <source>A buffer can also store floats, numbers with a fixed count of digits wherever the decimal point is. With three digits, the neighbours of 0.998 are 0.001 away, but those of 0.00123 are only 0.00001 away. So floats lie closest together near 0, and the curve puts nearly the whole scene close to 1, which is the worst place. Reversed Z turns the curve over, so that the near clip plane is stored as 1 and the far one as 0. The formula for the smallest step stays, with the floats&apos; spacing as {storage_step}.</source>
        <translation>버퍼에는 소수점이 어디에 있든 유효 숫자의 개수가 일정한 수인 부동소수점 수(float)도 저장할 수 있습니다. 유효 숫자가 세 개이면 0.998의 이웃한 값은 0.001만큼 떨어져 있지만, 0.00123의 이웃한 값은 0.00001만큼만 떨어져 있습니다. 그래서 부동소수점 수는 0 근처에서 가장 촘촘한데, 이 곡선은 장면의 거의 전부를 가장 불리한 곳인 1 근처에 놓습니다. 역방향 Z는 곡선을 뒤집어, 근거리 클립 평면을 1로, 원거리 클립 평면을 0으로 저장합니다. 최소 단차의 식은 그대로이며, 부동소수점 수의 간격을 {storage_step} 값으로 씁니다.</translation>
    </message>
    <message>
        <source>After you have answered, reverse the depth, and watch the curve.</source>
        <translation>답한 뒤에 깊이를 역방향으로 바꾸고 곡선을 살펴보십시오.</translation>
    </message>
    <message>
        <source>The middle ones</source>
        <translation>중간에 있는 점</translation>
    </message>
    <message>
        <source>Far points are then stored close to 0, where floats are finest. That is just where the level curve needs it.</source>
        <translation>그러면 먼 점은 부동소수점 수가 가장 촘촘한 0 근처에 저장됩니다. 곡선이 완만해서 촘촘한 값이 필요한 곳이 바로 그곳입니다.</translation>
    </message>
    <message>
        <source>Reversing it in a program</source>
        <translation>프로그램에서 뒤집기</translation>
    </message>
    <message>
        <source>The mixed test, under Contents, tells you which of the lessons so far need another look. The electives follow it.</source>
        <translation>목차에 있는 종합 시험을 보면 지금까지의 단원 중 어느 것을 복습해야 할지 알 수 있습니다. 그 뒤에는 선택 단원이 이어집니다.</translation>
    </message>
    <message>
        <source>The formula for the stereo base, with a lens that is focused close.</source>
        <translation>렌즈의 초점을 가까이 맞추었을 때의 기선 길이 공식.</translation>
    </message>
    <message>
        <source>One camera is enough for a stereo photograph of a still scene. Take a picture, move the camera to the right without turning it, and take another. That move is our separation {tc}. Photographers call it the stereo base, and computer vision calls it the baseline.</source>
        <translation>정지한 장면의 입체 사진은 카메라 한 대로 충분합니다. 한 장을 찍고, 카메라를 돌리지 않은 채 오른쪽으로 옮겨 한 장을 더 찍으십시오. 이 이동 거리가 카메라 간격 {tc}입니다. 사진가는 이를 기선 길이(stereo base)라고 하고, 컴퓨터 비전에서는 기선(baseline)이라고 합니다.</translation>
    </message>
    <message>
        <source>A photographer does not state an angle of view, but a focal length: the distance from the lens to the sensor, which is the chip that records the picture. The lens is the tip of two similar triangles: a large one in the scene, and a small one inside the camera. So the sensor&apos;s width {sensor_width} over the focal length {focal_length} equals the view&apos;s width over its depth.</source>
        <translation>사진가는 시야각 대신 초점 거리를 말합니다. 렌즈에서 센서, 곧 영상을 기록하는 칩까지의 거리입니다. 렌즈는 닮은 두 삼각형의 꼭짓점으로, 큰 삼각형은 장면 속에, 작은 삼각형은 카메라 안에 있습니다. 따라서 센서 너비 {sensor_width} 값을 초점 거리 {focal_length} 값으로 나눈 것은 시야의 너비를 그 깊이로 나눈 것과 같습니다.</translation>
    </message>
    <message>
        <source>It gets deeper</source>
        <translation>더 깊어집니다</translation>
    </message>
    <message>
        <source>The sensor&apos;s picture is enlarged to fill the screen, so the budget takes the same share of both widths. We add the budgets in front and behind, and call their length on the sensor {sensor_budget}. Here the screen is 25 times as wide as the sensor, and its budget is 15 mm each way. So those 30 mm are 1.2 mm on the sensor. That is the figure that photographers have long used for film 36 mm wide.</source>
        <translation>센서의 영상은 화면에 꽉 차도록 확대되므로, 예산이 너비에서 차지하는 비율은 둘에서 같습니다. 앞쪽과 뒤쪽 예산을 더하고, 센서에서의 그 길이를 {sensor_budget} 기호로 나타냅니다. 여기서 화면 너비는 센서의 25배이고, 화면의 예산은 앞뒤로 각각 15 mm입니다. 따라서 그 30 mm는 센서에서 1.2 mm입니다. 사진가들이 너비 36 mm 필름에 오래전부터 써 온 수치가 바로 이것입니다.</translation>
    </message>
    <message>
        <source>We can now find the base with the formula of the lesson on solving. That formula needs the sum of the two allowances on the near plane. By similar triangles, a length {sensor_budget} on the sensor covers {sensor_budget}·{z_near}/{focal_length} on that plane, so we put this in for the sum.</source>
        <translation>이제 카메라 간격을 구하는 단원의 공식으로 기선 길이를 구할 수 있습니다. 그 공식에는 근평면에서 잰 두 허용량의 합이 필요합니다. 닮은 삼각형에 따라 센서상의 길이 {sensor_budget} 값은 그 평면에서 {sensor_budget}·{z_near}/{focal_length}만큼을 차지하므로, 이것을 합 자리에 대입합니다.</translation>
    </message>
    <message>
        <source>A quarter as much</source>
        <translation>4분의 1</translation>
    </message>
    <message>
        <source>Deep only at the back</source>
        <translation>뒤쪽만 깊어 보입니다</translation>
    </message>
    <message>
        <source>After the picture is taken</source>
        <translation>사진을 찍은 뒤</translation>
    </message>
    <message>
        <source>Hyperstereo: giants and dwarfs</source>
        <translation>하이퍼스테레오: 거인과 소인</translation>
    </message>
    <message>
        <source>Parallel cameras put everything in front of the screen. Shifting the two pictures apart adds the same parallax to every point.</source>
        <translation>평행 카메라는 모든 것을 화면 앞에 놓습니다. 두 영상을 서로 멀어지게 밀면 모든 점에 같은 시차가 더해집니다.</translation>
    </message>
    <message>
        <source>Move the shift, and watch what the bars do.</source>
        <translation>이동량을 바꾸며 막대가 어떻게 되는지 보십시오.</translation>
    </message>
    <message>
        <source>Keep the cameras parallel, and set the zero-parallax plane afterwards by shifting.</source>
        <translation>카메라는 평행하게 두고, 영시차 평면은 나중에 영상을 밀어서 정하십시오.</translation>
    </message>
    <message>
        <source>To try it, take two pictures and open them here together.</source>
        <translation>직접 해 보려면 사진 두 장을 찍어 여기서 함께 여십시오.</translation>
    </message>
    <message>
        <source>A textbook with a chapter on depth from two pictures.</source>
        <translation>두 영상으로 깊이를 구하는 방법을 한 장에 걸쳐 다룬 교재.</translation>
    </message>
    <message>
        <source>The survey that sorted out the methods of matching.</source>
        <translation>정합 방법들을 체계적으로 정리한 논문.</translation>
    </message>
    <message>
        <source>So far we knew the depths, and worked out the pictures. A robot or a phone has the opposite task. This pair was drawn by a computer, with cameras 10 cm apart, so we know the true answers.</source>
        <translation>지금까지는 깊이를 알고 영상을 구했습니다. 로봇이나 휴대폰은 그 반대의 일을 합니다. 이 사진 쌍은 컴퓨터로 카메라 간격을 10 cm로 하여 그린 것이므로 정답을 알고 있습니다.</translation>
    </message>
    <message>
        <source>Finding the match</source>
        <translation>대응점 찾기</translation>
    </message>
    <message>
        <source>The rings mark one point of the ball in both pictures. Its disparity {disparity} is its column in the left picture minus its column in the right, counted in pixels.</source>
        <translation>고리는 두 영상에서 공 위의 같은 점을 표시합니다. 이 점의 디스패리티 {disparity} 값은 왼쪽 영상에서의 열 번호에서 오른쪽 영상에서의 열 번호를 뺀 것으로, 픽셀 단위로 셉니다.</translation>
    </message>
    <message>
        <source>Answer first, and then click things in the left picture to check.</source>
        <translation>먼저 답한 다음, 왼쪽 영상의 물체를 클릭하여 확인하십시오.</translation>
    </message>
    <message>
        <source>The tall bookcase</source>
        <translation>키가 큰 책장</translation>
    </message>
    <message>
        <source>That turns a search of the whole picture into a search of one line. Hand-held pictures are never quite level, so they are first moved and turned until their rows agree, which is called rectification.</source>
        <translation>그래서 영상 전체가 아니라 한 줄만 찾으면 됩니다. 손으로 들고 찍은 영상은 수평이 꼭 맞지 않으므로 먼저 행이 맞을 때까지 옮기고 돌리는데, 이를 평행화(rectification)라고 합니다.</translation>
    </message>
    <message>
        <source>All the grey points look alike to the left camera, since they lie on one ray. The right camera sees them strung along its epipolar line, so the place of the match gives the depth. With cameras that are turned inwards, the lines are no longer rows. They meet at the epipole, which is the image of the other camera.</source>
        <translation>회색 점들은 한 광선 위에 있으므로 왼쪽 카메라에는 모두 같아 보입니다. 오른쪽 카메라에는 에피폴라 선을 따라 늘어서 보이므로, 대응점의 위치로 깊이를 알 수 있습니다. 카메라를 안쪽으로 돌리면 이 선들은 더 이상 행이 아닙니다. 선들은 다른 카메라의 상인 에피폴에서 만납니다.</translation>
    </message>
    <message>
        <source>Choose the toe-in rig to see that.</source>
        <translation>토인 리그를 골라 확인하십시오.</translation>
    </message>
    <message>
        <source>In each patch, we mark 32 pixels as darker or lighter than its centre. The cost is the number of marks that differ, which for unrelated patches is about half.</source>
        <translation>각 조각에서 32개 픽셀이 중심보다 어두운지 밝은지 표시합니다. 비용은 서로 다른 표시의 수이며, 무관한 두 조각에서는 절반쯤 됩니다.</translation>
    </message>
    <message>
        <source>Click other points, and watch the dip move.</source>
        <translation>다른 점을 클릭하며 골이 움직이는 것을 보십시오.</translation>
    </message>
    <message>
        <source>To turn a disparity into a depth, we need the focal length {focal_pixels}: the distance from the lens to the picture, counted in the picture&apos;s own pixels. The two rays to a point at the depth {probe_z} make a triangle whose base is the baseline {tc}. Inside the cameras they make a similar one, with the base {disparity} and the height {focal_pixels}. So {disparity}/{focal_pixels} = {tc}/{probe_z}.</source>
        <translation>디스패리티를 깊이로 바꾸려면 초점 거리 {focal_pixels} 값이 필요합니다. 렌즈에서 영상까지의 거리를 그 영상의 픽셀 단위로 센 것입니다. 깊이 {probe_z}에 있는 점으로 가는 두 광선은 기선 {tc} 값을 밑변으로 하는 삼각형을 이룹니다. 카메라 안에서는 밑변이 {disparity}, 높이가 {focal_pixels}인 닮은 삼각형을 이룹니다. 따라서 {disparity}/{focal_pixels} = {tc}/{probe_z}입니다.</translation>
    </message>
    <message>
        <source>Solving that for {probe_z} gives the depth. The pixels cancel, so it comes out in the unit of the baseline. The bookcase has a disparity of 15 px, and the formula puts it at its true 4 m.</source>
        <translation>이 식을 {probe_z}에 대해 풀면 깊이가 나옵니다. 픽셀 단위가 약분되므로 깊이는 기선 길이의 단위로 나옵니다. 책장의 디스패리티는 15 px이고, 식으로 구한 깊이는 실제와 같은 4 m입니다.</translation>
    </message>
    <message>
        <source>The left camera sees that strip, but for the right camera the near thing hides it: it is occluded. Such points are found by matching both ways, and keeping only the answers that agree. An honest gap is better than a guess.</source>
        <translation>이 띠는 왼쪽 카메라에는 보이지만 오른쪽 카메라에서는 가까운 물체에 가려집니다. 이를 가림이라고 합니다. 이런 점은 양방향으로 정합한 뒤 서로 일치하는 답만 남겨서 찾아냅니다. 추측보다는 정직한 빈칸이 낫습니다.</translation>
    </message>
    <message>
        <source>They change sides</source>
        <translation>반대쪽으로 갑니다</translation>
    </message>
    <message>
        <source>How exact it is</source>
        <translation>얼마나 정확한가</translation>
    </message>
    <message>
        <source>The rays to a far point are nearly parallel, so a tiny turn of one moves their crossing a long way.</source>
        <translation>먼 점으로 가는 두 광선은 거의 평행하므로, 하나가 조금만 틀어져도 교점이 크게 움직입니다.</translation>
    </message>
    <message>
        <source>Click the crate, and then the wall.</source>
        <translation>나무 상자를 클릭한 다음 벽을 클릭하십시오.</translation>
    </message>
    <message>
        <source>At 4 m the disparity is 15 px, so one pixel is a fifteenth of it. The depth is then uncertain by about a fifteenth of 4 m. We call this error {depth_error}. A wider baseline or a longer lens makes every error smaller.</source>
        <translation>4 m에서 디스패리티는 15 px이므로 1픽셀은 그 15분의 1입니다. 그러면 깊이는 4 m의 약 15분의 1만큼 불확실합니다. 이 오차를 {depth_error} 기호로 나타냅니다. 기선 길이나 초점 거리가 길어지면 모든 오차가 줄어듭니다.</translation>
    </message>
    <message>
        <source>Blank and occluded places have no answer, and should be left unknown.</source>
        <translation>무늬가 없는 곳과 가려진 곳에는 답이 없으므로, 알 수 없는 채로 두어야 합니다.</translation>
    </message>
    <message>
        <source>To measure a pair of your own, open it here and click on it.</source>
        <translation>직접 찍은 사진 쌍을 측정하려면 여기서 열고 클릭하십시오.</translation>
    </message>
    <message>
        <source>The projection of this lesson, for a screen that stands at any angle.</source>
        <translation>이 단원의 투영을 임의의 각도로 놓인 화면에 적용한 글.</translation>
    </message>
    <message>
        <source>Chapter 9 explains how trackers measure the head.</source>
        <translation>9장에서 추적기가 머리의 위치를 재는 원리를 설명합니다.</translation>
    </message>
    <message>
        <source>So far we planned for a viewer who sits in one place, and chose the cameras ourselves. A tracker is a device that measures where the head really is, many times a second. With one, the two cameras can stand exactly where the two eyes are, and the scene is shown at its true size. This restores a depth cue that a fixed picture lacks, motion parallax: when you move, near things shift against far ones.</source>
        <translation>지금까지는 한자리에 앉은 관찰자를 가정하고 카메라를 직접 정했습니다. 추적기는 머리가 실제로 어디에 있는지를 1초에도 여러 번 재는 장치입니다. 추적기가 있으면 두 카메라를 정확히 두 눈의 위치에 놓을 수 있고, 장면이 실제 크기로 보입니다. 그러면 고정된 영상에는 없는 깊이 단서인 운동 시차가 되살아납니다. 몸을 움직이면 가까운 것이 먼 것에 대해 움직여 보이는 현상입니다.</translation>
    </message>
    <message>
        <source>The screen as a window</source>
        <translation>창이 되는 화면</translation>
    </message>
    <message>
        <source>Through a real window, each eye sees whatever lies within the pyramid from that eye through the window&apos;s frame. We want the screen to act in the same way. So each camera&apos;s frustum starts at an eye, and passes through the four edges of the screen. When the head moves, the frustum&apos;s tip moves with it, while its sides stay fixed to those edges.</source>
        <translation>실제 창을 내다볼 때 각 눈은 그 눈에서 창틀을 지나 뻗는 각뿔 안에 있는 것을 봅니다. 화면도 이와 같이 되게 하려고 합니다. 그래서 각 카메라의 절두체는 눈에서 시작해 화면의 네 가장자리를 지납니다. 머리가 움직이면 절두체의 꼭짓점은 함께 움직이고, 옆면은 그 가장자리에 고정되어 있습니다.</translation>
    </message>
    <message>
        <source>Answer first, and then drag the head to check.</source>
        <translation>먼저 답한 다음, 머리를 끌어서 확인하십시오.</translation>
    </message>
    <message>
        <source>More on both sides</source>
        <translation>양쪽이 더 보입니다</translation>
    </message>
    <message>
        <source>Pictures that are drawn for one place are wrong from any other. The figure shows a head that has moved to the right, and a square grid that passes through the screen. Without tracking, the images stay where they are on the screen, so the lines of sight swing round them. The near side of the grid follows the viewer and the far side moves the other way, which is the shear of the lesson on seats. With tracking the pictures are drawn anew, and the grid stays where it belongs.</source>
        <translation>한 위치에 맞추어 그린 영상은 다른 어느 위치에서 보아도 틀립니다. 그림은 오른쪽으로 움직인 머리와, 화면을 관통하는 정사각형 격자를 보여 줍니다. 추적하지 않으면 상이 화면의 제자리에 있으므로 시선이 그 상을 축으로 돌아갑니다. 격자의 가까운 쪽은 관찰자를 따라오고 먼 쪽은 반대로 움직이는데, 이것이 좌석 단원에서 본 전단입니다. 추적하면 영상을 새로 그리므로 격자가 제자리에 머뭅니다.</translation>
    </message>
    <message>
        <source>From the head to one eye</source>
        <translation>머리에서 한쪽 눈으로</translation>
    </message>
    <message>
        <source>Measuring from the screen</source>
        <translation>화면을 기준으로 재기</translation>
    </message>
    <message>
        <source>Turn the head, and see how little the distance changes.</source>
        <translation>머리를 돌리면서 거리가 얼마나 조금 바뀌는지 보십시오.</translation>
    </message>
    <message>
        <source>The left eye&apos;s other two coordinates, {eye_x} and {eye_y}, are found in the same way. With the head straight, both cosines are 1 and the sine is 0. The left eye is then half the spacing to the left of the head&apos;s centre, and at the same height. The dotted line runs from the eye straight to the screen, and meets it {eye_x} to the right of the centre. We will measure the screen&apos;s edges from that spot. From here on we need only {eye_x}, {eye_y} and {eye_z}.</source>
        <translation>왼눈의 나머지 두 좌표 {eye_x}, {eye_y} 값도 같은 방법으로 구합니다. 머리를 똑바로 하면 두 코사인은 1이고 사인은 0입니다. 이때 왼눈은 머리 중심에서 눈 간격의 절반만큼 왼쪽에, 같은 높이로 있습니다. 점선은 눈에서 화면까지 수직으로 이어지며, 중심에서 오른쪽으로 {eye_x}만큼 떨어진 곳에서 화면과 만납니다. 화면의 가장자리는 그 지점에서 잴 것입니다. 이제부터는 {eye_x}, {eye_y}, {eye_z} 값만 있으면 됩니다.</translation>
    </message>
    <message>
        <source>The four bounds</source>
        <translation>네 경계</translation>
    </message>
    <message>
        <source>OpenGL wants the four edges of a window on the near clip plane, at the distance {clip_near} from the eye. They are called the frustum&apos;s bounds, and we start with the left one, {left_eye_left}. The screen&apos;s left edge is at −{screen_width}/2. Measured from the dotted line, it is at −{screen_width}/2 − {eye_x}, which is the base of the shaded triangle. The near clip plane cuts a small, similar triangle from its tip, with the height {clip_near} in place of {eye_z}. So we multiply the base by {clip_near}/{eye_z}.</source>
        <translation>OpenGL에는 눈에서 {clip_near}만큼 떨어진 근거리 클립 평면에 놓인 창의 네 가장자리가 필요합니다. 이를 절두체의 경계라고 하며, 왼쪽 경계 {left_eye_left}부터 구합니다. 화면의 왼쪽 가장자리는 −{screen_width}/2에 있습니다. 점선에서 재면 −{screen_width}/2 − {eye_x}에 있으며, 이것이 색칠한 삼각형의 밑변입니다. 근거리 클립 평면은 그 꼭짓점 쪽에서 높이가 {eye_z} 대신 {clip_near}인 작은 닮은 삼각형을 잘라 냅니다. 따라서 밑변에 {clip_near}/{eye_z} 값을 곱합니다.</translation>
    </message>
    <message>
        <source>It is quartered</source>
        <translation>4분의 1이 됩니다</translation>
    </message>
    <message>
        <source>The screen&apos;s right edge is at +{screen_width}/2, so from the dotted line it is at {screen_width}/2 − {eye_x}. The same factor {clip_near}/{eye_z} gives the right bound {left_eye_right}. The two bounds differ in size unless the eye is straight before the screen&apos;s centre, so this is an off-axis frustum. In the lesson on matrices we moved the window by a shift that we had to work out. Here subtracting {eye_x} moves it, and no other shift is needed.</source>
        <translation>화면의 오른쪽 가장자리는 +{screen_width}/2에 있으므로, 점선에서 재면 {screen_width}/2 − {eye_x}에 있습니다. 같은 배율 {clip_near}/{eye_z} 값을 곱하면 오른쪽 경계 {left_eye_right} 값이 나옵니다. 눈이 화면 중심의 정면에 있지 않으면 두 경계의 크기가 다르므로, 이것은 오프축 절두체입니다. 행렬 단원에서는 이동량을 따로 구해서 창을 옮겼습니다. 여기서는 {eye_x} 값을 빼면 창이 옮겨지므로 다른 이동은 필요 없습니다.</translation>
    </message>
    <message>
        <source>The bottom and top bounds follow in the same way, from the screen&apos;s height {screen_height} and the eye&apos;s height {eye_y}. This view looks over the viewer&apos;s shoulder at the screen. When the head rises, both bounds fall, because more of the screen lies below the eye. When the head tilts, the two eyes get different heights, so a point&apos;s two images are no longer level on the screen. That is correct: they lie apart along the same slant as the eyes.</source>
        <translation>아래쪽과 위쪽 경계도 화면 높이 {screen_height} 값과 눈 높이 {eye_y} 값에서 같은 방법으로 나옵니다. 이 그림은 관찰자의 어깨 너머로 화면을 본 모습입니다. 머리가 올라가면 화면에서 눈보다 아래인 부분이 늘어나므로 두 경계가 모두 내려갑니다. 머리가 기울면 두 눈의 높이가 달라지므로, 한 점의 두 상은 화면에서 더 이상 수평으로 놓이지 않습니다. 이것이 옳습니다. 두 상은 두 눈과 같은 기울기로 떨어져 놓이는 것입니다.</translation>
    </message>
    <message>
        <source>The black line runs from the eye straight to the screen. Each bound is measured from that line, and not from the middle of the window. If the eye is so far to the side that the line misses the screen, two opposite bounds have the same sign.</source>
        <translation>검은 선은 눈에서 화면까지 수직으로 이어집니다. 각 경계는 창의 가운데가 아니라 이 선에서 잽니다. 선이 화면을 벗어날 만큼 눈이 옆에 있으면 마주 보는 두 경계의 부호가 같아집니다.</translation>
    </message>
    <message>
        <source>Drag the eye until that happens.</source>
        <translation>그렇게 될 때까지 눈을 끌어 보십시오.</translation>
    </message>
    <message>
        <source>Turning the head, and three slips</source>
        <translation>머리 돌리기와 세 가지 실수</translation>
    </message>
    <message>
        <source>Last, we move the scene so that the eye is at OpenGL&apos;s origin, by {left_move} = −{eye_x} across, and likewise in y and z. We never turn it. The picture lies on the screen, so the camera&apos;s window must stay parallel to the screen, wherever the viewer looks. A turn or a tilt changes the frusta only by moving their tips. A turn takes one eye nearer to the screen, which widens its frustum, and the other eye farther away. A tilt raises one eye and lowers the other, so one window moves down and the other up.</source>
        <translation>끝으로, 눈이 OpenGL의 원점에 오도록 장면을 가로로 {left_move} = −{eye_x}만큼 옮기고, y와 z 방향으로도 같이 옮깁니다. 장면을 돌리지는 않습니다. 영상은 화면 위에 있으므로, 관찰자가 어디를 보든 카메라의 창은 화면과 평행해야 합니다. 머리를 돌리거나 기울이면 절두체는 꼭짓점만 옮겨집니다. 머리를 돌리면 한 눈은 화면에 가까워져 절두체가 넓어지고, 다른 눈은 멀어집니다. 머리를 기울이면 한 눈은 올라가고 다른 눈은 내려가므로, 한 창은 내려가고 다른 창은 올라갑니다.</translation>
    </message>
    <message>
        <source>The first slip is to turn the cameras with the head, as in the figure. The frusta then miss the screen, and the scene swings whenever the viewer looks round. The second is to leave out the division by {eye_z}, which makes the picture right only from exactly 1 m. The third is to give both eyes the frustum of the head&apos;s centre, so that their windows no longer coincide on the screen.</source>
        <translation>첫째 실수는 그림처럼 카메라를 머리와 함께 돌리는 것입니다. 그러면 절두체가 화면을 벗어나고, 관찰자가 둘러볼 때마다 장면이 흔들립니다. 둘째는 {eye_z} 값으로 나누는 것을 빠뜨리는 것으로, 영상이 정확히 1 m 거리에서만 맞게 됩니다. 셋째는 두 눈에 모두 머리 중심의 절두체를 주는 것으로, 두 창이 화면에서 일치하지 않게 됩니다.</translation>
    </message>
    <message>
        <source>Choose each of them under Mistake.</source>
        <translation>실수 항목에서 하나씩 골라 보십시오.</translation>
    </message>
    <message>
        <source>The builders&apos; own description of the first CAVE.</source>
        <translation>최초의 CAVE를 만든 사람들이 직접 쓴 설명.</translation>
    </message>
    <message>
        <source>One frustum for each wall</source>
        <translation>벽마다 절두체 하나</translation>
    </message>
    <message>
        <source>A single camera cannot draw the whole room, because its picture is flat and takes in less than 180°. So each wall gets a camera of its own. Its frustum starts at the head and passes through that wall&apos;s edges. Neighbouring walls share a corner, so their frusta meet with no gap and no overlap. Every direction in which the viewer can see a wall belongs to exactly one of them.</source>
        <translation>카메라의 영상은 평평하고 담는 범위가 180°보다 좁으므로, 카메라 한 대로는 방 전체를 그릴 수 없습니다. 그래서 벽마다 카메라를 따로 둡니다. 그 절두체는 머리에서 시작해 그 벽의 가장자리를 지납니다. 이웃한 벽은 모서리를 공유하므로, 두 절두체는 빈틈도 겹침도 없이 맞닿습니다. 관찰자에게 벽이 보이는 모든 방향은 정확히 한 절두체에 속합니다.</translation>
    </message>
    <message>
        <source>It turns with you</source>
        <translation>함께 돌아갑니다</translation>
    </message>
    <message>
        <source>The head and the beam lie in one plane, and the bent line is where that plane cuts the walls. From the head you look along the plane, so the line seems straight and covers the beam.</source>
        <translation>머리와 들보는 한 평면 위에 있고, 꺾인 선은 그 평면이 벽을 자르는 자리입니다. 머리에서는 이 평면을 따라 보게 되므로 선이 곧게 보이고 들보와 겹칩니다.</translation>
    </message>
    <message>
        <source>Drag the head, and watch the bend move.</source>
        <translation>머리를 끌면서 꺾이는 곳이 움직이는 것을 보십시오.</translation>
    </message>
    <message>
        <source>The frustum for a side wall</source>
        <translation>옆 벽의 절두체</translation>
    </message>
    <message>
        <source>The front wall&apos;s frustum is that of the last lesson, so we work out the right wall&apos;s. Its camera faces that wall squarely, which means that it is turned by a right angle, wherever the viewer looks. First we need the eye&apos;s distance from that wall, {side_distance}. The room is {screen_width} wide, so the wall stands at +{screen_width}/2, and the eye is at {eye_x}. The distance is the difference of the two.</source>
        <translation>앞 벽의 절두체는 앞 단원과 같으므로, 오른쪽 벽의 절두체를 구합니다. 그 카메라는 벽을 정면으로 향합니다. 곧 관찰자가 어디를 보든 직각만큼 돌아가 있습니다. 먼저 눈에서 그 벽까지의 거리 {side_distance} 값이 필요합니다. 방의 너비가 {screen_width}이므로 벽은 +{screen_width}/2에 있고, 눈은 {eye_x}에 있습니다. 거리는 그 둘의 차입니다.</translation>
    </message>
    <message>
        <source>Next we need that wall&apos;s two edges, measured from the spot straight ahead of this camera. Imagine facing the right wall: the front corner is now on your left, {eye_z} away, so it is at −{eye_z}. The room is as deep as it is wide, so the open back is on your right, at {screen_width} − {eye_z}. As for any tracked screen, we multiply both by {clip_near} over the distance to the screen, which is now {side_distance}. That gives the bounds {side_left} and {side_right}.</source>
        <translation>다음으로, 이 카메라의 정면 지점에서 잰 그 벽의 두 가장자리가 필요합니다. 오른쪽 벽을 마주 본다고 생각하십시오. 앞 모서리는 이제 왼쪽으로 {eye_z}만큼 떨어져 있으므로 −{eye_z}에 있습니다. 방은 깊이와 너비가 같으므로, 트인 뒤쪽은 오른쪽의 {screen_width} − {eye_z}에 있습니다. 여느 추적식 화면에서처럼 {clip_near} 값을 화면까지의 거리로 나눈 값을 둘 다에 곱하는데, 여기서 그 거리는 {side_distance}입니다. 그러면 경계 {side_left}, {side_right} 값이 나옵니다.</translation>
    </message>
    <message>
        <source>Right for one visitor only</source>
        <translation>한 사람에게만 맞는 영상</translation>
    </message>
    <message>
        <source>The figure lays the four pictures for one eye flat, like an opened box. The scene is a fence behind the front wall, and rails under the floor. Each beam is straight, yet its picture bends wherever it crosses from one screen to the next. This is no error. Each screen sees the beam from another direction, and the bends depend on where the head is.</source>
        <translation>그림은 한쪽 눈의 영상 네 장을 상자를 펼치듯 늘어놓은 것입니다. 장면은 앞 벽 뒤의 울타리와 바닥 아래의 레일입니다. 들보는 모두 곧지만, 그 상은 한 화면에서 다음 화면으로 넘어가는 곳마다 꺾입니다. 이것은 오류가 아닙니다. 화면마다 들보를 보는 방향이 다르며, 꺾이는 모양은 머리의 위치에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>Move the head, and see the bends change.</source>
        <translation>머리를 옮기면서 꺾이는 모양이 바뀌는 것을 보십시오.</translation>
    </message>
    <message>
        <source>From the tracked head the beams look straight again. A beam and that eye lie in one flat plane, and the beam is drawn where that plane cuts the walls. The eye sees the plane edge on, so the bend vanishes. A guest stands outside that plane, and sees the bend, as the right half of the figure shows. The guest also sees the whole scene sway whenever the tracked visitor moves.</source>
        <translation>추적되는 머리에서 보면 들보가 다시 곧게 보입니다. 들보와 그 눈은 한 평면 위에 있고, 들보는 그 평면이 벽을 자르는 자리에 그려집니다. 눈에는 이 평면이 한 줄로 보이므로 꺾임이 사라집니다. 손님은 그 평면 밖에 서 있으므로, 그림의 오른쪽 절반처럼 꺾임이 보입니다. 또 추적되는 사람이 움직일 때마다 손님에게는 장면 전체가 흔들려 보입니다.</translation>
    </message>
    <message>
        <source>Chapter 4 covers a headset&apos;s lenses, and chapter 7 the drawing of its pictures.</source>
        <translation>4장은 헤드셋의 렌즈를, 7장은 그 영상을 그리는 방법을 다룹니다.</translation>
    </message>
    <message>
        <source>The experiments which showed that the vergence–accommodation conflict tires the eyes.</source>
        <translation>폭주–조절 불일치가 눈을 피로하게 한다는 것을 보인 실험.</translation>
    </message>
    <message>
        <source>A headset holds a small display, the panel, a few centimetres from the face, with a lens before each eye. Each eye sees only its own half of the panel, so no glasses are needed. The picture here is what the panel shows. We will see that the lenses turn each half into a large, distant screen, and then treat it like any other screen.</source>
        <translation>헤드셋에는 얼굴에서 몇 센티미터 앞에 패널이라는 작은 디스플레이가 있고, 각 눈 앞에 렌즈가 있습니다. 각 눈은 패널에서 자기 쪽 절반만 보므로 안경이 필요 없습니다. 여기 나온 영상이 패널에 표시되는 것입니다. 렌즈가 각 절반을 멀리 있는 큰 화면으로 바꾼다는 것을 알아본 다음, 이를 여느 화면과 똑같이 다루겠습니다.</translation>
    </message>
    <message>
        <source>What the lenses do</source>
        <translation>렌즈가 하는 일</translation>
    </message>
    <message>
        <source>No eye can focus on a panel 4 cm away, so each lens works as a magnifying glass. Its focal length {lens_focal_length} is the distance from which it makes light come out parallel, as if from infinitely far away. The panel stands a little nearer than that, at {lens_to_panel}, so the light comes out almost parallel. Follow the two rays back along the dotted lines: they meet at the virtual image, where the panel seems to be. That image is {magnification} times as large as the panel. The formula for this magnification comes from the optics of thin lenses, and we take it on trust.</source>
        <translation>4 cm 앞의 패널에 초점을 맞출 수 있는 눈은 없으므로, 각 렌즈가 돋보기 역할을 합니다. 렌즈의 초점 거리 {lens_focal_length} 값은 그곳에서 온 빛이 무한히 먼 곳에서 온 것처럼 평행하게 나오는 거리입니다. 패널은 그보다 조금 가까운 {lens_to_panel}에 있으므로 빛은 거의 평행하게 나옵니다. 두 광선을 점선을 따라 거슬러 가 보십시오. 두 광선은 패널이 있는 것처럼 보이는 곳인 허상에서 만납니다. 이 상의 크기는 패널의 {magnification} 배입니다. 이 배율의 공식은 얇은 렌즈의 광학에서 나오며, 여기서는 증명 없이 받아들입니다.</translation>
    </message>
    <message>
        <source>Next we need the distance of the virtual image, because that is where the eyes focus. A ray through the centre of a lens goes straight on, so the panel and its image make similar triangles. The image is {magnification} times as large, and therefore {magnification} times as far from the lens. The eye is a little farther back, by the eye relief {eye_relief}. The sum is {virtual_distance}. So each eye in effect looks at a screen of its own, which here is 2.65 m wide and 1.6 m away.</source>
        <translation>다음으로, 눈이 초점을 맞추는 곳인 허상까지의 거리가 필요합니다. 렌즈의 중심을 지나는 광선은 곧게 나아가므로, 패널과 그 상은 닮은 삼각형을 이룹니다. 상은 크기가 {magnification} 배이므로 렌즈에서의 거리도 {magnification} 배입니다. 눈은 눈–렌즈 거리 {eye_relief}만큼 조금 더 뒤에 있습니다. 그 합이 {virtual_distance}입니다. 따라서 각 눈은 사실상 자기만의 화면을 보는 셈이며, 여기서 그 화면은 너비가 2.65 m이고 1.6 m 떨어져 있습니다.</translation>
    </message>
    <message>
        <source>The frusta</source>
        <translation>절두체</translation>
    </message>
    <message>
        <source>What goes wrong</source>
        <translation>어긋나는 것들</translation>
    </message>
    <message>
        <source>The program bends each picture the opposite way beforehand, which is called pre-distortion. The two bends undo each other, so the wall&apos;s lines are straight again. It only works with the right numbers for the lens.</source>
        <translation>프로그램은 각 영상을 미리 반대로 휘어 놓는데, 이를 사전 왜곡이라고 합니다. 두 휘어짐이 서로 상쇄되므로 벽의 선이 다시 곧아집니다. 렌즈에 맞는 수치를 써야만 효과가 있습니다.</translation>
    </message>
    <message>
        <source>Under Mistake, choose No pre-distortion to see what the lenses do alone.</source>
        <translation>실수 항목에서 사전 왜곡 없음을 골라 렌즈만의 효과를 보십시오.</translation>
    </message>
    <message>
        <source>The eyes always focus on the virtual image, wherever they aim, so a headset has the vergence–accommodation conflict of any stereo screen. The plot gives both in dioptres, 1 over the distance in metres, with the focus across and the aim upwards. Real objects lie on the dotted diagonal. The headset&apos;s whole scene lies on one upright bar, because the focus never changes. Shibata and others measured the green band in which people stay comfortable. The formulas are fitted to their results, and give the nearest and the farthest comfortable aim, {comfort_near} and {comfort_far}.</source>
        <translation>눈은 시선을 어디에 모으든 초점을 늘 허상에 맞추므로, 헤드셋에도 여느 입체 화면처럼 폭주–조절 불일치가 있습니다. 그래프는 둘을 디옵터, 곧 미터 단위 거리의 역수로 나타내며, 가로축이 초점이고 세로축이 시선입니다. 실제 물체는 점선으로 된 대각선 위에 놓입니다. 헤드셋에서는 초점이 바뀌지 않으므로 장면 전체가 세로 막대 하나 위에 놓입니다. Shibata 등은 사람이 편안하게 느끼는 초록색 띠를 측정했습니다. 식은 그 결과에 맞춘 것으로, 편안하게 시선을 모을 수 있는 가장 가까운 곳 {comfort_near} 값과 가장 먼 곳 {comfort_far} 값을 줍니다.</translation>
    </message>
    <message>
        <source>Where crosstalk comes from in each kind of display.</source>
        <translation>디스플레이의 종류별로 크로스토크가 생기는 원인.</translation>
    </message>
    <message>
        <source>A survey of screens that need no glasses.</source>
        <translation>안경이 필요 없는 화면을 개관한 논문.</translation>
    </message>
    <message>
        <source>Both eyes look at the same screen, so its light has to be sorted into a left and a right picture. That can be done by colour, by polarisation, in time or by direction. The first three need glasses. Each method gives something up, and each lets a little of the wrong picture through.</source>
        <translation>두 눈이 같은 화면을 보므로, 화면의 빛을 왼쪽 영상과 오른쪽 영상으로 나누어야 합니다. 색, 편광, 시간, 방향으로 나눌 수 있습니다. 앞의 세 가지에는 안경이 필요합니다. 어느 방법이든 잃는 것이 있고, 반대쪽 영상이 조금은 새어 들어옵니다.</translation>
    </message>
    <message>
        <source>With glasses</source>
        <translation>안경을 쓰는 방법</translation>
    </message>
    <message>
        <source>A screen mixes its colours from red, green and blue light. An anaglyph draws the left picture in red, and the right one in green and blue, which together make cyan. Both pictures reach both filters of the glasses, and each filter stops most of one. It cannot stop all of it, because the screen&apos;s red and green light overlap in wavelength, and the filters do too. So anaglyphs leak, and each eye loses some of the colours. In return, they work on any screen and on paper.</source>
        <translation>화면은 적색, 녹색, 청색 빛을 섞어 색을 만듭니다. 애너글리프는 왼쪽 영상을 적색으로, 오른쪽 영상을 녹색과 청색으로 그리며, 이 둘을 합치면 청록색이 됩니다. 두 영상은 안경의 두 필터에 모두 닿고, 각 필터는 그중 하나를 대부분 막습니다. 화면의 적색 빛과 녹색 빛은 파장이 겹치고 필터도 그러하므로, 전부 막지는 못합니다. 그래서 애너글리프는 빛이 새고, 각 눈은 색의 일부를 잃습니다. 그 대신 어떤 화면에서도, 종이에서도 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Light is a wave that vibrates across its path, and the direction of that vibration is its polarisation. A polarising filter passes only one direction, which the stripes in the figure show. The two pictures are polarised at right angles to each other, and each eye&apos;s filter matches one of them. Each eye keeps all the colours, but gets at most half of the light. If the head tilts, the filters no longer match, and each lets some of the wrong picture through. Most cinemas avoid that with circular polarisation, in which the vibration turns as the light travels.</source>
        <translation>빛은 진행 방향에 수직으로 진동하는 파동이며, 그 진동 방향이 편광입니다. 편광 필터는 한 방향만 통과시키며, 그림의 줄무늬가 그 방향입니다. 두 영상은 서로 직각으로 편광되어 있고, 각 눈의 필터는 그중 하나에 맞추어져 있습니다. 각 눈은 모든 색을 보지만, 빛은 많아야 절반만 받습니다. 머리가 기울면 필터의 방향이 어긋나 반대쪽 영상이 일부 새어 들어옵니다. 대부분의 영화관은 빛이 나아가면서 진동 방향이 회전하는 원편광을 써서 이를 피합니다.</translation>
    </message>
    <message>
        <source>The screen can also show the left and the right picture in turn, usually 120 pictures a second. Shutter glasses darken one eye at a time, in step with it, so that each eye gets 60. The figure shows that a shutter opens a little late, because the screen needs time to change from one picture to the other. Each eye gets every pixel and every colour, but less than half of the light. The glasses need a battery, and a signal from the screen.</source>
        <translation>화면은 왼쪽과 오른쪽 영상을 번갈아 보여 줄 수도 있으며, 보통 1초에 120장입니다. 셔터 안경이 이에 맞추어 한 번에 한쪽 눈씩 가리므로 각 눈은 60장을 받습니다. 그림에서 셔터가 조금 늦게 열리는 것은 화면이 한 영상에서 다른 영상으로 바뀌는 데 시간이 걸리기 때문입니다. 각 눈은 모든 픽셀과 모든 색을 보지만, 빛은 절반보다 적게 받습니다. 안경에는 배터리와 화면에서 오는 신호가 필요합니다.</translation>
    </message>
    <message>
        <source>No method is perfect: each eye gets its own light, plus a share {crosstalk} of the other eye&apos;s. That leak is called crosstalk, and the faint copy that it makes is a ghost.</source>
        <translation>완벽한 방법은 없습니다. 각 눈은 자기 빛에 더해 반대쪽 빛을 {crosstalk} 비율만큼 받습니다. 이렇게 새는 것을 크로스토크라고 하고, 그 때문에 생기는 희미한 상을 고스트라고 합니다.</translation>
    </message>
    <message>
        <source>After you have answered, switch cancelling on.</source>
        <translation>답한 뒤에 상쇄를 켜십시오.</translation>
    </message>
    <message>
        <source>Where will cancelling fail?</source>
        <translation>상쇄는 어디에서 실패하겠습니까?</translation>
    </message>
    <message>
        <source>On white</source>
        <translation>하얀 바탕에서</translation>
    </message>
    <message>
        <source>A screen cannot give less than no light. On black there is nothing to subtract the ghost from.</source>
        <translation>화면은 빛을 0보다 적게 낼 수 없습니다. 검은 바탕에는 고스트를 뺄 빛이 없습니다.</translation>
    </message>
    <message>
        <source>Without glasses</source>
        <translation>안경을 쓰지 않는 방법</translation>
    </message>
    <message>
        <source>A screen that needs no glasses is called autostereoscopic. Its columns of pixels, each {pixel_pitch} wide, show the left and the right picture in turn. A sheet of slits, the parallax barrier, stands a small gap {barrier_gap} before them. Through one slit, the two eyes must see two neighbouring columns, so their rays cross in the slit. That makes two similar triangles. The small one has the base {pixel_pitch} and the height {barrier_gap}, and the large one has the eyes&apos; spacing {ipd} as its base and the height {screen_distance} − {barrier_gap}. Solving that proportion gives the gap.</source>
        <translation>안경이 필요 없는 화면을 무안경 입체 화면이라고 합니다. 너비가 각각 {pixel_pitch}인 픽셀 열(세로줄)이 왼쪽 영상과 오른쪽 영상을 번갈아 표시합니다. 그 앞에는 슬릿이 난 판인 시차 배리어가 좁은 간격 {barrier_gap}만큼 떨어져 있습니다. 두 눈은 한 슬릿을 통해 이웃한 두 열을 보아야 하므로, 두 광선은 슬릿에서 교차합니다. 그러면 닮은 삼각형 두 개가 생깁니다. 작은 삼각형은 밑변이 {pixel_pitch}, 높이가 {barrier_gap}이고, 큰 삼각형은 밑변이 눈 간격 {ipd}, 높이가 {screen_distance} − {barrier_gap}입니다. 이 비례식을 풀면 그 간격이 나옵니다.</translation>
    </message>
    <message>
        <source>Next we need the distance from one slit to the next, {slit_pitch}. One eye must see every second column, each through its own slit, and those columns are twice {pixel_pitch} apart. The rays to them spread out from the eye, and reach the slits a little before the pixels. So by similar triangles the slits stand a little closer together, by the factor ({screen_distance} − {barrier_gap})/{screen_distance}. The difference is tiny, but over the whole screen it adds up to several columns.</source>
        <translation>다음으로, 한 슬릿에서 다음 슬릿까지의 거리 {slit_pitch} 값이 필요합니다. 한쪽 눈은 열을 하나 걸러 하나씩 각각 다른 슬릿으로 보아야 하며, 그 열들은 {pixel_pitch} 값의 두 배만큼 떨어져 있습니다. 그 열들로 가는 광선은 눈에서 퍼져 나가, 픽셀보다 조금 먼저 슬릿에 닿습니다. 따라서 닮은 삼각형에 따라 슬릿의 간격은 배율 ({screen_distance} − {barrier_gap})/{screen_distance}만큼 조금 더 좁습니다. 그 차이는 아주 작지만, 화면 전체에 걸쳐 쌓이면 몇 열이나 됩니다.</translation>
    </message>
    <message>
        <source>A barrier works only from certain places, which are called viewing zones. The figure looks down on the viewer&apos;s seat, with the screen far up the page. From inside a diamond marked L, an eye sees the left picture on the whole screen, and from one marked R the right picture. Outside the diamonds it sees some of each. The diamonds repeat sideways, left and right in turn, and each is as wide as the spacing of the eyes.</source>
        <translation>배리어는 특정한 위치에서만 제 역할을 하며, 그곳을 시청 영역이라고 합니다. 그림은 관찰자의 좌석을 내려다본 것이고, 화면은 위쪽 멀리 있습니다. L로 표시한 마름모 안에서는 화면 전체에 왼쪽 영상이 보이고, R로 표시한 마름모 안에서는 오른쪽 영상이 보입니다. 마름모 밖에서는 두 영상이 섞여 보입니다. 마름모는 왼쪽용과 오른쪽용이 번갈아 옆으로 되풀이되며, 각각의 너비는 눈 간격과 같습니다.</translation>
    </message>
    <message>
        <source>Drag the viewer through them, and forwards and back.</source>
        <translation>관찰자를 끌어 마름모들을 지나가 보고, 앞뒤로도 옮겨 보십시오.</translation>
    </message>
    <message>
        <source>Twice the depth</source>
        <translation>깊이가 두 배가 됩니다</translation>
    </message>
    <message>
        <source>A barrier blocks at least half of the light. A lenticular screen has a narrow, upright lens in place of each slit. The lens gathers the light of the two columns behind it, and sends each column&apos;s light towards one eye. The geometry and the viewing zones are those of a barrier, but the picture is brighter. Either way, each eye gets only half of the columns.</source>
        <translation>배리어는 빛을 절반 이상 막습니다. 렌티큘러 화면에는 슬릿 자리마다 좁은 세로 렌즈가 있습니다. 렌즈는 뒤에 있는 두 열의 빛을 모아, 각 열의 빛을 한쪽 눈으로 보냅니다. 기하학적 구조와 시청 영역은 배리어와 같지만 영상이 더 밝습니다. 어느 방식이든 각 눈은 열의 절반만 받습니다.</translation>
    </message>
    <message>
        <source>The limit of the eyes</source>
        <translation>눈의 한계</translation>
    </message>
    <message>
        <source>Drag the ring along the curve.</source>
        <translation>곡선을 따라 고리를 끌어 보십시오.</translation>
    </message>
    <message>
        <source>Depth in a film</source>
        <translation>영화 속의 깊이</translation>
    </message>
    <message>
        <source>A film maker&apos;s handbook, with depth scripts and rigs.</source>
        <translation>깊이 스크립트와 리그를 다룬 영화 제작자용 안내서.</translation>
    </message>
    <message>
        <source>Measurements of how long the eyes take to follow a cut.</source>
        <translation>눈이 컷을 따라가는 데 걸리는 시간을 측정한 연구.</translation>
    </message>
    <message>
        <source>How depth can be changed after filming, by more than a shift.</source>
        <translation>촬영한 뒤에 단순한 이동 이상으로 깊이를 바꾸는 방법.</translation>
    </message>
    <message>
        <source>After this lesson you can read a depth script, check a film against a broadcaster&apos;s limits, and mend a cut that jumps in depth.</source>
        <translation>이 단원을 마치면 깊이 스크립트를 읽고, 영화가 방송사의 한계에 맞는지 확인하고, 깊이가 도약하는 컷을 고칠 수 있습니다.</translation>
    </message>
    <message>
        <source>A film is a sequence of shots, and the change from one shot to the next is a cut. Each shot must be comfortable by itself, as a still picture must. But the eyes must also follow from shot to shot, for two hours, on screens that the film maker will never see.</source>
        <translation>영화는 숏을 이어 놓은 것이고, 한 숏에서 다음 숏으로 바뀌는 것이 컷입니다. 정지 영상처럼 숏 하나하나가 편안해야 합니다. 그뿐 아니라 눈은 제작자가 볼 일도 없는 화면 앞에서 두 시간 동안 숏에서 숏으로 따라가야 합니다.</translation>
    </message>
    <message>
        <source>Two shots are each within the budget. Can the cut between them still be hard to watch?</source>
        <translation>두 숏이 각각 예산 이내입니다. 그래도 그 사이의 컷이 보기 힘들 수 있습니까?</translation>
    </message>
    <message>
        <source>Only if one shot is darker</source>
        <translation>한 숏이 더 어두울 때만 그렇습니다</translation>
    </message>
    <message>
        <source>Yes, if the subjects differ in depth</source>
        <translation>피사체의 깊이가 다르면 그렇습니다</translation>
    </message>
    <message>
        <source>Only if the cameras are toed in too</source>
        <translation>카메라까지 토인했을 때만 그렇습니다</translation>
    </message>
    <message>
        <source>At a cut the subject can jump from behind the screen to in front of it. The eyes need a moment to follow, and see double until they have.</source>
        <translation>컷에서는 피사체가 화면 뒤에서 화면 앞으로 도약할 수 있습니다. 눈이 따라가는 데는 잠시 시간이 걸리고, 그동안은 상이 둘로 보입니다.</translation>
    </message>
    <message>
        <source>Limits for delivery</source>
        <translation>납품 기준</translation>
    </message>
    <message>
        <source>Parallax as a share of the width</source>
        <translation>너비에 대한 비율로 나타낸 시차</translation>
    </message>
    <message>
        <source>One film is shown on screens of many sizes, and its parallaxes grow with the screen. So film people state a parallax in per cent of the picture&apos;s width, which is the same on every screen.</source>
        <translation>한 영화가 여러 크기의 화면에서 상영되고, 시차는 화면과 함께 커집니다. 그래서 영화계에서는 시차를 어느 화면에서나 같은 값인, 영상 너비에 대한 백분율로 나타냅니다.</translation>
    </message>
    <message>
        <source>A broadcaster&apos;s limits</source>
        <translation>방송사의 한계</translation>
    </message>
    <message>
        <source>A shot runs from −2% to +1%. What brings it within the usual limits, without filming it again?</source>
        <translation>한 숏의 시차가 −2%부터 +1%까지입니다. 다시 찍지 않고 통상 한계 안에 들게 하려면 무엇이 필요합니까?</translation>
    </message>
    <message>
        <source>A larger screen</source>
        <translation>더 큰 화면</translation>
    </message>
    <message>
        <source>A shift of +1%</source>
        <translation>+1% 이동</translation>
    </message>
    <message>
        <source>A shift of −1%</source>
        <translation>−1% 이동</translation>
    </message>
    <message>
        <source>A shift adds one amount to every parallax. The shot then runs from −1% to +2%.</source>
        <translation>영상을 이동하면 모든 시차에 같은 양이 더해집니다. 그러면 이 숏의 시차는 −1%부터 +2%까지가 됩니다.</translation>
    </message>
    <message>
        <source>The depth script</source>
        <translation>깊이 스크립트</translation>
    </message>
    <message>
        <source>A depth script plots parallax against time, for the nearest point, the subject and the farthest point. The subject is what the audience is meant to look at.</source>
        <translation>깊이 스크립트는 최근점, 피사체, 최원점의 시차를 시간에 따라 나타낸 그래프입니다. 피사체는 관객이 보도록 의도한 대상입니다.</translation>
    </message>
    <message>
        <source>The upright lines are the cuts between these six shots, and the green band is the budget. The distance between the top and the bottom curve is how much depth a shot has, and it is set by the cameras&apos; separation. The height at which all three lie is set by the shift, which can still be changed after filming. Film makers plan such a script as they plan the music, with calm stretches between the deep ones.</source>
        <translation>세로선은 여섯 숏 사이의 컷이고, 초록색 띠는 예산입니다. 맨 위 곡선과 맨 아래 곡선 사이의 거리는 숏이 가진 깊이의 양이며, 카메라 간격으로 정해집니다. 세 곡선이 놓이는 높이는 이동량으로 정해지며, 촬영한 뒤에도 바꿀 수 있습니다. 영화 제작자는 음악을 구상하듯 이 스크립트를 짜서, 깊은 구간 사이에 잔잔한 구간을 둡니다.</translation>
    </message>
    <message>
        <source>The jump at a cut</source>
        <translation>컷에서의 도약</translation>
    </message>
    <message>
        <source>Every shot here is within the budget, yet the cut at 15 s is hard to watch. The subject jumps from +1.9% to −0.7%, and the eyes must change their vergence at once.</source>
        <translation>여기의 숏은 모두 예산 이내이지만, 15초의 컷은 보기 힘듭니다. 피사체가 +1.9%에서 −0.7%로 도약하여, 눈이 폭주를 단번에 바꾸어야 합니다.</translation>
    </message>
    <message>
        <source>Softening a cut</source>
        <translation>컷 완화하기</translation>
    </message>
    <message>
        <source>The cure is to shift the pictures gradually, for about a second on each side of the cut, so that the two subjects meet in depth. The plot shows the same shots with that done.</source>
        <translation>해결책은 컷의 앞뒤로 약 1초씩 영상을 서서히 밀어, 두 피사체의 깊이가 만나게 하는 것입니다. 그래프는 같은 숏들에 이를 적용한 모습입니다.</translation>
    </message>
    <message>
        <source>Before the cut, the whole scene drifts towards the viewer, and after it the new scene starts farther back and drifts into place. The eyes follow a slow drift much more easily than a jump. A shift moves all three curves alike, so each shot keeps its range of depth.</source>
        <translation>컷 전에는 장면 전체가 관찰자 쪽으로 서서히 다가오고, 컷 뒤에는 새 장면이 더 뒤에서 시작해 서서히 제자리로 옵니다. 눈은 도약보다 느린 움직임을 훨씬 쉽게 따라갑니다. 영상 이동은 세 곡선을 똑같이 옮기므로, 각 숏의 깊이 범위는 그대로입니다.</translation>
    </message>
    <message>
        <source>Open the example shots to play them, and to soften that cut yourself.</source>
        <translation>예제 숏을 열어 재생해 보고, 그 컷을 직접 완화해 보십시오.</translation>
    </message>
    <message>
        <source>While the shift is eased, what happens to the distance between a shot&apos;s nearest and farthest curves?</source>
        <translation>이동량을 서서히 바꾸는 동안, 한 숏의 최근점 곡선과 최원점 곡선 사이의 거리는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It shrinks towards the cut</source>
        <translation>컷 쪽으로 줄어듭니다</translation>
    </message>
    <message>
        <source>It grows towards the cut</source>
        <translation>컷 쪽으로 늘어납니다</translation>
    </message>
    <message>
        <source>It does not change</source>
        <translation>달라지지 않습니다</translation>
    </message>
    <message>
        <source>Only the cameras&apos; separation, the lens or the scene can change that distance.</source>
        <translation>그 거리를 바꿀 수 있는 것은 카메라 간격, 렌즈, 장면뿐입니다.</translation>
    </message>
    <message>
        <source>Floating windows that move</source>
        <translation>움직이는 플로팅 윈도</translation>
    </message>
    <message>
        <source>Actors walk out of the picture, so window violations are hard to avoid in a film. A floating window mends them after filming, without touching the cameras.</source>
        <translation>배우가 영상 밖으로 걸어 나가기도 하므로, 영화에서는 창 위반을 피하기 어렵습니다. 플로팅 윈도는 카메라를 건드리지 않고 촬영한 뒤에 이를 고칩니다.</translation>
    </message>
    <message>
        <source>The black strip on the edge of the left picture here is as wide as the ball&apos;s parallax. In a film its width follows the nearest thing at that edge, from frame to frame. It can differ between the two sides, and it can jump at a cut, where the whole picture changes anyway. In a dark cinema the strip merges with the black round the screen.</source>
        <translation>여기서 왼쪽 영상 가장자리의 검은 띠는 너비가 공의 시차와 같습니다. 영화에서는 그 너비가 프레임마다 그 가장자리에서 가장 가까운 물체를 따라갑니다. 너비는 양쪽이 서로 달라도 되고, 어차피 영상 전체가 바뀌는 컷에서는 갑자기 바뀌어도 됩니다. 어두운 영화관에서 이 띠는 화면 둘레의 검은색에 묻힙니다.</translation>
    </message>
    <message>
        <source>Rigs for film</source>
        <translation>영화용 리그</translation>
    </message>
    <message>
        <source>Why the cameras must be so close</source>
        <translation>카메라가 그렇게 가까워야 하는 이유</translation>
    </message>
    <message>
        <source>A cinema screen needs a very small separation. For this scene and a screen {=screen_width} wide, it is {=tc}.</source>
        <translation>영화관 화면에는 아주 좁은 카메라 간격이 필요합니다. 이 장면과 너비 {=screen_width}인 화면에서는 {=tc}입니다.</translation>
    </message>
    <message>
        <source>The mirror rig</source>
        <translation>미러 리그</translation>
    </message>
    <message>
        <source>A mirror rig lets two large cameras look from almost the same place. It has a half-silvered mirror, or beam splitter, which passes half of the light and reflects the rest.</source>
        <translation>미러 리그를 쓰면 큰 카메라 두 대가 거의 같은 위치에서 볼 수 있습니다. 미러 리그에는 빛의 절반은 통과시키고 나머지는 반사하는 반투명 거울, 곧 빔 스플리터가 있습니다.</translation>
    </message>
    <message>
        <source>One camera looks through the mirror, and the other looks down at its reflection. They are not in each other&apos;s way, so the separation can be anything down to 0. Each camera gets only half of the light, and the reflected picture must be flipped back. The mirror also polarises the light, so glossy things can look different to the two eyes.</source>
        <translation>한 카메라는 거울을 통과해서 보고, 다른 카메라는 거울에 비친 상을 내려다봅니다. 서로 방해하지 않으므로 간격을 0까지 얼마든지 줄일 수 있습니다. 각 카메라는 빛의 절반만 받고, 반사된 영상은 다시 뒤집어야 합니다. 또 거울이 빛을 편광시키므로, 광택이 있는 물체는 두 눈에 다르게 보일 수 있습니다.</translation>
    </message>
    <message>
        <source>Which shot is better made with two cameras side by side?</source>
        <translation>카메라 두 대를 나란히 놓고 찍는 편이 나은 숏은 어느 것입니까?</translation>
    </message>
    <message>
        <source>A face from 1 m away</source>
        <translation>1 m 거리의 얼굴</translation>
    </message>
    <message>
        <source>A coin on a table</source>
        <translation>탁자 위의 동전</translation>
    </message>
    <message>
        <source>A distant mountain</source>
        <translation>멀리 있는 산</translation>
    </message>
    <message>
        <source>A distant scene needs a wide separation, wider than a mirror can cover. Near subjects need a narrow one.</source>
        <translation>먼 장면에는 거울로 감당할 수 없을 만큼 넓은 간격이 필요합니다. 가까운 피사체에는 좁은 간격이 필요합니다.</translation>
    </message>
    <message>
        <source>First turn the change of parallax into a length on the screen. Then find the angle that it covers from the seat.</source>
        <translation>먼저 시차의 변화량을 화면상의 길이로 바꾸십시오. 그다음 좌석에서 그 길이가 차지하는 각도를 구하십시오.</translation>
    </message>
    <message>
        <source>Film states parallax as a share of the width, and plans it over time in a depth script. A jump of the subject at a cut is softened by easing the shift on both sides. Large screens need small separations, which a mirror rig makes possible.</source>
        <translation>영화에서는 시차를 너비에 대한 비율로 나타내고, 깊이 스크립트로 시간에 따라 계획합니다. 컷에서 피사체가 도약하면 컷 앞뒤에서 이동량을 서서히 바꾸어 완화합니다. 큰 화면에는 좁은 카메라 간격이 필요하며, 미러 리그가 이를 가능하게 합니다.</translation>
    </message>
    <message>
        <source>Latency, focus and light fields</source>
        <translation>지연 시간, 초점, 라이트 필드</translation>
    </message>
    <message>
        <source>Section 7.4 is about latency and the ways to hide it.</source>
        <translation>7.4절은 지연 시간과 이를 감추는 방법을 다룹니다.</translation>
    </message>
    <message>
        <source>Reprojection as it is done in headsets.</source>
        <translation>헤드셋에서 실제로 쓰는 재투영.</translation>
    </message>
    <message>
        <source>A headset whose focus follows the gaze, and how viewers fared with it.</source>
        <translation>초점이 시선을 따라가는 헤드셋과, 이를 써 본 사람들의 실험 결과.</translation>
    </message>
    <message>
        <source>A light-field display that is worn like glasses.</source>
        <translation>안경처럼 쓰는 라이트 필드 디스플레이.</translation>
    </message>
    <message>
        <source>After this lesson you can work out the error that a late picture makes, and explain how reprojection, varifocal lenses and light fields improve on a plain headset.</source>
        <translation>이 단원을 마치면 늦게 나오는 영상의 오차를 계산하고, 재투영, 가변 초점 렌즈, 라이트 필드가 보통의 헤드셋을 어떻게 개선하는지 설명할 수 있습니다.</translation>
    </message>
    <message>
        <source>The headset of the earlier lesson has correct frusta, and still differs from the real world in two ways. Its pictures arrive a little after the head has moved. And all of its light comes from one distance, however near or far things seem. This lesson takes the two in turn.</source>
        <translation>앞서 배운 헤드셋은 절두체가 올바르지만, 여전히 두 가지 점에서 현실과 다릅니다. 영상은 머리가 움직인 뒤 조금 늦게 나옵니다. 그리고 물체가 아무리 가깝거나 멀어 보여도 빛은 모두 한 거리에서 옵니다. 이 단원에서는 이 둘을 차례로 다룹니다.</translation>
    </message>
    <message>
        <source>You turn your head to the right, and the headset&apos;s picture comes late. What does the scene seem to do?</source>
        <translation>머리를 오른쪽으로 돌렸는데 헤드셋의 영상이 늦게 나옵니다. 장면은 어떻게 보입니까?</translation>
    </message>
    <message>
        <source>It is dragged to the right</source>
        <translation>오른쪽으로 끌려옵니다</translation>
    </message>
    <message>
        <source>It runs away to the left</source>
        <translation>왼쪽으로 달아납니다</translation>
    </message>
    <message>
        <source>It comes closer to you</source>
        <translation>더 가까이 다가옵니다</translation>
    </message>
    <message>
        <source>The old picture is fixed to your face, so it turns with you until the new one arrives.</source>
        <translation>이전 영상은 얼굴에 고정되어 있으므로, 새 영상이 나올 때까지 머리와 함께 돌아갑니다.</translation>
    </message>
    <message>
        <source>Pictures that come late</source>
        <translation>늦게 나오는 영상</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>지연 시간</translation>
    </message>
    <message>
        <source>The time from a movement of the head to the light that shows it is the latency, or motion-to-photon time. The tracker, the drawing and the panel each add to it.</source>
        <translation>머리가 움직인 때부터 그 움직임을 보여 주는 빛이 나올 때까지의 시간을 지연 시간, 또는 모션 투 포톤 시간이라고 합니다. 추적기, 그리기, 패널이 저마다 이 시간을 늘립니다.</translation>
    </message>
    <message>
        <source>During that time the head goes on turning, so the picture is drawn for a direction that is out of date. The figure&apos;s top row is the picture that was drawn, and its middle row is the one that is needed by the time it is shown. The error is the head&apos;s speed times the latency. At 100° a second and 20 milliseconds (ms), it is 100 × 0.02 = 2°. Headset makers aim for 20 ms or less, because a world that swims can make people sick.</source>
        <translation>그동안에도 머리는 계속 돌아가므로, 영상은 이미 지나간 방향에 맞추어 그려집니다. 그림의 맨 윗줄은 그려진 영상이고, 가운데 줄은 그것이 표시될 때 필요한 영상입니다. 오차는 머리의 속력에 지연 시간을 곱한 값입니다. 1초에 100°, 20밀리초(ms)이면 100 × 0.02 = 2°입니다. 세상이 울렁거리면 멀미가 날 수 있으므로, 헤드셋 제조사는 20 ms 이하를 목표로 합니다.</translation>
    </message>
    <message>
        <source>To see how plain that error is, multiply it by the headset&apos;s pixels per degree, {pixels_per_degree}. This headset has 12, so an error of 2° puts everything 24 pixels from where it belongs. No computer draws fast enough to bring that under one pixel. So a headset first predicts where the head will be when the picture is shown, and draws for that direction. Only the error of the prediction remains.</source>
        <translation>그 오차가 얼마나 눈에 띄는지 알려면 헤드셋의 1도당 픽셀 수 {pixels_per_degree} 값을 곱하십시오. 이 헤드셋은 12이므로, 오차가 2°이면 모든 것이 제자리에서 24픽셀 벗어납니다. 이를 1픽셀 미만으로 줄일 만큼 빨리 그리는 컴퓨터는 없습니다. 그래서 헤드셋은 영상이 표시될 때 머리가 어디에 있을지 먼저 예측하고, 그 방향에 맞추어 그립니다. 그러면 예측의 오차만 남습니다.</translation>
    </message>
    <message>
        <source>Reprojection</source>
        <translation>재투영</translation>
    </message>
    <message>
        <source>Just before the picture is shown, the headset reads the tracker again, and shifts the finished picture by the turn that it missed. This is called reprojection, or time warp.</source>
        <translation>영상을 표시하기 직전에 헤드셋은 추적기를 다시 읽고, 놓친 회전만큼 완성된 영상을 밉니다. 이를 재투영 또는 타임 워프라고 합니다.</translation>
    </message>
    <message>
        <source>It works because a turn of the eye moves near and far things by the same angle. Shifting a picture is much quicker than drawing one, so it can even stand in for a picture that is not ready in time. The figure&apos;s bottom row shows the result. A strip at one edge is missing, so programs draw a little more than the headset shows.</source>
        <translation>이것이 가능한 까닭은 눈이 회전할 때 가까운 것과 먼 것이 같은 각도만큼 움직이기 때문입니다. 영상을 미는 것은 그리는 것보다 훨씬 빠르므로, 제때 준비되지 않은 영상을 대신할 수도 있습니다. 그림의 맨 아랫줄이 그 결과입니다. 한쪽 가장자리의 띠가 비므로, 프로그램은 헤드셋에 보이는 것보다 조금 더 넓게 그립니다.</translation>
    </message>
    <message>
        <source>Which movement can a plain shift of the picture not make up for?</source>
        <translation>영상을 단순히 미는 것으로 보정할 수 없는 움직임은 어느 것입니까?</translation>
    </message>
    <message>
        <source>A turn to the left</source>
        <translation>왼쪽으로 돌리기</translation>
    </message>
    <message>
        <source>A nod of the head</source>
        <translation>고개 끄덕이기</translation>
    </message>
    <message>
        <source>A step to the side</source>
        <translation>옆으로 한 걸음</translation>
    </message>
    <message>
        <source>A step moves near things more than far ones, and a shift moves everything alike.</source>
        <translation>한 걸음 옮기면 가까운 것이 먼 것보다 많이 움직이지만, 영상을 밀면 모든 것이 똑같이 움직입니다.</translation>
    </message>
    <message>
        <source>What a shift cannot do</source>
        <translation>영상 이동으로 할 수 없는 것</translation>
    </message>
    <message>
        <source>A step to the side is like changing from one eye&apos;s place to the other&apos;s. The arrows show that each card then moves by its own amount, which depends on its depth.</source>
        <translation>옆으로 한 걸음 옮기는 것은 한 눈의 위치에서 다른 눈의 위치로 옮기는 것과 같습니다. 화살표가 보여 주듯, 이때 카드마다 깊이에 따라 움직이는 양이 다릅니다.</translation>
    </message>
    <message>
        <source>Light from the right distance</source>
        <translation>올바른 거리에서 오는 빛</translation>
    </message>
    <message>
        <source>One focus for everything</source>
        <translation>모든 것에 초점 하나</translation>
    </message>
    <message>
        <source>Varifocal displays</source>
        <translation>가변 초점 디스플레이</translation>
    </message>
    <message>
        <source>Move the panel until the image is about 0.5 m away, at arm&apos;s length.</source>
        <translation>상이 팔 길이인 약 0.5 m 거리에 올 때까지 패널을 옮기십시오.</translation>
    </message>
    <message>
        <source>Light-field displays</source>
        <translation>라이트 필드 디스플레이</translation>
    </message>
    <message>
        <source>An ordinary pixel sends the same light in every direction. A light-field display controls each direction separately, so it can send out the very rays that a real point would.</source>
        <translation>보통의 픽셀은 모든 방향으로 같은 빛을 보냅니다. 라이트 필드 디스플레이는 방향마다 빛을 따로 제어하므로, 실제 점에서 나올 광선을 그대로 내보낼 수 있습니다.</translation>
    </message>
    <message>
        <source>In the figure&apos;s left half, all the light that enters the pupil spreads from one pixel, so the eye must focus on the screen. In the right half, rays from several pixels cross at the point, and spread from there into the pupil. The eye can then focus on the point itself, as on a real one. No eye tracking is needed, but several different rays must enter a pupil that is only about 4 mm wide.</source>
        <translation>그림의 왼쪽 절반에서는 동공에 들어오는 빛이 모두 한 픽셀에서 퍼져 나오므로, 눈은 화면에 초점을 맞추어야 합니다. 오른쪽 절반에서는 여러 픽셀에서 나온 광선이 그 점에서 교차한 뒤, 거기서 동공으로 퍼져 들어옵니다. 그러면 눈은 실제 점을 볼 때처럼 그 점에 초점을 맞출 수 있습니다. 시선 추적은 필요 없지만, 너비가 약 4 mm뿐인 동공에 서로 다른 광선이 여러 개 들어가야 합니다.</translation>
    </message>
    <message>
        <source>The cost of many views</source>
        <translation>많은 시점의 대가</translation>
    </message>
    <message>
        <source>Directions are usually controlled with tiny lenses, as in a lenticular screen. Each lens covers one pixel for every direction, and looks like a single pixel to the viewer.</source>
        <translation>방향은 보통 렌티큘러 화면에서처럼 아주 작은 렌즈로 제어합니다. 각 렌즈는 방향마다 픽셀을 하나씩 덮으며, 관찰자에게는 픽셀 하나로 보입니다.</translation>
    </message>
    <message>
        <source>The screen in the figure has two directions, and so gives up half of its columns. A screen with dozens of directions lets several people look round things without glasses. But its views are too far apart for several to enter one pupil, so the eyes still focus on the screen. Every added direction is paid for in sharpness, which is why light fields are still rare.</source>
        <translation>그림의 화면은 방향이 두 개이므로 열의 절반을 잃습니다. 방향이 수십 개인 화면에서는 여러 사람이 안경 없이 물체를 이리저리 둘러볼 수 있습니다. 그러나 시점 사이가 너무 멀어 한 동공에 여러 시점이 들어가지 못하므로, 눈은 여전히 화면에 초점을 맞춥니다. 방향을 늘릴 때마다 선명도를 잃기 때문에 라이트 필드는 아직 드뭅니다.</translation>
    </message>
    <message>
        <source>A panel has 4000 × 4000 pixels, and each lens covers 5 × 5 of them. How many pixels does the viewer see?</source>
        <translation>패널이 4000 × 4000픽셀이고, 각 렌즈가 그중 5 × 5픽셀을 덮습니다. 관찰자에게는 몇 픽셀로 보입니까?</translation>
    </message>
    <message>
        <source>160 × 160</source>
        <translation>160 × 160</translation>
    </message>
    <message>
        <source>800 × 800</source>
        <translation>800 × 800</translation>
    </message>
    <message>
        <source>2000 × 2000</source>
        <translation>2000 × 2000</translation>
    </message>
    <message>
        <source>Each lens looks like one pixel, and there are 4000/5 = 800 lenses each way.</source>
        <translation>렌즈 하나가 픽셀 하나로 보이고, 렌즈는 가로세로로 각각 4000/5 = 800개입니다.</translation>
    </message>
    <message>
        <source>Put the latency in seconds first. The second part uses the answer to the first.</source>
        <translation>먼저 지연 시간을 초 단위로 바꾸십시오. 둘째 물음에는 첫째 물음의 답을 씁니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. A millisecond is a thousandth of a second.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 1밀리초는 1000분의 1초입니다.</translation>
    </message>
    <message>
        <source>A late picture is wrong by the head&apos;s speed times the latency. Prediction and reprojection hide most of that for a turn, but a step also needs depth. Varifocal displays move the focus to where the viewer looks, and light fields let the eye choose it, at a cost in sharpness.</source>
        <translation>늦게 나오는 영상은 머리의 속력에 지연 시간을 곱한 만큼 어긋납니다. 회전은 예측과 재투영으로 대부분 감출 수 있지만, 걸음에는 깊이도 필요합니다. 가변 초점 디스플레이는 관찰자가 보는 곳으로 초점을 옮기고, 라이트 필드는 선명도를 잃는 대신 눈이 초점을 고를 수 있게 합니다.</translation>
    </message>
    <message>
        <source>A short history</source>
        <translation>간추린 역사</translation>
    </message>
    <message>
        <source>The paper that began the subject, with the first stereo drawings.</source>
        <translation>최초의 입체 그림을 싣고 이 분야를 연 논문.</translation>
    </message>
    <message>
        <source>The lens stereoscope, described by its inventor.</source>
        <translation>발명자가 직접 설명한 렌즈식 입체경.</translation>
    </message>
    <message>
        <source>Stereo pictures and films up to 1952.</source>
        <translation>1952년까지의 입체 사진과 입체 영화.</translation>
    </message>
    <message>
        <source>The first tracked headset for computer graphics.</source>
        <translation>컴퓨터 그래픽스를 위한 최초의 추적식 헤드셋.</translation>
    </message>
    <message>
        <source>After this lesson you can say where today&apos;s stereo displays came from, and work out what a Victorian stereo card shows.</source>
        <translation>이 단원을 마치면 오늘날의 입체 디스플레이가 어디서 비롯되었는지 말하고, 빅토리아 시대의 입체 카드가 무엇을 보여 주는지 계산할 수 있습니다.</translation>
    </message>
    <message>
        <source>Which came first?</source>
        <translation>가장 먼저 나온 것은 무엇입니까?</translation>
    </message>
    <message>
        <source>The stereoscope</source>
        <translation>입체경</translation>
    </message>
    <message>
        <source>The anaglyph</source>
        <translation>애너글리프</translation>
    </message>
    <message>
        <source>The stereo photograph</source>
        <translation>입체 사진</translation>
    </message>
    <message>
        <source>The stereoscope was described in 1838, the year before photography was made public. Its first pictures were drawn by hand.</source>
        <translation>입체경은 사진술이 공개되기 한 해 전인 1838년에 발표되었습니다. 처음에는 손으로 그린 그림을 썼습니다.</translation>
    </message>
    <message>
        <source>Wheatstone&apos;s mirrors</source>
        <translation>휘트스톤의 거울</translation>
    </message>
    <message>
        <source>In 1838 Charles Wheatstone described the stereoscope. Two mirrors before the nose show each eye its own drawing, and both drawings seem to lie straight ahead.</source>
        <translation>1838년에 찰스 휘트스톤이 입체경을 발표했습니다. 코앞의 거울 두 개가 각 눈에 그 눈의 그림을 보여 주며, 두 그림은 모두 정면에 있는 것처럼 보입니다.</translation>
    </message>
    <message>
        <source>It had long been known that the two eyes get different views. Wheatstone showed that the difference is a source of depth. He used simple line drawings with no shading, so that no other cue could explain the solid shapes that people saw. The left half of the figure shows his arrangement from above.</source>
        <translation>두 눈에 보이는 모습이 다르다는 것은 오래전부터 알려져 있었습니다. 휘트스톤은 그 차이에서 깊이가 생긴다는 것을 보였습니다. 그는 사람들이 본 입체 형태를 다른 단서로 설명할 수 없도록, 음영이 없는 단순한 선 그림을 썼습니다. 그림의 왼쪽 절반은 그의 장치를 위에서 본 모습입니다.</translation>
    </message>
    <message>
        <source>Lenses and cards</source>
        <translation>렌즈와 카드</translation>
    </message>
    <message>
        <source>In 1849 David Brewster replaced the mirrors by two lenses, with both pictures on one small card. His viewer was a success at London&apos;s Great Exhibition of 1851.</source>
        <translation>1849년에 데이비드 브루스터는 거울을 렌즈 두 개로 바꾸고, 두 영상을 작은 카드 한 장에 담았습니다. 그의 입체경은 1851년 런던 만국 박람회에서 큰 인기를 끌었습니다.</translation>
    </message>
    <message>
        <source>Oliver Wendell Holmes designed a cheap, open version in 1861, and stereo photographs of distant places became a common entertainment at home. The right half of the figure shows the principle. The card lies at the lenses&apos; focal length, so that it seems large and far away. A headset is the same instrument, with a panel in place of the card.</source>
        <translation>1861년에 올리버 웬들 홈스가 값싼 개방형 입체경을 고안했고, 먼 고장의 입체 사진은 가정의 흔한 오락거리가 되었습니다. 그림의 오른쪽 절반이 그 원리입니다. 카드는 렌즈의 초점 거리에 놓이므로 크고 멀리 있는 것처럼 보입니다. 헤드셋은 카드 자리에 패널을 넣은 같은 기구입니다.</translation>
    </message>
    <message>
        <source>What a card shows</source>
        <translation>카드가 보여 주는 것</translation>
    </message>
    <message>
        <source>Pictures for an audience</source>
        <translation>관객을 위한 영상</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>안경</translation>
    </message>
    <message>
        <source>Screens without glasses</source>
        <translation>안경이 필요 없는 화면</translation>
    </message>
    <message>
        <source>Frederic Ives patented a picture behind a parallax barrier in 1903. In 1908 Gabriel Lippmann proposed a sheet of tiny lenses, which records and replays light in many directions.</source>
        <translation>프레더릭 아이브스는 1903년에 시차 배리어 뒤에 놓은 영상으로 특허를 받았습니다. 1908년에 가브리엘 리프만은 여러 방향의 빛을 기록하고 재생하는, 아주 작은 렌즈를 늘어놓은 판을 제안했습니다.</translation>
    </message>
    <message>
        <source>Their ideas became lenticular postcards, and much later screens that need no glasses. Lippmann&apos;s sheet is what we now call a light-field display. Both had to wait for panels with enough pixels to spare.</source>
        <translation>이들의 착상은 렌티큘러 엽서가 되었고, 훨씬 뒤에는 안경이 필요 없는 화면이 되었습니다. 리프만의 판은 오늘날 라이트 필드 디스플레이라고 부르는 것입니다. 둘 다 픽셀이 넉넉한 패널이 나올 때까지 기다려야 했습니다.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>컴퓨터</translation>
    </message>
    <message>
        <source>Random dots</source>
        <translation>랜덤 도트</translation>
    </message>
    <message>
        <source>In 1960 Béla Julesz used a computer to make two pictures of random dots, in which a shape exists only as disparity.</source>
        <translation>1960년에 벨라 율레스는 컴퓨터로 무작위 점 영상 두 장을 만들었는데, 그 안의 모양은 디스패리티로만 존재합니다.</translation>
    </message>
    <message>
        <source>Until then, many had thought that the brain first recognises things in each eye&apos;s picture, and then compares them. Random dots hold nothing to recognise, and still give depth. So the brain must match the two pictures first, and can find shapes afterwards. Programs that find depth from two photographs work in the same order.</source>
        <translation>그때까지 많은 사람은 뇌가 먼저 각 눈의 영상에서 물체를 알아본 다음 둘을 비교한다고 생각했습니다. 랜덤 도트에는 알아볼 것이 없는데도 깊이가 보입니다. 따라서 뇌는 먼저 두 영상을 정합하는 것이 틀림없고, 모양은 그 뒤에 찾을 수 있습니다. 사진 두 장에서 깊이를 구하는 프로그램도 같은 순서를 따릅니다.</translation>
    </message>
    <message>
        <source>What did random dots show that Wheatstone&apos;s drawings had not?</source>
        <translation>휘트스톤의 그림은 보이지 못했지만 랜덤 도트가 보인 것은 무엇입니까?</translation>
    </message>
    <message>
        <source>That disparity gives depth</source>
        <translation>디스패리티가 깊이를 준다</translation>
    </message>
    <message>
        <source>That motion gives depth</source>
        <translation>움직임이 깊이를 준다</translation>
    </message>
    <message>
        <source>That no outline is needed</source>
        <translation>윤곽선이 없어도 된다</translation>
    </message>
    <message>
        <source>Wheatstone had shown that disparity gives depth, but each of his drawings had outlines that one eye could see.</source>
        <translation>디스패리티가 깊이를 준다는 것은 휘트스톤이 이미 보였지만, 그의 그림에는 모두 한쪽 눈으로 볼 수 있는 윤곽선이 있었습니다.</translation>
    </message>
    <message>
        <source>Pictures that follow the head</source>
        <translation>머리를 따라오는 영상</translation>
    </message>
    <message>
        <source>In 1968 Ivan Sutherland described a headset whose line drawings were drawn anew as the head moved. That added motion parallax to disparity.</source>
        <translation>1968년에 아이번 서덜랜드는 머리가 움직이면 선 그림을 새로 그리는 헤드셋을 발표했습니다. 이로써 디스패리티에 운동 시차가 더해졌습니다.</translation>
    </message>
    <message>
        <source>Wheatstone showed that disparity gives depth, and Julesz that it needs no other cue. Lenses, coloured and polarised glasses, and barriers were all known by 1940. Computers added pictures that follow the head.</source>
        <translation>휘트스톤은 디스패리티가 깊이를 준다는 것을, 율레스는 여기에 다른 단서가 필요 없다는 것을 보였습니다. 렌즈, 색안경과 편광 안경, 배리어는 1940년까지 모두 알려져 있었습니다. 컴퓨터는 머리를 따라오는 영상을 더했습니다.</translation>
    </message>
    <message>
        <source>Depth runs up the page, from the scene&apos;s nearest depth {z_near} to its farthest, {z_far}, and the grey marks are the cards. The green line is the zero-parallax plane: the depth {z_zps} at which a point&apos;s two images coincide. Pass over the other numbers for now; later lessons explain them.</source>
        <translation>깊이는 장면의 가장 가까운 깊이 {z_near}부터 가장 먼 깊이 {z_far}까지 위쪽으로 갈수록 커지며, 회색 표시는 카드입니다. 초록색 선은 영시차 평면, 곧 한 점의 두 상이 일치하는 깊이 {z_zps}입니다. 나머지 수치는 뒤의 단원에서 설명하니 지금은 넘어가십시오.</translation>
    </message>
    <message>
        <source>In front of the screen or behind it</source>
        <translation>화면 앞인가, 뒤인가</translation>
    </message>
    <message>
        <source>The conflict {focus_conflict} is the difference between the two. With the screen at 0.6 m and a point seen at 0.48 m, it is 1/0.48 − 1/0.6 = 0.42 dpt. In the plot, real objects lie on the diagonal, where the two agree. This scene&apos;s points lie on the level line, because the eyes focus on the screen for all of them, from the seat&apos;s distance {seat_distance}. The shaded band allows 0.5 dpt each way, which most people bear.</source>
        <translation>불일치 {focus_conflict} 값은 그 둘의 차입니다. 화면이 0.6 m에 있고 점이 0.48 m에 보이면 1/0.48 − 1/0.6 = 0.42 dpt입니다. 그래프에서 실제 물체는 둘이 일치하는 대각선 위에 놓입니다. 이 장면의 점들은 어느 것을 보든 눈의 초점이 좌석에서 {seat_distance}만큼 떨어진 화면에 맞으므로 수평선 위에 놓입니다. 색칠한 띠는 양쪽으로 0.5 dpt씩을 허용하며, 대부분의 사람이 이 정도는 견딥니다.</translation>
    </message>
    <message>
        <source>Checking against the budget</source>
        <translation>예산에 맞는지 확인하기</translation>
    </message>
    <message>
        <source>Back at the desk monitor, these cameras were set by hand, with {=tc}. The scene&apos;s parallax runs from {=parallax_near} to {=parallax_far}, against a budget from {=budget_min} to {=budget_max}.</source>
        <translation>다시 책상 위 모니터입니다. 이 두 카메라는 수동으로 설정했으며, 간격은 {=tc}입니다. 장면의 시차는 {=parallax_near}부터 {=parallax_far}까지인데, 예산은 {=budget_min}부터 {=budget_max}까지입니다.</translation>
    </message>
    <message>
        <source>The cameras&apos; two left edges are parallel, and so are their two right edges, so their views never coincide. The green line only shows where we wanted them to. The cure is to shift the pictures sideways, which is called horizontal image translation, or HIT, and has a lesson of its own.</source>
        <translation>두 카메라의 왼쪽 가장자리끼리 평행하고 오른쪽 가장자리끼리도 평행하므로, 두 시야는 결코 일치하지 않습니다. 초록색 선은 일치하기를 바랐던 위치일 뿐입니다. 해결책은 영상을 옆으로 미는 것으로, 이를 수평 영상 이동(HIT)이라고 하며 별도의 단원에서 다룹니다.</translation>
    </message>
    <message>
        <source>This is the heart of the course. It takes three moves: carry the budget into the scene, find {tc}, and find {z_zps}. Each of them is one pair of similar triangles. Three letters recur: {budget_min} and {budget_max} are the budgets on the screen, {p_min} and {p_max} are those budgets carried into the scene, and G is a gap between two rays. Each is explained where it first appears.</source>
        <translation>여기가 강좌의 핵심입니다. 예산을 장면으로 옮기고, {tc} 값을 구하고, {z_zps} 값을 구하는 세 단계를 거칩니다. 단계마다 닮은 삼각형 한 쌍을 씁니다. 세 문자가 되풀이해 나옵니다. {budget_min}, {budget_max} 값은 화면상의 예산이고, {p_min}, {p_max} 값은 그 예산을 장면으로 옮긴 것이며, G는 두 광선 사이의 틈입니다. 각각 처음 나오는 곳에서 설명합니다.</translation>
    </message>
    <message>
        <source>The plot shows both limits for every place of the plane. The separation is the lower of the two. With the plane far back, at {=zps_fraction}, it is {=tc}.</source>
        <translation>그래프는 평면의 위치마다 두 한계를 보여 줍니다. 카메라 간격은 둘 중 작은 값입니다. 평면이 멀리 뒤쪽인 {=zps_fraction}에 있을 때 간격은 {=tc}입니다.</translation>
    </message>
    <message>
        <source>Someone else&apos;s program should give parallaxes from {=budget_min} to {=budget_max}. It gives {=parallax_near} and {=parallax_far}.</source>
        <translation>다른 사람이 만든 어떤 프로그램의 시차는 {=budget_min}부터 {=budget_max}까지여야 합니다. 그런데 실제로는 {=parallax_near}, {=parallax_far}입니다.</translation>
    </message>
    <message>
        <source>In this example, unlike before, the near clip plane lies at {z_near}, so {clip_shift} is simply half of {hit}. Also {window_right} is half of {near_width}, so the edge −{window_right} + {clip_shift} is {hit}/2 − {near_width}/2.</source>
        <translation>이 예에서는 앞에서와 달리 근거리 클립 평면이 {z_near}에 있으므로 {clip_shift} 값은 그냥 {hit}의 절반입니다. 또한 {window_right} 값은 {near_width}의 절반이므로, 경계 −{window_right} + {clip_shift} 값은 {hit}/2 − {near_width}/2입니다.</translation>
    </message>
    <message>
        <source>Now we look down on the viewer and the screen, which shows four balls. The grid is square in the scene, and is drawn here where the viewer&apos;s lines of sight meet.</source>
        <translation>이제 관찰자와 화면을 위에서 내려다봅니다. 화면에는 공 네 개가 나옵니다. 장면 속에서는 정사각형인 격자를, 여기서는 관찰자의 두 시선이 만나는 위치에 그렸습니다.</translation>
    </message>
    <message>
        <source>Now we find how the ball&apos;s depth, the upright bar, is scaled. Take a point a small distance s behind {z_zps}, and follow it to the viewer in three moves. First, by similar triangles, its rays cross that plane {tc}·s/({z_zps} + s) apart, which for a small s is s·{tc}/{z_zps}. Second, the screen multiplies that by {width_scale}, like any width, and so makes it a parallax {probe_parallax}. Third, the viewer sees it {perceived_distance} − {seat_distance} behind the screen. By the formula for {perceived_distance}, that is {seat_distance}·{probe_parallax}/({ipd} − {probe_parallax}), or about {probe_parallax}·{seat_distance}/{ipd} for a small parallax. The three factors together are the scale of depth, {depth_scale}.</source>
        <translation>이제 세로 막대로 나타낸 공의 깊이가 몇 배가 되는지 구합니다. {z_zps}보다 짧은 거리 s만큼 뒤에 있는 점을 잡고, 관찰자에게 전해지기까지 세 단계를 따라가 보십시오. 첫째, 닮은 삼각형에 따라 그 점으로 가는 두 광선은 {tc}·s/({z_zps} + s)만큼 떨어져 그 평면을 지나며, s가 작으면 이 값은 s·{tc}/{z_zps}입니다. 둘째, 화면에서는 다른 너비와 마찬가지로 여기에 {width_scale} 값이 곱해져 시차 {probe_parallax} 값이 됩니다. 셋째, 관찰자에게는 그 점이 화면보다 {perceived_distance} − {seat_distance}만큼 뒤에 보입니다. {perceived_distance}의 공식에 따르면 이 값은 {seat_distance}·{probe_parallax}/({ipd} − {probe_parallax})이며, 시차가 작으면 대략 {probe_parallax}·{seat_distance}/{ipd}입니다. 세 배율을 모두 곱한 것이 깊이의 배율 {depth_scale}입니다.</translation>
    </message>
    <message>
        <source>Now the near ball has moved to the left edge. Parallax says that it is in front of the screen, but the edge covers it, and so says that it is behind. That is a window violation. One eye also sees a part of the ball that the other does not.</source>
        <translation>이제 가까운 공이 왼쪽 가장자리로 옮겨 갔습니다. 시차로 보면 이 공은 화면 앞에 있지만, 가장자리가 공을 가리는 것으로 보면 화면 뒤에 있습니다. 이것이 창 위반입니다. 또한 한쪽 눈에는 다른 눈에 보이지 않는 공의 일부가 보입니다.</translation>
    </message>
    <message>
        <source>The diagram shows the start: the ball lies on the cameras&apos; left edge, and nearer than the green line. If the line comes nearer than the ball, the edge may cover it, as a window&apos;s frame would. That adds parallax behind the screen, so the separation has already been cut to {=tc}.</source>
        <translation>도해는 처음 상태를 보여 줍니다. 공은 카메라 시야의 왼쪽 가장자리에 걸쳐 있고, 초록색 선보다 가깝습니다. 이 선이 공보다 가까워지면 창틀이 그러듯 가장자리가 공을 가려도 됩니다. 그러면 화면 뒤쪽의 시차가 늘어나므로, 카메라 간격을 미리 {=tc}까지 줄여 두었습니다.</translation>
    </message>
    <message>
        <source>The window, before and after</source>
        <translation>창을 옮기기 전과 후</translation>
    </message>
    <message>
        <source>Here the zero-parallax plane has come forward from 4 m to {=z_zps}, and the grey dots show where it was. The ball now lies behind the screen, so the edge may cut it.</source>
        <translation>여기서는 영시차 평면이 4 m에서 {=z_zps}까지 앞으로 나왔으며, 회색 점들은 이전 위치를 나타냅니다. 이제 공이 화면 뒤에 있으므로 가장자리가 공을 잘라도 됩니다.</translation>
    </message>
    <message>
        <source>The frame, before and after</source>
        <translation>구도를 다시 잡기 전과 후</translation>
    </message>
    <message>
        <source>Here the field of view has been widened to {=fov_y}, and the grey dots show the earlier edges. The ball is still in front of the screen, but both eyes see all of it.</source>
        <translation>여기서는 시야각을 {=fov_y}까지 넓혔으며, 회색 점들은 이전의 가장자리를 나타냅니다. 공은 여전히 화면 앞에 있지만, 두 눈 모두에 전체가 보입니다.</translation>
    </message>
    <message>
        <source>The third remedy is a floating window. A black strip hides, from one eye, what only that eye saw. The edge then has the ball&apos;s own parallax, and seems to float out of the screen with it. The cameras stay as they were.</source>
        <translation>셋째 해결책은 플로팅 윈도입니다. 한쪽 눈에만 보이던 부분을 검은 띠로 그 눈에서 가립니다. 그러면 가장자리가 공과 같은 시차를 갖게 되어, 공과 함께 화면 앞에 떠 있는 것처럼 보입니다. 카메라는 그대로입니다.</translation>
    </message>
    <message>
        <source>Now the table gets one more row, for {clip_near} = 0. The window is a point, so the scale {clip_near}/{window_top} is 0/0, and the command glFrustum refuses it. The command gluPerspective finds the scale from the angle instead, so it does give a matrix, with no warning. But that matrix has the offset {depth_offset} = 0, and the number {depth_offset}/{probe_z} − {depth_factor} is then the same at every depth. Nothing can hide anything else correctly. So {clip_near} must be above 0, and we now find out how far above.</source>
        <translation>이제 표에 {clip_near} = 0인 행을 하나 더합니다. 창이 한 점이므로 배율 {clip_near}/{window_top} 값은 0/0이 되고, glFrustum 명령은 이를 거부합니다. gluPerspective 명령은 대신 각도에서 배율을 구하므로 아무 경고 없이 행렬을 내놓습니다. 그러나 그 행렬에서는 오프셋이 {depth_offset} = 0이어서, {depth_offset}/{probe_z} − {depth_factor} 값이 모든 깊이에서 같습니다. 어떤 물체도 다른 물체를 올바르게 가리지 못합니다. 따라서 {clip_near} 값은 0보다 커야 하며, 얼마나 커야 하는지를 이제 알아봅니다.</translation>
    </message>
    <message>
        <source>Now the near clip plane is much closer, at {=clip_near}. Two surfaces lie {=surface_gap} apart, and the buffer&apos;s smallest step there is {=depth_step}. Where both round to one value, the far one shows through in stripes.</source>
        <translation>이제 근거리 클립 평면이 훨씬 가까운 {=clip_near}에 있습니다. 두 표면은 {=surface_gap}만큼 떨어져 있고, 그곳에서 버퍼의 최소 단차는 {=depth_step}입니다. 두 깊이가 같은 값으로 반올림되는 곳에서는 먼 표면이 줄무늬로 비쳐 나옵니다.</translation>
    </message>
    <message>
        <source>The reversed value equals 1 − {window_depth}, but a program must not work it out that way. By then {window_depth} has been rounded close to 1, and subtracting cannot bring the lost digits back. The projection matrix itself must be reversed, by exchanging {clip_near} and {clip_far} in its third row. Its result must also run from 0 to 1, and not from −1 to +1, or OpenGL&apos;s own rescaling loses the same digits. The command glClipControl chooses that range. Last, every pixel must start at 0, and keep the larger value, which now means nearer.</source>
        <translation>뒤집은 값은 1 − {window_depth} 값과 같지만, 프로그램에서 그렇게 계산하면 안 됩니다. 그때는 {window_depth} 값이 이미 1 근처에서 반올림된 뒤여서, 뺄셈을 해도 잃어버린 자릿수는 돌아오지 않습니다. 셋째 행에서 {clip_near} 값과 {clip_far} 값을 맞바꾸어 투영 행렬 자체를 뒤집어야 합니다. 그 결과의 범위도 −1부터 +1까지가 아니라 0부터 1까지여야 하며, 그렇지 않으면 OpenGL이 범위를 바꿀 때 같은 자릿수를 잃습니다. 이 범위는 glClipControl 명령으로 고릅니다. 끝으로, 모든 픽셀은 0에서 시작하여 더 큰 값을 남겨야 합니다. 이제는 값이 클수록 가깝다는 뜻입니다.</translation>
    </message>
    <message>
        <source>Here is what reversing gains for one far point. We find the stored value first, and then the step, in micrometres (µm), which are millionths of a metre.</source>
        <translation>멀리 있는 한 점에서 역방향으로 얻는 이득을 알아봅니다. 먼저 저장값을 구하고, 이어서 단차를 100만분의 1미터인 마이크로미터(µm) 단위로 구합니다.</translation>
    </message>
    <message>
        <source>Outdoors, the far end of the scene is so distant that {z_far} and {z_far} − {z_near} are nearly equal. They cancel, and leave {distant_base}, the base for a scene that reaches the horizon. We now take a 36 mm lens, since 1.2/36 is exactly 1/30, and get {rule_base}, a rule that you can work in your head. If the nearest thing is 3 m away, move the camera 10 cm.</source>
        <translation>야외에서는 장면의 먼 쪽 끝이 아주 멀어서 {z_far} 값과 {z_far} − {z_near} 값이 거의 같습니다. 둘이 약분되면 지평선까지 이어지는 장면의 기선 길이 {distant_base} 값이 남습니다. 1.2/36은 정확히 1/30이므로, 이제 36 mm 렌즈를 쓰면 암산할 수 있는 규칙인 {rule_base} 값이 나옵니다. 가장 가까운 물체가 3 m 떨어져 있으면 카메라를 10 cm 옮기십시오.</translation>
    </message>
    <message>
        <source>The level line shows the rule, and the two curves show the right base for each lens. The dashed one is for a scene that reaches the horizon, and meets the rule at 36 mm. The solid one is for a scene from 3 m to 9 m, and meets it at 54 mm. With a 36 mm lens, that scene needs 1.5 times the rule&apos;s base, as the formula shows.</source>
        <translation>수평선은 규칙을, 두 곡선은 렌즈마다 알맞은 기선 길이를 나타냅니다. 파선은 지평선까지 이어지는 장면의 것으로, 36 mm에서 규칙과 만납니다. 실선은 3 m부터 9 m까지인 장면의 것으로, 54 mm에서 만납니다. 36 mm 렌즈를 쓰면 이 장면에는 식에서 보듯 규칙이 정한 기선 길이의 1.5배가 필요합니다.</translation>
    </message>
    <message>
        <source>Now take a scene that needs {=tc}, several times the spacing of your eyes, which is called hyperstereo. Your brain still takes the two pictures for those of your own eyes. They fit a world that is as many times smaller, and {world_scale} is the scale of that world. That is why a town, taken from two points metres apart, looks like a toy. A base narrower than the eyes, hypostereo, makes things look larger than life.</source>
        <translation>이제 눈 간격의 몇 배인 {=tc}의 기선 길이가 필요한 장면을 봅니다. 이를 하이퍼스테레오라고 합니다. 그래도 뇌는 두 영상을 자기 눈으로 본 것으로 받아들입니다. 두 영상은 그 배수만큼 작은 세계에 들어맞으며, {world_scale} 값이 그 세계의 축척입니다. 그래서 몇 미터 떨어진 두 지점에서 찍은 마을은 장난감처럼 보입니다. 기선이 눈 간격보다 짧은 하이포스테레오에서는 물체가 실제보다 커 보입니다.</translation>
    </message>
    <message>
        <source>For each disparity, we compare a small patch round the point with the patch that far to the left in the right picture. How unlike the two patches are is called the cost, and the disparity with the lowest cost wins.</source>
        <translation>디스패리티마다 점 주위의 작은 조각을, 오른쪽 영상에서 그만큼 왼쪽에 있는 조각과 비교합니다. 두 조각이 서로 다른 정도를 비용이라고 하며, 비용이 가장 낮은 디스패리티를 고릅니다.</translation>
    </message>
    <message>
        <source>The figure plots the cost for a point on the crate. What will the curve look like in the middle of the white board?</source>
        <translation>그림은 나무 상자 위의 한 점에 대한 비용 그래프입니다. 흰 판의 한가운데에서는 이 곡선이 어떤 모양이겠습니까?</translation>
    </message>
    <message>
        <source>It is only half as large</source>
        <translation>절반밖에 되지 않습니다</translation>
    </message>
    <message>
        <source>To build a frustum, we first need to know where its eye is. We measure every position from the centre of the screen, in three directions: x to the right, y up, and z out towards the viewer. The tracker reports the point midway between the eyes, as {head_x}, {head_y} and {head_z}. It also reports how far the head is turned to the left, {head_yaw}, and how far it is tilted towards a shoulder, {head_roll}. The left eye lies half the spacing {ipd} from that point, so a turn to the left swings it away from the screen. The formula adds that small amount to {head_z}, and gives the eye&apos;s distance {eye_z}. You need not derive its sine and cosine: with the head straight, {eye_z} is simply {head_z}.</source>
        <translation>절두체를 만들려면 먼저 그 눈이 어디에 있는지 알아야 합니다. 모든 위치는 화면 중심에서 세 방향으로 잽니다. x는 오른쪽, y는 위쪽, z는 관찰자 쪽입니다. 추적기는 두 눈의 중점을 {head_x}, {head_y}, {head_z} 값으로 알려 줍니다. 머리를 왼쪽으로 돌린 각도 {head_yaw} 값과 어깨 쪽으로 기울인 각도 {head_roll} 값도 알려 줍니다. 왼눈은 그 점에서 눈 간격 {ipd}의 절반만큼 떨어져 있으므로, 머리를 왼쪽으로 돌리면 화면에서 멀어집니다. 식은 그 작은 양을 {head_z}에 더해 눈의 거리 {eye_z} 값을 구합니다. 식의 사인과 코사인을 유도할 필요는 없습니다. 머리를 똑바로 하면 {eye_z} 값은 그냥 {head_z}입니다.</translation>
    </message>
    <message>
        <source>Keep every length in metres, and mind the signs. Moving the eye to the right moves both bounds to the left.</source>
        <translation>모든 길이를 미터로 쓰고 부호에 주의하십시오. 눈을 오른쪽으로 옮기면 두 경계가 모두 왼쪽으로 옮겨 갑니다.</translation>
    </message>
    <message>
        <source>Every wall has a frustum of its own, and all of them start at the head. A straight wooden beam beyond the walls is drawn as a line that bends at the corner.</source>
        <translation>벽마다 절두체가 따로 있고 모두 머리에서 시작합니다. 벽 너머의 곧은 나무 들보는 모서리에서 꺾이는 선으로 그려집니다.</translation>
    </message>
    <message>
        <source>The right eye&apos;s frustum is the mirror image of the left eye&apos;s. The whole field {whole_field} is everything that at least one eye sees, from the left eye&apos;s outer edge to the right eye&apos;s. The overlap {overlap} is the darker middle, which both eyes see, and only there is the view in stereo. The strips at the sides are seen by one eye each, as they are in life.</source>
        <translation>오른눈의 절두체는 왼눈 절두체의 거울상입니다. 전체 시야 {whole_field} 값은 왼눈의 바깥쪽 끝에서 오른눈의 바깥쪽 끝까지, 적어도 한쪽 눈에 보이는 모든 범위입니다. 겹침 {overlap} 값은 두 눈에 모두 보이는 가운데의 짙은 부분이며, 이곳만 입체로 보입니다. 양옆의 띠는 현실에서처럼 각각 한쪽 눈에만 보입니다.</translation>
    </message>
    <message>
        <source>A real lens magnifies more towards its edge, so it pulls a square grid out at the corners. To describe that, take the panel&apos;s top edge, which is half its height {screen_height} from the lens&apos;s axis, and divide that distance by {lens_to_panel}. We call the result {panel_offset}. A perfect lens would show that edge at the angle whose tangent is {panel_offset}. A real one shows it farther out, at {bent_angle}, by the factor in the formula&apos;s brackets. The numbers in it, {=lens_k1} and {=lens_k2}, are measured for each kind of lens, and are 0 for a perfect one.</source>
        <translation>실제 렌즈는 가장자리로 갈수록 더 크게 확대하므로, 정사각형 격자의 귀퉁이를 바깥으로 잡아 늘입니다. 이를 나타내려면 렌즈의 축에서 패널 높이 {screen_height}의 절반만큼 떨어진 패널의 위쪽 가장자리를 잡고, 그 거리를 {lens_to_panel} 값으로 나누십시오. 그 결과를 {panel_offset} 기호로 나타냅니다. 완벽한 렌즈라면 그 가장자리를 탄젠트가 {panel_offset}인 각도에 보여 줄 것입니다. 실제 렌즈는 식의 괄호 안의 배율만큼 더 바깥인 {bent_angle}에 보여 줍니다. 그 안의 수 {=lens_k1}, {=lens_k2} 값은 렌즈의 종류마다 측정하며, 완벽한 렌즈에서는 0입니다.</translation>
    </message>
    <message>
        <source>When the head tilts by {head_roll}, the filter passes the share cos²{head_roll} of the left picture&apos;s light and sin²{head_roll} of the right picture&apos;s. This is Malus&apos;s law, for a perfect filter, and cos²{head_roll} means the cosine times itself. At 20° the two shares are 88% and 12%.</source>
        <translation>머리를 {head_roll}만큼 기울이면 필터는 왼쪽 영상 빛의 cos²{head_roll}, 오른쪽 영상 빛의 sin²{head_roll}만큼을 통과시킵니다. 이것이 완벽한 필터에 대한 말뤼스 법칙이며, cos²{head_roll} 표기는 코사인을 제곱한다는 뜻입니다. 20°에서 두 비율은 88%와 12%입니다.</translation>
    </message>
    <message>
        <source>The picture shows what the left eye gets with a crosstalk of 12%. The plot is a simpler example: one row of pixels across two bright bars, with a dashed line for the light without any leak. The right eye&apos;s bars lie farther to the right, so a ghost appears there. Ghosts are worst where a bright thing with a large parallax stands against a dark background. A program can cancel them, by subtracting the expected leak from each picture beforehand.</source>
        <translation>영상은 크로스토크가 12%일 때 왼눈이 받는 것입니다. 그래프는 더 단순한 예로, 밝은 막대 두 개를 가로지르는 픽셀 한 행을 나타내며, 파선은 전혀 새지 않을 때의 빛입니다. 오른눈의 막대는 더 오른쪽에 있으므로 그곳에 고스트가 생깁니다. 고스트는 시차가 큰 밝은 물체가 어두운 배경 앞에 있을 때 가장 심합니다. 프로그램은 샐 것으로 예상되는 빛을 각 영상에서 미리 빼서 고스트를 상쇄할 수 있습니다.</translation>
    </message>
    <message>
        <source>The second fault is the vergence–accommodation conflict. This headset&apos;s virtual image is 1.6 m away, which is about 0.6 dioptres, and the eyes must focus there. A book in the hands, 0.3 m away, makes them aim at 3.3 dioptres. The upright bar in the plot then reaches far out of the comfortable band, which runs from {comfort_far} to {comfort_near}. No choice of cameras can mend that, because a headset must show things at their true distance.</source>
        <translation>둘째 결점은 폭주–조절 불일치입니다. 이 헤드셋의 허상은 1.6 m, 곧 약 0.6디옵터에 있고, 눈은 그곳에 초점을 맞추어야 합니다. 0.3 m 앞에서 손에 든 책을 보면 시선은 3.3디옵터에 모입니다. 그러면 그래프의 세로 막대가 {comfort_far}부터 {comfort_near}까지인 편안한 띠를 크게 벗어납니다. 헤드셋은 물체를 실제 거리에 보여 주어야 하므로, 카메라를 어떻게 정해도 이를 고칠 수 없습니다.</translation>
    </message>
    <message>
        <source>A varifocal display moves the virtual image to the distance that the viewer is looking at. Small cameras track both eyes to find that distance, and a motor moves the panel, or a lens changes its focal length. The move is small, because the lens magnifies it. With the panel 39 mm from this lens the image is 1.6 m away, as the formula shows. At 35 mm the magnification is 40/5 = 8, and the image is only 0.3 m away. The whole picture is still at one distance at a time, so the program must itself blur the things that should be out of focus.</source>
        <translation>가변 초점 디스플레이는 관찰자가 보고 있는 거리로 허상을 옮깁니다. 작은 카메라가 두 눈을 추적하여 그 거리를 알아내면, 모터가 패널을 옮기거나 렌즈가 초점 거리를 바꿉니다. 렌즈가 이동을 확대하므로 조금만 옮기면 됩니다. 패널이 이 렌즈에서 39 mm에 있으면 식에서 보듯 상은 1.6 m 거리에 있습니다. 35 mm에 있으면 배율이 40/5 = 8이고, 상까지의 거리는 0.3 m밖에 되지 않습니다. 그래도 한순간에는 영상 전체가 한 거리에 있으므로, 초점이 맞지 않아야 할 물체는 프로그램이 직접 흐리게 해야 합니다.</translation>
    </message>
    <message>
        <source>The panel moved by only about 2 mm. The eyes now aim and focus at the same distance, for things at arm&apos;s length.</source>
        <translation>패널은 약 2 mm만 움직였습니다. 이제 팔 길이에 있는 물체를 볼 때 시선과 초점이 같은 거리에 맞습니다.</translation>
    </message>
    <message>
        <source>A stereoscope serves one person, and an audience needs both pictures on one screen. Wilhelm Rollmann described the anaglyph in 1853, and Edwin Land showed stereo pictures through polarising filters in 1936.</source>
        <translation>입체경은 한 사람만 볼 수 있고, 여러 관객이 보려면 두 영상을 한 화면에 띄워야 합니다. 빌헬름 롤만은 1853년에 애너글리프를 발표했고, 에드윈 랜드는 1936년에 편광 필터로 입체 영상을 선보였습니다.</translation>
    </message>
    <message>
        <source>Put every length in metres first. Each part comes from one pair of similar triangles.</source>
        <translation>먼저 모든 길이를 미터 단위로 바꾸십시오. 각 물음은 닮은 삼각형 한 쌍으로 풀립니다.</translation>
    </message>
    <message>
        <source>The paper that introduced computer-made random-dot stereograms.</source>
        <translation>컴퓨터로 만든 랜덤 도트 스테레오그램을 처음 소개한 논문.</translation>
    </message>
    <message>
        <source>It helps to look at a fingertip in front of the picture, and to bring it nearer until there are three dots. When the middle picture becomes sharp, the room has real depth. Many people cannot do this at first, and about 7 in 100 adults see no stereo depth at all. Nothing in this course depends on it.</source>
        <translation>영상 앞에 손가락 끝을 두고 보면서, 점이 세 개가 될 때까지 눈 쪽으로 가져오면 도움이 됩니다. 가운데 영상이 또렷해지면 방에 실제 같은 깊이가 생깁니다. 처음에는 잘 안 되는 사람이 많고, 성인 100명 중 7명쯤은 입체 깊이를 전혀 보지 못합니다. 이것을 못해도 강좌를 배우는 데는 지장이 없습니다.</translation>
    </message>
    <message>
        <source>Most stereo screens show both pictures in one place, and glasses hand each eye its own. Red/cyan glasses do it by colour, with red over the left eye, and such a picture is an anaglyph.</source>
        <translation>대부분의 입체 화면은 두 영상을 한곳에 보여 주고, 안경이 각 눈에 그 눈의 영상을 전달합니다. 적/청록 안경은 왼눈에 빨간색이 오게 하여 색으로 영상을 나누며, 이런 영상을 애너글리프라고 합니다.</translation>
    </message>
    <message>
        <source>A screen can show the two images farther apart than the eyes, though nothing real does. The lines of sight then spread at an angle {divergence}, and each eye must turn outwards by half of it. In the shaded triangle that half lies opposite ({probe_parallax} − {ipd})/2, and beside {screen_distance}. This is called divergence. Eyes can diverge a little. A common rule allows at most 1° in all, which is an extra 1 cm of parallax at a desk, or 17 cm from 10 m away. Even that takes effort, so in this course {probe_parallax} never exceeds {ipd}.</source>
        <translation>실제 물체에서는 그럴 수 없지만, 화면은 두 상을 눈 간격보다 더 벌려서 보여 줄 수 있습니다. 그러면 두 시선이 각도 {divergence}만큼 벌어지고, 각 눈은 그 절반만큼 바깥으로 돌아야 합니다. 색칠한 삼각형에서 그 절반 각의 대변은 ({probe_parallax} − {ipd})/2이고, 이웃한 변은 {screen_distance}입니다. 이렇게 눈이 벌어지는 것을 개산(눈벌림)이라고 합니다. 눈은 조금은 개산할 수 있습니다. 흔히 쓰는 규칙은 두 눈을 합쳐 최대 1°까지 허용하는데, 이는 책상에서는 시차 1 cm, 10 m 거리에서는 17 cm가 더해지는 것에 해당합니다. 그 정도도 힘이 들므로, 이 강좌에서는 {probe_parallax} 값이 {ipd} 값을 넘지 않게 합니다.</translation>
    </message>
    <message>
        <source>In the real world both are set for the same distance. On a stereo screen the eyes aim at the point where it seems to be, but they must focus on the screen, where the light comes from. This mismatch is the vergence–accommodation conflict. The larger the parallax is, the larger is the conflict, and the sooner the eyes tire. The figure and the formula recall where the eyes aim for each kind of parallax. In every case they must focus on the green screen.</source>
        <translation>현실에서는 둘이 같은 거리에 맞추어집니다. 입체 화면에서는 시선은 점이 보이는 곳에 모으지만, 초점은 빛이 나오는 화면에 맞추어야 합니다. 이 어긋남이 폭주–조절 불일치입니다. 시차가 클수록 불일치도 커지고 눈도 더 빨리 피로해집니다. 그림과 식은 시차의 종류마다 시선이 어디에 모이는지 다시 보여 줍니다. 어느 경우든 초점은 초록색 화면에 맞추어야 합니다.</translation>
    </message>
    <message>
        <source>The obvious cure is to turn both cameras towards one point, as eyes do. To make the effect plain, we widen the separation to 30 cm. The turn {toe_angle} is the angle between straight ahead and the line to that point. It lies in the shaded right triangle, opposite half the separation and beside the depth {z_zps}. The point now has zero parallax, but the two thick windows cross like an X.</source>
        <translation>쉽게 떠오르는 해결책은 눈처럼 두 카메라를 한 점을 향해 돌리는 것입니다. 효과가 잘 드러나도록 카메라 간격을 30 cm로 넓힙니다. 회전각 {toe_angle} 값은 정면 방향과 그 점으로 가는 직선 사이의 각도입니다. 이 각은 색칠한 직각삼각형의 한 각으로, 대변은 카메라 간격의 절반이고 이웃한 변은 깊이 {z_zps}입니다. 이제 그 점의 시차는 0이지만, 굵게 그린 두 창이 X자로 엇갈립니다.</translation>
    </message>
    <message>
        <source>Here are both cameras&apos; pictures of the grid, and each is a trapezium, a distortion called keystone. We measure each picture on a plane {z_near} in front of its camera, where it is {near_width} wide. As in the primer, a corner at the height {probe_y} lands there at {probe_y}·{z_near}/{depth_left} for one camera, and at {probe_y}·{z_near}/{depth_right} for the other. The picture is then fitted to a screen {screen_width} wide, which multiplies every length by {screen_width}/{near_width}. The difference of the two heights on that screen is the vertical parallax {vertical_parallax}, the upright red mark at each corner. The eyes easily fuse two images, which means to see them as one, if their heights differ by less than about a third of a degree. That is 3.5 mm from 60 cm away, and a comfortable picture stays well below it.</source>
        <translation>두 카메라가 찍은 격자의 영상은 각각 사다리꼴이며, 이 왜곡을 키스톤이라고 합니다. 각 영상은 그 카메라에서 {z_near}만큼 앞에 있는 평면에서 재며, 그곳에서 영상의 너비는 {near_width}입니다. 기초 단원에서처럼, 높이가 {probe_y}인 귀퉁이는 그 평면에서 한 카메라에는 {probe_y}·{z_near}/{depth_left}, 다른 카메라에는 {probe_y}·{z_near}/{depth_right} 높이에 맺힙니다. 이어서 영상을 너비가 {screen_width}인 화면에 맞추면 모든 길이에 {screen_width}/{near_width} 값이 곱해집니다. 그 화면에서 두 높이의 차가 수직 시차 {vertical_parallax}이며, 귀퉁이마다 빨간 세로 표시로 나타냈습니다. 눈은 두 상의 높이 차가 약 3분의 1도보다 작으면 두 상을 쉽게 융합합니다. 곧 하나로 봅니다. 이는 60 cm 거리에서 3.5 mm이며, 편안한 영상에서는 그보다 훨씬 작습니다.</translation>
    </message>
    <message>
        <source>Here the cameras are back at {=tc}. They are toed in, and the probe is in a corner of the picture. Its vertical parallax is {=vertical_parallax}.</source>
        <translation>여기서는 카메라 간격을 다시 {=tc} 값으로 되돌렸습니다. 카메라는 토인되어 있고, 측정점은 영상의 귀퉁이에 있습니다. 측정점의 수직 시차는 {=vertical_parallax}입니다.</translation>
    </message>
    <message>
        <source>Vertical parallax adds no useful depth: it strains the eyes, and can warp the scene. The arrows in the picture show it: towards the corners they slope a little. A good rig has level arrows everywhere, and stays within the budget too.</source>
        <translation>수직 시차는 쓸모 있는 깊이를 더하지 못합니다. 눈을 피로하게 하고, 장면을 일그러뜨릴 수도 있습니다. 영상의 화살표가 귀퉁이로 갈수록 조금 기울어지는 데서 이를 볼 수 있습니다. 좋은 리그에서는 화살표가 어디서나 수평이고, 예산도 넘지 않습니다.</translation>
    </message>
    <message>
        <source>The budget is a length on the screen, but the cameras stand in the scene, so we need a place in the scene to measure their pictures. We use the plane at {z_near}, and call it the near plane. The view&apos;s width {near_width} there follows from the angle {fov_x} by the tangent, as in the primer. Many programs state the vertical angle {fov_y} instead, which a view from above cannot show. The picture is {aspect} = 16/9 times as wide as it is high, so the tangent of half of {fov_x} is {aspect} times the tangent of half of {fov_y}.</source>
        <translation>예산은 화면상의 길이이지만 카메라는 장면 속에 있으므로, 카메라의 영상을 잴 곳이 장면 안에 필요합니다. {z_near}에 있는 평면을 쓰기로 하고, 이를 근평면이라고 부릅니다. 그곳의 시야 너비 {near_width} 값은 기초 단원에서처럼 각도 {fov_x}의 탄젠트로 구합니다. 많은 프로그램에서는 그 대신 수직 시야각 {fov_y} 값을 쓰는데, 위에서 본 그림에는 이 각이 나타나지 않습니다. 영상의 너비는 높이의 {aspect} = 16/9배이므로, {fov_x} 절반의 탄젠트는 {fov_y} 절반의 탄젠트의 {aspect} 배입니다.</translation>
    </message>
    <message>
        <source>It is handy to give the plane as a fraction of the way through the scene: 0 at {z_near} and 1 at {z_far}. That fraction is called {zps_fraction}, and is a plain number, not the depth {z_zps}. The scene is {z_far} − {z_near} deep, so we add that fraction of it to {z_near}. We now choose 0.08, near the front, and the cameras&apos; two rays meet on that plane. The separation has no number yet, because it is what we are looking for.</source>
        <translation>평면의 위치는 장면의 시작에서 끝까지 중 어디쯤인지를 비율로 나타내면 편리하며, {z_near}에서는 0, {z_far}에서는 1입니다. 이 비율은 {zps_fraction} 기호로 나타내며, 깊이 {z_zps} 값이 아니라 단위 없는 수입니다. 장면의 두께는 {z_far} − {z_near}이므로, 여기에 그 비율을 곱해 {z_near}에 더합니다. 이제 앞쪽에 가까운 0.08을 고르면, 두 카메라의 광선은 그 평면에서 만납니다. 카메라 간격은 이제부터 구할 값이므로 아직 수치가 없습니다.</translation>
    </message>
    <message>
        <source>We use the classic commands of OpenGL, one way for programs to draw in 3D. Newer programs build the same matrices themselves, and you need not be a programmer. We start again from parallel cameras. Their arrows all point one way, because their images have not been shifted yet.</source>
        <translation>프로그램이 3D 그림을 그리는 방법 중 하나인 OpenGL의 고전적인 명령을 씁니다. 요즘 프로그램은 같은 행렬을 직접 만듭니다. 이 단원을 배우는 데는 프로그래머가 아니어도 됩니다. 다시 평행 카메라에서 시작합니다. 아직 영상을 밀지 않았으므로 화살표가 모두 한쪽을 가리킵니다.</translation>
    </message>
    <message>
        <source>A common bug is a factor of two. Say “whole” or “per eye” aloud for every length.</source>
        <translation>흔한 버그 하나는 두 배 차이입니다. 길이를 말할 때마다 “전체”인지 “한쪽 눈 몫”인지 소리 내어 밝히십시오.</translation>
    </message>
    <message>
        <source>The green bar is the screen, and the faint grey shapes are the balls. The grid is seen from straight above, so it is geometry, and not perspective, that makes the far squares narrower and flatter than the near ones. People often perceive less distortion than geometry predicts, because the other depth cues, and what they know of familiar things, correct some of it. So this lesson tells you which way a picture goes wrong, and roughly how much.</source>
        <translation>초록색 막대는 화면이고, 옅은 회색 도형은 공입니다. 격자는 바로 위에서 본 것이므로, 먼 칸이 가까운 칸보다 좁고 납작한 것은 원근법이 아니라 기하학 때문입니다. 다른 깊이 단서와 익숙한 물체에 대한 지식이 왜곡을 일부 바로잡으므로, 사람이 지각하는 왜곡은 기하학의 예측보다 작을 때가 많습니다. 따라서 이 단원에서 알 수 있는 것은 영상이 어느 쪽으로 왜곡되는지와, 대략 어느 정도 왜곡되는지입니다.</translation>
    </message>
    <message>
        <source>Roundness compares the scale of depth with the scale of width, for a ball at the screen. With the separation rounded to 14 cm, it is {=roundness}.</source>
        <translation>라운드니스는 화면 위치에 있는 공에서 깊이의 배율을 너비의 배율과 비교한 값입니다. 볼륨감이라고도 합니다. 카메라 간격을 14 cm로 반올림하면 이 값은 {=roundness}입니다.</translation>
    </message>
    <message>
        <source>An object in front of the screen is safe for as long as both eyes see all of it. For the second remedy we put the plane back at 4 m, where the edge cuts the ball.</source>
        <translation>화면 앞의 물체는 두 눈 모두에 전체가 보이는 한 안전합니다. 두 번째 해결책을 보기 위해 평면을 4 m로 되돌리면, 공이 가장자리에 잘립니다.</translation>
    </message>
    <message>
        <source>It is tempting to pick the far plane, but it hardly matters. This lesson shows why.</source>
        <translation>원거리 클립 평면을 고르기 쉽지만, 그 평면은 거의 영향이 없습니다. 이 단원에서 그 이유를 알아봅니다.</translation>
    </message>
    <message>
        <source>Stereo plays no part here, so we take one camera, seen from the side and turned so that depth runs up the page and height across. The command gluPerspective describes it by its angle {fov_y}, and the tangent turns that into the window&apos;s half height {window_top}. From the window, OpenGL builds the matrix under the figure, which we will fill in. A point lies x to the right of the camera, y above it and z behind it, so that whatever it sees has a negative z. Each row of the matrix makes one new number, by multiplying x, y, z and 1 by its four entries and adding up.</source>
        <translation>여기서는 입체가 상관없으므로 카메라 한 대만 놓고 옆에서 보되, 깊이가 그림의 위쪽을, 높이가 가로 방향을 향하도록 돌려 놓습니다. gluPerspective 명령은 카메라를 각도 {fov_y} 값으로 나타내며, 탄젠트를 쓰면 이 각도가 창 높이의 절반인 {window_top} 값으로 바뀝니다. OpenGL은 이 창으로 그림 아래의 행렬을 만드는데, 이제 그 행렬을 채워 나가겠습니다. 한 점은 카메라에서 오른쪽으로 x, 위로 y, 뒤로 z만큼 떨어져 있으므로, 카메라에 보이는 것은 모두 z가 음수입니다. 행렬의 각 행은 x, y, z와 1에 그 행의 네 성분을 각각 곱하고 모두 더해 새로운 수 하나를 만듭니다.</translation>
    </message>
    <message>
        <source>The buffer keeps the third row&apos;s result, rescaled to run from 0 to 1, and we call that {window_depth}. It follows 1/{probe_z}, so it is the share of the way from 1/{clip_near} to 1/{clip_far}. We now put the clip planes at 0.5 m and 20 m. The curve shows the stored value against depth, with the probe as a ring. Notice how much of the range is spent just beyond the near clip plane.</source>
        <translation>버퍼는 셋째 행의 결과를 0부터 1까지의 범위로 바꾸어 보관하며, 이를 {window_depth} 기호로 나타냅니다. 이 값은 1/{probe_z} 값을 따르므로, 1/{clip_near}에서 1/{clip_far}까지 중 어디쯤인지를 나타내는 비율입니다. 이제 두 클립 평면을 0.5 m와 20 m에 둡니다. 곡선은 저장되는 값을 깊이에 따라 나타내고, 고리는 측정점입니다. 근거리 클립 평면 바로 너머에서 범위가 얼마나 많이 쓰이는지 눈여겨보십시오.</translation>
    </message>
    <message>
        <source>A bit is a digit that is 0 or 1, so 16 bits can store 2¹⁶ = 65536 evenly spaced values, and the ticks on the left stand for some of them. Follow them across to the curve and down: in depth they crowd near the camera, and lie far apart farther away. At the far clip plane they lie {clip_far}/{clip_near} times as far apart as if depth itself were stored. {bits_lost} states that factor as a number of doublings, which is as bad as losing that many bits.</source>
        <translation>비트는 0 또는 1인 숫자 한 자리이므로 16비트로는 고른 간격의 값 2¹⁶ = 65536개를 저장할 수 있으며, 왼쪽의 눈금은 그중 일부를 나타냅니다. 눈금에서 곡선까지 가로로 간 뒤 아래로 내려가 보면, 깊이로는 카메라 가까이에 몰려 있고 멀리서는 듬성듬성합니다. 원거리 클립 평면에서 그 간격은 깊이 자체를 저장할 때의 {clip_far}/{clip_near} 배입니다. {bits_lost} 값은 이 배율을 두 배가 되는 횟수로 나타낸 것으로, 그 수만큼 비트를 잃는 것과 같은 손해입니다.</translation>
    </message>
    <message>
        <source>A simple lens moves away from the sensor to focus on something near, which enlarges the picture a little. John Bercovitz&apos;s formula for the base, {bercovitz_base}, allows for that; take it on trust. For this scene it differs from {tc} by about one per cent.</source>
        <translation>단순한 렌즈는 가까운 것에 초점을 맞출 때 센서에서 멀어지므로 영상이 조금 커집니다. 존 베르코비츠의 공식으로 구한 기선 길이 {bercovitz_base} 값은 이를 고려한 것이며, 여기서는 증명 없이 받아들이십시오. 이 장면에서는 {tc} 값과 약 1퍼센트 차이가 납니다.</translation>
    </message>
    <message>
        <source>The bars show how much of this photograph has each parallax on a desk monitor, before any shift. The green band is the budget. Parts that could not be measured count as unknown.</source>
        <translation>막대는 영상을 밀기 전에 책상 위 모니터에서 볼 때, 이 사진에서 각 시차가 차지하는 비율입니다. 초록색 띠는 예산입니다. 잴 수 없었던 부분은 “알 수 없음”으로 칩니다.</translation>
    </message>
    <message>
        <source>Computer vision measures disparity in the cameras&apos; own pictures, before any shift and on no screen. That makes it different from parallax: with parallel cameras it is never negative, and it is 0 at infinity. In this pair the crate is 1.5 m away, the bookcase 4 m, and the wall 7.5 m.</source>
        <translation>컴퓨터 비전에서는 디스패리티를 영상을 밀기 전에, 화면이 아니라 카메라가 찍은 영상 자체에서 잽니다. 그래서 시차와 달리, 평행 카메라에서는 음수가 되는 일이 없고, 무한히 먼 곳에서 0입니다. 이 사진 쌍에서 나무 상자는 1.5 m, 책장은 4 m, 벽은 7.5 m 떨어져 있습니다.</translation>
    </message>
    <message>
        <source>This method is often named after Robert Kooima, who explained it in 2008. Nothing is left to choose: the separation is that of your eyes, and zero parallax is at the screen.</source>
        <translation>이 방법은 흔히 2008년에 이를 설명한 Robert Kooima의 이름을 따서 부릅니다. 따로 정할 것은 없습니다. 카메라 간격은 눈 간격이고, 영시차는 화면에 있습니다.</translation>
    </message>
    <message>
        <source>One tracked screen is a window, and the scene ends at its frame. A CAVE puts the viewer inside the scene: it is a room with stereo pictures on several sides, here three walls and the floor. Each of them is a tracked screen, as in the lesson before. Every screen needs one picture for each eye, so the computer draws eight pictures whenever the head moves.</source>
        <translation>추적식 화면 하나는 창이고, 장면은 그 창틀에서 끝납니다. CAVE는 관찰자를 장면 안에 들여놓습니다. 여러 면에 입체 영상이 나오는 방으로, 여기서는 세 벽과 바닥에 나옵니다. 각 면은 앞 단원에서 본 추적식 화면입니다. 화면마다 각 눈의 영상이 하나씩 필요하므로, 컴퓨터는 머리가 움직일 때마다 영상 여덟 장을 그립니다.</translation>
    </message>
    <message>
        <source>Each camera&apos;s frustum must pass through the edges of its eye&apos;s virtual screen. The panel&apos;s width is {=screen_width} and the lenses&apos; spacing is {=lens_spacing}, so each half of the panel reaches {lens_spacing}/2 from its lens&apos;s axis towards the nose, and ({screen_width} − {lens_spacing})/2 towards the ear. Multiplying by {magnification} gives those widths on the virtual screen, and the inverse tangent turns them into the angles {inner_angle} and {outer_angle}. They differ, so the frustum is lopsided. The figure calls them {angle_right} and {angle_left}, with a minus sign for left. The two cameras are parallel, so a very distant point, such as a star, lands straight ahead of each lens. Its two images are then {lens_spacing} apart on the virtual screen, and that is its parallax in this course. Programmers measure each image from its own lens&apos;s axis instead, and so they say that a headset has zero parallax at infinity.</source>
        <translation>각 카메라의 절두체는 그 눈이 보는 가상 화면의 가장자리를 지나야 합니다. 패널의 너비는 {=screen_width}이고 렌즈 간격은 {=lens_spacing}이므로, 패널의 각 절반은 렌즈의 축에서 코 쪽으로 {lens_spacing}/2, 귀 쪽으로 ({screen_width} − {lens_spacing})/2만큼 뻗어 있습니다. 여기에 {magnification} 값을 곱하면 가상 화면에서의 너비가 되고, 아크탄젠트를 취하면 각도 {inner_angle}, {outer_angle} 값이 됩니다. 두 각도가 다르므로 절두체는 비대칭입니다. 그림에서는 두 각도를 {angle_right}, {angle_left} 기호로 나타내며, 왼쪽에는 음의 부호를 붙입니다. 두 카메라는 평행하므로, 별처럼 아주 먼 점은 각 렌즈의 정면에 맺힙니다. 그러면 그 두 상은 가상 화면에서 {lens_spacing}만큼 떨어져 있고, 이 강좌에서는 이것이 그 점의 시차입니다. 프로그래머들은 그 대신 각 상을 해당 렌즈의 축에서부터 재므로, 헤드셋의 시차가 무한히 먼 곳에서 0이라고 말합니다.</translation>
    </message>
    <message>
        <source>How sharp a headset looks depends on how many pixels fall within one degree of the view. This panel has 1920 pixels across, so each eye has 960. We divide them by that eye&apos;s whole angle, to get the pixels per degree, {pixels_per_degree}. A normal eye resolves about 60 pixels to the degree, and a sharp one about 90. A desk monitor gives about 40. The headset gives 12, because it spreads its pixels over so wide a view.</source>
        <translation>헤드셋이 얼마나 선명해 보이는지는 시야 1도 안에 픽셀이 몇 개 들어가는지에 달려 있습니다. 이 패널은 가로가 1920픽셀이므로 한쪽 눈에 960픽셀씩입니다. 이를 그 눈의 전체 각도로 나누면 1도당 픽셀 수 {pixels_per_degree} 값이 나옵니다. 보통의 눈은 1도당 약 60픽셀을, 시력이 좋은 눈은 약 90픽셀을 구별합니다. 책상 위 모니터는 약 40픽셀을 보여 줍니다. 헤드셋은 픽셀을 아주 넓은 시야에 펼치므로 12픽셀입니다.</translation>
    </message>
    <message>
        <source>A program does not need to know the lenses. It asks OpenXR, the common interface to headsets, and gets each eye&apos;s place, its direction, and four angles: to the left, right, top and bottom edges of the view. The angles here are a Quest 3&apos;s, from Richard Musil&apos;s database. The tangent of each angle, times the distance of the near clip plane, is one bound of the frustum. The formulas go on to two entries of the projection matrix. {left_scale} fits the view&apos;s width into the picture, and {left_shear} is the off-axis entry that you know from the lesson on matrices.</source>
        <translation>프로그램은 렌즈를 알 필요가 없습니다. 헤드셋의 공통 인터페이스인 OpenXR에 물으면 눈마다 위치와 방향, 그리고 시야의 왼쪽, 오른쪽, 위쪽, 아래쪽 끝까지의 네 각도를 받습니다. 여기의 각도는 Richard Musil의 데이터베이스에 있는 Quest 3의 값입니다. 각 각도의 탄젠트에 근거리 클립 평면까지의 거리를 곱하면 절두체의 경계 하나가 됩니다. 식은 이어서 투영 행렬의 두 성분을 구합니다. {left_scale} 값은 시야의 너비를 영상에 맞추고, {left_shear} 값은 행렬 단원에서 본 오프축 성분입니다.</translation>
    </message>
    <message>
        <source>People&apos;s eyes differ in spacing by a centimetre or more, so the lenses may not match them. Take another headset, with lenses 64 mm apart, and eyes that are only 58 mm apart. We test it with a star, for which the lines of sight should be parallel. The star is drawn on each lens&apos;s axis, so its two images lie {lens_spacing} apart on the virtual screen. If the eyes&apos; spacing {ipd} is smaller, they must diverge to see it, just as on any screen. The angle between the lines of sight is the vergence, here {star_vergence}, and a negative value means divergence.</source>
        <translation>눈 간격은 사람마다 1센티미터 이상 차이가 나므로, 렌즈 간격이 눈과 맞지 않을 수 있습니다. 렌즈 간격이 64 mm인 다른 헤드셋과, 간격이 58 mm밖에 안 되는 눈을 생각해 봅시다. 두 시선이 평행해야 하는 별로 이를 시험해 봅니다. 별은 각 렌즈의 축 위에 그려지므로, 그 두 상은 가상 화면에서 {lens_spacing}만큼 떨어져 있습니다. 눈 간격 {ipd} 값이 그보다 작으면, 여느 화면에서처럼 별을 보기 위해 눈이 개산해야 합니다. 두 시선 사이의 각도가 폭주각으로 여기서는 {star_vergence}이며, 음수는 개산을 뜻합니다.</translation>
    </message>
    <message>
        <source>It is tempting to mend that in the program, by centring each picture on its eye and not on its lens. That makes things far worse, because the lens magnifies the move along with everything else on the panel. Now take eyes 63 mm apart, so that the lenses are only 1 mm farther apart. Moving the pictures together by that millimetre moves their virtual images together by 40 mm. They are then 64 − 40 = 24 mm apart, which is 39 mm less than the eyes. The star&apos;s vergence {off_lens_vergence} is then that of something 2.5 m away. So the pictures must be centred on the lenses, and the lenses moved to suit the eyes.</source>
        <translation>각 영상의 중심을 렌즈가 아니라 눈에 맞추어, 이를 프로그램에서 고치고 싶어질 수 있습니다. 그러나 렌즈는 패널 위의 다른 모든 것과 함께 그 이동도 확대하므로 훨씬 더 나빠집니다. 이제 눈 간격이 63 mm라고 하면, 렌즈 간격은 눈 간격보다 1 mm 넓을 뿐입니다. 두 영상을 그 1 mm만큼 모으면 두 허상은 40 mm만큼 모입니다. 이제 두 허상의 간격은 64 − 40 = 24 mm로, 눈 간격보다 39 mm 좁습니다. 그러면 별의 폭주각 {off_lens_vergence} 값은 2.5 m 떨어진 물체를 볼 때와 같아집니다. 따라서 영상의 중심은 렌즈에 맞추고, 렌즈를 눈에 맞게 옮겨야 합니다.</translation>
    </message>
    <message>
        <source>The lenses make the panel a large virtual image, at which the eyes always focus. In most headsets the cameras are parallel, with lopsided frusta and pre-distorted pictures.</source>
        <translation>렌즈는 패널의 큰 허상을 만들고, 눈은 늘 거기에 초점을 맞춥니다. 대부분의 헤드셋에서 카메라는 평행하고, 절두체는 비대칭이며, 영상은 미리 왜곡해 둡니다.</translation>
    </message>
    <message>
        <source>However good a display is, the eyes set a last limit on the depth that it can show. The smallest disparity that a person can see is their stereo acuity {stereo_acuity}. It is typically about 30 seconds of arc, which is 30/3600 or 0.008333 of a degree, and trained observers reach 5 or less. We want the step in depth, {seen_step}, that makes so small a disparity at the distance {probe_z}, for eyes with {=ipd}. The tangent of the angle between the two lines of sight is about {ipd}/{probe_z}. A distance that is 1% greater makes that about 1% smaller. Our step is the share {seen_step}/{probe_z} of the distance, so the tangent falls by {ipd}/{probe_z} times {seen_step}/{probe_z}. Setting that change equal to the tangent of {stereo_acuity} gives the formula.</source>
        <translation>디스플레이가 아무리 좋아도, 보여 줄 수 있는 깊이의 마지막 한계는 눈이 정합니다. 사람이 알아볼 수 있는 가장 작은 디스패리티가 그 사람의 입체 시력 {stereo_acuity}입니다. 보통 각도로 30초쯤, 곧 1도의 30/3600인 0.008333도이며, 훈련된 관찰자는 5초 이하에 이릅니다. 눈 간격이 {=ipd}일 때, 거리 {probe_z}에서 그만큼 작은 디스패리티를 만드는 깊이 단차 {seen_step} 값을 구하려고 합니다. 두 시선 사이 각도의 탄젠트는 대략 {ipd}/{probe_z}입니다. 거리가 1% 멀어지면 이 값은 약 1% 작아집니다. 단차가 거리에서 차지하는 비율은 {seen_step}/{probe_z}이므로, 탄젠트는 {ipd}/{probe_z}에 {seen_step}/{probe_z} 값을 곱한 만큼 줄어듭니다. 이 변화량을 {stereo_acuity}의 탄젠트와 같게 놓으면 공식이 나옵니다.</translation>
    </message>
    <message>
        <source>The step grows with the square of the distance. Far away, only large steps in depth can be seen.</source>
        <translation>이 깊이 차는 거리의 제곱에 비례하여 커집니다. 먼 곳에서는 큰 깊이 차만 알아볼 수 있습니다.</translation>
    </message>
    <message>
        <source>We go back to the barrier. Put every length in metres first, and expect a gap of about a millimetre.</source>
        <translation>다시 배리어로 돌아갑니다. 먼저 모든 길이를 미터 단위로 바꾸십시오. 간격은 1밀리미터쯤 나올 것입니다.</translation>
    </message>
    <message>
        <source>To get the length on one screen, multiply that share by the screen&apos;s width {screen_width}. A parallax of 2% is 24 mm on a television 1.2 m wide. On a cinema screen 12 m wide it is 240 mm, nearly four times the spacing of the eyes. The figure shows a deeper pair of pictures, with 2.9%, in four rooms, in red where the eyes diverge.</source>
        <translation>한 화면에서의 길이를 구하려면 그 비율에 화면 너비 {screen_width} 값을 곱하십시오. 2%의 시차는 너비 1.2 m인 텔레비전에서 24 mm입니다. 너비 12 m인 영화관 화면에서는 240 mm로, 눈 간격의 네 배에 가깝습니다. 그림은 시차가 2.9%로 더 깊은 영상 쌍을 네 관람 공간에서 보여 주며, 눈이 개산하는 곳은 빨간색입니다.</translation>
    </message>
    <message>
        <source>Whoever buys a film sets limits that it must keep. For its 3D channel, which ran from 2010 to 2015, the broadcaster BSkyB allowed parallax from −1% to +2% of the width, for televisions of 46 to 70 inches.</source>
        <translation>영화를 사는 쪽은 영화가 지켜야 할 한계를 정합니다. 방송사 BSkyB는 2010년부터 2015년까지 운영한 3D 채널에서 46~70인치 텔레비전을 기준으로 너비의 −1%부터 +2%까지의 시차를 허용했습니다.</translation>
    </message>
    <message>
        <source>For short moments it allowed −2.5% and +4%. The curve shows a scene that just fills the usual limits on a television 1.2 m wide, where they are −12 mm and +24 mm. A cinema version needs less parallax behind the screen, so its shift is set separately.</source>
        <translation>잠깐 동안은 −2.5%와 +4%까지 허용했습니다. 곡선은 너비 1.2 m인 텔레비전에서 통상 한계인 −12 mm와 +24 mm를 꼭 채우는 장면을 나타냅니다. 영화관용은 화면 뒤쪽의 시차가 더 작아야 하므로 이동량을 따로 정합니다.</translation>
    </message>
    <message>
        <source>To judge a jump, we turn it into an angle. On this television, 1.2 m wide, a change of 2.6% is about 31 mm. From a seat 2 m away, that length covers the angle whose tangent is 31/2000, which is 0.9°. In general, the jump is the inverse tangent of the change of parallax over the viewing distance {seat_distance}. There is no agreed limit. The plot marks jumps of more than 0.5°, which is this course&apos;s own choice.</source>
        <translation>도약을 평가하려면 각도로 바꿉니다. 너비 1.2 m인 이 텔레비전에서 2.6%의 변화는 약 31 mm입니다. 2 m 떨어진 좌석에서 그 길이는 탄젠트가 31/2000인 각도, 곧 0.9°를 차지합니다. 일반적으로 도약은 시차의 변화량을 시청 거리 {seat_distance} 값으로 나눈 것의 아크탄젠트입니다. 합의된 한계는 없습니다. 그래프는 0.5°가 넘는 도약을 표시하며, 이 기준은 이 강좌에서 정한 것입니다.</translation>
    </message>
    <message>
        <source>The reason is the limit behind the screen. The farthest parallax should stay under the eyes&apos; spacing, which is only half of one per cent of this screen&apos;s width. A cinema camera with its lens is well over 10 cm wide, so two of them cannot stand this close.</source>
        <translation>그 이유는 화면 뒤쪽의 한계입니다. 최원점의 시차는 눈 간격보다 작은 것이 좋은데, 눈 간격은 이 화면 너비의 0.5퍼센트에 지나지 않습니다. 렌즈를 단 영화용 카메라는 너비가 10 cm를 훌쩍 넘으므로, 두 대를 이만큼 가까이 놓을 수 없습니다.</translation>
    </message>
    <message>
        <source>To make up for a step, reprojection needs every pixel&apos;s depth, which the program has stored while drawing. Even then, a step uncovers things that were hidden, and the old picture has nothing to show there. Such gaps must be filled by guessing. Things that move by themselves stay behind too, unless their motion is estimated.</source>
        <translation>걸음을 보정하려면 재투영에 모든 픽셀의 깊이가 필요하며, 이는 프로그램이 영상을 그리면서 저장해 둔 것입니다. 그렇더라도 걸음을 옮기면 가려져 있던 것이 드러나는데, 이전 영상에는 그곳에 보여 줄 것이 없습니다. 이런 빈 곳은 추측으로 채워야 합니다. 스스로 움직이는 물체도 그 움직임을 추정하지 않으면 이전 위치에 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Most ways to show a stereo pair are more than a century old. Stereo pictures have come into fashion several times, each time with a new way to keep the two pictures apart. The geometry has never changed.</source>
        <translation>입체 영상 쌍을 보여 주는 방법은 대부분 100년이 넘은 것입니다. 입체 영상은 여러 차례 유행했고, 그때마다 두 영상을 분리하는 새 방법이 함께 나왔습니다. 기하학은 한 번도 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>Take a card that was made with parallel cameras. By similar triangles, a point at the depth {probe_z} has its two images {focal_length}·{tc}/{probe_z} closer together than a point on the horizon has, where {focal_length} is the focal length and {tc} the base. If the viewer&apos;s lenses have that same focal length, the eyes get the very directions that the cameras saw. The eyes&apos; triangle then has the same angles as the cameras&apos;, but the base {ipd} in place of {tc}. So it is {ipd}/{tc} times as high, and the lines of sight meet at {probe_z}·{ipd}/{tc}. Photographers often used a wide base to give landscapes more depth, and so turned them into small models.</source>
        <translation>평행 카메라로 찍은 입체 카드를 생각해 봅시다. 초점 거리가 {focal_length}, 기선 길이가 {tc}일 때, 닮은 삼각형에 따라 깊이 {probe_z}에 있는 점의 두 상은 지평선 위에 있는 점의 두 상보다 {focal_length}·{tc}/{probe_z}만큼 서로 더 가깝습니다. 입체경의 렌즈도 초점 거리가 같으면, 눈은 카메라가 본 것과 똑같은 방향을 보게 됩니다. 그러면 두 눈의 삼각형은 카메라의 삼각형과 각이 같지만, 밑변은 {tc} 대신 {ipd}입니다. 따라서 높이는 {ipd}/{tc} 배이고, 두 시선은 {probe_z}·{ipd}/{tc}에서 만납니다. 사진가들은 풍경에 깊이를 더하려고 흔히 기선을 길게 잡았고, 그 때문에 풍경이 작은 모형처럼 되었습니다.</translation>
    </message>
    <message>
        <source>Land&apos;s cheap polarising sheet kept the colours, which the anaglyph loses. The film Bwana Devil started a wave of stereo films in 1952, which was over within a few years. Those films ran on two projectors, which were hard to keep aligned and in step. Later systems needed only one projector, and with digital ones Avatar led a new wave in 2009.</source>
        <translation>랜드의 값싼 편광판은 애너글리프에서는 잃게 되는 색을 그대로 살렸습니다. 1952년에 영화 “브와나 데블”이 입체 영화 붐을 일으켰지만 몇 년 만에 끝났습니다. 당시의 영화는 영사기 두 대로 상영했는데, 둘의 위치와 동기를 계속 맞추기가 어려웠습니다. 이후의 방식은 영사기가 한 대만 필요했고, 디지털 영사기와 함께 2009년에 “아바타”가 새로운 붐을 이끌었습니다.</translation>
    </message>
    <message>
        <source>The CAVE of 1992, which the figure shows, moved the pictures from the head to the walls of a room. Headsets with a wide view stayed costly until phones made small panels and motion sensors cheap. The Oculus Rift went on sale in 2016. It joined Brewster&apos;s two lenses to Sutherland&apos;s tracking.</source>
        <translation>그림에 나온 1992년의 CAVE는 영상을 머리에서 방의 벽으로 옮겼습니다. 시야가 넓은 헤드셋은 휴대폰 덕분에 작은 패널과 움직임 센서가 값싸질 때까지 여전히 비쌌습니다. Oculus Rift는 2016년에 출시되었습니다. 브루스터의 두 렌즈에 서덜랜드의 추적을 결합한 것입니다.</translation>
    </message>
    <message>
        <source>Measuring with a real camera</source>
        <translation>실제 카메라로 측정하기</translation>
    </message>
    <message>
        <source>The standard book on the geometry of two pictures.</source>
        <translation>두 영상의 기하학을 다룬 표준 교재입니다.</translation>
    </message>
    <message>
        <source>The method of calibrating with a flat pattern.</source>
        <translation>평면 패턴으로 캘리브레이션하는 방법입니다.</translation>
    </message>
    <message>
        <source>After this lesson you can take a stereo pair with a phone, align it, measure distances in it, and say where their errors come from.</source>
        <translation>이 단원을 마치면 휴대전화로 입체 쌍을 찍어 정렬하고, 그 안에서 거리를 측정하고, 오차가 어디서 생기는지 말할 수 있습니다.</translation>
    </message>
    <message>
        <source>Describing a camera</source>
        <translation>카메라를 수치로 나타내기</translation>
    </message>
    <message>
        <source>From a pixel to a ray</source>
        <translation>픽셀에서 광선으로</translation>
    </message>
    <message>
        <source>To turn a pixel into a direction, we need the focal length {focal_pixels} in pixels, and the principal point, where the lens&apos;s axis meets the picture. These numbers are the camera&apos;s intrinsics.</source>
        <translation>픽셀을 방향으로 바꾸려면 픽셀 단위의 초점 거리 {focal_pixels} 값과, 렌즈의 광축이 영상과 만나는 점인 주점이 필요합니다. 이 수치들이 카메라의 내부 파라미터입니다.</translation>
    </message>
    <message>
        <source>A pixel that lies 150 px to the right of the principal point, with {focal_pixels} = 600 px, looks along a ray that goes 1 m sideways for every 4 m ahead. The principal point is usually near the picture&apos;s centre. Most phones store the focal length in the photograph&apos;s file.</source>
        <translation>{focal_pixels} = 600 px일 때, 주점에서 오른쪽으로 150 px 떨어진 픽셀은 앞으로 4 m 갈 때마다 옆으로 1 m 가는 광선의 방향을 봅니다. 주점은 보통 영상의 중심 근처에 있습니다. 대부분의 휴대전화는 사진 파일에 초점 거리를 저장합니다.</translation>
    </message>
    <message>
        <source>A photograph is scaled down to half its width and height. What happens to its focal length in pixels?</source>
        <translation>사진의 너비와 높이를 절반으로 축소합니다. 픽셀 단위의 초점 거리는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>절반이 됩니다</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>그대로입니다</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>캘리브레이션</translation>
    </message>
    <message>
        <source>Calibration measures the intrinsics, and how much the lens bends straight lines. For two cameras it also measures the extrinsics: how the second camera is moved and turned against the first.</source>
        <translation>캘리브레이션은 내부 파라미터와, 렌즈가 직선을 얼마나 휘게 하는지를 측정합니다. 카메라가 두 대이면 외부 파라미터, 곧 두 번째 카메라가 첫 번째 카메라에 대해 어떻게 이동하고 회전해 있는지도 측정합니다.</translation>
    </message>
    <message>
        <source>The usual method is to photograph a flat chessboard from many sides. Its corners are easy to find, and their true places are known. A program then adjusts the cameras&apos; numbers until they predict where every corner appears. That works for two cameras that are fixed together. A hand-held pair has new extrinsics every time, so they must be found from the pair itself.</source>
        <translation>보통은 평평한 체스판을 여러 방향에서 찍습니다. 체스판의 코너는 찾기 쉽고 실제 위치도 알려져 있습니다. 그러면 프로그램이 모든 코너가 나타나는 위치를 예측할 수 있을 때까지 카메라의 수치를 조정합니다. 이 방법은 서로 고정된 두 카메라에 쓸 수 있습니다. 손으로 들고 찍은 쌍은 외부 파라미터가 매번 달라지므로, 그 쌍 자체에서 구해야 합니다.</translation>
    </message>
    <message>
        <source>Rectification</source>
        <translation>평행화</translation>
    </message>
    <message>
        <source>The epipolar constraint</source>
        <translation>에피폴라 제약</translation>
    </message>
    <message>
        <source>However the cameras are turned, the two rays to a point lie in one plane with the baseline. So a point&apos;s match must lie on one line of the other picture. This rule is the epipolar constraint.</source>
        <translation>카메라가 어떻게 돌아가 있든, 한 점으로 가는 두 광선은 기선과 한 평면 위에 있습니다. 따라서 한 점의 대응점은 반드시 다른 영상의 한 직선 위에 있습니다. 이 규칙이 에피폴라 제약입니다.</translation>
    </message>
    <message>
        <source>Each matched point gives one equation for the extrinsics. Eight points are enough to solve the equations directly, and a program uses hundreds. Some matches are wrong, so it tries many small random sets of them, and keeps the answer with which most of the others agree. The pictures give the direction of the step, but never its length: a small step in a doll&apos;s house looks like a large step in a real one.</source>
        <translation>정합된 점마다 외부 파라미터에 대한 방정식이 하나씩 나옵니다. 점 8개면 방정식을 바로 풀 수 있고, 프로그램은 수백 개를 씁니다. 일부 정합은 틀리므로, 프로그램은 무작위로 뽑은 작은 묶음을 여러 번 시험해 보고 나머지 점이 가장 많이 들어맞는 답을 택합니다. 영상으로 카메라의 이동 방향은 알 수 있지만 이동 거리는 결코 알 수 없습니다. 인형의 집에서 조금 이동한 것은 실제 집에서 많이 이동한 것과 똑같아 보이기 때문입니다.</translation>
    </message>
    <message>
        <source>Rows that do not agree</source>
        <translation>서로 맞지 않는 행</translation>
    </message>
    <message>
        <source>In the hand-held pair, a detail is not in the same row of both pictures. The difference is its vertical disparity, and it changes across the picture.</source>
        <translation>손으로 들고 찍은 쌍에서는 한 특징점이 두 영상의 같은 행에 있지 않습니다. 그 차이가 수직 디스패리티이며, 영상 안의 위치에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>Each square in the plot is one detail that was found in both pictures. A search along the row would miss nearly all of them. Moving the right picture up or down cannot mend this, because every square needs a different move.</source>
        <translation>그래프의 사각형은 각각 두 영상에서 모두 찾은 특징점 하나입니다. 행을 따라 탐색하면 거의 다 놓칩니다. 사각형마다 필요한 이동량이 다르므로, 오른쪽 영상을 위아래로 옮겨서는 바로잡을 수 없습니다.</translation>
    </message>
    <message>
        <source>Can a program undo the turn of a camera without knowing any depths?</source>
        <translation>프로그램이 깊이를 전혀 모르고도 카메라의 회전을 되돌릴 수 있습니까?</translation>
    </message>
    <message>
        <source>A turn does not move the camera, so it sees the same rays, only in other pixels. Depth matters only when the camera moves.</source>
        <translation>회전해도 카메라의 위치는 그대로이므로, 같은 광선을 다른 픽셀에서 볼 뿐입니다. 깊이는 카메라가 이동할 때만 영향을 줍니다.</translation>
    </message>
    <message>
        <source>Turning the cameras back</source>
        <translation>카메라의 회전 되돌리기</translation>
    </message>
    <message>
        <source>Rectification redraws both pictures as two parallel cameras would have taken them from the same places. Every detail then lies in the same row of both.</source>
        <translation>평행화는 평행한 두 카메라가 같은 위치에서 찍은 것처럼 두 영상을 다시 그립니다. 그러면 모든 특징점이 두 영상의 같은 행에 놓입니다.</translation>
    </message>
    <message>
        <source>The dots show the same details afterwards. What remains of their vertical disparity tells you how well it worked, and should be under half a pixel. Rectification fails if things moved between the shots, or if the pictures overlap too little. It also needs a sideways step: a camera that only turned has seen no depth.</source>
        <translation>점은 같은 특징점들을 평행화한 뒤의 모습입니다. 남은 수직 디스패리티를 보면 얼마나 잘되었는지 알 수 있으며, 이 값은 0.5픽셀보다 작아야 합니다. 촬영 사이에 물체가 움직였거나 영상이 너무 적게 겹치면 평행화는 실패합니다. 옆으로 이동하는 것도 필요합니다. 회전만 한 카메라는 깊이를 보지 못하기 때문입니다.</translation>
    </message>
    <message>
        <source>Where the error comes from</source>
        <translation>오차가 생기는 곳</translation>
    </message>
    <message>
        <source>A turn looks like a shift</source>
        <translation>회전은 이동처럼 보입니다</translation>
    </message>
    <message>
        <source>A small turn to the side moves the whole picture sideways, and hardly changes its rows. So it can survive rectification, and it then adds the same offset to every disparity.</source>
        <translation>카메라가 옆으로 조금 회전하면 영상 전체가 옆으로 움직이고 행은 거의 바뀌지 않습니다. 그래서 이 회전은 평행화한 뒤에도 남을 수 있으며, 그러면 모든 디스패리티에 같은 오프셋이 더해집니다.</translation>
    </message>
    <message>
        <source>With {focal_pixels} = 600 px, a turn of only 0.3° moves the picture by 3 px. A point at 4 m should have a disparity of 15 px. If it shows 12 px, the formula puts it at 5 m. The cure is to measure something very far away. Its true disparity is 0, so whatever it shows is the offset. Subtract that from every disparity before you work out a depth.</source>
        <translation>{focal_pixels} = 600 px이면 0.3°만 회전해도 영상이 3 px 움직입니다. 4 m에 있는 점의 디스패리티는 15 px이어야 합니다. 12 px로 측정되면 공식은 그 점이 5 m에 있다고 계산합니다. 해결책은 아주 먼 물체를 측정하는 것입니다. 그 물체의 실제 디스패리티는 0이므로, 측정된 값이 곧 오프셋입니다. 깊이를 계산하기 전에 모든 디스패리티에서 이 값을 빼십시오.</translation>
    </message>
    <message>
        <source>Which depths does an offset of 3 px spoil most?</source>
        <translation>3 px의 오프셋은 어느 깊이에 가장 큰 오차를 일으킵니까?</translation>
    </message>
    <message>
        <source>The near ones</source>
        <translation>가까운 깊이</translation>
    </message>
    <message>
        <source>The far ones</source>
        <translation>먼 깊이</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>모두 같습니다</translation>
    </message>
    <message>
        <source>A far point has a small disparity, so the same 3 px are a larger share of it.</source>
        <translation>먼 점은 디스패리티가 작으므로 같은 3 px이 차지하는 비율이 더 큽니다.</translation>
    </message>
    <message>
        <source>The scale, and the sum of the errors</source>
        <translation>배율과 오차의 합</translation>
    </message>
    <message>
        <source>A depth has three kinds of error: that of the match, that of the offset, and that of the scale {focal_pixels}·{tc}. The first two grow with the square of the depth.</source>
        <translation>깊이에는 세 가지 오차가 있습니다. 정합의 오차, 오프셋의 오차, 그리고 배율 {focal_pixels}·{tc} 값의 오차입니다. 앞의 두 가지는 깊이의 제곱에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>If your step was 2% longer than you think, every depth comes out 2% too small. If you did not measure the step, the distances of two points, one near and one far, give both the offset and the scale. With those, every matched pixel becomes a point in space. The far wall is drawn in layers, because a small error in its disparity is a large error in depth.</source>
        <translation>이동 거리가 생각보다 2% 길었다면 모든 깊이가 2% 작게 나옵니다. 이동 거리를 재지 않았다면, 가까운 점 하나와 먼 점 하나의 거리로 오프셋과 배율을 모두 구할 수 있습니다. 이 두 값이 있으면 정합된 모든 픽셀이 공간의 점이 됩니다. 먼 벽이 여러 겹으로 그려지는 것은 그 디스패리티의 작은 오차가 깊이에서는 큰 오차가 되기 때문입니다.</translation>
    </message>
    <message>
        <source>Drag the figure to look at the points from the side.</source>
        <translation>그림을 끌어서 점들을 옆에서 보십시오.</translation>
    </message>
    <message>
        <source>Subtract the far point&apos;s disparity first. Take care with its sign.</source>
        <translation>먼저 먼 점의 디스패리티를 빼십시오. 부호에 주의하십시오.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Subtract the far point&apos;s disparity first.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 먼저 먼 점의 디스패리티를 빼십시오.</translation>
    </message>
    <message>
        <source>Your own pair</source>
        <translation>직접 찍은 입체 쌍</translation>
    </message>
    <message>
        <source>Take a pair with your phone</source>
        <translation>휴대전화로 입체 쌍 찍기</translation>
    </message>
    <message>
        <source>Choose a still scene with plenty of detail, from about 1 m to a few metres away. Take a picture, slide the phone about 10 cm to the right without turning it, and take another.</source>
        <translation>약 1 m에서 몇 미터 거리에 있고, 움직임이 없으며 무늬가 풍부한 장면을 고르십시오. 한 장을 찍고, 휴대전화를 돌리지 않은 채 오른쪽으로 약 10 cm 옮겨 한 장을 더 찍으십시오.</translation>
    </message>
    <message>
        <source>Sliding the phone along a table&apos;s edge helps. Do not zoom between the shots. With a tape, measure how far ahead of the phone two things are, one near and one far. Put something of known length in the scene too, such as a book.</source>
        <translation>탁자 모서리를 따라 휴대전화를 밀면 도움이 됩니다. 촬영 사이에 줌을 바꾸지 마십시오. 가까운 물체 하나와 먼 물체 하나가 휴대전화에서 앞쪽으로 얼마나 떨어져 있는지 줄자로 재십시오. 책처럼 길이를 아는 물체도 장면에 놓으십시오.</translation>
    </message>
    <message>
        <source>Measure your pair</source>
        <translation>찍은 입체 쌍 측정하기</translation>
    </message>
    <message>
        <source>Open both pictures together in Parallax Lab, and check that their rows now agree. Mark your two measured things with their distances. Then measure the book with the ruler, and compare that with its true length.</source>
        <translation>Parallax Lab에서 두 사진을 함께 열고, 이제 행이 맞는지 확인하십시오. 재어 둔 두 물체에 각각의 거리를 입력하십시오. 그다음 눈금자로 책을 재어 실제 길이와 비교하십시오.</translation>
    </message>
    <message>
        <source>The ruler gives a length with its uncertainty. If the true length lies outside that range, look for the cause: a point on the very edge of an object, a distance that was measured at a slant, or something that moved. Points near an edge may get the depth of what lies behind them.</source>
        <translation>눈금자는 길이를 불확도와 함께 알려 줍니다. 실제 길이가 그 범위를 벗어나면 원인을 찾아보십시오. 점이 물체의 맨 가장자리에 있거나, 거리를 비스듬히 쟀거나, 무언가 움직였을 수 있습니다. 가장자리 근처의 점은 그 뒤에 있는 물체의 깊이로 측정되기도 합니다.</translation>
    </message>
    <message>
        <source>The intrinsics turn pixels into rays, and rectification puts matches into the same rows. A point of known depth fixes the offset of the disparities, and the base or a second point fixes the scale.</source>
        <translation>내부 파라미터는 픽셀을 광선으로 바꾸고, 평행화는 대응점을 같은 행에 놓습니다. 깊이를 아는 점 하나로 디스패리티의 오프셋이 정해지고, 기선 길이나 두 번째 점으로 배율이 정해집니다.</translation>
    </message>
    <message>
        <source>A depth without its uncertainty is only half a measurement.</source>
        <translation>불확도가 없는 깊이는 반쪽짜리 측정일 뿐입니다.</translation>
    </message>
    <message>
        <source>So far we assumed two perfect, parallel cameras. Nobody holds a phone that well. In this pair, which a computer drew, the right camera is turned by a few degrees, as a hand would turn it.</source>
        <translation>지난 단원에서는 완벽하고 평행한 두 카메라를 가정했습니다. 휴대전화를 그렇게 정확히 들 수 있는 사람은 없습니다. 컴퓨터로 그린 이 입체 쌍에서는 손으로 들고 찍을 때처럼 오른쪽 카메라가 몇 도 돌아가 있습니다.</translation>
    </message>
    <message>
        <source>Every point keeps its direction, and is now half as many pixels from the principal point. So the focal length must halve too.</source>
        <translation>각 픽셀의 방향은 그대로인데 주점까지의 픽셀 수는 절반이 됩니다. 따라서 초점 거리도 절반이 되어야 합니다.</translation>
    </message>
    <message>
        <source>Yes, because a turn changes the direction of every ray alike</source>
        <translation>예, 회전은 모든 광선의 방향을 똑같이 바꾸기 때문입니다</translation>
    </message>
    <message>
        <source>Binocular vision</source>
        <translation>양안시</translation>
    </message>
    <message>
        <source>The experiment that found the limit of the gradient.</source>
        <translation>디스패리티 기울기의 한계를 밝힌 실험.</translation>
    </message>
    <message>
        <source>How stereo acuity is spread over many people.</source>
        <translation>많은 사람에게서 조사한 입체 시력의 분포.</translation>
    </message>
    <message>
        <source>After this lesson you can work out a point&apos;s disparity at the eyes, say what is seen single and what double, and measure your own stereo vision.</source>
        <translation>이 단원을 마치면 눈에서 생기는 한 점의 디스패리티를 계산하고, 무엇이 하나로 보이고 무엇이 둘로 보이는지 말하며, 자신의 입체시를 측정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Start with a finger. Hold it at arm&apos;s length, and look at it. Now bring a finger of your other hand halfway to your nose, while you keep looking at the far one. Many people then notice the near finger twice. If you see it once, close each eye in turn and watch it jump: this lesson is about that jump, and you can follow all of it without seeing in stereo.</source>
        <translation>손가락으로 시작해 봅시다. 팔을 뻗어 손가락 하나를 세우고 바라보십시오. 그 손가락을 계속 보면서, 다른 손의 손가락을 코까지의 중간 지점에 두십시오. 그러면 많은 사람에게 가까운 손가락이 둘로 보입니다. 하나로 보인다면 눈을 번갈아 감으며 손가락이 옆으로 뛰는 것을 보십시오. 이 단원은 바로 그 어긋남을 다루며, 입체로 보지 못해도 모두 따라갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Disparity at the eyes</source>
        <translation>눈에서의 디스패리티</translation>
    </message>
    <message>
        <source>Both eyes turn to one point</source>
        <translation>두 눈이 한 점을 향한다</translation>
    </message>
    <message>
        <source>Drag F nearer, and watch the angle grow.</source>
        <translation>F를 가까이 끌면서 각이 커지는 것을 보십시오.</translation>
    </message>
    <message>
        <source>Corresponding points</source>
        <translation>망막 대응점</translation>
    </message>
    <message>
        <source>Two places, one on each retina, are called corresponding points if they lie equally far from the foveas, and on the same side. Whatever falls on them is seen in one direction. A target that misses them has an absolute disparity. If it is nearer than the fixation point, the left eye sees it farther to the right than the right eye does, and its disparity is called crossed. If it is farther away, its disparity is uncrossed.</source>
        <translation>두 망막에서 각각 중심와로부터 같은 쪽으로 같은 거리에 있는 두 곳을 대응점이라고 합니다. 대응점에 맺히는 것은 한 방향에 보입니다. 대응점을 벗어나 맺히는 표적에는 절대 디스패리티(절대 부등)가 있습니다. 표적이 주시점보다 가까우면 오른쪽 눈보다 왼쪽 눈에 더 오른쪽으로 보이며, 이 디스패리티를 교차성이라고 합니다. 표적이 더 멀면 디스패리티는 비교차성입니다.</translation>
    </message>
    <message>
        <source>Drag T, and compare the two rows under the figure.</source>
        <translation>T를 끌면서 그림 아래의 두 줄을 비교하십시오.</translation>
    </message>
    <message>
        <source>Move the target until its disparity is uncrossed, by at least 1°.</source>
        <translation>디스패리티가 비교차성으로 1° 이상이 될 때까지 표적을 옮기십시오.</translation>
    </message>
    <message>
        <source>Behind the fixation point, the target&apos;s vergence angle is the smaller one, so the difference is negative.</source>
        <translation>주시점 뒤에서는 표적의 폭주각이 더 작으므로, 그 차가 음수입니다.</translation>
    </message>
    <message>
        <source>Relative disparity</source>
        <translation>상대 디스패리티</translation>
    </message>
    <message>
        <source>Our eyes never hold quite still, and every movement changes all the absolute disparities alike. The difference between two points&apos; disparities does not change. It is this relative disparity that we see as depth, and we see it far more finely.</source>
        <translation>눈은 완전히 멈춰 있는 법이 없으며, 움직일 때마다 모든 절대 디스패리티가 똑같이 바뀝니다. 두 점의 디스패리티의 차는 바뀌지 않습니다. 우리가 깊이로 지각하는 것은 바로 이 상대 디스패리티이며, 이를 훨씬 더 미세하게 구별합니다.</translation>
    </message>
    <message>
        <source>The eyes look at a farther point. What happens to the relative disparity of T and N?</source>
        <translation>눈이 더 먼 점을 주시합니다. T와 N의 상대 디스패리티는 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>Both absolute disparities grow by the same angle, so their difference is unchanged.</source>
        <translation>두 절대 디스패리티가 같은 각도만큼 커지므로, 그 차는 그대로입니다.</translation>
    </message>
    <message>
        <source>From screen parallax to disparity</source>
        <translation>화면 시차에서 디스패리티로</translation>
    </message>
    <message>
        <source>A screen can only make parallax, which is a length. What that does to the eyes depends on where the viewer sits and looks. Seen from {seat_distance}, a parallax {probe_parallax} makes a disparity of about {probe_parallax}/{seat_distance}, in radians. Positive parallax makes uncrossed disparity. The limits of the eyes are angles, and that is why the next lessons give the budget in degrees.</source>
        <translation>화면이 만들 수 있는 것은 길이인 시차뿐입니다. 그것이 눈에 어떻게 작용하는지는 관찰자가 어디에 앉아 어디를 보는지에 달려 있습니다. {seat_distance}만큼 떨어져서 보면, 시차 {probe_parallax}에서 생기는 디스패리티는 라디안으로 약 {probe_parallax}/{seat_distance}입니다. 양의 시차는 비교차성 디스패리티를 만듭니다. 눈의 한계는 각도로 정해지므로, 다음 단원들에서는 시차 예산을 도 단위로 나타냅니다.</translation>
    </message>
    <message>
        <source>A viewer moves twice as far from the screen. What happens?</source>
        <translation>관찰자가 화면에서 두 배 먼 곳으로 옮깁니다. 어떻게 됩니까?</translation>
    </message>
    <message>
        <source>The parallax and the disparity both halve</source>
        <translation>시차와 디스패리티가 모두 절반이 됩니다</translation>
    </message>
    <message>
        <source>The parallax stays, and the disparity about halves</source>
        <translation>시차는 그대로이고, 디스패리티는 절반쯤이 됩니다</translation>
    </message>
    <message>
        <source>The pictures on the screen have not changed. The same length now covers half the angle.</source>
        <translation>화면의 영상은 바뀌지 않았습니다. 같은 길이가 이제 절반의 각도를 차지합니다.</translation>
    </message>
    <message>
        <source>Single and double</source>
        <translation>단일시와 복시</translation>
    </message>
    <message>
        <source>The horopter</source>
        <translation>호롭터</translation>
    </message>
    <message>
        <source>Drag T along the circle.</source>
        <translation>원을 따라 T를 끌어 보십시오.</translation>
    </message>
    <message>
        <source>Fusion and diplopia</source>
        <translation>융합과 복시</translation>
    </message>
    <message>
        <source>The brain fuses two images into one if their disparity is small: up to about 10′ at the fovea, where 60′ make a degree. That range is Panum&apos;s area. It is wider to the sides, and wider for coarse patterns. Outside it we see double, which is called diplopia. Most of any scene is double at any moment, and we hardly notice, because we attend to what we look at.</source>
        <translation>뇌는 디스패리티가 작으면 두 상을 하나로 융합합니다. 그 한계는 중심와에서 약 10′이며, 60′이 1도입니다. 이 범위가 파눔 융합역입니다. 주변부로 갈수록, 또 무늬가 굵을수록 넓어집니다. 그 밖에서는 둘로 보이며, 이를 복시라고 합니다. 어느 순간에나 장면의 대부분은 둘로 보이지만, 우리는 주시하는 것에 주의를 기울이므로 거의 알아차리지 못합니다.</translation>
    </message>
    <message>
        <source>Moving eyes fuse much more</source>
        <translation>눈이 움직이면 훨씬 넓게 융합한다</translation>
    </message>
    <message>
        <source>Panum&apos;s area is what can be fused while the eyes hold still. By changing their vergence, the eyes can bring a far wider range into it, one depth after another.</source>
        <translation>파눔 융합역은 눈이 멈춰 있는 동안 융합할 수 있는 범위입니다. 눈은 폭주를 바꾸어 훨씬 넓은 범위의 깊이를 차례로 그 안에 들여올 수 있습니다.</translation>
    </message>
    <message>
        <source>That wider range is several degrees for many people. A stereo picture may use it, but only a part of it is comfortable, because the eyes must keep their focus on the screen. This is where the parallax budget comes from.</source>
        <translation>이 넓은 범위는 많은 사람에게서 몇 도에 이릅니다. 입체 영상은 이 범위를 쓸 수 있지만, 눈의 초점은 계속 화면에 맞춰야 하므로 편안한 것은 그 일부뿐입니다. 시차 예산은 여기서 나옵니다.</translation>
    </message>
    <message>
        <source>With stereo glasses, you can measure your own range.</source>
        <translation>입체 안경이 있으면 자신의 범위를 측정할 수 있습니다.</translation>
    </message>
    <message>
        <source>The disparity gradient</source>
        <translation>디스패리티 기울기</translation>
    </message>
    <message>
        <source>Two points that are close together can be fused at once only if they differ little in depth. Their relative disparity, divided by the angle between them, is the disparity gradient, and it must stay below about 1.</source>
        <translation>서로 가까이 있는 두 점은 깊이 차가 작아야만 동시에 융합할 수 있습니다. 두 점의 상대 디스패리티를 두 점 사이의 각도로 나눈 값이 디스패리티 기울기이며, 이 값이 약 1보다 작아야 합니다.</translation>
    </message>
    <message>
        <source>Two dots are 5′ apart, with a relative disparity of 8′. Can both be seen single at once?</source>
        <translation>두 점이 5′ 떨어져 있고, 상대 디스패리티는 8′입니다. 두 점을 동시에 각각 하나로 볼 수 있습니까?</translation>
    </message>
    <message>
        <source>Yes, because 8′ is within Panum&apos;s area</source>
        <translation>예, 8′은 파눔 융합역 안이기 때문입니다</translation>
    </message>
    <message>
        <source>No, because their gradient is above 1</source>
        <translation>아니요, 기울기가 1보다 크기 때문입니다</translation>
    </message>
    <message>
        <source>The gradient is 8/5 = 1.6. A small disparity is not enough if a neighbour is very close.</source>
        <translation>기울기는 8/5 = 1.6입니다. 이웃 점이 아주 가까우면 디스패리티가 작은 것만으로는 충분하지 않습니다.</translation>
    </message>
    <message>
        <source>Rivalry</source>
        <translation>양안 경합</translation>
    </message>
    <message>
        <source>If the two eyes see quite different things in one place, the images do not fuse. They take turns in being seen, which is called binocular rivalry.</source>
        <translation>두 눈이 같은 곳에서 전혀 다른 것을 보면 두 상은 융합되지 않습니다. 두 상이 번갈아 보이며, 이를 양안 경합이라고 합니다.</translation>
    </message>
    <message>
        <source>Roll a sheet of paper into a tube, look through it with one eye, and hold your palm beside it in front of the other. You may see a hole in your hand. In stereo pictures, rivalry comes from a reflection or an edge that only one eye is shown.</source>
        <translation>종이를 말아 통을 만들어 한쪽 눈으로 들여다보고, 손바닥을 통 옆에 붙여 다른 쪽 눈 앞에 두십시오. 손에 구멍이 뚫린 것처럼 보일 수 있습니다. 입체 영상에서는 한쪽 눈에만 보이는 반사나 가장자리 때문에 경합이 생깁니다.</translation>
    </message>
    <message>
        <source>How well we see in stereo</source>
        <translation>입체시는 얼마나 정밀한가</translation>
    </message>
    <message>
        <source>The correspondence problem</source>
        <translation>대응 문제</translation>
    </message>
    <message>
        <source>Before it can measure a disparity, the brain must work out which part of one image belongs with which part of the other. This is the correspondence problem.</source>
        <translation>뇌는 디스패리티를 재기에 앞서, 한 상의 어느 부분이 다른 상의 어느 부분과 짝인지 알아내야 합니다. 이것이 대응 문제입니다.</translation>
    </message>
    <message>
        <source>In a random-dot stereogram every dot looks like every other, and neither image shows any shape. Yet a shape appears when the two are fused. So the brain solves the problem before it recognises anything. It prefers matches that make smooth surfaces.</source>
        <translation>랜덤 도트 스테레오그램에서는 모든 점이 똑같이 생겼고, 어느 영상에도 모양이 보이지 않습니다. 그런데도 둘을 융합하면 모양이 나타납니다. 따라서 뇌는 무언가를 알아보기 전에 이 문제를 풉니다. 뇌는 매끄러운 면을 이루는 대응을 선호합니다.</translation>
    </message>
    <message>
        <source>Stereo acuity</source>
        <translation>입체 시력</translation>
    </message>
    <message>
        <source>Stereo acuity is the smallest relative disparity that someone can see. About 30″ is typical, where 3600″ make a degree, and practised observers reach a few seconds.</source>
        <translation>입체 시력은 알아볼 수 있는 가장 작은 상대 디스패리티입니다. 보통 30″쯤이며(3600″가 1도), 숙련된 관찰자는 몇 각초까지 구별합니다.</translation>
    </message>
    <message>
        <source>One pixel of a desktop monitor is about 95″ from 60 cm, so many people can see a disparity of a third of a pixel. The step in depth that this reveals grows with the square of the distance.</source>
        <translation>데스크톱 모니터의 한 픽셀은 60 cm 거리에서 약 95″이므로, 많은 사람이 3분의 1 픽셀의 디스패리티를 알아볼 수 있습니다. 이로써 드러나는 깊이 단차는 거리의 제곱에 비례해 커집니다.</translation>
    </message>
    <message>
        <source>People differ</source>
        <translation>개인차</translation>
    </message>
    <message>
        <source>In one test of 531 people, 68% had good to excellent stereo vision, and 32% had moderate to poor. A few in every hundred see no depth from disparity at all, which is called stereoblindness.</source>
        <translation>531명을 검사한 한 연구에서 68%는 입체시가 좋거나 매우 좋았고, 32%는 보통이거나 나빴습니다. 백 명 중 몇 명은 디스패리티로 깊이를 전혀 느끼지 못하며, 이를 입체맹이라고 합니다.</translation>
    </message>
    <message>
        <source>Many people never find out, because the other depth cues serve them well. Any audience has such people in it, so a good stereo picture also works without stereo. And everything in this course can be understood, worked out and checked with one eye.</source>
        <translation>다른 깊이 단서로도 충분하기 때문에 이를 평생 모르는 사람도 많습니다. 어느 관객 중에나 이런 사람이 있으므로, 좋은 입체 영상은 입체시 없이도 볼 만해야 합니다. 이 강좌의 모든 내용도 한쪽 눈만으로 이해하고, 계산하고, 확인할 수 있습니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Take care with the sign.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 부호에 주의하십시오.</translation>
    </message>
    <message>
        <source>A point&apos;s absolute disparity is its vergence angle minus that of the fixation point. We see depth from relative disparities, and see single only near the horopter.</source>
        <translation>한 점의 절대 디스패리티는 그 점의 폭주각에서 주시점의 폭주각을 뺀 값입니다. 깊이는 상대 디스패리티로 지각하며, 호롭터 근처에 있는 것만 하나로 보입니다.</translation>
    </message>
    <message>
        <source>Parallax is a length on the screen, and disparity is the angle that it makes at the eyes.</source>
        <translation>시차는 화면상의 길이이고, 디스패리티는 그것이 눈에서 이루는 각도입니다.</translation>
    </message>
    <message>
        <source>The other depth cues</source>
        <translation>그 밖의 깊이 단서</translation>
    </message>
    <message>
        <source>The comparison of the cues by their range of distances.</source>
        <translation>유효 거리 범위에 따른 단서의 비교.</translation>
    </message>
    <message>
        <source>After this lesson you can name the other depth cues, say at which distances each one helps, and tell what happens when they disagree.</source>
        <translation>이 단원을 마치면 그 밖의 깊이 단서를 열거하고, 각 단서가 어느 거리에서 도움이 되는지, 단서들이 어긋나면 어떻게 되는지 말할 수 있습니다.</translation>
    </message>
    <message>
        <source>Close one eye, and hold up two fingers, one behind the other and a little to its side. Keep still, and try to judge the gap between them. Now move your head from side to side. The gap becomes clear at once, with one eye. You have just used motion parallax.</source>
        <translation>한쪽 눈을 감고, 두 손가락을 앞뒤로 세우되 옆으로 조금 어긋나게 하십시오. 가만히 있으면서 둘 사이의 거리를 가늠해 보십시오. 이제 머리를 좌우로 움직여 보십시오. 한쪽 눈만으로도 그 거리가 곧바로 뚜렷해집니다. 방금 운동 시차를 이용한 것입니다.</translation>
    </message>
    <message>
        <source>The other cues</source>
        <translation>그 밖의 단서</translation>
    </message>
    <message>
        <source>Cues that work in a flat picture</source>
        <translation>평면 영상에서도 통하는 단서</translation>
    </message>
    <message>
        <source>A near thing hides a far one. Of two like things, the nearer looks larger. Parallel lines converge, a texture gets finer with distance, and a shadow ties a thing to the ground.</source>
        <translation>가까운 물체는 먼 물체를 가립니다. 비슷한 두 물체 중에서는 가까운 쪽이 더 커 보입니다. 평행선은 한 점으로 모이고, 결은 멀수록 촘촘해지며, 그림자는 물체를 바닥에 이어 줍니다.</translation>
    </message>
    <message>
        <source>These are the pictorial cues: occlusion, relative size, perspective, texture and shadow. Haze adds another over long distances. They need only one eye, and they are why an ordinary photograph has depth. Occlusion gives only the order of two things, but it gives that at any distance.</source>
        <translation>이것이 회화적 단서인 가림, 상대적 크기, 원근, 결, 그림자입니다. 먼 거리에서는 대기의 흐릿함도 단서가 됩니다. 이 단서들은 한쪽 눈만으로 충분하며, 평범한 사진에서 깊이가 느껴지는 이유입니다. 가림은 두 물체의 앞뒤 순서만 알려 주지만, 어느 거리에서나 통합니다.</translation>
    </message>
    <message>
        <source>Cues from moving and focusing</source>
        <translation>움직임과 초점에서 얻는 단서</translation>
    </message>
    <message>
        <source>When the head moves, near things slide past faster than far ones, which is motion parallax. The brain also knows how far the eyes converge, and how they are focused.</source>
        <translation>머리를 움직이면 가까운 물체가 먼 물체보다 빨리 지나가며, 이것이 운동 시차입니다. 뇌는 두 눈이 얼마나 폭주하는지, 초점을 어디에 맞추고 있는지도 압니다.</translation>
    </message>
    <message>
        <source>Motion parallax is stereo with one eye in two places, one after the other. Vergence and focus are coarse, and help only within a few metres. But they tell a distance itself, where relative disparity tells only a difference.</source>
        <translation>운동 시차는 한쪽 눈을 두 위치에 차례로 두고 보는 입체시입니다. 폭주와 초점은 정밀하지 않아 몇 미터 안에서만 도움이 됩니다. 하지만 상대 디스패리티가 거리의 차만 알려 주는 데 비해, 이 둘은 거리 자체를 알려 줍니다.</translation>
    </message>
    <message>
        <source>Each cue has its range</source>
        <translation>단서마다 유효 범위가 있다</translation>
    </message>
    <message>
        <source>The plot shows the smallest step in depth that each cue reveals. The lower a curve lies, the finer the cue.</source>
        <translation>그래프는 각 단서로 알 수 있는 최소 깊이 단차를 보여 줍니다. 곡선이 아래에 있을수록 더 정밀한 단서입니다.</translation>
    </message>
    <message>
        <source>Drag the ring along the curve, and try another acuity.</source>
        <translation>곡선을 따라 고리를 끌어 보고, 입체 시력도 바꾸어 보십시오.</translation>
    </message>
    <message>
        <source>Two like trees stand about 100 m away. Which cue best tells which is nearer?</source>
        <translation>비슷한 나무 두 그루가 약 100 m 떨어진 곳에 서 있습니다. 어느 쪽이 더 가까운지 가장 잘 알려 주는 단서는 무엇입니까?</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>초점</translation>
    </message>
    <message>
        <source>Relative size</source>
        <translation>상대적 크기</translation>
    </message>
    <message>
        <source>With a typical acuity, stereo needs a step of about 23 m there. A difference of 3 m already changes their size by 3%.</source>
        <translation>보통의 입체 시력이라면 그 거리에서 입체시에는 약 23 m의 단차가 필요합니다. 크기는 3 m만 차이가 나도 3% 달라집니다.</translation>
    </message>
    <message>
        <source>When cues disagree</source>
        <translation>단서들이 어긋날 때</translation>
    </message>
    <message>
        <source>The brain weighs the cues</source>
        <translation>뇌는 단서들을 저울질한다</translation>
    </message>
    <message>
        <source>When cues differ a little, we see a depth between them, nearer to what the more reliable cue says. When they differ a lot, one usually wins, or the scene looks unstable.</source>
        <translation>단서들이 조금 다르면, 그 사이에서 더 믿을 만한 단서 쪽에 가까운 깊이가 보입니다. 크게 다르면 대개 하나가 우세해지거나 장면이 불안정해 보입니다.</translation>
    </message>
    <message>
        <source>Occlusion nearly always wins. If the two eyes&apos; pictures are exchanged, every disparity is reversed, yet a familiar scene rarely turns inside out. It only looks flat or wrong. So check the order of the eyes with a test picture, and not by how a scene feels.</source>
        <translation>거의 언제나 가림이 우세합니다. 두 눈의 영상을 맞바꾸면 모든 디스패리티가 반대가 되지만, 익숙한 장면의 앞뒤가 뒤집혀 보이는 일은 드뭅니다. 납작하거나 어색해 보일 뿐입니다. 그러니 좌우 순서는 장면의 느낌이 아니라 테스트 영상으로 확인하십시오.</translation>
    </message>
    <message>
        <source>Every screen has conflicts</source>
        <translation>어느 화면에나 불일치가 있다</translation>
    </message>
    <message>
        <source>On a stereo screen, focus says that everything is at the screen&apos;s distance. Motion parallax says that nothing is solid, unless the head is tracked.</source>
        <translation>입체 화면에서 초점은 모든 것이 화면의 거리에 있다고 알려 줍니다. 머리를 추적하지 않는 한, 운동 시차는 아무것도 입체가 아니라고 알려 줍니다.</translation>
    </message>
    <message>
        <source>Disparity says otherwise, and the larger the parallax, the larger the conflict. There is a sharper one at the frame: if its edge cuts a thing that disparity puts in front of the screen, occlusion puts the same thing behind it. Later lessons deal with each of these.</source>
        <translation>디스패리티가 알려 주는 것은 이와 다르며, 시차가 클수록 불일치도 커집니다. 화면 테두리에서는 더 심한 불일치가 생깁니다. 디스패리티로는 화면 앞에 있는 물체가 가장자리에 잘리면, 가림으로는 같은 물체가 화면 뒤에 있게 됩니다. 이 문제들은 뒤의 단원에서 하나씩 다룹니다.</translation>
    </message>
    <message>
        <source>A ball floats in front of the screen, and the screen&apos;s edge cuts it off. Which two cues disagree?</source>
        <translation>공이 화면 앞에 떠 있는데 화면 가장자리에 잘립니다. 어느 두 단서가 어긋납니까?</translation>
    </message>
    <message>
        <source>Disparity and occlusion</source>
        <translation>디스패리티와 가림</translation>
    </message>
    <message>
        <source>Size and texture</source>
        <translation>크기와 결</translation>
    </message>
    <message>
        <source>Shadow and perspective</source>
        <translation>그림자와 원근</translation>
    </message>
    <message>
        <source>A delay becomes a depth</source>
        <translation>지연이 깊이가 된다</translation>
    </message>
    <message>
        <source>If one eye gets a dimmer picture, its signals reach the brain a little later. A moving thing then has a disparity, although both eyes see the same scene.</source>
        <translation>한쪽 눈에 더 어두운 영상이 들어오면 그 신호는 뇌에 조금 늦게 도달합니다. 그러면 두 눈이 같은 장면을 보는데도 움직이는 물체에 디스패리티가 생깁니다.</translation>
    </message>
    <message>
        <source>A pendulum that swings in a plane seems to swing in an ellipse. This is the Pulfrich effect. Two cameras that do not take their pictures at the same instant give moving things a false depth in the same way.</source>
        <translation>한 평면에서 흔들리는 진자가 타원을 그리는 것처럼 보입니다. 이것이 풀프리히 효과입니다. 두 카메라가 같은 순간에 찍지 않을 때도 같은 원리로 움직이는 물체에 거짓 깊이가 생깁니다.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. A degree has 3600 seconds of arc.</source>
        <translation>이제 다른 수치로 똑같이 풀어 보십시오. 1도는 3600각초입니다.</translation>
    </message>
    <message>
        <source>Stereo is the finest cue nearby, and its smallest step grows with the square of the distance. Far away, the pictorial cues take over.</source>
        <translation>가까이에서는 입체시가 가장 정밀한 단서이며, 그 최소 단차는 거리의 제곱에 비례해 커집니다. 멀리서는 회화적 단서가 그 역할을 넘겨받습니다.</translation>
    </message>
    <message>
        <source>A stereo picture is most convincing, and most comfortable, when all its cues agree.</source>
        <translation>입체 영상은 모든 단서가 일치할 때 가장 실감 나고 가장 편안합니다.</translation>
    </message>
    <message>
        <source>The fovea is the small centre of the retina that sees sharply. To look at a point is to turn both eyes until it falls on both foveas, and that point is called the fixation point. The angle between the two lines of sight is its vergence angle. For a point straight ahead at the depth Z, it is 2·atan({ipd}/(2Z)).</source>
        <translation>중심와는 망막 가운데에 있는, 선명하게 보는 작은 부위입니다. 한 점을 본다는 것은 그 상이 양쪽 중심와에 맺히도록 두 눈을 돌리는 것이며, 그 점을 주시점이라고 합니다. 두 시선 사이의 각이 그 점의 폭주각입니다. 정면으로 깊이 Z에 있는 점의 폭주각은 2·atan({ipd}/(2Z))입니다.</translation>
    </message>
    <message>
        <source>The horopter is the set of points that fall on corresponding points. If those lay at equal angles from the two foveas, it would be the circle through the fixation point and both eyes. For fixation straight ahead at {fixation_z}, its radius is ({fixation_z}² + {ipd}²/4)/(2{fixation_z}). A point inside the circle has crossed disparity, and one outside it uncrossed.</source>
        <translation>호롭터는 망막 대응점에 맺히는 점들의 집합입니다. 대응점이 두 중심와에서 같은 각도에 있다면 호롭터는 주시점과 두 눈을 지나는 원이 됩니다. 정면으로 깊이 {fixation_z}에 있는 점을 주시할 때, 그 반지름은 ({fixation_z}² + {ipd}²/4)/(2{fixation_z})입니다. 원 안쪽의 점은 디스패리티가 교차성이고, 바깥쪽의 점은 비교차성입니다.</translation>
    </message>
    <message>
        <source>You can try this with two fingers, one well behind the other. When they are far apart sideways, it is easier to see both single than when one is nearly in line with the other. In a stereo picture, a thin, near thing against a distant background is hard to fuse for the same reason.</source>
        <translation>두 손가락을 앞뒤로 충분히 떨어뜨려 확인해 볼 수 있습니다. 둘이 거의 일직선에 있을 때보다 옆으로 멀리 떨어져 있을 때 둘 다 하나로 보기가 쉽습니다. 입체 영상에서 먼 배경을 뒤로 한, 가깝고 가느다란 물체를 융합하기 어려운 것도 같은 이유입니다.</translation>
    </message>
    <message>
        <source>A step in depth changes a point&apos;s vergence angle by about {ipd}·{seen_step}/{probe_z}². So stereo&apos;s smallest step is {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd}, for an acuity of {stereo_acuity}. The smallest steps of motion, vergence and focus also grow with the square of the distance. Relative size needs a fixed share of the distance, so it wins in the end.</source>
        <translation>깊이 단차는 한 점의 폭주각을 약 {ipd}·{seen_step}/{probe_z}²만큼 바꿉니다. 따라서 입체 시력이 {stereo_acuity}일 때 입체시의 최소 단차는 {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd}입니다. 운동, 폭주, 초점의 최소 단차도 거리의 제곱에 비례해 커집니다. 상대적 크기는 거리의 일정한 비율만큼만 차이가 나면 되므로, 멀어지면 결국 가장 유리해집니다.</translation>
    </message>
    <message>
        <source>The edge hides part of the ball, so it must be nearer than the ball. Disparity says that the edge is farther.</source>
        <translation>가장자리가 공의 일부를 가리므로, 가장자리는 공보다 가까워야 합니다. 그런데 디스패리티로는 가장자리가 더 멉니다.</translation>
    </message>
    <message>
        <source>You look at the far finger, F, with your right eye alone. Where do you see the near finger, T?</source>
        <translation>오른쪽 눈으로만 먼 손가락 F를 봅니다. 가까운 손가락 T는 어디에 보입니까?</translation>
    </message>
    <message>
        <source>To the left of it</source>
        <translation>그 왼쪽에</translation>
    </message>
    <message>
        <source>To the right of it</source>
        <translation>그 오른쪽에</translation>
    </message>
    <message>
        <source>In line with it</source>
        <translation>같은 선 위에</translation>
    </message>
    <message>
        <source>The right eye looks past the near finger&apos;s right side, so it sees that finger to the left. The left eye sees it to the right.</source>
        <translation>오른쪽 눈의 시선은 가까운 손가락의 오른쪽을 지나가므로, 그 손가락은 왼쪽에 보입니다. 왼쪽 눈에는 오른쪽에 보입니다.</translation>
    </message>
    <message>
        <source>The parallax about halves, and the disparity stays</source>
        <translation>시차는 약 절반이 되고, 디스패리티는 그대로입니다</translation>
    </message>
    <message>
        <source>Both points are straight ahead, so each vergence angle is twice one eye&apos;s turn. Follow the sign through to the end.</source>
        <translation>두 점 모두 정면에 있으므로, 각 폭주각은 한쪽 눈이 돌아간 각의 두 배입니다. 끝까지 부호에 주의하십시오.</translation>
    </message>
    <message>
        <source>You move your head to the right. Which way does the nearer finger move against the farther one?</source>
        <translation>머리를 오른쪽으로 움직입니다. 가까운 손가락은 먼 손가락에 대해 어느 쪽으로 움직입니까?</translation>
    </message>
    <message>
        <source>Neither way</source>
        <translation>움직이지 않습니다</translation>
    </message>
    <message>
        <source>It is the same jump as between your two eyes. From farther right, a near thing is seen farther left.</source>
        <translation>두 눈 사이에서 생기는 것과 같은 이동입니다. 더 오른쪽에서 보면 가까운 물체는 더 왼쪽에 보입니다.</translation>
    </message>
    <message>
        <source>Stereo vision</source>
        <translation>입체시</translation>
    </message>
    <message>
        <source>Turn the acuity into degrees first, and put both lengths in metres. The step then comes out in metres too.</source>
        <translation>먼저 입체 시력을 도 단위로 바꾸고, 두 길이를 미터 단위로 맞추십시오. 그러면 단차도 미터 단위로 나옵니다.</translation>
    </message>
    <message>
        <source>No, because near things need a larger correction than far ones</source>
        <translation>아니요, 가까운 물체는 먼 물체보다 더 많이 보정해야 하기 때문입니다</translation>
    </message>
    <message>
        <source>Your own renderer</source>
        <translation>직접 만든 렌더러</translation>
    </message>
    <message>
        <source>After this lesson you can program a stereo camera, read a rig from its matrices, and find your own mistakes.</source>
        <translation>이 단원을 마치면 입체 카메라를 프로그래밍하고, 행렬에서 리그를 읽어 내고, 자신의 실수를 찾을 수 있습니다.</translation>
    </message>
    <message>
        <source>Writing the camera</source>
        <translation>카메라 작성하기</translation>
    </message>
    <message>
        <source>The starter code</source>
        <translation>시작 코드</translation>
    </message>
    <message>
        <source>The starter code is a whole program, in OpenGL, GLM, three.js or Blender. It prints a projection and a view matrix for each eye, but both eyes still have the same camera.</source>
        <translation>시작 코드는 OpenGL, GLM, three.js 또는 Blender용으로 작성된 완전한 프로그램입니다. 눈마다 투영 행렬과 뷰 행렬을 출력하지만, 아직은 두 눈의 카메라가 같습니다.</translation>
    </message>
    <message>
        <source>Only the function marked YOUR WORK has to change. It is called twice, with eye = −1 for the left and eye = +1 for the right. Multiplying a length by eye therefore gives it opposite signs for the two.</source>
        <translation>YOUR WORK 표시가 있는 함수만 바꾸면 됩니다. 이 함수는 왼쪽 눈에는 eye = −1, 오른쪽 눈에는 eye = +1 값으로 두 번 호출됩니다. 따라서 길이에 eye 값을 곱하면 두 눈에서 부호가 반대가 됩니다.</translation>
    </message>
    <message>
        <source>Open the check below, save the starter code, and run it as its first lines say. Paste what it prints into the check.</source>
        <translation>아래의 검사를 열고 시작 코드를 저장한 뒤, 첫머리에 적힌 대로 실행하십시오. 출력된 내용을 검사에 붙여 넣으십시오.</translation>
    </message>
    <message>
        <source>What will the two pictures of this program show?</source>
        <translation>이 프로그램의 두 영상은 어떻게 보이겠습니까?</translation>
    </message>
    <message>
        <source>Everything in front of the screen</source>
        <translation>모두 화면 앞에 보입니다</translation>
    </message>
    <message>
        <source>Everything flat on the screen</source>
        <translation>모두 화면에 납작하게 붙어 보입니다</translation>
    </message>
    <message>
        <source>Everything behind the screen</source>
        <translation>모두 화면 뒤에 보입니다</translation>
    </message>
    <message>
        <source>One camera draws each point at one place in both pictures, so every parallax is zero.</source>
        <translation>카메라가 하나이면 각 점이 두 영상에서 같은 위치에 그려지므로, 모든 시차가 0입니다.</translation>
    </message>
    <message>
        <source>Step aside</source>
        <translation>옆으로 옮기기</translation>
    </message>
    <message>
        <source>First put each camera at x = eye·{tc}/2. A view matrix moves the scene and not the camera, so it translates by −eye·{tc}/2.</source>
        <translation>먼저 각 카메라를 x = eye·{tc}/2에 둡니다. 뷰 행렬은 카메라가 아니라 장면을 옮기므로, −eye·{tc}/2만큼 평행 이동합니다.</translation>
    </message>
    <message>
        <source>In three.js and Blender you place the camera itself, so the sign is plus. In OpenGL and GLM you move the scene, so it is minus. After this step the check should say “No HIT”, because the two windows never coincide. If it says “Eyes swapped”, you have the other sign.</source>
        <translation>three.js와 Blender에서는 카메라 자체를 배치하므로 부호가 양입니다. OpenGL과 GLM에서는 장면을 옮기므로 부호가 음입니다. 이 단계를 마치면 두 창이 어디에서도 일치하지 않으므로 검사 결과가 “HIT 없음”이어야 합니다. “좌우 바뀜”이 나오면 부호를 반대로 쓴 것입니다.</translation>
    </message>
    <message>
        <source>Make that change, run the program, and check its output.</source>
        <translation>그렇게 고친 뒤 프로그램을 실행하고, 출력을 검사하십시오.</translation>
    </message>
    <message>
        <source>Shift the window</source>
        <translation>창 옮기기</translation>
    </message>
    <message>
        <source>Now move each window towards the other eye, by {clip_shift} = ({tc}/2)·{clip_near}/{z_zps}. Its edges become −{window_right} − eye·{clip_shift} and +{window_right} − eye·{clip_shift}.</source>
        <translation>이제 각 창을 반대쪽 눈 방향으로 {clip_shift} = ({tc}/2)·{clip_near}/{z_zps}만큼 옮깁니다. 옮긴 창의 경계는 −{window_right} − eye·{clip_shift} 및 +{window_right} − eye·{clip_shift}입니다.</translation>
    </message>
    <message>
        <source>Make that change, and check again until it says that your rig is correct.</source>
        <translation>그렇게 고친 뒤, 리그가 올바르다고 나올 때까지 다시 검사하십시오.</translation>
    </message>
    <message>
        <source>Finding mistakes</source>
        <translation>실수 찾기</translation>
    </message>
    <message>
        <source>Reading a rig from its matrices</source>
        <translation>행렬에서 리그 읽어 내기</translation>
    </message>
    <message>
        <source>The view matrices give each eye&apos;s position, and so {tc}. The projections give each window&apos;s centre, and the lines through those centres meet at {z_zps}.</source>
        <translation>뷰 행렬에서는 각 눈의 위치를, 따라서 {tc} 값을 알 수 있습니다. 투영 행렬에서는 각 창의 중심을 알 수 있고, 그 중심을 지나는 두 직선은 {z_zps}에서 만납니다.</translation>
    </message>
    <message>
        <source>Which formula for the shift would cause that?</source>
        <translation>이동량을 어느 식으로 계산하면 이렇게 되겠습니까?</translation>
    </message>
    <message>
        <source>({tc}/4)·{clip_near}/{z_zps}</source>
        <translation>({tc}/4)·{clip_near}/{z_zps}</translation>
    </message>
    <message>
        <source>({tc}/2)·{z_zps}/{clip_near}</source>
        <translation>({tc}/2)·{z_zps}/{clip_near}</translation>
    </message>
    <message>
        <source>{tc}·{clip_near}/{z_zps}</source>
        <translation>{tc}·{clip_near}/{z_zps}</translation>
    </message>
    <message>
        <source>The whole separation was used where one eye&apos;s half belongs. The frusta lean twice as far, and so meet at half the depth.</source>
        <translation>한쪽 눈의 몫인 절반을 써야 할 곳에 전체 간격을 썼습니다. 절두체가 두 배로 기울어지므로 절반의 깊이에서 만납니다.</translation>
    </message>
    <message>
        <source>Checking the pictures</source>
        <translation>영상 검사하기</translation>
    </message>
    <message>
        <source>Correct matrices can still reach the wrong eye, or the wrong part of the screen. The test scene catches that: it has twelve coloured discs at known places.</source>
        <translation>행렬이 올바르더라도 엉뚱한 눈이나 화면의 엉뚱한 부분에 쓰일 수 있습니다. 테스트 장면은 이런 실수를 잡아냅니다. 이 장면에는 정해진 위치에 색 원판 열두 개가 있습니다.</translation>
    </message>
    <message>
        <source>The check finds each disc in your two pictures, and works out which cameras would have drawn them there. That serves any engine, even one that hides its matrices. Draw the discs without lighting, on plain dark grey, in a picture of the assignment&apos;s shape.</source>
        <translation>검사는 두 영상에서 각 원판을 찾고, 어떤 카메라여야 원판이 그 위치에 그려지는지 계산합니다. 이 방법은 행렬을 보여 주지 않는 엔진을 포함해 어느 엔진에나 통합니다. 원판은 조명 없이, 짙은 회색 단색 배경에, 과제와 화면비가 같은 영상으로 그리십시오.</translation>
    </message>
    <message>
        <source>The starter code for OpenGL, three.js and Blender draws the scene. Open its pictures or a screenshot in the check.</source>
        <translation>OpenGL, three.js, Blender용 시작 코드는 이 장면을 그립니다. 그 영상이나 스크린샷을 검사에서 여십시오.</translation>
    </message>
    <message>
        <source>You can do what the check does by hand. Here we go backwards, from the numbers in a program to the rig that they make.</source>
        <translation>검사가 하는 일은 손으로도 할 수 있습니다. 여기서는 거꾸로, 프로그램의 숫자에서 출발해 그 숫자가 만드는 리그를 구합니다.</translation>
    </message>
    <message>
        <source>Each camera steps aside by half of {tc}, and its window moves the other way by ({tc}/2)·{clip_near}/{z_zps}. Neither camera turns. If the picture is uncomfortable, print the matrices and work out which rig they make.</source>
        <translation>각 카메라는 {tc}의 절반만큼 옆으로 이동하고, 그 창은 반대 방향으로 ({tc}/2)·{clip_near}/{z_zps}만큼 이동합니다. 어느 카메라도 돌리지 않습니다. 영상이 보기 불편하면 행렬을 출력하여 어떤 리그가 되는지 계산해 보십시오.</translation>
    </message>
    <message>
        <source>A wrong stereo camera gives no error message, only an uncomfortable picture. So we write one in small steps, and check its numbers after each. The assignment has {=tc}, {=z_zps} and {=fov_y}, with clip planes at {=clip_near} and {=clip_far}. You need a computer to run the program, but you can follow the lesson without one.</source>
        <translation>입체 카메라는 잘못되어도 오류 메시지가 나오지 않고, 보기 불편한 영상만 나옵니다. 그래서 작은 단계로 나누어 작성하고, 단계마다 숫자를 검사합니다. 과제의 값은 {=tc}, {=z_zps}, {=fov_y}이고, 클립 평면은 {=clip_near} 및 {=clip_far}에 있습니다. 프로그램을 실행하려면 컴퓨터가 필요하지만, 컴퓨터 없이도 단원을 따라갈 수 있습니다.</translation>
    </message>
    <message>
        <source>Here {=clip_shift}, and the top and the bottom stay as they were. Blender takes the shift as a share of the window&apos;s width, so there it is −eye·{clip_shift}/(2·{window_right}). Do not turn the cameras. The two windows now coincide at {z_zps}, and the check should pass.</source>
        <translation>여기서 {=clip_shift}이고, 위아래 경계는 그대로입니다. Blender는 이동량을 창 너비에 대한 비율로 받으므로, Blender에서는 −eye·{clip_shift}/(2·{window_right})입니다. 카메라는 돌리지 마십시오. 이제 두 창이 {z_zps}에서 일치하므로 검사를 통과할 것입니다.</translation>
    </message>
    <message>
        <source>The first row of a projection holds {clip_near}/{window_right} and then, two places on, the window&apos;s centre over {window_right}. Dividing the second by the first gives the slope of the line through the centre. Programs differ in whether they print rows or columns, which way their z points, and what range their depth has. None of that changes where a point is drawn, so the check compares only that. The figure states the shift at {z_near}, where it is larger than on the near clip plane.</source>
        <translation>투영 행렬의 첫 행에는 {clip_near}/{window_right} 값이 있고, 두 칸 뒤에는 창의 중심을 {window_right} 값으로 나눈 것이 있습니다. 뒤의 값을 앞의 값으로 나누면 중심을 지나는 직선의 기울기가 나옵니다. 행 우선으로 출력하는지 열 우선으로 출력하는지, z가 어느 쪽을 향하는지, 깊이의 범위가 무엇인지는 프로그램마다 다릅니다. 어느 것도 점이 그려지는 위치를 바꾸지 않으므로, 검사에서는 그 위치만 비교합니다. 그림에는 {z_near}에서의 이동량이 나오며, 이는 근거리 클립 평면에서의 값보다 큽니다.</translation>
    </message>
    <message>
        <source>From a verdict to its cause</source>
        <translation>판정에서 원인으로</translation>
    </message>
    <message>
        <source>Suppose that your cameras stand in the right places, and do not turn. Yet their windows coincide at half the depth that was asked for.</source>
        <translation>내 카메라가 올바른 위치에 있고, 돌아가 있지도 않다고 합시다. 그런데도 두 창은 요구한 깊이의 절반에서 일치합니다.</translation>
    </message>
    <message>
        <source>The grey frusta are the correct ones, and the coloured ones are yours. A mistake usually changes one number by a simple factor, such as 2, 1/2 or −1.</source>
        <translation>회색 절두체가 올바른 것이고, 색이 있는 절두체가 내 것입니다. 실수를 하면 대개 숫자 하나가 2, 1/2, −1 같은 간단한 배율로 달라집니다.</translation>
    </message>
    <message>
        <source>Select both files at once when you open them from the menu. To use the ruler, click one end of the book, switch the ruler on, and click its other end. If your files do not give the focal length, type it: a phone&apos;s main camera has about 26 mm. The course keeps your place.</source>
        <translation>메뉴에서 파일을 열 때 두 파일을 한꺼번에 선택하십시오. 자를 쓰려면 책의 한쪽 끝을 클릭하고, 자를 켠 다음, 다른 쪽 끝을 클릭하십시오. 파일에 초점 거리가 없으면 직접 입력하십시오. 휴대전화의 기본 카메라는 약 26 mm입니다. 학습하던 위치는 그대로 유지됩니다.</translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>This address could not be followed. %1</source>
        <translation>이 주소를 따라갈 수 없습니다. %1</translation>
    </message>
    <message>
        <source>The languages are: %1.</source>
        <translation>쓸 수 있는 언어: %1.</translation>
    </message>
    <message>
        <source>This browser has no WebGL2, or it is switched off.</source>
        <translation>이 브라우저에는 WebGL2가 없거나 꺼져 있습니다.</translation>
    </message>
    <message>
        <source>The browser has taken the graphics away. Reload the page if they do not come back.</source>
        <translation>브라우저가 그래픽 자원을 회수했습니다. 돌아오지 않으면 페이지를 새로 고치십시오.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>조절</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>실수</translation>
    </message>
    <message>
        <source>Leave the slides</source>
        <translation>슬라이드에서 나가기</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
    <message>
        <source>Present as slides</source>
        <translation>슬라이드로 발표</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>파일 열기…</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>파일로 저장</translation>
    </message>
    <message>
        <source>Save the figure as SVG</source>
        <translation>그림을 SVG로 저장</translation>
    </message>
    <message>
        <source>Save the figure as PNG</source>
        <translation>그림을 PNG로 저장</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>라이선스</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>실험실</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>메뉴</translation>
    </message>
    <message>
        <source>Point at the picture to measure it. A click or a tap puts the probe there.</source>
        <translation>영상을 가리키면 측정합니다. 클릭하거나 탭하면 측정점을 그곳에 놓습니다.</translation>
    </message>
    <message>
        <source>The arrow keys measure, and Enter puts the probe there.</source>
        <translation>화살표 키로 측정하고 Enter로 측정점을 그곳에 놓습니다.</translation>
    </message>
    <message>
        <source>This browser cannot reverse its depth buffer, so the picture uses the usual one.</source>
        <translation>이 브라우저는 깊이 버퍼를 뒤집을 수 없어 영상에는 보통 버퍼를 씁니다.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>확인</translation>
    </message>
    <message>
        <source>Your display…</source>
        <translation>내 화면…</translation>
    </message>
    <message>
        <source>Put the pen down</source>
        <translation>펜 내려놓기</translation>
    </message>
    <message>
        <source>Take up the pen</source>
        <translation>펜 들기</translation>
    </message>
    <message>
        <source>Sensor format</source>
        <translation>센서 규격</translation>
    </message>
    <message>
        <source>To measure a pair of your own, open it from the menu, with its calibration if it has one.</source>
        <translation>직접 찍은 사진 쌍을 측정하려면 메뉴에서 여십시오. 보정 파일이 있으면 함께 여십시오.</translation>
    </message>
    <message>
        <source>Show in a Cardboard</source>
        <translation>Cardboard로 보기</translation>
    </message>
    <message>
        <source>First set the width to that of your phone&apos;s screen, held sideways.</source>
        <translation>먼저 너비를 가로로 든 휴대전화의 화면 너비에 맞추십시오.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>저장</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>No learning platform was found, so your score is not reported. Open this homework from your course&apos;s page.</source>
        <translation>학습 플랫폼을 찾지 못해 점수가 보고되지 않습니다. 강좌 페이지에서 이 과제를 여십시오.</translation>
    </message>
    <message>
        <source>The browser has not kept %1. Open it again.</source>
        <translation>브라우저가 %1 파일을 보관하지 않았습니다. 다시 여십시오.</translation>
    </message>
    <message>
        <source>This is a review or a preview, so nothing that you do here is recorded.</source>
        <translation>복습이나 미리 보기 중이므로 여기서 한 내용은 기록되지 않습니다.</translation>
    </message>
    <message>
        <source>The learning platform did not answer, so nothing that you do here is saved. Open the homework again from your course&apos;s page.</source>
        <translation>학습 플랫폼이 응답하지 않아 여기서 한 내용은 저장되지 않습니다. 강좌 페이지에서 과제를 다시 여십시오.</translation>
    </message>
    <message>
        <source>Your latest work could not be saved on the learning platform. Check your connection, and keep this page open.</source>
        <translation>최근 작업을 학습 플랫폼에 저장하지 못했습니다. 연결을 확인하고 이 페이지를 열어 두십시오.</translation>
    </message>
    <message>
        <source>Fill the screen with the picture</source>
        <translation>영상으로 화면 채우기</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>전체 화면 끝내기</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>도해</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%2개 중 %1개 완료</translation>
    </message>
    <message>
        <source>done</source>
        <translation>완료</translation>
    </message>
    <message>
        <source>Next viewpoint</source>
        <translation>다음 시점</translation>
    </message>
    <message>
        <source>Tilt into space, or back</source>
        <translation>공간으로 기울이기 또는 되돌리기</translation>
    </message>
    <message>
        <source>Leave a ghost, or remove it</source>
        <translation>잔상 남기기 또는 지우기</translation>
    </message>
    <message>
        <source>Lay out shots</source>
        <translation>숏 구성하기</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>숏</translation>
    </message>
    <message>
        <source>Go to the formulas</source>
        <translation>공식으로 이동</translation>
    </message>
    <message>
        <source>Blank board</source>
        <translation>빈 칠판</translation>
    </message>
    <message>
        <source>Your display</source>
        <translation>내 화면</translation>
    </message>
    <message>
        <source>Your name, as your lecturer knows it</source>
        <translation>선생님이 알고 있는 본인 이름</translation>
    </message>
    <message>
        <source>%1 is a HEIC photograph, which this single page cannot decode. Open it on the course&apos;s web site or in the desktop program, or save each eye as a JPEG.</source>
        <translation>%1 파일은 HEIC 사진이어서 이 단일 페이지에서는 디코딩할 수 없습니다. 강좌 웹사이트나 데스크톱 프로그램에서 열거나, 각 눈의 영상을 JPEG로 저장하십시오.</translation>
    </message>
    <message>
        <source>The decoder for HEIC photographs could not be fetched. Connect to the network, and try again.</source>
        <translation>HEIC 사진용 디코더를 가져오지 못했습니다. 네트워크에 연결한 뒤 다시 시도하십시오.</translation>
    </message>
    <message>
        <source>Show the Diagram</source>
        <translation>도해 보기</translation>
    </message>
</context>
<context>
    <name>parallax::app::AnnotationTool</name>
    <message>
        <source>Words for the mark. {=tc} gives a live value, and $…$ a formula.</source>
        <translation>표시에 붙일 글입니다. {=tc}는 현재 값을, $…$는 수식을 나타냅니다.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>표시</translation>
    </message>
    <message>
        <source>&amp;Edit the Mark…</source>
        <translation>표시 편집(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Delete the Mark</source>
        <translation>표시 삭제(&amp;D)</translation>
    </message>
    <message>
        <source>Marks go on a point or a line</source>
        <translation>표시는 점이나 선에 붙입니다</translation>
    </message>
    <message>
        <source>Add an &amp;Arrow…</source>
        <translation>화살표 추가(&amp;A)…</translation>
    </message>
    <message>
        <source>Add a &amp;Label…</source>
        <translation>레이블 추가(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>강조(&amp;H)</translation>
    </message>
    <message>
        <source>H&amp;ide This Label</source>
        <translation>이 레이블 숨기기(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Restore the Labels</source>
        <translation>레이블 복원(&amp;R)</translation>
    </message>
    <message>
        <source>Delete All &amp;Marks</source>
        <translation>모든 표시 삭제(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Words for This Shape…</source>
        <translation>이 도형의 글(&amp;W)…</translation>
    </message>
    <message>
        <source>Add a Left Eye</source>
        <translation>왼쪽 눈 추가</translation>
    </message>
    <message>
        <source>Add a Right Eye</source>
        <translation>오른쪽 눈 추가</translation>
    </message>
    <message>
        <source>Add a Screen</source>
        <translation>화면 추가</translation>
    </message>
    <message>
        <source>Add a Ray of the Left Eye</source>
        <translation>왼쪽 눈의 광선 추가</translation>
    </message>
    <message>
        <source>Add a Ray of the Right Eye</source>
        <translation>오른쪽 눈의 광선 추가</translation>
    </message>
    <message>
        <source>Add a Line</source>
        <translation>선 추가</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>점 추가</translation>
    </message>
    <message>
        <source>Add a Dimension…</source>
        <translation>치수선 추가…</translation>
    </message>
    <message>
        <source>Add Words…</source>
        <translation>글 추가…</translation>
    </message>
    <message>
        <source>Delete This &amp;Shape</source>
        <translation>이 도형 삭제(&amp;S)</translation>
    </message>
</context>
<context>
    <name>parallax::app::CentralWidget</name>
    <message>
        <source>On the screen</source>
        <translation>화면상</translation>
    </message>
    <message>
        <source>&amp;Diagram Fills the Window</source>
        <translation>도해로 창 채우기(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Picture Fills the Window</source>
        <translation>영상으로 창 채우기(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>레이아웃 초기화(&amp;R)</translation>
    </message>
    <message>
        <source>Added to your slides.</source>
        <translation>내 슬라이드에 추가했습니다.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>슬라이드 보기</translation>
    </message>
</context>
<context>
    <name>parallax::app::DiagramView</name>
    <message>
        <source>Drag a handle to change the setup. Drag the background to pan, scroll to zoom, and double-click to fit.</source>
        <translation>핸들을 끌면 설정이 바뀝니다. 배경을 끌면 이동하고, 스크롤하면 확대·축소하며, 두 번 클릭하면 크기를 맞춥니다.</translation>
    </message>
</context>
<context>
    <name>parallax::app::ExportCommands</name>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 파일을 내보냈습니다.</translation>
    </message>
    <message>
        <source>Exported %1 files to %2.</source>
        <translation>파일 %1개를 %2에 내보냈습니다.</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>내보내기를 취소했으며 아무것도 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>Copied the figure as SVG and PNG.</source>
        <translation>그림을 SVG와 PNG로 복사했습니다.</translation>
    </message>
    <message>
        <source>Stereo Picture</source>
        <translation>입체 영상</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>크기(픽셀)</translation>
    </message>
    <message>
        <source>Copied the stereo picture.</source>
        <translation>입체 영상을 복사했습니다.</translation>
    </message>
    <message>
        <source>Stereo Video</source>
        <translation>입체 동영상</translation>
    </message>
</context>
<context>
    <name>parallax::app::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>내보내기</translation>
    </message>
    <message>
        <source>Slide on show</source>
        <translation>표시 중인 슬라이드</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>What</source>
        <translation>대상</translation>
    </message>
    <message>
        <source>from</source>
        <translation>시작</translation>
    </message>
    <message>
        <source>to</source>
        <translation>끝</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>프레임</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>스윕</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>%1×%2 pixels.</source>
        <translation>%1×%2픽셀.</translation>
    </message>
    <message>
        <source>Slide %1 of %2, %3</source>
        <translation>슬라이드 %1/%2, %3</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>강좌 전체</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>단원</translation>
    </message>
    <message>
        <source>With the speaker&apos;s notes</source>
        <translation>발표자 노트 포함</translation>
    </message>
    <message>
        <source>One file, for any browser. It needs no network.</source>
        <translation>어느 브라우저에서나 열리는 파일 하나이며 네트워크가 필요 없습니다.</translation>
    </message>
    <message>
        <source>Page %1 of %2, A4.</source>
        <translation>%1/%2쪽, A4.</translation>
    </message>
    <message>
        <source>With the stereo pictures</source>
        <translation>입체 영상 포함</translation>
    </message>
    <message>
        <source>As a folder to publish, which iPhones need</source>
        <translation>게시용 폴더로(iPhone에 필요)</translation>
    </message>
    <message>
        <source>%L1×%L2 cm.</source>
        <translation>%L1×%L2 cm.</translation>
    </message>
</context>
<context>
    <name>parallax::app::FileCommands</name>
    <message>
        <source>Parallax Lab files</source>
        <translation>Parallax Lab 파일</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>열기</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>다른 이름으로 저장</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>최근 파일 없음</translation>
    </message>
    <message>
        <source>3D models</source>
        <translation>3D 모델</translation>
    </message>
    <message>
        <source>Open Model</source>
        <translation>모델 열기</translation>
    </message>
    <message>
        <source>Open model</source>
        <translation>모델 열기</translation>
    </message>
    <message>
        <source>Exported pictures</source>
        <translation>내보낸 이미지</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 파일이 이미 있습니다. 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Some of the files already exist, such as %1. Replace them?</source>
        <translation>%1 등 일부 파일이 이미 있습니다. 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>Your work has unsaved changes. Save them?</source>
        <translation>저장하지 않은 변경 내용이 있습니다. 저장하시겠습니까?</translation>
    </message>
    <message>
        <source>%1 has been saved since, so the recovered work needs a name of its own.</source>
        <translation>%1 파일이 그 뒤에 저장되었으므로, 복구한 작업은 다른 이름으로 저장해야 합니다.</translation>
    </message>
    <message>
        <source>Drag in the picture to turn the model. If it lies on its back, choose its up axis in the Scene menu.</source>
        <translation>영상을 끌어 모형을 돌리십시오. 모형이 누워 있으면 장면 메뉴에서 위쪽 축을 고르십시오.</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program since you opened or saved it.</source>
        <translation>%1 파일을 열거나 저장한 뒤에 다른 창이나 프로그램이 이 파일을 바꾸었습니다.</translation>
    </message>
    <message>
        <source>Saving a copy keeps both. Reloading drops your changes, and overwriting drops the others.</source>
        <translation>사본을 저장하면 둘 다 남습니다. 다시 불러오면 내 변경이, 덮어쓰면 다른 쪽 변경이 사라집니다.</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>사본 저장(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>다시 불러오기(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>덮어쓰기(&amp;O)</translation>
    </message>
    <message>
        <source>Photographs (%1)</source>
        <translation>사진 (%1)</translation>
    </message>
    <message>
        <source>Save a Copy for Students</source>
        <translation>학생용 사본 저장</translation>
    </message>
    <message>
        <source>That is your own file, and the copy has no notes or homework. Choose another name.</source>
        <translation>그것은 원본 파일이고, 사본에는 노트와 과제가 없습니다. 다른 이름을 고르십시오.</translation>
    </message>
    <message>
        <source>Saved %1, with the photographs and models inside, and without your notes and homework.</source>
        <translation>%1 파일을 저장했습니다. 사진과 모델은 들어 있고, 노트와 과제는 빠져 있습니다.</translation>
    </message>
    <message>
        <source>Open the Students&apos; Results</source>
        <translation>학생 결과 열기</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>%1 파일을 열 수 없습니다. %2</translation>
    </message>
    <message>
        <source>There are results here already. Add the new ones to them, or replace them?</source>
        <translation>이미 결과가 있습니다. 새 결과를 추가하시겠습니까, 아니면 바꾸시겠습니까?</translation>
    </message>
    <message>
        <source>&amp;Add to Them</source>
        <translation>추가(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Replace Them</source>
        <translation>바꾸기(&amp;R)</translation>
    </message>
</context>
<context>
    <name>parallax::app::MainWindow</name>
    <message>
        <source>Untitled</source>
        <translation>제목 없음</translation>
    </message>
    <message>
        <source>Unsaved work on %1 was left behind at %2.</source>
        <translation>%1의 저장하지 않은 작업이 남아 있습니다(%2).</translation>
    </message>
    <message>
        <source>Recover It</source>
        <translation>복구</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>버리기</translation>
    </message>
    <message>
        <source>Start the Course</source>
        <translation>강좌 시작</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>나중에</translation>
    </message>
    <message>
        <source>New to stereoscopy? A course leads from two eyes to the OpenGL matrices, with school algebra.</source>
        <translation>입체 영상이 처음이십니까? 강좌가 학교에서 배운 대수만으로 두 눈에서 OpenGL 행렬까지 안내합니다.</translation>
    </message>
    <message>
        <source>You were last at: %1.</source>
        <translation>마지막으로 본 곳: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>계속</translation>
    </message>
</context>
<context>
    <name>parallax::app::NumberRow</name>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>%1 값을 바꾸지 않았습니다. %2</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>이유 보기</translation>
    </message>
</context>
<context>
    <name>parallax::app::PhotoCommands</name>
    <message>
        <source>Open a Stereo File, or a Left and a Right Picture</source>
        <translation>입체 파일 또는 좌우 영상 열기</translation>
    </message>
    <message>
        <source>Photographs (%1)</source>
        <translation>사진 (%1)</translation>
    </message>
    <message>
        <source>A stereo photograph is one file or two, not %1.</source>
        <translation>입체 사진은 파일 한 개 또는 두 개여야 하는데, %1개입니다.</translation>
    </message>
    <message>
        <source>Click the picture to measure a point. If near and far look reversed, exchange left and right.</source>
        <translation>영상을 클릭하여 점을 측정하십시오. 원근이 뒤집혀 보이면 좌우를 바꾸십시오.</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>%1 측정 중…</translation>
    </message>
    <message>
        <source>Anaglyph (*.jpg)</source>
        <translation>애너글리프 (*.jpg)</translation>
    </message>
    <message>
        <source>Side by side (*.jpg)</source>
        <translation>좌우 배치 (*.jpg)</translation>
    </message>
    <message>
        <source>Stereo pair (*.mpo)</source>
        <translation>입체 쌍 (*.mpo)</translation>
    </message>
    <message>
        <source>Wiggle (*.png)</source>
        <translation>흔들기 (*.png)</translation>
    </message>
    <message>
        <source>The view on show (*.png)</source>
        <translation>현재 뷰 (*.png)</translation>
    </message>
    <message>
        <source>Save the Photograph</source>
        <translation>사진 저장</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>내보내는 중…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 파일을 내보냈습니다.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 여는 중…</translation>
    </message>
    <message>
        <source>If it does hold both eyes, choose its layout.</source>
        <translation>두 눈의 영상이 모두 들어 있다면 레이아웃을 선택하십시오.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>Open a Calibration, in One File or Two</source>
        <translation>캘리브레이션 열기(파일 한 개 또는 두 개)</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>캘리브레이션</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>모든 파일</translation>
    </message>
</context>
<context>
    <name>parallax::app::PhotoPanel</name>
    <message>
        <source>Photograph</source>
        <translation>사진</translation>
    </message>
    <message>
        <source>Measure It</source>
        <translation>측정하기</translation>
    </message>
    <message>
        <source>Match the two pictures</source>
        <translation>두 영상을 정합합니다</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>그림</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>결과 저장…</translation>
    </message>
    <message>
        <source>As an anaglyph, side by side, an MPO or a wiggle</source>
        <translation>애너글리프, 좌우 배치, MPO 또는 흔들기로 저장합니다</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Slides the zero-parallax plane. A positive shift moves everything away from you.</source>
        <translation>영시차 평면을 옮깁니다. 이동량이 양수이면 모든 것이 멀어집니다.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>이동량</translation>
    </message>
    <message>
        <source>left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>top</source>
        <translation>위</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>아래</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>자르기</translation>
    </message>
    <message>
        <source>Align the rows</source>
        <translation>행 정렬</translation>
    </message>
    <message>
        <source>Exchange left and right</source>
        <translation>좌우 바꾸기</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>초점 거리</translation>
    </message>
    <message>
        <source>As for a frame of 36×24 mm. The file often gives it.</source>
        <translation>36×24 mm 프레임 환산값입니다. 흔히 파일에 들어 있습니다.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>기선 길이</translation>
    </message>
    <message>
        <source>How far apart the two pictures were taken. Depths then hold if the cameras were parallel, and the pictures not shifted.</source>
        <translation>두 영상을 찍은 위치의 간격입니다. 카메라가 평행했고 영상을 이동하지 않았다면 깊이가 맞게 나옵니다.</translation>
    </message>
    <message>
        <source>Open a Calibration…</source>
        <translation>캘리브레이션 열기…</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>레이아웃</translation>
    </message>
    <message>
        <source>How the file holds both eyes</source>
        <translation>파일에 두 눈의 영상이 배치된 방식</translation>
    </message>
    <message>
        <source>Point&apos;s distance</source>
        <translation>점의 거리</translation>
    </message>
    <message>
        <source>This Point Is Far Away</source>
        <translation>아주 먼 점으로 표시</translation>
    </message>
    <message>
        <source>Forget the Distances</source>
        <translation>거리 지우기</translation>
    </message>
    <message>
        <source>Ruler from this point</source>
        <translation>이 점에서 눈금자 시작</translation>
    </message>
    <message>
        <source>Then click another point, to see how far apart they are.</source>
        <translation>그다음 다른 점을 클릭하면 두 점 사이의 거리가 표시됩니다.</translation>
    </message>
    <message>
        <source>Click a point whose distance you know, and type it. One point fixes the offset, and a second one the scale.</source>
        <translation>거리를 아는 점을 클릭하고 그 거리를 입력하십시오. 첫 번째 점으로 오프셋이, 두 번째 점으로 배율이 정해집니다.</translation>
    </message>
    <message>
        <source>Remove the Calibration</source>
        <translation>캘리브레이션 제거</translation>
    </message>
</context>
<context>
    <name>parallax::app::PictureField</name>
    <message>
        <source>Choose…</source>
        <translation>선택…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>이미지</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>이미지 (%1)</translation>
    </message>
    <message>
        <source>%1×%2 pixels.</source>
        <translation>%1×%2픽셀.</translation>
    </message>
</context>
<context>
    <name>parallax::app::Presenter</name>
    <message>
        <source>Press D to say how wide this display is.</source>
        <translation>이 화면의 너비를 입력하려면 D를 누르십시오.</translation>
    </message>
</context>
<context>
    <name>parallax::app::PreviewPane</name>
    <message>
        <source>Stereo picture</source>
        <translation>입체 영상</translation>
    </message>
    <message>
        <source>Screen parallax used, against the budget</source>
        <translation>예산 대비 사용한 화면 시차</translation>
    </message>
    <message>
        <source>No stereo picture</source>
        <translation>입체 영상 없음</translation>
    </message>
    <message>
        <source>The diagram, the numbers and the exports all work without it.</source>
        <translation>입체 영상이 없어도 도해, 수치, 내보내기는 모두 동작합니다.</translation>
    </message>
    <message>
        <source>Shown at %1% of the display&apos;s width. F11 fills the screen.</source>
        <translation>디스플레이 너비의 %1%로 표시 중입니다. F11 키를 누르면 화면을 채웁니다.</translation>
    </message>
</context>
<context>
    <name>parallax::app::QuestionTable</name>
    <message>
        <source>Question</source>
        <translation>질문</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>답</translation>
    </message>
    <message>
        <source>Wrong options, with | between</source>
        <translation>오답 선택지(| 기호로 구분)</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>질문 %1: %2</translation>
    </message>
</context>
<context>
    <name>parallax::app::Recovery</name>
    <message>
        <source>No recovery copy could be kept, so save soon. %1</source>
        <translation>복구용 사본을 보관하지 못했으니 곧 저장하십시오. %1</translation>
    </message>
</context>
<context>
    <name>parallax::app::ScreenWindow</name>
    <message>
        <source>Stereo picture</source>
        <translation>입체 영상</translation>
    </message>
</context>
<context>
    <name>parallax::app::SearchBox</name>
    <message>
        <source>Nothing has all those words.</source>
        <translation>이 단어가 모두 들어 있는 항목이 없습니다.</translation>
    </message>
</context>
<context>
    <name>parallax::app::ShotsPanel</name>
    <message>
        <source>Close the shots</source>
        <translation>숏 닫기</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>이름</translation>
    </message>
    <message>
        <source>Add a keyframe for…</source>
        <translation>키프레임 추가…</translation>
    </message>
    <message>
        <source>Delete keyframe</source>
        <translation>키프레임 삭제</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>숏</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>길이</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>피사체</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>키프레임</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideEditor</name>
    <message>
        <source>Title</source>
        <translation>제목</translation>
    </message>
    <message>
        <source>Add a title</source>
        <translation>제목 추가</translation>
    </message>
    <message>
        <source>Text for the class</source>
        <translation>학생에게 보일 글</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>글 추가</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>코드</translation>
    </message>
    <message>
        <source>Add code</source>
        <translation>코드 추가</translation>
    </message>
    <message>
        <source>- a point, **bold**, $a formula$, {=tc} for a live value</source>
        <translation>- 항목, **굵게**, $수식$, 현재 값은 {=tc}</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideField</name>
    <message>
        <source>Typing</source>
        <translation>입력</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlidePreview</name>
    <message>
        <source>Preview</source>
        <translation>미리 보기</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>쪽</translation>
    </message>
    <message>
        <source>It takes %1 pages, so that its type stays large.</source>
        <translation>글자를 크게 유지하려고 %1쪽으로 나눕니다.</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideScreen</name>
    <message>
        <source>Presentation</source>
        <translation>발표</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideThumbnails</name>
    <message>
        <source>Hidden: %1</source>
        <translation>숨김: %1</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlidesPanel</name>
    <message>
        <source>My slides</source>
        <translation>내 슬라이드</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>복제(&amp;D)</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>아래로 이동(&amp;W)</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>삭제(&amp;L)</translation>
    </message>
    <message>
        <source>Keep slide</source>
        <translation>슬라이드 보관</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>새 슬라이드</translation>
    </message>
    <message>
        <source>&amp;Ghost of the Slide Before</source>
        <translation>앞 슬라이드의 잔상(&amp;G)</translation>
    </message>
    <message>
        <source>Commands for the selected slides</source>
        <translation>선택한 슬라이드에 대한 명령</translation>
    </message>
    <message>
        <source>&amp;Question and Other Settings…</source>
        <translation>질문과 기타 설정(&amp;Q)…</translation>
    </message>
    <message>
        <source>&amp;Explore Its Setup</source>
        <translation>이 설정 탐구(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>숨기기 또는 표시(&amp;H)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>잘라내기(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>복사(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>붙여넣기(&amp;P)</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>위로 이동(&amp;U)</translation>
    </message>
    <message>
        <source>No slides have been copied.</source>
        <translation>복사한 슬라이드가 없습니다.</translation>
    </message>
    <message>
        <source>Paste slides</source>
        <translation>슬라이드 붙여넣기</translation>
    </message>
    <message>
        <source>Explore slide</source>
        <translation>슬라이드 탐구</translation>
    </message>
    <message>
        <source>The slide&apos;s setup has replaced the one that you had. Changes here do not reach the slide.</source>
        <translation>기존 설정을 슬라이드의 설정으로 바꾸었습니다. 여기서 바꾼 내용은 슬라이드에 반영되지 않습니다.</translation>
    </message>
</context>
<context>
    <name>parallax::app::SpeakerView</name>
    <message>
        <source>Notes for the speaker</source>
        <translation>발표자 노트</translation>
    </message>
    <message>
        <source>The next click shows</source>
        <translation>다음 클릭에 나올 내용</translation>
    </message>
    <message>
        <source>Nothing: this is the end.</source>
        <translation>없음: 여기가 끝입니다.</translation>
    </message>
</context>
<context>
    <name>parallax::app::StatusLine</name>
    <message>
        <source>All %1 warnings</source>
        <translation>경고 %1개 모두</translation>
    </message>
</context>
<context>
    <name>parallax::app::StereoWidget</name>
    <message>
        <source>Turn model</source>
        <translation>모델 회전</translation>
    </message>
</context>
<context>
    <name>parallax::app::TopicPane</name>
    <message>
        <source>Picture</source>
        <translation>영상</translation>
    </message>
</context>
<context>
    <name>parallax::app::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>문제지</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>내보내기(&amp;E)…</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>연습 문제</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>유형 수</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>시드</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>형식</translation>
    </message>
    <message>
        <source>Also write the answer key</source>
        <translation>정답지도 저장</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>풀이 포함</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>강좌</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>내 질문</translation>
    </message>
    <message>
        <source>Anyone who has the seed can make the key. No sheet shows it.</source>
        <translation>시드를 아는 사람은 누구나 정답지를 만들 수 있습니다. 문제지에는 시드가 나오지 않습니다.</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>새 시드</translation>
    </message>
    <message>
        <source>Other numbers, for another worksheet. The old key then needs the old seed.</source>
        <translation>다른 문제지를 위한 새 수치입니다. 이전 정답지를 만들려면 이전 시드가 필요합니다.</translation>
    </message>
    <message>
        <source>You have changed the seed or the exercises, so a new key would not match the sheets that you made before. Keep the changes?</source>
        <translation>시드나 문제를 바꾸었으므로 새 정답지는 전에 만든 문제지와 맞지 않습니다. 바꾼 내용을 유지하시겠습니까?</translation>
    </message>
    <message>
        <source>Class List…</source>
        <translation>학생 명단…</translation>
    </message>
    <message>
        <source>Write a named sheet for each student in a CSV file</source>
        <translation>CSV 파일의 학생마다 이름이 적힌 문제지를 저장합니다</translation>
    </message>
    <message>
        <source>Students: %1</source>
        <translation>학생: %1명</translation>
    </message>
    <message>
        <source>A question is written like a slide&apos;s text. {w = 2..6 m} draws a number for each variant, and an answer such as “= w / 2 in cm” or {=tc} is worked out from it. Numbers and options are marked for you. The worksheet and its seed are saved with your file.</source>
        <translation>문제는 슬라이드의 글과 같은 방식으로 씁니다. {w = 2..6 m}처럼 쓰면 유형마다 수를 하나 뽑고, “= w / 2 in cm” 또는 {=tc} 같은 답은 그 수로 계산됩니다. 수치와 선택지 답은 자동으로 채점됩니다. 문제지와 시드는 파일에 함께 저장됩니다.</translation>
    </message>
</context>
</TS>
