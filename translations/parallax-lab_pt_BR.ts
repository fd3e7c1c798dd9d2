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
        <source>parameter</source>
        <translation>parâmetro</translation>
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
        <source>Cannot write to standard output.</source>
        <translation>Não é possível escrever na saída padrão.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>figure</source>
        <translation>figura</translation>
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
        <source>It is not valid JSON: %1, at line %2.</source>
        <translation>Não é um JSON válido: %1, na linha %2.</translation>
    </message>
    <message>
        <source>It holds a JSON list, where an object in braces belongs.</source>
        <translation>O arquivo contém uma lista JSON onde deveria haver um objeto entre chaves.</translation>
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
        <source>%1 must be text in quotation marks.</source>
        <translation>%1 deve ser um texto entre aspas.</translation>
    </message>
    <message>
        <source>%1 must be true or false.</source>
        <translation>%1 deve ser true ou false.</translation>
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
        <source>value</source>
        <translation>valor</translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be three numbers from %2 to %3.</source>
        <translation>O campo %1 de um objeto deve ter três números de %2 a %3.</translation>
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
        <source>%1 must be a number or text.</source>
        <translation>%1 deve ser um número ou um texto.</translation>
    </message>
    <message>
        <source>Cannot open %1. %2</source>
        <translation>Não é possível abrir %1. %2</translation>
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
        <source>This is a ratio: use %, or no unit.</source>
        <translation>Este valor é uma razão: use % ou nenhuma unidade.</translation>
    </message>
    <message>
        <source>%1 is not a unit. %2</source>
        <translation>%1 não é uma unidade. %2</translation>
    </message>
    <message>
        <source>%1 is the wrong kind of unit. %2</source>
        <translation>%1 é uma unidade de outro tipo. %2</translation>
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
        <source>Export…</source>
        <translation>Exportar…</translation>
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
        <source>Refit objects</source>
        <translation>Reajustar objetos</translation>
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
        <source>Reset</source>
        <translation>Redefinir</translation>
    </message>
    <message>
        <source>Return to the starting example</source>
        <translation>Voltar ao exemplo inicial</translation>
    </message>
    <message>
        <source>Choose scene</source>
        <translation>Escolher cena</translation>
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
        <source>Tools</source>
        <translation>Ferramentas</translation>
    </message>
    <message>
        <source>Change mode</source>
        <translation>Alterar modo</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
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
        <source>Choose preset</source>
        <translation>Escolher predefinição</translation>
    </message>
    <message>
        <source>Stereo view</source>
        <translation>Visualização estéreo</translation>
    </message>
    <message>
        <source>Change view</source>
        <translation>Alterar visualização</translation>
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
        <source>A derivation&apos;s step, from 1; the last by default.</source>
        <translation>O passo de uma dedução, a partir de 1; por padrão, o último.</translation>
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
        <source>The figure %1 has no step %2. Give a step from 1 to %3.</source>
        <translation>A figura %1 não tem o passo %2. Informe um passo de 1 a %3.</translation>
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
        <source>&amp;Derivations</source>
        <translation>&amp;Deduções</translation>
    </message>
    <message>
        <source>&amp;Other Figures</source>
        <translation>&amp;Outras figuras</translation>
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
        <source>Enlarge</source>
        <translation>Ampliar</translation>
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
        <source>Copy</source>
        <translation>Copiar</translation>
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
        <source>The figure %1 shows why.</source>
        <translation>A figura %1 mostra por quê.</translation>
    </message>
    <message>
        <source>An object&apos;s %1 must be a number from −%2 to %2.</source>
        <translation>O campo %1 de um objeto deve ser um número de −%2 a %2.</translation>
    </message>
    <message>
        <source>This is in dioptres: use dpt, D, or no unit.</source>
        <translation>Este valor é em dioptrias: use dpt, D ou nenhuma unidade.</translation>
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
        <source>That cannot be done here. %1</source>
        <translation>Não é possível fazer isso aqui. %1</translation>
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
        <source>The width for that shape; 1920 by default.</source>
        <translation>A largura para essa proporção; por padrão, 1920.</translation>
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
        <source>Any of shading, objects, probe, labels, grid and notes.</source>
        <translation>Quaisquer entre shading, objects, probe, labels, grid e notes.</translation>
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
        <source>A deck is one PDF or PPTX: end the name %1 in .pdf or .pptx.</source>
        <translation>Uma apresentação é um único PDF ou PPTX: termine o nome %1 em .pdf ou .pptx.</translation>
    </message>
    <message>
        <source>GIF and MP4 are for a sweep. Add one, such as --sweep z_far=4:20.</source>
        <translation>GIF e MP4 são para varreduras. Acrescente uma, como --sweep z_far=4:20.</translation>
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
        <source>The presentation could not be packed.</source>
        <translation>Não foi possível empacotar a apresentação.</translation>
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
        <source>A sweep takes from 2 to %1 frames, not %2.</source>
        <translation>Uma varredura tem de 2 a %1 quadros, e não %2.</translation>
    </message>
    <message>
        <source>--sweep takes KEY=FROM:TO, such as z_far=4:20, not %1.</source>
        <translation>--sweep recebe CHAVE=DE:ATÉ, como z_far=4:20, e não %1.</translation>
    </message>
    <message>
        <source>A sweep needs a number at each end, not %1.</source>
        <translation>Uma varredura precisa de um número em cada extremo, e não de %1.</translation>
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
        <source>Matrices or code</source>
        <translation>Matrizes ou código</translation>
    </message>
    <message>
        <source>Code for %1</source>
        <translation>Código para %1</translation>
    </message>
    <message>
        <source>Copy what is shown, as text</source>
        <translation>Copiar como texto o que está sendo mostrado</translation>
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
        <source>The figure %1 works %2 out itself, so the frames would all be alike. Choose another figure or parameter.</source>
        <translation>A figura %1 calcula %2 por conta própria, então os quadros seriam todos iguais. Escolha outra figura ou outro parâmetro.</translation>
    </message>
    <message>
        <source>One PDF or PPTX of a figure&apos;s steps, or else the file&apos;s slides, or else all derivations.</source>
        <translation>Um único PDF ou PPTX com os passos de uma figura; senão, com os slides do arquivo; senão, com todas as deduções.</translation>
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
        <source>Chooses a worksheet&apos;s numbers; 1 by default.</source>
        <translation>Escolhe os números da lista de exercícios; por padrão, 1.</translation>
    </message>
    <message>
        <source>How many variants; 1 by default.</source>
        <translation>Quantas variantes; por padrão, 1.</translation>
    </message>
    <message>
        <source>The kinds of exercise; all by default.</source>
        <translation>Os tipos de exercício; por padrão, todos.</translation>
    </message>
    <message>
        <source>Write the answer key in place of the worksheet.</source>
        <translation>Grava o gabarito no lugar da lista de exercícios.</translation>
    </message>
    <message>
        <source>lesson</source>
        <translation>lição</translation>
    </message>
    <message>
        <source>%1 must be a list of %2 to %3 entries.</source>
        <translation>%1 deve ser uma lista de %2 a %3 itens.</translation>
    </message>
    <message>
        <source>%1 must be a whole number from 1 to %2.</source>
        <translation>%1 deve ser um número inteiro de 1 a %2.</translation>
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
        <source>%1 is longer than the limit of %2 characters.</source>
        <translation>%1 excede o limite de %2 caracteres.</translation>
    </message>
    <message>
        <source>Slide %1: %2</source>
        <translation>Slide %1: %2</translation>
    </message>
    <message>
        <source>The file would be larger than the limit of %1 MiB. Delete some slides.</source>
        <translation>O arquivo excederia o limite de %1 MiB. Exclua alguns slides.</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The stereo pictures are left out, because they need a display with OpenGL 3.3. On a server, put “xvfb-run -a” before the command.</source>
        <translation>As imagens estéreo foram omitidas, porque precisam de um display com OpenGL 3.3. Em um servidor, ponha “xvfb-run -a” antes do comando.</translation>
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
        <source>%1 must be a whole number from %2 to %3, not %4.</source>
        <translation>%1 deve ser um número inteiro de %2 a %3, e não %4.</translation>
    </message>
    <message>
        <source>exercise</source>
        <translation>exercício</translation>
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
        <source>Course</source>
        <translation>Curso</translation>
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
        <source>Keep as Slide</source>
        <translation>Guardar slide</translation>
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
        <source>The course</source>
        <translation>O curso</translation>
    </message>
    <message>
        <source>The slides in this file</source>
        <translation>Os slides deste arquivo</translation>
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
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Every symbol and term, with its other names</source>
        <translation>Todos os símbolos e termos, com seus outros nomes</translation>
    </message>
    <message>
        <source>Hint:</source>
        <translation>Dica:</translation>
    </message>
    <message>
        <source>The answer is %1.</source>
        <translation>A resposta é %1.</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Conferir</translation>
    </message>
    <message>
        <source>Check this answer</source>
        <translation>Conferir esta resposta</translation>
    </message>
    <message>
        <source>Right.</source>
        <translation>Correto.</translation>
    </message>
    <message>
        <source>Not yet.</source>
        <translation>Ainda não.</translation>
    </message>
    <message>
        <source>Exercise %1</source>
        <translation>Exercício %1</translation>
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
        <source>Show the worked solution on the diagram</source>
        <translation>Mostrar a resolução no diagrama</translation>
    </message>
    <message>
        <source>Another</source>
        <translation>Outro</translation>
    </message>
    <message>
        <source>The same kind of exercise, with other numbers</source>
        <translation>O mesmo tipo de exercício, com outros números</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>Termo</translation>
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
        <source>No, it is %1.</source>
        <translation>Não, é %1.</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Do the task for me</source>
        <translation>Fazer a tarefa por mim</translation>
    </message>
    <message>
        <source>Done.</source>
        <translation>Feito.</translation>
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
        <source>Read the marked step beside the diagram. Point at a symbol to see what it means.</source>
        <translation>Leia o passo marcado ao lado do diagrama. Aponte para um símbolo para ver o que ele significa.</translation>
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
        <source>Slide</source>
        <translation>Slide</translation>
    </message>
    <message>
        <source>Text for the class</source>
        <translation>Texto para a turma</translation>
    </message>
    <message>
        <source>{tc} stands for a symbol, and {=tc} adds its present value.</source>
        <translation>{tc} representa um símbolo, e {=tc} acrescenta seu valor atual.</translation>
    </message>
    <message>
        <source>Notes for the speaker</source>
        <translation>Notas do apresentador</translation>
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
        <source>Show</source>
        <translation>Mostrar</translation>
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
        <source>Return to the list of lessons and exercises</source>
        <translation>Voltar à lista de lições e exercícios</translation>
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
        <source>separation drawn %1, toe-in with it</source>
        <translation>separação desenhada %1, e o toe-in com ela</translation>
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
        <source>How far the measured point lies ahead of the cameras.</source>
        <translation>Quanto o ponto medido está à frente das câmeras.</translation>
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
        <source>Taking each side from 1 leaves {z_zps} in only one place.</source>
        <translation>Subtraindo de 1 cada lado, {z_zps} passa a aparecer em um só lugar.</translation>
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
        <source>the screen, scaled ×%1: %2</source>
        <translation>a tela, em escala ×%1: %2</translation>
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
        <source>Neighbouring values lie {storage_step} apart, and dividing by the curve&apos;s slope turns that into the smallest step in depth.</source>
        <translation>Valores vizinhos distam {storage_step} entre si, e dividir pela inclinação da curva converte isso no menor passo de profundidade.</translation>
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
        <source>the largest comfortable conflict of focus and aim</source>
        <translation>o maior conflito confortável entre foco e vergência</translation>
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
        <source>We will slide the images until that gap closes, so a point&apos;s parallax becomes its own gap less {2 gap_zps}; the nearest point has no gap, so {gap_zps} may be at most {p_min}.</source>
        <translation>Vamos deslocar as imagens até fechar esse intervalo, de modo que a paralaxe de um ponto passa a ser o seu próprio intervalo menos {2 gap_zps}; o ponto mais próximo tem intervalo nulo, então {gap_zps} pode ser no máximo {p_min}.</translation>
    </message>
    <message>
        <source>The farthest point&apos;s gap {2 gap_far} is wider, and what the slide leaves of it is positive parallax, so it may be wider by {2 p_max}.</source>
        <translation>O intervalo {2 gap_far} do ponto mais distante é maior, e o que sobra dele após o deslocamento é paralaxe positiva, então ele pode ser maior em até {2 p_max}.</translation>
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
        <source>{zps_fraction} = 0 is allowed, and makes the denominator 0. That means “no limit”, so code must skip {tc1}; going on with it ends in 0/0.</source>
        <translation>{zps_fraction} = 0 é permitido e zera o denominador. Isso significa “sem limite”, então o código deve pular {tc1}; prosseguir com ele leva a 0/0.</translation>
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
        <source>So the sign of {probe_parallax} tells on which side of the screen a point is seen, and {probe_parallax} should never exceed {ipd}.</source>
        <translation>Assim, o sinal de {probe_parallax} diz de que lado da tela um ponto é visto, e {probe_parallax} nunca deve exceder {ipd}.</translation>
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
        <source>For each eye, load its frustum as the projection, and start the modelview with its translation, just before your usual gluLookAt.</source>
        <translation>Para cada olho, carregue o frustum dele como projeção e comece a modelview pela translação dele, logo antes do seu gluLookAt habitual.</translation>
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
        <source>from above, to scale: squares of %1, as they are seen</source>
        <translation>de cima, em escala: quadrados de %1, como são vistos</translation>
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
        <source>the dark surface should break through</source>
        <translation>a superfície escura deve transparecer</translation>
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
        <source>Carry both budgets to the near plane first. Rays to {z_far} cross it {p_min} + {p_max} apart, and rays to {z_zps} cross it {p_min} apart.</source>
        <translation>Primeiro leve os dois orçamentos ao plano próximo. Os raios que vão a {z_far} o cruzam separados por {p_min} + {p_max}, e os que vão a {z_zps}, por {p_min}.</translation>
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
        <source>Work out {tc1} from {p_min} and {tc2} from {p_max}, and take the smaller.</source>
        <translation>Calcule {tc1} a partir de {p_min} e {tc2} a partir de {p_max}, e fique com o menor valor.</translation>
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
        <source>The shift is {tc} at {z_zps}, and in proportion to depth on any other plane. Each eye&apos;s window moves by half of it, towards the other eye.</source>
        <translation>O deslocamento vale {tc} em {z_zps} e encolhe na mesma proporção que a profundidade. A janela de cada olho se move metade dele, em direção ao outro olho.</translation>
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
        <source>Hold each measured parallax against the planned one. Has it been scaled, turned round or shifted, and by how much?</source>
        <translation>Compare cada paralaxe medida com a planejada. Ela foi multiplicada, trocou de sinal ou foi deslocada? E de quanto?</translation>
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
        <source>The edge must have the box&apos;s own parallax. Hide what only one eye sees of the box.</source>
        <translation>A borda deve ter a mesma paralaxe da caixa. Oculte a parte da caixa que só um olho vê.</translation>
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
        <source>With b bits the step is {probe_z}²·({clip_far} − {clip_near})/({clip_far}·{clip_near}·(2^b − 1)). Set it equal to {surface_gap}.</source>
        <translation>Com b bits, o passo é {probe_z}²·({clip_far} − {clip_near})/({clip_far}·{clip_near}·(2^b − 1)). Iguale-o a {surface_gap}.</translation>
    </message>
    <message>
        <source>The smallest step at that depth must be no more than the gap.</source>
        <translation>O menor passo nessa profundidade não pode ser maior que a folga.</translation>
    </message>
    <message>
        <source>Solving for {clip_near} gives the least distance; any more is safer.</source>
        <translation>Isolando {clip_near}, obtemos a distância mínima; qualquer valor maior é mais seguro.</translation>
    </message>
    <message>
        <source>The size is right, but the sign is not. Parallax is negative in front of the screen, and positions are negative to the left.</source>
        <translation>O módulo está certo, mas o sinal não. A paralaxe é negativa à frente da tela, e as posições são negativas à esquerda.</translation>
    </message>
    <message>
        <source>That is %1 times too large, so units were mixed, such as centimetres for metres. Put every length in one unit.</source>
        <translation>Isso é %1 vezes o valor correto, então houve mistura de unidades, como centímetros no lugar de metros. Ponha todos os comprimentos na mesma unidade.</translation>
    </message>
    <message>
        <source>That is %1 times too small, so units were mixed, such as centimetres for metres. Put every length in one unit.</source>
        <translation>Isso é o valor correto dividido por %1, então houve mistura de unidades, como centímetros no lugar de metros. Ponha todos os comprimentos na mesma unidade.</translation>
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
        <source>Parallax is the right image&apos;s position less the left image&apos;s. Then hold it against 0 and {ipd}.</source>
        <translation>A paralaxe é a posição da imagem direita menos a da esquerda. Depois, compare-a com 0 e com {ipd}.</translation>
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
        <source>Answer key: worksheet %1, variant %2</source>
        <translation>Gabarito: lista %1, variante %2</translation>
    </message>
    <message>
        <source>Stereoscopy worksheet %1, variant %2</source>
        <translation>Exercícios de estereoscopia: lista %1, variante %2</translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation>Nome: %1</translation>
    </message>
    <message>
        <source>Two cameras seen from above, whose frusta coincide on the zero-parallax plane, between the scene&apos;s nearest and farthest planes.</source>
        <translation>Duas câmeras vistas de cima, cujos frustums coincidem no plano de paralaxe zero, entre o plano mais próximo e o mais distante da cena.</translation>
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
        <source>screen disparity, horizontal disparity, deviation</source>
        <translation>disparidade na tela, disparidade horizontal, desvio; em inglês: screen parallax, screen disparity, deviation</translation>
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
        <source>Your eyes are about {=ipd} apart, so each sees the world from its own place. Here are the left and the right eye&apos;s pictures of one room. The hanging lamp stands at a different place against the wall in each.</source>
        <translation>Seus olhos estão separados por cerca de {=ipd}, então cada um vê o mundo de um lugar diferente. Estas são as imagens de uma mesma sala para o olho esquerdo e para o direito. Em cada uma, a luminária pendente aparece em um lugar diferente em relação à parede.</translation>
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
        <source>A stereo display shows both pictures in one place, and glasses hand each eye its own. Red/cyan glasses do it by colour, with red over the left eye. You need no glasses for this course: the diagram shows all that they would.</source>
        <translation>Uma tela estéreo mostra as duas imagens no mesmo lugar, e os óculos entregam a cada olho a sua. Os óculos vermelho/ciano fazem isso pela cor, com o vermelho no olho esquerdo. Você não precisa de óculos neste curso: o diagrama mostra tudo o que eles mostrariam.</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>Paralaxe</translation>
    </message>
    <message>
        <source>The diagram shows the two cameras, L and R, from above. Each arrow in the picture joins an object&apos;s two images. That sideways distance on the screen is its parallax.</source>
        <translation>O diagrama mostra, de cima, as duas câmeras: L (esquerda) e R (direita). Cada seta na imagem liga as duas imagens de um objeto. Essa distância lateral na tela é a paralaxe dele.</translation>
    </message>
    <message>
        <source>In front of the screen</source>
        <translation>À frente da tela</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>Na tela</translation>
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
        <source>The cameras stand {=tc} apart. This separation is the source of all parallax.</source>
        <translation>As câmeras estão separadas por {=tc}. Essa separação é a origem de toda a paralaxe.</translation>
    </message>
    <message>
        <source>Bring the cameras together until the arrows vanish.</source>
        <translation>Aproxime as câmeras uma da outra até as setas sumirem.</translation>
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
        <source>The ring in the diagram is the probe, a test point that you can drag. At the depth {=probe_z}, its parallax is {=probe_parallax}.</source>
        <translation>O anel no diagrama é a sonda, um ponto de teste que você pode arrastar. À profundidade {=probe_z}, a paralaxe dela é {=probe_parallax}.</translation>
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
        <source>Parallax alone is enough</source>
        <translation>A paralaxe sozinha basta</translation>
    </message>
    <message>
        <source>Each of these two pictures is only noise. Yet with glasses, a stepped pyramid rises from them.</source>
        <translation>Cada uma destas duas imagens é só ruído. Mas, com os óculos, surge delas uma pirâmide em degraus.</translation>
    </message>
    <message>
        <source>What can tell the brain its shape?</source>
        <translation>O que pode revelar ao cérebro a forma dela?</translation>
    </message>
    <message>
        <source>Shading</source>
        <translation>Sombreamento</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>Perspectiva</translation>
    </message>
    <message>
        <source>The differences between the pictures</source>
        <translation>As diferenças entre as imagens</translation>
    </message>
    <message>
        <source>The dots of each step are shifted between the two pictures, and nothing else marks the steps. The brain reads depth from parallax alone.</source>
        <translation>Os pontos de cada degrau estão deslocados de uma imagem para a outra, e nada mais marca os degraus. O cérebro extrai a profundidade apenas da paralaxe.</translation>
    </message>
    <message>
        <source>What the eyes were given</source>
        <translation>O que os olhos receberam</translation>
    </message>
    <message>
        <source>This map colours the same dots by their parallax, and there is the pyramid. The rest of the course is about choosing parallaxes that are both deep and comfortable.</source>
        <translation>Este mapa colore os mesmos pontos segundo a paralaxe, e aí está a pirâmide. O restante do curso trata de escolher paralaxes que deem profundidade e sejam confortáveis.</translation>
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
        <source>Now we look down on the viewer and the screen. Parallax {probe_parallax} is the place of a point&apos;s right-eye image less that of its left-eye image. Where they coincide, it is zero.</source>
        <translation>Agora olhamos de cima para o observador e a tela. A paralaxe {probe_parallax} é a posição da imagem de um ponto para o olho direito menos a de sua imagem para o olho esquerdo. Quando elas coincidem, a paralaxe é zero.</translation>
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
        <source>Nowhere</source>
        <translation>Em lugar nenhum</translation>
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
        <source>An infinite one</source>
        <translation>Uma paralaxe infinita</translation>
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
        <source>Bring a point out of the screen</source>
        <translation>Traga um ponto para fora da tela</translation>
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
        <source>Far from them</source>
        <translation>Longe delas</translation>
    </message>
    <message>
        <source>It is the same everywhere</source>
        <translation>É igual em toda parte</translation>
    </message>
    <message>
        <source>Parallax follows 1/{probe_z}, so the curve is steep near the cameras and levels off far away. Near things cost the most parallax.</source>
        <translation>A paralaxe varia com 1/{probe_z}, então a curva é íngreme perto das câmeras e se estabiliza ao longe. O que está perto é o que mais gasta paralaxe.</translation>
    </message>
    <message>
        <source>Comfort and the budget</source>
        <translation>O conforto e o orçamento</translation>
    </message>
    <message>
        <source>Aim and focus</source>
        <translation>Vergência e foco</translation>
    </message>
    <message>
        <source>In the real world, the eyes aim and focus at one distance. At a stereo display they aim at the point, but must focus on the screen. The plot&apos;s band is the mismatch that most people bear.</source>
        <translation>No mundo real, os olhos convergem e focalizam à mesma distância. Diante de uma tela estéreo, eles convergem para o ponto, mas precisam focalizar a tela. A faixa no gráfico é a diferença que a maioria das pessoas tolera.</translation>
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
        <source>The nearest</source>
        <translation>O mais próximo</translation>
    </message>
    <message>
        <source>One on the screen</source>
        <translation>Um que esteja na tela</translation>
    </message>
    <message>
        <source>The farthest</source>
        <translation>O mais distante</translation>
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
        <source>The same</source>
        <translation>A mesma</translation>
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
        <source>Lower the angle behind the screen until the eyes no longer diverge.</source>
        <translation>Diminua o ângulo atrás da tela até os olhos deixarem de divergir.</translation>
    </message>
    <message>
        <source>Now {=parallax_far}. For a distant screen, the spacing of the eyes is the stricter limit.</source>
        <translation>Agora {=parallax_far}. Para uma tela distante, a distância entre os olhos é o limite mais rigoroso.</translation>
    </message>
    <message>
        <source>Staying within the budget</source>
        <translation>Respeitando o orçamento</translation>
    </message>
    <message>
        <source>These cameras were set by hand. The scene&apos;s parallax runs from {=parallax_near} to {=parallax_far}, against a budget from {=budget_min} to {=budget_max}.</source>
        <translation>Estas câmeras foram ajustadas à mão. A paralaxe da cena vai de {=parallax_near} a {=parallax_far}, para um orçamento de {=budget_min} a {=budget_max}.</translation>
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
        <source>Two cameras can look straight ahead, turn inwards, or look straight ahead through windows that are shifted inwards. The last is called off-axis.</source>
        <translation>Duas câmeras podem olhar direto para a frente, girar para dentro ou olhar direto para a frente através de janelas deslocadas para dentro. Este último arranjo se chama off-axis (fora do eixo).</translation>
    </message>
    <message>
        <source>Most people think of turning the cameras inwards first, because eyes turn. But eyes do not project onto one shared flat screen.</source>
        <translation>A maioria das pessoas pensa primeiro em girar as câmeras para dentro, porque os olhos giram. Mas os olhos não projetam em uma mesma tela plana.</translation>
    </message>
    <message>
        <source>With the parallel rig, at what depth do a point&apos;s two images coincide?</source>
        <translation>Com o arranjo paralelo, em que profundidade as duas imagens de um ponto coincidem?</translation>
    </message>
    <message>
        <source>At the near plane</source>
        <translation>No plano próximo</translation>
    </message>
    <message>
        <source>In the middle of the scene</source>
        <translation>No meio da cena</translation>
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
        <source>Each camera now looks at a flat grid slightly from the side. What does it see?</source>
        <translation>Agora cada câmera olha um pouco de lado para uma grade plana. O que ela vê?</translation>
    </message>
    <message>
        <source>A rectangle</source>
        <translation>Um retângulo</translation>
    </message>
    <message>
        <source>A trapezium</source>
        <translation>Um trapézio</translation>
    </message>
    <message>
        <source>A circle</source>
        <translation>Um círculo</translation>
    </message>
    <message>
        <source>One side of the grid is nearer to the camera, and so is drawn taller. The other camera sees the other side taller.</source>
        <translation>Um lado da grade está mais perto da câmera e, por isso, é desenhado mais alto. A outra câmera vê o outro lado mais alto.</translation>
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
        <source>The probe is in a corner of the picture, where its vertical parallax is {=vertical_parallax}. Eyes can hardly fuse images at two heights.</source>
        <translation>A sonda está em um canto da imagem, onde sua paralaxe vertical é {=vertical_parallax}. Os olhos mal conseguem fundir imagens em alturas diferentes.</translation>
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
        <source>The scene becomes thinner: {z_far} moves towards {z_near}. What happens to {tc}?</source>
        <translation>A cena fica mais rasa: {z_far} se aproxima de {z_near}. O que acontece com {tc}?</translation>
    </message>
    <message>
        <source>It shrinks</source>
        <translation>Diminui</translation>
    </message>
    <message>
        <source>It stays the same</source>
        <translation>Não muda</translation>
    </message>
    <message>
        <source>It grows</source>
        <translation>Aumenta</translation>
    </message>
    <message>
        <source>Less depth must fill the same budget, so the cameras move apart. In the formula, the denominator shrinks.</source>
        <translation>Menos profundidade tem de preencher o mesmo orçamento, então as câmeras se afastam uma da outra. Na fórmula, o denominador diminui.</translation>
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
        <source>Halfway through the scene</source>
        <translation>Na metade da cena</translation>
    </message>
    <message>
        <source>At the farthest depth</source>
        <translation>Na profundidade mais distante</translation>
    </message>
    <message>
        <source>With {p_min} = 0, the formula gives {z_zps} = {z_near}.</source>
        <translation>Com {p_min} = 0, a fórmula dá {z_zps} = {z_near}.</translation>
    </message>
    <message>
        <source>Check it: set the angle in front of the screen to 0.</source>
        <translation>Confira: ajuste para 0 o ângulo à frente da tela.</translation>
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
        <source>The plane moves far back, so that most of the scene is in front of the screen. Which limit binds?</source>
        <translation>O plano vai bem para o fundo, de modo que a maior parte da cena fica à frente da tela. Qual limite prevalece?</translation>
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
        <source>The plot shows both limits for every place of the plane. The separation is the lower of the two: {=tc}.</source>
        <translation>O gráfico mostra os dois limites para cada posição do plano. A separação é o menor dos dois: {=tc}.</translation>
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
        <source>Why the images must slide</source>
        <translation>Por que é preciso deslocar as imagens</translation>
    </message>
    <message>
        <source>Parallel cameras give every point a negative parallax. Sliding the two images sideways adds one amount to all of them. Measured on the near plane, that slide is the horizontal image translation, {hit}.</source>
        <translation>Câmeras paralelas dão a todo ponto uma paralaxe negativa. Deslocar lateralmente as duas imagens soma um mesmo valor a todas as paralaxes. Medido no plano próximo, esse deslocamento é a translação horizontal de imagem, {hit}.</translation>
    </message>
    <message>
        <source>The commonest bug is a factor of two. Say “whole” or “per eye” aloud for every length.</source>
        <translation>O bug mais comum é um fator de dois. Diga em voz alta “total” ou “por olho” para cada comprimento.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>The range now runs from {=parallax_near} to {=parallax_far}. It is as long as before.</source>
        <translation>Agora a faixa vai de {=parallax_near} a {=parallax_far}. Sua extensão é a mesma de antes.</translation>
    </message>
    <message>
        <source>The left image must slide to the left. Which way does the left eye&apos;s window move?</source>
        <translation>A imagem esquerda deve se deslocar para a esquerda. Para que lado se move a janela do olho esquerdo?</translation>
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
        <source>Stereo changes only the marked entries: one in each projection matrix, for the shift, and one in each view matrix, for the step aside.</source>
        <translation>O estéreo só altera os elementos marcados: um em cada matriz de projeção, para o deslocamento da imagem, e um em cada matriz de visualização, para levar o olho para o lado.</translation>
    </message>
    <message>
        <source>Find the bug</source>
        <translation>Encontre o bug</translation>
    </message>
    <message>
        <source>This program should give parallaxes from {=budget_min} to {=budget_max}. It gives {=parallax_near} and {=parallax_far}.</source>
        <translation>Este programa deveria dar paralaxes de {=budget_min} a {=budget_max}. Ele dá {=parallax_near} e {=parallax_far}.</translation>
    </message>
    <message>
        <source>What did its author do?</source>
        <translation>O que o autor dele fez?</translation>
    </message>
    <message>
        <source>Left out the shift</source>
        <translation>Omitiu o deslocamento das imagens</translation>
    </message>
    <message>
        <source>Swapped the eyes</source>
        <translation>Trocou os olhos</translation>
    </message>
    <message>
        <source>Gave each eye the whole separation and shift</source>
        <translation>Deu a cada olho a separação e o deslocamento totais</translation>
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
        <source>This is the room from above. The grid is square in the scene, and is drawn here where the viewer perceives it.</source>
        <translation>Esta é a sala vista de cima. A grade é quadrada na cena, e aqui está desenhada onde o observador a percebe.</translation>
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
        <source>It flattens</source>
        <translation>Fica achatada</translation>
    </message>
    <message>
        <source>It stretches</source>
        <translation>Fica esticada</translation>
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
        <source>Roundness compares the scale of depth with the scale of width, for a ball at the screen. Here it is {=roundness}, so the ball looks flattened.</source>
        <translation>A esfericidade compara a escala da profundidade com a da largura, para uma bola no plano da tela. Aqui ela é {=roundness}, então a bola parece achatada.</translation>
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
        <source>The same two pictures are shown in a cinema, 12 m wide. What happens?</source>
        <translation>As mesmas duas imagens são exibidas em uma tela de cinema de 12 m de largura. O que acontece?</translation>
    </message>
    <message>
        <source>Nothing changes</source>
        <translation>Nada muda</translation>
    </message>
    <message>
        <source>The scene looks flat</source>
        <translation>A cena parece plana</translation>
    </message>
    <message>
        <source>The eyes diverge</source>
        <translation>Os olhos divergem</translation>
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
        <source>Neither</source>
        <translation>Nenhuma das duas</translation>
    </message>
    <message>
        <source>A window&apos;s frame hides things behind it every day. It can never hide what is in front of it.</source>
        <translation>No dia a dia, a moldura de uma janela esconde o que está atrás dela. Ela nunca pode esconder o que está à sua frente.</translation>
    </message>
    <message>
        <source>Two cues in conflict</source>
        <translation>Duas pistas em conflito</translation>
    </message>
    <message>
        <source>Parallax says that this ball is in front of the screen, but the edge covers it, and so says that it is behind. That is a window violation. One eye also sees a part of the ball that the other does not.</source>
        <translation>A paralaxe diz que esta bola está à frente da tela, mas a borda a encobre, e assim diz que ela está atrás. Isso é uma violação de janela. Além disso, um olho vê uma parte da bola que o outro não vê.</translation>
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
        <source>An object in front of the screen is safe for as long as both eyes see all of it.</source>
        <translation>Um objeto à frente da tela não causa problema enquanto os dois olhos o virem por inteiro.</translation>
    </message>
    <message>
        <source>Widen the lens, or drag the ball in the diagram, until the edge no longer cuts it.</source>
        <translation>Aumente o campo de visão, ou arraste a bola no diagrama, até a borda deixar de cortá-la.</translation>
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
        <source>A black strip hides, from one eye, what only that eye saw. The edge then has the ball&apos;s own parallax, and seems to float out of the screen with it. The cameras stay as they were.</source>
        <translation>Uma tarja preta esconde de um olho o que só ele via. A borda passa a ter a mesma paralaxe da bola e parece flutuar com ela para fora da tela. As câmeras ficam como estavam.</translation>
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
        <source>It would be slower</source>
        <translation>Ficaria mais lento</translation>
    </message>
    <message>
        <source>The picture would grow</source>
        <translation>A imagem cresceria</translation>
    </message>
    <message>
        <source>The projection would break down</source>
        <translation>A projeção deixaria de funcionar</translation>
    </message>
    <message>
        <source>The window would be a point, and the matrix would hold 0/0.</source>
        <translation>A janela seria um ponto, e a matriz conteria 0/0.</translation>
    </message>
    <message>
        <source>Z-fighting</source>
        <translation>Z-fighting</translation>
    </message>
    <message>
        <source>Two surfaces lie {=surface_gap} apart, and the buffer&apos;s smallest step there is {=depth_step}. Where both round to one value, the far one shows through in stripes.</source>
        <translation>Duas superfícies estão separadas por {=surface_gap}, e ali o menor passo do buffer é {=depth_step}. Onde as duas são arredondadas para o mesmo valor, a mais distante transparece em listras.</translation>
    </message>
    <message>
        <source>Which helps more?</source>
        <translation>O que ajuda mais?</translation>
    </message>
    <message>
        <source>Doubling the near clip distance</source>
        <translation>Dobrar a distância do plano de recorte próximo</translation>
    </message>
    <message>
        <source>Halving the far clip distance</source>
        <translation>Reduzir à metade a distância do plano de recorte distante</translation>
    </message>
    <message>
        <source>The step is nearly in inverse proportion to {clip_near}, and hardly depends on {clip_far}.</source>
        <translation>O passo é quase inversamente proporcional a {clip_near} e mal depende de {clip_far}.</translation>
    </message>
    <message>
        <source>Move a clip plane until the stripes are gone.</source>
        <translation>Mova um plano de recorte até as listras sumirem.</translation>
    </message>
    <message>
        <source>The step is now {=depth_step}. Put the near clip plane as far out as the scene allows.</source>
        <translation>Agora o passo é {=depth_step}. Ponha o plano de recorte próximo tão longe da câmera quanto a cena permitir.</translation>
    </message>
    <message>
        <source>Reversed Z</source>
        <translation>Z invertido</translation>
    </message>
    <message>
        <source>Floats are densest near 0, and reversed Z stores far points there. The two effects cancel, and the step stays small at every depth.</source>
        <translation>Os floats são mais densos perto de 0, e é ali que o Z invertido armazena os pontos distantes. Os dois efeitos se cancelam, e o passo fica pequeno em todas as profundidades.</translation>
    </message>
    <message>
        <source>Find the format and direction that bring the probe&apos;s step under 1 µm.</source>
        <translation>Encontre o formato e o sentido de Z que deixam o passo da sonda abaixo de 1 µm.</translation>
    </message>
    <message>
        <source>It takes both: {=depth_step}. That ends the course; the exercises let you practise every part of it.</source>
        <translation>As duas coisas são necessárias: {=depth_step}. Aqui termina o curso; nos exercícios, você pode praticar cada parte dele.</translation>
    </message>
    <message>
        <source>One card has no arrow, because its two images coincide. Where will a viewer see it?</source>
        <translation>Um dos cartões não tem seta, porque suas duas imagens coincidem. Onde o observador o verá?</translation>
    </message>
    <message>
        <source>Both eyes look at one spot of the screen, as they would at a sticker. That card lies on the zero-parallax plane, at the depth {=z_zps}.</source>
        <translation>Os dois olhos olham para o mesmo ponto da tela, como olhariam para um adesivo. Esse cartão está no plano de paralaxe zero, à profundidade {=z_zps}.</translation>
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
        <source>Does the shift change the difference between the nearest and the farthest parallax?</source>
        <translation>O deslocamento altera a diferença entre a paralaxe do ponto mais próximo e a do mais distante?</translation>
    </message>
    <message>
        <source>Only the separation sets that range. The shift decides where in it zero lies.</source>
        <translation>Só a separação determina a extensão dessa faixa. O deslocamento decide em que ponto dela fica o zero.</translation>
    </message>
    <message>
        <source>Choose the off-axis rig, which applies the shift, and watch the arrows.</source>
        <translation>Escolha o arranjo off-axis, que aplica o deslocamento, e observe as setas.</translation>
    </message>
</context>
<context>
    <name>parallax::app::ControlPanel</name>
    <message>
        <source>Choose the cameras</source>
        <translation>Escolha das câmeras</translation>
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
        <source>Rig and lens</source>
        <translation>Arranjo e lente</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sonda</translation>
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
        <source>Cameras (solved)</source>
        <translation>Câmeras (calculadas)</translation>
    </message>
    <message>
        <source>Cameras (separation solved)</source>
        <translation>Câmeras (separação calculada)</translation>
    </message>
    <message>
        <source>Cameras</source>
        <translation>Câmeras</translation>
    </message>
</context>
<context>
    <name>parallax::app::DiagramView</name>
    <message>
        <source>Move probe</source>
        <translation>Mover sonda</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
    <message>
        <source>Drag a handle to change the setup. Drag the background to pan, scroll to zoom, and double-click to fit.</source>
        <translation>Arraste uma alça para mudar a configuração. Arraste o fundo para deslocar, role para dar zoom e clique duas vezes para ajustar.</translation>
    </message>
    <message>
        <source>Move object</source>
        <translation>Mover objeto</translation>
    </message>
    <message>
        <source>Object %1</source>
        <translation>Objeto %1</translation>
    </message>
</context>
<context>
    <name>parallax::app::Document</name>
    <message>
        <source>A lecture holds at most %1 slides.</source>
        <translation>Uma aula comporta no máximo %1 slides.</translation>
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
        <source>TikZ, for LaTeX</source>
        <translation>TikZ, para LaTeX</translation>
    </message>
    <message>
        <source>PowerPoint, editable</source>
        <translation>PowerPoint, editável</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>Proporção</translation>
    </message>
    <message>
        <source>Cropped</source>
        <translation>Recortada</translation>
    </message>
    <message>
        <source>Width in pixels</source>
        <translation>Largura em pixels</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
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
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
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
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>The figure&apos;s own</source>
        <translation>O da própria figura</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Fórmula</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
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
        <source>%1×%2 pixels.</source>
        <translation>%1×%2 pixels.</translation>
    </message>
    <message>
        <source>Slide %1 of %2, %3</source>
        <translation>Slide %1 de %2, %3</translation>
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
        <source>The whole course</source>
        <translation>O curso inteiro</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>You have no slides yet. “Keep as Slide” makes one.</source>
        <translation>Você ainda não tem slides. “Guardar slide” cria um.</translation>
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
        <source>Drag in the picture to turn the model.</source>
        <translation>Arraste na imagem para girar o modelo.</translation>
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
        <source>New to stereoscopy? Ten short lessons lead from two eyes to the OpenGL matrices.</source>
        <translation>Começando em estereoscopia? Dez lições curtas vão dos dois olhos às matrizes do OpenGL.</translation>
    </message>
    <message>
        <source>Start the Course</source>
        <translation>Iniciar o curso</translation>
    </message>
    <message>
        <source>Not Now</source>
        <translation>Agora não</translation>
    </message>
</context>
<context>
    <name>parallax::app::NumberRow</name>
    <message>
        <source>Change %1</source>
        <translation>Alterar %1</translation>
    </message>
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
    <name>parallax::app::Presenter</name>
    <message>
        <source>on</source>
        <translation>avançar</translation>
    </message>
    <message>
        <source>back</source>
        <translation>voltar</translation>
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
        <source>return to the slide</source>
        <translation>voltar ao slide</translation>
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
        <source>end</source>
        <translation>encerrar</translation>
    </message>
    <message>
        <source>Page Down goes on, and Esc ends. Press ? for all the keys.</source>
        <translation>Page Down avança e Esc encerra. Pressione ? para ver todas as teclas.</translation>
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
        <source>This screen is scaled to %1%, which can mix the two eyes&apos; pixels. Use a whole scale, such as 100%.</source>
        <translation>Esta tela está com escala de %1%, o que pode misturar os pixels dos dois olhos. Use uma escala inteira, como 100%.</translation>
    </message>
    <message>
        <source>Cross your eyes until the two dots become three.</source>
        <translation>Cruze os olhos até os dois pontos virarem três.</translation>
    </message>
    <message>
        <source>No model is loaded. Drop one on the window.</source>
        <translation>Nenhum modelo carregado. Arraste um para a janela.</translation>
    </message>
    <message>
        <source>Show the two eyes&apos; pictures in turn</source>
        <translation>Mostrar alternadamente as imagens dos dois olhos</translation>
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
        <source>Shown at %1% of the display&apos;s width. F11 fills the screen.</source>
        <translation>Exibida com %1% da largura da tela. F11 usa a tela cheia.</translation>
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
    <name>parallax::app::SlideScreen</name>
    <message>
        <source>Presentation</source>
        <translation>Apresentação</translation>
    </message>
</context>
<context>
    <name>parallax::app::SlidesPanel</name>
    <message>
        <source>My slides</source>
        <translation>Meus slides</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Slide</translation>
    </message>
    <message>
        <source>Edit, update, duplicate, move or delete this slide</source>
        <translation>Editar, atualizar, duplicar, mover ou excluir este slide</translation>
    </message>
    <message>
        <source>You have no slides yet. “Keep as Slide” makes one.</source>
        <translation>Você ainda não tem slides. “Guardar slide” cria um.</translation>
    </message>
    <message>
        <source>&amp;Show</source>
        <translation>&amp;Mostrar</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>&amp;Editar…</translation>
    </message>
    <message>
        <source>Edit slide</source>
        <translation>Editar slide</translation>
    </message>
    <message>
        <source>&amp;Update from the Window</source>
        <translation>&amp;Atualizar a partir da janela</translation>
    </message>
    <message>
        <source>Update slide</source>
        <translation>Atualizar slide</translation>
    </message>
    <message>
        <source>&amp;Duplicate</source>
        <translation>&amp;Duplicar</translation>
    </message>
    <message>
        <source>Duplicate slide</source>
        <translation>Duplicar slide</translation>
    </message>
    <message>
        <source>Move U&amp;p</source>
        <translation>Mover para &amp;cima</translation>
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
        <source>Delete slide</source>
        <translation>Excluir slide</translation>
    </message>
    <message>
        <source>Keep slide</source>
        <translation>Guardar slide</translation>
    </message>
    <message>
        <source>Show slide</source>
        <translation>Mostrar slide</translation>
    </message>
    <message>
        <source>Move slide</source>
        <translation>Mover slide</translation>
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
    <message>
        <source>Float the window</source>
        <translation>Usar janela flutuante</translation>
    </message>
    <message>
        <source>Remove divergence</source>
        <translation>Eliminar divergência</translation>
    </message>
    <message>
        <source>Make it round</source>
        <translation>Tornar redonda</translation>
    </message>
</context>
<context>
    <name>parallax::app::StereoWidget</name>
    <message>
        <source>Turn model</source>
        <translation>Girar modelo</translation>
    </message>
    <message>
        <source>Move probe</source>
        <translation>Mover sonda</translation>
    </message>
</context>
<context>
    <name>parallax::app::Study</name>
    <message>
        <source>lesson</source>
        <translation>lição</translation>
    </message>
    <message>
        <source>The slides in this file</source>
        <translation>Os slides deste arquivo</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Mostrar</translation>
    </message>
</context>
<context>
    <name>parallax::app::Workbench</name>
    <message>
        <source>On the screen</source>
        <translation>Na tela</translation>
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
        <source>O&amp;verview</source>
        <translation>&amp;Visão geral</translation>
    </message>
    <message>
        <source>Return to the two cameras from above</source>
        <translation>Voltar às duas câmeras vistas de cima</translation>
    </message>
</context>
<context>
    <name>parallax::app::WorksheetDialog</name>
    <message>
        <source>Also write the answer key, as a second file</source>
        <translation>Gravar também o gabarito, em um segundo arquivo</translation>
    </message>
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
</context>
</TS>
