#include "tests/core/io/read_inputs.h"

#include <QRegularExpression>
#include <QStringEncoder>

namespace decant::tests {

class CountFormatsTest : public QObject {
    Q_OBJECT

    static void row(const char* name, const QByteArray& text, const QString& expected) {
        QTest::newRow(name) << text << expected;
    }

    static void addColumns() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("expected");
    }

private Q_SLOTS:
    void classifierOutputGivesItsCounts_data() {
        addColumns();
        const QString kraken = "s/1000: 1763?=5 1773=50 9606h=30 77643?=10";
        row("Kraken 2", smallKrakenReport, kraken);
        row("Kraken 1", QByteArray(smallKrakenReport).replace("G1", "-").replace("S1", "-").replace("\tR\t", "\t\t"),
            kraken);
        row("Kraken with a header and CRLF",
            QByteArray("percent\tclade\tdirect\trank\ttaxid\tname\n").append(smallKrakenReport).replace("\n", "\r\n"),
            kraken);
        row("Kraken blank", "100.00\t49\t49\tU\t0\tunclassified\n", "s/49:");
        row("Kraken with reads that stop at two families",
            "100\t12\t0\tR\t1\troot\n50\t7\t7\tF\t11266\t  Filoviridae\n50\t5\t5\tF\t543\t  Enterobacteriaceae\n",
            "s/12: 543?=5 11266?=7");
        row("Kraken with a quote in a name",
            "50\t5\t5\tU\t0\tunclassified\n50\t5\t0\tR\t1\troot\n50\t5\t5\tS\t7\t\"Nostoc\" sp.\n", "s/10: 7=5");
        row("Kraken without root has no total", "50\t5\t5\tU\t0\tunclassified\n50\t5\t5\tS\t562\tEscherichia coli\n",
            "s: 562=5");
        row("Bracken's report has no total",
            "100\t10\t0\tR\t1\troot\n100\t10\t0\tG\t561\t  Escherichia\n90\t9\t9\tS\t562\t    Escherichia coli\n",
            "s: 562=9");
        row("KrakenUniq",
            "# KrakenUniq v1 DB:/x/db DB_SIZE:3\n%\treads\ttaxReads\tkmers\tdup\tcov\ttaxID\trank\ttaxName\n"
            "100\t8\t0\t9\t1\tNA\t1\tno rank\troot\n100\t8\t0\t9\t1\tNA\t11\tspecies\t  A "
            "virus\n100\t8\t8\t9\t1\tNA\t12\tno rank\t    Its strain\n",
            "s/8: 11=8");
        row("Bracken",
            "name\ttaxonomy_id\ttaxonomy_lvl\tkraken_assigned_reads\tadded_reads\tnew_est_reads\tfraction_total_"
            "reads\nEscherichia coli\t562\tS\t10\t4\t14\t1.0\n",
            "s: 562=14");
        row("Bracken combined, by genus",
            "name\ttaxonomy_id\ttaxonomy_lvl\ta_num\ta_frac\tb_num\tb_frac\nEscherichia\t561\tG\t10\t1.0\t0\t0.0\n",
            "a: 561=10; b:");
        const QByteArray centrifuge = "name\ttaxID\ttaxRank\tgenomeSize\tnumReads\tnumUniqueReads\tabundance\n";
        row("Centrifuge",
            centrifuge + "E. "
                         "coli\t562\tspecies\t9\t80\t5\t0."
                         "1\nListeria\t1637\tgenus\t0\t9\t2\t0\nBacilli\t91061\tclass\t0\t3\t3\t0\n",
            "s: 562=5 1637?=2 91061?=3");
        row("Centrifuge, with reads that strains share",
            centrifuge +
                "Escherichia coli K-12\t83333\tleaf\t9\t703\t3\t0\nEscherichia coli X9\t99999991\tleaf\t9\t700\t0\t0\n",
            "s: 562=703");
        row("Centrifuge, with reads that species share",
            centrifuge + "Brucella abortus\t235\tspecies\t9\t801\t1\t0\nBrucella suis\t29461\tspecies\t9\t800\t0\t0\n",
            "s: 235=1 3703990?=800");
        row("Kraken with no ranks",
            QString(smallKrakenReport).replace(QRegularExpression("\t[DGS]1?\t"), "\tR2\t").toUtf8(), kraken);
        row("Kraken with no ranks, and a virus below its species",
            "50\t9\t9\tU\t0\tunclassified\n50\t9\t0\tR\t1\troot\n50\t9\t0\tR1\t3418604\t  Betacoronavirus pandemicum\n"
            "50\t9\t9\tR2\t2697049\t    Severe acute respiratory syndrome coronavirus 2\n",
            "s/18: 2697049=9");
        row("Kraken with an empty rank", QByteArray(smallKrakenReport).replace("\tS\t", "\t\t").replace("S1", "1"),
            kraken);
        row("Kraken with a depth in place of indentation",
            "perc\tn-clade\tn-stay\trank\ttaxonid\tdepth\tname\n50\t9\t9\tU\t0\t0\tunclassified\n50\t9\t0\t-"
            "\t1\t0\troot\n"
            "50\t9\t2\tS\t562\t1\tEscherichia coli\n40\t7\t7\t-\t83333\t2\tEscherichia coli K-12\n",
            "s/18: 562=9");
        row("Kraken's rows for species",
            "5\t50\t4\tS\t562\t  Escherichia coli\n3\t30\t30\tS\t1639\t    Listeria monocytogenes\n",
            "s: 562=50 1639=30");
        row("Kraken's rows for genera", "5\t50\t4\tG\t561\t    Escherichia\n3\t30\t0\tG\t1637\t      Listeria\n",
            "s: 561=50 1637=30");
        row("Bracken's report by genus",
            "100\t8\t0\tR\t1\troot\n60\t5\t0\tG\t561\t  Escherichia\n40\t3\t0\tG\t1637\t  Listeria\n",
            "s: 561=5 1637=3");
        row("Kraken reports, combined",
            "#Number of Samples: "
            "2\n#S1\tx/b.kreport\n#S2\tx/"
            "a.kreport\n#perc\ttot_all\ttot_lvl\tS1_all\tS1_lvl\tS2_all\tS2_lvl\tlvl_type\ttaxid\tname\n"
            "50\t9\t9\t4\t4\t5\t5\tU\t0\tunclassified\n50\t9\t0\t2\t0\t7\t0\tR\t1\troot\n"
            "40\t7\t7\t0\t0\t7\t7\tS\t562\t  Escherichia coli\n10\t2\t2\t2\t2\t0\t0\tS\t1639\t  Listeria "
            "monocytogenes\n",
            "a/12: 562=7; b/6: 1639=2");
        row("Kraken reports, combined, with the script's numbered columns in another order",
            "#S1\tS2.kreport\n#S2\tS1.kreport\nname,taxid,lvl_type,2_lvl,2_all,1_lvl,1_all,tot_lvl,tot_all,#perc\n"
            "root,1,R,0,7,0,2,0,9,100\n  Escherichia coli,562,S,7,7,2,2,9,9,100\nunclassified,0,U,1,1,1,1,2,2,0\n",
            "S1/8: 562=7; S2/3: 562=2");
        row("Kraken with the headers that Pavian knows",
            "percReadsClade\tnumReadsClade\tnumReadsTaxon\ttaxID\trank\tindentedName\n50\t9\t9\t0\tno "
            "rank\tunclassified\n"
            "50\t9\t0\t1\tno rank\troot\n50\t9\t9\t562\tspecies\t  Escherichia coli\n",
            "s/18: 562=9");
        row("Kraken from a spreadsheet, with grouped digits and a sum",
            QByteArray(smallKrakenReport).replace("83332", "83,332") + "Total\t1354\t1000\t\t\t\n```\n", kraken);
        row("CZ ID saved by pandas",
            "tax_id,tax_level,genus_tax_id,name,nt_count\n-200011266.0,2.0,-200011266.0,reads in family,70.0\n"
            "562.0,1.0,561.0,Escherichia coli,20.0\nTotal,,,,90\n",
            "s: 562=20 11266?=70");
        row("taxpasta with sums and notes", "taxonomy_id\ta\tnote\tTotal\n562\t4\tchecked\t4\n", "a: 562=4");
        row("a column for each rank",
            "Family,Genus,Species,a\nListeriaceae,Listeria,monocytogenes,50\nListeriaceae,Listeria,,70\nBrucellaceae,"
            "NA,NA,9\n",
            "a: brucellaceae?=9 listeria?=70 listeria monocytogenes=50");
        row("DADA2's variants of one species",
            ",Genus,Species,a\nASV1,Listeria,monocytogenes,50\nASV2,Listeria,monocytogenes,7\n",
            "a: listeria monocytogenes=57");
        row("samples in rows, with numbers and notes",
            "No,Sample,Site,Escherichia coli,Brucella abortus,Vibrio cholerae\n1,a,ward "
            "3,5,1,0\n2,b,ICU,0,0,7\n-----\n",
            "a: brucella abortus=1 escherichia coli=5; b: vibrio cholerae=7");
        row("samples in rows, with a row of sums", "sample,562,287\na,1,2\nb,3,4\nTotal,4,6\n",
            "a: 287=2 562=1; b: 287=4 562=3");
        row("Kaiju with gaps in its lineages, and taxid 0 twice",
            "file\tpercent\treads\ttaxon_id\ttaxon_name\na\t1\t3\t11266\tNA;Filoviridae;NA;NA;\n"
            "a\t1\t4\t0\tcannot be assigned to a (non-viral) species\na\t1\t5\t0\tunclassified\n",
            "a/12: 11266?=3");
        const QByteArray czid = "tax_id,tax_level,genus_tax_id,name,nt_count,nr_count\n";
        row("CZ ID, a hit by protein with a few by nucleotide",
            czid + "11292,1,11286,Lyssavirus rabies,3,900\n562,1,561,Escherichia coli,20,90\n", "s: 562=20 11292p=900");
        row("CZ ID, reads that stop at a family",
            czid + "-200011266,2,-200011266,non-genus-specific reads in family Filoviridae,70,60\n"
                   "-200000543,2,-200000543,Non-genus-specific reads in  taxon 543,45,0\n"
                   "99999991,1,-200000543,Enterobacteriaceae bacterium X,5,0\n",
            "s: 543?=40 11266?=70 99999991=5");
        row("EPI2ME",
            "tax\ta\ttotal\nUnclassified;Unknown;Unknown\t80\t80\nBacteria;Listeria;Listeria monocytogenes\t12\t12\n"
            "Bacteria;Listeria;Unknown\t8.0\t8.0\n",
            "a/100: listeria?=8 listeria monocytogenes=12");
        row("EPI2ME with sums and notes",
            "tax\ta\tnote\nUnclassified;Unknown\t8\tx\nListeria;Listeria monocytogenes\t2\tx\nTotal\t10\tx\n",
            "a/10: listeria monocytogenes=2");
        row("Emu",
            "tax_id\tabundance\tspecies\tgenus\testimated counts\n1639\t1.0\tListeria monocytogenes\tListeria\t12.499\n"
            "unmapped\t0\t\t\t5.0\nmapped_unclassified\t0\t\t\t2.6\n",
            "s/20: 1639=12");
        row("mOTUs",
            "# git tag version 3\n#consensus_taxonomy\tunnamed sample\nListeria monocytogenes [ref_mOTU_v3_1]\t3\n"
            "Listeria monocytogenes [ref_mOTU_v3_2]\t4\nunassigned\t9\n",
            "s: listeria monocytogenes=7");
        row("ganon",
            "unclassified\t-\t-\tunclassified\t0\t0\t0\t90\t90\nroot\t1\t1\troot\t0\t0\t10\t10\t10\n"
            "genus\t1637\t1||1637\tListeria\t0\t3\t7\t10\t10\nspecies\t1639\t1||1637|1639\tListeria "
            "monocytogenes\t2\t1\t4\t7\t7\n"
            "assembly\tGCF_1\t1||1637|1639|GCF_1\tListeria monocytogenes X\t4\t0\t0\t4\t4\n",
            "s/100: 1637?=3 1639=7");
        row("taxpasta with strains and viruses", "taxonomy_id\ta\n562\t1\n83333\t2\n2697049\t3\n10298\t4\n",
            "a: 562=3 10298=4 2697049=3");
        row("kraken-biom",
            R"({"matrix_type":"dense","rows":[{"id":"1639","metadata":{"taxonomy":["g__Listeria","s__monocytogenes"]}}],"columns":[{"id":"a"}],"data":[[2]]})",
            "a: 1639=2");
        row("phyloseq's long table", "Sample,taxid,Abundance\na,562,12\n", "a: 562=12");
        row("Centrifuge blank", centrifuge, "s:");
        row("Kaiju in a code fence", "```\nfile\tpercent\treads\ttaxon_id\ttaxon_name\na\t100\t3\t562\tE. coli\n```\n",
            "a/3: 562=3");
        row("Kaiju",
            "file\tpercent\treads\ttaxon_id\ttaxon_name\nx/a.out\t10\t1\t562\tEscherichia "
            "coli\nx/a.out\t20\t2\t10239\tViruses\n"
            "x/a.out\t30\t3\tNA\tcannot be assigned to a (non-viral) "
            "species\nx/a.out\t40\t4\tNA\tunclassified\nx/b.out\t100\t6\t0\tunclassified\n",
            "a/10: 562=1 10239?=2; b/6:");
        row("CZ ID",
            "tax_id,tax_level,genus_tax_id,name,nt_rpm,nt_count,nr_count,species_tax_ids\n561,2,561,Escherichia,5000,"
            "10,,\"[562, 564]\"\n"
            "562,1,561,Escherichia coli,3500,7,,\n11,1,-200,A virus,,,4,\n-200,2,-200,all taxa,500,1,9,\n",
            "s/2000: 11p=4 561?=3 562=7");
        row("taxpasta",
            "taxonomy_id\tlineage\ta\n0\t\t80\n2\tBacteria\t5\n561\tBacteria;Escherichia\t3\n562\tBacteria;Escherichia;"
            "Escherichia coli\t10\n"
            "83333\tBacteria;Escherichia;Escherichia coli;Escherichia coli K-12\t2\n",
            "a/100: 561?=3 562=12");
        row("taxpasta without unclassified reads", "taxonomy_id\tcount\n562\t4\n", "s: 562=4");
        row("taxpasta, reordered", "a\tname\ttaxonomy_id\n6\t\t0\n4\tE. coli\t562\n", "a/10: 562=4");
        row("taxpasta with reads at one genus", "taxonomy_id\trank\tcount\n1763\tgenus\t10\n", "s: 1763?=10");
        row("taxpasta, long", "taxonomy_id\tcount\tsample\n0\t6\ta\n562\t4\ta\n", "a/10: 562=4");
        row("BIOM, sparse",
            R"({"matrix_type":"sparse","rows":[{"id":"Bacteria;;Escherichia coli"}],"columns":[{"id":"a"},{"id":"b"}],"data":[[0,1,3.0]]})",
            "a:; b: escherichia coli=3");
        row("BIOM, dense",
            R"({"matrix_type":"dense","rows":[{"id":"562"}],"columns":[{"id":"a"},{"id":"b"}],"data":[[2,0]]})",
            "a: 562=2; b:");
        row("BIOM as TSV", "# Constructed from biom file\n#OTU ID\t11\t12\nab12\t3.0\t0.0\n", "11: ab12=3; 12:");
    }

    void classifierOutputGivesItsCounts() {
        QFETCH(QByteArray, text);
        QTEST(countsIn(cohortOf(text)), "expected");
    }

    void aTableGivesTheSameCountsHoweverItIsSaved_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const QByteArray& text) { QTest::newRow(name) << text; };
        add("JSON", R"({"b": {"287": 1234567, "562": 0}, "a": {"562": 1200, "287": 5}})");
        add("wide", "taxid,a,b\n562,1200,0\n287,5,1234567\n");
        add("wide with names and gaps", "Name\tTaxID\ta\tb\nE. coli\t562\t1200\t\nP. aeruginosa\t287\t5\t1234567\n");
        add("taxids last", "a,b,taxid\n1200,0,562\n5,1234567,287\n");
        add("numbered rows", "No,taxid,a,b\n1,562,1200,0\n2,287,5,1234567\n");
        add("transposed", "sample,562,287\na,1200,5\nb,0,1234567\n");
        add("transposed with its old corner", "taxid,562,287\na,1200,5\nb,0,1234567\n");
        add("no corner", ",a,b\n562,1200,NA\n287,5,1234567\n");
        add("title, empty rows and columns",
            "Run 3, March;;;;\n;;;;\n;taxid;a;;b\n;562;1.200;;0\n\n;287;5;;1.234.567\n");
        add("thousands", "taxid,a,b\r\n562,\"1,200\",0\r\n287,5,\"1,234,567\"\r\n");
        add("spaces and floats", "taxid\ta\tb\n562.0\t1 200\t0.0\n287.0\t5.0\t1.234567e6\n");
        add("sums", "taxid,a,b,Total\n562,1200,0,1200\n287,5,1234567,1234572\nTotal,1205,1234567,1235772\n");
        add("reads beside RPM", "taxid,a,a_rpm,b,b_rpm\n562,1200,1.5,0,0\n287,5,0.25,1234567,9.5\n");
        add("long", "taxid,reads,rpm,Sample ID\n287,1234567,9.5,b\n562,1200,1.5,a\n287,5,0.2,a\n,1235772,,Total\n");
        add("Unicode text", QStringEncoder(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom)(
                                QString("taxid\ta\tb\r\n562\t1200\t0\r\n287\t5\t1234567\r\n")));
    }

    void aTableGivesTheSameCountsHoweverItIsSaved() {
        QFETCH(QByteArray, text);
        QCOMPARE(countsIn(cohortOf(text)), "a: 287=5 562=1200; b: 287=1234567");
    }

    void whatCannotBeUsedIsRefusedWithItsCause_data() {
        addColumns();
        const QByteArray kraken = smallKrakenReport;
        row("MetaPhlAn", "#mpa_v31\n#clade_name\tNCBI_tax_id\trelative_abundance\nk__Bacteria\t2\t100\n",
            "MetaPhlAn profile");
        row("mpa", "d__Bacteria\t9\nd__Bacteria|p__Bacillota\t9\n", "without --use-mpa-style");
        row("per read", "C\tread1\t562\t100\t562:66\nU\tread2\t0\t100\t0:66\n", "--report");
        row("HDF5", "\x89HDF\r\n\x1a\n", "biom convert");
        row("RPM", "taxid,a\n562,12.5\n", "percentages or RPM");
        row("only an RPM column", "sample,taxid,rpm\na,562,12\n", "only percentages or RPM");
        row("rounded percentages", "taxid,a,b,c\n562,60,1,33\n287,40,99,66\n", "only percentages or RPM");
        row("MetaPhlAn through taxpasta", "taxonomy_id\ta\n2\t100000000\n561\t100000000\n562\t100000000\n",
            "MetaPhlAn's percentages");
        row("MetaPhlAn's species through taxpasta", "taxonomy_id\ta\n562\t61234560\n287\t30000009\n1639\t8765430\n",
            "MetaPhlAn's percentages");
        row("Emu without counts", "tax_id\tabundance\tspecies\tgenus\tsuperkingdom\n562\t1.0\tE. coli\tE\tBacteria\n",
            "--keep-counts");
        row("mOTUs without counts", "#consensus_taxonomy\ta\nEscherichia coli [ref_mOTU_v3_1]\t0.5000000000\n",
            "with -c");
        row("counts under an unknown header", "sample,taxid,hits,rpm\na,562,12,1.5\n",
            "No column of the table is recognised");
        row("ods", QByteArray("PK\3\4").append("mimetypeapplication/vnd.oasis.opendocument.spreadsheet"), "(ods)");
        row("PDF", "%PDF-1.7\n", "document, not a table");
        row("negative", "taxid,a\n562,-3\n", "line 2: \"-3\" is not a count");
        row("a report cut short", kraken.left(kraken.indexOf("5.0\t50\t0")), "cut short");
        row("a report cut between two domains",
            "100\t9\t0\tR\t1\troot\n50\t5\t0\tD\t2\t  Bacteria\n50\t5\t5\tS\t562\t    E. coli\n", "cut short");
        row("a report cut after its first line", "45.00\t45\t45\tU\t0\tunclassified\n", "ends before");
        row("a report without its indentation", QByteArray(kraken).replace("  ", ""), "indentation");
        row("two reports in a file", kraken + kraken, "Taxid 0 is listed twice");
        row("a table cut short", "taxid,a,b\n562,1,2\n287,3", "line 3: The last row is shorter");
        row("unquoted thousands", "taxid,a,b\n562,1,234,5\n287,3,4\n", "line 2: This row has 4 cells");
        row("R's row names", "a\tb\n562\t1\t2\n287\t3\t4\n", "col.names = NA");
        row("two columns of a name", "taxid,a,a\n562,1,2\n", "Two samples are named \"a\"");
        row("two JSON samples of a name", R"({"a": {"1": 2}, "\u0061": {"3": 4}})", "\"a\" is listed twice");
        row("a taxon twice", "sample,taxid,reads\na,562,1\na,562,2\n", "listed twice for the sample \"a\"");
        row("BIOM out of shape", R"({"matrix_type":"sparse","rows":[],"columns":[{"id":"a"}],"data":[[0,0,3]]})",
            "do not fit");
        row("a sample sheet", "sample,total_reads,library_concentration\na,10,2\n", "looks like a sample sheet");
        row("another encoding", "taxid,caf\xe9\n562,1\n", "line 1, cell B1");
        row("an open quote", "taxid,a\n\"562,1\n287,2\n", "line 2: A double quote");
        row("empty", "\n", "The file is empty");
    }

    void whatCannotBeUsedIsRefusedWithItsCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, expected);
        DECANT_VERIFY_CONTAINS(refusalOf(text), expected);
    }

    void aSampleWithNoNumberIsMissingAndNotNegative() {
        const io::Cohort cohort = cohortOf("taxid,a,b,c,d\n562,1,NA,0,\n287,,NA,,\n");
        QList<bool> counted;
        for (const io::Library& library : cohort.libraries) {
            counted << library.hasCounts;
        }
        QCOMPARE(counted, QList<bool>({true, false, true, false}));
    }

    void emusJoinedTablesAreReadWholeOrSplit() {
        const auto countsOf = [](const QString& name, const QByteArray& text) {
            const Scratch scratch;
            io::CohortRequest request;
            request.counts = {scratch.write(name, text)};
            return countsIn(io::readCohort(request));
        };
        QCOMPARE(countsOf("emu-combined-species-counts.tsv",
                          "species\tgenus\tsuperkingdom\ta\nListeria monocytogenes\tListeria\tBacteria\t12.4\n"
                          "\tBrucella\tBacteria\t5.0\n\t\t\t3.0\n"),
                 "a/20: brucella?=5 listeria monocytogenes=12");
        QCOMPARE(countsOf("emu-combined-abundance-species-counts.tsv",
                          "species\ta\ta-threshold-0.0001\nListeria monocytogenes\t12.4\t12.4\nunassigned\t3.0\t3.0\n"),
                 "a/15: listeria monocytogenes=12");
    }

    void emusCopyWithoutRareTaxaIsNoSecondSample() {
        const Scratch scratch;
        const QByteArray table = "tax_id\tabundance\testimated counts\n1639\t0.9\t5.0\n";
        scratch.write("run/a_rel-abundance.tsv", table + "562\t0.1\t1.0\n");
        scratch.write("run/a_rel-abundance-threshold-0.0001.tsv", table);
        io::CohortRequest request;
        request.counts = {scratch.path("run")};
        QCOMPARE(countsIn(io::readCohort(request)), "a: 562=1 1639=5");
    }

    void readsOfNoTaxonAndALoneHeaderAreRefusedForThat() {
        DECANT_VERIFY_CONTAINS(refusalOf("file\tpercent\treads\ttaxon_id\ttaxon_name\na\t1\t3\tNA\t\n"), "no taxon");
        DECANT_VERIFY_CONTAINS(refusalOf("taxid,a,b\n"), "only one row");
    }

    void aTablePastTheLimitOfCountsIsRefused() {
        constexpr int samples = 2500;
        QByteArray table = "taxid";
        for (int sample = 0; sample < samples; ++sample) {
            table += "\ts" + QByteArray::number(sample);
        }
        for (int taxon = 0; taxon <= 2000; ++taxon) {
            table += '\n' + QByteArray::number(1000 + taxon) + QByteArray("\t7").repeated(samples);
        }
        DECANT_VERIFY_CONTAINS(refusalOf(table), "counts above zero");
    }

    void aStrainStaysVisibleUnderItsSpecies() {
        const io::Cohort cohort = cohortOf(smallKrakenReport);
        const io::Detection& tuberculosis = cohort.libraries[0].detections[1];
        QVERIFY(tuberculosis.strains ==
                std::vector<io::StrainReads>({{{"83332", "Mycobacterium tuberculosis H37Rv"}, 50}}));
        QCOMPARE(cohort.taxa[tuberculosis.taxon].ancestors.back().taxid, "77643");
        QCOMPARE(cohort.rank, "species");
    }

    void brackensCountsAreToldFromKrakens() {
        const QByteArray bracken = "100\t9\t0\tR\t1\troot\n100\t9\t9\tS\t562\t  Escherichia coli\n";
        QCOMPARE(cohortOf(bracken).classifier, "Bracken");
        QCOMPARE(cohortOf(smallKrakenReport).classifier, "Kraken");
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, smallKrakenReport);
        request.counts << scratch.write("short.txt", bracken);
        QCOMPARE(io::readCohort(request).classifier, "Kraken");
        request.counts << scratch.write("a.breport", bracken);
        DECANT_VERIFY_CONTAINS(refusalOf(request), "and others from");
    }

    void distinctMinimizersAreKept() {
        const io::Cohort cohort =
            cohortOf("100\t7\t0\t90\t40\tR\t1\troot\n100\t7\t7\t80\t33\tS\t562\t  Escherichia coli\n");
        QCOMPARE(countsIn(cohort), "s/7: 562=7");
        QVERIFY(cohort.libraries[0].detections[0].distinctMinimizers == 33);
    }

    void aTableNeverAddsAStrainTwice() {
        const QByteArray table =
            "taxid,lineage,a\n562,Escherichia;Escherichia coli,%1\n83333,Escherichia;Escherichia coli;K-12,4\n";
        QCOMPARE(countsIn(cohortOf(QByteArray(table).replace("%1", "10"))), "a: 562=10");
        QCOMPARE(countsIn(cohortOf(QByteArray(table).replace("%1", "1"))), "a: 562=5");
    }

    void aSpeciesIsNotTakenForAConcentration() {
        QCOMPARE(countsIn(cohortOf("name,a\nCampylobacter concisus,3\n")), "a: campylobacter concisus=3");
        QCOMPARE(countsIn(cohortOf("sample,Campylobacter concisus,Total\na,3,3\n")), "a: campylobacter concisus=3");
    }

    void numbersOnBothSidesAreSettledByTheSheetOrAsked() {
        const Scratch scratch;
        const QByteArray table = ",562,287\n11,1,2\n12,3,4\n";
        io::CohortRequest request = requestFor(scratch, table);
        io::answer(request, questionOf(request), "columns");
        QCOMPARE(countsIn(io::readCohort(request)), "11: 287=2 562=1; 12: 287=4 562=3");
        QCOMPARE(countsIn(cohortOf(table, "sample,conc\n11,1\n12,1\n")), "11: 287=2 562=1; 12: 287=4 562=3");
    }

    void aNamedColumnOfSamplesSettlesTheWayRound() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, ",562,287\n11,1,2\n12,3,4\n", "tube,conc\n11,1\n12,1\n");
        request.columns[io::Role::Sample] = "tube";
        QCOMPARE(countsIn(io::readCohort(request)), "11: 287=2 562=1; 12: 287=4 562=3");
    }

    void aPointInACountIsAskedAbout() {
        const Scratch scratch;
        io::CohortRequest request = requestFor(scratch, "taxid\ta\n562\t1.234\n");
        io::answer(request, questionOf(request), "comma");
        QCOMPARE(countsIn(io::readCohort(request)), "a: 562=1234");
    }
};

DECANT_TEST(CountFormatsTest)

} // namespace decant::tests

#include "count_formats_test.moc"
