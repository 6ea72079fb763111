<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AreaCommands</name>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Mirror left to right</source>
        <translation>Отразить слева направо</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>Отразить сверху вниз</translation>
    </message>
    <message>
        <source>Resize level…</source>
        <translation>Изменить размер уровня…</translation>
    </message>
    <message>
        <source>Crop to selection</source>
        <translation>Обрезать по выделению</translation>
    </message>
    <message>
        <source>Rows and columns</source>
        <translation>Строки и столбцы</translation>
    </message>
    <message>
        <source>Insert rows above</source>
        <translation>Вставить строки выше</translation>
    </message>
    <message>
        <source>Insert rows below</source>
        <translation>Вставить строки ниже</translation>
    </message>
    <message>
        <source>Delete rows</source>
        <translation>Удалить строки</translation>
    </message>
    <message>
        <source>Insert columns to the left</source>
        <translation>Вставить столбцы слева</translation>
    </message>
    <message>
        <source>Insert columns to the right</source>
        <translation>Вставить столбцы справа</translation>
    </message>
    <message>
        <source>Delete columns</source>
        <translation>Удалить столбцы</translation>
    </message>
    <message>
        <source>This piece is larger than the level.</source>
        <translation>Этот фрагмент больше уровня.</translation>
    </message>
    <message>
        <source>It has {rows} × {columns} cells.</source>
        <translation>Его размер — {rows} × {columns}.</translation>
    </message>
    <message>
        <source>Enlarge the level</source>
        <translation>Увеличить уровень</translation>
    </message>
    <message>
        <source>Cut the piece</source>
        <translation>Обрезать фрагмент</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Отражение</translation>
    </message>
    <message>
        <source>Resize level</source>
        <translation>Изменение размера уровня</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>Level in play</source>
        <translation>Игровое поле</translation>
    </message>
</context>
<context>
    <name>Brush</name>
    <message>
        <source>Paint</source>
        <translation>Рисование</translation>
    </message>
    <message>
        <source>Drag to paint, or type a tile’s character. Ctrl+click picks a tile.</source>
        <translation>Рисуйте мышью или наберите символ элемента. Ctrl+щелчок — пипетка.</translation>
    </message>
</context>
<context>
    <name>Canvas</name>
    <message>
        <source>Level grid</source>
        <translation>Сетка уровня</translation>
    </message>
    <message>
        <source>The level can be won without this.</source>
        <translation>Уровень можно пройти и без этого.</translation>
    </message>
    <message>
        <source>{hero} can get here.</source>
        <translation>{hero} может сюда попасть.</translation>
    </message>
</context>
<context>
    <name>CanvasKeys</name>
    <message>
        <source>Type tile</source>
        <translation>Ввод элемента</translation>
    </message>
</context>
<context>
    <name>CopyPrompt</name>
    <message>
        <source>Copy the set to a reader</source>
        <translation>Копирование набора на ридер</translation>
    </message>
    <message>
        <source>With the &amp;solutions</source>
        <translation>Вместе с р&amp;ешениями</translation>
    </message>
    <message>
        <source>&amp;Internal memory:</source>
        <translation>&amp;Встроенная память:</translation>
    </message>
    <message>
        <source>&amp;Memory card:</source>
        <translation>&amp;Карта памяти:</translation>
    </message>
    <message>
        <source>Leave this empty if the reader has no card</source>
        <translation>Оставьте пустым, если карты нет</translation>
    </message>
    <message>
        <source>&amp;Remove the levels that this set does not have</source>
        <translation>&amp;Удалить уровни, которых нет в этом наборе</translation>
    </message>
    <message>
        <source>Make a new &amp;folder for the game’s levels</source>
        <translation>Создать новую &amp;папку для уровней игры</translation>
    </message>
    <message>
        <source>&amp;Name of the set:</source>
        <translation>&amp;Имя набора:</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
    <message>
        <source>The reader&apos;s disk, or its zwadrax folder</source>
        <translation>Диск ридера или папка zwadrax на нём</translation>
    </message>
    <message>
        <source>Choose the reader&apos;s disk, or the game&apos;s data folder on it.</source>
        <translation>Выберите диск ридера или папку данных игры на нём.</translation>
    </message>
    <message>
        <source>The set is there already.</source>
        <translation>Набор уже там.</translation>
    </message>
    <message>
        <source>The game has no folder here. A new one, {folder}, may hide the levels that are on the reader’s other disk.</source>
        <translation>Здесь нет папки игры. Новая папка {folder} может скрыть уровни на другом диске ридера.</translation>
    </message>
    <message>
        <source>The set goes to {folder}.</source>
        <translation>Набор попадёт в {folder}.</translation>
    </message>
    <message>
        <source>The game does not read {folder}.</source>
        <translation>Папку {folder} игра не читает.</translation>
    </message>
    <message>
        <source>If the reader has another disk, name it too: the game may prefer it.</source>
        <translation>Если у ридера есть второй диск, укажите и его: игра может предпочесть его.</translation>
    </message>
</context>
<context>
    <name>DetailsPane</name>
    <message>
        <source>Harder</source>
        <translation>Сложнее</translation>
    </message>
    <message>
        <source>Suggest harder variants of the selection, or of the whole level</source>
        <translation>Предложить более сложные варианты выделения или всего уровня</translation>
    </message>
    <message>
        <source>Tighter</source>
        <translation>Строже</translation>
    </message>
    <message>
        <source>Suggest variants in which more mistakes are fatal</source>
        <translation>Предложить варианты, где больше ошибок ведут к проигрышу</translation>
    </message>
    <message>
        <source>Hide the details</source>
        <translation>Скрыть подробности</translation>
    </message>
    <message>
        <source>The search failed. Your work is safe.</source>
        <translation>Поиск не удался. Ваша работа в сохранности.</translation>
    </message>
    <message>
        <source>The details follow the solver’s verdict.</source>
        <translation>Подробности появятся после вердикта решателя.</translation>
    </message>
    <message>
        <source>Each of these edits makes the level solvable. Click one to make it.</source>
        <translation>Любая из этих правок делает уровень решаемым. Выберите щелчком.</translation>
    </message>
    <message>
        <source>Studying the level…</source>
        <translation>Уровень изучается…</translation>
    </message>
    <message>
        <source>No such variant was found.</source>
        <translation>Такого варианта не нашлось.</translation>
    </message>
    <message>
        <source>Click a row to see it on the grid or in the preview.</source>
        <translation>Щёлкните строку, чтобы увидеть её на поле или в игре.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Решается за %n ход</numerusform>
            <numerusform>Решается за %n хода</numerusform>
            <numerusform>Решается за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Difficulty {points}, {share}% fatal</source>
        <translation>Сложность {points}, тупиков {share}%</translation>
    </message>
    <message>
        <source>Remove a spare piece</source>
        <translation>Убрать лишний предмет</translation>
    </message>
</context>
<context>
    <name>DrawingPane</name>
    <message>
        <source>Play from this cell</source>
        <translation>Играть с этой клетки</translation>
    </message>
    <message>
        <source>Actual size</source>
        <translation>Исходный масштаб</translation>
    </message>
    <message>
        <source>Drawing tools</source>
        <translation>Инструменты рисования</translation>
    </message>
</context>
<context>
    <name>DrawingTool</name>
    <message>
        <source>Place hero</source>
        <translation>Перенос героя</translation>
    </message>
</context>
<context>
    <name>EditState</name>
    <message>
        <source>Delete wire</source>
        <translation>Удалить привязку</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
</context>
<context>
    <name>Eraser</name>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
    <message>
        <source>Drag to erase.</source>
        <translation>Проведите мышью, чтобы стереть.</translation>
    </message>
</context>
<context>
    <name>Fill</name>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Click to fill a region. A fill that starts in the selection stays in it.</source>
        <translation>Щелчок заливает область. Заливка внутри выделения не выходит за него.</translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message>
        <source>This play can no longer be won after move {move}.</source>
        <translation>После хода {move} эту партию уже не выиграть.</translation>
    </message>
    <message>
        <source>No single edit was found that makes the level solvable.</source>
        <translation>Одной правки, делающей уровень решаемым, не нашлось.</translation>
    </message>
    <message numerus="yes">
        <source>Plan {number}: %n move(s)</source>
        <translation>
            <numerusform>План {number}: %n ход</numerusform>
            <numerusform>План {number}: %n хода</numerusform>
            <numerusform>План {number}: %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>The spots mark all the cells that each hero can ever reach.</source>
        <translation>Точки — все клетки, куда может попасть каждый герой.</translation>
    </message>
    <message>
        <source>The spots mark the cells that each hero was seen to reach.</source>
        <translation>Точки — клетки, куда героям удалось попасть.</translation>
    </message>
    <message>
        <source>Nobody can ever pull the switch at {cell}.</source>
        <translation>До рычага {cell} никому не добраться.</translation>
    </message>
    <message>
        <source>Nobody was seen to reach the switch at {cell}.</source>
        <translation>До рычага {cell} добраться не удалось.</translation>
    </message>
    <message numerus="yes">
        <source>Watch the nearest attempt: %n cell(s) short</source>
        <translation>
            <numerusform>Лучшая попытка: не хватает %n клетки</numerusform>
            <numerusform>Лучшая попытка: не хватает %n клеток</numerusform>
            <numerusform>Лучшая попытка: не хватает %n клеток</numerusform>
        </translation>
    </message>
    <message>
        <source>Each hero can reach an exit, but they cannot meet there.</source>
        <translation>Каждый герой может дойти до выхода, но не вместе.</translation>
    </message>
    <message>
        <source>Only {hero} can reach an exit.</source>
        <translation>До выхода может дойти только {hero}.</translation>
    </message>
    <message>
        <source>Only {hero} was seen to reach an exit.</source>
        <translation>В найденных партиях до выхода доходит только {hero}.</translation>
    </message>
    <message>
        <source>Neither hero can reach an exit.</source>
        <translation>Ни один герой не может дойти до выхода.</translation>
    </message>
    <message>
        <source>Neither hero was seen to reach an exit.</source>
        <translation>Ни одному герою не удалось дойти до выхода.</translation>
    </message>
    <message>
        <source>The switch at {cell} is not needed.</source>
        <translation>Рычаг {cell} не нужен.</translation>
    </message>
    <message>
        <source>The stone at {cell} is not needed.</source>
        <translation>Камень {cell} не нужен.</translation>
    </message>
    <message>
        <source>Watch the short cut</source>
        <translation>Посмотреть обходной путь</translation>
    </message>
    <message>
        <source>Remove it, and watch the short cut</source>
        <translation>Убрать и посмотреть обходной путь</translation>
    </message>
    <message>
        <source>Pieces that may or may not be needed: {cells}</source>
        <translation>Неизвестно, нужны ли: {cells}</translation>
    </message>
    <message>
        <source>Every stone and wire is needed.</source>
        <translation>Все камни и привязки нужны.</translation>
    </message>
    <message>
        <source>Pushes and pulls in the plan: {count}</source>
        <translation>Толчков и переключений в плане: {count}</translation>
    </message>
    <message>
        <source>Positions that the solver tried: {count}</source>
        <translation>Позиций, проверенных решателем: {count}</translation>
    </message>
    <message>
        <source>Fatal turns off the plan: {count}%</source>
        <translation>Отклонений от плана, ведущих в тупик: {count}%</translation>
    </message>
    <message>
        <source>Difficulty: {points}</source>
        <translation>Сложность: {points}</translation>
    </message>
</context>
<context>
    <name>FindingsTree</name>
    <message>
        <source>Findings</source>
        <translation>Выводы</translation>
    </message>
</context>
<context>
    <name>Gallery</name>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>This set has no levels yet. Make a new one, or add level files.</source>
        <translation>В этом наборе пока нет уровней. Создайте новый или добавьте файлы уровней.</translation>
    </message>
</context>
<context>
    <name>GameKey</name>
    <message>
        <source>Left</source>
        <translation>Влево</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Вправо</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Вверх</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Вниз</translation>
    </message>
    <message>
        <source>Change hero</source>
        <translation>Сменить героя</translation>
    </message>
    <message>
        <source>Pull the lever</source>
        <translation>Потянуть рычаг</translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message>
        <source>Drag to pan. The middle button pans with any tool, and Ctrl+wheel zooms.</source>
        <translation>Перетаскивайте карту. Средняя кнопка двигает её всегда, Ctrl+колесо меняет масштаб.</translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message numerus="yes">
        <source>Hint: {key}. %n move(s) to go.</source>
        <translation>
            <numerusform>Подсказка: {key}. Остался %n ход.</numerusform>
            <numerusform>Подсказка: {key}. Осталось %n хода.</numerusform>
            <numerusform>Подсказка: {key}. Осталось %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>This can no longer be won.</source>
        <translation>Отсюда уже не выиграть.</translation>
    </message>
    <message>
        <source>Looking for a hint…</source>
        <translation>Поиск подсказки…</translation>
    </message>
    <message>
        <source>The solver found no hint in time.</source>
        <translation>Решатель не успел найти подсказку.</translation>
    </message>
</context>
<context>
    <name>KeyStrip</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Move {number}: {name}</source>
        <translation>Ход {number}: {name}</translation>
    </message>
    <message>
        <source>Arrows move, Space changes hero, Enter pulls a lever.</source>
        <translation>Стрелки — ход, пробел — смена героя, Enter — рычаг.</translation>
    </message>
</context>
<context>
    <name>LevelTab</name>
    <message>
        <source>Export picture…</source>
        <translation>Экспорт изображения…</translation>
    </message>
    <message>
        <source>Export the game as an animated picture…</source>
        <translation>Экспортировать партию как анимацию…</translation>
    </message>
    <message>
        <source>Play some moves or open a solution first.</source>
        <translation>Сначала сделайте несколько ходов или откройте решение.</translation>
    </message>
</context>
<context>
    <name>LevelThumbnail</name>
    <message>
        <source>Picture of the level</source>
        <translation>Изображение уровня</translation>
    </message>
</context>
<context>
    <name>LevelVerdict</name>
    <message>
        <source>Not solved</source>
        <translation>Не решался</translation>
    </message>
    <message>
        <source>Fix the errors first.</source>
        <translation>Сначала исправьте ошибки.</translation>
    </message>
    <message>
        <source>Press F6 to start the solver.</source>
        <translation>Нажмите F6, чтобы запустить решатель.</translation>
    </message>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Решается за %n ход</numerusform>
            <numerusform>Решается за %n хода</numerusform>
            <numerusform>Решается за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>The details say why, and which edits would help.</source>
        <translation>Причина и возможные правки — в подробностях.</translation>
    </message>
    <message>
        <source>Proved unsolvable</source>
        <translation>Доказано: решения нет</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Поиск решения…</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>This is the shortest solution.</source>
        <translation>Это кратчайшее решение.</translation>
    </message>
    <message>
        <source>Looking for a shorter one…</source>
        <translation>Поиск более короткого…</translation>
    </message>
    <message>
        <source>There may be a shorter one.</source>
        <translation>Возможно, есть и короче.</translation>
    </message>
    <message>
        <source>Starting. The very first start takes a while.</source>
        <translation>Запуск. В самый первый раз он долгий.</translation>
    </message>
    <message>
        <source>Positions tried: {count}</source>
        <translation>Просмотрено позиций: {count}</translation>
    </message>
    <message>
        <source>But the saved solution “{name}” wins.</source>
        <translation>Но сохранённое решение «{name}» выигрывает.</translation>
    </message>
    <message>
        <source>The search was stopped.</source>
        <translation>Поиск остановлен.</translation>
    </message>
    <message>
        <source>The search used all of its {size} MB.</source>
        <translation>Поиск занял все отведённые {size} МБ.</translation>
    </message>
    <message>
        <source>The search ran out of time.</source>
        <translation>Время поиска истекло.</translation>
    </message>
</context>
<context>
    <name>LevelsModel</name>
    <message>
        <source>Cannot be read</source>
        <translation>Не читается</translation>
    </message>
    <message>
        <source>Has errors</source>
        <translation>Есть ошибки</translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation>Решается</translation>
    </message>
    <message>
        <source>Proved unsolvable</source>
        <translation>Доказано: решения нет</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>Не определено</translation>
    </message>
    <message>
        <source>Solving…</source>
        <translation>Поиск решения…</translation>
    </message>
    <message numerus="yes">
        <source>%n move(s) · difficulty {points}</source>
        <translation>
            <numerusform>%n ход · сложн. {points}</numerusform>
            <numerusform>%n хода · сложн. {points}</numerusform>
            <numerusform>%n ходов · сложн. {points}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n решение</numerusform>
            <numerusform>%n решения</numerusform>
            <numerusform>%n решений</numerusform>
        </translation>
    </message>
    <message>
        <source>no solutions</source>
        <translation>нет решений</translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s) do(es) not win</source>
        <translation>
            <numerusform>%n решение не работает</numerusform>
            <numerusform>%n решения не работают</numerusform>
            <numerusform>%n решений не работают</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Line</name>
    <message>
        <source>Draw line</source>
        <translation>Рисование линии</translation>
    </message>
    <message>
        <source>Drag from end to end. Shift keeps the line level or upright.</source>
        <translation>Протяните от конца до конца. С Shift линия идёт строго по строке или столбцу.</translation>
    </message>
</context>
<context>
    <name>NamePrompt</name>
    <message>
        <source>&amp;Name:</source>
        <translation>&amp;Имя:</translation>
    </message>
</context>
<context>
    <name>NewLevelDialog</name>
    <message>
        <source>New level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>&amp;Walls all round</source>
        <translation>Стены по &amp;периметру</translation>
    </message>
    <message>
        <source>&amp;Both heroes and an exit</source>
        <translation>Оба &amp;героя и выход</translation>
    </message>
    <message>
        <source>&amp;Screen:</source>
        <translation>&amp;Экран:</translation>
    </message>
    <message>
        <source>&amp;Rows:</source>
        <translation>&amp;Строк:</translation>
    </message>
    <message>
        <source>&amp;Columns:</source>
        <translation>С&amp;толбцов:</translation>
    </message>
    <message>
        <source>The whole level fits on the screen.</source>
        <translation>Весь уровень помещается на экране.</translation>
    </message>
    <message>
        <source>The reader will scroll to what lies outside the frame.</source>
        <translation>То, что за рамкой, ридер покажет при прокрутке.</translation>
    </message>
</context>
<context>
    <name>Picker</name>
    <message>
        <source>Click a cell to draw with its tile.</source>
        <translation>Щёлкните по ячейке, чтобы рисовать её элементом.</translation>
    </message>
</context>
<context>
    <name>PictureExport</name>
    <message>
        <source>Export picture</source>
        <translation>Экспорт изображения</translation>
    </message>
    <message>
        <source>Export an animated picture</source>
        <translation>Экспорт анимации</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>Экспортировано: «{name}».</translation>
    </message>
</context>
<context>
    <name>PlayController</name>
    <message>
        <source>The solver’s solution</source>
        <translation>Найденное решение</translation>
    </message>
    <message>
        <source>Delete a move</source>
        <translation>Удаление хода</translation>
    </message>
    <message>
        <source>Record moves</source>
        <translation>Запись ходов</translation>
    </message>
    <message>
        <source>Delete later moves</source>
        <translation>Удаление дальнейших ходов</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Подсказки</translation>
    </message>
    <message>
        <source>Say which key to press, or that the game can no longer be won</source>
        <translation>Подсказывать ход или сообщать, что выиграть уже нельзя</translation>
    </message>
    <message>
        <source>Follow the hints to the end</source>
        <translation>Доиграть по подсказкам</translation>
    </message>
    <message>
        <source>Insert moves</source>
        <translation>Вставлять ходы</translation>
    </message>
    <message>
        <source>Delete this move</source>
        <translation>Удалить этот ход</translation>
    </message>
    <message>
        <source>Solve after each edit</source>
        <translation>Решать после каждой правки</translation>
    </message>
    <message>
        <source>A hero starts elsewhere than in the level.</source>
        <translation>Герой начинает не там, где в уровне.</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Вернуть</translation>
    </message>
</context>
<context>
    <name>PlayStatus</name>
    <message>
        <source>Won! Both heroes are at the exit.</source>
        <translation>Победа! Оба героя у выхода.</translation>
    </message>
    <message>
        <source>{hero} reaches up, ready to climb a step.</source>
        <translation>{hero} тянется вверх и может взобраться на ступеньку.</translation>
    </message>
    <message>
        <source>{hero} to move.</source>
        <translation>Ходит {hero}.</translation>
    </message>
    <message>
        <source>There is no way through.</source>
        <translation>Здесь не пройти.</translation>
    </message>
    <message>
        <source>There is no lever here.</source>
        <translation>Здесь нет рычага.</translation>
    </message>
    <message>
        <source>This switch is not wired.</source>
        <translation>У этого переключателя нет привязки.</translation>
    </message>
    <message>
        <source>The lever sticks: what it works is blocked or elsewhere.</source>
        <translation>Рычаг не поддаётся: его объект заблокирован или не на месте.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
</context>
<context>
    <name>ProposalsList</name>
    <message>
        <source>Suggested edits</source>
        <translation>Предлагаемые правки</translation>
    </message>
</context>
<context>
    <name>Rectangle</name>
    <message>
        <source>Draw rectangle</source>
        <translation>Рисование прямоугольника</translation>
    </message>
    <message>
        <source>Drag from corner to corner. Shift draws only the outline.</source>
        <translation>Протяните из угла в угол. С Shift рисуется только контур.</translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message>
        <source>Resize level</source>
        <translation>Изменение размера уровня</translation>
    </message>
    <message>
        <source>Rows at the &amp;top:</source>
        <translation>Строк с&amp;верху:</translation>
    </message>
    <message>
        <source>Rows at the &amp;bottom:</source>
        <translation>Строк с&amp;низу:</translation>
    </message>
    <message>
        <source>Columns on the &amp;left:</source>
        <translation>Столбцов с&amp;лева:</translation>
    </message>
    <message>
        <source>Columns on the &amp;right:</source>
        <translation>Столбцов с&amp;права:</translation>
    </message>
    <message>
        <source>New cells are &amp;walls</source>
        <translation>Заполнить новые ячейки &amp;стенами</translation>
    </message>
    <message>
        <source>A level has from 1 to {limit} rows and columns.</source>
        <translation>В уровне от 1 до {limit} строк и столбцов.</translation>
    </message>
    <message>
        <source>New size: {rows} × {columns}. A negative number cuts cells off.</source>
        <translation>Новый размер: {rows} × {columns}. Отрицательное число отрезает ячейки.</translation>
    </message>
    <message numerus="yes">
        <source>%n wire(s) will be removed.</source>
        <translation>
            <numerusform>Будет удалена %n привязка.</numerusform>
            <numerusform>Будут удалены %n привязки.</numerusform>
            <numerusform>Будет удалено %n привязок.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RightDragEraser</name>
    <message>
        <source>Erase</source>
        <translation>Стирание</translation>
    </message>
</context>
<context>
    <name>Ruler</name>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Строки</translation>
    </message>
    <message>
        <source>Drag to select whole rows or columns</source>
        <translation>Протяните, чтобы выделить строки или столбцы целиком</translation>
    </message>
</context>
<context>
    <name>Select</name>
    <message>
        <source>Drag to select, and drag the selection to move it with its wires.</source>
        <translation>Выделите область и перетащите её: привязки переместятся вместе с ней.</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Перемещение</translation>
    </message>
</context>
<context>
    <name>SetOperations</name>
    <message>
        <source>New set</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Rename set</source>
        <translation>Переименование набора</translation>
    </message>
    <message>
        <source>Delete the set “{name}”?</source>
        <translation>Удалить набор «{name}»?</translation>
    </message>
    <message numerus="yes">
        <source>Its folder goes to the bin, with %n level(s).</source>
        <translation>
            <numerusform>Его папка попадёт в корзину вместе с %n уровнем.</numerusform>
            <numerusform>Его папка попадёт в корзину вместе с %n уровнями.</numerusform>
            <numerusform>Его папка попадёт в корзину вместе с %n уровнями.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the set…</source>
        <translation>Проверка набора…</translation>
    </message>
    <message>
        <source>Copying the set…</source>
        <translation>Копирование набора…</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation>
            <numerusform>Скопирован %n файл.</numerusform>
            <numerusform>Скопировано %n файла.</numerusform>
            <numerusform>Скопировано %n файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game lists levels by name. Number them?</source>
        <translation>Игра сортирует уровни по именам. Пронумеровать их?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>level</source>
        <translation>уровень</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Новый уровень</translation>
    </message>
    <message>
        <source>Add levels</source>
        <translation>Добавление уровней</translation>
    </message>
    <message>
        <source>Name of the copy</source>
        <translation>Имя копии</translation>
    </message>
    <message>
        <source>Rename level</source>
        <translation>Переименование уровня</translation>
    </message>
    <message>
        <source>Delete the level “{name}”?</source>
        <translation>Удалить уровень «{name}»?</translation>
    </message>
    <message numerus="yes">
        <source>It goes to the bin, with %n solution(s).</source>
        <translation>
            <numerusform>Он попадёт в корзину вместе с %n решением.</numerusform>
            <numerusform>Он попадёт в корзину вместе с %n решениями.</numerusform>
            <numerusform>Он попадёт в корзину вместе с %n решениями.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n level(s)?</source>
        <translation>
            <numerusform>Удалить %n уровень?</numerusform>
            <numerusform>Удалить %n уровня?</numerusform>
            <numerusform>Удалить %n уровней?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go to the bin, with %n solution(s).</source>
        <translation>
            <numerusform>Они попадут в корзину вместе с %n решением.</numerusform>
            <numerusform>Они попадут в корзину вместе с %n решениями.</numerusform>
            <numerusform>Они попадут в корзину вместе с %n решениями.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game lists sets and levels in the order of their names.</source>
        <translation>Игра упорядочивает наборы и уровни по именам.</translation>
    </message>
    <message>
        <source>The set has unsaved changes. Save them first?</source>
        <translation>В наборе есть несохранённые изменения. Сначала сохранить их?</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Go on without them</source>
        <translation>Продолжить без них</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>“{name}” cannot go to the bin. Delete it permanently?</source>
        <translation>«{name}» нельзя переместить в корзину. Удалить безвозвратно?</translation>
    </message>
</context>
<context>
    <name>SetsPage</name>
    <message>
        <source>Open a folder of levels</source>
        <translation>Открытие папки с уровнями</translation>
    </message>
    <message>
        <source>Sets in {folder}</source>
        <translation>Наборы в «{folder}»</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Rename set…</source>
        <translation>Переименовать набор…</translation>
    </message>
    <message>
        <source>Delete set…</source>
        <translation>Удалить набор…</translation>
    </message>
    <message>
        <source>Copy set to a reader…</source>
        <translation>Копировать набор на ридер…</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>Новый набор…</translation>
    </message>
    <message>
        <source>Open level</source>
        <translation>Открыть уровень</translation>
    </message>
    <message>
        <source>Duplicate level…</source>
        <translation>Дублировать уровень…</translation>
    </message>
    <message>
        <source>Rename level…</source>
        <translation>Переименовать уровень…</translation>
    </message>
    <message>
        <source>Delete level…</source>
        <translation>Удалить уровень…</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Переместить раньше</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Переместить позже</translation>
    </message>
    <message>
        <source>Export picture…</source>
        <translation>Экспорт изображения…</translation>
    </message>
    <message>
        <source>New level in this set…</source>
        <translation>Новый уровень в этом наборе…</translation>
    </message>
    <message>
        <source>Add level files…</source>
        <translation>Добавить файлы уровней…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
</context>
<context>
    <name>SolutionBranches</name>
    <message>
        <source>not saved</source>
        <translation>не сохранено</translation>
    </message>
    <message>
        <source>New recording</source>
        <translation>Новая запись</translation>
    </message>
    <message>
        <source>goes wrong at move {move}</source>
        <translation>сбивается на ходе {move}</translation>
    </message>
    <message numerus="yes">
        <source>wins, %n move(s)</source>
        <translation>
            <numerusform>победа, %n ход</numerusform>
            <numerusform>победа, %n хода</numerusform>
            <numerusform>победа, %n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n ход</numerusform>
            <numerusform>%n хода</numerusform>
            <numerusform>%n ходов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>does not win, %n move(s)</source>
        <translation>
            <numerusform>без победы, %n ход</numerusform>
            <numerusform>без победы, %n хода</numerusform>
            <numerusform>без победы, %n ходов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionChooser</name>
    <message>
        <source>Solution in play</source>
        <translation>Текущее решение</translation>
    </message>
    <message>
        <source>More on solutions</source>
        <translation>Другие действия с решениями</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Record moves into this solution, or into a new one</source>
        <translation>Записывать ходы в это решение или в новое</translation>
    </message>
    <message>
        <source>End the play here</source>
        <translation>Закончить игру на этом ходе</translation>
    </message>
    <message>
        <source>Start a new play</source>
        <translation>Начать новую игру</translation>
    </message>
    <message>
        <source>{name}: {result}</source>
        <translation>{name}: {result}</translation>
    </message>
    <message>
        <source>Save solution…</source>
        <translation>Сохранить решение…</translation>
    </message>
    <message>
        <source>Rename solution…</source>
        <translation>Переименовать решение…</translation>
    </message>
    <message>
        <source>Delete solution…</source>
        <translation>Удалить решение…</translation>
    </message>
    <message>
        <source>Free play</source>
        <translation>Свободная игра</translation>
    </message>
</context>
<context>
    <name>SolutionFiles</name>
    <message>
        <source>Save solution</source>
        <translation>Сохранение решения</translation>
    </message>
    <message>
        <source>Rename solution</source>
        <translation>Переименование решения</translation>
    </message>
    <message>
        <source>Delete the solution “{name}”?</source>
        <translation>Удалить решение «{name}»?</translation>
    </message>
    <message>
        <source>Its moves stay as a branch of free play.</source>
        <translation>Его ходы останутся веткой свободной игры.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>This branch has no moves yet.</source>
        <translation>В этой ветке ещё нет ходов.</translation>
    </message>
    <message>
        <source>It goes beside the level, as {file}.</source>
        <translation>Файл {file} появится рядом с уровнем.</translation>
    </message>
    <message>
        <source>There is a solution “{name}” already. Replace it?</source>
        <translation>Решение «{name}» уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
</context>
<context>
    <name>SolutionsList</name>
    <message>
        <source>Solutions</source>
        <translation>Решения</translation>
    </message>
    <message>
        <source>No saved solutions.</source>
        <translation>Сохранённых решений нет.</translation>
    </message>
    <message numerus="yes">
        <source>Wins in %n move(s)</source>
        <translation>
            <numerusform>Победа за %n ход</numerusform>
            <numerusform>Победа за %n хода</numerusform>
            <numerusform>Победа за %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Loses at move {move}</source>
        <translation>Поражение на ходе {move}</translation>
    </message>
    <message numerus="yes">
        <source>Stops after %n move(s)</source>
        <translation>
            <numerusform>Обрывается после %n хода</numerusform>
            <numerusform>Обрывается после %n ходов</numerusform>
            <numerusform>Обрывается после %n ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot be played</source>
        <translation>Не воспроизводится</translation>
    </message>
</context>
<context>
    <name>Stamp</name>
    <message>
        <source>Click or press Enter to paste here. Shift pastes again; Esc cancels.</source>
        <translation>Щелчок или Enter вставляет сюда, с Shift — несколько раз. Esc — отмена.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
</context>
<context>
    <name>StatusLine</name>
    <message>
        <source>{rows} × {columns} selected</source>
        <translation>выделено {rows} × {columns}</translation>
    </message>
    <message>
        <source>{percent}%</source>
        <translation>{percent} %</translation>
    </message>
</context>
<context>
    <name>SyncTable</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>On the reader</source>
        <translation>На ридере</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Changes on the reader</source>
        <translation>Изменения на ридере</translation>
    </message>
    <message>
        <source>Not copied</source>
        <translation>Не копируется</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удаляется</translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>Заменяется</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>Переименовывается</translation>
    </message>
    <message>
        <source>Added</source>
        <translation>Добавляется</translation>
    </message>
    <message>
        <source>Left there</source>
        <translation>Остаётся</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
    <message>
        <source>It cannot be won.</source>
        <translation>Его нельзя пройти.</translation>
    </message>
    <message>
        <source>It was “{name}”.</source>
        <translation>Прежнее имя — «{name}».</translation>
    </message>
    <message>
        <source>The player’s unfinished game starts again.</source>
        <translation>Незаконченная партия игрока начнётся заново.</translation>
    </message>
    <message>
        <source>Solutions copied: {names}.</source>
        <translation>Копируются решения: {names}.</translation>
    </message>
    <message>
        <source>Solutions removed: {names}.</source>
        <translation>Удаляются решения: {names}.</translation>
    </message>
</context>
<context>
    <name>TextPane</name>
    <message>
        <source>Level as text</source>
        <translation>Текст уровня</translation>
    </message>
</context>
<context>
    <name>Tile</name>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Стена</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Лестница</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>Камень</translation>
    </message>
    <message>
        <source>Annihilating stone</source>
        <translation>Аннигилирующий камень</translation>
    </message>
    <message>
        <source>Valve left</source>
        <translation>Клапан влево</translation>
    </message>
    <message>
        <source>Valve right</source>
        <translation>Клапан вправо</translation>
    </message>
    <message>
        <source>Valve up</source>
        <translation>Клапан вверх</translation>
    </message>
    <message>
        <source>Valve down</source>
        <translation>Клапан вниз</translation>
    </message>
    <message>
        <source>Closed bridge</source>
        <translation>Сведённый мост</translation>
    </message>
    <message>
        <source>Open bridge</source>
        <translation>Разведённый мост</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Телепорт</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Лифт</translation>
    </message>
    <message>
        <source>Switch, lever left</source>
        <translation>Переключатель, рычаг влево</translation>
    </message>
    <message>
        <source>Switch, lever right</source>
        <translation>Переключатель, рычаг вправо</translation>
    </message>
    <message>
        <source>Alice</source>
        <translation>Алиса</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Боб</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Выход</translation>
    </message>
</context>
<context>
    <name>TilePalette</name>
    <message>
        <source>Space</source>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Элементы</translation>
    </message>
</context>
<context>
    <name>ToolCommands</name>
    <message>
        <source>Brush</source>
        <translation>Кисть</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>Ластик</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Прямоугольник</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Заливка</translation>
    </message>
    <message>
        <source>Tile picker</source>
        <translation>Пипетка</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>Выделение и перемещение</translation>
    </message>
    <message>
        <source>Wire tool</source>
        <translation>Привязка</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Сдвиг карты</translation>
    </message>
    <message>
        <source>Mark for wiring</source>
        <translation>Отметить для привязки</translation>
    </message>
    <message>
        <source>Mark the switch under the cursor, then its object, then the destination</source>
        <translation>Отметьте переключатель под курсором, затем его объект, затем пункт назначения</translation>
    </message>
    <message>
        <source>Choose another object</source>
        <translation>Выбрать другой объект</translation>
    </message>
    <message>
        <source>Choose another destination</source>
        <translation>Выбрать другой пункт назначения</translation>
    </message>
    <message>
        <source>Delete wire</source>
        <translation>Удалить привязку</translation>
    </message>
</context>
<context>
    <name>ViewOptions</name>
    <message>
        <source>Grid lines</source>
        <translation>Линии сетки</translation>
    </message>
    <message>
        <source>All wires</source>
        <translation>Все привязки</translation>
    </message>
    <message>
        <source>Where the heroes can walk</source>
        <translation>Куда могут дойти герои</translation>
    </message>
    <message>
        <source>Stones and switches that are not needed</source>
        <translation>Ненужные камни и рычаги</translation>
    </message>
    <message>
        <source>In grey, as on a reader</source>
        <translation>В оттенках серого, как на ридере</translation>
    </message>
    <message>
        <source>Level as text</source>
        <translation>Текст уровня</translation>
    </message>
    <message>
        <source>Screen frame</source>
        <translation>Рамка экрана</translation>
    </message>
    <message>
        <source>No frame</source>
        <translation>Без рамки</translation>
    </message>
</context>
<context>
    <name>Wire</name>
    <message>
        <source>Valve</source>
        <translation>Клапан</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>Мост</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Телепорт</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Лифт</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Ничего</translation>
    </message>
    <message>
        <source>Switch {switch} → {kind} {source}</source>
        <translation>Переключатель {switch} → {kind} {source}</translation>
    </message>
    <message>
        <source>Switch {switch} → {kind} {source} → {target}</source>
        <translation>Переключатель {switch} → {kind} {source} → {target}</translation>
    </message>
</context>
<context>
    <name>WireTool</name>
    <message>
        <source>Drag from a switch to its object. Drag a wire’s end to re-aim it.</source>
        <translation>Протяните от переключателя к объекту. Конец привязки можно перетащить.</translation>
    </message>
    <message>
        <source>There is nothing to aim at yet. Esc cancels.</source>
        <translation>Выбирать пока не из чего. Esc — отмена.</translation>
    </message>
    <message>
        <source>Choose a lit valve, bridge, lift or teleport. Esc cancels.</source>
        <translation>Выберите подсвеченный клапан, мост, лифт или телепорт. Esc — отмена.</translation>
    </message>
    <message>
        <source>Now choose the destination among the lit cells. Esc cancels.</source>
        <translation>Теперь выберите пункт назначения среди подсвеченных ячеек. Esc — отмена.</translation>
    </message>
    <message>
        <source>Re-aim wire</source>
        <translation>Изменение привязки</translation>
    </message>
    <message>
        <source>Wire switch</source>
        <translation>Привязка переключателя</translation>
    </message>
</context>
<context>
    <name>WiresModel</name>
    <message>
        <source>Switch</source>
        <translation>Рычаг</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>Объект</translation>
    </message>
    <message>
        <source>To</source>
        <comment>a wire’s destination</comment>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Re-aim wire</source>
        <translation>Изменение привязки</translation>
    </message>
</context>
<context>
    <name>WiresTable</name>
    <message>
        <source>Wires</source>
        <translation>Привязки</translation>
    </message>
    <message>
        <source>No wires yet. With the wire tool, drag from a switch to its object.</source>
        <translation>Привязок пока нет. Инструментом «Привязка» протяните от переключателя к объекту.</translation>
    </message>
</context>
<context>
    <name>zwadrax</name>
    <message>
        <source>{hero} is on the map more than once.</source>
        <translation>{hero} встречается на карте больше одного раза.</translation>
    </message>
    <message>
        <source>The level has no exit, so it cannot be won.</source>
        <translation>В уровне нет выхода, поэтому выиграть нельзя.</translation>
    </message>
    <message>
        <source>The game is lost before the first key. {death}</source>
        <translation>Игра проиграна ещё до первого хода. {death}</translation>
    </message>
    <message>
        <source>Put {hero} at {cell}</source>
        <translation>Поставить героя ({hero}) в {cell}</translation>
    </message>
    <message>
        <source>Put an exit at {cell}</source>
        <translation>Поставить выход в {cell}</translation>
    </message>
    <message>
        <source>Remove this one</source>
        <translation>Убрать отсюда</translation>
    </message>
    <message>
        <source>The game skips this line. The keys are: {keys}.</source>
        <translation>Игра пропускает эту строку. Допустимые ходы: {keys}.</translation>
    </message>
    <message>
        <source>This solution does not win its level.</source>
        <translation>Это решение не проходит свой уровень.</translation>
    </message>
    <message>
        <source>The game does not recognise “{written}”, only “{expected}”.</source>
        <translation>Игра не распознаёт «{written}», только «{expected}».</translation>
    </message>
    <message>
        <source>This line is ignored, because line {line} also gives “{key}”.</source>
        <translation>Эта строка не действует, потому что «{key}» задано и в строке {line}.</translation>
    </message>
    <message>
        <source>This is not a binding. Write “02-05” or “02-05|07-05”.</source>
        <translation>Это не привязка. Пишите «02-05» или «02-05|07-05».</translation>
    </message>
    <message>
        <source>This line has tiles beyond “{key}={size}”, which the game drops.</source>
        <translation>В этой строке есть элементы за пределом «{key}={size}», и игра их отбрасывает.</translation>
    </message>
    <message>
        <source>“{written}” ({code}) is not the Latin “{expected}”, so the game sees no tile here.</source>
        <translation>«{written}» ({code}) — не латинская «{expected}», поэтому игра не видит здесь элемента.</translation>
    </message>
    <message>
        <source>“{written}” ({code}) is no tile, and in the game it may shift the rest of the row.</source>
        <translation>«{written}» ({code}) — не элемент, и в игре этот символ может сдвинуть остаток строки.</translation>
    </message>
    <message>
        <source>Replace with “{expected}”</source>
        <translation>Заменить на «{expected}»</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>Удалить строку</translation>
    </message>
    <message>
        <source>Replace with an empty cell</source>
        <translation>Заменить пустой ячейкой</translation>
    </message>
    <message>
        <source>Cut the row at the edge</source>
        <translation>Обрезать строку по краю карты</translation>
    </message>
    <message>
        <source>This switch is not wired to anything.</source>
        <translation>Этот переключатель ни к чему не привязан.</translation>
    </message>
    <message>
        <source>A wire starts at {cell}, but no switch stands there.</source>
        <translation>Привязка начинается в {cell}, но переключателя там нет.</translation>
    </message>
    <message>
        <source>This switch&apos;s wire leads off the map, to {cell}.</source>
        <translation>Привязка этого переключателя ведёт за пределы карты, в {cell}.</translation>
    </message>
    <message>
        <source>This switch is wired to {cell}, which has no valve, bridge, lift or teleport.</source>
        <translation>Этот переключатель привязан к {cell}, где нет ни клапана, ни моста, ни лифта, ни телепорта.</translation>
    </message>
    <message>
        <source>This switch gives the lift or teleport at {cell} nowhere to go.</source>
        <translation>Этот переключатель не задаёт пункт назначения лифту или телепорту в {cell}.</translation>
    </message>
    <message>
        <source>A lift keeps to its column: this switch sends it to {actual}, not to {cell}.</source>
        <translation>Лифт ездит только по своему столбцу: этот переключатель отправит его в {actual}, а не в {cell}.</translation>
    </message>
    <message>
        <source>This switch never works: it teleports into the wall or valve at {cell}.</source>
        <translation>Этот переключатель никогда не сработает: он телепортирует в стену или клапан в {cell}.</translation>
    </message>
    <message>
        <source>This switch can send a lift to the top row. With a hero on it, the game aborts.</source>
        <translation>Этот рычаг может поднять лифт в верхний ряд. Если на нём герой, игра аварийно закроется.</translation>
    </message>
    <message>
        <source>Add a row of wall above the map</source>
        <translation>Добавить ряд стены над картой</translation>
    </message>
    <message>
        <source>Remove the switch</source>
        <translation>Убрать переключатель</translation>
    </message>
    <message>
        <source>Put a switch there</source>
        <translation>Поставить там переключатель</translation>
    </message>
    <message>
        <source>Remove the wire</source>
        <translation>Удалить привязку</translation>
    </message>
    <message>
        <source>Make the destination {cell}</source>
        <translation>Сделать пунктом назначения {cell}</translation>
    </message>
    <message>
        <source>The level has no size: it needs a line such as “{key}=12”.</source>
        <translation>У уровня не задан размер: нужна строка вида «{key}=12».</translation>
    </message>
    <message>
        <source>“{key}” must be a whole number from 1 to {limit}, not “{value}”.</source>
        <translation>«{key}» должно быть целым числом от 1 до {limit}, а не «{value}».</translation>
    </message>
    <message>
        <source>The file is in {encoding}, which the game cannot read.</source>
        <translation>Файл в кодировке {encoding}, которую игра не читает.</translation>
    </message>
    <message>
        <source>The file begins with a byte order mark, so the game skips its first line.</source>
        <translation>Файл начинается с метки порядка байтов, поэтому игра пропускает его первую строку.</translation>
    </message>
    <message>
        <source>Lines end in CR alone, so the game reads them as one line.</source>
        <translation>Строки кончаются одним CR, поэтому игра читает их как одну строку.</translation>
    </message>
    <message>
        <source>Convert to plain text that the game reads</source>
        <translation>Преобразовать в простой текст, понятный игре</translation>
    </message>
    <message>
        <source>The solution is longer than the limit of {limit} keys.</source>
        <translation>Решение длиннее предела (ходов: {limit}).</translation>
    </message>
    <message>
        <source>“{name}” cannot be a name. A name is not empty, has no dot or space at either end, and holds none of {forbidden}</source>
        <translation>«{name}» не годится как имя. Имя не пустое, не начинается и не кончается точкой или пробелом и не содержит знаков {forbidden}</translation>
    </message>
    <message>
        <source>“{name}” cannot be a name, because Windows keeps it for a device.</source>
        <translation>«{name}» не может быть именем: в Windows так называется устройство.</translation>
    </message>
    <message>
        <source>This solution&apos;s level, “{name}”, is not in the same folder.</source>
        <translation>Уровня этого решения, «{name}», нет в той же папке.</translation>
    </message>
    <message>
        <source>row {row}, column {column}</source>
        <translation>строка {row}, столбец {column}</translation>
    </message>
    <message>
        <source>{hero} is not on the map. A level needs both heroes.</source>
        <translation>{hero} отсутствует на карте. Уровню нужны оба героя.</translation>
    </message>
    <message>
        <source>“{name}” already exists.</source>
        <translation>«{name}» уже существует.</translation>
    </message>
    <message>
        <source>The game overwrites and deletes a level named “{name}”.</source>
        <translation>Уровень с именем «{name}» игра перезаписывает и удаляет.</translation>
    </message>
    <message>
        <source>Alice</source>
        <translation>Алиса</translation>
    </message>
    <message>
        <source>Bob</source>
        <translation>Боб</translation>
    </message>
    <message>
        <source>{hero} fell from a height of {rows}; the most that is safe is 2.</source>
        <translation>{hero} разбивается: высота падения {rows}, а безопасна не больше 2.</translation>
    </message>
    <message>
        <source>A stone crushed {hero}.</source>
        <translation>{hero} гибнет под камнем.</translation>
    </message>
    <message>
        <source>A lift crushed {hero}.</source>
        <translation>{hero} гибнет под лифтом.</translation>
    </message>
    <message>
        <source>A bridge closed on {hero}.</source>
        <translation>{hero} гибнет в сведённом мосту.</translation>
    </message>
    <message>
        <source>A lift pressed {hero} into the ceiling.</source>
        <translation>{hero} гибнет между лифтом и потолком.</translation>
    </message>
    <message>
        <source>Draw and wire puzzles while a solver checks them.</source>
        <translation>Рисуйте головоломки и привязывайте рычаги, а решатель их проверит.</translation>
    </message>
    <message>
        <source>New zwadrax level…</source>
        <translation>Новый уровень zwadrax…</translation>
    </message>
    <message>
        <source>Two shafts: a puzzle</source>
        <translation>Две шахты: головоломка</translation>
    </message>
    <message>
        <source>Lifts: a first level</source>
        <translation>Лифты: первый уровень</translation>
    </message>
    <message>
        <source>Open level sets…</source>
        <translation>Открыть наборы уровней…</translation>
    </message>
    <message>
        <source>zwadrax level</source>
        <translation>Уровень zwadrax</translation>
    </message>
    <message>
        <source>zwadrax solution</source>
        <translation>Решение zwadrax</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>Изображение PNG</translation>
    </message>
    <message>
        <source>Animated GIF</source>
        <translation>Анимированный GIF</translation>
    </message>
    <message>
        <source>Reader upright: {rows} × {columns}</source>
        <translation>Ридер вертикально: {rows} × {columns}</translation>
    </message>
    <message>
        <source>Reader on its side: {rows} × {columns}</source>
        <translation>Ридер горизонтально: {rows} × {columns}</translation>
    </message>
    <message>
        <source>Reader either way up: {rows} × {columns}</source>
        <translation>Ридер в любом положении: {rows} × {columns}</translation>
    </message>
    <message>
        <source>902 or 903 upright: {rows} × {columns}</source>
        <translation>902 или 903 вертикально: {rows} × {columns}</translation>
    </message>
    <message>
        <source>902 or 903 on its side: {rows} × {columns}</source>
        <translation>902 или 903 горизонтально: {rows} × {columns}</translation>
    </message>
    <message>
        <source>The solution “{name}” won before, and now goes wrong at move {move}.</source>
        <translation>Решение «{name}» раньше выигрывало, а теперь сбивается на ходе {move}.</translation>
    </message>
    <message>
        <source>The game will not find this solution: it must be beside the level, named like “{name}”.</source>
        <translation>Игра не найдёт это решение: оно должно лежать рядом с уровнем и называться, например, «{name}».</translation>
    </message>
    <message>
        <source>move {move}</source>
        <translation>ход {move}</translation>
    </message>
    <message>
        <source>Repair the solution</source>
        <translation>Починить решение</translation>
    </message>
    <message>
        <source>{hero} pushes the stone from {cell} to {target}.</source>
        <translation>{hero} толкает камень из {cell} в {target}.</translation>
    </message>
    <message>
        <source>{hero} pushes the stone from {cell}, and it vanishes at {target}.</source>
        <translation>{hero} толкает камень из {cell}, и он исчезает в {target}.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the valve at {target} turns.</source>
        <translation>{hero} тянет рычаг {cell}: клапан {target} разворачивается.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the bridge at {target} opens.</source>
        <translation>{hero} тянет рычаг {cell}: мост {target} разводится.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the bridge at {target} closes.</source>
        <translation>{hero} тянет рычаг {cell}: мост {target} сводится.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the teleport sends its load to {target}.</source>
        <translation>{hero} тянет рычаг {cell}: телепорт переносит в {target}.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}: the lift goes to {target}.</source>
        <translation>{hero} тянет рычаг {cell}: лифт едет в {target}.</translation>
    </message>
    <message>
        <source>{hero} pulls {cell}, and nothing moves.</source>
        <translation>{hero} тянет рычаг {cell}, и ничто не движется.</translation>
    </message>
    <message>
        <source>{hero} waits at {cell}, and {other} takes over.</source>
        <translation>{hero} ждёт в {cell}, дальше ходит {other}.</translation>
    </message>
    <message>
        <source>The heroes meet at the exit at {cell}.</source>
        <translation>Герои встречаются у выхода {cell}.</translation>
    </message>
    <message>
        <source>Clear {cell}</source>
        <translation>Очистить {cell}</translation>
    </message>
    <message>
        <source>A wall at {cell}</source>
        <translation>Стена в {cell}</translation>
    </message>
    <message>
        <source>A ladder at {cell}</source>
        <translation>Лестница в {cell}</translation>
    </message>
    <message>
        <source>A stone at {cell}</source>
        <translation>Камень в {cell}</translation>
    </message>
    <message>
        <source>Reverse {cell}</source>
        <translation>Переключить {cell}</translation>
    </message>
    <message>
        <source>The folder has no levels.</source>
        <translation>В папке нет уровней.</translation>
    </message>
    <message>
        <source>An animated picture can show at most {limit} moves.</source>
        <translation>Наибольшее число ходов в анимации — {limit}.</translation>
    </message>
</context>
</TS>
