<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>RunInHistory</name>
    <message>
        <source>This run was filtered without the history.</source>
        <translation>本批次在过滤时未使用历史记录。</translation>
    </message>
</context>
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
        <source>A table of samples and their diagnoses</source>
        <translation>样本及其诊断的表格</translation>
    </message>
    <message>
        <source>A table of the organisms that make a sample positive</source>
        <translation>可使样本判为阳性的微生物列表</translation>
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
        <source>Train a model for each lot.</source>
        <translation>请为每个批号分别训练模型。</translation>
    </message>
    <message>
        <source>Choose the rows of one.</source>
        <translation>请只选其中一个的行。</translation>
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
        <translation>其他发现</translation>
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
        <translation>发现</translation>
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
        <source>Remove</source>
        <translation>去除</translation>
    </message>
    <message>
        <source>Published (acdc)</source>
        <translation>已发表方法（acdc）</translation>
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
        <source>Its signature stands apart from the cell&apos;s, but the evidence is weak.</source>
        <translation>其序列特征与目标细胞有别，但证据较弱。</translation>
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
        <translation>发现</translation>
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
        <source>Dismissed</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Not listed</source>
        <translation>未列出</translation>
    </message>
    <message>
        <source>The run holds only controls</source>
        <translation>本批次只有对照</translation>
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
        <source>Contamination from sample collection may remain. The laboratory must validate the method for its own use.</source>
        <translation>结果中可能仍有采样过程带来的污染。实验室须针对自身用途验证本方法。</translation>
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
        <source>Fit to the model</source>
        <translation>与模型的符合情况</translation>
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
        <source>Many taxa have only a taxid.</source>
        <translation>许多分类单元只有 TaxID。</translation>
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
        <source>Regression (not used for scoring)</source>
        <translation>回归（不用于评分）</translation>
    </message>
    <message>
        <source>“%1” is no taxid.</source>
        <translation>“%1”不是 TaxID。</translation>
    </message>
    <message>
        <source>Not screened</source>
        <translation>未筛查</translation>
    </message>
    <message>
        <source>Not screened, and not exported: %1.</source>
        <translation>未筛查，也未导出：%1。</translation>
    </message>
    <message>
        <source>Analyses (.decant) of recent runs, whose negative controls join this run&apos;s</source>
        <translation>近期批次的分析文件（.decant），其阴性对照将与本批次合并</translation>
    </message>
    <message>
        <source>Record decisions and genome quality in a plate&apos;s analysis, and print its summary.</source>
        <translation>在板的分析文件中记录决定和基因组质量，并输出汇总表。</translation>
    </message>
    <message>
        <source>The plate&apos;s .decant file, which is updated.</source>
        <translation>板的 .decant 文件，该文件将被更新。</translation>
    </message>
    <message>
        <source>The name under which decisions are recorded.</source>
        <translation>记录决定时使用的姓名。</translation>
    </message>
    <message>
        <source>The samples to accept.</source>
        <translation>要接受的样本。</translation>
    </message>
    <message>
        <source>Accept every undecided cell that is clean, or cleaned with nothing left to review.</source>
        <translation>接受所有尚未决定、且未见污染或去污染后无待审核内容的细胞。</translation>
    </message>
    <message>
        <source>The samples to reject.</source>
        <translation>要拒绝的样本。</translation>
    </message>
    <message>
        <source>A note on the samples that are accepted or rejected.</source>
        <translation>对所接受或拒绝样本的说明。</translation>
    </message>
    <message>
        <source>Contigs, each as SAMPLE:CONTIG, to remove with their copies in all other wells.</source>
        <translation>要连同其他各孔中的拷贝一并去除的重叠群，格式为 SAMPLE:CONTIG。</translation>
    </message>
    <message>
        <source>Tables of CheckM, CheckM2 or GTDB-Tk.</source>
        <translation>CheckM、CheckM2 或 GTDB-Tk 的结果表。</translation>
    </message>
    <message>
        <source>A decision needs --reviewer.</source>
        <translation>作出决定需要 --reviewer。</translation>
    </message>
    <message>
        <source>A sample cannot be both accepted and rejected.</source>
        <translation>同一样本不能既接受又拒绝。</translation>
    </message>
    <message>
        <source>The plate has no screened cell &quot;%1&quot;.</source>
        <translation>板中没有已筛查的细胞“%1”。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n contig(s) removed.</source>
        <translation>
            <numerusform>%1：已去除 %n 个重叠群。</numerusform>
        </translation>
    </message>
    <message>
        <source>The plate has no contig &quot;%1&quot;.</source>
        <translation>板中没有重叠群“%1”。</translation>
    </message>
    <message>
        <source>Give it as SAMPLE:CONTIG.</source>
        <translation>请按 SAMPLE:CONTIG 的格式给出。</translation>
    </message>
    <message>
        <source>A model (.decant-model) for each lot and protocol; with none, the run&apos;s blanks serve</source>
        <translation>每个试剂批号和检测流程各一个模型（.decant-model）；不提供时使用本批次的空白</translation>
    </message>
    <message>
        <source>A sample with fewer total reads cannot be negative</source>
        <translation>总读段数低于此值的样本不能判为阴性</translation>
    </message>
    <message>
        <source>The fewest reads for a class of organism to be detected, as CLASS=READS</source>
        <translation>某类生物判为检出所需的最少读段数，格式为 CLASS=READS</translation>
    </message>
    <message>
        <source>Flora lists by specimen type, in place of the default ones</source>
        <translation>按标本类型划分的正常菌群名单，用以替代默认名单</translation>
    </message>
    <message>
        <source>The laboratory&apos;s standing dismissals</source>
        <translation>实验室的常设排除规则</translation>
    </message>
    <message>
        <source>Background: %1</source>
        <translation>背景：%1</translation>
    </message>
    <message>
        <source>--threshold takes CLASS=READS, with a class among %1, and not “%2”.</source>
        <translation>--threshold 的格式为 CLASS=READS，类别须为 %1 之一，而不是“%2”。</translation>
    </message>
    <message>
        <source>Search the analyses in a laboratory’s folder</source>
        <translation>检索实验室文件夹中的分析</translation>
    </message>
    <message>
        <source>The laboratory’s folder</source>
        <translation>实验室文件夹</translation>
    </message>
    <message>
        <source>A name or taxid, with its descendants and former names</source>
        <translation>名称或 taxid，包括其下级分类和曾用名</translation>
    </message>
    <message>
        <source>A patient’s whole id</source>
        <translation>完整的患者编号</translation>
    </message>
    <message>
        <source>Leave out what was explained and folded away</source>
        <translation>不列出已有解释并被折叠的结果</translation>
    </message>
    <message>
        <source>A file from the taxonomy command, in place of the built-in taxonomy</source>
        <translation>由 taxonomy 命令生成的文件，用于代替内置分类库</translation>
    </message>
    <message>
        <source>The encoding of text files that are not UTF-8, such as windows-1252 or gb18030</source>
        <translation>非 UTF-8 文本文件的编码，如 windows-1252 或 gb18030</translation>
    </message>
    <message>
        <source>WORD=KIND: what a sample type stands for: sample, negative_control or positive_control</source>
        <translation>WORD=KIND：某个样本类型的含义：sample、negative_control 或 positive_control</translation>
    </message>
    <message>
        <source>Decides dates such as 03/04/2025</source>
        <translation>决定 03/04/2025 这类日期的读法</translation>
    </message>
    <message>
        <source>--type knows these kinds: sample, negative_control, positive_control.</source>
        <translation>--type 可用的类别：sample、negative_control、positive_control。</translation>
    </message>
    <message>
        <source>Write a run’s signed results for an information system</source>
        <translation>为信息系统写出某批次已签发的结果</translation>
    </message>
    <message>
        <source>A saved run, or the folder that filter wrote</source>
        <translation>已保存的批次，或 filter 写出的文件夹</translation>
    </message>
    <message>
        <source>The folder for release.tsv and release.hl7</source>
        <translation>存放 release.tsv 和 release.hl7 的文件夹</translation>
    </message>
    <message>
        <source>A sheet of the samples&apos; wells, no-template controls and target taxa.</source>
        <translation>列有各样本孔位、无模板对照和目标分类单元的样本表。</translation>
    </message>
    <message>
        <source>Write a plate&apos;s accepted cells as genomes for submission. Nothing is uploaded.</source>
        <translation>将板中已接受的细胞写成供提交的基因组。不会上传任何内容。</translation>
    </message>
    <message>
        <source>The plate&apos;s .decant file.</source>
        <translation>板的 .decant 文件。</translation>
    </message>
    <message>
        <source>The folder for the genomes and genomes.tsv.</source>
        <translation>存放基因组和 genomes.tsv 的文件夹。</translation>
    </message>
    <message>
        <source>Leave out contigs that are shorter than this once they are trimmed.</source>
        <translation>略去修剪后短于此长度的重叠群。</translation>
    </message>
    <message>
        <source>Leave out the contigs that are still to review.</source>
        <translation>略去仍待审核的重叠群。</translation>
    </message>
    <message>
        <source>Pack an NCBI taxdump for --taxonomy</source>
        <translation>打包 NCBI taxdump，供 --taxonomy 使用</translation>
    </message>
    <message>
        <source>A folder with nodes.dmp, names.dmp and merged.dmp</source>
        <translation>含 nodes.dmp、names.dmp 和 merged.dmp 的文件夹</translation>
    </message>
    <message>
        <source>The .decant-taxonomy file to write</source>
        <translation>要写入的 .decant-taxonomy 文件</translation>
    </message>
    <message>
        <source>--out must end in .decant-taxonomy.</source>
        <translation>--out 必须以 .decant-taxonomy 结尾。</translation>
    </message>
    <message>
        <source>Taxa: %1.</source>
        <translation>分类单元：%1。</translation>
    </message>
    <message>
        <source>Train a background model on a dilution series or on blanks</source>
        <translation>用梯度稀释数据或空白训练背景模型</translation>
    </message>
    <message>
        <source>What to learn from; by default a series where the libraries make one</source>
        <translation>训练数据的来源；默认在文库构成梯度稀释时使用梯度稀释</translation>
    </message>
    <message>
        <source>Trained on %1 negative controls, which need no concentrations: %2 taxa, scaled by %3.</source>
        <translation>已用 %1 个阴性对照训练（无需浓度）：%2 个分类单元，按%3换算。</translation>
    </message>
    <message>
        <source>Cross-validation: %1</source>
        <translation>交叉验证：%1</translation>
    </message>
    <message>
        <source>Score filtered runs against known diagnoses</source>
        <translation>对照已知诊断评估已过滤的批次</translation>
    </message>
    <message>
        <source>The folders that filter wrote, or saved analyses</source>
        <translation>filter 写出的文件夹，或已保存的分析</translation>
    </message>
    <message>
        <source>Which results to score</source>
        <translation>要评估的结果</translation>
    </message>
    <message>
        <source>A dossier to make, or to add these runs to</source>
        <translation>要新建或要加入这些批次的验证档案</translation>
    </message>
    <message>
        <source>A folder for the dossier’s tables</source>
        <translation>存放档案表格的文件夹</translation>
    </message>
    <message>
        <source>Give --calls and --diagnosis, or a --dossier that exists.</source>
        <translation>请给出 --calls 和 --diagnosis，或一个已存在的 --dossier。</translation>
    </message>
    <message>
        <source>Write the PDF reports of a model, analysis or dossier, with no window.</source>
        <translation>不打开窗口，写出模型、分析或验证档案的 PDF 报告。</translation>
    </message>
    <message>
        <source>Of a run’s reports, write only those for physicians.</source>
        <translation>对于批次，只写出给医生的报告。</translation>
    </message>
    <message>
        <source>Drift was not checked: there is no model to compare the controls with.</source>
        <translation>未检查漂移：没有可与对照比较的模型。</translation>
    </message>
    <message>
        <source>Drift was not checked: the test needs %1 low-input negative controls, and has %2. Those of recent runs count too, from the laboratory&apos;s folder.</source>
        <translation>未核查漂移：检验需要 %1 个低投入量阴性对照，现有 %2 个。实验室文件夹中近期批次的对照也可计入。</translation>
    </message>
    <message>
        <source>The published method needs a model of a dilution series.</source>
        <translation>已发表方法需要由梯度稀释训练的模型。</translation>
    </message>
    <message>
        <source>Give one, or choose the extended method.</source>
        <translation>请提供此类模型，或选择扩展方法。</translation>
    </message>
    <message>
        <source>Explained by</source>
        <translation>解释依据</translation>
    </message>
    <message>
        <source>Common to the run</source>
        <translation>本批次共有</translation>
    </message>
    <message>
        <source>Read threshold: %1</source>
        <translation>读段数阈值：%1</translation>
    </message>
    <message>
        <source>not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>It has no spike-in reads to scale the background by.</source>
        <translation>没有可用于换算背景的掺入内标读段。</translation>
    </message>
    <message>
        <source>No single model fits its reagent lot (%1) and protocol (%2).</source>
        <translation>没有唯一适用于其试剂批号（%1）和检测流程（%2）的模型。</translation>
    </message>
    <message>
        <source>Its report holds only %1 of the %2 reads that the sample sheet gives.</source>
        <translation>样本表给出 %2 条读段，而其报告中只有 %1 条。</translation>
    </message>
    <message>
        <source>It lacks the reagent background that it must have: the library failed, or its concentration is wrong.</source>
        <translation>缺少必然存在的试剂背景：建库失败，或浓度有误。</translation>
    </message>
    <message>
        <source>It has no reads of the spike-in.</source>
        <translation>没有掺入内标的读段。</translation>
    </message>
    <message>
        <source>Its background fits %1 %3, and not the stated %2 %3. Check the concentration and its unit.</source>
        <translation>其背景符合 %1 %3，而非所填的 %2 %3。请核对浓度及其单位。</translation>
    </message>
    <message>
        <source>Most of the run holds too little background for its concentrations. Check them, and their unit.</source>
        <translation>本批次多数文库的背景相对于其浓度过低。请核对浓度及其单位。</translation>
    </message>
    <message numerus="yes">
        <source>Its background rests on only %n blank(s), which cannot show how much that varies.</source>
        <translation>
            <numerusform>其背景仅依据 %n 个空白，无法反映背景的波动。</numerusform>
        </translation>
    </message>
    <message>
        <source>The negative control %1 also holds %2; this sample has %3 times its RPM.</source>
        <translation>阴性对照 %1 也含有 %2；本样本的 RPM 是其 %3 倍。</translation>
    </message>
    <message>
        <source>The run has no usable negative control of its reagent lot and protocol.</source>
        <translation>本批次没有相同试剂批号和检测流程的可用阴性对照。</translation>
    </message>
    <message>
        <source>Blanks used as the background, positive control not checked</source>
        <translation>以空白作为背景，未检查阳性对照</translation>
    </message>
    <message numerus="yes">
        <source>%n blank(s), scaled by %1</source>
        <translation>
            <numerusform>%n 个空白，按%1换算</numerusform>
        </translation>
    </message>
    <message>
        <source>unnamed model of %1</source>
        <translation>%1 的未命名模型</translation>
    </message>
    <message>
        <source>trained %1</source>
        <translation>训练于 %1</translation>
    </message>
    <message>
        <source>No model and no blanks</source>
        <translation>没有模型，也没有空白</translation>
    </message>
    <message>
        <source>No model</source>
        <translation>无模型</translation>
    </message>
    <message>
        <source>With no model and no negative control, only the other patients can explain a finding.</source>
        <translation>没有模型和阴性对照，只能依据其他患者来解释检出项。</translation>
    </message>
    <message>
        <source>No model fits: %1.</source>
        <translation>没有适用的模型：%1。</translation>
    </message>
    <message>
        <source>These hold too little background for their concentration, which was not believed: %1.</source>
        <translation>以下文库的背景相对于其浓度过低，其浓度未被采信：%1。</translation>
    </message>
    <message>
        <source>Carry-over</source>
        <translation>携带污染</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>训练来源</translation>
    </message>
    <message>
        <source>Cross-validation</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Model id</source>
        <translation>模型 ID</translation>
    </message>
    <message>
        <source>They were not learned as background.</source>
        <translation>未将其学习为背景。</translation>
    </message>
    <message>
        <source>The count model scores it against these blanks.</source>
        <translation>计数模型依据这些空白对其评分。</translation>
    </message>
    <message>
        <source>Not measured.</source>
        <translation>未测定。</translation>
    </message>
    <message>
        <source>concentration</source>
        <translation>浓度</translation>
    </message>
    <message>
        <source>input mass</source>
        <translation>投入量</translation>
    </message>
    <message>
        <source>the spike-in</source>
        <translation>掺入内标</translation>
    </message>
    <message>
        <source>reads</source>
        <translation>读段数</translation>
    </message>
    <message>
        <source>Detected in several patients, as in an outbreak: %1.</source>
        <translation>在多名患者中检出，类似暴发：%1。</translation>
    </message>
    <message>
        <source>Common to the run, like contamination: %1.</source>
        <translation>本批次共有，类似污染：%1。</translation>
    </message>
    <message>
        <source>Like contamination</source>
        <translation>类似污染</translation>
    </message>
    <message>
        <source>Possible outbreak</source>
        <translation>疑似暴发</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Patients</source>
        <translation>患者数</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>Indeterminate</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Median reads</source>
        <translation>读段数中位数</translation>
    </message>
    <message>
        <source>Most reads</source>
        <translation>最多读段数</translation>
    </message>
    <message>
        <source>1 read</source>
        <translation>1 条读段</translation>
    </message>
    <message>
        <source>%1 reads</source>
        <translation>%1 条读段</translation>
    </message>
    <message>
        <source>under %1</source>
        <translation>不足 %1</translation>
    </message>
    <message>
        <source>%1, where the blanks predict %2.</source>
        <translation>%1，而空白的预测值为 %2。</translation>
    </message>
    <message>
        <source>%1, where the dilution series predicts %2.</source>
        <translation>%1，而梯度稀释的预测值为 %2。</translation>
    </message>
    <message>
        <source>That is within background, but this organism is always shown.</source>
        <translation>这在背景范围内，但该生物始终列出。</translation>
    </message>
    <message>
        <source>Within the background of the blanks; it would take %1 reads to be above it.</source>
        <translation>在空白的背景范围内；需 %1 条读段才高于背景。</translation>
    </message>
    <message>
        <source>Within the background of the series; it would take %1 reads to be above it.</source>
        <translation>在梯度稀释的背景范围内；需 %1 条读段才高于背景。</translation>
    </message>
    <message>
        <source>%1, and none in the dilution series.</source>
        <translation>%1，梯度稀释中未见。</translation>
    </message>
    <message>
        <source>%1, and none in the blanks.</source>
        <translation>%1，空白中未见。</translation>
    </message>
    <message>
        <source>%1 of an organism that is never background.</source>
        <translation>%1，该生物不作背景扣除。</translation>
    </message>
    <message>
        <source>%1; the published method has no regression for it.</source>
        <translation>%1；已发表方法没有它的回归。</translation>
    </message>
    <message>
        <source>%1, found by protein alignment only, which the background does not cover.</source>
        <translation>%1，仅由蛋白比对发现，背景不涵盖此类结果。</translation>
    </message>
    <message>
        <source>%1, with no model or blank to compare them with.</source>
        <translation>%1，没有可供比较的模型或空白。</translation>
    </message>
    <message>
        <source>%1, at %2 times the RPM of the negative control %3, which has %4.</source>
        <translation>%1，RPM 是阴性对照 %3（%4 条）的 %2 倍。</translation>
    </message>
    <message>
        <source>%1, which may have leaked from another library of the run that has %2.</source>
        <translation>%1，可能来自本批次另一个有 %2 条读段的文库的串扰。</translation>
    </message>
    <message>
        <source>%1, which may have leaked from the library in well %2, which has %3.</source>
        <translation>%1，可能来自 %2 孔文库（%3 条）的串扰。</translation>
    </message>
    <message>
        <source>That is above background, but by less than tenfold.</source>
        <translation>这高于背景，但不足十倍。</translation>
    </message>
    <message>
        <source>%1: background at the stated concentration, but the library’s own background may predict as few as %2.</source>
        <translation>%1：按所填浓度属于背景，但按文库自身的背景，预测值可低至 %2。</translation>
    </message>
    <message>
        <source>%1 beside %2 of its close relative %3, from which they may be misassigned.</source>
        <translation>%1，而其近缘种 %3 有 %2 条，这些读段可能是错误归类。</translation>
    </message>
    <message>
        <source>%1; in %2 other patients it comes with %3 and others, whose reads here predict %4.</source>
        <translation>%1；在另外 %2 名患者中它与 %3 等相伴出现，按它们在此的读段数，预测值为 %4。</translation>
    </message>
    <message>
        <source>%1, under the threshold of %2.</source>
        <translation>%1，低于阈值 %2。</translation>
    </message>
    <message>
        <source>%1 of the internal control.</source>
        <translation>%1，属于内参。</translation>
    </message>
    <message>
        <source>Cannot tell without the genome’s length</source>
        <translation>缺少基因组长度，无法判断</translation>
    </message>
    <message>
        <source>The reads overlap deeply, as in a pile or on a short genome. Drop the genome’s .fai index to tell.</source>
        <translation>读段高度重叠，可能是堆积，也可能是基因组较短。请拖入基因组的 .fai 索引以作判断。</translation>
    </message>
    <message>
        <source>There is no negative control that can be used.</source>
        <translation>没有可用的阴性对照。</translation>
    </message>
    <message>
        <source>To learn from blanks, type them as negative controls in the sample sheet.</source>
        <translation>如需从空白学习，请在样本表中将其类型标为阴性对照。</translation>
    </message>
    <message>
        <source>If the samples are a dilution series, choose to learn from a series (--from series).</source>
        <translation>如果这些样本是梯度稀释，请选择从梯度稀释学习（--from series）。</translation>
    </message>
    <message>
        <source>It is typed as a patient’s sample, whose organisms may be no background.</source>
        <translation>其类型为患者样本，所含生物未必是背景。</translation>
    </message>
    <message>
        <source>It is not typed as a negative control.</source>
        <translation>其类型不是阴性对照。</translation>
    </message>
    <message>
        <source>Not part of the model: %1. %2</source>
        <translation>未纳入模型：%1。%2</translation>
    </message>
    <message>
        <source>These libraries are typed as patients’ samples, and were taken for a dilution series: %1.</source>
        <translation>以下文库的类型为患者样本，已被当作梯度稀释：%1。</translation>
    </message>
    <message>
        <source>Leave out any that comes from a patient.</source>
        <translation>请剔除其中来自患者的文库。</translation>
    </message>
    <message>
        <source>%1 They were not learned as background: %2.</source>
        <translation>%1 未将其学习为背景：%2。</translation>
    </message>
    <message>
        <source>So few blanks cannot show how much the background varies.</source>
        <translation>空白太少，无法反映背景的波动。</translation>
    </message>
    <message>
        <source>Add the negative controls of more runs.</source>
        <translation>请加入更多批次的阴性对照。</translation>
    </message>
    <message>
        <source>The libraries mix reagent lots (%1).</source>
        <translation>这些文库混有多个试剂批号（%1）。</translation>
    </message>
    <message>
        <source>The libraries mix laboratories (%1).</source>
        <translation>这些文库混有多个实验室（%1）。</translation>
    </message>
    <message>
        <source>The training libraries hold organisms that are never background, in this many libraries: %1. The extended method will still report every read of them.</source>
        <translation>训练文库中含有不作背景扣除的生物，所在文库数如下：%1。扩展方法仍会报告它们的每一条读段。</translation>
    </message>
    <message>
        <source>Total reads over spike-in reads</source>
        <translation>总读段数与掺入内标读段数之比</translation>
    </message>
    <message>
        <source>Total reads alone</source>
        <translation>仅总读段数</translation>
    </message>
    <message>
        <source>Not in the blanks</source>
        <translation>空白中未见</translation>
    </message>
    <message>
        <source>No model or blank</source>
        <translation>没有模型或空白</translation>
    </message>
    <message>
        <source>Watchlist, explained</source>
        <translation>关注名单，已有解释</translation>
    </message>
    <message>
        <source>Shadows of strong positives</source>
        <translation>强阳性的伴随信号</translation>
    </message>
    <message>
        <source>Too few reads</source>
        <translation>读段过少</translation>
    </message>
    <message>
        <source>A dilution series</source>
        <translation>梯度稀释</translation>
    </message>
    <message>
        <source>The reads ignore the dilution.</source>
        <translation>读段数不随稀释变化。</translation>
    </message>
    <message>
        <source>The reads keep to one run.</source>
        <translation>读段仅见于一个批次。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Near background</source>
        <translation>接近背景</translation>
    </message>
    <message>
        <source>Doubtful concentration</source>
        <translation>浓度存疑</translation>
    </message>
    <message>
        <source>In a blank</source>
        <translation>空白中含有</translation>
    </message>
    <message>
        <source>Leak from another library</source>
        <translation>来自其他文库的串扰</translation>
    </message>
    <message>
        <source>Close relative</source>
        <translation>近缘种</translation>
    </message>
    <message>
        <source>Stray reads</source>
        <translation>零星读段</translation>
    </message>
    <message>
        <source>Earlier rules</source>
        <translation>旧版规则</translation>
    </message>
    <message>
        <source>No model fits</source>
        <translation>没有适用的模型</translation>
    </message>
    <message>
        <source>Report lacks most reads</source>
        <translation>报告缺少大部分读段</translation>
    </message>
    <message>
        <source>Lacks its background</source>
        <translation>缺少应有的背景</translation>
    </message>
    <message>
        <source>No spike-in reads</source>
        <translation>没有掺入内标读段</translation>
    </message>
    <message>
        <source>Few blanks</source>
        <translation>空白过少</translation>
    </message>
    <message>
        <source>A blank holds a finding</source>
        <translation>空白中含有检出项</translation>
    </message>
    <message>
        <source>%1 RPM</source>
        <translation>%1 RPM</translation>
    </message>
    <message>
        <source>%1 was detected in %2 patients of different runs within %3 days, far more than is usual here.</source>
        <translation>%3 天内，不同批次的 %2 名患者检出 %1，远多于本实验室的通常水平。</translation>
    </message>
    <message>
        <source>%1 has jumped in the blanks, from %2 to %3.</source>
        <translation>空白中的 %1 从 %2 骤升至 %3。</translation>
    </message>
    <message>
        <source>%1 has been rising in the blanks, from %2 to %3.</source>
        <translation>空白中的 %1 持续上升，从 %2 升至 %3。</translation>
    </message>
    <message>
        <source>%1: %2, where %3 is usual.</source>
        <translation>%1：%2，通常为 %3。</translation>
    </message>
    <message numerus="yes">
        <source>%n unsigned</source>
        <translation>
            <numerusform>%n 个未签发</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n failed</source>
        <translation>
            <numerusform>%n 个不合格</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n passed</source>
        <translation>
            <numerusform>%n 个合格</numerusform>
        </translation>
    </message>
    <message>
        <source>No lot stated</source>
        <translation>未注明批号</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>患者编号</translation>
    </message>
    <message>
        <source>Specimen type</source>
        <translation>标本类型</translation>
    </message>
    <message>
        <source>What</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message numerus="yes">
        <source>%n patient(s)</source>
        <translation>
            <numerusform>%n 名患者</numerusform>
        </translation>
    </message>
    <message>
        <source>Alert</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>Median RPM</source>
        <translation>RPM 中位数</translation>
    </message>
    <message>
        <source>The history’s index cannot be used: %1.</source>
        <translation>无法使用历史记录的索引：%1。</translation>
    </message>
    <message>
        <source>It is safe to delete this file, which Decant then makes again.</source>
        <translation>可以放心删除此文件，Decant 会重新生成。</translation>
    </message>
    <message>
        <source>The history leaves it out.</source>
        <translation>历史记录不包含此文件。</translation>
    </message>
    <message>
        <source>The laboratory’s folder cannot be opened.</source>
        <translation>无法打开实验室文件夹。</translation>
    </message>
    <message>
        <source>Connect its drive, or choose another folder.</source>
        <translation>请连接其所在的驱动器，或选择其他文件夹。</translation>
    </message>
    <message>
        <source>This patient on %1, %2: %3. Reads of this organism: %4.</source>
        <translation>该患者 %1，%2：%3。该微生物的读段数：%4。</translation>
    </message>
    <message>
        <source>This patient on %1, %2, unsigned: %3. Reads of this organism: %4.</source>
        <translation>该患者 %1，%2，未签发：%3。该微生物的读段数：%4。</translation>
    </message>
    <message>
        <source>Likewise: %1.</source>
        <translation>同样情况：%1。</translation>
    </message>
    <message>
        <source>In this laboratory’s other runs:</source>
        <translation>本实验室的其他批次：</translation>
    </message>
    <message>
        <source>From the laboratory’s folder, this run took the model %1.</source>
        <translation>本批次使用了实验室文件夹中的模型 %1。</translation>
    </message>
    <message numerus="yes">
        <source>%n recent blank(s) of its lot joined this run’s controls.</source>
        <translation>
            <numerusform>同批号的 %n 个近期空白已并入本批次的对照。</numerusform>
        </translation>
    </message>
    <message>
        <source>The history has no sound blank of this lot.</source>
        <translation>历史记录中没有该批号的合格空白。</translation>
    </message>
    <message>
        <source>Seen in %1 of %2 blanks and %3 of %4 patients.</source>
        <translation>见于 %2 个空白中的 %1 个、%4 名患者中的 %3 名。</translation>
    </message>
    <message>
        <source>Its median in those blanks is %1 RPM.</source>
        <translation>在这些空白中的中位数为 %1 RPM。</translation>
    </message>
    <message>
        <source>Patients by decision: %1.</source>
        <translation>各处理结果的患者数：%1。</translation>
    </message>
    <message>
        <source>Background in the blanks</source>
        <translation>空白中的背景总量</translation>
    </message>
    <message>
        <source>Reads of a patient’s library</source>
        <translation>患者文库的读段数</translation>
    </message>
    <message>
        <source>Positive controls</source>
        <translation>阳性对照</translation>
    </message>
    <message>
        <source>Rate of positives</source>
        <translation>阳性率</translation>
    </message>
    <message>
        <source>Level in the blanks</source>
        <translation>空白中的水平</translation>
    </message>
    <message>
        <source>Level in patients</source>
        <translation>患者中的水平</translation>
    </message>
    <message>
        <source>Detected in patients</source>
        <translation>患者中的检出</translation>
    </message>
    <message>
        <source>These libraries have no type, and are taken for controls by their names: %1.</source>
        <translation>以下文库未注明类型，已按名称视为对照：%1。</translation>
    </message>
    <message>
        <source>If one is a patient&apos;s, say so in a column &quot;sample_type&quot;.</source>
        <translation>如其中有患者样本，请在“sample_type”列中注明。</translation>
    </message>
    <message>
        <source>CZ ID&apos;s own totals allow for its subsampling, and take the place of the sheet&apos;s for %1.</source>
        <translation>CZ ID 自身的总读段数已考虑其抽样，因此以下文库不采用样本表中的数值：%1。</translation>
    </message>
    <message>
        <source>The sheet&apos;s total reads are about twice those of the reports, as if the sheet counted reads and the classifier pairs. That halves every RPM.</source>
        <translation>样本表的总读段数约为报告的两倍，可能是样本表按条计数而分类软件按对计数。这会使所有 RPM 减半。</translation>
    </message>
    <message>
        <source>The sheet&apos;s total reads are about half those of the reports, as if the sheet counted pairs and the classifier reads. That doubles every RPM.</source>
        <translation>样本表的总读段数约为报告的一半，可能是样本表按对计数而分类软件按条计数。这会使所有 RPM 加倍。</translation>
    </message>
    <message>
        <source>Count them as the classifier does, in training and in runs alike.</source>
        <translation>请按分类软件的方式计数，训练和检测批次须一致。</translation>
    </message>
    <message>
        <source>To name them, choose a newer NCBI taxdump in the settings, or drop a table with the columns taxid and name.</source>
        <translation>如需名称，请在设置中选择较新的 NCBI taxdump，或拖入含 taxid 和 name 两列的表格。</translation>
    </message>
    <message>
        <source>Blank, yes or no</source>
        <translation>是否为空白对照</translation>
    </message>
    <message>
        <source>Positive control, yes or no</source>
        <translation>是否为阳性对照</translation>
    </message>
    <message>
        <source>Spike-in reads</source>
        <translation>内参读段数</translation>
    </message>
    <message>
        <source>Plate</source>
        <translation>板</translation>
    </message>
    <message>
        <source>Well</source>
        <translation>孔位</translation>
    </message>
    <message>
        <source>Run date</source>
        <translation>测序日期</translation>
    </message>
    <message>
        <source>Patient name</source>
        <translation>患者姓名</translation>
    </message>
    <message>
        <source>Given name</source>
        <translation>名字</translation>
    </message>
    <message>
        <source>Date of birth</source>
        <translation>出生日期</translation>
    </message>
    <message>
        <source>Specimen ID</source>
        <translation>标本编号</translation>
    </message>
    <message>
        <source>Collection date</source>
        <translation>采样日期</translation>
    </message>
    <message>
        <source>Requester</source>
        <translation>送检医生</translation>
    </message>
    <message>
        <source>A point, as in 12.5</source>
        <translation>点，如 12.5</translation>
    </message>
    <message>
        <source>A comma, as in 12,5</source>
        <translation>逗号，如 12,5</translation>
    </message>
    <message>
        <source>Day first</source>
        <translation>日在前</translation>
    </message>
    <message>
        <source>Month first</source>
        <translation>月在前</translation>
    </message>
    <message>
        <source>Leave these dates out</source>
        <translation>不使用这些日期</translation>
    </message>
    <message>
        <source>Taxa are in rows</source>
        <translation>分类单元在行中</translation>
    </message>
    <message>
        <source>Taxa are in columns</source>
        <translation>分类单元在列中</translation>
    </message>
    <message>
        <source>The counts do not number their taxa as NCBI&apos;s taxonomy does (GTDB, OTU numbers or a custom database), so taxa are identified by name.</source>
        <translation>计数文件的分类编号与 NCBI 分类库不同（GTDB、OTU 编号或自建数据库），因此按名称识别分类单元。</translation>
    </message>
    <message>
        <source>These taxa have the taxid of another organism in NCBI&apos;s taxonomy, and are identified by name: %1.</source>
        <translation>以下分类单元的 taxid 在 NCBI 分类库中属于其他生物，已按名称识别：%1。</translation>
    </message>
    <message>
        <source>These files are in no format of counts that Decant reads, and were passed over: %1.</source>
        <translation>以下文件不是 Decant 可读取的计数格式，已跳过：%1。</translation>
    </message>
    <message>
        <source>These files could not be read as tables, and were passed over: %1.</source>
        <translation>以下文件无法作为表格读取，已跳过：%1。</translation>
    </message>
    <message>
        <source>These tables lie among the classifier&apos;s reports, and were passed over: %1.</source>
        <translation>以下表格与分类软件的报告放在一起，已跳过：%1。</translation>
    </message>
    <message>
        <source>If one holds the counts of other samples, add it as a file of its own.</source>
        <translation>如其中含有其他样本的计数，请将该文件单独添加。</translation>
    </message>
    <message>
        <source>Bring reports from Kraken, Bracken, Centrifuge, Kaiju, CZ ID, EPI2ME, Emu, mOTUs or ganon, or a table of reads by taxon and sample.</source>
        <translation>请提供 Kraken、Bracken、Centrifuge、Kaiju、CZ ID、EPI2ME、Emu、mOTUs 或 ganon 的报告，或按分类单元和样本列出读段数的表格。</translation>
    </message>
    <message>
        <source>Combined Kraken-style reports</source>
        <translation>合并的 Kraken 格式报告</translation>
    </message>
    <message>
        <source>This table of Emu&apos;s holds relative abundances and no read counts.</source>
        <translation>此 Emu 表格只有相对丰度，没有读段数。</translation>
    </message>
    <message>
        <source>Run Emu with --keep-counts, and join its tables with --counts.</source>
        <translation>请用 --keep-counts 运行 Emu，并用 --counts 合并其表格。</translation>
    </message>
    <message>
        <source>Emu table</source>
        <translation>Emu 表格</translation>
    </message>
    <message>
        <source>EPI2ME abundance table</source>
        <translation>EPI2ME 丰度表</translation>
    </message>
    <message>
        <source>ganon report</source>
        <translation>ganon 报告</translation>
    </message>
    <message>
        <source>This mOTUs profile holds relative abundances and no read counts.</source>
        <translation>此 mOTUs 结果只有相对丰度，没有读段数。</translation>
    </message>
    <message>
        <source>Run &quot;motus profile&quot; with -c.</source>
        <translation>请用 -c 运行“motus profile”。</translation>
    </message>
    <message>
        <source>mOTUs profile</source>
        <translation>mOTUs 结果</translation>
    </message>
    <message>
        <source>These are MetaPhlAn&apos;s percentages, which taxpasta has multiplied by a million, and no read counts.</source>
        <translation>这些是被 taxpasta 乘以一百万的 MetaPhlAn 百分比，不是读段数。</translation>
    </message>
    <message>
        <source>No column of the table is recognised as read counts.</source>
        <translation>表格中没有可识别为读段数的列。</translation>
    </message>
    <message>
        <source>Give the header &quot;reads&quot; to the column that holds them.</source>
        <translation>请将读段数所在列的表头改为“reads”。</translation>
    </message>
    <message>
        <source>A taxon&apos;s name is longer than the limit of %1 characters.</source>
        <translation>某个分类单元的名称超过 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an encoding that Decant knows.</source>
        <translation>“%1”不是 Decant 支持的编码。</translation>
    </message>
    <message>
        <source>This spreadsheet is in the %1 format, which Decant does not read.</source>
        <translation>此电子表格为 %1 格式，Decant 无法读取。</translation>
    </message>
    <message>
        <source>Save it as xlsx or CSV.</source>
        <translation>请另存为 xlsx 或 CSV。</translation>
    </message>
    <message>
        <source>This is a QIIME 2 artifact, which Decant does not read.</source>
        <translation>这是 QIIME 2 的 artifact 文件，Decant 无法读取。</translation>
    </message>
    <message>
        <source>Export its table, and bring what &quot;biom convert --to-tsv&quot; makes of that.</source>
        <translation>请导出其中的表格，并提供经“biom convert --to-tsv”转换的结果。</translation>
    </message>
    <message>
        <source>This is a PDF, Word, HTML or XML document, not a table.</source>
        <translation>这是 PDF、Word、HTML 或 XML 文档，不是表格。</translation>
    </message>
    <message>
        <source>Bring the table itself, as xlsx, CSV or TSV.</source>
        <translation>请提供表格本身，格式为 xlsx、CSV 或 TSV。</translation>
    </message>
    <message>
        <source>This is a Parquet or Arrow file, which Decant does not read.</source>
        <translation>这是 Parquet 或 Arrow 文件，Decant 无法读取。</translation>
    </message>
    <message>
        <source>This is a tar, 7z, rar or zstd archive, which Decant does not open.</source>
        <translation>这是 tar、7z、rar 或 zstd 压缩包，Decant 无法打开。</translation>
    </message>
    <message>
        <source>Windows does not allow the name %1</source>
        <translation>Windows 不允许使用名称 %1</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>它是文件夹或设备</translation>
    </message>
    <message>
        <source>Its content is kept in %1.</source>
        <translation>其内容保存在 %1 中。</translation>
    </message>
    <message>
        <source>This line is not a sequence name, a start, an end and a depth.</source>
        <translation>此行不是序列名称、起点、终点和深度。</translation>
    </message>
    <message>
        <source>Give it the same values in every lane, or rename one of the rows.</source>
        <translation>请在每个 lane 中填写相同的值，或重命名其中一行。</translation>
    </message>
    <message>
        <source>The type &quot;%1&quot; is taken for &quot;%2&quot;.</source>
        <translation>类型“%1”被视为“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in the column &quot;%2&quot; could be a patient&apos;s sample or a control.</source>
        <translation>“%2”列中的“%1”可能是患者样本，也可能是对照。</translation>
    </message>
    <message>
        <source>Say which it is.</source>
        <translation>请指明是哪一种。</translation>
    </message>
    <message>
        <source>The sheet does not show whether the date &quot;%1&quot; has its day or its month first.</source>
        <translation>无法从样本表判断日期“%1”是日在前还是月在前。</translation>
    </message>
    <message>
        <source>Say which comes first.</source>
        <translation>请指明哪一个在前。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be read as &quot;%2&quot;, so it and any like it are left out.</source>
        <translation>“%1”无法读作“%2”，此值及类似的值均未使用。</translation>
    </message>
    <message>
        <source>%1, cell %2</source>
        <translation>%1，单元格 %2</translation>
    </message>
    <message>
        <source>This formula was never calculated, so it has no value.</source>
        <translation>此公式从未计算过，因此没有值。</translation>
    </message>
    <message>
        <source>Open the workbook in a spreadsheet and save it again.</source>
        <translation>请用电子表格软件打开该工作簿并重新保存。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a character that cannot be read, since the file is in another encoding.</source>
        <translation>“%1”含有无法读取的字符，因为文件使用了其他编码。</translation>
    </message>
    <message>
        <source>Save it as CSV UTF-8 or xlsx, or name its encoding: Excel&apos;s plain CSV is in windows-1252 in the West, and in gb18030 in China.</source>
        <translation>请另存为 CSV UTF-8 或 xlsx，或指定其编码：Excel 的普通 CSV 在中国为 gb18030，在西方国家为 windows-1252。</translation>
    </message>
    <message>
        <source>A JSON object has more than the limit of %1 members.</source>
        <translation>某个 JSON 对象的成员数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>Class not known</source>
        <translation>类别未知</translation>
    </message>
    <message>
        <source>Bacterium</source>
        <translation>细菌</translation>
    </message>
    <message>
        <source>Virus</source>
        <translation>病毒</translation>
    </message>
    <message>
        <source>Fungus</source>
        <translation>真菌</translation>
    </message>
    <message>
        <source>Parasite</source>
        <translation>寄生虫</translation>
    </message>
    <message>
        <source>Other organism</source>
        <translation>其他生物</translation>
    </message>
    <message>
        <source>Built-in NCBI Taxonomy, %1 taxa</source>
        <translation>内置 NCBI 分类库，%1 个分类单元</translation>
    </message>
    <message>
        <source>The laboratory&apos;s NCBI Taxonomy, %1 taxa</source>
        <translation>实验室的 NCBI 分类库，%1 个分类单元</translation>
    </message>
    <message>
        <source>The folder has no %1.dmp, so it is not an NCBI taxdump.</source>
        <translation>该文件夹中没有 %1.dmp，因此不是 NCBI taxdump。</translation>
    </message>
    <message>
        <source>This is not a taxonomy that Decant packed, or it is damaged.</source>
        <translation>这不是 Decant 打包的分类库，或文件已损坏。</translation>
    </message>
    <message>
        <source>Make it again from an NCBI taxdump.</source>
        <translation>请用 NCBI taxdump 重新生成。</translation>
    </message>
    <message>
        <source>It is too short or too repetitive to judge (%1).</source>
        <translation>序列太短或重复过多，无法判断（%1）。</translation>
    </message>
    <message>
        <source>Its cluster, of %1, is too small or too doubtful to count as an organism.</source>
        <translation>其所在簇（%1）太小或证据不足，不计为一种生物。</translation>
    </message>
    <message>
        <source>Its cluster has %1 of the assembly&apos;s %2, and either it or another could be the cell.</source>
        <translation>其所在簇有 %1（组装共 %2），该簇或另一簇都可能是目标细胞。</translation>
    </message>
    <message>
        <source>Its signature is that of a contig with another organism&apos;s 16S gene.</source>
        <translation>其序列特征与带有其他生物 16S 基因的重叠群相同。</translation>
    </message>
    <message>
        <source>It carries another organism&apos;s 16S gene, and its signature is not the cell&apos;s.</source>
        <translation>它带有其他生物的 16S 基因，且序列特征与目标细胞不同。</translation>
    </message>
    <message>
        <source>It lies %1 times as far from the largest group as is usual.</source>
        <translation>它与最大组的距离是通常水平的 %1 倍。</translation>
    </message>
    <message>
        <source>GC %1, against the cell&apos;s %2.</source>
        <translation>GC 含量为 %1（目标细胞为 %2）。</translation>
    </message>
    <message>
        <source>GC %1, against the cell&apos;s %2; foreign with probability %3.</source>
        <translation>GC 含量为 %1（目标细胞为 %2）；为外源序列的概率是 %3。</translation>
    </message>
    <message>
        <source>%1 (support %2)</source>
        <translation>%1（支持度 %2）</translation>
    </message>
    <message>
        <source>16S: %1.</source>
        <translation>16S：%1。</translation>
    </message>
    <message>
        <source>%1 of it is also in a no-template control.</source>
        <translation>其 %1 也见于无模板对照。</translation>
    </message>
    <message>
        <source>It is labelled %1.</source>
        <translation>它被标注为 %1。</translation>
    </message>
    <message>
        <source>%1 of it is phiX, the sequencer&apos;s control.</source>
        <translation>其 %1 是测序仪的对照 phiX。</translation>
    </message>
    <message>
        <source>%1 of it is adapter or primer (%2).</source>
        <translation>其 %1 是接头或引物（%2）。</translation>
    </message>
    <message>
        <source>%1 of it is a cloning vector (%2), with a multiple cloning site.</source>
        <translation>其 %1 是克隆载体（%2），并带有多克隆位点。</translation>
    </message>
    <message>
        <source>%1 of it matches a cloning vector (%2). Natural plasmids share such genes.</source>
        <translation>其 %1 与克隆载体（%2）匹配。天然质粒也带有此类基因。</translation>
    </message>
    <message>
        <source>It is far more like this sample&apos;s human contigs than like the cell, and has %1 of the expected CpG.</source>
        <translation>它远比目标细胞更像本样本中的人源重叠群，CpG 仅为预期的 %1。</translation>
    </message>
    <message>
        <source>It is human or another mammal&apos;s, with probability %1: it has %2 of the expected CpG, and %3 of it is human repeats.</source>
        <translation>它来自人或其他哺乳动物的概率为 %1：CpG 为预期的 %2，其 %3 为人类重复序列。</translation>
    </message>
    <message>
        <source>%1 of it is the human mitochondrion.</source>
        <translation>其 %1 是人线粒体序列。</translation>
    </message>
    <message>
        <source>%1 of it is a copy of %2 in %3, which has %4.</source>
        <translation>其 %1 与 %3 中的 %2（长 %4）相同。</translation>
    </message>
    <message>
        <source>Its coverage is %1× here and %2× there, as after leakage.</source>
        <translation>覆盖度在本孔为 %1×，在该孔为 %2×，符合串孔。</translation>
    </message>
    <message>
        <source>This well had no template, so its DNA came with the reagents.</source>
        <translation>此孔未加模板，因此其中的 DNA 来自试剂。</translation>
    </message>
    <message>
        <source>%1 of it is also in the no-template control %2.</source>
        <translation>其 %1 也见于无模板对照 %2。</translation>
    </message>
    <message>
        <source>%1 of it is also in %2, which is another organism.</source>
        <translation>其 %1 也见于 %2，而那是另一种生物。</translation>
    </message>
    <message>
        <source>Controls that have it: %1. Unrelated organisms that have it: %2.</source>
        <translation>含有它的对照：%1 个。含有它的无亲缘生物：%2 种。</translation>
    </message>
    <message>
        <source>Decant&apos;s call: %1.</source>
        <translation>Decant 的判定：%1。</translation>
    </message>
    <message>
        <source>Leak from %1</source>
        <translation>来自 %1 的串孔</translation>
    </message>
    <message>
        <source>not named</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>%1, %2 identical</source>
        <translation>%1，一致性 %2</translation>
    </message>
    <message>
        <source>nothing is near (%1 is %2 identical)</source>
        <translation>没有相近序列（与 %1 的一致性为 %2）</translation>
    </message>
    <message>
        <source>Rejected, and not exported: %1.</source>
        <translation>已拒绝，未导出：%1。</translation>
    </message>
    <message>
        <source>%1 was not exported.</source>
        <translation>%1 未导出。</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>需重新评估</translation>
    </message>
    <message>
        <source>Too contaminated</source>
        <translation>污染度过高</translation>
    </message>
    <message>
        <source>Low quality</source>
        <translation>低质量</translation>
    </message>
    <message>
        <source>Medium quality</source>
        <translation>中等质量</translation>
    </message>
    <message>
        <source>Medium or high</source>
        <translation>中等或高质量</translation>
    </message>
    <message>
        <source>Leaked from</source>
        <translation>串孔来源</translation>
    </message>
    <message>
        <source>Found in</source>
        <translation>所在样本</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已接受</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Ward, k = 1</source>
        <translation>Ward，k = 1</translation>
    </message>
    <message>
        <source>Ward, k = 2</source>
        <translation>Ward，k = 2</translation>
    </message>
    <message>
        <source>Ward, k = 3</source>
        <translation>Ward，k = 3</translation>
    </message>
    <message>
        <source>Ward, k = 4</source>
        <translation>Ward，k = 4</translation>
    </message>
    <message>
        <source>Ward, k = 5</source>
        <translation>Ward，k = 5</translation>
    </message>
    <message>
        <source>Acceptance</source>
        <translation>取舍</translation>
    </message>
    <message>
        <source>Running Kraken 2, then screening…</source>
        <translation>正在运行 Kraken 2，随后筛查…</translation>
    </message>
    <message>
        <source>Screening…</source>
        <translation>正在筛查…</translation>
    </message>
    <message>
        <source>Press “Screen the rest” to go on.</source>
        <translation>点击“筛查其余样本”以继续。</translation>
    </message>
    <message>
        <source>Screened again</source>
        <translation>已重新筛查</translation>
    </message>
    <message>
        <source>The plate was not screened again, and keeps its earlier results.</source>
        <translation>该板未重新筛查，仍保留原有结果。</translation>
    </message>
    <message>
        <source>Screened again with other options</source>
        <translation>已用其他选项重新筛查</translation>
    </message>
    <message>
        <source>Screening was cancelled.</source>
        <translation>筛查已取消。</translation>
    </message>
    <message>
        <source>Looking for the assemblies…</source>
        <translation>正在查找组装文件…</translation>
    </message>
    <message>
        <source>What is kept of these samples is probably still two cells: %1.</source>
        <translation>这些样本中保留的序列很可能仍来自两个细胞：%1。</translation>
    </message>
    <message>
        <source>Choose the cell or reject the sample. Do not use it as one genome.</source>
        <translation>请选定目标细胞或拒绝该样本，不要将其作为单个基因组使用。</translation>
    </message>
    <message>
        <source>A plate takes one sheet of wells, and %1 is one too.</source>
        <translation>一块板只能使用一份孔位表，而 %1 也是孔位表。</translation>
    </message>
    <message>
        <source>Drop the assemblies with one of them.</source>
        <translation>请将组装序列与其中一份一起拖入。</translation>
    </message>
    <message>
        <source>Sample %1 is signed, so it was not screened again.</source>
        <translation>样本 %1 已签发，因此未重新筛查。</translation>
    </message>
    <message>
        <source>To amend it, screen the plate again from Options.</source>
        <translation>如需修订，请在“选项”中重新筛查该板。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Contaminants</source>
        <translation>污染物</translation>
    </message>
    <message>
        <source>Nearest 16S</source>
        <translation>最相近的 16S</translation>
    </message>
    <message>
        <source>Doublet</source>
        <translation>双细胞</translation>
    </message>
    <message>
        <source>Genome (bp)</source>
        <translation>基因组（bp）</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>完整度</translation>
    </message>
    <message>
        <source>Contamination</source>
        <translation>污染度</translation>
    </message>
    <message>
        <source>MISAG</source>
        <translation>MISAG</translation>
    </message>
    <message>
        <source>GTDB-Tk</source>
        <translation>GTDB-Tk</translation>
    </message>
    <message>
        <source>GTDB lineage</source>
        <translation>GTDB 谱系</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Adapters at</source>
        <translation>接头位置</translation>
    </message>
    <message>
        <source>Phylum</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Sample sheet</source>
        <translation>样本表</translation>
    </message>
    <message>
        <source>Leakage</source>
        <translation>串孔</translation>
    </message>
    <message>
        <source>This is a no-template control.</source>
        <translation>这是无模板对照。</translation>
    </message>
    <message>
        <source>No cell was found.</source>
        <translation>未发现细胞。</translation>
    </message>
    <message>
        <source>Some contigs may not be the cell&apos;s.</source>
        <translation>部分重叠群可能不属于目标细胞。</translation>
    </message>
    <message>
        <source>Some contigs are not the cell&apos;s.</source>
        <translation>部分重叠群不属于目标细胞。</translation>
    </message>
    <message>
        <source>A 16S gene is of another organism than the cell, or than its target.</source>
        <translation>有一个 16S 基因不属于该细胞或其目标分类单元。</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审核</translation>
    </message>
    <message>
        <source>Fits the cell</source>
        <translation>与目标细胞相符</translation>
    </message>
    <message>
        <source>Too short to judge</source>
        <translation>过短，无法判断</translation>
    </message>
    <message>
        <source>Foreign signature</source>
        <translation>外源序列特征</translation>
    </message>
    <message>
        <source>Unusual signature</source>
        <translation>序列特征异常</translation>
    </message>
    <message>
        <source>Could be the cell</source>
        <translation>可能是目标细胞</translation>
    </message>
    <message>
        <source>Possible chimera</source>
        <translation>疑似嵌合体</translation>
    </message>
    <message>
        <source>Carries a 16S gene</source>
        <translation>含 16S 基因</translation>
    </message>
    <message>
        <source>The cell&apos;s label</source>
        <translation>标注同目标细胞</translation>
    </message>
    <message>
        <source>Foreign label</source>
        <translation>外源分类标注</translation>
    </message>
    <message>
        <source>Label and signature differ</source>
        <translation>标注与特征不符</translation>
    </message>
    <message>
        <source>In a control</source>
        <translation>见于对照</translation>
    </message>
    <message>
        <source>Not the chosen cell</source>
        <translation>非所选细胞</translation>
    </message>
    <message>
        <source>Foreign 16S gene</source>
        <translation>外源 16S 基因</translation>
    </message>
    <message>
        <source>Human DNA</source>
        <translation>人源 DNA</translation>
    </message>
    <message>
        <source>phiX</source>
        <translation>phiX</translation>
    </message>
    <message>
        <source>Vector</source>
        <translation>载体</translation>
    </message>
    <message>
        <source>Adapter</source>
        <translation>接头</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>串孔</translation>
    </message>
    <message>
        <source>Reagent DNA</source>
        <translation>试剂 DNA</translation>
    </message>
    <message>
        <source>A person&apos;s decision</source>
        <translation>人工决定</translation>
    </message>
    <message>
        <source>%1 complete, %2 contaminated (%3)</source>
        <translation>完整度 %1，污染度 %2（%3）</translation>
    </message>
    <message>
        <source>MISAG: %1</source>
        <translation>MISAG：%1</translation>
    </message>
    <message>
        <source>%1 (GTDB-Tk)</source>
        <translation>%1（GTDB-Tk）</translation>
    </message>
    <message>
        <source>adapter</source>
        <translation>接头</translation>
    </message>
    <message>
        <source>vector</source>
        <translation>载体</translation>
    </message>
    <message>
        <source>Found: %1.</source>
        <translation>发现：%1。</translation>
    </message>
    <message>
        <source>No cluster is named as the target taxon, so the largest is taken for the cell.</source>
        <translation>没有簇被鉴定为目标分类单元，因此以最大的簇作为目标细胞。</translation>
    </message>
    <message>
        <source>Name each genome as its sample is named, or as Decant exported it.</source>
        <translation>请用样本名或 Decant 导出时的文件名为各基因组命名。</translation>
    </message>
    <message>
        <source>No genome of this table is a sample of the open plate.</source>
        <translation>此表中没有任何基因组属于当前打开的板。</translation>
    </message>
    <message>
        <source>These genomes are not on the plate: %1.</source>
        <translation>这些基因组不在板上：%1。</translation>
    </message>
    <message>
        <source>These were measured before they were cleaned: %1.</source>
        <translation>这些样本的评估是在去污染之前进行的：%1。</translation>
    </message>
    <message>
        <source>For a MISAG tier, measure the exported genomes.</source>
        <translation>如需 MISAG 等级，请评估导出的基因组。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no percentage.</source>
        <translation>“%1”不是百分数。</translation>
    </message>
    <message>
        <source>Bring the table as the tool wrote it.</source>
        <translation>请使用该工具原样输出的表格。</translation>
    </message>
    <message>
        <source>This is no table of CheckM, CheckM2 or GTDB-Tk.</source>
        <translation>这不是 CheckM、CheckM2 或 GTDB-Tk 的结果表。</translation>
    </message>
    <message>
        <source>It needs the columns Completeness and Contamination beside Bin Id or Name, or else user_genome and classification.</source>
        <translation>表中需有 Bin Id 或 Name 列及 Completeness、Contamination 列，或者 user_genome 和 classification 列。</translation>
    </message>
    <message>
        <source>This row names no genome.</source>
        <translation>此行没有基因组名称。</translation>
    </message>
    <message>
        <source>%1 is listed twice.</source>
        <translation>%1 列出了两次。</translation>
    </message>
    <message>
        <source>Keep one row for each sample.</source>
        <translation>每个样本只保留一行。</translation>
    </message>
    <message>
        <source>In the selection</source>
        <translation>见于所选序列</translation>
    </message>
    <message>
        <source>No cell is accepted, so there is nothing to submit.</source>
        <translation>尚未接受任何细胞，没有可提交的内容。</translation>
    </message>
    <message>
        <source>Accept the cells that you want first.</source>
        <translation>请先接受所需的细胞。</translation>
    </message>
    <message>
        <source>No contig is left of these cells, so they have no file: %1.</source>
        <translation>这些细胞没有剩余的重叠群，因此没有文件：%1。</translation>
    </message>
    <message>
        <source>These cells are neither accepted nor rejected, and were left out: %1.</source>
        <translation>这些细胞既未接受也未拒绝，未予导出：%1。</translation>
    </message>
    <message>
        <source>Try again when that is done.</source>
        <translation>请在完成后重试。</translation>
    </message>
    <message>
        <source>These decisions do not apply to the new results, and were withdrawn: %1.</source>
        <translation>以下决定不适用于新结果，已撤回：%1。</translation>
    </message>
    <message>
        <source>The others were kept. The audit trail has the whole list.</source>
        <translation>其余决定已保留。完整列表见审计追踪。</translation>
    </message>
    <message>
        <source>These samples have new results, so their signatures have lapsed: %1.</source>
        <translation>以下样本有了新结果，其签名已失效：%1。</translation>
    </message>
    <message>
        <source>Review and sign them again.</source>
        <translation>请重新审核并签发。</translation>
    </message>
    <message>
        <source>A signature is being saved.</source>
        <translation>正在保存签名。</translation>
    </message>
    <message>
        <source>Nothing can be signed while results are being computed.</source>
        <translation>正在计算结果，暂时无法签发。</translation>
    </message>
    <message>
        <source>The analysis changed after it was shown for signing, so nothing was signed.</source>
        <translation>分析在显示供签发之后发生了变化，因此未签发任何内容。</translation>
    </message>
    <message>
        <source>Review it, and sign again.</source>
        <translation>请审核后重新签发。</translation>
    </message>
    <message>
        <source>The analysis is being saved.</source>
        <translation>正在保存分析。</translation>
    </message>
    <message>
        <source>Nothing was signed.</source>
        <translation>未签发任何内容。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
    <message>
        <source>New results</source>
        <translation>新结果</translation>
    </message>
    <message>
        <source>This row names no specimen type.</source>
        <translation>此行未指明标本类型。</translation>
    </message>
    <message>
        <source>Give the types as the sample sheet writes them, between semicolons.</source>
        <translation>请按样本表中的写法填写类型，以分号分隔。</translation>
    </message>
    <message>
        <source>This standing dismissal is incomplete.</source>
        <translation>此长期排除规则不完整。</translation>
    </message>
    <message>
        <source>Give an organism, its usual RPM, a reason, who made it, and the date as YYYY-MM-DD.</source>
        <translation>请填写微生物、其通常 RPM、理由、制定人，以及 YYYY-MM-DD 格式的日期。</translation>
    </message>
    <message>
        <source>Usual RPM</source>
        <translation>通常 RPM</translation>
    </message>
    <message>
        <source>Reading the laboratory’s folder…</source>
        <translation>正在读取实验室文件夹…</translation>
    </message>
    <message>
        <source>Filtering…</source>
        <translation>正在过滤…</translation>
    </message>
    <message>
        <source>The run has not been filtered.</source>
        <translation>该批次尚未过滤。</translation>
    </message>
    <message>
        <source>Filtered again with a typed value</source>
        <translation>已用输入的数值重新过滤</translation>
    </message>
    <message>
        <source>Sample’s result</source>
        <translation>样本结果</translation>
    </message>
    <message>
        <source>Ready to sign</source>
        <translation>待签发</translation>
    </message>
    <message>
        <source>Awaiting a second signature</source>
        <translation>待第二人签名</translation>
    </message>
    <message>
        <source>Specimen</source>
        <translation>标本</translation>
    </message>
    <message>
        <source>Patient</source>
        <translation>患者</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>待决定</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>On the flora list for %1, but it has most of the library’s microbial reads.</source>
        <translation>在%1的正常菌群名单上，但占该文库微生物读段的大多数。</translation>
    </message>
    <message>
        <source>On the flora list for %1.</source>
        <translation>在%1的正常菌群名单上。</translation>
    </message>
    <message>
        <source>A standing dismissal by %1 (%2) covers it up to %3 RPM.</source>
        <translation>%1（%2）制定的长期排除规则适用于 %3 RPM 及以下。</translation>
    </message>
    <message>
        <source>%1 of %2 specimens to review</source>
        <translation>%2 份标本中有 %1 份待审核</translation>
    </message>
    <message>
        <source>Findings in %1 of %2 specimens</source>
        <translation>%2 份标本中有 %1 份有发现</translation>
    </message>
    <message numerus="yes">
        <source>No findings in %n specimen(s)</source>
        <translation>
            <numerusform>%n 份标本均无检出</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 invalid, with no result</source>
        <translation>%1 份无效，没有结果</translation>
    </message>
    <message>
        <source>%1 to sign</source>
        <translation>%1 份待签发</translation>
    </message>
    <message>
        <source>%1 to sign a second time</source>
        <translation>%1 份待第二人签名</translation>
    </message>
    <message>
        <source>all signed</source>
        <translation>已全部签发</translation>
    </message>
    <message>
        <source>Reported as detected</source>
        <translation>报告为检出</translation>
    </message>
    <message>
        <source>Reported as indeterminate</source>
        <translation>报告为不确定</translation>
    </message>
    <message>
        <source>Reported as normal flora</source>
        <translation>报告为正常菌群</translation>
    </message>
    <message>
        <source>Standing dismissal</source>
        <translation>长期排除</translation>
    </message>
    <message>
        <source>Signed as shown</source>
        <translation>按所示签发</translation>
    </message>
    <message numerus="yes">
        <source>%n undecided finding(s), listed first, will be reported.</source>
        <translation>
            <numerusform>列在最前的 %n 项未决定的发现将被报告。</numerusform>
        </translation>
    </message>
    <message>
        <source>Specimen’s result</source>
        <translation>标本结果</translation>
    </message>
    <message>
        <source>Near the reagent background</source>
        <translation>接近试剂背景</translation>
    </message>
    <message>
        <source>Also in a negative control</source>
        <translation>阴性对照中亦有检出</translation>
    </message>
    <message>
        <source>Possible carry-over</source>
        <translation>可能为交叉污染</translation>
    </message>
    <message>
        <source>May be a close relative</source>
        <translation>可能为近缘种</translation>
    </message>
    <message>
        <source>Possible contaminant</source>
        <translation>可能为污染</translation>
    </message>
    <message>
        <source>Also used as a control</source>
        <translation>亦用作对照</translation>
    </message>
    <message>
        <source>Not compared with the background</source>
        <translation>未与背景比较</translation>
    </message>
    <message>
        <source>Each organism was compared with the background of the laboratory’s reagents.</source>
        <translation>每种微生物均已与本实验室的试剂背景比较。</translation>
    </message>
    <message>
        <source>Screen it again.</source>
        <translation>请重新筛查。</translation>
    </message>
    <message>
        <source>Housekeeping genes: %1, where as much of the largest group has %2.</source>
        <translation>管家基因：%1 个，而最大组的等量序列中有 %2 个。</translation>
    </message>
    <message>
        <source>The group is probably another organism.</source>
        <translation>该组很可能是另一种生物。</translation>
    </message>
    <message>
        <source>The group may be another organism, but is more likely an island, prophage or plasmid.</source>
        <translation>该组可能是另一种生物，但更可能是基因组岛、前噬菌体或质粒。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no well.</source>
        <translation>“%1”不是孔位。</translation>
    </message>
    <message>
        <source>Give a row and a column, such as B7.</source>
        <translation>请给出行和列，例如 B7。</translation>
    </message>
    <message>
        <source>This row names neither a sample nor a well.</source>
        <translation>此行既没有样本名也没有孔位。</translation>
    </message>
    <message>
        <source>Give the sheet a column &quot;sample&quot; with the names of the assemblies.</source>
        <translation>请在样本表中加入“sample”列，填写各组装的名称。</translation>
    </message>
    <message>
        <source>The sheet does not list these samples: %1.</source>
        <translation>样本表中没有这些样本：%1。</translation>
    </message>
    <message>
        <source>Name each sample as its file is named, without the extension.</source>
        <translation>样本名应与其文件名一致，不含扩展名。</translation>
    </message>
    <message>
        <source>These rows of the sheet have no assembly: %1.</source>
        <translation>样本表中的这些行没有对应的组装：%1。</translation>
    </message>
    <message>
        <source>The file changed while the plate was being screened.</source>
        <translation>筛查该板期间文件发生了变化。</translation>
    </message>
    <message>
        <source>Normal flora</source>
        <translation>正常菌群</translation>
    </message>
    <message>
        <source>Not marked</source>
        <translation>未标记</translation>
    </message>
    <message>
        <source>Marked invalid</source>
        <translation>已标记为无效</translation>
    </message>
    <message>
        <source>Marked for repeat</source>
        <translation>已标记为复测</translation>
    </message>
    <message>
        <source>Passed with caution</source>
        <translation>通过，需注意</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Metagenomic sequencing</source>
        <translation>宏基因组测序</translation>
    </message>
    <message>
        <source>It was issued under the wrong patient or specimen id.</source>
        <translation>该报告所用的患者编号或标本编号有误。</translation>
    </message>
    <message>
        <source>Not released, since another patient has the same specimen id: %1.</source>
        <translation>因与其他患者的标本编号相同而未发布：%1。</translation>
    </message>
    <message>
        <source>Correct the sample sheet.</source>
        <translation>请更正样本表。</translation>
    </message>
    <message>
        <source>Not released, since they are amended and not yet signed again: %1.</source>
        <translation>因修订后尚未重新签发而未发布：%1。</translation>
    </message>
    <message>
        <source>A result that was sent earlier stands until you sign and release again.</source>
        <translation>在重新签发并发布之前，此前发送的结果仍然有效。</translation>
    </message>
    <message>
        <source>Not released, for want of the second signature: %1.</source>
        <translation>因缺少第二签名而未发布：%1。</translation>
    </message>
    <message>
        <source>Not released, for want of a signature: %1.</source>
        <translation>因未签发而未发布：%1。</translation>
    </message>
    <message>
        <source>No patient’s result is ready for release.</source>
        <translation>没有可发布的患者结果。</translation>
    </message>
    <message>
        <source>Preliminary report</source>
        <translation>初步报告</translation>
    </message>
    <message>
        <source>Final report</source>
        <translation>正式报告</translation>
    </message>
    <message>
        <source>Amended report</source>
        <translation>修订报告</translation>
    </message>
    <message>
        <source>%1 is added, as “%2”.</source>
        <translation>新增%1，结果为“%2”。</translation>
    </message>
    <message>
        <source>%1 was “%2”, and is now “%3”.</source>
        <translation>%1原为“%2”，现为“%3”。</translation>
    </message>
    <message>
        <source>The reads of %1 have changed.</source>
        <translation>%1的读段数已更改。</translation>
    </message>
    <message>
        <source>%1 was “%2”, and is withdrawn.</source>
        <translation>%1原为“%2”，现已撤回。</translation>
    </message>
    <message>
        <source>The details of the patient or the specimen have changed.</source>
        <translation>患者或标本信息已更改。</translation>
    </message>
    <message>
        <source>The result was “%1”, and is now “%2”.</source>
        <translation>结果原为“%1”，现为“%2”。</translation>
    </message>
    <message>
        <source>The test is now to be repeated.</source>
        <translation>现需复测。</translation>
    </message>
    <message>
        <source>The test is no longer to be repeated.</source>
        <translation>不再需要复测。</translation>
    </message>
    <message>
        <source>The quality control has changed.</source>
        <translation>质控结果已更改。</translation>
    </message>
    <message>
        <source>The comment has changed.</source>
        <translation>备注已更改。</translation>
    </message>
    <message>
        <source>The laboratory has declared this test invalid. It is not a negative result.</source>
        <translation>实验室判定本次检测无效。这不是阴性结果。</translation>
    </message>
    <message>
        <source>No organism is reported in this specimen.</source>
        <translation>本标本中没有需报告的微生物。</translation>
    </message>
    <message>
        <source>Only normal flora is reported in this specimen.</source>
        <translation>本标本中仅见正常菌群。</translation>
    </message>
    <message>
        <source>The evidence neither confirms nor excludes the organisms listed as indeterminate.</source>
        <translation>现有证据既不能确认也不能排除列为“不确定”的微生物。</translation>
    </message>
    <message>
        <source>The test failed quality control. It is not a negative result.</source>
        <translation>本次检测质控未通过。这不是阴性结果。</translation>
    </message>
    <message>
        <source>The test failed quality control, so other organisms may have been missed.</source>
        <translation>本次检测质控未通过，可能漏检其他微生物。</translation>
    </message>
    <message>
        <source>Part of the test is invalid: %1 failed quality control. Organisms that only this part can show may have been missed.</source>
        <translation>部分检测无效：%1 质控未通过。仅该部分能检出的微生物可能被漏检。</translation>
    </message>
    <message>
        <source>The test is to be repeated. This is not a negative result.</source>
        <translation>本次检测需复测。这不是阴性结果。</translation>
    </message>
    <message>
        <source>The test is to be repeated.</source>
        <translation>本次检测需复测。</translation>
    </message>
    <message>
        <source>%1, %2 reads</source>
        <translation>%1，%2 条读段</translation>
    </message>
    <message>
        <source>Once signed, this report will replace report %1 of %2.</source>
        <translation>签发后，本报告将取代 %2 签发的报告 %1。</translation>
    </message>
    <message>
        <source>This report replaces report %1 of %2.</source>
        <translation>本报告取代 %2 签发的报告 %1。</translation>
    </message>
    <message>
        <source>The result is unchanged.</source>
        <translation>结果未变。</translation>
    </message>
    <message>
        <source>Reason: %1</source>
        <translation>原因：%1</translation>
    </message>
    <message>
        <source>%1 have the specimen id “%2”, but not the same patient. They are kept apart, and cannot be released.</source>
        <translation>%1 的标本编号均为“%2”，但患者不同。它们不会合并，也不能发布。</translation>
    </message>
    <message>
        <source>%1 in %2 of %3</source>
        <translation>%1：%3 个中的 %2 个</translation>
    </message>
    <message>
        <source>No such sample</source>
        <translation>无此样本</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>未签发</translation>
    </message>
    <message>
        <source>Positive predictive value</source>
        <translation>阳性预测值</translation>
    </message>
    <message>
        <source>The limit lies outside the levels that were tested.</source>
        <translation>检出限落在已测浓度范围之外。</translation>
    </message>
    <message>
        <source>No probit fits these results. Test more replicates, at two or more levels that are detected only some of the time.</source>
        <translation>这些结果无法拟合 Probit 模型。请在至少两个仅部分检出的浓度上增加重复。</translation>
    </message>
    <message>
        <source>No limit can be given, since even the highest level is not always detected.</source>
        <translation>即使最高浓度也未能全部检出，因此无法给出检出限。</translation>
    </message>
    <message>
        <source>%1, indeterminate</source>
        <translation>%1（不确定）</translation>
    </message>
    <message>
        <source>Negative predictive value</source>
        <translation>阴性预测值</translation>
    </message>
    <message>
        <source>Sensitivity, if indeterminate is positive</source>
        <translation>灵敏度（不确定计为阳性）</translation>
    </message>
    <message>
        <source>Specificity, if indeterminate is positive</source>
        <translation>特异度（不确定计为阳性）</translation>
    </message>
    <message>
        <source>Groups of replicates that agree</source>
        <translation>结果一致的重复组</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>例数</translation>
    </message>
    <message>
        <source>Diagnosis</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Limit of detection</source>
        <translation>检出限</translation>
    </message>
    <message>
        <source>All detected from</source>
        <translation>全部检出的最低浓度</translation>
    </message>
    <message>
        <source>Spike level</source>
        <translation>加标浓度</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Replicates of</source>
        <translation>重复组</translation>
    </message>
    <message>
        <source>Detected in some only</source>
        <translation>仅在部分重复中检出</translation>
    </message>
    <message>
        <source>Specimens</source>
        <translation>标本</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Spike levels</source>
        <translation>加标浓度</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>No sample could be compared with a diagnosis</source>
        <translation>没有可与诊断比较的样本</translation>
    </message>
    <message>
        <source>Agreement with the diagnosis in %1 of %2 samples</source>
        <translation>%2 个样本中有 %1 个与诊断一致</translation>
    </message>
    <message>
        <source>The reportable organisms are those of %1.</source>
        <translation>可报告的微生物以 %1 为准。</translation>
    </message>
    <message>
        <source>Every organism that a report gives as detected counts.</source>
        <translation>报告中列为检出的每种微生物均计入。</translation>
    </message>
    <message>
        <source>Indeterminate, and counted as negative: %1.</source>
        <translation>不确定，按阴性计：%1。</translation>
    </message>
    <message>
        <source>Excluded as invalid: %1.</source>
        <translation>因无效而排除：%1。</translation>
    </message>
    <message>
        <source>Excluded as unsigned: %1.</source>
        <translation>因未签发而排除：%1。</translation>
    </message>
    <message>
        <source>Excluded, since no run has them: %1.</source>
        <translation>因不在任何批次中而排除：%1。</translation>
    </message>
    <message>
        <source>The diagnosis names no organism, so any reportable one counts as a true positive: %1.</source>
        <translation>诊断未写明微生物，因此任一可报告的微生物均计为真阳性：%1。</translation>
    </message>
    <message>
        <source>Write positive, negative, or the name or taxid of an organism.</source>
        <translation>请填写 positive、negative，或微生物的名称或 taxid。</translation>
    </message>
    <message>
        <source>The mark in the level “%1” may separate thousands or decimals.</source>
        <translation>浓度“%1”中的分隔符既可能是千位分隔符，也可能是小数点。</translation>
    </message>
    <message>
        <source>The level “%1” is no number.</source>
        <translation>浓度“%1”不是数字。</translation>
    </message>
    <message>
        <source>Write it as 1000, 0.5 or 1e3.</source>
        <translation>请写成 1000、0.5 或 1e3 的形式。</translation>
    </message>
    <message>
        <source>This row has a spike level, but names no organism.</source>
        <translation>此行有加标浓度，但未写明微生物。</translation>
    </message>
    <message>
        <source>Give the spiked organism as the diagnosis.</source>
        <translation>请在诊断中填写加标的微生物。</translation>
    </message>
    <message>
        <source>%1 has two levels of %2.</source>
        <translation>%1 中的 %2 有两个浓度。</translation>
    </message>
    <message>
        <source>Keep the row that is right, or tell the samples apart in a column “run”.</source>
        <translation>请保留正确的一行，或用“run”列区分这些样本。</translation>
    </message>
    <message>
        <source>Several runs have a sample %1: %2.</source>
        <translation>多个批次都有样本 %1：%2。</translation>
    </message>
    <message>
        <source>Say which is meant in a column “run”, by the name of its analysis file or folder.</source>
        <translation>请在“run”列中用分析文件或文件夹的名称指明批次。</translation>
    </message>
    <message>
        <source>Automatic results</source>
        <translation>自动结果</translation>
    </message>
    <message>
        <source>Signed results</source>
        <translation>已签发结果</translation>
    </message>
    <message>
        <source>Somebody has saved this dossier since you opened it.</source>
        <translation>在您打开之后，已有人保存过此档案。</translation>
    </message>
    <message>
        <source>Save yours under another name.</source>
        <translation>请换一个名称保存您的档案。</translation>
    </message>
    <message>
        <source>The run’s negative controls</source>
        <translation>本批次的阴性对照</translation>
    </message>
    <message>
        <source>Unnamed model of %1</source>
        <translation>%1 的未命名模型</translation>
    </message>
    <message>
        <source>Model: %1 (%2)</source>
        <translation>模型：%1（%2）</translation>
    </message>
    <message numerus="yes">
        <source>This would replace or remove %n existing file(s):</source>
        <translation>
            <numerusform>这将替换或删除 %n 个现有文件：</numerusform>
        </translation>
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
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Who is reviewing?</source>
        <translation>审核人是谁？</translation>
    </message>
    <message>
        <source>Enter your name. The audit trail records it with each decision, and Settings can change it.</source>
        <translation>请输入您的姓名。审计追踪会随每项决定记录该姓名，可在“设置”中更改。</translation>
    </message>
    <message numerus="yes">
        <source>the %n chosen sample(s)</source>
        <translation>
            <numerusform>所选的 %n 个样本</numerusform>
        </translation>
    </message>
    <message>
        <source>What you sign</source>
        <translation>您签发的内容</translation>
    </message>
    <message>
        <source>I have &amp;read the undecided rows, and sign them as they are</source>
        <translation>我已阅读未决定的各行，并按现状签发(&amp;R)</translation>
    </message>
    <message>
        <source>Signing saves the analysis and locks these samples. A later change is recorded as an amendment.</source>
        <translation>签发会保存分析并锁定这些样本。此后的更改将记录为修订。</translation>
    </message>
    <message>
        <source>None: the built-in taxonomy is used</source>
        <translation>无：使用内置分类库</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Decant names organisms by a built-in copy of NCBI&apos;s taxonomy. If your classifier&apos;s database is newer, unpack NCBI&apos;s taxdump.tar.gz and choose its folder. Decant keeps its own copy, and saved analyses keep their names.</source>
        <translation>Decant 使用内置的 NCBI 分类库为生物命名。如果分类软件的数据库更新，请解压 NCBI 的 taxdump.tar.gz 并选择其文件夹。Decant 会自行保留副本，已保存的分析保持原有名称。</translation>
    </message>
    <message>
        <source>Newer ta&amp;xdump:</source>
        <translation>较新的 taxdump(&amp;X)：</translation>
    </message>
    <message>
        <source>Choose an NCBI taxdump</source>
        <translation>选择 NCBI taxdump</translation>
    </message>
    <message>
        <source>Reading the taxonomy…</source>
        <translation>正在读取分类库…</translation>
    </message>
    <message>
        <source>No blank holds it.</source>
        <translation>没有空白含有它。</translation>
    </message>
    <message>
        <source>Where its background fits</source>
        <translation>其背景所符合的位置</translation>
    </message>
    <message>
        <source>A library with no reads is drawn at 0.5.</source>
        <translation>没有读段的文库绘于 0.5 处。</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>比较对象</translation>
    </message>
    <message>
        <source>Reads of %1</source>
        <translation>%1 的读段数</translation>
    </message>
    <message>
        <source>Other taxa of this library</source>
        <translation>本文库的其他分类单元</translation>
    </message>
    <message>
        <source>Its close relative</source>
        <translation>其近缘种</translation>
    </message>
    <message>
        <source>Rank in this library</source>
        <translation>在本文库中的排名</translation>
    </message>
    <message>
        <source>%1
Reads: %2</source>
        <translation>%1
读段数：%2</translation>
    </message>
    <message>
        <source>In half of the blanks</source>
        <translation>见于半数空白</translation>
    </message>
    <message>
        <source>In fewer</source>
        <translation>见于较少空白</translation>
    </message>
    <message>
        <source>%1 of %2 patients</source>
        <translation>%2 名患者中的 %1 名</translation>
    </message>
    <message numerus="yes">
        <source>%1, over %n library(ies)</source>
        <translation>
            <numerusform>%1，基于 %n 个文库</numerusform>
        </translation>
    </message>
    <message>
        <source>Usual: %1. Limit: %2.</source>
        <translation>通常水平：%1。控制限：%2。</translation>
    </message>
    <message>
        <source>% of patients</source>
        <translation>患者比例（%）</translation>
    </message>
    <message>
        <source>Million reads</source>
        <translation>百万条读段</translation>
    </message>
    <message>
        <source>New lot</source>
        <translation>新批号</translation>
    </message>
    <message>
        <source>Usual</source>
        <translation>通常水平</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>控制限</translation>
    </message>
    <message>
        <source>No such library in this period.</source>
        <translation>该时段内没有此类文库。</translation>
    </message>
    <message>
        <source>Too few runs so far for limits or alerts.</source>
        <translation>批次尚少，还没有控制限，也不会触发警报。</translation>
    </message>
    <message numerus="yes">
        <source>Too short to draw: %n contig(s).</source>
        <translation>
            <numerusform>过短而未绘出：%n 个重叠群。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Too short to draw: %n contig(s), %1 of them removed.</source>
        <translation>
            <numerusform>过短而未绘出：%n 个重叠群，其中 %1 个已去除。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leak&apos;s path</source>
        <translation>串孔方向</translation>
    </message>
    <message>
        <source>Genome: %1</source>
        <translation>基因组：%1</translation>
    </message>
    <message>
        <source>Leaked into %1: %2</source>
        <translation>串入 %1：%2</translation>
    </message>
    <message>
        <source>Genome (Mb)</source>
        <translation>基因组（Mb）</translation>
    </message>
    <message>
        <source>Detected (%)</source>
        <translation>检出率（%）</translation>
    </message>
    <message>
        <source>Tested levels</source>
        <translation>已测浓度</translation>
    </message>
    <message>
        <source>Probit</source>
        <translation>Probit 曲线</translation>
    </message>
    <message>
        <source>Choose a list</source>
        <translation>选择名单</translation>
    </message>
    <message>
        <source>Save a copy to edit…</source>
        <translation>另存副本以编辑…</translation>
    </message>
    <message>
        <source>Save the default list</source>
        <translation>保存默认名单</translation>
    </message>
    <message>
        <source>The default list, which is model-labelled</source>
        <translation>默认名单（由 AI 模型标注）</translation>
    </message>
    <message>
        <source>Watchlist:</source>
        <translation>关注名单：</translation>
    </message>
    <message>
        <source>Fewest reads for Detected, %1:</source>
        <translation>判为检出的最少读段数（%1）：</translation>
    </message>
    <message>
        <source>Report as detected</source>
        <translation>报告为检出</translation>
    </message>
    <message>
        <source>Report as indeterminate</source>
        <translation>报告为不确定</translation>
    </message>
    <message>
        <source>Report as normal flora</source>
        <translation>报告为正常菌群</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Withdraw decision</source>
        <translation>撤回决定</translation>
    </message>
    <message>
        <source>Why dismiss %1 in %2?</source>
        <translation>请填写排除理由（%2，%1）。</translation>
    </message>
    <message>
        <source>Why report %1 in %2 in this way?</source>
        <translation>为何如此报告 %2 中的 %1？</translation>
    </message>
    <message numerus="yes">
        <source>Why dismiss these %n finding(s)?</source>
        <translation>
            <numerusform>为何排除这 %n 项检出？</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Why report these %n finding(s) in this way?</source>
        <translation>
            <numerusform>为何如此报告这 %n 项检出？</numerusform>
        </translation>
    </message>
    <message>
        <source>Among them are detected watchlist organisms: %1.</source>
        <translation>其中有已检出的关注名单微生物：%1。</translation>
    </message>
    <message>
        <source>Of the first tier: %1.</source>
        <translation>属于第一级的有：%1。</translation>
    </message>
    <message>
        <source>&amp;Also dismiss in later runs, up to %1 times the usual level</source>
        <translation>今后的批次也排除，限通常水平的 %1 倍以内(&amp;A)</translation>
    </message>
    <message>
        <source>Choose a reason above, or type one</source>
        <translation>选择上方的理由，或自行输入</translation>
    </message>
    <message>
        <source>Choose the folder that the information system reads</source>
        <translation>选择信息系统读取的文件夹</translation>
    </message>
    <message>
        <source>Likely contaminant</source>
        <translation>可能为污染</translation>
    </message>
    <message>
        <source>Too few reads to report</source>
        <translation>读段数过少，不予报告</translation>
    </message>
    <message>
        <source>Reagent or water organism</source>
        <translation>试剂或水源微生物</translation>
    </message>
    <message>
        <source>Skin organism from collection</source>
        <translation>采样带入的皮肤菌</translation>
    </message>
    <message>
        <source>Carry-over from another sample</source>
        <translation>来自其他样本的交叉污染</translation>
    </message>
    <message>
        <source>Misassigned from a close relative</source>
        <translation>近缘种读段误分</translation>
    </message>
    <message>
        <source>Fits the clinical picture</source>
        <translation>与临床表现相符</translation>
    </message>
    <message>
        <source>Confirmed by another test</source>
        <translation>已由其他检测证实</translation>
    </message>
    <message>
        <source>Needs confirmation by another test</source>
        <translation>需由其他检测确认</translation>
    </message>
    <message>
        <source>Usual at this site</source>
        <translation>该部位常见</translation>
    </message>
    <message>
        <source>One reason on each line</source>
        <translation>每行一条理由</translation>
    </message>
    <message>
        <source>Standing dismissals</source>
        <translation>长期排除规则</translation>
    </message>
    <message>
        <source>There are none. To make one, dismiss a finding and tick “Also dismiss in later runs”.</source>
        <translation>暂无规则。排除某项检出时勾选“今后的批次也排除”即可建立。</translation>
    </message>
    <message>
        <source>End the chosen ones</source>
        <translation>终止所选规则</translation>
    </message>
    <message numerus="yes">
        <source>%n standing dismissal(s) will apply from the next run. Settings lists them.</source>
        <translation>
            <numerusform>%n 条长期排除规则将自下一批次起生效，可在设置中查看。</numerusform>
        </translation>
    </message>
    <message>
        <source>A result is released only with a &amp;second signature</source>
        <translation>结果须经第二人签名方可发布(&amp;S)</translation>
    </message>
    <message>
        <source>The default lists, which are model-labelled</source>
        <translation>默认名单（由 AI 模型标注）</translation>
    </message>
    <message>
        <source>Looking at the files…</source>
        <translation>正在查看文件…</translation>
    </message>
    <message>
        <source>Reasons to &amp;dismiss:</source>
        <translation>排除理由(&amp;D)：</translation>
    </message>
    <message>
        <source>Reasons to &amp;report:</source>
        <translation>报告理由(&amp;R)：</translation>
    </message>
    <message>
        <source>Flora lists:</source>
        <translation>正常菌群名单：</translation>
    </message>
    <message>
        <source>Standing dismissals:</source>
        <translation>长期排除规则：</translation>
    </message>
    <message>
        <source>A sample is positive when a reportable organism is detected in it. A true positive needs every organism that its diagnosis names. Indeterminate counts as negative, except where a measure says otherwise. The intervals are exact (Clopper–Pearson).</source>
        <translation>样本中检出可报告的微生物即为阳性。真阳性须检出诊断所列的每种微生物。除非指标另有说明，不确定计为阴性。区间为精确区间（Clopper–Pearson）。</translation>
    </message>
    <message>
        <source>The dossier holds no dilution series.</source>
        <translation>档案中没有梯度稀释系列。</translation>
    </message>
    <message>
        <source>The limit is the level that is detected 95% of the time, by probit regression on the logarithm of the level. Its interval is by the delta method.</source>
        <translation>检出限是检出率为 95% 的浓度，由对浓度对数的 Probit 回归得出。其区间用 delta 法计算。</translation>
    </message>
    <message>
        <source>The dossier holds no replicates.</source>
        <translation>档案中没有重复样本。</translation>
    </message>
    <message>
        <source>Two replicates agree when the same reportable organisms are detected in both.</source>
        <translation>两个重复检出的可报告微生物相同即为一致。</translation>
    </message>
    <message>
        <source>Runs and inputs</source>
        <translation>批次与输入</translation>
    </message>
    <message>
        <source>Reportable organisms</source>
        <translation>可报告的微生物</translation>
    </message>
    <message>
        <source>Validation dossier</source>
        <translation>验证档案</translation>
    </message>
    <message>
        <source>Approval</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Name and date</source>
        <translation>姓名与日期</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>This file cannot be read as an image.</source>
        <translation>无法将此文件作为图片读取。</translation>
    </message>
    <message>
        <source>Save the logo as PNG.</source>
        <translation>请将徽标另存为 PNG。</translation>
    </message>
    <message>
        <source>Taxa in fewer than half of the blanks, which are modelled too: %1.</source>
        <translation>见于不足半数空白、同样已建模的分类单元：%1。</translation>
    </message>
    <message>
        <source>%1: %2 (%3)</source>
        <translation>%1：%2（%3）</translation>
    </message>
    <message>
        <source>Contigs, by basis</source>
        <translation>重叠群（按依据）</translation>
    </message>
    <message>
        <source>These are the %1 longest of %2. The plate&apos;s tables list them all.</source>
        <translation>以上为 %2 个中最长的 %1 个。完整列表见板的表格。</translation>
    </message>
    <message>
        <source>%1: verdict</source>
        <translation>%1：判定</translation>
    </message>
    <message>
        <source>%1: main contaminant</source>
        <translation>%1：主要污染物</translation>
    </message>
    <message>
        <source>Nothing is left to review.</source>
        <translation>没有待审核的内容。</translation>
    </message>
    <message>
        <source>Genome quality</source>
        <translation>基因组质量</translation>
    </message>
    <message>
        <source>These figures come from CheckM, CheckM2 or GTDB-Tk, and no signature covers them. A high-quality draft also needs the 23S and 5S genes and 18 tRNAs, which were not checked.</source>
        <translation>这些数据来自 CheckM、CheckM2 或 GTDB-Tk，不在签名范围之内。高质量草图还须含 23S、5S 基因和 18 种 tRNA，此处未作检查。</translation>
    </message>
    <message>
        <source>Nothing is removed.</source>
        <translation>未去除任何序列。</translation>
    </message>
    <message>
        <source>No trend raised an alert in this period.</source>
        <translation>该时段内没有趋势触发警报。</translation>
    </message>
    <message numerus="yes">
        <source>%n alert(s) in this period.</source>
        <translation>
            <numerusform>该时段内有 %n 条警报。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reagent lots</source>
        <translation>试剂批号</translation>
    </message>
    <message>
        <source>Protocols and kits</source>
        <translation>检测流程和试剂盒</translation>
    </message>
    <message>
        <source>Patients’ libraries</source>
        <translation>患者文库</translation>
    </message>
    <message>
        <source>%1, of which %2 detected, %3 invalid and %4 unsigned</source>
        <translation>%1 个，其中检出 %2 个、无效 %3 个、未签发 %4 个</translation>
    </message>
    <message>
        <source>%1, of which %2 failed</source>
        <translation>%1 个，其中 %2 个不合格</translation>
    </message>
    <message>
        <source>Files that could not be read</source>
        <translation>无法读取的文件</translation>
    </message>
    <message>
        <source>Reviewed by, and date</source>
        <translation>审核人及日期</translation>
    </message>
    <message>
        <source>There is no run of this lot in this period.</source>
        <translation>该时段内没有此批号的批次。</translation>
    </message>
    <message>
        <source>QC summary</source>
        <translation>质控总结</translation>
    </message>
    <message>
        <source>Alerts</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>Control charts</source>
        <translation>质控图</translation>
    </message>
    <message>
        <source>Most common in the blanks</source>
        <translation>空白中最常见的微生物</translation>
    </message>
    <message>
        <source>Background and reagent lot</source>
        <translation>背景与试剂批号</translation>
    </message>
    <message>
        <source>Result of this library</source>
        <translation>本文库的结果</translation>
    </message>
    <message>
        <source>Seen and not reported</source>
        <translation>测到但未报告</translation>
    </message>
    <message>
        <source>No taxon is common to this run’s patients.</source>
        <translation>本批次患者没有共有的分类单元。</translation>
    </message>
    <message>
        <source>Counted over the whole run. The exported workbook names them all.</source>
        <translation>按整个批次计数。导出的工作簿列有全部名称。</translation>
    </message>
    <message>
        <source>Technical annex</source>
        <translation>技术附件</translation>
    </message>
    <message>
        <source>Requested by</source>
        <translation>申请人</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>检测项目</translation>
    </message>
    <message>
        <source>Collected</source>
        <translation>采集时间</translation>
    </message>
    <message>
        <source>Report number</source>
        <translation>报告编号</translation>
    </message>
    <message>
        <source>Identity in doubt</source>
        <translation>身份存疑</translation>
    </message>
    <message>
        <source>The laboratory’s records give this specimen id to more than one patient.</source>
        <translation>实验室记录中，此标本编号对应不止一位患者。</translation>
    </message>
    <message>
        <source>Preliminary</source>
        <translation>初步结果</translation>
    </message>
    <message>
        <source>This result awaits a second signature, and may change.</source>
        <translation>此结果尚待第二签名，可能更改。</translation>
    </message>
    <message>
        <source>The laboratory has not signed this result, and it may change.</source>
        <translation>实验室尚未签发此结果，结果可能更改。</translation>
    </message>
    <message>
        <source>Amended</source>
        <translation>已修订</translation>
    </message>
    <message>
        <source>Nucleic acid from the specimen was sequenced, and the reads were assigned to organisms.</source>
        <translation>对标本中的核酸进行测序，并将读段归类到各微生物。</translation>
    </message>
    <message>
        <source>Reads are not a measure of the load. A detected organism may be the cause of disease, a coloniser or a contaminant from collection. A result of “Not detected” does not rule out an infection. Interpret the result with the clinical findings.</source>
        <translation>读段数不代表病原载量。检出的微生物可能是致病原、定植菌或采样时带入的污染。“未检出”不能排除感染。请结合临床表现解读结果。</translation>
    </message>
    <message>
        <source>Method and limits</source>
        <translation>方法与局限性</translation>
    </message>
    <message>
        <source>No well keeps this sequence.</source>
        <translation>没有任何孔保留此序列。</translation>
    </message>
    <message numerus="yes">
        <source>To remove from %n well(s): %1</source>
        <translation>
            <numerusform>将从 %n 个孔中去除：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Contigs among them that fit their cell: %1. Cells of one species share their own DNA too.</source>
        <translation>其中与所在细胞相符的重叠群：%1 个。同种细胞自身的 DNA 也是相同的。</translation>
    </message>
    <message>
        <source>Remove from every well</source>
        <translation>从所有孔中去除</translation>
    </message>
    <message>
        <source>Looking for the sequence in every well…</source>
        <translation>正在各孔中查找该序列…</translation>
    </message>
    <message>
        <source>Wells, no-template controls and target taxa</source>
        <translation>孔位、无模板对照和目标分类单元</translation>
    </message>
    <message>
        <source>The assembly of one that is not on the plate</source>
        <translation>不在板上的对照的组装序列</translation>
    </message>
    <message>
        <source>Accepted cells: %1. Not decided, and left out: %2.</source>
        <translation>已接受的细胞：%1 个。未决定、不导出：%2 个。</translation>
    </message>
    <message>
        <source>Each accepted cell gets a FASTA file with its adapters trimmed, and a row in genomes.tsv.</source>
        <translation>每个已接受的细胞生成一个已去除接头的 FASTA 文件，并在 genomes.tsv 中占一行。</translation>
    </message>
    <message>
        <source>Include the contigs that are still to review (%1)</source>
        <translation>包含仍待审核的重叠群（%1）</translation>
    </message>
    <message>
        <source>Export the genomes to</source>
        <translation>将基因组导出到</translation>
    </message>
    <message>
        <source>Genomes for submission</source>
        <translation>供提交的基因组</translation>
    </message>
    <message>
        <source>Filter the next runs with this model</source>
        <translation>用此模型过滤后续批次</translation>
    </message>
    <message>
        <source>Filter the next runs with this model, in place of %1</source>
        <translation>用此模型替代 %1 过滤后续批次</translation>
    </message>
    <message>
        <source>Opening the analysis…</source>
        <translation>正在打开分析…</translation>
    </message>
    <message>
        <source>Choose a logo</source>
        <translation>选择徽标</translation>
    </message>
    <message>
        <source>As the model names it</source>
        <translation>沿用模型中的名称</translation>
    </message>
    <message>
        <source>Address, telephone, accreditation</source>
        <translation>地址、电话、认可资质</translation>
    </message>
    <message>
        <source>Printed under “Method and limits”</source>
        <translation>印在“方法与局限性”之下</translation>
    </message>
    <message>
        <source>&amp;Laboratory:</source>
        <translation>实验室(&amp;L)：</translation>
    </message>
    <message>
        <source>&amp;Contact:</source>
        <translation>联系方式(&amp;C)：</translation>
    </message>
    <message>
        <source>Logo:</source>
        <translation>徽标：</translation>
    </message>
    <message>
        <source>Your &amp;statement on the test:</source>
        <translation>检测声明(&amp;S)：</translation>
    </message>
    <message>
        <source>Letterhead</source>
        <translation>报告抬头</translation>
    </message>
    <message>
        <source>Taxonomy</source>
        <translation>分类库</translation>
    </message>
    <message>
        <source>Common to the run: %1. The published method cannot tell contamination from an outbreak.</source>
        <translation>本批次普遍存在：%1。已发表的方法无法区分污染与暴发。</translation>
    </message>
    <message>
        <source>Not judged</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>In libraries left out of the fit, the model finds %2 of %3 simulated infections, with %1 false calls a library.</source>
        <translation>在未参与拟合的文库中，模型检出了 %3 个模拟感染中的 %2 个，平均每个文库有 %1 个误判。</translation>
    </message>
    <message>
        <source>%1; %2 other patients have it too, at a level that predicts %3 here, and the blanks do not rule out a contaminant.</source>
        <translation>%1；另外 %2 名患者也有它，按其水平，此处的预测值为 %3，且空白不能排除污染。</translation>
    </message>
    <message>
        <source>Counts (uneven scatter)</source>
        <translation>计数（离散不均）</translation>
    </message>
    <message>
        <source>First raised</source>
        <translation>首次警报</translation>
    </message>
    <message>
        <source>The table has only one row.</source>
        <translation>该表格只有一行。</translation>
    </message>
    <message>
        <source>These are not taken as taxa: %1.</source>
        <translation>以下各项不作为分类单元：%1。</translation>
    </message>
    <message>
        <source>The file has more than the limit of %1 counts above zero.</source>
        <translation>文件中的非零计数超过 %1 个的上限。</translation>
    </message>
    <message>
        <source>This table has %1 rows, and a sheet holds only %2.</source>
        <translation>此表有 %1 行，而一个工作表最多只能容纳 %2 行。</translation>
    </message>
    <message>
        <source>Export it as JSON or TSV.</source>
        <translation>请导出为 JSON 或 TSV。</translation>
    </message>
    <message>
        <source>Bring the output of &quot;samtools depth&quot;, or a bedGraph, with tabs between its columns.</source>
        <translation>请提供“samtools depth”的输出或 bedGraph 文件，各列之间以制表符分隔。</translation>
    </message>
    <message>
        <source>The new wells would change the result of %1, which is signed and stays as it is.</source>
        <translation>新加入的孔会改变 %1 的结果，但该样本已签发，因此保持不变。</translation>
    </message>
    <message>
        <source>Contaminated, now cleaned</source>
        <translation>受污染，已去污染</translation>
    </message>
    <message>
        <source>%1 (%2 cleaned)</source>
        <translation>%1（%2 个已去污染）</translation>
    </message>
    <message>
        <source>The sample is cleaned</source>
        <translation>该样本已去污染</translation>
    </message>
    <message>
        <source>None of the %1 samples needs attention</source>
        <translation>全部 %1 个样本均无需关注</translation>
    </message>
    <message>
        <source>The date “%1” is not clear.</source>
        <translation>日期“%1”不明确。</translation>
    </message>
    <message>
        <source>Write it as YYYY-MM-DD.</source>
        <translation>请写成 YYYY-MM-DD。</translation>
    </message>
    <message>
        <source>The usual RPM “%1” is not a number above zero.</source>
        <translation>通常 RPM“%1”不是大于零的数。</translation>
    </message>
    <message>
        <source>Ended by</source>
        <translation>终止人</translation>
    </message>
    <message>
        <source>Ended on</source>
        <translation>终止时间</translation>
    </message>
    <message>
        <source>95% CI from</source>
        <translation>95% CI 下限</translation>
    </message>
    <message>
        <source>95% CI to</source>
        <translation>95% CI 上限</translation>
    </message>
    <message>
        <source>Found as diagnosed</source>
        <translation>与诊断相符的检出</translation>
    </message>
    <message>
        <source>Also detected</source>
        <translation>其他检出</translation>
    </message>
    <message>
        <source>Agreeing pairs, same run</source>
        <translation>批内一致的配对</translation>
    </message>
    <message>
        <source>Agreeing pairs, other runs</source>
        <translation>批间一致的配对</translation>
    </message>
    <message>
        <source>Unsaved work</source>
        <translation>未保存的工作</translation>
    </message>
    <message>
        <source>Total reads (millions)</source>
        <translation>总读段数（百万）</translation>
    </message>
    <message>
        <source>Observed minus expected (log₂ RPM)</source>
        <translation>观测值减预期值（log₂ RPM）</translation>
    </message>
    <message>
        <source>No reads</source>
        <translation>无读段</translation>
    </message>
    <message>
        <source>It was detected in no patient.</source>
        <translation>未在任何患者中检出。</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Clean or cleaned</source>
        <translation>未见污染或已去污染</translation>
    </message>
    <message>
        <source>Detected 95% of the time at %1 %2</source>
        <translation>在 %1 %2 时检出率为 95%</translation>
    </message>
    <message numerus="yes">
        <source>%n standing dismissal(s) ended, from the next run.</source>
        <translation>
            <numerusform>已终止 %n 条长期排除规则，自下一批次起生效。</numerusform>
        </translation>
    </message>
    <message>
        <source>In force</source>
        <translation>生效中</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>已终止</translation>
    </message>
    <message>
        <source>Each dismisses its organism up to %1 times the usual RPM. One with no specimen type applies to all types.</source>
        <translation>每条规则排除不超过通常 RPM %1 倍的该微生物。未注明标本类型的规则适用于所有类型。</translation>
    </message>
    <message>
        <source>Show or end…</source>
        <translation>查看或终止…</translation>
    </message>
    <message>
        <source>Each point is a run. Its limit comes from earlier runs, so the first few runs have none and raise no alert. An alert is a jump, a steady change over four runs, or a cluster of one organism in patients.</source>
        <translation>每个点代表一个批次。控制限由此前的批次得出，因此最初几个批次没有控制限，也不会触发警报。警报指骤变、连续四个批次的持续变化，或同一微生物在患者中聚集出现。</translation>
    </message>
    <message>
        <source>%1; in %2 other patients it comes with %3 and others, and two or more have as much of it.</source>
        <translation>%1；在另外 %2 名患者中它与 %3 等相伴出现，且至少两名患者达到同等水平。</translation>
    </message>
    <message>
        <source>%1, which can be chance in a library that has %2 stray taxa of one or two reads.</source>
        <translation>%1；该文库有 %2 个仅一两条读段的零星分类单元，这一数量可能是偶然。</translation>
    </message>
    <message>
        <source>This is probably two related cells: many genes occur as two diverged copies, and their contigs cannot all be told apart. Taxon labels may separate them.</source>
        <translation>这很可能是两个近缘细胞：许多基因有两个序列不同的拷贝，而它们的重叠群无法完全区分。分类标注也许能将其分开。</translation>
    </message>
    <message>
        <source>; </source>
        <translation>；</translation>
    </message>
    <message>
        <source>%1% of it consists of diverged copies of that group&apos;s genes, as a relative&apos;s genome would.</source>
        <translation>它有 %1% 以不同的序列重复了该组的基因，像是近缘生物的基因组。</translation>
    </message>
    <message>
        <source>The number of subsamples that vote on the confidences. 0 is 2 under the extended method and 10 under the published one.</source>
        <translation>参与置信度投票的子样本数。设为 0 时，扩展方法用 2 个，已发表方法用 10 个。</translation>
    </message>
</context>
<context>
    <name>decant::ui::AcceptanceBar</name>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Accept the selected cells for submission</source>
        <translation>接受所选细胞以供提交</translation>
    </message>
    <message>
        <source>Reject…</source>
        <translation>拒绝…</translation>
    </message>
    <message>
        <source>Leave the selected cells out of the exports</source>
        <translation>导出时略去所选细胞</translation>
    </message>
    <message>
        <source>Reject cells</source>
        <translation>拒绝细胞</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Note…</source>
        <translation>说明…</translation>
    </message>
    <message>
        <source>Write a note on the selected cells</source>
        <translation>为所选细胞填写说明</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>填写说明</translation>
    </message>
    <message>
        <source>Leave undecided</source>
        <translation>改为未决定</translation>
    </message>
    <message>
        <source>No-template control</source>
        <translation>无模板对照</translation>
    </message>
    <message>
        <source>%1 samples selected</source>
        <translation>已选 %1 个样本</translation>
    </message>
    <message>
        <source>Accept cells</source>
        <translation>接受细胞</translation>
    </message>
    <message>
        <source>Accept anyway</source>
        <translation>仍然接受</translation>
    </message>
    <message>
        <source>A note on %1, if you want one:</source>
        <translation>对 %1 的说明（可不填）：</translation>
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
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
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
    <message>
        <source>Replace signed results</source>
        <translation>替换已签发的结果</translation>
    </message>
    <message>
        <source>Signed off already: %1. New results are recorded as an amendment, and need new signatures. Decisions that still apply are kept.</source>
        <translation>已签发：%1。新结果将记录为修订，并需要重新签名。仍然适用的决定会保留。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Nothing can be signed until the results are complete.</source>
        <translation>结果完成之前无法签发。</translation>
    </message>
    <message>
        <source>Not signed until the analysis is saved.</source>
        <translation>分析保存后签发才生效。</translation>
    </message>
    <message>
        <source>The files that were exported beside this analysis lack its latest decisions.</source>
        <translation>此分析旁已导出的文件不含其最新决定。</translation>
    </message>
</context>
<context>
    <name>decant::ui::CommonPage</name>
    <message>
        <source>Common to the run</source>
        <translation>本批次共有</translation>
    </message>
    <message>
        <source>The chosen taxa in patients</source>
        <translation>所选分类单元在患者中的情况</translation>
    </message>
    <message>
        <source>No taxon is common to this run’s patients.</source>
        <translation>本批次患者没有共有的分类单元。</translation>
    </message>
    <message>
        <source>Choose one taxon or several above.</source>
        <translation>请在上方选择一个或多个分类单元。</translation>
    </message>
    <message>
        <source>Report as indeterminate</source>
        <translation>报告为不确定</translation>
    </message>
    <message>
        <source>Dismiss in the whole run…</source>
        <translation>在整个批次中排除…</translation>
    </message>
    <message>
        <source>To decide here</source>
        <translation>此处待决定</translation>
    </message>
    <message>
        <source>To decide</source>
        <translation>待决定</translation>
    </message>
    <message>
        <source>Nothing to decide here</source>
        <translation>此处无需决定</translation>
    </message>
    <message>
        <source>Choose the organisms that are contamination, and dismiss them in all unsigned patients at once. A detected finding is kept if it is on the watchlist or stands out from the others.</source>
        <translation>选择属于污染的微生物，即可在所有未签发的患者中一次排除。属于关注名单或明显高于其他患者的已检出结果会予以保留。</translation>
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
    <name>decant::ui::DecisionBar</name>
    <message>
        <source>Report as:</source>
        <translation>报告为：</translation>
    </message>
    <message>
        <source>Detected</source>
        <translation>检出</translation>
    </message>
    <message>
        <source>Report as detected</source>
        <translation>报告为检出</translation>
    </message>
    <message>
        <source>Indeterminate</source>
        <translation>不确定</translation>
    </message>
    <message>
        <source>Report as indeterminate</source>
        <translation>报告为不确定</translation>
    </message>
    <message>
        <source>Normal flora</source>
        <translation>正常菌群</translation>
    </message>
    <message>
        <source>Report as normal flora</source>
        <translation>报告为正常菌群</translation>
    </message>
    <message>
        <source>Dismiss…</source>
        <translation>排除…</translation>
    </message>
    <message>
        <source>Leave out of the report</source>
        <translation>不写入报告</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Withdraw decision</source>
        <translation>撤回决定</translation>
    </message>
    <message>
        <source>Dismiss the rest…</source>
        <translation>排除其余…</translation>
    </message>
    <message>
        <source>Dismiss what is undecided in the chosen specimens, but for detected organisms of the first tier</source>
        <translation>排除所选标本中尚未决定的检出，已检出的第一级微生物除外</translation>
    </message>
    <message>
        <source>Sign as not detected…</source>
        <translation>按未检出签发…</translation>
    </message>
    <message>
        <source>Dismiss the rest, and sign the chosen specimens</source>
        <translation>排除其余，并签发所选标本</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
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
    <name>decant::ui::DossierViews</name>
    <message>
        <source>Results by diagnosis</source>
        <translation>按诊断分列的结果</translation>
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
        <source>Limit of detection</source>
        <translation>检出限</translation>
    </message>
    <message>
        <source>Spike levels</source>
        <translation>加标浓度</translation>
    </message>
    <message>
        <source>Replicates</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>For a dilution series, give the diagnoses a column spike_level.</source>
        <translation>如有梯度稀释系列，请在诊断表中加一列 spike_level。</translation>
    </message>
    <message>
        <source>For replicates, give the diagnoses a column replicate_of.</source>
        <translation>如有重复样本，请在诊断表中加一列 replicate_of。</translation>
    </message>
    <message>
        <source>Take out of the dossier</source>
        <translation>从档案中移除</translation>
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
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Drag a rectangle to select contigs. Shift adds to the selection.</source>
        <translation>拖出矩形以选择重叠群。按住 Shift 可追加选择。</translation>
    </message>
    <message>
        <source>Draw around most of a contig&apos;s points to select it. Shift adds to the selection.</source>
        <translation>圈住某重叠群的大多数点即可选中它。按住 Shift 可追加选择。</translation>
    </message>
</context>
<context>
    <name>decant::ui::ExportAction</name>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
</context>
<context>
    <name>decant::ui::FilteringTab</name>
    <message>
        <source>Drop a run</source>
        <translation>拖入一个测序批次</translation>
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
        <source>%1 results</source>
        <translation>%1 结果</translation>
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
        <source>Accept another lot</source>
        <translation>接受其他批号</translation>
    </message>
    <message>
        <source>Each lot has its own background. Why may lot %1 be scored with this model? Your name and reason stay with the result.</source>
        <translation>每个批号都有自己的背景。为什么可以用此模型为批号 %1 评分？您的姓名和理由将随结果保存。</translation>
    </message>
    <message>
        <source>The new settings apply from the next run. This analysis keeps its own.</source>
        <translation>新设置从下一批次起生效。当前分析保留原设置。</translation>
    </message>
    <message>
        <source>Classifier reports or a table of counts, and the sample sheet.</source>
        <translation>分类器报告或计数表，以及样本表。</translation>
    </message>
    <message>
        <source>Choose models…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Use no model</source>
        <translation>不使用模型</translation>
    </message>
    <message>
        <source>Use the run’s blanks</source>
        <translation>使用本批次的空白</translation>
    </message>
    <message>
        <source>Filtered again with corrected inputs</source>
        <translation>已用更正后的输入重新过滤</translation>
    </message>
    <message>
        <source>Filtered again</source>
        <translation>已重新过滤</translation>
    </message>
    <message>
        <source>Filtered again with another model</source>
        <translation>已用其他模型重新过滤</translation>
    </message>
    <message>
        <source>Choose a model for each lot and protocol</source>
        <translation>为每个批号和建库方案选择模型</translation>
    </message>
    <message>
        <source>Filtered again with other run details</source>
        <translation>已用其他批次信息重新过滤</translation>
    </message>
    <message>
        <source>Filtered again with another lot accepted</source>
        <translation>接受其他批号后已重新过滤</translation>
    </message>
    <message>
        <source>Filtered again with the run’s blanks</source>
        <translation>已用本批次的空白重新过滤</translation>
    </message>
    <message>
        <source>Quality control and thresholds</source>
        <translation>质控与阈值</translation>
    </message>
    <message>
        <source>Review and signing</source>
        <translation>审核与签发</translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n negative specimen(s)</source>
        <translation>
            <numerusform>签发 %n 份阴性标本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n specimen(s) ready to sign</source>
        <translation>
            <numerusform>签发 %n 份待签发标本</numerusform>
        </translation>
    </message>
    <message>
        <source>A model of your reagents is optional. A saved analysis opens here too.</source>
        <translation>试剂背景模型为可选项。已保存的分析也在此打开。</translation>
    </message>
    <message>
        <source>Background: the run’s negative controls</source>
        <translation>背景：本批次的阴性对照</translation>
    </message>
    <message>
        <source>Sign the controls</source>
        <translation>签发对照</translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n unsigned specimen(s) and the controls</source>
        <translation>
            <numerusform>签发 %n 份未签发的标本及对照</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Sign the %n unsigned specimen(s)</source>
        <translation>
            <numerusform>签发 %n 份未签发的标本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::FindingPanel</name>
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
        <source>On the watchlist’s first tier.</source>
        <translation>属于关注名单第一级。</translation>
    </message>
    <message>
        <source>On the watchlist’s second tier.</source>
        <translation>属于关注名单第二级。</translation>
    </message>
    <message>
        <source>%1 RPM against %2 expected; Z is %3.</source>
        <translation>%1 RPM，预期为 %2；Z 为 %3。</translation>
    </message>
    <message>
        <source>Choose a finding to see what it was compared with.</source>
        <translation>选择一项发现，查看其比较依据。</translation>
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
        <source>Listed findings</source>
        <translation>已列出的发现</translation>
    </message>
    <message>
        <source>All taxa</source>
        <translation>全部分类单元</translation>
    </message>
    <message>
        <source>Drawing the heatmap…</source>
        <translation>正在绘制热图…</translation>
    </message>
    <message>
        <source>Commonest and detected</source>
        <translation>最常见及已检出</translation>
    </message>
</context>
<context>
    <name>decant::ui::HistoryPage</name>
    <message>
        <source>Runs</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
    </message>
    <message>
        <source>Include background</source>
        <translation>包含背景</translation>
    </message>
    <message>
        <source>Change folder…</source>
        <translation>更改文件夹…</translation>
    </message>
    <message>
        <source>Train from blanks</source>
        <translation>用空白训练</translation>
    </message>
    <message>
        <source>QC summary…</source>
        <translation>质控总结…</translation>
    </message>
    <message>
        <source>A PDF of the lot and period that are chosen</source>
        <translation>所选批号和时段的 PDF</translation>
    </message>
    <message>
        <source>No run matches.</source>
        <translation>没有符合条件的批次。</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Also show the reads that were explained and folded away</source>
        <translation>同时显示已有解释并被折叠的读段</translation>
    </message>
    <message>
        <source>No runs yet. Save an analysis in this folder, and it appears here</source>
        <translation>尚无批次。将分析保存到此文件夹后，即会显示在这里</translation>
    </message>
    <message numerus="yes">
        <source>%n run(s), all signed</source>
        <translation>
            <numerusform>%n 个批次，均已签发</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n run(s) not fully signed</source>
        <translation>
            <numerusform>%n 个批次中有 %1 个尚未全部签发</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %n blank(s)</source>
        <translation>
            <numerusform>%1：%n 个空白</numerusform>
        </translation>
    </message>
    <message>
        <source>No blanks yet</source>
        <translation>尚无空白</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在检索…</translation>
    </message>
    <message>
        <source>These are only the latest hits. Narrow the search to see the rest.</source>
        <translation>这里只显示最近的结果。请缩小检索范围以查看其余结果。</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有符合条件的结果。</translation>
    </message>
    <message>
        <source>No listed finding matches. Tick Include background to see every read.</source>
        <translation>已列出的发现中没有符合条件的。勾选“包含背景”可查看全部读段。</translation>
    </message>
    <message>
        <source>Looking for alerts…</source>
        <translation>正在查找警报…</translation>
    </message>
    <message numerus="yes">
        <source>Trends: %n alert(s)</source>
        <translation>
            <numerusform>趋势：%n 条警报</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::HistoryTab</name>
    <message>
        <source>Choose the laboratory’s folder</source>
        <translation>选择实验室文件夹</translation>
    </message>
    <message>
        <source>The folder in which you keep models and analyses, on this computer or a shared drive. Decant then shows your runs, what you have seen before, and how the blanks are trending.</source>
        <translation>即存放模型和分析的文件夹，可在本机或共享驱动器上。Decant 随后会显示各批次、以往的检出以及空白的变化趋势。</translation>
    </message>
    <message>
        <source>A new run finds the model and the recent blanks of its lot there. Decant changes nothing in the folder but what you save.</source>
        <translation>新批次会在其中自动查找同批号的模型和近期空白。除您保存的文件外，Decant 不会改动该文件夹。</translation>
    </message>
    <message>
        <source>Choose the folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Reading the laboratory’s folder…</source>
        <translation>正在读取实验室文件夹…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Simulated example. File &gt; Close returns to your own history.</source>
        <translation>模拟示例。选择“文件 &gt; 关闭”可返回您自己的历史记录。</translation>
    </message>
    <message>
        <source>Laboratory’s folder</source>
        <translation>实验室文件夹</translation>
    </message>
    <message>
        <source>Use %1 as the laboratory’s folder from now on?</source>
        <translation>今后将 %1 用作实验室文件夹吗？</translation>
    </message>
    <message>
        <source>Use this folder</source>
        <translation>使用此文件夹</translation>
    </message>
    <message>
        <source>Simulating the example…</source>
        <translation>正在生成模拟示例…</translation>
    </message>
    <message>
        <source>Gathering the blanks…</source>
        <translation>正在汇集空白…</translation>
    </message>
    <message>
        <source>Export the QC summary</source>
        <translation>导出质控总结</translation>
    </message>
    <message>
        <source>QC summary</source>
        <translation>质控总结</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>Empty it to work without a history. That deletes the index, and none of your files.</source>
        <translation>留空则不使用历史记录。这只会删除索引，不会删除您的任何文件。</translation>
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
    <message>
        <source>Text encoding:</source>
        <translation>文本编码：</translation>
    </message>
    <message>
        <source>More columns</source>
        <translation>更多列</translation>
    </message>
    <message>
        <source>Dates such as 03/04:</source>
        <translation>03/04 这类日期：</translation>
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
    <message>
        <source>Taxa: %1. Total reads come from the sample sheet, and should count a pair of reads as the classifier does.</source>
        <translation>分类单元：%1。总读段数来自样本表，双端读段的计数方式应与分类软件一致。</translation>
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
    <message>
        <source>scaled by %1</source>
        <translation>按%1换算</translation>
    </message>
    <message>
        <source>The model knows %1 background taxa from %2 blanks</source>
        <translation>模型从 %2 个空白中学到 %1 个背景分类单元</translation>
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
        <source>Export both</source>
        <translation>两者都导出</translation>
    </message>
    <message>
        <source>No file was written.</source>
        <translation>没有写入任何文件。</translation>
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
    <message>
        <source>&amp;Genomes for submission…</source>
        <translation>供提交的基因组(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Clean assembly of this sample…</source>
        <translation>此样本的去污染序列(&amp;C)…</translation>
    </message>
    <message>
        <source>Two cells</source>
        <translation>两个细胞</translation>
    </message>
    <message>
        <source>&amp;All samples</source>
        <translation>全部样本(&amp;A)</translation>
    </message>
    <message>
        <source>This &amp;sample</source>
        <translation>此样本(&amp;S)</translation>
    </message>
</context>
<context>
    <name>decant::ui::PlateMap</name>
    <message>
        <source>Colour the wells by</source>
        <translation>孔的着色依据</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Contaminant</source>
        <translation>污染物</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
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
    <message>
        <source>Accept every undecided cell that is clean, or cleaned with nothing left to review.</source>
        <translation>接受所有尚未决定、且未见污染或去污染后无待审核内容的细胞。</translation>
    </message>
    <message>
        <source>Accept cells</source>
        <translation>接受细胞</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>对照</translation>
    </message>
    <message>
        <source>Accept the %1 clean or cleaned</source>
        <translation>接受 %1 个未见污染或已去污染的细胞</translation>
    </message>
    <message>
        <source>Decant&apos;s call: %1</source>
        <translation>Decant 的判定：%1</translation>
    </message>
    <message>
        <source>Needs attention</source>
        <translation>需要关注</translation>
    </message>
    <message>
        <source>Clean or cleaned</source>
        <translation>未见污染或已去污染</translation>
    </message>
</context>
<context>
    <name>decant::ui::PlotFrame</name>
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
        <source>Export this plot as PNG, SVG or PDF</source>
        <translation>将此图导出为 PNG、SVG 或 PDF</translation>
    </message>
    <message>
        <source>PNG image (*.png)</source>
        <translation>PNG 图像 (*.png)</translation>
    </message>
    <message>
        <source>PDF document (*.pdf)</source>
        <translation>PDF 文档 (*.pdf)</translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <translation>SVG 图形 (*.svg)</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Export plot</source>
        <translation>导出图形</translation>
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
    <name>decant::ui::QueryBar</name>
    <message>
        <source>Organism, genus or taxid</source>
        <translation>微生物、属或 taxid</translation>
    </message>
    <message>
        <source>Patient ID</source>
        <translation>患者编号</translation>
    </message>
    <message>
        <source>All specimen types</source>
        <translation>全部标本类型</translation>
    </message>
    <message>
        <source>All lots</source>
        <translation>全部批号</translation>
    </message>
    <message>
        <source>All protocols and kits</source>
        <translation>全部检测流程和试剂盒</translation>
    </message>
    <message>
        <source>First date</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>Last date</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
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
        <source>Run details and method…</source>
        <translation>批次详情与方法…</translation>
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
    <message>
        <source>Accept this lot…</source>
        <translation>接受此批号…</translation>
    </message>
    <message>
        <source>Use the run’s blanks</source>
        <translation>使用本批次的空白</translation>
    </message>
    <message>
        <source>Release…</source>
        <translation>发布…</translation>
    </message>
    <message>
        <source>Specimens</source>
        <translation>标本</translation>
    </message>
    <message>
        <source>Choose models…</source>
        <translation>选择模型…</translation>
    </message>
    <message>
        <source>Background: %1</source>
        <translation>背景：%1</translation>
    </message>
    <message>
        <source>Common to the run (%1)</source>
        <translation>本批次共有（%1）</translation>
    </message>
    <message>
        <source>Write the signed results for the laboratory information system</source>
        <translation>为实验室信息系统写出已签发的结果</translation>
    </message>
    <message>
        <source>Write each specimen’s report, the technical annexes and the run report</source>
        <translation>写出每份标本的报告、技术附件和批次报告</translation>
    </message>
    <message numerus="yes">
        <source>Start with %n common finding(s)</source>
        <translation>
            <numerusform>先处理 %n 项共有结果</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>decant::ui::RunInHistory</name>
    <message>
        <source>Comparing the run with the history…</source>
        <translation>正在将本批次与历史记录比较…</translation>
    </message>
</context>
<context>
    <name>decant::ui::SampleInspector</name>
    <message>
        <source>Switch the clustering</source>
        <translation>切换聚类方式</translation>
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
        <source>Select contigs by a click, the lasso, the legend or the table.</source>
        <translation>可通过单击、套索、图例或表格选择重叠群。</translation>
    </message>
    <message>
        <source>From every well…</source>
        <translation>从所有孔去除…</translation>
    </message>
    <message>
        <source>Remove this sequence from every well</source>
        <translation>从所有孔中去除此序列</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Return to Decant&apos;s call</source>
        <translation>恢复 Decant 的判定</translation>
    </message>
    <message>
        <source>Genome: %1</source>
        <translation>基因组：%1</translation>
    </message>
    <message>
        <source>16S: %1.</source>
        <translation>16S：%1。</translation>
    </message>
</context>
<context>
    <name>decant::ui::SamplePage</name>
    <message>
        <source>Findings</source>
        <translation>发现</translation>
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
        <source>Specimens</source>
        <translation>标本</translation>
    </message>
    <message>
        <source>These specimens have no findings.</source>
        <translation>这些标本没有检出。</translation>
    </message>
</context>
<context>
    <name>decant::ui::SampleTables</name>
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
        <source>Contigs too short for any cluster: %1</source>
        <translation>过短而未归入任何簇的重叠群：%1</translation>
    </message>
    <message>
        <source>Decant&apos;s call: %1</source>
        <translation>Decant 的判定：%1</translation>
    </message>
    <message>
        <source>Select a contig to read its reason.</source>
        <translation>选择一个重叠群以查看其理由。</translation>
    </message>
</context>
<context>
    <name>decant::ui::SingleCellTab</name>
    <message>
        <source>Drop one assembly or a whole plate</source>
        <translation>拖入单个或整板样本的组装序列</translation>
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
        <source>Checking the options…</source>
        <translation>正在检查选项…</translation>
    </message>
    <message>
        <source>FASTA files, plain or compressed, or a folder that holds them. A sheet of wells and controls, and taxon labels, may come with them.</source>
        <translation>FASTA 文件（可压缩）或其所在文件夹。可同时拖入孔位与对照表以及分类标注。</translation>
    </message>
    <message>
        <source>Wait until the screening is done.</source>
        <translation>请等待筛查完成。</translation>
    </message>
    <message>
        <source>The sheet, labels or options that you gave will be used for the next assemblies.</source>
        <translation>您提供的样本表、标注或选项将用于接下来的组装序列。</translation>
    </message>
</context>
<context>
    <name>decant::ui::SpecimenHeadline</name>
    <message>
        <source>%1 reads</source>
        <translation>%1 条读段</translation>
    </message>
    <message>
        <source>QC: %1</source>
        <translation>质控：%1</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Comment or mark…</source>
        <translation>备注或标记…</translation>
    </message>
    <message>
        <source>Report PDF…</source>
        <translation>报告 PDF…</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Add a comment, or mark the specimen invalid or for repeat</source>
        <translation>添加备注，或将标本标记为无效或复测</translation>
    </message>
    <message>
        <source>The one-page report for the physician</source>
        <translation>供医生使用的单页报告</translation>
    </message>
    <message numerus="yes">
        <source>%n specimen(s) chosen</source>
        <translation>
            <numerusform>已选择 %n 份标本</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose one alone to see its QC and what is folded.</source>
        <translation>单独选择一份，可查看其质控和折叠的内容。</translation>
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
        <source>Technical annex of %1…</source>
        <translation>%1 的技术附件…</translation>
    </message>
    <message>
        <source>Reads needed in %1…</source>
        <translation>%1 所需读段数…</translation>
    </message>
    <message>
        <source>%1 – %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>It is printed in the report</source>
        <translation>将打印在报告中</translation>
    </message>
    <message>
        <source>&amp;Comment:</source>
        <translation>备注(&amp;C)：</translation>
    </message>
    <message>
        <source>The result &amp;stands</source>
        <translation>结果有效(&amp;S)</translation>
    </message>
    <message>
        <source>For &amp;repeat: findings stand, but it is not negative</source>
        <translation>复测：检出仍有效，但不作阴性(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Invalid: nothing is reported</source>
        <translation>无效：不报告任何结果(&amp;I)</translation>
    </message>
    <message>
        <source>Comment or mark</source>
        <translation>备注或标记</translation>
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
        <source>%1:</source>
        <translation>%1：</translation>
    </message>
    <message>
        <source>Type the measured value, without thousands separators. The audit trail records it, and this sample&apos;s dismissals are withdrawn.</source>
        <translation>请输入实测值，不要带千位分隔符。审计追踪会记录它，此样本已作的排除将被撤回。</translation>
    </message>
    <message>
        <source>A signed sample whose result this changes needs a new signature.</source>
        <translation>结果因此改变的已签发样本需要重新签名。</translation>
    </message>
    <message>
        <source>Filter again</source>
        <translation>重新过滤</translation>
    </message>
    <message>
        <source>Enter a value</source>
        <translation>输入数值</translation>
    </message>
</context>
<context>
    <name>decant::ui::Tab</name>
    <message>
        <source>The work in %1 is not saved. Save it first?</source>
        <translation>“%1”中的工作尚未保存。要先保存吗？</translation>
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
    <message>
        <source>Exported to %1</source>
        <translation>已导出到 %1</translation>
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
    <message>
        <source>The libraries hold no microbial reads.</source>
        <translation>这些文库不含微生物读段。</translation>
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
    <message>
        <source>A series if there is one, else blanks</source>
        <translation>有梯度稀释则用之，否则用空白</translation>
    </message>
    <message>
        <source>Learn from:</source>
        <translation>训练来源：</translation>
    </message>
</context>
<context>
    <name>decant::ui::TrainingTab</name>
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
    <message>
        <source>Drop a dilution series, or your blanks</source>
        <translation>拖入梯度稀释数据或空白</translation>
    </message>
    <message>
        <source>Its counts (classifier reports, a folder of them, or a table) and a sample sheet with each library&apos;s total reads, and its concentration or its type. A saved model opens here too.</source>
        <translation>其计数（分类器报告、报告文件夹或表格）以及样本表，表中列有每个文库的总读段数及其浓度或类型。已保存的模型也可在此打开。</translation>
    </message>
    <message>
        <source>Once for each reagent lot, sequence at least 20 libraries of a DNA that matches no organism, over at least a tenfold range of input: ideally 0.1 to 100 ng, in eight steps of nine libraries. They must be PCR-free, and each must be quantified before pooling. With no series, give the negative controls of recent runs: they need no concentrations.</source>
        <translation>每个试剂批号做一次：用与任何生物都不匹配的 DNA 制备至少 20 个文库并测序，投入量至少跨十倍，最好为 0.1 至 100 ng，共八个梯度，每个梯度九个文库。文库须为 PCR-free，并在混样前逐一定量。如没有梯度稀释，可提供近期批次的阴性对照，它们不需要浓度。</translation>
    </message>
</context>
<context>
    <name>decant::ui::TrendsPage</name>
    <message>
        <source>Alerts</source>
        <translation>警报</translation>
    </message>
    <message>
        <source>In the blanks</source>
        <translation>空白中的微生物</translation>
    </message>
    <message>
        <source>No alert in this period.</source>
        <translation>该时段内没有警报。</translation>
    </message>
    <message>
        <source>No blank in this period.</source>
        <translation>该时段内没有空白。</translation>
    </message>
    <message>
        <source>Overall trends</source>
        <translation>总体趋势</translation>
    </message>
    <message>
        <source>Looking for alerts…</source>
        <translation>正在查找警报…</translation>
    </message>
</context>
<context>
    <name>decant::ui::ValidationPage</name>
    <message>
        <source>Diagnoses…</source>
        <translation>诊断…</translation>
    </message>
    <message>
        <source>Reportable list…</source>
        <translation>可报告名单…</translation>
    </message>
    <message>
        <source>Comparing with the diagnoses…</source>
        <translation>正在与诊断比较…</translation>
    </message>
    <message>
        <source>Drop a table of known diagnoses</source>
        <translation>拖入已知诊断的表格</translation>
    </message>
    <message>
        <source>Validation dossier (*.decant-validation)</source>
        <translation>验证档案 (*.decant-validation)</translation>
    </message>
    <message>
        <source>Which results to score</source>
        <translation>要评估的结果</translation>
    </message>
    <message>
        <source>Save dossier</source>
        <translation>保存档案</translation>
    </message>
    <message>
        <source>PDF…</source>
        <translation>PDF…</translation>
    </message>
    <message>
        <source>Save dossier as…</source>
        <translation>档案另存为…</translation>
    </message>
    <message>
        <source>Export tables…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Close dossier</source>
        <translation>关闭档案</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Open a dossier…</source>
        <translation>打开档案…</translation>
    </message>
    <message>
        <source>Add saved runs…</source>
        <translation>加入已保存的批次…</translation>
    </message>
    <message>
        <source>The dossier could not take this file</source>
        <translation>档案无法使用此文件</translation>
    </message>
    <message>
        <source>Saving the dossier…</source>
        <translation>正在保存档案…</translation>
    </message>
    <message>
        <source>Save the validation dossier</source>
        <translation>保存验证档案</translation>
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
        <source>The dossier is not saved.</source>
        <translation>档案尚未保存。</translation>
    </message>
    <message>
        <source>The dossier is saved as %1.</source>
        <translation>档案已保存为 %1。</translation>
    </message>
    <message>
        <source>The dossier has changes that are not saved in %1.</source>
        <translation>档案的更改尚未保存到 %1。</translation>
    </message>
    <message>
        <source>It needs the columns sample and diagnosis: positive, negative or the organism. To add this run to a saved dossier, drop the dossier first.</source>
        <translation>表中需要 sample 和 diagnosis 两列，后者填 positive、negative 或微生物。若要把本批次加入已保存的档案，请先拖入该档案。</translation>
    </message>
    <message>
        <source>Validation dossier</source>
        <translation>验证档案</translation>
    </message>
    <message>
        <source>The validation dossier is not saved. Save it first?</source>
        <translation>验证档案尚未保存。是否先保存？</translation>
    </message>
    <message>
        <source>The dossier was recovered after Decant stopped unexpectedly. Save it to keep it.</source>
        <translation>Decant 意外退出后已恢复此档案。请保存以保留。</translation>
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
        <source>Not filtered: no sample has a result</source>
        <translation>未过滤：所有样本均无结果</translation>
    </message>
    <message>
        <source>Use the run’s blanks</source>
        <translation>使用本批次的空白</translation>
    </message>
    <message>
        <source>Keep the earlier result</source>
        <translation>保留原有结果</translation>
    </message>
    <message>
        <source>Not filtered yet: the run needs a model or blanks</source>
        <translation>尚未过滤：此批次需要模型或空白对照</translation>
    </message>
    <message>
        <source>Drop a .decant-model file, or a sample sheet that marks the negative controls in a sample_type column.</source>
        <translation>请拖入 .decant-model 文件，或在 sample_type 列中标明阴性对照的样本表。</translation>
    </message>
</context>
</TS>
