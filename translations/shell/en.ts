<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BranchesDialog</name>
    <message numerus="yes">
        <source>%n branch(es) deleted. Press {keys} to undo.</source>
        <translation>
            <numerusform>%n branch deleted. Press {keys} to undo.</numerusform>
            <numerusform>%n branches deleted. Press {keys} to undo.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DebuggerBar</name>
    <message numerus="yes">
        <source>%n other branch(es) from here:</source>
        <translation>
            <numerusform>%n other branch from here:</numerusform>
            <numerusform>%n other branches from here:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DifferenceView</name>
    <message numerus="yes">
        <source>Restoring brings back %n line(s), marked +.</source>
        <translation>
            <numerusform>Restoring brings back %n line, marked +.</numerusform>
            <numerusform>Restoring brings back %n lines, marked +.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Restoring takes away %n line(s), marked −.</source>
        <translation>
            <numerusform>Restoring takes away %n line, marked −.</numerusform>
            <numerusform>Restoring takes away %n lines, marked −.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Fixer</name>
    <message numerus="yes">
        <source>Fix %n problem(s)</source>
        <translation>
            <numerusform>Fix %n problem</numerusform>
            <numerusform>Fix %n problems</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s) fixed.</source>
        <translation>
            <numerusform>%n problem fixed.</numerusform>
            <numerusform>%n problems fixed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ProblemsModel</name>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problem</numerusform>
            <numerusform>%n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Saver</name>
    <message numerus="yes">
        <source>Save the changes to %n document(s)?</source>
        <translation>
            <numerusform>Save the changes to %n document?</numerusform>
            <numerusform>Save the changes to %n documents?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>%n error</numerusform>
            <numerusform>%n errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n warning</numerusform>
            <numerusform>%n warnings</numerusform>
        </translation>
    </message>
</context>
</TS>
