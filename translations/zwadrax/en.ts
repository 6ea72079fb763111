<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>DetailsPane</name>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Solvable in %n move</numerusform>
            <numerusform>Solvable in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Findings</name>
    <message numerus="yes">
        <source>Plan {number}: %n move(s)</source>
        <translation>
            <numerusform>Plan {number}: %n move</numerusform>
            <numerusform>Plan {number}: %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Watch the nearest attempt: %n cell(s) short</source>
        <translation>
            <numerusform>Watch the nearest attempt: %n cell short</numerusform>
            <numerusform>Watch the nearest attempt: %n cells short</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hints</name>
    <message numerus="yes">
        <source>Hint: {key}. %n move(s) to go.</source>
        <translation>
            <numerusform>Hint: {key}. %n move to go.</numerusform>
            <numerusform>Hint: {key}. %n moves to go.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelVerdict</name>
    <message numerus="yes">
        <source>Solvable in %n move(s)</source>
        <translation>
            <numerusform>Solvable in %n move</numerusform>
            <numerusform>Solvable in %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LevelsModel</name>
    <message numerus="yes">
        <source>%n move(s) · difficulty {points}</source>
        <translation>
            <numerusform>%n move · difficulty {points}</numerusform>
            <numerusform>%n moves · difficulty {points}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s)</source>
        <translation>
            <numerusform>%n solution</numerusform>
            <numerusform>%n solutions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n solution(s) do(es) not win</source>
        <translation>
            <numerusform>%n solution does not win</numerusform>
            <numerusform>%n solutions do not win</numerusform>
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
    <message numerus="yes">
        <source>Delete %n level(s)?</source>
        <translation>
            <numerusform>Delete %n level?</numerusform>
            <numerusform>Delete %n levels?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They go to the bin, with %n solution(s).</source>
        <translation>
            <numerusform>They go to the bin, with %n solution.</numerusform>
            <numerusform>They go to the bin, with %n solutions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionBranches</name>
    <message numerus="yes">
        <source>wins, %n move(s)</source>
        <translation>
            <numerusform>wins, %n move</numerusform>
            <numerusform>wins, %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>does not win, %n move(s)</source>
        <translation>
            <numerusform>does not win, %n move</numerusform>
            <numerusform>does not win, %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SolutionsList</name>
    <message numerus="yes">
        <source>Wins in %n move(s)</source>
        <translation>
            <numerusform>Wins in %n move</numerusform>
            <numerusform>Wins in %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stops after %n move(s)</source>
        <translation>
            <numerusform>Stops after %n move</numerusform>
            <numerusform>Stops after %n moves</numerusform>
        </translation>
    </message>
</context>
</TS>
