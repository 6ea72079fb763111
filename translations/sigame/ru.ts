<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>AmountBox</name>
    <message>
        <source>From {minimum} to {maximum}, by {step}</source>
        <translation>От {minimum} до {maximum}, шаг {step}</translation>
    </message>
</context>
<context>
    <name>BoardModel</name>
    <message>
        <source>Add question</source>
        <translation>Добавить вопрос</translation>
    </message>
    <message>
        <source>Add theme</source>
        <translation>Добавить тему</translation>
    </message>
    <message>
        <source>Rename theme</source>
        <translation>Переименовать тему</translation>
    </message>
</context>
<context>
    <name>BoardPane</name>
    <message>
        <source>Questions that have both a text and an answer</source>
        <translation>Вопросы, у которых есть и текст, и ответ</translation>
    </message>
    <message>
        <source>How long this round will take to play, roughly</source>
        <translation>Примерное время игры этого раунда</translation>
    </message>
    <message>
        <source>Add a question, a theme or a round</source>
        <translation>Добавить вопрос, тему или раунд</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>This package has no rounds yet.</source>
        <translation>В этом пакете пока нет раундов.</translation>
    </message>
    <message>
        <source>≈ {minutes} min</source>
        <translation>≈ {minutes} мин</translation>
    </message>
</context>
<context>
    <name>BoardView</name>
    <message>
        <source>Board</source>
        <translation>Табло</translation>
    </message>
</context>
<context>
    <name>BotsPanel</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Questions that cannot be played</source>
        <translation>Вопросы, которые нельзя сыграть</translation>
    </message>
    <message>
        <source>The bots were stopped.</source>
        <translation>Боты остановлены.</translation>
    </message>
    <message>
        <source>The bots are playing…</source>
        <translation>Боты играют…</translation>
    </message>
    <message>
        <source>Final sums: {sums}</source>
        <translation>Итоговый счёт: {sums}</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) cannot be played.</source>
        <translation>
            <numerusform>%n вопрос нельзя сыграть.</numerusform>
            <numerusform>%n вопроса нельзя сыграть.</numerusform>
            <numerusform>%n вопросов нельзя сыграть.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) play otherwise in SIGame.</source>
        <translation>
            <numerusform>%n вопрос в SIGame играется иначе.</numerusform>
            <numerusform>%n вопроса в SIGame играются иначе.</numerusform>
            <numerusform>%n вопросов в SIGame играются иначе.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every question can be played.</source>
        <translation>Все вопросы можно сыграть.</translation>
    </message>
</context>
<context>
    <name>ColumnMapping</name>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Содержит</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Nothing to import</source>
        <translation>Не импортировать</translation>
    </message>
</context>
<context>
    <name>Console</name>
    <message>
        <source>Time left</source>
        <translation>Оставшееся время</translation>
    </message>
    <message>
        <source>Space goes on, + is right, and − is wrong.</source>
        <translation>Пробел — дальше, «+» — верно, «−» — неверно.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
    <message>
        <source>The players vote: was {player} right?</source>
        <translation>Игроки голосуют: верен ли ответ игрока {player}?</translation>
    </message>
    <message>
        <source>{player}: “I was right”</source>
        <translation>{player}: «Мой ответ верен»</translation>
    </message>
    <message>
        <source>{player}: “That was wrong”</source>
        <translation>{player}: «Ответ неверен»</translation>
    </message>
    <message>
        <source>{player} votes “right”</source>
        <translation>{player}: за «верно»</translation>
    </message>
    <message>
        <source>{player} votes “wrong”</source>
        <translation>{player}: за «неверно»</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>На экране</translation>
    </message>
    <message>
        <source>The question is being read</source>
        <translation>Читается вопрос</translation>
    </message>
    <message>
        <source>The buttons are open</source>
        <translation>Можно нажимать</translation>
    </message>
    <message>
        <source>To answer</source>
        <translation>На ответ</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>На решение</translation>
    </message>
    <message>
        <source>To vote</source>
        <translation>На голосование</translation>
    </message>
    <message>
        <source>{wait}: {seconds} s</source>
        <translation>{wait}: {seconds} с</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>ContentEditor</name>
    <message>
        <source>Move, remove or prepare the item</source>
        <translation>Переместить, убрать или обработать элемент</translation>
    </message>
    <message>
        <source>Add an item after this one</source>
        <translation>Добавить элемент после этого</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Showman’s line</source>
        <translation>Реплика ведущего</translation>
    </message>
    <message>
        <source>Image, audio, video or HTML file…</source>
        <translation>Файл: изображение, звук, видео или HTML…</translation>
    </message>
    <message>
        <source>File of this package…</source>
        <translation>Файл из этого пакета…</translation>
    </message>
    <message>
        <source>Link</source>
        <translation>Ссылка</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Переместить выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Переместить ниже</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Add a file</source>
        <translation>Добавить файл</translation>
    </message>
</context>
<context>
    <name>CropDialog</name>
    <message>
        <source>Crop and shrink “{name}”</source>
        <translation>Обрезка и уменьшение «{name}»</translation>
    </message>
    <message>
        <source>What to do with the framed part</source>
        <translation>Что сделать с выделенной частью</translation>
    </message>
    <message>
        <source>Keep only the framed part</source>
        <translation>Оставить только выделенную часть</translation>
    </message>
    <message>
        <source>Blur the framed part</source>
        <translation>Размыть выделенную часть</translation>
    </message>
    <message>
        <source>Pixelate the framed part</source>
        <translation>Превратить выделенную часть в мозаику</translation>
    </message>
    <message>
        <source>Cover the framed part</source>
        <translation>Закрасить выделенную часть</translation>
    </message>
    <message>
        <source>&amp;Shrink the longer side to</source>
        <translation>&amp;Уменьшить длинную сторону до</translation>
    </message>
    <message>
        <source> px</source>
        <translation> пикс.</translation>
    </message>
    <message>
        <source>Longer side</source>
        <translation>Длинная сторона</translation>
    </message>
    <message>
        <source>&amp;Keep within {size}, as quality control asks</source>
        <translation>У&amp;ложиться в {size}, как требует контроль качества</translation>
    </message>
    <message>
        <source>Drag to frame a part. Arrows move the frame; Shift resizes it.</source>
        <translation>Выделите часть мышью. Стрелки двигают рамку, с Shift — меняют её размер.</translation>
    </message>
</context>
<context>
    <name>CropView</name>
    <message>
        <source>Part to keep</source>
        <translation>Оставляемая часть</translation>
    </message>
</context>
<context>
    <name>DecisionPanel</name>
    <message>
        <source>Decisions</source>
        <translation>Решения</translation>
    </message>
</context>
<context>
    <name>Drop</name>
    <message>
        <source>Copy by dragging</source>
        <translation>Скопировать перетаскиванием</translation>
    </message>
    <message>
        <source>Swap questions</source>
        <translation>Поменять вопросы местами</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
</context>
<context>
    <name>Exchange</name>
    <message>
        <source>Plain text</source>
        <translation>Простой текст</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Книга Excel</translation>
    </message>
    <message>
        <source>Comma-separated table</source>
        <translation>Таблица с запятыми</translation>
    </message>
    <message>
        <source>Tab-separated table</source>
        <translation>Таблица с табуляциями</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Документ PDF</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
    <message>
        <source>Word document</source>
        <translation>Документ Word</translation>
    </message>
    <message>
        <source>SIQuester’s YAML</source>
        <translation>YAML для SIQuester</translation>
    </message>
</context>
<context>
    <name>ExchangeTools</name>
    <message>
        <source>Import questions…</source>
        <translation>Импортировать вопросы…</translation>
    </message>
    <message>
        <source>Import from the clipboard…</source>
        <translation>Импортировать из буфера обмена…</translation>
    </message>
    <message>
        <source>Export a host&apos;s sheet…</source>
        <translation>Экспортировать лист ведущего…</translation>
    </message>
    <message>
        <source>Export a table or text…</source>
        <translation>Экспортировать таблицу или текст…</translation>
    </message>
    <message>
        <source>Import “{name}”</source>
        <translation>Импорт «{name}»</translation>
    </message>
    <message>
        <source>Import from the clipboard</source>
        <translation>Импорт из буфера обмена</translation>
    </message>
    <message>
        <source>Exporting “{name}”</source>
        <translation>Экспорт «{name}»</translation>
    </message>
    <message>
        <source>The package could not be exported.</source>
        <translation>Не удалось экспортировать пакет.</translation>
    </message>
    <message>
        <source>Some files are damaged.</source>
        <translation>Некоторые файлы повреждены.</translation>
    </message>
    <message>
        <source>Exported “{name}”.</source>
        <translation>Файл «{name}» экспортирован.</translation>
    </message>
    <message>
        <source>Import questions</source>
        <translation>Импорт вопросов</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message numerus="yes">
        <source>Import %n question(s)</source>
        <translation>
            <numerusform>Импортировать %n вопрос</numerusform>
            <numerusform>Импортировать %n вопроса</numerusform>
            <numerusform>Импортировать %n вопросов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n question(s).</source>
        <translation>
            <numerusform>Импортирован %n вопрос.</numerusform>
            <numerusform>Импортировано %n вопроса.</numerusform>
            <numerusform>Импортировано %n вопросов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Crop and shrink…</source>
        <translation>Обрезать и уменьшить…</translation>
    </message>
    <message>
        <source>Trim…</source>
        <translation>Вырезать фрагмент…</translation>
    </message>
    <message>
        <source>Level loudness</source>
        <translation>Выровнять громкость</translation>
    </message>
    <message>
        <source>Hide a part, and show it in the answer…</source>
        <translation>Скрыть часть и показать её в ответе…</translation>
    </message>
    <message>
        <source>Cut a fragment, with the whole in the answer…</source>
        <translation>Вырезать фрагмент, а целиком — в ответе…</translation>
    </message>
    <message>
        <source>Convert for browsers</source>
        <translation>Преобразовать для браузеров</translation>
    </message>
    <message>
        <source>Replace file…</source>
        <translation>Заменить файл…</translation>
    </message>
    <message>
        <source>Rename file…</source>
        <translation>Переименовать файл…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>Crop and shrink image</source>
        <translation>Обрезать и уменьшить изображение</translation>
    </message>
    <message>
        <source>Trim clip</source>
        <translation>Вырезать фрагмент</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” is used in %n place(s).</source>
        <translation>
            <numerusform>«{name}» используется в %n месте.</numerusform>
            <numerusform>«{name}» используется в %n местах.</numerusform>
            <numerusform>«{name}» используется в %n местах.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change this item</source>
        <translation>Изменить только здесь</translation>
    </message>
    <message>
        <source>Change every use</source>
        <translation>Изменить везде</translation>
    </message>
    <message>
        <source>Replace file</source>
        <translation>Заменить файл</translation>
    </message>
    <message>
        <source>The file could not be replaced.</source>
        <translation>Не удалось заменить файл.</translation>
    </message>
    <message>
        <source>“{name}” is of another kind: {found}, where {wanted} is needed.</source>
        <translation>Файл «{name}» другого вида: {found}, а требуется {wanted}.</translation>
    </message>
    <message>
        <source>Rename file</source>
        <translation>Переименовать файл</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Сохранить копию</translation>
    </message>
    <message>
        <source>The copy could not be saved.</source>
        <translation>Не удалось сохранить копию.</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>Файл «{name}» сохранён.</translation>
    </message>
</context>
<context>
    <name>FileDetails</name>
    <message>
        <source>Used in</source>
        <translation>Где используется</translation>
    </message>
    <message>
        <source>Double-click to go to the question</source>
        <translation>Двойной щелчок открывает вопрос</translation>
    </message>
    <message>
        <source>Nothing uses this file. Drag it onto a question.</source>
        <translation>Файл нигде не используется. Перетащите его на вопрос.</translation>
    </message>
    <message>
        <source>Select one file to see it.</source>
        <translation>Выберите один файл, чтобы увидеть его.</translation>
    </message>
    <message>
        <source>The package&apos;s logo</source>
        <translation>Логотип пакета</translation>
    </message>
    <message>
        <source>browsers cannot play it</source>
        <translation>браузеры его не воспроизводят</translation>
    </message>
</context>
<context>
    <name>FileTable</name>
    <message>
        <source>Media files</source>
        <translation>Медиафайлы</translation>
    </message>
</context>
<context>
    <name>FitDialog</name>
    <message>
        <source>Fit the limits</source>
        <translation>Уложиться в лимиты</translation>
    </message>
    <message>
        <source> MB</source>
        <translation> МБ</translation>
    </message>
    <message>
        <source>Bring each file within &amp;quality control</source>
        <translation>Подогнать каждый файл под &amp;контроль качества</translation>
    </message>
    <message>
        <source>Images to 1 MB, MP3 or Opus to 5 MB, MP4 to 10 MB</source>
        <translation>Изображения до 1 МБ, MP3 и Opus до 5 МБ, MP4 до 10 МБ</translation>
    </message>
    <message>
        <source>Remove &amp;unused files</source>
        <translation>Убрать &amp;неиспользуемые файлы</translation>
    </message>
    <message>
        <source>Planned changes</source>
        <translation>Намеченные изменения</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Потом</translation>
    </message>
    <message>
        <source>No file needs to change.</source>
        <translation>Ни один файл менять не нужно.</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Уложить</translation>
    </message>
    <message>
        <source>The package takes {size}. Of these files, only as many shrink as it takes.</source>
        <translation>Пакет занимает {size}. Из этих файлов уменьшится лишь столько, сколько нужно.</translation>
    </message>
    <message>
        <source>Package &amp;limit:</source>
        <translation>&amp;Лимит пакета:</translation>
    </message>
    <message>
        <source>at most {size}</source>
        <translation>не больше {size}</translation>
    </message>
    <message>
        <source>converted</source>
        <translation>преобразован</translation>
    </message>
    <message>
        <source>removed as unused</source>
        <translation>убран как неиспользуемый</translation>
    </message>
    <message>
        <source>merged with its duplicate</source>
        <translation>объединён с дубликатом</translation>
    </message>
</context>
<context>
    <name>FlowChart</name>
    <message>
        <source>End of the question</source>
        <translation>Конец вопроса</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>конец</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>шаг {number}</translation>
    </message>
</context>
<context>
    <name>FolderSearchDialog</name>
    <message>
        <source>Find in a folder of packages</source>
        <translation>Поиск в папке с пакетами</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message>
        <source>Type a text and press Enter to see where it was used.</source>
        <translation>Введите текст и нажмите Enter, чтобы узнать, где он встречался.</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n совпадение</numerusform>
            <numerusform>%n совпадения</numerusform>
            <numerusform>%n совпадений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {found} of %n package(s)</source>
        <translation>
            <numerusform>В {found} из %n пакета</numerusform>
            <numerusform>В {found} из %n пакетов</numerusform>
            <numerusform>В {found} из %n пакетов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Form</name>
    <message>
        <source>Edit “{field}”</source>
        <translation>Изменить «{field}»</translation>
    </message>
</context>
<context>
    <name>GameBoard</name>
    <message>
        <source>Game board</source>
        <translation>Игровое табло</translation>
    </message>
</context>
<context>
    <name>GameScreen</name>
    <message>
        <source>Select a question to play it</source>
        <translation>Выберите вопрос, чтобы сыграть его</translation>
    </message>
    <message>
        <source>Own scenario</source>
        <translation>Свой сценарий</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Пустая ячейка</translation>
    </message>
    <message>
        <source>The game skips this question</source>
        <translation>Игра пропускает этот вопрос</translation>
    </message>
    <message>
        <source>Theme: {theme}</source>
        <translation>Тема: {theme}</translation>
    </message>
    <message>
        <source>Price: {prices}</source>
        <translation>Цена: {prices}</translation>
    </message>
    <message>
        <source>The end
{player} wins</source>
        <translation>Конец игры
Побеждает {player}</translation>
    </message>
    <message>
        <source>The end
It is a draw</source>
        <translation>Конец игры
Ничья</translation>
    </message>
</context>
<context>
    <name>HostCommands</name>
    <message>
        <source>Host a game…</source>
        <translation>Провести игру…</translation>
    </message>
    <message>
        <source>Go on with the last game?</source>
        <translation>Продолжить последнюю игру?</translation>
    </message>
    <message>
        <source>Go on</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
</context>
<context>
    <name>HostWindow</name>
    <message>
        <source>Hosting “{name}”</source>
        <translation>Игра «{name}»</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>End the round</source>
        <translation>Закончить раунд</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Во весь экран</translation>
    </message>
    <message>
        <source>Put the players&apos; screen on the other display, if there is one</source>
        <translation>Вывести экран игроков на второй дисплей, если он есть</translation>
    </message>
    <message>
        <source>{player} presses too early.</source>
        <translation>{player}: фальстарт.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Время вышло.</translation>
    </message>
    <message>
        <source>The players vote: was {player} right?</source>
        <translation>Игроки голосуют: верен ли ответ игрока {player}?</translation>
    </message>
    <message>
        <source>The verdict on {player} is overturned.</source>
        <translation>Решение по игроку {player} отменено.</translation>
    </message>
    <message>
        <source>The verdict on {player} stands.</source>
        <translation>Решение по игроку {player} остаётся в силе.</translation>
    </message>
</context>
<context>
    <name>ImageView</name>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Click a point, or move it with the arrow keys and press Enter</source>
        <translation>Щёлкните по точке или подведите её стрелками и нажмите Enter</translation>
    </message>
    <message>
        <source>Cannot show the image. {cause}</source>
        <translation>Не удаётся показать изображение. {cause}</translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message>
        <source>&amp;Only rows with problems</source>
        <translation>&amp;Только строки с проблемами</translation>
    </message>
    <message>
        <source>As new rounds</source>
        <translation>Как новые раунды</translation>
    </message>
    <message>
        <source>As themes of “{round}”</source>
        <translation>Как темы раунда «{round}»</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>The encoding was guessed. Change it if the text is garbled.</source>
        <translation>Кодировка определена предположительно. Смените её, если текст нечитаем.</translation>
    </message>
    <message>
        <source>&amp;Add:</source>
        <translation>&amp;Добавить:</translation>
    </message>
    <message numerus="yes">
        <source>Import %n question(s)</source>
        <translation>
            <numerusform>Импортировать %n вопрос</numerusform>
            <numerusform>Импортировать %n вопроса</numerusform>
            <numerusform>Импортировать %n вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>Rows to import</source>
        <translation>Строки для импорта</translation>
    </message>
    <message>
        <source>&amp;Read again</source>
        <translation>&amp;Перечитать</translation>
    </message>
    <message>
        <source>After you have fixed the source in another program</source>
        <translation>После того как вы исправили исходный файл в другой программе</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with errors will be left out.</source>
        <translation>
            <numerusform>%n строка с ошибками будет пропущена.</numerusform>
            <numerusform>%n строки с ошибками будут пропущены.</numerusform>
            <numerusform>%n строк с ошибками будут пропущены.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) have warnings.</source>
        <translation>
            <numerusform>Предупреждения в %n строке.</numerusform>
            <numerusform>Предупреждения в %n строках.</numerusform>
            <numerusform>Предупреждения в %n строках.</numerusform>
        </translation>
    </message>
    <message>
        <source>Every row is fine.</source>
        <translation>Все строки в порядке.</translation>
    </message>
    <message>
        <source>No row has a problem.</source>
        <translation>Строк с проблемами нет.</translation>
    </message>
    <message>
        <source>A table has the columns Round, Theme, Price, Question and Answer.

A text looks like this:
Theme: Birds
10. Which is the largest?
Answer: The ostrich</source>
        <translation>В таблице нужны столбцы Раунд, Тема, Цена, Вопрос и Ответ.

Текст выглядит так:
Тема: Птицы
10. Какая из них самая большая?
Ответ: Страус</translation>
    </message>
</context>
<context>
    <name>ImportRowsModel</name>
    <message>
        <source>Row</source>
        <translation>Строка</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Проблема</translation>
    </message>
</context>
<context>
    <name>InfoRows</name>
    <message>
        <source>Add an author</source>
        <translation>Добавить автора</translation>
    </message>
    <message>
        <source>Add a source</source>
        <translation>Добавить источник</translation>
    </message>
    <message>
        <source>A text, or @ and the id of one of the package’s records</source>
        <translation>Текст или @ и код одной из записей пакета</translation>
    </message>
    <message>
        <source>Only the showman sees these</source>
        <translation>Их видит только ведущий</translation>
    </message>
    <message>
        <source>Authors</source>
        <translation>Авторы</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>Источники</translation>
    </message>
    <message>
        <source>Comments</source>
        <translation>Комментарии</translation>
    </message>
    <message>
        <source>For the showman</source>
        <translation>Для ведущего</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Parts of the question</source>
        <translation>Части вопроса</translation>
    </message>
    <message>
        <source>Add a round to begin, or import questions from the File menu.</source>
        <translation>Добавьте раунд или импортируйте вопросы через меню «Файл».</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
</context>
<context>
    <name>ItemBody</name>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>{kind}: a link, https://…</source>
        <translation>{kind}: ссылка, https://…</translation>
    </message>
</context>
<context>
    <name>ItemLine</name>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Showman’s line</source>
        <translation>Реплика ведущего</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>HTML</source>
        <translation>HTML</translation>
    </message>
    <message>
        <source>Kind of item</source>
        <translation>Вид элемента</translation>
    </message>
    <message>
        <source>Text, file name or link</source>
        <translation>Текст, имя файла или ссылка</translation>
    </message>
    <message>
        <source>Duration in seconds</source>
        <translation>Длительность в секундах</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Play this item together with the next one</source>
        <translation>Показывать этот элемент вместе со следующим</translation>
    </message>
    <message>
        <source>Add an item after this one</source>
        <translation>Добавить элемент после этого</translation>
    </message>
    <message>
        <source>Remove the item</source>
        <translation>Убрать элемент</translation>
    </message>
    <message>
        <source>A file of the package, or a link</source>
        <translation>Файл пакета или ссылка</translation>
    </message>
</context>
<context>
    <name>ItemRow</name>
    <message>
        <source>Placement and timing</source>
        <translation>Размещение и время</translation>
    </message>
    <message>
        <source>What the showman says</source>
        <translation>Что говорит ведущий</translation>
    </message>
</context>
<context>
    <name>ItemSettings</name>
    <message>
        <source>On screen</source>
        <translation>На экране</translation>
    </message>
    <message>
        <source>Showman’s line</source>
        <translation>Реплика ведущего</translation>
    </message>
    <message>
        <source>In the background</source>
        <translation>Фоном</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Размещение</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Длительность</translation>
    </message>
    <message>
        <source>How long the item is shown</source>
        <translation>Сколько времени показывается элемент</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>с</translation>
    </message>
    <message>
        <source>With the next</source>
        <translation>Со следующим</translation>
    </message>
    <message>
        <source>Play this item together with the next one</source>
        <translation>Показывать этот элемент вместе со следующим</translation>
    </message>
</context>
<context>
    <name>ItemView</name>
    <message>
        <source>Open in the browser</source>
        <translation>Открыть в браузере</translation>
    </message>
    <message>
        <source>The game skips this item: {name}</source>
        <translation>Игра пропускает этот элемент: {name}</translation>
    </message>
    <message>
        <source>A link, which the preview does not fetch: {name}</source>
        <translation>Ссылка, которую предпросмотр не загружает: {name}</translation>
    </message>
    <message>
        <source>The package has no file {name}</source>
        <translation>В пакете нет файла {name}</translation>
    </message>
    <message>
        <source>A web page, which the preview does not run: {name}</source>
        <translation>Веб-страница, которую предпросмотр не запускает: {name}</translation>
    </message>
</context>
<context>
    <name>LibraryModel</name>
    <message>
        <source>File</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Uses</source>
        <translation>Ссылок</translation>
    </message>
    <message>
        <source>unused</source>
        <translation>не нужен</translation>
    </message>
    <message>
        <source>Quality control refuses a file of this size or extension.</source>
        <translation>Контроль качества не пропустит файл такого размера или с таким расширением.</translation>
    </message>
</context>
<context>
    <name>ListField</name>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
</context>
<context>
    <name>LogoField</name>
    <message>
        <source>Choose the logo…</source>
        <translation>Выбрать логотип…</translation>
    </message>
    <message>
        <source>Choose an image, or type a link</source>
        <translation>Выберите изображение или введите ссылку</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Логотип</translation>
    </message>
    <message>
        <source>Set the logo</source>
        <translation>Задать логотип</translation>
    </message>
</context>
<context>
    <name>MatchModel</name>
    <message>
        <source>Package</source>
        <translation>Пакет</translation>
    </message>
</context>
<context>
    <name>Media</name>
    <message>
        <source>Images</source>
        <translation>Изображения</translation>
    </message>
    <message>
        <source>Audio</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>Web pages</source>
        <translation>Веб-страницы</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
</context>
<context>
    <name>MediaLibrary</name>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Filter files by name</source>
        <translation>Отбор файлов по имени</translation>
    </message>
    <message>
        <source>Crop or trim…</source>
        <translation>Обрезать…</translation>
    </message>
    <message>
        <source>Replace file…</source>
        <translation>Заменить файл…</translation>
    </message>
    <message>
        <source>Rename file…</source>
        <translation>Переименовать файл…</translation>
    </message>
    <message>
        <source>Remove from the package</source>
        <translation>Убрать из пакета</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Медиа</translation>
    </message>
    <message>
        <source>Clean up</source>
        <translation>Очистка</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s), {size}</source>
        <translation>
            <numerusform>%n файл, {size}</numerusform>
            <numerusform>%n файла, {size}</numerusform>
            <numerusform>%n файлов, {size}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unused, {size}</source>
        <translation>
            <numerusform>%n не используется, {size}</numerusform>
            <numerusform>%n не используются, {size}</numerusform>
            <numerusform>%n не используются, {size}</numerusform>
        </translation>
    </message>
    <message>
        <source>Drop images, sounds and videos here, or straight onto a question.</source>
        <translation>Перетащите изображения, звуки и видео сюда или прямо на вопрос.</translation>
    </message>
    <message>
        <source>No file has such a name.</source>
        <translation>Файлов с таким именем нет.</translation>
    </message>
</context>
<context>
    <name>MediaPicker</name>
    <message>
        <source>Choose a file</source>
        <translation>Выбор файла</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Filter files by name</source>
        <translation>Отбор файлов по имени</translation>
    </message>
    <message>
        <source>From disk…</source>
        <translation>С диска…</translation>
    </message>
</context>
<context>
    <name>MediaPlayer</name>
    <message>
        <source>Video</source>
        <translation>Видео</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Воспроизвести</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Без звука</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Позиция</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>MediaTools</name>
    <message>
        <source>Add media to the library…</source>
        <translation>Добавить медиа в библиотеку…</translation>
    </message>
    <message>
        <source>Add media</source>
        <translation>Добавить медиа</translation>
    </message>
    <message>
        <source>“{name}” is of another kind: {found}, where {wanted} is needed.</source>
        <translation>Файл «{name}» другого вида: {found}, а требуется {wanted}.</translation>
    </message>
    <message>
        <source>The package already holds these files.</source>
        <translation>Эти файлы уже есть в пакете.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n file(s)</source>
        <translation>
            <numerusform>Добавить %n файл</numerusform>
            <numerusform>Добавить %n файла</numerusform>
            <numerusform>Добавить %n файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>The files could not be added.</source>
        <translation>Не удалось добавить файлы.</translation>
    </message>
    <message>
        <source>Adding media</source>
        <translation>Добавление медиа</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be added.</source>
        <translation>
            <numerusform>Не удалось добавить %n файл.</numerusform>
            <numerusform>Не удалось добавить %n файла.</numerusform>
            <numerusform>Не удалось добавить %n файлов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MediaView</name>
    <message>
        <source>Source of the web page</source>
        <translation>Исходный код веб-страницы</translation>
    </message>
    <message>
        <source>The file is damaged.</source>
        <translation>Файл повреждён.</translation>
    </message>
</context>
<context>
    <name>Navigation</name>
    <message>
        <source>Next question</source>
        <translation>Следующий вопрос</translation>
    </message>
    <message>
        <source>Previous question</source>
        <translation>Предыдущий вопрос</translation>
    </message>
    <message>
        <source>Next unfinished question</source>
        <translation>Следующий недописанный вопрос</translation>
    </message>
    <message>
        <source>This is the last question. {keys} adds another.</source>
        <translation>Это последний вопрос. {keys} добавит ещё один.</translation>
    </message>
    <message>
        <source>Every question has its text and its answer.</source>
        <translation>У всех вопросов есть текст и ответ.</translation>
    </message>
</context>
<context>
    <name>NewPackageDialog</name>
    <message>
        <source>New SIGame package</source>
        <translation>Новый пакет SIGame</translation>
    </message>
    <message>
        <source>No final</source>
        <translation>Без финала</translation>
    </message>
    <message>
        <source>Delete the template…</source>
        <translation>Удалить шаблон…</translation>
    </message>
    <message>
        <source>Classic, or any size</source>
        <translation>Классический или любого размера</translation>
    </message>
    <message>
        <source>Collection of themes</source>
        <translation>Коллекция тем</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пустой</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Создать</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Название</translation>
    </message>
    <message>
        <source>&amp;Author</source>
        <translation>&amp;Автор</translation>
    </message>
    <message>
        <source>&amp;Start from</source>
        <translation>&amp;Основа</translation>
    </message>
    <message>
        <source>&amp;Rounds</source>
        <translation>&amp;Раундов</translation>
    </message>
    <message>
        <source>&amp;Themes in a round</source>
        <translation>&amp;Тем в раунде</translation>
    </message>
    <message>
        <source>&amp;Questions in a theme</source>
        <translation>&amp;Вопросов в теме</translation>
    </message>
    <message>
        <source>&amp;Lowest price</source>
        <translation>Наименьшая &amp;цена</translation>
    </message>
    <message>
        <source>Themes in the &amp;final</source>
        <translation>Тем в &amp;финале</translation>
    </message>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n вопрос</numerusform>
            <numerusform>%n вопроса</numerusform>
            <numerusform>%n вопросов</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete the template “{name}”?</source>
        <translation>Удалить шаблон «{name}»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>NodeClipboard</name>
    <message>
        <source>Cut</source>
        <translation>Вырезать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
</context>
<context>
    <name>NodeCommands</name>
    <message>
        <source>Add question</source>
        <translation>Добавить вопрос</translation>
    </message>
    <message>
        <source>Add theme</source>
        <translation>Добавить тему</translation>
    </message>
    <message>
        <source>Add round</source>
        <translation>Добавить раунд</translation>
    </message>
    <message>
        <source>Add final round</source>
        <translation>Добавить финал</translation>
    </message>
    <message>
        <source>Clone</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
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
        <source>Empty cell</source>
        <translation>Пустая ячейка</translation>
    </message>
    <message>
        <source>Leave a gap in the table; what is written in the cell is kept</source>
        <translation>Оставить пропуск на табло; написанное в ячейке сохранится</translation>
    </message>
    <message>
        <source>Set prices…</source>
        <translation>Задать цены…</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>Упорядочить</translation>
    </message>
    <message>
        <source>Sort questions by price, or themes by name</source>
        <translation>Упорядочить вопросы по цене или темы по названию</translation>
    </message>
    <message>
        <source>Shuffle</source>
        <translation>Перемешать</translation>
    </message>
    <message>
        <source>Automatic prices</source>
        <translation>Автоматические цены</translation>
    </message>
    <message>
        <source>A question that is moved or pasted takes the price of its new place</source>
        <translation>Перемещённый или вставленный вопрос получает цену своего нового места</translation>
    </message>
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
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Make the cell empty</source>
        <translation>Сделать ячейку пустой</translation>
    </message>
    <message>
        <source>Bring the question back</source>
        <translation>Вернуть вопрос</translation>
    </message>
</context>
<context>
    <name>OptionRow</name>
    <message>
        <source>Mark as the right option</source>
        <translation>Отметить как правильный вариант</translation>
    </message>
</context>
<context>
    <name>OptionsEditor</name>
    <message>
        <source>Add an option</source>
        <translation>Добавить вариант</translation>
    </message>
    <message>
        <source>Option {label}</source>
        <translation>Вариант {label}</translation>
    </message>
    <message>
        <source>Move, remove or change the option</source>
        <translation>Переместить, убрать или изменить вариант</translation>
    </message>
    <message>
        <source>Use an image</source>
        <translation>Поставить изображение</translation>
    </message>
    <message>
        <source>Use an image…</source>
        <translation>Поставить изображение…</translation>
    </message>
    <message>
        <source>Use a text</source>
        <translation>Поставить текст</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Переместить выше</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Переместить ниже</translation>
    </message>
    <message>
        <source>Shuffle the options</source>
        <translation>Перемешать варианты</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
</context>
<context>
    <name>OutlineView</name>
    <message>
        <source>Rounds, themes and questions</source>
        <translation>Раунды, темы и вопросы</translation>
    </message>
</context>
<context>
    <name>PackageCommands</name>
    <message>
        <source>Remove unused media</source>
        <translation>Убрать неиспользуемые медиа</translation>
    </message>
    <message>
        <source>Merge duplicate media</source>
        <translation>Объединить одинаковые медиа</translation>
    </message>
    <message>
        <source>Level the loudness of all clips</source>
        <translation>Выровнять громкость всех записей</translation>
    </message>
    <message>
        <source>Convert what browsers cannot play</source>
        <translation>Преобразовать то, что не воспроизводят браузеры</translation>
    </message>
    <message>
        <source>Fit the limits…</source>
        <translation>Уложиться в лимиты…</translation>
    </message>
    <message>
        <source>Shrink the largest files until the server takes the package</source>
        <translation>Уменьшать самые большие файлы, пока сервер не примет пакет</translation>
    </message>
    <message numerus="yes">
        <source>%n of these file(s) are in use. Remove them all the same?</source>
        <translation>
            <numerusform>Из этих файлов используется %n. Всё равно убрать?</numerusform>
            <numerusform>Из этих файлов используются %n. Всё равно убрать?</numerusform>
            <numerusform>Из этих файлов используются %n. Всё равно убрать?</numerusform>
        </translation>
    </message>
    <message>
        <source>The questions that use them will be listed under Problems.</source>
        <translation>Вопросы, в которых они используются, появятся в списке проблем.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n file(s)</source>
        <translation>
            <numerusform>Убрать %n файл</numerusform>
            <numerusform>Убрать %n файла</numerusform>
            <numerusform>Убрать %n файлов</numerusform>
        </translation>
    </message>
    <message>
        <source>Every file is in use.</source>
        <translation>Все файлы используются.</translation>
    </message>
    <message>
        <source>The files could not be compared.</source>
        <translation>Не удалось сравнить файлы.</translation>
    </message>
    <message>
        <source>No two files are the same.</source>
        <translation>Одинаковых файлов нет.</translation>
    </message>
    <message>
        <source>Level loudness</source>
        <translation>Выровнять громкость</translation>
    </message>
    <message>
        <source>Convert for browsers</source>
        <translation>Преобразовать для браузеров</translation>
    </message>
    <message>
        <source>Find the missing files</source>
        <translation>Поиск недостающих файлов</translation>
    </message>
    <message>
        <source>The folder could not be searched.</source>
        <translation>Не удалось просмотреть папку.</translation>
    </message>
    <message>
        <source>These files are not there, or are there twice.</source>
        <translation>Этих файлов там нет, или их там несколько.</translation>
    </message>
    <message>
        <source>Fit the limits</source>
        <translation>Уложиться в лимиты</translation>
    </message>
    <message>
        <source>The package now takes {size} of {limit}.</source>
        <translation>Теперь пакет занимает {size} из {limit}.</translation>
    </message>
    <message>
        <source>The package still takes {size}, which is over {limit}.</source>
        <translation>Пакет всё ещё занимает {size}, а это больше {limit}.</translation>
    </message>
    <message>
        <source>Trim the longest clips, or remove some files.</source>
        <translation>Укоротите самые длинные записи или уберите часть файлов.</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s), freeing {size}.</source>
        <translation>
            <numerusform>Убран %n файл, освобождено {size}.</numerusform>
            <numerusform>Убрано %n файла, освобождено {size}.</numerusform>
            <numerusform>Убрано %n файлов, освобождено {size}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackageFileCommands</name>
    <message>
        <source>New package from the selection</source>
        <translation>Новый пакет из выделенного</translation>
    </message>
    <message>
        <source>Attach another package…</source>
        <translation>Присоединить другой пакет…</translation>
    </message>
    <message>
        <source>Save as a template…</source>
        <translation>Сохранить как шаблон…</translation>
    </message>
    <message>
        <source>Attach a package</source>
        <translation>Присоединить пакет</translation>
    </message>
    <message>
        <source>The package could not be attached.</source>
        <translation>Не удалось присоединить пакет.</translation>
    </message>
    <message>
        <source>Only a part of the package could be read.</source>
        <translation>Удалось прочитать только часть пакета.</translation>
    </message>
    <message>
        <source>There is a template called “{name}”. Replace it?</source>
        <translation>Шаблон «{name}» уже есть. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>The template could not be saved.</source>
        <translation>Не удалось сохранить шаблон.</translation>
    </message>
    <message>
        <source>Saving the template</source>
        <translation>Сохранение шаблона</translation>
    </message>
    <message>
        <source>Save as a template</source>
        <translation>Сохранить как шаблон</translation>
    </message>
    <message>
        <source>New packages can now start from “{name}”.</source>
        <translation>Теперь новые пакеты можно создавать по шаблону «{name}».</translation>
    </message>
</context>
<context>
    <name>PackageForm</name>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>Логотип</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Метки</translation>
    </message>
    <message>
        <source>Add a tag</source>
        <translation>Добавить метку</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Difficulty</source>
        <translation>Сложность</translation>
    </message>
    <message>
        <source>From 1, the easiest, to 10</source>
        <translation>От 1, самой лёгкой, до 10</translation>
    </message>
    <message>
        <source>Age limit</source>
        <translation>Возраст</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>dd.mm.yyyy</source>
        <translation>дд.мм.гггг</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>Издатель</translation>
    </message>
    <message>
        <source>Contact</source>
        <translation>Контакт</translation>
    </message>
    <message>
        <source>A link or an e-mail address</source>
        <translation>Ссылка или адрес электронной почты</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>Контроль качества</translation>
    </message>
    <message>
        <source>Allows 150 MB on the server, but forbids links and large or unusual files</source>
        <translation>Даёт 150 МБ на сервере, но запрещает ссылки, большие и необычные файлы</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Код</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Middle name</source>
        <translation>Отчество</translation>
    </message>
    <message>
        <source>Surname</source>
        <translation>Фамилия</translation>
    </message>
    <message>
        <source>Country</source>
        <translation>Страна</translation>
    </message>
    <message>
        <source>City</source>
        <translation>Город</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заглавие</translation>
    </message>
    <message>
        <source>Year</source>
        <translation>Год</translation>
    </message>
    <message>
        <source>Author records</source>
        <translation>Список авторов</translation>
    </message>
    <message>
        <source>Source records</source>
        <translation>Список источников</translation>
    </message>
</context>
<context>
    <name>PackageHost</name>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Отменено. Ничего не изменилось.</translation>
    </message>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…и ещё %n.</numerusform>
            <numerusform>…и ещё %n.</numerusform>
            <numerusform>…и ещё %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackagePreview</name>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>What to play</source>
        <translation>Что играть</translation>
    </message>
    <message>
        <source>Play the selected question, its round or the whole package</source>
        <translation>Сыграть выбранный вопрос, его раунд или весь пакет</translation>
    </message>
    <message>
        <source>Set the players, their sums and who is out</source>
        <translation>Задать игроков, их суммы и кто выбыл</translation>
    </message>
    <message>
        <source>Players…</source>
        <translation>Игроки…</translation>
    </message>
    <message>
        <source>Have bots play the package</source>
        <translation>Сыграть пакет ботами</translation>
    </message>
    <message>
        <source>Have bots play with another seed</source>
        <translation>Сыграть ботами другую партию</translation>
    </message>
    <message>
        <source>Let a bot decide</source>
        <translation>Пусть решит бот</translation>
    </message>
    <message>
        <source>As SIGame will</source>
        <translation>Как в SIGame</translation>
    </message>
    <message>
        <source>Play as the official game will, and not as the scenarios say</source>
        <translation>Играть так, как сыграет официальная игра, а не как написано в сценариях</translation>
    </message>
    <message>
        <source>Walk through the questions</source>
        <translation>Пройти по вопросам</translation>
    </message>
    <message>
        <source>Bots</source>
        <translation>Боты</translation>
    </message>
    <message>
        <source>This is the item being edited.</source>
        <translation>Это элемент, который вы правите.</translation>
    </message>
    <message>
        <source>x,y or click the picture</source>
        <translation>x,y или щелчок по картинке</translation>
    </message>
    <message>
        <source>A whole number</source>
        <translation>Целое число</translation>
    </message>
</context>
<context>
    <name>PackageTab</name>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Табло</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Media</source>
        <translation>Медиа</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
</context>
<context>
    <name>ParamRow</name>
    <message>
        <source>Source of “{title}”</source>
        <translation>Откуда берётся «{title}»</translation>
    </message>
    <message>
        <source>A value written here, or one that each question fills in</source>
        <translation>Значение, записанное здесь, или своё у каждого вопроса</translation>
    </message>
    <message>
        <source>Written here</source>
        <translation>Задано здесь</translation>
    </message>
    <message>
        <source>New parameter…</source>
        <translation>Новый параметр…</translation>
    </message>
</context>
<context>
    <name>ParameterList</name>
    <message>
        <source>Parameters of the scenario</source>
        <translation>Параметры сценария</translation>
    </message>
    <message>
        <source>Add a parameter</source>
        <translation>Добавить параметр</translation>
    </message>
    <message>
        <source>Each question fills these in on its Question tab.</source>
        <translation>Каждый вопрос заполняет их на вкладке «Вопрос».</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Параметр</translation>
    </message>
    <message>
        <source>Rename a parameter</source>
        <translation>Переименовать параметр</translation>
    </message>
    <message>
        <source>Edit a parameter</source>
        <translation>Изменить параметр</translation>
    </message>
    <message>
        <source>Remove a parameter</source>
        <translation>Удалить параметр</translation>
    </message>
</context>
<context>
    <name>ParameterRow</name>
    <message>
        <source>Label of the parameter</source>
        <translation>Название параметра</translation>
    </message>
    <message>
        <source>Kind of the parameter</source>
        <translation>Вид параметра</translation>
    </message>
    <message>
        <source>Remove the parameter</source>
        <translation>Удалить параметр</translation>
    </message>
    <message>
        <source>Default value</source>
        <translation>Значение по умолчанию</translation>
    </message>
    <message>
        <source>If a question leaves it empty:</source>
        <translation>Если в вопросе не заполнен:</translation>
    </message>
    <message>
        <source>A step uses this parameter.</source>
        <translation>Этот параметр используется в шаге.</translation>
    </message>
    <message>
        <source>No default</source>
        <translation>Не задано</translation>
    </message>
</context>
<context>
    <name>ParameterRows</name>
    <message>
        <source>This type does not use the parameter. Remove it</source>
        <translation>Этому типу параметр не нужен. Убрать его</translation>
    </message>
    <message>
        <source>Accept another answer</source>
        <translation>Засчитывать ещё один ответ</translation>
    </message>
</context>
<context>
    <name>PlayersDialog</name>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>With the same seed, the bots play the same game.</source>
        <translation>С тем же зерном боты играют ту же партию.</translation>
    </message>
    <message>
        <source>Number of players:</source>
        <translation>Число игроков:</translation>
    </message>
    <message>
        <source>Bots’ seed:</source>
        <translation>Зерно ботов:</translation>
    </message>
    <message>
        <source>Is out</source>
        <translation>Выбыл</translation>
    </message>
    <message>
        <source>Has the turn</source>
        <translation>Выбирает</translation>
    </message>
    <message>
        <source>Sum of {player}</source>
        <translation>Сумма: {player}</translation>
    </message>
    <message>
        <source>For one question. A round is started by the poorest.</source>
        <translation>Для одного вопроса. Раунд начинает тот, у кого меньше всех.</translation>
    </message>
</context>
<context>
    <name>PointEditor</name>
    <message>
        <source>Click the right place</source>
        <translation>Щёлкните по верному месту</translation>
    </message>
    <message>
        <source>Add an image to the question, then click the right place on it.</source>
        <translation>Добавьте в вопрос изображение и щёлкните по верному месту на нём.</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Радиус</translation>
    </message>
</context>
<context>
    <name>Preparer</name>
    <message>
        <source>The media could not be prepared.</source>
        <translation>Не удалось обработать медиа.</translation>
    </message>
    <message>
        <source>{name}: {cause}</source>
        <translation>{name}: {cause}</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be prepared.</source>
        <translation>
            <numerusform>Не удалось обработать %n файл.</numerusform>
            <numerusform>Не удалось обработать %n файла.</numerusform>
            <numerusform>Не удалось обработать %n файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No file needed a change.</source>
        <translation>Ни один файл менять не пришлось.</translation>
    </message>
    <message numerus="yes">
        <source>Changed %n file(s): {before} became {after}.</source>
        <translation>
            <numerusform>Изменён %n файл: было {before}, стало {after}.</numerusform>
            <numerusform>Изменено %n файла: было {before}, стало {after}.</numerusform>
            <numerusform>Изменено %n файлов: было {before}, стало {after}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>SIGame stops here with an error.</source>
        <translation>Здесь SIGame останавливается с ошибкой.</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Игрок {number}</translation>
    </message>
    <message>
        <source>Step back to try another decision.</source>
        <translation>Вернитесь на шаг, чтобы решить иначе.</translation>
    </message>
    <message>
        <source>Expected: {text}</source>
        <translation>Верный ответ: {text}</translation>
    </message>
    <message>
        <source>Wrong: {text}</source>
        <translation>Незачёт: {text}</translation>
    </message>
    <message>
        <source>For the host: {text}</source>
        <translation>Ведущему: {text}</translation>
    </message>
    <message>
        <source>Paused before step {number} of the scenario.</source>
        <translation>Пауза перед шагом {number} сценария.</translation>
    </message>
    <message>
        <source>The game continues.</source>
        <translation>Игра продолжается.</translation>
    </message>
    <message>
        <source>Who presses the button?</source>
        <translation>Кто нажимает кнопку?</translation>
    </message>
    <message>
        <source>What is the bid?</source>
        <translation>Какова ставка?</translation>
    </message>
    <message>
        <source>Equal sums. Who bids next?</source>
        <translation>Суммы равны. Кто ставит следующим?</translation>
    </message>
    <message>
        <source>Who is given the question?</source>
        <translation>Кому отдать вопрос?</translation>
    </message>
    <message>
        <source>What is the price?</source>
        <translation>Какова цена?</translation>
    </message>
    <message>
        <source>What are the hidden stakes?</source>
        <translation>Каковы скрытые ставки?</translation>
    </message>
    <message>
        <source>Is the answer right?</source>
        <translation>Ответ верный?</translation>
    </message>
    <message>
        <source>What is the answer?</source>
        <translation>Каков ответ?</translation>
    </message>
    <message>
        <source>Equal sums. Who starts the round?</source>
        <translation>Суммы равны. Кто начинает раунд?</translation>
    </message>
    <message>
        <source>{player} picks a question on the board.</source>
        <translation>{player} выбирает вопрос на табло.</translation>
    </message>
    <message>
        <source>Equal sums. Who deletes next?</source>
        <translation>Суммы равны. Кто убирает следующим?</translation>
    </message>
    <message>
        <source>{player} deletes a theme from the list.</source>
        <translation>{player} убирает тему из списка.</translation>
    </message>
    <message>
        <source>What is the choice?</source>
        <translation>Каков выбор?</translation>
    </message>
    <message>
        <source>Play on, or walk away?</source>
        <translation>Играть дальше или забрать?</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Дальше</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Нажать</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Пас</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>Никто</translation>
    </message>
    <message>
        <source>Bid</source>
        <translation>Ставка</translation>
    </message>
    <message>
        <source>All in</source>
        <translation>Ва-банк</translation>
    </message>
    <message>
        <source>Bids next</source>
        <translation>Ставит</translation>
    </message>
    <message>
        <source>Set the price</source>
        <translation>Задать цену</translation>
    </message>
    <message>
        <source>Stake</source>
        <translation>Поставить</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Верно</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Starts</source>
        <translation>Начинает</translation>
    </message>
    <message>
        <source>Deletes next</source>
        <translation>Убирает</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Выбрать</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Walk away</source>
        <translation>Забрать</translation>
    </message>
    <message>
        <source>{player} presses.</source>
        <translation>{player} нажимает кнопку.</translation>
    </message>
    <message>
        <source>{player} passes.</source>
        <translation>{player} пасует.</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Время вышло.</translation>
    </message>
    <message>
        <source>{player} bids {amount}.</source>
        <translation>{player} ставит {amount}.</translation>
    </message>
    <message>
        <source>{player} goes all in.</source>
        <translation>{player} идёт ва-банк.</translation>
    </message>
    <message>
        <source>{player} plays for {amount}.</source>
        <translation>{player} играет за {amount}.</translation>
    </message>
    <message>
        <source>{player} stakes {amount}.</source>
        <translation>{player} ставит {amount}.</translation>
    </message>
    <message>
        <source>{player} answers “{text}”.</source>
        <translation>{player} отвечает: «{text}».</translation>
    </message>
    <message>
        <source>{player} chooses “{text}”.</source>
        <translation>{player} выбирает «{text}».</translation>
    </message>
    <message>
        <source>{player} plays on.</source>
        <translation>{player} играет дальше.</translation>
    </message>
    <message>
        <source>The recorded decision is no longer legal here.</source>
        <translation>Записанное решение здесь больше недопустимо.</translation>
    </message>
    <message>
        <source>{player} gains {amount}.</source>
        <translation>{player} получает {amount}.</translation>
    </message>
    <message>
        <source>{player} is wrong, and loses {amount}.</source>
        <translation>{player} ошибается и теряет {amount}.</translation>
    </message>
    <message>
        <source>{player} takes the turn.</source>
        <translation>{player} получает право хода.</translation>
    </message>
    <message>
        <source>{player} can only open at {amount}.</source>
        <translation>{player} может начать только с {amount}.</translation>
    </message>
    <message>
        <source>{player} cannot beat that.</source>
        <translation>{player} не может перебить ставку.</translation>
    </message>
    <message>
        <source>{player} gets the question.</source>
        <translation>{player} получает вопрос.</translation>
    </message>
    <message>
        <source>There is nobody to answer.</source>
        <translation>Отвечать некому.</translation>
    </message>
    <message>
        <source>The round “{text}” begins.</source>
        <translation>Начинается раунд «{text}».</translation>
    </message>
    <message>
        <source>“{text}” is skipped: it has nothing to play, or nobody can play it.</source>
        <translation>Раунд «{text}» пропущен: в нём нечего или некому играть.</translation>
    </message>
    <message>
        <source>{player} walks away with {amount}.</source>
        <translation>{player} забирает {amount}.</translation>
    </message>
    <message>
        <source>Wrong options removed: {amount}.</source>
        <translation>Убрано неверных вариантов: {amount}.</translation>
    </message>
    <message>
        <source>{player} is out of this question.</source>
        <translation>{player} выбывает из этого вопроса.</translation>
    </message>
    <message>
        <source>{player} is out of the game.</source>
        <translation>{player} выбывает из игры.</translation>
    </message>
    <message>
        <source>The scenario goes round without end, so the question is stopped.</source>
        <translation>Сценарий зациклился, поэтому вопрос остановлен.</translation>
    </message>
    <message>
        <source>{player} is right.</source>
        <translation>{player} отвечает верно.</translation>
    </message>
    <message>
        <source>{player} is wrong.</source>
        <translation>{player} ошибается.</translation>
    </message>
</context>
<context>
    <name>PricesDialog</name>
    <message>
        <source>Set prices</source>
        <translation>Задать цены</translation>
    </message>
    <message>
        <source>For every theme of the round</source>
        <translation>Для всех тем раунда</translation>
    </message>
    <message>
        <source>&amp;First price</source>
        <translation>&amp;Первая цена</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>&amp;Шаг</translation>
    </message>
</context>
<context>
    <name>QuestionForm</name>
    <message>
        <source>Type the question, or drop a file here</source>
        <translation>Введите вопрос или перетащите сюда файл</translation>
    </message>
    <message>
        <source>Accept another answer</source>
        <translation>Засчитывать ещё один ответ</translation>
    </message>
    <message>
        <source>Enter goes on to the next question</source>
        <translation>Enter — к следующему вопросу</translation>
    </message>
    <message>
        <source>Add a wrong answer</source>
        <translation>Добавить неверный ответ</translation>
    </message>
    <message>
        <source>Shown after the answer, if not just the answer itself</source>
        <translation>Что показать в конце, если не просто ответ</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>Пусто</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Вопрос</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>Точка</translation>
    </message>
    <message>
        <source>Give or take</source>
        <translation>Допуск</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Вид ответа</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Обычное</translation>
    </message>
    <message>
        <source>s</source>
        <comment>seconds</comment>
        <translation>с</translation>
    </message>
    <message>
        <source>How long a player has to answer</source>
        <translation>Сколько времени у игрока на ответ</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Показ ответа</translation>
    </message>
</context>
<context>
    <name>QuestionScreen</name>
    <message>
        <source>To come: {text}</source>
        <translation>Дальше: {text}</translation>
    </message>
</context>
<context>
    <name>RangeField</name>
    <message>
        <source>From 0 to 0 means the round’s lowest or highest price.</source>
        <translation>От 0 до 0 — это наименьшая или наибольшая цена раунда.</translation>
    </message>
    <message>
        <source>from</source>
        <translation>от</translation>
    </message>
    <message>
        <source>to</source>
        <translation>до</translation>
    </message>
    <message>
        <source>step</source>
        <translation>шаг</translation>
    </message>
    <message>
        <source>Lowest price</source>
        <translation>Наименьшая цена</translation>
    </message>
    <message>
        <source>Highest price</source>
        <translation>Наибольшая цена</translation>
    </message>
    <message>
        <source>Price step</source>
        <translation>Шаг цены</translation>
    </message>
</context>
<context>
    <name>RecordsField</name>
    <message>
        <source>Add a record</source>
        <translation>Добавить запись</translation>
    </message>
    <message>
        <source>Remove the record</source>
        <translation>Убрать запись</translation>
    </message>
</context>
<context>
    <name>RoundForm</name>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Table: players pick questions</source>
        <translation>Табло: игроки выбирают вопросы</translation>
    </message>
    <message>
        <source>Final: players delete themes</source>
        <translation>Финал: игроки убирают темы</translation>
    </message>
</context>
<context>
    <name>RoundTabs</name>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
</context>
<context>
    <name>SIGame</name>
    <message>
        <source>SIGame package</source>
        <translation>Пакет SIGame</translation>
    </message>
    <message>
        <source>Write quiz packages and play their questions.</source>
        <translation>Пишите пакеты вопросов и сразу разыгрывайте их.</translation>
    </message>
    <message>
        <source>New SIGame package…</source>
        <translation>Новый пакет SIGame…</translation>
    </message>
    <message>
        <source>Quiz in English</source>
        <translation>Викторина на английском</translation>
    </message>
    <message>
        <source>Quiz in Russian</source>
        <translation>Викторина на русском</translation>
    </message>
    <message>
        <source>Find in a folder of packages…</source>
        <translation>Найти в папке с пакетами…</translation>
    </message>
    <message>
        <source>Questions as text</source>
        <translation>Вопросы в виде текста</translation>
    </message>
    <message>
        <source>Table of questions</source>
        <translation>Таблица вопросов</translation>
    </message>
    <message>
        <source>Default ({type})</source>
        <translation>Обычный ({type})</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Раунд {number}</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Финал</translation>
    </message>
    <message>
        <source>Theme {number}</source>
        <translation>Тема {number}</translation>
    </message>
    <message>
        <source>Empty cell</source>
        <translation>Пустая ячейка</translation>
    </message>
    <message>
        <source>Not written yet</source>
        <translation>Не написан</translation>
    </message>
    <message>
        <source>Half written</source>
        <translation>Недописан</translation>
    </message>
    <message>
        <source>Filled</source>
        <translation>Заполнен</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Point on the image</source>
        <translation>Точка на изображении</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Веб-страница</translation>
    </message>
</context>
<context>
    <name>Scenario</name>
    <message>
        <source>SIGame scenarios</source>
        <translation>Сценарии SIGame</translation>
    </message>
    <message>
        <source>On the button</source>
        <translation>На кнопке</translation>
    </message>
    <message>
        <source>The chooser</source>
        <translation>Выбирающий</translation>
    </message>
    <message>
        <source>The chooser’s pick</source>
        <translation>Кого назовёт выбирающий</translation>
    </message>
    <message>
        <source>Everybody</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>By stakes</source>
        <translation>По ставкам</translation>
    </message>
    <message>
        <source>Another player</source>
        <translation>Другому игроку</translation>
    </message>
    <message>
        <source>Any player, the chooser too</source>
        <translation>Любому, и себе тоже</translation>
    </message>
    <message>
        <source>The highest bidder</source>
        <translation>Кто поставил больше</translation>
    </message>
    <message>
        <source>All with a positive sum</source>
        <translation>Все с положительной суммой</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открытые</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрытые</translation>
    </message>
    <message>
        <source>Directly, of all in A</source>
        <translation>Напрямую, всех из A</translation>
    </message>
    <message>
        <source>Doubled</source>
        <translation>Удвоенная</translation>
    </message>
    <message>
        <source>Picked from a choice</source>
        <translation>На выбор</translation>
    </message>
    <message>
        <source>No penalty</source>
        <translation>Без штрафа</translation>
    </message>
    <message>
        <source>Penalty as before</source>
        <translation>Штраф прежний</translation>
    </message>
    <message>
        <source>Show the right answer</source>
        <translation>Показать правильный ответ</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>A point on the picture</source>
        <translation>Точка на картинке</translation>
    </message>
    <message>
        <source>Judged by a web page</source>
        <translation>Проверяет веб-страница</translation>
    </message>
    <message>
        <source>The next in turn</source>
        <translation>Следующий по кругу</translation>
    </message>
    <message>
        <source>By a formula</source>
        <translation>По формуле</translation>
    </message>
    <message>
        <source>All who have not been wrong</source>
        <translation>Все, кто не ошибался</translation>
    </message>
    <message>
        <source>The nearest that is not over</source>
        <translation>Ближайший без перебора</translation>
    </message>
    <message>
        <source>Lose S−</source>
        <translation>Теряют S−</translation>
    </message>
    <message>
        <source>Who was just wrong</source>
        <translation>Кто только что ошибся</translation>
    </message>
    <message>
        <source>All of A</source>
        <translation>Все из A</translation>
    </message>
    <message>
        <source>The poorest</source>
        <translation>С наименьшей суммой</translation>
    </message>
    <message>
        <source>For this question</source>
        <translation>До конца вопроса</translation>
    </message>
    <message>
        <source>For the rest of the game</source>
        <translation>До конца игры</translation>
    </message>
    <message>
        <source>The same as S+</source>
        <translation>Как S+</translation>
    </message>
    <message>
        <source>Show nothing</source>
        <translation>Ничего не показывать</translation>
    </message>
    <message>
        <source>Who is still in P</source>
        <translation>Кто ещё в P</translation>
    </message>
    <message>
        <source>The nearest</source>
        <translation>Ближайший</translation>
    </message>
    <message>
        <source>Lose nothing</source>
        <translation>Ничего не теряют</translation>
    </message>
    <message>
        <source>The question’s answer</source>
        <translation>Ответ вопроса</translation>
    </message>
    <message>
        <source>The game’s default</source>
        <translation>Как в игре</translation>
    </message>
    <message>
        <source>All but one</source>
        <translation>Все, кроме одного</translation>
    </message>
    <message>
        <source>One point</source>
        <translation>Одно очко</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>Формула</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Цены</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>Настройка</translation>
    </message>
    <message>
        <source>For example: 2N / 3. N is the question’s price; stake, sum and won are each player’s own.</source>
        <translation>Например: 2N / 3. N — цена вопроса; «ставка», «сумма» и «выигрыш» у каждого игрока свои.</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>Не задано</translation>
    </message>
</context>
<context>
    <name>ScenarioBar</name>
    <message>
        <source>Start from</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Give the question a built-in type or a named scenario</source>
        <translation>Дать вопросу встроенный тип или именованный сценарий</translation>
    </message>
    <message>
        <source>A name makes the scenario a type that other questions can use</source>
        <translation>С названием сценарий становится типом, доступным другим вопросам</translation>
    </message>
    <message>
        <source>Name…</source>
        <translation>Назвать…</translation>
    </message>
    <message>
        <source>Save and exchange scenarios</source>
        <translation>Сохранение сценариев и обмен ими</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>Параметры</translation>
    </message>
    <message>
        <source>What each question of this scenario fills in</source>
        <translation>Что заполняет каждый вопрос этого сценария</translation>
    </message>
    <message numerus="yes">
        <source>“{name}”, used by %n question(s)</source>
        <translation>
            <numerusform>«{name}», в %n вопросе</numerusform>
            <numerusform>«{name}», в %n вопросах</numerusform>
            <numerusform>«{name}», в %n вопросах</numerusform>
        </translation>
    </message>
    <message>
        <source>An edit here changes every question of this scenario.</source>
        <translation>Правка здесь меняет все вопросы с этим сценарием.</translation>
    </message>
    <message>
        <source>This question’s own steps</source>
        <translation>Собственные шаги вопроса</translation>
    </message>
    <message>
        <source>Name them to use them again.</source>
        <translation>Дайте им название, чтобы использовать снова.</translation>
    </message>
    <message>
        <source>Built-in type: {name}</source>
        <translation>Встроенный тип: {name}</translation>
    </message>
    <message>
        <source>An edit here gives this question its own copy of the steps.</source>
        <translation>После правки у вопроса будет своя копия шагов.</translation>
    </message>
    <message>
        <source>Unknown type: {name}</source>
        <translation>Неизвестный тип: {name}</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>SIGame plays it the same.</source>
        <translation>SIGame играет так же.</translation>
    </message>
    <message>
        <source>SIGame cannot play it.</source>
        <translation>SIGame не может это сыграть.</translation>
    </message>
    <message>
        <source>SIGame plays it as “{type}”.</source>
        <translation>SIGame играет это как «{type}».</translation>
    </message>
    <message>
        <source>SIGame plays it otherwise.</source>
        <translation>SIGame играет это иначе.</translation>
    </message>
    <message>
        <source>Save as a script</source>
        <translation>Сохранять как скрипт</translation>
    </message>
    <message>
        <source>Save these steps as a script?</source>
        <translation>Сохранять эти шаги как скрипт?</translation>
    </message>
    <message>
        <source>SIGame will then play those that it knows. But a save in SIQuester will cut off the rest of the package, and the web editor will drop the script.</source>
        <translation>Тогда SIGame выполнит те из них, которые знает. Но сохранение в SIQuester обрежет остаток пакета, а веб-редактор отбросит скрипт.</translation>
    </message>
    <message>
        <source>Of this package</source>
        <translation>Из этого пакета</translation>
    </message>
    <message>
        <source>Other contests</source>
        <translation>Другие игры</translation>
    </message>
    <message>
        <source>Saved scenarios</source>
        <translation>Сохранённые сценарии</translation>
    </message>
    <message>
        <source>Save for other packages</source>
        <translation>Сохранить для других пакетов</translation>
    </message>
    <message>
        <source>Delete a saved scenario</source>
        <translation>Удалить сохранённый сценарий</translation>
    </message>
    <message>
        <source>Saved. Every package now offers it under “Start from”.</source>
        <translation>Сохранено. Теперь он есть в любом пакете в меню «Основа».</translation>
    </message>
    <message>
        <source>Replace the saved scenarios of the same names?</source>
        <translation>Заменить сохранённые сценарии с такими же именами?</translation>
    </message>
    <message>
        <source>Delete the scenario “{name}”?</source>
        <translation>Удалить сценарий «{name}»?</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Export to a file…</source>
        <translation>Экспортировать в файл…</translation>
    </message>
    <message>
        <source>Detach this question from the scenario</source>
        <translation>Отвязать этот вопрос от сценария</translation>
    </message>
    <message>
        <source>Import from a file…</source>
        <translation>Импортировать из файла…</translation>
    </message>
    <message>
        <source>Change the scenario</source>
        <translation>Сменить сценарий</translation>
    </message>
    <message>
        <source>This package has other steps under the name “{name}”.</source>
        <translation>В этом пакете под названием «{name}» другие шаги.</translation>
    </message>
    <message>
        <source>Use the package’s</source>
        <translation>Взять из пакета</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>Заменить их</translation>
    </message>
    <message>
        <source>Name the scenario</source>
        <translation>Назвать сценарий</translation>
    </message>
    <message>
        <source>There already is a type named “{name}”.</source>
        <translation>Тип «{name}» уже есть.</translation>
    </message>
    <message>
        <source>Detach from the scenario</source>
        <translation>Отвязать от сценария</translation>
    </message>
    <message>
        <source>Export the scenario</source>
        <translation>Экспорт сценария</translation>
    </message>
    <message>
        <source>Exported to {file}.</source>
        <translation>Экспортировано в {file}.</translation>
    </message>
    <message>
        <source>Import scenarios</source>
        <translation>Импорт сценариев</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) added under “Start from”.</source>
        <translation>
            <numerusform>В меню «Основа» добавлен %n сценарий.</numerusform>
            <numerusform>В меню «Основа» добавлено %n сценария.</numerusform>
            <numerusform>В меню «Основа» добавлено %n сценариев.</numerusform>
        </translation>
    </message>
    <message>
        <source>Packages that use it keep their own copy.</source>
        <translation>В пакетах, где он используется, останется своя копия.</translation>
    </message>
    <message>
        <source>The media files that its steps name stay in this package.</source>
        <translation>Медиафайлы, названные в его шагах, остаются в этом пакете.</translation>
    </message>
</context>
<context>
    <name>ScenarioEditor</name>
    <message>
        <source>Select a question to see its scenario.</source>
        <translation>Выберите вопрос, чтобы увидеть его сценарий.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Добавить шаг</translation>
    </message>
    <message>
        <source>Duplicate the step</source>
        <translation>Дублировать шаг</translation>
    </message>
    <message>
        <source>Move the step up</source>
        <translation>Переместить шаг выше</translation>
    </message>
    <message>
        <source>Move the step down</source>
        <translation>Переместить шаг ниже</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>Убрать шаг</translation>
    </message>
    <message>
        <source>Break before the step</source>
        <translation>Останавливаться перед шагом</translation>
    </message>
    <message>
        <source>Remove a step</source>
        <translation>Убрать шаг</translation>
    </message>
    <message>
        <source>Move a step</source>
        <translation>Переместить шаг</translation>
    </message>
    <message>
        <source>Edit a step</source>
        <translation>Изменить шаг</translation>
    </message>
    <message>
        <source>New parameter</source>
        <translation>Новый параметр</translation>
    </message>
    <message>
        <source>Edit a transition</source>
        <translation>Изменить переход</translation>
    </message>
</context>
<context>
    <name>Scoreboard</name>
    <message>
        <source>Players</source>
        <translation>Игроки</translation>
    </message>
    <message>
        <source>★ has the turn. P may answer. A must answer.</source>
        <translation>★ — право хода. P могут отвечать. A обязаны отвечать.</translation>
    </message>
    <message>
        <source>out</source>
        <comment>an eliminated player</comment>
        <translation>выбыл</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>Find next</source>
        <translation>Найти далее</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Найти ранее</translation>
    </message>
    <message>
        <source>&amp;Find…</source>
        <translation>На&amp;йти…</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Заменить…</translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Заменить все</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es) replaced.</source>
        <translation>
            <numerusform>Заменено %n совпадение.</numerusform>
            <numerusform>Заменено %n совпадения.</numerusform>
            <numerusform>Заменено %n совпадений.</numerusform>
        </translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Совпадения</translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n совпадение</numerusform>
            <numerusform>%n совпадения</numerusform>
            <numerusform>%n совпадений</numerusform>
        </translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Нет совпадений</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} из {total}</translation>
    </message>
</context>
<context>
    <name>SetsLine</name>
    <message>
        <source>P: who may answer. A: who must answer. S+ and S−: what a right answer gains and a wrong one costs.</source>
        <translation>P — кто может отвечать. A — кто обязан отвечать. S+ и S− — что даёт верный ответ и чего стоит неверный.</translation>
    </message>
</context>
<context>
    <name>SetupDialog</name>
    <message>
        <source>Host a game</source>
        <translation>Провести игру</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Начать</translation>
    </message>
    <message>
        <source>&amp;Players:</source>
        <translation>&amp;Игроки:</translation>
    </message>
    <message>
        <source>Button of {player}</source>
        <translation>Кнопка: {player}</translation>
    </message>
    <message>
        <source>Click, then press the key that will be this player&apos;s button</source>
        <translation>Щёлкните и нажмите клавишу, которая станет кнопкой этого игрока</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классический</translation>
    </message>
    <message>
        <source>In order</source>
        <translation>По порядку</translation>
    </message>
    <message>
        <source>Quiz</source>
        <translation>Квиз</translation>
    </message>
    <message>
        <source>Taking turns</source>
        <translation>По очереди</translation>
    </message>
    <message>
        <source>&amp;Mode:</source>
        <translation>&amp;Режим:</translation>
    </message>
    <message>
        <source>False starts</source>
        <translation>Фальстарты</translation>
    </message>
    <message>
        <source>Appeals</source>
        <translation>Апелляции</translation>
    </message>
    <message>
        <source>The showman advances by hand</source>
        <translation>Ведущий продвигает игру вручную</translation>
    </message>
    <message>
        <source>To choose or bid:</source>
        <translation>На выбор или ставку:</translation>
    </message>
    <message>
        <source>To press:</source>
        <translation>На нажатие:</translation>
    </message>
    <message>
        <source>To answer:</source>
        <translation>На ответ:</translation>
    </message>
    <message>
        <source>To write an answer:</source>
        <translation>На письменный ответ:</translation>
    </message>
    <message>
        <source>For a round:</source>
        <translation>На раунд:</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>Each player needs a button of their own.</source>
        <translation>У каждого игрока должна быть своя кнопка.</translation>
    </message>
    <message>
        <source>The key “{key}” is the showman&apos;s.</source>
        <translation>Клавиша «{key}» занята ведущим.</translation>
    </message>
</context>
<context>
    <name>SizeGauge</name>
    <message>
        <source>Package size</source>
        <translation>Размер пакета</translation>
    </message>
    <message>
        <source>{size} of {limit}</source>
        <translation>{size} из {limit}</translation>
    </message>
    <message>
        <source>The package is {size} over the server&apos;s limit.</source>
        <translation>Пакет превышает лимит сервера на {size}.</translation>
    </message>
    <message>
        <source>The server takes {size} more.</source>
        <translation>Сервер примет ещё {size}.</translation>
    </message>
</context>
<context>
    <name>SourceEditor</name>
    <message>
        <source>Source text</source>
        <translation>Исходный текст</translation>
    </message>
    <message>
        <source>More of the line above</source>
        <translation>Продолжение строки выше</translation>
    </message>
    <message>
        <source>This line is</source>
        <translation>Эта строка —</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>Пакет</translation>
    </message>
    <message>
        <source>Packed files</source>
        <translation>Файлы пакета</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>Темы</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Points on offer</source>
        <translation>Очков на табло</translation>
    </message>
    <message>
        <source>Without an author</source>
        <translation>Без автора</translation>
    </message>
    <message>
        <source>Without a source</source>
        <translation>Без источника</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Готовность</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Типы</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Answered by</source>
        <translation>Вид ответа</translation>
    </message>
    <message>
        <source>Questions with</source>
        <translation>Вопросы, где есть</translation>
    </message>
</context>
<context>
    <name>StepForm</name>
    <message>
        <source>Parameters of the step</source>
        <translation>Параметры шага</translation>
    </message>
    <message>
        <source>Where the question goes on</source>
        <translation>Куда идти дальше</translation>
    </message>
    <message>
        <source>There are no steps. Add one, or start from a type.</source>
        <translation>Шагов нет. Добавьте шаг или возьмите тип за основу.</translation>
    </message>
    <message>
        <source>To the next step</source>
        <translation>К следующему шагу</translation>
    </message>
    <message>
        <source>End the question</source>
        <translation>Закончить вопрос</translation>
    </message>
</context>
<context>
    <name>TextDelegate</name>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Неверно</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Вариант</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>Комментарий</translation>
    </message>
    <message>
        <source>For the host</source>
        <translation>Ведущему</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>Автор</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Исходный текст</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
</context>
<context>
    <name>TextPage</name>
    <message>
        <source>All the package’s text</source>
        <translation>Весь текст пакета</translation>
    </message>
    <message>
        <source>The package has no text yet.</source>
        <translation>В пакете пока нет текста.</translation>
    </message>
</context>
<context>
    <name>TextsModel</name>
    <message>
        <source>Edit the text</source>
        <translation>Правка текста</translation>
    </message>
</context>
<context>
    <name>ThemeForm</name>
    <message>
        <source>Enter goes on to the first question</source>
        <translation>Enter — к первому вопросу</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
</context>
<context>
    <name>TrimDialog</name>
    <message>
        <source>Trim “{name}”</source>
        <translation>Фрагмент «{name}»</translation>
    </message>
    <message>
        <source>&amp;Level the loudness</source>
        <translation>&amp;Выровнять громкость</translation>
    </message>
    <message>
        <source>&amp;Fade the sound in and out</source>
        <translation>Плавное &amp;нарастание и затухание звука</translation>
    </message>
    <message>
        <source>&amp;Keep within {size}, as quality control asks</source>
        <translation>У&amp;ложиться в {size}, как требует контроль качества</translation>
    </message>
    <message>
        <source>As it is</source>
        <translation>Как есть</translation>
    </message>
    <message>
        <source>The picture and the sound</source>
        <translation>Изображение и звук</translation>
    </message>
    <message>
        <source>Only the frame at the start</source>
        <translation>Только кадр в начале отрывка</translation>
    </message>
    <message>
        <source> s</source>
        <translation> с</translation>
    </message>
    <message>
        <source>&amp;Start:</source>
        <translation>&amp;Начало:</translation>
    </message>
    <message>
        <source>Start at the player&apos;s position</source>
        <translation>Начать с позиции проигрывателя</translation>
    </message>
    <message>
        <source>&amp;End:</source>
        <translation>&amp;Конец:</translation>
    </message>
    <message>
        <source>End at the player&apos;s position</source>
        <translation>Закончить на позиции проигрывателя</translation>
    </message>
    <message>
        <source>&amp;Picture:</source>
        <translation>&amp;Картинка:</translation>
    </message>
    <message>
        <source>&amp;Take:</source>
        <translation>&amp;Взять:</translation>
    </message>
    <message>
        <source>Play the pa&amp;rt</source>
        <translation>&amp;Проиграть фрагмент</translation>
    </message>
    <message>
        <source>Only the sound</source>
        <translation>Только звук</translation>
    </message>
</context>
<context>
    <name>ValueField</name>
    <message>
        <source>Accept another answer</source>
        <translation>Засчитывать ещё один ответ</translation>
    </message>
</context>
<context>
    <name>Waveform</name>
    <message>
        <source>Part to keep</source>
        <translation>Оставляемая часть</translation>
    </message>
    <message>
        <source>Drag the ends of the part to keep</source>
        <translation>Перетащите края оставляемой части</translation>
    </message>
</context>
<context>
    <name>WritingCommands</name>
    <message>
        <source>Question type</source>
        <translation>Тип вопроса</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>Ответы</translation>
    </message>
    <message>
        <source>Move brackets to the comment</source>
        <translation>Перенести скобки в комментарий</translation>
    </message>
    <message>
        <source>Accept “A and B” in both orders</source>
        <translation>Засчитывать «А и Б» в любом порядке</translation>
    </message>
    <message>
        <source>Take the answer from the file name</source>
        <translation>Взять ответ из имени файла</translation>
    </message>
    <message>
        <source>Typographic quotes and dashes</source>
        <translation>Типографские кавычки и тире</translation>
    </message>
    <message>
        <source>In the selection</source>
        <translation>В выделенном</translation>
    </message>
    <message>
        <source>In the whole package</source>
        <translation>Во всём пакете</translation>
    </message>
    <message>
        <source>Change the question type</source>
        <translation>Сменить тип вопроса</translation>
    </message>
</context>
<context>
    <name>_FileChip</name>
    <message>
        <source>Show or play the file</source>
        <translation>Показать или воспроизвести файл</translation>
    </message>
    <message>
        <source>the file is missing</source>
        <translation>файла нет</translation>
    </message>
</context>
<context>
    <name>_Margin</name>
    <message>
        <source>Click to say what this line is</source>
        <translation>Щёлкните, чтобы указать роль строки</translation>
    </message>
</context>
<context>
    <name>exchange</name>
    <message>
        <source>The file&apos;s name must end in one of {suffixes}.</source>
        <translation>Имя файла должно оканчиваться на одно из: {suffixes}.</translation>
    </message>
    <message>
        <source>This is not a readable XLSX workbook ({cause}). Save it as XLSX or CSV.</source>
        <translation>Книгу XLSX не удаётся прочитать ({cause}). Сохраните её как XLSX или CSV.</translation>
    </message>
    <message>
        <source>This workbook is in the old XLS format, or has a password. Save it as plain XLSX.</source>
        <translation>Книга в старом формате XLS или защищена паролем. Сохраните её как обычный XLSX.</translation>
    </message>
    <message>
        <source>The file holds more than the limit of {limit} rows or lines.</source>
        <translation>Число строк в файле превышает лимит {limit}.</translation>
    </message>
    <message>
        <source>No row names the columns. They are round, theme, price, question and answer, in English, Russian or French.</source>
        <translation>Нет строки с названиями столбцов. Нужны раунд, тема, цена, вопрос и ответ — по-русски, по-английски или по-французски.</translation>
    </message>
    <message>
        <source>The table has no column named “{name}”.</source>
        <translation>В таблице нет столбца «{name}».</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” name the same column. Rename one.</source>
        <translation>«{first}» и «{second}» обозначают один столбец. Переименуйте один из них.</translation>
    </message>
    <message>
        <source>There are no questions. A text needs lines such as “Theme: Birds”, “10. Who…?” and “Answer: …”; a table needs rows under its header.</source>
        <translation>Вопросов нет. В тексте нужны строки вида «Тема: Птицы», «10. Кто…?» и «Ответ: …», в таблице — строки под заголовком.</translation>
    </message>
    <message>
        <source>“{text}” is beyond the last column. Put quotes around a cell that holds the separator.</source>
        <translation>«{text}» стоит за последним столбцом. Ячейку с разделителем внутри нужно взять в кавычки.</translation>
    </message>
    <message>
        <source>The quote that opens {text} is never closed.</source>
        <translation>Кавычка, с которой начинается {text}, не закрыта.</translation>
    </message>
    <message>
        <source>The price “{text}” is not a whole number.</source>
        <translation>Цена «{text}» — не целое число.</translation>
    </message>
    <message>
        <source>The price “{text}” is more than the game can hold.</source>
        <translation>Цена «{text}» слишком велика для игры.</translation>
    </message>
    <message>
        <source>“{text}” is neither a price nor a range such as 100-500/100.</source>
        <translation>«{text}» — не цена и не диапазон вида 100-500/100.</translation>
    </message>
    <message>
        <source>The details cannot be read ({cause}). Fix or clear them.</source>
        <translation>Не удаётся прочитать подробности ({cause}). Исправьте или очистите их.</translation>
    </message>
    <message>
        <source>The question has no “Answer:” line.</source>
        <translation>У вопроса нет строки «Ответ:».</translation>
    </message>
    <message>
        <source>“{text}” belongs to no question. Begin each with its price, as in “10.”.</source>
        <translation>«{text}» не относится ни к одному вопросу. Начинайте каждый с цены, например «10.».</translation>
    </message>
    <message>
        <source>A cell is longer than the {limit} characters that XLSX holds. Export as CSV.</source>
        <translation>Ячейка длиннее, чем позволяет XLSX (символов: {limit}). Экспортируйте в CSV.</translation>
    </message>
    <message>
        <source>The column “{name}” is unknown, and left out.</source>
        <translation>Столбец «{name}» неизвестен и пропущен.</translation>
    </message>
    <message>
        <source>No row names the columns, so they were guessed. Check them.</source>
        <translation>Столбцы не подписаны, поэтому их назначение угадано. Проверьте его.</translation>
    </message>
    <message>
        <source>This is not a readable Word document ({cause}).</source>
        <translation>Не удаётся прочитать этот документ Word ({cause}).</translation>
    </message>
    <message>
        <source>This is not a package in YAML ({cause}).</source>
        <translation>Это не пакет в формате YAML ({cause}).</translation>
    </message>
    <message>
        <source>The key “{name}” is unknown, and left out.</source>
        <translation>Ключ «{name}» неизвестен и пропущен.</translation>
    </message>
    <message>
        <source>The sheet “{name}” is hidden or has no header, and is left out.</source>
        <translation>Лист «{name}» скрыт или не имеет заголовка и пропущен.</translation>
    </message>
    <message>
        <source>“{text}” is not a question, and is left out.</source>
        <translation>Строка «{text}» — не вопрос, она пропущена.</translation>
    </message>
    <message>
        <source>“{text}” has no label, so it became a comment.</source>
        <translation>У строки «{text}» нет метки, и она стала комментарием.</translation>
    </message>
    <message>
        <source>This is a second answer to one question. Is a price missing?</source>
        <translation>Это второй ответ на один вопрос. Не пропущена ли цена?</translation>
    </message>
    <message>
        <source>No theme is named before this question.</source>
        <translation>Перед этим вопросом не названа тема.</translation>
    </message>
    <message>
        <source>The question is empty.</source>
        <translation>Вопрос пуст.</translation>
    </message>
    <message>
        <source>The answer is empty.</source>
        <translation>Ответ пуст.</translation>
    </message>
    <message>
        <source>The price is empty, so it became {price}.</source>
        <translation>Цена не указана, поставлено {price}.</translation>
    </message>
    <message>
        <source>The price “{text}” was read as {price}.</source>
        <translation>Цена «{text}» прочитана как {price}.</translation>
    </message>
    <message>
        <source>“{name}” is not a built-in question type.</source>
        <translation>«{name}» — не встроенный тип вопроса.</translation>
    </message>
    <message>
        <source>The answer “{text}” is none of the options.</source>
        <translation>Ответа «{text}» нет среди вариантов.</translation>
    </message>
    <message>
        <source>The spreadsheet holds “{text}” as a date. Is that what was typed?</source>
        <translation>В таблице «{text}» хранится как дата. Так и было введено?</translation>
    </message>
    <message>
        <source>“{text}” is a formula with no result, so it was taken as text.</source>
        <translation>«{text}» — формула без результата, она взята как текст.</translation>
    </message>
    <message>
        <source>There is no “{name}” in this file&apos;s folder or below it.</source>
        <translation>Ни в папке этого файла, ни во вложенных нет «{name}».</translation>
    </message>
    <message>
        <source>“{name}” is left out. {cause}</source>
        <translation>Файл «{name}» пропущен. {cause}</translation>
    </message>
    <message>
        <source>row {row}</source>
        <translation>строка {row}</translation>
    </message>
    <message>
        <source>{sheet}, row {row}</source>
        <translation>{sheet}, строка {row}</translation>
    </message>
</context>
<context>
    <name>media</name>
    <message>
        <source>This is not an image, a sound, a video or a web page.</source>
        <translation>Это не изображение, не звук, не видео и не веб-страница.</translation>
    </message>
    <message>
        <source>The file is damaged or in an unknown format ({cause}).</source>
        <translation>Файл повреждён или в неизвестном формате ({cause}).</translation>
    </message>
    <message>
        <source>The clip has a track that cannot be decoded.</source>
        <translation>В записи есть дорожка, которую не удаётся декодировать.</translation>
    </message>
    <message>
        <source>Triptych cannot convert {format}. Save the image as PNG or JPEG.</source>
        <translation>Triptych не умеет преобразовывать {format}. Сохраните изображение как PNG или JPEG.</translation>
    </message>
    <message>
        <source>Cannot use the file: {cause}.</source>
        <translation>Не удаётся использовать файл: {cause}.</translation>
    </message>
    <message>
        <source>The image is larger than the limit of {megapixels} megapixels.</source>
        <translation>Изображение превышает лимит в {megapixels} Мпикс.</translation>
    </message>
    <message>
        <source>There is no sound or picture in this part.</source>
        <translation>В этом фрагменте нет ни звука, ни картинки.</translation>
    </message>
    <message>
        <source>It cannot be made as small as {kilobytes} KB. Trim or replace it.</source>
        <translation>Файл нельзя уменьшить до {kilobytes} КБ. Укоротите или замените его.</translation>
    </message>
    <message>
        <source>“{name}” cannot be the name of a file. Try “{suggestion}”.</source>
        <translation>«{name}» не может быть именем файла. Попробуйте «{suggestion}».</translation>
    </message>
    <message>
        <source>Another file is already named “{name}”.</source>
        <translation>Файл с именем «{name}» уже есть.</translation>
    </message>
    <message>
        <source>{name} is damaged or cut short.</source>
        <translation>Файл {name} повреждён или обрезан.</translation>
    </message>
    <message>
        <source>Many players’ browsers cannot play {name}, which is {format}.</source>
        <translation>Браузеры многих игроков не воспроизведут {name} ({format}).</translation>
    </message>
    <message>
        <source>{name} is an HDR video, and will look washed out on many screens.</source>
        <translation>{name} — видео HDR; на многих экранах оно будет блёклым.</translation>
    </message>
    <message>
        <source>Convert for browsers</source>
        <translation>Преобразовать для браузеров</translation>
    </message>
</context>
<context>
    <name>sigame</name>
    <message>
        <source>The scenario “{name}” has other steps in {other}.</source>
        <translation>У сценария «{name}» другие шаги здесь: {other}.</translation>
    </message>
    <message>
        <source>The same question, or nearly, is in {other}.</source>
        <translation>Такой же или почти такой же вопрос есть здесь: {other}.</translation>
    </message>
    <message>
        <source>A package cannot hold the character {code}; it is saved as “�”.</source>
        <translation>Пакет не может содержать символ {code}; он сохранится как «�».</translation>
    </message>
    <message>
        <source>The package has no file {name}.</source>
        <translation>В пакете нет файла {name}.</translation>
    </message>
    <message>
        <source>No question uses {name}.</source>
        <translation>Файл {name} не используется ни в одном вопросе.</translation>
    </message>
    <message>
        <source>“{link}” is not in the package; quality control forbids links.</source>
        <translation>«{link}» находится вне пакета; контроль качества запрещает ссылки.</translation>
    </message>
    <message>
        <source>“{link}” is neither a packed file nor a full link, so the game shows an error.</source>
        <translation>«{link}» — не файл из пакета и не полная ссылка, поэтому игра покажет ошибку.</translation>
    </message>
    <message>
        <source>{name} is {size} MB; quality control allows {limit} MB.</source>
        <translation>{name} занимает {size} МБ; контроль качества допускает {limit} МБ.</translation>
    </message>
    <message>
        <source>{name} is not of a kind that quality control allows: {allowed}.</source>
        <translation>{name} не относится к форматам, которые допускает контроль качества: {allowed}.</translation>
    </message>
    <message>
        <source>The package is about {size} MB; the server takes {limit} MB.</source>
        <translation>Пакет занимает около {size} МБ; сервер принимает {limit} МБ.</translation>
    </message>
    <message>
        <source>The package unpacks to {size} MB; the server takes {limit} MB.</source>
        <translation>В распакованном виде пакет занимает {size} МБ; сервер принимает {limit} МБ.</translation>
    </message>
    <message>
        <source>Use {name}</source>
        <translation>Использовать {name}</translation>
    </message>
    <message>
        <source>Remove the file from the package</source>
        <translation>Удалить файл из пакета</translation>
    </message>
    <message>
        <source>Fit the limits…</source>
        <translation>Уложиться в лимиты…</translation>
    </message>
    <message>
        <source>Find the missing files in a folder…</source>
        <translation>Найти недостающие файлы в папке…</translation>
    </message>
    <message>
        <source>The question is not written yet.</source>
        <translation>Вопрос ещё не написан.</translation>
    </message>
    <message>
        <source>The question has no text or media.</source>
        <translation>У вопроса нет ни текста, ни медиа.</translation>
    </message>
    <message>
        <source>The question has no right answer.</source>
        <translation>У вопроса нет правильного ответа.</translation>
    </message>
    <message>
        <source>The question&apos;s own text gives away the answer “{answer}”.</source>
        <translation>Текст вопроса выдаёт ответ «{answer}».</translation>
    </message>
    <message>
        <source>The type “{name}” has no scenario, so the game skips the question.</source>
        <translation>У типа «{name}» нет сценария, поэтому игра пропустит вопрос.</translation>
    </message>
    <message>
        <source>The game cannot play for the price {price}.</source>
        <translation>Игра не может разыграть цену {price}.</translation>
    </message>
    <message>
        <source>The game plays the prices {written} as {played}.</source>
        <translation>Цены {written} игра разыграет как {played}.</translation>
    </message>
    <message>
        <source>Steps of {step} from {minimum} do not arrive at {maximum}.</source>
        <translation>Шагами по {step} от {minimum} не дойти ровно до {maximum}.</translation>
    </message>
    <message>
        <source>With fewer than two options, the answer is taken as a text.</source>
        <translation>Если вариантов меньше двух, ответ принимается текстом.</translation>
    </message>
    <message>
        <source>Option {label} is blank.</source>
        <translation>Вариант {label} пуст.</translation>
    </message>
    <message>
        <source>Nobody can answer rightly: “{answer}” is not {form}.</source>
        <translation>Ответить верно невозможно: «{answer}» — не {form}.</translation>
    </message>
    <message>
        <source>The game skips an item of type “{kind}” placed as “{placement}”.</source>
        <translation>Игра пропускает элемент типа «{kind}» с размещением «{placement}».</translation>
    </message>
    <message>
        <source>one of the options</source>
        <translation>один из вариантов</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>целое число</translation>
    </message>
    <message>
        <source>a point on the picture</source>
        <translation>точка на картинке</translation>
    </message>
    <message>
        <source>Write the prices as they are played</source>
        <translation>Записать цены так, как они разыгрываются</translation>
    </message>
    <message>
        <source>This step needs an answerer, but no step before it names one.</source>
        <translation>Этому шагу нужен отвечающий, но ни один шаг до него его не назначает.</translation>
    </message>
    <message>
        <source>The scenario never asks for an answer, so nobody can score.</source>
        <translation>Сценарий не спрашивает ответа, поэтому никто не получит очков.</translation>
    </message>
    <message>
        <source>This step asks for an answer before any content is shown.</source>
        <translation>Этот шаг спрашивает ответ, когда ещё ничего не показано.</translation>
    </message>
    <message>
        <source>This step needs “{name}”, which the question leaves empty.</source>
        <translation>Этому шагу нужно поле «{name}», а в вопросе оно не заполнено.</translation>
    </message>
    <message>
        <source>This step is never reached: nothing leads to it.</source>
        <translation>До этого шага игра не дойдёт: к нему ничто не ведёт.</translation>
    </message>
    <message>
        <source>This step leads back to step {number}, and nothing leads out of that loop.</source>
        <translation>Этот шаг возвращает к шагу {number}, и из этого круга нет выхода.</translation>
    </message>
    <message>
        <source>“{title}” leads to a step that is not there, so the play goes on.</source>
        <translation>Переход «{title}» ведёт к шагу, которого нет, поэтому игра идёт дальше.</translation>
    </message>
    <message>
        <source>The formula of “{title}” cannot be read: {cause}.</source>
        <translation>Не удаётся прочитать формулу «{title}»: {cause}.</translation>
    </message>
    <message>
        <source>Nobody can give “{answer}” as the answer to this step.</source>
        <translation>На этом шаге нельзя дать ответ «{answer}».</translation>
    </message>
    <message>
        <source>This step removes options, but the answer has none here.</source>
        <translation>Этот шаг убирает варианты, но у ответа здесь их нет.</translation>
    </message>
    <message>
        <source>With open stakes, only the highest bidder can play.</source>
        <translation>При открытых ставках играть может только поставивший больше всех.</translation>
    </message>
    <message>
        <source>The game does not know the step “{name}”, and skips it.</source>
        <translation>Игра не знает шага «{name}» и пропускает его.</translation>
    </message>
    <message>
        <source>This step does nothing until “{title}” is filled in.</source>
        <translation>Шаг ничего не делает, пока не заполнено «{title}».</translation>
    </message>
    <message>
        <source>This step cannot use the value that “{title}” is given.</source>
        <translation>Шаг не может использовать значение, заданное для «{title}».</translation>
    </message>
    <message>
        <source>The theme has no name.</source>
        <translation>У темы нет названия.</translation>
    </message>
    <message>
        <source>The theme has no name, so the final round leaves it out.</source>
        <translation>У темы нет названия, поэтому в финал она не попадёт.</translation>
    </message>
    <message>
        <source>A final round plays only the first question of a theme.</source>
        <translation>В финале играется только первый вопрос темы.</translation>
    </message>
    <message>
        <source>In a final, SIGame plays the first cell of a theme, and this one is empty.</source>
        <translation>В финале SIGame играет первую ячейку темы, а она пуста.</translation>
    </message>
    <message>
        <source>The theme has no questions.</source>
        <translation>В теме нет вопросов.</translation>
    </message>
    <message>
        <source>The round has no themes.</source>
        <translation>В раунде нет тем.</translation>
    </message>
    <message>
        <source>The theme is not written yet.</source>
        <translation>Тема ещё не написана.</translation>
    </message>
    <message>
        <source>The round is not written yet.</source>
        <translation>Раунд ещё не написан.</translation>
    </message>
    <message>
        <source>The theme’s prices are out of order.</source>
        <translation>Цены в теме идут не по порядку.</translation>
    </message>
    <message>
        <source>Sort the questions by price</source>
        <translation>Упорядочить вопросы по цене</translation>
    </message>
    <message>
        <source>Remove the theme&apos;s empty cells</source>
        <translation>Удалить пустые ячейки темы</translation>
    </message>
    <message>
        <source>What was copied is damaged, or comes from a newer Triptych.</source>
        <translation>Скопированное повреждено или создано более новой версией Triptych.</translation>
    </message>
    <message>
        <source>round {number}</source>
        <translation>раунд {number}</translation>
    </message>
    <message>
        <source>theme {number}</source>
        <translation>тема {number}</translation>
    </message>
    <message>
        <source>question {number}</source>
        <translation>вопрос {number}</translation>
    </message>
    <message>
        <source>step {number}</source>
        <translation>шаг {number}</translation>
    </message>
    <message>
        <source>package</source>
        <translation>пакет</translation>
    </message>
    <message>
        <source>file {name}</source>
        <translation>файл {name}</translation>
    </message>
    <message>
        <source>The question has no step that can be played.</source>
        <translation>В вопросе нет ни одного шага, который можно сыграть.</translation>
    </message>
    <message>
        <source>The question does not finish, whatever the players decide.</source>
        <translation>Вопрос не завершается, что бы ни решали игроки.</translation>
    </message>
    <message>
        <source>The question ends without anybody being asked.</source>
        <translation>Вопрос завершается, хотя никого не спросили.</translation>
    </message>
    <message>
        <source>A player who knows the right answer is judged wrong.</source>
        <translation>Игроку, знающему правильный ответ, его не засчитывают.</translation>
    </message>
    <message>
        <source>This is not valid JSON: {cause}.</source>
        <translation>Это некорректный JSON: {cause}.</translation>
    </message>
    <message>
        <source>This is not a file of scenarios: {cause}.</source>
        <translation>Это не файл сценариев: {cause}.</translation>
    </message>
    <message>
        <source>These scenarios are in format {version}, of a newer Triptych.</source>
        <translation>Эти сценарии в формате {version}, из более новой версии Triptych.</translation>
    </message>
    <message>
        <source>Parameters are nested deeper than the limit of {limit}.</source>
        <translation>Вложенность параметров превышает лимит {limit}.</translation>
    </message>
    <message>
        <source>This is not a SIGame package: neither a ZIP archive nor XML.</source>
        <translation>Это не пакет SIGame: не архив ZIP и не XML.</translation>
    </message>
    <message>
        <source>The archive has no content.xml that can be read.</source>
        <translation>В архиве нет content.xml, который можно прочитать.</translation>
    </message>
    <message>
        <source>This is a {format} archive, but a SIGame package is a ZIP archive. Unpack it, then open the package or the content.xml inside.</source>
        <translation>Это архив {format}, а пакет SIGame — архив ZIP. Распакуйте его и откройте лежащий внутри пакет или content.xml.</translation>
    </message>
    <message>
        <source>This is not a package but an archive that holds {name}. Unpack it first.</source>
        <translation>Это не пакет, а архив, в котором лежит {name}. Сначала распакуйте его.</translation>
    </message>
    <message>
        <source>{name} is larger than the limit of {megabytes} MB.</source>
        <translation>{name} превышает лимит в {megabytes} МБ.</translation>
    </message>
    <message>
        <source>The archive is damaged or cut short. What could be read of it was rescued.</source>
        <translation>Архив повреждён или обрезан. Всё, что удалось прочитать, спасено.</translation>
    </message>
    <message>
        <source>content.xml is damaged. Questions may be garbled, or missing from its end.</source>
        <translation>content.xml повреждён. Вопросы могут быть искажены, а последние — потеряны.</translation>
    </message>
    <message>
        <source>{name} is damaged and cannot be read.</source>
        <translation>Файл {name} повреждён, его не удаётся прочитать.</translation>
    </message>
    <message>
        <source>{name} cannot be read: it has a password, or a compression other than Deflate.</source>
        <translation>Не удаётся прочитать {name}: он защищён паролем или сжат не методом Deflate.</translation>
    </message>
    <message>
        <source>The name {name} is unsafe or used twice; it is kept as {kept}.</source>
        <translation>Имя {name} небезопасно или повторяется; файл сохранён как {kept}.</translation>
    </message>
    <message>
        <source>The game would not find {name} as it is zipped here. Saving repairs the package.</source>
        <translation>Игра не найдёт {name} в таком архиве. Сохранение исправит пакет.</translation>
    </message>
    <message>
        <source>SIGame&apos;s web editor would not find {name} as it is zipped here. Saving repairs the package.</source>
        <translation>Веб-редактор SIGame не найдёт {name} в таком архиве. Сохранение исправит пакет.</translation>
    </message>
    <message>
        <source>The game opens only archives. Save this package as a .siq file.</source>
        <translation>Игра открывает только архивы. Сохраните этот пакет как файл .siq.</translation>
    </message>
    <message>
        <source>The recovery copy is damaged, or is from a newer Triptych.</source>
        <translation>Резервная копия повреждена или создана более новой версией Triptych.</translation>
    </message>
    <message>
        <source>{name} was not recovered: the package that held it is gone.</source>
        <translation>Файл {name} не восстановлен: пакета, в котором он был, больше нет.</translation>
    </message>
    <message>
        <source>{name} was not found in {archive}. Connect that drive or put the package back, and the file will be saved with the rest.</source>
        <translation>Файл {name} не найден в {archive}. Подключите этот диск или верните пакет на место, и файл сохранится вместе с остальными.</translation>
    </message>
    <message>
        <source>The latest recovery copy is damaged, so the one before it was used. The last edits may be missing.</source>
        <translation>Последняя копия для восстановления повреждена, поэтому взята предыдущая. Последних правок может не хватать.</translation>
    </message>
    <message>
        <source>Nothing was saved, because these files are damaged, or cannot be found in the archive that held them: {names}. Connect its drive, or replace or remove them, then save again.</source>
        <translation>Ничего не сохранено: эти файлы повреждены или не найдены в архиве, где они лежали: {names}. Подключите его диск либо замените или удалите их и сохраните снова.</translation>
    </message>
    <message>
        <source>The name {name} is too long for an archive, or is used twice.</source>
        <translation>Имя {name} слишком длинное для архива или повторяется.</translation>
    </message>
    <message>
        <source>The XML is malformed: {cause}.</source>
        <translation>XML составлен неверно: {cause}.</translation>
    </message>
    <message>
        <source>The XML has a DTD (&lt;!DOCTYPE&gt;), which a package may not have.</source>
        <translation>В XML есть DTD (&lt;!DOCTYPE&gt;), а в пакете это недопустимо.</translation>
    </message>
    <message>
        <source>The XML has more tags than the limit of {limit}.</source>
        <translation>Число тегов в XML превышает лимит {limit}.</translation>
    </message>
    <message>
        <source>it has no elements</source>
        <translation>в нём нет элементов</translation>
    </message>
    <message>
        <source>This is not a SIGame package: its XML begins with &lt;{name}&gt;.</source>
        <translation>Это не пакет SIGame: его XML начинается с &lt;{name}&gt;.</translation>
    </message>
    <message>
        <source>The package is of version {version}; Triptych reads 3, 4 and 5.</source>
        <translation>Версия пакета — {version}; Triptych читает 3, 4 и 5.</translation>
    </message>
    <message>
        <source>The package says version 5, but has questions in the old layout, which the game would play as empty. They were upgraded; saving repairs the file.</source>
        <translation>В пакете указана версия 5, но вопросы записаны в старом формате, и в игре они были бы пустыми. Они преобразованы; сохранение исправит файл.</translation>
    </message>
    <message>
        <source>&lt;{parent}&gt; must hold only text, but holds &lt;{child}&gt;. Write “&lt;” as “&amp;lt;”.</source>
        <translation>В &lt;{parent}&gt; может быть только текст, а там есть &lt;{child}&gt;. Пишите «&lt;» как «&amp;lt;».</translation>
    </message>
    <message>
        <source>The game ignores “{text}” in &lt;{parent}&gt;; a save leaves it out.</source>
        <translation>Игра не учитывает «{text}» в &lt;{parent}&gt;; при сохранении этот текст пропадёт.</translation>
    </message>
    <message>
        <source>&lt;{child}&gt; is out of place in &lt;{parent}&gt;: kept, but not played.</source>
        <translation>&lt;{child}&gt; не на месте в &lt;{parent}&gt;: сохраняется, но не играется.</translation>
    </message>
    <message>
        <source>The XML has more unknown elements than the limit of {limit}.</source>
        <translation>Число неизвестных элементов в XML превышает лимит {limit}.</translation>
    </message>
    <message>
        <source>The archive has more entries than the limit of {limit}.</source>
        <translation>Число записей в архиве превышает лимит {limit}.</translation>
    </message>
    <message>
        <source>The archive unpacks to over {ratio} times its own size.</source>
        <translation>Степень сжатия архива превышает {ratio} к одному.</translation>
    </message>
    <message>
        <source>Set the form of the answer</source>
        <translation>Задать вид ответа</translation>
    </message>
    <message>
        <source>Has the answer given as an option, a number or a point.</source>
        <translation>Ответ даётся вариантом, числом или точкой.</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Варианты</translation>
    </message>
    <message>
        <source>Remove wrong options</source>
        <translation>Убрать неверные варианты</translation>
    </message>
    <message>
        <source>Strikes out wrong options. At least two options are left.</source>
        <translation>Вычёркивает неверные варианты. Остаётся не меньше двух.</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Сколько</translation>
    </message>
    <message>
        <source>Decide who answers</source>
        <translation>Определить отвечающего</translation>
    </message>
    <message>
        <source>Sets A: the chooser, the chooser&apos;s pick, everybody, the next in turn, or by stakes.</source>
        <translation>Задаёт A: выбирающий, названный им игрок, все, следующий по кругу или по ставкам.</translation>
    </message>
    <message>
        <source>Who answers</source>
        <translation>Кто отвечает</translation>
    </message>
    <message>
        <source>Can be given to</source>
        <translation>Можно отдать</translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Кто играет</translation>
    </message>
    <message>
        <source>Stakes are</source>
        <translation>Ставки</translation>
    </message>
    <message>
        <source>Ask for the answer</source>
        <translation>Принять ответ</translation>
    </message>
    <message>
        <source>Takes answers and scores them: on the button, or from all of A.</source>
        <translation>Принимает и оценивает ответы: на кнопке или от всех из A.</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Спрашивать</translation>
    </message>
    <message>
        <source>Seconds to answer</source>
        <translation>Секунд на ответ</translation>
    </message>
    <message>
        <source>Who may press</source>
        <translation>Кто может нажать</translation>
    </message>
    <message>
        <source>Award without asking</source>
        <translation>Засчитать без вопроса</translation>
    </message>
    <message>
        <source>Gives the answerer S+ and the turn, and ends the question.</source>
        <translation>Даёт отвечающему S+ и право хода и завершает вопрос.</translation>
    </message>
    <message>
        <source>Prices</source>
        <translation>Цены</translation>
    </message>
    <message>
        <source>Announce the price</source>
        <translation>Объявить цену</translation>
    </message>
    <message>
        <source>Tells the players a price or a range, and changes nothing.</source>
        <translation>Сообщает игрокам цену или диапазон, ничего не меняя.</translation>
    </message>
    <message>
        <source>Set the price</source>
        <translation>Задать цену</translation>
    </message>
    <message>
        <source>Sets S+ and S−: from a range, by a formula, or by doubling them.</source>
        <translation>Задаёт S+ и S−: из диапазона, по формуле или удвоением.</translation>
    </message>
    <message>
        <source>New price</source>
        <translation>Новая цена</translation>
    </message>
    <message>
        <source>Gain (S+)</source>
        <translation>Награда (S+)</translation>
    </message>
    <message>
        <source>Penalty (S−)</source>
        <translation>Штраф (S−)</translation>
    </message>
    <message>
        <source>Show content</source>
        <translation>Показать содержимое</translation>
    </message>
    <message>
        <source>Shows texts and media, one after another or together.</source>
        <translation>Показывает тексты и медиа, по очереди или вместе.</translation>
    </message>
    <message>
        <source>Content</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>If there is none</source>
        <translation>Если его нет</translation>
    </message>
    <message>
        <source>Show the right answer</source>
        <translation>Показать верный ответ</translation>
    </message>
    <message>
        <source>Shows the right answer to whatever was asked last.</source>
        <translation>Показывает верный ответ на то, что спросили последним.</translation>
    </message>
    <message>
        <source>Announce a theme</source>
        <translation>Объявить тему</translation>
    </message>
    <message>
        <source>Tells the players what the question is about.</source>
        <translation>Сообщает игрокам, о чём вопрос.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>it is longer than {limit} characters</source>
        <translation>в ней больше {limit} знаков</translation>
    </message>
    <message>
        <source>“{word}” is none of N, stake, sum, won, min and max</source>
        <translation>«{word}» — не N, не ставка, не сумма, не выигрыш, не мин и не макс</translation>
    </message>
    <message>
        <source>“{word}” is out of place</source>
        <translation>«{word}» стоит не на месте</translation>
    </message>
    <message>
        <source>“{word}” is missing</source>
        <translation>не хватает «{word}»</translation>
    </message>
    <message>
        <source>it ends too early</source>
        <translation>она не дописана</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Затем</translation>
    </message>
    <message>
        <source>Right answer</source>
        <translation>Верный ответ</translation>
    </message>
    <message>
        <source>Wrong answer</source>
        <translation>Неверный ответ</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Нет ответа</translation>
    </message>
    <message>
        <source>Plays on</source>
        <translation>Играет дальше</translation>
    </message>
    <message>
        <source>Walks away</source>
        <translation>Забирает выигрыш</translation>
    </message>
    <message>
        <source>First choice</source>
        <translation>Первый вариант</translation>
    </message>
    <message>
        <source>Second choice</source>
        <translation>Второй вариант</translation>
    </message>
    <message>
        <source>Offer to walk away</source>
        <translation>Предложить забрать выигрыш</translation>
    </message>
    <message>
        <source>Each of A plays on, or leaves the question with what they have won.</source>
        <translation>Каждый из A играет дальше или выходит из вопроса с тем, что выиграл.</translation>
    </message>
    <message>
        <source>Offer a choice</source>
        <translation>Предложить выбор</translation>
    </message>
    <message>
        <source>The answerer, or else the chooser, picks one of two ways to go on.</source>
        <translation>Отвечающий (а без него — выбирающий) выбирает одно из двух продолжений.</translation>
    </message>
    <message>
        <source>Several are left</source>
        <translation>Осталось несколько</translation>
    </message>
    <message>
        <source>One is left</source>
        <translation>Остался один</translation>
    </message>
    <message>
        <source>Put players out</source>
        <translation>Вывести игроков</translation>
    </message>
    <message>
        <source>They take no further part. If that would leave nobody, all of them stay.</source>
        <translation>Они больше не участвуют. Если выбыть должны все, не выбывает никто.</translation>
    </message>
    <message>
        <source>Who is out</source>
        <translation>Кто выбывает</translation>
    </message>
    <message>
        <source>For how long</source>
        <translation>Надолго ли</translation>
    </message>
    <message>
        <source>Ask for the nearest number</source>
        <translation>Спросить, кто ближе</translation>
    </message>
    <message>
        <source>All of A, or everybody if A is empty, name a number. The nearest gain S+ and become A.</source>
        <translation>Все из A (а если A пусто — все игроки) называют число. Ближайшие получают S+ и становятся A.</translation>
    </message>
    <message>
        <source>Who wins</source>
        <translation>Кто побеждает</translation>
    </message>
    <message>
        <source>The others</source>
        <translation>Остальные</translation>
    </message>
    <message>
        <source>Transitions</source>
        <translation>Переходы</translation>
    </message>
    <message>
        <source>Take sealed bids</source>
        <translation>Провести закрытые торги</translation>
    </message>
    <message>
        <source>Everybody bids in secret. The highest bidder becomes A, and plays for the bid.</source>
        <translation>Все делают ставки втайне. Поставивший больше всех становится A и играет на свою ставку.</translation>
    </message>
    <message>
        <source>Lowest bid</source>
        <translation>Наименьшая ставка</translation>
    </message>
    <message>
        <source>This question is saved as a script. A save in SIQuester would cut off the rest of the package, and the web editor would drop the script.</source>
        <translation>Этот вопрос сохраняется как скрипт. Сохранение в SIQuester обрежет остаток пакета, а веб-редактор отбросит скрипт.</translation>
    </message>
    <message>
        <source>SIGame cannot play this question. {how}</source>
        <translation>SIGame не может сыграть этот вопрос. {how}</translation>
    </message>
    <message>
        <source>SIGame plays this question otherwise. {how}</source>
        <translation>SIGame играет этот вопрос иначе. {how}</translation>
    </message>
    <message>
        <source>SIGame plays this question otherwise, as “{type}”. {how}</source>
        <translation>SIGame играет этот вопрос иначе, как «{type}». {how}</translation>
    </message>
    <message>
        <source>The question&apos;s type was changed in another editor, so its scenario is off.</source>
        <translation>Тип вопроса изменён в другом редакторе, поэтому его сценарий отключён.</translation>
    </message>
    <message>
        <source>The question&apos;s scenario is from a newer Triptych: it is kept, but not played.</source>
        <translation>Сценарий вопроса создан в более новой версии Triptych: он сохраняется, но не играется.</translation>
    </message>
    <message>
        <source>The question&apos;s scenario was damaged in another editor, and is not played.</source>
        <translation>Сценарий вопроса повреждён в другом редакторе и не играется.</translation>
    </message>
    <message>
        <source>The secret has no theme, so SIGame announces none.</source>
        <translation>У вопроса с секретом нет темы, поэтому SIGame её не объявит.</translation>
    </message>
    <message>
        <source>The secret&apos;s theme is blank, so SIGame announces the board&apos;s.</source>
        <translation>Тема вопроса с секретом пуста, поэтому SIGame объявит тему с табло.</translation>
    </message>
    <message>
        <source>The game waits for one screen of content for at most {limit} s, not {seconds} s.</source>
        <translation>Игра показывает один экран не дольше {limit} с, а не {seconds} с.</translation>
    </message>
    <message>
        <source>The game waits for an answer for at most {limit} s, not {seconds} s.</source>
        <translation>Игра ждёт ответа не дольше {limit} с, а не {seconds} с.</translation>
    </message>
    <message>
        <source>The game shows only the first {limit} of the answer&apos;s {count} characters.</source>
        <translation>Игра покажет только первые {limit} знаков ответа из {count}.</translation>
    </message>
    <message>
        <source>Option {label} is empty in the game, which shows only texts and pictures there.</source>
        <translation>Вариант {label} в игре будет пуст: там показываются только тексты и картинки.</translation>
    </message>
    <message>
        <source>Save it as “{type}”, keeping the scenario</source>
        <translation>Сохранять как «{type}», не теряя сценария</translation>
    </message>
    <message>
        <source>Accept that</source>
        <translation>Согласиться с этим</translation>
    </message>
    <message>
        <source>Use the type “{type}”</source>
        <translation>Использовать тип «{type}»</translation>
    </message>
    <message>
        <source>Bring the scenario back</source>
        <translation>Вернуть сценарий</translation>
    </message>
    <message>
        <source>Remove the scenario</source>
        <translation>Удалить сценарий</translation>
    </message>
    <message>
        <source>Announce the board&apos;s theme</source>
        <translation>Объявлять тему с табло</translation>
    </message>
    <message>
        <source>Allow {limit} s</source>
        <translation>Дать {limit} с</translation>
    </message>
    <message>
        <source>SIGame does not follow links to authors and sources: the players would see “{link}”.</source>
        <translation>SIGame не раскрывает ссылки на авторов и источники: игроки увидят «{link}».</translation>
    </message>
    <message>
        <source>With records of authors or sources, a save in SIQuester loses the package&apos;s own authors, sources and comment.</source>
        <translation>Если есть записи об авторах или источниках, при сохранении в SIQuester теряются авторы, источники и комментарий самого пакета.</translation>
    </message>
    <message>
        <source>Write out every link</source>
        <translation>Раскрыть все ссылки</translation>
    </message>
    <message>
        <source>Write out every link, and remove the records</source>
        <translation>Раскрыть все ссылки и удалить записи</translation>
    </message>
    <message>
        <source>SIGame stops with an error in a game that the bots played.</source>
        <translation>SIGame останавливается с ошибкой в игре, которую сыграли боты.</translation>
    </message>
    <message>
        <source>The same decisions score {meant} by the scenario, and {played} in SIGame.</source>
        <translation>Те же решения дают {meant} по сценарию и {played} в SIGame.</translation>
    </message>
    <message>
        <source>The same decisions give the turn to another player in SIGame.</source>
        <translation>При тех же решениях в SIGame ход получает другой игрок.</translation>
    </message>
    <message>
        <source>SIGame asks the players for other decisions than the scenario.</source>
        <translation>SIGame требует от игроков других решений, чем сценарий.</translation>
    </message>
    <message>
        <source>SIQuester has damaged a script, so SIGame and SIQuester read only {read} of the {total} questions. Nothing is lost yet: repair the package and save it.</source>
        <translation>SIQuester повредил скрипт, поэтому SIGame и SIQuester читают только {read} вопросов из {total}. Пока ничего не потеряно: исправьте пакет и сохраните его.</translation>
    </message>
    <message>
        <source>This question was changed in another editor, which does not see its scenario. Check that each text is in the right field.</source>
        <translation>Этот вопрос изменён в другом редакторе, который не видит его сценария. Проверьте, что каждый текст стоит в своём поле.</translation>
    </message>
    <message>
        <source>Repair the package</source>
        <translation>Исправить пакет</translation>
    </message>
    <message>
        <source>It does not know the type, and skips the question.</source>
        <translation>Игра не знает этого типа и пропускает вопрос.</translation>
    </message>
    <message>
        <source>A wrong answer costs twice the price.</source>
        <translation>Неверный ответ стоит двойной цены.</translation>
    </message>
    <message>
        <source>By default, players without a positive sum also play, for a stake of 1.</source>
        <translation>По умолчанию игроки без положительной суммы тоже играют, со ставкой 1.</translation>
    </message>
    <message>
        <source>It shows all the clues, and then asks once.</source>
        <translation>Игра показывает все подсказки и спрашивает один раз.</translation>
    </message>
    <message>
        <source>It asks only the first question, once.</source>
        <translation>Игра задаёт только первый вопрос, один раз.</translation>
    </message>
    <message>
        <source>The showman must pick out the nearest number.</source>
        <translation>Ближайшее число должен определить ведущий.</translation>
    </message>
    <message>
        <source>It shows nothing until it is known who answers.</source>
        <translation>Игра ничего не показывает, пока не известно, кто отвечает.</translation>
    </message>
    <message>
        <source>It shows no content.</source>
        <translation>Игра не показывает содержимого.</translation>
    </message>
    <message>
        <source>It leaves out the step “{title}”.</source>
        <translation>Игра пропускает шаг «{title}».</translation>
    </message>
    <message>
        <source>It ends by showing the right answer.</source>
        <translation>В конце игра показывает правильный ответ.</translation>
    </message>
    <message>
        <source>It follows the steps of that type, in their order.</source>
        <translation>Игра выполняет шаги этого типа в их порядке.</translation>
    </message>
    <message>
        <source>The chooser says who gets the question.</source>
        <translation>Кому достанется вопрос, решает выбравший его.</translation>
    </message>
    <message>
        <source>Anybody may press the button.</source>
        <translation>Нажать кнопку может любой.</translation>
    </message>
    <message>
        <source>Bids are open, and the highest bidder answers.</source>
        <translation>Ставки открытые, отвечает тот, кто поставил больше.</translation>
    </message>
    <message>
        <source>The chooser answers.</source>
        <translation>Отвечает выбравший вопрос.</translation>
    </message>
    <message>
        <source>Everybody answers in writing.</source>
        <translation>Все отвечают письменно.</translation>
    </message>
    <message>
        <source>Everybody stakes in secret, and answers.</source>
        <translation>Все делают скрытые ставки и отвечают.</translation>
    </message>
    <message>
        <source>A right answer gains the price; a wrong one loses it.</source>
        <translation>Верный ответ приносит цену вопроса, неверный отнимает её.</translation>
    </message>
    <message>
        <source>A right answer gains the stake; a wrong one loses it.</source>
        <translation>Верный ответ приносит ставку, неверный отнимает её.</translation>
    </message>
    <message>
        <source>A right answer gains twice the price; a wrong one costs nothing.</source>
        <translation>Верный ответ приносит двойную цену, неверный ничего не стоит.</translation>
    </message>
    <message>
        <source>{first} {second}</source>
        <translation>{first} {second}</translation>
    </message>
    <message>
        <source>It first tells the showman to play it by hand, and waits 15 s.</source>
        <translation>Сначала игра просит ведущего провести вопрос вручную и ждёт 15 с.</translation>
    </message>
    <message>
        <source>The game stops with an error at step {number}, which needs a single answerer.</source>
        <translation>Игра останавливается с ошибкой на шаге {number}, где нужен один отвечающий.</translation>
    </message>
    <message>
        <source>If nobody presses, the game stops with an error at step {number}.</source>
        <translation>Если никто не нажмёт кнопку, игра остановится с ошибкой на шаге {number}.</translation>
    </message>
    <message>
        <source>It ignores “{title}”.</source>
        <translation>Игра не учитывает «{title}».</translation>
    </message>
    <message>
        <source>It ignores the defaults of the scenario&apos;s parameters.</source>
        <translation>Игра не учитывает значения параметров по умолчанию.</translation>
    </message>
    <message>
        <source>At step {number}, a wrong answer opens the buttons and a right one takes the turn.</source>
        <translation>На шаге {number} неверный ответ открывает кнопки, а верный даёт ход.</translation>
    </message>
    <message>
        <source>If nobody was right, step {number} goes to the last player who answered.</source>
        <translation>Если никто не ответил верно, шаг {number} достаётся последнему отвечавшему.</translation>
    </message>
    <message>
        <source>Whoever has pressed cannot press again at step {number}.</source>
        <translation>Кто уже нажимал, не может нажать снова на шаге {number}.</translation>
    </message>
    <message>
        <source>Step {number} goes to only one of the answerers.</source>
        <translation>Шаг {number} достаётся только одному из отвечающих.</translation>
    </message>
    <message>
        <source>Step {number} does not change hidden stakes.</source>
        <translation>Шаг {number} не меняет скрытых ставок.</translation>
    </message>
    <message>
        <source>Every ask is judged by the question&apos;s one right answer.</source>
        <translation>Каждый ответ сверяется с единственным правильным ответом вопроса.</translation>
    </message>
    <message>
        <source>Content after the first ask is shown as the answer, and may give it away.</source>
        <translation>Содержимое после первого вопроса показывается как ответ и может его выдать.</translation>
    </message>
    <message>
        <source>“{word}” is written twice.</source>
        <translation>Слово «{word}» написано дважды.</translation>
    </message>
    <message>
        <source>The Russian word “{word}” has a Latin letter in it.</source>
        <translation>В русском слове «{word}» есть латинская буква.</translation>
    </message>
    <message>
        <source>The sign {sign} has no pair.</source>
        <translation>У знака {sign} нет пары.</translation>
    </message>
    <message>
        <source>Write “{word}”</source>
        <translation>Написать «{word}»</translation>
    </message>
</context>
</TS>
