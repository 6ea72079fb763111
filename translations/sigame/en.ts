<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>BotsPanel</name>
    <message numerus="yes">
        <source>%n question(s) cannot be played.</source>
        <translation>
            <numerusform>%n question cannot be played.</numerusform>
            <numerusform>%n questions cannot be played.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n question(s) play otherwise in SIGame.</source>
        <translation>
            <numerusform>%n question plays otherwise in SIGame.</numerusform>
            <numerusform>%n questions play otherwise in SIGame.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExchangeTools</name>
    <message numerus="yes">
        <source>Import %n question(s)</source>
        <translation>
            <numerusform>Import %n question</numerusform>
            <numerusform>Import %n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n question(s).</source>
        <translation>
            <numerusform>Imported %n question.</numerusform>
            <numerusform>Imported %n questions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FileCommands</name>
    <message numerus="yes">
        <source>“{name}” is used in %n place(s).</source>
        <translation>
            <numerusform>“{name}” is used in %n place.</numerusform>
            <numerusform>“{name}” is used in %n places.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FolderSearchDialog</name>
    <message numerus="yes">
        <source>%n match(es)</source>
        <translation>
            <numerusform>%n match</numerusform>
            <numerusform>%n matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In {found} of %n package(s)</source>
        <translation>
            <numerusform>In {found} of %n package</numerusform>
            <numerusform>In {found} of %n packages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportDialog</name>
    <message numerus="yes">
        <source>Import %n question(s)</source>
        <translation>
            <numerusform>Import %n question</numerusform>
            <numerusform>Import %n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) with errors will be left out.</source>
        <translation>
            <numerusform>%n row with errors will be left out.</numerusform>
            <numerusform>%n rows with errors will be left out.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) have warnings.</source>
        <translation>
            <numerusform>%n row has warnings.</numerusform>
            <numerusform>%n rows have warnings.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MediaLibrary</name>
    <message numerus="yes">
        <source>%n file(s), {size}</source>
        <translation>
            <numerusform>%n file, {size}</numerusform>
            <numerusform>%n files, {size}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unused, {size}</source>
        <translation>
            <numerusform>%n unused, {size}</numerusform>
            <numerusform>%n unused, {size}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MediaTools</name>
    <message numerus="yes">
        <source>Add %n file(s)</source>
        <translation>
            <numerusform>Add %n file</numerusform>
            <numerusform>Add %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be added.</source>
        <translation>
            <numerusform>%n file could not be added.</numerusform>
            <numerusform>%n files could not be added.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NewPackageDialog</name>
    <message numerus="yes">
        <source>%n question(s)</source>
        <translation>
            <numerusform>%n question</numerusform>
            <numerusform>%n questions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackageCommands</name>
    <message numerus="yes">
        <source>%n of these file(s) are in use. Remove them all the same?</source>
        <translation>
            <numerusform>%n of these files is in use. Remove them all the same?</numerusform>
            <numerusform>%n of these files are in use. Remove them all the same?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n file(s)</source>
        <translation>
            <numerusform>Remove %n file</numerusform>
            <numerusform>Remove %n files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n file(s), freeing {size}.</source>
        <translation>
            <numerusform>Removed %n file, freeing {size}.</numerusform>
            <numerusform>Removed %n files, freeing {size}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackageHost</name>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…and %n more.</numerusform>
            <numerusform>…and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Preparer</name>
    <message numerus="yes">
        <source>%n file(s) could not be prepared.</source>
        <translation>
            <numerusform>%n file could not be prepared.</numerusform>
            <numerusform>%n files could not be prepared.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Changed %n file(s): {before} became {after}.</source>
        <translation>
            <numerusform>Changed %n file: {before} became {after}.</numerusform>
            <numerusform>Changed %n files: {before} became {after}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScenarioBar</name>
    <message numerus="yes">
        <source>“{name}”, used by %n question(s)</source>
        <translation>
            <numerusform>“{name}”, used by %n question</numerusform>
            <numerusform>“{name}”, used by %n questions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n scenario(s) added under “Start from”.</source>
        <translation>
            <numerusform>%n scenario added under “Start from”.</numerusform>
            <numerusform>%n scenarios added under “Start from”.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchPanel</name>
    <message numerus="yes">
        <source>%n match(es) replaced.</source>
        <translation>
            <numerusform>%n match replaced.</numerusform>
            <numerusform>%n matches replaced.</numerusform>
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
</TS>
