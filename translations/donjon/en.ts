<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>ExplorerController</name>
    <message numerus="yes">
        <source>A player can set off %n error(s)</source>
        <translation>
            <numerusform>A player can set off %n error</numerusform>
            <numerusform>A player can set off %n errors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RecordingView</name>
    <message numerus="yes">
        <source>%n same</source>
        <translation>
            <numerusform>%n same</numerusform>
            <numerusform>%n same</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unconfirmed</source>
        <translation>
            <numerusform>%n unconfirmed</numerusform>
            <numerusform>%n unconfirmed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n different</source>
        <translation>
            <numerusform>%n different</numerusform>
            <numerusform>%n different</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RenameDialog</name>
    <message numerus="yes">
        <source>%n file(s) will change.</source>
        <translation>
            <numerusform>%n file will change.</numerusform>
            <numerusform>%n files will change.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveVerdicts</name>
    <message numerus="yes">
        <source>%n step(s) differ from the recording</source>
        <translation>
            <numerusform>%n step differs from the recording</numerusform>
            <numerusform>%n steps differ from the recording</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n step(s) no longer fit</source>
        <translation>
            <numerusform>%n step no longer fits</numerusform>
            <numerusform>%n steps no longer fit</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SaveView</name>
    <message numerus="yes">
        <source>%n difference(s) from its scenario to the open story</source>
        <translation>
            <numerusform>%n difference from its scenario to the open story</numerusform>
            <numerusform>%n differences from its scenario to the open story</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StepEdits</name>
    <message numerus="yes">
        <source>Insert %n step(s)</source>
        <translation>
            <numerusform>Insert %n step</numerusform>
            <numerusform>Insert %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n step(s)</source>
        <translation>
            <numerusform>Delete %n step</numerusform>
            <numerusform>Delete %n steps</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Move %n step(s)</source>
        <translation>
            <numerusform>Move %n step</numerusform>
            <numerusform>Move %n steps</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StorySearch</name>
    <message numerus="yes">
        <source>%n use(s) of “{name}”</source>
        <translation>
            <numerusform>%n use of “{name}”</numerusform>
            <numerusform>%n uses of “{name}”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>… and %n more</source>
        <translation>
            <numerusform>… and %n more</numerusform>
            <numerusform>… and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StoryTab</name>
    <message numerus="yes">
        <source>Reached by %n save(s): rules {rules}, texts {texts}.</source>
        <translation>
            <numerusform>Reached by %n save: rules {rules}, texts {texts}.</numerusform>
            <numerusform>Reached by %n saves: rules {rules}, texts {texts}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TestersView</name>
    <message numerus="yes">
        <source>%n save(s) read.</source>
        <translation>
            <numerusform>%n save read.</numerusform>
            <numerusform>%n saves read.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>× {count}, in %n save(s)</source>
        <translation>
            <numerusform>× {count}, in %n save</numerusform>
            <numerusform>× {count}, in %n saves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Transcript</name>
    <message numerus="yes">
        <source>%n earlier step(s)…</source>
        <translation>
            <numerusform>%n earlier step…</numerusform>
            <numerusform>%n earlier steps…</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) undone.</source>
        <translation>
            <numerusform>%n turn undone.</numerusform>
            <numerusform>%n turns undone.</numerusform>
        </translation>
    </message>
</context>
</TS>
