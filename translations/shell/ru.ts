<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>A studio for SIGame packages, zwadrax levels and Donjon FI stories.</source>
        <translation>Студия для пакетов SIGame, уровней zwadrax и историй Donjon FI.</translation>
    </message>
    <message>
        <source>About Triptych</source>
        <translation>О программе Triptych</translation>
    </message>
    <message>
        <source>Nothing has been logged.</source>
        <translation>Журнал пуст.</translation>
    </message>
</context>
<context>
    <name>BranchButton</name>
    <message>
        <source>Show the branches</source>
        <translation>Показать ветки</translation>
    </message>
    <message>
        <source>Next branch</source>
        <translation>Следующая ветка</translation>
    </message>
    <message>
        <source>Previous branch</source>
        <translation>Предыдущая ветка</translation>
    </message>
    <message>
        <source>Branches</source>
        <translation>Ветки</translation>
    </message>
    <message>
        <source>Unnamed</source>
        <translation>Без имени</translation>
    </message>
</context>
<context>
    <name>BranchModel</name>
    <message>
        <source>Tree</source>
        <translation>Дерево</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Ветка</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Шаги</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Cannot be saved</source>
        <translation>Нельзя сохранить</translation>
    </message>
</context>
<context>
    <name>Branches</name>
    <message>
        <source>New play</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Up to step {step}</source>
        <translation>До шага {step}</translation>
    </message>
    <message>
        <source>After step {step}: {inputs}</source>
        <translation>После шага {step}: {inputs}</translation>
    </message>
</context>
<context>
    <name>BranchesDialog</name>
    <message>
        <source>Branches</source>
        <translation>Ветки</translation>
    </message>
    <message>
        <source>Switch to</source>
        <translation>Перейти</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>Сохранить как…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete the other unnamed branches</source>
        <translation>Удалить остальные ветки без имени</translation>
    </message>
    <message>
        <source>Undo the deletion</source>
        <translation>Отменить удаление</translation>
    </message>
    <message>
        <source>This branch is a file. Playing from it starts a new branch.</source>
        <translation>Эта ветка — файл. Если играть из неё, начнётся новая ветка.</translation>
    </message>
    <message>
        <source>A search found this branch, and may replace it. Rename it to keep it.</source>
        <translation>Эту ветку нашёл поиск, и он может её заменить. Переименуйте её, чтобы оставить.</translation>
    </message>
    <message>
        <source>Go back and act differently to start a branch. Name those you want to keep.</source>
        <translation>Вернитесь назад и сыграйте иначе, чтобы начать ветку. Дайте имя тем, которые хотите оставить.</translation>
    </message>
    <message>
        <source>Rename the branch</source>
        <translation>Переименовать ветку</translation>
    </message>
    <message numerus="yes">
        <source>%n branch(es) deleted. Press {keys} to undo.</source>
        <translation>
            <numerusform>Удалена %n ветка. Отменить: {keys}.</numerusform>
            <numerusform>Удалены %n ветки. Отменить: {keys}.</numerusform>
            <numerusform>Удалено %n веток. Отменить: {keys}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Source text</source>
        <translation>Исходный текст</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>Закомментировать или раскомментировать</translation>
    </message>
    <message>
        <source>Quick fix (Alt+Enter): {fix}</source>
        <translation>Быстрое исправление (Alt+Enter): {fix}</translation>
    </message>
    <message>
        <source>Unindent</source>
        <translation>Уменьшить отступ</translation>
    </message>
    <message>
        <source>Indent</source>
        <translation>Увеличить отступ</translation>
    </message>
</context>
<context>
    <name>CodeView</name>
    <message>
        <source>&amp;Find…</source>
        <translation>На&amp;йти…</translation>
    </message>
    <message>
        <source>&amp;Replace…</source>
        <translation>&amp;Заменить…</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>Перейти к с&amp;троке…</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Дополнить</translation>
    </message>
    <message>
        <source>Quick fix…</source>
        <translation>Быстрое исправление…</translation>
    </message>
    <message>
        <source>Toggle comment</source>
        <translation>Закомментировать или раскомментировать</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Свернуть</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Развернуть</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>Свернуть всё</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>Развернуть всё</translation>
    </message>
    <message>
        <source>Line, from 1 to {last}:</source>
        <translation>Строка, от 1 до {last}:</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>Переход к строке</translation>
    </message>
    <message>
        <source>No quick fix for this line</source>
        <translation>Для этой строки нет быстрого исправления</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Вы&amp;резать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Type a command</source>
        <translation>Введите команду</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Команда</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translation>Подходящие команды</translation>
    </message>
    <message>
        <source>No matching commands.</source>
        <translation>Подходящих команд нет.</translation>
    </message>
</context>
<context>
    <name>Completer</name>
    <message>
        <source>Completions</source>
        <translation>Варианты дополнения</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Дополнить</translation>
    </message>
</context>
<context>
    <name>DebuggerBar</name>
    <message>
        <source>Step</source>
        <translation>Шаг</translation>
    </message>
    <message>
        <source>Debugger</source>
        <translation>Отладчик</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Run to the next breakpoint, or pause</source>
        <translation>Выполнить до следующей точки останова или приостановить</translation>
    </message>
    <message>
        <source>Run backward</source>
        <translation>Запустить назад</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Go to the last step</source>
        <translation>К последнему шагу</translation>
    </message>
    <message>
        <source>Next instruction</source>
        <translation>Следующая инструкция</translation>
    </message>
    <message>
        <source>Previous instruction</source>
        <translation>Предыдущая инструкция</translation>
    </message>
    <message>
        <source>Break at this step</source>
        <translation>Останавливаться на этом шаге</translation>
    </message>
    <message>
        <source>Go to the first step that the edit changed</source>
        <translation>К первому шагу, который изменила правка</translation>
    </message>
    <message numerus="yes">
        <source>%n other branch(es) from here:</source>
        <translation>
            <numerusform>Отсюда идёт ещё %n ветка:</numerusform>
            <numerusform>Отсюда идут ещё %n ветки:</numerusform>
            <numerusform>Отсюда идут ещё %n веток:</numerusform>
        </translation>
    </message>
    <message>
        <source>Step {step} of {last}</source>
        <translation>Шаг {step} из {last}</translation>
    </message>
    <message>
        <source>Step {step} of {last}, before instruction {instruction}</source>
        <translation>Шаг {step} из {last}, перед инструкцией {instruction}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Name:</source>
        <translation>Название:</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>Файл «{name}» уже существует. Заменить его?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>&amp;Look in:</source>
        <translation>&amp;Папка:</translation>
    </message>
    <message>
        <source>Files of &amp;type:</source>
        <translation>&amp;Тип файлов:</translation>
    </message>
    <message>
        <source>All supported files</source>
        <translation>Все поддерживаемые файлы</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
</context>
<context>
    <name>DifferenceView</name>
    <message>
        <source>Differences</source>
        <translation>Различия</translation>
    </message>
    <message numerus="yes">
        <source>Restoring brings back %n line(s), marked +.</source>
        <translation>
            <numerusform>Восстановление вернёт %n строку, отмеченную знаком +.</numerusform>
            <numerusform>Восстановление вернёт %n строки, отмеченные знаком +.</numerusform>
            <numerusform>Восстановление вернёт %n строк, отмеченных знаком +.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restoring takes away %n line(s), marked −.</source>
        <translation>
            <numerusform>Восстановление уберёт %n строку, отмеченную знаком −.</numerusform>
            <numerusform>Восстановление уберёт %n строки, отмеченные знаком −.</numerusform>
            <numerusform>Восстановление уберёт %n строк, отмеченных знаком −.</numerusform>
        </translation>
    </message>
    <message>
        <source>This version reads the same as the file.</source>
        <translation>Эта версия по содержанию не отличается от файла.</translation>
    </message>
</context>
<context>
    <name>Dock</name>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>Docks</name>
    <message>
        <source>Undo history</source>
        <translation>История правок</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Исходное состояние</translation>
    </message>
</context>
<context>
    <name>Document</name>
    <message>
        <source>The document changed during this command, so nothing was done. Try it again.</source>
        <translation>Пока выполнялась команда, документ изменился, поэтому ничего не сделано. Повторите её.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Без имени</translation>
    </message>
</context>
<context>
    <name>DocumentManager</name>
    <message>
        <source>Opening {name}…</source>
        <translation>Открытие {name}…</translation>
    </message>
    <message>
        <source>Reloaded {names}. Undo brings back what was here.</source>
        <translation>Перечитано: {names}. Отмена вернёт то, что здесь было.</translation>
    </message>
</context>
<context>
    <name>EarlierVersions</name>
    <message>
        <source>Listing the earlier versions…</source>
        <translation>Поиск прежних версий…</translation>
    </message>
    <message>
        <source>Writing {name}…</source>
        <translation>Запись {name}…</translation>
    </message>
    <message>
        <source>The earlier version is now in {path}.</source>
        <translation>Прежняя версия записана в {path}.</translation>
    </message>
</context>
<context>
    <name>EditCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>Вы&amp;резать</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Копировать</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Вставить</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>Вы&amp;делить всё</translation>
    </message>
</context>
<context>
    <name>EncodedDocument</name>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Преобразовать в UTF-8</translation>
    </message>
</context>
<context>
    <name>EncodingCommands</name>
    <message>
        <source>Encodin&amp;g</source>
        <translation>Коди&amp;ровка</translation>
    </message>
    <message>
        <source>Reopen as {encoding}</source>
        <translation>Открыть заново как {encoding}</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>Преобразовать в UTF-8</translation>
    </message>
    <message>
        <source>The file&apos;s encoding. If the text looks garbled, reopen it in another one.</source>
        <translation>Кодировка файла. Если текст нечитаем, откройте его заново в другой кодировке.</translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message>
        <source>Open &amp;recent</source>
        <translation>&amp;Недавние файлы</translation>
    </message>
    <message>
        <source>New…</source>
        <translation>Создать…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Открыть…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Сохранить</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Сохранить &amp;как…</translation>
    </message>
    <message>
        <source>Save a&amp;ll</source>
        <translation>Сохранить вс&amp;ё</translation>
    </message>
    <message>
        <source>Earlier &amp;versions…</source>
        <translation>Прежние &amp;версии…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>&amp;Закрыть</translation>
    </message>
    <message>
        <source>Close the others</source>
        <translation>Закрыть остальные</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>Соз&amp;дать</translation>
    </message>
    <message>
        <source>Open a sa&amp;mple</source>
        <translation>Открыть при&amp;мер</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>Очистить список</translation>
    </message>
</context>
<context>
    <name>FileWatcher</name>
    <message>
        <source>“{name}” was moved or deleted. Save it to keep it.</source>
        <translation>Файл «{name}» перемещён или удалён. Сохраните его, чтобы не потерять.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>Save my version</source>
        <translation>Сохранить мою версию</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program, and cannot be read. {cause} What you see here is as it was.</source>
        <translation>Другая программа изменила «{name}», и файл не читается. {cause} Здесь всё осталось как было.</translation>
    </message>
    <message>
        <source>“{name}” was emptied, cut short or damaged by another program. What you see here is as it was.</source>
        <translation>Другая программа очистила, обрезала или повредила «{name}». Здесь всё осталось как было.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program, and you have edited it here.</source>
        <translation>Файл «{name}» изменён другой программой, а вы правили его здесь.</translation>
    </message>
    <message>
        <source>Keep my version</source>
        <translation>Оставить мою версию</translation>
    </message>
</context>
<context>
    <name>FilesDock</name>
    <message>
        <source>Files</source>
        <translation>Файлы</translation>
    </message>
    <message>
        <source>No game files in this folder.</source>
        <translation>В этой папке нет файлов игр.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>На уровень выше</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>Открыть папку…</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>Открыть папку</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find next</source>
        <translation>Найти далее</translation>
    </message>
    <message>
        <source>Find previous</source>
        <translation>Найти ранее</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Заменить всё</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n замена</numerusform>
            <numerusform>%n замены</numerusform>
            <numerusform>%n замен</numerusform>
        </translation>
    </message>
    <message>
        <source>This text is read-only</source>
        <translation>Этот текст только для чтения</translation>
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
        <translation>Не найдено</translation>
    </message>
    <message>
        <source>{number} of {total}</source>
        <translation>{number} из {total}</translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message>
        <source>This fix no longer applies.</source>
        <translation>Это исправление больше не подходит.</translation>
    </message>
    <message>
        <source>Fixing…</source>
        <translation>Исправление…</translation>
    </message>
    <message>
        <source>Look it up in the reference</source>
        <translation>Посмотреть в справочнике</translation>
    </message>
    <message>
        <source>Show warnings of this kind again</source>
        <translation>Снова показывать такие предупреждения</translation>
    </message>
    <message>
        <source>Show this warning again</source>
        <translation>Снова показывать это предупреждение</translation>
    </message>
    <message>
        <source>Dismiss this warning</source>
        <translation>Скрыть это предупреждение</translation>
    </message>
    <message>
        <source>Dismiss warnings of this kind in this document</source>
        <translation>Скрыть такие предупреждения в этом документе</translation>
    </message>
    <message>
        <source>Fix all of this kind ({count})</source>
        <translation>Исправить все такие ({count})</translation>
    </message>
    <message>
        <source>The document changed meanwhile, so it was not fixed.</source>
        <translation>Документ тем временем изменился, поэтому исправления не внесены.</translation>
    </message>
    <message numerus="yes">
        <source>Fix %n problem(s)</source>
        <translation>
            <numerusform>Исправление %n проблемы</numerusform>
            <numerusform>Исправление %n проблем</numerusform>
            <numerusform>Исправление %n проблем</numerusform>
        </translation>
    </message>
    <message>
        <source>None of these problems can be fixed automatically.</source>
        <translation>Ни одну из этих проблем нельзя исправить автоматически.</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>Исправлена %n проблема.</numerusform>
            <numerusform>Исправлены %n проблемы.</numerusform>
            <numerusform>Исправлено %n проблем.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Gutter</name>
    <message>
        <source>Line numbers and marks</source>
        <translation>Номера строк и метки</translation>
    </message>
    <message>
        <source>The game is paused on this line.</source>
        <translation>Игра приостановлена на этой строке.</translation>
    </message>
    <message>
        <source>Breakpoint. Click to remove it.</source>
        <translation>Точка останова. Щёлкните, чтобы убрать.</translation>
    </message>
    <message>
        <source>No play reaches this line.</source>
        <translation>Ни одна партия не доходит до этой строки.</translation>
    </message>
</context>
<context>
    <name>LayoutCommands</name>
    <message>
        <source>Editor only</source>
        <translation>Только редактор</translation>
    </message>
    <message>
        <source>Editor and preview</source>
        <translation>Редактор и просмотр</translation>
    </message>
    <message>
        <source>Player’s view</source>
        <translation>Вид игрока</translation>
    </message>
    <message>
        <source>Next layout</source>
        <translation>Следующий режим окна</translation>
    </message>
    <message>
        <source>Switch between editor and preview</source>
        <translation>Переключиться между редактором и просмотром</translation>
    </message>
    <message>
        <source>Player’s view in its own window</source>
        <translation>Вид игрока в отдельном окне</translation>
    </message>
    <message>
        <source>Player’s view in full screen</source>
        <translation>Вид игрока на весь экран</translation>
    </message>
</context>
<context>
    <name>ManualView</name>
    <message>
        <source>Page of the manual</source>
        <translation>Страница руководства</translation>
    </message>
</context>
<context>
    <name>ManualWindow</name>
    <message>
        <source>Triptych’s manual</source>
        <translation>Руководство по Triptych</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Поиск в руководстве</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>No page has these words.</source>
        <translation>Этих слов нет ни на одной странице.</translation>
    </message>
    <message>
        <source>Apart from the first steps, the manual is in English.</source>
        <translation>Кроме первых шагов, руководство написано по-английски.</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Command &amp;palette…</source>
        <translation>&amp;Палитра команд…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Руководство</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Игра</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>И&amp;нструменты</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Main commands</source>
        <translation>Основные команды</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>Открыть &amp;папку…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>В&amp;ыход</translation>
    </message>
    <message>
        <source>Prefere&amp;nces…</source>
        <translation>&amp;Настройки…</translation>
    </message>
    <message>
        <source>Next problem</source>
        <translation>Следующая проблема</translation>
    </message>
    <message>
        <source>Previous problem</source>
        <translation>Предыдущая проблема</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>Следующая вкладка</translation>
    </message>
    <message>
        <source>Previous tab</source>
        <translation>Предыдущая вкладка</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>&amp;Сочетания клавиш</translation>
    </message>
    <message>
        <source>&amp;About Triptych</source>
        <translation>&amp;О программе Triptych</translation>
    </message>
    <message>
        <source>Reset the panels</source>
        <translation>Сбросить расположение панелей</translation>
    </message>
    <message>
        <source>First steps with {game}</source>
        <translation>Первые шаги: {game}</translation>
    </message>
    <message>
        <source>&amp;Welcome page</source>
        <translation>&amp;Начальная страница</translation>
    </message>
    <message>
        <source>Show the &amp;log</source>
        <translation>Показать &amp;журнал</translation>
    </message>
</context>
<context>
    <name>OutlineDock</name>
    <message>
        <source>The structure of the open document appears here.</source>
        <translation>Здесь появится структура открытого документа.</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>Структура</translation>
    </message>
</context>
<context>
    <name>PageTabs</name>
    <message>
        <source>Open documents</source>
        <translation>Открытые документы</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>System default</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>&amp;Язык:</translation>
    </message>
    <message>
        <source>Takes effect after a restart.</source>
        <translation>Изменится после перезапуска.</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>&amp;Тема:</translation>
    </message>
    <message>
        <source>&amp;Font size:</source>
        <translation>&amp;Размер шрифта:</translation>
    </message>
</context>
<context>
    <name>PreviewPane</name>
    <message>
        <source>Live preview</source>
        <translation>Живой просмотр</translation>
    </message>
    <message>
        <source>The preview will start once the errors are fixed.</source>
        <translation>Просмотр запустится, когда ошибки будут исправлены.</translation>
    </message>
    <message>
        <source>There are errors. This is the last version that had none.</source>
        <translation>Есть ошибки. Показана последняя версия без них.</translation>
    </message>
    <message>
        <source>Something went wrong here, but your work is safe. {cause}</source>
        <translation>Здесь произошёл сбой, но ваша работа цела. {cause}</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>{where}: {message}</source>
        <translation>{where}: {message}</translation>
    </message>
</context>
<context>
    <name>ProblemsBar</name>
    <message>
        <source>Filter</source>
        <translation>Фильтр</translation>
    </message>
    <message>
        <source>Filter the problems</source>
        <translation>Фильтр проблем</translation>
    </message>
    <message>
        <source>Show errors</source>
        <translation>Показывать ошибки</translation>
    </message>
    <message>
        <source>Show warnings</source>
        <translation>Показывать предупреждения</translation>
    </message>
    <message>
        <source>List the dismissed warnings</source>
        <translation>Показать список скрытых предупреждений</translation>
    </message>
    <message>
        <source>Show all again</source>
        <translation>Вернуть все</translation>
    </message>
    <message>
        <source>Fix all</source>
        <translation>Исправить всё</translation>
    </message>
    <message>
        <source>Fix all the listed problems that have a fix, as one step of Undo</source>
        <translation>Исправить все проблемы из списка, для которых есть исправление; отменяется одним шагом</translation>
    </message>
    <message>
        <source>Dismissed: {count}</source>
        <translation>Скрыто: {count}</translation>
    </message>
    <message>
        <source>Grouping</source>
        <translation>Группировка</translation>
    </message>
    <message>
        <source>No grouping</source>
        <translation>Без группировки</translation>
    </message>
    <message>
        <source>Group by kind</source>
        <translation>По видам</translation>
    </message>
    <message>
        <source>Group by file</source>
        <translation>По файлам</translation>
    </message>
</context>
<context>
    <name>ProblemsDock</name>
    <message>
        <source>Problems</source>
        <translation>Проблемы</translation>
    </message>
    <message>
        <source>No problems found.</source>
        <translation>Проблем не найдено.</translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Быстрое исправление</translation>
    </message>
    <message>
        <source>No problem matches the filter.</source>
        <translation>Под фильтр не подходит ни одна проблема.</translation>
    </message>
    <message>
        <source>No fix works here</source>
        <translation>Здесь нет подходящего исправления</translation>
    </message>
    <message>
        <source>Go to the place</source>
        <translation>Перейти к месту</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Копировать сообщение</translation>
    </message>
    <message>
        <source>Fix all in this group</source>
        <translation>Исправить всё в этой группе</translation>
    </message>
    <message>
        <source>Copy the messages</source>
        <translation>Копировать сообщения</translation>
    </message>
</context>
<context>
    <name>ProblemsModel</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n проблема</numerusform>
            <numerusform>%n проблемы</numerusform>
            <numerusform>%n проблем</numerusform>
        </translation>
    </message>
    <message>
        <source>Quick fix</source>
        <translation>Быстрое исправление</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Исправить…</translation>
    </message>
</context>
<context>
    <name>ProcessJob</name>
    <message>
        <source>The background process stopped unexpectedly.</source>
        <translation>Фоновый процесс неожиданно завершился.</translation>
    </message>
</context>
<context>
    <name>Publishing</name>
    <message>
        <source>Web page in one file</source>
        <translation>Веб-страница одним файлом</translation>
    </message>
    <message>
        <source>Bundle for itch.io</source>
        <translation>Архив для itch.io</translation>
    </message>
    <message>
        <source>Publish as a web page…</source>
        <translation>Опубликовать как веб-страницу…</translation>
    </message>
    <message>
        <source>Publish as a web page</source>
        <translation>Публикация веб-страницы</translation>
    </message>
    <message>
        <source>Published “{name}”. Players need the internet to start it.</source>
        <translation>Файл «{name}» готов. Для запуска игрокам нужен интернет.</translation>
    </message>
    <message>
        <source>Show the folder</source>
        <translation>Показать папку</translation>
    </message>
    <message>
        <source>Open in the browser</source>
        <translation>Открыть в браузере</translation>
    </message>
</context>
<context>
    <name>RecoveryKeeper</name>
    <message>
        <source>No recovery copy could be kept, so save often. {cause}</source>
        <translation>Не удалось записать резервную копию: сохраняйтесь чаще. {cause}</translation>
    </message>
</context>
<context>
    <name>RecoveryOffer</name>
    <message>
        <source>The unsaved changes in “{name}” could not be recovered. {cause} Their copy stays in {folder}.</source>
        <translation>Не удалось восстановить несохранённые изменения в «{name}». {cause} Их копия остаётся в {folder}.</translation>
    </message>
    <message>
        <source>No editor can read it.</source>
        <translation>Ни один редактор не может прочитать копию.</translation>
    </message>
    <message>
        <source>Triptych stopped with unsaved changes in: {names}.</source>
        <translation>Triptych завершился, не сохранив изменения: {names}.</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Discard…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>a document whose name is lost</source>
        <translation>документ, имя которого утеряно</translation>
    </message>
    <message>
        <source>Discard the unsaved changes for good?</source>
        <translation>Удалить несохранённые изменения навсегда?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Удалить</translation>
    </message>
</context>
<context>
    <name>Rereader</name>
    <message>
        <source>Reload</source>
        <translation>Перечитать</translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message>
        <source>Save as</source>
        <translation>Сохранить как</translation>
    </message>
    <message>
        <source>Save the changes to “{name}”?</source>
        <translation>Сохранить изменения в «{name}»?</translation>
    </message>
    <message>
        <source>They will be lost otherwise.</source>
        <translation>Иначе они будут потеряны.</translation>
    </message>
    <message numerus="yes">
        <source>Save the changes to %n document(s)?</source>
        <translation>
            <numerusform>Сохранить изменения в %n документе?</numerusform>
            <numerusform>Сохранить изменения в %n документах?</numerusform>
            <numerusform>Сохранить изменения в %n документах?</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is open in another tab.</source>
        <translation>Файл «{name}» открыт в другой вкладке.</translation>
    </message>
    <message>
        <source>Close it, or choose another name.</source>
        <translation>Закройте его или выберите другое имя.</translation>
    </message>
    <message>
        <source>“{name}” was changed by another program.</source>
        <translation>Файл «{name}» изменён другой программой.</translation>
    </message>
    <message>
        <source>Saving now replaces those changes with your version.</source>
        <translation>Сохранение заменит те изменения вашей версией.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Saved {name}.</source>
        <translation>Файл {name} сохранён.</translation>
    </message>
    <message>
        <source>Saved {name}. The file as it was is kept as {copy}.</source>
        <translation>Файл {name} сохранён. Прежний файл оставлен под именем {copy}.</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>Сохранение {name}…</translation>
    </message>
    <message>
        <source>The file on disk is as it was, and your changes are still here.</source>
        <translation>Файл на диске остался прежним, а ваши изменения по-прежнему здесь.</translation>
    </message>
    <message>
        <source>“{name}” was not saved.</source>
        <translation>Файл «{name}» не сохранён.</translation>
    </message>
</context>
<context>
    <name>SearchForm</name>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>С учётом регистра</translation>
    </message>
    <message>
        <source>Whole words</source>
        <translation>Слова целиком</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>Регулярное выражение</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>Ошибка в выражении</translation>
    </message>
    <message>
        <source>Too slow: simplify the expression</source>
        <translation>Слишком долго: упростите выражение</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>There is no sound, since Qt Multimedia does not load: {cause}</source>
        <translation>Звука нет, потому что не загружается Qt Multimedia: {cause}</translation>
    </message>
    <message>
        <source>The sound cannot be played: {cause}</source>
        <translation>Не удаётся воспроизвести звук: {cause}</translation>
    </message>
</context>
<context>
    <name>Spelling</name>
    <message>
        <source>Add “{word}” to my words</source>
        <translation>Добавить «{word}» в мой словарь</translation>
    </message>
    <message>
        <source>A dictionary is missing…</source>
        <translation>Не хватает словаря…</translation>
    </message>
    <message>
        <source>Check spelling</source>
        <translation>Проверять орфографию</translation>
    </message>
    <message>
        <source>Take the files {names} from LibreOffice’s dictionaries, put them in {folder}, and start the studio again.</source>
        <translation>Возьмите файлы {names} из словарей LibreOffice, положите их в {folder} и перезапустите студию.</translation>
    </message>
    <message>
        <source>Some words cannot be checked.</source>
        <translation>Некоторые слова нельзя проверить.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Triptych could not start.</source>
        <translation>Не удалось запустить Triptych.</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Подробности — в файле {path}</translation>
    </message>
    <message>
        <source>Triptych is already running, but does not answer. Wait for it, or close it.</source>
        <translation>Triptych уже запущен, но не отвечает. Подождите или закройте его.</translation>
    </message>
    <message>
        <source>A library that Triptych needs is missing or damaged: {cause}</source>
        <translation>Библиотека, нужная для Triptych, отсутствует или повреждена: {cause}</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Show or hide the problems</source>
        <translation>Показать или скрыть проблемы</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n ошибка</numerusform>
            <numerusform>%n ошибки</numerusform>
            <numerusform>%n ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n предупреждение</numerusform>
            <numerusform>%n предупреждения</numerusform>
            <numerusform>%n предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Проблем нет</translation>
    </message>
</context>
<context>
    <name>TextBuffer</name>
    <message>
        <source>Typing</source>
        <translation>Ввод текста</translation>
    </message>
</context>
<context>
    <name>VerdictBar</name>
    <message>
        <source>Show the details</source>
        <translation>Показать подробности</translation>
    </message>
    <message>
        <source>Watch the play that was found</source>
        <translation>Посмотреть найденную партию</translation>
    </message>
    <message>
        <source>Save the play that was found…</source>
        <translation>Сохранить найденную партию…</translation>
    </message>
    <message>
        <source>Stop the search</source>
        <translation>Остановить поиск</translation>
    </message>
    <message>
        <source>Continue search</source>
        <translation>Продолжить поиск</translation>
    </message>
    <message>
        <source>Your work is safe. {cause}</source>
        <translation>Ваша работа цела. {cause}</translation>
    </message>
    <message>
        <source>The search failed</source>
        <translation>Сбой поиска</translation>
    </message>
</context>
<context>
    <name>VersionsDialog</name>
    <message>
        <source>Earlier versions</source>
        <translation>Прежние версии</translation>
    </message>
    <message>
        <source>Written</source>
        <translation>Записана</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Replaced by</source>
        <translation>Чем заменена</translation>
    </message>
    <message>
        <source>&amp;Open a copy</source>
        <translation>&amp;Открыть копию</translation>
    </message>
    <message>
        <source>Write this version beside the file, and open it.</source>
        <translation>Записать эту версию рядом с файлом и открыть её.</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Восстановить</translation>
    </message>
    <message>
        <source>Put this version in the file. What it replaces becomes an earlier version.</source>
        <translation>Записать эту версию в файл. То, что она заменит, станет прежней версией.</translation>
    </message>
    <message>
        <source>&amp;File:</source>
        <translation>&amp;Файл:</translation>
    </message>
    <message>
        <source>a save</source>
        <translation>сохранением</translation>
    </message>
    <message>
        <source>a reload</source>
        <translation>перечитыванием</translation>
    </message>
    <message>
        <source>a command</source>
        <translation>командой</translation>
    </message>
    <message>
        <source>No earlier version is kept. There will be one once the file is replaced.</source>
        <translation>Прежних версий нет. Первая появится, когда файл будет перезаписан.</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>Сравнение…</translation>
    </message>
    <message>
        <source>The versions cannot be compared. {cause}</source>
        <translation>Версии нельзя сравнить. {cause}</translation>
    </message>
</context>
<context>
    <name>WelcomePage</name>
    <message>
        <source>Welcome</source>
        <translation>Начало</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translation>Недавние файлы</translation>
    </message>
    <message>
        <source>See what each edit does to your game, as you make it.</source>
        <translation>Вносите правку и сразу видите, как она меняет игру.</translation>
    </message>
    <message>
        <source>First steps</source>
        <translation>Первые шаги</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>Примеры</translation>
    </message>
    <message>
        <source>Files that you open will be listed here. You can also drop them here.</source>
        <translation>Здесь появятся файлы, которые вы откроете. Их можно и перетащить сюда.</translation>
    </message>
</context>
<context>
    <name>Zoom</name>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Zoom to fit</source>
        <translation>Вписать в окно</translation>
    </message>
</context>
<context>
    <name>_FileField</name>
    <message>
        <source>Browse…</source>
        <translation>Обзор…</translation>
    </message>
</context>
<context>
    <name>_Notice</name>
    <message>
        <source>Dismiss</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Cannot read the file: {cause}.</source>
        <translation>Не удаётся прочитать файл: {cause}.</translation>
    </message>
    <message>
        <source>Cannot write the file: {cause}.</source>
        <translation>Не удаётся записать файл: {cause}.</translation>
    </message>
    <message>
        <source>Triptych does not know this kind of file. It reads: {suffixes}.</source>
        <translation>Triptych не знает такого вида файлов. Он читает: {suffixes}.</translation>
    </message>
    <message>
        <source>Triptych itself failed: {cause}</source>
        <translation>Сбой в самом Triptych: {cause}</translation>
    </message>
    <message>
        <source>another program has locked it</source>
        <translation>он заблокирован другой программой</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>на диске нет места</translation>
    </message>
    <message>
        <source>the permissions of the file or its folder forbid it</source>
        <translation>этого не позволяют права на файл или его папку</translation>
    </message>
    <message>
        <source>there is no such file or folder</source>
        <translation>такого файла или папки нет</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>это папка</translation>
    </message>
    <message>
        <source>the disk is read-only</source>
        <translation>диск доступен только для чтения</translation>
    </message>
    <message>
        <source>its name is too long</source>
        <translation>его имя слишком длинное</translation>
    </message>
    <message>
        <source>the disk cannot hold a file this large</source>
        <translation>диск не поддерживает такие большие файлы</translation>
    </message>
    <message>
        <source>The file is larger than the limit of {megabytes} MB.</source>
        <translation>Файл превышает предел в {megabytes} МБ.</translation>
    </message>
    <message>
        <source>What was written does not read back the same, so it was dropped.</source>
        <translation>Записанное не совпало с прочитанным при проверке и было отброшено.</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>это не обычный файл</translation>
    </message>
    <message>
        <source>{first}, {second}</source>
        <translation>{first}, {second}</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>строка {line}</translation>
    </message>
    <message>
        <source>line {line}, column {column}</source>
        <translation>строка {line}, столбец {column}</translation>
    </message>
    <message>
        <source>This is binary data, not a text file.</source>
        <translation>Это двоичные данные, а не текстовый файл.</translation>
    </message>
    <message>
        <source>The text is in {encoding}, but the byte {byte} here is not. Save the file as UTF-8 in a text editor.</source>
        <translation>Текст записан в {encoding}, но байт {byte} в этом месте ей не соответствует. Сохраните файл в UTF-8 в текстовом редакторе.</translation>
    </message>
    <message>
        <source>The earlier version could not be kept: {cause}.</source>
        <translation>Не удалось сохранить прежнюю версию: {cause}.</translation>
    </message>
    <message>
        <source>it can no longer be written whole</source>
        <translation>её уже нельзя записать целиком</translation>
    </message>
    <message>
        <source>This earlier version is damaged, or is no longer kept.</source>
        <translation>Эта прежняя версия повреждена или больше не хранится.</translation>
    </message>
    <message>
        <source>The list of earlier versions cannot be used: {cause}.</source>
        <translation>Список прежних версий недоступен: {cause}.</translation>
    </message>
    <message>
        <source>a newer Triptych wrote it</source>
        <translation>его записала более новая версия Triptych</translation>
    </message>
    <message>
        <source>The regular expression or its replacement is not valid: {cause}.</source>
        <translation>Недопустимое регулярное выражение или замена: {cause}.</translation>
    </message>
    <message>
        <source>The search was stopped, because this regular expression takes too long. Simplify it: a repetition inside another, as in (a+)+, is the usual cause.</source>
        <translation>Поиск остановлен: это регулярное выражение работает слишком долго. Упростите его: обычно причина в повторении внутри повторения, как в (a+)+.</translation>
    </message>
</context>
<context>
    <name>dialogs</name>
    <message>
        <source>Don’t save</source>
        <translation>Не сохранять</translation>
    </message>
</context>
<context>
    <name>donjon.replay</name>
    <message>
        <source>The folder has no file of these kinds: {suffixes}.</source>
        <translation>В папке нет файлов этих видов: {suffixes}.</translation>
    </message>
    <message>
        <source>This save holds no output to compare. Convert it to a .rec file first.</source>
        <translation>В этом сохранении нет вывода для сравнения. Сначала преобразуйте его в файл .rec.</translation>
    </message>
</context>
<context>
    <name>publishing</name>
    <message>
        <source>The pictures and sounds take more than the limit of {limit} MB. A ZIP file may hold {most} MB.</source>
        <translation>Изображения и звуки занимают больше допустимых {limit} МБ. В ZIP-архив помещается {most} МБ.</translation>
    </message>
    <message>
        <source>This folder does not hold Pyodide {version}. See “{name}”.</source>
        <translation>В этой папке нет Pyodide {version}. Проверьте «{name}».</translation>
    </message>
</context>
<context>
    <name>sigame</name>
    <message>
        <source>Case {number} is wrong: {cause}.</source>
        <translation>Случай {number} задан неверно: {cause}.</translation>
    </message>
    <message>
        <source>This is not a JSON array of cases.</source>
        <translation>Это не JSON-массив случаев.</translation>
    </message>
    <message>
        <source>Part of the package cannot be read. “triptych sigame convert --rescue” saves the rest.</source>
        <translation>Часть пакета не читается. Команда «triptych sigame convert --rescue» сохранит остальное.</translation>
    </message>
</context>
<context>
    <name>zwadrax</name>
    <message>
        <source>This is a level. Give one of its solutions, a .zws file.</source>
        <translation>Это уровень. Укажите одно из его решений, файл .zws.</translation>
    </message>
    <message>
        <source>No sequence of moves wins.</source>
        <translation>Никакая последовательность ходов не выигрывает.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether this can be won.</source>
        <translation>Решатель не успел выяснить, можно ли пройти уровень.</translation>
    </message>
</context>
</TS>
