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
        <source>Valid, but {}</source>
        <translation>有效，但 {}</translation>
    </message>
    <message>
        <source>The last tokens are the shortest valid ending, not the model&apos;s own.</source>
        <translation>最后几个词元是最短的有效结尾，并非模型自己写的。</translation>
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
        <source>The mask allowed no token, so the output could not go on.</source>
        <translation>掩码不允许任何词元，输出无法继续。</translation>
    </message>
    <message>
        <source>The token limit came before the output was complete. Raise it and run again.</source>
        <translation>输出尚未完成就达到了词元上限。请调高上限后重新运行。</translation>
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
        <source>thought</source>
        <translation>思考</translation>
    </message>
    <message>
        <source>answer</source>
        <translation>回答</translation>
    </message>
    <message>
        <source>Written for the model, to end its thought.</source>
        <translation>代模型写入，用来结束思考。</translation>
    </message>
    <message>
        <source>The masks disagree: ours allows a likelier token than the native engine took.</source>
        <translation>两个掩码不一致：我们的掩码允许一个比原生引擎所选概率更高的词元。</translation>
    </message>
    <message>
        <source>The masks disagree: the native engine wrote this token, and ours blocks it.</source>
        <translation>两个掩码不一致：原生引擎写出了这个词元，而我们的掩码屏蔽它。</translation>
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
        <source>Part of the shortest valid ending, steered to at the token limit.</source>
        <translation>属于最短的有效结尾，是临近词元上限时引导写出的。</translation>
    </message>
    <message>
        <source>Chosen after a guard ruled out an earlier try.</source>
        <translation>守卫否决了先前的尝试，之后才选中它。</translation>
    </message>
    <message>
        <source>An earlier reply was thrown away. {}</source>
        <translation>先前的一个回复已被丢弃。{}</translation>
    </message>
    <message>
        <source>Took back “{text}”. {reason}</source>
        <translation>已撤回“{text}”。{reason}</translation>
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
        <source>Token {0}, {1}: {2}, by the server.</source>
        <translation>第 {0} 个词元 {1}：服务器给出的概率为 {2}。</translation>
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
        <source>For a bug report. It holds none of your text.</source>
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
        <source>Approximate: like the mask, it allows more than {} does.</source>
        <translation>近似结果：和掩码一样，它允许的内容比 {} 更多。</translation>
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
        <source>State {} may end it.</source>
        <translation>输出可以在状态 {} 结束。</translation>
    </message>
    <message>
        <source>The output left it in state {0}, which has no move for {1}.</source>
        <translation>输出在状态 {0} 处脱离，该状态没有针对 {1} 的转移。</translation>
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
        <source>Maskscope did not close properly. Your unsaved edits are back.</source>
        <translation>Maskscope 上次没有正常关闭。未保存的修改已恢复。</translation>
    </message>
    <message>
        <source>Save often: unsaved edits would not survive a crash. {}</source>
        <translation>请经常保存：如果程序崩溃，未保存的修改将会丢失。{}</translation>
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
    <name>BatchEmptyState</name>
    <message>
        <source>Does it work on all of your data?</source>
        <translation>它在你的全部数据上都管用吗？</translation>
    </message>
    <message>
        <source>Choose inputs, put a `{{column}}` in the prompt, and start.
Without inputs, the one prompt is sampled many times.
Each row is saved as it finishes.</source>
        <translation>选择输入，在提示词中写入 `{{column}}`，然后开始。
没有输入时，会对同一个提示词多次采样。
每完成一行就保存一行。</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>选择表格…</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Press Start to run the prompt on each row. Each is saved as it finishes.</source>
        <translation>点击“开始”，对每一行运行提示词。每行完成后立即保存。</translation>
    </message>
    <message>
        <source>Click a column above to put it in the prompt, at the cursor.</source>
        <translation>点击上方的列，将它插入提示词的光标处。</translation>
    </message>
</context>
<context>
    <name>BatchPage</name>
    <message>
        <source>Batches</source>
        <translation>批量任务</translation>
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
        <source>Type what comes here, then press Enter</source>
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
    <name>CardDeck</name>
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
        <source>Nothing is known to be dropped or refused.</source>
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
        <source>Runs this text as Python, with your rights. Read it first.</source>
        <translation>会以你的权限把这段文本当作 Python 代码运行。请先通读一遍。</translation>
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
        <source>The classes&apos; own validators judge the output too.</source>
        <translation>这些类自带的校验器也会校验输出。</translation>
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
        <source>They part at token {0:,}: {1} against {2}.</source>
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
        <source>A line this long gets no colours, and is slow to edit.</source>
        <translation>这么长的行不会着色，编辑起来也较慢。</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式化</translation>
    </message>
    <message>
        <source>Go there</source>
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
        <source>the device that suits the model</source>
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
        <source>The file has changed on disk, and is not reloaded. {}</source>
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
        <source>Whole options</source>
        <translation>完整选项</translation>
    </message>
    <message>
        <source>WHOLE OPTIONS, SHARE AMONG THEM</source>
        <translation>完整选项及各自占比</translation>
    </message>
    <message>
        <source>The first token led away from {}, the likeliest whole option.</source>
        <translation>第一个词元使输出偏离了概率最高的完整选项 {}。</translation>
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
        <source>Include closed rows</source>
        <translation>包含被收尾的行</translation>
    </message>
    <message>
        <source>Include duplicates</source>
        <translation>包含重复行</translation>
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
        <source>They are valid, but their endings are not the model&apos;s own.</source>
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
        <source>Pressure</source>
        <translation>压力</translation>
    </message>
    <message>
        <source>Masked</source>
        <translation>被屏蔽</translation>
    </message>
    <message>
        <source>After a run on this computer, this shows how hard the mask pushed on each value.</source>
        <translation>在本机运行之后，这里会显示掩码对每个值施加了多大压力。</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>The probability that the mask removed, summed over the tokens</source>
        <translation>被掩码去除的概率，按词元累加</translation>
    </message>
    <message>
        <source>The tokens whose top choice was masked</source>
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
        <source>They are lost if you discard them.</source>
        <translation>如果放弃，这些修改将会丢失。</translation>
    </message>
    <message>
        <source>The editor keeps your unsaved edits, and not this trace&apos;s task.</source>
        <translation>编辑器保留了你未保存的修改，没有载入这条轨迹的任务。</translation>
    </message>
    <message>
        <source>Load its task</source>
        <translation>载入它的任务</translation>
    </message>
    <message>
        <source>That folder holds the bundled presets, which stay as they are.</source>
        <translation>该文件夹存放的是内置预设，不能改动。</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>请另选一个。</translation>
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
        <source>The mask lets violations through, so they are caught and retried.</source>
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
        <source>The keyword means nothing here.</source>
        <translation>该关键字在这里不起作用。</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>建议</translation>
    </message>
    <message>
        <source>It compiles, but may not be as meant.</source>
        <translation>可以编译，但可能不是你的本意。</translation>
    </message>
    <message>
        <source>Line {}</source>
        <translation>第 {} 行</translation>
    </message>
    <message>
        <source>Witness: </source>
        <translation>例证：</translation>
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
        <source>The mask enforces all of it.</source>
        <translation>掩码能强制执行全部约束。</translation>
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
        <source>Put its constraint and prompt back in the editor</source>
        <translation>把它的约束和提示词放回编辑器</translation>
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
    <name>InputsPicker</name>
    <message>
        <source>A CSV, TSV, XLSX or JSONL file…</source>
        <translation>CSV、TSV、XLSX 或 JSONL 文件…</translation>
    </message>
    <message>
        <source>A folder of text files…</source>
        <translation>存放文本文件的文件夹…</translation>
    </message>
    <message>
        <source>None: sample the one prompt</source>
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
        <source>Tables (*.csv *.tsv *.txt *.xlsx *.xlsm *.jsonl *.json);;All files (*)</source>
        <translation>表格 (*.csv *.tsv *.txt *.xlsx *.xlsm *.jsonl *.json);;所有文件 (*)</translation>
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
        <source>Click a token to see what the server told of it.</source>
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
        <source>{{request}} stands for the plan&apos;s prompt, and {{number}} counts from 1</source>
        <translation>{{request}} 代表计划的提示词，{{number}} 是从 1 开始的序号</translation>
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
        <source>A schema, say</source>
        <translation>例如一个 Schema</translation>
    </message>
    <message>
        <source>Replace the window&apos;s constraint with a count for each</source>
        <translation>将窗口中的约束替换为各条目的数量</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>The window&apos;s own task runs first, greedily, and writes a plan: a count under each item&apos;s key. Then each item is sampled that many times under its own constraint.</source>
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
        <source>The window&apos;s task</source>
        <translation>窗口中的任务</translation>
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
        <source>A preset of yours…</source>
        <translation>你的预设…</translation>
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
        <source>Native is OpenVINO GenAI&apos;s own pipeline, traced by replay. Server sends runs to vLLM, OpenVINO Model Server, llama.cpp, Ollama or the like.</source>
        <translation>“原生”是 OpenVINO GenAI 自己的流水线，通过回放得到轨迹。“服务器”会把运行发送到 vLLM、OpenVINO Model Server、llama.cpp、Ollama 等。</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Speed up with verified drafts</source>
        <translation>用经过验证的草稿加速</translation>
    </message>
    <message>
        <source>Exact precision</source>
        <translation>完整精度</translation>
    </message>
    <message>
        <source>Slower. Without it, rounding shifts probabilities, so a seed may not repeat.</source>
        <translation>速度较慢。不启用时，舍入会使概率发生偏移，同一随机种子可能无法重现结果。</translation>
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
        <source>Write each property as `KEY=VALUE`.</source>
        <translation>每个属性请写成 `KEY=VALUE`。</translation>
    </message>
</context>
<context>
    <name>MainWindow</name>
    <message>
        <source>Batch</source>
        <translation>批量</translation>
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
        <source>Asking the grammar…</source>
        <translation>正在查询语法…</translation>
    </message>
    <message>
        <source>The thought is over, so only its ending may follow.</source>
        <translation>思考已结束，后面只能接它的结束标记。</translation>
    </message>
    <message>
        <source>It is a control token, which a thought cannot hold.</source>
        <translation>这是控制词元，不能出现在思考中。</translation>
    </message>
    <message>
        <source>It ends the thought, and the answer follows.</source>
        <translation>它结束思考，接下来是回答。</translation>
    </message>
    <message>
        <source>This is the thought. The constraint applies only to the answer.</source>
        <translation>这是思考部分。约束只作用于回答。</translation>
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
        <source>The grammar allows it, but it led to a value that a guard refused.</source>
        <translation>语法允许它，但它产生的值被守卫否决了。</translation>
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
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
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
        <source>St&amp;op</source>
        <translation>停止(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Compare with no constraint</source>
        <translation>与无约束对比(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Batch</source>
        <translation>批量(&amp;B)</translation>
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
        <source>&amp;Usual text size</source>
        <translation>默认文字大小(&amp;U)</translation>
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
    <message>
        <source>Copied the diagnostics. They hold none of your text.</source>
        <translation>已复制诊断信息，其中不含你的任何文本。</translation>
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
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Call `open_model` again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8, or specify the encoding that it uses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} was read as {codec}, which gives “{sample}”. If that looks wrong, save the file as UTF-8 or specify its encoding.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line {line} of {path} is not {codec} text.</source>
        <translation>{path} 的第 {line} 行不是 {codec} 文本。</translation>
    </message>
    <message>
        <source>{path} is not a text file.</source>
        <translation type="unfinished"></translation>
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
        <source>Line {line}, column {column}: {text}</source>
        <translation>第 {line} 行第 {column} 列：{text}</translation>
    </message>
    <message>
        <source>Runs are not being saved in the history. {error}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To keep a run, save its trace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} {value}: {cause}.</source>
        <translation type="unfinished"></translation>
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
        <source>Cancelled. Nothing was kept.</source>
        <translation>已取消，没有保留任何内容。</translation>
    </message>
    <message>
        <source>Forget {}?</source>
        <translation>要把 {} 移出列表吗？</translation>
    </message>
    <message>
        <source>It leaves this list. Your files stay where they are.</source>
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
        <source>✓ suits the NPU</source>
        <translation>✓ 适合 NPU</translation>
    </message>
</context>
<context>
    <name>Notices</name>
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
    <message>
        <source>Batch</source>
        <translation>批量</translation>
    </message>
    <message>
        <source>Show the batch</source>
        <translation>显示批量任务</translation>
    </message>
</context>
<context>
    <name>OnboardingController</name>
    <message>
        <source>The last model used, `{}`, is missing or damaged.</source>
        <translation>上次使用的模型 `{}` 已丢失或损坏。</translation>
    </message>
    <message>
        <source>A run needs a model.</source>
        <translation>运行需要模型。</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
</context>
<context>
    <name>OutputForm</name>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Tokens of free reasoning before the constraint applies.</source>
        <translation>约束生效之前可用于自由推理的词元数。</translation>
    </message>
    <message>
        <source>Finish within the budget</source>
        <translation>在预算内收尾</translation>
    </message>
    <message>
        <source>Near the limit, steer to the shortest valid ending.</source>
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
        <source>Allow extra keys</source>
        <translation>允许额外的键</translation>
    </message>
    <message>
        <source>Let an object have keys that it does not declare.</source>
        <translation>允许对象包含未声明的键。</translation>
    </message>
    <message>
        <source>OUTPUT</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>Token budget</source>
        <translation>词元预算</translation>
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
        <source>Port, or 0 for any that is free:</source>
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
        <source>In two stages</source>
        <translation>两阶段</translation>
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
        <source>Left and Right go from one masked top choice to the next.</source>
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
        <source>Tinted values were forced. Double-click a row to see its tokens.</source>
        <translation>着色的值是被迫改写的。双击某一行可查看其词元。</translation>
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
        <source>Optional standing instructions</source>
        <translation>始终生效的指令（可选）</translation>
    </message>
    <message>
        <source>Prompt as sent</source>
        <translation>实际发送的提示词</translation>
    </message>
    <message>
        <source>Describe the constraint</source>
        <translation>描述约束</translation>
    </message>
    <message>
        <source>The model cannot see the mask. This adds it to the prompt.</source>
        <translation>模型看不到掩码。此选项会把约束写进提示词。</translation>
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
        <source>Describe</source>
        <translation>描述</translation>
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
        <source>WHAT THE SERVER LISTED</source>
        <translation>服务器列出的候选</translation>
    </message>
    <message>
        <source>A server tells no masks, nor whether its probabilities come before or after one. To see them, to branch or to search the vocabulary, run on the Traced engine.</source>
        <translation>服务器不提供掩码，也不说明它的概率是屏蔽前还是屏蔽后的。要查看掩码、创建分支或搜索词表，请使用追踪引擎运行。</translation>
    </message>
    <message>
        <source>probability, by the server</source>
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
        <source>From a validator that shares no code with the grammar</source>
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
    <name>RowsModel</name>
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
    <message>
        <source>the plan</source>
        <translation>计划</translation>
    </message>
    <message>
        <source>= Same as {}</source>
        <translation>= 与第 {} 行相同</translation>
    </message>
    <message>
        <source>Forced: the model&apos;s top choice was masked.</source>
        <translation>被迫改写：模型的首选被屏蔽了。</translation>
    </message>
    <message>
        <source>Not the expected value.</source>
        <translation>不是预期的值。</translation>
    </message>
</context>
<context>
    <name>RowsTable</name>
    <message>
        <source>Rows of the batch</source>
        <translation>批量任务的各行</translation>
    </message>
</context>
<context>
    <name>RunActions</name>
    <message>
        <source>A run on a server cannot be paused or stepped through.</source>
        <translation>服务器上的运行不能暂停或单步执行。</translation>
    </message>
    <message>
        <source>This needs a model, whose chat template shapes the prompt.</source>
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
        <source>`{}` is sent as it stands. Only the Batch tab fills it in.</source>
        <translation>`{}` 会原样发送。只有“批量”标签页才会填充它。</translation>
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
        <source>Give the server&apos;s address in the run settings.</source>
        <translation>请在运行设置中填写服务器地址。</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>A batch needs a model.</source>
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
        <source>Start anew</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>▶ Start</source>
        <translation>▶ 开始</translation>
    </message>
</context>
<context>
    <name>RunController</name>
    <message>
        <source>“{text}” at {token}</source>
        <translation>在 {token} 处写“{text}”</translation>
    </message>
    <message>
        <source>Unconstrained from {token}</source>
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
        <source>Figures of the run</source>
        <translation>本次运行的数据</translation>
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
        <source>Repetition penalty</source>
        <translation>重复惩罚</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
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
        <source>Requests wait while the run is paused: {}</source>
        <translation>运行暂停期间等待中的请求：{}</translation>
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
        <source>the server&apos;s first</source>
        <translation>服务器的第一个模型</translation>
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
        <source>its name, in place of a key</source>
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
        <source>Requests at once</source>
        <translation>并发请求数</translation>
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
        <source>Give the server&apos;s address.</source>
        <translation>请填写服务器地址。</translation>
    </message>
    <message>
        <source>No environment variable has that name.</source>
        <translation>没有这个名称的环境变量。</translation>
    </message>
    <message>
        <source>The key is in the system keyring, for {} only.</source>
        <translation>密钥已存入系统密钥环，仅用于 {}。</translation>
    </message>
    <message>
        <source>The system keyring has no key for {} now.</source>
        <translation>系统密钥环中已没有 {} 的密钥。</translation>
    </message>
    <message>
        <source>Asking {}…</source>
        <translation>正在查询 {}…</translation>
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
        <source>An experiment: did the constraint hurt?</source>
        <translation>做个实验：约束是否损害了效果？</translation>
    </message>
    <message>
        <source>Let a first run plan how many of each item to make</source>
        <translation>先运行一次，规划每个条目各生成多少</translation>
    </message>
    <message>
        <source>of the plan</source>
        <translation>份计划</translation>
    </message>
    <message>
        <source>samples</source>
        <translation>个样本</translation>
    </message>
    <message>
        <source>of each</source>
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
        <source>Two stages…</source>
        <translation>两阶段…</translation>
    </message>
    <message>
        <source>Put in the prompt</source>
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
        <source>Paused. The model is held until you resume or stop.</source>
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
        <source>Best allowed tokens</source>
        <translation>允许的词元中概率最高者</translation>
    </message>
    <message>
        <source>of {:,} tokens</source>
        <translation>个词元（共 {:,} 个）</translation>
    </message>
    <message>
        <source>of the probability allowed</source>
        <translation>的概率被允许</translation>
    </message>
    <message>
        <source>WHAT THE MODEL WANTED</source>
        <translation>模型想写什么</translation>
    </message>
    <message>
        <source>CHOSEN, SHARE AFTER MASKING</source>
        <translation>选中的词元及屏蔽后的占比</translation>
    </message>
    <message>
        <source>BEST ALLOWED, SHARE AFTER MASKING</source>
        <translation>允许的最佳词元及屏蔽后的占比</translation>
    </message>
</context>
<context>
    <name>StringRow</name>
    <message>
        <source>Test string</source>
        <translation>测试字符串</translation>
    </message>
    <message>
        <source>An output to try</source>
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
        <source>✕ Invalid</source>
        <translation>✕ 无效</translation>
    </message>
    <message>
        <source>✓ Valid</source>
        <translation>✓ 有效</translation>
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
        <source>Try an output on the mask and the validator.</source>
        <translation>用掩码和校验器试一试某个输出。</translation>
    </message>
    <message>
        <source>A verdict needs a constraint that compiles.</source>
        <translation>约束编译通过后才能给出结论。</translation>
    </message>
</context>
<context>
    <name>SummaryView</name>
    <message>
        <source>{:,} in all</source>
        <translation>共 {:,} 行</translation>
    </message>
    <message>
        <source>✓ {:,} valid</source>
        <translation>✓ {:,} 行有效</translation>
    </message>
    <message>
        <source>{:,} closed</source>
        <translation>{:,} 行被收尾</translation>
    </message>
    <message>
        <source>✕ {:,} failed</source>
        <translation>✕ {:,} 行失败</translation>
    </message>
    <message>
        <source>= {:,} duplicated</source>
        <translation>= {:,} 行重复</translation>
    </message>
    <message>
        <source>Valid, but ended at the token limit</source>
        <translation>有效，但在词元上限处结束</translation>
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
        <source>For each field, the rows in which the mask overruled the model:</source>
        <translation>每个字段中，掩码推翻了模型选择的行数：</translation>
    </message>
    <message>
        <source>FORCED MOST</source>
        <translation>最常被迫改写</translation>
    </message>
    <message>
        <source>Variants compared</source>
        <translation>变体对比</translation>
    </message>
</context>
<context>
    <name>TargetChoices</name>
    <message>
        <source>Request body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>The usual one</source>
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
        <source>How hard the constraint pushed, token by token</source>
        <translation>约束在每个词元处施加的压力</translation>
    </message>
    <message>
        <source>A server tells no masks. An underline is as long as the probability that it sent.</source>
        <translation>服务器不提供掩码。下划线的长度对应它发送的概率。</translation>
    </message>
    <message>
        <source>Writing. The tokens are measured when it ends.</source>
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
        <source>Written by the native engine, and measured afterwards.</source>
        <translation>由原生引擎生成，事后测量。</translation>
    </message>
    <message>
        <source>The masks disagree on {}, marked ≠.</source>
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
        <source>Without describing the constraint</source>
        <translation>不描述约束</translation>
    </message>
    <message>
        <source>With the constraint described</source>
        <translation>描述约束</translation>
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
        <source>A trace keeps only the top candidates. {}</source>
        <translation>轨迹只保留概率最高的候选。{}</translation>
    </message>
</context>
<context>
    <name>WelcomeCard</name>
    <message>
        <source>Choose another…</source>
        <translation>另选一个…</translation>
    </message>
    <message>
        <source>Asking the hub for a model and its size…</source>
        <translation>正在向模型库查询模型及其大小…</translation>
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
        <source>The default model cannot be had, so this one stands in. {}</source>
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
        <source>has to be downloaded. The hub did not answer with its size.</source>
        <translation>需要下载。模型库没有返回它的大小。</translation>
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
        <source>Cancelled. Nothing was kept.</source>
        <translation>已取消，没有保留任何内容。</translation>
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
