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
        <source>%1: %n contig(s) removed.</source>
        <translation>
            <numerusform>%1: %n contig removed.</numerusform>
            <numerusform>%1: %n contigs removed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Its background rests on only %n blank(s), which cannot show how much that varies.</source>
        <translation>
            <numerusform>Its background rests on only %n blank, which cannot show how much that varies.</numerusform>
            <numerusform>Its background rests on only %n blanks, which cannot show how much that varies.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s), scaled by %1</source>
        <translation>
            <numerusform>%n blank, scaled by %1</numerusform>
            <numerusform>%n blanks, scaled by %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unsigned</source>
        <translation>
            <numerusform>%n unsigned</numerusform>
            <numerusform>%n unsigned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n failed</numerusform>
            <numerusform>%n failed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation>
            <numerusform>%n passed</numerusform>
            <numerusform>%n passed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n patient(s)</source>
        <translation>
            <numerusform>%n patient</numerusform>
            <numerusform>%n patients</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n recent blank(s) of its lot joined this run’s controls.</source>
        <translation>
            <numerusform>%n recent blank of its lot joined this run’s controls.</numerusform>
            <numerusform>%n recent blanks of its lot joined this run’s controls.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>No findings in %n specimen(s)</source>
        <translation>
            <numerusform>No findings in %n specimen</numerusform>
            <numerusform>No findings in %n specimens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n undecided finding(s), listed first, will be reported.</source>
        <translation>
            <numerusform>%n undecided finding, listed first, will be reported.</numerusform>
            <numerusform>%n undecided findings, listed first, will be reported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This would replace or remove %n existing file(s):</source>
        <translation>
            <numerusform>This would replace or remove %n existing file:</numerusform>
            <numerusform>This would replace or remove %n existing files:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the %n chosen sample(s)</source>
        <translation>
            <numerusform>the %n chosen sample</numerusform>
            <numerusform>the %n chosen samples</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n library(ies)</source>
        <translation>
            <numerusform>%1, over %n library</numerusform>
            <numerusform>%1, over %n libraries</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too short to draw: %n contig(s).</source>
        <translation>
            <numerusform>Too short to draw: %n contig.</numerusform>
            <numerusform>Too short to draw: %n contigs.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too short to draw: %n contig(s), %1 of them removed.</source>
        <translation>
            <numerusform>Too short to draw: %n contig (%1 removed).</numerusform>
            <numerusform>Too short to draw: %n contigs (%1 removed).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Why dismiss these %n finding(s)?</source>
        <translation>
            <numerusform>Why dismiss this finding?</numerusform>
            <numerusform>Why dismiss these %n findings?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Why report these %n finding(s) in this way?</source>
        <translation>
            <numerusform>Why report this finding in this way?</numerusform>
            <numerusform>Why report these %n findings in this way?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n standing dismissal(s) will apply from the next run. Settings lists them.</source>
        <translation>
            <numerusform>%n standing dismissal will apply from the next run. Settings lists it.</numerusform>
            <numerusform>%n standing dismissals will apply from the next run. Settings lists them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n alert(s) in this period.</source>
        <translation>
            <numerusform>%n alert in this period.</numerusform>
            <numerusform>%n alerts in this period.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To remove from %n well(s): %1</source>
        <translation>
            <numerusform>To remove from %n well: %1</numerusform>
            <numerusform>To remove from %n wells: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n standing dismissal(s) ended, from the next run.</source>
        <translation>
            <numerusform>%n standing dismissal ended, from the next run.</numerusform>
            <numerusform>%n standing dismissals ended, from the next run.</numerusform>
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
    <name>decant::ui::FilteringTab</name>
    <message numerus="yes">
        <source>Sign the %n negative specimen(s)</source>
        <translation>
            <numerusform>Sign the %n negative specimen</numerusform>
            <numerusform>Sign the %n negative specimens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n specimen(s) ready to sign</source>
        <translation>
            <numerusform>Sign the %n specimen that is ready</numerusform>
            <numerusform>Sign the %n specimens that are ready</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n unsigned specimen(s) and the controls</source>
        <translation>
            <numerusform>Sign the %n unsigned specimen and the controls</numerusform>
            <numerusform>Sign the %n unsigned specimens and the controls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n unsigned specimen(s)</source>
        <translation>
            <numerusform>Sign the %n unsigned specimen</numerusform>
            <numerusform>Sign the %n unsigned specimens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::HistoryPage</name>
    <message numerus="yes">
        <source>%n run(s), all signed</source>
        <translation>
            <numerusform>%n run, all signed</numerusform>
            <numerusform>%n runs, all signed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) not fully signed</source>
        <translation>
            <numerusform>%1 of %n run not fully signed</numerusform>
            <numerusform>%1 of %n runs not fully signed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n blank(s)</source>
        <translation>
            <numerusform>%1: %n blank</numerusform>
            <numerusform>%1: %n blanks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trends: %n alert(s)</source>
        <translation>
            <numerusform>Trends: %n alert</numerusform>
            <numerusform>Trends: %n alerts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::ResultsPage</name>
    <message numerus="yes">
        <source>Start with %n common finding(s)</source>
        <translation>
            <numerusform>Start with %n common finding</numerusform>
            <numerusform>Start with %n common findings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::SpecimenHeadline</name>
    <message numerus="yes">
        <source>%n specimen(s) chosen</source>
        <translation>
            <numerusform>%n specimen chosen</numerusform>
            <numerusform>%n specimens chosen</numerusform>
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
