<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Tr</name>
    <message>
        <source>The reagent lot</source>
        <translation>试剂批号</translation>
    </message>
    <message>
        <source>The protocol, such as DNA or RNA</source>
        <translation>检测流程，如 DNA 或 RNA</translation>
    </message>
    <message>
        <source>The classifier that made the counts</source>
        <translation>生成计数的分类软件</translation>
    </message>
    <message>
        <source>The classifier&apos;s database</source>
        <translation>分类软件的数据库</translation>
    </message>
    <message>
        <source>The laboratory&apos;s watchlist, in place of the default</source>
        <translation>本实验室的关注名单，用于替代默认名单</translation>
    </message>
    <message>
        <source>Analyses (.decant) of recent runs, whose controls join the test for drift</source>
        <translation>近期批次的分析文件（.decant），其对照将一并用于漂移检验</translation>
    </message>
    <message>
        <source>The result cannot be written to standard output (%1).</source>
        <translation>无法将结果写入标准输出（%1）。</translation>
    </message>
    <message>
        <source>Send it to a disk with free space.</source>
        <translation>请将其输出到有剩余空间的磁盘。</translation>
    </message>
    <message>
        <source>Compare groups of libraries by PCoA and PERMANOVA</source>
        <translation>用 PCoA 和 PERMANOVA 比较各组文库</translation>
    </message>
    <message>
        <source>The sample sheet&apos;s column that names the groups</source>
        <translation>样本表中标明分组的列</translation>
    </message>
    <message>
        <source>The folder to write</source>
        <translation>要写入的文件夹</translation>
    </message>
    <message>
        <source>The seed of the permutations</source>
        <translation>置换的随机种子</translation>
    </message>
    <message>
        <source>Compared %1 of %2 libraries.</source>
        <translation>已比较 %2 个文库中的 %1 个。</translation>
    </message>
    <message>
        <source>PERMANOVA was not run: it needs two groups or more, and a group of several libraries.</source>
        <translation>未进行 PERMANOVA：至少需要两个组，且其中一组含多个文库。</translation>
    </message>
    <message>
        <source>Find a batch&apos;s contaminants by the decontam method, with no model</source>
        <translation>无需模型，用 decontam 方法查找一批样本的污染物</translation>
    </message>
    <message>
        <source>The table to write (TSV)</source>
        <translation>要写入的表格（TSV）</translation>
    </message>
    <message>
        <source>The score to decide by</source>
        <translation>用于判定的评分</translation>
    </message>
    <message>
        <source>A lower score is a contaminant</source>
        <translation>低于此评分即为污染物</translation>
    </message>
    <message>
        <source>The sample sheet&apos;s column that names batches</source>
        <translation>样本表中标明批次的列</translation>
    </message>
    <message>
        <source>Scored %1 taxa by the method “%2”.</source>
        <translation>已用“%2”方法为 %1 个分类单元评分。</translation>
    </message>
    <message>
        <source>Lay out an assembly&apos;s windows in the plane by their k-mers, with t-SNE.</source>
        <translation>根据 k-mer，用 t-SNE 将组装的各窗口排布到平面上。</translation>
    </message>
    <message>
        <source>The assembly, plain or compressed.</source>
        <translation>组装文件，可以是压缩文件。</translation>
    </message>
    <message>
        <source>The table of windows and their coordinates.</source>
        <translation>窗口及其坐标的表格。</translation>
    </message>
    <message>
        <source>A table of the windows&apos; k-mer frequencies.</source>
        <translation>各窗口 k-mer 频率的表格。</translation>
    </message>
    <message>
        <source>--out and --profiles must name different files.</source>
        <translation>--out 和 --profiles 必须是不同的文件。</translation>
    </message>
    <message>
        <source>No contig of %1 bases or more has a k-mer of A, C, G and T.</source>
        <translation>长度不小于 %1 个碱基的重叠群中，没有由 A、C、G、T 构成的 k-mer。</translation>
    </message>
    <message>
        <source>Check that this is the assembly, or lower --shortest-contig.</source>
        <translation>请确认这是组装文件，或调低 --shortest-contig。</translation>
    </message>
    <message>
        <source>Windows embedded: %1. Instruction set: %2.</source>
        <translation>已嵌入窗口数：%1。指令集：%2。</translation>
    </message>
    <message>
        <source>Simulate inputs and put them through every analysis</source>
        <translation>生成模拟输入并运行全部分析</translation>
    </message>
    <message>
        <source>All of this example is simulated.</source>
        <translation>本示例的全部数据均为模拟。</translation>
    </message>
    <message>
        <source>Run: %1.</source>
        <translation>测序批次：%1。</translation>
    </message>
    <message>
        <source>Assemblies: %1.</source>
        <translation>组装：%1。</translation>
    </message>
    <message>
        <source>The results are in %1. Start with run/results.tsv and plate/summary.tsv.</source>
        <translation>结果位于 %1。请先查看 run/results.tsv 和 plate/summary.tsv。</translation>
    </message>
    <message>
        <source>Tell a run&apos;s findings from its background</source>
        <translation>区分一个批次的检出结果与背景</translation>
    </message>
    <message>
        <source>The model (.decant-model)</source>
        <translation>模型（.decant-model）</translation>
    </message>
    <message>
        <source>The method</source>
        <translation>所用方法</translation>
    </message>
    <message>
        <source>A sample with fewer total reads calls for caution</source>
        <translation>总读段数低于此值的样本标为“注意”</translation>
    </message>
    <message>
        <source>A finding of this many reads makes a blank dirty</source>
        <translation>检出达到此读段数即视为空白受污染</translation>
    </message>
    <message>
        <source>Taxids or names that a positive control must show</source>
        <translation>阳性对照必须检出的 TaxID 或名称</translation>
    </message>
    <message>
        <source>The taxid or name without which a sample is invalid</source>
        <translation>内参的 TaxID 或名称；未检出则样本无效</translation>
    </message>
    <message>
        <source>Reagent lots to accept in place of the model&apos;s</source>
        <translation>可代替模型批号的试剂批号</translation>
    </message>
    <message>
        <source>Who accepts them</source>
        <translation>接受人</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>接受理由</translation>
    </message>
    <message>
        <source>--accept-lot is recorded, so it needs --accepted-by and --accepted-because.</source>
        <translation>--accept-lot 会被记录，因此需要 --accepted-by 和 --accepted-because。</translation>
    </message>
    <message>
        <source>Show the counts as Decant reads them</source>
        <translation>显示 Decant 读到的计数</translation>
    </message>
    <message>
        <source>%1 takes NAME=VALUE, not &quot;%2&quot;.</source>
        <translation>%1 的格式应为 NAME=VALUE，而不是“%2”。</translation>
    </message>
    <message>
        <source>Classifier reports or count tables, or folders of them</source>
        <translation>分类报告或计数表，或存放它们的文件夹</translation>
    </message>
    <message>
        <source>The sample sheet: xlsx, CSV or TSV</source>
        <translation>样本表：xlsx、CSV 或 TSV</translation>
    </message>
    <message>
        <source>The worksheet that lists the samples</source>
        <translation>列出样本的工作表</translation>
    </message>
    <message>
        <source>COLUMN=VALUE: use only these rows of the sample sheet</source>
        <translation>COLUMN=VALUE：只使用样本表中的这些行</translation>
    </message>
    <message>
        <source>A table of taxids and names, or an NCBI taxdump folder</source>
        <translation>TaxID 与名称对照表，或 NCBI taxdump 文件夹</translation>
    </message>
    <message>
        <source>The unit of concentrations that have none: pM, nM or ng/uL</source>
        <translation>未注明单位的浓度所用单位：pM、nM 或 ng/uL</translation>
    </message>
    <message>
        <source>ROLE=HEADER: the column for one of %1</source>
        <translation>ROLE=HEADER：为以下用途之一指定列：%1</translation>
    </message>
    <message>
        <source>The worksheet that holds the counts</source>
        <translation>存放计数的工作表</translation>
    </message>
    <message>
        <source>Decides numbers such as 1,234</source>
        <translation>决定 1,234 这类数字的读法</translation>
    </message>
    <message>
        <source>Which way round a wide table lies</source>
        <translation>宽表的行列方向</translation>
    </message>
    <message>
        <source>--column knows these roles: %1.</source>
        <translation>--column 支持以下用途：%1。</translation>
    </message>
    <message>
        <source>--where and --column need --samples.</source>
        <translation>--where 和 --column 需要 --samples。</translation>
    </message>
    <message>
        <source>--unit takes a unit of concentration, such as pM, nM or ng/uL.</source>
        <translation>--unit 需要浓度单位，如 pM、nM 或 ng/uL。</translation>
    </message>
    <message>
        <source>Use %1.</source>
        <translation>请使用 %1。</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 至 %2</translation>
    </message>
    <message>
        <source>give a number from %1</source>
        <translation>请给出 %1 之间的数</translation>
    </message>
    <message>
        <source>Decant tells real sequencing results from contamination.</source>
        <translation>Decant 区分真实的测序结果与污染。</translation>
    </message>
    <message>
        <source>Join the summaries and analyses of separate screen runs into one plate.</source>
        <translation>将多次 screen 的汇总表和分析合并为一块板。</translation>
    </message>
    <message>
        <source>The folders that screen wrote, or their .decant files.</source>
        <translation>screen 写出的文件夹，或其中的 .decant 文件。</translation>
    </message>
    <message>
        <source>The folder for summary.tsv and plate.decant.</source>
        <translation>存放 summary.tsv 和 plate.decant 的文件夹。</translation>
    </message>
    <message>
        <source>Test whether negative controls still fit a model</source>
        <translation>检验阴性对照是否仍符合模型</translation>
    </message>
    <message>
        <source>The seed of all random choices.</source>
        <translation>所有随机选择的种子。</translation>
    </message>
    <message>
        <source>Find and remove contamination in single-cell assemblies.</source>
        <translation>查找并去除单细胞组装中的污染。</translation>
    </message>
    <message>
        <source>Assemblies, plain or compressed, or folders that hold them.</source>
        <translation>组装文件（可压缩），或存放它们的文件夹。</translation>
    </message>
    <message>
        <source>The folder for the results.</source>
        <translation>存放结果的文件夹。</translation>
    </message>
    <message>
        <source>The method that decides.</source>
        <translation>用于判定的方法。</translation>
    </message>
    <message>
        <source>A Kraken 2 database, to label the contigs with.</source>
        <translation>用于标注重叠群的 Kraken 2 数据库。</translation>
    </message>
    <message>
        <source>The kraken2 program, if it is not on the search path.</source>
        <translation>kraken2 程序（若不在搜索路径中）。</translation>
    </message>
    <message>
        <source>Kraken 2&apos;s output, or tables of contig and taxon, named after the samples; or their folder.</source>
        <translation>以样本命名的 Kraken 2 输出或重叠群与分类单元对照表，或其所在文件夹。</translation>
    </message>
    <message>
        <source>The cell&apos;s taxon: a name, a pattern such as &quot;Prochloro*&quot;, or a taxid.</source>
        <translation>目标细胞的分类单元：名称、“Prochloro*”之类的模式，或 TaxID。</translation>
    </message>
    <message>
        <source>The assembly of a no-template control.</source>
        <translation>无模板对照的组装。</translation>
    </message>
    <message>
        <source>--target-taxon needs labels: give --kraken-db or --labels.</source>
        <translation>--target-taxon 需要分类标注：请给出 --kraken-db 或 --labels。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1 (%2).</source>
        <translation>%1（%2）。</translation>
    </message>
    <message>
        <source>The most threads to use. 0 uses every core. The result is the same.</source>
        <translation>最多使用的线程数。0 表示使用全部核心。结果不受影响。</translation>
    </message>
    <message>
        <source>Train a background model on a dilution series</source>
        <translation>用稀释系列训练背景模型</translation>
    </message>
    <message>
        <source>The model to write (.decant-model)</source>
        <translation>要写入的模型（.decant-model）</translation>
    </message>
    <message>
        <source>A table of every taxon&apos;s fit to write (TSV)</source>
        <translation>要写入的各分类单元拟合表（TSV）</translation>
    </message>
    <message>
        <source>What contaminant reads fall with</source>
        <translation>污染读段随哪个量下降</translation>
    </message>
    <message>
        <source>A library to leave out, as NAME=REASON</source>
        <translation>要剔除的文库，格式为 NAME=REASON</translation>
    </message>
    <message>
        <source>The linear range ends at one read in this many</source>
        <translation>线性范围止于每这么多条读段中出现一条之处</translation>
    </message>
    <message>
        <source>The libraries that a taxon needs for a regression</source>
        <translation>分类单元进行回归所需的文库数</translation>
    </message>
    <message>
        <source>The laboratory</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>--out and --table need different names.</source>
        <translation>--out 和 --table 不能同名。</translation>
    </message>
    <message>
        <source>Trained on %1 libraries: %2 taxa, of which the regression models %3.</source>
        <translation>已用 %1 个文库训练：共 %2 个分类单元，其中 %3 个由回归建模。</translation>
    </message>
    <message>
        <source>--leave-out takes a library of the series and a reason, as NAME=REASON, and not “%1”.</source>
        <translation>--leave-out 需要系列中的一个文库及理由，格式为 NAME=REASON，而不是“%1”。</translation>
    </message>
    <message>
        <source>Score a filtered run against known diagnoses</source>
        <translation>对照已知诊断评估已过滤的批次</translation>
    </message>
    <message>
        <source>The folder that filter wrote</source>
        <translation>filter 写出的文件夹</translation>
    </message>
    <message>
        <source>A table of samples and their diagnoses</source>
        <translation>样本及其诊断的表格</translation>
    </message>
    <message>
        <source>A table of the organisms that make a sample positive</source>
        <translation>可使样本判为阳性的微生物列表</translation>
    </message>
    <message>
        <source>%1 is excluded: it is invalid.</source>
        <translation>已排除 %1：该样本无效。</translation>
    </message>
    <message>
        <source>%1 is excluded: the run has no such sample.</source>
        <translation>已排除 %1：本批次没有该样本。</translation>
    </message>
    <message>
        <source>Not counted, for want of a diagnosis: %1.</source>
        <translation>因缺少诊断而未计入：%1。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n report(s) into %1.</source>
        <translation>
            <numerusform>已将 %n 份报告写入 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open the simulated example in every tab.</source>
        <translation>在每个标签页中打开模拟示例。</translation>
    </message>
    <message>
        <source>Write the PDF reports of a model or an analysis, with no window.</source>
        <translation>不打开窗口，写出模型或分析的 PDF 报告。</translation>
    </message>
    <message>
        <source>The folder for the reports.</source>
        <translation>存放报告的文件夹。</translation>
    </message>
    <message>
        <source>Inputs, models or analyses to open.</source>
        <translation>要打开的输入文件、模型或分析。</translation>
    </message>
    <message>
        <source>--report takes one file, and needs --out.</source>
        <translation>--report 只接受一个文件，并且需要 --out。</translation>
    </message>
    <message>
        <source>Both models</source>
        <translation>两个模型</translation>
    </message>
    <message>
        <source>First model only</source>
        <translation>仅第一个模型</translation>
    </message>
    <message>
        <source>Second model only</source>
        <translation>仅第二个模型</translation>
    </message>
    <message>
        <source>One model is fitted to “%1” and the other to “%2”, so they cannot be compared.</source>
        <translation>一个模型按“%1”拟合，另一个按“%2”拟合，因此无法比较。</translation>
    </message>
    <message>
        <source>Choose two models of the same quantity.</source>
        <translation>请选择按同一个量拟合的两个模型。</translation>
    </message>
    <message>
        <source>Taxid</source>
        <translation>TaxID</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>分类单元</translation>
    </message>
    <message>
        <source>Common in</source>
        <translation>常见于</translation>
    </message>
    <message>
        <source>Occurrences 1</source>
        <translation>出现次数 1</translation>
    </message>
    <message>
        <source>Occurrences 2</source>
        <translation>出现次数 2</translation>
    </message>
    <message>
        <source>Slope 1</source>
        <translation>斜率 1</translation>
    </message>
    <message>
        <source>Slope 2</source>
        <translation>斜率 2</translation>
    </message>
    <message>
        <source>Cosine</source>
        <translation>余弦</translation>
    </message>
    <message>
        <source>Train a model for this lot, or accept the lot explicitly (--accept-lot on the command line).</source>
        <translation>请为此批号训练模型，或明确接受此批号（命令行中用 --accept-lot）。</translation>
    </message>
    <message>
        <source>Give total reads as they were given in training, or choose another model.</source>
        <translation>请按训练时的方式提供总读段数，或选择其他模型。</translation>
    </message>
    <message>
        <source>Choose or train a model that was made as this run was.</source>
        <translation>请选择或训练与本批次流程相同的模型。</translation>
    </message>
    <message>
        <source>%1: the model has “%2”, and the run has “%3”.</source>
        <translation>%1：模型为“%2”，本批次为“%3”。</translation>
    </message>
    <message>
        <source>The run does not fit the model.</source>
        <translation>本批次与模型不符。</translation>
    </message>
    <message>
        <source>Too few reads to tell</source>
        <translation>读段太少，无法判断</translation>
    </message>
    <message>
        <source>Spread across the genome</source>
        <translation>分散于整个基因组</translation>
    </message>
    <message>
        <source>Piled up</source>
        <translation>集中堆积</translation>
    </message>
    <message>
        <source>Only %1 bases are aligned, too few to tell a pile from a spread.</source>
        <translation>仅比对上 %1 个碱基，不足以区分堆积与分散。</translation>
    </message>
    <message>
        <source>Reads cover %1 of the genome, and would cover %2 if they fell at random.</source>
        <translation>读段覆盖基因组的 %1；若随机分布，应覆盖 %2。</translation>
    </message>
    <message>
        <source>That fits real background.</source>
        <translation>这符合真实背景。</translation>
    </message>
    <message>
        <source>That suggests amplicons or misclassified reads; look for their source before relying on this fit.</source>
        <translation>这提示扩增子或分类错误的读段；请先查明来源，再依赖此拟合。</translation>
    </message>
    <message>
        <source>decontam’s frequency score needs two samples or more with a concentration and total reads.</source>
        <translation>decontam 的频率评分至少需要两个有浓度和总读段数的样本。</translation>
    </message>
    <message>
        <source>Add them, or use the prevalence method with negative controls.</source>
        <translation>请补充这些样本，或使用基于阴性对照的检出率方法。</translation>
    </message>
    <message>
        <source>decontam’s prevalence score needs both negative controls and samples.</source>
        <translation>decontam 的检出率评分同时需要阴性对照和样本。</translation>
    </message>
    <message>
        <source>Mark the controls in a sample_type column, or use the frequency method.</source>
        <translation>请在 sample_type 列中标明对照，或使用频率方法。</translation>
    </message>
    <message>
        <source>Contaminant</source>
        <translation>污染物</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Libraries</source>
        <translation>文库</translation>
    </message>
    <message>
        <source>Frequency score</source>
        <translation>频率评分</translation>
    </message>
    <message>
        <source>Prevalence score</source>
        <translation>检出率评分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Modelled by</source>
        <translation>建模方式</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>出现次数</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜率</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Trend p</source>
        <translation>趋势 p 值</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Mean log₂ input mass</source>
        <translation>平均 log₂ 投入量</translation>
    </message>
    <message>
        <source>Mean log₂ concentration</source>
        <translation>平均 log₂ 浓度</translation>
    </message>
    <message>
        <source>Mean log₂ RPM</source>
        <translation>平均 log₂ RPM</translation>
    </message>
    <message>
        <source>Linear limit</source>
        <translation>线性上限</translation>
    </message>
    <message>
        <source>Normality p</source>
        <translation>正态性 p 值</translation>
    </message>
    <message>
        <source>Count intercept</source>
        <translation>计数模型截距</translation>
    </message>
    <message>
        <source>Count slope</source>
        <translation>计数模型斜率</translation>
    </message>
    <message>
        <source>Count dispersion</source>
        <translation>计数模型离散度</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Used</source>
        <translation>已使用</translation>
    </message>
    <message>
        <source>Library</source>
        <translation>文库</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用情况</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Concentration (%1)</source>
        <translation>浓度（%1）</translation>
    </message>
    <message>
        <source>Input mass (ng)</source>
        <translation>投入量（ng）</translation>
    </message>
    <message>
        <source>Total reads</source>
        <translation>总读段数</translation>
    </message>
    <message>
        <source>Taxa</source>
        <translation>分类单元</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>SHA-256 of %1</source>
        <translation>%1 的 SHA-256</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Laboratory</source>
        <translation>实验室</translation>
    </message>
    <message>
        <source>%1 (assumed)</source>
        <translation>%1（假定）</translation>
    </message>
    <message>
        <source>Trained</source>
        <translation>训练时间</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Seen in %1 of %2 libraries.</source>
        <translation>见于 %2 个文库中的 %1 个。</translation>
    </message>
    <message>
        <source>Its reads fall steadily as input rises, so the regression scores it.</source>
        <translation>其读段随投入量增加而稳定下降，因此由回归评分。</translation>
    </message>
    <message>
        <source>Its residuals are not normal, so the count model scores it.</source>
        <translation>其残差不呈正态分布，因此由计数模型评分。</translation>
    </message>
    <message>
        <source>Its reads show no significant fall as input rises, so the count model scores it.</source>
        <translation>其读段未随投入量增加而显著下降，因此由计数模型评分。</translation>
    </message>
    <message>
        <source>A regression needs %1, so the count model scores it.</source>
        <translation>回归需要 %1 个，因此由计数模型评分。</translation>
    </message>
    <message>
        <source>%1 (species unresolved)</source>
        <translation>%1（未鉴定到种）</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 个</translation>
    </message>
    <message>
        <source>sample sheet</source>
        <translation>样本表</translation>
    </message>
    <message>
        <source>classifier report</source>
        <translation>分类报告</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Lot %1</source>
        <translation>批号 %1</translation>
    </message>
    <message>
        <source>%1, lot %2</source>
        <translation>%1，批号 %2</translation>
    </message>
    <message>
        <source>The %1 controls differ from training libraries of like input (p = %2). Look for a change of reagents or handling, and train a new model if the next run agrees.</source>
        <translation>%1 个对照与投入量相近的训练文库不同（p = %2）。请检查试剂或操作有无变化；若下一批次仍如此，请训练新模型。</translation>
    </message>
    <message>
        <source>The %1 controls resemble training libraries of like input (p = %2). There is no need to retrain.</source>
        <translation>%1 个对照与投入量相近的训练文库相似（p = %2）。无需重新训练。</translation>
    </message>
    <message>
        <source>Drift was not checked: the test needs %1 low-input negative controls, and has %2. Pool the controls of recent runs.</source>
        <translation>未核查漂移：检验需要 %1 个低投入量阴性对照，现有 %2 个。请合并近期批次的对照。</translation>
    </message>
    <message>
        <source>Drift was not checked: too few training libraries are of the controls’ input. Pool more controls, or make them at the inputs of the series.</source>
        <translation>未核查漂移：与对照投入量相近的训练文库太少。请合并更多对照，或按稀释系列的投入量制备对照。</translation>
    </message>
    <message>
        <source>Unusable, or not of low input: %1.</source>
        <translation>不可用或并非低投入量：%1。</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>p</source>
        <translation>p</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Pseudo-F</source>
        <translation>伪 F 值</translation>
    </message>
    <message>
        <source>A comparison takes 3 to %1 libraries with counts, total reads and a group, and there are %2.</source>
        <translation>比较需要 3 至 %1 个有计数、总读段数和分组的文库，现有 %2 个。</translation>
    </message>
    <message>
        <source>Choose other rows of the sample sheet, or another column.</source>
        <translation>请选择样本表的其他行或其他列。</translation>
    </message>
    <message>
        <source>The sample sheet has no column “%1”.</source>
        <translation>样本表中没有“%1”列。</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>请从以下各项中选择：%1。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>组</translation>
    </message>
    <message>
        <source>Axis 1</source>
        <translation>轴 1</translation>
    </message>
    <message>
        <source>Axis 2</source>
        <translation>轴 2</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Organism</source>
        <translation>微生物</translation>
    </message>
    <message>
        <source>Reads</source>
        <translation>读段数</translation>
    </message>
    <message>
        <source>RPM</source>
        <translation>RPM</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>预期</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Basis</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Call</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Reads needed</source>
        <translation>所需读段数</translation>
    </message>
    <message>
        <source>Listed under</source>
        <translation>所属类别</translation>
    </message>
    <message>
        <source>Strains</source>
        <translation>菌株</translation>
    </message>
    <message>
        <source>Distinct minimizers</source>
        <translation>不同 minimizer 数</translation>
    </message>
    <message>
        <source>QC</source>
        <translation>质控</translation>
    </message>
    <message>
        <source>Concerns</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Background load</source>
        <translation>背景负荷</translation>
    </message>
    <message>
        <source>Tier</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Model trained</source>
        <translation>模型训练时间</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Minimum total reads</source>
        <translation>最低总读段数</translation>
    </message>
    <message>
        <source>Reads that make a blank dirty</source>
        <translation>判定空白受污染的读段数</translation>
    </message>
    <message>
        <source>Positive control’s organisms</source>
        <translation>阳性对照的微生物</translation>
    </message>
    <message>
        <source>Internal control</source>
        <translation>内参</translation>
    </message>
    <message>
        <source>Watchlist organisms</source>
        <translation>关注名单微生物</translation>
    </message>
    <message>
        <source>Within background; it would take %1 reads to be above it.</source>
        <translation>在背景范围内；需 %1 条读段才高于背景。</translation>
    </message>
    <message>
        <source>Over a thousand times the expected background.</source>
        <translation>超过预期背景的一千倍。</translation>
    </message>
    <message>
        <source>%1 times the expected background.</source>
        <translation>为预期背景的 %1 倍。</translation>
    </message>
    <message>
        <source>Never seen in training.</source>
        <translation>训练中从未出现。</translation>
    </message>
    <message>
        <source>This organism is never background.</source>
        <translation>该微生物不作背景扣除。</translation>
    </message>
    <message>
        <source>Seen in training, but the published method has no regression for it.</source>
        <translation>训练中出现过，但已发表方法没有它的回归。</translation>
    </message>
    <message>
        <source>Found by protein alignment only, which the model does not cover.</source>
        <translation>仅由蛋白比对检出，不在模型范围内。</translation>
    </message>
    <message>
        <source>Not scored, because the sample is invalid.</source>
        <translation>样本无效，未评分。</translation>
    </message>
    <message>
        <source>Unit (taken as %1)</source>
        <translation>单位（按 %1 计）</translation>
    </message>
    <message>
        <source>Another library of the run has a thousand times these reads, and may be their source.</source>
        <translation>本批次另一文库的读段数是它的一千倍，可能是其来源。</translation>
    </message>
    <message>
        <source>A negative control has more than a tenth of this level.</source>
        <translation>某阴性对照中的水平超过它的十分之一。</translation>
    </message>
    <message>
        <source>It is found in much of the run.</source>
        <translation>它见于本批次的许多样本。</translation>
    </message>
    <message>
        <source>It is found in much of the run, but stands far higher here.</source>
        <translation>它见于本批次的许多样本，但在此样本中高得多。</translation>
    </message>
    <message>
        <source>So few reads are weak evidence.</source>
        <translation>读段数过少，证据不足。</translation>
    </message>
    <message>
        <source>The reads fit several species.</source>
        <translation>这些读段符合多个种。</translation>
    </message>
    <message>
        <source>It has no counts.</source>
        <translation>没有计数。</translation>
    </message>
    <message>
        <source>It has no row in the sample sheet.</source>
        <translation>样本表中没有对应的行。</translation>
    </message>
    <message>
        <source>Its total reads are not known.</source>
        <translation>总读段数未知。</translation>
    </message>
    <message>
        <source>It has no usable concentration.</source>
        <translation>没有可用的浓度。</translation>
    </message>
    <message>
        <source>It has no usable input mass.</source>
        <translation>没有可用的投入量。</translation>
    </message>
    <message>
        <source>The internal control, %1, was not detected.</source>
        <translation>未检出内参 %1。</translation>
    </message>
    <message>
        <source>%1 %2 is below the training range, which starts at %3 %2.</source>
        <translation>%1 %2 低于训练范围，其下限为 %3 %2。</translation>
    </message>
    <message>
        <source>%1 %2 is above the training range, which ends at %3 %2.</source>
        <translation>%1 %2 高于训练范围，其上限为 %3 %2。</translation>
    </message>
    <message>
        <source>Its %1 reads are fewer than the laboratory’s minimum.</source>
        <translation>其 %1 条读段少于实验室规定的下限。</translation>
    </message>
    <message>
        <source>The run has no usable negative control.</source>
        <translation>本批次没有可用的阴性对照。</translation>
    </message>
    <message>
        <source>The run has no positive control.</source>
        <translation>本批次没有阳性对照。</translation>
    </message>
    <message>
        <source>The positive control %1 is invalid.</source>
        <translation>阳性对照 %1 无效。</translation>
    </message>
    <message>
        <source>The positive control %1 does not show %2.</source>
        <translation>阳性对照 %1 未检出 %2。</translation>
    </message>
    <message>
        <source>The negative control %1 holds %2.</source>
        <translation>阴性对照 %1 中含有 %2。</translation>
    </message>
    <message>
        <source>The background has drifted from the model’s.</source>
        <translation>背景已偏离模型。</translation>
    </message>
    <message>
        <source>Controls not checked</source>
        <translation>未核查对照</translation>
    </message>
    <message>
        <source>Blanks clean, positive control not checked</source>
        <translation>空白对照未见污染，未核查阳性对照</translation>
    </message>
    <message>
        <source>Controls passed</source>
        <translation>对照合格</translation>
    </message>
    <message>
        <source>Lot %1 accepted</source>
        <translation>已接受批号 %1</translation>
    </message>
    <message>
        <source>Not checked: %1</source>
        <translation>未核查：%1</translation>
    </message>
    <message>
        <source>The run fits the model</source>
        <translation>本批次与模型相符</translation>
    </message>
    <message>
        <source>%1 accepted lot %2 in place of the model’s %3 (%4).</source>
        <translation>%1 接受以批号 %2 代替模型的 %3（%4）。</translation>
    </message>
    <message>
        <source>Not checked, because not stated: %1.</source>
        <translation>因未注明而未核查：%1。</translation>
    </message>
    <message>
        <source>A model needs at least %1 libraries, and this series has %2 that can be used.</source>
        <translation>模型至少需要 %1 个文库，本系列可用的只有 %2 个。</translation>
    </message>
    <message>
        <source>%1 passed over: %2</source>
        <translation>已略过 %1 个：%2</translation>
    </message>
    <message>
        <source>Add %1 more, each with counts, total reads and a value for: %2.</source>
        <translation>请再添加 %1 个，每个都须有计数、总读段数及以下数值：%2。</translation>
    </message>
    <message>
        <source>A model needs at least a tenfold range, and this series only spans %1 to %2 %3.</source>
        <translation>模型至少需要十倍的范围，本系列仅覆盖 %1 至 %2 %3。</translation>
    </message>
    <message>
        <source>Add libraries below %1 %3 or above %2 %3.</source>
        <translation>请添加低于 %1 %3 或高于 %2 %3 的文库。</translation>
    </message>
    <message>
        <source>The series mixes protocols (%1), whose backgrounds differ.</source>
        <translation>本系列混有多种检测流程（%1），它们的背景不同。</translation>
    </message>
    <message>
        <source>Choose the rows of one protocol, and train a model for each.</source>
        <translation>请只选一种方案的行，并为每种方案分别训练模型。</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translation>已剔除：%1</translation>
    </message>
    <message>
        <source>It is a positive control, whose organisms are no background.</source>
        <translation>这是阳性对照，其中的微生物不是背景。</translation>
    </message>
    <message>
        <source>%1 is not part of the model. %2</source>
        <translation>%1 未纳入模型。%2</translation>
    </message>
    <message>
        <source>The series mixes reagent lots (%1).</source>
        <translation>本系列混有多个试剂批号（%1）。</translation>
    </message>
    <message>
        <source>Train a model for each lot.</source>
        <translation>请为每个批号分别训练模型。</translation>
    </message>
    <message>
        <source>The series mixes laboratories (%1).</source>
        <translation>本系列混有多个实验室（%1）。</translation>
    </message>
    <message>
        <source>Choose the rows of one.</source>
        <translation>请只选其中一个的行。</translation>
    </message>
    <message>
        <source>The series holds organisms that are never background, in this many libraries: %1. The extended method will still report every read of them.</source>
        <translation>本系列含有不作背景扣除的微生物，所在文库数为：%1。扩展方法仍会报告它们的每一条读段。</translation>
    </message>
    <message>
        <source>Look for carry-over from patient samples.</source>
        <translation>请排查来自患者样本的携带污染。</translation>
    </message>
    <message>
        <source>The diagnosis “%1” is not understood.</source>
        <translation>无法理解诊断“%1”。</translation>
    </message>
    <message>
        <source>Write positive, negative, or the name or taxid of a reportable organism.</source>
        <translation>请填写 positive、negative，或可报告微生物的名称或 TaxID。</translation>
    </message>
    <message>
        <source>This row has an unknown call, or a sample that samples.tsv lacks.</source>
        <translation>此行的判定未知，或其样本不在 samples.tsv 中。</translation>
    </message>
    <message>
        <source>Give a folder as the filter command wrote it.</source>
        <translation>请提供 filter 命令写出的原样文件夹。</translation>
    </message>
    <message>
        <source>%1 is listed as both positive and negative.</source>
        <translation>%1 同时被列为阳性和阴性。</translation>
    </message>
    <message>
        <source>Keep the row that is right.</source>
        <translation>请只保留正确的一行。</translation>
    </message>
    <message>
        <source>None of the diagnoses names a sample of this run.</source>
        <translation>诊断表中没有本批次的任何样本。</translation>
    </message>
    <message>
        <source>Use the names of the sample sheet.</source>
        <translation>请使用样本表中的名称。</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>总符合率</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>阳性预测值</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>特异度</translation>
    </message>
    <message>
        <source>%1, lower bound</source>
        <translation>%1 下限</translation>
    </message>
    <message>
        <source>%1, upper bound</source>
        <translation>%1 上限</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>95% 置信区间下限</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>95% 置信区间上限</translation>
    </message>
    <message>
        <source>Decant</source>
        <translation>Decant</translation>
    </message>
    <message>
        <source>Positive</source>
        <translation>阳性</translation>
    </message>
    <message>
        <source>Negative</source>
        <translation>阴性</translation>
    </message>
    <message>
        <source>Diagnosis positive</source>
        <translation>诊断阳性</translation>
    </message>
    <message>
        <source>Diagnosis negative</source>
        <translation>诊断阴性</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Other reportable calls</source>
        <translation>其他可报告的判定</translation>
    </message>
    <message>
        <source>Library concentration</source>
        <translation>文库浓度</translation>
    </message>
    <message>
        <source>Input mass</source>
        <translation>投入量</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Counts (not normal)</source>
        <translation>计数（非正态）</translation>
    </message>
    <message>
        <source>Counts (no trend)</source>
        <translation>计数（无趋势）</translation>
    </message>
    <message>
        <source>Counts (rare)</source>
        <translation>计数（少见）</translation>
    </message>
    <message>
        <source>Never background</source>
        <translation>不作背景扣除</translation>
    </message>
    <message>
        <source>Always listed</source>
        <translation>始终列出</translation>
    </message>
    <message>
        <source>Not on the watchlist</source>
        <translation>不在关注名单中</translation>
    </message>
    <message>
        <source>Extended</source>
        <translation>扩展方法</translation>
    </message>
    <message>
        <source>Published</source>
        <translation>已发表方法</translation>
    </message>
    <message>
        <source>Count model</source>
        <translation>计数模型</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Above background</source>
        <translation>高于背景</translation>
    </message>
    <message>
        <source>Not modelled</source>
        <translation>未建模</translation>
    </message>
    <message>
        <source>Not scored</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>Scored</source>
        <translation>已评分</translation>
    </message>
    <message>
        <source>No regression</source>
        <translation>无回归</translation>
    </message>
    <message>
        <source>Protein match only</source>
        <translation>仅蛋白匹配</translation>
    </message>
    <message>
        <source>Invalid sample</source>
        <translation>无效样本</translation>
    </message>
    <message>
        <source>few reads</source>
        <translation>读段少</translation>
    </message>
    <message>
        <source>watchlist</source>
        <translation>关注名单</translation>
    </message>
    <message>
        <source>cross-talk</source>
        <translation>串扰</translation>
    </message>
    <message>
        <source>in blank</source>
        <translation>见于空白</translation>
    </message>
    <message>
        <source>extrapolated</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>run-wide</source>
        <translation>批内普遍检出</translation>
    </message>
    <message>
        <source>Watchlist</source>
        <translation>关注名单</translation>
    </message>
    <message>
        <source>Other findings</source>
        <translation>其他检出</translation>
    </message>
    <message>
        <source>Watchlist within background</source>
        <translation>背景范围内的关注名单微生物</translation>
    </message>
    <message>
        <source>Run-wide</source>
        <translation>批内普遍检出</translation>
    </message>
    <message>
        <source>Under three reads</source>
        <translation>不足三条读段</translation>
    </message>
    <message>
        <source>Control organisms</source>
        <translation>对照微生物</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Caution</source>
        <translation>注意</translation>
    </message>
    <message>
        <source>Invalid</source>
        <translation>无效</translation>
    </message>
    <message>
        <source>No counts</source>
        <translation>无计数</translation>
    </message>
    <message>
        <source>Not in the sample sheet</source>
        <translation>不在样本表中</translation>
    </message>
    <message>
        <source>No total reads</source>
        <translation>无总读段数</translation>
    </message>
    <message>
        <source>Not quantified</source>
        <translation>未定量</translation>
    </message>
    <message>
        <source>No internal control</source>
        <translation>无内参</translation>
    </message>
    <message>
        <source>Below the training range</source>
        <translation>低于训练范围</translation>
    </message>
    <message>
        <source>Above the training range</source>
        <translation>高于训练范围</translation>
    </message>
    <message>
        <source>Few reads</source>
        <translation>读段少</translation>
    </message>
    <message>
        <source>No negative control</source>
        <translation>无阴性对照</translation>
    </message>
    <message>
        <source>No positive control</source>
        <translation>无阳性对照</translation>
    </message>
    <message>
        <source>Positive control failed</source>
        <translation>阳性对照不合格</translation>
    </message>
    <message>
        <source>Dirty blank</source>
        <translation>空白受污染</translation>
    </message>
    <message>
        <source>Reagent lot</source>
        <translation>试剂批号</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>检测流程</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类软件</translation>
    </message>
    <message>
        <source>Database</source>
        <translation>数据库</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Source of total reads</source>
        <translation>总读段数来源</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>分类阶元</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未核查</translation>
    </message>
    <message>
        <source>Differs, accepted</source>
        <translation>不一致，已接受</translation>
    </message>
    <message>
        <source>Differs</source>
        <translation>不一致</translation>
    </message>
    <message>
        <source>Stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>Drifted</source>
        <translation>已漂移</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Tested</source>
        <translation>已检验</translation>
    </message>
    <message>
        <source>Too few controls</source>
        <translation>对照太少</translation>
    </message>
    <message>
        <source>Too few training libraries</source>
        <translation>训练文库太少</translation>
    </message>
    <message>
        <source>Negative control</source>
        <translation>阴性对照</translation>
    </message>
    <message>
        <source>Positive control</source>
        <translation>阳性对照</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Frequency</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Prevalence</source>
        <translation>检出率</translation>
    </message>
    <message>
        <source>Combined</source>
        <translation>联合</translation>
    </message>
    <message>
        <source>Minimum</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Either</source>
        <translation>任一</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>两者</translation>
    </message>
    <message>
        <source>True positive</source>
        <translation>真阳性</translation>
    </message>
    <message>
        <source>False positive</source>
        <translation>假阳性</translation>
    </message>
    <message>
        <source>True negative</source>
        <translation>真阴性</translation>
    </message>
    <message>
        <source>False negative</source>
        <translation>假阴性</translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>The parts of this file do not fit together.</source>
        <translation>此文件的各部分相互矛盾。</translation>
    </message>
    <message>
        <source>Restore it from a backup, or make it again from its inputs.</source>
        <translation>请从备份恢复，或用原始输入重新生成。</translation>
    </message>
    <message>
        <source>This row names no organism.</source>
        <translation>此行没有写明微生物。</translation>
    </message>
    <message>
        <source>Give a taxid or a name.</source>
        <translation>请填写 TaxID 或名称。</translation>
    </message>
    <message>
        <source>“%1” is no tier.</source>
        <translation>“%1”不是有效的级别。</translation>
    </message>
    <message>
        <source>Give 1 for an organism that is never background, or 2 for one that is always listed.</source>
        <translation>不作背景扣除的微生物填 1，始终列出的填 2。</translation>
    </message>
    <message>
        <source>The list holds no organism.</source>
        <translation>名单中没有任何微生物。</translation>
    </message>
    <message>
        <source>Add a row for each, under the header.</source>
        <translation>请在表头下为每种微生物添加一行。</translation>
    </message>
    <message>
        <source>taxid %1</source>
        <translation>TaxID %1</translation>
    </message>
    <message>
        <source>These names differ only in case, spaces or a suffix, and were matched: %1.</source>
        <translation>以下名称仅大小写、空格或后缀不同，已作匹配：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no counts.</source>
        <translation>“%1”没有计数。</translation>
    </message>
    <message>
        <source>Add its report, or check the spelling of its name.</source>
        <translation>请添加其报告，或检查名称拼写。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no row in the sample sheet.</source>
        <translation>样本表中没有“%1”的行。</translation>
    </message>
    <message>
        <source>Add its row, or check the spelling of its name.</source>
        <translation>请添加该行，或检查名称拼写。</translation>
    </message>
    <message>
        <source>The concentration &quot;%1&quot; has no unit, while others do, such as that in %2.</source>
        <translation>浓度“%1”没有单位，而其他浓度（如%2）有。</translation>
    </message>
    <message>
        <source>Say which unit the bare numbers are in.</source>
        <translation>请指明无单位数字所用的单位。</translation>
    </message>
    <message>
        <source>Some concentrations are molar and others are by mass, and these do not convert.</source>
        <translation>部分浓度为摩尔浓度，部分为质量浓度，两者无法换算。</translation>
    </message>
    <message>
        <source>Give them all in pM or nM, or all in ng/µL.</source>
        <translation>请全部使用 pM 或 nM，或全部使用 ng/µL。</translation>
    </message>
    <message>
        <source>The concentration of &quot;%1&quot; was typed in as %2.</source>
        <translation>“%1”的浓度手动输入为 %2。</translation>
    </message>
    <message>
        <source>Concentrations with no unit are taken to be in %1.</source>
        <translation>无单位的浓度按 %1 计。</translation>
    </message>
    <message>
        <source>The sample sheet has no column of library concentrations.</source>
        <translation>样本表中没有文库浓度列。</translation>
    </message>
    <message>
        <source>Add one with the header &quot;library_concentration&quot;.</source>
        <translation>请添加表头为“library_concentration”的一列。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no concentration.</source>
        <translation>“%1”没有浓度。</translation>
    </message>
    <message>
        <source>The concentration of &quot;%1&quot; is &quot;%2&quot;, which is not a usable number in %3.</source>
        <translation>“%1”的浓度为“%2”，不是以 %3 计的可用数值。</translation>
    </message>
    <message>
        <source>Give its measured concentration, above zero.</source>
        <translation>请给出大于零的实测浓度。</translation>
    </message>
    <message>
        <source>Some total reads are written like 1.2E+07, so a spreadsheet may have rounded them.</source>
        <translation>部分总读段数写成 1.2E+07 的形式，可能已被电子表格舍入。</translation>
    </message>
    <message>
        <source>The total reads of &quot;%1&quot; were typed in as %2.</source>
        <translation>“%1”的总读段数手动输入为 %2。</translation>
    </message>
    <message>
        <source>Give all of the library&apos;s reads, host included, in a column &quot;total_reads&quot;.</source>
        <translation>请在“total_reads”列中给出文库的全部读段数（含宿主）。</translation>
    </message>
    <message>
        <source>The total reads of &quot;%1&quot;, %2, are fewer than its %3 classified reads.</source>
        <translation>“%1”的总读段数 %2 少于其已分类的 %3 条读段。</translation>
    </message>
    <message>
        <source>The total reads of &quot;%1&quot; are &quot;%2&quot;, which is not a whole number above zero.</source>
        <translation>“%1”的总读段数为“%2”，不是大于零的整数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no total reads.</source>
        <translation>“%1”没有总读段数。</translation>
    </message>
    <message>
        <source>Neither the sample sheet nor the counts give total reads.</source>
        <translation>样本表和计数文件均未给出总读段数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a unit of concentration.</source>
        <translation>“%1”不是浓度单位。</translation>
    </message>
    <message>
        <source>Give it in pM, nM or ng/µL.</source>
        <translation>请使用 pM、nM 或 ng/µL。</translation>
    </message>
    <message>
        <source>The libraries and counts stored in the file do not make sense.</source>
        <translation>文件中保存的文库和计数不合理。</translation>
    </message>
    <message>
        <source>This is JSON, not a sample sheet.</source>
        <translation>这是 JSON，不是样本表。</translation>
    </message>
    <message>
        <source>Bring the sheet as xlsx, CSV or TSV.</source>
        <translation>请提供 xlsx、CSV 或 TSV 格式的样本表。</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Not in the sheet</source>
        <translation>不在样本表中</translation>
    </message>
    <message>
        <source>No concentration</source>
        <translation>无浓度</translation>
    </message>
    <message>
        <source>Matched to the counts named &quot;%1&quot;.</source>
        <translation>已与名为“%1”的计数匹配。</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>浓度</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Conc. (%1)</source>
        <translation>浓度（%1）</translation>
    </message>
    <message>
        <source>Input (ng)</source>
        <translation>投入量（ng）</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>The folder holds more than the limit of %1 files.</source>
        <translation>文件夹中的文件超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 taxa.</source>
        <translation>分类单元超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>This file counts reads by %1, and others by %2.</source>
        <translation>此文件按 %1 计数，其他文件按 %2 计数。</translation>
    </message>
    <message>
        <source>This file comes from the database %1, and others from %2.</source>
        <translation>此文件来自数据库 %1，其他文件来自 %2。</translation>
    </message>
    <message>
        <source>This file comes from %1, and others from %2.</source>
        <translation>此文件来自 %1，其他文件来自 %2。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 samples.</source>
        <translation>样本超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>Bring files of one kind only.</source>
        <translation>请只提供同一类文件。</translation>
    </message>
    <message>
        <source>Two samples are named &quot;%1&quot;.</source>
        <translation>有两个样本名为“%1”。</translation>
    </message>
    <message>
        <source>Two samples are named &quot;%1&quot;; the other is in %2.</source>
        <translation>有两个样本名为“%1”；另一个在 %2 中。</translation>
    </message>
    <message>
        <source>Rename one of them, or leave it out.</source>
        <translation>请重命名或去掉其中一个。</translation>
    </message>
    <message>
        <source>There are no files of read counts here.</source>
        <translation>此处没有读段计数文件。</translation>
    </message>
    <message>
        <source>Bring classifier reports, or a table of reads by taxon and sample.</source>
        <translation>请提供分类报告，或按分类单元和样本列出读段数的表格。</translation>
    </message>
    <message>
        <source>This looks like a sample sheet, not like read counts.</source>
        <translation>这像是样本表，而不是读段计数。</translation>
    </message>
    <message>
        <source>Give it as the sample sheet, and the classifier&apos;s reports as the counts.</source>
        <translation>请将其作为样本表，并以分类报告作为计数。</translation>
    </message>
    <message>
        <source>This is not a format of read counts that Decant knows.</source>
        <translation>Decant 不认识这种读段计数格式。</translation>
    </message>
    <message>
        <source>Bring reports from Kraken, Bracken, Centrifuge, Kaiju or CZ ID, or a table of reads by taxon and sample.</source>
        <translation>请提供 Kraken、Bracken、Centrifuge、Kaiju 或 CZ ID 的报告，或按分类单元和样本列出读段数的表格。</translation>
    </message>
    <message>
        <source>The counts could be in these sheets: %1.</source>
        <translation>计数可能在以下工作表中：%1。</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>请选择一个。</translation>
    </message>
    <message>
        <source>The table has no samples.</source>
        <translation>表格中没有样本。</translation>
    </message>
    <message>
        <source>Check that it was written or copied completely.</source>
        <translation>请检查它是否已完整写入或复制。</translation>
    </message>
    <message>
        <source>The last row is shorter than the others.</source>
        <translation>最后一行比其他行短。</translation>
    </message>
    <message>
        <source>Check that the file was written or copied completely.</source>
        <translation>请检查文件是否已完整写入或复制。</translation>
    </message>
    <message>
        <source>This row has reads but no taxon.</source>
        <translation>此行有读段数但没有分类单元。</translation>
    </message>
    <message>
        <source>Name its taxon or, if it is a sum, remove it.</source>
        <translation>请写明分类单元；若是合计行，请删除。</translation>
    </message>
    <message>
        <source>This row names no sample.</source>
        <translation>此行没有写明样本。</translation>
    </message>
    <message>
        <source>Fill in its sample.</source>
        <translation>请填写其样本。</translation>
    </message>
    <message>
        <source>The values of this BIOM table do not fit its rows and columns.</source>
        <translation>此 BIOM 表的数值与其行列不符。</translation>
    </message>
    <message>
        <source>Export it again.</source>
        <translation>请重新导出。</translation>
    </message>
    <message>
        <source>BIOM table</source>
        <translation>BIOM 表</translation>
    </message>
    <message>
        <source>Bracken table</source>
        <translation>Bracken 表</translation>
    </message>
    <message>
        <source>Centrifuge report</source>
        <translation>Centrifuge 报告</translation>
    </message>
    <message>
        <source>This row is incomplete, or repeats a taxon.</source>
        <translation>此行不完整，或分类单元重复。</translation>
    </message>
    <message>
        <source>Download the sample&apos;s taxon report again.</source>
        <translation>请重新下载该样本的分类单元报告。</translation>
    </message>
    <message>
        <source>CZ ID taxon report</source>
        <translation>CZ ID 分类单元报告</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a map of taxa to reads.</source>
        <translation>“%1”不是分类单元到读段数的映射。</translation>
    </message>
    <message>
        <source>Write each sample as {&quot;taxid&quot;: reads}.</source>
        <translation>请将每个样本写成 {&quot;taxid&quot;: reads}。</translation>
    </message>
    <message>
        <source>JSON map of samples</source>
        <translation>JSON 计数文件</translation>
    </message>
    <message>
        <source>Kaiju table</source>
        <translation>Kaiju 表</translation>
    </message>
    <message>
        <source>Kraken-style report</source>
        <translation>Kraken 格式报告</translation>
    </message>
    <message>
        <source>KrakenUniq report</source>
        <translation>KrakenUniq 报告</translation>
    </message>
    <message>
        <source>Several columns could hold the reads: %1.</source>
        <translation>有多列可能是读段数：%1。</translation>
    </message>
    <message>
        <source>Give the header &quot;reads&quot; to the right one only.</source>
        <translation>请只将正确的一列命名为“reads”。</translation>
    </message>
    <message>
        <source>Long table</source>
        <translation>长表</translation>
    </message>
    <message>
        <source>This is a MetaPhlAn profile, which holds relative abundances and no read counts.</source>
        <translation>这是 MetaPhlAn 谱，只有相对丰度，没有读段计数。</translation>
    </message>
    <message>
        <source>Bring reports from a read classifier instead, such as Kraken 2, Centrifuge or Kaiju.</source>
        <translation>请改用读段分类软件（如 Kraken 2、Centrifuge 或 Kaiju）的报告。</translation>
    </message>
    <message>
        <source>MetaPhlAn profile</source>
        <translation>MetaPhlAn 谱</translation>
    </message>
    <message>
        <source>This is an mpa-style report, which has no taxids and no unclassified reads.</source>
        <translation>这是 mpa 格式报告，没有 TaxID，也没有未分类读段。</translation>
    </message>
    <message>
        <source>Bring Kraken&apos;s standard report instead: use --report without --use-mpa-style.</source>
        <translation>请改用 Kraken 的标准报告：使用 --report，不加 --use-mpa-style。</translation>
    </message>
    <message>
        <source>mpa-style report</source>
        <translation>mpa 格式报告</translation>
    </message>
    <message>
        <source>This is the per-read output of Kraken or a similar classifier, not its report.</source>
        <translation>这是 Kraken 或类似软件的逐读段输出，不是其报告。</translation>
    </message>
    <message>
        <source>Bring the report instead: the file that Kraken&apos;s --report option, centrifuge-kreport or kaiju2table writes.</source>
        <translation>请改用报告：即 Kraken 的 --report 选项、centrifuge-kreport 或 kaiju2table 写出的文件。</translation>
    </message>
    <message>
        <source>Per-read output</source>
        <translation>逐读段输出</translation>
    </message>
    <message>
        <source>taxpasta table</source>
        <translation>taxpasta 表</translation>
    </message>
    <message>
        <source>These are not taken as samples: %1.</source>
        <translation>以下各项不作为样本：%1。</translation>
    </message>
    <message>
        <source>The header has one cell fewer than the rows below it.</source>
        <translation>表头比下面各行少一个单元格。</translation>
    </message>
    <message>
        <source>Add a header for the first column; in R, write with col.names = NA.</source>
        <translation>请为第一列添加表头；在 R 中写出时使用 col.names = NA。</translation>
    </message>
    <message>
        <source>The table does not show which way round it lies.</source>
        <translation>无法看出表格的行列方向。</translation>
    </message>
    <message>
        <source>Say whether its taxa are in rows or in columns.</source>
        <translation>请指明分类单元在行中还是在列中。</translation>
    </message>
    <message>
        <source>Wide table</source>
        <translation>宽表</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a whole number of reads, so the table seems to hold percentages or RPM.</source>
        <translation>“%1”不是整数读段数，表格内容似乎是百分比或 RPM。</translation>
    </message>
    <message>
        <source>A count of reads is missing.</source>
        <translation>缺少一个读段计数。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a count of reads.</source>
        <translation>“%1”不是读段计数。</translation>
    </message>
    <message>
        <source>Correct it, or export the file again.</source>
        <translation>请更正，或重新导出文件。</translation>
    </message>
    <message>
        <source>sample %1</source>
        <translation>样本 %1</translation>
    </message>
    <message>
        <source>The table holds only percentages or RPM, not reads.</source>
        <translation>表格中只有百分比或 RPM，没有读段数。</translation>
    </message>
    <message>
        <source>Bring the read counts instead, or the classifier&apos;s own reports.</source>
        <translation>请改为提供读段计数，或分类软件的原始报告。</translation>
    </message>
    <message>
        <source>A lineage is deeper than the limit of %1 ranks.</source>
        <translation>某条谱系超过 %1 个阶元的上限。</translation>
    </message>
    <message>
        <source>Each row is taken to include the reads of the taxa below it.</source>
        <translation>每行均视为包含其下级分类单元的读段。</translation>
    </message>
    <message>
        <source>Reads that stop above genus are not findings.</source>
        <translation>只能归到属以上的读段不作为检出。</translation>
    </message>
    <message>
        <source>%1 is listed twice for the sample &quot;%2&quot;.</source>
        <translation>%1 在样本“%2”中出现了两次。</translation>
    </message>
    <message>
        <source>Remove one of the rows or, if they belong to two samples, rename one.</source>
        <translation>请删除其中一行；若它们属于两个样本，请重命名其一。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>This is not a line of an NCBI taxdump of up to ten million taxa.</source>
        <translation>这不是 NCBI taxdump（至多一千万个分类单元）中的行。</translation>
    </message>
    <message>
        <source>Unpack taxdump.tar.gz again.</source>
        <translation>请重新解压 taxdump.tar.gz。</translation>
    </message>
    <message>
        <source>This line lacks a taxid or a name.</source>
        <translation>此行缺少 TaxID 或名称。</translation>
    </message>
    <message>
        <source>Check that the report was written or copied completely.</source>
        <translation>请检查报告是否已完整写入或复制。</translation>
    </message>
    <message>
        <source>Taxid %1 is listed twice.</source>
        <translation>TaxID %1 出现了两次。</translation>
    </message>
    <message>
        <source>Bring each sample&apos;s report as a file of its own.</source>
        <translation>请将每个样本的报告作为单独的文件提供。</translation>
    </message>
    <message>
        <source>The report has lost the indentation that ties strains to their species.</source>
        <translation>报告丢失了表示菌株所属种的缩进。</translation>
    </message>
    <message>
        <source>Bring the report as the classifier wrote it.</source>
        <translation>请提供分类软件写出的原样报告。</translation>
    </message>
    <message>
        <source>Some reads of &quot;%1&quot; stand in none of the lines below it, so the report was cut short, filtered or sorted.</source>
        <translation>“%1”的部分读段未出现在其下任何一行中，报告可能被截断、筛选或排序过。</translation>
    </message>
    <message>
        <source>The compressed file is damaged or cut short.</source>
        <translation>压缩文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>请重新复制或下载。</translation>
    </message>
    <message>
        <source>The file cannot be read to its end (%1).</source>
        <translation>无法读完此文件（%1）。</translation>
    </message>
    <message>
        <source>Check the disk or the network drive, and try again.</source>
        <translation>请检查磁盘或网络驱动器后重试。</translation>
    </message>
    <message>
        <source>The zip file has a password.</source>
        <translation>zip 文件设有密码。</translation>
    </message>
    <message>
        <source>Extract it first.</source>
        <translation>请先解压。</translation>
    </message>
    <message>
        <source>The zip file holds more than one file.</source>
        <translation>zip 文件中不止一个文件。</translation>
    </message>
    <message>
        <source>Extract it, and give the files or their folder.</source>
        <translation>请解压后提供这些文件或其文件夹。</translation>
    </message>
    <message>
        <source>The content is larger than %1 MB, the limit for this kind of file.</source>
        <translation>内容超过 %1 MB，即此类文件的上限。</translation>
    </message>
    <message>
        <source>Check that it is the right file, or split it.</source>
        <translation>请确认文件无误，或将其拆分。</translation>
    </message>
    <message>
        <source>This line is not a sequence name, a position and a depth.</source>
        <translation>此行不是“序列名、位置、深度”的格式。</translation>
    </message>
    <message>
        <source>The positions are not in order.</source>
        <translation>位置未按顺序排列。</translation>
    </message>
    <message>
        <source>The depth changes more often than the limit of %1 times.</source>
        <translation>深度变化超过 %1 次的上限。</translation>
    </message>
    <message>
        <source>There are more than the limit of %1 sequences.</source>
        <translation>序列超过 %1 条的上限。</translation>
    </message>
    <message>
        <source>Bring the output of &quot;samtools depth&quot;.</source>
        <translation>请提供“samtools depth”的输出。</translation>
    </message>
    <message>
        <source>This is not a list of sequence names and lengths.</source>
        <translation>这不是序列名称和长度的列表。</translation>
    </message>
    <message>
        <source>Bring the genome&apos;s .fai index.</source>
        <translation>请提供基因组的 .fai 索引。</translation>
    </message>
    <message>
        <source>The sequence &quot;%1&quot; of the depth file is missing here, or is shorter.</source>
        <translation>深度文件中的序列“%1”在此缺失或更短。</translation>
    </message>
    <message>
        <source>Bring the lengths of the genome that the reads were aligned to.</source>
        <translation>请提供读段所比对基因组的序列长度。</translation>
    </message>
    <message>
        <source>The depth file lists no bases.</source>
        <translation>深度文件中没有任何碱基。</translation>
    </message>
    <message>
        <source>Check that any reads aligned to the genome.</source>
        <translation>请检查是否有读段比对到该基因组。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Check that the assembler finished and made contigs.</source>
        <translation>请检查组装软件是否已运行完毕并生成重叠群。</translation>
    </message>
    <message>
        <source>The file has names but no sequence.</source>
        <translation>文件中只有名称，没有序列。</translation>
    </message>
    <message>
        <source>Choose the assembler&apos;s contigs file.</source>
        <translation>请选择组装软件的重叠群文件。</translation>
    </message>
    <message>
        <source>The header is longer than %1 characters.</source>
        <translation>标题行超过 %1 个字符。</translation>
    </message>
    <message>
        <source>Check that the sequence starts on a line of its own.</source>
        <translation>请检查序列是否另起一行。</translation>
    </message>
    <message>
        <source>The file holds more than %1 sequences, the limit for an assembly.</source>
        <translation>文件中的序列超过 %1 条，即一个组装的上限。</translation>
    </message>
    <message>
        <source>If these are reads, assemble them first.</source>
        <translation>如果这些是读段，请先进行组装。</translation>
    </message>
    <message>
        <source>This is FASTQ, which holds reads and not an assembly.</source>
        <translation>这是 FASTQ，内容是读段而不是组装。</translation>
    </message>
    <message>
        <source>Assemble the reads, and give the contigs as FASTA.</source>
        <translation>请先组装读段，再以 FASTA 提供重叠群。</translation>
    </message>
    <message>
        <source>This is not FASTA: it does not start with a &quot;&gt;&quot; line.</source>
        <translation>这不是 FASTA：它不以“&gt;”行开头。</translation>
    </message>
    <message>
        <source>Choose the assembler&apos;s contigs file, such as contigs.fasta.</source>
        <translation>请选择组装软件的重叠群文件，如 contigs.fasta。</translation>
    </message>
    <message>
        <source>This looks like protein: &quot;%1&quot; is no nucleotide.</source>
        <translation>这像是蛋白序列：“%1”不是核苷酸。</translation>
    </message>
    <message>
        <source>Choose the assembly&apos;s nucleotide FASTA.</source>
        <translation>请选择组装的核苷酸 FASTA。</translation>
    </message>
    <message>
        <source>A header starts in the middle of a sequence line.</source>
        <translation>有标题从序列行的中间开始。</translation>
    </message>
    <message>
        <source>Put a line break before &quot;&gt;&quot;.</source>
        <translation>请在“&gt;”前换行。</translation>
    </message>
    <message>
        <source>The sequence holds &quot;%1&quot;, which is no nucleotide.</source>
        <translation>序列中含有“%1”，它不是核苷酸。</translation>
    </message>
    <message>
        <source>Remove it, or export the assembly again as plain FASTA.</source>
        <translation>请删除它，或将组装重新导出为纯 FASTA。</translation>
    </message>
    <message>
        <source>This folder holds no assembly.</source>
        <translation>此文件夹中没有组装。</translation>
    </message>
    <message>
        <source>Choose FASTA files, such as contigs.fasta, or a folder that holds them.</source>
        <translation>请选择 FASTA 文件（如 contigs.fasta）或存放它们的文件夹。</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1，%2</translation>
    </message>
    <message>
        <source>The file cannot be read (%1).</source>
        <translation>无法读取文件（%1）。</translation>
    </message>
    <message>
        <source>Check its name, and that you may read it.</source>
        <translation>请检查文件名及读取权限。</translation>
    </message>
    <message>
        <source>The file cannot be written (%1).</source>
        <translation>无法写入文件（%1）。</translation>
    </message>
    <message>
        <source>This file is an input, and is never replaced.</source>
        <translation>此文件是输入文件，绝不会被替换。</translation>
    </message>
    <message>
        <source>Choose another name or folder for the output.</source>
        <translation>请为输出另选名称或文件夹。</translation>
    </message>
    <message>
        <source>This is not a .%1 file, or its beginning is damaged.</source>
        <translation>这不是 .%1 文件，或其开头已损坏。</translation>
    </message>
    <message>
        <source>Choose a .%1 file that Decant saved.</source>
        <translation>请选择由 Decant 保存的 .%1 文件。</translation>
    </message>
    <message>
        <source>The file was altered or damaged after it was saved: its checksum does not match.</source>
        <translation>文件在保存后被改动或损坏：校验和不符。</translation>
    </message>
    <message>
        <source>Decant %1 saved this file in format version %2, and Decant %3 reads up to version %4.</source>
        <translation>此文件由 Decant %1 以第 %2 版格式保存，而 Decant %3 最高只能读取第 %4 版。</translation>
    </message>
    <message>
        <source>Open it with a newer Decant.</source>
        <translation>请用更新版本的 Decant 打开。</translation>
    </message>
    <message>
        <source>The file is larger than 1 GiB, the limit for a model or an analysis.</source>
        <translation>文件超过 1 GiB，即模型或分析的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not in a unit of concentration that Decant knows.</source>
        <translation>“%1”所用的不是 Decant 认识的浓度单位。</translation>
    </message>
    <message>
        <source>Sample type</source>
        <translation>样本类型</translation>
    </message>
    <message>
        <source>The workbook has no sheet &quot;%1&quot;.</source>
        <translation>工作簿中没有工作表“%1”。</translation>
    </message>
    <message>
        <source>The workbook has several sheets that could list the samples.</source>
        <translation>工作簿中有多个工作表可能是样本表。</translation>
    </message>
    <message>
        <source>Choose one of %1.</source>
        <translation>请从 %1 中选择一个。</translation>
    </message>
    <message>
        <source>There is no column &quot;%1&quot;.</source>
        <translation>没有“%1”列。</translation>
    </message>
    <message>
        <source>No row is left when &quot;%1&quot; must be %2.</source>
        <translation>要求“%1”为 %2 时，没有剩下任何行。</translation>
    </message>
    <message>
        <source>That column has %1.</source>
        <translation>该列的值有 %1。</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>%1 (column %2)</source>
        <translation>%1（第 %2 列）</translation>
    </message>
    <message>
        <source>Several columns could be the one for &quot;%1&quot;.</source>
        <translation>有多列可能对应“%1”。</translation>
    </message>
    <message>
        <source>No column has a usual header for sample names.</source>
        <translation>没有哪一列使用样本名称的常见表头。</translation>
    </message>
    <message>
        <source>This row names no sample, and is passed over.</source>
        <translation>此行没有写明样本，已略过。</translation>
    </message>
    <message>
        <source>The sample sheet lists no samples.</source>
        <translation>样本表中没有样本。</translation>
    </message>
    <message>
        <source>Add a row for each library below the header.</source>
        <translation>请在表头下为每个文库添加一行。</translation>
    </message>
    <message>
        <source>The sample &quot;%1&quot; is listed twice; it is also in %2.</source>
        <translation>样本“%1”出现了两次；另一处在%2。</translation>
    </message>
    <message>
        <source>Remove or rename one of the rows.</source>
        <translation>请删除或重命名其中一行。</translation>
    </message>
    <message>
        <source>The table has no column &quot;%1&quot;.</source>
        <translation>表格中没有“%1”列。</translation>
    </message>
    <message>
        <source>Give that header to the column that holds it.</source>
        <translation>请将相应的列改为该表头。</translation>
    </message>
    <message>
        <source>A double quote here has no partner.</source>
        <translation>此处的双引号不成对。</translation>
    </message>
    <message>
        <source>Remove it, or save the table again from a spreadsheet.</source>
        <translation>请删除它，或用电子表格软件重新保存。</translation>
    </message>
    <message>
        <source>A cell is longer than the limit of %1 bytes.</source>
        <translation>某单元格超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>The table is larger than the limit of %1 bytes.</source>
        <translation>表格超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 cells.</source>
        <translation>表格超过 %1 个单元格的上限。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 rows.</source>
        <translation>表格超过 %1 行的上限。</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>sheet %1, column %2</source>
        <translation>工作表 %1，第 %2 列</translation>
    </message>
    <message>
        <source>sheet %1, row %2</source>
        <translation>工作表 %1，第 %2 行</translation>
    </message>
    <message>
        <source>This row has %1 cells and the header has %2, so a comma may have split a number or a name.</source>
        <translation>此行有 %1 个单元格，而表头有 %2 个，可能是逗号把数字或名称拆开了。</translation>
    </message>
    <message>
        <source>Put that value in double quotes, or save the table as xlsx.</source>
        <translation>请给该值加上双引号，或将表格另存为 xlsx。</translation>
    </message>
    <message>
        <source>The table has more than the limit of %1 columns.</source>
        <translation>表格超过 %1 列的上限。</translation>
    </message>
    <message>
        <source>A sample sheet or list may have up to %1 cells.</source>
        <translation>样本表或名单最多可有 %1 个单元格。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is listed twice.</source>
        <translation>“%1”出现了两次。</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>请重命名或删除其中一个。</translation>
    </message>
    <message>
        <source>The JSON has more than the limit of %1 values.</source>
        <translation>JSON 超过 %1 个值的上限。</translation>
    </message>
    <message>
        <source>The JSON is nested deeper than the limit of %1 levels.</source>
        <translation>JSON 的嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The JSON is broken (%1).</source>
        <translation>JSON 已损坏（%1）。</translation>
    </message>
    <message>
        <source>This JSON is a list, not a map of names.</source>
        <translation>此 JSON 是列表，不是名称映射。</translation>
    </message>
    <message>
        <source>Bring it as a table.</source>
        <translation>请以表格形式提供。</translation>
    </message>
    <message>
        <source>The mark in &quot;%1&quot; may separate thousands or decimals, and the file does not show which.</source>
        <translation>“%1”中的符号可能是千位分隔符，也可能是小数点，文件中无从判断。</translation>
    </message>
    <message>
        <source>Say whether the decimal mark is a point or a comma.</source>
        <translation>请指明小数点用的是点还是逗号。</translation>
    </message>
    <message>
        <source>A line is longer than the limit of %1 bytes.</source>
        <translation>某行超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>This is an HDF5 file, such as a BIOM 2 table, which Decant does not read.</source>
        <translation>这是 HDF5 文件（如 BIOM 2 表），Decant 无法读取。</translation>
    </message>
    <message>
        <source>Bring the table that &quot;biom convert --to-tsv&quot; or &quot;--to-json&quot; makes of it.</source>
        <translation>请提供用“biom convert --to-tsv”或“--to-json”转换后的表格。</translation>
    </message>
    <message>
        <source>This is an old xls workbook, or one with a password.</source>
        <translation>这是旧版 xls 工作簿，或设有密码的工作簿。</translation>
    </message>
    <message>
        <source>Save it as xlsx, with no password.</source>
        <translation>请另存为不带密码的 xlsx。</translation>
    </message>
    <message>
        <source>This file is not text, or is damaged.</source>
        <translation>此文件不是文本，或已损坏。</translation>
    </message>
    <message>
        <source>Bring a classifier report, or a table saved as xlsx or CSV UTF-8.</source>
        <translation>请提供分类报告，或保存为 xlsx 或 CSV UTF-8 的表格。</translation>
    </message>
    <message>
        <source>The text is not in the UTF-8 encoding, so names and units could be misread.</source>
        <translation>文本不是 UTF-8 编码，名称和单位可能被误读。</translation>
    </message>
    <message>
        <source>Save it as xlsx, CSV UTF-8 or Unicode text.</source>
        <translation>请另存为 xlsx、CSV UTF-8 或 Unicode 文本。</translation>
    </message>
    <message>
        <source>The workbook is damaged.</source>
        <translation>工作簿已损坏。</translation>
    </message>
    <message>
        <source>Open it in a spreadsheet and save it again as xlsx.</source>
        <translation>请用电子表格软件打开并重新保存为 xlsx。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than the limit of %1 bytes.</source>
        <translation>工作簿解压后超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>The workbook is larger than the limit of %1 cells or 256 MiB.</source>
        <translation>工作簿超过 %1 个单元格或 256 MiB 的上限。</translation>
    </message>
    <message>
        <source>The workbook has more than the limit of %1 sheets.</source>
        <translation>工作簿超过 %1 个工作表的上限。</translation>
    </message>
    <message>
        <source>The workbook cannot be made (%1)</source>
        <translation>无法生成工作簿（%1）。</translation>
    </message>
    <message>
        <source>Export it as TSV, or free some space in the folder for temporary files.</source>
        <translation>请导出为 TSV，或为临时文件夹腾出空间。</translation>
    </message>
    <message>
        <source>Save under another name, or move that file away.</source>
        <translation>请用其他名称保存，或移走该文件。</translation>
    </message>
    <message>
        <source>This file cannot be read and may hold decisions, so it is not replaced.</source>
        <translation>此文件无法读取且可能含有人工决定，因此不会被替换。</translation>
    </message>
    <message>
        <source>This analysis holds decisions saved by %1, so it is not replaced.</source>
        <translation>此分析含有 %1 保存的决定，因此不会被替换。</translation>
    </message>
    <message>
        <source>Somebody else is saving this file.</source>
        <translation>其他人正在保存此文件。</translation>
    </message>
    <message>
        <source>Try again in a minute.</source>
        <translation>请一分钟后重试。</translation>
    </message>
    <message>
        <source>This analysis does not hold a plate as Decant saves it.</source>
        <translation>此分析中没有 Decant 所保存的板数据。</translation>
    </message>
    <message>
        <source>Choose a plate&apos;s analysis, or screen the assemblies again.</source>
        <translation>请选择一块板的分析，或重新筛查这些组装。</translation>
    </message>
    <message>
        <source>The cell</source>
        <translation>目标细胞</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚类方式</translation>
    </message>
    <message>
        <source>Review mark</source>
        <translation>审核标记</translation>
    </message>
    <message>
        <source>The cluster of %1</source>
        <translation>%1 所在的簇</translation>
    </message>
    <message>
        <source>Own cluster %1</source>
        <translation>自建簇 %1</translation>
    </message>
    <message>
        <source>Put the original back, use Export &gt; Locate assemblies, or screen it again.</source>
        <translation>请放回原文件、使用“导出 &gt; 定位组装文件”，或重新筛查。</translation>
    </message>
    <message>
        <source>The assembly is no longer here, and its sequences are needed.</source>
        <translation>组装文件已不在此处，而现在需要其序列。</translation>
    </message>
    <message>
        <source>The assembly has changed since it was screened.</source>
        <translation>组装文件在筛查后已被改动。</translation>
    </message>
    <message>
        <source>This analysis holds decisions, which merging would leave behind.</source>
        <translation>此分析含有人工决定，合并会丢掉它们。</translation>
    </message>
    <message>
        <source>Merge the results of screening first, and review the merged plate.</source>
        <translation>请先合并筛查结果，再审核合并后的板。</translation>
    </message>
    <message>
        <source>This plate was screened with other options than %1.</source>
        <translation>此板的筛查选项与 %1 不同。</translation>
    </message>
    <message>
        <source>Screen all assemblies with the same options.</source>
        <translation>请用相同的选项筛查所有组装。</translation>
    </message>
    <message>
        <source>Two analyses hold different versions of %1.</source>
        <translation>两个分析中的 %1 版本不同。</translation>
    </message>
    <message>
        <source>Leave out the older one.</source>
        <translation>请去掉较旧的一个。</translation>
    </message>
    <message>
        <source>Sample %1 has decisions, so it was not screened again.</source>
        <translation>样本 %1 已有人工决定，因此未重新筛查。</translation>
    </message>
    <message>
        <source>Close the plate first to start afresh.</source>
        <translation>如需从头开始，请先关闭此板。</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>DIP</source>
        <translation>DIP</translation>
    </message>
    <message>
        <source>CC</source>
        <translation>CC</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Contigs</source>
        <translation>重叠群</translation>
    </message>
    <message>
        <source>Size (bp)</source>
        <translation>大小（bp）</translation>
    </message>
    <message>
        <source>Removed (bp)</source>
        <translation>已去除（bp）</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已去除</translation>
    </message>
    <message>
        <source>To review (bp)</source>
        <translation>待审核（bp）</translation>
    </message>
    <message>
        <source>N50</source>
        <translation>N50</translation>
    </message>
    <message>
        <source>GC</source>
        <translation>GC</translation>
    </message>
    <message>
        <source>16S genes</source>
        <translation>16S 基因</translation>
    </message>
    <message>
        <source>Species</source>
        <translation>物种</translation>
    </message>
    <message>
        <source>Other species</source>
        <translation>其他物种</translation>
    </message>
    <message>
        <source>Reviewed</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>Sign-off</source>
        <translation>签发</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>Contig</source>
        <translation>重叠群</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>处理结果</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖度</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>支持度</translation>
    </message>
    <message>
        <source>In control</source>
        <translation>见于对照</translation>
    </message>
    <message>
        <source>Largest</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Outlier</source>
        <translation>离群</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Gene</source>
        <translation>基因</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>End</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Strand</source>
        <translation>链</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反向</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>正向</translation>
    </message>
    <message>
        <source>Score (bits)</source>
        <translation>得分（比特）</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Kraken 2 database</source>
        <translation>Kraken 2 数据库</translation>
    </message>
    <message>
        <source>Target taxon</source>
        <translation>目标分类单元</translation>
    </message>
    <message>
        <source>No-template control</source>
        <translation>无模板对照</translation>
    </message>
    <message>
        <source>Setting</source>
        <translation>设置项</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>审计追踪</translation>
    </message>
    <message>
        <source>Its signature is not the cell&apos;s.</source>
        <translation>其序列特征与目标细胞不同。</translation>
    </message>
    <message>
        <source>One organism was found.</source>
        <translation>只发现一种生物。</translation>
    </message>
    <message>
        <source>Some contigs are also in the no-template control.</source>
        <translation>部分重叠群也见于无模板对照。</translation>
    </message>
    <message>
        <source>The taxon labels and the signature disagree.</source>
        <translation>分类标注与序列特征不一致。</translation>
    </message>
    <message>
        <source>There are weak signs of a second organism.</source>
        <translation>有第二种生物的微弱迹象。</translation>
    </message>
    <message>
        <source>Two organisms are of like size. Choose which cluster is the cell.</source>
        <translation>两种生物大小相近。请选择哪个簇是目标细胞。</translation>
    </message>
    <message>
        <source>Many genes occur twice in different spellings, as when near relatives are mixed, but their contigs cannot be told apart. Taxon labels may separate them.</source>
        <translation>许多基因以不同的序列出现两次，像是混有近缘生物，但无法区分它们的重叠群。分类标注或许能将其分开。</translation>
    </message>
    <message>
        <source>The taxon labels show more than one species.</source>
        <translation>分类标注显示不止一个物种。</translation>
    </message>
    <message>
        <source>More than one organism was found.</source>
        <translation>发现不止一种生物。</translation>
    </message>
    <message>
        <source>Clean</source>
        <translation>未见污染</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Contaminated</source>
        <translation>受污染</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>太小</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>去除</translation>
    </message>
    <message>
        <source>Published (acdc)</source>
        <translation>已发表方法（acdc）</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>未审核</translation>
    </message>
    <message>
        <source>Ward, k = %1</source>
        <translation>Ward，k = %1</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>不属于任何簇</translation>
    </message>
    <message>
        <source>Cluster %1 (the cell)</source>
        <translation>簇 %1（目标细胞）</translation>
    </message>
    <message>
        <source>Cluster %1</source>
        <translation>簇 %1</translation>
    </message>
    <message>
        <source>%1 Mb</source>
        <translation>%1 Mb</translation>
    </message>
    <message>
        <source>%1 kb</source>
        <translation>%1 kb</translation>
    </message>
    <message>
        <source>%1 bp</source>
        <translation>%1 bp</translation>
    </message>
    <message numerus="yes">
        <source>%n contig(s), %1</source>
        <translation>
            <numerusform>%n 个重叠群，%1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, GC %2</source>
        <translation>%1，GC %2</translation>
    </message>
    <message>
        <source>It fits the cell.</source>
        <translation>与目标细胞相符。</translation>
    </message>
    <message>
        <source>It is too short or too repetitive to judge.</source>
        <translation>太短或重复太多，无法判断。</translation>
    </message>
    <message>
        <source>Its cluster is too small or too doubtful to count as an organism.</source>
        <translation>其所在簇太小或太可疑，不能算作一种生物。</translation>
    </message>
    <message>
        <source>Its signature stands apart from the cell&apos;s, but the evidence is weak.</source>
        <translation>其序列特征与目标细胞有别，但证据较弱。</translation>
    </message>
    <message>
        <source>Its cluster is large enough to be the cell.</source>
        <translation>其所在簇足够大，可能就是目标细胞。</translation>
    </message>
    <message>
        <source>Its two ends have the signatures of different clusters, so it may be a chimera.</source>
        <translation>其两端的序列特征属于不同的簇，可能是嵌合体。</translation>
    </message>
    <message>
        <source>Its signature is not the cell&apos;s, but it carries a 16S gene, which can explain that.</source>
        <translation>其序列特征与目标细胞不同，但它带有 16S 基因，可以解释这一点。</translation>
    </message>
    <message>
        <source>Its signature leaves doubt, but it is labelled %1, as the cell is.</source>
        <translation>其序列特征存疑，但与目标细胞一样被标注为 %1。</translation>
    </message>
    <message>
        <source>It is labelled %1, which is not the cell&apos;s species.</source>
        <translation>它被标注为 %1，不是目标细胞的物种。</translation>
    </message>
    <message>
        <source>It is labelled %1, but its signature is the cell&apos;s.</source>
        <translation>它被标注为 %1，但序列特征与目标细胞相同。</translation>
    </message>
    <message>
        <source>Its signature is not the cell&apos;s, but it is labelled %1, as the cell is.</source>
        <translation>其序列特征与目标细胞不同，但与目标细胞一样被标注为 %1。</translation>
    </message>
    <message>
        <source>It is also in the no-template control.</source>
        <translation>它也见于无模板对照。</translation>
    </message>
    <message>
        <source>It is outside the cluster that was chosen as the cell.</source>
        <translation>它不在被选为目标细胞的簇中。</translation>
    </message>
    <message>
        <source>A person decided this.</source>
        <translation>由人工决定。</translation>
    </message>
    <message>
        <source>16S</source>
        <translation>16S</translation>
    </message>
    <message>
        <source>in control</source>
        <translation>见于对照</translation>
    </message>
    <message>
        <source>possible chimera</source>
        <translation>疑似嵌合体</translation>
    </message>
    <message>
        <source>low complexity</source>
        <translation>低复杂度</translation>
    </message>
    <message>
        <source>Part of an archaeal 16S gene, %1 bp</source>
        <translation>古菌 16S 基因片段，%1 bp</translation>
    </message>
    <message>
        <source>Archaeal 16S gene, %1 bp</source>
        <translation>古菌 16S 基因，%1 bp</translation>
    </message>
    <message>
        <source>Part of a bacterial 16S gene, %1 bp</source>
        <translation>细菌 16S 基因片段，%1 bp</translation>
    </message>
    <message>
        <source>Bacterial 16S gene, %1 bp</source>
        <translation>细菌 16S 基因，%1 bp</translation>
    </message>
    <message numerus="yes">
        <source>Removed: %n contig(s), %1 of the bases.</source>
        <translation>
            <numerusform>已去除：%n 个重叠群，占碱基的 %1。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To review: %n contig(s), %1 of the bases.</source>
        <translation>
            <numerusform>待审核：%n 个重叠群，占碱基的 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>No cluster has the target taxon&apos;s label, so the largest is taken for the cell.</source>
        <translation>没有簇带有目标分类单元的标注，因此以最大的簇作为目标细胞。</translation>
    </message>
    <message>
        <source>Taxon labels were asked for, but there are none.</source>
        <translation>要求了分类标注，但没有得到任何标注。</translation>
    </message>
    <message>
        <source>The sample needs attention</source>
        <translation>该样本需要关注</translation>
    </message>
    <message>
        <source>1 of %1 samples needs attention</source>
        <translation>%1 个样本中有 1 个需要关注</translation>
    </message>
    <message>
        <source>%1 of %2 samples need attention</source>
        <translation>%2 个样本中有 %1 个需要关注</translation>
    </message>
    <message>
        <source>The sample is clean</source>
        <translation>该样本未见污染</translation>
    </message>
    <message>
        <source>The sample is reviewed</source>
        <translation>该样本已审核</translation>
    </message>
    <message>
        <source>All %1 samples are clean</source>
        <translation>全部 %1 个样本均未见污染</translation>
    </message>
    <message>
        <source>All %1 samples are clean or reviewed</source>
        <translation>全部 %1 个样本均未见污染或已审核</translation>
    </message>
    <message>
        <source>The audit trail needs a name.</source>
        <translation>审计追踪需要姓名。</translation>
    </message>
    <message>
        <source>Enter your name.</source>
        <translation>请输入您的姓名。</translation>
    </message>
    <message>
        <source>%1 is signed off.</source>
        <translation>%1 已签发。</translation>
    </message>
    <message>
        <source>Give a reason to amend it.</source>
        <translation>修订须给出理由。</translation>
    </message>
    <message>
        <source>%1 gave the first signature to %2.</source>
        <translation>%1 是 %2 的第一签名人。</translation>
    </message>
    <message>
        <source>The second reviewer must be another person.</source>
        <translation>第二审核人必须是另一个人。</translation>
    </message>
    <message>
        <source>Reason for the decision</source>
        <translation>决定的理由</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>All detections</source>
        <translation>全部检出记录</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>核查</translation>
    </message>
    <message>
        <source>This analysis is of assemblies.</source>
        <translation>这是组装的分析。</translation>
    </message>
    <message>
        <source>Choose the analysis of a run.</source>
        <translation>请选择测序批次的分析。</translation>
    </message>
    <message>
        <source>Reported</source>
        <translation>已报告</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>Invalid: no result</source>
        <translation>无效：没有结果</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>无检出</translation>
    </message>
    <message>
        <source>%1 of %2 samples to review</source>
        <translation>%2 个样本中有 %1 个待审核</translation>
    </message>
    <message>
        <source>The run holds only controls</source>
        <translation>本批次只有对照</translation>
    </message>
    <message>
        <source>%1; %2 invalid, with no result</source>
        <translation>%1；%2 个无效，没有结果</translation>
    </message>
    <message>
        <source>Amendment</source>
        <translation>修订</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Second signature</source>
        <translation>第二签名</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>之后</translation>
    </message>
    <message>
        <source>Amended, signed twice</source>
        <translation>已修订，双人签发</translation>
    </message>
    <message>
        <source>Signed twice</source>
        <translation>双人签发</translation>
    </message>
    <message>
        <source>Amended, signed</source>
        <translation>已修订，已签发</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>已签发</translation>
    </message>
    <message>
        <source>Amended, unsigned</source>
        <translation>已修订，未签发</translation>
    </message>
    <message>
        <source>Unsigned</source>
        <translation>未签发</translation>
    </message>
    <message>
        <source>Almost nothing inside the largest group&apos;s contigs resembles it.</source>
        <translation>最大一组的重叠群内部几乎没有与它相似的序列。</translation>
    </message>
    <message>
        <source>%1% of the sequence inside the largest group&apos;s contigs resembles it.</source>
        <translation>最大一组的重叠群内部有 %1% 的序列与它相似。</translation>
    </message>
    <message>
        <source>%1% of it repeats that group&apos;s genes in another spelling, as a relative&apos;s genome would.</source>
        <translation>它有 %1% 以不同的序列重复了该组的基因，像是近缘生物的基因组。</translation>
    </message>
    <message>
        <source>It is probably another organism.</source>
        <translation>它很可能是另一种生物。</translation>
    </message>
    <message>
        <source>It may be another organism, but is more likely an island, prophage or plasmid.</source>
        <translation>它可能是另一种生物，但更可能是基因组岛、前噬菌体或质粒。</translation>
    </message>
    <message>
        <source>K-mer length</source>
        <translation>k-mer 长度</translation>
    </message>
    <message>
        <source>The length of the words that are counted.</source>
        <translation>所计数寡核苷酸（k-mer）的长度。</translation>
    </message>
    <message>
        <source>Window (bp)</source>
        <translation>窗口（bp）</translation>
    </message>
    <message>
        <source>The bases in a window. 0 makes it two steps.</source>
        <translation>一个窗口的碱基数。0 表示两个步长。</translation>
    </message>
    <message>
        <source>Step (bp)</source>
        <translation>步长（bp）</translation>
    </message>
    <message>
        <source>The bases from one window to the next. 0 takes it from the window or the number of points.</source>
        <translation>相邻窗口之间的碱基数。0 表示由窗口或点数推算。</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>点数</translation>
    </message>
    <message>
        <source>The number of windows to aim for.</source>
        <translation>期望的窗口数。</translation>
    </message>
    <message>
        <source>Perplexity</source>
        <translation>困惑度</translation>
    </message>
    <message>
        <source>The size of a neighbourhood in t-SNE. 0 takes it from the number of points.</source>
        <translation>t-SNE 中邻域的大小。0 表示由点数推算。</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>重抽样次数</translation>
    </message>
    <message>
        <source>The number of subsamples that vote on the confidences.</source>
        <translation>对置信度投票的子样本数。</translation>
    </message>
    <message>
        <source>Share of points in a fold</source>
        <translation>每次抽样比例</translation>
    </message>
    <message>
        <source>The share of the windows in each subsample.</source>
        <translation>每个子样本所含窗口的比例。</translation>
    </message>
    <message>
        <source>Outlier size (bp)</source>
        <translation>离群簇大小（bp）</translation>
    </message>
    <message>
        <source>A cluster of fewer bases is neither counted nor removed.</source>
        <translation>碱基数少于此值的簇既不计数也不去除。</translation>
    </message>
    <message>
        <source>Shortest contig (bp)</source>
        <translation>最短重叠群（bp）</translation>
    </message>
    <message>
        <source>Shorter contigs get no window.</source>
        <translation>更短的重叠群不设窗口。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and must be from %3 to %4.</source>
        <translation>“%1”为 %2，但必须在 %3 至 %4 之间。</translation>
    </message>
    <message>
        <source>A window may be at most %1 steps long.</source>
        <translation>窗口最长为 %1 个步长。</translation>
    </message>
    <message>
        <source>The assembly gives %1 windows, and the limit is %2.</source>
        <translation>该组装产生 %1 个窗口，而上限为 %2。</translation>
    </message>
    <message>
        <source>Raise the length of the shortest contig, or ask for fewer points or a longer step.</source>
        <translation>请提高最短重叠群的长度，或减少点数、加大步长。</translation>
    </message>
    <message>
        <source>t-SNE 1</source>
        <translation>t-SNE 1</translation>
    </message>
    <message>
        <source>t-SNE 2</source>
        <translation>t-SNE 2</translation>
    </message>
    <message>
        <source>Kraken 2 was not found, or cannot be started.</source>
        <translation>未找到 Kraken 2，或无法启动。</translation>
    </message>
    <message>
        <source>Install it or give its path, or import its output from another computer.</source>
        <translation>请安装它或给出其路径，或从另一台计算机导入其输出。</translation>
    </message>
    <message>
        <source>Kraken 2 gave no usable answer.</source>
        <translation>Kraken 2 没有给出可用的结果。</translation>
    </message>
    <message>
        <source>Kraken 2 failed. It said: &quot;%1&quot;.</source>
        <translation>Kraken 2 运行失败，提示：“%1”。</translation>
    </message>
    <message>
        <source>Check that its database is complete and fits in memory.</source>
        <translation>请检查其数据库是否完整、内存是否足够。</translation>
    </message>
    <message>
        <source>Give what kraken2 --output wrote for this assembly.</source>
        <translation>请提供 kraken2 --output 为此组装写出的文件。</translation>
    </message>
    <message>
        <source>This is not a line of Kraken 2&apos;s output for a contig.</source>
        <translation>这不是 Kraken 2 对重叠群的输出行。</translation>
    </message>
    <message>
        <source>Contig %1 has another length in the assembly.</source>
        <translation>重叠群 %1 在组装中的长度不同。</translation>
    </message>
    <message>
        <source>The file labels none of this assembly&apos;s contigs.</source>
        <translation>该文件没有标注此组装的任何重叠群。</translation>
    </message>
    <message>
        <source>Give Kraken 2&apos;s --output for the assembly, not its report, or a table of contig and taxon.</source>
        <translation>请提供 Kraken 2 对该组装的 --output（而非报告），或重叠群与分类单元对照表。</translation>
    </message>
    <message>
        <source>Some labels are bare taxids. A strain cannot be told from another species by its taxid, so they mark contigs for review and remove none.</source>
        <translation>部分标注只有 TaxID。仅凭 TaxID 无法区分菌株与其他物种，因此只将重叠群标为待审核，不予去除。</translation>
    </message>
    <message>
        <source>Run kraken2 with --use-names, or give the folder of its database as well.</source>
        <translation>请加 --use-names 运行 kraken2，或同时给出其数据库文件夹。</translation>
    </message>
    <message>
        <source>No file of taxon labels has the name of sample %1.</source>
        <translation>没有以样本 %1 命名的分类标注文件。</translation>
    </message>
    <message>
        <source>Several files of taxon labels have the name of sample %1.</source>
        <translation>有多个以样本 %1 命名的分类标注文件。</translation>
    </message>
    <message>
        <source>Give one, named like %1.kraken or %1.tsv.</source>
        <translation>请只提供一个，命名如 %1.kraken 或 %1.tsv。</translation>
    </message>
    <message>
        <source>This is not a Kraken 2 database: its taxo.k2d is missing or damaged.</source>
        <translation>这不是 Kraken 2 数据库：其 taxo.k2d 缺失或损坏。</translation>
    </message>
    <message>
        <source>Choose the folder that holds hash.k2d, opts.k2d and taxo.k2d.</source>
        <translation>请选择存放 hash.k2d、opts.k2d 和 taxo.k2d 的文件夹。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Replace files</source>
        <translation>替换文件</translation>
    </message>
    <message numerus="yes">
        <source>This would replace %n existing file(s):</source>
        <translation>
            <numerusform>这将替换 %n 个已有文件：</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Sign %1</source>
        <translation>签发 %1</translation>
    </message>
    <message>
        <source>Sign %1 as second reviewer</source>
        <translation>作为第二审核人签发 %1</translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n unsigned sample(s)</source>
        <translation>
            <numerusform>签发 %n 个未签发的样本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n signed sample(s) as second reviewer</source>
        <translation>
            <numerusform>作为第二审核人签发 %n 个已签发的样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Every sample has both signatures.</source>
        <translation>每个样本都已有两个签名。</translation>
    </message>
    <message>
        <source>Signing locks a sample. A later change is recorded as an amendment.</source>
        <translation>签发后样本即被锁定。此后的更改将记为修订。</translation>
    </message>
    <message>
        <source>Your &amp;name:</source>
        <translation>您的姓名(&amp;N)：</translation>
    </message>
    <message>
        <source>Decant records this name and the time. It does not check who you are.</source>
        <translation>Decant 会记录此姓名和时间，但不核实您的身份。</translation>
    </message>
    <message>
        <source>Sign off</source>
        <translation>签发</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签发</translation>
    </message>
    <message>
        <source>Reads per million (RPM)</source>
        <translation>每百万读段数（RPM）</translation>
    </message>
    <message>
        <source>Z = ±3</source>
        <translation>Z = ±3</translation>
    </message>
    <message>
        <source>Z = 0 to 3</source>
        <translation>Z = 0 至 3</translation>
    </message>
    <message>
        <source>Training libraries</source>
        <translation>训练文库</translation>
    </message>
    <message>
        <source>Beyond the linear range</source>
        <translation>超出线性范围</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>分析时间</translation>
    </message>
    <message>
        <source>%1 by Decant %2</source>
        <translation>%1，Decant %2</translation>
    </message>
    <message>
        <source>Overrides and audit trail</source>
        <translation>人工改判与审计追踪</translation>
    </message>
    <message>
        <source>Nobody has changed or signed a result.</source>
        <translation>尚无人更改或签发结果。</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Not signed off. This report is preliminary.</source>
        <translation>尚未签发。本报告为初步报告。</translation>
    </message>
    <message>
        <source>Not signed off: %1 of %2 samples.</source>
        <translation>尚未签发：%2 个样本中的 %1 个。</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审核人</translation>
    </message>
    <message>
        <source>Second reviewer</source>
        <translation>第二审核人</translation>
    </message>
    <message>
        <source>Decant records the name that a reviewer gives. It does not authenticate anyone.</source>
        <translation>Decant 只记录审核人提供的姓名，不验证任何人的身份。</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>局限性</translation>
    </message>
    <message>
        <source>Contamination from sample collection is not filtered. The laboratory must validate the method for its own use.</source>
        <translation>采样过程引入的污染不会被过滤。实验室须针对自身用途验证本方法。</translation>
    </message>
    <message>
        <source>Quality control</source>
        <translation>质量控制</translation>
    </message>
    <message>
        <source>Background taxa</source>
        <translation>背景分类单元</translation>
    </message>
    <message>
        <source>Taxa too rare for a regression, which have a count model only: %1.</source>
        <translation>因太少见而无法回归、仅有计数模型的分类单元：%1 个。</translation>
    </message>
    <message>
        <source>Model report</source>
        <translation>模型报告</translation>
    </message>
    <message>
        <source>Background model</source>
        <translation>背景模型</translation>
    </message>
    <message>
        <source>Accepted for use by</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>The model holds for this laboratory, reagent lot, protocol, classifier and database.</source>
        <translation>本模型仅适用于此实验室、试剂批号、检测流程、分类软件和数据库。</translation>
    </message>
    <message>
        <source>Printed %1 by Decant %2</source>
        <translation>打印于 %1，Decant %2</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>第 %1 页，共 %2 页</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Single-cell report</source>
        <translation>单细胞报告</translation>
    </message>
    <message>
        <source>Settings and inputs</source>
        <translation>设置与输入</translation>
    </message>
    <message>
        <source>SHA-256 of each assembly</source>
        <translation>各组装的 SHA-256</translation>
    </message>
    <message>
        <source>Sequence composition cannot tell strains of one species apart, and often not species of one genus.</source>
        <translation>序列组成无法区分同一物种的不同菌株，也常常无法区分同属的不同物种。</translation>
    </message>
    <message>
        <source>Export PDF report</source>
        <translation>导出 PDF 报告</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Choose a folder for the reports of the run and of each sample</source>
        <translation>选择存放批次报告和各样本报告的文件夹</translation>
    </message>
    <message>
        <source>Model and reagent lot</source>
        <translation>模型与试剂批号</translation>
    </message>
    <message>
        <source>Fit to the model</source>
        <translation>与模型的符合情况</translation>
    </message>
    <message>
        <source>Detected and not reported</source>
        <translation>检出但未报告</translation>
    </message>
    <message>
        <source>%1: %2, with their reads</source>
        <translation>%1：%2 个，附读段数</translation>
    </message>
    <message>
        <source>Nothing was filtered.</source>
        <translation>没有过滤任何内容。</translation>
    </message>
    <message>
        <source>Reads that a watchlist organism would have needed</source>
        <translation>关注名单微生物所需的读段数</translation>
    </message>
    <message>
        <source>One read is enough for every watchlist organism.</source>
        <translation>每种关注名单微生物只需一条读段。</translation>
    </message>
    <message>
        <source>One read is enough for every watchlist organism but these.</source>
        <translation>除下列微生物外，每种关注名单微生物只需一条读段。</translation>
    </message>
    <message>
        <source>No valid sample has a finding.</source>
        <translation>有效样本均无检出。</translation>
    </message>
    <message>
        <source>Detections in the whole run. Each sample&apos;s report names its own.</source>
        <translation>以下为整个批次的检测记录数。具体名称见各样本报告。</translation>
    </message>
    <message>
        <source>Sample report</source>
        <translation>样本报告</translation>
    </message>
    <message>
        <source>Run report</source>
        <translation>批次报告</translation>
    </message>
    <message>
        <source>Other contigs</source>
        <translation>其他重叠群</translation>
    </message>
    <message>
        <source>No label</source>
        <translation>无标注</translation>
    </message>
    <message>
        <source>Other taxa</source>
        <translation>其他分类单元</translation>
    </message>
    <message>
        <source>The contigs&apos; headers give no coverage.</source>
        <translation>重叠群的标题中没有覆盖度。</translation>
    </message>
    <message>
        <source>GC (%)</source>
        <translation>GC（%）</translation>
    </message>
    <message>
        <source>Coverage (log₁₀ ×)</source>
        <translation>覆盖度（log₁₀ ×）</translation>
    </message>
    <message>
        <source>16S gene</source>
        <translation>16S 基因</translation>
    </message>
    <message>
        <source>%1. Click for its sequence.</source>
        <translation>%1。单击查看序列。</translation>
    </message>
    <message>
        <source>%1, GC %2, %3</source>
        <translation>%1，GC %2，%3</translation>
    </message>
    <message>
        <source>%1, support %2</source>
        <translation>%1，支持度 %2</translation>
    </message>
    <message>
        <source>GC and coverage</source>
        <translation>GC 与覆盖度</translation>
    </message>
    <message>
        <source>Coverage (×)</source>
        <translation>覆盖度（×）</translation>
    </message>
    <message>
        <source>Principal component 1 (k-mer frequency)</source>
        <translation>主成分 1（k-mer 频率）</translation>
    </message>
    <message>
        <source>Principal component 2 (k-mer frequency)</source>
        <translation>主成分 2（k-mer 频率）</translation>
    </message>
    <message>
        <source>t-SNE 1 (no unit)</source>
        <translation>t-SNE 1（无单位）</translation>
    </message>
    <message>
        <source>t-SNE 2 (no unit)</source>
        <translation>t-SNE 2（无单位）</translation>
    </message>
    <message>
        <source>There is nothing to draw.</source>
        <translation>没有可绘制的内容。</translation>
    </message>
    <message>
        <source>This sample has no taxon labels. Add them under Options.</source>
        <translation>此样本没有分类标注。可在“选项”中添加。</translation>
    </message>
    <message>
        <source>Distances from the window with the greatest dip</source>
        <translation>各窗口到参照窗口（dip 值最大）的距离</translation>
    </message>
    <message>
        <source>The assembly is too small for the dip test.</source>
        <translation>组装太小，无法进行 dip 检验。</translation>
    </message>
    <message>
        <source>Distance on the principal components</source>
        <translation>主成分上的距离</translation>
    </message>
    <message>
        <source>Distance on the t-SNE plane</source>
        <translation>t-SNE 平面上的距离</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>窗口数</translation>
    </message>
    <message>
        <source>The dip is %1, above the %2 that chance reaches: there is more than one peak.</source>
        <translation>dip 值为 %1，高于临界值 %2：不止一个峰。</translation>
    </message>
    <message>
        <source>The dip is %1, within the %2 that chance reaches: there is one peak.</source>
        <translation>dip 值为 %1，未超过临界值 %2：只有一个峰。</translation>
    </message>
    <message numerus="yes">
        <source>%n window(s) at %1 to %2</source>
        <translation>
            <numerusform>%1 至 %2 之间有 %n 个窗口</numerusform>
        </translation>
    </message>
    <message>
        <source>The clean assembly is empty: %1.</source>
        <translation>去污染序列为空：%1。</translation>
    </message>
    <message>
        <source>The cell is not chosen, so the clean assembly holds two organisms: %1.</source>
        <translation>尚未选定目标细胞，去污染序列中含有两种生物：%1。</translation>
    </message>
    <message>
        <source>Export FASTA</source>
        <translation>导出 FASTA</translation>
    </message>
    <message>
        <source>FASTA (*.fasta)</source>
        <translation>FASTA (*.fasta)</translation>
    </message>
    <message>
        <source>The gene as FASTA</source>
        <translation>FASTA 格式的基因序列</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Copied the 16S gene</source>
        <translation>已复制 16S 基因</translation>
    </message>
    <message>
        <source>File…</source>
        <translation>文件…</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>The folder with hash.k2d; it is remembered</source>
        <translation>含 hash.k2d 的文件夹；设置将自动保存</translation>
    </message>
    <message>
        <source>Kraken 2 program</source>
        <translation>Kraken 2 程序</translation>
    </message>
    <message>
        <source>kraken2, from the search path</source>
        <translation>搜索路径中的 kraken2</translation>
    </message>
    <message>
        <source>With a database, Kraken 2 labels the contigs of each plate that you screen.</source>
        <translation>设置数据库后，Kraken 2 会标注您筛查的每块板的重叠群。</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Screening needs none of these. Taxon labels help to separate near relatives.</source>
        <translation>筛查并不需要以下任何一项。分类标注有助于区分近缘生物。</translation>
    </message>
    <message>
        <source>Its assembly; matching contigs are marked</source>
        <translation>其组装文件；匹配的重叠群会被标记</translation>
    </message>
    <message>
        <source>Or import labels</source>
        <translation>或导入标注</translation>
    </message>
    <message>
        <source>Kraken 2&apos;s output, or tables of contig and taxon</source>
        <translation>Kraken 2 的输出，或重叠群与分类单元对照表</translation>
    </message>
    <message>
        <source>The cell&apos;s name, a pattern such as Prochloro*, or a taxid</source>
        <translation>目标细胞的名称、Prochloro* 之类的模式，或 TaxID</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
    <message>
        <source>Screening options</source>
        <translation>筛查选项</translation>
    </message>
    <message>
        <source>log₁₀ input (ng)</source>
        <translation>log₁₀ 投入量（ng）</translation>
    </message>
    <message>
        <source>log₁₀ concentration</source>
        <translation>log₁₀ 浓度</translation>
    </message>
    <message>
        <source>%1: never seen.</source>
        <translation>%1：从未出现。</translation>
    </message>
    <message>
        <source>%1: too rare for a regression.</source>
        <translation>%1：太少见，无法回归。</translation>
    </message>
    <message>
        <source>%1: slope %2, R² %3.</source>
        <translation>%1：斜率 %2，R² %3。</translation>
    </message>
    <message>
        <source>PCoA of Bray-Curtis distances</source>
        <translation>Bray-Curtis 距离的 PCoA</translation>
    </message>
    <message>
        <source>The groups differ: PERMANOVA pseudo-F %1, p %2.</source>
        <translation>各组有差异：PERMANOVA 伪 F 值 %1，p 值 %2。</translation>
    </message>
    <message>
        <source>No difference found: PERMANOVA pseudo-F %1, p %2.</source>
        <translation>未发现差异：PERMANOVA 伪 F 值 %1，p 值 %2。</translation>
    </message>
    <message>
        <source>Occurrences in both models</source>
        <translation>在两个模型中的出现次数</translation>
    </message>
    <message>
        <source>Libraries of %1</source>
        <translation>%1的文库数</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅%1</translation>
    </message>
    <message>
        <source>%1
%2 %3
Reads: %4 (%5 RPM)</source>
        <translation>%1
%2 %3
读段数：%4（%5 RPM）</translation>
    </message>
    <message>
        <source>Slope %1, R² %2, p %3.</source>
        <translation>斜率 %1，R² %2，p 值 %3。</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Observed less expected (log₂ RPM)</source>
        <translation>观测值减预期值（log₂ RPM）</translation>
    </message>
    <message>
        <source>This taxon has no scatter about a regression to test.</source>
        <translation>此分类单元没有可供检验的回归残差。</translation>
    </message>
    <message>
        <source>From %1 to %2
Libraries: %3</source>
        <translation>%1 至 %2
文库数：%3</translation>
    </message>
    <message>
        <source>Normality p %1; a regression needs more than 0.05.</source>
        <translation>正态性 p 值为 %1；回归要求大于 0.05。</translation>
    </message>
    <message>
        <source>The most frequent taxa</source>
        <translation>最常见的分类单元</translation>
    </message>
    <message>
        <source>Taxa in at least %1 of the %2 libraries: %3 of %4.</source>
        <translation>在 %2 个文库中至少见于 %1 个的分类单元：%3 个（共 %4 个）。</translation>
    </message>
    <message>
        <source>Frequent, but failed a test</source>
        <translation>常见，但未通过检验</translation>
    </message>
    <message>
        <source>Too rare for a regression</source>
        <translation>太少见，无法回归</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Quality of the regressions</source>
        <translation>回归质量</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Failed a test</source>
        <translation>未通过检验</translation>
    </message>
    <message>
        <source>No taxon is frequent enough for a regression.</source>
        <translation>没有分类单元常见到足以回归。</translation>
    </message>
    <message>
        <source>p = 0.05</source>
        <translation>p = 0.05</translation>
    </message>
    <message>
        <source>Slope agreement</source>
        <translation>斜率一致性</translation>
    </message>
    <message>
        <source>Mean RPM</source>
        <translation>平均 RPM</translation>
    </message>
    <message>
        <source>%1 and the rest</source>
        <translation>%1 与其余</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 与 %2</translation>
    </message>
    <message>
        <source>This needs two groups of libraries that each allow a regression.</source>
        <translation>这需要两组文库，且每组都足以进行回归。</translation>
    </message>
    <message>
        <source>Median cosine %1, where 1 is the same slope in both.</source>
        <translation>余弦中位数为 %1；1 表示两者斜率相同。</translation>
    </message>
    <message>
        <source>Lowest median cosine %1, where 1 is the same slope in both.</source>
        <translation>最低的余弦中位数为 %1；1 表示两者斜率相同。</translation>
    </message>
    <message>
        <source>Read depth: %1</source>
        <translation>测序深度：%1</translation>
    </message>
    <message>
        <source>Position in the genome (Mb)</source>
        <translation>基因组位置（Mb）</translation>
    </message>
    <message>
        <source>Mean depth</source>
        <translation>平均深度</translation>
    </message>
    <message>
        <source>Bases %1 to %2
Mean depth %3</source>
        <translation>碱基 %1 至 %2
平均深度 %3</translation>
    </message>
    <message>
        <source>What to fit against</source>
        <translation>拟合所用的变量</translation>
    </message>
    <message>
        <source>Fit against library concentration</source>
        <translation>按文库浓度拟合</translation>
    </message>
    <message>
        <source>Fit against input mass</source>
        <translation>按投入量拟合</translation>
    </message>
    <message>
        <source>A model holds for one laboratory, reagent lot and workflow. Every run is checked against what you state here.</source>
        <translation>一个模型只适用于一个实验室、一个试剂批号和一套流程。每个批次都会与此处填写的内容核对。</translation>
    </message>
    <message>
        <source>Laboratory:</source>
        <translation>实验室：</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Reagent lot:</source>
        <translation>试剂批号：</translation>
    </message>
    <message>
        <source>Protocol:</source>
        <translation>检测流程：</translation>
    </message>
    <message>
        <source>Such as DNA or RNA</source>
        <translation>如 DNA 或 RNA</translation>
    </message>
    <message>
        <source>Classifier:</source>
        <translation>分类软件：</translation>
    </message>
    <message>
        <source>Such as Kraken 2</source>
        <translation>如 Kraken 2</translation>
    </message>
    <message>
        <source>Database:</source>
        <translation>数据库：</translation>
    </message>
    <message>
        <source>Its name and date</source>
        <translation>名称和日期</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Decant manual</source>
        <translation>Decant 手册（仅有英文版）</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Contents</source>
        <translation>目录(&amp;C)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>The audit trail records it with each decision.</source>
        <translation>审计追踪会随每个决定记录此姓名。</translation>
    </message>
    <message>
        <source>&amp;Theme:</source>
        <translation>主题(&amp;T)：</translation>
    </message>
    <message>
        <source>&amp;Language:</source>
        <translation>语言(&amp;L)：</translation>
    </message>
    <message>
        <source>The language changes at the next start. The Chinese text is model-translated.</source>
        <translation>语言将在下次启动时更改。中文文本由 AI 模型翻译。</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Model 1</source>
        <translation>模型 1</translation>
    </message>
    <message>
        <source>Model 2</source>
        <translation>模型 2</translation>
    </message>
    <message>
        <source>not yet named</source>
        <translation>尚未命名</translation>
    </message>
    <message>
        <source>Frequent taxa: %1 in both, %2 only in this model, and %3 only in the other. Model 1 is this one (%4), and model 2 the other (%5).</source>
        <translation>常见分类单元：两者共有 %1 个，%2 个仅见于本模型，%3 个仅见于另一模型。模型 1 是本模型（%4），模型 2 是另一模型（%5）。</translation>
    </message>
    <message>
        <source>Not in training</source>
        <translation>训练中未出现</translation>
    </message>
    <message>
        <source>The column &quot;%1&quot; is taken for &quot;%2&quot;.</source>
        <translation>已将“%1”列用作“%2”。</translation>
    </message>
    <message>
        <source>The assembly is too small or too fragmented to judge.</source>
        <translation>组装太小或太零碎，无法判断。</translation>
    </message>
    <message>
        <source>Selected: %1</source>
        <translation>已选择：%1</translation>
    </message>
    <message>
        <source>Selected: %1; %2 of it in the cell&apos;s cluster</source>
        <translation>已选择：%1；其中 %2 属于目标细胞的簇</translation>
    </message>
    <message>
        <source>Only run-wide taxa</source>
        <translation>仅有批内普遍检出的分类单元</translation>
    </message>
    <message>
        <source>A run is filtered with one model, and this is a second.</source>
        <translation>一个批次只能用一个模型过滤，而这是第二个。</translation>
    </message>
    <message>
        <source>Drop only the model of this run’s reagent lot.</source>
        <translation>请只拖入与本批次试剂批号对应的模型。</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>未检出</translation>
    </message>
    <message>
        <source>%1
Reads: %2
RPM: %3
Z: %4</source>
        <translation>%1
读段数：%2
RPM：%3
Z：%4</translation>
    </message>
    <message>
        <source>After filtering</source>
        <translation>过滤后</translation>
    </message>
    <message>
        <source>Before filtering</source>
        <translation>过滤前</translation>
    </message>
    <message>
        <source>%1 (invalid)</source>
        <translation>%1（无效）</translation>
    </message>
    <message>
        <source>log₁₀ RPM</source>
        <translation>log₁₀ RPM</translation>
    </message>
    <message>
        <source>The run holds no such taxon.</source>
        <translation>本批次没有这样的分类单元。</translation>
    </message>
    <message>
        <source>Not modelled, so no Z</source>
        <translation>未建模，因此没有 Z 值</translation>
    </message>
    <message>
        <source>False call</source>
        <translation>误判</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Save a copy of the default to edit…</source>
        <translation>保存默认名单的副本以便编辑…</translation>
    </message>
    <message>
        <source>Choose a watchlist</source>
        <translation>选择关注名单</translation>
    </message>
    <message>
        <source>Save the default watchlist</source>
        <translation>保存默认关注名单</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>制表符分隔文本 (*.tsv)</translation>
    </message>
    <message>
        <source>Taxids or names, between semicolons</source>
        <translation>TaxID 或名称，以分号分隔</translation>
    </message>
    <message>
        <source>A taxid or name; a sample without it is invalid</source>
        <translation>TaxID 或名称；未检出它的样本无效</translation>
    </message>
    <message>
        <source>The default list</source>
        <translation>默认名单</translation>
    </message>
    <message>
        <source>&amp;Minimum total reads of a sample:</source>
        <translation>样本的最低总读段数(&amp;M)：</translation>
    </message>
    <message>
        <source>Reads that make a &amp;blank dirty:</source>
        <translation>判定空白受污染的读段数(&amp;B)：</translation>
    </message>
    <message>
        <source>&amp;Positive control’s organisms:</source>
        <translation>阳性对照的微生物(&amp;P)：</translation>
    </message>
    <message>
        <source>&amp;Internal control:</source>
        <translation>内参(&amp;I)：</translation>
    </message>
    <message>
        <source>&amp;Watchlist:</source>
        <translation>关注名单(&amp;W)：</translation>
    </message>
    <message>
        <source>The default list is model-labelled. Review it before clinical use.</source>
        <translation>默认名单由 AI 模型标注。临床使用前请先审核。</translation>
    </message>
    <message>
        <source>What you state here is checked against the model, beside what the files state.</source>
        <translation>此处填写的内容将与文件中的信息一起同模型核对。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Extended method</source>
        <translation>扩展方法</translation>
    </message>
    <message>
        <source>Published method (regression only)</source>
        <translation>已发表方法（仅回归）</translation>
    </message>
    <message>
        <source>Run details</source>
        <translation>批次详情</translation>
    </message>
    <message>
        <source>Filter again</source>
        <translation>重新过滤</translation>
    </message>
    <message>
        <source>%1
Reads: %2
RPM: %3</source>
        <translation>%1
读段数：%2
RPM：%3</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Rest of the run</source>
        <translation>本批次其余样本</translation>
    </message>
    <message>
        <source>Blanks</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>No training library holds it.</source>
        <translation>训练文库中均未检出。</translation>
    </message>
    <message>
        <source>This sample cannot be placed on the plot.</source>
        <translation>无法在图中标出此样本。</translation>
    </message>
    <message>
        <source>PCoA axis %1 (%2)</source>
        <translation>PCoA 轴 %1（%2）</translation>
    </message>
    <message>
        <source>Drift: %1</source>
        <translation>漂移：%1</translation>
    </message>
    <message>
        <source>Training libraries of like input</source>
        <translation>投入量相近的训练文库</translation>
    </message>
    <message>
        <source>Negative controls</source>
        <translation>阴性对照</translation>
    </message>
    <message>
        <source>No library that holds it has a concentration.</source>
        <translation>含有它的文库都没有浓度。</translation>
    </message>
    <message>
        <source>Library concentration (%1)</source>
        <translation>文库浓度（%1）</translation>
    </message>
    <message>
        <source>Frequency (reads over total reads)</source>
        <translation>频率（读段数 / 总读段数）</translation>
    </message>
    <message>
        <source>If a contaminant</source>
        <translation>若为污染物</translation>
    </message>
    <message>
        <source>If real</source>
        <translation>若为真实存在</translation>
    </message>
    <message>
        <source>Removed: %1</source>
        <translation>已去除：%1</translation>
    </message>
    <message>
        <source>The %1 longest are listed.</source>
        <translation>列出最长的 %1 个。</translation>
    </message>
    <message>
        <source>A finding is a taxon that the reagent background does not explain, and is not a diagnosis. The absence of findings does not rule out an infection.</source>
        <translation>检出是指试剂背景无法解释的分类单元，并非诊断。无检出不能排除感染。</translation>
    </message>
    <message>
        <source>The pooled control %1 is of “%2”, and this run of “%3”.</source>
        <translation>合并的对照 %1 属于“%2”，而本批次属于“%3”。</translation>
    </message>
    <message>
        <source>Pool only runs of the same reagent lot and protocol.</source>
        <translation>请只合并试剂批号和检测流程相同的批次。</translation>
    </message>
    <message>
        <source>Ancestors and strains</source>
        <translation>上级分类与菌株</translation>
    </message>
    <message>
        <source>Notice</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>These libraries hold far more or less background than the series predicts, which can make the model hide an infection: %1.</source>
        <translation>以下文库的背景远高于或远低于本系列的预期，可能使模型掩盖感染：%1。</translation>
    </message>
    <message>
        <source>Check their concentration, its unit and their total reads, or leave them out.</source>
        <translation>请检查它们的浓度、浓度单位和总读段数，或将其剔除。</translation>
    </message>
    <message>
        <source>The table holds no number for &quot;%1&quot;.</source>
        <translation>表格中没有“%1”的任何数值。</translation>
    </message>
    <message>
        <source>Add its counts or, if nothing was detected in it, write 0.</source>
        <translation>请补充其计数；若未检出任何内容，请填 0。</translation>
    </message>
    <message>
        <source>The report ends before its classified reads.</source>
        <translation>报告在已分类读段之前就结束了。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is taken for a patient sample.</source>
        <translation>类型“%1”被视为患者样本。</translation>
    </message>
    <message>
        <source>For a control, write &quot;negative control&quot; or &quot;positive control&quot;.</source>
        <translation>若是对照，请填写“negative control”或“positive control”。</translation>
    </message>
    <message>
        <source>Reviewed, with findings in %1 of %2 samples</source>
        <translation>已审核，%2 个样本中有 %1 个有检出</translation>
    </message>
    <message>
        <source>These folders are left from an earlier run, and are not in this summary: %1.</source>
        <translation>以下文件夹是先前运行留下的，不在本汇总表中：%1。</translation>
    </message>
    <message>
        <source>The assembly is labelled as another species than the target.</source>
        <translation>该组装被标注为目标之外的物种。</translation>
    </message>
    <message>
        <source>The largest organism is also in the no-template control. Choose which cluster is the cell.</source>
        <translation>最大的生物也见于无模板对照。请选择哪个簇是目标细胞。</translation>
    </message>
    <message>
        <source>Sequence signatures</source>
        <translation>序列特征</translation>
    </message>
    <message numerus="yes">
        <source>%n undecided finding(s) will be signed as part of the result.</source>
        <translation>
            <numerusform>%n 项尚未决定的检出将作为结果的一部分被签发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n invalid sample(s) will be signed as having no result.</source>
        <translation>
            <numerusform>%n 个无效样本将按“无结果”签发。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) still needing attention will be signed as shown.</source>
        <translation>
            <numerusform>%n 个仍需关注的样本将按当前状态签发。</numerusform>
        </translation>
    </message>
    <message>
        <source>Decant model (*.decant-model)</source>
        <translation>Decant 模型 (*.decant-model)</translation>
    </message>
    <message>
        <source>Decant analysis (*.decant)</source>
        <translation>Decant 分析 (*.decant)</translation>
    </message>
    <message>
        <source>Expected RPM</source>
        <translation>预期 RPM</translation>
    </message>
    <message>
        <source>Calls that fit the diagnosis</source>
        <translation>与诊断相符的检出</translation>
    </message>
    <message>
        <source>Many taxa have only a taxid.</source>
        <translation>许多分类单元只有 TaxID。</translation>
    </message>
    <message>
        <source>To name them, drop a table with the columns taxid and name, or an NCBI taxdump folder.</source>
        <translation>如需显示名称，请拖入含 taxid 和 name 两列的表格，或 NCBI taxdump 文件夹。</translation>
    </message>
    <message>
        <source>These files hold no counts, and were passed over: %1.</source>
        <translation>以下文件不含计数，已跳过：%1。</translation>
    </message>
    <message>
        <source>The folders are nested deeper than the limit of %1 levels.</source>
        <translation>文件夹嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>Close it in other programs, or choose a folder that you may write to, on a disk with free space.</source>
        <translation>请在其他程序中关闭该文件，或选择有写入权限且磁盘空间充足的文件夹。</translation>
    </message>
    <message>
        <source>Its 16S genes are too unlike to be of one organism.</source>
        <translation>其 16S 基因差异过大，不可能来自同一种生物。</translation>
    </message>
    <message>
        <source>DIP and CC are how often the published method&apos;s dip test and its connected components found more than one organism. The extended method&apos;s verdict does not rest on them.</source>
        <translation>DIP 和 CC 分别是已发表方法的 dip 检验和连通分量分析发现不止一种生物的比例。扩展方法的判定不依赖于它们。</translation>
    </message>
    <message>
        <source>It and another contig carry 16S genes that are too unlike to be of one organism.</source>
        <translation>它与另一条重叠群所带的 16S 基因差异过大，不可能来自同一种生物。</translation>
    </message>
    <message>
        <source>Too short to judge among those: %1.</source>
        <translation>其中 %1 条过短，无法判断。</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>待处理</translation>
    </message>
    <message>
        <source>Reported as called</source>
        <translation>按判定报告</translation>
    </message>
    <message>
        <source>%1; %2 with only run-wide taxa</source>
        <translation>%1；%2 个仅有批内普遍检出</translation>
    </message>
    <message>
        <source>This is the largest group, with GC %1%.</source>
        <translation>这是最大的一组，GC 含量为 %1%。</translation>
    </message>
    <message>
        <source>Its group&apos;s use of short words and codons is %1 standard deviations from the largest group&apos;s, and its GC is %2% against %3%.</source>
        <translation>其所在组的寡核苷酸组成和密码子使用偏好与最大组相差 %1 个标准差，GC 含量为 %2%（最大组为 %3%）。</translation>
    </message>
    <message>
        <source>Fits the diagnosis</source>
        <translation>与诊断相符</translation>
    </message>
    <message>
        <source>Drift not checked</source>
        <translation>未核查漂移</translation>
    </message>
    <message>
        <source>Of those, to review</source>
        <translation>其中待审核</translation>
    </message>
    <message>
        <source>Regression (not used for scoring)</source>
        <translation>回归（不用于评分）</translation>
    </message>
    <message>
        <source>“%1” is no taxid.</source>
        <translation>“%1”不是 TaxID。</translation>
    </message>
    <message numerus="yes">
        <source>%1, among %n finding(s)</source>
        <translation>
            <numerusform>%1 等 %n 项检出</numerusform>
        </translation>
    </message>
    <message>
        <source>Not screened</source>
        <translation>未筛查</translation>
    </message>
    <message>
        <source>No patient sample has a finding</source>
        <translation>患者样本均无检出</translation>
    </message>
    <message>
        <source>Not screened, and not exported: %1.</source>
        <translation>未筛查，也未导出：%1。</translation>
    </message>
</context>
<context>
    <name>decant::ui::AnalysisTab</name>
    <message>
        <source>Opening the analysis…</source>
        <translation>正在打开分析…</translation>
    </message>
    <message>
        <source>Amend a signed result</source>
        <translation>修订已签发的结果</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) signed by %1</source>
        <translation>
            <numerusform>%1 已签发 %n 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation>审计追踪</translation>
    </message>
    <message>
        <source>No decision has been made yet.</source>
        <translation>尚未作出任何决定。</translation>
    </message>
    <message>
        <source>Save analysis</source>
        <translation>保存分析</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>The tables and FASTA files beside this analysis do not have its decisions.</source>
        <translation>此分析旁的表格和 FASTA 文件不包含其中的人工决定。</translation>
    </message>
    <message>
        <source>Export them again.</source>
        <translation>请重新导出。</translation>
    </message>
    <message>
        <source>Signed off already: %1. This change is recorded as an amendment, and needs a new signature even if you undo it.</source>
        <translation>已签发：%1。此更改将记为修订；即使撤销，也需要重新签发。</translation>
    </message>
    <message>
        <source>Why is it needed?</source>
        <translation>请填写修订理由。</translation>
    </message>
</context>
<context>
    <name>decant::ui::ComparisonView</name>
    <message>
        <source>Frequent taxa</source>
        <translation>常见分类单元</translation>
    </message>
    <message>
        <source>Compare with…</source>
        <translation>比较…</translation>
    </message>
    <message>
        <source>Comparing the models…</source>
        <translation>正在比较模型…</translation>
    </message>
    <message>
        <source>Low-input libraries</source>
        <translation>低投入量文库</translation>
    </message>
    <message>
        <source>Choose or drop another saved model, such as that of the last reagent lot, to see which contaminants the two share.</source>
        <translation>选择或拖入另一个已保存的模型（如上一试剂批号的模型），查看两者共有的污染物。</translation>
    </message>
    <message>
        <source>Regressions</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Choose a taxon.</source>
        <translation>请选择一个分类单元。</translation>
    </message>
    <message>
        <source>Shared</source>
        <translation>共有</translation>
    </message>
    <message>
        <source>Only %1</source>
        <translation>仅%1</translation>
    </message>
</context>
<context>
    <name>decant::ui::DecontamPage</name>
    <message>
        <source>decontam</source>
        <translation>decontam</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>A second opinion from this batch alone, which changes no call. It judges a taxon for the whole batch, so it can call a contaminant what is a true infection in one sample.</source>
        <translation>仅依据本批次得出的参考意见，不改变任何判定。它对整批样本统一判断一个分类单元，因此可能把某个样本中的真实感染判为污染物。</translation>
    </message>
    <message>
        <source>Running decontam…</source>
        <translation>正在运行 decontam…</translation>
    </message>
    <message>
        <source>decontam: %1</source>
        <translation>decontam：%1</translation>
    </message>
</context>
<context>
    <name>decant::ui::DropZone</name>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Open folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>Try the example</source>
        <translation>试用示例</translation>
    </message>
</context>
<context>
    <name>decant::ui::EmbeddingPane</name>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>t-SNE</source>
        <translation>t-SNE</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>GC and coverage</source>
        <translation>GC 与覆盖度</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>处理结果</translation>
    </message>
    <message>
        <source>Taxon</source>
        <translation>分类单元</translation>
    </message>
    <message>
        <source>GC</source>
        <translation>GC</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖度</translation>
    </message>
    <message>
        <source>Clustering</source>
        <translation>聚类方式</translation>
    </message>
    <message>
        <source>Groups the contigs in another way. It removes nothing by itself.</source>
        <translation>换一种方式为重叠群分组。这本身不会去除任何内容。</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Drag to move the plot. The wheel zooms.</source>
        <translation>拖动可移动图形，滚轮可缩放。</translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation>套索</translation>
    </message>
    <message>
        <source>Draw around points to select their contigs. Shift adds to the selection.</source>
        <translation>圈出点即可选中其重叠群。按住 Shift 可追加选择。</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag a rectangle to select contigs. Shift adds to the selection.</source>
        <translation>拖出矩形以选择重叠群。按住 Shift 可追加选择。</translation>
    </message>
</context>
<context>
    <name>decant::ui::FilteringTab</name>
    <message>
        <source>Drop a run</source>
        <translation>拖入一个测序批次</translation>
    </message>
    <message>
        <source>Classifier reports or a table of counts, and a sample sheet with each library’s concentration. One sample is enough.</source>
        <translation>分类报告或计数表，以及含各文库浓度的样本表。一个样本也可以。</translation>
    </message>
    <message>
        <source>Mark negative and positive controls in a sample_type column, and Decant checks them too. A saved analysis opens here as well.</source>
        <translation>在 sample_type 列中标明阴性和阳性对照，Decant 会一并检查。已保存的分析也可在此打开。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Run filtering</source>
        <translation>批次过滤</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>%1 results</source>
        <translation>%1 结果</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>模型：%1</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Training on the simulated series…</source>
        <translation>正在用模拟系列训练…</translation>
    </message>
    <message>
        <source>Simulated laboratory</source>
        <translation>模拟实验室</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在过滤…</translation>
    </message>
    <message>
        <source>Filter again</source>
        <translation>重新过滤</translation>
    </message>
    <message>
        <source>This starts a new analysis of the run, without the decisions and signatures of this one.</source>
        <translation>这将对本批次开始新的分析，不保留当前分析的决定和签名。</translation>
    </message>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Accept another lot</source>
        <translation>接受其他批号</translation>
    </message>
    <message>
        <source>Each lot has its own background. Why may lot %1 be scored with this model? Your name and reason stay with the result.</source>
        <translation>每个批号都有自己的背景。为什么可以用此模型为批号 %1 评分？您的姓名和理由将随结果保存。</translation>
    </message>
    <message>
        <source>Pool the controls of recent runs</source>
        <translation>合并近期批次的对照</translation>
    </message>
    <message>
        <source>Reading the recent runs…</source>
        <translation>正在读取近期批次…</translation>
    </message>
    <message>
        <source>The new settings apply from the next run. This analysis keeps its own.</source>
        <translation>新设置从下一批次起生效。当前分析保留原设置。</translation>
    </message>
</context>
<context>
    <name>decant::ui::FindingPanel</name>
    <message>
        <source>Dismiss…</source>
        <translation>排除…</translation>
    </message>
    <message>
        <source>Dismiss in whole run…</source>
        <translation>在整个批次中排除…</translation>
    </message>
    <message>
        <source>Withdraw decision</source>
        <translation>撤回决定</translation>
    </message>
    <message>
        <source>In the table of findings: %1</source>
        <translation>在检出表中：%1</translation>
    </message>
    <message>
        <source>Choose a row to see it against the training data.</source>
        <translation>选择一行，查看它与训练数据的对比。</translation>
    </message>
    <message>
        <source>Strains: %1</source>
        <translation>菌株：%1</translation>
    </message>
    <message>
        <source>Distinct minimizers: %1</source>
        <translation>不同 minimizer 数：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Why report %1 in %2?</source>
        <translation>请填写纳入报告的理由（%2，%1）。</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Why dismiss %1 in %2?</source>
        <translation>请填写排除理由（%2，%1）。</translation>
    </message>
    <message>
        <source>Dismiss in whole run</source>
        <translation>在整个批次中排除</translation>
    </message>
    <message numerus="yes">
        <source>Why dismiss %1 in %n sample(s)? Samples in which it stands far above the rest, or is decided already, are left as they are.</source>
        <translation>
            <numerusform>为什么在 %n 个样本中排除 %1？其水平远高于其余样本或已作出决定的样本保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Include in report…</source>
        <translation>纳入报告…</translation>
    </message>
</context>
<context>
    <name>decant::ui::HeatmapPage</name>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>After filtering</source>
        <translation>过滤后</translation>
    </message>
    <message>
        <source>Before filtering</source>
        <translation>过滤前</translation>
    </message>
    <message>
        <source>Shade by</source>
        <translation>着色依据</translation>
    </message>
    <message>
        <source>RPM</source>
        <translation>RPM</translation>
    </message>
    <message>
        <source>Z</source>
        <translation>Z</translation>
    </message>
    <message>
        <source>Taxa</source>
        <translation>分类单元</translation>
    </message>
    <message>
        <source>Common background and pathogens</source>
        <translation>常见背景与病原体</translation>
    </message>
    <message>
        <source>Listed findings</source>
        <translation>已列出的检出</translation>
    </message>
    <message>
        <source>All taxa</source>
        <translation>全部分类单元</translation>
    </message>
    <message>
        <source>Drawing the heatmap…</source>
        <translation>正在绘制热图…</translation>
    </message>
</context>
<context>
    <name>decant::ui::ImportChoices</name>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Counts:</source>
        <translation>计数：</translation>
    </message>
    <message>
        <source>Names:</source>
        <translation>名称：</translation>
    </message>
    <message>
        <source>Sample sheet:</source>
        <translation>样本表：</translation>
    </message>
    <message>
        <source>Worksheet:</source>
        <translation>工作表：</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Unit, where not stated:</source>
        <translation>未注明时的单位：</translation>
    </message>
    <message>
        <source>Rows to use</source>
        <translation>要使用的行</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>%1, %2 files</source>
        <translation>%1，%2 个文件</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>(empty)</source>
        <translation>（空）</translation>
    </message>
</context>
<context>
    <name>decant::ui::ImportPreview</name>
    <message>
        <source>Libraries</source>
        <translation>文库</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add counts, a sample sheet or names</source>
        <translation>添加计数、样本表或名称</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Your answer:</source>
        <translation>您的回答：</translation>
    </message>
    <message>
        <source>Type values…</source>
        <translation>输入数值…</translation>
    </message>
    <message>
        <source>Type the selected library&apos;s concentration or total reads</source>
        <translation>输入所选文库的浓度或总读段数</translation>
    </message>
    <message>
        <source>The libraries appear here once the files are understood.</source>
        <translation>文件识别完毕后，文库将显示在这里。</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Reading the counts…</source>
        <translation>正在读取计数…</translation>
    </message>
    <message>
        <source>Library concentration (%1):</source>
        <translation>文库浓度（%1）：</translation>
    </message>
    <message>
        <source>Total reads, host included:</source>
        <translation>总读段数（含宿主）：</translation>
    </message>
    <message>
        <source>An empty field keeps what the files say. What you type is recorded with the result.</source>
        <translation>留空则沿用文件中的值。您输入的内容将随结果记录。</translation>
    </message>
    <message>
        <source>Type values</source>
        <translation>输入数值</translation>
    </message>
    <message>
        <source>Use these</source>
        <translation>使用这些值</translation>
    </message>
    <message>
        <source>One question before going on</source>
        <translation>继续之前有一个问题</translation>
    </message>
    <message>
        <source>These files cannot be used as they are</source>
        <translation>这些文件无法直接使用</translation>
    </message>
    <message>
        <source>Now drop the counts</source>
        <translation>请接着拖入计数</translation>
    </message>
    <message>
        <source>Classifier reports, a folder of them, or a table of reads.</source>
        <translation>分类报告、存放它们的文件夹，或读段数表格。</translation>
    </message>
    <message>
        <source>Now drop the sample sheet</source>
        <translation>请接着拖入样本表</translation>
    </message>
    <message>
        <source>It gives each library&apos;s concentration and total reads. You can also type them in.</source>
        <translation>它给出各文库的浓度和总读段数。您也可以手动输入。</translation>
    </message>
    <message>
        <source>Taxa: %1. Total reads come from the classifier&apos;s reports.</source>
        <translation>分类单元：%1 个。总读段数来自分类报告。</translation>
    </message>
    <message>
        <source>Taxa: %1. Total reads come from the sample sheet.</source>
        <translation>分类单元：%1 个。总读段数来自样本表。</translation>
    </message>
    <message>
        <source>Libraries ready: %1 of %2</source>
        <translation>就绪的文库：%1 个（共 %2 个）</translation>
    </message>
    <message>
        <source>Incomplete or not matched</source>
        <translation>不完整或未匹配</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Leave out files…</source>
        <translation>排除文件…</translation>
    </message>
    <message>
        <source>Leave out files</source>
        <translation>排除文件</translation>
    </message>
    <message>
        <source>Untick the files that are not counts of these libraries.</source>
        <translation>请取消勾选不属于这些文库计数的文件。</translation>
    </message>
    <message>
        <source>The present problem is in %1.</source>
        <translation>当前的问题出在 %1。</translation>
    </message>
</context>
<context>
    <name>decant::ui::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
</context>
<context>
    <name>decant::ui::JobRunner</name>
    <message>
        <source>The job failed (%1).</source>
        <translation>任务失败（%1）。</translation>
    </message>
</context>
<context>
    <name>decant::ui::LibrariesView</name>
    <message>
        <source>Libraries</source>
        <translation>文库</translation>
    </message>
    <message>
        <source>Shade by input</source>
        <translation>按投入量着色</translation>
    </message>
    <message>
        <source>Leave out…</source>
        <translation>剔除…</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>放回</translation>
    </message>
    <message>
        <source>Column to group libraries by</source>
        <translation>用于文库分组的列</translation>
    </message>
    <message>
        <source>Not in the model</source>
        <translation>未纳入模型</translation>
    </message>
    <message>
        <source>In the model</source>
        <translation>已纳入模型</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>PCoA</source>
        <translation>PCoA</translation>
    </message>
    <message>
        <source>Slope agreement</source>
        <translation>斜率一致性</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Comparing the libraries…</source>
        <translation>正在比较文库…</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
</context>
<context>
    <name>decant::ui::MainWindow</name>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Opening the analysis…</source>
        <translation>正在打开分析…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Simulating the example…</source>
        <translation>正在生成模拟示例…</translation>
    </message>
</context>
<context>
    <name>decant::ui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;folder…</source>
        <translation>打开文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>Try the e&amp;xample</source>
        <translation>试用示例(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>Export &amp;PDF report…</source>
        <translation>导出 PDF 报告(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Find in table</source>
        <translation>在表格中查找(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审核(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Sign off…</source>
        <translation>签发(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Audit trail</source>
        <translation>审计追踪(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Help for this tab</source>
        <translation>本标签页的帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;About Decant</source>
        <translation>关于 Decant(&amp;A)</translation>
    </message>
    <message>
        <source>About Decant</source>
        <translation>关于 Decant</translation>
    </message>
    <message>
        <source>Tells real sequencing results from contamination. Nothing leaves this computer.

Each laboratory must validate the methods for its own use.

Free software under the GNU General Public License, version 3, with no warranty.</source>
        <translation>区分真实的测序结果与污染。任何数据都不会离开这台计算机。

各实验室须针对自身用途验证这些方法。

本软件是依据 GNU 通用公共许可证第 3 版发布的自由软件，不附带任何担保。</translation>
    </message>
    <message>
        <source>&amp;Actions</source>
        <translation>操作(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Next table or plot</source>
        <translation>下一个表格或图(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous table or plot</source>
        <translation>上一个表格或图(&amp;P)</translation>
    </message>
</context>
<context>
    <name>decant::ui::ModelPage</name>
    <message>
        <source>Rows and columns…</source>
        <translation>数据设置…</translation>
    </message>
    <message>
        <source>Identity</source>
        <translation>基本信息</translation>
    </message>
    <message>
        <source>PDF report…</source>
        <translation>PDF 报告…</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Taxa</source>
        <translation>分类单元</translation>
    </message>
    <message>
        <source>Occurrences</source>
        <translation>出现次数</translation>
    </message>
    <message>
        <source>Libraries and runs</source>
        <translation>文库与批次</translation>
    </message>
    <message>
        <source>Another model</source>
        <translation>模型比较</translation>
    </message>
    <message>
        <source>%1 of %2 libraries</source>
        <translation>已使用 %1/%2 个文库</translation>
    </message>
    <message>
        <source>%1 to %2 %3</source>
        <translation>%1 至 %2 %3</translation>
    </message>
    <message>
        <source>Check that the libraries were PCR-free, and quantified before pooling.</source>
        <translation>请确认文库为 PCR-free 建库，且在混库前已定量。</translation>
    </message>
    <message>
        <source>The model knows %1 background taxa, %2 of them by a regression</source>
        <translation>模型包含 %1 个背景分类单元，其中 %2 个由回归建模</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Warnings (%1)</source>
        <translation>警告（%1）</translation>
    </message>
    <message>
        <source>Read the warnings before using it.</source>
        <translation>使用前请先阅读警告。</translation>
    </message>
    <message>
        <source>Checking the model…</source>
        <translation>正在检查模型…</translation>
    </message>
</context>
<context>
    <name>decant::ui::PlateExportMenu</name>
    <message>
        <source>Nothing is removed from this sample.</source>
        <translation>此样本没有被去除的内容。</translation>
    </message>
    <message>
        <source>No contig is selected.</source>
        <translation>未选择任何重叠群。</translation>
    </message>
    <message>
        <source>Export the clean assemblies to</source>
        <translation>将去污染序列导出到</translation>
    </message>
    <message>
        <source>Export all results to</source>
        <translation>将全部结果导出到</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>板</translation>
    </message>
    <message>
        <source>Choose the folder that now holds the assemblies</source>
        <translation>选择组装文件现在所在的文件夹</translation>
    </message>
    <message>
        <source>%1: %2…</source>
        <translation>%1：%2…</translation>
    </message>
    <message>
        <source>No contig of this sample is kept.</source>
        <translation>此样本没有保留任何重叠群。</translation>
    </message>
    <message>
        <source>The cell is not chosen</source>
        <translation>尚未选定目标细胞</translation>
    </message>
    <message>
        <source>Two organisms are of like size, and the clean assembly holds both until you choose the cell.</source>
        <translation>两种生物大小相近；在您选定目标细胞之前，去污染序列同时包含两者。</translation>
    </message>
    <message>
        <source>Export both</source>
        <translation>两者都导出</translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation>没有写入任何文件。</translation>
    </message>
    <message>
        <source>Each sample has all of its files; they are empty where nothing was removed or no 16S gene was found.</source>
        <translation>每个样本的文件都齐全；若没有去除内容或未发现 16S 基因，相应文件为空。</translation>
    </message>
    <message numerus="yes">
        <source>%n sample(s) could not be exported. The others were.</source>
        <translation>
            <numerusform>有 %n 个样本无法导出，其余已导出。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for the assemblies…</source>
        <translation>正在查找组装文件…</translation>
    </message>
    <message>
        <source>Assemblies of this plate found there: %1</source>
        <translation>在该处找到的本板组装数：%1</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>&amp;Clean assembly…</source>
        <translation>去污染序列(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Removed contigs…</source>
        <translation>已去除的重叠群(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Selected contigs…</source>
        <translation>所选重叠群(&amp;S)…</translation>
    </message>
    <message>
        <source>Cl&amp;uster</source>
        <translation>簇(&amp;U)</translation>
    </message>
    <message>
        <source>P&amp;DF report of this sample…</source>
        <translation>此样本的 PDF 报告(&amp;D)…</translation>
    </message>
    <message>
        <source>Clean assemblies of &amp;all samples…</source>
        <translation>所有样本的去污染序列(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Every cluster of all samples…</source>
        <translation>所有样本的每个簇(&amp;E)…</translation>
    </message>
    <message>
        <source>Export the clusters to</source>
        <translation>将各簇导出到</translation>
    </message>
    <message>
        <source>All &amp;files of all samples…</source>
        <translation>所有样本的全部文件(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Tables of the plate…</source>
        <translation>整板的表格(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;PDF report of the plate…</source>
        <translation>整板的 PDF 报告(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Locate moved assemblies…</source>
        <translation>查找已移动的组装文件(&amp;L)…</translation>
    </message>
</context>
<context>
    <name>decant::ui::PlatePage</name>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Next to review</source>
        <translation>下一个待审核</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>签发…</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Samples appear here as they finish.</source>
        <translation>样本完成后会依次显示在这里。</translation>
    </message>
    <message>
        <source>Screening: %1 of %2 done</source>
        <translation>正在筛查：已完成 %1 个（共 %2 个）</translation>
    </message>
    <message>
        <source>Screen the rest</source>
        <translation>筛查其余样本</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Show the next sample that needs attention</source>
        <translation>显示下一个需要关注的样本</translation>
    </message>
    <message>
        <source>Screen the samples that failed or were not reached</source>
        <translation>筛查失败或尚未处理的样本</translation>
    </message>
</context>
<context>
    <name>decant::ui::PlotView</name>
    <message>
        <source>The arrow keys pan, plus and minus zoom, and Home shows all.</source>
        <translation>方向键平移，加号和减号缩放，Home 键显示全部。</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>Show the whole plot (Home)</source>
        <translation>显示整张图（Home）</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export this plot as PNG, SVG or PDF</source>
        <translation>将此图导出为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>Export plot</source>
        <translation>导出图形</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>decant::ui::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>decant::ui::ResultsPage</name>
    <message>
        <source>Fit to the model</source>
        <translation>与模型的符合情况</translation>
    </message>
    <message>
        <source>Model and settings</source>
        <translation>模型与设置</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>签发…</translation>
    </message>
    <message>
        <source>Export tables…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热图</translation>
    </message>
    <message>
        <source>Drift and checks</source>
        <translation>漂移与核查</translation>
    </message>
    <message>
        <source>decontam</source>
        <translation>decontam</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Pool the controls of recent runs…</source>
        <translation>合并近期批次的对照…</translation>
    </message>
    <message>
        <source>Run details and method…</source>
        <translation>批次详情与方法…</translation>
    </message>
    <message>
        <source>Another model…</source>
        <translation>其他模型…</translation>
    </message>
    <message>
        <source>Unnamed model of %1</source>
        <translation>%1 的未命名模型</translation>
    </message>
    <message>
        <source>Model: %1 (%2)</source>
        <translation>模型：%1（%2）</translation>
    </message>
    <message>
        <source>%1, published method</source>
        <translation>%1，已发表方法</translation>
    </message>
    <message>
        <source>Next to review</source>
        <translation>下一个待审核</translation>
    </message>
    <message>
        <source>Show the next sample that needs review</source>
        <translation>显示下一个待审核的样本</translation>
    </message>
    <message>
        <source>All PDFs…</source>
        <translation>全部 PDF…</translation>
    </message>
</context>
<context>
    <name>decant::ui::SampleInspector</name>
    <message>
        <source>Reviewed</source>
        <translation>已审核</translation>
    </message>
    <message>
        <source>Mark as reviewed</source>
        <translation>标为已审核</translation>
    </message>
    <message>
        <source>Mark as not reviewed</source>
        <translation>标为未审核</translation>
    </message>
    <message>
        <source>Switch the clustering</source>
        <translation>切换聚类方式</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep contigs</source>
        <translation>保留重叠群</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>去除</translation>
    </message>
    <message>
        <source>Remove contigs</source>
        <translation>去除重叠群</translation>
    </message>
    <message>
        <source>Return contigs to their automatic decision</source>
        <translation>将重叠群恢复为自动判定</translation>
    </message>
    <message>
        <source>Make a cluster</source>
        <translation>建立簇</translation>
    </message>
    <message>
        <source>Make a cluster of contigs</source>
        <translation>用重叠群建立簇</translation>
    </message>
    <message>
        <source>This is the cell</source>
        <translation>设为目标细胞</translation>
    </message>
    <message>
        <source>Keep this cluster as the cell, and remove the others</source>
        <translation>将此簇保留为目标细胞，并去除其他簇</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Clean assembly: %1</source>
        <translation>去污染序列：%1</translation>
    </message>
    <message>
        <source>Select contigs by a click, the lasso, the legend or the table.</source>
        <translation>可通过单击、套索、图例或表格选择重叠群。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Mark this sample as looked at</source>
        <translation>将此样本标记为已审核</translation>
    </message>
</context>
<context>
    <name>decant::ui::SamplePage</name>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Reads needed…</source>
        <translation>所需读段数…</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>Sample PDF…</source>
        <translation>样本 PDF…</translation>
    </message>
    <message>
        <source>The reads that each watchlist organism needs in this sample to be listed</source>
        <translation>各关注名单微生物在此样本中被列出所需的读段数</translation>
    </message>
    <message>
        <source>This sample is invalid. That is not a negative result.</source>
        <translation>此样本无效。这不是阴性结果。</translation>
    </message>
    <message>
        <source>Nothing was detected in this sample.</source>
        <translation>此样本无任何检出。</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>%1 at %2 %3, with %4 reads.</source>
        <translation>%1，%2 %3，%4 条读段。</translation>
    </message>
    <message numerus="yes">
        <source>%n finding(s)</source>
        <translation>
            <numerusform>%n 项检出</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>Enter input mass…</source>
        <translation>输入投入量…</translation>
    </message>
    <message>
        <source>Enter concentration…</source>
        <translation>输入浓度…</translation>
    </message>
    <message>
        <source>Reads needed in %1</source>
        <translation>%1 中所需的读段数</translation>
    </message>
    <message>
        <source>An organism with fewer reads than this cannot be told from background in this sample.</source>
        <translation>读段数少于此值的微生物，在此样本中无法与背景区分。</translation>
    </message>
    <message>
        <source>Reads needed</source>
        <translation>所需读段数</translation>
    </message>
    <message>
        <source>A new value changes the flags of the whole run, and some of its samples are signed.</source>
        <translation>新数值会改变整个批次的标记，而其中部分样本已签发。</translation>
    </message>
    <message>
        <source>Add the value to the sample sheet, and filter the run again as a new analysis.</source>
        <translation>请将该数值填入样本表，并作为新的分析重新过滤本批次。</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Filter again</source>
        <translation>重新过滤</translation>
    </message>
    <message>
        <source>Enter a value</source>
        <translation>输入数值</translation>
    </message>
    <message>
        <source>Type the measured value, without thousands separators. The audit trail records it, and this sample&apos;s dismissals are withdrawn.</source>
        <translation>请输入实测值，不要带千位分隔符。审计追踪会记录它，此样本已作的排除将被撤回。</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
</context>
<context>
    <name>decant::ui::SampleTables</name>
    <message>
        <source>Found to fit the cell</source>
        <translation>判为符合目标细胞</translation>
    </message>
    <message>
        <source>Found doubtful</source>
        <translation>判为可疑</translation>
    </message>
    <message>
        <source>Found foreign</source>
        <translation>判为外源</translation>
    </message>
    <message>
        <source>Contigs</source>
        <translation>重叠群</translation>
    </message>
    <message>
        <source>Clusters</source>
        <translation>簇</translation>
    </message>
    <message>
        <source>16S genes</source>
        <translation>16S 基因</translation>
    </message>
    <message>
        <source>Dip test</source>
        <translation>dip 检验</translation>
    </message>
    <message>
        <source>No 16S gene was found.</source>
        <translation>未发现 16S 基因。</translation>
    </message>
    <message>
        <source>Double-click a gene for its sequence.</source>
        <translation>双击基因可查看其序列。</translation>
    </message>
    <message>
        <source>Contigs of %1</source>
        <translation>%1 的重叠群</translation>
    </message>
    <message>
        <source>Clusters of %1</source>
        <translation>%1 的簇</translation>
    </message>
    <message>
        <source>16S genes of %1</source>
        <translation>%1 的 16S 基因</translation>
    </message>
    <message>
        <source>Too short or too repetitive to judge</source>
        <translation>太短或重复太多，无法判断</translation>
    </message>
    <message>
        <source>Contigs too short for any cluster: %1</source>
        <translation>过短而未归入任何簇的重叠群：%1</translation>
    </message>
</context>
<context>
    <name>decant::ui::SingleCellTab</name>
    <message>
        <source>Drop one assembly or a whole plate</source>
        <translation>拖入单个或整板样本的组装序列</translation>
    </message>
    <message>
        <source>FASTA files, plain or compressed, or a folder that holds them. Kraken 2&apos;s output or tables of contig and taxon may come with them.</source>
        <translation>FASTA 文件（可压缩）或存放它们的文件夹。可同时拖入 Kraken 2 的输出或重叠群与分类单元对照表。</translation>
    </message>
    <message>
        <source>Single-cell inspection</source>
        <translation>单细胞检查</translation>
    </message>
    <message>
        <source>Control, taxonomy and other options…</source>
        <translation>对照、分类及其他选项…</translation>
    </message>
    <message>
        <source>Looking for assemblies…</source>
        <translation>正在查找组装…</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Screen again</source>
        <translation>重新筛查</translation>
    </message>
    <message>
        <source>Screening was cancelled.</source>
        <translation>筛查已取消。</translation>
    </message>
    <message>
        <source>Screening…</source>
        <translation>正在筛查…</translation>
    </message>
    <message>
        <source>The options or labels that you gave will be used for the next assemblies.</source>
        <translation>您给出的选项或标注将用于接下来的组装。</translation>
    </message>
    <message>
        <source>Checking the options…</source>
        <translation>正在检查选项…</translation>
    </message>
    <message>
        <source>Running Kraken 2, then screening…</source>
        <translation>正在运行 Kraken 2，随后筛查…</translation>
    </message>
    <message>
        <source>The earlier results are shown again.</source>
        <translation>已恢复显示先前的结果。</translation>
    </message>
    <message>
        <source>Press “Screen the rest” to go on.</source>
        <translation>点击“筛查其余样本”以继续。</translation>
    </message>
</context>
<context>
    <name>decant::ui::Tab</name>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>The work in %1 is not saved. Save it first?</source>
        <translation>“%1”中的工作尚未保存。要先保存吗？</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx)</source>
        <translation>Excel 工作簿 (*.xlsx)</translation>
    </message>
    <message>
        <source>Tab-separated text (*.tsv)</source>
        <translation>制表符分隔文本 (*.tsv)</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message numerus="yes">
        <source>Exported %1 and %n more file(s)</source>
        <translation>
            <numerusform>已导出 %1 及另外 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>This work was recovered after Decant stopped unexpectedly.</source>
        <translation>这是 Decant 意外停止后恢复的工作。</translation>
    </message>
    <message>
        <source>Save it to keep it.</source>
        <translation>如需保留，请保存。</translation>
    </message>
    <message>
        <source>Unsaved work would not survive a crash.</source>
        <translation>若程序崩溃，未保存的工作将无法恢复。</translation>
    </message>
</context>
<context>
    <name>decant::ui::TableModel</name>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
</context>
<context>
    <name>decant::ui::TableView</name>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Sort by the current column</source>
        <translation>按当前列排序</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Export this table as xlsx, TSV or JSON</source>
        <translation>将此表导出为 xlsx、TSV 或 JSON</translation>
    </message>
    <message>
        <source>Search in %1</source>
        <translation>在%1中搜索</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>没有匹配的内容。</translation>
    </message>
</context>
<context>
    <name>decant::ui::TaxaView</name>
    <message>
        <source>Taxa</source>
        <translation>分类单元</translation>
    </message>
    <message>
        <source>Leave out…</source>
        <translation>剔除…</translation>
    </message>
    <message>
        <source>The series holds no microbial reads.</source>
        <translation>本系列没有微生物读段。</translation>
    </message>
    <message>
        <source>Click a point, then leave its library out of the model</source>
        <translation>单击一个点，即可将其文库从模型中剔除</translation>
    </message>
    <message>
        <source>Check depth…</source>
        <translation>检查深度…</translation>
    </message>
    <message>
        <source>Open this taxon&apos;s &quot;samtools depth&quot; file, to tell amplicons from real background</source>
        <translation>打开此分类单元的“samtools depth”文件，以区分扩增子与真实背景</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Choose a taxon.</source>
        <translation>请选择一个分类单元。</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>残差</translation>
    </message>
</context>
<context>
    <name>decant::ui::TrainingOptionsForm</name>
    <message>
        <source>A regression&apos;s linear range ends where it expects one read at this depth</source>
        <translation>回归的线性范围止于该测序量下预期只有一条读段之处</translation>
    </message>
    <message>
        <source>A taxon in fewer libraries gets the count model only</source>
        <translation>所在文库少于此数的分类单元只使用计数模型</translation>
    </message>
    <message>
        <source>Depth (million reads):</source>
        <translation>测序量（百万条读段）：</translation>
    </message>
    <message>
        <source>Libraries for a regression:</source>
        <translation>回归所需文库数：</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>高级</translation>
    </message>
</context>
<context>
    <name>decant::ui::TrainingTab</name>
    <message>
        <source>Drop a dilution series</source>
        <translation>拖入梯度稀释数据</translation>
    </message>
    <message>
        <source>Its counts (classifier reports, a folder of them, or a table) and a sample sheet with each library&apos;s concentration and total reads. A saved model opens here too.</source>
        <translation>其计数（分类报告、存放它们的文件夹或表格），以及含各文库浓度和总读段数的样本表。已保存的模型也可在此打开。</translation>
    </message>
    <message>
        <source>Once for each reagent lot, sequence at least 20 libraries of a DNA that matches no organism, over at least a tenfold range of input: ideally 0.1 to 100 ng, in eight steps of nine libraries. They must be PCR-free, and each must be quantified before pooling.</source>
        <translation>每个试剂批号做一次：用不与任何生物匹配的 DNA 建至少 20 个文库并测序，投入量至少跨十倍，最好为 0.1 至 100 ng、八个梯度、每个梯度九个文库。文库必须为 PCR-free，且各自在混库前定量。</translation>
    </message>
    <message>
        <source>Train the model</source>
        <translation>训练模型</translation>
    </message>
    <message>
        <source>Model training</source>
        <translation>模型训练</translation>
    </message>
    <message>
        <source>Put back a library</source>
        <translation>放回文库</translation>
    </message>
    <message>
        <source>Change the covariate</source>
        <translation>更改协变量</translation>
    </message>
    <message>
        <source>Open a depth file, with its sequence lengths if you have them</source>
        <translation>打开深度文件；如有序列长度文件，请一并打开</translation>
    </message>
    <message>
        <source>Compare with a model</source>
        <translation>与另一模型比较</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Opening the model…</source>
        <translation>正在打开模型…</translation>
    </message>
    <message>
        <source>Read depth is checked for one taxon of an open model.</source>
        <translation>测序深度是针对已打开模型的某一个分类单元检查的。</translation>
    </message>
    <message>
        <source>Choose the taxon, then drop its depth file with its sequence lengths.</source>
        <translation>请先选择分类单元，再拖入其深度文件和序列长度。</translation>
    </message>
    <message>
        <source>It is not clear which taxon this depth file is of.</source>
        <translation>无法确定此深度文件属于哪个分类单元。</translation>
    </message>
    <message>
        <source>Choose the taxon and drop this file alone, or start its name with the taxid.</source>
        <translation>请选择分类单元后单独拖入此文件，或让文件名以 TaxID 开头。</translation>
    </message>
    <message>
        <source>Reading the depth…</source>
        <translation>正在读取深度…</translation>
    </message>
    <message>
        <source>Simulated example</source>
        <translation>模拟示例</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Refitting…</source>
        <translation>正在重新拟合…</translation>
    </message>
    <message>
        <source>Leave out a library</source>
        <translation>剔除文库</translation>
    </message>
    <message>
        <source>Why is %1 left out? The reason is saved with the model.</source>
        <translation>为什么剔除 %1？理由将随模型保存。</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Somebody has changed this model since you opened it, so it is not replaced.</source>
        <translation>您打开此模型后，已有他人修改了它，因此未覆盖。</translation>
    </message>
    <message>
        <source>Save under another name.</source>
        <translation>请以其他名称保存。</translation>
    </message>
    <message>
        <source>Back to the model</source>
        <translation>返回模型</translation>
    </message>
    <message>
        <source>Filter as a run</source>
        <translation>作为测序批次过滤</translation>
    </message>
    <message>
        <source>These are patient samples, and not a dilution series</source>
        <translation>这些是患者样本，而非梯度稀释数据</translation>
    </message>
</context>
<context>
    <name>decant::ui::ValidationPage</name>
    <message>
        <source>2 × 2 table</source>
        <translation>2 × 2 表</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样本</translation>
    </message>
    <message>
        <source>Diagnoses…</source>
        <translation>诊断…</translation>
    </message>
    <message>
        <source>Reportable list…</source>
        <translation>可报告名单…</translation>
    </message>
    <message>
        <source>Open diagnoses</source>
        <translation>打开诊断表</translation>
    </message>
    <message>
        <source>Open a reportable list</source>
        <translation>打开可报告名单</translation>
    </message>
    <message>
        <source>The run could not be compared with the diagnoses</source>
        <translation>无法将本批次与诊断比较</translation>
    </message>
    <message>
        <source>Comparing with the diagnoses…</source>
        <translation>正在与诊断比较…</translation>
    </message>
    <message>
        <source>Agreement with the diagnosis in %1 of %2 samples</source>
        <translation>%2 个样本中有 %1 个与诊断一致</translation>
    </message>
    <message>
        <source>Reportable organisms: %1. Excluded as invalid or missing: %2. Without a diagnosis: %3.</source>
        <translation>可报告微生物：%1。因无效或缺失而排除：%2。没有诊断：%3。</translation>
    </message>
    <message>
        <source>the watchlist</source>
        <translation>关注名单</translation>
    </message>
    <message>
        <source>Drop a table of known diagnoses</source>
        <translation>拖入已知诊断的表格</translation>
    </message>
    <message>
        <source>It needs the columns sample and diagnosis: positive, negative or the organism. A sample counts as positive when a reportable organism is not background; without a list of your own, those are the watchlist’s.</source>
        <translation>表格需要 sample 和 diagnosis 两列，诊断填 positive、negative 或微生物。只要有可报告微生物不属于背景，样本即计为阳性；若没有自己的名单，则以关注名单为准。</translation>
    </message>
    <message>
        <source>A diagnosis that names no organism fits any reportable call. This comparison is not saved with the analysis: export its tables to keep it.</source>
        <translation>未指明微生物的诊断与任何可报告的检出均视为相符。此比较不随分析保存；如需保留，请导出其表格。</translation>
    </message>
</context>
<context>
    <name>decant::ui::WaitingPage</name>
    <message>
        <source>Accept this lot…</source>
        <translation>接受此批号…</translation>
    </message>
    <message>
        <source>Run details…</source>
        <translation>批次详情…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤</translation>
    </message>
    <message>
        <source>Fit to the model</source>
        <translation>与模型的符合情况</translation>
    </message>
    <message>
        <source>Choose a model…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Not filtered yet: the run needs a model</source>
        <translation>尚未过滤：本批次需要模型</translation>
    </message>
    <message>
        <source>Drop or choose a .decant-model file, or make one in Model training.</source>
        <translation>请拖入或选择 .decant-model 文件，或在“模型训练”中建立一个。</translation>
    </message>
    <message>
        <source>Not filtered: no sample has a result</source>
        <translation>未过滤：所有样本均无结果</translation>
    </message>
</context>
</TS>
