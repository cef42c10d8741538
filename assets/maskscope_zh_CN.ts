<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>Not constrained.</source>
        <translation>未受约束。</translation>
    </message>
    <message>
        <source>Not enforced.</source>
        <translation>未强制执行。</translation>
    </message>
    <message>
        <source>Cut off.</source>
        <translation>输出被截断。</translation>
    </message>
    <message>
        <source>Closed at the token limit.</source>
        <translation>已在词元上限处收尾。</translation>
    </message>
    <message>
        <source>The run was stopped before the output was complete.</source>
        <translation>输出尚未完成，运行就被停止了。</translation>
    </message>
    <message>
        <source>Valid, but {}.</source>
        <translation>有效，但 {}。</translation>
    </message>
    <message>
        <source>{}.</source>
        <translation>{}。</translation>
    </message>
    <message>
        <source>Maskscope, not the model, wrote the last tokens: the shortest valid ending.</source>
        <translation>最后几个词元是最短的有效结尾，并非模型自己写的。</translation>
    </message>
    <message>
        <source>The mask allowed no token, so the output could not continue.</source>
        <translation>掩码不允许任何词元，输出无法继续。</translation>
    </message>
    <message>
        <source>The token limit was reached before the output was complete. Raise it and run again.</source>
        <translation>输出尚未完成就达到了词元上限。请调高上限后重新运行。</translation>
    </message>
    <message>
        <source>Not validated.</source>
        <translation>未验证。</translation>
    </message>
    <message>
        <source>Invalid at {}.</source>
        <translation>{} 处无效。</translation>
    </message>
    <message>
        <source>Invalid.</source>
        <translation>无效。</translation>
    </message>
    <message>
        <source>output line {0}, column {1}</source>
        <translation>输出第 {0} 行第 {1} 列</translation>
    </message>
    <message>
        <source>constraint line {}</source>
        <translation>约束第 {} 行</translation>
    </message>
    <message>
        <source>✕ Failed</source>
        <translation>✕ 失败</translation>
    </message>
    <message>
        <source>! Cut off</source>
        <translation>! 被截断</translation>
    </message>
    <message>
        <source>? Not validated</source>
        <translation>? 未验证</translation>
    </message>
    <message>
        <source>✕ Invalid</source>
        <translation>✕ 无效</translation>
    </message>
    <message>
        <source>✓ Valid, closed</source>
        <translation>✓ 有效，已收尾</translation>
    </message>
    <message>
        <source>✓ Valid</source>
        <translation>✓ 有效</translation>
    </message>
    <message>
        <source>model&apos;s choice</source>
        <translation>模型的选择</translation>
    </message>
    <message>
        <source>fixed by the grammar</source>
        <translation>由语法决定</translation>
    </message>
    <message>
        <source>top choice masked</source>
        <translation>首选被屏蔽</translation>
    </message>
    <message>
        <source>whole</source>
        <translation>整体</translation>
    </message>
    <message>
        <source>typed</source>
        <translation>键入</translation>
    </message>
    <message>
        <source>picked</source>
        <translation>手选</translation>
    </message>
    <message>
        <source>closing</source>
        <translation>收尾</translation>
    </message>
    <message>
        <source>retried</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>reasoning</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>Inserted by Maskscope to end the model&apos;s reasoning.</source>
        <translation>代模型写入，用来结束思考。</translation>
    </message>
    <message>
        <source>The masks disagree: Maskscope&apos;s allows a likelier token than the native engine chose.</source>
        <translation>两个掩码不一致：我们的掩码允许一个比原生引擎所选概率更高的词元。</translation>
    </message>
    <message>
        <source>The masks disagree: the native engine wrote this token, but Maskscope&apos;s blocks it.</source>
        <translation>两个掩码不一致：原生引擎写出了这个词元，而我们的掩码屏蔽它。</translation>
    </message>
    <message>
        <source>This value was chosen as a whole, so its tokens may not be the model&apos;s likeliest.</source>
        <translation>此值是整体选出的，因此它的词元不一定是模型认为最可能的。</translation>
    </message>
    <message>
        <source>Part of the shortest valid ending, which Maskscope writes at the token limit.</source>
        <translation>属于最短的有效结尾，是临近词元上限时引导写出的。</translation>
    </message>
    <message>
        <source>Chosen on a retry, after an earlier value failed validation.</source>
        <translation>守卫否决了先前的尝试，之后才选中它。</translation>
    </message>
    <message>
        <source>An earlier reply was discarded. {}</source>
        <translation>先前的一个回复已被丢弃。{}</translation>
    </message>
    <message>
        <source>Discarded “{text}”. {reason}</source>
        <translation>已撤回“{text}”。{reason}</translation>
    </message>
    <message>
        <source>Token {0}, {1}: {2}, as reported by the server.</source>
        <translation>第 {0} 个词元 {1}：服务器给出的概率为 {2}。</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>You typed this token.</source>
        <translation>这个词元是你键入的。</translation>
    </message>
    <message>
        <source>You picked this token.</source>
        <translation>这个词元是你选的。</translation>
    </message>
    <message>
        <source>Token {number}, {token}: {mark}, {probability}.</source>
        <translation>第 {number} 个词元 {token}：{mark}，{probability}。</translation>
    </message>
    <message>
        <source>The model wanted {0}, {1}.</source>
        <translation>模型想写的是 {0}，概率 {1}。</translation>
    </message>
    <message>
        <source>Token {0}, {1}: the server sent no probability.</source>
        <translation>第 {0} 个词元 {1}：服务器没有发送概率。</translation>
    </message>
    <message>
        <source>Not in the input, or only as part of a word. The model may have invented it.</source>
        <translation>输入中没有这个值，或它只是某个词的一部分。可能是模型编造的。</translation>
    </message>
    <message>
        <source>The model is unsure of this value.</source>
        <translation>模型对这个值没有把握。</translation>
    </message>
    <message>
        <source>An earlier run wrote this value, and nobody has checked it.</source>
        <translation>此值来自之前的运行，尚未核对。</translation>
    </message>
    <message>
        <source>Accepted.</source>
        <translation>已接受。</translation>
    </message>
    <message>
        <source>Corrected. The model wrote {}.</source>
        <translation>已更正。模型写的是 {}。</translation>
    </message>
    <message>
        <source>Added in the review.</source>
        <translation>审核时添加。</translation>
    </message>
    <message>
        <source>Forced: the model&apos;s top choice was masked.</source>
        <translation>被迫改写：模型的首选被屏蔽了。</translation>
    </message>
    <message>
        <source>Wrong. The expected value is {}.</source>
        <translation>错误。期望值是 {}。</translation>
    </message>
    <message>
        <source>the plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>✓ Reviewed</source>
        <translation>✓ 已审核</translation>
    </message>
    <message>
        <source>Missing from {0}: {1}</source>
        <translation>{0} 中缺少：{1}</translation>
    </message>
    <message>
        <source>Valid, but not the expected answer.</source>
        <translation>有效，但不是期望的答案。</translation>
    </message>
    <message>
        <source>✕ Wrong</source>
        <translation>✕ 错误</translation>
    </message>
    <message>
        <source>Drawn at random. Check all its values: such rows show how good the rest are.</source>
        <translation>随机抽取的行。请检查它的所有值：这类行能反映其余行的质量。</translation>
    </message>
    <message>
        <source>Spot check</source>
        <translation>抽查</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>待检查</translation>
    </message>
    <message>
        <source>Valid, but a value is doubtful.</source>
        <translation>有效，但有可疑的值。</translation>
    </message>
    <message>
        <source>= Same as {}</source>
        <translation>= 与第 {} 行相同</translation>
    </message>
    <message>
        <source>Confidence: {:.0%}</source>
        <translation>置信度：{:.0%}</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Whole number</source>
        <translation>整数</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Date and time</source>
        <translation>日期和时间</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>字段组</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
</context>
<context>
    <name>AboutBox</name>
    <message>
        <source>About Maskscope</source>
        <translation>关于 Maskscope</translation>
    </message>
    <message>
        <source>Copy diagnostics</source>
        <translation>复制诊断信息</translation>
    </message>
    <message>
        <source>For a bug report. It contains none of your text.</source>
        <translation>用于报告问题，不含你的任何文本。</translation>
    </message>
    <message>
        <source>Show the data folder</source>
        <translation>打开数据文件夹</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>A playground and debugger for constrained generation.</source>
        <translation>约束生成的试验场和调试器。</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It is built on OpenVINO and XGrammar, and on Qt for Python, which is under the LGPL.</source>
        <translation>本软件是采用 MIT 许可证的自由软件，基于 OpenVINO、XGrammar 以及采用 LGPL 的 Qt for Python 构建。</translation>
    </message>
    <message>
        <source>Your models, history and preferences are in `{}`.</source>
        <translation>你的模型、历史记录和偏好设置保存在 `{}`。</translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ 已复制</translation>
    </message>
</context>
<context>
    <name>AnswersForm</name>
    <message>
        <source>Field list</source>
        <translation>字段列表</translation>
    </message>
    <message>
        <source>Whole schema</source>
        <translation>完整的 Schema</translation>
    </message>
    <message>
        <source>Before the prompt</source>
        <translation>提示词之前</translation>
    </message>
    <message>
        <source>After the prompt</source>
        <translation>提示词之后</translation>
    </message>
    <message>
        <source>Choose whole values</source>
        <translation>按完整的值选择</translation>
    </message>
    <message>
        <source>Scores each option or span as a whole, without the model&apos;s bias. It needs the traced engine, and a temperature of 0.</source>
        <translation>为每个选项或片段整体打分，并去除模型的偏好。需要追踪引擎，且温度为 0。</translation>
    </message>
    <message>
        <source>Prefer text from the input</source>
        <translation>优先采用输入中的文本</translation>
    </message>
    <message>
        <source>Chooses among spans of the input where the examples or the prompt extract text.</source>
        <translation>当示例或提示词是在提取文本时，从输入的片段中选择。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>禁止</translation>
    </message>
    <message>
        <source>Whether two fields may take the same words of the input.</source>
        <translation>两个字段是否可以取输入中的同一段文字。</translation>
    </message>
    <message>
        <source>Show the nearest examples</source>
        <translation>展示最相近的示例</translation>
    </message>
    <message>
        <source>Calibrate on the examples</source>
        <translation>用示例校准</translation>
    </message>
    <message>
        <source>Runs some of the examples once after each change to the task.</source>
        <translation>每次修改任务后，将部分示例运行一遍。</translation>
    </message>
    <message>
        <source>ANSWERS</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Its place</source>
        <translation>描述的位置</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Examples shown</source>
        <translation>展示的示例数</translation>
    </message>
</context>
<context>
    <name>AuditPanel</name>
    <message>
        <source>Compiled grammar</source>
        <translation>编译后的语法</translation>
    </message>
    <message>
        <source>The grammar appears once the constraint compiles.</source>
        <translation>约束编译成功后，这里会显示语法。</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Test strings</source>
        <translation>测试字符串</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>语法</translation>
    </message>
    <message>
        <source>Pydantic</source>
        <translation>Pydantic</translation>
    </message>
    <message>
        <source>Automaton</source>
        <translation>自动机</translation>
    </message>
    <message>
        <source>Checking the constraint…</source>
        <translation>正在检查约束…</translation>
    </message>
    <message>
        <source>Findings appear once the constraint compiles.</source>
        <translation>约束编译通过后会显示检查结果。</translation>
    </message>
</context>
<context>
    <name>AutomatonView</name>
    <message>
        <source>Automaton</source>
        <translation>自动机</translation>
    </message>
    <message>
        <source>State machine</source>
        <translation>状态机</translation>
    </message>
    <message>
        <source>A regex&apos;s state machine appears here once it compiles.</source>
        <translation>正则表达式编译通过后，它的状态机将显示在这里。</translation>
    </message>
    <message>
        <source>Drawing…</source>
        <translation>正在绘制…</translation>
    </message>
    <message>
        <source>The regex has changed since this run.</source>
        <translation>这次运行之后，正则表达式已被修改。</translation>
    </message>
    <message>
        <source>1 state.</source>
        <translation>1 个状态。</translation>
    </message>
    <message>
        <source>{} states.</source>
        <translation>{} 个状态。</translation>
    </message>
    <message>
        <source>Approximate: the diagram, like the mask, allows more than {} does.</source>
        <translation>近似结果：和掩码一样，它允许的内容比 {} 更多。</translation>
    </message>
    <message>
        <source>The output may end in state {}.</source>
        <translation>输出可以在状态 {} 结束。</translation>
    </message>
    <message>
        <source>The output is stuck in state {0}, which has no transition for {1}.</source>
        <translation>输出在状态 {0} 处脱离，该状态没有针对 {1} 的转移。</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>State {0} goes to {1} on {2}.</source>
        <translation>状态 {0} 遇到 {2} 时转到 {1}。</translation>
    </message>
    <message>
        <source>The output is in state {}, and may end here.</source>
        <translation>输出处于状态 {}，可以在此结束。</translation>
    </message>
    <message>
        <source>The output is in state {}.</source>
        <translation>输出处于状态 {}。</translation>
    </message>
</context>
<context>
    <name>Autosave</name>
    <message>
        <source>Some unsaved edits cannot be recovered. {}</source>
        <translation>部分未保存的修改无法恢复。{}</translation>
    </message>
    <message>
        <source>Maskscope did not close properly. Your unsaved edits were recovered.</source>
        <translation>Maskscope 上次没有正常关闭。未保存的修改已恢复。</translation>
    </message>
    <message>
        <source>Autosave failed, so save often: unsaved edits would be lost in a crash. {}</source>
        <translation>自动保存失败，请经常保存：程序崩溃会丢失未保存的修改。{}</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
</context>
<context>
    <name>BatchComparePage</name>
    <message>
        <source>Variants compared</source>
        <translation>变体对比</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>之前</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>The rows that differ</source>
        <translation>有差异的行</translation>
    </message>
    <message>
        <source>Comparing…</source>
        <translation>正在比较…</translation>
    </message>
    <message>
        <source>Show these rows</source>
        <translation>显示这些行</translation>
    </message>
    <message>
        <source>Choose a batch</source>
        <translation>选择批次</translation>
    </message>
    <message>
        <source>Run the same inputs again after a change, to see what it fixed and broke.</source>
        <translation>修改后再次运行相同的输入，即可看到哪些行变好、哪些行变差。</translation>
    </message>
    <message>
        <source>Results (*.jsonl);;All files (*)</source>
        <translation>结果文件 (*.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>A results file…</source>
        <translation>结果文件…</translation>
    </message>
    <message>
        <source>{:,} broken</source>
        <translation>{:,} 行变差</translation>
    </message>
    <message>
        <source>{:,} fixed</source>
        <translation>{:,} 行变好</translation>
    </message>
    <message>
        <source>{:,} changed</source>
        <translation>{:,} 行有变化</translation>
    </message>
    <message>
        <source>Broken</source>
        <translation>变差</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>变好</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>有变化</translation>
    </message>
</context>
<context>
    <name>BatchPage</name>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Batches</source>
        <translation>批量任务</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>结果行</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Reading options…</source>
        <translation>读取选项…</translation>
    </message>
</context>
<context>
    <name>BenchmarkDialog</name>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复次数</translation>
    </message>
    <message>
        <source>Also time a batch</source>
        <translation>同时为批处理计时</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Timings</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>Median time to the finished output</source>
        <translation>完成输出所需时间的中位数</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Press Start to time the traced engine against OpenVINO GenAI&apos;s own structured output, on a first run and again after an edit to the schema. It takes a few minutes.</source>
        <translation>点击“开始”，对比追踪引擎与 OpenVINO GenAI 自带结构化输出的耗时：先测首次运行，再测修改 Schema 之后的运行。需要几分钟。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Benchmark</source>
        <translation>基准测试</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
</context>
<context>
    <name>BranchBar</name>
    <message>
        <source>Branches</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>对比对象</translation>
    </message>
</context>
<context>
    <name>BranchControls</name>
    <message>
        <source>Continue unconstrained</source>
        <translation>无约束地继续</translation>
    </message>
    <message>
        <source>Type the next text, then press Enter</source>
        <translation>输入此处应写的内容，然后按 Enter</translation>
    </message>
    <message>
        <source>Text to branch with</source>
        <translation>用于创建分支的文本</translation>
    </message>
    <message>
        <source>Branch on “{}”</source>
        <translation>用“{}”创建分支</translation>
    </message>
    <message>
        <source>Branch from here</source>
        <translation>从这里创建分支</translation>
    </message>
</context>
<context>
    <name>CandidateModel</name>
    <message>
        <source>allowed</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>masked</source>
        <translation>被屏蔽</translation>
    </message>
    <message>
        <source>{:.4g}% before masking</source>
        <translation>屏蔽前为 {:.4g}%</translation>
    </message>
    <message>
        <source>chosen</source>
        <translation>已选中</translation>
    </message>
</context>
<context>
    <name>CardPager</name>
    <message>
        <source>Next message</source>
        <translation>下一条消息</translation>
    </message>
    <message>
        <source>Previous message</source>
        <translation>上一条消息</translation>
    </message>
    <message>
        <source>Show where</source>
        <translation>显示位置</translation>
    </message>
    <message>
        <source>{0} of {1}</source>
        <translation>{0} / {1}</translation>
    </message>
    <message>
        <source>Next: {}</source>
        <translation>下一条：{}</translation>
    </message>
</context>
<context>
    <name>CaveatList</name>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>This target is not known to drop or reject any part of the constraint.</source>
        <translation>没有已知会被忽略或拒绝的内容。</translation>
    </message>
    <message>
        <source>There are {} more.</source>
        <translation>还有 {} 条。</translation>
    </message>
    <message>
        <source>Line {}</source>
        <translation>第 {} 行</translation>
    </message>
</context>
<context>
    <name>CellCard</name>
    <message>
        <source>From the model&apos;s probabilities. It is calibrated only if the task has examples</source>
        <translation>根据模型的概率得出。只有任务带有示例时才经过校准</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>接受</translation>
    </message>
    <message>
        <source>Accept row</source>
        <translation>接受整行</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>THIS ROW</source>
        <translation>此行</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>{:.0%} sure</source>
        <translation>把握 {:.0%}</translation>
    </message>
    <message>
        <source>Use “{}”</source>
        <translation>使用“{}”</translation>
    </message>
    <message>
        <source>Select the right text above, or press F2. Enter accepts, and N skips to the next doubtful value.</source>
        <translation>在上方选中正确的文本，或按 F2。按 Enter 接受，按 N 跳到下一个可疑的值。</translation>
    </message>
    <message>
        <source>Click a value to check it. N goes to the next doubtful one.</source>
        <translation>点击一个值即可检查。按 N 跳到下一个可疑的值。</translation>
    </message>
    <message>
        <source>The selected text is not a value of this field&apos;s type.</source>
        <translation>选中的文本不是此字段类型的值。</translation>
    </message>
    <message>
        <source>Set to null	Delete</source>
        <translation>设为 null	Delete</translation>
    </message>
    <message>
        <source>Add an item like this one</source>
        <translation>添加一个与此相同的项</translation>
    </message>
    <message>
        <source>Remove this item</source>
        <translation>移除此项</translation>
    </message>
    <message>
        <source>Correct the whole output…</source>
        <translation>更正整个输出…</translation>
    </message>
    <message>
        <source>Undo	Ctrl+Z</source>
        <translation>撤销	Ctrl+Z</translation>
    </message>
    <message>
        <source>Take back this row&apos;s review</source>
        <translation>撤回对此行的审核</translation>
    </message>
    <message>
        <source>See the tokens	T</source>
        <translation>查看词元	T</translation>
    </message>
</context>
<context>
    <name>ClassesBar</name>
    <message>
        <source>Root class</source>
        <translation>根类</translation>
    </message>
    <message>
        <source>Run classes</source>
        <translation>运行类</translation>
    </message>
    <message>
        <source>Runs this text as Python, with your user&apos;s permissions. Read it first.</source>
        <translation>会以你的权限把这段文本当作 Python 代码运行。请先通读一遍。</translation>
    </message>
    <message>
        <source>The classes&apos; own validators also check the output.</source>
        <translation>这些类自带的校验器也会校验输出。</translation>
    </message>
    <message>
        <source>Root: {}</source>
        <translation>根类：{}</translation>
    </message>
    <message>
        <source>Running the classes…</source>
        <translation>正在运行类…</translation>
    </message>
    <message>
        <source>The last class</source>
        <translation>最后一个类</translation>
    </message>
</context>
<context>
    <name>ClassesView</name>
    <message>
        <source>Pydantic classes</source>
        <translation>Pydantic 类</translation>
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
        <source>Writing the classes…</source>
        <translation>正在生成类…</translation>
    </message>
    <message>
        <source>Classes appear once the schema compiles.</source>
        <translation>Schema 编译通过后会显示对应的类。</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Save the classes</source>
        <translation>保存类</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
</context>
<context>
    <name>CodeEditor</name>
    <message>
        <source>Tab indents. F6 leaves the editor.</source>
        <translation>按 Tab 缩进，按 F6 离开编辑器。</translation>
    </message>
</context>
<context>
    <name>ComparePage</name>
    <message>
        <source>Left output</source>
        <translation>左侧输出</translation>
    </message>
    <message>
        <source>Right output</source>
        <translation>右侧输出</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Changed fields</source>
        <translation>有变化的字段</translation>
    </message>
    <message>
        <source>(absent)</source>
        <translation>（无）</translation>
    </message>
    <message>
        <source>Changed fields ({})</source>
        <translation>有变化的字段（{}）</translation>
    </message>
    <message>
        <source>The two outputs are the same.</source>
        <translation>两个输出相同。</translation>
    </message>
    <message>
        <source>The outputs diverge at token {0:,}: {1} versus {2}.</source>
        <translation>两者从第 {0:,} 个词元起出现分歧：{1} 对 {2}。</translation>
    </message>
    <message>
        <source>Every field is the same.</source>
        <translation>所有字段都相同。</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
</context>
<context>
    <name>ConfusionPage</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Expected values are on the left, and written ones on top. Click a count for its rows.</source>
        <translation>左侧是期望值，上方是模型写出的值。点击数字可查看对应的行。</translation>
    </message>
</context>
<context>
    <name>ConstraintPanel</name>
    <message>
        <source>Type or paste a JSON Schema, Pydantic classes, a regex, a grammar, choices, an XML Schema or tools. Or drop a file.</source>
        <translation>输入或粘贴 JSON Schema、Pydantic 类、正则表达式、语法、选项、XML Schema 或工具定义，也可以拖入文件。</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Kind of constraint</source>
        <translation>约束类型</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>✕ does not compile</source>
        <translation>✕ 无法编译</translation>
    </message>
    <message>
        <source>✓ compiles</source>
        <translation>✓ 编译通过</translation>
    </message>
    <message>
        <source>This looks like a list of {} field names.</source>
        <translation>这看起来是 {} 个字段名。</translation>
    </message>
    <message>
        <source>Use as fields</source>
        <translation>用作字段</translation>
    </message>
    <message>
        <source>A line this long gets no colours, and is slow to edit.</source>
        <translation>这么长的行不会着色，编辑起来也较慢。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式化</translation>
    </message>
    <message>
        <source>Go to the line</source>
        <translation>跳转</translation>
    </message>
</context>
<context>
    <name>ConversationTab</name>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
</context>
<context>
    <name>ConversationView</name>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>User</source>
        <translation>用户</translation>
    </message>
    <message>
        <source>Assistant</source>
        <translation>助手</translation>
    </message>
    <message>
        <source>Tool</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Result of {}</source>
        <translation>{} 的结果</translation>
    </message>
</context>
<context>
    <name>DeviceMenu</name>
    <message>
        <source>&amp;Device</source>
        <translation>设备(&amp;D)</translation>
    </message>
    <message>
        <source>the best device for the model</source>
        <translation>适合该模型的设备</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>Looking for devices…</source>
        <translation>正在查找设备…</translation>
    </message>
</context>
<context>
    <name>DiskWatch</name>
    <message>
        <source>Save mine as…</source>
        <translation>将我的版本另存为…</translation>
    </message>
    <message>
        <source>`{}` was moved or deleted. Save it again to keep what you see.</source>
        <translation>`{}` 已被移动或删除。要保留当前内容，请重新保存。</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The file has changed on disk, but cannot be reloaded. {}</source>
        <translation>磁盘上的文件已被改动，但没有重新载入。{}</translation>
    </message>
    <message>
        <source>`{}` has changed on disk. Your unsaved edits are still here.</source>
        <translation>磁盘上的 `{}` 已被改动。你未保存的修改仍在这里。</translation>
    </message>
    <message>
        <source>Reload it</source>
        <translation>重新载入</translation>
    </message>
    <message>
        <source>`{}` changed on disk, and was reloaded.</source>
        <translation>磁盘上的 `{}` 已被改动，现已重新载入。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
</context>
<context>
    <name>DoctorDialog</name>
    <message>
        <source>Check again</source>
        <translation>重新检查</translation>
    </message>
    <message>
        <source>Check the model too</source>
        <translation>同时检查模型</translation>
    </message>
    <message>
        <source>Copy the report</source>
        <translation>复制报告</translation>
    </message>
    <message>
        <source>For a bug report. It contains none of your text.</source>
        <translation>用于报告问题，不含你的任何文本。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>这台电脑</translation>
    </message>
    <message>
        <source>Check this computer</source>
        <translation>检查这台电脑</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>Problems: {}</source>
        <translation>问题：{}</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>✓ OK</source>
        <translation>✓ 正常</translation>
    </message>
    <message>
        <source>! Warning</source>
        <translation>! 警告</translation>
    </message>
    <message>
        <source>✗ Failed</source>
        <translation>✗ 失败</translation>
    </message>
    <message>
        <source>✓ Copied</source>
        <translation>✓ 已复制</translation>
    </message>
</context>
<context>
    <name>DownloadProgress</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>EarlierMenu</name>
    <message>
        <source>Results (*.jsonl);;All files (*)</source>
        <translation>结果文件 (*.jsonl);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Open a batch</source>
        <translation>打开批量任务</translation>
    </message>
    <message>
        <source>Open a results file…</source>
        <translation>打开结果文件…</translation>
    </message>
    <message>
        <source>Show this batch&apos;s folder</source>
        <translation>打开此批量任务的文件夹</translation>
    </message>
    <message>
        <source>Delete this batch…</source>
        <translation>删除此批量任务…</translation>
    </message>
    <message>
        <source>Delete this batch&apos;s rows and traces?</source>
        <translation>要删除此批量任务的各行结果和轨迹吗？</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>EnumRankingView</name>
    <message>
        <source>Enum options</source>
        <translation>枚举选项</translation>
    </message>
    <message>
        <source>RELATIVE PROBABILITY OF EACH ENUM OPTION</source>
        <translation>各枚举选项的相对概率</translation>
    </message>
    <message>
        <source>{} is the likeliest option as a whole, but the first token led to another.</source>
        <translation>第一个词元使输出偏离了概率最高的完整选项 {}。</translation>
    </message>
</context>
<context>
    <name>ExamplesDialog</name>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>The right output</source>
        <translation>正确的输出</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>The model learns from these. They are saved in the preset.</source>
        <translation>模型会从这些示例中学习。它们保存在预设中。</translation>
    </message>
    <message>
        <source>Add from a table…</source>
        <translation>从表格添加…</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Table with expected values</source>
        <translation>含期望值的表格</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export as code</source>
        <translation>导出为代码</translation>
    </message>
    <message>
        <source>Exported code</source>
        <translation>导出的代码</translation>
    </message>
    <message>
        <source>Writing the code…</source>
        <translation>正在生成代码…</translation>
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
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The constraint is empty.</source>
        <translation>约束是空的。</translation>
    </message>
    <message>
        <source>Show the line</source>
        <translation>显示该行</translation>
    </message>
    <message>
        <source>Send Maskscope&apos;s &amp;grammar, which enforces more</source>
        <translation>发送 Maskscope 的语法，它能强制执行更多约束(&amp;G)</translation>
    </message>
    <message>
        <source>Use the &amp;rewritten schema, which enforces more</source>
        <translation>使用改写后的 Schema，它能强制执行更多约束(&amp;R)</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Save the code</source>
        <translation>保存代码</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
</context>
<context>
    <name>ExportMenu</name>
    <message>
        <source>Valid rows as {}…</source>
        <translation>将有效行导出为 {}…</translation>
    </message>
    <message>
        <source>Include rows closed at the token limit</source>
        <translation>包含在词元上限处被收尾的行</translation>
    </message>
    <message>
        <source>Include duplicates</source>
        <translation>包含重复行</translation>
    </message>
    <message>
        <source>Include each value&apos;s confidence</source>
        <translation>包含每个值的置信度</translation>
    </message>
    <message>
        <source>A sheet for a list, in XLSX</source>
        <translation>为列表单独建工作表（XLSX）</translation>
    </message>
    <message>
        <source>Export the batch</source>
        <translation>导出批量任务</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>As code…</source>
        <translation>导出为代码…</translation>
    </message>
    <message>
        <source>Copy the output</source>
        <translation>复制输出</translation>
    </message>
    <message>
        <source>Output as JSON…</source>
        <translation>输出另存为 JSON…</translation>
    </message>
    <message>
        <source>Output as JSONL…</source>
        <translation>输出另存为 JSONL…</translation>
    </message>
    <message>
        <source>Output as text…</source>
        <translation>输出另存为文本…</translation>
    </message>
    <message>
        <source>Save trace…</source>
        <translation>保存轨迹…</translation>
    </message>
    <message>
        <source>Trace as an HTML page…</source>
        <translation>轨迹另存为 HTML 页面…</translation>
    </message>
    <message>
        <source>Copied the output.</source>
        <translation>已复制输出。</translation>
    </message>
    <message>
        <source>Copy anyway</source>
        <translation>仍然复制</translation>
    </message>
    <message>
        <source>Export the output</source>
        <translation>导出输出</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>Save the trace</source>
        <translation>保存轨迹</translation>
    </message>
    <message>
        <source>There is no trace to save until you run.</source>
        <translation>运行之后才有轨迹可以保存。</translation>
    </message>
    <message>
        <source>Export the trace as a page</source>
        <translation>将轨迹导出为页面</translation>
    </message>
    <message>
        <source>Closed at the token limit: {} of these runs.</source>
        <translation>这些运行中有 {} 次是在词元上限处收尾的。</translation>
    </message>
    <message>
        <source>They are valid, but Maskscope wrote their endings, not the model.</source>
        <translation>它们是有效的，但结尾并非模型自己写的。</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>排除它们</translation>
    </message>
    <message>
        <source>Include them</source>
        <translation>包含它们</translation>
    </message>
    <message>
        <source>Runs written: {0}. Left out: {1} not valid, {2} closed.</source>
        <translation>已写入 {0} 次运行。已排除：无效 {1} 次，被收尾 {2} 次。</translation>
    </message>
    <message>
        <source>Export the runs</source>
        <translation>导出运行记录</translation>
    </message>
    <message>
        <source>Saved {}.</source>
        <translation>已保存 {}。</translation>
    </message>
</context>
<context>
    <name>FieldBars</name>
    <message>
        <source>The score of each field</source>
        <translation>各字段的得分</translation>
    </message>
    <message>
        <source>{name}: F1 {s.f1:.0%} ({s.low:.0%} to {s.high:.0%}).
Values right: {s.right:,}. Wrong: {s.wrong:,}. Missed: {s.missed:,}.</source>
        <translation>{name}：F1 {s.f1:.0%}（{s.low:.0%} 至 {s.high:.0%}）。
正确的值：{s.right:,}。错误：{s.wrong:,}。遗漏：{s.missed:,}。</translation>
    </message>
</context>
<context>
    <name>FieldCommands</name>
    <message>
        <source>Infer fields from the expected columns</source>
        <translation>从 expected 列推断字段</translation>
    </message>
</context>
<context>
    <name>FieldDelegate</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Choices, separated by commas</source>
        <translation>选项，用逗号分隔</translation>
    </message>
    <message>
        <source>What the model should write here</source>
        <translation>模型应在此处写什么</translation>
    </message>
    <message>
        <source>A name, or several separated by commas</source>
        <translation>一个名称，或用逗号分隔的多个名称</translation>
    </message>
</context>
<context>
    <name>FieldLinesModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>May be
missing</source>
        <translation>可缺失</translation>
    </message>
    <message>
        <source>Quote
input</source>
        <translation>摘自
输入</translation>
    </message>
    <message>
        <source>List: {}</source>
        <translation>列表：{}</translation>
    </message>
    <message>
        <source>+ Add a field to {}</source>
        <translation>+ 向 {} 添加字段</translation>
    </message>
    <message>
        <source>+ Add a field</source>
        <translation>+ 添加字段</translation>
    </message>
    <message>
        <source>Add a description</source>
        <translation>添加说明</translation>
    </message>
    <message>
        <source>More actions</source>
        <translation>更多操作</translation>
    </message>
    <message>
        <source>The model may write null if the input does not say.</source>
        <translation>如果输入中没有提到，模型可以写 null。</translation>
    </message>
    <message>
        <source>The model can only copy this text from the input.</source>
        <translation>模型只能从输入中原样摘取此文本。</translation>
    </message>
    <message>
        <source>The text also has {}, which the table keeps.</source>
        <translation>文本中还有 {}，表格会保留这些内容。</translation>
    </message>
</context>
<context>
    <name>FieldTable</name>
    <message>
        <source>Fields of the schema</source>
        <translation>Schema 的字段</translation>
    </message>
    <message>
        <source>Enter edits a cell. Insert adds a field, and Delete removes one.</source>
        <translation>Enter 编辑单元格，Insert 添加字段，Delete 删除字段。</translation>
    </message>
    <message>
        <source>A list of these</source>
        <translation>此类型的列表</translation>
    </message>
    <message>
        <source>Move up	Alt+Up</source>
        <translation>上移	Alt+Up</translation>
    </message>
    <message>
        <source>Move down	Alt+Down</source>
        <translation>下移	Alt+Down</translation>
    </message>
    <message>
        <source>Remove	Delete</source>
        <translation>删除	Delete</translation>
    </message>
    <message>
        <source>Show in the text</source>
        <translation>在文本中显示</translation>
    </message>
</context>
<context>
    <name>FieldsPage</name>
    <message>
        <source>Field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Masked probability (sum)</source>
        <translation>被屏蔽的概率之和</translation>
    </message>
    <message>
        <source>Top choice masked</source>
        <translation>首选被屏蔽</translation>
    </message>
    <message>
        <source>After a local run, this shows how much probability the mask removed in each value.</source>
        <translation>在本机运行之后，这里会显示掩码对每个值施加了多大压力。</translation>
    </message>
    <message>
        <source>Pressure: the probability that the mask removed, summed over the field&apos;s tokens. 1.00 equals one token at which all of the probability was masked.</source>
        <translation>压力：掩码去除的概率在该字段各词元上的总和。1.00 相当于一个词元的全部概率都被屏蔽。</translation>
    </message>
    <message>
        <source>The number of tokens at which the model&apos;s top choice was masked</source>
        <translation>首选被屏蔽的词元</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>整个输出</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>键</translation>
    </message>
    <message>
        <source>Punctuation</source>
        <translation>标点</translation>
    </message>
    <message>
        <source>{0:,} of {1:,}</source>
        <translation>{0:,} / {1:,}</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>Presets, traces and constraints (*)</source>
        <translation>预设、轨迹和约束 (*)</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>The changes are lost if you discard them.</source>
        <translation>如果放弃，这些修改将会丢失。</translation>
    </message>
    <message>
        <source>The trace is open, but its task was not loaded because you have unsaved edits.</source>
        <translation>轨迹已打开，但因有未保存的修改，未载入其任务。</translation>
    </message>
    <message>
        <source>{} has changed since it was opened here.</source>
        <translation>{} 在这里打开之后已被改动。</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>覆盖</translation>
    </message>
    <message>
        <source>Overwriting loses those changes.</source>
        <translation>覆盖会丢失那些改动。</translation>
    </message>
    <message>
        <source>That folder holds the bundled presets, which are read-only.</source>
        <translation>该文件夹存放的是内置预设，不能改动。</translation>
    </message>
    <message>
        <source>Choose another folder.</source>
        <translation>请另选一个。</translation>
    </message>
    <message>
        <source>Presets (*{})</source>
        <translation>预设 (*{})</translation>
    </message>
    <message>
        <source>Save the preset</source>
        <translation>保存预设</translation>
    </message>
    <message>
        <source>Save the changes to “{}”?</source>
        <translation>要保存对“{}”的修改吗？</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Load its task</source>
        <translation>载入它的任务</translation>
    </message>
</context>
<context>
    <name>FilterBar</name>
    <message>
        <source>Filter the rows</source>
        <translation>筛选行</translation>
    </message>
    <message>
        <source>Column to filter by</source>
        <translation>用于筛选的列</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Least sure first</source>
        <translation>最没把握的优先</translation>
    </message>
    <message>
        <source>Every third row is drawn at random, so that the score is fair</source>
        <translation>每三行中有一行是随机抽取的，以保证得分公平</translation>
    </message>
    <message>
        <source>Any column</source>
        <translation>任意列</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>处理中…</translation>
    </message>
    <message>
        <source>{:,} found</source>
        <translation>找到 {:,} 行</translation>
    </message>
</context>
<context>
    <name>FindBar</name>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find in the constraint</source>
        <translation>在约束中查找</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close the search</source>
        <translation>关闭查找</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>无匹配项</translation>
    </message>
    <message>
        <source>{} of {}</source>
        <translation>{} / {}</translation>
    </message>
</context>
<context>
    <name>FindingRow</name>
    <message>
        <source>Guarded</source>
        <translation>由守卫把关</translation>
    </message>
    <message>
        <source>The mask cannot enforce this, so values that violate it are retried.</source>
        <translation>掩码会放过违规内容，因此由守卫拦下并重试。</translation>
    </message>
    <message>
        <source>Narrowed</source>
        <translation>范围收窄</translation>
    </message>
    <message>
        <source>The mask blocks some valid values.</source>
        <translation>掩码会屏蔽一些有效的值。</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>已忽略</translation>
    </message>
    <message>
        <source>The keyword has no effect here.</source>
        <translation>该关键字在这里不起作用。</translation>
    </message>
    <message>
        <source>It compiles, but may not do what you intended.</source>
        <translation>可以编译，但可能不是你的本意。</translation>
    </message>
    <message>
        <source>Counterexample: </source>
        <translation>反例：</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>Line {}</source>
        <translation>第 {} 行</translation>
    </message>
</context>
<context>
    <name>FindingsView</name>
    <message>
        <source>{} more are marked beside their lines.</source>
        <translation>另有 {} 条已标在对应行的旁边。</translation>
    </message>
    <message>
        <source>Keys are written in the schema&apos;s order.</source>
        <translation>键按 Schema 中的顺序写出。</translation>
    </message>
    <message>
        <source>The mask enforces every keyword.</source>
        <translation>掩码能强制执行每个关键字。</translation>
    </message>
    <message>
        <source>The mask enforces the whole constraint.</source>
        <translation>掩码能强制执行全部约束。</translation>
    </message>
</context>
<context>
    <name>FineTuneDialog</name>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Use this model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Remove this model</source>
        <translation>移除此模型</translation>
    </message>
    <message>
        <source>Stop fine-tuning</source>
        <translation>停止微调</translation>
    </message>
    <message>
        <source>Stop fine-tuning?</source>
        <translation>要停止微调吗？</translation>
    </message>
    <message>
        <source>Nothing will be installed.</source>
        <translation>不会安装任何内容。</translation>
    </message>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Trains a copy of a small model on your examples, on this computer. The examples are not sent anywhere.</source>
        <translation>在这台电脑上，用你的示例训练一个小模型的副本。示例不会发送到任何地方。</translation>
    </message>
    <message>
        <source>Base model</source>
        <translation>基础模型</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>新名称</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Fine-tune</source>
        <translation>微调</translation>
    </message>
    <message>
        <source>Estimating the download, the memory and the time…</source>
        <translation>正在估算下载量、内存和时间…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
</context>
<context>
    <name>HistoryPage</name>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Runs are kept here, and reopen without a model.</source>
        <translation>运行记录保存在这里，无需模型即可重新打开。</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Restore task</source>
        <translation>恢复任务</translation>
    </message>
    <message>
        <source>Compare two</source>
        <translation>对比两项</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Hold Ctrl to select a second run</source>
        <translation>按住 Ctrl 选择第二次运行</translation>
    </message>
    <message>
        <source>Export JSONL…</source>
        <translation>导出 JSONL…</translation>
    </message>
    <message>
        <source>Load the run&apos;s constraint and prompt into the editor</source>
        <translation>把它的约束和提示词放回编辑器</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>served</source>
        <translation>对外服务</translation>
    </message>
    <message>
        <source>unconstrained</source>
        <translation>无约束</translation>
    </message>
    <message>
        <source>Removed “{}”.</source>
        <translation>已移除“{}”。</translation>
    </message>
    <message>
        <source>Select a run to open it, or two to compare them.</source>
        <translation>选择一次运行可打开它，选择两次可进行对比。</translation>
    </message>
    <message>
        <source>Remove {} runs from the history?</source>
        <translation>要从历史中移除 {} 次运行吗？</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>此操作无法撤销。</translation>
    </message>
</context>
<context>
    <name>ImprovePanel</name>
    <message>
        <source>Improve</source>
        <translation>改进</translation>
    </message>
    <message>
        <source>Progress of Optimize</source>
        <translation>优化进度</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Use as examples</source>
        <translation>用作示例</translation>
    </message>
    <message>
        <source>Add the reviewed rows to the task&apos;s examples</source>
        <translation>将已审核的行加入任务的示例</translation>
    </message>
    <message>
        <source>For up to {} min</source>
        <translation>最多 {} 分钟</translation>
    </message>
    <message>
        <source>Optimize</source>
        <translation>优化</translation>
    </message>
    <message>
        <source>Find the settings that do best on the examples and the reviewed rows</source>
        <translation>找出在示例和已审核的行上表现最好的设置</translation>
    </message>
    <message>
        <source>Fine-tune…</source>
        <translation>微调…</translation>
    </message>
    <message>
        <source>Train a small model on the task&apos;s examples and the reviewed rows</source>
        <translation>用任务的示例和已审核的行训练一个小模型</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Run this batch&apos;s inputs with the task as it is now. Reviewed values are kept</source>
        <translation>用当前任务重新运行此批次的输入。已审核的值会保留</translation>
    </message>
    <message>
        <source>Examples ({})…</source>
        <translation>示例（{}）…</translation>
    </message>
    <message>
        <source>Review some rows. They can then teach the model, as examples.</source>
        <translation>先审核一些行，它们就能作为示例来教模型。</translation>
    </message>
    <message>
        <source>Reviewed rows: {:,}. As examples, they teach the model.</source>
        <translation>已审核 {:,} 行。用作示例即可教模型。</translation>
    </message>
    <message>
        <source>Examples in the task: {:,}.</source>
        <translation>任务中有 {:,} 个示例。</translation>
    </message>
    <message>
        <source>The constraint has been edited since, so optimize again.</source>
        <translation>约束在此之后被修改过，请重新优化。</translation>
    </message>
    <message>
        <source>Applied. Run the rows again to see the effect.</source>
        <translation>已应用。再次运行这些行即可看到效果。</translation>
    </message>
</context>
<context>
    <name>InferFieldsDialog</name>
    <message>
        <source>Infer fields from examples</source>
        <translation>从示例推断字段</translation>
    </message>
    <message>
        <source>Paste some answers as JSON, or choose a table that has `expected` columns. A field that some of them lack is marked as one that may be missing.</source>
        <translation>粘贴一些 JSON 格式的答案，或选择含有 `expected` 列的表格。部分答案中缺少的字段会标记为可缺失。</translation>
    </message>
    <message>
        <source>Example answers</source>
        <translation>示例答案</translation>
    </message>
    <message>
        <source>Add the fields</source>
        <translation>添加这些字段</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>选择表格…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Table with expected values</source>
        <translation>含期望值的表格</translation>
    </message>
</context>
<context>
    <name>InputsPage</name>
    <message>
        <source>Progress of reading the inputs</source>
        <translation>读取输入的进度</translation>
    </message>
    <message>
        <source>Reading the inputs</source>
        <translation>正在读取输入</translation>
    </message>
    <message>
        <source>The inputs as they were read</source>
        <translation>读取到的输入</translation>
    </message>
    <message>
        <source>Choose or drop a folder of documents, or a table. Each becomes a row.
Without inputs, the same prompt is sampled many times.</source>
        <translation>选择或拖入文档文件夹或表格。每个文档成为一行。
没有输入时，会对同一提示词多次采样。</translation>
    </message>
    <message>
        <source>Run the task on many inputs</source>
        <translation>对多条输入运行任务</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>选择表格…</translation>
    </message>
    <message>
        <source>Try the sample orders</source>
        <translation>试用示例订单</translation>
    </message>
    <message>
        <source>✕ {:,} not read</source>
        <translation>✕ {:,} 个未能读取</translation>
    </message>
    <message>
        <source>The model gets this text. Try one row before you run them all.</source>
        <translation>模型收到的就是这些文本。全部运行之前，先试运行一行。</translation>
    </message>
    <message>
        <source>Name the fields on the left. Click a column above to put it in the prompt.</source>
        <translation>请在左侧列出字段。点击上方的列名可将其插入提示词。</translation>
    </message>
</context>
<context>
    <name>InputsPicker</name>
    <message>
        <source>None: sample the same prompt repeatedly</source>
        <translation>无：对同一个提示词采样</translation>
    </message>
    <message>
        <source>Encoding, delimiter, sheet, header…</source>
        <translation>编码、分隔符、工作表、表头…</translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>A table or a document…</source>
        <translation>表格或文档…</translation>
    </message>
    <message>
        <source>A folder of documents…</source>
        <translation>文档文件夹…</translation>
    </message>
    <message>
        <source>The sample orders</source>
        <translation>示例订单</translation>
    </message>
    <message>
        <source>Tables and documents ({});;All files (*)</source>
        <translation>表格和文档 ({});;所有文件 (*)</translation>
    </message>
    <message>
        <source>Inputs of the batch</source>
        <translation>批量任务的输入</translation>
    </message>
    <message>
        <source>No inputs</source>
        <translation>无输入</translation>
    </message>
    <message>
        <source> · {:,} rows</source>
        <translation> · {:,} 行</translation>
    </message>
    <message>
        <source> · 1 row</source>
        <translation> · 1 行</translation>
    </message>
</context>
<context>
    <name>InspectorPanel</name>
    <message>
        <source>Token</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Previous token</source>
        <translation>上一个词元</translation>
    </message>
    <message>
        <source>Next token</source>
        <translation>下一个词元</translation>
    </message>
    <message>
        <source>Click a token to see what the server reported about it.</source>
        <translation>点击词元，查看服务器提供的相关信息。</translation>
    </message>
    <message>
        <source>Click a token to see what the model wanted there, and why it was masked.</source>
        <translation>点击一个词元，查看模型在那里想写什么，以及它为什么被屏蔽。</translation>
    </message>
    <message>
        <source>After a run, click a token to see what the model wanted there.</source>
        <translation>运行之后，点击词元可查看模型在该处想写什么。</translation>
    </message>
    <message>
        <source>Token {:,}</source>
        <translation>第 {:,} 个词元</translation>
    </message>
</context>
<context>
    <name>ItemsDialog</name>
    <message>
        <source>Plan, then fill</source>
        <translation>先规划，再填充</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Key in the plan</source>
        <translation>计划中的键</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Token limit</source>
        <translation>词元上限</translation>
    </message>
    <message>
        <source>Prompt of the item</source>
        <translation>条目的提示词</translation>
    </message>
    <message>
        <source>Constraint of the item</source>
        <translation>条目的约束</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>{{request}} is replaced by the plan&apos;s prompt, and {{number}} counts from 1</source>
        <translation>{{request}} 代表计划的提示词，{{number}} 是从 1 开始的序号</translation>
    </message>
    <message>
        <source>For example, a JSON Schema</source>
        <translation>例如 JSON Schema</translation>
    </message>
    <message>
        <source>Make the main constraint ask for a count of each item</source>
        <translation>将窗口中的约束替换为各条目的数量</translation>
    </message>
    <message>
        <source>The main window&apos;s task runs first, with greedy sampling, and writes a plan: a count for each item&apos;s key. Each item is then sampled that many times with its own constraint.</source>
        <translation>先以贪心方式运行窗口中的任务，写出一份计划：每个条目的键对应一个数量。然后每个条目在各自的约束下采样相应的次数。</translation>
    </message>
    <message>
        <source>PROMPT</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>CONSTRAINT</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Press Add for each kind of thing to make, such as a person or a car.</source>
        <translation>每要生成一类对象（如人物或汽车），就点击一次“添加”。</translation>
    </message>
    <message>
        <source>No items yet</source>
        <translation>还没有条目</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>An empty item</source>
        <translation>空条目</translation>
    </message>
    <message>
        <source>The current task</source>
        <translation>窗口中的任务</translation>
    </message>
    <message>
        <source>A preset file…</source>
        <translation>你的预设…</translation>
    </message>
    <message>
        <source>Presets (*{})</source>
        <translation>预设 (*{})</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>添加条目</translation>
    </message>
    <message>
        <source>A bundled preset</source>
        <translation>内置预设</translation>
    </message>
    <message>
        <source>✓ {}</source>
        <translation>✓ {}</translation>
    </message>
</context>
<context>
    <name>LanguageMenu</name>
    <message>
        <source>L&amp;anguage</source>
        <translation>语言 / Language(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;System language</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
</context>
<context>
    <name>LossCurve</name>
    <message>
        <source>Training loss</source>
        <translation>训练损失</translation>
    </message>
    <message>
        <source>Step {} of {}, loss {:.3f}</source>
        <translation>第 {} 步，共 {} 步，损失 {:.3f}</translation>
    </message>
    <message>
        <source>The loss falls as the model learns the examples.</source>
        <translation>随着模型学会示例，损失会逐渐下降。</translation>
    </message>
</context>
<context>
    <name>MachineForm</name>
    <message>
        <source>Traced</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Exact precision</source>
        <translation>完整精度</translation>
    </message>
    <message>
        <source>THIS COMPUTER</source>
        <translation>本机</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Compile time limit</source>
        <translation>编译时限</translation>
    </message>
    <message>
        <source>Device properties</source>
        <translation>设备属性</translation>
    </message>
    <message>
        <source>Traced is Maskscope&apos;s own engine, which records every step. Native is OpenVINO GenAI&apos;s pipeline, whose output is replayed to record a trace. Server sends runs to vLLM, OpenVINO Model Server, llama.cpp, Ollama or a similar server.</source>
        <translation>追踪引擎是 Maskscope 自己的引擎，会记录每一步。“原生”是 OpenVINO GenAI 自己的流水线，通过回放得到轨迹。“服务器”会把运行发送到 vLLM、OpenVINO Model Server、llama.cpp、Ollama 等。</translation>
    </message>
    <message>
        <source>Speculative decoding (faster)</source>
        <translation>推测解码（更快）</translation>
    </message>
    <message>
        <source>Slower. Without it, rounding can shift probabilities, so the same seed may give different output.</source>
        <translation>速度较慢。不启用时，舍入会使概率发生偏移，同一随机种子可能无法重现结果。</translation>
    </message>
    <message>
        <source>Write each property as `KEY=VALUE`.</source>
        <translation>每个属性请写成 `KEY=VALUE`。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Show the batch</source>
        <translation>显示批量任务</translation>
    </message>
</context>
<context>
    <name>MaskExplanationView</name>
    <message>
        <source>WHY {} IS ALLOWED</source>
        <translation>为什么允许 {}</translation>
    </message>
    <message>
        <source>WHY {} IS MASKED</source>
        <translation>为什么屏蔽 {}</translation>
    </message>
    <message>
        <source>The mask was off here, so any token could follow.</source>
        <translation>此处掩码未启用，后面可以接任何词元。</translation>
    </message>
    <message>
        <source>Checking the grammar…</source>
        <translation>正在查询语法…</translation>
    </message>
    <message>
        <source>The reasoning is over, so only its closing text may follow.</source>
        <translation>思考已结束，后面只能接它的结束标记。</translation>
    </message>
    <message>
        <source>It is a control token, which is not allowed in the reasoning.</source>
        <translation>这是控制词元，不能出现在思考中。</translation>
    </message>
    <message>
        <source>It ends the reasoning, and the answer follows.</source>
        <translation>它结束思考，接下来是回答。</translation>
    </message>
    <message>
        <source>This is the reasoning. The constraint applies only to the answer.</source>
        <translation>这是思考部分。约束只作用于回答。</translation>
    </message>
    <message>
        <source>The grammar allows it, but it led to a value that failed validation.</source>
        <translation>语法允许它，但它产生的值被守卫否决了。</translation>
    </message>
    <message>
        <source>It is a control token, and only a stop token may end the output.</source>
        <translation>这是控制词元，而只有停止词元才能结束输出。</translation>
    </message>
    <message>
        <source>The grammar allows it, but it left too few tokens for a valid ending.</source>
        <translation>语法允许它，但选了它，剩余的词元就不够写出有效的结尾。</translation>
    </message>
    <message>
        <source>The grammar allows this text, but the token was ruled out in this run.</source>
        <translation>语法允许这段文本，但该词元在本次运行中已被排除。</translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>Switch &amp;between one run and all rows</source>
        <translation>在单次运行和所有行之间切换(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>Defa&amp;ult text size</source>
        <translation>默认文字大小(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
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
        <source>&amp;Export</source>
        <translation>导出(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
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
        <source>Cu&amp;t	Ctrl+X</source>
        <translation>剪切(&amp;T)	Ctrl+X</translation>
    </message>
    <message>
        <source>&amp;Copy	Ctrl+C</source>
        <translation>复制(&amp;C)	Ctrl+C</translation>
    </message>
    <message>
        <source>&amp;Paste	Ctrl+V</source>
        <translation>粘贴(&amp;P)	Ctrl+V</translation>
    </message>
    <message>
        <source>&amp;Find</source>
        <translation>查找(&amp;F)</translation>
    </message>
    <message>
        <source>Find &amp;next</source>
        <translation>查找下一个(&amp;N)</translation>
    </message>
    <message>
        <source>Find pre&amp;vious</source>
        <translation>查找上一个(&amp;V)</translation>
    </message>
    <message>
        <source>F&amp;ormat the constraint</source>
        <translation>格式化约束(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Explain the keyword</source>
        <translation>解释关键字(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Switch between fields and text</source>
        <translation>在字段和文本之间切换(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Infer fields from examples…</source>
        <translation>从示例推断字段(&amp;I)…</translation>
    </message>
    <message>
        <source>The task&apos;s e&amp;xamples…</source>
        <translation>任务的示例(&amp;X)…</translation>
    </message>
    <message>
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compare with no constraint</source>
        <translation>与无约束对比(&amp;C)</translation>
    </message>
    <message>
        <source>Run s&amp;ettings…</source>
        <translation>运行设置(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;System theme</source>
        <translation>系统主题(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>浅色主题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>深色主题(&amp;D)</translation>
    </message>
    <message>
        <source>Lar&amp;ger text</source>
        <translation>放大文字(&amp;G)</translation>
    </message>
    <message>
        <source>S&amp;maller text</source>
        <translation>缩小文字(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Next panel</source>
        <translation>下一个面板(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous panel</source>
        <translation>上一个面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Reset the layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Manage models…</source>
        <translation>管理模型(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Benchmark…</source>
        <translation>基准测试(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Keyboard shortcuts</source>
        <translation>键盘快捷键(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Maskscope</source>
        <translation>关于 Maskscope(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Check this computer…</source>
        <translation>检查这台电脑(&amp;C)…</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>复制诊断信息(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Resume</source>
        <translation>继续(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Pause</source>
        <translation>暂停(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Step</source>
        <translation>单步(&amp;S)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>{a}, {b}</source>
        <translation>{a}、{b}</translation>
    </message>
    <message>
        <source>{a} or {b}</source>
        <translation>{a} 或 {b}</translation>
    </message>
    <message>
        <source>{a} and {b}</source>
        <translation>{a} 和 {b}</translation>
    </message>
    <message>
        <source>{a} {b}</source>
        <translation>{a}{b}</translation>
    </message>
    <message>
        <source>Berlin: a city the enum lacks</source>
        <translation>柏林：枚举中缺少的城市</translation>
    </message>
    <message>
        <source>Car</source>
        <translation>汽车</translation>
    </message>
    <message>
        <source>Extraction in Chinese (中文)</source>
        <translation>中文信息抽取</translation>
    </message>
    <message>
        <source>Choice: the sentiment of a review</source>
        <translation>选项：评论的情感倾向</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>Plan, then fill: a two-stage batch</source>
        <translation>先规划，再填充：两阶段批量任务</translation>
    </message>
    <message>
        <source>Five primes, as a grammar</source>
        <translation>五个质数（语法）</translation>
    </message>
    <message>
        <source>Five primes, as a schema</source>
        <translation>五个质数（Schema）</translation>
    </message>
    <message>
        <source>User profile</source>
        <translation>用户资料</translation>
    </message>
    <message>
        <source>Booking: Pydantic classes</source>
        <translation>预订：Pydantic 类</translation>
    </message>
    <message>
        <source>SQL SELECT</source>
        <translation>SQL SELECT</translation>
    </message>
    <message>
        <source>Structural tag: a summary, then an order</source>
        <translation>结构标签：先摘要，后订单</translation>
    </message>
    <message>
        <source>Think first: reason, then answer</source>
        <translation>先思考：推理之后再回答</translation>
    </message>
    <message>
        <source>Timestamp</source>
        <translation>时间戳</translation>
    </message>
    <message>
        <source>Tool calls: weather or a timer</source>
        <translation>工具调用：天气或计时器</translation>
    </message>
    <message>
        <source>Transaction</source>
        <translation>交易</translation>
    </message>
    <message>
        <source>Book, as XML</source>
        <translation>图书（XML）</translation>
    </message>
    <message>
        <source>This model is closed.</source>
        <translation>此模型已关闭。</translation>
    </message>
    <message>
        <source>Call `open_model` again.</source>
        <translation>请再次调用 `open_model`。</translation>
    </message>
    <message>
        <source>{done:,} of {total:,} rows</source>
        <translation>{done:,} / {total:,} 行</translation>
    </message>
    <message>
        <source>{done}, about {s:.0f} s left</source>
        <translation>{done}，约剩 {s:.0f} 秒</translation>
    </message>
    <message>
        <source>{done}, about {h} h {min} min left</source>
        <translation>{done}，约剩 {h} 小时 {min} 分钟</translation>
    </message>
    <message>
        <source>{done}, about {min} min left</source>
        <translation>{done}，约剩 {min} 分钟</translation>
    </message>
    <message>
        <source>The results file would be inside the input folder.</source>
        <translation>结果文件会位于输入文件夹之内。</translation>
    </message>
    <message>
        <source>Raise the temperature above 0.</source>
        <translation>请把温度调到 0 以上。</translation>
    </message>
    <message>
        <source>Sampling is greedy, so all {n:,} samples will be the same.</source>
        <translation>当前是贪心采样，{n:,} 个样本会完全相同。</translation>
    </message>
    <message>
        <source>{path} was started with different model weights.</source>
        <translation>{path} 开始时使用的是不同的模型权重。</translation>
    </message>
    <message>
        <source>The server failed {count} consecutive rows.</source>
        <translation>服务器已连续 {count} 行失败。</translation>
    </message>
    <message>
        <source>Resume the batch to continue with the next row.</source>
        <translation>继续此批量任务即可从下一行接着运行。</translation>
    </message>
    <message>
        <source>Write it to another folder.</source>
        <translation>请写入其他文件夹。</translation>
    </message>
    <message>
        <source>Resampling has no effect, because sampling is greedy.</source>
        <translation>采样是贪心的，因此重新采样不起作用。</translation>
    </message>
    <message>
        <source>In `{name}`: {text}</source>
        <translation>在 `{name}` 中：{text}</translation>
    </message>
    <message>
        <source>Use {names:or}.</source>
        <translation>请使用 {names:or}。</translation>
    </message>
    <message>
        <source>There is no variant `{name}`.</source>
        <translation>没有名为 `{name}` 的变体。</translation>
    </message>
    <message>
        <source>An experiment cannot use the two-stage preset `{name}`.</source>
        <translation>实验不能使用两阶段预设 `{name}`。</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>closed</source>
        <translation>已收尾</translation>
    </message>
    <message>
        <source>duplicate</source>
        <translation>重复</translation>
    </message>
    <message>
        <source>Rows written to {path}: {count:,}.</source>
        <translation>已写入 {path} 的行数：{count:,}。</translation>
    </message>
    <message>
        <source>Excluded rows are in {name}: {counts}.</source>
        <translation>被排除的行在 {name} 中：{counts}。</translation>
    </message>
    <message>
        <source>Its name must end in {suffixes:or}.</source>
        <translation>文件名必须以 {suffixes:or} 之一结尾。</translation>
    </message>
    <message>
        <source>{path} holds a batch&apos;s results or inputs.</source>
        <translation>{path} 存放着某个批量任务的结果或输入。</translation>
    </message>
    <message>
        <source>{n:,} {why}</source>
        <translation>{n:,} 行{why}</translation>
    </message>
    <message>
        <source>Cannot export to {path}.</source>
        <translation>无法导出到 {path}。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>Maskscope does not read {suffix} files.</source>
        <translation>Maskscope 不能读取 {suffix} 文件。</translation>
    </message>
    <message>
        <source>`{name}` is empty in {n:,} of {total:,} rows.</source>
        <translation>`{name}` 在 {total:,} 行中有 {n:,} 行为空。</translation>
    </message>
    <message>
        <source>{path} has no rows.</source>
        <translation>{path} 中没有任何行。</translation>
    </message>
    <message>
        <source>Notes not shown: {count:,}.</source>
        <translation>另有 {count:,} 条说明未显示。</translation>
    </message>
    <message>
        <source>Save it as XLSX or CSV.</source>
        <translation>请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>The file is ambiguous on {lines}: a quoted cell spans lines that look like rows, and is read as one cell. If they are rows, put quotes around each cell that contains a quote, and write that quote as `&quot;&quot;`.</source>
        <translation>文件在{lines}有歧义：一个带引号的单元格跨越了多个看似数据行的文本行，已按一个单元格读取。如果它们是数据行，请给每个含引号的单元格加上引号，并把其中的引号写成 `&quot;&quot;`。</translation>
    </message>
    <message>
        <source>Line {line} of {path} has a quoted cell that is not closed properly.</source>
        <translation>{path} 第 {line} 行有一个带引号的单元格没有正确闭合。</translation>
    </message>
    <message>
        <source>Put quotes around the whole cell, and write a quote inside it as `&quot;&quot;`.</source>
        <translation>请给整个单元格加上引号，并把其中的引号写成 `&quot;&quot;`。</translation>
    </message>
    <message>
        <source>Record {number} of {path} has two keys with the same name.</source>
        <translation>{path} 的第 {number} 条记录有两个同名的键。</translation>
    </message>
    <message>
        <source>`{name}` is not a file, so it was skipped.</source>
        <translation>`{name}` 不是文件，已跳过。</translation>
    </message>
    <message>
        <source>Line {line} of {path} is not a JSON object: {error}.</source>
        <translation>{path} 的第 {line} 行不是 JSON 对象：{error}。</translation>
    </message>
    <message>
        <source>it is another type of value</source>
        <translation>它是其他类型的值</translation>
    </message>
    <message>
        <source>Rename one of them. Letter case and spaces are ignored in names.</source>
        <translation>请重命名其中一个。名称不区分大小写，也忽略空格。</translation>
    </message>
    <message>
        <source>Skipped a repeated header on {lines}.</source>
        <translation>已跳过{lines}的重复表头。</translation>
    </message>
    <message>
        <source>line {line} and {count:,} more</source>
        <translation>第 {line} 行及另外 {count:,} 行</translation>
    </message>
    <message>
        <source>The header is on line {n}. The lines above it were skipped.</source>
        <translation>表头在第 {n} 行，其上方的行已跳过。</translation>
    </message>
    <message>
        <source>line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>{place} has no header row.</source>
        <translation>{place} 没有表头行。</translation>
    </message>
    <message>
        <source>Line {line} of {place} has {cells} cells, but its header on line {header} has {width}.</source>
        <translation>{place} 第 {line} 行有 {cells} 个单元格，但第 {header} 行的表头有 {width} 个。</translation>
    </message>
    <message>
        <source>{place} has two columns called `{a}` and `{b}`.</source>
        <translation>{place} 有两个重名的列：`{a}` 和 `{b}`。</translation>
    </message>
    <message>
        <source>the sheet `{name}` of {path}</source>
        <translation>{path} 的工作表 `{name}`</translation>
    </message>
    <message>
        <source>{path} has several sheets that fit: {names}.</source>
        <translation>{path} 中有多个符合条件的工作表：{names}。</translation>
    </message>
    <message>
        <source>Line {line} of {place} has a formula that was never calculated.</source>
        <translation>{place} 的第 {line} 行有一个从未计算过的公式。</translation>
    </message>
    <message>
        <source>{path} has no sheet called `{name}`.</source>
        <translation>{path} 中没有名为 `{name}` 的工作表。</translation>
    </message>
    <message>
        <source>Its sheets are {names}.</source>
        <translation>它的工作表有 {names}。</translation>
    </message>
    <message>
        <source>Specify which sheet to use.</source>
        <translation>请指定要使用的工作表。</translation>
    </message>
    <message>
        <source>Save it again as XLSX or CSV.</source>
        <translation>请重新另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>{path} has changed since it was opened.</source>
        <translation>{path} 在打开之后已被改动。</translation>
    </message>
    <message>
        <source>{path} is not a batch: {name} is missing.</source>
        <translation>{path} 不是批量任务：缺少 {name}。</translation>
    </message>
    <message>
        <source>Row {row} has no trace, as its run never started.</source>
        <translation>第 {row} 行没有轨迹，因为它的运行从未开始。</translation>
    </message>
    <message>
        <source>{path} no longer holds the trace of row {row}.</source>
        <translation>{path} 中已经没有第 {row} 行的轨迹。</translation>
    </message>
    <message>
        <source>Line {line} of {path} is not a row of a batch.</source>
        <translation>{path} 的第 {line} 行不是批量任务的结果行。</translation>
    </message>
    <message>
        <source>{path} is missing or damaged.</source>
        <translation>{path} 已丢失或损坏。</translation>
    </message>
    <message>
        <source>Remove the line, or use another file.</source>
        <translation>请删除该行，或改用其他文件。</translation>
    </message>
    <message>
        <source>`{name}` is not valid JSON in row {row}: `{text}`.</source>
        <translation>第 {row} 行的 `{name}` 不是有效的 JSON：`{text}`。</translation>
    </message>
    <message>
        <source>Keys and strings need double quotes.</source>
        <translation>键和字符串需要用双引号。</translation>
    </message>
    <message>
        <source>This batch was started on a server.</source>
        <translation>此批量任务是在服务器上开始的。</translation>
    </message>
    <message>
        <source>To resume it, choose the Server engine and its address in the run settings.</source>
        <translation>要继续，请在运行设置中选择服务器引擎及其地址。</translation>
    </message>
    <message>
        <source>The columns are {names}.</source>
        <translation>现有的列是 {names}。</translation>
    </message>
    <message>
        <source>This batch was started on the server at {host}.</source>
        <translation>此批量任务是在 {host} 的服务器上开始的。</translation>
    </message>
    <message>
        <source>An experiment cannot use a two-stage preset.</source>
        <translation>实验不能使用两阶段预设。</translation>
    </message>
    <message>
        <source>The prompt uses {name}, but {path} has no such column.</source>
        <translation>提示词使用了 {name}，但 {path} 没有这一列。</translation>
    </message>
    <message>
        <source>the inputs</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>whether the classes may run as code</source>
        <translation>是否允许把类当作代码运行</translation>
    </message>
    <message>
        <source>`{name}` (it was `{value}`)</source>
        <translation>`{name}`（原为 `{value}`）</translation>
    </message>
    <message>
        <source>Remove the variants.</source>
        <translation>请移除变体。</translation>
    </message>
    <message>
        <source>Each item of a plan needs a unique key.</source>
        <translation>计划中的每个条目都需要唯一的键。</translation>
    </message>
    <message>
        <source>The prompt uses {name}, but there are no inputs.</source>
        <translation>提示词使用了 {name}，但没有输入。</translation>
    </message>
    <message>
        <source>The prompt uses no column, so every row would get the same prompt.</source>
        <translation>提示词没有使用任何列，因此每一行的提示词都会相同。</translation>
    </message>
    <message>
        <source>The item `{key}` has no prompt.</source>
        <translation>条目 `{key}` 没有提示词。</translation>
    </message>
    <message>
        <source>Give a file or a folder of inputs.</source>
        <translation>请提供输入文件或文件夹。</translation>
    </message>
    <message>
        <source>Export to CSV or JSONL.</source>
        <translation>请导出为 CSV 或 JSONL。</translation>
    </message>
    <message>
        <source>Valid</source>
        <translation>有效</translation>
    </message>
    <message>
        <source>Seconds per row</source>
        <translation>每行秒数</translation>
    </message>
    <message>
        <source>Tokens per second</source>
        <translation>每秒词元数</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>已收尾</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Accuracy of “{name}”</source>
        <translation>“{name}”的准确率</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Write to another file.</source>
        <translation>请写入其他文件。</translation>
    </message>
    <message>
        <source>{path} exists and is not from a batch, so it was not overwritten.</source>
        <translation>{path} 已存在且不是批量任务的文件，因此未被覆盖。</translation>
    </message>
    <message>
        <source>Another batch is writing {path}.</source>
        <translation>另一个批量任务正在写入 {path}。</translation>
    </message>
    <message>
        <source>{path} cannot be resumed, because of a change in {changes}.</source>
        <translation>无法继续 {path}，因为以下内容有变化：{changes}。</translation>
    </message>
    <message>
        <source>Restore the original settings, or write to another file.</source>
        <translation>请恢复原来的设置，或写入其他文件。</translation>
    </message>
    <message>
        <source>{path} changed while the batch was writing it.</source>
        <translation>{path} 在批量任务写入期间被更改。</translation>
    </message>
    <message>
        <source>Timing {name}</source>
        <translation>正在测试 {name}</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>任务</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Traced</source>
        <translation>追踪</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>{model} on the {device}.</source>
        <translation>{model}，运行于 {device}。</translation>
    </message>
    <message>
        <source>{s:.2f} s, {tokens} in {passes}</source>
        <translation>{s:.2f} 秒，{tokens}，{passes}</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Differ</source>
        <translation>不同</translation>
    </message>
    <message>
        <source>1 pass</source>
        <translation>1 次前向计算</translation>
    </message>
    <message>
        <source>{count} passes</source>
        <translation>{count} 次前向计算</translation>
    </message>
    <message>
        <source>{timing}, unfinished</source>
        <translation>{timing}，未完成</translation>
    </message>
    <message>
        <source>First run: {speedup:.2f}× as fast as native.</source>
        <translation>首次运行：速度为原生引擎的 {speedup:.2f}×。</translation>
    </message>
    <message>
        <source>Re-run after an edit: {speedup:.1f}×.</source>
        <translation>编辑后重新运行：{speedup:.1f}×。</translation>
    </message>
    <message>
        <source>Masking and tracing: {share:.1%} of a step.</source>
        <translation>掩码与追踪：占每步的 {share:.1%}。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>No workload was finished.</source>
        <translation>没有完成任何测试负载。</translation>
    </message>
    <message>
        <source>The text is not one of the options.</source>
        <translation>文本不是其中任何一个选项。</translation>
    </message>
    <message>
        <source>The nearest is {text}.</source>
        <translation>最接近的是 {text}。</translation>
    </message>
    <message>
        <source>There is only one option, so the output is fixed. Put one option per line.</source>
        <translation>只有一个选项，因此输出是固定的。请每行写一个选项。</translation>
    </message>
    <message>
        <source>Each option starts with a bullet, so the output must too.</source>
        <translation>每个选项都以项目符号开头，因此输出也必须如此。</translation>
    </message>
    <message>
        <source>{text} is already an option, on line {line}.</source>
        <translation>{text} 已经是第 {line} 行的选项了。</translation>
    </message>
    <message>
        <source>{short} is the start of {long}. If the model tries to continue after the shorter option, the mask forces the longer one.</source>
        <translation>{short} 是 {long} 的开头。如果模型想在较短的选项之后继续，掩码会强制它选择较长的选项。</translation>
    </message>
    <message>
        <source>Remove the bullets</source>
        <translation>删除项目符号</translation>
    </message>
    <message>
        <source>Remove the duplicate</source>
        <translation>删除重复项</translation>
    </message>
    <message>
        <source>This option is empty, so the output may be empty.</source>
        <translation>此选项为空，因此输出可能为空。</translation>
    </message>
    <message>
        <source>{text} starts with white space, so the output must too.</source>
        <translation>{text} 以空白开头，因此输出也必须如此。</translation>
    </message>
    <message>
        <source>{text} ends with white space, so the output must too.</source>
        <translation>{text} 以空白结尾，因此输出也必须如此。</translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation>删除空白字符</translation>
    </message>
    <message>
        <source>Write one option per line, or a list such as `[&quot;yes&quot;, &quot;no&quot;]`.</source>
        <translation>请每行写一个选项，或写成列表，例如 `[&quot;yes&quot;, &quot;no&quot;]`。</translation>
    </message>
    <message>
        <source>This is not a list of options.</source>
        <translation>这不是选项列表。</translation>
    </message>
    <message>
        <source>The choice has no options.</source>
        <translation>没有任何选项。</translation>
    </message>
    <message>
        <source>This option contains an unpaired surrogate, which UTF-8 cannot encode.</source>
        <translation>此选项含有未配对的代理项，UTF-8 无法编码。</translation>
    </message>
    <message>
        <source>Put it in quotes, or use a JSON Schema with an `enum`.</source>
        <translation>请给它加上引号，或使用带 `enum` 的 JSON Schema。</translation>
    </message>
    <message>
        <source>An option must be a string.</source>
        <translation>选项必须是字符串。</translation>
    </message>
    <message>
        <source>A recursive rule needs a non-recursive alternative.</source>
        <translation>递归规则需要一个非递归的分支。</translation>
    </message>
    <message>
        <source>`{rule}` never terminates, so nothing can match.</source>
        <translation>`{rule}` 永远不会终止，因此无法匹配任何文本。</translation>
    </message>
    <message>
        <source>The text ends too early.</source>
        <translation>文本过早结束。</translation>
    </message>
    <message>
        <source>The text is not known to be valid. Parsing it took longer than the limit of {n:g} s. The usual cause is an ambiguous grammar.</source>
        <translation>无法确定文本是否有效。解析用时超过了 {n:g} 秒的上限。常见原因是语法有歧义。</translation>
    </message>
    <message>
        <source>At character {n}, the text has {found}.</source>
        <translation>文本的第 {n} 个字符是 {found}。</translation>
    </message>
    <message>
        <source>`{rule}` is unreachable from `{start}`.</source>
        <translation>从 `{start}` 无法到达 `{rule}`。</translation>
    </message>
    <message>
        <source>`{rule}` never terminates, so the mask omits it.</source>
        <translation>`{rule}` 永远不会终止，因此掩码将其略去。</translation>
    </message>
    <message>
        <source>There is no `root` rule, so `{rule}` is the start.</source>
        <translation>没有 `root` 规则，因此从 `{rule}` 开始。</translation>
    </message>
    <message>
        <source>Write a rule as `name ::= ...`, or `name: ...` in Lark.</source>
        <translation>请将规则写成 `name ::= ...`，在 Lark 中则写成 `name: ...`。</translation>
    </message>
    <message>
        <source>Rename `{rule}` to `root`, or add `root ::= {rule}`.</source>
        <translation>请将 `{rule}` 重命名为 `root`，或添加 `root ::= {rule}`。</translation>
    </message>
    <message>
        <source>The grammar has no `root` rule to start from.</source>
        <translation>语法中没有作为起点的 `root` 规则。</translation>
    </message>
    <message>
        <source>Add `start: {rule}`.</source>
        <translation>请添加 `start: {rule}`。</translation>
    </message>
    <message>
        <source>A range needs two single characters in order, such as `&quot;a&quot;..&quot;z&quot;`.</source>
        <translation>范围需要两个按顺序排列的单个字符，例如 `&quot;a&quot;..&quot;z&quot;`。</translation>
    </message>
    <message>
        <source>Anchors and lookarounds apply only within their own terminal.</source>
        <translation>锚点和环视只在其所在的终结符内起作用。</translation>
    </message>
    <message>
        <source>Paste its rules into this grammar.</source>
        <translation>请把它的规则粘贴到这个语法中。</translation>
    </message>
    <message>
        <source>The grammar has no `start` rule to start from.</source>
        <translation>语法中没有作为起点的 `start` 规则。</translation>
    </message>
    <message>
        <source>Only `%import common` is supported.</source>
        <translation>只支持 `%import common`。</translation>
    </message>
    <message>
        <source>`common` has no terminal `{name}`.</source>
        <translation>`common` 中没有终结符 `{name}`。</translation>
    </message>
    <message>
        <source>`{text}` is not supported.</source>
        <translation>不支持 `{text}`。</translation>
    </message>
    <message>
        <source>Write a rule as `name: ...`. Templates are not supported.</source>
        <translation>请将规则写成 `name: ...`。不支持模板。</translation>
    </message>
    <message>
        <source>A grammar cannot express {part}.</source>
        <translation>语法无法表达{part}。</translation>
    </message>
    <message>
        <source>Rewrite it as rules, or use the regex kind.</source>
        <translation>请将其改写为规则，或使用正则表达式类型。</translation>
    </message>
    <message>
        <source>The terminal `{name}` refers to itself.</source>
        <translation>终结符 `{name}` 引用了自身。</translation>
    </message>
    <message>
        <source>`{name}` expands beyond the limit of {n:,} characters.</source>
        <translation>`{name}` 展开后超出了 {n:,} 个字符的上限。</translation>
    </message>
    <message>
        <source>This terminal is too complex for a lazy repeat.</source>
        <translation>此终结符过于复杂，不能使用惰性重复。</translation>
    </message>
    <message>
        <source>Only a rule can be recursive.</source>
        <translation>只有规则可以递归。</translation>
    </message>
    <message>
        <source>A terminal cannot use the rule `{name}`.</source>
        <translation>终结符不能使用规则 `{name}`。</translation>
    </message>
    <message>
        <source>Write `{name}` in lower case to make it a rule.</source>
        <translation>将 `{name}` 写成小写即可使其成为规则。</translation>
    </message>
    <message>
        <source>Use a greedy repeat.</source>
        <translation>请使用贪婪量词。</translation>
    </message>
    <message>
        <source>To match literal text, put it in quotes.</source>
        <translation>要匹配字面文本，请给它加上引号。</translation>
    </message>
    <message>
        <source>Start with a rule such as `root ::= &quot;yes&quot; | &quot;no&quot;`.</source>
        <translation>可以先写一条 `root ::= &quot;yes&quot; | &quot;no&quot;` 这样的规则。</translation>
    </message>
    <message>
        <source>`{name}` is already defined on line {line}.</source>
        <translation>`{name}` 已在第 {line} 行定义。</translation>
    </message>
    <message>
        <source>`{text}` is not expected here.</source>
        <translation>此处不应出现 `{text}`。</translation>
    </message>
    <message>
        <source>The line ends unexpectedly.</source>
        <translation>该行意外结束。</translation>
    </message>
    <message>
        <source>The grammar has no rules.</source>
        <translation>语法中没有任何规则。</translation>
    </message>
    <message>
        <source>Join the two with `|`, or rename one.</source>
        <translation>请用 `|` 合并两者，或给其中一个改名。</translation>
    </message>
    <message>
        <source>Treated typographic quotes as straight quotes.</source>
        <translation>已将弯引号视为直引号。</translation>
    </message>
    <message>
        <source>The rule `{name}` is not defined.</source>
        <translation>规则 `{name}` 未定义。</translation>
    </message>
    <message>
        <source>Write a line break inside quotes as `\n`.</source>
        <translation>引号内的换行请写成 `\n`。</translation>
    </message>
    <message>
        <source>Did you mean `{name}`?</source>
        <translation>你是不是想写 `{name}`？</translation>
    </message>
    <message>
        <source>The grammar allows this token, but the token filter `{name}` blocks it.</source>
        <translation>语法允许这个词元，但词元过滤器 `{name}` 屏蔽了它。</translation>
    </message>
    <message>
        <source>`{shown}` (not valid UTF-8)</source>
        <translation>`{shown}`（不是有效的 UTF-8）</translation>
    </message>
    <message>
        <source>This token has {found} after {text}.</source>
        <translation>此词元在 {text} 之后是 {found}。</translation>
    </message>
    <message>
        <source>The mask allows this text.</source>
        <translation>掩码允许这段文本。</translation>
    </message>
    <message>
        <source>`{shown}` (the start of another character)</source>
        <translation>`{shown}`（另一个字符的开头）</translation>
    </message>
    <message>
        <source>The prefix itself violates the constraint.</source>
        <translation>前缀本身违反了约束。</translation>
    </message>
    <message>
        <source>The output cannot end yet.</source>
        <translation>输出还不能结束。</translation>
    </message>
    <message>
        <source>The mask allows this token here.</source>
        <translation>掩码在此处允许这个词元。</translation>
    </message>
    <message>
        <source>With the bytes before it, this token forms {found}.</source>
        <translation>此词元与它之前的字节组成 {found}。</translation>
    </message>
    <message>
        <source>This token starts with {found}.</source>
        <translation>此词元以 {found} 开头。</translation>
    </message>
    <message>
        <source>{place}: {text}</source>
        <translation>{place}：{text}</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>{rule} at `{pointer}`</source>
        <translation>`{pointer}` 处的 {rule}</translation>
    </message>
    <message>
        <source>The output may end here.</source>
        <translation>输出可以在此结束。</translation>
    </message>
    <message>
        <source>The constraint matches nothing.</source>
        <translation>约束不匹配任何内容。</translation>
    </message>
    <message>
        <source>The shortest text that matches is over {n:,} characters long.</source>
        <translation>能匹配的最短文本也超过 {n:,} 个字符。</translation>
    </message>
    <message>
        <source>Enforcing it here would make the grammar too big.</source>
        <translation>在这里强制执行它会使语法过大。</translation>
    </message>
    <message>
        <source>Instead, `{key}` is checked during generation.</source>
        <translation>改为在生成过程中检查 `{key}`。</translation>
    </message>
    <message>
        <source>`{text}` is valid, but the mask blocks it.</source>
        <translation>`{text}` 是有效的，但被掩码屏蔽。</translation>
    </message>
    <message>
        <source>`{text}` passes the mask but violates `{key}`.</source>
        <translation>`{text}` 能通过掩码，但违反 `{key}`。</translation>
    </message>
    <message>
        <source>The schema exceeds the limit of {n:,} rules.</source>
        <translation>Schema 超出了 {n:,} 条规则的上限。</translation>
    </message>
    <message>
        <source>This `{char}` is never closed.</source>
        <translation>这个 `{char}` 没有闭合。</translation>
    </message>
    <message>
        <source>Brackets are nested deeper than the limit of {n}.</source>
        <translation>括号嵌套超过了 {n} 层的上限。</translation>
    </message>
    <message>
        <source>The minimum in `{text}` exceeds the maximum.</source>
        <translation>`{text}` 中的最小值大于最大值。</translation>
    </message>
    <message>
        <source>This repeat count is too large.</source>
        <translation>此重复次数过大。</translation>
    </message>
    <message>
        <source>a space</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>a line break</source>
        <translation>换行符</translation>
    </message>
    <message>
        <source>a carriage return</source>
        <translation>回车符</translation>
    </message>
    <message>
        <source>a tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>a backtick</source>
        <translation>反引号</translation>
    </message>
    <message>
        <source>the end</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>The next character must be {names:or}.</source>
        <translation>下一个字符必须是 {names:or}。</translation>
    </message>
    <message>
        <source>The output must end here.</source>
        <translation>输出必须在此结束。</translation>
    </message>
    <message>
        <source>The output must end here or continue with {names:or}.</source>
        <translation>输出必须在此结束，或以 {names:or} 继续。</translation>
    </message>
    <message>
        <source>one of {n} others</source>
        <translation>另外 {n} 个之一</translation>
    </message>
    <message>
        <source>at `{at}`, which is required, {cause}</source>
        <translation>在必需的 `{at}` 处，{cause}</translation>
    </message>
    <message>
        <source>The schema matches nothing: {cause}.</source>
        <translation>Schema 不匹配任何内容：{cause}。</translation>
    </message>
    <message>
        <source>The schema matches nothing: `{keyword}` makes a value contain itself.</source>
        <translation>Schema 不匹配任何内容：`{keyword}` 使值必须包含自身。</translation>
    </message>
    <message>
        <source>Make the recursion optional, or allow null.</source>
        <translation>请把递归改为可选，或允许 null。</translation>
    </message>
    <message>
        <source>the value is ruled out by `false`</source>
        <translation>该值被 `false` 排除</translation>
    </message>
    <message>
        <source>no value meets `{keyword}` together with the other keywords</source>
        <translation>没有值能同时满足 `{keyword}` 和其他关键字</translation>
    </message>
    <message>
        <source>no value meets `{keyword}`</source>
        <translation>没有值能满足 `{keyword}`</translation>
    </message>
    <message>
        <source>A pattern takes no slashes around it. These are matched as text.</source>
        <translation>模式两侧不需要斜杠。这些斜杠会被当作文本来匹配。</translation>
    </message>
    <message>
        <source>`{keyword}` applies only to the type `{type}`, which `type` rules out.</source>
        <translation>`{keyword}` 只适用于 `{type}` 类型，而 `type` 排除了该类型。</translation>
    </message>
    <message>
        <source>`{min}` is above `{max}`, so no {type} can be written here.</source>
        <translation>`{min}` 大于 `{max}`，因此这里写不出任何{type}。</translation>
    </message>
    <message>
        <source>Remove the slashes</source>
        <translation>删除斜杠</translation>
    </message>
    <message>
        <source>In a JSON string, `\b` is a backspace. A word boundary is `\\b`.</source>
        <translation>在 JSON 字符串中，`\b` 是退格符。单词边界应写作 `\\b`。</translation>
    </message>
    <message>
        <source>Make it a word boundary</source>
        <translation>改为单词边界</translation>
    </message>
    <message>
        <source>Change it to {name}</source>
        <translation>改为 {name}</translation>
    </message>
    <message>
        <source>`{key}` is not a JSON Schema keyword, so it does nothing.</source>
        <translation>`{key}` 不是 JSON Schema 关键字，因此不起作用。</translation>
    </message>
    <message>
        <source>This looks like the `properties` of an object, not a schema.</source>
        <translation>这看起来是某个对象的 `properties`，而不是 Schema。</translation>
    </message>
    <message>
        <source>Wrap it in an object schema</source>
        <translation>用对象 Schema 包起来</translation>
    </message>
    <message>
        <source>This looks like an example of the data, not a schema.</source>
        <translation>这看起来是数据示例，而不是 Schema。</translation>
    </message>
    <message>
        <source>Infer a schema from it</source>
        <translation>据此推断 Schema</translation>
    </message>
    <message>
        <source>As a schema, it allows nearly any JSON.</source>
        <translation>把它当作 Schema 时，几乎任何 JSON 都被允许。</translation>
    </message>
    <message>
        <source>`{name}` is required but is not in `properties`, so it is written as an extra key with any value. Did you mean `{meant}`?</source>
        <translation>`{name}` 是必需的，但不在 `properties` 中，因此会作为可取任意值的额外键写出。是否想写 `{meant}`？</translation>
    </message>
    <message>
        <source>If it is a field, move it into `properties`.</source>
        <translation>如果它是字段，请移到 `properties` 中。</translation>
    </message>
    <message>
        <source>It appears {count} times.</source>
        <translation>它出现了 {count} 次。</translation>
    </message>
    <message>
        <source>Change it to &quot;{name}&quot;</source>
        <translation>改为 &quot;{name}&quot;</translation>
    </message>
    <message>
        <source>Keys are written in order, so the model commits to `{answer}` before it writes `{name}`, which can then only justify that answer.</source>
        <translation>键按顺序写出，因此模型先确定 `{answer}`，再写 `{name}`，后者只能为已有的答案找理由。</translation>
    </message>
    <message>
        <source>Put &quot;{name}&quot; first</source>
        <translation>把 &quot;{name}&quot; 放在最前</translation>
    </message>
    <message>
        <source>Allowed undeclared keys, because no value matches with only the declared keys.</source>
        <translation>已允许未声明的键，因为只用已声明的键时没有任何值能匹配。</translation>
    </message>
    <message>
        <source>The schema&apos;s references and combinators are nested too deeply.</source>
        <translation>Schema 的引用和组合关键字嵌套过深。</translation>
    </message>
    <message>
        <source>draft {n}</source>
        <translation>draft {n}</translation>
    </message>
    <message>
        <source>a value</source>
        <translation>一个值</translation>
    </message>
    <message>
        <source>`true` or `false`</source>
        <translation>`true` 或 `false`</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>不小于 0 的整数</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>a number above 0</source>
        <translation>大于 0 的数字</translation>
    </message>
    <message>
        <source>a string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>a list of key names</source>
        <translation>键名的列表</translation>
    </message>
    <message>
        <source>an object that holds lists of key names</source>
        <translation>由键名列表组成的对象</translation>
    </message>
    <message>
        <source>a type&apos;s name, or a list of them</source>
        <translation>类型名或类型名的列表</translation>
    </message>
    <message>
        <source>a schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>a list of schemas</source>
        <translation>Schema 的列表</translation>
    </message>
    <message>
        <source>an object that holds schemas</source>
        <translation>由 Schema 组成的对象</translation>
    </message>
    <message>
        <source>{draft} ignores `{keyword}` beside `$ref`. Wrap the `$ref` in `allOf`.</source>
        <translation>{draft} 会忽略与 `$ref` 并列的 `{keyword}`。请把 `$ref` 放进 `allOf`。</translation>
    </message>
    <message>
        <source>`{keyword}` was added in {since}, but this schema uses {draft}.</source>
        <translation>`{keyword}` 是在 {since} 中加入的，而此 Schema 使用 {draft}。</translation>
    </message>
    <message>
        <source>`{keyword}` is null, so it has no effect.</source>
        <translation>`{keyword}` 为 null，因此不起作用。</translation>
    </message>
    <message>
        <source>`{keyword}` has no effect without `{other}`.</source>
        <translation>没有 `{other}` 时，`{keyword}` 不起作用。</translation>
    </message>
    <message>
        <source>`required: true` is from draft 3. List the key in its object&apos;s `required`.</source>
        <translation>`required: true` 是 draft 3 的写法。请把该键列入所属对象的 `required`。</translation>
    </message>
    <message>
        <source>`additionalItems` means nothing unless `items` is a list.</source>
        <translation>除非 `items` 是列表，否则 `additionalItems` 不起作用。</translation>
    </message>
    <message>
        <source>`{name}` is not a JSON Schema format, so nothing checks it.</source>
        <translation>`{name}` 不是 JSON Schema 的格式，因此不会被检查。</translation>
    </message>
    <message>
        <source>In `{name}`: {message}</source>
        <translation>在 `{name}` 中：{message}</translation>
    </message>
    <message>
        <source>The types are {names}.</source>
        <translation>可用的类型有 {names}。</translation>
    </message>
    <message>
        <source>To ask for a type, write `{{&quot;type&quot;: &quot;string&quot;}}`, for example.</source>
        <translation>要指定类型，可以写 `{{&quot;type&quot;: &quot;string&quot;}}` 等。</translation>
    </message>
    <message>
        <source>`{keyword}` must be {wanted}.</source>
        <translation>`{keyword}` 必须是 {wanted}。</translation>
    </message>
    <message>
        <source>`{name}` is not a type.</source>
        <translation>`{name}` 不是类型。</translation>
    </message>
    <message>
        <source>This `{key}` leads back to itself without consuming any input.</source>
        <translation>这个 `{key}` 不消耗任何输入就回到了自身。</translation>
    </message>
    <message>
        <source>A schema may refer to itself only from inside an object or an array.</source>
        <translation>Schema 只能在对象或数组内部引用自身。</translation>
    </message>
    <message>
        <source>A schema must be an object, `true` or `false`.</source>
        <translation>Schema 必须是对象、`true` 或 `false`。</translation>
    </message>
    <message>
        <source>The reference `{reference}` points to nothing.</source>
        <translation>引用 `{reference}` 没有指向任何内容。</translation>
    </message>
    <message>
        <source>`{name}` is outside the schema&apos;s folder, so it is not read.</source>
        <translation>`{name}` 在 Schema 所在的文件夹之外，因此不会读取。</translation>
    </message>
    <message>
        <source>`{name}` is neither in this schema nor a file in its folder.</source>
        <translation>`{name}` 既不在此 Schema 中，也不是其文件夹中的文件。</translation>
    </message>
    <message>
        <source>An `$id` is not a valid URI: {error}.</source>
        <translation>某个 `$id` 不是有效的 URI：{error}。</translation>
    </message>
    <message>
        <source>The target of `{ref}` is not a schema.</source>
        <translation>`{ref}` 指向的内容不是 Schema。</translation>
    </message>
    <message>
        <source>`{name}` is not in this schema, and Maskscope never fetches a reference.</source>
        <translation>`{name}` 不在这个 Schema 中，而 Maskscope 从不联网获取引用。</translation>
    </message>
    <message>
        <source>Copy the target into `$defs`, or into a file beside this one.</source>
        <translation>请把目标复制到 `$defs` 中，或复制到同一文件夹下的文件中。</translation>
    </message>
    <message>
        <source>`{name}` is not in this schema.</source>
        <translation>`{name}` 不在这个 Schema 中。</translation>
    </message>
    <message>
        <source>Write `#/$defs/NAME` for a definition. To refer to a file, open the schema from a file in the same folder.</source>
        <translation>引用定义请写 `#/$defs/NAME`。要引用文件，请从同一文件夹下的文件打开这个 Schema。</translation>
    </message>
    <message>
        <source>The file `{name}` cannot be read. {error}</source>
        <translation>无法读取文件 `{name}`。{error}</translation>
    </message>
    <message>
        <source>Counting these items would make the grammar too big.</source>
        <translation>对这些元素计数会使语法过大。</translation>
    </message>
    <message>
        <source>Telling these keys apart would make the grammar too big.</source>
        <translation>区分这些键会使语法过大。</translation>
    </message>
    <message>
        <source>A grammar cannot detect a repeated key.</source>
        <translation>语法无法检测重复的键。</translation>
    </message>
    <message>
        <source>The mask enforces only the general form of `{name}`.</source>
        <translation>掩码只强制 `{name}` 的大致形式。</translation>
    </message>
    <message>
        <source>The mask allows only the usual form of `{name}`.</source>
        <translation>掩码只允许 `{name}` 的常见形式。</translation>
    </message>
    <message>
        <source>A grammar cannot express {parts:or}.</source>
        <translation>语法无法表达{parts:or}。</translation>
    </message>
    <message>
        <source>Telling these multiples apart would make the grammar too big.</source>
        <translation>区分这些倍数会使语法过大。</translation>
    </message>
    <message>
        <source>Counting so many members would make the grammar too big.</source>
        <translation>对这么多成员计数会使语法过大。</translation>
    </message>
    <message>
        <source>A grammar cannot detect a repeated key, so it may count one twice.</source>
        <translation>语法无法检测重复的键，因此可能把一个键计算两次。</translation>
    </message>
    <message>
        <source>At `{pointer}`: {text}</source>
        <translation>在 `{pointer}` 处：{text}</translation>
    </message>
    <message>
        <source>Correct these rows, or change the constraint.</source>
        <translation>请更正这些行，或修改约束。</translation>
    </message>
    <message>
        <source>Skipped an example. {problem}</source>
        <translation>已跳过一个示例。{problem}</translation>
    </message>
    <message>
        <source>Row {number} of {place}: {why}</source>
        <translation>{place} 的第 {number} 行：{why}</translation>
    </message>
    <message>
        <source>{place} has no column `expected`.</source>
        <translation>{place} 没有 `expected` 列。</translation>
    </message>
    <message>
        <source>The prompt uses no column of {place}.</source>
        <translation>提示词没有使用 {place} 的任何列。</translation>
    </message>
    <message>
        <source>Confidence is not calibrated, because that takes at least {least} examples.</source>
        <translation>置信度未经校准，因为校准至少需要 {least} 个示例。</translation>
    </message>
    <message>
        <source>The examples copy {names:and} from their input, so the traced engine chooses among spans of the input there. To make that a rule, add `&quot;x-quote&quot;: true`.</source>
        <translation>示例中的 {names:and} 都摘自各自的输入，因此追踪引擎会在输入的片段中为其选值。若要将此定为规则，请添加 `&quot;x-quote&quot;: true`。</translation>
    </message>
    <message>
        <source>More such rows: {count:,}.</source>
        <translation>此类行还有 {count:,} 个。</translation>
    </message>
    <message>
        <source>It has no expected output.</source>
        <translation>它没有预期输出。</translation>
    </message>
    <message>
        <source>Add a placeholder to it.</source>
        <translation>请在其中添加占位符。</translation>
    </message>
    <message>
        <source>It lacks a value for a placeholder of the prompt.</source>
        <translation>它缺少提示词中某个占位符的值。</translation>
    </message>
    <message>
        <source>Example {number} is not used. {why}</source>
        <translation>未使用示例 {number}。{why}</translation>
    </message>
    <message>
        <source>Its expected output is not JSON.</source>
        <translation>它的预期输出不是 JSON。</translation>
    </message>
    <message>
        <source>Make this change in the text.</source>
        <translation>请在文本中进行此修改。</translation>
    </message>
    <message>
        <source>The table cannot change whether `{name}` is null.</source>
        <translation>表格无法更改 `{name}` 是否可为 null。</translation>
    </message>
    <message>
        <source>The schema already has {names:and}.</source>
        <translation>Schema 中已有 {names:and}。</translation>
    </message>
    <message>
        <source>A field needs a name.</source>
        <translation>字段需要一个名称。</translation>
    </message>
    <message>
        <source>A choice needs at least one option.</source>
        <translation>至少需要一个选项。</translation>
    </message>
    <message>
        <source>The list and its items each have their own `{key}`.</source>
        <translation>列表及其元素各有自己的 `{key}`。</translation>
    </message>
    <message>
        <source>`required` is not a list of names here.</source>
        <translation>这里的 `required` 不是名称列表。</translation>
    </message>
    <message>
        <source>This field&apos;s schema is not an object.</source>
        <translation>此字段的 Schema 不是对象。</translation>
    </message>
    <message>
        <source>`{key}` refers to `{name}` too.</source>
        <translation>`{key}` 也引用了 `{name}`。</translation>
    </message>
    <message>
        <source>Name a column `expected`, or name one for each field, such as `expected.city`.</source>
        <translation>请将一列命名为 `expected`，或为每个字段各设一列，例如 `expected.city`。</translation>
    </message>
    <message>
        <source>The inputs have no expected values.</source>
        <translation>输入中没有期望值。</translation>
    </message>
    <message>
        <source>The examples have no fields.</source>
        <translation>示例中没有字段。</translation>
    </message>
    <message>
        <source>Line {line} is not valid JSON.</source>
        <translation>第 {line} 行不是有效的 JSON。</translation>
    </message>
    <message>
        <source>The mask does not fully enforce it here. A value that violates it is retried.</source>
        <translation>掩码在此处无法完全强制执行它。违反它的值会被重试。</translation>
    </message>
    <message>
        <source>The mask enforces it here, but also blocks some valid values.</source>
        <translation>掩码在此处强制执行它，但也会屏蔽一些有效的值。</translation>
    </message>
    <message>
        <source>It has no effect here.</source>
        <translation>它在此处不起作用。</translation>
    </message>
    <message>
        <source>The mask enforces it here.</source>
        <translation>掩码在此处强制执行它。</translation>
    </message>
    <message>
        <source>It does not restrict the output. The model sees it only if the constraint is added to the prompt.</source>
        <translation>它不限制输出。只有将约束加入提示词，模型才能看到它。</translation>
    </message>
    <message>
        <source>Whether the mask enforces it is known once the schema compiles.</source>
        <translation>Schema 编译通过后，才能知道掩码是否强制执行它。</translation>
    </message>
    <message>
        <source>It has no effect, because nothing refers to this definition.</source>
        <translation>没有任何地方引用此定义，因此它不起作用。</translation>
    </message>
    <message>
        <source>The mask does not use it.</source>
        <translation>掩码不使用它。</translation>
    </message>
    <message>
        <source>It is inside `{key}`, which is not enforced exactly.</source>
        <translation>它位于 `{key}` 之内，而后者未被精确强制执行。</translation>
    </message>
    <message>
        <source>Holds schemas for `$ref` to refer to.</source>
        <translation>存放供 `$ref` 引用的 Schema。</translation>
    </message>
    <message>
        <source>Like `$ref`, but an outer schema may replace its target.</source>
        <translation>类似 `$ref`，但外层 Schema 可以替换其目标。</translation>
    </message>
    <message>
        <source>The type of the value, or a list of allowed types.</source>
        <translation>值的类型，或允许的类型列表。</translation>
    </message>
    <message>
        <source>Says what the value means.</source>
        <translation>说明该值的含义。</translation>
    </message>
    <message>
        <source>The object&apos;s keys, each with its schema.</source>
        <translation>对象的各个键及其 Schema。</translation>
    </message>
    <message>
        <source>The keys that the object must have.</source>
        <translation>对象必须具有的键。</translation>
    </message>
    <message>
        <source>The schema of each item.</source>
        <translation>每个元素的 Schema。</translation>
    </message>
    <message>
        <source>The only values that are allowed.</source>
        <translation>仅允许这些值。</translation>
    </message>
    <message>
        <source>The text must be copied from the input.</source>
        <translation>文本必须从输入中原样摘取。</translation>
    </message>
    <message>
        <source>A standard form of text, such as `date` or `email`.</source>
        <translation>文本的标准格式，例如 `date` 或 `email`。</translation>
    </message>
    <message>
        <source>A regex that must match somewhere in the text.</source>
        <translation>必须在文本中某处匹配的正则表达式。</translation>
    </message>
    <message>
        <source>The fewest characters in the text.</source>
        <translation>文本的最少字符数。</translation>
    </message>
    <message>
        <source>The most characters in the text.</source>
        <translation>文本的最多字符数。</translation>
    </message>
    <message>
        <source>The smallest number allowed.</source>
        <translation>允许的最小数值。</translation>
    </message>
    <message>
        <source>The largest number allowed.</source>
        <translation>允许的最大数值。</translation>
    </message>
    <message>
        <source>The number must be above this.</source>
        <translation>数值必须大于此值。</translation>
    </message>
    <message>
        <source>The number must be below this.</source>
        <translation>数值必须小于此值。</translation>
    </message>
    <message>
        <source>The number must be a multiple of this.</source>
        <translation>数值必须是此值的倍数。</translation>
    </message>
    <message>
        <source>The fewest items in the list.</source>
        <translation>列表的最少元素数。</translation>
    </message>
    <message>
        <source>The most items in the list.</source>
        <translation>列表的最多元素数。</translation>
    </message>
    <message>
        <source>If true, no item may be repeated.</source>
        <translation>为 true 时，元素不得重复。</translation>
    </message>
    <message>
        <source>The schemas of the first items, in order.</source>
        <translation>开头各元素的 Schema，按顺序排列。</translation>
    </message>
    <message>
        <source>A schema that at least one item must match.</source>
        <translation>至少一个元素必须匹配的 Schema。</translation>
    </message>
    <message>
        <source>The fewest items that match `contains`.</source>
        <translation>匹配 `contains` 的最少元素数。</translation>
    </message>
    <message>
        <source>The most items that match `contains`.</source>
        <translation>匹配 `contains` 的最多元素数。</translation>
    </message>
    <message>
        <source>The schema of items after those listed.</source>
        <translation>已列出元素之后的元素的 Schema。</translation>
    </message>
    <message>
        <source>The schema of items that no keyword covers.</source>
        <translation>未被其他关键字涵盖的元素的 Schema。</translation>
    </message>
    <message>
        <source>The schema of undeclared keys, or `false` to forbid them.</source>
        <translation>未声明的键的 Schema；为 `false` 时禁止这些键。</translation>
    </message>
    <message>
        <source>Schemas for keys that match a regex.</source>
        <translation>匹配正则表达式的键的 Schema。</translation>
    </message>
    <message>
        <source>A schema that every key must match.</source>
        <translation>每个键名都必须匹配的 Schema。</translation>
    </message>
    <message>
        <source>The fewest keys in the object.</source>
        <translation>对象的最少键数。</translation>
    </message>
    <message>
        <source>The most keys in the object.</source>
        <translation>对象的最多键数。</translation>
    </message>
    <message>
        <source>Keys that another key requires.</source>
        <translation>某个键存在时必须具有的其他键。</translation>
    </message>
    <message>
        <source>Schemas that apply if a key is present.</source>
        <translation>某个键存在时适用的 Schema。</translation>
    </message>
    <message>
        <source>Keys or schemas that a key requires.</source>
        <translation>某个键存在时要求的键或 Schema。</translation>
    </message>
    <message>
        <source>The schema of keys that no keyword covers.</source>
        <translation>未被其他关键字涵盖的键的 Schema。</translation>
    </message>
    <message>
        <source>The only value that is allowed.</source>
        <translation>仅允许这一个值。</translation>
    </message>
    <message>
        <source>The value must match at least one of these schemas.</source>
        <translation>值必须至少匹配其中一个 Schema。</translation>
    </message>
    <message>
        <source>The value must match exactly one of these schemas.</source>
        <translation>值必须恰好匹配其中一个 Schema。</translation>
    </message>
    <message>
        <source>The value must match all of these schemas.</source>
        <translation>值必须匹配所有这些 Schema。</translation>
    </message>
    <message>
        <source>The value must not match this schema.</source>
        <translation>值不得匹配此 Schema。</translation>
    </message>
    <message>
        <source>A condition that selects `then` or `else`.</source>
        <translation>用于选择 `then` 或 `else` 的条件。</translation>
    </message>
    <message>
        <source>The schema for a value that matches `if`.</source>
        <translation>值匹配 `if` 时适用的 Schema。</translation>
    </message>
    <message>
        <source>The schema for a value that does not match `if`.</source>
        <translation>值不匹配 `if` 时适用的 Schema。</translation>
    </message>
    <message>
        <source>If true, null is allowed too, as in OpenAPI.</source>
        <translation>为 true 时也允许 null，与 OpenAPI 相同。</translation>
    </message>
    <message>
        <source>A short name for the value.</source>
        <translation>该值的简短名称。</translation>
    </message>
    <message>
        <source>The value to assume if there is none. It is not filled in.</source>
        <translation>没有值时假定的值，不会自动填入。</translation>
    </message>
    <message>
        <source>Sample values.</source>
        <translation>示例值。</translation>
    </message>
    <message>
        <source>Marks a value that should no longer be used.</source>
        <translation>标记不应再使用的值。</translation>
    </message>
    <message>
        <source>Marks a value that only its owner may change.</source>
        <translation>标记只有所有者才能更改的值。</translation>
    </message>
    <message>
        <source>Marks a value that is never sent back.</source>
        <translation>标记不会被返回的值。</translation>
    </message>
    <message>
        <source>How the text encodes its content, such as `base64`.</source>
        <translation>文本内容的编码方式，例如 `base64`。</translation>
    </message>
    <message>
        <source>The media type of the text&apos;s content.</source>
        <translation>文本内容的媒体类型。</translation>
    </message>
    <message>
        <source>The value must match the schema at this address.</source>
        <translation>值必须匹配此地址处的 Schema。</translation>
    </message>
    <message>
        <source>The draft of JSON Schema that this schema is written in.</source>
        <translation>此 Schema 所用的 JSON Schema 草案版本。</translation>
    </message>
    <message>
        <source>This schema&apos;s address, for `$ref` to refer to.</source>
        <translation>此 Schema 的地址，供 `$ref` 引用。</translation>
    </message>
    <message>
        <source>A name for `$ref` to refer to.</source>
        <translation>供 `$ref` 引用的名称。</translation>
    </message>
    <message>
        <source>A note for whoever edits the schema.</source>
        <translation>留给 Schema 编辑者的注释。</translation>
    </message>
    <message>
        <source>The table cannot write this change into the text as it is laid out.</source>
        <translation>按文本当前的排版，表格无法写入此修改。</translation>
    </message>
    <message>
        <source>The table takes a schema of up to {n:,} characters.</source>
        <translation>表格最多支持 {n:,} 个字符的 Schema。</translation>
    </message>
    <message>
        <source>`{name}` is `{value}` in {count:,} of {rows:,} rows. The model may be ignoring the input. Check some rows, and add examples.</source>
        <translation>在 {rows:,} 行中，有 {count:,} 行的 `{name}` 为 `{value}`。模型可能忽略了输入。请抽查一些行，并添加示例。</translation>
    </message>
    <message>
        <source>The correction of `{pointer}` does not fit row {row}.</source>
        <translation>对 `{pointer}` 的更正不适用于第 {row} 行。</translation>
    </message>
    <message>
        <source>Undo the correction, or make it again.</source>
        <translation>请撤销该更正，或重新更正。</translation>
    </message>
    <message>
        <source>The two results have no scored row with the same input.</source>
        <translation>两份结果中没有输入相同且已评分的行。</translation>
    </message>
    <message>
        <source>No row got better or worse.</source>
        <translation>没有任何一行变好或变差。</translation>
    </message>
    <message>
        <source>Compare results of the same inputs.</source>
        <translation>请比较相同输入的结果。</translation>
    </message>
    <message>
        <source>F1 fell by {n:.3f}, which is more than noise (p ≤ {p:.3f}).</source>
        <translation>F1 下降了 {n:.3f}，超出了随机波动（p ≤ {p:.3f}）。</translation>
    </message>
    <message>
        <source>F1 changed by {n:+.3f}, which may be noise (p = {p:.2f}).</source>
        <translation>F1 变化了 {n:+.3f}，可能只是随机波动（p = {p:.2f}）。</translation>
    </message>
    <message>
        <source>F1 rose by {n:.3f}, which is more than noise (p ≤ {p:.3f}).</source>
        <translation>F1 提高了 {n:.3f}，超出了随机波动（p ≤ {p:.3f}）。</translation>
    </message>
    <message>
        <source>Inputs that were cut to fit a cell, and say so: {count:,}.</source>
        <translation>为放入单元格而截断（已注明）的输入：{count:,} 个。</translation>
    </message>
    <message>
        <source>Only a workbook can have a sheet for a list.</source>
        <translation>只有工作簿才能为列表单设工作表。</translation>
    </message>
    <message>
        <source>Export to XLSX.</source>
        <translation>请导出为 XLSX。</translation>
    </message>
    <message>
        <source>The lists are {names}.</source>
        <translation>现有的列表是 {names}。</translation>
    </message>
    <message>
        <source>No valid row has a list called `{name}`.</source>
        <translation>没有任何有效行含有名为 `{name}` 的列表。</translation>
    </message>
    <message>
        <source>file reader</source>
        <translation>文件读取进程</translation>
    </message>
    <message>
        <source>None of the {count:,} files could be read.</source>
        <translation>{count:,} 个文件都无法读取。</translation>
    </message>
    <message>
        <source>{name} has no column called `text`, so it is one document.</source>
        <translation>{name} 没有名为 `text` 的列，因此作为一个文档读取。</translation>
    </message>
    <message>
        <source>{path} is damaged or too large to read.</source>
        <translation>{path} 已损坏，或因过大而无法读取。</translation>
    </message>
    <message>
        <source>Reading the documents</source>
        <translation>正在读取文档</translation>
    </message>
    <message>
        <source>{path} has {count:,} characters of text. The limit is {limit:,}.</source>
        <translation>{path} 有 {count:,} 个字符，上限为 {limit:,}。</translation>
    </message>
    <message>
        <source>{path} is a picture.</source>
        <translation>{path} 是图片。</translation>
    </message>
    <message>
        <source>{path} is in a format that Maskscope does not read.</source>
        <translation>Maskscope 无法读取 {path} 的格式。</translation>
    </message>
    <message>
        <source>Split it into smaller files.</source>
        <translation>请将它拆分为较小的文件。</translation>
    </message>
    <message>
        <source>{path} contains no text.</source>
        <translation>{path} 不含文本。</translation>
    </message>
    <message>
        <source>Convert it to text with an OCR program.</source>
        <translation>请用 OCR 程序将它转换为文本。</translation>
    </message>
    <message>
        <source>Save it as PDF, DOCX, EML, HTML or text.</source>
        <translation>请将它另存为 PDF、DOCX、EML、HTML 或文本。</translation>
    </message>
    <message>
        <source>{path} is damaged, or is not the kind of file that its name says.</source>
        <translation>{path} 已损坏，或其类型与文件名不符。</translation>
    </message>
    <message>
        <source>{path} is encrypted.</source>
        <translation>{path} 已加密。</translation>
    </message>
    <message>
        <source>Save it again, or get another copy.</source>
        <translation>请重新保存，或另取一份副本。</translation>
    </message>
    <message>
        <source>Save a copy without a password or encryption.</source>
        <translation>请另存一份不带密码且未加密的副本。</translation>
    </message>
    <message>
        <source>{path} unpacks to more than the limit of {size:g} MB.</source>
        <translation>{path} 解压后超过 {size:g} MB 的上限。</translation>
    </message>
    <message>
        <source>The attachments of {name} were not read: {names}.</source>
        <translation>未读取 {name} 的附件：{names}。</translation>
    </message>
    <message>
        <source>These pages of {name} are scanned or have no readable text, and were left out: {pages}.</source>
        <translation>{name} 的以下页面是扫描件或没有可读文本，已略过：{pages}。</translation>
    </message>
    <message>
        <source>{path} is scanned, or its text is stored only as shapes.</source>
        <translation>{path} 是扫描件，或其文字仅以图形形式存储。</translation>
    </message>
    <message>
        <source>Open the workbook in a spreadsheet program, recalculate it, and save it.</source>
        <translation>请用电子表格程序打开该工作簿，重新计算后保存。</translation>
    </message>
    <message>
        <source>Line {line} of {place} has a formula that gives 0, and may never have been calculated. {hint}</source>
        <translation>{place} 的第 {line} 行有结果为 0 的公式，它可能从未计算过。{hint}</translation>
    </message>
    <message>
        <source>{path} is not a workbook, or is damaged or has a password.</source>
        <translation>{path} 不是工作簿，或者已损坏或设有密码。</translation>
    </message>
    <message>
        <source>A sheet of {path} spans more than 100 million cells.</source>
        <translation>{path} 的某个工作表跨越了一亿多个单元格。</translation>
    </message>
    <message>
        <source>Delete any stray cell far from the table. Ctrl+End goes to the last one.</source>
        <translation>请删除远离表格的零散单元格。按 Ctrl+End 可跳到最后一个。</translation>
    </message>
    <message>
        <source>If the header is on line {line}, give that line with `--header-row`.</source>
        <translation>如果表头在第 {line} 行，请用 `--header-row` 指定该行。</translation>
    </message>
    <message>
        <source>Line {n} looks like a total, but is run like any other row.</source>
        <translation>第 {n} 行像是合计行，但仍会与其他行一样运行。</translation>
    </message>
    <message>
        <source>Name every column, and put quotes around cells that contain the delimiter. If the header is on another line, give that line with `--header-row`.</source>
        <translation>请为每一列命名，并给含有分隔符的单元格加上引号。如果表头在其他行，请用 `--header-row` 指定该行。</translation>
    </message>
    <message>
        <source>Reading {path} took longer than the limit of {seconds:g} s.</source>
        <translation>读取 {path} 超过了 {seconds:g} 秒的时限。</translation>
    </message>
    <message>
        <source>Learn from {count:,} examples, with the settings of a new task</source>
        <translation>从 {count:,} 个示例中学习，并使用新任务的设置</translation>
    </message>
    <message>
        <source>Learn from {count:,} examples</source>
        <translation>从 {count:,} 个示例中学习</translation>
    </message>
    <message>
        <source>Show the examples nearest to each input</source>
        <translation>展示与每个输入最相近的示例</translation>
    </message>
    <message>
        <source>Raise the token limit to {count:,}</source>
        <translation>将词元上限提高到 {count:,}</translation>
    </message>
    <message>
        <source>Let the model write `{name}` freely</source>
        <translation>让模型自由写出 `{name}`</translation>
    </message>
    <message>
        <source>Show a fixed set of examples</source>
        <translation>展示一组固定的示例</translation>
    </message>
    <message>
        <source>Write values token by token</source>
        <translation>逐词元写出各值</translation>
    </message>
    <message>
        <source>Leave out the description</source>
        <translation>省略约束说明</translation>
    </message>
    <message>
        <source>Choose `{name}` among spans of the input</source>
        <translation>从输入的片段中选择 `{name}`</translation>
    </message>
    <message>
        <source>Describe the whole constraint after the input</source>
        <translation>在输入之后完整说明约束</translation>
    </message>
    <message>
        <source>Quote `{name}` from the input</source>
        <translation>从输入中摘录 `{name}`</translation>
    </message>
    <message>
        <source>Too few examples to optimize: it takes {least} with different inputs, and there are {count}.</source>
        <translation>示例太少，无法优化：需要 {least} 个输入各不相同的示例，目前只有 {count} 个。</translation>
    </message>
    <message>
        <source>Add more. With {count} or more, it works well.</source>
        <translation>请添加更多示例。达到 {count} 个或以上时效果较好。</translation>
    </message>
    <message>
        <source>{count} examples are too few to tell most settings apart, and the score is rough. Add more, to have at least {enough}.</source>
        <translation>{count} 个示例太少，难以区分大多数设置，得分也较粗略。请添加到至少 {enough} 个。</translation>
    </message>
    <message>
        <source>Labels with only one example: {count:,}, such as {names}. Add more of each.</source>
        <translation>只有一个示例的标签：{count:,} 个，例如 {names}。请为每个标签添加更多示例。</translation>
    </message>
    <message>
        <source>The values of `{name}` are long, so the settings were chosen by the words that they get right. The score counts only exact matches.</source>
        <translation>`{name}` 的值较长，因此按写对的词来选择设置。得分只计完全一致的值。</translation>
    </message>
    <message>
        <source>Scoring the best task so far</source>
        <translation>正在为目前最好的任务评分</translation>
    </message>
    <message>
        <source>Scoring the original task</source>
        <translation>正在为原任务评分</translation>
    </message>
    <message>
        <source>The time limit must be above 0, and at most {most:,} minutes.</source>
        <translation>时间限制必须大于 0，且不超过 {most:,} 分钟。</translation>
    </message>
    <message>
        <source>There was time to run only some examples. Allow more minutes.</source>
        <translation>时间只够运行部分示例。请增加分钟数。</translation>
    </message>
    <message>
        <source>Comparing with the original task</source>
        <translation>正在与原任务比较</translation>
    </message>
    <message>
        <source>The search ended before any score was measured.</source>
        <translation>搜索在测得任何得分之前就结束了。</translation>
    </message>
    <message>
        <source>The search ended before the original task was scored.</source>
        <translation>搜索在为原任务评分之前就结束了。</translation>
    </message>
    <message>
        <source>Every change that could help was tried.</source>
        <translation>所有可能有帮助的更改都已尝试。</translation>
    </message>
    <message>
        <source>Too few tuning rows are still wrong to show a further gain.</source>
        <translation>仍然出错的调优行太少，无法再显示出提升。</translation>
    </message>
    <message>
        <source>The time ran out before every change was tried.</source>
        <translation>时间已到，还有更改未尝试。</translation>
    </message>
    <message>
        <source>The search was stopped. This is the best task so far.</source>
        <translation>搜索已停止。这是目前最好的任务。</translation>
    </message>
    <message>
        <source>For a verdict, review more spot checks, or add an `expected` column.</source>
        <translation>要得出结论，请审核更多抽查行，或添加 `expected` 列。</translation>
    </message>
    <message>
        <source>The two batches have no input in common.</source>
        <translation>这两个批次没有相同的输入。</translation>
    </message>
    <message>
        <source>This is from the {count:,} rows reviewed at random.</source>
        <translation>此结论基于随机审核的 {count:,} 行。</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>审核结果</translation>
    </message>
    <message>
        <source>The first {shown:,} of {total:,} characters are shown.</source>
        <translation>共 {total:,} 个字符，只显示前 {shown:,} 个。</translation>
    </message>
    <message>
        <source>Line {line} of {path} is not a correction.</source>
        <translation>{path} 的第 {line} 行不是更正记录。</translation>
    </message>
    <message>
        <source>Remove the line.</source>
        <translation>请删除该行。</translation>
    </message>
    <message>
        <source>Reviewed values that no longer fit the constraint: {count:,}.</source>
        <translation>有 {count:,} 个已审核的值不再符合约束。</translation>
    </message>
    <message>
        <source>The correction was not saved: {why}</source>
        <translation>更正未保存：{why}</translation>
    </message>
    <message>
        <source>This could mean {readings:or}.</source>
        <translation>这可能表示 {readings:or}。</translation>
    </message>
    <message>
        <source>Type the one that you mean.</source>
        <translation>请输入你想要的那一个。</translation>
    </message>
    <message>
        <source>{what} does not fit in a sheet, which is limited to 32,767 characters per cell, 16,384 columns and 1,048,576 rows.</source>
        <translation>{what}无法放入工作表：工作表每个单元格最多 32,767 个字符，最多 16,384 列、1,048,576 行。</translation>
    </message>
    <message>
        <source>The header</source>
        <translation>表头</translation>
    </message>
    <message>
        <source>Row {row}</source>
        <translation>第 {row} 行</translation>
    </message>
    <message>
        <source>unconstrained</source>
        <translation>无约束</translation>
    </message>
    <message>
        <source>constrained</source>
        <translation>有约束</translation>
    </message>
    <message>
        <source>current task</source>
        <translation>当前任务</translation>
    </message>
    <message>
        <source>The benchmark cannot use a two-stage preset.</source>
        <translation>基准测试不能使用两阶段预设。</translation>
    </message>
    <message>
        <source>Timing the batch in OpenVINO GenAI</source>
        <translation>正在用 OpenVINO GenAI 为批处理计时</translation>
    </message>
    <message>
        <source>Timing plain prefill</source>
        <translation>正在为纯预填充计时</translation>
    </message>
    <message>
        <source>Row {row} failed. {why}</source>
        <translation>第 {row} 行失败。{why}</translation>
    </message>
    <message>
        <source>Timing the batch</source>
        <translation>正在为批处理计时</translation>
    </message>
    <message>
        <source>{s:.1f} s, {tokens}</source>
        <translation>{s:.1f} 秒，{tokens}</translation>
    </message>
    <message>
        <source>Batch: {speedup:.2f}× as fast as GenAI&apos;s continuous batching. Only reading that run&apos;s {count:,} tokens takes {s:.1f} s.</source>
        <translation>批处理：速度是 GenAI 连续批处理的 {speedup:.2f} 倍。仅读取该次运行的 {count:,} 个词元就需要 {s:.1f} 秒。</translation>
    </message>
    <message>
        <source>{count:,} rows</source>
        <translation>{count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} agree</source>
        <translation>{count:,} 行一致</translation>
    </message>
    <message>
        <source>Read codes such as `#x20` as characters, as the W3C writes them.</source>
        <translation>已按 W3C 的写法，将 `#x20` 这类代码读作字符。</translation>
    </message>
    <message>
        <source>`{text}` is not a character.</source>
        <translation>`{text}` 不是字符。</translation>
    </message>
    <message>
        <source>`{keyword}` is not enforced inside `%json`.</source>
        <translation>`%json` 中的 `{keyword}` 不会被强制执行。</translation>
    </message>
    <message>
        <source>The schema after `%json` is not JSON: {cause}.</source>
        <translation>`%json` 后面的 Schema 不是 JSON：{cause}。</translation>
    </message>
    <message>
        <source>Only `%import common`, `%ignore` and `%json` are supported.</source>
        <translation>仅支持 `%import common`、`%ignore` 和 `%json`。</translation>
    </message>
    <message>
        <source>This string is already written here, and may not be repeated.</source>
        <translation>此处已写过该字符串，不能重复。</translation>
    </message>
    <message>
        <source>The input has no span that this value could quote.</source>
        <translation>输入中没有可供该值引用的片段。</translation>
    </message>
    <message>
        <source>The object already has the key {key}.</source>
        <translation>对象中已有键 {key}。</translation>
    </message>
    <message>
        <source>{n} more</source>
        <translation>另外 {n} 个</translation>
    </message>
    <message>
        <source>The object still lacks {keys}.</source>
        <translation>对象还缺少 {keys}。</translation>
    </message>
    <message>
        <source>`maxProperties` leaves room only for the keys that the object needs.</source>
        <translation>`maxProperties` 剩余的名额只够写对象必需的键。</translation>
    </message>
    <message>
        <source>The object has all the keys that it may have.</source>
        <translation>对象已包含所有允许的键。</translation>
    </message>
    <message>
        <source>The array already has the item {item}.</source>
        <translation>数组中已有元素 {item}。</translation>
    </message>
    <message>
        <source>The array has all the items that it may have.</source>
        <translation>数组已包含所有允许的元素。</translation>
    </message>
    <message>
        <source>To accept such an input, allow null for the value or make it optional.</source>
        <translation>要接受这样的输入，请允许该值为 null，或将其设为可选。</translation>
    </message>
    <message>
        <source>A value must be quoted from the input, but no span fits its other keywords.</source>
        <translation>有一个值必须引用输入的原文，但没有片段符合它的其他关键字。</translation>
    </message>
    <message>
        <source>The input is empty, but a value must be quoted from it.</source>
        <translation>输入为空，但有一个值必须引用输入的原文。</translation>
    </message>
    <message>
        <source>No span of the input that starts with {text} fits the field&apos;s other keywords.</source>
        <translation>输入中以 {text} 开头的片段都不符合该字段的其他关键字。</translation>
    </message>
    <message>
        <source>{text} does not fit the field&apos;s other keywords.</source>
        <translation>{text} 不符合该字段的其他关键字。</translation>
    </message>
    <message>
        <source>The input has no character here that is written with an escape.</source>
        <translation>输入在此处没有需要转义的字符。</translation>
    </message>
    <message>
        <source>The input does not contain {text}.</source>
        <translation>输入中不包含 {text}。</translation>
    </message>
    <message>
        <source>A quoted value cannot be empty.</source>
        <translation>引用的值不能为空。</translation>
    </message>
    <message>
        <source>No value in `{keyword}` has this `type`, so nothing can be written here.</source>
        <translation>`{keyword}` 中没有符合此 `type` 的值，因此这里无法写出任何内容。</translation>
    </message>
    <message>
        <source>The type allows null, but `{keyword}` lacks it, so null can never be written.</source>
        <translation>类型允许 null，但 `{keyword}` 中没有它，因此永远无法写出 null。</translation>
    </message>
    <message>
        <source>The `default` is text, which `type` rules out. Is it a `description`?</source>
        <translation>`default` 是文本，而 `type` 不允许文本。它是否应为 `description`？</translation>
    </message>
    <message>
        <source>`{value}` is in `enum`, but `type` rules it out, so it can never be written.</source>
        <translation>`{value}` 在 `enum` 中，但 `type` 不允许它，因此永远无法写出。</translation>
    </message>
    <message>
        <source>The root refers to nothing in `{key}`, so none of those definitions applies to the output. Add a `$ref` to the one that the output must match.</source>
        <translation>根没有引用 `{key}` 中的任何内容，因此这些定义都不会作用于输出。请添加 `$ref`，指向输出必须匹配的那个定义。</translation>
    </message>
    <message>
        <source>Make &quot;{name}&quot; the root</source>
        <translation>将“{name}”设为根</translation>
    </message>
    <message>
        <source>`{key}` is inside `properties`, so it names a key of the output. Move it out.</source>
        <translation>`{key}` 位于 `properties` 内，因此它表示输出中的一个键。请将它移出。</translation>
    </message>
    <message>
        <source>`{key}` is outside `{schema}`, so it does nothing. Move it into `{schema}`.</source>
        <translation>`{key}` 位于 `{schema}` 之外，因此不起作用。请将它移入 `{schema}`。</translation>
    </message>
    <message>
        <source>Move it into {name}</source>
        <translation>移入 {name}</translation>
    </message>
    <message>
        <source>`x-quote` applies only to strings and arrays of them.</source>
        <translation>`x-quote` 只适用于字符串和字符串数组。</translation>
    </message>
    <message>
        <source>The mask can quote values, but not keys.</source>
        <translation>掩码可以让值引用原文，但不能让键引用原文。</translation>
    </message>
    <message>
        <source>For a length over {limit}, the mask stops counting at the first escape, such as `\n`.</source>
        <translation>长度超过 {limit} 时，掩码遇到第一个转义序列（如 `\n`）就不再计数。</translation>
    </message>
    <message>
        <source>Writing out every combination would make the grammar too big.</source>
        <translation>列出所有组合会使语法过大。</translation>
    </message>
    <message>
        <source>A grammar cannot negate `{keyword}`.</source>
        <translation>语法无法对 `{keyword}` 取反。</translation>
    </message>
    <message>
        <source>A grammar cannot compare items.</source>
        <translation>语法无法比较元素。</translation>
    </message>
    <message>
        <source>The key `{key}` is repeated.</source>
        <translation>键 `{key}` 重复了。</translation>
    </message>
    <message>
        <source>The JSON ends before it is complete.</source>
        <translation>JSON 尚未完整就结束了。</translation>
    </message>
    <message>
        <source>JSON has no `NaN` or `Infinity`.</source>
        <translation>JSON 中没有 `NaN` 或 `Infinity`。</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>输出为空。</translation>
    </message>
    <message>
        <source>More text follows the JSON value.</source>
        <translation>JSON 值之后还有多余的文本。</translation>
    </message>
    <message>
        <source>This is not JSON: {cause}.</source>
        <translation>这不是 JSON：{cause}。</translation>
    </message>
    <message>
        <source>A number&apos;s exponent is too large to read.</source>
        <translation>某个数的指数太大，无法读取。</translation>
    </message>
    <message>
        <source>The output is nested deeper than the limit of {n}.</source>
        <translation>输出的嵌套超过了 {n} 层的上限。</translation>
    </message>
    <message>
        <source>Validating ran past the limit of {n:g} seconds.</source>
        <translation>校验超过了 {n:g} 秒的时限。</translation>
    </message>
    <message>
        <source>No value is allowed here.</source>
        <translation>这里不允许任何值。</translation>
    </message>
    <message>
        <source>{value} breaks `{keyword}`.</source>
        <translation>{value} 违反了 `{keyword}`。</translation>
    </message>
    <message>
        <source>{value} is not one of {x}.</source>
        <translation>{value} 不是 {x} 之一。</translation>
    </message>
    <message>
        <source>{value} is not {x}.</source>
        <translation>{value} 不是 {x}。</translation>
    </message>
    <message>
        <source>{value} is below the minimum of {x}.</source>
        <translation>{value} 小于最小值 {x}。</translation>
    </message>
    <message>
        <source>{value} is above the maximum of {x}.</source>
        <translation>{value} 大于最大值 {x}。</translation>
    </message>
    <message>
        <source>{value} is not above {x}.</source>
        <translation>{value} 不大于 {x}。</translation>
    </message>
    <message>
        <source>{value} is not below {x}.</source>
        <translation>{value} 不小于 {x}。</translation>
    </message>
    <message>
        <source>{value} is not a multiple of {x}.</source>
        <translation>{value} 不是 {x} 的倍数。</translation>
    </message>
    <message>
        <source>The string&apos;s length is {n}, below the minimum of {x}.</source>
        <translation>字符串长度为 {n}，小于最小值 {x}。</translation>
    </message>
    <message>
        <source>The string&apos;s length is {n}, above the maximum of {x}.</source>
        <translation>字符串长度为 {n}，大于最大值 {x}。</translation>
    </message>
    <message>
        <source>{value} does not match the pattern {x}.</source>
        <translation>{value} 不匹配模式 {x}。</translation>
    </message>
    <message>
        <source>{value} is not in the format {x}.</source>
        <translation>{value} 不符合格式 {x}。</translation>
    </message>
    <message>
        <source>The array&apos;s length is {n}, below the minimum of {x}.</source>
        <translation>数组长度为 {n}，小于最小值 {x}。</translation>
    </message>
    <message>
        <source>The array&apos;s length is {n}, above the maximum of {x}.</source>
        <translation>数组长度为 {n}，大于最大值 {x}。</translation>
    </message>
    <message>
        <source>{value} repeats an earlier item.</source>
        <translation>{value} 与前面的元素重复。</translation>
    </message>
    <message>
        <source>Fewer items than {x} match `contains`.</source>
        <translation>匹配 `contains` 的元素少于 {x} 个。</translation>
    </message>
    <message>
        <source>More items than {x} match `contains`.</source>
        <translation>匹配 `contains` 的元素多于 {x} 个。</translation>
    </message>
    <message>
        <source>The number of keys is {n}, below the minimum of {x}.</source>
        <translation>键的数量为 {n}，小于最小值 {x}。</translation>
    </message>
    <message>
        <source>The number of keys is {n}, above the maximum of {x}.</source>
        <translation>键的数量为 {n}，大于最大值 {x}。</translation>
    </message>
    <message>
        <source>The key `{key}` is not allowed.</source>
        <translation>不允许出现键 `{key}`。</translation>
    </message>
    <message>
        <source>{value} is not of type {types:or}.</source>
        <translation>{value} 不是 {types:or} 类型。</translation>
    </message>
    <message>
        <source>The object lacks {keys}.</source>
        <translation>对象缺少 {keys}。</translation>
    </message>
    <message>
        <source>The object has `{key}`, so it needs `{other}`.</source>
        <translation>对象含有 `{key}`，因此还需要 `{other}`。</translation>
    </message>
    <message>
        <source>{value} matches none of the schemas under `{k}`.</source>
        <translation>{value} 不匹配 `{k}` 下的任何 Schema。</translation>
    </message>
    <message>
        <source>{value} matches more than one of the schemas under `oneOf`.</source>
        <translation>{value} 匹配了 `oneOf` 下的多个 Schema。</translation>
    </message>
    <message>
        <source>No item matches `contains`.</source>
        <translation>没有元素匹配 `contains`。</translation>
    </message>
    <message>
        <source>The key {key} does not match `propertyNames`.</source>
        <translation>键 {key} 不匹配 `propertyNames`。</translation>
    </message>
    <message>
        <source>{value} matches the schema under `not`.</source>
        <translation>{value} 匹配了 `not` 之下的 Schema。</translation>
    </message>
    <message>
        <source>The output is not known to be valid.</source>
        <translation>无法确定输出是否有效。</translation>
    </message>
    <message>
        <source>The output is nested too deeply to validate.</source>
        <translation>输出嵌套过深，无法校验。</translation>
    </message>
    <message>
        <source>XGrammar cannot compile this constraint: {cause}.</source>
        <translation>XGrammar 无法编译这个约束：{cause}。</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of {limit}.</source>
        <translation>这里的嵌套超过了 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>Skipped comments.</source>
        <translation>已跳过注释。</translation>
    </message>
    <message>
        <source>Skipped typographic spaces.</source>
        <translation>已跳过排版用空格。</translation>
    </message>
    <message>
        <source>Kept the single backslash of escapes that JSON lacks, such as `\d`.</source>
        <translation>对于 JSON 中没有的转义（如 `\d`），已保留其单个反斜杠。</translation>
    </message>
    <message>
        <source>Expected {expected}, but found {found}.</source>
        <translation>这里应为 {expected}，实际却是 {found}。</translation>
    </message>
    <message>
        <source>This `{mark}` is never closed.</source>
        <translation>这个 `{mark}` 没有闭合。</translation>
    </message>
    <message>
        <source>There is more text after the value that ends on line {line}.</source>
        <translation>值在第 {line} 行结束，之后还有多余的文本。</translation>
    </message>
    <message>
        <source>Remove it, or check for a bracket that closes too early.</source>
        <translation>请删除它，或检查是否有括号过早闭合。</translation>
    </message>
    <message>
        <source>Read the arguments of the call. Nothing was run.</source>
        <translation>已读取调用的参数。没有运行任何代码。</translation>
    </message>
    <message>
        <source>The key `{name}` is already on line {line}, with another value.</source>
        <translation>键 `{name}` 已出现在第 {line} 行，且值不同。</translation>
    </message>
    <message>
        <source>Skipped a repeat of the key `{name}`.</source>
        <translation>已跳过重复的键 `{name}`。</translation>
    </message>
    <message>
        <source>Beside `{other}`, `\b` could be a word boundary or a backspace.</source>
        <translation>与 `{other}` 同时出现时，`\b` 既可能是单词边界，也可能是退格符。</translation>
    </message>
    <message>
        <source>Double each backslash that is meant for a pattern.</source>
        <translation>请把用于模式的每个反斜杠写成两个。</translation>
    </message>
    <message>
        <source>`{text}` is not a JSON value.</source>
        <translation>`{text}` 不是 JSON 值。</translation>
    </message>
    <message>
        <source>Put text in quotes. Names and calls are not looked up, because nothing is run.</source>
        <translation>文本请加上引号。不会运行任何代码，因此不会解析名称和调用。</translation>
    </message>
    <message>
        <source>Type `{mark}` in its place.</source>
        <translation>请在该处改输入 `{mark}`。</translation>
    </message>
    <message>
        <source>the character U+{n:04X}</source>
        <translation>字符 U+{n:04X}</translation>
    </message>
    <message>
        <source>A `{mark}` is missing.</source>
        <translation>缺少一个 `{mark}`。</translation>
    </message>
    <message>
        <source>`{b}` to close the `{a}` on line {line}</source>
        <translation>用于闭合第 {line} 行 `{a}` 的 `{b}`</translation>
    </message>
    <message>
        <source>`,` or `{mark}`</source>
        <translation>`,` 或 `{mark}`</translation>
    </message>
    <message>
        <source>Is a comma missing on line {line}?</source>
        <translation>第 {line} 行是不是少了逗号？</translation>
    </message>
    <message>
        <source>These keys have no `{{` before them.</source>
        <translation>这些键前面缺少 `{{`。</translation>
    </message>
    <message>
        <source>Read as a {name} literal.</source>
        <translation>已按 {name} 字面量读取。</translation>
    </message>
    <message>
        <source>Skipped the code before the value. Nothing was run.</source>
        <translation>已跳过值之前的代码。没有运行任何代码。</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>a key in quotes</source>
        <translation>带引号的键</translation>
    </message>
    <message>
        <source>Read typographic quotes as straight ones.</source>
        <translation>已把弯引号当作直引号读取。</translation>
    </message>
    <message>
        <source>`{text}` is not a number that JSON can hold.</source>
        <translation>`{text}` 不是 JSON 能表示的数字。</translation>
    </message>
    <message>
        <source>This comment is never closed.</source>
        <translation>这条注释没有闭合。</translation>
    </message>
    <message>
        <source>Add `*/`.</source>
        <translation>请添加 `*/`。</translation>
    </message>
    <message>
        <source>Expected {expected}, but the text ends here.</source>
        <translation>这里应为 {expected}，但文本已经结束。</translation>
    </message>
    <message>
        <source>Put `{{` and `}}` around them.</source>
        <translation>请用 `{{` 和 `}}` 把它们括起来。</translation>
    </message>
    <message>
        <source>`{mark}` after the key `{key}`</source>
        <translation>键 `{key}` 之后的 `{mark}`</translation>
    </message>
    <message>
        <source>Skipped trailing commas.</source>
        <translation>已跳过末尾多余的逗号。</translation>
    </message>
    <message>
        <source>This OpenAPI document has no schema for a JSON body.</source>
        <translation>此 OpenAPI 文档中没有 JSON 正文的 Schema。</translation>
    </message>
    <message>
        <source>To use another schema, add a `$ref` to `{ref}` at the top.</source>
        <translation>要使用其他 Schema，请在顶层添加指向 `{ref}` 的 `$ref`。</translation>
    </message>
    <message>
        <source>This request holds a constraint of the kind `{kind}`, not a JSON Schema.</source>
        <translation>这个请求中的约束是 `{kind}` 类型，而不是 JSON Schema。</translation>
    </message>
    <message>
        <source>For a choice of values, choose the kind `choice`, or write `{{&quot;enum&quot;: [...]}}`.</source>
        <translation>要从若干值中选择，请选用 `choice` 类型，或写成 `{{&quot;enum&quot;: [...]}}`。</translation>
    </message>
    <message>
        <source>reader of examples</source>
        <translation>示例读取进程</translation>
    </message>
    <message>
        <source>This task has no usable example.</source>
        <translation>此任务没有可用的示例。</translation>
    </message>
    <message>
        <source>{name} is a converted model, so it has no original weights to train.</source>
        <translation>{name} 是已转换的模型，没有可供训练的原始权重。</translation>
    </message>
    <message>
        <source>Choose a base that has safetensors, such as {names:or}.</source>
        <translation>请选择带有 safetensors 的基础模型，例如 {names:or}。</translation>
    </message>
    <message>
        <source>Only {size} of memory is free. Close other programs first.</source>
        <translation>可用内存只有 {size}。请先关闭其他程序。</translation>
    </message>
    <message>
        <source>With fewer than {count} examples, the gain is often small.</source>
        <translation>示例少于 {count} 个时，提升往往很小。</translation>
    </message>
    <message>
        <source>Use up to 60 of the letters A to Z, digits, `-` and `_`.</source>
        <translation>请使用字母 A 到 Z、数字、`-` 和 `_`，最多 60 个字符。</translation>
    </message>
    <message>
        <source>`{name}` is also a file or folder here, which would hide the model.</source>
        <translation>此处已有名为 `{name}` 的文件或文件夹，它会遮蔽该模型。</translation>
    </message>
    <message>
        <source>Choose another name, or remove that model first.</source>
        <translation>请换一个名称，或先移除该模型。</translation>
    </message>
    <message>
        <source>Too few examples to fine-tune: it takes {least} with different inputs.</source>
        <translation>示例太少，无法微调：至少需要 {least} 个输入各不相同的示例。</translation>
    </message>
    <message>
        <source>Training {name} needs about {size} of memory, and this computer has {total}.</source>
        <translation>训练 {name} 约需 {size} 内存，而这台电脑只有 {total}。</translation>
    </message>
    <message>
        <source>{base} will learn from {count:,} examples, and {held:,} others will score it.</source>
        <translation>{base} 将从 {count:,} 个示例中学习，另有 {held:,} 个用于评分。</translation>
    </message>
    <message>
        <source>It needs about {memory} of memory and {disk} of disk space.</source>
        <translation>约需 {memory} 内存和 {disk} 磁盘空间。</translation>
    </message>
    <message>
        <source>Training takes about {count:,} min on this CPU, or less with a GPU or bf16.</source>
        <translation>在此 CPU 上训练约需 {count:,} 分钟，有 GPU 或 bf16 时更快。</translation>
    </message>
    <message>
        <source>Converting and scoring add a few minutes.</source>
        <translation>转换和评分另需几分钟。</translation>
    </message>
    <message>
        <source>A server&apos;s model cannot be fine-tuned here.</source>
        <translation>无法在此微调服务器上的模型。</translation>
    </message>
    <message>
        <source>`{name}` cannot be a model&apos;s name.</source>
        <translation>`{name}` 不能用作模型名称。</translation>
    </message>
    <message>
        <source>A model named `{name}` is already installed.</source>
        <translation>已安装名为 `{name}` 的模型。</translation>
    </message>
    <message>
        <source>Choose a smaller base, or shorter examples.</source>
        <translation>请选择更小的基础模型，或更短的示例。</translation>
    </message>
    <message>
        <source>It downloads about {size}.</source>
        <translation>约需下载 {size}。</translation>
    </message>
    <message>
        <source>There is nothing to download.</source>
        <translation>无需下载。</translation>
    </message>
    <message>
        <source>{f1:.2f} ({low:.2f} to {high:.2f})</source>
        <translation>{f1:.2f}（{low:.2f} 至 {high:.2f}）</translation>
    </message>
    <message>
        <source>On {count:,} examples that neither model learned from, F1 is {before} for the base and {after} for the tuned model. The brackets give 95% intervals.</source>
        <translation>在两个模型都未学过的 {count:,} 个示例上，基础模型的 F1 为 {before}，微调后的模型为 {after}。括号内为 95% 区间。</translation>
    </message>
    <message>
        <source>Fine-tuning helped.</source>
        <translation>微调有效。</translation>
    </message>
    <message>
        <source>These examples do not show that fine-tuning helped.</source>
        <translation>这些示例不能证明微调有效。</translation>
    </message>
    <message>
        <source>Fine-tuning did not help.</source>
        <translation>微调没有带来改善。</translation>
    </message>
    <message>
        <source>Examples left out as too long for the model: {count:,}.</source>
        <translation>因超出模型长度而未使用的示例：{count:,} 个。</translation>
    </message>
    <message>
        <source>No example fits the model&apos;s {limit:,} tokens.</source>
        <translation>所有示例都超出了模型的 {limit:,} 个词元上限。</translation>
    </message>
    <message>
        <source>The model has no tokens for the answer `{text}`.</source>
        <translation>模型没有能写出答案 `{text}` 的词元。</translation>
    </message>
    <message>
        <source>Training: about {count:,} min left</source>
        <translation>正在训练：约剩 {count:,} 分钟</translation>
    </message>
    <message>
        <source>Loading the original weights</source>
        <translation>正在加载原始权重</translation>
    </message>
    <message>
        <source>Merging the adapter into the weights</source>
        <translation>正在将适配器合并到权重中</translation>
    </message>
    <message>
        <source>Training failed, because its loss overflowed.</source>
        <translation>损失值溢出，训练失败。</translation>
    </message>
    <message>
        <source>{name} also reads images, so it cannot be fine-tuned here.</source>
        <translation>{name} 还能读取图像，因此无法在此微调。</translation>
    </message>
    <message>
        <source>Waiting for other work on {name}</source>
        <translation>正在等待 {name} 上的其他工作</translation>
    </message>
    <message>
        <source>trainer</source>
        <translation>训练进程</translation>
    </message>
    <message>
        <source>Choose a model that reads only text.</source>
        <translation>请选择只读取文本的模型。</translation>
    </message>
    <message>
        <source>Scoring the base model</source>
        <translation>正在为基础模型评分</translation>
    </message>
    <message>
        <source>Scoring the tuned model</source>
        <translation>正在为微调后的模型评分</translation>
    </message>
    <message>
        <source>Preparing the examples</source>
        <translation>正在准备示例</translation>
    </message>
    <message>
        <source>Starting the trainer</source>
        <translation>正在启动训练进程</translation>
    </message>
    <message>
        <source>It may have run out of memory. Close other programs, or use a smaller base.</source>
        <translation>可能是内存不足。请关闭其他程序，或使用更小的基础模型。</translation>
    </message>
    <message>
        <source>Cannot train {name}: {cause}.</source>
        <translation>无法训练 {name}：{cause}。</translation>
    </message>
    <message>
        <source>Cannot train {name}: the disk is full.</source>
        <translation>无法训练 {name}：磁盘已满。</translation>
    </message>
    <message>
        <source>the list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Took the constraint from `{path}`.</source>
        <translation>已从 `{path}` 中取出约束。</translation>
    </message>
    <message>
        <source>Restored the original constraint from the grammar&apos;s first line.</source>
        <translation>已从语法的第一行恢复原始约束。</translation>
    </message>
    <message>
        <source>The constraint is larger than the limit of {n:g} MB.</source>
        <translation>约束超过了 {n:g} MB 的上限。</translation>
    </message>
    <message>
        <source>If it is an example, paste one item: a schema can be inferred from that.</source>
        <translation>如果它是示例，请只粘贴一个元素：可以据此推断出 Schema。</translation>
    </message>
    <message>
        <source>This is a list, not a schema.</source>
        <translation>这是列表，而不是 Schema。</translation>
    </message>
    <message>
        <source>Took the code out of its fence.</source>
        <translation>已从代码块中取出代码。</translation>
    </message>
    <message>
        <source>Took the body of the curl command.</source>
        <translation>已取出 curl 命令的请求体。</translation>
    </message>
    <message>
        <source>Read the JSON inside the string.</source>
        <translation>已读取字符串中的 JSON。</translation>
    </message>
    <message>
        <source>This is a list of tools, not a JSON Schema.</source>
        <translation>这是工具列表，而不是 JSON Schema。</translation>
    </message>
    <message>
        <source>Choose the kind `tools`, or paste one tool to constrain only its arguments.</source>
        <translation>请选择 `tools` 类型，或只粘贴一个工具来约束它的参数。</translation>
    </message>
    <message>
        <source>This request has two constraints, `{a}` and `{b}`.</source>
        <translation>这个请求有两个约束：`{a}` 和 `{b}`。</translation>
    </message>
    <message>
        <source>This looks like an API request, but it holds no schema, regex or grammar.</source>
        <translation>这看起来是 API 请求，但其中没有 Schema、正则表达式或语法。</translation>
    </message>
    <message>
        <source>For any JSON object, use the schema `{{&quot;type&quot;: &quot;object&quot;}}`.</source>
        <translation>要允许任意 JSON 对象，请使用 Schema `{{&quot;type&quot;: &quot;object&quot;}}`。</translation>
    </message>
    <message>
        <source>If it is a regex or a grammar, choose that kind.</source>
        <translation>如果它是正则表达式或语法，请选择相应的类型。</translation>
    </message>
    <message>
        <source>a Python class</source>
        <translation>Python 类</translation>
    </message>
    <message>
        <source>Use the kind `pydantic`.</source>
        <translation>请使用 `pydantic` 类型。</translation>
    </message>
    <message>
        <source>For an XML Schema, use the kind `xsd`.</source>
        <translation>XML Schema 请使用 `xsd` 类型。</translation>
    </message>
    <message>
        <source>a Zod schema</source>
        <translation>Zod Schema</translation>
    </message>
    <message>
        <source>Paste its `z.toJSONSchema()`.</source>
        <translation>请粘贴它的 `z.toJSONSchema()` 结果。</translation>
    </message>
    <message>
        <source>Remove it, or put the schema in a code fence.</source>
        <translation>请删除它，或把 Schema 放进代码块。</translation>
    </message>
    <message>
        <source>This is not a schema in JSON or YAML.</source>
        <translation>这不是 JSON 或 YAML 形式的 Schema。</translation>
    </message>
    <message>
        <source>This is {language}, not a JSON Schema.</source>
        <translation>这是 {language}，而不是 JSON Schema。</translation>
    </message>
    <message>
        <source>The schema is empty.</source>
        <translation>Schema 是空的。</translation>
    </message>
    <message>
        <source>The simplest is `{{&quot;type&quot;: &quot;object&quot;}}`.</source>
        <translation>最简单的写法是 `{{&quot;type&quot;: &quot;object&quot;}}`。</translation>
    </message>
    <message>
        <source>There is text before the schema.</source>
        <translation>Schema 之前有多余的文本。</translation>
    </message>
    <message>
        <source>Close it with `{quote}`, and write any line break inside it as `\n`.</source>
        <translation>请用 `{quote}` 闭合它，并把其中的换行写成 `\n`。</translation>
    </message>
    <message>
        <source>This string is never closed.</source>
        <translation>这个字符串没有闭合。</translation>
    </message>
    <message>
        <source>Keep only the one that holds the constraint.</source>
        <translation>请只保留包含约束的那一个。</translation>
    </message>
    <message>
        <source>Read the text inside the code fence.</source>
        <translation>已读取代码块中的文本。</translation>
    </message>
    <message>
        <source>There is a second code block here.</source>
        <translation>这里有第二个代码块。</translation>
    </message>
    <message>
        <source>Skipped a byte order mark.</source>
        <translation>已跳过字节顺序标记。</translation>
    </message>
    <message>
        <source>There is a second code block here, after the one on line {line}.</source>
        <translation>第 {line} 行已有一个代码块，这里又出现了第二个。</translation>
    </message>
    <message>
        <source>This curl command reads its body from a file.</source>
        <translation>这条 curl 命令从文件读取请求体。</translation>
    </message>
    <message>
        <source>An apostrophe inside `&apos;...&apos;` is written `&apos;\&apos;&apos;`.</source>
        <translation>`&apos;...&apos;` 中的单引号应写作 `&apos;\&apos;&apos;`。</translation>
    </message>
    <message>
        <source>This curl command sends no body.</source>
        <translation>这条 curl 命令没有发送请求体。</translation>
    </message>
    <message>
        <source>Expected `-d &apos;{{...}}&apos;`.</source>
        <translation>应有 `-d &apos;{{...}}&apos;`。</translation>
    </message>
    <message>
        <source>Paste or open that file.</source>
        <translation>请粘贴或打开那个文件。</translation>
    </message>
    <message>
        <source>This quote in the curl command is never closed.</source>
        <translation>curl 命令中的这个引号没有闭合。</translation>
    </message>
    <message>
        <source>This is not valid YAML: {problem}.</source>
        <translation>这不是有效的 YAML：{problem}。</translation>
    </message>
    <message>
        <source>This is not valid YAML: a `%YAML` version or an escape is out of range.</source>
        <translation>这不是有效的 YAML：`%YAML` 版本或某个转义超出了范围。</translation>
    </message>
    <message>
        <source>Read as YAML.</source>
        <translation>已按 YAML 读取。</translation>
    </message>
    <message>
        <source>There is a second YAML document here.</source>
        <translation>这里有第二个 YAML 文档。</translation>
    </message>
    <message>
        <source>`*{name}` does not refer to a complete value above it.</source>
        <translation>`*{name}` 没有指向其上方某个完整的值。</translation>
    </message>
    <message>
        <source>The YAML aliases expand past the limit of {n:,} values.</source>
        <translation>YAML 别名展开后超过了 {n:,} 个值的上限。</translation>
    </message>
    <message>
        <source>`{text}` is not a value that JSON can hold.</source>
        <translation>`{text}` 不是 JSON 能表示的值。</translation>
    </message>
    <message>
        <source>The key `{key}` is already on line {line}.</source>
        <translation>键 `{key}` 已出现在第 {line} 行。</translation>
    </message>
    <message>
        <source>it must be indented with spaces, and this is a tab</source>
        <translation>必须用空格缩进，而这里是制表符</translation>
    </message>
    <message>
        <source>Keep only one.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>The YAML tag `{tag}` has no meaning in JSON.</source>
        <translation>YAML 标签 `{tag}` 在 JSON 中没有意义。</translation>
    </message>
    <message>
        <source>For a recursive schema, use `$ref`.</source>
        <translation>递归的 Schema 请使用 `$ref`。</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>键必须是纯文本。</translation>
    </message>
    <message>
        <source>`&lt;&lt;` can merge only mappings.</source>
        <translation>`&lt;&lt;` 只能合并映射。</translation>
    </message>
    <message>
        <source>Write `\\` to match one.</source>
        <translation>要匹配反斜杠，请写 `\\`。</translation>
    </message>
    <message>
        <source>Write `{char}` for the character, or `\\` for a backslash.</source>
        <translation>要表示该字符请写 `{char}`，要表示反斜杠请写 `\\`。</translation>
    </message>
    <message>
        <source>`{text}` is beyond the last Unicode character.</source>
        <translation>`{text}` 超出了最后一个 Unicode 字符。</translation>
    </message>
    <message>
        <source>`{text}` is not a known Unicode property.</source>
        <translation>`{text}` 不是已知的 Unicode 属性。</translation>
    </message>
    <message>
        <source>Put the lower character first, or write `\-` to match a hyphen.</source>
        <translation>请把较小的字符放在前面；要匹配连字符，请写 `\-`。</translation>
    </message>
    <message>
        <source>The range `{text}` is backwards.</source>
        <translation>范围 `{text}` 的顺序颠倒了。</translation>
    </message>
    <message>
        <source>Nothing follows this backslash.</source>
        <translation>这个反斜杠后面没有内容。</translation>
    </message>
    <message>
        <source>`\{char}` needs {n} hexadecimal digits.</source>
        <translation>`\{char}` 需要 {n} 位十六进制数字。</translation>
    </message>
    <message>
        <source>`\{char}` is not a known escape.</source>
        <translation>`\{char}` 不是已知的转义。</translation>
    </message>
    <message>
        <source>No Unicode character is named `{name}`.</source>
        <translation>没有名为 `{name}` 的 Unicode 字符。</translation>
    </message>
    <message>
        <source>Write `\[` to match a bracket.</source>
        <translation>要匹配方括号，请写 `\[`。</translation>
    </message>
    <message>
        <source>`{text}` is not a POSIX class.</source>
        <translation>`{text}` 不是 POSIX 字符类。</translation>
    </message>
    <message>
        <source>This regex&apos;s state machine has {n:,} states and {m:,} transitions. The diagram can show at most {max_n} states and {max_m} transitions.</source>
        <translation>此正则表达式的状态机有 {n:,} 个状态和 {m:,} 个转移。图中最多能显示 {max_n} 个状态和 {max_m} 个转移。</translation>
    </message>
    <message>
        <source>This regex&apos;s state machine is too large to compute, so it cannot be drawn.</source>
        <translation>此正则表达式的状态机过大，无法计算，因此无法绘制。</translation>
    </message>
    <message>
        <source>the {name} `{text}`</source>
        <translation>{name} `{text}`</translation>
    </message>
    <message>
        <source>`{text}` does not start a known kind of group.</source>
        <translation>`{text}` 不是任何已知分组的开头。</translation>
    </message>
    <message>
        <source>Write `\)` to match a bracket.</source>
        <translation>要匹配圆括号，请写 `\)`。</translation>
    </message>
    <message>
        <source>possessive repeat</source>
        <translation>占有量词</translation>
    </message>
    <message>
        <source>Write `\{char}` to match the character itself.</source>
        <translation>要匹配该字符本身，请写 `\{char}`。</translation>
    </message>
    <message>
        <source>`{text}` has nothing to repeat.</source>
        <translation>`{text}` 前面没有可重复的内容。</translation>
    </message>
    <message>
        <source>anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>No group `{name}` ends before this backreference.</source>
        <translation>此反向引用之前没有已结束的分组 `{name}`。</translation>
    </message>
    <message>
        <source>This `)` has no matching `(`.</source>
        <translation>此 `)` 没有对应的 `(`。</translation>
    </message>
    <message>
        <source>This count exceeds the limit of {n:,}.</source>
        <translation>此次数超出了 {n:,} 的上限。</translation>
    </message>
    <message>
        <source>backreference</source>
        <translation>反向引用</translation>
    </message>
    <message>
        <source>A regex cannot be recursive. Use a grammar instead.</source>
        <translation>正则表达式不能递归。请改用语法。</translation>
    </message>
    <message>
        <source>lookbehind</source>
        <translation>后行断言</translation>
    </message>
    <message>
        <source>lookahead</source>
        <translation>先行断言</translation>
    </message>
    <message>
        <source>Write `\(` to match a bracket.</source>
        <translation>要匹配圆括号，请写 `\(`。</translation>
    </message>
    <message>
        <source>word boundary</source>
        <translation>单词边界</translation>
    </message>
    <message>
        <source>atomic group</source>
        <translation>原子组</translation>
    </message>
    <message>
        <source>conditional</source>
        <translation>条件分组</translation>
    </message>
    <message>
        <source>The repeat counts multiply to more than the limit of {n:,}.</source>
        <translation>各重复次数的乘积超出了 {n:,} 的上限。</translation>
    </message>
    <message>
        <source>The pattern is invalid: {error}.</source>
        <translation>模式无效：{error}。</translation>
    </message>
    <message>
        <source>Matching took longer than the limit of {n:g} s.</source>
        <translation>匹配用时超过了 {n:g} 秒的上限。</translation>
    </message>
    <message>
        <source>The usual cause is a nested repeat, such as `(a+)+`.</source>
        <translation>常见原因是嵌套的重复，例如 `(a+)+`。</translation>
    </message>
    <message>
        <source>The pattern is nested too deeply.</source>
        <translation>模式嵌套过深。</translation>
    </message>
    <message>
        <source>It was skipped.</source>
        <translation>已将其跳过。</translation>
    </message>
    <message>
        <source>The text is not known to be valid.</source>
        <translation>无法确定文本是否有效。</translation>
    </message>
    <message>
        <source>The token filter `{name}`</source>
        <translation>词元过滤器 `{name}`</translation>
    </message>
    <message>
        <source>{type}: {error}</source>
        <translation>{type}：{error}</translation>
    </message>
    <message>
        <source>{subject} failed ({cause}).</source>
        <translation>{subject}失败（{cause}）。</translation>
    </message>
    <message>
        <source>No validator or token filter called `{name}` is installed.</source>
        <translation>没有安装名为 `{name}` 的校验器或词元过滤器。</translation>
    </message>
    <message>
        <source>The validator `{name}`</source>
        <translation>校验器 `{name}`</translation>
    </message>
    <message>
        <source>Loading the plug-in `{name}`</source>
        <translation>加载插件 `{name}`</translation>
    </message>
    <message>
        <source>`{name}`: {text}</source>
        <translation>`{name}`：{text}</translation>
    </message>
    <message>
        <source>the name is already in use; rename {entry}</source>
        <translation>该名称已被占用；请重命名 {entry}</translation>
    </message>
    <message>
        <source>{entry} is not a maskscope.plugin type</source>
        <translation>{entry} 不是 maskscope.plugin 中的类型</translation>
    </message>
    <message>
        <source>it returned {n} flags for {m} tokens</source>
        <translation>它为 {m} 个词元返回了 {n} 个标志</translation>
    </message>
    <message>
        <source>The code raised {error}.</source>
        <translation>代码抛出了 {error}。</translation>
    </message>
    <message>
        <source>The classes are {names}.</source>
        <translation>现有的类是 {names}。</translation>
    </message>
    <message>
        <source>The code defines no Pydantic class.</source>
        <translation>代码没有定义 Pydantic 类。</translation>
    </message>
    <message>
        <source>The code defines no Pydantic class called `{root}`.</source>
        <translation>代码没有定义名为 `{root}` 的 Pydantic 类。</translation>
    </message>
    <message>
        <source>The code exits here.</source>
        <translation>代码在这里退出了。</translation>
    </message>
    <message>
        <source>The code timed out.</source>
        <translation>代码运行超时。</translation>
    </message>
    <message>
        <source>`{name}` is a `pydantic.v1.BaseModel`, and Maskscope reads only Pydantic 2.</source>
        <translation>`{name}` 是 `pydantic.v1.BaseModel`，而 Maskscope 只读取 Pydantic 2。</translation>
    </message>
    <message>
        <source>Import from `pydantic` instead of `pydantic.v1`.</source>
        <translation>请从 `pydantic` 而不是 `pydantic.v1` 导入。</translation>
    </message>
    <message>
        <source>This is not valid Python: {cause}.</source>
        <translation>这不是有效的 Python：{cause}。</translation>
    </message>
    <message>
        <source>Python cannot parse this ({error}).</source>
        <translation>Python 无法解析这段代码（{error}）。</translation>
    </message>
    <message>
        <source>The mask cannot enforce a validator that is written as code.</source>
        <translation>掩码无法强制执行用代码写成的校验器。</translation>
    </message>
    <message>
        <source>The class is not running, so the output is not checked for this.</source>
        <translation>该类没有运行，因此不会对输出做这项检查。</translation>
    </message>
    <message>
        <source>The stored schema is for `{root}`, not `{wanted}`.</source>
        <translation>已保存的 Schema 属于 `{root}`，而不是 `{wanted}`。</translation>
    </message>
    <message>
        <source>JSON Schema cannot express these rules, so the mask ignores them: {rules}.</source>
        <translation>JSON Schema 无法表达以下规则，因此掩码会忽略它们：{rules}。</translation>
    </message>
    <message>
        <source>The class checks the finished output instead.</source>
        <translation>改由该类检查完成的输出。</translation>
    </message>
    <message>
        <source>`{name}` rejects the output: {reason}.</source>
        <translation>`{name}` 拒绝了该输出：{reason}。</translation>
    </message>
    <message>
        <source>These classes have no schema until they are run.</source>
        <translation>这些类运行之后才有 Schema。</translation>
    </message>
    <message>
        <source>The classes have changed since their schema was made.</source>
        <translation>生成 Schema 之后，这些类已被修改。</translation>
    </message>
    <message>
        <source>The schema of `{name}` cannot be read.</source>
        <translation>无法读取 `{name}` 的 Schema。</translation>
    </message>
    <message>
        <source>This code does not run until you ask Maskscope to run it.</source>
        <translation>在你要求 Maskscope 运行之前，这段代码不会运行。</translation>
    </message>
    <message>
        <source>The code ran for longer than the limit of {seconds:g} s.</source>
        <translation>代码运行超过了 {seconds:g} 秒的时限。</translation>
    </message>
    <message>
        <source>It was stopped at this line.</source>
        <translation>它在这一行被终止。</translation>
    </message>
    <message>
        <source>process that ran the code</source>
        <translation>运行代码的进程</translation>
    </message>
    <message>
        <source>datamodel-code-generator cannot convert this schema to classes ({error}).</source>
        <translation>datamodel-code-generator 无法将这个 Schema 转换为类（{error}）。</translation>
    </message>
    <message>
        <source>It looks like a TypeScript type. Paste its JSON Schema instead.</source>
        <translation>它看起来像 TypeScript 类型。请改为粘贴它的 JSON Schema。</translation>
    </message>
    <message>
        <source>It looks like a grammar. Write each rule as `name ::= ...`, without commas.</source>
        <translation>它看起来像语法。请将每条规则写成 `name ::= ...`，不要使用逗号。</translation>
    </message>
    <message>
        <source>The text violates {parts:or}.</source>
        <translation>文本违反了{parts:or}。</translation>
    </message>
    <message>
        <source>Check for a misplaced anchor, an empty class or conflicting lookarounds.</source>
        <translation>请检查是否有位置不当的锚点、空字符类或相互冲突的环视。</translation>
    </message>
    <message>
        <source>The regex does not allow {char} at character {n}.</source>
        <translation>正则表达式不允许第 {n} 个字符是 {char}。</translation>
    </message>
    <message>
        <source>The text ends without matching the regex.</source>
        <translation>文本已结束，但没有匹配正则表达式。</translation>
    </message>
    <message>
        <source>{text} passes the mask but violates the regex.</source>
        <translation>{text} 能通过掩码，但违反正则表达式。</translation>
    </message>
    <message>
        <source>The mask cannot enforce {part}, so it is checked during generation.</source>
        <translation>掩码无法强制执行{part}，因此会在生成过程中检查。</translation>
    </message>
    <message>
        <source>The regex is empty.</source>
        <translation>正则表达式是空的。</translation>
    </message>
    <message>
        <source>Type one, such as `[0-9]+`.</source>
        <translation>请输入一个，例如 `[0-9]+`。</translation>
    </message>
    <message>
        <source>This regex matches nothing.</source>
        <translation>这个正则表达式不匹配任何内容。</translation>
    </message>
    <message>
        <source>This text is read as a regex.</source>
        <translation>此文本按正则表达式读取。</translation>
    </message>
    <message>
        <source>Took the constraint out of the script. Nothing was run.</source>
        <translation>已从脚本中取出约束，未运行任何代码。</translation>
    </message>
    <message>
        <source>Read these as JSON Schema&apos;s type names: {names}.</source>
        <translation>已将以下名称读作 JSON Schema 的类型名：{names}。</translation>
    </message>
    <message>
        <source>Derive one from `BaseModel`, `RootModel` or `TypedDict`, or use a dataclass.</source>
        <translation>请从 `BaseModel`、`RootModel` 或 `TypedDict` 派生一个类，或使用 dataclass。</translation>
    </message>
    <message>
        <source>In the window, press &quot;Run classes&quot;. On the command line, pass the `.py` file or `--allow-code`.</source>
        <translation>在窗口中，请点击“运行类”。在命令行中，请传入 `.py` 文件或 `--allow-code`。</translation>
    </message>
    <message>
        <source>Ran only the classes and the code that they use.</source>
        <translation>只运行了这些类及其用到的代码。</translation>
    </message>
    <message>
        <source>The first argument of `Field` is the default value, so `{name}` is optional and has no description. If the text describes the field, write `description=` before it.</source>
        <translation>`Field` 的第一个参数是默认值，因此 `{name}` 是可选的，且没有描述。如果这段文字是字段的描述，请在它前面写上 `description=`。</translation>
    </message>
    <message>
        <source>Make it the description</source>
        <translation>改为描述</translation>
    </message>
    <message>
        <source>The regex ends with white space, so the output must too.</source>
        <translation>正则表达式以空白结尾，因此输出也必须如此。</translation>
    </message>
    <message>
        <source>Only a regex has a state machine to draw.</source>
        <translation>只有正则表达式才有状态机可以绘制。</translation>
    </message>
    <message>
        <source>For JSON with these fields, paste a JSON Schema or Pydantic classes.</source>
        <translation>要得到含这些字段的 JSON，请粘贴 JSON Schema 或 Pydantic 类。</translation>
    </message>
    <message>
        <source>The spaces beside `|` are part of the output. If these are options, remove those spaces. {advice}</source>
        <translation>`|` 两侧的空格是输出的一部分。如果这些是选项，请删除这些空格。{advice}</translation>
    </message>
    <message>
        <source>It looks like source code. {advice}</source>
        <translation>它看起来像源代码。{advice}</translation>
    </message>
    <message>
        <source>It looks like a list of fields. {advice}</source>
        <translation>它看起来像字段列表。{advice}</translation>
    </message>
    <message>
        <source>It looks like plain text, which the model could only recite.</source>
        <translation>它看起来像普通文本，模型只能照抄。</translation>
    </message>
    <message>
        <source>Used the pattern between the slashes. Write `\/` to match a leading slash.</source>
        <translation>已使用两个斜杠之间的模式。要匹配开头的斜杠，请写 `\/`。</translation>
    </message>
    <message>
        <source>Used the pattern passed to `{call}`.</source>
        <translation>已使用传给 `{call}` 的模式。</translation>
    </message>
    <message>
        <source>Only one string and its flags can be read from `{call}`.</source>
        <translation>只能从 `{call}` 中读取一个字符串及其标志。</translation>
    </message>
    <message>
        <source>Ignored the final line break. Write `\n` to match one.</source>
        <translation>已忽略末尾的换行符。要匹配换行符，请写 `\n`。</translation>
    </message>
    <message>
        <source>Paste only the pattern.</source>
        <translation>请只粘贴模式。</translation>
    </message>
    <message>
        <source>Used the pattern in the Python string.</source>
        <translation>已使用 Python 字符串中的模式。</translation>
    </message>
    <message>
        <source>`{flag}` is not a known flag.</source>
        <translation>`{flag}` 不是已知的标志。</translation>
    </message>
    <message>
        <source>There is no kind of constraint called `{name}`.</source>
        <translation>没有名为 `{name}` 的约束类型。</translation>
    </message>
    <message>
        <source>Use one of {names:or}.</source>
        <translation>请使用 {names:or}。</translation>
    </message>
    <message>
        <source>Loading the kind `{name}`</source>
        <translation>加载约束类型 `{name}`</translation>
    </message>
    <message>
        <source>The constraint is nested too deeply once its references are followed.</source>
        <translation>展开引用后，约束的嵌套过深。</translation>
    </message>
    <message>
        <source>This structural tag matches nothing.</source>
        <translation>这个结构标签不匹配任何内容。</translation>
    </message>
    <message>
        <source>Maskscope&apos;s masks are made from text. Write the token&apos;s text as a string.</source>
        <translation>Maskscope 的掩码是根据文本生成的。请把该词元的文本写成字符串。</translation>
    </message>
    <message>
        <source>Each item of `{key}` must be a string.</source>
        <translation>`{key}` 的每个元素都必须是字符串。</translation>
    </message>
    <message>
        <source>A format must be an object with a `type`.</source>
        <translation>格式必须是带有 `type` 的对象。</translation>
    </message>
    <message>
        <source>`{key}` must be a string.</source>
        <translation>`{key}` 必须是字符串。</translation>
    </message>
    <message>
        <source>`{key}` must be a whole number, {least} or more.</source>
        <translation>`{key}` 必须是不小于 {least} 的整数。</translation>
    </message>
    <message>
        <source>This string contains an unpaired surrogate, which UTF-8 cannot encode.</source>
        <translation>这个字符串含有不成对的代理项，UTF-8 无法编码。</translation>
    </message>
    <message>
        <source>This format needs the field `{key}`.</source>
        <translation>这个格式需要 `{key}` 字段。</translation>
    </message>
    <message>
        <source>`{key}` must be `true` or `false`.</source>
        <translation>`{key}` 必须是 `true` 或 `false`。</translation>
    </message>
    <message>
        <source>`{key}` is empty.</source>
        <translation>`{key}` 是空的。</translation>
    </message>
    <message>
        <source>`{key}` must be a list.</source>
        <translation>`{key}` 必须是列表。</translation>
    </message>
    <message>
        <source>A `token` is not supported.</source>
        <translation>不支持 `token`。</translation>
    </message>
    <message>
        <source>The style `{style}` is not supported. Use `json`.</source>
        <translation>不支持 `{style}` 样式。请使用 `json`。</translation>
    </message>
    <message>
        <source>Give the strings a `pattern` instead.</source>
        <translation>请改为给字符串指定 `pattern`。</translation>
    </message>
    <message>
        <source>`excludes` is not supported on a schema.</source>
        <translation>Schema 上不支持 `excludes`。</translation>
    </message>
    <message>
        <source>The mask requires the schema&apos;s key order, though any order is valid.</source>
        <translation>掩码要求键按 Schema 中的顺序排列，尽管任意顺序都有效。</translation>
    </message>
    <message>
        <source>The layout setting decides the white space here.</source>
        <translation>这里的空白字符由排版设置决定。</translation>
    </message>
    <message>
        <source>A structural tag cannot use this part of the regex: no mask can enforce it.</source>
        <translation>结构标签不能使用正则表达式的这一部分：掩码无法强制执行它。</translation>
    </message>
    <message>
        <source>Use a `regex` constraint instead.</source>
        <translation>请改用 `regex` 约束。</translation>
    </message>
    <message>
        <source>`syntax` must be `ebnf` or `lark`.</source>
        <translation>`syntax` 必须是 `ebnf` 或 `lark`。</translation>
    </message>
    <message>
        <source>An example is `{example}`.</source>
        <translation>示例：`{example}`。</translation>
    </message>
    <message>
        <source>The structural tag is empty.</source>
        <translation>结构标签是空的。</translation>
    </message>
    <message>
        <source>For no upper bound, write `-1`.</source>
        <translation>不设上限请写 `-1`。</translation>
    </message>
    <message>
        <source>`{kind}` is not supported, since it works on tokens.</source>
        <translation>不支持 `{kind}`，因为它作用于词元。</translation>
    </message>
    <message>
        <source>`{kind}` is not supported. Use `json_schema`.</source>
        <translation>不支持 `{kind}`。请使用 `json_schema`。</translation>
    </message>
    <message>
        <source>Did you mean {name}?</source>
        <translation>是不是想写 {name}？</translation>
    </message>
    <message>
        <source>`{kind}` is not a type of format.</source>
        <translation>`{kind}` 不是格式的类型。</translation>
    </message>
    <message>
        <source>`max_tokens` is not supported, since it counts tokens and not text.</source>
        <translation>不支持 `max_tokens`，因为它按词元而不是按文本计数。</translation>
    </message>
    <message>
        <source>The mask cannot both limit the length and exclude whole strings. It blocks the first character of each excluded string instead, such as {char}.</source>
        <translation>掩码无法既限制长度又排除完整的字符串，因此改为屏蔽每个被排除字符串的首字符，例如 {char}。</translation>
    </message>
    <message>
        <source>The triggers, excluded strings and end tags of this text exceed the limit of {limit} characters in total. Use one short trigger for several tags.</source>
        <translation>这段文本的触发词、被排除的字符串和结束标签合计超过了 {limit} 个字符的上限。请让多个标签共用一个简短的触发词。</translation>
    </message>
    <message>
        <source>`max` is less than `min`.</source>
        <translation>`max` 小于 `min`。</translation>
    </message>
    <message>
        <source>The empty string cannot be excluded.</source>
        <translation>不能排除空字符串。</translation>
    </message>
    <message>
        <source>`{key}` is not a field of this format.</source>
        <translation>`{key}` 不是这个格式的字段。</translation>
    </message>
    <message>
        <source>Use `max_chars`.</source>
        <translation>请使用 `max_chars`。</translation>
    </message>
    <message>
        <source>This `begin` does not start with a trigger, so the tag can never open.</source>
        <translation>这个 `begin` 不以任何触发词开头，因此该标签永远无法开始。</translation>
    </message>
    <message>
        <source>To keep it out of the text, move it to `excludes`.</source>
        <translation>若不想让它出现在文本中，请把它移到 `excludes`。</translation>
    </message>
    <message>
        <source>The trigger {trigger} can never fire, because {word} is excluded.</source>
        <translation>触发词 {trigger} 永远不会生效，因为 {word} 已被排除。</translation>
    </message>
    <message>
        <source>A trigger cannot be empty.</source>
        <translation>触发词不能为空。</translation>
    </message>
    <message>
        <source>This trigger contains the trigger {other}, so it is ambiguous.</source>
        <translation>这个触发词包含触发词 {other}，因此有歧义。</translation>
    </message>
    <message>
        <source>Each of `tags` must be a `tag`.</source>
        <translation>`tags` 的每一项都必须是 `tag`。</translation>
    </message>
    <message>
        <source>No tag begins with this trigger.</source>
        <translation>没有以这个触发词开头的标签。</translation>
    </message>
    <message>
        <source>A rule must be a list of a trigger and a format.</source>
        <translation>规则必须是由触发词和格式组成的列表。</translation>
    </message>
    <message>
        <source>The structural tag needs {names:or} {place}.</source>
        <translation>结构标签{place}需要 {names:or}。</translation>
    </message>
    <message>
        <source>where the text ends</source>
        <translation>在文本结尾处</translation>
    </message>
    <message>
        <source>The text is not known to be valid: validation exceeded the limit of {seconds:g} seconds.</source>
        <translation>无法确定文本是否有效：校验超过了 {seconds:g} 秒的时限。</translation>
    </message>
    <message>
        <source>The text exceeds `max_chars` {place}.</source>
        <translation>文本{place}超出了 `max_chars`。</translation>
    </message>
    <message>
        <source>at character {number}</source>
        <translation>在第 {number} 个字符处</translation>
    </message>
    <message>
        <source>More text follows where the structural tag ends.</source>
        <translation>结构标签结束之后还有多余的文本。</translation>
    </message>
    <message>
        <source>The text may not contain {word} here.</source>
        <translation>这里的文本不能包含 {word}。</translation>
    </message>
    <message>
        <source>The text stops matching the `{kind}` {place}.</source>
        <translation>文本{place}不再匹配 `{kind}`。</translation>
    </message>
    <message>
        <source>`{name}`: {note}</source>
        <translation>`{name}`：{note}</translation>
    </message>
    <message>
        <source>There is no call format called `{name}`.</source>
        <translation>没有名为 `{name}` 的调用格式。</translation>
    </message>
    <message>
        <source>The calls setting (`{calls}`) overrides `{key}`.</source>
        <translation>调用设置（`{calls}`）会覆盖 `{key}`。</translation>
    </message>
    <message>
        <source>APIs reject tool names that contain spaces or symbols. Use `_` or `-`.</source>
        <translation>API 会拒绝含有空格或符号的工具名称。请改用 `_` 或 `-`。</translation>
    </message>
    <message>
        <source>`{name}` has no description. Add one to help the model choose.</source>
        <translation>`{name}` 没有描述。请添加描述，以帮助模型选择工具。</translation>
    </message>
    <message>
        <source>An example of a tool is `{example}`.</source>
        <translation>工具示例：`{example}`。</translation>
    </message>
    <message>
        <source>To use a custom tool&apos;s grammar, paste that tool alone, or name it in `tool_choice`.</source>
        <translation>要使用自定义工具的语法，请单独粘贴该工具，或在 `tool_choice` 中指定它。</translation>
    </message>
    <message>
        <source>A tool of the type `{kind}` has no schema to constrain, so it is left out.</source>
        <translation>`{kind}` 类型的工具没有可用于约束的 Schema，因此已略去。</translation>
    </message>
    <message>
        <source>Paste OpenAI&apos;s or Anthropic&apos;s `tools`, or the result of an MCP `tools/list`.</source>
        <translation>请粘贴 OpenAI 或 Anthropic 的 `tools`，或 MCP `tools/list` 的结果。</translation>
    </message>
    <message>
        <source>`{key}` allows only {names:and}.</source>
        <translation>`{key}` 只允许 {names:and}。</translation>
    </message>
    <message>
        <source>A tool&apos;s `description` must be a string.</source>
        <translation>工具的 `description` 必须是字符串。</translation>
    </message>
    <message>
        <source>A tool&apos;s arguments are an object, so the `type` of `{key}` must be `object`.</source>
        <translation>工具的参数是一个对象，因此 `{key}` 的 `type` 必须是 `object`。</translation>
    </message>
    <message>
        <source>There are no tools.</source>
        <translation>没有任何工具。</translation>
    </message>
    <message>
        <source>This is not a list of tools.</source>
        <translation>这不是工具列表。</translation>
    </message>
    <message>
        <source>This list contains no function tools.</source>
        <translation>这个列表中没有函数类型的工具。</translation>
    </message>
    <message>
        <source>Took the tools from `{path}`.</source>
        <translation>已从 `{path}` 中取出工具。</translation>
    </message>
    <message>
        <source>A tool must be an object.</source>
        <translation>工具必须是对象。</translation>
    </message>
    <message>
        <source>This tool has no name.</source>
        <translation>这个工具没有名称。</translation>
    </message>
    <message>
        <source>A tool&apos;s `name` must be a non-empty string.</source>
        <translation>工具的 `name` 必须是非空字符串。</translation>
    </message>
    <message>
        <source>`{key}` must be a JSON Schema.</source>
        <translation>`{key}` 必须是 JSON Schema。</translation>
    </message>
    <message>
        <source>Put the schema under `parameters`, `inputSchema` or `input_schema`.</source>
        <translation>请把 Schema 放在 `parameters`、`inputSchema` 或 `input_schema` 之下。</translation>
    </message>
    <message>
        <source>A tool&apos;s parameters are not read from `{key}`.</source>
        <translation>不会从 `{key}` 读取工具的参数。</translation>
    </message>
    <message>
        <source>There is already a tool called `{name}`, on line {line}. Rename one of them.</source>
        <translation>第 {line} 行已经有一个名为 `{name}` 的工具。请重命名其中一个。</translation>
    </message>
    <message>
        <source>No tool is called `{name}`.</source>
        <translation>没有名为 `{name}` 的工具。</translation>
    </message>
    <message>
        <source>The `{name}` call format needs {what} {place}.</source>
        <translation>`{name}` 调用格式{place}需要{what}。</translation>
    </message>
    <message>
        <source>a call</source>
        <translation>一个调用</translation>
    </message>
    <message>
        <source>The closest name is `{name}`.</source>
        <translation>最接近的名称是 `{name}`。</translation>
    </message>
    <message>
        <source>Only one call is allowed.</source>
        <translation>只允许调用一次。</translation>
    </message>
    <message>
        <source>Unexpected text follows the last call.</source>
        <translation>最后一个调用之后还有多余的文本。</translation>
    </message>
    <message>
        <source>The call has no `name`.</source>
        <translation>该调用缺少 `name`。</translation>
    </message>
    <message>
        <source>The plug-in `{name}`</source>
        <translation>插件 `{name}`</translation>
    </message>
    <message>
        <source>`{kind}` is not a built-in kind</source>
        <translation>`{kind}` 不是内置类型</translation>
    </message>
    <message>
        <source>The grammar has a code fence or a byte order mark. Remove it.</source>
        <translation>语法带有代码围栏或字节顺序标记。请将其删除。</translation>
    </message>
    <message>
        <source>This is a wrapper around a constraint, not a JSON Schema.</source>
        <translation>这是约束的外层包装，而不是 JSON Schema。</translation>
    </message>
    <message>
        <source>Send only the value of `{key}`.</source>
        <translation>请只发送 `{key}` 的值。</translation>
    </message>
    <message>
        <source>This element is required, but it is abstract and has no concrete substitute.</source>
        <translation>这个元素是必需的，但它是抽象的，且没有可替代它的具体元素。</translation>
    </message>
    <message>
        <source>This wildcard is required, but no declared element matches it.</source>
        <translation>这个通配符是必需的，却没有声明符合它的元素。</translation>
    </message>
    <message>
        <source>This `choice` is required, but it has no alternatives.</source>
        <translation>这个 `choice` 是必需的，但它没有任何备选项。</translation>
    </message>
    <message>
        <source>A value is required, but none satisfies this `{keyword}`.</source>
        <translation>这里必须有值，但没有任何值满足这个 `{keyword}`。</translation>
    </message>
    <message>
        <source>The schema matches nothing.</source>
        <translation>该 Schema 不匹配任何内容。</translation>
    </message>
    <message>
        <source>The schema matches nothing: this element must contain itself endlessly.</source>
        <translation>该 Schema 不匹配任何内容：这个元素必须无限地包含自身。</translation>
    </message>
    <message>
        <source>Give it `minOccurs=&quot;0&quot;`.</source>
        <translation>请给它加上 `minOccurs=&quot;0&quot;`。</translation>
    </message>
    <message>
        <source>An XML Schema pattern always matches the whole value. `^` and `$` are ordinary characters here, so the output must contain them.</source>
        <translation>XML Schema 的模式总是匹配整个值。`^` 和 `$` 在这里是普通字符，因此输出必须包含它们。</translation>
    </message>
    <message>
        <source>Remove the anchors</source>
        <translation>删除锚点</translation>
    </message>
    <message>
        <source>The root is `&lt;{name}&gt;`.</source>
        <translation>根元素是 `&lt;{name}&gt;`。</translation>
    </message>
    <message>
        <source>It is the first global element that no other element uses.</source>
        <translation>它是第一个未被其他元素使用的全局元素。</translation>
    </message>
    <message>
        <source>this character is not allowed here</source>
        <translation>这里不允许出现这个字符</translation>
    </message>
    <message>
        <source>there is text outside the root element</source>
        <translation>根元素之外有文本</translation>
    </message>
    <message>
        <source>it continues after the root element</source>
        <translation>根元素之后还有内容</translation>
    </message>
    <message>
        <source>this tag is not finished</source>
        <translation>这个标签没有写完</translation>
    </message>
    <message>
        <source>it has no element</source>
        <translation>其中没有任何元素</translation>
    </message>
    <message>
        <source>In text, write `&amp;` as `&amp;amp;` and `&lt;` as `&amp;lt;`.</source>
        <translation>在文本中，请把 `&amp;` 写成 `&amp;amp;`，把 `&lt;` 写成 `&amp;lt;`。</translation>
    </message>
    <message>
        <source>Write the character itself, or its number: `&amp;#160;`.</source>
        <translation>请直接写该字符，或写它的编号：`&amp;#160;`。</translation>
    </message>
    <message>
        <source>Declare it with an `xmlns:` attribute.</source>
        <translation>请用 `xmlns:` 属性声明它。</translation>
    </message>
    <message>
        <source>{subject} contains an unpaired surrogate.</source>
        <translation>{subject}含有不成对的代理项。</translation>
    </message>
    <message>
        <source>{subject} has a DOCTYPE, but DTDs are not supported.</source>
        <translation>{subject}含有 DOCTYPE，但不支持 DTD。</translation>
    </message>
    <message>
        <source>{subject} is not XML: it does not start with a tag.</source>
        <translation>{subject}不是 XML：它没有以标签开头。</translation>
    </message>
    <message>
        <source>`&lt;{name}&gt;` on line {line} is not closed</source>
        <translation>第 {line} 行的 `&lt;{name}&gt;` 没有闭合</translation>
    </message>
    <message>
        <source>{subject} nests deeper than the limit of {limit} levels.</source>
        <translation>{subject}的嵌套超过了 {limit} 层的上限。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请删除它。</translation>
    </message>
    <message>
        <source>{subject} is not well-formed XML: {cause}.</source>
        <translation>{subject}不是格式良好的 XML：{cause}。</translation>
    </message>
    <message>
        <source>The schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>A schema starts with `{tag}`.</source>
        <translation>Schema 应以 `{tag}` 开头。</translation>
    </message>
    <message>
        <source>{subject} cannot be read: {cause}.</source>
        <translation>无法读取{subject}：{cause}。</translation>
    </message>
    <message>
        <source>`&lt;{name}&gt;` is not in the namespace of XML Schema.</source>
        <translation>`&lt;{name}&gt;` 不在 XML Schema 的命名空间中。</translation>
    </message>
    <message>
        <source>The schema matches nothing: it has no global element to be the root.</source>
        <translation>Schema 不匹配任何内容：没有可作为根的全局元素。</translation>
    </message>
    <message>
        <source>Add one, such as `&lt;xs:element name=&quot;answer&quot; type=&quot;...&quot;/&gt;`.</source>
        <translation>请添加一个，例如 `&lt;xs:element name=&quot;answer&quot; type=&quot;...&quot;/&gt;`。</translation>
    </message>
    <message>
        <source>`&lt;{name}&gt;` is only a part of a schema.</source>
        <translation>`&lt;{name}&gt;` 只是 Schema 的一部分。</translation>
    </message>
    <message>
        <source>This is an XML document whose root is `&lt;{name}&gt;`, not a schema for one.</source>
        <translation>这是一份根元素为 `&lt;{name}&gt;` 的 XML 文档，而不是它的 Schema。</translation>
    </message>
    <message>
        <source>The schema nests too deeply once its references are followed.</source>
        <translation>展开引用后，Schema 嵌套过深。</translation>
    </message>
    <message>
        <source>The schema is not valid: {cause}.</source>
        <translation>Schema 无效：{cause}。</translation>
    </message>
    <message>
        <source>A grammar cannot compare durations, or times in different time zones.</source>
        <translation>语法无法比较时长，也无法比较不同时区的时间。</translation>
    </message>
    <message>
        <source>Within a range, the mask allows no time zone and no fraction of a second.</source>
        <translation>限定了范围时，掩码不允许时区，也不允许小数秒。</translation>
    </message>
    <message>
        <source>The mask does not count the bytes that Base64 text encodes.</source>
        <translation>掩码不会统计 Base64 文本所编码的字节数。</translation>
    </message>
    <message>
        <source>The mask allows only the attributes that are declared.</source>
        <translation>掩码只允许已声明的属性。</translation>
    </message>
    <message>
        <source>The mask allows no element in this wildcard&apos;s place.</source>
        <translation>掩码不允许在这个通配符的位置出现任何元素。</translation>
    </message>
    <message>
        <source>The mask allows only the elements that are declared.</source>
        <translation>掩码只允许已声明的元素。</translation>
    </message>
    <message>
        <source>The mask allows only `{root}` as the root, though any global element is valid there: {names}.</source>
        <translation>掩码只允许 `{root}` 作为根元素，尽管任何全局元素都可以：{names}。</translation>
    </message>
    <message>
        <source>This element may contain anything, but the mask allows only text in it.</source>
        <translation>这个元素可以包含任何内容，但掩码只允许其中出现文本。</translation>
    </message>
    <message>
        <source>`&lt;{name}&gt;` with text</source>
        <translation>含文本的 `&lt;{name}&gt;`</translation>
    </message>
    <message>
        <source>The mask fills this wildcard only with {what}, as few as required.</source>
        <translation>掩码只用{what}填充这个通配符，且只填最少的数量。</translation>
    </message>
    <message>
        <source>A grammar cannot check that values are unique.</source>
        <translation>语法无法检查值是否唯一。</translation>
    </message>
    <message>
        <source>The mask follows the declared type, whichever alternative applies.</source>
        <translation>无论适用哪个备选类型，掩码都遵循声明的类型。</translation>
    </message>
    <message>
        <source>global elements</source>
        <translation>全局元素</translation>
    </message>
    <message>
        <source>A grammar cannot check that a value refers to a key.</source>
        <translation>语法无法检查某个值是否引用了已有的键。</translation>
    </message>
    <message>
        <source>This repetition is nested in another. The mask allows every valid way to split the elements between them, but the validator, `xmlschema`, rejects some.</source>
        <translation>这个重复嵌套在另一个重复之中。掩码允许两者之间所有有效的分配方式，但校验器 `xmlschema` 会拒绝其中一些。</translation>
    </message>
    <message>
        <source>For a length over {limit}, the mask stops counting at the first escape, such as `&amp;amp;`.</source>
        <translation>长度超过 {limit} 时，掩码会在第一个转义（如 `&amp;amp;`）处停止计数。</translation>
    </message>
    <message>
        <source>A grammar cannot evaluate XPath.</source>
        <translation>语法无法对 XPath 求值。</translation>
    </message>
    <message>
        <source>A grammar cannot keep each `xs:ID` different from the others.</source>
        <translation>语法无法保证每个 `xs:ID` 互不相同。</translation>
    </message>
    <message>
        <source>A grammar cannot tell whether an `xs:IDREF` names an ID.</source>
        <translation>语法无法判断 `xs:IDREF` 是否指向某个 ID。</translation>
    </message>
    <message>
        <source>The mask cannot apply a pattern to this kind of list or union.</source>
        <translation>掩码无法对这种列表或联合类型应用模式。</translation>
    </message>
    <message>
        <source>With more than {limit} attributes or elements, the mask requires the schema&apos;s order.</source>
        <translation>属性或元素超过 {limit} 个时，掩码要求按 Schema 中的顺序排列。</translation>
    </message>
    <message>
        <source>{value} breaks `{name}`, which is {limit}.</source>
        <translation>{value} 违反了 `{name}`，其值为 {limit}。</translation>
    </message>
    <message>
        <source>This `&lt;{name}&gt;` cannot be the root. The schema&apos;s root is `&lt;{root}&gt;`, in {namespace}.</source>
        <translation>这个 `&lt;{name}&gt;` 不能作为根元素。Schema 的根元素是 `&lt;{root}&gt;`（{namespace}）。</translation>
    </message>
    <message>
        <source>{value} breaks `{name}`, which allows {values}.</source>
        <translation>{value} 违反了 `{name}`，它只允许 {values}。</translation>
    </message>
    <message>
        <source>The output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The text is not known to be valid: {cause}.</source>
        <translation>无法确定文本是否有效：{cause}。</translation>
    </message>
    <message>
        <source>The assertion `{test}` is false.</source>
        <translation>断言 `{test}` 不成立。</translation>
    </message>
    <message>
        <source>{value} is not a valid value of its type.</source>
        <translation>{value} 不是其类型的有效值。</translation>
    </message>
    <message>
        <source>`&lt;{name}&gt;` is not allowed here in `&lt;{tag}&gt;`.</source>
        <translation>`&lt;{tag}&gt;` 中的这个位置不允许出现 `&lt;{name}&gt;`。</translation>
    </message>
    <message>
        <source>`&lt;{tag}&gt;` ends without {names:or}.</source>
        <translation>`&lt;{tag}&gt;` 结束时缺少 {names:or}。</translation>
    </message>
    <message>
        <source>No element has the ID {value}.</source>
        <translation>没有任何元素的 ID 是 {value}。</translation>
    </message>
    <message>
        <source>{value} is not a valid `{name}`.</source>
        <translation>{value} 不是有效的 `{name}`。</translation>
    </message>
    <message>
        <source>The ID {value} is already in use.</source>
        <translation>ID {value} 已被使用。</translation>
    </message>
    <message>
        <source>{value} appears twice, which breaks the {rule}.</source>
        <translation>{value} 出现了两次，违反了 {rule}。</translation>
    </message>
    <message>
        <source>the namespace `{uri}`</source>
        <translation>命名空间 `{uri}`</translation>
    </message>
    <message>
        <source>no namespace</source>
        <translation>无命名空间</translation>
    </message>
    <message>
        <source>another element</source>
        <translation>另一个元素</translation>
    </message>
    <message>
        <source>It is in the wrong namespace.</source>
        <translation>它所在的命名空间不对。</translation>
    </message>
    <message>
        <source>its required content</source>
        <translation>必需的内容</translation>
    </message>
    <message>
        <source>{value} matches no key, which breaks the {rule}.</source>
        <translation>{value} 不匹配任何键，违反了 {rule}。</translation>
    </message>
    <message>
        <source>Expected {names:or}.</source>
        <translation>应为 {names:or}。</translation>
    </message>
    <message>
        <source>The enum{on_line} does not include the wanted value.</source>
        <translation>枚举{on_line}中没有模型想写的值。</translation>
    </message>
    <message>
        <source>{subject} was forced</source>
        <translation>{subject} 被强制改写</translation>
    </message>
    <message>
        <source>Add {value} to the enum</source>
        <translation>将 {value} 加入枚举</translation>
    </message>
    <message>
        <source>Add {value} to the choices</source>
        <translation>将 {value} 加入选项</translation>
    </message>
    <message>
        <source>The model wanted &quot;{wanted}&quot; ({odds}) but had to write &quot;{written}&quot;. The choices{on_line} do not include the wanted value.</source>
        <translation>模型想写“{wanted}”（{odds}），却只能写“{written}”。选项{on_line}中没有模型想写的值。</translation>
    </message>
    <message>
        <source>Put {wanted} before {written}</source>
        <translation>将 {wanted} 移到 {written} 之前</translation>
    </message>
    <message>
        <source>{pointer} came sooner than the model expected</source>
        <translation>{pointer} 出现得比模型预期的早</translation>
    </message>
    <message>
        <source>The model wanted the key `{wanted}` next ({odds}). Keys are written in the schema&apos;s order, so it had to write `{written}`{on_line} first.</source>
        <translation>模型接下来想写键 `{wanted}`（{odds}）。键按 Schema 中的顺序写出，所以它只能先写 `{written}`{on_line}。</translation>
    </message>
    <message>
        <source>Rename the key to {name}</source>
        <translation>将该键重命名为 {name}</translation>
    </message>
    <message>
        <source>{pointer} is not the name that the model expected</source>
        <translation>{pointer} 不是模型预期的名称</translation>
    </message>
    <message>
        <source>The model wanted the key `{wanted}` ({odds}), but the schema{on_line} names it `{written}`.</source>
        <translation>模型想写键 `{wanted}`（{odds}），但 Schema{on_line}将它命名为 `{written}`。</translation>
    </message>
    <message>
        <source>`{keyword}`{on_line} does not allow the wanted value.</source>
        <translation>`{keyword}`{on_line}不允许模型想写的值。</translation>
    </message>
    <message>
        <source>Raise {keyword} to {limit}</source>
        <translation>将 {keyword} 提高到 {limit}</translation>
    </message>
    <message>
        <source>The model wanted to add another item ({odds}), but `maxItems`{on_line} limits the list to {count}.</source>
        <translation>模型想再添加一项（{odds}），但 `maxItems`{on_line}将列表限制为 {count} 项。</translation>
    </message>
    <message>
        <source>The model wanted to continue &quot;{before}&quot; with &quot;{wanted}&quot; ({odds}), but {rule}{on_line} does not allow that.</source>
        <translation>模型想在“{before}”之后接着写“{wanted}”（{odds}），但{rule}{on_line}不允许。</translation>
    </message>
    <message>
        <source>{subject} was cut short</source>
        <translation>{subject} 被截短</translation>
    </message>
    <message>
        <source>Lower {keyword} to {limit}</source>
        <translation>将 {keyword} 降低到 {limit}</translation>
    </message>
    <message>
        <source>Remove {keyword}</source>
        <translation>移除 {keyword}</translation>
    </message>
    <message>
        <source>Allow fractions</source>
        <translation>允许小数</translation>
    </message>
    <message>
        <source>the constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>Set the repetition penalty to {penalty:g}</source>
        <translation>将重复惩罚设为 {penalty:g}</translation>
    </message>
    <message>
        <source>{subject} got stuck in a loop</source>
        <translation>{subject} 陷入了循环</translation>
    </message>
    <message>
        <source>The model wrote {text} {count} times in a row, until a limit stopped it. The constraint{on_line} allows this repetition.</source>
        <translation>模型把 {text} 连续写了 {count} 次，直到达到上限才停止。约束{on_line}允许这种重复。</translation>
    </message>
    <message>
        <source>Require unique items</source>
        <translation>要求元素互不相同</translation>
    </message>
    <message>
        <source>white space</source>
        <translation>空白字符</translation>
    </message>
    <message>
        <source>The schema{on_line} requires a value here.</source>
        <translation>Schema{on_line}要求这里必须有值。</translation>
    </message>
    <message>
        <source>{subject} was made up</source>
        <translation>{subject} 是编造的</translation>
    </message>
    <message>
        <source>Allow null</source>
        <translation>允许 null</translation>
    </message>
    <message>
        <source>Add a &quot;reasoning&quot; field first</source>
        <translation>在最前面添加 &quot;reasoning&quot; 字段</translation>
    </message>
    <message>
        <source>The model would have begun with &quot;{wanted}&quot;. The constraint{on_line} masked {share:.0%} of the probability at the first token, so the model had to answer at once.</source>
        <translation>模型本来会以“{wanted}”开头。约束{on_line}在第一个词元处屏蔽了 {share:.0%} 的概率，所以模型只能直接作答。</translation>
    </message>
    <message>
        <source>The model wanted to think first</source>
        <translation>模型想先思考</translation>
    </message>
    <message>
        <source>The model wanted to write prose first</source>
        <translation>模型想先写一段文字</translation>
    </message>
    <message>
        <source>The schema{on_line} allows both values, but the `{layout}` layout masked the spacing that the model wanted before the value.</source>
        <translation>Schema{on_line}允许这两个值，但 `{layout}` 排版屏蔽了模型想在该值之前写的空白。</translation>
    </message>
    <message>
        <source>{subject} was changed by the layout</source>
        <translation>{subject} 因排版而改变</translation>
    </message>
    <message>
        <source>Use the free layout</source>
        <translation>改用自由排版</translation>
    </message>
    <message>
        <source>The list{on_line} has no such tool.</source>
        <translation>列表{on_line}中没有这个工具。</translation>
    </message>
    <message>
        <source>Rename {old} to {new}</source>
        <translation>将 {old} 重命名为 {new}</translation>
    </message>
    <message>
        <source>The model wanted another tool</source>
        <translation>模型想用另一个工具</translation>
    </message>
    <message>
        <source>Describe the constraint in the prompt</source>
        <translation>在提示词中描述约束</translation>
    </message>
    <message>
        <source>The model wanted `{wanted}` ({odds}) but had to write `{written}`.</source>
        <translation>模型想写 `{wanted}`（{odds}），却只能写 `{written}`。</translation>
    </message>
    <message>
        <source>probability {share:.2%} for the token `{token}`</source>
        <translation>词元 `{token}` 的概率为 {share:.2%}</translation>
    </message>
    <message>
        <source> on line {line}</source>
        <translation>（第 {line} 行）</translation>
    </message>
    <message>
        <source>probability {share:.2%}</source>
        <translation>概率 {share:.2%}</translation>
    </message>
    <message>
        <source>Cannot write {path}: {cause}.</source>
        <translation>无法写入 {path}：{cause}。</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>请释放一些空间。</translation>
    </message>
    <message>
        <source>part of the path is a file, not a folder</source>
        <translation>路径中有一部分是文件而不是文件夹</translation>
    </message>
    <message>
        <source>it is not an ordinary file</source>
        <translation>它不是普通文件</translation>
    </message>
    <message>
        <source>it is read-only</source>
        <translation>它是只读的</translation>
    </message>
    <message>
        <source>There is no file or bundled preset called `{name}`.</source>
        <translation>没有名为 `{name}` 的文件或内置预设。</translation>
    </message>
    <message>
        <source>The bundled presets are {names}.</source>
        <translation>内置预设有 {names}。</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or specify the encoding that it uses.</source>
        <translation>请将其另存为 UTF-8，或指定它使用的编码。</translation>
    </message>
    <message>
        <source>{name} was read as {codec}, which gives “{sample}”. If that looks wrong, save the file as UTF-8 or specify its encoding.</source>
        <translation>{name} 已按 {codec} 读取，得到“{sample}”。如果看起来不对，请将文件另存为 UTF-8 或指定其编码。</translation>
    </message>
    <message>
        <source>Line {line} of {path} is not {codec} text.</source>
        <translation>{path} 的第 {line} 行不是 {codec} 文本。</translation>
    </message>
    <message>
        <source>{path} is not a text file.</source>
        <translation>{path} 不是文本文件。</translation>
    </message>
    <message>
        <source>The server refuses a `temperature` above {most}.</source>
        <translation>服务器会拒绝高于 {most} 的 `temperature`。</translation>
    </message>
    <message>
        <source>{target} lets `.` match a line break too.</source>
        <translation>{target} 会让 `.` 也匹配换行符。</translation>
    </message>
    <message>
        <source>The grammar cannot fully enforce `{keyword}`. Only Maskscope checks it and retries.</source>
        <translation>文法无法完全强制执行 `{keyword}`。只有 Maskscope 会检查它并重试。</translation>
    </message>
    <message>
        <source>llama.cpp cannot generate NUL, and its server can crash if a grammar requires it.</source>
        <translation>llama.cpp 无法生成 NUL 字符，如果文法要求该字符，其服务器可能崩溃。</translation>
    </message>
    <message>
        <source>`{name}` is not installed here. Replace it in the script with a model&apos;s folder.</source>
        <translation>本机未安装 `{name}`。请在脚本中把它换成模型文件夹。</translation>
    </message>
    <message>
        <source>llama.cpp constrains tool calls only if the model&apos;s chat template supports tools.</source>
        <translation>只有模型的对话模板支持工具时，llama.cpp 才会约束工具调用。</translation>
    </message>
    <message>
        <source>It then returns an error, or runs without any constraint.</source>
        <translation>随后它会返回错误，或在没有任何约束的情况下运行。</translation>
    </message>
    <message>
        <source>Ollama shows `tools` to the model, but does not constrain or require a call.</source>
        <translation>Ollama 会把 `tools` 展示给模型，但不约束调用，也不强制调用。</translation>
    </message>
    <message>
        <source>OpenAI&apos;s strict mode</source>
        <translation>OpenAI 的严格模式</translation>
    </message>
    <message>
        <source>OpenAI has no `repetition_penalty`.</source>
        <translation>OpenAI 没有 `repetition_penalty`。</translation>
    </message>
    <message>
        <source>OpenAI has no `top_k`.</source>
        <translation>OpenAI 没有 `top_k`。</translation>
    </message>
    <message>
        <source>OpenVINO Model Server reliably constrains tool calls only with a `--tool_parser` for the model and `--enable_tool_guided_generation`.</source>
        <translation>只有为模型设置了 `--tool_parser` 并启用 `--enable_tool_guided_generation`，OpenVINO Model Server 才能可靠地约束工具调用。</translation>
    </message>
    <message>
        <source>It then runs the request with no constraint, and reports no error.</source>
        <translation>这时它会不带约束地运行请求，并且不报错。</translation>
    </message>
    <message>
        <source>The command is for a POSIX shell, such as bash, zsh or Git Bash. In PowerShell or cmd, save the JSON and send it with `curl.exe --json @request.json URL`.</source>
        <translation>这条命令适用于 bash、zsh 或 Git Bash 等 POSIX shell。在 PowerShell 或 cmd 中，请先保存 JSON，再用 `curl.exe --json @request.json URL` 发送。</translation>
    </message>
    <message>
        <source>OpenAI&apos;s API constrains only JSON, so this constraint is sent in vLLM&apos;s `structured_outputs` field, which the server may not support.</source>
        <translation>OpenAI 的 API 只约束 JSON，因此该约束通过 vLLM 的 `structured_outputs` 字段发送，而服务器不一定支持该字段。</translation>
    </message>
    <message>
        <source>Only the first stage of this two-stage preset is exported, without its items.</source>
        <translation>只导出了这个两阶段预设的第一阶段，不含各条目。</translation>
    </message>
    <message>
        <source>{target} supports only JSON, so it cannot carry this constraint ({kind}).</source>
        <translation>{target} 只支持 JSON，因此无法使用这个约束（{kind}）。</translation>
    </message>
    <message>
        <source>The targets are {names}.</source>
        <translation>可用的目标有 {names}。</translation>
    </message>
    <message>
        <source>Choose one of {names}.</source>
        <translation>请从 {names} 中选择一个。</translation>
    </message>
    <message>
        <source>The key&apos;s variable name may contain only capitals, digits and `_`.</source>
        <translation>密钥的变量名只能包含大写字母、数字和 `_`。</translation>
    </message>
    <message>
        <source>There is no target called `{name}`.</source>
        <translation>没有名为 `{name}` 的目标。</translation>
    </message>
    <message>
        <source>{target} drops `{keyword}`.</source>
        <translation>{target} 会忽略 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} misreads `{value}` in a `pattern`.</source>
        <translation>{target} 会误读 `pattern` 中的 `{value}`。</translation>
    </message>
    <message>
        <source>{target} drops `{keyword}` beside `{value}`.</source>
        <translation>与 `{value}` 并列时，{target} 会忽略 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} drops `{keyword}` without `{value}`.</source>
        <translation>没有 `{value}` 时，{target} 会忽略 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} drops the format `{value}`.</source>
        <translation>{target} 会忽略格式 `{value}`。</translation>
    </message>
    <message>
        <source>{target} refuses a `pattern` with `{value}` in it.</source>
        <translation>{target} 会拒绝含有 `{value}` 的 `pattern`。</translation>
    </message>
    <message>
        <source>{target} reads `oneOf` as `anyOf`, so a value may match two branches.</source>
        <translation>{target} 把 `oneOf` 当作 `anyOf`，因此一个值可能同时匹配两个分支。</translation>
    </message>
    <message>
        <source>{target} drops `required` for keys that are not in `properties`.</source>
        <translation>对于不在 `properties` 中的键，{target} 会忽略 `required`。</translation>
    </message>
    <message>
        <source>{target} ignores `nullable`, so null is never written.</source>
        <translation>{target} 会忽略 `nullable`，因此永远不会写出 null。</translation>
    </message>
    <message>
        <source>{target} lets `pattern` break the JSON with a bare quote, backslash or tab.</source>
        <translation>{target} 允许 `pattern` 写出未转义的引号、反斜杠或制表符，从而破坏 JSON。</translation>
    </message>
    <message>
        <source>{target} keeps only the `properties` of the parts of `allOf`, and requires them all.</source>
        <translation>{target} 只保留 `allOf` 各部分的 `properties`，并把它们全部视为必填。</translation>
    </message>
    <message>
        <source>{target} drops `{keyword}` for anything but an `integer`.</source>
        <translation>对于 `integer` 以外的类型，{target} 会忽略 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} refuses a `$ref` that is not a `#/` pointer.</source>
        <translation>{target} 会拒绝不是 `#/` 指针的 `$ref`。</translation>
    </message>
    <message>
        <source>{target} drops `{keyword}` as `true` or `false`.</source>
        <translation>{target} 会忽略值为 `true` 或 `false` 的 `{keyword}`。</translation>
    </message>
    <message>
        <source>The format `{name}` is replaced by a pattern that matches its common forms.</source>
        <translation>格式 `{name}` 已替换为匹配其常见形式的模式。</translation>
    </message>
    <message>
        <source>`\s` now matches only a space.</source>
        <translation>`\s` 现在只匹配空格。</translation>
    </message>
    <message>
        <source>`pattern` must now match the whole string, not just a part of it.</source>
        <translation>`pattern` 现在必须匹配整个字符串，而不只是其中一部分。</translation>
    </message>
    <message>
        <source>{target} refuses `true` or `false` as a schema in `{keyword}`.</source>
        <translation>{target} 会拒绝在 `{keyword}` 中用 `true` 或 `false` 作为 Schema。</translation>
    </message>
    <message>
        <source>The quoted values could not be located. {error}</source>
        <translation>无法定位引用的值。{error}</translation>
    </message>
    <message>
        <source>The values could not be checked. {error}</source>
        <translation>无法检查这些值。{error}</translation>
    </message>
    <message>
        <source>This file holds only the constraint, so the examples are not exported.</source>
        <translation>此文件只包含约束，因此不会导出示例。</translation>
    </message>
    <message>
        <source>No example is in the prompt, and only Maskscope learns from the others. Set how many to show with `--shots`, or in the run settings.</source>
        <translation>提示词中没有示例，而只有 Maskscope 能从其余示例中学习。请用 `--shots` 或在运行设置中指定要展示的数量。</translation>
    </message>
    <message>
        <source>Only Maskscope chooses among whole options and spans of the input, as it does for {names}. The target writes token by token, so test its answers again.</source>
        <translation>只有 Maskscope 能在完整选项和输入片段中进行选择（用于 {names}）。目标会逐词元生成，请重新测试其回答。</translation>
    </message>
    <message>
        <source>Only Maskscope finds the examples nearest to each input. The messages hold a fixed set of {count} instead.</source>
        <translation>只有 Maskscope 能查找与每个输入最相近的示例。消息中改为包含 {count} 个固定示例。</translation>
    </message>
    <message>
        <source>Only Maskscope learns from examples that the prompt does not show, so the messages hold {count} of them.</source>
        <translation>只有 Maskscope 能从提示词未展示的示例中学习，因此消息中包含了其中 {count} 个。</translation>
    </message>
    <message>
        <source>The messages hold {count} of the {total:,} examples.</source>
        <translation>消息中包含 {total:,} 个示例中的 {count} 个。</translation>
    </message>
    <message>
        <source>the output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>{target} leaves `{keyword}` out of the tool that the model sees.</source>
        <translation>{target} 会从模型看到的工具中去掉 `{keyword}`。</translation>
    </message>
    <message>
        <source>Ollama&apos;s context may be only 4,096 tokens, and a longer prompt is refused. `num_ctx` in `options` raises it.</source>
        <translation>Ollama 的上下文可能只有 4,096 个词元，更长的提示词会被拒绝。可用 `options` 中的 `num_ctx` 增大它。</translation>
    </message>
    <message>
        <source>OpenAI&apos;s reasoning models refuse this `temperature`. For them, remove it.</source>
        <translation>OpenAI 的推理模型会拒绝这个 `temperature`。使用这类模型时请删除它。</translation>
    </message>
    <message>
        <source>OpenAI has no `min_p`.</source>
        <translation>OpenAI 没有 `min_p`。</translation>
    </message>
    <message>
        <source>The context length is not sent, because only Ollama takes it in a request.</source>
        <translation>未发送上下文长度，因为只有 Ollama 接受在请求中指定它。</translation>
    </message>
    <message>
        <source>{target} drops a `pattern` with `{value}` in it. Older builds refuse the whole schema.</source>
        <translation>{target} 会忽略含有 `{value}` 的 `pattern`。较旧的版本会拒绝整个 Schema。</translation>
    </message>
    <message>
        <source>{target} drops a maximum above 2,000 in `{keyword}`. Older builds refuse the whole schema.</source>
        <translation>{target} 会忽略 `{keyword}` 中大于 2,000 的上限。较旧的版本会拒绝整个 Schema。</translation>
    </message>
    <message>
        <source>Older builds of {target} refuse `{value}` in `{keyword}`.</source>
        <translation>较旧版本的 {target} 会拒绝 `{keyword}` 中的 `{value}`。</translation>
    </message>
    <message>
        <source>Older builds of {target} drop `{keyword}` without `items`.</source>
        <translation>没有 `items` 时，较旧版本的 {target} 会忽略 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} drops a `pattern` that does not run from `^` to `$`. Older builds refuse the whole schema.</source>
        <translation>{target} 会忽略不以 `^` 开头、以 `$` 结尾的 `pattern`。较旧的版本会拒绝整个 Schema。</translation>
    </message>
    <message>
        <source>{target} refuses `{keyword}` when it is this large.</source>
        <translation>{target} 会拒绝这么大的 `{keyword}`。</translation>
    </message>
    <message>
        <source>This schema had no `type`, and now allows only {types:or}.</source>
        <translation>这个 Schema 原本没有 `type`，现在只允许 {types:or}。</translation>
    </message>
    <message>
        <source>{target} refuses a `pattern` with a lookaround or a backreference, such as `{value}`.</source>
        <translation>{target} 拒绝含有环视或反向引用（例如 `{value}`）的 `pattern`。</translation>
    </message>
    <message>
        <source>The reply is now an object that holds the output under `{key}`.</source>
        <translation>回复现在是一个对象，输出位于 `{key}` 之下。</translation>
    </message>
    <message>
        <source>{target} refuses a root that is not one `object`.</source>
        <translation>{target} 会拒绝不是单个 `object` 的根。</translation>
    </message>
    <message>
        <source>{target} refuses more than {value} characters of names and values in all.</source>
        <translation>名称和值合计超过 {value} 个字符时，{target} 会拒绝。</translation>
    </message>
    <message>
        <source>{target} refuses objects nested more than {value} levels deep.</source>
        <translation>{target} 会拒绝嵌套超过 {value} 层的对象。</translation>
    </message>
    <message>
        <source>{target} refuses an array without one schema in `items`.</source>
        <translation>{target} 会拒绝 `items` 不是单个 Schema 的数组。</translation>
    </message>
    <message>
        <source>{target} refuses an object whose `additionalProperties` is not `false`.</source>
        <translation>{target} 会拒绝 `additionalProperties` 不是 `false` 的对象。</translation>
    </message>
    <message>
        <source>{target} refuses a key that is not in `required`, such as `{value}`.</source>
        <translation>{target} 会拒绝不在 `required` 中的键，例如 `{value}`。</translation>
    </message>
    <message>
        <source>{target} refuses a `$ref` with anything beside it.</source>
        <translation>{target} 会拒绝与其他关键字并列的 `$ref`。</translation>
    </message>
    <message>
        <source>{target} refuses more than {value} entries of `{keyword}` in all.</source>
        <translation>`{keyword}` 总共超过 {value} 项时，{target} 会拒绝。</translation>
    </message>
    <message>
        <source>{target} refuses more than {value} characters in an `enum` of over 250 strings.</source>
        <translation>含 250 个以上字符串的 `enum` 超过 {value} 个字符时，{target} 会拒绝。</translation>
    </message>
    <message>
        <source>`pattern` is removed, because OpenAI refuses a lookaround or a backreference, such as `{value}`.</source>
        <translation>已移除 `pattern`，因为 OpenAI 拒绝环视或反向引用，例如 `{value}`。</translation>
    </message>
    <message>
        <source>This object now allows only the keys under `properties`.</source>
        <translation>这个对象现在只允许 `properties` 之下的键。</translation>
    </message>
    <message>
        <source>The optional keys {keys} are now always written, as null if they have no value. Remove those nulls before you validate a reply.</source>
        <translation>可选键 {keys} 现在总会写出，没有值时为 null。校验回复之前请先去掉这些 null。</translation>
    </message>
    <message>
        <source>`{key}` is no longer written, because it is not in `properties`.</source>
        <translation>不再写出 `{key}`，因为它不在 `properties` 中。</translation>
    </message>
    <message>
        <source>{target} refuses a schema without `type`.</source>
        <translation>{target} 会拒绝没有 `type` 的 Schema。</translation>
    </message>
    <message>
        <source>`oneOf` is now `anyOf`, so a value may match two branches.</source>
        <translation>`oneOf` 已改为 `anyOf`，因此一个值可能同时匹配两个分支。</translation>
    </message>
    <message>
        <source>`{keyword}` is removed, because OpenAI refuses it.</source>
        <translation>已移除 `{keyword}`，因为 OpenAI 会拒绝它。</translation>
    </message>
    <message>
        <source>{target} refuses `{keyword}`.</source>
        <translation>{target} 会拒绝 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} drops a `$ref` that is not a plain `#/` pointer.</source>
        <translation>{target} 会忽略不是普通 `#/` 指针的 `$ref`。</translation>
    </message>
    <message>
        <source>{target} drops an `allOf` with two or more parts.</source>
        <translation>{target} 会忽略含有两个及以上部分的 `allOf`。</translation>
    </message>
    <message>
        <source>{target} refuses `minItems` without `items`.</source>
        <translation>{target} 会拒绝没有 `items` 的 `minItems`。</translation>
    </message>
    <message>
        <source>{target} refuses a `false` schema in `properties`.</source>
        <translation>{target} 会拒绝 `properties` 中值为 `false` 的 Schema。</translation>
    </message>
    <message>
        <source>{target} narrows `pattern` to a match of the whole string.</source>
        <translation>{target} 会把 `pattern` 收窄为匹配整个字符串。</translation>
    </message>
    <message>
        <source>{target} can let a fraction past `{keyword}`.</source>
        <translation>{target} 可能允许小数越过 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} refuses `{keyword}` as `true` or `false`.</source>
        <translation>{target} 会拒绝值为 `true` 或 `false` 的 `{keyword}`。</translation>
    </message>
    <message>
        <source>{target} narrows `{keyword}` to text without escapes such as `\n`.</source>
        <translation>{target} 会把 `{keyword}` 收窄为不含 `\n` 等转义的文本。</translation>
    </message>
    <message>
        <source>{target} skips `{value}` in a `pattern`.</source>
        <translation>{target} 会跳过 `pattern` 中的 `{value}`。</translation>
    </message>
    <message>
        <source>{target} refuses `items` as a list.</source>
        <translation>{target} 会拒绝列表形式的 `items`。</translation>
    </message>
    <message>
        <source>{target} refuses a fraction as an integer&apos;s `{keyword}`.</source>
        <translation>{target} 会拒绝用小数作为整数的 `{keyword}`。</translation>
    </message>
    <message>
        <source>The plug-in `{name}` runs only in Maskscope.</source>
        <translation>插件 `{name}` 只能在 Maskscope 中运行。</translation>
    </message>
    <message>
        <source>Only Maskscope&apos;s own mask enforces `x-quote`. Here the value may be any string, so check that the input contains it.</source>
        <translation>只有 Maskscope 自己的掩码会强制执行 `x-quote`。在这里该值可以是任何字符串，因此请检查输入是否包含它。</translation>
    </message>
    <message>
        <source>A grammar cannot allow keys in any order, so it keeps the schema&apos;s order.</source>
        <translation>语法无法允许键按任意顺序出现，因此保持 Schema 中的顺序。</translation>
    </message>
    <message>
        <source>Thinking ({count} tokens) is not exported, so the model must answer directly.</source>
        <translation>思考（{count} 个词元）不会导出，因此模型必须直接回答。</translation>
    </message>
    <message>
        <source>An output that reaches {count} tokens is cut off. Only Maskscope can close it.</source>
        <translation>达到 {count} 个词元的输出会被截断。只有 Maskscope 能将其收尾。</translation>
    </message>
    <message>
        <source>`{name}` is left for your code to fill in.</source>
        <translation>`{name}` 留给你的代码填写。</translation>
    </message>
    <message>
        <source>The target may read `{text}` as a control token. Maskscope treats it as text.</source>
        <translation>目标可能把 `{text}` 当作控制词元，而 Maskscope 把它当作文本。</translation>
    </message>
    <message>
        <source>The classes accept keys in any order. Your engine decides how they are written.</source>
        <translation>这些类接受任意顺序的键。键的写出顺序由你的引擎决定。</translation>
    </message>
    <message>
        <source>The model chooses the white space in the JSON.</source>
        <translation>JSON 中的空白字符由模型决定。</translation>
    </message>
    <message>
        <source>The target allows undeclared keys only where `additionalProperties` is set.</source>
        <translation>只有设置了 `additionalProperties` 的地方，目标才允许未声明的键。</translation>
    </message>
    <message>
        <source>Only the Pydantic class checks this `{keyword}`. Validate replies with the class.</source>
        <translation>只有 Pydantic 类会检查这个 `{keyword}`。请用该类校验回复。</translation>
    </message>
    <message>
        <source>The parts that the schema uses from {names} are copied into it.</source>
        <translation>Schema 用到的 {names} 中的内容已复制进来。</translation>
    </message>
    <message>
        <source>The key order is not sent. {target} decides it for tool calls.</source>
        <translation>不会发送键的顺序。工具调用中的顺序由 {target} 决定。</translation>
    </message>
    <message>
        <source>{target} does not allow keys in any order. It writes the required keys first, then the optional ones, each in the schema&apos;s order.</source>
        <translation>{target} 不允许键按任意顺序出现。它先写必需的键，再写可选的键，各自按 Schema 中的顺序。</translation>
    </message>
    <message>
        <source>{target} does not allow keys in any order. It keeps the schema&apos;s order.</source>
        <translation>{target} 不允许键按任意顺序出现。它保持 Schema 中的顺序。</translation>
    </message>
    <message>
        <source>{target} refuses `{keyword}` here on its XGrammar back end. It then tries another back end, unless the server is set to use only XGrammar.</source>
        <translation>{target} 的 XGrammar 后端会拒绝此处的 `{keyword}`。随后它会尝试其他后端，除非服务器被设为只使用 XGrammar。</translation>
    </message>
    <message>
        <source>For `tools`, start vLLM with `--enable-auto-tool-choice` and the model&apos;s `--tool-call-parser`.</source>
        <translation>要使用 `tools`，启动 vLLM 时须加上 `--enable-auto-tool-choice` 和该模型对应的 `--tool-call-parser`。</translation>
    </message>
    <message>
        <source>exited with code {code}{output}</source>
        <translation>已退出，退出码为 {code}{output}</translation>
    </message>
    <message>
        <source>was ended by signal {number} ({name})</source>
        <translation>被信号 {number}（{name}）终止</translation>
    </message>
    <message>
        <source>crashed with status 0x{code:X}{output}</source>
        <translation>已崩溃，状态为 0x{code:X}{output}</translation>
    </message>
    <message>
        <source>Try again. A new process starts automatically.</source>
        <translation>请重试。新进程会自动启动。</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>调用已取消。</translation>
    </message>
    <message>
        <source>The {worker} {ending}.</source>
        <translation>{worker}{ending}。</translation>
    </message>
    <message>
        <source>The {worker} had to be restarted.</source>
        <translation>{worker}不得不重新启动。</translation>
    </message>
    <message>
        <source>{path} is larger than the limit of {size:g} MB.</source>
        <translation>{path} 超过了 {size:g} MB 的上限。</translation>
    </message>
    <message>
        <source>Cannot read {path}: {cause}.</source>
        <translation>无法读取 {path}：{cause}。</translation>
    </message>
    <message>
        <source>There is no encoding called `{name}`.</source>
        <translation>没有名为 `{name}` 的编码。</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批量任务</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>preferences file</source>
        <translation>偏好设置文件</translation>
    </message>
    <message>
        <source>{path} is a version {found} {kind}, but this Maskscope reads up to version {known}.</source>
        <translation>{path} 是版本 {found} 的{kind}，但此 Maskscope 最高只能读取版本 {known}。</translation>
    </message>
    <message>
        <source>{path} is not a Maskscope {kind}.</source>
        <translation>{path} 不是 Maskscope 的{kind}文件。</translation>
    </message>
    <message>
        <source>The {kind} {path} is damaged: {cause}.</source>
        <translation>{kind} {path} 已损坏：{cause}。</translation>
    </message>
    <message>
        <source>`version` must be a positive integer</source>
        <translation>`version` 必须是正整数</translation>
    </message>
    <message>
        <source>Update Maskscope to open it.</source>
        <translation>请更新 Maskscope 后再打开。</translation>
    </message>
    <message>
        <source>at `{place}`, {cause}</source>
        <translation>在 `{place}` 处，{cause}</translation>
    </message>
    <message>
        <source>{cause} at line {line}, column {column}</source>
        <translation>第 {line} 行第 {column} 列：{cause}</translation>
    </message>
    <message>
        <source>{path} is a {other}, not a Maskscope {kind}.</source>
        <translation>{path} 是{other}文件，而不是 Maskscope 的{kind}文件。</translation>
    </message>
    <message>
        <source>a value is too deeply nested or too long</source>
        <translation>某个值嵌套过深或过长</translation>
    </message>
    <message>
        <source>{path} contains no workloads.</source>
        <translation>{path} 不含任何工作负载。</translation>
    </message>
    <message>
        <source>{path}, line {line}: {cause}.</source>
        <translation>{path} 第 {line} 行：{cause}。</translation>
    </message>
    <message>
        <source>Line {line}, column {column}: {text}</source>
        <translation>第 {line} 行第 {column} 列：{text}</translation>
    </message>
    <message>
        <source>Maskscope hit an internal error ({cause}).</source>
        <translation>Maskscope 发生内部错误（{cause}）。</translation>
    </message>
    <message>
        <source>Please report it.</source>
        <translation>请报告此问题。</translation>
    </message>
    <message>
        <source>vLLM offline</source>
        <translation>vLLM 离线推理</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>语法</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Tool calls</source>
        <translation>工具调用</translation>
    </message>
    <message>
        <source>Structural tag</source>
        <translation>结构标签</translation>
    </message>
    <message>
        <source>The stored schema is in use. The classes&apos; own validators are not running.</source>
        <translation>当前使用的是保存的 Schema。这些类自带的校验器没有在运行。</translation>
    </message>
    <message>
        <source>OpenAI-compatible</source>
        <translation>兼容 OpenAI</translation>
    </message>
    <message>
        <source>The server&apos;s address cannot be read.</source>
        <translation>无法解析服务器地址。</translation>
    </message>
    <message>
        <source>Write it like `http://localhost:8000`.</source>
        <translation>请写成 `http://localhost:8000` 这样。</translation>
    </message>
    <message>
        <source>A server&apos;s address is saved with each run, so it cannot hold a password or a query.</source>
        <translation>服务器地址会随每次运行一起保存，因此不能包含密码或查询参数。</translation>
    </message>
    <message>
        <source>Keep the key in an environment variable or the system keyring.</source>
        <translation>请把密钥放在环境变量或系统密钥环中。</translation>
    </message>
    <message>
        <source>the model in {path}</source>
        <translation>{path} 中的模型</translation>
    </message>
    <message>
        <source>{path} does not hold a stateful text-generation model.</source>
        <translation>{path} 中没有有状态的文本生成模型。</translation>
    </message>
    <message>
        <source>Export it with the task `text-generation-with-past`.</source>
        <translation>请使用任务 `text-generation-with-past` 导出。</translation>
    </message>
    <message>
        <source>compiling the model</source>
        <translation>编译模型</translation>
    </message>
    <message>
        <source>Shorten the prompt, or use a model with more context.</source>
        <translation>请缩短提示词，或使用上下文更长的模型。</translation>
    </message>
    <message>
        <source>The output filled the context of {size:,} tokens. {hint}</source>
        <translation>输出已占满 {size:,} 个词元的上下文。{hint}</translation>
    </message>
    <message>
        <source>The prompt has {count:,} tokens, but the model&apos;s context has room for {limit:,}.</source>
        <translation>提示词有 {count:,} 个词元，但模型的上下文只能容纳 {limit:,} 个。</translation>
    </message>
    <message>
        <source>After the prompt, the model&apos;s context has room for a thought of {limit:,} tokens, but the budget is {budget:,}.</source>
        <translation>除去提示词后，模型的上下文只能容纳 {limit:,} 个词元的思考，但预算为 {budget:,}。</translation>
    </message>
    <message>
        <source>Lower the thinking budget. {hint}</source>
        <translation>请降低思考预算。{hint}</translation>
    </message>
    <message>
        <source>running the model</source>
        <translation>运行模型</translation>
    </message>
    <message>
        <source>clearing its cache</source>
        <translation>清空缓存</translation>
    </message>
    <message>
        <source>compacting its cache</source>
        <translation>整理缓存</translation>
    </message>
    <message>
        <source>The NPU&apos;s lengths are fixed at compile time. Raise the device properties NPUW_LLM_MAX_PROMPT_LEN (now {prompt}) and NPUW_LLM_MIN_RESPONSE_LEN (now {response}).</source>
        <translation>NPU 的长度在编译时即已固定。请调高设备属性 NPUW_LLM_MAX_PROMPT_LEN（当前为 {prompt}）和 NPUW_LLM_MIN_RESPONSE_LEN（当前为 {response}）。</translation>
    </message>
    <message>
        <source>The device property {name} must be a number of tokens, not `{value}`.</source>
        <translation>设备属性 {name} 必须是词元数，而不是 `{value}`。</translation>
    </message>
    <message>
        <source>OpenVINO GenAI refuses this constraint as written: {cause}</source>
        <translation>OpenVINO GenAI 拒绝按原样使用此约束：{cause}</translation>
    </message>
    <message>
        <source>Use the traced engine, which rewrites the constraint first.</source>
        <translation>请使用追踪引擎，它会先改写约束。</translation>
    </message>
    <message>
        <source>The token filter `{name}` blocks it.</source>
        <translation>词元过滤器 `{name}` 阻止了它。</translation>
    </message>
    <message>
        <source>The prefix has a character that this model has no token for.</source>
        <translation>前缀中有一个字符在此模型中没有对应的词元。</translation>
    </message>
    <message>
        <source>Type less, or raise the thinking budget.</source>
        <translation>请少输入一些，或提高思考预算。</translation>
    </message>
    <message>
        <source>The prefix does not fit in the model&apos;s context.</source>
        <translation>模型的上下文容纳不下此前缀。</translation>
    </message>
    <message>
        <source>The constraint does not allow that start. {why}</source>
        <translation>约束不允许这样的开头。{why}</translation>
    </message>
    <message>
        <source>{why} For other spacing, use `--layout free`.</source>
        <translation>{why}如需其他空白格式，请使用 `--layout free`。</translation>
    </message>
    <message>
        <source>That text goes past the end of the thought.</source>
        <translation>该文本超出了思考的结尾。</translation>
    </message>
    <message>
        <source>The native engine cannot start from a prefix.</source>
        <translation>原生引擎无法从前缀开始。</translation>
    </message>
    <message>
        <source>Use the traced engine.</source>
        <translation>请使用追踪引擎。</translation>
    </message>
    <message>
        <source>The native engine cannot think first: its constraint applies from the first token.</source>
        <translation>原生引擎无法先思考：其约束从第一个词元起就生效。</translation>
    </message>
    <message>
        <source>Use the traced engine, or set the thinking budget to 0.</source>
        <translation>请使用追踪引擎，或将思考预算设为 0。</translation>
    </message>
    <message>
        <source>The native engine cannot apply the token filter `{name}`. The replay marks the tokens that it would have blocked.</source>
        <translation>原生引擎无法应用词元过滤器 `{name}`。回放会标出它本会阻止的词元。</translation>
    </message>
    <message>
        <source>Replaying the tokens</source>
        <translation>正在回放词元</translation>
    </message>
    <message>
        <source>The replay was stopped.</source>
        <translation>回放已停止。</translation>
    </message>
    <message>
        <source>The replay was stopped, so this output has no trace.</source>
        <translation>回放已停止，因此此输出没有轨迹。</translation>
    </message>
    <message>
        <source>Compiling the constraint for this model&apos;s vocabulary took over {limit:g} s.</source>
        <translation>为此模型的词表编译约束的耗时超过了 {limit:g} 秒。</translation>
    </message>
    <message>
        <source>Simplify it, or raise the compile time limit.</source>
        <translation>请简化约束，或提高编译时限。</translation>
    </message>
    <message>
        <source>The constraint does not allow token {step} of this run.</source>
        <translation>约束不允许此次运行的第 {step} 个词元。</translation>
    </message>
    <message>
        <source>All retries failed, so the model&apos;s original value is kept. {why}</source>
        <translation>所有重试均未通过，因此保留模型原来的值。{why}</translation>
    </message>
    <message>
        <source>The token limit left no room to end.</source>
        <translation>词元上限内已没有空间来结束输出。</translation>
    </message>
    <message>
        <source>OpenVINO finds {names}. Check the driver, or use the CPU.</source>
        <translation>OpenVINO 找到了 {names}。请检查驱动程序，或使用 CPU。</translation>
    </message>
    <message>
        <source>This machine has no {device}.</source>
        <translation>此计算机没有 {device}。</translation>
    </message>
    <message>
        <source>Try the CPU instead.</source>
        <translation>请改用 CPU 试试。</translation>
    </message>
    <message>
        <source>The model is damaged or not supported. Remove it and get it again.</source>
        <translation>模型已损坏或不受支持。请删除后重新获取。</translation>
    </message>
    <message>
        <source>Cannot read {what}: {cause}</source>
        <translation>无法读取{what}：{cause}</translation>
    </message>
    <message>
        <source>The {name} failed while {doing}: {why}</source>
        <translation>{name} 在{doing}时出错：{why}</translation>
    </message>
    <message>
        <source>{path} is damaged: {cause}.</source>
        <translation>{path} 已损坏：{cause}。</translation>
    </message>
    <message>
        <source>The model does not declare its vocabulary size.</source>
        <translation>模型未声明其词表大小。</translation>
    </message>
    <message>
        <source>Loading {model}</source>
        <translation>正在加载 {model}</translation>
    </message>
    <message>
        <source>This trace was made with other weights or another tokenizer than those of {model}.</source>
        <translation>此轨迹所用的权重或分词器与 {model} 的不同。</translation>
    </message>
    <message>
        <source>Run it again to get a trace for this model.</source>
        <translation>请重新运行，以获得此模型的轨迹。</translation>
    </message>
    <message>
        <source>Compiling {model} for the {device}</source>
        <translation>正在为 {device} 编译 {model}</translation>
    </message>
    <message>
        <source>{folder} is not writable, so the compiled model is not cached.</source>
        <translation>{folder} 不可写，因此不会缓存编译后的模型。</translation>
    </message>
    <message>
        <source>{error} The run continues without it.</source>
        <translation>{error}运行将在不使用它的情况下继续。</translation>
    </message>
    <message>
        <source>The {device} returned logits that are not numbers.</source>
        <translation>{device} 返回的 logits 不是有效数字。</translation>
    </message>
    <message>
        <source>Reading the prompt</source>
        <translation>正在读取提示词</translation>
    </message>
    <message>
        <source>the tokenizer in {path}</source>
        <translation>{path} 中的分词器</translation>
    </message>
    <message>
        <source>The prompt is empty, and this model has no chat template.</source>
        <translation>提示词为空，且此模型没有聊天模板。</translation>
    </message>
    <message>
        <source>The chat template in {path} failed: {cause}</source>
        <translation>{path} 中的聊天模板出错：{cause}</translation>
    </message>
    <message>
        <source>The model defines no stop token, so no output could end.</source>
        <translation>模型未定义停止词元，因此输出无法结束。</translation>
    </message>
    <message>
        <source>The tokenizer&apos;s vocabulary does not match its own decoding, so masks would be wrong: {name} is decoded as {text}, and {count} more differ.</source>
        <translation>分词器的词表与其自身的解码结果不一致，掩码会因此出错：{name} 被解码为 {text}，另有 {count} 个不一致。</translation>
    </message>
    <message>
        <source>Use a model with a byte-level or byte-fallback vocabulary.</source>
        <translation>请使用具有字节级或字节回退词表的模型。</translation>
    </message>
    <message>
        <source>The model worker was asked to stop.</source>
        <translation>模型工作进程已被要求停止。</translation>
    </message>
    <message>
        <source>This output was cut off before its end.</source>
        <translation>这个输出在结束之前被截断了。</translation>
    </message>
    <message>
        <source>This output is not valid.</source>
        <translation>这个输出无效。</translation>
    </message>
    <message>
        <source>Compiling the constraint</source>
        <translation>编译约束</translation>
    </message>
    <message>
        <source>{work} took longer than the limit of {n:g} s.</source>
        <translation>{work}超过了 {n:g} 秒的时限。</translation>
    </message>
    <message>
        <source>Auditing the constraint</source>
        <translation>检查约束</translation>
    </message>
    <message>
        <source>Validating the text</source>
        <translation>校验文本</translation>
    </message>
    <message>
        <source>Running the validators</source>
        <translation>运行校验器</translation>
    </message>
    <message>
        <source>Explaining the token</source>
        <translation>解释词元</translation>
    </message>
    <message>
        <source>Writing the constraint for its target</source>
        <translation>为目标生成约束</translation>
    </message>
    <message>
        <source>Matching a text against the grammar</source>
        <translation>用语法匹配文本</translation>
    </message>
    <message>
        <source>Loading the plug-ins</source>
        <translation>加载插件</translation>
    </message>
    <message>
        <source>Reading the constraint</source>
        <translation>读取约束</translation>
    </message>
    <message>
        <source>Formatting the constraint</source>
        <translation>格式化约束</translation>
    </message>
    <message>
        <source>Drawing the state machine</source>
        <translation>绘制状态机</translation>
    </message>
    <message>
        <source>Running the classes</source>
        <translation>运行类</translation>
    </message>
    <message>
        <source>Writing the classes</source>
        <translation>生成类</translation>
    </message>
    <message>
        <source>To retry the default, run `maskscope models get {name}`.</source>
        <translation>要重试默认模型，请运行 `maskscope models get {name}`。</translation>
    </message>
    <message>
        <source>Using {name} in place of the default model.</source>
        <translation>改用 {name} 代替默认模型。</translation>
    </message>
    <message>
        <source>Waiting for another download of {name}</source>
        <translation>正在等待 {name} 的另一个下载</translation>
    </message>
    <message>
        <source>{name} changed during conversion.</source>
        <translation>{name} 在转换过程中发生了变化。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>model converter</source>
        <translation>模型转换进程</translation>
    </message>
    <message>
        <source>Set `MASKSCOPE_HOME` to a writable folder with enough free space.</source>
        <translation>请把 `MASKSCOPE_HOME` 设为可写且空间充足的文件夹。</translation>
    </message>
    <message>
        <source>Converting a large model can run out of memory.</source>
        <translation>转换大模型可能会耗尽内存。</translation>
    </message>
    <message>
        <source>The stored copy of {name} is damaged or out of date.</source>
        <translation>{name} 的已存副本已损坏或已过时。</translation>
    </message>
    <message>
        <source>Cannot get {name}. {cause}</source>
        <translation>无法获取 {name}。{cause}</translation>
    </message>
    <message>
        <source>The default: multilingual, and quick on a laptop.</source>
        <translation>默认模型：支持多种语言，在笔记本电脑上也很快。</translation>
    </message>
    <message>
        <source>The smallest that needs no conversion.</source>
        <translation>无需转换的最小模型。</translation>
    </message>
    <message>
        <source>Better answers, best on a GPU.</source>
        <translation>回答更好，最适合 GPU。</translation>
    </message>
    <message>
        <source>The default for the NPU.</source>
        <translation>NPU 的默认模型。</translation>
    </message>
    <message>
        <source>The largest in this list.</source>
        <translation>此列表中最大的模型。</translation>
    </message>
    <message>
        <source>The fallback: small, and quick on any CPU.</source>
        <translation>备用模型：体积小，在任何 CPU 上都很快。</translation>
    </message>
    <message>
        <source>Tiny, so it depends heavily on the constraint.</source>
        <translation>非常小，因此很依赖约束。</translation>
    </message>
    <message>
        <source>The strongest of its family.</source>
        <translation>同系列中最强的。</translation>
    </message>
    <message>
        <source>Add its `tokenizer.json` to the model&apos;s folder.</source>
        <translation>请把它的 `tokenizer.json` 放入模型文件夹。</translation>
    </message>
    <message>
        <source>{name} has the model type `{family}`, which the converter does not support.</source>
        <translation>{name} 的模型类型是 `{family}`，转换器不支持该类型。</translation>
    </message>
    <message>
        <source>Code that comes with a model is never run. Look for a copy in OpenVINO format.</source>
        <translation>模型附带的代码从不会被运行。请找一份 OpenVINO 格式的副本。</translation>
    </message>
    <message>
        <source>{name} has no tokenizer.</source>
        <translation>{name} 没有分词器。</translation>
    </message>
    <message>
        <source>OpenVINO cannot convert the tokenizer of {name}.</source>
        <translation>OpenVINO 无法转换 {name} 的分词器。</translation>
    </message>
    <message>
        <source>{name} is not a language model: its graph has no `logits` output.</source>
        <translation>{name} 不是语言模型：它的计算图没有 `logits` 输出。</translation>
    </message>
    <message>
        <source>OpenVINO cannot read its graph and weights</source>
        <translation>OpenVINO 无法读取它的计算图和权重</translation>
    </message>
    <message>
        <source>`{file}` cannot be read ({error})</source>
        <translation>无法读取 `{file}`（{error}）</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>请重新下载或导出。</translation>
    </message>
    <message>
        <source>{name} holds no language model: it has neither `{file}` nor `model.safetensors`.</source>
        <translation>{name} 中没有语言模型：既没有 `{file}`，也没有 `model.safetensors`。</translation>
    </message>
    <message>
        <source>The model {name} is damaged: {cause}.</source>
        <translation>模型 {name} 已损坏：{cause}。</translation>
    </message>
    <message>
        <source>Its pickled weights could run code, so they are not opened.</source>
        <translation>它的权重是 pickle 格式，可能会执行代码，因此不予打开。</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder or a `.gguf` file.</source>
        <translation>请选择模型文件夹或 `.gguf` 文件。</translation>
    </message>
    <message>
        <source>`{file}` is truncated or is not an OpenVINO graph</source>
        <translation>`{file}` 被截断，或不是 OpenVINO 计算图</translation>
    </message>
    <message>
        <source>Cannot read the model at {path}: {cause}.</source>
        <translation>无法读取位于 {path} 的模型：{cause}。</translation>
    </message>
    <message>
        <source>Choose a chat model such as Qwen3, Llama or SmolLM2.</source>
        <translation>请选择 Qwen3、Llama 或 SmolLM2 之类的对话模型。</translation>
    </message>
    <message>
        <source>`{file}` is missing</source>
        <translation>缺少 `{file}`</translation>
    </message>
    <message>
        <source>For GGUF, give the path of one local `.gguf` file.</source>
        <translation>如需使用 GGUF，请给出一个本地 `.gguf` 文件的路径。</translation>
    </message>
    <message>
        <source>{file} is not a model.</source>
        <translation>{file} 不是模型。</translation>
    </message>
    <message>
        <source>`{file}` is truncated</source>
        <translation>`{file}` 被截断</translation>
    </message>
    <message>
        <source>The model path {path} does not exist.</source>
        <translation>模型路径 {path} 不存在。</translation>
    </message>
    <message>
        <source>`{file}` is not a model&apos;s configuration</source>
        <translation>`{file}` 不是模型配置</translation>
    </message>
    <message>
        <source>it has no GGUF header</source>
        <translation>它没有 GGUF 文件头</translation>
    </message>
    <message>
        <source>{hub} refused {name} (HTTP {status}).</source>
        <translation>{hub} 拒绝了对 {name} 的请求（HTTP {status}）。</translation>
    </message>
    <message>
        <source>Cannot reach {hub} for {name}: {cause}.</source>
        <translation>无法连接 {hub} 以获取 {name}：{cause}。</translation>
    </message>
    <message>
        <source>Check the network, set `{mirror}` to a mirror, or choose a local folder.</source>
        <translation>请检查网络、把 `{mirror}` 设为镜像站，或选择本地文件夹。</translation>
    </message>
    <message>
        <source>Check the spelling. No local folder has that name either.</source>
        <translation>请检查拼写。本地也没有同名的文件夹。</translation>
    </message>
    <message>
        <source>It may need an access token, or this network may block it.</source>
        <translation>可能需要访问令牌，也可能是当前网络屏蔽了它。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>{hub} has no public model named {name}.</source>
        <translation>{hub} 上没有名为 {name} 的公开模型。</translation>
    </message>
    <message>
        <source>its response is not valid</source>
        <translation>它的响应无效</translation>
    </message>
    <message>
        <source>Accept its licence on its page, then set `HF_TOKEN` to your access token.</source>
        <translation>请在它的页面上接受许可协议，然后把 `HF_TOKEN` 设为你的访问令牌。</translation>
    </message>
    <message>
        <source>{name} is a gated model.</source>
        <translation>{name} 是受限模型。</translation>
    </message>
    <message>
        <source>`{name}` is not a Hugging Face id.</source>
        <translation>`{name}` 不是 Hugging Face ID。</translation>
    </message>
    <message>
        <source>ModelScope&apos;s client is not installed.</source>
        <translation>没有安装 ModelScope 客户端。</translation>
    </message>
    <message>
        <source>A newer Maskscope wrote the model in {folder} (format {version}).</source>
        <translation>{folder} 中的模型由更新版本的 Maskscope 写入（格式 {version}）。</translation>
    </message>
    <message>
        <source>Update Maskscope, or remove the model.</source>
        <translation>请更新 Maskscope，或移除该模型。</translation>
    </message>
    <message>
        <source>Give a hub id, a folder or a `.gguf` file.</source>
        <translation>请提供模型库 ID、文件夹或 `.gguf` 文件。</translation>
    </message>
    <message>
        <source>Give its id, such as `owner/name`. Set `HF_ENDPOINT` to use a mirror.</source>
        <translation>请提供它的 ID，例如 `owner/name`。要使用镜像，请设置 `HF_ENDPOINT`。</translation>
    </message>
    <message>
        <source>No model was given.</source>
        <translation>未指定模型。</translation>
    </message>
    <message>
        <source>`{name}` is an address, not a model&apos;s name.</source>
        <translation>`{name}` 是网址，不是模型名称。</translation>
    </message>
    <message>
        <source>Use the form `owner/name`.</source>
        <translation>请使用 `owner/name` 的形式。</translation>
    </message>
    <message>
        <source>`{name}` is not a ModelScope id.</source>
        <translation>`{name}` 不是 ModelScope ID。</translation>
    </message>
    <message>
        <source>`{name}` is neither a hub id nor a usable path: {error}.</source>
        <translation>`{name}` 既不是模型库 ID，也不是可用的路径：{error}。</translation>
    </message>
    <message>
        <source>{name} is not installed.</source>
        <translation>未安装 {name}。</translation>
    </message>
    <message>
        <source>Run `maskscope models list` to see the installed models.</source>
        <translation>运行 `maskscope models list` 可查看已安装的模型。</translation>
    </message>
    <message>
        <source>{name} is not installed with {kind} weights.</source>
        <translation>未安装 {kind} 权重的 {name}。</translation>
    </message>
    <message>
        <source>If the model is loaded, choose another first.</source>
        <translation>如果该模型已加载，请先换用其他模型。</translation>
    </message>
    <message>
        <source>Cannot remove {path}: {cause}.</source>
        <translation>无法删除 {path}：{cause}。</translation>
    </message>
    <message>
        <source>it did not respond in {seconds} seconds</source>
        <translation>它在 {seconds} 秒内没有响应</translation>
    </message>
    <message>
        <source>Downloading {name} ({size})</source>
        <translation>正在下载 {name}（{size}）</translation>
    </message>
    <message>
        <source>checking the files</source>
        <translation>正在检查文件</translation>
    </message>
    <message>
        <source>exporting the tokenizer</source>
        <translation>正在导出分词器</translation>
    </message>
    <message>
        <source>exporting the graph</source>
        <translation>正在导出计算图</translation>
    </message>
    <message>
        <source>compressing to {weights}</source>
        <translation>正在压缩为 {weights}</translation>
    </message>
    <message>
        <source>checking the result</source>
        <translation>正在检查结果</translation>
    </message>
    <message>
        <source>Converting {name}: {step}</source>
        <translation>正在转换 {name}：{step}</translation>
    </message>
    <message>
        <source>Cannot convert {name}: {cause}.</source>
        <translation>无法转换 {name}：{cause}。</translation>
    </message>
    <message>
        <source>Looking up {name}</source>
        <translation>正在查找 {name}</translation>
    </message>
    <message>
        <source>Checking {name}</source>
        <translation>正在检查 {name}</translation>
    </message>
    <message>
        <source>There is not enough disk space for {name}: it needs about {size}, and {free} is free.</source>
        <translation>磁盘空间不足，无法存放 {name}：约需 {size}，可用空间为 {free}。</translation>
    </message>
    <message>
        <source>Free some space, or set `MASKSCOPE_HOME` to a folder on another disk.</source>
        <translation>请释放一些空间，或把 `MASKSCOPE_HOME` 设为其他磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>Cannot get {name}: the disk is full.</source>
        <translation>无法获取 {name}：磁盘已满。</translation>
    </message>
    <message>
        <source>Converting the tokenizer of {name}</source>
        <translation>正在转换 {name} 的分词器</translation>
    </message>
    <message>
        <source>`{file}` is incomplete</source>
        <translation>`{file}` 不完整</translation>
    </message>
    <message>
        <source>Cannot connect securely to {host}: {reason}</source>
        <translation>无法与 {host} 建立安全连接：{reason}</translation>
    </message>
    <message>
        <source>To trust your own certificate authority, set `SSL_CERT_FILE` to its PEM file.</source>
        <translation>要信任你自己的证书颁发机构，请把 `SSL_CERT_FILE` 设为它的 PEM 文件。</translation>
    </message>
    <message>
        <source>If the server has no TLS, start its address with `http://`.</source>
        <translation>如果服务器未启用 TLS，请让地址以 `http://` 开头。</translation>
    </message>
    <message>
        <source>`SSL_CERT_FILE` names {path}, which has no readable certificate.</source>
        <translation>`SSL_CERT_FILE` 指向 {path}，但其中没有可读取的证书。</translation>
    </message>
    <message>
        <source>The server redirects to {url}</source>
        <translation>服务器重定向到 {url}</translation>
    </message>
    <message>
        <source>Redirects are not followed. If that address is correct, use it directly.</source>
        <translation>不会跟随重定向。如果该地址正确，请直接使用它。</translation>
    </message>
    <message>
        <source>Check the address and the model&apos;s name.</source>
        <translation>请检查地址和模型名称。</translation>
    </message>
    <message>
        <source>The key came from {source}.</source>
        <translation>密钥来自{source}。</translation>
    </message>
    <message>
        <source>The reply exceeded {size:,} MB and was discarded.</source>
        <translation>回复超过 {size:,} MB，已被丢弃。</translation>
    </message>
    <message>
        <source>Set it to a PEM file, or unset it.</source>
        <translation>请把它设为 PEM 文件，或取消该变量。</translation>
    </message>
    <message>
        <source>{timing}, unfinished rows: {count:,}</source>
        <translation>{timing}，未完成的行：{count:,}</translation>
    </message>
    <message>
        <source>Some rows did not finish, so the engines did different amounts of work.</source>
        <translation>有些行未完成，因此两个引擎的工作量不同。</translation>
    </message>
    <message>
        <source>`{key}` asks for `{name}`, and no tool has that name.</source>
        <translation>`{key}` 要求使用 `{name}`，但没有工具叫这个名称。</translation>
    </message>
    <message>
        <source>Copy its declarations into this schema, or into a file beside this one.</source>
        <translation>请将其中的声明复制到此 Schema 中，或复制到同一文件夹下的文件中。</translation>
    </message>
    <message>
        <source>To refer to a file, open the schema from a file in the same folder.</source>
        <translation>要引用文件，请从同一文件夹中的文件打开此 Schema。</translation>
    </message>
    <message>
        <source>This `import` names no file for `{namespace}`.</source>
        <translation>此 `import` 没有为 `{namespace}` 指定文件。</translation>
    </message>
    <message>
        <source>Add a `schemaLocation`.</source>
        <translation>请添加 `schemaLocation`。</translation>
    </message>
    <message>
        <source>The model wanted to end the value as `{wanted}` ({odds}) but had to write `{written}`.</source>
        <translation>模型想让该值以 `{wanted}` 结束（{odds}），却只能写成 `{written}`。</translation>
    </message>
    <message>
        <source>{subject} ran past its end</source>
        <translation>{subject} 未能及时结束</translation>
    </message>
    <message>
        <source>The schema{on_line} requires more after this value.</source>
        <translation>Schema{on_line}要求此值之后还有内容。</translation>
    </message>
    <message>
        <source>Allow other keys</source>
        <translation>允许其他键</translation>
    </message>
    <message>
        <source>Make the later keys optional</source>
        <translation>将后面的键设为可选</translation>
    </message>
    <message>
        <source>The schema{on_line} allows no further item, so the comma was masked.</source>
        <translation>Schema{on_line}不允许更多的项，因此逗号被屏蔽。</translation>
    </message>
    <message>
        <source>The schema{on_line} allows no further key, so the comma was masked.</source>
        <translation>Schema{on_line}不允许更多的键，因此逗号被屏蔽。</translation>
    </message>
    <message>
        <source>Add the key {name}</source>
        <translation>添加键 {name}</translation>
    </message>
    <message>
        <source>Ask in the prompt for every backslash to be doubled, or use a regex or grammar, whose output needs no escapes.</source>
        <translation>请在提示词中要求把每个反斜杠写两次，或改用正则表达式或语法，它们的输出无需转义。</translation>
    </message>
    <message>
        <source>a backspace</source>
        <translation>退格符</translation>
    </message>
    <message>
        <source>a form feed</source>
        <translation>换页符</translation>
    </message>
    <message>
        <source>The model wanted `{wanted}` but had to write `{written}`. In JSON, a quote without a backslash before it ends the string. Replace such quotes in the input with typographic ones, or use a regex or grammar, whose output needs no escapes.</source>
        <translation>模型想写 `{wanted}`，却只能写 `{written}`。在 JSON 中，前面没有反斜杠的引号会结束字符串。请把输入中的这类引号换成弯引号，或改用正则表达式或语法，它们的输出无需转义。</translation>
    </message>
    <message>
        <source>{subject} ended at an unescaped quote</source>
        <translation>{subject} 在未转义的引号处结束</translation>
    </message>
    <message>
        <source>The model wrote {words:and} with a single backslash, so the value holds {controls:and}.</source>
        <translation>模型写 {words:and} 时只用了一个反斜杠，因此该值中含有{controls:and}。</translation>
    </message>
    <message>
        <source>{subject} lost a backslash</source>
        <translation>{subject} 丢失了反斜杠</translation>
    </message>
    <message>
        <source>The model wanted `{wanted}` but had to write `{written}`. JSON has no such escape, so the mask blocked it.</source>
        <translation>模型想写 `{wanted}`，却只能写 `{written}`。JSON 没有这种转义，因此掩码屏蔽了它。</translation>
    </message>
    <message>
        <source>{subject} was changed after a backslash</source>
        <translation>{subject} 在反斜杠之后被改变</translation>
    </message>
    <message>
        <source>The model wrote `{written}`, which is the field&apos;s description{on_line}, not an answer.</source>
        <translation>模型写出了 `{written}`，这是该字段{on_line}的描述，而不是答案。</translation>
    </message>
    <message>
        <source>{subject} repeats its description</source>
        <translation>{subject} 重复了它的描述</translation>
    </message>
    <message>
        <source>{subject} is not in the input</source>
        <translation>{subject} 不在输入中</translation>
    </message>
    <message>
        <source>The model wrote `{written}`, which the input does not hold.</source>
        <translation>模型写出了 `{written}`，但输入中没有它。</translation>
    </message>
    <message>
        <source>The mask allowed it, so the output is valid but may be wrong.</source>
        <translation>掩码允许它，因此输出有效，但可能是错的。</translation>
    </message>
    <message>
        <source>Remove the description</source>
        <translation>删除描述</translation>
    </message>
    <message>
        <source>Quote it from the input</source>
        <translation>从输入中引用</translation>
    </message>
    <message>
        <source>The model wanted another key ({odds}). Keys are written in the schema&apos;s order, so {lost:and}{on_line} could no longer be written once `{written}` was.</source>
        <translation>模型想再写一个键（{odds}）。键按 Schema 中的顺序写出，因此写出 `{written}` 之后，就无法再写 {lost:and}{on_line}。</translation>
    </message>
    <message>
        <source>{subject} lost keys to their order</source>
        <translation>{subject} 因键的顺序而丢失了键</translation>
    </message>
    <message>
        <source>Put {lost:and} after {written}</source>
        <translation>将 {lost:and} 放到 {written} 之后</translation>
    </message>
    <message>
        <source>The model wanted `{wanted}` but had to write `{written}`.</source>
        <translation>模型想写 `{wanted}`，却只能写 `{written}`。</translation>
    </message>
    <message>
        <source>{subject} could not keep its leading zero</source>
        <translation>{subject} 无法保留前导零</translation>
    </message>
    <message>
        <source>A JSON number or integer cannot start with a zero that has a digit after it.</source>
        <translation>JSON 的数字或整数不能以后面跟着数字的零开头。</translation>
    </message>
    <message>
        <source>Make it a string</source>
        <translation>改为字符串</translation>
    </message>
    <message>
        <source>{subject} was cut at its decimal comma</source>
        <translation>{subject} 在小数逗号处被截断</translation>
    </message>
    <message>
        <source>A JSON number has a decimal point, and a comma ends it.</source>
        <translation>JSON 数字使用小数点，逗号会结束该数字。</translation>
    </message>
    <message>
        <source>{subject} was cut at its thousands separator</source>
        <translation>{subject} 在千位分隔符处被截断</translation>
    </message>
    <message>
        <source>A JSON number cannot contain a thousands separator.</source>
        <translation>JSON 数字不能包含千位分隔符。</translation>
    </message>
    <message>
        <source>Allow keys in any order</source>
        <translation>允许键按任意顺序出现</translation>
    </message>
    <message>
        <source>Checking this computer</source>
        <translation>正在检查这台电脑</translation>
    </message>
    <message>
        <source>Native code</source>
        <translation>原生代码</translation>
    </message>
    <message>
        <source>Fix any system library named above. If there is none, reinstall Maskscope.</source>
        <translation>请先修复上面列出的系统库。如果没有列出，请重新安装 Maskscope。</translation>
    </message>
    <message>
        <source>This computer has an Intel {family} that OpenVINO cannot use.</source>
        <translation>这台电脑有 Intel {family}，但 OpenVINO 无法使用它。</translation>
    </message>
    <message>
        <source>Install Intel&apos;s `linux-npu-driver` and the Level Zero loader.</source>
        <translation>请安装 Intel 的 `linux-npu-driver` 和 Level Zero 加载器。</translation>
    </message>
    <message>
        <source>{title}, driver {driver}</source>
        <translation>{title}，驱动程序 {driver}</translation>
    </message>
    <message>
        <source>The kernel has no driver for it. Update Linux and its firmware package.</source>
        <translation>内核没有它的驱动程序。请更新 Linux 及其固件包。</translation>
    </message>
    <message>
        <source>Reinstall Maskscope.</source>
        <translation>请重新安装 Maskscope。</translation>
    </message>
    <message>
        <source>Install the newest {family} driver from Intel&apos;s website.</source>
        <translation>请从 Intel 网站安装最新的 {family} 驱动程序。</translation>
    </message>
    <message>
        <source>Install Intel&apos;s OpenCL driver: `intel-opencl-icd` on Debian and Ubuntu.</source>
        <translation>请安装 Intel 的 OpenCL 驱动程序：在 Debian 和 Ubuntu 上是 `intel-opencl-icd`。</translation>
    </message>
    <message>
        <source>OpenVINO cannot use it: {cause}</source>
        <translation>OpenVINO 无法使用它：{cause}</translation>
    </message>
    <message>
        <source>Run `sudo usermod -aG render $USER`, then log in again.</source>
        <translation>请运行 `sudo usermod -aG render $USER`，然后重新登录。</translation>
    </message>
    <message>
        <source>test process</source>
        <translation>检测进程</translation>
    </message>
    <message>
        <source>{name} does not load: {cause}</source>
        <translation>{name} 无法加载：{cause}</translation>
    </message>
    <message>
        <source>{names:and} load.</source>
        <translation>{names:and} 均可加载。</translation>
    </message>
    <message>
        <source>OpenVINO cannot list the devices. {cause}</source>
        <translation>OpenVINO 无法列出设备。{cause}</translation>
    </message>
    <message>
        <source>Update or reinstall the GPU and NPU drivers.</source>
        <translation>请更新或重新安装 GPU 和 NPU 驱动程序。</translation>
    </message>
    <message>
        <source>None found. Models run without one.</source>
        <translation>未找到。没有它也能运行模型。</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model on {device}</source>
        <translation>{device} 上的模型</translation>
    </message>
    <message>
        <source>Update the device&apos;s driver, or choose another device or model.</source>
        <translation>请更新该设备的驱动程序，或选择其他设备或模型。</translation>
    </message>
    <message>
        <source>It reads {prefill:,.0f} and writes {decode:,.1f} tokens a second.</source>
        <translation>每秒读取 {prefill:,.0f} 个词元，生成 {decode:,.1f} 个词元。</translation>
    </message>
    <message>
        <source>Its probabilities differ from the CPU&apos;s by {share:.0%}.</source>
        <translation>它算出的概率与 CPU 相差 {share:.0%}。</translation>
    </message>
    <message>
        <source>It is not installed.</source>
        <translation>尚未安装。</translation>
    </message>
    <message>
        <source>Run `maskscope models get {name}`.</source>
        <translation>请运行 `maskscope models get {name}`。</translation>
    </message>
    <message>
        <source>It agrees with the CPU to within {share:.0%}.</source>
        <translation>它与 CPU 的差异不超过 {share:.0%}。</translation>
    </message>
    <message>
        <source>Trying the model on {device}</source>
        <translation>正在 {device} 上试用模型</translation>
    </message>
    <message>
        <source>Check the model&apos;s name or path.</source>
        <translation>请检查模型的名称或路径。</translation>
    </message>
    <message>
        <source>{system}, {count} cores</source>
        <translation>{system}，{count} 个核心</translation>
    </message>
    <message>
        <source>System libraries</source>
        <translation>系统库</translation>
    </message>
    <message>
        <source>The window needs {files}.</source>
        <translation>窗口需要 {files}。</translation>
    </message>
    <message>
        <source>Install them with your package manager.</source>
        <translation>请用软件包管理器安装它们。</translation>
    </message>
    <message>
        <source>Disk</source>
        <translation>磁盘</translation>
    </message>
    <message>
        <source>{size} is free for the data folder.</source>
        <translation>数据文件夹有 {size} 可用空间。</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Run `{command}`.</source>
        <translation>请运行 `{command}`。</translation>
    </message>
    <message>
        <source>Proxy</source>
        <translation>代理</translation>
    </message>
    <message>
        <source>`{name}` is a SOCKS proxy, which needs another package.</source>
        <translation>`{name}` 是 SOCKS 代理，需要另装一个软件包。</translation>
    </message>
    <message>
        <source>Use an HTTP proxy, or install `socksio` in Maskscope&apos;s environment.</source>
        <translation>请改用 HTTP 代理，或在 Maskscope 的环境中安装 `socksio`。</translation>
    </message>
    <message>
        <source>`{name}` is not a usable proxy address.</source>
        <translation>`{name}` 不是可用的代理地址。</translation>
    </message>
    <message>
        <source>`{name}` is set ({kind}).</source>
        <translation>已设置 `{name}`（{kind}）。</translation>
    </message>
    <message>
        <source>`HF_HUB_OFFLINE` turns downloads off.</source>
        <translation>`HF_HUB_OFFLINE` 关闭了下载。</translation>
    </message>
    <message>
        <source>Converter</source>
        <translation>转换器</translation>
    </message>
    <message>
        <source>Not installed. It is downloaded when a model needs it.</source>
        <translation>未安装。有模型需要时会下载。</translation>
    </message>
    <message>
        <source>Operating system</source>
        <translation>操作系统</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is missing ({files}).</source>
        <translation>缺少 Visual C++ 运行库（{files}）。</translation>
    </message>
    <message>
        <source>Install Microsoft&apos;s Visual C++ Redistributable: `{command}`.</source>
        <translation>请安装 Microsoft Visual C++ 可再发行程序包：`{command}`。</translation>
    </message>
    <message>
        <source>The Visual C++ runtime is installed.</source>
        <translation>已安装 Visual C++ 运行库。</translation>
    </message>
    <message>
        <source>The window has all that it needs.</source>
        <translation>窗口所需的库均已具备。</translation>
    </message>
    <message>
        <source>The data folder is not writable: {cause}.</source>
        <translation>数据文件夹不可写：{cause}。</translation>
    </message>
    <message>
        <source>Use the form `http://HOST:PORT`.</source>
        <translation>请使用 `http://HOST:PORT` 的形式。</translation>
    </message>
    <message>
        <source>Installed ({size}).</source>
        <translation>已安装（{size}）。</translation>
    </message>
    <message>
        <source>None is set.</source>
        <translation>未设置。</translation>
    </message>
    <message>
        <source>These variables are set: {names}.</source>
        <translation>已设置以下变量：{names}。</translation>
    </message>
    <message>
        <source>Unset it to download a model.</source>
        <translation>要下载模型，请取消该变量。</translation>
    </message>
    <message>
        <source>`SSL_CERT_FILE` names no readable certificate.</source>
        <translation>`SSL_CERT_FILE` 没有指向可读取的证书。</translation>
    </message>
    <message>
        <source>From Hugging Face, trusting the system&apos;s certificates.</source>
        <translation>从 Hugging Face 下载，信任系统证书。</translation>
    </message>
    <message>
        <source>It did not respond in {seconds} seconds.</source>
        <translation>它在 {seconds} 秒内没有响应。</translation>
    </message>
    <message>
        <source>{path} is not a text file, or its encoding was not recognised.</source>
        <translation>{path} 不是文本文件，或无法识别其编码。</translation>
    </message>
    <message>
        <source>corrections file</source>
        <translation>更正文件</translation>
    </message>
    <message>
        <source>There is no input here, so `x-quote` is assumed to allow any string that is not empty. A run allows only spans of its input.</source>
        <translation>此处没有输入，因此假定 `x-quote` 允许任何非空字符串。运行时只允许其输入中的片段。</translation>
    </message>
    <message>
        <source>For Azure, use `https://RESOURCE.openai.azure.com/openai/v1`, with the deployment&apos;s name as the model.</source>
        <translation>对于 Azure，请使用 `https://RESOURCE.openai.azure.com/openai/v1`，并以部署名称作为模型。</translation>
    </message>
    <message>
        <source>The prompt uses {name}, which has no value.</source>
        <translation>提示词使用了 {name}，但它没有值。</translation>
    </message>
    <message>
        <source>It has {names}.</source>
        <translation>其中有 {names}。</translation>
    </message>
    <message>
        <source>The prompt has no placeholder {name}.</source>
        <translation>提示词中没有占位符 {name}。</translation>
    </message>
    <message>
        <source>The multimodal model in {path} has inputs that Maskscope cannot fill: {names}.</source>
        <translation>{path} 中的多模态模型有 Maskscope 无法提供的输入：{names}。</translation>
    </message>
    <message>
        <source>Choose a model of another family.</source>
        <translation>请选择其他系列的模型。</translation>
    </message>
    <message>
        <source>The device property {name} must be PA or SDPA, not `{value}`.</source>
        <translation>设备属性 {name} 必须是 PA 或 SDPA，而不是 `{value}`。</translation>
    </message>
    <message>
        <source>The context is limited by the KV cache of {size:,} MB. Raise the device property KV_CACHE_MB, or shorten the prompt.</source>
        <translation>上下文受限于 {size:,} MB 的 KV 缓存。请调高设备属性 KV_CACHE_MB，或缩短提示词。</translation>
    </message>
    <message>
        <source>The device property {name} must be a whole number above 0, not `{value}`.</source>
        <translation>设备属性 {name} 必须是大于 0 的整数，而不是 `{value}`。</translation>
    </message>
    <message>
        <source>enlarging its cache</source>
        <translation>扩大缓存</translation>
    </message>
    <message>
        <source>The native engine cannot run a multimodal model.</source>
        <translation>原生引擎无法运行多模态模型。</translation>
    </message>
    <message>
        <source>running OpenVINO GenAI&apos;s continuous batching</source>
        <translation>运行 OpenVINO GenAI 的连续批处理</translation>
    </message>
    <message>
        <source>Calibrating on the examples</source>
        <translation>正在用示例校准</translation>
    </message>
    <message>
        <source>The native engine cannot enforce `x-quote`.</source>
        <translation>原生引擎无法强制执行 `x-quote`。</translation>
    </message>
    <message>
        <source>The native engine cannot allow keys in any order. It keeps the schema&apos;s.</source>
        <translation>原生引擎无法允许键按任意顺序出现。它保持 Schema 中的顺序。</translation>
    </message>
    <message>
        <source>The {device} failed its check: with {model}, its probabilities differ from the CPU&apos;s.</source>
        <translation>{device} 未通过检查：运行 {model} 时，它算出的概率与 CPU 不同。</translation>
    </message>
    <message>
        <source>Its output may be wrong. Update its driver, or choose another device or model.</source>
        <translation>它的输出可能有误。请更新其驱动程序，或选择其他设备或模型。</translation>
    </message>
    <message>
        <source>The {device} could not be checked against the CPU. {cause}</source>
        <translation>无法对照 CPU 检查 {device}。{cause}</translation>
    </message>
    <message>
        <source>Using the {device} instead.</source>
        <translation>改用 {device}。</translation>
    </message>
    <message>
        <source>Checking the {device} against the CPU</source>
        <translation>正在对照 CPU 检查 {device}</translation>
    </message>
    <message>
        <source>The KV cache is too small.</source>
        <translation>KV 缓存太小。</translation>
    </message>
    <message>
        <source>OpenVINO cannot list the tokens of the tokenizer in {path}.</source>
        <translation>OpenVINO 无法列出 {path} 中分词器的词元。</translation>
    </message>
    <message>
        <source>A tokenizer exported before OpenVINO 2025.1 needs the model&apos;s `tokenizer.json`. Add that file to the folder.</source>
        <translation>在 OpenVINO 2025.1 之前导出的分词器需要模型的 `tokenizer.json`。请将该文件放入此文件夹。</translation>
    </message>
    <message>
        <source>Locating the quoted values</source>
        <translation>定位引用的值</translation>
    </message>
    <message>
        <source>Checking the values</source>
        <translation>检查各个值</translation>
    </message>
    <message>
        <source>Reading the examples</source>
        <translation>读取示例</translation>
    </message>
    <message>
        <source>model downloader</source>
        <translation>模型下载进程</translation>
    </message>
    <message>
        <source>A small model to try on the NPU: choose that device by name.</source>
        <translation>可在 NPU 上尝试的小模型：请明确选择该设备。</translation>
    </message>
    <message>
        <source>Downloading the model converter (about {size})</source>
        <translation>正在下载模型转换器（约 {size}）</translation>
    </message>
    <message>
        <source>the converter</source>
        <translation>转换器</translation>
    </message>
    <message>
        <source>Waiting for another installation of the converter</source>
        <translation>正在等待另一个转换器安装过程</translation>
    </message>
    <message>
        <source>Wait for that to finish, or cancel it.</source>
        <translation>请等待其完成，或将其取消。</translation>
    </message>
    <message>
        <source>Looking up the converter&apos;s packages</source>
        <translation>正在查找转换器的软件包</translation>
    </message>
    <message>
        <source>The converter is being installed.</source>
        <translation>转换器正在安装。</translation>
    </message>
    <message>
        <source>Adding {names} to the converter</source>
        <translation>正在为转换器添加 {names}</translation>
    </message>
    <message>
        <source>Cannot install the converter&apos;s packages: {cause}.</source>
        <translation>无法安装转换器的软件包：{cause}。</translation>
    </message>
    <message>
        <source>Check the network, the free disk space and pip&apos;s settings, then try again. A model in OpenVINO format needs no converter.</source>
        <translation>请检查网络、磁盘可用空间和 pip 的设置，然后重试。OpenVINO 格式的模型不需要转换器。</translation>
    </message>
    <message>
        <source>{name} has to be converted for OpenVINO. The converter is a download of about {size}.</source>
        <translation>{name} 需要转换为 OpenVINO 格式。转换器需下载约 {size}。</translation>
    </message>
    <message>
        <source>It is downloaded once, and you can remove it afterwards.</source>
        <translation>只需下载一次，之后可以移除。</translation>
    </message>
    <message>
        <source>{name} is a `{kind}`, not a causal language model.</source>
        <translation>{name} 是 `{kind}`，不是因果语言模型。</translation>
    </message>
    <message>
        <source>`{file}` does not match its checksum</source>
        <translation>`{file}` 与其校验和不符</translation>
    </message>
    <message>
        <source>The certificate of {hub} is not trusted.</source>
        <translation>{hub} 的证书不受信任。</translation>
    </message>
    <message>
        <source>If a proxy inspects your traffic, add its certificate to the system&apos;s store, or set `SSL_CERT_FILE` to it.</source>
        <translation>如果有代理检查你的流量，请将其证书加入系统证书库，或将 `SSL_CERT_FILE` 设为该证书。</translation>
    </message>
    <message>
        <source>Run `{python} -m pip install modelscope-hub`.</source>
        <translation>请运行 `{python} -m pip install modelscope-hub`。</translation>
    </message>
    <message>
        <source>the connection closed early</source>
        <translation>连接提前关闭</translation>
    </message>
    <message>
        <source>The download of {name} was interrupted. Trying again</source>
        <translation>{name} 的下载已中断，正在重试</translation>
    </message>
    <message>
        <source>Check the network, then try again: the download will resume.</source>
        <translation>请检查网络后重试，下载会从中断处继续。</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>请检查地址。</translation>
    </message>
    <message>
        <source>If the server is just slow, increase the time-out.</source>
        <translation>如果服务器只是较慢，请延长超时时间。</translation>
    </message>
    <message>
        <source>The server sent nothing for {seconds:g} s.</source>
        <translation>服务器在 {seconds:g} 秒内没有发送任何内容。</translation>
    </message>
    <message>
        <source>Check that it is running and that the address is correct.</source>
        <translation>请检查它是否在运行，以及地址是否正确。</translation>
    </message>
    <message>
        <source>The server at {host} cannot be reached.</source>
        <translation>无法连接位于 {host} 的服务器。</translation>
    </message>
    <message>
        <source>The connection broke before the reply was complete.</source>
        <translation>回复尚未完整，连接就中断了。</translation>
    </message>
    <message>
        <source>{url} answered with a web page.</source>
        <translation>{url} 返回的是网页。</translation>
    </message>
    <message>
        <source>{host} is not a valid address.</source>
        <translation>{host} 不是有效的地址。</translation>
    </message>
    <message>
        <source>This computer&apos;s proxy settings cannot be used.</source>
        <translation>无法使用本机的代理设置。</translation>
    </message>
    <message>
        <source>Check `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`. A SOCKS proxy needs the package `socksio`.</source>
        <translation>请检查 `HTTPS_PROXY`、`HTTP_PROXY`、`ALL_PROXY` 和 `NO_PROXY`。SOCKS 代理需要 `socksio` 包。</translation>
    </message>
    <message>
        <source>The server ignored the constraint. {cause}</source>
        <translation>服务器忽略了约束。{cause}</translation>
    </message>
    <message>
        <source>Check the server&apos;s kind, version and log.</source>
        <translation>请检查服务器的类型、版本和日志。</translation>
    </message>
    <message>
        <source>The reply violates only {names}, which this kind of server ({title}) is known not to enforce.</source>
        <translation>回复只违反了 {names}，而已知这类服务器（{title}）不会强制执行它。</translation>
    </message>
    <message>
        <source>This kind of server ({title}) does not always enforce this constraint.</source>
        <translation>这类服务器（{title}）不一定会强制执行这个约束。</translation>
    </message>
    <message>
        <source>The violation may be inside {names}, which this kind of server ({title}) is known not to enforce.</source>
        <translation>违规之处可能位于 {names} 之内，而已知这类服务器（{title}）不会强制执行它。</translation>
    </message>
    <message>
        <source>Remove the prefix.</source>
        <translation>请去掉前缀。</translation>
    </message>
    <message>
        <source>Set thinking to 0. Any reasoning that it sends is still shown.</source>
        <translation>请把思考预算设为 0。它发送的推理内容仍会显示。</translation>
    </message>
    <message>
        <source>Check the address. If it is correct, enter the model&apos;s name.</source>
        <translation>请检查地址。如果地址正确，请输入模型名称。</translation>
    </message>
    <message>
        <source>There is no list of models at {url}/models.</source>
        <translation>{url}/models 没有模型列表。</translation>
    </message>
    <message>
        <source>The server engine needs a server.</source>
        <translation>服务器引擎需要一个服务器。</translation>
    </message>
    <message>
        <source>Give its address.</source>
        <translation>请填写它的地址。</translation>
    </message>
    <message>
        <source>A server does not support an output prefix.</source>
        <translation>服务器不支持输出前缀。</translation>
    </message>
    <message>
        <source>A server decides for itself whether its model thinks first.</source>
        <translation>模型是否先思考由服务器自行决定。</translation>
    </message>
    <message>
        <source>The server at {host} has no model.</source>
        <translation>位于 {host} 的服务器没有模型。</translation>
    </message>
    <message>
        <source>The server does not list its models, so the model name `{name}` is sent.</source>
        <translation>服务器没有列出模型，因此发送的模型名称是 `{name}`。</translation>
    </message>
    <message>
        <source>The server has {count} models. The first, `{model}`, is in use.</source>
        <translation>服务器有 {count} 个模型。正在使用第一个：`{model}`。</translation>
    </message>
    <message>
        <source>Asking {host} for its models</source>
        <translation>正在向 {host} 查询模型</translation>
    </message>
    <message>
        <source>The key is sent to {host} unencrypted, because its address uses `http`.</source>
        <translation>密钥以未加密的方式发送到 {host}，因为其地址使用 `http`。</translation>
    </message>
    <message>
        <source>The server answered {status}.</source>
        <translation>服务器返回 {status}。</translation>
    </message>
    <message>
        <source>The server answered {status}: {detail}</source>
        <translation>服务器返回 {status}：{detail}</translation>
    </message>
    <message>
        <source>Raise the context length, with `--server-context` or in the run settings.</source>
        <translation>请用 `--server-context` 或在运行设置中增大上下文长度。</translation>
    </message>
    <message>
        <source>{title} server at {host}</source>
        <translation>位于 {host} 的 {title} 服务器</translation>
    </message>
    <message>
        <source>The server enforces more if the constraint is rewritten. Use `--rewritten`, or its check box in the run settings.</source>
        <translation>改写约束后，服务器能强制执行更多内容。请使用 `--rewritten`，或勾选运行设置中对应的复选框。</translation>
    </message>
    <message>
        <source>{title} at {host}</source>
        <translation>位于 {host} 的 {title}</translation>
    </message>
    <message>
        <source>The model refuses {names:and}, so the server&apos;s default is used instead. Replies may differ from run to run.</source>
        <translation>模型拒绝 {names:and}，因此改用服务器的默认值。每次运行的回复可能不同。</translation>
    </message>
    <message>
        <source>Export the task as code to see the other warnings.</source>
        <translation>把任务导出为代码，可查看其余警告。</translation>
    </message>
    <message>
        <source>Waiting for {host}</source>
        <translation>正在等待 {host}</translation>
    </message>
    <message>
        <source>The server did not count its tokens, so the count shown is of text chunks.</source>
        <translation>服务器没有统计词元数，因此显示的是文本片段的数量。</translation>
    </message>
    <message>
        <source>{a}
{b}</source>
        <translation>{a}
{b}</translation>
    </message>
    <message>
        <source>No key was sent. Set the environment variable `{variable}`, name another variable, or store a key for {origin} in the system keyring.</source>
        <translation>没有发送密钥。请设置环境变量 `{variable}`、指定另一个变量，或在系统密钥环中为 {origin} 保存密钥。</translation>
    </message>
    <message>
        <source>Put the key in an environment variable, and give that variable&apos;s name instead.</source>
        <translation>请把密钥放入环境变量，并改为填写该变量的名称。</translation>
    </message>
    <message>
        <source>The environment variable that should hold the server&apos;s key is not set.</source>
        <translation>本应存放服务器密钥的环境变量没有设置。</translation>
    </message>
    <message>
        <source>`{name}` goes only to OpenAI, unless you name it.</source>
        <translation>除非你明确指定，否则 `{name}` 只会发送给 OpenAI。</translation>
    </message>
    <message>
        <source>the run settings</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>The key from {source} contains invalid characters.</source>
        <translation>来自{source}的密钥含有无效字符。</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name, not the key.</source>
        <translation>请填写变量名，而不是密钥本身。</translation>
    </message>
    <message>
        <source>The system keyring failed ({cause}).</source>
        <translation>系统密钥环出错（{cause}）。</translation>
    </message>
    <message>
        <source>the system keyring</source>
        <translation>系统密钥环</translation>
    </message>
    <message>
        <source>This computer has no system keyring.</source>
        <translation>本机没有系统密钥环。</translation>
    </message>
    <message>
        <source>It was tried {tries} times.</source>
        <translation>已尝试 {tries} 次。</translation>
    </message>
    <message>
        <source>Maskscope waits {most:g} s at most.</source>
        <translation>Maskscope 最多等待 {most:g} 秒。</translation>
    </message>
    <message>
        <source>The server asked for a wait of {asked:,.0f} s. {cap}</source>
        <translation>服务器要求等待 {asked:,.0f} 秒。{cap}</translation>
    </message>
    <message>
        <source>Retry {number} of {total} in {wait:.1f} s.</source>
        <translation>{wait:.1f} 秒后进行第 {number} 次重试（共 {total} 次）。</translation>
    </message>
    <message>
        <source>Waiting {left:.0f} s, as the server asked</source>
        <translation>按服务器要求等待 {left:.0f} 秒</translation>
    </message>
    <message>
        <source>The server is busy or failing, so requests are delayed.</source>
        <translation>服务器繁忙或出错，请求已推迟。</translation>
    </message>
    <message>
        <source>The server stopped before the reply was complete.</source>
        <translation>服务器在回复完成之前就停止了。</translation>
    </message>
    <message>
        <source>The model refused: {detail}</source>
        <translation>模型拒绝回答：{detail}</translation>
    </message>
    <message>
        <source>The server&apos;s content filter ended the reply.</source>
        <translation>服务器的内容过滤器终止了回复。</translation>
    </message>
    <message>
        <source>The server failed: {detail}</source>
        <translation>服务器出错：{detail}</translation>
    </message>
    <message>
        <source>The server sent data that is not a valid reply.</source>
        <translation>服务器发送的数据不是有效的回复。</translation>
    </message>
    <message>
        <source>Branching and vocabulary search need a local model.</source>
        <translation>分支和词表搜索需要本地模型。</translation>
    </message>
    <message>
        <source>This engine only shows the examples in the prompt. Choosing whole values with them, and calibrating the confidence, need the traced engine.</source>
        <translation>此引擎只会在提示词中展示示例。要用示例选择完整的值并校准置信度，需要追踪引擎。</translation>
    </message>
    <message>
        <source>The model worker was restarted while it had several runs.</source>
        <translation>模型工作进程在同时处理多个运行时被重启。</translation>
    </message>
    <message>
        <source>The model worker did not stop in time, so it was replaced.</source>
        <translation>模型工作进程没有及时停止，已被替换。</translation>
    </message>
    <message>
        <source>A run on a server cannot be stepped through.</source>
        <translation>服务器上的运行不能单步执行。</translation>
    </message>
    <message>
        <source>Waiting for the previous run</source>
        <translation>正在等待上一次运行</translation>
    </message>
    <message>
        <source>The output could not be validated. {error}</source>
        <translation>无法验证输出。{error}</translation>
    </message>
    <message>
        <source>This run could not be diagnosed. {error}</source>
        <translation>无法诊断此次运行。{error}</translation>
    </message>
    <message>
        <source>This needs the model `{name}`, which is not installed.</source>
        <translation>这需要模型 `{name}`，但它尚未安装。</translation>
    </message>
    <message>
        <source>This run was made by another model.</source>
        <translation>这次运行来自另一个模型。</translation>
    </message>
    <message>
        <source>end</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>1 token</source>
        <translation>1 个词元</translation>
    </message>
    <message>
        <source>{count:,} tokens</source>
        <translation>{count:,} 个词元</translation>
    </message>
    <message>
        <source>grammar worker</source>
        <translation>语法工作进程</translation>
    </message>
    <message>
        <source>model worker</source>
        <translation>模型工作进程</translation>
    </message>
    <message>
        <source>Port {port} is in use by another program.</source>
        <translation>端口 {port} 已被其他程序占用。</translation>
    </message>
    <message>
        <source>Cannot listen on `{host}`, port {port}: {cause}.</source>
        <translation>无法监听 `{host}` 的端口 {port}：{cause}。</translation>
    </message>
    <message>
        <source>Choose another port, or 0 for any free port.</source>
        <translation>请选择其他端口，或用 0 表示任意空闲端口。</translation>
    </message>
    <message>
        <source>Runs are not being saved in the history. {error}</source>
        <translation>运行未能保存到历史记录。{error}</translation>
    </message>
    <message>
        <source>To keep a run, save its trace.</source>
        <translation>要保留某次运行，请保存其轨迹。</translation>
    </message>
    <message>
        <source>{name} {value}: {cause}.</source>
        <translation>{name} {value}：{cause}。</translation>
    </message>
</context>
<context>
    <name>ModelManager</name>
    <message>
        <source>Choose a model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>A Hugging Face id, modelscope:ID or a path</source>
        <translation>Hugging Face ID、modelscope:ID 或路径</translation>
    </message>
    <message>
        <source>Model id or path</source>
        <translation>模型 ID 或路径</translation>
    </message>
    <message>
        <source>Choose a model&apos;s folder</source>
        <translation>选择模型文件夹</translation>
    </message>
    <message>
        <source>Choose a GGUF model</source>
        <translation>选择 GGUF 模型</translation>
    </message>
    <message>
        <source>Get</source>
        <translation>获取</translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation>文件夹…</translation>
    </message>
    <message>
        <source>GGUF file…</source>
        <translation>GGUF 文件…</translation>
    </message>
    <message>
        <source>Any other model</source>
        <translation>其他模型</translation>
    </message>
    <message>
        <source>int8: closest to the original</source>
        <translation>int8：最接近原始模型</translation>
    </message>
    <message>
        <source>int4: smaller, less exact</source>
        <translation>int4：更小，精度略低</translation>
    </message>
    <message>
        <source>int4 for the NPU</source>
        <translation>int4（用于 NPU）</translation>
    </message>
    <message>
        <source>Convert safetensors to</source>
        <translation>将 safetensors 转换为</translation>
    </message>
    <message>
        <source>ON THIS COMPUTER</source>
        <translation>本机已有</translation>
    </message>
    <message>
        <source>CONVERTER</source>
        <translation>转换器</translation>
    </message>
    <message>
        <source>TO DOWNLOAD</source>
        <translation>可供下载</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>移出列表</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Converts safetensors for OpenVINO. Installed models run without it.</source>
        <translation>将 safetensors 转换为 OpenVINO 格式。已安装的模型不需要它。</translation>
    </message>
    <message>
        <source>Model converter</source>
        <translation>模型转换器</translation>
    </message>
    <message>
        <source>{}, then converted</source>
        <translation>{}，下载后转换</translation>
    </message>
    <message>
        <source>unavailable</source>
        <translation>不可用</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>使用它</translation>
    </message>
    <message>
        <source>{} is ready.</source>
        <translation>{} 已就绪。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Download the converter?</source>
        <translation>下载转换器？</translation>
    </message>
    <message>
        <source>Cancelled. If you try again, the download resumes.</source>
        <translation>已取消。再次尝试时会继续下载。</translation>
    </message>
    <message>
        <source>This frees {}. It is downloaded again when a model needs it.</source>
        <translation>这将释放 {}。有模型需要时会重新下载。</translation>
    </message>
    <message>
        <source>Remove the converter?</source>
        <translation>移除转换器？</translation>
    </message>
    <message>
        <source>Forget {}?</source>
        <translation>要把 {} 移出列表吗？</translation>
    </message>
    <message>
        <source>It is removed from this list. Your files are not deleted.</source>
        <translation>它只会从此列表中移除，你的文件仍在原处。</translation>
    </message>
    <message>
        <source>Remove {}?</source>
        <translation>要移除 {} 吗？</translation>
    </message>
    <message>
        <source>This deletes Maskscope&apos;s copy ({}). You can get it again later.</source>
        <translation>这会删除 Maskscope 保存的副本（{}）。以后可以重新获取。</translation>
    </message>
</context>
<context>
    <name>ModelMenu</name>
    <message>
        <source>M&amp;odel</source>
        <translation>模型(&amp;O)</translation>
    </message>
    <message>
        <source>Manage models…</source>
        <translation>管理模型…</translation>
    </message>
</context>
<context>
    <name>ModelPicker</name>
    <message>
        <source>Loading {}</source>
        <translation>正在加载 {}</translation>
    </message>
</context>
<context>
    <name>ModelRow</name>
    <message>
        <source>✓ suitable for the NPU</source>
        <translation>✓ 适合 NPU</translation>
    </message>
</context>
<context>
    <name>Notices</name>
    <message>
        <source>Copied the diagnostics. They contain none of your text.</source>
        <translation>已复制诊断信息，其中不含你的任何文本。</translation>
    </message>
    <message>
        <source>Saved {}</source>
        <translation>已保存 {}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>The request&apos;s prompt was imported.</source>
        <translation>已导入请求中的提示词。</translation>
    </message>
</context>
<context>
    <name>OnboardingController</name>
    <message>
        <source>The last model used, `{}`, is missing or damaged.</source>
        <translation>上次使用的模型 `{}` 已丢失或损坏。</translation>
    </message>
    <message>
        <source>No model is installed, and a run needs one.</source>
        <translation>运行需要模型。</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
</context>
<context>
    <name>OptimizationView</name>
    <message>
        <source>F1, between {0:.0%} and {1:.0%}</source>
        <translation>F1，介于 {0:.0%} 至 {1:.0%}</translation>
    </message>
    <message>
        <source>Measured on {:,} examples that did not choose the settings</source>
        <translation>在未参与选择设置的 {:,} 个示例上测得</translation>
    </message>
    <message>
        <source>Points of F1 gained on the examples that chose the settings</source>
        <translation>在用于选择设置的示例上，F1 提高的百分点</translation>
    </message>
</context>
<context>
    <name>OutputDialog</name>
    <message>
        <source>Correct the whole output</source>
        <translation>更正整个输出</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>This is not JSON: {}</source>
        <translation>这不是 JSON：{}</translation>
    </message>
</context>
<context>
    <name>OutputForm</name>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The maximum number of unconstrained reasoning tokens before the answer.</source>
        <translation>约束生效之前可用于自由推理的词元数。</translation>
    </message>
    <message>
        <source>Finish within the limit</source>
        <translation>在上限内收尾</translation>
    </message>
    <message>
        <source>Near the token limit, complete the output with the shortest valid ending.</source>
        <translation>临近上限时，引导到最短的有效结尾。</translation>
    </message>
    <message>
        <source>Indented</source>
        <translation>缩进</translation>
    </message>
    <message>
        <source>Compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>自由</translation>
    </message>
    <message>
        <source>One line</source>
        <translation>单行</translation>
    </message>
    <message>
        <source>Allow extra keys</source>
        <translation>允许额外的键</translation>
    </message>
    <message>
        <source>Let an object have keys that it does not declare.</source>
        <translation>允许对象包含未声明的键。</translation>
    </message>
    <message>
        <source>Allow keys in any order</source>
        <translation>允许键按任意顺序出现</translation>
    </message>
    <message>
        <source>Let the model choose the order of an object&apos;s keys. None may be repeated.</source>
        <translation>让模型自行选择对象中键的顺序。键不能重复。</translation>
    </message>
    <message>
        <source>OUTPUT</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Token limit</source>
        <translation>词元上限</translation>
    </message>
    <message>
        <source>Think first</source>
        <translation>先思考</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>排版</translation>
    </message>
</context>
<context>
    <name>PluginMenu</name>
    <message>
        <source>Plug-ins</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>validator</source>
        <translation>校验器</translation>
    </message>
    <message>
        <source>token filter</source>
        <translation>词元过滤器</translation>
    </message>
    <message>
        <source>not installed</source>
        <translation>未安装</translation>
    </message>
</context>
<context>
    <name>PortDialog</name>
    <message>
        <source>Serve on another port</source>
        <translation>在其他端口提供服务</translation>
    </message>
    <message>
        <source>Port (0 picks a free one):</source>
        <translation>端口（填 0 表示任意空闲端口）：</translation>
    </message>
    <message>
        <source>Serve</source>
        <translation>启动服务</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>PresetMenu</name>
    <message>
        <source>Examples and &amp;recent files</source>
        <translation>示例和最近的文件(&amp;R)</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Sample orders: from documents to a table</source>
        <translation>示例订单：从文档到表格</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>JSON Schemas</source>
        <translation>JSON Schema</translation>
    </message>
    <message>
        <source>Other constraints</source>
        <translation>其他约束</translation>
    </message>
    <message>
        <source>Plans and reasoning</source>
        <translation>规划与思考</translation>
    </message>
</context>
<context>
    <name>PressureStrip</name>
    <message>
        <source>Probability removed by the mask, token by token</source>
        <translation>掩码在每个词元处去除的概率</translation>
    </message>
    <message>
        <source>A full bar means that the mask removed all of the probability.</source>
        <translation>满格表示掩码去除了全部概率。</translation>
    </message>
    <message>
        <source>The Left and Right keys jump between tokens whose top choice was masked.</source>
        <translation>按左右方向键，可在被屏蔽的首选之间跳转。</translation>
    </message>
</context>
<context>
    <name>ProgressLine</name>
    <message>
        <source>Progress of the batch</source>
        <translation>批量任务的进度</translation>
    </message>
    <message>
        <source>not in the input</source>
        <translation>输入中没有</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>没把握</translation>
    </message>
    <message>
        <source>forced</source>
        <translation>被强制</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>已更正</translation>
    </message>
</context>
<context>
    <name>PromptPanel</name>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>What should the model write?</source>
        <translation>想让模型写什么？</translation>
    </message>
    <message>
        <source>System prompt</source>
        <translation>系统提示词</translation>
    </message>
    <message>
        <source>Prompt as sent</source>
        <translation>实际发送的提示词</translation>
    </message>
    <message>
        <source>System</source>
        <translation>系统</translation>
    </message>
    <message>
        <source>As sent</source>
        <translation>实际发送</translation>
    </message>
    <message>
        <source>Optional system prompt</source>
        <translation>始终生效的指令（可选）</translation>
    </message>
    <message>
        <source>Add constraint to prompt</source>
        <translation>将约束加入提示词</translation>
    </message>
    <message>
        <source>The model cannot see the mask. This adds a description of the constraint to the prompt.</source>
        <translation>模型看不到掩码。此选项会把约束写进提示词。</translation>
    </message>
    <message>
        <source>The row&apos;s prompt</source>
        <translation>此行的提示词</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>描述约束</translation>
    </message>
    <message>
        <source>System •</source>
        <translation>系统 •</translation>
    </message>
    <message>
        <source>Turns before the prompt</source>
        <translation>提示词之前的对话轮次</translation>
    </message>
    <message>
        <source>Remove the last</source>
        <translation>移除最后一轮</translation>
    </message>
    <message>
        <source>Remove all</source>
        <translation>全部移除</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>对话</translation>
    </message>
    <message>
        <source>Turns ({})</source>
        <translation>对话（{}）</translation>
    </message>
    <message>
        <source>Applying the model&apos;s chat template…</source>
        <translation>正在应用模型的对话模板…</translation>
    </message>
</context>
<context>
    <name>ReadingDialog</name>
    <message>
        <source>Reading {}</source>
        <translation>读取 {}</translation>
    </message>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Delimiter</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Header on line</source>
        <translation>表头所在行</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>重新读取</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>RemoteChunkView</name>
    <message>
        <source>Tokens that the server listed</source>
        <translation>服务器列出的词元</translation>
    </message>
    <message>
        <source>CANDIDATES REPORTED BY THE SERVER</source>
        <translation>服务器列出的候选</translation>
    </message>
    <message>
        <source>Remote servers do not report token masks, or whether probabilities were computed before or after masking. To see masks, branch or search the vocabulary, use the Traced engine.</source>
        <translation>服务器不提供掩码，也不说明它的概率是屏蔽前还是屏蔽后的。要查看掩码、创建分支或搜索词表，请使用追踪引擎运行。</translation>
    </message>
    <message>
        <source>probability reported by the server</source>
        <translation>服务器给出的概率</translation>
    </message>
    <message>
        <source>The server sent no probability, and this may be more than one token.</source>
        <translation>服务器没有发送概率，而且这可能不止一个词元。</translation>
    </message>
</context>
<context>
    <name>ResultPage</name>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>正在生成…</translation>
    </message>
    <message>
        <source>The validated output appears here.</source>
        <translation>经过校验的输出将显示在这里。</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Checked by a validator that is independent of the mask</source>
        <translation>来自与语法不共用任何代码的校验器</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
</context>
<context>
    <name>ReviewCurve</name>
    <message>
        <source>The score of the rows that are left unreviewed</source>
        <translation>剩余未审核行的得分</translation>
    </message>
    <message>
        <source>rows left unreviewed</source>
        <translation>未审核行的比例</translation>
    </message>
</context>
<context>
    <name>RowsModel</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>变体</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>RowsTable</name>
    <message>
        <source>Rows of the batch</source>
        <translation>批量任务的各行</translation>
    </message>
    <message>
        <source>✓ Reviewed</source>
        <translation>✓ 已审核</translation>
    </message>
</context>
<context>
    <name>RunActions</name>
    <message>
        <source>A run on a server cannot be paused or stepped through.</source>
        <translation>服务器上的运行不能暂停或单步执行。</translation>
    </message>
    <message>
        <source>This needs a model, because its chat template formats the prompt.</source>
        <translation>这需要模型，因为提示词要按模型的对话模板来组织。</translation>
    </message>
    <message>
        <source>The constraint has changed since this fix was found. Nothing was edited.</source>
        <translation>找到这项修复之后，约束已被修改，因此未作任何改动。</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Run on the CPU</source>
        <translation>在 CPU 上运行</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Server settings…</source>
        <translation>服务器设置…</translation>
    </message>
    <message>
        <source>`{}` is sent unchanged. To fill it in, choose inputs under All rows.</source>
        <translation>`{}` 会原样发送。要填入内容，请在“所有行”中选择输入。</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Start the batch again to see the effect.</source>
        <translation>再次开始批量任务即可看到效果。</translation>
    </message>
    <message>
        <source>Applied: {}.</source>
        <translation>已应用：{}。</translation>
    </message>
</context>
<context>
    <name>RunButtons</name>
    <message>
        <source>▶ Resume</source>
        <translation>▶ 继续</translation>
    </message>
    <message>
        <source>■ Stop</source>
        <translation>■ 停止</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>No server is set. Enter its address in the run settings.</source>
        <translation>请在运行设置中填写服务器地址。</translation>
    </message>
    <message>
        <source>Try this row</source>
        <translation>试运行此行</translation>
    </message>
    <message>
        <source>Run the selected row, and watch its tokens (Ctrl+Enter)</source>
        <translation>运行所选的行，并查看其词元（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Run the first {} rows</source>
        <translation>运行前 {} 行</translation>
    </message>
    <message>
        <source>First rows</source>
        <translation>前几行</translation>
    </message>
    <message>
        <source>Run the remaining rows with the batch&apos;s own settings</source>
        <translation>按此批次原有的设置运行剩余的行</translation>
    </message>
    <message>
        <source>No model is installed, and a batch needs one.</source>
        <translation>批量任务需要模型。</translation>
    </message>
    <message>
        <source>Sampling is greedy, so all the samples of a prompt would be the same.</source>
        <translation>当前是贪心采样，同一提示词的所有样本都会相同。</translation>
    </message>
    <message>
        <source>Use temperature {}</source>
        <translation>将温度设为 {}</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>仍然开始</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>▶ Run all rows</source>
        <translation>▶ 运行所有行</translation>
    </message>
</context>
<context>
    <name>RunController</name>
    <message>
        <source>“{text}” at token {token}</source>
        <translation>在 {token} 处写“{text}”</translation>
    </message>
    <message>
        <source>Unconstrained from token {token}</source>
        <translation>从 {token} 起无约束</translation>
    </message>
    <message>
        <source>Unconstrained</source>
        <translation>无约束</translation>
    </message>
</context>
<context>
    <name>RunFigures</name>
    <message>
        <source>Run statistics</source>
        <translation>本次运行的数据</translation>
    </message>
    <message>
        <source>{}, paged</source>
        <translation>{}，分页</translation>
    </message>
    <message>
        <source>{}, stateful</source>
        <translation>{}，有状态</translation>
    </message>
    <message>
        <source>1 top choice masked</source>
        <translation>1 个首选被屏蔽</translation>
    </message>
    <message>
        <source>{:,} top choices masked</source>
        <translation>{:,} 个首选被屏蔽</translation>
    </message>
    <message>
        <source>{:,.1f} tokens/s</source>
        <translation>{:,.1f} 词元/秒</translation>
    </message>
    <message>
        <source>first token {:.2f} s</source>
        <translation>首词元 {:.2f} 秒</translation>
    </message>
    <message>
        <source>mask time {:,.1f} ms</source>
        <translation>掩码耗时 {:,.1f} 毫秒</translation>
    </message>
</context>
<context>
    <name>RunSettings</name>
    <message>
        <source>Run settings</source>
        <translation>运行设置</translation>
    </message>
</context>
<context>
    <name>SamplingForm</name>
    <message>
        <source>0 is greedy: always the likeliest allowed token.</source>
        <translation>0 表示贪心：总是选允许的词元中概率最高的。</translation>
    </message>
    <message>
        <source>0 keeps every token.</source>
        <translation>0 表示保留所有词元。</translation>
    </message>
    <message>
        <source>Drops tokens whose probability is below this share of the likeliest one&apos;s.</source>
        <translation>丢弃概率与最可能词元之比低于此值的词元。</translation>
    </message>
    <message>
        <source>Subtracted once from the logit of a token that is already in the output.</source>
        <translation>若词元已出现在输出中，则从其 logit 中减去一次此值。</translation>
    </message>
    <message>
        <source>Subtracted from a token&apos;s logit for each time that it is in the output.</source>
        <translation>词元在输出中每出现一次，就从其 logit 中减去一次此值。</translation>
    </message>
    <message>
        <source>random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>SAMPLING</source>
        <translation>采样</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>温度</translation>
    </message>
    <message>
        <source>Top-k</source>
        <translation>Top-k</translation>
    </message>
    <message>
        <source>Top-p</source>
        <translation>Top-p</translation>
    </message>
    <message>
        <source>Min-p</source>
        <translation>Min-p</translation>
    </message>
    <message>
        <source>Repetition penalty</source>
        <translation>重复惩罚</translation>
    </message>
    <message>
        <source>Presence penalty</source>
        <translation>存在惩罚</translation>
    </message>
    <message>
        <source>Frequency penalty</source>
        <translation>频率惩罚</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
</context>
<context>
    <name>SchemaFieldsPage</name>
    <message>
        <source>Edit the text</source>
        <translation>编辑文本</translation>
    </message>
    <message>
        <source>Type or paste the names of the fields, such as
“customer, order number, date, total”</source>
        <translation>输入或粘贴字段名称，例如
“客户、订单号、日期、总金额”</translation>
    </message>
    <message>
        <source>The table shows the fields of an object. This schema describes no object.</source>
        <translation>表格显示对象的字段，而此 Schema 描述的不是对象。</translation>
    </message>
    <message>
        <source>The text cannot be read.</source>
        <translation>无法读取文本。</translation>
    </message>
    <message>
        <source>`{}` is not a list of names.</source>
        <translation>`{}` 不是名称列表。</translation>
    </message>
    <message>
        <source>Use a few words for each, and put commas between them.</source>
        <translation>每个名称只用几个词，并用逗号分隔。</translation>
    </message>
</context>
<context>
    <name>ScorePanel</name>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>F1 of the model&apos;s own answers: it falls with each wrong or missed value. The range is a 95% interval.</source>
        <translation>模型自身答案的 F1：每个错误或遗漏的值都会使它降低。所示范围是 95% 区间。</translation>
    </message>
    <message>
        <source>A valid row can still be wrong. Review some rows, or give the inputs an `expected` column, and the score appears here.</source>
        <translation>有效的行仍可能是错的。审核一些行，或在输入中加入 `expected` 列，这里就会显示得分。</translation>
    </message>
    <message>
        <source>Confusions</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>F1, between {0:.0%} and {1:.0%}</source>
        <translation>F1，介于 {0:.0%} 至 {1:.0%}</translation>
    </message>
    <message>
        <source>F1 of these rows only</source>
        <translation>仅这些行的 F1</translation>
    </message>
    <message>
        <source>Rows with expected values: {0:,}</source>
        <translation>{0:,} 行有期望值</translation>
    </message>
    <message>
        <source>All rows are reviewed: {0:,}</source>
        <translation>全部 {0:,} 行已审核</translation>
    </message>
    <message>
        <source>From {0:,} random rows of {1:,} reviewed</source>
        <translation>基于 {1:,} 个已审核行中的 {0:,} 个随机行</translation>
    </message>
    <message>
        <source>Reviewed rows: {0:,}</source>
        <translation>已审核 {0:,} 行</translation>
    </message>
    <message>
        <source>Too few of the reviewed rows were picked at random to estimate the others. Choose Least sure first, and review from the top. Random rows still needed: {}.</source>
        <translation>已审核的行中随机抽取的太少，无法估计其他行。请选择“最没把握的优先”，并从上往下审核。还需 {} 个随机行。</translation>
    </message>
    <message>
        <source>Check the {0:,} least sure, and the rest score about {1:.0%} ({2:.0%} to {3:.0%}).</source>
        <translation>检查最没把握的 {0:,} 行后，其余行得分约为 {1:.0%}（{2:.0%} 至 {3:.0%}）。</translation>
    </message>
    <message>
        <source>The score of the rows that are left when the least sure are checked.</source>
        <translation>检查完最没把握的行之后，其余行的得分。</translation>
    </message>
    <message>
        <source>There is no plot, because too few scored rows differ in confidence.</source>
        <translation>置信度不同的已评分行太少，无法绘图。</translation>
    </message>
</context>
<context>
    <name>ScreenSwitch</name>
    <message>
        <source>One run</source>
        <translation>单次运行</translation>
    </message>
    <message>
        <source>All rows</source>
        <translation>所有行</translation>
    </message>
    <message>
        <source>Run the task on documents or a table, and review it</source>
        <translation>对文档或表格运行任务，并审核结果</translation>
    </message>
</context>
<context>
    <name>ServeIndicator</name>
    <message>
        <source>Ser&amp;ve the model to other programs</source>
        <translation>向其他程序提供模型服务(&amp;V)</translation>
    </message>
    <message>
        <source>Serve on another por&amp;t…</source>
        <translation>在其他端口提供服务(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Copy the address</source>
        <translation>复制地址(&amp;C)</translation>
    </message>
    <message>
        <source>Show the requests in the &amp;history</source>
        <translation>在历史中显示请求(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Stop serving</source>
        <translation>停止服务(&amp;S)</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>The base URL for an OpenAI client on this machine</source>
        <translation>供本机 OpenAI 客户端使用的基础 URL</translation>
    </message>
    <message>
        <source>Requests: {}</source>
        <translation>请求：{}</translation>
    </message>
    <message>
        <source>Serving at {}</source>
        <translation>正在 {} 提供服务</translation>
    </message>
    <message>
        <source>Starting the server…</source>
        <translation>正在启动服务…</translation>
    </message>
    <message>
        <source>Copied the address.</source>
        <translation>已复制地址。</translation>
    </message>
    <message>
        <source>Choose a port…</source>
        <translation>选择端口…</translation>
    </message>
</context>
<context>
    <name>ServerForm</name>
    <message>
        <source>Detect</source>
        <translation>自动检测</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>kept in the system keyring</source>
        <translation>保存在系统密钥环中</translation>
    </message>
    <message>
        <source>the first that the server lists</source>
        <translation>服务器的第一个模型</translation>
    </message>
    <message>
        <source>variable name, instead of a key</source>
        <translation>变量名，用来代替密钥</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The longest wait for the next part of a reply.</source>
        <translation>等待回复下一部分的最长时间。</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>In tokens. Only Ollama takes it in a request.</source>
        <translation>以词元计。只有 Ollama 接受在请求中指定它。</translation>
    </message>
    <message>
        <source>Rewrite the constraint</source>
        <translation>改写约束</translation>
    </message>
    <message>
        <source>Send it in the form that this server enforces best.</source>
        <translation>以该服务器最能强制执行的形式发送。</translation>
    </message>
    <message>
        <source>Test the connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Forget the key</source>
        <translation>删除密钥</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>API key</source>
        <translation>API 密钥</translation>
    </message>
    <message>
        <source>Key&apos;s environment variable</source>
        <translation>密钥的环境变量</translation>
    </message>
    <message>
        <source>Concurrent requests</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>Context length</source>
        <translation>上下文长度</translation>
    </message>
    <message>
        <source>Enter the server&apos;s address.</source>
        <translation>请填写服务器地址。</translation>
    </message>
    <message>
        <source>The key is in the system keyring, and is sent only to {}.</source>
        <translation>密钥已存入系统密钥环，仅用于 {}。</translation>
    </message>
    <message>
        <source>The key for {} is no longer in the system keyring.</source>
        <translation>系统密钥环中已没有 {} 的密钥。</translation>
    </message>
    <message>
        <source>Connecting to {}…</source>
        <translation>正在查询 {}…</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Retries</source>
        <translation>重试次数</translation>
    </message>
    <message>
        <source>SERVER</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>No environment variable has that name.</source>
        <translation>没有这个名称的环境变量。</translation>
    </message>
    <message>
        <source>Connected: {}. It has no model.</source>
        <translation>已连接：{}。它没有模型。</translation>
    </message>
    <message>
        <source>Connected: {0}. It does not list `{1}`.</source>
        <translation>已连接：{0}。它的列表中没有 `{1}`。</translation>
    </message>
    <message>
        <source>Connected: {0}, with `{1}`.</source>
        <translation>已连接：{0}，模型为 `{1}`。</translation>
    </message>
</context>
<context>
    <name>SetupBar</name>
    <message>
        <source>Samples</source>
        <translation>样本数</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>个样本</translation>
    </message>
    <message>
        <source>Compare variants of the task, such as one without the constraint</source>
        <translation>比较任务的多个变体，例如不加约束的变体</translation>
    </message>
    <message>
        <source>Two-stage generation: a first run decides how many of each item to generate</source>
        <translation>先运行一次，规划每个条目各生成多少</translation>
    </message>
    <message>
        <source>plans</source>
        <translation>份计划</translation>
    </message>
    <message>
        <source>per input row</source>
        <translation>个样本/行</translation>
    </message>
    <message>
        <source>{} variants</source>
        <translation>{} 个变体</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>实验</translation>
    </message>
    <message>
        <source>Items: {}…</source>
        <translation>条目：{}…</translation>
    </message>
    <message>
        <source>Plan, then fill…</source>
        <translation>先规划，再填充…</translation>
    </message>
    <message>
        <source>Insert in the prompt:</source>
        <translation>插入提示词</translation>
    </message>
</context>
<context>
    <name>ShortcutList</name>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>In the token stream, the arrow keys, Home and End select a token. Once you type in the constraint, Tab indents and F6 leaves it.</source>
        <translation>在词元流中，可用方向键、Home 和 End 选择词元。在约束中开始输入后，Tab 用于缩进，按 F6 可离开。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>SourcePanel</name>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
    <message>
        <source>The row&apos;s prompt</source>
        <translation>此行的提示词</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The selected row&apos;s input appears here.</source>
        <translation>这里会显示所选行的输入。</translation>
    </message>
    <message>
        <source>Row {}</source>
        <translation>第 {} 行</translation>
    </message>
</context>
<context>
    <name>SourceView</name>
    <message>
        <source>Source</source>
        <translation>原文</translation>
    </message>
</context>
<context>
    <name>StartHint</name>
    <message>
        <source>No JSON is needed. Paste names such as “customer, order number, date, total”, or fill in a table.</source>
        <translation>无需编写 JSON。粘贴名称，例如 “客户、订单号、日期、总金额”，或填写表格。</translation>
    </message>
    <message>
        <source>Add fields</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Infer from examples…</source>
        <translation>从示例推断…</translation>
    </message>
    <message>
        <source>Use the expected columns</source>
        <translation>使用 expected 列</translation>
    </message>
    <message>
        <source>Or start with the fields that you want</source>
        <translation>或者从想要的字段开始</translation>
    </message>
</context>
<context>
    <name>StatusBar</name>
    <message>
        <source>Ready</source>
        <translation>就绪</translation>
    </message>
    <message>
        <source>Ready. Runs go to {}</source>
        <translation>就绪。运行将发送到 {}</translation>
    </message>
    <message>
        <source>Running a batch</source>
        <translation>正在运行批量任务</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>正在运行</translation>
    </message>
    <message>
        <source>Paused. Other runs wait until you resume or stop.</source>
        <translation>已暂停。继续或停止之前，模型会一直被占用。</translation>
    </message>
</context>
<context>
    <name>StepView</name>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>Show every recorded candidate</source>
        <translation>显示记录下的所有候选</translation>
    </message>
    <message>
        <source>What the model wanted</source>
        <translation>模型想写什么</translation>
    </message>
    <message>
        <source>Likeliest allowed tokens</source>
        <translation>允许的词元中概率最高者</translation>
    </message>
    <message>
        <source>of the probability was allowed</source>
        <translation>的概率被允许</translation>
    </message>
    <message>
        <source>CHOSEN TOKEN, AFTER MASKING</source>
        <translation>选中的词元（屏蔽后的概率）</translation>
    </message>
    <message>
        <source>LIKELIEST TOKENS AFTER MASKING</source>
        <translation>屏蔽后概率最高的词元</translation>
    </message>
    <message>
        <source>of {:,} tokens</source>
        <translation>个词元（共 {:,} 个）</translation>
    </message>
    <message>
        <source>WHAT THE MODEL WANTED</source>
        <translation>模型想写什么</translation>
    </message>
</context>
<context>
    <name>StringRow</name>
    <message>
        <source>Test string</source>
        <translation>测试字符串</translation>
    </message>
    <message>
        <source>A sample output to check</source>
        <translation>输入一个输出试试</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>✓ Mask allows</source>
        <translation>✓ 掩码允许</translation>
    </message>
    <message>
        <source>✕ Mask blocks</source>
        <translation>✕ 掩码屏蔽</translation>
    </message>
    <message>
        <source>Row {}, character {}. {}</source>
        <translation>第 {} 行第 {} 个字符。{}</translation>
    </message>
    <message>
        <source>Character {}. {}</source>
        <translation>第 {} 个字符。{}</translation>
    </message>
</context>
<context>
    <name>StringsView</name>
    <message>
        <source>Add a string</source>
        <translation>添加字符串</translation>
    </message>
    <message>
        <source>Check a sample output against the mask and the validator.</source>
        <translation>用掩码和校验器试一试某个输出。</translation>
    </message>
    <message>
        <source>Strings are checked once the constraint compiles.</source>
        <translation>约束编译通过后才能给出结论。</translation>
    </message>
</context>
<context>
    <name>SuggestionList</name>
    <message>
        <source>Suggestions</source>
        <translation>建议</translation>
    </message>
</context>
<context>
    <name>SummaryView</name>
    <message>
        <source>✕ {:,} failed</source>
        <translation>✕ {:,} 行失败</translation>
    </message>
    <message>
        <source>= {:,} duplicated</source>
        <translation>= {:,} 行重复</translation>
    </message>
    <message>
        <source>{:,} in total</source>
        <translation>共 {:,} 行</translation>
    </message>
    <message>
        <source>{:,} to check</source>
        <translation>{:,} 行待检查</translation>
    </message>
    <message>
        <source>✓ {:,} reviewed</source>
        <translation>✓ {:,} 行已审核</translation>
    </message>
    <message>
        <source>{:,} valid</source>
        <translation>{:,} 行有效</translation>
    </message>
    <message>
        <source>{:,} closed at the limit</source>
        <translation>{:,} 行在上限处收尾</translation>
    </message>
    <message>
        <source>These rows fit the constraint. That does not make them right</source>
        <translation>这些行符合约束，但不代表它们是正确的</translation>
    </message>
    <message>
        <source>Valid, but Maskscope wrote the ending because the token limit was reached</source>
        <translation>有效，但因达到词元上限，结尾由 Maskscope 写出</translation>
    </message>
    <message>
        <source>Resample duplicates</source>
        <translation>重新采样重复行</translation>
    </message>
    <message>
        <source>Retry errors</source>
        <translation>重试出错的行</translation>
    </message>
    <message>
        <source>PLANNED</source>
        <translation>已规划</translation>
    </message>
    <message>
        <source>The items that the plans ask for:</source>
        <translation>各计划要求的条目：</translation>
    </message>
    <message>
        <source>For each field, the number of rows in which the mask forced its value:</source>
        <translation>每个字段中，掩码推翻了模型选择的行数：</translation>
    </message>
    <message>
        <source>MOST OFTEN FORCED</source>
        <translation>最常被迫改写</translation>
    </message>
</context>
<context>
    <name>TargetChoices</name>
    <message>
        <source>Request body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>&amp;As</source>
        <translation>形式(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>A&amp;ddress</source>
        <translation>地址(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;For</source>
        <translation>目标(&amp;F)</translation>
    </message>
</context>
<context>
    <name>TokenStream</name>
    <message>
        <source>Token stream</source>
        <translation>词元流</translation>
    </message>
</context>
<context>
    <name>TokensPanel</name>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>No tokens yet</source>
        <translation>还没有词元</translation>
    </message>
    <message>
        <source>Write a constraint and a prompt, then press Run (Ctrl+Enter).
Each token appears here, with what the mask did to it.</source>
        <translation>写好约束和提示词，然后点击“运行”（Ctrl+Enter）。
每个词元都会显示在这里，并标出掩码对它做了什么。</translation>
    </message>
    <message>
        <source>Probability removed by the mask, token by token</source>
        <translation>掩码在每个词元处去除的概率</translation>
    </message>
    <message>
        <source>Remote servers do not report masks. An underline&apos;s length is the token&apos;s probability.</source>
        <translation>服务器不提供掩码。下划线的长度对应它发送的概率。</translation>
    </message>
    <message>
        <source>Generating. Token probabilities are computed when it ends.</source>
        <translation>正在生成。结束后再测量各词元。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Paused after this token.</source>
        <translation>已在这个词元之后暂停。</translation>
    </message>
    <message>
        <source>Replayed.</source>
        <translation>已回放。</translation>
    </message>
    <message>
        <source>The native engine generated this, and the probabilities were computed afterwards.</source>
        <translation>由原生引擎生成，事后测量。</translation>
    </message>
    <message>
        <source>Tokens on which the two engines&apos; masks disagree: {}, marked ≠.</source>
        <translation>两个掩码在 {}上不一致，已用 ≠ 标出。</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Run settings</source>
        <translation>运行设置</translation>
    </message>
    <message>
        <source>One token at a time (F10)</source>
        <translation>每次一个词元（F10）</translation>
    </message>
    <message>
        <source>Run with and without the constraint</source>
        <translation>分别在有约束和无约束下运行</translation>
    </message>
    <message>
        <source>No model yet</source>
        <translation>尚无模型</translation>
    </message>
    <message>
        <source>No server yet</source>
        <translation>尚无服务器</translation>
    </message>
    <message>
        <source>Temp. {:g}</source>
        <translation>温度 {:g}</translation>
    </message>
    <message>
        <source>Greedy</source>
        <translation>贪心</translation>
    </message>
    <message>
        <source>native</source>
        <translation>原生</translation>
    </message>
    <message>
        <source>▶ Run  Ctrl+↵</source>
        <translation>▶ 运行  Ctrl+↵</translation>
    </message>
    <message>
        <source>■ Stop  Esc</source>
        <translation>■ 停止  Esc</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>单步</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
</context>
<context>
    <name>ToolsForm</name>
    <message>
        <source>Exactly one</source>
        <translation>恰好一次</translation>
    </message>
    <message>
        <source>One or more</source>
        <translation>一次或多次</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
    <message>
        <source>Optional allows free text, with or without calls.</source>
        <translation>“可选”允许自由文本，有没有调用都可以。</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>模型自带格式</translation>
    </message>
    <message>
        <source>TOOLS</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用次数</translation>
    </message>
    <message>
        <source>Call format</source>
        <translation>调用格式</translation>
    </message>
</context>
<context>
    <name>UserSettings</name>
    <message>
        <source>{} The default preferences are in use.</source>
        <translation>{} 当前使用默认偏好设置。</translation>
    </message>
    <message>
        <source>Replace the file</source>
        <translation>替换该文件</translation>
    </message>
    <message>
        <source>Your preferences last only until the window closes. {}</source>
        <translation>你的偏好设置只能保留到窗口关闭为止。{}</translation>
    </message>
</context>
<context>
    <name>VariantsMenu</name>
    <message>
        <source>Also run, on the same inputs and seeds:</source>
        <translation>用相同的输入和随机种子再运行：</translation>
    </message>
    <message>
        <source>Another preset…</source>
        <translation>其他预设…</translation>
    </message>
    <message>
        <source>Unconstrained</source>
        <translation>无约束</translation>
    </message>
    <message>
        <source>Without the constraint in the prompt</source>
        <translation>提示词中不含约束</translation>
    </message>
    <message>
        <source>With the constraint in the prompt</source>
        <translation>提示词中包含约束</translation>
    </message>
    <message>
        <source>Without thinking first</source>
        <translation>不先思考</translation>
    </message>
    <message>
        <source>Thinking first, for {} tokens</source>
        <translation>先思考 {} 个词元</translation>
    </message>
    <message>
        <source>With {}</source>
        <translation>使用 {}</translation>
    </message>
    <message>
        <source>With the preset {}</source>
        <translation>使用预设 {}</translation>
    </message>
    <message>
        <source>Presets (*{})</source>
        <translation>预设 (*{})</translation>
    </message>
    <message>
        <source>Compare with a preset</source>
        <translation>与预设对比</translation>
    </message>
</context>
<context>
    <name>VocabularySearch</name>
    <message>
        <source>Type any token…</source>
        <translation>输入任意词元…</translation>
    </message>
    <message>
        <source>Search the vocabulary</source>
        <translation>搜索词表</translation>
    </message>
    <message>
        <source>List allowed</source>
        <translation>列出允许的词元</translation>
    </message>
    <message>
        <source>Tokens found</source>
        <translation>找到的词元</translation>
    </message>
    <message>
        <source>SEARCH THE VOCABULARY</source>
        <translation>搜索词表</translation>
    </message>
    <message>
        <source>Waiting for the run to pause or end…</source>
        <translation>正在等待运行暂停或结束…</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>正在搜索…</translation>
    </message>
    <message>
        <source>No token matches.</source>
        <translation>没有匹配的词元。</translation>
    </message>
    <message>
        <source>{:,} found, {:,} allowed</source>
        <translation>找到 {:,} 个，允许 {:,} 个</translation>
    </message>
    <message>
        <source>A trace stores only the top candidates, so searching needs the model. {}</source>
        <translation>轨迹只保存概率最高的候选词元，因此搜索需要模型。{}</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Choose another…</source>
        <translation>另选一个…</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>See what the mask does</source>
        <translation>看看掩码做了什么</translation>
    </message>
    <message>
        <source>Run the constraint on a model to watch each token being chosen or masked. The model runs on this computer. The editor and its checks work without one.</source>
        <translation>在模型上运行约束，观察每个词元如何被选中或屏蔽。模型在本机运行。没有模型时，编辑器及其检查也照常可用。</translation>
    </message>
    <message>
        <source>Looking up a model and its size…</source>
        <translation>正在向模型库查询模型及其大小…</translation>
    </message>
    <message>
        <source>The default model is unavailable, so a fallback model is offered. {}</source>
        <translation>无法获取默认模型，因此改用这个。{}</translation>
    </message>
    <message>
        <source>No model is ready yet.</source>
        <translation>还没有可用的模型。</translation>
    </message>
    <message>
        <source>Find a model</source>
        <translation>查找模型</translation>
    </message>
    <message>
        <source>is on this computer.</source>
        <translation>已在本机。</translation>
    </message>
    <message>
        <source>Use it and run</source>
        <translation>使用并运行</translation>
    </message>
    <message>
        <source>has to be downloaded. Its size could not be looked up.</source>
        <translation>需要下载。模型库没有返回它的大小。</translation>
    </message>
    <message>
        <source>is a download of {}. It is converted once for OpenVINO, by a converter that is another download of about {}.</source>
        <translation>需下载 {}。它要转换一次为 OpenVINO 格式，转换器另需下载约 {}。</translation>
    </message>
    <message>
        <source>is a download of {}, converted once for OpenVINO.</source>
        <translation>需要下载 {}，并为 OpenVINO 转换一次。</translation>
    </message>
    <message>
        <source>is a download of {}.</source>
        <translation>需要下载 {}。</translation>
    </message>
    <message>
        <source>Download and run</source>
        <translation>下载并运行</translation>
    </message>
    <message>
        <source>Cancelled. If you try again, the download resumes.</source>
        <translation>已取消。再次尝试时会继续下载。</translation>
    </message>
</context>
<context>
    <name>WholeChoiceView</name>
    <message>
        <source>Whole values</source>
        <translation>完整的值</translation>
    </message>
    <message>
        <source>CHOSEN AMONG WHOLE OPTIONS</source>
        <translation>从完整的选项中选出</translation>
    </message>
    <message>
        <source>CHOSEN AMONG SPANS OF THE INPUT</source>
        <translation>从输入的片段中选出</translation>
    </message>
    <message>
        <source>The model alone gave it {0}, and the examples {1}.</source>
        <translation>仅凭模型，它的概率为 {0}；仅凭示例为 {1}。</translation>
    </message>
    <message>
        <source>The model alone gave it {}.</source>
        <translation>仅凭模型，它的概率为 {}。</translation>
    </message>
</context>
<context>
    <name>Workspace</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>_CandidateDelegate</name>
    <message>
        <source>chosen</source>
        <translation>已选中</translation>
    </message>
</context>
<context>
    <name>_CellDelegate</name>
    <message>
        <source>Correction</source>
        <translation>更正</translation>
    </message>
</context>
<context>
    <name>_Matrix</name>
    <message>
        <source>Expected {0}, written {1}</source>
        <translation>期望 {0}，实际写出 {1}</translation>
    </message>
</context>
<context>
    <name>_Scrolled</name>
    <message>
        <source>Scrolling area</source>
        <translation>滚动区域</translation>
    </message>
</context>
<context>
    <name>_SideHeading</name>
    <message>
        <source>{:.2f} s</source>
        <translation>{:.2f} 秒</translation>
    </message>
</context>
<context>
    <name>_Tabs</name>
    <message>
        <source>Tabs</source>
        <translation>标签页</translation>
    </message>
</context>
</TS>
