<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR">
<context>
    <name>QObject</name>
    <message>
        <source>Start from a preset.</source>
        <translation>Parte de uma predefinição.</translation>
    </message>
    <message>
        <source>Set a parameter; may be repeated.</source>
        <translation>Define um parâmetro; pode ser repetida.</translation>
    </message>
    <message>
        <source>en, pt_BR or ko.</source>
        <translation>en, pt_BR ou ko.</translation>
    </message>
    <message>
        <source>Print JSON, in metres.</source>
        <translation>Imprime JSON, em metros.</translation>
    </message>
    <message>
        <source>light, dark or print.</source>
        <translation>light, dark ou print.</translation>
    </message>
    <message>
        <source>outlines or editable.</source>
        <translation>outlines ou editable.</translation>
    </message>
    <message>
        <source>How the two pictures are combined.</source>
        <translation>Como as duas imagens são combinadas.</translation>
    </message>
    <message>
        <source>The scene, laid out afresh.</source>
        <translation>A cena, com os objetos dispostos de novo.</translation>
    </message>
    <message>
        <source>The size in pixels.</source>
        <translation>O tamanho em pixels.</translation>
    </message>
    <message>
        <source>The file to write.</source>
        <translation>O arquivo a gravar.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra esta ajuda.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra a versão.</translation>
    </message>
    <message>
        <source>--set takes KEY=VALUE, such as z_near=1; %1 has no “=”.</source>
        <translation>--set recebe CHAVE=VALOR, como z_near=1; %1 não tem “=”.</translation>
    </message>
    <message>
        <source>language</source>
        <translation>idioma</translation>
    </message>
    <message>
        <source>option</source>
        <translation>opção</translation>
    </message>
    <message>
        <source>command</source>
        <translation>comando</translation>
    </message>
    <message>
        <source>Unexpected argument %1. Put a value that has spaces in quotation marks.</source>
        <translation>Argumento inesperado: %1. Ponha entre aspas os valores que têm espaços.</translation>
    </message>
    <message>
        <source>--%1 does not go with this command; it is for “%2”.</source>
        <translation>--%1 não se aplica a este comando; serve para “%2”.</translation>
    </message>
    <message>
        <source>This command needs --%1. See --help.</source>
        <translation>Este comando precisa de --%1. Veja --help.</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>predefinição</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>cena</translation>
    </message>
    <message>
        <source>view</source>
        <translation>visualização</translation>
    </message>
    <message>
        <source>%1 is ignored in mode %2. Add --set mode=%3 to use it.</source>
        <translation>%1 é ignorado no modo %2. Acrescente --set mode=%3 para usá-lo.</translation>
    </message>
    <message>
        <source>Parallax Lab teaches how stereo cameras are chosen.</source>
        <translation>O Parallax Lab ensina a escolher câmeras estéreo.</translation>
    </message>
    <message>
        <source>Later wins: defaults, preset, file, --set. A bare number is in metres or degrees.</source>
        <translation>Vale o último: padrões, predefinição, arquivo, --set. Um número sem unidade está em metros ou graus.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>theme</source>
        <translation>tema</translation>
    </message>
    <message>
        <source>kind of text</source>
        <translation>tipo de texto</translation>
    </message>
    <message>
        <source>Say what to list: %1.</source>
        <translation>Diga o que listar: %1.</translation>
    </message>
    <message>
        <source>list</source>
        <translation>lista</translation>
    </message>
    <message>
        <source>It is a folder, not a file.</source>
        <translation>É uma pasta, não um arquivo.</translation>
    </message>
    <message>
        <source>It cannot be read: %1.</source>
        <translation>Não é possível ler o arquivo: %1.</translation>
    </message>
    <message>
        <source>It is larger than the limit of %1 MiB.</source>
        <translation>O arquivo excede o limite de %1 MiB.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>Não é possível gravar %1: %2.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>é uma pasta</translation>
    </message>
    <message>
        <source>its folder does not exist</source>
        <translation>a pasta não existe</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forma</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>Não é possível abrir %1. %2</translation>
    </message>
    <message>
        <source>There is not enough memory for a picture of that size.</source>
        <translation>Não há memória suficiente para uma imagem desse tamanho.</translation>
    </message>
    <message>
        <source>The picture could not be encoded as PNG.</source>
        <translation>Não foi possível codificar a imagem como PNG.</translation>
    </message>
    <message>
        <source>This command needs a display, and none could be opened. On a machine without one, put “xvfb-run -a” before the command.</source>
        <translation>Este comando precisa de um display, e não foi possível abrir nenhum. Em uma máquina sem display, ponha “xvfb-run -a” antes do comando.</translation>
    </message>
    <message>
        <source>The graphics driver refused a shader: %1</source>
        <translation>O driver de vídeo recusou um shader: %1</translation>
    </message>
    <message>
        <source>Qt is running on its “%1” platform, which has no OpenGL. Use a display, or a virtual one from xvfb-run.</source>
        <translation>O Qt está rodando na plataforma “%1”, que não tem OpenGL. Use um display real, ou um virtual do xvfb-run.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver. Remote desktops and virtual machines often have none.</source>
        <translation>Instale ou atualize o driver gráfico. Áreas de trabalho remotas e máquinas virtuais muitas vezes não têm um.</translation>
    </message>
    <message>
        <source>Install or update the graphics driver; on Debian, the package libgl1-mesa-dri works without a graphics card.</source>
        <translation>Instale ou atualize o driver de vídeo; no Debian, o pacote libgl1-mesa-dri funciona sem placa de vídeo.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this display does not offer it. %1</source>
        <translation>É necessário OpenGL 3.3, e este display não o oferece. %1</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this display offers %1 %2.%3. %4</source>
        <translation>É necessário OpenGL 3.3, e este display oferece %1 %2.%3. %4</translation>
    </message>
    <message>
        <source>The graphics driver cannot hold a picture of %1×%2 pixels.</source>
        <translation>O driver de vídeo não comporta uma imagem de %1×%2 pixels.</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>Abrir recen&amp;te</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salvar</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Salvar c&amp;omo…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>Sai&amp;r</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Desfazer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Refazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Re&amp;fit Objects</source>
        <translation>Re&amp;ajustar objetos</translation>
    </message>
    <message>
        <source>Lay the objects out again between the nearest and farthest planes</source>
        <translation>Dispor os objetos de novo entre o plano mais próximo e o mais distante</translation>
    </message>
    <message>
        <source>Re&amp;set</source>
        <translation>Rede&amp;finir</translation>
    </message>
    <message>
        <source>Return to the starting example</source>
        <translation>Voltar ao exemplo inicial</translation>
    </message>
    <message>
        <source>&amp;About Parallax Lab</source>
        <translation>&amp;Sobre o Parallax Lab</translation>
    </message>
    <message>
        <source>About Parallax Lab</source>
        <translation>Sobre o Parallax Lab</translation>
    </message>
    <message>
        <source>Parallax Lab %1 teaches how stereo cameras are chosen, after the method of the VGL graphics library.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>O Parallax Lab %1 ensina a escolher câmeras estéreo, segundo o método da biblioteca gráfica VGL.

É software livre, sob a Licença Pública Geral GNU, versão 3 ou posterior, e é fornecido sem nenhuma garantia.</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Arquivo</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>E&amp;xibir</translation>
    </message>
    <message>
        <source>&amp;Scene</source>
        <translation>&amp;Cena</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Aj&amp;uda</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Predefinição</translation>
    </message>
    <message>
        <source>A display, its usual seat and a budget that suits them</source>
        <translation>Uma tela, seu assento habitual e um orçamento adequado a ambos</translation>
    </message>
    <message>
        <source>Custom display</source>
        <translation>Tela personalizada</translation>
    </message>
    <message>
        <source>Stereo view</source>
        <translation>Visualização estéreo</translation>
    </message>
    <message>
        <source>Rename a symbol, as in tc=b; may be repeated.</source>
        <translation>Renomeia um símbolo, como em tc=b; pode ser repetida.</translation>
    </message>
    <message>
        <source>Show the lengths that the eyes share as halves.</source>
        <translation>Mostra como metades os comprimentos repartidos entre os olhos.</translation>
    </message>
    <message>
        <source>Of plotted parallax: mm, px, percent or degrees.</source>
        <translation>Da paralaxe nos gráficos: mm, px, percent ou degrees.</translation>
    </message>
    <message>
        <source>--symbol takes KEY=NAME, such as tc=b; %1 has no “=”.</source>
        <translation>--symbol recebe CHAVE=NOME, como tc=b; %1 não tem “=”.</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>símbolo</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidade</translation>
    </message>
    <message>
        <source>%1 (steps 1 to %2)</source>
        <translation>%1 (passos 1 a %2)</translation>
    </message>
    <message>
        <source>&amp;Previous Step</source>
        <translation>Passo &amp;anterior</translation>
    </message>
    <message>
        <source>&amp;Next Step</source>
        <translation>&amp;Próximo passo</translation>
    </message>
    <message>
        <source>&amp;Rename Symbols…</source>
        <translation>&amp;Renomear símbolos…</translation>
    </message>
    <message>
        <source>Lengths per &amp;Eye</source>
        <translation>&amp;Comprimentos por olho</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>&amp;Figura</translation>
    </message>
    <message>
        <source>Rename Symbols</source>
        <translation>Renomear símbolos</translation>
    </message>
    <message>
        <source>Type your own name for any symbol. What follows an underscore is a subscript.</source>
        <translation>Digite o nome que preferir para qualquer símbolo. O que vem depois de um sublinhado (_) fica subscrito.</translation>
    </message>
    <message>
        <source>Rename symbols</source>
        <translation>Renomear símbolos</translation>
    </message>
    <message>
        <source>Copied the formula as LaTeX.</source>
        <translation>Fórmula copiada como LaTeX.</translation>
    </message>
    <message>
        <source>Copied the code.</source>
        <translation>Código copiado.</translation>
    </message>
    <message>
        <source>Click a step to see it in the diagram. The arrow keys go on.</source>
        <translation>Clique em um passo para vê-lo no diagrama. Continue com as teclas de seta.</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Passos</translation>
    </message>
    <message>
        <source>The algorithm</source>
        <translation>O algoritmo</translation>
    </message>
    <message>
        <source>Derivation</source>
        <translation>Dedução</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Passo anterior</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>step %1 of %2</source>
        <translation>passo %1 de %2</translation>
    </message>
    <message>
        <source>Copy this step&apos;s formula as LaTeX</source>
        <translation>Copiar a fórmula deste passo como LaTeX</translation>
    </message>
    <message>
        <source>Show this in the diagram pane, to teach from or export</source>
        <translation>Mostrar no painel do diagrama, para usar em aula ou exportar</translation>
    </message>
    <message>
        <source>Click a result to see the step that produces it.</source>
        <translation>Clique em um resultado para ver o passo que o produz.</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Copied both eyes&apos; matrices, row by row.</source>
        <translation>Matrizes dos dois olhos copiadas, linha por linha.</translation>
    </message>
    <message>
        <source>Matrices</source>
        <translation>Matrizes</translation>
    </message>
    <message>
        <source>Copy the matrices as LaTeX</source>
        <translation>Copiar as matrizes como LaTeX</translation>
    </message>
    <message>
        <source>Unit of parallax</source>
        <translation>Unidade da paralaxe</translation>
    </message>
    <message>
        <source>Change unit</source>
        <translation>Alterar unidade</translation>
    </message>
    <message>
        <source>Pin Curves</source>
        <translation>Fixar curvas</translation>
    </message>
    <message>
        <source>Keep the present curves on show, to compare the next with</source>
        <translation>Manter as curvas atuais à vista, para comparar com as próximas</translation>
    </message>
    <message>
        <source>Pin curves</source>
        <translation>Fixar curvas</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>Soltar</translation>
    </message>
    <message>
        <source>Remove the pinned curves</source>
        <translation>Remover as curvas fixadas</translation>
    </message>
    <message>
        <source>Unpin curves</source>
        <translation>Soltar curvas</translation>
    </message>
    <message>
        <source>Plots</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>A glTF, GLB, OBJ, STL or PLY model as the scene.</source>
        <translation>Um modelo glTF, GLB, OBJ, STL ou PLY como cena.</translation>
    </message>
    <message>
        <source>Fit z_near and z_far to the scene.</source>
        <translation>Ajusta z_near e z_far à cena.</translation>
    </message>
    <message>
        <source>Exchange the two pictures.</source>
        <translation>Troca as duas imagens entre si.</translation>
    </message>
    <message>
        <source>Draw the zero-parallax plane.</source>
        <translation>Desenha o plano de paralaxe zero.</translation>
    </message>
    <message>
        <source>Mask the edges against window violations.</source>
        <translation>Mascara as bordas para evitar violações de janela.</translation>
    </message>
    <message>
        <source>Give either --scene or a model, not both.</source>
        <translation>Informe --scene ou um modelo, não os dois.</translation>
    </message>
    <message>
        <source>The scene “model” needs a model. Give --model PATH.</source>
        <translation>A cena “model” precisa de um modelo. Informe --model CAMINHO.</translation>
    </message>
    <message>
        <source>It has a coordinate that is not a finite number.</source>
        <translation>Ele tem uma coordenada que não é um número finito.</translation>
    </message>
    <message>
        <source>All its corners are in one place, so it has no size.</source>
        <translation>Todos os seus vértices estão no mesmo lugar, então ele não tem tamanho.</translation>
    </message>
    <message>
        <source>It is damaged, or not what its name says: %1</source>
        <translation>Ele está danificado ou não é o que o nome indica: %1</translation>
    </message>
    <message>
        <source>It has no surfaces. Points and lines alone cannot be shown.</source>
        <translation>Ele não tem superfícies. Não é possível mostrar apenas pontos e linhas.</translation>
    </message>
    <message>
        <source>It is cut short: it holds less than its header promises.</source>
        <translation>Ele está truncado: contém menos do que o cabeçalho indica.</translation>
    </message>
    <message>
        <source>It is larger than the limit of 1 GiB.</source>
        <translation>Ele excede o limite de 1 GiB.</translation>
    </message>
    <message>
        <source>It has more than the limit of 20 million triangles.</source>
        <translation>Ele excede o limite de 20 milhões de triângulos.</translation>
    </message>
    <message>
        <source>Its texture %1 is %2×%3 pixels, past the limit of %4 a side.</source>
        <translation>A textura %1 tem %2×%3 pixels, acima do limite de %4 por lado.</translation>
    </message>
    <message>
        <source>The texture %1 is missing or cannot be read, so its surfaces are plain.</source>
        <translation>A textura %1 não foi encontrada ou não pode ser lida, então suas superfícies ficam lisas.</translation>
    </message>
    <message>
        <source>Cannot load the model %1. %2</source>
        <translation>Não é possível carregar o modelo %1. %2</translation>
    </message>
    <message>
        <source>Its name must end in one of: %1.</source>
        <translation>O nome deve ter uma destas terminações: %1.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translation>Não foi possível iniciar %1.</translation>
    </message>
    <message>
        <source>It is damaged, or too large for this machine&apos;s memory.</source>
        <translation>Ele está danificado ou é grande demais para a memória desta máquina.</translation>
    </message>
    <message>
        <source>Reversed Z needs glClipControl, from OpenGL 4.5, and this driver lacks it.</source>
        <translation>O Z invertido precisa de glClipControl, do OpenGL 4.5, que este driver não tem.</translation>
    </message>
    <message>
        <source>This graphics driver offers no quad-buffer stereo. Switch stereo on in its settings if it has them, or choose the view that your display takes, such as side by side or interleaved rows.</source>
        <translation>Este driver de vídeo não oferece estéreo quad-buffer. Ative o estéreo nas configurações dele, se houver essa opção, ou escolha a visualização que sua tela aceita, como lado a lado ou linhas intercaladas.</translation>
    </message>
    <message>
        <source>&amp;Picture</source>
        <translation>&amp;Imagem</translation>
    </message>
    <message>
        <source>&amp;Mistakes</source>
        <translation>E&amp;rros</translation>
    </message>
    <message>
        <source>Loading %1…</source>
        <translation>Carregando %1…</translation>
    </message>
    <message>
        <source>%1 (this one)</source>
        <translation>%1 (esta)</translation>
    </message>
    <message>
        <source>&amp;Swap Eyes</source>
        <translation>&amp;Trocar olhos</translation>
    </message>
    <message>
        <source>Show the &amp;Zero-Parallax Plane</source>
        <translation>Mostrar o plano de paralaxe &amp;zero</translation>
    </message>
    <message>
        <source>Floating &amp;Window</source>
        <translation>&amp;Janela flutuante</translation>
    </message>
    <message>
        <source>&amp;Full Screen</source>
        <translation>Tela &amp;cheia</translation>
    </message>
    <message>
        <source>Full Screen &amp;on a Display</source>
        <translation>Tela cheia &amp;em</translation>
    </message>
    <message>
        <source>&amp;Quad-Buffer Stereo on a Display</source>
        <translation>Estéreo &amp;quad-buffer em</translation>
    </message>
    <message>
        <source>Open &amp;Model…</source>
        <translation>Abrir &amp;modelo…</translation>
    </message>
    <message>
        <source>&amp;Fit Nearest and Farthest to the Scene</source>
        <translation>&amp;Ajustar “Mais perto” e “Mais longe” à cena</translation>
    </message>
    <message>
        <source>Eyes %1 mm apart</source>
        <translation>%1 mm entre os olhos</translation>
    </message>
    <message>
        <source>Change eye spacing</source>
        <translation>Alterar distância entre os olhos</translation>
    </message>
    <message>
        <source>Viewer</source>
        <translation>Observador</translation>
    </message>
    <message>
        <source>The room</source>
        <translation>A sala</translation>
    </message>
    <message>
        <source>Other screens</source>
        <translation>Outras telas</translation>
    </message>
    <message>
        <source>Perceived depth</source>
        <translation>Prof. percebida</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Esfericidade</translation>
    </message>
    <message>
        <source>Adult</source>
        <translation>Adulto</translation>
    </message>
    <message>
        <source>Child</source>
        <translation>Criança</translation>
    </message>
    <message>
        <source>Depth buffer</source>
        <translation>Z-buffer</translation>
    </message>
    <message>
        <source>The matrix</source>
        <translation>A matriz</translation>
    </message>
    <message>
        <source>Why not 0?</source>
        <translation>Por que não 0?</translation>
    </message>
    <message>
        <source>Bits lost</source>
        <translation>Bits perdidos</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formatos</translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation>Z-fighting</translation>
    </message>
    <message>
        <source>Draw two close surfaces with this depth buffer</source>
        <translation>Desenhar duas superfícies próximas entre si com este buffer de profundidade</translation>
    </message>
    <message>
        <source>The figure, or all; frustum by default.</source>
        <translation>A figura, ou all; por padrão, frustum.</translation>
    </message>
    <message>
        <source>16:9, 4:3 or cropped.</source>
        <translation>16:9, 4:3 ou cropped.</translation>
    </message>
    <message>
        <source>From 60 to 150.</source>
        <translation>De 60 a 150.</translation>
    </message>
    <message>
        <source>shown, symbols or blanks.</source>
        <translation>shown, symbols ou blanks.</translation>
    </message>
    <message>
        <source>A title of your own.</source>
        <translation>Um título à sua escolha.</translation>
    </message>
    <message>
        <source>Leave the title out.</source>
        <translation>Omite o título.</translation>
    </message>
    <message>
        <source>Leave a step&apos;s text and formula out.</source>
        <translation>Omite o texto e a fórmula do passo.</translation>
    </message>
    <message>
        <source>Leave the background out.</source>
        <translation>Omite o fundo.</translation>
    </message>
    <message>
        <source>Numbered frames, or a GIF or MP4.</source>
        <translation>Quadros numerados, ou um GIF ou MP4.</translation>
    </message>
    <message>
        <source>Of a sweep; 25 by default.</source>
        <translation>Quadros de uma varredura; por padrão, 25.</translation>
    </message>
    <message>
        <source>opengl, glm, threejs or blender.</source>
        <translation>opengl, glm, threejs ou blender.</translation>
    </message>
    <message>
        <source>%1% exported</source>
        <translation>%1% exportado</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>A exportação foi cancelada, e nada foi gravado.</translation>
    </message>
    <message>
        <source>target</source>
        <translation>destino</translation>
    </message>
    <message>
        <source>The picture holds no setup. Only those that Parallax Lab exported do, unless another program has saved them since.</source>
        <translation>A imagem não contém uma configuração. Só as exportadas pelo Parallax Lab contêm, desde que outro programa não as tenha salvado depois.</translation>
    </message>
    <message>
        <source>--size sets the width and the shape. Leave out --width and --shape 4:3.</source>
        <translation>--size define a largura e a proporção. Omita --width e --shape 4:3.</translation>
    </message>
    <message>
        <source>The text size %1 is out of range. Give a percentage from 60 to 150.</source>
        <translation>O tamanho de texto %1 está fora da faixa. Informe uma porcentagem de 60 a 150.</translation>
    </message>
    <message>
        <source>way to show numbers</source>
        <translation>modo de mostrar números</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>camada</translation>
    </message>
    <message>
        <source>A size is WxH in pixels, such as 1920x1080, not %1.</source>
        <translation>O tamanho é LxA (largura e altura) em pixels, como 1920x1080, e não %1.</translation>
    </message>
    <message>
        <source>%1×%2 pixels is out of range. Give a size of %3 to %4 pixels a side, and at most %5 million in all.</source>
        <translation>%1×%2 pixels está fora da faixa. Informe um tamanho de %3 a %4 pixels por lado, com no máximo %5 milhões no total.</translation>
    </message>
    <message>
        <source>Cannot tell a format from the name %1. End it in one of: %2.</source>
        <translation>Não é possível deduzir o formato do nome %1. Use uma destas terminações: %2.</translation>
    </message>
    <message>
        <source>GIF and MP4 need the program ffmpeg, which could not be started. Install it, or export numbered PNG frames.</source>
        <translation>GIF e MP4 precisam do programa ffmpeg, que não pôde ser iniciado. Instale-o ou exporte quadros PNG numerados.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translation>O ffmpeg falhou: %1</translation>
    </message>
    <message>
        <source>The stereo picture is a PNG: end the name %1 in .png.</source>
        <translation>A imagem estéreo é um PNG: termine o nome %1 em .png.</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>Área</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Curva</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linha</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Ponto</translation>
    </message>
    <message>
        <source>--sweep takes KEY=FROM:TO, such as z_far=4:20, not %1.</source>
        <translation>--sweep recebe CHAVE=DE:ATÉ, como z_far=4:20, e não %1.</translation>
    </message>
    <message>
        <source>--frames goes with --sweep.</source>
        <translation>--frames só se usa com --sweep.</translation>
    </message>
    <message>
        <source>This writes every step. Leave out --step.</source>
        <translation>Isto grava todos os passos. Omita --step.</translation>
    </message>
    <message>
        <source>&amp;Export Figures…</source>
        <translation>&amp;Exportar figuras…</translation>
    </message>
    <message>
        <source>&amp;Copy Figure</source>
        <translation>&amp;Copiar figura</translation>
    </message>
    <message>
        <source>Save or Copy the &amp;Picture…</source>
        <translation>Salvar ou copiar a &amp;imagem…</translation>
    </message>
    <message>
        <source>Code for %1</source>
        <translation>Código para %1</translation>
    </message>
    <message>
        <source>Matrices and code</source>
        <translation>Matrizes e código</translation>
    </message>
    <message>
        <source>%1 is ignored, because the planes are fitted to the scene.</source>
        <translation>%1 é ignorado, porque os planos são ajustados à cena.</translation>
    </message>
    <message>
        <source>A deck of all derivations, even if the file has slides.</source>
        <translation>Uma apresentação com todas as deduções, mesmo que o arquivo tenha slides.</translation>
    </message>
    <message>
        <source>A lesson of the course, or all.</source>
        <translation>Uma lição do curso, ou all.</translation>
    </message>
    <message>
        <source>How many variants; 1 by default.</source>
        <translation>Quantas variantes; por padrão, 1.</translation>
    </message>
    <message>
        <source>Write the answer key in place of the worksheet.</source>
        <translation>Grava o gabarito no lugar da lista de exercícios.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Stereo picture</source>
        <translation>Imagem estéreo</translation>
    </message>
    <message>
        <source>A lesson chooses its own figures. Leave out --figure, --step, --sweep and --derivations.</source>
        <translation>Uma lição escolhe suas próprias figuras. Omita --figure, --step, --sweep e --derivations.</translation>
    </message>
    <message>
        <source>Choose at least one kind of exercise.</source>
        <translation>Escolha pelo menos um tipo de exercício.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>In the diagram</source>
        <translation>No diagrama</translation>
    </message>
    <message>
        <source>select the next handle or object</source>
        <translation>selecionar a alça ou o objeto seguinte</translation>
    </message>
    <message>
        <source>move it, or with none selected, take a step</source>
        <translation>mover a seleção ou, sem seleção, mudar de passo</translation>
    </message>
    <message>
        <source>move it ten times as far</source>
        <translation>mover a seleção dez vezes mais</translation>
    </message>
    <message>
        <source>pan</source>
        <translation>deslocar a vista</translation>
    </message>
    <message>
        <source>deselect, or cancel a drag</source>
        <translation>desfazer a seleção ou cancelar o arraste</translation>
    </message>
    <message>
        <source>Elsewhere</source>
        <translation>Nas outras áreas</translation>
    </message>
    <message>
        <source>go to the next or previous control</source>
        <translation>ir para o controle seguinte ou anterior</translation>
    </message>
    <message>
        <source>turn a model in the picture, or choose a result</source>
        <translation>girar um modelo na imagem ou escolher um resultado</translation>
    </message>
    <message>
        <source>take a typed value, or follow a result or a link</source>
        <translation>confirmar um valor digitado ou seguir um resultado ou link</translation>
    </message>
    <message>
        <source>My slides</source>
        <translation>Meus slides</translation>
    </message>
    <message>
        <source>Presentation</source>
        <translation>Apresentação</translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation>Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;Course and Exercises</source>
        <translation>&amp;Curso e exercícios</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>&amp;Glossário</translation>
    </message>
    <message>
        <source>&amp;Keep as Slide…</source>
        <translation>G&amp;uardar slide…</translation>
    </message>
    <message>
        <source>My &amp;Slides</source>
        <translation>Meus &amp;slides</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Apresentar</translation>
    </message>
    <message>
        <source>&amp;Worksheet…</source>
        <translation>&amp;Lista de exercícios…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Keyboard Shortcuts</source>
        <translation>&amp;Atalhos de teclado</translation>
    </message>
    <message>
        <source>&amp;Teach</source>
        <translation>E&amp;nsinar</translation>
    </message>
    <message>
        <source>As the System</source>
        <translation>Como no sistema</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>T&amp;heme</source>
        <translation>&amp;Tema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Text &amp;Size</source>
        <translation>Ta&amp;manho do texto</translation>
    </message>
    <message>
        <source>Copy a Lesson</source>
        <translation>Copiar lição</translation>
    </message>
    <message>
        <source>Add a lesson&apos;s steps to your own slides, to edit them</source>
        <translation>Adicionar os passos de uma lição aos seus slides, para editá-los</translation>
    </message>
    <message>
        <source>Copy lesson</source>
        <translation>Copiar lição</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Check this answer</source>
        <translation>Conferir esta resposta</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Also called</source>
        <translation>Outros nomes</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Slide</translation>
    </message>
    <message>
        <source>Text for the class</source>
        <translation>Texto para a turma</translation>
    </message>
    <message>
        <source>Notes for the speaker</source>
        <translation>Notas do apresentador</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Options, a line each</source>
        <translation>Alternativas, uma por linha</translation>
    </message>
    <message>
        <source>The right option</source>
        <translation>Alternativa correta</translation>
    </message>
    <message>
        <source>Explanation</source>
        <translation>Explicação</translation>
    </message>
    <message>
        <source>Set the lesson&apos;s task</source>
        <translation>Propor a tarefa da lição</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Tarefa</translation>
    </message>
    <message>
        <source>A question needs from 2 to %1 options, and the right one must be among them.</source>
        <translation>Uma pergunta precisa de 2 a %1 alternativas, e a correta deve estar entre elas.</translation>
    </message>
    <message>
        <source>Hide the values until the next click</source>
        <translation>Ocultar os valores até o próximo clique</translation>
    </message>
    <message>
        <source>Ask the class first</source>
        <translation>Perguntar antes à turma</translation>
    </message>
    <message>
        <source>Step by step</source>
        <translation>Passo a passo</translation>
    </message>
    <message>
        <source>User Manual</source>
        <translation>Manual do usuário</translation>
    </message>
    <message>
        <source>Topics</source>
        <translation>Tópicos</translation>
    </message>
    <message>
        <source>Discard what you have typed?</source>
        <translation>Descartar o que você digitou?</translation>
    </message>
    <message>
        <source>A derivation&apos;s step, from 1 or by its id; the last by default.</source>
        <translation>O passo de uma dedução, a partir de 1 ou pelo id; por padrão, o último.</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>eixo</translation>
    </message>
    <message>
        <source>--up is ignored, because there is no model.</source>
        <translation>--up é ignorado, porque não há modelo.</translation>
    </message>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>Não é possível escrever na saída padrão: %1.</translation>
    </message>
    <message>
        <source>The model&apos;s up axis: x, y or z. By default z for STL, and else y.</source>
        <translation>O eixo vertical do modelo: x, y ou z. O padrão é z para STL e y para os demais.</translation>
    </message>
    <message>
        <source>The lesson fixes every parameter of its steps, so these do not reach it: %1. To change a step, use “Copy a Lesson” in the window.</source>
        <translation>A lição fixa todos os parâmetros dos seus passos, por isso estes não a afetam: %1. Para mudar um passo, use “Copiar uma lição” na janela.</translation>
    </message>
    <message>
        <source>Each slide has a setup of its own, so these do not reach the deck: %1.</source>
        <translation>Cada slide tem a sua própria configuração, por isso estes não afetam a apresentação: %1.</translation>
    </message>
    <message>
        <source>A worksheet draws its own numbers, so these do not reach it: %1.</source>
        <translation>Uma lista de exercícios sorteia os próprios números, por isso estes não a afetam: %1.</translation>
    </message>
    <message>
        <source>%1 is this command&apos;s own input, and what it holds would be lost. Give another name with -o.</source>
        <translation>%1 é a própria entrada deste comando, e o seu conteúdo seria perdido. Dê outro nome com -o.</translation>
    </message>
    <message>
        <source>%1 is no frame of this sweep, and was left as it is.</source>
        <translation>%1 não é um quadro desta varredura e ficou como estava.</translation>
    </message>
    <message>
        <source>It is not UTF-8 text, so its accents would be destroyed. Save it as UTF-8 in your editor.</source>
        <translation>Não é texto em UTF-8, e os acentos seriam destruídos. Salve-o como UTF-8 no seu editor.</translation>
    </message>
    <message>
        <source>It is a picture (%1), and holds no setup. Only the SVG and PNG files that Parallax Lab exported do.</source>
        <translation>É uma imagem (%1) e não contém configuração. Só os arquivos SVG e PNG exportados pelo Parallax Lab contêm.</translation>
    </message>
    <message>
        <source>It is not a Parallax Lab file, but of the type %1.</source>
        <translation>Não é um arquivo do Parallax Lab, e sim do tipo %1.</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>o disco está cheio</translation>
    </message>
    <message>
        <source>it is a pipe, a socket or a device, not a regular file</source>
        <translation>é um pipe, um soquete ou um dispositivo, não um arquivo comum</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>é somente leitura</translation>
    </message>
    <message>
        <source>a node is its own ancestor.</source>
        <translation>um nó é ancestral de si mesmo.</translation>
    </message>
    <message>
        <source>A surface lacks the coordinates %1 for its texture, so it is plain.</source>
        <translation>Faltam a uma superfície as coordenadas %1 da sua textura, por isso ela fica lisa.</translation>
    </message>
    <message>
        <source>%1 is no component type of glTF.</source>
        <translation>%1 não é um tipo de componente do glTF.</translation>
    </message>
    <message>
        <source>It is glTF %1, and only glTF 2.0 can be read. Export it again in that version.</source>
        <translation>É glTF %1, e só o glTF 2.0 pode ser lido. Exporte-o de novo nessa versão.</translation>
    </message>
    <message>
        <source>It needs the glTF extension %1, which cannot be read. Export it again without.</source>
        <translation>Ele precisa da extensão %1 do glTF, que não pode ser lida. Exporte-o de novo sem ela.</translation>
    </message>
    <message>
        <source>The copies that EXT_mesh_gpu_instancing makes are not shown.</source>
        <translation>As cópias feitas por EXT_mesh_gpu_instancing não são mostradas.</translation>
    </message>
    <message>
        <source>The model&apos;s animation is not played; it stands in the pose that it was saved in.</source>
        <translation>A animação do modelo não é reproduzida; ele fica na pose em que foi salvo.</translation>
    </message>
    <message>
        <source>Its geometry is in %1, which is missing. Put that file beside it.</source>
        <translation>A geometria está em %1, que não foi encontrado. Coloque esse arquivo ao lado dele.</translation>
    </message>
    <message>
        <source>A texture is in a format that cannot be read, so its surfaces are plain.</source>
        <translation>Uma textura está em um formato que não pode ser lido, por isso as suas superfícies ficam lisas.</translation>
    </message>
    <message>
        <source>Transparency is not shown, so the model&apos;s clear surfaces are solid.</source>
        <translation>A transparência não é mostrada, por isso as superfícies transparentes do modelo ficam opacas.</translation>
    </message>
    <message>
        <source>It has no surfaces: it is empty, damaged, or not what its name says.</source>
        <translation>Ele não tem superfícies: está vazio, danificado ou não é o que o nome diz.</translation>
    </message>
    <message>
        <source>The model&apos;s points and lines are not shown, only its surfaces.</source>
        <translation>Os pontos e as linhas do modelo não são mostrados, só as superfícies.</translation>
    </message>
    <message>
        <source>a face refers to something that the file does not have.</source>
        <translation>uma face se refere a algo que o arquivo não tem.</translation>
    </message>
    <message>
        <source>a corner has fewer than three coordinates.</source>
        <translation>um vértice tem menos de três coordenadas.</translation>
    </message>
    <message>
        <source>The model&apos;s free-form surfaces are not shown. Export it as a mesh.</source>
        <translation>As superfícies de forma livre do modelo não são mostradas. Exporte-o como malha.</translation>
    </message>
    <message>
        <source>The material library %1 is missing, so its surfaces are grey.</source>
        <translation>A biblioteca de materiais %1 não foi encontrada, por isso as suas superfícies ficam cinza.</translation>
    </message>
    <message>
        <source>The material %1 is in no library, so its surfaces are grey.</source>
        <translation>O material %1 não está em nenhuma biblioteca, por isso as suas superfícies ficam cinza.</translation>
    </message>
    <message>
        <source>%1 is no type of PLY.</source>
        <translation>%1 não é um tipo do PLY.</translation>
    </message>
    <message>
        <source>it does not start with “ply”.</source>
        <translation>ele não começa com “ply”.</translation>
    </message>
    <message>
        <source>%1 stands where a number belongs.</source>
        <translation>há %1 onde deveria haver um número.</translation>
    </message>
    <message>
        <source>Model&apos;s &amp;Up Axis</source>
        <translation>Eixo &amp;vertical do modelo</translation>
    </message>
    <message>
        <source>A web page fits itself to each reader&apos;s screen, so these do not reach it: %1.</source>
        <translation>Uma página web se ajusta à tela de cada leitor, por isso estes não a afetam: %1.</translation>
    </message>
    <message>
        <source>A web page shows no model of your own, so those pictures are empty.</source>
        <translation>Uma página web não mostra os seus modelos, por isso essas imagens ficam vazias.</translation>
    </message>
    <message>
        <source>A web page needs the browser edition, which has not been built. Run “./run web” first.</source>
        <translation>Uma página web precisa da edição para navegador, que não foi compilada. Execute antes “./run web”.</translation>
    </message>
    <message>
        <source>A CSV file is the answer key. Add --answers.</source>
        <translation>Um arquivo CSV é o gabarito. Acrescente --answers.</translation>
    </message>
    <message>
        <source>A key is a PDF, LaTeX or CSV file, and only the first two hold worked solutions.</source>
        <translation>Um gabarito é um arquivo PDF, LaTeX ou CSV, e só os dois primeiros trazem as resoluções.</translation>
    </message>
    <message>
        <source>The lesson as an A4 PDF to read, with exercises and answers.</source>
        <translation>A lição como um PDF A4 para leitura, com exercícios e respostas.</translation>
    </message>
    <message>
        <source>The answer key, followed by worked solutions.</source>
        <translation>O gabarito, seguido das resoluções.</translation>
    </message>
    <message>
        <source>The course&apos;s name, for the heading.</source>
        <translation>O nome do curso, para o cabeçalho.</translation>
    </message>
    <message>
        <source>One of your own, as QUESTION | ANSWER | WRONG OPTION…; may be repeated.</source>
        <translation>Uma pergunta sua, como PERGUNTA | RESPOSTA | ALTERNATIVA ERRADA…; pode ser repetida.</translation>
    </message>
    <message>
        <source>A book is a PDF of lessons, and no deck. Write it as in: --lesson all --book -o course.pdf</source>
        <translation>Um livro é um PDF de lições, e não uma apresentação. Grave-o assim: --lesson all --book -o course.pdf</translation>
    </message>
    <message>
        <source>A book has a look of its own, so these do not reach it: %1.</source>
        <translation>Um livro tem um visual próprio, por isso estes não o afetam: %1.</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Own questions</source>
        <translation>Perguntas próprias</translation>
    </message>
    <message>
        <source>Own question %1</source>
        <translation>Pergunta própria %1</translation>
    </message>
    <message>
        <source>The file could not be packed.</source>
        <translation>Não foi possível compactar o arquivo.</translation>
    </message>
    <message>
        <source>&amp;Formula Sheet</source>
        <translation>&amp;Formulário</translation>
    </message>
    <message>
        <source>Formula sheet</source>
        <translation>Formulário</translation>
    </message>
    <message>
        <source>More for a student who reads alone</source>
        <translation>Complemento para o aluno que lê sozinho</translation>
    </message>
    <message>
        <source>Keep a deck&apos;s pictures from making the eyes diverge on a display this wide.</source>
        <translation>Evita que as imagens dos slides façam os olhos divergir numa tela desta largura.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Screen width</source>
        <translation>Largura da tela</translation>
    </message>
    <message>
        <source>Front row</source>
        <translation>Primeira fila</translation>
    </message>
    <message>
        <source>Back row</source>
        <translation>Última fila</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>&amp;Fit the Cameras</source>
        <translation>&amp;Ajustar as câmeras</translation>
    </message>
    <message>
        <source>Fit &amp;Every Slide</source>
        <translation>Ajustar &amp;todos os slides</translation>
    </message>
    <message>
        <source>Show safe pictures, with the cameras closer together where need be</source>
        <translation>Mostrar imagens seguras, com as câmeras mais próximas quando preciso</translation>
    </message>
    <message>
        <source>How wide is the display that these pictures are shown on? On a projector&apos;s screen, pictures made for a desk can make the eyes diverge.</source>
        <translation>Qual é a largura da tela em que estas imagens são exibidas? Na tela de um projetor, imagens feitas para um monitor podem fazer os olhos divergir.</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Footer</source>
        <translation>Rodapé</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 megapixels.</source>
        <translation>%1 passa do limite de %2 megapixels.</translation>
    </message>
    <message>
        <source>%1 is damaged, or is no picture that can be read. Save it as PNG or JPEG.</source>
        <translation>%1 está danificado ou não é uma imagem que se possa ler. Salve-o como PNG ou JPEG.</translation>
    </message>
    <message>
        <source>Open the E&amp;xample Lecture</source>
        <translation>Abrir a aula de e&amp;xemplo</translation>
    </message>
    <message>
        <source>&amp;Mark the Figure…</source>
        <translation>&amp;Marcar a figura…</translation>
    </message>
    <message>
        <source>&amp;New Slide</source>
        <translation>&amp;Novo slide</translation>
    </message>
    <message>
        <source>&amp;House Style…</source>
        <translation>Est&amp;ilo dos slides…</translation>
    </message>
    <message>
        <source>House Style</source>
        <translation>Estilo dos slides</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Fundo</translation>
    </message>
    <message>
        <source>Titles and bullets</source>
        <translation>Títulos e marcadores</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>Take from Another Lecture…</source>
        <translation>Copiar de outra aula…</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>a de sempre</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Your slides will look like this.</source>
        <translation>Seus slides ficarão assim.</translation>
    </message>
    <message>
        <source>a symbol; with its present value</source>
        <translation>um símbolo; com seu valor atual</translation>
    </message>
    <message>
        <source>bold, italic, code</source>
        <translation>negrito, itálico, código</translation>
    </message>
    <message>
        <source>lists, a heading, a box</source>
        <translation>listas, um subtítulo, um quadro</translation>
    </message>
    <message>
        <source>a formula; on a line of its own</source>
        <translation>uma fórmula; em linha própria</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>What it shows, for readers who cannot see it</source>
        <translation>O que ela mostra, para quem não pode vê-la</translation>
    </message>
    <message>
        <source>Second figure</source>
        <translation>Segunda figura</translation>
    </message>
    <message>
        <source>It has a setup of its own</source>
        <translation>Ela tem uma configuração própria</translation>
    </message>
    <message>
        <source>Read Markdown and formulas in the text</source>
        <translation>Interpretar Markdown e fórmulas no texto</translation>
    </message>
    <message>
        <source>A stereo photograph is one file or two, not %1.</source>
        <translation>Uma fotografia estéreo tem um ou dois arquivos, não %1.</translation>
    </message>
    <message>
        <source>A photograph is the scene. Leave out --scene and the model.</source>
        <translation>A fotografia é a cena. Omita --scene e o modelo.</translation>
    </message>
    <message>
        <source>A stereo photograph as the scene; twice for a left and a right file.</source>
        <translation>Uma fotografia estéreo como cena; duas vezes para os arquivos esquerdo e direito.</translation>
    </message>
    <message>
        <source>The photograph&apos;s files hold the eyes the other way round.</source>
        <translation>Os arquivos da fotografia trazem os olhos trocados.</translation>
    </message>
    <message>
        <source>Add this to its parallax; auto fits it to the screen.</source>
        <translation>Soma este valor à paralaxe dela; auto a ajusta à tela.</translation>
    </message>
    <message>
        <source>Cut these percentages from its left, top, right and bottom.</source>
        <translation>Recorta estas porcentagens à esquerda, em cima, à direita e embaixo.</translation>
    </message>
    <message>
        <source>A pixel of its left picture to measure; may be repeated.</source>
        <translation>Um pixel da imagem esquerda a medir; pode ser repetida.</translation>
    </message>
    <message>
        <source>--at takes X,Y, such as 370,250, not %1.</source>
        <translation>--at recebe X,Y, como 370,250, não %1.</translation>
    </message>
    <message>
        <source>The point %1 is outside the left picture, which has %2 pixels, counted from 0.</source>
        <translation>O ponto %1 está fora da imagem esquerda, que tem %2 pixels, contados a partir de 0.</translation>
    </message>
    <message>
        <source>--crop takes four percentages, such as 10,0,10,5, not %1.</source>
        <translation>--crop recebe quatro porcentagens, como 10,0,10,5, não %1.</translation>
    </message>
    <message>
        <source>%1% measured</source>
        <translation>%1% medido</translation>
    </message>
    <message>
        <source>The measuring was cancelled.</source>
        <translation>A medição foi cancelada.</translation>
    </message>
    <message>
        <source>%1 pixels an eye.</source>
        <translation>%1 pixels por olho.</translation>
    </message>
    <message>
        <source>These options are for a photograph. Give one with --photo.</source>
        <translation>Estas opções são para uma fotografia. Indique uma com --photo.</translation>
    </message>
    <message>
        <source>A wiggle moves, so it is a PNG: end the name %1 in .png.</source>
        <translation>A alternância (wiggle) é animada, por isso é um PNG: termine o nome %1 em .png.</translation>
    </message>
    <message>
        <source>%1 is an original photograph, which is never written over. Choose another name.</source>
        <translation>%1 é uma fotografia original, que nunca é sobrescrita. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Open &amp;Photograph…</source>
        <translation>Abrir &amp;fotografia…</translation>
    </message>
    <message>
        <source>Camera&apos;s &amp;Sensor</source>
        <translation>&amp;Sensor da câmera</translation>
    </message>
    <message>
        <source>a new page</source>
        <translation>uma nova página</translation>
    </message>
    <message>
        <source>%1 does not move the cameras of the display %2.</source>
        <translation>%1 não move as câmeras da tela %2.</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>Explorar</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>Aprender</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>Preparar</translation>
    </message>
    <message>
        <source>O&amp;verview</source>
        <translation>&amp;Visão geral</translation>
    </message>
    <message>
        <source>Return to the two cameras from above</source>
        <translation>Voltar às duas câmeras vistas de cima</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>&amp;Ampliar</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>&amp;Reduzir</translation>
    </message>
    <message>
        <source>&amp;Fit</source>
        <translation>A&amp;justar</translation>
    </message>
    <message>
        <source>Show the whole diagram</source>
        <translation>Mostrar o diagrama inteiro</translation>
    </message>
    <message>
        <source>&amp;True Scale</source>
        <translation>&amp;Escala real</translation>
    </message>
    <message>
        <source>Draw the separation and the widths without exaggeration</source>
        <translation>Desenhar a separação e as larguras sem exagero</translation>
    </message>
    <message>
        <source>&amp;Explore</source>
        <translation>E&amp;xplorar</translation>
    </message>
    <message>
        <source>The controls, the diagram and the stereo picture</source>
        <translation>Os controles, o diagrama e a imagem estéreo</translation>
    </message>
    <message>
        <source>&amp;Beside the Diagram</source>
        <translation>Ao &amp;lado do diagrama</translation>
    </message>
    <message>
        <source>The open lesson, or your slides, or the figure on show</source>
        <translation>A lição aberta, ou os seus slides, ou a figura exibida</translation>
    </message>
    <message>
        <source>&amp;Search…</source>
        <translation>&amp;Buscar…</translation>
    </message>
    <message>
        <source>Find a command, a figure or a lesson</source>
        <translation>Buscar um comando, uma figura ou uma lição</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Exercício</translation>
    </message>
    <message>
        <source>In this lesson</source>
        <translation>Nesta lição</translation>
    </message>
    <message>
        <source>Slide %1 of %2</source>
        <translation>Slide %1 de %2</translation>
    </message>
    <message>
        <source>You have no slides yet</source>
        <translation>Você ainda não tem slides</translation>
    </message>
    <message>
        <source>Make a slide of the setup and the figure on show.</source>
        <translation>Criar um slide com a configuração e a figura exibidas.</translation>
    </message>
    <message>
        <source>New Slide</source>
        <translation>Novo slide</translation>
    </message>
    <message>
        <source>Write a title page, text or code, or show a picture of your own.</source>
        <translation>Escrever uma página de título, texto ou código, ou mostrar uma imagem sua.</translation>
    </message>
    <message>
        <source>Copy the matrices as text</source>
        <translation>Copiar as matrizes como texto</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Copiar o código</translation>
    </message>
    <message>
        <source>cue</source>
        <translation>indício</translation>
    </message>
    <message>
        <source>Leave out a cue: perspective, shadows or texture; may be repeated.</source>
        <translation>Omite um indício de profundidade: perspective, shadows ou texture; pode ser repetido.</translation>
    </message>
    <message>
        <source>OpenGL 3.3 is needed, and this machine offers none. On Debian, the packages libegl-mesa0 and libgl1-mesa-dri work without a graphics card.</source>
        <translation>É preciso OpenGL 3.3, e esta máquina não o oferece. No Debian, os pacotes libegl-mesa0 e libgl1-mesa-dri funcionam sem placa de vídeo.</translation>
    </message>
    <message>
        <source>A copy for students is the file&apos;s own slides, without their notes. Leave out --notes, --lesson, --book, --sweep and --derivations.</source>
        <translation>Uma cópia para estudantes tem os slides do próprio arquivo, sem as notas. Omita --notes, --lesson, --book, --sweep e --derivations.</translation>
    </message>
    <message>
        <source>A key needs the seed of its worksheet. Give --seed, or the file that it is saved in.</source>
        <translation>O gabarito precisa da semente da sua lista. Informe --seed, ou o arquivo em que ela está salva.</translation>
    </message>
    <message>
        <source>The seed is %1. Keep it secret, and give it as --seed to make the key.</source>
        <translation>A semente é %1. Guarde-a em segredo e informe-a em --seed para gerar o gabarito.</translation>
    </message>
    <message>
        <source>Any of shading, objects, probe, labels, grid, notes and pictures.</source>
        <translation>Quaisquer entre shading, objects, probe, labels, grid, notes e pictures.</translation>
    </message>
    <message>
        <source>Put the speaker&apos;s notes in a PDF or a web page.</source>
        <translation>Inclui as notas do apresentador em um PDF ou em uma página web.</translation>
    </message>
    <message>
        <source>Chooses a worksheet&apos;s numbers; the file&apos;s, or else a secret new one.</source>
        <translation>Escolhe os números da lista de exercícios; por padrão, a semente do arquivo, ou então uma nova e secreta.</translation>
    </message>
    <message>
        <source>A photograph is missing, so its pictures are empty.</source>
        <translation>Falta uma fotografia, por isso as imagens dela estão vazias.</translation>
    </message>
    <message>
        <source>A deck or a book can do without its stereo pictures: give --hide pictures, or switch them off in the export dialog.</source>
        <translation>Uma apresentação ou um livro pode ficar sem as imagens estéreo: use --hide pictures, ou desative-as na janela de exportação.</translation>
    </message>
    <message>
        <source>Stereoscopy worksheet</source>
        <translation>Exercícios de estereoscopia</translation>
    </message>
    <message>
        <source>Save a Copy for S&amp;tudents…</source>
        <translation>Salvar cópia para est&amp;udantes…</translation>
    </message>
    <message>
        <source>Write decimals as this site&apos;s language does: 2.5 in English and Korean, and 2,5 in Portuguese.</source>
        <translation>Escreva os decimais como no idioma deste site: 2.5 em inglês e coreano, e 2,5 em português.</translation>
    </message>
    <message>
        <source>The photograph or the model of slide %1 is missing.</source>
        <translation>Falta a fotografia ou o modelo do slide %1.</translation>
    </message>
    <message>
        <source>The kinds of exercise; by default, all but the warm-ups and the electives&apos;.</source>
        <translation>Os tipos de exercício; por padrão, todos menos os de aquecimento e os das lições optativas.</translation>
    </message>
    <message>
        <source>There is no title slide, so nothing shows the QR code.</source>
        <translation>Não há slide de título, portanto nada mostra o código QR.</translation>
    </message>
    <message>
        <source>Where the site is published. Title slides show it as a QR code.</source>
        <translation>Onde o site está publicado. Os slides de título o mostram como código QR.</translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation>Não é possível criar a pasta %1.</translation>
    </message>
    <message>
        <source>Your site&apos;s address, for a QR code on title slides</source>
        <translation>Endereço do seu site, para um código QR nos slides de título</translation>
    </message>
    <message>
        <source>--%1 is ignored, because the figure is flat.</source>
        <translation>--%1 é ignorado, porque a figura é plana.</translation>
    </message>
    <message>
        <source>A 3D figure&apos;s viewpoint in degrees; 0,90 is from above.</source>
        <translation>O ponto de vista de uma figura 3D, em graus; 0,90 é de cima.</translation>
    </message>
    <message>
        <source>Draw a 3D figure in stereo: red-cyan, side-by-side or cross-eyed.</source>
        <translation>Desenha uma figura 3D em estéreo: red-cyan, side-by-side ou cross-eyed.</translation>
    </message>
    <message>
        <source>One PDF, PPTX, web page or movie of a figure&apos;s steps, or else the file&apos;s slides, or else all derivations.</source>
        <translation>Um único PDF, PPTX, página web ou vídeo com os passos de uma figura, ou os slides do arquivo, ou todas as deduções.</translation>
    </message>
    <message>
        <source>The file&apos;s shots as a stereo video, in MP4 or GIF.</source>
        <translation>As tomadas do arquivo como vídeo estéreo, em MP4 ou GIF.</translation>
    </message>
    <message>
        <source>Each shot has a setup of its own, so these do not reach the video: %1.</source>
        <translation>Cada tomada tem sua própria configuração, então isto não chega ao vídeo: %1.</translation>
    </message>
    <message>
        <source>The movie would last longer than the limit of %1 minutes. Export one lesson, or fewer slides.</source>
        <translation>O vídeo passaria do limite de %1 minutos. Exporte uma só lição, ou menos slides.</translation>
    </message>
    <message>
        <source>A deck is one PDF, PPTX, web page or movie: end the name %1 in .pdf, .pptx, .html, .mp4 or .gif.</source>
        <translation>Uma apresentação é um único PDF, PPTX, página web ou vídeo: termine o nome %1 em .pdf, .pptx, .html, .mp4 ou .gif.</translation>
    </message>
    <message>
        <source>GIF and MP4 are for a deck or a sweep. Add --deck, or a sweep such as --sweep z_far=4:20.</source>
        <translation>GIF e MP4 são para uma apresentação ou uma varredura. Acrescente --deck, ou uma varredura como --sweep z_far=4:20.</translation>
    </message>
    <message>
        <source>The file has no shots. Lay some out from the window&apos;s Shots menu.</source>
        <translation>O arquivo não tem tomadas. Monte algumas no menu Tomadas da janela.</translation>
    </message>
    <message>
        <source>Shots are written as a video: end the name %1 in .mp4 or .gif.</source>
        <translation>As tomadas são gravadas como vídeo: termine o nome %1 em .mp4 ou .gif.</translation>
    </message>
    <message>
        <source>A GIF of shots lasts at most %1 seconds. Write an MP4 instead.</source>
        <translation>Um GIF de tomadas dura no máximo %1 segundos. Grave um MP4.</translation>
    </message>
    <message>
        <source>The model of shot %1 is missing.</source>
        <translation>Falta o modelo da tomada %1.</translation>
    </message>
    <message>
        <source>Tilt into &amp;Space, or Back</source>
        <translation>Inclinar para o e&amp;spaço, ou voltar</translation>
    </message>
    <message>
        <source>See the two cameras from above as solids in three dimensions</source>
        <translation>Ver as duas câmeras vistas de cima como sólidos em três dimensões</translation>
    </message>
    <message>
        <source>&amp;Next Viewpoint</source>
        <translation>Próximo po&amp;nto de vista</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Ponto de vista</translation>
    </message>
    <message>
        <source>The figure in stereo</source>
        <translation>A figura em estéreo</translation>
    </message>
    <message>
        <source>Leave a &amp;Ghost</source>
        <translation>Deixar um &amp;fantasma</translation>
    </message>
    <message>
        <source>Keep the present setup in the figures as grey dots, to compare the next with</source>
        <translation>Manter a configuração atual nas figuras, em pontilhado cinza, para comparar com a próxima</translation>
    </message>
    <message>
        <source>&amp;Lay Out Shots</source>
        <translation>&amp;Montar tomadas</translation>
    </message>
    <message>
        <source>A sequence of shots with keyframes, and its depth script</source>
        <translation>Uma sequência de tomadas com quadros-chave, e seu roteiro de profundidade</translation>
    </message>
    <message>
        <source>Open the &amp;Example Shots</source>
        <translation>Abrir as tomadas de &amp;exemplo</translation>
    </message>
    <message>
        <source>&amp;Play or Pause</source>
        <translation>Reproduzir ou &amp;pausar</translation>
    </message>
    <message>
        <source>&amp;Add Shot</source>
        <translation>&amp;Adicionar tomada</translation>
    </message>
    <message>
        <source>Save as Stereo &amp;Video…</source>
        <translation>Salvar como &amp;vídeo estéreo…</translation>
    </message>
    <message>
        <source>Sh&amp;ots</source>
        <translation>&amp;Tomadas</translation>
    </message>
    <message>
        <source>Named sheets go into a folder, without the key. End its name in /, and leave out --answers.</source>
        <translation>As listas com nome vão para uma pasta, sem o gabarito. Termine o nome dela em / e omita --answers.</translation>
    </message>
    <message>
        <source>Marking needs the seed of the worksheet. Give --seed, or the file that it is saved in.</source>
        <translation>A correção precisa da semente da lista. Informe --seed, ou o arquivo em que ela está salva.</translation>
    </message>
    <message>
        <source>In pixels, 1920 by default; or on paper, such as 8.5cm.</source>
        <translation>Em pixels, 1920 por padrão; ou no papel, como 8.5cm.</translation>
    </message>
    <message>
        <source>Of a figure for paper; 9pt by default.</source>
        <translation>De uma figura para impressão; por padrão, 9pt.</translation>
    </message>
    <message>
        <source>A deck as an A4 PDF, with N slides to a page.</source>
        <translation>Uma apresentação em PDF A4, com N slides por página.</translation>
    </message>
    <message>
        <source>Write a named sheet for each student in a CSV file</source>
        <translation>Gravar uma lista com nome para cada aluno de um arquivo CSV</translation>
    </message>
    <message>
        <source>A CSV table of the students&apos; answers, or a folder of their answer files.</source>
        <translation>Uma tabela CSV com as respostas dos alunos, ou uma pasta com seus arquivos de respostas.</translation>
    </message>
    <message>
        <source>A figure for paper takes a width such as --width 8.5cm, and --font-size in place of --text-size and --size.</source>
        <translation>Uma figura para impressão usa uma largura como --width 8.5cm, e --font-size no lugar de --text-size e --size.</translation>
    </message>
    <message>
        <source>A figure for print takes type of 4 to 72 pt, and a width of up to 1 m that is 14 to 200 times the type&apos;s size. With 9 pt, that is 4.5 to 63 cm.</source>
        <translation>Uma figura para impressão aceita letra de 4 a 72 pt e largura de até 1 m, de 14 a 200 vezes o tamanho da letra. Com 9 pt, isso dá de 4,5 a 63 cm.</translation>
    </message>
    <message>
        <source>A handout has from 1 to %1 slides to a page, not %2.</source>
        <translation>Um folheto tem de 1 a %1 slides por página, e não %2.</translation>
    </message>
    <message>
        <source>A handout is a deck as a PDF. Add --deck, and end the name in .pdf.</source>
        <translation>Um folheto é uma apresentação em PDF. Acrescente --deck e termine o nome em .pdf.</translation>
    </message>
    <message>
        <source>A printed size is for single figures. Give a deck or a movie its width in pixels.</source>
        <translation>O tamanho impresso é para figuras avulsas. Informe em pixels a largura de uma apresentação ou de um vídeo.</translation>
    </message>
    <message>
        <source>“%1” has no room for all its labels at that size, so some are smaller. Make it wider.</source>
        <translation>Nesse tamanho, não há espaço em “%1” para todos os rótulos, por isso alguns ficam menores. Aumente a largura.</translation>
    </message>
    <message>
        <source>pdflatex cannot set these characters: %1. Compile with lualatex and a font that has them, or export a PDF.</source>
        <translation>O pdflatex não compõe estes caracteres: %1. Compile com lualatex e uma fonte que os tenha, ou exporte um PDF.</translation>
    </message>
    <message>
        <source>The folder %1 has no files.</source>
        <translation>A pasta %1 não tem arquivos.</translation>
    </message>
    <message>
        <source>%1 may hold your students&apos; answers, so it is not replaced. Choose another folder.</source>
        <translation>%1 pode conter as respostas dos seus alunos, por isso não será substituído. Escolha outra pasta.</translation>
    </message>
    <message>
        <source>No, slides to project</source>
        <translation>Não, slides para projetar</translation>
    </message>
    <message>
        <source>Slides to a page: %1</source>
        <translation>Slides por página: %1</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Pequeno</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Grande</translation>
    </message>
    <message>
        <source>Larger</source>
        <translation>Maior</translation>
    </message>
    <message>
        <source>Handout</source>
        <translation>Folheto</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Proporção</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>The figure&apos;s own</source>
        <translation>O da própria figura</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Largura em pixels</translation>
    </message>
    <message>
        <source>Width on paper</source>
        <translation>Largura no papel</translation>
    </message>
    <message>
        <source>Size of type</source>
        <translation>Tamanho da letra</translation>
    </message>
    <message>
        <source>Transparent background</source>
        <translation>Fundo transparente</translation>
    </message>
    <message>
        <source>Editable text in SVG</source>
        <translation>Texto editável no SVG</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pontos</translation>
    </message>
    <message>
        <source>Out of</source>
        <translation>Máximo</translation>
    </message>
    <message>
        <source>Slips</source>
        <translation>Deslizes</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>Marks</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>That file holds the students&apos; answers. Choose another name.</source>
        <translation>Esse arquivo contém as respostas dos alunos. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exportado: %1.</translation>
    </message>
    <message>
        <source>Save the &amp;Marks…</source>
        <translation>Salvar as &amp;notas…</translation>
    </message>
    <message>
        <source>Save the &amp;Report…</source>
        <translation>Salvar o &amp;relatório…</translation>
    </message>
    <message>
        <source>Add the Slips as a &amp;Slide</source>
        <translation>Criar &amp;slide dos deslizes</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>Novo slide</translation>
    </message>
    <message>
        <source>Added to your slides.</source>
        <translation>Adicionado aos seus slides.</translation>
    </message>
    <message>
        <source>This file has no worksheet. Open the file from which you exported the worksheet.</source>
        <translation>Este arquivo não tem lista de exercícios. Abra o arquivo do qual você exportou a lista.</translation>
    </message>
    <message>
        <source>Choose a Table of Answers, or the Students&apos; Answer Files</source>
        <translation>Escolha uma tabela de respostas ou os arquivos de respostas dos alunos</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Novo</translation>
    </message>
    <message>
        <source>P&amp;aste Slides</source>
        <translation>C&amp;olar slides</translation>
    </message>
    <message>
        <source>&amp;Room and Display…</source>
        <translation>Sala e &amp;tela…</translation>
    </message>
    <message>
        <source>&amp;Mark Homework…</source>
        <translation>Co&amp;rrigir tarefas…</translation>
    </message>
    <message>
        <source>That of the window or the reader</source>
        <translation>O da janela ou do leitor</translation>
    </message>
    <message>
        <source>Language of the figures</source>
        <translation>Idioma das figuras</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Página anterior</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Próxima página</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Página %1 de %2</translation>
    </message>
    <message>
        <source>A hidden slide</source>
        <translation>Slide oculto</translation>
    </message>
    <message>
        <source>a table&apos;s row, with |---|---| under the first</source>
        <translation>uma linha de tabela, com |---|---| sob a primeira</translation>
    </message>
    <message>
        <source>Only the first figure can be edited. Swap the two to edit the other.</source>
        <translation>Só a primeira figura pode ser editada. Troque as duas para editar a outra.</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Choose the figure of this slide</source>
        <translation>Escolher a figura deste slide</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Trocar</translation>
    </message>
    <message>
        <source>Sliders</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Put sliders on this slide, to move during the talk</source>
        <translation>Pôr controles deslizantes neste slide, para mover durante a apresentação</translation>
    </message>
    <message>
        <source>One point at a time</source>
        <translation>Um tópico por vez</translation>
    </message>
    <message>
        <source>Go to a slide</source>
        <translation>Ir a um slide</translation>
    </message>
    <message>
        <source>Sliders on this slide</source>
        <translation>Controles deslizantes deste slide</translation>
    </message>
    <message>
        <source>Room and Display</source>
        <translation>Sala e tela</translation>
    </message>
    <message>
        <source>Narrowest eyes</source>
        <translation>Menor distância entre os olhos</translation>
    </message>
    <message>
        <source>Nearly all adults&apos; eyes are at least 50 mm apart. For young children, give 40 mm.</source>
        <translation>Quase todos os adultos têm pelo menos 50 mm entre os olhos. Para crianças pequenas, informe 40 mm.</translation>
    </message>
    <message>
        <source>Fitting gives the cameras the front row&apos;s budget, and never lets even the narrowest eyes diverge. The figure shows the result.</source>
        <translation>O ajuste dá às câmeras o orçamento da primeira fila e não deixa divergir nem os olhos mais juntos. A figura mostra o resultado.</translation>
    </message>
    <message>
        <source>&amp;Use This Display</source>
        <translation>&amp;Usar esta tela</translation>
    </message>
    <message>
        <source>Each student has their own variant. For a key to them all, give --students with --answers.</source>
        <translation>Cada aluno tem sua própria variante. Para um gabarito de todas, use --students com --answers.</translation>
    </message>
    <message>
        <source>Leave its rows as they are, without rectifying it.</source>
        <translation>Mantém as linhas dela como estão, sem retificá-la.</translation>
    </message>
    <message>
        <source>How far apart its cameras stood. It overrides a calibration&apos;s base.</source>
        <translation>A distância entre suas câmeras. Prevalece sobre a base de uma calibração.</translation>
    </message>
    <message>
        <source>Its cameras, from OpenCV, ROS, KITTI or Middlebury; twice for two files.</source>
        <translation>As câmeras dela, no formato do OpenCV, ROS, KITTI ou Middlebury; use duas vezes para dois arquivos.</translation>
    </message>
    <message>
        <source>How its one picture holds both eyes: %1.</source>
        <translation>Como sua imagem única contém os dois olhos: %1.</translation>
    </message>
    <message>
        <source>A pixel whose depth is known, with inf for far away; may be repeated.</source>
        <translation>Um pixel de profundidade conhecida, com inf para muito longe; pode ser repetido.</translation>
    </message>
    <message>
        <source>Two pixels whose distance in space is wanted; may be repeated.</source>
        <translation>Dois pixels cuja distância no espaço se quer medir; pode ser repetido.</translation>
    </message>
    <message>
        <source>--ruler takes two pixels, such as 70,116,154,138, not %1.</source>
        <translation>--ruler recebe dois pixels, como 70,116,154,138, e não %1.</translation>
    </message>
    <message>
        <source>--known takes X,Y,DISTANCE, such as 240,151,4.6m or 900,40,inf, not %1.</source>
        <translation>--known recebe X,Y,DISTANCE, como 240,151,4.6m ou 900,40,inf, e não %1.</translation>
    </message>
    <message>
        <source>Layout: %1. If that is wrong, give --layout.</source>
        <translation>Layout: %1. Se estiver errado, use --layout.</translation>
    </message>
    <message>
        <source>For depths, give --calibration, or --known for two points, or --base if the file states its focal length.</source>
        <translation>Para obter profundidades, use --calibration, ou --known para dois pontos, ou --base se o arquivo informa a distância focal.</translation>
    </message>
    <message>
        <source>Keep pictures from making the eyes diverge</source>
        <translation>Evitar que as imagens façam os olhos divergir</translation>
    </message>
    <message>
        <source>Open the &amp;Film Example</source>
        <translation>Abrir o exemplo sobre cine&amp;ma</translation>
    </message>
    <message>
        <source>Thirty slides on showing stereo in a hall.</source>
        <translation>Trinta slides sobre imagens estéreo para um auditório.</translation>
    </message>
    <message>
        <source>Experiments on Your E&amp;yes</source>
        <translation>Experimentos com seus ol&amp;hos</translation>
    </message>
    <message>
        <source>Show the Class&apos;s &amp;Results…</source>
        <translation>Mostrar os &amp;resultados da turma…</translation>
    </message>
    <message>
        <source>Save My Results</source>
        <translation>Salvar meus resultados</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>nearest</source>
        <translation>mais perto</translation>
    </message>
    <message>
        <source>farthest</source>
        <translation>mais longe</translation>
    </message>
    <message>
        <source>screen</source>
        <translation>tela</translation>
    </message>
    <message>
        <source>The two cameras from above</source>
        <translation>As duas câmeras vistas de cima</translation>
    </message>
    <message>
        <source>Drag the frustum&apos;s edge to change the field of view.</source>
        <translation>Arraste a borda do frustum para mudar o campo de visão.</translation>
    </message>
    <message>
        <source>Drag an eye to change {tc}.</source>
        <translation>Arraste um olho para mudar {tc}.</translation>
    </message>
    <message>
        <source>{tc} is solved. Dragging an eye switches to Manual, where it is free.</source>
        <translation>O valor de {tc} é calculado. Arrastar um olho muda para Manual, onde ele é livre.</translation>
    </message>
    <message>
        <source>Drag the probe to measure the parallax anywhere.</source>
        <translation>Arraste a sonda para medir a paralaxe em qualquer ponto.</translation>
    </message>
    <message>
        <source>{z_zps} is solved. Dragging it switches to Fixed plane, where it is free.</source>
        <translation>O valor de {z_zps} é calculado. Arrastá-lo muda para Plano fixo, onde ele é livre.</translation>
    </message>
    <message>
        <source>Drag to move %1. After a click, the arrow keys nudge it.</source>
        <translation>Arraste para mover %1. Depois de um clique, as teclas de seta fazem o ajuste fino.</translation>
    </message>
    <message>
        <source>unused without {hit}</source>
        <translation>sem uso se não há {hit}</translation>
    </message>
    <message>
        <source>behind the screen</source>
        <translation>atrás da tela</translation>
    </message>
    <message>
        <source>in front of the screen</source>
        <translation>à frente da tela</translation>
    </message>
    <message>
        <source>near clip, %1</source>
        <translation>recorte próximo, %1</translation>
    </message>
    <message>
        <source>far clip, %1</source>
        <translation>recorte distante, %1</translation>
    </message>
    <message>
        <source>behind a camera</source>
        <translation>atrás de uma câmera</translation>
    </message>
    <message>
        <source>%1, beyond this view</source>
        <translation>%1, além desta vista</translation>
    </message>
    <message>
        <source>close-up</source>
        <translation>detalhe</translation>
    </message>
    <message>
        <source>close-up: %1</source>
        <translation>detalhe: %1</translation>
    </message>
    <message>
        <source>whole view: %1</source>
        <translation>vista completa: %1</translation>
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
        <translation>larguras desenhadas %1</translation>
    </message>
    <message>
        <source>true scale</source>
        <translation>escala real</translation>
    </message>
    <message>
        <source>separation drawn %1</source>
        <translation>separação desenhada %1</translation>
    </message>
    <message>
        <source>Switched to Manual: {tc} and {z_zps} are now yours to set, and the budget no longer holds them.</source>
        <translation>Mudou para Manual: agora você define {tc} e {z_zps}, e o orçamento não os limita mais.</translation>
    </message>
    <message>
        <source>Switched to Fixed plane: {z_zps} is now yours to set, and {tc} is solved to stay within the budget.</source>
        <translation>Mudou para Plano fixo: agora você define {z_zps}, e o valor de {tc} é calculado para respeitar o orçamento.</translation>
    </message>
    <message>
        <source>Choose the cameras</source>
        <translation>Escolha das câmeras</translation>
    </message>
    <message>
        <source>Automatic spends the whole budget on both sides. Fixed plane lets you place {z_zps} and solves {tc}. Manual takes both from you.</source>
        <translation>Automático gasta todo o orçamento dos dois lados. Plano fixo deixa você posicionar {z_zps} e calcula {tc}. Em Manual, você define os dois.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Fixed plane</source>
        <translation>Plano fixo</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largura</translation>
    </message>
    <message>
        <source>The width of the picture on the physical screen.</source>
        <translation>A largura da imagem na tela física.</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Distância</translation>
    </message>
    <message>
        <source>How far from the screen the viewer is meant to sit. It turns the budget&apos;s angles into lengths.</source>
        <translation>A que distância da tela o observador deve se sentar. Ela converte os ângulos do orçamento em comprimentos.</translation>
    </message>
    <message>
        <source>In front</source>
        <translation>À frente</translation>
    </message>
    <message>
        <source>The parallax angle allowed in front of the screen. It is negative or 0; −1.5° is the usual limit of comfort.</source>
        <translation>O ângulo de paralaxe permitido à frente da tela. É negativo ou 0; −1,5° é o limite usual de conforto.</translation>
    </message>
    <message>
        <source>Behind</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>The parallax angle allowed behind the screen. It is positive or 0; from a distant seat, 1.5° already makes the eyes diverge.</source>
        <translation>O ângulo de paralaxe permitido atrás da tela. É positivo ou 0; de um assento distante, 1,5° já faz os olhos divergirem.</translation>
    </message>
    <message>
        <source>Nearest</source>
        <translation>Mais perto</translation>
    </message>
    <message>
        <source>The depth at which the scene begins, measured from the cameras.</source>
        <translation>A profundidade em que a cena começa, medida a partir das câmeras.</translation>
    </message>
    <message>
        <source>Farthest</source>
        <translation>Mais longe</translation>
    </message>
    <message>
        <source>The depth at which the scene ends, measured from the cameras.</source>
        <translation>A profundidade em que a cena termina, medida a partir das câmeras.</translation>
    </message>
    <message>
        <source>Separation</source>
        <translation>Separação</translation>
    </message>
    <message>
        <source>Zero parallax</source>
        <translation>Paralaxe zero</translation>
    </message>
    <message>
        <source>The depth that appears on the screen&apos;s surface. Nearer things come out of the screen and farther things lie behind it.</source>
        <translation>A profundidade que aparece na superfície da tela. O que está mais perto sai da tela, e o que está mais longe fica atrás dela.</translation>
    </message>
    <message>
        <source>Plane at</source>
        <translation>Plano em</translation>
    </message>
    <message>
        <source>Where the zero-parallax plane stands: 0 is {z_near} and 1 is {z_far}.</source>
        <translation>Onde fica o plano de paralaxe zero: 0 é {z_near} e 1 é {z_far}.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>Arranjo</translation>
    </message>
    <message>
        <source>Off-axis shifts the two images, which is the right way. Parallel leaves them unshifted, and toe-in turns the cameras inwards.</source>
        <translation>Off-axis desloca as duas imagens, que é o modo correto. Paralelo não as desloca, e toe-in gira as câmeras para dentro.</translation>
    </message>
    <message>
        <source>Off-axis</source>
        <translation>Off-axis</translation>
    </message>
    <message>
        <source>Parallel</source>
        <translation>Paralelo</translation>
    </message>
    <message>
        <source>Toe-in</source>
        <translation>Toe-in</translation>
    </message>
    <message>
        <source>Field of view</source>
        <translation>Campo de visão</translation>
    </message>
    <message>
        <source>The cameras&apos; vertical angle of view. The horizontal one follows from the display&apos;s shape.</source>
        <translation>O ângulo de visão vertical das câmeras. O horizontal decorre da proporção da tela.</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À direita</translation>
    </message>
    <message>
        <source>How far the measured point lies to the right of the cameras&apos; midpoint.</source>
        <translation>Quanto o ponto medido está à direita do ponto médio entre as câmeras.</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Acima</translation>
    </message>
    <message>
        <source>How far the measured point lies above the cameras.</source>
        <translation>Quanto o ponto medido está acima das câmeras.</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>Profundidade</translation>
    </message>
    <message>
        <source>Eye spacing</source>
        <translation>Entre os olhos</translation>
    </message>
    <message>
        <source>The distance between the viewer&apos;s own eyes: 63 mm for the average adult, and from 40 mm for children.</source>
        <translation>A distância entre os olhos do próprio observador: 63 mm no adulto médio, e a partir de 40 mm em crianças.</translation>
    </message>
    <message>
        <source>Seat</source>
        <translation>Assento</translation>
    </message>
    <message>
        <source>How far from the screen the viewer really sits. It changes what is perceived, not the cameras. “auto” follows {screen_distance}.</source>
        <translation>A que distância da tela o observador realmente se senta. Muda o que é percebido, não as câmeras. “auto” acompanha {screen_distance}.</translation>
    </message>
    <message>
        <source>Pixels across</source>
        <translation>Largura (px)</translation>
    </message>
    <message>
        <source>The display&apos;s width in pixels. Pixels are square, so the two counts give the picture&apos;s shape.</source>
        <translation>A largura da tela em pixels. Os pixels são quadrados, então as duas quantidades dão a proporção da imagem.</translation>
    </message>
    <message>
        <source>Pixels down</source>
        <translation>Altura (px)</translation>
    </message>
    <message>
        <source>The display&apos;s height in pixels.</source>
        <translation>A altura da tela em pixels.</translation>
    </message>
    <message>
        <source>Near clip</source>
        <translation>Recorte próx.</translation>
    </message>
    <message>
        <source>OpenGL draws nothing nearer than this. Moving it changes no parallax. “auto” follows {z_near}.</source>
        <translation>O OpenGL não desenha nada mais perto que este plano. Movê-lo não muda nenhuma paralaxe. “auto” acompanha {z_near}.</translation>
    </message>
    <message>
        <source>Far clip</source>
        <translation>Recorte dist.</translation>
    </message>
    <message>
        <source>OpenGL draws nothing farther than this. Moving it changes no parallax. “auto” follows {z_far}.</source>
        <translation>O OpenGL não desenha nada mais longe que este plano. Movê-lo não muda nenhuma paralaxe. “auto” acompanha {z_far}.</translation>
    </message>
    <message>
        <source>Depth format</source>
        <translation>Formato de Z</translation>
    </message>
    <message>
        <source>16-bit</source>
        <translation>16 bits</translation>
    </message>
    <message>
        <source>24-bit</source>
        <translation>24 bits</translation>
    </message>
    <message>
        <source>32-bit float</source>
        <translation>Float 32 bits</translation>
    </message>
    <message>
        <source>Reversed Z</source>
        <translation>Z invertido</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>Desktop monitor</source>
        <translation>Monitor de mesa</translation>
    </message>
    <message>
        <source>VR room</source>
        <translation>Sala de RV</translation>
    </message>
    <message>
        <source>Laptop</source>
        <translation>Notebook</translation>
    </message>
    <message>
        <source>Television</source>
        <translation>Televisão</translation>
    </message>
    <message>
        <source>Classroom projector</source>
        <translation>Projetor de aula</translation>
    </message>
    <message>
        <source>Cinema</source>
        <translation>Cinema</translation>
    </message>
    <message>
        <source>not in view</source>
        <translation>fora de vista</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Câmeras</translation>
    </message>
    <message>
        <source>Roundness</source>
        <translation>Esfericidade</translation>
    </message>
    <message>
        <source>none</source>
        <translation>não há</translation>
    </message>
    <message>
        <source>Depth bits lost</source>
        <translation>Bits de Z perdidos</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Na tela</translation>
    </message>
    <message>
        <source>Budget in front</source>
        <translation>Orçamento à frente</translation>
    </message>
    <message>
        <source>Budget behind</source>
        <translation>Orçamento atrás</translation>
    </message>
    <message>
        <source>On the {z_near} plane</source>
        <translation>No plano {z_near}</translation>
    </message>
    <message>
        <source>Allowed in front</source>
        <translation>Margem à frente</translation>
    </message>
    <message>
        <source>Allowed behind</source>
        <translation>Margem atrás</translation>
    </message>
    <message>
        <source>Image shift</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>The probe</source>
        <translation>A sonda</translation>
    </message>
    <message>
        <source>Screen parallax</source>
        <translation>Paralaxe na tela</translation>
    </message>
    <message>
        <source>Vertical parallax</source>
        <translation>Paralaxe vertical</translation>
    </message>
    <message>
        <source>Seen at</source>
        <translation>Vista a</translation>
    </message>
    <message>
        <source>no distance</source>
        <translation>sem distância</translation>
    </message>
    <message>
        <source>Depth step</source>
        <translation>Passo em Z</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>recortada</translation>
    </message>
    <message>
        <source>%1 must be above 0. At 0 the projection&apos;s window has no size, so its x and y scales become 0/0, and the depth buffer loses all its precision. Use the depth of the nearest thing in view, at least %2.</source>
        <translation>%1 deve ser maior que 0. Em 0, a janela da projeção não tem tamanho, então as escalas em x e y viram 0/0, e o buffer de profundidade perde toda a precisão. Use a profundidade do objeto visível mais próximo, no mínimo %2.</translation>
    </message>
    <message>
        <source>{beta_min} is the limit in front of the screen, where parallax is negative. Give it a minus sign: a value from −10° to 0°.</source>
        <translation>{beta_min} é o limite à frente da tela, onde a paralaxe é negativa. Ponha o sinal de menos: um valor de −10° a 0°.</translation>
    </message>
    <message>
        <source>{beta_max} is the limit behind the screen, where parallax is positive. Leave out the minus sign: a value from 0° to 10°.</source>
        <translation>{beta_max} é o limite atrás da tela, onde a paralaxe é positiva. Tire o sinal de menos: um valor de 0° a 10°.</translation>
    </message>
    <message>
        <source>%1 is out of range. Use a value from %2 to %3.</source>
        <translation>%1 está fora da faixa. Use um valor de %2 a %3.</translation>
    </message>
    <message>
        <source>The value is not one of the choices.</source>
        <translation>O valor não é uma das opções.</translation>
    </message>
    <message>
        <source>The value must be a finite number.</source>
        <translation>O valor deve ser um número finito.</translation>
    </message>
    <message>
        <source>%1 is not a whole number of pixels. Round it.</source>
        <translation>%1 não é um número inteiro de pixels. Arredonde-o.</translation>
    </message>
    <message>
        <source>{beta_min} and {beta_max} cannot both be 0: that leaves no parallax to spend. Open one side of the budget.</source>
        <translation>{beta_min} e {beta_max} não podem ser ambos 0: não sobraria paralaxe para gastar. Abra um dos lados do orçamento.</translation>
    </message>
    <message>
        <source>{z_near} (%1) must be less than {z_far} (%2), or the scene has no depth. Lower {z_near} or raise {z_far}.</source>
        <translation>{z_near} (%1) deve ser menor que {z_far} (%2), senão a cena não tem profundidade. Diminua {z_near} ou aumente {z_far}.</translation>
    </message>
    <message>
        <source>The near clip plane (%1) must be nearer than the far one (%2), or nothing is drawn. Move them apart, or set them to “auto”.</source>
        <translation>O plano de recorte próximo (%1) deve ficar mais perto que o distante (%2), senão nada é desenhado. Afaste um do outro ou defina-os como “auto”.</translation>
    </message>
    <message>
        <source>Lower {tc}, or choose Automatic.</source>
        <translation>Diminua {tc} ou escolha Automático.</translation>
    </message>
    <message>
        <source>Move {z_zps} to that end of the scene, or open that side of the budget.</source>
        <translation>Mova {z_zps} para esse extremo da cena ou abra esse lado do orçamento.</translation>
    </message>
    <message>
        <source>Lower the cameras&apos; whole separation to %1, or choose Automatic.</source>
        <translation>Diminua a separação total das câmeras para %1 ou escolha Automático.</translation>
    </message>
    <message>
        <source>The parallel rig puts everything in front of the screen; choose the off-axis rig.</source>
        <translation>O arranjo paralelo põe tudo à frente da tela; escolha o arranjo off-axis.</translation>
    </message>
    <message>
        <source>Choose Automatic and lower {beta_max} to %1.</source>
        <translation>Escolha Automático e diminua {beta_max} para %1.</translation>
    </message>
    <message>
        <source>Lower {beta_max} to %1.</source>
        <translation>Diminua {beta_max} para %1.</translation>
    </message>
    <message>
        <source>No stereo: {tc} is 0, so both eyes get the same picture. Raise {tc}.</source>
        <translation>Sem estéreo: {tc} é 0, então os dois olhos recebem a mesma imagem. Aumente {tc}.</translation>
    </message>
    <message>
        <source>No stereo: part of the scene is behind the screen, where the budget is 0. Raise {beta_max}, or move {z_zps} to {z_far}.</source>
        <translation>Sem estéreo: parte da cena está atrás da tela, onde o orçamento é 0. Aumente {beta_max} ou mova {z_zps} para {z_far}.</translation>
    </message>
    <message>
        <source>No stereo: part of the scene is in front of the screen, where the budget is 0. Make {beta_min} negative, or move {z_zps} to {z_near}.</source>
        <translation>Sem estéreo: parte da cena está à frente da tela, onde o orçamento é 0. Torne {beta_min} negativo ou mova {z_zps} para {z_near}.</translation>
    </message>
    <message>
        <source>Depth is stretched: a ball at the screen looks %1 times as deep as it is wide. %2</source>
        <translation>Profundidade esticada: uma bola no plano da tela parece ter uma profundidade de %1 vezes a sua largura. %2</translation>
    </message>
    <message>
        <source>A whole separation of %1 makes it round.</source>
        <translation>Uma separação total de %1 a deixa redonda.</translation>
    </message>
    <message>
        <source>Spend less of the budget, or deepen the scene.</source>
        <translation>Gaste menos do orçamento ou aprofunde a cena.</translation>
    </message>
    <message>
        <source>A clip plane cuts the scene: only depths from %1 to %2 are drawn. Move the planes apart, or refit the objects.</source>
        <translation>Um plano de recorte corta a cena: só as profundidades de %1 a %2 são desenhadas. Afaste os planos um do outro ou reajuste os objetos.</translation>
    </message>
    <message>
        <source>Within budget: both limits are used in full. The eyes never diverge.</source>
        <translation>Dentro do orçamento: os dois limites são usados por completo. Os olhos nunca divergem.</translation>
    </message>
    <message>
        <source>Within budget: the limit in front of the screen sets {tc}. The eyes never diverge.</source>
        <translation>Dentro do orçamento: o limite à frente da tela determina {tc}. Os olhos nunca divergem.</translation>
    </message>
    <message>
        <source>Within budget: the limit behind the screen sets {tc}. The eyes never diverge.</source>
        <translation>Dentro do orçamento: o limite atrás da tela determina {tc}. Os olhos nunca divergem.</translation>
    </message>
    <message>
        <source>Within budget. The eyes never diverge.</source>
        <translation>Dentro do orçamento. Os olhos nunca divergem.</translation>
    </message>
    <message>
        <source>The probe alone</source>
        <translation>Só a sonda</translation>
    </message>
    <message>
        <source>Anaglyph, red/cyan</source>
        <translation>Anáglifo, vermelho/ciano</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>Lado a lado</translation>
    </message>
    <message>
        <source>Left eye</source>
        <translation>Olho esquerdo</translation>
    </message>
    <message>
        <source>Right eye</source>
        <translation>Olho direito</translation>
    </message>
    <message>
        <source>seen at %1</source>
        <translation>visto a %1</translation>
    </message>
    <message>
        <source>the eyes diverge</source>
        <translation>os olhos divergem</translation>
    </message>
    <message>
        <source>seen at infinity</source>
        <translation>visto no infinito</translation>
    </message>
    <message>
        <source>%1 on screen</source>
        <translation>%1 na tela</translation>
    </message>
    <message>
        <source>{budget_min}, {budget_max} ← 2{screen_distance}·tan(each angle/2)</source>
        <translation>{budget_min}, {budget_max} ← 2{screen_distance}·tan(cada ângulo/2)</translation>
    </message>
    <message>
        <source>if automatic:</source>
        <translation>se automático:</translation>
    </message>
    <message>
        <source>else if the plane is fixed:</source>
        <translation>senão, se o plano é fixo:</translation>
    </message>
    <message>
        <source>if that needs more than {p_max}:</source>
        <translation>se isso exige mais que {p_max}:</translation>
    </message>
    <message>
        <source>{tc} ← {tc2}, which uses all of {p_max}</source>
        <translation>{tc} ← {tc2}, que usa {p_max} por completo</translation>
    </message>
    <message>
        <source>else: {tc} and {z_zps} are given</source>
        <translation>senão: {tc} e {z_zps} são dados</translation>
    </message>
    <message>
        <source>for each eye, s = −1 (left) or +1 (right):</source>
        <translation>para cada olho, s = −1 (esquerdo) ou +1 (direito):</translation>
    </message>
    <message>
        <source>this always spends the whole budget, so a thin scene is stretched. On a desktop, %1 of depth at %2 puts the cameras %3 apart.</source>
        <translation>isto sempre gasta todo o orçamento, então uma cena rasa fica esticada. Em um monitor de mesa, %1 de profundidade a %2 de distância deixam as câmeras a %3 uma da outra.</translation>
    </message>
    <message>
        <source>Multiplying by {z_far} gives the separation that uses the whole budget.</source>
        <translation>Multiplicando por {z_far}, obtemos a separação que usa todo o orçamento.</translation>
    </message>
    <message>
        <source>Turning both sides over gives the depth that will appear on the screen&apos;s surface.</source>
        <translation>Invertendo os dois lados, obtemos a profundidade que aparecerá na superfície da tela.</translation>
    </message>
    <message>
        <source>Camera separation from the parallax budget</source>
        <translation>Do orçamento de paralaxe à separação das câmeras</translation>
    </message>
    <message>
        <source>Where the parallax is zero</source>
        <translation>Onde a paralaxe é zero</translation>
    </message>
    <message>
        <source>Without a limit in front there is nothing to try, and the limit behind decides alone.</source>
        <translation>Sem limite à frente, não há o que testar, e o limite atrás decide sozinho.</translation>
    </message>
    <message>
        <source>The two limits agree here, so both sides of the budget are used in full.</source>
        <translation>Aqui os dois limites coincidem, então os dois lados do orçamento são usados por completo.</translation>
    </message>
    <message>
        <source>Only the smaller separation keeps both limits, and here the limit in front binds.</source>
        <translation>Só a menor separação respeita os dois limites, e aqui prevalece o limite à frente.</translation>
    </message>
    <message>
        <source>Only the smaller separation keeps both limits, and here the limit behind binds.</source>
        <translation>Só a menor separação respeita os dois limites, e aqui prevalece o limite atrás.</translation>
    </message>
    <message>
        <source>You choose the depth that appears on the screen&apos;s surface, as a fraction {zps_fraction} of the way through the scene.</source>
        <translation>Você escolhe a profundidade que aparece na superfície da tela, como uma fração {zps_fraction} do caminho entre o início e o fim da cena.</translation>
    </message>
    <message>
        <source>With the plane at {z_near} nothing is in front of the screen, so {p_min} sets no limit {tc1} on the separation.</source>
        <translation>Com o plano em {z_near}, nada fica à frente da tela, então {p_min} não impõe um limite {tc1} à separação.</translation>
    </message>
    <message>
        <source>With the plane at {z_far} nothing is behind the screen, so {p_max} sets no limit {tc2} on the separation.</source>
        <translation>Com o plano em {z_far}, nada fica atrás da tela, então {p_max} não impõe um limite {tc2} à separação.</translation>
    </message>
    <message>
        <source>The same triangles tell how much of each allowance the cameras now use: {p_min_used} in front and {p_max_used} behind.</source>
        <translation>Os mesmos triângulos dizem quanto de cada margem as câmeras usam agora: {p_min_used} à frente e {p_max_used} atrás.</translation>
    </message>
    <message>
        <source>You give both the separation and the depth that appears on the screen&apos;s surface, so the parallaxes can only be checked.</source>
        <translation>Você fornece tanto a separação quanto a profundidade que aparece na superfície da tela, então só resta conferir as paralaxes.</translation>
    </message>
    <message>
        <source>Separation for a fixed plane</source>
        <translation>Separação para um plano fixo</translation>
    </message>
    <message>
        <source>Checking cameras set by hand</source>
        <translation>Conferindo câmeras ajustadas à mão</translation>
    </message>
    <message>
        <source>Cameras that look straight ahead draw the point at {z_zps} off the centre of each image, by an amount that the two similar triangles give.</source>
        <translation>Câmeras que olham direto para a frente desenham o ponto em {z_zps} fora do centro de cada imagem, com um desvio dado pelos dois triângulos semelhantes.</translation>
    </message>
    <message>
        <source>left image</source>
        <translation>imagem esquerda</translation>
    </message>
    <message>
        <source>right image</source>
        <translation>imagem direita</translation>
    </message>
    <message>
        <source>after</source>
        <translation>depois</translation>
    </message>
    <message>
        <source>before</source>
        <translation>antes</translation>
    </message>
    <message>
        <source>Horizontal image translation</source>
        <translation>Translação horizontal de imagem</translation>
    </message>
    <message>
        <source>That turns the angle allowed behind the screen into a length on the screen: the budget {budget_max}.</source>
        <translation>Isso converte o ângulo permitido atrás da tela em um comprimento na tela: o orçamento {budget_max}.</translation>
    </message>
    <message>
        <source>In front of the screen the two images change places, so the angle and its budget {budget_min} are negative.</source>
        <translation>À frente da tela, as duas imagens trocam de lugar, então o ângulo e seu orçamento {budget_min} são negativos.</translation>
    </message>
    <message>
        <source>The same angle is a longer parallax from farther away: five times as long in a VR room as at a desk.</source>
        <translation>De mais longe, o mesmo ângulo corresponde a uma paralaxe maior: em uma sala de RV, cinco vezes a de um monitor de mesa.</translation>
    </message>
    <message>
        <source>the VR room&apos;s %1 is more than the %2 between an adult&apos;s eyes, so they diverge by %3. A comfortable angle alone does not prevent that.</source>
        <translation>os %1 da sala de RV superam os %2 entre os olhos de um adulto, que por isso divergem %3. Um ângulo confortável, por si só, não impede isso.</translation>
    </message>
    <message>
        <source>This screen</source>
        <translation>Esta tela</translation>
    </message>
    <message>
        <source>the viewer</source>
        <translation>o observador</translation>
    </message>
    <message>
        <source>From an angle to a length on the screen</source>
        <translation>De um ângulo a um comprimento na tela</translation>
    </message>
    <message>
        <source>With positive parallax they meet behind the screen, and the same proportion holds.</source>
        <translation>Com paralaxe positiva, elas se encontram atrás da tela, e vale a mesma proporção.</translation>
    </message>
    <message>
        <source>When the parallax equals the spacing {ipd} of the eyes, the lines of sight are parallel, as for a star: the denominator is 0, and the point is seen at infinity.</source>
        <translation>Quando a paralaxe é igual à distância {ipd} entre os olhos, as linhas de visão são paralelas, como ao olhar uma estrela: o denominador é 0, e o ponto é visto no infinito.</translation>
    </message>
    <message>
        <source>Any more, and the eyes must turn outwards by the angle {divergence}, which no real object asks of them and which soon hurts.</source>
        <translation>Acima disso, os olhos precisam girar para fora, abrindo o ângulo {divergence}, o que nenhum objeto real exige deles e logo causa dor.</translation>
    </message>
    <message>
        <source>negative</source>
        <translation>negativa</translation>
    </message>
    <message>
        <source>zero</source>
        <translation>zero</translation>
    </message>
    <message>
        <source>positive</source>
        <translation>positiva</translation>
    </message>
    <message>
        <source>divergent</source>
        <translation>divergente</translation>
    </message>
    <message>
        <source>The kinds of parallax</source>
        <translation>Os tipos de paralaxe</translation>
    </message>
    <message>
        <source>The probe is not in front of the cameras, so it has no image; give it a depth {probe_z} above 0.</source>
        <translation>A sonda não está à frente das câmeras, então não tem imagem; dê a ela uma profundidade {probe_z} maior que 0.</translation>
    </message>
    <message>
        <source>The view&apos;s whole width on that plane fills the screen, which scales the gap to the parallax that the viewer gets.</source>
        <translation>A largura total da vista nesse plano preenche a tela, e essa escala converte o intervalo na paralaxe que o observador recebe.</translation>
    </message>
    <message>
        <source>The same formula at the two ends of the scene gives the range of parallax on the screen, to hold against the budget.</source>
        <translation>A mesma fórmula, nos dois extremos da cena, dá a faixa de paralaxe na tela, para comparar com o orçamento.</translation>
    </message>
    <message>
        <source>The parallax of any point</source>
        <translation>A paralaxe de um ponto qualquer</translation>
    </message>
    <message>
        <source>left eye</source>
        <translation>olho esquerdo</translation>
    </message>
    <message>
        <source>right eye</source>
        <translation>olho direito</translation>
    </message>
    <message>
        <source>One camera&apos;s window on the near clip plane reaches {window_top} up and down, and {window_right} to either side.</source>
        <translation>A janela de uma única câmera no plano de recorte próximo se estende {window_top} para cima e para baixo, e {window_right} para cada lado.</translation>
    </message>
    <message>
        <source>To slide the left image to the left, move the left eye&apos;s window {clip_shift} to the right, which makes its frustum asymmetric.</source>
        <translation>Para deslocar a imagem esquerda para a esquerda, mova a janela do olho esquerdo {clip_shift} para a direita, o que torna seu frustum assimétrico.</translation>
    </message>
    <message>
        <source>The right eye&apos;s window moves the other way, and the two frusta then cut the same rectangle at {z_zps}: the screen.</source>
        <translation>A janela do olho direito se move no sentido oposto, e os dois frustums passam a delimitar o mesmo retângulo em {z_zps}: a tela.</translation>
    </message>
    <message>
        <source>OpenGL keeps its camera at the origin, so an eye steps aside by moving the whole scene the opposite way.</source>
        <translation>O OpenGL mantém sua câmera na origem, então, para levar um olho para o lado, movemos a cena inteira no sentido oposto.</translation>
    </message>
    <message>
        <source>figures usually give the whole separation, here %1, while code often uses the same name for one eye&apos;s half, %2, and halves the parallaxes too.</source>
        <translation>as figuras costumam dar a separação total, aqui %1, enquanto o código muitas vezes usa o mesmo nome para a metade que cabe a um olho, %2, e também divide as paralaxes por dois.</translation>
    </message>
    <message>
        <source>The asymmetric frustum of each eye</source>
        <translation>O frustum assimétrico de cada olho</translation>
    </message>
    <message>
        <source>That picture is scaled to fill the physical screen, so a parallax takes the same share of the width on both.</source>
        <translation>Essa imagem é escalada para preencher a tela física, então uma paralaxe ocupa a mesma fração da largura em ambas.</translation>
    </message>
    <message>
        <source>So the budget behind the screen becomes the allowance {p_max}, a length on the near plane in the scene&apos;s own units.</source>
        <translation>Assim, o orçamento atrás da tela se torna a margem {p_max}, um comprimento no plano próximo, nas unidades da própria cena.</translation>
    </message>
    <message>
        <source>The budget in front becomes {p_min} in the same way, and drops its sign, because an allowance is a size.</source>
        <translation>O orçamento à frente se torna {p_min} do mesmo modo, e perde o sinal, porque uma margem é um valor absoluto.</translation>
    </message>
    <message>
        <source>the camera</source>
        <translation>a câmera</translation>
    </message>
    <message>
        <source>From the screen to the near plane</source>
        <translation>Da tela ao plano próximo</translation>
    </message>
    <message>
        <source>The whole algorithm</source>
        <translation>O algoritmo completo</translation>
    </message>
    <message>
        <source>Each eye&apos;s frustum and matrices</source>
        <translation>O frustum e as matrizes de cada olho</translation>
    </message>
    <message>
        <source>Screen parallax against depth</source>
        <translation>Paralaxe na tela em função da profundidade</translation>
    </message>
    <message>
        <source>The two limits on the separation</source>
        <translation>Os dois limites da separação</translation>
    </message>
    <message>
        <source>Shown for the mode “%1” and the off-axis rig.</source>
        <translation>Mostrado para o modo “%1” e o arranjo off-axis.</translation>
    </message>
    <message>
        <source>Shown for the correct off-axis rig.</source>
        <translation>Mostrado para o arranjo off-axis correto.</translation>
    </message>
    <message>
        <source>Take care: %1</source>
        <translation>Atenção: %1</translation>
    </message>
    <message>
        <source>the width of the physical screen</source>
        <translation>a largura da tela física</translation>
    </message>
    <message>
        <source>the distance that the screen is meant to be seen from</source>
        <translation>a distância prevista para se ver a tela</translation>
    </message>
    <message>
        <source>the spacing of the viewer&apos;s eyes</source>
        <translation>a distância entre os olhos do observador</translation>
    </message>
    <message>
        <source>the viewer&apos;s real distance from the screen</source>
        <translation>a distância real do observador à tela</translation>
    </message>
    <message>
        <source>the parallax angle allowed in front of the screen</source>
        <translation>o ângulo de paralaxe permitido à frente da tela</translation>
    </message>
    <message>
        <source>the parallax angle allowed behind the screen</source>
        <translation>o ângulo de paralaxe permitido atrás da tela</translation>
    </message>
    <message>
        <source>the depth at which the scene begins</source>
        <translation>a profundidade em que a cena começa</translation>
    </message>
    <message>
        <source>the depth at which the scene ends</source>
        <translation>a profundidade em que a cena termina</translation>
    </message>
    <message>
        <source>the depth of the near clip plane</source>
        <translation>a profundidade do plano de recorte próximo</translation>
    </message>
    <message>
        <source>the depth of the far clip plane</source>
        <translation>a profundidade do plano de recorte distante</translation>
    </message>
    <message>
        <source>the vertical field of view</source>
        <translation>o campo de visão vertical</translation>
    </message>
    <message>
        <source>how far through the scene the zero-parallax plane lies</source>
        <translation>em que fração da profundidade da cena fica o plano de paralaxe zero</translation>
    </message>
    <message>
        <source>the separation of the cameras</source>
        <translation>a separação das câmeras</translation>
    </message>
    <message>
        <source>the depth with zero parallax</source>
        <translation>a profundidade com paralaxe zero</translation>
    </message>
    <message>
        <source>the probe&apos;s distance to the right</source>
        <translation>a distância da sonda para a direita</translation>
    </message>
    <message>
        <source>the probe&apos;s height</source>
        <translation>a altura da sonda</translation>
    </message>
    <message>
        <source>the probe&apos;s depth</source>
        <translation>a profundidade da sonda</translation>
    </message>
    <message>
        <source>the budget in front, on the screen</source>
        <translation>o orçamento à frente, na tela</translation>
    </message>
    <message>
        <source>the budget behind, on the screen</source>
        <translation>o orçamento atrás, na tela</translation>
    </message>
    <message>
        <source>the allowance in front, on the near plane</source>
        <translation>a margem à frente, no plano próximo</translation>
    </message>
    <message>
        <source>the allowance behind, on the near plane</source>
        <translation>a margem atrás, no plano próximo</translation>
    </message>
    <message>
        <source>the horizontal image translation, on the near plane</source>
        <translation>a translação horizontal de imagem, no plano próximo</translation>
    </message>
    <message>
        <source>a point&apos;s parallax, on the screen</source>
        <translation>a paralaxe de um ponto, na tela</translation>
    </message>
    <message>
        <source>the nearest point&apos;s parallax, on the screen</source>
        <translation>a paralaxe do ponto mais próximo, na tela</translation>
    </message>
    <message>
        <source>the farthest point&apos;s parallax, on the screen</source>
        <translation>a paralaxe do ponto mais distante, na tela</translation>
    </message>
    <message>
        <source>the distance from the viewer at which a point is seen</source>
        <translation>a distância do observador à qual um ponto é visto</translation>
    </message>
    <message>
        <source>the angle by which the eyes turn outwards</source>
        <translation>o ângulo que os olhos abrem ao girar para fora</translation>
    </message>
    <message>
        <source>the picture&apos;s width over its height</source>
        <translation>a largura da imagem dividida pela altura</translation>
    </message>
    <message>
        <source>the width of the view on the near plane</source>
        <translation>a largura da vista no plano próximo</translation>
    </message>
    <message>
        <source>the width of the view on the zero-parallax plane</source>
        <translation>a largura da vista no plano de paralaxe zero</translation>
    </message>
    <message>
        <source>the gap between the rays to zero parallax, on the near plane</source>
        <translation>o intervalo entre os raios que vão ao ponto de paralaxe zero, no plano próximo</translation>
    </message>
    <message>
        <source>the gap between the rays to the farthest point, on the near plane</source>
        <translation>o intervalo entre os raios que vão ao ponto mais distante, no plano próximo</translation>
    </message>
    <message>
        <source>the gap between the rays to the probe, on the zero-parallax plane</source>
        <translation>o intervalo entre os raios que vão à sonda, no plano de paralaxe zero</translation>
    </message>
    <message>
        <source>the widest separation that the budget in front allows</source>
        <translation>a maior separação que o orçamento à frente permite</translation>
    </message>
    <message>
        <source>the widest separation that the budget behind allows</source>
        <translation>a maior separação que o orçamento atrás permite</translation>
    </message>
    <message>
        <source>what the first limit would use behind, on the near plane</source>
        <translation>o que o primeiro limite usaria atrás, no plano próximo</translation>
    </message>
    <message>
        <source>what the cameras use in front, on the near plane</source>
        <translation>o que as câmeras usam à frente, no plano próximo</translation>
    </message>
    <message>
        <source>what the cameras use behind, on the near plane</source>
        <translation>o que as câmeras usam atrás, no plano próximo</translation>
    </message>
    <message>
        <source>a point&apos;s distance to the right of the left image&apos;s centre</source>
        <translation>quanto um ponto está à direita do centro da imagem esquerda</translation>
    </message>
    <message>
        <source>a point&apos;s distance to the right of the right image&apos;s centre</source>
        <translation>quanto um ponto está à direita do centro da imagem direita</translation>
    </message>
    <message>
        <source>one eye&apos;s shift, on the near clip plane</source>
        <translation>o deslocamento de um olho, no plano de recorte próximo</translation>
    </message>
    <message>
        <source>half the window&apos;s height, on the near clip plane</source>
        <translation>metade da altura da janela, no plano de recorte próximo</translation>
    </message>
    <message>
        <source>half the window&apos;s width, on the near clip plane</source>
        <translation>metade da largura da janela, no plano de recorte próximo</translation>
    </message>
    <message>
        <source>the left edge of the left eye&apos;s window</source>
        <translation>a borda esquerda da janela do olho esquerdo</translation>
    </message>
    <message>
        <source>the right edge of the left eye&apos;s window</source>
        <translation>a borda direita da janela do olho esquerdo</translation>
    </message>
    <message>
        <source>the left edge of the right eye&apos;s window</source>
        <translation>a borda esquerda da janela do olho direito</translation>
    </message>
    <message>
        <source>the right edge of the right eye&apos;s window</source>
        <translation>a borda direita da janela do olho direito</translation>
    </message>
    <message>
        <source>how far the scene moves for the left eye</source>
        <translation>quanto a cena se move para o olho esquerdo</translation>
    </message>
    <message>
        <source>how far the scene moves for the right eye</source>
        <translation>quanto a cena se move para o olho direito</translation>
    </message>
    <message>
        <source>millimetres</source>
        <translation>milímetros</translation>
    </message>
    <message>
        <source>pixels</source>
        <translation>pixels</translation>
    </message>
    <message>
        <source>% of the width</source>
        <translation>% da largura</translation>
    </message>
    <message>
        <source>degrees</source>
        <translation>graus</translation>
    </message>
    <message>
        <source>The distance between the two cameras, or with a prime, from the middle to one. Parallax grows in proportion to it.</source>
        <translation>A distância entre as duas câmeras ou, com linha (′), do meio até uma delas. A paralaxe cresce na mesma proporção.</translation>
    </message>
    <message>
        <source>Nearest point</source>
        <translation>Ponto mais próximo</translation>
    </message>
    <message>
        <source>Farthest point</source>
        <translation>Ponto mais distante</translation>
    </message>
    <message>
        <source>{probe_parallax} on the screen</source>
        <translation>{probe_parallax} na tela</translation>
    </message>
    <message>
        <source>depth {probe_z}</source>
        <translation>profundidade {probe_z}</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fixada</translation>
    </message>
    <message>
        <source>the eyes diverge above {ipd}</source>
        <translation>os olhos divergem acima de {ipd}</translation>
    </message>
    <message>
        <source>plane at {zps_fraction}</source>
        <translation>plano em {zps_fraction}</translation>
    </message>
    <message>
        <source>separation</source>
        <translation>separação</translation>
    </message>
    <message>
        <source>{tc1}, in front</source>
        <translation>{tc1}, à frente</translation>
    </message>
    <message>
        <source>{tc2}, behind</source>
        <translation>{tc2}, atrás</translation>
    </message>
    <message>
        <source>{tc}, the smaller</source>
        <translation>{tc}, o menor</translation>
    </message>
    <message>
        <source>no %1</source>
        <translation>sem %1</translation>
    </message>
    <message>
        <source>Marked entries differ from the mono camera&apos;s. The separation is %1 whole and %2 per eye; the image shift is %3 whole and %4 per eye.</source>
        <translation>Os elementos marcados diferem dos da câmera mono. A separação é de %1 no total e %2 por olho; o deslocamento das imagens é de %3 no total e %4 por olho.</translation>
    </message>
    <message>
        <source>projection</source>
        <translation>projeção</translation>
    </message>
    <message>
        <source>view</source>
        <translation>visualização</translation>
    </message>
    <message>
        <source>The symbol for %1 must be one line of at most %2 characters.</source>
        <translation>O símbolo de %1 deve ter uma só linha, com no máximo %2 caracteres.</translation>
    </message>
    <message>
        <source>“%1” would stand for both %2 and %3. Rename one of them.</source>
        <translation>“%1” representaria tanto %2 quanto %3. Renomeie um deles.</translation>
    </message>
    <message>
        <source>After the division by depth, the buffer stores a function of 1/{probe_z}; reversed, it falls from 1 at the near clip plane to 0 at the far one.</source>
        <translation>Depois da divisão pela profundidade, o buffer armazena uma função de 1/{probe_z}; invertida, ela cai de 1 no plano de recorte próximo a 0 no distante.</translation>
    </message>
    <message>
        <source>After the division by depth, the buffer stores a function of 1/{probe_z}, which rises from 0 at the near clip plane to 1 at the far one, steeply at first.</source>
        <translation>Depois da divisão pela profundidade, o buffer armazena uma função de 1/{probe_z}, que sobe de 0 no plano de recorte próximo a 1 no distante, rapidamente no início.</translation>
    </message>
    <message>
        <source>Evenly spaced values therefore crowd near the camera, and at the far clip plane it is as if the buffer had {bits_lost} fewer bits.</source>
        <translation>Por isso, valores igualmente espaçados se concentram perto da câmera, e no plano distante é como se o buffer tivesse {bits_lost} bits a menos.</translation>
    </message>
    <message>
        <source>Floats lie {storage_step} apart at the probe&apos;s value, and ever closer towards 0; dividing by the curve&apos;s slope turns that into depth.</source>
        <translation>No valor da sonda, os floats distam {storage_step} entre si, e cada vez menos em direção a 0; dividir pela inclinação da curva converte isso em profundidade.</translation>
    </message>
    <message>
        <source>What the depth buffer stores</source>
        <translation>O que o buffer de profundidade armazena</translation>
    </message>
    <message>
        <source>Toe-in turns each camera by {toe_angle} to face the point at {z_zps}, so the two pictures no longer lie in one plane.</source>
        <translation>O toe-in gira cada câmera de um ângulo {toe_angle}, voltando-a para o ponto em {z_zps}, e assim as duas imagens deixam de estar no mesmo plano.</translation>
    </message>
    <message>
        <source>Take a point off both axes, such as the top right corner of a grid at {z_zps}: %1</source>
        <translation>Tome um ponto fora dos dois eixos, como o canto superior direito de uma grade em {z_zps}: %1</translation>
    </message>
    <message>
        <source>Take the probe, which is off both axes: %1</source>
        <translation>Tome a sonda, que está fora dos dois eixos: %1</translation>
    </message>
    <message>
        <source>along their own axes, it is at a different depth from each camera.</source>
        <translation>sua profundidade, medida ao longo do eixo de cada câmera, é diferente para cada uma.</translation>
    </message>
    <message>
        <source>What is nearer is drawn larger, so each eye sees a keystoned grid, and a point off both axes is at two heights: vertical parallax {vertical_parallax}.</source>
        <translation>O que está mais perto é desenhado maior, então cada olho vê a grade como um trapézio, e um ponto fora dos dois eixos aparece em duas alturas: é a paralaxe vertical {vertical_parallax}.</translation>
    </message>
    <message>
        <source>left eye, solid</source>
        <translation>olho esq., linha cheia</translation>
    </message>
    <message>
        <source>right eye, dashed</source>
        <translation>olho dir., tracejada</translation>
    </message>
    <message>
        <source>Toe-in and vertical parallax</source>
        <translation>Toe-in e paralaxe vertical</translation>
    </message>
    <message>
        <source>The lines meet at {perceived_distance}, which grows with {seat_distance}: sitting back stretches depth.</source>
        <translation>As linhas se encontram à distância {perceived_distance}, que cresce com {seat_distance}: sentar-se mais longe estica a profundidade.</translation>
    </message>
    <message>
        <source>Here the lines of sight never meet, so the formula gives no distance.</source>
        <translation>Aqui as linhas de visão nunca se encontram, então a fórmula não dá nenhuma distância.</translation>
    </message>
    <message>
        <source>The point lies on the line from the seat through the middle {mean_image} of its images, so moving sideways shears the scene.</source>
        <translation>O ponto fica na reta que sai do assento e passa pelo ponto médio {mean_image} de suas imagens, então mover-se para o lado cisalha a cena.</translation>
    </message>
    <message>
        <source>A small ball at {z_zps} is seen on the screen, with its width scaled as the whole picture&apos;s is.</source>
        <translation>Uma pequena bola em {z_zps} é vista no plano da tela, com a largura na mesma escala da imagem inteira.</translation>
    </message>
    <message>
        <source>A small step in depth there makes a parallax in proportion to the separation over {z_zps}, and the viewer reads that parallax as {seat_distance}/{ipd} times as much depth.</source>
        <translation>Ali, um pequeno passo de profundidade gera uma paralaxe proporcional à separação dividida por {z_zps}, e o observador percebe uma profundidade de {seat_distance}/{ipd} vezes essa paralaxe.</translation>
    </message>
    <message>
        <source>Roundness {roundness} compares the two scales: below 1 the ball looks like cardboard, and above 1 like an egg.</source>
        <translation>A esfericidade {roundness} compara as duas escalas: abaixo de 1, a bola parece um recorte de papelão; acima de 1, um ovo.</translation>
    </message>
    <message>
        <source>The ball is drawn large; the formulas are for a small one.</source>
        <translation>A bola é desenhada grande; as fórmulas valem para uma pequena.</translation>
    </message>
    <message>
        <source>Where a point is seen</source>
        <translation>Onde um ponto é visto</translation>
    </message>
    <message>
        <source>gluPerspective only works out the edges of a centred window on the near clip plane, and hands them to glFrustum.</source>
        <translation>gluPerspective apenas calcula as bordas de uma janela centrada no plano de recorte próximo e as passa para glFrustum.</translation>
    </message>
    <message>
        <source>The first two rows supply the factor {clip_near}, and scale the window&apos;s edges to ±1; the window is centred, so the rest of them is 0.</source>
        <translation>As duas primeiras linhas fornecem o fator {clip_near} e levam as bordas da janela a ±1; como a janela é centrada, o restante delas é 0.</translation>
    </message>
    <message>
        <source>The third row&apos;s two entries are the only pair that, after the division, sends {clip_near} to −1 and {clip_far} to +1.</source>
        <translation>Os dois elementos da terceira linha são o único par que, depois da divisão, leva {clip_near} a −1 e {clip_far} a +1.</translation>
    </message>
    <message>
        <source>the camera, from the side</source>
        <translation>a câmera, vista de lado</translation>
    </message>
    <message>
        <source>At 0 the window is a point: both scales are 0/0, and with no offset left, every depth is stored as the same number, so nothing can hide anything else.</source>
        <translation>Em 0, a janela é um ponto: as duas escalas são 0/0 e, sem o termo constante, todas as profundidades são armazenadas como o mesmo número, então nada consegue ocultar nada.</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todos</translation>
    </message>
    <message>
        <source>at 0 the window is a point</source>
        <translation>em 0, a janela é um ponto</translation>
    </message>
    <message>
        <source>From gluPerspective to the matrix</source>
        <translation>De gluPerspective à matriz</translation>
    </message>
    <message>
        <source>Why the near clip plane must not be 0</source>
        <translation>Por que o plano próximo não pode ser 0</translation>
    </message>
    <message>
        <source>Three camera rigs</source>
        <translation>Três arranjos de câmeras</translation>
    </message>
    <message>
        <source>What the viewer sees</source>
        <translation>O que o observador vê</translation>
    </message>
    <message>
        <source>Same pictures, another screen</source>
        <translation>Mesmas imagens, outra tela</translation>
    </message>
    <message>
        <source>Perceived against real depth</source>
        <translation>Profundidade percebida e real</translation>
    </message>
    <message>
        <source>Vergence against focus</source>
        <translation>Vergência e foco</translation>
    </message>
    <message>
        <source>What each depth format resolves</source>
        <translation>A resolução de cada formato de profundidade</translation>
    </message>
    <message>
        <source>Which clip plane matters</source>
        <translation>Qual plano de recorte importa</translation>
    </message>
    <message>
        <source>Shown for the toe-in rig.</source>
        <translation>Mostrado para o arranjo toe-in.</translation>
    </message>
    <message>
        <source>Drag the object, and watch its parallax change in the picture.</source>
        <translation>Arraste o objeto e veja a paralaxe dele mudar na imagem.</translation>
    </message>
    <message>
        <source>Drag the seat sideways or back, and watch the scene shear and stretch.</source>
        <translation>Arraste o assento para o lado ou para trás e veja a cena se cisalhar e se esticar.</translation>
    </message>
    <message>
        <source>%1 Dotted: the correct rig.</source>
        <translation>%1 Pontilhado: o arranjo correto.</translation>
    </message>
    <message>
        <source>The shifted windows are one rectangle: the screen.</source>
        <translation>As janelas deslocadas são um só retângulo: a tela.</translation>
    </message>
    <message>
        <source>The windows never coincide, so all is in front.</source>
        <translation>As janelas nunca coincidem: tudo fica à frente.</translation>
    </message>
    <message>
        <source>The windows cross, so each picture is keystoned.</source>
        <translation>As janelas se cruzam: cada imagem vira um trapézio.</translation>
    </message>
    <message>
        <source>the angle by which toe-in turns each camera</source>
        <translation>o ângulo de que o toe-in gira cada câmera</translation>
    </message>
    <message>
        <source>the probe&apos;s depth along the left camera&apos;s axis</source>
        <translation>a profundidade da sonda ao longo do eixo da câmera esquerda</translation>
    </message>
    <message>
        <source>the probe&apos;s depth along the right camera&apos;s axis</source>
        <translation>a profundidade da sonda ao longo do eixo da câmera direita</translation>
    </message>
    <message>
        <source>the right image&apos;s height less the left image&apos;s, on the screen</source>
        <translation>a altura da imagem direita menos a da esquerda, na tela</translation>
    </message>
    <message>
        <source>the viewer&apos;s distance to the right of the screen&apos;s centre</source>
        <translation>quanto o observador está à direita do centro da tela</translation>
    </message>
    <message>
        <source>the middle of a point&apos;s two images, on the screen</source>
        <translation>o ponto médio das duas imagens de um ponto, na tela</translation>
    </message>
    <message>
        <source>how far to the right of the screen&apos;s centre a point is seen</source>
        <translation>quanto à direita do centro da tela um ponto é visto</translation>
    </message>
    <message>
        <source>the angle between the lines of sight</source>
        <translation>o ângulo entre as linhas de visão</translation>
    </message>
    <message>
        <source>the conflict between where the eyes focus and where they aim</source>
        <translation>o conflito entre onde os olhos focalizam e para onde convergem</translation>
    </message>
    <message>
        <source>perceived width over real width, at the screen</source>
        <translation>a largura percebida dividida pela real, no plano da tela</translation>
    </message>
    <message>
        <source>perceived depth over real depth, at the screen</source>
        <translation>a profundidade percebida dividida pela real, no plano da tela</translation>
    </message>
    <message>
        <source>how deep a small ball at the screen looks, over how wide</source>
        <translation>a profundidade aparente de uma pequena bola no plano da tela, dividida pela largura aparente</translation>
    </message>
    <message>
        <source>the separation that makes a ball at the screen round</source>
        <translation>a separação que deixa redonda uma bola no plano da tela</translation>
    </message>
    <message>
        <source>the vertical field of view that the screen itself fills</source>
        <translation>o campo de visão vertical que a própria tela ocupa</translation>
    </message>
    <message>
        <source>the gap between two surfaces at the probe</source>
        <translation>a folga entre duas superfícies na posição da sonda</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s scale across</source>
        <translation>a escala horizontal da matriz de projeção</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s scale upwards</source>
        <translation>a escala vertical da matriz de projeção</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s factor for depth</source>
        <translation>o fator da profundidade na matriz de projeção</translation>
    </message>
    <message>
        <source>the projection matrix&apos;s offset for depth</source>
        <translation>o termo constante da profundidade na matriz de projeção</translation>
    </message>
    <message>
        <source>the depth as the buffer stores it, from 0 to 1</source>
        <translation>a profundidade como o buffer a armazena, de 0 a 1</translation>
    </message>
    <message>
        <source>the bits of depth precision that perspective loses</source>
        <translation>os bits de precisão de profundidade perdidos com a perspectiva</translation>
    </message>
    <message>
        <source>the gap between neighbouring values that the buffer can store</source>
        <translation>o intervalo entre valores vizinhos que o buffer pode armazenar</translation>
    </message>
    <message>
        <source>the smallest change of depth that the buffer resolves</source>
        <translation>a menor variação de profundidade que o buffer distingue</translation>
    </message>
    <message>
        <source>Toe-in: in the corners, the two images of a point are at different heights.</source>
        <translation>Toe-in: nos cantos, as duas imagens de um ponto ficam em alturas diferentes.</translation>
    </message>
    <message>
        <source>No HIT</source>
        <translation>Sem HIT</translation>
    </message>
    <message>
        <source>No {hit}: everything floats in front of the screen, cut by its edges.</source>
        <translation>Sem {hit}: tudo flutua à frente da tela, cortado pelas bordas dela.</translation>
    </message>
    <message>
        <source>HIT reversed</source>
        <translation>HIT invertida</translation>
    </message>
    <message>
        <source>{hit} reversed: the images slide the wrong way, so even the background leaps out.</source>
        <translation>{hit} invertida: as imagens deslizam no sentido errado, e até o fundo salta para fora.</translation>
    </message>
    <message>
        <source>Eyes swapped</source>
        <translation>Olhos trocados</translation>
    </message>
    <message>
        <source>Eyes swapped: far things come forward, yet near things still cover them.</source>
        <translation>Olhos trocados: o que está longe vem para a frente, mas continua encoberto pelo que está perto.</translation>
    </message>
    <message>
        <source>Separation doubled</source>
        <translation>Separação dobrada</translation>
    </message>
    <message>
        <source>Separation doubled: each eye got the whole amounts, so every parallax doubles.</source>
        <translation>Separação dobrada: cada olho recebeu os valores totais, então toda paralaxe dobra.</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>Erro</translation>
    </message>
    <message>
        <source>A slip made on purpose after the cameras are chosen, to see what it does.</source>
        <translation>Um engano cometido de propósito depois da escolha das câmeras, para ver seu efeito.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nenhum</translation>
    </message>
    <message>
        <source>Seat, right</source>
        <translation>Assento à dir.</translation>
    </message>
    <message>
        <source>How far to the right of the screen&apos;s centre the viewer sits. The scene seems to shear and follow.</source>
        <translation>Quanto à direita do centro da tela o observador se senta. A cena parece se cisalhar e segui-lo.</translation>
    </message>
    <message>
        <source>Comfort limit</source>
        <translation>Lim. conforto</translation>
    </message>
    <message>
        <source>How far the eyes&apos; aim may be from their focus on the screen. Half a dioptre is a rule of thumb; people differ.</source>
        <translation>Quanto a vergência dos olhos pode se afastar do foco, que fica na tela. Meia dioptria é uma regra prática; varia de pessoa para pessoa.</translation>
    </message>
    <message>
        <source>Surface gap</source>
        <translation>Folga</translation>
    </message>
    <message>
        <source>The distance between two surfaces at the probe, as in the Z-fighting scene. Below the smallest depth step, they fight.</source>
        <translation>A distância entre duas superfícies na posição da sonda, como na cena de z-fighting. Abaixo do menor passo de profundidade, ocorre z-fighting.</translation>
    </message>
    <message>
        <source>The depth buffer that the picture is drawn with, and that its steps are predicted for.</source>
        <translation>O buffer de profundidade com que a imagem é desenhada e para o qual os passos são previstos.</translation>
    </message>
    <message>
        <source>Stores 1 at the near clip plane and 0 at the far one. It helps only with a float buffer.</source>
        <translation>Armazena 1 no plano de recorte próximo e 0 no distante. Só ajuda com um buffer de ponto flutuante.</translation>
    </message>
    <message>
        <source>Remove Divergence</source>
        <translation>Eliminar divergência</translation>
    </message>
    <message>
        <source>Lower the parallax behind the screen until it is within the spacing of the eyes</source>
        <translation>Reduzir a paralaxe atrás da tela até que ela não passe da distância entre os olhos</translation>
    </message>
    <message>
        <source>Make Round</source>
        <translation>Tornar redonda</translation>
    </message>
    <message>
        <source>Set the separation by hand so that a ball at the screen has roundness 1</source>
        <translation>Definir a separação manualmente para que uma bola no plano da tela tenha esfericidade 1</translation>
    </message>
    <message>
        <source>Orthostereo</source>
        <translation>Ortoestéreo</translation>
    </message>
    <message>
        <source>Match the cameras to the viewer, so that shape is true at every depth</source>
        <translation>Ajustar as câmeras ao observador, para que a forma seja fiel em todas as profundidades</translation>
    </message>
    <message>
        <source>Switch the mistake off.</source>
        <translation>Desative o erro.</translation>
    </message>
    <message>
        <source>Too far in front: %1 has %2 of screen parallax, and the budget is %3. %4</source>
        <translation>À frente demais: %1 tem %2 de paralaxe na tela, e o orçamento é de %3. %4</translation>
    </message>
    <message>
        <source>The eyes diverge: %1 has %2 of screen parallax, more than the %3 between them. %4</source>
        <translation>Os olhos divergem: %1 tem %2 de paralaxe na tela, mais que os %3 entre eles. %4</translation>
    </message>
    <message>
        <source>Tiring to watch: at %1 the eyes aim %2 away from their focus on the screen, and the rule of thumb is %3. %4</source>
        <translation>Cansativo de ver: em %1, os olhos convergem a %2 do foco, que fica na tela, e a regra prática é %3. %4</translation>
    </message>
    <message>
        <source>Sit farther back, or keep the budget within ±%1.</source>
        <translation>Sente-se mais longe ou mantenha o orçamento dentro de ±%1.</translation>
    </message>
    <message>
        <source>Sit farther back, or use less parallax.</source>
        <translation>Sente-se mais longe ou use menos paralaxe.</translation>
    </message>
    <message>
        <source>Surfaces will fight: at the probe the depth buffer resolves %1, and they are %2 apart. Move the near clip plane out, widen the gap, or use more bits.</source>
        <translation>Haverá z-fighting: na sonda, o buffer de profundidade distingue %1, e as superfícies estão a %2 uma da outra. Afaste da câmera o plano de recorte próximo, aumente a folga ou use mais bits.</translation>
    </message>
    <message>
        <source>Too far behind: %1 has %2 of screen parallax, and the budget is %3. %4</source>
        <translation>Atrás demais: %1 tem %2 de paralaxe na tela, e o orçamento é de %3. %4</translation>
    </message>
    <message>
        <source>Window violation: the screen&apos;s edge cuts something that should be in front of it. Move it inwards or behind {z_zps}, or float the window.</source>
        <translation>Violação de janela: a borda da tela corta algo que deveria estar à frente dela. Mova o objeto para o centro ou para trás de {z_zps}, ou use a janela flutuante.</translation>
    </message>
    <message>
        <source>Vertical parallax: toe-in puts a corner&apos;s two images %1 apart in height, which the eyes cannot follow for long. Choose the off-axis rig.</source>
        <translation>Paralaxe vertical: o toe-in deixa as duas imagens de um canto com %1 de diferença de altura, o que os olhos não suportam por muito tempo. Escolha o arranjo off-axis.</translation>
    </message>
    <message>
        <source>The surfaces stand at the probe, which is outside the clip planes.</source>
        <translation>As superfícies ficam na posição da sonda, que está fora dos planos de recorte.</translation>
    </message>
    <message>
        <source>a close call</source>
        <translation>no limite</translation>
    </message>
    <message>
        <source>Gap %1, smallest step %2: %3.</source>
        <translation>Folga de %1, menor passo de %2: %3.</translation>
    </message>
    <message>
        <source>over budget</source>
        <translation>fora do orçamento</translation>
    </message>
    <message>
        <source>on screen</source>
        <translation>na tela</translation>
    </message>
    <message>
        <source>Close one eye at a time. Each should see only its own letter; if it sees the other&apos;s, choose Swap Eyes.</source>
        <translation>Feche um olho de cada vez. Cada um deve ver só a sua letra (L: esquerdo, R: direito); se vir a do outro, escolha Trocar olhos.</translation>
    </message>
    <message>
        <source>smallest step {depth_step}</source>
        <translation>menor passo {depth_step}</translation>
    </message>
    <message>
        <source>stored depth {window_depth}</source>
        <translation>prof. armazenada {window_depth}</translation>
    </message>
    <message>
        <source>one tick for %1 storable values</source>
        <translation>um traço a cada %1 valores armazenáveis</translation>
    </message>
    <message>
        <source>16-bit, plain or reversed</source>
        <translation>16 bits, normal ou invertido</translation>
    </message>
    <message>
        <source>24-bit, plain or reversed</source>
        <translation>24 bits, normal ou invertido</translation>
    </message>
    <message>
        <source>float</source>
        <translation>float</translation>
    </message>
    <message>
        <source>float, reversed</source>
        <translation>float, invertido</translation>
    </message>
    <message>
        <source>{clip_near} ÷ 10: step ×%1</source>
        <translation>{clip_near} ÷ 10: passo ×%1</translation>
    </message>
    <message>
        <source>{clip_far} × 10: step ×%1</source>
        <translation>{clip_far} × 10: passo ×%1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>agora</translation>
    </message>
    <message>
        <source>seen at {perceived_distance}</source>
        <translation>distância percebida {perceived_distance}</translation>
    </message>
    <message>
        <source>the screen</source>
        <translation>a tela</translation>
    </message>
    <message>
        <source>true shape</source>
        <translation>forma fiel</translation>
    </message>
    <message>
        <source>vergence, 1/{perceived_distance}</source>
        <translation>vergência, 1/{perceived_distance}</translation>
    </message>
    <message>
        <source>focus, 1/{seat_distance}</source>
        <translation>foco, 1/{seat_distance}</translation>
    </message>
    <message>
        <source>probe: %1</source>
        <translation>sonda: %1</translation>
    </message>
    <message>
        <source>Balls round the screen</source>
        <translation>Bolas em torno da tela</translation>
    </message>
    <message>
        <source>Depth ladder</source>
        <translation>Escada de profundidade</translation>
    </message>
    <message>
        <source>A furnished room</source>
        <translation>Uma sala mobiliada</translation>
    </message>
    <message>
        <source>Through the screen</source>
        <translation>Atravessando a tela</translation>
    </message>
    <message>
        <source>Random-dot stereogram</source>
        <translation>Estereograma de pontos aleatórios</translation>
    </message>
    <message>
        <source>Z-fighting surfaces</source>
        <translation>Superfícies em z-fighting</translation>
    </message>
    <message>
        <source>Glasses check</source>
        <translation>Teste dos óculos</translation>
    </message>
    <message>
        <source>Your own model</source>
        <translation>Seu próprio modelo</translation>
    </message>
    <message>
        <source>Anaglyph, green/magenta</source>
        <translation>Anáglifo, verde/magenta</translation>
    </message>
    <message>
        <source>Anaglyph, amber/blue</source>
        <translation>Anáglifo, âmbar/azul</translation>
    </message>
    <message>
        <source>Red/cyan, grey</source>
        <translation>Vermelho/ciano, cinza</translation>
    </message>
    <message>
        <source>Red/cyan, half colour</source>
        <translation>Vermelho/ciano, meia cor</translation>
    </message>
    <message>
        <source>Side by side, half width</source>
        <translation>Lado a lado, meia largura</translation>
    </message>
    <message>
        <source>Top and bottom</source>
        <translation>Acima e abaixo</translation>
    </message>
    <message>
        <source>Top and bottom, half</source>
        <translation>Acima e abaixo, metade</translation>
    </message>
    <message>
        <source>Interleaved rows</source>
        <translation>Linhas intercaladas</translation>
    </message>
    <message>
        <source>Interleaved columns</source>
        <translation>Colunas intercaladas</translation>
    </message>
    <message>
        <source>Checkerboard</source>
        <translation>Xadrez</translation>
    </message>
    <message>
        <source>Cross-eyed</source>
        <translation>Visão cruzada</translation>
    </message>
    <message>
        <source>Wiggle</source>
        <translation>Alternada (wiggle)</translation>
    </message>
    <message>
        <source>Overlay with arrows</source>
        <translation>Sobreposição com setas</translation>
    </message>
    <message>
        <source>Parallax map</source>
        <translation>Mapa de paralaxe</translation>
    </message>
    <message>
        <source>Mono</source>
        <translation>Mono</translation>
    </message>
    <message>
        <source>for %1 the eyes diverge by %2</source>
        <translation>para %1, os olhos divergem %2</translation>
    </message>
    <message>
        <source>probe: the lines of sight never meet</source>
        <translation>sonda: as linhas de visão nunca se encontram</translation>
    </message>
    <message>
        <source>screen, %1</source>
        <translation>tela, %1</translation>
    </message>
    <message>
        <source>Each room has its own scale, and its widths are stretched.</source>
        <translation>Cada sala tem sua própria escala, e as larguras estão esticadas.</translation>
    </message>
    <message>
        <source>The cameras are frozen, so parallax grows with the screen. The eyes diverge on any screen wider than %1.</source>
        <translation>As câmeras estão congeladas, então a paralaxe cresce com a tela. Os olhos divergem em qualquer tela mais larga que %1.</translation>
    </message>
    <message>
        <source>The cameras are frozen. Nothing is behind the screen, so no width makes the eyes diverge.</source>
        <translation>As câmeras estão congeladas. Nada fica atrás da tela, então nenhuma largura faz os olhos divergirem.</translation>
    </message>
    <message>
        <source>Monitor</source>
        <translation>Monitor</translation>
    </message>
    <message>
        <source>Classroom</source>
        <translation>Sala de aula</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1, vista a %2</translation>
    </message>
    <message>
        <source>A prime marks one eye&apos;s half, as {clip_shift} always is.</source>
        <translation>A linha (′) indica a metade que cabe a um olho; {clip_shift} é sempre por olho.</translation>
    </message>
    <message>
        <source>{tc} and {hit} are for both eyes; {clip_shift} is for one.</source>
        <translation>{tc} e {hit} valem para os dois olhos juntos; {clip_shift}, para um só.</translation>
    </message>
    <message>
        <source>Rays from two cameras {2 tc} apart to the point at {z_zps}, the depth that is to have zero parallax, cross the near plane a gap {2 gap_zps} apart.</source>
        <translation>Os raios que vão de duas câmeras separadas por {2 tc} ao ponto em {z_zps}, a profundidade que terá paralaxe zero, cruzam o plano próximo com um intervalo {2 gap_zps} entre si.</translation>
    </message>
    <message>
        <source>The two shaded triangles lie between the same two rays and have parallel bases, so they are similar: base over height is the same for both.</source>
        <translation>Os dois triângulos sombreados ficam entre os mesmos dois raios e têm bases paralelas, logo são semelhantes: a razão entre base e altura é a mesma nos dois.</translation>
    </message>
    <message>
        <source>The rays that cross the near plane {2 p_min} apart meet at {z_zps}, in two similar triangles whose heights are in the ratio of their bases.</source>
        <translation>Os raios que cruzam o plano próximo separados por {2 p_min} se encontram em {z_zps}, formando dois triângulos semelhantes cujas alturas estão na mesma razão que as bases.</translation>
    </message>
    <message>
        <source>dotted: %1</source>
        <translation>pontilhado: %1</translation>
    </message>
    <message>
        <source>At that separation the farthest point&apos;s gap exceeds {2 p_min} by {2 p_max_tried}, and {p_max_tried} is more than the allowance %1.</source>
        <translation>Com essa separação, o intervalo do ponto mais distante excede {2 p_min} em {2 p_max_tried}, e {p_max_tried} ultrapassa a margem %1.</translation>
    </message>
    <message>
        <source>At that separation the farthest point&apos;s gap exceeds {2 p_min} by {2 p_max_tried}, and {p_max_tried} is within the allowance %1.</source>
        <translation>Com essa separação, o intervalo do ponto mais distante excede {2 p_min} em {2 p_max_tried}, e {p_max_tried} cabe na margem %1.</translation>
    </message>
    <message>
        <source>Rays to the zero-parallax plane may cross the near plane {2 p_min} apart, which the image shift turns into negative parallax; similar triangles give the separation {2 tc1} that uses all of it.</source>
        <translation>Os raios que vão ao plano de paralaxe zero podem cruzar o plano próximo separados por até {2 p_min}, intervalo que o deslocamento das imagens converte em paralaxe negativa; a semelhança de triângulos dá a separação {2 tc1} que o usa por completo.</translation>
    </message>
    <message>
        <source>At the separation {2 tc2}, the near-plane gaps of the points at {z_far} and {z_zps} differ by exactly {2 p_max}.</source>
        <translation>Com a separação {2 tc2}, os intervalos dos pontos em {z_far} e em {z_zps}, no plano próximo, diferem de exatamente {2 p_max}.</translation>
    </message>
    <message>
        <source>you may meet the shorter {p_max}·{z_far}/({z_far} − {z_near}) for {tc2}. It holds only where {z_zps} = {z_near}.</source>
        <translation>você pode encontrar a forma mais curta {p_max}·{z_far}/({z_far} − {z_near}) para {tc2}. Ela só vale quando {z_zps} = {z_near}.</translation>
    </message>
    <message>
        <source>Rays to {z_zps} cross the near plane {2 p_min_used} apart, which the image shift turns into the nearest point&apos;s negative parallax; the allowance is %1.</source>
        <translation>Os raios que vão a {z_zps} cruzam o plano próximo separados por {2 p_min_used}, intervalo que o deslocamento das imagens converte na paralaxe negativa do ponto mais próximo; a margem é %1.</translation>
    </message>
    <message>
        <source>What the farthest point&apos;s gap has beyond that is its positive parallax {2 p_max_used}; the allowance is %1.</source>
        <translation>O que o intervalo do ponto mais distante tem a mais que isso é a sua paralaxe positiva {2 p_max_used}; a margem é %1.</translation>
    </message>
    <message>
        <source>The right image is off by as much the other way, and the distance between the two, {2 hit}, is the horizontal image translation that will bring them together.</source>
        <translation>A imagem direita tem o mesmo desvio no sentido oposto, e a distância entre as duas, {2 hit}, é a translação horizontal de imagem que as fará coincidir.</translation>
    </message>
    <message>
        <source>Once each image has slid by its share, {z_zps} has no parallax, farther points have positive parallax, and {z_near} keeps {2 p_min_used} of negative parallax.</source>
        <translation>Depois que cada imagem desliza a sua parte, {z_zps} fica sem paralaxe, os pontos mais distantes têm paralaxe positiva, e {z_near} fica com {2 p_min_used} de paralaxe negativa.</translation>
    </message>
    <message>
        <source>glFrustum measures on the near clip plane {clip_near}, which need not be {z_near}, so each eye&apos;s share of the shift is carried there along the same ray.</source>
        <translation>glFrustum mede no plano de recorte próximo {clip_near}, que não precisa ser {z_near}, então a parte do deslocamento que cabe a cada olho é levada até lá ao longo do mesmo raio.</translation>
    </message>
    <message>
        <source>For comfort, a point&apos;s two images should be at most {beta_max} apart as seen from the seat, 1.5° by rule of thumb, and half that angle lies in a right triangle.</source>
        <translation>Para haver conforto, as duas imagens de um ponto, vistas do assento, devem estar separadas por no máximo {beta_max}, 1,5° pela regra prática, e metade desse ângulo fica em um triângulo retângulo.</translation>
    </message>
    <message>
        <source>Parallax {probe_parallax} is how far a point&apos;s right-eye image {image_right} lies to the right of its left-eye image {image_left}; where it is zero, both eyes look at one spot, and the point is seen on the screen.</source>
        <translation>A paralaxe {probe_parallax} é quanto a imagem de um ponto para o olho direito, {image_right}, fica à direita de sua imagem para o olho esquerdo, {image_left}; quando ela é zero, os dois olhos olham para o mesmo lugar, e o ponto é visto na tela.</translation>
    </message>
    <message>
        <source>For eyes {ipd} apart and a screen {screen_distance} away, negative parallax makes the lines of sight cross in front, at a distance {perceived_distance} that the two similar triangles give.</source>
        <translation>Para olhos separados por {ipd} e uma tela à distância {screen_distance}, a paralaxe negativa faz as linhas de visão se cruzarem à frente da tela, a uma distância {perceived_distance} do observador, dada pelos dois triângulos semelhantes.</translation>
    </message>
    <message>
        <source>A viewer who sits at {seat_distance}, which need not be the planned {screen_distance}, looks through the probe&apos;s two images along lines that make similar triangles, with bases {probe_parallax} and {ipd}.</source>
        <translation>Um observador sentado à distância {seat_distance}, que não precisa ser a planejada, {screen_distance}, olha através das duas imagens da sonda ao longo de linhas que formam triângulos semelhantes, de bases {probe_parallax} e {ipd}.</translation>
    </message>
    <message>
        <source>this seat is central, so nothing shears until {seat_x} is changed.</source>
        <translation>este assento é central, então não há cisalhamento enquanto {seat_x} não for alterado.</translation>
    </message>
    <message>
        <source>The eyes converge by {vergence}, their vergence, but must keep their focus on the screen; the tiring conflict {focus_conflict} is in dioptres, which are 1/metres.</source>
        <translation>Os olhos convergem no ângulo {vergence}, a vergência, mas precisam manter o foco na tela; esse conflito cansativo, {focus_conflict}, é medido em dioptrias, isto é, 1/metro.</translation>
    </message>
    <message>
        <source>One separation makes it round; if the cameras&apos; vertical angle is also the one that the screen fills from a central seat, shape is true at every depth, which is orthostereo.</source>
        <translation>Há uma única separação que a deixa redonda; se, além disso, o ângulo vertical das câmeras for o que a tela ocupa vista de um assento central, a forma é fiel em todas as profundidades: é o ortoestéreo.</translation>
    </message>
    <message>
        <source>roundness takes no notice of the parallax budget, so check that separation against it.</source>
        <translation>a esfericidade não leva em conta o orçamento de paralaxe, então confira se essa separação o respeita.</translation>
    </message>
    <message>
        <source>By similar triangles, a point at depth {probe_z} lands on the window at {clip_near}/{probe_z} times its height, so the last row puts {probe_z} = −z in the fourth coordinate, which OpenGL divides by.</source>
        <translation>Por semelhança de triângulos, um ponto à profundidade {probe_z} se projeta na janela a {clip_near}/{probe_z} vezes a sua altura, por isso a última linha põe {probe_z} = −z na quarta coordenada, pela qual o OpenGL divide.</translation>
    </message>
    <message>
        <source>As the near clip plane approaches the camera, the window on it shrinks in proportion, while the picture stays the same.</source>
        <translation>À medida que o plano de recorte próximo se aproxima da câmera, a janela sobre ele encolhe na mesma proporção, e a imagem continua igual.</translation>
    </message>
    <message>
        <source>The matrix&apos;s scales are ratios of two lengths that shrink together, so they hold steady, but each tenfold step adds over three to {bits_lost}, the bits that the depth buffer loses.</source>
        <translation>As escalas da matriz são razões entre dois comprimentos que encolhem juntos, por isso não mudam, mas cada divisão por dez soma mais de três a {bits_lost}, os bits que o buffer de profundidade perde.</translation>
    </message>
    <message>
        <source>Rays to a test point at depth {probe_z}, the probe, cross the zero-parallax plane a gap {gap_probe} apart, which similar triangles give wherever the probe is from side to side.</source>
        <translation>Os raios que vão a um ponto de teste à profundidade {probe_z}, a sonda, cruzam o plano de paralaxe zero com um intervalo {gap_probe} entre si, dado por semelhança de triângulos, qualquer que seja a posição lateral da sonda.</translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation>dá %1</translation>
    </message>
    <message>
        <source>We measure the camera&apos;s picture at {z_near}, the scene&apos;s nearest depth, where the vertical field of view and the aspect {aspect}, width over height, give its width.</source>
        <translation>Medimos a imagem da câmera em {z_near}, a menor profundidade da cena, onde o campo de visão vertical e a razão de aspecto {aspect}, largura sobre altura, dão a sua largura.</translation>
    </message>
    <message>
        <source>A prime marks one eye&apos;s half of a length.</source>
        <translation>A linha (′) indica a metade de um comprimento que cabe a um olho.</translation>
    </message>
    <message>
        <source>the height of a point&apos;s image, on the near clip plane</source>
        <translation>a altura da imagem de um ponto, no plano de recorte próximo</translation>
    </message>
    <message>
        <source>real objects</source>
        <translation>objetos reais</translation>
    </message>
    <message>
        <source>comfortable within ±%1</source>
        <translation>confortável dentro de ±%1</translation>
    </message>
    <message>
        <source>%1 seen at %2</source>
        <translation>%1 visto a %2</translation>
    </message>
    <message>
        <source>%1: eyes diverge</source>
        <translation>%1: olhos divergem</translation>
    </message>
    <message>
        <source>the light surface should hide the dark</source>
        <translation>a superfície clara deve ocultar a escura</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreamento</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>Objetos</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Rótulos</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Grade</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Marked entries differ from the mono camera&apos;s.</source>
        <translation>Os elementos marcados diferem dos da câmera mono.</translation>
    </message>
    <message>
        <source>A screen {screen_width} wide may show the parallax {budget_max} behind it. On the near plane, the camera&apos;s view is {near_width} wide.</source>
        <translation>Uma tela de largura {screen_width} pode mostrar a paralaxe {budget_max} atrás dela. No plano próximo, a vista da câmera tem largura {near_width}.</translation>
    </message>
    <message>
        <source>Find the allowance {p_max} on the near plane.</source>
        <translation>Calcule a margem {p_max} no plano próximo.</translation>
    </message>
    <message>
        <source>The ratio is upside down. The wider picture has the longer parallax.</source>
        <translation>A razão está invertida. A imagem mais larga tem a paralaxe maior.</translation>
    </message>
    <message>
        <source>A parallax takes the same share of the width on the screen and on the near plane.</source>
        <translation>Uma paralaxe ocupa a mesma fração da largura na tela e no plano próximo.</translation>
    </message>
    <message>
        <source>{p_min} was given the sign of {budget_min}. An allowance is a size, and never negative.</source>
        <translation>{p_min} ficou com o sinal de {budget_min}. Uma margem é um valor absoluto, e nunca é negativa.</translation>
    </message>
    <message>
        <source>A scene runs from {z_near} to {z_far}, and the view is {near_width} wide on the near plane. The screen, {screen_width} wide, may show parallax from {budget_min} to {budget_max}, and all of that is to be used.</source>
        <translation>Uma cena vai de {z_near} a {z_far}, e a vista tem largura {near_width} no plano próximo. A tela, de largura {screen_width}, pode mostrar paralaxes de {budget_min} a {budget_max}, e toda essa faixa deve ser usada.</translation>
    </message>
    <message>
        <source>Find the separation {tc}.</source>
        <translation>Calcule a separação {tc}.</translation>
    </message>
    <message>
        <source>Find the depth {z_zps} with zero parallax.</source>
        <translation>Calcule a profundidade {z_zps} com paralaxe zero.</translation>
    </message>
    <message>
        <source>That side would allow the wider separation, which breaks the other side&apos;s limit. The smaller one binds.</source>
        <translation>Esse lado permitiria a separação maior, que viola o limite do outro lado. Prevalece a menor.</translation>
    </message>
    <message>
        <source>That is the short form of {tc2}, which holds only where {z_zps} = {z_near}.</source>
        <translation>Essa é a forma curta de {tc2}, que só vale quando {z_zps} = {z_near}.</translation>
    </message>
    <message>
        <source>A scene runs from {z_near} to {z_far}, and {z_zps} must lie on the screen. The allowances on the near plane are {p_min} in front and {p_max} behind.</source>
        <translation>Uma cena vai de {z_near} a {z_far}, e {z_zps} deve ficar no plano da tela. As margens no plano próximo são {p_min} à frente e {p_max} atrás.</translation>
    </message>
    <message>
        <source>Which limit decides the separation?</source>
        <translation>Qual limite determina a separação?</translation>
    </message>
    <message>
        <source>The limit in front</source>
        <translation>O limite à frente</translation>
    </message>
    <message>
        <source>The limit behind</source>
        <translation>O limite atrás</translation>
    </message>
    <message>
        <source>Find the widest separation {tc} that keeps both limits.</source>
        <translation>Calcule a maior separação {tc} que respeita os dois limites.</translation>
    </message>
    <message>
        <source>That shift belongs on the zero-parallax plane, which stands for the screen. Carry it to the near plane, by {z_near}/{z_zps}.</source>
        <translation>Esse deslocamento é o do plano de paralaxe zero, que representa a tela. Leve-o ao plano próximo, multiplicando por {z_near}/{z_zps}.</translation>
    </message>
    <message>
        <source>Find the left edge {left_eye_left} of the left eye&apos;s window, as glFrustum takes it.</source>
        <translation>Calcule a borda esquerda {left_eye_left} da janela do olho esquerdo, como glFrustum a recebe.</translation>
    </message>
    <message>
        <source>The window was shifted the wrong way. The left eye&apos;s moves right, towards the other eye.</source>
        <translation>A janela foi deslocada no sentido errado. A do olho esquerdo vai para a direita, em direção ao outro olho.</translation>
    </message>
    <message>
        <source>That is the mono camera&apos;s edge. The window has still to be shifted.</source>
        <translation>Essa é a borda da câmera mono. Ainda falta deslocar a janela.</translation>
    </message>
    <message>
        <source>Off-axis cameras {tc} apart have zero parallax at {z_zps}. The near clip plane is at {z_near}, where the view is {near_width} wide.</source>
        <translation>Câmeras off-axis separadas por {tc} têm paralaxe zero em {z_zps}. O plano de recorte próximo fica em {z_near}, onde a vista tem largura {near_width}.</translation>
    </message>
    <message>
        <source>Find the whole image shift {hit} on the near plane.</source>
        <translation>Calcule o deslocamento total das imagens, {hit}, no plano próximo.</translation>
    </message>
    <message>
        <source>The left eye&apos;s window is the mono camera&apos;s, moved to the right by half the shift.</source>
        <translation>A janela do olho esquerdo é a da câmera mono, movida para a direita em metade do deslocamento.</translation>
    </message>
    <message>
        <source>%1 Answer in %2, to within %3.</source>
        <translation>%1 Responda em %2, com tolerância de %3.</translation>
    </message>
    <message>
        <source>%1 Given: %2.</source>
        <translation>%1 Dados: %2.</translation>
    </message>
    <message>
        <source>In front or behind?</source>
        <translation>À frente ou atrás?</translation>
    </message>
    <message>
        <source>From an angle to a parallax</source>
        <translation>De um ângulo a uma paralaxe</translation>
    </message>
    <message>
        <source>Perceived distance</source>
        <translation>Distância percebida</translation>
    </message>
    <message>
        <source>Separation and zero parallax</source>
        <translation>Separação e paralaxe zero</translation>
    </message>
    <message>
        <source>Which limit binds?</source>
        <translation>Qual limite prevalece?</translation>
    </message>
    <message>
        <source>HIT and the frustum&apos;s bounds</source>
        <translation>HIT e os limites do frustum</translation>
    </message>
    <message>
        <source>Where divergence starts</source>
        <translation>Onde começa a divergência</translation>
    </message>
    <message>
        <source>Diagnose a faulty pair</source>
        <translation>Diagnostique um par defeituoso</translation>
    </message>
    <message>
        <source>Remove a window violation</source>
        <translation>Elimine uma violação de janela</translation>
    </message>
    <message>
        <source>Choose the near clip plane</source>
        <translation>Escolha o plano de recorte próximo</translation>
    </message>
    <message>
        <source>Toe-in gives vertical parallax in the corners, and changes little on the axis.</source>
        <translation>O toe-in gera paralaxe vertical nos cantos e muda pouca coisa no eixo.</translation>
    </message>
    <message>
        <source>Without {hit}, every parallax is lower by the shift, once.</source>
        <translation>Sem {hit}, subtrai-se de toda paralaxe o valor do deslocamento, uma vez.</translation>
    </message>
    <message>
        <source>With {hit} reversed, every parallax is lower by twice the shift.</source>
        <translation>Com {hit} invertida, subtrai-se de toda paralaxe o dobro do deslocamento.</translation>
    </message>
    <message>
        <source>With the eyes swapped, every parallax changes its sign.</source>
        <translation>Com os olhos trocados, toda paralaxe troca de sinal.</translation>
    </message>
    <message>
        <source>With the separation doubled, every parallax doubles.</source>
        <translation>Com a separação dobrada, toda paralaxe dobra.</translation>
    </message>
    <message>
        <source>%1 That is not what was measured.</source>
        <translation>%1 Não foi isso que se mediu.</translation>
    </message>
    <message>
        <source>An off-axis rig was planned to give {parallax_near} and {parallax_far} on its axis, with an image shift that adds %1 to every parallax on the screen. The pair that came out measures %2 at {z_near} and %3 at {z_far}, and %4 of vertical parallax in a corner.</source>
        <translation>Um arranjo off-axis foi planejado para dar {parallax_near} e {parallax_far} em seu eixo, com um deslocamento das imagens que soma %1 a toda paralaxe na tela. No par obtido, medem-se %2 em {z_near} e %3 em {z_far}, e %4 de paralaxe vertical em um canto.</translation>
    </message>
    <message>
        <source>What went wrong?</source>
        <translation>O que deu errado?</translation>
    </message>
    <message>
        <source>Measured less planned is %1 at {z_near} and %2 at {z_far}.</source>
        <translation>A medida menos a planejada dá %1 em {z_near} e %2 em {z_far}.</translation>
    </message>
    <message>
        <source>In front of the screen, the left eye&apos;s image lies to the right of the right eye&apos;s. So the left eye sees more of the object at the left edge, and the right eye at the right edge.</source>
        <translation>À frente da tela, a imagem do olho esquerdo fica à direita da imagem do olho direito. Por isso, na borda esquerda é o olho esquerdo que vê mais do objeto, e na borda direita, o olho direito.</translation>
    </message>
    <message>
        <source>The screen&apos;s left edge cuts a box whose front is at depth {probe_z}. %1</source>
        <translation>A borda esquerda da tela corta uma caixa cuja frente está à profundidade {probe_z}. %1</translation>
    </message>
    <message>
        <source>The screen&apos;s right edge cuts a box whose front is at depth {probe_z}. %1</source>
        <translation>A borda direita da tela corta uma caixa cuja frente está à profundidade {probe_z}. %1</translation>
    </message>
    <message>
        <source>The cameras are {tc} apart, their view is {zps_width} wide at {z_zps}, and the screen is {screen_width} wide. A black strip over that edge of one image will float the window out to the box.</source>
        <translation>As câmeras estão separadas por {tc}, a vista delas tem largura {zps_width} em {z_zps}, e a tela tem largura {screen_width}. Uma tarja preta sobre essa borda de uma das imagens fará a janela flutuar até a caixa.</translation>
    </message>
    <message>
        <source>Which image gets the strip?</source>
        <translation>Qual imagem recebe a tarja?</translation>
    </message>
    <message>
        <source>The left eye&apos;s</source>
        <translation>A do olho esquerdo</translation>
    </message>
    <message>
        <source>The right eye&apos;s</source>
        <translation>A do olho direito</translation>
    </message>
    <message>
        <source>The strip&apos;s width is the size of the box&apos;s parallax. Find that parallax {probe_parallax} on the screen, with its sign.</source>
        <translation>A largura da tarja é igual à paralaxe da caixa. Calcule essa paralaxe {probe_parallax} na tela, com o sinal.</translation>
    </message>
    <message>
        <source>That is the gap on the zero-parallax plane, in the scene. Scale it to the screen.</source>
        <translation>Esse é o intervalo no plano de paralaxe zero, na cena. Converta-o para a escala da tela.</translation>
    </message>
    <message>
        <source>That extra part is as wide as the parallax, and hiding it gives the edge the same parallax. Moving {z_zps} to {probe_z} would also do.</source>
        <translation>Essa parte a mais tem a largura da paralaxe, e ocultá-la dá à borda a mesma paralaxe. Mover {z_zps} para {probe_z} também resolveria.</translation>
    </message>
    <message>
        <source>Two surfaces at depth {probe_z} lie {surface_gap} apart, and fight. The depth buffer has %1 bits, and the far clip plane is at {clip_far}.</source>
        <translation>Duas superfícies à profundidade {probe_z} estão separadas por {surface_gap} e sofrem z-fighting. O buffer de profundidade tem %1 bits, e o plano de recorte distante fica em {clip_far}.</translation>
    </message>
    <message>
        <source>From what near clip distance {clip_near} is the smallest depth step within {surface_gap}?</source>
        <translation>A partir de que distância {clip_near} do plano de recorte próximo o menor passo de profundidade não excede {surface_gap}?</translation>
    </message>
    <message>
        <source>The depth was not squared. The step grows with the square of {probe_z}.</source>
        <translation>A profundidade não foi elevada ao quadrado. O passo cresce com o quadrado de {probe_z}.</translation>
    </message>
    <message>
        <source>The smallest step at that depth must be no more than the gap.</source>
        <translation>O menor passo nessa profundidade não pode ser maior que a folga.</translation>
    </message>
    <message>
        <source>The size is right, but the sign is not. Parallax is negative in front of the screen, and positions are negative to the left.</source>
        <translation>O módulo está certo, mas o sinal não. A paralaxe é negativa à frente da tela, e as posições são negativas à esquerda.</translation>
    </message>
    <message>
        <source>One eye&apos;s half was used where the whole belongs. Separation and parallax are measured from one eye&apos;s side to the other&apos;s.</source>
        <translation>Foi usada a metade que cabe a um olho no lugar do total. A separação e a paralaxe são medidas do lado de um olho até o do outro.</translation>
    </message>
    <message>
        <source>A whole amount was used where one eye&apos;s half belongs, or a whole was doubled.</source>
        <translation>Foi usado um valor total no lugar da metade que cabe a um olho, ou um total foi dobrado.</translation>
    </message>
    <message>
        <source>A length on the screen was used for one on the near plane. Scale it first, by the ratio of the two widths.</source>
        <translation>Um comprimento na tela foi usado no lugar de um no plano próximo. Converta-o primeiro, pela razão entre as duas larguras.</translation>
    </message>
    <message>
        <source>In front of the screen</source>
        <translation>À frente da tela</translation>
    </message>
    <message>
        <source>The lines of sight cross in front only where the parallax is negative.</source>
        <translation>As linhas de visão só se cruzam à frente quando a paralaxe é negativa.</translation>
    </message>
    <message>
        <source>A point is on the screen only where its two images coincide.</source>
        <translation>Um ponto só fica na tela quando suas duas imagens coincidem.</translation>
    </message>
    <message>
        <source>Behind the screen</source>
        <translation>Atrás da tela</translation>
    </message>
    <message>
        <source>The lines of sight meet behind only where the parallax is between 0 and {ipd}.</source>
        <translation>As linhas de visão só se encontram atrás quando a paralaxe está entre 0 e {ipd}.</translation>
    </message>
    <message>
        <source>Nowhere: the eyes diverge</source>
        <translation>Em lugar nenhum: os olhos divergem</translation>
    </message>
    <message>
        <source>The eyes diverge only where the parallax is more than {ipd}.</source>
        <translation>Os olhos só divergem quando a paralaxe é maior que {ipd}.</translation>
    </message>
    <message>
        <source>A point&apos;s left-eye image lies at {image_left} and its right-eye image at {image_right}, both measured to the right of the screen&apos;s centre. The viewer&apos;s eyes are {ipd} apart.</source>
        <translation>A imagem de um ponto para o olho esquerdo fica em {image_left}, e a imagem para o olho direito, em {image_right}, ambas medidas do centro da tela para a direita. A distância entre os olhos do observador é {ipd}.</translation>
    </message>
    <message>
        <source>Find the parallax {probe_parallax}, with its sign.</source>
        <translation>Calcule a paralaxe {probe_parallax}, com o sinal.</translation>
    </message>
    <message>
        <source>The two positions were added. Parallax is their difference.</source>
        <translation>As duas posições foram somadas. A paralaxe é a diferença entre elas.</translation>
    </message>
    <message>
        <source>Where is the point seen?</source>
        <translation>Onde o ponto é visto?</translation>
    </message>
    <message>
        <source>Parallax is the right image&apos;s position less the left image&apos;s.</source>
        <translation>A paralaxe é a posição da imagem direita menos a da esquerda.</translation>
    </message>
    <message>
        <source>The angle in degrees was taken for radians. Set the calculator to degrees, or multiply the angle by π/180.</source>
        <translation>O ângulo em graus foi tratado como radianos. Ponha a calculadora em graus ou multiplique o ângulo por π/180.</translation>
    </message>
    <message>
        <source>A viewer sits {screen_distance} from the screen, and a point&apos;s two images may be at most the angle %1 apart.</source>
        <translation>Um observador está sentado à distância {screen_distance} da tela, e as duas imagens de um ponto podem estar separadas, no máximo, pelo ângulo %1.</translation>
    </message>
    <message>
        <source>Find the parallax %1 on the screen, with its sign.</source>
        <translation>Calcule a paralaxe %1 na tela, com o sinal.</translation>
    </message>
    <message>
        <source>Half the angle and half the parallax lie in a right triangle whose other side is {screen_distance}.</source>
        <translation>Metade do ângulo e metade da paralaxe ficam em um triângulo retângulo cujo outro cateto é {screen_distance}.</translation>
    </message>
    <message>
        <source>A viewer with eyes {ipd} apart sits {seat_distance} from the screen, and looks at a point with the parallax {probe_parallax}.</source>
        <translation>Um observador com olhos separados por {ipd} está sentado à distância {seat_distance} da tela e olha para um ponto com paralaxe {probe_parallax}.</translation>
    </message>
    <message>
        <source>At what distance {perceived_distance} from the viewer is it seen?</source>
        <translation>A que distância {perceived_distance} do observador o ponto é visto?</translation>
    </message>
    <message>
        <source>The parallax&apos;s sign was turned round. Negative parallax brings a point nearer than the screen.</source>
        <translation>O sinal da paralaxe foi trocado. A paralaxe negativa traz o ponto para mais perto que a tela.</translation>
    </message>
    <message>
        <source>That is the distance from the screen. Measure from the viewer.</source>
        <translation>Essa é a distância a partir da tela. Meça a partir do observador.</translation>
    </message>
    <message>
        <source>The two lines of sight make similar triangles, with the bases {ipd} and {probe_parallax}.</source>
        <translation>As duas linhas de visão formam triângulos semelhantes, de bases {ipd} e {probe_parallax}.</translation>
    </message>
    <message>
        <source>Pictures made for a screen {screen_width} wide give their farthest point the parallax {parallax_far}. They are shown on ever larger screens, to eyes {ipd} apart.</source>
        <translation>Imagens feitas para uma tela de largura {screen_width} dão ao ponto mais distante a paralaxe {parallax_far}. Elas são exibidas em telas cada vez maiores, para olhos separados por {ipd}.</translation>
    </message>
    <message>
        <source>From what width {divergence_width} do the eyes diverge?</source>
        <translation>A partir de que largura {divergence_width} os olhos divergem?</translation>
    </message>
    <message>
        <source>The ratio is upside down. A larger screen is needed to make the parallax larger.</source>
        <translation>A razão está invertida. É preciso uma tela maior para aumentar a paralaxe.</translation>
    </message>
    <message>
        <source>Parallax grows in proportion to the screen&apos;s width, and the eyes diverge once it passes {ipd}.</source>
        <translation>A paralaxe cresce em proporção à largura da tela, e os olhos divergem quando ela passa de {ipd}.</translation>
    </message>
    <message>
        <source>The whole picture is scaled, so the parallax reaches {ipd} when the width has grown in the ratio of {ipd} to {parallax_far}.</source>
        <translation>A imagem inteira muda de escala, então a paralaxe chega a {ipd} quando a largura cresce na razão de {ipd} para {parallax_far}.</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nome: %1</translation>
    </message>
    <message>
        <source>Lines of sight from two eyes through a point&apos;s two images, meeting in front of the screen, on it, behind it, or never.</source>
        <translation>Linhas de visão que saem de dois olhos, passam pelas duas imagens de um ponto e se encontram à frente da tela, nela, atrás dela ou nunca.</translation>
    </message>
    <message>
        <source>A narrow triangle from the viewer to the screen, whose angle sets the length of a parallax.</source>
        <translation>Um triângulo estreito, do observador à tela, cujo ângulo determina o comprimento de uma paralaxe.</translation>
    </message>
    <message>
        <source>The camera&apos;s view, with similar triangles that carry a parallax from the screen to the near plane.</source>
        <translation>A vista da câmera, com triângulos semelhantes que levam uma paralaxe da tela ao plano próximo.</translation>
    </message>
    <message>
        <source>Rays from both cameras to the farthest point, which cross the near plane as far apart as both allowances together.</source>
        <translation>Raios das duas câmeras ao ponto mais distante, que cruzam o plano próximo separados pela soma das duas margens.</translation>
    </message>
    <message>
        <source>Rays from both cameras that cross the near plane one allowance apart, and meet at the depth with zero parallax.</source>
        <translation>Raios das duas câmeras que cruzam o plano próximo separados por uma margem e se encontram na profundidade de paralaxe zero.</translation>
    </message>
    <message>
        <source>Rays to a chosen zero-parallax plane and to the farthest point, each of which limits the separation.</source>
        <translation>Raios até um plano de paralaxe zero escolhido e até o ponto mais distante; cada um dos dois limita a separação.</translation>
    </message>
    <message>
        <source>Rays from cameras set by hand, with the lengths that they cut from the near plane.</source>
        <translation>Raios de câmeras ajustadas à mão, com os comprimentos que eles delimitam no plano próximo.</translation>
    </message>
    <message>
        <source>Two parallel cameras and their images, which are shifted until the point at zero parallax coincides.</source>
        <translation>Duas câmeras paralelas e suas imagens, que são deslocadas até o ponto de paralaxe zero coincidir.</translation>
    </message>
    <message>
        <source>Each eye&apos;s asymmetric frustum, with the edges of its shifted window on the near clip plane.</source>
        <translation>O frustum assimétrico de cada olho, com as bordas de sua janela deslocada no plano de recorte próximo.</translation>
    </message>
    <message>
        <source>Rays from both cameras to a point, whose gap on the zero-parallax plane becomes its parallax.</source>
        <translation>Raios das duas câmeras a um ponto, cujo intervalo no plano de paralaxe zero se torna a sua paralaxe.</translation>
    </message>
    <message>
        <source>Cameras turned inwards, and a grid that each of them sees as a trapezium, which gives vertical parallax.</source>
        <translation>Câmeras giradas para dentro e uma grade que cada uma vê como um trapézio, o que gera paralaxe vertical.</translation>
    </message>
    <message>
        <source>A viewer&apos;s lines of sight through a point&apos;s two images, and the place where they meet.</source>
        <translation>As linhas de visão de um observador pelas duas imagens de um ponto, e o lugar onde elas se encontram.</translation>
    </message>
    <message>
        <source>A ball at the screen as the viewer perceives it, over the circle that it should be.</source>
        <translation>Uma bola no plano da tela, como o observador a percebe, sobre o círculo que ela deveria ser.</translation>
    </message>
    <message>
        <source>A view volume, with the window on its near clip plane from which the projection matrix is made.</source>
        <translation>Um volume de visão, com a janela no plano de recorte próximo a partir da qual a matriz de projeção é construída.</translation>
    </message>
    <message>
        <source>A view volume whose window shrinks to a point as the near clip plane reaches the camera.</source>
        <translation>Um volume de visão cuja janela se reduz a um ponto quando o plano de recorte próximo chega à câmera.</translation>
    </message>
    <message>
        <source>A plot of stored depth against real depth, which is steep near the camera and almost level far away.</source>
        <translation>Gráfico da profundidade armazenada em função da real, íngreme perto da câmera e quase horizontal ao longe.</translation>
    </message>
    <message>
        <source>The off-axis, parallel and toe-in rigs side by side, seen from above.</source>
        <translation>Os arranjos off-axis, paralelo e toe-in lado a lado, vistos de cima.</translation>
    </message>
    <message>
        <source>The whole method as pseudocode, with the branches that these numbers skip in grey.</source>
        <translation>O método completo em pseudocódigo, com os ramos que estes números não percorrem em cinza.</translation>
    </message>
    <message>
        <source>Each eye&apos;s frustum bounds, projection matrix and view matrix, with the entries that stereo changes marked.</source>
        <translation>Os limites do frustum, a matriz de projeção e a matriz de visualização de cada olho, com destaque para os elementos que o estéreo altera.</translation>
    </message>
    <message>
        <source>A plot of screen parallax against depth, which passes through zero and levels off, with the budget as a band.</source>
        <translation>Gráfico da paralaxe na tela em função da profundidade, que passa por zero e se estabiliza, com o orçamento como uma faixa.</translation>
    </message>
    <message>
        <source>A plot of the two limits on the separation against the place of the zero-parallax plane, which cross at the widest separation.</source>
        <translation>Gráfico dos dois limites da separação em função da posição do plano de paralaxe zero; eles se cruzam na maior separação.</translation>
    </message>
    <message>
        <source>The room from above, with the screen, the seat, and the scene&apos;s grid as the viewer perceives it.</source>
        <translation>A sala vista de cima, com a tela, o assento e a grade da cena como o observador a percebe.</translation>
    </message>
    <message>
        <source>The same two pictures on a monitor, a television, a classroom screen and a cinema screen, with the lines of sight for each.</source>
        <translation>As mesmas duas imagens em um monitor, uma televisão, uma tela de sala de aula e uma tela de cinema, com as linhas de visão de cada caso.</translation>
    </message>
    <message>
        <source>A plot of perceived distance against depth in the scene.</source>
        <translation>Gráfico da distância percebida em função da profundidade na cena.</translation>
    </message>
    <message>
        <source>A plot of where the eyes aim against where they focus, with the comfortable band between two limits.</source>
        <translation>Gráfico de para onde os olhos convergem em função de onde focalizam, com a faixa de conforto entre dois limites.</translation>
    </message>
    <message>
        <source>A plot of the smallest depth step against depth, with a curve for each depth format.</source>
        <translation>Gráfico do menor passo de profundidade em função da profundidade, com uma curva para cada formato.</translation>
    </message>
    <message>
        <source>A plot of the smallest depth step against depth, which falls when the near clip plane moves out and hardly changes with the far one.</source>
        <translation>Gráfico do menor passo de profundidade em função da profundidade; o passo diminui quando o plano de recorte próximo se afasta e quase não muda com o distante.</translation>
    </message>
    <message>
        <source>The answer is %1. %2</source>
        <translation>A resposta é %1. %2</translation>
    </message>
    <message>
        <source>With the task done: %1</source>
        <translation>Com a tarefa feita: %1</translation>
    </message>
    <message>
        <source>Notes for slide %1: %2</source>
        <translation>Notas do slide %1: %2</translation>
    </message>
    <message>
        <source>the screen width from which these pictures make the eyes diverge</source>
        <translation>a largura de tela a partir da qual estas imagens fazem os olhos divergirem</translation>
    </message>
    <message>
        <source>viewing distance, V</source>
        <translation>distância de observação, distância de visualização; em inglês: viewing distance, V</translation>
    </message>
    <message>
        <source>interpupillary distance, IPD, interocular distance</source>
        <translation>distância interpupilar, DIP, distância interocular; em inglês: interpupillary distance, IPD, interocular distance</translation>
    </message>
    <message>
        <source>crossed disparity limit</source>
        <translation>limite de disparidade cruzada; em inglês: crossed disparity limit</translation>
    </message>
    <message>
        <source>uncrossed disparity limit</source>
        <translation>limite de disparidade não cruzada; em inglês: uncrossed disparity limit</translation>
    </message>
    <message>
        <source>near point, nearest object</source>
        <translation>ponto próximo, objeto mais próximo; em inglês: near point, nearest object</translation>
    </message>
    <message>
        <source>far point, farthest object</source>
        <translation>ponto distante, objeto mais distante; em inglês: far point, farthest object</translation>
    </message>
    <message>
        <source>zNear in OpenGL, hither plane</source>
        <translation>zNear no OpenGL, plano de corte frontal; em inglês: near clip plane, hither plane</translation>
    </message>
    <message>
        <source>zFar in OpenGL, yon plane</source>
        <translation>zFar no OpenGL, plano de corte traseiro; em inglês: far clip plane, yon plane</translation>
    </message>
    <message>
        <source>fovy, vertical angle of view</source>
        <translation>fovy, ângulo de abertura vertical; em inglês: vertical field of view, vertical angle of view</translation>
    </message>
    <message>
        <source>zero-parallax setting</source>
        <translation>ajuste de paralaxe zero; em inglês: zero-parallax setting, ZPS</translation>
    </message>
    <message>
        <source>interaxial distance, stereo base, baseline, eye separation, b</source>
        <translation>distância interaxial, base estereoscópica, linha de base, b; em inglês: interaxial distance, stereo base, baseline, eye separation</translation>
    </message>
    <message>
        <source>convergence distance, screen plane, plane of fixation, C</source>
        <translation>distância de convergência, plano da tela, plano de fixação, C; em inglês: convergence distance, screen plane, zero-parallax plane</translation>
    </message>
    <message>
        <source>depth budget in front, negative parallax limit</source>
        <translation>limite de paralaxe negativa; em inglês: depth budget in front, negative parallax limit</translation>
    </message>
    <message>
        <source>depth budget behind, positive parallax limit</source>
        <translation>limite de paralaxe positiva; em inglês: depth budget behind, positive parallax limit</translation>
    </message>
    <message>
        <source>sensor shift, lens shift, image offset, reconvergence</source>
        <translation>deslocamento do sensor ou da lente, reconvergência; em inglês: horizontal image translation, sensor shift, lens shift, image offset</translation>
    </message>
    <message>
        <source>vergence distance, apparent distance</source>
        <translation>distância de vergência, distância aparente; em inglês: vergence distance, apparent distance</translation>
    </message>
    <message>
        <source>wall-eye</source>
        <translation>divergência ocular; em inglês: divergence, wall-eye</translation>
    </message>
    <message>
        <source>angulation, half the convergence angle</source>
        <translation>angulação, metade do ângulo de convergência; em inglês: toe-in angle, angulation</translation>
    </message>
    <message>
        <source>vertical disparity</source>
        <translation>disparidade vertical; em inglês: vertical parallax, vertical disparity</translation>
    </message>
    <message>
        <source>convergence angle</source>
        <translation>ângulo de convergência; em inglês: vergence, convergence angle</translation>
    </message>
    <message>
        <source>vergence–accommodation conflict, VAC</source>
        <translation>conflito vergência–acomodação, conflito entre convergência e acomodação; em inglês: vergence–accommodation conflict, VAC</translation>
    </message>
    <message>
        <source>shape ratio, roundness factor</source>
        <translation>razão de forma, fator de redondeza; em inglês: roundness factor, shape ratio</translation>
    </message>
    <message>
        <source>z-buffer value</source>
        <translation>valor do z-buffer (o buffer de profundidade); em inglês: window depth, z-buffer value</translation>
    </message>
    <message>
        <source>negative parallax</source>
        <translation>paralaxe negativa</translation>
    </message>
    <message>
        <source>the right eye&apos;s image lies to the left, so the point is in front of the screen</source>
        <translation>a imagem do olho direito fica à esquerda, então o ponto está à frente da tela</translation>
    </message>
    <message>
        <source>crossed disparity, theatre space</source>
        <translation>disparidade cruzada, espaço do observador; em inglês: negative parallax, crossed disparity, theatre space</translation>
    </message>
    <message>
        <source>positive parallax</source>
        <translation>paralaxe positiva</translation>
    </message>
    <message>
        <source>the right eye&apos;s image lies to the right, so the point is behind the screen</source>
        <translation>a imagem do olho direito fica à direita, então o ponto está atrás da tela</translation>
    </message>
    <message>
        <source>uncrossed disparity, screen space</source>
        <translation>disparidade não cruzada, espaço da tela; em inglês: positive parallax, uncrossed disparity, screen space</translation>
    </message>
    <message>
        <source>frustum</source>
        <translation>frustum</translation>
    </message>
    <message>
        <source>the cut-off pyramid that a camera draws</source>
        <translation>o tronco de pirâmide cujo conteúdo uma câmera desenha</translation>
    </message>
    <message>
        <source>view volume</source>
        <translation>volume de visão, volume de visualização; em inglês: view volume</translation>
    </message>
    <message>
        <source>off-axis rig</source>
        <translation>arranjo off-axis</translation>
    </message>
    <message>
        <source>parallel cameras whose images are shifted to agree at {z_zps}</source>
        <translation>câmeras paralelas cujas imagens são deslocadas para coincidir em {z_zps}</translation>
    </message>
    <message>
        <source>asymmetric frustum, shifted sensor</source>
        <translation>projeção fora do eixo, frustum assimétrico, sensor deslocado; em inglês: off-axis rig, asymmetric frustum, shifted sensor</translation>
    </message>
    <message>
        <source>toe-in</source>
        <translation>toe-in</translation>
    </message>
    <message>
        <source>cameras turned inwards, which distorts each image into a trapezium</source>
        <translation>câmeras giradas para dentro, o que distorce cada imagem em um trapézio</translation>
    </message>
    <message>
        <source>converged cameras, keystone</source>
        <translation>câmeras convergentes, eixos convergentes, distorção trapezoidal; em inglês: converged cameras, keystone</translation>
    </message>
    <message>
        <source>anaglyph</source>
        <translation>anáglifo</translation>
    </message>
    <message>
        <source>both pictures in one, told apart by coloured glasses</source>
        <translation>as duas imagens em uma só, separadas por óculos coloridos</translation>
    </message>
    <message>
        <source>red/cyan stereo</source>
        <translation>estéreo vermelho/ciano, imagem anaglífica; em inglês: anaglyph, red/cyan stereo</translation>
    </message>
    <message>
        <source>window violation</source>
        <translation>violação de janela</translation>
    </message>
    <message>
        <source>the screen&apos;s edge cuts something that seems to be in front of it</source>
        <translation>a borda da tela corta algo que parece estar à frente dela</translation>
    </message>
    <message>
        <source>edge violation, frame cancellation</source>
        <translation>violação de borda; em inglês: window violation, edge violation, frame cancellation</translation>
    </message>
    <message>
        <source>floating window</source>
        <translation>janela flutuante</translation>
    </message>
    <message>
        <source>a mask at one image&apos;s edge, which brings that edge forward</source>
        <translation>uma máscara na borda de uma das imagens, que traz essa borda para a frente</translation>
    </message>
    <message>
        <source>dynamic floating window, proscenium</source>
        <translation>janela flutuante dinâmica, proscênio; em inglês: floating window, dynamic floating window, proscenium</translation>
    </message>
    <message>
        <source>orthostereo</source>
        <translation>ortoestéreo</translation>
    </message>
    <message>
        <source>cameras matched to the viewer, so that shape is true at every depth</source>
        <translation>câmeras ajustadas ao observador, para que a forma seja fiel em todas as profundidades</translation>
    </message>
    <message>
        <source>orthoscopic viewing</source>
        <translation>ortoestereoscopia, visão ortoscópica; em inglês: orthostereo, orthoscopic viewing</translation>
    </message>
    <message>
        <source>z-fighting</source>
        <translation>z-fighting</translation>
    </message>
    <message>
        <source>two surfaces that the depth buffer cannot tell apart show through each other</source>
        <translation>duas superfícies que o buffer de profundidade não distingue aparecem uma através da outra</translation>
    </message>
    <message>
        <source>stitching, depth fighting</source>
        <translation>conflito de profundidade; em inglês: stitching, depth fighting</translation>
    </message>
    <message>
        <source>the screen, scaled: %1</source>
        <translation>a tela, em escala: %1</translation>
    </message>
    <message>
        <source>Figure and picture</source>
        <translation>Figura e imagem</translation>
    </message>
    <message>
        <source>Figure alone</source>
        <translation>Só a figura</translation>
    </message>
    <message>
        <source>Picture alone</source>
        <translation>Só a imagem</translation>
    </message>
    <message>
        <source>Cropped</source>
        <translation>Recortada</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Impressão</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visíveis</translation>
    </message>
    <message>
        <source>Symbols only</source>
        <translation>Só símbolos</translation>
    </message>
    <message>
        <source>Blanks to fill in</source>
        <translation>Lacunas a preencher</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
    <message>
        <source>Float the window</source>
        <translation>Usar janela flutuante</translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation>Alterar modo</translation>
    </message>
    <message>
        <source>Choose preset</source>
        <translation>Escolher predefinição</translation>
    </message>
    <message>
        <source>Choose scene</source>
        <translation>Escolher cena</translation>
    </message>
    <message>
        <source>Change view</source>
        <translation>Alterar visualização</translation>
    </message>
    <message>
        <source>Refit objects</source>
        <translation>Reajustar objetos</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>That cannot be done here. %1</source>
        <translation>Não é possível fazer isso aqui. %1</translation>
    </message>
    <message>
        <source>Remove divergence</source>
        <translation>Eliminar divergência</translation>
    </message>
    <message>
        <source>Make it round</source>
        <translation>Tornar redonda</translation>
    </message>
    <message>
        <source>The figure %1 works %2 out itself, so the frames would all be alike. Choose another figure or parameter.</source>
        <translation>A figura %1 calcula %2 por conta própria, então os quadros seriam todos iguais. Escolha outra figura ou outro parâmetro.</translation>
    </message>
    <message>
        <source>You have no slides yet. “Keep as Slide” makes one.</source>
        <translation>Você ainda não tem slides. “Guardar slide” cria um.</translation>
    </message>
    <message>
        <source>A sweep needs a number at each end, not %1.</source>
        <translation>Uma varredura precisa de um número em cada extremo, e não de %1.</translation>
    </message>
    <message>
        <source>A sweep takes from 2 to %1 frames, not %2.</source>
        <translation>Uma varredura tem de 2 a %1 quadros, e não %2.</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lição</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>ele termina antes da hora</translation>
    </message>
    <message>
        <source>it goes wrong at %1</source>
        <translation>há um erro em %1</translation>
    </message>
    <message>
        <source>It is not valid JSON: %1, at line %2.</source>
        <translation>Não é um JSON válido: %1, na linha %2.</translation>
    </message>
    <message>
        <source>It is too deeply nested to be a Parallax Lab file.</source>
        <translation>Ele tem níveis aninhados demais para ser um arquivo do Parallax Lab.</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>O arquivo está vazio.</translation>
    </message>
    <message>
        <source>It holds a JSON list, where an object in braces belongs.</source>
        <translation>O arquivo contém uma lista JSON onde deveria haver um objeto entre chaves.</translation>
    </message>
    <message>
        <source>It holds a single value, where an object in braces belongs.</source>
        <translation>Ele contém um único valor, onde deveria haver um objeto entre chaves.</translation>
    </message>
    <message>
        <source>key</source>
        <translation>chave</translation>
    </message>
    <message>
        <source>%1 must be an object in braces.</source>
        <translation>%1 deve ser um objeto entre chaves.</translation>
    </message>
    <message>
        <source>%1 must be a list of %2 to %3 entries.</source>
        <translation>%1 deve ser uma lista de %2 a %3 itens.</translation>
    </message>
    <message>
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 deve ser um texto entre aspas.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 deve ser true ou false.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2.</source>
        <translation>%1 deve ser um número inteiro de 1 a %2.</translation>
    </message>
    <message>
        <source>%1 must be a number or text.</source>
        <translation>%1 deve ser um número ou um texto.</translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be three numbers from %2 to %3.</source>
        <translation>O campo %1 de um objeto deve ter três números de %2 a %3.</translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be a number from −%2 to %2.</source>
        <translation>O campo %1 de um objeto deve ser um número de −%2 a %2.</translation>
    </message>
    <message>
        <source>An object&apos;s tile must be a length above 0.</source>
        <translation>O campo tile de um objeto deve ser um comprimento maior que 0.</translation>
    </message>
    <message>
        <source>shape</source>
        <translation>forma</translation>
    </message>
    <message>
        <source>objects must be a list of at most %1.</source>
        <translation>objects deve ser uma lista de no máximo %1 itens.</translation>
    </message>
    <message>
        <source>symbol</source>
        <translation>símbolo</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>cena</translation>
    </message>
    <message>
        <source>unit</source>
        <translation>unidade</translation>
    </message>
    <message>
        <source>The figure %1 has no steps. Leave out the step.</source>
        <translation>A figura %1 não tem passos. Omita o passo.</translation>
    </message>
    <message>
        <source>step must be the id of a step, which is one of: %1.</source>
        <translation>step deve ser o id de um passo, um destes: %1.</translation>
    </message>
    <message>
        <source>step</source>
        <translation>passo</translation>
    </message>
    <message>
        <source>The goal %1 must be a symbol or an object with two bounds, or a warning with true or false.</source>
        <translation>A meta %1 deve ser um símbolo ou um objeto com dois limites, ou um aviso com true ou false.</translation>
    </message>
    <message>
        <source>%1 must be a number in an answer.</source>
        <translation>%1 deve ser um número em uma resposta.</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figura</translation>
    </message>
    <message>
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>It is not a Parallax Lab file: it lacks &quot;format&quot;: &quot;%1&quot;.</source>
        <translation>Não é um arquivo do Parallax Lab: falta &quot;format&quot;: &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>It has format version %1, from a newer Parallax Lab; this one reads up to version %2. Update the program to open it.</source>
        <translation>O arquivo tem a versão de formato %1, de um Parallax Lab mais novo; este lê até a versão %2. Atualize o programa para abri-lo.</translation>
    </message>
    <message>
        <source>It lacks a valid version. Write &quot;version&quot;: %1.</source>
        <translation>Falta uma versão válida. Escreva &quot;version&quot;: %1.</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Slide %1: %2</translation>
    </message>
    <message>
        <source>Unknown %1 %2. The nearest is %3.</source>
        <translation>Não existe %1 %2. O nome mais parecido é %3.</translation>
    </message>
    <message>
        <source>The choices are: %1.</source>
        <translation>As opções são: %1.</translation>
    </message>
    <message>
        <source>parameter</source>
        <translation>parâmetro</translation>
    </message>
    <message>
        <source>The figure %1 shows why.</source>
        <translation>A figura %1 mostra por quê.</translation>
    </message>
    <message>
        <source>This is a length: use mm, cm, m, km, in or ft.</source>
        <translation>Este valor é um comprimento: use mm, cm, m, km, in ou ft.</translation>
    </message>
    <message>
        <source>This is an angle: use °, deg or rad.</source>
        <translation>Este valor é um ângulo: use °, deg ou rad.</translation>
    </message>
    <message>
        <source>This is a count of pixels: use px, or no unit.</source>
        <translation>Este valor é uma quantidade de pixels: use px ou nenhuma unidade.</translation>
    </message>
    <message>
        <source>This is in dioptres: use dpt, D, or no unit.</source>
        <translation>Este valor é em dioptrias: use dpt, D ou nenhuma unidade.</translation>
    </message>
    <message>
        <source>This is a ratio: use %, or no unit.</source>
        <translation>Este valor é uma razão: use % ou nenhuma unidade.</translation>
    </message>
    <message>
        <source>%1 is the wrong kind of unit. %2</source>
        <translation>%1 é uma unidade de outro tipo. %2</translation>
    </message>
    <message>
        <source>%1 is not a unit. %2</source>
        <translation>%1 não é uma unidade. %2</translation>
    </message>
    <message>
        <source>%1 has more than one dot or comma. Leave out the marks that group thousands.</source>
        <translation>%1 tem mais de um ponto ou vírgula. Omita os separadores de milhar.</translation>
    </message>
    <message>
        <source>%1 is ambiguous: it could be %2 or %3. Type the one you mean.</source>
        <translation>%1 é ambíguo: pode ser %2 ou %3. Digite o que você quer dizer.</translation>
    </message>
    <message>
        <source>%1 is too long to be a number.</source>
        <translation>%1 é longo demais para ser um número.</translation>
    </message>
    <message>
        <source>There is no value. Type a number.</source>
        <translation>Falta o valor. Digite um número.</translation>
    </message>
    <message>
        <source>%1 is not a finite number. Type digits, such as 6.5.</source>
        <translation>%1 não é um número finito. Digite algarismos, como 6,5.</translation>
    </message>
    <message>
        <source>%1 has a space among its digits. Type one number without it.</source>
        <translation>%1 tem um espaço entre os algarismos. Digite um só número, sem espaço.</translation>
    </message>
    <message>
        <source>%1 is too large or too small to compute with.</source>
        <translation>%1 é grande ou pequeno demais para os cálculos.</translation>
    </message>
    <message>
        <source>%1 is longer than the limit of %2 characters.</source>
        <translation>%1 excede o limite de %2 caracteres.</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>Mover objeto</translation>
    </message>
    <message>
        <source>Move probe</source>
        <translation>Mover sonda</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correto.</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>A resposta é %1.</translation>
    </message>
    <message>
        <source>The slides in this file</source>
        <translation>Os slides deste arquivo</translation>
    </message>
    <message>
        <source>No, it is %1.</source>
        <translation>Não, é %1.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>A lecture holds at most %1 slides.</source>
        <translation>Uma aula comporta no máximo %1 slides.</translation>
    </message>
    <message>
        <source>TikZ, for LaTeX</source>
        <translation>TikZ, para LaTeX</translation>
    </message>
    <message>
        <source>PowerPoint, editable</source>
        <translation>PowerPoint, editável</translation>
    </message>
    <message>
        <source>This figure</source>
        <translation>Esta figura</translation>
    </message>
    <message>
        <source>Its steps, as a deck</source>
        <translation>Seus passos, em slides</translation>
    </message>
    <message>
        <source>All derivations, as a deck</source>
        <translation>Todas as deduções, em slides</translation>
    </message>
    <message>
        <source>Every figure, a file each</source>
        <translation>Todas as figuras, uma por arquivo</translation>
    </message>
    <message>
        <source>A sweep of one parameter</source>
        <translation>Varredura de um parâmetro</translation>
    </message>
    <message>
        <source>My slides, as a deck</source>
        <translation>Meus slides, em apresentação</translation>
    </message>
    <message>
        <source>A lesson, as a deck</source>
        <translation>Uma lição, em slides</translation>
    </message>
    <message>
        <source>Y is up</source>
        <translation>Y para cima</translation>
    </message>
    <message>
        <source>Z is up</source>
        <translation>Z para cima</translation>
    </message>
    <message>
        <source>X is up</source>
        <translation>X para cima</translation>
    </message>
    <message>
        <source>The key %1 is given twice. Keep the one that you mean.</source>
        <translation>A chave %1 aparece duas vezes. Mantenha a que você quer.</translation>
    </message>
    <message>
        <source>axis</source>
        <translation>eixo</translation>
    </message>
    <message>
        <source>Show slide</source>
        <translation>Mostrar slide</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>predefinição</translation>
    </message>
    <message>
        <source>This page has no slides. Open the file that has them.</source>
        <translation>Esta página não tem slides. Abra o arquivo que os contém.</translation>
    </message>
    <message>
        <source>Follow link</source>
        <translation>Seguir link</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>exercício</translation>
    </message>
    <message>
        <source>Cameras (separation solved)</source>
        <translation>Câmeras (separação calculada)</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>Parallax budget</source>
        <translation>Orçamento de paralaxe</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>Cena</translation>
    </message>
    <message>
        <source>Cameras (solved)</source>
        <translation>Câmeras (calculadas)</translation>
    </message>
    <message>
        <source>Rig and lens</source>
        <translation>Arranjo e lente</translation>
    </message>
    <message>
        <source>Viewer and display</source>
        <translation>Observador e tela</translation>
    </message>
    <message>
        <source>Clipping and depth buffer</source>
        <translation>Recorte e z-buffer</translation>
    </message>
    <message>
        <source>The figure %1 has no step %2. Give a step from 1 to %3.</source>
        <translation>A figura %1 não tem o passo %2. Informe um passo de 1 a %3.</translation>
    </message>
    <message>
        <source>Web page, live</source>
        <translation>Página web, interativa</translation>
    </message>
    <message>
        <source>Swap the eyes</source>
        <translation>Trocar os olhos</translation>
    </message>
    <message>
        <source>Show the zero-parallax plane</source>
        <translation>Mostrar o plano de paralaxe zero</translation>
    </message>
    <message>
        <source>Floating window</source>
        <translation>Janela flutuante</translation>
    </message>
    <message>
        <source>Fit nearest and farthest to the scene</source>
        <translation>Ajustar o mais próximo e o mais distante à cena</translation>
    </message>
    <message>
        <source>Draw the diagram to scale</source>
        <translation>Desenhar o diagrama em escala</translation>
    </message>
    <message>
        <source>Cross your eyes until the two dots become three.</source>
        <translation>Cruze os olhos até os dois pontos virarem três.</translation>
    </message>
    <message>
        <source>This scene is a 3D model, which only the desktop program shows.</source>
        <translation>Esta cena é um modelo 3D, que só o programa para computador mostra.</translation>
    </message>
    <message>
        <source>it has a no-break space or another invisible character</source>
        <translation>há um espaço não separável ou outro caractere invisível</translation>
    </message>
    <message>
        <source>Formula sheet</source>
        <translation>Formulário</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>Stereoscopy, step by step</source>
        <translation>Estereoscopia, passo a passo</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Respostas</translation>
    </message>
    <message>
        <source>Lesson %1</source>
        <translation>Lição %1</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>%1, in every variant: %2 %3</source>
        <translation>%1, em todas as variantes: %2 %3</translation>
    </message>
    <message>
        <source>The share on the screen is {budget_max}/{screen_width}. Take that share of {near_width}.</source>
        <translation>A fração na tela é {budget_max}/{screen_width}. Tome essa fração de {near_width}.</translation>
    </message>
    <message>
        <source>The picture on the near plane is scaled to fill the screen, so a parallax is the same share of both widths.</source>
        <translation>A imagem no plano próximo é escalada para preencher a tela, então uma paralaxe é a mesma fração das duas larguras.</translation>
    </message>
    <message>
        <source>Taking that share of the view&apos;s width gives the allowance.</source>
        <translation>Tomando essa fração da largura da vista, obtemos a margem.</translation>
    </message>
    <message>
        <source>The budgets are lengths on the screen. Carry both to the near plane first.</source>
        <translation>Os orçamentos são comprimentos na tela. Primeiro, leve os dois ao plano próximo.</translation>
    </message>
    <message>
        <source>Multiply the size of each budget by {near_width}/{screen_width}. That gives {p_min} and {p_max}, and both are positive.</source>
        <translation>Multiplique o módulo de cada orçamento por {near_width}/{screen_width}. Isso dá {p_min} e {p_max}, e ambos são positivos.</translation>
    </message>
    <message>
        <source>Now use {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}), with every length in metres.</source>
        <translation>Agora use {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}), com todos os comprimentos em metros.</translation>
    </message>
    <message>
        <source>Rays to {z_zps} cross the near plane {p_min} apart. You need {tc} and {p_min} from the first part.</source>
        <translation>Os raios que vão a {z_zps} cruzam o plano próximo separados por {p_min}. Você precisa de {tc} e {p_min}, do primeiro item.</translation>
    </message>
    <message>
        <source>Use {z_zps} = {z_near}·{tc}/({tc} − {p_min}), with {tc} and {p_min} in one unit.</source>
        <translation>Use {z_zps} = {z_near}·{tc}/({tc} − {p_min}), com {tc} e {p_min} na mesma unidade.</translation>
    </message>
    <message>
        <source>First we carry the budget behind the screen to the near plane, where it takes the same share of the width.</source>
        <translation>Primeiro, levamos o orçamento atrás da tela ao plano próximo, onde ele ocupa a mesma fração da largura.</translation>
    </message>
    <message>
        <source>We carry the budget in front in the same way. An allowance is a size, so its minus sign is dropped.</source>
        <translation>Levamos o orçamento à frente do mesmo modo. Uma margem é um valor absoluto, então perde o sinal de menos.</translation>
    </message>
    <message>
        <source>The rays to the farthest point may cross the near plane as far apart as both allowances together. Similar triangles then give the separation.</source>
        <translation>Os raios que vão ao ponto mais distante podem cruzar o plano próximo separados, no máximo, pela soma das duas margens. A semelhança de triângulos dá então a separação.</translation>
    </message>
    <message>
        <source>The rays that cross the near plane {p_min} apart meet at the depth with zero parallax. It lies between {z_near} and {z_far}, as it should.</source>
        <translation>Os raios que cruzam o plano próximo separados por {p_min} se encontram na profundidade com paralaxe zero. Ela fica entre {z_near} e {z_far}, como deve ser.</translation>
    </message>
    <message>
        <source>Each side of the budget allows a separation of its own. Work out both, and compare them.</source>
        <translation>Cada lado do orçamento permite a sua própria separação. Calcule as duas e compare-as.</translation>
    </message>
    <message>
        <source>The limit in front is {tc1} = {p_min}·{z_zps}/({z_zps} − {z_near}).</source>
        <translation>O limite à frente é {tc1} = {p_min}·{z_zps}/({z_zps} − {z_near}).</translation>
    </message>
    <message>
        <source>The limit behind is {tc2} = {p_max}·{z_zps}·{z_far}/({z_near}·({z_far} − {z_zps})).</source>
        <translation>O limite atrás é {tc2} = {p_max}·{z_zps}·{z_far}/({z_near}·({z_far} − {z_zps})).</translation>
    </message>
    <message>
        <source>A separation keeps both limits only if it is no wider than {tc1} and no wider than {tc2}.</source>
        <translation>Uma separação só respeita os dois limites se não for maior que {tc1} nem maior que {tc2}.</translation>
    </message>
    <message>
        <source>Take the smaller of the two that you worked out for the first part.</source>
        <translation>Tome o menor dos dois valores que você calculou no primeiro item.</translation>
    </message>
    <message>
        <source>First we find the separation at which the nearest point uses the whole allowance in front.</source>
        <translation>Primeiro, calculamos a separação com a qual o ponto mais próximo usa toda a margem à frente.</translation>
    </message>
    <message>
        <source>Then we find the separation at which the farthest point uses the whole allowance behind.</source>
        <translation>Depois, calculamos a separação com a qual o ponto mais distante usa toda a margem atrás.</translation>
    </message>
    <message>
        <source>The limit in front is the smaller, so it decides the separation.</source>
        <translation>O limite à frente é o menor, então é ele que determina a separação.</translation>
    </message>
    <message>
        <source>The limit behind is the smaller, so it decides the separation.</source>
        <translation>O limite atrás é o menor, então é ele que determina a separação.</translation>
    </message>
    <message>
        <source>Start from the window of a single camera. Its left edge is half of {near_width} to the left, so it is negative.</source>
        <translation>Parta da janela de uma única câmera. A borda esquerda dela fica metade de {near_width} à esquerda, então é negativa.</translation>
    </message>
    <message>
        <source>The left eye&apos;s window moves to the right, by half of {hit}.</source>
        <translation>A janela do olho esquerdo se move metade de {hit} para a direita.</translation>
    </message>
    <message>
        <source>So the edge is {hit}/2 − {near_width}/2, with both in metres.</source>
        <translation>Logo, a borda é {hit}/2 − {near_width}/2, com os dois valores em metros.</translation>
    </message>
    <message>
        <source>On the plane at {z_zps}, the two cameras&apos; views are {tc} apart. On a nearer plane the shift is smaller, in proportion to the depth.</source>
        <translation>No plano em {z_zps}, as vistas das duas câmeras estão separadas por {tc}. Em um plano mais próximo, o deslocamento é menor, em proporção à profundidade.</translation>
    </message>
    <message>
        <source>Use {hit} = {tc}·{z_near}/{z_zps}.</source>
        <translation>Use {hit} = {tc}·{z_near}/{z_zps}.</translation>
    </message>
    <message>
        <source>%1 Answer to within %2.</source>
        <translation>%1 Responda com tolerância de %2.</translation>
    </message>
    <message>
        <source>Cardboard or egg?</source>
        <translation>Papelão ou ovo?</translation>
    </message>
    <message>
        <source>What reversed Z resolves</source>
        <translation>A resolução do Z invertido</translation>
    </message>
    <message>
        <source>Parallax in proportion</source>
        <translation>Paralaxe em proporção</translation>
    </message>
    <message>
        <source>Triangles and tangents</source>
        <translation>Triângulos e tangentes</translation>
    </message>
    <message>
        <source>The angle of toe-in</source>
        <translation>O ângulo de toe-in</translation>
    </message>
    <message>
        <source>Look at the corner first. Only cameras that are turned give vertical parallax.</source>
        <translation>Olhe primeiro para o canto. Só câmeras giradas geram paralaxe vertical.</translation>
    </message>
    <message>
        <source>Hold each measured parallax against the planned one. Has it been scaled, turned round or shifted?</source>
        <translation>Compare cada paralaxe medida com a planejada. Ela mudou de escala, trocou de sinal ou foi deslocada?</translation>
    </message>
    <message>
        <source>If both ends have moved by the same amount, count how many shifts that amount is.</source>
        <translation>Se os dois extremos mudaram do mesmo valor, conte quantos deslocamentos cabem nesse valor.</translation>
    </message>
    <message>
        <source>The strip hides the part of the box that only one eye sees.</source>
        <translation>A tarja esconde a parte da caixa que só um olho vê.</translation>
    </message>
    <message>
        <source>In front of the screen, the left eye&apos;s image lies to the right of the right eye&apos;s. Which image has more of the box on the screen, at that edge?</source>
        <translation>À frente da tela, a imagem do olho esquerdo fica à direita da imagem do olho direito. Nessa borda, qual imagem tem uma parte maior da caixa dentro da tela?</translation>
    </message>
    <message>
        <source>First find the gap between the rays to the box, on the zero-parallax plane. Then scale it to the screen.</source>
        <translation>Primeiro, calcule o intervalo entre os raios que vão à caixa, no plano de paralaxe zero. Depois, converta-o para a escala da tela.</translation>
    </message>
    <message>
        <source>The gap is {tc}·({probe_z} − {z_zps})/{probe_z}, which is negative here.</source>
        <translation>O intervalo é {tc}·({probe_z} − {z_zps})/{probe_z}, que aqui é negativo.</translation>
    </message>
    <message>
        <source>Multiply the gap by {screen_width}/{zps_width}, and give the result in millimetres.</source>
        <translation>Multiplique o intervalo por {screen_width}/{zps_width} e dê o resultado em milímetros.</translation>
    </message>
    <message>
        <source>With b bits, neighbouring values lie {storage_step} = 1/(2^b − 1) apart. The smallest depth step must equal {surface_gap}.</source>
        <translation>Com b bits, valores vizinhos distam {storage_step} = 1/(2^b − 1) entre si. O menor passo de profundidade deve ser igual a {surface_gap}.</translation>
    </message>
    <message>
        <source>That step is {storage_step}·{probe_z}²·(1/{clip_near} − 1/{clip_far}). Set it equal to {surface_gap}, and solve for 1/{clip_near}.</source>
        <translation>Esse passo é {storage_step}·{probe_z}²·(1/{clip_near} − 1/{clip_far}). Iguale-o a {surface_gap} e isole 1/{clip_near}.</translation>
    </message>
    <message>
        <source>So 1/{clip_near} = {surface_gap}·(2^b − 1)/{probe_z}² + 1/{clip_far}, with every length in metres. Turn the result over.</source>
        <translation>Logo, 1/{clip_near} = {surface_gap}·(2^b − 1)/{probe_z}² + 1/{clip_far}, com todos os comprimentos em metros. Inverta o resultado.</translation>
    </message>
    <message>
        <source>We divide both sides by the first fraction, and then add 1/{clip_far} to both.</source>
        <translation>Dividimos os dois lados pela primeira fração e depois somamos 1/{clip_far} a ambos.</translation>
    </message>
    <message>
        <source>That is the result without reversed Z, where far points are stored close to 1.</source>
        <translation>Esse é o resultado sem Z invertido, em que os pontos distantes são armazenados perto de 1.</translation>
    </message>
    <message>
        <source>Find the stored value {window_depth}.</source>
        <translation>Calcule o valor armazenado {window_depth}.</translation>
    </message>
    <message>
        <source>That would hold with the far clip plane at infinity. This one is at {clip_far}.</source>
        <translation>Isso valeria com o plano de recorte distante no infinito. Este fica em {clip_far}.</translation>
    </message>
    <message>
        <source>Reversed, the near clip plane is stored as 1 and the far one as 0. Expect a small number.</source>
        <translation>Com a inversão, o plano de recorte próximo é armazenado como 1, e o distante, como 0. Espere um número pequeno.</translation>
    </message>
    <message>
        <source>Use {window_depth} = {clip_near}·({clip_far} − {probe_z})/({probe_z}·({clip_far} − {clip_near})).</source>
        <translation>Use {window_depth} = {clip_near}·({clip_far} − {probe_z})/({probe_z}·({clip_far} − {clip_near})).</translation>
    </message>
    <message>
        <source>Find the smallest depth step {depth_step} there.</source>
        <translation>Calcule o menor passo de profundidade {depth_step} nesse ponto.</translation>
    </message>
    <message>
        <source>Reversing changes only {storage_step}. The formula for the step stays the same.</source>
        <translation>A inversão só muda {storage_step}. A fórmula do passo continua a mesma.</translation>
    </message>
    <message>
        <source>Use {depth_step} = {storage_step}·{probe_z}²·({clip_far} − {clip_near})/({clip_far}·{clip_near}).</source>
        <translation>Use {depth_step} = {storage_step}·{probe_z}²·({clip_far} − {clip_near})/({clip_far}·{clip_near}).</translation>
    </message>
    <message>
        <source>That gives metres, and 1 m is a million µm.</source>
        <translation>O resultado sai em metros, e 1 m é um milhão de µm.</translation>
    </message>
    <message>
        <source>Reversed Z stores this far point close to 0, where floats lie closest together.</source>
        <translation>O Z invertido armazena este ponto distante perto de 0, onde os floats ficam mais próximos entre si.</translation>
    </message>
    <message>
        <source>The step follows from the spacing of the floats there. Close to 1 they lie 1/2^24 apart, so without reversed Z it would be %1 times as large.</source>
        <translation>O passo decorre do espaçamento dos floats ali. Perto de 1, eles distam 1/2^24 entre si, então, sem Z invertido, o passo seria %1 vezes este.</translation>
    </message>
    <message>
        <source>The size is right, but this amount is never negative.</source>
        <translation>O módulo está certo, mas esta grandeza nunca é negativa.</translation>
    </message>
    <message>
        <source>Write every length in metres first: 1 cm is 0.01 m, and 1 mm is 0.001 m. At the end, turn the result into the unit that is asked for.</source>
        <translation>Primeiro, escreva todos os comprimentos em metros: 1 cm é 0,01 m, e 1 mm é 0,001 m. No fim, converta o resultado para a unidade pedida.</translation>
    </message>
    <message>
        <source>Parallax is the way from the left eye&apos;s image to the right eye&apos;s, and is positive to the right.</source>
        <translation>A paralaxe é o caminho da imagem do olho esquerdo até a do olho direito, e é positiva para a direita.</translation>
    </message>
    <message>
        <source>Use {probe_parallax} = {image_right} − {image_left}. Subtracting a negative number adds its size.</source>
        <translation>Use {probe_parallax} = {image_right} − {image_left}. Subtrair um número negativo é somar o seu módulo.</translation>
    </message>
    <message>
        <source>Follow each eye&apos;s line of sight through its own image. Where do the two lines meet?</source>
        <translation>Siga a linha de visão de cada olho através da imagem dele. Onde as duas linhas se encontram?</translation>
    </message>
    <message>
        <source>Look at the sign of {probe_parallax}. If it is positive, compare it with {ipd}.</source>
        <translation>Observe o sinal de {probe_parallax}. Se a paralaxe for positiva, compare-a com {ipd}.</translation>
    </message>
    <message>
        <source>Half the parallax is {screen_distance} times the tangent of half the angle. Double that, and keep the angle&apos;s sign.</source>
        <translation>Metade da paralaxe é {screen_distance} vezes a tangente da metade do ângulo. Dobre esse valor e mantenha o sinal do ângulo.</translation>
    </message>
    <message>
        <source>Half the parallax is the distance times the tangent of half the angle, and the whole is twice that. It has the sign of the angle.</source>
        <translation>Metade da paralaxe é a distância vezes a tangente da metade do ângulo, e a paralaxe inteira é o dobro disso. Ela tem o sinal do ângulo.</translation>
    </message>
    <message>
        <source>Use {perceived_distance} = {ipd}·{seat_distance}/({ipd} − {probe_parallax}). A negative parallax makes the denominator larger.</source>
        <translation>Use {perceived_distance} = {ipd}·{seat_distance}/({ipd} − {probe_parallax}). Uma paralaxe negativa aumenta o denominador.</translation>
    </message>
    <message>
        <source>The lines of sight make two similar triangles, whose bases are the parallax and the spacing of the eyes.</source>
        <translation>As linhas de visão formam dois triângulos semelhantes, cujas bases são a paralaxe e a distância entre os olhos.</translation>
    </message>
    <message>
        <source>Solving that for the distance gives where the point is seen. It is nearer than the screen if the parallax is negative, and farther if it is positive.</source>
        <translation>Isolando a distância, obtemos onde o ponto é visto. Ele fica mais perto que a tela se a paralaxe for negativa, e mais longe se for positiva.</translation>
    </message>
    <message>
        <source>How many times does {parallax_far} go into {ipd}? The screen may be that many times as wide.</source>
        <translation>Quantas vezes {parallax_far} cabe em {ipd}? A largura da tela pode ser multiplicada por esse número.</translation>
    </message>
    <message>
        <source>Cameras {tc} apart have zero parallax at {z_zps}, where a small ball lies. The viewer sits {seat_distance} from the screen, with eyes {ipd} apart.</source>
        <translation>Câmeras separadas por {tc} têm paralaxe zero em {z_zps}, onde há uma pequena bola. O observador está sentado à distância {seat_distance} da tela, com olhos separados por {ipd}.</translation>
    </message>
    <message>
        <source>Find the roundness {roundness}.</source>
        <translation>Calcule a esfericidade {roundness}.</translation>
    </message>
    <message>
        <source>Compare two thin triangles: the cameras&apos; {tc}/{z_zps}, and the viewer&apos;s {ipd}/{seat_distance}.</source>
        <translation>Compare dois triângulos estreitos: o das câmeras, {tc}/{z_zps}, e o do observador, {ipd}/{seat_distance}.</translation>
    </message>
    <message>
        <source>Use {roundness} = {seat_distance}·{tc}/({ipd}·{z_zps}), with every length in metres.</source>
        <translation>Use {roundness} = {seat_distance}·{tc}/({ipd}·{z_zps}), com todos os comprimentos em metros.</translation>
    </message>
    <message>
        <source>Find the separation {round_tc} that makes the ball round.</source>
        <translation>Calcule a separação {round_tc} que deixa a bola redonda.</translation>
    </message>
    <message>
        <source>Roundness is in proportion to the separation, and you want it to be 1.</source>
        <translation>A esfericidade é proporcional à separação, e você quer que ela seja 1.</translation>
    </message>
    <message>
        <source>Divide {tc} by the roundness that you found.</source>
        <translation>Divida {tc} pela esfericidade que você calculou.</translation>
    </message>
    <message>
        <source>Roundness is the scale of depth over the scale of width. Here it is below 1, so the ball looks flattened.</source>
        <translation>A esfericidade é a escala da profundidade dividida pela escala da largura. Aqui ela é menor que 1, então a bola parece achatada.</translation>
    </message>
    <message>
        <source>Roundness is the scale of depth over the scale of width. Here it is above 1, so the ball looks stretched.</source>
        <translation>A esfericidade é a escala da profundidade dividida pela escala da largura. Aqui ela é maior que 1, então a bola parece esticada.</translation>
    </message>
    <message>
        <source>Roundness is in proportion to the separation, so dividing the separation by it makes the ball round.</source>
        <translation>A esfericidade é proporcional à separação, então dividir a separação por ela deixa a bola redonda.</translation>
    </message>
    <message>
        <source>With the cameras %1 apart, the probe has a parallax of %2. Then the cameras are moved to the separation {tc}, and nothing else changes.</source>
        <translation>Com as câmeras separadas por %1, a sonda tem paralaxe de %2. Depois, as câmeras passam a ter a separação {tc}, e nada mais muda.</translation>
    </message>
    <message>
        <source>Find the probe&apos;s parallax {probe_parallax} now.</source>
        <translation>Calcule a nova paralaxe {probe_parallax} da sonda.</translation>
    </message>
    <message>
        <source>Parallax is in proportion to the separation: twice the separation gives twice the parallax.</source>
        <translation>A paralaxe é proporcional à separação: o dobro da separação dá o dobro da paralaxe.</translation>
    </message>
    <message>
        <source>Divide the new separation by the old one, and multiply the old parallax by the result.</source>
        <translation>Divida a nova separação pela antiga e multiplique a paralaxe antiga pelo resultado.</translation>
    </message>
    <message>
        <source>The new separation over the old one is %1/%2 = %3. Every parallax changes by that same factor.</source>
        <translation>A nova separação dividida pela antiga é %1/%2 = %3. Toda paralaxe é multiplicada por esse mesmo fator.</translation>
    </message>
    <message>
        <source>So the probe&apos;s parallax is now %1 × %2 = %3.</source>
        <translation>Logo, a paralaxe da sonda agora é %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>That is one half of the view. Double it.</source>
        <translation>Isso é metade da vista. Dobre esse valor.</translation>
    </message>
    <message>
        <source>The whole angle is not in a right triangle. Take the tangent of half of it, and double the result.</source>
        <translation>O ângulo inteiro não fica em um triângulo retângulo. Tome a tangente da metade dele e dobre o resultado.</translation>
    </message>
    <message>
        <source>Cut the view down its middle, to get a right triangle with half the angle.</source>
        <translation>Corte a vista ao meio, para obter um triângulo retângulo com metade do ângulo.</translation>
    </message>
    <message>
        <source>Half the width is {z_near} times the tangent of half the angle. Double that.</source>
        <translation>Metade da largura é {z_near} vezes a tangente da metade do ângulo. Dobre esse valor.</translation>
    </message>
    <message>
        <source>The two triangles are similar, so the width grows in proportion to the depth.</source>
        <translation>Os dois triângulos são semelhantes, então a largura cresce em proporção à profundidade.</translation>
    </message>
    <message>
        <source>Multiply {near_width} by {z_far}/{z_near}.</source>
        <translation>Multiplique {near_width} por {z_far}/{z_near}.</translation>
    </message>
    <message>
        <source>Two cameras {tc} apart are turned inwards, so that both face a point at the depth {z_zps}, midway between them.</source>
        <translation>Duas câmeras separadas por {tc} são giradas para dentro, de modo que ambas se voltam para um ponto à profundidade {z_zps}, centrado entre elas.</translation>
    </message>
    <message>
        <source>By what angle {toe_angle} is each camera turned?</source>
        <translation>De que ângulo {toe_angle} cada câmera é girada?</translation>
    </message>
    <message>
        <source>That is the tangent, or the angle in radians. Take the inverse tangent, in degrees.</source>
        <translation>Essa é a tangente, ou o ângulo em radianos. Calcule o arco tangente, em graus.</translation>
    </message>
    <message>
        <source>One camera, the middle of the rig and the point make a right triangle. Its short side is half of {tc}.</source>
        <translation>Uma câmera, o meio do arranjo e o ponto formam um triângulo retângulo. O cateto menor é metade de {tc}.</translation>
    </message>
    <message>
        <source>The tangent of {toe_angle} is ({tc}/2)/{z_zps}, with both in metres. The inverse tangent, atan, gives the angle.</source>
        <translation>A tangente de {toe_angle} é ({tc}/2)/{z_zps}, com os dois valores em metros. O arco tangente, atan, dá o ângulo.</translation>
    </message>
    <message>
        <source>Each camera stands half the separation from the middle. That half over the depth is the tangent of its turn, and the inverse tangent gives the angle.</source>
        <translation>A distância de cada câmera ao meio é metade da separação. Essa metade dividida pela profundidade é a tangente do seu giro, e o arco tangente dá o ângulo.</translation>
    </message>
    <message>
        <source>The width of a camera&apos;s view, from its angle or from another depth.</source>
        <translation>A largura da vista de uma câmera, a partir do seu ângulo ou de outra profundidade.</translation>
    </message>
    <message>
        <source>Parallax on the screen. It is negative in front and positive behind, and the eyes diverge once it passes {ipd}.</source>
        <translation>A paralaxe na tela. É negativa à frente e positiva atrás, e os olhos divergem quando ela passa de {ipd}.</translation>
    </message>
    <message>
        <source>The budget on the screen, from the comfortable angles. {beta_min} and {budget_min} are negative.</source>
        <translation>O orçamento na tela, a partir dos ângulos confortáveis. {beta_min} e {budget_min} são negativos.</translation>
    </message>
    <message>
        <source>The turn of each camera in a toe-in rig.</source>
        <translation>O giro de cada câmera em um arranjo toe-in.</translation>
    </message>
    <message>
        <source>The allowances on the near plane. Both are positive.</source>
        <translation>As margens no plano próximo. Ambas são positivas.</translation>
    </message>
    <message>
        <source>The cameras that use the whole budget.</source>
        <translation>As câmeras que usam todo o orçamento.</translation>
    </message>
    <message>
        <source>With {z_zps} given: the limit in front and the limit behind. The smaller one binds.</source>
        <translation>Dado {z_zps}: o limite à frente e o limite atrás. Prevalece o menor.</translation>
    </message>
    <message>
        <source>The whole image shift on the near plane, and one eye&apos;s half on the near clip plane.</source>
        <translation>O deslocamento total das imagens no plano próximo, e a metade que cabe a um olho no plano de recorte próximo.</translation>
    </message>
    <message>
        <source>The edges of the left eye&apos;s window, where {window_right} is half its width. For the right eye, subtract {clip_shift}.</source>
        <translation>As bordas da janela do olho esquerdo, em que {window_right} é metade da sua largura. Para o olho direito, subtraia {clip_shift}.</translation>
    </message>
    <message>
        <source>Where a viewer at the distance {seat_distance} sees a point.</source>
        <translation>Onde um observador à distância {seat_distance} vê um ponto.</translation>
    </message>
    <message>
        <source>The roundness of a small ball at the screen. It is round at 1.</source>
        <translation>A esfericidade de uma pequena bola no plano da tela. Com o valor 1, a bola é redonda.</translation>
    </message>
    <message>
        <source>The screen width from which a pair of pictures makes the eyes diverge.</source>
        <translation>A largura de tela a partir da qual um par de imagens faz os olhos divergirem.</translation>
    </message>
    <message>
        <source>The parallax of a point at any depth {probe_z}.</source>
        <translation>A paralaxe de um ponto a qualquer profundidade {probe_z}.</translation>
    </message>
    <message>
        <source>What the depth buffer stores. Reversed Z stores 1 − {window_depth} in its place.</source>
        <translation>O que o buffer de profundidade armazena. O Z invertido armazena 1 − {window_depth} em vez disso.</translation>
    </message>
    <message>
        <source>The smallest depth step. With b bits of whole numbers, {storage_step} is 1/(2^b − 1).</source>
        <translation>O menor passo de profundidade. Com inteiros de b bits, {storage_step} é 1/(2^b − 1).</translation>
    </message>
    <message>
        <source>Shifting the images closes that gap, as the arrows show, and takes as much from every other point&apos;s; the nearest point had none, so {gap_zps} may be at most {p_min}.</source>
        <translation>Deslocar as imagens fecha esse intervalo, como mostram as setas, e tira o mesmo valor do intervalo de todos os outros pontos; o do ponto mais próximo era zero, então {gap_zps} pode ser no máximo {p_min}.</translation>
    </message>
    <message>
        <source>The farthest point&apos;s gap {2 gap_far} is wider, and what the shift leaves of it is positive parallax, so it may be wider by {2 p_max}.</source>
        <translation>O intervalo {2 gap_far} do ponto mais distante é maior, e o que sobra dele após o deslocamento é paralaxe positiva, então ele pode ser maior em até {2 p_max}.</translation>
    </message>
    <message>
        <source>Base over height, in the large triangle and in the small one:</source>
        <translation>Base sobre altura, no triângulo grande e no pequeno:</translation>
    </message>
    <message>
        <source>Put in what {gap_far} may be:</source>
        <translation>Substitua {gap_far} pelo valor que ele pode ter:</translation>
    </message>
    <message>
        <source>Splitting the fraction and rearranging leaves {z_zps} in only one place.</source>
        <translation>Separando a fração e reorganizando, {z_zps} fica em um só lugar.</translation>
    </message>
    <message>
        <source>Divide each term of the numerator by {z_zps}:</source>
        <translation>Divida cada termo do numerador por {z_zps}:</translation>
    </message>
    <message>
        <source>Add {z_near}/{z_zps} to both sides:</source>
        <translation>Some {z_near}/{z_zps} aos dois lados:</translation>
    </message>
    <message>
        <source>Subtract {p_min}/{tc} from both sides, and swap them:</source>
        <translation>Subtraia {p_min}/{tc} dos dois lados e troque-os de lugar:</translation>
    </message>
    <message>
        <source>Write 1 as {tc}/{tc}, and join the fractions:</source>
        <translation>Escreva 1 como {tc}/{tc} e junte as frações:</translation>
    </message>
    <message>
        <source>the shift</source>
        <translation>o deslocamento</translation>
    </message>
    <message>
        <source>The share of the way between the clip planes, measured in 1/{probe_z}:</source>
        <translation>A fração do caminho entre os planos de recorte, medida em 1/{probe_z}:</translation>
    </message>
    <message>
        <source>Multiply above and below by {clip_near}·{clip_far}·{probe_z}:</source>
        <translation>Multiplique em cima e embaixo por {clip_near}·{clip_far}·{probe_z}:</translation>
    </message>
    <message>
        <source>A small step {depth_step} changes 1/{probe_z} by {depth_step}/{probe_z}², and so the stored value by:</source>
        <translation>Um pequeno passo {depth_step} altera 1/{probe_z} em {depth_step}/{probe_z}² e, portanto, o valor armazenado em:</translation>
    </message>
    <message>
        <source>Multiply both sides by both denominators:</source>
        <translation>Multiplique os dois lados pelos dois denominadores:</translation>
    </message>
    <message>
        <source>Put the fractions over one denominator:</source>
        <translation>Reduza as frações ao mesmo denominador:</translation>
    </message>
    <message>
        <source>Divide each term of the numerators by its denominator:</source>
        <translation>Divida cada termo dos numeradores pelo seu denominador:</translation>
    </message>
    <message>
        <source>The two ones cancel:</source>
        <translation>Os dois termos 1 se cancelam:</translation>
    </message>
    <message>
        <source>Divide both sides by that fraction:</source>
        <translation>Divida os dois lados por essa fração:</translation>
    </message>
    <message>
        <source>The two offsets are equal:</source>
        <translation>Os dois desvios são iguais:</translation>
    </message>
    <message>
        <source>Put in {image_left}, and the 2 cancels:</source>
        <translation>Substitua {image_left}, e o 2 se cancela:</translation>
    </message>
    <message>
        <source>The inverse tangent gives the angle back:</source>
        <translation>O arco tangente devolve o ângulo:</translation>
    </message>
    <message>
        <source>Move the 2 into the denominator:</source>
        <translation>Passe o 2 para o denominador:</translation>
    </message>
    <message>
        <source>Change the sign of both sides:</source>
        <translation>Troque o sinal dos dois lados:</translation>
    </message>
    <message>
        <source>Put in {depth_scale}, and {width_scale} cancels:</source>
        <translation>Substitua {depth_scale}, e {width_scale} se cancela:</translation>
    </message>
    <message>
        <source>Join the fractions:</source>
        <translation>Junte as frações:</translation>
    </message>
    <message>
        <source>On the near clip plane:</source>
        <translation>No plano de recorte próximo:</translation>
    </message>
    <message>
        <source>On the far clip plane:</source>
        <translation>No plano de recorte distante:</translation>
    </message>
    <message>
        <source>Subtract the second line from the first:</source>
        <translation>Subtraia a segunda linha da primeira:</translation>
    </message>
    <message>
        <source>Put that into the second line:</source>
        <translation>Substitua isso na segunda linha:</translation>
    </message>
    <message>
        <source>at the depth {probe_z}</source>
        <translation>à profundidade {probe_z}</translation>
    </message>
    <message>
        <source>Two triangles between the same two lines, with parallel bases, are similar: base over height is the same for both.</source>
        <translation>Dois triângulos entre as mesmas duas retas, com bases paralelas, são semelhantes: a razão entre base e altura é a mesma nos dois.</translation>
    </message>
    <message>
        <source>So any three of the four lengths give the fourth.</source>
        <translation>Assim, quaisquer três dos quatro comprimentos dão o quarto.</translation>
    </message>
    <message>
        <source>Half of the view is a right triangle, in which the tangent of half the angle is half the width over the depth.</source>
        <translation>Metade da vista é um triângulo retângulo, no qual a tangente da metade do ângulo é metade da largura dividida pela profundidade.</translation>
    </message>
    <message>
        <source>Positions are positive to the right, and the way from L to R is R&apos;s position less L&apos;s.</source>
        <translation>As posições são positivas para a direita, e o caminho de L até R é a posição de R menos a de L.</translation>
    </message>
    <message>
        <source>Millimetres to the right of the centre.</source>
        <translation>Milímetros à direita do centro.</translation>
    </message>
    <message>
        <source>Similar triangles, tangents and signs</source>
        <translation>Semelhança de triângulos, tangentes e sinais</translation>
    </message>
    <message>
        <source>A camera&apos;s view as a small triangle inside a large one of the same shape, and positions on a line with their signs.</source>
        <translation>A vista de uma câmera como um triângulo pequeno dentro de um grande de mesma forma, e posições em uma reta, com seus sinais.</translation>
    </message>
    <message>
        <source>The picture is {aspect} times as wide as it is high:</source>
        <translation>A largura da imagem é {aspect} vezes a sua altura:</translation>
    </message>
    <message>
        <source>Put that in:</source>
        <translation>Substitua isso:</translation>
    </message>
    <message>
        <source>the screen, drawn ×%1: %2</source>
        <translation>a tela, desenhada ×%1: %2</translation>
    </message>
    <message>
        <source>widths and depths at one scale</source>
        <translation>larguras e profundidades na mesma escala</translation>
    </message>
    <message>
        <source>the width of the view at the farthest depth</source>
        <translation>a largura da vista na profundidade mais distante</translation>
    </message>
    <message>
        <source>the horizontal field of view</source>
        <translation>o campo de visão horizontal</translation>
    </message>
    <message>
        <source>accommodation</source>
        <translation>acomodação</translation>
    </message>
    <message>
        <source>the eye&apos;s change of focus, which makes things at one distance sharp</source>
        <translation>a mudança de foco do olho, que deixa nítido o que está a uma certa distância</translation>
    </message>
    <message>
        <source>focusing</source>
        <translation>focalização; em inglês: accommodation, focusing</translation>
    </message>
    <message>
        <source>allowance</source>
        <translation>margem</translation>
    </message>
    <message>
        <source>a budget carried to the near plane: a length in the scene, and never negative</source>
        <translation>um orçamento levado ao plano próximo: um comprimento na cena, nunca negativo</translation>
    </message>
    <message>
        <source>aspect</source>
        <translation>razão de aspecto</translation>
    </message>
    <message>
        <source>a picture&apos;s width over its height</source>
        <translation>a largura de uma imagem dividida pela altura</translation>
    </message>
    <message>
        <source>aspect ratio</source>
        <translation>proporção da imagem; em inglês: aspect ratio</translation>
    </message>
    <message>
        <source>the line along which a camera looks</source>
        <translation>a reta ao longo da qual uma câmera olha</translation>
    </message>
    <message>
        <source>optical axis</source>
        <translation>eixo óptico; em inglês: optical axis</translation>
    </message>
    <message>
        <source>budget</source>
        <translation>orçamento</translation>
    </message>
    <message>
        <source>the most parallax that is comfortable on the screen, in front of it and behind it</source>
        <translation>a maior paralaxe confortável na tela, à frente e atrás dela</translation>
    </message>
    <message>
        <source>depth budget, comfort zone</source>
        <translation>orçamento de profundidade, zona de conforto; em inglês: depth budget, comfort zone</translation>
    </message>
    <message>
        <source>cardboard effect</source>
        <translation>efeito papelão</translation>
    </message>
    <message>
        <source>things look flattened, because their roundness is below 1</source>
        <translation>as coisas parecem achatadas, porque sua esfericidade é menor que 1</translation>
    </message>
    <message>
        <source>cardboarding</source>
        <translation>achatamento; em inglês: cardboard effect, cardboarding</translation>
    </message>
    <message>
        <source>clip plane</source>
        <translation>plano de recorte</translation>
    </message>
    <message>
        <source>a depth at which a camera&apos;s drawing begins or ends</source>
        <translation>uma profundidade em que começa ou termina o que uma câmera desenha</translation>
    </message>
    <message>
        <source>clipping plane</source>
        <translation>plano de corte; em inglês: clip plane, clipping plane</translation>
    </message>
    <message>
        <source>cross-eyed viewing</source>
        <translation>visão cruzada</translation>
    </message>
    <message>
        <source>crossing the eyes to merge two pictures that stand side by side</source>
        <translation>cruzar os olhos para fundir duas imagens que estão lado a lado</translation>
    </message>
    <message>
        <source>free viewing</source>
        <translation>visão livre; em inglês: cross-eyed viewing, free viewing</translation>
    </message>
    <message>
        <source>depth</source>
        <translation>profundidade</translation>
    </message>
    <message>
        <source>distance from the cameras, measured straight ahead</source>
        <translation>a distância a partir das câmeras, medida direto para a frente</translation>
    </message>
    <message>
        <source>depth buffer</source>
        <translation>buffer de profundidade</translation>
    </message>
    <message>
        <source>one stored depth for each pixel, by which nearer surfaces hide farther ones</source>
        <translation>uma profundidade armazenada para cada pixel, com a qual as superfícies mais próximas ocultam as mais distantes</translation>
    </message>
    <message>
        <source>z-buffer</source>
        <translation>z-buffer; em inglês: depth buffer</translation>
    </message>
    <message>
        <source>dioptre</source>
        <translation>dioptria</translation>
    </message>
    <message>
        <source>the unit of focus: 1 divided by the distance in metres</source>
        <translation>a unidade de foco: 1 dividido pela distância em metros</translation>
    </message>
    <message>
        <source>dpt, D</source>
        <translation>dpt, D</translation>
    </message>
    <message>
        <source>divergence</source>
        <translation>divergência</translation>
    </message>
    <message>
        <source>the eyes turn outwards, because a parallax is larger than their spacing</source>
        <translation>os olhos giram para fora, porque uma paralaxe é maior que a distância entre eles</translation>
    </message>
    <message>
        <source>field of view</source>
        <translation>campo de visão</translation>
    </message>
    <message>
        <source>the angle that a camera takes in</source>
        <translation>o ângulo que uma câmera abrange</translation>
    </message>
    <message>
        <source>angle of view, fov</source>
        <translation>ângulo de visão, fov; em inglês: field of view, angle of view</translation>
    </message>
    <message>
        <source>a way to store numbers with a fixed count of digits, so that small ones lie closest together</source>
        <translation>um modo de armazenar números com uma quantidade fixa de algarismos, de forma que os pequenos ficam mais próximos entre si</translation>
    </message>
    <message>
        <source>floating-point number</source>
        <translation>número de ponto flutuante; em inglês: floating-point number</translation>
    </message>
    <message>
        <source>fusion</source>
        <translation>fusão</translation>
    </message>
    <message>
        <source>the brain&apos;s merging of a point&apos;s two images into one</source>
        <translation>a união, pelo cérebro, das duas imagens de um ponto em uma só</translation>
    </message>
    <message>
        <source>ghosting</source>
        <translation>imagem fantasma</translation>
    </message>
    <message>
        <source>a faint double image, because some of one eye&apos;s picture reaches the other eye</source>
        <translation>uma imagem dupla tênue, porque parte da imagem de um olho chega ao outro</translation>
    </message>
    <message>
        <source>horizontal image translation</source>
        <translation>translação horizontal de imagem</translation>
    </message>
    <message>
        <source>HIT, image shift</source>
        <translation>HIT, deslocamento das imagens; em inglês: horizontal image translation, image shift</translation>
    </message>
    <message>
        <source>keystone</source>
        <translation>distorção trapezoidal</translation>
    </message>
    <message>
        <source>a rectangle that is seen from the side, and so is drawn as a trapezium</source>
        <translation>um retângulo que é visto de lado e, por isso, é desenhado como um trapézio</translation>
    </message>
    <message>
        <source>keystone distortion</source>
        <translation>efeito keystone; em inglês: keystone distortion</translation>
    </message>
    <message>
        <source>line of sight</source>
        <translation>linha de visão</translation>
    </message>
    <message>
        <source>the straight line from an eye through what it looks at</source>
        <translation>a reta que sai de um olho e passa por aquilo que ele olha</translation>
    </message>
    <message>
        <source>matrix</source>
        <translation>matriz</translation>
    </message>
    <message>
        <source>a table of numbers; each row makes one new coordinate, as a sum of the old ones times its entries</source>
        <translation>uma tabela de números; cada linha gera uma nova coordenada, como a soma das antigas multiplicadas pelos seus elementos</translation>
    </message>
    <message>
        <source>near plane</source>
        <translation>plano próximo</translation>
    </message>
    <message>
        <source>the plane at {z_near}, where the scene begins and the cameras&apos; pictures are measured</source>
        <translation>o plano em {z_near}, onde a cena começa e as imagens das câmeras são medidas</translation>
    </message>
    <message>
        <source>OpenGL</source>
        <translation>OpenGL</translation>
    </message>
    <message>
        <source>the commands with which programs have a graphics card draw in 3D</source>
        <translation>os comandos com que os programas fazem uma placa de vídeo desenhar em 3D</translation>
    </message>
    <message>
        <source>parallax</source>
        <translation>paralaxe</translation>
    </message>
    <message>
        <source>the sideways distance from a point&apos;s left-eye image to its right-eye image, on the screen</source>
        <translation>a distância lateral, na tela, da imagem de um ponto para o olho esquerdo até a sua imagem para o olho direito</translation>
    </message>
    <message>
        <source>disparity</source>
        <translation>disparidade</translation>
    </message>
    <message>
        <source>parallel rig</source>
        <translation>arranjo paralelo</translation>
    </message>
    <message>
        <source>cameras that look straight ahead with no shift, so that everything is in front of the screen</source>
        <translation>câmeras que olham direto para a frente, sem deslocamento, de modo que tudo fica à frente da tela</translation>
    </message>
    <message>
        <source>probe</source>
        <translation>sonda</translation>
    </message>
    <message>
        <source>a test point that you can move about the scene</source>
        <translation>um ponto de teste que você pode mover pela cena</translation>
    </message>
    <message>
        <source>projection matrix</source>
        <translation>matriz de projeção</translation>
    </message>
    <message>
        <source>the matrix that takes a point in front of a camera to its place in the picture</source>
        <translation>a matriz que leva um ponto à frente de uma câmera ao seu lugar na imagem</translation>
    </message>
    <message>
        <source>random-dot stereogram</source>
        <translation>estereograma de pontos aleatórios</translation>
    </message>
    <message>
        <source>two pictures of noise, in which only parallax shows a shape</source>
        <translation>duas imagens de ruído, nas quais só a paralaxe revela uma forma</translation>
    </message>
    <message>
        <source>Julesz pattern</source>
        <translation>padrão de Julesz; em inglês: random-dot stereogram, Julesz pattern</translation>
    </message>
    <message>
        <source>reversed Z</source>
        <translation>Z invertido</translation>
    </message>
    <message>
        <source>storing the near clip plane as 1 and the far one as 0, so that floats resolve far depths finely</source>
        <translation>armazenar o plano de recorte próximo como 1 e o distante como 0, para que os floats distingam com precisão as profundidades distantes</translation>
    </message>
    <message>
        <source>reverse depth</source>
        <translation>profundidade invertida; em inglês: reversed Z, reverse depth</translation>
    </message>
    <message>
        <source>rig</source>
        <translation>arranjo</translation>
    </message>
    <message>
        <source>two cameras, and the way in which they are placed and aimed</source>
        <translation>duas câmeras e o modo como são posicionadas e apontadas</translation>
    </message>
    <message>
        <source>roundness</source>
        <translation>esfericidade</translation>
    </message>
    <message>
        <source>the distance between the two cameras</source>
        <translation>a distância entre as duas câmeras</translation>
    </message>
    <message>
        <source>interaxial distance, stereo base, baseline</source>
        <translation>distância interaxial, base estereoscópica, linha de base; em inglês: interaxial distance, stereo base, baseline</translation>
    </message>
    <message>
        <source>shear</source>
        <translation>cisalhamento</translation>
    </message>
    <message>
        <source>a slant in which each depth slides sideways by its own amount</source>
        <translation>uma inclinação em que cada profundidade desliza para o lado por uma distância própria</translation>
    </message>
    <message>
        <source>similar triangles</source>
        <translation>triângulos semelhantes</translation>
    </message>
    <message>
        <source>triangles of one shape, whose matching lengths are all in one ratio</source>
        <translation>triângulos de mesma forma, cujos comprimentos correspondentes estão todos na mesma razão</translation>
    </message>
    <message>
        <source>stereopsis</source>
        <translation>estereopsia</translation>
    </message>
    <message>
        <source>the sense of depth that the brain gets from the differences between the two eyes&apos; pictures</source>
        <translation>a sensação de profundidade que o cérebro obtém das diferenças entre as imagens dos dois olhos</translation>
    </message>
    <message>
        <source>stereo vision</source>
        <translation>visão estereoscópica; em inglês: stereopsis, stereo vision</translation>
    </message>
    <message>
        <source>tangent</source>
        <translation>tangente</translation>
    </message>
    <message>
        <source>in a right triangle, the side opposite an angle over the side adjacent to it</source>
        <translation>em um triângulo retângulo, o cateto oposto a um ângulo dividido pelo cateto adjacente a ele</translation>
    </message>
    <message>
        <source>tan</source>
        <translation>tan</translation>
    </message>
    <message>
        <source>vergence</source>
        <translation>vergência</translation>
    </message>
    <message>
        <source>the turning of the two eyes, so that both aim at one point</source>
        <translation>o giro dos dois olhos, para que ambos apontem para um mesmo ponto</translation>
    </message>
    <message>
        <source>convergence</source>
        <translation>convergência; em inglês: vergence, convergence</translation>
    </message>
    <message>
        <source>vertical parallax</source>
        <translation>paralaxe vertical</translation>
    </message>
    <message>
        <source>a point&apos;s two images lie at different heights, which the eyes can hardly fuse</source>
        <translation>as duas imagens de um ponto ficam em alturas diferentes, e os olhos mal conseguem fundi-las</translation>
    </message>
    <message>
        <source>view matrix</source>
        <translation>matriz de visualização</translation>
    </message>
    <message>
        <source>the matrix that moves the scene so that the camera is at the origin</source>
        <translation>a matriz que move a cena para que a câmera fique na origem</translation>
    </message>
    <message>
        <source>modelview matrix</source>
        <translation>matriz modelview; em inglês: view matrix, modelview matrix</translation>
    </message>
    <message>
        <source>wiggle</source>
        <translation>alternância (wiggle)</translation>
    </message>
    <message>
        <source>wiggle stereoscopy, wigglegram</source>
        <translation>estereoscopia por alternância; em inglês: wiggle stereoscopy, wigglegram</translation>
    </message>
    <message>
        <source>window</source>
        <translation>janela</translation>
    </message>
    <message>
        <source>the rectangle that a camera looks through, on its near clip plane; also the screen&apos;s frame, seen as an opening</source>
        <translation>o retângulo pelo qual uma câmera olha, no seu plano de recorte próximo; também a moldura da tela, vista como uma abertura</translation>
    </message>
    <message>
        <source>zero-parallax plane</source>
        <translation>plano de paralaxe zero</translation>
    </message>
    <message>
        <source>the depth {z_zps} whose points appear on the surface of the screen</source>
        <translation>a profundidade {z_zps} cujos pontos aparecem na superfície da tela</translation>
    </message>
    <message>
        <source>screen plane, convergence plane</source>
        <translation>plano da tela, plano de convergência; em inglês: zero-parallax plane, screen plane, convergence plane</translation>
    </message>
    <message>
        <source>Terms</source>
        <translation>Termos</translation>
    </message>
    <message>
        <source>Symbols</source>
        <translation>Símbolos</translation>
    </message>
    <message>
        <source>The units do not fit together. Give every length its unit, or none.</source>
        <translation>As unidades não são compatíveis. Ponha a unidade em todos os comprimentos ou em nenhum.</translation>
    </message>
    <message>
        <source>%1 cannot stand there. Use numbers, + − * / ^ and brackets, as in 3*2.5/1.5.</source>
        <translation>%1 não pode ficar aí. Use números, + − * / ^ e parênteses, como em 3*2,5/1,5.</translation>
    </message>
    <message>
        <source>The sum ends too soon: a number or a closing bracket is missing.</source>
        <translation>A expressão termina antes da hora: falta um número ou fechar um parêntese.</translation>
    </message>
    <message>
        <source>%1 has no value. Look for a division by 0.</source>
        <translation>%1 não tem valor definido. Procure uma divisão por 0.</translation>
    </message>
    <message>
        <source>The option %1 is given twice.</source>
        <translation>A alternativa %1 aparece duas vezes.</translation>
    </message>
    <message>
        <source>A question of your own needs its words.</source>
        <translation>Uma pergunta própria precisa de um enunciado.</translation>
    </message>
    <message>
        <source>A question needs from 2 to %1 options, and the right one must be among them.</source>
        <translation>Uma pergunta precisa de 2 a %1 alternativas, e a correta deve estar entre elas.</translation>
    </message>
    <message>
        <source>A worksheet takes at most %1 questions of your own.</source>
        <translation>Uma lista de exercícios comporta no máximo %1 perguntas próprias.</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Escolha uma.</translation>
    </message>
    <message>
        <source>Work it out.</source>
        <translation>Calcule.</translation>
    </message>
    <message>
        <source>Your lecturer&apos;s question</source>
        <translation>Pergunta do seu professor</translation>
    </message>
    <message>
        <source>The answer lies farther below 0.</source>
        <translation>A resposta fica mais abaixo de 0.</translation>
    </message>
    <message>
        <source>The answer lies nearer to 0.</source>
        <translation>A resposta fica mais perto de 0.</translation>
    </message>
    <message>
        <source>Too high.</source>
        <translation>Alto demais.</translation>
    </message>
    <message>
        <source>Too low.</source>
        <translation>Baixo demais.</translation>
    </message>
    <message>
        <source>Not that one.</source>
        <translation>Não é essa.</translation>
    </message>
    <message>
        <source>Hint %1 of %2:</source>
        <translation>Dica %1 de %2:</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Tente de novo.</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Exercício %1</translation>
    </message>
    <message>
        <source>Your results</source>
        <translation>Seus resultados</translation>
    </message>
    <message>
        <source>Question %1</source>
        <translation>Pergunta %1</translation>
    </message>
    <message>
        <source>One question from each lesson, with one try and no hints. You may use the formula sheet. The results say which lessons to go back to.</source>
        <translation>Uma pergunta de cada lição, com uma só tentativa e sem dicas. Você pode usar o formulário. Os resultados dizem a quais lições voltar.</translation>
    </message>
    <message>
        <source>Each part that you solve is a point, however many hints and tries it takes. A choice counts only at the first try.</source>
        <translation>Cada item que você resolve vale um ponto, não importa quantas dicas e tentativas use. Um item de múltipla escolha só conta na primeira tentativa.</translation>
    </message>
    <message>
        <source>That is all of them. Well done!</source>
        <translation>Você acertou todas. Parabéns!</translation>
    </message>
    <message>
        <source>Choose a question to see its working.</source>
        <translation>Escolha uma pergunta para ver a resolução.</translation>
    </message>
    <message>
        <source>You have %1 of %2 points. %3</source>
        <translation>Você tem %1 de %2 pontos. %3</translation>
    </message>
    <message>
        <source>Some questions are still open.</source>
        <translation>Algumas perguntas ainda estão em aberto.</translation>
    </message>
    <message>
        <source>open</source>
        <translation>aberto</translation>
    </message>
    <message>
        <source>no points</source>
        <translation>sem pontos</translation>
    </message>
    <message>
        <source>Mixed test</source>
        <translation>Teste misto</translation>
    </message>
    <message>
        <source>%1, step %2</source>
        <translation>%1, passo %2</translation>
    </message>
    <message>
        <source>Edit worksheet</source>
        <translation>Editar lista de exercícios</translation>
    </message>
    <message>
        <source>Check the signs, and that all lengths are in one unit.</source>
        <translation>Confira os sinais e se todos os comprimentos estão na mesma unidade.</translation>
    </message>
    <message>
        <source>Practice page, for any browser</source>
        <translation>Página de prática, para qualquer navegador</translation>
    </message>
    <message>
        <source>SCORM 1.2 package, which reports the score</source>
        <translation>Pacote SCORM 1.2, que informa a pontuação</translation>
    </message>
    <message>
        <source>The key alone, as CSV</source>
        <translation>Só o gabarito, em CSV</translation>
    </message>
    <message>
        <source>A lesson, as a book</source>
        <translation>Uma lição, em livro</translation>
    </message>
    <message>
        <source>The two triangles are similar, so their lengths are in one ratio:</source>
        <translation>Os dois triângulos são semelhantes, então seus comprimentos estão na mesma razão:</translation>
    </message>
    <message>
        <source>A tangent is the opposite side over the adjacent side:</source>
        <translation>A tangente é o cateto oposto dividido pelo adjacente:</translation>
    </message>
    <message>
        <source>Turn both sides over:</source>
        <translation>Inverta os dois lados:</translation>
    </message>
    <message>
        <source>Multiply both sides by %1:</source>
        <translation>Multiplique os dois lados por %1:</translation>
    </message>
    <message>
        <source>Multiply out the bracket:</source>
        <translation>Aplique a distributiva:</translation>
    </message>
    <message>
        <source>Gather the terms with {perceived_distance} on one side:</source>
        <translation>Reúna de um lado os termos com {perceived_distance}:</translation>
    </message>
    <message>
        <source>Take {perceived_distance} out as a factor:</source>
        <translation>Ponha {perceived_distance} em evidência:</translation>
    </message>
    <message>
        <source>Divide both sides by {ipd} − {probe_parallax}:</source>
        <translation>Divida os dois lados por {ipd} − {probe_parallax}:</translation>
    </message>
    <message>
        <source>We put the right side over one denominator.</source>
        <translation>Reduzimos o lado direito ao mesmo denominador.</translation>
    </message>
    <message>
        <source>Turning both sides over gives the least distance. Any more is safer.</source>
        <translation>Invertendo os dois lados, obtemos a distância mínima. Qualquer distância maior é mais segura.</translation>
    </message>
    <message>
        <source>A depth buffer of floats uses reversed Z, with the clip planes at {clip_near} and {clip_far}. Near the value that it stores for the depth {probe_z}, neighbouring floats lie {storage_step} = 1/2^%1 apart.</source>
        <translation>Um buffer de profundidade de floats usa Z invertido, com os planos de recorte em {clip_near} e {clip_far}. Perto do valor que ele armazena para a profundidade {probe_z}, floats vizinhos distam {storage_step} = 1/2^%1 entre si.</translation>
    </message>
    <message>
        <source>That is %1 times too large, which points to the units. Work in metres, and give the result in the unit that is asked for.</source>
        <translation>Esse valor é %1 vezes maior do que deveria, o que sugere um erro de unidade. Calcule em metros e dê o resultado na unidade pedida.</translation>
    </message>
    <message>
        <source>That is %1 times too small, which points to the units. Work in metres, and give the result in the unit that is asked for.</source>
        <translation>Esse valor é %1 vezes menor do que deveria, o que sugere um erro de unidade. Calcule em metros e dê o resultado na unidade pedida.</translation>
    </message>
    <message>
        <source>A camera&apos;s view spreads at the angle {fov_x}. We look at it at two depths, {z_near} and {z_far}.</source>
        <translation>A vista de uma câmera se abre no ângulo {fov_x}. Vamos examiná-la em duas profundidades, {z_near} e {z_far}.</translation>
    </message>
    <message>
        <source>Find the view&apos;s width {near_width} at the nearer depth.</source>
        <translation>Calcule a largura {near_width} da vista na profundidade mais próxima.</translation>
    </message>
    <message>
        <source>Find its width {far_width} at the farther depth.</source>
        <translation>Calcule sua largura {far_width} na profundidade mais distante.</translation>
    </message>
    <message>
        <source>Half of the view is a right triangle. The side opposite half the angle is the depth times the tangent, and the whole width is twice that.</source>
        <translation>Metade da vista é um triângulo retângulo. O cateto oposto à metade do ângulo é a profundidade vezes a tangente, e a largura total é o dobro disso.</translation>
    </message>
    <message>
        <source>The larger triangle has the same shape, so its base is larger in the ratio of the two depths.</source>
        <translation>O triângulo maior tem a mesma forma, então sua base é maior na razão entre as duas profundidades.</translation>
    </message>
    <message>
        <source>Neighbouring values lie {storage_step} apart, and the smallest step in depth is the one that changes the stored value by that much.</source>
        <translation>Valores vizinhos distam {storage_step} entre si, e o menor passo de profundidade é o que altera o valor armazenado nessa quantidade.</translation>
    </message>
    <message>
        <source>Take the inverse tangent, and double it:</source>
        <translation>Calcule o arco tangente e dobre-o:</translation>
    </message>
    <message>
        <source>The view&apos;s width grows in proportion to depth:</source>
        <translation>A largura da vista cresce em proporção à profundidade:</translation>
    </message>
    <message>
        <source>separation and turn drawn %1</source>
        <translation>separação e giro desenhados %1</translation>
    </message>
    <message>
        <source>from above: the scene&apos;s squares of %1, as they are seen</source>
        <translation>de cima: os quadrados de %1 da cena, como são vistos</translation>
    </message>
    <message>
        <source>the dark surface wrongly shows through</source>
        <translation>a superfície escura transparece indevidamente</translation>
    </message>
    <message>
        <source>Wrong sign.</source>
        <translation>Sinal errado.</translation>
    </message>
    <message>
        <source>A ratio is upside down. Check which length belongs on top.</source>
        <translation>Uma razão está invertida. Confira qual comprimento fica em cima.</translation>
    </message>
    <message>
        <source>What each row sees</source>
        <translation>O que cada fila vê</translation>
    </message>
    <message>
        <source>A hall from above, and for its front and back rows where the scene&apos;s two ends are seen and what shape a ball has.</source>
        <translation>Um auditório visto de cima e, para a primeira e a última fila, onde são vistos os dois extremos da cena e que forma tem uma bola.</translation>
    </message>
    <message>
        <source>Front row</source>
        <translation>Primeira fila</translation>
    </message>
    <message>
        <source>Back row</source>
        <translation>Última fila</translation>
    </message>
    <message>
        <source>focus conflict %1</source>
        <translation>conflito de foco %1</translation>
    </message>
    <message>
        <source>roundness %1</source>
        <translation>esfericidade %1</translation>
    </message>
    <message>
        <source>nothing is at the screen</source>
        <translation>nada está na tela</translation>
    </message>
    <message>
        <source>the hall from above; widths are not to scale</source>
        <translation>o auditório visto de cima; larguras fora de escala</translation>
    </message>
    <message>
        <source>the front row&apos;s distance from the screen</source>
        <translation>a distância da primeira fila à tela</translation>
    </message>
    <message>
        <source>the back row&apos;s distance from the screen</source>
        <translation>a distância da última fila à tela</translation>
    </message>
    <message>
        <source>How far a hall&apos;s first row is from the screen. It feels the parallax most. “auto” follows {screen_distance}.</source>
        <translation>A que distância da tela fica a primeira fila. É a que mais sente a paralaxe. “auto” acompanha {screen_distance}.</translation>
    </message>
    <message>
        <source>How far a hall&apos;s last row is from the screen. It sees depth stretched most. “auto” follows {screen_distance}.</source>
        <translation>A que distância da tela fica a última fila. É a que vê a profundidade mais esticada. “auto” acompanha {screen_distance}.</translation>
    </message>
    <message>
        <source>Fit to Room</source>
        <translation>Ajustar à sala</translation>
    </message>
    <message>
        <source>Fit the cameras to this room: the front row&apos;s budget, with no divergence</source>
        <translation>Ajustar as câmeras a esta sala: o orçamento da primeira fila, sem divergência</translation>
    </message>
    <message>
        <source>The front row (%1) cannot be behind the back row (%2).</source>
        <translation>A primeira fila (%1) não pode ficar atrás da última (%2).</translation>
    </message>
    <message>
        <source>Safe for your display, %1 wide: this picture&apos;s cameras stand closer together than the numbers say.</source>
        <translation>Segura para a sua tela, de %1 de largura: as câmeras desta imagem estão mais próximas do que dizem os números.</translation>
    </message>
    <message>
        <source>Filling your display, %1 wide, this picture has %2 of parallax, and the eyes diverge.</source>
        <translation>Ao preencher a sua tela, de %1 de largura, esta imagem tem %2 de paralaxe, e os olhos divergem.</translation>
    </message>
    <message>
        <source>Within budget on a screen %1 wide, but your display is wider.</source>
        <translation>Dentro do orçamento numa tela de %1 de largura, mas a sua tela é mais larga.</translation>
    </message>
    <message>
        <source>Give the room a name to save it under.</source>
        <translation>Dê um nome à sala para salvá-la.</translation>
    </message>
    <message>
        <source>Fit slides to room</source>
        <translation>Ajustar slides à sala</translation>
    </message>
    <message>
        <source>An exercise asks its own question. Leave out question and task.</source>
        <translation>Um exercício faz a sua própria pergunta. Omita question e task.</translation>
    </message>
    <message>
        <source>Write a fraction with a decimal mark or a slash, as in 1.5 or 3/2.</source>
        <translation>Escreva a fração com vírgula ou com barra, como em 1,5 ou 3/2.</translation>
    </message>
    <message>
        <source>Two figures</source>
        <translation>Duas figuras</translation>
    </message>
    <message>
        <source>Title page</source>
        <translation>Página de título</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>A picture of your own</source>
        <translation>Uma imagem sua</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>This layout needs a picture.</source>
        <translation>Este layout precisa de uma imagem.</translation>
    </message>
    <message>
        <source>This layout needs a second figure.</source>
        <translation>Este layout precisa de uma segunda figura.</translation>
    </message>
    <message>
        <source>“%1” needs a slide of its own.</source>
        <translation>“%1” precisa de um slide só para si.</translation>
    </message>
    <message>
        <source>The figures would be hard to see on that background. Choose a paler or a darker one.</source>
        <translation>Seria difícil ver as figuras sobre esse fundo. Escolha um mais claro ou mais escuro.</translation>
    </message>
    <message>
        <source>The text would be hard to read on that background.</source>
        <translation>Seria difícil ler o texto sobre esse fundo.</translation>
    </message>
    <message>
        <source>The titles would be hard to read on that background.</source>
        <translation>Seria difícil ler os títulos sobre esse fundo.</translation>
    </message>
    <message>
        <source>In the formula %1: %2</source>
        <translation>Na fórmula %1: %2</translation>
    </message>
    <message>
        <source>%1 is out of place.</source>
        <translation>%1 está fora de lugar.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>It is nested too deeply.</source>
        <translation>Há níveis aninhados demais.</translation>
    </message>
    <message>
        <source>A bracket must follow \left and \right: one of ( ) [ ] |.</source>
        <translation>Depois de \left e de \right deve vir um destes: ( ) [ ] |.</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Logotipo</translation>
    </message>
    <message>
        <source>A figure holds at most %1 marks.</source>
        <translation>Uma figura comporta no máximo %1 marcas.</translation>
    </message>
    <message>
        <source>Add mark</source>
        <translation>Adicionar marca</translation>
    </message>
    <message>
        <source>Edit mark</source>
        <translation>Editar marca</translation>
    </message>
    <message>
        <source>Move label</source>
        <translation>Mover rótulo</translation>
    </message>
    <message>
        <source>Move mark</source>
        <translation>Mover marca</translation>
    </message>
    <message>
        <source>Delete mark</source>
        <translation>Excluir marca</translation>
    </message>
    <message>
        <source>Delete marks</source>
        <translation>Excluir marcas</translation>
    </message>
    <message>
        <source>Hide label</source>
        <translation>Ocultar rótulo</translation>
    </message>
    <message>
        <source>Restore labels</source>
        <translation>Restaurar rótulos</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 deve ser um número de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 must hold a PNG or a JPEG picture, as a data address in base 64.</source>
        <translation>%1 deve conter uma imagem PNG ou JPEG, como endereço de dados em base 64.</translation>
    </message>
    <message>
        <source>%1 is not a colour. Write one as #7a0019.</source>
        <translation>%1 não é uma cor. Escreva-a como #7a0019.</translation>
    </message>
    <message>
        <source>Change house style</source>
        <translation>Alterar o estilo dos slides</translation>
    </message>
    <message>
        <source>A base for a photograph</source>
        <translation>Uma base para uma fotografia</translation>
    </message>
    <message>
        <source>Depth from disparity</source>
        <translation>Profundidade pela disparidade</translation>
    </message>
    <message>
        <source>You photograph a scene from {z_near} to {z_far}, with a lens of focal length {focal_length}. Its parallax may span {sensor_budget} on the sensor, all of which is to be used.</source>
        <translation>Você fotografa uma cena que vai de {z_near} a {z_far}, com uma lente de distância focal {focal_length}. A paralaxe pode ocupar {sensor_budget} no sensor, e tudo isso deve ser usado.</translation>
    </message>
    <message>
        <source>Find the stereo base {tc}.</source>
        <translation>Calcule a base estéreo {tc}.</translation>
    </message>
    <message>
        <source>That is the 1/30 rule, which knows neither this lens nor where the scene ends.</source>
        <translation>Essa é a regra de 1/30, que não considera esta lente nem onde a cena termina.</translation>
    </message>
    <message>
        <source>That is the base for a scene that reaches to the horizon. This one ends at {z_far}, and so allows more.</source>
        <translation>Essa é a base para uma cena que vai até o horizonte. Esta termina em {z_far}, por isso permite mais.</translation>
    </message>
    <message>
        <source>The budget on the sensor becomes a length {sensor_budget}·{z_near}/{focal_length} on the near plane.</source>
        <translation>O orçamento no sensor vira um comprimento {sensor_budget}·{z_near}/{focal_length} no plano próximo.</translation>
    </message>
    <message>
        <source>Use {tc} = {sensor_budget}·{z_far}·{z_near}/({focal_length}·({z_far} − {z_near})).</source>
        <translation>Use {tc} = {sensor_budget}·{z_far}·{z_near}/({focal_length}·({z_far} − {z_near})).</translation>
    </message>
    <message>
        <source>The base follows from the budget on the sensor, the lens and the scene&apos;s two ends.</source>
        <translation>A base decorre do orçamento no sensor, da lente e dos dois extremos da cena.</translation>
    </message>
    <message>
        <source>Two parallel cameras stand {tc} apart, and their focal length is {focal_pixels}. A point has a disparity of {disparity} between their pictures.</source>
        <translation>Duas câmeras paralelas estão separadas por {tc}, e sua distância focal é {focal_pixels}. Um ponto tem disparidade de {disparity} entre as duas imagens.</translation>
    </message>
    <message>
        <source>Find the point&apos;s depth {probe_z}.</source>
        <translation>Calcule a profundidade {probe_z} do ponto.</translation>
    </message>
    <message>
        <source>The disparity is to the focal length as the base is to the depth.</source>
        <translation>A disparidade está para a distância focal assim como a base está para a profundidade.</translation>
    </message>
    <message>
        <source>Use {probe_z} = {focal_pixels}·{tc}/{disparity}, with {tc} in metres. The pixels cancel.</source>
        <translation>Use {probe_z} = {focal_pixels}·{tc}/{disparity}, com {tc} em metros. Os pixels se cancelam.</translation>
    </message>
    <message>
        <source>Find {depth_error}: about how far off that is, if the match is one pixel out.</source>
        <translation>Calcule {depth_error}: o erro aproximado desse valor, se a correspondência errar por um pixel.</translation>
    </message>
    <message>
        <source>The depth was not squared. The error is {probe_z}·{probe_z}/({focal_pixels}·{tc}).</source>
        <translation>Faltou elevar a profundidade ao quadrado. O erro é {probe_z}·{probe_z}/({focal_pixels}·{tc}).</translation>
    </message>
    <message>
        <source>One pixel is what share of the disparity? The depth is off by about the same share.</source>
        <translation>Um pixel é que fração da disparidade? O erro da profundidade é quase a mesma fração.</translation>
    </message>
    <message>
        <source>Use {depth_error} = {probe_z}/{disparity}.</source>
        <translation>Use {depth_error} = {probe_z}/{disparity}.</translation>
    </message>
    <message>
        <source>By similar triangles, the depth is the focal length times the base, over the disparity.</source>
        <translation>Por semelhança de triângulos, a profundidade é a distância focal vezes a base, dividida pela disparidade.</translation>
    </message>
    <message>
        <source>One pixel changes the depth by about the share that it has of the disparity.</source>
        <translation>Um pixel muda a profundidade quase na mesma fração que ele representa da disparidade.</translation>
    </message>
    <message>
        <source>A photograph against the budget</source>
        <translation>Uma fotografia frente ao orçamento</translation>
    </message>
    <message>
        <source>A histogram of a photograph&apos;s screen parallaxes, with the budget as a band.</source>
        <translation>Histograma das paralaxes de uma fotografia na tela, com o orçamento como uma faixa.</translation>
    </message>
    <message>
        <source>Searching along the row</source>
        <translation>A busca ao longo da linha</translation>
    </message>
    <message>
        <source>A plot of how unlike the measured point each place in the right picture&apos;s row is, which dips at its match.</source>
        <translation>Gráfico de quanto cada lugar da linha na imagem direita difere do ponto medido, com um vale na correspondência.</translation>
    </message>
    <message>
        <source>A photograph from above</source>
        <translation>Uma fotografia vista de cima</translation>
    </message>
    <message>
        <source>Rays from both cameras to the measured point of a photograph, among the other points of its row.</source>
        <translation>Raios das duas câmeras até o ponto medido de uma fotografia, entre os outros pontos da sua linha.</translation>
    </message>
    <message>
        <source>A lens throws the scene onto a sensor {sensor_width} wide, a focal length {focal_length} behind it, and those two set the angle of view.</source>
        <translation>Uma lente projeta a cena em um sensor de largura {sensor_width}, a uma distância focal {focal_length} atrás dela, e essas duas medidas definem o ângulo de visão.</translation>
    </message>
    <message>
        <source>Take the arctangent, and double it:</source>
        <translation>Tome o arco tangente e dobre-o:</translation>
    </message>
    <message>
        <source>The sensor&apos;s picture is enlarged to fill the screen, so the whole budget takes the same share of both widths.</source>
        <translation>A imagem do sensor é ampliada até encher a tela, então o orçamento total ocupa a mesma fração das duas larguras.</translation>
    </message>
    <message>
        <source>Putting that into the formula for the separation gives the stereo base, in a photographer&apos;s terms.</source>
        <translation>Substituindo isso na fórmula da separação, obtemos a base estéreo, nos termos de um fotógrafo.</translation>
    </message>
    <message>
        <source>Put in the budget on the sensor:</source>
        <translation>Substitua o orçamento no sensor:</translation>
    </message>
    <message>
        <source>A lens that is focused on something near stands a little farther from the sensor. Bercovitz&apos;s formula allows for that, which matters only in close-ups.</source>
        <translation>Uma lente focalizada em algo próximo fica um pouco mais longe do sensor. A fórmula de Bercovitz leva isso em conta, o que só importa em close-ups.</translation>
    </message>
    <message>
        <source>If the scene reaches to the horizon, {z_far} cancels. With 1.2 mm of budget and a 36 mm lens, what is left is a thirtieth of {z_near}.</source>
        <translation>Se a cena vai até o horizonte, {z_far} se cancela. Com 1,2 mm de orçamento e uma lente de 36 mm, resta um trinta avos de {z_near}.</translation>
    </message>
    <message>
        <source>The rule knows neither the lens, nor the far end of the scene, nor the screen. It gives a long lens too much depth, and a shallow scene too little.</source>
        <translation>A regra não considera a lente, nem o fundo da cena, nem a tela. Dá profundidade demais a uma lente longa, e de menos a uma cena rasa.</translation>
    </message>
    <message>
        <source>A base wider than the eyes shows what a giant would see, so the world looks like a model: hyperstereo. A narrower one makes it look large: hypostereo.</source>
        <translation>Uma base maior que a dos olhos mostra o que um gigante veria, e o mundo parece uma maquete: hiperestéreo. Uma base menor o faz parecer grande: hipoestéreo.</translation>
    </message>
    <message>
        <source>not to scale</source>
        <translation>fora de escala</translation>
    </message>
    <message>
        <source>focal length {focal_length}</source>
        <translation>distância focal {focal_length}</translation>
    </message>
    <message>
        <source>base</source>
        <translation>base</translation>
    </message>
    <message>
        <source>the 1/30 rule</source>
        <translation>a regra de 1/30</translation>
    </message>
    <message>
        <source>this scene</source>
        <translation>esta cena</translation>
    </message>
    <message>
        <source>to the horizon</source>
        <translation>até o horizonte</translation>
    </message>
    <message>
        <source>really at %1</source>
        <translation>na verdade a %1</translation>
    </message>
    <message>
        <source>Two parallel cameras see a point in different directions. A copy of the left ray, moved to the right camera, makes a small triangle that is similar to the large one.</source>
        <translation>Duas câmeras paralelas veem um ponto em direções diferentes. Uma cópia do raio esquerdo, levada à câmera direita, forma um triângulo pequeno semelhante ao grande.</translation>
    </message>
    <message>
        <source>disparity is left less right, so its sign is opposite to that of parallax.</source>
        <translation>a disparidade é esquerda menos direita, por isso seu sinal é oposto ao da paralaxe.</translation>
    </message>
    <message>
        <source>Solving for the depth gives what books on computer vision write as Z = fB/d.</source>
        <translation>Isolando a profundidade, obtemos o que os livros de visão computacional escrevem como Z = fB/d.</translation>
    </message>
    <message>
        <source>Divide both sides by {disparity}:</source>
        <translation>Divida os dois lados por {disparity}:</translation>
    </message>
    <message>
        <source>One pixel is a share 1/{disparity} of the disparity, and moves the depth by about the same share. So the error grows with the square of the depth.</source>
        <translation>Um pixel é uma fração 1/{disparity} da disparidade e muda a profundidade quase na mesma fração. Logo, o erro cresce com o quadrado da profundidade.</translation>
    </message>
    <message>
        <source>Put in the formula for {disparity}:</source>
        <translation>Substitua {disparity} pela sua fórmula:</translation>
    </message>
    <message>
        <source>The picture&apos;s plane is drawn far from its camera.</source>
        <translation>O plano da imagem está desenhado longe da sua câmera.</translation>
    </message>
    <message>
        <source>A photographer&apos;s stereo base</source>
        <translation>A base estéreo do fotógrafo</translation>
    </message>
    <message>
        <source>A lens between a scene and its small image on the sensor, and the base between two cameras that spends the budget.</source>
        <translation>Uma lente entre uma cena e sua pequena imagem no sensor, e a base entre duas câmeras que gasta o orçamento.</translation>
    </message>
    <message>
        <source>Rays from two parallel cameras to one point, and a copy of one ray that shows the disparity as the base of a similar triangle.</source>
        <translation>Raios de duas câmeras paralelas até um ponto, e a cópia de um deles, que mostra a disparidade como base de um triângulo semelhante.</translation>
    </message>
    <message>
        <source>far: %1</source>
        <translation>longe: %1</translation>
    </message>
    <message>
        <source>near: %1</source>
        <translation>perto: %1</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecida</translation>
    </message>
    <message>
        <source>share of the picture</source>
        <translation>fração da imagem</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 desconhecido</translation>
    </message>
    <message>
        <source>disparity tried</source>
        <translation>disparidade testada</translation>
    </message>
    <message>
        <source>cost</source>
        <translation>custo</translation>
    </message>
    <message>
        <source>Dots: the other points of its row.</source>
        <translation>Pontos: os demais da mesma linha.</translation>
    </message>
    <message>
        <source>the lens&apos;s focal length</source>
        <translation>a distância focal da lente</translation>
    </message>
    <message>
        <source>the width of the camera&apos;s sensor</source>
        <translation>a largura do sensor da câmera</translation>
    </message>
    <message>
        <source>the whole budget, as a length on the sensor</source>
        <translation>o orçamento total, como comprimento no sensor</translation>
    </message>
    <message>
        <source>the base by Bercovitz&apos;s formula</source>
        <translation>a base pela fórmula de Bercovitz</translation>
    </message>
    <message>
        <source>the base for a scene that reaches to the horizon</source>
        <translation>a base para uma cena que vai até o horizonte</translation>
    </message>
    <message>
        <source>the base by the 1/30 rule</source>
        <translation>a base pela regra de 1/30</translation>
    </message>
    <message>
        <source>how large the world looks, against its real size</source>
        <translation>o tamanho aparente do mundo, em relação ao real</translation>
    </message>
    <message>
        <source>the focal length, in pixels of the picture</source>
        <translation>a distância focal, em pixels da imagem</translation>
    </message>
    <message>
        <source>disparity: a point&apos;s x in the left picture less its x in the right, in pixels</source>
        <translation>disparidade: o x de um ponto na imagem esquerda menos seu x na direita, em pixels</translation>
    </message>
    <message>
        <source>the error in depth from one pixel of error in disparity</source>
        <translation>o erro na profundidade causado por um pixel de erro na disparidade</translation>
    </message>
    <message>
        <source>Medium format</source>
        <translation>Médio formato</translation>
    </message>
    <message>
        <source>Full frame</source>
        <translation>Full frame</translation>
    </message>
    <message>
        <source>One inch</source>
        <translation>Uma polegada</translation>
    </message>
    <message>
        <source>A phone&apos;s main camera</source>
        <translation>Câmera principal de celular</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Distância focal</translation>
    </message>
    <message>
        <source>Another way to give the field of view, as photographers do. “auto” follows {fov_y}.</source>
        <translation>Outra forma de dar o campo de visão, como fazem os fotógrafos. “auto” acompanha {fov_y}.</translation>
    </message>
    <message>
        <source>Sensor width</source>
        <translation>Larg. do sensor</translation>
    </message>
    <message>
        <source>The width of the camera&apos;s sensor or film. It also takes a format&apos;s name, such as aps-c or phone.</source>
        <translation>A largura do sensor ou do filme da câmera. Também aceita o nome de um formato, como aps-c ou phone.</translation>
    </message>
    <message>
        <source>That lens on that sensor would see %1 from top to bottom, and the limits are 1° and 170°.</source>
        <translation>Essa lente nesse sensor veria %1 de cima a baixo, e os limites são 1° e 170°.</translation>
    </message>
    <message>
        <source>The photograph&apos;s files could not be read.</source>
        <translation>Não foi possível ler os arquivos da fotografia.</translation>
    </message>
    <message>
        <source>The photograph has not been measured.</source>
        <translation>A fotografia não foi medida.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, it stays within the budget.</source>
        <translation>Em uma tela de %1 de largura, ela fica dentro do orçamento.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, the foreground comes out too far.</source>
        <translation>Em uma tela de %1 de largura, o primeiro plano avança demais.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, the background makes the eyes diverge.</source>
        <translation>Em uma tela de %1 de largura, o fundo faz os olhos divergirem.</translation>
    </message>
    <message>
        <source>On a screen %1 wide, the background lies too far back.</source>
        <translation>Em uma tela de %1 de largura, o fundo recua demais.</translation>
    </message>
    <message>
        <source>Shift by %1.</source>
        <translation>Desloque em %1.</translation>
    </message>
    <message>
        <source>It has more depth than the budget: sit farther back, or crop the foreground.</source>
        <translation>Sua profundidade excede o orçamento: sente-se mais longe ou tire o primeiro plano com um recorte.</translation>
    </message>
    <message>
        <source>Unknown: one camera cannot see this point, or it has no detail to match.</source>
        <translation>Desconhecida: uma das câmeras não vê este ponto, ou faltam detalhes para a correspondência.</translation>
    </message>
    <message>
        <source>A photograph</source>
        <translation>Uma fotografia</translation>
    </message>
    <message>
        <source>The calibration&apos;s %1 has %2 numbers, and should have %3.</source>
        <translation>Na calibração, %1 tem %2 números, e deveria ter %3.</translation>
    </message>
    <message>
        <source>The calibration&apos;s focal length and baseline must be above 0.</source>
        <translation>A distância focal e a linha de base da calibração devem ser maiores que 0.</translation>
    </message>
    <message>
        <source>%1 is cut off or damaged. Copy it from the camera again.</source>
        <translation>%1 está truncado ou danificado. Copie-o de novo da câmera.</translation>
    </message>
    <message>
        <source>%1 is no picture that can be read. Save it as JPEG or PNG.</source>
        <translation>%1 não é uma imagem que se possa ler. Salve-a como JPEG ou PNG.</translation>
    </message>
    <message>
        <source>%1 has %2 pixels, which is past the limit of %3 megapixels.</source>
        <translation>%1 tem %2 pixels, o que passa do limite de %3 megapixels.</translation>
    </message>
    <message>
        <source>%1 is too small or too narrow: it has %2 pixels an eye.</source>
        <translation>%1 é uma imagem pequena ou estreita demais: tem %2 pixels por olho.</translation>
    </message>
    <message>
        <source>The two pictures differ in size: the left has %1 pixels and the right %2. Give them one size.</source>
        <translation>As duas imagens diferem em tamanho: a esquerda tem %1 pixels, e a direita, %2. Deixe-as do mesmo tamanho.</translation>
    </message>
    <message>
        <source>%1 now has %2 pixels an eye, and had %3 when this was saved. Open it afresh.</source>
        <translation>%1 agora tem %2 pixels por olho, e tinha %3 quando isto foi salvo. Abra a fotografia de novo.</translation>
    </message>
    <message>
        <source>Calibrate photograph</source>
        <translation>Calibrar fotografia</translation>
    </message>
    <message>
        <source>Open photograph</source>
        <translation>Abrir fotografia</translation>
    </message>
    <message>
        <source>Measure photograph</source>
        <translation>Medir fotografia</translation>
    </message>
    <message>
        <source>Shift photograph</source>
        <translation>Deslocar fotografia</translation>
    </message>
    <message>
        <source>A shift is at most half of the picture&apos;s width, which is %1.</source>
        <translation>O deslocamento é no máximo metade da largura da imagem, ou seja, %1.</translation>
    </message>
    <message>
        <source>A crop must leave at least a tenth of the width and of the height.</source>
        <translation>O recorte deve deixar ao menos um décimo da largura e da altura.</translation>
    </message>
    <message>
        <source>Crop photograph</source>
        <translation>Recortar fotografia</translation>
    </message>
    <message>
        <source>Align photograph</source>
        <translation>Alinhar fotografia</translation>
    </message>
    <message>
        <source>The rows of the two pictures agree already.</source>
        <translation>As linhas das duas imagens já coincidem.</translation>
    </message>
    <message>
        <source>Exchange left and right</source>
        <translation>Trocar esquerda e direita</translation>
    </message>
    <message>
        <source>That is a calibration. Open its photograph first.</source>
        <translation>Isso é uma calibração. Abra antes a fotografia dela.</translation>
    </message>
    <message>
        <source>The built-in pair</source>
        <translation>O par incluído</translation>
    </message>
    <message>
        <source>Safe for your display, %1 wide: this photograph is shifted towards you.</source>
        <translation>Segura para a sua tela, de %1 de largura: esta fotografia está deslocada na sua direção.</translation>
    </message>
    <message>
        <source>Disparity runs from %1 to %2, and is unknown in %3 of the picture.</source>
        <translation>A disparidade vai de %1 a %2 e é desconhecida em %3 da imagem.</translation>
    </message>
    <message>
        <source>Shift it</source>
        <translation>Deslocar</translation>
    </message>
    <message>
        <source>%1 is a single picture, and no stereo pair: its index names no second viewpoint. It is cut off, too.</source>
        <translation>%1 é uma imagem única, não um par estéreo: seu índice não indica um segundo ponto de vista. Além disso, está truncada.</translation>
    </message>
    <message>
        <source>A photographer&apos;s stereo base, and the rule of thumb.</source>
        <translation>A base estéreo do fotógrafo, e a regra prática.</translation>
    </message>
    <message>
        <source>A point&apos;s depth from its disparity, and the error that one pixel makes.</source>
        <translation>A profundidade de um ponto a partir da disparidade, e o erro causado por um pixel.</translation>
    </message>
    <message>
        <source>For a viewer who sees the picture at the lens&apos;s own angle of view.</source>
        <translation>Para quem vê a imagem com o mesmo ângulo de visão da lente.</translation>
    </message>
    <message>
        <source>Too little matches in these two pictures to judge their depth.</source>
        <translation>Há poucas correspondências entre estas duas imagens para avaliar sua profundidade.</translation>
    </message>
    <message>
        <source>Its points would lie behind the cameras. Exchange left and right.</source>
        <translation>Seus pontos ficariam atrás das câmeras. Troque a esquerda e a direita.</translation>
    </message>
    <message>
        <source>The distance was left out. Divide by {eye_z}.</source>
        <translation>Faltou a distância. Divida por {eye_z}.</translation>
    </message>
    <message>
        <source>That is the bound for an eye before the screen&apos;s centre. Subtract {eye_x} first.</source>
        <translation>Esse é o limite para um olho diante do centro da tela. Subtraia {eye_x} primeiro.</translation>
    </message>
    <message>
        <source>Then multiply by {clip_near}/{eye_z}.</source>
        <translation>Depois multiplique por {clip_near}/{eye_z}.</translation>
    </message>
    <message>
        <source>A tracked screen is {screen_width} wide. The left eye is {eye_x} to the right of its centre, and {eye_z} from it. The near clip plane is at {clip_near}.</source>
        <translation>Uma tela com rastreamento tem {screen_width} de largura. O olho esquerdo está {eye_x} à direita do centro e a {eye_z} dela. O plano de recorte próximo está a {clip_near}.</translation>
    </message>
    <message>
        <source>Find that eye&apos;s left bound {left_eye_left}.</source>
        <translation>Calcule o limite esquerdo {left_eye_left} desse olho.</translation>
    </message>
    <message>
        <source>Find its right bound {left_eye_right}.</source>
        <translation>Calcule seu limite direito {left_eye_right}.</translation>
    </message>
    <message>
        <source>We measure from the eye to the left edge, and scale that to the near clip plane.</source>
        <translation>Medimos do olho até a borda esquerda e reduzimos essa medida à escala do plano de recorte próximo.</translation>
    </message>
    <message>
        <source>The right edge goes the same way.</source>
        <translation>Com a borda direita, faz-se o mesmo.</translation>
    </message>
    <message>
        <source>A CAVE is {screen_width} wide. The left eye is {eye_x} to the right of its middle, and {eye_z} from the front wall. The near clip plane is at {clip_near}.</source>
        <translation>Uma CAVE tem {screen_width} de largura. O olho esquerdo está {eye_x} à direita do centro e a {eye_z} da parede frontal. O plano de recorte próximo está a {clip_near}.</translation>
    </message>
    <message>
        <source>Find that eye&apos;s distance {side_distance} from the right wall.</source>
        <translation>Calcule a distância {side_distance} desse olho à parede direita.</translation>
    </message>
    <message>
        <source>That is its distance from the left wall.</source>
        <translation>Essa é a distância dele à parede esquerda.</translation>
    </message>
    <message>
        <source>The right wall stands at +{screen_width}/2.</source>
        <translation>A parede direita fica em +{screen_width}/2.</translation>
    </message>
    <message>
        <source>Subtract {eye_x} from that, with its sign.</source>
        <translation>Subtraia {eye_x} disso, com seu sinal.</translation>
    </message>
    <message>
        <source>Find the left bound {side_left} of its window for that wall.</source>
        <translation>Calcule o limite esquerdo {side_left} da janela dele para essa parede.</translation>
    </message>
    <message>
        <source>The distance was left out. Divide by {side_distance}.</source>
        <translation>Faltou a distância. Divida por {side_distance}.</translation>
    </message>
    <message>
        <source>Facing the right wall, the front corner is {eye_z} to your left, so the bound is negative.</source>
        <translation>De frente para a parede direita, o canto frontal fica {eye_z} à sua esquerda, então o limite é negativo.</translation>
    </message>
    <message>
        <source>Multiply −{eye_z} by {clip_near}/{side_distance}.</source>
        <translation>Multiplique −{eye_z} por {clip_near}/{side_distance}.</translation>
    </message>
    <message>
        <source>The distance is measured across the room.</source>
        <translation>A distância é medida no sentido da largura da sala.</translation>
    </message>
    <message>
        <source>The wall&apos;s two edges are scaled to the near clip plane.</source>
        <translation>As duas bordas da parede são reduzidas à escala do plano de recorte próximo.</translation>
    </message>
    <message>
        <source>A headset&apos;s lens has a focal length of {lens_focal_length}. The panel is {lens_to_panel} from it, and the eye {eye_relief} behind it.</source>
        <translation>A lente de um headset tem distância focal de {lens_focal_length}. O painel está a {lens_to_panel} dela, e o olho, {eye_relief} atrás dela.</translation>
    </message>
    <message>
        <source>Find the magnification {magnification}.</source>
        <translation>Calcule a ampliação {magnification}.</translation>
    </message>
    <message>
        <source>First find how far the panel is inside the focal length.</source>
        <translation>Primeiro, calcule quanto o painel está aquém da distância focal.</translation>
    </message>
    <message>
        <source>Divide {lens_focal_length} by that.</source>
        <translation>Divida {lens_focal_length} por esse valor.</translation>
    </message>
    <message>
        <source>Find the distance {virtual_distance} at which the eye focuses.</source>
        <translation>Calcule a distância {virtual_distance} em que o olho focaliza.</translation>
    </message>
    <message>
        <source>That is the distance to the panel itself. Its image is {magnification} times as far from the lens.</source>
        <translation>Essa é a distância até o próprio painel. A imagem dele fica {magnification} vezes mais longe da lente.</translation>
    </message>
    <message>
        <source>The image is {magnification}·{lens_to_panel} from the lens.</source>
        <translation>A imagem está a {magnification}·{lens_to_panel} da lente.</translation>
    </message>
    <message>
        <source>Add {eye_relief}, and give the result in metres.</source>
        <translation>Some {eye_relief} e dê o resultado em metros.</translation>
    </message>
    <message>
        <source>The nearer the panel is to the focal length, the larger its image.</source>
        <translation>Quanto mais perto o painel está da distância focal, maior é sua imagem.</translation>
    </message>
    <message>
        <source>The image is as many times farther as it is larger.</source>
        <translation>A imagem fica mais distante na mesma proporção em que fica maior.</translation>
    </message>
    <message>
        <source>A screen&apos;s columns of pixels are {pixel_pitch} wide. It is to be seen without glasses from {screen_distance}, by eyes {ipd} apart.</source>
        <translation>As colunas de pixels de uma tela têm {pixel_pitch} de largura. Ela deve ser vista sem óculos a {screen_distance}, por olhos separados por {ipd}.</translation>
    </message>
    <message>
        <source>Find the gap {barrier_gap} between the pixels and the barrier.</source>
        <translation>Calcule o vão {barrier_gap} entre os pixels e a barreira.</translation>
    </message>
    <message>
        <source>The two eyes see neighbouring columns, which are one width apart and not two.</source>
        <translation>Os dois olhos veem colunas vizinhas, separadas por uma largura, e não por duas.</translation>
    </message>
    <message>
        <source>The rays to the two eyes cross in a slit, and make similar triangles.</source>
        <translation>Os raios que vão aos dois olhos se cruzam em uma fenda e formam triângulos semelhantes.</translation>
    </message>
    <message>
        <source>Use {barrier_gap} = {pixel_pitch}·{screen_distance}/({ipd} + {pixel_pitch}).</source>
        <translation>Use {barrier_gap} = {pixel_pitch}·{screen_distance}/({ipd} + {pixel_pitch}).</translation>
    </message>
    <message>
        <source>The gap is to one column as the rest of the distance is to the eyes&apos; spacing.</source>
        <translation>O vão está para uma coluna assim como o resto da distância está para o espaçamento dos olhos.</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s window</source>
        <translation>A janela de um olho rastreado</translation>
    </message>
    <message>
        <source>A CAVE&apos;s side wall</source>
        <translation>A parede lateral de uma CAVE</translation>
    </message>
    <message>
        <source>A headset&apos;s virtual image</source>
        <translation>A imagem virtual de um headset</translation>
    </message>
    <message>
        <source>A parallax barrier</source>
        <translation>Uma barreira de paralaxe</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s window. Its bottom and top go the same way.</source>
        <translation>A janela de um olho rastreado. Os limites inferior e superior se obtêm do mesmo modo.</translation>
    </message>
    <message>
        <source>The left bound for a CAVE&apos;s right wall.</source>
        <translation>O limite esquerdo para a parede direita de uma CAVE.</translation>
    </message>
    <message>
        <source>A headset&apos;s virtual image, and the inner angle of its view.</source>
        <translation>A imagem virtual de um headset e o ângulo interno de seu campo de visão.</translation>
    </message>
    <message>
        <source>A parallax barrier&apos;s gap, and the smallest depth step that eyes see.</source>
        <translation>O vão de uma barreira de paralaxe e o menor passo de profundidade que os olhos veem.</translation>
    </message>
    <message>
        <source>Shown for the display “%1”.</source>
        <translation>Mostrado para a tela “%1”.</translation>
    </message>
    <message>
        <source>Shown without the mistake.</source>
        <translation>Mostrado sem o erro.</translation>
    </message>
    <message>
        <source>A tracked screen</source>
        <translation>Uma tela com rastreamento</translation>
    </message>
    <message>
        <source>A head before a screen, with each eye&apos;s frustum through the screen&apos;s edges, from above and from behind.</source>
        <translation>Uma cabeça diante de uma tela, com o frustum de cada olho passando pelas bordas da tela, vista de cima e de trás.</translation>
    </message>
    <message>
        <source>With tracking and without</source>
        <translation>Com e sem rastreamento</translation>
    </message>
    <message>
        <source>A square grid as it is seen from a moved head: in place with tracking, and sheared without.</source>
        <translation>Uma grade quadrada vista depois de mover a cabeça: no lugar com rastreamento, e cisalhada sem ele.</translation>
    </message>
    <message>
        <source>A CAVE from above</source>
        <translation>Uma CAVE vista de cima</translation>
    </message>
    <message>
        <source>Three walls round a head, with a frustum through each, and a guest beside it.</source>
        <translation>Três paredes ao redor de uma cabeça, com um frustum passando por cada uma e um convidado ao lado.</translation>
    </message>
    <message>
        <source>A CAVE&apos;s pictures, laid flat</source>
        <translation>As imagens de uma CAVE, planificadas</translation>
    </message>
    <message>
        <source>The pictures on three walls and a floor, in which straight beams bend at every edge.</source>
        <translation>As imagens em três paredes e no piso, nas quais vigas retas se dobram a cada borda.</translation>
    </message>
    <message>
        <source>A CAVE from inside</source>
        <translation>Uma CAVE vista de dentro</translation>
    </message>
    <message>
        <source>Beams that run straight across the corners for the tracked head, and kink there for a guest.</source>
        <translation>Vigas que cruzam os cantos em linha reta para a cabeça rastreada e se dobram ali para um convidado.</translation>
    </message>
    <message>
        <source>Separating by colour</source>
        <translation>Separação por cor</translation>
    </message>
    <message>
        <source>Red light and cyan light meet a red and a cyan filter, and each filter passes one.</source>
        <translation>Luz vermelha e luz ciano chegam a um filtro vermelho e a um ciano, e cada filtro deixa passar uma.</translation>
    </message>
    <message>
        <source>Separating by polarisation</source>
        <translation>Separação por polarização</translation>
    </message>
    <message>
        <source>Light that vibrates in two directions meets two filters, and each filter passes one.</source>
        <translation>Luz que vibra em duas direções chega a dois filtros, e cada filtro deixa passar uma.</translation>
    </message>
    <message>
        <source>Separating in time</source>
        <translation>Separação no tempo</translation>
    </message>
    <message>
        <source>A timeline in which the screen shows left and right in turn, and one shutter opens for each.</source>
        <translation>Uma linha do tempo em que a tela alterna as imagens esquerda e direita, e um obturador se abre para cada uma.</translation>
    </message>
    <message>
        <source>Crosstalk and its cancellation</source>
        <translation>O crosstalk e seu cancelamento</translation>
    </message>
    <message>
        <source>A plot of the light that one eye gets across a bright bar, with the ghost of the other eye&apos;s bar.</source>
        <translation>Gráfico da luz que um olho recebe ao atravessar uma barra clara, com o fantasma da barra do outro olho.</translation>
    </message>
    <message>
        <source>A barrier&apos;s viewing zones</source>
        <translation>As zonas de visão de uma barreira</translation>
    </message>
    <message>
        <source>Diamonds in front of the screen, in which an eye sees only the left or only the right picture.</source>
        <translation>Losangos diante da tela, nos quais um olho vê só a imagem esquerda ou só a direita.</translation>
    </message>
    <message>
        <source>A lenticular screen</source>
        <translation>Uma tela lenticular</translation>
    </message>
    <message>
        <source>Columns of pixels behind narrow lenses, which send each column&apos;s light to one eye.</source>
        <translation>Colunas de pixels atrás de lentes estreitas, que enviam a luz de cada coluna a um olho.</translation>
    </message>
    <message>
        <source>Through one slit, the two eyes must see neighbouring columns. Their rays cross in the slit, and make two similar triangles.</source>
        <translation>Por uma mesma fenda, os dois olhos devem ver colunas vizinhas. Seus raios se cruzam na fenda e formam dois triângulos semelhantes.</translation>
    </message>
    <message>
        <source>Gather the terms with {barrier_gap}:</source>
        <translation>Agrupe os termos com {barrier_gap}:</translation>
    </message>
    <message>
        <source>Divide by the bracket:</source>
        <translation>Divida pelo termo entre parênteses:</translation>
    </message>
    <message>
        <source>One eye must see every second column, each through the next slit. The slits are nearer to it, so they stand a little closer together.</source>
        <translation>Um olho deve ver colunas alternadas, cada uma pela fenda seguinte. As fendas estão mais perto dele, por isso ficam um pouco mais juntas.</translation>
    </message>
    <message>
        <source>The angle between the lines of sight is about {ipd}/{probe_z}. A small step in depth changes it by the share that the step has of the depth.</source>
        <translation>O ângulo entre as linhas de visão é cerca de {ipd}/{probe_z}. Um pequeno passo de profundidade o altera na proporção entre o passo e a profundidade.</translation>
    </message>
    <message>
        <source>That change must reach the acuity:</source>
        <translation>Essa variação deve atingir a acuidade:</translation>
    </message>
    <message>
        <source>Columns of pixels behind a sheet of slits, with rays that reach each eye from its own columns only.</source>
        <translation>Colunas de pixels atrás de uma lâmina com fendas, com raios que chegam a cada olho só de suas próprias colunas.</translation>
    </message>
    <message>
        <source>The smallest depth step that eyes see</source>
        <translation>O menor passo de profundidade que os olhos veem</translation>
    </message>
    <message>
        <source>A plot of the smallest visible depth step against distance, which grows with its square.</source>
        <translation>Gráfico do menor passo de profundidade visível, que cresce com o quadrado da distância.</translation>
    </message>
    <message>
        <source>No eye can focus on a panel so near. A lens just inside its focal length makes the light seem to come from a larger, farther image.</source>
        <translation>Nenhum olho focaliza um painel tão próximo. Uma lente, a pouco menos que sua distância focal, faz a luz parecer vir de uma imagem maior e mais distante.</translation>
    </message>
    <message>
        <source>The ray through the lens&apos;s centre goes straight on, so the image is as many times farther as it is larger. The eye is a little farther still.</source>
        <translation>O raio que passa pelo centro da lente segue reto, então a imagem fica mais distante na mesma proporção em que fica maior. O olho está ainda um pouco mais longe.</translation>
    </message>
    <message>
        <source>Each eye sees its own half of the panel, enlarged. The lens is not over that half&apos;s middle, so the frustum is lopsided.</source>
        <translation>Cada olho vê sua metade do painel, ampliada. A lente não fica sobre o meio dessa metade, então o frustum é assimétrico.</translation>
    </message>
    <message>
        <source>Take the arctangent:</source>
        <translation>Calcule o arco tangente:</translation>
    </message>
    <message>
        <source>Outwards lies the rest of that half:</source>
        <translation>Para fora fica o resto dessa metade:</translation>
    </message>
    <message>
        <source>The right eye&apos;s frustum mirrors the left&apos;s. Together they see twice the larger angle, and there is stereo in twice the smaller.</source>
        <translation>O frustum do olho direito espelha o do esquerdo. Juntos, eles veem o dobro do ângulo maior, e há estéreo no dobro do menor.</translation>
    </message>
    <message>
        <source>Half of the panel&apos;s pixels are spread over one eye&apos;s whole angle. A sharp eye resolves about 60 to the degree.</source>
        <translation>Metade dos pixels do painel se espalha por todo o ângulo de um olho. Um olho aguçado distingue cerca de 60 por grau.</translation>
    </message>
    <message>
        <source>OpenXR hands a program four signed angles for each eye. Their tangents give the projection&apos;s first row, and up and down give the second.</source>
        <translation>O OpenXR entrega ao programa quatro ângulos com sinal para cada olho. Suas tangentes dão a primeira linha da projeção, e os ângulos de cima e de baixo dão a segunda.</translation>
    </message>
    <message>
        <source>A real lens enlarges more towards its edge, so it pulls a square grid out at the corners.</source>
        <translation>Uma lente real amplia mais perto da borda, por isso estica os cantos de uma grade quadrada.</translation>
    </message>
    <message>
        <source>So the program squeezes the picture first. Each place on the panel gets what the scene has in the direction in which that place will be seen.</source>
        <translation>Por isso o programa comprime a imagem antes. Cada ponto do painel recebe o que a cena tem na direção em que esse ponto será visto.</translation>
    </message>
    <message>
        <source>A star is drawn on each lens&apos;s axis, so its images are as far apart as the lenses. Eyes that are closer together must diverge a little.</source>
        <translation>Uma estrela é desenhada no eixo de cada lente, então suas imagens ficam tão afastadas quanto as lentes. Olhos mais juntos precisam divergir um pouco.</translation>
    </message>
    <message>
        <source>It is far worse to centre the pictures on the eyes when the lenses are elsewhere, because the lenses magnify that error too.</source>
        <translation>É muito pior centralizar as imagens nos olhos quando as lentes estão em outro lugar, porque as lentes também ampliam esse erro.</translation>
    </message>
    <message>
        <source>The eyes always focus on the virtual image, wherever they aim. Shibata and others measured how far the aim may stray, in dioptres.</source>
        <translation>Os olhos sempre focalizam a imagem virtual, para onde quer que mirem. Shibata e outros mediram quanto a vergência pode se afastar, em dioptrias.</translation>
    </message>
    <message>
        <source>these constants are approximate, and people differ.</source>
        <translation>essas constantes são aproximadas e variam de pessoa para pessoa.</translation>
    </message>
    <message>
        <source>A headset&apos;s lenses and frusta</source>
        <translation>As lentes e os frustums de um headset</translation>
    </message>
    <message>
        <source>Rays from a panel through a lens to an eye, the virtual image that they seem to come from, and the two eyes&apos; frusta.</source>
        <translation>Raios que vão de um painel a um olho através de uma lente, a imagem virtual de onde parecem vir e os frustums dos dois olhos.</translation>
    </message>
    <message>
        <source>What a headset gets wrong</source>
        <translation>Onde um headset erra</translation>
    </message>
    <message>
        <source>A grid bent by the lens, the lines of sight to a star, and the eyes&apos; aim against their focus.</source>
        <translation>Uma grade curvada pela lente, as linhas de visão até uma estrela e a vergência dos olhos comparada ao foco.</translation>
    </message>
    <message>
        <source>Measure everything from the screen&apos;s centre, along its own right, up and out. First find the left eye&apos;s distance: turning the face left swings that eye back.</source>
        <translation>Meça tudo a partir do centro da tela, nos eixos dela: para a direita, para cima e para fora. Primeiro, calcule a distância do olho esquerdo: virar o rosto para a esquerda leva esse olho para trás.</translation>
    </message>
    <message>
        <source>The left eye is half the spacing from the head&apos;s centre. A turn or a tilt shortens that across, and a tilt lowers it.</source>
        <translation>O olho esquerdo fica a meio espaçamento do centro da cabeça. Um giro ou uma inclinação encurta essa medida na horizontal, e a inclinação abaixa o olho.</translation>
    </message>
    <message>
        <source>The frustum must pass through the screen&apos;s left edge. Measure to that edge from the point straight ahead of the eye, and scale it to the near clip plane.</source>
        <translation>O frustum deve passar pela borda esquerda da tela. Meça do ponto bem em frente ao olho até essa borda e reduza a medida à escala do plano de recorte próximo.</translation>
    </message>
    <message>
        <source>without the division by {eye_z}, the picture is right only from exactly 1 m.</source>
        <translation>sem a divisão por {eye_z}, a imagem só fica correta a exatamente 1 m.</translation>
    </message>
    <message>
        <source>The right edge goes the same way. The two bounds differ in size, so the frustum is off-axis, and it shears as the head moves.</source>
        <translation>Com a borda direita, faz-se o mesmo. Os dois limites têm tamanhos diferentes, então o frustum é off-axis e se cisalha quando a cabeça se move.</translation>
    </message>
    <message>
        <source>the right eye is somewhere else, so it needs a frustum of its own.</source>
        <translation>o olho direito está em outro lugar, então precisa de seu próprio frustum.</translation>
    </message>
    <message>
        <source>The bottom and the top follow from the screen&apos;s height and the eye&apos;s, in just the same way.</source>
        <translation>Os limites inferior e superior vêm da altura da tela e da do olho, exatamente do mesmo modo.</translation>
    </message>
    <message>
        <source>Last, move the world so that the eye is at the origin, and do the same for y and z. The camera keeps facing the screen squarely.</source>
        <translation>Por fim, mova o mundo para que o olho fique na origem, e faça o mesmo para y e z. A câmera continua bem de frente para a tela.</translation>
    </message>
    <message>
        <source>do not turn the camera with the head. The screen has not turned.</source>
        <translation>não gire a câmera com a cabeça. A tela não girou.</translation>
    </message>
    <message>
        <source>Each wall is a tracked screen of its own. The camera for the right wall faces that wall, so its distance is measured across the room.</source>
        <translation>Cada parede é, por si só, uma tela com rastreamento. A câmera da parede direita fica de frente para ela, então sua distância é medida no sentido da largura da sala.</translation>
    </message>
    <message>
        <source>Facing that wall, its left edge is the front corner, and its right edge is at the open back. Both are scaled to the near clip plane.</source>
        <translation>De frente para essa parede, a borda esquerda é o canto frontal, e a direita fica no lado aberto, atrás. Ambas são reduzidas à escala do plano de recorte próximo.</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s projection</source>
        <translation>A projeção de um olho rastreado</translation>
    </message>
    <message>
        <source>A screen and a head from above, with the left eye&apos;s frustum through the screen&apos;s edges and its window on the near clip plane.</source>
        <translation>Uma tela e uma cabeça vistas de cima, com o frustum do olho esquerdo passando pelas bordas da tela e sua janela no plano de recorte próximo.</translation>
    </message>
    <message>
        <source>A CAVE from above, with the left eye&apos;s frustum through the edges of the right wall.</source>
        <translation>Uma CAVE vista de cima, com o frustum do olho esquerdo passando pelas bordas da parede direita.</translation>
    </message>
    <message>
        <source>Not to scale: the real columns are far narrower.</source>
        <translation>Fora de escala: as colunas reais são muito mais estreitas.</translation>
    </message>
    <message>
        <source>The geometry is the barrier&apos;s, but no light is thrown away.</source>
        <translation>A geometria é a da barreira, mas não se desperdiça luz.</translation>
    </message>
    <message>
        <source>columns of pixels</source>
        <translation>colunas de pixels</translation>
    </message>
    <message>
        <source>lenses</source>
        <translation>lentes</translation>
    </message>
    <message>
        <source>Each eye gets the other&apos;s picture, so depth is inside out.</source>
        <translation>Cada olho recebe a imagem do outro, e a profundidade se inverte.</translation>
    </message>
    <message>
        <source>An eye gets parts of both pictures.</source>
        <translation>Um olho recebe partes das duas imagens.</translation>
    </message>
    <message>
        <source>Each eye gets its own picture.</source>
        <translation>Cada olho recebe sua própria imagem.</translation>
    </message>
    <message>
        <source>Round the usual seat, from above, with the screen far up the page. Widths and depths have different scales.</source>
        <translation>Em torno do assento habitual, visto de cima, com a tela bem acima na página. Larguras e profundidades têm escalas diferentes.</translation>
    </message>
    <message>
        <source>front wall</source>
        <translation>parede frontal</translation>
    </message>
    <message>
        <source>left wall</source>
        <translation>parede esquerda</translation>
    </message>
    <message>
        <source>right wall</source>
        <translation>parede direita</translation>
    </message>
    <message>
        <source>floor</source>
        <translation>piso</translation>
    </message>
    <message>
        <source>guest</source>
        <translation>convidado</translation>
    </message>
    <message>
        <source>Every beam is straight in the scene. Laid flat, the pictures bend it at each edge.</source>
        <translation>Na cena, toda viga é reta. Planificadas, as imagens a dobram a cada borda.</translation>
    </message>
    <message>
        <source>Both look at the same pictures, towards the corner ahead on the right.</source>
        <translation>Ambos olham para as mesmas imagens, na direção do canto frontal direito.</translation>
    </message>
    <message>
        <source>The tracked head</source>
        <translation>A cabeça rastreada</translation>
    </message>
    <message>
        <source>A guest</source>
        <translation>Um convidado</translation>
    </message>
    <message>
        <source>blocked</source>
        <translation>bloqueada</translation>
    </message>
    <message>
        <source>It works on any screen or page, but each eye loses some of the colours.</source>
        <translation>Funciona em qualquer tela ou página, mas cada olho perde parte das cores.</translation>
    </message>
    <message>
        <source>left picture, in red</source>
        <translation>imagem esquerda, em vermelho</translation>
    </message>
    <message>
        <source>right picture, in green and blue</source>
        <translation>imagem direita, em verde e azul</translation>
    </message>
    <message>
        <source>red filter</source>
        <translation>filtro vermelho</translation>
    </message>
    <message>
        <source>cyan filter</source>
        <translation>filtro ciano</translation>
    </message>
    <message>
        <source>With the head tilted by %1, linear filters leak %2. Circular ones do not mind a tilt.</source>
        <translation>Com a cabeça inclinada em %1, filtros lineares deixam vazar %2. A inclinação não afeta os circulares.</translation>
    </message>
    <message>
        <source>Tilted by 45° or more, linear filters pass the wrong picture as much as the right one.</source>
        <translation>Inclinados em 45° ou mais, filtros lineares deixam passar a imagem errada tanto quanto a certa.</translation>
    </message>
    <message>
        <source>left picture, vibrating one way</source>
        <translation>imagem esquerda, vibra em uma direção</translation>
    </message>
    <message>
        <source>right picture, vibrating across it</source>
        <translation>imagem direita, vibra na transversal</translation>
    </message>
    <message>
        <source>filter</source>
        <translation>filtro</translation>
    </message>
    <message>
        <source>At 120 pictures a second, each eye gets 60, and is in the dark for over half of the time.</source>
        <translation>A 120 imagens por segundo, cada olho recebe 60 e fica no escuro mais da metade do tempo.</translation>
    </message>
    <message>
        <source>left shutter</source>
        <translation>obturador esq.</translation>
    </message>
    <message>
        <source>right shutter</source>
        <translation>obturador dir.</translation>
    </message>
    <message>
        <source>time</source>
        <translation>tempo</translation>
    </message>
    <message>
        <source>along a row</source>
        <translation>ao longo da linha</translation>
    </message>
    <message>
        <source>light in the left eye</source>
        <translation>luz no olho esquerdo</translation>
    </message>
    <message>
        <source>a bar on black</source>
        <translation>barra sobre preto</translation>
    </message>
    <message>
        <source>a bar on grey</source>
        <translation>barra sobre cinza</translation>
    </message>
    <message>
        <source>ghost</source>
        <translation>fantasma</translation>
    </message>
    <message>
        <source>virtual image</source>
        <translation>imagem virtual</translation>
    </message>
    <message>
        <source>panel</source>
        <translation>painel</translation>
    </message>
    <message>
        <source>lens</source>
        <translation>lente</translation>
    </message>
    <message>
        <source>The angles are true. The eyes are drawn far apart.</source>
        <translation>Os ângulos são reais. Os olhos estão desenhados bem afastados.</translation>
    </message>
    <message>
        <source>both eyes</source>
        <translation>os dois olhos</translation>
    </message>
    <message>
        <source>a star&apos;s images: %1</source>
        <translation>imagens de uma estrela: %1</translation>
    </message>
    <message>
        <source>On the panel</source>
        <translation>No painel</translation>
    </message>
    <message>
        <source>Through the lens</source>
        <translation>Através da lente</translation>
    </message>
    <message>
        <source>focus</source>
        <translation>foco</translation>
    </message>
    <message>
        <source>aim</source>
        <translation>vergência</translation>
    </message>
    <message>
        <source>the real world</source>
        <translation>o mundo real</translation>
    </message>
    <message>
        <source>comfortable</source>
        <translation>confortável</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>De cima</translation>
    </message>
    <message>
        <source>From behind</source>
        <translation>De trás</translation>
    </message>
    <message>
        <source>The dotted grid is where it should be, and the solid one where it is seen.</source>
        <translation>A grade pontilhada está onde deveria ficar, e a contínua, onde é vista.</translation>
    </message>
    <message>
        <source>With tracking</source>
        <translation>Com rastreamento</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Sem</translation>
    </message>
    <message>
        <source>drawn for here</source>
        <translation>desenhado para cá</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>out</source>
        <translation>para fora</translation>
    </message>
    <message>
        <source>Drag the head, and watch the frusta shear and the picture follow.</source>
        <translation>Arraste a cabeça e veja os frustums se cisalharem e a imagem acompanhar.</translation>
    </message>
    <message>
        <source>Drag round the head to turn or tilt it. The eyes move, but the cameras keep facing the screen.</source>
        <translation>Arraste ao redor da cabeça para girá-la ou incliná-la. Os olhos se movem, mas as câmeras continuam de frente para a tela.</translation>
    </message>
    <message>
        <source>the head&apos;s distance to the right of the screen&apos;s centre</source>
        <translation>a distância da cabeça à direita do centro da tela</translation>
    </message>
    <message>
        <source>the head&apos;s height above the screen&apos;s centre</source>
        <translation>a altura da cabeça acima do centro da tela</translation>
    </message>
    <message>
        <source>the head&apos;s distance from the screen</source>
        <translation>a distância da cabeça à tela</translation>
    </message>
    <message>
        <source>the head&apos;s turn to the left</source>
        <translation>o giro da cabeça para a esquerda</translation>
    </message>
    <message>
        <source>the head&apos;s tilt</source>
        <translation>a inclinação da cabeça</translation>
    </message>
    <message>
        <source>a guest&apos;s distance to the right of the CAVE&apos;s middle</source>
        <translation>a distância de um convidado à direita do centro da CAVE</translation>
    </message>
    <message>
        <source>the focal length of a headset&apos;s lens</source>
        <translation>a distância focal da lente de um headset</translation>
    </message>
    <message>
        <source>the distance from the lens to the panel</source>
        <translation>a distância da lente ao painel</translation>
    </message>
    <message>
        <source>the spacing of the two lenses</source>
        <translation>o espaçamento das duas lentes</translation>
    </message>
    <message>
        <source>the distance from the eye to the lens</source>
        <translation>a distância do olho à lente</translation>
    </message>
    <message>
        <source>the lens&apos;s distortion, for the square of the offset</source>
        <translation>a distorção da lente, para o quadrado do afastamento</translation>
    </message>
    <message>
        <source>the lens&apos;s distortion, for the fourth power of the offset</source>
        <translation>a distorção da lente, para a quarta potência do afastamento</translation>
    </message>
    <message>
        <source>the angle to the left edge of the left eye&apos;s view</source>
        <translation>o ângulo até a borda esquerda do campo do olho esquerdo</translation>
    </message>
    <message>
        <source>the angle to the right edge of the left eye&apos;s view</source>
        <translation>o ângulo até a borda direita do campo do olho esquerdo</translation>
    </message>
    <message>
        <source>the angle to the top of the view</source>
        <translation>o ângulo até a borda superior do campo de visão</translation>
    </message>
    <message>
        <source>the angle to the bottom of the view</source>
        <translation>o ângulo até a borda inferior do campo de visão</translation>
    </message>
    <message>
        <source>the share of the other eye&apos;s light that leaks in</source>
        <translation>a fração da luz do outro olho que vaza</translation>
    </message>
    <message>
        <source>the smallest difference of angle that the eyes can tell, in seconds of arc</source>
        <translation>a menor diferença de ângulo que os olhos distinguem, em segundos de arco</translation>
    </message>
    <message>
        <source>the left eye&apos;s distance to the right of the screen&apos;s centre</source>
        <translation>a distância do olho esquerdo à direita do centro da tela</translation>
    </message>
    <message>
        <source>the left eye&apos;s height above the screen&apos;s centre</source>
        <translation>a altura do olho esquerdo acima do centro da tela</translation>
    </message>
    <message>
        <source>the left eye&apos;s distance from the screen</source>
        <translation>a distância do olho esquerdo à tela</translation>
    </message>
    <message>
        <source>the height of the screen or the panel</source>
        <translation>a altura da tela ou do painel</translation>
    </message>
    <message>
        <source>the bottom of the left eye&apos;s window</source>
        <translation>a borda inferior da janela do olho esquerdo</translation>
    </message>
    <message>
        <source>the top of the left eye&apos;s window</source>
        <translation>a borda superior da janela do olho esquerdo</translation>
    </message>
    <message>
        <source>the left eye&apos;s distance from the CAVE&apos;s right wall</source>
        <translation>a distância do olho esquerdo à parede direita da CAVE</translation>
    </message>
    <message>
        <source>the left edge of the left eye&apos;s window for the right wall</source>
        <translation>a borda esquerda da janela do olho esquerdo para a parede direita</translation>
    </message>
    <message>
        <source>the right edge of the left eye&apos;s window for the right wall</source>
        <translation>a borda direita da janela do olho esquerdo para a parede direita</translation>
    </message>
    <message>
        <source>how many times larger the lens shows the panel</source>
        <translation>quantas vezes a lente amplia o painel</translation>
    </message>
    <message>
        <source>the distance from the eye to the panel&apos;s virtual image</source>
        <translation>a distância do olho à imagem virtual do painel</translation>
    </message>
    <message>
        <source>the angle from a lens&apos;s axis to the middle of the panel</source>
        <translation>o ângulo do eixo de uma lente até o meio do painel</translation>
    </message>
    <message>
        <source>the angle from a lens&apos;s axis to the panel&apos;s outer edge</source>
        <translation>o ângulo do eixo de uma lente até a borda externa do painel</translation>
    </message>
    <message>
        <source>the pixels in one degree of the view, on average</source>
        <translation>os pixels em um grau do campo de visão, em média</translation>
    </message>
    <message>
        <source>the left eye&apos;s scale across, in its projection matrix</source>
        <translation>a escala horizontal do olho esquerdo, em sua matriz de projeção</translation>
    </message>
    <message>
        <source>the left eye&apos;s shear across, in its projection matrix</source>
        <translation>o cisalhamento horizontal do olho esquerdo, em sua matriz de projeção</translation>
    </message>
    <message>
        <source>the vergence for something infinitely far away</source>
        <translation>a vergência para algo infinitamente distante</translation>
    </message>
    <message>
        <source>that vergence, if the pictures are centred on the eyes and not on the lenses</source>
        <translation>essa vergência, se as imagens forem centralizadas nos olhos, e não nas lentes</translation>
    </message>
    <message>
        <source>the nearest comfortable aim, in dioptres</source>
        <translation>a vergência confortável mais próxima, em dioptrias</translation>
    </message>
    <message>
        <source>the farthest comfortable aim, in dioptres</source>
        <translation>a vergência confortável mais distante, em dioptrias</translation>
    </message>
    <message>
        <source>the distance of the panel&apos;s top from the lens&apos;s axis, over that from lens to panel</source>
        <translation>a distância do topo do painel ao eixo da lente, dividida pela da lente ao painel</translation>
    </message>
    <message>
        <source>the angle at which the distorting lens shows the panel&apos;s top</source>
        <translation>o ângulo em que a lente com distorção mostra o topo do painel</translation>
    </message>
    <message>
        <source>the width of one column of pixels</source>
        <translation>a largura de uma coluna de pixels</translation>
    </message>
    <message>
        <source>the distance from the pixels to the barrier</source>
        <translation>a distância dos pixels à barreira</translation>
    </message>
    <message>
        <source>the distance from one of the barrier&apos;s slits to the next</source>
        <translation>a distância de uma fenda da barreira à seguinte</translation>
    </message>
    <message>
        <source>the smallest change of depth that the eyes can see</source>
        <translation>a menor variação de profundidade que os olhos conseguem ver</translation>
    </message>
    <message>
        <source>head tracking</source>
        <translation>rastreamento da cabeça</translation>
    </message>
    <message>
        <source>measuring where the viewer&apos;s eyes are, so that the pictures can be drawn from there</source>
        <translation>medir onde estão os olhos do observador, para desenhar as imagens a partir dali</translation>
    </message>
    <message>
        <source>CAVE</source>
        <translation>CAVE</translation>
    </message>
    <message>
        <source>a room whose walls and floor are tracked stereo screens</source>
        <translation>uma sala cujas paredes e piso são telas estéreo com rastreamento</translation>
    </message>
    <message>
        <source>the place from which a lens makes light seem to come</source>
        <translation>o lugar de onde uma lente faz a luz parecer vir</translation>
    </message>
    <message>
        <source>pre-distortion</source>
        <translation>pré-distorção</translation>
    </message>
    <message>
        <source>bending a picture beforehand, so that a lens&apos;s distortion straightens it</source>
        <translation>curvar uma imagem de antemão, para que a distorção da lente a endireite</translation>
    </message>
    <message>
        <source>parallax barrier</source>
        <translation>barreira de paralaxe</translation>
    </message>
    <message>
        <source>a sheet of slits before the pixels, through which each eye sees its own columns</source>
        <translation>uma lâmina com fendas diante dos pixels, pela qual cada olho vê suas próprias colunas</translation>
    </message>
    <message>
        <source>lenticular sheet</source>
        <translation>lâmina lenticular</translation>
    </message>
    <message>
        <source>a row of narrow lenses that sends each column of pixels its own way</source>
        <translation>uma fileira de lentes estreitas que envia cada coluna de pixels em sua própria direção</translation>
    </message>
    <message>
        <source>polarisation</source>
        <translation>polarização</translation>
    </message>
    <message>
        <source>the direction in which light vibrates, by which a filter can pass or block it</source>
        <translation>a direção em que a luz vibra, conforme a qual um filtro a deixa passar ou a bloqueia</translation>
    </message>
    <message>
        <source>stereo acuity</source>
        <translation>acuidade estereoscópica</translation>
    </message>
    <message>
        <source>the smallest difference of angle between the two eyes&apos; views that is seen as depth</source>
        <translation>a menor diferença de ângulo entre as vistas dos dois olhos que é percebida como profundidade</translation>
    </message>
    <message>
        <source>OpenXR</source>
        <translation>OpenXR</translation>
    </message>
    <message>
        <source>the common interface through which programs draw for headsets</source>
        <translation>a interface comum pela qual os programas desenham para headsets</translation>
    </message>
    <message>
        <source>epipolar line</source>
        <translation>linha epipolar</translation>
    </message>
    <message>
        <source>the line in one picture along which a point of the other must lie</source>
        <translation>a linha de uma imagem sobre a qual deve estar um ponto da outra</translation>
    </message>
    <message>
        <source>occlusion</source>
        <translation>oclusão</translation>
    </message>
    <message>
        <source>stereo base</source>
        <translation>base estéreo</translation>
    </message>
    <message>
        <source>a photographer&apos;s name for the separation</source>
        <translation>o nome que os fotógrafos dão à separação</translation>
    </message>
    <message>
        <source>hyperstereo</source>
        <translation>hiperestéreo</translation>
    </message>
    <message>
        <source>stereo from a base wider than the eyes, which makes the world look small</source>
        <translation>estéreo com base maior que a dos olhos, que faz o mundo parecer pequeno</translation>
    </message>
    <message>
        <source>hypostereo</source>
        <translation>hipoestéreo</translation>
    </message>
    <message>
        <source>stereo from a base narrower than the eyes, which makes the world look large</source>
        <translation>estéreo com base menor que a dos olhos, que faz o mundo parecer grande</translation>
    </message>
    <message>
        <source>No division by distance</source>
        <translation>Sem divisão pela distância</translation>
    </message>
    <message>
        <source>No division by distance: the picture is right only from exactly 1 m, and zooms as the head moves.</source>
        <translation>Sem divisão pela distância: a imagem só fica correta a exatamente 1 m, e muda de zoom quando a cabeça se move.</translation>
    </message>
    <message>
        <source>One frustum for both eyes</source>
        <translation>Um frustum para os dois olhos</translation>
    </message>
    <message>
        <source>One frustum for both eyes: their windows miss the screen, so everything floats too near.</source>
        <translation>Um frustum para os dois olhos: as janelas não coincidem com a tela, e tudo flutua perto demais.</translation>
    </message>
    <message>
        <source>Camera turns with the head</source>
        <translation>Câmera gira com a cabeça</translation>
    </message>
    <message>
        <source>Camera turns with the head: turn or tilt the head, and the world swings round.</source>
        <translation>Câmera gira com a cabeça: gire ou incline a cabeça, e o mundo gira também.</translation>
    </message>
    <message>
        <source>No pre-distortion</source>
        <translation>Sem pré-distorção</translation>
    </message>
    <message>
        <source>No pre-distortion: through the lenses, straight lines bow inwards.</source>
        <translation>Sem pré-distorção: através das lentes, as linhas retas se curvam para dentro.</translation>
    </message>
    <message>
        <source>How far the point between the eyes is to the right of the screen&apos;s centre.</source>
        <translation>Quanto o ponto entre os olhos está à direita do centro da tela.</translation>
    </message>
    <message>
        <source>How far the point between the eyes is above the screen&apos;s centre.</source>
        <translation>Quanto o ponto entre os olhos está acima do centro da tela.</translation>
    </message>
    <message>
        <source>Out</source>
        <translation>Para fora</translation>
    </message>
    <message>
        <source>How far the point between the eyes is from the screen. “auto” follows {screen_distance}.</source>
        <translation>A distância do ponto entre os olhos à tela. “auto” acompanha {screen_distance}.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Giro</translation>
    </message>
    <message>
        <source>A positive angle turns the face to the left.</source>
        <translation>Um ângulo positivo vira o rosto para a esquerda.</translation>
    </message>
    <message>
        <source>Tilt</source>
        <translation>Inclinação</translation>
    </message>
    <message>
        <source>A positive angle raises the right eye.</source>
        <translation>Um ângulo positivo eleva o olho direito.</translation>
    </message>
    <message>
        <source>Guest</source>
        <translation>Convidado</translation>
    </message>
    <message>
        <source>Where a second visitor stands in the CAVE, to the right of its middle. The pictures are not made for them.</source>
        <translation>Onde fica um segundo visitante na CAVE, à direita do centro. As imagens não são feitas para ele.</translation>
    </message>
    <message>
        <source>The focal length of the headset&apos;s lenses.</source>
        <translation>A distância focal das lentes do headset.</translation>
    </message>
    <message>
        <source>To the panel</source>
        <translation>Até o painel</translation>
    </message>
    <message>
        <source>From each lens to the panel. It is a little less than the focal length.</source>
        <translation>De cada lente ao painel. É um pouco menos que a distância focal.</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Espaçamento</translation>
    </message>
    <message>
        <source>The distance between the axes of the two lenses.</source>
        <translation>A distância entre os eixos das duas lentes.</translation>
    </message>
    <message>
        <source>Eye relief</source>
        <translation>Até o olho</translation>
    </message>
    <message>
        <source>From each eye to its lens.</source>
        <translation>De cada olho à sua lente.</translation>
    </message>
    <message>
        <source>Distortion</source>
        <translation>Distorção</translation>
    </message>
    <message>
        <source>How much more the lens magnifies towards its edge: the factor of the square of the offset.</source>
        <translation>Quanto a lente amplia a mais perto da borda: o fator do quadrado do afastamento.</translation>
    </message>
    <message>
        <source>At the edge</source>
        <translation>Na borda</translation>
    </message>
    <message>
        <source>The same for the fourth power of the offset, which matters only far from the axis.</source>
        <translation>O mesmo para a quarta potência do afastamento, que só importa longe do eixo.</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Borda esq.</translation>
    </message>
    <message>
        <source>One of the left eye&apos;s four angles, as OpenXR reports them. “auto” follows the lens.</source>
        <translation>Um dos quatro ângulos do olho esquerdo, como o OpenXR os informa. “auto” acompanha a lente.</translation>
    </message>
    <message>
        <source>Right edge</source>
        <translation>Borda dir.</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Borda sup.</translation>
    </message>
    <message>
        <source>Bottom edge</source>
        <translation>Borda inf.</translation>
    </message>
    <message>
        <source>How far the measured point lies ahead of the cameras, or behind a tracked screen.</source>
        <translation>Quanto o ponto medido está à frente das câmeras, ou atrás de uma tela com rastreamento.</translation>
    </message>
    <message>
        <source>Display</source>
        <translation>Tela</translation>
    </message>
    <message>
        <source>A fixed screen has cameras that are solved. On the others, the cameras are the viewer&apos;s own eyes.</source>
        <translation>Em uma tela fixa, as câmeras são calculadas. Nas outras, as câmeras são os próprios olhos do observador.</translation>
    </message>
    <message>
        <source>Fixed screen</source>
        <translation>Tela fixa</translation>
    </message>
    <message>
        <source>Tracked screen</source>
        <translation>Tela rastreada</translation>
    </message>
    <message>
        <source>Headset</source>
        <translation>Headset</translation>
    </message>
    <message>
        <source>Crosstalk</source>
        <translation>Crosstalk</translation>
    </message>
    <message>
        <source>The share of the other eye&apos;s light that leaks into each eye, from 0 to 0.5. The picture shows its ghosts.</source>
        <translation>A fração da luz do outro olho que vaza para cada olho, de 0 a 0,5. A imagem mostra os fantasmas resultantes.</translation>
    </message>
    <message>
        <source>Cancel crosstalk</source>
        <translation>Cancelar crosstalk</translation>
    </message>
    <message>
        <source>Takes the leak out of each picture beforehand. It fails where a picture is too dark to take anything from.</source>
        <translation>Desconta de antemão o vazamento de cada imagem. Falha onde a imagem é escura demais para se descontar algo.</translation>
    </message>
    <message>
        <source>Stereo acuity</source>
        <translation>Acuidade estéreo</translation>
    </message>
    <message>
        <source>The smallest difference of angle that the two eyes can tell, in seconds of arc. A degree has 3600.</source>
        <translation>A menor diferença de ângulo que os dois olhos distinguem, em segundos de arco. Um grau tem 3600.</translation>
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
        <translation>Lentes</translation>
    </message>
    <message>
        <source>Magnification</source>
        <translation>Ampliação</translation>
    </message>
    <message>
        <source>Virtual image</source>
        <translation>Imagem virtual</translation>
    </message>
    <message>
        <source>Both eyes together</source>
        <translation>Os dois olhos juntos</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Sobreposição</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>Pixels por grau</translation>
    </message>
    <message>
        <source>The left eye</source>
        <translation>O olho esquerdo</translation>
    </message>
    <message>
        <source>Its window</source>
        <translation>Sua janela</translation>
    </message>
    <message>
        <source>Both eyes must be in front of the screen: from on it or behind it, no frustum passes through it. Move the head back.</source>
        <translation>Os dois olhos devem estar na frente da tela: de um ponto nela ou atrás dela, nenhum frustum a atravessa. Recue a cabeça.</translation>
    </message>
    <message>
        <source>The panel (%1) must be nearer to the lens than its focal length (%2). At that length its image is at infinity, and past it there is none to look at.</source>
        <translation>O painel (%1) deve estar mais perto da lente do que a distância focal (%2). Nessa distância, a imagem fica no infinito, e além dela não há imagem para ver.</translation>
    </message>
    <message>
        <source>The lenses must be closer together than the panel is wide.</source>
        <translation>A distância entre as lentes deve ser menor que a largura do painel.</translation>
    </message>
    <message>
        <source>Both eyes must be between the CAVE&apos;s walls, and above its floor.</source>
        <translation>Os dois olhos devem estar entre as paredes da CAVE e acima do piso.</translation>
    </message>
    <message>
        <source>The eyes diverge: the far images are %1 apart, which is more than the eyes are.</source>
        <translation>Os olhos divergem: as imagens distantes estão a %1 uma da outra, mais que a distância entre os olhos.</translation>
    </message>
    <message>
        <source>Tiring to watch: the eyes focus at %1, but %2 makes them aim far from there. Keep the scene nearer to that distance.</source>
        <translation>Cansativo de ver: os olhos focalizam a %1, mas %2 os faz mirar longe dali. Mantenha a cena mais perto dessa distância.</translation>
    </message>
    <message>
        <source>The cameras are the viewer&apos;s own eyes, which focus at %1.</source>
        <translation>As câmeras são os próprios olhos do observador, que focalizam a %1.</translation>
    </message>
    <message>
        <source>Headset&apos;s panel</source>
        <translation>Painel do headset</translation>
    </message>
    <message>
        <source>Panel, and through the lenses</source>
        <translation>Painel e vista pelas lentes</translation>
    </message>
    <message>
        <source>Head</source>
        <translation>Cabeça</translation>
    </message>
    <message>
        <source>The left edge is at −{screen_width}/2. Subtract {eye_x}, with its sign.</source>
        <translation>A borda esquerda está em −{screen_width}/2. Subtraia {eye_x}, com seu sinal.</translation>
    </message>
    <message>
        <source>The right edge is at +{screen_width}/2. Subtract {eye_x}, with its sign.</source>
        <translation>A borda direita está em +{screen_width}/2. Subtraia {eye_x}, com seu sinal.</translation>
    </message>
    <message>
        <source>the scene itself</source>
        <translation>a própria cena</translation>
    </message>
    <message>
        <source>Perspective cues</source>
        <translation>Indícios de perspectiva</translation>
    </message>
    <message>
        <source>Shadows and shading</source>
        <translation>Sombras e sombreamento</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>Textura</translation>
    </message>
    <message>
        <source>A garden terrace</source>
        <translation>Um terraço com jardim</translation>
    </message>
    <message>
        <source>covering</source>
        <translation>revestimento</translation>
    </message>
    <message>
        <source>cue</source>
        <translation>indício</translation>
    </message>
    <message>
        <source>Answer key for seed %1</source>
        <translation>Gabarito da semente %1</translation>
    </message>
    <message>
        <source>Solutions to variant %1</source>
        <translation>Resoluções da variante %1</translation>
    </message>
    <message>
        <source>Stereoscopy worksheet, variant %1</source>
        <translation>Exercícios de estereoscopia, variante %1</translation>
    </message>
    <message>
        <source>Stereo pictures</source>
        <translation>Imagens estéreo</translation>
    </message>
    <message>
        <source>The eyes are swapped: depth is inside out, unless your display or glasses swap them back.</source>
        <translation>Os olhos estão trocados: a profundidade fica invertida, a menos que a tela ou os óculos os destroquem.</translation>
    </message>
    <message>
        <source>The guest cannot stand at %1, in or beyond the CAVE&apos;s wall, and is drawn at %2. Move the guest inside.</source>
        <translation>O convidado não pode ficar em %1, na parede da CAVE ou além dela, e é desenhado em %2. Mova-o para dentro.</translation>
    </message>
    <message>
        <source>The photograph was left out of this file or link. Open it to see it here.</source>
        <translation>A fotografia ficou fora deste arquivo ou link. Abra-a para vê-la aqui.</translation>
    </message>
    <message>
        <source>It is too far away to measure.</source>
        <translation>Está longe demais para medir.</translation>
    </message>
    <message>
        <source>The depth assumes parallel cameras and unshifted pictures.</source>
        <translation>A profundidade supõe câmeras paralelas e imagens sem deslocamento.</translation>
    </message>
    <message>
        <source>The depth is unknown: this calibration would put some points behind the cameras, so it does not fit these pictures.</source>
        <translation>A profundidade é desconhecida: esta calibração poria alguns pontos atrás das câmeras, portanto não serve para estas imagens.</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Use fewer slides, or smaller pictures and models.</source>
        <translation>O arquivo excederia o limite de %1 MiB. Use menos slides, ou imagens e modelos menores.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, e não %4.</translation>
    </message>
    <message>
        <source>With that shift and that crop, the two pictures would have nothing in common. Shift less, or crop less.</source>
        <translation>Com esse deslocamento e esse recorte, as duas imagens não teriam nada em comum. Desloque menos, ou recorte menos.</translation>
    </message>
    <message>
        <source>Not included</source>
        <translation>Não incluída</translation>
    </message>
    <message>
        <source>Made safe for a screen %1 wide</source>
        <translation>Imagem segura para uma tela de %1 de largura</translation>
    </message>
    <message>
        <source>Slides fitted to the room: %1 of %2. Worked examples, questions and slides with no stereo picture keep their numbers.</source>
        <translation>Slides ajustados à sala: %1 de %2. Exemplos resolvidos, perguntas e slides sem imagem estéreo mantêm os seus números.</translation>
    </message>
    <message>
        <source>The copy was not written, because a photograph or a model that it shows is missing. Put the file back, or change the slides that show it.</source>
        <translation>A cópia não foi gravada, porque falta uma fotografia ou um modelo que ela mostra. Recoloque o arquivo, ou altere os slides que o mostram.</translation>
    </message>
    <message>
        <source>Start a new test? It replaces this one and its results.</source>
        <translation>Começar um novo teste? Ele substitui este e os seus resultados.</translation>
    </message>
    <message>
        <source>Start another exercise? It replaces what you have done on this one.</source>
        <translation>Começar outro exercício? Ele substitui o que você fez neste.</translation>
    </message>
    <message>
        <source>Start Another</source>
        <translation>Começar outro</translation>
    </message>
    <message>
        <source>Show the solution? The parts that you have not solved will then earn no points.</source>
        <translation>Mostrar a solução? Os itens que você não resolveu não valerão pontos.</translation>
    </message>
    <message>
        <source>Show the Solution</source>
        <translation>Mostrar a solução</translation>
    </message>
    <message>
        <source>Shown for the built-in pair.</source>
        <translation>Mostrado para o par embutido.</translation>
    </message>
    <message>
        <source>Shown for your photograph, and not for the scene.</source>
        <translation>Mostrado para a sua fotografia, e não para a cena.</translation>
    </message>
    <message>
        <source>%1, if parallel and unshifted</source>
        <translation>%1, se paralelas e sem deslocamento</translation>
    </message>
    <message>
        <source>The depth is unknown.</source>
        <translation>A profundidade é desconhecida.</translation>
    </message>
    <message>
        <source>You were last at: %1.</source>
        <translation>Você parou em: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>on</source>
        <translation>avançar</translation>
    </message>
    <message>
        <source>back</source>
        <translation>voltar</translation>
    </message>
    <message>
        <source>go to the first slide</source>
        <translation>ir ao primeiro slide</translation>
    </message>
    <message>
        <source>go to the last slide</source>
        <translation>ir ao último slide</translation>
    </message>
    <message>
        <source>put the slide back as it was</source>
        <translation>restaurar o slide como estava</translation>
    </message>
    <message>
        <source>blank the screen</source>
        <translation>apagar a tela</translation>
    </message>
    <message>
        <source>hide or reveal the values</source>
        <translation>ocultar ou revelar os valores</translation>
    </message>
    <message>
        <source>highlight the pointer</source>
        <translation>destacar o ponteiro</translation>
    </message>
    <message>
        <source>take up or put down the pen</source>
        <translation>pegar ou largar a caneta</translation>
    </message>
    <message>
        <source>erase what the pen drew</source>
        <translation>apagar o que a caneta desenhou</translation>
    </message>
    <message>
        <source>fill the screen with the picture</source>
        <translation>preencher a tela com a imagem</translation>
    </message>
    <message>
        <source>wiggle the picture</source>
        <translation>alternar as imagens (wiggle)</translation>
    </message>
    <message>
        <source>swap the displays</source>
        <translation>trocar as telas</translation>
    </message>
    <message>
        <source>show or hide the speaker&apos;s notes</source>
        <translation>mostrar ou ocultar as notas do apresentador</translation>
    </message>
    <message>
        <source>enter or leave full screen</source>
        <translation>entrar na tela cheia ou sair dela</translation>
    </message>
    <message>
        <source>say how wide the display is, and choose safe pictures</source>
        <translation>informar a largura da tela e escolher imagens seguras</translation>
    </message>
    <message>
        <source>list these keys</source>
        <translation>listar estas teclas</translation>
    </message>
    <message>
        <source>end</source>
        <translation>encerrar</translation>
    </message>
    <message>
        <source>This screen is scaled to %1%, which can mix the two eyes&apos; pixels. Use a whole scale, such as 100%.</source>
        <translation>Esta tela está com escala de %1%, o que pode misturar os pixels dos dois olhos. Use uma escala inteira, como 100%.</translation>
    </message>
    <message>
        <source>Show them unchanged</source>
        <translation>Mostrar sem alteração</translation>
    </message>
    <message>
        <source>Show safe pictures</source>
        <translation>Mostrar imagens seguras</translation>
    </message>
    <message>
        <source>No model is loaded. Drop one on the window.</source>
        <translation>Nenhum modelo carregado. Arraste um para a janela.</translation>
    </message>
    <message>
        <source>How wide is your display?</source>
        <translation>Qual é a largura da sua tela?</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>Show the two eyes&apos; pictures in turn</source>
        <translation>Mostrar alternadamente as imagens dos dois olhos</translation>
    </message>
    <message>
        <source>Every formula of the course</source>
        <translation>Todas as fórmulas do curso</translation>
    </message>
    <message>
        <source>Every symbol and term, with its other names</source>
        <translation>Todos os símbolos e termos, com seus outros nomes</translation>
    </message>
    <message>
        <source>Return to the list of lessons and exercises</source>
        <translation>Voltar à lista de lições e exercícios</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>Passo anterior</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>O curso</translation>
    </message>
    <message>
        <source>Homework: %1</source>
        <translation>Tarefa de casa: %1</translation>
    </message>
    <message>
        <source>Continue: %1</source>
        <translation>Continuar: %1</translation>
    </message>
    <message>
        <source>Electives, for after the course</source>
        <translation>Optativas, para depois do curso</translation>
    </message>
    <message>
        <source>Mixed test: which lessons need another look?</source>
        <translation>Teste misto: quais lições precisam de revisão?</translation>
    </message>
    <message>
        <source>One exercise from each lesson, with one try and no hints.</source>
        <translation>Um exercício de cada lição, com uma tentativa e sem dicas.</translation>
    </message>
    <message>
        <source>Exercises, with new numbers each time</source>
        <translation>Exercícios, sempre com números novos</translation>
    </message>
    <message>
        <source>%1 solved</source>
        <translation>resolvidos: %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Return to all the controls</source>
        <translation>Voltar a todos os controles</translation>
    </message>
    <message>
        <source>Do the task for me</source>
        <translation>Fazer a tarefa por mim</translation>
    </message>
    <message>
        <source>Start Again</source>
        <translation>Recomeçar</translation>
    </message>
    <message>
        <source>Put this step back as it was</source>
        <translation>Voltar este passo ao estado inicial</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Feito.</translation>
    </message>
    <message>
        <source>Return to: %1</source>
        <translation>Voltar a: %1</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Concluir</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Avançar</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>Próximo passo</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>You can type a sum, such as 3*2.5/1.5 or 2*tan(15).</source>
        <translation>Você pode digitar uma expressão, como 3*2,5/1,5 ou 2*tan(15).</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Show a hint</source>
        <translation>Mostrar uma dica</translation>
    </message>
    <message>
        <source>Solution</source>
        <translation>Solução</translation>
    </message>
    <message>
        <source>Give up, and see it worked on the diagram</source>
        <translation>Desistir e ver a resolução no diagrama</translation>
    </message>
    <message>
        <source>Go back to these lessons</source>
        <translation>Volte a estas lições</translation>
    </message>
    <message>
        <source>The questions</source>
        <translation>As perguntas</translation>
    </message>
    <message>
        <source>Look it up: %1</source>
        <translation>Consulte: %1</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultados</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>The same again, with other numbers</source>
        <translation>De novo, com outros números</translation>
    </message>
    <message>
        <source>%1. Press D to change that.</source>
        <translation>%1. Pressione D para mudar isso.</translation>
    </message>
    <message>
        <source>Press D for safe pictures.</source>
        <translation>Pressione D para imagens seguras.</translation>
    </message>
    <message>
        <source>Each entry of moved must be an object&apos;s number and two distances.</source>
        <translation>Cada item de moved deve ser o número de um objeto e duas distâncias.</translation>
    </message>
    <message>
        <source>%1 is not a web address. Write it as https://example.org/stereo/, without spaces.</source>
        <translation>%1 não é um endereço da web. Escreva-o como https://example.org/stereo/, sem espaços.</translation>
    </message>
    <message>
        <source>A site&apos;s address can have at most %1 characters.</source>
        <translation>O endereço do site pode ter no máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>Picture&apos;s pixels</source>
        <translation>Pixels da imagem</translation>
    </message>
    <message>
        <source>The width of the cameras&apos; pictures in pixels, in which disparity is counted. A photograph sets it. “auto” follows the display&apos;s.</source>
        <translation>A largura das imagens das câmeras em pixels, nos quais a disparidade é contada. Uma fotografia a define. “auto” segue a da tela.</translation>
    </message>
    <message>
        <source>Pergola</source>
        <translation>Pérgula</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Chair</source>
        <translation>Cadeira</translation>
    </message>
    <message>
        <source>Potted tree</source>
        <translation>Árvore em vaso</translation>
    </message>
    <message>
        <source>Tree</source>
        <translation>Árvore</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>Balão</translation>
    </message>
    <message>
        <source>Football</source>
        <translation>Bola de futebol</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Pessoa</translation>
    </message>
    <message>
        <source>Hedge</source>
        <translation>Cerca viva</translation>
    </message>
    <message>
        <source>Bookcase</source>
        <translation>Estante</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Porta</translation>
    </message>
    <message>
        <source>Standing lamp</source>
        <translation>Luminária de chão</translation>
    </message>
    <message>
        <source>Hanging lamp</source>
        <translation>Luminária pendente</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Bola</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Caixa</translation>
    </message>
    <message>
        <source>Post</source>
        <translation>Poste</translation>
    </message>
    <message>
        <source>Depth sign</source>
        <translation>Placa de profundidade</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Cartão</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>top</source>
        <translation>em cima</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>embaixo</translation>
    </message>
    <message>
        <source>The probe&apos;s parallax</source>
        <translation>Paralaxe da sonda</translation>
    </message>
    <message>
        <source>within budget</source>
        <translation>dentro do orçamento</translation>
    </message>
    <message>
        <source>%1, variant %2</source>
        <translation>%1, variante %2</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pular</translation>
    </message>
    <message>
        <source>its left-eye image lies %1 to the left of its right-eye image</source>
        <translation>sua imagem do olho esquerdo fica %1 à esquerda da imagem do olho direito</translation>
    </message>
    <message>
        <source>its left-eye image lies %1 to the right of its right-eye image</source>
        <translation>sua imagem do olho esquerdo fica %1 à direita da imagem do olho direito</translation>
    </message>
    <message>
        <source>%1, at a depth of %2: %3.</source>
        <translation>%1, à profundidade de %2: %3.</translation>
    </message>
    <message>
        <source>its two images coincide</source>
        <translation>suas duas imagens coincidem</translation>
    </message>
    <message>
        <source>Viewpoint</source>
        <translation>Ponto de vista</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Drag to turn the figure. After a click, the arrow keys turn it.</source>
        <translation>Arraste para girar a figura. Após um clique, as setas a giram.</translation>
    </message>
    <message>
        <source>Drag to move through the shots.</source>
        <translation>Arraste para percorrer as tomadas.</translation>
    </message>
    <message>
        <source>Grey dots: the earlier setup.</source>
        <translation>Pontilhado cinza: a configuração anterior.</translation>
    </message>
    <message>
        <source>Grey dots: before, with %1.</source>
        <translation>Pontilhado cinza: antes, com %1.</translation>
    </message>
    <message>
        <source>Usual view</source>
        <translation>Vista habitual</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>De lado</translation>
    </message>
    <message>
        <source>parallax, as a share of the width</source>
        <translation>paralaxe, como fração da largura</translation>
    </message>
    <message>
        <source>jump of %1</source>
        <translation>salto de %1</translation>
    </message>
    <message>
        <source>Shown for the example shots.</source>
        <translation>Mostrado para as tomadas de exemplo.</translation>
    </message>
    <message>
        <source>subject</source>
        <translation>assunto</translation>
    </message>
    <message>
        <source>nearest %1, subject %2, farthest %3</source>
        <translation>perto %1, assunto %2, longe %3</translation>
    </message>
    <message>
        <source>Depth script</source>
        <translation>Roteiro de profundidade</translation>
    </message>
    <message>
        <source>A plot of the parallax of the nearest point, the subject and the farthest point through a sequence of shots, with the budget as a band.</source>
        <translation>Um gráfico da paralaxe do ponto mais próximo, do assunto e do ponto mais distante ao longo de uma sequência de tomadas, com o orçamento como uma faixa.</translation>
    </message>
    <message>
        <source>halfway, %1</source>
        <translation>metade, %1</translation>
    </message>
    <message>
        <source>The nearer half of the frustum takes %1 of the cube.</source>
        <translation>A metade mais próxima do frustum ocupa %1 do cubo.</translation>
    </message>
    <message>
        <source>From the frustum to the cube</source>
        <translation>Do frustum ao cubo</translation>
    </message>
    <message>
        <source>A frustum with evenly spaced slices and the scene&apos;s objects, beside the cube that the projection warps it into, where the slices crowd towards the far face.</source>
        <translation>Um frustum com fatias igualmente espaçadas e os objetos da cena, ao lado do cubo em que a projeção o deforma, onde as fatias se acumulam junto à face distante.</translation>
    </message>
    <message>
        <source>shared window</source>
        <translation>janela comum</translation>
    </message>
    <message>
        <source>The two frusta in space</source>
        <translation>Os dois frustums no espaço</translation>
    </message>
    <message>
        <source>Each camera&apos;s frustum as a solid between the nearest and farthest planes, with the scene inside and the window that the two share.</source>
        <translation>O frustum de cada câmera como um sólido entre os planos mais próximo e mais distante, com a cena dentro e a janela que os dois têm em comum.</translation>
    </message>
    <message>
        <source>a rectangle at %1</source>
        <translation>um retângulo em %1</translation>
    </message>
    <message>
        <source>taller</source>
        <translation>mais alta</translation>
    </message>
    <message>
        <source>shorter</source>
        <translation>mais baixa</translation>
    </message>
    <message>
        <source>With toe-in, the thick edge is nearer along the left camera&apos;s axis, so it is taller in the left picture.</source>
        <translation>Com toe-in, a aresta grossa fica mais perto no eixo da câmera esquerda, e por isso é mais alta na imagem esquerda.</translation>
    </message>
    <message>
        <source>baseline, %1</source>
        <translation>linha de base, %1</translation>
    </message>
    <message>
        <source>a point</source>
        <translation>um ponto</translation>
    </message>
    <message>
        <source>epipolar plane</source>
        <translation>plano epipolar</translation>
    </message>
    <message>
        <source>epipole</source>
        <translation>epipolo</translation>
    </message>
    <message>
        <source>The cameras are turned inwards, so each picture&apos;s epipolar lines meet at its epipole, the image of the other camera.</source>
        <translation>As câmeras convergem, então as linhas epipolares de cada imagem se encontram no epipolo, a imagem da outra câmera.</translation>
    </message>
    <message>
        <source>The cameras&apos; axes are parallel, so the epipolar lines are the pictures&apos; rows, and the epipoles are at infinity.</source>
        <translation>Os eixos são paralelos, então as linhas epipolares são as linhas das imagens, e os epipolos ficam no infinito.</translation>
    </message>
    <message>
        <source>Keystone in space</source>
        <translation>A distorção trapezoidal no espaço</translation>
    </message>
    <message>
        <source>Two cameras turned in towards a rectangle, whose image on each camera&apos;s picture plane is a trapezium.</source>
        <translation>Duas câmeras voltadas para um retângulo, cuja imagem no plano de cada câmera é um trapézio.</translation>
    </message>
    <message>
        <source>Epipolar geometry</source>
        <translation>Geometria epipolar</translation>
    </message>
    <message>
        <source>The plane through a point and both cameras, which cuts each picture in the line on which that point&apos;s image must lie.</source>
        <translation>O plano por um ponto e pelas duas câmeras, que corta cada imagem na linha em que a imagem desse ponto tem de estar.</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <translation>passa %1</translation>
    </message>
    <message>
        <source>left picture</source>
        <translation>imagem esquerda</translation>
    </message>
    <message>
        <source>right picture</source>
        <translation>imagem direita</translation>
    </message>
    <message>
        <source>the left eye&apos;s filter</source>
        <translation>o filtro do olho esquerdo</translation>
    </message>
    <message>
        <source>the same filter, %1</source>
        <translation>o mesmo filtro, %1</translation>
    </message>
    <message>
        <source>The stripes show the direction that the filter passes. It turns when the head tilts.</source>
        <translation>As listras mostram a direção que o filtro deixa passar. Ela gira quando a cabeça se inclina.</translation>
    </message>
    <message>
        <source>Polarised light in space</source>
        <translation>Luz polarizada no espaço</translation>
    </message>
    <message>
        <source>Two waves that swing at right angles to each other run from the screen to the left eye&apos;s filter, which passes one and stops the other unless the head is tilted.</source>
        <translation>Duas ondas que oscilam em ângulo reto entre si vão da tela ao filtro do olho esquerdo, que deixa passar uma e barra a outra, a menos que a cabeça se incline.</translation>
    </message>
    <message>
        <source>up</source>
        <translation>cima</translation>
    </message>
    <message>
        <source>near plane&apos;s distance drawn %1</source>
        <translation>distância do plano próximo desenhada %1</translation>
    </message>
    <message>
        <source>a straight beam</source>
        <translation>uma viga reta</translation>
    </message>
    <message>
        <source>its picture</source>
        <translation>sua imagem</translation>
    </message>
    <message>
        <source>tracked head</source>
        <translation>cabeça rastreada</translation>
    </message>
    <message>
        <source>Each wall has its own frustum from the head. The right wall&apos;s is shaded.</source>
        <translation>Cada parede tem seu frustum a partir da cabeça. O da parede direita está sombreado.</translation>
    </message>
    <message>
        <source>A tracked eye&apos;s frustum in space</source>
        <translation>O frustum de um olho rastreado no espaço</translation>
    </message>
    <message>
        <source>The pyramid from the left eye through the screen&apos;s four corners, and its window on the near clip plane, whose bounds are measured from the point straight ahead of the eye.</source>
        <translation>A pirâmide do olho esquerdo pelos quatro cantos da tela, e sua janela no plano de recorte próximo, cujos limites são medidos a partir do ponto bem à frente do olho.</translation>
    </message>
    <message>
        <source>A CAVE in space</source>
        <translation>Uma CAVE no espaço</translation>
    </message>
    <message>
        <source>Three walls and a floor round a tracked head, with a frustum through each, and a straight beam outside whose picture bends at the corner.</source>
        <translation>Três paredes e um piso em volta de uma cabeça rastreada, com um frustum por cada um, e uma viga reta do lado de fora, cuja imagem se dobra no canto.</translation>
    </message>
    <message>
        <source>A shot lasts from %1 to %2.</source>
        <translation>Uma tomada dura de %1 a %2.</translation>
    </message>
    <message>
        <source>A photograph cannot be a shot, because its cameras cannot move. Choose another scene.</source>
        <translation>Uma fotografia não pode ser uma tomada, porque suas câmeras não se movem. Escolha outra cena.</translation>
    </message>
    <message>
        <source>A shot holds at most %1 keyframes.</source>
        <translation>Uma tomada tem no máximo %1 quadros-chave.</translation>
    </message>
    <message>
        <source>At %1: %2</source>
        <translation>Em %1: %2</translation>
    </message>
    <message>
        <source>A sequence holds at most %1 shots.</source>
        <translation>Uma sequência tem no máximo %1 tomadas.</translation>
    </message>
    <message>
        <source>Shot %1: %2</source>
        <translation>Tomada %1: %2</translation>
    </message>
    <message>
        <source>All the shots together last at most %1.</source>
        <translation>Todas as tomadas juntas duram no máximo %1.</translation>
    </message>
    <message>
        <source>%1 must be a number in a keyframe.</source>
        <translation>%1 deve ser um número em um quadro-chave.</translation>
    </message>
    <message>
        <source>The keyframes of %1 must be at different times within the shot.</source>
        <translation>Os quadros-chave de %1 devem estar em instantes diferentes dentro da tomada.</translation>
    </message>
    <message>
        <source>A viewpoint&apos;s elevation must be from −90° to 90°, not %1.</source>
        <translation>A elevação de um ponto de vista deve ir de −90° a 90°, e não %1.</translation>
    </message>
    <message>
        <source>A viewpoint is an azimuth and an elevation in degrees, such as 50,20, not %1.</source>
        <translation>Um ponto de vista é um azimute e uma elevação em graus, como 50,20, e não %1.</translation>
    </message>
    <message>
        <source>A time must be from 0 to %1, not %2.</source>
        <translation>Um tempo deve ir de 0 a %1, e não %2.</translation>
    </message>
    <message>
        <source>how far the frustum is drawn warped into the cube, from 0 to 1</source>
        <translation>quanto o frustum é desenhado deformado no cubo, de 0 a 1</translation>
    </message>
    <message>
        <source>Warp into the cube</source>
        <translation>Deformar no cubo</translation>
    </message>
    <message>
        <source>How far the figure “From the frustum to the cube” has applied the projection, from 0 to 1. It changes no picture.</source>
        <translation>Quanto a figura “Do frustum ao cubo” já aplicou a projeção, de 0 a 1. Não muda nenhuma imagem.</translation>
    </message>
    <message>
        <source>Not in stereo</source>
        <translation>Sem estéreo</translation>
    </message>
    <message>
        <source>In stereo, for red/cyan glasses</source>
        <translation>Em estéreo, para óculos vermelho/ciano</translation>
    </message>
    <message>
        <source>In stereo, side by side</source>
        <translation>Em estéreo, lado a lado</translation>
    </message>
    <message>
        <source>In stereo, for crossed eyes</source>
        <translation>Em estéreo, para olhos cruzados</translation>
    </message>
    <message>
        <source>tilt the cameras from above into space, or back</source>
        <translation>inclinar as câmeras vistas de cima para o espaço, ou voltar</translation>
    </message>
    <message>
        <source>turn a figure in space to its next viewpoint</source>
        <translation>girar uma figura no espaço para o próximo ponto de vista</translation>
    </message>
    <message>
        <source>leave a ghost of the present setup, or remove it</source>
        <translation>deixar um fantasma da configuração atual, ou removê-lo</translation>
    </message>
    <message>
        <source>Delete keyframe</source>
        <translation>Excluir quadro-chave</translation>
    </message>
    <message>
        <source>No cut has a large jump of depth.</source>
        <translation>Nenhum corte tem um grande salto de profundidade.</translation>
    </message>
    <message>
        <source>Add a shot to make a cut.</source>
        <translation>Adicione uma tomada para fazer um corte.</translation>
    </message>
    <message>
        <source>The cut to shot %1 is softened. The subject&apos;s depth jumps by %2.</source>
        <translation>O corte para a tomada %1 está suavizado. A profundidade do assunto salta %2.</translation>
    </message>
    <message>
        <source>At the cut to shot %1, the subject&apos;s depth jumps by %2.</source>
        <translation>No corte para a tomada %1, a profundidade do assunto salta %2.</translation>
    </message>
    <message>
        <source>Make the cut hard</source>
        <translation>Tornar o corte seco</translation>
    </message>
    <message>
        <source>Soften the cut</source>
        <translation>Suavizar o corte</translation>
    </message>
    <message>
        <source>Ease the shift for a second on both sides of the cut, so that the subjects meet in depth</source>
        <translation>Variar o deslocamento por um segundo dos dois lados do corte, para que os assuntos se encontrem em profundidade</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Reproduzir</translation>
    </message>
    <message>
        <source>Add shot</source>
        <translation>Adicionar tomada</translation>
    </message>
    <message>
        <source>Move the shot earlier</source>
        <translation>Mover a tomada para antes</translation>
    </message>
    <message>
        <source>Move the shot later</source>
        <translation>Mover a tomada para depois</translation>
    </message>
    <message>
        <source>Delete shot</source>
        <translation>Excluir tomada</translation>
    </message>
    <message>
        <source>A change applies to the whole shot. To make something move, add a keyframe for it.</source>
        <translation>Uma mudança vale para a tomada toda. Para mover algo, adicione um quadro-chave.</translation>
    </message>
    <message>
        <source>Go to another time and change it there. That adds the next keyframe.</source>
        <translation>Vá a outro instante e mude o valor ali. Isso adiciona o próximo quadro-chave.</translation>
    </message>
    <message>
        <source>Turn the figure</source>
        <translation>Girar a figura</translation>
    </message>
    <message>
        <source>Remove the ghost</source>
        <translation>Remover o fantasma</translation>
    </message>
    <message>
        <source>Leave a ghost</source>
        <translation>Deixar um fantasma</translation>
    </message>
    <message>
        <source>Open the example shots</source>
        <translation>Abrir as tomadas de exemplo</translation>
    </message>
    <message>
        <source>Move shot</source>
        <translation>Mover tomada</translation>
    </message>
    <message>
        <source>Rename shot</source>
        <translation>Renomear tomada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Change a shot&apos;s length</source>
        <translation>Mudar a duração da tomada</translation>
    </message>
    <message>
        <source>Choose the subject</source>
        <translation>Escolher o assunto</translation>
    </message>
    <message>
        <source>Add keyframe</source>
        <translation>Adicionar quadro-chave</translation>
    </message>
    <message>
        <source>References</source>
        <translation>Referências</translation>
    </message>
    <message>
        <source>Index</source>
        <translation>Índice remissivo</translation>
    </message>
    <message>
        <source>Builds on</source>
        <translation>Requer</translation>
    </message>
    <message>
        <source>The QR code beside a figure opens it on a phone, where you can change it.</source>
        <translation>O código QR ao lado de uma figura a abre no celular, onde você pode alterá-la.</translation>
    </message>
    <message>
        <source>Example %1</source>
        <translation>Exemplo %1</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Further reading</source>
        <translation>Leituras complementares</translation>
    </message>
    <message>
        <source>The picture shows the scene “%1” in the view “%2”.</source>
        <translation>A imagem mostra a cena “%1” na vista “%2”.</translation>
    </message>
    <message>
        <source>Computer graphics</source>
        <translation>Computação gráfica</translation>
    </message>
    <message>
        <source>Photography and film</source>
        <translation>Fotografia e cinema</translation>
    </message>
    <message>
        <source>Virtual reality</source>
        <translation>Realidade virtual</translation>
    </message>
    <message>
        <source>The jump at a cut</source>
        <translation>O salto em um corte</translation>
    </message>
    <message>
        <source>A late picture</source>
        <translation>Uma imagem atrasada</translation>
    </message>
    <message>
        <source>An old stereo card</source>
        <translation>Um cartão estéreo antigo</translation>
    </message>
    <message>
        <source>The digits are right, but the size is not. Check the units.</source>
        <translation>Os algarismos estão certos, mas a ordem de grandeza não. Confira as unidades.</translation>
    </message>
    <message>
        <source>At a cut, the subject&apos;s parallax goes from %1 to %2 of the picture&apos;s width. The television is %3 wide, and the viewer sits %4 from it.</source>
        <translation>Em um corte, a paralaxe do assunto passa de %1 para %2 da largura da imagem. A televisão tem %3 de largura, e o observador está sentado a %4 dela.</translation>
    </message>
    <message>
        <source>By how much does the parallax change on the screen? Give its size.</source>
        <translation>Quanto a paralaxe varia na tela? Dê o valor absoluto.</translation>
    </message>
    <message>
        <source>The two parallaxes were added. Subtract the second from the first, with its sign.</source>
        <translation>As duas paralaxes foram somadas. Subtraia da primeira a segunda, com seu sinal.</translation>
    </message>
    <message>
        <source>Subtract the second share from the first. Subtracting a negative number adds its size.</source>
        <translation>Subtraia a segunda fração da primeira. Subtrair um número negativo é somar seu valor absoluto.</translation>
    </message>
    <message>
        <source>Divide the per cent by 100, and multiply by the width in millimetres.</source>
        <translation>Divida a porcentagem por 100 e multiplique pela largura em milímetros.</translation>
    </message>
    <message>
        <source>Find the jump as an angle.</source>
        <translation>Calcule o salto como um ângulo.</translation>
    </message>
    <message>
        <source>That is the tangent, or the angle in radians. Take the inverse tangent in degrees.</source>
        <translation>Isso é a tangente, ou o ângulo em radianos. Calcule o arco tangente em graus.</translation>
    </message>
    <message>
        <source>Divide the change by the viewing distance, with both in one unit.</source>
        <translation>Divida a variação pela distância de observação, com as duas na mesma unidade.</translation>
    </message>
    <message>
        <source>The angle is the inverse tangent of that ratio.</source>
        <translation>O ângulo é o arco tangente dessa razão.</translation>
    </message>
    <message>
        <source>The change is %1 − (%2) = %3 of the width, and %3 × %4 = %5.</source>
        <translation>A variação é %1 − (%2) = %3 da largura, e %3 × %4 = %5.</translation>
    </message>
    <message>
        <source>From the seat, that length covers the angle arctan(%1 / %2) = %3.</source>
        <translation>Visto do assento, esse comprimento cobre o ângulo arctan(%1 / %2) = %3.</translation>
    </message>
    <message>
        <source>A head turns by %1 each second. The headset has a latency of %2 ms and %3 pixels per degree, and uses neither prediction nor reprojection.</source>
        <translation>Uma cabeça gira %1 por segundo. O headset tem latência de %2 ms e %3 pixels por grau, e não usa predição nem reprojeção.</translation>
    </message>
    <message>
        <source>By what angle is the picture wrong?</source>
        <translation>Qual é o ângulo de erro da imagem?</translation>
    </message>
    <message>
        <source>Divide the milliseconds by 1000, to get seconds.</source>
        <translation>Divida os milissegundos por 1000 para obter segundos.</translation>
    </message>
    <message>
        <source>Multiply the speed by that time.</source>
        <translation>Multiplique a velocidade por esse tempo.</translation>
    </message>
    <message>
        <source>How many pixels is that?</source>
        <translation>Quanto é isso em pixels?</translation>
    </message>
    <message>
        <source>Each degree holds the same number of pixels.</source>
        <translation>Cada grau contém o mesmo número de pixels.</translation>
    </message>
    <message>
        <source>Multiply the angle by the pixels per degree.</source>
        <translation>Multiplique o ângulo pelos pixels por grau.</translation>
    </message>
    <message>
        <source>The latency is %1. In that time the head turns by %2 × %3 = %4.</source>
        <translation>A latência é de %1. Nesse tempo, a cabeça gira %2 × %3 = %4.</translation>
    </message>
    <message>
        <source>In pixels, that is %1 × %2 = %3.</source>
        <translation>Em pixels, isso dá %1 × %2 = %3.</translation>
    </message>
    <message>
        <source>A stereo card was taken with parallel cameras %1 apart, whose lenses had a focal length of %2. A statue stood %3 away. The card is viewed through lenses of the same focal length, by eyes %4 apart.</source>
        <translation>Um cartão estéreo foi fotografado com câmeras paralelas separadas por %1, cujas lentes tinham distância focal de %2. Uma estátua estava a %3 de distância. O cartão é visto através de lentes com a mesma distância focal, por olhos separados por %4.</translation>
    </message>
    <message>
        <source>How much closer together are the statue&apos;s two images than the horizon&apos;s?</source>
        <translation>Quanto as duas imagens da estátua estão mais próximas entre si do que as do horizonte?</translation>
    </message>
    <message>
        <source>That length over the focal length equals the base over the depth.</source>
        <translation>Esse comprimento dividido pela distância focal é igual à base dividida pela profundidade.</translation>
    </message>
    <message>
        <source>At what distance do the viewer&apos;s lines of sight to the statue meet?</source>
        <translation>A que distância se encontram as linhas de visão do observador até a estátua?</translation>
    </message>
    <message>
        <source>The eyes look along the same directions as the cameras did, but stand closer together.</source>
        <translation>Os olhos olham nas mesmas direções que as câmeras, mas ficam mais próximos um do outro.</translation>
    </message>
    <message>
        <source>Multiply the depth by the eyes&apos; spacing, and divide by the base.</source>
        <translation>Multiplique a profundidade pela distância entre os olhos e divida pela base.</translation>
    </message>
    <message>
        <source>We multiply the focal length by the base, and divide by the depth: %1 × %2 / %3 = %4.</source>
        <translation>Multiplicamos a distância focal pela base e dividimos pela profundidade: %1 × %2 / %3 = %4.</translation>
    </message>
    <message>
        <source>The whole scene shrinks by the eyes&apos; spacing over the base: %1 × %2 / %3 = %4.</source>
        <translation>A cena inteira encolhe na razão da distância entre os olhos para a base: %1 × %2 / %3 = %4.</translation>
    </message>
    <message>
        <source>Two stereoscopes</source>
        <translation>Dois estereoscópios</translation>
    </message>
    <message>
        <source>Two mirrors that show each eye a drawing at its side, and two lenses that show each eye one half of a card.</source>
        <translation>Dois espelhos que mostram a cada olho um desenho posto ao seu lado, e duas lentes que mostram a cada olho metade de um cartão.</translation>
    </message>
    <message>
        <source>A mirror rig</source>
        <translation>Um arranjo com espelho</translation>
    </message>
    <message>
        <source>Two cameras side by side, and two that share one view through a half-silvered mirror.</source>
        <translation>Duas câmeras lado a lado, e duas que compartilham a mesma vista por meio de um espelho semitransparente.</translation>
    </message>
    <message>
        <source>Latency and reprojection</source>
        <translation>Latência e reprojeção</translation>
    </message>
    <message>
        <source>A picture of posts as it was drawn, as it is needed after a turn of the head, and shifted to make up for that turn.</source>
        <translation>Uma imagem de postes como foi desenhada, como deveria ser após um giro da cabeça, e deslocada para compensar esse giro.</translation>
    </message>
    <message>
        <source>A light field</source>
        <translation>Um campo de luz</translation>
    </message>
    <message>
        <source>Light that spreads into the pupil from one pixel, and rays from several pixels that cross at a point before the screen.</source>
        <translation>A luz que se espalha de um só pixel até a pupila, e raios de vários pixels que se cruzam em um ponto à frente da tela.</translation>
    </message>
    <message>
        <source>the ghost that 10% would make</source>
        <translation>o fantasma que 10% causaria</translation>
    </message>
    <message>
        <source>drawing</source>
        <translation>desenho</translation>
    </message>
    <message>
        <source>where both seem to be</source>
        <translation>onde ambos parecem estar</translation>
    </message>
    <message>
        <source>mirrors</source>
        <translation>espelhos</translation>
    </message>
    <message>
        <source>a card with two pictures</source>
        <translation>um cartão com duas imagens</translation>
    </message>
    <message>
        <source>Both are seen from above, and are not to scale.</source>
        <translation>Ambos são vistos de cima e estão fora de escala.</translation>
    </message>
    <message>
        <source>Wheatstone&apos;s mirrors</source>
        <translation>Os espelhos de Wheatstone</translation>
    </message>
    <message>
        <source>Brewster&apos;s lenses</source>
        <translation>As lentes de Brewster</translation>
    </message>
    <message>
        <source>In the mirror rig, one camera slides out of the page to set the separation.</source>
        <translation>No arranjo com espelho, uma câmera desliza para fora da página para ajustar a separação.</translation>
    </message>
    <message>
        <source>Side by side, from above</source>
        <translation>Lado a lado, de cima</translation>
    </message>
    <message>
        <source>A mirror rig, from the side</source>
        <translation>Arranjo com espelho, de lado</translation>
    </message>
    <message>
        <source>at least one camera&apos;s width</source>
        <translation>no mínimo a largura de uma câmera</translation>
    </message>
    <message>
        <source>light</source>
        <translation>luz</translation>
    </message>
    <message>
        <source>beam splitter</source>
        <translation>divisor de feixe</translation>
    </message>
    <message>
        <source>The head has turned to the right since the picture was drawn.</source>
        <translation>A cabeça girou para a direita desde que a imagem foi desenhada.</translation>
    </message>
    <message>
        <source>as drawn</source>
        <translation>como foi desenhada</translation>
    </message>
    <message>
        <source>as needed now</source>
        <translation>como deve ser agora</translation>
    </message>
    <message>
        <source>as drawn, and then shifted</source>
        <translation>desenhada e depois deslocada</translation>
    </message>
    <message>
        <source>never drawn</source>
        <translation>nunca desenhado</translation>
    </message>
    <message>
        <source>speed × latency</source>
        <translation>velocidade × latência</translation>
    </message>
    <message>
        <source>One eye is shown, with its pupil far larger than life.</source>
        <translation>A figura mostra um só olho, com a pupila muito maior que a real.</translation>
    </message>
    <message>
        <source>An ordinary display</source>
        <translation>Uma tela comum</translation>
    </message>
    <message>
        <source>A light-field display</source>
        <translation>Uma tela de campo de luz</translation>
    </message>
    <message>
        <source>the point</source>
        <translation>o ponto</translation>
    </message>
    <message>
        <source>pupil</source>
        <translation>pupila</translation>
    </message>
    <message>
        <source>Shown for %1.</source>
        <translation>Mostrado para %1.</translation>
    </message>
    <message>
        <source>%1 is not a time. Type seconds, such as 4, or minutes and seconds, such as 1:30.</source>
        <translation>%1 não é um tempo. Digite segundos, como 4, ou minutos e segundos, como 1:30.</translation>
    </message>
    <message>
        <source>the largest comfortable conflict between vergence and accommodation</source>
        <translation>o maior conflito confortável entre vergência e acomodação</translation>
    </message>
    <message>
        <source>the whole field: the angle that at least one eye sees</source>
        <translation>o campo total: o ângulo que pelo menos um olho vê</translation>
    </message>
    <message>
        <source>the overlap: the middle part of the field, which both eyes see, and so in stereo</source>
        <translation>a sobreposição: a parte central do campo, vista pelos dois olhos e, portanto, em estéreo</translation>
    </message>
    <message>
        <source>screen parallax, on-screen disparity, deviation</source>
        <translation>paralaxe de tela, disparidade na tela, desvio; em inglês: screen parallax, on-screen disparity, deviation</translation>
    </message>
    <message>
        <source>the difference between a point&apos;s places in two views: an angle at the eyes, or a number of pixels in two cameras&apos; pictures. On a screen it is made by parallax</source>
        <translation>a diferença entre as posições de um ponto em duas vistas: um ângulo nos olhos, ou um número de pixels nas imagens de duas câmeras. Em uma tela, ela é produzida pela paralaxe</translation>
    </message>
    <message>
        <source>binocular disparity, retinal disparity</source>
        <translation>disparidade binocular, disparidade retiniana; em inglês: binocular disparity, retinal disparity</translation>
    </message>
    <message>
        <source>depth cue</source>
        <translation>indício de profundidade</translation>
    </message>
    <message>
        <source>anything in what we see from which the brain judges depth</source>
        <translation>tudo aquilo, no que vemos, que o cérebro usa para avaliar a profundidade</translation>
    </message>
    <message>
        <source>motion parallax</source>
        <translation>paralaxe de movimento</translation>
    </message>
    <message>
        <source>the shift of near things against far ones when the head moves, a depth cue that one eye can use</source>
        <translation>o deslocamento das coisas próximas em relação às distantes quando a cabeça se move, um indício de profundidade que funciona com um só olho</translation>
    </message>
    <message>
        <source>baseline</source>
        <translation>linha de base</translation>
    </message>
    <message>
        <source>computer vision&apos;s name for the separation</source>
        <translation>o nome da separação na visão computacional</translation>
    </message>
    <message>
        <source>vergence–accommodation conflict</source>
        <translation>conflito vergência–acomodação</translation>
    </message>
    <message>
        <source>the eyes aim at one distance but must focus at another, as on any stereo screen</source>
        <translation>os olhos apontam para uma distância, mas precisam focalizar outra, como em qualquer tela estéreo</translation>
    </message>
    <message>
        <source>VAC</source>
        <translation>conflito entre convergência e acomodação; em inglês: vergence–accommodation conflict, VAC</translation>
    </message>
    <message>
        <source>crosstalk</source>
        <translation>crosstalk</translation>
    </message>
    <message>
        <source>the share of one eye&apos;s picture that leaks to the other eye</source>
        <translation>a fração da imagem de um olho que vaza para o outro</translation>
    </message>
    <message>
        <source>leakage</source>
        <translation>vazamento, diafonia; em inglês: crosstalk, leakage</translation>
    </message>
    <message>
        <source>rectification</source>
        <translation>retificação</translation>
    </message>
    <message>
        <source>warping two pictures so that every point lies in the same row of both</source>
        <translation>a deformação de duas imagens para que cada ponto fique na mesma linha em ambas</translation>
    </message>
    <message>
        <source>autostereoscopic</source>
        <translation>autoestereoscópico</translation>
    </message>
    <message>
        <source>showing each eye its own picture without glasses</source>
        <translation>que mostra a cada olho sua própria imagem, sem óculos</translation>
    </message>
    <message>
        <source>depth script</source>
        <translation>roteiro de profundidade</translation>
    </message>
    <message>
        <source>a plot of a film&apos;s parallaxes against time</source>
        <translation>um gráfico das paralaxes de um filme em função do tempo</translation>
    </message>
    <message>
        <source>mirror rig</source>
        <translation>arranjo com espelho</translation>
    </message>
    <message>
        <source>two cameras that share one view through a half-silvered mirror, so that their separation can be very small</source>
        <translation>duas câmeras que compartilham a mesma vista por meio de um espelho semitransparente, para que sua separação possa ser muito pequena</translation>
    </message>
    <message>
        <source>beam-splitter rig</source>
        <translation>rig de espelho, arranjo com divisor de feixe; em inglês: mirror rig, beam-splitter rig</translation>
    </message>
    <message>
        <source>latency</source>
        <translation>latência</translation>
    </message>
    <message>
        <source>the time from a movement of the head to the light that shows it</source>
        <translation>o tempo entre um movimento da cabeça e a luz que o mostra</translation>
    </message>
    <message>
        <source>motion-to-photon time</source>
        <translation>tempo do movimento ao fóton; em inglês: latency, motion-to-photon time</translation>
    </message>
    <message>
        <source>reprojection</source>
        <translation>reprojeção</translation>
    </message>
    <message>
        <source>moving a finished picture to suit the head&apos;s latest position</source>
        <translation>o deslocamento de uma imagem pronta para ajustá-la à posição mais recente da cabeça</translation>
    </message>
    <message>
        <source>time warp</source>
        <translation>time warp</translation>
    </message>
    <message>
        <source>varifocal display</source>
        <translation>tela varifocal</translation>
    </message>
    <message>
        <source>a display that moves its virtual image to the distance at which the viewer looks</source>
        <translation>uma tela que move sua imagem virtual para a distância a que o observador está olhando</translation>
    </message>
    <message>
        <source>light-field display</source>
        <translation>tela de campo de luz</translation>
    </message>
    <message>
        <source>a display that controls its light separately for each direction</source>
        <translation>uma tela que controla sua luz separadamente para cada direção</translation>
    </message>
    <message>
        <source>stereoscope</source>
        <translation>estereoscópio</translation>
    </message>
    <message>
        <source>an instrument with mirrors or lenses that shows each eye its own picture</source>
        <translation>um instrumento com espelhos ou lentes que mostra a cada olho sua própria imagem</translation>
    </message>
    <message>
        <source>a nearer thing hides a farther one, sometimes from only one eye or camera</source>
        <translation>uma coisa mais próxima esconde outra mais distante, às vezes de apenas um olho ou uma câmera</translation>
    </message>
    <message>
        <source>shifting the two pictures sideways, which adds one amount to every parallax</source>
        <translation>o deslocamento lateral das duas imagens, que soma um mesmo valor a todas as paralaxes</translation>
    </message>
    <message>
        <source>screen parallax; loosely also disparity, which is what it causes in the eyes</source>
        <translation>paralaxe de tela; em sentido amplo, também disparidade, que é o que ela causa nos olhos; em inglês: parallax, screen parallax</translation>
    </message>
    <message>
        <source>the two pictures shown in turn, which gives depth from motion, and is not stereopsis</source>
        <translation>as duas imagens mostradas alternadamente, o que dá profundidade pelo movimento e não é estereopsia</translation>
    </message>
    <message>
        <source>Routes, if you have one interest</source>
        <translation>Trilhas, se você tem um interesse específico</translation>
    </message>
    <message>
        <source>Lessons %1.</source>
        <translation>Lições %1.</translation>
    </message>
    <message>
        <source>Builds on: %1.</source>
        <translation>Requer: %1.</translation>
    </message>
    <message>
        <source>See Example %1.</source>
        <translation>Veja o Exemplo %1.</translation>
    </message>
    <message>
        <source>See Figure %1.</source>
        <translation>Veja a Figura %1.</translation>
    </message>
    <message>
        <source>Each camera draws a point at {z_zps} off its centre by {tc}/2 times {z_near}/{z_zps}, and the whole shift is twice that.</source>
        <translation>Cada câmera desenha um ponto em {z_zps} afastado do seu centro por {tc}/2 vezes {z_near}/{z_zps}, e o deslocamento total é o dobro disso.</translation>
    </message>
    <message>
        <source>Two cameras seen from above, with the edges of their views, between the scene&apos;s nearest and farthest planes.</source>
        <translation>Duas câmeras vistas de cima, com as bordas de suas vistas, entre o plano mais próximo e o mais distante da cena.</translation>
    </message>
    <message>
        <source>The sign of {probe_parallax} tells on which side of the screen a point is seen, and {probe_parallax} should never exceed {ipd}.</source>
        <translation>O sinal de {probe_parallax} diz de que lado da tela um ponto é visto, e {probe_parallax} nunca deve exceder {ipd}.</translation>
    </message>
    <message>
        <source>if the screen stands askew, measure along its own right, up and out, and not the room&apos;s.</source>
        <translation>se a tela estiver de viés, meça para a direita, para cima e para fora nos eixos dela, e não nos da sala.</translation>
    </message>
    <message>
        <source>These lessons need only school algebra. Answer each question before you read on; the answers are at the back. The dots in the contents mark the lessons of three routes through the book.</source>
        <translation>Estas lições exigem apenas a álgebra da escola. Responda a cada pergunta antes de continuar a leitura; as respostas estão no final. Os pontos no sumário marcam as lições de três trilhas pelo livro.</translation>
    </message>
    <message>
        <source>{zps_fraction} = 0 is allowed, and makes the denominator 0. That means “no limit”, so skip {tc1}: going on with it would end in 0/0.</source>
        <translation>{zps_fraction} = 0 é permitido e zera o denominador. Isso significa “sem limite”, então pule {tc1}: prosseguir com ele levaria a 0/0.</translation>
    </message>
    <message>
        <source>For each eye, load its frustum as the projection, and then move the scene sideways, before the command that aims the camera.</source>
        <translation>Para cada olho, carregue o frustum dele como projeção e depois mova a cena para o lado, antes do comando que aponta a câmera.</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>em aberto</translation>
    </message>
    <message>
        <source>Figure and code</source>
        <translation>Figura e código</translation>
    </message>
    <message>
        <source>A drawing of your own</source>
        <translation>Um desenho seu</translation>
    </message>
    <message>
        <source>The lecturer&apos;s own drawing of eyes, screens, rays and points.</source>
        <translation>Um desenho do próprio professor, com olhos, telas, raios e pontos.</translation>
    </message>
    <message>
        <source>Shape %1</source>
        <translation>Forma %1</translation>
    </message>
    <message>
        <source>Drag to move this, with all that is joined to it. It snaps to other shapes.</source>
        <translation>Arraste para mover este ponto, com tudo o que está ligado a ele. Ele se encaixa nas outras formas.</translation>
    </message>
    <message>
        <source>Drag to move the whole shape, and free it from the others.</source>
        <translation>Arraste para mover a forma inteira e soltá-la das outras.</translation>
    </message>
    <message>
        <source>Overviews and your own drawing</source>
        <translation>Visões gerais e desenho próprio</translation>
    </message>
    <message>
        <source>Parallax and its limits</source>
        <translation>A paralaxe e seus limites</translation>
    </message>
    <message>
        <source>Choosing the cameras</source>
        <translation>A escolha das câmeras</translation>
    </message>
    <message>
        <source>Rigs and matrices</source>
        <translation>Arranjos e matrizes</translation>
    </message>
    <message>
        <source>The viewer and the room</source>
        <translation>O observador e a sala</translation>
    </message>
    <message>
        <source>The depth buffer</source>
        <translation>O buffer de profundidade</translation>
    </message>
    <message>
        <source>Photographs and film</source>
        <translation>Fotografias e cinema</translation>
    </message>
    <message>
        <source>Tracked screens and CAVEs</source>
        <translation>Telas rastreadas e CAVEs</translation>
    </message>
    <message>
        <source>Stereoscopes and headsets</source>
        <translation>Estereoscópios e headsets</translation>
    </message>
    <message>
        <source>Separating the two pictures</source>
        <translation>Como separar as duas imagens</translation>
    </message>
    <message>
        <source>A question cannot use the unit %1. Use one of: µm, mm, cm, m, km, °, px, dpt, %.</source>
        <translation>Uma pergunta não pode usar a unidade %1. Use uma destas: µm, mm, cm, m, km, °, px, dpt, %.</translation>
    </message>
    <message>
        <source>The range %1 must run upwards, in one unit, and in at most a million steps.</source>
        <translation>A faixa %1 deve ser crescente, em uma só unidade e com no máximo um milhão de passos.</translation>
    </message>
    <message>
        <source>%1 is a parameter, and cannot have the unit %2.</source>
        <translation>%1 é um parâmetro e não pode ter a unidade %2.</translation>
    </message>
    <message>
        <source>%1 has no value for these numbers.</source>
        <translation>%1 não tem valor para estes números.</translation>
    </message>
    <message>
        <source>%1 names no symbol. The nearest is %2.</source>
        <translation>%1 não é o nome de um símbolo. O mais parecido é %2.</translation>
    </message>
    <message>
        <source>The formula gives a length, which cannot be in %1.</source>
        <translation>A fórmula dá um comprimento, que não pode ser expresso em %1.</translation>
    </message>
    <message>
        <source>The formula&apos;s unit is not clear. End it with the unit, as in: in mm.</source>
        <translation>A unidade da fórmula não está clara. Termine-a com a unidade, assim: in mm.</translation>
    </message>
    <message>
        <source>No column has the heading Student or Name.</source>
        <translation>Nenhuma coluna tem o cabeçalho Aluno ou Nome.</translation>
    </message>
    <message>
        <source>A class holds at most %1 students.</source>
        <translation>Uma turma comporta no máximo %1 alunos.</translation>
    </message>
    <message>
        <source>Student %1 of the list has no name.</source>
        <translation>O aluno %1 da lista da turma não tem nome.</translation>
    </message>
    <message>
        <source>The list has no students.</source>
        <translation>A lista da turma não tem alunos.</translation>
    </message>
    <message>
        <source>How the homework went</source>
        <translation>Resultado da tarefa</translation>
    </message>
    <message>
        <source>Students</source>
        <translation>Alunos</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>Item</translation>
    </message>
    <message>
        <source>What went wrong</source>
        <translation>O que deu errado</translation>
    </message>
    <message>
        <source>The slips that the class made</source>
        <translation>Os deslizes da turma</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>Exercício</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>Acertaram</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Erraram</translation>
    </message>
    <message>
        <source>Left blank</source>
        <translation>Em branco</translation>
    </message>
    <message>
        <source>Each part</source>
        <translation>Item por item</translation>
    </message>
    <message>
        <source>Student</source>
        <translation>Aluno</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Observações</translation>
    </message>
    <message>
        <source>Rows to look at</source>
        <translation>Linhas a conferir</translation>
    </message>
    <message>
        <source>Rows marked: %1 of %2.</source>
        <translation>Linhas corrigidas: %1 de %2.</translation>
    </message>
    <message>
        <source>%1 Their mean is %2 out of %3 points.</source>
        <translation>%1 A média é %2 de %3 pontos.</translation>
    </message>
    <message>
        <source>A quotation mark is not closed, in the cell that starts %1.</source>
        <translation>Há aspas sem fechar na célula que começa com %1.</translation>
    </message>
    <message>
        <source>%1 is not the letter of an option.</source>
        <translation>%1 não é a letra de uma alternativa.</translation>
    </message>
    <message>
        <source>The worksheet has no part %1. Check that it has the exercises that the class was given.</source>
        <translation>A lista não tem o item %1. Confira se ela tem os exercícios que a turma recebeu.</translation>
    </message>
    <message>
        <source>Two columns are for part %1.</source>
        <translation>Há duas colunas para o item %1.</translation>
    </message>
    <message>
        <source>No column&apos;s heading starts with %1. Each part of the worksheet needs a column.</source>
        <translation>Nenhum cabeçalho de coluna começa com %1. Cada item da lista precisa de uma coluna.</translation>
    </message>
    <message>
        <source>Not marked. %1</source>
        <translation>Sem correção. %1</translation>
    </message>
    <message>
        <source>The variant must be a whole number from 1 to %1, not %2.</source>
        <translation>A variante deve ser um número inteiro de 1 a %1, e não %2.</translation>
    </message>
    <message>
        <source>The row has more cells than there are headings. A comma in a name or a number may have split a cell.</source>
        <translation>A linha tem mais células do que há cabeçalhos. Uma vírgula em um nome ou número pode ter dividido uma célula.</translation>
    </message>
    <message>
        <source>The answers are to another worksheet, or to one with another seed.</source>
        <translation>As respostas são de outra lista, ou de uma com outra semente.</translation>
    </message>
    <message>
        <source>The row has no answers.</source>
        <translation>A linha não tem respostas.</translation>
    </message>
    <message>
        <source>No column has the heading Variant.</source>
        <translation>Nenhuma coluna tem o cabeçalho Variante.</translation>
    </message>
    <message>
        <source>The row has no name.</source>
        <translation>A linha não tem nome.</translation>
    </message>
    <message>
        <source>An earlier row has the same name.</source>
        <translation>Uma linha anterior tem o mesmo nome.</translation>
    </message>
    <message>
        <source>An array&apos;s columns are given by l, c, r and |, as in \begin{array}{cc}.</source>
        <translation>As colunas de um array são dadas por l, c, r e |, como em \begin{array}{cc}.</translation>
    </message>
    <message>
        <source>The command %1 is not known here. The nearest is %2.</source>
        <translation>O comando %1 não é conhecido aqui. O mais parecido é %2.</translation>
    </message>
    <message>
        <source>type a slide&apos;s number, and go there with Enter</source>
        <translation>digitar o número de um slide e ir até ele com Enter</translation>
    </message>
    <message>
        <source>jump to a slide in a grid of all</source>
        <translation>saltar para um slide em uma grade com todos</translation>
    </message>
    <message>
        <source>add a slider for any parameter</source>
        <translation>adicionar um controle deslizante para qualquer parâmetro</translation>
    </message>
    <message>
        <source>show or hide a blank board for the pen</source>
        <translation>mostrar ou ocultar um quadro em branco para a caneta</translation>
    </message>
    <message>
        <source>Save My Answers</source>
        <translation>Salvar minhas respostas</translation>
    </message>
    <message>
        <source>Save a file to hand in to your lecturer</source>
        <translation>Salvar um arquivo para entregar ao seu professor</translation>
    </message>
    <message>
        <source>Every slide is hidden.</source>
        <translation>Todos os slides estão ocultos.</translation>
    </message>
    <message>
        <source>A drawing holds at most %1 shapes.</source>
        <translation>Um desenho comporta no máximo %1 formas.</translation>
    </message>
    <message>
        <source>Add shape</source>
        <translation>Adicionar forma</translation>
    </message>
    <message>
        <source>Edit shape</source>
        <translation>Editar forma</translation>
    </message>
    <message>
        <source>Delete shape</source>
        <translation>Excluir forma</translation>
    </message>
    <message>
        <source>Move shape</source>
        <translation>Mover forma</translation>
    </message>
    <message>
        <source>The narrowest eyes must be from 30 mm to 80 mm apart.</source>
        <translation>A menor distância entre os olhos deve ser de 30 mm a 80 mm.</translation>
    </message>
    <message>
        <source>Move slide</source>
        <translation>Mover slide</translation>
    </message>
    <message>
        <source>Duplicate slide</source>
        <translation>Duplicar slide</translation>
    </message>
    <message>
        <source>Delete slide</source>
        <translation>Excluir slide</translation>
    </message>
    <message>
        <source>Hide slide</source>
        <translation>Ocultar slide</translation>
    </message>
    <message>
        <source>Swap figures</source>
        <translation>Trocar figuras</translation>
    </message>
    <message>
        <source>This slide does not have two figures.</source>
        <translation>Este slide não tem duas figuras.</translation>
    </message>
    <message>
        <source>Edit slide</source>
        <translation>Editar slide</translation>
    </message>
    <message>
        <source>A ghost needs a slide before this one that has other parameters.</source>
        <translation>Um fantasma precisa de um slide anterior com outros parâmetros.</translation>
    </message>
    <message>
        <source>Change figure</source>
        <translation>Mudar figura</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>This figure, for a paper</source>
        <translation>Esta figura, para um artigo</translation>
    </message>
    <message>
        <source>%1 has two ranges. Write %2 to repeat its number.</source>
        <translation>%1 tem duas faixas. Escreva %2 para repetir o seu número.</translation>
    </message>
    <message>
        <source>Depth with a far point</source>
        <translation>Profundidade com um ponto distante</translation>
    </message>
    <message>
        <source>Two pictures were taken {tc} apart, with a focal length of {focal_pixels}. After rectification, a gate shows a disparity of %1, and a distant mountain one of %2.</source>
        <translation>Duas fotos foram tiradas a {tc} uma da outra, com distância focal de {focal_pixels}. Após a retificação, um portão apresenta disparidade de %1, e uma montanha distante, de %2.</translation>
    </message>
    <message>
        <source>Find the gate&apos;s depth {probe_z}.</source>
        <translation>Calcule a profundidade {probe_z} do portão.</translation>
    </message>
    <message>
        <source>That leaves the offset in. The mountain&apos;s true disparity is 0, so subtract what it shows.</source>
        <translation>Assim o desvio continua no resultado. A disparidade verdadeira da montanha é 0, então subtraia a que ela apresenta.</translation>
    </message>
    <message>
        <source>The mountain&apos;s disparity was added. Subtract it, keeping its sign.</source>
        <translation>A disparidade da montanha foi somada. Subtraia-a, mantendo o sinal.</translation>
    </message>
    <message>
        <source>What should the disparity of a very distant thing be?</source>
        <translation>Qual deveria ser a disparidade de algo muito distante?</translation>
    </message>
    <message>
        <source>This figure is empty. The desktop program&apos;s right-click menu adds eyes, screens, rays and labels.</source>
        <translation>Esta figura está vazia. No programa para computador, o menu do botão direito adiciona olhos, telas, raios e rótulos.</translation>
    </message>
    <message>
        <source>The rows, before and after aligning</source>
        <translation>As linhas, antes e depois do alinhamento</translation>
    </message>
    <message>
        <source>A plot of how much lower each matched detail is in the right picture than in the left.</source>
        <translation>Gráfico de quanto cada detalhe correspondente fica mais baixo na imagem direita do que na esquerda.</translation>
    </message>
    <message>
        <source>column in the left picture</source>
        <translation>coluna na imagem esquerda</translation>
    </message>
    <message>
        <source>Squares: details as taken. Dots: after aligning.</source>
        <translation>Quadrados: detalhes originais. Pontos: após alinhar.</translation>
    </message>
    <message>
        <source>Squares: details as taken.</source>
        <translation>Quadrados: detalhes originais.</translation>
    </message>
    <message>
        <source>A photograph in space</source>
        <translation>Uma fotografia no espaço</translation>
    </message>
    <message>
        <source>The measured points of a photograph in space, with both cameras and their rays to one point.</source>
        <translation>Os pontos medidos de uma fotografia no espaço, com as duas câmeras e seus raios até um ponto.</translation>
    </message>
    <message>
        <source>That is an OpenCV calibration in XML. Save it with a name that ends in .yml, and OpenCV writes YAML.</source>
        <translation>Isso é uma calibração do OpenCV em XML. Salve-a com um nome terminado em .yml, e o OpenCV gravará em YAML.</translation>
    </message>
    <message>
        <source>The calibration has no line for %1.</source>
        <translation>A calibração não tem uma linha para %1.</translation>
    </message>
    <message>
        <source>The calibration is for pictures of %1 pixels, and these have %2, which is another shape.</source>
        <translation>A calibração é para imagens de %1 pixels, e estas têm %2, que é outra proporção.</translation>
    </message>
    <message>
        <source>The calibration seems to be for pictures of about %1 pixels, and these have %2. Add the lines “image_width: …” and “image_height: …” to it, and it will be scaled.</source>
        <translation>A calibração parece ser para imagens de cerca de %1 pixels, e estas têm %2. Acrescente a ela as linhas “image_width: …” e “image_height: …”, e sua escala será ajustada.</translation>
    </message>
    <message>
        <source>The calibration&apos;s %1 is not a rotation.</source>
        <translation>Na calibração, %1 não é uma rotação.</translation>
    </message>
    <message>
        <source>The calibration is of a fisheye lens, or has prism or tilt terms. Calibrate with the usual model, which has at most eight distortion coefficients.</source>
        <translation>A calibração é de uma lente olho de peixe, ou tem termos de prisma ou de inclinação. Calibre com o modelo usual, que tem no máximo oito coeficientes de distorção.</translation>
    </message>
    <message>
        <source>ROS writes one file for each camera. Give the left and the right one together.</source>
        <translation>O ROS grava um arquivo para cada câmera. Forneça o da esquerda e o da direita juntos.</translation>
    </message>
    <message>
        <source>These two files give no baseline. Calibrate the cameras as a stereo pair, and give one file of each.</source>
        <translation>Estes dois arquivos não informam a linha de base. Calibre as câmeras como um par estéreo e forneça um arquivo de cada uma.</translation>
    </message>
    <message>
        <source>An OpenCV calibration needs M1, D1, M2, D2, R and T. If they are in two files, such as intrinsics.yml and extrinsics.yml, give both together.</source>
        <translation>Uma calibração do OpenCV precisa de M1, D1, M2, D2, R e T. Se estiverem em dois arquivos, como intrinsics.yml e extrinsics.yml, forneça os dois juntos.</translation>
    </message>
    <message>
        <source>The calibration&apos;s cameras do not stand side by side.</source>
        <translation>As câmeras da calibração não estão lado a lado.</translation>
    </message>
    <message>
        <source>A calibration is one file or two, not %1.</source>
        <translation>Uma calibração tem um ou dois arquivos, não %1.</translation>
    </message>
    <message>
        <source>That is not a calibration that can be read. Use OpenCV&apos;s YAML, ROS&apos;s camera_info, or the calib.txt of KITTI or Middlebury.</source>
        <translation>Isso não é uma calibração que se possa ler. Use o YAML do OpenCV, o camera_info do ROS ou o calib.txt do KITTI ou de Middlebury.</translation>
    </message>
    <message>
        <source>With this calibration, the two pictures would have almost nothing in common.</source>
        <translation>Com esta calibração, as duas imagens não teriam quase nada em comum.</translation>
    </message>
    <message>
        <source>The answer %1 looks like a formula. Start it with =.</source>
        <translation>A resposta %1 parece uma fórmula. Comece-a com =.</translation>
    </message>
    <message>
        <source>%1 is a VR180 photograph or a stereo panorama. Its pictures are wrapped round a sphere, and only flat ones can be measured.</source>
        <translation>%1 é uma fotografia VR180 ou um panorama estéreo. Suas imagens são projetadas numa esfera, e só é possível medir imagens planas.</translation>
    </message>
    <message>
        <source>%1 is a panorama. Its picture is wrapped round a sphere, and only flat ones can be measured.</source>
        <translation>%1 é um panorama. Sua imagem é projetada numa esfera, e só é possível medir imagens planas.</translation>
    </message>
    <message>
        <source>%1 is a camera&apos;s raw file. Export it as JPEG from a photo editor.</source>
        <translation>%1 é um arquivo RAW de câmera. Exporte-o como JPEG em um editor de fotos.</translation>
    </message>
    <message>
        <source>%1 is an AVIF or JPEG XL picture, which cannot be read. Save it as JPEG or PNG.</source>
        <translation>%1 é uma imagem AVIF ou JPEG XL, que não pode ser lida. Salve-a como JPEG ou PNG.</translation>
    </message>
    <message>
        <source>%1 is a video. Save one frame from each eye as a picture, and open those.</source>
        <translation>%1 é um vídeo. Salve um quadro de cada olho como imagem e abra essas imagens.</translation>
    </message>
    <message>
        <source>%1 is a single picture: its halves do not show one scene. Open a stereo file, or the left and the right picture together.</source>
        <translation>%1 é uma imagem única: suas metades não mostram a mesma cena. Abra um arquivo estéreo, ou as imagens esquerda e direita juntas.</translation>
    </message>
    <message>
        <source>layout</source>
        <translation>layout</translation>
    </message>
    <message>
        <source>Top and bottom, half height</source>
        <translation>Acima e abaixo, meia altura</translation>
    </message>
    <message>
        <source>A stereo card</source>
        <translation>Um cartão estéreo</translation>
    </message>
    <message>
        <source>A layout is for a single picture that holds both eyes. These two eyes are stored apart.</source>
        <translation>O layout se aplica a uma imagem única que contém os dois olhos. Estes dois olhos estão armazenados separadamente.</translation>
    </message>
    <message>
        <source>%1 (%2 of %3 students):</source>
        <translation>%1 (%2 de %3 alunos):</translation>
    </message>
    <message>
        <source>Part %1 got no point, because it could not be read: %2</source>
        <translation>O item %1 não pontuou, porque não pôde ser lido: %2</translation>
    </message>
    <message>
        <source>The answers fit variant %1. Check which sheet the student had.</source>
        <translation>As respostas correspondem à variante %1. Confira qual folha o aluno recebeu.</translation>
    </message>
    <message>
        <source>The depth is unknown: give the distance of a second point, nearer or farther than the first, or give the base and the focal length.</source>
        <translation>A profundidade é desconhecida: informe a distância de um segundo ponto, mais próximo ou mais distante que o primeiro, ou informe a base e a distância focal.</translation>
    </message>
    <message>
        <source>The depth is unknown: a point whose distance was given has no match in the right picture. Choose a point with more detail.</source>
        <translation>A profundidade é desconhecida: um ponto cuja distância foi informada não tem correspondência na imagem direita. Escolha um ponto com mais detalhes.</translation>
    </message>
    <message>
        <source>The depth is unknown: the distances that were given contradict each other, or the base. Check them, and whether left and right are exchanged.</source>
        <translation>A profundidade é desconhecida: as distâncias informadas contradizem umas às outras, ou contradizem a base. Confira-as e veja se esquerda e direita estão trocadas.</translation>
    </message>
    <message>
        <source>The depth is unknown: with the distance that was given, much of the picture would lie beyond infinity. Check it, and whether left and right are exchanged.</source>
        <translation>A profundidade é desconhecida: com a distância informada, boa parte da imagem ficaria além do infinito. Confira-a e veja se esquerda e direita estão trocadas.</translation>
    </message>
    <message>
        <source>The depth is unknown: some disparities are negative, so the pictures were shifted or exchanged, or the cameras converged. Mark a point as far away, or give its distance.</source>
        <translation>A profundidade é desconhecida: algumas disparidades são negativas, portanto as imagens foram deslocadas ou trocadas, ou as câmeras convergiam. Marque um ponto como muito distante, ou informe a distância dele.</translation>
    </message>
    <message>
        <source>The depth is unknown: with this calibration the rows do not agree, so it does not fit these pictures.</source>
        <translation>A profundidade é desconhecida: com esta calibração as linhas não coincidem, portanto ela não serve para estas imagens.</translation>
    </message>
    <message>
        <source>The depth is unknown: the rows of the two pictures do not agree.</source>
        <translation>A profundidade é desconhecida: as linhas das duas imagens não coincidem.</translation>
    </message>
    <message>
        <source>The depth is unknown: the rows had to be aligned, so the cameras were not parallel. Mark a point as far away, or give its distance.</source>
        <translation>A profundidade é desconhecida: foi preciso alinhar as linhas, portanto as câmeras não eram paralelas. Marque um ponto como muito distante, ou informe a distância dele.</translation>
    </message>
    <message>
        <source>The pictures have too little sharp detail to align their rows.</source>
        <translation>As imagens têm poucos detalhes nítidos para que se possa alinhar suas linhas.</translation>
    </message>
    <message>
        <source>The rows cannot be aligned: the pictures have too little overlap. Take a smaller step, and keep the camera pointing the same way.</source>
        <translation>Não é possível alinhar as linhas: as imagens se sobrepõem muito pouco. Dê um passo menor e mantenha a câmera apontada na mesma direção.</translation>
    </message>
    <message>
        <source>The rows cannot be aligned: things moved between the two shots, or a repeating pattern hides which parts belong together.</source>
        <translation>Não é possível alinhar as linhas: algo se moveu entre as duas fotos, ou um padrão repetitivo impede saber quais partes se correspondem.</translation>
    </message>
    <message>
        <source>The pictures show no depth. Either the camera only turned, with no sideways step, or the scene is flat or very far away.</source>
        <translation>As imagens não mostram profundidade. Ou a câmera apenas girou, sem um passo para o lado, ou a cena é plana ou está muito longe.</translation>
    </message>
    <message>
        <source>The rows cannot be aligned: there was no sideways step. The camera moved forwards, backwards, up or down.</source>
        <translation>Não é possível alinhar as linhas: não houve passo para o lado. A câmera se moveu para a frente, para trás, para cima ou para baixo.</translation>
    </message>
    <message>
        <source>ruler: %1</source>
        <translation>régua: %1</translation>
    </message>
    <message>
        <source>The depth rests on the distances that were given.</source>
        <translation>A profundidade se baseia nas distâncias informadas.</translation>
    </message>
    <message>
        <source>The depth assumes the convergence of %1 that the file states.</source>
        <translation>A profundidade supõe a convergência de %1 que o arquivo informa.</translation>
    </message>
    <message>
        <source>The depth uses a base of %1. The calibration does not state its unit, so give the base if that is wrong.</source>
        <translation>A profundidade usa uma base de %1. A calibração não indica a unidade, então informe a base se esse valor estiver errado.</translation>
    </message>
    <message>
        <source>The rows are %1 apart.</source>
        <translation>As linhas estão desalinhadas em %1.</translation>
    </message>
    <message>
        <source>The rows were %1 apart, and are now %2 apart.</source>
        <translation>As linhas estavam desalinhadas em %1, e agora em %2.</translation>
    </message>
    <message>
        <source>Left and right seem to be exchanged: the strips that only one camera sees are on the wrong side of near things.</source>
        <translation>Esquerda e direita parecem estar trocadas: as faixas que só uma câmera vê estão do lado errado dos objetos próximos.</translation>
    </message>
    <message>
        <source>far away</source>
        <translation>muito distante</translation>
    </message>
    <message>
        <source>Click a point of the picture first.</source>
        <translation>Clique antes em um ponto da imagem.</translation>
    </message>
    <message>
        <source>That point has no match in the right picture. Choose a point with more detail.</source>
        <translation>Esse ponto não tem correspondência na imagem direita. Escolha um ponto com mais detalhes.</translation>
    </message>
    <message>
        <source>At most %1 points can have a known distance.</source>
        <translation>No máximo %1 pontos podem ter distância conhecida.</translation>
    </message>
    <message>
        <source>Give a point&apos;s distance</source>
        <translation>Informar a distância de um ponto</translation>
    </message>
    <message>
        <source>Forget the distances</source>
        <translation>Esquecer as distâncias</translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation>Régua</translation>
    </message>
    <message>
        <source>The true disparity {disparity} is the gate&apos;s minus the mountain&apos;s. Then use {probe_z} = {focal_pixels}·{tc}/{disparity}.</source>
        <translation>A disparidade verdadeira {disparity} é a do portão menos a da montanha. Depois, use {probe_z} = {focal_pixels}·{tc}/{disparity}.</translation>
    </message>
    <message>
        <source>The true disparity is %1 minus %2. The depth is the focal length times the base, over that.</source>
        <translation>A disparidade verdadeira é %1 menos %2. A profundidade é a distância focal vezes a base, dividida por esse valor.</translation>
    </message>
    <message>
        <source>The depth assumes parallel cameras, as the file states.</source>
        <translation>A profundidade supõe câmeras paralelas, como o arquivo informa.</translation>
    </message>
    <message>
        <source>Unknown: one end of the ruler has no depth.</source>
        <translation>Sem medida: uma das pontas não tem profundidade.</translation>
    </message>
    <message>
        <source>Depths need a calibration, or the focal length and the base, or two points of known depth.</source>
        <translation>As profundidades exigem uma calibração, ou a distância focal e a base, ou as distâncias de dois pontos.</translation>
    </message>
    <message>
        <source>experiment</source>
        <translation>experimento</translation>
    </message>
    <message>
        <source>The disparity of a point</source>
        <translation>A disparidade de um ponto</translation>
    </message>
    <message>
        <source>The smallest step that stereo shows</source>
        <translation>O menor passo que a estereopsia revela</translation>
    </message>
    <message>
        <source>Your eyes are {ipd} apart. You look at a point straight ahead, at the depth {fixation_z}. A target is straight ahead too, at {target_z}.</source>
        <translation>A distância entre seus olhos é {ipd}. Você olha para um ponto bem à frente, na profundidade {fixation_z}. Um alvo também está bem à frente, em {target_z}.</translation>
    </message>
    <message>
        <source>Find the target&apos;s absolute disparity {absolute_disparity}. It is positive if it is crossed.</source>
        <translation>Encontre a disparidade absoluta {absolute_disparity} do alvo. Ela é positiva se for cruzada.</translation>
    </message>
    <message>
        <source>The sign is reversed. A nearer target has the larger vergence angle, so its disparity is positive.</source>
        <translation>O sinal está invertido. Um alvo mais próximo tem o maior ângulo de vergência, por isso sua disparidade é positiva.</translation>
    </message>
    <message>
        <source>That is one eye&apos;s share. A vergence angle is twice the angle by which one eye turns.</source>
        <translation>Essa é a parte de um só olho. O ângulo de vergência é o dobro do ângulo que um olho gira.</translation>
    </message>
    <message>
        <source>That is the target&apos;s vergence angle. Subtract that of the point that you look at.</source>
        <translation>Esse é o ângulo de vergência do alvo. Subtraia o do ponto para o qual você olha.</translation>
    </message>
    <message>
        <source>Work out the vergence angle of each point, and subtract.</source>
        <translation>Calcule o ângulo de vergência de cada ponto e subtraia.</translation>
    </message>
    <message>
        <source>First find the vergence angle of the point that you look at.</source>
        <translation>Primeiro encontre o ângulo de vergência do ponto para o qual você olha.</translation>
    </message>
    <message>
        <source>Then find the target&apos;s, and subtract.</source>
        <translation>Depois encontre o do alvo e subtraia.</translation>
    </message>
    <message>
        <source>Someone&apos;s eyes are {ipd} apart, and their stereo acuity is {stereo_acuity} seconds of arc. They look at a post at the depth {probe_z}.</source>
        <translation>A distância entre os olhos de uma pessoa é {ipd}, e sua acuidade estereoscópica é de {stereo_acuity} segundos de arco. Ela olha para um poste na profundidade {probe_z}.</translation>
    </message>
    <message>
        <source>Find the smallest step in depth {seen_step} that they can see there by stereo.</source>
        <translation>Encontre o menor passo de profundidade {seen_step} que ela consegue ver ali por estereopsia.</translation>
    </message>
    <message>
        <source>The depth was not squared.</source>
        <translation>A profundidade não foi elevada ao quadrado.</translation>
    </message>
    <message>
        <source>The acuity was taken for minutes of arc. A degree has 3600 seconds.</source>
        <translation>A acuidade foi lida como minutos de arco. Um grau tem 3600 segundos.</translation>
    </message>
    <message>
        <source>Divide the acuity by 3600 to get degrees.</source>
        <translation>Divida a acuidade por 3600 para obter graus.</translation>
    </message>
    <message>
        <source>Use {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd}, with both lengths in metres.</source>
        <translation>Use {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd}, com os dois comprimentos em metros.</translation>
    </message>
    <message>
        <source>The step grows with the square of the depth.</source>
        <translation>O passo cresce com o quadrado da profundidade.</translation>
    </message>
    <message>
        <source>Depth cues against distance</source>
        <translation>Indícios de profundidade e distância</translation>
    </message>
    <message>
        <source>A plot of the smallest step in depth that each cue shows, against distance.</source>
        <translation>Gráfico do menor passo de profundidade que cada indício revela, em função da distância.</translation>
    </message>
    <message>
        <source>The class&apos;s results</source>
        <translation>Os resultados da turma</translation>
    </message>
    <message>
        <source>The spread of a class&apos;s results in the experiments, with a dot for each.</source>
        <translation>A distribuição dos resultados de uma turma nos experimentos, com um ponto para cada resultado.</translation>
    </message>
    <message>
        <source>Both eyes turn to the fixation point F, so that it falls on each fovea. Their lines of sight meet at its vergence angle {fixation_vergence}.</source>
        <translation>Os dois olhos se voltam para o ponto de fixação F, de modo que ele incida em cada fóvea. As linhas de visão se encontram formando o ângulo de vergência {fixation_vergence}.</translation>
    </message>
    <message>
        <source>The target T falls on different places of the two retinas, unless its vergence angle is the same. The difference is its absolute disparity, which is crossed if it is positive.</source>
        <translation>O alvo T incide em locais diferentes das duas retinas, a menos que seu ângulo de vergência seja o mesmo. A diferença é sua disparidade absoluta, que é cruzada se for positiva.</translation>
    </message>
    <message>
        <source>The relative disparity of T and its neighbour N is the difference of their absolute disparities. {fixation_vergence} cancels, so it stays the same wherever the eyes look.</source>
        <translation>A disparidade relativa entre T e seu vizinho N é a diferença entre suas disparidades absolutas. {fixation_vergence} se cancela, por isso ela continua igual para onde quer que os olhos se voltem.</translation>
    </message>
    <message>
        <source>Subtract one absolute disparity from the other:</source>
        <translation>Subtraia uma disparidade absoluta da outra:</translation>
    </message>
    <message>
        <source>Parallax is a length on the screen, and disparity an angle at the eyes. For eyes that look at the screen, a parallax {probe_parallax} makes this disparity, which shrinks as the viewer sits back.</source>
        <translation>A paralaxe é um comprimento na tela, e a disparidade, um ângulo nos olhos. Para olhos que fixam a tela, uma paralaxe {probe_parallax} gera esta disparidade, que diminui à medida que o observador se afasta.</translation>
    </message>
    <message>
        <source>no disparity</source>
        <translation>sem disparidade</translation>
    </message>
    <message>
        <source>crossed</source>
        <translation>cruzada</translation>
    </message>
    <message>
        <source>uncrossed</source>
        <translation>não cruzada</translation>
    </message>
    <message>
        <source>Below: the directions in which each eye sees the points. The rings are the foveas.</source>
        <translation>Abaixo: as direções em que cada olho vê os pontos. Os anéis são as fóveas.</translation>
    </message>
    <message>
        <source>Every point of a circle through both eyes sees them under the same angle. So the points without disparity lie on the circle through the eyes and F, the Vieth-Müller circle.</source>
        <translation>De todos os pontos de um círculo que passa pelos dois olhos, eles são vistos sob o mesmo ângulo. Logo, os pontos sem disparidade ficam no círculo que passa pelos olhos e por F, o círculo de Vieth-Müller.</translation>
    </message>
    <message>
        <source>The horopter that is measured is flatter than the circle. Only points in a narrow band round it, Panum&apos;s area, are seen single.</source>
        <translation>O horóptero empírico é mais achatado que o círculo. Só os pontos de uma faixa estreita em torno dele, a área de Panum, são vistos como únicos.</translation>
    </message>
    <message>
        <source>Panum&apos;s area</source>
        <translation>área de Panum</translation>
    </message>
    <message>
        <source>measured horopter</source>
        <translation>horóptero empírico</translation>
    </message>
    <message>
        <source>The band is 10′ either way at F. Its shape is a sketch, and differs between people.</source>
        <translation>Em F, a faixa tem 10′ para cada lado. Sua forma é um esboço e varia de pessoa para pessoa.</translation>
    </message>
    <message>
        <source>Vieth-Müller circle</source>
        <translation>círculo de Vieth-Müller</translation>
    </message>
    <message>
        <source>seen single</source>
        <translation>visão única</translation>
    </message>
    <message>
        <source>seen double</source>
        <translation>visão dupla</translation>
    </message>
    <message>
        <source>Retinal disparity</source>
        <translation>Disparidade retiniana</translation>
    </message>
    <message>
        <source>Two eyes from above, with their lines to the point that they look at and to a target.</source>
        <translation>Dois olhos vistos de cima, com suas linhas até o ponto que fixam e até um alvo.</translation>
    </message>
    <message>
        <source>The horopter</source>
        <translation>O horóptero</translation>
    </message>
    <message>
        <source>The circle of points without disparity, and the band round it in which things are seen single.</source>
        <translation>O círculo dos pontos sem disparidade e a faixa em torno dele na qual as coisas são vistas como únicas.</translation>
    </message>
    <message>
        <source>%1. No threshold found: %2</source>
        <translation>%1. Sem limiar encontrado: %2</translation>
    </message>
    <message>
        <source>published: %1</source>
        <translation>publicado: %1</translation>
    </message>
    <message>
        <source>distance</source>
        <translation>distância</translation>
    </message>
    <message>
        <source>smallest step in depth that is seen</source>
        <translation>menor passo de profundidade visível</translation>
    </message>
    <message>
        <source>Binocular vision</source>
        <translation>Visão binocular</translation>
    </message>
    <message>
        <source>It holds no results of the experiments. Those have the columns Measure and Value.</source>
        <translation>O arquivo não contém resultados dos experimentos. Eles têm as colunas Measure e Value.</translation>
    </message>
    <message>
        <source>Add the class&apos;s results</source>
        <translation>Adicionar os resultados da turma</translation>
    </message>
    <message>
        <source>stereo</source>
        <translation>estereopsia</translation>
    </message>
    <message>
        <source>moving the head</source>
        <translation>mover a cabeça</translation>
    </message>
    <message>
        <source>relative size</source>
        <translation>tamanho relativo</translation>
    </message>
    <message>
        <source>Assumed thresholds: 3′ for a head that moves 10 cm, 10′ of vergence, 0.3 dpt of focus, and 3% of size.</source>
        <translation>Limiares adotados: 3′ para uma cabeça que se move 10 cm, 10′ de vergência, 0,3 dpt de foco e 3% de tamanho.</translation>
    </message>
    <message>
        <source>how far to the right the point is that the eyes look at</source>
        <translation>quanto à direita está o ponto que os olhos fixam</translation>
    </message>
    <message>
        <source>the depth of the point that the eyes look at</source>
        <translation>a profundidade do ponto que os olhos fixam</translation>
    </message>
    <message>
        <source>how far to the right the target is</source>
        <translation>quanto à direita está o alvo</translation>
    </message>
    <message>
        <source>the depth of the target, a point that the eyes are not looking at</source>
        <translation>a profundidade do alvo, um ponto que os olhos não estão fixando</translation>
    </message>
    <message>
        <source>the angle between the two eyes&apos; lines to the point that they look at</source>
        <translation>o ângulo entre as linhas dos dois olhos até o ponto que eles fixam</translation>
    </message>
    <message>
        <source>the angle between the two eyes&apos; lines to the target</source>
        <translation>o ângulo entre as linhas dos dois olhos até o alvo</translation>
    </message>
    <message>
        <source>the angle between the two eyes&apos; lines to the target&apos;s neighbour</source>
        <translation>o ângulo entre as linhas dos dois olhos até o vizinho do alvo</translation>
    </message>
    <message>
        <source>the target&apos;s disparity against the point that the eyes look at</source>
        <translation>a disparidade do alvo em relação ao ponto que os olhos fixam</translation>
    </message>
    <message>
        <source>the difference between two points&apos; disparities</source>
        <translation>a diferença entre as disparidades de dois pontos</translation>
    </message>
    <message>
        <source>the radius of the circle through both eyes and the point that they look at</source>
        <translation>o raio do círculo que passa pelos dois olhos e pelo ponto que eles fixam</translation>
    </message>
    <message>
        <source>horopter</source>
        <translation>horóptero</translation>
    </message>
    <message>
        <source>the points that fall on corresponding points of the two retinas, while the eyes look at one place</source>
        <translation>os pontos que incidem em pontos correspondentes das duas retinas enquanto os olhos fixam um mesmo lugar</translation>
    </message>
    <message>
        <source>the narrow band of depths round the horopter in which things are seen single</source>
        <translation>a faixa estreita de profundidades em torno do horóptero na qual as coisas são vistas como únicas</translation>
    </message>
    <message>
        <source>diplopia</source>
        <translation>diplopia</translation>
    </message>
    <message>
        <source>seeing one thing twice, because its disparity is too large to fuse</source>
        <translation>ver uma coisa em dobro, porque sua disparidade é grande demais para a fusão</translation>
    </message>
    <message>
        <source>double vision</source>
        <translation>visão dupla</translation>
    </message>
    <message>
        <source>binocular rivalry</source>
        <translation>rivalidade binocular</translation>
    </message>
    <message>
        <source>the way that two images which cannot be fused take turns in being seen</source>
        <translation>a alternância, na percepção, de duas imagens que não podem ser fundidas</translation>
    </message>
    <message>
        <source>fovea</source>
        <translation>fóvea</translation>
    </message>
    <message>
        <source>the centre of the retina, which sees most sharply</source>
        <translation>o centro da retina, onde a visão é mais nítida</translation>
    </message>
    <message>
        <source>Fixation&apos;s depth</source>
        <translation>Profundidade da fixação</translation>
    </message>
    <message>
        <source>The depth of the point that the eyes look at, in the figures of binocular vision.</source>
        <translation>A profundidade do ponto que os olhos fixam, nas figuras de visão binocular.</translation>
    </message>
    <message>
        <source>Fixation sideways</source>
        <translation>Posição lateral da fixação</translation>
    </message>
    <message>
        <source>How far to the right the eyes look.</source>
        <translation>Quanto à direita os olhos fixam.</translation>
    </message>
    <message>
        <source>Target&apos;s depth</source>
        <translation>Profundidade do alvo</translation>
    </message>
    <message>
        <source>The depth of a second point, whose disparity the figures of binocular vision show.</source>
        <translation>A profundidade de um segundo ponto, cuja disparidade é mostrada nas figuras de visão binocular.</translation>
    </message>
    <message>
        <source>Target sideways</source>
        <translation>Posição lateral do alvo</translation>
    </message>
    <message>
        <source>How far to the right that second point is.</source>
        <translation>Quanto à direita está esse segundo ponto.</translation>
    </message>
    <message>
        <source>Fused in front of the screen</source>
        <translation>Fusão à frente da tela</translation>
    </message>
    <message>
        <source>Fused behind the screen</source>
        <translation>Fusão atrás da tela</translation>
    </message>
    <message>
        <source>Crosstalk into the left eye</source>
        <translation>Crosstalk no olho esquerdo</translation>
    </message>
    <message>
        <source>Crosstalk into the right eye</source>
        <translation>Crosstalk no olho direito</translation>
    </message>
    <message>
        <source>%1: no threshold found.</source>
        <translation>%1: nenhum limiar encontrado.</translation>
    </message>
    <message>
        <source>%1: %2. It is 90% likely to lie between %3 and %4.</source>
        <translation>%1: %2. Há 90% de probabilidade de o valor estar entre %3 e %4.</translation>
    </message>
    <message>
        <source>%1: at least %2. This screen cannot show enough to find the limit.</source>
        <translation>%1: no mínimo %2. Esta tela não consegue mostrar o suficiente para encontrar o limite.</translation>
    </message>
    <message>
        <source>%1: at most %2. This screen cannot show finer steps from this distance.</source>
        <translation>%1: no máximo %2. Esta tela não consegue mostrar passos menores a esta distância.</translation>
    </message>
    <message>
        <source>Close your right eye. Which patch is brighter?</source>
        <translation>Feche o olho direito. Qual área é mais clara?</translation>
    </message>
    <message>
        <source>Close your left eye. Which patch is brighter?</source>
        <translation>Feche o olho esquerdo. Qual área é mais clara?</translation>
    </message>
    <message>
        <source>Which square is nearest? If you cannot tell, guess.</source>
        <translation>Qual quadrado está mais perto? Se não souber, dê um palpite.</translation>
    </message>
    <message>
        <source>Set-up %1 of %2</source>
        <translation>Configuração: %1 de %2</translation>
    </message>
    <message>
        <source>These experiments are for learning, and are no medical test. Your results stay on this device. You can stop at any time, and should if your eyes feel strained.</source>
        <translation>Estes experimentos são didáticos e não são um exame médico. Seus resultados ficam neste dispositivo. Você pode parar a qualquer momento, e deve parar se sentir os olhos cansados.</translation>
    </message>
    <message>
        <source>Choose how you will see in stereo. If you wear glasses to read, keep them on.</source>
        <translation>Escolha como você vai ver em estéreo. Se usa óculos para ler, fique com eles.</translation>
    </message>
    <message>
        <source>Stereo view</source>
        <translation>Visualização estéreo</translation>
    </message>
    <message>
        <source>Hold a bank card upright against the screen. Move the slider until the grey bar is as wide as the card&apos;s short edge.</source>
        <translation>Encoste um cartão de banco na tela, em pé. Mova o controle deslizante até a barra cinza ficar da largura do lado menor do cartão.</translation>
    </message>
    <message>
        <source>Width of the bar</source>
        <translation>Largura da barra</translation>
    </message>
    <message>
        <source>How far are your eyes from the screen? Measure it if you can, and keep that distance. The long edge of an A4 sheet is 30 cm.</source>
        <translation>A que distância seus olhos estão da tela? Meça, se puder, e mantenha essa distância. O lado maior de uma folha A4 tem 30 cm.</translation>
    </message>
    <message>
        <source>Viewing distance</source>
        <translation>Distância de observação</translation>
    </message>
    <message>
        <source>Put your stereo glasses on, and close your right eye. Which shape is clear?</source>
        <translation>Coloque os óculos 3D e feche o olho direito. Qual forma aparece com clareza?</translation>
    </message>
    <message>
        <source>Fuse the two pictures, and then close your right eye. Which shape stays in the middle?</source>
        <translation>Faça a fusão das duas imagens e depois feche o olho direito. Qual forma fica no meio?</translation>
    </message>
    <message>
        <source>The ring</source>
        <translation>O anel</translation>
    </message>
    <message>
        <source>The cross</source>
        <translation>A cruz</translation>
    </message>
    <message>
        <source>Both alike</source>
        <translation>As duas por igual</translation>
    </message>
    <message>
        <source>The leak may be too faint or too strong to match, or the other eye was open.</source>
        <translation>O vazamento pode ser fraco ou forte demais para ser igualado, ou o outro olho estava aberto.</translation>
    </message>
    <message>
        <source>That is common, and is nothing that you did wrong. Random dots are hard for many people, and the glasses or the screen may be the cause. The rest of the course does not depend on it.</source>
        <translation>Isso é comum, e você não fez nada de errado. Pontos aleatórios são difíceis para muita gente, e a causa pode estar nos óculos ou na tela. O restante do curso não depende disso.</translation>
    </message>
    <message>
        <source>Each dot is a trial, and is filled if the adjusted patch looked brighter.</source>
        <translation>Cada ponto é uma tentativa e está preenchido se a área ajustada pareceu mais clara.</translation>
    </message>
    <message>
        <source>Each dot is a trial, and is filled if your answer was right.</source>
        <translation>Cada ponto é uma tentativa e está preenchido se você acertou.</translation>
    </message>
    <message>
        <source>%1 It takes about two minutes. Answer with the buttons or the arrow keys.</source>
        <translation>%1 Leva cerca de dois minutos. Responda com os botões ou com as teclas de seta.</translation>
    </message>
    <message>
        <source>Your view is “%1”, from %2. Set up again if that has changed, or if this is another screen.</source>
        <translation>Sua visualização é “%1”, a %2 da tela. Configure de novo se isso mudou ou se a tela é outra.</translation>
    </message>
    <message>
        <source>This experiment needs glasses. Set up again, and choose a view that uses them.</source>
        <translation>Este experimento exige óculos. Configure de novo e escolha uma visualização que os use.</translation>
    </message>
    <message>
        <source>Try Again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Set Up Again</source>
        <translation>Configurar de novo</translation>
    </message>
    <message>
        <source>Use in the Lab</source>
        <translation>Usar no laboratório</translation>
    </message>
    <message>
        <source>Save My Results</source>
        <translation>Salvar meus resultados</translation>
    </message>
    <message>
        <source>Delete My Results</source>
        <translation>Excluir meus resultados</translation>
    </message>
    <message>
        <source>That was half. Look into the distance for a moment. Next, the dots move behind the screen.</source>
        <translation>Metade já foi. Olhe para longe por um momento. A seguir, os pontos vão para trás da tela.</translation>
    </message>
    <message>
        <source>That was half. Now open your right eye, and close your left one.</source>
        <translation>Metade já foi. Agora abra o olho direito e feche o esquerdo.</translation>
    </message>
    <message>
        <source>%1 to go</source>
        <translation>Restantes: %1</translation>
    </message>
    <message>
        <source>← Left</source>
        <translation>← Esquerda</translation>
    </message>
    <message>
        <source>↑ Top</source>
        <translation>↑ Em cima</translation>
    </message>
    <message>
        <source>↓ Bottom</source>
        <translation>↓ Embaixo</translation>
    </message>
    <message>
        <source>Right →</source>
        <translation>Direita →</translation>
    </message>
    <message>
        <source>Experiments on your own eyes</source>
        <translation>Experimentos com seus próprios olhos</translation>
    </message>
    <message>
        <source>Experiment: %1</source>
        <translation>Experimento: %1</translation>
    </message>
    <message>
        <source>Then the two pictures are not being kept apart. Check that your glasses suit the view, and switch off any night light or colour filter of the screen. A faint second shape is normal.</source>
        <translation>Então as duas imagens não estão sendo separadas. Confira se os óculos servem para a visualização e desligue qualquer luz noturna ou filtro de cor da tela. É normal ver uma segunda forma bem fraca.</translation>
    </message>
    <message>
        <source>Use your results</source>
        <translation>Usar seus resultados</translation>
    </message>
    <message>
        <source>Your stereo acuity</source>
        <translation>Sua acuidade estereoscópica</translation>
    </message>
    <message>
        <source>You will see four squares in a field of dots. One stands in front of the field, and three lie behind it. Say where the near one is. The steps in depth get smaller until you have to guess, which is meant to happen.</source>
        <translation>Você verá quatro quadrados em um campo de pontos. Um fica à frente do campo, e três, atrás dele. Diga onde está o mais próximo. Os passos de profundidade diminuem até você ter de dar palpites, e isso é esperado.</translation>
    </message>
    <message>
        <source>The range that you can fuse</source>
        <translation>Sua amplitude de fusão</translation>
    </message>
    <message>
        <source>A field of dots moves ever farther in front of the screen, and then behind it. Say which of its four squares is nearest. If they do not appear within about two seconds, guess. Do not strain.</source>
        <translation>Um campo de pontos se afasta cada vez mais para a frente da tela e, depois, para trás dela. Diga qual dos quatro quadrados está mais perto. Se eles não aparecerem em cerca de dois segundos, dê um palpite. Não force a vista.</translation>
    </message>
    <message>
        <source>The crosstalk of your glasses</source>
        <translation>O crosstalk dos seus óculos</translation>
    </message>
    <message>
        <source>You will look at two patches with one eye. One shows only what leaks in from the other eye&apos;s picture. Say which is brighter, whatever its colour. The other patch is adjusted until the edge between them vanishes.</source>
        <translation>Você vai olhar para duas áreas com um só olho. Uma mostra apenas o que vaza da imagem do outro olho. Diga qual é mais clara, seja qual for a cor. A outra área é ajustada até a borda entre elas sumir.</translation>
    </message>
    <message>
        <source>Binocular rivalry</source>
        <translation>Rivalidade binocular</translation>
    </message>
    <message>
        <source>What does the brain do with two pictures that cannot be fused?</source>
        <translation>O que o cérebro faz com duas imagens que não podem ser fundidas?</translation>
    </message>
    <message>
        <source>Crossed stripes</source>
        <translation>Listras cruzadas</translation>
    </message>
    <message>
        <source>The same stripes</source>
        <translation>Listras iguais</translation>
    </message>
    <message>
        <source>Now both eyes see the same stripes. They fuse, and stay steady.</source>
        <translation>Agora os dois olhos veem as mesmas listras. Elas se fundem e ficam estáveis.</translation>
    </message>
    <message>
        <source>The Pulfrich pendulum</source>
        <translation>O pêndulo de Pulfrich</translation>
    </message>
    <message>
        <source>A pendulum swings in the plane of the screen, with no disparity at all. Then one eye&apos;s picture is dimmed.</source>
        <translation>Um pêndulo oscila no plano da tela, sem disparidade alguma. Depois, a imagem de um dos olhos é escurecida.</translation>
    </message>
    <message>
        <source>Neither dimmed</source>
        <translation>Nenhuma escurecida</translation>
    </message>
    <message>
        <source>Look at the tip of the post. The pendulum swings flat, right over it.</source>
        <translation>Olhe para a ponta do poste. O pêndulo oscila em um plano, bem acima dela.</translation>
    </message>
    <message>
        <source>Left dimmed</source>
        <translation>Esquerda escurecida</translation>
    </message>
    <message>
        <source>A dim picture reaches the brain later, so that eye reports where the pendulum was a moment ago. That makes a disparity. The pendulum seems nearer on its way to the left, and farther on its way to the right.</source>
        <translation>Uma imagem escura chega mais tarde ao cérebro, por isso esse olho informa onde o pêndulo estava um instante antes. Isso gera uma disparidade. O pêndulo parece mais próximo quando vai para a esquerda e mais distante quando vai para a direita.</translation>
    </message>
    <message>
        <source>Right dimmed</source>
        <translation>Direita escurecida</translation>
    </message>
    <message>
        <source>The delay is now in the other eye, so the pendulum seems to circle the other way.</source>
        <translation>Agora o atraso está no outro olho, por isso o pêndulo parece girar no sentido oposto.</translation>
    </message>
    <message>
        <source>Reversed eyes</source>
        <translation>Olhos trocados</translation>
    </message>
    <message>
        <source>Exchanging the two eyes&apos; pictures reverses every disparity, and leaves the other depth cues as they were.</source>
        <translation>Trocar as imagens dos dois olhos inverte todas as disparidades e deixa os outros indícios de profundidade como estavam.</translation>
    </message>
    <message>
        <source>Eyes as usual</source>
        <translation>Olhos na ordem normal</translation>
    </message>
    <message>
        <source>Overlap, size and disparity all say that the large card is the nearest.</source>
        <translation>A oclusão, o tamanho e a disparidade dizem todos que o cartão grande é o mais próximo.</translation>
    </message>
    <message>
        <source>Eyes reversed</source>
        <translation>Olhos trocados</translation>
    </message>
    <message>
        <source>Disparity now says that the large card is the farthest, but it still hides the others. Most people keep the old order, and find that the picture looks flat or wrong. This is why exchanged eyes can go unnoticed.</source>
        <translation>Agora a disparidade diz que o cartão grande é o mais distante, mas ele ainda encobre os outros. A maioria das pessoas continua vendo a ordem anterior e acha a imagem plana ou estranha. É por isso que a troca dos olhos pode passar despercebida.</translation>
    </message>
    <message>
        <source>A point straight ahead at the depth Z has the vergence angle 2·atan({ipd}/(2Z)). Use one unit for both lengths.</source>
        <translation>Um ponto bem à frente, na profundidade Z, tem o ângulo de vergência 2·atan({ipd}/(2Z)). Use a mesma unidade nos dois comprimentos.</translation>
    </message>
    <message>
        <source>This was your previous result. %1</source>
        <translation>Este foi seu resultado anterior. %1</translation>
    </message>
    <message>
        <source>The lab&apos;s budget is now %1 in front and %2 behind. That is a third of what you fused, or less if the lab&apos;s screen would make the eyes diverge.</source>
        <translation>O orçamento do laboratório agora é de %1 à frente e %2 atrás. Isso é um terço do que você fundiu, ou menos, se a tela do laboratório fosse fazer os olhos divergirem.</translation>
    </message>
    <message>
        <source>The two eyes see stripes that lean opposite ways. Look at the middle for half a minute. Most people see one set, then patches of both, then the other, although nothing on the screen changes.</source>
        <translation>Cada olho vê listras inclinadas para um lado diferente. Olhe para o centro por meio minuto. A maioria das pessoas vê um conjunto, depois pedaços dos dois e depois o outro, embora nada mude na tela.</translation>
    </message>
    <message>
        <source>%1: median %2 (solid line), n = %3</source>
        <translation>%1: mediana %2 (linha contínua), n = %3</translation>
    </message>
    <message>
        <source>In the desktop program, drop the students&apos; result files here to see the class&apos;s spread.</source>
        <translation>No programa de desktop, solte aqui os arquivos de resultados dos alunos para ver a distribuição da turma.</translation>
    </message>
    <message>
        <source>height difference</source>
        <translation>diferença de altura</translation>
    </message>
    <message>
        <source>The unit of %1 must be %2.</source>
        <translation>A unidade de %1 deve ser %2.</translation>
    </message>
    <message>
        <source>the mean limit for a look of two seconds (Yeh and Silverstein, 1990)</source>
        <translation>o limite médio para uma observação de dois segundos (Yeh e Silverstein, 1990)</translation>
    </message>
    <message>
        <source>the level that reduces comfort (Kooi and Toet, 2004)</source>
        <translation>o nível que reduz o conforto (Kooi e Toet, 2004)</translation>
    </message>
    <message>
        <source>a typical acuity, where 3600″ make a degree</source>
        <translation>uma acuidade típica, sendo que 3600″ formam um grau</translation>
    </message>
    <message>
        <source>Widths and heights need the focal length too. Give it as for a frame of 36×24 mm, where a phone&apos;s main camera has about 26 mm, or in px.</source>
        <translation>Larguras e alturas também exigem a distância focal. Informe-a como para um quadro de 36×24 mm, em que a câmera principal de um celular tem cerca de 26 mm, ou em px.</translation>
    </message>
    <message>
        <source>The solid line is the estimate, and the band is its range. The dashed line is %1.</source>
        <translation>A linha contínua é a estimativa, e a faixa é seu intervalo. A linha tracejada é %1.</translation>
    </message>
    <message>
        <source>Your results have been deleted. You can bring them back until you close this.</source>
        <translation>Seus resultados foram excluídos. Você pode recuperá-los até fechar esta janela.</translation>
    </message>
    <message>
        <source>Bring Them Back</source>
        <translation>Recuperá-los</translation>
    </message>
    <message>
        <source>The lab now uses your result. Close this to see it there, where Undo takes it back.</source>
        <translation>O laboratório agora usa o seu resultado. Feche esta janela para vê-lo lá, onde Desfazer o reverte.</translation>
    </message>
    <message>
        <source>The next page fills the screen with two halves. Switch the display to its 3D mode then.</source>
        <translation>A próxima página preenche a tela com duas metades. Nesse momento, ligue o modo 3D do aparelho.</translation>
    </message>
    <message>
        <source>Remove the calibration</source>
        <translation>Remover a calibração</translation>
    </message>
</context>
<context>
    <name>course</name>
    <message>
        <source>Why two eyes see depth</source>
        <translation>Por que dois olhos veem profundidade</translation>
    </message>
    <message>
        <source>Two eyes, two pictures</source>
        <translation>Dois olhos, duas imagens</translation>
    </message>
    <message>
        <source>Ask the class to hold up a thumb and to close each eye in turn. The thumb jumps against the wall, and jumps farther the nearer it is.</source>
        <translation>Peça à turma que levante o polegar e feche um olho de cada vez. O polegar salta em relação à parede, e salta mais quanto mais perto estiver.</translation>
    </message>
    <message>
        <source>Both pictures on one screen</source>
        <translation>As duas imagens em uma só tela</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Paralaxe</translation>
    </message>
    <message>
        <source>In front of the screen</source>
        <translation>À frente da tela</translation>
    </message>
    <message>
        <source>Behind the screen</source>
        <translation>Atrás da tela</translation>
    </message>
    <message>
        <source>No separation, no depth</source>
        <translation>Sem separação, sem profundidade</translation>
    </message>
    <message>
        <source>Cameras in one place take the same picture twice. Every parallax is zero, and the whole scene lies flat on the screen.</source>
        <translation>Câmeras no mesmo lugar captam duas vezes a mesma imagem. Toda paralaxe é zero, e a cena inteira fica achatada na tela.</translation>
    </message>
    <message>
        <source>The probe</source>
        <translation>A sonda</translation>
    </message>
    <message>
        <source>Move the probe to the depth at which its parallax is zero.</source>
        <translation>Mova a sonda até a profundidade em que a paralaxe dela é zero.</translation>
    </message>
    <message>
        <source>That is the zero-parallax plane, at {=z_zps}. Whatever lies on it appears on the surface of the screen.</source>
        <translation>Esse é o plano de paralaxe zero, em {=z_zps}. Tudo o que está nele aparece na superfície da tela.</translation>
    </message>
    <message>
        <source>What the eyes were given</source>
        <translation>O que os olhos receberam</translation>
    </message>
    <message>
        <source>The kinds of parallax</source>
        <translation>Os tipos de paralaxe</translation>
    </message>
    <message>
        <source>Zero parallax</source>
        <translation>Paralaxe zero</translation>
    </message>
    <message>
        <source>Keep the two spaces apart from the start: the cameras stand in the scene, and the viewer sits in a room. This lesson is about the room.</source>
        <translation>Distinga os dois espaços desde o início: as câmeras ficam na cena, e o observador, em uma sala. Esta lição trata da sala.</translation>
    </message>
    <message>
        <source>Suppose that the right eye&apos;s image moves to the left of the left eye&apos;s. Where do the lines of sight cross?</source>
        <translation>Suponha que a imagem do olho direito passe para a esquerda da imagem do olho esquerdo. Onde as linhas de visão se cruzam?</translation>
    </message>
    <message>
        <source>Each eye looks across to the other side, so the lines cross before they reach the screen. That parallax is negative.</source>
        <translation>Cada olho olha para o lado oposto, então as linhas se cruzam antes de chegar à tela. Essa paralaxe é negativa.</translation>
    </message>
    <message>
        <source>Negative: in front</source>
        <translation>Negativa: à frente</translation>
    </message>
    <message>
        <source>Positive: behind</source>
        <translation>Positiva: atrás</translation>
    </message>
    <message>
        <source>Which parallax puts a point infinitely far away?</source>
        <translation>Que paralaxe põe um ponto infinitamente longe?</translation>
    </message>
    <message>
        <source>The spacing of the eyes</source>
        <translation>A distância entre os olhos</translation>
    </message>
    <message>
        <source>The width of the screen</source>
        <translation>A largura da tela</translation>
    </message>
    <message>
        <source>At a parallax equal to {=ipd}, the lines of sight are parallel. All the depth behind the screen fits into that short length.</source>
        <translation>Com paralaxe igual a {=ipd}, as linhas de visão são paralelas. Toda a profundidade atrás da tela cabe nesse pequeno comprimento.</translation>
    </message>
    <message>
        <source>At infinity</source>
        <translation>No infinito</translation>
    </message>
    <message>
        <source>Divergent: nowhere</source>
        <translation>Divergente: em lugar nenhum</translation>
    </message>
    <message>
        <source>Back among the cameras: the probe is at {=probe_z}, and has the parallax {=probe_parallax}.</source>
        <translation>De volta às câmeras: a sonda está em {=probe_z} e tem paralaxe {=probe_parallax}.</translation>
    </message>
    <message>
        <source>Move the probe until its parallax is between −15 mm and −5 mm.</source>
        <translation>Mova a sonda até a paralaxe dela ficar entre −15 mm e −5 mm.</translation>
    </message>
    <message>
        <source>Points nearer than {z_zps} have negative parallax. The viewer sits {=screen_distance} from the screen, and sees this one at {=perceived_distance}.</source>
        <translation>Pontos mais próximos que {z_zps} têm paralaxe negativa. O observador está a {=screen_distance} da tela e vê este ponto a {=perceived_distance}.</translation>
    </message>
    <message>
        <source>Parallax against depth</source>
        <translation>Paralaxe em função da profundidade</translation>
    </message>
    <message>
        <source>This curve gives the parallax at every depth. It passes through zero at {z_zps}.</source>
        <translation>Esta curva dá a paralaxe em cada profundidade. Ela passa por zero em {z_zps}.</translation>
    </message>
    <message>
        <source>Where does one metre of depth change the parallax most?</source>
        <translation>Onde um metro de profundidade altera mais a paralaxe?</translation>
    </message>
    <message>
        <source>Near the cameras</source>
        <translation>Perto das câmeras</translation>
    </message>
    <message>
        <source>Comfort and the budget</source>
        <translation>O conforto e o orçamento</translation>
    </message>
    <message>
        <source>The limits are rules of thumb. People differ, and a short moment beyond the budget does less harm than a long one.</source>
        <translation>Os limites são regras práticas. As pessoas são diferentes, e um breve momento fora do orçamento faz menos mal que um longo.</translation>
    </message>
    <message>
        <source>Which point is the easiest to look at?</source>
        <translation>Para qual ponto é mais fácil olhar?</translation>
    </message>
    <message>
        <source>With zero parallax, aim and focus agree. The strain grows with the parallax on both sides, so we set a limit on each side: the budget.</source>
        <translation>Com paralaxe zero, vergência e foco coincidem. O esforço cresce com a paralaxe dos dois lados, então fixamos um limite de cada lado: o orçamento.</translation>
    </message>
    <message>
        <source>The limit is an angle</source>
        <translation>O limite é um ângulo</translation>
    </message>
    <message>
        <source>The budget behind the screen</source>
        <translation>O orçamento atrás da tela</translation>
    </message>
    <message>
        <source>The budget in front</source>
        <translation>O orçamento à frente</translation>
    </message>
    <message>
        <source>The viewer moves twice as far from the screen. How much parallax does the same angle allow?</source>
        <translation>O observador vai para o dobro da distância da tela. Quanta paralaxe o mesmo ângulo permite?</translation>
    </message>
    <message>
        <source>Half as much</source>
        <translation>A metade</translation>
    </message>
    <message>
        <source>Twice as much</source>
        <translation>O dobro</translation>
    </message>
    <message>
        <source>The triangle keeps its shape, so its base grows with the distance.</source>
        <translation>O triângulo mantém a forma, então sua base cresce com a distância.</translation>
    </message>
    <message>
        <source>A desk and a VR room</source>
        <translation>Um monitor de mesa e uma sala de RV</translation>
    </message>
    <message>
        <source>A comfortable angle is not enough</source>
        <translation>Um ângulo confortável não basta</translation>
    </message>
    <message>
        <source>In this VR room the viewer sits {=screen_distance} from the screen. The farthest point has the parallax {=parallax_far}, and the eyes are {=ipd} apart.</source>
        <translation>Nesta sala de realidade virtual (RV), o observador está a {=screen_distance} da tela. O ponto mais distante tem paralaxe {=parallax_far}, e a distância entre os olhos é {=ipd}.</translation>
    </message>
    <message>
        <source>Now {=parallax_far}. For a distant screen, the spacing of the eyes is the stricter limit.</source>
        <translation>Agora {=parallax_far}. Para uma tela distante, a distância entre os olhos é o limite mais rigoroso.</translation>
    </message>
    <message>
        <source>Reduce the separation until both ends fit, but keep at least 10 cm.</source>
        <translation>Reduza a separação até os dois extremos caberem, mas mantenha pelo menos 10 cm.</translation>
    </message>
    <message>
        <source>Every parallax is in proportion to {tc}. A later lesson finds the best separation without trial and error.</source>
        <translation>Toda paralaxe é proporcional a {tc}. Uma lição mais adiante encontra a melhor separação sem tentativa e erro.</translation>
    </message>
    <message>
        <source>Three camera rigs</source>
        <translation>Três arranjos de câmeras</translation>
    </message>
    <message>
        <source>Three ways to aim two cameras</source>
        <translation>Três modos de apontar duas câmeras</translation>
    </message>
    <message>
        <source>Most people think of turning the cameras inwards first, because eyes turn. But eyes do not project onto one shared flat screen.</source>
        <translation>A maioria das pessoas pensa primeiro em girar as câmeras para dentro, porque os olhos giram. Mas os olhos não projetam em uma mesma tela plana.</translation>
    </message>
    <message>
        <source>Parallel cameras agree only on what is infinitely far away. Everything nearer has negative parallax.</source>
        <translation>Câmeras paralelas só coincidem no que está infinitamente longe. Tudo o que está mais perto tem paralaxe negativa.</translation>
    </message>
    <message>
        <source>Parallel: everything in front</source>
        <translation>Paralelo: tudo à frente</translation>
    </message>
    <message>
        <source>With parallel cameras, even the back wall comes out of the screen: {=parallax_far}. The nearest point has {=parallax_near}, far beyond the budget.</source>
        <translation>Com câmeras paralelas, até a parede do fundo sai da tela: {=parallax_far}. O ponto mais próximo tem {=parallax_near}, muito além do orçamento.</translation>
    </message>
    <message>
        <source>Toe-in: turn the cameras</source>
        <translation>Toe-in: girar as câmeras</translation>
    </message>
    <message>
        <source>Two depths for one point</source>
        <translation>Duas profundidades para um ponto</translation>
    </message>
    <message>
        <source>Vertical parallax</source>
        <translation>Paralaxe vertical</translation>
    </message>
    <message>
        <source>Choose the rig</source>
        <translation>Escolha o arranjo</translation>
    </message>
    <message>
        <source>Choose the rig that has no vertical parallax and stays within the budget.</source>
        <translation>Escolha o arranjo que não tem paralaxe vertical e respeita o orçamento.</translation>
    </message>
    <message>
        <source>Off-axis cameras keep both pictures in one plane, and their shifted windows meet at {z_zps}. We use this rig from here on.</source>
        <translation>Câmeras off-axis mantêm as duas imagens no mesmo plano, e suas janelas deslocadas coincidem em {z_zps}. Usaremos esse arranjo daqui em diante.</translation>
    </message>
    <message>
        <source>Solving the separation and the zero-parallax plane</source>
        <translation>Calculando a separação e o plano de paralaxe zero</translation>
    </message>
    <message>
        <source>The problem</source>
        <translation>O problema</translation>
    </message>
    <message>
        <source>The scene runs from {=z_near} to {=z_far}. We want its nearest point to get the parallax {budget_min}, and its farthest {budget_max}. These two conditions fix the two unknowns, {tc} and {z_zps}.</source>
        <translation>A cena vai de {=z_near} a {=z_far}. Queremos que o ponto mais próximo tenha a paralaxe {budget_min}, e o mais distante, {budget_max}. Essas duas condições determinam as duas incógnitas, {tc} e {z_zps}.</translation>
    </message>
    <message>
        <source>This is the heart of the course. Every step is one pair of similar triangles, so let the class find each pair before you name it.</source>
        <translation>Este é o coração do curso. Cada passo é um par de triângulos semelhantes, então deixe a turma encontrar cada par antes de apontá-lo.</translation>
    </message>
    <message>
        <source>Move {z_far} until {tc} is between 20 cm and 25 cm.</source>
        <translation>Mova {z_far} até {tc} ficar entre 20 cm e 25 cm.</translation>
    </message>
    <message>
        <source>At {=z_far}, the separation is {=tc}. A very thin scene gets a huge separation, and looks stretched.</source>
        <translation>Com {=z_far}, a separação é {=tc}. Uma cena muito rasa recebe uma separação enorme e parece esticada.</translation>
    </message>
    <message>
        <source>Suppose that nothing may come out of the screen. Where must {z_zps} be?</source>
        <translation>Suponha que nada possa sair da tela. Onde {z_zps} deve ficar?</translation>
    </message>
    <message>
        <source>At the nearest depth</source>
        <translation>Na profundidade mais próxima</translation>
    </message>
    <message>
        <source>At the farthest depth</source>
        <translation>Na profundidade mais distante</translation>
    </message>
    <message>
        <source>The whole scene now lies behind the screen, as if seen through a window.</source>
        <translation>Agora a cena inteira fica atrás da tela, como se fosse vista por uma janela.</translation>
    </message>
    <message>
        <source>Fixing the zero-parallax plane</source>
        <translation>Fixando o plano de paralaxe zero</translation>
    </message>
    <message>
        <source>Put the subject on the screen</source>
        <translation>Ponha o objeto principal na tela</translation>
    </message>
    <message>
        <source>Often you know what should lie on the screen: a face, a caption or a tool. Then you choose {z_zps}, and only the separation is left to solve.</source>
        <translation>Muitas vezes você sabe o que deve ficar no plano da tela: um rosto, uma legenda ou uma ferramenta. Então você escolhe {z_zps}, e só resta calcular a separação.</translation>
    </message>
    <message>
        <source>With one unknown and two limits, usually only one limit is reached. The question of this lesson is which.</source>
        <translation>Com uma incógnita e dois limites, em geral só um limite é atingido. A pergunta desta lição é qual deles.</translation>
    </message>
    <message>
        <source>Drag {z_zps} until the nearest ball sits on the screen.</source>
        <translation>Arraste {z_zps} até a bola mais próxima ficar no plano da tela.</translation>
    </message>
    <message>
        <source>The limit in front</source>
        <translation>O limite à frente</translation>
    </message>
    <message>
        <source>The limit behind</source>
        <translation>O limite atrás</translation>
    </message>
    <message>
        <source>The best place for the plane</source>
        <translation>O melhor lugar para o plano</translation>
    </message>
    <message>
        <source>Move the plane to where the separation is widest, above 13 cm.</source>
        <translation>Mova o plano para onde a separação é máxima, acima de 13 cm.</translation>
    </message>
    <message>
        <source>Where the two curves cross, both allowances are used in full. Those are the cameras that the automatic mode finds.</source>
        <translation>Onde as duas curvas se cruzam, as duas margens são usadas por completo. Essas são as câmeras que o modo automático encontra.</translation>
    </message>
    <message>
        <source>HIT and the OpenGL matrices</source>
        <translation>HIT e as matrizes do OpenGL</translation>
    </message>
    <message>
        <source>To the left</source>
        <translation>Para a esquerda</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>Para a direita</translation>
    </message>
    <message>
        <source>Move a window to the right, and what is seen through it moves to the left.</source>
        <translation>Mova uma janela para a direita, e o que se vê através dela se move para a esquerda.</translation>
    </message>
    <message>
        <source>The finished matrices</source>
        <translation>As matrizes prontas</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>Encontre o bug</translation>
    </message>
    <message>
        <source>What did its author do?</source>
        <translation>O que o autor dele fez?</translation>
    </message>
    <message>
        <source>Every parallax is doubled. Each eye should move by half of {tc}, and its window by half of {hit}.</source>
        <translation>Toda paralaxe está dobrada. Cada olho deveria se mover metade de {tc}, e sua janela, metade de {hit}.</translation>
    </message>
    <message>
        <source>Screens, seats and distortion</source>
        <translation>Telas, assentos e distorção</translation>
    </message>
    <message>
        <source>What the viewer sees</source>
        <translation>O que o observador vê</translation>
    </message>
    <message>
        <source>Let the class sway from side to side in front of the stereo picture. The scene seems to follow each of them.</source>
        <translation>Peça à turma que balance de um lado para o outro diante da imagem estéreo. A cena parece seguir cada pessoa.</translation>
    </message>
    <message>
        <source>The viewer sits farther back. What happens to the depth?</source>
        <translation>O observador se senta mais longe. O que acontece com a profundidade?</translation>
    </message>
    <message>
        <source>The images stay where they are on the screen, so the lines of sight grow longer in proportion.</source>
        <translation>As imagens ficam onde estão na tela, então as linhas de visão se alongam na mesma proporção.</translation>
    </message>
    <message>
        <source>Move the seat back to at least 1 m.</source>
        <translation>Afaste o assento até pelo menos 1 m.</translation>
    </message>
    <message>
        <source>Widths at the screen are as before, but every depth has grown with the distance.</source>
        <translation>As larguras no plano da tela são as mesmas de antes, mas todas as profundidades cresceram com a distância.</translation>
    </message>
    <message>
        <source>A seat to the side</source>
        <translation>Um assento lateral</translation>
    </message>
    <message>
        <source>From a seat beside the centre, each point still lies on the lines through its two images.</source>
        <translation>De um assento fora do centro, cada ponto continua sobre as linhas que passam por suas duas imagens.</translation>
    </message>
    <message>
        <source>Move the seat at least 20 cm to the right.</source>
        <translation>Mova o assento pelo menos 20 cm para a direita.</translation>
    </message>
    <message>
        <source>The grid shears: what is in front of the screen follows the viewer, and what is behind it moves the other way.</source>
        <translation>A grade se cisalha: o que está à frente da tela acompanha o observador, e o que está atrás dela se move no sentido oposto.</translation>
    </message>
    <message>
        <source>Cardboard and eggs</source>
        <translation>Papelão e ovos</translation>
    </message>
    <message>
        <source>Change the separation or the seat until the roundness is within 5% of 1.</source>
        <translation>Mude a separação ou o assento até a esfericidade diferir de 1 em no máximo 5%.</translation>
    </message>
    <message>
        <source>The ball is round. Moving the seat leaves the parallax on the screen alone, while a wider separation may break the budget.</source>
        <translation>A bola está redonda. Mover o assento não altera a paralaxe, ao passo que uma separação maior pode estourar o orçamento.</translation>
    </message>
    <message>
        <source>Made for one screen</source>
        <translation>Feitas para uma só tela</translation>
    </message>
    <message>
        <source>These pictures are made for a screen {=screen_width} wide, where the farthest point has {=parallax_far}.</source>
        <translation>Estas imagens foram feitas para uma tela de largura {=screen_width}, na qual o ponto mais distante tem {=parallax_far}.</translation>
    </message>
    <message>
        <source>Parallax grows with the picture, and the spacing of the eyes does not. These pictures diverge from the width {=divergence_width}.</source>
        <translation>A paralaxe cresce com a imagem, mas a distância entre os olhos não. Estas imagens causam divergência a partir da largura {=divergence_width}.</translation>
    </message>
    <message>
        <source>Same pictures, another screen</source>
        <translation>Mesmas imagens, outra tela</translation>
    </message>
    <message>
        <source>Stereo pictures suit one size of screen. The eyes diverge on any screen wider than {=divergence_width}.</source>
        <translation>Imagens estéreo servem para um só tamanho de tela. Os olhos divergem em qualquer tela mais larga que {=divergence_width}.</translation>
    </message>
    <message>
        <source>Reduce the separation until a screen 12 m wide is safe.</source>
        <translation>Reduza a separação até que uma tela de 12 m de largura seja segura.</translation>
    </message>
    <message>
        <source>Pictures for a cinema need cameras close together. On a monitor, those same pictures look almost flat.</source>
        <translation>Imagens para cinema exigem câmeras bem próximas entre si. Em um monitor, essas mesmas imagens parecem quase planas.</translation>
    </message>
    <message>
        <source>Window violations</source>
        <translation>Violações de janela</translation>
    </message>
    <message>
        <source>The screen is a window</source>
        <translation>A tela é uma janela</translation>
    </message>
    <message>
        <source>The near ball floats in front of the screen, clear of its edges. The far one lies behind it.</source>
        <translation>A bola de perto flutua à frente da tela, sem tocar as bordas. A de longe fica atrás da tela.</translation>
    </message>
    <message>
        <source>The left and right edges matter most, because there the two eyes see different parts of the object.</source>
        <translation>As bordas esquerda e direita são as que mais importam, porque nelas os dois olhos veem partes diferentes do objeto.</translation>
    </message>
    <message>
        <source>Which ball may the screen&apos;s edge cut without harm?</source>
        <translation>Qual bola a borda da tela pode cortar sem problema?</translation>
    </message>
    <message>
        <source>The near one</source>
        <translation>A de perto</translation>
    </message>
    <message>
        <source>The far one</source>
        <translation>A de longe</translation>
    </message>
    <message>
        <source>A window&apos;s frame hides things behind it every day. It can never hide what is in front of it.</source>
        <translation>No dia a dia, a moldura de uma janela esconde o que está atrás dela. Ela nunca pode esconder o que está à sua frente.</translation>
    </message>
    <message>
        <source>At the left edge, which eye sees more of the ball?</source>
        <translation>Na borda esquerda, qual olho vê uma parte maior da bola?</translation>
    </message>
    <message>
        <source>The left eye</source>
        <translation>O olho esquerdo</translation>
    </message>
    <message>
        <source>The right eye</source>
        <translation>O olho direito</translation>
    </message>
    <message>
        <source>With negative parallax, the left eye&apos;s image lies farther to the right, so more of it is on the screen.</source>
        <translation>Com paralaxe negativa, a imagem do olho esquerdo fica mais à direita, então uma parte maior dela cabe na tela.</translation>
    </message>
    <message>
        <source>First remedy: move the window</source>
        <translation>Primeira solução: mover a janela</translation>
    </message>
    <message>
        <source>Only what is nearer than {z_zps} can violate the window.</source>
        <translation>Só o que está mais perto que {z_zps} pode violar a janela.</translation>
    </message>
    <message>
        <source>Move {z_zps} until the violation is gone.</source>
        <translation>Mova {z_zps} até a violação desaparecer.</translation>
    </message>
    <message>
        <source>The ball now lies behind the screen. The price is more parallax at the back: {=parallax_far}.</source>
        <translation>Agora a bola fica atrás da tela. O preço é mais paralaxe no fundo: {=parallax_far}.</translation>
    </message>
    <message>
        <source>Second remedy: frame it again</source>
        <translation>Segunda solução: reenquadrar</translation>
    </message>
    <message>
        <source>The ball is still in front of the screen, and nothing contradicts that.</source>
        <translation>A bola continua à frente da tela, e nada contradiz isso.</translation>
    </message>
    <message>
        <source>Third remedy: float the window</source>
        <translation>Terceira solução: janela flutuante</translation>
    </message>
    <message>
        <source>Perspective and the depth buffer</source>
        <translation>A perspectiva e o buffer de profundidade</translation>
    </message>
    <message>
        <source>The clip planes only decide what is drawn, and how finely depth is stored. Moving them never changes a parallax.</source>
        <translation>Os planos de recorte só decidem o que é desenhado e com que precisão a profundidade é armazenada. Movê-los nunca altera uma paralaxe.</translation>
    </message>
    <message>
        <source>Why not put the near clip plane at 0, so that nothing is ever cut off?</source>
        <translation>Por que não pôr o plano de recorte próximo em 0, para que nada seja cortado?</translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation>Z-fighting</translation>
    </message>
    <message>
        <source>Move a clip plane until the stripes are gone.</source>
        <translation>Mova um plano de recorte até as listras sumirem.</translation>
    </message>
    <message>
        <source>Reversed Z</source>
        <translation>Z invertido</translation>
    </message>
    <message>
        <source>One card has no arrow, because its two images coincide. Where will a viewer see it?</source>
        <translation>Um dos cartões não tem seta, porque suas duas imagens coincidem. Onde o observador o verá?</translation>
    </message>
    <message>
        <source>Its two images now coincide. To stay within the budget with the plane there, the separation became {=tc}.</source>
        <translation>As duas imagens dela agora coincidem. Para respeitar o orçamento com o plano ali, a separação passou a ser {=tc}.</translation>
    </message>
    <message>
        <source>The farther back the plane is, the more parallax the nearest point gets, and the less the farthest.</source>
        <translation>Quanto mais ao fundo fica o plano, maior é a paralaxe do ponto mais próximo, e menor a do mais distante.</translation>
    </message>
    <message>
        <source>Choose the off-axis rig, which applies the shift, and watch the arrows.</source>
        <translation>Escolha o arranjo off-axis, que aplica o deslocamento, e observe as setas.</translation>
    </message>
    <message>
        <source>What you will be able to do</source>
        <translation>O que você saberá fazer</translation>
    </message>
    <message>
        <source>After this lesson you can say why two pictures give depth, find a point&apos;s parallax in them, and predict how it changes with the cameras.</source>
        <translation>Depois desta lição, você saberá dizer por que duas imagens dão profundidade, encontrar nelas a paralaxe de um ponto e prever como ela muda com as câmeras.</translation>
    </message>
    <message>
        <source>Hold up a thumb at arm&apos;s length, and close each eye in turn: it jumps against the wall. Guess before you try it: what happens to the jump if you bring the thumb closer?</source>
        <translation>Levante o polegar com o braço esticado e feche um olho de cada vez: ele salta em relação à parede. Dê um palpite antes de testar: o que acontece com o salto se você aproximar o polegar?</translation>
    </message>
    <message>
        <source>It gets larger</source>
        <translation>Ele fica maior</translation>
    </message>
    <message>
        <source>It stays as it is</source>
        <translation>Ele fica igual</translation>
    </message>
    <message>
        <source>It gets smaller</source>
        <translation>Ele fica menor</translation>
    </message>
    <message>
        <source>Depth without glasses</source>
        <translation>Profundidade sem óculos</translation>
    </message>
    <message>
        <source>True stereo, still without glasses</source>
        <translation>Estéreo de verdade, ainda sem óculos</translation>
    </message>
    <message>
        <source>Without glasses, look at the coloured fringes: they are the gaps between each object&apos;s two images. If glasses let some of the wrong picture through, a faint double remains, which is called ghosting.</source>
        <translation>Sem óculos, observe as franjas coloridas: elas são os intervalos entre as duas imagens de cada objeto. Se os óculos deixam passar um pouco da imagem errada, resta uma cópia tênue, que se chama imagem fantasma.</translation>
    </message>
    <message>
        <source>Right on the screen</source>
        <translation>Exatamente na tela</translation>
    </message>
    <message>
        <source>Wider than the eyes</source>
        <translation>Mais afastadas que os olhos</translation>
    </message>
    <message>
        <source>A desk monitor shows this large scene small, so cameras at the eyes&apos; spacing give it little depth. From here on they stand {=tc} apart, a little over twice as far.</source>
        <translation>Um monitor de mesa mostra esta cena grande em tamanho pequeno, então câmeras tão afastadas quanto os olhos lhe dão pouca profundidade. Daqui em diante, elas ficam separadas por {=tc}, pouco mais que o dobro.</translation>
    </message>
    <message>
        <source>Each of these two pictures is only noise. Yet when each eye gets its own, two squares rise out of the background.</source>
        <translation>Cada uma destas duas imagens é só ruído. Mas, quando cada olho recebe a sua, dois quadrados se destacam do fundo.</translation>
    </message>
    <message>
        <source>How were the squares put into the pictures?</source>
        <translation>Como os quadrados foram postos nas imagens?</translation>
    </message>
    <message>
        <source>Their dots are made darker in one</source>
        <translation>Seus pontos foram escurecidos em uma delas</translation>
    </message>
    <message>
        <source>Their dots are moved sideways in one</source>
        <translation>Seus pontos foram deslocados em uma delas</translation>
    </message>
    <message>
        <source>Their dots are drawn larger in both</source>
        <translation>Seus pontos foram ampliados nas duas imagens</translation>
    </message>
    <message>
        <source>The squares appear</source>
        <translation>Os quadrados aparecem</translation>
    </message>
    <message>
        <source>This map colours the same dots by their parallax. The small square is in front of the screen, the large one on it, and the background behind it.</source>
        <translation>Este mapa colore os mesmos pontos conforme a paralaxe. O quadrado pequeno está à frente da tela; o grande, sobre ela; e o fundo, atrás dela.</translation>
    </message>
    <message>
        <source>The scale under the map runs from in front of the screen, on the left, to behind it, on the right. Its red ends are more parallax than is comfortable.</source>
        <translation>A escala sob o mapa vai da frente da tela, à esquerda, até atrás dela, à direita. Seus extremos vermelhos indicam mais paralaxe do que é confortável.</translation>
    </message>
    <message>
        <source>A worked example</source>
        <translation>Um exemplo resolvido</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sua vez</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. A wrong answer is told which way it is off, and you can try again.</source>
        <translation>Agora faça o mesmo com outros números. Se a resposta estiver errada, você saberá em que sentido errou e poderá tentar de novo.</translation>
    </message>
    <message>
        <source>Recap</source>
        <translation>Resumo</translation>
    </message>
    <message>
        <source>The rest of the course is about choosing parallaxes that are both deep and comfortable.</source>
        <translation>O resto do curso trata de escolher paralaxes que deem, ao mesmo tempo, profundidade e conforto.</translation>
    </message>
    <message>
        <source>Primer: triangles, tangents and signs</source>
        <translation>Fundamentos: triângulos, tangentes e sinais</translation>
    </message>
    <message>
        <source>After this lesson you can find a length from similar triangles, turn an angle into a length with a tangent, and keep signs straight.</source>
        <translation>Depois desta lição, você saberá achar um comprimento por semelhança de triângulos, converter um ângulo em comprimento com a tangente e não se confundir com os sinais.</translation>
    </message>
    <message>
        <source>Similar triangles</source>
        <translation>Semelhança de triângulos</translation>
    </message>
    <message>
        <source>Solving a proportion</source>
        <translation>Resolvendo uma proporção</translation>
    </message>
    <message>
        <source>The tangent</source>
        <translation>A tangente</translation>
    </message>
    <message>
        <source>Sometimes we know an angle, such as this field of view {fov_x}, and want a length. The dotted line cuts the view into two right triangles, each with half the angle at the camera. In the shaded one, the side opposite that angle is half the width, and the side adjacent to it is the depth. Opposite over adjacent is the tangent, which a calculator set to degrees gives with its tan key. The inverse tangent, written arctan or atan, goes back from the ratio to the angle.</source>
        <translation>Às vezes conhecemos um ângulo, como este campo de visão {fov_x}, e queremos um comprimento. A linha pontilhada divide a vista em dois triângulos retângulos, cada um com metade do ângulo na câmera. No sombreado, o cateto oposto a esse ângulo é metade da largura, e o cateto adjacente é a profundidade. O oposto dividido pelo adjacente é a tangente, que uma calculadora ajustada para graus fornece na tecla tan. A tangente inversa, escrita arctan ou atan, volta da razão para o ângulo.</translation>
    </message>
    <message>
        <source>The depth is doubled, and the angle stays. What happens to the tangent?</source>
        <translation>A profundidade dobra, e o ângulo não muda. O que acontece com a tangente?</translation>
    </message>
    <message>
        <source>It is halved</source>
        <translation>Cai à metade</translation>
    </message>
    <message>
        <source>It is doubled</source>
        <translation>Passa ao dobro</translation>
    </message>
    <message>
        <source>The width doubles along with the depth, so their ratio stays. A tangent depends only on the angle.</source>
        <translation>A largura dobra junto com a profundidade, então a razão entre elas não muda. A tangente só depende do ângulo.</translation>
    </message>
    <message>
        <source>Signs</source>
        <translation>Sinais</translation>
    </message>
    <message>
        <source>A sign tells a direction: positions are positive to the right of the centre, and negative to the left. To get from the mark L at {image_left} to the mark R at {image_right}, subtract the start from the end. On the upper line that is 20 − (−10) = +30, because subtracting a negative number adds its size. On the lower line the marks have changed places, and −10 − 20 = −30 points to the left. Later L and R will be a point&apos;s two images, and this difference its parallax {probe_parallax}.</source>
        <translation>O sinal indica um sentido: as posições são positivas à direita do centro e negativas à esquerda. Para ir da marca L, em {image_left}, à marca R, em {image_right}, subtraia a posição inicial da final. Na linha de cima, isso dá 20 − (−10) = +30, porque subtrair um número negativo é somar o seu valor absoluto. Na linha de baixo, as marcas trocaram de lugar, e −10 − 20 = −30 aponta para a esquerda. Mais adiante, L e R serão as duas imagens de um ponto, e essa diferença será a sua paralaxe {probe_parallax}.</translation>
    </message>
    <message>
        <source>This example uses the tangent first, and similar triangles after it. Follow each line with a calculator that is set to degrees.</source>
        <translation>Este exemplo usa primeiro a tangente e depois a semelhança de triângulos. Acompanhe cada linha com uma calculadora ajustada para graus.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. The answer field is a calculator too, and works in degrees.</source>
        <translation>Agora faça o mesmo com outros números. O campo de resposta também é uma calculadora, e trabalha em graus.</translation>
    </message>
    <message>
        <source>In similar triangles, base over height is the same. In a right triangle, the tangent is the opposite side over the adjacent side. A difference is the end less the start, and its sign tells the direction.</source>
        <translation>Em triângulos semelhantes, a razão entre base e altura é a mesma. Em um triângulo retângulo, a tangente é o cateto oposto dividido pelo adjacente. Uma diferença é a posição final menos a inicial, e seu sinal indica o sentido.</translation>
    </message>
    <message>
        <source>Before you calculate, put every length in one unit.</source>
        <translation>Antes de calcular, ponha todos os comprimentos na mesma unidade.</translation>
    </message>
    <message>
        <source>After this lesson you can read a parallax and its sign from two images, and say where the point will be seen.</source>
        <translation>Depois desta lição, você saberá ler a paralaxe e seu sinal a partir de duas imagens e dizer onde o ponto será visto.</translation>
    </message>
    <message>
        <source>So far we looked down on the cameras in the scene, as this diagram does. Next we look down on the viewer in the room, in front of the screen. Keep the two places apart: {tc} is between cameras, and {ipd} is between eyes.</source>
        <translation>Até aqui, olhamos de cima para as câmeras na cena, como neste diagrama. A seguir, olharemos de cima para o observador na sala, diante da tela. Não confunda os dois lugares: {tc} é a distância entre as câmeras, e {ipd}, entre os olhos.</translation>
    </message>
    <message>
        <source>The right eye&apos;s image now lies to the left, so {probe_parallax} is negative and the lines of sight cross before the screen. The brain sees the point where they cross, at the distance {perceived_distance} from the eyes. The large shaded triangle has the base {ipd} and the height {perceived_distance}. The small one has the base −{probe_parallax}, which is a positive length, and the height {screen_distance} − {perceived_distance}. They are similar, and the lines of algebra solve that for {perceived_distance}.</source>
        <translation>A imagem do olho direito agora fica à esquerda, então {probe_parallax} é negativa e as linhas de visão se cruzam antes da tela. O cérebro vê o ponto onde elas se cruzam, à distância {perceived_distance} dos olhos. O triângulo grande sombreado tem base {ipd} e altura {perceived_distance}. O pequeno tem base −{probe_parallax}, que é um comprimento positivo, e altura {screen_distance} − {perceived_distance}. Eles são semelhantes, e as linhas de álgebra partem disso para isolar {perceived_distance}.</translation>
    </message>
    <message>
        <source>With positive parallax each eye&apos;s image lies on its own side, so the lines of sight meet behind the screen. The small triangle now has the base {probe_parallax} and the height {perceived_distance} − {screen_distance}. That is the same proportion as before, so one formula serves both sides. A larger {probe_parallax} makes the denominator {ipd} − {probe_parallax} smaller, and sends the point farther away.</source>
        <translation>Com paralaxe positiva, a imagem de cada olho fica do seu próprio lado, então as linhas de visão se encontram atrás da tela. O triângulo pequeno agora tem base {probe_parallax} e altura {perceived_distance} − {screen_distance}. É a mesma proporção de antes, então uma só fórmula serve para os dois lados. Um valor maior de {probe_parallax} diminui o denominador {ipd} − {probe_parallax} e leva o ponto para mais longe.</translation>
    </message>
    <message>
        <source>An infinitely large one</source>
        <translation>Uma infinitamente grande</translation>
    </message>
    <message>
        <source>Depth in the scene runs to the right, and the ring is the probe. The shaded band is the range that is comfortable to look at, which the next lesson explains.</source>
        <translation>A profundidade na cena cresce para a direita, e o anel é a sonda. A faixa sombreada reúne os valores confortáveis de ver, o que a próxima lição explica.</translation>
    </message>
    <message>
        <source>Far from the cameras</source>
        <translation>Longe das câmeras</translation>
    </message>
    <message>
        <source>The curve is steep near the cameras, and levels off far away. Near things cost the most parallax.</source>
        <translation>A curva é íngreme perto das câmeras e se estabiliza ao longe. O que está perto é o que custa mais paralaxe.</translation>
    </message>
    <message>
        <source>Given the places of two images, we first find the parallax, and then read its sign. The figure has the kinds of parallax side by side.</source>
        <translation>Dadas as posições de duas imagens, primeiro calculamos a paralaxe e depois lemos o seu sinal. A figura mostra os tipos de paralaxe lado a lado.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Take care with the minus signs.</source>
        <translation>Agora faça o mesmo com outros números. Cuidado com os sinais de menos.</translation>
    </message>
    <message>
        <source>Parallax is {probe_parallax} = {image_right} − {image_left}. A point is seen in front of the screen where it is negative, on the screen where it is zero, and behind where it is positive. At {probe_parallax} = {ipd} the point is at infinity, and beyond that the eyes diverge.</source>
        <translation>A paralaxe é {probe_parallax} = {image_right} − {image_left}. Um ponto é visto à frente da tela quando ela é negativa, na tela quando é zero e atrás quando é positiva. Com {probe_parallax} = {ipd}, o ponto está no infinito, e acima disso os olhos divergem.</translation>
    </message>
    <message>
        <source>After this lesson you can turn a comfortable angle into the most parallax that a screen may show, and check a picture against it.</source>
        <translation>Depois desta lição, você saberá converter um ângulo confortável na maior paralaxe que uma tela pode mostrar e conferir se uma imagem a respeita.</translation>
    </message>
    <message>
        <source>To look at a thing, the eyes both aim at it and focus on it. A ball seems to float in front of the screen. Where must they focus to see it sharply?</source>
        <translation>Para olhar para algo, os olhos apontam para ele e também o focalizam. Uma bola parece flutuar à frente da tela. Onde eles devem focalizar para vê-la com nitidez?</translation>
    </message>
    <message>
        <source>On the floating ball</source>
        <translation>Na bola que flutua</translation>
    </message>
    <message>
        <source>On the screen itself</source>
        <translation>Na própria tela</translation>
    </message>
    <message>
        <source>Halfway between them</source>
        <translation>No meio das duas</translation>
    </message>
    <message>
        <source>The light comes from the screen, wherever the ball seems to be. So the eyes aim at one distance and focus at another.</source>
        <translation>A luz vem da tela, onde quer que a bola pareça estar. Assim, os olhos apontam para uma distância e focalizam em outra.</translation>
    </message>
    <message>
        <source>One in front of the screen</source>
        <translation>Um ponto à frente da tela</translation>
    </message>
    <message>
        <source>One far behind the screen</source>
        <translation>Um ponto bem atrás da tela</translation>
    </message>
    <message>
        <source>One right on the screen</source>
        <translation>Um ponto na própria tela</translation>
    </message>
    <message>
        <source>The front of the screen gets a limit of its own, the angle {beta_min}. There the two images have changed places, so we count the angle as negative. The same formula then gives a negative budget {budget_min}. Every parallax in the picture should lie between {budget_min} and {budget_max}.</source>
        <translation>A frente da tela tem um limite próprio, o ângulo {beta_min}. Ali as duas imagens trocaram de lugar, então contamos o ângulo como negativo. A mesma fórmula dá, assim, um orçamento negativo {budget_min}. Toda paralaxe da imagem deve ficar entre {budget_min} e {budget_max}.</translation>
    </message>
    <message>
        <source>Lower the angle {beta_max} until {parallax_far} is less than {ipd}.</source>
        <translation>Diminua o ângulo {beta_max} até {parallax_far} ficar menor que {ipd}.</translation>
    </message>
    <message>
        <source>This is the first calculation for any screen. The distance goes in as a length, and the angle in degrees.</source>
        <translation>Este é o primeiro cálculo para qualquer tela. A distância entra como comprimento, e o ângulo, em graus.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Remember to halve the angle first, and to keep its sign.</source>
        <translation>Agora faça o mesmo com outros números. Lembre-se de dividir primeiro o ângulo por dois e de manter o seu sinal.</translation>
    </message>
    <message>
        <source>A pair of cameras is called a rig. It must give zero parallax at a depth of our choice, and keep each point&apos;s two images at one height.</source>
        <translation>Um par de câmeras é chamado de arranjo (em inglês, rig). Ele deve dar paralaxe zero na profundidade que escolhermos e manter as duas imagens de cada ponto na mesma altura.</translation>
    </message>
    <message>
        <source>Take the simplest rig: two cameras that look straight ahead. At what depth do a point&apos;s two images coincide?</source>
        <translation>Considere o arranjo mais simples: duas câmeras que olham direto para a frente. Em que profundidade as duas imagens de um ponto coincidem?</translation>
    </message>
    <message>
        <source>At the middle depth</source>
        <translation>Na profundidade intermediária</translation>
    </message>
    <message>
        <source>At infinite depth</source>
        <translation>Em uma profundidade infinita</translation>
    </message>
    <message>
        <source>Two cameras can look straight ahead (parallel), or turn inwards (toe-in). Or they can look straight ahead through windows that are shifted inwards, which is called off-axis.</source>
        <translation>Duas câmeras podem olhar direto para a frente (paralelo) ou girar para dentro (toe-in). Ou podem olhar direto para a frente através de janelas deslocadas para dentro, o que se chama off-axis.</translation>
    </message>
    <message>
        <source>The left edge is taller</source>
        <translation>A borda esquerda é mais alta</translation>
    </message>
    <message>
        <source>The right edge is taller</source>
        <translation>A borda direita é mais alta</translation>
    </message>
    <message>
        <source>Real cameras are often toed in all the same, so it is worth knowing by how much. The smaller the angle is, the less keystone there is.</source>
        <translation>Mesmo assim, câmeras reais muitas vezes são giradas para dentro, então vale a pena saber quanto. Quanto menor o ângulo, menor a distorção trapezoidal.</translation>
    </message>
    <message>
        <source>After this lesson you can work out the separation {tc} and the zero-parallax depth {z_zps} for any scene and screen.</source>
        <translation>Depois desta lição, você saberá calcular a separação {tc} e a profundidade de paralaxe zero {z_zps} para qualquer cena e qualquer tela.</translation>
    </message>
    <message>
        <source>The scene runs from 2 m to 10 m, and the budget is the same on both sides of the screen. Why is {z_zps} not in the middle, at 6 m?</source>
        <translation>A cena vai de 2 m a 10 m, e o orçamento é o mesmo dos dois lados da tela. Por que {z_zps} não fica no meio, a 6 m?</translation>
    </message>
    <message>
        <source>Near depths use up more parallax</source>
        <translation>O que está perto gasta mais paralaxe</translation>
    </message>
    <message>
        <source>Far depths use up more parallax</source>
        <translation>O que está longe gasta mais paralaxe</translation>
    </message>
    <message>
        <source>The screen is close to the viewer</source>
        <translation>A tela está muito perto do observador</translation>
    </message>
    <message>
        <source>Parallax changes fastest near the cameras, so half of it is used up within the first 1.33 m of the scene.</source>
        <translation>A paralaxe muda mais depressa perto das câmeras, então metade dela é gasta no primeiro trecho de 1,33 m da cena.</translation>
    </message>
    <message>
        <source>The width of the view</source>
        <translation>A largura da vista</translation>
    </message>
    <message>
        <source>The same share of the width</source>
        <translation>A mesma fração da largura</translation>
    </message>
    <message>
        <source>Whatever the camera sees across {near_width} is shown across the screen&apos;s width {screen_width}. So the figure draws the screen enlarged, by the factor in its label, to fill the view. The thin shaded triangle carries the budget {budget_max} from the screen down to the near plane, where we call it {p_max}. Scaling a picture keeps every share of its width, so both lengths are the same percentage.</source>
        <translation>Tudo o que a câmera vê ao longo de {near_width} é mostrado ao longo da largura {screen_width} da tela. Por isso a figura desenha a tela ampliada, pelo fator indicado no rótulo, para preencher a vista. O triângulo fino sombreado leva o orçamento {budget_max} da tela até o plano próximo, onde o chamamos de {p_max}. Mudar a escala de uma imagem preserva toda fração da sua largura, então os dois comprimentos correspondem à mesma porcentagem.</translation>
    </message>
    <message>
        <source>The allowance behind</source>
        <translation>A margem atrás</translation>
    </message>
    <message>
        <source>The allowance in front</source>
        <translation>A margem à frente</translation>
    </message>
    <message>
        <source>The gap between two rays</source>
        <translation>O intervalo entre dois raios</translation>
    </message>
    <message>
        <source>What the nearest point gets</source>
        <translation>O que o ponto mais próximo recebe</translation>
    </message>
    <message>
        <source>What the farthest point gets</source>
        <translation>O que o ponto mais distante recebe</translation>
    </message>
    <message>
        <source>Two triangles to the farthest point</source>
        <translation>Dois triângulos até o ponto mais distante</translation>
    </message>
    <message>
        <source>The scene becomes thinner: {z_far} moves towards {z_near}. What must happen to {tc}, to keep the same gap?</source>
        <translation>A cena fica mais rasa: {z_far} se aproxima de {z_near}. O que deve acontecer com {tc} para manter o mesmo intervalo?</translation>
    </message>
    <message>
        <source>It must shrink</source>
        <translation>Deve diminuir</translation>
    </message>
    <message>
        <source>It must grow</source>
        <translation>Deve aumentar</translation>
    </message>
    <message>
        <source>The separation</source>
        <translation>A separação</translation>
    </message>
    <message>
        <source>Two triangles to the zero-parallax plane</source>
        <translation>Dois triângulos até o plano de paralaxe zero</translation>
    </message>
    <message>
        <source>With {tc} known, we can find {z_zps}. Its rays cross the near plane {p_min} apart, as we decided. So the small triangle has the base {p_min} and the height {z_zps} − {z_near}, and the large one the base {tc} and the height {z_zps}. Small over large is the same for the heights as for the bases.</source>
        <translation>Conhecendo {tc}, podemos achar {z_zps}. Seus raios cruzam o plano próximo separados por {p_min}, como decidimos. Assim, o triângulo pequeno tem base {p_min} e altura {z_zps} − {z_near}, e o grande, base {tc} e altura {z_zps}. A razão entre o pequeno e o grande é a mesma para as alturas e para as bases.</translation>
    </message>
    <message>
        <source>Getting the unknown alone</source>
        <translation>Isolando a incógnita</translation>
    </message>
    <message>
        <source>The unknown {z_zps} stands twice in that equation, and we want it only once. The left side is {z_zps}/{z_zps} − {z_near}/{z_zps}, and the first of these is 1. The other lines move the remaining fraction to one side. Check each against the line before it.</source>
        <translation>A incógnita {z_zps} aparece duas vezes nessa equação, e queremos que apareça só uma. O lado esquerdo é {z_zps}/{z_zps} − {z_near}/{z_zps}, e a primeira dessas frações vale 1. As outras linhas passam a fração restante para um dos lados. Confira cada uma com a linha anterior.</translation>
    </message>
    <message>
        <source>With {p_min} = 0, the last line says that {z_near}/{z_zps} = 1.</source>
        <translation>Com {p_min} = 0, a última linha diz que {z_near}/{z_zps} = 1.</translation>
    </message>
    <message>
        <source>The zero-parallax depth</source>
        <translation>A profundidade de paralaxe zero</translation>
    </message>
    <message>
        <source>Check your prediction: set the angle {beta_min} to 0.</source>
        <translation>Confira sua previsão: ajuste o ângulo {beta_min} para 0.</translation>
    </message>
    <message>
        <source>Here is the whole method on one scene. First come the two allowances, then the separation, and then the plane.</source>
        <translation>Aqui está o método completo em uma só cena. Primeiro vêm as duas margens, depois a separação e, por fim, o plano.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Write down {p_min} and {p_max} first, because both parts need them.</source>
        <translation>Agora faça o mesmo com outros números. Anote primeiro {p_min} e {p_max}, porque as duas partes precisam desses valores.</translation>
    </message>
    <message>
        <source>Multiply each budget&apos;s size by {near_width}/{screen_width} to get the allowances. Then {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}), and {z_zps} = {z_near}·{tc}/({tc} − {p_min}). These cameras use the whole budget on both sides.</source>
        <translation>Multiplique o valor absoluto de cada orçamento por {near_width}/{screen_width} para obter as margens. Então {tc} = {z_far}·({p_min} + {p_max})/({z_far} − {z_near}), e {z_zps} = {z_near}·{tc}/({tc} − {p_min}). Essas câmeras usam todo o orçamento dos dois lados.</translation>
    </message>
    <message>
        <source>The program calls this its automatic mode.</source>
        <translation>O programa chama isso de modo automático.</translation>
    </message>
    <message>
        <source>After this lesson you can put any depth on the screen, and find the widest separation that still keeps both limits.</source>
        <translation>Depois desta lição, você saberá pôr qualquer profundidade no plano da tela e achar a maior separação que ainda respeita os dois limites.</translation>
    </message>
    <message>
        <source>In the last lesson the budget chose {z_zps} for us, and both allowances were used in full. Now we choose it ourselves, and see what that costs.</source>
        <translation>Na lição anterior, o orçamento escolheu {z_zps} por nós, e as duas margens foram usadas por completo. Agora nós mesmos fazemos a escolha e vemos quanto isso custa.</translation>
    </message>
    <message>
        <source>We move the plane away from the place that was solved for, and keep within the budget. What happens to the separation?</source>
        <translation>Afastamos o plano da posição calculada e continuamos dentro do orçamento. O que acontece com a separação?</translation>
    </message>
    <message>
        <source>It must get smaller</source>
        <translation>Ela precisa diminuir</translation>
    </message>
    <message>
        <source>It may get larger</source>
        <translation>Ela pode aumentar</translation>
    </message>
    <message>
        <source>One side of the screen gets more of the scene, and would go over its budget. The cameras must move together to prevent that.</source>
        <translation>Um lado da tela recebe uma parte maior da cena e estouraria seu orçamento. As câmeras precisam se aproximar uma da outra para evitar isso.</translation>
    </message>
    <message>
        <source>Choosing the plane</source>
        <translation>Escolhendo o plano</translation>
    </message>
    <message>
        <source>Trying it on the farthest point</source>
        <translation>Testando no ponto mais distante</translation>
    </message>
    <message>
        <source>So we also find the separation {tc2} at which the farthest point gets exactly {p_max}. A point&apos;s gap is the separation times its depth beyond {z_near}, over its whole depth. The first line takes the gap at {z_zps} from the gap at {z_far}, with {tc2} in front of both as a factor. The other lines simplify the bracket, and divide by it.</source>
        <translation>Por isso, calculamos também a separação {tc2} com a qual o ponto mais distante recebe exatamente {p_max}. O intervalo de um ponto é a separação vezes a profundidade dele além de {z_near}, dividida por sua profundidade total. A primeira linha subtrai o intervalo em {z_zps} do intervalo em {z_far}, com o fator comum {tc2} em evidência. As outras linhas simplificam a expressão entre parênteses e dividem por ela.</translation>
    </message>
    <message>
        <source>The smaller limit binds</source>
        <translation>O menor limite prevalece</translation>
    </message>
    <message>
        <source>What is really used</source>
        <translation>O que é realmente usado</translation>
    </message>
    <message>
        <source>The allowances are given here, so we can go straight to the two limits. We work out both, and take the smaller.</source>
        <translation>Aqui as margens são dadas, então podemos ir direto aos dois limites. Calculamos ambos e tomamos o menor.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Work out both limits before you choose.</source>
        <translation>Agora faça o mesmo com outros números. Calcule os dois limites antes de escolher.</translation>
    </message>
    <message>
        <source>After this lesson you can work out the image shift, and turn {tc} and {z_zps} into the numbers that a 3D program needs for each eye.</source>
        <translation>Depois desta lição, você saberá calcular o deslocamento das imagens e converter {tc} e {z_zps} nos números de que um programa 3D precisa para cada olho.</translation>
    </message>
    <message>
        <source>It makes it larger</source>
        <translation>Ele a torna maior</translation>
    </message>
    <message>
        <source>It leaves it alone</source>
        <translation>Ele a deixa igual</translation>
    </message>
    <message>
        <source>It makes it smaller</source>
        <translation>Ele a torna menor</translation>
    </message>
    <message>
        <source>The parallaxes now run from {=parallax_near} to {=parallax_far}. Both have grown by the same amount.</source>
        <translation>Agora as paralaxes vão de {=parallax_near} a {=parallax_far}. As duas tiveram o mesmo aumento.</translation>
    </message>
    <message>
        <source>Where one camera draws the point</source>
        <translation>Onde uma câmera desenha o ponto</translation>
    </message>
    <message>
        <source>The whole shift</source>
        <translation>O deslocamento total</translation>
    </message>
    <message>
        <source>After the shift</source>
        <translation>Depois do deslocamento</translation>
    </message>
    <message>
        <source>On the near clip plane</source>
        <translation>No plano de recorte próximo</translation>
    </message>
    <message>
        <source>One camera&apos;s window</source>
        <translation>A janela de uma câmera</translation>
    </message>
    <message>
        <source>The left eye&apos;s window</source>
        <translation>A janela do olho esquerdo</translation>
    </message>
    <message>
        <source>The right eye&apos;s window</source>
        <translation>A janela do olho direito</translation>
    </message>
    <message>
        <source>The right eye&apos;s window moves to the left, so we subtract {clip_shift} from both edges. Follow both frusta up to {z_zps}, where they cut out one and the same green bar. That is what makes the parallax zero there. The bar is the part of the scene that fills the screen.</source>
        <translation>A janela do olho direito se move para a esquerda, então subtraímos {clip_shift} das duas bordas. Siga os dois frustums até {z_zps}, onde eles delimitam exatamente a mesma barra verde. É isso que torna a paralaxe zero ali. A barra é a parte da cena que preenche a tela.</translation>
    </message>
    <message>
        <source>Stepping aside</source>
        <translation>Um passo para o lado</translation>
    </message>
    <message>
        <source>The cameras have still to be set {tc} apart. OpenGL&apos;s camera always stays at the dot in the middle, so we move the scene instead. To put the left eye {tc}/2 to the left, we move the whole scene {tc}/2 to the right, which is {left_move}. For the right eye, {right_move} is the same with a minus sign.</source>
        <translation>Ainda falta separar as câmeras pela distância {tc}. A câmera do OpenGL fica sempre no ponto do meio, então movemos a cena em vez dela. Para pôr o olho esquerdo {tc}/2 à esquerda, movemos a cena inteira {tc}/2 para a direita, o que dá {left_move}. Para o olho direito, {right_move} é o mesmo valor com sinal de menos.</translation>
    </message>
    <message>
        <source>The calls to OpenGL</source>
        <translation>As chamadas ao OpenGL</translation>
    </message>
    <message>
        <source>Each common bug leaves its own mark on the parallaxes. A missing shift lowers them all by one amount, and a reversed shift by twice that amount. Swapped eyes change their signs, a wrong separation scales them, and toe-in adds vertical parallax.</source>
        <translation>Cada bug comum deixa sua própria marca nas paralaxes. A falta do deslocamento subtrai de todas um mesmo valor, e um deslocamento invertido, o dobro desse valor. Olhos trocados invertem seus sinais, uma separação errada as multiplica por um fator, e o toe-in acrescenta paralaxe vertical.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Ask of each length whether it is for both eyes or for one.</source>
        <translation>Agora faça o mesmo com outros números. Para cada comprimento, pergunte se ele vale para os dois olhos juntos ou para um só.</translation>
    </message>
    <message>
        <source>The whole shift is {hit} = {tc}·{z_near}/{z_zps}. Each eye&apos;s window moves towards the other eye by half of it, measured on the near clip plane. Each eye also steps aside by half of {tc}, and neither turns.</source>
        <translation>O deslocamento total é {hit} = {tc}·{z_near}/{z_zps}. A janela de cada olho se move em direção ao outro olho pela metade desse valor, medida no plano de recorte próximo. Cada olho também vai para o lado pela metade de {tc}, e nenhum dos dois gira.</translation>
    </message>
    <message>
        <source>After this lesson you can work out where a viewer in any seat sees a point, whether a ball looks round, and how large a screen may be.</source>
        <translation>Depois desta lição, você saberá calcular onde um observador em qualquer assento vê um ponto, se uma bola parece redonda e que tamanho uma tela pode ter.</translation>
    </message>
    <message>
        <source>Until now the viewer sat at the planned distance {screen_distance}, from which we worked out the budget. A real viewer sits at some distance {seat_distance}. Changing {screen_distance} changes the cameras and so the pictures; changing {seat_distance} leaves the pictures alone, and changes only what is seen in them.</source>
        <translation>Até agora, o observador se sentava à distância planejada {screen_distance}, a partir da qual calculamos o orçamento. Um observador real se senta a uma distância qualquer {seat_distance}. Mudar {screen_distance} muda as câmeras e, portanto, as imagens; mudar {seat_distance} não altera as imagens, só o que se vê nelas.</translation>
    </message>
    <message>
        <source>It is flattened</source>
        <translation>Ela fica achatada</translation>
    </message>
    <message>
        <source>It is stretched</source>
        <translation>Ela fica esticada</translation>
    </message>
    <message>
        <source>The lines of sight from any seat</source>
        <translation>As linhas de visão de qualquer assento</translation>
    </message>
    <message>
        <source>Where the point is seen</source>
        <translation>Onde o ponto é visto</translation>
    </message>
    <message>
        <source>The same algebra as before gives the distance {perceived_distance}, at the tip of the triangles. {seat_distance} is a factor of the result. So twice as far from the screen, every point is seen twice as far away. Widths on the screen stay as they are, so the scene is stretched.</source>
        <translation>A mesma álgebra de antes dá a distância {perceived_distance}, na ponta dos triângulos. {seat_distance} é um fator do resultado. Assim, ao dobro da distância da tela, todo ponto é visto duas vezes mais longe. As larguras na tela ficam como estão, então a cena é esticada.</translation>
    </message>
    <message>
        <source>The scale of width</source>
        <translation>A escala da largura</translation>
    </message>
    <message>
        <source>When does a ball look round? We compare how its width and its depth are scaled, for a small ball at {z_zps}, which is seen on the screen. The view is {zps_width} wide at that depth, and it fills the screen&apos;s width {screen_width}. So every width there, such as the green bar, is multiplied by {width_scale}.</source>
        <translation>Quando uma bola parece redonda? Comparamos a escala de sua largura com a de sua profundidade, para uma pequena bola em {z_zps}, que é vista no plano da tela. Nessa profundidade, a vista tem largura {zps_width} e preenche a largura {screen_width} da tela. Assim, toda largura ali, como a barra verde, é multiplicada por {width_scale}.</translation>
    </message>
    <message>
        <source>The scale of depth</source>
        <translation>A escala da profundidade</translation>
    </message>
    <message>
        <source>At 1 the shaded ball fills the dotted circle. Below 1 it looks flat, like cardboard, and above 1 it is stretched, like an egg.</source>
        <translation>Em 1, a bola sombreada preenche o círculo pontilhado. Abaixo de 1, ela parece achatada, como papelão, e acima de 1, fica esticada, como um ovo.</translation>
    </message>
    <message>
        <source>Roundness needs only four lengths, two of the cameras and two of the viewer. It is in proportion to the separation, which tells us how to mend it.</source>
        <translation>A esfericidade depende de apenas quatro comprimentos, dois das câmeras e dois do observador. Ela é proporcional à separação, o que nos diz como corrigi-la.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Roundness has no unit, so all four lengths must be in the same one.</source>
        <translation>Agora faça o mesmo com outros números. A esfericidade não tem unidade, então os quatro comprimentos devem estar na mesma unidade.</translation>
    </message>
    <message>
        <source>Finished pictures are often shown on another screen. Everything in them is then scaled with the screen&apos;s width, the coloured fringes too.</source>
        <translation>Imagens prontas muitas vezes são exibidas em outra tela. Tudo nelas muda então de escala com a largura da tela, inclusive as franjas coloridas.</translation>
    </message>
    <message>
        <source>The same two pictures are shown in a cinema, 12 m wide. What happens at the farthest point?</source>
        <translation>As mesmas duas imagens são exibidas em um cinema, com 12 m de largura. O que acontece no ponto mais distante?</translation>
    </message>
    <message>
        <source>The eyes turn inwards</source>
        <translation>Os olhos giram para dentro</translation>
    </message>
    <message>
        <source>The eyes turn outwards</source>
        <translation>Os olhos giram para fora</translation>
    </message>
    <message>
        <source>A viewer at {seat_distance} sees a point at {ipd}·{seat_distance}/({ipd} − {probe_parallax}), so sitting back stretches depth, and sitting aside shears it. A ball is round where {tc}/{z_zps} equals {ipd}/{seat_distance}. Parallax grows with the screen, so pictures for a small one can make the eyes diverge on a large one.</source>
        <translation>Um observador à distância {seat_distance} vê um ponto à distância {ipd}·{seat_distance}/({ipd} − {probe_parallax}), então sentar-se mais longe estica a profundidade, e sentar-se fora do centro a cisalha. Uma bola fica redonda quando {tc}/{z_zps} é igual a {ipd}/{seat_distance}. A paralaxe cresce com a tela, então imagens feitas para uma tela pequena podem fazer os olhos divergirem em uma grande.</translation>
    </message>
    <message>
        <source>After this lesson you can spot an object that the screen&apos;s edge spoils, and mend it in three ways.</source>
        <translation>Depois desta lição, você saberá identificar um objeto prejudicado pela borda da tela e corrigir isso de três maneiras.</translation>
    </message>
    <message>
        <source>In the diagram, find the two balls on either side of the green line, which stands for the screen. The slanting lines are the edges of what each camera sees.</source>
        <translation>No diagrama, encontre as duas bolas, uma de cada lado da linha verde, que representa a tela. As linhas inclinadas são as bordas do que cada câmera vê.</translation>
    </message>
    <message>
        <source>Neither one</source>
        <translation>Nenhuma</translation>
    </message>
    <message>
        <source>Widen the field of view, or drag the ball in the diagram, until the edge no longer cuts it.</source>
        <translation>Aumente o campo de visão, ou arraste a bola no diagrama, até que a borda não a corte mais.</translation>
    </message>
    <message>
        <source>The left eye&apos;s picture is on the left: look at the strip along its left edge. It must be as wide as the ball&apos;s parallax, which we work out next.</source>
        <translation>A imagem do olho esquerdo está à esquerda: observe a tarja ao longo de sua borda esquerda. Ela deve ter a largura da paralaxe da bola, que calcularemos a seguir.</translation>
    </message>
    <message>
        <source>The gap of any point</source>
        <translation>O intervalo de um ponto qualquer</translation>
    </message>
    <message>
        <source>From the gap to the screen</source>
        <translation>Do intervalo à tela</translation>
    </message>
    <message>
        <source>The gap is a length in the scene, and the strip goes on the screen. The view&apos;s width grows with depth, so on the green plane it is {zps_width}. That width fills the screen&apos;s width {screen_width}. Multiplying the gap by {screen_width}/{zps_width} therefore gives the parallax {probe_parallax}.</source>
        <translation>O intervalo é um comprimento na cena, e a tarja vai na tela. A largura da vista cresce com a profundidade, então no plano verde ela é {zps_width}. Essa largura preenche a largura {screen_width} da tela. Portanto, multiplicar o intervalo por {screen_width}/{zps_width} dá a paralaxe {probe_parallax}.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Read carefully which edge cuts the box.</source>
        <translation>Agora faça o mesmo com outros números. Leia com atenção qual borda corta a caixa.</translation>
    </message>
    <message>
        <source>A window violation is an object in front of the screen that the screen&apos;s edge cuts. Bring {z_zps} nearer than the object, frame it whole, or float the window. The strip goes on the left image at the left edge and on the right image at the right edge, and is as wide as the object&apos;s parallax.</source>
        <translation>Uma violação de janela é um objeto à frente da tela cortado pela borda dela. Traga {z_zps} para mais perto que o objeto, enquadre-o por inteiro ou use a janela flutuante. A tarja vai na imagem esquerda quando a borda é a esquerda, e na imagem direita quando é a direita, e tem a largura da paralaxe do objeto.</translation>
    </message>
    <message>
        <source>After this lesson you can read a projection matrix, and choose clip planes that keep close surfaces apart.</source>
        <translation>Depois desta lição, você saberá ler uma matriz de projeção e escolher planos de recorte que permitam distinguir superfícies próximas entre si.</translation>
    </message>
    <message>
        <source>Which do you expect to help more against the stripes?</source>
        <translation>O que você acha que ajuda mais contra as listras?</translation>
    </message>
    <message>
        <source>Moving the near clip plane farther out</source>
        <translation>Afastar o plano de recorte próximo</translation>
    </message>
    <message>
        <source>Moving the far clip plane closer in</source>
        <translation>Aproximar o plano de recorte distante</translation>
    </message>
    <message>
        <source>From an angle to a window</source>
        <translation>De um ângulo a uma janela</translation>
    </message>
    <message>
        <source>Dividing by depth</source>
        <translation>Dividindo pela profundidade</translation>
    </message>
    <message>
        <source>Scaling to the window</source>
        <translation>Ajustando a escala à janela</translation>
    </message>
    <message>
        <source>The row for depth</source>
        <translation>A linha da profundidade</translation>
    </message>
    <message>
        <source>The third row makes the number that the depth buffer will keep. Its two marked entries give {depth_factor}·z + {depth_offset}, and with z = −{probe_z} the division turns that into {depth_offset}/{probe_z} − {depth_factor}. OpenGL wants this to be −1 at {clip_near} and +1 at {clip_far}. Those are two equations for the two entries, and the lines of algebra solve them. What matters later is that the result follows 1/{probe_z}, and not {probe_z}.</source>
        <translation>A terceira linha produz o número que o buffer de profundidade vai guardar. Seus dois elementos marcados dão {depth_factor}·z + {depth_offset}, e, com z = −{probe_z}, a divisão transforma isso em {depth_offset}/{probe_z} − {depth_factor}. O OpenGL exige que isso valha −1 em {clip_near} e +1 em {clip_far}. São duas equações para os dois elementos, e as linhas de álgebra as resolvem. O que importa mais adiante é que o resultado acompanha 1/{probe_z}, e não {probe_z}.</translation>
    </message>
    <message>
        <source>Bringing the near clip plane closer</source>
        <translation>Aproximando o plano de recorte próximo</translation>
    </message>
    <message>
        <source>The drawing would be too slow</source>
        <translation>O desenho ficaria lento demais</translation>
    </message>
    <message>
        <source>The picture would be too large</source>
        <translation>A imagem ficaria grande demais</translation>
    </message>
    <message>
        <source>What stays, and what is lost</source>
        <translation>O que fica e o que se perde</translation>
    </message>
    <message>
        <source>At zero</source>
        <translation>Em zero</translation>
    </message>
    <message>
        <source>What is stored</source>
        <translation>O que é armazenado</translation>
    </message>
    <message>
        <source>Where the values go</source>
        <translation>Para onde vão os valores</translation>
    </message>
    <message>
        <source>The smallest step</source>
        <translation>O menor passo</translation>
    </message>
    <message>
        <source>The step is now {=depth_step}. It follows 1/{clip_near} − 1/{clip_far}, in which the first term is by far the larger, so put the near clip plane as far out as the scene allows.</source>
        <translation>Agora o passo é {=depth_step}. Ele acompanha 1/{clip_near} − 1/{clip_far}, em que o primeiro termo é muito maior, então afaste o plano de recorte próximo tanto quanto a cena permitir.</translation>
    </message>
    <message>
        <source>We can also run the formula backwards, from the gap to the near clip plane that it needs. The smallest step is set equal to the gap, and we solve for {clip_near}.</source>
        <translation>Também podemos usar a fórmula ao contrário, da folga para o plano de recorte próximo que ela exige. Igualamos o menor passo à folga e isolamos {clip_near}.</translation>
    </message>
    <message>
        <source>Floats</source>
        <translation>Floats</translation>
    </message>
    <message>
        <source>The near points</source>
        <translation>Os pontos próximos</translation>
    </message>
    <message>
        <source>The far points</source>
        <translation>Os pontos distantes</translation>
    </message>
    <message>
        <source>Far away the stored value changes very little with depth. Reversed Z puts those values near 0, where floats can tell the smallest changes apart.</source>
        <translation>Ao longe, o valor armazenado muda muito pouco com a profundidade. O Z invertido põe esses valores perto de 0, onde os floats distinguem as menores variações.</translation>
    </message>
    <message>
        <source>It takes both floats and reversing: {=depth_step}.</source>
        <translation>É preciso usar tanto floats quanto a inversão: {=depth_step}.</translation>
    </message>
    <message>
        <source>Perspective divides by depth, so the depth buffer stores a function of 1/{probe_z}. Its smallest step grows with {probe_z}², and shrinks as the near clip plane moves out. Put that plane as far out as you can, or use floats with reversed Z.</source>
        <translation>A perspectiva divide pela profundidade, então o buffer de profundidade armazena uma função de 1/{probe_z}. Seu menor passo cresce com {probe_z}² e diminui à medida que o plano de recorte próximo se afasta. Afaste esse plano o máximo que puder, ou use floats com Z invertido.</translation>
    </message>
    <message>
        <source>Your eyes are about {=ipd} apart, so each sees the world from its own place. Here are the left and the right eye&apos;s pictures of one room, side by side.</source>
        <translation>Seus olhos estão separados por cerca de {=ipd}, então cada um vê o mundo do seu próprio lugar. Aqui estão, lado a lado, as imagens de uma mesma sala para o olho esquerdo e para o direito.</translation>
    </message>
    <message>
        <source>Here the two pictures of a row of cards lie over each other. A short arrow on each card joins its left-eye image to its right-eye image. That sideways distance on the screen is its parallax.</source>
        <translation>Aqui as duas imagens de uma fileira de cartões estão sobrepostas. Em cada cartão, uma seta curta liga sua imagem para o olho esquerdo à sua imagem para o olho direito. Essa distância lateral na tela é a sua paralaxe.</translation>
    </message>
    <message>
        <source>Both eyes look at one spot of the screen, as they would at a sticker. That card lies on the zero-parallax plane, at the depth {=z_zps}.</source>
        <translation>Os dois olhos olham para o mesmo lugar da tela, como fariam com um adesivo. Esse cartão está no plano de paralaxe zero, à profundidade {=z_zps}.</translation>
    </message>
    <message>
        <source>The cameras from above</source>
        <translation>As câmeras vistas de cima</translation>
    </message>
    <message>
        <source>Two cameras, L and R, take the two pictures. The diagram shows them from above, and each sees what lies between its two slanting lines.</source>
        <translation>Duas câmeras, L e R, captam as duas imagens. O diagrama as mostra de cima, e cada uma vê o que fica entre suas duas linhas inclinadas.</translation>
    </message>
    <message>
        <source>Bring the cameras together until every parallax is 0.</source>
        <translation>Aproxime as câmeras uma da outra até todas as paralaxes serem 0.</translation>
    </message>
    <message>
        <source>A shape hidden in noise</source>
        <translation>Uma forma escondida no ruído</translation>
    </message>
    <message>
        <source>The small square&apos;s dots are shifted one way between the pictures, and the background&apos;s the other way. Neither picture alone holds any shape.</source>
        <translation>De uma imagem para a outra, os pontos do quadrado pequeno são deslocados para um lado, e os do fundo, para o outro. Nenhuma das imagens, sozinha, contém forma alguma.</translation>
    </message>
    <message>
        <source>A camera&apos;s view is 1.5 m wide at a depth of 2 m. How wide is it at a depth of 6 m?</source>
        <translation>A vista de uma câmera tem 1,5 m de largura a uma profundidade de 2 m. Qual é a largura dela a uma profundidade de 6 m?</translation>
    </message>
    <message>
        <source>3.5 m</source>
        <translation>3,5 m</translation>
    </message>
    <message>
        <source>4.5 m</source>
        <translation>4,5 m</translation>
    </message>
    <message>
        <source>5.5 m</source>
        <translation>5,5 m</translation>
    </message>
    <message>
        <source>We usually know three of the four lengths, and want the fourth. An equation stays true if we do the same thing to both sides. Here {far_width} is divided by {z_far}, so we multiply both sides by {z_far} to get it by itself. Letters that stand side by side are multiplied, and each formula is followed by the same with its numbers put in.</source>
        <translation>Em geral, conhecemos três dos quatro comprimentos e queremos o quarto. Uma equação continua verdadeira se fizermos a mesma coisa nos dois lados. Aqui {far_width} está dividido por {z_far}, então multiplicamos os dois lados por {z_far} para isolá-lo. Letras escritas lado a lado se multiplicam, e cada fórmula vem seguida dela mesma, com os números no lugar das letras.</translation>
    </message>
    <message>
        <source>Move {z_far} until the view there is 6 m wide.</source>
        <translation>Mova {z_far} até a vista ter ali 6 m de largura.</translation>
    </message>
    <message>
        <source>That is four times the width at 2 m, so it takes four times the depth.</source>
        <translation>Isso é quatro vezes a largura a 2 m, então exige quatro vezes a profundidade.</translation>
    </message>
    <message>
        <source>Somewhere behind the screen</source>
        <translation>Em algum lugar atrás da tela</translation>
    </message>
    <message>
        <source>Nowhere at all</source>
        <translation>Em lugar nenhum</translation>
    </message>
    <message>
        <source>When you look at a star, your lines of sight are parallel. Here they are parallel too, because the two images lie as far apart as the eyes. In the formula the denominator {ipd} − {probe_parallax} is 0, so there is no finite distance. No real object ever needs more positive parallax than this.</source>
        <translation>Quando você olha para uma estrela, suas linhas de visão são paralelas. Aqui elas também são, porque as duas imagens estão tão afastadas entre si quanto os olhos. Na fórmula, o denominador {ipd} − {probe_parallax} é 0, então não há distância finita. Nenhum objeto real exige mais paralaxe positiva do que isso.</translation>
    </message>
    <message>
        <source>{parallax_near} belongs to the nearest point and {parallax_far} to the farthest. Remember that 1.571 cm is 15.71 mm. Whatever is over budget turns red in the map.</source>
        <translation>{parallax_near} pertence ao ponto mais próximo, e {parallax_far}, ao mais distante. Lembre-se de que 1,571 cm é 15,71 mm. Tudo o que passa do orçamento fica vermelho no mapa.</translation>
    </message>
    <message>
        <source>After this lesson you can name three ways to aim two cameras, say what goes wrong with two of them, and work out a camera&apos;s turn.</source>
        <translation>Depois desta lição, você saberá citar três modos de apontar duas câmeras, dizer o que dá errado em dois deles e calcular o giro de uma câmera.</translation>
    </message>
    <message>
        <source>Imagine a flat grid standing on the green line. Its left edge is now nearer than the left camera&apos;s window, and its right edge farther. How does the left camera draw the grid&apos;s two side edges?</source>
        <translation>Imagine uma grade plana em pé sobre a linha verde. Sua borda esquerda agora está mais perto que a janela da câmera esquerda, e sua borda direita, mais longe. Como a câmera esquerda desenha as duas bordas laterais da grade?</translation>
    </message>
    <message>
        <source>What is nearer is drawn taller. For the right camera it is the other way round, so the two pictures of the grid differ.</source>
        <translation>O que está mais perto é desenhado mais alto. Para a câmera direita acontece o contrário, então as duas imagens da grade são diferentes.</translation>
    </message>
    <message>
        <source>To see what the turn does, take the dot, a corner of that grid, {probe_x} to the right and at the depth {probe_z} of the green line. A camera draws things smaller the farther they are along its own axis, the line that it looks along. The thick lines that start at the cameras show those two depths, {depth_left} and {depth_right}, and they differ. The formulas find them with sin and cos, the calculator&apos;s keys for a right triangle&apos;s other two ratios. Take these two formulas on trust, and only notice that {probe_x} is added for one camera and subtracted for the other.</source>
        <translation>Para ver o efeito do giro, tome o ponto marcado, um canto dessa grade, {probe_x} à direita e à profundidade {probe_z} da linha verde. Uma câmera desenha as coisas tanto menores quanto mais longe elas estão ao longo do seu próprio eixo, a reta na direção em que ela olha. As linhas grossas que partem das câmeras mostram essas duas profundidades, {depth_left} e {depth_right}, e elas são diferentes. As fórmulas as calculam com sin e cos, as teclas da calculadora para as outras duas razões de um triângulo retângulo. Aceite essas duas fórmulas sem dedução e note apenas que {probe_x} é somado para uma câmera e subtraído para a outra.</translation>
    </message>
    <message>
        <source>The rays to the farthest point cross the near plane with the widest gap, {gap_far}. After the shift, {gap_far} − {p_min} is left of it. To use the whole budget, we set {gap_far} − {p_min} = {p_max}. Adding {p_min} to both sides gives {gap_far} = {p_min} + {p_max}. In the figure, {p_min} is the middle of the thick bar, and half of {p_max} lies at each end.</source>
        <translation>Os raios que vão ao ponto mais distante cruzam o plano próximo com o maior intervalo, {gap_far}. Depois do deslocamento, sobra dele {gap_far} − {p_min}. Para usar todo o orçamento, fazemos {gap_far} − {p_min} = {p_max}. Somando {p_min} aos dois lados, obtemos {gap_far} = {p_min} + {p_max}. Na figura, {p_min} é a parte central da barra grossa, e metade de {p_max} fica em cada ponta.</translation>
    </message>
    <message>
        <source>We now know the gap, so one pair of triangles gives the separation. The large one has its tip at the farthest point, the base {tc} and the height {z_far}. The small one has the same tip, the height {z_far} − {z_near}, and the whole thick bar, {gap_far}, as its base. Only {tc} is unknown in their proportion.</source>
        <translation>Agora conhecemos o intervalo, então um par de triângulos dá a separação. O grande tem o vértice no ponto mais distante, base {tc} e altura {z_far}. O pequeno tem o mesmo vértice, altura {z_far} − {z_near} e, como base, a barra grossa inteira, {gap_far}. Na proporção entre eles, a única incógnita é {tc}.</translation>
    </message>
    <message>
        <source>The small triangle keeps its base but gets lower, so its sides spread out faster, and reach the cameras farther apart.</source>
        <translation>O triângulo pequeno mantém a base, mas fica mais baixo, então seus lados se abrem mais depressa e chegam às câmeras mais afastados um do outro.</translation>
    </message>
    <message>
        <source>Multiplying both sides by {z_far} leaves the separation. It is the sum of the allowances, times the factor {z_far}/({z_far} − {z_near}). From 2 m to 10 m that factor is 10/8 = 1.25, which gives the 14.12 cm of the first lesson. From 2 m to 3 m it is 3/1 = 3, so a thinner scene needs a wider separation.</source>
        <translation>Multiplicando os dois lados por {z_far}, isolamos a separação. Ela é a soma das margens, vezes o fator {z_far}/({z_far} − {z_near}). De 2 m a 10 m, esse fator é 10/8 = 1,25, o que dá os 14,12 cm da primeira lição. De 2 m a 3 m, ele é 3/1 = 3, então uma cena menos profunda exige uma separação maior.</translation>
    </message>
    <message>
        <source>If two fractions are equal, they are still equal when both are turned over. That puts {z_zps} on top, and multiplying by {z_near} gets it by itself. Both unknowns are now found. The more we allow in front, the farther the plane lies behind {z_near}.</source>
        <translation>Se duas frações são iguais, continuam iguais quando ambas são invertidas. Isso põe {z_zps} em cima, e basta multiplicar por {z_near} para isolá-lo. As duas incógnitas agora estão determinadas. Quanto mais permitimos à frente, mais para trás de {z_near} fica o plano.</translation>
    </message>
    <message>
        <source>Both limits must hold, so we take the smaller separation; min(a, b) means the smaller of a and b. We say that the smaller limit binds. The thick bar on the near plane shows the allowance that is used in full. The other side has parallax to spare.</source>
        <translation>Os dois limites precisam ser respeitados, então tomamos a menor separação; min(a, b) significa o menor entre a e b. Dizemos que o menor limite prevalece. A barra grossa no plano próximo mostra a margem que é usada por completo. Do outro lado, sobra paralaxe.</translation>
    </message>
    <message>
        <source>Suppose instead that the plane lay far back, with most of the scene in front of the screen. Which limit would bind then?</source>
        <translation>Suponha, em vez disso, que o plano ficasse bem no fundo, com a maior parte da cena à frente da tela. Qual limite prevaleceria então?</translation>
    </message>
    <message>
        <source>OpenGL draws only what lies beyond a depth {clip_near}, the near clip plane, and it wants all lengths measured there. That plane is often nearer than the scene&apos;s {z_near}, as it is here. So we carry one eye&apos;s half of {hit} along the same ray, by similar triangles. The result is {clip_shift}, which goes into OpenGL&apos;s command glFrustum.</source>
        <translation>O OpenGL só desenha o que está além de uma profundidade {clip_near}, o plano de recorte próximo, e exige que todos os comprimentos sejam medidos ali. Muitas vezes, como aqui, esse plano fica mais perto que o {z_near} da cena. Por isso, levamos a metade de {hit} que cabe a um olho ao longo do mesmo raio, por semelhança de triângulos. O resultado é {clip_shift}, que entra no comando glFrustum do OpenGL.</translation>
    </message>
    <message>
        <source>OpenGL describes a camera by a window on the near clip plane. What is seen through it is a pyramid with its tip cut off, called a frustum. By the tangent of half the vertical angle {fov_y}, a single camera&apos;s window reaches {window_top} up and down, which this view cannot show. From above we see its width: it reaches {window_right} to each side, which is {aspect} times as much.</source>
        <translation>O OpenGL descreve uma câmera por uma janela no plano de recorte próximo. O que se vê através dela é uma pirâmide com a ponta cortada, chamada frustum. Pela tangente da metade do ângulo vertical {fov_y}, a janela de uma única câmera se estende {window_top} para cima e para baixo, o que esta vista não consegue mostrar. De cima, vemos sua largura: ela se estende {window_right} para cada lado, que é {aspect} vezes aquele valor.</translation>
    </message>
    <message>
        <source>OpenGL keeps each command as a matrix, a table of numbers: glFrustum as the projection matrix, and glTranslated as the view, or modelview, matrix. Stereo changes only the marked entries.</source>
        <translation>O OpenGL guarda cada comando como uma matriz, uma tabela de números: glFrustum como a matriz de projeção, e glTranslated como a matriz de visualização, ou modelview. O estéreo só altera os elementos marcados.</translation>
    </message>
    <message>
        <source>Gave each eye the whole {tc} and {hit}</source>
        <translation>Deu a cada olho {tc} e {hit} por inteiro</translation>
    </message>
    <message>
        <source>Gave each eye the other&apos;s {tc} and {hit}</source>
        <translation>Deu a cada olho {tc} e {hit} do outro olho</translation>
    </message>
    <message>
        <source>Gave each eye half {tc} and no {hit}</source>
        <translation>Deu a cada olho meio {tc} e nenhum {hit}</translation>
    </message>
    <message>
        <source>Here is that formula with numbers. This parallax is positive; a negative one, subtracted, would make the denominator larger.</source>
        <translation>Aqui está essa fórmula com números. Esta paralaxe é positiva; uma negativa, ao ser subtraída, aumentaria o denominador.</translation>
    </message>
    <message>
        <source>The figure shows the lines of sight to the nearest and the farthest point in four rooms, in red where they diverge. On a screen {divergence_width} wide, the farthest parallax is {parallax_far}·{divergence_width}/{screen_width}. Setting that equal to {ipd} gives {divergence_width} = {screen_width}·{ipd}/{parallax_far}.</source>
        <translation>A figura mostra as linhas de visão até o ponto mais próximo e o mais distante em quatro salas, em vermelho onde elas divergem. Em uma tela de largura {divergence_width}, a paralaxe do ponto mais distante é {parallax_far}·{divergence_width}/{screen_width}. Igualando isso a {ipd}, obtemos {divergence_width} = {screen_width}·{ipd}/{parallax_far}.</translation>
    </message>
    <message>
        <source>Here is that limit for one pair of pictures. Only the ratio of {ipd} to {parallax_far} matters.</source>
        <translation>Aqui está esse limite para um par de imagens. Só importa a razão entre {ipd} e {parallax_far}.</translation>
    </message>
    <message>
        <source>We need the parallax of a point at any depth {probe_z}. This time we measure on the zero-parallax plane and not on the near plane, because both cameras have the same window there, and no shift is needed. The rays through the point cross that plane a gap {gap_probe} apart. One shaded triangle has that base and the height {probe_z} − {z_zps}, and the other the base {tc} and the height {probe_z}. For a point nearer than the plane, the rays have crossed and both {gap_probe} and that height count as negative.</source>
        <translation>Precisamos da paralaxe de um ponto a uma profundidade qualquer {probe_z}. Desta vez medimos no plano de paralaxe zero, e não no plano próximo, porque ali as duas câmeras têm a mesma janela, e nenhum deslocamento é necessário. Os raios que passam pelo ponto cruzam esse plano com um intervalo {gap_probe} entre si. Um triângulo sombreado tem essa base e altura {probe_z} − {z_zps}, e o outro, base {tc} e altura {probe_z}. Para um ponto mais perto que o plano, os raios já se cruzaram, e tanto {gap_probe} quanto aquela altura contam como negativos.</translation>
    </message>
    <message>
        <source>A program draws only what lies between a near clip plane {clip_near} and a far one {clip_far}. For each pixel it keeps the depth of the nearest surface so far, in a store called the depth buffer. Here a light card lies just in front of a dark one and should hide it, but the store is too coarse, and stripes show through.</source>
        <translation>Um programa só desenha o que fica entre um plano de recorte próximo {clip_near} e um distante {clip_far}. Para cada pixel, ele guarda a profundidade da superfície mais próxima até o momento, em uma memória chamada buffer de profundidade. Aqui um cartão claro fica logo à frente de um escuro e deveria escondê-lo, mas a memória tem pouca precisão, e transparecem listras.</translation>
    </message>
    <message>
        <source>Far things look small, and the shaded triangles say how small. A point at the height {probe_y} and the depth {probe_z} lands on the window at the height {image_height}. That needs a division by {probe_z}, which a matrix cannot do, so OpenGL afterwards divides everything by the fourth row&apos;s result. What is ahead of the camera has a negative z, so that row gives 0·x + 0·y − 1·z + 0 = {probe_z}.</source>
        <translation>O que está longe parece pequeno, e os triângulos sombreados dizem o quanto. Um ponto à altura {probe_y} e à profundidade {probe_z} se projeta na janela à altura {image_height}. Isso exige uma divisão por {probe_z}, que uma matriz não consegue fazer, então o OpenGL depois divide tudo pelo resultado da quarta linha. O que está à frente da câmera tem z negativo, então essa linha dá 0·x + 0·y − 1·z + 0 = {probe_z}.</translation>
    </message>
    <message>
        <source>OpenGL wants the picture to run from −1 to +1, whatever the window&apos;s size. So {image_height} must be divided by the half height {window_top}, which gives ({clip_near}/{window_top})·{probe_y}/{probe_z}. The division by {probe_z} is already taken care of, so the second row needs only the marked factor {scale_y}, so named for its row 2 and column 2. The first row does the same across, with {scale_x}.</source>
        <translation>O OpenGL exige que a imagem vá de −1 a +1, qualquer que seja o tamanho da janela. Por isso, é preciso dividir {image_height} pela metade da altura, {window_top}, o que dá ({clip_near}/{window_top})·{probe_y}/{probe_z}. A divisão por {probe_z} já está resolvida, então a segunda linha só precisa do fator marcado {scale_y}, assim chamado por estar na linha 2 e na coluna 2. A primeira linha faz o mesmo na horizontal, com {scale_x}.</translation>
    </message>
    <message>
        <source>Whatever is nearer than {clip_near} is cut off, so it is tempting to make {clip_near} tiny. The green bars show the window as it comes closer to the camera. It shrinks in proportion, while the angle stays. The table goes much faster: each of its rows is for a plane ten times as close as the last.</source>
        <translation>Tudo o que está mais perto que {clip_near} é cortado, então é tentador dar a {clip_near} um valor minúsculo. As barras verdes mostram a janela à medida que ela se aproxima da câmera. Ela encolhe na mesma proporção, enquanto o ângulo se mantém. A tabela avança bem mais depressa: cada linha corresponde a um plano dez vezes mais perto que o anterior.</translation>
    </message>
    <message>
        <source>We want the step in depth, {depth_step}, that takes the probe to the next stored value. Between 65536 values lie 65535 gaps, so with b bits each gap is {storage_step} = 1/(2^b − 1), where ^ means a power. The step changes 1/{probe_z} by 1/{probe_z} − 1/({probe_z} + {depth_step}) = {depth_step}/({probe_z}·({probe_z} + {depth_step})). As {depth_step} is tiny beside {probe_z}, that is {depth_step}/{probe_z}². Setting the change of {window_depth} equal to {storage_step} gives a step that grows with the square of the depth.</source>
        <translation>Queremos o passo de profundidade, {depth_step}, que leva a sonda ao próximo valor armazenado. Entre 65536 valores há 65535 intervalos, então, com b bits, cada intervalo é {storage_step} = 1/(2^b − 1), em que ^ indica uma potência. O passo altera 1/{probe_z} em 1/{probe_z} − 1/({probe_z} + {depth_step}) = {depth_step}/({probe_z}·({probe_z} + {depth_step})). Como {depth_step} é minúsculo comparado a {probe_z}, isso é {depth_step}/{probe_z}². Igualando a variação de {window_depth} a {storage_step}, obtemos um passo que cresce com o quadrado da profundidade.</translation>
    </message>
    <message>
        <source>Which points gain from reversing, with floats?</source>
        <translation>Com floats, quais pontos ganham com a inversão?</translation>
    </message>
    <message>
        <source>Each line is the smallest step for one kind of buffer, so lower is better, and both axes go up tenfold from mark to mark. Whole numbers are evenly spaced, so reversing them changes nothing, and plain floats are no better than 24 bits. The dotted line zigzags, because the spacing of floats halves in jumps.</source>
        <translation>Cada linha é o menor passo de um tipo de buffer, então quanto mais baixa, melhor, e nos dois eixos cada marca vale dez vezes a anterior. Os números inteiros são igualmente espaçados, então invertê-los não muda nada, e floats sem inversão não são melhores que 24 bits. A linha pontilhada faz zigue-zague, porque o espaçamento dos floats cai pela metade aos saltos.</translation>
    </message>
    <message>
        <source>Find the format and direction that bring the probe&apos;s step under 1 µm, a thousandth of a millimetre.</source>
        <translation>Encontre o formato e o sentido de Z que deixam o passo da sonda abaixo de 1 µm, um milésimo de milímetro.</translation>
    </message>
    <message>
        <source>This is called z-fighting, and it ends once the step is smaller than the gap. The plot&apos;s axis of steps goes up tenfold from mark to mark; a near clip plane ten times as close raises the curve, while the dashed curve for a far one ten times as far lies right on it.</source>
        <translation>Isso se chama z-fighting, e acaba quando o passo fica menor que a folga. No eixo dos passos do gráfico, cada marca vale dez vezes a anterior; um plano de recorte próximo dez vezes mais perto eleva a curva, enquanto a curva tracejada, de um plano distante dez vezes mais longe, coincide com ela.</translation>
    </message>
    <message>
        <source>Taking a stereo photograph</source>
        <translation>Tirando uma fotografia estéreo</translation>
    </message>
    <message>
        <source>Lens and sensor</source>
        <translation>Lente e sensor</translation>
    </message>
    <message>
        <source>You change the 35 mm lens for a 70 mm one. What happens to the view?</source>
        <translation>Você troca a lente de 35 mm por uma de 70 mm. O que acontece com a vista?</translation>
    </message>
    <message>
        <source>It gets narrower</source>
        <translation>Perde largura</translation>
    </message>
    <message>
        <source>It gets wider</source>
        <translation>Ganha largura</translation>
    </message>
    <message>
        <source>The sensor is now twice as far from the lens, so its edges are reached at a smaller angle. Everything in the picture is twice as large.</source>
        <translation>O sensor agora está duas vezes mais longe da lente, então suas bordas são alcançadas com um ângulo menor. Tudo na imagem dobra de tamanho.</translation>
    </message>
    <message>
        <source>The budget on the sensor</source>
        <translation>O orçamento no sensor</translation>
    </message>
    <message>
        <source>The stereo base</source>
        <translation>A base estéreo</translation>
    </message>
    <message>
        <source>With the 70 mm lens, from the same place, what base do you need?</source>
        <translation>Com a lente de 70 mm, do mesmo lugar, de que base você precisa?</translation>
    </message>
    <message>
        <source>The longer lens doubles everything on the sensor, and so doubles the parallax. Half the base brings it back within the budget.</source>
        <translation>A lente mais longa dobra tudo no sensor, e por isso dobra a paralaxe. Metade da base a traz de volta para dentro do orçamento.</translation>
    </message>
    <message>
        <source>Close-ups</source>
        <translation>Close-ups</translation>
    </message>
    <message>
        <source>Now the simple formula gives {=tc}, and Bercovitz gives {=bercovitz_base}. This close, the correction is worth making.</source>
        <translation>Agora a fórmula simples dá {=tc}, e a de Bercovitz dá {=bercovitz_base}. Tão de perto, a correção vale a pena.</translation>
    </message>
    <message>
        <source>The 1/30 rule</source>
        <translation>A regra de 1/30</translation>
    </message>
    <message>
        <source>Where the rule fails</source>
        <translation>Onde a regra falha</translation>
    </message>
    <message>
        <source>You follow the rule with a 100 mm lens. How will the picture look?</source>
        <translation>Você segue a regra com uma lente de 100 mm. Como ficará a imagem?</translation>
    </message>
    <message>
        <source>Flatter than it should</source>
        <translation>Mais plana do que deveria</translation>
    </message>
    <message>
        <source>Deeper than it should</source>
        <translation>Mais funda do que deveria</translation>
    </message>
    <message>
        <source>This scene then needs a base of only 5.4 cm. The rule still says 10 cm, which is nearly twice the budget.</source>
        <translation>Esta cena pede então uma base de só 5,4 cm. A regra continua dizendo 10 cm, o que dá quase o dobro do orçamento.</translation>
    </message>
    <message>
        <source>Come closer, until the world looks larger than life: {world_scale} above 1.</source>
        <translation>Aproxime-se até o mundo parecer maior do que é: {world_scale} acima de 1.</translation>
    </message>
    <message>
        <source>The base is now {=tc}, less than the spacing of your eyes. Pictures of insects and flowers are taken this way.</source>
        <translation>A base agora é {=tc}, menor que a distância entre os seus olhos. É assim que se fotografam insetos e flores.</translation>
    </message>
    <message>
        <source>Shift the pictures afterwards</source>
        <translation>Desloque as imagens depois</translation>
    </message>
    <message>
        <source>A larger shift</source>
        <translation>Mais deslocamento</translation>
    </message>
    <message>
        <source>A smaller base</source>
        <translation>Uma base menor</translation>
    </message>
    <message>
        <source>A wider screen</source>
        <translation>Uma tela mais larga</translation>
    </message>
    <message>
        <source>Put every length in metres first. Then check the result against the rule of thumb, and ask why they differ.</source>
        <translation>Primeiro, passe todos os comprimentos para metros. Depois compare o resultado com a regra prática e pergunte-se por que diferem.</translation>
    </message>
    <message>
        <source>The base grows with the distance of the nearest thing, and shrinks with the focal length. The 1/30 rule is its special case for a 36 mm lens and a distant background.</source>
        <translation>A base cresce com a distância do objeto mais próximo e diminui com a distância focal. A regra de 1/30 é o caso particular para uma lente de 36 mm e um fundo distante.</translation>
    </message>
    <message>
        <source>Depth from two pictures</source>
        <translation>Profundidade com duas imagens</translation>
    </message>
    <message>
        <source>After this lesson you can find a point&apos;s depth from two photographs, say how exact it is, and know where it cannot be found.</source>
        <translation>Depois desta lição, você saberá achar a profundidade de um ponto a partir de duas fotografias, dizer quão exata ela é e reconhecer onde não é possível achá-la.</translation>
    </message>
    <message>
        <source>Disparity</source>
        <translation>Disparidade</translation>
    </message>
    <message>
        <source>The near crate</source>
        <translation>O caixote próximo</translation>
    </message>
    <message>
        <source>The far wall</source>
        <translation>A parede distante</translation>
    </message>
    <message>
        <source>The crate moves by 40 px between the pictures, and the wall by only 8 px. Near things jump most, as your thumb does when you change eyes.</source>
        <translation>O caixote se move 40 px entre as imagens, e a parede, só 8 px. O que está perto salta mais, como o seu polegar quando você troca de olho.</translation>
    </message>
    <message>
        <source>Search along one row</source>
        <translation>Busque em uma só linha</translation>
    </message>
    <message>
        <source>The right camera is moved only sideways, so a point keeps its height. Its match must lie in the same row, which is called its epipolar line.</source>
        <translation>A câmera direita só é movida para o lado, então um ponto mantém sua altura. Sua correspondência tem de estar na mesma linha, chamada de linha epipolar.</translation>
    </message>
    <message>
        <source>The cost of a match</source>
        <translation>O custo de uma correspondência</translation>
    </message>
    <message>
        <source>One sharp dip</source>
        <translation>Um só vale estreito</translation>
    </message>
    <message>
        <source>Flat, with no dip</source>
        <translation>Plana, sem nenhum vale</translation>
    </message>
    <message>
        <source>Many sharp dips</source>
        <translation>Vários vales estreitos</translation>
    </message>
    <message>
        <source>Every blank patch looks like every other, so all disparities cost the same. With no detail, there is no answer.</source>
        <translation>Todos os blocos lisos se parecem, então todas as disparidades custam o mesmo. Sem detalhes, não há resposta.</translation>
    </message>
    <message>
        <source>From depth to disparity</source>
        <translation>Da profundidade à disparidade</translation>
    </message>
    <message>
        <source>From disparity to depth</source>
        <translation>Da disparidade à profundidade</translation>
    </message>
    <message>
        <source>Move the point until its disparity has doubled to 30 px.</source>
        <translation>Mova o ponto até a disparidade dobrar para 30 px.</translation>
    </message>
    <message>
        <source>It now stands at {=probe_z}. Twice the disparity means half the depth.</source>
        <translation>Agora ele está a {=probe_z}. O dobro da disparidade significa metade da profundidade.</translation>
    </message>
    <message>
        <source>What one camera cannot see</source>
        <translation>O que uma das câmeras não vê</translation>
    </message>
    <message>
        <source>The map shows every point&apos;s disparity, and is black where that is unknown. A black strip lies to the left of each near thing.</source>
        <translation>O mapa mostra a disparidade de cada ponto e fica preto onde ela é desconhecida. Há uma faixa preta à esquerda de cada objeto próximo.</translation>
    </message>
    <message>
        <source>The cameras move farther apart. What happens to these strips?</source>
        <translation>As câmeras se afastam uma da outra. O que acontece com essas faixas?</translation>
    </message>
    <message>
        <source>They get narrower</source>
        <translation>Ficam mais estreitas</translation>
    </message>
    <message>
        <source>They get wider</source>
        <translation>Ficam mais largas</translation>
    </message>
    <message>
        <source>A strip is as wide as the difference between the disparities on its two sides. Both grow with the base.</source>
        <translation>A largura de uma faixa é a diferença entre as disparidades dos seus dois lados. Ambas crescem com a base.</translation>
    </message>
    <message>
        <source>Two rays meet</source>
        <translation>Dois raios se encontram</translation>
    </message>
    <message>
        <source>Each picture gives a direction, and the point lies where the two rays cross. The yellow bar shows how far one pixel of error would move it.</source>
        <translation>Cada imagem dá uma direção, e o ponto fica onde os dois raios se cruzam. A barra amarela mostra quanto um pixel de erro o moveria.</translation>
    </message>
    <message>
        <source>The point moves from 4 m to 8 m. How does its error change?</source>
        <translation>O ponto vai de 4 m para 8 m. O que acontece com seu erro?</translation>
    </message>
    <message>
        <source>It is twice as large</source>
        <translation>Fica duas vezes maior</translation>
    </message>
    <message>
        <source>It is four times as large</source>
        <translation>Fica quatro vezes maior</translation>
    </message>
    <message>
        <source>The disparity halves, so one pixel is twice the share. And it is a share of twice the depth.</source>
        <translation>A disparidade cai pela metade, então um pixel é o dobro da fração. E é uma fração do dobro da profundidade.</translation>
    </message>
    <message>
        <source>Put the base in metres first. The second part uses the answer to the first.</source>
        <translation>Primeiro, passe a base para metros. O segundo item usa a resposta do primeiro.</translation>
    </message>
    <message>
        <source>Match along the row to get the disparity, and then {probe_z} = {focal_pixels}·{tc}/{disparity}. The error grows with the square of the depth.</source>
        <translation>Busque a correspondência na linha para obter a disparidade; então {probe_z} = {focal_pixels}·{tc}/{disparity}. O erro cresce com o quadrado da profundidade.</translation>
    </message>
    <message>
        <source>Put a flower in front: bring {z_near} to about 0.2 m.</source>
        <translation>Ponha uma flor na frente: leve {z_near} a cerca de 0,2 m.</translation>
    </message>
    <message>
        <source>Suppose that the bars spread wider than the band. What would mend that?</source>
        <translation>Suponha que as barras se espalhem por mais que a largura da faixa. O que resolveria isso?</translation>
    </message>
    <message>
        <source>What has the largest disparity?</source>
        <translation>O que tem a maior disparidade?</translation>
    </message>
    <message>
        <source>After this lesson you can choose how far to move a camera between two shots, and tell when the well-known 1/30 rule will fail you.</source>
        <translation>Depois desta lição, você saberá escolher quanto mover a câmera entre duas fotos e dizer quando a conhecida regra de 1/30 vai falhar.</translation>
    </message>
    <message>
        <source>A shift moves all the bars together, and a wider screen spreads them more. Only a new pair with a smaller base squeezes them. This pair, taken 10 cm apart, just fits once it is shifted.</source>
        <translation>Um deslocamento move todas as barras juntas, e uma tela mais larga as espalha mais. Só um novo par, com base menor, as comprime. Este par, tirado com base de 10 cm, cabe por pouco depois de deslocado.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Put every length in metres first.</source>
        <translation>Agora faça o mesmo com outros números. Primeiro, converta todos os comprimentos em metros.</translation>
    </message>
    <message>
        <source>How exact is the depth?</source>
        <translation>Quão exata é a profundidade?</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Put the base in metres first.</source>
        <translation>Agora faça o mesmo com outros números. Primeiro, converta a base em metros.</translation>
    </message>
    <message>
        <source>A screen that follows your head</source>
        <translation>Uma tela que segue sua cabeça</translation>
    </message>
    <message>
        <source>After this lesson you can work out the frustum for an eye anywhere before a screen, and recognise the three usual slips.</source>
        <translation>Depois desta lição, você saberá calcular o frustum para um olho em qualquer ponto diante de uma tela e reconhecer os três deslizes mais comuns.</translation>
    </message>
    <message>
        <source>You step to the right. What comes into view behind the screen?</source>
        <translation>Você dá um passo para a direita. O que aparece atrás da tela?</translation>
    </message>
    <message>
        <source>More on the left</source>
        <translation>Mais do lado esquerdo</translation>
    </message>
    <message>
        <source>More on the right</source>
        <translation>Mais do lado direito</translation>
    </message>
    <message>
        <source>Your lines of sight pivot on the window&apos;s frame. From the right, you look past its left edge.</source>
        <translation>Suas linhas de visão giram em torno da moldura da janela. Da direita, você enxerga além da borda esquerda.</translation>
    </message>
    <message>
        <source>Without tracking</source>
        <translation>Sem rastreamento</translation>
    </message>
    <message>
        <source>Move the head at least 40 cm to the right, and compare the two grids.</source>
        <translation>Mova a cabeça pelo menos 40 cm para a direita e compare as duas grades.</translation>
    </message>
    <message>
        <source>Without tracking, the near side of the grid follows you and the far side slides away. That lean is called shear.</source>
        <translation>Sem rastreamento, o lado próximo da grade acompanha você, e o distante desliza para o outro lado. Essa inclinação se chama cisalhamento.</translation>
    </message>
    <message>
        <source>Where the eye is</source>
        <translation>Onde está o olho</translation>
    </message>
    <message>
        <source>The left bound</source>
        <translation>O limite esquerdo</translation>
    </message>
    <message>
        <source>You walk straight back to twice the distance. What happens to this bound?</source>
        <translation>Você recua em linha reta até o dobro da distância. O que acontece com este limite?</translation>
    </message>
    <message>
        <source>It doubles</source>
        <translation>Passa ao dobro</translation>
    </message>
    <message>
        <source>The edge is as far to the side as before, but twice as far ahead. The screen fills a smaller angle, so the frustum narrows.</source>
        <translation>A borda fica tão para o lado quanto antes, mas duas vezes mais à frente. A tela ocupa um ângulo menor, então o frustum se estreita.</translation>
    </message>
    <message>
        <source>The right bound</source>
        <translation>O limite direito</translation>
    </message>
    <message>
        <source>Move the head until the right bound is 0.</source>
        <translation>Mova a cabeça até o limite direito ser 0.</translation>
    </message>
    <message>
        <source>The eye now stands straight before the right edge. The whole frustum lies to its left.</source>
        <translation>O olho agora está bem diante da borda direita. Todo o frustum fica à esquerda dele.</translation>
    </message>
    <message>
        <source>Bottom and top</source>
        <translation>Limites inferior e superior</translation>
    </message>
    <message>
        <source>The camera faces the screen</source>
        <translation>A câmera fica de frente para a tela</translation>
    </message>
    <message>
        <source>You turn your head by 30°, on the spot. How much should the picture change?</source>
        <translation>Você gira a cabeça 30°, sem sair do lugar. Quanto a imagem deve mudar?</translation>
    </message>
    <message>
        <source>It should swing by 30°</source>
        <translation>Deve girar 30°</translation>
    </message>
    <message>
        <source>It should swing by 15°</source>
        <translation>Deve girar 15°</translation>
    </message>
    <message>
        <source>Hardly at all</source>
        <translation>Quase nada</translation>
    </message>
    <message>
        <source>The view through a real window does not swing either. Only the eyes&apos; places count.</source>
        <translation>A vista por uma janela de verdade também não gira. Só contam as posições dos olhos.</translation>
    </message>
    <message>
        <source>Three slips</source>
        <translation>Três deslizes</translation>
    </message>
    <message>
        <source>In a correct rig, both frusta pass through the screen&apos;s edges. Each of the usual slips breaks that.</source>
        <translation>Em um arranjo correto, os dois frustums passam pelas bordas da tela. Cada um dos deslizes comuns quebra essa regra.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. An eye to the left of the centre has a negative {eye_x}.</source>
        <translation>Agora faça o mesmo com outros números. Um olho à esquerda do centro tem {eye_x} negativo.</translation>
    </message>
    <message>
        <source>Each bound is the distance from the eye to an edge, times {clip_near}/{eye_z}. Each eye has its own frustum, and the cameras keep facing the screen.</source>
        <translation>Cada limite é a distância do olho a uma borda, vezes {clip_near}/{eye_z}. Cada olho tem seu próprio frustum, e as câmeras continuam de frente para a tela.</translation>
    </message>
    <message>
        <source>Inside a CAVE</source>
        <translation>Dentro de uma CAVE</translation>
    </message>
    <message>
        <source>After this lesson you can set up the cameras for a room of screens, and say why it is right for one visitor only.</source>
        <translation>Depois desta lição, você saberá configurar as câmeras para uma sala de telas e dizer por que o resultado só é correto para um visitante.</translation>
    </message>
    <message>
        <source>Frusta that share their edges</source>
        <translation>Frustums com bordas em comum</translation>
    </message>
    <message>
        <source>You walk towards the right wall. What happens to its frustum?</source>
        <translation>Você anda em direção à parede direita. O que acontece com a abertura do frustum dela?</translation>
    </message>
    <message>
        <source>A nearer wall fills more of your view. The other frusta narrow to make room.</source>
        <translation>Uma parede mais próxima ocupa mais do seu campo de visão. Os outros frustums se estreitam para dar espaço.</translation>
    </message>
    <message>
        <source>The distance to a side wall</source>
        <translation>A distância a uma parede lateral</translation>
    </message>
    <message>
        <source>Its window</source>
        <translation>Sua janela</translation>
    </message>
    <message>
        <source>Stand where this frustum is symmetrical.</source>
        <translation>Fique onde este frustum seja simétrico.</translation>
    </message>
    <message>
        <source>Halfway along the wall, its two edges are equally far to each side.</source>
        <translation>Na metade da parede, as duas bordas ficam à mesma distância, uma de cada lado.</translation>
    </message>
    <message>
        <source>The pictures, laid flat</source>
        <translation>As imagens planificadas</translation>
    </message>
    <message>
        <source>Straight again</source>
        <translation>Retas de novo</translation>
    </message>
    <message>
        <source>Where should a guest stand, to see the straightest lines?</source>
        <translation>Onde um convidado deve ficar para ver as linhas mais retas?</translation>
    </message>
    <message>
        <source>By the tracked head</source>
        <translation>Junto à cabeça rastreada</translation>
    </message>
    <message>
        <source>In the room&apos;s middle</source>
        <translation>No meio da sala</translation>
    </message>
    <message>
        <source>By the open back</source>
        <translation>Junto ao lado aberto</translation>
    </message>
    <message>
        <source>The pictures are right for one point only. The nearer the guest is to it, the smaller the kinks.</source>
        <translation>As imagens só são corretas para um ponto. Quanto mais perto dele o convidado estiver, menores serão as dobras.</translation>
    </message>
    <message>
        <source>First find how far the wall is. Then scale its edges as for any tracked screen.</source>
        <translation>Primeiro, calcule a distância até a parede. Depois reduza suas bordas à escala, como em qualquer tela com rastreamento.</translation>
    </message>
    <message>
        <source>A CAVE is several tracked screens with one head. Each camera faces its own wall, and its frustum passes through that wall&apos;s edges.</source>
        <translation>Uma CAVE é um conjunto de telas que rastreiam uma só cabeça. Cada câmera fica de frente para sua parede, e seu frustum passa pelas bordas dessa parede.</translation>
    </message>
    <message>
        <source>Lines run straight across the corners for the tracked visitor alone. Everyone else sees kinks.</source>
        <translation>As linhas só continuam retas nos cantos para o visitante rastreado. Todos os outros veem dobras.</translation>
    </message>
    <message>
        <source>Inside a headset</source>
        <translation>Dentro de um headset</translation>
    </message>
    <message>
        <source>After this lesson you can work out a headset&apos;s frusta from its lenses, and explain why its pictures are bent and why it can tire the eyes.</source>
        <translation>Depois desta lição, você saberá calcular os frustums de um headset a partir das lentes e explicar por que suas imagens são curvadas e por que ele pode cansar os olhos.</translation>
    </message>
    <message>
        <source>A magnifying glass</source>
        <translation>Uma lupa</translation>
    </message>
    <message>
        <source>The panel moves from 39 mm to 38 mm. What happens to the magnification?</source>
        <translation>O painel passa de 39 mm para 38 mm. O que acontece com a ampliação?</translation>
    </message>
    <message>
        <source>It hardly changes</source>
        <translation>Quase não muda</translation>
    </message>
    <message>
        <source>What counts is the gap to the focal length, and that has gone from 1 mm to 2 mm.</source>
        <translation>O que conta é a diferença para a distância focal, e ela passou de 1 mm para 2 mm.</translation>
    </message>
    <message>
        <source>How far away it seems</source>
        <translation>A que distância parece estar</translation>
    </message>
    <message>
        <source>Move the panel until the image is about 2 m away.</source>
        <translation>Mova o painel até a imagem ficar a cerca de 2 m.</translation>
    </message>
    <message>
        <source>A fifth of a millimetre did that. Headsets have to be built very exactly.</source>
        <translation>Bastou um quinto de milímetro. Os headsets precisam ser construídos com muita precisão.</translation>
    </message>
    <message>
        <source>Lopsided frusta</source>
        <translation>Frustums assimétricos</translation>
    </message>
    <message>
        <source>What both eyes see</source>
        <translation>O que os dois olhos veem</translation>
    </message>
    <message>
        <source>The panel is made wider, and the lenses stay where they are. What grows?</source>
        <translation>O painel fica mais largo, e as lentes continuam onde estão. O que aumenta?</translation>
    </message>
    <message>
        <source>Only the whole field</source>
        <translation>Só o campo total</translation>
    </message>
    <message>
        <source>Only the overlap</source>
        <translation>Só a sobreposição</translation>
    </message>
    <message>
        <source>Both of the two</source>
        <translation>Os dois</translation>
    </message>
    <message>
        <source>The new pixels are all on the outside. The inner angle ends at the middle of the panel, which has not moved.</source>
        <translation>Os novos pixels ficam todos do lado de fora. O ângulo interno termina no meio do painel, que não se moveu.</translation>
    </message>
    <message>
        <source>Pixels per degree</source>
        <translation>Pixels por grau</translation>
    </message>
    <message>
        <source>Four angles from OpenXR</source>
        <translation>Quatro ângulos do OpenXR</translation>
    </message>
    <message>
        <source>The lens bends lines</source>
        <translation>A lente curva as linhas</translation>
    </message>
    <message>
        <source>Bend them back</source>
        <translation>Curvar ao contrário</translation>
    </message>
    <message>
        <source>Above are the two pictures on the panel, squeezed at their edges. Below is what the lenses make of them.</source>
        <translation>Em cima estão as duas imagens no painel, comprimidas nas bordas. Embaixo, o que as lentes fazem delas.</translation>
    </message>
    <message>
        <source>Lenses that do not match the eyes</source>
        <translation>Lentes desalinhadas com os olhos</translation>
    </message>
    <message>
        <source>Set the lenses to suit these eyes.</source>
        <translation>Ajuste as lentes a estes olhos.</translation>
    </message>
    <message>
        <source>The lines of sight are now parallel. That is why good headsets let you slide their lenses.</source>
        <translation>As linhas de visão agora são paralelas. É por isso que bons headsets permitem deslizar as lentes.</translation>
    </message>
    <message>
        <source>Pictures that do not match the lenses</source>
        <translation>Imagens desalinhadas com as lentes</translation>
    </message>
    <message>
        <source>Which is hardest on the eyes in this headset?</source>
        <translation>O que mais cansa os olhos neste headset?</translation>
    </message>
    <message>
        <source>A far mountain</source>
        <translation>Uma montanha distante</translation>
    </message>
    <message>
        <source>A wall at 2 m</source>
        <translation>Uma parede a 2 m</translation>
    </message>
    <message>
        <source>A book at 0.3 m</source>
        <translation>Um livro a 0,3 m</translation>
    </message>
    <message>
        <source>The book is at 3.3 dioptres, and the focus at 0.6. The mountain, at 0, is much closer to it.</source>
        <translation>O livro está a 3,3 dioptrias, e o foco, a 0,6. A montanha, a 0, fica muito mais perto do foco.</translation>
    </message>
    <message>
        <source>The first part needs only millimetres. Turn the second answer into metres at the end.</source>
        <translation>A primeira parte só precisa de milímetros. No fim, converta a segunda resposta em metros.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Start with the gap between the panel and the focal length.</source>
        <translation>Agora faça o mesmo com outros números. Comece pela diferença entre a distância do painel e a distância focal.</translation>
    </message>
    <message>
        <source>To try it, open the browser edition on a phone, choose a Cardboard as the preset, and put the phone in one.</source>
        <translation>Para experimentar, abra a edição para navegador em um celular, escolha um Cardboard como predefinição e ponha o celular dentro de um.</translation>
    </message>
    <message>
        <source>One screen, two pictures</source>
        <translation>Uma tela, duas imagens</translation>
    </message>
    <message>
        <source>After this lesson you can compare five ways to give each eye its own picture, design a screen that needs no glasses, and say how small a depth step eyes can see.</source>
        <translation>Depois desta lição, você saberá comparar cinco maneiras de dar a cada olho sua própria imagem, projetar uma tela que dispensa óculos e dizer qual é o menor passo de profundidade que os olhos veem.</translation>
    </message>
    <message>
        <source>By colour</source>
        <translation>Por cor</translation>
    </message>
    <message>
        <source>What goes wrong with a pure red ball?</source>
        <translation>O que dá errado com uma bola de vermelho puro?</translation>
    </message>
    <message>
        <source>Only one eye sees it</source>
        <translation>Só um olho a vê</translation>
    </message>
    <message>
        <source>It seems too near</source>
        <translation>Parece perto demais</translation>
    </message>
    <message>
        <source>It seems too small</source>
        <translation>Parece pequena demais</translation>
    </message>
    <message>
        <source>It has no green or blue, so it is black for the right eye. That is why anaglyphs want pale colours.</source>
        <translation>Ela não tem verde nem azul, então é preta para o olho direito. É por isso que os anáglifos pedem cores suaves.</translation>
    </message>
    <message>
        <source>By polarisation</source>
        <translation>Por polarização</translation>
    </message>
    <message>
        <source>Tilt the head until about 3% leaks through.</source>
        <translation>Incline a cabeça até vazar cerca de 3%.</translation>
    </message>
    <message>
        <source>The leak is the square of the tangent of the tilt. Cinemas avoid it with light whose vibration turns in circles.</source>
        <translation>O vazamento é o quadrado da tangente da inclinação. Os cinemas o evitam com luz cuja vibração gira em círculos.</translation>
    </message>
    <message>
        <source>In time</source>
        <translation>No tempo</translation>
    </message>
    <message>
        <source>Crosstalk</source>
        <translation>Crosstalk</translation>
    </message>
    <message>
        <source>On grey</source>
        <translation>No cinza</translation>
    </message>
    <message>
        <source>On black</source>
        <translation>No preto</translation>
    </message>
    <message>
        <source>By direction: a barrier</source>
        <translation>Por direção: uma barreira</translation>
    </message>
    <message>
        <source>The spacing of the slits</source>
        <translation>O espaçamento das fendas</translation>
    </message>
    <message>
        <source>Viewing zones</source>
        <translation>Zonas de visão</translation>
    </message>
    <message>
        <source>You move sideways by the spacing of your eyes. What do you see?</source>
        <translation>Você se move para o lado uma distância igual à que separa seus olhos. O que você vê?</translation>
    </message>
    <message>
        <source>No depth at all</source>
        <translation>Nenhuma profundidade</translation>
    </message>
    <message>
        <source>Depth inside out</source>
        <translation>Profundidade invertida</translation>
    </message>
    <message>
        <source>Each eye is now in the next diamond, which holds the other eye&apos;s picture.</source>
        <translation>Cada olho agora está no losango seguinte, que contém a imagem do outro olho.</translation>
    </message>
    <message>
        <source>By direction: lenses</source>
        <translation>Por direção: lentes</translation>
    </message>
    <message>
        <source>The eye&apos;s own limit</source>
        <translation>O limite do próprio olho</translation>
    </message>
    <message>
        <source>At 6 m you can just see a step of 8 cm. What can you see at 12 m?</source>
        <translation>A 6 m, o menor passo que você vê é de 8 cm. Qual é o menor a 12 m?</translation>
    </message>
    <message>
        <source>About 16 cm</source>
        <translation>Cerca de 16 cm</translation>
    </message>
    <message>
        <source>About 32 cm</source>
        <translation>Cerca de 32 cm</translation>
    </message>
    <message>
        <source>About 64 cm</source>
        <translation>Cerca de 64 cm</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Put every length in millimetres first.</source>
        <translation>Agora faça o mesmo com outros números. Primeiro, converta todos os comprimentos em milímetros.</translation>
    </message>
    <message>
        <source>Anaglyphs give up colour, polarisers and shutters give up light, and barriers and lenses give up columns and freedom to move. All of them leak a little.</source>
        <translation>Anáglifos sacrificam cor, polarizadores e obturadores sacrificam luz, e barreiras e lentes sacrificam colunas e liberdade de movimento. Todos vazam um pouco.</translation>
    </message>
    <message>
        <source>However good the display, the smallest depth step that eyes can see grows with the square of the distance.</source>
        <translation>Por melhor que seja a tela, o menor passo de profundidade que os olhos veem cresce com o quadrado da distância.</translation>
    </message>
    <message>
        <source>The same cameras in space</source>
        <translation>As mesmas câmeras no espaço</translation>
    </message>
    <message>
        <source>Each camera sees a solid with six faces, its frustum. The two frusta of the off-axis rig pass through one rectangle, which the viewer sees as the screen.</source>
        <translation>Cada câmera vê um sólido de seis faces, o seu frustum. Os dois frustums do arranjo off-axis passam por um mesmo retângulo, que o espectador vê como a tela.</translation>
    </message>
    <message>
        <source>Keystone in space</source>
        <translation>A distorção trapezoidal no espaço</translation>
    </message>
    <message>
        <source>A camera that is turned sees a rectangle as a trapezium. The two cameras are turned opposite ways, so the same corner lies at two heights.</source>
        <translation>Uma câmera girada vê um retângulo como um trapézio. As duas câmeras giram em sentidos opostos, então o mesmo canto fica em duas alturas.</translation>
    </message>
    <message>
        <source>The thick edge is nearer along the left camera&apos;s axis than along the right camera&apos;s, and what is nearer is drawn larger. The figure exaggerates the turn, but the value of {vertical_parallax} is the true one. It is zero along the middle row and the middle column, and largest in the corners.</source>
        <translation>A aresta grossa fica mais perto no eixo da câmera esquerda do que no da direita, e o que está mais perto é desenhado maior. A figura exagera o giro, mas o valor de {vertical_parallax} é o verdadeiro. Ele é zero na linha e na coluna do meio, e máximo nos cantos.</translation>
    </message>
    <message>
        <source>Depth over time</source>
        <translation>A profundidade ao longo do tempo</translation>
    </message>
    <message>
        <source>In a film, depth changes from shot to shot. A depth script plots the nearest point, the subject and the farthest point against time.</source>
        <translation>Em um filme, a profundidade muda de uma tomada para outra. Um roteiro de profundidade mostra o ponto mais próximo, o assunto e o ponto mais distante ao longo do tempo.</translation>
    </message>
    <message>
        <source>From the frustum to the cube</source>
        <translation>Do frustum ao cubo</translation>
    </message>
    <message>
        <source>The matrix and the division together warp the frustum into a cube. Near things are stretched, and far things are squeezed.</source>
        <translation>A matriz e a divisão, juntas, deformam o frustum em um cubo. O que está perto é esticado, e o que está longe é comprimido.</translation>
    </message>
    <message>
        <source>Bring the near clip plane to 0.2 m or less, and watch the green slice.</source>
        <translation>Traga o plano de recorte próximo para 0,2 m ou menos, e observe a fatia verde.</translation>
    </message>
    <message>
        <source>Nearly all of the cube now goes to the first few metres. The rest of the scene shares a thin layer, in which depths are hard to tell apart.</source>
        <translation>Quase todo o cubo vai agora para os primeiros metros. O resto da cena divide uma camada fina, em que é difícil distinguir as profundidades.</translation>
    </message>
    <message>
        <source>Why the match lies on a line</source>
        <translation>Por que a correspondência fica em uma linha</translation>
    </message>
    <message>
        <source>The point and the two cameras lie in one plane, the epipolar plane. It cuts each picture in a line, and the point&apos;s image must be on that line.</source>
        <translation>O ponto e as duas câmeras ficam em um mesmo plano, o plano epipolar. Ele corta cada imagem em uma linha, e a imagem do ponto tem de estar nessa linha.</translation>
    </message>
    <message>
        <source>The whole frustum</source>
        <translation>O frustum inteiro</translation>
    </message>
    <message>
        <source>The four bounds make a small window on the near clip plane. It is the screen, scaled down towards the eye.</source>
        <translation>Os quatro limites formam uma pequena janela no plano de recorte próximo. Ela é a tela, reduzida em direção ao olho.</translation>
    </message>
    <message>
        <source>The room in space</source>
        <translation>A sala no espaço</translation>
    </message>
    <message>
        <source>What a tilted head lets through</source>
        <translation>O que passa com a cabeça inclinada</translation>
    </message>
    <message>
        <source>A filter passes only the part of a wave that swings along its stripes. With the head upright, that is all of one picture and none of the other.</source>
        <translation>Um filtro só deixa passar a parte de uma onda que oscila ao longo de suas listras. Com a cabeça reta, isso é toda uma imagem e nada da outra.</translation>
    </message>
    <message>
        <source>Tilt the head until a quarter of the right picture&apos;s light passes. Use a positive angle.</source>
        <translation>Incline a cabeça até passar um quarto da luz da imagem direita. Use um ângulo positivo.</translation>
    </message>
    <message>
        <source>At 30°, sin²{head_roll} is 25%. The wrong picture is then a third as bright as the intended one, which is a very strong ghost.</source>
        <translation>A 30°, sen²{head_roll} é 25%. A imagem errada tem então um terço do brilho da imagem certa, o que é um fantasma muito forte.</translation>
    </message>
    <message>
        <source>A thorough account of how two eyes see depth.</source>
        <translation>Uma exposição completa de como dois olhos veem a profundidade.</translation>
    </message>
    <message>
        <source>We judge depth from many signs, which are called depth cues. Most of them work with one eye: near things cover far ones, look larger, and sweep past faster when we move. This course is about a cue that needs both eyes. You need no 3D glasses to follow it.</source>
        <translation>Avaliamos a profundidade por muitos sinais, chamados de indícios de profundidade. A maioria funciona com um só olho: as coisas próximas encobrem as distantes, parecem maiores e passam mais depressa quando nos movemos. Este curso trata de um indício que exige os dois olhos. Você não precisa de óculos 3D para acompanhá-lo.</translation>
    </message>
    <message>
        <source>Answer each question before you go on. A wrong guess costs nothing.</source>
        <translation>Responda a cada pergunta antes de continuar. Um palpite errado não custa nada.</translation>
    </message>
    <message>
        <source>It changes direction</source>
        <translation>Ele muda de sentido</translation>
    </message>
    <message>
        <source>The nearer a thing is, the more the two eyes disagree about where it is.</source>
        <translation>Quanto mais perto está uma coisa, mais os dois olhos discordam sobre a posição dela.</translation>
    </message>
    <message>
        <source>Two pictures of one scene</source>
        <translation>Duas imagens de uma cena</translation>
    </message>
    <message>
        <source>Look at the cord of the hanging ball: it is right of a line on the wall in one picture, and left of it in the other. Such a difference between the two eyes&apos; views is called disparity, and the depth that the brain finds in it is stereopsis. A stereo display reproduces disparity. It usually leaves out two other cues: the way that the eyes refocus for each distance, and the way that the view changes when the head moves.</source>
        <translation>Observe o fio da bola pendurada: em uma imagem ele está à direita de uma linha da parede, e na outra, à esquerda. Uma diferença assim entre as vistas dos dois olhos se chama disparidade, e a profundidade que o cérebro encontra nela é a estereopsia. Uma tela estéreo reproduz a disparidade. Em geral, ela deixa de fora dois outros indícios: o ajuste do foco dos olhos a cada distância e a mudança da vista quando a cabeça se move.</translation>
    </message>
    <message>
        <source>If the two pictures are shown in turn, near things swing one way, far things swing the other, and things in between stand still. This is called a wiggle.</source>
        <translation>Se as duas imagens são mostradas alternadamente, as coisas próximas balançam para um lado, as distantes para o outro, e as intermediárias ficam paradas. Isso se chama alternância (wiggle).</translation>
    </message>
    <message>
        <source>The pictures were shifted sideways until they matched at one depth, which is why nearer and farther things swing opposite ways. The furniture then seems to stand out from the wall. That depth comes from motion, which one eye sees as well as two, so it is not stereopsis. It does show that the two pictures hold the depth.</source>
        <translation>As imagens foram deslocadas lateralmente até coincidirem em uma profundidade, e é por isso que as coisas mais próximas e as mais distantes balançam em sentidos opostos. Os móveis então parecem se destacar da parede. Essa profundidade vem do movimento, que um olho vê tão bem quanto dois, portanto não é estereopsia. Mas ela mostra que as duas imagens contêm a profundidade.</translation>
    </message>
    <message>
        <source>Start the wiggle with the button over the picture.</source>
        <translation>Inicie a alternância com o botão acima da imagem.</translation>
    </message>
    <message>
        <source>For stereopsis, each eye must get its own picture. Here the two pictures have changed places. Cross your eyes until the two dots at the top become three, and look at the middle picture.</source>
        <translation>Para haver estereopsia, cada olho precisa receber sua própria imagem. Aqui as duas imagens trocaram de lugar. Cruze os olhos até os dois pontos no alto virarem três e olhe para a imagem do meio.</translation>
    </message>
    <message>
        <source>Parallax and the cameras</source>
        <translation>A paralaxe e as câmeras</translation>
    </message>
    <message>
        <source>The numbers on the cards are their depths, and the small labels are their parallaxes. Parallax is a length on the screen, while disparity is the difference that reaches the eyes. Some books use either word for both.</source>
        <translation>Os números nos cartões são suas profundidades, e os rótulos pequenos são suas paralaxes. A paralaxe é um comprimento na tela, enquanto a disparidade é a diferença que chega aos olhos. Alguns livros usam uma ou outra palavra para as duas coisas.</translation>
    </message>
    <message>
        <source>The distance between the cameras is their separation, which is also called the baseline. Here it is {=tc}.</source>
        <translation>A distância entre as câmeras é a sua separação, também chamada de linha de base. Aqui ela é de {=tc}.</translation>
    </message>
    <message>
        <source>Cameras need not stand {=ipd} apart, as eyes do: we are free to choose. Every parallax is in proportion to the separation, so twice the separation gives twice the parallax, and no separation gives none. The diagram draws the separation larger than life, by the factor in its corner.</source>
        <translation>As câmeras não precisam ficar a {=ipd} uma da outra, como os olhos: a escolha é nossa. Toda paralaxe é proporcional à separação, então o dobro da separação dá o dobro da paralaxe, e sem separação não há paralaxe. O diagrama mostra a separação maior que a real, pelo fator indicado no canto.</translation>
    </message>
    <message>
        <source>Change the separation, and watch the arrows in the picture.</source>
        <translation>Mude a separação e observe as setas na imagem.</translation>
    </message>
    <message>
        <source>Every parallax has grown by that same factor. Stereo from a separation wider than the eyes is called hyperstereo. This one is the most that stays comfortable for this scene on this screen, and a later lesson shows how to work it out.</source>
        <translation>Todas as paralaxes cresceram por esse mesmo fator. O estéreo feito com uma separação maior que a dos olhos se chama hiperestéreo. Esta é a maior separação que ainda é confortável para esta cena nesta tela, e uma lição mais adiante mostra como calculá-la.</translation>
    </message>
    <message>
        <source>The ring in the diagram is the probe, a test point whose numbers we follow. At the depth {=probe_z}, its parallax is {=probe_parallax}.</source>
        <translation>O anel no diagrama é a sonda, um ponto de teste cujos números acompanhamos. À profundidade {=probe_z}, a paralaxe dela é {=probe_parallax}.</translation>
    </message>
    <message>
        <source>Parallax counts as positive for a point that is seen behind the screen, and as negative for one in front. It is zero on the zero-parallax plane.</source>
        <translation>A paralaxe é considerada positiva para um ponto visto atrás da tela, e negativa para um ponto à frente. Ela é zero no plano de paralaxe zero.</translation>
    </message>
    <message>
        <source>Drag the ring up and down, and watch the sign change.</source>
        <translation>Arraste o anel para cima e para baixo e veja o sinal mudar.</translation>
    </message>
    <message>
        <source>Depth from disparity alone</source>
        <translation>Profundidade só pela disparidade</translation>
    </message>
    <message>
        <source>Ordinary pictures hold many depth cues, so they cannot show what disparity does by itself. A random-dot stereogram, such as this pair, has no other cue.</source>
        <translation>Imagens comuns contêm muitos indícios de profundidade, por isso não conseguem mostrar o que a disparidade faz sozinha. Um estereograma de pontos aleatórios, como este par, não tem nenhum outro indício.</translation>
    </message>
    <message>
        <source>In a wiggle of the two pictures of noise, the background swings one way, a large square stands still, and a small square inside it swings the other way.</source>
        <translation>Na alternância das duas imagens de ruído, o fundo balança para um lado, um quadrado grande fica parado, e um quadrado pequeno dentro dele balança para o outro lado.</translation>
    </message>
    <message>
        <source>The wiggle turns the differences between the pictures into motion, so that anyone can see where they are. With one still picture for each eye there is no motion, and most people see the squares in depth all the same. That is the proof that disparity alone is enough.</source>
        <translation>A alternância transforma em movimento as diferenças entre as imagens, para que qualquer pessoa veja onde elas estão. Com uma imagem parada para cada olho não há movimento, e mesmo assim a maioria das pessoas vê os quadrados em profundidade. Essa é a prova de que a disparidade sozinha basta.</translation>
    </message>
    <message>
        <source>Every parallax is in proportion to the separation. This example uses that to find a number.</source>
        <translation>Toda paralaxe é proporcional à separação. Este exemplo usa isso para calcular um valor.</translation>
    </message>
    <message>
        <source>Read the question, and then its solution step by step.</source>
        <translation>Leia a pergunta e depois a solução, passo a passo.</translation>
    </message>
    <message>
        <source>Two eyes see from two places, so their views differ: that is disparity. On a stereo screen a point&apos;s two images lie apart, and that distance is its parallax. It is zero on the zero-parallax plane, and it grows in proportion to the cameras&apos; separation.</source>
        <translation>Dois olhos veem de dois lugares, então suas vistas diferem: isso é a disparidade. Em uma tela estéreo, as duas imagens de um ponto ficam separadas, e essa distância é a paralaxe dele. Ela é zero no plano de paralaxe zero e cresce em proporção à separação das câmeras.</translation>
    </message>
    <message>
        <source>A free textbook, for more practice with proportions and right triangles.</source>
        <translation>Um livro didático gratuito, para praticar mais proporções e triângulos retângulos.</translation>
    </message>
    <message>
        <source>Nearly every formula in the course comes from these three tools. We begin with the way that a camera&apos;s view spreads out.</source>
        <translation>Quase todas as fórmulas do curso vêm dessas três ferramentas. Começamos pelo modo como a vista de uma câmera se abre.</translation>
    </message>
    <message>
        <source>Three times as far away, it is three times as wide. Similar triangles show why.</source>
        <translation>Três vezes mais longe, ela é três vezes mais larga. Os triângulos semelhantes mostram por quê.</translation>
    </message>
    <message>
        <source>Light travels in straight lines, so a camera&apos;s view is a triangle with its tip at the camera. The small shaded triangle and the large one have the same shape, and such triangles are called similar. Their bases are the widths {near_width} and {far_width}, and their heights are the depths {z_near} and {z_far}. In similar triangles, the base divided by the height is the same for both.</source>
        <translation>A luz se propaga em linha reta, então a vista de uma câmera é um triângulo com o vértice na câmera. O triângulo pequeno sombreado e o grande têm a mesma forma, e triângulos assim são chamados de semelhantes. Suas bases são as larguras {near_width} e {far_width}, e suas alturas são as profundidades {z_near} e {z_far}. Em triângulos semelhantes, a base dividida pela altura dá o mesmo valor nos dois.</translation>
    </message>
    <message>
        <source>Change either depth, and see that this stays true.</source>
        <translation>Mude qualquer uma das profundidades e veja que isso continua valendo.</translation>
    </message>
    <message>
        <source>Angles and signs</source>
        <translation>Ângulos e sinais</translation>
    </message>
    <message>
        <source>A classic account of parallax on the cinema screen.</source>
        <translation>Uma exposição clássica sobre a paralaxe na tela de cinema.</translation>
    </message>
    <message>
        <source>Where the lines of sight meet</source>
        <translation>Onde as linhas de visão se encontram</translation>
    </message>
    <message>
        <source>Now we look down on the viewer and the screen. A point&apos;s parallax {probe_parallax} is the position of its right-eye image minus the position of its left-eye image. Where the two coincide, it is zero.</source>
        <translation>Agora olhamos de cima para o observador e a tela. A paralaxe {probe_parallax} de um ponto é a posição de sua imagem para o olho direito menos a de sua imagem para o olho esquerdo. Onde as duas coincidem, ela é zero.</translation>
    </message>
    <message>
        <source>The green line is the screen, at the distance {=screen_distance} from the eyes L and R. A line of sight runs from an eye through its image of the point. Both lines end at one spot of the screen, so the point is seen there. The distance at which a point is seen is its perceived distance {perceived_distance}, and here it equals {screen_distance}.</source>
        <translation>A linha verde é a tela, a {=screen_distance} dos olhos L e R. Uma linha de visão sai de um olho e passa pela imagem do ponto destinada a ele. As duas linhas terminam no mesmo lugar da tela, então o ponto é visto ali. A distância a que um ponto é visto é sua distância percebida {perceived_distance}, que aqui é igual a {screen_distance}.</translation>
    </message>
    <message>
        <source>From depth to parallax</source>
        <translation>Da profundidade à paralaxe</translation>
    </message>
    <message>
        <source>The green line at {z_zps} is the depth in the scene that appears on the screen. Nearer points have negative parallax, and farther ones positive. The probe&apos;s label says where the viewer sees it.</source>
        <translation>A linha verde em {z_zps} é a profundidade da cena que aparece no plano da tela. Os pontos mais próximos têm paralaxe negativa, e os mais distantes, positiva. O rótulo da sonda diz onde o observador a vê.</translation>
    </message>
    <message>
        <source>At the zero-parallax plane</source>
        <translation>No plano de paralaxe zero</translation>
    </message>
    <message>
        <source>Measurements of how much conflict people bear at each viewing distance.</source>
        <translation>Medições de quanto conflito as pessoas toleram a cada distância de observação.</translation>
    </message>
    <message>
        <source>A review of what makes stereo pictures tiring, with the case for a limit of 1°.</source>
        <translation>Uma revisão do que torna cansativas as imagens estéreo, com argumentos a favor de um limite de 1°.</translation>
    </message>
    <message>
        <source>More parallax gives more depth, but too much tires the eyes. The range of parallax that we allow ourselves is called the budget. The map colours this scene by its parallax, and what is red is over budget.</source>
        <translation>Mais paralaxe dá mais profundidade, mas o excesso cansa os olhos. A faixa de paralaxe que nos permitimos usar se chama orçamento. O mapa colore esta cena conforme a paralaxe, e o que está em vermelho está fora do orçamento.</translation>
    </message>
    <message>
        <source>Why parallax tires the eyes</source>
        <translation>Por que a paralaxe cansa os olhos</translation>
    </message>
    <message>
        <source>Vergence and accommodation</source>
        <translation>Vergência e acomodação</translation>
    </message>
    <message>
        <source>To look at a point, the two eyes turn until both aim at it, which is called vergence. Each eye&apos;s lens also focuses on it, which is called accommodation.</source>
        <translation>Para olhar para um ponto, os dois olhos giram até ambos apontarem para ele, o que se chama vergência. O cristalino de cada olho também o focaliza, o que se chama acomodação.</translation>
    </message>
    <message>
        <source>Measuring the conflict</source>
        <translation>Medindo o conflito</translation>
    </message>
    <message>
        <source>Both vergence and accommodation can be stated in dioptres (dpt): 1 divided by the distance in metres. A point at 0.5 m is at 2 dpt, and one at infinity is at 0 dpt.</source>
        <translation>Tanto a vergência quanto a acomodação podem ser expressas em dioptrias (dpt): 1 dividido pela distância em metros. Um ponto a 0,5 m está a 2 dpt, e um ponto no infinito, a 0 dpt.</translation>
    </message>
    <message>
        <source>Move the probe, and watch its ring slide along the level line.</source>
        <translation>Mova a sonda e veja seu anel deslizar pela linha horizontal.</translation>
    </message>
    <message>
        <source>From an angle to a length</source>
        <translation>De um ângulo a um comprimento</translation>
    </message>
    <message>
        <source>The conflict depends on how far apart a point&apos;s two images look from the seat, so we limit that angle. We call the limit behind the screen {beta_max}. This course uses 1.5°, which stays just inside the band. In practice the limit is often 1°, or a few per cent of the screen&apos;s width, and all of these are rules of thumb. To use the angle, we need the length {budget_max} that it covers on the screen, which is the thick bar. The shaded half is a right triangle: half the bar lies opposite half the angle, and the viewing distance {screen_distance} lies beside it.</source>
        <translation>O conflito depende de quão afastadas as duas imagens de um ponto parecem quando vistas do assento, por isso limitamos esse ângulo. Chamamos de {beta_max} o limite atrás da tela. Este curso usa 1,5°, que fica dentro da faixa por pouco. Na prática, o limite costuma ser de 1°, ou uma pequena porcentagem da largura da tela, e tudo isso são regras empíricas. Para usar o ângulo, precisamos do comprimento {budget_max} que ele cobre na tela, que é a barra grossa. A metade sombreada é um triângulo retângulo: metade da barra é o cateto oposto à metade do ângulo, e a distância de observação {screen_distance} é o cateto adjacente.</translation>
    </message>
    <message>
        <source>We want {budget_max} alone, so we multiply both sides by 2{screen_distance}. The result is the budget behind the screen: the largest positive parallax that we will show. The real angle is tiny, so the figure stretches all widths by the factor in its corner.</source>
        <translation>Queremos isolar {budget_max}, então multiplicamos os dois lados por 2{screen_distance}. O resultado é o orçamento atrás da tela: a maior paralaxe positiva que vamos mostrar. O ângulo real é minúsculo, por isso a figura estica todas as larguras pelo fator indicado no canto.</translation>
    </message>
    <message>
        <source>Change the angle, and watch the bar.</source>
        <translation>Mude o ângulo e observe a barra.</translation>
    </message>
    <message>
        <source>Four times as much</source>
        <translation>O quádruplo</translation>
    </message>
    <message>
        <source>The second limit: the spacing of the eyes</source>
        <translation>O segundo limite: a distância entre os olhos</translation>
    </message>
    <message>
        <source>Here one angle is drawn for a desk monitor and for a wall-sized screen in a virtual-reality (VR) room. The wall is five times as far away, so its budget is five times as long. Its 7.854 cm is 78.54 mm, and the eyes are only {=ipd} apart. A budget that is longer than {ipd} makes the eyes diverge, however comfortable its angle is.</source>
        <translation>Aqui o mesmo ângulo é desenhado para um monitor de mesa e para uma tela do tamanho de uma parede, em uma sala de realidade virtual (RV). A parede está cinco vezes mais longe, então seu orçamento é cinco vezes maior. Seus 7,854 cm são 78,54 mm, e os olhos estão separados por apenas {=ipd}. Um orçamento maior que {ipd} faz os olhos divergirem, por mais confortável que seja o seu ângulo.</translation>
    </message>
    <message>
        <source>If you have set another screen, the figure adds it.</source>
        <translation>Se você definiu outra tela, a figura a acrescenta.</translation>
    </message>
    <message>
        <source>So there are two rules behind the screen: stay within the angle, and stay under {ipd}. The cameras here are placed so that the farthest point uses exactly the budget, and a smaller angle brings them closer together.</source>
        <translation>Há, portanto, duas regras atrás da tela: ficar dentro do ângulo e ficar abaixo de {ipd}. Aqui as câmeras estão posicionadas para que o ponto mais distante use exatamente o orçamento, e um ângulo menor as aproxima uma da outra.</translation>
    </message>
    <message>
        <source>The eyes focus on the screen but aim at the point, and this vergence–accommodation conflict grows with parallax. So we limit parallax to an angle, which gives the budgets {budget_min} and {budget_max} as lengths on the screen. Behind the screen, parallax must also stay under {ipd}.</source>
        <translation>Os olhos focalizam a tela, mas apontam para o ponto, e esse conflito vergência–acomodação cresce com a paralaxe. Por isso limitamos a paralaxe a um ângulo, que dá os orçamentos {budget_min} e {budget_max} como comprimentos na tela. Atrás da tela, a paralaxe também precisa ficar abaixo de {ipd}.</translation>
    </message>
    <message>
        <source>Keystone and the other distortions of stereo cameras, worked out in full.</source>
        <translation>A distorção trapezoidal e as outras distorções das câmeras estéreo, deduzidas em detalhe.</translation>
    </message>
    <message>
        <source>Three ways to aim</source>
        <translation>Três maneiras de apontar</translation>
    </message>
    <message>
        <source>Think of each camera as looking through a window, the bar across its view at the depth {z_zps}. A point on that bar has zero parallax only if both cameras&apos; windows are one and the same. The figure shows that they are only in the off-axis rig, and we will see what goes wrong in the other two.</source>
        <translation>Imagine que cada câmera olha através de uma janela, a barra que atravessa sua vista na profundidade {z_zps}. Um ponto nessa barra só tem paralaxe zero se as janelas das duas câmeras forem uma só. A figura mostra que isso só acontece no arranjo off-axis, e veremos o que dá errado nos outros dois.</translation>
    </message>
    <message>
        <source>From straight above, this is the diagram that you already know. With the other two rigs, each camera has a rectangle of its own, and the two do not coincide.</source>
        <translation>Visto bem de cima, este é o diagrama que você já conhece. Nos outros dois arranjos, cada câmera tem seu próprio retângulo, e os dois não coincidem.</translation>
    </message>
    <message>
        <source>Drag the background to turn the figure, and try the other rigs.</source>
        <translation>Arraste o fundo para girar a figura e experimente os outros arranjos.</translation>
    </message>
    <message>
        <source>What toe-in does</source>
        <translation>O que o toe-in faz</translation>
    </message>
    <message>
        <source>Both edges lean inwards</source>
        <translation>As duas se inclinam para dentro</translation>
    </message>
    <message>
        <source>Drag a camera under the grid, and watch the marks grow with the separation.</source>
        <translation>Arraste uma câmera abaixo da grade e veja as marcas crescerem com a separação.</translation>
    </message>
    <message>
        <source>Try all three rigs, and watch the arrows and that number.</source>
        <translation>Experimente os três arranjos e observe as setas e esse número.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers.</source>
        <translation>Agora faça o mesmo com outros números.</translation>
    </message>
    <message>
        <source>In the answer field, atan(…) is the inverse tangent.</source>
        <translation>No campo de resposta, atan(…) é o arco tangente.</translation>
    </message>
    <message>
        <source>Parallel cameras put the whole scene in front of the screen. Toe-in gives a depth with zero parallax, but also keystone and vertical parallax. The off-axis rig shifts the windows instead of turning the cameras, and has neither fault. We use it from here on.</source>
        <translation>Câmeras paralelas põem a cena inteira à frente da tela. O toe-in dá uma profundidade com paralaxe zero, mas também distorção trapezoidal e paralaxe vertical. O arranjo off-axis desloca as janelas em vez de girar as câmeras, e não tem nenhum dos dois defeitos. É ele que usamos daqui em diante.</translation>
    </message>
    <message>
        <source>A method that maps a scene&apos;s depth range onto a display&apos;s comfortable range, as this lesson does.</source>
        <translation>Um método que leva a faixa de profundidades de uma cena à faixa confortável de uma tela, como faz esta lição.</translation>
    </message>
    <message>
        <source>If either depth changes, both the cameras and the green plane must move. The rest of this lesson finds out how far.</source>
        <translation>Se uma das profundidades muda, tanto as câmeras quanto o plano verde precisam se mover. O resto desta lição descobre quanto.</translation>
    </message>
    <message>
        <source>Change the two depths, and watch the program move them.</source>
        <translation>Mude as duas profundidades e veja o programa mover as câmeras e o plano.</translation>
    </message>
    <message>
        <source>Carrying the budget into the scene</source>
        <translation>Levando o orçamento para a cena</translation>
    </message>
    <message>
        <source>Multiplying by {near_width} gives {p_max}, which we call the allowance behind. It is the same limit as {budget_max}, but measured in the scene and not on the screen. It is {near_width}/{screen_width} times as long, though it looks shorter, because the figure enlarges the screen. On a wider screen, the same budget becomes a smaller allowance.</source>
        <translation>Multiplicando por {near_width}, obtemos {p_max}, que chamamos de margem atrás. É o mesmo limite que {budget_max}, mas medido na cena, e não na tela. A margem tem {near_width}/{screen_width} vezes aquele comprimento, embora pareça mais curta, porque a figura amplia a tela. Em uma tela mais larga, o mesmo orçamento se torna uma margem menor.</translation>
    </message>
    <message>
        <source>The budget in front, {budget_min}, is carried over in the same way, and gives the allowance {p_min}. We will use {p_min} as the side of a triangle, so the formula has a minus sign that makes it positive. We now have two pairs of limits. {budget_min} and {budget_max} lie on the screen, and have signs, as a parallax does. {p_min} and {p_max} are the same limits on the near plane, and both are positive.</source>
        <translation>O orçamento à frente, {budget_min}, é levado para a cena do mesmo modo e dá a margem {p_min}. Vamos usar {p_min} como lado de um triângulo, por isso a fórmula tem um sinal de menos que a torna positiva. Agora temos dois pares de limites. {budget_min} e {budget_max} ficam na tela e têm sinal, como uma paralaxe. {p_min} e {p_max} são os mesmos limites no plano próximo, e ambos são positivos.</translation>
    </message>
    <message>
        <source>Finding the separation</source>
        <translation>Calculando a separação</translation>
    </message>
    <message>
        <source>Next we need to know how much parallax the cameras make, measured on that same near plane. Follow the rays from both cameras to one point: they cross the near plane a certain distance apart, which we call the point&apos;s gap, G. The gap is 0 for a point on the near plane, and wider the farther the point is. The figure shows {gap_zps}, the gap of a point at {z_zps}, the depth that is to have zero parallax. The small shaded triangle has that base and the height {z_zps} − {z_near}, and the large one has the base {tc} and the height {z_zps}.</source>
        <translation>Em seguida, precisamos saber quanta paralaxe as câmeras produzem, medida nesse mesmo plano próximo. Siga os raios das duas câmeras até um ponto: eles cruzam o plano próximo a certa distância um do outro, que chamamos de intervalo do ponto, G. O intervalo é 0 para um ponto no plano próximo, e é tanto maior quanto mais longe está o ponto. A figura mostra {gap_zps}, o intervalo de um ponto em {z_zps}, a profundidade que deve ter paralaxe zero. O triângulo pequeno sombreado tem essa base e altura {z_zps} − {z_near}, e o grande tem base {tc} e altura {z_zps}.</translation>
    </message>
    <message>
        <source>A point at {z_zps} must get zero parallax, so the off-axis rig shifts the two pictures until its gap closes, as the arrows show. That takes the same length {gap_zps} from every point&apos;s gap. What is left is the point&apos;s parallax, measured on the near plane. The nearest point, the dot on the near plane, had no gap, so it is left with −{gap_zps}. The allowance in front says that the size of this may be at most {p_min}. To use the whole budget, we make the two equal.</source>
        <translation>Um ponto em {z_zps} deve ter paralaxe zero, então o arranjo off-axis desloca as duas imagens até o intervalo dele se fechar, como mostram as setas. Isso tira o mesmo comprimento {gap_zps} do intervalo de todos os pontos. O que sobra é a paralaxe do ponto, medida no plano próximo. O ponto mais próximo, marcado no plano próximo, não tinha intervalo, então fica com −{gap_zps}. A margem à frente diz que o valor absoluto disso pode ser no máximo {p_min}. Para usar todo o orçamento, igualamos os dois.</translation>
    </message>
    <message>
        <source>It must fall to zero</source>
        <translation>Deve cair a zero</translation>
    </message>
    <message>
        <source>Finding the zero-parallax plane</source>
        <translation>Calculando o plano de paralaxe zero</translation>
    </message>
    <message>
        <source>How film makers decide what lies on the screen.</source>
        <translation>Como os cineastas decidem o que fica no plano da tela.</translation>
    </message>
    <message>
        <source>It grows if the plane moves back</source>
        <translation>Ela aumenta se o plano recuar</translation>
    </message>
    <message>
        <source>The balls are the grey discs in the diagram. A ball on the green line has no coloured fringes in the picture, because its two images coincide. We keep the allowances of the last lesson: {p_min} in front and {p_max} behind, both measured on the near plane.</source>
        <translation>As bolas são os discos cinza do diagrama. Uma bola na linha verde não tem franjas coloridas na imagem, porque suas duas imagens coincidem. Mantemos as margens da lição anterior: {p_min} à frente e {p_max} atrás, ambas medidas no plano próximo.</translation>
    </message>
    <message>
        <source>Watch the fringes of the nearest ball as the green line reaches it.</source>
        <translation>Observe as franjas da bola mais próxima quando a linha verde chega até ela.</translation>
    </message>
    <message>
        <source>Two limits on the separation</source>
        <translation>Dois limites para a separação</translation>
    </message>
    <message>
        <source>Each allowance sets its own limit on the separation, and we find the one in front first. As in the last lesson, the nearest point&apos;s parallax is as large as the gap between the rays to {z_zps}. So that gap may be at most {p_min}, and we call the separation that just reaches it {tc1}. The shaded triangles have the bases {p_min} and {tc1}, and the heights {z_zps} − {z_near} and {z_zps}. With the plane at {z_near}, nothing is in front, and there is no such limit.</source>
        <translation>Cada margem impõe seu próprio limite à separação, e calculamos primeiro o limite à frente. Como na lição anterior, a paralaxe do ponto mais próximo tem o tamanho do intervalo entre os raios que vão até {z_zps}. Então esse intervalo pode ser no máximo {p_min}, e chamamos de {tc1} a separação que atinge exatamente esse valor. Os triângulos sombreados têm bases {p_min} e {tc1}, e alturas {z_zps} − {z_near} e {z_zps}. Com o plano em {z_near}, nada fica à frente, e esse limite não existe.</translation>
    </message>
    <message>
        <source>Does {tc1} also suit the farthest point? By the shaded triangles, that point&apos;s gap is {tc1}·({z_far} − {z_near})/{z_far}. The shift takes {p_min} from that gap, and what remains is the farthest point&apos;s parallax on the near plane. We call this trial value {p_max_tried}. Compare {=p_max_tried} with the allowance {=p_max}: if it is larger, {tc1} is too wide.</source>
        <translation>Será que {tc1} também serve para o ponto mais distante? Pelos triângulos sombreados, o intervalo desse ponto é {tc1}·({z_far} − {z_near})/{z_far}. O deslocamento tira {p_min} desse intervalo, e o que sobra é a paralaxe do ponto mais distante no plano próximo. Chamamos esse valor de teste de {p_max_tried}. Compare {=p_max_tried} com a margem {=p_max}: se passar dela, a separação {tc1} é grande demais.</translation>
    </message>
    <message>
        <source>What the choice costs</source>
        <translation>O custo da escolha</translation>
    </message>
    <message>
        <source>Last we check how much of each allowance the chosen cameras really use, and write U for “used”. In front they use {p_min_used}, which is the gap at {z_zps}. Behind they use {p_max_used}, which is the rest of the farthest point&apos;s gap. Compare these with the allowances, {=p_min} and {=p_max}: one is used in full, and the other is not.</source>
        <translation>Por fim, verificamos quanto de cada margem as câmeras escolhidas realmente usam, e escrevemos U para “usada”. À frente, elas usam {p_min_used}, que é o intervalo em {z_zps}. Atrás, usam {p_max_used}, que é o resto do intervalo do ponto mais distante. Compare esses valores com as margens, {=p_min} e {=p_max}: uma é usada por inteiro, e a outra não.</translation>
    </message>
    <message>
        <source>Move the plane far back, and watch the limit in front take over.</source>
        <translation>Leve o plano bem para o fundo e veja o limite à frente passar a prevalecer.</translation>
    </message>
    <message>
        <source>As the plane moves back, to the right in the plot, the limit in front falls and the limit behind rises. The ring marks the present cameras. The separation is widest where the two curves cross, and those are the cameras of the last lesson.</source>
        <translation>À medida que o plano vai para o fundo, para a direita no gráfico, o limite à frente cai e o limite atrás sobe. O anel marca as câmeras atuais. A separação é máxima onde as duas curvas se cruzam, e essas são as câmeras da lição anterior.</translation>
    </message>
    <message>
        <source>With {z_zps} given, the front allows the separation {tc1} and the back allows {tc2}. The smaller of the two binds. They are equal, and the separation is widest, at the plane that the last lesson found.</source>
        <translation>Dado {z_zps}, o limite à frente permite a separação {tc1}, e o limite atrás permite {tc2}. A menor das duas prevalece. Elas são iguais, e a separação é máxima, no plano calculado na lição anterior.</translation>
    </message>
    <message>
        <source>A short recipe for off-axis stereo in OpenGL.</source>
        <translation>Uma receita curta de estéreo off-axis em OpenGL.</translation>
    </message>
    <message>
        <source>The image shift</source>
        <translation>O deslocamento das imagens</translation>
    </message>
    <message>
        <source>Why the images must be shifted</source>
        <translation>Por que é preciso deslocar as imagens</translation>
    </message>
    <message>
        <source>Parallel cameras give every point a negative parallax, so we shift the two images sideways. Measured on the near plane, that shift is the horizontal image translation, {hit}.</source>
        <translation>Câmeras paralelas dão a todo ponto uma paralaxe negativa, então deslocamos lateralmente as duas imagens. Medido no plano próximo, esse deslocamento é a translação horizontal de imagem, {hit}.</translation>
    </message>
    <message>
        <source>Shifting an image moves everything in it equally far.</source>
        <translation>Deslocar uma imagem move por igual tudo o que há nela.</translation>
    </message>
    <message>
        <source>The nearest point has {=parallax_near}, and the farthest {=parallax_far}. What does the shift do to the difference between the two?</source>
        <translation>O ponto mais próximo tem {=parallax_near}, e o mais distante, {=parallax_far}. O que o deslocamento faz com a diferença entre os dois?</translation>
    </message>
    <message>
        <source>The shift adds one amount to both, which leaves their difference as it was. To change that difference, you must move the cameras apart or together. The shift only decides which depth gets zero.</source>
        <translation>O deslocamento soma um mesmo valor às duas paralaxes, o que não altera a diferença entre elas. Para mudar essa diferença, é preciso afastar ou aproximar as câmeras uma da outra. O deslocamento só decide qual profundidade fica com zero.</translation>
    </message>
    <message>
        <source>To find how far the images must be shifted, we ask where each camera draws a point at {z_zps}. The left camera looks along its dotted line, so the point lies {tc}/2 to the right of that line. The shaded triangles carry this to the near plane, where the point is drawn {image_left} to the right of the image&apos;s centre. The two strips under the figure are the middles of the two images, with a dot for each of three depths.</source>
        <translation>Para saber quanto as imagens devem ser deslocadas, perguntamos onde cada câmera desenha um ponto em {z_zps}. A câmera esquerda olha ao longo de sua linha pontilhada, então o ponto fica {tc}/2 à direita dessa linha. Os triângulos sombreados levam essa distância ao plano próximo, onde o ponto é desenhado {image_left} à direita do centro da imagem. As duas faixas abaixo da figura são as partes centrais das duas imagens, com um ponto para cada uma de três profundidades.</translation>
    </message>
    <message>
        <source>The right camera draws the same point equally far to the left of its own centre. The strips lay the two images centre on centre, and there the two green dots are twice {image_left} apart. To put the point on the screen, we must shift the images until these dots meet. That whole distance is {hit}. It is not the gap {gap_zps} of the lesson on solving, which was measured with the images left where the cameras stand, {tc} apart. The two are related by {hit} = {tc} − {gap_zps}.</source>
        <translation>A câmera direita desenha o mesmo ponto à mesma distância do seu próprio centro, mas à esquerda. As faixas alinham as duas imagens centro com centro, e ali os dois pontos verdes estão separados por duas vezes {image_left}. Para pôr o ponto no plano da tela, precisamos deslocar as imagens até esses pontos se encontrarem. Toda essa distância é {hit}. Ela não é o intervalo {gap_zps} da lição sobre o cálculo da separação, que foi medido com as imagens mantidas onde estão as câmeras, separadas por {tc}. A relação entre os dois é {hit} = {tc} − {gap_zps}.</translation>
    </message>
    <message>
        <source>Now the images have been shifted, and the green dots line up, so {z_zps} has zero parallax. The dots for {z_near} lay the whole {tc} apart, because that point is on the near plane itself, {tc}/2 from each image&apos;s centre. The shift has taken {hit} from that. It leaves {p_min_used}, the part of the allowance in front that is used. The dots for {z_far} have passed each other, so their parallax is positive.</source>
        <translation>Agora as imagens foram deslocadas e os pontos verdes estão alinhados, então {z_zps} tem paralaxe zero. Os pontos de {z_near} estavam separados por toda a distância {tc}, porque esse ponto fica no próprio plano próximo, a {tc}/2 do centro de cada imagem. O deslocamento tirou {hit} disso. Sobra {p_min_used}, a parte usada da margem à frente. Os pontos de {z_far} passaram um pelo outro, então sua paralaxe é positiva.</translation>
    </message>
    <message>
        <source>Each eye&apos;s frustum</source>
        <translation>O frustum de cada olho</translation>
    </message>
    <message>
        <source>The left image must be shifted to the left. Which way does the left eye&apos;s window move?</source>
        <translation>A imagem esquerda deve ser deslocada para a esquerda. Para que lado se move a janela do olho esquerdo?</translation>
    </message>
    <message>
        <source>We do not shift the finished image. We move the window before it is drawn. Its edges were −{window_right} and +{window_right}, measured from the camera&apos;s dotted axis. Moving it to the right adds {clip_shift} to both, which gives its left edge {left_eye_left} and its right edge {left_eye_right}. The frustum now leans towards the other eye, though the camera has not turned.</source>
        <translation>Não deslocamos a imagem pronta. Movemos a janela antes de a imagem ser desenhada. Suas bordas eram −{window_right} e +{window_right}, medidas a partir do eixo pontilhado da câmera. Movê-la para a direita soma {clip_shift} às duas, o que dá a borda esquerda {left_eye_left} e a borda direita {left_eye_right}. Agora o frustum se inclina em direção ao outro olho, embora a câmera não tenha girado.</translation>
    </message>
    <message>
        <source>The program</source>
        <translation>O programa</translation>
    </message>
    <message>
        <source>For each eye, we give OpenGL its window and then move the scene. glFrustum takes the window&apos;s left, right, bottom and top edges, and then the depths at which drawing begins and ends. glTranslated moves the scene. The other commands, and the gluLookAt that programmers aim a camera with, do not change for stereo. Find the edges that we have just worked out among the numbers, which are all in metres.</source>
        <translation>Para cada olho, damos ao OpenGL a sua janela e depois movemos a cena. glFrustum recebe as bordas esquerda, direita, inferior e superior da janela, e depois as profundidades em que o desenho começa e termina. glTranslated move a cena. Os outros comandos, e o gluLookAt com que os programadores apontam uma câmera, não mudam no estéreo. Encontre as bordas que acabamos de calcular entre os números, que estão todos em metros.</translation>
    </message>
    <message>
        <source>The marked entry of each projection matrix is ±{clip_shift}/{window_right}, and that of each view matrix is ±{tc}/2. The shift that the figure states is measured at {z_near}, twice as far as this clip plane.</source>
        <translation>O elemento marcado de cada matriz de projeção é ±{clip_shift}/{window_right}, e o de cada matriz de visualização é ±{tc}/2. O deslocamento indicado na figura é medido em {z_near}, duas vezes mais longe que este plano de recorte.</translation>
    </message>
    <message>
        <source>How the perceived scene depends on the cameras, the screen and the seat.</source>
        <translation>Como a cena percebida depende das câmeras, da tela e do assento.</translation>
    </message>
    <message>
        <source>Where viewers see what geometry predicts, and where they do not.</source>
        <translation>Quando os observadores veem o que a geometria prevê, e quando não.</translation>
    </message>
    <message>
        <source>Where a point is seen</source>
        <translation>Onde um ponto é visto</translation>
    </message>
    <message>
        <source>It turns inside out</source>
        <translation>Ela fica invertida</translation>
    </message>
    <message>
        <source>To put a number on that, follow the lines of sight through the probe&apos;s two images. These are the triangles of the lesson on parallax, with the real distance {seat_distance} in place of {screen_distance}. The small one has the base {probe_parallax} and the height {perceived_distance} − {seat_distance}, and the large one the base {ipd} and the height {perceived_distance}. The seat has no effect on {probe_parallax}, which is a length on the screen.</source>
        <translation>Para pôr isso em números, siga as linhas de visão que passam pelas duas imagens da sonda. São os triângulos da lição sobre paralaxe, com a distância real {seat_distance} no lugar de {screen_distance}. O pequeno tem base {probe_parallax} e altura {perceived_distance} − {seat_distance}, e o grande, base {ipd} e altura {perceived_distance}. O assento não afeta {probe_parallax}, que é um comprimento na tela.</translation>
    </message>
    <message>
        <source>Move the seat to check that.</source>
        <translation>Mova o assento para conferir.</translation>
    </message>
    <message>
        <source>The images stay where they are, so the lines swing round them as the viewer moves. The grid slants, which is called shear: what is in front of the screen follows the viewer, and what is behind it moves the other way.</source>
        <translation>As imagens ficam onde estão, então as linhas giram em torno delas quando o observador se move. A grade se inclina, o que se chama cisalhamento: o que está à frente da tela acompanha o observador, e o que está atrás se move no sentido oposto.</translation>
    </message>
    <message>
        <source>Another screen</source>
        <translation>Outra tela</translation>
    </message>
    <message>
        <source>The eyes focus nearer</source>
        <translation>Os olhos focalizam mais perto</translation>
    </message>
    <message>
        <source>Window violations and floating windows, as film makers handle them.</source>
        <translation>Violações de janela e janelas flutuantes, como os cineastas lidam com elas.</translation>
    </message>
    <message>
        <source>Parallax is not the only depth cue. A stronger one is occlusion: whatever covers a thing must be in front of it. The screen&apos;s edge covers things too, as the frame of a window does. So far we have not asked whether the two cues agree.</source>
        <translation>A paralaxe não é o único indício de profundidade. Um indício mais forte é a oclusão: o que encobre uma coisa tem de estar à frente dela. A borda da tela também encobre coisas, como a moldura de uma janela. Até agora, não perguntamos se os dois indícios concordam.</translation>
    </message>
    <message>
        <source>The screen&apos;s edge as a depth cue</source>
        <translation>A borda da tela como indício de profundidade</translation>
    </message>
    <message>
        <source>Two cues in conflict</source>
        <translation>Dois indícios em conflito</translation>
    </message>
    <message>
        <source>With its cues at odds, the ball is hard to look at.</source>
        <translation>Com os indícios em conflito, é difícil olhar para a bola.</translation>
    </message>
    <message>
        <source>Three remedies</source>
        <translation>Três soluções</translation>
    </message>
    <message>
        <source>So we can also leave the ball in front, and take in more of the scene. A wider field of view moves the cameras&apos; left edges outwards, until both pass the ball.</source>
        <translation>Então também podemos deixar a bola à frente e enquadrar uma parte maior da cena. Um campo de visão mais amplo move para fora as bordas esquerdas das câmeras, até ambas passarem da bola.</translation>
    </message>
    <message>
        <source>Film people give parallax as a share of the screen&apos;s width. A window violation can come and go as things move, so a floating window has to move too. The lesson on film reads this plot in full.</source>
        <translation>No cinema, a paralaxe é dada como fração da largura da tela. Uma violação de janela pode surgir e sumir conforme as coisas se movem, então a janela flutuante também precisa se mover. A lição sobre cinema explica este gráfico em detalhe.</translation>
    </message>
    <message>
        <source>The width of the strip</source>
        <translation>A largura da tarja</translation>
    </message>
    <message>
        <source>To float a window we need two things: which image gets the strip, and how wide it is. The strip hides what only one eye sees, and its width is the parallax that we have just found.</source>
        <translation>Para fazer uma janela flutuar, precisamos saber duas coisas: qual imagem recebe a tarja e qual é a largura da tarja. A tarja esconde o que só um olho vê, e sua largura é a paralaxe que acabamos de calcular.</translation>
    </message>
    <message>
        <source>Pictures of where a depth buffer&apos;s values go, with floats and reversed Z.</source>
        <translation>Ilustrações de como se distribuem os valores de um buffer de profundidade, com floats e Z invertido.</translation>
    </message>
    <message>
        <source>The rounding errors of the projection itself.</source>
        <translation>Os erros de arredondamento da própria projeção.</translation>
    </message>
    <message>
        <source>The projection matrix</source>
        <translation>A matriz de projeção</translation>
    </message>
    <message>
        <source>A point in the cube has normalised device coordinates, each from −1 to +1. The slices are equally deep in the frustum, but in the cube they crowd towards the far face.</source>
        <translation>Um ponto no cubo tem coordenadas normalizadas de dispositivo, cada uma de −1 a +1. As fatias têm a mesma profundidade no frustum, mas no cubo se acumulam junto à face distante.</translation>
    </message>
    <message>
        <source>Move the warp back to 0 and forwards again to follow one ball.</source>
        <translation>Leve a deformação a 0 e avance de novo para acompanhar uma bola.</translation>
    </message>
    <message>
        <source>Why the near clip plane cannot be at 0</source>
        <translation>Por que o plano de recorte próximo não pode ficar em 0</translation>
    </message>
    <message>
        <source>All depths would be alike</source>
        <translation>As profundidades ficariam iguais</translation>
    </message>
    <message>
        <source>The matrix would give every point the same stored depth, so the buffer could not tell which surface is in front.</source>
        <translation>A matriz daria a todos os pontos a mesma profundidade armazenada, e o buffer não saberia qual superfície está à frente.</translation>
    </message>
    <message>
        <source>Read down the table&apos;s columns. The scale {scale_y} stays the same, because {clip_near} and {window_top} shrink together. But {depth_offset} shrinks towards 0, and it is the only entry that tells one depth from another. The last column is the cost, which is explained below: each 1 that it gains doubles the smallest difference in depth that can be told apart. log₂ counts such doublings, so log₂ 8 = 3.</source>
        <translation>Leia as colunas da tabela de cima para baixo. A escala {scale_y} não muda, porque {clip_near} e {window_top} encolhem juntos. Mas {depth_offset} encolhe em direção a 0, e é o único elemento que distingue uma profundidade de outra. A última coluna é o custo, explicado mais adiante: cada 1 a mais nela dobra a menor diferença de profundidade que se pode distinguir. log₂ conta essas duplicações, então log₂ 8 = 3.</translation>
    </message>
    <message>
        <source>The precision of depth</source>
        <translation>A precisão da profundidade</translation>
    </message>
    <message>
        <source>In the answer field, 2^16 is 2 to the power 16.</source>
        <translation>No campo de resposta, 2^16 é 2 elevado a 16.</translation>
    </message>
    <message>
        <source>Floats and reversed Z</source>
        <translation>Floats e Z invertido</translation>
    </message>
    <message>
        <source>A buffer can also store floats, numbers with a fixed count of digits wherever the decimal point is. With three digits, the neighbours of 0.998 are 0.001 away, but those of 0.00123 are only 0.00001 away. So floats lie closest together near 0, and the curve puts nearly the whole scene close to 1, which is the worst place. Reversed Z turns the curve over, so that the near clip plane is stored as 1 and the far one as 0. The formula for the smallest step stays, with the floats&apos; spacing as {storage_step}.</source>
        <translation>Um buffer também pode armazenar floats, números com uma quantidade fixa de algarismos, onde quer que esteja a vírgula. Com três algarismos, os vizinhos de 0,998 estão a 0,001 dele, mas os de 0,00123 estão a apenas 0,00001. Assim, os floats ficam mais juntos perto de 0, e a curva põe quase toda a cena perto de 1, que é o pior lugar. O Z invertido vira a curva de cabeça para baixo, de modo que o plano de recorte próximo é armazenado como 1 e o distante como 0. A fórmula do menor passo se mantém, com o espaçamento dos floats como {storage_step}.</translation>
    </message>
    <message>
        <source>After you have answered, reverse the depth, and watch the curve.</source>
        <translation>Depois de responder, inverta a profundidade e observe a curva.</translation>
    </message>
    <message>
        <source>The middle ones</source>
        <translation>Os pontos do meio</translation>
    </message>
    <message>
        <source>Far points are then stored close to 0, where floats are finest. That is just where the level curve needs it.</source>
        <translation>Os pontos distantes passam a ser armazenados perto de 0, onde os floats são mais precisos. É justamente ali que a curva quase horizontal precisa disso.</translation>
    </message>
    <message>
        <source>Reversing it in a program</source>
        <translation>A inversão em um programa</translation>
    </message>
    <message>
        <source>The mixed test, under Contents, tells you which of the lessons so far need another look. The electives follow it.</source>
        <translation>O teste misto, no Sumário, diz quais das lições vistas até aqui precisam de revisão. As optativas vêm depois dele.</translation>
    </message>
    <message>
        <source>The formula for the stereo base, with a lens that is focused close.</source>
        <translation>A fórmula da base estéreo, com uma lente focalizada de perto.</translation>
    </message>
    <message>
        <source>One camera is enough for a stereo photograph of a still scene. Take a picture, move the camera to the right without turning it, and take another. That move is our separation {tc}. Photographers call it the stereo base, and computer vision calls it the baseline.</source>
        <translation>Basta uma câmera para uma fotografia estéreo de uma cena parada. Tire uma foto, mova a câmera para a direita sem girá-la e tire outra. Essa distância é a nossa separação {tc}. Os fotógrafos a chamam de base estéreo, e a visão computacional, de linha de base.</translation>
    </message>
    <message>
        <source>A photographer does not state an angle of view, but a focal length: the distance from the lens to the sensor, which is the chip that records the picture. The lens is the tip of two similar triangles: a large one in the scene, and a small one inside the camera. So the sensor&apos;s width {sensor_width} over the focal length {focal_length} equals the view&apos;s width over its depth.</source>
        <translation>Um fotógrafo não fala em ângulo de visão, mas em distância focal: a distância da lente ao sensor, que é o chip que registra a imagem. A lente é o vértice de dois triângulos semelhantes: um grande, na cena, e um pequeno, dentro da câmera. Assim, a largura do sensor {sensor_width} dividida pela distância focal {focal_length} é igual à largura da vista dividida por sua profundidade.</translation>
    </message>
    <message>
        <source>It gets deeper</source>
        <translation>Ganha profundidade</translation>
    </message>
    <message>
        <source>The sensor&apos;s picture is enlarged to fill the screen, so the budget takes the same share of both widths. We add the budgets in front and behind, and call their length on the sensor {sensor_budget}. Here the screen is 25 times as wide as the sensor, and its budget is 15 mm each way. So those 30 mm are 1.2 mm on the sensor. That is the figure that photographers have long used for film 36 mm wide.</source>
        <translation>A imagem do sensor é ampliada até preencher a tela, então o orçamento ocupa a mesma fração das duas larguras. Somamos os orçamentos à frente e atrás, e chamamos de {sensor_budget} seu comprimento no sensor. Aqui a tela tem 25 vezes a largura do sensor, e seu orçamento é de 15 mm para cada lado. Assim, esses 30 mm são 1,2 mm no sensor. Esse é o valor que os fotógrafos usam há muito tempo para filme de 36 mm de largura.</translation>
    </message>
    <message>
        <source>We can now find the base with the formula of the lesson on solving. That formula needs the sum of the two allowances on the near plane. By similar triangles, a length {sensor_budget} on the sensor covers {sensor_budget}·{z_near}/{focal_length} on that plane, so we put this in for the sum.</source>
        <translation>Agora podemos obter a base com a fórmula da lição sobre o cálculo da separação. Essa fórmula precisa da soma das duas margens no plano próximo. Por semelhança de triângulos, um comprimento {sensor_budget} no sensor cobre {sensor_budget}·{z_near}/{focal_length} nesse plano, então colocamos isso no lugar da soma.</translation>
    </message>
    <message>
        <source>A quarter as much</source>
        <translation>Um quarto</translation>
    </message>
    <message>
        <source>Deep only at the back</source>
        <translation>Funda só na parte de trás</translation>
    </message>
    <message>
        <source>After the picture is taken</source>
        <translation>Depois de tirada a foto</translation>
    </message>
    <message>
        <source>Hyperstereo: giants and dwarfs</source>
        <translation>Hiperestéreo: gigantes e anões</translation>
    </message>
    <message>
        <source>Parallel cameras put everything in front of the screen. Shifting the two pictures apart adds the same parallax to every point.</source>
        <translation>Câmeras paralelas põem tudo à frente da tela. Afastar as duas imagens uma da outra soma a mesma paralaxe a todos os pontos.</translation>
    </message>
    <message>
        <source>Move the shift, and watch what the bars do.</source>
        <translation>Mude o deslocamento e veja o que as barras fazem.</translation>
    </message>
    <message>
        <source>Keep the cameras parallel, and set the zero-parallax plane afterwards by shifting.</source>
        <translation>Mantenha as câmeras paralelas e defina o plano de paralaxe zero depois, deslocando as imagens.</translation>
    </message>
    <message>
        <source>To try it, take two pictures and open them here together.</source>
        <translation>Para experimentar, tire duas fotos e abra-as juntas aqui.</translation>
    </message>
    <message>
        <source>A textbook with a chapter on depth from two pictures.</source>
        <translation>Um livro didático com um capítulo sobre a profundidade a partir de duas imagens.</translation>
    </message>
    <message>
        <source>The survey that sorted out the methods of matching.</source>
        <translation>O levantamento que organizou os métodos de correspondência.</translation>
    </message>
    <message>
        <source>So far we knew the depths, and worked out the pictures. A robot or a phone has the opposite task. This pair was drawn by a computer, with cameras 10 cm apart, so we know the true answers.</source>
        <translation>Até aqui, conhecíamos as profundidades e calculávamos as imagens. Um robô ou um celular tem a tarefa inversa. Este par foi desenhado por um computador, com câmeras a 10 cm uma da outra, então sabemos as respostas certas.</translation>
    </message>
    <message>
        <source>Finding the match</source>
        <translation>Buscando a correspondência</translation>
    </message>
    <message>
        <source>The rings mark one point of the ball in both pictures. Its disparity {disparity} is its column in the left picture minus its column in the right, counted in pixels.</source>
        <translation>Os anéis marcam um mesmo ponto da bola nas duas imagens. A disparidade {disparity} dele é sua coluna na imagem esquerda menos sua coluna na direita, contada em pixels.</translation>
    </message>
    <message>
        <source>Answer first, and then click things in the left picture to check.</source>
        <translation>Responda primeiro e depois clique nos objetos da imagem esquerda para conferir.</translation>
    </message>
    <message>
        <source>The tall bookcase</source>
        <translation>A estante alta</translation>
    </message>
    <message>
        <source>That turns a search of the whole picture into a search of one line. Hand-held pictures are never quite level, so they are first moved and turned until their rows agree, which is called rectification.</source>
        <translation>Assim, a busca na imagem inteira vira uma busca em uma só linha. Fotos tiradas à mão nunca ficam bem niveladas, por isso primeiro são movidas e giradas até suas linhas coincidirem, o que se chama retificação.</translation>
    </message>
    <message>
        <source>All the grey points look alike to the left camera, since they lie on one ray. The right camera sees them strung along its epipolar line, so the place of the match gives the depth. With cameras that are turned inwards, the lines are no longer rows. They meet at the epipole, which is the image of the other camera.</source>
        <translation>Todos os pontos cinza parecem iguais para a câmera esquerda, pois ficam em um mesmo raio. A câmera direita os vê enfileirados em sua linha epipolar, então o lugar da correspondência dá a profundidade. Com câmeras giradas para dentro, as linhas deixam de ser horizontais. Elas se encontram no epipolo, que é a imagem da outra câmera.</translation>
    </message>
    <message>
        <source>Choose the toe-in rig to see that.</source>
        <translation>Escolha o arranjo toe-in para ver isso.</translation>
    </message>
    <message>
        <source>In each patch, we mark 32 pixels as darker or lighter than its centre. The cost is the number of marks that differ, which for unrelated patches is about half.</source>
        <translation>Em cada bloco, marcamos 32 pixels como mais escuros ou mais claros que o centro. O custo é o número de marcas que diferem, cerca de metade para blocos sem relação.</translation>
    </message>
    <message>
        <source>Click other points, and watch the dip move.</source>
        <translation>Clique em outros pontos e veja o vale se mover.</translation>
    </message>
    <message>
        <source>To turn a disparity into a depth, we need the focal length {focal_pixels}: the distance from the lens to the picture, counted in the picture&apos;s own pixels. The two rays to a point at the depth {probe_z} make a triangle whose base is the baseline {tc}. Inside the cameras they make a similar one, with the base {disparity} and the height {focal_pixels}. So {disparity}/{focal_pixels} = {tc}/{probe_z}.</source>
        <translation>Para transformar uma disparidade em profundidade, precisamos da distância focal {focal_pixels}: a distância da lente à imagem, contada em pixels da própria imagem. Os dois raios até um ponto à profundidade {probe_z} formam um triângulo cuja base é a linha de base {tc}. Dentro das câmeras, eles formam outro semelhante, com base {disparity} e altura {focal_pixels}. Logo, {disparity}/{focal_pixels} = {tc}/{probe_z}.</translation>
    </message>
    <message>
        <source>Solving that for {probe_z} gives the depth. The pixels cancel, so it comes out in the unit of the baseline. The bookcase has a disparity of 15 px, and the formula puts it at its true 4 m.</source>
        <translation>Isolando {probe_z}, obtemos a profundidade. Os pixels se cancelam, então ela sai na unidade da linha de base. A estante tem disparidade de 15 px, e a fórmula a põe nos seus 4 m reais.</translation>
    </message>
    <message>
        <source>The left camera sees that strip, but for the right camera the near thing hides it: it is occluded. Such points are found by matching both ways, and keeping only the answers that agree. An honest gap is better than a guess.</source>
        <translation>A câmera esquerda vê essa faixa, mas o objeto próximo a esconde da câmera direita: ela está oclusa. Pontos assim são encontrados buscando a correspondência nos dois sentidos e guardando só as respostas que coincidem. Uma lacuna honesta é melhor que um palpite.</translation>
    </message>
    <message>
        <source>They change sides</source>
        <translation>Mudam de lado</translation>
    </message>
    <message>
        <source>How exact it is</source>
        <translation>Qual é a precisão</translation>
    </message>
    <message>
        <source>The rays to a far point are nearly parallel, so a tiny turn of one moves their crossing a long way.</source>
        <translation>Os raios até um ponto distante são quase paralelos, então um giro mínimo de um deles move muito o cruzamento.</translation>
    </message>
    <message>
        <source>Click the crate, and then the wall.</source>
        <translation>Clique no caixote e depois na parede.</translation>
    </message>
    <message>
        <source>At 4 m the disparity is 15 px, so one pixel is a fifteenth of it. The depth is then uncertain by about a fifteenth of 4 m. We call this error {depth_error}. A wider baseline or a longer lens makes every error smaller.</source>
        <translation>A 4 m, a disparidade é de 15 px, então um pixel é um quinze avos dela. A incerteza da profundidade é, assim, de cerca de um quinze avos de 4 m. Chamamos esse erro de {depth_error}. Uma linha de base maior ou uma lente mais longa reduz todos os erros.</translation>
    </message>
    <message>
        <source>Blank and occluded places have no answer, and should be left unknown.</source>
        <translation>Regiões lisas ou oclusas não têm resposta e devem ficar como desconhecidas.</translation>
    </message>
    <message>
        <source>To measure a pair of your own, open it here and click on it.</source>
        <translation>Para medir um par seu, abra-o aqui e clique nele.</translation>
    </message>
    <message>
        <source>The projection of this lesson, for a screen that stands at any angle.</source>
        <translation>A projeção desta lição, para uma tela em qualquer ângulo.</translation>
    </message>
    <message>
        <source>Chapter 9 explains how trackers measure the head.</source>
        <translation>O capítulo 9 explica como os rastreadores medem a posição da cabeça.</translation>
    </message>
    <message>
        <source>So far we planned for a viewer who sits in one place, and chose the cameras ourselves. A tracker is a device that measures where the head really is, many times a second. With one, the two cameras can stand exactly where the two eyes are, and the scene is shown at its true size. This restores a depth cue that a fixed picture lacks, motion parallax: when you move, near things shift against far ones.</source>
        <translation>Até aqui, planejamos para um observador sentado em um só lugar, e nós mesmos escolhemos as câmeras. Um rastreador é um aparelho que mede onde a cabeça realmente está, muitas vezes por segundo. Com ele, as duas câmeras podem ficar exatamente onde estão os dois olhos, e a cena aparece em tamanho real. Isso devolve um indício de profundidade que falta a uma imagem fixa, a paralaxe de movimento: quando você se move, as coisas próximas se deslocam em relação às distantes.</translation>
    </message>
    <message>
        <source>The screen as a window</source>
        <translation>A tela como janela</translation>
    </message>
    <message>
        <source>Through a real window, each eye sees whatever lies within the pyramid from that eye through the window&apos;s frame. We want the screen to act in the same way. So each camera&apos;s frustum starts at an eye, and passes through the four edges of the screen. When the head moves, the frustum&apos;s tip moves with it, while its sides stay fixed to those edges.</source>
        <translation>Por uma janela de verdade, cada olho vê tudo o que está dentro da pirâmide que sai dele e passa pela moldura. Queremos que a tela funcione do mesmo modo. Por isso, o frustum de cada câmera começa em um olho e passa pelas quatro bordas da tela. Quando a cabeça se move, o vértice do frustum a acompanha, enquanto os lados continuam presos a essas bordas.</translation>
    </message>
    <message>
        <source>Answer first, and then drag the head to check.</source>
        <translation>Responda primeiro e depois arraste a cabeça para conferir.</translation>
    </message>
    <message>
        <source>More on both sides</source>
        <translation>Mais dos dois lados</translation>
    </message>
    <message>
        <source>Pictures that are drawn for one place are wrong from any other. The figure shows a head that has moved to the right, and a square grid that passes through the screen. Without tracking, the images stay where they are on the screen, so the lines of sight swing round them. The near side of the grid follows the viewer and the far side moves the other way, which is the shear of the lesson on seats. With tracking the pictures are drawn anew, and the grid stays where it belongs.</source>
        <translation>Imagens desenhadas para um lugar ficam erradas quando vistas de qualquer outro. A figura mostra uma cabeça que se moveu para a direita e uma grade quadrada que atravessa a tela. Sem rastreamento, as imagens ficam onde estão na tela, então as linhas de visão giram em torno delas. O lado próximo da grade acompanha o observador e o lado distante se move no sentido oposto: é o cisalhamento da lição sobre assentos. Com rastreamento, as imagens são redesenhadas, e a grade fica no lugar certo.</translation>
    </message>
    <message>
        <source>From the head to one eye</source>
        <translation>Da cabeça a um olho</translation>
    </message>
    <message>
        <source>Measuring from the screen</source>
        <translation>Medindo a partir da tela</translation>
    </message>
    <message>
        <source>Turn the head, and see how little the distance changes.</source>
        <translation>Gire a cabeça e veja como a distância muda pouco.</translation>
    </message>
    <message>
        <source>The left eye&apos;s other two coordinates, {eye_x} and {eye_y}, are found in the same way. With the head straight, both cosines are 1 and the sine is 0. The left eye is then half the spacing to the left of the head&apos;s centre, and at the same height. The dotted line runs from the eye straight to the screen, and meets it {eye_x} to the right of the centre. We will measure the screen&apos;s edges from that spot. From here on we need only {eye_x}, {eye_y} and {eye_z}.</source>
        <translation>As outras duas coordenadas do olho esquerdo, {eye_x} e {eye_y}, são obtidas do mesmo modo. Com a cabeça reta, os dois cossenos valem 1 e o seno vale 0. O olho esquerdo fica então à esquerda do centro da cabeça, a metade da distância entre os olhos, e na mesma altura. A linha pontilhada vai do olho direto até a tela e a encontra {eye_x} à direita do centro. Vamos medir as bordas da tela a partir desse lugar. Daqui em diante, só precisamos de {eye_x}, {eye_y} e {eye_z}.</translation>
    </message>
    <message>
        <source>The four bounds</source>
        <translation>Os quatro limites</translation>
    </message>
    <message>
        <source>OpenGL wants the four edges of a window on the near clip plane, at the distance {clip_near} from the eye. They are called the frustum&apos;s bounds, and we start with the left one, {left_eye_left}. The screen&apos;s left edge is at −{screen_width}/2. Measured from the dotted line, it is at −{screen_width}/2 − {eye_x}, which is the base of the shaded triangle. The near clip plane cuts a small, similar triangle from its tip, with the height {clip_near} in place of {eye_z}. So we multiply the base by {clip_near}/{eye_z}.</source>
        <translation>O OpenGL pede as quatro bordas de uma janela no plano de recorte próximo, à distância {clip_near} do olho. Elas são chamadas de limites do frustum, e começamos pelo esquerdo, {left_eye_left}. A borda esquerda da tela está em −{screen_width}/2. Medida a partir da linha pontilhada, ela está em −{screen_width}/2 − {eye_x}, que é a base do triângulo sombreado. O plano de recorte próximo corta, junto ao vértice, um pequeno triângulo semelhante, com altura {clip_near} em vez de {eye_z}. Por isso multiplicamos a base por {clip_near}/{eye_z}.</translation>
    </message>
    <message>
        <source>It is quartered</source>
        <translation>Cai a um quarto</translation>
    </message>
    <message>
        <source>The screen&apos;s right edge is at +{screen_width}/2, so from the dotted line it is at {screen_width}/2 − {eye_x}. The same factor {clip_near}/{eye_z} gives the right bound {left_eye_right}. The two bounds differ in size unless the eye is straight before the screen&apos;s centre, so this is an off-axis frustum. In the lesson on matrices we moved the window by a shift that we had to work out. Here subtracting {eye_x} moves it, and no other shift is needed.</source>
        <translation>A borda direita da tela está em +{screen_width}/2, então, a partir da linha pontilhada, está em {screen_width}/2 − {eye_x}. O mesmo fator {clip_near}/{eye_z} dá o limite direito {left_eye_right}. Os dois limites têm tamanhos diferentes, a menos que o olho esteja bem diante do centro da tela, portanto este é um frustum off-axis. Na lição sobre matrizes, movemos a janela por um deslocamento que tivemos de calcular. Aqui é a subtração de {eye_x} que a move, e nenhum outro deslocamento é necessário.</translation>
    </message>
    <message>
        <source>The bottom and top bounds follow in the same way, from the screen&apos;s height {screen_height} and the eye&apos;s height {eye_y}. This view looks over the viewer&apos;s shoulder at the screen. When the head rises, both bounds fall, because more of the screen lies below the eye. When the head tilts, the two eyes get different heights, so a point&apos;s two images are no longer level on the screen. That is correct: they lie apart along the same slant as the eyes.</source>
        <translation>Os limites inferior e superior saem do mesmo modo, da altura da tela {screen_height} e da altura do olho {eye_y}. Esta vista mostra a tela por cima do ombro do observador. Quando a cabeça sobe, os dois limites descem, porque uma parte maior da tela fica abaixo do olho. Quando a cabeça se inclina, os dois olhos ficam em alturas diferentes, então as duas imagens de um ponto deixam de estar niveladas na tela. Isso está correto: elas se separam com a mesma inclinação que os olhos.</translation>
    </message>
    <message>
        <source>The black line runs from the eye straight to the screen. Each bound is measured from that line, and not from the middle of the window. If the eye is so far to the side that the line misses the screen, two opposite bounds have the same sign.</source>
        <translation>A linha preta vai do olho direto até a tela. Cada limite é medido a partir dessa linha, e não do meio da janela. Se o olho estiver tão para o lado que a linha passe fora da tela, dois limites opostos ficam com o mesmo sinal.</translation>
    </message>
    <message>
        <source>Drag the eye until that happens.</source>
        <translation>Arraste o olho até isso acontecer.</translation>
    </message>
    <message>
        <source>Turning the head, and three slips</source>
        <translation>O giro da cabeça e três deslizes</translation>
    </message>
    <message>
        <source>Last, we move the scene so that the eye is at OpenGL&apos;s origin, by {left_move} = −{eye_x} across, and likewise in y and z. We never turn it. The picture lies on the screen, so the camera&apos;s window must stay parallel to the screen, wherever the viewer looks. A turn or a tilt changes the frusta only by moving their tips. A turn takes one eye nearer to the screen, which widens its frustum, and the other eye farther away. A tilt raises one eye and lowers the other, so one window moves down and the other up.</source>
        <translation>Por fim, movemos a cena para que o olho fique na origem do OpenGL: {left_move} = −{eye_x} na horizontal, e do mesmo modo em y e z. Nunca a giramos. A imagem está na tela, então a janela da câmera deve continuar paralela à tela, para onde quer que o observador olhe. Um giro ou uma inclinação só muda os frustums por mover seus vértices. Um giro aproxima um olho da tela, o que alarga seu frustum, e afasta o outro. Uma inclinação ergue um olho e abaixa o outro, então uma janela desce e a outra sobe.</translation>
    </message>
    <message>
        <source>The first slip is to turn the cameras with the head, as in the figure. The frusta then miss the screen, and the scene swings whenever the viewer looks round. The second is to leave out the division by {eye_z}, which makes the picture right only from exactly 1 m. The third is to give both eyes the frustum of the head&apos;s centre, so that their windows no longer coincide on the screen.</source>
        <translation>O primeiro deslize é girar as câmeras com a cabeça, como na figura. Os frustums então não coincidem com a tela, e a cena balança sempre que o observador olha em volta. O segundo é omitir a divisão por {eye_z}, o que só deixa a imagem certa a exatamente 1 m. O terceiro é dar aos dois olhos o frustum do centro da cabeça, de modo que suas janelas deixam de coincidir na tela.</translation>
    </message>
    <message>
        <source>Choose each of them under Mistake.</source>
        <translation>Escolha cada um deles em Erro.</translation>
    </message>
    <message>
        <source>The builders&apos; own description of the first CAVE.</source>
        <translation>A descrição da primeira CAVE, feita por quem a construiu.</translation>
    </message>
    <message>
        <source>One frustum for each wall</source>
        <translation>Um frustum para cada parede</translation>
    </message>
    <message>
        <source>A single camera cannot draw the whole room, because its picture is flat and takes in less than 180°. So each wall gets a camera of its own. Its frustum starts at the head and passes through that wall&apos;s edges. Neighbouring walls share a corner, so their frusta meet with no gap and no overlap. Every direction in which the viewer can see a wall belongs to exactly one of them.</source>
        <translation>Uma só câmera não consegue desenhar a sala inteira, porque sua imagem é plana e abrange menos de 180°. Por isso, cada parede tem sua própria câmera. O frustum dela começa na cabeça e passa pelas bordas dessa parede. Paredes vizinhas têm um canto em comum, então seus frustums se encontram sem lacuna nem sobreposição. Cada direção em que o observador pode ver uma parede pertence a exatamente um deles.</translation>
    </message>
    <message>
        <source>It turns with you</source>
        <translation>Gira com você</translation>
    </message>
    <message>
        <source>The head and the beam lie in one plane, and the bent line is where that plane cuts the walls. From the head you look along the plane, so the line seems straight and covers the beam.</source>
        <translation>A cabeça e a viga ficam em um mesmo plano, e a linha dobrada é onde esse plano corta as paredes. Da cabeça, você olha ao longo do plano, então a linha parece reta e cobre a viga.</translation>
    </message>
    <message>
        <source>Drag the head, and watch the bend move.</source>
        <translation>Arraste a cabeça e veja a dobra se mover.</translation>
    </message>
    <message>
        <source>The frustum for a side wall</source>
        <translation>O frustum de uma parede lateral</translation>
    </message>
    <message>
        <source>The front wall&apos;s frustum is that of the last lesson, so we work out the right wall&apos;s. Its camera faces that wall squarely, which means that it is turned by a right angle, wherever the viewer looks. First we need the eye&apos;s distance from that wall, {side_distance}. The room is {screen_width} wide, so the wall stands at +{screen_width}/2, and the eye is at {eye_x}. The distance is the difference of the two.</source>
        <translation>O frustum da parede frontal é o da lição anterior, então vamos calcular o da parede direita. Sua câmera fica bem de frente para essa parede, ou seja, está girada em ângulo reto, para onde quer que o observador olhe. Primeiro, precisamos da distância do olho a essa parede, {side_distance}. A sala tem largura {screen_width}, então a parede fica em +{screen_width}/2, e o olho está em {eye_x}. A distância é a diferença entre os dois.</translation>
    </message>
    <message>
        <source>Next we need that wall&apos;s two edges, measured from the spot straight ahead of this camera. Imagine facing the right wall: the front corner is now on your left, {eye_z} away, so it is at −{eye_z}. The room is as deep as it is wide, so the open back is on your right, at {screen_width} − {eye_z}. As for any tracked screen, we multiply both by {clip_near} over the distance to the screen, which is now {side_distance}. That gives the bounds {side_left} and {side_right}.</source>
        <translation>Em seguida, precisamos das duas bordas dessa parede, medidas a partir do lugar bem à frente desta câmera. Imagine-se de frente para a parede direita: o canto frontal agora está à sua esquerda, a uma distância {eye_z}, ou seja, em −{eye_z}. A sala tem profundidade igual à largura, então o fundo aberto está à sua direita, em {screen_width} − {eye_z}. Como em qualquer tela com rastreamento, multiplicamos os dois valores por {clip_near} dividido pela distância até a tela, que agora é {side_distance}. Isso dá os limites {side_left} e {side_right}.</translation>
    </message>
    <message>
        <source>Right for one visitor only</source>
        <translation>Certo para um só visitante</translation>
    </message>
    <message>
        <source>The figure lays the four pictures for one eye flat, like an opened box. The scene is a fence behind the front wall, and rails under the floor. Each beam is straight, yet its picture bends wherever it crosses from one screen to the next. This is no error. Each screen sees the beam from another direction, and the bends depend on where the head is.</source>
        <translation>A figura planifica as quatro imagens de um olho, como uma caixa aberta. A cena é uma cerca atrás da parede frontal e trilhos sob o piso. Cada viga é reta, mas sua imagem se dobra sempre que passa de uma tela para a seguinte. Isso não é um erro. Cada tela vê a viga de uma direção diferente, e as dobras dependem de onde está a cabeça.</translation>
    </message>
    <message>
        <source>Move the head, and see the bends change.</source>
        <translation>Mova a cabeça e veja as dobras mudarem.</translation>
    </message>
    <message>
        <source>From the tracked head the beams look straight again. A beam and that eye lie in one flat plane, and the beam is drawn where that plane cuts the walls. The eye sees the plane edge on, so the bend vanishes. A guest stands outside that plane, and sees the bend, as the right half of the figure shows. The guest also sees the whole scene sway whenever the tracked visitor moves.</source>
        <translation>Vistas da cabeça rastreada, as vigas voltam a parecer retas. Uma viga e esse olho ficam em um mesmo plano, e a viga é desenhada onde esse plano corta as paredes. O olho vê o plano de perfil, então a dobra desaparece. Um convidado fica fora desse plano e vê a dobra, como mostra a metade direita da figura. O convidado também vê a cena inteira oscilar sempre que o visitante rastreado se move.</translation>
    </message>
    <message>
        <source>Chapter 4 covers a headset&apos;s lenses, and chapter 7 the drawing of its pictures.</source>
        <translation>O capítulo 4 trata das lentes de um headset, e o capítulo 7, do desenho de suas imagens.</translation>
    </message>
    <message>
        <source>The experiments which showed that the vergence–accommodation conflict tires the eyes.</source>
        <translation>Os experimentos que mostraram que o conflito vergência–acomodação cansa os olhos.</translation>
    </message>
    <message>
        <source>A headset holds a small display, the panel, a few centimetres from the face, with a lens before each eye. Each eye sees only its own half of the panel, so no glasses are needed. The picture here is what the panel shows. We will see that the lenses turn each half into a large, distant screen, and then treat it like any other screen.</source>
        <translation>Um headset mantém uma pequena tela, o painel, a poucos centímetros do rosto, com uma lente diante de cada olho. Cada olho vê apenas sua metade do painel, então não é preciso usar óculos. A imagem aqui é o que o painel mostra. Veremos que as lentes transformam cada metade em uma tela grande e distante, e depois vamos tratá-la como qualquer outra tela.</translation>
    </message>
    <message>
        <source>What the lenses do</source>
        <translation>O que as lentes fazem</translation>
    </message>
    <message>
        <source>No eye can focus on a panel 4 cm away, so each lens works as a magnifying glass. Its focal length {lens_focal_length} is the distance from which it makes light come out parallel, as if from infinitely far away. The panel stands a little nearer than that, at {lens_to_panel}, so the light comes out almost parallel. Follow the two rays back along the dotted lines: they meet at the virtual image, where the panel seems to be. That image is {magnification} times as large as the panel. The formula for this magnification comes from the optics of thin lenses, and we take it on trust.</source>
        <translation>Nenhum olho consegue focalizar um painel a 4 cm, por isso cada lente funciona como uma lupa. Sua distância focal {lens_focal_length} é a distância da qual a luz deve partir para sair paralela da lente, como se viesse do infinito. O painel fica um pouco mais perto que isso, a {lens_to_panel}, então a luz sai quase paralela. Siga os dois raios para trás, pelas linhas pontilhadas: eles se encontram na imagem virtual, onde o painel parece estar. Essa imagem tem {magnification} vezes o tamanho do painel. A fórmula dessa ampliação vem da óptica das lentes delgadas, e vamos aceitá-la sem demonstração.</translation>
    </message>
    <message>
        <source>Next we need the distance of the virtual image, because that is where the eyes focus. A ray through the centre of a lens goes straight on, so the panel and its image make similar triangles. The image is {magnification} times as large, and therefore {magnification} times as far from the lens. The eye is a little farther back, by the eye relief {eye_relief}. The sum is {virtual_distance}. So each eye in effect looks at a screen of its own, which here is 2.65 m wide and 1.6 m away.</source>
        <translation>Em seguida, precisamos da distância da imagem virtual, porque é ali que os olhos focalizam. Um raio que passa pelo centro de uma lente segue reto, então o painel e sua imagem formam triângulos semelhantes. A imagem é {magnification} vezes maior e, portanto, está {magnification} vezes mais longe da lente. O olho fica um pouco mais atrás, à distância {eye_relief} da lente. A soma é {virtual_distance}. Assim, na prática, cada olho olha para uma tela só sua, que aqui tem 2,65 m de largura e está a 1,6 m.</translation>
    </message>
    <message>
        <source>The frusta</source>
        <translation>Os frustums</translation>
    </message>
    <message>
        <source>What goes wrong</source>
        <translation>O que dá errado</translation>
    </message>
    <message>
        <source>The program bends each picture the opposite way beforehand, which is called pre-distortion. The two bends undo each other, so the wall&apos;s lines are straight again. It only works with the right numbers for the lens.</source>
        <translation>O programa curva antes cada imagem no sentido oposto, o que se chama pré-distorção. As duas curvaturas se anulam, e as linhas da parede voltam a ser retas. Isso só funciona com os números certos para a lente.</translation>
    </message>
    <message>
        <source>Under Mistake, choose No pre-distortion to see what the lenses do alone.</source>
        <translation>Em Erro, escolha Sem pré-distorção para ver o que as lentes fazem sozinhas.</translation>
    </message>
    <message>
        <source>The eyes always focus on the virtual image, wherever they aim, so a headset has the vergence–accommodation conflict of any stereo screen. The plot gives both in dioptres, 1 over the distance in metres, with the focus across and the aim upwards. Real objects lie on the dotted diagonal. The headset&apos;s whole scene lies on one upright bar, because the focus never changes. Shibata and others measured the green band in which people stay comfortable. The formulas are fitted to their results, and give the nearest and the farthest comfortable aim, {comfort_near} and {comfort_far}.</source>
        <translation>Os olhos sempre focalizam a imagem virtual, para onde quer que apontem, então um headset tem o conflito vergência–acomodação de qualquer tela estéreo. O gráfico dá as duas em dioptrias, 1 dividido pela distância em metros, com o foco na horizontal e a vergência na vertical. Os objetos reais ficam na diagonal pontilhada. Toda a cena do headset fica em uma só barra vertical, porque o foco nunca muda. Shibata e outros mediram a faixa verde em que as pessoas se sentem confortáveis. As fórmulas são ajustadas aos resultados deles e dão a vergência confortável mais próxima e a mais distante, {comfort_near} e {comfort_far}.</translation>
    </message>
    <message>
        <source>Where crosstalk comes from in each kind of display.</source>
        <translation>De onde vem o crosstalk em cada tipo de tela.</translation>
    </message>
    <message>
        <source>A survey of screens that need no glasses.</source>
        <translation>Um panorama das telas que dispensam óculos.</translation>
    </message>
    <message>
        <source>Both eyes look at the same screen, so its light has to be sorted into a left and a right picture. That can be done by colour, by polarisation, in time or by direction. The first three need glasses. Each method gives something up, and each lets a little of the wrong picture through.</source>
        <translation>Os dois olhos olham para a mesma tela, então a luz dela precisa ser separada em uma imagem esquerda e uma direita. Isso pode ser feito pela cor, pela polarização, no tempo ou pela direção. Os três primeiros métodos exigem óculos. Cada método sacrifica algo, e todos deixam passar um pouco da imagem errada.</translation>
    </message>
    <message>
        <source>With glasses</source>
        <translation>Com óculos</translation>
    </message>
    <message>
        <source>A screen mixes its colours from red, green and blue light. An anaglyph draws the left picture in red, and the right one in green and blue, which together make cyan. Both pictures reach both filters of the glasses, and each filter stops most of one. It cannot stop all of it, because the screen&apos;s red and green light overlap in wavelength, and the filters do too. So anaglyphs leak, and each eye loses some of the colours. In return, they work on any screen and on paper.</source>
        <translation>Uma tela forma suas cores misturando luz vermelha, verde e azul. Um anáglifo desenha a imagem esquerda em vermelho, e a direita em verde e azul, que juntos formam o ciano. As duas imagens chegam aos dois filtros dos óculos, e cada filtro barra a maior parte de uma delas. Ele não consegue barrar tudo, porque as luzes vermelha e verde da tela se sobrepõem em comprimento de onda, e os filtros também. Por isso os anáglifos vazam, e cada olho perde parte das cores. Em compensação, funcionam em qualquer tela e no papel.</translation>
    </message>
    <message>
        <source>Light is a wave that vibrates across its path, and the direction of that vibration is its polarisation. A polarising filter passes only one direction, which the stripes in the figure show. The two pictures are polarised at right angles to each other, and each eye&apos;s filter matches one of them. Each eye keeps all the colours, but gets at most half of the light. If the head tilts, the filters no longer match, and each lets some of the wrong picture through. Most cinemas avoid that with circular polarisation, in which the vibration turns as the light travels.</source>
        <translation>A luz é uma onda que vibra transversalmente ao seu caminho, e a direção dessa vibração é sua polarização. Um filtro polarizador deixa passar só uma direção, indicada pelas listras da figura. As duas imagens são polarizadas em direções perpendiculares, e o filtro de cada olho corresponde a uma delas. Cada olho conserva todas as cores, mas recebe no máximo metade da luz. Se a cabeça se inclina, os filtros deixam de corresponder, e cada um deixa passar parte da imagem errada. A maioria dos cinemas evita isso com a polarização circular, em que a vibração gira à medida que a luz avança.</translation>
    </message>
    <message>
        <source>The screen can also show the left and the right picture in turn, usually 120 pictures a second. Shutter glasses darken one eye at a time, in step with it, so that each eye gets 60. The figure shows that a shutter opens a little late, because the screen needs time to change from one picture to the other. Each eye gets every pixel and every colour, but less than half of the light. The glasses need a battery, and a signal from the screen.</source>
        <translation>A tela também pode mostrar as imagens esquerda e direita alternadamente, em geral 120 imagens por segundo. Óculos com obturadores escurecem um olho de cada vez, em sincronia com ela, de modo que cada olho recebe 60. A figura mostra que o obturador abre um pouco atrasado, porque a tela precisa de tempo para passar de uma imagem à outra. Cada olho recebe todos os pixels e todas as cores, mas menos da metade da luz. Os óculos precisam de bateria e de um sinal da tela.</translation>
    </message>
    <message>
        <source>No method is perfect: each eye gets its own light, plus a share {crosstalk} of the other eye&apos;s. That leak is called crosstalk, and the faint copy that it makes is a ghost.</source>
        <translation>Nenhum método é perfeito: cada olho recebe sua própria luz, mais uma fração {crosstalk} da luz do outro. Esse vazamento se chama crosstalk, e a cópia tênue que ele produz é um fantasma.</translation>
    </message>
    <message>
        <source>After you have answered, switch cancelling on.</source>
        <translation>Depois de responder, ative o cancelamento.</translation>
    </message>
    <message>
        <source>Where will cancelling fail?</source>
        <translation>Onde o cancelamento vai falhar?</translation>
    </message>
    <message>
        <source>On white</source>
        <translation>No branco</translation>
    </message>
    <message>
        <source>A screen cannot give less than no light. On black there is nothing to subtract the ghost from.</source>
        <translation>Uma tela não pode emitir menos que luz nenhuma. No preto, não há de onde descontar o fantasma.</translation>
    </message>
    <message>
        <source>Without glasses</source>
        <translation>Sem óculos</translation>
    </message>
    <message>
        <source>A screen that needs no glasses is called autostereoscopic. Its columns of pixels, each {pixel_pitch} wide, show the left and the right picture in turn. A sheet of slits, the parallax barrier, stands a small gap {barrier_gap} before them. Through one slit, the two eyes must see two neighbouring columns, so their rays cross in the slit. That makes two similar triangles. The small one has the base {pixel_pitch} and the height {barrier_gap}, and the large one has the eyes&apos; spacing {ipd} as its base and the height {screen_distance} − {barrier_gap}. Solving that proportion gives the gap.</source>
        <translation>Uma tela que dispensa óculos é chamada de autoestereoscópica. Suas colunas de pixels, cada uma com largura {pixel_pitch}, mostram alternadamente a imagem esquerda e a direita. Uma lâmina com fendas, a barreira de paralaxe, fica diante delas, separada por um pequeno vão {barrier_gap}. Por uma mesma fenda, os dois olhos devem ver duas colunas vizinhas, então seus raios se cruzam na fenda. Isso forma dois triângulos semelhantes. O pequeno tem base {pixel_pitch} e altura {barrier_gap}, e o grande tem como base a distância entre os olhos {ipd} e altura {screen_distance} − {barrier_gap}. Resolvendo essa proporção, obtemos o vão.</translation>
    </message>
    <message>
        <source>Next we need the distance from one slit to the next, {slit_pitch}. One eye must see every second column, each through its own slit, and those columns are twice {pixel_pitch} apart. The rays to them spread out from the eye, and reach the slits a little before the pixels. So by similar triangles the slits stand a little closer together, by the factor ({screen_distance} − {barrier_gap})/{screen_distance}. The difference is tiny, but over the whole screen it adds up to several columns.</source>
        <translation>Em seguida, precisamos da distância de uma fenda à seguinte, {slit_pitch}. Um olho deve ver uma coluna sim, outra não, cada uma por sua própria fenda, e essas colunas estão separadas por duas vezes {pixel_pitch}. Os raios até elas se abrem a partir do olho e chegam às fendas um pouco antes de chegar aos pixels. Assim, por semelhança de triângulos, as fendas ficam um pouco mais juntas, pelo fator ({screen_distance} − {barrier_gap})/{screen_distance}. A diferença é minúscula, mas ao longo da tela inteira chega a várias colunas.</translation>
    </message>
    <message>
        <source>A barrier works only from certain places, which are called viewing zones. The figure looks down on the viewer&apos;s seat, with the screen far up the page. From inside a diamond marked L, an eye sees the left picture on the whole screen, and from one marked R the right picture. Outside the diamonds it sees some of each. The diamonds repeat sideways, left and right in turn, and each is as wide as the spacing of the eyes.</source>
        <translation>Uma barreira só funciona a partir de certos lugares, chamados de zonas de visão. A figura mostra de cima o assento do observador, com a tela bem além do alto da página. De dentro de um losango marcado com L, um olho vê a imagem esquerda na tela inteira, e de um marcado com R, a imagem direita. Fora dos losangos, vê um pouco de cada uma. Os losangos se repetem para os lados, alternando esquerda e direita, e cada um tem a largura da distância entre os olhos.</translation>
    </message>
    <message>
        <source>Drag the viewer through them, and forwards and back.</source>
        <translation>Arraste o observador através deles, e também para a frente e para trás.</translation>
    </message>
    <message>
        <source>Twice the depth</source>
        <translation>Profundidade dobrada</translation>
    </message>
    <message>
        <source>A barrier blocks at least half of the light. A lenticular screen has a narrow, upright lens in place of each slit. The lens gathers the light of the two columns behind it, and sends each column&apos;s light towards one eye. The geometry and the viewing zones are those of a barrier, but the picture is brighter. Either way, each eye gets only half of the columns.</source>
        <translation>Uma barreira bloqueia pelo menos metade da luz. Uma tela lenticular tem uma lente estreita e vertical no lugar de cada fenda. A lente recolhe a luz das duas colunas atrás dela e envia a luz de cada coluna para um olho. A geometria e as zonas de visão são as de uma barreira, mas a imagem é mais clara. Nos dois casos, cada olho recebe só metade das colunas.</translation>
    </message>
    <message>
        <source>The limit of the eyes</source>
        <translation>O limite dos olhos</translation>
    </message>
    <message>
        <source>Drag the ring along the curve.</source>
        <translation>Arraste o anel ao longo da curva.</translation>
    </message>
    <message>
        <source>Depth in a film</source>
        <translation>A profundidade em um filme</translation>
    </message>
    <message>
        <source>A film maker&apos;s handbook, with depth scripts and rigs.</source>
        <translation>Um manual para cineastas, com roteiros de profundidade e arranjos de câmeras.</translation>
    </message>
    <message>
        <source>Measurements of how long the eyes take to follow a cut.</source>
        <translation>Medições de quanto tempo os olhos levam para acompanhar um corte.</translation>
    </message>
    <message>
        <source>How depth can be changed after filming, by more than a shift.</source>
        <translation>Como mudar a profundidade depois da filmagem, indo além de um deslocamento.</translation>
    </message>
    <message>
        <source>After this lesson you can read a depth script, check a film against a broadcaster&apos;s limits, and mend a cut that jumps in depth.</source>
        <translation>Depois desta lição, você saberá ler um roteiro de profundidade, conferir se um filme respeita os limites de uma emissora e corrigir um corte que salta em profundidade.</translation>
    </message>
    <message>
        <source>A film is a sequence of shots, and the change from one shot to the next is a cut. Each shot must be comfortable by itself, as a still picture must. But the eyes must also follow from shot to shot, for two hours, on screens that the film maker will never see.</source>
        <translation>Um filme é uma sequência de tomadas, e a passagem de uma tomada para a seguinte é um corte. Cada tomada precisa ser confortável por si só, como uma imagem parada. Mas os olhos também precisam acompanhar o filme de tomada em tomada, por duas horas, em telas que o cineasta nunca verá.</translation>
    </message>
    <message>
        <source>Two shots are each within the budget. Can the cut between them still be hard to watch?</source>
        <translation>Duas tomadas estão, cada uma, dentro do orçamento. Mesmo assim, o corte entre elas pode ser desconfortável?</translation>
    </message>
    <message>
        <source>Only if one shot is darker</source>
        <translation>Só se uma das tomadas for mais escura</translation>
    </message>
    <message>
        <source>Yes, if the subjects differ in depth</source>
        <translation>Sim, se a profundidade do assunto mudar</translation>
    </message>
    <message>
        <source>Only if the cameras are toed in too</source>
        <translation>Só se as câmeras também estiverem em toe-in</translation>
    </message>
    <message>
        <source>At a cut the subject can jump from behind the screen to in front of it. The eyes need a moment to follow, and see double until they have.</source>
        <translation>Em um corte, o assunto pode saltar de trás da tela para a frente dela. Os olhos precisam de um instante para acompanhá-lo, e até lá veem em dobro.</translation>
    </message>
    <message>
        <source>Limits for delivery</source>
        <translation>Limites para a entrega</translation>
    </message>
    <message>
        <source>Parallax as a share of the width</source>
        <translation>A paralaxe como fração da largura</translation>
    </message>
    <message>
        <source>One film is shown on screens of many sizes, and its parallaxes grow with the screen. So film people state a parallax in per cent of the picture&apos;s width, which is the same on every screen.</source>
        <translation>Um mesmo filme é exibido em telas de muitos tamanhos, e suas paralaxes crescem com a tela. Por isso, no cinema a paralaxe é dada em porcentagem da largura da imagem, que é a mesma em qualquer tela.</translation>
    </message>
    <message>
        <source>A broadcaster&apos;s limits</source>
        <translation>Os limites de uma emissora</translation>
    </message>
    <message>
        <source>A shot runs from −2% to +1%. What brings it within the usual limits, without filming it again?</source>
        <translation>Uma tomada vai de −2% a +1%. O que a traz para dentro dos limites usuais, sem filmá-la de novo?</translation>
    </message>
    <message>
        <source>A larger screen</source>
        <translation>Uma tela maior</translation>
    </message>
    <message>
        <source>A shift of +1%</source>
        <translation>Um deslocamento de +1%</translation>
    </message>
    <message>
        <source>A shift of −1%</source>
        <translation>Um deslocamento de −1%</translation>
    </message>
    <message>
        <source>A shift adds one amount to every parallax. The shot then runs from −1% to +2%.</source>
        <translation>Um deslocamento soma um mesmo valor a todas as paralaxes. A tomada passa a ir de −1% a +2%.</translation>
    </message>
    <message>
        <source>The depth script</source>
        <translation>O roteiro de profundidade</translation>
    </message>
    <message>
        <source>A depth script plots parallax against time, for the nearest point, the subject and the farthest point. The subject is what the audience is meant to look at.</source>
        <translation>Um roteiro de profundidade é um gráfico da paralaxe em função do tempo, para o ponto mais próximo, o assunto e o ponto mais distante. O assunto é aquilo para que o público deve olhar.</translation>
    </message>
    <message>
        <source>The upright lines are the cuts between these six shots, and the green band is the budget. The distance between the top and the bottom curve is how much depth a shot has, and it is set by the cameras&apos; separation. The height at which all three lie is set by the shift, which can still be changed after filming. Film makers plan such a script as they plan the music, with calm stretches between the deep ones.</source>
        <translation>As linhas verticais são os cortes entre estas seis tomadas, e a faixa verde é o orçamento. A distância entre a curva de cima e a de baixo é quanta profundidade uma tomada tem, e é definida pela separação das câmeras. A altura em que ficam as três é definida pelo deslocamento, que ainda pode ser alterado depois da filmagem. Os cineastas planejam esse roteiro como planejam a música, com trechos calmos entre os de muita profundidade.</translation>
    </message>
    <message>
        <source>The jump at a cut</source>
        <translation>O salto em um corte</translation>
    </message>
    <message>
        <source>Every shot here is within the budget, yet the cut at 15 s is hard to watch. The subject jumps from +1.9% to −0.7%, and the eyes must change their vergence at once.</source>
        <translation>Todas as tomadas aqui estão dentro do orçamento, mas o corte aos 15 s é desconfortável. O assunto salta de +1,9% para −0,7%, e os olhos precisam mudar a vergência de uma só vez.</translation>
    </message>
    <message>
        <source>Softening a cut</source>
        <translation>Suavizando um corte</translation>
    </message>
    <message>
        <source>The cure is to shift the pictures gradually, for about a second on each side of the cut, so that the two subjects meet in depth. The plot shows the same shots with that done.</source>
        <translation>A solução é deslocar as imagens aos poucos, por cerca de um segundo de cada lado do corte, para que os dois assuntos se encontrem em profundidade. O gráfico mostra as mesmas tomadas com isso feito.</translation>
    </message>
    <message>
        <source>Before the cut, the whole scene drifts towards the viewer, and after it the new scene starts farther back and drifts into place. The eyes follow a slow drift much more easily than a jump. A shift moves all three curves alike, so each shot keeps its range of depth.</source>
        <translation>Antes do corte, a cena inteira desliza em direção ao observador; depois dele, a nova cena começa mais ao fundo e desliza até seu lugar. Os olhos acompanham um deslizamento lento com muito mais facilidade que um salto. Um deslocamento move as três curvas por igual, então cada tomada mantém sua faixa de profundidade.</translation>
    </message>
    <message>
        <source>Open the example shots to play them, and to soften that cut yourself.</source>
        <translation>Abra as tomadas de exemplo para reproduzi-las e suavizar esse corte por conta própria.</translation>
    </message>
    <message>
        <source>While the shift is eased, what happens to the distance between a shot&apos;s nearest and farthest curves?</source>
        <translation>Enquanto o deslocamento muda aos poucos, o que acontece com a distância entre as curvas do ponto mais próximo e do mais distante de uma tomada?</translation>
    </message>
    <message>
        <source>It shrinks towards the cut</source>
        <translation>Diminui perto do corte</translation>
    </message>
    <message>
        <source>It grows towards the cut</source>
        <translation>Aumenta perto do corte</translation>
    </message>
    <message>
        <source>It does not change</source>
        <translation>Continua a mesma</translation>
    </message>
    <message>
        <source>Only the cameras&apos; separation, the lens or the scene can change that distance.</source>
        <translation>Só a separação das câmeras, a lente ou a cena podem mudar essa distância.</translation>
    </message>
    <message>
        <source>Floating windows that move</source>
        <translation>Janelas flutuantes que se movem</translation>
    </message>
    <message>
        <source>Actors walk out of the picture, so window violations are hard to avoid in a film. A floating window mends them after filming, without touching the cameras.</source>
        <translation>Os atores saem do quadro, por isso é difícil evitar violações de janela em um filme. Uma janela flutuante as corrige depois da filmagem, sem mexer nas câmeras.</translation>
    </message>
    <message>
        <source>The black strip on the edge of the left picture here is as wide as the ball&apos;s parallax. In a film its width follows the nearest thing at that edge, from frame to frame. It can differ between the two sides, and it can jump at a cut, where the whole picture changes anyway. In a dark cinema the strip merges with the black round the screen.</source>
        <translation>Aqui, a tarja preta na borda da imagem esquerda tem a largura da paralaxe da bola. Em um filme, sua largura acompanha, quadro a quadro, o objeto mais próximo naquela borda. Ela pode ser diferente nos dois lados, e pode saltar em um corte, quando a imagem inteira muda de qualquer forma. Em um cinema escuro, a tarja se confunde com o preto em volta da tela.</translation>
    </message>
    <message>
        <source>Rigs for film</source>
        <translation>Arranjos para cinema</translation>
    </message>
    <message>
        <source>Why the cameras must be so close</source>
        <translation>Por que as câmeras precisam ficar tão próximas</translation>
    </message>
    <message>
        <source>A cinema screen needs a very small separation. For this scene and a screen {=screen_width} wide, it is {=tc}.</source>
        <translation>Uma tela de cinema exige uma separação muito pequena. Para esta cena e uma tela de {=screen_width} de largura, ela é de {=tc}.</translation>
    </message>
    <message>
        <source>The mirror rig</source>
        <translation>O arranjo com espelho</translation>
    </message>
    <message>
        <source>A mirror rig lets two large cameras look from almost the same place. It has a half-silvered mirror, or beam splitter, which passes half of the light and reflects the rest.</source>
        <translation>Um arranjo com espelho permite que duas câmeras grandes olhem quase do mesmo lugar. Ele tem um espelho semitransparente, ou divisor de feixe, que deixa passar metade da luz e reflete o resto.</translation>
    </message>
    <message>
        <source>One camera looks through the mirror, and the other looks down at its reflection. They are not in each other&apos;s way, so the separation can be anything down to 0. Each camera gets only half of the light, and the reflected picture must be flipped back. The mirror also polarises the light, so glossy things can look different to the two eyes.</source>
        <translation>Uma câmera olha através do espelho, e a outra olha para baixo, para o reflexo nele. Uma não atrapalha a outra, então a separação pode ter qualquer valor, até mesmo 0. Cada câmera recebe só metade da luz, e a imagem refletida precisa ser desinvertida. O espelho também polariza a luz, por isso objetos brilhantes podem parecer diferentes para os dois olhos.</translation>
    </message>
    <message>
        <source>Which shot is better made with two cameras side by side?</source>
        <translation>Qual tomada fica melhor com duas câmeras lado a lado?</translation>
    </message>
    <message>
        <source>A face from 1 m away</source>
        <translation>Um rosto a 1 m de distância</translation>
    </message>
    <message>
        <source>A coin on a table</source>
        <translation>Uma moeda sobre a mesa</translation>
    </message>
    <message>
        <source>A distant mountain</source>
        <translation>Uma montanha distante</translation>
    </message>
    <message>
        <source>A distant scene needs a wide separation, wider than a mirror can cover. Near subjects need a narrow one.</source>
        <translation>Uma cena distante exige uma separação grande, maior do que um espelho consegue cobrir. Assuntos próximos exigem uma separação pequena.</translation>
    </message>
    <message>
        <source>First turn the change of parallax into a length on the screen. Then find the angle that it covers from the seat.</source>
        <translation>Primeiro, transforme a variação da paralaxe em um comprimento na tela. Depois, calcule o ângulo que ele cobre, visto do assento.</translation>
    </message>
    <message>
        <source>Film states parallax as a share of the width, and plans it over time in a depth script. A jump of the subject at a cut is softened by easing the shift on both sides. Large screens need small separations, which a mirror rig makes possible.</source>
        <translation>O cinema expressa a paralaxe como fração da largura e a planeja ao longo do tempo em um roteiro de profundidade. Um salto do assunto em um corte é suavizado mudando o deslocamento aos poucos, dos dois lados. Telas grandes exigem separações pequenas, que um arranjo com espelho torna possíveis.</translation>
    </message>
    <message>
        <source>Latency, focus and light fields</source>
        <translation>Latência, foco e campos de luz</translation>
    </message>
    <message>
        <source>Section 7.4 is about latency and the ways to hide it.</source>
        <translation>A seção 7.4 trata da latência e das maneiras de escondê-la.</translation>
    </message>
    <message>
        <source>Reprojection as it is done in headsets.</source>
        <translation>A reprojeção tal como é feita nos headsets.</translation>
    </message>
    <message>
        <source>A headset whose focus follows the gaze, and how viewers fared with it.</source>
        <translation>Um headset cujo foco acompanha o olhar, e como os observadores se saíram com ele.</translation>
    </message>
    <message>
        <source>A light-field display that is worn like glasses.</source>
        <translation>Uma tela de campo de luz que se usa como óculos.</translation>
    </message>
    <message>
        <source>After this lesson you can work out the error that a late picture makes, and explain how reprojection, varifocal lenses and light fields improve on a plain headset.</source>
        <translation>Depois desta lição, você saberá calcular o erro causado por uma imagem atrasada e explicar como a reprojeção, as lentes varifocais e os campos de luz melhoram um headset simples.</translation>
    </message>
    <message>
        <source>The headset of the earlier lesson has correct frusta, and still differs from the real world in two ways. Its pictures arrive a little after the head has moved. And all of its light comes from one distance, however near or far things seem. This lesson takes the two in turn.</source>
        <translation>O headset da lição já vista tem frustums corretos e, mesmo assim, difere do mundo real de duas maneiras. Suas imagens chegam um pouco depois de a cabeça se mover. E toda a sua luz vem de uma só distância, por mais perto ou longe que as coisas pareçam estar. Esta lição trata das duas, uma de cada vez.</translation>
    </message>
    <message>
        <source>You turn your head to the right, and the headset&apos;s picture comes late. What does the scene seem to do?</source>
        <translation>Você gira a cabeça para a direita, e a imagem do headset chega atrasada. O que a cena parece fazer?</translation>
    </message>
    <message>
        <source>It is dragged to the right</source>
        <translation>É arrastada para a direita</translation>
    </message>
    <message>
        <source>It runs away to the left</source>
        <translation>Sai correndo para a esquerda</translation>
    </message>
    <message>
        <source>It comes closer to you</source>
        <translation>Chega mais perto de você</translation>
    </message>
    <message>
        <source>The old picture is fixed to your face, so it turns with you until the new one arrives.</source>
        <translation>A imagem antiga está presa ao seu rosto, então gira com você até a nova chegar.</translation>
    </message>
    <message>
        <source>Pictures that come late</source>
        <translation>Imagens que chegam atrasadas</translation>
    </message>
    <message>
        <source>Latency</source>
        <translation>Latência</translation>
    </message>
    <message>
        <source>The time from a movement of the head to the light that shows it is the latency, or motion-to-photon time. The tracker, the drawing and the panel each add to it.</source>
        <translation>O tempo entre um movimento da cabeça e a luz que o mostra é a latência, ou tempo do movimento ao fóton. O rastreador, o desenho e o painel contribuem para ela.</translation>
    </message>
    <message>
        <source>During that time the head goes on turning, so the picture is drawn for a direction that is out of date. The figure&apos;s top row is the picture that was drawn, and its middle row is the one that is needed by the time it is shown. The error is the head&apos;s speed times the latency. At 100° a second and 20 milliseconds (ms), it is 100 × 0.02 = 2°. Headset makers aim for 20 ms or less, because a world that swims can make people sick.</source>
        <translation>Durante esse tempo, a cabeça continua girando, então a imagem é desenhada para uma direção já desatualizada. A linha de cima da figura é a imagem que foi desenhada, e a do meio é a imagem necessária no momento da exibição. O erro é a velocidade da cabeça vezes a latência. A 100° por segundo e com 20 milissegundos (ms), ele é 100 × 0,02 = 2°. Os fabricantes de headsets buscam 20 ms ou menos, porque um mundo que oscila pode causar enjoo.</translation>
    </message>
    <message>
        <source>To see how plain that error is, multiply it by the headset&apos;s pixels per degree, {pixels_per_degree}. This headset has 12, so an error of 2° puts everything 24 pixels from where it belongs. No computer draws fast enough to bring that under one pixel. So a headset first predicts where the head will be when the picture is shown, and draws for that direction. Only the error of the prediction remains.</source>
        <translation>Para ver o quanto esse erro é visível, multiplique-o pelos pixels por grau do headset, {pixels_per_degree}. Este headset tem 12, então um erro de 2° põe tudo a 24 pixels do lugar certo. Nenhum computador desenha rápido o bastante para reduzir isso a menos de um pixel. Por isso, o headset primeiro prevê onde a cabeça estará quando a imagem for exibida, e desenha para essa direção. Resta apenas o erro da predição.</translation>
    </message>
    <message>
        <source>Reprojection</source>
        <translation>Reprojeção</translation>
    </message>
    <message>
        <source>Just before the picture is shown, the headset reads the tracker again, and shifts the finished picture by the turn that it missed. This is called reprojection, or time warp.</source>
        <translation>Logo antes de exibir a imagem, o headset lê o rastreador de novo e desloca a imagem pronta conforme o giro que ficou de fora. Isso se chama reprojeção, ou time warp.</translation>
    </message>
    <message>
        <source>It works because a turn of the eye moves near and far things by the same angle. Shifting a picture is much quicker than drawing one, so it can even stand in for a picture that is not ready in time. The figure&apos;s bottom row shows the result. A strip at one edge is missing, so programs draw a little more than the headset shows.</source>
        <translation>Isso funciona porque um giro do olho move as coisas próximas e as distantes pelo mesmo ângulo. Deslocar uma imagem é muito mais rápido que desenhá-la, então a imagem deslocada pode até substituir outra que não ficou pronta a tempo. A linha de baixo da figura mostra o resultado. Falta uma faixa em uma das bordas, por isso os programas desenham um pouco mais do que o headset mostra.</translation>
    </message>
    <message>
        <source>Which movement can a plain shift of the picture not make up for?</source>
        <translation>Que movimento um simples deslocamento da imagem não consegue compensar?</translation>
    </message>
    <message>
        <source>A turn to the left</source>
        <translation>Um giro para a esquerda</translation>
    </message>
    <message>
        <source>A nod of the head</source>
        <translation>Um aceno de cabeça</translation>
    </message>
    <message>
        <source>A step to the side</source>
        <translation>Um passo para o lado</translation>
    </message>
    <message>
        <source>A step moves near things more than far ones, and a shift moves everything alike.</source>
        <translation>Um passo move mais as coisas próximas que as distantes, e um deslocamento move tudo por igual.</translation>
    </message>
    <message>
        <source>What a shift cannot do</source>
        <translation>O que um deslocamento não consegue fazer</translation>
    </message>
    <message>
        <source>A step to the side is like changing from one eye&apos;s place to the other&apos;s. The arrows show that each card then moves by its own amount, which depends on its depth.</source>
        <translation>Dar um passo para o lado é como passar do lugar de um olho para o do outro. As setas mostram que cada cartão se move então por uma distância própria, que depende de sua profundidade.</translation>
    </message>
    <message>
        <source>Light from the right distance</source>
        <translation>Luz vinda da distância certa</translation>
    </message>
    <message>
        <source>One focus for everything</source>
        <translation>Um só foco para tudo</translation>
    </message>
    <message>
        <source>Varifocal displays</source>
        <translation>Telas varifocais</translation>
    </message>
    <message>
        <source>Move the panel until the image is about 0.5 m away, at arm&apos;s length.</source>
        <translation>Mova o painel até a imagem ficar a cerca de 0,5 m, à distância de um braço.</translation>
    </message>
    <message>
        <source>Light-field displays</source>
        <translation>Telas de campo de luz</translation>
    </message>
    <message>
        <source>An ordinary pixel sends the same light in every direction. A light-field display controls each direction separately, so it can send out the very rays that a real point would.</source>
        <translation>Um pixel comum envia a mesma luz em todas as direções. Uma tela de campo de luz controla cada direção separadamente, por isso pode emitir exatamente os raios que um ponto real emitiria.</translation>
    </message>
    <message>
        <source>In the figure&apos;s left half, all the light that enters the pupil spreads from one pixel, so the eye must focus on the screen. In the right half, rays from several pixels cross at the point, and spread from there into the pupil. The eye can then focus on the point itself, as on a real one. No eye tracking is needed, but several different rays must enter a pupil that is only about 4 mm wide.</source>
        <translation>Na metade esquerda da figura, toda a luz que entra na pupila se espalha a partir de um só pixel, então o olho precisa focalizar a tela. Na metade direita, raios de vários pixels se cruzam no ponto e dali se espalham até a pupila. O olho pode então focalizar o próprio ponto, como se fosse real. Não é preciso rastrear os olhos, mas vários raios diferentes têm de entrar em uma pupila de apenas uns 4 mm de largura.</translation>
    </message>
    <message>
        <source>The cost of many views</source>
        <translation>O custo de muitas vistas</translation>
    </message>
    <message>
        <source>Directions are usually controlled with tiny lenses, as in a lenticular screen. Each lens covers one pixel for every direction, and looks like a single pixel to the viewer.</source>
        <translation>As direções costumam ser controladas com lentes minúsculas, como em uma tela lenticular. Cada lente cobre um pixel para cada direção e, para o observador, parece um único pixel.</translation>
    </message>
    <message>
        <source>The screen in the figure has two directions, and so gives up half of its columns. A screen with dozens of directions lets several people look round things without glasses. But its views are too far apart for several to enter one pupil, so the eyes still focus on the screen. Every added direction is paid for in sharpness, which is why light fields are still rare.</source>
        <translation>A tela da figura tem duas direções, e por isso sacrifica metade de suas colunas. Uma tela com dezenas de direções permite que várias pessoas olhem em volta dos objetos, sem óculos. Mas suas vistas ficam afastadas demais para que várias entrem em uma mesma pupila, então os olhos continuam focalizando a tela. Cada direção a mais custa nitidez, e é por isso que os campos de luz ainda são raros.</translation>
    </message>
    <message>
        <source>A panel has 4000 × 4000 pixels, and each lens covers 5 × 5 of them. How many pixels does the viewer see?</source>
        <translation>Um painel tem 4000 × 4000 pixels, e cada lente cobre 5 × 5 deles. Quantos pixels o observador vê?</translation>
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
        <translation>Cada lente parece um pixel, e há 4000/5 = 800 lentes em cada direção.</translation>
    </message>
    <message>
        <source>Put the latency in seconds first. The second part uses the answer to the first.</source>
        <translation>Primeiro, converta a latência em segundos. A segunda parte usa a resposta da primeira.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. A millisecond is a thousandth of a second.</source>
        <translation>Agora faça o mesmo com outros números. Um milissegundo é um milésimo de segundo.</translation>
    </message>
    <message>
        <source>A late picture is wrong by the head&apos;s speed times the latency. Prediction and reprojection hide most of that for a turn, but a step also needs depth. Varifocal displays move the focus to where the viewer looks, and light fields let the eye choose it, at a cost in sharpness.</source>
        <translation>O erro de uma imagem atrasada é a velocidade da cabeça vezes a latência. A predição e a reprojeção escondem a maior parte dele em um giro, mas um passo exige também a profundidade. As telas varifocais movem o foco para onde o observador olha, e os campos de luz deixam o olho escolhê-lo, à custa de nitidez.</translation>
    </message>
    <message>
        <source>A short history</source>
        <translation>Uma breve história</translation>
    </message>
    <message>
        <source>The paper that began the subject, with the first stereo drawings.</source>
        <translation>O artigo que inaugurou a área, com os primeiros desenhos estéreo.</translation>
    </message>
    <message>
        <source>The lens stereoscope, described by its inventor.</source>
        <translation>O estereoscópio de lentes, descrito por seu inventor.</translation>
    </message>
    <message>
        <source>Stereo pictures and films up to 1952.</source>
        <translation>Imagens e filmes estéreo até 1952.</translation>
    </message>
    <message>
        <source>The first tracked headset for computer graphics.</source>
        <translation>O primeiro headset com rastreamento para computação gráfica.</translation>
    </message>
    <message>
        <source>After this lesson you can say where today&apos;s stereo displays came from, and work out what a Victorian stereo card shows.</source>
        <translation>Depois desta lição, você saberá dizer de onde vieram as telas estéreo de hoje e calcular o que mostra um cartão estéreo da era vitoriana.</translation>
    </message>
    <message>
        <source>Which came first?</source>
        <translation>O que surgiu primeiro?</translation>
    </message>
    <message>
        <source>The stereoscope</source>
        <translation>O estereoscópio</translation>
    </message>
    <message>
        <source>The anaglyph</source>
        <translation>O anáglifo</translation>
    </message>
    <message>
        <source>The stereo photograph</source>
        <translation>A fotografia estéreo</translation>
    </message>
    <message>
        <source>The stereoscope was described in 1838, the year before photography was made public. Its first pictures were drawn by hand.</source>
        <translation>O estereoscópio foi descrito em 1838, um ano antes de a fotografia vir a público. Suas primeiras imagens foram desenhadas à mão.</translation>
    </message>
    <message>
        <source>Wheatstone&apos;s mirrors</source>
        <translation>Os espelhos de Wheatstone</translation>
    </message>
    <message>
        <source>In 1838 Charles Wheatstone described the stereoscope. Two mirrors before the nose show each eye its own drawing, and both drawings seem to lie straight ahead.</source>
        <translation>Em 1838, Charles Wheatstone descreveu o estereoscópio. Dois espelhos diante do nariz mostram a cada olho seu próprio desenho, e os dois desenhos parecem estar bem à frente.</translation>
    </message>
    <message>
        <source>It had long been known that the two eyes get different views. Wheatstone showed that the difference is a source of depth. He used simple line drawings with no shading, so that no other cue could explain the solid shapes that people saw. The left half of the figure shows his arrangement from above.</source>
        <translation>Havia muito se sabia que os dois olhos recebem vistas diferentes. Wheatstone mostrou que essa diferença é uma fonte de profundidade. Ele usou desenhos simples, só de linhas e sem sombreado, para que nenhum outro indício pudesse explicar as formas sólidas que as pessoas viam. A metade esquerda da figura mostra sua montagem vista de cima.</translation>
    </message>
    <message>
        <source>Lenses and cards</source>
        <translation>Lentes e cartões</translation>
    </message>
    <message>
        <source>In 1849 David Brewster replaced the mirrors by two lenses, with both pictures on one small card. His viewer was a success at London&apos;s Great Exhibition of 1851.</source>
        <translation>Em 1849, David Brewster trocou os espelhos por duas lentes, com as duas imagens em um só cartão pequeno. Seu visor foi um sucesso na Grande Exposição de Londres, em 1851.</translation>
    </message>
    <message>
        <source>Oliver Wendell Holmes designed a cheap, open version in 1861, and stereo photographs of distant places became a common entertainment at home. The right half of the figure shows the principle. The card lies at the lenses&apos; focal length, so that it seems large and far away. A headset is the same instrument, with a panel in place of the card.</source>
        <translation>Oliver Wendell Holmes projetou uma versão aberta e barata em 1861, e as fotografias estéreo de lugares distantes viraram um passatempo comum nas casas. A metade direita da figura mostra o princípio. O cartão fica à distância focal das lentes, de modo que parece grande e distante. Um headset é o mesmo instrumento, com um painel no lugar do cartão.</translation>
    </message>
    <message>
        <source>What a card shows</source>
        <translation>O que um cartão mostra</translation>
    </message>
    <message>
        <source>Pictures for an audience</source>
        <translation>Imagens para uma plateia</translation>
    </message>
    <message>
        <source>Glasses</source>
        <translation>Óculos</translation>
    </message>
    <message>
        <source>Screens without glasses</source>
        <translation>Telas sem óculos</translation>
    </message>
    <message>
        <source>Frederic Ives patented a picture behind a parallax barrier in 1903. In 1908 Gabriel Lippmann proposed a sheet of tiny lenses, which records and replays light in many directions.</source>
        <translation>Frederic Ives patenteou uma imagem atrás de uma barreira de paralaxe em 1903. Em 1908, Gabriel Lippmann propôs uma lâmina de lentes minúsculas, que registra e reproduz a luz em muitas direções.</translation>
    </message>
    <message>
        <source>Their ideas became lenticular postcards, and much later screens that need no glasses. Lippmann&apos;s sheet is what we now call a light-field display. Both had to wait for panels with enough pixels to spare.</source>
        <translation>Suas ideias deram origem aos cartões-postais lenticulares e, muito depois, às telas que dispensam óculos. A lâmina de Lippmann é o que hoje chamamos de tela de campo de luz. As duas tiveram de esperar por painéis com pixels de sobra.</translation>
    </message>
    <message>
        <source>The computer</source>
        <translation>O computador</translation>
    </message>
    <message>
        <source>Random dots</source>
        <translation>Pontos aleatórios</translation>
    </message>
    <message>
        <source>In 1960 Béla Julesz used a computer to make two pictures of random dots, in which a shape exists only as disparity.</source>
        <translation>Em 1960, Béla Julesz usou um computador para fazer duas imagens de pontos aleatórios, nas quais uma forma existe apenas como disparidade.</translation>
    </message>
    <message>
        <source>Until then, many had thought that the brain first recognises things in each eye&apos;s picture, and then compares them. Random dots hold nothing to recognise, and still give depth. So the brain must match the two pictures first, and can find shapes afterwards. Programs that find depth from two photographs work in the same order.</source>
        <translation>Até então, muitos pensavam que o cérebro primeiro reconhece as coisas na imagem de cada olho e depois as compara. Pontos aleatórios não têm nada para reconhecer e, mesmo assim, dão profundidade. Logo, o cérebro tem de achar primeiro as correspondências entre as duas imagens, e pode encontrar as formas depois. Os programas que obtêm a profundidade de duas fotografias trabalham na mesma ordem.</translation>
    </message>
    <message>
        <source>What did random dots show that Wheatstone&apos;s drawings had not?</source>
        <translation>O que os pontos aleatórios mostraram que os desenhos de Wheatstone não tinham mostrado?</translation>
    </message>
    <message>
        <source>That disparity gives depth</source>
        <translation>Que a disparidade dá profundidade</translation>
    </message>
    <message>
        <source>That motion gives depth</source>
        <translation>Que o movimento dá profundidade</translation>
    </message>
    <message>
        <source>That no outline is needed</source>
        <translation>Que não é preciso haver contorno</translation>
    </message>
    <message>
        <source>Wheatstone had shown that disparity gives depth, but each of his drawings had outlines that one eye could see.</source>
        <translation>Wheatstone tinha mostrado que a disparidade dá profundidade, mas todos os seus desenhos tinham contornos que um só olho podia ver.</translation>
    </message>
    <message>
        <source>Pictures that follow the head</source>
        <translation>Imagens que acompanham a cabeça</translation>
    </message>
    <message>
        <source>In 1968 Ivan Sutherland described a headset whose line drawings were drawn anew as the head moved. That added motion parallax to disparity.</source>
        <translation>Em 1968, Ivan Sutherland descreveu um headset cujos desenhos de linhas eram refeitos conforme a cabeça se movia. Isso acrescentou a paralaxe de movimento à disparidade.</translation>
    </message>
    <message>
        <source>Wheatstone showed that disparity gives depth, and Julesz that it needs no other cue. Lenses, coloured and polarised glasses, and barriers were all known by 1940. Computers added pictures that follow the head.</source>
        <translation>Wheatstone mostrou que a disparidade dá profundidade, e Julesz, que ela não precisa de nenhum outro indício. Lentes, óculos coloridos e polarizados, e barreiras já eram todos conhecidos em 1940. Os computadores acrescentaram imagens que acompanham a cabeça.</translation>
    </message>
    <message>
        <source>Depth runs up the page, from the scene&apos;s nearest depth {z_near} to its farthest, {z_far}, and the grey marks are the cards. The green line is the zero-parallax plane: the depth {z_zps} at which a point&apos;s two images coincide. Pass over the other numbers for now; later lessons explain them.</source>
        <translation>A profundidade cresce de baixo para cima, da menor profundidade da cena, {z_near}, até a maior, {z_far}, e as marcas cinza são os cartões. A linha verde é o plano de paralaxe zero: a profundidade {z_zps} em que as duas imagens de um ponto coincidem. Ignore os outros números por enquanto; as próximas lições os explicam.</translation>
    </message>
    <message>
        <source>In front of the screen or behind it</source>
        <translation>À frente da tela ou atrás dela</translation>
    </message>
    <message>
        <source>The conflict {focus_conflict} is the difference between the two. With the screen at 0.6 m and a point seen at 0.48 m, it is 1/0.48 − 1/0.6 = 0.42 dpt. In the plot, real objects lie on the diagonal, where the two agree. This scene&apos;s points lie on the level line, because the eyes focus on the screen for all of them, from the seat&apos;s distance {seat_distance}. The shaded band allows 0.5 dpt each way, which most people bear.</source>
        <translation>O conflito {focus_conflict} é a diferença entre as duas. Com a tela a 0,6 m e um ponto visto a 0,48 m, ele é 1/0,48 − 1/0,6 = 0,42 dpt. No gráfico, os objetos reais ficam na diagonal, onde as duas são iguais. Os pontos desta cena ficam na linha horizontal, porque para todos eles os olhos focalizam a tela, à distância {seat_distance} do assento. A faixa sombreada admite 0,5 dpt para cada lado, o que a maioria das pessoas tolera.</translation>
    </message>
    <message>
        <source>Checking against the budget</source>
        <translation>Comparação com o orçamento</translation>
    </message>
    <message>
        <source>Back at the desk monitor, these cameras were set by hand, with {=tc}. The scene&apos;s parallax runs from {=parallax_near} to {=parallax_far}, against a budget from {=budget_min} to {=budget_max}.</source>
        <translation>De volta ao monitor de mesa, estas câmeras foram ajustadas à mão, com {=tc}. A paralaxe da cena vai de {=parallax_near} a {=parallax_far}, para um orçamento de {=budget_min} a {=budget_max}.</translation>
    </message>
    <message>
        <source>The cameras&apos; two left edges are parallel, and so are their two right edges, so their views never coincide. The green line only shows where we wanted them to. The cure is to shift the pictures sideways, which is called horizontal image translation, or HIT, and has a lesson of its own.</source>
        <translation>As duas bordas esquerdas das câmeras são paralelas, e as duas direitas também, então suas vistas nunca coincidem. A linha verde mostra apenas onde queríamos que coincidissem. A solução é deslocar as imagens lateralmente, o que se chama translação horizontal de imagem, ou HIT, e tem uma lição própria.</translation>
    </message>
    <message>
        <source>This is the heart of the course. It takes three moves: carry the budget into the scene, find {tc}, and find {z_zps}. Each of them is one pair of similar triangles. Three letters recur: {budget_min} and {budget_max} are the budgets on the screen, {p_min} and {p_max} are those budgets carried into the scene, and G is a gap between two rays. Each is explained where it first appears.</source>
        <translation>Este é o coração do curso. São três etapas: levar o orçamento para a cena, calcular {tc} e calcular {z_zps}. Cada uma delas é um par de triângulos semelhantes. Três letras se repetem: {budget_min} e {budget_max} são os orçamentos na tela, {p_min} e {p_max} são esses orçamentos levados para a cena, e G é um intervalo entre dois raios. Cada uma é explicada onde aparece pela primeira vez.</translation>
    </message>
    <message>
        <source>The plot shows both limits for every place of the plane. The separation is the lower of the two. With the plane far back, at {=zps_fraction}, it is {=tc}.</source>
        <translation>O gráfico mostra os dois limites para cada posição do plano. A separação é o menor dos dois. Com o plano bem ao fundo, em {=zps_fraction}, ela é {=tc}.</translation>
    </message>
    <message>
        <source>Someone else&apos;s program should give parallaxes from {=budget_min} to {=budget_max}. It gives {=parallax_near} and {=parallax_far}.</source>
        <translation>O programa de outra pessoa deveria dar paralaxes de {=budget_min} a {=budget_max}. Ele dá {=parallax_near} e {=parallax_far}.</translation>
    </message>
    <message>
        <source>In this example, unlike before, the near clip plane lies at {z_near}, so {clip_shift} is simply half of {hit}. Also {window_right} is half of {near_width}, so the edge −{window_right} + {clip_shift} is {hit}/2 − {near_width}/2.</source>
        <translation>Neste exemplo, ao contrário de antes, o plano de recorte próximo fica em {z_near}, então {clip_shift} é simplesmente a metade de {hit}. Além disso, {window_right} é a metade de {near_width}, então a borda −{window_right} + {clip_shift} é {hit}/2 − {near_width}/2.</translation>
    </message>
    <message>
        <source>Now we look down on the viewer and the screen, which shows four balls. The grid is square in the scene, and is drawn here where the viewer&apos;s lines of sight meet.</source>
        <translation>Agora vemos de cima o observador e a tela, que mostra quatro bolas. A grade é quadrada na cena, e aqui está desenhada onde as linhas de visão do observador se encontram.</translation>
    </message>
    <message>
        <source>Now we find how the ball&apos;s depth, the upright bar, is scaled. Take a point a small distance s behind {z_zps}, and follow it to the viewer in three moves. First, by similar triangles, its rays cross that plane {tc}·s/({z_zps} + s) apart, which for a small s is s·{tc}/{z_zps}. Second, the screen multiplies that by {width_scale}, like any width, and so makes it a parallax {probe_parallax}. Third, the viewer sees it {perceived_distance} − {seat_distance} behind the screen. By the formula for {perceived_distance}, that is {seat_distance}·{probe_parallax}/({ipd} − {probe_parallax}), or about {probe_parallax}·{seat_distance}/{ipd} for a small parallax. The three factors together are the scale of depth, {depth_scale}.</source>
        <translation>Agora vemos como muda a escala da profundidade da bola, a barra vertical. Tome um ponto a uma pequena distância s atrás de {z_zps} e siga-o até o observador em três etapas. Primeiro, por semelhança de triângulos, seus raios cruzam esse plano separados por {tc}·s/({z_zps} + s), o que, para s pequeno, é s·{tc}/{z_zps}. Segundo, a tela multiplica isso por {width_scale}, como qualquer largura, e assim o transforma em uma paralaxe {probe_parallax}. Terceiro, o observador vê o ponto a {perceived_distance} − {seat_distance} atrás da tela. Pela fórmula de {perceived_distance}, isso é {seat_distance}·{probe_parallax}/({ipd} − {probe_parallax}), ou cerca de {probe_parallax}·{seat_distance}/{ipd} para uma paralaxe pequena. Os três fatores juntos são a escala da profundidade, {depth_scale}.</translation>
    </message>
    <message>
        <source>Now the near ball has moved to the left edge. Parallax says that it is in front of the screen, but the edge covers it, and so says that it is behind. That is a window violation. One eye also sees a part of the ball that the other does not.</source>
        <translation>Agora a bola próxima foi para a borda esquerda. A paralaxe diz que ela está à frente da tela, mas a borda a encobre, e assim diz que ela está atrás. Isso é uma violação de janela. Além disso, um olho vê uma parte da bola que o outro não vê.</translation>
    </message>
    <message>
        <source>The diagram shows the start: the ball lies on the cameras&apos; left edge, and nearer than the green line. If the line comes nearer than the ball, the edge may cover it, as a window&apos;s frame would. That adds parallax behind the screen, so the separation has already been cut to {=tc}.</source>
        <translation>O diagrama mostra o início: a bola fica na borda esquerda das câmeras, e mais perto que a linha verde. Se a linha ficar mais perto que a bola, a borda pode encobri-la, como faria a moldura de uma janela. Isso acrescenta paralaxe atrás da tela, então a separação já foi reduzida para {=tc}.</translation>
    </message>
    <message>
        <source>The window, before and after</source>
        <translation>A janela, antes e depois</translation>
    </message>
    <message>
        <source>Here the zero-parallax plane has come forward from 4 m to {=z_zps}, and the grey dots show where it was. The ball now lies behind the screen, so the edge may cut it.</source>
        <translation>Aqui o plano de paralaxe zero veio para a frente, de 4 m para {=z_zps}, e os pontos cinza mostram onde ele estava. A bola agora fica atrás da tela, então a borda pode cortá-la.</translation>
    </message>
    <message>
        <source>The frame, before and after</source>
        <translation>O enquadramento, antes e depois</translation>
    </message>
    <message>
        <source>Here the field of view has been widened to {=fov_y}, and the grey dots show the earlier edges. The ball is still in front of the screen, but both eyes see all of it.</source>
        <translation>Aqui o campo de visão foi ampliado para {=fov_y}, e os pontos cinza mostram as bordas anteriores. A bola continua à frente da tela, mas os dois olhos a veem por inteiro.</translation>
    </message>
    <message>
        <source>The third remedy is a floating window. A black strip hides, from one eye, what only that eye saw. The edge then has the ball&apos;s own parallax, and seems to float out of the screen with it. The cameras stay as they were.</source>
        <translation>A terceira solução é uma janela flutuante. Uma tarja preta esconde de um olho o que só ele via. A borda passa a ter a mesma paralaxe da bola e parece flutuar com ela para fora da tela. As câmeras ficam como estavam.</translation>
    </message>
    <message>
        <source>Now the table gets one more row, for {clip_near} = 0. The window is a point, so the scale {clip_near}/{window_top} is 0/0, and the command glFrustum refuses it. The command gluPerspective finds the scale from the angle instead, so it does give a matrix, with no warning. But that matrix has the offset {depth_offset} = 0, and the number {depth_offset}/{probe_z} − {depth_factor} is then the same at every depth. Nothing can hide anything else correctly. So {clip_near} must be above 0, and we now find out how far above.</source>
        <translation>Agora a tabela ganha mais uma linha, para {clip_near} = 0. A janela é um ponto, então a escala {clip_near}/{window_top} é 0/0, e o comando glFrustum a recusa. Já o comando gluPerspective calcula a escala a partir do ângulo, e por isso chega a dar uma matriz, sem nenhum aviso. Mas essa matriz tem o termo {depth_offset} = 0, e o número {depth_offset}/{probe_z} − {depth_factor} fica então igual em todas as profundidades. Nada consegue esconder corretamente outra coisa. Portanto, {clip_near} precisa ser maior que 0, e agora vamos descobrir quanto.</translation>
    </message>
    <message>
        <source>Now the near clip plane is much closer, at {=clip_near}. Two surfaces lie {=surface_gap} apart, and the buffer&apos;s smallest step there is {=depth_step}. Where both round to one value, the far one shows through in stripes.</source>
        <translation>Agora o plano de recorte próximo está muito mais perto, em {=clip_near}. Duas superfícies estão separadas por {=surface_gap}, e ali o menor passo do buffer é {=depth_step}. Onde as duas são arredondadas para o mesmo valor, a mais distante transparece em listras.</translation>
    </message>
    <message>
        <source>The reversed value equals 1 − {window_depth}, but a program must not work it out that way. By then {window_depth} has been rounded close to 1, and subtracting cannot bring the lost digits back. The projection matrix itself must be reversed, by exchanging {clip_near} and {clip_far} in its third row. Its result must also run from 0 to 1, and not from −1 to +1, or OpenGL&apos;s own rescaling loses the same digits. The command glClipControl chooses that range. Last, every pixel must start at 0, and keep the larger value, which now means nearer.</source>
        <translation>O valor invertido é igual a 1 − {window_depth}, mas um programa não deve calculá-lo assim. A essa altura, {window_depth} já foi arredondado perto de 1, e a subtração não traz de volta os algarismos perdidos. É preciso inverter a própria matriz de projeção, trocando {clip_near} e {clip_far} em sua terceira linha. O resultado também precisa ir de 0 a 1, e não de −1 a +1, senão o ajuste de escala do próprio OpenGL perde os mesmos algarismos. O comando glClipControl escolhe essa faixa. Por fim, cada pixel deve começar em 0 e guardar o maior valor, que agora significa mais perto.</translation>
    </message>
    <message>
        <source>Here is what reversing gains for one far point. We find the stored value first, and then the step, in micrometres (µm), which are millionths of a metre.</source>
        <translation>Aqui está o que se ganha com a inversão para um ponto distante. Calculamos primeiro o valor armazenado e depois o passo, em micrômetros (µm), que são milionésimos de metro.</translation>
    </message>
    <message>
        <source>Outdoors, the far end of the scene is so distant that {z_far} and {z_far} − {z_near} are nearly equal. They cancel, and leave {distant_base}, the base for a scene that reaches the horizon. We now take a 36 mm lens, since 1.2/36 is exactly 1/30, and get {rule_base}, a rule that you can work in your head. If the nearest thing is 3 m away, move the camera 10 cm.</source>
        <translation>Ao ar livre, o fundo da cena é tão distante que {z_far} e {z_far} − {z_near} são quase iguais. Eles se cancelam, e resta {distant_base}, a base para uma cena que chega ao horizonte. Usamos agora uma lente de 36 mm, pois 1,2/36 é exatamente 1/30, e obtemos {rule_base}, uma regra que dá para calcular de cabeça. Se o objeto mais próximo está a 3 m, mova a câmera 10 cm.</translation>
    </message>
    <message>
        <source>The level line shows the rule, and the two curves show the right base for each lens. The dashed one is for a scene that reaches the horizon, and meets the rule at 36 mm. The solid one is for a scene from 3 m to 9 m, and meets it at 54 mm. With a 36 mm lens, that scene needs 1.5 times the rule&apos;s base, as the formula shows.</source>
        <translation>A linha horizontal mostra a regra, e as duas curvas mostram a base certa para cada lente. A tracejada é para uma cena que chega ao horizonte, e encontra a regra em 36 mm. A contínua é para uma cena de 3 m a 9 m, e a encontra em 54 mm. Com uma lente de 36 mm, essa cena precisa de 1,5 vez a base da regra, como mostra a fórmula.</translation>
    </message>
    <message>
        <source>Now take a scene that needs {=tc}, several times the spacing of your eyes, which is called hyperstereo. Your brain still takes the two pictures for those of your own eyes. They fit a world that is as many times smaller, and {world_scale} is the scale of that world. That is why a town, taken from two points metres apart, looks like a toy. A base narrower than the eyes, hypostereo, makes things look larger than life.</source>
        <translation>Agora tome uma cena que precisa de {=tc}, várias vezes a distância entre seus olhos, o que se chama hiperestéreo. Seu cérebro continua tratando as duas imagens como as dos seus próprios olhos. Elas correspondem a um mundo esse mesmo número de vezes menor, e {world_scale} é a escala desse mundo. É por isso que uma cidade, fotografada de dois pontos a metros um do outro, parece de brinquedo. Uma base menor que a dos olhos, o hipoestéreo, faz as coisas parecerem maiores do que são.</translation>
    </message>
    <message>
        <source>For each disparity, we compare a small patch round the point with the patch that far to the left in the right picture. How unlike the two patches are is called the cost, and the disparity with the lowest cost wins.</source>
        <translation>Para cada disparidade, comparamos um pequeno bloco em torno do ponto com o bloco que fica essa distância mais à esquerda na imagem direita. O quanto os dois blocos diferem se chama custo, e vence a disparidade de menor custo.</translation>
    </message>
    <message>
        <source>The figure plots the cost for a point on the crate. What will the curve look like in the middle of the white board?</source>
        <translation>A figura mostra o gráfico do custo para um ponto do caixote. Como será a curva no meio do quadro branco?</translation>
    </message>
    <message>
        <source>It is only half as large</source>
        <translation>Cai à metade</translation>
    </message>
    <message>
        <source>To build a frustum, we first need to know where its eye is. We measure every position from the centre of the screen, in three directions: x to the right, y up, and z out towards the viewer. The tracker reports the point midway between the eyes, as {head_x}, {head_y} and {head_z}. It also reports how far the head is turned to the left, {head_yaw}, and how far it is tilted towards a shoulder, {head_roll}. The left eye lies half the spacing {ipd} from that point, so a turn to the left swings it away from the screen. The formula adds that small amount to {head_z}, and gives the eye&apos;s distance {eye_z}. You need not derive its sine and cosine: with the head straight, {eye_z} is simply {head_z}.</source>
        <translation>Para construir um frustum, primeiro precisamos saber onde está seu olho. Medimos todas as posições a partir do centro da tela, em três direções: x para a direita, y para cima e z para fora, rumo ao observador. O rastreador informa o ponto médio entre os olhos, como {head_x}, {head_y} e {head_z}. Informa também quanto a cabeça está girada para a esquerda, {head_yaw}, e quanto está inclinada em direção a um ombro, {head_roll}. O olho esquerdo fica a metade da distância {ipd} desse ponto, então um giro para a esquerda o afasta da tela. A fórmula soma esse pequeno valor a {head_z} e dá a distância do olho, {eye_z}. Você não precisa deduzir o seno e o cosseno dela: com a cabeça reta, {eye_z} é simplesmente {head_z}.</translation>
    </message>
    <message>
        <source>Keep every length in metres, and mind the signs. Moving the eye to the right moves both bounds to the left.</source>
        <translation>Mantenha todos os comprimentos em metros e cuidado com os sinais. Mover o olho para a direita move os dois limites para a esquerda.</translation>
    </message>
    <message>
        <source>Every wall has a frustum of its own, and all of them start at the head. A straight wooden beam beyond the walls is drawn as a line that bends at the corner.</source>
        <translation>Cada parede tem seu próprio frustum, e todos começam na cabeça. Uma viga reta de madeira, do outro lado das paredes, é desenhada como uma linha que se dobra no canto.</translation>
    </message>
    <message>
        <source>The right eye&apos;s frustum is the mirror image of the left eye&apos;s. The whole field {whole_field} is everything that at least one eye sees, from the left eye&apos;s outer edge to the right eye&apos;s. The overlap {overlap} is the darker middle, which both eyes see, and only there is the view in stereo. The strips at the sides are seen by one eye each, as they are in life.</source>
        <translation>O frustum do olho direito é a imagem espelhada do frustum do esquerdo. O campo total {whole_field} é tudo o que pelo menos um olho vê, da borda externa do olho esquerdo à do direito. A sobreposição {overlap} é a parte central mais escura, que os dois olhos veem, e só ali a visão é estéreo. Cada faixa lateral é vista por um só olho, como na vida real.</translation>
    </message>
    <message>
        <source>A real lens magnifies more towards its edge, so it pulls a square grid out at the corners. To describe that, take the panel&apos;s top edge, which is half its height {screen_height} from the lens&apos;s axis, and divide that distance by {lens_to_panel}. We call the result {panel_offset}. A perfect lens would show that edge at the angle whose tangent is {panel_offset}. A real one shows it farther out, at {bent_angle}, by the factor in the formula&apos;s brackets. The numbers in it, {=lens_k1} and {=lens_k2}, are measured for each kind of lens, and are 0 for a perfect one.</source>
        <translation>Uma lente real amplia mais perto da borda, por isso estica para fora os cantos de uma grade quadrada. Para descrever isso, tome a borda superior do painel, cuja distância ao eixo da lente é a metade da altura {screen_height} dele, e divida essa distância por {lens_to_panel}. Chamamos o resultado de {panel_offset}. Uma lente perfeita mostraria essa borda no ângulo cuja tangente é {panel_offset}. Uma lente real a mostra mais para fora, em {bent_angle}, pelo fator entre parênteses na fórmula. Os números desse fator, {=lens_k1} e {=lens_k2}, são medidos para cada tipo de lente e valem 0 em uma lente perfeita.</translation>
    </message>
    <message>
        <source>When the head tilts by {head_roll}, the filter passes the share cos²{head_roll} of the left picture&apos;s light and sin²{head_roll} of the right picture&apos;s. This is Malus&apos;s law, for a perfect filter, and cos²{head_roll} means the cosine times itself. At 20° the two shares are 88% and 12%.</source>
        <translation>Quando a cabeça se inclina de {head_roll}, o filtro deixa passar a fração cos²{head_roll} da luz da imagem esquerda e sen²{head_roll} da luz da direita. Esta é a lei de Malus, para um filtro perfeito, e cos²{head_roll} significa o cosseno vezes ele mesmo. A 20°, as duas frações são 88% e 12%.</translation>
    </message>
    <message>
        <source>The picture shows what the left eye gets with a crosstalk of 12%. The plot is a simpler example: one row of pixels across two bright bars, with a dashed line for the light without any leak. The right eye&apos;s bars lie farther to the right, so a ghost appears there. Ghosts are worst where a bright thing with a large parallax stands against a dark background. A program can cancel them, by subtracting the expected leak from each picture beforehand.</source>
        <translation>A imagem mostra o que o olho esquerdo recebe com um crosstalk de 12%. O gráfico é um exemplo mais simples: uma linha de pixels que atravessa duas barras claras, com uma linha tracejada para a luz sem nenhum vazamento. As barras do olho direito ficam mais à direita, então ali aparece um fantasma. Os fantasmas são piores onde algo claro, com paralaxe grande, está contra um fundo escuro. Um programa pode cancelá-los, subtraindo de antemão de cada imagem o vazamento esperado.</translation>
    </message>
    <message>
        <source>The second fault is the vergence–accommodation conflict. This headset&apos;s virtual image is 1.6 m away, which is about 0.6 dioptres, and the eyes must focus there. A book in the hands, 0.3 m away, makes them aim at 3.3 dioptres. The upright bar in the plot then reaches far out of the comfortable band, which runs from {comfort_far} to {comfort_near}. No choice of cameras can mend that, because a headset must show things at their true distance.</source>
        <translation>O segundo defeito é o conflito vergência–acomodação. A imagem virtual deste headset está a 1,6 m, o que dá cerca de 0,6 dioptria, e é ali que os olhos precisam focalizar. Um livro nas mãos, a 0,3 m, os faz apontar para 3,3 dioptrias. A barra vertical do gráfico vai então muito além da faixa confortável, que vai de {comfort_far} a {comfort_near}. Nenhuma escolha de câmeras corrige isso, porque um headset precisa mostrar as coisas à sua distância real.</translation>
    </message>
    <message>
        <source>A varifocal display moves the virtual image to the distance that the viewer is looking at. Small cameras track both eyes to find that distance, and a motor moves the panel, or a lens changes its focal length. The move is small, because the lens magnifies it. With the panel 39 mm from this lens the image is 1.6 m away, as the formula shows. At 35 mm the magnification is 40/5 = 8, and the image is only 0.3 m away. The whole picture is still at one distance at a time, so the program must itself blur the things that should be out of focus.</source>
        <translation>Uma tela varifocal move a imagem virtual para a distância a que o observador está olhando. Pequenas câmeras rastreiam os dois olhos para descobrir essa distância, e um motor move o painel, ou uma lente muda sua distância focal. O movimento é pequeno, porque a lente o amplia. Com o painel a 39 mm desta lente, a imagem fica a 1,6 m, como mostra a fórmula. A 35 mm, a ampliação é 40/5 = 8, e a imagem fica a apenas 0,3 m. A imagem inteira continua a uma só distância de cada vez, então o próprio programa precisa desfocar o que deveria estar fora de foco.</translation>
    </message>
    <message>
        <source>The panel moved by only about 2 mm. The eyes now aim and focus at the same distance, for things at arm&apos;s length.</source>
        <translation>O painel se moveu apenas cerca de 2 mm. Agora os olhos apontam e focalizam à mesma distância, para coisas à distância de um braço.</translation>
    </message>
    <message>
        <source>A stereoscope serves one person, and an audience needs both pictures on one screen. Wilhelm Rollmann described the anaglyph in 1853, and Edwin Land showed stereo pictures through polarising filters in 1936.</source>
        <translation>Um estereoscópio serve a uma só pessoa, e uma plateia precisa das duas imagens em uma mesma tela. Wilhelm Rollmann descreveu o anáglifo em 1853, e Edwin Land exibiu imagens estéreo através de filtros polarizadores em 1936.</translation>
    </message>
    <message>
        <source>Put every length in metres first. Each part comes from one pair of similar triangles.</source>
        <translation>Primeiro, converta todos os comprimentos em metros. Cada parte vem de um par de triângulos semelhantes.</translation>
    </message>
    <message>
        <source>The paper that introduced computer-made random-dot stereograms.</source>
        <translation>O artigo que apresentou os estereogramas de pontos aleatórios gerados por computador.</translation>
    </message>
    <message>
        <source>It helps to look at a fingertip in front of the picture, and to bring it nearer until there are three dots. When the middle picture becomes sharp, the room has real depth. Many people cannot do this at first, and about 7 in 100 adults see no stereo depth at all. Nothing in this course depends on it.</source>
        <translation>Ajuda olhar para a ponta de um dedo à frente da imagem e trazê-la para mais perto até haver três pontos. Quando a imagem do meio fica nítida, a sala ganha profundidade de verdade. Muita gente não consegue fazer isso no começo, e cerca de 7 em cada 100 adultos não veem nenhuma profundidade estéreo. Nada neste curso depende disso.</translation>
    </message>
    <message>
        <source>Most stereo screens show both pictures in one place, and glasses hand each eye its own. Red/cyan glasses do it by colour, with red over the left eye, and such a picture is an anaglyph.</source>
        <translation>A maioria das telas estéreo mostra as duas imagens no mesmo lugar, e os óculos entregam a cada olho a sua. Os óculos vermelho/ciano fazem isso pela cor, com o vermelho sobre o olho esquerdo, e uma imagem assim é um anáglifo.</translation>
    </message>
    <message>
        <source>A screen can show the two images farther apart than the eyes, though nothing real does. The lines of sight then spread at an angle {divergence}, and each eye must turn outwards by half of it. In the shaded triangle that half lies opposite ({probe_parallax} − {ipd})/2, and beside {screen_distance}. This is called divergence. Eyes can diverge a little. A common rule allows at most 1° in all, which is an extra 1 cm of parallax at a desk, or 17 cm from 10 m away. Even that takes effort, so in this course {probe_parallax} never exceeds {ipd}.</source>
        <translation>Uma tela pode mostrar as duas imagens mais afastadas que os olhos, embora nada real faça isso. As linhas de visão então se abrem em um ângulo {divergence}, e cada olho precisa girar para fora metade dele. No triângulo sombreado, essa metade tem cateto oposto ({probe_parallax} − {ipd})/2 e cateto adjacente {screen_distance}. Isso se chama divergência. Os olhos conseguem divergir um pouco. Uma regra comum permite no máximo 1° ao todo, o que dá 1 cm a mais de paralaxe em um monitor de mesa, ou 17 cm a 10 m de distância. Mesmo isso exige esforço, por isso neste curso {probe_parallax} nunca passa de {ipd}.</translation>
    </message>
    <message>
        <source>In the real world both are set for the same distance. On a stereo screen the eyes aim at the point where it seems to be, but they must focus on the screen, where the light comes from. This mismatch is the vergence–accommodation conflict. The larger the parallax is, the larger is the conflict, and the sooner the eyes tire. The figure and the formula recall where the eyes aim for each kind of parallax. In every case they must focus on the green screen.</source>
        <translation>No mundo real, as duas se ajustam à mesma distância. Em uma tela estéreo, os olhos apontam para onde o ponto parece estar, mas precisam focalizar a tela, de onde vem a luz. Esse desacordo é o conflito vergência–acomodação. Quanto maior a paralaxe, maior o conflito, e mais cedo os olhos se cansam. A figura e a fórmula relembram para onde os olhos apontam em cada tipo de paralaxe. Em todos os casos, eles precisam focalizar a tela verde.</translation>
    </message>
    <message>
        <source>The obvious cure is to turn both cameras towards one point, as eyes do. To make the effect plain, we widen the separation to 30 cm. The turn {toe_angle} is the angle between straight ahead and the line to that point. It lies in the shaded right triangle, opposite half the separation and beside the depth {z_zps}. The point now has zero parallax, but the two thick windows cross like an X.</source>
        <translation>A solução óbvia é girar as duas câmeras para um mesmo ponto, como fazem os olhos. Para deixar o efeito claro, aumentamos a separação para 30 cm. O giro {toe_angle} é o ângulo entre a direção em frente e a reta que vai até esse ponto. Ele fica no triângulo retângulo sombreado, oposto à metade da separação e adjacente à profundidade {z_zps}. O ponto agora tem paralaxe zero, mas as duas janelas, em traço grosso, se cruzam como um X.</translation>
    </message>
    <message>
        <source>Here are both cameras&apos; pictures of the grid, and each is a trapezium, a distortion called keystone. We measure each picture on a plane {z_near} in front of its camera, where it is {near_width} wide. As in the primer, a corner at the height {probe_y} lands there at {probe_y}·{z_near}/{depth_left} for one camera, and at {probe_y}·{z_near}/{depth_right} for the other. The picture is then fitted to a screen {screen_width} wide, which multiplies every length by {screen_width}/{near_width}. The difference of the two heights on that screen is the vertical parallax {vertical_parallax}, the upright red mark at each corner. The eyes easily fuse two images, which means to see them as one, if their heights differ by less than about a third of a degree. That is 3.5 mm from 60 cm away, and a comfortable picture stays well below it.</source>
        <translation>Aqui estão as imagens da grade nas duas câmeras, e cada uma é um trapézio, o que se chama distorção trapezoidal. Medimos cada imagem em um plano a {z_near} à frente de sua câmera, onde ela tem largura {near_width}. Como na lição de fundamentos, um canto à altura {probe_y} cai ali em {probe_y}·{z_near}/{depth_left} para uma câmera, e em {probe_y}·{z_near}/{depth_right} para a outra. A imagem é então ajustada a uma tela de largura {screen_width}, o que multiplica todos os comprimentos por {screen_width}/{near_width}. A diferença entre as duas alturas nessa tela é a paralaxe vertical {vertical_parallax}, a marca vermelha vertical em cada canto. Os olhos fundem com facilidade duas imagens, isto é, veem-nas como uma só, se suas alturas diferirem menos de cerca de um terço de grau. Isso dá 3,5 mm a 60 cm de distância, e uma imagem confortável fica bem abaixo disso.</translation>
    </message>
    <message>
        <source>Here the cameras are back at {=tc}. They are toed in, and the probe is in a corner of the picture. Its vertical parallax is {=vertical_parallax}.</source>
        <translation>Aqui as câmeras voltaram a {=tc}. Elas estão em toe-in, e a sonda está em um canto da imagem. A paralaxe vertical dela é {=vertical_parallax}.</translation>
    </message>
    <message>
        <source>Vertical parallax adds no useful depth: it strains the eyes, and can warp the scene. The arrows in the picture show it: towards the corners they slope a little. A good rig has level arrows everywhere, and stays within the budget too.</source>
        <translation>A paralaxe vertical não acrescenta profundidade útil: ela força os olhos e pode deformar a cena. As setas na imagem a revelam: perto dos cantos, elas se inclinam um pouco. Um bom arranjo tem setas horizontais em toda parte e também fica dentro do orçamento.</translation>
    </message>
    <message>
        <source>The budget is a length on the screen, but the cameras stand in the scene, so we need a place in the scene to measure their pictures. We use the plane at {z_near}, and call it the near plane. The view&apos;s width {near_width} there follows from the angle {fov_x} by the tangent, as in the primer. Many programs state the vertical angle {fov_y} instead, which a view from above cannot show. The picture is {aspect} = 16/9 times as wide as it is high, so the tangent of half of {fov_x} is {aspect} times the tangent of half of {fov_y}.</source>
        <translation>O orçamento é um comprimento na tela, mas as câmeras ficam na cena, então precisamos de um lugar na cena para medir suas imagens. Usamos o plano em {z_near} e o chamamos de plano próximo. Ali, a largura {near_width} da vista é obtida do ângulo {fov_x} pela tangente, como na lição de fundamentos. Muitos programas informam, em vez dele, o ângulo vertical {fov_y}, que uma vista de cima não consegue mostrar. A largura da imagem é {aspect} = 16/9 vezes a sua altura, então a tangente da metade de {fov_x} é {aspect} vezes a tangente da metade de {fov_y}.</translation>
    </message>
    <message>
        <source>It is handy to give the plane as a fraction of the way through the scene: 0 at {z_near} and 1 at {z_far}. That fraction is called {zps_fraction}, and is a plain number, not the depth {z_zps}. The scene is {z_far} − {z_near} deep, so we add that fraction of it to {z_near}. We now choose 0.08, near the front, and the cameras&apos; two rays meet on that plane. The separation has no number yet, because it is what we are looking for.</source>
        <translation>É prático indicar o plano como uma fração do caminho através da cena: 0 em {z_near} e 1 em {z_far}. Essa fração se chama {zps_fraction} e é um número puro, não a profundidade {z_zps}. A cena tem profundidade {z_far} − {z_near}, então somamos essa fração dela a {z_near}. Agora escolhemos 0,08, perto da frente, e os dois raios das câmeras se encontram nesse plano. A separação ainda não tem valor, porque é ela que procuramos.</translation>
    </message>
    <message>
        <source>We use the classic commands of OpenGL, one way for programs to draw in 3D. Newer programs build the same matrices themselves, and you need not be a programmer. We start again from parallel cameras. Their arrows all point one way, because their images have not been shifted yet.</source>
        <translation>Usamos os comandos clássicos do OpenGL, uma das maneiras de os programas desenharem em 3D. Os programas mais novos montam as mesmas matrizes por conta própria, e você não precisa saber programar. Partimos de novo de câmeras paralelas. Todas as setas apontam para o mesmo lado, porque as imagens ainda não foram deslocadas.</translation>
    </message>
    <message>
        <source>A common bug is a factor of two. Say “whole” or “per eye” aloud for every length.</source>
        <translation>Um bug comum é um fator de dois. Diga em voz alta “total” ou “por olho” para cada comprimento.</translation>
    </message>
    <message>
        <source>The green bar is the screen, and the faint grey shapes are the balls. The grid is seen from straight above, so it is geometry, and not perspective, that makes the far squares narrower and flatter than the near ones. People often perceive less distortion than geometry predicts, because the other depth cues, and what they know of familiar things, correct some of it. So this lesson tells you which way a picture goes wrong, and roughly how much.</source>
        <translation>A barra verde é a tela, e as formas em cinza claro são as bolas. A grade é vista bem de cima, então é a geometria, e não a perspectiva, que torna os quadrados distantes mais estreitos e mais achatados que os próximos. As pessoas muitas vezes percebem menos distorção do que a geometria prevê, porque os outros indícios de profundidade, e o que elas sabem sobre objetos familiares, corrigem parte dela. Assim, esta lição diz em que sentido uma imagem se distorce e mais ou menos quanto.</translation>
    </message>
    <message>
        <source>Roundness compares the scale of depth with the scale of width, for a ball at the screen. With the separation rounded to 14 cm, it is {=roundness}.</source>
        <translation>A esfericidade compara a escala da profundidade com a escala da largura, para uma bola no plano da tela. Com a separação arredondada para 14 cm, ela é {=roundness}.</translation>
    </message>
    <message>
        <source>An object in front of the screen is safe for as long as both eyes see all of it. For the second remedy we put the plane back at 4 m, where the edge cuts the ball.</source>
        <translation>Um objeto à frente da tela não causa problema enquanto os dois olhos o virem por inteiro. Para a segunda solução, devolvemos o plano a 4 m, onde a borda corta a bola.</translation>
    </message>
    <message>
        <source>It is tempting to pick the far plane, but it hardly matters. This lesson shows why.</source>
        <translation>É tentador apostar no plano distante, mas ele quase não importa. Esta lição mostra por quê.</translation>
    </message>
    <message>
        <source>Stereo plays no part here, so we take one camera, seen from the side and turned so that depth runs up the page and height across. The command gluPerspective describes it by its angle {fov_y}, and the tangent turns that into the window&apos;s half height {window_top}. From the window, OpenGL builds the matrix under the figure, which we will fill in. A point lies x to the right of the camera, y above it and z behind it, so that whatever it sees has a negative z. Each row of the matrix makes one new number, by multiplying x, y, z and 1 by its four entries and adding up.</source>
        <translation>O estéreo não tem papel aqui, então tomamos uma só câmera, vista de lado e girada de modo que a profundidade cresça para o alto da página, e a altura, na horizontal. O comando gluPerspective a descreve por seu ângulo {fov_y}, e a tangente o converte em {window_top}, metade da altura da janela. A partir da janela, o OpenGL monta a matriz abaixo da figura, que vamos preencher. Um ponto fica x à direita da câmera, y acima dela e z atrás dela, de modo que tudo o que ela vê tem z negativo. Cada linha da matriz produz um novo número, multiplicando x, y, z e 1 por seus quatro elementos e somando tudo.</translation>
    </message>
    <message>
        <source>The buffer keeps the third row&apos;s result, rescaled to run from 0 to 1, and we call that {window_depth}. It follows 1/{probe_z}, so it is the share of the way from 1/{clip_near} to 1/{clip_far}. We now put the clip planes at 0.5 m and 20 m. The curve shows the stored value against depth, with the probe as a ring. Notice how much of the range is spent just beyond the near clip plane.</source>
        <translation>O buffer guarda o resultado da terceira linha, com a escala ajustada para ir de 0 a 1, e chamamos isso de {window_depth}. Esse valor acompanha 1/{probe_z}, então é a fração do caminho de 1/{clip_near} a 1/{clip_far}. Agora pomos os planos de recorte a 0,5 m e 20 m. A curva mostra o valor armazenado em função da profundidade, com a sonda como um anel. Repare em quanto da faixa é gasto logo depois do plano de recorte próximo.</translation>
    </message>
    <message>
        <source>A bit is a digit that is 0 or 1, so 16 bits can store 2¹⁶ = 65536 evenly spaced values, and the ticks on the left stand for some of them. Follow them across to the curve and down: in depth they crowd near the camera, and lie far apart farther away. At the far clip plane they lie {clip_far}/{clip_near} times as far apart as if depth itself were stored. {bits_lost} states that factor as a number of doublings, which is as bad as losing that many bits.</source>
        <translation>Um bit é um algarismo que vale 0 ou 1, então 16 bits podem armazenar 2¹⁶ = 65536 valores igualmente espaçados, e os traços à esquerda representam alguns deles. Siga-os na horizontal até a curva e depois para baixo: em profundidade, eles se concentram perto da câmera e ficam bem espaçados mais longe. No plano de recorte distante, o espaçamento é {clip_far}/{clip_near} vezes o que seria se a própria profundidade fosse armazenada. {bits_lost} expressa esse fator como um número de duplicações, o que é tão ruim quanto perder esse número de bits.</translation>
    </message>
    <message>
        <source>A simple lens moves away from the sensor to focus on something near, which enlarges the picture a little. John Bercovitz&apos;s formula for the base, {bercovitz_base}, allows for that; take it on trust. For this scene it differs from {tc} by about one per cent.</source>
        <translation>Uma lente simples se afasta do sensor para focalizar algo próximo, o que amplia um pouco a imagem. A fórmula de John Bercovitz para a base, {bercovitz_base}, leva isso em conta; aceite-a sem demonstração. Nesta cena, ela difere de {tc} em cerca de um por cento.</translation>
    </message>
    <message>
        <source>The bars show how much of this photograph has each parallax on a desk monitor, before any shift. The green band is the budget. Parts that could not be measured count as unknown.</source>
        <translation>As barras mostram quanto desta fotografia tem cada paralaxe em um monitor de mesa, antes de qualquer deslocamento. A faixa verde é o orçamento. As partes que não puderam ser medidas contam como desconhecidas.</translation>
    </message>
    <message>
        <source>Computer vision measures disparity in the cameras&apos; own pictures, before any shift and on no screen. That makes it different from parallax: with parallel cameras it is never negative, and it is 0 at infinity. In this pair the crate is 1.5 m away, the bookcase 4 m, and the wall 7.5 m.</source>
        <translation>A visão computacional mede a disparidade nas imagens das próprias câmeras, antes de qualquer deslocamento e sem tela nenhuma. Isso a torna diferente da paralaxe: com câmeras paralelas, ela nunca é negativa, e é 0 no infinito. Neste par, o caixote está a 1,5 m, a estante a 4 m, e a parede a 7,5 m.</translation>
    </message>
    <message>
        <source>This method is often named after Robert Kooima, who explained it in 2008. Nothing is left to choose: the separation is that of your eyes, and zero parallax is at the screen.</source>
        <translation>Este método costuma levar o nome de Robert Kooima, que o explicou em 2008. Não resta nada a escolher: a separação é a dos seus olhos, e a paralaxe zero fica na tela.</translation>
    </message>
    <message>
        <source>One tracked screen is a window, and the scene ends at its frame. A CAVE puts the viewer inside the scene: it is a room with stereo pictures on several sides, here three walls and the floor. Each of them is a tracked screen, as in the lesson before. Every screen needs one picture for each eye, so the computer draws eight pictures whenever the head moves.</source>
        <translation>Uma única tela com rastreamento é uma janela, e a cena termina em sua moldura. Uma CAVE põe o observador dentro da cena: é uma sala com imagens estéreo em vários lados, aqui três paredes e o piso. Cada uma dessas superfícies é uma tela com rastreamento, como na lição anterior. Cada tela precisa de uma imagem para cada olho, então o computador desenha oito imagens sempre que a cabeça se move.</translation>
    </message>
    <message>
        <source>Each camera&apos;s frustum must pass through the edges of its eye&apos;s virtual screen. The panel&apos;s width is {=screen_width} and the lenses&apos; spacing is {=lens_spacing}, so each half of the panel reaches {lens_spacing}/2 from its lens&apos;s axis towards the nose, and ({screen_width} − {lens_spacing})/2 towards the ear. Multiplying by {magnification} gives those widths on the virtual screen, and the inverse tangent turns them into the angles {inner_angle} and {outer_angle}. They differ, so the frustum is lopsided. The figure calls them {angle_right} and {angle_left}, with a minus sign for left. The two cameras are parallel, so a very distant point, such as a star, lands straight ahead of each lens. Its two images are then {lens_spacing} apart on the virtual screen, and that is its parallax in this course. Programmers measure each image from its own lens&apos;s axis instead, and so they say that a headset has zero parallax at infinity.</source>
        <translation>O frustum de cada câmera deve passar pelas bordas da tela virtual do seu olho. A largura do painel é {=screen_width} e a distância entre as lentes é {=lens_spacing}, então cada metade do painel se estende, a partir do eixo de sua lente, por {lens_spacing}/2 em direção ao nariz e por ({screen_width} − {lens_spacing})/2 em direção à orelha. Multiplicando por {magnification}, obtemos essas larguras na tela virtual, e o arco tangente as transforma nos ângulos {inner_angle} e {outer_angle}. Eles são diferentes, então o frustum é assimétrico. A figura os chama de {angle_right} e {angle_left}, com sinal de menos para a esquerda. As duas câmeras são paralelas, então um ponto muito distante, como uma estrela, cai bem em frente a cada lente. Suas duas imagens ficam então separadas por {lens_spacing} na tela virtual, e essa é a sua paralaxe neste curso. Já os programadores medem cada imagem a partir do eixo da própria lente, e por isso dizem que um headset tem paralaxe zero no infinito.</translation>
    </message>
    <message>
        <source>How sharp a headset looks depends on how many pixels fall within one degree of the view. This panel has 1920 pixels across, so each eye has 960. We divide them by that eye&apos;s whole angle, to get the pixels per degree, {pixels_per_degree}. A normal eye resolves about 60 pixels to the degree, and a sharp one about 90. A desk monitor gives about 40. The headset gives 12, because it spreads its pixels over so wide a view.</source>
        <translation>A nitidez de um headset depende de quantos pixels cabem em um grau da vista. Este painel tem 1920 pixels de largura, então cada olho tem 960. Dividimos esse número pelo ângulo total desse olho para obter os pixels por grau, {pixels_per_degree}. Um olho normal distingue cerca de 60 pixels por grau, e um olho aguçado, cerca de 90. Um monitor de mesa oferece cerca de 40. O headset oferece 12, porque espalha seus pixels por uma vista muito ampla.</translation>
    </message>
    <message>
        <source>A program does not need to know the lenses. It asks OpenXR, the common interface to headsets, and gets each eye&apos;s place, its direction, and four angles: to the left, right, top and bottom edges of the view. The angles here are a Quest 3&apos;s, from Richard Musil&apos;s database. The tangent of each angle, times the distance of the near clip plane, is one bound of the frustum. The formulas go on to two entries of the projection matrix. {left_scale} fits the view&apos;s width into the picture, and {left_shear} is the off-axis entry that you know from the lesson on matrices.</source>
        <translation>Um programa não precisa conhecer as lentes. Ele consulta o OpenXR, a interface comum dos headsets, e recebe, para cada olho, a posição, a direção e quatro ângulos: até as bordas esquerda, direita, superior e inferior da vista. Os ângulos aqui são os de um Quest 3, do banco de dados de Richard Musil. A tangente de cada ângulo, vezes a distância do plano de recorte próximo, é um limite do frustum. As fórmulas prosseguem até dois elementos da matriz de projeção. {left_scale} ajusta a largura da vista à imagem, e {left_shear} é o elemento off-axis que você conhece da lição sobre matrizes.</translation>
    </message>
    <message>
        <source>People&apos;s eyes differ in spacing by a centimetre or more, so the lenses may not match them. Take another headset, with lenses 64 mm apart, and eyes that are only 58 mm apart. We test it with a star, for which the lines of sight should be parallel. The star is drawn on each lens&apos;s axis, so its two images lie {lens_spacing} apart on the virtual screen. If the eyes&apos; spacing {ipd} is smaller, they must diverge to see it, just as on any screen. The angle between the lines of sight is the vergence, here {star_vergence}, and a negative value means divergence.</source>
        <translation>A distância entre os olhos varia um centímetro ou mais de uma pessoa para outra, então as lentes podem não coincidir com eles. Considere outro headset, com lentes separadas por 64 mm, e olhos separados por apenas 58 mm. Testamos isso com uma estrela, para a qual as linhas de visão deveriam ser paralelas. A estrela é desenhada no eixo de cada lente, então suas duas imagens ficam separadas por {lens_spacing} na tela virtual. Se a distância entre os olhos {ipd} for menor, eles precisam divergir para vê-la, como em qualquer tela. O ângulo entre as linhas de visão é a vergência, aqui {star_vergence}, e um valor negativo indica divergência.</translation>
    </message>
    <message>
        <source>It is tempting to mend that in the program, by centring each picture on its eye and not on its lens. That makes things far worse, because the lens magnifies the move along with everything else on the panel. Now take eyes 63 mm apart, so that the lenses are only 1 mm farther apart. Moving the pictures together by that millimetre moves their virtual images together by 40 mm. They are then 64 − 40 = 24 mm apart, which is 39 mm less than the eyes. The star&apos;s vergence {off_lens_vergence} is then that of something 2.5 m away. So the pictures must be centred on the lenses, and the lenses moved to suit the eyes.</source>
        <translation>É tentador corrigir isso no programa, centralizando cada imagem no olho, e não na lente. Isso piora muito as coisas, porque a lente amplia o deslocamento junto com tudo o mais que há no painel. Agora tome olhos separados por 63 mm, de modo que as lentes fiquem apenas 1 mm mais afastadas que eles. Aproximar as imagens por esse milímetro aproxima suas imagens virtuais em 40 mm. Elas ficam então separadas por 64 − 40 = 24 mm, ou seja, 39 mm a menos que os olhos. A vergência da estrela, {off_lens_vergence}, passa a ser a de algo a 2,5 m. Portanto, as imagens devem ser centralizadas nas lentes, e as lentes, ajustadas aos olhos.</translation>
    </message>
    <message>
        <source>The lenses make the panel a large virtual image, at which the eyes always focus. In most headsets the cameras are parallel, with lopsided frusta and pre-distorted pictures.</source>
        <translation>As lentes fazem do painel uma grande imagem virtual, que os olhos sempre focalizam. Na maioria dos headsets, as câmeras são paralelas, com frustums assimétricos e imagens pré-distorcidas.</translation>
    </message>
    <message>
        <source>However good a display is, the eyes set a last limit on the depth that it can show. The smallest disparity that a person can see is their stereo acuity {stereo_acuity}. It is typically about 30 seconds of arc, which is 30/3600 or 0.008333 of a degree, and trained observers reach 5 or less. We want the step in depth, {seen_step}, that makes so small a disparity at the distance {probe_z}, for eyes with {=ipd}. The tangent of the angle between the two lines of sight is about {ipd}/{probe_z}. A distance that is 1% greater makes that about 1% smaller. Our step is the share {seen_step}/{probe_z} of the distance, so the tangent falls by {ipd}/{probe_z} times {seen_step}/{probe_z}. Setting that change equal to the tangent of {stereo_acuity} gives the formula.</source>
        <translation>Por melhor que seja uma tela, os olhos impõem um último limite à profundidade que ela pode mostrar. A menor disparidade que uma pessoa consegue ver é sua acuidade estereoscópica {stereo_acuity}. Ela costuma ser de cerca de 30 segundos de arco, o que dá 30/3600 ou 0,008333 de grau, e observadores treinados chegam a 5 ou menos. Queremos o passo de profundidade, {seen_step}, que produz uma disparidade tão pequena à distância {probe_z}, para olhos com {=ipd}. A tangente do ângulo entre as duas linhas de visão é cerca de {ipd}/{probe_z}. Uma distância 1% maior a torna cerca de 1% menor. Nosso passo é a fração {seen_step}/{probe_z} da distância, então a tangente diminui em {ipd}/{probe_z} vezes {seen_step}/{probe_z}. Igualar essa variação à tangente de {stereo_acuity} dá a fórmula.</translation>
    </message>
    <message>
        <source>The step grows with the square of the distance. Far away, only large steps in depth can be seen.</source>
        <translation>O passo cresce com o quadrado da distância. Ao longe, só se percebem grandes passos de profundidade.</translation>
    </message>
    <message>
        <source>We go back to the barrier. Put every length in metres first, and expect a gap of about a millimetre.</source>
        <translation>Voltamos à barreira. Primeiro passe todos os comprimentos para metros, e espere um vão de cerca de um milímetro.</translation>
    </message>
    <message>
        <source>To get the length on one screen, multiply that share by the screen&apos;s width {screen_width}. A parallax of 2% is 24 mm on a television 1.2 m wide. On a cinema screen 12 m wide it is 240 mm, nearly four times the spacing of the eyes. The figure shows a deeper pair of pictures, with 2.9%, in four rooms, in red where the eyes diverge.</source>
        <translation>Para obter o comprimento em uma tela, multiplique essa fração pela largura da tela {screen_width}. Uma paralaxe de 2% mede 24 mm em uma televisão de 1,2 m de largura. Em uma tela de cinema de 12 m de largura, mede 240 mm, quase quatro vezes a distância entre os olhos. A figura mostra um par de imagens mais profundo, com 2,9%, em quatro salas, em vermelho onde os olhos divergem.</translation>
    </message>
    <message>
        <source>Whoever buys a film sets limits that it must keep. For its 3D channel, which ran from 2010 to 2015, the broadcaster BSkyB allowed parallax from −1% to +2% of the width, for televisions of 46 to 70 inches.</source>
        <translation>Quem compra um filme define limites que ele deve respeitar. Em seu canal 3D, que funcionou de 2010 a 2015, a emissora BSkyB permitia paralaxes de −1% a +2% da largura, para televisões de 46 a 70 polegadas.</translation>
    </message>
    <message>
        <source>For short moments it allowed −2.5% and +4%. The curve shows a scene that just fills the usual limits on a television 1.2 m wide, where they are −12 mm and +24 mm. A cinema version needs less parallax behind the screen, so its shift is set separately.</source>
        <translation>Por breves momentos, ela permitia −2,5% e +4%. A curva mostra uma cena que preenche exatamente os limites usuais em uma televisão de 1,2 m de largura, onde eles são −12 mm e +24 mm. Uma versão para cinema precisa de menos paralaxe atrás da tela, por isso seu deslocamento é definido à parte.</translation>
    </message>
    <message>
        <source>To judge a jump, we turn it into an angle. On this television, 1.2 m wide, a change of 2.6% is about 31 mm. From a seat 2 m away, that length covers the angle whose tangent is 31/2000, which is 0.9°. In general, the jump is the inverse tangent of the change of parallax over the viewing distance {seat_distance}. There is no agreed limit. The plot marks jumps of more than 0.5°, which is this course&apos;s own choice.</source>
        <translation>Para avaliar um salto, nós o transformamos em ângulo. Nesta televisão, de 1,2 m de largura, uma variação de 2,6% dá cerca de 31 mm. De um assento a 2 m, esse comprimento cobre o ângulo cuja tangente é 31/2000, que é 0,9°. Em geral, o salto é o arco tangente da razão entre a variação da paralaxe e a distância de observação {seat_distance}. Não há um limite de consenso. O gráfico marca os saltos de mais de 0,5°, uma escolha deste curso.</translation>
    </message>
    <message>
        <source>The reason is the limit behind the screen. The farthest parallax should stay under the eyes&apos; spacing, which is only half of one per cent of this screen&apos;s width. A cinema camera with its lens is well over 10 cm wide, so two of them cannot stand this close.</source>
        <translation>O motivo é o limite atrás da tela. A paralaxe do ponto mais distante deve ficar abaixo da distância entre os olhos, que é só meio por cento da largura desta tela. Uma câmera de cinema com sua lente tem bem mais de 10 cm de largura, então duas delas não podem ficar tão próximas.</translation>
    </message>
    <message>
        <source>To make up for a step, reprojection needs every pixel&apos;s depth, which the program has stored while drawing. Even then, a step uncovers things that were hidden, and the old picture has nothing to show there. Such gaps must be filled by guessing. Things that move by themselves stay behind too, unless their motion is estimated.</source>
        <translation>Para compensar um passo, a reprojeção precisa da profundidade de cada pixel, que o programa armazenou ao desenhar. Mesmo assim, um passo revela coisas que estavam escondidas, e a imagem antiga não tem nada para mostrar ali. Essas lacunas precisam ser preenchidas por estimativa. As coisas que se movem sozinhas também ficam onde estavam, a menos que seu movimento seja estimado.</translation>
    </message>
    <message>
        <source>Most ways to show a stereo pair are more than a century old. Stereo pictures have come into fashion several times, each time with a new way to keep the two pictures apart. The geometry has never changed.</source>
        <translation>A maioria das maneiras de mostrar um par estéreo tem mais de um século. As imagens estéreo entraram na moda várias vezes, sempre com uma nova maneira de manter separadas as duas imagens. A geometria nunca mudou.</translation>
    </message>
    <message>
        <source>Take a card that was made with parallel cameras. By similar triangles, a point at the depth {probe_z} has its two images {focal_length}·{tc}/{probe_z} closer together than a point on the horizon has, where {focal_length} is the focal length and {tc} the base. If the viewer&apos;s lenses have that same focal length, the eyes get the very directions that the cameras saw. The eyes&apos; triangle then has the same angles as the cameras&apos;, but the base {ipd} in place of {tc}. So it is {ipd}/{tc} times as high, and the lines of sight meet at {probe_z}·{ipd}/{tc}. Photographers often used a wide base to give landscapes more depth, and so turned them into small models.</source>
        <translation>Considere um cartão fotografado com câmeras paralelas. Por semelhança de triângulos, as duas imagens de um ponto à profundidade {probe_z} ficam {focal_length}·{tc}/{probe_z} mais próximas entre si que as de um ponto no horizonte, sendo {focal_length} a distância focal e {tc} a base. Se as lentes do visor têm essa mesma distância focal, os olhos recebem exatamente as direções que as câmeras viram. O triângulo dos olhos tem então os mesmos ângulos que o das câmeras, mas a base {ipd} no lugar de {tc}. Por isso, sua altura é {ipd}/{tc} vezes a do outro, e as linhas de visão se encontram a {probe_z}·{ipd}/{tc}. Os fotógrafos muitas vezes usavam uma base grande para dar mais profundidade às paisagens, e assim as transformavam em pequenas maquetes.</translation>
    </message>
    <message>
        <source>Land&apos;s cheap polarising sheet kept the colours, which the anaglyph loses. The film Bwana Devil started a wave of stereo films in 1952, which was over within a few years. Those films ran on two projectors, which were hard to keep aligned and in step. Later systems needed only one projector, and with digital ones Avatar led a new wave in 2009.</source>
        <translation>A película polarizadora barata de Land preservava as cores, que o anáglifo perde. O filme Bwana Devil iniciou em 1952 uma onda de filmes estéreo, que acabou em poucos anos. Esses filmes rodavam em dois projetores, difíceis de manter alinhados e sincronizados. Os sistemas posteriores precisavam de um só projetor e, com os digitais, Avatar liderou uma nova onda em 2009.</translation>
    </message>
    <message>
        <source>The CAVE of 1992, which the figure shows, moved the pictures from the head to the walls of a room. Headsets with a wide view stayed costly until phones made small panels and motion sensors cheap. The Oculus Rift went on sale in 2016. It joined Brewster&apos;s two lenses to Sutherland&apos;s tracking.</source>
        <translation>A CAVE de 1992, que a figura mostra, levou as imagens da cabeça para as paredes de uma sala. Os headsets de campo de visão amplo continuaram caros até os celulares baratearem os painéis pequenos e os sensores de movimento. O Oculus Rift começou a ser vendido em 2016. Ele uniu as duas lentes de Brewster ao rastreamento de Sutherland.</translation>
    </message>
    <message>
        <source>Measuring with a real camera</source>
        <translation>Medindo com uma câmera real</translation>
    </message>
    <message>
        <source>The standard book on the geometry of two pictures.</source>
        <translation>O livro de referência sobre a geometria de duas imagens.</translation>
    </message>
    <message>
        <source>The method of calibrating with a flat pattern.</source>
        <translation>O método de calibração com um padrão plano.</translation>
    </message>
    <message>
        <source>After this lesson you can take a stereo pair with a phone, align it, measure distances in it, and say where their errors come from.</source>
        <translation>Depois desta lição, você saberá fotografar um par estéreo com um celular, alinhá-lo, medir distâncias nele e dizer de onde vêm os erros dessas medidas.</translation>
    </message>
    <message>
        <source>Describing a camera</source>
        <translation>Descrevendo uma câmera</translation>
    </message>
    <message>
        <source>From a pixel to a ray</source>
        <translation>De um pixel a um raio</translation>
    </message>
    <message>
        <source>To turn a pixel into a direction, we need the focal length {focal_pixels} in pixels, and the principal point, where the lens&apos;s axis meets the picture. These numbers are the camera&apos;s intrinsics.</source>
        <translation>Para converter um pixel em uma direção, precisamos da distância focal {focal_pixels} em pixels e do ponto principal, onde o eixo da lente encontra a imagem. Esses números são os parâmetros intrínsecos da câmera.</translation>
    </message>
    <message>
        <source>A pixel that lies 150 px to the right of the principal point, with {focal_pixels} = 600 px, looks along a ray that goes 1 m sideways for every 4 m ahead. The principal point is usually near the picture&apos;s centre. Most phones store the focal length in the photograph&apos;s file.</source>
        <translation>Com {focal_pixels} = 600 px, um pixel que fica 150 px à direita do ponto principal olha ao longo de um raio que avança 1 m para o lado a cada 4 m para a frente. O ponto principal costuma ficar perto do centro da imagem. A maioria dos celulares grava a distância focal no arquivo da fotografia.</translation>
    </message>
    <message>
        <source>A photograph is scaled down to half its width and height. What happens to its focal length in pixels?</source>
        <translation>Uma fotografia é reduzida à metade da largura e da altura. O que acontece com sua distância focal em pixels?</translation>
    </message>
    <message>
        <source>It halves</source>
        <translation>Cai pela metade</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Continua igual</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>Calibração</translation>
    </message>
    <message>
        <source>Calibration measures the intrinsics, and how much the lens bends straight lines. For two cameras it also measures the extrinsics: how the second camera is moved and turned against the first.</source>
        <translation>A calibração mede os parâmetros intrínsecos e quanto a lente encurva as linhas retas. Com duas câmeras, mede também os parâmetros extrínsecos: como a segunda câmera está deslocada e girada em relação à primeira.</translation>
    </message>
    <message>
        <source>The usual method is to photograph a flat chessboard from many sides. Its corners are easy to find, and their true places are known. A program then adjusts the cameras&apos; numbers until they predict where every corner appears. That works for two cameras that are fixed together. A hand-held pair has new extrinsics every time, so they must be found from the pair itself.</source>
        <translation>O método usual é fotografar um tabuleiro de xadrez plano de vários ângulos. Os cantos das casas são fáceis de achar, e suas posições reais são conhecidas. Um programa então ajusta os números das câmeras até que eles prevejam onde cada canto aparece. Isso funciona para duas câmeras presas uma à outra. Um par feito com a câmera na mão tem novos parâmetros extrínsecos a cada vez, então é preciso obtê-los do próprio par.</translation>
    </message>
    <message>
        <source>Rectification</source>
        <translation>Retificação</translation>
    </message>
    <message>
        <source>The epipolar constraint</source>
        <translation>A restrição epipolar</translation>
    </message>
    <message>
        <source>However the cameras are turned, the two rays to a point lie in one plane with the baseline. So a point&apos;s match must lie on one line of the other picture. This rule is the epipolar constraint.</source>
        <translation>Seja qual for a rotação das câmeras, os dois raios até um ponto ficam no mesmo plano que a linha de base. Logo, a correspondência de um ponto tem de estar sobre uma reta da outra imagem. Essa regra é a restrição epipolar.</translation>
    </message>
    <message>
        <source>Each matched point gives one equation for the extrinsics. Eight points are enough to solve the equations directly, and a program uses hundreds. Some matches are wrong, so it tries many small random sets of them, and keeps the answer with which most of the others agree. The pictures give the direction of the step, but never its length: a small step in a doll&apos;s house looks like a large step in a real one.</source>
        <translation>Cada correspondência dá uma equação para os parâmetros extrínsecos. Oito pontos bastam para resolver as equações diretamente, e um programa usa centenas. Algumas correspondências estão erradas, por isso ele testa muitos conjuntos pequenos e aleatórios delas e fica com a resposta com que a maioria das outras concorda. As imagens dão a direção do passo, mas nunca o comprimento: um passo pequeno numa casa de bonecas parece um passo grande numa casa de verdade.</translation>
    </message>
    <message>
        <source>Rows that do not agree</source>
        <translation>Linhas que não coincidem</translation>
    </message>
    <message>
        <source>In the hand-held pair, a detail is not in the same row of both pictures. The difference is its vertical disparity, and it changes across the picture.</source>
        <translation>No par feito com a câmera na mão, um detalhe não fica na mesma linha das duas imagens. A diferença é sua disparidade vertical, e ela varia ao longo da imagem.</translation>
    </message>
    <message>
        <source>Each square in the plot is one detail that was found in both pictures. A search along the row would miss nearly all of them. Moving the right picture up or down cannot mend this, because every square needs a different move.</source>
        <translation>Cada quadrado do gráfico é um detalhe encontrado nas duas imagens. Uma busca ao longo da linha perderia quase todos. Mover a imagem direita para cima ou para baixo não resolve, porque cada quadrado precisa de um deslocamento diferente.</translation>
    </message>
    <message>
        <source>Can a program undo the turn of a camera without knowing any depths?</source>
        <translation>Um programa pode desfazer o giro de uma câmera sem conhecer nenhuma profundidade?</translation>
    </message>
    <message>
        <source>A turn does not move the camera, so it sees the same rays, only in other pixels. Depth matters only when the camera moves.</source>
        <translation>Um giro não tira a câmera do lugar, então ela vê os mesmos raios, só que em outros pixels. A profundidade só importa quando a câmera se desloca.</translation>
    </message>
    <message>
        <source>Turning the cameras back</source>
        <translation>Desfazendo o giro das câmeras</translation>
    </message>
    <message>
        <source>Rectification redraws both pictures as two parallel cameras would have taken them from the same places. Every detail then lies in the same row of both.</source>
        <translation>A retificação redesenha as duas imagens como duas câmeras paralelas as teriam captado dos mesmos lugares. Cada detalhe fica então na mesma linha de ambas.</translation>
    </message>
    <message>
        <source>The dots show the same details afterwards. What remains of their vertical disparity tells you how well it worked, and should be under half a pixel. Rectification fails if things moved between the shots, or if the pictures overlap too little. It also needs a sideways step: a camera that only turned has seen no depth.</source>
        <translation>Os pontos mostram os mesmos detalhes depois da retificação. O que resta da disparidade vertical indica a qualidade do resultado e deve ficar abaixo de meio pixel. A retificação falha se algo se moveu entre as fotos, ou se as imagens se sobrepõem muito pouco. Ela também exige um passo para o lado: uma câmera que apenas girou não viu profundidade alguma.</translation>
    </message>
    <message>
        <source>Where the error comes from</source>
        <translation>De onde vem o erro</translation>
    </message>
    <message>
        <source>A turn looks like a shift</source>
        <translation>Um giro parece um deslocamento</translation>
    </message>
    <message>
        <source>A small turn to the side moves the whole picture sideways, and hardly changes its rows. So it can survive rectification, and it then adds the same offset to every disparity.</source>
        <translation>Um pequeno giro para o lado desloca a imagem inteira na horizontal e quase não altera suas linhas. Por isso, ele pode permanecer após a retificação, e então soma o mesmo desvio a todas as disparidades.</translation>
    </message>
    <message>
        <source>With {focal_pixels} = 600 px, a turn of only 0.3° moves the picture by 3 px. A point at 4 m should have a disparity of 15 px. If it shows 12 px, the formula puts it at 5 m. The cure is to measure something very far away. Its true disparity is 0, so whatever it shows is the offset. Subtract that from every disparity before you work out a depth.</source>
        <translation>Com {focal_pixels} = 600 px, um giro de apenas 0,3° desloca a imagem em 3 px. Um ponto a 4 m deveria ter disparidade de 15 px. Se ele apresenta 12 px, a fórmula o coloca a 5 m. A solução é medir algo muito distante. Sua disparidade verdadeira é 0, então o valor que ele apresentar é o desvio. Subtraia esse valor de cada disparidade antes de calcular uma profundidade.</translation>
    </message>
    <message>
        <source>Which depths does an offset of 3 px spoil most?</source>
        <translation>Quais profundidades um desvio de 3 px prejudica mais?</translation>
    </message>
    <message>
        <source>The near ones</source>
        <translation>As próximas</translation>
    </message>
    <message>
        <source>The far ones</source>
        <translation>As distantes</translation>
    </message>
    <message>
        <source>All alike</source>
        <translation>Todas por igual</translation>
    </message>
    <message>
        <source>A far point has a small disparity, so the same 3 px are a larger share of it.</source>
        <translation>Um ponto distante tem disparidade pequena, então os mesmos 3 px são uma fração maior dela.</translation>
    </message>
    <message>
        <source>The scale, and the sum of the errors</source>
        <translation>A escala e a soma dos erros</translation>
    </message>
    <message>
        <source>A depth has three kinds of error: that of the match, that of the offset, and that of the scale {focal_pixels}·{tc}. The first two grow with the square of the depth.</source>
        <translation>Uma profundidade tem três tipos de erro: o da correspondência, o do desvio e o da escala {focal_pixels}·{tc}. Os dois primeiros crescem com o quadrado da profundidade.</translation>
    </message>
    <message>
        <source>If your step was 2% longer than you think, every depth comes out 2% too small. If you did not measure the step, the distances of two points, one near and one far, give both the offset and the scale. With those, every matched pixel becomes a point in space. The far wall is drawn in layers, because a small error in its disparity is a large error in depth.</source>
        <translation>Se o seu passo foi 2% maior do que você pensa, todas as profundidades saem 2% menores do que são. Se você não mediu o passo, as distâncias de dois pontos, um próximo e um distante, dão tanto o desvio quanto a escala. Com eles, cada pixel com correspondência vira um ponto no espaço. A parede do fundo aparece em camadas, porque um erro pequeno na sua disparidade é um erro grande na profundidade.</translation>
    </message>
    <message>
        <source>Drag the figure to look at the points from the side.</source>
        <translation>Arraste a figura para ver os pontos de lado.</translation>
    </message>
    <message>
        <source>Subtract the far point&apos;s disparity first. Take care with its sign.</source>
        <translation>Subtraia primeiro a disparidade do ponto distante. Cuidado com o sinal.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Subtract the far point&apos;s disparity first.</source>
        <translation>Agora faça o mesmo com outros números. Subtraia primeiro a disparidade do ponto distante.</translation>
    </message>
    <message>
        <source>Your own pair</source>
        <translation>Seu próprio par</translation>
    </message>
    <message>
        <source>Take a pair with your phone</source>
        <translation>Fotografe um par com seu celular</translation>
    </message>
    <message>
        <source>Choose a still scene with plenty of detail, from about 1 m to a few metres away. Take a picture, slide the phone about 10 cm to the right without turning it, and take another.</source>
        <translation>Escolha uma cena parada e rica em detalhes, de cerca de 1 m a alguns metros de distância. Tire uma foto, deslize o celular cerca de 10 cm para a direita, sem girá-lo, e tire outra.</translation>
    </message>
    <message>
        <source>Sliding the phone along a table&apos;s edge helps. Do not zoom between the shots. With a tape, measure how far ahead of the phone two things are, one near and one far. Put something of known length in the scene too, such as a book.</source>
        <translation>Deslizar o celular pela borda de uma mesa ajuda. Não mude o zoom entre as fotos. Com uma trena, meça quanto dois objetos, um próximo e um distante, estão à frente do celular. Ponha também na cena algo de comprimento conhecido, como um livro.</translation>
    </message>
    <message>
        <source>Measure your pair</source>
        <translation>Meça seu par</translation>
    </message>
    <message>
        <source>Open both pictures together in Parallax Lab, and check that their rows now agree. Mark your two measured things with their distances. Then measure the book with the ruler, and compare that with its true length.</source>
        <translation>Abra as duas imagens juntas no Parallax Lab e confira se as linhas agora coincidem. Marque os dois objetos medidos com suas distâncias. Depois, meça o livro com a régua e compare o resultado com o comprimento real.</translation>
    </message>
    <message>
        <source>The ruler gives a length with its uncertainty. If the true length lies outside that range, look for the cause: a point on the very edge of an object, a distance that was measured at a slant, or something that moved. Points near an edge may get the depth of what lies behind them.</source>
        <translation>A régua dá um comprimento com sua incerteza. Se o comprimento real ficar fora dessa faixa, procure a causa: um ponto bem na borda de um objeto, uma distância medida na diagonal ou algo que se moveu. Pontos perto de uma borda podem receber a profundidade do que está atrás deles.</translation>
    </message>
    <message>
        <source>The intrinsics turn pixels into rays, and rectification puts matches into the same rows. A point of known depth fixes the offset of the disparities, and the base or a second point fixes the scale.</source>
        <translation>Os parâmetros intrínsecos convertem pixels em raios, e a retificação põe as correspondências nas mesmas linhas. Um ponto de profundidade conhecida determina o desvio das disparidades, e a base ou um segundo ponto determina a escala.</translation>
    </message>
    <message>
        <source>A depth without its uncertainty is only half a measurement.</source>
        <translation>Uma profundidade sem sua incerteza é só metade de uma medição.</translation>
    </message>
    <message>
        <source>So far we assumed two perfect, parallel cameras. Nobody holds a phone that well. In this pair, which a computer drew, the right camera is turned by a few degrees, as a hand would turn it.</source>
        <translation>A lição anterior supôs duas câmeras perfeitas e paralelas. Ninguém segura um celular tão bem assim. Neste par, desenhado por computador, a câmera direita está girada alguns graus, como aconteceria com ela na mão.</translation>
    </message>
    <message>
        <source>Every point keeps its direction, and is now half as many pixels from the principal point. So the focal length must halve too.</source>
        <translation>Cada pixel mantém sua direção e agora fica à metade da distância, em pixels, do ponto principal. Logo, a distância focal também tem de cair pela metade.</translation>
    </message>
    <message>
        <source>Yes, because a turn changes the direction of every ray alike</source>
        <translation>Sim, porque um giro muda a direção de todos os raios por igual</translation>
    </message>
    <message>
        <source>Binocular vision</source>
        <translation>Visão binocular</translation>
    </message>
    <message>
        <source>The experiment that found the limit of the gradient.</source>
        <translation>O experimento que encontrou o limite do gradiente.</translation>
    </message>
    <message>
        <source>How stereo acuity is spread over many people.</source>
        <translation>Como a acuidade estereoscópica se distribui entre muitas pessoas.</translation>
    </message>
    <message>
        <source>After this lesson you can work out a point&apos;s disparity at the eyes, say what is seen single and what double, and measure your own stereo vision.</source>
        <translation>Depois desta lição, você saberá calcular a disparidade de um ponto nos olhos, dizer o que é visto como único e o que é visto em dobro, e medir sua própria visão estereoscópica.</translation>
    </message>
    <message>
        <source>Start with a finger. Hold it at arm&apos;s length, and look at it. Now bring a finger of your other hand halfway to your nose, while you keep looking at the far one. Many people then notice the near finger twice. If you see it once, close each eye in turn and watch it jump: this lesson is about that jump, and you can follow all of it without seeing in stereo.</source>
        <translation>Comece com um dedo. Estique o braço e olhe para o dedo. Agora ponha um dedo da outra mão a meio caminho do nariz, sem deixar de olhar para o mais distante. Muita gente passa a ver o dedo próximo em dobro. Se você vir um só, feche um olho de cada vez e veja-o saltar: esta lição trata desse salto, e você pode acompanhá-la inteira sem ver em estéreo.</translation>
    </message>
    <message>
        <source>Disparity at the eyes</source>
        <translation>A disparidade nos olhos</translation>
    </message>
    <message>
        <source>Both eyes turn to one point</source>
        <translation>Os dois olhos se voltam para um ponto</translation>
    </message>
    <message>
        <source>Drag F nearer, and watch the angle grow.</source>
        <translation>Arraste F para mais perto e veja o ângulo aumentar.</translation>
    </message>
    <message>
        <source>Corresponding points</source>
        <translation>Pontos correspondentes</translation>
    </message>
    <message>
        <source>Two places, one on each retina, are called corresponding points if they lie equally far from the foveas, and on the same side. Whatever falls on them is seen in one direction. A target that misses them has an absolute disparity. If it is nearer than the fixation point, the left eye sees it farther to the right than the right eye does, and its disparity is called crossed. If it is farther away, its disparity is uncrossed.</source>
        <translation>Dois locais, um em cada retina, são chamados de pontos correspondentes se ficam à mesma distância das fóveas e do mesmo lado. O que incide neles é visto em uma única direção. Um alvo que não incide neles tem uma disparidade absoluta. Se está mais perto que o ponto de fixação, o olho esquerdo o vê mais à direita do que o olho direito, e sua disparidade é chamada de cruzada. Se está mais longe, sua disparidade é não cruzada.</translation>
    </message>
    <message>
        <source>Drag T, and compare the two rows under the figure.</source>
        <translation>Arraste T e compare as duas linhas abaixo da figura.</translation>
    </message>
    <message>
        <source>Move the target until its disparity is uncrossed, by at least 1°.</source>
        <translation>Mova o alvo até que sua disparidade seja não cruzada, de pelo menos 1°.</translation>
    </message>
    <message>
        <source>Behind the fixation point, the target&apos;s vergence angle is the smaller one, so the difference is negative.</source>
        <translation>Atrás do ponto de fixação, o ângulo de vergência do alvo é o menor dos dois, por isso a diferença é negativa.</translation>
    </message>
    <message>
        <source>Relative disparity</source>
        <translation>Disparidade relativa</translation>
    </message>
    <message>
        <source>Our eyes never hold quite still, and every movement changes all the absolute disparities alike. The difference between two points&apos; disparities does not change. It is this relative disparity that we see as depth, and we see it far more finely.</source>
        <translation>Nossos olhos nunca ficam totalmente parados, e cada movimento altera por igual todas as disparidades absolutas. A diferença entre as disparidades de dois pontos não muda. É essa disparidade relativa que vemos como profundidade, e nós a percebemos com muito mais precisão.</translation>
    </message>
    <message>
        <source>The eyes look at a farther point. What happens to the relative disparity of T and N?</source>
        <translation>Os olhos passam a fixar um ponto mais distante. O que acontece com a disparidade relativa entre T e N?</translation>
    </message>
    <message>
        <source>Both absolute disparities grow by the same angle, so their difference is unchanged.</source>
        <translation>As duas disparidades absolutas aumentam o mesmo ângulo, por isso a diferença entre elas não muda.</translation>
    </message>
    <message>
        <source>From screen parallax to disparity</source>
        <translation>Da paralaxe na tela à disparidade</translation>
    </message>
    <message>
        <source>A screen can only make parallax, which is a length. What that does to the eyes depends on where the viewer sits and looks. Seen from {seat_distance}, a parallax {probe_parallax} makes a disparity of about {probe_parallax}/{seat_distance}, in radians. Positive parallax makes uncrossed disparity. The limits of the eyes are angles, and that is why the next lessons give the budget in degrees.</source>
        <translation>Uma tela só produz paralaxe, que é um comprimento. O efeito disso nos olhos depende de onde o observador se senta e para onde olha. Vista da distância {seat_distance}, uma paralaxe {probe_parallax} gera uma disparidade de cerca de {probe_parallax}/{seat_distance}, em radianos. A paralaxe positiva gera disparidade não cruzada. Os limites dos olhos são ângulos, e é por isso que as próximas lições dão o orçamento em graus.</translation>
    </message>
    <message>
        <source>A viewer moves twice as far from the screen. What happens?</source>
        <translation>Um observador dobra sua distância até a tela. O que acontece?</translation>
    </message>
    <message>
        <source>The parallax and the disparity both halve</source>
        <translation>A paralaxe e a disparidade caem pela metade</translation>
    </message>
    <message>
        <source>The parallax stays, and the disparity about halves</source>
        <translation>A paralaxe se mantém, e a disparidade cai mais ou menos pela metade</translation>
    </message>
    <message>
        <source>The pictures on the screen have not changed. The same length now covers half the angle.</source>
        <translation>As imagens na tela não mudaram. O mesmo comprimento agora abrange metade do ângulo.</translation>
    </message>
    <message>
        <source>Single and double</source>
        <translation>Visão única e visão dupla</translation>
    </message>
    <message>
        <source>The horopter</source>
        <translation>O horóptero</translation>
    </message>
    <message>
        <source>Drag T along the circle.</source>
        <translation>Arraste T ao longo do círculo.</translation>
    </message>
    <message>
        <source>Fusion and diplopia</source>
        <translation>Fusão e diplopia</translation>
    </message>
    <message>
        <source>The brain fuses two images into one if their disparity is small: up to about 10′ at the fovea, where 60′ make a degree. That range is Panum&apos;s area. It is wider to the sides, and wider for coarse patterns. Outside it we see double, which is called diplopia. Most of any scene is double at any moment, and we hardly notice, because we attend to what we look at.</source>
        <translation>O cérebro funde duas imagens em uma se a disparidade entre elas é pequena: até cerca de 10′ na fóvea, sendo que 60′ formam um grau. Essa faixa é a área de Panum. Ela é mais larga na periferia e para padrões grosseiros. Fora dela, vemos em dobro, o que se chama diplopia. A cada instante, a maior parte de qualquer cena está duplicada, e mal notamos, porque prestamos atenção àquilo que fixamos.</translation>
    </message>
    <message>
        <source>Moving eyes fuse much more</source>
        <translation>Olhos em movimento fundem muito mais</translation>
    </message>
    <message>
        <source>Panum&apos;s area is what can be fused while the eyes hold still. By changing their vergence, the eyes can bring a far wider range into it, one depth after another.</source>
        <translation>A área de Panum é o que se pode fundir com os olhos parados. Mudando a vergência, os olhos conseguem trazer para dentro dela uma faixa muito maior, uma profundidade de cada vez.</translation>
    </message>
    <message>
        <source>That wider range is several degrees for many people. A stereo picture may use it, but only a part of it is comfortable, because the eyes must keep their focus on the screen. This is where the parallax budget comes from.</source>
        <translation>Para muitas pessoas, essa faixa maior é de vários graus. Uma imagem estéreo pode usá-la, mas só uma parte dela é confortável, porque os olhos precisam manter o foco na tela. É daí que vem o orçamento de paralaxe.</translation>
    </message>
    <message>
        <source>With stereo glasses, you can measure your own range.</source>
        <translation>Com óculos 3D, você pode medir sua própria amplitude de fusão.</translation>
    </message>
    <message>
        <source>The disparity gradient</source>
        <translation>O gradiente de disparidade</translation>
    </message>
    <message>
        <source>Two points that are close together can be fused at once only if they differ little in depth. Their relative disparity, divided by the angle between them, is the disparity gradient, and it must stay below about 1.</source>
        <translation>Dois pontos próximos entre si só podem ser fundidos ao mesmo tempo se diferem pouco em profundidade. Sua disparidade relativa, dividida pelo ângulo entre eles, é o gradiente de disparidade, que precisa ficar abaixo de cerca de 1.</translation>
    </message>
    <message>
        <source>Two dots are 5′ apart, with a relative disparity of 8′. Can both be seen single at once?</source>
        <translation>Dois pontos estão a 5′ um do outro, com disparidade relativa de 8′. Os dois podem ser vistos como únicos ao mesmo tempo?</translation>
    </message>
    <message>
        <source>Yes, because 8′ is within Panum&apos;s area</source>
        <translation>Sim, porque 8′ está dentro da área de Panum</translation>
    </message>
    <message>
        <source>No, because their gradient is above 1</source>
        <translation>Não, porque o gradiente é maior que 1</translation>
    </message>
    <message>
        <source>The gradient is 8/5 = 1.6. A small disparity is not enough if a neighbour is very close.</source>
        <translation>O gradiente é 8/5 = 1,6. Uma disparidade pequena não basta se há um vizinho muito próximo.</translation>
    </message>
    <message>
        <source>Rivalry</source>
        <translation>Rivalidade</translation>
    </message>
    <message>
        <source>If the two eyes see quite different things in one place, the images do not fuse. They take turns in being seen, which is called binocular rivalry.</source>
        <translation>Se os dois olhos veem coisas muito diferentes no mesmo lugar, as imagens não se fundem. Elas são vistas alternadamente, o que se chama rivalidade binocular.</translation>
    </message>
    <message>
        <source>Roll a sheet of paper into a tube, look through it with one eye, and hold your palm beside it in front of the other. You may see a hole in your hand. In stereo pictures, rivalry comes from a reflection or an edge that only one eye is shown.</source>
        <translation>Enrole uma folha de papel em forma de tubo, olhe através dele com um olho e ponha a palma da mão ao lado do tubo, diante do outro olho. Talvez você veja um buraco na mão. Em imagens estéreo, a rivalidade vem de um reflexo ou de uma borda que só um dos olhos recebe.</translation>
    </message>
    <message>
        <source>How well we see in stereo</source>
        <translation>Com que precisão vemos em estéreo</translation>
    </message>
    <message>
        <source>The correspondence problem</source>
        <translation>O problema da correspondência</translation>
    </message>
    <message>
        <source>Before it can measure a disparity, the brain must work out which part of one image belongs with which part of the other. This is the correspondence problem.</source>
        <translation>Antes de medir uma disparidade, o cérebro precisa descobrir qual parte de uma imagem corresponde a qual parte da outra. Esse é o problema da correspondência.</translation>
    </message>
    <message>
        <source>In a random-dot stereogram every dot looks like every other, and neither image shows any shape. Yet a shape appears when the two are fused. So the brain solves the problem before it recognises anything. It prefers matches that make smooth surfaces.</source>
        <translation>Em um estereograma de pontos aleatórios, todos os pontos se parecem, e nenhuma das imagens mostra forma alguma. Ainda assim, surge uma forma quando as duas são fundidas. Logo, o cérebro resolve o problema antes de reconhecer qualquer coisa. Ele prefere correspondências que formem superfícies suaves.</translation>
    </message>
    <message>
        <source>Stereo acuity</source>
        <translation>Acuidade estéreo</translation>
    </message>
    <message>
        <source>Stereo acuity is the smallest relative disparity that someone can see. About 30″ is typical, where 3600″ make a degree, and practised observers reach a few seconds.</source>
        <translation>A acuidade estereoscópica é a menor disparidade relativa que uma pessoa consegue ver. O valor típico é de cerca de 30″, sendo que 3600″ formam um grau, e observadores treinados chegam a poucos segundos.</translation>
    </message>
    <message>
        <source>One pixel of a desktop monitor is about 95″ from 60 cm, so many people can see a disparity of a third of a pixel. The step in depth that this reveals grows with the square of the distance.</source>
        <translation>Um pixel de um monitor de mesa abrange cerca de 95″ a 60 cm, por isso muitas pessoas conseguem ver uma disparidade de um terço de pixel. O passo de profundidade que isso revela cresce com o quadrado da distância.</translation>
    </message>
    <message>
        <source>People differ</source>
        <translation>As pessoas são diferentes</translation>
    </message>
    <message>
        <source>In one test of 531 people, 68% had good to excellent stereo vision, and 32% had moderate to poor. A few in every hundred see no depth from disparity at all, which is called stereoblindness.</source>
        <translation>Em um teste com 531 pessoas, 68% tinham visão estereoscópica de boa a excelente, e 32%, de moderada a fraca. Algumas em cada cem não veem profundidade alguma a partir da disparidade, o que se chama cegueira estereoscópica.</translation>
    </message>
    <message>
        <source>Many people never find out, because the other depth cues serve them well. Any audience has such people in it, so a good stereo picture also works without stereo. And everything in this course can be understood, worked out and checked with one eye.</source>
        <translation>Muitas pessoas nunca descobrem isso, porque os outros indícios de profundidade lhes servem bem. Todo público tem pessoas assim, por isso uma boa imagem estéreo também funciona sem estéreo. E tudo neste curso pode ser entendido, calculado e conferido com um só olho.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. Take care with the sign.</source>
        <translation>Agora faça o mesmo com outros números. Cuidado com o sinal.</translation>
    </message>
    <message>
        <source>A point&apos;s absolute disparity is its vergence angle minus that of the fixation point. We see depth from relative disparities, and see single only near the horopter.</source>
        <translation>A disparidade absoluta de um ponto é seu ângulo de vergência menos o do ponto de fixação. Vemos profundidade a partir das disparidades relativas, e só temos visão única perto do horóptero.</translation>
    </message>
    <message>
        <source>Parallax is a length on the screen, and disparity is the angle that it makes at the eyes.</source>
        <translation>A paralaxe é um comprimento na tela, e a disparidade é o ângulo que ela forma nos olhos.</translation>
    </message>
    <message>
        <source>The other depth cues</source>
        <translation>Os outros indícios de profundidade</translation>
    </message>
    <message>
        <source>The comparison of the cues by their range of distances.</source>
        <translation>A comparação dos indícios pela faixa de distâncias em que atuam.</translation>
    </message>
    <message>
        <source>After this lesson you can name the other depth cues, say at which distances each one helps, and tell what happens when they disagree.</source>
        <translation>Depois desta lição, você saberá citar os outros indícios de profundidade, dizer a que distâncias cada um ajuda e explicar o que acontece quando eles discordam.</translation>
    </message>
    <message>
        <source>Close one eye, and hold up two fingers, one behind the other and a little to its side. Keep still, and try to judge the gap between them. Now move your head from side to side. The gap becomes clear at once, with one eye. You have just used motion parallax.</source>
        <translation>Feche um olho e levante dois dedos, um atrás do outro e um pouco para o lado. Sem se mexer, tente avaliar a distância entre eles. Agora mova a cabeça de um lado para o outro. A distância fica clara na hora, com um só olho. Você acabou de usar a paralaxe de movimento.</translation>
    </message>
    <message>
        <source>The other cues</source>
        <translation>Os outros indícios</translation>
    </message>
    <message>
        <source>Cues that work in a flat picture</source>
        <translation>Indícios que funcionam em uma imagem plana</translation>
    </message>
    <message>
        <source>A near thing hides a far one. Of two like things, the nearer looks larger. Parallel lines converge, a texture gets finer with distance, and a shadow ties a thing to the ground.</source>
        <translation>Uma coisa próxima encobre uma distante. De duas coisas iguais, a mais próxima parece maior. Linhas paralelas convergem, uma textura fica mais fina com a distância, e uma sombra prende uma coisa ao chão.</translation>
    </message>
    <message>
        <source>These are the pictorial cues: occlusion, relative size, perspective, texture and shadow. Haze adds another over long distances. They need only one eye, and they are why an ordinary photograph has depth. Occlusion gives only the order of two things, but it gives that at any distance.</source>
        <translation>Esses são os indícios pictóricos: oclusão, tamanho relativo, perspectiva, textura e sombra. A névoa acrescenta mais um a grandes distâncias. Eles exigem um só olho, e é por causa deles que uma fotografia comum tem profundidade. A oclusão dá apenas a ordem de duas coisas, mas faz isso a qualquer distância.</translation>
    </message>
    <message>
        <source>Cues from moving and focusing</source>
        <translation>Indícios do movimento e do foco</translation>
    </message>
    <message>
        <source>When the head moves, near things slide past faster than far ones, which is motion parallax. The brain also knows how far the eyes converge, and how they are focused.</source>
        <translation>Quando a cabeça se move, as coisas próximas passam mais depressa que as distantes: é a paralaxe de movimento. O cérebro também sabe quanto os olhos convergem e como estão focalizados.</translation>
    </message>
    <message>
        <source>Motion parallax is stereo with one eye in two places, one after the other. Vergence and focus are coarse, and help only within a few metres. But they tell a distance itself, where relative disparity tells only a difference.</source>
        <translation>A paralaxe de movimento é a visão estéreo com um só olho em dois lugares, um após o outro. A vergência e o foco são pouco precisos e só ajudam até poucos metros. Mas informam a própria distância, enquanto a disparidade relativa informa apenas uma diferença.</translation>
    </message>
    <message>
        <source>Each cue has its range</source>
        <translation>Cada indício tem seu alcance</translation>
    </message>
    <message>
        <source>The plot shows the smallest step in depth that each cue reveals. The lower a curve lies, the finer the cue.</source>
        <translation>O gráfico mostra o menor passo de profundidade que cada indício revela. Quanto mais baixa a curva, mais preciso o indício.</translation>
    </message>
    <message>
        <source>Drag the ring along the curve, and try another acuity.</source>
        <translation>Arraste o anel ao longo da curva e experimente outra acuidade.</translation>
    </message>
    <message>
        <source>Two like trees stand about 100 m away. Which cue best tells which is nearer?</source>
        <translation>Duas árvores iguais estão a cerca de 100 m. Qual indício mostra melhor qual delas está mais perto?</translation>
    </message>
    <message>
        <source>Focus</source>
        <translation>Foco</translation>
    </message>
    <message>
        <source>Relative size</source>
        <translation>Tamanho relativo</translation>
    </message>
    <message>
        <source>With a typical acuity, stereo needs a step of about 23 m there. A difference of 3 m already changes their size by 3%.</source>
        <translation>Com uma acuidade típica, a estereopsia exige ali um passo de cerca de 23 m. Uma diferença de 3 m já altera o tamanho aparente delas em 3%.</translation>
    </message>
    <message>
        <source>When cues disagree</source>
        <translation>Quando os indícios discordam</translation>
    </message>
    <message>
        <source>The brain weighs the cues</source>
        <translation>O cérebro pondera os indícios</translation>
    </message>
    <message>
        <source>When cues differ a little, we see a depth between them, nearer to what the more reliable cue says. When they differ a lot, one usually wins, or the scene looks unstable.</source>
        <translation>Quando os indícios diferem pouco, vemos uma profundidade intermediária, mais próxima do que diz o indício mais confiável. Quando diferem muito, em geral um deles vence, ou a cena parece instável.</translation>
    </message>
    <message>
        <source>Occlusion nearly always wins. If the two eyes&apos; pictures are exchanged, every disparity is reversed, yet a familiar scene rarely turns inside out. It only looks flat or wrong. So check the order of the eyes with a test picture, and not by how a scene feels.</source>
        <translation>A oclusão quase sempre vence. Se as imagens dos dois olhos são trocadas, todas as disparidades se invertem, mas uma cena familiar raramente vira do avesso. Ela só parece plana ou estranha. Por isso, confira a ordem dos olhos com uma imagem de teste, e não pela impressão que a cena dá.</translation>
    </message>
    <message>
        <source>Every screen has conflicts</source>
        <translation>Toda tela tem conflitos</translation>
    </message>
    <message>
        <source>On a stereo screen, focus says that everything is at the screen&apos;s distance. Motion parallax says that nothing is solid, unless the head is tracked.</source>
        <translation>Em uma tela estéreo, o foco diz que tudo está à distância da tela. A paralaxe de movimento diz que nada tem volume, a menos que a cabeça seja rastreada.</translation>
    </message>
    <message>
        <source>Disparity says otherwise, and the larger the parallax, the larger the conflict. There is a sharper one at the frame: if its edge cuts a thing that disparity puts in front of the screen, occlusion puts the same thing behind it. Later lessons deal with each of these.</source>
        <translation>A disparidade diz outra coisa, e quanto maior a paralaxe, maior o conflito. Há um conflito mais forte na moldura: se a borda corta uma coisa que a disparidade põe à frente da tela, a oclusão põe essa mesma coisa atrás dela. Lições posteriores tratam de cada um deles.</translation>
    </message>
    <message>
        <source>A ball floats in front of the screen, and the screen&apos;s edge cuts it off. Which two cues disagree?</source>
        <translation>Uma bola flutua à frente da tela, e a borda da tela a corta. Quais são os dois indícios que discordam?</translation>
    </message>
    <message>
        <source>Disparity and occlusion</source>
        <translation>Disparidade e oclusão</translation>
    </message>
    <message>
        <source>Size and texture</source>
        <translation>Tamanho e textura</translation>
    </message>
    <message>
        <source>Shadow and perspective</source>
        <translation>Sombra e perspectiva</translation>
    </message>
    <message>
        <source>A delay becomes a depth</source>
        <translation>Um atraso vira profundidade</translation>
    </message>
    <message>
        <source>If one eye gets a dimmer picture, its signals reach the brain a little later. A moving thing then has a disparity, although both eyes see the same scene.</source>
        <translation>Se um olho recebe uma imagem mais escura, seus sinais chegam ao cérebro um pouco mais tarde. Uma coisa em movimento passa então a ter disparidade, embora os dois olhos vejam a mesma cena.</translation>
    </message>
    <message>
        <source>A pendulum that swings in a plane seems to swing in an ellipse. This is the Pulfrich effect. Two cameras that do not take their pictures at the same instant give moving things a false depth in the same way.</source>
        <translation>Um pêndulo que oscila em um plano parece descrever uma elipse. Esse é o efeito Pulfrich. Do mesmo modo, duas câmeras que não captam suas imagens no mesmo instante dão uma falsa profundidade às coisas em movimento.</translation>
    </message>
    <message>
        <source>Now do the same with other numbers. A degree has 3600 seconds of arc.</source>
        <translation>Agora faça o mesmo com outros números. Um grau tem 3600 segundos de arco.</translation>
    </message>
    <message>
        <source>Stereo is the finest cue nearby, and its smallest step grows with the square of the distance. Far away, the pictorial cues take over.</source>
        <translation>A estereopsia é o indício mais preciso de perto, e seu menor passo cresce com o quadrado da distância. De longe, os indícios pictóricos predominam.</translation>
    </message>
    <message>
        <source>A stereo picture is most convincing, and most comfortable, when all its cues agree.</source>
        <translation>Uma imagem estéreo é mais convincente, e mais confortável, quando todos os seus indícios concordam.</translation>
    </message>
    <message>
        <source>The fovea is the small centre of the retina that sees sharply. To look at a point is to turn both eyes until it falls on both foveas, and that point is called the fixation point. The angle between the two lines of sight is its vergence angle. For a point straight ahead at the depth Z, it is 2·atan({ipd}/(2Z)).</source>
        <translation>A fóvea é a pequena região central da retina que vê com nitidez. Olhar para um ponto é girar os dois olhos até que ele incida nas duas fóveas, e esse ponto se chama ponto de fixação. O ângulo entre as duas linhas de visão é seu ângulo de vergência. Para um ponto bem à frente, na profundidade Z, ele vale 2·atan({ipd}/(2Z)).</translation>
    </message>
    <message>
        <source>The horopter is the set of points that fall on corresponding points. If those lay at equal angles from the two foveas, it would be the circle through the fixation point and both eyes. For fixation straight ahead at {fixation_z}, its radius is ({fixation_z}² + {ipd}²/4)/(2{fixation_z}). A point inside the circle has crossed disparity, and one outside it uncrossed.</source>
        <translation>O horóptero é o conjunto dos pontos que incidem em pontos correspondentes. Se eles ficassem a ângulos iguais das duas fóveas, ele seria o círculo que passa pelo ponto de fixação e pelos dois olhos. Para uma fixação bem à frente, em {fixation_z}, seu raio é ({fixation_z}² + {ipd}²/4)/(2{fixation_z}). Um ponto dentro do círculo tem disparidade cruzada, e um ponto fora dele, não cruzada.</translation>
    </message>
    <message>
        <source>You can try this with two fingers, one well behind the other. When they are far apart sideways, it is easier to see both single than when one is nearly in line with the other. In a stereo picture, a thin, near thing against a distant background is hard to fuse for the same reason.</source>
        <translation>Você pode testar isso com dois dedos, um bem atrás do outro. Quando estão bem afastados lateralmente, é mais fácil ver cada um como único do que quando estão quase alinhados. Em uma imagem estéreo, uma coisa fina e próxima, diante de um fundo distante, é difícil de fundir pelo mesmo motivo.</translation>
    </message>
    <message>
        <source>A step in depth changes a point&apos;s vergence angle by about {ipd}·{seen_step}/{probe_z}². So stereo&apos;s smallest step is {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd}, for an acuity of {stereo_acuity}. The smallest steps of motion, vergence and focus also grow with the square of the distance. Relative size needs a fixed share of the distance, so it wins in the end.</source>
        <translation>Um passo de profundidade altera o ângulo de vergência de um ponto em cerca de {ipd}·{seen_step}/{probe_z}². Logo, o menor passo da estereopsia é {seen_step} = {probe_z}²·tan({stereo_acuity})/{ipd}, para uma acuidade de {stereo_acuity}. Os passos do movimento, da vergência e do foco também crescem com o quadrado da distância. O tamanho relativo exige uma fração fixa da distância, por isso acaba vencendo.</translation>
    </message>
    <message>
        <source>The edge hides part of the ball, so it must be nearer than the ball. Disparity says that the edge is farther.</source>
        <translation>A borda encobre parte da bola, logo tem de estar mais perto que a bola. A disparidade diz que a borda está mais longe.</translation>
    </message>
    <message>
        <source>You look at the far finger, F, with your right eye alone. Where do you see the near finger, T?</source>
        <translation>Você olha para o dedo distante, F, só com o olho direito. Onde vê o dedo próximo, T?</translation>
    </message>
    <message>
        <source>To the left of it</source>
        <translation>À esquerda dele</translation>
    </message>
    <message>
        <source>To the right of it</source>
        <translation>À direita dele</translation>
    </message>
    <message>
        <source>In line with it</source>
        <translation>Alinhado com ele</translation>
    </message>
    <message>
        <source>The right eye looks past the near finger&apos;s right side, so it sees that finger to the left. The left eye sees it to the right.</source>
        <translation>O olho direito olha pelo lado direito do dedo próximo, por isso vê esse dedo à esquerda. O olho esquerdo o vê à direita.</translation>
    </message>
    <message>
        <source>The parallax about halves, and the disparity stays</source>
        <translation>A paralaxe cai quase pela metade, e a disparidade se mantém</translation>
    </message>
    <message>
        <source>Both points are straight ahead, so each vergence angle is twice one eye&apos;s turn. Follow the sign through to the end.</source>
        <translation>Os dois pontos estão bem à frente, então cada ângulo de vergência é o dobro do giro de um olho. Acompanhe o sinal até o fim.</translation>
    </message>
    <message>
        <source>You move your head to the right. Which way does the nearer finger move against the farther one?</source>
        <translation>Você move a cabeça para a direita. Para que lado o dedo mais próximo se move em relação ao mais distante?</translation>
    </message>
    <message>
        <source>Neither way</source>
        <translation>Para nenhum lado</translation>
    </message>
    <message>
        <source>It is the same jump as between your two eyes. From farther right, a near thing is seen farther left.</source>
        <translation>É o mesmo salto que ocorre entre os dois olhos. De mais à direita, uma coisa próxima é vista mais à esquerda.</translation>
    </message>
    <message>
        <source>Stereo vision</source>
        <translation>Visão estéreo</translation>
    </message>
    <message>
        <source>Turn the acuity into degrees first, and put both lengths in metres. The step then comes out in metres too.</source>
        <translation>Primeiro converta a acuidade em graus e ponha os dois comprimentos em metros. O passo também sai em metros.</translation>
    </message>
    <message>
        <source>No, because near things need a larger correction than far ones</source>
        <translation>Não, porque objetos próximos precisam de uma correção maior que os distantes</translation>
    </message>
    <message>
        <source>To use the ruler, click one end of the book, switch the ruler on, and click its other end. If your files do not give the focal length, type it: a phone&apos;s main camera has about 26 mm. The course keeps your place.</source>
        <translation>Para usar a régua, clique em uma ponta do livro, ligue a régua e clique na outra ponta. Se seus arquivos não informam a distância focal, digite-a: a câmera principal de um celular tem cerca de 26 mm. O curso guarda o ponto em que você parou.</translation>
    </message>
</context>
<context>
    <name>page</name>
    <message>
        <source>This address could not be followed. %1</source>
        <translation>Não foi possível seguir este endereço. %1</translation>
    </message>
    <message>
        <source>The languages are: %1.</source>
        <translation>Os idiomas são: %1.</translation>
    </message>
    <message>
        <source>This browser has no WebGL2, or it is switched off.</source>
        <translation>Este navegador não tem WebGL2, ou ele está desativado.</translation>
    </message>
    <message>
        <source>The browser has taken the graphics away. Reload the page if they do not come back.</source>
        <translation>O navegador retirou os recursos gráficos. Recarregue a página se eles não voltarem.</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opções</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Leave the slides</source>
        <translation>Sair dos slides</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Present as slides</source>
        <translation>Apresentar como slides</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir um arquivo…</translation>
    </message>
    <message>
        <source>Save as a file</source>
        <translation>Salvar como arquivo</translation>
    </message>
    <message>
        <source>Save the figure as SVG</source>
        <translation>Salvar a figura como SVG</translation>
    </message>
    <message>
        <source>Save the figure as PNG</source>
        <translation>Salvar a figura como PNG</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenças</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Lab</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Point at the picture to measure it. A click or a tap puts the probe there.</source>
        <translation>Aponte para a imagem para medi-la. Um clique ou toque coloca a sonda ali.</translation>
    </message>
    <message>
        <source>The arrow keys measure, and Enter puts the probe there.</source>
        <translation>As setas medem, e Enter coloca a sonda ali.</translation>
    </message>
    <message>
        <source>This browser cannot reverse its depth buffer, so the picture uses the usual one.</source>
        <translation>Este navegador não consegue inverter o buffer de profundidade, por isso a imagem usa o normal.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Your display…</source>
        <translation>Sua tela…</translation>
    </message>
    <message>
        <source>Put the pen down</source>
        <translation>Largar a caneta</translation>
    </message>
    <message>
        <source>Take up the pen</source>
        <translation>Pegar a caneta</translation>
    </message>
    <message>
        <source>Sensor format</source>
        <translation>Formato do sensor</translation>
    </message>
    <message>
        <source>To measure a pair of your own, open it from the menu, with its calibration if it has one.</source>
        <translation>Para medir um par seu, abra-o pelo menu, com a calibração, se houver.</translation>
    </message>
    <message>
        <source>Show in a Cardboard</source>
        <translation>Mostrar em um Cardboard</translation>
    </message>
    <message>
        <source>First set the width to that of your phone&apos;s screen, held sideways.</source>
        <translation>Primeiro, ajuste a largura para a da tela do seu celular, na horizontal.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salvar</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>No learning platform was found, so your score is not reported. Open this homework from your course&apos;s page.</source>
        <translation>Nenhuma plataforma de ensino foi encontrada, por isso a sua nota não é enviada. Abra esta tarefa pela página do seu curso.</translation>
    </message>
    <message>
        <source>The browser has not kept %1. Open it again.</source>
        <translation>O navegador não guardou %1. Abra-o de novo.</translation>
    </message>
    <message>
        <source>This is a review or a preview, so nothing that you do here is recorded.</source>
        <translation>Isto é uma revisão ou uma prévia, por isso nada do que você fizer aqui é registrado.</translation>
    </message>
    <message>
        <source>The learning platform did not answer, so nothing that you do here is saved. Open the homework again from your course&apos;s page.</source>
        <translation>A plataforma de ensino não respondeu, por isso nada do que você fizer aqui é salvo. Abra a tarefa de novo pela página do seu curso.</translation>
    </message>
    <message>
        <source>Your latest work could not be saved on the learning platform. Check your connection, and keep this page open.</source>
        <translation>Não foi possível salvar o seu trabalho mais recente na plataforma de ensino. Verifique a conexão e mantenha esta página aberta.</translation>
    </message>
    <message>
        <source>Fill the screen with the picture</source>
        <translation>Preencher a tela com a imagem</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Sair da tela cheia</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>Diagrama</translation>
    </message>
    <message>
        <source>%1 of %2 done</source>
        <translation>%1 de %2 concluídos</translation>
    </message>
    <message>
        <source>done</source>
        <translation>concluído</translation>
    </message>
    <message>
        <source>Next viewpoint</source>
        <translation>Próximo ponto de vista</translation>
    </message>
    <message>
        <source>Tilt into space, or back</source>
        <translation>Inclinar para o espaço, ou voltar</translation>
    </message>
    <message>
        <source>Leave a ghost, or remove it</source>
        <translation>Deixar um fantasma, ou removê-lo</translation>
    </message>
    <message>
        <source>Lay out shots</source>
        <translation>Montar tomadas</translation>
    </message>
    <message>
        <source>Shots</source>
        <translation>Tomadas</translation>
    </message>
    <message>
        <source>Go to the formulas</source>
        <translation>Ir para as fórmulas</translation>
    </message>
    <message>
        <source>Blank board</source>
        <translation>Quadro em branco</translation>
    </message>
    <message>
        <source>Your display</source>
        <translation>Sua tela</translation>
    </message>
    <message>
        <source>Your name, as your lecturer knows it</source>
        <translation>Seu nome, como o professor o conhece</translation>
    </message>
    <message>
        <source>%1 is a HEIC photograph, which this single page cannot decode. Open it on the course&apos;s web site or in the desktop program, or save each eye as a JPEG.</source>
        <translation>%1 é uma fotografia HEIC, que esta página avulsa não consegue decodificar. Abra-a no site do curso ou no programa para computador, ou salve cada olho como JPEG.</translation>
    </message>
    <message>
        <source>The decoder for HEIC photographs could not be fetched. Connect to the network, and try again.</source>
        <translation>Não foi possível baixar o decodificador de fotografias HEIC. Conecte-se à rede e tente de novo.</translation>
    </message>
</context>
<context>
    <name>parallax::app::AnnotationTool</name>
    <message>
        <source>Words for the mark. {=tc} gives a live value, and $…$ a formula.</source>
        <translation>Texto da marca. {=tc} dá um valor atual, e $…$ uma fórmula.</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>Marca</translation>
    </message>
    <message>
        <source>&amp;Edit the Mark…</source>
        <translation>&amp;Editar a marca…</translation>
    </message>
    <message>
        <source>&amp;Delete the Mark</source>
        <translation>E&amp;xcluir a marca</translation>
    </message>
    <message>
        <source>Marks go on a point or a line</source>
        <translation>As marcas vão sobre um ponto ou uma linha</translation>
    </message>
    <message>
        <source>Add an &amp;Arrow…</source>
        <translation>Adicionar uma &amp;seta…</translation>
    </message>
    <message>
        <source>Add a &amp;Label…</source>
        <translation>Adicionar um &amp;rótulo…</translation>
    </message>
    <message>
        <source>&amp;Highlight</source>
        <translation>&amp;Destacar</translation>
    </message>
    <message>
        <source>H&amp;ide This Label</source>
        <translation>&amp;Ocultar este rótulo</translation>
    </message>
    <message>
        <source>&amp;Restore the Labels</source>
        <translation>Res&amp;taurar os rótulos</translation>
    </message>
    <message>
        <source>Delete All &amp;Marks</source>
        <translation>Excluir todas as &amp;marcas</translation>
    </message>
    <message>
        <source>&amp;Words for This Shape…</source>
        <translation>Texto desta &amp;forma…</translation>
    </message>
    <message>
        <source>Add a Left Eye</source>
        <translation>Adicionar um olho esquerdo</translation>
    </message>
    <message>
        <source>Add a Right Eye</source>
        <translation>Adicionar um olho direito</translation>
    </message>
    <message>
        <source>Add a Screen</source>
        <translation>Adicionar uma tela</translation>
    </message>
    <message>
        <source>Add a Ray of the Left Eye</source>
        <translation>Adicionar um raio do olho esquerdo</translation>
    </message>
    <message>
        <source>Add a Ray of the Right Eye</source>
        <translation>Adicionar um raio do olho direito</translation>
    </message>
    <message>
        <source>Add a Line</source>
        <translation>Adicionar uma linha</translation>
    </message>
    <message>
        <source>Add a Point</source>
        <translation>Adicionar um ponto</translation>
    </message>
    <message>
        <source>Add a Dimension…</source>
        <translation>Adicionar uma cota…</translation>
    </message>
    <message>
        <source>Add Words…</source>
        <translation>Adicionar texto…</translation>
    </message>
    <message>
        <source>Delete This &amp;Shape</source>
        <translation>Ex&amp;cluir esta forma</translation>
    </message>
</context>
<context>
    <name>parallax::app::CentralWidget</name>
    <message>
        <source>On the screen</source>
        <translation>Na tela</translation>
    </message>
    <message>
        <source>&amp;Diagram Fills the Window</source>
        <translation>&amp;Diagrama na janela inteira</translation>
    </message>
    <message>
        <source>&amp;Picture Fills the Window</source>
        <translation>Ima&amp;gem na janela inteira</translation>
    </message>
    <message>
        <source>&amp;Reset the Layout</source>
        <translation>Rede&amp;finir o layout</translation>
    </message>
    <message>
        <source>Added to your slides.</source>
        <translation>Adicionado aos seus slides.</translation>
    </message>
    <message>
        <source>Show them</source>
        <translation>Mostrar os slides</translation>
    </message>
</context>
<context>
    <name>parallax::app::DiagramView</name>
    <message>
        <source>Drag a handle to change the setup. Drag the background to pan, scroll to zoom, and double-click to fit.</source>
        <translation>Arraste uma alça para mudar a configuração. Arraste o fundo para deslocar, role para dar zoom e clique duas vezes para ajustar.</translation>
    </message>
</context>
<context>
    <name>parallax::app::ExportCommands</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exportado: %1.</translation>
    </message>
    <message>
        <source>Exported %1 files to %2.</source>
        <translation>%1 arquivos exportados para %2.</translation>
    </message>
    <message>
        <source>The export was cancelled, and nothing was written.</source>
        <translation>A exportação foi cancelada, e nada foi gravado.</translation>
    </message>
    <message>
        <source>Copied the figure as SVG and PNG.</source>
        <translation>Figura copiada como SVG e PNG.</translation>
    </message>
    <message>
        <source>Stereo Picture</source>
        <translation>Imagem estéreo</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>Size in pixels</source>
        <translation>Tamanho em pixels</translation>
    </message>
    <message>
        <source>Copied the stereo picture.</source>
        <translation>Imagem estéreo copiada.</translation>
    </message>
    <message>
        <source>Stereo Video</source>
        <translation>Vídeo estéreo</translation>
    </message>
</context>
<context>
    <name>parallax::app::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Slide on show</source>
        <translation>Slide exibido</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>What</source>
        <translation>O quê</translation>
    </message>
    <message>
        <source>from</source>
        <translation>de</translation>
    </message>
    <message>
        <source>to</source>
        <translation>até</translation>
    </message>
    <message>
        <source>frames</source>
        <translation>quadros</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Varredura</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>%1×%2 pixels.</source>
        <translation>%1×%2 pixels.</translation>
    </message>
    <message>
        <source>Slide %1 of %2, %3</source>
        <translation>Slide %1 de %2, %3</translation>
    </message>
    <message>
        <source>The whole course</source>
        <translation>O curso inteiro</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>With the speaker&apos;s notes</source>
        <translation>Com as notas do apresentador</translation>
    </message>
    <message>
        <source>One file, for any browser. It needs no network.</source>
        <translation>Um só arquivo, para qualquer navegador. Não precisa de rede.</translation>
    </message>
    <message>
        <source>Page %1 of %2, A4.</source>
        <translation>Página %1 de %2, A4.</translation>
    </message>
    <message>
        <source>With the stereo pictures</source>
        <translation>Com as imagens estéreo</translation>
    </message>
    <message>
        <source>As a folder to publish, which iPhones need</source>
        <translation>Como pasta para publicar, de que o iPhone precisa</translation>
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
        <translation>Arquivos do Parallax Lab</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Salvar como</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Nenhum arquivo recente</translation>
    </message>
    <message>
        <source>3D models</source>
        <translation>Modelos 3D</translation>
    </message>
    <message>
        <source>Open Model</source>
        <translation>Abrir modelo</translation>
    </message>
    <message>
        <source>Open model</source>
        <translation>Abrir modelo</translation>
    </message>
    <message>
        <source>Exported pictures</source>
        <translation>Imagens exportadas</translation>
    </message>
    <message>
        <source>%1 already exists. Replace it?</source>
        <translation>%1 já existe. Deseja substituí-lo?</translation>
    </message>
    <message>
        <source>Some of the files already exist, such as %1. Replace them?</source>
        <translation>Alguns dos arquivos já existem, como %1. Deseja substituí-los?</translation>
    </message>
    <message>
        <source>Your work has unsaved changes. Save them?</source>
        <translation>Seu trabalho tem alterações não salvas. Deseja salvá-las?</translation>
    </message>
    <message>
        <source>%1 has been saved since, so the recovered work needs a name of its own.</source>
        <translation>%1 foi salvo depois, então o trabalho recuperado precisa de outro nome.</translation>
    </message>
    <message>
        <source>Drag in the picture to turn the model. If it lies on its back, choose its up axis in the Scene menu.</source>
        <translation>Arraste na imagem para girar o modelo. Se ele estiver deitado, escolha o seu eixo vertical no menu Cena.</translation>
    </message>
    <message>
        <source>%1 has been changed by another window or program since you opened or saved it.</source>
        <translation>%1 foi alterado por outra janela ou programa desde que você o abriu ou salvou.</translation>
    </message>
    <message>
        <source>Saving a copy keeps both. Reloading drops your changes, and overwriting drops the others.</source>
        <translation>Salvar uma cópia mantém as duas versões. Recarregar descarta as suas alterações, e sobrescrever descarta as outras.</translation>
    </message>
    <message>
        <source>Save a &amp;Copy…</source>
        <translation>Salvar uma &amp;cópia…</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Recarregar</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>S&amp;obrescrever</translation>
    </message>
    <message>
        <source>Photographs (%1)</source>
        <translation>Fotografias (%1)</translation>
    </message>
    <message>
        <source>Save a Copy for Students</source>
        <translation>Salvar cópia para estudantes</translation>
    </message>
    <message>
        <source>That is your own file, and the copy has no notes or homework. Choose another name.</source>
        <translation>Esse é o seu próprio arquivo, e a cópia não tem notas nem tarefa de casa. Escolha outro nome.</translation>
    </message>
    <message>
        <source>Saved %1, with the photographs and models inside, and without your notes and homework.</source>
        <translation>%1 foi salvo com as fotografias e os modelos, e sem as suas notas e a tarefa de casa.</translation>
    </message>
    <message>
        <source>Open the Students&apos; Results</source>
        <translation>Abrir os resultados dos estudantes</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>Não é possível abrir %1. %2</translation>
    </message>
    <message>
        <source>There are results here already. Add the new ones to them, or replace them?</source>
        <translation>Já há resultados aqui. Acrescentar os novos a eles ou substituí-los?</translation>
    </message>
    <message>
        <source>&amp;Add to Them</source>
        <translation>&amp;Acrescentar</translation>
    </message>
    <message>
        <source>&amp;Replace Them</source>
        <translation>&amp;Substituir</translation>
    </message>
</context>
<context>
    <name>parallax::app::MainWindow</name>
    <message>
        <source>Untitled</source>
        <translation>Sem título</translation>
    </message>
    <message>
        <source>Unsaved work on %1 was left behind at %2.</source>
        <translation>Há trabalho não salvo em %1, de %2.</translation>
    </message>
    <message>
        <source>Recover It</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Discard It</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Start the Course</source>
        <translation>Iniciar o curso</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
    </message>
    <message>
        <source>New to stereoscopy? A course leads from two eyes to the OpenGL matrices, with school algebra.</source>
        <translation>Começando em estereoscopia? Um curso leva você dos dois olhos às matrizes do OpenGL, com a álgebra da escola.</translation>
    </message>
    <message>
        <source>You were last at: %1.</source>
        <translation>Você parou em: %1.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuar</translation>
    </message>
</context>
<context>
    <name>parallax::app::NumberRow</name>
    <message>
        <source>%1 was not changed. %2</source>
        <translation>O campo %1 não foi alterado. %2</translation>
    </message>
    <message>
        <source>See why</source>
        <translation>Veja por quê</translation>
    </message>
</context>
<context>
    <name>parallax::app::PhotoCommands</name>
    <message>
        <source>Open a Stereo File, or a Left and a Right Picture</source>
        <translation>Abrir um arquivo estéreo, ou as imagens esquerda e direita</translation>
    </message>
    <message>
        <source>Photographs (%1)</source>
        <translation>Fotografias (%1)</translation>
    </message>
    <message>
        <source>A stereo photograph is one file or two, not %1.</source>
        <translation>Uma fotografia estéreo tem um ou dois arquivos, não %1.</translation>
    </message>
    <message>
        <source>Click the picture to measure a point. If near and far look reversed, exchange left and right.</source>
        <translation>Clique na imagem para medir um ponto. Se perto e longe parecerem invertidos, troque esquerda e direita.</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Medindo %1…</translation>
    </message>
    <message>
        <source>Anaglyph (*.jpg)</source>
        <translation>Anáglifo (*.jpg)</translation>
    </message>
    <message>
        <source>Side by side (*.jpg)</source>
        <translation>Lado a lado (*.jpg)</translation>
    </message>
    <message>
        <source>Stereo pair (*.mpo)</source>
        <translation>Par estéreo (*.mpo)</translation>
    </message>
    <message>
        <source>Wiggle (*.png)</source>
        <translation>Alternada (wiggle) (*.png)</translation>
    </message>
    <message>
        <source>The view on show (*.png)</source>
        <translation>A visualização atual (*.png)</translation>
    </message>
    <message>
        <source>Save the Photograph</source>
        <translation>Salvar a fotografia</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>Exportado: %1.</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>Abrindo %1…</translation>
    </message>
    <message>
        <source>If it does hold both eyes, choose its layout.</source>
        <translation>Se ela de fato contém os dois olhos, escolha o layout.</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>Open a Calibration, in One File or Two</source>
        <translation>Abrir uma calibração, em um ou dois arquivos</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>Calibrações</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos os arquivos</translation>
    </message>
</context>
<context>
    <name>parallax::app::PhotoPanel</name>
    <message>
        <source>Photograph</source>
        <translation>Fotografia</translation>
    </message>
    <message>
        <source>Measure It</source>
        <translation>Medir</translation>
    </message>
    <message>
        <source>Match the two pictures</source>
        <translation>Buscar correspondências entre as imagens</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Save the Result…</source>
        <translation>Salvar o resultado…</translation>
    </message>
    <message>
        <source>As an anaglyph, side by side, an MPO or a wiggle</source>
        <translation>Como anáglifo, lado a lado, MPO ou alternância (wiggle)</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>desconhecida</translation>
    </message>
    <message>
        <source>Slides the zero-parallax plane. A positive shift moves everything away from you.</source>
        <translation>Move o plano de paralaxe zero. Um deslocamento positivo afasta tudo de você.</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Deslocamento</translation>
    </message>
    <message>
        <source>left</source>
        <translation>esquerda</translation>
    </message>
    <message>
        <source>right</source>
        <translation>direita</translation>
    </message>
    <message>
        <source>top</source>
        <translation>em cima</translation>
    </message>
    <message>
        <source>bottom</source>
        <translation>embaixo</translation>
    </message>
    <message>
        <source>Crop</source>
        <translation>Recorte</translation>
    </message>
    <message>
        <source>Align the rows</source>
        <translation>Alinhar as linhas</translation>
    </message>
    <message>
        <source>Exchange left and right</source>
        <translation>Trocar esquerda e direita</translation>
    </message>
    <message>
        <source>Focal length</source>
        <translation>Distância focal</translation>
    </message>
    <message>
        <source>As for a frame of 36×24 mm. The file often gives it.</source>
        <translation>Equivalente à de um quadro de 36×24 mm. O arquivo costuma informá-la.</translation>
    </message>
    <message>
        <source>Base</source>
        <translation>Base</translation>
    </message>
    <message>
        <source>How far apart the two pictures were taken. Depths then hold if the cameras were parallel, and the pictures not shifted.</source>
        <translation>A distância entre os pontos de onde as duas fotos foram tiradas. As profundidades valem se as câmeras estavam paralelas e as imagens não foram deslocadas.</translation>
    </message>
    <message>
        <source>Open a Calibration…</source>
        <translation>Abrir uma calibração…</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Layout</translation>
    </message>
    <message>
        <source>How the file holds both eyes</source>
        <translation>Como o arquivo contém os dois olhos</translation>
    </message>
    <message>
        <source>Point&apos;s distance</source>
        <translation>Distância do ponto</translation>
    </message>
    <message>
        <source>This Point Is Far Away</source>
        <translation>Ponto muito distante</translation>
    </message>
    <message>
        <source>Forget the Distances</source>
        <translation>Esquecer as distâncias</translation>
    </message>
    <message>
        <source>Ruler from this point</source>
        <translation>Régua a partir deste ponto</translation>
    </message>
    <message>
        <source>Then click another point, to see how far apart they are.</source>
        <translation>Depois, clique em outro ponto para ver a distância entre os dois.</translation>
    </message>
    <message>
        <source>Click a point whose distance you know, and type it. One point fixes the offset, and a second one the scale.</source>
        <translation>Clique em um ponto cuja distância você conhece e digite-a. Um ponto determina o desvio, e um segundo, a escala.</translation>
    </message>
    <message>
        <source>Remove the Calibration</source>
        <translation>Remover a calibração</translation>
    </message>
</context>
<context>
    <name>parallax::app::PictureField</name>
    <message>
        <source>Choose…</source>
        <translation>Escolher…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Imagens (%1)</translation>
    </message>
    <message>
        <source>%1×%2 pixels.</source>
        <translation>%1×%2 pixels.</translation>
    </message>
</context>
<context>
    <name>parallax::app::Presenter</name>
    <message>
        <source>Press D to say how wide this display is.</source>
        <translation>Pressione D para informar a largura desta tela.</translation>
    </message>
</context>
<context>
    <name>parallax::app::PreviewPane</name>
    <message>
        <source>Stereo picture</source>
        <translation>Imagem estéreo</translation>
    </message>
    <message>
        <source>Screen parallax used, against the budget</source>
        <translation>Paralaxe usada na tela, em relação ao orçamento</translation>
    </message>
    <message>
        <source>No stereo picture</source>
        <translation>Sem imagem estéreo</translation>
    </message>
    <message>
        <source>The diagram, the numbers and the exports all work without it.</source>
        <translation>O diagrama, os números e as exportações funcionam sem ela.</translation>
    </message>
    <message>
        <source>Shown at %1% of the display&apos;s width. F11 fills the screen.</source>
        <translation>Exibida com %1% da largura da tela. F11 usa a tela cheia.</translation>
    </message>
</context>
<context>
    <name>parallax::app::QuestionTable</name>
    <message>
        <source>Question</source>
        <translation>Pergunta</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Resposta</translation>
    </message>
    <message>
        <source>Wrong options, with | between</source>
        <translation>Alternativas erradas, separadas por |</translation>
    </message>
    <message>
        <source>Question %1: %2</source>
        <translation>Pergunta %1: %2</translation>
    </message>
</context>
<context>
    <name>parallax::app::Recovery</name>
    <message>
        <source>No recovery copy could be kept, so save soon. %1</source>
        <translation>Não foi possível guardar uma cópia de recuperação, então salve logo. %1</translation>
    </message>
</context>
<context>
    <name>parallax::app::ScreenWindow</name>
    <message>
        <source>Stereo picture</source>
        <translation>Imagem estéreo</translation>
    </message>
</context>
<context>
    <name>parallax::app::SearchBox</name>
    <message>
        <source>Nothing has all those words.</source>
        <translation>Nada tem todas essas palavras.</translation>
    </message>
</context>
<context>
    <name>parallax::app::ShotsPanel</name>
    <message>
        <source>Close the shots</source>
        <translation>Fechar as tomadas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Add a keyframe for…</source>
        <translation>Adicionar quadro-chave de…</translation>
    </message>
    <message>
        <source>Delete keyframe</source>
        <translation>Excluir quadro-chave</translation>
    </message>
    <message>
        <source>Shot</source>
        <translation>Tomada</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duração</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Assunto</translation>
    </message>
    <message>
        <source>Keyframes</source>
        <translation>Quadros-chave</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideEditor</name>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Add a title</source>
        <translation>Adicione um título</translation>
    </message>
    <message>
        <source>Text for the class</source>
        <translation>Texto para a turma</translation>
    </message>
    <message>
        <source>Add text</source>
        <translation>Adicione texto</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Add code</source>
        <translation>Adicione código</translation>
    </message>
    <message>
        <source>- a point, **bold**, $a formula$, {=tc} for a live value</source>
        <translation>- um tópico, **negrito**, $uma fórmula$, {=tc} para um valor atual</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideField</name>
    <message>
        <source>Typing</source>
        <translation>Digitação</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlidePreview</name>
    <message>
        <source>Preview</source>
        <translation>Prévia</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>It takes %1 pages, so that its type stays large.</source>
        <translation>Ocupa %1 páginas, para que a letra continue grande.</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideScreen</name>
    <message>
        <source>Presentation</source>
        <translation>Apresentação</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlideThumbnails</name>
    <message>
        <source>Hidden: %1</source>
        <translation>Oculto: %1</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlidesPanel</name>
    <message>
        <source>My slides</source>
        <translation>Meus slides</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Move Do&amp;wn</source>
        <translation>Mover para &amp;baixo</translation>
    </message>
    <message>
        <source>De&amp;lete</source>
        <translation>E&amp;xcluir</translation>
    </message>
    <message>
        <source>Keep slide</source>
        <translation>Guardar slide</translation>
    </message>
    <message>
        <source>New slide</source>
        <translation>Novo slide</translation>
    </message>
    <message>
        <source>&amp;Ghost of the Slide Before</source>
        <translation>Fantasma do slide &amp;anterior</translation>
    </message>
    <message>
        <source>Commands for the selected slides</source>
        <translation>Comandos para os slides selecionados</translation>
    </message>
    <message>
        <source>&amp;Question and Other Settings…</source>
        <translation>&amp;Pergunta e outras opções…</translation>
    </message>
    <message>
        <source>&amp;Explore Its Setup</source>
        <translation>&amp;Explorar a configuração</translation>
    </message>
    <message>
        <source>&amp;Hide or Show</source>
        <translation>&amp;Ocultar ou mostrar</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Recor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>Co&amp;lar</translation>
    </message>
    <message>
        <source>Move &amp;Up</source>
        <translation>Mover para ci&amp;ma</translation>
    </message>
    <message>
        <source>No slides have been copied.</source>
        <translation>Nenhum slide foi copiado.</translation>
    </message>
    <message>
        <source>Paste slides</source>
        <translation>Colar slides</translation>
    </message>
    <message>
        <source>Explore slide</source>
        <translation>Explorar slide</translation>
    </message>
    <message>
        <source>The slide&apos;s setup has replaced the one that you had. Changes here do not reach the slide.</source>
        <translation>A configuração do slide substituiu a que você tinha. As mudanças feitas aqui não afetam o slide.</translation>
    </message>
</context>
<context>
    <name>parallax::app::SpeakerView</name>
    <message>
        <source>Notes for the speaker</source>
        <translation>Notas do apresentador</translation>
    </message>
    <message>
        <source>The next click shows</source>
        <translation>O próximo clique mostra</translation>
    </message>
    <message>
        <source>Nothing: this is the end.</source>
        <translation>Nada: este é o fim.</translation>
    </message>
</context>
<context>
    <name>parallax::app::StatusLine</name>
    <message>
        <source>All %1 warnings</source>
        <translation>Todos os %1 avisos</translation>
    </message>
</context>
<context>
    <name>parallax::app::StereoWidget</name>
    <message>
        <source>Turn model</source>
        <translation>Girar modelo</translation>
    </message>
</context>
<context>
    <name>parallax::app::TopicPane</name>
    <message>
        <source>Picture</source>
        <translation>Imagem</translation>
    </message>
</context>
<context>
    <name>parallax::app::WorksheetDialog</name>
    <message>
        <source>Worksheet</source>
        <translation>Lista de exercícios</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Exercises</source>
        <translation>Exercícios</translation>
    </message>
    <message>
        <source>Variants</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semente</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Also write the answer key</source>
        <translation>Gravar também o gabarito</translation>
    </message>
    <message>
        <source>With worked solutions</source>
        <translation>Com soluções passo a passo</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>Curso</translation>
    </message>
    <message>
        <source>Your questions</source>
        <translation>Suas perguntas</translation>
    </message>
    <message>
        <source>Anyone who has the seed can make the key. No sheet shows it.</source>
        <translation>Quem tiver a semente pode gerar o gabarito. Nenhuma lista a mostra.</translation>
    </message>
    <message>
        <source>New Seed</source>
        <translation>Nova semente</translation>
    </message>
    <message>
        <source>Other numbers, for another worksheet. The old key then needs the old seed.</source>
        <translation>Outros números, para outra lista. O gabarito antigo passa a precisar da semente antiga.</translation>
    </message>
    <message>
        <source>You have changed the seed or the exercises, so a new key would not match the sheets that you made before. Keep the changes?</source>
        <translation>Você alterou a semente ou os exercícios, por isso um novo gabarito não corresponderia às listas já feitas. Manter as alterações?</translation>
    </message>
    <message>
        <source>Class List…</source>
        <translation>Lista da turma…</translation>
    </message>
    <message>
        <source>Write a named sheet for each student in a CSV file</source>
        <translation>Gravar uma lista com nome para cada aluno de um arquivo CSV</translation>
    </message>
    <message>
        <source>Students: %1</source>
        <translation>Alunos: %1</translation>
    </message>
    <message>
        <source>A question is written like a slide&apos;s text. {w = 2..6 m} draws a number for each variant, and an answer such as “= w / 2 in cm” or {=tc} is worked out from it. Numbers and options are marked for you. The worksheet and its seed are saved with your file.</source>
        <translation>Uma pergunta se escreve como o texto de um slide. {w = 2..6 m} sorteia um número para cada variante, e uma resposta como “= w / 2 in cm” ou {=tc} é calculada a partir dele. Números e alternativas são corrigidos automaticamente. A lista e sua semente são salvas com o seu arquivo.</translation>
    </message>
</context>
</TS>
