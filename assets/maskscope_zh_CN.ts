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
    <name>Archive</name>
    <message>
        <source>Runs are not being kept in the history. {}</source>
        <translation>运行记录目前无法保存到历史中。{}</translation>
    </message>
    <message>
        <source>Save a trace to keep a run.</source>
        <translation>要保留某次运行，请保存它的轨迹。</translation>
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
        <source>%1.</source>
        <translation>%L1。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%L1：%L2</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%L1；%L2</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%L1，%L2</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%L1（%L2）</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%L1 或 %L2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%L1 和 %L2</translation>
    </message>
    <message>
        <source>%1 at `%2`</source>
        <translation>`%2` 处的 %L1</translation>
    </message>
    <message>
        <source>line %1, %2</source>
        <translation>第 %1 行，%L2</translation>
    </message>
    <message>
        <source>Speedup</source>
        <translation>加速比</translation>
    </message>
    <message>
        <source>%1 of %2 rows</source>
        <extracomment>%1 = len(self.results); %2 = self.results.summary.total</extracomment>
        <translation>%1 / %2 行</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <extracomment>%1 = minutes // 60; %2 = minutes % 60</extracomment>
        <translation>%1 小时 %2 分钟</translation>
    </message>
    <message>
        <source>%1 min</source>
        <extracomment>%1 = minutes</extracomment>
        <translation>%1 分钟</translation>
    </message>
    <message>
        <source>%1, about %2 left</source>
        <extracomment>%1 = done; %2 = left if minutes &gt; 1 else f&apos;{self.seconds_left:.0f} s&apos;</extracomment>
        <translation>%L1，还需约 %L2</translation>
    </message>
    <message>
        <source>The results would be among the inputs of this folder.</source>
        <translation>结果会混入这个文件夹的输入中。</translation>
    </message>
    <message>
        <source>Write them somewhere else.</source>
        <translation>请写到别处。</translation>
    </message>
    <message>
        <source>Raise the temperature above 0.</source>
        <translation>请把温度调到 0 以上。</translation>
    </message>
    <message>
        <source>A greedy run would repeat a duplicate, whatever its seed.</source>
        <translation>无论随机种子是多少，贪心运行都会再次得到重复的结果。</translation>
    </message>
    <message>
        <source>Sampling is greedy, so all %1 samples will be the same.</source>
        <extracomment>%1 = job.count</extracomment>
        <translation>当前是贪心采样，%1 个样本会完全相同。</translation>
    </message>
    <message>
        <source>In `%1`: %2</source>
        <extracomment>%1 = target.home.name; %2 = message</extracomment>
        <translation>在 `%1` 中：%L2</translation>
    </message>
    <message>
        <source>%1 was begun with other weights than the model has now.</source>
        <extracomment>%1 = self._files.rows</extracomment>
        <translation>%1 开始时所用的权重与模型现在的不同。</translation>
    </message>
    <message>
        <source>row %1</source>
        <extracomment>%1 = order.row</extracomment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>An experiment cannot use the two-stage preset `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>实验不能使用两阶段预设 `%1`。</translation>
    </message>
    <message>
        <source>There is no variant `%1`.</source>
        <extracomment>%1 = change</extracomment>
        <translation>没有名为 `%1` 的变体。</translation>
    </message>
    <message>
        <source>There are %1.</source>
        <extracomment>%1 = &apos;, &apos;.join(CHANGES)</extracomment>
        <translation>现有：%1。</translation>
    </message>
    <message>
        <source>Set apart in %1: %2.</source>
        <extracomment>%1 = self.failures.name; %2 = reasons</extracomment>
        <translation>另行存放在 %1 中：%2。</translation>
    </message>
    <message>
        <source>Rows written to %1: %2.%3</source>
        <extracomment>%1 = self.path; %2 = self.written; %3 = others</extracomment>
        <translation>已写入 %1 的行数：%2。%L3</translation>
    </message>
    <message>
        <source>Cannot export to %1.</source>
        <extracomment>%1 = path</extracomment>
        <translation>无法导出到 %1。</translation>
    </message>
    <message>
        <source>Its name must end in %1.</source>
        <extracomment>%1 = &apos;, &apos;.join(SUFFIXES)</extracomment>
        <translation>文件名必须以 %1 之一结尾。</translation>
    </message>
    <message>
        <source>%1 holds a batch&apos;s results or inputs.</source>
        <extracomment>%1 = path</extracomment>
        <translation>%1 存放着某个批量任务的结果或输入。</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>请换一个名称。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <extracomment>%1 = path; %2 = error.strerror</extracomment>
        <translation>无法读取 %1：%L2。</translation>
    </message>
    <message>
        <source>%1 has no rows.</source>
        <extracomment>%1 = source.path</extracomment>
        <translation>%1 中没有任何行。</translation>
    </message>
    <message>
        <source>There are %1 more such notes.</source>
        <extracomment>%1 = len(notes) - _MOST_NOTES</extracomment>
        <translation>还有 %1 条类似的提示。</translation>
    </message>
    <message>
        <source>Maskscope does not read %1 files.</source>
        <extracomment>%1 = suffix</extracomment>
        <translation>Maskscope 不能读取 %1 文件。</translation>
    </message>
    <message>
        <source>Save it as XLSX or CSV.</source>
        <translation>请另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>`%1` is empty in %2 of %3 rows.</source>
        <extracomment>%1 = name; %2 = empty; %3 = len(inputs.rows)</extracomment>
        <translation>`%1` 在 %3 行中有 %2 行为空。</translation>
    </message>
    <message>
        <source>Save it as UTF-8, or name its encoding.</source>
        <translation>请另存为 UTF-8，或指定其编码。</translation>
    </message>
    <message>
        <source>%1 is not text in an encoding that can be detected.</source>
        <extracomment>%1 = path</extracomment>
        <translation>无法检测出 %1 的文本编码。</translation>
    </message>
    <message>
        <source>%1 is not text: it holds a NUL character.</source>
        <extracomment>%1 = path</extracomment>
        <translation>%1 不是文本：其中含有 NUL 字符。</translation>
    </message>
    <message>
        <source>%1 was read as %2.</source>
        <extracomment>%1 = path.name; %2 = match.encoding</extracomment>
        <translation>已按 %2 读取 %1。</translation>
    </message>
    <message>
        <source>If its letters look wrong, name its encoding.</source>
        <translation>如果出现乱码，请指定其编码。</translation>
    </message>
    <message>
        <source>There is no encoding called `%1`.</source>
        <extracomment>%1 = encoding</extracomment>
        <translation>没有名为 `%1` 的编码。</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not %3 text.</source>
        <extracomment>%1 = line; %2 = path; %3 = encoding</extracomment>
        <translation>%2 的第 %1 行不是 %3 文本。</translation>
    </message>
    <message>
        <source>The file is ambiguous on %1: a quoted cell runs over lines that look like rows, and is read as one cell.</source>
        <extracomment>%1 = name_lines(doubted)</extracomment>
        <translation>文件的%L1有歧义：一个带引号的单元格跨越了几行看似数据行的内容，现按一个单元格读取。</translation>
    </message>
    <message>
        <source>If they are rows, put quotes around each cell that has a quote, and write that quote as `&quot;&quot;`.</source>
        <translation>如果它们确实是数据行，请给每个含引号的单元格加上引号，并把其中的引号写成 `&quot;&quot;`。</translation>
    </message>
    <message>
        <source>Line %1 of %2 has a quoted cell that does not end at its quote.</source>
        <extracomment>%1 = number; %2 = source.path</extracomment>
        <translation>%2 的第 %1 行有一个带引号的单元格没有在引号处结束。</translation>
    </message>
    <message>
        <source>Put quotes around the whole cell, and write a quote inside it as `&quot;&quot;`.</source>
        <translation>请给整个单元格加上引号，并把其中的引号写成 `&quot;&quot;`。</translation>
    </message>
    <message>
        <source>`%1` is not a file, and is passed over.</source>
        <extracomment>%1 = path.name</extracomment>
        <translation>`%1` 不是文件，已跳过。</translation>
    </message>
    <message>
        <source>Record %1 of %2 has two keys with the same name.</source>
        <extracomment>%1 = len(records); %2 = source.path</extracomment>
        <translation>%2 的第 %1 条记录有两个同名的键。</translation>
    </message>
    <message>
        <source>Rename one: letter case and spaces do not count.</source>
        <translation>请给其中一个改名：大小写和空格不算区别。</translation>
    </message>
    <message>
        <source>it holds another kind of value</source>
        <translation>它是另一种类型的值</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a JSON object: %3.</source>
        <extracomment>%1 = line; %2 = path; %3 = error</extracomment>
        <translation>%2 的第 %1 行不是 JSON 对象：%L3。</translation>
    </message>
    <message>
        <source>%1 has no header row.</source>
        <extracomment>%1 = place</extracomment>
        <translation>%L1 没有表头行。</translation>
    </message>
    <message>
        <source>Line %1 of %2 has %3 cells, and its header on line %4 has %5.</source>
        <extracomment>%1 = line.number; %2 = place; %3 = len(line.cells); %4 = header.number; %5 = width</extracomment>
        <translation>%L2 的第 %1 行有 %3 个单元格，而第 %4 行的表头有 %5 个。</translation>
    </message>
    <message>
        <source>Give every column a name, and put quotes around a cell that holds the delimiter.</source>
        <translation>请给每一列命名，并给含有分隔符的单元格加上引号。</translation>
    </message>
    <message>
        <source>column %1</source>
        <extracomment>%1 = i + 1</extracomment>
        <translation>第 %1 列</translation>
    </message>
    <message>
        <source>The header is on line %1.</source>
        <extracomment>%1 = header.number</extracomment>
        <translation>表头在第 %1 行。</translation>
    </message>
    <message>
        <source>What is above it is passed over.</source>
        <translation>它上方的内容已跳过。</translation>
    </message>
    <message>
        <source>The header is repeated on %1.</source>
        <extracomment>%1 = name_lines(repeats)</extracomment>
        <translation>表头在%L1重复出现。</translation>
    </message>
    <message>
        <source>A repeat is passed over.</source>
        <translation>重复的表头已跳过。</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <extracomment>%1 = len(lines) - 1</extracomment>
        <translation>及另外 %1 行</translation>
    </message>
    <message>
        <source>line %1%2</source>
        <extracomment>%1 = lines[0].number; %2 = more</extracomment>
        <translation>第 %1 行%L2</translation>
    </message>
    <message>
        <source>%1 has two columns called `%2` and `%3`.</source>
        <extracomment>%1 = place; %2 = seen[fold(name)]; %3 = name</extracomment>
        <translation>%L1 有两个重名的列：`%2` 和 `%3`。</translation>
    </message>
    <message>
        <source>the sheet `%1` of %2</source>
        <extracomment>%1 = name; %2 = source.path</extracomment>
        <translation>%2 的工作表 `%1`</translation>
    </message>
    <message>
        <source>%1 is not an XLSX workbook, or is damaged or has a password.</source>
        <extracomment>%1 = path</extracomment>
        <translation>%1 不是 XLSX 工作簿，或者已损坏、设有密码。</translation>
    </message>
    <message>
        <source>Save it again as XLSX or CSV.</source>
        <translation>请重新另存为 XLSX 或 CSV。</translation>
    </message>
    <message>
        <source>%1 has no sheet called `%2`.</source>
        <extracomment>%1 = source.path; %2 = source.sheet</extracomment>
        <translation>%1 中没有名为 `%2` 的工作表。</translation>
    </message>
    <message>
        <source>It has %1.</source>
        <extracomment>%1 = &apos;, &apos;.join((f&apos;`{name}`&apos; for name in sheets))</extracomment>
        <translation>其中有 %L1。</translation>
    </message>
    <message>
        <source>%1 has several sheets that fit: %2.</source>
        <extracomment>%1 = source.path; %2 = listed</extracomment>
        <translation>%1 中有多个符合条件的工作表：%L2。</translation>
    </message>
    <message>
        <source>Name one.</source>
        <translation>请指定一个。</translation>
    </message>
    <message>
        <source>Line %1 of %2 has a formula that was never calculated.</source>
        <extracomment>%1 = results[0][0]; %2 = place</extracomment>
        <translation>%L2 的第 %1 行有一个从未计算过的公式。</translation>
    </message>
    <message>
        <source>Open the workbook in a spreadsheet program, and save it.</source>
        <translation>请用电子表格软件打开该工作簿并保存。</translation>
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
        <source>(it was `%1`)</source>
        <extracomment>%1 = was</extracomment>
        <translation>（原为 `%1`）</translation>
    </message>
    <message>
        <source>task.</source>
        <translation>task.</translation>
    </message>
    <message>
        <source>An experiment cannot use a two-stage preset.</source>
        <translation>实验不能使用两阶段预设。</translation>
    </message>
    <message>
        <source>Drop the variants.</source>
        <translation>请去掉变体。</translation>
    </message>
    <message>
        <source>Each item of a plan needs a key of its own.</source>
        <translation>计划中的每个条目都需要有各自的键。</translation>
    </message>
    <message>
        <source>The item `%1` has no prompt.</source>
        <extracomment>%1 = item.key</extracomment>
        <translation>条目 `%1` 没有提示词。</translation>
    </message>
    <message>
        <source>The columns are %1.</source>
        <extracomment>%1 = _as_placeholders(inputs.columns)</extracomment>
        <translation>现有的列是 %L1。</translation>
    </message>
    <message>
        <source>%1 has no such column</source>
        <extracomment>%1 = self.source.path</extracomment>
        <translation>%1 中没有这一列</translation>
    </message>
    <message>
        <source>The prompt uses `{{%1}}`, but %2.</source>
        <extracomment>%1 = name; %2 = lack or &apos;there are no inputs&apos;</extracomment>
        <translation>提示词用到了 `{{%1}}`，但 %L2。</translation>
    </message>
    <message>
        <source>there are no inputs</source>
        <translation>没有任何输入</translation>
    </message>
    <message>
        <source>Give a file or a folder of inputs.</source>
        <translation>请提供输入文件或文件夹。</translation>
    </message>
    <message>
        <source>of `%1`</source>
        <extracomment>%1 = variant.name</extracomment>
        <translation>（属于 `%1`）</translation>
    </message>
    <message>
        <source>The prompt%1 uses no column, so every row would ask the same.</source>
        <extracomment>%1 = owner</extracomment>
        <translation>提示词%L1没有用到任何列，每一行问的都会一样。</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>The output was cut off at the token limit.</source>
        <translation>输出在词元上限处被截断。</translation>
    </message>
    <message>
        <source>The mask allowed no further token.</source>
        <translation>掩码不再允许任何词元。</translation>
    </message>
    <message>
        <source>The plan has none of the keys %1.</source>
        <extracomment>%1 = &apos;, &apos;.join((f&apos;`{i.key}`&apos; for i in items))</extracomment>
        <translation>计划中没有 %L1 中的任何一个键。</translation>
    </message>
    <message>
        <source>The plan&apos;s `%1` is not a whole number from 0 to %2.</source>
        <extracomment>%1 = item.key; %2 = MOST_ITEMS</extracomment>
        <translation>计划中的 `%1` 不是 0 到 %2 之间的整数。</translation>
    </message>
    <message>
        <source>%1 is not a batch: %2 is not beside it.</source>
        <extracomment>%1 = self.rows; %2 = self.job.name</extracomment>
        <translation>%1 不是批量任务：它旁边没有 %2。</translation>
    </message>
    <message>
        <source>Row %1 has no trace, as its run never started.</source>
        <extracomment>%1 = row.row</extracomment>
        <translation>第 %1 行没有轨迹，因为它的运行从未开始。</translation>
    </message>
    <message>
        <source>%1 is missing or damaged.</source>
        <extracomment>%1 = self.traces</extracomment>
        <translation>%1 已丢失或损坏。</translation>
    </message>
    <message>
        <source>%1 no longer holds the trace of row %2.</source>
        <extracomment>%1 = self.traces; %2 = row.row</extracomment>
        <translation>%1 中已经没有第 %2 行的轨迹。</translation>
    </message>
    <message>
        <source>the line has no end</source>
        <translation>该行没有结束</translation>
    </message>
    <message>
        <source>Line %1 of %2 is not a row of a batch.</source>
        <extracomment>%1 = number; %2 = self.rows</extracomment>
        <translation>%2 的第 %1 行不是批量任务的结果行。</translation>
    </message>
    <message>
        <source>Remove the line, or use another file.</source>
        <translation>请删除该行，或改用其他文件。</translation>
    </message>
    <message>
        <source>%1 has changed since it was opened.</source>
        <extracomment>%1 = self.files.rows</extracomment>
        <translation>%1 在打开之后已被改动。</translation>
    </message>
    <message>
        <source>`%1` is not valid JSON in row %2: `%3`.</source>
        <extracomment>%1 = name; %2 = number; %3 = cells[index][:60]</extracomment>
        <translation>第 %2 行的 `%1` 不是有效的 JSON：`%3`。</translation>
    </message>
    <message>
        <source>Keys and strings need double quotes.</source>
        <translation>键和字符串需要用双引号。</translation>
    </message>
    <message>
        <source>Row %1 does not fit in a sheet, which holds 32,767 characters in a cell, 16,384 columns and 1,048,576 lines.</source>
        <extracomment>%1 = cells[0]</extracomment>
        <translation>工作表容纳不下第 %1 行：每个单元格最多 32,767 个字符，最多 16,384 列、1,048,576 行。</translation>
    </message>
    <message>
        <source>Export to CSV or JSONL.</source>
        <translation>请导出为 CSV 或 JSONL。</translation>
    </message>
    <message>
        <source>Cut off</source>
        <translation>被截断</translation>
    </message>
    <message>
        <source>Right: %1</source>
        <extracomment>%1 = name</extracomment>
        <translation>正确：%1</translation>
    </message>
    <message>
        <source>Seconds a row</source>
        <translation>每行秒数</translation>
    </message>
    <message>
        <source>Tokens a second</source>
        <translation>每秒词元数</translation>
    </message>
    <message>
        <source>Write to another file.</source>
        <translation>请写入其他文件。</translation>
    </message>
    <message>
        <source>Another batch is writing %1.</source>
        <extracomment>%1 = files.rows</extracomment>
        <translation>另一个批量任务正在写入 %1。</translation>
    </message>
    <message>
        <source>%1 cannot be resumed, because of a change in %2.</source>
        <extracomment>%1 = files.rows; %2 = &apos;, &apos;.join(changes)</extracomment>
        <translation>无法继续 %1，因为以下内容有变化：%L2。</translation>
    </message>
    <message>
        <source>Go back to what it was begun with, or write to another file.</source>
        <translation>请恢复成开始时的设置，或写入其他文件。</translation>
    </message>
    <message>
        <source>%1 was changed while the batch was writing it.</source>
        <extracomment>%1 = path</extracomment>
        <translation>批量任务写入 %1 期间，该文件被改动了。</translation>
    </message>
    <message>
        <source>%1 exists, and is not from a batch.</source>
        <extracomment>%1 = path</extracomment>
        <translation>%1 已存在，且不是批量任务生成的。</translation>
    </message>
    <message>
        <source>It is left alone.</source>
        <translation>未对它作任何改动。</translation>
    </message>
    <message>
        <source>There is only one option, so the model has no say.</source>
        <translation>只有一个选项，模型没有选择的余地。</translation>
    </message>
    <message>
        <source>Give each its own line.</source>
        <translation>请每行写一个。</translation>
    </message>
    <message>
        <source>Each option starts with a bullet, which the output must then have too.</source>
        <translation>每个选项都以项目符号开头，输出也就必须带上它。</translation>
    </message>
    <message>
        <source>Remove the bullets</source>
        <translation>删除项目符号</translation>
    </message>
    <message>
        <source>%1 is already an option, on line %2.</source>
        <extracomment>%1 = quoted(option.text); %2 = earlier.span.line</extracomment>
        <translation>%L1 已经是第 %2 行的选项了。</translation>
    </message>
    <message>
        <source>Remove the repeat</source>
        <translation>删除重复项</translation>
    </message>
    <message>
        <source>This option is empty, so the model may answer with nothing.</source>
        <translation>这个选项是空的，模型可能什么都不回答。</translation>
    </message>
    <message>
        <source>%1 %2 with white space, which the output must have too.</source>
        <extracomment>%1 = quoted(bare); %2 = side</extracomment>
        <translation>%L1 的%L2有空白字符，输出也必须带上它。</translation>
    </message>
    <message>
        <source>Remove the white space</source>
        <translation>删除空白字符</translation>
    </message>
    <message>
        <source>%1 is the start of %2, so a model that wants to say more after it can be pushed into the longer option.</source>
        <extracomment>%1 = quoted(short); %2 = quoted(long)</extracomment>
        <translation>%L1 是 %L2 的开头，模型若想在它之后再写点什么，就可能被推向较长的那个选项。</translation>
    </message>
    <message>
        <source>Answer with exactly one of these options:</source>
        <translation>Answer with exactly one of these options:</translation>
    </message>
    <message>
        <source>The text is not one of the options.</source>
        <translation>文本不是其中任何一个选项。</translation>
    </message>
    <message>
        <source>The nearest is %1.</source>
        <extracomment>%1 = quoted(nearest[0])</extracomment>
        <translation>最接近的是 %L1。</translation>
    </message>
    <message>
        <source>Write one option a line, or a list such as `[&quot;yes&quot;, &quot;no&quot;]`.</source>
        <translation>请每行写一个选项，或写成 `[&quot;yes&quot;, &quot;no&quot;]` 这样的列表。</translation>
    </message>
    <message>
        <source>The choice has no options.</source>
        <translation>没有任何选项。</translation>
    </message>
    <message>
        <source>This option holds half of a surrogate pair, which UTF-8 cannot write.</source>
        <translation>这个选项含有半个代理对，UTF-8 无法表示。</translation>
    </message>
    <message>
        <source>This is not a list of options.</source>
        <translation>这不是选项列表。</translation>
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
        <source>A recursive rule needs an alternative that does not lead back to it.</source>
        <translation>递归规则需要有一个不再回到自身的分支。</translation>
    </message>
    <message>
        <source>`%1` can never finish, so the grammar matches nothing.</source>
        <extracomment>%1 = written.start</extracomment>
        <translation>`%1` 永远无法结束，因此语法不匹配任何内容。</translation>
    </message>
    <message>
        <source>Answer only with text that follows this grammar:</source>
        <translation>Answer only with text that follows this grammar:</translation>
    </message>
    <message>
        <source>The text is not known to be valid.</source>
        <translation>无法确定文本是否有效。</translation>
    </message>
    <message>
        <source>Parsing it ran past the limit of %1 seconds.</source>
        <extracomment>%1 = VALIDATE_SECONDS</extracomment>
        <translation>解析超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>An ambiguous grammar is the usual cause.</source>
        <translation>通常是因为语法有歧义。</translation>
    </message>
    <message>
        <source>The text ends too early</source>
        <translation>文本过早结束</translation>
    </message>
    <message>
        <source>The grammar does not allow %1 at character %2</source>
        <extracomment>%1 = wording.name(text[at]); %2 = at + 1</extracomment>
        <translation>语法不允许第 %2 个字符是 %L1</translation>
    </message>
    <message>
        <source>`%1` is never used: `%2` does not lead to it.</source>
        <extracomment>%1 = name; %2 = written.start</extracomment>
        <translation>`%1` 从未被用到：从 `%2` 出发到不了它。</translation>
    </message>
    <message>
        <source>`%1` can never finish, so the mask leaves it out.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 永远无法结束，因此掩码将它略去。</translation>
    </message>
    <message>
        <source>A rule is written `name ::= ...`, or `name: ...` in Lark.</source>
        <translation>规则写作 `name ::= ...`，在 Lark 中写作 `name: ...`。</translation>
    </message>
    <message>
        <source>Rename `%1`, or add `root ::= %2`.</source>
        <extracomment>%1 = start; %2 = start</extracomment>
        <translation>请给 `%1` 改名，或添加 `root ::= %2`。</translation>
    </message>
    <message>
        <source>The grammar has no `root` rule to start from.</source>
        <translation>语法中没有作为起点的 `root` 规则。</translation>
    </message>
    <message>
        <source>Started from `%1`, since there is no `root` rule.</source>
        <extracomment>%1 = start</extracomment>
        <translation>没有 `root` 规则，因此从 `%1` 开始。</translation>
    </message>
    <message>
        <source>part %1</source>
        <extracomment>%1 = len(self._rules)</extracomment>
        <translation>part %1</translation>
    </message>
    <message>
        <source>loop %1</source>
        <extracomment>%1 = len(self._rules)</extracomment>
        <translation>loop %1</translation>
    </message>
    <message>
        <source>rule %1</source>
        <extracomment>%1 = rule</extracomment>
        <translation>rule %1</translation>
    </message>
    <message>
        <source>Of Lark&apos;s directives, `%import common` and `%ignore` are read.</source>
        <translation>Lark 的指令中，只读取 `%import common` 和 `%ignore`。</translation>
    </message>
    <message>
        <source>`%1` is not supported.</source>
        <extracomment>%1 = name</extracomment>
        <translation>不支持 `%1`。</translation>
    </message>
    <message>
        <source>A Lark rule is written `name: ...`.</source>
        <translation>Lark 规则写作 `name: ...`。</translation>
    </message>
    <message>
        <source>Templates are not read.</source>
        <translation>不读取模板。</translation>
    </message>
    <message>
        <source>Add `start: %1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>请添加 `start: %1`。</translation>
    </message>
    <message>
        <source>The grammar has no `start` rule to start from.</source>
        <translation>语法中没有作为起点的 `start` 规则。</translation>
    </message>
    <message>
        <source>A range runs from one character to a later one, as in `&quot;a&quot;..&quot;z&quot;`.</source>
        <translation>范围须从一个字符到排在它之后的字符，例如 `&quot;a&quot;..&quot;z&quot;`。</translation>
    </message>
    <message>
        <source>Anchors and lookarounds see only the text of their own terminal.</source>
        <translation>锚点和环视只能看到所在终结符的文本。</translation>
    </message>
    <message>
        <source>Paste its rules into this grammar.</source>
        <translation>请把它的规则粘贴到这个语法中。</translation>
    </message>
    <message>
        <source>Only `%import common` is supported.</source>
        <translation>只支持 `%import common`。</translation>
    </message>
    <message>
        <source>`common` has no terminal `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`common` 中没有终结符 `%1`。</translation>
    </message>
    <message>
        <source>The terminal `%1` is defined by way of itself.</source>
        <extracomment>%1 = looped.keyword</extracomment>
        <translation>终结符 `%1` 的定义用到了它自己。</translation>
    </message>
    <message>
        <source>Only a rule can be recursive.</source>
        <translation>只有规则可以递归。</translation>
    </message>
    <message>
        <source>the limit of %1 characters</source>
        <extracomment>%1 = _LONGEST_PATTERN</extracomment>
        <translation>%1 个字符的上限</translation>
    </message>
    <message>
        <source>`%1` expands past %2.</source>
        <extracomment>%1 = terminal.keyword; %2 = limit</extracomment>
        <translation>`%1` 展开后超过了 %L2。</translation>
    </message>
    <message>
        <source>The terminal `%1` cannot use the rule `%2`.</source>
        <extracomment>%1 = terminal.keyword; %2 = name</extracomment>
        <translation>终结符 `%1` 不能使用规则 `%2`。</translation>
    </message>
    <message>
        <source>Name it in lower case.</source>
        <translation>请用小写字母为它命名。</translation>
    </message>
    <message>
        <source>A grammar cannot express %1.</source>
        <extracomment>%1 = lowering.approximated[0].wording</extracomment>
        <translation>语法无法表达%L1。</translation>
    </message>
    <message>
        <source>Write it as rules, or use the regex kind.</source>
        <translation>请把它写成规则，或改用正则表达式类型。</translation>
    </message>
    <message>
        <source>This terminal is too intricate to stop at its first match.</source>
        <translation>这个终结符过于复杂，无法在首次匹配处停止。</translation>
    </message>
    <message>
        <source>Use a greedy repeat.</source>
        <translation>请使用贪婪量词。</translation>
    </message>
    <message>
        <source>Start with a rule such as `root ::= &quot;yes&quot; | &quot;no&quot;`.</source>
        <translation>可以先写一条 `root ::= &quot;yes&quot; | &quot;no&quot;` 这样的规则。</translation>
    </message>
    <message>
        <source>The grammar has no rules.</source>
        <translation>语法中没有任何规则。</translation>
    </message>
    <message>
        <source>`%1` is already defined on line %2.</source>
        <extracomment>%1 = name; %2 = self.definitions[name].line</extracomment>
        <translation>`%1` 已在第 %2 行定义。</translation>
    </message>
    <message>
        <source>Join the two with `|`, or rename one.</source>
        <translation>请用 `|` 合并两者，或给其中一个改名。</translation>
    </message>
    <message>
        <source>Read typographic quotes as straight ones.</source>
        <translation>已把弯引号当作直引号读取。</translation>
    </message>
    <message>
        <source>Write a line break inside quotes as `\n`.</source>
        <translation>引号内的换行请写成 `\n`。</translation>
    </message>
    <message>
        <source>Put text in quotes to match it.</source>
        <translation>要匹配文本，请给它加上引号。</translation>
    </message>
    <message>
        <source>The end of the line</source>
        <translation>行尾</translation>
    </message>
    <message>
        <source>%1 is not expected here.</source>
        <extracomment>%1 = what</extracomment>
        <translation>这里不应出现 %L1。</translation>
    </message>
    <message>
        <source>Did you mean `%1`?</source>
        <extracomment>%1 = each</extracomment>
        <translation>你是不是想写 `%1`？</translation>
    </message>
    <message>
        <source>No rule is called `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有名为 `%1` 的规则。</translation>
    </message>
    <message>
        <source>the prefix has %1</source>
        <extracomment>%1 = _found(before)</extracomment>
        <translation>前缀中是 %L1</translation>
    </message>
    <message>
        <source>The prefix itself breaks the constraint at character %1.</source>
        <extracomment>%1 = len(before.text) + 1</extracomment>
        <translation>前缀本身在第 %1 个字符处违反了约束。</translation>
    </message>
    <message>
        <source>The output may end here.</source>
        <translation>输出可以在此结束。</translation>
    </message>
    <message>
        <source>the output cannot end yet</source>
        <translation>输出还不能结束</translation>
    </message>
    <message>
        <source>The mask allows this token here.</source>
        <translation>掩码在此处允许这个词元。</translation>
    </message>
    <message>
        <source>this token has %1 after %2</source>
        <extracomment>%1 = _found(stop); %2 = wording.quoted(fitted)</extracomment>
        <translation>这个词元在 %L2 之后是 %L1</translation>
    </message>
    <message>
        <source>this token makes %1</source>
        <extracomment>%1 = _found(stop)</extracomment>
        <translation>这个词元会拼成 %L1</translation>
    </message>
    <message>
        <source>this token starts with %1</source>
        <extracomment>%1 = _found(stop)</extracomment>
        <translation>这个词元以 %L1 开头</translation>
    </message>
    <message>
        <source>character %1 is %2</source>
        <extracomment>%1 = offset + 1; %2 = _found(stop)</extracomment>
        <translation>第 %1 个字符是 %L2</translation>
    </message>
    <message>
        <source>the text ends too early</source>
        <translation>文本过早结束</translation>
    </message>
    <message>
        <source>The mask allows this text.</source>
        <translation>掩码允许这段文本。</translation>
    </message>
    <message>
        <source>The grammar allows this token, but the token filter `%1` blocks it.</source>
        <extracomment>%1 = by.name</extracomment>
        <translation>语法允许这个词元，但词元过滤器 `%1` 屏蔽了它。</translation>
    </message>
    <message>
        <source>%1, and %2</source>
        <extracomment>%1 = wording.demand(expected); %2 = said</extracomment>
        <translation>%L1，而%L2</translation>
    </message>
    <message>
        <source>line %1</source>
        <extracomment>%1 = cited.span.line</extracomment>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>at `%1`</source>
        <extracomment>%1 = first.pointer</extracomment>
        <translation>`%1` 处</translation>
    </message>
    <message>
        <source>`%1`, the start of another character</source>
        <extracomment>%1 = shown</extracomment>
        <translation>`%1`（另一个字符的开头）</translation>
    </message>
    <message>
        <source>`%1`, which is not UTF-8</source>
        <extracomment>%1 = shown</extracomment>
        <translation>`%1`（不是 UTF-8）</translation>
    </message>
    <message>
        <source>The constraint matches nothing.</source>
        <translation>约束不匹配任何内容。</translation>
    </message>
    <message>
        <source>The shortest text that matches is over %1 characters long.</source>
        <extracomment>%1 = LONGEST_TEXT</extracomment>
        <translation>能匹配的最短文本也超过 %1 个字符。</translation>
    </message>
    <message>
        <source>This `%1` is never closed.</source>
        <extracomment>%1 = self._text[opening]</extracomment>
        <translation>这个 `%1` 没有闭合。</translation>
    </message>
    <message>
        <source>Brackets are nested past the limit of %1.</source>
        <extracomment>%1 = MAX_NESTING</extracomment>
        <translation>括号嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>This count is too large.</source>
        <translation>这个次数太大了。</translation>
    </message>
    <message>
        <source>`%1` asks for at least %2 but at most %3.</source>
        <extracomment>%1 = bounds[0]; %2 = least; %3 = most</extracomment>
        <translation>`%1` 要求至少 %2 次，却又至多 %3 次。</translation>
    </message>
    <message>
        <source>Took the constraint that the grammar was written from, out of its first line.</source>
        <translation>已从语法的第一行取出生成它所依据的约束。</translation>
    </message>
    <message>
        <source>Skipped a byte order mark.</source>
        <translation>已跳过字节顺序标记。</translation>
    </message>
    <message>
        <source>Keep only the one that holds the constraint.</source>
        <translation>请只保留包含约束的那一个。</translation>
    </message>
    <message>
        <source>There is a second code block here.</source>
        <translation>这里有第二个代码块。</translation>
    </message>
    <message>
        <source>Read the text inside the code fence.</source>
        <translation>已读取代码块中的文本。</translation>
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
        <source>the output must end here</source>
        <translation>输出必须在此结束</translation>
    </message>
    <message>
        <source>one of %1 others</source>
        <extracomment>%1 = len(names) - count + 1</extracomment>
        <translation>另外 %1 个之一</translation>
    </message>
    <message>
        <source>the output must end here or go on with %1</source>
        <extracomment>%1 = either</extracomment>
        <translation>输出必须在此结束，或者接着写 %L1</translation>
    </message>
    <message>
        <source>the next character must be %1</source>
        <extracomment>%1 = either</extracomment>
        <translation>下一个字符必须是 %L1</translation>
    </message>
    <message>
        <source>the `properties` of an object</source>
        <translation>某个对象的 `properties`</translation>
    </message>
    <message>
        <source>Wrap it in an object schema</source>
        <translation>用对象 Schema 包起来</translation>
    </message>
    <message>
        <source>an example of the data</source>
        <translation>一份数据示例</translation>
    </message>
    <message>
        <source>Infer a schema from it</source>
        <translation>据此推断 Schema</translation>
    </message>
    <message>
        <source>This looks like %1, not a schema: as it stands, it allows nearly any JSON.</source>
        <extracomment>%1 = what</extracomment>
        <translation>这看起来是%L1，而不是 Schema：照现在的写法，它几乎允许任何 JSON。</translation>
    </message>
    <message>
        <source>`%1` is not a keyword, so it does nothing.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 不是关键字，因此不起作用。</translation>
    </message>
    <message>
        <source>Change it to %1</source>
        <extracomment>%1 = meant</extracomment>
        <translation>改为 %1</translation>
    </message>
    <message>
        <source>`%1` is not a JSON Schema keyword, so it does nothing.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 不是 JSON Schema 关键字，因此不起作用。</translation>
    </message>
    <message>
        <source>If it is a field, move it into `properties`.</source>
        <translation>如果它是字段，请移到 `properties` 中。</translation>
    </message>
    <message>
        <source>It appears %1 times.</source>
        <extracomment>%1 = len(paths)</extracomment>
        <translation>它出现了 %1 次。</translation>
    </message>
    <message>
        <source>`%1` is required but is not in `properties`, so it is written as one more key, with any value.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 是必填的，却不在 `properties` 中，因此会作为额外的键写出，值不受限制。</translation>
    </message>
    <message>
        <source>Change it to &quot;%1&quot;</source>
        <extracomment>%1 = meant</extracomment>
        <translation>改为 &quot;%1&quot;</translation>
    </message>
    <message>
        <source>Keys are written in order, so the model commits to `%1` before it writes `%2`, which can then only excuse that answer.</source>
        <extracomment>%1 = answer; %2 = name</extracomment>
        <translation>键是按顺序写出的，模型要先定下 `%1` 才写 `%2`，后者就只能为既定的答案找理由。</translation>
    </message>
    <message>
        <source>Put &quot;%1&quot; first</source>
        <extracomment>%1 = name</extracomment>
        <translation>把 &quot;%1&quot; 放在最前</translation>
    </message>
    <message>
        <source>Counting these items would make the grammar too big.</source>
        <translation>对这些元素计数会使语法过大。</translation>
    </message>
    <message>
        <source>A grammar cannot compare items.</source>
        <translation>语法无法比较元素。</translation>
    </message>
    <message>
        <source>A grammar cannot say the opposite of `%1`.</source>
        <extracomment>%1 = keyword</extracomment>
        <translation>语法无法表达 `%1` 的否定。</translation>
    </message>
    <message>
        <source>Writing out every combination would make the grammar too big.</source>
        <translation>列出所有组合会使语法过大。</translation>
    </message>
    <message>
        <source>Allowed undeclared keys, because the schema cannot be met with its declared keys alone.</source>
        <translation>已允许未声明的键，因为只用已声明的键无法满足 Schema。</translation>
    </message>
    <message>
        <source>The schema&apos;s references and combinators are nested too deeply.</source>
        <translation>Schema 的引用和组合关键字嵌套过深。</translation>
    </message>
    <message>
        <source>Answer with JSON only.</source>
        <translation>Answer with JSON only.</translation>
    </message>
    <message>
        <source>It must match this JSON Schema:</source>
        <translation>It must match this JSON Schema:</translation>
    </message>
    <message>
        <source>draft %1</source>
        <extracomment>%1 = self.value</extracomment>
        <translation>draft %1</translation>
    </message>
    <message>
        <source>The schema matches nothing: `%1` makes a value hold itself.</source>
        <extracomment>%1 = cite.keyword</extracomment>
        <translation>Schema 不匹配任何内容：`%1` 使一个值必须包含它自己。</translation>
    </message>
    <message>
        <source>Make the recursion optional, or allow null.</source>
        <translation>请把递归改为可选，或允许 null。</translation>
    </message>
    <message>
        <source>at `%1`, which is required,</source>
        <extracomment>%1 = to_pointer(path)</extracomment>
        <translation>（位于必填的 `%1`）</translation>
    </message>
    <message>
        <source>the value%1 is ruled out by `false`</source>
        <extracomment>%1 = place</extracomment>
        <translation>该值%L1被 `false` 排除了</translation>
    </message>
    <message>
        <source>The schema matches nothing: %1.</source>
        <extracomment>%1 = cause</extracomment>
        <translation>Schema 不匹配任何内容：%L1。</translation>
    </message>
    <message>
        <source>together with the other keywords</source>
        <translation>以及其他关键字</translation>
    </message>
    <message>
        <source>no value%1 meets `%2`%3</source>
        <extracomment>%1 = place; %2 = cite.keyword; %3 = others</extracomment>
        <translation>没有任何值%L1能满足 `%2` %L3</translation>
    </message>
    <message>
        <source>The key `%1` is repeated.</source>
        <extracomment>%1 = piece.path[-1]</extracomment>
        <translation>键 `%1` 重复了。</translation>
    </message>
    <message>
        <source>The output is empty.</source>
        <translation>输出为空。</translation>
    </message>
    <message>
        <source>The JSON ends before it is complete.</source>
        <translation>JSON 尚未完整就结束了。</translation>
    </message>
    <message>
        <source>Extra data</source>
        <translation>Extra data</translation>
    </message>
    <message>
        <source>More text follows the JSON value.</source>
        <translation>JSON 值之后还有多余的文本。</translation>
    </message>
    <message>
        <source>This is not JSON: %1%2.</source>
        <extracomment>%1 = cause[0].lower(); %2 = cause[1:]</extracomment>
        <translation>这不是 JSON：%L1%2。</translation>
    </message>
    <message>
        <source>The output is nested deeper than the limit of %1.</source>
        <extracomment>%1 = MAX_NESTING</extracomment>
        <translation>输出的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>A number&apos;s exponent is too large to read.</source>
        <translation>某个数的指数太大，无法读取。</translation>
    </message>
    <message>
        <source>JSON has no `NaN` or `Infinity`.</source>
        <translation>JSON 中没有 `NaN` 或 `Infinity`。</translation>
    </message>
    <message>
        <source>A grammar cannot tell that a key is repeated.</source>
        <translation>语法无法判断键是否重复。</translation>
    </message>
    <message>
        <source>Telling these keys apart would make the grammar too big.</source>
        <translation>区分这些键会使语法过大。</translation>
    </message>
    <message>
        <source>Enforcing it here would make the grammar too big.</source>
        <translation>在这里强制执行它会使语法过大。</translation>
    </message>
    <message>
        <source>The mask knows only the outline of `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>掩码只知道 `%1` 的大致形式。</translation>
    </message>
    <message>
        <source>The mask allows only the usual form of `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>掩码只允许 `%1` 的常见形式。</translation>
    </message>
    <message>
        <source>A grammar cannot say %1.</source>
        <extracomment>%1 = parts</extracomment>
        <translation>语法无法表达%L1。</translation>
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
        <source>A schema must be an object, `true` or `false`.</source>
        <translation>Schema 必须是对象、`true` 或 `false`。</translation>
    </message>
    <message>
        <source>To ask for a type, write `{&quot;type&quot;: &quot;string&quot;}`, for example.</source>
        <translation>要指定类型，可以写成 `{&quot;type&quot;: &quot;string&quot;}` 这样。</translation>
    </message>
    <message>
        <source>`%1` must be %2.</source>
        <extracomment>%1 = keyword; %2 = wanted</extracomment>
        <translation>`%1` 必须是 %L2。</translation>
    </message>
    <message>
        <source>In %1, `%2` means nothing beside `$ref`.</source>
        <extracomment>%1 = draft.title; %2 = keyword</extracomment>
        <translation>在 %1 中，`%2` 与 `$ref` 并列时不起作用。</translation>
    </message>
    <message>
        <source>Wrap it in `allOf`.</source>
        <translation>请用 `allOf` 把它包起来。</translation>
    </message>
    <message>
        <source>`%1` arrived in %2, and this schema is in %3.</source>
        <extracomment>%1 = keyword; %2 = known.since.title; %3 = draft.title</extracomment>
        <translation>`%1` 是 %2 才引入的，而这个 Schema 用的是 %3。</translation>
    </message>
    <message>
        <source>`%1` is null, which says nothing.</source>
        <extracomment>%1 = keyword</extracomment>
        <translation>`%1` 为 null，不表示任何约束。</translation>
    </message>
    <message>
        <source>`%1` means nothing without `%2` beside it.</source>
        <extracomment>%1 = keyword; %2 = known.needs</extracomment>
        <translation>没有 `%2` 与之并列时，`%1` 不起作用。</translation>
    </message>
    <message>
        <source>`required: true` is from draft 3.</source>
        <translation>`required: true` 是 draft 3 的写法。</translation>
    </message>
    <message>
        <source>List the key in its object&apos;s `required`.</source>
        <translation>请把该键列入所属对象的 `required`。</translation>
    </message>
    <message>
        <source>`additionalItems` means nothing unless `items` is a list.</source>
        <translation>除非 `items` 是列表，否则 `additionalItems` 不起作用。</translation>
    </message>
    <message>
        <source>`%1` is not a format of JSON Schema, so nothing checks it.</source>
        <extracomment>%1 = value</extracomment>
        <translation>`%1` 不是 JSON Schema 定义的格式，因此不会被检查。</translation>
    </message>
    <message>
        <source>`%1` is not a type.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 不是类型。</translation>
    </message>
    <message>
        <source>The types are %1.</source>
        <extracomment>%1 = known</extracomment>
        <translation>可用的类型有 %L1。</translation>
    </message>
    <message>
        <source>This `%1` leads back to itself without consuming any input.</source>
        <extracomment>%1 = cite.keyword</extracomment>
        <translation>这个 `%1` 不消耗任何输入就回到了自身。</translation>
    </message>
    <message>
        <source>A schema may refer to itself only from inside an object or an array.</source>
        <translation>Schema 只能在对象或数组内部引用自身。</translation>
    </message>
    <message>
        <source>Telling these multiples apart would make the grammar too big.</source>
        <translation>区分这些倍数会使语法过大。</translation>
    </message>
    <message>
        <source>Tracking it would make the grammar too big.</source>
        <translation>跟踪它会使语法过大。</translation>
    </message>
    <message>
        <source>Counting so many members would make the grammar too big.</source>
        <translation>对这么多成员计数会使语法过大。</translation>
    </message>
    <message>
        <source>A grammar cannot tell that a key is repeated, so it may count one twice.</source>
        <translation>语法无法判断键是否重复，因此可能把同一个键数两次。</translation>
    </message>
    <message>
        <source>An `$id` is not a valid URI: %1.</source>
        <extracomment>%1 = error</extracomment>
        <translation>某个 `$id` 不是有效的 URI：%1。</translation>
    </message>
    <message>
        <source>`%1` points to something that is not a schema.</source>
        <extracomment>%1 = reference</extracomment>
        <translation>`%1` 指向的不是 Schema。</translation>
    </message>
    <message>
        <source>The file `%1` cannot be read.</source>
        <extracomment>%1 = name</extracomment>
        <translation>无法读取文件 `%1`。</translation>
    </message>
    <message>
        <source>`%1` is not in this schema, and Maskscope never fetches a reference.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 不在这个 Schema 中，而 Maskscope 从不联网获取引用。</translation>
    </message>
    <message>
        <source>Copy the target into `$defs`, or into a file beside this one.</source>
        <translation>请把目标复制到 `$defs` 中，或复制到同一文件夹下的文件中。</translation>
    </message>
    <message>
        <source>`%1` is not in this schema.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 不在这个 Schema 中。</translation>
    </message>
    <message>
        <source>Write `#/$defs/NAME` for a definition.</source>
        <translation>引用定义请写 `#/$defs/NAME`。</translation>
    </message>
    <message>
        <source>To refer to a file, open the schema from a file in the same folder.</source>
        <translation>要引用文件，请从同一文件夹下的文件打开这个 Schema。</translation>
    </message>
    <message>
        <source>`%1` is outside the schema&apos;s folder, so it is not read.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 在 Schema 所在的文件夹之外，因此不会读取。</translation>
    </message>
    <message>
        <source>`%1` is not in this schema, nor a file in its folder.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 既不在这个 Schema 中，也不是其文件夹下的文件。</translation>
    </message>
    <message>
        <source>The file `%1` is over the limit of %2 MB.</source>
        <extracomment>%1 = name; %2 = limit</extracomment>
        <translation>文件 `%1` 超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>The file `%1` cannot be read: %2.</source>
        <extracomment>%1 = name; %2 = error</extracomment>
        <translation>无法读取文件 `%1`：%L2。</translation>
    </message>
    <message>
        <source>The reference `%1` points to nothing.</source>
        <extracomment>%1 = reference</extracomment>
        <translation>引用 `%1` 没有指向任何内容。</translation>
    </message>
    <message>
        <source>The schema needs more than the limit of %1 rules.</source>
        <extracomment>%1 = _MAX_RULES</extracomment>
        <translation>Schema 所需的规则超过了 %1 条的上限。</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>第 %1 行第 %2 列：%L3</translation>
    </message>
    <message>
        <source>%1, because it is in the wrong namespace</source>
        <translation>%L1，因为它的命名空间不对</translation>
    </message>
    <message>
        <source>%1, where %2 is expected</source>
        <translation>%L1，这里应为 %L2</translation>
    </message>
    <message>
        <source>%1 drops `%2`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会忽略 `%2`。</translation>
    </message>
    <message>
        <source>%1 refuses `%2`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会拒绝 `%2`。</translation>
    </message>
    <message>
        <source>This schema named no `type`, and now allows only %1.</source>
        <translation>这个 Schema 原本没有指定 `type`，现在只允许 %L1。</translation>
    </message>
    <message>
        <source>The targets are %1.</source>
        <extracomment>%1 = _listed(TARGETS)</extracomment>
        <translation>可用的目标有 %L1。</translation>
    </message>
    <message>
        <source>These can: %1.</source>
        <extracomment>%1 = _listed(able)</extracomment>
        <translation>以下目标可以：%L1。</translation>
    </message>
    <message>
        <source>%1 is not a Maskscope %2.</source>
        <translation>%1 不是 Maskscope 的%L2文件。</translation>
    </message>
    <message>
        <source>%1 is a %2, not a Maskscope %3.</source>
        <translation>%1 是%L2文件，而不是 Maskscope 的%L3文件。</translation>
    </message>
    <message>
        <source>The output was forced</source>
        <translation>输出被迫改写</translation>
    </message>
    <message>
        <source>The output was cut short</source>
        <translation>输出被提前截断</translation>
    </message>
    <message>
        <source>The output was made up</source>
        <translation>输出是编造的</translation>
    </message>
    <message>
        <source>The output was changed by the layout</source>
        <translation>输出因排版而改变</translation>
    </message>
    <message>
        <source>The output went round in a loop</source>
        <translation>输出陷入了循环</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translation>没有这个文件或文件夹</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translation>没有权限</translation>
    </message>
    <message>
        <source>Is a directory</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translation>文件系统是只读的</translation>
    </message>
    <message>
        <source>expecting value</source>
        <translation>这里应为一个值</translation>
    </message>
    <message>
        <source>invalid control character</source>
        <translation>含有无效的控制字符</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Grammar</source>
        <translation>语法</translation>
    </message>
    <message>
        <source>Ollama</source>
        <translation>Ollama</translation>
    </message>
    <message>
        <source>Pydantic</source>
        <translation>Pydantic</translation>
    </message>
    <message>
        <source>Regex</source>
        <translation>正则表达式</translation>
    </message>
    <message>
        <source>array</source>
        <translation>数组</translation>
    </message>
    <message>
        <source>attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>backreference</source>
        <translation>反向引用</translation>
    </message>
    <message>
        <source>batch</source>
        <translation>批量任务</translation>
    </message>
    <message>
        <source>comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>compact</source>
        <translation>紧凑</translation>
    </message>
    <message>
        <source>conditional</source>
        <translation>条件分组</translation>
    </message>
    <message>
        <source>draft</source>
        <translation>草稿</translation>
    </message>
    <message>
        <source>elements</source>
        <translation>元素</translation>
    </message>
    <message>
        <source>ends</source>
        <translation>结尾</translation>
    </message>
    <message>
        <source>future</source>
        <translation>将来</translation>
    </message>
    <message>
        <source>indented</source>
        <translation>缩进</translation>
    </message>
    <message>
        <source>lookahead</source>
        <translation>先行断言</translation>
    </message>
    <message>
        <source>lookbehind</source>
        <translation>后行断言</translation>
    </message>
    <message>
        <source>none</source>
        <translation>零个</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>past</source>
        <translation>过去</translation>
    </message>
    <message>
        <source>plug-in</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>preferences</source>
        <translation>偏好设置</translation>
    </message>
    <message>
        <source>preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>starts</source>
        <translation>开头</translation>
    </message>
    <message>
        <source>string</source>
        <translation>字符串</translation>
    </message>
    <message>
        <source>trace</source>
        <translation>轨迹</translation>
    </message>
    <message>
        <source>typographic spaces</source>
        <translation>特殊空格</translation>
    </message>
    <message>
        <source>validator</source>
        <translation>校验器</translation>
    </message>
    <message>
        <source>The server failed %1 rows in a row.</source>
        <extracomment>%1 = self._failures</extracomment>
        <translation>服务器连续 %1 行失败。</translation>
    </message>
    <message>
        <source>Resuming goes on with the next row.</source>
        <translation>继续时会从下一行开始。</translation>
    </message>
    <message>
        <source>the server at %1</source>
        <extracomment>%1 = kept.server.host</extracomment>
        <translation>位于 %1 的服务器</translation>
    </message>
    <message>
        <source>a server</source>
        <translation>某个服务器</translation>
    </message>
    <message>
        <source>To go on, choose the Server engine and its address in the run settings.</source>
        <translation>要继续，请在运行设置中选择“服务器”引擎并填写其地址。</translation>
    </message>
    <message>
        <source>This batch was begun on %1.</source>
        <extracomment>%1 = place</extracomment>
        <translation>这个批量任务是在%L1上开始的。</translation>
    </message>
    <message>
        <source>The guard checks `%1` instead.</source>
        <extracomment>%1 = keyword</extracomment>
        <translation>改由守卫检查 `%1`。</translation>
    </message>
    <message>
        <source>`%1` is valid, but the mask blocks it.</source>
        <extracomment>%1 = witness</extracomment>
        <translation>`%1` 是有效的，但被掩码屏蔽。</translation>
    </message>
    <message>
        <source>`%1` passes the mask but breaks `%2`.</source>
        <extracomment>%1 = witness; %2 = keyword</extracomment>
        <translation>`%1` 能通过掩码，但违反了 `%2`。</translation>
    </message>
    <message>
        <source>`%1` applies only to %2s, and `type` rules those out.</source>
        <extracomment>%1 = keyword; %2 = family</extracomment>
        <translation>`%1` 只适用于%L2，而 `type` 排除了这种类型。</translation>
    </message>
    <message>
        <source>`%1` is above `%2`, so no %3 can be written here.</source>
        <extracomment>%1 = least; %2 = most; %3 = family</extracomment>
        <translation>`%1` 大于 `%2`，因此这里写不出任何%L3。</translation>
    </message>
    <message>
        <source>No value in `enum` has this `type`, so nothing can be written here.</source>
        <translation>`enum` 中没有任何值属于这个 `type`，因此这里什么都写不出。</translation>
    </message>
    <message>
        <source>A pattern takes no slashes around it.</source>
        <translation>模式两侧不需要斜杠。</translation>
    </message>
    <message>
        <source>These are matched as text.</source>
        <translation>这些斜杠会被当作文本来匹配。</translation>
    </message>
    <message>
        <source>Remove the slashes</source>
        <translation>删除斜杠</translation>
    </message>
    <message>
        <source>In a JSON string, `\b` is a backspace.</source>
        <translation>在 JSON 字符串中，`\b` 是退格符。</translation>
    </message>
    <message>
        <source>A word boundary is `\\b`.</source>
        <translation>单词边界应写作 `\\b`。</translation>
    </message>
    <message>
        <source>Make it a word boundary</source>
        <translation>改为单词边界</translation>
    </message>
    <message>
        <source>For a length over %1, the mask stops counting at the first escape, such as `\n`.</source>
        <extracomment>%1 = MAX_COUNTED_WITH_ESCAPES</extracomment>
        <translation>长度超过 %1 时，掩码遇到第一个转义序列（如 `\n`）就不再计数。</translation>
    </message>
    <message>
        <source>Validating ran past the limit of %1 seconds.</source>
        <extracomment>%1 = VALIDATE_SECONDS</extracomment>
        <translation>校验超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>no match</source>
        <translation>no match</translation>
    </message>
    <message>
        <source>another type</source>
        <translation>another type</translation>
    </message>
    <message>
        <source>another format</source>
        <translation>another format</translation>
    </message>
    <message>
        <source>no multiple</source>
        <translation>no multiple</translation>
    </message>
    <message>
        <source>a repeat</source>
        <translation>a repeat</translation>
    </message>
    <message>
        <source>another name</source>
        <translation>another name</translation>
    </message>
    <message>
        <source>%1 is not one of %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 不是 %2 之一。</translation>
    </message>
    <message>
        <source>%1 is not %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 不是 %2。</translation>
    </message>
    <message>
        <source>%1 is below the minimum of %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 小于最小值 %2。</translation>
    </message>
    <message>
        <source>%1 is above the maximum of %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 大于最大值 %2。</translation>
    </message>
    <message>
        <source>%1 is not above %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 不大于 %2。</translation>
    </message>
    <message>
        <source>%1 is not below %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 不小于 %2。</translation>
    </message>
    <message>
        <source>%1 is not a multiple of %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 不是 %2 的倍数。</translation>
    </message>
    <message>
        <source>The string&apos;s length is %1, below the minimum of %2.</source>
        <extracomment>%1 = size; %2 = limit</extracomment>
        <translation>字符串长度为 %1，小于最小值 %2。</translation>
    </message>
    <message>
        <source>The string&apos;s length is %1, above the maximum of %2.</source>
        <extracomment>%1 = size; %2 = limit</extracomment>
        <translation>字符串长度为 %1，大于最大值 %2。</translation>
    </message>
    <message>
        <source>%1 does not match the pattern %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 不匹配模式 %2。</translation>
    </message>
    <message>
        <source>%1 is not in the format %2.</source>
        <extracomment>%1 = value; %2 = limit</extracomment>
        <translation>%1 不符合格式 %2。</translation>
    </message>
    <message>
        <source>The array&apos;s length is %1, below the minimum of %2.</source>
        <extracomment>%1 = size; %2 = limit</extracomment>
        <translation>数组长度为 %1，小于最小值 %2。</translation>
    </message>
    <message>
        <source>The array&apos;s length is %1, above the maximum of %2.</source>
        <extracomment>%1 = size; %2 = limit</extracomment>
        <translation>数组长度为 %1，大于最大值 %2。</translation>
    </message>
    <message>
        <source>%1 repeats an earlier item.</source>
        <extracomment>%1 = value</extracomment>
        <translation>%1 与前面的元素重复。</translation>
    </message>
    <message>
        <source>No item matches `contains`.</source>
        <translation>没有元素匹配 `contains`。</translation>
    </message>
    <message>
        <source>Fewer items than %1 match `contains`.</source>
        <extracomment>%1 = limit</extracomment>
        <translation>匹配 `contains` 的元素少于 %1 个。</translation>
    </message>
    <message>
        <source>More items than %1 match `contains`.</source>
        <extracomment>%1 = limit</extracomment>
        <translation>匹配 `contains` 的元素多于 %1 个。</translation>
    </message>
    <message>
        <source>The number of keys is %1, below the minimum of %2.</source>
        <extracomment>%1 = size; %2 = limit</extracomment>
        <translation>键的数量为 %1，小于最小值 %2。</translation>
    </message>
    <message>
        <source>The number of keys is %1, above the maximum of %2.</source>
        <extracomment>%1 = size; %2 = limit</extracomment>
        <translation>键的数量为 %1，大于最大值 %2。</translation>
    </message>
    <message>
        <source>The key %1 does not match `propertyNames`.</source>
        <extracomment>%1 = value</extracomment>
        <translation>键 %1 不匹配 `propertyNames`。</translation>
    </message>
    <message>
        <source>%1 matches the schema under `not`.</source>
        <extracomment>%1 = value</extracomment>
        <translation>%1 匹配了 `not` 之下的 Schema。</translation>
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
        <source>The key `%1` is not allowed.</source>
        <extracomment>%1 = path[-1]</extracomment>
        <translation>不允许出现键 `%1`。</translation>
    </message>
    <message>
        <source>No value is allowed here.</source>
        <translation>这里不允许任何值。</translation>
    </message>
    <message>
        <source>%1 is not of type %2.</source>
        <extracomment>%1 = _quote(value); %2 = &apos; or &apos;.join((f&apos;`{name}`&apos; for name in limit))</extracomment>
        <translation>%1 不是 %L2 类型。</translation>
    </message>
    <message>
        <source>The object lacks %1.</source>
        <extracomment>%1 = &apos;, &apos;.join((f&apos;`{name}`&apos; for name in missing))</extracomment>
        <translation>对象缺少 %L1。</translation>
    </message>
    <message>
        <source>The object has `%1`, so it needs `%2`.</source>
        <extracomment>%1 = key; %2 = other</extracomment>
        <translation>对象含有 `%1`，因此还需要 `%2`。</translation>
    </message>
    <message>
        <source>more than one</source>
        <translation>不止一个</translation>
    </message>
    <message>
        <source>%1 matches %2 of the schemas under `%3`.</source>
        <extracomment>%1 = _quote(value); %2 = count; %3 = keyword</extracomment>
        <translation>`%3` 之下与 %1 匹配的 Schema 有%L2。</translation>
    </message>
    <message>
        <source>XGrammar cannot compile this constraint: %1.</source>
        <extracomment>%1 = cause</extracomment>
        <translation>XGrammar 无法编译这个约束：%1。</translation>
    </message>
    <message>
        <source>This is nested deeper than the limit of %1.</source>
        <extracomment>%1 = MAX_NESTING</extracomment>
        <translation>这里的嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>Read as a %1 literal.</source>
        <extracomment>%1 = dialect</extracomment>
        <translation>已按 %1 字面量读取。</translation>
    </message>
    <message>
        <source>Skipped the code before the value.</source>
        <translation>已跳过值之前的代码。</translation>
    </message>
    <message>
        <source>Nothing was run.</source>
        <translation>没有运行任何代码。</translation>
    </message>
    <message>
        <source>Skipped %1.</source>
        <extracomment>%1 = filler.lastgroup.replace(&apos;_&apos;, &apos; &apos;)</extracomment>
        <translation>已跳过%L1。</translation>
    </message>
    <message>
        <source>Read the arguments of the call.</source>
        <translation>已读取调用的参数。</translation>
    </message>
    <message>
        <source>Skipped trailing commas.</source>
        <translation>已跳过末尾多余的逗号。</translation>
    </message>
    <message>
        <source>`%1` after the key `%2`</source>
        <extracomment>%1 = separator; %2 = name</extracomment>
        <translation>键 `%2` 之后的 `%1`</translation>
    </message>
    <message>
        <source>The key `%1` is already on line %2, with another value.</source>
        <extracomment>%1 = name; %2 = line</extracomment>
        <translation>键 `%1` 已出现在第 %2 行，且值不同。</translation>
    </message>
    <message>
        <source>Remove one of them.</source>
        <translation>请删除其中一个。</translation>
    </message>
    <message>
        <source>Skipped a repeat of the key `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>已跳过重复的键 `%1`。</translation>
    </message>
    <message>
        <source>a key in quotes</source>
        <translation>带引号的键</translation>
    </message>
    <message>
        <source>Beside `%1`, `\b` could be a word boundary or a backspace.</source>
        <extracomment>%1 = stray[0]</extracomment>
        <translation>与 `%1` 同时出现时，`\b` 既可能是单词边界，也可能是退格符。</translation>
    </message>
    <message>
        <source>Double each backslash that is meant for a pattern.</source>
        <translation>请把用于模式的每个反斜杠写成两个。</translation>
    </message>
    <message>
        <source>Kept the single backslash of escapes that JSON lacks, such as `\d`.</source>
        <translation>对于 JSON 中没有的转义（如 `\d`），已保留其单个反斜杠。</translation>
    </message>
    <message>
        <source>`%1` is not a number that JSON can hold.</source>
        <extracomment>%1 = word[:40]</extracomment>
        <translation>`%1` 不是 JSON 能表示的数字。</translation>
    </message>
    <message>
        <source>`%1` is not a JSON value.</source>
        <extracomment>%1 = word[:40]</extracomment>
        <translation>`%1` 不是 JSON 值。</translation>
    </message>
    <message>
        <source>Put text in quotes.</source>
        <translation>文本请加上引号。</translation>
    </message>
    <message>
        <source>Names and calls are not looked up, because nothing is run.</source>
        <translation>不会运行任何代码，因此不会解析名称和调用。</translation>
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
        <source>Expected %1, but the text ends here.</source>
        <extracomment>%1 = expected</extracomment>
        <translation>这里应为 %L1，但文本已经结束。</translation>
    </message>
    <message>
        <source>Type `%1` in its place.</source>
        <extracomment>%1 = _LOOKALIKES[found]</extracomment>
        <translation>请在该处改输入 `%1`。</translation>
    </message>
    <message>
        <source>the character U+%1</source>
        <extracomment>%1 = ord(found)</extracomment>
        <translation>字符 U+%1</translation>
    </message>
    <message>
        <source>Expected %1, but found %2.</source>
        <extracomment>%1 = expected; %2 = shown</extracomment>
        <translation>这里应为 %L1，实际却是 %L2。</translation>
    </message>
    <message>
        <source>A `%1` is missing.</source>
        <extracomment>%1 = closer</extracomment>
        <translation>缺少一个 `%1`。</translation>
    </message>
    <message>
        <source>`%1` to close the `%2` on line %3</source>
        <extracomment>%1 = closer; %2 = self._text[opening]; %3 = line</extracomment>
        <translation>用于闭合第 %3 行 `%2` 的 `%1`</translation>
    </message>
    <message>
        <source>`,` or `%1`</source>
        <extracomment>%1 = closer</extracomment>
        <translation>`,` 或 `%1`</translation>
    </message>
    <message>
        <source>Is a comma missing on line %1?</source>
        <extracomment>%1 = line</extracomment>
        <translation>第 %1 行是不是少了逗号？</translation>
    </message>
    <message>
        <source>These keys have no `{` before them.</source>
        <translation>这些键前面没有 `{`。</translation>
    </message>
    <message>
        <source>Put `{` and `}` around them.</source>
        <translation>请用 `{` 和 `}` 把它们括起来。</translation>
    </message>
    <message>
        <source>There is more text after the value that ends on line %1.</source>
        <extracomment>%1 = line</extracomment>
        <translation>值在第 %1 行结束，之后还有多余的文本。</translation>
    </message>
    <message>
        <source>Remove it, or check for a bracket that closes too early.</source>
        <translation>请删除它，或检查是否有括号过早闭合。</translation>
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
        <source>This request holds a constraint of the kind `%1`, not a JSON Schema.</source>
        <extracomment>%1 = payload.holds</extracomment>
        <translation>这个请求中的约束是 `%1` 类型，而不是 JSON Schema。</translation>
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
        <source>The constraint is larger than the limit of %1 MB.</source>
        <extracomment>%1 = limit</extracomment>
        <translation>约束超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>This is %1, not a JSON Schema.</source>
        <extracomment>%1 = language</extracomment>
        <translation>这是 %L1，而不是 JSON Schema。</translation>
    </message>
    <message>
        <source>The schema is empty.</source>
        <translation>Schema 是空的。</translation>
    </message>
    <message>
        <source>The simplest is `{&quot;type&quot;: &quot;object&quot;}`.</source>
        <translation>最简单的写法是 `{&quot;type&quot;: &quot;object&quot;}`。</translation>
    </message>
    <message>
        <source>Remove it, or put the schema in a code fence.</source>
        <translation>请删除它，或把 Schema 放进代码块。</translation>
    </message>
    <message>
        <source>There is text before the schema.</source>
        <translation>Schema 之前有多余的文本。</translation>
    </message>
    <message>
        <source>If it is a regex or a grammar, choose that kind.</source>
        <translation>如果它是正则表达式或语法，请选择相应的类型。</translation>
    </message>
    <message>
        <source>This is not a schema in JSON or YAML.</source>
        <translation>这不是 JSON 或 YAML 形式的 Schema。</translation>
    </message>
    <message>
        <source>For a choice of values, choose the kind `choice`, or write `{&quot;enum&quot;: [...]}`.</source>
        <translation>要在几个值中选一个，请选择 `choice` 类型，或写成 `{&quot;enum&quot;: [...]}`。</translation>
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
        <source>Edited</source>
        <translation>修改后</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>First</source>
        <translation>首次</translation>
    </message>
    <message>
        <source>Native</source>
        <translation>原生</translation>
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
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Workload</source>
        <translation>任务</translation>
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
        <source>Took the constraint from `%1`.</source>
        <extracomment>%1 = name_of(path)</extracomment>
        <translation>已从 `%1` 中取出约束。</translation>
    </message>
    <message>
        <source>Read the JSON inside the string.</source>
        <translation>已读取字符串中的 JSON。</translation>
    </message>
    <message>
        <source>This request has two constraints, `%1` and `%2`.</source>
        <extracomment>%1 = first; %2 = second</extracomment>
        <translation>这个请求有两个约束：`%1` 和 `%2`。</translation>
    </message>
    <message>
        <source>This looks like an API request, but it holds no schema, regex or grammar.</source>
        <translation>这看起来是 API 请求，但其中没有 Schema、正则表达式或语法。</translation>
    </message>
    <message>
        <source>For any JSON object, use the schema `{&quot;type&quot;: &quot;object&quot;}`.</source>
        <translation>要允许任意 JSON 对象，请使用 Schema `{&quot;type&quot;: &quot;object&quot;}`。</translation>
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
        <source>Close it with `%1`, and write any line break inside it as `\n`.</source>
        <extracomment>%1 = quote</extracomment>
        <translation>请用 `%1` 闭合它，并把其中的换行写成 `\n`。</translation>
    </message>
    <message>
        <source>This string is never closed.</source>
        <translation>这个字符串没有闭合。</translation>
    </message>
    <message>
        <source>additionalItems additionalProperties allOf anyOf contains else if items not oneOf</source>
        <translation>additionalItems additionalProperties allOf anyOf contains else if items not oneOf</translation>
    </message>
    <message>
        <source>prefixItems propertyNames then unevaluatedItems unevaluatedProperties</source>
        <translation>prefixItems propertyNames then unevaluatedItems unevaluatedProperties</translation>
    </message>
    <message>
        <source>$dynamicRef $recursiveRef $ref const dependentRequired enum exclusiveMaximum</source>
        <translation>$dynamicRef $recursiveRef $ref const dependentRequired enum exclusiveMaximum</translation>
    </message>
    <message>
        <source>exclusiveMinimum format maxContains maximum maxItems maxLength maxProperties minContains</source>
        <translation>exclusiveMinimum format maxContains maximum maxItems maxLength maxProperties minContains</translation>
    </message>
    <message>
        <source>minimum minItems minLength minProperties multipleOf nullable pattern required type</source>
        <translation>minimum minItems minLength minProperties multipleOf nullable pattern required type</translation>
    </message>
    <message>
        <source>contentMediaType contentSchema default deprecated description discriminator example examples</source>
        <translation>contentMediaType contentSchema default deprecated description discriminator example examples</translation>
    </message>
    <message>
        <source>externalDocs id readOnly title writeOnly xml</source>
        <translation>externalDocs id readOnly title writeOnly xml</translation>
    </message>
    <message>
        <source>There is a second code block here, after the one on line %1.</source>
        <extracomment>%1 = line</extracomment>
        <translation>第 %1 行已有一个代码块，这里又出现了第二个。</translation>
    </message>
    <message>
        <source>This curl command sends no body.</source>
        <translation>这条 curl 命令没有发送请求体。</translation>
    </message>
    <message>
        <source>Expected `-d &apos;{...}&apos;`.</source>
        <translation>应当有 `-d &apos;{...}&apos;`。</translation>
    </message>
    <message>
        <source>This curl command reads its body from a file.</source>
        <translation>这条 curl 命令从文件读取请求体。</translation>
    </message>
    <message>
        <source>Paste or open that file.</source>
        <translation>请粘贴或打开那个文件。</translation>
    </message>
    <message>
        <source>An apostrophe inside `&apos;...&apos;` is written `&apos;\&apos;&apos;`.</source>
        <translation>`&apos;...&apos;` 中的单引号应写作 `&apos;\&apos;&apos;`。</translation>
    </message>
    <message>
        <source>This quote in the curl command is never closed.</source>
        <translation>curl 命令中的这个引号没有闭合。</translation>
    </message>
    <message>
        <source>it must be indented with spaces, and this is a tab</source>
        <translation>必须用空格缩进，而这里是制表符</translation>
    </message>
    <message>
        <source>This is not valid YAML: %1.</source>
        <extracomment>%1 = str(error).splitlines()[0]</extracomment>
        <translation>这不是有效的 YAML：%L1。</translation>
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
        <source>Keep only one.</source>
        <translation>请只保留一个。</translation>
    </message>
    <message>
        <source>The YAML tag `%1` has no meaning in JSON.</source>
        <extracomment>%1 = tag</extracomment>
        <translation>YAML 标签 `%1` 在 JSON 中没有意义。</translation>
    </message>
    <message>
        <source>`*%1` does not name a value that has ended above it.</source>
        <extracomment>%1 = event.anchor</extracomment>
        <translation>`*%1` 指向的不是上文中已结束的值。</translation>
    </message>
    <message>
        <source>For a recursive schema, use `$ref`.</source>
        <translation>递归的 Schema 请使用 `$ref`。</translation>
    </message>
    <message>
        <source>The YAML aliases expand past the limit of %1 values.</source>
        <extracomment>%1 = _MAX_ALIASED_VALUES</extracomment>
        <translation>YAML 别名展开后超过了 %1 个值的上限。</translation>
    </message>
    <message>
        <source>`%1` is not a value that JSON can hold.</source>
        <extracomment>%1 = event.value[:40]</extracomment>
        <translation>`%1` 不是 JSON 能表示的值。</translation>
    </message>
    <message>
        <source>A key must be plain text.</source>
        <translation>键必须是纯文本。</translation>
    </message>
    <message>
        <source>The key `%1` is already on line %2.</source>
        <extracomment>%1 = event.value; %2 = line</extracomment>
        <translation>键 `%1` 已出现在第 %2 行。</translation>
    </message>
    <message>
        <source>`&lt;&lt;` can merge only mappings.</source>
        <translation>`&lt;&lt;` 只能合并映射。</translation>
    </message>
    <message>
        <source>No character is named `%1`.</source>
        <extracomment>%1 = name[1]</extracomment>
        <translation>没有名为 `%1` 的字符。</translation>
    </message>
    <message>
        <source>Nothing follows this backslash.</source>
        <translation>这个反斜杠后面没有内容。</translation>
    </message>
    <message>
        <source>Write `\\` to match one.</source>
        <translation>要匹配反斜杠，请写 `\\`。</translation>
    </message>
    <message>
        <source>`\%1` needs %2 hexadecimal digits.</source>
        <extracomment>%1 = char; %2 = digit_count</extracomment>
        <translation>`\%1` 需要 %2 位十六进制数字。</translation>
    </message>
    <message>
        <source>Write `%1` for the character, or `\\` for a backslash.</source>
        <extracomment>%1 = char</extracomment>
        <translation>要表示该字符请写 `%1`，要表示反斜杠请写 `\\`。</translation>
    </message>
    <message>
        <source>`\%1` is not a known escape.</source>
        <extracomment>%1 = char</extracomment>
        <translation>`\%1` 不是已知的转义。</translation>
    </message>
    <message>
        <source>`%1` is past the last Unicode character.</source>
        <extracomment>%1 = scanner.since(start)</extracomment>
        <translation>`%1` 超出了最后一个 Unicode 字符。</translation>
    </message>
    <message>
        <source>`%1` is not a known Unicode property.</source>
        <extracomment>%1 = spelling</extracomment>
        <translation>`%1` 不是已知的 Unicode 属性。</translation>
    </message>
    <message>
        <source>Write `\[` to match a bracket.</source>
        <translation>要匹配方括号，请写 `\[`。</translation>
    </message>
    <message>
        <source>Put the lower character first, or write `\-` to match a hyphen.</source>
        <translation>请把较小的字符放在前面；要匹配连字符，请写 `\-`。</translation>
    </message>
    <message>
        <source>The range `%1` runs backwards.</source>
        <extracomment>%1 = scanner.since(start)</extracomment>
        <translation>范围 `%1` 的顺序反了。</translation>
    </message>
    <message>
        <source>`%1` is not a POSIX class.</source>
        <extracomment>%1 = named[0]</extracomment>
        <translation>`%1` 不是 POSIX 字符类。</translation>
    </message>
    <message>
        <source>This regex&apos;s state machine is too large to work out, and so to draw.</source>
        <translation>这个正则表达式的状态机太大，无法算出，也就无法绘制。</translation>
    </message>
    <message>
        <source>This regex&apos;s state machine has %1 states and %2 transitions, which is too many to read.</source>
        <extracomment>%1 = dfa.size; %2 = moves</extracomment>
        <translation>这个正则表达式的状态机有 %1 个状态和 %2 条转移，多得难以阅读。</translation>
    </message>
    <message>
        <source>Up to %1 and %2 are drawn.</source>
        <extracomment>%1 = MOST_STATES; %2 = MOST_MOVES</extracomment>
        <translation>最多绘制 %1 个状态和 %2 条转移。</translation>
    </message>
    <message>
        <source>the %1 `%2`</source>
        <extracomment>%1 = self.name; %2 = self.text</extracomment>
        <translation>%L1 `%2`</translation>
    </message>
    <message>
        <source>Write `\)` to match a bracket.</source>
        <translation>要匹配圆括号，请写 `\)`。</translation>
    </message>
    <message>
        <source>This `)` closes nothing.</source>
        <translation>这个 `)` 没有对应的左括号。</translation>
    </message>
    <message>
        <source>This count is past the limit of %1.</source>
        <extracomment>%1 = MAX_UNROLLED</extracomment>
        <translation>这个次数超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>possessive repeat</source>
        <translation>占有量词</translation>
    </message>
    <message>
        <source>Write `\%1` to match the character itself.</source>
        <extracomment>%1 = scanner.text[start]</extracomment>
        <translation>要匹配该字符本身，请写 `\%1`。</translation>
    </message>
    <message>
        <source>`%1` has nothing to repeat.</source>
        <extracomment>%1 = scanner.since(start)</extracomment>
        <translation>`%1` 前面没有可重复的内容。</translation>
    </message>
    <message>
        <source>word boundary</source>
        <translation>单词边界</translation>
    </message>
    <message>
        <source>No group `%1` ends before this reference to it.</source>
        <extracomment>%1 = name</extracomment>
        <translation>在这处引用之前，没有已结束的分组 `%1`。</translation>
    </message>
    <message>
        <source>atomic group</source>
        <translation>原子组</translation>
    </message>
    <message>
        <source>A regex cannot be recursive here.</source>
        <translation>这里的正则表达式不能递归。</translation>
    </message>
    <message>
        <source>Use a grammar.</source>
        <translation>请改用语法。</translation>
    </message>
    <message>
        <source>`%1` does not start a known kind of group.</source>
        <extracomment>%1 = scanner.since(start)</extracomment>
        <translation>`%1` 不是任何已知分组的开头。</translation>
    </message>
    <message>
        <source>Write `\(` to match a bracket.</source>
        <translation>要匹配圆括号，请写 `\(`。</translation>
    </message>
    <message>
        <source>Matching the pattern ran past the limit of %1 seconds.</source>
        <extracomment>%1 = VALIDATE_SECONDS</extracomment>
        <translation>匹配该模式超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>A repeat inside a repeat, as in `(a+)+`, is the usual cause.</source>
        <translation>通常是因为量词里又套了量词，例如 `(a+)+`。</translation>
    </message>
    <message>
        <source>The pattern&apos;s counts multiply to more than the limit of %1.</source>
        <extracomment>%1 = MAX_UNROLLED</extracomment>
        <translation>模式中各次数的乘积超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The pattern cannot be read: %1.</source>
        <extracomment>%1 = error</extracomment>
        <translation>无法读取该模式：%1。</translation>
    </message>
    <message>
        <source>The pattern is nested too deeply to match.</source>
        <translation>模式嵌套过深，无法匹配。</translation>
    </message>
    <message>
        <source>token filter</source>
        <translation>词元过滤器</translation>
    </message>
    <message>
        <source>The token filter `%1`</source>
        <extracomment>%1 = self.name</extracomment>
        <translation>词元过滤器 `%1`</translation>
    </message>
    <message>
        <source>it gave %1 flags for %2 pieces</source>
        <extracomment>%1 = flags.size; %2 = silent.size</extracomment>
        <translation>它对 %2 个片段给出了 %1 个标志</translation>
    </message>
    <message>
        <source>%1 failed (%2: %3).</source>
        <extracomment>%1 = who; %2 = type(fault).__name__; %3 = fault</extracomment>
        <translation>%L1 出错（%2：%3）。</translation>
    </message>
    <message>
        <source>%1 It is skipped.</source>
        <extracomment>%1 = error.message</extracomment>
        <translation>%L1 已跳过它。</translation>
    </message>
    <message>
        <source>So the text is not known to be valid.</source>
        <translation>因此无法确定文本是否有效。</translation>
    </message>
    <message>
        <source>No validator or token filter called `%1` is installed.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有安装名为 `%1` 的校验器或词元过滤器。</translation>
    </message>
    <message>
        <source>The validator `%1`</source>
        <extracomment>%1 = name</extracomment>
        <translation>校验器 `%1`</translation>
    </message>
    <message>
        <source>Loading the plug-in `%1`</source>
        <extracomment>%1 = entry.name</extracomment>
        <translation>加载插件 `%1`</translation>
    </message>
    <message>
        <source>its name is taken, so %1 needs another</source>
        <extracomment>%1 = entry.value</extracomment>
        <translation>名称已被占用，%1 需要另取一个</translation>
    </message>
    <message>
        <source>%1 is not one of the classes in maskscope.plugin</source>
        <extracomment>%1 = entry.value</extracomment>
        <translation>%1 不是 maskscope.plugin 中的类</translation>
    </message>
    <message>
        <source>The code overran.</source>
        <translation>代码运行超时。</translation>
    </message>
    <message>
        <source>`%1` is a `pydantic.v1.BaseModel`</source>
        <extracomment>%1 = node.name</extracomment>
        <translation>`%1` 是 `pydantic.v1.BaseModel`</translation>
    </message>
    <message>
        <source>Import from `pydantic` instead of `pydantic.v1`.</source>
        <translation>请从 `pydantic` 而不是 `pydantic.v1` 导入。</translation>
    </message>
    <message>
        <source>%1, and Maskscope reads only Pydantic 2.</source>
        <extracomment>%1 = cause</extracomment>
        <translation>%L1，而 Maskscope 只读取 Pydantic 2。</translation>
    </message>
    <message>
        <source>Derive one from `BaseModel` or `RootModel`.</source>
        <translation>请从 `BaseModel` 或 `RootModel` 派生一个类。</translation>
    </message>
    <message>
        <source>The code defines no Pydantic class.</source>
        <translation>代码没有定义 Pydantic 类。</translation>
    </message>
    <message>
        <source>The classes are %1.</source>
        <extracomment>%1 = &apos;, &apos;.join((f&apos;`{name}`&apos; for name in classes))</extracomment>
        <translation>现有的类是 %L1。</translation>
    </message>
    <message>
        <source>The code defines no Pydantic class called `%1`.</source>
        <extracomment>%1 = root</extracomment>
        <translation>代码没有定义名为 `%1` 的 Pydantic 类。</translation>
    </message>
    <message>
        <source>Value error,</source>
        <translation>Value error,</translation>
    </message>
    <message>
        <source>The code exits here.</source>
        <translation>代码在这里退出了。</translation>
    </message>
    <message>
        <source>The code raised `%1`: %2.</source>
        <extracomment>%1 = type(fault).__name__; %2 = said</extracomment>
        <translation>代码抛出了 `%1`：%2。</translation>
    </message>
    <message>
        <source>The code raised `%1`%2.</source>
        <extracomment>%1 = type(fault).__name__; %2 = said</extracomment>
        <translation>代码抛出了 `%1`%2。</translation>
    </message>
    <message>
        <source>This is not valid Python: %1.</source>
        <extracomment>%1 = error.msg</extracomment>
        <translation>这不是有效的 Python 代码：%1。</translation>
    </message>
    <message>
        <source>Python cannot parse this (%1).</source>
        <extracomment>%1 = error</extracomment>
        <translation>Python 无法解析这段代码（%1）。</translation>
    </message>
    <message>
        <source>a scheme of %1</source>
        <extracomment>%1 = &apos; or &apos;.join((f&apos;`{each}`&apos; for each in core[&apos;allowed_schemes&apos;]))</extracomment>
        <translation>协议须为 %L1</translation>
    </message>
    <message>
        <source>a %1 in the %2</source>
        <extracomment>%1 = core[&apos;type&apos;]; %2 = core[&apos;now_op&apos;]</extracomment>
        <translation>%1 须在%L2</translation>
    </message>
    <message>
        <source>the absence of a time zone</source>
        <translation>不得带时区</translation>
    </message>
    <message>
        <source>%1 in the string form</source>
        <extracomment>%1 = bound</extracomment>
        <translation>字符串形式中的 %1</translation>
    </message>
    <message>
        <source>that a string holds a number</source>
        <translation>字符串须表示数字</translation>
    </message>
    <message>
        <source>the type of the keys (`%1`)</source>
        <extracomment>%1 = keys[&apos;type&apos;]</extracomment>
        <translation>键的类型（`%1`）</translation>
    </message>
    <message>
        <source>In the window, press Run classes.</source>
        <translation>在窗口中，请点击“运行类”。</translation>
    </message>
    <message>
        <source>On the command line, name the `.py` file.</source>
        <translation>在命令行中，请指定 `.py` 文件。</translation>
    </message>
    <message>
        <source>It judges the finished output.</source>
        <translation>它会校验完成后的输出。</translation>
    </message>
    <message>
        <source>It is not running.</source>
        <translation>它没有在运行。</translation>
    </message>
    <message>
        <source>The mask cannot enforce a validator that is written as code.</source>
        <translation>掩码无法强制执行用代码写成的校验器。</translation>
    </message>
    <message>
        <source>judges the finished output</source>
        <translation>会校验完成后的输出</translation>
    </message>
    <message>
        <source>is not running to judge it</source>
        <translation>没有在运行，无法校验</translation>
    </message>
    <message>
        <source>The mask cannot enforce what the schema loses: %1.</source>
        <extracomment>%1 = rules</extracomment>
        <translation>掩码无法强制执行 Schema 中丢失的规则：%L1。</translation>
    </message>
    <message>
        <source>The class %1.</source>
        <extracomment>%1 = fate</extracomment>
        <translation>该类%L1。</translation>
    </message>
    <message>
        <source>`%1` refuses it: %2.</source>
        <extracomment>%1 = self._root; %2 = objection.message.rstrip(&apos;.&apos;)</extracomment>
        <translation>`%1` 拒绝了它：%2。</translation>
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
        <source>The stored schema is that of `%1`, not of `%2`.</source>
        <extracomment>%1 = derived.root; %2 = wanted</extracomment>
        <translation>保存的 Schema 属于 `%1`，而不是 `%2`。</translation>
    </message>
    <message>
        <source>Only the class checks</source>
        <translation>仅由类检查</translation>
    </message>
    <message>
        <source>The schema of `%1` cannot be read.</source>
        <extracomment>%1 = derived.root</extracomment>
        <translation>无法读取 `%1` 的 Schema。</translation>
    </message>
    <message>
        <source>This code does not run until you ask for that.</source>
        <translation>除非你明确要求，否则不会运行这段代码。</translation>
    </message>
    <message>
        <source>process that ran the code</source>
        <translation>运行代码的进程</translation>
    </message>
    <message>
        <source>The code ran for longer than the limit of %1 s.</source>
        <extracomment>%1 = seconds</extracomment>
        <translation>代码运行超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>It had come this far.</source>
        <translation>当时运行到了这里。</translation>
    </message>
    <message>
        <source>datamodel-code-generator cannot write this schema as classes (%1).</source>
        <extracomment>%1 = error</extracomment>
        <translation>datamodel-code-generator 无法把这个 Schema 写成类（%1）。</translation>
    </message>
    <message>
        <source>a TypeScript type.</source>
        <translation>TypeScript 类型。</translation>
    </message>
    <message>
        <source>Paste its JSON Schema</source>
        <translation>请粘贴它的 JSON Schema</translation>
    </message>
    <message>
        <source>a grammar.</source>
        <translation>语法。</translation>
    </message>
    <message>
        <source>Write its rules as `name ::= ...`, with no commas between their parts</source>
        <translation>请把规则写成 `name ::= ...`，各部分之间不加逗号</translation>
    </message>
    <message>
        <source>The regex is empty.</source>
        <translation>正则表达式是空的。</translation>
    </message>
    <message>
        <source>Type one, such as `[0-9]%1`.</source>
        <extracomment>%1 = 4</extracomment>
        <translation>请输入一个，例如 `[0-9]%1`。</translation>
    </message>
    <message>
        <source>Look for an anchor in mid-text, an empty class, or lookarounds that conflict.</source>
        <translation>请检查是否有位于文本中间的锚点、空的字符类或相互冲突的环视。</translation>
    </message>
    <message>
        <source>This regex matches nothing.</source>
        <translation>这个正则表达式不匹配任何内容。</translation>
    </message>
    <message>
        <source>Answer only with text that matches this regular expression:</source>
        <translation>Answer only with text that matches this regular expression:</translation>
    </message>
    <message>
        <source>The text breaks %1.</source>
        <extracomment>%1 = parts</extracomment>
        <translation>文本违反了%L1。</translation>
    </message>
    <message>
        <source>The regex does not allow %1 at character %2.</source>
        <extracomment>%1 = wording.name(text[at]); %2 = at + 1</extracomment>
        <translation>正则表达式不允许第 %2 个字符是 %L1。</translation>
    </message>
    <message>
        <source>The text ends without matching the regex.</source>
        <translation>文本已结束，但没有匹配正则表达式。</translation>
    </message>
    <message>
        <source>The mask cannot enforce %1, so it is checked as the text grows.</source>
        <extracomment>%1 = part.wording</extracomment>
        <translation>掩码无法强制执行%L1，因此会随着文本的生成进行检查。</translation>
    </message>
    <message>
        <source>%1 passes the mask but breaks the regex.</source>
        <extracomment>%1 = wording.quoted(witness)</extracomment>
        <translation>%L1 能通过掩码，但不符合正则表达式。</translation>
    </message>
    <message>
        <source>This is read as a regex, but looks like %1.</source>
        <extracomment>%1 = what</extracomment>
        <translation>这段内容被当作正则表达式读取，但看起来像 %L1。</translation>
    </message>
    <message>
        <source>The regex ends in white space, which the output must then have too.</source>
        <translation>正则表达式以空白字符结尾，输出也就必须带上它。</translation>
    </message>
    <message>
        <source>Drawing took longer than the limit of %1 s.</source>
        <extracomment>%1 = COMPILE_SECONDS</extracomment>
        <translation>绘制超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>Only a regex has a state machine to draw.</source>
        <translation>只有正则表达式才有状态机可以绘制。</translation>
    </message>
    <message>
        <source>Left out the final line break.</source>
        <translation>已略去末尾的换行符。</translation>
    </message>
    <message>
        <source>Write `\n` to match one.</source>
        <translation>要匹配换行符，请写 `\n`。</translation>
    </message>
    <message>
        <source>Read the pattern between the slashes.</source>
        <translation>已读取两个斜杠之间的模式。</translation>
    </message>
    <message>
        <source>Write `\/` to match a slash at its start.</source>
        <translation>要匹配开头的斜杠，请写 `\/`。</translation>
    </message>
    <message>
        <source>Only one string and its flags can be read from a call of `%1`.</source>
        <extracomment>%1 = call[1]</extracomment>
        <translation>从 `%1` 的调用中只能读取一个字符串及其标志。</translation>
    </message>
    <message>
        <source>Paste the pattern alone.</source>
        <translation>请只粘贴模式本身。</translation>
    </message>
    <message>
        <source>Read the pattern passed to `%1`.</source>
        <extracomment>%1 = call[1]</extracomment>
        <translation>已读取传给 `%1` 的模式。</translation>
    </message>
    <message>
        <source>Read the pattern inside the Python string.</source>
        <translation>已读取 Python 字符串中的模式。</translation>
    </message>
    <message>
        <source>`%1` is not a known flag.</source>
        <extracomment>%1 = word[0]</extracomment>
        <translation>`%1` 不是已知的标志。</translation>
    </message>
    <message>
        <source>Loading the kind `%1`</source>
        <extracomment>%1 = name</extracomment>
        <translation>加载约束类型 `%1`</translation>
    </message>
    <message>
        <source>This Maskscope has no kind of constraint called `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>此 Maskscope 没有名为 `%1` 的约束类型。</translation>
    </message>
    <message>
        <source>The kinds are %1.</source>
        <extracomment>%1 = names</extracomment>
        <translation>可用的类型有 %L1。</translation>
    </message>
    <message>
        <source>The constraint nests too deeply once its references are followed.</source>
        <translation>展开引用后，约束嵌套过深。</translation>
    </message>
    <message>
        <source>This structural tag matches nothing.</source>
        <translation>这个结构标签不匹配任何内容。</translation>
    </message>
    <message>
        <source>Answer in this form.</source>
        <translation>Answer in this form.</translation>
    </message>
    <message>
        <source>Replace each part in double parentheses with what it describes.</source>
        <translation>Replace each part in double parentheses with what it describes.</translation>
    </message>
    <message>
        <source>Maskscope&apos;s masks are made from text.</source>
        <translation>Maskscope 的掩码是根据文本生成的。</translation>
    </message>
    <message>
        <source>Write the token&apos;s text as a string.</source>
        <translation>请把该词元的文本写成字符串。</translation>
    </message>
    <message>
        <source>A format must be an object with a `type`.</source>
        <translation>格式必须是带有 `type` 的对象。</translation>
    </message>
    <message>
        <source>This format lacks `%1`.</source>
        <extracomment>%1 = key</extracomment>
        <translation>这个格式缺少 `%1`。</translation>
    </message>
    <message>
        <source>`%1` must be a string.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 必须是字符串。</translation>
    </message>
    <message>
        <source>Each item of `%1` must be a string.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 的每个元素都必须是字符串。</translation>
    </message>
    <message>
        <source>`%1` must be `true` or `false`.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 必须是 `true` 或 `false`。</translation>
    </message>
    <message>
        <source>`%1` must be a whole number, %2 or more.</source>
        <extracomment>%1 = key; %2 = least</extracomment>
        <translation>`%1` 必须是不小于 %2 的整数。</translation>
    </message>
    <message>
        <source>`%1` is empty.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 是空的。</translation>
    </message>
    <message>
        <source>`%1` must be a list.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 必须是列表。</translation>
    </message>
    <message>
        <source>A `token` is not supported.</source>
        <translation>不支持 `token`。</translation>
    </message>
    <message>
        <source>This holds half of a surrogate pair, which UTF-8 cannot write.</source>
        <translation>这里含有半个代理对，UTF-8 无法表示。</translation>
    </message>
    <message>
        <source>Matching it ran past the limit of %1 seconds.</source>
        <extracomment>%1 = VALIDATE_SECONDS</extracomment>
        <translation>匹配超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>More text follows where the structural tag ends.</source>
        <translation>结构标签结束之后还有多余的文本。</translation>
    </message>
    <message>
        <source>The text leaves the %1 %2.</source>
        <extracomment>%1 = part.keyword; %2 = self._where(reach)</extracomment>
        <translation>文本在%L2偏离了 %1。</translation>
    </message>
    <message>
        <source>The text runs past `max_chars` %1.</source>
        <extracomment>%1 = self._where(limit)</extracomment>
        <translation>文本在%L1超出了 `max_chars`。</translation>
    </message>
    <message>
        <source>The text may not hold %1 here.</source>
        <extracomment>%1 = quoted(word)</extracomment>
        <translation>此处的文本不能包含 %L1。</translation>
    </message>
    <message>
        <source>The structural tag needs %1 %2.</source>
        <extracomment>%1 = &apos; or &apos;.join(names); %2 = self._where(self._furthest)</extracomment>
        <translation>结构标签要求在%L2出现 %L1。</translation>
    </message>
    <message>
        <source>at character %1</source>
        <extracomment>%1 = at + 1</extracomment>
        <translation>第 %1 个字符处</translation>
    </message>
    <message>
        <source>where the text ends</source>
        <translation>文本结尾处</translation>
    </message>
    <message>
        <source>The style `%1` is not supported: Maskscope writes a schema only as JSON.</source>
        <extracomment>%1 = style</extracomment>
        <translation>不支持样式 `%1`：Maskscope 只把 Schema 写成 JSON。</translation>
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
        <source>The mask writes keys in the schema&apos;s order, and the validator takes any.</source>
        <translation>掩码按 Schema 中的顺序写出键，而校验器接受任意顺序。</translation>
    </message>
    <message>
        <source>The layout setting decides the white space here.</source>
        <translation>这里的空白字符由排版设置决定。</translation>
    </message>
    <message>
        <source>The mask cannot enforce this part of the regex, so a tag cannot hold it.</source>
        <translation>掩码无法强制执行正则表达式的这一部分，因此标签中不能包含它。</translation>
    </message>
    <message>
        <source>It works in the kind `regex`.</source>
        <translation>它在 `regex` 类型中可用。</translation>
    </message>
    <message>
        <source>`syntax` must be `ebnf` or `lark`.</source>
        <translation>`syntax` 必须是 `ebnf` 或 `lark`。</translation>
    </message>
    <message>
        <source>One is `{&quot;type&quot;: &quot;structural_tag&quot;, &quot;format&quot;: {&quot;type&quot;: &quot;const_string&quot;, &quot;value&quot;: &quot;Hi&quot;}}`.</source>
        <translation>例如 `{&quot;type&quot;: &quot;structural_tag&quot;, &quot;format&quot;: {&quot;type&quot;: &quot;const_string&quot;, &quot;value&quot;: &quot;Hi&quot;}}`。</translation>
    </message>
    <message>
        <source>The structural tag is empty.</source>
        <translation>结构标签是空的。</translation>
    </message>
    <message>
        <source>`%1` is not a field of this format.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 不是这个格式的字段。</translation>
    </message>
    <message>
        <source>`max_tokens` is not supported, since it counts tokens and not text.</source>
        <translation>不支持 `max_tokens`，因为它按词元而不是按文本计数。</translation>
    </message>
    <message>
        <source>Use `max_chars`.</source>
        <translation>请使用 `max_chars`。</translation>
    </message>
    <message>
        <source>The mask cannot both count and watch for a whole string, so it blocks the first character of each that is ruled out here, such as %1.</source>
        <extracomment>%1 = quoted(long[0][0])</extracomment>
        <translation>掩码无法一边计数一边留意整个字符串，因此会屏蔽此处每个被排除字符串的首字符，例如 %L1。</translation>
    </message>
    <message>
        <source>Each of `tags` must be a `tag`.</source>
        <translation>`tags` 的每一项都必须是 `tag`。</translation>
    </message>
    <message>
        <source>No trigger is the start of this `begin`, so the tag could never open.</source>
        <translation>没有任何触发词是这个 `begin` 的开头，因此该标签永远无法开始。</translation>
    </message>
    <message>
        <source>To keep it out of the text, move it to `excludes`.</source>
        <translation>若不想让它出现在文本中，请把它移到 `excludes`。</translation>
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
        <source>The triggers, excludes and end tags of this text are longer in all than the limit of %1 characters.</source>
        <extracomment>%1 = MAX_WATCHED_CHARACTERS</extracomment>
        <translation>这段文本的触发词、排除项和结束标签的总长度超过了 %1 个字符的上限。</translation>
    </message>
    <message>
        <source>One short trigger can open many tags.</source>
        <translation>一个简短的触发词就可以开启多个标签。</translation>
    </message>
    <message>
        <source>%1 can never fire: the text may not hold %2.</source>
        <extracomment>%1 = quoted(trigger); %2 = quoted(word)</extracomment>
        <translation>%L1 永远不会触发：文本不能包含 %L2。</translation>
    </message>
    <message>
        <source>A trigger cannot be empty.</source>
        <translation>触发词不能为空。</translation>
    </message>
    <message>
        <source>This trigger holds another, %1, so the two would compete.</source>
        <extracomment>%1 = quoted(inner)</extracomment>
        <translation>这个触发词包含另一个触发词 %L1，两者会相互冲突。</translation>
    </message>
    <message>
        <source>For no upper bound, write `-1`.</source>
        <translation>不设上限请写 `-1`。</translation>
    </message>
    <message>
        <source>`max` is less than `min`.</source>
        <translation>`max` 小于 `min`。</translation>
    </message>
    <message>
        <source>Every text holds the empty string, so it cannot be excluded.</source>
        <translation>任何文本都包含空字符串，因此不能排除它。</translation>
    </message>
    <message>
        <source>`%1` is not supported, since it works on tokens.</source>
        <extracomment>%1 = kind</extracomment>
        <translation>不支持 `%1`，因为它作用于词元。</translation>
    </message>
    <message>
        <source>`%1` is not supported: Maskscope writes a schema only as JSON.</source>
        <extracomment>%1 = kind</extracomment>
        <translation>不支持 `%1`：Maskscope 只把 Schema 写成 JSON。</translation>
    </message>
    <message>
        <source>`%1` is not a type of format.</source>
        <extracomment>%1 = kind</extracomment>
        <translation>`%1` 不是格式的类型。</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <extracomment>%1 = known</extracomment>
        <translation>你是不是想写 %L1？</translation>
    </message>
    <message>
        <source>((JSON that matches %1))</source>
        <extracomment>%1 = part.schema.native</extracomment>
        <translation>((JSON that matches %1))</translation>
    </message>
    <message>
        <source>((text that follows the %1 %2))</source>
        <extracomment>%1 = part.keyword; %2 = part.constraint.native.strip()</extracomment>
        <translation>((text that follows the %1 %2))</translation>
    </message>
    <message>
        <source>((either %1))</source>
        <extracomment>%1 = &apos; or &apos;.join(map(inner, part.parts))</extracomment>
        <translation>((either %1))</translation>
    </message>
    <message>
        <source>, which may hold %1</source>
        <extracomment>%1 = &apos; or &apos;.join(tags)</extracomment>
        <translation>, which may hold %1</translation>
    </message>
    <message>
        <source>, which may end with %1</source>
        <extracomment>%1 = &apos; or &apos;.join(tags)</extracomment>
        <translation>, which may end with %1</translation>
    </message>
    <message>
        <source>of at most %1 characters</source>
        <extracomment>%1 = part.longest</extracomment>
        <translation>of at most %1 characters</translation>
    </message>
    <message>
        <source>((any text%1%2))</source>
        <extracomment>%1 = length; %2 = holding if tags else &apos;&apos;</extracomment>
        <translation>((any text%1%2))</translation>
    </message>
    <message>
        <source>%1 or more times</source>
        <extracomment>%1 = least</extracomment>
        <translation>%1 or more times</translation>
    </message>
    <message>
        <source>%1 times</source>
        <extracomment>%1 = least</extracomment>
        <translation>%1 times</translation>
    </message>
    <message>
        <source>%1 to %2 times</source>
        <extracomment>%1 = least; %2 = most</extracomment>
        <translation>%1 to %2 times</translation>
    </message>
    <message>
        <source>APIs refuse a tool&apos;s name that holds spaces or symbols.</source>
        <translation>API 会拒绝含有空格或符号的工具名。</translation>
    </message>
    <message>
        <source>Use `_` or `-`.</source>
        <translation>请使用 `_` 或 `-`。</translation>
    </message>
    <message>
        <source>`%1` has no description, which is what a model chooses a tool by.</source>
        <extracomment>%1 = each.name</extracomment>
        <translation>`%1` 没有描述，而模型正是根据描述来选择工具的。</translation>
    </message>
    <message>
        <source>The calls setting is `%1`, and it overrules `%2`.</source>
        <extracomment>%1 = calls; %2 = key</extracomment>
        <translation>调用次数设置为 `%1`，它优先于 `%2`。</translation>
    </message>
    <message>
        <source>Answer only with one call, written like this:</source>
        <translation>Answer only with one call, written like this:</translation>
    </message>
    <message>
        <source>Answer only with one or more calls, written like this:</source>
        <translation>Answer only with one or more calls, written like this:</translation>
    </message>
    <message>
        <source>Answer in words, or call a tool if one helps.</source>
        <translation>Answer in words, or call a tool if one helps.</translation>
    </message>
    <message>
        <source>A call is written like this:</source>
        <translation>A call is written like this:</translation>
    </message>
    <message>
        <source>Call a tool if one helps.</source>
        <translation>Call a tool if one helps.</translation>
    </message>
    <message>
        <source>each tool has been seen to match something</source>
        <translation>each tool has been seen to match something</translation>
    </message>
    <message>
        <source>You can call these tools:</source>
        <translation>You can call these tools:</translation>
    </message>
    <message>
        <source>If you call no tool: %1</source>
        <extracomment>%1 = self._answer.describe()</extracomment>
        <translation>If you call no tool: %1</translation>
    </message>
    <message>
        <source>The formats are %1.</source>
        <extracomment>%1 = &apos;, &apos;.join((f&apos;`{known}`&apos; for known in (AUTO, *CALL_FORMATS)))</extracomment>
        <translation>可用的格式有 %L1。</translation>
    </message>
    <message>
        <source>There is no call format called `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有名为 `%1` 的调用格式。</translation>
    </message>
    <message>
        <source>&quot;parameters&quot;: dictionary</source>
        <translation>&quot;parameters&quot;: dictionary</translation>
    </message>
    <message>
        <source>More text follows where the calls must end.</source>
        <translation>调用应当结束的位置之后还有多余的文本。</translation>
    </message>
    <message>
        <source>`SSL_CERT_FILE` names %1, from which no certificate can be read.</source>
        <extracomment>%1 = path</extracomment>
        <translation>`SSL_CERT_FILE` 指向 %1，但无法从中读取任何证书。</translation>
    </message>
    <message>
        <source>Name a PEM file, or unset the variable.</source>
        <translation>请指定一个 PEM 文件，或取消该变量。</translation>
    </message>
    <message>
        <source>The proxy that is set for this computer cannot be used.</source>
        <translation>无法使用本机设置的代理。</translation>
    </message>
    <message>
        <source>Check `HTTPS_PROXY`, `HTTP_PROXY`, `ALL_PROXY` and `NO_PROXY`.</source>
        <translation>请检查 `HTTPS_PROXY`、`HTTP_PROXY`、`ALL_PROXY` 和 `NO_PROXY`。</translation>
    </message>
    <message>
        <source>A SOCKS proxy needs the package `socksio`.</source>
        <translation>SOCKS 代理需要 `socksio` 包。</translation>
    </message>
    <message>
        <source>To trust your own authority, name its PEM file in `SSL_CERT_FILE`.</source>
        <translation>要信任自己的证书颁发机构，请在 `SSL_CERT_FILE` 中指定其 PEM 文件。</translation>
    </message>
    <message>
        <source>If the server has no TLS, start its address with `http://`.</source>
        <translation>如果服务器未启用 TLS，请让地址以 `http://` 开头。</translation>
    </message>
    <message>
        <source>More is enforced with `--rewritten`, or its box in the run settings.</source>
        <translation>使用 `--rewritten` 或勾选运行设置中的对应选项，可以强制执行更多约束。</translation>
    </message>
    <message>
        <source>`%1` goes only to OpenAI, unless you name it.</source>
        <extracomment>%1 = OPENAI_KEY_VARIABLE</extracomment>
        <translation>除非明确指定，否则 `%1` 只会发送给 OpenAI。</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>已略去</translation>
    </message>
    <message>
        <source>1 pass</source>
        <translation>1 次前向计算</translation>
    </message>
    <message>
        <source>%1 passes</source>
        <extracomment>%1 = timing.forward_passes</extracomment>
        <translation>%1 次前向计算</translation>
    </message>
    <message>
        <source>%1 s, %2 in %3%4</source>
        <extracomment>%1 = timing.seconds; %2 = token_count(timing.tokens); %3 = passes; %4 = ending</extracomment>
        <translation>%1 秒，%L2，%L3%L4</translation>
    </message>
    <message>
        <source>This run was made by another model.</source>
        <translation>这次运行来自另一个模型。</translation>
    </message>
    <message>
        <source>1 token</source>
        <translation>1 个词元</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <extracomment>%1 = count</extracomment>
        <translation>%1 个词元</translation>
    </message>
    <message>
        <source>`%1` is left for your code to fill in.</source>
        <extracomment>%1 = placeholder</extracomment>
        <translation>`%1` 留给你的代码来填写。</translation>
    </message>
    <message>
        <source>This is only the plan of a two-stage preset.</source>
        <translation>这只是两阶段预设中的计划。</translation>
    </message>
    <message>
        <source>Its items are left out.</source>
        <translation>其中的条目未包含在内。</translation>
    </message>
    <message>
        <source>The name of the key&apos;s variable may hold only capitals, digits and `_`.</source>
        <translation>密钥变量名只能包含大写字母、数字和 `_`。</translation>
    </message>
    <message>
        <source>%1 drops `%2` beside `%3`.</source>
        <extracomment>%1 = target; %2 = keyword; %3 = value</extracomment>
        <translation>与 `%3` 并列时，%L1 会忽略 `%2`。</translation>
    </message>
    <message>
        <source>%1 drops `%2` without `%3`.</source>
        <extracomment>%1 = target; %2 = keyword; %3 = value</extracomment>
        <translation>没有 `%3` 时，%L1 会忽略 `%2`。</translation>
    </message>
    <message>
        <source>%1 drops the format `%2`.</source>
        <extracomment>%1 = target; %2 = value</extracomment>
        <translation>%L1 会忽略格式 `%2`。</translation>
    </message>
    <message>
        <source>%1 refuses a `pattern` with `%2` in it.</source>
        <extracomment>%1 = target; %2 = value</extracomment>
        <translation>%L1 会拒绝含有 `%2` 的 `pattern`。</translation>
    </message>
    <message>
        <source>%1 reads `oneOf` as `anyOf`, so a value may match two branches.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 把 `oneOf` 当作 `anyOf`，因此一个值可能同时匹配两个分支。</translation>
    </message>
    <message>
        <source>%1 drops `required` for keys that are not in `properties`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>对于不在 `properties` 中的键，%L1 会忽略 `required`。</translation>
    </message>
    <message>
        <source>%1 ignores `nullable`, so null is never written.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会忽略 `nullable`，因此永远不会写出 null。</translation>
    </message>
    <message>
        <source>%1 lets `pattern` break the JSON with a bare quote, backslash or tab.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 允许 `pattern` 写出未转义的引号、反斜杠或制表符，从而破坏 JSON。</translation>
    </message>
    <message>
        <source>%1 keeps only the `properties` of the parts of `allOf`, and requires them all.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 只保留 `allOf` 各部分的 `properties`，并把它们全部视为必填。</translation>
    </message>
    <message>
        <source>%1 misreads `%2` in a `pattern`.</source>
        <extracomment>%1 = target; %2 = value</extracomment>
        <translation>%L1 会误读 `pattern` 中的 `%2`。</translation>
    </message>
    <message>
        <source>%1 refuses a `$ref` that is not a `#/` pointer.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝不是 `#/` 指针的 `$ref`。</translation>
    </message>
    <message>
        <source>%1 refuses `true` or `false` as a schema in `%2`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会拒绝在 `%2` 中用 `true` 或 `false` 作为 Schema。</translation>
    </message>
    <message>
        <source>%1 refuses `%2` when it is this large.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会拒绝这么大的 `%2`。</translation>
    </message>
    <message>
        <source>%1 drops `%2` for anything but an `integer`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>对于 `integer` 以外的类型，%L1 会忽略 `%2`。</translation>
    </message>
    <message>
        <source>%1 drops `%2` as `true` or `false`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会忽略值为 `true` 或 `false` 的 `%2`。</translation>
    </message>
    <message>
        <source>%1 refuses a `pattern` that does not run from `^` to `$`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝不以 `^` 开头、`$` 结尾的 `pattern`。</translation>
    </message>
    <message>
        <source>%1 refuses a root that is not one `object`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝不是单个 `object` 的根。</translation>
    </message>
    <message>
        <source>%1 refuses a `$ref` with anything beside it.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝与其他关键字并列的 `$ref`。</translation>
    </message>
    <message>
        <source>%1 refuses more than %2 entries of `%3` in all.</source>
        <extracomment>%1 = target; %2 = value; %3 = keyword</extracomment>
        <translation>`%3` 总共超过 %2 项时，%L1 会拒绝。</translation>
    </message>
    <message>
        <source>%1 refuses a schema without `type`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝没有 `type` 的 Schema。</translation>
    </message>
    <message>
        <source>%1 refuses an array without one schema in `items`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝 `items` 不是单个 Schema 的数组。</translation>
    </message>
    <message>
        <source>%1 refuses an object whose `additionalProperties` is not `false`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝 `additionalProperties` 不是 `false` 的对象。</translation>
    </message>
    <message>
        <source>%1 refuses a key that is not in `required`, such as `%2`.</source>
        <extracomment>%1 = target; %2 = value</extracomment>
        <translation>%L1 会拒绝不在 `required` 中的键，例如 `%2`。</translation>
    </message>
    <message>
        <source>%1 can let a fraction past `%2`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 可能允许小数越过 `%2`。</translation>
    </message>
    <message>
        <source>%1 drops a `$ref` that is not a plain `#/` pointer.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会忽略不是普通 `#/` 指针的 `$ref`。</translation>
    </message>
    <message>
        <source>%1 drops an `allOf` with two or more parts.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会忽略含有两个及以上部分的 `allOf`。</translation>
    </message>
    <message>
        <source>%1 refuses `items` as a list.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝列表形式的 `items`。</translation>
    </message>
    <message>
        <source>%1 refuses `minItems` without `items`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝没有 `items` 的 `minItems`。</translation>
    </message>
    <message>
        <source>%1 refuses a `false` schema in `properties`.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会拒绝 `properties` 中值为 `false` 的 Schema。</translation>
    </message>
    <message>
        <source>%1 refuses `%2` as `true` or `false`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会拒绝值为 `true` 或 `false` 的 `%2`。</translation>
    </message>
    <message>
        <source>%1 refuses a fraction as an integer&apos;s `%2`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会拒绝用小数作为整数的 `%2`。</translation>
    </message>
    <message>
        <source>%1 narrows `%2` to text without escapes such as `\n`.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 会把 `%2` 收窄为不含 `\n` 等转义的文本。</translation>
    </message>
    <message>
        <source>%1 skips `%2` in a `pattern`.</source>
        <extracomment>%1 = target; %2 = value</extracomment>
        <translation>%L1 会跳过 `pattern` 中的 `%2`。</translation>
    </message>
    <message>
        <source>%1 narrows `pattern` to a match of the whole string.</source>
        <extracomment>%1 = target</extracomment>
        <translation>%L1 会把 `pattern` 收窄为匹配整个字符串。</translation>
    </message>
    <message>
        <source>%1 refuses `%2` here on its XGrammar back end.</source>
        <extracomment>%1 = target; %2 = keyword</extracomment>
        <translation>%L1 的 XGrammar 后端会拒绝此处的 `%2`。</translation>
    </message>
    <message>
        <source>Unless the server is pinned to that one, it tries another.</source>
        <translation>除非服务器固定使用该后端，否则它会改用其他后端。</translation>
    </message>
    <message>
        <source>Only one call is allowed.</source>
        <translation>只允许调用一次。</translation>
    </message>
    <message>
        <source>a call</source>
        <translation>一次调用</translation>
    </message>
    <message>
        <source>The call lacks `name`.</source>
        <translation>调用缺少 `name`。</translation>
    </message>
    <message>
        <source>No tool is called `%1`.</source>
        <extracomment>%1 = shown</extracomment>
        <translation>没有名为 `%1` 的工具。</translation>
    </message>
    <message>
        <source>The nearest is `%1`.</source>
        <extracomment>%1 = nearest[0]</extracomment>
        <translation>最接近的是 `%1`。</translation>
    </message>
    <message>
        <source>the text ends</source>
        <translation>文本结尾处</translation>
    </message>
    <message>
        <source>character %1 is</source>
        <extracomment>%1 = self._at + 1</extracomment>
        <translation>第 %1 个字符处</translation>
    </message>
    <message>
        <source>The `%1` call format needs %2 where %3.</source>
        <extracomment>%1 = name; %2 = what; %3 = place</extracomment>
        <translation>`%1` 调用格式要求在%L3出现 %L2。</translation>
    </message>
    <message>
        <source>A tool is like `{&quot;name&quot;: &quot;get_time&quot;, &quot;parameters&quot;: {&quot;type&quot;: &quot;object&quot;}}`.</source>
        <translation>工具的写法形如 `{&quot;name&quot;: &quot;get_time&quot;, &quot;parameters&quot;: {&quot;type&quot;: &quot;object&quot;}}`。</translation>
    </message>
    <message>
        <source>There are no tools.</source>
        <translation>没有任何工具。</translation>
    </message>
    <message>
        <source>Paste OpenAI&apos;s or Anthropic&apos;s `tools`, or the result of an MCP `tools/list`.</source>
        <translation>请粘贴 OpenAI 或 Anthropic 的 `tools`，或 MCP `tools/list` 的结果。</translation>
    </message>
    <message>
        <source>This is not a list of tools.</source>
        <translation>这不是工具列表。</translation>
    </message>
    <message>
        <source>This list has no tool that is a function.</source>
        <translation>这个列表中没有函数类型的工具。</translation>
    </message>
    <message>
        <source>Took the tools from `%1`.</source>
        <extracomment>%1 = name_of(path)</extracomment>
        <translation>已从 `%1` 中取出工具。</translation>
    </message>
    <message>
        <source>`tool_choice` leaves only `%1`.</source>
        <extracomment>%1 = insisted[0].name</extracomment>
        <translation>`tool_choice` 只留下了 `%1`。</translation>
    </message>
    <message>
        <source>A tool of the type `%1` has no schema to constrain, so it is left out.</source>
        <extracomment>%1 = kind</extracomment>
        <translation>`%1` 类型的工具没有可用于约束的 Schema，因此已略去。</translation>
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
        <source>A tool&apos;s `name` must be text, and not empty.</source>
        <translation>工具的 `name` 必须是非空文本。</translation>
    </message>
    <message>
        <source>A tool&apos;s `description` must be a string.</source>
        <translation>工具的 `description` 必须是字符串。</translation>
    </message>
    <message>
        <source>`%1` must be a JSON Schema.</source>
        <extracomment>%1 = key</extracomment>
        <translation>`%1` 必须是 JSON Schema。</translation>
    </message>
    <message>
        <source>A tool&apos;s arguments are an object, so the `type` of `%1` must be `object`.</source>
        <extracomment>%1 = key</extracomment>
        <translation>工具的参数是一个对象，因此 `%1` 的 `type` 必须是 `object`。</translation>
    </message>
    <message>
        <source>Put the schema under `parameters`, `inputSchema` or `input_schema`.</source>
        <translation>请把 Schema 放在 `parameters`、`inputSchema` 或 `input_schema` 之下。</translation>
    </message>
    <message>
        <source>A tool&apos;s parameters are not read from `%1`.</source>
        <extracomment>%1 = key</extracomment>
        <translation>不会从 `%1` 读取工具的参数。</translation>
    </message>
    <message>
        <source>There is already a tool called `%1`, on line %2.</source>
        <extracomment>%1 = each.name; %2 = earlier.span.line</extracomment>
        <translation>第 %2 行已经有名为 `%1` 的工具。</translation>
    </message>
    <message>
        <source>A call could not tell them apart.</source>
        <translation>调用时将无法区分它们。</translation>
    </message>
    <message>
        <source>`tool_choice` asks for `%1`, and no tool has that name.</source>
        <extracomment>%1 = name[:80]</extracomment>
        <translation>`tool_choice` 指定了 `%1`，但没有这个名称的工具。</translation>
    </message>
    <message>
        <source>The plug-in `%1`</source>
        <extracomment>%1 = spec.kind</extracomment>
        <translation>插件 `%1`</translation>
    </message>
    <message>
        <source>%1 is not a built-in kind</source>
        <extracomment>%1 = translation.kind</extracomment>
        <translation>%1 不是内置的约束类型</translation>
    </message>
    <message>
        <source>This grammar has a code fence or a byte order mark around it.</source>
        <translation>这个语法外面带有代码块标记或字节顺序标记。</translation>
    </message>
    <message>
        <source>This is a wrapper around a constraint, not a JSON Schema.</source>
        <translation>这是约束的外层包装，而不是 JSON Schema。</translation>
    </message>
    <message>
        <source>Send what is under `%1`.</source>
        <extracomment>%1 = name_of(payload.path)</extracomment>
        <translation>请发送 `%1` 之下的内容。</translation>
    </message>
    <message>
        <source>Compiling the constraint</source>
        <translation>编译约束</translation>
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
        <source>Running the classes</source>
        <translation>运行类</translation>
    </message>
    <message>
        <source>Writing the classes</source>
        <translation>生成类</translation>
    </message>
    <message>
        <source>the grammar worker cannot answer %1</source>
        <extracomment>%1 = type(call).__name__</extracomment>
        <translation>语法工作进程无法响应 %1</translation>
    </message>
    <message>
        <source>Auditing the constraint</source>
        <translation>检查约束</translation>
    </message>
    <message>
        <source>Matching a text against the grammar</source>
        <translation>用语法匹配文本</translation>
    </message>
    <message>
        <source>A pattern such as `(a+)+` can take this long.</source>
        <translation>`(a+)+` 这样的模式就可能耗时这么久。</translation>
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
        <source>%1 took longer than the limit of %2 s.</source>
        <extracomment>%1 = work; %2 = seconds</extracomment>
        <translation>%L1超过了 %2 秒的时限。</translation>
    </message>
    <message>
        <source>A grammar cannot compare durations, or moments in different time zones.</source>
        <translation>语法无法比较时长，也无法比较不同时区的时刻。</translation>
    </message>
    <message>
        <source>Within a range, the mask allows no time zone and no fraction of a second.</source>
        <translation>限定了范围时，掩码不允许时区，也不允许小数秒。</translation>
    </message>
    <message>
        <source>The mask does not count the bytes that Base64 stands for.</source>
        <translation>掩码不统计 Base64 所表示的字节数。</translation>
    </message>
    <message>
        <source>The mask allows only the attributes that are declared.</source>
        <translation>掩码只允许已声明的属性。</translation>
    </message>
    <message>
        <source>It must match this XML Schema:</source>
        <translation>It must match this XML Schema:</translation>
    </message>
    <message>
        <source>: the first global element that no other uses</source>
        <translation>：它是第一个未被其他元素使用的全局元素</translation>
    </message>
    <message>
        <source>The root is `&lt;%1&gt;`%2.</source>
        <extracomment>%1 = self._root; %2 = reason</extracomment>
        <translation>根元素是 `&lt;%1&gt;`%L2。</translation>
    </message>
    <message>
        <source>this element is required, and nothing that is not abstract can stand for it</source>
        <translation>这个元素是必需的，却没有非抽象的元素可以代替它</translation>
    </message>
    <message>
        <source>this wildcard is required, and no element is declared that fits it</source>
        <translation>这个通配符是必需的，却没有声明符合它的元素</translation>
    </message>
    <message>
        <source>this `choice` is required, and has nothing to choose</source>
        <translation>这个 `choice` 是必需的，却没有可选的内容</translation>
    </message>
    <message>
        <source>The schema matches nothing: this element must hold itself without end.</source>
        <translation>Schema 不匹配任何内容：这个元素必须无穷无尽地包含自身。</translation>
    </message>
    <message>
        <source>Give it `minOccurs=&quot;0&quot;`.</source>
        <translation>请给它加上 `minOccurs=&quot;0&quot;`。</translation>
    </message>
    <message>
        <source>a value is required, and none meets this `%1`</source>
        <extracomment>%1 = keyword</extracomment>
        <translation>必须有值，却没有值能满足这个 `%1`</translation>
    </message>
    <message>
        <source>In XML Schema a pattern always matches the whole value, and `^` and `$` are ordinary characters, which the output must then have.</source>
        <translation>在 XML Schema 中，模式总是匹配整个值，`^` 和 `$` 只是普通字符，输出也就必须带上它们。</translation>
    </message>
    <message>
        <source>Remove the anchors</source>
        <translation>删除锚点</translation>
    </message>
    <message>
        <source>The mask starts with `%1`, though any global element is a valid root: %2%3.</source>
        <extracomment>%1 = root.local_name; %2 = &apos;, &apos;.join(names); %3 = &apos;…&apos; * (len(others) &gt; len(names))</extracomment>
        <translation>掩码从 `%1` 开始，不过任何全局元素都可以作为根：%L2%3。</translation>
    </message>
    <message>
        <source>A grammar cannot evaluate XPath.</source>
        <translation>语法无法对 XPath 求值。</translation>
    </message>
    <message>
        <source>This element may hold anything, and the mask allows it only text.</source>
        <translation>这个元素可以包含任何内容，而掩码只允许文本。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` with text</source>
        <extracomment>%1 = _FILLER</extracomment>
        <translation>带文本的 `&lt;%1&gt;`</translation>
    </message>
    <message>
        <source>global elements</source>
        <translation>全局元素</translation>
    </message>
    <message>
        <source>The mask allows no element in this wildcard&apos;s place.</source>
        <translation>掩码不允许在这个通配符的位置出现任何元素。</translation>
    </message>
    <message>
        <source>The mask fills this wildcard only with %1, as few as it demands.</source>
        <extracomment>%1 = written</extracomment>
        <translation>掩码只用%L1填充这个通配符，数量取其要求的最小值。</translation>
    </message>
    <message>
        <source>The mask allows only the elements that are declared.</source>
        <translation>掩码只允许已声明的元素。</translation>
    </message>
    <message>
        <source>look values up</source>
        <translation>查找值</translation>
    </message>
    <message>
        <source>keep values apart</source>
        <translation>保证值互不相同</translation>
    </message>
    <message>
        <source>A grammar cannot %1.</source>
        <extracomment>%1 = aim</extracomment>
        <translation>语法无法%L1。</translation>
    </message>
    <message>
        <source>The mask follows the declared type, whichever alternative applies.</source>
        <translation>无论适用哪个备选类型，掩码都遵循声明的类型。</translation>
    </message>
    <message>
        <source>Outside markup, `&amp;` is written `&amp;amp;` and `&lt;` is written `&amp;lt;`.</source>
        <translation>在标记之外，`&amp;` 应写作 `&amp;amp;`，`&lt;` 应写作 `&amp;lt;`。</translation>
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
        <source>%1 holds half of a surrogate pair.</source>
        <extracomment>%1 = subject</extracomment>
        <translation>%L1 含有半个代理对。</translation>
    </message>
    <message>
        <source>%1 is not XML: it does not start with a tag.</source>
        <extracomment>%1 = self._subject</extracomment>
        <translation>%L1 不是 XML：它不以标签开头。</translation>
    </message>
    <message>
        <source>%1 is not well-formed XML: %2.</source>
        <extracomment>%1 = self._subject; %2 = self._reworded(cause)</extracomment>
        <translation>%L1 不是格式良好的 XML：%L2。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` on line %2 is not closed</source>
        <extracomment>%1 = tag.name; %2 = self._excerpt.span(tag.start).line</extracomment>
        <translation>第 %2 行的 `&lt;%1&gt;` 没有闭合</translation>
    </message>
    <message>
        <source>this character cannot stand here</source>
        <translation>这个字符不能出现在这里</translation>
    </message>
    <message>
        <source>there is text outside the root element</source>
        <translation>根元素之外有文本</translation>
    </message>
    <message>
        <source>it goes on after the root element</source>
        <translation>根元素之后还有内容</translation>
    </message>
    <message>
        <source>this tag is not finished</source>
        <translation>这个标签没有写完</translation>
    </message>
    <message>
        <source>it has no element</source>
        <translation>其中没有元素</translation>
    </message>
    <message>
        <source>%1 nests deeper than the limit of %2 levels.</source>
        <extracomment>%1 = self._subject; %2 = MAX_NESTING</extracomment>
        <translation>%L1 的嵌套超过了 %2 层的上限。</translation>
    </message>
    <message>
        <source>%1 has a DOCTYPE, and DTDs and their entities are never read.</source>
        <extracomment>%1 = self._subject</extracomment>
        <translation>%L1 带有 DOCTYPE，而 DTD 及其实体从不会被读取。</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>请删除它。</translation>
    </message>
    <message>
        <source>This count lies inside another.</source>
        <translation>这个次数限制嵌套在另一个之中。</translation>
    </message>
    <message>
        <source>The mask allows every valid split between the two, and the validator, `xmlschema`, refuses some.</source>
        <translation>掩码允许两者之间所有有效的分配方式，而校验器 `xmlschema` 会拒绝其中一些。</translation>
    </message>
    <message>
        <source>The schema</source>
        <translation>Schema</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <extracomment>%1 = subject; %2 = clause(str(error))</extracomment>
        <translation>无法读取 %L1：%L2。</translation>
    </message>
    <message>
        <source>It starts with %1.</source>
        <extracomment>%1 = _OPENING_TAG</extracomment>
        <translation>它以 %1 开头。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is not in the namespace of XML Schema.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`&lt;%1&gt;` 不在 XML Schema 的命名空间中。</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` is only a part of a schema.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`&lt;%1&gt;` 只是 Schema 的一部分。</translation>
    </message>
    <message>
        <source>This is an XML document whose root is `&lt;%1&gt;`, not a schema for one.</source>
        <extracomment>%1 = name</extracomment>
        <translation>这是一份根元素为 `&lt;%1&gt;` 的 XML 文档，而不是它的 Schema。</translation>
    </message>
    <message>
        <source>A schema starts with %1.</source>
        <extracomment>%1 = _OPENING_TAG</extracomment>
        <translation>Schema 以 %1 开头。</translation>
    </message>
    <message>
        <source>another schema</source>
        <translation>另一个 Schema</translation>
    </message>
    <message>
        <source>This `%1` needs %2, and no other file is read.</source>
        <extracomment>%1 = local(element.tag); %2 = needed</extracomment>
        <translation>这个 `%1` 需要 %L2，但不会读取其他文件。</translation>
    </message>
    <message>
        <source>Copy its declarations into this schema.</source>
        <translation>请把它的声明复制到这个 Schema 中。</translation>
    </message>
    <message>
        <source>The schema is not valid: %1.</source>
        <extracomment>%1 = cause</extracomment>
        <translation>Schema 无效：%L1。</translation>
    </message>
    <message>
        <source>The schema nests too deeply once its references are followed.</source>
        <translation>展开引用后，Schema 嵌套过深。</translation>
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
        <source>For a length over %1, the mask stops counting at the first escape, such as `&amp;amp;`.</source>
        <extracomment>%1 = MAX_COUNTED_WITH_ESCAPES</extracomment>
        <translation>长度超过 %1 时，掩码遇到第一个转义序列（如 `&amp;amp;`）就不再计数。</translation>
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
        <source>The output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>The text is not known to be valid: %1.</source>
        <extracomment>%1 = clause(str(error))</extracomment>
        <translation>无法确定文本是否有效：%1。</translation>
    </message>
    <message>
        <source>the assertion `%1` is false</source>
        <extracomment>%1 = validator.path</extracomment>
        <translation>断言 `%1` 不成立</translation>
    </message>
    <message>
        <source>%1 breaks `%2`%3</source>
        <extracomment>%1 = value; %2 = local(validator.elem.tag); %3 = _limit(validator)</extracomment>
        <translation>%L1 违反了 `%2`%L3</translation>
    </message>
    <message>
        <source>%1 is not a valid %2</source>
        <extracomment>%1 = value; %2 = f&apos;`{name}`&apos; if name else &apos;value of its type&apos;</extracomment>
        <translation>%L1 不是有效的 %L2</translation>
    </message>
    <message>
        <source>value of its type</source>
        <translation>该类型的值</translation>
    </message>
    <message>
        <source>in the namespace `%1`</source>
        <extracomment>%1 = namespace</extracomment>
        <translation>位于命名空间 `%1`</translation>
    </message>
    <message>
        <source>in no namespace</source>
        <translation>不属于任何命名空间</translation>
    </message>
    <message>
        <source>the schema&apos;s is `&lt;%1&gt;`, %2</source>
        <extracomment>%1 = self._schema.root.local_name; %2 = where</extracomment>
        <translation>Schema 的根是 `&lt;%1&gt;`，%L2</translation>
    </message>
    <message>
        <source>this `&lt;%1&gt;` cannot be the root: %2</source>
        <extracomment>%1 = spot.pointer[1:]; %2 = wanted</extracomment>
        <translation>这个 `&lt;%1&gt;` 不能作为根：%L2</translation>
    </message>
    <message>
        <source>another element</source>
        <translation>其他元素</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` cannot stand here in `&lt;%2&gt;`</source>
        <extracomment>%1 = child.name; %2 = tag.name</extracomment>
        <translation>`&lt;%1&gt;` 不能出现在 `&lt;%2&gt;` 的这个位置</translation>
    </message>
    <message>
        <source>, because it is in the wrong namespace</source>
        <translation>，因为它的命名空间不对</translation>
    </message>
    <message>
        <source>, where %1 is expected</source>
        <extracomment>%1 = expected</extracomment>
        <translation>，这里应为 %L1</translation>
    </message>
    <message>
        <source>`&lt;%1&gt;` ends without %2</source>
        <extracomment>%1 = tag.name; %2 = expected or &apos;all that it must hold&apos;</extracomment>
        <translation>`&lt;%1&gt;` 结束时缺少 %L2</translation>
    </message>
    <message>
        <source>all that it must hold</source>
        <translation>必须包含的内容</translation>
    </message>
    <message>
        <source>not found</source>
        <translation>未找到</translation>
    </message>
    <message>
        <source>no element has the ID %1</source>
        <extracomment>%1 = shown</extracomment>
        <translation>没有元素的 ID 是 %L1</translation>
    </message>
    <message>
        <source>the ID %1 is taken</source>
        <extracomment>%1 = shown</extracomment>
        <translation>ID %L1 已被占用</translation>
    </message>
    <message>
        <source>matches no key</source>
        <translation>不匹配任何键</translation>
    </message>
    <message>
        <source>is there twice</source>
        <translation>出现了两次</translation>
    </message>
    <message>
        <source>%1 %2, which breaks the `%3` `%4`</source>
        <extracomment>%1 = shown; %2 = fault; %3 = cite.keyword; %4 = identity.local_name</extracomment>
        <translation>%L1 %L2，违反了 `%3` `%4`</translation>
    </message>
    <message>
        <source>, which allows %1%2</source>
        <extracomment>%1 = &apos;, &apos;.join(values[:_MOST_EXPECTED]); %2 = more</extracomment>
        <translation>，它只允许 %L1%2</translation>
    </message>
    <message>
        <source>, which is %1</source>
        <extracomment>%1 = value_name(facet.elem.get(&apos;value&apos;) or facet.elem.get(&apos;test&apos;, &apos;&apos;))</extracomment>
        <translation>，其值为 %L1</translation>
    </message>
    <message>
        <source>the %1</source>
        <extracomment>%1 = found[1].lower() or &apos;schema&apos;</extracomment>
        <translation>the %1</translation>
    </message>
    <message>
        <source>an empty value</source>
        <translation>空值</translation>
    </message>
    <message>
        <source>With more than %1 %2, the mask keeps the schema&apos;s order.</source>
        <extracomment>%1 = MOST_IN_ANY_ORDER; %2 = what</extracomment>
        <translation>%L2超过 %1 个时，掩码会保持 Schema 中的顺序。</translation>
    </message>
    <message>
        <source>%1 was forced</source>
        <extracomment>%1 = subject(wish.pointer)</extracomment>
        <translation>%1 被迫改写</translation>
    </message>
    <message>
        <source>%1, because the enum%2 has no such value.</source>
        <extracomment>%1 = model_wanted(swap); %2 = on_line(span)</extracomment>
        <translation>%L1，因为枚举%L2中没有这个值。</translation>
    </message>
    <message>
        <source>Add %1 to the enum</source>
        <extracomment>%1 = spelt(swap.wanted)</extracomment>
        <translation>把 %1 加入枚举</translation>
    </message>
    <message>
        <source>Add %1 to the choices</source>
        <extracomment>%1 = spelt(wanted)</extracomment>
        <translation>把 %1 加入选项</translation>
    </message>
    <message>
        <source>The model wanted `%1` (%2) and had to write `%3`, because the choices%4 have no such value.</source>
        <extracomment>%1 = clipped(wanted); %2 = odds(wish); %3 = clipped(written); %4 = on_line(span)</extracomment>
        <translation>模型想写 `%1`（%L2），却只能写 `%3`，因为选项%L4中没有这个值。</translation>
    </message>
    <message>
        <source>%1 came sooner than the model expected</source>
        <extracomment>%1 = wish.pointer</extracomment>
        <translation>%1 出现得比模型预想的早</translation>
    </message>
    <message>
        <source>The model wanted `%1` next (%2), but keys are written in the schema&apos;s order, and `%3`%4 is ahead of it.</source>
        <extracomment>%1 = clipped(wanted); %2 = odds(wish, wanted); %3 = clipped(written); %4 = on_line(span)</extracomment>
        <translation>模型接下来想写 `%1`（%L2），但键是按 Schema 中的顺序写出的，而 `%3`%L4排在它前面。</translation>
    </message>
    <message>
        <source>Put %1 before %2</source>
        <extracomment>%1 = spelt(wanted); %2 = spelt(written)</extracomment>
        <translation>把 %1 放到 %2 之前</translation>
    </message>
    <message>
        <source>%1 is not the name that the model expected</source>
        <extracomment>%1 = wish.pointer</extracomment>
        <translation>%1 不是模型预想的名称</translation>
    </message>
    <message>
        <source>The model wanted the key `%1` (%2) where the schema has `%3`%4.</source>
        <extracomment>%1 = clipped(wanted); %2 = odds(wish, wanted); %3 = clipped(written); %4 = on_line(span)</extracomment>
        <translation>模型想写的键是 `%1`（%L2），而 Schema 中是 `%3`%L4。</translation>
    </message>
    <message>
        <source>Rename it to %1</source>
        <extracomment>%1 = spelt(wanted)</extracomment>
        <translation>改名为 %1</translation>
    </message>
    <message>
        <source>%1 was cut short</source>
        <extracomment>%1 = subject(wish.pointer)</extracomment>
        <translation>%1 被提前截断</translation>
    </message>
    <message>
        <source>%1, because of `%2`%3.</source>
        <extracomment>%1 = model_wanted(swap); %2 = keyword; %3 = on_line(span)</extracomment>
        <translation>%L1，原因是 `%2`%L3。</translation>
    </message>
    <message>
        <source>Allow fractions</source>
        <translation>允许小数</translation>
    </message>
    <message>
        <source>Raise %1 to %2</source>
        <extracomment>%1 = keyword; %2 = limit</extracomment>
        <translation>把 %1 提高到 %2</translation>
    </message>
    <message>
        <source>Lower %1 to %2</source>
        <extracomment>%1 = keyword; %2 = limit</extracomment>
        <translation>把 %1 降低到 %2</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <extracomment>%1 = keyword</extracomment>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>The model wanted to add an item (%1), and `maxItems`%2 ended the list at %3.</source>
        <extracomment>%1 = odds(wish); %2 = on_line(span); %3 = count</extracomment>
        <translation>模型还想添加元素（%L1），但 `maxItems`%L2使列表止于 %3 个。</translation>
    </message>
    <message>
        <source>Raise maxItems to %1</source>
        <extracomment>%1 = 2 * count</extracomment>
        <translation>把 maxItems 提高到 %1</translation>
    </message>
    <message>
        <source>the constraint</source>
        <translation>约束</translation>
    </message>
    <message>
        <source>After `%1` the model wanted `%2` (%3), which %4%5 does not allow.</source>
        <extracomment>%1 = before; %2 = clipped(wanted); %3 = odds(wish); %4 = rule; %5 = on_line(why.span)</extracomment>
        <translation>在 `%1` 之后，模型想写 `%2`（%L3），但 %L4%L5 不允许。</translation>
    </message>
    <message>
        <source>%1 went round in a loop</source>
        <extracomment>%1 = subject(pointer)</extracomment>
        <translation>%1 陷入了循环</translation>
    </message>
    <message>
        <source>The model wrote `%1` %2 times in a row, and stopped only at a limit.</source>
        <extracomment>%1 = unit; %2 = loop.rounds</extracomment>
        <translation>模型连续写了 %2 次 `%1`，直到达到上限才停下。</translation>
    </message>
    <message>
        <source>The constraint%1 lets it repeat.</source>
        <extracomment>%1 = on_line(span)</extracomment>
        <translation>约束%L1允许它不断重复。</translation>
    </message>
    <message>
        <source>Set the repetition penalty to %1</source>
        <extracomment>%1 = penalty</extracomment>
        <translation>把重复惩罚设为 %1</translation>
    </message>
    <message>
        <source>Require unique items</source>
        <translation>要求元素互不相同</translation>
    </message>
    <message>
        <source>not specified</source>
        <translation>not specified</translation>
    </message>
    <message>
        <source>%1 was made up</source>
        <extracomment>%1 = subject(wish.pointer)</extracomment>
        <translation>%1 是编造的</translation>
    </message>
    <message>
        <source>%1, because the schema%2 demands a value.</source>
        <extracomment>%1 = model_wanted(swap); %2 = on_line(span)</extracomment>
        <translation>%L1，因为 Schema%L2要求必须有值。</translation>
    </message>
    <message>
        <source>Allow null</source>
        <translation>允许 null</translation>
    </message>
    <message>
        <source>%1 was changed by the layout</source>
        <extracomment>%1 = subject(pointer)</extracomment>
        <translation>%1 因排版而改变</translation>
    </message>
    <message>
        <source>The schema%1 allows both, but the %2 layout masked the model&apos;s own spacing.</source>
        <extracomment>%1 = on_line(span); %2 = layout</extracomment>
        <translation>Schema%L1对两者都允许，但“%L2”排版屏蔽了模型自己的空白写法。</translation>
    </message>
    <message>
        <source>Use the free layout</source>
        <translation>改用自由排版</translation>
    </message>
    <message>
        <source>The model wanted to think first</source>
        <translation>模型想先思考</translation>
    </message>
    <message>
        <source>The model wanted to talk first</source>
        <translation>模型想先说几句</translation>
    </message>
    <message>
        <source>It would have begun with `%1`, but the constraint%2 masked %3 of the probability at the first token, and made it answer at once.</source>
        <extracomment>%1 = clipped(wanted, goes_on=not wish.probe.ended); %2 = on_line(span); %3 = wish.bend.step.pressure</extracomment>
        <translation>它本想以 `%1` 开头，但约束%L2在第一个词元处屏蔽了 %3 的概率，迫使它立即作答。</translation>
    </message>
    <message>
        <source>Add a &quot;reasoning&quot; field first</source>
        <translation>在最前面添加 &quot;reasoning&quot; 字段</translation>
    </message>
    <message>
        <source>The model wanted another tool</source>
        <translation>模型想用另一个工具</translation>
    </message>
    <message>
        <source>%1, because the list%2 has no such tool.</source>
        <extracomment>%1 = model_wanted(swap); %2 = on_line(tools.span)</extracomment>
        <translation>%L1，因为列表%L2中没有这个工具。</translation>
    </message>
    <message>
        <source>Rename %1 to %2</source>
        <extracomment>%1 = spelt(swap.written); %2 = spelt(swap.wanted)</extracomment>
        <translation>把 %1 改名为 %2</translation>
    </message>
    <message>
        <source>Describe the constraint</source>
        <translation>描述约束</translation>
    </message>
    <message>
        <source>on line %1</source>
        <extracomment>%1 = span.line</extracomment>
        <translation>（第 %1 行）</translation>
    </message>
    <message>
        <source>The model wanted `%1` (%2) and had to write `%3`</source>
        <extracomment>%1 = wanted; %2 = odds(swap.wish, wanted); %3 = written</extracomment>
        <translation>模型想写 `%1`（%L2），却只能写 `%3`</translation>
    </message>
    <message>
        <source>%1 for `%2`</source>
        <extracomment>%1 = wanted.probability; %2 = token</extracomment>
        <translation>`%2` 的概率为 %1</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <extracomment>%1 = path; %2 = limit / 1000000.0</extracomment>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>%1 is not UTF-8 or UTF-16 text: see line %2.</source>
        <extracomment>%1 = path; %2 = line</extracomment>
        <translation>%1 不是 UTF-8 或 UTF-16 文本：见第 %2 行。</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>%1 looks like UTF-16 without a byte order mark.</source>
        <extracomment>%1 = path</extracomment>
        <translation>%1 看起来是没有字节顺序标记的 UTF-16。</translation>
    </message>
    <message>
        <source>Cannot write %1: the disk is full.</source>
        <extracomment>%1 = path</extracomment>
        <translation>无法写入 %1：磁盘已满。</translation>
    </message>
    <message>
        <source>Free some space.</source>
        <translation>请释放一些空间。</translation>
    </message>
    <message>
        <source>Cannot write %1: a file stands where a folder should be.</source>
        <extracomment>%1 = path</extracomment>
        <translation>无法写入 %1：本应是文件夹的位置上有一个文件。</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <extracomment>%1 = path; %2 = error.strerror or error</extracomment>
        <translation>无法写入 %1：%L2。</translation>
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
        <source>The bundled ones are %1.</source>
        <extracomment>%1 = &apos;, &apos;.join(shipped)</extracomment>
        <translation>内置的有 %1。</translation>
    </message>
    <message>
        <source>There is no file or bundled preset called `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有名为 `%1` 的文件或内置预设。</translation>
    </message>
    <message>
        <source>maskscope.</source>
        <translation>maskscope.</translation>
    </message>
    <message>
        <source>`version` must be a whole number from 1</source>
        <translation>`version` 必须是从 1 起的整数</translation>
    </message>
    <message>
        <source>%1 is a version %2 %3, and this Maskscope reads up to version %4.</source>
        <extracomment>%1 = path; %2 = version; %3 = self.name; %4 = self.version</extracomment>
        <translation>%1 是第 %2 版的%L3，而此 Maskscope 最高只能读取第 %4 版。</translation>
    </message>
    <message>
        <source>Update Maskscope to open it.</source>
        <translation>请更新 Maskscope 后再打开。</translation>
    </message>
    <message>
        <source>at `%1`, %2</source>
        <extracomment>%1 = place; %2 = first[&apos;msg&apos;]</extracomment>
        <translation>在 `%1` 处，%L2</translation>
    </message>
    <message>
        <source>%1 at line %2, column %3</source>
        <extracomment>%1 = error.msg.removesuffix(&apos; at&apos;); %2 = error.lineno; %3 = error.colno</extracomment>
        <translation>第 %2 行第 %3 列：%1</translation>
    </message>
    <message>
        <source>a value is too deep or too long</source>
        <translation>某个值嵌套过深或过长</translation>
    </message>
    <message>
        <source>a %1, not</source>
        <extracomment>%1 = other</extracomment>
        <translation>a %1, not</translation>
    </message>
    <message>
        <source>%1 is %2 a Maskscope %3.</source>
        <extracomment>%1 = path; %2 = what; %3 = self.name</extracomment>
        <translation>%1 is %2 a Maskscope %3.</translation>
    </message>
    <message>
        <source>The %1 %2 is damaged: %3.</source>
        <extracomment>%1 = self.name; %2 = path; %3 = cause</extracomment>
        <translation>%L1 %2 已损坏：%L3。</translation>
    </message>
    <message>
        <source>%1, line %2: %3%4.</source>
        <extracomment>%1 = path; %2 = number; %3 = place; %4 = first[&apos;msg&apos;]</extracomment>
        <translation>%1 第 %2 行：%3%4。</translation>
    </message>
    <message>
        <source>%1 holds no workloads.</source>
        <extracomment>%1 = path</extracomment>
        <translation>%1 中没有测试负载。</translation>
    </message>
    <message>
        <source>Line %1, column %2:</source>
        <extracomment>%1 = self.span.line; %2 = self.span.column</extracomment>
        <translation>第 %1 行第 %2 列：</translation>
    </message>
    <message>
        <source>Maskscope met an internal fault (%1: %2).</source>
        <extracomment>%1 = type(fault).__name__; %2 = fault</extracomment>
        <translation>Maskscope 发生了内部错误（%1：%2）。</translation>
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
        <source>JSON Schema</source>
        <translation>JSON Schema</translation>
    </message>
    <message>
        <source>XML Schema</source>
        <translation>XML Schema</translation>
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
        <source>The stored schema is in use.</source>
        <translation>当前使用的是保存的 Schema。</translation>
    </message>
    <message>
        <source>The classes&apos; own validators are not running.</source>
        <translation>这些类自带的校验器没有在运行。</translation>
    </message>
    <message>
        <source>OpenVINO Model Server</source>
        <translation>OpenVINO Model Server</translation>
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
        <source>The server&apos;s address cannot be read.</source>
        <translation>无法解析服务器地址。</translation>
    </message>
    <message>
        <source>Write it like `http://localhost:8000`.</source>
        <translation>请写成 `http://localhost:8000` 这样。</translation>
    </message>
    <message>
        <source>a trace needs a branch</source>
        <translation>轨迹至少需要一个分支</translation>
    </message>
    <message>
        <source>a step&apos;s parent must come before it</source>
        <translation>步骤的父步骤必须排在它之前</translation>
    </message>
    <message>
        <source>a branch ends at a step that does not exist</source>
        <translation>某个分支结束于不存在的步骤</translation>
    </message>
    <message>
        <source>OpenVINO finds %1.</source>
        <extracomment>%1 = &apos;, &apos;.join(names)</extracomment>
        <translation>OpenVINO 找到的设备有 %1。</translation>
    </message>
    <message>
        <source>Check the driver, or use the CPU.</source>
        <translation>请检查驱动程序，或改用 CPU。</translation>
    </message>
    <message>
        <source>This machine has no %1.</source>
        <extracomment>%1 = asked</extracomment>
        <translation>本机没有 %1。</translation>
    </message>
    <message>
        <source>The model is damaged or not supported: remove it and get it again.</source>
        <translation>模型已损坏或不受支持：请移除后重新获取。</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <extracomment>%1 = what; %2 = cause_of(error)</extracomment>
        <translation>无法读取%L1：%2</translation>
    </message>
    <message>
        <source>failed while %1: %2</source>
        <extracomment>%1 = doing; %2 = cause_of(error)</extracomment>
        <translation>在%L1时出错：%2</translation>
    </message>
    <message>
        <source>The CPU %1</source>
        <extracomment>%1 = what</extracomment>
        <translation>CPU %L1</translation>
    </message>
    <message>
        <source>The %1 %2</source>
        <extracomment>%1 = device; %2 = what</extracomment>
        <translation>%L1 %L2</translation>
    </message>
    <message>
        <source>The CPU may work instead.</source>
        <translation>可以改用 CPU 试试。</translation>
    </message>
    <message>
        <source>%1 The run goes on without it.</source>
        <extracomment>%1 = error.message</extracomment>
        <translation>%L1 运行将在没有它的情况下继续。</translation>
    </message>
    <message>
        <source>the model in %1</source>
        <extracomment>%1 = folder.path</extracomment>
        <translation>位于 %1 的模型</translation>
    </message>
    <message>
        <source>%1 is damaged: %2.</source>
        <extracomment>%1 = path; %2 = error.errors()[0][&apos;msg&apos;]</extracomment>
        <translation>%1 已损坏：%L2。</translation>
    </message>
    <message>
        <source>The prefix has a character that this model has no token for.</source>
        <translation>前缀中有一个字符，此模型没有对应的词元。</translation>
    </message>
    <message>
        <source>Type less, or raise the thinking budget.</source>
        <translation>请少输入一些，或调高思考预算。</translation>
    </message>
    <message>
        <source>That text goes past the end of the thought.</source>
        <translation>这段文本超出了思考部分的结尾。</translation>
    </message>
    <message>
        <source>The prefix does not fit in the model&apos;s context.</source>
        <translation>模型的上下文容纳不下这个前缀。</translation>
    </message>
    <message>
        <source>The constraint does not allow that start.</source>
        <translation>约束不允许这样开头。</translation>
    </message>
    <message>
        <source>%1 Other spacing needs `--layout free`.</source>
        <extracomment>%1 = why.message</extracomment>
        <translation>%L1 其他空白写法需要 `--layout free`。</translation>
    </message>
    <message>
        <source>The token filter `%1` blocks it.</source>
        <extracomment>%1 = blocked[1]</extracomment>
        <translation>词元过滤器 `%1` 屏蔽了它。</translation>
    </message>
    <message>
        <source>Loading %1</source>
        <extracomment>%1 = placement.title</extracomment>
        <translation>正在加载 %1</translation>
    </message>
    <message>
        <source>This trace was made with other weights or another tokenizer than those of %1.</source>
        <extracomment>%1 = self.placement.title</extracomment>
        <translation>生成这条轨迹所用的权重或分词器与 %1 的不同。</translation>
    </message>
    <message>
        <source>Run it again to get a trace for this model.</source>
        <translation>请重新运行，以得到此模型的轨迹。</translation>
    </message>
    <message>
        <source>Compiling %1 for the %2</source>
        <extracomment>%1 = self.placement.title; %2 = self.device</extracomment>
        <translation>正在为 %2 编译 %1</translation>
    </message>
    <message>
        <source>The model does not say how many tokens its logits cover.</source>
        <translation>模型没有说明其 logits 覆盖多少个词元。</translation>
    </message>
    <message>
        <source>The native engine cannot start from a prefix.</source>
        <translation>原生引擎不能从前缀开始。</translation>
    </message>
    <message>
        <source>Use the traced engine.</source>
        <translation>请使用追踪引擎。</translation>
    </message>
    <message>
        <source>The native engine cannot think first: its constraint applies from the first token.</source>
        <translation>原生引擎不能先思考：它的约束从第一个词元起就生效。</translation>
    </message>
    <message>
        <source>Use the traced engine, or set the thinking budget to 0.</source>
        <translation>请使用追踪引擎，或把思考预算设为 0。</translation>
    </message>
    <message>
        <source>The native engine cannot apply the token filter `%1`.</source>
        <extracomment>%1 = each.name</extracomment>
        <translation>原生引擎无法应用词元过滤器 `%1`。</translation>
    </message>
    <message>
        <source>%1 The replay marks the tokens that it would have blocked.</source>
        <extracomment>%1 = message</extracomment>
        <translation>%L1 回放会标出它本应屏蔽的词元。</translation>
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
        <translation>回放已停止，因此这个输出没有轨迹。</translation>
    </message>
    <message>
        <source>%1 does not hold a stateful text-generation model.</source>
        <extracomment>%1 = folder.path</extracomment>
        <translation>%1 中没有有状态的文本生成模型。</translation>
    </message>
    <message>
        <source>Export it with the task `text-generation-with-past`.</source>
        <translation>请用任务 `text-generation-with-past` 导出它。</translation>
    </message>
    <message>
        <source>compiling the model</source>
        <translation>编译模型</translation>
    </message>
    <message>
        <source>The device property %1 must be a number of tokens: `%2`.</source>
        <extracomment>%1 = name; %2 = given</extracomment>
        <translation>设备属性 %1 必须是词元数：`%2`。</translation>
    </message>
    <message>
        <source>The NPU&apos;s lengths are fixed when it compiles: raise the device properties %1 (now %2) and %3 (now %4).</source>
        <extracomment>%1 = PROMPT_LENGTH; %2 = prompt; %3 = RESPONSE_LENGTH; %4 = response</extracomment>
        <translation>NPU 的长度在编译时就已固定：请调高设备属性 %1（当前为 %2）和 %3（当前为 %4）。</translation>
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
        <translation>压缩缓存</translation>
    </message>
    <message>
        <source>OpenVINO GenAI refuses this constraint as written: %1</source>
        <extracomment>%1 = cause_of(error)</extracomment>
        <translation>OpenVINO GenAI 不接受这样写的约束：%1</translation>
    </message>
    <message>
        <source>The traced engine rewrites it first.</source>
        <translation>追踪引擎会先改写它。</translation>
    </message>
    <message>
        <source>returned logits that are not numbers.</source>
        <translation>返回的 logits 不是数字。</translation>
    </message>
    <message>
        <source>No retry passed, so this one stands.</source>
        <translation>重试均未通过，因此保留这一次的结果。</translation>
    </message>
    <message>
        <source>Shorten the prompt, or use a model with more context.</source>
        <translation>请缩短提示词，或使用上下文更长的模型。</translation>
    </message>
    <message>
        <source>The prompt has %1 tokens, and the model&apos;s context has room for %2.</source>
        <extracomment>%1 = prompt_tokens; %2 = self.prompt_limit</extracomment>
        <translation>提示词有 %1 个词元，而模型的上下文只能容纳 %2 个。</translation>
    </message>
    <message>
        <source>After the prompt, the model&apos;s context has room for a thought of %1 tokens, and the budget is %2.</source>
        <extracomment>%1 = max(0, thought.budget + spare); %2 = thought.budget</extracomment>
        <translation>除去提示词，模型的上下文只能容纳 %1 个词元的思考，而预算是 %2 个。</translation>
    </message>
    <message>
        <source>Lower the thinking budget.</source>
        <translation>请调低思考预算。</translation>
    </message>
    <message>
        <source>The output filled the context of %1 tokens.</source>
        <extracomment>%1 = self.context</extracomment>
        <translation>输出占满了 %1 个词元的上下文。</translation>
    </message>
    <message>
        <source>The constraint took more than the limit of %1 s to compile for this model&apos;s vocabulary.</source>
        <extracomment>%1 = request.compile_seconds</extracomment>
        <translation>针对此模型的词表编译约束超过了 %1 秒的时限。</translation>
    </message>
    <message>
        <source>Simplify it, or raise the limit.</source>
        <translation>请简化约束，或调高时限。</translation>
    </message>
    <message>
        <source>The constraint does not allow token %1 of this run.</source>
        <extracomment>%1 = output.steps</extracomment>
        <translation>约束不允许这次运行的第 %1 个词元。</translation>
    </message>
    <message>
        <source>Reading the prompt</source>
        <translation>正在读取提示词</translation>
    </message>
    <message>
        <source>Reason briefly first.</source>
        <translation>Reason briefly first.</translation>
    </message>
    <message>
        <source>Then write &quot;Answer:&quot; and the answer.</source>
        <translation>Then write &quot;Answer:&quot; and the answer.</translation>
    </message>
    <message>
        <source>Let&apos;s think step by step.</source>
        <translation>Let&apos;s think step by step.</translation>
    </message>
    <message>
        <source>the tokenizer in %1</source>
        <extracomment>%1 = folder.path</extracomment>
        <translation>位于 %1 的分词器</translation>
    </message>
    <message>
        <source>The prompt is empty, and this model has no chat template.</source>
        <translation>提示词是空的，而此模型没有对话模板。</translation>
    </message>
    <message>
        <source>Go.</source>
        <translation>Go.</translation>
    </message>
    <message>
        <source>probe result</source>
        <translation>probe result</translation>
    </message>
    <message>
        <source>The tool %1</source>
        <extracomment>%1 = names[turn.answers]</extracomment>
        <translation>The tool %1</translation>
    </message>
    <message>
        <source>The tool</source>
        <translation>The tool</translation>
    </message>
    <message>
        <source>%1 returned:</source>
        <extracomment>%1 = tool</extracomment>
        <translation>%1 returned:</translation>
    </message>
    <message>
        <source>%1 cannot be written, so the compiled model is not kept.</source>
        <extracomment>%1 = folder</extracomment>
        <translation>无法写入 %1，因此不会保留编译后的模型。</translation>
    </message>
    <message>
        <source>The chat template in %1 failed: %2</source>
        <extracomment>%1 = self._path; %2 = cause_of(error)</extracomment>
        <translation>%1 中的对话模板出错：%2</translation>
    </message>
    <message>
        <source>The token limit left no room to end.</source>
        <translation>词元上限没有留下收尾的余地。</translation>
    </message>
    <message>
        <source>The model names no stop token, so no output could end.</source>
        <translation>模型没有指定停止词元，任何输出都无法结束。</translation>
    </message>
    <message>
        <source>The tokenizer&apos;s vocabulary does not match its own decoding: %1 is decoded as %2, and %3 more differ.</source>
        <extracomment>%1 = name; %2 = text; %3 = len(wrong) - 1</extracomment>
        <translation>分词器的词表与它自己的解码结果不符：%1 被解码为 %2，另有 %3 个也不一致。</translation>
    </message>
    <message>
        <source>A mask over it would be wrong.</source>
        <translation>据此生成的掩码会是错的。</translation>
    </message>
    <message>
        <source>Maskscope supports byte-level and byte-fallback vocabularies.</source>
        <translation>Maskscope 支持字节级词表和字节回退词表。</translation>
    </message>
    <message>
        <source>The model worker was asked to stop.</source>
        <translation>已要求模型工作进程停止。</translation>
    </message>
    <message>
        <source>the model worker cannot answer %1</source>
        <extracomment>%1 = type(call).__name__</extracomment>
        <translation>模型工作进程无法响应 %1</translation>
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
        <source>`maskscope models get %1` tries it again.</source>
        <extracomment>%1 = DEFAULT</extracomment>
        <translation>运行 `maskscope models get %1` 可以重试。</translation>
    </message>
    <message>
        <source>Using %1 in place of the default model.</source>
        <extracomment>%1 = FALLBACK</extracomment>
        <translation>改用 %1 代替默认模型。</translation>
    </message>
    <message>
        <source>Waiting for another download of %1</source>
        <extracomment>%1 = origin.name</extracomment>
        <translation>正在等待 %1 的另一个下载任务</translation>
    </message>
    <message>
        <source>%1 changed while it was being converted.</source>
        <extracomment>%1 = origin</extracomment>
        <translation>%1 在转换期间被改动了。</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>请重试。</translation>
    </message>
    <message>
        <source>The stored copy of %1 is damaged or out of date.</source>
        <extracomment>%1 = call.origin</extracomment>
        <translation>保存的 %1 副本已损坏或过期。</translation>
    </message>
    <message>
        <source>Converting a large model can run out of memory.</source>
        <translation>转换大模型可能会耗尽内存。</translation>
    </message>
    <message>
        <source>Cannot get %1.</source>
        <extracomment>%1 = call.origin</extracomment>
        <translation>无法获取 %1。</translation>
    </message>
    <message>
        <source>model converter</source>
        <translation>模型转换进程</translation>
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
        <source>Phi-3.5 mini</source>
        <translation>Phi-3.5 mini</translation>
    </message>
    <message>
        <source>The default for the NPU.</source>
        <translation>NPU 的默认模型。</translation>
    </message>
    <message>
        <source>The largest here.</source>
        <translation>这里最大的模型。</translation>
    </message>
    <message>
        <source>The fall-back: small, and quick on any CPU.</source>
        <translation>备用模型：体积小，在任何 CPU 上都很快。</translation>
    </message>
    <message>
        <source>Tiny: the mask does the work.</source>
        <translation>极小：主要靠掩码出力。</translation>
    </message>
    <message>
        <source>The strongest of its family.</source>
        <translation>同系列中最强的。</translation>
    </message>
    <message>
        <source>%1 is of the family `%2`, which the converter does not know.</source>
        <extracomment>%1 = label; %2 = family or &apos;unnamed&apos;</extracomment>
        <translation>%1 属于 `%2` 系列，转换器不认识这个系列。</translation>
    </message>
    <message>
        <source>Code that comes with a model is never run.</source>
        <translation>模型附带的代码从不会被运行。</translation>
    </message>
    <message>
        <source>Look for a copy in OpenVINO format.</source>
        <translation>请找一份 OpenVINO 格式的副本。</translation>
    </message>
    <message>
        <source>`%1` cannot be read (%2)</source>
        <extracomment>%1 = file; %2 = error</extracomment>
        <translation>无法读取 `%1`（%2）</translation>
    </message>
    <message>
        <source>%1 has no tokenizer.</source>
        <extracomment>%1 = label</extracomment>
        <translation>%1 没有分词器。</translation>
    </message>
    <message>
        <source>Put its `tokenizer.json` beside it.</source>
        <translation>请把它的 `tokenizer.json` 放在旁边。</translation>
    </message>
    <message>
        <source>OpenVINO cannot convert the tokenizer of %1.</source>
        <extracomment>%1 = label</extracomment>
        <translation>OpenVINO 无法转换 %1 的分词器。</translation>
    </message>
    <message>
        <source>OpenVINO cannot read its graph and weights</source>
        <translation>OpenVINO 无法读取它的计算图和权重</translation>
    </message>
    <message>
        <source>%1 is not a language model: its graph has no `logits` output.</source>
        <extracomment>%1 = label</extracomment>
        <translation>%1 不是语言模型：它的计算图没有 `logits` 输出。</translation>
    </message>
    <message>
        <source>There is no model at %1: it does not exist.</source>
        <extracomment>%1 = path</extracomment>
        <translation>%1 处没有模型：该路径不存在。</translation>
    </message>
    <message>
        <source>Cannot read the model at %1: %2.</source>
        <extracomment>%1 = path; %2 = error.strerror</extracomment>
        <translation>无法读取位于 %1 的模型：%L2。</translation>
    </message>
    <message>
        <source>`%1` is not a model&apos;s configuration</source>
        <extracomment>%1 = CONFIG</extracomment>
        <translation>`%1` 不是模型的配置文件</translation>
    </message>
    <message>
        <source>%1 is a `%2`, not a text-only causal language model.</source>
        <extracomment>%1 = label; %2 = architectures[0]</extracomment>
        <translation>%1 是 `%2`，而不是纯文本的因果语言模型。</translation>
    </message>
    <message>
        <source>Choose a chat model such as Qwen3, Llama or SmolLM2.</source>
        <translation>请选择 Qwen3、Llama 或 SmolLM2 之类的对话模型。</translation>
    </message>
    <message>
        <source>The model %1 is damaged: %2.</source>
        <extracomment>%1 = label; %2 = cause</extracomment>
        <translation>模型 %1 已损坏：%L2。</translation>
    </message>
    <message>
        <source>Download or export it again.</source>
        <translation>请重新下载或导出。</translation>
    </message>
    <message>
        <source>`%1` is missing</source>
        <extracomment>%1 = file</extracomment>
        <translation>缺少 `%1`</translation>
    </message>
    <message>
        <source>%1 holds no language model: it has neither `%2` nor `model.safetensors`.</source>
        <extracomment>%1 = label; %2 = GRAPH</extracomment>
        <translation>%1 中没有语言模型：既没有 `%2`，也没有 `model.safetensors`。</translation>
    </message>
    <message>
        <source>For GGUF, name one `.gguf` file on this computer.</source>
        <translation>要使用 GGUF，请指定本机上的一个 `.gguf` 文件。</translation>
    </message>
    <message>
        <source>Its pickled weights could run code, so they are not opened.</source>
        <translation>它的权重是 pickle 格式，可能会执行代码，因此不予打开。</translation>
    </message>
    <message>
        <source>Vision-language models are not supported.</source>
        <translation>不支持视觉语言模型。</translation>
    </message>
    <message>
        <source>%1 is not a model.</source>
        <extracomment>%1 = file</extracomment>
        <translation>%1 不是模型。</translation>
    </message>
    <message>
        <source>Name a model&apos;s folder or a `.gguf` file.</source>
        <translation>请指定模型文件夹或 `.gguf` 文件。</translation>
    </message>
    <message>
        <source>it does not start as GGUF files do</source>
        <translation>它的开头不符合 GGUF 文件格式</translation>
    </message>
    <message>
        <source>`%1` is cut short or is no OpenVINO graph</source>
        <extracomment>%1 = GRAPH</extracomment>
        <translation>`%1` 不完整，或不是 OpenVINO 计算图</translation>
    </message>
    <message>
        <source>`%1` is cut short</source>
        <extracomment>%1 = WEIGHTS</extracomment>
        <translation>`%1` 不完整</translation>
    </message>
    <message>
        <source>Cannot reach %1 for %2: %3.</source>
        <extracomment>%1 = repository.hub; %2 = repository.id; %3 = cause.rstrip(&apos;.&apos;)</extracomment>
        <translation>无法连接 %1 以获取 %2：%L3。</translation>
    </message>
    <message>
        <source>Check the network, set `%1` to a mirror, or choose a local folder.</source>
        <extracomment>%1 = mirror</extracomment>
        <translation>请检查网络，把 `%1` 设为镜像地址，或选择本地文件夹。</translation>
    </message>
    <message>
        <source>Accept its licence on its page, then set `HF_TOKEN` to your access token.</source>
        <translation>请在它的页面上接受许可协议，然后把 `HF_TOKEN` 设为你的访问令牌。</translation>
    </message>
    <message>
        <source>%1 is a gated model.</source>
        <extracomment>%1 = self._repository</extracomment>
        <translation>%1 是需要授权的模型。</translation>
    </message>
    <message>
        <source>`%1` is not a Hugging Face id.</source>
        <extracomment>%1 = self._repository</extracomment>
        <translation>`%1` 不是 Hugging Face ID。</translation>
    </message>
    <message>
        <source>In the checkout, run `pip install &quot;.[modelscope]&quot;`.</source>
        <translation>请在源码目录中运行 `pip install &quot;.[modelscope]&quot;`。</translation>
    </message>
    <message>
        <source>ModelScope&apos;s client is not installed.</source>
        <translation>没有安装 ModelScope 客户端。</translation>
    </message>
    <message>
        <source>%1 has no public model named %2.</source>
        <extracomment>%1 = repository.hub; %2 = repository.id</extracomment>
        <translation>%1 上没有名为 %2 的公开模型。</translation>
    </message>
    <message>
        <source>Check the spelling.</source>
        <translation>请检查拼写。</translation>
    </message>
    <message>
        <source>If you meant a folder, there is none of that name.</source>
        <translation>如果你指的是文件夹，也没有这个名称的文件夹。</translation>
    </message>
    <message>
        <source>%1 refused %2 (HTTP %3).</source>
        <extracomment>%1 = repository.hub; %2 = repository.id; %3 = status</extracomment>
        <translation>%1 拒绝提供 %2（HTTP %3）。</translation>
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
        <source>its answer was not understood</source>
        <translation>无法理解它的响应</translation>
    </message>
    <message>
        <source>A newer Maskscope wrote the model in %1 (format %2).</source>
        <extracomment>%1 = folder; %2 = fault[&apos;input&apos;]</extracomment>
        <translation>%1 中的模型是更新版本的 Maskscope 写入的（格式 %2）。</translation>
    </message>
    <message>
        <source>Update Maskscope, or remove the model.</source>
        <translation>请更新 Maskscope，或移除该模型。</translation>
    </message>
    <message>
        <source>Hugging Face</source>
        <translation>Hugging Face</translation>
    </message>
    <message>
        <source>No model is named.</source>
        <translation>没有指定模型。</translation>
    </message>
    <message>
        <source>Give a hub id, a folder or a `.gguf` file.</source>
        <translation>请提供模型库 ID、文件夹或 `.gguf` 文件。</translation>
    </message>
    <message>
        <source>Give its id, such as `owner/name`.</source>
        <translation>请提供它的 ID，例如 `owner/name`。</translation>
    </message>
    <message>
        <source>Set `HF_ENDPOINT` to use a mirror.</source>
        <translation>要使用镜像，请设置 `HF_ENDPOINT`。</translation>
    </message>
    <message>
        <source>`%1` is an address, not a model&apos;s name.</source>
        <extracomment>%1 = name</extracomment>
        <translation>`%1` 是网址，而不是模型名称。</translation>
    </message>
    <message>
        <source>`%1` is not a ModelScope id.</source>
        <extracomment>%1 = repository</extracomment>
        <translation>`%1` 不是 ModelScope ID。</translation>
    </message>
    <message>
        <source>Ids read `owner/name`.</source>
        <translation>ID 的形式为 `owner/name`。</translation>
    </message>
    <message>
        <source>`%1` is neither a hub id nor a usable path: %2.</source>
        <extracomment>%1 = name; %2 = error</extracomment>
        <translation>`%1` 既不是模型库 ID，也不是可用的路径：%2。</translation>
    </message>
    <message>
        <source>Set `MASKSCOPE_HOME` to a folder that can be written and has room.</source>
        <translation>请把 `MASKSCOPE_HOME` 设为可写且空间充足的文件夹。</translation>
    </message>
    <message>
        <source>If that is enough, answer my question in words.</source>
        <translation>If that is enough, answer my question in words.</translation>
    </message>
    <message>
        <source>Writing the constraint for its target</source>
        <translation>为目标生成约束</translation>
    </message>
    <message>
        <source>with %1 weights</source>
        <extracomment>%1 = weights</extracomment>
        <translation>（%1 权重）</translation>
    </message>
    <message>
        <source>`maskscope models list` shows what is.</source>
        <translation>`maskscope models list` 可列出已安装的模型。</translation>
    </message>
    <message>
        <source>%1 is not installed%2.</source>
        <extracomment>%1 = origin; %2 = detail</extracomment>
        <translation>没有安装 %1%L2。</translation>
    </message>
    <message>
        <source>If the model is loaded, choose another first.</source>
        <translation>如果该模型已加载，请先换用其他模型。</translation>
    </message>
    <message>
        <source>Cannot remove %1: %2.</source>
        <extracomment>%1 = entry; %2 = error.strerror</extracomment>
        <translation>无法移除 %1：%L2。</translation>
    </message>
    <message>
        <source>%1 · gguf</source>
        <extracomment>%1 = path.stem</extracomment>
        <translation>%1 · gguf</translation>
    </message>
    <message>
        <source>no answer came in %1 seconds</source>
        <extracomment>%1 = _LISTING_SECONDS</extracomment>
        <translation>%1 秒内没有收到响应</translation>
    </message>
    <message>
        <source>Looking up %1</source>
        <extracomment>%1 = repository</extracomment>
        <translation>正在查询 %1</translation>
    </message>
    <message>
        <source>Downloading %1 (%2)</source>
        <extracomment>%1 = repository.name; %2 = size_text(total)</extracomment>
        <translation>正在下载 %1（%2）</translation>
    </message>
    <message>
        <source>`%1` did not arrive whole</source>
        <extracomment>%1 = file</extracomment>
        <translation>`%1` 没有下载完整</translation>
    </message>
    <message>
        <source>checking the files</source>
        <translation>检查文件</translation>
    </message>
    <message>
        <source>the tokenizer</source>
        <translation>分词器</translation>
    </message>
    <message>
        <source>exporting the graph</source>
        <translation>导出计算图</translation>
    </message>
    <message>
        <source>compressing to %1</source>
        <extracomment>%1 = weights</extracomment>
        <translation>压缩为 %1</translation>
    </message>
    <message>
        <source>checking the result</source>
        <translation>检查结果</translation>
    </message>
    <message>
        <source>Converting %1: %2</source>
        <extracomment>%1 = self._call.origin.name; %2 = name</extracomment>
        <translation>正在转换 %1：%L2</translation>
    </message>
    <message>
        <source>Checking %1</source>
        <extracomment>%1 = self._call.origin.name</extracomment>
        <translation>正在检查 %1</translation>
    </message>
    <message>
        <source>Converting the tokenizer of %1</source>
        <extracomment>%1 = self._call.origin.name</extracomment>
        <translation>正在转换 %1 的分词器</translation>
    </message>
    <message>
        <source>The disk is too full for %1: it needs about %2, and %3 is free.</source>
        <extracomment>%1 = self._label; %2 = size_text(int(size)); %3 = size_text(free)</extracomment>
        <translation>磁盘空间不足以存放 %1：约需 %2，可用 %3。</translation>
    </message>
    <message>
        <source>Free some space, or set `MASKSCOPE_HOME` to a folder on another disk.</source>
        <translation>请释放一些空间，或把 `MASKSCOPE_HOME` 设为其他磁盘上的文件夹。</translation>
    </message>
    <message>
        <source>Cannot get %1: the disk is full.</source>
        <extracomment>%1 = call.origin</extracomment>
        <translation>无法获取 %1：磁盘已满。</translation>
    </message>
    <message>
        <source>Cannot convert %1: %2.</source>
        <extracomment>%1 = call.origin; %2 = cause</extracomment>
        <translation>无法转换 %1：%2。</translation>
    </message>
    <message>
        <source>%1 answered with a web page.</source>
        <extracomment>%1 = url</extracomment>
        <translation>%1 返回的是网页。</translation>
    </message>
    <message>
        <source>Check the address.</source>
        <translation>请检查地址。</translation>
    </message>
    <message>
        <source>Raise the time-out if it is only slow.</source>
        <translation>如果它只是比较慢，请调高超时时间。</translation>
    </message>
    <message>
        <source>The server sent nothing for %1 s.</source>
        <extracomment>%1 = seconds</extracomment>
        <translation>服务器 %1 秒内没有发送任何内容。</translation>
    </message>
    <message>
        <source>No secure connection to %1 could be made: %2</source>
        <extracomment>%1 = host; %2 = reason</extracomment>
        <translation>无法与 %1 建立安全连接：%2</translation>
    </message>
    <message>
        <source>Check that it is running, and its address.</source>
        <translation>请检查它是否在运行，以及地址是否正确。</translation>
    </message>
    <message>
        <source>The server at %1 cannot be reached.</source>
        <extracomment>%1 = host</extracomment>
        <translation>无法连接位于 %1 的服务器。</translation>
    </message>
    <message>
        <source>The connection broke before the reply was complete.</source>
        <translation>回复尚未完整，连接就中断了。</translation>
    </message>
    <message>
        <source>%1 is not an address that can be used.</source>
        <extracomment>%1 = host</extracomment>
        <translation>%1 不是可用的地址。</translation>
    </message>
    <message>
        <source>Bearer %1</source>
        <extracomment>%1 = self._key.secret</extracomment>
        <translation>Bearer %1</translation>
    </message>
    <message>
        <source>The server redirects to %1</source>
        <extracomment>%1 = sentence(self.without_key(place))</extracomment>
        <translation>服务器重定向到 %1</translation>
    </message>
    <message>
        <source>Redirects are not followed.</source>
        <translation>不会跟随重定向。</translation>
    </message>
    <message>
        <source>Use that address if it is right.</source>
        <translation>如果那个地址是对的，请改用它。</translation>
    </message>
    <message>
        <source>The key came from %1.</source>
        <extracomment>%1 = self._key.source</extracomment>
        <translation>密钥来自 %L1。</translation>
    </message>
    <message>
        <source>No key was sent.</source>
        <translation>没有发送密钥。</translation>
    </message>
    <message>
        <source>The reply went on past %1 MB, so it was dropped.</source>
        <extracomment>%1 = largest &gt;&gt; 20</extracomment>
        <translation>回复超过了 %1 MB，已被丢弃。</translation>
    </message>
    <message>
        <source>Asking %1 for its models</source>
        <extracomment>%1 = server.host</extracomment>
        <translation>正在向 %1 查询模型</translation>
    </message>
    <message>
        <source>The key goes to %1 unencrypted, as its address is `http`.</source>
        <extracomment>%1 = server.host</extracomment>
        <translation>%1 的地址是 `http`，密钥将以明文发送。</translation>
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
        <source>A server cannot be told how its output starts.</source>
        <translation>无法指定服务器的输出如何开头。</translation>
    </message>
    <message>
        <source>Leave out the prefix.</source>
        <translation>请去掉前缀。</translation>
    </message>
    <message>
        <source>A server decides for itself whether its model thinks first.</source>
        <translation>模型是否先思考由服务器自行决定。</translation>
    </message>
    <message>
        <source>Set thinking to 0.</source>
        <translation>请把思考预算设为 0。</translation>
    </message>
    <message>
        <source>Any reasoning that it sends is still shown.</source>
        <translation>它发送的推理内容仍会显示。</translation>
    </message>
    <message>
        <source>The server at %1 has no model.</source>
        <extracomment>%1 = server.host</extracomment>
        <translation>位于 %1 的服务器没有模型。</translation>
    </message>
    <message>
        <source>The server has %1 models.</source>
        <extracomment>%1 = len(found.models)</extracomment>
        <translation>服务器有 %1 个模型。</translation>
    </message>
    <message>
        <source>The first, `%1`, is in use.</source>
        <extracomment>%1 = model</extracomment>
        <translation>当前使用第一个：`%1`。</translation>
    </message>
    <message>
        <source>Export the task as code to see the other warnings.</source>
        <translation>把任务导出为代码，可查看其余警告。</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <extracomment>%1 = title if title.endswith(&apos;Server&apos;) else f&apos;{title} server&apos;; %2 = server.host</extracomment>
        <translation>%L1（%2）</translation>
    </message>
    <message>
        <source>%1 server</source>
        <extracomment>%1 = title</extracomment>
        <translation>%1 服务器</translation>
    </message>
    <message>
        <source>Waiting for %1</source>
        <extracomment>%1 = self.route.server.host</extracomment>
        <translation>正在等待 %1</translation>
    </message>
    <message>
        <source>The server did not count its tokens, so its pieces of text are counted.</source>
        <translation>服务器没有统计词元数，因此按文本片段计数。</translation>
    </message>
    <message>
        <source>The server answered %1</source>
        <extracomment>%1 = status</extracomment>
        <translation>服务器返回了 %1</translation>
    </message>
    <message>
        <source>The key from %1 has characters that no key can have.</source>
        <extracomment>%1 = self.source</extracomment>
        <translation>来自 %L1 的密钥含有密钥中不可能出现的字符。</translation>
    </message>
    <message>
        <source>The environment variable that should hold the server&apos;s key is not set.</source>
        <translation>本应存放服务器密钥的环境变量没有设置。</translation>
    </message>
    <message>
        <source>Give the variable&apos;s name, not the key.</source>
        <translation>请填写变量名，而不是密钥本身。</translation>
    </message>
    <message>
        <source>the system keyring</source>
        <translation>系统密钥环</translation>
    </message>
    <message>
        <source>the form</source>
        <translation>表单</translation>
    </message>
    <message>
        <source>Put the key in an environment variable, and name that instead.</source>
        <translation>请把密钥放进环境变量，然后改填该变量名。</translation>
    </message>
    <message>
        <source>This computer has no system keyring.</source>
        <translation>本机没有系统密钥环。</translation>
    </message>
    <message>
        <source>The system keyring failed (%1).</source>
        <extracomment>%1 = type(fault).__name__</extracomment>
        <translation>系统密钥环出错（%1）。</translation>
    </message>
    <message>
        <source>Check the kind of server, and its version and log.</source>
        <translation>请检查服务器的类型、版本和日志。</translation>
    </message>
    <message>
        <source>The server is busy or failing, so requests are held back.</source>
        <translation>服务器繁忙或出错，请求已暂缓发送。</translation>
    </message>
    <message>
        <source>Retry %1 of %2 in %3 s.</source>
        <extracomment>%1 = failures; %2 = retries; %3 = wait</extracomment>
        <translation>%3 秒后进行第 %1 次重试（共 %2 次）。</translation>
    </message>
    <message>
        <source>Waiting %1 s, as the server asked</source>
        <extracomment>%1 = left</extracomment>
        <translation>按服务器的要求等待 %1 秒</translation>
    </message>
    <message>
        <source>Maskscope waits %1 s at most.</source>
        <extracomment>%1 = LONGEST_ASKED_WAIT</extracomment>
        <translation>Maskscope 最多等待 %1 秒。</translation>
    </message>
    <message>
        <source>The server asked for a wait of %1 s.</source>
        <extracomment>%1 = asked</extracomment>
        <translation>服务器要求等待 %1 秒。</translation>
    </message>
    <message>
        <source>It was tried %1 times.</source>
        <extracomment>%1 = tries</extracomment>
        <translation>共尝试了 %1 次。</translation>
    </message>
    <message>
        <source>The server broke off before the reply was complete.</source>
        <translation>回复尚未完整，服务器就中断了。</translation>
    </message>
    <message>
        <source>The model refused: %1</source>
        <extracomment>%1 = sentence(self._censor(self._refusal))</extracomment>
        <translation>模型拒绝回答：%1</translation>
    </message>
    <message>
        <source>The server&apos;s content filter ended the reply.</source>
        <translation>服务器的内容过滤器终止了回复。</translation>
    </message>
    <message>
        <source>The server sent something that is not part of a reply.</source>
        <translation>服务器发送了不属于回复的内容。</translation>
    </message>
    <message>
        <source>The server failed: %1</source>
        <extracomment>%1 = sentence(self._censor(message_of(error)))</extracomment>
        <translation>服务器出错：%1</translation>
    </message>
    <message>
        <source>Timing %1</source>
        <extracomment>%1 = workload.id</extracomment>
        <translation>正在测试 %1</translation>
    </message>
    <message>
        <source>%1 on the %2.</source>
        <extracomment>%1 = results.model; %2 = results.device</extracomment>
        <translation>%1，运行于 %2。</translation>
    </message>
    <message>
        <source>No workload was finished.</source>
        <translation>没有完成任何测试负载。</translation>
    </message>
    <message>
        <source>, unfinished</source>
        <translation>，未完成</translation>
    </message>
    <message>
        <source>A server&apos;s reply cannot be branched from, or searched at a token.</source>
        <translation>服务器的回复不能创建分支，也不能在某个词元处搜索。</translation>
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
        <source>Waiting for the run before this one</source>
        <translation>正在等待前一次运行</translation>
    </message>
    <message>
        <source>The output could not be validated.</source>
        <translation>无法校验输出。</translation>
    </message>
    <message>
        <source>This run could not be diagnosed.</source>
        <translation>无法诊断这次运行。</translation>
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
        <source>This needs the model `%1`, which is not installed.</source>
        <extracomment>%1 = choice.name</extracomment>
        <translation>这需要模型 `%1`，但它尚未安装。</translation>
    </message>
    <message>
        <source>Check the address, and the model&apos;s name.</source>
        <translation>请检查地址和模型名称。</translation>
    </message>
    <message>
        <source>If it is right, type the model&apos;s name.</source>
        <translation>如果地址无误，请输入模型名称。</translation>
    </message>
    <message>
        <source>There is no list of models at %1/models.</source>
        <extracomment>%1 = found.base</extracomment>
        <translation>%1/models 没有模型列表。</translation>
    </message>
    <message>
        <source>The server does not list its models, so it is asked for `%1`.</source>
        <extracomment>%1 = _ANY_MODEL</extracomment>
        <translation>服务器不列出模型，因此请求的是 `%1`。</translation>
    </message>
    <message>
        <source>Put one in the environment variable `%1`, name another variable, or keep one for %2 in the system keyring.</source>
        <extracomment>%1 = API_KEY_VARIABLE; %2 = server.origin</extracomment>
        <translation>请把密钥放入环境变量 `%1`、指定其他变量，或在系统密钥环中为 %2 保存一个密钥。</translation>
    </message>
    <message>
        <source>The server ignored the constraint, and wrote what it forbids.</source>
        <translation>服务器忽略了约束，写出了约束禁止的内容。</translation>
    </message>
    <message>
        <source>This kind of server (%1) need not enforce this constraint.</source>
        <extracomment>%1 = title</extracomment>
        <translation>这类服务器（%1）不一定会强制执行这个约束。</translation>
    </message>
    <message>
        <source>The reply breaks only what this kind of server (%1) is known not to enforce</source>
        <extracomment>%1 = title</extracomment>
        <translation>回复违反的只是已知这类服务器（%1）不会强制执行的部分</translation>
    </message>
    <message>
        <source>The fault may lie under what this kind of server (%1) is known not to enforce</source>
        <extracomment>%1 = title</extracomment>
        <translation>问题可能出在已知这类服务器（%1）不会强制执行的部分之下</translation>
    </message>
    <message>
        <source>Other machines can reach `%1`, so serving there needs a key.</source>
        <extracomment>%1 = host</extracomment>
        <translation>其他机器可以访问 `%1`，因此在该地址提供服务需要密钥。</translation>
    </message>
    <message>
        <source>Put a long secret in the environment variable `%1`.</source>
        <extracomment>%1 = KEY_VARIABLE</extracomment>
        <translation>请在环境变量 `%1` 中放一个足够长的密钥。</translation>
    </message>
    <message>
        <source>The `Host` header must name this machine, as `127.0.0.1` or `localhost`.</source>
        <translation>`Host` 请求头必须指向本机，即 `127.0.0.1` 或 `localhost`。</translation>
    </message>
    <message>
        <source>Requests from web pages are refused, and this one has an `Origin` header.</source>
        <translation>来自网页的请求一律拒绝，而这个请求带有 `Origin` 请求头。</translation>
    </message>
    <message>
        <source>The API key is missing or wrong.</source>
        <translation>API 密钥缺失或有误。</translation>
    </message>
    <message>
        <source>Send it as `Authorization: Bearer KEY`.</source>
        <translation>请以 `Authorization: Bearer KEY` 的形式发送。</translation>
    </message>
    <message>
        <source>The server is stopping.</source>
        <translation>服务正在停止。</translation>
    </message>
    <message>
        <source>The output came to a dead end: the constraint allowed no token there.</source>
        <translation>输出走进了死路：约束在该处不允许任何词元。</translation>
    </message>
    <message>
        <source>%1 Its trace is in the history.</source>
        <extracomment>%1 = message</extracomment>
        <translation>%L1 它的轨迹已存入历史。</translation>
    </message>
    <message>
        <source>The output broke the constraint%1.</source>
        <extracomment>%1 = place</extracomment>
        <translation>输出违反了约束%L1。</translation>
    </message>
    <message>
        <source>`%1` cannot be used.</source>
        <extracomment>%1 = self.param</extracomment>
        <translation>无法使用 `%1`。</translation>
    </message>
    <message>
        <source>That line is `%1`.</source>
        <extracomment>%1 = quoted</extracomment>
        <translation>该行是 `%1`。</translation>
    </message>
    <message>
        <source>Send only one.</source>
        <translation>请只发送一个。</translation>
    </message>
    <message>
        <source>`structured_outputs` holds no constraint.</source>
        <translation>`structured_outputs` 中没有约束。</translation>
    </message>
    <message>
        <source>`%1` does not go with the type `%2`.</source>
        <extracomment>%1 = stray.param; %2 = given.type</extracomment>
        <translation>`%1` 不能与类型 `%2` 一起使用。</translation>
    </message>
    <message>
        <source>The type `%1` needs `%2.%3`.</source>
        <extracomment>%1 = given.type; %2 = param; %3 = field</extracomment>
        <translation>类型 `%1` 需要 `%2.%3`。</translation>
    </message>
    <message>
        <source>`%1.%2` is not supported.</source>
        <extracomment>%1 = param; %2 = key[:80]</extracomment>
        <translation>不支持 `%1.%2`。</translation>
    </message>
    <message>
        <source>The schema goes in `%1.schema`.</source>
        <extracomment>%1 = param</extracomment>
        <translation>Schema 应放在 `%1.schema` 中。</translation>
    </message>
    <message>
        <source>`%1.schema` is missing.</source>
        <extracomment>%1 = param</extracomment>
        <translation>缺少 `%1.schema`。</translation>
    </message>
    <message>
        <source>Maskscope has no model to serve.</source>
        <translation>Maskscope 没有可提供服务的模型。</translation>
    </message>
    <message>
        <source>The queue is full: %1 requests are waiting.</source>
        <extracomment>%1 = MOST_WAITING</extracomment>
        <translation>队列已满：有 %1 个请求在等待。</translation>
    </message>
    <message>
        <source>Try again shortly.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>The body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>it is nested deeper than the limit of %1</source>
        <extracomment>%1 = MAX_NESTING</extracomment>
        <translation>嵌套超过了 %1 层的上限</translation>
    </message>
    <message>
        <source>it is not UTF-8</source>
        <translation>它不是 UTF-8</translation>
    </message>
    <message>
        <source>a number in it is too long</source>
        <translation>其中有个数字太长</translation>
    </message>
    <message>
        <source>%1 cannot be read as JSON: %2.</source>
        <extracomment>%1 = subject; %2 = cause</extracomment>
        <translation>%L1 无法按 JSON 读取：%L2。</translation>
    </message>
    <message>
        <source>`%1` is not a JSON value</source>
        <extracomment>%1 = word</extracomment>
        <translation>`%1` 不是 JSON 值</translation>
    </message>
    <message>
        <source>the key `%1` is repeated</source>
        <extracomment>%1 = key[:80]</extracomment>
        <translation>键 `%1` 重复了</translation>
    </message>
    <message>
        <source>Served runs are not being kept in the history.</source>
        <translation>对外服务的运行记录目前无法保存到历史中。</translation>
    </message>
    <message>
        <source>`top_logprobs` needs `logprobs` to be true.</source>
        <translation>使用 `top_logprobs` 时，`logprobs` 必须为 true。</translation>
    </message>
    <message>
        <source>The body must be a JSON object.</source>
        <translation>请求体必须是 JSON 对象。</translation>
    </message>
    <message>
        <source>Leave it out, or send `%1`.</source>
        <extracomment>%1 = off</extracomment>
        <translation>请去掉它，或发送 `%1`。</translation>
    </message>
    <message>
        <source>`%1` is missing.</source>
        <extracomment>%1 = param</extracomment>
        <translation>缺少 `%1`。</translation>
    </message>
    <message>
        <source>`%1` is not supported.%2</source>
        <extracomment>%1 = param; %2 = offer</extracomment>
        <translation>不支持 `%1`。%L2</translation>
    </message>
    <message>
        <source>Input should be an object</source>
        <translation>输入应为对象</translation>
    </message>
    <message>
        <source>`%1` is wrong.</source>
        <extracomment>%1 = param</extracomment>
        <translation>`%1` 有误。</translation>
    </message>
    <message>
        <source>The only model here is `%1`.</source>
        <extracomment>%1 = model[&apos;id&apos;]</extracomment>
        <translation>这里唯一的模型是 `%1`。</translation>
    </message>
    <message>
        <source>The `Content-Type` header must be `application/json`.</source>
        <translation>`Content-Type` 请求头必须是 `application/json`。</translation>
    </message>
    <message>
        <source>The body is larger than the limit of %1 MB.</source>
        <extracomment>%1 = MAX_BODY_BYTES / 1000000.0</extracomment>
        <translation>请求体超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>data: [DONE]</source>
        <translation>data: [DONE]</translation>
    </message>
    <message>
        <source>data: %1</source>
        <extracomment>%1 = json.dumps(value)</extracomment>
        <translation>data: %1</translation>
    </message>
    <message>
        <source>The routes here are `POST /v1/chat/completions` and `GET /v1/models`.</source>
        <translation>这里的路由是 `POST /v1/chat/completions` 和 `GET /v1/models`。</translation>
    </message>
    <message>
        <source>Port %1 is in use by another program.</source>
        <extracomment>%1 = port</extracomment>
        <translation>端口 %1 已被其他程序占用。</translation>
    </message>
    <message>
        <source>Choose another, or 0 for any that is free.</source>
        <translation>请换一个，或填 0 使用任意空闲端口。</translation>
    </message>
    <message>
        <source>Cannot listen on `%1`, port %2: %3.</source>
        <extracomment>%1 = address; %2 = port; %3 = cause</extracomment>
        <translation>无法在 `%1` 的 %2 端口监听：%3。</translation>
    </message>
    <message>
        <source>tools with %1</source>
        <extracomment>%1 = self.answer.param</extracomment>
        <translation>tools with %1</translation>
    </message>
    <message>
        <source>`tool_choice` asks for a call, but there are no `tools`.</source>
        <translation>`tool_choice` 要求调用工具，但没有 `tools`。</translation>
    </message>
    <message>
        <source>The server refuses a `temperature` above %1.</source>
        <extracomment>%1 = _HOTTEST</extracomment>
        <translation>服务器不接受大于 %1 的 `temperature`。</translation>
    </message>
    <message>
        <source>-H &quot;Authorization: Bearer $%1&quot;</source>
        <extracomment>%1 = post.key_variable</extracomment>
        <translation>-H &quot;Authorization: Bearer $%1&quot;</translation>
    </message>
    <message>
        <source>Put a model&apos;s folder in its place.</source>
        <translation>请把它换成某个模型的文件夹。</translation>
    </message>
    <message>
        <source>the language is the same</source>
        <translation>the language is the same</translation>
    </message>
    <message>
        <source>The %1 `%2` runs only in Maskscope.</source>
        <extracomment>%1 = roles.get(name, &apos;plug-in&apos;); %2 = name</extracomment>
        <translation>%L1 `%2` 只能在 Maskscope 中运行。</translation>
    </message>
    <message>
        <source>Only the class runs this `%1`: validate replies with it.</source>
        <extracomment>%1 = finding.keyword</extracomment>
        <translation>只有类才会运行这个 `%1`：请用它来校验回复。</translation>
    </message>
    <message>
        <source>What the schema takes from `%1` is copied into it.</source>
        <extracomment>%1 = names</extracomment>
        <translation>Schema 从 `%1` 引用的内容已复制到其中。</translation>
    </message>
    <message>
        <source>The %1 tokens of thinking are left out: the model must answer at once.</source>
        <extracomment>%1 = task.think</extracomment>
        <translation>%1 个词元的思考已略去：模型必须立即作答。</translation>
    </message>
    <message>
        <source>An output that reaches %1 tokens is cut off, not closed.</source>
        <extracomment>%1 = task.max_tokens</extracomment>
        <translation>输出达到 %1 个词元时会被截断，而不是收尾。</translation>
    </message>
    <message>
        <source>The target may read `%1` as a control token.</source>
        <extracomment>%1 = found[0]</extracomment>
        <translation>目标引擎可能把 `%1` 当作控制词元。</translation>
    </message>
    <message>
        <source>Maskscope keeps it text.</source>
        <translation>Maskscope 则把它当作普通文本。</translation>
    </message>
    <message>
        <source>The model chooses the white space in the JSON.</source>
        <translation>JSON 中的空白字符由模型决定。</translation>
    </message>
    <message>
        <source>Keys that an object does not declare need `additionalProperties` there.</source>
        <translation>在那里，对象未声明的键需要 `additionalProperties`。</translation>
    </message>
    <message>
        <source>llama.cpp constrains tool calls only if the model&apos;s chat template has tools.</source>
        <translation>只有模型的对话模板支持工具时，llama.cpp 才会约束工具调用。</translation>
    </message>
    <message>
        <source>It then answers with an error, or runs with no constraint at all.</source>
        <translation>这时它会返回错误，或者完全不带约束地运行。</translation>
    </message>
    <message>
        <source>Ollama shows `tools` to the model, but neither constrains a call nor insists on one.</source>
        <translation>Ollama 会把 `tools` 展示给模型，但既不约束调用，也不强制调用。</translation>
    </message>
    <message>
        <source>OpenAI&apos;s strict mode</source>
        <translation>OpenAI 的严格模式</translation>
    </message>
    <message>
        <source>It then runs the request with no constraint, and reports no error.</source>
        <translation>这时它会不带约束地运行请求，并且不报错。</translation>
    </message>
    <message>
        <source>%1 lets `.` match a line break too.</source>
        <extracomment>%1 = intake.title</extracomment>
        <translation>%1 的 `.` 也能匹配换行符。</translation>
    </message>
    <message>
        <source>Only Maskscope checks it and retries.</source>
        <translation>只有 Maskscope 会检查它并重试。</translation>
    </message>
    <message>
        <source>The command is for a POSIX shell, such as bash, zsh or Git Bash.</source>
        <translation>这条命令适用于 bash、zsh 或 Git Bash 等 POSIX shell。</translation>
    </message>
    <message>
        <source>In PowerShell or cmd, save the JSON and send it with `curl.exe --json @request.json URL`.</source>
        <translation>在 PowerShell 或 cmd 中，请先保存 JSON，再用 `curl.exe --json @request.json URL` 发送。</translation>
    </message>
    <message>
        <source>OpenAI&apos;s API constrains only JSON, so this constraint goes in vLLM&apos;s `structured_outputs`, which the server may not know.</source>
        <translation>OpenAI 的 API 只能约束 JSON，因此这个约束放在 vLLM 的 `structured_outputs` 中，服务器不一定支持。</translation>
    </message>
    <message>
        <source>There is no target called `%1`.</source>
        <extracomment>%1 = name</extracomment>
        <translation>没有名为 `%1` 的目标。</translation>
    </message>
    <message>
        <source>%1 cannot carry this constraint (%2): it constrains only JSON.</source>
        <extracomment>%1 = target.title; %2 = kind</extracomment>
        <translation>%1 无法承载这个约束（%L2）：它只能约束 JSON。</translation>
    </message>
    <message>
        <source>The grammar cannot fully enforce `%1`.</source>
        <extracomment>%1 =</extracomment>
        <translation>语法无法完全强制执行 `%1`。</translation>
    </message>
    <message>
        <source>`%1` is not installed here.</source>
        <extracomment>%1 = order.model.name</extracomment>
        <translation>本机没有安装 `%1`。</translation>
    </message>
    <message>
        <source>curl -sS %1</source>
        <extracomment>%1 = shlex.quote(post.url)</extracomment>
        <translation>curl -sS %1</translation>
    </message>
    <message>
        <source>llama.cpp cannot write NUL, and its server can crash where a grammar demands it.</source>
        <translation>llama.cpp 无法写出 NUL，语法要求写出它时，其服务器可能崩溃。</translation>
    </message>
    <message>
        <source>OpenAI has no `top_k`.</source>
        <translation>OpenAI 没有 `top_k`。</translation>
    </message>
    <message>
        <source>OpenAI has no `repetition_penalty`.</source>
        <translation>OpenAI 没有 `repetition_penalty`。</translation>
    </message>
    <message>
        <source>OpenVINO Model Server is sure to constrain tool calls only with a `--tool_parser` for the model and `--enable_tool_guided_generation`.</source>
        <translation>只有同时为该模型指定 `--tool_parser` 并启用 `--enable_tool_guided_generation`，才能确保 OpenVINO Model Server 约束工具调用。</translation>
    </message>
    <message>
        <source>The format `%1` is now a pattern for its usual forms.</source>
        <extracomment>%1 = name</extracomment>
        <translation>格式 `%1` 已改为匹配其常见形式的模式。</translation>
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
        <source>This schema named no `type`, and now allows only `%1`.</source>
        <extracomment>%1 = &apos;` or `&apos;.join(types)</extracomment>
        <translation>这个 Schema 原本没有指定 `type`，现在只允许 `%1`。</translation>
    </message>
    <message>
        <source>`oneOf` is now `anyOf`, so a value may match two branches.</source>
        <translation>`oneOf` 已改为 `anyOf`，因此一个值可能同时匹配两个分支。</translation>
    </message>
    <message>
        <source>`%1` is left out, as OpenAI would refuse it.</source>
        <extracomment>%1 = keyword</extracomment>
        <translation>已略去 `%1`，因为 OpenAI 会拒绝它。</translation>
    </message>
    <message>
        <source>This object now allows only the keys under `properties`.</source>
        <translation>这个对象现在只允许 `properties` 之下的键。</translation>
    </message>
    <message>
        <source>The optional keys `%1` are now always written, as null where they have no value.</source>
        <extracomment>%1 = &apos;`, `&apos;.join(optional)</extracomment>
        <translation>可选的键 `%1` 现在总会写出，没有值时写为 null。</translation>
    </message>
    <message>
        <source>Remove those nulls before you validate a reply.</source>
        <translation>校验回复之前，请先删除这些 null。</translation>
    </message>
    <message>
        <source>`%1` is no longer written, as it is not under `properties`.</source>
        <extracomment>%1 = unknown[0]</extracomment>
        <translation>`%1` 不在 `properties` 之下，因此不再写出。</translation>
    </message>
    <message>
        <source>The reply is now an object that holds the output under `%1`.</source>
        <extracomment>%1 = _WRAPPER</extracomment>
        <translation>回复现在是一个对象，输出位于其中的 `%1` 之下。</translation>
    </message>
    <message>
        <source>was ended by signal %1 (%2)</source>
        <extracomment>%1 = -code; %2 = signal.strsignal(-code)</extracomment>
        <translation>被信号 %1（%2）终止</translation>
    </message>
    <message>
        <source>crashed with status 0x%1%2</source>
        <extracomment>%1 = code; %2 = last_words</extracomment>
        <translation>已崩溃，状态码为 0x%1%2</translation>
    </message>
    <message>
        <source>exited with code %1%2</source>
        <extracomment>%1 = code; %2 = last_words</extracomment>
        <translation>已退出，退出码为 %1%2</translation>
    </message>
    <message>
        <source>The %1 had to be restarted.</source>
        <extracomment>%1 = self._title</extracomment>
        <translation>%L1不得不重新启动。</translation>
    </message>
    <message>
        <source>The call was cancelled.</source>
        <translation>调用已取消。</translation>
    </message>
    <message>
        <source>Try again: a new one starts by itself.</source>
        <translation>请重试：新的进程会自动启动。</translation>
    </message>
    <message>
        <source>The %1 %2.</source>
        <extracomment>%1 = self._title; %2 = ending</extracomment>
        <translation>%L1%L2。</translation>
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
