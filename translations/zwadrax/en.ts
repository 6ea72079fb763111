<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>CopyPrompt</name>
    <message numerus="yes">
        <source>%n file(s) will go to {folder}.</source>
        <translation>
            <numerusform>%n file will go to {folder}.</numerusform>
            <numerusform>%n files will go to {folder}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This replaces %n file(s) there.</source>
        <translation>
            <numerusform>This replaces %n file there.</numerusform>
            <numerusform>This replaces %n files there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message numerus="yes">
        <source>Hint: {key}. %n key(s) to go.</source>
        <translation>
            <numerusform>Hint: {key}. %n key to go.</numerusform>
            <numerusform>Hint: {key}. %n keys to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelsModel</name>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ResizeDialog</name>
    <message numerus="yes">
        <source>%n wire(s) will be removed.</source>
        <translation>
            <numerusform>%n wire will be removed.</numerusform>
            <numerusform>%n wires will be removed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SetOperations</name>
    <message numerus="yes">
        <source>Its folder goes to the bin, with %n level(s).</source>
        <translation>
            <numerusform>Its folder goes to the bin, with %n level.</numerusform>
            <numerusform>Its folder goes to the bin, with %n levels.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %n file(s).</source>
        <translation>
            <numerusform>Copied %n file.</numerusform>
            <numerusform>Copied %n files.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It goes to the bin, with %n solution(s).</source>
        <translation>
            <numerusform>It goes to the bin, with %n solution.</numerusform>
            <numerusform>It goes to the bin, with %n solutions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionChooser</name>
    <message numerus="yes">
        <source>{name}: wins, %n key(s)</source>
        <translation>
            <numerusform>{name}: wins, %n key</numerusform>
            <numerusform>{name}: wins, %n keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: %n key(s)</source>
        <translation>
            <numerusform>{name}: %n key</numerusform>
            <numerusform>{name}: %n keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name}: does not win, %n key(s)</source>
        <translation>
            <numerusform>{name}: does not win, %n key</numerusform>
            <numerusform>{name}: does not win, %n keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionsList</name>
    <message numerus="yes">
        <source>Wins in %n key(s)</source>
        <translation>
            <numerusform>Wins in %n key</numerusform>
            <numerusform>Wins in %n keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stops after %n key(s)</source>
        <translation>
            <numerusform>Stops after %n key</numerusform>
            <numerusform>Stops after %n keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>VerdictBar</name>
    <message numerus="yes">
        <source>Solvable in %n key(s)</source>
        <translation>
            <numerusform>Solvable in %n key</numerusform>
            <numerusform>Solvable in %n keys</numerusform>
        </translation>
    </message>
</context>
</TS>
