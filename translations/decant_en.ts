<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US">
<context>
    <name>Tr</name>
    <message numerus="yes">
        <source>Wrote %n report(s) into %1.</source>
        <translation>
            <numerusform>Wrote %n report into %1.</numerusform>
            <numerusform>Wrote %n reports into %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n contig(s), %1</source>
        <translation>
            <numerusform>%n contig, %1</numerusform>
            <numerusform>%n contigs, %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed: %n contig(s), %1 of the bases.</source>
        <translation>
            <numerusform>Removed: %n contig, %1 of the bases.</numerusform>
            <numerusform>Removed: %n contigs, %1 of the bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To review: %n contig(s), %1 of the bases.</source>
        <translation>
            <numerusform>To review: %n contig, %1 of the bases.</numerusform>
            <numerusform>To review: %n contigs, %1 of the bases.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would replace %n existing file(s):</source>
        <translation>
            <numerusform>This would replace %n existing file:</numerusform>
            <numerusform>This would replace %n existing files:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n unsigned sample(s)</source>
        <translation>
            <numerusform>Sign the %n unsigned sample</numerusform>
            <numerusform>Sign the %n unsigned samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n signed sample(s) as second reviewer</source>
        <translation>
            <numerusform>Sign the %n signed sample as second reviewer</numerusform>
            <numerusform>Sign the %n signed samples as second reviewer</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n window(s) at %1 to %2</source>
        <translation>
            <numerusform>%n window at %1 to %2</numerusform>
            <numerusform>%n windows at %1 to %2</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undecided finding(s) will be signed as part of the result.</source>
        <translation>
            <numerusform>%n undecided finding will be signed as part of the result.</numerusform>
            <numerusform>%n undecided findings will be signed as part of the result.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n invalid sample(s) will be signed as having no result.</source>
        <translation>
            <numerusform>%n invalid sample will be signed as having no result.</numerusform>
            <numerusform>%n invalid samples will be signed as having no result.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) still needing attention will be signed as shown.</source>
        <translation>
            <numerusform>%n sample still needing attention will be signed as shown.</numerusform>
            <numerusform>%n samples still needing attention will be signed as shown.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, among %n finding(s)</source>
        <translation>
            <numerusform>%1, among %n finding</numerusform>
            <numerusform>%1, among %n findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::AnalysisTab</name>
    <message numerus="yes">
        <source>%n sample(s) signed by %1</source>
        <translation>
            <numerusform>%n sample signed by %1</numerusform>
            <numerusform>%n samples signed by %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::FindingPanel</name>
    <message numerus="yes">
        <source>Why dismiss %1 in %n sample(s)? Samples in which it stands far above the rest, or is decided already, are left as they are.</source>
        <translation>
            <numerusform>Why dismiss %1 in %n sample? Samples in which it stands far above the rest, or is decided already, are left as they are.</numerusform>
            <numerusform>Why dismiss %1 in %n samples? Samples in which it stands far above the rest, or is decided already, are left as they are.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::PlateExportMenu</name>
    <message numerus="yes">
        <source>%n sample(s) could not be exported. The others were.</source>
        <translation>
            <numerusform>%n sample could not be exported. The others were.</numerusform>
            <numerusform>%n samples could not be exported. The others were.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::SamplePage</name>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n finding</numerusform>
            <numerusform>%n findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::Tab</name>
    <message numerus="yes">
        <source>Exported %1 and %n more file(s)</source>
        <translation>
            <numerusform>Exported %1 and %n more file</numerusform>
            <numerusform>Exported %1 and %n more files</numerusform>
        </translation>
    </message>
</context>
</TS>
