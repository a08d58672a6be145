<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>faultline::AnswerBar</name>
    <message>
        <source>Apply the Fix</source>
        <translation>应用修复</translation>
    </message>
    <message>
        <source>Undo the Fix</source>
        <translation>撤销修复</translation>
    </message>
    <message>
        <source>Remember</source>
        <translation>记住</translation>
    </message>
    <message>
        <source>Write the fix to your files, and run the failing tests again</source>
        <translation>把修复写入你的文件，并重新运行失败的测试</translation>
    </message>
    <message>
        <source>&amp;Record the Bug as Solved…</source>
        <translation>将缺陷记录为已解决(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Write a Memory Entry on This Cause…</source>
        <translation>就此原因撰写记忆条目(&amp;W)…</translation>
    </message>
    <message>
        <source>The suspects have not been ranked yet.</source>
        <translation>可疑项尚未排名。</translation>
    </message>
    <message numerus="yes">
        <source>The %n test(s) that failed now pass.</source>
        <translation>
            <numerusform>先前失败的 %n 个测试现已通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>The fix is in your files now.</source>
        <translation>修复现已写入你的文件。</translation>
    </message>
    <message>
        <source>Best guess:</source>
        <translation>最佳猜测：</translation>
    </message>
    <message>
        <source>A fix that passes:</source>
        <translation>能通过测试的修复：</translation>
    </message>
    <message>
        <source>Proven:</source>
        <translation>已证实：</translation>
    </message>
    <message>
        <source>Show Why</source>
        <translation>查看理由</translation>
    </message>
    <message>
        <source>Show the Code</source>
        <translation>显示代码</translation>
    </message>
    <message>
        <source>Show the Change</source>
        <translation>显示改动</translation>
    </message>
    <message>
        <source>Find the Cause</source>
        <translation>查找原因</translation>
    </message>
    <message>
        <source>Run the Tests…</source>
        <translation>运行测试…</translation>
    </message>
    <message>
        <source>Try an Edit</source>
        <translation>尝试修改</translation>
    </message>
</context>
<context>
    <name>faultline::Autosaver</name>
    <message>
        <source>Investigations cannot be saved. %1</source>
        <translation>无法保存调查。%1</translation>
    </message>
</context>
<context>
    <name>faultline::Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Show All</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>The whole message</source>
        <translation>完整消息</translation>
    </message>
</context>
<context>
    <name>faultline::CallsPane</name>
    <message>
        <source>Called by</source>
        <translation>调用方</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>None in the code that was measured.</source>
        <translation>已测量的代码中没有。</translation>
    </message>
    <message>
        <source>in a failure</source>
        <translation>失败时执行过</translation>
    </message>
</context>
<context>
    <name>faultline::ChangesButton</name>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Since the &amp;Last Commit</source>
        <translation>自上次提交以来(&amp;L)</translation>
    </message>
    <message>
        <source>Since a &amp;Branch or Commit…</source>
        <translation>自某个分支或提交以来(&amp;B)…</translation>
    </message>
    <message>
        <source>Recent Changes</source>
        <translation>最近的更改</translation>
    </message>
    <message>
        <source>Raise the code that has changed since this branch, tag or commit:</source>
        <translation>提升自此分支、标签或提交以来更改过的代码的排名：</translation>
    </message>
    <message>
        <source>Show only code with changes that are not committed</source>
        <translation>仅显示有未提交更改的代码</translation>
    </message>
    <message>
        <source>Show only code that has changed since %1</source>
        <translation>仅显示自 %1 以来更改过的代码</translation>
    </message>
</context>
<context>
    <name>faultline::CondensationModel</name>
    <message>
        <source>you kept</source>
        <translation>你已保留</translation>
    </message>
    <message>
        <source>you dropped</source>
        <translation>你已舍弃</translation>
    </message>
    <message>
        <source>model kept</source>
        <translation>模型保留</translation>
    </message>
    <message>
        <source>kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1，第 %2 行</translation>
    </message>
    <message>
        <source>out in round 1</source>
        <translation>第 1 轮淘汰</translation>
    </message>
    <message>
        <source>out in round 2</source>
        <translation>第 2 轮淘汰</translation>
    </message>
    <message>
        <source>out in round 3</source>
        <translation>第 3 轮淘汰</translation>
    </message>
</context>
<context>
    <name>faultline::CondensationPane</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Forget what you kept and dropped</source>
        <translation>清除你所做的保留和舍弃</translation>
    </message>
    <message>
        <source>Condensation</source>
        <translation>范围收缩</translation>
    </message>
    <message>
        <source>You have dropped %1.</source>
        <translation>你已丢弃 %1。</translation>
    </message>
</context>
<context>
    <name>faultline::CondensationTree</name>
    <message>
        <source>Classes and methods</source>
        <translation>类和方法</translation>
    </message>
</context>
<context>
    <name>faultline::ConfirmationPane</name>
    <message>
        <source>This Is the Bug…</source>
        <translation>这就是缺陷…</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Record the bug as solved, so that Faultline can learn from it (Ctrl+B)</source>
        <translation>将缺陷记为已解决，供 Faultline 学习 (Ctrl+B)</translation>
    </message>
    <message>
        <source>The code at this line is not in the ranking.</source>
        <translation>此行代码不在排名中。</translation>
    </message>
    <message>
        <source>Choose a suspect to see its reasons.</source>
        <translation>选择一个可疑项以查看理由。</translation>
    </message>
    <message>
        <source>Built-in reasons</source>
        <translation>内置引擎的理由</translation>
    </message>
    <message>
        <source>The model&apos;s path</source>
        <translation>模型的查找路径</translation>
    </message>
    <message>
        <source>How sure is this?</source>
        <translation>有多大把握？</translation>
    </message>
    <message>
        <source>Evidence</source>
        <translation>证据</translation>
    </message>
    <message>
        <source>Chances are measured on first guesses, so none is given once you have ruled that out.</source>
        <translation>概率是针对首个猜测测得的，因此在你排除它之后不再给出概率。</translation>
    </message>
</context>
<context>
    <name>faultline::DismissMenu</name>
    <message>
        <source>&amp;Rule Out</source>
        <translation>排除(&amp;R)</translation>
    </message>
    <message>
        <source>Not This &amp;Line</source>
        <translation>不是此行(&amp;L)</translation>
    </message>
    <message>
        <source>Not This &amp;Method</source>
        <translation>不是此方法(&amp;M)</translation>
    </message>
    <message>
        <source>Not This &amp;Class</source>
        <translation>不是此类(&amp;C)</translation>
    </message>
    <message>
        <source>Not This &amp;File</source>
        <translation>不是此文件(&amp;F)</translation>
    </message>
    <message>
        <source>Suspect Again</source>
        <translation>重新列为可疑</translation>
    </message>
    <message>
        <source>Not This</source>
        <translation>不是这个</translation>
    </message>
    <message>
        <source>Put it back in the ranking (Ctrl+D)</source>
        <translation>将其放回排名 (Ctrl+D)</translation>
    </message>
    <message>
        <source>Rule it out and go on to the next suspect (Ctrl+D)</source>
        <translation>将其排除并转到下一个可疑项 (Ctrl+D)</translation>
    </message>
</context>
<context>
    <name>faultline::EditBar</name>
    <message>
        <source>Try the Edit</source>
        <translation>试用此修改</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Run the tests with your edit, in the sandbox (Ctrl+Enter)</source>
        <translation>在沙箱中带着你的修改运行测试（Ctrl+Enter）</translation>
    </message>
    <message>
        <source>Running the tests with your edit…</source>
        <translation>正在带着你的修改运行测试…</translation>
    </message>
    <message>
        <source>Type a change below. Your file stays as it is until you apply a fix.</source>
        <translation>在下方输入修改。在你应用修复之前，你的文件保持不变。</translation>
    </message>
</context>
<context>
    <name>faultline::EngineChoice</name>
    <message>
        <source>A removed model</source>
        <translation>已移除的模型</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>%1 formula only</source>
        <translation>仅用 %1 公式</translation>
    </message>
    <message>
        <source>With a model: %1</source>
        <translation>使用模型：%1</translation>
    </message>
    <message>
        <source>Set up a model…</source>
        <translation>设置模型…</translation>
    </message>
    <message>
        <source>%1, memory off</source>
        <translation>%1，关闭记忆</translation>
    </message>
    <message>
        <source>A recorded model</source>
        <translation>已录制的模型</translation>
    </message>
</context>
<context>
    <name>faultline::EntriesPane</name>
    <message>
        <source>Approve</source>
        <translation>批准</translation>
    </message>
    <message>
        <source>Put it in force</source>
        <translation>使其生效</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Change it, and approve it if you like</source>
        <translation>修改此条目，也可一并批准</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>Turn the proposal down</source>
        <translation>拒绝此提议</translation>
    </message>
    <message>
        <source>Retire</source>
        <translation>停用</translation>
    </message>
    <message>
        <source>Take it out of force</source>
        <translation>使其不再生效</translation>
    </message>
    <message>
        <source>The chosen entry</source>
        <translation>所选条目</translation>
    </message>
</context>
<context>
    <name>faultline::EntryEditor</name>
    <message>
        <source>Save as Proposal</source>
        <translation>保存为提议</translation>
    </message>
    <message>
        <source>Save and Approve</source>
        <translation>保存并批准</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Save it for review (Ctrl+S)</source>
        <translation>保存以待审核 (Ctrl+S)</translation>
    </message>
    <message>
        <source>Save it and put it in force (Ctrl+Enter)</source>
        <translation>保存并使其生效 (Ctrl+Enter)</translation>
    </message>
    <message>
        <source>any; * stands for any text</source>
        <translation>不限；* 代表任意文本</translation>
    </message>
    <message>
        <source>Only when the failure matches</source>
        <translation>仅当失败符合以下条件时</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>Exception</source>
        <translation>异常</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>栈帧</translation>
    </message>
    <message>
        <source>Rule for the built-in engine</source>
        <translation>内置引擎的规则</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>提升</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>降低</translation>
    </message>
    <message>
        <source>By a factor of</source>
        <translation>倍数</translation>
    </message>
    <message>
        <source>Test plumbing</source>
        <translation>测试辅助代码</translation>
    </message>
    <message>
        <source>Classes to keep</source>
        <translation>保留的类数</translation>
    </message>
    <message>
        <source>as usual</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Methods to keep</source>
        <translation>保留的方法数</translation>
    </message>
    <message>
        <source>Its file has gone or cannot be read. Saving makes a new entry, and leaves that file alone.</source>
        <translation>其文件已不存在或无法读取。保存将新建一个条目，不会改动该文件。</translation>
    </message>
    <message>
        <source>It has changed on disk meanwhile. If you save, this version moves to its history:</source>
        <translation>此条目在此期间已在磁盘上被更改。如果保存，以下版本将移入其历史记录：</translation>
    </message>
    <message>
        <source>New entry</source>
        <translation>新条目</translation>
    </message>
    <message>
        <source>Editing %1</source>
        <translation>正在编辑 %1</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>What should whoever hunts the next bug know? It is shown in the review, and a model reads it at its step.</source>
        <translation>查找下一个缺陷的人应该知道什么？它会显示在审查中，模型也会在相应步骤读到它。</translation>
    </message>
</context>
<context>
    <name>faultline::EntryEffectPane</name>
    <message>
        <source>Try with a Model…</source>
        <translation>用模型试用…</translation>
    </message>
    <message>
        <source>Ranks without and with the entry</source>
        <translation>使用条目前后的排名</translation>
    </message>
    <message>
        <source>Tried on the solved bugs</source>
        <translation>在已解决的缺陷上试用</translation>
    </message>
    <message>
        <source>Choose an entry to see what it does to each bug&apos;s rank.</source>
        <translation>选择一个条目，查看它对各缺陷排名的影响。</translation>
    </message>
    <message>
        <source>There is no solved bug to try it on.</source>
        <translation>没有可供试用的已解决缺陷。</translation>
    </message>
    <message>
        <source>The fault&apos;s rank without it and with it, by the model %1.</source>
        <translation>使用此条目前后的缺陷排名，由模型 %1 给出。</translation>
    </message>
    <message>
        <source>It has no rule, so only a model can be swayed by it.</source>
        <translation>它没有规则，因此只会影响模型。</translation>
    </message>
    <message>
        <source>Ranking the solved bugs…</source>
        <translation>正在为已解决的缺陷排名…</translation>
    </message>
    <message>
        <source>The fault&apos;s rank without it and with it, by the built-in engine.</source>
        <translation>使用此条目前后的缺陷排名，由内置引擎给出。</translation>
    </message>
    <message numerus="yes">
        <source>Replay %n solved bug(s) without the entry and with it</source>
        <translation>
            <numerusform>分别在不使用和使用该条目时重放 %n 个已解决的缺陷</numerusform>
        </translation>
    </message>
    <message>
        <source>It has stopped. Start takes it up from here.</source>
        <translation>已停止。点击“开始”可从此处继续。</translation>
    </message>
</context>
<context>
    <name>faultline::EntryList</name>
    <message>
        <source>Entries</source>
        <translation>条目</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>Every step</source>
        <translation>所有步骤</translation>
    </message>
    <message>
        <source>Search the entries</source>
        <translation>搜索条目</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索 (Ctrl+F)</translation>
    </message>
    <message>
        <source>Change proposed</source>
        <translation>已提议更改</translation>
    </message>
    <message>
        <source>To review (%1)</source>
        <translation>待审核（%1）</translation>
    </message>
    <message>
        <source>Approved (%1)</source>
        <translation>已批准（%1）</translation>
    </message>
    <message>
        <source>Rejected (%1)</source>
        <translation>已拒绝（%1）</translation>
    </message>
    <message>
        <source>Retired (%1)</source>
        <translation>已停用（%1）</translation>
    </message>
    <message>
        <source>Flagged (%1)</source>
        <translation>已标记（%1）</translation>
    </message>
    <message>
        <source>All (%1)</source>
        <translation>全部（%1）</translation>
    </message>
    <message>
        <source>Nothing awaits review.</source>
        <translation>没有待审核的条目。</translation>
    </message>
    <message>
        <source>No entry matches the filters.</source>
        <translation>没有符合筛选条件的条目。</translation>
    </message>
    <message>
        <source>No entries yet. Find Past Bugs takes solved bugs from your git history, and Learn proposes entries from those. New Entry writes one by hand.</source>
        <translation>还没有条目。“查找过去的缺陷”从 git 历史中提取已解决的缺陷，“学习”据此提议条目。“新建条目”可手动撰写。</translation>
    </message>
</context>
<context>
    <name>faultline::ExportActions</name>
    <message>
        <source>&amp;Save as a File…</source>
        <translation>另存为文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Save as an E&amp;xercise…</source>
        <translation>另存为练习(&amp;X)…</translation>
    </message>
    <message>
        <source>Export a &amp;Report…</source>
        <translation>导出报告(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Copy as Markdown</source>
        <translation>复制为 Markdown(&amp;C)</translation>
    </message>
    <message>
        <source>Export a Report</source>
        <translation>导出报告</translation>
    </message>
    <message>
        <source>Writing %1…</source>
        <translation>正在写入 %1…</translation>
    </message>
    <message>
        <source>The report is in %1.</source>
        <translation>报告已保存到 %1。</translation>
    </message>
    <message>
        <source>The report is on the clipboard.</source>
        <translation>报告已复制到剪贴板。</translation>
    </message>
    <message>
        <source>Save as a File</source>
        <translation>另存为文件</translation>
    </message>
    <message>
        <source>Faultline investigation</source>
        <translation>Faultline 调查</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Saved as %1. It opens without the project.</source>
        <translation>已保存为 %1，无需项目即可打开。</translation>
    </message>
    <message>
        <source>Also save the model&apos;s &amp;prompts and replies, which may quote other files</source>
        <translation>同时保存模型的提示词和回复，其中可能引用其他文件(&amp;P)</translation>
    </message>
</context>
<context>
    <name>faultline::FailuresPane</name>
    <message>
        <source>Failing tests</source>
        <translation>失败的测试</translation>
    </message>
    <message>
        <source>Failures to investigate</source>
        <translation>要调查的失败</translation>
    </message>
    <message>
        <source>Failures in one group probably have one cause. Choose a group to rank for it alone.</source>
        <translation>同一组的失败很可能原因相同。选择一组可单独为其排名。</translation>
    </message>
    <message>
        <source>Some failures</source>
        <translation>部分失败</translation>
    </message>
    <message>
        <source>No failing test.</source>
        <translation>没有失败的测试。</translation>
    </message>
    <message>
        <source>Make a &amp;Group of the Selected Tests</source>
        <translation>将所选测试归为一组(&amp;G)</translation>
    </message>
    <message>
        <source>Set &amp;Aside</source>
        <translation>搁置(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Put Back and Group Automatically</source>
        <translation>放回并自动分组(&amp;P)</translation>
    </message>
    <message>
        <source>Merge, split or set aside</source>
        <translation>合并、拆分或搁置</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败</translation>
    </message>
    <message numerus="yes">
        <source>All, in %n group(s)</source>
        <translation>
            <numerusform>全部，共 %n 组</numerusform>
        </translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Group %1 (%2): %3</source>
        <translation>第 %1 组（%2）：%3</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>第 %1 组</translation>
    </message>
    <message>
        <source>aside</source>
        <translation>已搁置</translation>
    </message>
    <message>
        <source>Choose a Group</source>
        <translation>选择分组</translation>
    </message>
</context>
<context>
    <name>faultline::FindBar</name>
    <message>
        <source>Find in this file</source>
        <translation>在此文件中查找</translation>
    </message>
    <message>
        <source>Previous match (Shift+Enter)</source>
        <translation>上一个匹配项 (Shift+Enter)</translation>
    </message>
    <message>
        <source>Next match (Enter)</source>
        <translation>下一个匹配项 (Enter)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>未找到</translation>
    </message>
</context>
<context>
    <name>faultline::HeatmapPage</name>
    <message>
        <source>Coverage</source>
        <translation>覆盖率</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>Lines known to have run: %1</source>
        <translation>已知执行过的行：%1</translation>
    </message>
    <message>
        <source>No suspect</source>
        <translation>无可疑项</translation>
    </message>
    <message>
        <source>The leading suspects</source>
        <translation>排名靠前的可疑项</translation>
    </message>
    <message>
        <source>Open in Triage</source>
        <translation>在分诊中打开</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Only the code that the failing tests reach. The five leaders are enlarged.</source>
        <translation>仅显示失败测试到达的代码。前五名已放大。</translation>
    </message>
    <message>
        <source>Whole Project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>All of the project&apos;s source, coloured by suspicion</source>
        <translation>项目的全部源码，按可疑程度着色</translation>
    </message>
    <message>
        <source>All of the project&apos;s source, coloured by how much of it ran</source>
        <translation>项目的全部源码，按执行比例着色</translation>
    </message>
    <message>
        <source>Size is the amount of code. Click to read; double-click to zoom in, right-click to zoom out.</source>
        <translation>大小表示代码量。单击阅读，双击放大，右键缩小。</translation>
    </message>
</context>
<context>
    <name>faultline::HistoryDialog</name>
    <message>
        <source>Find Past Bugs</source>
        <translation>查找过去的缺陷</translation>
    </message>
    <message>
        <source>Test command</source>
        <translation>测试命令</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>缺陷数</translation>
    </message>
    <message>
        <source>Minutes at most</source>
        <translation>最多分钟数</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>Download a coverage tool into Faultline&apos;s cache, if one is needed</source>
        <translation>如有需要，将覆盖率工具下载到 Faultline 的缓存中</translation>
    </message>
    <message>
        <source>Let the tests use the network</source>
        <translation>允许测试使用网络</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Faultline undoes the newest fixes in the git history one by one, and runs the tests. If some then fail, that is a solved bug. It all happens in a sandbox, so your files stay as they are.</source>
        <translation>Faultline 会逐个撤销 git 历史中最新的修复并运行测试。如果随后有测试失败，这就是一个已解决的缺陷。一切都在沙箱中进行，你的文件保持不变。</translation>
    </message>
    <message>
        <source>Find past bugs</source>
        <translation>查找过去的缺陷</translation>
    </message>
</context>
<context>
    <name>faultline::HistoryPane</name>
    <message>
        <source>The line&apos;s last change</source>
        <translation>该行的最近一次更改</translation>
    </message>
    <message>
        <source>Git knows no history of this line.</source>
        <translation>Git 没有这一行的历史。</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkBar</name>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>你的姓名</translation>
    </message>
    <message>
        <source>Your name, for the hand-in</source>
        <translation>你的姓名（用于提交）</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Save the Hand-in…</source>
        <translation>保存提交文件…</translation>
    </message>
    <message>
        <source>Exercise %1 of %2</source>
        <translation>练习 %1/%2</translation>
    </message>
    <message>
        <source>%1, answered</source>
        <translation>%1，已作答</translation>
    </message>
    <message>
        <source>Find the line that makes these tests fail. Click it in the source, pick it, and explain what is wrong.</source>
        <translation>找出导致这些测试失败的行。在源码中单击并选定它，然后解释错在哪里。</translation>
    </message>
    <message>
        <source>The source may hold the faults of other exercises too.</source>
        <translation>源码中也可能含有其他练习的缺陷。</translation>
    </message>
    <message>
        <source>Type your name first, so that your teacher knows whose hand-in this is.</source>
        <translation>请先输入姓名，以便老师知道这是谁的提交。</translation>
    </message>
    <message>
        <source>Save the Hand-in</source>
        <translation>保存提交文件</translation>
    </message>
    <message>
        <source>Faultline hand-in</source>
        <translation>Faultline 提交文件</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkDialog</name>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Make Homework</source>
        <translation>布置作业</translation>
    </message>
    <message>
        <source>Tick solved bugs, have faults planted, or add saved exercises. Nothing is written until you save.</source>
        <translation>勾选已解决的缺陷、植入缺陷，或添加已保存的练习。保存之前不会写入任何内容。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>&amp;Title</source>
        <translation>标题(&amp;T)</translation>
    </message>
    <message>
        <source>Such as Week 3</source>
        <translation>例如“第 3 周”</translation>
    </message>
    <message>
        <source>Tas&amp;k</source>
        <translation>任务(&amp;K)</translation>
    </message>
    <message>
        <source>By default: find the line that makes these tests fail, and explain</source>
        <translation>默认：找出导致这些测试失败的行并解释</translation>
    </message>
    <message>
        <source>The folder that holds the source and the tests</source>
        <translation>包含源代码和测试的文件夹</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Solved bugs and saved exercises</source>
        <translation>已解决的缺陷和已保存的练习</translation>
    </message>
    <message>
        <source>Add Saved Exercises…</source>
        <translation>添加已保存的练习…</translation>
    </message>
    <message>
        <source>For faults that you have planted by hand, and saved with File ▸ Save as an Exercise</source>
        <translation>适用于你手动植入并通过“文件 ▸ 另存为练习”保存的缺陷</translation>
    </message>
    <message>
        <source>Saved Exercises</source>
        <translation>已保存的练习</translation>
    </message>
    <message>
        <source>&amp;Solved bugs</source>
        <translation>已解决的缺陷(&amp;S)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Faults to plant</source>
        <translation>要植入的缺陷数</translation>
    </message>
    <message>
        <source>In a sandbox, so your files stay as they are.</source>
        <translation>在沙箱中进行，你的文件保持不变。</translation>
    </message>
    <message>
        <source>Download a coverage tool into Faultline&apos;s cache, if one is needed</source>
        <translation>如有需要，将覆盖率工具下载到 Faultline 的缓存中</translation>
    </message>
    <message>
        <source>Test &amp;command</source>
        <translation>测试命令(&amp;C)</translation>
    </message>
    <message>
        <source>For marks: the answers are not in the students&apos; file</source>
        <translation>用于评分：学生的文件中不含答案</translation>
    </message>
    <message>
        <source>For practice: students can check their picks</source>
        <translation>用于练习：学生可以检查自己的选择</translation>
    </message>
    <message>
        <source>P&amp;urpose</source>
        <translation>用途(&amp;U)</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>A hint that students can open</source>
        <translation>学生可打开的提示</translation>
    </message>
    <message>
        <source>Shown from the start</source>
        <translation>一开始就显示</translation>
    </message>
    <message>
        <source>None. Find Past Bugs, on the Memory page, takes them from a git history.</source>
        <translation>无。“记忆”页的“查找过去的缺陷”可从 git 历史中提取。</translation>
    </message>
    <message>
        <source>Homework</source>
        <translation>作业</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message numerus="yes">
        <source>%n exercise(s) ready to save.</source>
        <translation>
            <numerusform>%n 个练习可以保存了。</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>保存(&amp;S)…</translation>
    </message>
    <message>
        <source>Save the Homework</source>
        <translation>保存作业</translation>
    </message>
    <message>
        <source>Faultline homework</source>
        <translation>Faultline 作业</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Make the Exercises</source>
        <translation>生成练习</translation>
    </message>
    <message>
        <source>The exercises have not been saved. Cancel again to discard them.</source>
        <translation>练习尚未保存。再次取消即可放弃。</translation>
    </message>
    <message>
        <source>The fault of exercise %1 is at %2.</source>
        <translation>练习 %1 的缺陷位于 %2。</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkDocument</name>
    <message>
        <source>%1, exercise %2</source>
        <translation>%1，练习 %2</translation>
    </message>
    <message>
        <source>That hand-in belongs to another homework, “%1”.</source>
        <translation>该提交属于另一份作业“%1”。</translation>
    </message>
</context>
<context>
    <name>faultline::HomeworkPage</name>
    <message>
        <source>Failing tests</source>
        <translation>失败的测试</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The failure</source>
        <translation>失败信息</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Suspect lines, by chance of the bug</source>
        <translation>可疑行（按概率排序）</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Hints. Your hand-in says which you have opened.</source>
        <translation>提示。提交文件会记录你打开过哪些。</translation>
    </message>
    <message>
        <source>The answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>The fault is in this method:</source>
        <translation>缺陷在此方法中：</translation>
    </message>
    <message>
        <source>The fault is in this file:</source>
        <translation>缺陷在此文件中：</translation>
    </message>
    <message>
        <source>Why line %1 may be at fault</source>
        <translation>第 %1 行为何可能有错</translation>
    </message>
    <message>
        <source>Click a line that a failing test ran to see what speaks for it.</source>
        <translation>单击失败测试执行过的行，查看怀疑它的理由。</translation>
    </message>
</context>
<context>
    <name>faultline::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>The folder that holds the source and the tests</source>
        <translation>包含源代码和测试的文件夹</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Java, Python, C, C++, Go, Node, Rust or .NET. It is enough for a first answer.</source>
        <translation>支持 Java、Python、C、C++、Go、Node、Rust 或 .NET。仅凭它就能得出初步结果。</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>浏览(&amp;B)…</translation>
    </message>
    <message>
        <source>Add &amp;Files…</source>
        <translation>添加文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add F&amp;older…</source>
        <translation>添加文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>Run the &amp;Tests Instead…</source>
        <translation>改为运行测试(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>Test and coverage &amp;reports</source>
        <translation>测试和覆盖率报告(&amp;R)</translation>
    </message>
    <message>
        <source>No reports? Paste a &amp;stack trace or console log</source>
        <translation>没有报告？粘贴堆栈跟踪或控制台日志(&amp;S)</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Reports or Archives</source>
        <translation>报告或压缩包</translation>
    </message>
    <message>
        <source>Folder of Reports</source>
        <translation>报告文件夹</translation>
    </message>
    <message>
        <source>Choose a project, and its reports will be found.</source>
        <translation>选择项目后将自动查找其报告。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>Looking for reports…</source>
        <translation>正在查找报告…</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%n file(s))</source>
        <translation>
            <numerusform>%1（%n 个文件）</numerusform>
        </translation>
    </message>
    <message>
        <source>None found in the project. Add some, or have Faultline run the tests.</source>
        <translation>项目中未找到报告。请添加报告，或让 Faultline 运行测试。</translation>
    </message>
    <message numerus="yes">
        <source>Found %n report(s) in the project.</source>
        <translation>
            <numerusform>在项目中找到 %n 份报告。</numerusform>
        </translation>
    </message>
    <message>
        <source>added by you</source>
        <translation>由你添加</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>the latest</source>
        <translation>最近一次</translation>
    </message>
    <message>
        <source>Those that are not from the latest run are left out.</source>
        <translation>不属于最近一次运行的报告将被略去。</translation>
    </message>
</context>
<context>
    <name>faultline::InsightsPage</name>
    <message>
        <source>Charts</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Open Runs…</source>
        <translation>打开运行记录…</translation>
    </message>
    <message>
        <source>Save the Chart…</source>
        <translation>保存图表…</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Funnel</source>
        <translation>漏斗</translation>
    </message>
    <message>
        <source>What condensation keeps</source>
        <translation>范围收缩保留的内容</translation>
    </message>
    <message>
        <source>Ranks</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Through the stages</source>
        <translation>各阶段的变化</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>耗时</translation>
    </message>
    <message>
        <source>For each stage</source>
        <translation>按阶段统计</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Tokens and money</source>
        <translation>词元和费用</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Accuracy on solved bugs</source>
        <translation>在已解决缺陷上的准确率</translation>
    </message>
    <message>
        <source>Evaluations</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Saved runs of evaluate</source>
        <translation>已保存的 evaluate 运行记录</translation>
    </message>
    <message>
        <source>The chart&apos;s values</source>
        <translation>图表数值</translation>
    </message>
    <message>
        <source>Saved Runs</source>
        <translation>已保存的运行记录</translation>
    </message>
    <message>
        <source>This chart needs an investigation.</source>
        <translation>此图表需要先打开一项调查。</translation>
    </message>
    <message>
        <source>Save the Chart</source>
        <translation>保存图表</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
</context>
<context>
    <name>faultline::LessonBar</name>
    <message>
        <source>Reveal the Answer</source>
        <translation>揭晓答案</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>The fault is at %1.</source>
        <translation>缺陷位于 %1。</translation>
    </message>
    <message>
        <source>Exercise</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Where is the bug?</source>
        <translation>缺陷在哪里？</translation>
    </message>
    <message>
        <source>%1 · step %2 of %3</source>
        <translation>%1 · 第 %2 步，共 %3 步</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Check the Chosen Line</source>
        <translation>检查所选行</translation>
    </message>
    <message>
        <source>Reading the run…</source>
        <translation>正在读取运行记录…</translation>
    </message>
</context>
<context>
    <name>faultline::LineTestsPane</name>
    <message>
        <source>Tests that ran the line</source>
        <translation>执行过此行的测试</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Choose a line to see the tests that ran it.</source>
        <translation>选择一行以查看执行过它的测试。</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>No coverage report mentions this line.</source>
        <translation>没有覆盖率报告提及此行。</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>No test ran this line.</source>
        <translation>没有测试执行过此行。</translation>
    </message>
    <message>
        <source>This line ran outside the tests, as code does that runs when a file is loaded.</source>
        <translation>此行在测试之外执行，例如加载文件时运行的代码。</translation>
    </message>
</context>
<context>
    <name>faultline::LocalServer</name>
    <message>
        <source>The server has ended. Its log below says why.</source>
        <translation>服务器已退出，原因见下方日志。</translation>
    </message>
    <message>
        <source>%1 cannot be started. Install llama.cpp, or name its llama-server program.</source>
        <translation>无法启动 %1。请安装 llama.cpp，或指定其 llama-server 程序。</translation>
    </message>
    <message>
        <source>Choose a GGUF file, or give a hub name in the form USER/REPOSITORY.</source>
        <translation>请选择 GGUF 文件，或按 USER/REPOSITORY 格式填写模型仓库名。</translation>
    </message>
    <message>
        <source>The endpoint must be 127.0.0.1 with a port, such as http://127.0.0.1:8089.</source>
        <translation>端点必须是带端口的 127.0.0.1，例如 http://127.0.0.1:8089。</translation>
    </message>
    <message>
        <source>Port %1 is in use. Put another in the endpoint.</source>
        <translation>端口 %1 已被占用。请在端点中改用其他端口。</translation>
    </message>
</context>
<context>
    <name>faultline::MainWindow</name>
    <message>
        <source>Faultline</source>
        <translation>Faultline</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Te&amp;sts</source>
        <translation>测试(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>Change the Import…</source>
        <translation>更改导入内容…</translation>
    </message>
    <message>
        <source>Models…</source>
        <translation>模型…</translation>
    </message>
    <message>
        <source>Some of the project&apos;s memory cannot be read, and is left out.</source>
        <translation>项目的部分记忆无法读取，已略过。</translation>
    </message>
    <message>
        <source>Details…</source>
        <translation>详细信息…</translation>
    </message>
    <message>
        <source>Recorded as solved, with the fault in %1.</source>
        <translation>已记为已解决，缺陷位于 %1。</translation>
    </message>
    <message>
        <source>Show in Memory</source>
        <translation>在“记忆”中显示</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>Import a project and its reports (Ctrl+O)</source>
        <translation>导入项目及其报告 (Ctrl+O)</translation>
    </message>
    <message>
        <source>&amp;Paste a Stack Trace…</source>
        <translation>粘贴堆栈跟踪(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Open a Saved File…</source>
        <translation>打开已保存的文件(&amp;O)…</translation>
    </message>
    <message>
        <source>Open an &amp;Example</source>
        <translation>打开示例(&amp;E)</translation>
    </message>
    <message>
        <source>Open a Project&apos;s &amp;Memory…</source>
        <translation>打开项目的记忆(&amp;M)…</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>Re&amp;load the Reports</source>
        <translation>重新加载报告(&amp;L)</translation>
    </message>
    <message>
        <source>What C&amp;hanged Since the Last Run…</source>
        <translation>自上次运行以来的变化(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;What Was Read…</source>
        <translation>已读取的内容(&amp;W)…</translation>
    </message>
    <message>
        <source>Map a &amp;Folder of the Reports…</source>
        <translation>映射报告中的文件夹(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Reset Layout</source>
        <translation>重置布局(&amp;R)</translation>
    </message>
    <message>
        <source>Open a Saved File</source>
        <translation>打开已保存的文件</translation>
    </message>
    <message>
        <source>%1 – Faultline</source>
        <translation>%1 – Faultline</translation>
    </message>
    <message>
        <source>The tests are still running. This ranking will sharpen as more of them are measured.</source>
        <translation>测试仍在运行。随着更多测试完成测量，排名会更加准确。</translation>
    </message>
    <message>
        <source>The source has changed since this investigation was saved: %1. You see it as it was.</source>
        <translation>此调查保存后源代码已更改：%1。当前显示的是当时的版本。</translation>
    </message>
    <message>
        <source>Import Again…</source>
        <translation>重新导入…</translation>
    </message>
    <message>
        <source>Some paths in the reports could not be matched to the project&apos;s files.</source>
        <translation>报告中的部分路径无法与项目文件匹配。</translation>
    </message>
    <message>
        <source>Map a Folder…</source>
        <translation>映射文件夹…</translation>
    </message>
    <message>
        <source>There are more warnings.</source>
        <translation>还有其他警告。</translation>
    </message>
    <message>
        <source>The fix has been taken back, and your files are as they were.</source>
        <translation>修复已撤销，你的文件已恢复原样。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Te&amp;aching</source>
        <translation>教学(&amp;A)</translation>
    </message>
    <message>
        <source>%1 is not a saved investigation or a homework. Use Import for reports.</source>
        <translation>%1 不是已保存的调查或作业。报告请使用“导入”。</translation>
    </message>
</context>
<context>
    <name>faultline::ManualView</name>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>faultline::MarkingDialog</name>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Mark Hand-ins</source>
        <translation>批改提交</translation>
    </message>
    <message>
        <source>Answer key</source>
        <translation>答案文件</translation>
    </message>
    <message>
        <source>The file ending in .key.json, beside the homework</source>
        <translation>作业旁边以 .key.json 结尾的文件</translation>
    </message>
    <message>
        <source>Hand-ins</source>
        <translation>提交文件</translation>
    </message>
    <message>
        <source>Their folder, or the path of an archive</source>
        <translation>所在文件夹，或压缩包的路径</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Save the Marks</source>
        <translation>保存成绩</translation>
    </message>
    <message>
        <source>marks</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>The marks are in %1.</source>
        <translation>成绩已保存到 %1。</translation>
    </message>
    <message>
        <source>Save the CSV…</source>
        <translation>保存 CSV…</translation>
    </message>
    <message>
        <source>Mark</source>
        <translation>批改</translation>
    </message>
    <message>
        <source>A right line gets one point, and another line of the same method half a point. The table also has each student&apos;s explanations, and the hints that they opened. A hand-in can be edited, so that list is their own word.</source>
        <translation>选对行得一分，选中同一方法的其他行得半分。表中还有每位学生的解释及其打开过的提示。提交文件可被编辑，因此该列表仅凭学生自述。</translation>
    </message>
</context>
<context>
    <name>faultline::MatrixModel</name>
    <message>
        <source>ran</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>did not run</source>
        <translation>未执行</translation>
    </message>
    <message numerus="yes">
        <source>show %n line(s)</source>
        <translation>
            <numerusform>显示 %n 行</numerusform>
        </translation>
    </message>
    <message>
        <source>Code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
</context>
<context>
    <name>faultline::MatrixView</name>
    <message>
        <source>Lines, their counts and their tests</source>
        <translation>各行及其计数和测试</translation>
    </message>
    <message>
        <source>More tests</source>
        <translation>更多测试</translation>
    </message>
</context>
<context>
    <name>faultline::MemoryDocument</name>
    <message>
        <source>The entry %1 has changed on disk since, so this step is left as it is.</source>
        <translation>条目 %1 此后已在磁盘上被更改，因此这一步保持不变。</translation>
    </message>
</context>
<context>
    <name>faultline::MemoryPage</name>
    <message>
        <source>New Entry</source>
        <translation>新建条目</translation>
    </message>
    <message>
        <source>Learn…</source>
        <translation>学习…</translation>
    </message>
    <message>
        <source>Write an entry by hand (Ctrl+N)</source>
        <translation>手动编写条目 (Ctrl+N)</translation>
    </message>
    <message>
        <source>Have entries proposed from the solved bugs (Ctrl+Shift+L)</source>
        <translation>根据已解决的缺陷生成条目提议 (Ctrl+Shift+L)</translation>
    </message>
    <message>
        <source>Entries (%1)</source>
        <translation>条目（%1）</translation>
    </message>
    <message>
        <source>Solved bugs (%1)</source>
        <translation>已解决的缺陷（%1）</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translation>撤销 %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translation>重做 %1</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 项</translation>
    </message>
    <message numerus="yes">
        <source>Learn from %n solved bug(s)</source>
        <translation>
            <numerusform>从 %n 个已解决的缺陷中学习</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is not in your copy of this project&apos;s memory. It may never have been shared.</source>
        <translation>你的项目记忆副本中没有 %1。它可能从未被共享。</translation>
    </message>
    <message>
        <source>Find Past Bugs…</source>
        <translation>查找过去的缺陷…</translation>
    </message>
    <message>
        <source>Turn the fixes in the project&apos;s git history into solved bugs</source>
        <translation>把项目 git 历史中的修复变成已解决的缺陷</translation>
    </message>
    <message numerus="yes">
        <source>Solved bugs (%1, and %n to record)</source>
        <translation>
            <numerusform>已解决的缺陷（%1，另有 %n 个待记录）</numerusform>
        </translation>
    </message>
    <message>
        <source>Another entry is being edited. Save or discard it first.</source>
        <translation>另一个条目正在编辑中。请先保存或放弃它。</translation>
    </message>
    <message>
        <source>Write the New One</source>
        <translation>编写新条目</translation>
    </message>
</context>
<context>
    <name>faultline::MemoryWorkBar</name>
    <message>
        <source>Bugs in a round:</source>
        <translation>每轮缺陷数：</translation>
    </message>
    <message>
        <source>Rounds:</source>
        <translation>轮数：</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Copy Prompt</source>
        <translation>复制提示词</translation>
    </message>
    <message>
        <source>Paste Reply</source>
        <translation>粘贴回复</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Cancelled. Start takes it up from here, as the model&apos;s replies are kept.</source>
        <translation>已取消。模型的回复已保留，点击“开始”可从此处继续。</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Built-in learner</source>
        <translation>内置学习器</translation>
    </message>
    <message>
        <source>Expect %1.</source>
        <translation>预计：%1。</translation>
    </message>
    <message>
        <source>Add a model on the Models page first.</source>
        <translation>请先在“模型”页添加模型。</translation>
    </message>
    <message>
        <source>Working…</source>
        <translation>正在处理…</translation>
    </message>
    <message numerus="yes">
        <source>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt(s) to go at this step.</source>
        <translation>
            <numerusform>%1：将提示词复制给聊天助手，再粘贴其回复。此步骤还剩 %n 条提示词。</numerusform>
        </translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled. Start takes it up from here.</source>
        <translation>已取消。按“开始”可从这里继续。</translation>
    </message>
    <message>
        <source>Free and offline. It proposes only rules that help on other bugs than those that they come from. That often takes 40 solved bugs or more.</source>
        <translation>免费且离线。只提议那些对其来源之外的缺陷也有帮助的规则。这通常需要 40 个以上已解决的缺陷。</translation>
    </message>
</context>
<context>
    <name>faultline::ModelBar</name>
    <message>
        <source>Copy Prompt</source>
        <translation>复制提示词</translation>
    </message>
    <message>
        <source>Paste Reply</source>
        <translation>粘贴回复</translation>
    </message>
    <message>
        <source>Ask Again</source>
        <translation>重新询问</translation>
    </message>
    <message>
        <source>Prompts and Replies…</source>
        <translation>提示词与回复…</translation>
    </message>
    <message>
        <source>How the model works</source>
        <translation>模型的工作方式</translation>
    </message>
    <message>
        <source>Three stages</source>
        <translation>三阶段</translation>
    </message>
    <message>
        <source>Narrowing down</source>
        <translation>逐级缩小</translation>
    </message>
    <message>
        <source>MA-AFLS: the model picks a file, class, method and line, in up to 12 requests</source>
        <translation>MA-AFLS：模型依次选出文件、类、方法和行，最多 12 次请求</translation>
    </message>
    <message>
        <source>Free search</source>
        <translation>自由搜索</translation>
    </message>
    <message>
        <source>AutoFL: the model reads what it asks for, and 5 runs vote, in up to 30 requests</source>
        <translation>AutoFL：模型按需读取代码，由 5 次运行投票，最多 30 次请求</translation>
    </message>
    <message>
        <source>Spending cap</source>
        <translation>费用上限</translation>
    </message>
    <message>
        <source>The most to spend on one investigation</source>
        <translation>单项调查的最高费用</translation>
    </message>
    <message>
        <source>$</source>
        <translation>$</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>Copied. Give it to your chat assistant, copy its whole answer, and paste that here.</source>
        <translation>已复制。请发给聊天助手，再复制其完整回答并粘贴到此处。</translation>
    </message>
    <message>
        <source>Ask the model for the bug review</source>
        <translation>请模型进行缺陷审查</translation>
    </message>
    <message>
        <source>Ask the model for condensation</source>
        <translation>请模型进行范围收缩</translation>
    </message>
    <message>
        <source>Ask the model for confirmation</source>
        <translation>请模型进行确认</translation>
    </message>
    <message>
        <source>Spent %1 of</source>
        <translation>已花费 %1，上限</translation>
    </message>
    <message>
        <source>Used %1 of %2 tokens</source>
        <translation>已用 %1/%2 个词元</translation>
    </message>
    <message>
        <source>Used %1 tokens</source>
        <translation>已用 %1 个词元</translation>
    </message>
    <message numerus="yes">
        <source>%1: copy the prompt into a chat assistant, and paste its reply. %n prompt(s) to go at this step.</source>
        <translation>
            <numerusform>%1：将提示词复制给聊天助手，再粘贴其回复。此步骤还剩 %n 条提示词。</numerusform>
        </translation>
    </message>
    <message>
        <source>One request</source>
        <translation>单次请求</translation>
    </message>
    <message>
        <source>The model reviews and confirms at once, and may ask for more code once</source>
        <translation>模型一次完成审查和确认，并可再要求一次更多代码</translation>
    </message>
    <message>
        <source>MemFL: the model reviews, condenses and confirms, in 2 to 5 requests in a row</source>
        <translation>MemFL：模型依次审查、收缩范围和确认，共 2 到 5 次请求</translation>
    </message>
    <message>
        <source>Ask the model anew at this stage, past its cached replies, and finish the ranking</source>
        <translation>在此阶段绕过缓存的回复重新询问模型，并完成排名</translation>
    </message>
    <message>
        <source>Finish the ranking (F5) to hear from the model.</source>
        <translation>完成排名（F5）以获取模型的意见。</translation>
    </message>
</context>
<context>
    <name>faultline::ModelController</name>
    <message>
        <source>This investigation&apos;s model is not set up here, so what it said stays as it is. Choose another engine to go on.</source>
        <translation>此调查所用的模型未在本机配置，因此它的回答保持不变。如需继续，请选择其他引擎。</translation>
    </message>
</context>
<context>
    <name>faultline::ModelsPage</name>
    <message>
        <source>Models</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>Forget Consents</source>
        <translation>清除授权记录</translation>
    </message>
    <message>
        <source>Ask again before any project&apos;s code goes to a remote host</source>
        <translation>将任何项目的代码发往远程主机前重新询问</translation>
    </message>
    <message>
        <source>Use This Model</source>
        <translation>使用此模型</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>A language model is optional</source>
        <translation>语言模型是可选的</translation>
    </message>
    <message>
        <source>The built-in engine needs none. A model reviews the failure, reads the suspects and gives each a hypothesis, and its opinion is joined with the built-in one. Add a model on this machine, a hosted one, or a chat assistant that you copy prompts into.</source>
        <translation>内置引擎不需要模型。模型会审查失败、阅读可疑项并逐一给出假设，其意见会与内置引擎的意见合并。你可以添加本机模型、托管模型，或通过复制提示词来使用的聊天助手。</translation>
    </message>
    <message>
        <source>Put the open investigation to this model</source>
        <translation>将当前调查交给此模型</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>A Local Model, Run by Faultline</source>
        <translation>由 Faultline 运行的本地模型</translation>
    </message>
    <message>
        <source>An OpenAI-Compatible Server</source>
        <translation>兼容 OpenAI 的服务器</translation>
    </message>
    <message>
        <source>A Chat Assistant, by Copy and Paste</source>
        <translation>聊天助手（复制粘贴）</translation>
    </message>
    <message>
        <source>copy and paste</source>
        <translation>复制粘贴</translation>
    </message>
    <message>
        <source>The Command Line of %1</source>
        <translation>%1 的命令行</translation>
    </message>
</context>
<context>
    <name>faultline::NotesPane</name>
    <message>
        <source>Note on the selected line</source>
        <translation>所选行的笔记</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>What you have found out. Notes are saved and exported with the investigation.</source>
        <translation>记下你的发现。笔记会随调查一起保存和导出。</translation>
    </message>
    <message>
        <source>A note on line %1</source>
        <translation>第 %1 行的笔记</translation>
    </message>
</context>
<context>
    <name>faultline::OverviewStrip</name>
    <message>
        <source>The heat of the whole file. Click to go there.</source>
        <translation>整个文件的热度。单击可跳转。</translation>
    </message>
</context>
<context>
    <name>faultline::Pages</name>
    <message>
        <source>&amp;Start</source>
        <translation>开始(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Triage</source>
        <translation>分诊(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Heatmap</source>
        <translation>热力图(&amp;H)</translation>
    </message>
    <message>
        <source>Spe&amp;ctrum</source>
        <translation>频谱(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Memory</source>
        <translation>记忆(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Insights</source>
        <translation>洞察(&amp;I)</translation>
    </message>
    <message>
        <source>M&amp;odels</source>
        <translation>模型(&amp;O)</translation>
    </message>
    <message>
        <source>Home&amp;work</source>
        <translation>作业(&amp;W)</translation>
    </message>
</context>
<context>
    <name>faultline::PickPane</name>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Show the Answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Go to your pick</source>
        <translation>转到你的选择</translation>
    </message>
    <message>
        <source>Your explanation</source>
        <translation>你的解释</translation>
    </message>
    <message>
        <source>Explain what is wrong with that line, and how it makes the tests fail.</source>
        <translation>解释该行错在哪里，以及它如何导致测试失败。</translation>
    </message>
    <message>
        <source>Your pick: %1</source>
        <translation>你的选择：%1</translation>
    </message>
    <message>
        <source>No pick yet</source>
        <translation>尚未选择</translation>
    </message>
    <message>
        <source>Pick Line %1</source>
        <translation>选定第 %1 行</translation>
    </message>
</context>
<context>
    <name>faultline::Picker</name>
    <message>
        <source>Matches</source>
        <translation>匹配项</translation>
    </message>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>faultline::PinpointPane</name>
    <message>
        <source>Copy Diff</source>
        <translation>复制差异</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>What Pinpoint found</source>
        <translation>精确定位的发现</translation>
    </message>
    <message>
        <source>Copy the change as a diff for git apply or patch</source>
        <translation>将更改复制为可供 git apply 或 patch 使用的差异</translation>
    </message>
    <message>
        <source>Rank without these findings</source>
        <translation>排名时不采用这些发现</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>The model scores from four &amp;views</source>
        <translation>由模型从四个视角评分(&amp;V)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Mutants</source>
        <translation>变异体(&amp;M)</translation>
    </message>
    <message>
        <source>Record e&amp;xecution features</source>
        <translation>记录执行特征(&amp;X)</translation>
    </message>
    <message>
        <source>C&amp;omparisons</source>
        <translation>比较次数(&amp;O)</translation>
    </message>
    <message>
        <source>up to %1 mutants</source>
        <translation>最多 %1 个变异体</translation>
    </message>
    <message>
        <source>execution features and up to %1 mutants</source>
        <translation>执行特征和最多 %1 个变异体</translation>
    </message>
    <message>
        <source>execution features</source>
        <translation>执行特征</translation>
    </message>
    <message>
        <source>Mutants cannot be run. %1</source>
        <translation>无法运行变异体。%1</translation>
    </message>
    <message>
        <source>Weighs the branches in the coverage.</source>
        <translation>权衡覆盖率中的分支。</translation>
    </message>
    <message>
        <source>Asks %1: %2.</source>
        <translation>询问 %1：%2。</translation>
    </message>
    <message>
        <source>Looking at the project…</source>
        <translation>正在检查项目…</translation>
    </message>
    <message>
        <source>Pinpoint starts from a confirmed ranking.</source>
        <translation>精确定位需要已确认的排名。</translation>
    </message>
    <message>
        <source>Allow the &amp;network</source>
        <translation>允许使用网络(&amp;N)</translation>
    </message>
    <message>
        <source>Run without the &amp;sandbox</source>
        <translation>不使用沙箱运行(&amp;S)</translation>
    </message>
    <message>
        <source>Runs “%1” for at most %2 s, with %3.</source>
        <translation>运行“%1”，最长 %2 秒，使用%3。</translation>
    </message>
    <message>
        <source>Find the cause</source>
        <translation>查找原因</translation>
    </message>
    <message>
        <source>Try it alone and after other &amp;tests</source>
        <translation>单独运行，并在其他测试之后运行(&amp;T)</translation>
    </message>
    <message>
        <source>Search the &amp;history</source>
        <translation>搜索历史(&amp;H)</translation>
    </message>
    <message>
        <source>Time in &amp;all</source>
        <translation>总时间(&amp;A)</translation>
    </message>
    <message>
        <source>Mutants&apos; &amp;budget</source>
        <translation>变异体的时间(&amp;B)</translation>
    </message>
    <message>
        <source>Looks for the cause with “%1”, for at most %2 s.</source>
        <translation>用“%1”查找原因，最多 %2 秒。</translation>
    </message>
    <message>
        <source>If none is proven, it spends up to %1 s of those with %2.</source>
        <translation>如果没有证实原因，其中最多 %1 秒用于%2。</translation>
    </message>
    <message>
        <source>Record va&amp;lues</source>
        <translation>记录值(&amp;L)</translation>
    </message>
    <message>
        <source>Records the values in the leading suspects.</source>
        <translation>记录最可疑代码中的值。</translation>
    </message>
    <message>
        <source>The model&apos;s &amp;patches</source>
        <translation>模型的补丁(&amp;P)</translation>
    </message>
    <message numerus="yes">
        <source>Without a proven cause or its fix, it tries up to %n patch(es) by the model.</source>
        <translation>
            <numerusform>如果没有已证实的原因或其修复，最多尝试模型的 %n 个补丁。</numerusform>
        </translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>faultline::ProfileForm</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Endpoint</source>
        <translation>端点</translation>
    </message>
    <message>
        <source>A GGUF file, or a hub name as USER/REPOSITORY</source>
        <translation>GGUF 文件，或 USER/REPOSITORY 格式的模型仓库名</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Model file</source>
        <translation>模型文件</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Server</source>
        <translation>服务器</translation>
    </message>
    <message>
        <source>Choose a Model</source>
        <translation>选择模型</translation>
    </message>
    <message>
        <source>Models (*.gguf)</source>
        <translation>模型 (*.gguf)</translation>
    </message>
    <message>
        <source>Forget Key</source>
        <translation>清除密钥</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Not needed if the server has only one</source>
        <translation>服务器只有一个模型时无需填写</translation>
    </message>
    <message>
        <source>List Models</source>
        <translation>列出模型</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Test Connection</source>
        <translation>测试连接</translation>
    </message>
    <message>
        <source>Sends one short request, with nothing of any project in it</source>
        <translation>发送一个简短请求，不含任何项目内容</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用设置</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>上下文</translation>
    </message>
    <message>
        <source>tokens, from 4,096. Prompts are trimmed to fit</source>
        <translation>个词元，至少 4,096。提示词会相应裁剪</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Write the class summaries that a bug needs</source>
        <translation>编写缺陷所需的类摘要</translation>
    </message>
    <message>
        <source>Requests at once</source>
        <translation>并发请求数</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>时限</translation>
    </message>
    <message>
        <source>seconds for one request</source>
        <translation>秒（每次请求）</translation>
    </message>
    <message>
        <source>Prompt price</source>
        <translation>提示词价格</translation>
    </message>
    <message>
        <source>not set</source>
        <translation>未设置</translation>
    </message>
    <message>
        <source>dollars for a million tokens</source>
        <translation>美元（每百万词元）</translation>
    </message>
    <message>
        <source>Reply price</source>
        <translation>回复价格</translation>
    </message>
    <message>
        <source>Spending cap</source>
        <translation>费用上限</translation>
    </message>
    <message>
        <source>no cap</source>
        <translation>无上限</translation>
    </message>
    <message>
        <source>dollars for one investigation. It needs the prices</source>
        <translation>美元（每项调查）。需先设置价格</translation>
    </message>
    <message>
        <source>Token cap</source>
        <translation>词元上限</translation>
    </message>
    <message>
        <source>tokens for one investigation</source>
        <translation>个词元（每项调查）</translation>
    </message>
    <message>
        <source>A folder for the prompts and replies; by default Faultline&apos;s own</source>
        <translation>存放提示词和回复的文件夹；默认使用 Faultline 自己的文件夹</translation>
    </message>
    <message>
        <source>You carry each prompt to a chat assistant, and its reply back. Faultline sends nothing.</source>
        <translation>由你把每条提示词交给聊天助手，再带回其回复。Faultline 不发送任何内容。</translation>
    </message>
    <message>
        <source>Code goes to %1, once you have agreed for each project.</source>
        <translation>经你逐个项目同意后，代码将发送到 %1。</translation>
    </message>
    <message>
        <source>Requests go to a server on this machine.</source>
        <translation>请求将发送到本机上的服务器。</translation>
    </message>
    <message>
        <source>Saved. Type a new one to replace it</source>
        <translation>已保存。输入新密钥可替换</translation>
    </message>
    <message>
        <source>Kept in the keychain; otherwise %1 is used</source>
        <translation>保存在钥匙串中；未填写时使用 %1</translation>
    </message>
    <message>
        <source>If the server needs one. It is kept in the keychain</source>
        <translation>服务器需要时填写。密钥保存在钥匙串中</translation>
    </message>
    <message>
        <source>The keychain cannot be used (%1), so the key lasts until Faultline closes.</source>
        <translation>无法使用钥匙串（%1），密钥仅保留到 Faultline 关闭为止。</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>正在询问 %1…</translation>
    </message>
    <message numerus="yes">
        <source>The server lists %n model(s).</source>
        <translation>
            <numerusform>服务器列出了 %n 个模型。</numerusform>
        </translation>
    </message>
    <message>
        <source>It works: a reply came in %1 s. Prompts are fitted to a context of %2 tokens.</source>
        <translation>连接正常：%1 秒后收到回复。提示词将按 %2 个词元的上下文调整。</translation>
    </message>
    <message>
        <source>Headers</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>Seldom needed. Name: value; Name: value</source>
        <translation>很少需要。名称: 值; 名称: 值</translation>
    </message>
    <message>
        <source>how far it is believed. Above 0.5 its order leads, so keep it lower for a small model</source>
        <translation>对它的信任程度。高于 0.5 时以它的顺序为先，小模型请设得更低</translation>
    </message>
    <message numerus="yes">
        <source>In %n solved bug(s) it differed from the built-in engine, and it was right in %1. That makes its weight %2.</source>
        <translation>
            <numerusform>在 %n 个已解决的缺陷中它与内置引擎意见不同，其中 %1 个它是对的。因此它的权重为 %2。</numerusform>
        </translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>This command gets each prompt, once you have agreed for each project. It runs as you, in an empty folder, so keep the assistant&apos;s tools switched off.</source>
        <translation>你对每个项目同意之后，此命令会收到每条提示词。它以你的身份在一个空文件夹中运行，所以请关闭助手的工具。</translation>
    </message>
</context>
<context>
    <name>faultline::RankedLinesModel</name>
    <message>
        <source>new</source>
        <translation>新增</translation>
    </message>
</context>
<context>
    <name>faultline::ReadingPage</name>
    <message>
        <source>This is hidden until you reveal the answer.</source>
        <translation>揭晓答案之前，此内容保持隐藏。</translation>
    </message>
</context>
<context>
    <name>faultline::RememberOffer</name>
    <message>
        <source>Remember This…</source>
        <translation>记住这一点…</translation>
    </message>
</context>
<context>
    <name>faultline::ReportWatcher</name>
    <message>
        <source>What Changed…</source>
        <translation>查看变化…</translation>
    </message>
    <message>
        <source>There are new reports on disk.</source>
        <translation>磁盘上有新的报告。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>No earlier run of this project is known to differ from this one.</source>
        <translation>未发现此项目有与本次不同的早先运行。</translation>
    </message>
    <message>
        <source>Newly failing</source>
        <translation>新增失败</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>已修复</translation>
    </message>
    <message>
        <source>Failed then, and did not run now</source>
        <translation>上次失败，本次未运行</translation>
    </message>
    <message>
        <source>Source files that differ</source>
        <translation>有差异的源文件</translation>
    </message>
    <message>
        <source>Still failing</source>
        <translation>仍然失败</translation>
    </message>
    <message>
        <source>Since the Last Run</source>
        <translation>自上次运行以来</translation>
    </message>
</context>
<context>
    <name>faultline::ReviewPane</name>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Bug review</source>
        <translation>缺陷审查</translation>
    </message>
    <message>
        <source>Go back to the review as Faultline wrote it</source>
        <translation>还原为 Faultline 生成的审查内容</translation>
    </message>
    <message>
        <source>No failing test.</source>
        <translation>没有失败的测试。</translation>
    </message>
    <message numerus="yes">
        <source>Passed, and ran %n measured line(s).</source>
        <translation>
            <numerusform>已通过，执行了 %n 行已测量的代码。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::RunControls</name>
    <message>
        <source>&amp;Run Tests…</source>
        <translation>运行测试(&amp;R)…</translation>
    </message>
    <message>
        <source>Rerun &amp;Failing Tests</source>
        <translation>重新运行失败的测试(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Cancel the Run</source>
        <translation>取消运行(&amp;C)</translation>
    </message>
    <message>
        <source>Run a project&apos;s tests with per-test coverage (Ctrl+R)</source>
        <translation>运行项目的测试并记录逐测试覆盖率 (Ctrl+R)</translation>
    </message>
    <message>
        <source>Show the Log</source>
        <translation>显示日志</translation>
    </message>
    <message>
        <source>Show or Hide the &amp;Log</source>
        <translation>显示或隐藏日志(&amp;L)</translation>
    </message>
    <message>
        <source>Change the Run…</source>
        <translation>更改运行设置…</translation>
    </message>
    <message>
        <source>Download and Run</source>
        <translation>下载并运行</translation>
    </message>
</context>
<context>
    <name>faultline::RunDialog</name>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run Tests</source>
        <translation>运行测试</translation>
    </message>
    <message>
        <source>Rerun Failing Tests</source>
        <translation>重新运行失败的测试</translation>
    </message>
    <message>
        <source>This runs the project&apos;s code on your machine.</source>
        <translation>这将在你的计算机上运行该项目的代码。</translation>
    </message>
    <message>
        <source>The folder that holds the source and the tests</source>
        <translation>包含源代码和测试的文件夹</translation>
    </message>
    <message>
        <source>Project Folder</source>
        <translation>项目文件夹</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Tests</source>
        <translation>测试(&amp;T)</translation>
    </message>
    <message>
        <source>Prints the tests&apos; names, one to a line</source>
        <translation>输出测试名称，每行一个</translation>
    </message>
    <message>
        <source>Where a test leaves its report, if not in {out}</source>
        <translation>测试报告的输出位置（若不在 {out} 中）</translation>
    </message>
    <message>
        <source>&amp;Command</source>
        <translation>命令(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;List command</source>
        <translation>列举命令(&amp;L)</translation>
    </message>
    <message>
        <source>Rep&amp;ort</source>
        <translation>报告(&amp;O)</translation>
    </message>
    <message>
        <source>Time l&amp;imit</source>
        <translation>时限(&amp;I)</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>A test that takes longer fails.</source>
        <translation>超时的测试记为失败。</translation>
    </message>
    <message>
        <source>Time &amp;budget</source>
        <translation>时间预算(&amp;B)</translation>
    </message>
    <message>
        <source>Failing tests are measured first, then those nearest to them.</source>
        <translation>先测量失败的测试，再测量与其最接近的测试。</translation>
    </message>
    <message>
        <source>&amp;Reruns</source>
        <translation>重跑次数(&amp;R)</translation>
    </message>
    <message>
        <source>Choose a project, and Faultline will see how its tests are run.</source>
        <translation>选择项目后，Faultline 会检测其测试的运行方式。</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>该文件夹不存在。</translation>
    </message>
    <message>
        <source>Looking at the project…</source>
        <translation>正在检查项目…</translation>
    </message>
    <message>
        <source>%1 (detected)</source>
        <translation>%1（已检测到）</translation>
    </message>
    <message>
        <source>If %1 is missing, &amp;download it into Faultline&apos;s cache</source>
        <translation>若缺少 %1，则下载到 Faultline 的缓存中(&amp;D)</translation>
    </message>
    <message>
        <source>They show whether a failing test passes alone. It still counts as failing.</source>
        <translation>用于查看失败的测试单独运行时是否通过。它仍算作失败。</translation>
    </message>
</context>
<context>
    <name>faultline::RunPanel</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Hide the log (Ctrl+L)</source>
        <translation>隐藏日志 (Ctrl+L)</translation>
    </message>
    <message>
        <source>Test log</source>
        <translation>测试日志</translation>
    </message>
    <message>
        <source>The output of Run Tests will be here.</source>
        <translation>“运行测试”的输出将显示在这里。</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>正在启动</translation>
    </message>
    <message>
        <source>The tests could not be run</source>
        <translation>无法运行测试</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
</context>
<context>
    <name>faultline::ServerPanel</name>
    <message>
        <source>The server&apos;s log</source>
        <translation>服务器日志</translation>
    </message>
    <message>
        <source>Not running.</source>
        <translation>未运行。</translation>
    </message>
    <message>
        <source>Loading the model…</source>
        <translation>正在加载模型…</translation>
    </message>
    <message>
        <source>Running at %1.</source>
        <translation>正在 %1 上运行。</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>正在停止…</translation>
    </message>
    <message>
        <source>The server of %1 is running.</source>
        <translation>%1 的服务器正在运行。</translation>
    </message>
    <message>
        <source>Start Server</source>
        <translation>启动服务器</translation>
    </message>
    <message>
        <source>Stop Server</source>
        <translation>停止服务器</translation>
    </message>
</context>
<context>
    <name>faultline::SolveDialog</name>
    <message>
        <source>Patch</source>
        <translation>补丁</translation>
    </message>
    <message>
        <source>Share it in .faultline/solved, with the source as it was</source>
        <translation>连同当时的源代码共享到 .faultline/solved</translation>
    </message>
    <message>
        <source>Record as Solved</source>
        <translation>记为已解决</translation>
    </message>
    <message>
        <source>This Is the Bug</source>
        <translation>这就是缺陷</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Not fixed yet</source>
        <translation>尚未修复</translation>
    </message>
    <message>
        <source>All that is not committed</source>
        <translation>所有未提交的更改</translation>
    </message>
    <message>
        <source>A commit</source>
        <translation>某次提交</translation>
    </message>
    <message>
        <source>A patch file</source>
        <translation>补丁文件</translation>
    </message>
    <message>
        <source>Commit or patch file</source>
        <translation>提交或补丁文件</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Faulty methods</source>
        <translation>有缺陷的方法</translation>
    </message>
    <message>
        <source>Share a Solved Bug</source>
        <translation>共享已解决的缺陷</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>共享(&amp;S)</translation>
    </message>
    <message>
        <source>What has changed since the tests failed</source>
        <translation>测试失败以来的改动</translation>
    </message>
    <message>
        <source>The methods that the fix changes count as faulty too. A bug that is not fixed yet can be recorded again later.</source>
        <translation>修复所改动的方法也算作有缺陷。尚未修复的缺陷可在以后再次记录。</translation>
    </message>
</context>
<context>
    <name>faultline::SolvedOffer</name>
    <message numerus="yes">
        <source>All tests pass, with the %n that failed before.</source>
        <translation>
            <numerusform>所有测试都已通过，包括之前失败的 %n 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>Remember the Bug…</source>
        <translation>记住此缺陷…</translation>
    </message>
</context>
<context>
    <name>faultline::SolvedPane</name>
    <message>
        <source>Solved bugs</source>
        <translation>已解决的缺陷</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>共享</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>遗忘</translation>
    </message>
    <message>
        <source>Search the solved bugs</source>
        <translation>搜索已解决的缺陷</translation>
    </message>
    <message>
        <source>Search (Ctrl+F)</source>
        <translation>搜索 (Ctrl+F)</translation>
    </message>
    <message>
        <source>The chosen bug</source>
        <translation>所选缺陷</translation>
    </message>
    <message>
        <source>Write it, with the source as it was, to .faultline/solved, so that teammates can replay it</source>
        <translation>将其连同当时的源代码写入 .faultline/solved，以便队友重放</translation>
    </message>
    <message>
        <source>Delete Its Evidence and Source for Good</source>
        <translation>永久删除其证据和源代码</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>导入…</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>已共享</translation>
    </message>
    <message>
        <source>No solved bug matches.</source>
        <translation>没有匹配的已解决缺陷。</translation>
    </message>
    <message>
        <source>Import Past Bugs</source>
        <translation>导入历史缺陷</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>the folder with bugs.jsonl and the reports</source>
        <translation>包含 bugs.jsonl 和报告的文件夹</translation>
    </message>
    <message>
        <source>Sources</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>the folder with each bug&apos;s source, under its id</source>
        <translation>按 ID 存放各缺陷源代码的文件夹</translation>
    </message>
    <message>
        <source>Only</source>
        <translation>仅限</translation>
    </message>
    <message>
        <source>projects or bugs, with commas between; all by default</source>
        <translation>项目或缺陷，以英文逗号分隔；默认为全部</translation>
    </message>
    <message>
        <source>Share them in .faultline/solved</source>
        <translation>共享到 .faultline/solved</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Share a Solved Bug</source>
        <translation>共享已解决的缺陷</translation>
    </message>
    <message>
        <source>&amp;Share</source>
        <translation>共享(&amp;S)</translation>
    </message>
    <message>
        <source>Record as Solved</source>
        <translation>记为已解决</translation>
    </message>
    <message>
        <source>to record</source>
        <translation>待记录</translation>
    </message>
    <message>
        <source>None yet. “Find Past Bugs” takes them from your git history, and “This Is the Bug” records the one at hand.</source>
        <translation>还没有。“查找过去的缺陷”会从你的 git 历史中获取，“这就是缺陷”则记录当前的缺陷。</translation>
    </message>
    <message>
        <source>Write an Entry on It…</source>
        <translation>就此撰写条目…</translation>
    </message>
</context>
<context>
    <name>faultline::SourcePane</name>
    <message>
        <source>Locate the Project…</source>
        <translation>指定项目位置…</translation>
    </message>
    <message>
        <source>Choose a suspect, a failure or a file in the heatmap to see its source.</source>
        <translation>选择可疑项、失败或热力图中的文件以查看其源代码。</translation>
    </message>
    <message>
        <source>Run by this test</source>
        <translation>此测试已执行</translation>
    </message>
    <message>
        <source>Not by this test</source>
        <translation>此测试未执行</translation>
    </message>
    <message>
        <source>+ This test only</source>
        <translation>+ 仅此测试</translation>
    </message>
    <message>
        <source>− The passing one only</source>
        <translation>− 仅通过的测试</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>均已执行</translation>
    </message>
    <message>
        <source>Neither</source>
        <translation>均未执行</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>笔记：%1</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Type a change, and try it against the tests (F2)</source>
        <translation>输入修改并用测试检验（F2）</translation>
    </message>
    <message>
        <source>Edited since the tests failed</source>
        <translation>测试失败后已被编辑</translation>
    </message>
</context>
<context>
    <name>faultline::SourcePreview</name>
    <message>
        <source>Run by a failing test</source>
        <translation>被失败的测试执行</translation>
    </message>
</context>
<context>
    <name>faultline::SourceView</name>
    <message>
        <source>Source code</source>
        <translation>源代码</translation>
    </message>
</context>
<context>
    <name>faultline::SpectrumPage</name>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Lines by this formula</source>
        <translation>按此公式排序的行</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Flip Its Outcome</source>
        <translation>反转其结果</translation>
    </message>
    <message>
        <source>● run by a failing test   ○ by a passing one</source>
        <translation>● 由失败测试执行   ○ 由通过的测试执行</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设分析</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>The formula, worked out</source>
        <translation>公式计算过程</translation>
    </message>
    <message>
        <source>With no failing test, no line is suspect.</source>
        <translation>没有失败的测试，因此没有可疑的行。</translation>
    </message>
    <message>
        <source>A spectrum needs to know which test ran which line. Run Tests records that.</source>
        <translation>频谱需要知道哪个测试执行了哪一行。“运行测试”会记录这些信息。</translation>
    </message>
    <message>
        <source>Switch It On</source>
        <translation>启用此测试</translation>
    </message>
    <message>
        <source>Switch It Off</source>
        <translation>禁用此测试</translation>
    </message>
    <message>
        <source>No failing test ran this line, so it scores 0 by every formula.</source>
        <translation>没有失败测试执行过此行，因此按任何公式得分都是 0。</translation>
    </message>
    <message>
        <source>This would divide by zero, so the line gets the highest score there is.</source>
        <translation>此处会除以零，因此该行得最高分。</translation>
    </message>
    <message>
        <source>Choose a line with counts to see the formula worked out.</source>
        <translation>选择带计数的行以查看公式计算过程。</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) altered, on this page only.</source>
        <translation>
            <numerusform>已改动 %n 个测试，仅在本页有效。</numerusform>
        </translation>
    </message>
    <message>
        <source>This Line&apos;s Tests First</source>
        <translation>此行的测试优先</translation>
    </message>
    <message>
        <source>Move the tests that ran the chosen line to the first columns</source>
        <translation>将执行过所选行的测试移到最前面的列</translation>
    </message>
</context>
<context>
    <name>faultline::Stepper</name>
    <message>
        <source>Run every stage that is waiting (F5)</source>
        <translation>运行所有等待中的阶段 (F5)</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <translation>精确定位</translation>
    </message>
    <message>
        <source>Run one stage: %1 (F10)</source>
        <translation>运行一个阶段：%1 (F10)</translation>
    </message>
    <message>
        <source>Prove the cause by experiment (F6)</source>
        <translation>通过实验证实原因 (F6)</translation>
    </message>
    <message>
        <source>Next Stage</source>
        <translation>下一阶段</translation>
    </message>
    <message>
        <source>Finish the Ranking</source>
        <translation>完成排名</translation>
    </message>
</context>
<context>
    <name>faultline::SummariesPane</name>
    <message>
        <source>Summaries</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Discard Edited Version</source>
        <translation>放弃编辑过的版本</translation>
    </message>
    <message>
        <source>Write with Model</source>
        <translation>用模型编写</translation>
    </message>
    <message>
        <source>Write All…</source>
        <translation>全部编写…</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Filter summaries</source>
        <translation>筛选摘要</translation>
    </message>
    <message>
        <source>In one line</source>
        <translation>一句话概括</translation>
    </message>
    <message>
        <source>In detail</source>
        <translation>详细说明</translation>
    </message>
    <message>
        <source>Saves it in the project&apos;s .faultline folder, where no model overwrites it</source>
        <translation>保存到项目的 .faultline 文件夹，不会被模型覆盖</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>Reading the project…</source>
        <translation>正在读取项目…</translation>
    </message>
    <message>
        <source>No summary matches the filter.</source>
        <translation>没有符合筛选条件的摘要。</translation>
    </message>
    <message>
        <source>Built in, from the doc comments and signatures.</source>
        <translation>内置摘要，根据文档注释和签名生成。</translation>
    </message>
    <message>
        <source>Written by the model %1.</source>
        <translation>由模型 %1 编写。</translation>
    </message>
    <message>
        <source>Edited by hand.</source>
        <translation>已手动编辑。</translation>
    </message>
    <message>
        <source>The source has changed since. Check it, and save it again.</source>
        <translation>此后源代码已更改。请检查摘要并重新保存。</translation>
    </message>
    <message>
        <source>Choose a model as the engine first.</source>
        <translation>请先选择一个模型作为引擎。</translation>
    </message>
    <message>
        <source>Every summary is up to date.</source>
        <translation>所有摘要都是最新的。</translation>
    </message>
    <message>
        <source>This will take %1.</source>
        <translation>预计需要：%1。</translation>
    </message>
    <message>
        <source>The model is writing…</source>
        <translation>模型正在编写…</translation>
    </message>
    <message>
        <source>Prompts await their replies in %1. Then do this again.</source>
        <translation>%1 中的提示词正在等待回复。回复后请再次执行此操作。</translation>
    </message>
    <message>
        <source>Wrote %1: %2.</source>
        <translation>已编写 %1 份：%2。</translation>
    </message>
</context>
<context>
    <name>faultline::SuspectListModel</name>
    <message>
        <source>Tied for rank %1</source>
        <translation>并列第 %1 名</translation>
    </message>
    <message>
        <source>ruled out</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>model #%1</source>
        <translation>模型 #%1</translation>
    </message>
    <message>
        <source>memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>proven</source>
        <translation>已证实</translation>
    </message>
</context>
<context>
    <name>faultline::SuspectsPane</name>
    <message>
        <source>Suspects</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>粒度</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Filter suspects</source>
        <translation>筛选可疑项</translation>
    </message>
    <message>
        <source>Filter (Ctrl+F)</source>
        <translation>筛选 (Ctrl+F)</translation>
    </message>
    <message>
        <source>Ranking…</source>
        <translation>正在排名…</translation>
    </message>
    <message>
        <source>No suspect has recent changes in git. The arrow beside Changed compares with an earlier commit.</source>
        <translation>没有可疑项在 git 中有最近的更改。点击“已更改”旁的箭头可与更早的提交比较。</translation>
    </message>
    <message>
        <source>Nothing at this level. Try lines.</source>
        <translation>此粒度下没有结果。请试试“行”。</translation>
    </message>
    <message>
        <source>No suspect matches the filter.</source>
        <translation>没有符合筛选条件的可疑项。</translation>
    </message>
    <message>
        <source>Out of date until you finish the ranking (F5).</source>
        <translation>完成排名（F5）之前，此列表已过时。</translation>
    </message>
    <message>
        <source>by best method</source>
        <translation>按最佳方法</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>按 %1</translation>
    </message>
    <message>
        <source>by chance of the bug</source>
        <translation>按缺陷概率</translation>
    </message>
    <message>
        <source>Finish the ranking (F5) to see the suspects.</source>
        <translation>完成排名（F5）以查看可疑项。</translation>
    </message>
</context>
<context>
    <name>faultline::TargetsField</name>
    <message>
        <source>paths, classes or methods, with commas between</source>
        <translation>路径、类或方法，以英文逗号分隔</translation>
    </message>
</context>
<context>
    <name>faultline::TestLinesPane</name>
    <message>
        <source>Against the nearest passing test</source>
        <translation>与最接近的通过测试对比</translation>
    </message>
    <message>
        <source>Methods that the test ran</source>
        <translation>该测试执行过的方法</translation>
    </message>
    <message>
        <source>Choose a test to see the lines that it ran.</source>
        <translation>选择一个测试以查看它执行过的行。</translation>
    </message>
    <message>
        <source>%1, %2 alike</source>
        <translation>%1，相似度 %2</translation>
    </message>
    <message>
        <source>No passing test shares a line with it.</source>
        <translation>没有通过的测试与它执行过相同的行。</translation>
    </message>
    <message>
        <source>The reports have no coverage for this test.</source>
        <translation>报告中没有此测试的覆盖率。</translation>
    </message>
    <message>
        <source>Both tests ran the same lines. Only their data differs.</source>
        <translation>两个测试执行的行相同，只有数据不同。</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s)</source>
        <translation>
            <numerusform>%n 行</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>faultline::TestListModel</name>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>passed</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Passes now</source>
        <translation>现已通过</translation>
    </message>
    <message>
        <source>Expected %1</source>
        <translation>期望 %1</translation>
    </message>
    <message>
        <source>but got %1</source>
        <translation>实际 %1</translation>
    </message>
</context>
<context>
    <name>faultline::TopBar</name>
    <message>
        <source>What was read, and what did not fit</source>
        <translation>已读取的内容，以及未能匹配的部分</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n 条警告</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message numerus="yes">
        <source>%n mended</source>
        <translation>
            <numerusform>%n 个已修复</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 passed before</source>
        <translation>%1 个之前已通过</translation>
    </message>
</context>
<context>
    <name>faultline::Tr</name>
    <message>
        <source>Usage: faultline-cli COMMAND [options]</source>
        <translation>用法：faultline-cli COMMAND [选项]</translation>
    </message>
    <message>
        <source>faultline-cli COMMAND --help lists a command&apos;s options.</source>
        <translation>faultline-cli COMMAND --help 可列出命令的选项。</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>显示此帮助。</translation>
    </message>
    <message>
        <source>Usage: faultline-cli %1 %2 [options]</source>
        <translation>用法：faultline-cli %1 %2 [选项]</translation>
    </message>
    <message>
        <source>See faultline-cli %1 --help.</source>
        <translation>参见 faultline-cli %1 --help。</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>错误：%1</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>There is no command &quot;%1&quot;.</source>
        <translation>没有“%1”这个命令。</translation>
    </message>
    <message>
        <source>--shard takes I/N, with I from 1 to N, not &quot;%1&quot;.</source>
        <translation>--shard 的值应为 I/N（I 从 1 到 N），而不是“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. A command for the tests goes in --command.</source>
        <translation>无法识别“%1”。测试命令请通过 --command 指定。</translation>
    </message>
    <message>
        <source>--out needs the folder for the reports.</source>
        <translation>--out 需要指定存放报告的文件夹。</translation>
    </message>
    <message>
        <source>--rerun and --shard do not go together.</source>
        <translation>--rerun 和 --shard 不能同时使用。</translation>
    </message>
    <message>
        <source>No test failed in %1, so there is none to run again.</source>
        <translation>%1 中没有失败的测试，无需重新运行。</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>The folder for the reports and the log.</source>
        <translation>存放报告和日志的文件夹。</translation>
    </message>
    <message>
        <source>folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Run only part I of N. Importing all the parts together equals one run.</source>
        <translation>仅运行 N 份中的第 I 份。将各份一起导入即等同于一次完整运行。</translation>
    </message>
    <message>
        <source>Run only the tests that failed in this report, and say whether they pass now.</source>
        <translation>仅运行此报告中失败的测试，并说明现在是否通过。</translation>
    </message>
    <message>
        <source>report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Run the tests with per-test coverage, and write their reports.</source>
        <translation>运行测试，记录逐测试覆盖率并写出报告。</translation>
    </message>
    <message>
        <source>--%1 takes one of %2, not &quot;%3&quot;.</source>
        <translation>--%1 的值应为 %2 之一，而不是“%3”。</translation>
    </message>
    <message>
        <source>%1: there is no such project folder.</source>
        <translation>%1：该项目文件夹不存在。</translation>
    </message>
    <message>
        <source>--%1 needs the name of a file.</source>
        <translation>--%1 需要指定文件名。</translation>
    </message>
    <message>
        <source>%1: it cannot be written (%2).</source>
        <translation>%1：无法写入（%2）。</translation>
    </message>
    <message>
        <source>--%1 takes a whole number from %2 up, not &quot;%3&quot;.</source>
        <translation>--%1 的值应为不小于 %2 的整数，而不是“%3”。</translation>
    </message>
    <message>
        <source>--%1 takes a number from 0 to %2, not &quot;%3&quot;.</source>
        <translation>--%1 的值应为 0 到 %2 之间的数，而不是“%3”。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>The project&apos;s folder; by default the current one.</source>
        <translation>项目文件夹；默认为当前文件夹。</translation>
    </message>
    <message>
        <source>text (the default) or json.</source>
        <translation>text（默认）或 json。</translation>
    </message>
    <message>
        <source>format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>Give one of --commit, --patch and --working-tree.</source>
        <translation>请从 --commit、--patch 和 --working-tree 中指定一个。</translation>
    </message>
    <message>
        <source>Say where the bug was: --method, --line, --commit or --patch.</source>
        <translation>请指明缺陷的位置：--method、--line、--commit 或 --patch。</translation>
    </message>
    <message>
        <source>The project has no method called %1.</source>
        <translation>项目中没有名为 %1 的方法。</translation>
    </message>
    <message>
        <source>The project has no line %1. Give it as FILE:LINE.</source>
        <translation>项目中没有 %1 这一行。请按 FILE:LINE 格式指定。</translation>
    </message>
    <message>
        <source>--import needs --sources.</source>
        <translation>--import 需要配合 --sources 使用。</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n solved bug(s).</source>
        <translation>
            <numerusform>已导入 %n 个已解决的缺陷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Recorded as solved, with the fault in %1.</source>
        <translation>已记为已解决，缺陷位于 %1。</translation>
    </message>
    <message>
        <source>A faulty method, such as Invoice.total or Invoice.total@41. It may be repeated.</source>
        <translation>有缺陷的方法，如 Invoice.total 或 Invoice.total@41。可重复指定。</translation>
    </message>
    <message>
        <source>name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>A faulty line, as FILE:LINE. It may be repeated.</source>
        <translation>有缺陷的行，格式为 FILE:LINE。可重复指定。</translation>
    </message>
    <message>
        <source>place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>The commit that fixed it.</source>
        <translation>修复该缺陷的提交。</translation>
    </message>
    <message>
        <source>revision</source>
        <translation>修订版本</translation>
    </message>
    <message>
        <source>The fix as a unified diff, applied or not.</source>
        <translation>统一差异格式的修复补丁，是否已应用均可。</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The fix is what is not committed. This is the default if nothing else is named.</source>
        <translation>将未提交的更改视为修复。未指定其他内容时默认如此。</translation>
    </message>
    <message>
        <source>What to call the bug.</source>
        <translation>缺陷的名称。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Also write it to .faultline/solved, to be committed.</source>
        <translation>同时写入 .faultline/solved，以便提交。</translation>
    </message>
    <message>
        <source>Record a folder of past bugs instead, laid out as for evaluate.</source>
        <translation>改为记录一个文件夹中的历史缺陷，目录结构与 evaluate 所用的相同。</translation>
    </message>
    <message>
        <source>For --import: the folder that holds each bug&apos;s source.</source>
        <translation>用于 --import：存放各缺陷源代码的文件夹。</translation>
    </message>
    <message>
        <source>For --import: only these projects or bugs, separated by commas.</source>
        <translation>用于 --import：仅限这些项目或缺陷，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>names</source>
        <translation>名称列表</translation>
    </message>
    <message>
        <source>[REPORT...]</source>
        <translation>[报告...]</translation>
    </message>
    <message>
        <source>%1 (the default), %2.</source>
        <translation>%1（默认）、%2。</translation>
    </message>
    <message>
        <source>level</source>
        <translation>粒度</translation>
    </message>
    <message>
        <source>engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>For the built-in engine: a ranker that `train` wrote.</source>
        <translation>用于内置引擎：由 `train` 生成的排序器。</translation>
    </message>
    <message>
        <source>For memfl: the stages at which the model is asked, separated by commas; by default %1.</source>
        <translation>用于 memfl：在哪些阶段询问模型，以英文逗号分隔；默认为 %1。</translation>
    </message>
    <message>
        <source>stages</source>
        <translation>阶段列表</translation>
    </message>
    <message>
        <source>For agent: how many runs vote; %1 by default.</source>
        <translation>用于 agent：参与投票的运行次数；默认为 %1。</translation>
    </message>
    <message>
        <source>count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>For agent: the most requests in a run; %1 by default.</source>
        <translation>用于 agent：每次运行的最大请求数；默认为 %1。</translation>
    </message>
    <message>
        <source>The built-in engine has its own way to weigh coverage. Add --engine spectrum to rank by %1.</source>
        <translation>内置引擎有自己权衡覆盖率的方式。要按 %1 排名，请加上 --engine spectrum。</translation>
    </message>
    <message>
        <source>code</source>
        <translation>代码</translation>
    </message>
    <message>
        <source>The step that it guides: %1.</source>
        <translation>条目所指导的步骤：%1。</translation>
    </message>
    <message>
        <source>step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>What it says.</source>
        <translation>条目的内容。</translation>
    </message>
    <message>
        <source>Only when a failing test&apos;s name holds this. In patterns, * is any text.</source>
        <translation>仅当失败测试的名称包含此内容时。模式中的 * 代表任意文本。</translation>
    </message>
    <message>
        <source>Only when the exception&apos;s type holds this.</source>
        <translation>仅当异常类型包含此内容时。</translation>
    </message>
    <message>
        <source>Only when the message holds this.</source>
        <translation>仅当消息包含此内容时。</translation>
    </message>
    <message>
        <source>Only when a frame&apos;s method or file holds this.</source>
        <translation>仅当某个栈帧的方法或文件包含此内容时。</translation>
    </message>
    <message>
        <source>Raise these paths, classes or methods, separated by commas.</source>
        <translation>提升这些路径、类或方法的排名，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>Lower these.</source>
        <translation>降低这些代码的排名。</translation>
    </message>
    <message>
        <source>Treat these as test plumbing.</source>
        <translation>将这些代码视为测试辅助代码。</translation>
    </message>
    <message>
        <source>How far to raise or lower; 30 by default.</source>
        <translation>提升或降低的倍数；默认为 30。</translation>
    </message>
    <message>
        <source>number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Keep this many classes at the step: classes, or otherwise shortlist.</source>
        <translation>保留的类数：条目的步骤为 classes 时用于该步骤，否则用于 shortlist。</translation>
    </message>
    <message>
        <source>Keep this many methods.</source>
        <translation>保留的方法数。</translation>
    </message>
    <message>
        <source>For edit: drop the rule that it has.</source>
        <translation>用于 edit：删除其现有规则。</translation>
    </message>
    <message>
        <source>--factor must be at least 1. --lower divides by it.</source>
        <translation>--factor 不得小于 1。--lower 会以它作除数。</translation>
    </message>
    <message>
        <source>An entry needs a text or a rule.</source>
        <translation>条目必须有文本或规则。</translation>
    </message>
    <message>
        <source>A change awaits review:</source>
        <translation>有一项更改待审核：</translation>
    </message>
    <message>
        <source>Learned from %1.</source>
        <translation>从 %1 中学得。</translation>
    </message>
    <message>
        <source>--compare takes two saved runs.</source>
        <translation>--compare 需要两份已保存的运行记录。</translation>
    </message>
    <message>
        <source>--level and --evidence need a value.</source>
        <translation>--level 和 --evidence 需要指定值。</translation>
    </message>
    <message>
        <source>--without trains new rankers, so it needs the built-in engine and no --ranker.</source>
        <translation>--without 会训练新的排序器，因此必须使用内置引擎，且不能指定 --ranker。</translation>
    </message>
    <message>
        <source>--ablate needs --engine memfl.</source>
        <translation>--ablate 需要配合 --engine memfl 使用。</translation>
    </message>
    <message>
        <source>The ranker was trained on some of these projects, so their figures are training scores.</source>
        <translation>排序器曾用其中部分项目训练，因此这些项目的数据是训练集上的成绩。</translation>
    </message>
    <message>
        <source>%1 counts as a miss: %2</source>
        <translation>%1 计为未命中：%2</translation>
    </message>
    <message>
        <source>--memory ranks methods with all the evidence, and a bare formula has no memory.</source>
        <translation>--memory 会用全部证据对方法排名，而纯公式没有记忆。</translation>
    </message>
    <message>
        <source>First, without memory.</source>
        <translation>第一次：不使用记忆。</translation>
    </message>
    <message>
        <source>Second, with memory.</source>
        <translation>第二次：使用记忆。</translation>
    </message>
    <message>
        <source>--study takes --features, --mutants or both, and no model.</source>
        <translation>--study 需要 --features、--mutants 或两者，且不能使用模型。</translation>
    </message>
    <message>
        <source>--groups takes no model and no pinpointing.</source>
        <translation>--groups 不能与模型或精确定位同时使用。</translation>
    </message>
    <message>
        <source>kinds</source>
        <translation>种类列表</translation>
    </message>
    <message>
        <source>Cross-validate in this many folds, instead of leaving one project out.</source>
        <translation>按此折数进行交叉验证，而不是每次留出一个项目。</translation>
    </message>
    <message>
        <source>Train this many times and report the mean; 1 by default.</source>
        <translation>训练指定的次数并报告平均值；默认为 1。</translation>
    </message>
    <message>
        <source>Score only these projects or bugs, separated by commas.</source>
        <translation>仅评估这些项目或缺陷，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>For memfl: do without review, condensation or both, as its paper does.</source>
        <translation>用于 memfl：仿照其论文，去掉 review、condensation 或两者。</translation>
    </message>
    <message>
        <source>Compare ranking with and without what is learned from each project&apos;s other bugs, in 5 folds.</source>
        <translation>以 5 折比较使用与不使用从各项目其他缺陷中所学内容时的排名。</translation>
    </message>
    <message>
        <source>For programs with several faults: compare one ranking with one for each group of failures.</source>
        <translation>用于含多个缺陷的程序：比较统一排名与按每组失败分别排名。</translation>
    </message>
    <message>
        <source>Keep what pinpointing finds for each bug in this folder, and use it again.</source>
        <translation>将各缺陷的精确定位结果保存在此文件夹中，以便复用。</translation>
    </message>
    <message>
        <source>Save the run, for --compare.</source>
        <translation>保存运行记录，供 --compare 使用。</translation>
    </message>
    <message>
        <source>Compare two saved runs, named in place of the folder.</source>
        <translation>比较两份已保存的运行记录，在原本填写文件夹处指定。</translation>
    </message>
    <message>
        <source>Measure an engine on solved bugs, or compare two runs.</source>
        <translation>在已解决的缺陷上评估引擎，或比较两次运行。</translation>
    </message>
    <message>
        <source>Name at least one report.</source>
        <translation>请至少指定一份报告。</translation>
    </message>
    <message>
        <source>REPORT...</source>
        <translation>报告...</translation>
    </message>
    <message>
        <source>Say what the reports hold, without ranking.</source>
        <translation>说明报告的内容，不进行排名。</translation>
    </message>
    <message>
        <source>Name the project with --project.</source>
        <translation>请用 --project 指定项目。</translation>
    </message>
    <message>
        <source>Learning has stopped. The same command takes it up from here.</source>
        <translation>学习已停止。再次运行同一命令可从此处继续。</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s): %1.</source>
        <translation>
            <numerusform>%n 轮：%1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing new was found that would help.</source>
        <translation>未发现有帮助的新内容。</translation>
    </message>
    <message numerus="yes">
        <source>%n proposal(s) to review. None has any effect until it is approved.</source>
        <translation>
            <numerusform>有 %n 项提议待审核。批准前均不生效。</numerusform>
        </translation>
    </message>
    <message>
        <source>builtin (the default) proposes rules; memfl has a model write guidance, as naming one does.</source>
        <translation>builtin（默认）提出规则；memfl 让模型编写指导，指定模型时也是如此。</translation>
    </message>
    <message>
        <source>Propose memory entries from the project&apos;s solved bugs.</source>
        <translation>根据项目已解决的缺陷提议记忆条目。</translation>
    </message>
    <message>
        <source>--%1 goes with --run.</source>
        <translation>--%1 需要配合 --run 使用。</translation>
    </message>
    <message>
        <source>--run makes its own reports, so none can be named.</source>
        <translation>--run 会自行生成报告，因此不能再指定报告。</translation>
    </message>
    <message>
        <source>The reports and the log are in %1</source>
        <translation>报告和日志位于 %1</translation>
    </message>
    <message>
        <source>A saved investigation is opened by itself, without other reports.</source>
        <translation>已保存的调查须单独打开，不能附带其他报告。</translation>
    </message>
    <message>
        <source>No failing test has &quot;%1&quot; in its name.</source>
        <translation>没有名称包含“%1”的失败测试。</translation>
    </message>
    <message>
        <source>At least one failing test must stay.</source>
        <translation>必须至少保留一个失败的测试。</translation>
    </message>
    <message numerus="yes">
        <source>The failures form only %n group(s).</source>
        <translation>
            <numerusform>这些失败只分为 %n 组。</numerusform>
        </translation>
    </message>
    <message>
        <source>--answer-at takes a file and a line, as in src/total.py:12.</source>
        <translation>--answer-at 需要文件和行号，如 src/total.py:12。</translation>
    </message>
    <message>
        <source>--task and --answer go with --save.</source>
        <translation>--task 和 --answer 需要配合 --save 使用。</translation>
    </message>
    <message>
        <source>%1: the project has no such line.</source>
        <translation>%1：项目中没有这一行。</translation>
    </message>
    <message>
        <source>To say where a report&apos;s folder is in the project, use --map-path FROM=TO.</source>
        <translation>要指明报告中的文件夹在项目中的位置，请使用 --map-path FROM=TO。</translation>
    </message>
    <message>
        <source>Run the project&apos;s tests with per-test coverage first.</source>
        <translation>先运行项目的测试并记录逐测试覆盖率。</translation>
    </message>
    <message>
        <source>Reports&apos; paths that start with FROM are in the project&apos;s folder TO. It is remembered; FROM alone forgets it.</source>
        <translation>将报告中以 FROM 开头的路径映射到项目的 TO 文件夹。映射会被记住；只给出 FROM 则将其清除。</translation>
    </message>
    <message>
        <source>How many suspects to list: 10 by default, 0 for all.</source>
        <translation>列出的可疑项数量：默认为 10，0 表示全部。</translation>
    </message>
    <message>
        <source>Do without the project&apos;s approved entries and solved bugs.</source>
        <translation>不使用项目已批准的条目和已解决的缺陷。</translation>
    </message>
    <message>
        <source>With a model: save every prompt and reply, as JSON.</source>
        <translation>使用模型时：将所有提示词和回复保存为 JSON。</translation>
    </message>
    <message>
        <source>Rank for this group of failures alone.</source>
        <translation>仅针对这一组失败排名。</translation>
    </message>
    <message>
        <source>Leave out the failing tests that have this in their names. It can be repeated.</source>
        <translation>略过名称包含此内容的失败测试。可重复指定。</translation>
    </message>
    <message>
        <source>Also save the investigation as one file, which opens without the project.</source>
        <translation>同时将调查保存为单个文件，无需项目即可打开。</translation>
    </message>
    <message>
        <source>With --save: what the reader of an exercise is asked to do.</source>
        <translation>配合 --save：练习要求读者完成的任务。</translation>
    </message>
    <message>
        <source>With --save: an answer, which stays hidden until it is revealed.</source>
        <translation>配合 --save：答案，揭晓前保持隐藏。</translation>
    </message>
    <message>
        <source>With --save: the faulty line, which stays hidden too.</source>
        <translation>配合 --save：有缺陷的行，同样保持隐藏。</translation>
    </message>
    <message>
        <source>Rank the code that may hold the bug.</source>
        <translation>对可能含有缺陷的代码排名。</translation>
    </message>
    <message>
        <source>add takes --step, and --text or a rule.</source>
        <translation>add 需要 --step，以及 --text 或规则。</translation>
    </message>
    <message>
        <source>The old version stays in force until the change is approved.</source>
        <translation>更改获批前，旧版本继续生效。</translation>
    </message>
    <message>
        <source>Only a model reads an entry&apos;s text. Name one to try it.</source>
        <translation>只有模型才会阅读条目的文本。请指定模型以试用。</translation>
    </message>
    <message>
        <source>shared</source>
        <translation>已共享</translation>
    </message>
    <message>
        <source>private</source>
        <translation>私有</translation>
    </message>
    <message>
        <source>Give an id.</source>
        <translation>请指定 ID。</translation>
    </message>
    <message>
        <source>Give one id.</source>
        <translation>请指定且仅指定一个 ID。</translation>
    </message>
    <message>
        <source>There is no solved bug &quot;%1&quot;.</source>
        <translation>没有“%1”这个已解决的缺陷。</translation>
    </message>
    <message>
        <source>Say what to do: %1.</source>
        <translation>请指定操作：%1。</translation>
    </message>
    <message>
        <source>For list: only entries with this status: %1.</source>
        <translation>用于 list：仅列出此状态的条目：%1。</translation>
    </message>
    <message>
        <source>status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>For list: only entries that hold this text.</source>
        <translation>用于 list：仅列出包含此文本的条目。</translation>
    </message>
    <message>
        <source>[ID...]</source>
        <translation>[ID...]</translation>
    </message>
    <message>
        <source>Read, write, try and approve the project&apos;s memory.</source>
        <translation>读取、编写、试用和批准项目的记忆。</translation>
    </message>
    <message>
        <source>No profile is called &quot;%1&quot;. The window&apos;s Models page has: %2.</source>
        <translation>没有名为“%1”的配置。窗口的“模型”页中有：%2。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>--profile has its own provider and endpoint.</source>
        <translation>--profile 自带提供方和端点。</translation>
    </message>
    <message>
        <source>The exchange provider needs a folder: give --endpoint.</source>
        <translation>exchange 提供方需要一个文件夹：请指定 --endpoint。</translation>
    </message>
    <message>
        <source>Name the model with --model.</source>
        <translation>请用 --model 指定模型。</translation>
    </message>
    <message>
        <source>tokens</source>
        <translation>词元数</translation>
    </message>
    <message>
        <source>dollars</source>
        <translation>美元</translation>
    </message>
    <message>
        <source>The model&apos;s API: %1.</source>
        <translation>模型的 API：%1。</translation>
    </message>
    <message>
        <source>provider</source>
        <translation>提供方</translation>
    </message>
    <message>
        <source>address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>The model&apos;s name; not needed if the server has only one.</source>
        <translation>模型名称；服务器只有一个模型时无需指定。</translation>
    </message>
    <message>
        <source>A model that is set up in the window, instead of those three.</source>
        <translation>使用窗口中已设置的模型，代替上述三个选项。</translation>
    </message>
    <message>
        <source>The model&apos;s context, from 4096; by default the server is asked.</source>
        <translation>模型的上下文长度，至少 4096；默认向服务器查询。</translation>
    </message>
    <message>
        <source>The price of a million prompt tokens.</source>
        <translation>每百万提示词词元的价格。</translation>
    </message>
    <message>
        <source>The price of a million reply tokens.</source>
        <translation>每百万回复词元的价格。</translation>
    </message>
    <message>
        <source>Spend no more than this on one bug; 0 for no cap.</source>
        <translation>单个缺陷的费用上限；0 表示无上限。</translation>
    </message>
    <message>
        <source>Use no more than this on one bug; 0 for no cap.</source>
        <translation>单个缺陷的用量上限；0 表示无上限。</translation>
    </message>
    <message>
        <source>For one request with its retries; 300 by default.</source>
        <translation>单次请求（含重试）的时限；默认为 300。</translation>
    </message>
    <message>
        <source>seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Requests at once; 4 by default.</source>
        <translation>并发请求数；默认为 4。</translation>
    </message>
    <message>
        <source>share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Who writes the class summaries that a bug lacks: model or builtin.</source>
        <translation>由谁编写缺陷所缺的类摘要：model 或 builtin。</translation>
    </message>
    <message>
        <source>writer</source>
        <translation>编写者</translation>
    </message>
    <message>
        <source>Neither use nor keep cached replies.</source>
        <translation>不使用也不保存缓存的回复。</translation>
    </message>
    <message>
        <source>--max-cost needs --prompt-price and --reply-price. --max-tokens needs neither.</source>
        <translation>--max-cost 需要 --prompt-price 和 --reply-price。--max-tokens 则都不需要。</translation>
    </message>
    <message>
        <source>Parts of the source and of the test output go to %1.</source>
        <translation>部分源代码和测试输出将发送到 %1。</translation>
    </message>
    <message>
        <source>Say what a model would cost, and send nothing.</source>
        <translation>仅估算使用模型的费用，不发送任何内容。</translation>
    </message>
    <message>
        <source>This will take %1.</source>
        <translation>预计需要：%1。</translation>
    </message>
    <message>
        <source>Give each of these prompts to a chat assistant, and save its reply beside it with .reply.md in place of .prompt.md. Then run this command again.</source>
        <translation>请将这些提示词逐一交给聊天助手，并把回复保存在同一位置，文件名中的 .prompt.md 换成 .reply.md。然后再次运行此命令。</translation>
    </message>
    <message>
        <source>Weigh lines by execution features. With pytest, this runs the tests.</source>
        <translation>按执行特征权衡各行。使用 pytest 时会运行测试。</translation>
    </message>
    <message>
        <source>Have the model compare the ten best statements in pairs, in up to this many requests.</source>
        <translation>让模型两两比较排名前十的语句，请求次数不超过此值。</translation>
    </message>
    <message>
        <source>The project does not show how to run %1, so --command is needed.</source>
        <translation>无法从项目中得知如何运行 %1，因此需要指定 --command。</translation>
    </message>
    <message>
        <source>command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>For custom: a command that prints the tests&apos; names, one to a line.</source>
        <translation>用于 custom：输出测试名称的命令，每行一个。</translation>
    </message>
    <message>
        <source>For custom: the file or folder where a test leaves its report, if not in {out}.</source>
        <translation>用于 custom：测试输出报告的文件或文件夹（若不在 {out} 中）。</translation>
    </message>
    <message>
        <source>path</source>
        <translation>路径</translation>
    </message>
    <message>
        <source>Stop a test after this long: 60 by default, 0 for never.</source>
        <translation>测试超过此时长即终止：默认为 60，0 表示不限。</translation>
    </message>
    <message>
        <source>Where each test needs its own process, measure for this long: by default 120 for locate, and 0, no limit, for collect.</source>
        <translation>每个测试需要独立进程时的测量时长：locate 默认为 120，collect 默认为 0（不限）。</translation>
    </message>
    <message>
        <source>Never download a helper such as coverage.py.</source>
        <translation>从不下载 coverage.py 等辅助工具。</translation>
    </message>
    <message>
        <source>Show the tests&apos; own output.</source>
        <translation>显示测试自身的输出。</translation>
    </message>
    <message>
        <source>See --runner and --command in faultline-cli collect --help.</source>
        <translation>参见 faultline-cli collect --help 中的 --runner 和 --command。</translation>
    </message>
    <message>
        <source>Running the tests (%1): %2</source>
        <translation>正在运行测试（%1）：%2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Signal families to switch off, separated by commas: %1.</source>
        <translation>要禁用的信号类别，以英文逗号分隔：%1。</translation>
    </message>
    <message>
        <source>families</source>
        <translation>类别列表</translation>
    </message>
    <message>
        <source>Name one folder of solved bugs, and give --sources.</source>
        <translation>请指定一个存放已解决缺陷的文件夹，并给出 --sources。</translation>
    </message>
    <message>
        <source>The project</source>
        <translation>整个项目</translation>
    </message>
    <message>
        <source>%1 of %2 summaries are to be written: %3.</source>
        <translation>%2 份摘要中有 %1 份待编写：%3。</translation>
    </message>
    <message>
        <source>Give --prompt-price and --reply-price to see the cost.</source>
        <translation>指定 --prompt-price 和 --reply-price 可查看费用。</translation>
    </message>
    <message>
        <source>Wrote %1 of %2: %3.</source>
        <translation>已编写 %1 份，共 %2 份：%3。</translation>
    </message>
    <message>
        <source>The built-in summaries stand for the rest. The same command takes it up from here.</source>
        <translation>其余的使用内置摘要。再次运行同一命令可从此处继续。</translation>
    </message>
    <message>
        <source>%1: it holds no source in a language that Faultline reads.</source>
        <translation>%1：其中没有 Faultline 支持的语言的源代码。</translation>
    </message>
    <message>
        <source>Also replace what a model has written for this source.</source>
        <translation>同时替换模型已为此源代码编写的摘要。</translation>
    </message>
    <message>
        <source>Print the summaries as they stand, and send nothing.</source>
        <translation>输出现有摘要，不发送任何内容。</translation>
    </message>
    <message>
        <source>Have a model summarize every class, and the project.</source>
        <translation>让模型为每个类和整个项目编写摘要。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, trained on %n bug(s) of %2.</source>
        <translation>
            <numerusform>已写入 %1，训练使用了 %2 的 %n 个缺陷。</numerusform>
        </translation>
    </message>
    <message>
        <source>The ranker file to write.</source>
        <translation>要写入的排序器文件。</translation>
    </message>
    <message>
        <source>Projects or bugs not to learn from, separated by commas.</source>
        <translation>不用于学习的项目或缺陷，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>The same bugs and seed give the same ranker; 1 by default.</source>
        <translation>缺陷和随机种子相同时，得到的排序器也相同；默认为 1。</translation>
    </message>
    <message>
        <source>Learn a ranker from solved bugs.</source>
        <translation>用已解决的缺陷训练排序器。</translation>
    </message>
    <message>
        <source>The command ran no test, which is not the same as passing: %1</source>
        <translation>该命令未运行任何测试，这不等于测试通过：%1</translation>
    </message>
    <message>
        <source>The tests ran, but no coverage of the project&apos;s files was recorded.</source>
        <translation>测试已运行，但未记录到项目文件的覆盖率。</translation>
    </message>
    <message>
        <source>The run needs %1, which is not installed. With your consent, Faultline downloads it into its own cache.</source>
        <translation>运行需要 %1，但尚未安装。经你同意，Faultline 会将其下载到自己的缓存中。</translation>
    </message>
    <message>
        <source>The test that failed now passes.</source>
        <translation>之前失败的测试现已通过。</translation>
    </message>
    <message>
        <source>All %1 tests that failed now pass.</source>
        <translation>之前失败的 %1 个测试现已全部通过。</translation>
    </message>
    <message>
        <source>Still failing: %1.</source>
        <translation>仍然失败：%1。</translation>
    </message>
    <message>
        <source>Flaky: %1.</source>
        <translation>不稳定：%1。</translation>
    </message>
    <message>
        <source>Not run: %1.</source>
        <translation>未运行：%1。</translation>
    </message>
    <message>
        <source>Passing: %1.</source>
        <translation>通过：%1。</translation>
    </message>
    <message>
        <source>To cure it: %1</source>
        <translation>解决办法：%1</translation>
    </message>
    <message>
        <source>%1 has no module %2.</source>
        <translation>%1 缺少模块 %2。</translation>
    </message>
    <message>
        <source>install the project&apos;s dependencies, as with %1 or %2</source>
        <translation>安装项目的依赖，例如使用 %1 或 %2</translation>
    </message>
    <message>
        <source>CMake cannot find %1.</source>
        <translation>CMake 找不到 %1。</translation>
    </message>
    <message>
        <source>install it, or add %1 to the command</source>
        <translation>安装它，或在命令中加上 %1</translation>
    </message>
    <message>
        <source>%1 was not found, or cannot be started.</source>
        <translation>找不到或无法启动 %1。</translation>
    </message>
    <message>
        <source>Install it, or give another command.</source>
        <translation>请安装它，或指定其他命令。</translation>
    </message>
    <message>
        <source>The project&apos;s settings use %1, which needs a plug-in that is not installed.</source>
        <translation>项目设置使用了 %1，但它所需的插件尚未安装。</translation>
    </message>
    <message>
        <source>There is no C or C++ compiler.</source>
        <translation>没有 C 或 C++ 编译器。</translation>
    </message>
    <message>
        <source>There is no build tool.</source>
        <translation>没有构建工具。</translation>
    </message>
    <message>
        <source>The project asks for Java %1, which this JDK cannot compile.</source>
        <translation>项目要求 Java %1，当前 JDK 无法编译。</translation>
    </message>
    <message>
        <source>install such a version, or add %1 to the command</source>
        <translation>安装相应版本，或在命令中加上 %1</translation>
    </message>
    <message>
        <source>A plug-in of the project needs Maven %1.</source>
        <translation>项目的某个插件需要 Maven %1。</translation>
    </message>
    <message>
        <source>install that Maven, and give its path as the command, as in %1</source>
        <translation>安装该版本的 Maven，并以其路径作为命令，例如 %1</translation>
    </message>
    <message>
        <source>There is no JDK.</source>
        <translation>没有 JDK。</translation>
    </message>
    <message>
        <source>Go&apos;s list of modules is out of date.</source>
        <translation>Go 的模块列表已过时。</translation>
    </message>
    <message>
        <source>The package %1 is not installed.</source>
        <translation>未安装 %1 包。</translation>
    </message>
    <message>
        <source>Mend that, and check with: %1</source>
        <translation>请修复该问题，并用此命令检查：%1</translation>
    </message>
    <message>
        <source>Some covered paths fit several of the project&apos;s files, so none was chosen.</source>
        <translation>覆盖率中的部分路径与多个项目文件匹配，因此未选用任何一个。</translation>
    </message>
    <message>
        <source>Some tests ran side by side in one process, so their coverage is mixed.</source>
        <translation>部分测试在同一进程中并行运行，其覆盖率混在了一起。</translation>
    </message>
    <message>
        <source>Running each test with coverage, failing ones first</source>
        <translation>正在逐个运行测试并记录覆盖率，失败的优先</translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation>失败：%1</translation>
    </message>
    <message>
        <source>Some tests were stopped at the time limit. If they are only slow, raise it.</source>
        <translation>部分测试因达到时限而被终止。如果只是运行较慢，请提高时限。</translation>
    </message>
    <message>
        <source>Several tests timed out, so the rest were not measured.</source>
        <translation>多个测试超时，因此未测量其余测试。</translation>
    </message>
    <message>
        <source>The time budget ran out before these tests were measured.</source>
        <translation>时间预算已用完，这些测试未能测量。</translation>
    </message>
    <message>
        <source>These folders have builds of their own: %1.</source>
        <translation>这些文件夹有各自的构建：%1。</translation>
    </message>
    <message>
        <source>No test could be run.</source>
        <translation>没有可以运行的测试。</translation>
    </message>
    <message>
        <source>None of the tests was found.</source>
        <translation>这些测试均未找到。</translation>
    </message>
    <message>
        <source>The command is empty.</source>
        <translation>命令为空。</translation>
    </message>
    <message>
        <source>The whole log is in %1</source>
        <translation>完整日志位于 %1</translation>
    </message>
    <message>
        <source>Downloading %1 into Faultline&apos;s cache</source>
        <translation>正在将 %1 下载到 Faultline 的缓存中</translation>
    </message>
    <message>
        <source>The log ends here, at its limit of %1 MB.</source>
        <translation>日志已达 %1 MB 上限，到此结束。</translation>
    </message>
    <message>
        <source>%1 of %2 run · %3 failed</source>
        <translation>已运行 %1/%2 · %3 个失败</translation>
    </message>
    <message>
        <source>%1 run · %2 failed</source>
        <translation>已运行 %1 个 · %2 个失败</translation>
    </message>
    <message>
        <source>Writing the reports</source>
        <translation>正在写入报告</translation>
    </message>
    <message>
        <source>Waiting for another run of this project&apos;s tests</source>
        <translation>正在等待此项目的另一次测试运行结束</translation>
    </message>
    <message>
        <source>CMake cannot configure the project.</source>
        <translation>CMake 无法配置该项目。</translation>
    </message>
    <message>
        <source>Building</source>
        <translation>正在构建</translation>
    </message>
    <message>
        <source>The project does not build.</source>
        <translation>项目构建失败。</translation>
    </message>
    <message>
        <source>Listing the tests</source>
        <translation>正在列出测试</translation>
    </message>
    <message>
        <source>CTest cannot list the tests.</source>
        <translation>CTest 无法列出测试。</translation>
    </message>
    <message>
        <source>CTest lists no tests. If the project has an option that turns them on, add it to the command, as in: %1</source>
        <translation>CTest 未列出任何测试。如果项目有启用测试的选项，请将其加入命令，例如：%1</translation>
    </message>
    <message>
        <source>The tests cannot be listed.</source>
        <translation>无法列出测试。</translation>
    </message>
    <message>
        <source>Running the tests</source>
        <translation>正在运行测试</translation>
    </message>
    <message>
        <source>The command cannot be run.</source>
        <translation>无法运行该命令。</translation>
    </message>
    <message>
        <source>The reports of some tests cannot be read.</source>
        <translation>部分测试的报告无法读取。</translation>
    </message>
    <message>
        <source>A command with {test} in it goes together with one that lists the tests, a name to a line.</source>
        <translation>含 {test} 的命令需要搭配一条列出测试的命令（每行一个名称）。</translation>
    </message>
    <message>
        <source>Only a command with {test} in it can run some of the tests.</source>
        <translation>只有含 {test} 的命令才能只运行部分测试。</translation>
    </message>
    <message>
        <source>Your own command</source>
        <translation>自定义命令</translation>
    </message>
    <message>
        <source>The command must be like: %1</source>
        <translation>命令必须形如：%1</translation>
    </message>
    <message>
        <source>The tests do not build.</source>
        <translation>测试构建失败。</translation>
    </message>
    <message>
        <source>Go cannot list the project&apos;s packages.</source>
        <translation>Go 无法列出项目的包。</translation>
    </message>
    <message>
        <source>JaCoCo could not be downloaded.</source>
        <translation>无法下载 JaCoCo。</translation>
    </message>
    <message>
        <source>Compiling Faultline&apos;s test listener</source>
        <translation>正在编译 Faultline 的测试监听器</translation>
    </message>
    <message>
        <source>Faultline&apos;s test listener could not be compiled.</source>
        <translation>无法编译 Faultline 的测试监听器。</translation>
    </message>
    <message>
        <source>The coverage could not be read.</source>
        <translation>无法读取覆盖率。</translation>
    </message>
    <message>
        <source>Faultline adds JaCoCo&apos;s agent and a listener to the JVM that runs the tests. The build writes to its usual folders.</source>
        <translation>Faultline 会向运行测试的 JVM 添加 JaCoCo 代理和一个监听器。构建仍写入其常用文件夹。</translation>
    </message>
    <message>
        <source>Istanbul could not be downloaded.</source>
        <translation>无法下载 Istanbul。</translation>
    </message>
    <message>
        <source>Faultline turns on Jest&apos;s coverage, and reads its counters after each test. It writes nothing into the project.</source>
        <translation>Faultline 会开启 Jest 的覆盖率，并在每个测试后读取其计数器。不会向项目写入任何内容。</translation>
    </message>
    <message>
        <source>Faultline instruments the code with Istanbul, and reads its counters after each test. It writes nothing into the project.</source>
        <translation>Faultline 会用 Istanbul 对代码插桩，并在每个测试后读取其计数器。不会向项目写入任何内容。</translation>
    </message>
    <message>
        <source>coverage.py could not be downloaded: %1
To cure it: %2</source>
        <translation>无法下载 coverage.py：%1
解决办法：%2</translation>
    </message>
    <message>
        <source>The command must start Python with a module or a script, as in: %1</source>
        <translation>命令必须以模块或脚本方式启动 Python，例如：%1</translation>
    </message>
    <message>
        <source>Faultline adds a plug-in that has coverage.py record each test apart. It writes nothing into the project.</source>
        <translation>Faultline 会添加一个插件，让 coverage.py 分别记录每个测试。不会向项目写入任何内容。</translation>
    </message>
    <message>
        <source>Faultline starts this with coverage.py recording each test apart. It writes nothing into the project.</source>
        <translation>Faultline 会启动此命令，并让 coverage.py 分别记录每个测试。不会向项目写入任何内容。</translation>
    </message>
    <message>
        <source>Copying the project</source>
        <translation>正在复制项目</translation>
    </message>
    <message>
        <source>The project is too large to copy: the limit is %1 MB.</source>
        <translation>项目过大，无法复制：上限为 %1 MB。</translation>
    </message>
    <message>
        <source>Some test runs are incomplete.</source>
        <translation>部分测试运行不完整。</translation>
    </message>
    <message>
        <source>too many tests crashed or timed out</source>
        <translation>崩溃或超时的测试过多</translation>
    </message>
    <message>
        <source>Going on with the remaining tests</source>
        <translation>正在继续运行剩余的测试</translation>
    </message>
    <message>
        <source>Reading the coverage</source>
        <translation>正在读取覆盖率</translation>
    </message>
    <message>
        <source>The tests cannot be loaded.</source>
        <translation>无法加载测试。</translation>
    </message>
    <message>
        <source>Some tests cannot be loaded.</source>
        <translation>部分测试无法加载。</translation>
    </message>
    <message>
        <source>(%1)</source>
        <translation>（%1）</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 个失败</translation>
    </message>
    <message>
        <source>%1 passed</source>
        <translation>%1 个通过</translation>
    </message>
    <message>
        <source>%1 skipped</source>
        <translation>%1 个跳过</translation>
    </message>
    <message>
        <source>%1 flaky</source>
        <translation>%1 个不稳定</translation>
    </message>
    <message numerus="yes">
        <source>%n error(s) outside tests</source>
        <translation>
            <numerusform>%n 个测试之外的错误</numerusform>
        </translation>
    </message>
    <message>
        <source>per-test coverage</source>
        <translation>逐测试覆盖率</translation>
    </message>
    <message>
        <source>whole-run coverage</source>
        <translation>整体覆盖率</translation>
    </message>
    <message>
        <source>no coverage</source>
        <translation>无覆盖率</translation>
    </message>
    <message>
        <source>%1 of %2 lines ran</source>
        <translation>%2 行中执行了 %1 行</translation>
    </message>
    <message>
        <source>%1 lines ran</source>
        <translation>执行了 %1 行</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test name(s)</source>
        <translation>
            <numerusform>%n 个测试名称</numerusform>
        </translation>
    </message>
    <message>
        <source>the saved evidence is damaged.</source>
        <translation>保存的证据已损坏。</translation>
    </message>
    <message>
        <source>it was written by a newer Faultline. Upgrade to open it.</source>
        <translation>它由较新版本的 Faultline 写入。请升级后再打开。</translation>
    </message>
    <message>
        <source>For a sharper answer, record per-test coverage with Run Tests or locate --run, or by hand: %1</source>
        <translation>要获得更准确的结果，请用“运行测试”或 locate --run 记录逐测试覆盖率，也可手动记录：%1</translation>
    </message>
    <message>
        <source>For a sharper answer, record per-test coverage with Run Tests or locate --run.</source>
        <translation>要获得更准确的结果，请用“运行测试”或 locate --run 记录逐测试覆盖率。</translation>
    </message>
    <message>
        <source>Based on the test results and per-test coverage.</source>
        <translation>基于测试结果和逐测试覆盖率。</translation>
    </message>
    <message>
        <source>For a sharper answer, include passing tests, which clear the code that they run.</source>
        <translation>要获得更准确的结果，请加入通过的测试，它们能减轻所执行代码的嫌疑。</translation>
    </message>
    <message>
        <source>Based on the test results alone, as no failing test has coverage.</source>
        <translation>仅基于测试结果，因为失败的测试都没有覆盖率。</translation>
    </message>
    <message>
        <source>For a sharper answer, check that the code which the failing tests run is measured.</source>
        <translation>要获得更准确的结果，请确保失败测试执行的代码已纳入测量。</translation>
    </message>
    <message>
        <source>Based on the failures and the coverage of the whole run.</source>
        <translation>基于失败信息和整体覆盖率。</translation>
    </message>
    <message>
        <source>Based on the test results alone.</source>
        <translation>仅基于测试结果。</translation>
    </message>
    <message>
        <source>Based on the stack trace or log alone.</source>
        <translation>仅基于堆栈跟踪或日志。</translation>
    </message>
    <message>
        <source>The first line holds the bug about %1 of the time, and the first five %2.</source>
        <translation>缺陷位于排名第一的行的概率约为 %1，位于前五名的概率约为 %2。</translation>
    </message>
    <message>
        <source>The first method holds the bug about %1 of the time, and the first five %2.</source>
        <translation>缺陷位于排名第一的方法的概率约为 %1，位于前五名的概率约为 %2。</translation>
    </message>
    <message>
        <source>That counts the built-in evidence only.</source>
        <translation>这只计入了内置引擎的证据。</translation>
    </message>
    <message>
        <source>The evidence is too weak to tell.</source>
        <translation>证据太弱，无法判断。</translation>
    </message>
    <message>
        <source>Read %1 as %2</source>
        <translation>已将 %1 按 %2 读取</translation>
    </message>
    <message>
        <source>Tests: %1 in all · %2</source>
        <translation>测试：共 %1 个 · %2</translation>
    </message>
    <message>
        <source>Coverage: %1</source>
        <translation>覆盖率：%1</translation>
    </message>
    <message>
        <source>Heatmap</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>不太可疑</translation>
    </message>
    <message>
        <source>More suspect</source>
        <translation>更可疑</translation>
    </message>
    <message>
        <source>No suspect</source>
        <translation>无可疑项</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>无数据</translation>
    </message>
    <message>
        <source>en</source>
        <comment>the code of this language</comment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Suspects</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>A change that makes the tests pass</source>
        <translation>能让测试通过的更改</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>The other %1 are in the JSON and CSV exports.</source>
        <translation>其余 %1 项见导出的 JSON 和 CSV。</translation>
    </message>
    <message>
        <source>The model&apos;s hypothesis: %1</source>
        <translation>模型的假设：%1</translation>
    </message>
    <message>
        <source>The model&apos;s way to check: %1</source>
        <translation>模型建议的验证方法：%1</translation>
    </message>
    <message>
        <source>Faultline report: %1</source>
        <translation>Faultline 报告：%1</translation>
    </message>
    <message>
        <source>This ranking is for %1 of the %2 failures: %3.</source>
        <translation>此排名针对 %2 个失败中的 %1 个：%3。</translation>
    </message>
    <message numerus="yes">
        <source>Group %1: %n failing test(s)</source>
        <translation>
            <numerusform>第 %1 组：%n 个失败测试</numerusform>
        </translation>
    </message>
    <message>
        <source>Caused by %1</source>
        <translation>由 %1 引起</translation>
    </message>
    <message>
        <source>Plain text</source>
        <translation>纯文本</translation>
    </message>
    <message>
        <source>Markdown, for a ticket</source>
        <translation>Markdown，用于工单</translation>
    </message>
    <message>
        <source>Web page, with the heatmap</source>
        <translation>网页，含热力图</translation>
    </message>
    <message>
        <source>SARIF 2.1.0, for code scanning</source>
        <translation>SARIF 2.1.0，用于代码扫描</translation>
    </message>
    <message>
        <source>JSON, for scripts</source>
        <translation>JSON，用于脚本</translation>
    </message>
    <message>
        <source>CSV, for a spreadsheet</source>
        <translation>CSV，用于电子表格</translation>
    </message>
    <message>
        <source>%1 is suspect number %2 for the failure of %3.</source>
        <translation>对于 %3 的失败，%1 是排名第 %2 的可疑项。</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>Code that may hold the bug behind failing tests</source>
        <translation>可能含有导致测试失败的缺陷的代码</translation>
    </message>
    <message>
        <source>Pinpoint took %1 s.</source>
        <translation>精确定位耗时 %1 秒。</translation>
    </message>
    <message>
        <source>Bug review</source>
        <translation>缺陷审查</translation>
    </message>
    <message>
        <source>Condensation</source>
        <translation>范围收缩</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Listing the project&apos;s files</source>
        <translation>正在列出项目文件</translation>
    </message>
    <message>
        <source>No test reports were found in %1. Faultline can run the tests for you: use Run Tests, or locate --run.</source>
        <translation>在 %1 中未找到测试报告。Faultline 可以代你运行测试：请使用“运行测试”或 locate --run。</translation>
    </message>
    <message>
        <source>Weighing the evidence</source>
        <translation>正在权衡证据</translation>
    </message>
    <message>
        <source>No test failed, so there is nothing to locate.</source>
        <translation>没有测试失败，无需定位。</translation>
    </message>
    <message>
        <source>There is coverage, but no test results. Add the run&apos;s JUnit XML report.</source>
        <translation>有覆盖率，但没有测试结果。请添加该次运行的 JUnit XML 报告。</translation>
    </message>
    <message>
        <source>The reports hold no test that ran. That is not the same as passing.</source>
        <translation>报告中没有任何运行过的测试。这不等于测试通过。</translation>
    </message>
    <message>
        <source>A formula needs per-test coverage, and no test has any. The built-in engine can work without it.</source>
        <translation>公式需要逐测试覆盖率，但所有测试都没有。内置引擎无需它也能工作。</translation>
    </message>
    <message>
        <source>Nothing in the failures leads to code in %1. Is that the right project folder?</source>
        <translation>失败信息中没有指向 %1 中代码的线索。项目文件夹是否正确？</translation>
    </message>
    <message>
        <source>Reading the saved investigation</source>
        <translation>正在读取已保存的调查</translation>
    </message>
    <message>
        <source>this investigation is no longer there.</source>
        <translation>此调查已不存在。</translation>
    </message>
    <message>
        <source>Summaries</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>%1: the built-in result stands where the model gave none. %2</source>
        <translation>%1：模型未给出结果之处沿用内置结果。%2</translation>
    </message>
    <message>
        <source>Built-in rank %1; the model does not name it</source>
        <translation>内置排名第 %1；模型未提及</translation>
    </message>
    <message>
        <source>Built-in rank %1; the model ranks it %2</source>
        <translation>内置排名第 %1；模型排名第 %2</translation>
    </message>
    <message>
        <source>Model %1: %2</source>
        <translation>模型 %1：%2</translation>
    </message>
    <message>
        <source>The model&apos;s path:</source>
        <translation>模型的查找路径：</translation>
    </message>
    <message>
        <source>%1 could not be used. %2</source>
        <translation>无法使用%1。%2</translation>
    </message>
    <message>
        <source>Execution features</source>
        <translation>执行特征</translation>
    </message>
    <message>
        <source>Features: %1 recorded in %2 tests.</source>
        <translation>特征：在 %2 个测试中记录了 %1 个。</translation>
    </message>
    <message>
        <source>Features: %1 lines and branches, from the coverage of %2 tests.</source>
        <translation>特征：%1 个行和分支，来自 %2 个测试的覆盖率。</translation>
    </message>
    <message>
        <source>Mutants</source>
        <translation>变异体</translation>
    </message>
    <message>
        <source>Comparisons: %1 pairs, of which the model decided %2 the same way in both orders.</source>
        <translation>比较：共 %1 对，其中 %2 对在两种顺序下模型的判断一致。</translation>
    </message>
    <message>
        <source>Pinpoint goes without the answers that the model did not give. %1</source>
        <translation>精确定位将略过模型未给出的回答。%1</translation>
    </message>
    <message>
        <source>It needs per-test coverage, which Run Tests or locate --run records.</source>
        <translation>它需要逐测试覆盖率，可用“运行测试”或 locate --run 记录。</translation>
    </message>
    <message>
        <source>Faultline does not know how to run this project&apos;s tests. Give it a command with Run Tests or --command.</source>
        <translation>Faultline 不知道如何运行此项目的测试。请通过“运行测试”或 --command 提供命令。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Ranking each group of failures</source>
        <translation>正在为每组失败排名</translation>
    </message>
    <message>
        <source>No test failed in these reports. Give those of the run that failed.</source>
        <translation>这些报告中没有失败的测试。请提供失败那次运行的报告。</translation>
    </message>
    <message>
        <source>The fix changes no code of the source that failed. Name the faulty method.</source>
        <translation>该修复未改动失败时源代码中的任何代码。请指定有缺陷的方法。</translation>
    </message>
    <message>
        <source>Since the last run: %1 newly failing, %2 mended, %3 still failing.</source>
        <translation>自上次运行以来：%1 个新增失败，%2 个已修复，%3 个仍然失败。</translation>
    </message>
    <message>
        <source>it is cut off or damaged.</source>
        <translation>内容被截断或已损坏。</translation>
    </message>
    <message>
        <source>it is not an investigation that Faultline saved.</source>
        <translation>它不是 Faultline 保存的调查。</translation>
    </message>
    <message>
        <source>the folder %1 cannot be made.</source>
        <translation>无法创建文件夹 %1。</translation>
    </message>
    <message>
        <source>Saving the investigation</source>
        <translation>正在保存调查</translation>
    </message>
    <message>
        <source>Trained %1 of %2 rankers</source>
        <translation>已训练 %1/%2 个排序器</translation>
    </message>
    <message>
        <source>%1: it is damaged, or from a newer Faultline.</source>
        <translation>%1：已损坏，或来自较新版本的 Faultline。</translation>
    </message>
    <message>
        <source>Ranked %1 of %2 bugs</source>
        <translation>已为 %1/%2 个缺陷排名</translation>
    </message>
    <message>
        <source>Measured %1 of %2 bugs</source>
        <translation>已测量 %1/%2 个缺陷</translation>
    </message>
    <message>
        <source>the source</source>
        <translation>源代码</translation>
    </message>
    <message>
        <source>Report on %1</source>
        <translation>关于 %1 的报告</translation>
    </message>
    <message>
        <source>the class summaries</source>
        <translation>类摘要</translation>
    </message>
    <message>
        <source>the fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Level: %1. Programs: %2. Faults: %3. Groups: %4.</source>
        <translation>粒度：%1。程序：%2。缺陷：%3。分组：%4。</translation>
    </message>
    <message>
        <source>Top-%1: %2 in the one list, %3 if it is read as far as all groups&apos; lists, %4 in the groups&apos; lists.</source>
        <translation>Top-%1：统一列表中为 %2，读到与各组列表合计等长时为 %3，各组列表中为 %4。</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <translation>精确定位</translation>
    </message>
    <message>
        <source>The fault is among the first</source>
        <translation>缺陷位于前几名</translation>
    </message>
    <message>
        <source>The formulas need per-test coverage of a failing test.</source>
        <translation>公式需要失败测试的逐测试覆盖率。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Where each formula puts the leading methods. Methods that tie share a rank.</source>
        <translation>各公式给靠前方法的排名。并列的方法名次相同。</translation>
    </message>
    <message>
        <source>Your ranking</source>
        <translation>你的排名</translation>
    </message>
    <message>
        <source>A bare formula has no stages. Choose another engine.</source>
        <translation>纯公式没有阶段。请选择其他引擎。</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步骤</translation>
    </message>
    <message>
        <source>How the leading methods moved as evidence, rules, memory, a model and your own verdicts came in.</source>
        <translation>随着证据、规则、记忆、模型和你的判断依次加入，靠前方法的排名如何变化。</translation>
    </message>
    <message>
        <source>Coverage alone</source>
        <translation>仅覆盖率</translation>
    </message>
    <message>
        <source>All evidence</source>
        <translation>全部证据</translation>
    </message>
    <message>
        <source>How much code is left after each step of condensation.</source>
        <translation>范围收缩每一步之后剩余的代码量。</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>涉及</translation>
    </message>
    <message>
        <source>First cut</source>
        <translation>第一轮筛选</translation>
    </message>
    <message>
        <source>Second cut</source>
        <translation>第二轮筛选</translation>
    </message>
    <message>
        <source>Shortlist</source>
        <translation>入围</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Classes</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>The time spent on each stage since this investigation was opened.</source>
        <translation>打开此调查以来各阶段的耗时。</translation>
    </message>
    <message>
        <source>Stage</source>
        <translation>阶段</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>Faultline</source>
        <translation>Faultline</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>词元</translation>
    </message>
    <message>
        <source>Prompts</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Replies</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>No model was asked, so this investigation cost nothing.</source>
        <translation>未询问任何模型，因此此调查没有产生费用。</translation>
    </message>
    <message>
        <source>This project has no solved bug yet. Record one with This Is the Bug.</source>
        <translation>此项目还没有已解决的缺陷。可通过“这就是缺陷”记录。</translation>
    </message>
    <message numerus="yes">
        <source>%n solved bug(s), ranked again with the rules of the approved entries. No entry counts for a bug that it was learned from.</source>
        <translation>
            <numerusform>按已批准条目的规则，对 %n 个已解决的缺陷重新排名。条目不作用于它所学自的缺陷。</numerusform>
        </translation>
    </message>
    <message>
        <source>Solved bugs</source>
        <translation>已解决的缺陷</translation>
    </message>
    <message>
        <source>Without memory</source>
        <translation>不使用记忆</translation>
    </message>
    <message>
        <source>With memory</source>
        <translation>使用记忆</translation>
    </message>
    <message>
        <source>Open one or more runs that faultline-cli evaluate --save has written.</source>
        <translation>请打开一份或多份由 faultline-cli evaluate --save 写出的运行记录。</translation>
    </message>
    <message>
        <source>The share of bugs found, in each run that was opened.</source>
        <translation>已打开的各次运行中找到的缺陷比例。</translation>
    </message>
    <message>
        <source>Per cent of bugs</source>
        <translation>缺陷百分比</translation>
    </message>
    <message numerus="yes">
        <source>%n bug(s)</source>
        <translation>
            <numerusform>%n 个缺陷</numerusform>
        </translation>
    </message>
    <message>
        <source>Learning from the bugs of %1</source>
        <translation>正在从 %1 的缺陷中学习</translation>
    </message>
    <message>
        <source>the results</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Learning, round %1 of %2</source>
        <translation>正在学习，第 %1 轮，共 %2 轮</translation>
    </message>
    <message>
        <source>There is nothing to learn from: no solved bug has a faulty method that its evidence leads to.</source>
        <translation>没有可学习的内容：所有已解决缺陷的证据都未指向其有缺陷的方法。</translation>
    </message>
    <message>
        <source>The model is writing bug reports</source>
        <translation>模型正在编写缺陷报告</translation>
    </message>
    <message>
        <source>Guidance: %1</source>
        <translation>指导：%1</translation>
    </message>
    <message>
        <source>the team&apos;s guidance</source>
        <translation>团队的指导</translation>
    </message>
    <message>
        <source>not among the suspects</source>
        <translation>不在可疑项中</translation>
    </message>
    <message>
        <source>There is no solved bug to try it on.</source>
        <translation>没有可供试用的已解决缺陷。</translation>
    </message>
    <message>
        <source>It was learned from every solved bug, so they cannot judge it.</source>
        <translation>它学自全部已解决的缺陷，因此无法用这些缺陷来评判它。</translation>
    </message>
    <message numerus="yes">
        <source>Of %n solved bug(s) that it was not learned from: %1 better, %2 worse, %3 the same.</source>
        <translation>
            <numerusform>在未用于学习它的 %n 个已解决缺陷中：%1 个变好，%2 个变差，%3 个不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaying %1</source>
        <translation>正在重放 %1</translation>
    </message>
    <message>
        <source>%1 often ranks high, but has not been at fault. Look first at the code around it.</source>
        <translation>%1 经常排名靠前，但从未有过缺陷。请先查看它周围的代码。</translation>
    </message>
    <message>
        <source>Level: %1. Evidence: %2.</source>
        <translation>粒度：%1。证据：%2。</translation>
    </message>
    <message>
        <source>Of %1 bugs that can be found, the cut to 60 classes keeps %2, and the paper&apos;s rule would keep %3.</source>
        <translation>在可找到的 %1 个缺陷中，筛选到 60 个类时保留了 %2 个，按论文的规则则会保留 %3 个。</translation>
    </message>
    <message>
        <source>Model, mean for a bug: %1 + %2 tokens, %3. Median, summaries aside: %4 prompt tokens, %5 requests in sequence. Bugs with a failed request: %6.</source>
        <translation>模型（每个缺陷的平均值）：%1 + %2 个词元，%3。中位数（不含摘要）：%4 个提示词词元，%5 次连续请求。有请求失败的缺陷：%6。</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Bugs</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>Top-1</source>
        <translation>Top-1</translation>
    </message>
    <message>
        <source>Top-3</source>
        <translation>Top-3</translation>
    </message>
    <message>
        <source>Top-5</source>
        <translation>Top-5</translation>
    </message>
    <message>
        <source>Top-10</source>
        <translation>Top-10</translation>
    </message>
    <message>
        <source>MRR</source>
        <translation>MRR</translation>
    </message>
    <message>
        <source>EXAM</source>
        <translation>EXAM</translation>
    </message>
    <message>
        <source>Wasted</source>
        <translation>无效检查</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>Top-%1 confidence, said → true (trials): %2</source>
        <translation>Top-%1 置信度，预测 → 实际（试验次数）：%2</translation>
    </message>
    <message>
        <source>%1: it cannot be opened (%2).</source>
        <translation>%1：无法打开（%2）。</translation>
    </message>
    <message>
        <source>%1: it is cut off, or not a run that `faultline-cli evaluate` saved.</source>
        <translation>%1：内容被截断，或不是 `faultline-cli evaluate` 保存的运行记录。</translation>
    </message>
    <message>
        <source>The two runs have no bug in common at the same level and with the same evidence.</source>
        <translation>两次运行在相同粒度和相同证据下没有共同的缺陷。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>第一次</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>第二次</translation>
    </message>
    <message>
        <source>p: paired permutation test, two-sided. d: Cohen&apos;s d of second minus first.</source>
        <translation>p：配对置换检验，双侧。d：第二次减第一次的 Cohen&apos;s d。</translation>
    </message>
    <message>
        <source>%1: line %2 is not a JSON object with a new &quot;id&quot;, a &quot;project&quot; and a list of &quot;faults&quot;.</source>
        <translation>%1：第 %2 行不是包含新 &quot;id&quot;、&quot;project&quot; 和 &quot;faults&quot; 列表的 JSON 对象。</translation>
    </message>
    <message>
        <source>%1: it lists no bugs.</source>
        <translation>%1：其中未列出任何缺陷。</translation>
    </message>
    <message>
        <source>Importing %1</source>
        <translation>正在导入 %1</translation>
    </message>
    <message>
        <source>%1 has no failing test, or no fault.</source>
        <translation>%1 没有失败的测试，或没有缺陷。</translation>
    </message>
    <message>
        <source>No solved bug or project is called %1.</source>
        <translation>没有名为 %1 的已解决缺陷或项目。</translation>
    </message>
    <message>
        <source>Stack trace</source>
        <translation>堆栈跟踪</translation>
    </message>
    <message>
        <source>p: paired permutation test against the engine alone, two-sided. d: Cohen&apos;s d.</source>
        <translation>p：与单用引擎对比的配对置换检验，双侧。d：Cohen&apos;s d。</translation>
    </message>
    <message>
        <source>By the study&apos;s rule, features are a success: %1 of 5 formulas improve in four of five measures, with an effect of 0.2 or more.</source>
        <translation>按该研究的标准，特征有效：5 种公式中有 %1 种在五项指标中的四项上有所改善，且效应量不低于 0.2。</translation>
    </message>
    <message>
        <source>By the study&apos;s rule, features are no success: %1 of 5 formulas improve in four of five measures, with an effect of 0.2 or more.</source>
        <translation>按该研究的标准，特征无效：5 种公式中有 %1 种在五项指标中的四项上有所改善，且效应量不低于 0.2。</translation>
    </message>
    <message>
        <source>There is nothing to train on: no solved bug is left whose faulty method the evidence leads to.</source>
        <translation>没有可用于训练的内容：剩余已解决缺陷的证据都未指向其有缺陷的方法。</translation>
    </message>
    <message>
        <source>The next request could pass the spending cap of %1. Raise the cap to go on.</source>
        <translation>下一次请求可能超出费用上限 %1。请提高上限以继续。</translation>
    </message>
    <message>
        <source>%1 tokens</source>
        <translation>%1 个词元</translation>
    </message>
    <message>
        <source>The model refused to answer. Choose another model.</source>
        <translation>模型拒绝回答。请选择其他模型。</translation>
    </message>
    <message>
        <source>The model&apos;s reply was cut off at its limit. Give it a larger context, or choose a model that thinks less.</source>
        <translation>模型的回复因达到上限而被截断。请增大上下文，或选择思考较少的模型。</translation>
    </message>
    <message>
        <source>The model&apos;s reply holds nothing that fits the question.</source>
        <translation>模型的回复中没有与问题相符的内容。</translation>
    </message>
    <message>
        <source>The model&apos;s reply is not the JSON that was asked for, or is cut off.</source>
        <translation>模型的回复不是所要求的 JSON，或已被截断。</translation>
    </message>
    <message>
        <source>Ask again, or choose a stronger model.</source>
        <translation>请重新询问，或选择更强的模型。</translation>
    </message>
    <message>
        <source>Correct or delete %1.</source>
        <translation>请更正或删除 %1。</translation>
    </message>
    <message>
        <source>The model&apos;s context of %1 tokens is too small. Give it at least 4,096.</source>
        <translation>模型的上下文只有 %1 个词元，太小了。请至少设为 4,096。</translation>
    </message>
    <message>
        <source>This version of Faultline has no provider called &quot;%1&quot;.</source>
        <translation>此版本的 Faultline 没有名为“%1”的提供方。</translation>
    </message>
    <message>
        <source>The endpoint must be an http or https address, such as http://127.0.0.1:8080.</source>
        <translation>端点必须是 http 或 https 地址，例如 http://127.0.0.1:8080。</translation>
    </message>
    <message>
        <source>The endpoint must not hold a password or a query. Give the key apart from it.</source>
        <translation>端点不得包含密码或查询参数。请单独提供密钥。</translation>
    </message>
    <message>
        <source>The key holds a space or another character that no key has. Copy it again.</source>
        <translation>密钥包含空格或其他不应出现的字符。请重新复制。</translation>
    </message>
    <message>
        <source>%1 lists no model. Name one.</source>
        <translation>%1 未列出任何模型。请指定一个。</translation>
    </message>
    <message>
        <source>Name one of the server&apos;s models: %1.</source>
        <translation>请从服务器的模型中指定一个：%1。</translation>
    </message>
    <message>
        <source>%1 sent a web page, not a model&apos;s reply. Check the endpoint and the provider.</source>
        <translation>%1 返回的是网页，而不是模型的回复。请检查端点和提供方。</translation>
    </message>
    <message>
        <source>It asks for a wait of %1 s.</source>
        <translation>它要求等待 %1 秒。</translation>
    </message>
    <message>
        <source>Waiting to try %1 again</source>
        <translation>正在等待重试 %1</translation>
    </message>
    <message>
        <source>The clipboard holds no reply. Copy the assistant&apos;s whole answer, with its JSON.</source>
        <translation>剪贴板中没有回复。请复制助手的完整回答，包括其中的 JSON。</translation>
    </message>
    <message>
        <source>Trimmed to fit: %1.</source>
        <translation>为适应上下文已裁剪：%1。</translation>
    </message>
    <message>
        <source>$%1</source>
        <translation>$%1</translation>
    </message>
    <message numerus="yes">
        <source>%n request(s)</source>
        <translation>
            <numerusform>%n 次请求</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 cached</source>
        <translation>%1，%2 次来自缓存</translation>
    </message>
    <message>
        <source>about %1 + %2 tokens</source>
        <translation>约 %1 + %2 个词元</translation>
    </message>
    <message>
        <source>%1 + %2 tokens</source>
        <translation>%1 + %2 个词元</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 秒</translation>
    </message>
    <message>
        <source>%1 cannot be reached (%2). Start the server, or check its address.</source>
        <translation>无法连接 %1（%2）。请启动服务器，或检查其地址。</translation>
    </message>
    <message>
        <source>%1 gave no whole reply within %2 s. Allow more time, or choose a faster model.</source>
        <translation>%1 未在 %2 秒内给出完整回复。请放宽时限，或选择更快的模型。</translation>
    </message>
    <message>
        <source>%1 fell silent in the middle of a reply. Try again, or restart the server.</source>
        <translation>%1 在回复中途停止响应。请重试，或重启服务器。</translation>
    </message>
    <message>
        <source>%1 sent more than %2 MB for one reply. Check that it is a model server.</source>
        <translation>%1 的单次回复超过了 %2 MB。请确认它是模型服务器。</translation>
    </message>
    <message>
        <source>%1 broke off its reply. Try again, or look at the server&apos;s log.</source>
        <translation>%1 中断了回复。请重试，或查看服务器日志。</translation>
    </message>
    <message>
        <source>Set a valid key in %1, or on the Models page.</source>
        <translation>请在 %1 中或“模型”页上设置有效的密钥。</translation>
    </message>
    <message>
        <source>Set a valid key on the Models page.</source>
        <translation>请在“模型”页上设置有效的密钥。</translation>
    </message>
    <message>
        <source>%1 reported an error</source>
        <translation>%1 报告了错误</translation>
    </message>
    <message>
        <source>%1 answered %2</source>
        <translation>%1 返回了 %2</translation>
    </message>
    <message>
        <source>The account has run out of credit: add some, or choose another model.</source>
        <translation>账户余额已用完：请充值，或选择其他模型。</translation>
    </message>
    <message>
        <source>Give the model a context of at least 4,096 tokens, and say its size.</source>
        <translation>请为模型提供至少 4,096 个词元的上下文，并注明其大小。</translation>
    </message>
    <message>
        <source>Check the model&apos;s name and the endpoint.</source>
        <translation>请检查模型名称和端点。</translation>
    </message>
    <message>
        <source>Try again later, or allow fewer requests at once.</source>
        <translation>请稍后重试，或减少并发请求数。</translation>
    </message>
    <message>
        <source>Check the provider and the model&apos;s name.</source>
        <translation>请检查提供方和模型名称。</translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>请稍后重试。</translation>
    </message>
    <message>
        <source>%1 redirects to %2, which is not followed. If you trust that address, make it the endpoint.</source>
        <translation>%1 重定向到 %2，未予跟随。如果你信任该地址，请将其设为端点。</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1，第 %2 行：%3</translation>
    </message>
    <message>
        <source>too many values, or nested too deeply</source>
        <translation>值过多或嵌套过深</translation>
    </message>
    <message>
        <source>it has a merge conflict. Resolve it in your editor.</source>
        <translation>存在合并冲突。请在编辑器中解决。</translation>
    </message>
    <message>
        <source>it must start with front matter between two lines of ---.</source>
        <translation>必须以夹在两行 --- 之间的头部元数据开头。</translation>
    </message>
    <message>
        <source>its front matter is not valid YAML (%1).</source>
        <translation>其头部元数据不是有效的 YAML（%1）。</translation>
    </message>
    <message>
        <source>%1 must hold keys and values.</source>
        <translation>%1 必须包含键值对。</translation>
    </message>
    <message>
        <source>%1 must be a list.</source>
        <translation>%1 必须是列表。</translation>
    </message>
    <message>
        <source>%1: it is a link, which memory never follows.</source>
        <translation>%1：这是一个链接，记忆从不跟随链接。</translation>
    </message>
    <message>
        <source>Several entries&apos; ids hold &quot;%1&quot;.</source>
        <translation>多个条目的 ID 都包含“%1”。</translation>
    </message>
    <message>
        <source>There is no entry &quot;%1&quot;.</source>
        <translation>没有“%1”这个条目。</translation>
    </message>
    <message>
        <source>%1: it is larger than the limit of %2 KB.</source>
        <translation>%1：超过了 %2 KB 的上限。</translation>
    </message>
    <message>
        <source>Another Faultline is writing memory. Try again.</source>
        <translation>另一个 Faultline 正在写入记忆。请重试。</translation>
    </message>
    <message>
        <source>%1: it has changed on disk, so nothing was saved. Look at it again.</source>
        <translation>%1：已在磁盘上被更改，因此未保存。请重新查看。</translation>
    </message>
    <message>
        <source>%1: it cannot be removed (%2).</source>
        <translation>%1：无法删除（%2）。</translation>
    </message>
    <message>
        <source>%1 must be one of %2.</source>
        <translation>%1 必须是 %2 之一。</translation>
    </message>
    <message>
        <source>Proposed</source>
        <translation>已提议</translation>
    </message>
    <message>
        <source>Approved</source>
        <translation>已批准</translation>
    </message>
    <message>
        <source>Rejected</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Retired</source>
        <translation>已停用</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Proposed by %1</source>
        <translation>由 %1 提议</translation>
    </message>
    <message>
        <source>Edited by %1</source>
        <translation>由 %1 编辑</translation>
    </message>
    <message>
        <source>Change proposed by %1</source>
        <translation>由 %1 提议更改</translation>
    </message>
    <message>
        <source>Change rejected by %1</source>
        <translation>更改被 %1 拒绝</translation>
    </message>
    <message>
        <source>Approved by %1</source>
        <translation>由 %1 批准</translation>
    </message>
    <message>
        <source>Rejected by %1</source>
        <translation>被 %1 拒绝</translation>
    </message>
    <message>
        <source>Retired by %1</source>
        <translation>由 %1 停用</translation>
    </message>
    <message>
        <source>the same error came out of %1</source>
        <translation>%1 抛出了同样的错误</translation>
    </message>
    <message>
        <source>its message was the same, numbers apart</source>
        <translation>除数字外，消息完全相同</translation>
    </message>
    <message>
        <source>It says the same as %1.</source>
        <translation>其内容与 %1 相同。</translation>
    </message>
    <message>
        <source>It names code that the project does not have: %1.</source>
        <translation>它提到了项目中不存在的代码：%1。</translation>
    </message>
    <message>
        <source>The guidance for this step has outgrown its %1 tokens of a prompt, so a model may not see this entry. Shorten or retire some.</source>
        <translation>此步骤的指导已超出提示词中为其预留的 %1 个词元，模型可能看不到此条目。请缩短或停用一些条目。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3.</source>
        <translation>%1 必须是 %2 到 %3 之间的数。</translation>
    </message>
    <message>
        <source>A summary needs its one-line form.</source>
        <translation>摘要必须有一句话概括。</translation>
    </message>
    <message>
        <source>Summary of %1</source>
        <translation>%1 的摘要</translation>
    </message>
    <message>
        <source>the name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Summary of the project</source>
        <translation>项目摘要</translation>
    </message>
    <message>
        <source>the list of classes</source>
        <translation>类列表</translation>
    </message>
    <message>
        <source>the README</source>
        <translation>README</translation>
    </message>
    <message>
        <source>Summarized %1 of %2</source>
        <translation>已编写 %1/%2 份摘要</translation>
    </message>
    <message>
        <source>built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>由 %1 编写</translation>
    </message>
    <message>
        <source>edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>%1; the source has changed since</source>
        <translation>%1；此后源代码已更改</translation>
    </message>
    <message>
        <source>XGBoost failed: %1</source>
        <translation>XGBoost 出错：%1</translation>
    </message>
    <message>
        <source>The ranker&apos;s model does not fit its list of signals.</source>
        <translation>排序器的模型与其信号列表不匹配。</translation>
    </message>
    <message>
        <source>Counting which tests ran each line</source>
        <translation>正在统计每行被哪些测试执行</translation>
    </message>
    <message>
        <source>Reading the failures</source>
        <translation>正在读取失败信息</translation>
    </message>
    <message>
        <source>Its method: %1</source>
        <translation>所在方法：%1</translation>
    </message>
    <message>
        <source>It is in a file that the failing tests may run, but nothing singles it out</source>
        <translation>它位于失败测试可能执行的文件中，但没有证据特别指向它</translation>
    </message>
    <message>
        <source>unpacked, it is larger than the limit of %1 MB.</source>
        <translation>解压后超过了 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>it is not a ranker that `faultline-cli train` wrote.</source>
        <translation>它不是 `faultline-cli train` 生成的排序器。</translation>
    </message>
    <message>
        <source>%1 of %2 failing tests</source>
        <translation>%1/%2 个失败测试</translation>
    </message>
    <message>
        <source>no failing test</source>
        <translation>0 个失败测试</translation>
    </message>
    <message>
        <source>the failing test</source>
        <translation>唯一的失败测试</translation>
    </message>
    <message>
        <source>both failing tests</source>
        <translation>全部两个失败测试</translation>
    </message>
    <message>
        <source>all %1 failing tests</source>
        <translation>全部 %1 个失败测试</translation>
    </message>
    <message>
        <source>Run by %1</source>
        <translation>执行过它的有：%1</translation>
    </message>
    <message>
        <source>The test calls it in the statement that fails</source>
        <translation>测试在失败的语句中调用了它</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>The %1 comes out of here</source>
        <translation>%1 由此抛出</translation>
    </message>
    <message>
        <source>a temporary copy cannot be made (%1).</source>
        <translation>无法创建临时副本（%1）。</translation>
    </message>
    <message>
        <source>the database is cut off.</source>
        <translation>数据库被截断。</translation>
    </message>
    <message>
        <source>its schema has version %1, and only 7 is known. Export it with: %2</source>
        <translation>其架构版本为 %1，而目前仅支持版本 7。请用此命令导出：%2</translation>
    </message>
    <message>
        <source>it has no &quot;files&quot; object, which every report of coverage.py has.</source>
        <translation>缺少 &quot;files&quot; 对象，而 coverage.py 的报告都应包含该对象。</translation>
    </message>
    <message>
        <source>the JSON is cut off or broken (%1).</source>
        <translation>JSON 被截断或已损坏（%1）。</translation>
    </message>
    <message>
        <source>Go profile</source>
        <translation>Go 覆盖率文件</translation>
    </message>
    <message>
        <source>the block on line %1 is cut off or broken.</source>
        <translation>第 %1 行的块被截断或已损坏。</translation>
    </message>
    <message>
        <source>line %1 has no line number: the file is cut off, or was not recorded by line.</source>
        <translation>第 %1 行没有行号：文件被截断，或不是按行记录的。</translation>
    </message>
    <message>
        <source>it is cut off: line %1 does not end in + or -.</source>
        <translation>内容被截断：第 %1 行未以 + 或 - 结尾。</translation>
    </message>
    <message>
        <source>line %1 holds something other than 0 and 1.</source>
        <translation>第 %1 行含有 0 和 1 以外的内容。</translation>
    </message>
    <message>
        <source>line %1 has %2 columns, but the lines before it have %3.</source>
        <translation>第 %1 行有 %2 列，但之前的行有 %3 列。</translation>
    </message>
    <message>
        <source>line %1 is cut off or has no PASS or FAIL.</source>
        <translation>第 %1 行被截断，或缺少 PASS 或 FAIL。</translation>
    </message>
    <message>
        <source>%1: GZoltar&apos;s spectra and matrix files are both needed, in one folder. Import that folder.</source>
        <translation>%1：GZoltar 的 spectra 和 matrix 文件缺一不可，且须在同一文件夹中。请导入该文件夹。</translation>
    </message>
    <message>
        <source>%1: it lists %2 lines, but %3 has %4 columns. One is cut off or from another run.</source>
        <translation>%1：其中列出了 %2 行，但 %3 有 %4 列。其中一个被截断或来自另一次运行。</translation>
    </message>
    <message>
        <source>%1: it lists %2 tests, but %3 has %4 rows. One is cut off or from another run.</source>
        <translation>%1：其中列出了 %2 个测试，但 %3 有 %4 行。其中一个被截断或来自另一次运行。</translation>
    </message>
    <message>
        <source>%1 is the same kind of GZoltar file. Keep each run in its own folder.</source>
        <translation>%1 是同类的 GZoltar 文件。请将每次运行放在各自的文件夹中。</translation>
    </message>
    <message>
        <source>test %1</source>
        <translation>测试 %1</translation>
    </message>
    <message>
        <source>the DA record on line %1 is cut off, broken or outside a section.</source>
        <translation>第 %1 行的 DA 记录被截断、已损坏或不在任何节内。</translation>
    </message>
    <message>
        <source>it is cut off: the section for %1 has no end_of_record.</source>
        <translation>内容被截断：%1 的节缺少 end_of_record。</translation>
    </message>
    <message>
        <source>it is cut off: it names no source file.</source>
        <translation>内容被截断：未提及任何源文件。</translation>
    </message>
    <message>
        <source>a region of %1 is longer than the limit of %2 lines.</source>
        <translation>%1 的某个区域超过了 %2 行的上限。</translation>
    </message>
    <message>
        <source>it has totals but no lines. Export it without --summary-only.</source>
        <translation>只有汇总数据，没有行数据。导出时请勿使用 --summary-only。</translation>
    </message>
    <message>
        <source>Some reports hold no test cases, which is not the same as passing.</source>
        <translation>部分报告不含测试用例，这不等于测试通过。</translation>
    </message>
    <message>
        <source>%1: there is no such file or folder.</source>
        <translation>%1：该文件或文件夹不存在。</translation>
    </message>
    <message>
        <source>%1: it holds no test or coverage report that Faultline reads.</source>
        <translation>%1：其中没有 Faultline 能读取的测试或覆盖率报告。</translation>
    </message>
    <message>
        <source>it is empty. Did the test run finish?</source>
        <translation>内容为空。测试是否已运行完毕？</translation>
    </message>
    <message>
        <source>the XML is cut off or broken before its first element.</source>
        <translation>XML 在第一个元素之前就被截断或已损坏。</translation>
    </message>
    <message>
        <source>Some files were passed over, as their format is not known.</source>
        <translation>部分文件因格式未知而被跳过。</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>正在读取 %1</translation>
    </message>
    <message>
        <source>Joining tests and coverage</source>
        <translation>正在关联测试与覆盖率</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>The reports disagree on whether some tests passed; the test report is believed.</source>
        <translation>各报告对部分测试是否通过说法不一；以测试报告为准。</translation>
    </message>
    <message>
        <source>Some names in the coverage fit several tests, so they were left out.</source>
        <translation>覆盖率中的部分名称与多个测试匹配，已略过。</translation>
    </message>
    <message>
        <source>Some coverage belongs to no test in the test report.</source>
        <translation>部分覆盖率不属于测试报告中的任何测试。</translation>
    </message>
    <message>
        <source>Some failing tests have no coverage.</source>
        <translation>部分失败的测试没有覆盖率。</translation>
    </message>
    <message>
        <source>Some passing tests have no coverage; they may have run no measured code.</source>
        <translation>部分通过的测试没有覆盖率；它们可能未执行任何被测量的代码。</translation>
    </message>
    <message>
        <source>The per-test coverage is damaged, and was not used: each line is credited to one test only, as by Python 3.14&apos;s default core (sysmon). Record it again with this set:</source>
        <translation>逐测试覆盖率已损坏，未予使用：每行都只归于一个测试，Python 3.14 的默认核心（sysmon）就会如此。请使用以下设置重新记录：</translation>
    </message>
    <message>
        <source>The per-test coverage looks damaged: each line is credited to one test only, as by Python 3.14&apos;s default core (sysmon). Record it again with this set:</source>
        <translation>逐测试覆盖率似乎已损坏：每行都只归于一个测试，Python 3.14 的默认核心（sysmon）就会如此。请使用以下设置重新记录：</translation>
    </message>
    <message>
        <source>The run failed outside any test case.</source>
        <translation>运行在测试用例之外失败。</translation>
    </message>
    <message>
        <source>stack trace or log</source>
        <translation>堆栈跟踪或日志</translation>
    </message>
    <message>
        <source>Logs are not used when there is a test report.</source>
        <translation>有测试报告时不使用日志。</translation>
    </message>
    <message>
        <source>It gave no message of its own.</source>
        <translation>它本身未给出任何消息。</translation>
    </message>
    <message>
        <source>the event on line %1 is cut off or broken.</source>
        <translation>第 %1 行的事件被截断或已损坏。</translation>
    </message>
    <message>
        <source>CTest could not find the programs of some tests, which count as skipped.</source>
        <translation>CTest 找不到部分测试的程序，这些测试计为跳过。</translation>
    </message>
    <message>
        <source>The reports of some shards are missing.</source>
        <translation>缺少部分分片的报告。</translation>
    </message>
    <message>
        <source>The report has no plan, so it may be cut off.</source>
        <translation>报告中没有测试计划，可能已被截断。</translation>
    </message>
    <message>
        <source>%1 tests were planned, and %2 reported.</source>
        <translation>计划了 %1 个测试，报告了 %2 个。</translation>
    </message>
    <message>
        <source>it declares the encoding %1, which is not known.</source>
        <translation>它声明了未知的编码 %1。</translation>
    </message>
    <message>
        <source>it is cut off at line %1. Did the test run finish?</source>
        <translation>内容在第 %1 行被截断。测试是否已运行完毕？</translation>
    </message>
    <message>
        <source>the XML is broken at line %1: %2</source>
        <translation>XML 在第 %1 行损坏：%2</translation>
    </message>
    <message>
        <source>Git finds no commit &quot;%1&quot; in %2.</source>
        <translation>Git 在 %2 中找不到提交“%1”。</translation>
    </message>
    <message>
        <source>Looking for recent changes</source>
        <translation>正在查找最近的更改</translation>
    </message>
    <message>
        <source>Some covered files are not in the project&apos;s folder.</source>
        <translation>部分被覆盖的文件不在项目文件夹中。</translation>
    </message>
    <message>
        <source>%1: it changes none of the project&apos;s source, tests apart.</source>
        <translation>%1：除测试外，它未改动项目的任何源代码。</translation>
    </message>
    <message>
        <source>%1: it does not fit %2, either forwards or backwards.</source>
        <translation>%1：无论正向还是反向，都无法应用于 %2。</translation>
    </message>
    <message>
        <source>The working tree</source>
        <translation>工作区</translation>
    </message>
    <message>
        <source>%1 is not a folder of the project.</source>
        <translation>%1 不是项目中的文件夹。</translation>
    </message>
    <message>
        <source>%1 is not in the project&apos;s folder.</source>
        <translation>%1 不在项目文件夹中。</translation>
    </message>
    <message>
        <source>%1 cannot be read (%2).</source>
        <translation>无法读取 %1（%2）。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 MB.</source>
        <translation>%1 超过了 %2 MB 的上限。</translation>
    </message>
    <message numerus="yes">
        <source>Indexing %n source file(s)</source>
        <translation>
            <numerusform>正在为 %n 个源文件建立索引</numerusform>
        </translation>
    </message>
    <message>
        <source>You kept it in condensation</source>
        <translation>你在范围收缩中保留了它</translation>
    </message>
    <message>
        <source>You dropped it in condensation</source>
        <translation>你在范围收缩中舍弃了它</translation>
    </message>
    <message>
        <source>You dropped its class in condensation</source>
        <translation>你在范围收缩中舍弃了它所在的类</translation>
    </message>
    <message>
        <source>You ruled it out</source>
        <translation>你已将其排除</translation>
    </message>
    <message>
        <source>Open the entry</source>
        <translation>打开条目</translation>
    </message>
    <message>
        <source>Raised by memory entry %1: “%2”</source>
        <translation>因记忆条目 %1 而提升：“%2”</translation>
    </message>
    <message>
        <source>Lowered by memory entry %1: “%2”</source>
        <translation>因记忆条目 %1 而降低：“%2”</translation>
    </message>
    <message>
        <source>Test plumbing, by memory entry %1: “%2”</source>
        <translation>按记忆条目 %1 视为测试辅助代码：“%2”</translation>
    </message>
    <message>
        <source>Kept or dropped by the count in memory entry %1: “%2”</source>
        <translation>按记忆条目 %1 中的数量保留或舍弃：“%2”</translation>
    </message>
    <message>
        <source>what the model had read</source>
        <translation>模型已读取的内容</translation>
    </message>
    <message>
        <source>Answers %1</source>
        <translation>回答：%1</translation>
    </message>
    <message>
        <source>Lists the methods of %1</source>
        <translation>列出 %1 的方法</translation>
    </message>
    <message>
        <source>Reads %1</source>
        <translation>读取 %1</translation>
    </message>
    <message>
        <source>Reads the comments of %1</source>
        <translation>读取 %1 的注释</translation>
    </message>
    <message>
        <source>Lists the classes</source>
        <translation>列出类</translation>
    </message>
    <message>
        <source>Makes a call that does not exist, for %1</source>
        <translation>针对 %1 发起了不存在的调用</translation>
    </message>
    <message>
        <source>The model is searching the code: step %1 of at most %2</source>
        <translation>模型正在搜索代码：第 %1 步，最多 %2 步</translation>
    </message>
    <message>
        <source>Run %1, step %2</source>
        <translation>第 %1 次运行，第 %2 步</translation>
    </message>
    <message>
        <source>the leading suspects</source>
        <translation>靠前的可疑项</translation>
    </message>
    <message>
        <source>Run %1, which gave no answer</source>
        <translation>第 %1 次运行，未给出答案</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>第 %1 次运行</translation>
    </message>
    <message>
        <source>The vote is tied, so the built-in ranking decides between its leaders.</source>
        <translation>票数相同，因此由内置排名决定领先者的先后。</translation>
    </message>
    <message>
        <source>the test&apos;s code</source>
        <translation>测试代码</translation>
    </message>
    <message>
        <source>the test&apos;s helpers</source>
        <translation>测试的辅助方法</translation>
    </message>
    <message>
        <source>the project&apos;s summary</source>
        <translation>项目摘要</translation>
    </message>
    <message>
        <source>the review</source>
        <translation>审查内容</translation>
    </message>
    <message>
        <source>the failure&apos;s text</source>
        <translation>失败信息文本</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Dropped what the model named but is not among the suspects: %1.</source>
        <translation>已舍弃模型提到但不在可疑项中的内容：%1。</translation>
    </message>
    <message numerus="yes">
        <source>The model is choosing among %n class(es)</source>
        <translation>
            <numerusform>模型正在从 %n 个类中挑选</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The model is reading %n class(es)</source>
        <translation>
            <numerusform>模型正在阅读 %n 个类</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is ranking the suspects</source>
        <translation>模型正在为可疑项排名</translation>
    </message>
    <message>
        <source>the built-in suspects</source>
        <translation>内置引擎的可疑项</translation>
    </message>
    <message>
        <source>The model is reviewing the failure</source>
        <translation>模型正在审查失败</translation>
    </message>
    <message>
        <source>%1, the only choice</source>
        <translation>%1，唯一选项</translation>
    </message>
    <message>
        <source>Unsure among the first %1, so the choice widens</source>
        <translation>在前 %1 项中无法确定，因此扩大选择范围</translation>
    </message>
    <message>
        <source>%1, %2 sure</source>
        <translation>%1，把握 %2</translation>
    </message>
    <message>
        <source>%1, next in the ranking</source>
        <translation>%1，排名中的下一项</translation>
    </message>
    <message>
        <source>%1: going back</source>
        <translation>%1：回退</translation>
    </message>
    <message>
        <source>The search stops at its limit of %1 requests</source>
        <translation>已达 %1 次请求的上限，搜索停止</translation>
    </message>
    <message>
        <source>Choosing a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>Choosing a class</source>
        <translation>选择类</translation>
    </message>
    <message>
        <source>Choosing a method</source>
        <translation>选择方法</translation>
    </message>
    <message>
        <source>Choosing a line</source>
        <translation>选择行</translation>
    </message>
    <message>
        <source>the choices</source>
        <translation>候选项</translation>
    </message>
    <message>
        <source>Recording execution features</source>
        <translation>正在记录执行特征</translation>
    </message>
    <message>
        <source>No failing test could be recorded. It may pass by itself, or load an installed copy of the code.</source>
        <translation>未能记录任何失败的测试。它单独运行时可能会通过，或加载了已安装的代码副本。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>the statements</source>
        <translation>语句</translation>
    </message>
    <message>
        <source>View: code semantics</source>
        <translation>视角：代码语义</translation>
    </message>
    <message>
        <source>View: fault type</source>
        <translation>视角：缺陷类型</translation>
    </message>
    <message>
        <source>View: root cause</source>
        <translation>视角：根本原因</translation>
    </message>
    <message>
        <source>View: repair intent</source>
        <translation>视角：修复意图</translation>
    </message>
    <message>
        <source>The model is scoring the statements</source>
        <translation>模型正在为语句评分</translation>
    </message>
    <message>
        <source>The model is comparing statements: %1 of at most %2 requests made</source>
        <translation>模型正在比较语句：已发出 %1 次请求，最多 %2 次</translation>
    </message>
    <message>
        <source>Mutants: %1 of %2 tried</source>
        <translation>变异体：已尝试 %1/%2 个</translation>
    </message>
    <message>
        <source>Checking a mutant that may mend the bug</source>
        <translation>正在检查可能修复缺陷的变异体</translation>
    </message>
    <message>
        <source>Mutants: %1 tried, of which %2 did not build and %3 hung.</source>
        <translation>变异体：已尝试 %1 个，其中 %2 个构建失败，%3 个挂起。</translation>
    </message>
    <message>
        <source>The time budget ran out before the other %1.</source>
        <translation>时间预算已用完，其余 %1 个未尝试。</translation>
    </message>
    <message>
        <source>%1 is None</source>
        <translation>%1 为 None</translation>
    </message>
    <message>
        <source>%1 is not None</source>
        <translation>%1 不为 None</translation>
    </message>
    <message>
        <source>%1 is true</source>
        <translation>%1 为真</translation>
    </message>
    <message>
        <source>%1 is false</source>
        <translation>%1 为假</translation>
    </message>
    <message>
        <source>%1 is negative</source>
        <translation>%1 为负数</translation>
    </message>
    <message>
        <source>%1 is 0</source>
        <translation>%1 为 0</translation>
    </message>
    <message>
        <source>%1 is positive</source>
        <translation>%1 为正数</translation>
    </message>
    <message>
        <source>%1 is empty</source>
        <translation>%1 为空</translation>
    </message>
    <message>
        <source>%1 has length 1</source>
        <translation>%1 的长度为 1</translation>
    </message>
    <message>
        <source>%1 is longer than 1</source>
        <translation>%1 的长度大于 1</translation>
    </message>
    <message>
        <source>%1 holds characters outside ASCII</source>
        <translation>%1 包含非 ASCII 字符</translation>
    </message>
    <message>
        <source>%1 holds digits</source>
        <translation>%1 包含数字</translation>
    </message>
    <message>
        <source>%1 holds white space</source>
        <translation>%1 包含空白字符</translation>
    </message>
    <message>
        <source>%1 holds symbols</source>
        <translation>%1 包含符号</translation>
    </message>
    <message>
        <source>%1 holds capitals</source>
        <translation>%1 包含大写字母</translation>
    </message>
    <message>
        <source>This line runs</source>
        <translation>此行被执行</translation>
    </message>
    <message>
        <source>%1 ends in an exception</source>
        <translation>%1 以异常结束</translation>
    </message>
    <message>
        <source>%1 is called</source>
        <translation>%1 被调用</translation>
    </message>
    <message>
        <source>%1 comes from line %2</source>
        <translation>%1 来自第 %2 行</translation>
    </message>
    <message>
        <source>The branch to line %1 is taken</source>
        <translation>进入了通往第 %1 行的分支</translation>
    </message>
    <message>
        <source>Branch %1 of this line is taken</source>
        <translation>进入了此行的分支 %1</translation>
    </message>
    <message>
        <source>The loop is skipped</source>
        <translation>循环被跳过</translation>
    </message>
    <message>
        <source>The loop runs once</source>
        <translation>循环执行一次</translation>
    </message>
    <message>
        <source>The loop runs more than once</source>
        <translation>循环执行多次</translation>
    </message>
    <message>
        <source>The result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>none of %1 passing</source>
        <translation>0/%1 个通过的测试</translation>
    </message>
    <message>
        <source>%1 of %2 passing</source>
        <translation>%1/%2 个通过的测试</translation>
    </message>
    <message>
        <source>semantics</source>
        <translation>语义</translation>
    </message>
    <message>
        <source>fault type</source>
        <translation>缺陷类型</translation>
    </message>
    <message>
        <source>root cause</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>repair</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>The model&apos;s scores out of 10: %1</source>
        <translation>模型的评分（满分 10）：%1</translation>
    </message>
    <message>
        <source>The model could not decide between this line and %1</source>
        <translation>模型无法在此行与 %1 之间作出判断</translation>
    </message>
    <message>
        <source>The model suspects this line more than %1</source>
        <translation>模型认为此行比 %1 更可疑</translation>
    </message>
    <message>
        <source>The model suspects %1 more than this line</source>
        <translation>模型认为 %1 比此行更可疑</translation>
    </message>
    <message>
        <source>Deleting %1</source>
        <translation>删除 %1</translation>
    </message>
    <message>
        <source>Changing %1 to %2</source>
        <translation>将 %1 改为 %2</translation>
    </message>
    <message>
        <source>%1 mends %2</source>
        <translation>%1 可修复：%2</translation>
    </message>
    <message>
        <source>%1 alters the failure of %2</source>
        <translation>%1 会改变以下测试的失败表现：%2</translation>
    </message>
    <message>
        <source>%1, and breaks %2</source>
        <translation>%1，并会破坏 %2</translation>
    </message>
    <message>
        <source>%1 in %2 and in %3</source>
        <translation>%1，见于：%2、%3</translation>
    </message>
    <message numerus="yes">
        <source>The failing tests take no notice of %n mutant(s) of this line</source>
        <translation>
            <numerusform>此行的 %n 个变异体对失败测试没有影响</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (Metallaxis %2, MUSE %3)</source>
        <translation>%1（Metallaxis %2，MUSE %3）</translation>
    </message>
    <message>
        <source>%1 fails an assertion.</source>
        <translation>%1 断言失败。</translation>
    </message>
    <message>
        <source>%1 crashes.</source>
        <translation>%1 崩溃。</translation>
    </message>
    <message>
        <source>%1 runs out of time.</source>
        <translation>%1 超时。</translation>
    </message>
    <message>
        <source>%1 fails.</source>
        <translation>%1 失败。</translation>
    </message>
    <message>
        <source>The root cause is %1.</source>
        <translation>根本原因是 %1。</translation>
    </message>
    <message>
        <source>It comes out of %1, line %2.</source>
        <translation>它出自 %1 第 %2 行。</translation>
    </message>
    <message>
        <source>This resembles the solved bug “%1”: %2. Its fault was in %3.</source>
        <translation>这与已解决的缺陷“%1”相似：%2。该缺陷位于 %3。</translation>
    </message>
    <message>
        <source>Assertion</source>
        <translation>断言</translation>
    </message>
    <message>
        <source>Crash</source>
        <translation>崩溃</translation>
    </message>
    <message>
        <source>Time-out</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Expected %1, but got %2</source>
        <translation>期望 %1，实际为 %2</translation>
    </message>
    <message>
        <source>The model (%1): %2</source>
        <translation>模型（%1）：%2</translation>
    </message>
    <message numerus="yes">
        <source>%n more test(s) failed.</source>
        <translation>
            <numerusform>另有 %n 个测试失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>Only test code is on the stack, so the faulty code had already returned.</source>
        <translation>堆栈上只有测试代码，说明有缺陷的代码已经返回。</translation>
    </message>
    <message>
        <source>Ranked lower because no test ran it</source>
        <translation>没有测试执行过它，因此排名降低</translation>
    </message>
    <message>
        <source>Raised because it has changes that are not committed</source>
        <translation>它有未提交的更改，因此排名提升</translation>
    </message>
    <message>
        <source>Raised because it has changed since %1</source>
        <translation>它自 %1 以来有更改，因此排名提升</translation>
    </message>
    <message>
        <source>You named it in the review</source>
        <translation>你在审查中提到了它</translation>
    </message>
    <message>
        <source>You named %1 in the review</source>
        <translation>你在审查中提到了 %1</translation>
    </message>
    <message>
        <source>Ranked lower because it is test code</source>
        <translation>它是测试代码，因此排名降低</translation>
    </message>
    <message>
        <source>the database cannot be used (%1).</source>
        <translation>无法使用数据库（%1）。</translation>
    </message>
    <message>
        <source>the archive is cut off or damaged (%1).</source>
        <translation>压缩包被截断或已损坏（%1）。</translation>
    </message>
    <message>
        <source>archives are nested deeper than the limit of %1.</source>
        <translation>压缩包嵌套超过了 %1 层的上限。</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 GB.</source>
        <translation>解压后超过了 %1 GB 的上限。</translation>
    </message>
    <message>
        <source>standard input</source>
        <translation>标准输入</translation>
    </message>
    <message>
        <source>it cannot be read (%1).</source>
        <translation>无法读取（%1）。</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB for this format.</source>
        <translation>超过了此格式 %1 MB 的上限。</translation>
    </message>
    <message>
        <source>line %1 is longer than the limit of %2 MB.</source>
        <translation>第 %1 行的长度超过了 %2 MB 的上限。</translation>
    </message>
    <message>
        <source>The command has an open quote, or something that only a shell understands: %1</source>
        <translation>命令中有未闭合的引号，或只有 shell 才能解析的内容：%1</translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 及另外 %2 项</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>As the &amp;System</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>The language changes when Faultline starts again. Your investigation is saved.</source>
        <translation>语言将在 Faultline 重启后更改。你的调查已保存。</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重启</translation>
    </message>
    <message>
        <source>S&amp;ystem Colours</source>
        <translation>系统配色(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>浅色(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Dark</source>
        <translation>深色(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Presentation Mode</source>
        <translation>演示模式(&amp;P)</translation>
    </message>
    <message>
        <source>Lan&amp;guage</source>
        <translation>语言(&amp;G)</translation>
    </message>
    <message>
        <source>Browse…</source>
        <translation>浏览…</translation>
    </message>
    <message>
        <source>Save as an Exercise</source>
        <translation>另存为练习</translation>
    </message>
    <message>
        <source>The &amp;task, shown when the file is opened</source>
        <translation>任务，打开文件时显示(&amp;T)</translation>
    </message>
    <message>
        <source>The &amp;answer, hidden until it is revealed</source>
        <translation>答案，揭晓前隐藏(&amp;A)</translation>
    </message>
    <message>
        <source>The fault is at the selected line, %1</source>
        <translation>缺陷位于所选行：%1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>以及另外 %1 项</translation>
    </message>
    <message>
        <source>Reports read</source>
        <translation>已读取的报告</translation>
    </message>
    <message>
        <source>Project: %1</source>
        <translation>项目：%1</translation>
    </message>
    <message>
        <source>What Was Read</source>
        <translation>已读取的内容</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>relative paths</source>
        <translation>相对路径</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>遗忘</translation>
    </message>
    <message>
        <source>Empty for all relative paths</source>
        <translation>留空表示所有相对路径</translation>
    </message>
    <message>
        <source>Folder in the Project</source>
        <translation>项目中的文件夹</translation>
    </message>
    <message>
        <source>In the &amp;reports</source>
        <translation>报告中(&amp;R)</translation>
    </message>
    <message>
        <source>In the &amp;project</source>
        <translation>项目中(&amp;P)</translation>
    </message>
    <message>
        <source>Remembered</source>
        <translation>已记住</translation>
    </message>
    <message>
        <source>Map and Import Again</source>
        <translation>映射并重新导入</translation>
    </message>
    <message>
        <source>Say where a folder of the machine that ran the tests is in this project.</source>
        <translation>请指明运行测试的计算机上的文件夹对应此项目中的哪个位置。</translation>
    </message>
    <message>
        <source>These paths could not be matched to one file: %1. Say where their folder is in this project.</source>
        <translation>这些路径无法匹配到唯一的文件：%1。请指明它们的文件夹在此项目中的位置。</translation>
    </message>
    <message>
        <source>Map a Folder</source>
        <translation>映射文件夹</translation>
    </message>
    <message>
        <source>%1: it cannot be written.</source>
        <translation>%1：无法写入。</translation>
    </message>
    <message>
        <source>Shows where the bug behind failing tests probably is.</source>
        <translation>指出导致测试失败的缺陷可能在哪里。</translation>
    </message>
    <message>
        <source>Save a picture of the window once the ranking shows, and exit.</source>
        <translation>排名显示后保存窗口截图并退出。</translation>
    </message>
    <message>
        <source>The project&apos;s folder.</source>
        <translation>项目文件夹。</translation>
    </message>
    <message>
        <source>[PROJECT]</source>
        <translation>[项目]</translation>
    </message>
    <message>
        <source>There is no display to open the window on. Use faultline-cli, or --screenshot.</source>
        <translation>没有可用于打开窗口的显示设备。请使用 faultline-cli 或 --screenshot。</translation>
    </message>
    <message>
        <source>What this project has taught Faultline</source>
        <translation>Faultline 从此项目学到的内容</translation>
    </message>
    <message numerus="yes">
        <source>Choose “Learn” to have entries proposed from the %n solved bug(s), or write one yourself.</source>
        <translation>
            <numerusform>点击“学习”，根据 %n 个已解决的缺陷生成条目提议，或自己编写一条。</numerusform>
        </translation>
    </message>
    <message>
        <source>Entries are Markdown files in the project&apos;s .faultline folder. Commit them to share them.</source>
        <translation>条目是项目 .faultline 文件夹中的 Markdown 文件。提交即可共享。</translation>
    </message>
    <message numerus="yes">
        <source>%n entry(s) chosen</source>
        <translation>
            <numerusform>已选择 %n 个条目</numerusform>
        </translation>
    </message>
    <message>
        <source>A change awaits review. The old version stays in force until it is approved.</source>
        <translation>有一项更改待审核。获批前，旧版本继续生效。</translation>
    </message>
    <message>
        <source>Proposed. It has no effect until it is approved.</source>
        <translation>已提议。批准前不生效。</translation>
    </message>
    <message>
        <source>Approved, and in force.</source>
        <translation>已批准，正在生效。</translation>
    </message>
    <message>
        <source>Rejected. It has no effect, and will not be proposed again.</source>
        <translation>已拒绝。不会生效，也不会再被提议。</translation>
    </message>
    <message>
        <source>Retired. It has no effect.</source>
        <translation>已停用。不再生效。</translation>
    </message>
    <message>
        <source>Step: %1</source>
        <translation>步骤：%1</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Found by the built-in learner.</source>
        <translation>由内置学习器发现。</translation>
    </message>
    <message>
        <source>Written by the model %1.</source>
        <translation>由模型 %1 编写。</translation>
    </message>
    <message>
        <source>Written by %1.</source>
        <translation>由 %1 编写。</translation>
    </message>
    <message>
        <source>Written by hand.</source>
        <translation>手动编写。</translation>
    </message>
    <message>
        <source>For the step “%1”</source>
        <translation>用于步骤“%1”</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>It replaced: %1</source>
        <translation>它取代了：%1</translation>
    </message>
    <message>
        <source>It has stopped. Start takes it up from here.</source>
        <translation>已停止。点击“开始”可从此处继续。</translation>
    </message>
    <message>
        <source>shared in .faultline/solved</source>
        <translation>已共享到 .faultline/solved</translation>
    </message>
    <message>
        <source>only on this computer</source>
        <translation>仅在本机</translation>
    </message>
    <message>
        <source>The fault</source>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>The failure</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Import past bugs</source>
        <translation>导入历史缺陷</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>Re&amp;do</source>
        <translation>重做(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Note on This Line</source>
        <translation>为此行添加笔记(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Next Suspect</source>
        <translation>下一个可疑项(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Previous Suspect</source>
        <translation>上一个可疑项(&amp;P)</translation>
    </message>
    <message>
        <source>Callers &amp;and Callees</source>
        <translation>调用方与被调用方(&amp;A)</translation>
    </message>
    <message>
        <source>Pinpoin&amp;t</source>
        <translation>精确定位(&amp;T)</translation>
    </message>
    <message>
        <source>File or &amp;Symbol…</source>
        <translation>文件或符号(&amp;S)…</translation>
    </message>
    <message>
        <source>Fi&amp;lter or Find</source>
        <translation>筛选或查找(&amp;L)</translation>
    </message>
    <message>
        <source>F&amp;ind in the Source</source>
        <translation>在源代码中查找(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Commands…</source>
        <translation>命令(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Back</source>
        <translation>后退(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Forward</source>
        <translation>前进(&amp;F)</translation>
    </message>
    <message>
        <source>Open in the &amp;Editor</source>
        <translation>在编辑器中打开(&amp;E)</translation>
    </message>
    <message>
        <source>C&amp;hoose the Editor…</source>
        <translation>选择编辑器(&amp;H)…</translation>
    </message>
    <message>
        <source>Send Code to a Remote Model?</source>
        <translation>将代码发送给远程模型？</translation>
    </message>
    <message>
        <source>Parts of this project would go to %1</source>
        <translation>此项目的部分内容将发送到 %1</translation>
    </message>
    <message>
        <source>This connection is not encrypted.</source>
        <translation>此连接未加密。</translation>
    </message>
    <message>
        <source>A request, as it would be sent</source>
        <translation>将要发送的请求示例</translation>
    </message>
    <message>
        <source>Do &amp;Not Send</source>
        <translation>不发送(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Send</source>
        <translation>发送(&amp;S)</translation>
    </message>
    <message>
        <source>Local model</source>
        <translation>本地模型</translation>
    </message>
    <message>
        <source>OpenAI-compatible server</source>
        <translation>兼容 OpenAI 的服务器</translation>
    </message>
    <message>
        <source>Chat assistant</source>
        <translation>聊天助手</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>编辑器</translation>
    </message>
    <message>
        <source>The command that opens your editor, with %f for the file and %l for the line:</source>
        <translation>打开编辑器的命令，用 %f 表示文件，%l 表示行号：</translation>
    </message>
    <message>
        <source>%1 could not be started. Change the command with Go &gt; Choose the Editor.</source>
        <translation>无法启动 %1。请通过“转到 &gt; 选择编辑器”更改命令。</translation>
    </message>
    <message>
        <source>Go to File or Symbol</source>
        <translation>转到文件或符号</translation>
    </message>
    <message>
        <source>Part of a name, and :line if you like</source>
        <translation>名称的一部分，可附加 :行号</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Part of a command&apos;s name</source>
        <translation>命令名称的一部分</translation>
    </message>
    <message>
        <source>pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>passing</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>failing</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>switched off</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>failing tests that ran the line</source>
        <translation>执行过此行的失败测试</translation>
    </message>
    <message>
        <source>passing tests that ran the line</source>
        <translation>执行过此行的通过测试</translation>
    </message>
    <message>
        <source>failing tests that did not</source>
        <translation>未执行此行的失败测试</translation>
    </message>
    <message>
        <source>passing tests that did not</source>
        <translation>未执行此行的通过测试</translation>
    </message>
    <message>
        <source>A bare formula ranks everything at once. Choose the built-in engine to condense.</source>
        <translation>纯公式会一次性对所有代码排名。要进行范围收缩，请选择内置引擎。</translation>
    </message>
    <message>
        <source>This stage has not run yet.</source>
        <translation>此阶段尚未运行。</translation>
    </message>
    <message>
        <source>The model&apos;s hypothesis</source>
        <translation>模型的假设</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>To check: %1</source>
        <translation>验证方法：%1</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>正在等待模型…</translation>
    </message>
    <message>
        <source>%1: the model is reading the prompt…</source>
        <translation>%1：模型正在阅读提示词…</translation>
    </message>
    <message>
        <source>Changes that make the tests pass</source>
        <translation>能让测试通过的更改</translation>
    </message>
    <message>
        <source>Changes that mend a failing test</source>
        <translation>能修复某个失败测试的更改</translation>
    </message>
    <message>
        <source>Passing tests do not prove a change right. Read it before you apply it.</source>
        <translation>测试通过并不能证明更改正确。应用前请先阅读。</translation>
    </message>
    <message>
        <source>What sets the failing tests apart</source>
        <translation>失败测试的不同之处</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>期望值</translation>
    </message>
    <message>
        <source>Actual</source>
        <translation>实际值</translation>
    </message>
    <message>
        <source>Root cause</source>
        <translation>根本原因</translation>
    </message>
    <message>
        <source>Frames in the project</source>
        <translation>项目内的栈帧</translation>
    </message>
    <message>
        <source>The report gives none.</source>
        <translation>报告中未提供。</translation>
    </message>
    <message>
        <source>It was not found in the project.</source>
        <translation>未在项目中找到。</translation>
    </message>
    <message numerus="yes">
        <source>%n failure(s)</source>
        <translation>
            <numerusform>%n 个失败</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, edited</source>
        <translation>%1，已编辑</translation>
    </message>
    <message numerus="yes">
        <source>%n class(es)</source>
        <translation>
            <numerusform>%n 个类</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n method(s)</source>
        <translation>
            <numerusform>%n 个方法</numerusform>
        </translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>正在运行…</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Waiting for your reply</source>
        <translation>等待你的回复</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>等待中</translation>
    </message>
    <message>
        <source>Skipped: formula only</source>
        <translation>已跳过：仅用公式</translation>
    </message>
    <message>
        <source>Built-in</source>
        <translation>内置</translation>
    </message>
    <message>
        <source>Nothing to ask</source>
        <translation>无需询问</translation>
    </message>
    <message>
        <source>cached</source>
        <translation>已缓存</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>answered</source>
        <translation>已回复</translation>
    </message>
    <message>
        <source>waiting for you</source>
        <translation>等待你操作</translation>
    </message>
    <message>
        <source>failed</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>How a Spectrum Finds a Bug</source>
        <translation>频谱如何找到缺陷</translation>
    </message>
    <message>
        <source>Two of this library&apos;s tests fail. Each column is a test, each row a line of code, and a dot says that the test ran the line. This table is called a spectrum.</source>
        <translation>这个图书馆程序有两个测试失败。每列是一个测试，每行是一行代码，圆点表示该测试执行了该行。这张表称为频谱。</translation>
    </message>
    <message>
        <source>Four counts sum up a line: the failing (ef) and passing (ep) tests that ran it, and the failing (nf) and passing (np) tests that did not. Both failing tests ran line 16. Why does it not score 1?</source>
        <translation>四个计数可以概括一行代码：执行过它的失败测试数（ef）和通过测试数（ep），以及未执行它的失败测试数（nf）和通过测试数（np）。两个失败测试都执行了第 16 行，为什么它的得分不是 1？</translation>
    </message>
    <message>
        <source>Many passing tests ran it too. A formula rewards a line for the failing tests that ran it, and doubts it for every passing one.</source>
        <translation>许多通过的测试也执行了它。在公式中，执行过某行的失败测试会为它加分，而每个通过的测试都会为它减分。</translation>
    </message>
    <message>
        <source>Choose a few lines and watch the formula on the right. Then try another formula. What must be true of a line for it to score 0?</source>
        <translation>选择几行，观察右侧的公式，再换一个公式试试。一行代码要满足什么条件，得分才会是 0？</translation>
    </message>
    <message>
        <source>No failing test ran it, as with line 17. Code that did not run cannot have caused the failure.</source>
        <translation>没有失败测试执行过它，比如第 17 行。未执行的代码不可能导致失败。</translation>
    </message>
    <message>
        <source>Line 21 subtracts GRACE_DAYS where it should subtract FIRST_WEEK_DAYS. The spectrum led you to two lines; reading them did the rest.</source>
        <translation>第 21 行本应减去 FIRST_WEEK_DAYS，却减去了 GRACE_DAYS。频谱把你引向了两行代码，剩下的靠阅读完成。</translation>
    </message>
    <message>
        <source>When a Spectrum Misleads</source>
        <translation>频谱何时会误导</translation>
    </message>
    <message>
        <source>Ties. Lines 8 and 9 have the same score, by every formula. Could another test tell them apart?</source>
        <translation>并列。按任何公式，第 8 行和第 9 行的得分都相同。再加一个测试能区分它们吗？</translation>
    </message>
    <message>
        <source>Hardly. Whatever runs one goes on to the other, so their counts are equal. It takes other evidence, such as the mutants of Pinpoint.</source>
        <translation>很难。执行了其中一行就会接着执行另一行，所以它们的计数相同。这需要其他证据，比如精确定位的变异体。</translation>
    </message>
    <message>
        <source>Luck. The test whole_average runs line 9 and passes. Choose its column and switch it off. What happens to line 9, and why?</source>
        <translation>巧合。测试 whole_average 执行了第 9 行却通过了。选中它所在的列并禁用此测试。第 9 行会怎样？为什么？</translation>
    </message>
    <message>
        <source>It rises. Line 9 is wrong, as // drops the fraction, but this test&apos;s average has none. A test that passes by luck vouches for faulty code.</source>
        <translation>它的排名会上升。第 9 行是错的，因为 // 会舍去小数部分，但这个测试的平均值恰好没有小数。碰巧通过的测试会为有缺陷的代码作担保。</translation>
    </message>
    <message>
        <source>Two faults. Press Reset. The lines at the top are innocent. Why do they lead? Switch one failing test off to find out.</source>
        <translation>两个缺陷。点击“重置”。排在最前的几行并没有问题，为什么它们会领先？禁用一个失败测试来看看。</translation>
    </message>
    <message>
        <source>Each test fails for a fault of its own, so only the code that both pass through is run by every failure. The second fault is line 15, where &gt; should be &gt;=.</source>
        <translation>每个测试各因不同的缺陷而失败，因此只有两者都经过的代码才会被所有失败测试执行。第二个缺陷在第 15 行，其中的 &gt; 应为 &gt;=。</translation>
    </message>
    <message>
        <source>So Faultline sorts failures into groups that probably share a cause. Choose a group beside Failures, and it is ranked as if the other tests had not run.</source>
        <translation>因此，Faultline 会把原因可能相同的失败分为一组。在“失败”旁选择一组，就会单独为它排名，如同其他测试未曾运行。</translation>
    </message>
    <message>
        <source>The Three Stages</source>
        <translation>三个阶段</translation>
    </message>
    <message>
        <source>No, it moves to the end of the list. A wrong cut can delay you, but cannot hide the bug.</source>
        <translation>没有，它移到了列表末尾。错误的筛除可能耽误时间，但不会让缺陷被藏起来。</translation>
    </message>
    <message>
        <source>Line 42 subtracts 1 where it should add 1, so a started kilo is not charged.</source>
        <translation>第 42 行本应加 1，却减了 1，因此不足一公斤的部分没有计费。</translation>
    </message>
    <message>
        <source>What Memory Changes</source>
        <translation>记忆能改变什么</translation>
    </message>
    <message>
        <source>Not yet. A proposal has no effect until a person approves it.</source>
        <translation>还没有。提议经人批准后才会生效。</translation>
    </message>
    <message>
        <source>Name one of %1.</source>
        <translation>请指定其中之一：%1。</translation>
    </message>
    <message>
        <source>Print the man page, or completion for a shell.</source>
        <translation>输出手册页或某个 shell 的补全脚本。</translation>
    </message>
    <message>
        <source>show where the bug behind failing tests probably is</source>
        <translation>指出导致测试失败的缺陷可能在哪里</translation>
    </message>
    <message>
        <source>0 if there is an answer, 1 if there is none, 2 if the command line is wrong, and 3 if prompts await their replies.</source>
        <translation>0 表示有结果，1 表示没有结果，2 表示命令行有误，3 表示提示词正在等待回复。</translation>
    </message>
    <message>
        <source>the reports name more than the limit of %1 lines.</source>
        <translation>报告涉及的行数超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>it holds a file that lies outside its project: %1</source>
        <translation>其中含有位于项目之外的文件：%1</translation>
    </message>
    <message>
        <source>it holds views or virtual tables, which coverage.py never writes.</source>
        <translation>其中含有视图或虚拟表，而 coverage.py 从不写入这些内容。</translation>
    </message>
    <message>
        <source>at line %1, elements are nested deeper than the limit of %2.</source>
        <translation>第 %1 行的元素嵌套超过了 %2 层的上限。</translation>
    </message>
    <message>
        <source>it is damaged, and has been set aside as %1. A new one takes its place.</source>
        <translation>数据库已损坏，已另存为 %1。将使用一个新的数据库。</translation>
    </message>
    <message>
        <source>it unpacks to more than the limit of %1 times its size. If it is a real report, unpack it yourself.</source>
        <translation>解压后超过了原大小 %1 倍的上限。如果它确实是报告，请自行解压。</translation>
    </message>
    <message>
        <source>the reports name more than the limit of %1 lines in one file.</source>
        <translation>报告中单个文件的行数超过了 %1 行的上限。</translation>
    </message>
    <message>
        <source>The output could not be written. The disk may be full.</source>
        <translation>无法写入输出。磁盘可能已满。</translation>
    </message>
    <message>
        <source>Git ignores these files, so they were not saved: %1.</source>
        <translation>Git 忽略了这些文件，因此未保存：%1。</translation>
    </message>
    <message>
        <source>Say where the model is: with --provider or --endpoint, or with --profile for one that is set up in the window.</source>
        <translation>请指明模型的位置：使用 --provider 或 --endpoint；对于已在窗口中配置的模型，使用 --profile。</translation>
    </message>
    <message>
        <source>--api-key-env takes the name of a variable that holds the key. That one is empty.</source>
        <translation>--api-key-env 需要保存密钥的变量的名称。所给变量为空。</translation>
    </message>
    <message>
        <source>The environment variable that holds the key for this endpoint.</source>
        <translation>保存此端点密钥的环境变量。</translation>
    </message>
    <message>
        <source>Run the tests on up to this many mutants of the most suspect lines, in a sandbox.</source>
        <translation>在沙箱中，对最可疑的行生成至多此数量的变异体并运行测试。</translation>
    </message>
    <message>
        <source>Let changed code use the network, and servers on this machine.</source>
        <translation>允许改动过的代码使用网络和本机上的服务器。</translation>
    </message>
    <message>
        <source>Run changed code in a plain copy of the project, from which it can harm your files.</source>
        <translation>在项目的普通副本中运行改动过的代码；它可能损坏你的文件。</translation>
    </message>
    <message>
        <source>%1 was not run.</source>
        <translation>%1 未运行。</translation>
    </message>
    <message>
        <source>%1 passes when it is run by itself.</source>
        <translation>%1 单独运行时通过。</translation>
    </message>
    <message>
        <source>%1 takes too long for the time budget.</source>
        <translation>%1 耗时超出时间预算的允许范围。</translation>
    </message>
    <message>
        <source>%1 fails with “%2”.</source>
        <translation>%1 失败，信息为“%2”。</translation>
    </message>
    <message>
        <source>%1 behaves differently from run to run.</source>
        <translation>%1 每次运行的表现不同。</translation>
    </message>
    <message>
        <source>With nothing changed, the failing tests do not behave as the reports say: %1</source>
        <translation>在没有任何改动时，失败测试的表现与报告不符：%1</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) did not behave as the reports say with nothing changed, and had no say: %1</source>
        <translation>
            <numerusform>有 %n 个测试在没有改动时的表现与报告不符，未被采用：%1</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing is claimed about %1, as the failing tests did not notice an error that was put there on purpose. They may load an installed or compiled copy of that code.</source>
        <translation>对 %1 不作任何结论，因为失败的测试没有察觉故意放入其中的错误。它们加载的可能是该代码已安装或已编译的副本。</translation>
    </message>
    <message>
        <source>The time budget ran out before the tests could start.</source>
        <translation>测试开始之前时间预算已用完。</translation>
    </message>
    <message>
        <source>Git ignores this file, so its code and the reasons, which may quote it, are left out.</source>
        <translation>Git 忽略了此文件，因此省略了它的代码以及可能引用代码的理由。</translation>
    </message>
    <message>
        <source>The model gave no answer that could be used.</source>
        <translation>模型没有给出可用的回答。</translation>
    </message>
    <message>
        <source>No key is sent to %1, as anyone on the way could read it. Use https, or a tunnel from 127.0.0.1, or remove the key.</source>
        <translation>不会向 %1 发送密钥，因为途中任何人都能读取。请使用 https 或从 127.0.0.1 建立的隧道，或移除密钥。</translation>
    </message>
    <message>
        <source>%1 does not run where %2 is: Ollama passes its prompts on to another server. To use a cloud model, give its own name, which ends in &quot;cloud&quot;.</source>
        <translation>%1 并不在 %2 上运行：Ollama 会把它的提示词转发给另一台服务器。要使用云端模型，请给出它本身以“cloud”结尾的名称。</translation>
    </message>
    <message>
        <source>Name the variable that holds a valid key with --api-key-env.</source>
        <translation>请用 --api-key-env 指定保存有效密钥的变量。</translation>
    </message>
    <message>
        <source>%1 is no condition. Those are %2.</source>
        <translation>%1 不是条件。可用的条件有 %2。</translation>
    </message>
    <message>
        <source>%1 has no effect here. A condition belongs under rule, and there under when.</source>
        <translation>%1 在此处无效。条件应写在 rule 下的 when 之中。</translation>
    </message>
    <message>
        <source>bubblewrap is not installed</source>
        <translation>未安装 bubblewrap</translation>
    </message>
    <message>
        <source>bubblewrap cannot start (%1)</source>
        <translation>bubblewrap 无法启动（%1）</translation>
    </message>
    <message>
        <source>The sandbox cannot be set up (%1).</source>
        <translation>无法建立沙箱（%1）。</translation>
    </message>
    <message>
        <source>%1 cannot be changed, as it is not among the project&apos;s own files.</source>
        <translation>无法改动 %1，因为它不属于项目自己的文件。</translation>
    </message>
    <message>
        <source>Changed code runs only in a sandbox, and this machine has none: %1, and Landlock is missing or forbidden. Install bubblewrap and allow user namespaces, or use Linux 5.19 or later with Landlock. To do without, at the risk of your files, give --no-sandbox or tick its box under Choices.</source>
        <translation>改动过的代码只在沙箱中运行，而本机没有沙箱：%1，且 Landlock 缺失或被禁止。请安装 bubblewrap 并允许用户命名空间，或使用带 Landlock 的 Linux 5.19 及以上版本。若愿意承担文件受损的风险而不用沙箱，请加上 --no-sandbox，或在“选项”中勾选相应的复选框。</translation>
    </message>
    <message>
        <source>%1 has changed since it was read. Run the tests again first.</source>
        <translation>%1 在读取后已更改。请先重新运行测试。</translation>
    </message>
    <message>
        <source>Git ignores the files of all the suspects, and no model is shown such files.</source>
        <translation>Git 忽略了所有可疑项所在的文件，而这类文件不会展示给任何模型。</translation>
    </message>
    <message numerus="yes">
        <source>%1 makes every failing test pass, but %n passing test(s) could not be tried with it</source>
        <translation>
            <numerusform>%1可使所有失败的测试通过，但有 %n 个通过的测试无法用它来检验</numerusform>
        </translation>
    </message>
    <message>
        <source>You chose not to send %1 to %2. To change that, agree when the window asks, or press Forget Consents on its Models page.</source>
        <translation>你已选择不把 %1 发送到 %2。如需更改，请在窗口询问时同意，或在其“模型”页按“清除授权记录”。</translation>
    </message>
    <message>
        <source>You have not agreed to send %1 to %2.</source>
        <translation>你尚未同意把 %1 发送到 %2。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) of the project will go with it</source>
        <translation>
            <numerusform>将附带项目中的 %n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Git ignores these files, so they stay here: %1.</source>
        <translation>Git 忽略了这些文件，因此它们留在本机：%1。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>They go whole, with the tests&apos; names and the failures&apos; text.</source>
        <translation>这些文件会完整附带，连同测试名称和失败信息。</translation>
    </message>
    <message>
        <source>With no sandbox, changed code can harm your files and use the network.</source>
        <translation>没有沙箱时，改动过的代码可能损坏你的文件并使用网络。</translation>
    </message>
    <message>
        <source>A sandbox keeps your files as they are, but changed code can use the network.</source>
        <translation>沙箱使你的文件保持不变，但改动过的代码可以使用网络。</translation>
    </message>
    <message>
        <source>A sandbox keeps your files as they are, and has no network.</source>
        <translation>沙箱使你的文件保持不变，且没有网络。</translation>
    </message>
    <message>
        <source>The shared record in .faultline/solved is unchanged. Add --share to update it.</source>
        <translation>.faultline/solved 中的共享记录未改变。加上 --share 可更新它。</translation>
    </message>
    <message>
        <source>--%1 takes one text that is not empty.</source>
        <translation>--%1 需要单个非空文本。</translation>
    </message>
    <message>
        <source>The sandbox has no network. If the tests need it, give --allow-network or tick its box under Choices.</source>
        <translation>沙箱没有网络。如果测试需要网络，请加上 --allow-network，或在“选项”中勾选相应的复选框。</translation>
    </message>
    <message>
        <source>The sandbox may let the tests write only to the project and to $TMPDIR. If they need more, give --no-sandbox or tick its box under Choices, at the risk of your files.</source>
        <translation>沙箱可能只允许测试写入项目和 $TMPDIR。如果测试需要更多权限，可加上 --no-sandbox 或在“选项”中勾选相应的复选框，但你的文件可能受损。</translation>
    </message>
    <message>
        <source>The failing tests run no line of the project&apos;s own code that can be changed.</source>
        <translation>失败的测试没有执行项目自身代码中任何可改动的行。</translation>
    </message>
    <message>
        <source>The sender&apos;s git ignores some files, so they are left out. The ranking may differ from the sender&apos;s.</source>
        <translation>发送者的 Git 忽略了一些文件，因此未包含它们。排名可能与发送者所见不同。</translation>
    </message>
    <message>
        <source>%1 is the same bug as %2, and shares its record.</source>
        <translation>%1 与 %2 是同一个缺陷，二者共用一条记录。</translation>
    </message>
    <message>
        <source>%1 must be one text that is not empty. For several, write an entry for each, or use * where they differ.</source>
        <translation>%1 必须是单个非空文本。如有多项，请各写一个条目，或在不同之处使用 *。</translation>
    </message>
    <message>
        <source>%1 makes every failing test pass and breaks none that is known to run the line</source>
        <translation>%1可使所有失败的测试通过，且不破坏任何已知会执行该行的测试</translation>
    </message>
    <message>
        <source>a failing test</source>
        <translation>一个失败的测试</translation>
    </message>
    <message>
        <source>How to run the tests, if not as the command or the project shows: %1.</source>
        <translation>运行测试的方式（如果不按命令或项目推断）：%1。</translation>
    </message>
    <message>
        <source>The command that runs the tests. For custom: it may run the one test {test}, and write to the folder {out}.</source>
        <translation>运行测试的命令。对于 custom：它可以只运行测试 {test}，并写入文件夹 {out}。</translation>
    </message>
    <message>
        <source>How often to run a failing test again, to see whether it passes alone: 2 by default.</source>
        <translation>失败的测试重新运行的次数，用于查看它单独运行时是否通过：默认为 2。</translation>
    </message>
    <message>
        <source>Clang lacks its library for coverage.</source>
        <translation>Clang 缺少用于覆盖率的库。</translation>
    </message>
    <message>
        <source>Some tests failed, and passed when the project&apos;s own settings retried them.</source>
        <translation>部分测试先失败，按项目自身的设置重试后通过。</translation>
    </message>
    <message>
        <source>Some failing tests passed when they were run again alone. They may depend on chance, or on state that other tests leave.</source>
        <translation>部分失败的测试在单独重新运行时通过。它们可能取决于偶然因素，或其他测试遗留的状态。</translation>
    </message>
    <message>
        <source>Running the failing tests again, in a fresh process</source>
        <translation>正在新进程中重新运行失败的测试</translation>
    </message>
    <message>
        <source>Running all the tests, as a test may fail only among the others</source>
        <translation>正在运行全部测试，因为有的测试可能只在与其他测试一起运行时失败</translation>
    </message>
    <message>
        <source>Some tests pass alone, and still fail among the others.</source>
        <translation>部分测试单独运行时通过，但与其他测试一起运行时仍然失败。</translation>
    </message>
    <message>
        <source>The output does not name passing tests. These count as passing because it no longer lists them as failing.</source>
        <translation>输出未列出通过的测试。这些测试不再被列为失败，因此算作通过。</translation>
    </message>
    <message>
        <source>Other tests fail.</source>
        <translation>有其他测试失败。</translation>
    </message>
    <message>
        <source>Some tests failed only now and then, so passing once does not show them mended.</source>
        <translation>部分测试只是偶尔失败，因此通过一次并不能说明已修复。</translation>
    </message>
    <message>
        <source>Building with coverage</source>
        <translation>正在进行带覆盖率的构建</translation>
    </message>
    <message>
        <source>Some tests cannot be built with coverage, so only their outcomes are known.</source>
        <translation>部分测试无法带覆盖率构建，因此只知道其结果。</translation>
    </message>
    <message>
        <source>Some cases report a failure, but count as passing because their program exits with 0.</source>
        <translation>部分用例报告了失败，但其程序以 0 退出，因此算作通过。</translation>
    </message>
    <message>
        <source>The command left no report, and its output has no test results that Faultline can read. Have it write a report to {out}, or say where it leaves one.</source>
        <translation>命令没有留下报告，其输出中也没有 Faultline 能读取的测试结果。请让它把报告写入 {out}，或说明报告的位置。</translation>
    </message>
    <message>
        <source>A shell runs the command. Faultline reads the reports that it writes to {out}, or else its output. With {test} in it, it runs once for each listed test, and its exit status is the outcome.</source>
        <translation>命令由 shell 运行。Faultline 读取它写入 {out} 的报告，没有报告则读取其输出。若命令含有 {test}，则对列出的每个测试各运行一次，退出状态即为结果。</translation>
    </message>
    <message>
        <source>Faultline runs this command for the outcomes, and then a build with counters for each test&apos;s coverage. It writes nothing into the project.</source>
        <translation>Faultline 运行此命令以获得结果，再运行带计数器的构建以获得每个测试的覆盖率。它不会向项目写入任何内容。</translation>
    </message>
    <message>
        <source>Running the command without Faultline&apos;s helper</source>
        <translation>正在不带 Faultline 辅助程序运行命令</translation>
    </message>
    <message>
        <source>Checking whether measuring makes these tests fail</source>
        <translation>正在检查是否是测量导致这些测试失败</translation>
    </message>
    <message>
        <source>Running the tests without coverage</source>
        <translation>正在不带覆盖率运行测试</translation>
    </message>
    <message>
        <source>Some tests had another outcome while they were measured, so it was taken from an ordinary run.</source>
        <translation>部分测试在测量时结果不同，因此采用了普通运行的结果。</translation>
    </message>
    <message>
        <source>The run hung outside any test, and was stopped. If it is only slow, raise the time limit.</source>
        <translation>运行在测试之外卡住，已被终止。如果只是较慢，请提高时限。</translation>
    </message>
    <message>
        <source>after the last test, as when a test leaves a thread running</source>
        <translation>发生在最后一个测试之后，例如某个测试留下了仍在运行的线程</translation>
    </message>
    <message>
        <source>some tests may not have run</source>
        <translation>部分测试可能没有运行</translation>
    </message>
    <message>
        <source>passes alone</source>
        <translation>单独运行时通过</translation>
    </message>
    <message>
        <source>fails %1 of %2 times alone</source>
        <translation>单独运行 %2 次，失败 %1 次</translation>
    </message>
    <message>
        <source>Git will not open %1. It says: %2</source>
        <translation>Git 拒绝打开 %1。它的说明是：%2</translation>
    </message>
    <message>
        <source>The source has changed since the tests ran, so run them again to be sure.</source>
        <translation>测试运行后源代码已更改，请重新运行测试以确认。</translation>
    </message>
    <message>
        <source>a rerun of only some tests</source>
        <translation>只重新运行了部分测试</translation>
    </message>
    <message>
        <source>from another run</source>
        <translation>来自另一次运行</translation>
    </message>
    <message>
        <source>from an earlier run</source>
        <translation>来自较早的运行</translation>
    </message>
    <message>
        <source>a newer report has the same tests</source>
        <translation>较新的报告含有相同的测试</translation>
    </message>
    <message>
        <source>Some reports were left out: %1.</source>
        <translation>部分报告已略去：%1。</translation>
    </message>
    <message>
        <source>Reading the latest run: %1</source>
        <translation>正在读取最近一次运行：%1</translation>
    </message>
    <message>
        <source>Some failing tests are repeated in the reports, which do not tell retries from tests that share a name. Each is ranked by its first failure.</source>
        <translation>部分失败的测试在报告中重复出现，而报告无法区分重试与同名测试。每个测试按其首次失败排名。</translation>
    </message>
    <message>
        <source>Some logs end before the tool&apos;s totals, so more tests may have failed.</source>
        <translation>部分日志在工具输出总计之前就结束了，因此可能还有其他测试失败。</translation>
    </message>
    <message>
        <source>%1 did not finish</source>
        <translation>%1 未运行完毕</translation>
    </message>
    <message>
        <source>Some logs disagree with their own totals, and may be incomplete.</source>
        <translation>部分日志与其自身的总计不符，可能不完整。</translation>
    </message>
    <message>
        <source>%1: %2 counts %3 failed, and the log names %4</source>
        <translation>%1：%2 统计有 %3 个失败，而日志列出了 %4 个</translation>
    </message>
    <message>
        <source>%1 failed, and the log does not say which.</source>
        <translation>有 %1 个失败，但日志没有说明是哪些。</translation>
    </message>
    <message>
        <source>its format is not known. Faultline reads JUnit XML, TestNG, TRX, NUnit, xUnit.net, TAP and go test -json; coverage.py, LCOV, JaCoCo XML, Cobertura, Clover, Istanbul, Go profiles, gcov JSON, llvm-cov and GZoltar; and stack traces.</source>
        <translation>格式未知。Faultline 可读取 JUnit XML、TestNG、TRX、NUnit、xUnit.net、TAP 和 go test -json；coverage.py、LCOV、JaCoCo XML、Cobertura、Clover、Istanbul、Go 覆盖率文件、gcov JSON、llvm-cov 和 GZoltar；以及堆栈跟踪。</translation>
    </message>
    <message>
        <source>The record of which source ran is damaged, or from a newer Faultline.</source>
        <translation>关于所运行源代码的记录已损坏，或来自较新版本的 Faultline。</translation>
    </message>
    <message>
        <source>This is a shallow clone. Deepen it with: %1</source>
        <translation>这是浅克隆。可用以下命令加深：%1</translation>
    </message>
    <message>
        <source>Git cannot tell where &quot;%1&quot; and HEAD parted, so only uncommitted lines count as changed.</source>
        <translation>Git 无法确定“%1”与 HEAD 在何处分叉，因此只有未提交的行算作已更改。</translation>
    </message>
    <message>
        <source>Recent changes are not known.</source>
        <translation>无法得知最近的更改。</translation>
    </message>
    <message>
        <source>Some files have changed since the tests ran, and the reports&apos; line numbers do not fit them. Failing tests ran them, so all coverage is left out, and their stack frames point only to methods. Run the tests again.</source>
        <translation>部分文件在测试运行后已更改，报告中的行号与之不符。失败的测试运行过这些文件，因此略去全部覆盖率，其栈帧只指向方法。请重新运行测试。</translation>
    </message>
    <message>
        <source>Some files have changed since the tests ran. Their lines were carried over to where they are now, and newer code has not been tested.</source>
        <translation>部分文件在测试运行后已更改。其中的行已对应到现在的位置，较新的代码尚未经过测试。</translation>
    </message>
    <message>
        <source>Some files seem to have changed since the tests ran: the reports fit another version in git better. Their lines were carried over from that version.</source>
        <translation>部分文件似乎在测试运行后已更改：报告更符合 git 中的另一个版本。其中的行已从该版本对应过来。</translation>
    </message>
    <message>
        <source>Some files have changed since the tests ran, and the reports&apos; line numbers do not fit them. Their coverage is left out, and stack frames point only to their methods. Run the tests again.</source>
        <translation>部分文件在测试运行后已更改，报告中的行号与之不符。其覆盖率已略去，栈帧只指向其方法。请重新运行测试。</translation>
    </message>
    <message>
        <source>Some files are newer than the reports. If they were edited, their lines may have shifted.</source>
        <translation>部分文件比报告新。如果它们被编辑过，其中的行可能已经移位。</translation>
    </message>
    <message>
        <source>Checking the reports against the source</source>
        <translation>正在对照源代码检查报告</translation>
    </message>
    <message>
        <source>Some files were edited while the tests ran, so it is not certain which version ran. Run the tests again.</source>
        <translation>部分文件在测试运行期间被编辑，因此无法确定运行的是哪个版本。请重新运行测试。</translation>
    </message>
    <message>
        <source>Raised because its crash shares no code with the other failures</source>
        <translation>排名提高，因为其崩溃与其他失败没有共同的代码</translation>
    </message>
    <message>
        <source>Some compiled JavaScript cannot be traced to its source, as its source map or its sources are missing. Build it with source maps.</source>
        <translation>部分编译后的 JavaScript 缺少 source map 或源文件，无法追溯到源代码。请在构建时生成 source map。</translation>
    </message>
    <message>
        <source>The coverage of some minified JavaScript was left out, as a line holds several functions. Let Faultline run the tests, or measure a build that is not minified.</source>
        <translation>部分压缩后的 JavaScript 一行含有多个函数，其覆盖率已略去。请让 Faultline 运行测试，或测量未压缩的构建。</translation>
    </message>
    <message>
        <source>The tests ran code that was compiled from an older version of some files, so it cannot be traced to their lines. Build the project again.</source>
        <translation>测试运行的代码是由部分文件的旧版本编译而成的，因此无法追溯到其中的行。请重新构建项目。</translation>
    </message>
    <message>
        <source>The command printed nothing for too long, and was stopped. If it is only slow, raise the time limit.</source>
        <translation>命令长时间没有输出，已被终止。如果只是较慢，请提高时限。</translation>
    </message>
    <message>
        <source>Raised because the error that stopped the tests points here</source>
        <translation>排名提高，因为导致测试无法运行的错误指向这里</translation>
    </message>
    <message>
        <source>No tests that Faultline can run were found in %1. It knows %2 and %3, and takes a command of yours for anything else.</source>
        <translation>在 %1 中没有找到 Faultline 能运行的测试。它支持 %2 和 %3，其他情况可由你提供命令。</translation>
    </message>
    <message>
        <source>Git failed in %1. It says: %2</source>
        <translation>Git 在 %1 中失败。它的提示是：%2</translation>
    </message>
    <message>
        <source>Git cannot be started. Is it installed?</source>
        <translation>无法启动 Git。是否已安装？</translation>
    </message>
    <message>
        <source>Git cannot tell which files of %1 it ignores, so none of them is handed on.</source>
        <translation>Git 无法确定它忽略了 %1 中的哪些文件，因此不会转交其中任何文件。</translation>
    </message>
    <message>
        <source>git does not have its content</source>
        <translation>git 中没有它的内容</translation>
    </message>
    <message>
        <source>One of %1. The default is text.</source>
        <translation>%1 之一。默认为 text。</translation>
    </message>
    <message>
        <source>The test command is the one last given for this project: “%1”.</source>
        <translation>测试命令是上次为此项目指定的命令：“%1”。</translation>
    </message>
    <message>
        <source>The test command is the one last given for this project: “%1”. To go back to the detected one, add --runner %2.</source>
        <translation>测试命令是上次为此项目指定的命令：“%1”。要恢复为检测到的命令，请加上 --runner %2。</translation>
    </message>
    <message>
        <source>--command needs the command that runs the tests.</source>
        <translation>--command 需要给出运行测试的命令。</translation>
    </message>
    <message>
        <source>Run every experiment that applies, the cheapest first, until a cause is proven. This runs the project&apos;s tests in a sandbox, and asks the model if one is named.</source>
        <translation>从代价最小的开始运行所有适用的实验，直到证实原因。这会在沙箱中运行项目的测试；如果指定了模型，也会询问模型。</translation>
    </message>
    <message>
        <source>Find out whether other tests, or chance, make the test fail.</source>
        <translation>查明测试是否因其他测试或偶然因素而失败。</translation>
    </message>
    <message>
        <source>Find the commit and the lines that broke the test, and try undoing them.</source>
        <translation>找出导致测试失败的提交和代码行，并尝试撤销。</translation>
    </message>
    <message>
        <source>How long the experiments may take: by default %1, of which mutants and features get at most %2.</source>
        <translation>实验可用的时间：默认为 %1，其中变异体和特征最多占 %2。</translation>
    </message>
    <message>
        <source>One of these %1 changes broke it, and the test cannot be run between them: %2.</source>
        <translation>原因是这 %1 个改动之一，但测试无法在它们之间运行：%2。</translation>
    </message>
    <message>
        <source>Checking that it is no chance</source>
        <translation>正在确认这不是偶然</translation>
    </message>
    <message>
        <source>The test&apos;s outcome changed between runs of the same code, so no change is blamed.</source>
        <translation>相同代码的多次运行结果不一致，因此不归咎于任何改动。</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) broke with the uncommitted work.</source>
        <translation>
            <numerusform>%n 个测试因未提交的改动而失败。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) broke at %1.</source>
        <translation>
            <numerusform>%n 个测试从 %1 开始失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>With that change undone, it passes alone but not with the other tests.</source>
        <translation>撤销该改动后，它单独运行能通过，但与其他测试一起运行时不能。</translation>
    </message>
    <message numerus="yes">
        <source>Undoing the change at %1 mends %n failing test(s).</source>
        <translation>
            <numerusform>撤销 %1 处的改动可修好 %n 个失败的测试。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n other test(s) still fail.</source>
        <translation>
            <numerusform>另有 %n 个测试仍然失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>That changes the tests themselves, so it is not offered as a fix.</source>
        <translation>这会改动测试本身，因此不作为修复提供。</translation>
    </message>
    <message>
        <source>No passing test that reaches it breaks.</source>
        <translation>执行到此处的已通过测试都不受影响。</translation>
    </message>
    <message>
        <source>But that breaks %1.</source>
        <translation>但这会使 %1 失败。</translation>
    </message>
    <message>
        <source>Undoing it does not mend today&apos;s code.</source>
        <translation>撤销它不能修好当前代码。</translation>
    </message>
    <message>
        <source>Reading the history</source>
        <translation>正在读取历史</translation>
    </message>
    <message>
        <source>The project has no history in git, so no earlier version was tried.</source>
        <translation>项目在 git 中没有历史，因此没有尝试更早的版本。</translation>
    </message>
    <message>
        <source>The run failed outside its tests, so there is no test to follow.</source>
        <translation>运行在测试之外失败，因此没有可追踪的测试。</translation>
    </message>
    <message>
        <source>The time budget ran out before a cause was proven.</source>
        <translation>在证实原因之前时间已用完。</translation>
    </message>
    <message numerus="yes">
        <source>Trying the fix with %n test(s)</source>
        <translation>
            <numerusform>正在用 %n 个测试检验修复</numerusform>
        </translation>
    </message>
    <message>
        <source>Trying the test at %1</source>
        <translation>正在 %1 上运行测试</translation>
    </message>
    <message>
        <source>%1 passed at %2, and failed at %3.</source>
        <translation>%1 在 %2 通过，在 %3 失败。</translation>
    </message>
    <message>
        <source>There is no earlier version to try.</source>
        <translation>没有更早的版本可供尝试。</translation>
    </message>
    <message numerus="yes">
        <source>%1 never passed in the %n earlier version(s) that were tried.</source>
        <translation>
            <numerusform>%1 在尝试过的 %n 个更早版本中从未通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>It fails in the same way as far back as %1.</source>
        <translation>一直追溯到 %1，它都以同样的方式失败。</translation>
    </message>
    <message>
        <source>Before that, it could not be run or failed in another way.</source>
        <translation>在那之前，它无法运行或以其他方式失败。</translation>
    </message>
    <message>
        <source>the uncommitted work</source>
        <translation>未提交的改动</translation>
    </message>
    <message>
        <source>%1 “%2”</source>
        <translation>%1“%2”</translation>
    </message>
    <message numerus="yes">
        <source>Undoing %n piece(s) of the change that broke the test</source>
        <translation>
            <numerusform>正在撤销导致失败的改动中的 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Git lacks an earlier version of %1, as in a partial clone.</source>
        <translation>Git 缺少 %1 的早期版本，部分克隆会出现这种情况。</translation>
    </message>
    <message>
        <source>The code that they run shares `%1`, which may be why.</source>
        <translation>它们执行的代码共用 `%1`，这可能是原因。</translation>
    </message>
    <message>
        <source>Running the test again, to see whether it fails at random</source>
        <translation>正在重新运行测试，看它是否随机失败</translation>
    </message>
    <message numerus="yes">
        <source>It passes alone. Trying it with %n other test(s)</source>
        <translation>
            <numerusform>它单独运行时通过。正在与另外 %n 个测试一起运行</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 did not fail here, neither with the other tests nor in %2 runs alone. It may fail seldom, or only where the reports were made.</source>
        <translation>%1 在这里没有失败，无论与其他测试一起运行，还是单独运行 %2 次。它可能很少失败，或只在生成报告的环境中失败。</translation>
    </message>
    <message>
        <source>The best fix, for git apply</source>
        <translation>最佳修复，供 git apply 使用</translation>
    </message>
    <message>
        <source>No fix has passed the tests. Pinpoint, or locate --fix, looks for one.</source>
        <translation>还没有修复通过测试。Pinpoint 或 locate --fix 可以寻找修复。</translation>
    </message>
    <message>
        <source>Running the failing tests by themselves</source>
        <translation>正在单独运行失败的测试</translation>
    </message>
    <message>
        <source>%1 fails without the passing tests too, so they are not the cause.</source>
        <translation>%1 在不运行已通过测试时也会失败，因此原因不在它们。</translation>
    </message>
    <message>
        <source>The time budget ran out before a fix was checked.</source>
        <translation>在检验修复之前时间已用完。</translation>
    </message>
    <message numerus="yes">
        <source>Looking for the cause took %n run(s) of tests.</source>
        <translation>
            <numerusform>查找原因共运行了 %n 次测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>The search for the cause</source>
        <translation>原因查找</translation>
    </message>
    <message>
        <source>%1 has changed in the meantime, so no file was written.</source>
        <translation>%1 在此期间已被修改，因此没有写入任何文件。</translation>
    </message>
    <message>
        <source>Proven: %1</source>
        <translation>已证实：%1</translation>
    </message>
    <message numerus="yes">
        <source>Undoing an earlier change mends %n failing test(s).</source>
        <translation>
            <numerusform>撤销之前的一个改动可修好 %n 个失败的测试。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A small change mends %n failing test(s).</source>
        <translation>
            <numerusform>一个小改动可修好 %n 个失败的测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>No passing test reaches it.</source>
        <translation>没有已通过的测试执行到此处。</translation>
    </message>
    <message numerus="yes">
        <source>The %n passing test(s) that may reach it still pass.</source>
        <translation>
            <numerusform>可能执行到此处的 %n 个已通过测试仍然通过。</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved file&apos;s fix cannot be applied. Copy its diff instead.</source>
        <translation>无法应用已保存文件中的修复。请改为复制其差异。</translation>
    </message>
    <message>
        <source>The tests that make it fail</source>
        <translation>使它失败的测试</translation>
    </message>
    <message>
        <source>It also takes back whatever that change was meant to do. Read it before you apply it.</source>
        <translation>这也会撤销该改动原本的用意。应用之前请先阅读。</translation>
    </message>
    <message>
        <source>The lines that broke it</source>
        <translation>导致失败的代码行</translation>
    </message>
    <message>
        <source>They are now here:</source>
        <translation>它们现在位于：</translation>
    </message>
    <message>
        <source>Undoing them would look like this:</source>
        <translation>撤销它们的效果如下：</translation>
    </message>
    <message>
        <source>The ranking is a guess. Pinpoint runs the tests to find out: alone and after other tests, on earlier commits, and with suspect lines changed a little. It stops as soon as a cause is proven.</source>
        <translation>排名只是猜测。Pinpoint 通过运行测试来查明：单独运行和在其他测试之后运行、在更早的提交上运行，以及略微改动可疑行后运行。一旦证实原因就会停止。</translation>
    </message>
    <message>
        <source>What was done</source>
        <translation>已执行的操作</translation>
    </message>
    <message>
        <source>%1 passes alone, and fails when it is run with %2.</source>
        <translation>%1 单独运行时通过，与 %2 一起运行时失败。</translation>
    </message>
    <message>
        <source>%1 fails at random: in %2 of %3 runs of the same code.</source>
        <translation>%1 随机失败：相同代码运行 %3 次，失败 %2 次。</translation>
    </message>
    <message>
        <source>Raise the code that differs from this git revision; by default, the work on a feature branch, or else what is not committed.</source>
        <translation>提高与此 git 版本不同的代码的排名；默认为功能分支上的工作，否则为未提交的内容。</translation>
    </message>
    <message>
        <source>Record the values in the leading suspects, in a failing test and the nearest passing one.</source>
        <translation>在一个失败测试和最相近的通过测试中，记录最可疑代码里的值。</translation>
    </message>
    <message>
        <source>Recording values needs JDK 11 or later.</source>
        <translation>记录值需要 JDK 11 或更高版本。</translation>
    </message>
    <message>
        <source>Recording the values in %1</source>
        <translation>正在记录 %1 中的值</translation>
    </message>
    <message>
        <source>%1 passes when it is run by itself and watched.</source>
        <translation>%1 在单独运行并被观察时通过。</translation>
    </message>
    <message>
        <source>%1 was not seen to call any of the leading suspects.</source>
        <translation>未观察到 %1 调用任何最可疑的代码。</translation>
    </message>
    <message>
        <source>Values are not recorded with a command of your own.</source>
        <translation>使用你自己的命令时不记录值。</translation>
    </message>
    <message>
        <source>The last change to line %1 is not committed.</source>
        <translation>第 %1 行的最近一次更改尚未提交。</translation>
    </message>
    <message>
        <source>Line %1 is as old as %2 “%3” of %4, where the shallow clone ends.</source>
        <translation>第 %1 行至少与 %4 的 %2“%3”一样早，浅克隆到此为止。</translation>
    </message>
    <message>
        <source>Line %1 was last changed in %2 “%3”, on %4.</source>
        <translation>第 %1 行最近于 %4 在 %2“%3”中更改。</translation>
    </message>
    <message numerus="yes">
        <source>Your edit mends %n failing test(s).</source>
        <translation>
            <numerusform>你的修改修复了 %n 个失败的测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of the %2 failing tests that were tried</source>
        <translation>所试的 %2 个失败测试中的 %1 个</translation>
    </message>
    <message>
        <source>returns %1</source>
        <translation>返回 %1</translation>
    </message>
    <message>
        <source>raises %1</source>
        <translation>抛出 %1</translation>
    </message>
    <message>
        <source>Passing test: %1</source>
        <translation>通过的测试：%1</translation>
    </message>
    <message>
        <source>%1, call %2 of %3</source>
        <translation>%1，第 %2 次调用（共 %3 次）</translation>
    </message>
    <message>
        <source>%1, until the recording&apos;s limit</source>
        <translation>%1，至记录上限为止</translation>
    </message>
    <message>
        <source>The values in %1.</source>
        <translation>%1 中的值。</translation>
    </message>
    <message>
        <source>The values in %1, and in the passing test %2 where they differ.</source>
        <translation>%1 中的值，以及通过的测试 %2 中与之不同的值。</translation>
    </message>
    <message>
        <source>The tests cannot be run with your edit. %1</source>
        <translation>带着你的修改无法运行测试。%1</translation>
    </message>
    <message>
        <source>Your edit mends no failing test.</source>
        <translation>你的修改没有修复任何失败的测试。</translation>
    </message>
    <message>
        <source>It breaks %1.</source>
        <translation>它导致 %1 失败。</translation>
    </message>
    <message>
        <source>Type an Edit and &amp;Try It</source>
        <translation>输入修改并试用(&amp;T)</translation>
    </message>
    <message>
        <source>Last C&amp;hange to This Line</source>
        <translation>此行的最近更改(&amp;H)</translation>
    </message>
    <message>
        <source>Regression</source>
        <translation>回归</translation>
    </message>
    <message>
        <source>Your edit</source>
        <translation>你的修改</translation>
    </message>
    <message>
        <source>Both tests that failed now pass.</source>
        <translation>之前失败的两个测试现在都通过了。</translation>
    </message>
    <message>
        <source>No fix has passed the tests.</source>
        <translation>没有修复通过测试。</translation>
    </message>
    <message numerus="yes">
        <source>The window and the JSON report have the values of %n more function(s).</source>
        <translation>
            <numerusform>窗口和 JSON 报告中还有另外 %n 个函数的值。</numerusform>
        </translation>
    </message>
    <message>
        <source>It has a syntax error near line %1.</source>
        <translation>第 %1 行附近有语法错误。</translation>
    </message>
    <message>
        <source>Another fix</source>
        <translation>另一个修复</translation>
    </message>
    <message>
        <source>This engine uses no model. Add --engine memfl or --engine direct to use one.</source>
        <translation>此引擎不使用模型。加上 --engine memfl 或 --engine direct 即可使用。</translation>
    </message>
    <message>
        <source>The server&apos;s address; for exchange a folder, and for command a program with its arguments.</source>
        <translation>服务器的地址；对 exchange 是文件夹，对 command 是程序及其参数。</translation>
    </message>
    <message>
        <source>One more HTTP header for the server. It can be repeated.</source>
        <translation>发给服务器的额外 HTTP 请求头。可以重复。</translation>
    </message>
    <message>
        <source>NAME: VALUE</source>
        <translation>名称: 值</translation>
    </message>
    <message>
        <source>Look for a fix that passes the tests: an undone change, a patch by the model if one is named, or else a mutant.</source>
        <translation>寻找能通过测试的修复：撤销某个改动、由指定的模型写补丁，或者某个变异体。</translation>
    </message>
    <message>
        <source>Ask the model for a patch and try it, in up to this many rounds.</source>
        <translation>向模型索要补丁并试运行，最多这么多轮。</translation>
    </message>
    <message>
        <source>That rests on how sure the model says it is.</source>
        <translation>这基于模型自称的把握程度。</translation>
    </message>
    <message>
        <source>The lines to change: %1</source>
        <translation>需要修改的行：%1</translation>
    </message>
    <message>
        <source>The tests could not be run with patch %1.</source>
        <translation>应用补丁 %1 后无法运行测试。</translation>
    </message>
    <message>
        <source>Patch %1 broke %2.</source>
        <translation>补丁 %1 破坏了 %2。</translation>
    </message>
    <message numerus="yes">
        <source>Patch %1 left %n test(s) failing.</source>
        <translation>
            <numerusform>应用补丁 %1 后仍有 %n 个测试失败。</numerusform>
        </translation>
    </message>
    <message>
        <source>The model is writing patch %1 of at most %2</source>
        <translation>模型正在编写第 %1 个补丁，最多 %2 个</translation>
    </message>
    <message>
        <source>In place of patch %1, the model asked for more code.</source>
        <translation>模型没有给出补丁 %1，而是要求查看更多代码。</translation>
    </message>
    <message>
        <source>%1, and says it is %2 sure</source>
        <translation>%1，并自称有 %2 的把握</translation>
    </message>
    <message>
        <source>The model&apos;s patches</source>
        <translation>模型的补丁</translation>
    </message>
    <message>
        <source>Name the workspace in the profile&apos;s headers, as anthropic-workspace-id: ID.</source>
        <translation>请在配置的请求头中指明工作区，写作 anthropic-workspace-id: ID。</translation>
    </message>
    <message>
        <source>%1 cannot be started. Install it, or give its whole path.</source>
        <translation>无法启动 %1。请安装它，或给出完整路径。</translation>
    </message>
    <message>
        <source>%1 printed more than 1 MB for one reply. Check the command.</source>
        <translation>%1 为一条回复输出了超过 1 MB。请检查命令。</translation>
    </message>
    <message>
        <source>%1 ended with status %2 (%3). Run it in a terminal, to see whether you are logged in.</source>
        <translation>%1 以状态 %2 结束（%3）。请在终端中运行它，看看你是否已登录。</translation>
    </message>
    <message>
        <source>%1 is the reply to another prompt, so this one is asked again.</source>
        <translation>%1 是对另一条提示词的回复，所以会再问一次这一条。</translation>
    </message>
    <message>
        <source>Give the command that reads a prompt and prints the reply.</source>
        <translation>请给出读取提示词并输出回复的命令。</translation>
    </message>
    <message>
        <source>Gemini&apos;s command line takes each @path in a prompt for a file to read, so source code could pull in your other files. Use Gemini&apos;s OpenAI-compatible endpoint.</source>
        <translation>Gemini 的命令行会把提示词中的每个 @路径 当作要读取的文件，源代码因此可能带入你的其他文件。请使用 Gemini 的 OpenAI 兼容端点。</translation>
    </message>
    <message>
        <source>Give each header as Name: value, with semicolons between them.</source>
        <translation>每个请求头写作“名称: 值”，之间用分号隔开。</translation>
    </message>
    <message>
        <source>Headers are saved as plain text, so they must not hold a key. Give the key apart from them.</source>
        <translation>请求头以明文保存，因此不能包含密钥。请单独提供密钥。</translation>
    </message>
    <message>
        <source>That is the reply to another prompt. Copy this prompt, and paste the answer to it.</source>
        <translation>这是对另一条提示词的回复。请复制这条提示词，再粘贴对它的回答。</translation>
    </message>
    <message>
        <source>Confirmation, with more code</source>
        <translation>确认（附更多代码）</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>缺少 %1。</translation>
    </message>
    <message>
        <source>The model finds the fault in none of the code that it was shown.</source>
        <translation>模型认为给它看的代码中都没有缺陷。</translation>
    </message>
    <message>
        <source>the other failing tests</source>
        <translation>其他失败的测试</translation>
    </message>
    <message>
        <source>the test&apos;s output</source>
        <translation>测试的输出</translation>
    </message>
    <message>
        <source>the imports</source>
        <translation>导入语句</translation>
    </message>
    <message>
        <source>what came of earlier patches</source>
        <translation>先前补丁的结果</translation>
    </message>
    <message>
        <source>Patch %1</source>
        <translation>补丁 %1</translation>
    </message>
    <message>
        <source>the hypotheses</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>the earlier patches</source>
        <translation>先前的补丁</translation>
    </message>
    <message>
        <source>the constants</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>the other suspects</source>
        <translation>其他可疑项</translation>
    </message>
    <message>
        <source>the code that the model asked for</source>
        <translation>模型要求的代码</translation>
    </message>
    <message>
        <source>Pinpoint&apos;s findings</source>
        <translation>精确定位的发现</translation>
    </message>
    <message numerus="yes">
        <source>The model&apos;s patch mends %n failing test(s).</source>
        <translation>
            <numerusform>模型的补丁修复了 %n 个失败的测试。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 The model&apos;s hypothesis: %2</source>
        <translation>%1 模型的假设：%2</translation>
    </message>
    <message>
        <source>That is: the failing tests&apos; code and output, the suspects&apos; source and any other source that the model asks for, what Pinpoint has found with the recorded values, the start of the README, file names, summaries, and the project&apos;s approved memory; and, to learn from them, solved bugs with their fixes. Files that git ignores are never sent. Your answer is kept for this project and this host or command.</source>
        <translation>包括：失败测试的代码和输出、可疑项的源代码以及模型要求的其他源代码、精确定位的发现和记录的值、README 的开头、文件名、摘要和项目已批准的记忆；为了从中学习，还有已解决的缺陷及其修复。git 忽略的文件绝不会发送。你的回答会为此项目和此主机或命令保留。</translation>
    </message>
    <message>
        <source>It cites no line of this method.</source>
        <translation>它没有引用此方法的任何一行。</translation>
    </message>
    <message>
        <source>The model&apos;s patch</source>
        <translation>模型的补丁</translation>
    </message>
    <message>
        <source>The model&apos;s hypothesis: %1 The patch fits the tests, and may still be wrong. Read it before you apply it.</source>
        <translation>模型的假设：%1 补丁符合测试，但仍可能是错的。应用之前请先阅读。</translation>
    </message>
    <message>
        <source>The failing tests pass in the sandbox even without a patch.</source>
        <translation>即使没有补丁，失败的测试在沙箱中也能通过。</translation>
    </message>
    <message>
        <source>How far to believe the model, from 0 to 1. Above 0.5 its order leads. The default is 0.9, and less for a server on this machine.</source>
        <translation>对模型的信任程度，从 0 到 1。高于 0.5 时以它的顺序为先。默认为 0.9，本机上的服务器更低。</translation>
    </message>
    <message>
        <source>Patch %1, to %2, was not tried. A patch must change a few lines that the project&apos;s source has, and no test, test setting or ignored file.</source>
        <translation>针对 %2 的补丁 %1 未被尝试。补丁只能修改项目源代码中已有的少量行，不能改动测试、测试设置或被忽略的文件。</translation>
    </message>
    <message>
        <source>The built-in engine does not suspect it; the model ranks it %1</source>
        <translation>内置引擎不怀疑它；模型将它排在第 %1 位</translation>
    </message>
    <message>
        <source>The model asked for %1, which the project&apos;s own source does not have.</source>
        <translation>模型要求查看 %1，但项目自己的源代码中没有。</translation>
    </message>
    <message>
        <source>With the model</source>
        <translation>已使用模型</translation>
    </message>
    <message>
        <source>Undoing past fixes, and running the tests on each: %1</source>
        <translation>正在撤销过去的修复，并对每个修复运行测试：%1</translation>
    </message>
    <message numerus="yes">
        <source>Pinpoint has proven the cause of %n more failure(s), which confirm --proven records:</source>
        <translation>
            <numerusform>精确定位已证明另外 %n 个失败的原因，可用 confirm --proven 记录：</numerusform>
        </translation>
    </message>
    <message>
        <source>No such failure that Pinpoint has proven is waiting to be recorded.</source>
        <translation>没有这样一个已由精确定位证明且等待记录的失败。</translation>
    </message>
    <message>
        <source>--history, --proven and --import each find their bugs themselves. Give one alone.</source>
        <translation>--history、--proven 和 --import 各自查找缺陷。请只给出其中一个。</translation>
    </message>
    <message>
        <source>Record the repository&apos;s newest fixes instead, until there are this many. Each is undone in a sandbox, and kept if tests then fail.</source>
        <translation>改为记录仓库中最新的修复，直到达到这个数量。每个修复都在沙箱中撤销，若随后有测试失败则保留。</translation>
    </message>
    <message>
        <source>For --history: stop after this long, %1 by default and 0 for never. The same command goes on from there.</source>
        <translation>用于 --history：经过这么长时间后停止，默认为 %1，0 表示永不停止。再次运行同一命令会从该处继续。</translation>
    </message>
    <message>
        <source>Record the failures whose cause Pinpoint has proven instead: all, or those whose ids are given.</source>
        <translation>改为记录原因已由精确定位证明的失败：全部，或给出 ID 的那些。</translation>
    </message>
    <message>
        <source>Record where a bug was, or find solved bugs in the history.</source>
        <translation>记录缺陷所在之处，或从历史中查找已解决的缺陷。</translation>
    </message>
    <message>
        <source>--by-date goes with --memory, and takes the place of --folds and --seeds.</source>
        <translation>--by-date 须与 --memory 一起使用，并取代 --folds 和 --seeds。</translation>
    </message>
    <message>
        <source>A recorded bug keeps too little of its project to run the tests again.</source>
        <translation>已记录的缺陷所保留的项目内容太少，无法再次运行测试。</translation>
    </message>
    <message>
        <source>For --memory: learn from the older half of each project&apos;s bugs, and rank the newer half.</source>
        <translation>用于 --memory：从每个项目较早的一半缺陷中学习，并对较新的一半排名。</translation>
    </message>
    <message>
        <source>[FOLDER...]</source>
        <translation>[文件夹...]</translation>
    </message>
    <message>
        <source>A project whose solved bugs are taken; by default the current folder. It may be repeated.</source>
        <translation>要使用其已解决缺陷的项目；默认为当前文件夹。可以重复给出。</translation>
    </message>
    <message>
        <source>For a folder with bugs.jsonl instead: the folder that holds each bug&apos;s source, under its id.</source>
        <translation>改用含 bugs.jsonl 的文件夹时：按 ID 存放各缺陷源代码的文件夹。</translation>
    </message>
    <message>
        <source>%1 has no solved bug. Record some with faultline-cli confirm --history 20.</source>
        <translation>%1 没有已解决的缺陷。请用 faultline-cli confirm --history 20 记录一些。</translation>
    </message>
    <message>
        <source>For a model: how many solved bugs to learn from; 5 by default.</source>
        <translation>用于模型：从多少个已解决的缺陷中学习；默认为 5。</translation>
    </message>
    <message>
        <source>For a model: the most rounds of learning; 3 by default.</source>
        <translation>用于模型：最多的学习轮数；默认为 3。</translation>
    </message>
    <message>
        <source>[FOLDER...] --out FILE</source>
        <translation>[文件夹...] --out 文件</translation>
    </message>
    <message>
        <source>The line “%1” in %2 looked suspect when %3 failed, but was not the cause.</source>
        <translation>%3 失败时，%2 中的“%1”这一行看起来可疑，但并不是原因。</translation>
    </message>
    <message>
        <source>%1 looked suspect when %2 failed, but was not the cause.</source>
        <translation>%2 失败时，%1 看起来可疑，但并不是原因。</translation>
    </message>
    <message>
        <source>Look at %1 first. A change there has broken %2 before.</source>
        <translation>先查看 %1。那里的改动曾经导致 %2 失败。</translation>
    </message>
    <message>
        <source>From the project&apos;s memory</source>
        <translation>来自项目的记忆</translation>
    </message>
    <message>
        <source>From the project&apos;s memory:</source>
        <translation>来自项目的记忆：</translation>
    </message>
    <message>
        <source>The fix of “%1”:</source>
        <translation>“%1”的修复：</translation>
    </message>
    <message>
        <source>No test passes in the sandbox, even with nothing changed.</source>
        <translation>即使不做任何改动，沙箱中也没有测试通过。</translation>
    </message>
    <message>
        <source>%1 is no longer a file that git tracks.</source>
        <translation>%1 已不再是 git 跟踪的文件。</translation>
    </message>
    <message>
        <source>Running the tests with nothing changed</source>
        <translation>正在不做任何改动地运行测试</translation>
    </message>
    <message>
        <source>Found %1 of %2. Undoing %3 “%4”</source>
        <translation>已找到 %1 个（共 %2 个）。正在撤销 %3“%4”</translation>
    </message>
    <message>
        <source>%1 is in no git repository with commits, so it has no past fixes.</source>
        <translation>%1 不在任何含有提交的 git 仓库中，因此没有过去的修复。</translation>
    </message>
    <message>
        <source>It has not been tried on other bugs, so no gain is claimed for it.</source>
        <translation>它尚未在其他缺陷上试过，因此不声称有任何收益。</translation>
    </message>
    <message numerus="yes">
        <source>It moves the fault up within the first ten in %n other solved bug(s), and down in none.</source>
        <translation>
            <numerusform>它使另外 %n 个已解决缺陷的故障位置在前十名内上升，且没有任何下降。</numerusform>
        </translation>
    </message>
    <message>
        <source>Looking for rules</source>
        <translation>正在寻找规则</translation>
    </message>
    <message>
        <source>%1: %2 in %3.</source>
        <translation>%1：%3中的 %2。</translation>
    </message>
    <message>
        <source>%1 matches no code.</source>
        <translation>%1 不匹配任何代码。</translation>
    </message>
    <message>
        <source>%1 matches no code. Did you mean %2?</source>
        <translation>%1 不匹配任何代码。你是指 %2 吗？</translation>
    </message>
    <message>
        <source>It multiplies the chance of %2 by %1.</source>
        <translation>它将 %2 的概率乘以 %1。</translation>
    </message>
    <message>
        <source>It divides the chance of %2 by %1.</source>
        <translation>它将 %2 的概率除以 %1。</translation>
    </message>
    <message>
        <source>It ranks %1 as test code.</source>
        <translation>它将 %1 按测试代码排名。</translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n class(es).</source>
        <translation>
            <numerusform>它保留 %n 个类。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It keeps %n method(s).</source>
        <translation>
            <numerusform>它保留 %n 个方法。</numerusform>
        </translation>
    </message>
    <message>
        <source>It shifts all chances a little, by weights that were fitted to solved bugs.</source>
        <translation>它按照根据已解决缺陷拟合的权重，略微调整所有概率。</translation>
    </message>
    <message>
        <source>a failing test&apos;s name holds “%1”</source>
        <translation>失败测试的名称包含“%1”</translation>
    </message>
    <message>
        <source>the exception&apos;s type holds “%1”</source>
        <translation>异常的类型包含“%1”</translation>
    </message>
    <message>
        <source>the message holds “%1”</source>
        <translation>消息包含“%1”</translation>
    </message>
    <message>
        <source>a frame&apos;s method or file holds “%1”</source>
        <translation>某个栈帧的方法或文件包含“%1”</translation>
    </message>
    <message>
        <source>It applies when %1.</source>
        <translation>当%1时适用。</translation>
    </message>
    <message>
        <source> and </source>
        <translation>且</translation>
    </message>
    <message>
        <source>You cleared %1 in the review</source>
        <translation>你在审查中排除了 %1</translation>
    </message>
    <message>
        <source>Named in memory entry %1: “%2”</source>
        <translation>记忆条目 %1 提到了它：“%2”</translation>
    </message>
    <message>
        <source>There is no solved bug to learn from. Record some with faultline-cli confirm --history 20.</source>
        <translation>没有可供学习的已解决缺陷。请用 faultline-cli confirm --history 20 记录一些。</translation>
    </message>
    <message numerus="yes">
        <source>%n that look(s) like a feature or a rewrite</source>
        <translation>
            <numerusform>%n 个看起来是新功能或重写</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n that no test notices</source>
        <translation>
            <numerusform>%n 个没有测试察觉</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n that repeat(s) another</source>
        <translation>
            <numerusform>%n 个与其他提交重复</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whose tests cannot be run</source>
        <translation>
            <numerusform>%n 个的测试无法运行</numerusform>
        </translation>
    </message>
    <message>
        <source>Commits left out: %1.</source>
        <translation>略去的提交：%1。</translation>
    </message>
    <message>
        <source>The time ran out. The same search goes on from here.</source>
        <translation>时间已用完。再次进行同样的搜索会从这里继续。</translation>
    </message>
    <message>
        <source>No other of the last %1 commits changes a few lines of code and a test, as a fix does.</source>
        <translation>最近 %1 个提交中，再没有像修复那样只改动几行代码和一个测试的了。</translation>
    </message>
    <message numerus="yes">
        <source>Recorded %n solved bug(s).</source>
        <translation>
            <numerusform>已记录 %n 个已解决的缺陷。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n had been recorded before.</source>
        <translation>
            <numerusform>%n 个此前已记录。</numerusform>
        </translation>
    </message>
    <message>
        <source>The tests could not be run at %1</source>
        <translation>无法运行测试的提交：%1</translation>
    </message>
    <message>
        <source>An entry is a piece of advice for the next bug. It appears in the review of each failure that it applies to, and its rule moves suspects. None has any effect until you approve it.</source>
        <translation>条目是给下一个缺陷的一条建议。它会出现在其适用的每个失败的审查中，其规则会调整可疑项。在你批准之前，任何条目都不起作用。</translation>
    </message>
    <message>
        <source>Start with “Find Past Bugs”, which turns the fixes in your git history into solved bugs. A failure like one of those then shows its fix. You can also write an entry yourself.</source>
        <translation>先从“查找过去的缺陷”开始，它会把 git 历史中的修复变成已解决的缺陷。之后与其相似的失败就会显示相应的修复。你也可以自己编写条目。</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>它的作用</translation>
    </message>
    <message>
        <source>It is shown in the review and beside the code that it names, and a model reads it. It changes no built-in rank.</source>
        <translation>它会显示在审查中及其提到的代码旁，模型也会读到它。它不改变任何内置排名。</translation>
    </message>
    <message>
        <source>Pinpoint has proven this cause. Record it, unless it was only a slip in unfinished work.</source>
        <translation>精确定位已证明这个原因。除非它只是未完成工作中的一时疏忽，否则请记录它。</translation>
    </message>
    <message>
        <source>A solved bug like this one</source>
        <translation>一个相似的已解决缺陷</translation>
    </message>
    <message>
        <source>Its fault was in %1.</source>
        <translation>它的故障位于 %1。</translation>
    </message>
    <message>
        <source>Add what you know. Code that you name ranks higher, unless you say that it is not the problem.</source>
        <translation>补充你所知道的。你提到的代码排名会更高，除非你说它不是问题。</translation>
    </message>
    <message>
        <source>Your words raise %1.</source>
        <translation>你的文字提高了 %1 的排名。</translation>
    </message>
    <message>
        <source>Your words lower %1.</source>
        <translation>你的文字降低了 %1 的排名。</translation>
    </message>
    <message>
        <source>Your words name none of the suspects.</source>
        <translation>你的文字没有提到任何可疑项。</translation>
    </message>
    <message>
        <source>Stopped. The bugs found so far are kept, and the same command goes on from here.</source>
        <translation>已停止。目前找到的缺陷会保留，再次运行同一命令会从这里继续。</translation>
    </message>
    <message>
        <source>--%1 goes with --history.</source>
        <translation>--%1 须与 --history 一起使用。</translation>
    </message>
    <message numerus="yes">
        <source>These conditions hold for %1 of the %n solved bug(s).</source>
        <translation>
            <numerusform>在 %n 个已解决的缺陷中，这些条件对 %1 个成立。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n whose bug you have had Faultline forget</source>
        <translation>
            <numerusform>%n 个的缺陷已按你的要求遗忘</numerusform>
        </translation>
    </message>
    <message>
        <source>It was learned from:</source>
        <translation>它学习自：</translation>
    </message>
    <message>
        <source>The ranker kept suspecting the method in vain. Luck alone would do that less than 1 time in %1.</source>
        <translation>排名器一再徒劳地怀疑这个方法。仅凭运气，%1 次中不到 1 次会如此。</translation>
    </message>
    <message>
        <source>%1 failed with that bug too</source>
        <translation>%1 在那个缺陷下也失败</translation>
    </message>
    <message numerus="yes">
        <source>%n hint(s) from memory</source>
        <translation>
            <numerusform>%n 条记忆提示</numerusform>
        </translation>
    </message>
    <message>
        <source>What the engine may see: all (the default), whole-run, report, trace, names, message. This and --level take several, separated by commas.</source>
        <translation>引擎可以看到的内容：all（默认）、whole-run、report、trace、names、message。此选项和 --level 可取多个值，用逗号分隔。</translation>
    </message>
    <message>
        <source>%1 and none of %2 passing</source>
        <translation>%1，以及 0/%2 个通过的测试</translation>
    </message>
    <message>
        <source>%1 and %2 of %3 passing</source>
        <translation>%1，以及 %2/%3 个通过的测试</translation>
    </message>
    <message>
        <source>Line %1 is run by %2</source>
        <translation>执行过第 %1 行的有：%2</translation>
    </message>
    <message>
        <source>The test calls it in a statement that leads up to the one that fails</source>
        <translation>测试在通向失败语句的一条语句中调用了它</translation>
    </message>
    <message>
        <source>A failing test calls it</source>
        <translation>某个失败测试调用了它</translation>
    </message>
    <message>
        <source>A helper of a failing test calls it</source>
        <translation>某个失败测试的辅助函数调用了它</translation>
    </message>
    <message>
        <source>A failing test calls %1, which calls it</source>
        <translation>某个失败测试调用了 %1，后者又调用了它</translation>
    </message>
    <message>
        <source>%1 calls it, and line %2 there is run by %3</source>
        <translation>%1 调用了它，执行过该处第 %2 行的有：%3</translation>
    </message>
    <message>
        <source>It changes %1, which %2 reads, and the test calls that in the statement that fails</source>
        <translation>它修改了 %1，%2 会读取该值，而测试在失败的语句中调用了后者</translation>
    </message>
    <message>
        <source>A failing test&apos;s class or file has %1 of the %2 passing tests that run it</source>
        <translation>执行过它的 %2 个通过的测试中，有 %1 个位于某个失败测试的类或文件中</translation>
    </message>
    <message>
        <source>Tests named much like a failing one make up %1 of the %2 passing tests that run it</source>
        <translation>执行过它的 %2 个通过的测试中，有 %1 个与某个失败测试的名称相近</translation>
    </message>
    <message>
        <source>It holds the text “%1”, which is in a failure&apos;s message</source>
        <translation>它含有文本“%1”，该文本出现在某条失败消息中</translation>
    </message>
    <message>
        <source>It and a failing test both use %1</source>
        <translation>它和某个失败测试都使用了 %1</translation>
    </message>
    <message>
        <source>It holds %1, which is in the text that a failing test works with</source>
        <translation>它含有 %1，该内容出现在某个失败测试所处理的文本中</translation>
    </message>
    <message>
        <source>The passing test that runs the most similar code does not run line %1</source>
        <translation>所执行代码最相近的那个通过的测试没有执行第 %1 行</translation>
    </message>
    <message>
        <source>A failing test&apos;s path through it is rare: its lines are run together in %1 of the %2 passing tests that enter it</source>
        <translation>某个失败测试经过它的路径很少见：进入它的 %2 个通过的测试中，有 %1 个执行了所有这些行</translation>
    </message>
    <message>
        <source>%1 reads it, in a file that failing tests run</source>
        <translation>%1 读取了它，所在文件被失败测试执行过</translation>
    </message>
    <message>
        <source>It is a part of %1, which failing tests depend on</source>
        <translation>它是 %1 的一部分，而失败测试依赖后者</translation>
    </message>
    <message>
        <source>%1 reads it, and line %2 there is run by %3</source>
        <translation>%1 读取了它，执行过该处第 %2 行的有：%3</translation>
    </message>
    <message>
        <source>Failing tests reach this condition, but run nothing that it guards</source>
        <translation>失败测试到达了这个条件，但没有执行它所控制的任何代码</translation>
    </message>
    <message>
        <source>Its name shares %1 with a failing test&apos;s name</source>
        <translation>它的名称与某个失败测试的名称都含有 %1</translation>
    </message>
    <message>
        <source>Its code shares %1 with a failing test&apos;s name</source>
        <translation>它的代码与某个失败测试的名称都含有 %1</translation>
    </message>
    <message>
        <source>Its code shares %1 with a failure&apos;s message</source>
        <translation>它的代码与某条失败消息都含有 %1</translation>
    </message>
    <message>
        <source>Its code shares %1 with a failing test&apos;s code</source>
        <translation>它的代码与某个失败测试的代码都含有 %1</translation>
    </message>
    <message>
        <source>A failing test is in %1, which is named after %2</source>
        <translation>某个失败测试位于 %1，该文件以 %2 命名</translation>
    </message>
    <message>
        <source>In the same file, %1 has a line that more failing than passing tests run</source>
        <translation>同一文件中的 %1 有一行，执行它的失败测试多于通过的测试</translation>
    </message>
    <message>
        <source>Failing tests leave the usual path here: the passing tests drop from %1 at line %2 to %3 at line %4</source>
        <translation>失败测试在此离开了常见路径：通过的测试从第 %2 行的 %1 个降到第 %4 行的 %3 个</translation>
    </message>
    <message>
        <source>It is on the stack of an exception that a failing test logged</source>
        <translation>它位于某个失败测试记入日志的异常的调用栈上</translation>
    </message>
    <message>
        <source>It is on a failure&apos;s stack</source>
        <translation>它位于某次失败的调用栈上</translation>
    </message>
    <message>
        <source>A failing test waits for an exception, and this method can throw one</source>
        <translation>某个失败测试在等待异常，而此方法可以抛出异常</translation>
    </message>
    <message>
        <source>It decides whether line %1 runs, which is on a failure&apos;s stack</source>
        <translation>它决定第 %1 行是否执行，该行位于某次失败的调用栈上</translation>
    </message>
    <message>
        <source>It sets %1 for line %2, which is on a failure&apos;s stack</source>
        <translation>它为第 %2 行设置了 %1，该行位于某次失败的调用栈上</translation>
    </message>
    <message>
        <source>%1 calls it before line %2, which is on a failure&apos;s stack</source>
        <translation>%1 在第 %2 行之前调用了它，该行位于某次失败的调用栈上</translation>
    </message>
    <message>
        <source>This file is not in the project&apos;s folder, so its code could not be looked at</source>
        <translation>此文件不在项目文件夹中，因此无法查看其代码</translation>
    </message>
    <message>
        <source>Raised because no other method has a line that every failing test runs and no passing test does</source>
        <translation>排名提高，因为没有其他方法含有被所有失败测试执行、却未被任何通过的测试执行的行</translation>
    </message>
    <message>
        <source>The class %1 has no %2, which a failing test needs</source>
        <translation>类 %1 没有 %2，而某个失败测试需要它</translation>
    </message>
    <message>
        <source>Name at least one git repository.</source>
        <translation>请至少指定一个 git 仓库。</translation>
    </message>
    <message>
        <source>No small commit there says that it fixes a bug.</source>
        <translation>其中没有任何小提交声明修复了缺陷。</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %1, with the examples of %n fix(es).</source>
        <translation>
            <numerusform>已写入 %1，含 %n 个修复的样例。</numerusform>
        </translation>
    </message>
    <message>
        <source>The file to write, with a line of JSON for each example.</source>
        <translation>要写入的文件，每个样例一行 JSON。</translation>
    </message>
    <message>
        <source>How many fixes to take from each repository; 1500 by default.</source>
        <translation>从每个仓库取多少个修复；默认 1500。</translation>
    </message>
    <message>
        <source>REPOSITORY... --out FILE</source>
        <translation>仓库... --out 文件</translation>
    </message>
    <message>
        <source>Gather examples for the views model from fixing commits.</source>
        <translation>从修复提交中收集视角模型的样例。</translation>
    </message>
    <message>
        <source>Score the best statements from four views: by the model if one is named, or else by a built-in network.</source>
        <translation>从四个视角为最可疑的语句打分：指定了模型时由模型打分，否则由内置网络打分。</translation>
    </message>
    <message>
        <source>The controls hold: a perfect feature improves %1 of 5 formulas, and random weights %2.</source>
        <translation>对照成立：完美特征改进了 5 个公式中的 %1 个，随机权重改进了 %2 个。</translation>
    </message>
    <message>
        <source>The controls fail, so that verdict says little: a perfect feature improves %1 of 5 formulas, and random weights %2.</source>
        <translation>对照不成立，因此该结论意义不大：完美特征改进了 5 个公式中的 %1 个，随机权重改进了 %2 个。</translation>
    </message>
    <message>
        <source>Lines, ties by chance</source>
        <translation>行，并列随机</translation>
    </message>
    <message>
        <source>Lines, ties against</source>
        <translation>行，并列从严</translation>
    </message>
    <message>
        <source>Methods, ties by chance</source>
        <translation>方法，并列随机</translation>
    </message>
    <message>
        <source>Methods, ties against</source>
        <translation>方法，并列从严</translation>
    </message>
    <message>
        <source>Ranked</source>
        <translation>有分数</translation>
    </message>
    <message>
        <source>Weighted</source>
        <translation>有权重</translation>
    </message>
    <message>
        <source>Ranked, Weighted: of the code that the failing tests run, the share with a score, and with a feature&apos;s weight.</source>
        <translation>有分数、有权重：失败测试所执行的代码中，有分数的比例和有特征权重的比例。</translation>
    </message>
    <message>
        <source>Reading the fixes of %1: %2 so far</source>
        <translation>正在读取 %1 的修复：已读 %2 个</translation>
    </message>
    <message>
        <source>a wrong condition</source>
        <translation>条件有误</translation>
    </message>
    <message>
        <source>a call of the wrong function</source>
        <translation>调用了错误的函数</translation>
    </message>
    <message>
        <source>a wrong argument</source>
        <translation>参数有误</translation>
    </message>
    <message>
        <source>a wrong value</source>
        <translation>值有误</translation>
    </message>
    <message>
        <source>a missing check next to it</source>
        <translation>旁边缺少检查</translation>
    </message>
    <message>
        <source>a missing statement next to it</source>
        <translation>旁边缺少语句</translation>
    </message>
    <message>
        <source>a statement that should not be there</source>
        <translation>多余的语句</translation>
    </message>
    <message>
        <source>a statement in the wrong place</source>
        <translation>语句位置有误</translation>
    </message>
    <message>
        <source>it is not a views model.</source>
        <translation>它不是视角模型。</translation>
    </message>
    <message>
        <source>Compare the ranks of lines and methods with and without --features and --mutants, for five formulas and the built-in engine.</source>
        <translation>针对五个公式和内置引擎，比较使用与不使用 --features 和 --mutants 时行和方法的排名。</translation>
    </message>
    <message>
        <source>It holds %1, which the expected value has and the actual one lacks</source>
        <translation>它含有 %1，期望值中有而实际值中没有</translation>
    </message>
    <message>
        <source>It holds %1, which the actual value has and the expected one lacks</source>
        <translation>它含有 %1，实际值中有而期望值中没有</translation>
    </message>
    <message>
        <source>If the fault is here, past fixes in other projects suggest %1</source>
        <translation>如果缺陷在此处，其他项目以往的修复表明可能是：%1</translation>
    </message>
    <message>
        <source>This project has no solved bugs. confirm --history finds them in its git history.</source>
        <translation>此项目没有已解决的缺陷。confirm --history 可从其 git 历史中查找。</translation>
    </message>
    <message>
        <source>Say where the exercises come from: --solved, --plant, or saved exercises.</source>
        <translation>请指明练习的来源：--solved、--plant 或已保存的练习。</translation>
    </message>
    <message>
        <source>Planting faults, and running the tests on each: %1</source>
        <translation>正在植入缺陷并逐个运行测试：%1</translation>
    </message>
    <message>
        <source>These files of the project go with it: %1.</source>
        <translation>项目中的这些文件将一并附上：%1。</translation>
    </message>
    <message>
        <source>The file for the students. The answer key is written beside it.</source>
        <translation>给学生的文件。答案文件会写在它旁边。</translation>
    </message>
    <message>
        <source>Use these solved bugs, separated by commas, or all.</source>
        <translation>使用这些已解决的缺陷，以逗号分隔，或填 all。</translation>
    </message>
    <message>
        <source>ids</source>
        <translation>标识</translation>
    </message>
    <message>
        <source>Plant this many faults. That happens in a sandbox, so your files stay as they are.</source>
        <translation>植入这么多缺陷。此操作在沙箱中进行，你的文件保持不变。</translation>
    </message>
    <message>
        <source>Stop planting after this long: %1 by default, 0 for never.</source>
        <translation>超过此时间即停止植入：默认 %1，0 表示不限。</translation>
    </message>
    <message>
        <source>Plant the same faults as before with this number. By default they are new each time.</source>
        <translation>植入与先前使用此数字时相同的缺陷。默认每次都不同。</translation>
    </message>
    <message>
        <source>Put the answers in the students&apos; file, so that they can check their picks.</source>
        <translation>将答案放入学生的文件，以便他们检查自己的选择。</translation>
    </message>
    <message>
        <source>What students see at first: any of %1, or none, which is the default.</source>
        <translation>学生一开始看到的内容：%1 中的任意几项，或默认的 none。</translation>
    </message>
    <message>
        <source>Which of those they can open: ranking, heat and reasons by default. Only practice has file and method.</source>
        <translation>其中哪些可由学生打开：默认为 ranking、heat 和 reasons。file 和 method 仅限练习。</translation>
    </message>
    <message>
        <source>What to call the homework.</source>
        <translation>作业的名称。</translation>
    </message>
    <message>
        <source>What the students are asked to do.</source>
        <translation>要求学生完成的任务。</translation>
    </message>
    <message>
        <source>[EXERCISE...]</source>
        <translation>[练习...]</translation>
    </message>
    <message>
        <source>Make homework from solved bugs, planted faults or saved exercises.</source>
        <translation>用已解决的缺陷、植入的缺陷或已保存的练习生成作业。</translation>
    </message>
    <message>
        <source>--save-prompts goes with --save.</source>
        <translation>--save-prompts 需与 --save 一起使用。</translation>
    </message>
    <message>
        <source>With --save: keep the model&apos;s prompts and replies, so that a class can step through them.</source>
        <translation>与 --save 一起使用：保留模型的提示词和回复，以便课堂上逐步讲解。</translation>
    </message>
    <message>
        <source>Name the answer key, and then the folder or archive of hand-ins.</source>
        <translation>请先指定答案文件，再指定提交文件所在的文件夹或压缩包。</translation>
    </message>
    <message>
        <source>KEY HAND-INS</source>
        <translation>答案文件 提交文件</translation>
    </message>
    <message>
        <source>Turn a folder or archive of hand-ins into a CSV of marks.</source>
        <translation>将提交文件的文件夹或压缩包转换为成绩 CSV。</translation>
    </message>
    <message>
        <source>Write the CSV to this file instead of printing it.</source>
        <translation>将 CSV 写入此文件，而不是打印出来。</translation>
    </message>
    <message>
        <source>Look at %1 first. It was at fault in “%2”.</source>
        <translation>先查看 %1。“%2”的缺陷就在那里。</translation>
    </message>
    <message>
        <source>%1 score</source>
        <translation>%1 得分</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>%1 score %2</source>
        <translation>%1 得分 %2</translation>
    </message>
    <message>
        <source>chance %1</source>
        <translation>概率 %1</translation>
    </message>
    <message>
        <source>which tests ran it</source>
        <translation>哪些测试执行过它</translation>
    </message>
    <message>
        <source>the most similar passing tests</source>
        <translation>最相似的通过测试</translation>
    </message>
    <message>
        <source>the stack trace</source>
        <translation>堆栈跟踪</translation>
    </message>
    <message>
        <source>words shared with the failure</source>
        <translation>与失败信息共有的词</translation>
    </message>
    <message>
        <source>values shared with the failure</source>
        <translation>与失败信息共有的值</translation>
    </message>
    <message>
        <source>the calls that lead to it</source>
        <translation>通向它的调用</translation>
    </message>
    <message>
        <source>the data that it reads and writes</source>
        <translation>它读写的数据</translation>
    </message>
    <message>
        <source>its size and kind of code</source>
        <translation>代码的规模和类型</translation>
    </message>
    <message>
        <source>%1 is left out, as a homework has at most %2 exercises.</source>
        <translation>已略去 %1，因为一份作业最多包含 %2 个练习。</translation>
    </message>
    <message>
        <source>%1 is left out, as no test fails in it.</source>
        <translation>已略去 %1，因为其中没有失败的测试。</translation>
    </message>
    <message>
        <source>%1 is left out, as it names no faulty line in a file that may be handed on.</source>
        <translation>已略去 %1，因为它未指明可转交文件中的缺陷行。</translation>
    </message>
    <message>
        <source>%1 is left out, as students could find an answer by comparing its source with that of %2.</source>
        <translation>已略去 %1，因为学生将其源码与 %2 的源码比较即可得到答案。</translation>
    </message>
    <message>
        <source>Right. The fault is in this statement.</source>
        <translation>正确。缺陷就在此语句中。</translation>
    </message>
    <message>
        <source>Near. The fault is close by, but in another statement.</source>
        <translation>接近了。缺陷就在附近，但在另一条语句中。</translation>
    </message>
    <message>
        <source>Wrong. The fault is somewhere else.</source>
        <translation>错误。缺陷在别处。</translation>
    </message>
    <message>
        <source>it is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>it is not a hand-in that Faultline saved.</source>
        <translation>它不是 Faultline 保存的提交文件。</translation>
    </message>
    <message>
        <source>it is not an answer key. That was written beside the homework, and its name ends in .key.json.</source>
        <translation>它不是答案文件。答案文件写在作业旁边，文件名以 .key.json 结尾。</translation>
    </message>
    <message>
        <source>it is not a homework that Faultline made.</source>
        <translation>它不是 Faultline 生成的作业。</translation>
    </message>
    <message>
        <source>The ranking</source>
        <translation>排名</translation>
    </message>
    <message>
        <source>The heat</source>
        <translation>热度</translation>
    </message>
    <message>
        <source>The reasons</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>The faulty file</source>
        <translation>有缺陷的文件</translation>
    </message>
    <message>
        <source>The faulty method</source>
        <translation>有缺陷的方法</translation>
    </message>
    <message>
        <source>Planting faults needs passing tests with per-test coverage, and the run in the sandbox gave none.</source>
        <translation>植入缺陷需要带有逐测试覆盖率的通过测试，而沙箱中的运行没有得到这样的测试。</translation>
    </message>
    <message>
        <source>Planted %1 of %2. Trying %3</source>
        <translation>已植入 %1/%2。正在尝试 %3</translation>
    </message>
    <message>
        <source>the fault planted at %1</source>
        <translation>植入于 %1 的缺陷</translation>
    </message>
    <message numerus="yes">
        <source>Nothing new is proposed: no rule helps enough of the %n solved bug(s) to rule out chance. That often takes 40 or more. A failure like one of them shows its fix all the same, and you can write an entry on any of them yourself.</source>
        <translation>
            <numerusform>没有新的提议：在 %n 个已解决的缺陷中，没有哪条规则的帮助足以排除偶然。通常需要 40 个以上。遇到类似的失败时仍会显示其修复，你也可以就其中任何一个自行撰写条目。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2 faults could be planted before the time or the suitable code ran out.</source>
        <translation>在时间或合适的代码用尽之前，植入了 %2 个缺陷中的 %1 个。</translation>
    </message>
    <message>
        <source>Making an exercise of %1</source>
        <translation>正在将 %1 制成练习</translation>
    </message>
    <message>
        <source>Only homework for practice can name the faulty file or method, as that is a part of the answer.</source>
        <translation>只有练习用的作业才能指明有缺陷的文件或方法，因为那是答案的一部分。</translation>
    </message>
    <message>
        <source>There is no exercise to set.</source>
        <translation>没有可布置的练习。</translation>
    </message>
    <message>
        <source>Packing the exercises</source>
        <translation>正在打包练习</translation>
    </message>
    <message>
        <source>%1 is the key of an earlier homework, which cannot be marked without it. Choose another name, or delete it.</source>
        <translation>%1 是先前一份作业的答案文件，没有它就无法批改。请换一个名称，或将其删除。</translation>
    </message>
    <message numerus="yes">
        <source>Give %1 to your students. It has %n exercise(s). Keep %2 to yourself: it has the answers, and marking needs it.</source>
        <translation>
            <numerusform>请将 %1 发给学生，其中有 %n 个练习。%2 请自行保管：其中有答案，批改时需要。</numerusform>
        </translation>
    </message>
    <message>
        <source>it is too large for a hand-in.</source>
        <translation>文件太大，不像是提交文件。</translation>
    </message>
    <message>
        <source>it is the homework itself, which holds no answers of the student.</source>
        <translation>它是作业本身，其中没有学生的回答。</translation>
    </message>
    <message>
        <source>it is a hand-in by “%1” for another homework, “%2”.</source>
        <translation>它是“%1”针对另一份作业“%2”的提交。</translation>
    </message>
    <message>
        <source>%1: there is no such folder.</source>
        <translation>%1：没有这个文件夹。</translation>
    </message>
    <message>
        <source>%1: it holds more than %2 files. Is that the folder of hand-ins?</source>
        <translation>%1：其中的文件超过 %2 个。这是提交文件所在的文件夹吗？</translation>
    </message>
    <message>
        <source>it holds no hand-in.</source>
        <translation>其中没有提交文件。</translation>
    </message>
    <message numerus="yes">
        <source>Marked %n hand-in(s).</source>
        <translation>
            <numerusform>已批改 %n 份提交。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) could not be read.</source>
        <translation>
            <numerusform>%n 个文件无法读取。</numerusform>
        </translation>
    </message>
    <message>
        <source>These names are on several hand-ins, and have a row for each: %1.</source>
        <translation>这些姓名出现在多份提交中，每份各占一行：%1。</translation>
    </message>
    <message>
        <source>%1: it holds no files.</source>
        <translation>%1：其中没有文件。</translation>
    </message>
    <message>
        <source>The answer is hidden, not locked; Teaching ▸ Make Homework can leave it out. Your notes and verdicts go with the file. Which lines you changed, and what Pinpoint found, do not.</source>
        <translation>答案只是隐藏，并未加锁；“教学 ▸ 布置作业”可以将其略去。你的笔记和判断会随文件保存。你改动了哪些行以及精确定位的发现则不会。</translation>
    </message>
    <message>
        <source>Failure</source>
        <comment>glossary</comment>
        <translation>失败</translation>
    </message>
    <message>
        <source>A test that failed, with its message and its stack trace.</source>
        <translation>一个失败的测试，连同其消息和堆栈跟踪。</translation>
    </message>
    <message>
        <source>Fault</source>
        <comment>glossary</comment>
        <translation>缺陷</translation>
    </message>
    <message>
        <source>The code that is wrong. One fault can cause many failures.</source>
        <translation>有错的代码。一个缺陷可能导致多次失败。</translation>
    </message>
    <message>
        <source>Group</source>
        <comment>glossary</comment>
        <translation>分组</translation>
    </message>
    <message>
        <source>Failures that probably have one cause. A group can be ranked by itself.</source>
        <translation>很可能出于同一原因的失败。分组可以单独排名。</translation>
    </message>
    <message>
        <source>Suspect</source>
        <comment>glossary</comment>
        <translation>可疑项</translation>
    </message>
    <message>
        <source>A line, method, class or file that may hold the fault.</source>
        <translation>可能含有缺陷的行、方法、类或文件。</translation>
    </message>
    <message>
        <source>Chance</source>
        <comment>glossary</comment>
        <translation>概率</translation>
    </message>
    <message>
        <source>How often the fault was in a suspect like this one, on bugs whose fix is known. It is always a percentage. On a project that is unlike those, it can be too high.</source>
        <translation>在已知修复的缺陷中，缺陷落在此类可疑项中的频率，始终以百分比表示。对于差别很大的项目，它可能偏高。</translation>
    </message>
    <message>
        <source>Score</source>
        <comment>glossary</comment>
        <translation>得分</translation>
    </message>
    <message>
        <source>What a formula such as Ochiai makes of the coverage. It orders suspects, but is no chance.</source>
        <translation>Ochiai 等公式根据覆盖率算出的值。它用于排序，但不是概率。</translation>
    </message>
    <message>
        <source>Heat</source>
        <comment>glossary</comment>
        <translation>热度</translation>
    </message>
    <message>
        <source>The colour of a chance or a score. The same chance has the same colour on every page.</source>
        <translation>概率或得分的颜色。相同的概率在每个页面上颜色都相同。</translation>
    </message>
    <message>
        <source>Guess</source>
        <comment>glossary</comment>
        <translation>猜测</translation>
    </message>
    <message>
        <source>The first suspect of a ranking. No test has been run to check it.</source>
        <translation>排名第一的可疑项。尚未运行任何测试来验证它。</translation>
    </message>
    <message>
        <source>Proof</source>
        <comment>glossary</comment>
        <translation>证实</translation>
    </message>
    <message>
        <source>An experiment has shown the cause, as when undoing one change mends the failing tests.</source>
        <translation>实验已表明原因，例如撤销某项改动即可修好失败的测试。</translation>
    </message>
    <message>
        <source>Per-test coverage</source>
        <comment>glossary</comment>
        <translation>逐测试覆盖率</translation>
    </message>
    <message>
        <source>A record of which lines each test ran. Run Tests makes it.</source>
        <translation>每个测试执行了哪些行的记录，由“运行测试”生成。</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <comment>glossary</comment>
        <translation>频谱</translation>
    </message>
    <message>
        <source>That record as a table of lines and tests, with each test&apos;s outcome.</source>
        <translation>以行和测试构成的表格呈现上述记录，并附每个测试的结果。</translation>
    </message>
    <message>
        <source>Bug review</source>
        <comment>glossary</comment>
        <translation>缺陷审查</translation>
    </message>
    <message>
        <source>The first stage. It says what failed, and how.</source>
        <translation>第一阶段，说明什么失败了以及如何失败。</translation>
    </message>
    <message>
        <source>Condensation</source>
        <comment>glossary</comment>
        <translation>范围收缩</translation>
    </message>
    <message>
        <source>The second stage. It narrows the code down to a few classes and methods.</source>
        <translation>第二阶段，将代码缩小到少数几个类和方法。</translation>
    </message>
    <message>
        <source>Confirmation</source>
        <comment>glossary</comment>
        <translation>确认</translation>
    </message>
    <message>
        <source>The third stage. It puts the suspects in order and gives reasons. Despite its name, its result is a guess.</source>
        <translation>第三阶段，为可疑项排序并给出理由。虽名为“确认”，其结果仍是猜测。</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <comment>glossary</comment>
        <translation>精确定位</translation>
    </message>
    <message>
        <source>The experiments that test a guess: other orders of the tests, earlier commits, and small changes to the code.</source>
        <translation>检验猜测的实验：改变测试顺序、检查早先的提交，以及对代码做小改动。</translation>
    </message>
    <message>
        <source>Mutant</source>
        <comment>glossary</comment>
        <translation>变异体</translation>
    </message>
    <message>
        <source>A small change to one line. If it mends the failing tests, the fault is probably there.</source>
        <translation>对某一行的小改动。如果它能修好失败的测试，缺陷很可能就在那里。</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <comment>glossary</comment>
        <translation>沙箱</translation>
    </message>
    <message>
        <source>Where experiments run. Changed code cannot alter your files from there.</source>
        <translation>实验运行的地方。改动后的代码无法从那里修改你的文件。</translation>
    </message>
    <message>
        <source>MemFL</source>
        <comment>glossary</comment>
        <translation>MemFL</translation>
    </message>
    <message>
        <source>A method in which a language model goes through the three stages, with the project&apos;s memory.</source>
        <translation>一种方法：语言模型借助项目记忆依次完成三个阶段。</translation>
    </message>
    <message>
        <source>Static memory</source>
        <comment>glossary</comment>
        <translation>静态记忆</translation>
    </message>
    <message>
        <source>Summaries of the project and of its classes. They are on the Memory page, under Summaries.</source>
        <translation>项目及其各个类的摘要，位于“记忆”页的“摘要”下。</translation>
    </message>
    <message>
        <source>Dynamic memory</source>
        <comment>glossary</comment>
        <translation>动态记忆</translation>
    </message>
    <message>
        <source>Advice from solved bugs. Each piece is an entry, which has no effect until a person approves it.</source>
        <translation>来自已解决缺陷的建议。每条建议是一个条目，经人批准后才生效。</translation>
    </message>
    <message>
        <source>Solved bug</source>
        <comment>glossary</comment>
        <translation>已解决的缺陷</translation>
    </message>
    <message>
        <source>A past failure with its fault and its fix. Entries are learned from solved bugs, and homework is made of them.</source>
        <translation>过去的一次失败，连同其缺陷和修复。条目从中学得，作业也由其生成。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Manual (in English)</source>
        <translation>手册（英文）</translation>
    </message>
    <message>
        <source>About Faultline</source>
        <translation>关于 Faultline</translation>
    </message>
    <message>
        <source>Faultline %1</source>
        <translation>Faultline %1</translation>
    </message>
    <message>
        <source>It ranks the code behind failing tests, and tests its guess by experiment. It is free software under version 3 of the GNU General Public License, and is built with Qt %1.</source>
        <translation>它为失败测试背后的代码排名，并通过实验检验猜测。它是依据 GNU 通用公共许可证第 3 版发布的自由软件，使用 Qt %1 构建。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Glossary</source>
        <translation>术语表(&amp;G)</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>&amp;About Faultline</source>
        <translation>关于 Faultline(&amp;A)</translation>
    </message>
    <message>
        <source>Files, folders or archives; by default, those found in the project. Or a saved investigation or a homework.</source>
        <translation>文件、文件夹或压缩包；默认为项目中找到的那些。也可以是已保存的调查或作业。</translation>
    </message>
    <message>
        <source>Rank &amp;One Stage at a Time</source>
        <translation>逐阶段排名(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rank Through All Stages</source>
        <translation>运行所有阶段并排名(&amp;R)</translation>
    </message>
    <message>
        <source>%1, outside its methods</source>
        <translation>%1（方法之外）</translation>
    </message>
    <message>
        <source>The test and its helpers</source>
        <translation>测试及其辅助代码</translation>
    </message>
    <message>
        <source>What the ranking weighed</source>
        <translation>排名所权衡的证据</translation>
    </message>
    <message>
        <source>Strongly for it: %1.</source>
        <translation>有力支持：%1。</translation>
    </message>
    <message>
        <source>For it: %1.</source>
        <translation>支持：%1。</translation>
    </message>
    <message>
        <source>Against it: %1.</source>
        <translation>反对：%1。</translation>
    </message>
    <message>
        <source>in %1</source>
        <translation>位于 %1</translation>
    </message>
    <message>
        <source>Tied for rank %1</source>
        <translation>并列第 %1 名</translation>
    </message>
    <message>
        <source>Rank %1</source>
        <translation>第 %1 名</translation>
    </message>
    <message>
        <source>It scores as its best method, %1.</source>
        <translation>其得分取自得分最高的方法 %1。</translation>
    </message>
    <message>
        <source>Of its method, %1:</source>
        <translation>关于其所在方法 %1：</translation>
    </message>
    <message numerus="yes">
        <source>%Ln suspect(s) in order</source>
        <translation>
            <numerusform>已排序 %Ln 个可疑项</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with a warning</source>
        <translation>%1，有警告</translation>
    </message>
    <message>
        <source>Not run yet</source>
        <translation>尚未运行</translation>
    </message>
    <message>
        <source>A proven cause</source>
        <translation>已证实的原因</translation>
    </message>
    <message>
        <source>A possible fix</source>
        <translation>可能的修复</translation>
    </message>
    <message>
        <source>Nothing proven</source>
        <translation>未证实任何原因</translation>
    </message>
    <message>
        <source>Now read the lines with the highest score, and the function&apos;s description. Choose the line that you blame, and press Check.</source>
        <translation>现在阅读得分最高的几行以及函数的说明。选中你认为有错的行，然后按“检查所选行”。</translation>
    </message>
    <message>
        <source>Bug review asks what went wrong. On the right are the failure, its values and links to the test. You can edit the review: a method that you name there ranks higher.</source>
        <translation>缺陷审查要弄清哪里出了错。右侧是失败信息、相关的值以及指向测试的链接。你可以编辑审查内容：在其中提到的方法排名会上升。</translation>
    </message>
    <message>
        <source>Condensation cuts the code down to a few classes, and then to a few methods. Untick a class and press Finish the Ranking. Is the class gone?</source>
        <translation>范围收缩先将代码缩小到几个类，再缩小到几个方法。取消勾选一个类，然后按“完成排名”。这个类消失了吗？</translation>
    </message>
    <message>
        <source>Confirmation puts what is left in order, and gives its reasons. Walk the suspects with F8, and rule out the innocent with Not This. Then click the line that you blame, and press Check.</source>
        <translation>确认阶段为剩下的代码排序并给出理由。用 F8 逐个查看可疑项，用“不是这个”排除无辜的。然后单击你认为有错的行，按“检查所选行”。</translation>
    </message>
    <message>
        <source>A Guess and a Proof</source>
        <translation>猜测与证实</translation>
    </message>
    <message>
        <source>Two tests fail. The line at the top of the page is Faultline&apos;s best guess, with its chance, and the reasons are on the right. Does any of them show that this code is wrong?</source>
        <translation>有两个测试失败。页面顶部那一行是 Faultline 的最佳猜测及其概率，理由在右侧。其中有哪一条能表明这段代码是错的吗？</translation>
    </message>
    <message>
        <source>No. They say which tests ran it and which words it shares with them. Innocent code next to a fault has the same marks, which is why a guess has a chance.</source>
        <translation>没有。它们只说明哪些测试执行过它，以及它与测试共有哪些词。缺陷旁边的无辜代码也有同样的迹象，所以猜测才带有概率。</translation>
    </message>
    <message>
        <source>Make your own guess before you go on. Read the file, click the line that you blame, and keep it in mind.</source>
        <translation>继续之前先自己猜一猜。阅读文件，单击你认为有错的行，并记住它。</translation>
    </message>
    <message>
        <source>Now find out. Press Find the Cause to read the plan, and press it again to start. Faultline runs the tests on earlier commits, and then undoes the guilty commit piece by piece. Was the first guess right?</source>
        <translation>现在来查明真相。按“查找原因”阅读计划，再按一次开始。Faultline 会在早先的提交上运行测试，然后逐块撤销有问题的提交。最初的猜测对吗？</translation>
    </message>
    <message>
        <source>That the old code was the best there could be, or that the tests ask for the right thing. It shows that this change makes these tests fail.</source>
        <translation>它没有表明旧代码已是最好的，也没有表明测试的要求是正确的。它只表明这项改动导致了这些测试失败。</translation>
    </message>
    <message>
        <source>This project has solved twelve bugs before. Press Learn, then Start. Faultline ranks those bugs again, and proposes what would have found them sooner. Has the ranking of today&apos;s bug changed?</source>
        <translation>此项目以前解决过十二个缺陷。按“学习”，再按“开始”。Faultline 会重新为这些缺陷排名，并提议本可更早找到它们的办法。今天这个缺陷的排名变了吗？</translation>
    </message>
    <message>
        <source>Choose the Memory chart. It counts the solved bugs whose fault is among the first few suspects, without your entry and with it. Which bars differ? And why is the bug that the entry was learned from not counted in its favour?</source>
        <translation>选择“记忆”图表。它统计缺陷位于前几名可疑项之内的已解决缺陷数，分别是不用和使用你的条目的情形。哪些柱子不同？为什么学得该条目的那个缺陷不计入它的功劳？</translation>
    </message>
    <message>
        <source>Those for the first two suspects, as two faults have moved up from third place. An entry is made to fit its own bug, so only other bugs can show that it helps.</source>
        <translation>前两名对应的柱子不同，因为有两个缺陷从第三名上升了。条目是为它自己的缺陷量身定做的，只有其他缺陷才能表明它确有帮助。</translation>
    </message>
    <message>
        <source>Back to today&apos;s bug. Desk._due_date has dropped down the list, where it is marked with “memory”, and its reasons say why. Can memory make a ranking worse?</source>
        <translation>回到今天的缺陷。Desk._due_date 在列表中下降了，并标有“记忆”，其理由说明了原因。记忆会让排名变差吗？</translation>
    </message>
    <message>
        <source>Yes, on the day that the fault is in this very method. That is why people approve entries, and can retire them.</source>
        <translation>会的，当缺陷恰好就在这个方法中时。所以条目要由人批准，也可以被停用。</translation>
    </message>
    <message>
        <source>MemFL, Stage by Stage</source>
        <translation>逐阶段了解 MemFL</translation>
    </message>
    <message numerus="yes">
        <source>%n test(s) failed. Before any code is read, what does the failure tell you?</source>
        <translation>
            <numerusform>有 %n 个测试失败。在阅读任何代码之前，失败信息告诉了你什么？</numerusform>
        </translation>
    </message>
    <message>
        <source>This run is recorded, so nothing is sent. Its replies were made by a language model.</source>
        <translation>这是一次录制好的运行，不会发送任何内容。其中的回复由语言模型生成。</translation>
    </message>
    <message>
        <source>The failing test</source>
        <translation>失败的测试</translation>
    </message>
    <message>
        <source>Static memory says what the project and each class are for. It is written once and serves every bug, so a model can choose among classes without reading their code. Which would you look into?</source>
        <translation>静态记忆说明项目和每个类的用途。它只需写一次，适用于每个缺陷，因此模型无需阅读代码就能挑选类。你会查看哪些？</translation>
    </message>
    <message>
        <source>Static memory: the project</source>
        <translation>静态记忆：项目</translation>
    </message>
    <message>
        <source>Static memory: the classes that the failure reaches</source>
        <translation>静态记忆：失败所涉及的类</translation>
    </message>
    <message>
        <source>Dynamic memory is advice from the bugs that were solved before, which a person has approved. Each piece belongs to one step, and goes into that step&apos;s prompt.</source>
        <translation>动态记忆是来自以往已解决缺陷、并经人批准的建议。每条建议属于一个步骤，会放入该步骤的提示词。</translation>
    </message>
    <message>
        <source>Dynamic memory</source>
        <translation>动态记忆</translation>
    </message>
    <message>
        <source>No approved entry applies to this bug.</source>
        <translation>没有适用于此缺陷的已批准条目。</translation>
    </message>
    <message>
        <source>Stage 1, bug review. The model reads the failure and the test, but none of the project&apos;s code, and says what may have gone wrong.</source>
        <translation>第 1 阶段：缺陷审查。模型阅读失败信息和测试，但不读项目代码，并说明可能哪里出了错。</translation>
    </message>
    <message>
        <source>Stage 3, confirmation. The model reads the code that is left, and names the fault. Read that code in the prompt first: where do you think it is?</source>
        <translation>第 3 阶段：确认。模型阅读剩下的代码并指出缺陷。请先在提示词中阅读这些代码：你认为缺陷在哪里？</translation>
    </message>
    <message>
        <source>Stage 2, condensation of methods. The model reads the code of the classes that it chose, and keeps a few methods.</source>
        <translation>第 2 阶段：收缩方法范围。模型阅读所选类的代码，保留少数几个方法。</translation>
    </message>
    <message>
        <source>Stage 2, condensation of classes. All of the code would be too much for one prompt, so the model chooses classes by their summaries and its own review.</source>
        <translation>第 2 阶段：收缩类的范围。全部代码对一条提示词来说太多，因此模型根据摘要和自己的审查来挑选类。</translation>
    </message>
    <message>
        <source>The prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>The model&apos;s reply</source>
        <translation>模型的回复</translation>
    </message>
    <message>
        <source>Condensation has kept %1 of %2 methods, in %3 of %4 classes. The ranker&apos;s own leaders always stay, and what is cut only ranks lower.</source>
        <translation>范围收缩保留了 %2 个方法中的 %1 个，分属 %4 个类中的 %3 个。排名器自己的前几名始终保留，被剔除的只是排名靠后。</translation>
    </message>
    <message>
        <source>Kept, by name</source>
        <translation>保留的（按名称）</translation>
    </message>
    <message>
        <source>Cut, by name</source>
        <translation>剔除的（按名称）</translation>
    </message>
    <message>
        <source>The result. Where is the bug?</source>
        <translation>结果。缺陷在哪里？</translation>
    </message>
    <message>
        <source>The leading suspects</source>
        <translation>排名靠前的可疑项</translation>
    </message>
    <message>
        <source>The first one&apos;s code</source>
        <translation>第一名的代码</translation>
    </message>
    <message>
        <source>The run puts %1 first. That is a guess until a test of it passes. The Triage page has the whole ranking.</source>
        <translation>这次运行将 %1 排在第一。在通过测试验证之前，这只是猜测。“分诊”页有完整的排名。</translation>
    </message>
    <message>
        <source>Nothing singles out any code.</source>
        <translation>没有证据指向任何特定代码。</translation>
    </message>
    <message>
        <source>Stage 1, bug review. It says what failed, and how.</source>
        <translation>第 1 阶段：缺陷审查。它说明什么失败了以及如何失败。</translation>
    </message>
    <message>
        <source>This run was saved without its prompts.</source>
        <translation>这次运行保存时未包含提示词。</translation>
    </message>
    <message>
        <source>Step Through This &amp;Run</source>
        <translation>逐步查看本次运行(&amp;R)</translation>
    </message>
    <message>
        <source>%1 is not a saved investigation.</source>
        <translation>%1 不是已保存的调查。</translation>
    </message>
    <message>
        <source>Step Through a &amp;Saved File…</source>
        <translation>逐步查看已保存的文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Open a Saved File</source>
        <translation>打开已保存的文件</translation>
    </message>
    <message>
        <source>Make &amp;Homework…</source>
        <translation>布置作业(&amp;H)…</translation>
    </message>
    <message>
        <source>Try It as a Student</source>
        <translation>以学生身份试做</translation>
    </message>
    <message>
        <source>&amp;Open Homework…</source>
        <translation>打开作业(&amp;O)…</translation>
    </message>
    <message>
        <source>Open Homework</source>
        <translation>打开作业</translation>
    </message>
    <message>
        <source>&amp;Mark Hand-ins…</source>
        <translation>批改提交(&amp;M)…</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>%1, with the %2 score %3.</source>
        <translation>%1，%2 得分为 %3。</translation>
    </message>
    <message>
        <source>%1, with a chance of %2.</source>
        <translation>%1，概率为 %2。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message numerus="yes">
        <source>It ties with %n other(s).</source>
        <translation>
            <numerusform>另有 %n 个与之并列。</numerusform>
        </translation>
    </message>
    <message>
        <source>The evidence is weak.</source>
        <translation>证据较弱。</translation>
    </message>
    <message>
        <source>Testing it takes the project, which a saved file does not have.</source>
        <translation>检验它需要项目本身，而已保存的文件中没有。</translation>
    </message>
    <message>
        <source>Pinpoint has proven nothing, so read the code and try a change.</source>
        <translation>精确定位未能证实任何原因，请阅读代码并尝试修改。</translation>
    </message>
    <message>
        <source>A run that records coverage would sharpen it.</source>
        <translation>记录覆盖率的运行可使其更准确。</translation>
    </message>
    <message>
        <source>Nothing is proven yet.</source>
        <translation>目前尚未证实。</translation>
    </message>
    <message>
        <source>%1: low</source>
        <translation>%1：低</translation>
    </message>
    <message>
        <source>high</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Ran</source>
        <translation>已执行</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未执行</translation>
    </message>
    <message>
        <source>The failure as it was reported</source>
        <translation>报告中的原始失败信息</translation>
    </message>
    <message>
        <source>Choose a failure to read its report.</source>
        <translation>选择一个失败以阅读其报告。</translation>
    </message>
    <message>
        <source>Some bugs cannot share a homework for marks. They can for practice, and planted faults are chosen so that they fit together.</source>
        <translation>有些缺陷不能放在同一份评分作业中。用于练习时则可以；植入的缺陷在挑选时已保证彼此相容。</translation>
    </message>
    <message>
        <source>this name is on several hand-ins.</source>
        <translation>此姓名出现在多份提交中。</translation>
    </message>
    <message>
        <source>Most are for another homework than this key&apos;s, “%1”. Is it the right key?</source>
        <translation>大多数提交不属于此答案文件对应的作业“%1”。答案文件选对了吗？</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1：%2/%3</translation>
    </message>
    <message>
        <source>No. The guess was split, which only works with what even_share gives it. The fault is on line 11, which rounds up where it should round down.</source>
        <translation>不对。猜测的是 split，而它只是使用 even_share 给出的结果。缺陷在第 11 行：它在应当向下取整的地方进了位。</translation>
    </message>
    <message>
        <source>The line at the top is green once an experiment has shown the cause. Then you can press Apply the Fix, and the failing tests run again. What has the experiment not shown?</source>
        <translation>实验表明原因后，顶部那一行会变成绿色。此时可按“应用修复”，失败的测试会重新运行。实验没有表明的是什么？</translation>
    </message>
    <message>
        <source>This is today&apos;s bug, before anything has been learned. Find Desk._due_date among the suspects, and note its rank and its chance.</source>
        <translation>这是今天的缺陷，此时还没有学习任何内容。在可疑项中找到 Desk._due_date，记下它的名次和概率。</translation>
    </message>
    <message>
        <source>Once Learn has run, choose its proposal under Entries. On the right you see how each solved bug&apos;s rank would move. Press Approve.</source>
        <translation>学习完成后，在“条目”下选择其提议。右侧显示每个已解决缺陷的名次将如何变化。按“批准”。</translation>
    </message>
    <message>
        <source>It has a pick for every exercise.</source>
        <translation>每个练习都已选定答案。</translation>
    </message>
    <message>
        <source>No line is picked in these exercises: %1.</source>
        <translation>以下练习尚未选定任何行：%1。</translation>
    </message>
    <message>
        <source>Hand in the file %1.</source>
        <translation>请提交文件 %1。</translation>
    </message>
    <message>
        <source>This is a hand-in by “%1” for “%2”.</source>
        <translation>这是“%1”针对“%2”的提交。</translation>
    </message>
    <message>
        <source>You can open the homework with these answers, in place of any that you have here.</source>
        <translation>你可以用这些回答打开作业，它们将替换你在本机已有的回答。</translation>
    </message>
    <message>
        <source>Choose the Homework…</source>
        <translation>选择作业…</translation>
    </message>
    <message>
        <source>The first line holds the bug about %1 of the time.</source>
        <translation>缺陷位于排名第一的行的概率约为 %1。</translation>
    </message>
    <message>
        <source>The first method holds the bug about %1 of the time.</source>
        <translation>缺陷位于排名第一的方法的概率约为 %1。</translation>
    </message>
    <message>
        <source>recent changes, fixed rules or the project&apos;s memory</source>
        <translation>最近的改动、固定规则或项目记忆</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Three rounds narrow the classes down: %1. Tick what should stay, and untick what should go. That ranks lower, but is never lost. Double-click a summary to edit it.</source>
        <translation>三轮筛选逐步缩小类的范围：%1。勾选应保留的，取消勾选应去掉的；后者排名会降低，但不会丢失。双击摘要可编辑。</translation>
    </message>
    <message>
        <source>You have ruled this code out, which is why it ranks last.</source>
        <translation>你已排除这段代码，所以它排在最后。</translation>
    </message>
    <message>
        <source>Waiting for its turn</source>
        <translation>正在排队等待</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not understood. The project&apos;s folder goes in --project.</source>
        <translation>无法理解“%1”。请用 --project 指定项目文件夹。</translation>
    </message>
    <message>
        <source>Serving %1 over MCP, until standard input ends.</source>
        <translation>正在通过 MCP 提供 %1，直到标准输入结束。</translation>
    </message>
    <message>
        <source>Let a test run download a helper such as coverage.py into Faultline&apos;s cache.</source>
        <translation>允许测试运行将 coverage.py 等辅助工具下载到 Faultline 的缓存。</translation>
    </message>
    <message>
        <source>Serve a coding assistant over MCP, on standard input and output.</source>
        <translation>通过标准输入和输出上的 MCP 为编程助手提供服务。</translation>
    </message>
    <message>
        <source>Values cannot be recorded in a documentation test.</source>
        <translation>无法在文档测试中记录值。</translation>
    </message>
    <message>
        <source>Cargo has not yet downloaded all that the project needs.</source>
        <translation>Cargo 尚未下载项目所需的全部内容。</translation>
    </message>
    <message>
        <source>run %1, or for an earlier commit allow the network (%2)</source>
        <translation>运行 %1；若是较早的提交，请允许网络（%2）</translation>
    </message>
    <message>
        <source>Faultline runs the tests of this command for the outcomes, and then each by itself, in a build of its own with coverage. Cargo writes to its usual folder too.</source>
        <translation>Faultline 先运行此命令的测试以获得结果，再在自己带覆盖率的构建中逐个运行。Cargo 也会写入其常用文件夹。</translation>
    </message>
    <message>
        <source>The project has no C or C++, which is all that can be measured.</source>
        <translation>项目中没有 C 或 C++，而只有它们可以测量。</translation>
    </message>
    <message>
        <source>Faultline builds the project in folders of its own, runs CTest&apos;s tests for the outcomes, and then measures each case. Add --target NAME to build less, or -R PATTERN to pick tests.</source>
        <translation>Faultline 在自己的文件夹中构建项目，运行 CTest 的测试以获得结果，然后测量每个用例。添加 --target NAME 可减少构建，添加 -R PATTERN 可选择测试。</translation>
    </message>
    <message>
        <source>Per-test coverage needs TestNG, or JUnit 4 or later, in a JVM of its own. Other tests have only the outcomes that the build reported.</source>
        <translation>逐测试覆盖率需要 TestNG 或 JUnit 4 及以上版本，并在独立的 JVM 中运行。其他测试只有构建所报告的结果。</translation>
    </message>
    <message>
        <source>Written by a coding assistant (%1).</source>
        <translation>由编程助手（%1）编写。</translation>
    </message>
    <message>
        <source>Standard input or output is closed.</source>
        <translation>标准输入或输出已关闭。</translation>
    </message>
    <message>
        <source>install your system&apos;s package for it (on Debian: %1)</source>
        <translation>安装系统中对应的软件包（在 Debian 上：%1）</translation>
    </message>
    <message>
        <source>LLVM&apos;s coverage data is damaged.</source>
        <translation>LLVM 的覆盖率数据已损坏。</translation>
    </message>
    <message>
        <source>This compiler writes coverage in a format that Faultline does not know. It reads that of LLVM 14 to 22.</source>
        <translation>此编译器写出的覆盖率格式 Faultline 无法识别。它能读取 LLVM 14 至 22 的格式。</translation>
    </message>
    <message>
        <source>No failing test runs this line.</source>
        <translation>没有失败的测试运行此行。</translation>
    </message>
    <message>
        <source>Values are recorded only inside functions.</source>
        <translation>只在函数内部记录值。</translation>
    </message>
    <message>
        <source>Assistants&apos; entries that await review: %1. A person must review some before more can be proposed.</source>
        <translation>等待审核的助手条目：%1。必须先由人审核一部分，才能提出更多条目。</translation>
    </message>
    <message>
        <source>The window will not list this investigation. %1</source>
        <translation>窗口不会列出此调查。%1</translation>
    </message>
    <message>
        <source>from an assistant</source>
        <translation>来自助手</translation>
    </message>
    <message>
        <source>Faultline turns on the coverage that is built into Node, and reads its counters after each test. It writes nothing into the project.</source>
        <translation>Faultline 启用 Node 内置的覆盖率，并在每个测试之后读取其计数器。它不会向项目写入任何内容。</translation>
    </message>
    <message>
        <source>%1, the last before the recording&apos;s limit</source>
        <translation>%1，记录达到上限前的最后一次</translation>
    </message>
    <message>
        <source>This Rust compiler was built without support for coverage.</source>
        <translation>此 Rust 编译器在构建时未包含覆盖率支持。</translation>
    </message>
    <message>
        <source>use the one from rustup, or on Debian 12 the package %1</source>
        <translation>改用 rustup 提供的编译器；在 Debian 12 上也可安装软件包 %1</translation>
    </message>
</context>
<context>
    <name>faultline::TranscriptDialog</name>
    <message>
        <source>Requests</source>
        <translation>请求</translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation>提示词</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>回复</translation>
    </message>
    <message>
        <source>&amp;Paste Reply</source>
        <translation>粘贴回复(&amp;P)</translation>
    </message>
    <message>
        <source>Prompts and Replies</source>
        <translation>提示词与回复</translation>
    </message>
    <message>
        <source>The model has not been asked yet.</source>
        <translation>尚未询问模型。</translation>
    </message>
    <message>
        <source>&amp;Copy Prompt</source>
        <translation>复制提示词(&amp;C)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Pinpoint</source>
        <translation>精确定位</translation>
    </message>
</context>
<context>
    <name>faultline::Treemap</name>
    <message>
        <source>Heatmap of the project</source>
        <translation>项目热力图</translation>
    </message>
    <message>
        <source>The project has no source files to show.</source>
        <translation>项目中没有可显示的源文件。</translation>
    </message>
    <message>
        <source>The heatmap appears once confirmation has run.</source>
        <translation>运行确认后将显示热力图。</translation>
    </message>
    <message>
        <source>lines: %1 ran, %2 not run, %3 with no data</source>
        <translation>行数：%1 已执行，%2 未执行，%3 无数据</translation>
    </message>
    <message>
        <source>no coverage data</source>
        <translation>无覆盖率数据</translation>
    </message>
    <message>
        <source>There are no suspects to show.</source>
        <translation>没有可显示的可疑项。</translation>
    </message>
    <message>
        <source>best method: %1</source>
        <translation>最佳方法：%1</translation>
    </message>
</context>
<context>
    <name>faultline::TriageController</name>
    <message>
        <source>Not This</source>
        <translation>不是这个</translation>
    </message>
    <message>
        <source>Suspect Again</source>
        <translation>重新列为可疑</translation>
    </message>
    <message>
        <source>You have ruled out %1.</source>
        <translation>你已排除 %1。</translation>
    </message>
</context>
<context>
    <name>faultline::TriagePage</name>
    <message>
        <source>Details</source>
        <translation>详细信息</translation>
    </message>
    <message>
        <source>Line&apos;s tests</source>
        <translation>此行的测试</translation>
    </message>
    <message>
        <source>Test&apos;s lines</source>
        <translation>测试执行的行</translation>
    </message>
    <message>
        <source>Calls</source>
        <translation>调用</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>笔记</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>值</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
</context>
<context>
    <name>faultline::ValuesPane</name>
    <message>
        <source>Show in the source</source>
        <translation>在源代码中显示</translation>
    </message>
    <message>
        <source>Recorded calls</source>
        <translation>记录的调用</translation>
    </message>
    <message>
        <source>Pinpoint records the values in the leading suspects.</source>
        <translation>Pinpoint 会记录最可疑代码中的值。</translation>
    </message>
</context>
<context>
    <name>faultline::WelcomePage</name>
    <message>
        <source>Faultline</source>
        <translation>Faultline</translation>
    </message>
    <message>
        <source>&amp;Import a Project…</source>
        <translation>导入项目(&amp;I)…</translation>
    </message>
    <message>
        <source>Ctrl+O</source>
        <translation>Ctrl+O</translation>
    </message>
    <message>
        <source>&amp;Run a Project&apos;s Tests…</source>
        <translation>运行项目的测试(&amp;R)…</translation>
    </message>
    <message>
        <source>Ctrl+R</source>
        <translation>Ctrl+R</translation>
    </message>
    <message>
        <source>New here? Open an example:</source>
        <translation>初次使用？打开一个示例：</translation>
    </message>
    <message>
        <source>Take a Lesson</source>
        <translation>学习课程</translation>
    </message>
    <message>
        <source>Recent investigations</source>
        <translation>最近的调查</translation>
    </message>
    <message>
        <source>Investigations are saved as you work, and will be listed here.</source>
        <translation>调查会随你的操作自动保存，并列在此处。</translation>
    </message>
    <message>
        <source>Delete Investigation</source>
        <translation>删除调查</translation>
    </message>
    <message>
        <source>Your tests fail. Find out where the bug is, and why.</source>
        <translation>测试失败了？找出缺陷在哪里，以及为什么。</translation>
    </message>
    <message>
        <source>Or drop a project&apos;s folder, its reports or a stack trace on this window.</source>
        <translation>也可以将项目文件夹、报告或堆栈跟踪拖放到此窗口。</translation>
    </message>
    <message>
        <source>Open a Saved &amp;File or Homework…</source>
        <translation>打开已保存的文件或作业(&amp;F)…</translation>
    </message>
    <message>
        <source>Curate a Project&apos;s &amp;Memory…</source>
        <translation>整理项目的记忆(&amp;M)…</translation>
    </message>
</context>
</TS>
