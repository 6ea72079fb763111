<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>BranchDocuments</name>
    <message>
        <source>Unsaved game</source>
        <translation>Несохранённая игра</translation>
    </message>
</context>
<context>
    <name>BreakpointsView</name>
    <message>
        <source>Type a condition, or click in the margin of the source. Then run.</source>
        <translation>Введите условие или щёлкните на полях исходного текста, затем запустите.</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Остановы</translation>
    </message>
    <message>
        <source>Remove breakpoint</source>
        <translation>Убрать точку останова</translation>
    </message>
    <message>
        <source>Break on a condition, such as “le coffre est ouvert”</source>
        <translation>Условие останова, например «le coffre est ouvert»</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>Строка {line}</translation>
    </message>
    <message>
        <source>Step {step}</source>
        <translation>Шаг {step}</translation>
    </message>
    <message>
        <source>at this step</source>
        <translation>на этом шаге</translation>
    </message>
</context>
<context>
    <name>ChangesView</name>
    <message>
        <source>This step changed nothing in the world.</source>
        <translation>Этот шаг ничего не изменил в мире.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Следить</translation>
    </message>
    <message>
        <source>When did this last change?</source>
        <translation>Когда это менялось в последний раз?</translation>
    </message>
    <message>
        <source>now {state}</source>
        <translation>теперь {state}</translation>
    </message>
    <message>
        <source>no longer {state}</source>
        <translation>больше не {state}</translation>
    </message>
    <message>
        <source>appears: {where}</source>
        <translation>появляется: {where}</translation>
    </message>
    <message>
        <source>leaves the game</source>
        <translation>исчезает из игры</translation>
    </message>
</context>
<context>
    <name>ChartView</name>
    <message>
        <source>Puzzle dependency chart</source>
        <translation>Схема зависимостей загадок</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Прохождение</translation>
    </message>
    <message>
        <source>The chart is drawn once the story can be won.</source>
        <translation>Схема появится, когда историю можно будет пройти.</translation>
    </message>
</context>
<context>
    <name>ClockBar</name>
    <message>
        <source>Run the clock</source>
        <translation>Запустить часы</translation>
    </message>
    <message>
        <source>Advance to the next timer</source>
        <translation>Перевести до ближайшего таймера</translation>
    </message>
    <message>
        <source>Advance ten seconds</source>
        <translation>Вперёд на десять секунд</translation>
    </message>
    <message>
        <source>Advance a minute</source>
        <translation>Вперёд на минуту</translation>
    </message>
    <message>
        <source>Advance an hour</source>
        <translation>Вперёд на час</translation>
    </message>
    <message>
        <source>Advance a day</source>
        <translation>Вперёд на сутки</translation>
    </message>
    <message>
        <source>Resume the save&apos;s pending routines</source>
        <translation>Возобновить отложенные процедуры сохранения</translation>
    </message>
    <message>
        <source>Story clock</source>
        <translation>Часы истории</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Остановить часы</translation>
    </message>
    <message>
        <source>{routine} in {seconds} s</source>
        <translation>{routine} через {seconds} с</translation>
    </message>
</context>
<context>
    <name>CommandLine</name>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
</context>
<context>
    <name>DebuggerPanel</name>
    <message>
        <source>Remove all breakpoints</source>
        <translation>Убрать все точки останова</translation>
    </message>
    <message>
        <source>Save and steps</source>
        <translation>Сохранение и шаги</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>Ввести команду</translation>
    </message>
    <message>
        <source>Go to the steps</source>
        <translation>Перейти к шагам</translation>
    </message>
    <message>
        <source>Explain this step</source>
        <translation>Объяснить этот шаг</translation>
    </message>
    <message>
        <source>Add a watch</source>
        <translation>Добавить наблюдение</translation>
    </message>
    <message>
        <source>Break on a condition</source>
        <translation>Останавливаться по условию</translation>
    </message>
    <message>
        <source>Show the steps</source>
        <translation>Показать шаги</translation>
    </message>
    <message>
        <source>What testers tried</source>
        <translation>Что пробовали тестировщики</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Изменения</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Наблюдение</translation>
    </message>
    <message>
        <source>Breakpoints</source>
        <translation>Остановы</translation>
    </message>
    <message>
        <source>Testers</source>
        <translation>Тестировщики</translation>
    </message>
    <message>
        <source>Save info</source>
        <translation>Файл</translation>
    </message>
    <message>
        <source>About this step</source>
        <translation>Об этом шаге</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Branch of {name}</source>
        <translation>Ветка от {name}</translation>
    </message>
    <message>
        <source>This save was played on another version of the story.</source>
        <translation>Это сохранение сделано на другой версии истории.</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Paused at a breakpoint in step {step}.</source>
        <translation>Остановка в точке останова на шаге {step}.</translation>
    </message>
    <message>
        <source>Paused at step {step}: {condition}.</source>
        <translation>Остановка на шаге {step}: {condition}.</translation>
    </message>
    <message>
        <source>Looking for a change of “{value}”…</source>
        <translation>Поиск изменения «{value}»…</translation>
    </message>
    <message>
        <source>“{value}” has not changed since the start.</source>
        <translation>«{value}» не менялось с самого начала.</translation>
    </message>
    <message>
        <source>“{value}” last changed here, in step {step}.</source>
        <translation>«{value}» в последний раз изменилось здесь, на шаге {step}.</translation>
    </message>
</context>
<context>
    <name>DetailTabs</name>
    <message>
        <source>Show the step&apos;s details</source>
        <translation>Показать подробности шага</translation>
    </message>
</context>
<context>
    <name>DonjonEditor</name>
    <message>
        <source>Choose a story…</source>
        <translation>Выбрать историю…</translation>
    </message>
    <message>
        <source>Which story was “{name}” played on?</source>
        <translation>К какой истории относится «{name}»?</translation>
    </message>
    <message>
        <source>The save holds no scenario, and no story beside it has its name.</source>
        <translation>В сохранении нет сценария, и рядом нет истории с таким же именем.</translation>
    </message>
</context>
<context>
    <name>DonjonLanguage</name>
    <message>
        <source>kind</source>
        <translation>класс</translation>
    </message>
    <message>
        <source>state</source>
        <translation>состояние</translation>
    </message>
    <message>
        <source>action</source>
        <translation>действие</translation>
    </message>
    <message>
        <source>routine</source>
        <translation>процедура</translation>
    </message>
</context>
<context>
    <name>ExplorerController</name>
    <message>
        <source>Explore after each edit</source>
        <translation>Исследовать после каждой правки</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Прохождение</translation>
    </message>
    <message>
        <source>Not explored</source>
        <translation>Не исследовано</translation>
    </message>
    <message>
        <source>Fix the story&apos;s errors first.</source>
        <translation>Сначала исправьте ошибки в истории.</translation>
    </message>
    <message>
        <source>Write “terminer le jeu” where the story should end.</source>
        <translation>Напишите «terminer le jeu» там, где история должна закончиться.</translation>
    </message>
    <message>
        <source>No ending yet</source>
        <translation>Концовки пока нет</translation>
    </message>
    <message>
        <source>The story cannot be won</source>
        <translation>Историю нельзя пройти</translation>
    </message>
    <message>
        <source>Exploring…</source>
        <translation>Идёт исследование…</translation>
    </message>
    <message>
        <source>That does not prove that there is none.</source>
        <translation>Это не доказывает, что его нет.</translation>
    </message>
    <message>
        <source>No way to an ending was found</source>
        <translation>Путь к концовке не найден</translation>
    </message>
    <message>
        <source>Endings reached: {reached} of {all}.</source>
        <translation>Достигнуто концовок: {reached} из {all}.</translation>
    </message>
    <message numerus="yes">
        <source>A player can set off %n error(s)</source>
        <translation>
            <numerusform>Игрок может вызвать %n ошибку</numerusform>
            <numerusform>Игрок может вызвать %n ошибки</numerusform>
            <numerusform>Игрок может вызвать %n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>No ending is left after “{command}”.</source>
        <translation>После «{command}» ни одна концовка не достижима.</translation>
    </message>
    <message>
        <source>A player can get stuck</source>
        <translation>Игрок может застрять</translation>
    </message>
    <message>
        <source>It is proved to have no dead end.</source>
        <translation>Доказано, что тупиков нет.</translation>
    </message>
    <message>
        <source>Looking for dead ends…</source>
        <translation>Поиск тупиков…</translation>
    </message>
    <message>
        <source>No dead end was found.</source>
        <translation>Тупиков не найдено.</translation>
    </message>
    <message>
        <source>The story can be won</source>
        <translation>Историю можно пройти</translation>
    </message>
</context>
<context>
    <name>ExplorerViews</name>
    <message>
        <source>Exploration</source>
        <translation>Разведка</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Загадки</translation>
    </message>
    <message>
        <source>Endings and dead ends</source>
        <translation>Концовки и тупики</translation>
    </message>
    <message>
        <source>Puzzle dependency chart</source>
        <translation>Схема зависимостей загадок</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>Fix the story&apos;s errors before exporting it.</source>
        <translation>Перед экспортом исправьте ошибки в истории.</translation>
    </message>
    <message>
        <source>Export for the official player</source>
        <translation>Экспорт для официального проигрывателя</translation>
    </message>
    <message>
        <source>“{name}” is open. Export to another file.</source>
        <translation>Файл «{name}» открыт. Экспортируйте в другой файл.</translation>
    </message>
    <message>
        <source>Exported to “{name}”.</source>
        <translation>Экспортировано в «{name}».</translation>
    </message>
</context>
<context>
    <name>Hover</name>
    <message>
        <source>Now: {value}</source>
        <translation>Сейчас: {value}</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Views of the story</source>
        <translation>Виды истории</translation>
    </message>
    <message>
        <source>World</source>
        <translation>Мир</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Справочник</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Панель</translation>
    </message>
    <message>
        <source>Find in all files…</source>
        <translation>Найти во всех файлах…</translation>
    </message>
    <message>
        <source>Replace in all files…</source>
        <translation>Заменить во всех файлах…</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Исходный текст</translation>
    </message>
    <message>
        <source>Next file of the story</source>
        <translation>Следующий файл истории</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Enlarge the panel</source>
        <translation>Увеличить панель</translation>
    </message>
    <message>
        <source>Hide the panel</source>
        <translation>Скрыть панель</translation>
    </message>
</context>
<context>
    <name>InterventionCommands</name>
    <message>
        <source>Change a state…</source>
        <translation>Изменить состояние…</translation>
    </message>
    <message>
        <source>Set the counter…</source>
        <translation>Задать счётчик…</translation>
    </message>
    <message>
        <source>Move…</source>
        <translation>Переместить…</translation>
    </message>
    <message>
        <source>Move the player here</source>
        <translation>Переместить игрока сюда</translation>
    </message>
    <message>
        <source>no longer {state}</source>
        <translation>больше не {state}</translation>
    </message>
    <message>
        <source>Change a state</source>
        <translation>Изменить состояние</translation>
    </message>
    <message>
        <source>{thing} will be:</source>
        <translation>Новое состояние ({thing}):</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>у игрока</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Переместить</translation>
    </message>
    <message>
        <source>Move {thing} to:</source>
        <translation>Куда переместить ({thing}):</translation>
    </message>
    <message>
        <source>Set the counter</source>
        <translation>Задать счётчик</translation>
    </message>
    <message>
        <source>New value:</source>
        <translation>Новое значение:</translation>
    </message>
</context>
<context>
    <name>LiveBuild</name>
    <message>
        <source>Reading {name}…</source>
        <translation>Чтение {name}…</translation>
    </message>
</context>
<context>
    <name>MapCanvas</name>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
</context>
<context>
    <name>MapView</name>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>The story starts on level 0</source>
        <translation>История начинается на уровне 0</translation>
    </message>
    <message>
        <source>Declare a place to see the map.</source>
        <translation>Объявите место, чтобы увидеть карту.</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Find the player</source>
        <translation>Найти игрока</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>Уровень {number}</translation>
    </message>
</context>
<context>
    <name>Navigator</name>
    <message>
        <source>Go to &amp;definition</source>
        <translation>Перейти к &amp;определению</translation>
    </message>
    <message>
        <source>Find &amp;uses</source>
        <translation>Найти &amp;использования</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>Пере&amp;именовать…</translation>
    </message>
    <message>
        <source>Rename “{name}”</source>
        <translation>Переименовать «{name}»</translation>
    </message>
    <message>
        <source>Nothing was changed: this text is read-only.</source>
        <translation>Ничего не изменено: этот текст только для чтения.</translation>
    </message>
    <message>
        <source>Nothing was changed: the text was edited meanwhile. Try again.</source>
        <translation>Ничего не изменено: текст за это время правили. Попробуйте снова.</translation>
    </message>
    <message>
        <source>“{name}” is built into the language.</source>
        <translation>«{name}» встроено в язык.</translation>
    </message>
    <message>
        <source>Put the cursor on the name of a thing, a state, a verb or a routine.</source>
        <translation>Поставьте курсор на имя предмета, состояния, глагола или процедуры.</translation>
    </message>
</context>
<context>
    <name>Outline</name>
    <message>
        <source>Outline</source>
        <translation>Структура</translation>
    </message>
    <message>
        <source>Filter the outline</source>
        <translation>Фильтр структуры</translation>
    </message>
    <message>
        <source>Sections, places, rules and routines are listed here.</source>
        <translation>Здесь перечислены разделы, места, правила и процедуры.</translation>
    </message>
</context>
<context>
    <name>PlayPane</name>
    <message>
        <source>Sound</source>
        <translation>Звук</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Type to start a branch at step {step}</source>
        <translation>Команда начнёт ветку с шага {step}</translation>
    </message>
    <message>
        <source>Type an answer</source>
        <translation>Введите ответ</translation>
    </message>
    <message>
        <source>The game is over: type “annuler” or “recommencer”</source>
        <translation>Игра окончена: «annuler» или «recommencer»</translation>
    </message>
    <message>
        <source>Type a command, such as “regarder”</source>
        <translation>Введите команду, например «regarder»</translation>
    </message>
</context>
<context>
    <name>RecordingView</name>
    <message>
        <source>Next difference</source>
        <translation>Следующее расхождение</translation>
    </message>
    <message>
        <source>Accept this step</source>
        <translation>Принять этот шаг</translation>
    </message>
    <message>
        <source>From now on, expect what this step gives now</source>
        <translation>Впредь ожидать от этого шага того, что он даёт сейчас</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Принять</translation>
    </message>
    <message>
        <source>Accept all steps</source>
        <translation>Принять все шаги</translation>
    </message>
    <message>
        <source>From now on, expect what each step gives now</source>
        <translation>Впредь ожидать от каждого шага того, что он даёт сейчас</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Принять все</translation>
    </message>
    <message>
        <source>Difference from the recording</source>
        <translation>Расхождение с записью</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message numerus="yes">
        <source>%n same</source>
        <translation>
            <numerusform>%n совпадает</numerusform>
            <numerusform>%n совпадают</numerusform>
            <numerusform>%n совпадают</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unconfirmed</source>
        <translation>
            <numerusform>%n не подтверждён</numerusform>
            <numerusform>%n не подтверждены</numerusform>
            <numerusform>%n не подтверждены</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n расходится</numerusform>
            <numerusform>%n расходятся</numerusform>
            <numerusform>%n расходятся</numerusform>
        </translation>
    </message>
    <message>
        <source>There is nothing to compare at this step.</source>
        <translation>На этом шаге нечего сравнивать.</translation>
    </message>
    <message>
        <source>The state of the world is not the one recorded.</source>
        <translation>Состояние мира отличается от записанного.</translation>
    </message>
    <message>
        <source>Not recorded yet</source>
        <translation>Ещё не записано</translation>
    </message>
</context>
<context>
    <name>ReferenceView</name>
    <message>
        <source>Reference</source>
        <translation>Справочник</translation>
    </message>
    <message>
        <source>Search the reference</source>
        <translation>Поиск в справочнике</translation>
    </message>
    <message>
        <source>Entry of the reference</source>
        <translation>Статья справочника</translation>
    </message>
    <message>
        <source>Open as a story</source>
        <translation>Открыть как историю</translation>
    </message>
    <message>
        <source>Recipes</source>
        <translation>Рецепты</translation>
    </message>
    <message>
        <source>Declarations</source>
        <translation>Объявления</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Инструкции</translation>
    </message>
    <message>
        <source>Conditions and values</source>
        <translation>Условия и значения</translation>
    </message>
    <message>
        <source>Tags in texts</source>
        <translation>Теги в текстах</translation>
    </message>
    <message>
        <source>Verbs</source>
        <translation>Глаголы</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Example</source>
        <translation>Пример</translation>
    </message>
    <message>
        <source>Commands to try</source>
        <translation>Команды для пробы</translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Новое имя</translation>
    </message>
    <message>
        <source>New name for “{name}”:</source>
        <translation>Новое имя для «{name}»:</translation>
    </message>
    <message>
        <source>Prose and saved commands keep the old name.</source>
        <translation>В прозе и сохранённых командах останется старое имя.</translation>
    </message>
    <message>
        <source>To change the gender, type “le” or “la” before the name.</source>
        <translation>Чтобы сменить род, введите перед именем «le» или «la».</translation>
    </message>
    <message>
        <source>Sentences that have errors may be missed.</source>
        <translation>Предложения с ошибками могут быть пропущены.</translation>
    </message>
    <message>
        <source>Type the new name.</source>
        <translation>Введите новое имя.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) will change.</source>
        <translation>
            <numerusform>Изменится %n файл.</numerusform>
            <numerusform>Изменятся %n файла.</numerusform>
            <numerusform>Изменятся %n файлов.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ReportView</name>
    <message>
        <source>Exploration</source>
        <translation>Разведка</translation>
    </message>
    <message>
        <source>Nothing has been found yet.</source>
        <translation>Пока ничего не найдено.</translation>
    </message>
    <message>
        <source>What blocks the way</source>
        <translation>Что преграждает путь</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation>Тупики</translation>
    </message>
    <message>
        <source>Endings</source>
        <translation>Концовки</translation>
    </message>
    <message>
        <source>Reached by no play</source>
        <translation>Не достигнуто ни в одной игре</translation>
    </message>
    <message>
        <source>Assumptions</source>
        <translation>Допущения</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>строка {line}</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>After “{command}”: {steps}</source>
        <translation>После «{command}»: {steps}</translation>
    </message>
    <message>
        <source>Dead end</source>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>Walkthrough</source>
        <translation>Прохождение</translation>
    </message>
    <message>
        <source>This ending is proved to be out of reach.</source>
        <translation>Доказано, что эта концовка недостижима.</translation>
    </message>
    <message>
        <source>No way to this ending was found.</source>
        <translation>Путь к этой концовке не найден.</translation>
    </message>
    <message>
        <source>Place: {name}</source>
        <translation>Место: {name}</translation>
    </message>
    <message>
        <source>Thing: {name}</source>
        <translation>Предмет: {name}</translation>
    </message>
    <message>
        <source>Rule: {name}</source>
        <translation>Правило: {name}</translation>
    </message>
    <message>
        <source>Text: {name}</source>
        <translation>Текст: {name}</translation>
    </message>
</context>
<context>
    <name>SaveController</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Open a save or a recording…</source>
        <translation>Открыть сохранение или запись…</translation>
    </message>
    <message>
        <source>Save the game as…</source>
        <translation>Сохранить игру как…</translation>
    </message>
    <message>
        <source>Save as a recording…</source>
        <translation>Сохранить как запись…</translation>
    </message>
    <message>
        <source>Close the save</source>
        <translation>Закрыть сохранение</translation>
    </message>
    <message>
        <source>Convert for the game</source>
        <translation>Преобразовать для игры</translation>
    </message>
    <message>
        <source>Convert to the manual&apos;s layout</source>
        <translation>Преобразовать в формат из руководства</translation>
    </message>
    <message>
        <source>Save this branch into “{name}”</source>
        <translation>Сохранить эту ветку в «{name}»</translation>
    </message>
    <message>
        <source>Convert</source>
        <translation>Преобразовать</translation>
    </message>
    <message>
        <source>Open a save or a recording</source>
        <translation>Открыть сохранение или запись</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>Сохранить игру</translation>
    </message>
</context>
<context>
    <name>SaveDocument</name>
    <message>
        <source>Prepare for the file</source>
        <translation>Подготовить к записи в файл</translation>
    </message>
</context>
<context>
    <name>SaveVerdicts</name>
    <message numerus="yes">
        <source>%n step(s) differ from the recording</source>
        <translation>
            <numerusform>%n шаг отличается от записи</numerusform>
            <numerusform>%n шага отличаются от записи</numerusform>
            <numerusform>%n шагов отличаются от записи</numerusform>
        </translation>
    </message>
    <message>
        <source>Plays as recorded</source>
        <translation>Совпадает с записью</translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) no longer fit</source>
        <translation>
            <numerusform>%n шаг больше не подходит</numerusform>
            <numerusform>%n шага больше не подходят</numerusform>
            <numerusform>%n шагов больше не подходят</numerusform>
        </translation>
    </message>
    <message>
        <source>Reaches an ending</source>
        <translation>Доходит до концовки</translation>
    </message>
    <message>
        <source>Stops before an ending</source>
        <translation>Не доходит до концовки</translation>
    </message>
</context>
<context>
    <name>SaveView</name>
    <message>
        <source>The open story</source>
        <translation>Открытая история</translation>
    </message>
    <message>
        <source>The save&apos;s own scenario</source>
        <translation>Сценарий из сохранения</translation>
    </message>
    <message>
        <source>Replay against:</source>
        <translation>Воспроизводить по:</translation>
    </message>
    <message>
        <source>About the save</source>
        <translation>О сохранении</translation>
    </message>
    <message>
        <source>{routine} in {milliseconds} ms</source>
        <translation>{routine} через {milliseconds} мс</translation>
    </message>
    <message>
        <source>{routines} (not restored: a replay starts no timer)</source>
        <translation>{routines} (не восстанавливаются: повтор не запускает таймеры)</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Donjon FI version</source>
        <translation>Версия Donjon FI</translation>
    </message>
    <message>
        <source>Story version</source>
        <translation>Версия истории</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Time zone</source>
        <translation>Часовой пояс</translation>
    </message>
    <message>
        <source>Pending routines</source>
        <translation>Ожидающие процедуры</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message numerus="yes">
        <source>%n difference(s) from its scenario to the open story</source>
        <translation>
            <numerusform>%n отличие открытой истории от его сценария</numerusform>
            <numerusform>%n отличия открытой истории от его сценария</numerusform>
            <numerusform>%n отличий открытой истории от его сценария</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepDialog</name>
    <message>
        <source>Insert a step</source>
        <translation>Вставка шага</translation>
    </message>
    <message>
        <source>&amp;Kind:</source>
        <translation>&amp;Вид:</translation>
    </message>
    <message>
        <source>&amp;Text:</source>
        <translation>&amp;Текст:</translation>
    </message>
</context>
<context>
    <name>StepEdits</name>
    <message numerus="yes">
        <source>Insert %n step(s)</source>
        <translation>
            <numerusform>Вставить %n шаг</numerusform>
            <numerusform>Вставить %n шага</numerusform>
            <numerusform>Вставить %n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Change step</source>
        <translation>Изменить шаг</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n step(s)</source>
        <translation>
            <numerusform>Удалить %n шаг</numerusform>
            <numerusform>Удалить %n шага</numerusform>
            <numerusform>Удалить %n шагов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n step(s)</source>
        <translation>
            <numerusform>Переместить %n шаг</numerusform>
            <numerusform>Переместить %n шага</numerusform>
            <numerusform>Переместить %n шагов</numerusform>
        </translation>
    </message>
    <message>
        <source>Play “{text}”</source>
        <translation>Сыграть «{text}»</translation>
    </message>
    <message>
        <source>Save a branch</source>
        <translation>Сохранение ветки</translation>
    </message>
</context>
<context>
    <name>StepNames</name>
    <message>
        <source>{kind}: {text}</source>
        <translation>{kind}: {text}</translation>
    </message>
</context>
<context>
    <name>StepsModel</name>
    <message>
        <source>Opening</source>
        <translation>Вступление</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Случайное зерно</translation>
    </message>
    <message>
        <source>The command was not understood</source>
        <translation>Команда не понята</translation>
    </message>
    <message>
        <source>The point of no return: from here, no ending can be reached</source>
        <translation>Точка невозврата: отсюда ни одна концовка не достижима</translation>
    </message>
    <message>
        <source>The first step that the edit changed</source>
        <translation>Первый шаг, который изменила правка</translation>
    </message>
    <message>
        <source>{kind}: {text}</source>
        <translation>{kind}: {text}</translation>
    </message>
</context>
<context>
    <name>StepsView</name>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Insert step…</source>
        <translation>Вставить шаг…</translation>
    </message>
    <message>
        <source>Change step</source>
        <translation>Изменить шаг</translation>
    </message>
    <message>
        <source>Delete steps</source>
        <translation>Удалить шаги</translation>
    </message>
    <message>
        <source>Move steps up</source>
        <translation>Переместить шаги вверх</translation>
    </message>
    <message>
        <source>Move steps down</source>
        <translation>Переместить шаги вниз</translation>
    </message>
    <message>
        <source>Delete the later steps</source>
        <translation>Удалить последующие шаги</translation>
    </message>
    <message>
        <source>Toggle breakpoint</source>
        <translation>Поставить или убрать точку останова</translation>
    </message>
    <message>
        <source>Kind of step</source>
        <translation>Вид шага</translation>
    </message>
</context>
<context>
    <name>StoryEditor</name>
    <message>
        <source>Files of the story</source>
        <translation>Файлы истории</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>Закрыть этот файл</translation>
    </message>
    <message>
        <source>{name} (read-only)</source>
        <translation>{name} (только чтение)</translation>
    </message>
</context>
<context>
    <name>StorySearch</name>
    <message>
        <source>Search results</source>
        <translation>Результаты поиска</translation>
    </message>
    <message>
        <source>Replace in all files</source>
        <translation>Заменить во всех файлах</translation>
    </message>
    <message>
        <source>Matches in all the files of the story are listed here.</source>
        <translation>Здесь перечислены совпадения во всех файлах истории.</translation>
    </message>
    <message numerus="yes">
        <source>%n use(s) of “{name}”</source>
        <translation>
            <numerusform>%n использование «{name}»</numerusform>
            <numerusform>%n использования «{name}»</numerusform>
            <numerusform>%n использований «{name}»</numerusform>
        </translation>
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
        <translation>Совпадений нет</translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… и ещё %n</numerusform>
            <numerusform>… и ещё %n</numerusform>
            <numerusform>… и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>This story</source>
        <translation>Эта история</translation>
    </message>
</context>
<context>
    <name>StoryTab</name>
    <message>
        <source>Break at this line</source>
        <translation>Останавливаться на этой строке</translation>
    </message>
    <message>
        <source>Show coverage</source>
        <translation>Показать покрытие</translation>
    </message>
    <message>
        <source>Mark the rules and texts that no save or recording of this story reaches</source>
        <translation>Отметить правила и тексты, до которых не доходит ни одно сохранение и ни одна запись этой истории</translation>
    </message>
    <message>
        <source>Export for the official player…</source>
        <translation>Экспортировать для официального проигрывателя…</translation>
    </message>
    <message>
        <source>Add a synonym</source>
        <translation>Добавить синоним</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message numerus="yes">
        <source>Reached by %n save(s): rules {rules}, texts {texts}.</source>
        <translation>
            <numerusform>%n сохранение охватывает: правила {rules}, тексты {texts}.</numerusform>
            <numerusform>%n сохранения охватывают: правила {rules}, тексты {texts}.</numerusform>
            <numerusform>%n сохранений охватывают: правила {rules}, тексты {texts}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TestersView</name>
    <message>
        <source>What testers tried</source>
        <translation>Что пробовали тестировщики</translation>
    </message>
    <message>
        <source>No command failed.</source>
        <translation>Все команды были поняты.</translation>
    </message>
    <message>
        <source>Choose a folder of saves…</source>
        <translation>Выбрать папку с сохранениями…</translation>
    </message>
    <message>
        <source>Add this synonym…</source>
        <translation>Добавить синоним…</translation>
    </message>
    <message numerus="yes">
        <source>%n save(s) read.</source>
        <translation>
            <numerusform>Прочитано %n сохранение.</numerusform>
            <numerusform>Прочитано %n сохранения.</numerusform>
            <numerusform>Прочитано %n сохранений.</numerusform>
        </translation>
    </message>
    <message>
        <source>unknown verb</source>
        <translation>неизвестный глагол</translation>
    </message>
    <message>
        <source>unknown name</source>
        <translation>неизвестное название</translation>
    </message>
    <message>
        <source>refused command</source>
        <translation>отклонённая команда</translation>
    </message>
    <message numerus="yes">
        <source>× {count}, in %n save(s)</source>
        <translation>
            <numerusform>× {count}, в %n сохранении</numerusform>
            <numerusform>× {count}, в %n сохранениях</numerusform>
            <numerusform>× {count}, в %n сохранениях</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder of saves</source>
        <translation>Выберите папку с сохранениями</translation>
    </message>
    <message>
        <source>Add a synonym</source>
        <translation>Добавить синоним</translation>
    </message>
    <message>
        <source>“{words}” will mean:</source>
        <translation>«{words}» будет означать:</translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message>
        <source>Transcript</source>
        <translation>Ход игры</translation>
    </message>
    <message>
        <source>Click a sentence, or press Enter, to see its source.</source>
        <translation>Щёлкните предложение или нажмите Enter, чтобы увидеть его в исходном тексте.</translation>
    </message>
    <message>
        <source>Go to this step</source>
        <translation>Перейти к этому шагу</translation>
    </message>
    <message>
        <source>Show the source</source>
        <translation>Показать исходный текст</translation>
    </message>
    <message numerus="yes">
        <source>%n earlier step(s)…</source>
        <translation>
            <numerusform>%n предыдущий шаг…</numerusform>
            <numerusform>%n предыдущих шага…</numerusform>
            <numerusform>%n предыдущих шагов…</numerusform>
        </translation>
    </message>
    <message>
        <source>Timer: {routine}</source>
        <translation>Таймер: {routine}</translation>
    </message>
    <message>
        <source>Image not found: {file}</source>
        <translation>Изображение не найдено: {file}</translation>
    </message>
    <message>
        <source>Sound not found: {file}</source>
        <translation>Звук не найден: {file}</translation>
    </message>
    <message>
        <source>The game waits for a key.</source>
        <translation>Игра ждёт нажатия клавиши.</translation>
    </message>
    <message>
        <source>The game waits for {seconds} s.</source>
        <translation>Игра ждёт {seconds} с.</translation>
    </message>
    <message>
        <source>The screen is cleared.</source>
        <translation>Экран очищается.</translation>
    </message>
    <message>
        <source>Screen: {screen}</source>
        <translation>Экран: {screen}</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) undone.</source>
        <translation>
            <numerusform>Отменён %n ход.</numerusform>
            <numerusform>Отменено %n хода.</numerusform>
            <numerusform>Отменено %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Игра окончена.</translation>
    </message>
</context>
<context>
    <name>Verification</name>
    <message>
        <source>Accept step {step}</source>
        <translation>Принять шаг {step}</translation>
    </message>
    <message>
        <source>Accept all steps</source>
        <translation>Принять все шаги</translation>
    </message>
</context>
<context>
    <name>WatchesView</name>
    <message>
        <source>Follow a thing, a counter or a condition from step to step.</source>
        <translation>Следите за предметом, счётчиком или условием от шага к шагу.</translation>
    </message>
    <message>
        <source>Watches</source>
        <translation>Наблюдение</translation>
    </message>
    <message>
        <source>When did this last change?</source>
        <translation>Когда это менялось в последний раз?</translation>
    </message>
    <message>
        <source>Break when this changes</source>
        <translation>Остановиться при изменении</translation>
    </message>
    <message>
        <source>Remove watch</source>
        <translation>Убрать наблюдение</translation>
    </message>
    <message>
        <source>Watch a value, such as “le score”</source>
        <translation>Значение для наблюдения, например «le score»</translation>
    </message>
    <message>
        <source>{now} (was {was})</source>
        <translation>{now} (было {was})</translation>
    </message>
</context>
<context>
    <name>WhyView</name>
    <message>
        <source>Why</source>
        <translation>Почему</translation>
    </message>
    <message>
        <source>No rule ran in this step.</source>
        <translation>На этом шаге не сработало ни одно правило.</translation>
    </message>
    <message>
        <source>Call stack</source>
        <translation>Стек вызовов</translation>
    </message>
    <message>
        <source>Pause before this</source>
        <translation>Остановиться перед этим</translation>
    </message>
</context>
<context>
    <name>WorldRows</name>
    <message>
        <source>Places</source>
        <translation>Места</translation>
    </message>
    <message>
        <source>People and animals</source>
        <translation>Люди и животные</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Предметы</translation>
    </message>
    <message>
        <source>Concepts</source>
        <translation>Понятия</translation>
    </message>
    <message>
        <source>Counters</source>
        <translation>Счётчики</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Списки</translation>
    </message>
    <message>
        <source>erased</source>
        <translation>удалён</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Класс</translation>
    </message>
    <message>
        <source>Current name</source>
        <translation>Текущее имя</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Положение</translation>
    </message>
    <message>
        <source>Quantity</source>
        <translation>Количество</translation>
    </message>
    <message>
        <source>States</source>
        <translation>Состояния</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержимое</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Routines</source>
        <translation>Процедуры</translation>
    </message>
    <message>
        <source>Actions</source>
        <translation>Действия</translation>
    </message>
    <message>
        <source>Standard actions</source>
        <translation>Стандартные действия</translation>
    </message>
</context>
<context>
    <name>WorldView</name>
    <message>
        <source>World</source>
        <translation>Мир</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Имя</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>Search names, states and texts</source>
        <translation>Поиск по именам, состояниям и текстам</translation>
    </message>
    <message>
        <source>Nothing to show. Clear the search, or fix the story&apos;s errors.</source>
        <translation>Нечего показать. Очистите поиск или исправьте ошибки в истории.</translation>
    </message>
    <message>
        <source>Go to source</source>
        <translation>Перейти к исходному тексту</translation>
    </message>
    <message>
        <source>When did this last change?</source>
        <translation>Когда это менялось в последний раз?</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>Следить</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
</context>
<context>
    <name>_Choices</name>
    <message>
        <source>Choices</source>
        <translation>Варианты</translation>
    </message>
</context>
<context>
    <name>donjon</name>
    <message>
        <source>The player cannot reach “{place}”: no way leads there from “{start}”, and no rule moves the player there.</source>
        <translation>Игрок не может попасть в «{place}»: из «{start}» туда нет пути, и ни одно правило его туда не переносит.</translation>
    </message>
    <message>
        <source>The routine “{name}” is never called in the course of a game.</source>
        <translation>Процедура «{name}» ни разу не вызывается по ходу игры.</translation>
    </message>
    <message>
        <source>A story needs a place to start in. Declare one: “Le jardin est un lieu.”</source>
        <translation>Истории нужно место, где она начнётся. Объявите его: «Le jardin est un lieu.»</translation>
    </message>
    <message>
        <source>Add a place</source>
        <translation>Добавить место</translation>
    </message>
    <message>
        <source>The official player cannot load “{name}”. Name the file with unaccented letters, digits and “_” only, and one dot before its extension.</source>
        <translation>Официальный проигрыватель не сможет загрузить «{name}». Используйте в имени файла только латинские буквы без диакритики, цифры, «_» и одну точку перед расширением.</translation>
    </message>
    <message>
        <source>“{name}” is missing. Put it in the folder “{folder}”.</source>
        <translation>Файла «{name}» нет. Положите его в папку «{folder}».</translation>
    </message>
    <message>
        <source>“{name}” belongs to the language or to the standard actions.</source>
        <translation>«{name}» принадлежит языку или стандартным действиям.</translation>
    </message>
    <message>
        <source>The game would not take “{name}” for a name of this sort.</source>
        <translation>Игра не примет «{name}» как имя такого рода.</translation>
    </message>
    <message>
        <source>“{name}” already has a meaning.</source>
        <translation>У «{name}» уже есть значение.</translation>
    </message>
    <message>
        <source>“{file}” includes itself, directly or through other files.</source>
        <translation>«{file}» включает сам себя, напрямую или через другие файлы.</translation>
    </message>
    <message>
        <source>“{file}” has already been included.</source>
        <translation>«{file}» уже включён.</translation>
    </message>
    <message>
        <source>Files are included more than {limit} levels deep.</source>
        <translation>Глубина включения файлов больше {limit}.</translation>
    </message>
    <message>
        <source>“{file}” lies outside the folder that this story may read from.</source>
        <translation>«{file}» лежит вне папки, из которой эта история может читать.</translation>
    </message>
    <message>
        <source>“{file}” cannot be included: {cause}</source>
        <translation>Не удаётся включить «{file}»: {cause}</translation>
    </message>
    <message>
        <source>With what it includes, the story is larger than {limit} MB.</source>
        <translation>Вместе с включёнными файлами история больше {limit} МБ.</translation>
    </message>
    <message>
        <source>“{name}” is not a setting.</source>
        <translation>«{name}» не является настройкой.</translation>
    </message>
    <message>
        <source>Nothing has been declared yet that this sentence could refer to.</source>
        <translation>Ещё не объявлено ничего, к чему могло бы относиться это предложение.</translation>
    </message>
    <message>
        <source>No place has been declared yet that “ici” could refer to.</source>
        <translation>Ещё не объявлено место, к которому могло бы относиться «ici».</translation>
    </message>
    <message>
        <source>“{name}” has not been declared.</source>
        <translation>«{name}» не объявлено.</translation>
    </message>
    <message>
        <source>“{name}” is declared further on. This sentence must come after its declaration.</source>
        <translation>«{name}» объявлено ниже. Это предложение должно идти после объявления.</translation>
    </message>
    <message>
        <source>The place “{name}” has already been declared.</source>
        <translation>Место «{name}» уже объявлено.</translation>
    </message>
    <message>
        <source>“{name}” is not a list.</source>
        <translation>«{name}» не является списком.</translation>
    </message>
    <message>
        <source>“{name}” is not a resource. “Il y a …” is for resources; for an object, write “… est un objet ici”.</source>
        <translation>«{name}» не является ресурсом. «Il y a …» служит для ресурсов; для предмета пишите «… est un objet ici».</translation>
    </message>
    <message>
        <source>“{name}” is no place or object of this story.</source>
        <translation>В этой истории нет места или предмета «{name}».</translation>
    </message>
    <message>
        <source>“{name}” is no place of this story.</source>
        <translation>В этой истории нет места «{name}».</translation>
    </message>
    <message>
        <source>A place, a door or an obstacle lies in a direction, such as “au nord de …” or “en bas de …”.</source>
        <translation>Место, дверь или препятствие располагают по направлению, например «au nord de …» или «en bas de …».</translation>
    </message>
    <message>
        <source>“{name}” already has a position. Only places, doors and obstacles can have several.</source>
        <translation>У «{name}» уже есть положение. Несколько положений бывает только у мест, дверей и препятствий.</translation>
    </message>
    <message>
        <source>“{name}” would be inside itself.</source>
        <translation>«{name}» оказалось бы внутри самого себя.</translation>
    </message>
    <message>
        <source>The official engine cannot tell “{name}” from the place “{other}”, since their nouns are the same. Join the words with a hyphen, or use “de”.</source>
        <translation>Официальный движок не отличит «{name}» от места «{other}»: у них одно существительное. Соедините слова дефисом или используйте «de».</translation>
    </message>
    <message>
        <source>The official engine cannot load a name with a number as a word of its own. Join it to a letter, as in “salle b3”.</source>
        <translation>Официальный движок не загрузит имя, в котором число стоит отдельным словом. Присоедините его к букве, как в «salle b3».</translation>
    </message>
    <message>
        <source>The game opens with “commencer le jeu”, where “le jeu” will mean “{name}”: no opening rule will run. Rename it.</source>
        <translation>Игра начинается с «commencer le jeu», где «le jeu» будет означать «{name}»: вступительные правила не сработают. Переименуйте его.</translation>
    </message>
    <message>
        <source>“{name}” is only small words such as “de” once its accents are dropped, so players cannot name it. Give it a synonym.</source>
        <translation>Без диакритики «{name}» состоит только из служебных слов вроде «de», поэтому игроки не смогут его назвать. Дайте ему синоним.</translation>
    </message>
    <message>
        <source>Write “Les ressources du jeu se trouvent dans le dossier mon_dossier.”, with only letters, digits, - and _ in the name.</source>
        <translation>Пишите «Les ressources du jeu se trouvent dans le dossier mon_dossier.», используя в имени только буквы, цифры, - и _.</translation>
    </message>
    <message>
        <source>The kind “{name}” descends from itself, or from too many others.</source>
        <translation>Класс «{name}» наследует сам от себя или от слишком многих других.</translation>
    </message>
    <message>
        <source>The kind “{name}” already has a parent.</source>
        <translation>У класса «{name}» уже есть родитель.</translation>
    </message>
    <message>
        <source>The state “{name}” already exists.</source>
        <translation>Состояние «{name}» уже существует.</translation>
    </message>
    <message>
        <source>“{name}” is not a state. Declare it: “{name} est un état.”</source>
        <translation>«{name}» не является состоянием. Объявите его: «{name} est un état.»</translation>
    </message>
    <message>
        <source>“{name}” stands for nothing in this block, so this cannot work.</source>
        <translation>В этом блоке «{name}» ничего не обозначает, поэтому это не сработает.</translation>
    </message>
    <message>
        <source>“{owner}” is declared with no “{name}”, so this will fail.</source>
        <translation>У «{owner}» не объявлено свойство «{name}», поэтому будет ошибка.</translation>
    </message>
    <message>
        <source>“{owner}” already has a “{name}”. The first one counts, and this one is ignored.</source>
        <translation>У «{owner}» уже есть «{name}». Действует первое значение, а это пропускается.</translation>
    </message>
    <message>
        <source>The engine works out “{name}” itself, so it cannot be declared.</source>
        <translation>Состояние «{name}» движок вычисляет сам, поэтому объявить его нельзя.</translation>
    </message>
    <message>
        <source>No action “{verb}” has been declared above.</source>
        <translation>Действие «{verb}» выше не объявлено.</translation>
    </message>
    <message>
        <source>A synonym of an action is a verb in the infinitive.</source>
        <translation>Синонимом действия должен быть глагол в инфинитиве.</translation>
    </message>
    <message>
        <source>“{verb}” already stands for “{other}”.</source>
        <translation>«{verb}» уже означает «{other}».</translation>
    </message>
    <message>
        <source>This action already exists. To change it, write “règle remplacer …”.</source>
        <translation>Такое действие уже есть. Чтобы изменить его, пишите «règle remplacer …».</translation>
    </message>
    <message>
        <source>This action is replaced twice.</source>
        <translation>Это действие заменено дважды.</translation>
    </message>
    <message>
        <source>The objects of this rule are not understood.</source>
        <translation>Дополнения этого правила не распознаны.</translation>
    </message>
    <message>
        <source>“{name}” is not a known state, so it becomes a new one.</source>
        <translation>Состояние «{name}» неизвестно, поэтому создаётся новое.</translation>
    </message>
    <message>
        <source>“{name}” is not a known kind, so it becomes a new kind of object.</source>
        <translation>Класс «{name}» неизвестен, поэтому создаётся новый класс предметов.</translation>
    </message>
    <message>
        <source>The built-in kind “{name}” cannot be changed, so this sentence does nothing.</source>
        <translation>Встроенный класс «{name}» нельзя изменить, поэтому это предложение ничего не делает.</translation>
    </message>
    <message>
        <source>“{name}” is taken to mean the place “{place}”.</source>
        <translation>«{name}» понято как место «{place}».</translation>
    </message>
    <message>
        <source>No action has this form and these definitions, so a new one is added.</source>
        <translation>Действия с такой формой и такими определениями нет, поэтому добавляется новое.</translation>
    </message>
    <message>
        <source>“{name}” names nothing in this story, so this will fail when it runs.</source>
        <translation>«{name}» ничего не обозначает в этой истории, поэтому при выполнении будет ошибка.</translation>
    </message>
    <message>
        <source>Nothing in this story has a property “{name}”.</source>
        <translation>В этой истории ни у чего нет свойства «{name}».</translation>
    </message>
    <message>
        <source>“{name}” is not a kind, so nothing can be one.</source>
        <translation>«{name}» не является классом, поэтому ничто не может к нему относиться.</translation>
    </message>
    <message>
        <source>Nothing in this story is ever “{name}”.</source>
        <translation>В этой истории ничто никогда не бывает «{name}».</translation>
    </message>
    <message>
        <source>The engine works out “{name}” itself, so changing it will fail.</source>
        <translation>Движок сам вычисляет «{name}», поэтому изменить это не получится.</translation>
    </message>
    <message>
        <source>There is no routine “{name}”, so this will fail when it runs.</source>
        <translation>Процедуры «{name}» нет, поэтому при выполнении будет ошибка.</translation>
    </message>
    <message>
        <source>No routine “{name}” takes this number of arguments.</source>
        <translation>Ни одна процедура «{name}» не принимает столько аргументов.</translation>
    </message>
    <message>
        <source>There is no action “{verb}” with this number of objects, so this never runs.</source>
        <translation>Действия «{verb}» с таким числом дополнений нет, поэтому это никогда не выполнится.</translation>
    </message>
    <message>
        <source>Rules go by an action’s own verb, so one on the synonym “{verb}” never runs.</source>
        <translation>Правила привязаны к основному глаголу действия, поэтому правило для синонима «{verb}» никогда не сработает.</translation>
    </message>
    <message>
        <source>“{name}” is not the full name of anything, so this rule never runs for it.</source>
        <translation>«{name}» не является ничьим полным именем, поэтому для него правило никогда не сработает.</translation>
    </message>
    <message>
        <source>Only the last rule on “une action quelconque” runs, and this is not it.</source>
        <translation>Срабатывает только последнее правило для «une action quelconque», а это не оно.</translation>
    </message>
    <message>
        <source>“est” does not test a position, so this condition never holds. Use “se trouve”.</source>
        <translation>«est» не проверяет положение, поэтому это условие никогда не выполняется. Используйте «se trouve».</translation>
    </message>
    <message>
        <source>“est {word}” compares with that very word, so this condition never holds.</source>
        <translation>«est {word}» сравнивает с самим этим словом, поэтому условие никогда не выполняется.</translation>
    </message>
    <message>
        <source>“{name}” is an object, so this opens no way. For a place, write “est un lieu”.</source>
        <translation>«{name}» — предмет, поэтому прохода не возникает. Для места напишите «est un lieu».</translation>
    </message>
    <message>
        <source>From “{place}”, this direction already leads to “{other}”.</source>
        <translation>Из «{place}» это направление уже ведёт в «{other}».</translation>
    </message>
    <message>
        <source>“{name}” is no “{kind}”, so examining it does not show what it holds.</source>
        <translation>«{name}» — не «{kind}», поэтому при осмотре содержимое не показывается.</translation>
    </message>
    <message>
        <source>Only a declared property can be changed, and “{owner}” is declared with no “{name}”.</source>
        <translation>Изменить можно только объявленное свойство, а у «{owner}» свойство «{name}» не объявлено.</translation>
    </message>
    <message>
        <source>“{name}” becomes a new kind of object. Somewhere that the player can be is “un lieu”.</source>
        <translation>«{name}» станет новым видом предметов. Место, где может быть игрок, — это «un lieu».</translation>
    </message>
    <message>
        <source>“{file}” is looked for beside the story, so save the story first.</source>
        <translation>Файл «{file}» ищется рядом с историей, поэтому сначала сохраните её.</translation>
    </message>
    <message>
        <source>This was not understood when the story was compiled.</source>
        <translation>Это не было распознано при компиляции истории.</translation>
    </message>
    <message>
        <source>“{name}” names nothing at this moment.</source>
        <translation>В этот момент «{name}» ничего не обозначает.</translation>
    </message>
    <message>
        <source>“{name}” is not an element of the story.</source>
        <translation>«{name}» не является элементом истории.</translation>
    </message>
    <message>
        <source>“{name}” is not an object.</source>
        <translation>«{name}» не является предметом.</translation>
    </message>
    <message>
        <source>“{name}” is not a number.</source>
        <translation>«{name}» не является числом.</translation>
    </message>
    <message>
        <source>“{owner}” has no property “{name}”.</source>
        <translation>У «{owner}» нет свойства «{name}».</translation>
    </message>
    <message>
        <source>“{name}” cannot be changed in this way.</source>
        <translation>«{name}» нельзя изменить таким образом.</translation>
    </message>
    <message>
        <source>Nothing lies that way from here.</source>
        <translation>В этом направлении отсюда ничего нет.</translation>
    </message>
    <message>
        <source>“{name}” cannot be put inside itself.</source>
        <translation>«{name}» нельзя поместить внутрь самого себя.</translation>
    </message>
    <message>
        <source>There is no single action “{verb}” with this number of objects.</source>
        <translation>Нет единственного действия «{verb}» с таким числом дополнений.</translation>
    </message>
    <message>
        <source>No routine “{name}” takes these arguments.</source>
        <translation>Ни одна процедура «{name}» не принимает такие аргументы.</translation>
    </message>
    <message>
        <source>Several routines “{name}” suit these arguments equally well.</source>
        <translation>Этим аргументам одинаково подходят несколько процедур «{name}».</translation>
    </message>
    <message>
        <source>None of “{name}” is left anywhere, and the official engine cannot then create more.</source>
        <translation>«{name}» нигде не осталось, а в этом случае официальный движок не может создать ещё.</translation>
    </message>
    <message>
        <source>This choice has no option to offer.</source>
        <translation>В этом выборе нет ни одного варианта.</translation>
    </message>
    <message>
        <source>“{title}” keeps calling itself. The turn was stopped after {limit} calls.</source>
        <translation>«{title}» бесконечно вызывает себя. Ход прерван; предел вызовов: {limit}.</translation>
    </message>
    <message>
        <source>This text keeps showing itself. The turn was stopped after {limit} levels.</source>
        <translation>Этот текст бесконечно выводит сам себя. Ход прерван; предел вложенности: {limit}.</translation>
    </message>
    <message>
        <source>The turn was stopped after {limit} instructions and texts.</source>
        <translation>Ход прерван; предел инструкций и текстов: {limit}.</translation>
    </message>
    <message>
        <source>The game is over, so this command is refused.</source>
        <translation>Игра окончена, поэтому команда отклонена.</translation>
    </message>
    <message>
        <source>This is not one of the answers that the game is waiting for.</source>
        <translation>Игра ждёт другого ответа.</translation>
    </message>
    <message>
        <source>No routine fits “{call}”.</source>
        <translation>Ни одна процедура не подходит к «{call}».</translation>
    </message>
    <message>
        <source>There is nothing in this command.</source>
        <translation>Эта команда пуста.</translation>
    </message>
    <message>
        <source>This text has no closing quote.</source>
        <translation>У этого текста нет закрывающей кавычки.</translation>
    </message>
    <message>
        <source>A full stop is expected at the end of this sentence.</source>
        <translation>В конце этого предложения нужна точка.</translation>
    </message>
    <message>
        <source>A colon is expected at the end of this heading.</source>
        <translation>В конце этого заголовка нужно двоеточие.</translation>
    </message>
    <message>
        <source>This sentence has more than {limit} words. Is a full stop missing?</source>
        <translation>Число слов в этом предложении больше {limit}. Не пропущена ли точка?</translation>
    </message>
    <message>
        <source>This is nested more than {limit} levels deep.</source>
        <translation>Глубина вложенности здесь больше {limit}.</translation>
    </message>
    <message>
        <source>Instructions end with a full stop. Semicolons belong to version 1 of the language.</source>
        <translation>Инструкции заканчиваются точкой. Точка с запятой относится к версии 1 языка.</translation>
    </message>
    <message>
        <source>This is a rule in version 1 syntax. A rule now opens with “règle” and closes with “fin règle”.</source>
        <translation>Это правило в синтаксисе версии 1. Теперь правило начинается с «règle» и заканчивается «fin règle».</translation>
    </message>
    <message>
        <source>This is an action in version 1 syntax. Write “action …:”, its phases, and “fin action”.</source>
        <translation>Это действие в синтаксисе версии 1. Пишите «action …:», его фазы и «fin action».</translation>
    </message>
    <message>
        <source>This is a reaction in version 1 syntax. Write “réaction de …:”, its instructions, and “fin réaction”.</source>
        <translation>Это реакция в синтаксисе версии 1. Пишите «réaction de …:», её инструкции и «fin réaction».</translation>
    </message>
    <message>
        <source>A definition is expected here, such as “Le salon est un lieu.” or “Sa description est &quot;…&quot;.”</source>
        <translation>Здесь нужно определение, например «Le salon est un lieu.» или «Sa description est &quot;…&quot;.»</translation>
    </message>
    <message>
        <source>An instruction belongs in a rule, an action, a routine or a reaction.</source>
        <translation>Инструкция должна находиться в правиле, действии, процедуре или реакции.</translation>
    </message>
    <message>
        <source>“{word}” opens no known kind of sentence.</source>
        <translation>Ни один известный вид предложений не начинается с «{word}».</translation>
    </message>
    <message>
        <source>Two attributes need “et” or a comma between them.</source>
        <translation>Между двумя атрибутами нужно «et» или запятая.</translation>
    </message>
    <message>
        <source>“{words}” becomes one single state. Attributes need “et” or a comma between them.</source>
        <translation>«{words}» становится одним состоянием. Между атрибутами нужно «et» или запятая.</translation>
    </message>
    <message>
        <source>The last of several attributes is joined by “et”, not by a comma.</source>
        <translation>Последний из нескольких атрибутов присоединяют через «et», а не запятой.</translation>
    </message>
    <message>
        <source>An element has one position: either “ici” or a named one.</source>
        <translation>У элемента одно положение: либо «ici», либо названное.</translation>
    </message>
    <message>
        <source>A synonym is written without quotes.</source>
        <translation>Синоним пишется без кавычек.</translation>
    </message>
    <message>
        <source>Only a resource is declared with “des” or a number. Use “les”.</source>
        <translation>С «des» или числом объявляют только ресурсы. Используйте «les».</translation>
    </message>
    <message>
        <source>A counter starts at a whole number, zero or more: “initialisé à 3”.</source>
        <translation>Счётчик начинается с целого числа не меньше нуля: «initialisé à 3».</translation>
    </message>
    <message>
        <source>This bracket is never closed. To print one, put a backslash before it.</source>
        <translation>Эта скобка не закрыта. Чтобы вывести её, поставьте перед ней обратную косую черту.</translation>
    </message>
    <message>
        <source>The official compiler needs “du”, “de la”, “de l’” or “des” here. For a proper name, write “Sa …” or “Son …” right after its declaration.</source>
        <translation>Официальному компилятору здесь нужно «du», «de la», «de l’» или «des». Для имени собственного пишите «Sa …» или «Son …» сразу после его объявления.</translation>
    </message>
    <message>
        <source>A word is missing beside this “et”.</source>
        <translation>Рядом с этим «et» пропущено слово.</translation>
    </message>
    <message>
        <source>The official compiler takes this sentence for a new object. Use “vaut”.</source>
        <translation>Официальный компилятор примет это предложение за новый предмет. Используйте «vaut».</translation>
    </message>
    <message>
        <source>“{name}” is more than a name can hold: a noun, one complement such as “de bois”, and adjectives joined by “et”.</source>
        <translation>«{name}» не помещается в имя: допустимы существительное, одно дополнение вроде «de bois» и прилагательные, соединённые «et».</translation>
    </message>
    <message>
        <source>A position is expected here, such as “ici”, “dans le coffre” or “au nord du salon”.</source>
        <translation>Здесь нужно положение, например «ici», «dans le coffre» или «au nord du salon».</translation>
    </message>
    <message>
        <source>Only “sans titre” and “sans unité” can follow a corner of the status bar.</source>
        <translation>После угла строки состояния могут идти только «sans titre» и «sans unité».</translation>
    </message>
    <message>
        <source>“{word}” should be a verb in the infinitive.</source>
        <translation>«{word}» должно быть глаголом в инфинитиве.</translation>
    </message>
    <message>
        <source>“fin {keyword}” is missing for this block.</source>
        <translation>У этого блока нет «fin {keyword}».</translation>
    </message>
    <message>
        <source>“fin {keyword}” is expected here.</source>
        <translation>Здесь нужно «fin {keyword}».</translation>
    </message>
    <message>
        <source>“{words}” has no block to belong to here.</source>
        <translation>Здесь нет блока, к которому относилось бы «{words}».</translation>
    </message>
    <message>
        <source>“choix &quot;…&quot;:” or “fin choisir” is expected here.</source>
        <translation>Здесь нужно «choix &quot;…&quot;:» или «fin choisir».</translation>
    </message>
    <message>
        <source>A choice opens with “choisir:” or “choisir librement:”.</source>
        <translation>Выбор начинается с «choisir:» или «choisir librement:».</translation>
    </message>
    <message>
        <source>An instruction is expected here: a verb in the infinitive and what it acts on.</source>
        <translation>Здесь нужна инструкция: глагол в инфинитиве и то, к чему он относится.</translation>
    </message>
    <message>
        <source>“{word}” is not an instruction, and will fail when it runs.</source>
        <translation>«{word}» не является инструкцией; при выполнении будет ошибка.</translation>
    </message>
    <message>
        <source>This instruction will fail when it runs. Write it like this: {example}</source>
        <translation>При выполнении этой инструкции будет ошибка. Пишите так: {example}</translation>
    </message>
    <message>
        <source>This instruction is not understood. Write it like this: {example}</source>
        <translation>Эта инструкция не распознана. Пишите так: {example}</translation>
    </message>
    <message>
        <source>A condition is expected here, such as “le coffre est ouvert” or “le score atteint 3”.</source>
        <translation>Здесь нужно условие, например «le coffre est ouvert» или «le score atteint 3».</translation>
    </message>
    <message>
        <source>The brackets of this condition do not pair up.</source>
        <translation>В этом условии непарные скобки.</translation>
    </message>
    <message>
        <source>A rule opens with “règle avant …:”, “règle après …:” or “règle remplacer …:”.</source>
        <translation>Правило начинается с «règle avant …:», «règle après …:» или «règle remplacer …:».</translation>
    </message>
    <message>
        <source>An action opens with a verb and at most two objects, as in “action ouvrir ceci avec cela:”.</source>
        <translation>Действие начинается с глагола и не более чем двух дополнений, как в «action ouvrir ceci avec cela:».</translation>
    </message>
    <message>
        <source>The first object of an action is “ceci” and the second is “cela”.</source>
        <translation>Первое дополнение действия называется «ceci», второе — «cela».</translation>
    </message>
    <message>
        <source>The phases of an action are prérequis, exécution and épilogue.</source>
        <translation>Фазы действия: prérequis, exécution и épilogue.</translation>
    </message>
    <message>
        <source>A definition is expected here, such as “ceci est un objet visible.” Is “phase exécution:” missing?</source>
        <translation>Здесь нужно определение, например «ceci est un objet visible.» Не пропущено ли «phase exécution:»?</translation>
    </message>
    <message>
        <source>The heading of this action has no “{word}”.</source>
        <translation>В заголовке этого действия нет «{word}».</translation>
    </message>
    <message>
        <source>The name of a routine is one word of letters, digits and underscores, and no keyword.</source>
        <translation>Имя процедуры — одно слово из букв, цифр и подчёркиваний, не совпадающее с ключевым словом.</translation>
    </message>
    <message>
        <source>A parameter is expected here: “ceci est un …”, then perhaps “cela est un …”.</source>
        <translation>Здесь нужен параметр: «ceci est un …», затем, возможно, «cela est un …».</translation>
    </message>
    <message>
        <source>This tag opens a passage that no “[fin]” closes.</source>
        <translation>Этот тег открывает фрагмент, не закрытый «[fin]».</translation>
    </message>
    <message>
        <source>“[{tag}]” does not fit the passage that is open here.</source>
        <translation>«[{tag}]» не подходит к открытому здесь фрагменту.</translation>
    </message>
    <message>
        <source>A second condition opens with “et si” or “ou si”. Without “si”, this one never holds.</source>
        <translation>Второе условие начинается с «et si» или «ou si». Без «si» оно никогда не выполнится.</translation>
    </message>
    <message>
        <source>A text is written between straight quotes: &quot;…&quot;. Guillemets can stand inside them.</source>
        <translation>Текст пишется в прямых кавычках: &quot;…&quot;. Кавычки-ёлочки можно ставить внутри.</translation>
    </message>
    <message>
        <source>What the player has is tested with “possède”.</source>
        <translation>То, что есть у игрока, проверяют словом «possède».</translation>
    </message>
    <message>
        <source>The language has no such sentence. Write it like this: {example}</source>
        <translation>В языке нет такого предложения. Напишите так: {example}</translation>
    </message>
    <message>
        <source>“@IFID@” stands for the story’s unique identifier, which is yet to be filled in.</source>
        <translation>«@IFID@» обозначает уникальный идентификатор истории, который ещё не заполнен.</translation>
    </message>
    <message>
        <source>The language has no such instruction. Write it like this: {example}</source>
        <translation>В языке нет такой инструкции. Напишите так: {example}</translation>
    </message>
    <message>
        <source>“[{tag}]” is not a tag. “[c …]” prints a counter and “[intitulé …]” a name. To print a bracket, put a backslash before it.</source>
        <translation>«[{tag}]» — не тег. «[c …]» выводит счётчик, а «[intitulé …]» — название. Чтобы вывести скобку, поставьте перед ней обратную косую черту.</translation>
    </message>
    <message>
        <source>A comment opens with “--”.</source>
        <translation>Комментарий начинается с «--».</translation>
    </message>
    <message>
        <source>“sinonsi” is one word. In two, it needs a “fin si” of its own.</source>
        <translation>«sinonsi» пишется слитно. При раздельном написании нужен отдельный «fin si».</translation>
    </message>
    <message>
        <source>A comma, not “alors”, parts a condition from its instruction.</source>
        <translation>Условие отделяется от инструкции запятой, а не словом «alors».</translation>
    </message>
    <message>
        <source>The official player takes “alors” for a part of the condition.</source>
        <translation>Официальный проигрыватель считает «alors» частью условия.</translation>
    </message>
    <message>
        <source>Conditions are written in words: “{words}” in place of “{sign}”.</source>
        <translation>Условия записываются словами: «{words}» вместо «{sign}».</translation>
    </message>
    <message>
        <source>A text is written between straight quotes: &quot;…&quot;.</source>
        <translation>Текст заключается в прямые кавычки: &quot;…&quot;.</translation>
    </message>
    <message>
        <source>The name of an included file is written between straight quotes.</source>
        <translation>Имя включаемого файла заключается в прямые кавычки.</translation>
    </message>
    <message>
        <source>“{name}” becomes a new property, which nothing shows by itself.</source>
        <translation>«{name}» становится новым свойством, которое само нигде не показывается.</translation>
    </message>
    <message>
        <source>After {limit} sentences that were not understood, the rest of the file was not read.</source>
        <translation>Не удалось понять предложений: {limit}. Остальная часть файла не прочитана.</translation>
    </message>
    <message>
        <source>A topic is expected after “concernant”. With none, write “basique:”.</source>
        <translation>После «concernant» ожидается тема. Если темы нет, напишите «basique:».</translation>
    </message>
    <message>
        <source>This condition is not understood, and will fail when the text is shown.</source>
        <translation>Это условие не распознано; при выводе текста будет ошибка.</translation>
    </message>
    <message>
        <source>The official player does not understand “{words}” and takes the condition to be false. Use “{better}”.</source>
        <translation>Официальный проигрыватель не понимает «{words}» и считает условие ложным. Используйте «{better}».</translation>
    </message>
    <message>
        <source>A backslash does not protect a quote: the official player prints both. Use « and » instead.</source>
        <translation>Обратная косая черта не защищает кавычку: официальный проигрыватель выводит обе. Используйте « и ».</translation>
    </message>
    <message>
        <source>The name of a file is letters without accents, digits, underscores and full stops.</source>
        <translation>Имя файла состоит из латинских букв без диакритики, цифр, подчёркиваний и точек.</translation>
    </message>
    <message>
        <source>The official player does not understand “qu’” here, and takes what follows to be false. Use “si”.</source>
        <translation>Официальный проигрыватель не понимает здесь «qu’» и считает дальнейшее ложным. Используйте «si».</translation>
    </message>
    <message>
        <source>The official player adds or removes the word “{word}” itself. Write “changer … contient {word}” instead.</source>
        <translation>Официальный проигрыватель добавляет или убирает само слово «{word}». Пишите «changer … contient {word}».</translation>
    </message>
    <message>
        <source>The official player accepts only the first answer of this list.</source>
        <translation>Официальный проигрыватель принимает только первый ответ из этого списка.</translation>
    </message>
    <message>
        <source>“{words}” does nothing here. To show the usual reply first, open the rule with “continuer l’action avant.”</source>
        <translation>«{words}» здесь ничего не делает. Чтобы сначала вывести обычный ответ, начните правило с «continuer l’action avant.»</translation>
    </message>
    <message>
        <source>{problem} Did you mean “{suggestion}”?</source>
        <translation>{problem} Возможно, имелось в виду «{suggestion}»?</translation>
    </message>
    <message>
        <source>Write “{text}”</source>
        <translation>Написать «{text}»</translation>
    </message>
    <message>
        <source>Add “{text}”</source>
        <translation>Добавить «{text}»</translation>
    </message>
    <message>
        <source>Remove “{text}”</source>
        <translation>Убрать «{text}»</translation>
    </message>
    <message>
        <source>Rewrite in today’s syntax</source>
        <translation>Переписать в нынешнем синтаксисе</translation>
    </message>
    <message>
        <source>Convert the whole file from version 1</source>
        <translation>Перевести весь файл с версии 1</translation>
    </message>
    <message>
        <source>Write a story, play it, and debug your testers&apos; saves.</source>
        <translation>Пишите историю, играйте в неё и отлаживайте сохранения тестировщиков.</translation>
    </message>
    <message>
        <source>New Donjon story</source>
        <translation>Новая история Donjon</translation>
    </message>
    <message>
        <source>A short story</source>
        <translation>Короткая история</translation>
    </message>
    <message>
        <source>A save to debug</source>
        <translation>Сохранение для отладки</translation>
    </message>
    <message>
        <source>A recording as a test</source>
        <translation>Запись как тест</translation>
    </message>
    <message>
        <source>Standard actions</source>
        <translation>Стандартные действия</translation>
    </message>
    <message>
        <source>An actions.djn to use in place of ours, unless one is beside the story.</source>
        <translation>Файл actions.djn вместо нашего, если рядом с историей нет своего.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Ответ</translation>
    </message>
    <message>
        <source>Routine</source>
        <translation>Процедура</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Зерно</translation>
    </message>
    <message>
        <source>Same as recorded</source>
        <translation>Совпадает с записью</translation>
    </message>
    <message>
        <source>Unconfirmed: what differs may be only stock wording</source>
        <translation>Не подтверждено: возможно, различаются только стандартные фразы</translation>
    </message>
    <message>
        <source>Different from the recording</source>
        <translation>Расходится с записью</translation>
    </message>
    <message>
        <source>By hand: {name} is {value}</source>
        <translation>Вручную: {name} — {value}</translation>
    </message>
    <message>
        <source>By hand: {name} is no longer {value}</source>
        <translation>Вручную: {name} — больше не {value}</translation>
    </message>
    <message>
        <source>By hand: {name} = {value}</source>
        <translation>Вручную: {name} = {value}</translation>
    </message>
    <message>
        <source>By hand: {name} → {value}</source>
        <translation>Вручную: {name} → {value}</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>строка {line}</translation>
    </message>
    <message>
        <source>true</source>
        <translation>истина</translation>
    </message>
    <message>
        <source>false</source>
        <translation>ложь</translation>
    </message>
    <message>
        <source>carried</source>
        <translation>у игрока</translation>
    </message>
    <message>
        <source>Save, as the game writes it</source>
        <translation>Сохранение в формате игры</translation>
    </message>
    <message>
        <source>Save, as the manual describes it</source>
        <translation>Сохранение в формате из руководства</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Запись</translation>
    </message>
    <message>
        <source>Recording, in the layout of version 3.6</source>
        <translation>Запись в формате версии 3.6</translation>
    </message>
    <message>
        <source>Save, in the layout of October 2024</source>
        <translation>Сохранение в формате октября 2024 года</translation>
    </message>
    <message>
        <source>Save, in the layout of version 2</source>
        <translation>Сохранение в формате версии 2</translation>
    </message>
    <message>
        <source>Plain list of commands</source>
        <translation>Простой список команд</translation>
    </message>
    <message>
        <source>Donjon story</source>
        <translation>История Donjon</translation>
    </message>
    <message>
        <source>Donjon save</source>
        <translation>Сохранение Donjon</translation>
    </message>
    <message>
        <source>Donjon recording</source>
        <translation>Запись Donjon</translation>
    </message>
    <message>
        <source>Donjon save or recording</source>
        <translation>Сохранение или запись Donjon</translation>
    </message>
    <message>
        <source>Convert for the game</source>
        <translation>Преобразовать для игры</translation>
    </message>
    <message>
        <source>Create “{file}”</source>
        <translation>Создать «{file}»</translation>
    </message>
    <message>
        <source>Save the story…</source>
        <translation>Сохранить историю…</translation>
    </message>
    <message>
        <source>Write “{text}” everywhere</source>
        <translation>Написать «{text}» везде</translation>
    </message>
    <message>
        <source>A drawn number can only be tested, as in “si le nombre vaut 3”, or printed with “[mémoire nombre]”. Give each result its own “si”.</source>
        <translation>Выпавшее число можно только проверить («si le nombre vaut 3») или вывести через «[mémoire nombre]». Напишите «si» для каждого результата.</translation>
    </message>
    <message>
        <source>It fails on any answer that is not a short name, such as a number. Give each expected answer its own “choix”.</source>
        <translation>Он даёт сбой на любом ответе, который не является коротким названием, например на числе. Напишите «choix» для каждого ожидаемого ответа.</translation>
    </message>
    <message>
        <source>It cannot compare a property that holds a text. Use a state instead.</source>
        <translation>Он не умеет сравнивать свойство с текстом. Используйте состояние.</translation>
    </message>
    <message>
        <source>It cannot read a quoted text inside a tag. Put the “si” outside the text.</source>
        <translation>Он не читает текст в кавычках внутри тега. Вынесите «si» из текста.</translation>
    </message>
    <message>
        <source>It fails while this object is nowhere. Test a state such as “présent” instead.</source>
        <translation>Он даёт сбой, пока этот предмет нигде не находится. Проверяйте состояние, например «présent».</translation>
    </message>
    <message>
        <source>After “se trouve”, “ceci” and “cela” can only be places.</source>
        <translation>После «se trouve» слова «ceci» и «cela» могут обозначать только места.</translation>
    </message>
    <message>
        <source>Compare a count instead, as in “le nombre d’armes dans le coffre dépasse 0”.</source>
        <translation>Сравнивайте количество: «le nombre d’armes dans le coffre dépasse 0».</translation>
    </message>
    <message>
        <source>It finds no resource that lies in several piles. Test a quantity or a count instead.</source>
        <translation>Он не находит ресурс, который лежит в нескольких кучах. Проверяйте количество.</translation>
    </message>
    <message>
        <source>To it, a place is always “vide”.</source>
        <translation>Для него место всегда «vide».</translation>
    </message>
    <message>
        <source>To it, everything has a description.</source>
        <translation>Для него описание есть у всего.</translation>
    </message>
    <message>
        <source>Only a rule can ask this.</source>
        <translation>Об этом может спросить только правило.</translation>
    </message>
    <message>
        <source>It cannot test the year.</source>
        <translation>Он не умеет проверять год.</translation>
    </message>
    <message>
        <source>It knows “mais pas”, “mais bien”, “mais ni”, “mais soit”, and “n’est ni … ni …”.</source>
        <translation>Он знает «mais pas», «mais bien», «mais ni», «mais soit» и «n’est ni … ni …».</translation>
    </message>
    <message>
        <source>Use one sentence for each element.</source>
        <translation>Напишите отдельное предложение для каждого элемента.</translation>
    </message>
    <message>
        <source>Each direction needs a sentence of its own.</source>
        <translation>Каждому направлению нужно своё предложение.</translation>
    </message>
    <message>
        <source>Examining it fails. Declare it with “le”, “la” or “les”.</source>
        <translation>Осмотр даст сбой. Объявите его с «le», «la» или «les».</translation>
    </message>
    <message>
        <source>A name is declared with “le”, “la”, “les”, or no article.</source>
        <translation>Название пишут с «le», «la», «les» или без артикля.</translation>
    </message>
    <message>
        <source>A declaration denies a state with “est non …”.</source>
        <translation>В объявлении состояние отрицают через «est non …».</translation>
    </message>
    <message>
        <source>The name of a kind is one word.</source>
        <translation>Название вида — одно слово.</translation>
    </message>
    <message>
        <source>A list starts with texts, numbers or names, not a mixture.</source>
        <translation>В начале список содержит тексты, числа или названия, но не их смесь.</translation>
    </message>
    <message>
        <source>Only places and objects have a position.</source>
        <translation>Положение есть только у мест и предметов.</translation>
    </message>
    <message>
        <source>Only a “fond” can be in several places.</source>
        <translation>В нескольких местах сразу может быть только «fond».</translation>
    </message>
    <message>
        <source>It keeps its own help for a standard action.</source>
        <translation>Для стандартного действия он оставляет свою справку.</translation>
    </message>
    <message>
        <source>“impliquant” takes names, and no kinds.</source>
        <translation>После «impliquant» пишут названия, а не виды.</translation>
    </message>
    <message>
        <source>It cannot replace a verb that has an accent. Use “règle avant” and “arrêter l’action”.</source>
        <translation>Он не может заменить глагол с диакритикой. Используйте «règle avant» и «arrêter l’action».</translation>
    </message>
    <message>
        <source>An action takes one name or one kind. Declare it once for each.</source>
        <translation>Действие принимает одно название или один вид. Объявите его для каждого отдельно.</translation>
    </message>
    <message>
        <source>It never runs a rule on a name that starts with an adjective. Put the adjective after the noun, or join the two with a hyphen.</source>
        <translation>Он не выполняет правило для названия, которое начинается с прилагательного. Поставьте прилагательное после существительного или соедините их дефисом.</translation>
    </message>
    <message>
        <source>It cannot display a counter whose name has an adjective. Join them with a hyphen.</source>
        <translation>Он не может показать счётчик, в названии которого есть прилагательное. Соедините слова дефисом.</translation>
    </message>
    <message>
        <source>Write a number before the resource.</source>
        <translation>Напишите число перед ресурсом.</translation>
    </message>
    <message>
        <source>The official compiler refuses this, so the game would not start.</source>
        <translation>Официальный компилятор это отвергает, и игра не запустится.</translation>
    </message>
    <message>
        <source>The official player would show an error message here.</source>
        <translation>Официальный проигрыватель покажет здесь сообщение об ошибке.</translation>
    </message>
    <message>
        <source>The official player misreads this condition, and may take the wrong branch.</source>
        <translation>Официальный проигрыватель неверно читает это условие и может выбрать не ту ветвь.</translation>
    </message>
    <message>
        <source>In the official player, this would do nothing.</source>
        <translation>В официальном проигрывателе это ничего не сделает.</translation>
    </message>
    <message>
        <source>The official player reads this otherwise, so its game would differ from this one.</source>
        <translation>Официальный проигрыватель читает это иначе, и его игра будет отличаться от этой.</translation>
    </message>
    <message>
        <source>The official player would print an error, or the wrong words, for this tag.</source>
        <translation>На месте этого тега официальный проигрыватель выведет ошибку или не те слова.</translation>
    </message>
    <message>
        <source>This is not known to work in the official player. Players may get an error message, or nothing may happen.</source>
        <translation>Неизвестно, работает ли это в официальном проигрывателе. Игроки могут увидеть ошибку, или ничего не произойдёт.</translation>
    </message>
    <message>
        <source>{problem} {advice}</source>
        <translation>{problem} {advice}</translation>
    </message>
    <message>
        <source>Write “{text}”.</source>
        <translation>Напишите «{text}».</translation>
    </message>
    <message>
        <source>It removes one state at a time. Use a sentence for each.</source>
        <translation>Он снимает по одному состоянию. Напишите предложение для каждого.</translation>
    </message>
    <message>
        <source>Name the place instead of a direction.</source>
        <translation>Назовите место вместо направления.</translation>
    </message>
    <message>
        <source>Give the count to a counter with “vaut”, and then add that counter.</source>
        <translation>Запишите количество в счётчик через «vaut», а затем прибавьте этот счётчик.</translation>
    </message>
    <message>
        <source>It changes only the title of a counter.</source>
        <translation>Он меняет заголовок только у счётчика.</translation>
    </message>
    <message>
        <source>Here it finds no name that has both a complement and an accent or an apostrophe. Give the object a synonym, and use that.</source>
        <translation>Здесь он не находит название, в котором есть и дополнение, и диакритика или апостроф. Дайте предмету синоним и используйте его.</translation>
    </message>
    <message>
        <source>Only a list can be told this. Use “déplacer” for objects.</source>
        <translation>Это подходит только для списка. Для предметов используйте «déplacer».</translation>
    </message>
    <message>
        <source>“ajouter” and “retirer” cut a text at “et”, garble its commas and ignore its tags. Use “changer … contient”.</source>
        <translation>«ajouter» и «retirer» режут текст на «et», портят запятые и не видят тегов. Используйте «changer … contient».</translation>
    </message>
    <message>
        <source>“changer … contient” takes one item at a time.</source>
        <translation>«changer … contient» принимает по одному значению.</translation>
    </message>
    <message>
        <source>The lowest number that it can draw is 1.</source>
        <translation>Наименьшее число, которое у него может выпасть, — 1.</translation>
    </message>
    <message>
        <source>It waits for ten seconds at most.</source>
        <translation>Он ждёт не больше десяти секунд.</translation>
    </message>
    <message>
        <source>A reaction cannot run a command or an action.</source>
        <translation>Реакция не может выполнить команду или действие.</translation>
    </message>
    <message>
        <source>A routine can be given a whole number, a quoted text or a full name, of the kind that it takes. It cannot be given “ceci”, “ici” or a property.</source>
        <translation>Процедуре можно передать целое число, текст в кавычках или полное название того вида, который она принимает. Нельзя передать «ceci», «ici» или свойство.</translation>
    </message>
    <message>
        <source>The place is shown “dans le cartouche”, and a number in a corner such as “en haut”.</source>
        <translation>Место показывают «dans le cartouche», а число — в углу, например «en haut».</translation>
    </message>
    <message>
        <source>It runs only the reaction of “ceci” or “cela”.</source>
        <translation>Он выполняет реакцию только у «ceci» или «cela».</translation>
    </message>
    <message>
        <source>A name holds a noun, one complement and adjectives joined by “et”.</source>
        <translation>В названии — существительное, одно дополнение и прилагательные через «et».</translation>
    </message>
    <message>
        <source>Here it reads a noun, a complement and one adjective at most. Shorten the name, and keep the long one as its “intitulé”.</source>
        <translation>Здесь он читает не больше существительного, дополнения и одного прилагательного. Сократите название, а длинное оставьте в «intitulé».</translation>
    </message>
    <message>
        <source>It takes a counter’s name with “de” for a property. Join its words with hyphens.</source>
        <translation>Название счётчика с «de» он принимает за свойство. Соедините слова дефисами.</translation>
    </message>
    <message>
        <source>Give the list a name of one word.</source>
        <translation>Дайте списку название из одного слова.</translation>
    </message>
    <message>
        <source>It takes this name for the clock’s. Choose another.</source>
        <translation>Это название он принимает за часы. Выберите другое.</translation>
    </message>
    <message>
        <source>It counts by kind, by states that a story can set, and in a named place or object.</source>
        <translation>Он считает по виду, по состояниям, которые может задать история, и в названном месте или предмете.</translation>
    </message>
    <message>
        <source>It knows “les objets dans ceci”, and “les objets qui se trouvent dans …” with a named place or object.</source>
        <translation>Он знает «les objets dans ceci» и «les objets qui se trouvent dans …» с названием места или предмета.</translation>
    </message>
    <message>
        <source>After “vers”, it needs a direction.</source>
        <translation>После «vers» ему нужно направление.</translation>
    </message>
    <message>
        <source>In an object’s “aperçu”, it cannot name, mention or list anything.</source>
        <translation>В «aperçu» предмета он не может ничего назвать, упомянуть или перечислить.</translation>
    </message>
    <message>
        <source>This tag works only with “ceci” or “cela”. Write the words out.</source>
        <translation>Этот тег работает только с «ceci» или «cela». Напишите слова полностью.</translation>
    </message>
    <message>
        <source>It conjugates this verb wrongly. Use “[si …]” and write the forms out.</source>
        <translation>Этот глагол он спрягает неверно. Используйте «[si …]» и напишите формы полностью.</translation>
    </message>
    <message>
        <source>It does not make the participle agree. Write “[v être …]”, the participle and “[es …]”.</source>
        <translation>Он не согласует причастие. Напишите «[v être …]», причастие и «[es …]».</translation>
    </message>
    <message>
        <source>This element is declared with no such text.</source>
        <translation>У этого элемента не объявлен такой текст.</translation>
    </message>
    <message>
        <source>This tag has no form with a capital.</source>
        <translation>У этого тега нет формы с заглавной буквы.</translation>
    </message>
    <message>
        <source>“[en boucle]” needs a “[puis]”.</source>
        <translation>Для «[en boucle]» нужен «[puis]».</translation>
    </message>
    <message>
        <source>The world was changed by hand in this play, so the game could not replay it.</source>
        <translation>В этой игре мир изменён вручную, поэтому её нельзя будет воспроизвести.</translation>
    </message>
    <message>
        <source>“{name}” was not found, so the page lacks it.</source>
        <translation>Файл «{name}» не найден, поэтому на странице его нет.</translation>
    </message>
    <message>
        <source>The page keeps its own look, and does not load “{name}”.</source>
        <translation>Страница сохраняет своё оформление и не загружает «{name}».</translation>
    </message>
</context>
<context>
    <name>donjon.explorer</name>
    <message>
        <source>Line {line} needs {thing}.</source>
        <translation>Строке {line} нужно: {thing}.</translation>
    </message>
    <message>
        <source>No play gets as far as line {line}.</source>
        <translation>Ни одна игра не доходит до строки {line}.</translation>
    </message>
    <message>
        <source>{thing} is in {place}, behind {barrier}.</source>
        <translation>{thing} находится в {place}, за {barrier}.</translation>
    </message>
    <message>
        <source>{thing} is in {place}, which the player never reaches.</source>
        <translation>{thing} находится в {place}, куда игрок никогда не попадает.</translation>
    </message>
    <message>
        <source>{place} is behind {barrier}.</source>
        <translation>{place} находится за {barrier}.</translation>
    </message>
    <message>
        <source>The player never reaches {place}.</source>
        <translation>Игрок никогда не попадает в {place}.</translation>
    </message>
    <message>
        <source>{thing} is nowhere, and is never brought into play.</source>
        <translation>{thing} нигде не находится и никогда не появляется в игре.</translation>
    </message>
    <message>
        <source>{thing} is in {holder}.</source>
        <translation>{thing} находится в {holder}.</translation>
    </message>
    <message>
        <source>{thing} is never unlocked.</source>
        <translation>{thing} никогда не отпирается.</translation>
    </message>
    <message>
        <source>{thing} never lets the player by.</source>
        <translation>{thing} никогда не пропускает игрока.</translation>
    </message>
    <message>
        <source>{thing} is never “{state}”.</source>
        <translation>{thing} никогда не бывает в состоянии «{state}».</translation>
    </message>
    <message>
        <source>{thing} is always “{state}”.</source>
        <translation>{thing} всегда в состоянии «{state}».</translation>
    </message>
    <message>
        <source>{thing} can never be taken.</source>
        <translation>{thing} невозможно взять.</translation>
    </message>
    <message>
        <source>No instruction changes that.</source>
        <translation>Ни одна инструкция этого не меняет.</translation>
    </message>
    <message>
        <source>The player types any command that a rule or an action responds to, walks by direction, and carries things by taking them. They neither undo nor restart.</source>
        <translation>Игрок вводит любую команду, на которую отвечает правило или действие, ходит по направлениям и берёт предметы, чтобы их носить. Он не отменяет ходы и не начинает заново.</translation>
    </message>
    <message>
        <source>Every random draw may go any way.</source>
        <translation>Любой случайный выбор может выпасть как угодно.</translation>
    </message>
    <message>
        <source>Commands take no time, and the player may wait for any timer.</source>
        <translation>Команды не занимают времени, и игрок может дождаться любого таймера.</translation>
    </message>
    <message>
        <source>Nothing is proved if an ending depends on the clock, on a typed quantity or preposition, or on how often a text was shown.</source>
        <translation>Ничего не доказывается, если концовка зависит от часов, от введённого количества или предлога либо от того, сколько раз показан текст.</translation>
    </message>
</context>
<context>
    <name>donjon.replay</name>
    <message>
        <source>The file is in {encoding}. The official editor only reads UTF-8 well.</source>
        <translation>Файл в кодировке {encoding}. Официальный редактор правильно читает только UTF-8.</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Преобразовать в UTF-8</translation>
    </message>
    <message>
        <source>The answer “{answer}” follows no question, so it runs as a command.</source>
        <translation>Перед ответом «{answer}» не было вопроса, поэтому он выполняется как команда.</translation>
    </message>
    <message>
        <source>In the save&apos;s scenario, {place}: {message}</source>
        <translation>В сценарии сохранения, {place}: {message}</translation>
    </message>
    <message>
        <source>The story no longer has “{name}”.</source>
        <translation>В истории больше нет «{name}».</translation>
    </message>
    <message>
        <source>Understood: {verb}</source>
        <translation>Понято: {verb}</translation>
    </message>
    <message>
        <source>Understood: {verb}, ceci = {this}</source>
        <translation>Понято: {verb}, ceci = {this}</translation>
    </message>
    <message>
        <source>Understood: {verb}, ceci = {this}, cela = {that}</source>
        <translation>Понято: {verb}, ceci = {this}, cela = {that}</translation>
    </message>
    <message>
        <source>No action fits, so no rule ran: {reason}</source>
        <translation>Ни одно действие не подошло, и правила не сработали: {reason}</translation>
    </message>
    <message>
        <source>{rule}: applies</source>
        <translation>{rule}: применяется</translation>
    </message>
    <message>
        <source>{rule}: about other objects</source>
        <translation>{rule}: о других предметах</translation>
    </message>
    <message>
        <source>{rule}: a closer rule wins</source>
        <translation>{rule}: побеждает более точное правило</translation>
    </message>
    <message>
        <source>{condition}: true</source>
        <translation>{condition}: истина</translation>
    </message>
    <message>
        <source>{condition}: false</source>
        <translation>{condition}: ложь</translation>
    </message>
    <message>
        <source>Random draw {draw}: gives {result}</source>
        <translation>Случайное число {draw}: выпадает {result}</translation>
    </message>
    <message>
        <source>Random draw {draw}: succeeds</source>
        <translation>Случайное число {draw}: успех</translation>
    </message>
    <message>
        <source>Random draw {draw}: fails</source>
        <translation>Случайное число {draw}: неудача</translation>
    </message>
    <message>
        <source>Stopped here, by {title}</source>
        <translation>Прервано здесь: {title}</translation>
    </message>
    <message>
        <source>Left out of this list: {count} more</source>
        <translation>Не вошло в список: ещё {count}</translation>
    </message>
    <message>
        <source>The timers of the routine “{routine}” keep multiplying. All timers were stopped when more than {limit} were running.</source>
        <translation>Таймеры процедуры «{routine}» множатся без конца. Все таймеры остановлены, когда их стало больше {limit}.</translation>
    </message>
    <message>
        <source>The line does not start with an infinitive.</source>
        <translation>Строка не начинается с инфинитива.</translation>
    </message>
    <message>
        <source>No action or synonym is named “{verb}”.</source>
        <translation>Нет действия или синонима «{verb}».</translation>
    </message>
    <message>
        <source>“{action}” takes another number of objects.</source>
        <translation>«{action}» требует другого числа дополнений.</translation>
    </message>
    <message>
        <source>“{action}” looked for “{words}”</source>
        <translation>Действие «{action}» искало «{words}»</translation>
    </message>
    <message>
        <source>Nothing has that name or that synonym.</source>
        <translation>Ни у чего нет такого названия или синонима.</translation>
    </message>
    <message>
        <source>{thing} is not of the kind “{kind}”.</source>
        <translation>{thing} не относится к виду «{kind}».</translation>
    </message>
    <message>
        <source>It takes only “{name}”.</source>
        <translation>Оно принимает только «{name}».</translation>
    </message>
    <message>
        <source>{thing} is not here, but {position}.</source>
        <translation>{thing} не здесь, а {position}.</translation>
    </message>
    <message>
        <source>{thing} is nowhere.</source>
        <translation>{thing} нигде не находится.</translation>
    </message>
    <message>
        <source>{thing} is here, but in {holder}, which is closed.</source>
        <translation>{thing} здесь, но внутри закрытого предмета ({holder}).</translation>
    </message>
    <message>
        <source>{thing} is here, but “{state}” since line {line}.</source>
        <translation>{thing} здесь, но в состоянии «{state}» со строки {line}.</translation>
    </message>
    <message>
        <source>{thing} is here, but not “{state}”.</source>
        <translation>{thing} здесь, но не в состоянии «{state}».</translation>
    </message>
    <message>
        <source>{thing} would do.</source>
        <translation>{thing} подходит.</translation>
    </message>
    <message>
        <source>{name}: {now}, where {recorded} was recorded.</source>
        <translation>{name}: {now}, а записано {recorded}.</translation>
    </message>
    <message>
        <source>{name}: {now}, where no change was recorded.</source>
        <translation>{name}: {now}, а в записи изменения нет.</translation>
    </message>
    <message>
        <source>The player&apos;s place</source>
        <translation>Место игрока</translation>
    </message>
    <message>
        <source>The end of the game</source>
        <translation>Конец игры</translation>
    </message>
    <message>
        <source>The question asked</source>
        <translation>Заданный вопрос</translation>
    </message>
    <message>
        <source>The number of choices</source>
        <translation>Число вариантов</translation>
    </message>
</context>
<context>
    <name>donjon.runtime</name>
    <message>
        <source>This change of the world cannot be made.</source>
        <translation>Это изменение мира невозможно.</translation>
    </message>
</context>
<context>
    <name>donjon.saves</name>
    <message>
        <source>step {step}</source>
        <translation>шаг {step}</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>The file is not valid JSON: {cause}.</source>
        <translation>Файл не является корректным JSON: {cause}.</translation>
    </message>
    <message>
        <source>The file nests values deeper than the limit of {limit}.</source>
        <translation>Вложенность значений в файле превышает предел ({limit}).</translation>
    </message>
    <message>
        <source>This is not a Donjon save: it has no list of steps such as “{key}”.</source>
        <translation>Это не сохранение Donjon: в нём нет списка шагов, такого как «{key}».</translation>
    </message>
    <message>
        <source>The save has more steps than the limit of {limit}.</source>
        <translation>Число шагов в сохранении превышает предел ({limit}).</translation>
    </message>
    <message>
        <source>{found} is not a step. A step is a seed (g), a command (c), an answer (r) or a routine (d), with its text.</source>
        <translation>{found} не является шагом. Шаг — это зерно (g), команда (c), ответ (r) или процедура (d) со своим текстом.</translation>
    </message>
    <message>
        <source>“{key}” cannot be {found}.</source>
        <translation>«{key}» не может иметь значение {found}.</translation>
    </message>
    <message>
        <source>This recording was made by a later version of Triptych.</source>
        <translation>Эта запись сделана более поздней версией Triptych.</translation>
    </message>
    <message>
        <source>The file is in {encoding}, but the game reads UTF-8. Saving it here converts it.</source>
        <translation>Файл в кодировке {encoding}, а игра читает UTF-8. При сохранении здесь он будет преобразован.</translation>
    </message>
    <message>
        <source>Donjon FI {version} does not load this layout. Convert it for the game.</source>
        <translation>Donjon FI {version} не загружает этот формат. Преобразуйте файл для игры.</translation>
    </message>
    <message>
        <source>The game only loads a file that begins with its “type”. Saving it here fixes that.</source>
        <translation>Игра загружает только файл, который начинается с «type». Сохранение здесь это исправит.</translation>
    </message>
    <message>
        <source>The game refuses saves that are older than version 3.</source>
        <translation>Игра не принимает сохранения старше версии 3.</translation>
    </message>
    <message>
        <source>The game needs a seed as the first step.</source>
        <translation>Игре нужно, чтобы первым шагом было зерно.</translation>
    </message>
    <message>
        <source>The game drops the colon in “{text}” and what follows it.</source>
        <translation>Игра отбрасывает двоеточие в «{text}» и всё, что идёт за ним.</translation>
    </message>
    <message>
        <source>The save holds no scenario, and there is no story beside it. Put {name} beside it, or name the story with --scenario.</source>
        <translation>В сохранении нет сценария, и рядом нет истории. Положите рядом {name} или укажите историю через --scenario.</translation>
    </message>
    <message>
        <source>The save holds no scenario, and several stories are beside it ({stories}). Rename the right one {name}, or name it with --scenario.</source>
        <translation>В сохранении нет сценария, а рядом несколько историй ({stories}). Переименуйте нужную в {name} или укажите её через --scenario.</translation>
    </message>
</context>
</TS>
