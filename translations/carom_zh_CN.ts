<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>HeightWheel</name>
    <message>
        <source>Ceiling %1</source>
        <translation>天花板 %1</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>地面 %1</translation>
    </message>
    <message>
        <source>There is no room under the crosshair to give a floor to.</source>
        <translation>准星下没有可以添加地面的房间。</translation>
    </message>
    <message>
        <source>Move a Ceiling</source>
        <translation>移动天花板</translation>
    </message>
    <message>
        <source>Move a Floor</source>
        <translation>移动地面</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Ghost: %1</source>
        <translation>幽灵：%1</translation>
    </message>
    <message>
        <source>Press R and drag to draw a room, or L to draw walls.
Then press F5 to play.</source>
        <translation>按 R 并拖动可绘制房间，按 L 可绘制墙。
然后按 F5 试玩。</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 秒</translation>
    </message>
    <message>
        <source>first, %1</source>
        <translation>最先，%1</translation>
    </message>
    <message>
        <source>later, %1</source>
        <translation>较晚，%1</translation>
    </message>
    <message>
        <source>%1 of %2 walls tested</source>
        <translation>已检测 %1 面墙，共 %2 面</translation>
    </message>
    <message>
        <source>Walls in each cell of size %1</source>
        <translation>每个单元格的墙数（大小 %1）</translation>
    </message>
    <message>
        <source>%1 has left · Home sends it back</source>
        <translation>%1 已出界 · Home：送回起点</translation>
    </message>
    <message>
        <source>Paused · P plays on · Comma and full stop step · Esc stops</source>
        <translation>已暂停 · P：继续 · 逗号和句号：单步 · Esc：停止</translation>
    </message>
    <message>
        <source>Playing a recording · P pauses · Esc stops</source>
        <translation>正在回放录像 · P：暂停 · Esc：停止</translation>
    </message>
    <message>
        <source>Playtest · Arrows or WASD move · P pauses · Esc stops</source>
        <translation>试玩 · 方向键或 WASD：移动 · P：暂停 · Esc：停止</translation>
    </message>
    <message>
        <source>Stuck: no room here</source>
        <translation>卡住：此处空间不足</translation>
    </message>
    <message>
        <source>Too many hits in one step</source>
        <translation>一步内碰撞次数过多</translation>
    </message>
    <message>
        <source>A level editor for 2D games.</source>
        <translation>2D 游戏关卡编辑器。</translation>
    </message>
    <message>
        <source>%1 x</source>
        <translation>%1 x</translation>
    </message>
    <message>
        <source>%1 y</source>
        <translation>%1 y</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>设置：%1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>球 %1</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>圆弧</translation>
    </message>
    <message>
        <source>Click: a point on the arc · Type its radius · Backspace: take back · Esc: cancel</source>
        <translation>单击：弧上一点 · 可输入半径 · Backspace：撤回 · Esc：取消</translation>
    </message>
    <message>
        <source>Click: the arc&apos;s other end · Type 128 or 128&lt;45 · Shift: 15° · Ctrl: no snap</source>
        <translation>单击：圆弧的另一端 · 输入 128 或 128&lt;45 · Shift：15° · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click both ends of an arc, then a point on it · Ctrl: no snap</source>
        <translation>单击圆弧的两端，再单击弧上一点 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>半径 %1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Release: throw; a longer drag is faster · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：抛出，拖得越远越快 · Shift：15° · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag: place a ball and aim it · In a playtest it is thrown at once, and not saved</source>
        <translation>拖动：放置球并瞄准 · 试玩时会立即抛出，且不会保存</translation>
    </message>
    <message>
        <source>Add a Ball</source>
        <translation>添加球</translation>
    </message>
    <message>
        <source>Aim a Ball</source>
        <translation>调整球的方向</translation>
    </message>
    <message>
        <source>Release: set the velocity · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：设定速度 · Shift：15° · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Change a Radius</source>
        <translation>更改半径</translation>
    </message>
    <message>
        <source>Release: set the radius · Ctrl: fractions too · Esc: cancel</source>
        <translation>松开：设定半径 · Ctrl：允许小数 · Esc：取消</translation>
    </message>
    <message>
        <source>%1 units/s at %2°</source>
        <translation>%1 单位/秒，%2°</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 is not a measure</source>
        <translation>%1 不是有效的尺寸</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>绘制%1</translation>
    </message>
    <message>
        <source>%1 at %2°</source>
        <translation>%1，%2°</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>手绘</translation>
    </message>
    <message>
        <source>Drag: sketch walls; zoom in for finer ones · End at the start to close · Esc: cancel</source>
        <translation>拖动：手绘墙，放大可画得更细 · 回到起点即闭合 · Esc：取消</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Add a Marker</source>
        <translation>添加标记</translation>
    </message>
    <message>
        <source>Click: add a named point for the game · F2: name it · Ctrl: no snap</source>
        <translation>单击：添加供游戏使用的命名点 · F2：命名 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Player Start</source>
        <translation>玩家起点</translation>
    </message>
    <message>
        <source>Place the Player</source>
        <translation>放置玩家</translation>
    </message>
    <message>
        <source>Click: where the player starts · Ctrl: no snap</source>
        <translation>单击：设定玩家起点 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click or release: a corner · Type the radius, as 64 or 64&lt;45 · Shift: 15° · Esc: cancel</source>
        <translation>单击或松开：一个顶点 · 输入半径，如 64 或 64&lt;45 · Shift：15° · Esc：取消</translation>
    </message>
    <message>
        <source>Drag from the centre, or click the centre and a corner · Ctrl: no snap</source>
        <translation>从中心拖动，或单击中心和一个顶点 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆</translation>
    </message>
    <message>
        <source>Regular Polygon</source>
        <translation>正多边形</translation>
    </message>
    <message>
        <source>Fit Reference Image</source>
        <translation>对齐参考图</translation>
    </message>
    <message>
        <source>There is no image yet: choose one with Level › Reference Image</source>
        <translation>尚无图片：请通过“关卡 › 参考图”选择</translation>
    </message>
    <message>
        <source>Click the second point, then give their real distance · Esc: cancel</source>
        <translation>单击第二个点，再输入两点的实际距离 · Esc：取消</translation>
    </message>
    <message>
        <source>Click two points a known distance apart: set the scale · Drag: move the image</source>
        <translation>单击距离已知的两点：设定比例 · 拖动：移动图片</translation>
    </message>
    <message>
        <source>Move the Reference Image</source>
        <translation>移动参考图</translation>
    </message>
    <message>
        <source>Release: put the point you hold here · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：把抓住的点放在此处 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Scale the Reference Image</source>
        <translation>缩放参考图</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>房间</translation>
    </message>
    <message>
        <source>Click or release: opposite corner · Type 256x192 · Shift: square · Ctrl: no snap · Esc: cancel</source>
        <translation>单击或松开：对角 · 输入 256x192 · Shift：正方形 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Release: select what is in the box · Esc: cancel</source>
        <translation>松开：选择框内的对象 · Esc：取消</translation>
    </message>
    <message>
        <source>Detached: drag or nudge the selection, and its neighbours stay where they are</source>
        <translation>已分离：拖动或微移所选内容时，相邻的墙保持不动</translation>
    </message>
    <message>
        <source>Move by %1</source>
        <translation>移动 %1</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Release: rotate · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel</source>
        <translation>松开：旋转 · Shift：15° · Ctrl：允许小数角度 · Esc：取消</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Release: scale; drag across to mirror · Shift: keep proportions · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：缩放，拖过对边则镜像 · Shift：保持比例 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Release: drop; on a corner or wall it welds · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：放下，落在顶点或墙上则焊接 · Shift：15° · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Click: next corner · Type 128 or 128&lt;45 · Enter: end · Backspace: take back · Shift: 15° · Ctrl: no snap</source>
        <translation>单击：下一个顶点 · 输入 128 或 128&lt;45 · Enter：结束 · Backspace：撤回 · Shift：15° · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click: start a chain of walls · Drag: one wall · Ctrl: no snap</source>
        <translation>单击：开始绘制连续的墙 · 拖动：一面墙 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Segments: </source>
        <translation>段数：</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>段数</translation>
    </message>
    <message>
        <source>How many walls make up the shape (Page Up, Page Down)</source>
        <translation>形状由多少面墙组成（Page Up、Page Down）</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>试玩</translation>
    </message>
    <message>
        <source>The current step</source>
        <translation>当前步</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>第 %1 步</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>The cursor&apos;s position</source>
        <translation>光标位置</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放比例</translation>
    </message>
    <message>
        <source>The snap grid&apos;s size. [ and ] halve and double it.</source>
        <translation>吸附网格的大小。按 [ 减半，按 ] 加倍。</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>吸附 %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 已存在。</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>要替换它吗？</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>替换(&amp;R)</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that Carom can paste. %1</source>
        <translation>剪贴板中没有 Carom 可粘贴的内容。%1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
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
        <source>&amp;Undo %1</source>
        <translation>撤销(&amp;U) %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>重做(&amp;R) %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>剪切</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>原位粘贴(&amp;L)</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>创建副本(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Select Co&amp;nnected</source>
        <translation>选择相连的墙(&amp;N)</translation>
    </message>
    <message>
        <source>Edit in the Inspect&amp;or</source>
        <translation>在检查器中编辑(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;End, Stop or Deselect</source>
        <translation>结束、停止或取消选择(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>设置(&amp;S)…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近的文件</translation>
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
        <source>Open &amp;Recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>示例(&amp;X)</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>重新加载(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>导入(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export As…</source>
        <translation>导出为(&amp;E)…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>保存时导出(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation>以光标为中心缩放</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>滚轮或双指捏合</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Middle drag, or Space+drag</source>
        <translation>中键拖动，或空格+拖动</translation>
    </message>
    <message>
        <source>Add to or remove from the selection</source>
        <translation>加选或减选</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Shift+单击</translation>
    </message>
    <message>
        <source>Select all that is connected</source>
        <translation>选择所有相连的墙</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+单击</translation>
    </message>
    <message>
        <source>Split a wall</source>
        <translation>拆分墙</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>Exact length, or length and angle</source>
        <translation>精确长度，或长度和角度</translation>
    </message>
    <message>
        <source>Type 128 or 128&lt;45, then Enter</source>
        <translation>输入 128 或 128&lt;45，再按 Enter</translation>
    </message>
    <message>
        <source>End a chain</source>
        <translation>结束连续绘制</translation>
    </message>
    <message>
        <source>Enter, double click, right click or Esc</source>
        <translation>Enter、双击、右击或 Esc</translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation>撤回上一个点</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Backspace</translation>
    </message>
    <message>
        <source>Lock the angle to 15° steps</source>
        <translation>将角度锁定为 15° 的倍数</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>按住 Shift</translation>
    </message>
    <message>
        <source>Suspend snapping</source>
        <translation>暂停吸附</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>按住 Ctrl</translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation>移动玩家</translation>
    </message>
    <message>
        <source>Arrows or WASD</source>
        <translation>方向键或 WASD</translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation>快捷键与手势</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>画布上</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>关于 Carom</translation>
    </message>
    <message>
        <source>Carom %1

A level editor for 2D games, and the collision core that the game links too.

The German and Chinese texts are model-translated.</source>
        <translation>Carom %1

2D 游戏关卡编辑器，以及游戏本身也可链接的碰撞核心。

德文和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册（英文）(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>快捷键与手势(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>关于 Carom(&amp;A)</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>无法读取 %1：%2</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>图层(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Reference Image…</source>
        <translation>参考图(&amp;R)…</translation>
    </message>
    <message>
        <source>Remove the Reference &amp;Image</source>
        <translation>移除参考图(&amp;I)</translation>
    </message>
    <message>
        <source>Remove the Reference Image</source>
        <translation>移除参考图</translation>
    </message>
    <message>
        <source>Go to the &amp;Fullest Cell</source>
        <translation>转到最满的单元格(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Suggest a Cell Size</source>
        <translation>推荐单元格大小(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>问题(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Check After Each Edit</source>
        <translation>每次编辑后检查(&amp;C)</translation>
    </message>
    <message>
        <source>Meant to Be &amp;Open</source>
        <translation>有意不封闭(&amp;O)</translation>
    </message>
    <message>
        <source>Meant to Be Open</source>
        <translation>有意不封闭</translation>
    </message>
    <message>
        <source>Carom Manual</source>
        <translation>Carom 手册</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Carom recording</source>
        <translation>Carom 录像</translation>
    </message>
    <message>
        <source>Save the Recording</source>
        <translation>保存录像</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>无法保存 %1。</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln step(s) as %1.</source>
        <translation>
            <numerusform>已将 %Ln 步保存为 %1。</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a Recording</source>
        <translation>回放录像</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1 could not be played.</source>
        <translation>无法回放 %1。</translation>
    </message>
    <message>
        <source>This level still gives the recorded run.</source>
        <translation>此关卡的运行结果仍与录像一致。</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Playtest from the &amp;Cursor</source>
        <translation>从光标处试玩(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>暂停(&amp;A)</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>后退一步(&amp;B)</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>前进一步(&amp;F)</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>减速(&amp;W)</translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation>加速(&amp;T)</translation>
    </message>
    <message>
        <source>Pause on &amp;Hit</source>
        <translation>碰撞时暂停(&amp;H)</translation>
    </message>
    <message>
        <source>Push-&amp;out Mode</source>
        <translation>推离模式(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Ghost in the Other Mode</source>
        <translation>显示另一模式的幽灵(&amp;G)</translation>
    </message>
    <message>
        <source>Sen&amp;d Back to the Start</source>
        <translation>送回起点(&amp;D)</translation>
    </message>
    <message>
        <source>Save the &amp;Recording…</source>
        <translation>保存录像(&amp;R)…</translation>
    </message>
    <message>
        <source>P&amp;lay a Recording…</source>
        <translation>回放录像(&amp;L)…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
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
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Window colours</source>
        <translation>窗口配色(&amp;W)</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start. The German and Chinese texts are model-translated.</source>
        <translation>新语言将在下次启动时生效。德文和中文文本由语言模型翻译。</translation>
    </message>
    <message>
        <source>Right by</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Down by</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Degrees anticlockwise</source>
        <translation>逆时针角度</translation>
    </message>
    <message>
        <source>Width times</source>
        <translation>宽度倍数</translation>
    </message>
    <message>
        <source>Height times</source>
        <translation>高度倍数</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Cut a Doorway</source>
        <translation>开门洞</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>宽度</translation>
    </message>
    <message>
        <source>No selected wall is as long as %1.</source>
        <translation>所选的墙长度都不足 %1。</translation>
    </message>
    <message>
        <source>Dissolve Corners</source>
        <translation>融并顶点</translation>
    </message>
    <message>
        <source>A corner can be dissolved only where exactly two walls meet.</source>
        <translation>只有恰好两面墙相接的顶点才能融并。</translation>
    </message>
    <message>
        <source>&amp;Split in Half</source>
        <translation>对半拆分(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Cut a Doorway…</source>
        <translation>开门洞(&amp;C)…</translation>
    </message>
    <message>
        <source>D&amp;issolve Corners</source>
        <translation>融并顶点(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Detach</source>
        <translation>分离(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Flip Direction</source>
        <translation>反转方向(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Move By…</source>
        <translation>按数值移动(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Rotate By…</source>
        <translation>按数值旋转(&amp;R)…</translation>
    </message>
    <message>
        <source>Sca&amp;le By…</source>
        <translation>按数值缩放(&amp;L)…</translation>
    </message>
    <message>
        <source>Rotate 90° &amp;Anticlockwise</source>
        <translation>逆时针旋转 90°(&amp;A)</translation>
    </message>
    <message>
        <source>Rotate 90° Clock&amp;wise</source>
        <translation>顺时针旋转 90°(&amp;W)</translation>
    </message>
    <message>
        <source>Mirror &amp;Horizontally</source>
        <translation>水平镜像(&amp;H)</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>镜像</translation>
    </message>
    <message>
        <source>Mirror &amp;Vertically</source>
        <translation>垂直镜像(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>微移(&amp;N)</translation>
    </message>
    <message>
        <source>Snap Grid</source>
        <translation>吸附网格</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Snap to &amp;Corners and Walls</source>
        <translation>吸附到顶点和墙(&amp;C)</translation>
    </message>
    <message>
        <source>Snap to the &amp;Grid</source>
        <translation>吸附到网格(&amp;G)</translation>
    </message>
    <message>
        <source>New Walls &amp;Split Those They Meet</source>
        <translation>新墙拆分与其相交的墙(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Halve the Snap Grid</source>
        <translation>吸附网格减半(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Double the Snap Grid</source>
        <translation>吸附网格加倍(&amp;D)</translation>
    </message>
    <message>
        <source>Snap Grid Si&amp;ze…</source>
        <translation>吸附网格大小(&amp;Z)…</translation>
    </message>
    <message>
        <source>&amp;Fit the Selection or Level</source>
        <translation>适应所选内容或关卡(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>O&amp;ccupancy Overlay</source>
        <translation>占用情况叠加层(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Reach Overlay</source>
        <translation>可达区域叠加层(&amp;R)</translation>
    </message>
    <message>
        <source>Problem &amp;Marks</source>
        <translation>问题标示(&amp;M)</translation>
    </message>
    <message>
        <source>Snap &amp;Grid</source>
        <translation>吸附网格(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Light Canvas</source>
        <translation>浅色画布(&amp;L)</translation>
    </message>
    <message>
        <source>Follow the &amp;Player</source>
        <translation>跟随玩家(&amp;P)</translation>
    </message>
    <message>
        <source>Reset the &amp;Window&apos;s Layout</source>
        <translation>重置窗口布局(&amp;W)</translation>
    </message>
    <message>
        <source>Left by a Grid Step</source>
        <translation>左移一格</translation>
    </message>
    <message>
        <source>Left by One Unit</source>
        <translation>左移一个单位</translation>
    </message>
    <message>
        <source>Right by a Grid Step</source>
        <translation>右移一格</translation>
    </message>
    <message>
        <source>Right by One Unit</source>
        <translation>右移一个单位</translation>
    </message>
    <message>
        <source>Up by a Grid Step</source>
        <translation>上移一格</translation>
    </message>
    <message>
        <source>Up by One Unit</source>
        <translation>上移一个单位</translation>
    </message>
    <message>
        <source>Down by a Grid Step</source>
        <translation>下移一格</translation>
    </message>
    <message>
        <source>Down by One Unit</source>
        <translation>下移一个单位</translation>
    </message>
    <message>
        <source>These walls still give the recorded run. Its player and balls are not the level&apos;s.</source>
        <translation>这些墙仍能得到录像中的过程，但录像中的玩家和球与关卡中的不同。</translation>
    </message>
    <message>
        <source>Walls %1 and %2 cannot become one, as they differ in “%3”. Make them alike first.</source>
        <translation>墙 %1 和墙 %2 的“%3”不同，无法合并为一面。请先让它们一致。</translation>
    </message>
    <message>
        <source>These walls are joined, and cannot all have that value. Select fewer of them.</source>
        <translation>这些墙彼此相连，无法全部取这个值。请少选一些。</translation>
    </message>
    <message>
        <source>The levels to open or import.</source>
        <translation>要打开或导入的关卡。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>正在复制…</translation>
    </message>
    <message>
        <source>The selection could not be copied.</source>
        <translation>无法复制所选内容。</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>正在读取剪贴板…</translation>
    </message>
    <message>
        <source>Searc&amp;h the Commands…</source>
        <translation>搜索命令(&amp;H)…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Remove Layer and Its Contents</source>
        <translation>移除图层及其内容</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>上移图层</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>下移图层</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Layer Colour…</source>
        <translation>图层颜色…</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Select the Layer&apos;s Contents</source>
        <translation>选择图层中的内容</translation>
    </message>
    <message>
        <source>Move the Selection to the Layer</source>
        <translation>将所选内容移到此图层</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>下一个问题</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>修复</translation>
    </message>
    <message>
        <source>Fix All of This Kind</source>
        <translation>修复所有同类问题</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Dismiss All of This Kind</source>
        <translation>忽略所有同类问题</translation>
    </message>
    <message>
        <source>Restore Dismissed Problems</source>
        <translation>恢复已忽略的问题</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>打开时的状态</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>解析</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>碰撞网格</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>已打开的关卡</translation>
    </message>
    <message>
        <source>Close the level</source>
        <translation>关闭关卡</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>下一个关卡(&amp;N)</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level</source>
        <translation>上一个关卡(&amp;V)</translation>
    </message>
    <message>
        <source>A level has only one player.</source>
        <translation>一个关卡只能有一个玩家。</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>全部保存</translation>
    </message>
    <message numerus="yes">
        <source>The level has %Ln wall(s) fewer.</source>
        <translation>
            <numerusform>关卡少了 %Ln 面墙。</numerusform>
        </translation>
    </message>
    <message>
        <source>Playtest · P pauses · Esc stops</source>
        <translation>试玩 · P：暂停 · Esc：停止</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>已通关</translation>
    </message>
    <message>
        <source>No room: the mover waits</source>
        <translation>没有空间：运动体在等待</translation>
    </message>
    <message>
        <source>flipper</source>
        <translation>弹板</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>升降台</translation>
    </message>
    <message>
        <source>spinner</source>
        <translation>旋转体</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Side View</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>桌面</translation>
    </message>
    <message>
        <source>Keys in the playtest</source>
        <translation>试玩中的按键</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>%1 的按键</translation>
    </message>
    <message>
        <source>Choose a Key</source>
        <translation>选择按键</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>自定义</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mover(s)</source>
        <translation>
            <numerusform>%Ln 个运动体</numerusform>
        </translation>
    </message>
    <message>
        <source>Shows the mover on its way, without playing. It changes nothing in the level.</source>
        <translation>无需试玩即可显示运动体在途中的位置，不会改变关卡。</translation>
    </message>
    <message>
        <source>Enemy %1</source>
        <translation>敌人 %1</translation>
    </message>
    <message>
        <source>Slides by %1</source>
        <translation>平移 %1</translation>
    </message>
    <message>
        <source>Move the Far Position</source>
        <translation>移动终点位置</translation>
    </message>
    <message>
        <source>Release: slide to here · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：平移到此处 · Shift：15° · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Move the Pivot</source>
        <translation>移动转轴</translation>
    </message>
    <message>
        <source>Release: turn about here · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：绕此处旋转 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Change the Turn</source>
        <translation>更改转角</translation>
    </message>
    <message>
        <source>Release: turn this far · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel</source>
        <translation>松开：转到此角度 · Shift：15° · Ctrl：允许小数角度 · Esc：取消</translation>
    </message>
    <message>
        <source>Release: shoot; a longer drag is faster · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：击球，拖得越远越快 · Shift：15° · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>P&amp;hysics</source>
        <translation>物理(&amp;H)</translation>
    </message>
    <message>
        <source>Make a Lift</source>
        <translation>设为升降台</translation>
    </message>
    <message>
        <source>Make a Flipper</source>
        <translation>设为弹板</translation>
    </message>
    <message>
        <source>Make a Spinner</source>
        <translation>设为旋转体</translation>
    </message>
    <message>
        <source>Make Still</source>
        <translation>设为静止</translation>
    </message>
    <message>
        <source>&amp;Jump Arc at the Cursor</source>
        <translation>光标处的跳跃弧线(&amp;J)</translation>
    </message>
    <message>
        <source>Finished in %1 s</source>
        <translation>通关用时 %1 秒</translation>
    </message>
    <message>
        <source>door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation>给予“%1”</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>传送器</translation>
    </message>
    <message>
        <source>Restart Zone</source>
        <translation>重生区域</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>bumper</source>
        <translation>弹射器</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>栅栏</translation>
    </message>
    <message>
        <source>key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>开关</translation>
    </message>
    <message>
        <source>pick-up</source>
        <translation>道具</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>菱形</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>拉杆</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>怪物</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>宝石</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>心形</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星形</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>旗帜</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>人物</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <comment>a key&apos;s type and its colour</comment>
        <translation>%2%1</translation>
    </message>
    <message>
        <source>first</source>
        <translation>第一项</translation>
    </message>
    <message>
        <source>second</source>
        <translation>第二项</translation>
    </message>
    <message numerus="yes">
        <source>%Ln door(s)</source>
        <translation>
            <numerusform>%Ln 扇门</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a key</source>
        <translation>选择钥匙</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视线</translation>
    </message>
    <message>
        <source>Choose what passes</source>
        <translation>选择可通过的对象</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>目的地</translation>
    </message>
    <message>
        <source>Entered “%1”</source>
        <translation>进入“%1”</translation>
    </message>
    <message>
        <source>Left “%1”</source>
        <translation>离开“%1”</translation>
    </message>
    <message>
        <source>Teleported by “%1”</source>
        <translation>被“%1”传送</translation>
    </message>
    <message>
        <source>Took “%1”</source>
        <translation>取得“%1”</translation>
    </message>
    <message>
        <source>Caught by “%1”</source>
        <translation>被“%1”抓到</translation>
    </message>
    <message>
        <source>Finished at “%1”</source>
        <translation>在“%1”通关</translation>
    </message>
    <message>
        <source>Door, %1 wide</source>
        <translation>门，宽 %1</translation>
    </message>
    <message>
        <source>Turn a Marker</source>
        <translation>转动标记</translation>
    </message>
    <message>
        <source>Release: turn it · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel</source>
        <translation>松开：转动 · Shift：15° · Ctrl：小于一度 · Esc：取消</translation>
    </message>
    <message>
        <source>Aim a Teleporter</source>
        <translation>设置传送目的地</translation>
    </message>
    <message>
        <source>Release: where the teleporter leads · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：传送目的地 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Reshape a Zone</source>
        <translation>调整区域形状</translation>
    </message>
    <message>
        <source>Release: move the point; on its neighbour, remove it · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：移动该点，放到相邻点上则删除 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>放置：%1</translation>
    </message>
    <message>
        <source>Click: place one · Drag: turn it · Ctrl: no snap</source>
        <translation>单击：放置 · 拖动：设置朝向 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click: place one · Ctrl: no snap</source>
        <translation>单击：放置 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click: place it, and lock the selected door with it</source>
        <translation>单击：放置，并用它锁住所选的门</translation>
    </message>
    <message>
        <source>Click: place one · Select a door first, to lock that with it</source>
        <translation>单击：放置 · 先选中一扇门即可用它上锁</translation>
    </message>
    <message>
        <source>Sliding Door</source>
        <translation>滑动门</translation>
    </message>
    <message>
        <source>Swinging Door</source>
        <translation>平开门</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Click: where the teleporter leads · Ctrl: no snap · Esc: cancel</source>
        <translation>单击：传送目的地 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Click: the next point · Enter, or the first point: close the zone · Esc: cancel</source>
        <translation>单击：下一个点 · Enter 或单击起点：闭合区域 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag: a rectangular zone · Click point by point: any polygon · Ctrl: no snap</source>
        <translation>拖动：矩形区域 · 逐点单击：任意多边形 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>teleporter</source>
        <translation>传送器</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>重生</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>Can the player get out, and can it finish? Click for the problems.</source>
        <translation>玩家能否走出关卡，能否通关？单击查看问题。</translation>
    </message>
    <message>
        <source>Select the Sa&amp;me</source>
        <translation>选择同类(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Find Things…</source>
        <translation>查找对象(&amp;F)…</translation>
    </message>
    <message>
        <source>Take Types from a Level</source>
        <translation>从关卡获取类型</translation>
    </message>
    <message>
        <source>Reading the types…</source>
        <translation>正在读取类型…</translation>
    </message>
    <message>
        <source>The types could not be taken.</source>
        <translation>无法获取类型。</translation>
    </message>
    <message>
        <source>Take Types</source>
        <translation>获取类型</translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s) taken.</source>
        <translation>
            <numerusform>已获取 %Ln 个类型。</numerusform>
        </translation>
    </message>
    <message>
        <source>The Type&apos;s Image</source>
        <translation>类型的图片</translation>
    </message>
    <message>
        <source>Edit the Types</source>
        <translation>编辑类型</translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation>添加类型</translation>
    </message>
    <message>
        <source>Remove the Type</source>
        <translation>删除类型</translation>
    </message>
    <message>
        <source>Give the Type an Image…</source>
        <translation>为类型指定图片…</translation>
    </message>
    <message>
        <source>Take Types from a Level…</source>
        <translation>从关卡获取类型…</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>演示</translation>
    </message>
    <message>
        <source>Show Me the Solution</source>
        <translation>演示通关方法</translation>
    </message>
    <message>
        <source>&amp;Types</source>
        <translation>类型(&amp;T)</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Make a Fence</source>
        <translation>设为栅栏</translation>
    </message>
    <message>
        <source>Make a Window</source>
        <translation>设为窗户</translation>
    </message>
    <message>
        <source>Make a Sliding Door</source>
        <translation>设为滑动门</translation>
    </message>
    <message>
        <source>Make a Swinging Door</source>
        <translation>设为平开门</translation>
    </message>
    <message>
        <source>All Lin&amp;ks</source>
        <translation>所有关联线(&amp;K)</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>灯</translation>
    </message>
    <message>
        <source>&amp;Place the Next Type</source>
        <translation>放置下一种类型(&amp;P)</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>录制时</translation>
    </message>
    <message>
        <source>Inside a group</source>
        <translation>在组内</translation>
    </message>
    <message numerus="yes">
        <source>Inside “%1”: %Ln copy(s) will follow</source>
        <translation>
            <numerusform>在“%1”内：%Ln 个副本将随之改变</numerusform>
        </translation>
    </message>
    <message>
        <source>prefab</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>A prefab needs a name.</source>
        <translation>预制件需要一个名称。</translation>
    </message>
    <message>
        <source>There is a prefab called “%1” already.</source>
        <translation>已有名为“%1”的预制件。</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>更多设置</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>所选内容</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>左边缘</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>上边缘</translation>
    </message>
    <message>
        <source>Selection&apos;s width</source>
        <translation>所选内容的宽度</translation>
    </message>
    <message>
        <source>Selection&apos;s height</source>
        <translation>所选内容的高度</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>圆心</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Segments of the curve</source>
        <translation>曲线的段数</translation>
    </message>
    <message numerus="yes">
        <source>%Ln linked copy(s)</source>
        <translation>
            <numerusform>%Ln 个链接副本</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln 个组</numerusform>
        </translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>Rename a Prefab</source>
        <translation>重命名预制件</translation>
    </message>
    <message>
        <source>Select at least two shapes that are not joined.</source>
        <translation>请至少选择两个互不相连的形状。</translation>
    </message>
    <message>
        <source>Select at least three shapes that are not joined.</source>
        <translation>请至少选择三个互不相连的形状。</translation>
    </message>
    <message>
        <source>Select at least two closed shapes.</source>
        <translation>请至少选择两个封闭形状。</translation>
    </message>
    <message>
        <source>Nothing would be left of these shapes.</source>
        <translation>这些形状将不会剩下任何部分。</translation>
    </message>
    <message>
        <source>Select a closed outline. Ctrl+L selects all that is connected.</source>
        <translation>请选择一个封闭的轮廓。Ctrl+L 可选择所有相连的部分。</translation>
    </message>
    <message>
        <source>Select some walls that stand still.</source>
        <translation>请选择一些静止的墙。</translation>
    </message>
    <message>
        <source>Select corners where exactly two walls meet, or the walls on both sides of them.</source>
        <translation>请选择恰好有两面墙相接的角，或其两侧的墙。</translation>
    </message>
    <message>
        <source>%1 does not fit. These walls have room for %2 at most.</source>
        <translation>%1 放不下。这些墙最多只能容纳 %2。</translation>
    </message>
    <message>
        <source>Click: next point · Type 128 or 128&lt;45 · Enter or double click: end · Shift: 15° · Ctrl: no snap</source>
        <translation>单击：下一个点 · 输入 128 或 128&lt;45 · Enter 或双击：结束 · Shift：15° · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Drag from room to room, or click point by point: a corridor · Page Up, Page Down: width</source>
        <translation>从一个房间拖到另一个房间，或逐点单击：走廊 · Page Up、Page Down：宽度</translation>
    </message>
    <message>
        <source>Drag, or click point by point: a thick wall · Page Up, Page Down: width</source>
        <translation>拖动或逐点单击：厚墙 · Page Up、Page Down：宽度</translation>
    </message>
    <message>
        <source>The shape adds nothing to what is there.</source>
        <translation>该形状没有为现有内容增加任何部分。</translation>
    </message>
    <message>
        <source>Click a wall: a doorway, through both faces of a thick one · Page Up, Page Down: width</source>
        <translation>单击一面墙：门洞，厚墙会两面打通 · Page Up、Page Down：宽度</translation>
    </message>
    <message>
        <source>Doorway, %1 wide</source>
        <translation>门洞，宽 %1</translation>
    </message>
    <message>
        <source>A doorway needs a wall.</source>
        <translation>门洞需要一面墙。</translation>
    </message>
    <message>
        <source>There is nothing under the shape to cut.</source>
        <translation>该形状下没有可切除的内容。</translation>
    </message>
    <message>
        <source>Reshape a Curve</source>
        <translation>调整曲线</translation>
    </message>
    <message>
        <source>Release: set the point · Shift: a handle without its twin · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：确定该点 · Shift：只动一侧控制柄 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag, or click two points: the live mirror&apos;s axis · Shift: 15° · Ctrl: no snap</source>
        <translation>拖动或单击两个点：实时镜像的轴 · Shift：15° · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click: a corner · Drag: a smooth point · Enter, or the first point: end · Backspace: take back</source>
        <translation>单击：角点 · 拖动：平滑点 · Enter 或第一个点：结束 · Backspace：撤回</translation>
    </message>
    <message>
        <source>Click: start a curve · Drag: start it in a direction · Ctrl: no snap</source>
        <translation>单击：开始一条曲线 · 拖动：沿某方向开始 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click: place a linked copy · R: turn it · H: mirror it · Ctrl: no snap · Esc: stop</source>
        <translation>单击：放置链接副本 · R：旋转 · H：镜像 · Ctrl：不吸附 · Esc：停止</translation>
    </message>
    <message>
        <source>Choose a prefab in the Prefabs panel.</source>
        <translation>请在“预制件”面板中选择一个预制件。</translation>
    </message>
    <message>
        <source>Place a Prefab</source>
        <translation>放置预制件</translation>
    </message>
    <message>
        <source>Drag, or click two corners: a rectangular room · Shift+U: unite or cut · Ctrl: no snap</source>
        <translation>拖动或单击两个角：矩形房间 · Shift+U：合并或切除 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Drag: the point that the selection turns and stretches about · Double click: back to the middle</source>
        <translation>拖动：所选内容旋转和拉伸所绕的点 · 双击：回到中心</translation>
    </message>
    <message>
        <source>Inside a group: what you draw joins it · Esc, or a click outside: leave</source>
        <translation>在组内：所绘内容会加入该组 · Esc 或在外部单击：退出</translation>
    </message>
    <message>
        <source>Click: select a thing or a room · Drag: move, or box select · Shift: add · Ctrl+L: all connected · Double click: split, or enter a group</source>
        <translation>单击：选择对象或房间 · 拖动：移动或框选 · Shift：添加 · Ctrl+L：所有相连部分 · 双击：拆分或进入组</translation>
    </message>
    <message>
        <source>Thick Wall</source>
        <translation>厚墙</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>走廊</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>钢笔</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>门洞</translation>
    </message>
    <message>
        <source>Place the Chosen Prefab</source>
        <translation>放置所选预制件</translation>
    </message>
    <message>
        <source>Draw the Mirror&apos;s Axis</source>
        <translation>绘制镜像轴</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列数</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行数</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>间距</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>度数</translation>
    </message>
    <message>
        <source>Align the Left Edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Align in a Column</source>
        <translation>排成一列</translation>
    </message>
    <message>
        <source>Align the Right Edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Align the Top Edges</source>
        <translation>顶对齐</translation>
    </message>
    <message>
        <source>Align in a Row</source>
        <translation>排成一行</translation>
    </message>
    <message>
        <source>Align the Bottom Edges</source>
        <translation>底对齐</translation>
    </message>
    <message>
        <source>Distribute from Left to Right</source>
        <translation>从左到右均匀分布</translation>
    </message>
    <message>
        <source>Distribute from Top to Bottom</source>
        <translation>从上到下均匀分布</translation>
    </message>
    <message>
        <source>Repeat in a Grid…</source>
        <translation>矩形阵列…</translation>
    </message>
    <message>
        <source>Repeat Along a Line…</source>
        <translation>沿直线重复…</translation>
    </message>
    <message>
        <source>Repeat Round a Point…</source>
        <translation>绕一点重复…</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>对齐与分布</translation>
    </message>
    <message>
        <source>Export a Map…</source>
        <translation>导出地图…</translation>
    </message>
    <message>
        <source>Make a Prefab</source>
        <translation>制作预制件</translation>
    </message>
    <message>
        <source>The folder has a prefab called “%1” already.</source>
        <translation>文件夹中已有名为“%1”的预制件。</translation>
    </message>
    <message>
        <source>Levels that use it keep their own copies.</source>
        <translation>使用它的关卡会保留各自的副本。</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>替换</translation>
    </message>
    <message>
        <source>Kept as %1.</source>
        <translation>已保存为 %1。</translation>
    </message>
    <message>
        <source>The Folder of Prefabs</source>
        <translation>预制件文件夹</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>取消编组</translation>
    </message>
    <message>
        <source>Edit Inside</source>
        <translation>进入编辑</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>取消链接</translation>
    </message>
    <message>
        <source>Keep the Prefab in the Folder</source>
        <translation>将预制件保存到文件夹</translation>
    </message>
    <message>
        <source>Choose the Folder of Prefabs…</source>
        <translation>选择预制件文件夹…</translation>
    </message>
    <message>
        <source>Select a room with its contents</source>
        <translation>选择房间及其内容</translation>
    </message>
    <message>
        <source>Click its floor</source>
        <translation>单击其地面</translation>
    </message>
    <message>
        <source>Select one wall of a curve</source>
        <translation>选择曲线中的一面墙</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Ctrl+单击</translation>
    </message>
    <message>
        <source>Edit inside a group</source>
        <translation>在组内编辑</translation>
    </message>
    <message>
        <source>Export a Map</source>
        <translation>导出地图</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>透明</translation>
    </message>
    <message>
        <source>Pixels a unit</source>
        <translation>每单位像素数</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Type a number above 0, or nothing.</source>
        <translation>请输入大于 0 的数，或留空。</translation>
    </message>
    <message>
        <source>That is longer than the limit of %1 pixels.</source>
        <translation>这超过了 %1 像素的上限。</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 像素</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>These shapes are as that would leave them.</source>
        <translation>这些形状已经是操作后的样子。</translation>
    </message>
    <message>
        <source>Unite</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>减去</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>相交</translation>
    </message>
    <message>
        <source>Round Corners…</source>
        <translation>圆角…</translation>
    </message>
    <message>
        <source>Bevel Corners…</source>
        <translation>倒角…</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Thicken…</source>
        <translation>加厚…</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>厚度</translation>
    </message>
    <message>
        <source>Offset the Outline…</source>
        <translation>偏移轮廓…</translation>
    </message>
    <message>
        <source>Outwards by</source>
        <translation>向外偏移</translation>
    </message>
    <message>
        <source>Width: </source>
        <translation>宽度：</translation>
    </message>
    <message>
        <source>In units (Page Up, Page Down)</source>
        <translation>以单位计（Page Up、Page Down）</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>重叠</translation>
    </message>
    <message>
        <source>Cut Away</source>
        <translation>切除</translation>
    </message>
    <message>
        <source>The Next of These</source>
        <translation>切换到下一项</translation>
    </message>
    <message>
        <source>&amp;More Segments or Width</source>
        <translation>增加段数或宽度(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Fewer Segments or Less Width</source>
        <translation>减少段数或宽度(&amp;F)</translation>
    </message>
    <message>
        <source>New Rooms</source>
        <translation>新房间</translation>
    </message>
    <message>
        <source>Live Mirror</source>
        <translation>实时镜像</translation>
    </message>
    <message>
        <source>Each Shape About Its Own Centre</source>
        <translation>各形状绕自身中心变换</translation>
    </message>
    <message>
        <source>Put the Pivot at the Cursor</source>
        <translation>将转轴放到光标处</translation>
    </message>
    <message>
        <source>Clean View</source>
        <translation>简洁视图</translation>
    </message>
    <message>
        <source>“%1” is neither a colour, such as #a0522d, nor the whole path of an image.</source>
        <translation>“%1”既不是颜色（如 #a0522d），也不是图像的完整路径。</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln 个点</numerusform>
        </translation>
    </message>
    <message>
        <source>Reshape a Patrol</source>
        <translation>调整巡逻路线</translation>
    </message>
    <message>
        <source>%1 units · %2 s</source>
        <translation>%1 单位 · %2 秒</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 单位</translation>
    </message>
    <message>
        <source>The start is in wall %1</source>
        <translation>起点在墙 %1 内</translation>
    </message>
    <message>
        <source>The goal is in wall %1</source>
        <translation>终点在墙 %1 内</translation>
    </message>
    <message>
        <source>Too far to measure</source>
        <translation>太远，无法测量</translation>
    </message>
    <message>
        <source>No way for a radius of %1</source>
        <translation>半径为 %1 时无路可走</translation>
    </message>
    <message>
        <source>Click: where the walk ends · Esc: cancel</source>
        <translation>单击：路程的终点 · Esc：取消</translation>
    </message>
    <message>
        <source>Click or drag: measure the selected enemy&apos;s walk, with the doors shut</source>
        <translation>单击或拖动：测量所选敌人的路程（门视为关闭）</translation>
    </message>
    <message>
        <source>Click or drag: measure the player&apos;s walk, with the doors open · Select an enemy first to measure its walk</source>
        <translation>单击或拖动：测量玩家的路程（门视为打开） · 先选中敌人可测量它的路程</translation>
    </message>
    <message>
        <source>Click: the next point · Enter, or the enemy: close the patrol · Esc: cancel</source>
        <translation>单击：下一个点 · Enter 或单击敌人：闭合巡逻路线 · Esc：取消</translation>
    </message>
    <message>
        <source>Click: the first point of this enemy&apos;s patrol · Click another enemy: choose it</source>
        <translation>单击：此敌人巡逻路线的第一个点 · 单击另一个敌人：选择它</translation>
    </message>
    <message>
        <source>Click an enemy, and then the points of its patrol</source>
        <translation>先单击一个敌人，再单击其巡逻路线的各点</translation>
    </message>
    <message>
        <source>Click an enemy first.</source>
        <translation>请先单击一个敌人。</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>Measure the Walk</source>
        <translation>测量路程</translation>
    </message>
    <message>
        <source>Image for the Walls</source>
        <translation>墙的图像</translation>
    </message>
    <message>
        <source>Give the &amp;Walls an Image…</source>
        <translation>为墙指定图像(&amp;W)…</translation>
    </message>
    <message>
        <source>A platformer is seen from the side, so it has no first-person view.</source>
        <translation>平台游戏是从侧面看的，因此没有第一人称视图。</translation>
    </message>
    <message>
        <source>Playtest &amp;in First Person</source>
        <translation>以第一人称试玩(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Sight Overlay</source>
        <translation>视野叠加层(&amp;S)</translation>
    </message>
    <message>
        <source>First Person &amp;Beside the Plan</source>
        <translation>在平面图旁显示第一人称(&amp;B)</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>The Game Has More Ways</source>
        <translation>游戏中还有其他通路</translation>
    </message>
    <message>
        <source>Export a Web Page…</source>
        <translation>导出网页…</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>击球次数：%1</translation>
    </message>
    <message>
        <source>A door needs a wall, a doorway or a corridor.</source>
        <translation>门需要放在墙、门洞或走廊上。</translation>
    </message>
    <message>
        <source>Click a wall, a doorway or a corridor: a door that swings open, towards the side of the click</source>
        <translation>单击墙、门洞或走廊：朝单击一侧转开的门</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>新建游戏</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>场地</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Find the keys, and get out past the guards. F5 plays from above, F6 in first person, and F7 shows a way.</source>
        <translation>找到钥匙，避开守卫逃出去。F5 俯视试玩，F6 第一人称试玩，F7 演示路线。</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>弹球台</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>平台跳跃</translation>
    </message>
    <message>
        <source>Fetch the key, and get to the exit. Press F5: the arrows run, and Space jumps.</source>
        <translation>取得钥匙并到达出口。按 F5：方向键奔跑，空格键跳跃。</translation>
    </message>
    <message>
        <source>Mini-golf</source>
        <translation>迷你高尔夫</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>台球</translation>
    </message>
    <message>
        <source>Find the Softlock</source>
        <translation>找出卡关点</translation>
    </message>
    <message>
        <source>Earliest Hit</source>
        <translation>最早碰撞</translation>
    </message>
    <message>
        <source>Press F5. The nearer wall wins, though the other one comes first in the level.</source>
        <translation>按 F5。较近的墙先被撞到，尽管另一面墙在关卡中排在前面。</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>迷宫</translation>
    </message>
    <message>
        <source>Shift+G shades where the player can go. Delete an outer wall, and see the way out.</source>
        <translation>Shift+G 显示玩家可到达的区域。删除一面外墙，即可看到出去的路线。</translation>
    </message>
    <message>
        <source>Mini-golf or Billiards</source>
        <translation>迷你高尔夫或台球</translation>
    </message>
    <message>
        <source>F5 starts again</source>
        <translation>按 F5 重新开始</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %Ln shot(s)</source>
        <translation>
            <numerusform>用 %Ln 杆完成</numerusform>
        </translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>被抓住了</translation>
    </message>
    <message>
        <source>Drag from a resting ball the way that it should go</source>
        <translation>从静止的球向出球方向拖动</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>For a new lock, place a key while the door is selected</source>
        <translation>要新建一把锁，请在选中门时放置钥匙</translation>
    </message>
    <message>
        <source>Click: a hole that keeps a ball, and finishes the level · Ctrl: no snap</source>
        <translation>单击：留住球并完成关卡的球洞 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>球洞</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>球袋</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>弹射器</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>球洞</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>球袋</translation>
    </message>
    <message>
        <source>Walls and Rooms</source>
        <translation>墙和房间</translation>
    </message>
    <message>
        <source>Doors and Zones</source>
        <translation>门和区域</translation>
    </message>
    <message>
        <source>Bodies and Markers</source>
        <translation>物体和标记</translation>
    </message>
    <message>
        <source>Press L to draw walls, G to see the collision grid, and F5 to play. The wall that will be hit first turns green.</source>
        <translation>按 L 画墙，按 G 查看碰撞网格，按 F5 试玩。最先被撞到的墙会变绿。</translation>
    </message>
    <message>
        <source>Pot the ten yellow balls. Press F5, and drag from the white one the way that it should go.</source>
        <translation>把十个黄球打进袋。按 F5，从白球向出球方向拖动。</translation>
    </message>
    <message>
        <source>One wrong move makes this level impossible, and Carom has marked the place. Play with F5 to find out why, or press F8 and then F7 to watch.</source>
        <translation>走错一步，此关卡就无法通关，Carom 已标出位置。按 F5 试玩找出原因，或先按 F8 再按 F7 观看演示。</translation>
    </message>
    <message>
        <source>Walled off</source>
        <translation>被墙封闭</translation>
    </message>
    <message>
        <source>The goal is in a zone that moves the player</source>
        <translation>终点在会移动玩家的区域内</translation>
    </message>
    <message>
        <source>Playtest Without &amp;Enemies</source>
        <translation>试玩时不含敌人(&amp;E)</translation>
    </message>
    <message>
        <source>Press 1 and drag to paint the ground, and U to place the player.
Then press F5 to play.</source>
        <translation>按 1 并拖动以绘制地面，按 U 放置玩家。
然后按 F5 试玩。</translation>
    </message>
    <message>
        <source>blind jump</source>
        <translation>盲跳</translation>
    </message>
    <message>
        <source>%1 · Par: %2</source>
        <translation>%1 · 标准杆：%2</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>↑ ↓: climb</source>
        <translation>↑ ↓：攀爬</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Shots: %1 · Par: %2</source>
        <translation>击球次数：%1 · 标准杆：%2</translation>
    </message>
    <message>
        <source>%1 s to spare</source>
        <translation>富余 %1 秒</translation>
    </message>
    <message>
        <source>secret door</source>
        <translation>暗门</translation>
    </message>
    <message>
        <source>Walls with rules</source>
        <translation>带规则的墙</translation>
    </message>
    <message>
        <source>wait %1 s</source>
        <translation>等待 %1 秒</translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation>%1（持续 %2 秒）</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>什么也不做</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>a rule: when, and what then</comment>
        <translation>%1，%2。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1且%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>this</source>
        <translation>此物</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>（缺失）</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1至少为 %2</translation>
    </message>
    <message>
        <source>%1 is below %2</source>
        <translation>%1小于 %2</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>开始时</translation>
    </message>
    <message>
        <source>The first time that %1</source>
        <translation>第一次%1时</translation>
    </message>
    <message>
        <source>As soon as %1</source>
        <translation>一旦%1</translation>
    </message>
    <message>
        <source>%1 touches this</source>
        <translation>%1碰到此物</translation>
    </message>
    <message>
        <source>%1 leaves this</source>
        <translation>%1离开此物</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>当%1时</translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation>从%2中减去 %1</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>给%2加 %1</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>把%1设为 %2</translation>
    </message>
    <message>
        <source>open %1</source>
        <translation>打开%1</translation>
    </message>
    <message>
        <source>close %1</source>
        <translation>关闭%1</translation>
    </message>
    <message>
        <source>open or close %1</source>
        <translation>打开或关闭%1</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>隐藏%1</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>显示%1</translation>
    </message>
    <message>
        <source>heal the player by %1</source>
        <translation>为玩家恢复 %1 点生命</translation>
    </message>
    <message>
        <source>hurt the player by %1</source>
        <translation>对玩家造成 %1 点伤害</translation>
    </message>
    <message>
        <source>make %1 the checkpoint</source>
        <translation>把%1设为检查点</translation>
    </message>
    <message>
        <source>launch it at %1 units/s</source>
        <translation>以每秒 %1 单位将其弹出</translation>
    </message>
    <message>
        <source>send it to (%1)</source>
        <translation>将其送到 (%1)</translation>
    </message>
    <message>
        <source>send it back</source>
        <translation>将其送回</translation>
    </message>
    <message>
        <source>wake %1</source>
        <translation>唤醒%1</translation>
    </message>
    <message>
        <source>win the level</source>
        <translation>赢得关卡</translation>
    </message>
    <message>
        <source>lose the level</source>
        <translation>输掉关卡</translation>
    </message>
    <message>
        <source>take it out of play</source>
        <translation>将其移出游戏</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>a ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>the cue ball</source>
        <translation>主球</translation>
    </message>
    <message>
        <source>an object ball</source>
        <translation>目标球</translation>
    </message>
    <message>
        <source>score</source>
        <translation>得分</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>奔跑速度</translation>
    </message>
    <message>
        <source>Tiles a second.</source>
        <translation>每秒图块数。</translation>
    </message>
    <message>
        <source>To full speed</source>
        <translation>加速时间</translation>
    </message>
    <message>
        <source>Seconds, from standing.</source>
        <translation>从静止起算的秒数。</translation>
    </message>
    <message>
        <source>To a stop</source>
        <translation>停下时间</translation>
    </message>
    <message>
        <source>Seconds, from full speed.</source>
        <translation>从全速起算的秒数。</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>空中加速</translation>
    </message>
    <message>
        <source>Seconds to full speed in the air.</source>
        <translation>在空中达到全速的秒数。</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>跳跃高度</translation>
    </message>
    <message>
        <source>Tiles. Gravity follows, so that the jump takes as long as before.</source>
        <translation>图块数。重力会随之调整，使跳跃用时不变。</translation>
    </message>
    <message>
        <source>To the top</source>
        <translation>到达顶点</translation>
    </message>
    <message>
        <source>Seconds to the top of a jump. It sets the level&apos;s gravity.</source>
        <translation>到达跳跃顶点的秒数。它决定关卡的重力。</translation>
    </message>
    <message>
        <source>Falls faster</source>
        <translation>下落加快</translation>
    </message>
    <message>
        <source>A factor on gravity on the way down.</source>
        <translation>下落时重力的倍数。</translation>
    </message>
    <message>
        <source>Jumps in the air</source>
        <translation>空中跳跃</translation>
    </message>
    <message>
        <source>1 is a double jump.</source>
        <translation>1 即二段跳。</translation>
    </message>
    <message>
        <source>Dash length</source>
        <translation>冲刺距离</translation>
    </message>
    <message>
        <source>Tiles. At 0 it has no dash.</source>
        <translation>图块数。为 0 时没有冲刺。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>精准</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>轻盈</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>沉重</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 图块</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>球数</translation>
    </message>
    <message>
        <source>potted</source>
        <translation>已入袋</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>沙坑</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>沙坑</translation>
    </message>
    <message>
        <source>bunker rough slow golf</source>
        <translation>沙地 长草 减速 高尔夫</translation>
    </message>
    <message>
        <source>Drag: sand that slows a ball · Ctrl: no snap</source>
        <translation>拖动：让球减速的沙坑 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水池</translation>
    </message>
    <message>
        <source>pond hazard penalty golf</source>
        <translation>池塘 障碍 罚杆 高尔夫</translation>
    </message>
    <message>
        <source>Drag: water that costs a shot, and sends the ball back · Ctrl: no snap</source>
        <translation>拖动：罚一杆并把球送回的水池 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>斜坡</translation>
    </message>
    <message>
        <source>hill ramp wind force golf</source>
        <translation>山坡 坡道 风 力 高尔夫</translation>
    </message>
    <message>
        <source>Drag downhill: a slope that a ball rolls down · Ctrl: no snap</source>
        <translation>朝下坡方向拖动：球会滚下的斜坡 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>drop target</source>
        <translation>落靶</translation>
    </message>
    <message>
        <source>Drop Target</source>
        <translation>落靶</translation>
    </message>
    <message>
        <source>pinball score brick breakout</source>
        <translation>弹球 得分 砖块 打砖块</translation>
    </message>
    <message>
        <source>Drag, or click a wall: a target that scores and drops · Ctrl: no snap</source>
        <translation>拖动或单击一面墙：得分后落下的靶 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>落球口</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>落球口</translation>
    </message>
    <message>
        <source>pinball lives lose game over</source>
        <translation>弹球 生命 失败 游戏结束</translation>
    </message>
    <message>
        <source>Drag: a drain. The third ball that falls into it ends the game · Ctrl: no snap</source>
        <translation>拖动：落球口。第三个球落入时游戏结束 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Place a platformer&apos;s player first, with U.</source>
        <translation>请先按 U 放置平台跳跃的玩家。</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>行走怪</translation>
    </message>
    <message>
        <source>Walking Enemy</source>
        <translation>行走的敌人</translation>
    </message>
    <message>
        <source>monster patrol ledge hurt</source>
        <translation>怪物 巡逻 平台 伤害</translation>
    </message>
    <message>
        <source>Click: an enemy that walks to and fro, and hurts · Drag: the way that it sets off</source>
        <translation>单击：来回行走并造成伤害的敌人 · 拖动：出发方向</translation>
    </message>
    <message>
        <source>boots</source>
        <translation>靴子</translation>
    </message>
    <message>
        <source>Double Jump</source>
        <translation>二段跳</translation>
    </message>
    <message>
        <source>ability power-up unlock air jump boots</source>
        <translation>能力 道具 解锁 空中跳跃 靴子</translation>
    </message>
    <message>
        <source>Click: boots that give the player a second jump in the air · Ctrl: no snap</source>
        <translation>单击：让玩家能在空中再跳一次的靴子 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Drag from a key or a zone to where the enemy should appear.</source>
        <translation>请从钥匙或区域拖到敌人应出现的位置。</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>coins collectible treasure gem ring</source>
        <translation>硬币 收集品 宝物 宝石 金环</translation>
    </message>
    <message>
        <source>Click: a coin · On a moving platform it rides along · Ctrl: no snap</source>
        <translation>单击：金币 · 放在移动平台上会随之移动 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>coin exit</source>
        <translation>金币出口</translation>
    </message>
    <message>
        <source>Exit for All Coins</source>
        <translation>集齐金币的出口</translation>
    </message>
    <message>
        <source>goal finish win collect</source>
        <translation>终点 通关 获胜 收集</translation>
    </message>
    <message>
        <source>Click: an exit that works once the player has every coin · Ctrl: no snap</source>
        <translation>单击：玩家集齐金币后才生效的出口 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>尖刺</translation>
    </message>
    <message>
        <source>hazard hurt damage lava trap kill</source>
        <translation>危险 伤害 岩浆 陷阱 致死</translation>
    </message>
    <message>
        <source>Drag along a floor, or over an area: spikes that hurt the player · Ctrl: no snap</source>
        <translation>沿地面或在一片范围上拖动：伤害玩家的尖刺 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>锯片</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>锯片</translation>
    </message>
    <message>
        <source>hazard blade hurt</source>
        <translation>危险 刀刃 伤害</translation>
    </message>
    <message>
        <source>Click: a saw that hurts the player · On a mover it rides along · Ctrl: no snap</source>
        <translation>单击：伤害玩家的锯片 · 放在运动体上会随之移动 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>respawn save flag</source>
        <translation>重生 存档 旗帜</translation>
    </message>
    <message>
        <source>Click: the player restarts here once it has touched it · Ctrl: no snap</source>
        <translation>单击：玩家碰到后将从这里重新开始 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>bounce jump pad trampoline launch</source>
        <translation>弹跳 跳板 蹦床 弹射</translation>
    </message>
    <message>
        <source>Click: a spring · Drag: to the top of the flight that it should give · Ctrl: no snap</source>
        <translation>单击：弹簧 · 拖动：拖到弹起的最高点 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>crumbling platform</source>
        <translation>崩塌平台</translation>
    </message>
    <message>
        <source>Crumbling Platform</source>
        <translation>崩塌平台</translation>
    </message>
    <message>
        <source>crumble falling vanishing breakable</source>
        <translation>崩塌 掉落 消失 易碎</translation>
    </message>
    <message>
        <source>Drag, or click a wall: a platform that gives way, and comes back · Ctrl: no snap</source>
        <translation>拖动或单击一面墙：会塌掉又会恢复的平台 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>平台</translation>
    </message>
    <message>
        <source>Moving Platform</source>
        <translation>移动平台</translation>
    </message>
    <message>
        <source>lift elevator ferry stops</source>
        <translation>升降台 电梯 渡船 停靠点</translation>
    </message>
    <message>
        <source>Drag, or click a wall: a moving platform · Then V, and drag its handles to add stops</source>
        <translation>拖动或单击一面墙：移动平台 · 再按 V，拖动手柄添加停靠点</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>压板</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>压力板</translation>
    </message>
    <message>
        <source>timed gate button trigger</source>
        <translation>限时 闸门 按钮 触发器</translation>
    </message>
    <message>
        <source>ambush</source>
        <translation>伏击</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>伏击</translation>
    </message>
    <message>
        <source>monster closet trap hidden enemy</source>
        <translation>怪物 陷阱 隐藏 敌人</translation>
    </message>
    <message>
        <source>Drag from a key or a zone to where an enemy should appear · Click: one more</source>
        <translation>从钥匙或区域拖到敌人应出现的位置 · 单击：再加一个</translation>
    </message>
    <message>
        <source>Feel, in tiles and seconds</source>
        <translation>手感（以图块和秒计）</translation>
    </message>
    <message>
        <source>Its width and height in tiles.</source>
        <translation>以图块计的宽和高。</translation>
    </message>
    <message>
        <source>Camera frame</source>
        <translation>镜头框</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准杆</translation>
    </message>
    <message>
        <source>The shots that a good player needs, or 0.</source>
        <translation>高手所需的击球次数，或 0。</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>添加动作</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>谁</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>touches</source>
        <translation>碰到</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Type counters with whole numbers, such as “coin 5, red 1”.</source>
        <translation>请输入计数器和整数，例如“金币 5, 红 1”。</translation>
    </message>
    <message>
        <source>such as coin 5</source>
        <translation>例如 金币 5</translation>
    </message>
    <message>
        <source>Remove the Action</source>
        <translation>删除动作</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>添加规则</translation>
    </message>
    <message>
        <source>The selected things have different rules.</source>
        <translation>选中的对象有不同的规则。</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>仅列出前 %1 段。</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>修改规则</translation>
    </message>
    <message>
        <source>Remove the Rule</source>
        <translation>删除规则</translation>
    </message>
    <message>
        <source>Rules of the type “%1”</source>
        <translation>类型“%1”的规则</translation>
    </message>
    <message>
        <source>Its own rules</source>
        <translation>自身的规则</translation>
    </message>
    <message>
        <source>This thing</source>
        <translation>此物</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Teleported</source>
        <translation>被传送</translation>
    </message>
    <message>
        <source>Was hurt</source>
        <translation>受伤</translation>
    </message>
    <message>
        <source>Hurt by “%1”</source>
        <translation>被“%1”伤害</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>死亡</translation>
    </message>
    <message>
        <source>New checkpoint</source>
        <translation>新的检查点</translation>
    </message>
    <message>
        <source>Time is up · %1</source>
        <translation>时间到 · %1</translation>
    </message>
    <message>
        <source>Rules set each other off without end · %1</source>
        <translation>规则无休止地互相触发 · %1</translation>
    </message>
    <message>
        <source>Drag: paint solid tiles · Shift: a rectangle · Ctrl: erase · Alt+click: fill</source>
        <translation>拖动：绘制实心图块 · Shift：矩形 · Ctrl：擦除 · Alt+单击：填充</translation>
    </message>
    <message>
        <source>Drag: erase tiles · Shift: a rectangle · Alt+click: all that is joined</source>
        <translation>拖动：擦除图块 · Shift：矩形 · Alt+单击：所有相连部分</translation>
    </message>
    <message>
        <source>Click: a slope of one tile · Drag: a longer one · Ctrl: erase</source>
        <translation>单击：一格斜坡 · 拖动：更长的斜坡 · Ctrl：擦除</translation>
    </message>
    <message>
        <source>Drag sideways: a platform to jump through from below · Ctrl: erase</source>
        <translation>横向拖动：可从下方跳穿的平台 · Ctrl：擦除</translation>
    </message>
    <message>
        <source>Drag: spikes along a floor, a ceiling or a wall · Ctrl: erase</source>
        <translation>拖动：沿地面、天花板或墙绘制尖刺 · Ctrl：擦除</translation>
    </message>
    <message>
        <source>Drag up or down: a ladder · Ctrl: erase</source>
        <translation>上下拖动：梯子 · Ctrl：擦除</translation>
    </message>
    <message>
        <source>This area is not closed, or is too large to fill.</source>
        <translation>此区域未封闭，或太大而无法填充。</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>擦除图块</translation>
    </message>
    <message>
        <source>It is solid there. Hold Ctrl to erase.</source>
        <translation>那里是实心的。按住 Ctrl 可擦除。</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Click a wall: a door that looks like it, and slides open when it is touched</source>
        <translation>单击一面墙：外观与墙相同、碰到即滑开的门</translation>
    </message>
    <message>
        <source>Click: a round bumper that kicks balls away, and scores · Ctrl: no snap</source>
        <translation>单击：把球弹开并得分的圆形弹射器 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Click, on a corner or a side too: a pocket. Potting every ball wins · Ctrl: no snap</source>
        <translation>单击（也可在角或边上）：球袋。所有球入袋即获胜 · Ctrl：不吸附</translation>
    </message>
    <message>
        <source>Release on a door, an enemy, a marker, a zone or a wall · Esc: cancel</source>
        <translation>在门、敌人、标记、区域或墙上松开 · Esc：取消</translation>
    </message>
    <message>
        <source>Drag from what is touched to what it should act on · From a lift to a thing: carry it</source>
        <translation>从被触碰的对象拖到它要作用的对象 · 从升降台拖到对象：载着它</translation>
    </message>
    <message>
        <source>A wire begins on a marker, a zone, a door or a wall.</source>
        <translation>连线须从标记、区域、门或墙开始。</translation>
    </message>
    <message>
        <source>A wire must end on another thing.</source>
        <translation>连线须在另一个对象上结束。</translation>
    </message>
    <message>
        <source>These two are wired already.</source>
        <translation>这两者已经连线。</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Resize the Player</source>
        <translation>调整玩家大小</translation>
    </message>
    <message>
        <source>Release: set the size · Ctrl: fractions too · Esc: cancel</source>
        <translation>松开：设定大小 · Ctrl：允许小数 · Esc：取消</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>瞄准</translation>
    </message>
    <message>
        <source>Move a Stop</source>
        <translation>移动停靠点</translation>
    </message>
    <message>
        <source>Release: stop here; on its neighbour, remove it · Ctrl: no snap · Esc: cancel</source>
        <translation>松开：在此停靠，放到相邻点上则删除 · Ctrl：不吸附 · Esc：取消</translation>
    </message>
    <message>
        <source>Tile Brush</source>
        <translation>图块画笔</translation>
    </message>
    <message>
        <source>Tile Eraser</source>
        <translation>图块橡皮</translation>
    </message>
    <message>
        <source>Paint Slopes</source>
        <translation>绘制斜坡</translation>
    </message>
    <message>
        <source>One-way Platform</source>
        <translation>单向平台</translation>
    </message>
    <message>
        <source>Paint Spikes</source>
        <translation>绘制尖刺</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>Secret Door</source>
        <translation>暗门</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>Carom character</source>
        <translation>Carom 角色</translation>
    </message>
    <message>
        <source>Save the Character</source>
        <translation>保存角色</translation>
    </message>
    <message>
        <source>Saved the character as %1.</source>
        <translation>已将角色保存为 %1。</translation>
    </message>
    <message>
        <source>Use a Saved Character</source>
        <translation>使用已保存的角色</translation>
    </message>
    <message>
        <source>The character could not be read.</source>
        <translation>无法读取角色。</translation>
    </message>
    <message>
        <source>Use a Saved Character…</source>
        <translation>使用已保存的角色…</translation>
    </message>
    <message>
        <source>Save the Character…</source>
        <translation>保存角色…</translation>
    </message>
    <message>
        <source>Add a Stop</source>
        <translation>添加停靠点</translation>
    </message>
    <message>
        <source>Select a wall of a lift first.</source>
        <translation>请先选择升降台的一面墙。</translation>
    </message>
    <message>
        <source>Tile by Tile</source>
        <translation>逐格</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>填充</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Ready-made Things</source>
        <translation>现成对象</translation>
    </message>
    <message>
        <source>Camera Frame</source>
        <translation>镜头框</translation>
    </message>
    <message>
        <source>Paint the ground with the key 1, and place the player with U. Point at a ledge to see the jump from it. Platforms, ladders, spikes and enemies are on the left.</source>
        <translation>按 1 绘制地面，按 U 放置玩家。指向平台可查看从那里起跳的轨迹。平台、梯子、尖刺和敌人都在左侧。</translation>
    </message>
    <message>
        <source>Draw the table with L and C, and place a ball with B. Shift+L makes a selected wall a flipper. Bumpers, drop targets and the drain are on the left.</source>
        <translation>用 L 和 C 画球台，按 B 放球。Shift+L 把选中的墙设为弹板。弹射器、落靶和落球口在左侧。</translation>
    </message>
    <message>
        <source>Draw the table with R or L, and place balls with B. Holes, pockets, sand and water are on the left. Then press F5, and drag from a ball to shoot it.</source>
        <translation>用 R 或 L 画球台，按 B 放球。球洞、球袋、沙坑和水池在左侧。然后按 F5，从球上拖动来击球。</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>需要：%1</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>已到达</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>Tight jump: window under %1</source>
        <translation>苛刻跳跃：窗口小于 %1</translation>
    </message>
    <message>
        <source>Close jump: window under %1</source>
        <translation>较难跳跃：窗口小于 %1</translation>
    </message>
    <message>
        <source>Easy jump</source>
        <translation>轻松跳跃</translation>
    </message>
    <message>
        <source>Shot %1: ±%2°</source>
        <translation>第 %1 杆：±%2°</translation>
    </message>
    <message>
        <source>Go to the Tightest Jump</source>
        <translation>转到最苛刻的跳跃</translation>
    </message>
    <message>
        <source>Jumps and Shots of the Solution</source>
        <translation>通关方法中的跳跃与击球</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>高度 %1</translation>
    </message>
    <message>
        <source>Can be climbed</source>
        <translation>可以登上</translation>
    </message>
    <message>
        <source>One-way drop</source>
        <translation>单向落差</translation>
    </message>
    <message>
        <source>No headroom</source>
        <translation>净空不足</translation>
    </message>
    <message>
        <source>Floor at %1</source>
        <translation>地面高度 %1</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>升降台</translation>
    </message>
    <message>
        <source>A group holds walls, floors, balls, markers and zones. Select some of those.</source>
        <translation>组可以包含墙、地面、球、标记和区域。请选择其中一些。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lift(s)</source>
        <translation>
            <numerusform>%Ln 个升降台</numerusform>
        </translation>
    </message>
    <message>
        <source>open sky</source>
        <translation>露天</translation>
    </message>
    <message>
        <source>Click inside a room, or drag a rectangle.</source>
        <translation>请单击房间内部，或拖出一个矩形。</translation>
    </message>
    <message>
        <source>Rises by %1</source>
        <translation>上升 %1</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click a floor or a room: a lift from the lowest floor beside it to the highest</source>
        <translation>拖出矩形，或单击地面或房间：从相邻最低地面升到最高地面的升降台</translation>
    </message>
    <message>
        <source>Click a room or a floor: give it this height · Drag: a rectangular floor · Page Up, Page Down: the height</source>
        <translation>单击房间或地面：设为此高度 · 拖动：矩形地面 · Page Up、Page Down：高度</translation>
    </message>
    <message>
        <source>Drag from one end of the stairs to the other.</source>
        <translation>请从楼梯的一端拖到另一端。</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Drag: stairs that join the heights at both ends · In a corridor they reach from wall to wall · Shift: 15°</source>
        <translation>拖动：连接两端高度的楼梯 · 在走廊中与两侧墙同宽 · Shift：15°</translation>
    </message>
    <message>
        <source>Click point by point: a floor of any shape · Enter, or the first point: close it · Page Up, Page Down: its height</source>
        <translation>逐点单击：任意形状的地面 · Enter 或第一个点：闭合 · Page Up、Page Down：高度</translation>
    </message>
    <message>
        <source>Click a wall, a doorway or a corridor: a door that rises when it is touched</source>
        <translation>单击墙、门洞或走廊：触碰后升起的门</translation>
    </message>
    <message>
        <source>Reshape a Floor</source>
        <translation>调整地面形状</translation>
    </message>
    <message>
        <source>Rising Door</source>
        <translation>升降门</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Floor of Any Shape</source>
        <translation>任意形状的地面</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>楼梯</translation>
    </message>
    <message>
        <source>Height: </source>
        <translation>高度：</translation>
    </message>
    <message>
        <source>Height of new floors</source>
        <translation>新地面的高度</translation>
    </message>
    <message>
        <source>Give the Floors an Image…</source>
        <translation>为地面指定图像…</translation>
    </message>
    <message>
        <source>Give the Ceilings an Image…</source>
        <translation>为天花板指定图像…</translation>
    </message>
    <message>
        <source>Make a Rising Door</source>
        <translation>设为升降门</translation>
    </message>
    <message>
        <source>Lay the Floor over the Others</source>
        <translation>将地面置于最上层</translation>
    </message>
    <message>
        <source>Floors and Stairs</source>
        <translation>地面和楼梯</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1（起点）</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation>无法到达</translation>
    </message>
    <message>
        <source>No way found</source>
        <translation>未找到路线</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>第 %1 阶段</translation>
    </message>
    <message>
        <source>Stage %1, with %2</source>
        <translation>第 %1 阶段，需要 %2</translation>
    </message>
    <message>
        <source>Gives %1</source>
        <translation>给予 %1</translation>
    </message>
    <message>
        <source>Unlocks: %1</source>
        <translation>解锁：%1</translation>
    </message>
    <message>
        <source>%1 · Shots: %2 · Par: %3</source>
        <translation>%1 · 杆数：%2 · 标准杆：%3</translation>
    </message>
    <message>
        <source>%1 · Shots: %2</source>
        <translation>%1 · 杆数：%2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>合计</translation>
    </message>
    <message>
        <source>Went on to “%1”</source>
        <translation>前往了“%1”</translation>
    </message>
    <message>
        <source>Double-click to open or add a level · Drag levels to touch · Drag from an exit to link</source>
        <translation>双击打开或添加关卡 · 拖动关卡使其相接 · 从出口拖出以连接</translation>
    </message>
    <message>
        <source>Select an exit first.</source>
        <translation>请先选择一个出口。</translation>
    </message>
    <message>
        <source>&amp;Map of the Campaign</source>
        <translation>战役地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Make a Campaign…</source>
        <translation>创建战役(&amp;M)…</translation>
    </message>
    <message>
        <source>Lead the Exit to a &amp;New Level</source>
        <translation>让出口通向新关卡(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Playtest from the First Level</source>
        <translation>从第一关开始试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Add a Level</source>
        <translation>添加关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Add a Level&apos;s &amp;File…</source>
        <translation>添加关卡文件(&amp;F)…</translation>
    </message>
    <message>
        <source>Add a Level&apos;s File</source>
        <translation>添加关卡文件</translation>
    </message>
    <message>
        <source>&amp;Open the Level</source>
        <translation>打开关卡(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename the Level</source>
        <translation>重命名关卡(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Start the Campaign Here</source>
        <translation>从此处开始战役(&amp;S)</translation>
    </message>
    <message>
        <source>Start the Campaign Here</source>
        <translation>从此处开始战役</translation>
    </message>
    <message>
        <source>Let the &amp;Exit End the Campaign</source>
        <translation>让此出口结束战役(&amp;E)</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Level</source>
        <translation>移除关卡(&amp;V)</translation>
    </message>
    <message>
        <source>The Import Has Guessed Right</source>
        <translation>导入的猜测是对的</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>来自%1</translation>
    </message>
    <message>
        <source>%1 · Enemies are left out</source>
        <translation>%1 · 不含敌人</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln 帧</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or drag: a plate that opens the selected door for 3 s · Drag onto a door: for that one</source>
        <translation>单击或拖动：把选中的门打开 3 秒的压板 · 拖到门上：用于那扇门</translation>
    </message>
    <message>
        <source>How many tiles the game shows at once, across and down. Empty or 0: no frame.</source>
        <translation>游戏一屏在横向和纵向显示的图块数。留空或 0：没有镜头框。</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>城堡主楼</translation>
    </message>
    <message>
        <source>Press F6, climb the stairs for the key, dodge the ambush and ride the lift to the exit.</source>
        <translation>按 F6，上楼梯拿钥匙，躲开伏击，再乘升降台到出口。</translation>
    </message>
    <message>
        <source>Metroidvania</source>
        <translation>类银河恶魔城</translation>
    </message>
    <message>
        <source>Find the boots in the shrine, and double-jump your way to the summit. F5 plays, and a double click opens a level.</source>
        <translation>在神殿找到靴子，再用二段跳登上山顶。按 F5 试玩，双击打开关卡。</translation>
    </message>
    <message>
        <source>Score 5,000 on the bumpers and drop targets with three balls, then hit the jackpot. Press F5: Space launches a ball, and the arrows work the flippers.</source>
        <translation>用三个球在弹射器和落靶上拿到 5,000 分，再打进大奖区。按 F5：空格键发球，方向键控制弹板。</translation>
    </message>
    <message>
        <source>Play three holes past sand, water and a slope in eight shots. Press F5, and drag from the ball the way that it should go.</source>
        <translation>用八杆打完带沙坑、水和斜坡的三个球洞。按 F5，从球上朝要打的方向拖动。</translation>
    </message>
    <message>
        <source>Mend the Trap</source>
        <translation>修好陷阱</translation>
    </message>
    <message>
        <source>One pit has no way out and one jump is too tight: mend them with a spring and one more tile.</source>
        <translation>有一个坑出不去，还有一跳太苛刻：用一个弹簧和一个图块修好它们。</translation>
    </message>
    <message>
        <source>Draw rooms with R, and join them with Q. U places the player, and E a door. Floors, stairs and lifts are on the left, and keys, enemies and the exit right of the Playtest button.</source>
        <translation>按 R 画房间，按 Q 连接它们。U 放置玩家，E 放置门。地面、楼梯和升降台在左侧，钥匙、敌人和出口在“试玩”按钮右侧。</translation>
    </message>
    <message>
        <source>Press 1 and drag to paint the ground.
Then press F5 to play.</source>
        <translation>按 1 并拖动以绘制地面。
然后按 F5 试玩。</translation>
    </message>
    <message>
        <source>Body</source>
        <comment>the size of the player&apos;s</comment>
        <translation>体型</translation>
    </message>
    <message>
        <source>Click a wall, a doorway or a corridor, or drag from wall to wall: a door that slides open when it is touched</source>
        <translation>单击墙、门洞或走廊，或从一面墙拖到另一面墙：触碰后滑开的门</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignChecks</name>
    <message>
        <source>The campaign could not be checked. %1</source>
        <translation>无法检查战役。%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignDocument</name>
    <message>
        <source>The campaign&apos;s levels could not be read. %1</source>
        <translation>无法读取战役的关卡。%1</translation>
    </message>
    <message>
        <source>%1 could not be changed. %2</source>
        <translation>无法更改 %1。%2</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>跟随“%1”</translation>
    </message>
    <message>
        <source>A campaign can have no more than %1 levels.</source>
        <translation>一个战役最多只能有 %1 个关卡。</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>关卡 %1</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>添加关卡</translation>
    </message>
    <message>
        <source>%1 is in the campaign already.</source>
        <translation>%1 已在战役中。</translation>
    </message>
    <message>
        <source>Remove the Level</source>
        <translation>移除关卡</translation>
    </message>
    <message>
        <source>A level needs a name that no other has.</source>
        <translation>关卡需要一个与其他关卡不同的名称。</translation>
    </message>
    <message>
        <source>Rename the Level</source>
        <translation>重命名关卡</translation>
    </message>
    <message>
        <source>Link Levels</source>
        <translation>连接关卡</translation>
    </message>
    <message>
        <source>End the Campaign Here</source>
        <translation>在此结束战役</translation>
    </message>
    <message>
        <source>Lead to a New Level</source>
        <translation>通向新关卡</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignMap</name>
    <message>
        <source>Map of the campaign</source>
        <translation>战役地图</translation>
    </message>
    <message>
        <source>Move the Level</source>
        <translation>移动关卡</translation>
    </message>
    <message>
        <source>Change the Frame</source>
        <translation>更改边框</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignSession</name>
    <message>
        <source>The level “%1” could not be read.</source>
        <translation>无法读取关卡“%1”。</translation>
    </message>
    <message>
        <source>Not all of %1 could be saved. Your work is still here, and each file is whole.</source>
        <translation>%1 未能全部保存。你的工作仍在，每个文件都完好无损。</translation>
    </message>
    <message>
        <source>Rename a Level&apos;s File</source>
        <translation>重命名关卡文件</translation>
    </message>
</context>
<context>
    <name>carom::editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>关卡画布</translation>
    </message>
</context>
<context>
    <name>carom::editor::Checker</name>
    <message>
        <source>Dismiss</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>The level could not be checked. %1</source>
        <translation>无法检查关卡。%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::CommandSearch</name>
    <message>
        <source>Search the commands</source>
        <translation>搜索命令</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>输入命令名称的一部分</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>没有包含这些词的命令。</translation>
    </message>
    <message>
        <source>flip reflect</source>
        <translation>翻转 对称</translation>
    </message>
    <message>
        <source>tab switch</source>
        <translation>标签页 切换</translation>
    </message>
    <message>
        <source>Tiled Godot LDtk Doom picture convert</source>
        <translation>Tiled Godot LDtk Doom 图片 转换</translation>
    </message>
    <message>
        <source>line draw pen</source>
        <translation>线 直线 绘制 画笔</translation>
    </message>
    <message>
        <source>rectangle box square draw</source>
        <translation>矩形 方框 正方形 绘制</translation>
    </message>
    <message>
        <source>spawn hero</source>
        <translation>出生点 主角</translation>
    </message>
    <message>
        <source>entity item point</source>
        <translation>实体 物品 点</translation>
    </message>
    <message>
        <source>erase remove</source>
        <translation>擦除 移除</translation>
    </message>
    <message>
        <source>join merge</source>
        <translation>连接 合并</translation>
    </message>
    <message>
        <source>rename properties one-way bounce length</source>
        <translation>重命名 属性 单向 弹性 长度</translation>
    </message>
    <message>
        <source>new create</source>
        <translation>新建 创建</translation>
    </message>
    <message>
        <source>zoom frame</source>
        <translation>缩放 取景</translation>
    </message>
    <message>
        <source>rewind</source>
        <translation>倒回 回退</translation>
    </message>
    <message>
        <source>preferences options language dark theme</source>
        <translation>首选项 选项 语言 深色 主题</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>离开 关闭程序</translation>
    </message>
    <message>
        <source>A grey command has nothing to work on now. Most need a selection or a playtest.</source>
        <translation>灰色的命令目前没有可操作的对象。多数命令需要先选择内容或开始试玩。</translation>
    </message>
    <message>
        <source>mover pinball button turn</source>
        <translation>运动体 弹球 按钮 旋转</translation>
    </message>
    <message>
        <source>mover rotate windmill</source>
        <translation>运动体 旋转 风车</translation>
    </message>
    <message>
        <source>gravity platformer pinball jump</source>
        <translation>重力 平台跳跃 弹球 跳跃</translation>
    </message>
    <message>
        <source>billiards golf drag friction</source>
        <translation>台球 高尔夫 阻力 摩擦</translation>
    </message>
    <message>
        <source>mover moving platform piston slide</source>
        <translation>运动体 移动平台 活塞 滑动</translation>
    </message>
    <message>
        <source>trigger area sensor</source>
        <translation>触发器 范围 感应</translation>
    </message>
    <message>
        <source>bars passes see through</source>
        <translation>栏杆 通过 透视</translation>
    </message>
    <message>
        <source>entity class key enemy fields</source>
        <translation>实体 类 钥匙 敌人 字段</translation>
    </message>
    <message>
        <source>solve finish walkthrough</source>
        <translation>求解 通关 攻略</translation>
    </message>
    <message>
        <source>pit lava kill death</source>
        <translation>深坑 岩浆 死亡</translation>
    </message>
    <message>
        <source>hallway tunnel passage</source>
        <translation>过道 隧道 通道</translation>
    </message>
    <message>
        <source>Bézier bezier curve spline</source>
        <translation>贝塞尔 曲线 样条</translation>
    </message>
    <message>
        <source>boolean union merge</source>
        <translation>布尔 并集 合并</translation>
    </message>
    <message>
        <source>fillet</source>
        <translation>倒圆</translation>
    </message>
    <message>
        <source>chamfer</source>
        <translation>斜角</translation>
    </message>
    <message>
        <source>array pattern copies</source>
        <translation>阵列 图案 副本</translation>
    </message>
    <message>
        <source>template symbol instance stamp</source>
        <translation>模板 元件 实例 图章</translation>
    </message>
    <message>
        <source>symmetry</source>
        <translation>对称</translation>
    </message>
    <message>
        <source>link connect rule trigger logic</source>
        <translation>链接 连接 规则 触发 逻辑</translation>
    </message>
    <message>
        <source>hidden wall</source>
        <translation>隐藏 墙</translation>
    </message>
    <message>
        <source>pinball score</source>
        <translation>弹球 得分</translation>
    </message>
    <message>
        <source>billiards pool snooker</source>
        <translation>台球 桌球 斯诺克</translation>
    </message>
    <message>
        <source>golf cup</source>
        <translation>高尔夫 球洞</translation>
    </message>
    <message>
        <source>paint ground block solid terrain fill</source>
        <translation>绘制 地面 方块 实心 地形 填充</translation>
    </message>
    <message>
        <source>ramp hill stairs</source>
        <translation>坡道 山坡 楼梯</translation>
    </message>
    <message>
        <source>ledge jump through semisolid</source>
        <translation>平台 跳穿 半实心</translation>
    </message>
    <message>
        <source>climb rope vine</source>
        <translation>攀爬 绳子 藤蔓</translation>
    </message>
    <message>
        <source>screen viewport blind</source>
        <translation>屏幕 视口 盲跳</translation>
    </message>
    <message>
        <source>softlock stuck ball trap leak watch</source>
        <translation>卡关 卡住 卡球 漏洞 观看</translation>
    </message>
    <message>
        <source>softlock stuck ball trap leak unreachable</source>
        <translation>卡关 卡住 卡球 漏洞 无法到达</translation>
    </message>
    <message>
        <source>reachable floors ledges coins double jump ability</source>
        <translation>可达 地面 平台 金币 二段跳 能力</translation>
    </message>
    <message>
        <source>arcs window timing aim tolerance par golf</source>
        <translation>弧线 窗口 时机 瞄准 容差 标准杆 高尔夫</translation>
    </message>
    <message>
        <source>hardest difficulty window timing frame perfect</source>
        <translation>最难 难度 窗口 时机 目押</translation>
    </message>
    <message>
        <source>height ceiling raise lower ledge pit sector light</source>
        <translation>高度 天花板 抬高 降低 台沿 坑 扇区 光照</translation>
    </message>
    <message>
        <source>staircase steps climb</source>
        <translation>楼梯 台阶 攀登</translation>
    </message>
    <message>
        <source>elevator moving floor</source>
        <translation>电梯 升降机 移动地面</translation>
    </message>
    <message>
        <source>sill glass</source>
        <translation>窗台 玻璃</translation>
    </message>
    <message>
        <source>world levels overworld make new course episode</source>
        <translation>世界 关卡 大地图 创建 新建 球场 章节</translation>
    </message>
    <message>
        <source>world campaign next door link</source>
        <translation>世界 战役 下一关 门 连接</translation>
    </message>
    <message>
        <source>world campaign screen hole</source>
        <translation>世界 战役 屏幕 球洞</translation>
    </message>
</context>
<context>
    <name>carom::editor::Document</name>
    <message>
        <source>A copy of a prefab was cut into, and is now unlinked. The others are as they were.</source>
        <translation>预制件的一个副本被切入，现已取消链接。其他副本保持不变。</translation>
    </message>
</context>
<context>
    <name>carom::editor::ExplainPanel</name>
    <message>
        <source>Body</source>
        <translation>物体</translation>
    </message>
    <message>
        <source>The player, or a ball by its number. While paused, a click on a body chooses it too.</source>
        <translation>玩家，或按编号指定的球。暂停时也可单击物体来选择。</translation>
    </message>
    <message>
        <source>Ball </source>
        <translation>球 </translation>
    </message>
    <message>
        <source>Legs of the move</source>
        <translation>移动的各段</translation>
    </message>
    <message>
        <source>Start a playtest and pause it to see why a body went where it went.</source>
        <translation>开始试玩并暂停，即可查看物体为何这样移动。</translation>
    </message>
    <message>
        <source>Step forward to see a move.</source>
        <translation>前进一步即可查看移动。</translation>
    </message>
    <message numerus="yes">
        <source>Step %1: %Ln leg(s)</source>
        <translation>
            <numerusform>第 %1 步：%Ln 段</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>仅列出前 %1 段。</translation>
    </message>
    <message>
        <source>Stuck: it overlaps walls, and there is no room for it.</source>
        <translation>卡住：它与墙重叠，且没有可容纳它的空间。</translation>
    </message>
    <message>
        <source>It reached the cap on hits in one step, and the rest of its move was dropped.</source>
        <translation>它已达到一步内的碰撞次数上限，剩余的移动已舍弃。</translation>
    </message>
    <message>
        <source>Leg %1: pushed out by %2</source>
        <translation>第 %1 段：被推离 %2</translation>
    </message>
    <message>
        <source>Leg %1: moved %2</source>
        <translation>第 %1 段：移动 %2</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation>访问的单元格：%1</translation>
    </message>
    <message>
        <source>Walls tested: %1</source>
        <translation>检测的墙：%1</translation>
    </message>
    <message>
        <source>Point: %1</source>
        <translation>接触点：%1</translation>
    </message>
    <message>
        <source>Normal: %1</source>
        <translation>法线：%1</translation>
    </message>
    <message>
        <source>Velocity: %1</source>
        <translation>速度：%1</translation>
    </message>
    <message>
        <source>Velocity before: %1</source>
        <translation>碰撞前速度：%1</translation>
    </message>
    <message>
        <source>Velocity after: %1</source>
        <translation>碰撞后速度：%1</translation>
    </message>
    <message>
        <source>Moving wall %1</source>
        <translation>运动的墙 %1</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>墙 %1</translation>
    </message>
    <message>
        <source>%1 first, t = %2</source>
        <translation>%1 最先，t = %2</translation>
    </message>
    <message>
        <source>%1 later, t = %2</source>
        <translation>%1 较晚，t = %2</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>台沿</translation>
    </message>
</context>
<context>
    <name>carom::editor::Exporter</name>
    <message>
        <source>%1 with the occupancy overlay</source>
        <translation>%1，含占用情况叠加层</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>导出为</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>正在导出 %1…</translation>
    </message>
    <message>
        <source>%1 could not be exported.</source>
        <translation>无法导出 %1。</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>已导出 %1。</translation>
    </message>
    <message numerus="yes">
        <source>The level has %Ln error(s): see the Problems panel.</source>
        <translation>
            <numerusform>关卡有 %Ln 个错误：请查看“问题”面板。</numerusform>
        </translation>
    </message>
    <message>
        <source>Export a Map</source>
        <translation>导出地图</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>导出网页</translation>
    </message>
    <message>
        <source>Open in the Browser</source>
        <translation>在浏览器中打开</translation>
    </message>
    <message>
        <source>Exporting over it would lose those changes.</source>
        <translation>覆盖导出会丢失这些更改。</translation>
    </message>
</context>
<context>
    <name>carom::editor::EyeView</name>
    <message>
        <source>First-person view</source>
        <translation>第一人称视图</translation>
    </message>
    <message>
        <source>Drag: look around · Click: select a wall</source>
        <translation>拖动：环顾 · 单击：选择墙</translation>
    </message>
    <message>
        <source>Paused · Drag: look around · Click: select a wall · P plays on</source>
        <translation>已暂停 · 拖动：环顾 · 单击：选择墙 · P：继续</translation>
    </message>
    <message>
        <source>Playing a recording · P pauses · F6 shows the plan</source>
        <translation>正在回放录像 · P：暂停 · F6：显示平面图</translation>
    </message>
    <message>
        <source>WASD move · The mouse looks · P pauses · F6 shows the plan · Esc stops</source>
        <translation>WASD：移动 · 鼠标：环顾 · P：暂停 · F6：显示平面图 · Esc：停止</translation>
    </message>
    <message>
        <source>WASD move · Drag: look around</source>
        <translation>WASD：移动 · 拖动：环顾</translation>
    </message>
    <message>
        <source>WASD fly · E, Q: up, down · Home: to the start</source>
        <translation>WASD 飞行 · E、Q：上升、下降 · Home：回到起点</translation>
    </message>
    <message>
        <source>Click here, and then fly with WASD</source>
        <translation>点击此处，然后用 WASD 飞行</translation>
    </message>
    <message>
        <source>Drag: look around · Wheel: raise or lower</source>
        <translation>拖动：环顾 · 滚轮：升高或降低</translation>
    </message>
    <message>
        <source>%1 is missing, or is not an image. Its surfaces are shown plain.</source>
        <translation>%1 不存在或不是图像。使用它的表面将以默认外观显示。</translation>
    </message>
    <message>
        <source>Drag the view until the crosshair is on a floor or a ceiling.</source>
        <translation>拖动视图，直到准星对准地面或天花板。</translation>
    </message>
</context>
<context>
    <name>carom::editor::FileWatch</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
</context>
<context>
    <name>carom::editor::GridFitter</name>
    <message>
        <source>The cell size could not be chosen again. %1</source>
        <translation>无法重新选择单元格大小。%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::GridPanel</name>
    <message>
        <source>Cell size</source>
        <translation>单元格大小</translation>
    </message>
    <message>
        <source>Chooses the cell size from the walls. The size changes speed, never a collision.</source>
        <translation>根据墙自动选择单元格大小。大小只影响性能，不影响碰撞结果。</translation>
    </message>
    <message>
        <source>Go to the Fullest Cell</source>
        <translation>转到最满的单元格</translation>
    </message>
    <message>
        <source>Suggest a Cell Size</source>
        <translation>推荐单元格大小</translation>
    </message>
    <message>
        <source>Shows the cell that lists the most walls.</source>
        <translation>显示包含墙最多的单元格。</translation>
    </message>
    <message>
        <source>Counts the cells and walls that sample moves look at, at several sizes.</source>
        <translation>统计在几种大小下，采样移动所检测的单元格数和墙数。</translation>
    </message>
    <message>
        <source>Draw some walls first.</source>
        <translation>请先绘制一些墙。</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>正在统计…</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>设置：%1</translation>
    </message>
    <message>
        <source>Occupied cells: %1
Walls in each: mean %2, most %3</source>
        <translation>已占用的单元格：%1
每格墙数：平均 %2，最多 %3</translation>
    </message>
    <message>
        <source>That size is too small for this level, so %1 is used.</source>
        <translation>该大小对此关卡而言太小，已改用 %1。</translation>
    </message>
    <message>
        <source>Size %1 is cheapest: a move visits %2 cells and tests %3 walls on average.</source>
        <translation>大小 %1 开销最低：每次移动平均访问 %2 个单元格、检测 %3 面墙。</translation>
    </message>
    <message>
        <source>Use Size %1</source>
        <translation>使用大小 %1</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
</context>
<context>
    <name>carom::editor::ImportDialog</name>
    <message>
        <source>Reading %1…</source>
        <translation>正在读取 %1…</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>无法导入 %1。</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>导入 %1</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Open as a &amp;New Level</source>
        <translation>作为新关卡打开(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Add to This Level</source>
        <translation>添加到此关卡(&amp;A)</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Import choices</source>
        <translation>导入选择</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>用途</translation>
    </message>
    <message>
        <source>Click a row to change its role.</source>
        <translation>单击一行可更改其用途。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Player&apos;s &amp;radius</source>
        <translation>玩家半径(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>物理(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Load Choices…</source>
        <translation>加载映射(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Save Choices…</source>
        <translation>保存映射(&amp;S)…</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>重置(&amp;T)</translation>
    </message>
    <message>
        <source>Load Choices</source>
        <translation>加载映射</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Save Choices</source>
        <translation>保存映射</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>无法保存 %1。</translation>
    </message>
    <message>
        <source>Walls: %1 · Doors: %2 · Zones: %3 · Markers: %4</source>
        <translation>墙：%1 · 门：%2 · 区域：%3 · 标记：%4</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>地图</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>物理</translation>
    </message>
    <message>
        <source>The map&apos;s &amp;edge is a wall</source>
        <translation>地图边缘是墙(&amp;E)</translation>
    </message>
    <message>
        <source>The map&apos;s picture could not be kept.</source>
        <translation>无法保存地图的图片。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>重新导入</translation>
    </message>
    <message>
        <source>%1, from which this level was imported, has changed.</source>
        <translation>此关卡的导入来源 %1 已更改。</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>参考图像</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>选择游戏</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>游戏(&amp;G)</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>There is no record of the last import, so what is new was added, and nothing was removed.</source>
        <translation>没有上次导入的记录，因此只添加了新内容，未移除任何内容。</translation>
    </message>
    <message>
        <source>Imported again. Your own changes have stayed.</source>
        <translation>已重新导入。你自己的更改均已保留。</translation>
    </message>
    <message>
        <source>Open All as a &amp;Campaign…</source>
        <translation>全部作为战役打开(&amp;C)…</translation>
    </message>
    <message>
        <source>Click on what</source>
        <translation>点击以指出什么</translation>
    </message>
    <message>
        <source>is solid</source>
        <translation>是实体</translation>
    </message>
    <message>
        <source>is not solid</source>
        <translation>不是实体</translation>
    </message>
    <message>
        <source>hurts</source>
        <translation>会造成伤害</translation>
    </message>
    <message>
        <source>is the start</source>
        <translation>是起点</translation>
    </message>
    <message>
        <source>C&amp;haracter…</source>
        <translation>角色(&amp;H)…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>猜测</translation>
    </message>
    <message>
        <source>Not sure what is solid: click on it.</source>
        <translation>不确定什么是实体：请点击它。</translation>
    </message>
    <message>
        <source>Not sure of the physics: choose them.</source>
        <translation>不确定物理方式：请选择。</translation>
    </message>
    <message>
        <source>Not sure where the player starts: click there.</source>
        <translation>不确定玩家的起点：请点击该处。</translation>
    </message>
    <message>
        <source>Jumps and routes are guessed. A saved character gives the jump.</source>
        <translation>跳跃和路线是猜测的。已保存的角色可以提供跳跃参数。</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>The jump was raised to reach the exit.</source>
        <translation>为了到达出口，跳跃高度已被调高。</translation>
    </message>
</context>
<context>
    <name>carom::editor::Inspector</name>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Walls: %1 · Balls: %2 · Markers: %3</source>
        <translation>墙：%1 · 球：%2 · 标记：%3</translation>
    </message>
    <message>
        <source>Select something to edit its numbers here.</source>
        <translation>选择对象后可在此编辑其数值。</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>参考图</translation>
    </message>
    <message>
        <source>%1 is missing, or is not an image.</source>
        <translation>%1 不存在或不是图片。</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>墙 %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln 面墙</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message numerus="yes">
        <source>%Ln corner(s)</source>
        <translation>
            <numerusform>%Ln 个顶点</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ball(s)</source>
        <translation>
            <numerusform>%Ln 个球</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln marker(s)</source>
        <translation>
            <numerusform>%Ln 个标记</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln zone(s)</source>
        <translation>
            <numerusform>%Ln 个区域</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor(s)</source>
        <translation>
            <numerusform>%Ln 块地面</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Remove a Layer</source>
        <translation>移除图层</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>重命名图层</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>显示或隐藏图层</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>锁定或解锁图层</translation>
    </message>
    <message>
        <source>Move to a Layer</source>
        <translation>移到图层</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>未锁定</translation>
    </message>
    <message>
        <source>Colour a Layer</source>
        <translation>更改图层颜色</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Reorder Layers</source>
        <translation>调整图层顺序</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) went with the layer. Undo brings everything back.</source>
        <translation>
            <numerusform>%Ln 个对象已随图层移除。撤销可全部恢复。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelAtRest</name>
    <message>
        <source>The floors could not be shown. %1</source>
        <translation>无法显示地面。%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelFiles</name>
    <message>
        <source>All levels</source>
        <translation>所有关卡</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>其他程序已修改 %1。</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>重新加载</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Open a Level</source>
        <translation>打开关卡</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation>要重新加载 %1 吗？</translation>
    </message>
    <message>
        <source>Your unsaved changes will be lost.</source>
        <translation>未保存的更改将会丢失。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>重新加载(&amp;R)</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation>覆盖保存会丢失这些更改。</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>覆盖(&amp;O)</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>如不保存，更改将会丢失。</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>放弃(&amp;D)</translation>
    </message>
    <message>
        <source>Carom closed with unsaved changes to %1.</source>
        <translation>Carom 关闭时，%1 尚有未保存的更改。</translation>
    </message>
    <message>
        <source>A copy was kept on %1. Do you want it back?</source>
        <translation>已于 %1 保留了一份副本。要恢复吗？</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>以后再说(&amp;L)</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>无法打开 %1。</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>正在保存 %1…</translation>
    </message>
    <message>
        <source>%1 could not be saved. Your work is still here, and any earlier file is as it was.</source>
        <translation>无法保存 %1。您的工作仍在，原有文件也未改动。</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Save to keep it.</source>
        <translation>%1 已不在磁盘上。请保存以保留它。</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>未命名 %1</translation>
    </message>
    <message>
        <source>%1 is open in another tab.</source>
        <translation>%1 已在另一个标签页中打开。</translation>
    </message>
    <message>
        <source>Close it there first, or choose another name.</source>
        <translation>请先在那里关闭它，或另选一个名称。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>起始页</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>要保存对“%1”的更改吗？</translation>
    </message>
    <message>
        <source>game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Make a Campaign</source>
        <translation>创建战役</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>无法保存 %1。</translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelForm</name>
    <message>
        <source>Level&apos;s name</source>
        <translation>关卡名称</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Level&apos;s x</source>
        <translation>关卡的 x</translation>
    </message>
    <message>
        <source>Level&apos;s y</source>
        <translation>关卡的 y</translation>
    </message>
    <message>
        <source>Frame&apos;s width</source>
        <translation>边框宽度</translation>
    </message>
    <message>
        <source>Frame&apos;s height</source>
        <translation>边框高度</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>边框</translation>
    </message>
    <message>
        <source>Levels whose frames touch lead into each other across the edge.</source>
        <translation>边框相接的关卡可以越过边缘互通。</translation>
    </message>
    <message>
        <source>Change the Level</source>
        <translation>更改关卡</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>The frame follows the walls</source>
        <translation>边框跟随墙</translation>
    </message>
    <message>
        <source>Entered with no keys, in full health</source>
        <translation>进入时没有钥匙且生命值全满</translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelTab</name>
    <message>
        <source>Scale the Reference Image</source>
        <translation>缩放参考图</translation>
    </message>
    <message>
        <source>Real distance between the points</source>
        <translation>两点的实际距离</translation>
    </message>
    <message>
        <source>The reference image %1 is missing.</source>
        <translation>找不到参考图 %1。</translation>
    </message>
    <message>
        <source>The cell size is too small for this level, so a larger one is used.</source>
        <translation>单元格大小对此关卡而言太小，已改用更大的值。</translation>
    </message>
</context>
<context>
    <name>carom::editor::LiveAnswers</name>
    <message>
        <source>The reach overlay could not be drawn. %1</source>
        <translation>无法绘制可达区域叠加层。%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::LiveForm</name>
    <message>
        <source>%1 · Enter: do it · Esc: cancel</source>
        <translation>%1 · Enter：执行 · Esc：取消</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>“%1”需要 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>“%1” takes a number from %2 to %3.</source>
        <translation>“%1”需要 %2 到 %3 之间的数。</translation>
    </message>
</context>
<context>
    <name>carom::editor::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>形状(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>试玩(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>%1[*] – Carom</source>
        <translation>%1[*] – Carom</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>排列(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>战役(&amp;C)</translation>
    </message>
</context>
<context>
    <name>carom::editor::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>通知</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>carom::editor::Palette</name>
    <message>
        <source>Palette</source>
        <translation>对象栏</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>放置：%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::PrefabsPanel</name>
    <message>
        <source>The folder of prefabs could not be read. %1</source>
        <translation>无法读取预制件文件夹。%1</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>预制件</translation>
    </message>
    <message>
        <source>Select some things and press Ctrl+P to make a prefab. Choose one here to place it.</source>
        <translation>选择一些对象并按 Ctrl+P 即可制作预制件。在此选择一个即可放置。</translation>
    </message>
    <message>
        <source>%1 holds nothing that can be made a prefab.</source>
        <translation>%1 中没有可制成预制件的内容。</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln copy(s) in this level</source>
        <translation>
            <numerusform>%1：本关卡中有 %Ln 个副本</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::ProblemsPanel</name>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>未检查</translation>
    </message>
    <message>
        <source>No player</source>
        <translation>没有玩家</translation>
    </message>
    <message>
        <source>Depends on one-way walls</source>
        <translation>取决于单向墙</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>已封闭</translation>
    </message>
    <message>
        <source>Open, as meant</source>
        <translation>有意不封闭</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>有缺口</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln 个错误</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln 个警告</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dismissed</source>
        <translation>
            <numerusform>已忽略 %Ln 个</numerusform>
        </translation>
    </message>
    <message>
        <source>more are not listed</source>
        <translation>其余未列出</translation>
    </message>
    <message>
        <source>These walls differ in their layer, settings or properties, so no fix removes either.</source>
        <translation>这些墙的图层、设置或属性不同，因此不会自动移除任何一面。</translation>
    </message>
    <message>
        <source>Depends on movers</source>
        <translation>取决于运动体</translation>
    </message>
    <message>
        <source>Depends on jumps</source>
        <translation>取决于跳跃</translation>
    </message>
    <message>
        <source>Depends on teleporters</source>
        <translation>取决于传送器</translation>
    </message>
    <message>
        <source>Too large to decide</source>
        <translation>规模过大，无法判定</translation>
    </message>
    <message>
        <source>Cannot be finished</source>
        <translation>无法通关</translation>
    </message>
    <message>
        <source>Can be finished</source>
        <translation>可以通关</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s) walled off</source>
        <translation>
            <numerusform>%Ln 个房间被墙封闭</numerusform>
        </translation>
    </message>
    <message>
        <source>Played with balls</source>
        <translation>以球游玩</translation>
    </message>
    <message>
        <source>Softlock</source>
        <translation>卡关</translation>
    </message>
    <message>
        <source>Softlocks not ruled out</source>
        <translation>未排除卡关</translation>
    </message>
    <message>
        <source>Finish not proved</source>
        <translation>未能证明可通关</translation>
    </message>
    <message>
        <source>A room of %1 by %2 is walled off: no door or teleporter leads to it.</source>
        <translation>一个 %1 × %2 的房间被墙封闭：没有门或传送器通往那里。</translation>
    </message>
    <message numerus="yes">
        <source>The solution has %Ln jump(s).</source>
        <translation>
            <numerusform>通关方法有 %Ln 次跳跃。</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest shots found: %1 · Par: %2</source>
        <translation>找到的最少杆数：%1 · 标准杆：%2</translation>
    </message>
    <message>
        <source>Fewest shots found: %1</source>
        <translation>找到的最少杆数：%1</translation>
    </message>
    <message>
        <source>The hardest aim may be off by %1°.</source>
        <translation>最难的一杆允许偏差 %1°。</translation>
    </message>
    <message>
        <source>Markers reached: %1 of %2</source>
        <translation>已到达的标记：%1 / %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in other levels</source>
        <translation>
            <numerusform>其他关卡中有 %Ln 个问题</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaks not ruled out</source>
        <translation>未排除泄漏</translation>
    </message>
    <message>
        <source>Campaign: %1</source>
        <translation>战役：%1</translation>
    </message>
    <message>
        <source>Depends on a guess</source>
        <translation>取决于猜测</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>No window is under %1 frames.</source>
        <translation>没有小于 %1 帧的窗口。</translation>
    </message>
    <message numerus="yes">
        <source>The tightest window is %Ln frame(s), or %1 ms.</source>
        <translation>
            <numerusform>最窄的窗口为 %Ln 帧，即 %1 毫秒。</numerusform>
        </translation>
    </message>
    <message>
        <source>Enemies are left out.</source>
        <translation>不考虑敌人。</translation>
    </message>
</context>
<context>
    <name>carom::editor::PropertiesForm</name>
    <message>
        <source>Add Property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>Properties are your game&apos;s own data. Carom keeps them as they are.</source>
        <translation>属性是游戏自己的数据，Carom 会原样保留。</translation>
    </message>
    <message>
        <source>property</source>
        <translation>属性</translation>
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
        <source>Yes or No</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>属性名称</translation>
    </message>
    <message>
        <source>Property value</source>
        <translation>属性值</translation>
    </message>
    <message>
        <source>Remove the property</source>
        <translation>移除属性</translation>
    </message>
    <message>
        <source>Each property needs a name of its own.</source>
        <translation>每个属性都需要唯一的名称。</translation>
    </message>
</context>
<context>
    <name>carom::editor::ReachShade</name>
    <message>
        <source>The reach overlay could not be drawn. %1</source>
        <translation>无法绘制可达区域叠加层。%1</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>需要 %1</translation>
    </message>
    <message>
        <source>Needs no key</source>
        <translation>无需钥匙</translation>
    </message>
</context>
<context>
    <name>carom::editor::Recovery</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation>自动保存无法工作，请经常保存。%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::RoomTracker</name>
    <message>
        <source>The rooms could not be worked out. %1</source>
        <translation>无法计算出房间。%1</translation>
    </message>
</context>
<context>
    <name>carom::editor::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>最近的文件</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>新建关卡</translation>
    </message>
    <message>
        <source>Just Walls</source>
        <translation>仅墙体</translation>
    </message>
    <message>
        <source>Open or Import…</source>
        <translation>打开或导入…</translation>
    </message>
</context>
<context>
    <name>carom::editor::TextField</name>
    <message>
        <source>mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>“%1”不是 %2 到 %3 之间的数字。</translation>
    </message>
</context>
<context>
    <name>carom::editor::ThingsBar</name>
    <message>
        <source>Ready-made Things</source>
        <translation>现成对象</translation>
    </message>
</context>
<context>
    <name>carom::editor::ThingsPanel</name>
    <message>
        <source>Find things</source>
        <translation>查找对象</translation>
    </message>
    <message>
        <source>Name, type, key, layer or property</source>
        <translation>名称、类型、钥匙、图层或属性</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>The first %L1 are listed.</source>
        <translation>仅列出前 %L1 个。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found · Enter selects all</source>
        <translation>
            <numerusform>找到 %Ln 个 · 按 Enter 全选</numerusform>
        </translation>
    </message>
    <message>
        <source>What is on a hidden or locked layer was not selected.</source>
        <translation>隐藏或锁定图层上的对象未被选中。</translation>
    </message>
</context>
<context>
    <name>carom::editor::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>第 %1 步：%2</translation>
    </message>
    <message>
        <source>Drag to go back in time. The player&apos;s hits are marked above the line, and the balls&apos; below. Point at a dot to read what happened, and which rule did it.</source>
        <translation>拖动可回溯时间。玩家的碰撞标在线上方，球的碰撞标在线下方。指向圆点可查看发生了什么，以及是哪条规则所致。</translation>
    </message>
</context>
<context>
    <name>carom::editor::TypesPanel</name>
    <message>
        <source>Icon</source>
        <translation>图标</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>找不到 %1</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>删除字段</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认值</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation>添加类型</translation>
    </message>
    <message>
        <source>Remove the Type</source>
        <translation>删除类型</translation>
    </message>
    <message>
        <source>The type is gone. Its things stay, and keep their values as plain properties.</source>
        <translation>类型已删除。其对象仍然保留，各值成为普通属性。</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>设置：%1</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>field</source>
        <translation>字段</translation>
    </message>
    <message>
        <source>Add a Field</source>
        <translation>添加字段</translation>
    </message>
    <message>
        <source>Remove a Field</source>
        <translation>删除字段</translation>
    </message>
    <message>
        <source>The field is gone. Values other than its default stay as plain properties.</source>
        <translation>字段已删除。与默认值不同的值保留为普通属性。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) no longer suit(s) the type. They are kept, and listed as problems.</source>
        <translation>
            <numerusform>有 %Ln 个值不再符合该类型。它们已被保留，并列为问题。</numerusform>
        </translation>
    </message>
    <message>
        <source>Type to edit</source>
        <translation>要编辑的类型</translation>
    </message>
</context>
<context>
    <name>carom::editor::ValueEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation>选择颜色</translation>
    </message>
    <message>
        <source>Choose a thing</source>
        <translation>选择对象</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1”不是数字。</translation>
    </message>
    <message>
        <source>Nothing is called “%1”.</source>
        <translation>没有名为“%1”的对象。</translation>
    </message>
    <message>
        <source>Several things are called “%1”. Choose one from the list.</source>
        <translation>有多个对象名为“%1”。请从列表中选择一个。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>CSV carries only the walls: no player, balls, markers or settings of the level.</source>
        <translation>CSV 只包含墙，不含玩家、球、标记和关卡设置。</translation>
    </message>
    <message>
        <source>CSV table of walls</source>
        <translation>墙的 CSV 表格</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of 1 GiB.</source>
        <translation>文件解压后超过 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>The level would have more walls than the limit of %1.</source>
        <translation>关卡的墙数将超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>无法写入文件：%1。</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;. The maps are: %2.</source>
        <translation>没有地图“%1”。现有地图：%2。</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>这不是普通文件。</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>内存不足，无法处理此文件。</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;: this file is a single level.</source>
        <translation>没有地图“%1”：此文件只含一个关卡。</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;. The layers are: %2.</source>
        <translation>没有图层“%1”。现有图层：%2。</translation>
    </message>
    <message>
        <source>There is no tile layer &quot;%1&quot;. The tile layers are: %2.</source>
        <translation>没有图块层“%1”。现有图块层：%2。</translation>
    </message>
    <message>
        <source>There is no value %1. The values are: %2.</source>
        <translation>没有值 %1。现有的值：%2。</translation>
    </message>
    <message>
        <source>Carom cannot read this kind of file. It reads: %1.</source>
        <translation>Carom 无法读取此类文件。可读取：%1。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件为空。</translation>
    </message>
    <message>
        <source>Carom cannot write this kind of file. It writes: %1.</source>
        <translation>Carom 无法写入此类文件。可写入：%1。</translation>
    </message>
    <message>
        <source>A Godot scene does not carry the cell size, the look of layers or the editor&apos;s notes.</source>
        <translation>Godot 场景不包含单元格大小、图层外观和编辑器的备注。</translation>
    </message>
    <message>
        <source>The player and the balls become positions with metadata, not moving bodies.</source>
        <translation>玩家和球会变成带元数据的位置，而非可运动的物体。</translation>
    </message>
    <message>
        <source>Godot has no bounce for a single wall, so bounce is kept only as metadata.</source>
        <translation>Godot 不支持单面墙的弹性，因此弹性仅保留为元数据。</translation>
    </message>
    <message>
        <source>Godot rounds coordinates to about seven digits.</source>
        <translation>Godot 会将坐标舍入到约七位有效数字。</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot 场景</translation>
    </message>
    <message>
        <source>The file holds no map.</source>
        <translation>文件中没有地图。</translation>
    </message>
    <message>
        <source>The layer claims %1 × %2 cells, but its data holds %3.</source>
        <translation>图层声明有 %1 × %2 个单元格，但数据中有 %3 个。</translation>
    </message>
    <message>
        <source>This is not an LDtk project or level.</source>
        <translation>这不是 LDtk 项目或关卡。</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk 项目</translation>
    </message>
    <message>
        <source>Carom level</source>
        <translation>Carom 关卡</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>文件不完整。</translation>
    </message>
    <message>
        <source>This is not valid JSON in UTF-8.</source>
        <translation>这不是有效的 UTF-8 JSON。</translation>
    </message>
    <message>
        <source>The point (%1, %2) lies beyond the limit of ±%3.</source>
        <translation>点 (%1, %2) 超出了 ±%3 的范围。</translation>
    </message>
    <message>
        <source>Segments dropped because they have no length: %1.</source>
        <translation>因长度为零而舍弃的线段：%1。</translation>
    </message>
    <message>
        <source>The tiles&apos; collision shapes could not be merged.</source>
        <translation>无法合并图块的碰撞形状。</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>文件的嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>缺少“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;.</source>
        <translation>“%1”必须是数字，而不是“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which is out of the range %3 to %4.</source>
        <translation>“%1”为 %2，超出了 %3 到 %4 的范围。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2.</source>
        <translation>“%1”必须是整数，而不是 %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;.</source>
        <translation>“%1”必须是 true 或 false，而不是“%2”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold only whole numbers from 0 up, not &quot;%2&quot;.</source>
        <translation>“%1”只能包含非负整数，不能包含“%2”。</translation>
    </message>
    <message>
        <source>This file needs &quot;%1&quot;. %2</source>
        <translation>此文件需要“%1”。%2</translation>
    </message>
    <message>
        <source>The map&apos;s TEXTMAP is cut off.</source>
        <translation>地图的 TEXTMAP 不完整。</translation>
    </message>
    <message>
        <source>This line of the map&apos;s TEXTMAP is not valid UDMF.</source>
        <translation>地图 TEXTMAP 的这一行不是有效的 UDMF。</translation>
    </message>
    <message>
        <source>Carom does not read XML that declares entities.</source>
        <translation>Carom 不读取声明了实体的 XML。</translation>
    </message>
    <message>
        <source>This is not valid XML. %1</source>
        <translation>这不是有效的 XML。%1</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG 图片</translation>
    </message>
    <message>
        <source>This is not a Tiled file of the type &quot;%1&quot;.</source>
        <translation>这不是“%1”类型的 Tiled 文件。</translation>
    </message>
    <message>
        <source>Carom does not know the layer type &quot;%1&quot;.</source>
        <translation>Carom 无法识别图层类型“%1”。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point of the form x,y.</source>
        <translation>“%1”不是 x,y 形式的点。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; is damaged. %2</source>
        <translation>属性“%1”已损坏。%2</translation>
    </message>
    <message>
        <source>Layers whose own properties were skipped: %1.</source>
        <translation>自身属性被跳过的图层：%1。</translation>
    </message>
    <message>
        <source>Image layers skipped: %1.</source>
        <translation>跳过的图像层：%1。</translation>
    </message>
    <message>
        <source>The layer claims %1 × %2 cells, which is past the limit of 1 GiB.</source>
        <translation>图层声明有 %1 × %2 个单元格，超过 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>The layer&apos;s data unpacks past the limit of its own %1 × %2 cells.</source>
        <translation>图层数据解压后超出了其自身的 %1 × %2 个单元格。</translation>
    </message>
    <message>
        <source>Carom does not know the compression &quot;%1&quot;.</source>
        <translation>Carom 无法识别压缩方式“%1”。</translation>
    </message>
    <message>
        <source>The layer&apos;s compressed data is damaged or cut off.</source>
        <translation>图层的压缩数据已损坏或不完整。</translation>
    </message>
    <message>
        <source>Carom does not know the encoding &quot;%1&quot;.</source>
        <translation>Carom 无法识别编码“%1”。</translation>
    </message>
    <message>
        <source>The tile id %1 is out of range: no tileset has it.</source>
        <translation>图块 ID %1 超出范围：没有图块集包含它。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; includes itself.</source>
        <translation>“%1”引用了自身。</translation>
    </message>
    <message>
        <source>Templates are nested deeper than the limit of %1.</source>
        <translation>模板的嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>The speed %1 is past the limit of %2 units a second.</source>
        <translation>速率 %1 超过每秒 %2 单位的上限。</translation>
    </message>
    <message>
        <source>Text objects skipped: %1.</source>
        <translation>跳过的文本对象：%1。</translation>
    </message>
    <message>
        <source>Ellipses and capsules made into straight walls, within a quarter of a pixel: %1.</source>
        <translation>已转换为直墙的椭圆和胶囊形（误差在四分之一像素以内）：%1。</translation>
    </message>
    <message>
        <source>The name of a class or list property is longer than the limit of %1 bytes.</source>
        <translation>类或列表属性的名称超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled JSON 地图</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled 地图</translation>
    </message>
    <message>
        <source>This is not a WAD file.</source>
        <translation>这不是 WAD 文件。</translation>
    </message>
    <message>
        <source>The map has no %1 lump.</source>
        <translation>地图没有 %1 数据块。</translation>
    </message>
    <message>
        <source>The map&apos;s %1 lump is cut off.</source>
        <translation>地图的 %1 数据块不完整。</translation>
    </message>
    <message>
        <source>Linedef %1 uses vertex %2, which is out of range: the vertex count is %3.</source>
        <translation>Linedef %1 使用的顶点 %2 超出范围：顶点总数为 %3。</translation>
    </message>
    <message>
        <source>Carom does not read Doom 64 or PlayStation maps.</source>
        <translation>Carom 不读取 Doom 64 或 PlayStation 地图。</translation>
    </message>
    <message>
        <source>Doom WAD</source>
        <translation>Doom WAD</translation>
    </message>
    <message>
        <source>A picture does not carry ids, bounce, speeds or properties.</source>
        <translation>图片不包含 ID、弹性、速率和属性。</translation>
    </message>
    <message>
        <source>Hidden layers were left out of the picture.</source>
        <translation>图片中未包含隐藏的图层。</translation>
    </message>
    <message>
        <source>XML cannot carry control characters, so each was replaced by U+FFFD.</source>
        <translation>XML 不能包含控制字符，因此均已替换为 U+FFFD。</translation>
    </message>
    <message>
        <source>Walls %1 and %2 cross without a shared corner.</source>
        <translation>墙 %1 与墙 %2 交叉，但没有共用顶点。</translation>
    </message>
    <message>
        <source>Crossing walls</source>
        <translation>交叉的墙</translation>
    </message>
    <message>
        <source>Split the walls</source>
        <translation>拆分墙</translation>
    </message>
    <message>
        <source>Wall %1 lies on wall %2 for a length of %3.</source>
        <translation>墙 %1 与墙 %2 重叠，重叠长度为 %3。</translation>
    </message>
    <message>
        <source>Overlapping walls</source>
        <translation>重叠的墙</translation>
    </message>
    <message>
        <source>Remove the overlap</source>
        <translation>移除重叠部分</translation>
    </message>
    <message>
        <source>No walls enclose the player&apos;s start.</source>
        <translation>玩家起点没有被墙围住。</translation>
    </message>
    <message>
        <source>The player can leave the level through a gap %1 wide.</source>
        <translation>玩家可通过宽 %1 的缺口离开关卡。</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>缺口</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>封闭缺口</translation>
    </message>
    <message>
        <source>The end of wall %1 misses wall %2 by %3.</source>
        <translation>墙 %1 的端点与墙 %2 相差 %3。</translation>
    </message>
    <message>
        <source>Ends that nearly meet</source>
        <translation>几乎相接的端点</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>焊接</translation>
    </message>
    <message>
        <source>The player starts inside walls, with no room to get free.</source>
        <translation>玩家的起点在墙内，且没有脱身的空间。</translation>
    </message>
    <message>
        <source>The player starts inside a wall.</source>
        <translation>玩家的起点在墙内。</translation>
    </message>
    <message>
        <source>Ball %1 starts inside walls, with no room to get free.</source>
        <translation>球 %1 的起点在墙内，且没有脱身的空间。</translation>
    </message>
    <message>
        <source>Ball %1 starts inside a wall.</source>
        <translation>球 %1 的起点在墙内。</translation>
    </message>
    <message>
        <source>Start in a wall</source>
        <translation>起点在墙内</translation>
    </message>
    <message>
        <source>Move the start out</source>
        <translation>移出起点</translation>
    </message>
    <message>
        <source>A gap %1 wide only just fits the player, who is %2 wide.</source>
        <translation>宽 %1 的间隙仅能勉强容纳宽 %2 的玩家。</translation>
    </message>
    <message>
        <source>A gap %1 wide is too narrow for the player, who is %2 wide.</source>
        <translation>宽 %1 的间隙太窄，宽 %2 的玩家无法通过。</translation>
    </message>
    <message>
        <source>Tight gap</source>
        <translation>狭窄的间隙</translation>
    </message>
    <message>
        <source>The player cannot reach the marker “%1”.</source>
        <translation>玩家无法到达标记“%1”。</translation>
    </message>
    <message>
        <source>Unreachable marker</source>
        <translation>无法到达的标记</translation>
    </message>
    <message>
        <source>Wall %1 has no length.</source>
        <translation>墙 %1 的长度为零。</translation>
    </message>
    <message>
        <source>Wall of no length</source>
        <translation>长度为零的墙</translation>
    </message>
    <message>
        <source>Remove the wall</source>
        <translation>移除墙</translation>
    </message>
    <message>
        <source>There are more balls than the limit of %1.</source>
        <translation>球数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>此处应为 true 或 false。</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>此处应为数字。</translation>
    </message>
    <message>
        <source>Expected a string.</source>
        <translation>此处应为字符串。</translation>
    </message>
    <message>
        <source>Expected a string, a number, true or false.</source>
        <translation>此处应为字符串、数字、true 或 false。</translation>
    </message>
    <message>
        <source>Expected an array of two numbers, [x, y].</source>
        <translation>此处应为含两个数字的数组 [x, y]。</translation>
    </message>
    <message>
        <source>Expected an array.</source>
        <translation>此处应为数组。</translation>
    </message>
    <message>
        <source>Expected an object.</source>
        <translation>此处应为对象。</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is repeated.</source>
        <translation>键“%1”重复。</translation>
    </message>
    <message>
        <source>The required key &quot;%1&quot; is missing.</source>
        <translation>缺少必需的键“%1”。</translation>
    </message>
    <message>
        <source>The format is &quot;%1&quot;, but &quot;%2&quot; is needed here.</source>
        <translation>格式为“%1”，但此处需要“%2”。</translation>
    </message>
    <message>
        <source>A newer Carom is needed: the file is version %1, and this Carom reads version %2.</source>
        <translation>需要更新的 Carom：文件版本为 %1，而此 Carom 只能读取版本 %2。</translation>
    </message>
    <message>
        <source>There is more data after the end of the JSON.</source>
        <translation>JSON 结束后还有多余的数据。</translation>
    </message>
    <message>
        <source>%1 is out of range: a number must be finite.</source>
        <translation>%1 超出范围：数字必须是有限值。</translation>
    </message>
    <message>
        <source>This is not valid UTF-8 JSON: %1.</source>
        <translation>这不是有效的 UTF-8 JSON：%1。</translation>
    </message>
    <message>
        <source>This is not valid UTF-8 JSON at “%2”: %1.</source>
        <translation>“%2”处不是有效的 UTF-8 JSON：%1。</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1.</source>
        <translation>嵌套超过 %1 层的上限。</translation>
    </message>
    <message>
        <source>%1 is out of range: the limits are %2 and %3.</source>
        <translation>%1 超出范围：必须在 %2 到 %3 之间。</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be a whole number from %2 to %3.</source>
        <translation>%1 超出范围：必须是 %2 到 %3 之间的整数。</translation>
    </message>
    <message>
        <source>The number has too many digits to be kept exactly. Write it as a string.</source>
        <translation>数字位数过多，无法精确保留。请将其写成字符串。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour of the form &quot;#rrggbb&quot;.</source>
        <translation>“%1”不是“#rrggbb”形式的颜色。</translation>
    </message>
    <message>
        <source>There are more walls than the limit of %1.</source>
        <translation>墙数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>操作已取消。</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GiB.</source>
        <translation>文件超过 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>无法读取文件：%1。</translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is repeated.</source>
        <translation>图层名称“%1”重复。</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot; in &quot;layers&quot;.</source>
        <translation>“layers”中没有图层“%1”。</translation>
    </message>
    <message>
        <source>At step %1 the player is at %2, but was recorded at %3.</source>
        <translation>第 %1 步时玩家位于 %2，但录像中位于 %3。</translation>
    </message>
    <message>
        <source>At step %1 ball %4 is at %2, but was recorded at %3.</source>
        <translation>第 %1 步时球 %4 位于 %2，但录像中位于 %3。</translation>
    </message>
    <message>
        <source>At step %1 ball %4 has the velocity %2, but was recorded with %3.</source>
        <translation>第 %1 步时球 %4 的速度为 %2，但录像中为 %3。</translation>
    </message>
    <message>
        <source>At step 1 the player is missing.</source>
        <translation>第 1 步时缺少玩家。</translation>
    </message>
    <message>
        <source>At step 1 ball %1 is missing.</source>
        <translation>第 1 步时缺少球 %1。</translation>
    </message>
    <message>
        <source>The move %1 is past the speed limit of %2 units a second.</source>
        <translation>移动 %1 超过每秒 %2 单位的速率上限。</translation>
    </message>
    <message>
        <source>The recording has more steps than the limit of %1.</source>
        <translation>录像的步数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The recording&apos;s steps times its bodies are more than the limit of %1.</source>
        <translation>录像的步数与物体数之积超过 %1 的上限。</translation>
    </message>
    <message>
        <source>Expected &quot;player&quot; or a ball&apos;s index.</source>
        <translation>此处应为“player”或球的索引。</translation>
    </message>
    <message>
        <source>This result is for a body that the recording does not have.</source>
        <translation>此结果对应的物体不在录像中。</translation>
    </message>
    <message>
        <source>This result comes after the last step of the inputs.</source>
        <translation>此结果位于输入的最后一步之后。</translation>
    </message>
    <message>
        <source>This result is repeated or out of order.</source>
        <translation>此结果重复或顺序有误。</translation>
    </message>
    <message>
        <source>The recording has more results than the limit of %1.</source>
        <translation>录像的结果数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>第 %1 行</translation>
    </message>
    <message>
        <source>The file would be past the limit of 1 GiB, and could not be opened again.</source>
        <translation>文件将超过 1 GiB 的上限，之后无法再打开。</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>内存不足。</translation>
    </message>
    <message>
        <source>The map has no start for a new game, so the player is at the hub&apos;s entrance %1.</source>
        <translation>地图没有新游戏的起点，因此玩家位于枢纽入口 %1。</translation>
    </message>
    <message>
        <source>Polyobjects that stand still, where the game first puts them: %1.</source>
        <translation>静止在游戏初始位置的多边形物体：%1。</translation>
    </message>
    <message>
        <source>These settings of walls are kept only as metadata: %1.</source>
        <translation>墙的以下设置仅保留为元数据：%1。</translation>
    </message>
    <message>
        <source>Missing layers, whose bodies and markers now have none: %1.</source>
        <translation>缺失的图层（其中的物体和标记现在不属于任何图层）：%1。</translation>
    </message>
    <message>
        <source>The defaults of classes may be missing. %1</source>
        <translation>可能缺少类的默认值。%1</translation>
    </message>
    <message>
        <source>Carom does not know the orientation &quot;%1&quot;.</source>
        <translation>Carom 不认识方向 &quot;%1&quot;。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, so any collision shapes in it are too.</source>
        <translation>缺少 &quot;%1&quot;，因此其中的碰撞形状也一并缺失。</translation>
    </message>
    <message>
        <source>Objects skipped because their template is missing: %1.</source>
        <translation>因缺少模板而跳过的对象：%1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. The choices are: %3.</source>
        <translation>&quot;%1&quot; 不能是 &quot;%2&quot;。可选值为：%3。</translation>
    </message>
    <message>
        <source>Floats that become ints, because their value is whole: %1.</source>
        <translation>因数值为整数而变为整型的浮点数：%1。</translation>
    </message>
    <message>
        <source>References to objects that become plain numbers, and no longer point at them in an export: %1.</source>
        <translation>变为普通数字、导出后不再指向原对象的对象引用：%1。</translation>
    </message>
    <message>
        <source>Colours, files and enums that become plain text or numbers: %1.</source>
        <translation>变为普通文本或数字的颜色、文件和枚举：%1。</translation>
    </message>
    <message>
        <source>Classes and lists that become one property for each member: %1.</source>
        <translation>每个成员各变为一个属性的类和列表：%1。</translation>
    </message>
    <message>
        <source>A class has more members than the limit of %1.</source>
        <translation>某个类的成员数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>Each item of the list &quot;%1&quot; needs a &quot;type&quot; and a &quot;value&quot;.</source>
        <translation>列表 &quot;%1&quot; 的每一项都需要 &quot;type&quot; 和 &quot;value&quot;。</translation>
    </message>
    <message>
        <source>Properties left off the straight walls along which their tiles differ: %1.</source>
        <translation>因沿线图块取值不同而未加到直墙上的属性：%1。</translation>
    </message>
    <message>
        <source>A picture does not carry these settings either: %1.</source>
        <translation>图片也不包含以下设置：%1。</translation>
    </message>
    <message>
        <source>The player starts in a one-way wall, and can leave the level through it.</source>
        <translation>玩家的起点位于单向墙中，可以穿过它离开关卡。</translation>
    </message>
    <message>
        <source>There is no such layer.</source>
        <translation>没有这个图层。</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden or locked. Show and unlock it in the Layers panel first.</source>
        <translation>图层“%1”已隐藏或锁定。请先在“图层”面板中显示并解锁它。</translation>
    </message>
    <message>
        <source>Coordinates and radii must stay within ±%1.</source>
        <translation>坐标和半径必须在 ±%1 以内。</translation>
    </message>
    <message>
        <source>There is no such thing in the level.</source>
        <translation>关卡中没有这个对象。</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be greater than %2.</source>
        <translation>%1 超出范围：必须大于 %2。</translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;. The choices are: %3.</source>
        <translation>未知的 %1 &quot;%2&quot;。可选值为：%3。</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>滑动</translation>
    </message>
    <message>
        <source>Push out</source>
        <translation>推离</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>单向</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>弹性</translation>
    </message>
    <message>
        <source>How much of its speed into the wall a ball keeps.</source>
        <translation>球撞向墙的速度能保留多少。</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速率</translation>
    </message>
    <message>
        <source>Units a second.</source>
        <translation>单位/秒。</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>比例</translation>
    </message>
    <message>
        <source>Units for each pixel.</source>
        <translation>每个像素对应的单位数。</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>There are more players than the limit of %1.</source>
        <translation>玩家数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>There are more markers than the limit of %1.</source>
        <translation>标记数超过 %1 的上限。</translation>
    </message>
    <message>
        <source>The id %1 is repeated: %3[%2] has it too.</source>
        <translation>ID %1 重复：%3[%2] 也使用了它。</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>玩家</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>The walls of movers are written at rest, as still ones.</source>
        <translation>运动体的墙按初始位置写为静止的墙。</translation>
    </message>
    <message>
        <source>Movers and the level&apos;s physics are kept only as metadata. Their walls stand at rest.</source>
        <translation>运动体和关卡的物理设置仅保留为元数据，其墙停在初始位置。</translation>
    </message>
    <message>
        <source>Movers lost walls that are gone, have changed their points or had two movers.</source>
        <translation>运动体失去了一些墙：它们已不存在、顶点已改变，或同时属于两个运动体。</translation>
    </message>
    <message>
        <source>A picture shows the walls of movers at rest, without their names or pivots.</source>
        <translation>图片按初始位置显示运动体的墙，不含其名称和转轴。</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on one-way walls.</source>
        <translation>玩家能否离开关卡取决于单向墙。</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on movers or one-way walls.</source>
        <translation>玩家能否离开关卡取决于运动体或单向墙。</translation>
    </message>
    <message>
        <source>The player can run, jump or fall out of the level.</source>
        <translation>玩家可以跑出、跳出或掉出关卡。</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>平台跳跃</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>往返</translation>
    </message>
    <message>
        <source>Turns for ever</source>
        <translation>持续旋转</translation>
    </message>
    <message>
        <source>When touched</source>
        <translation>被触碰时</translation>
    </message>
    <message>
        <source>On a button</source>
        <translation>按下按钮时</translation>
    </message>
    <message>
        <source>Once its key is taken</source>
        <translation>拿到其钥匙后</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>How it brakes a ball that presses on it. 1 holds a ball on a slope of 45°.</source>
        <translation>对压在其上的球的制动程度。取 1 时球能停在 45° 的斜坡上。</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>弹射</translation>
    </message>
    <message>
        <source>Makes a bumper: a ball leaves it with at least this many units a second.</source>
        <translation>使其成为弹射器：球离开时每秒至少移动这么多单位。</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Part of a curve: a ball that runs along it keeps its speed at the joints.</source>
        <translation>曲线的一部分：沿其滚动的球在接缝处不会减速。</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>The height of a full jump.</source>
        <translation>完整一跳的高度。</translation>
    </message>
    <message>
        <source>Steepest floor</source>
        <translation>最大坡度</translation>
    </message>
    <message>
        <source>Degrees. The player slides off anything steeper.</source>
        <translation>单位为度。玩家会从更陡的地方滑落。</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>质量</translation>
    </message>
    <message>
        <source>It counts only where balls meet each other.</source>
        <translation>仅在球与球相撞时起作用。</translation>
    </message>
    <message>
        <source>Of the two things that meet, the lower bounce applies.</source>
        <translation>两者相撞时取较低的弹性。</translation>
    </message>
    <message>
        <source>Gives the key</source>
        <translation>给予钥匙</translation>
    </message>
    <message>
        <source>The name of a key that the player takes, once, by touching it.</source>
        <translation>玩家触碰后获得的钥匙名称，仅限一次。</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>出口</translation>
    </message>
    <message>
        <source>Touching it finishes the level.</source>
        <translation>触碰它即可通关。</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>敌人</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>视距</translation>
    </message>
    <message>
        <source>How far it sees.</source>
        <translation>它能看多远。</translation>
    </message>
    <message>
        <source>Slides by</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>转轴</translation>
    </message>
    <message>
        <source>Turns by</source>
        <translation>转角</translation>
    </message>
    <message>
        <source>Degrees anticlockwise about the pivot.</source>
        <translation>绕转轴逆时针转过的度数。</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>One way, at a steady rate.</source>
        <translation>单程所需时间，匀速运动。</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>运动方式</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>等待</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>按钮</translation>
    </message>
    <message>
        <source>A name of the game&apos;s own, such as left or fire. Movers may share one.</source>
        <translation>游戏自定的名称，例如 left 或 fire。多个运动体可以共用。</translation>
    </message>
    <message>
        <source>Needs the key</source>
        <translation>所需钥匙</translation>
    </message>
    <message>
        <source>Uses the key up</source>
        <translation>消耗钥匙</translation>
    </message>
    <message>
        <source>One such key is used up, and the mover then stays unlocked.</source>
        <translation>消耗一把这样的钥匙，之后运动体保持解锁。</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Units a second squared, on balls and on a platformer. y runs down.</source>
        <translation>单位每二次方秒，作用于球和平台跳跃玩家。y 轴向下。</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>阻力</translation>
    </message>
    <message>
        <source>The speed that a ball loses each second, down to rest, as on felt or grass.</source>
        <translation>球每秒损失的速度，直到静止，如同在台呢或草地上。</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>物体相互碰撞</translation>
    </message>
    <message>
        <source>Balls meet each other, the player and enemies.</source>
        <translation>球会与其他球、玩家和敌人相撞。</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>运动体</translation>
    </message>
    <message>
        <source>There are more movers than the limit of %1.</source>
        <translation>运动体数量超过上限 %1。</translation>
    </message>
    <message>
        <source>There is no wall %1.</source>
        <translation>不存在墙 %1。</translation>
    </message>
    <message>
        <source>Wall %1 is in movers[%2] already, and can have only one mover.</source>
        <translation>墙 %1 已属于 movers[%2]，而一面墙只能有一个运动体。</translation>
    </message>
    <message>
        <source>There are more enemies than the limit of %1.</source>
        <translation>敌人数量超过上限 %1。</translation>
    </message>
    <message>
        <source>At step %1 the player meets something at %2, and did not in the recording.</source>
        <translation>第 %1 步，玩家在 %2 碰到了东西，而录制中没有。</translation>
    </message>
    <message>
        <source>At step %1 ball %3 meets something at %2, and did not in the recording.</source>
        <translation>第 %1 步，球 %3 在 %2 碰到了东西，而录制中没有。</translation>
    </message>
    <message>
        <source>A shot is for ball %1, which the recording does not have.</source>
        <translation>有一次击球针对球 %1，但录制中没有这个球。</translation>
    </message>
    <message>
        <source>Zones and types are left out.</source>
        <translation>区域和类型未导出。</translation>
    </message>
    <message>
        <source>Zones become areas. What they do is kept only as metadata.</source>
        <translation>区域会变为 Area 节点，其作用仅保留为元数据。</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on teleporters.</source>
        <translation>玩家能否离开关卡取决于传送器。</translation>
    </message>
    <message>
        <source>The search for a way out of the level has passed its limit.</source>
        <translation>对离开关卡路线的搜索已超出上限。</translation>
    </message>
    <message>
        <source>A door, a one-way wall or a teleporter leads out of the level.</source>
        <translation>有门、单向墙或传送器通向关卡之外。</translation>
    </message>
    <message>
        <source>Lock that can be walked round</source>
        <translation>可以绕过的锁</translation>
    </message>
    <message>
        <source>Softlock</source>
        <translation>卡关</translation>
    </message>
    <message>
        <source>“%1” has the value “%3” for “%2”, which its type “%4” does not allow.</source>
        <translation>“%1”的“%2”值为“%3”，其类型“%4”不允许该值。</translation>
    </message>
    <message>
        <source>“%1” has the type “%2”, which the level does not define.</source>
        <translation>“%1”的类型为“%2”，但关卡未定义该类型。</translation>
    </message>
    <message>
        <source>“%2” of “%1” refers to %3, which is not in the level.</source>
        <translation>“%1”的“%2”引用了 %3，但它不在关卡中。</translation>
    </message>
    <message>
        <source>Value against its type</source>
        <translation>值不符合类型</translation>
    </message>
    <message>
        <source>Missing reference</source>
        <translation>引用缺失</translation>
    </message>
    <message>
        <source>The player cannot get to an exit.</source>
        <translation>玩家无法到达出口。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: in whatever order it goes, it runs out of keys or cannot get back.</source>
        <translation>玩家无法到达出口：无论按什么顺序走，钥匙都会用完，或者无法返回。</translation>
    </message>
    <message>
        <source>The level can be finished.</source>
        <translation>该关卡可以通关。</translation>
    </message>
    <message>
        <source>The level cannot be finished.</source>
        <translation>该关卡无法通关。</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>该关卡没有玩家。</translation>
    </message>
    <message>
        <source>The level has no exit.</source>
        <translation>该关卡没有出口。</translation>
    </message>
    <message>
        <source>The search for a way to the exit has passed its limit.</source>
        <translation>对通往出口路线的搜索已超出上限。</translation>
    </message>
    <message>
        <source>No walk leads to an exit, but in push-out mode the player is fast enough to jump a wall.</source>
        <translation>没有通往出口的路，但在推离模式下玩家的速度足以穿墙。</translation>
    </message>
    <message>
        <source>Cannot be finished</source>
        <translation>无法通关</translation>
    </message>
    <message>
        <source>The list has more names than the limit of %1.</source>
        <translation>列表中的名称数超过上限 %1。</translation>
    </message>
    <message>
        <source>There are more types than the limit of %1.</source>
        <translation>类型数超过上限 %1。</translation>
    </message>
    <message>
        <source>A type has more fields than the limit of %1.</source>
        <translation>某个类型的字段数超过上限 %1。</translation>
    </message>
    <message>
        <source>“%1” has a property called “%2” already.</source>
        <translation>“%1”已有名为“%2”的属性。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>钥匙</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数字</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>是或否</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>引用</translation>
    </message>
    <message>
        <source>Lets through</source>
        <translation>允许通过</translation>
    </message>
    <message>
        <source>Makes a fence or a window. Your game may have names of its own here.</source>
        <translation>使其成为栅栏或窗户。游戏也可以在此使用自己的名称。</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>For a 3D view. It never changes a collision.</source>
        <translation>用于 3D 视图，不会改变碰撞。</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>朝向</translation>
    </message>
    <message>
        <source>Degrees anticlockwise from the right.</source>
        <translation>从正右方起逆时针的度数。</translation>
    </message>
    <message>
        <source>Teleports</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>The player that enters is put at this point.</source>
        <translation>进入的玩家会被放到此位置。</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>送回起点</translation>
    </message>
    <message>
        <source>The player that enters is put at its start, and keeps its keys.</source>
        <translation>进入的玩家会被送回起点，并保留钥匙。</translation>
    </message>
    <message>
        <source>It stays still until the player has this key.</source>
        <translation>在玩家拥有这把钥匙之前，它保持不动。</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Units across. An enemy&apos;s radius is half of it.</source>
        <translation>以单位计的直径。敌人的半径是它的一半。</translation>
    </message>
    <message>
        <source>Faces a direction</source>
        <translation>有朝向</translation>
    </message>
    <message>
        <source>Its markers get an arrow that can be turned.</source>
        <translation>其标记会带有可转动的箭头。</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>作用</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>可选项</translation>
    </message>
    <message>
        <source>With commas between them.</source>
        <translation>以逗号分隔。</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>There are more zones than the limit of %1.</source>
        <translation>区域数超过上限 %1。</translation>
    </message>
    <message>
        <source>The fields of all typed things would take more than the limit of %1 bytes.</source>
        <translation>所有带类型对象的字段将超过 %1 字节的上限。</translation>
    </message>
    <message>
        <source>The walls&apos; &quot;passes&quot; have more names of the game&apos;s own than the limit of %1.</source>
        <translation>墙的 &quot;passes&quot; 中游戏自定义名称的数量超过上限 %1。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>“%1”不在可选项之中。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a reference of the form &quot;marker:12&quot;.</source>
        <translation>“%1”不是 &quot;marker:12&quot; 形式的引用。</translation>
    </message>
    <message>
        <source>Each type, and each of its fields, needs a name.</source>
        <translation>每个类型及其每个字段都需要名称。</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is repeated.</source>
        <translation>名称“%1”重复。</translation>
    </message>
    <message>
        <source>The least value, %1, is above the most, %2.</source>
        <translation>最小值 %1 大于最大值 %2。</translation>
    </message>
    <message>
        <source>A choice needs something to choose from.</source>
        <translation>选项字段至少需要一个可选项。</translation>
    </message>
    <message>
        <source>A reference cannot have a default.</source>
        <translation>引用不能有默认值。</translation>
    </message>
    <message>
        <source>The value must be yes or no.</source>
        <translation>该值必须为是或否。</translation>
    </message>
    <message>
        <source>The value must be a text.</source>
        <translation>该值必须是文本。</translation>
    </message>
    <message>
        <source>The value must be a number.</source>
        <translation>该值必须是数字。</translation>
    </message>
    <message>
        <source>Groups and prefabs were written as the plain things that they hold.</source>
        <translation>组和预制件已按其所含的普通对象写出。</translation>
    </message>
    <message>
        <source>A picture shows the look of types, but not their fields.</source>
        <translation>图片只显示类型的外观，不含其字段。</translation>
    </message>
    <message>
        <source>At this scale the map would be longer than the limit of %1 pixels.</source>
        <translation>按此比例，地图将超过 %1 像素的上限。</translation>
    </message>
    <message>
        <source>Blocks only what comes from its front, on the left as it was drawn. Its arrows show the way through.</source>
        <translation>只阻挡从正面（按绘制方向的左侧）来的物体。箭头表示可通过的方向。</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>编组</translation>
    </message>
    <message>
        <source>There are more groups than the limit of %1.</source>
        <translation>组的数量超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>There is none with the id %1.</source>
        <translation>没有 ID 为 %1 的对象。</translation>
    </message>
    <message>
        <source>The one with the id %1 is in a group already.</source>
        <translation>ID 为 %1 的对象已在某个组中。</translation>
    </message>
    <message>
        <source>The two axes are in line.</source>
        <translation>两条轴共线。</translation>
    </message>
    <message>
        <source>The prefab “%1” cannot be inside itself.</source>
        <translation>预制件“%1”不能包含自身。</translation>
    </message>
    <message>
        <source>A group cannot be inside itself.</source>
        <translation>组不能包含自身。</translation>
    </message>
    <message>
        <source>Groups and prefabs are nested deeper than the limit of %1.</source>
        <translation>组和预制件的嵌套深度超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF 模型</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 64,32.</source>
        <translation>&quot;%1&quot; 不是形如 64,32 的点。</translation>
    </message>
    <message>
        <source>The model would be past the limit of 1 GiB.</source>
        <translation>模型将超过 1 GiB 的上限。</translation>
    </message>
    <message>
        <source>Blocked patrol</source>
        <translation>巡逻受阻</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>表面</translation>
    </message>
    <message>
        <source>For a 3D view: a colour such as #a0522d, or an image file.</source>
        <translation>用于 3D 视图：颜色（如 #a0522d）或图像文件。</translation>
    </message>
    <message>
        <source>It stands or patrols until it sees the player, and then gives chase.</source>
        <translation>它会站立或巡逻，看到玩家后便开始追击。</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>巡逻</translation>
    </message>
    <message>
        <source>Until it gives chase it walks to each point, back to its start, and again.</source>
        <translation>开始追击之前，它会依次走到各点，回到起点，如此往复。</translation>
    </message>
    <message>
        <source>A model does not carry the cell size, groups, types or the editor&apos;s notes.</source>
        <translation>模型不包含单元格大小、组、类型和编辑器的备注。</translation>
    </message>
    <message>
        <source>Sidedef %1 is missing, or names a sector that is.</source>
        <translation>Sidedef %1 不存在，或其指向的扇区不存在。</translation>
    </message>
    <message>
        <source>No walls were found. The file has only an image.</source>
        <translation>未找到墙。该文件只有一张图像。</translation>
    </message>
    <message>
        <source>No walls were found. The file has: %1.</source>
        <translation>未找到墙。该文件包含：%1。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>忽略</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>门</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>实体</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Tile tag</source>
        <translation>图块标签</translation>
    </message>
    <message>
        <source>IntGrid value</source>
        <translation>IntGrid 值</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of these: %2.</source>
        <translation>&quot;%1&quot; 不是以下任何一项：%2。</translation>
    </message>
    <message>
        <source>This is not a file of import choices.</source>
        <translation>这不是导入选择文件。</translation>
    </message>
    <message>
        <source>The file has more layers, classes and properties than the limit of %1.</source>
        <translation>文件中的图层、类和属性超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; cannot be read from character %2 on: &quot;%3&quot;.</source>
        <translation>属性 &quot;%1&quot; 从第 %2 个字符起无法读取：&quot;%3&quot;。</translation>
    </message>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation>这不是 SVG 图形。</translation>
    </message>
    <message>
        <source>Curves became smooth walls, within %1 units.</source>
        <translation>曲线已转为平滑的墙，误差在 %1 单位以内。</translation>
    </message>
    <message>
        <source>The drawing repeats more elements than the limit of %1.</source>
        <translation>图形重复的元素超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>Copies skipped because their original is not in this file: %1.</source>
        <translation>因原件不在此文件中而跳过的副本：%1。</translation>
    </message>
    <message>
        <source>Texts and images skipped: %1.</source>
        <translation>已跳过的文本和图像：%1。</translation>
    </message>
    <message>
        <source>This is not a Universal VTT map.</source>
        <translation>这不是 Universal VTT 地图。</translation>
    </message>
    <message>
        <source>Lights skipped: %1.</source>
        <translation>已跳过的灯光：%1。</translation>
    </message>
    <message>
        <source>The map&apos;s image cannot be read.</source>
        <translation>无法读取地图的图像。</translation>
    </message>
    <message>
        <source>To keep the image within %1 pixels, a square has only %2.</source>
        <translation>为使图像不超过 %1 像素，每格只有 %2 像素。</translation>
    </message>
    <message>
        <source>The reference image cannot be read, so the map shows the floors and walls.</source>
        <translation>无法读取参考图像，因此地图显示的是地面和墙。</translation>
    </message>
    <message>
        <source>Universal VTT map</source>
        <translation>Universal VTT 地图</translation>
    </message>
    <message>
        <source>No way leads to an exit here, but the level is marked as lacking some of its game&apos;s ways.</source>
        <translation>这里没有通往出口的路，但此关卡已被标记为缺少游戏中的某些通路。</translation>
    </message>
    <message>
        <source>This Carom was built without WebAssembly, which a web page needs. To add it, run &quot;./dev web&quot; in Carom&apos;s source folder.</source>
        <translation>此 Carom 构建时未包含网页所需的 WebAssembly。请在 Carom 的源代码文件夹中运行“./dev web”来添加。</translation>
    </message>
    <message>
        <source>The level has more walls than a web page&apos;s limit of %1.</source>
        <translation>关卡的墙数超过了网页的上限 %1。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Press a key, click or touch to play.</source>
        <translation>按任意键、单击或触摸即可开始。</translation>
    </message>
    <message>
        <source>Move with the arrows or WASD, or drag a finger.</source>
        <translation>用方向键或 WASD 移动，也可以用手指拖动。</translation>
    </message>
    <message>
        <source>Run with left and right, or drag a finger.</source>
        <translation>用左右方向键奔跑，也可以用手指拖动。</translation>
    </message>
    <message>
        <source>Walk with WASD, and turn with the arrows. Or drag: on the left to walk, on the right to turn.</source>
        <translation>用 WASD 行走，用方向键转向。也可以拖动：左侧行走，右侧转向。</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>第一人称</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation>保存录像</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>完成，用时 %1</translation>
    </message>
    <message>
        <source>Caught by %1</source>
        <translation>被 %1 抓住了</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>击球次数：%1</translation>
    </message>
    <message>
        <source>The level has no player and no ball, so the page has nothing to play.</source>
        <translation>关卡中没有玩家也没有球，因此网页中没有可玩的内容。</translation>
    </message>
    <message>
        <source>Hidden layers are not drawn in the page, but their walls still block.</source>
        <translation>隐藏的图层不会在网页中绘制，但其中的墙仍会阻挡。</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>跳跃</translation>
    </message>
    <message>
        <source>down</source>
        <translation>下落</translation>
    </message>
    <message>
        <source>left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Keys that doors need, and that are not in this map: %1.</source>
        <translation>门需要但此地图中没有的钥匙：%1。</translation>
    </message>
    <message>
        <source>Scenery and unknown things skipped: %1.</source>
        <translation>已跳过的装饰和未知物件：%1。</translation>
    </message>
    <message>
        <source>The map fits several games, whose keys and monsters differ. Choose one, in carom-cli with --game: %1.</source>
        <translation>此地图符合多款游戏，而它们的钥匙和怪物各不相同。请选择一款（在 carom-cli 中使用 --game）：%1。</translation>
    </message>
    <message>
        <source>The map fits several games, and was read as the first of them: %1.</source>
        <translation>此地图符合多款游戏，已按其中第一款读取：%1。</translation>
    </message>
    <message>
        <source>Doors that stay locked, since no key here is known to be theirs: %1.</source>
        <translation>因无法确定对应钥匙而保持上锁的门：%1。</translation>
    </message>
    <message>
        <source>Solid cells</source>
        <translation>实心格</translation>
    </message>
    <message>
        <source>collision shapes</source>
        <translation>碰撞形状</translation>
    </message>
    <message>
        <source>no fill or stroke</source>
        <translation>无填充和描边</translation>
    </message>
    <message>
        <source>fills the page</source>
        <translation>铺满页面</translation>
    </message>
    <message>
        <source>The map has more separate runs of solid tiles than the limit of %1.</source>
        <translation>地图中互不相连的实心图块段超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>Walls dropped because they lie beyond the map&apos;s edge: %1.</source>
        <translation>因位于地图边缘之外而丢弃的墙：%1。</translation>
    </message>
    <message>
        <source>More style rules are for one tag, class or id than the limit of %1.</source>
        <translation>针对同一标签、类或 ID 的样式规则超过了 %1 条的上限。</translation>
    </message>
    <message>
        <source>The file&apos;s compressed data is damaged or cut off.</source>
        <translation>文件的压缩数据已损坏或被截断。</translation>
    </message>
    <message>
        <source>Compressed SVG drawing</source>
        <translation>压缩的 SVG 图形</translation>
    </message>
    <message>
        <source>The map&apos;s image of %1 × %2 pixels is past the limit of 1 GiB, and was left out.</source>
        <translation>地图的图像为 %1 × %2 像素，超过了 1 GiB 的上限，已被略去。</translation>
    </message>
    <message>
        <source>A tabletop map has only the walls, windows and doors, and an image. A square is %1 units.</source>
        <translation>桌面地图只包含墙、窗、门和一张图像。每格为 %1 单位。</translation>
    </message>
    <message>
        <source>It does not carry the ids of walls, or these settings: %1.</source>
        <translation>它不包含墙的 ID，也不包含这些设置：%1。</translation>
    </message>
    <message>
        <source>If the level does not start, open this page in a browser from 2023 or later, and allow JavaScript.</source>
        <translation>如果关卡没有启动，请用 2023 年或更新的浏览器打开此页面，并允许运行 JavaScript。</translation>
    </message>
    <message>
        <source>Jump. Hold it to jump higher.</source>
        <translation>跳跃。按住可跳得更高。</translation>
    </message>
    <message>
        <source>Drop through a dashed floor.</source>
        <translation>从虚线地板落下。</translation>
    </message>
    <message>
        <source>Paused. Press a key, click or touch to play on.</source>
        <translation>已暂停。按任意键、单击或触摸即可继续。</translation>
    </message>
    <message>
        <source>Drag from a resting ball the way that it should go. Drag back, or press Esc, to cancel.</source>
        <translation>从静止的球向出球方向拖动。拖回原处或按 Esc 可取消。</translation>
    </message>
    <message>
        <source>P pauses, and R starts again.</source>
        <translation>按 P 暂停，按 R 重新开始。</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>到达出口。</translation>
    </message>
    <message>
        <source>Get a ball to the exit.</source>
        <translation>把球送到出口。</translation>
    </message>
    <message>
        <source>This level has no exit. Play as you like.</source>
        <translation>此关卡没有出口，请随意游玩。</translation>
    </message>
    <message>
        <source>Keys and switches open the doors of their colour.</source>
        <translation>钥匙和开关可打开同色的门。</translation>
    </message>
    <message>
        <source>Do not get caught.</source>
        <translation>别被抓住。</translation>
    </message>
    <message>
        <source>The enemy %1 cannot walk on to this point of its patrol while a door is shut.</source>
        <translation>门关闭时，敌人（%1）无法走到巡逻路线的这个点。</translation>
    </message>
    <message>
        <source>The enemy %1 does not fit at this point of its patrol.</source>
        <translation>巡逻路线的这个点容不下敌人（%1）。</translation>
    </message>
    <message>
        <source>The enemy %1 has no way to this point of its patrol.</source>
        <translation>敌人（%1）没有通往巡逻路线这个点的路。</translation>
    </message>
    <message>
        <source>The player can get to both sides of %2 without the key “%1”.</source>
        <translation>玩家无需钥匙“%1”就能到达%2的两侧。</translation>
    </message>
    <message>
        <source>%1 The player got to a place %2.</source>
        <translation>%1玩家最远到达了%2。</translation>
    </message>
    <message>
        <source>Softlocks were not looked for, since the level is marked as lacking some of its game&apos;s ways.</source>
        <translation>没有查找卡关，因为此关卡已被标记为缺少游戏中的某些通路。</translation>
    </message>
    <message>
        <source>In push-out mode the player is fast enough to get through a wall or a narrow gap. The verdicts hold only for one that slides.</source>
        <translation>在推离模式下，玩家的速度足以穿过墙或狭窄的缺口。结论只适用于滑动的玩家。</translation>
    </message>
    <message>
        <source>Whether the player can get stuck depends on a race with a mover.</source>
        <translation>玩家是否会卡关，取决于能否抢在运动体之前。</translation>
    </message>
    <message>
        <source>The search for softlocks has passed its limit, so there may be more than are listed.</source>
        <translation>查找卡关已超出限度，可能还有未列出的卡关。</translation>
    </message>
    <message>
        <source>There seems to be a way to the exit, but the playtest did not get past %1.</source>
        <translation>似乎有通往出口的路，但试玩时未能通过%1。</translation>
    </message>
    <message>
        <source>There seems to be a way to the exit, but the playtest did not get there.</source>
        <translation>似乎有通往出口的路，但试玩时未能到达。</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>未能证明</translation>
    </message>
    <message>
        <source>the one-way wall %1</source>
        <translation>%1的单向墙</translation>
    </message>
    <message>
        <source>the key “%1”</source>
        <translation>钥匙“%1”</translation>
    </message>
    <message>
        <source>Go through %2.</source>
        <translation>穿过%2。</translation>
    </message>
    <message>
        <source>the player can go through %2, and then cannot finish.</source>
        <translation>玩家可以穿过%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>the player can go through %2 without the key “%1”, and then cannot finish.</source>
        <translation>玩家可以不拿钥匙“%1”就穿过%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>Spend the key “%1” on %2.</source>
        <translation>在%2上消耗钥匙“%1”。</translation>
    </message>
    <message>
        <source>the player can spend the key “%1” on %2, and then cannot finish.</source>
        <translation>玩家可以在%2上消耗钥匙“%1”，之后便无法通关。</translation>
    </message>
    <message>
        <source>Step into %2.</source>
        <translation>走进%2。</translation>
    </message>
    <message>
        <source>the player can step into %2, and then cannot finish.</source>
        <translation>玩家可以走进%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>the player can step into %2 without the key “%1”, and then cannot finish.</source>
        <translation>玩家可以不拿钥匙“%1”就走进%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>Take %2.</source>
        <translation>取得%2。</translation>
    </message>
    <message>
        <source>the player can take %2, and then cannot finish.</source>
        <translation>玩家可以取得%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>Softlock: %1</source>
        <translation>卡关：%1</translation>
    </message>
    <message>
        <source>There may be a softlock, which the playtest did not confirm: %1</source>
        <translation>可能存在卡关，但试玩未能证实：%1</translation>
    </message>
    <message>
        <source>The enemy %1 starts inside walls, with no room to get free.</source>
        <translation>敌人（%1）的起点在墙内，且没有脱身的空间。</translation>
    </message>
    <message>
        <source>The enemy %1 starts inside a wall.</source>
        <translation>敌人（%1）的起点在墙内。</translation>
    </message>
    <message>
        <source>Nothing gives the key “%1”, which %2 needs.</source>
        <translation>没有任何对象给予%2所需的钥匙“%1”。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: it cannot bring the key “%1” to %2.</source>
        <translation>玩家无法到达出口：无法把钥匙“%1”带到%2。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: nothing gives the key “%1”, which %2 needs.</source>
        <translation>玩家无法到达出口：没有任何对象给予%2所需的钥匙“%1”。</translation>
    </message>
    <message>
        <source>The player cannot get to the key “%1”.</source>
        <translation>玩家无法取得钥匙“%1”。</translation>
    </message>
    <message>
        <source>The key “%1” can only be reached through %3, which needs it.</source>
        <translation>只有经过%3才能取得钥匙“%1”，而通过它正需要这把钥匙。</translation>
    </message>
    <message>
        <source>The key “%1” can only be reached through %3, whose key “%2” cannot be had without it.</source>
        <translation>只有经过%3才能取得钥匙“%1”，而没有它就拿不到所需的钥匙“%2”。</translation>
    </message>
    <message>
        <source>Unreachable key</source>
        <translation>无法取得的钥匙</translation>
    </message>
    <message>
        <source>The player cannot reach this exit.</source>
        <translation>玩家无法到达这个出口。</translation>
    </message>
    <message>
        <source>near the start</source>
        <translation>起点附近</translation>
    </message>
    <message>
        <source>near “%1”</source>
        <translation>“%1”附近</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>near the key “%1”</source>
        <translation>钥匙“%1”附近</translation>
    </message>
    <message>
        <source>near the exit</source>
        <translation>出口附近</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>%1, %2 处</translation>
    </message>
    <message>
        <source>%1 This is %2.</source>
        <translation>%1位置：%2。</translation>
    </message>
    <message>
        <source>the door %1</source>
        <translation>%1的门</translation>
    </message>
    <message>
        <source>the mover %1</source>
        <translation>%1的运动体</translation>
    </message>
    <message>
        <source>the teleporter %1</source>
        <translation>%1的传送器</translation>
    </message>
    <message>
        <source>the restart zone %1</source>
        <translation>%1的重生区域</translation>
    </message>
    <message>
        <source>Touch radius</source>
        <translation>触碰半径</translation>
    </message>
    <message>
        <source>It is touched within this, and never through a wall. Left empty, it is half its type&apos;s size.</source>
        <translation>在此范围内即算触碰，但不会隔墙触碰。留空时为其类型大小的一半。</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;: it is mistyped, or else from a newer Carom. The keys here are: %2.</source>
        <translation>未知的键“%1”：可能是拼写错误，或来自更新版本的 Carom。此处可用的键有：%2。</translation>
    </message>
    <message>
        <source>At step %1 the player takes the key “%2”, and did not in the recording.</source>
        <translation>第 %1 步，玩家拿到了钥匙“%2”，而录制中没有。</translation>
    </message>
    <message>
        <source>At step %1 the player does not take the key “%2”, as it did in the recording.</source>
        <translation>第 %1 步，玩家没有像录制中那样拿到钥匙“%2”。</translation>
    </message>
    <message>
        <source>At step %1 the door at [%3, %4] opens, and did not in the recording.</source>
        <translation>第 %1 步，位于 [%3, %4] 的门打开了，而录制中没有。</translation>
    </message>
    <message>
        <source>At step %1 the door at [%3, %4] does not open, as it did in the recording.</source>
        <translation>第 %1 步，位于 [%3, %4] 的门没有像录制中那样打开。</translation>
    </message>
    <message>
        <source>At step %1 the player is teleported or restarts, and did not in the recording.</source>
        <translation>第 %1 步，玩家被传送或重新开始，而录制中没有。</translation>
    </message>
    <message>
        <source>At step %1 the player is not teleported or restarted, as it was in the recording.</source>
        <translation>第 %1 步，玩家没有像录制中那样被传送或重新开始。</translation>
    </message>
    <message>
        <source>At step %1 an enemy catches the player, and did not in the recording.</source>
        <translation>第 %1 步，敌人抓住了玩家，而录制中没有。</translation>
    </message>
    <message>
        <source>At step %1 no enemy catches the player, as one did in the recording.</source>
        <translation>第 %1 步，没有敌人像录制中那样抓住玩家。</translation>
    </message>
    <message>
        <source>At step %1 the level is finished, and was not in the recording.</source>
        <translation>第 %1 步，关卡完成了，而录制中没有。</translation>
    </message>
    <message>
        <source>At step %1 the level is not finished, as it was in the recording.</source>
        <translation>第 %1 步，关卡没有像录制中那样完成。</translation>
    </message>
    <message>
        <source>This milestone is out of order, or after the last step of the inputs.</source>
        <translation>此里程碑顺序不对，或位于输入的最后一步之后。</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>Rules are left out.</source>
        <translation>规则未导出。</translation>
    </message>
    <message>
        <source>Locks that open more easily than in the game, since they are on no plain door or their keys may come from another map: %1.</source>
        <translation>因不在普通的门上或其钥匙可能来自其他地图而比游戏中更容易打开的锁：%1。</translation>
    </message>
    <message>
        <source>Some rules or riders name things that are gone. Those rules have no target now, and those riders stand still.</source>
        <translation>一些规则或随行对象指向已不存在的对象。这些规则现在没有目标，这些随行对象保持不动。</translation>
    </message>
    <message>
        <source>Things keep the name of their type, its rules and their values, but the types themselves are left out.</source>
        <translation>对象保留其类型名称、类型的规则和各值，但类型本身未导出。</translation>
    </message>
    <message>
        <source>Rules are kept only as metadata, in the JSON of a level file.</source>
        <translation>规则仅以关卡文件的 JSON 形式保留为元数据。</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>标准杆</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; needs a line for the level, and one for each type.</source>
        <translation>属性“%1”需要一行用于关卡，并且每个类型各一行。</translation>
    </message>
    <message>
        <source>Walls that start hidden are left out: %1.</source>
        <translation>未导出的初始隐藏的墙：%1。</translation>
    </message>
    <message>
        <source>Find out how this level is won.</source>
        <translation>找出这一关的获胜方法。</translation>
    </message>
    <message>
        <source>To win, get: %1.</source>
        <translation>获胜需要：%1。</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>需要：%1。</translation>
    </message>
    <message>
        <source>Keep clear of what hurts.</source>
        <translation>避开会造成伤害的东西。</translation>
    </message>
    <message>
        <source>Touch a checkpoint, and you restart there.</source>
        <translation>触碰检查点后，会从那里重新开始。</translation>
    </message>
    <message>
        <source>It works in the air too.</source>
        <translation>在空中也能跳。</translation>
    </message>
    <message>
        <source>It works from a wall too.</source>
        <translation>也能蹬墙跳。</translation>
    </message>
    <message>
        <source>Climb down, or drop through a dashed floor.</source>
        <translation>向下爬，或从虚线地板落下。</translation>
    </message>
    <message>
        <source>Dash, once between landings.</source>
        <translation>冲刺，每次落地前只能用一次。</translation>
    </message>
    <message>
        <source>Dash, once you have &quot;%1&quot;.</source>
        <translation>获得“%1”后可以冲刺。</translation>
    </message>
    <message>
        <source>climb</source>
        <translation>攀爬</translation>
    </message>
    <message>
        <source>Climb up a ladder.</source>
        <translation>沿梯子向上爬。</translation>
    </message>
    <message>
        <source>Game over after %1</source>
        <translation>游戏结束，用时 %1</translation>
    </message>
    <message>
        <source>You died.</source>
        <translation>你死了。</translation>
    </message>
    <message>
        <source>Checkpoint reached.</source>
        <translation>已到达检查点。</translation>
    </message>
    <message>
        <source>Rules set each other off without end, and were stopped.</source>
        <translation>规则无休止地相互触发，已被停止。</translation>
    </message>
    <message>
        <source>Health: %1</source>
        <translation>生命值：%1</translation>
    </message>
    <message>
        <source>Deaths: %1</source>
        <translation>死亡次数：%1</translation>
    </message>
    <message>
        <source>Shots: %1, par %2</source>
        <translation>击球次数：%1，标准杆 %2</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>图块大小</translation>
    </message>
    <message>
        <source>In units. The snap grid starts at this size, and lengths are also shown in tiles.</source>
        <translation>以单位计。吸附网格以此为初始大小，长度也会以图块显示。</translation>
    </message>
    <message>
        <source>The solution gets past %2 with %1 s to spare.</source>
        <translation>解法通过%2时还剩 %1 秒。</translation>
    </message>
    <message>
        <source>Rule %1 of %2 has no target: it was deleted, or is not chosen yet.</source>
        <translation>%2的规则 %1 没有目标：目标已被删除或尚未选择。</translation>
    </message>
    <message>
        <source>Rule %1 of %2 wakes something that is no enemy.</source>
        <translation>%2的规则 %1 要唤醒的对象不是敌人。</translation>
    </message>
    <message>
        <source>Rule %1 of %2 opens or closes a mover that has no far end to go to.</source>
        <translation>%2的规则 %1 要打开或关闭的运动体没有可到达的远端。</translation>
    </message>
    <message>
        <source>Rule %1 of %2 is one of some rules that set each other off without end.</source>
        <translation>%2的规则 %1 与其他规则无休止地相互触发。</translation>
    </message>
    <message>
        <source>Broken rule</source>
        <translation>失效的规则</translation>
    </message>
    <message>
        <source>Whether the player can get stuck depends on rules that balls or enemies set off.</source>
        <translation>玩家是否会卡关取决于由球或敌人触发的规则。</translation>
    </message>
    <message>
        <source>Whether the level can be finished depends on rules that balls or enemies set off.</source>
        <translation>能否通关取决于由球或敌人触发的规则。</translation>
    </message>
    <message>
        <source>Touch %2.</source>
        <translation>触碰%2。</translation>
    </message>
    <message>
        <source>the player can touch %2, and then cannot finish.</source>
        <translation>玩家可以触碰%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>the player can touch %2 without the key “%1”, and then cannot finish.</source>
        <translation>玩家可以在没有钥匙“%1”时触碰%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>Die at %2.</source>
        <translation>死于%2。</translation>
    </message>
    <message>
        <source>the player can die at %2, and then cannot finish.</source>
        <translation>玩家可能死于%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>Leave %2.</source>
        <translation>离开%2。</translation>
    </message>
    <message>
        <source>the player can leave %2, and then cannot finish.</source>
        <translation>玩家可以离开%2，之后便无法通关。</translation>
    </message>
    <message>
        <source>Wait until the time of %2 is up.</source>
        <translation>等到%2的时间结束。</translation>
    </message>
    <message>
        <source>the player can let the time of %2 run out, and then cannot finish.</source>
        <translation>玩家可以让%2的时间耗尽，之后便无法通关。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %4 wants %2 of “%1”, and it can have %3 at most.</source>
        <translation>玩家无法到达出口：%4需要 %2 个“%1”，而玩家最多只能有 %3 个。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %2 shuts at least %1 s before it can be there.</source>
        <translation>玩家无法到达出口：%2在玩家赶到之前至少 %1 秒就会关闭。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: in whatever order it goes, the rules leave it no way.</source>
        <translation>玩家无法到达出口：无论按什么顺序走，规则都不留通路。</translation>
    </message>
    <message>
        <source>The player cannot reach this marker.</source>
        <translation>玩家无法到达这个标记。</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>the marker %1</source>
        <translation>%1的标记</translation>
    </message>
    <message>
        <source>the zone %1</source>
        <translation>%1的区域</translation>
    </message>
    <message>
        <source>A corner radius of %1 is too large for the box, which has room for %2.</source>
        <translation>圆角半径 %1 对这个方框来说太大，最多只能是 %2。</translation>
    </message>
    <message>
        <source>There are more rules than the limit of %1.</source>
        <translation>规则超过了 %1 条的上限。</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 不是整数。</translation>
    </message>
    <message>
        <source>When a rule says</source>
        <translation>由规则控制</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>初始隐藏</translation>
    </message>
    <message>
        <source>Until a rule shows it, it neither blocks nor is touched.</source>
        <translation>在规则显示它之前，它既不阻挡也不会被触碰。</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>搭乘</translation>
    </message>
    <message>
        <source>The mover that carries it along.</source>
        <translation>带着它移动的运动体。</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>母球</translation>
    </message>
    <message>
        <source>The one that is struck. Rules can tell it from the object balls.</source>
        <translation>被击打的那个球。规则可以把它和目标球区分开。</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>行走</translation>
    </message>
    <message>
        <source>It falls, and walks to and fro between ledges and walls. It gives no chase.</source>
        <translation>它会下落，并在边缘和墙之间来回行走。它不会追击。</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>梯子</translation>
    </message>
    <message>
        <source>A platformer climbs up and down in it, and holds on.</source>
        <translation>平台跳跃玩家可在其中上下攀爬，并会抓住不放。</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>力</translation>
    </message>
    <message>
        <source>Units a second squared, added to gravity for a ball or a platformer in it.</source>
        <translation>单位每二次方秒，对其中的球或平台角色叠加到重力上。</translation>
    </message>
    <message>
        <source>The further speed that a ball in it loses each second, as in sand.</source>
        <translation>球在其中每秒额外损失的速度，例如在沙坑中。</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>停靠点</translation>
    </message>
    <message>
        <source>The places that it goes through on the way to its far end.</source>
        <translation>前往远端途中经过的位置。</translation>
    </message>
    <message>
        <source>Seconds at each end and each stop, or before a door closes. A door&apos;s default is 3.</source>
        <translation>在每个端点和停靠点停留的秒数，或门关闭前的秒数。门的默认值为 3。</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>方框</translation>
    </message>
    <message>
        <source>Its width and height. It takes the place of the circle.</source>
        <translation>它的宽和高。它取代圆形。</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>圆角半径</translation>
    </message>
    <message>
        <source>At half its width, the box is a capsule.</source>
        <translation>等于宽度的一半时，方框就是胶囊形。</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>加速度</translation>
    </message>
    <message>
        <source>Units a second squared. Left empty, it runs at full speed at once.</source>
        <translation>单位每二次方秒。留空则立即达到全速。</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>减速度</translation>
    </message>
    <message>
        <source>Units a second squared. Left empty, it is the acceleration.</source>
        <translation>单位每二次方秒。留空则与加速度相同。</translation>
    </message>
    <message>
        <source>Air control</source>
        <translation>空中操控</translation>
    </message>
    <message>
        <source>Fastest fall</source>
        <translation>最大下落速度</translation>
    </message>
    <message>
        <source>Fall gravity</source>
        <translation>下落重力</translation>
    </message>
    <message>
        <source>A factor on gravity while it falls.</source>
        <translation>下落时重力的倍数。</translation>
    </message>
    <message>
        <source>Late press</source>
        <translation>延后按键</translation>
    </message>
    <message>
        <source>Seconds after leaving a floor in which it can still jump.</source>
        <translation>离开地面后仍可起跳的秒数。</translation>
    </message>
    <message>
        <source>Early press</source>
        <translation>提前按键</translation>
    </message>
    <message>
        <source>Seconds before landing in which a press of jump counts.</source>
        <translation>落地前按下 jump 仍然有效的秒数。</translation>
    </message>
    <message>
        <source>Released jump</source>
        <translation>松键后的跳跃</translation>
    </message>
    <message>
        <source>The share of its upward speed that a jump keeps when the button is let go.</source>
        <translation>松开按钮时，跳跃保留的上升速度比例。</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>空中跳跃</translation>
    </message>
    <message>
        <source>Further jumps before it must land.</source>
        <translation>落地之前还能再跳的次数。</translation>
    </message>
    <message>
        <source>Wall slide</source>
        <translation>贴墙滑落</translation>
    </message>
    <message>
        <source>Its fastest fall while it presses on a wall, in units a second.</source>
        <translation>贴紧墙时的最大下落速度，单位/秒。</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>蹬墙跳</translation>
    </message>
    <message>
        <source>Its speed away from the wall, and the height of the jump.</source>
        <translation>离开墙的速度和跳跃的高度。</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>冲刺</translation>
    </message>
    <message>
        <source>How far the button dash takes it, once between landings.</source>
        <translation>按钮 dash 带它前进的距离，两次落地之间限一次。</translation>
    </message>
    <message>
        <source>Dash seconds</source>
        <translation>冲刺秒数</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>台阶高度</translation>
    </message>
    <message>
        <source>Locked moves</source>
        <translation>锁定的动作</translation>
    </message>
    <message>
        <source>It lacks a move until it holds the key that is named for it.</source>
        <translation>拿到为某个动作指定的钥匙之前，它不能使用该动作。</translation>
    </message>
    <message>
        <source>Jump key</source>
        <translation>跳跃所需钥匙</translation>
    </message>
    <message>
        <source>Air jumps key</source>
        <translation>空中跳跃所需钥匙</translation>
    </message>
    <message>
        <source>Wall slide key</source>
        <translation>贴墙滑落所需钥匙</translation>
    </message>
    <message>
        <source>Wall jump key</source>
        <translation>蹬墙跳所需钥匙</translation>
    </message>
    <message>
        <source>Dash key</source>
        <translation>冲刺所需钥匙</translation>
    </message>
    <message>
        <source>Climbing key</source>
        <translation>攀爬所需钥匙</translation>
    </message>
    <message>
        <source>How much of the level the game shows at once. A frame of this size follows the player.</source>
        <translation>游戏一次显示的关卡范围。一个这样大小的框会跟随玩家。</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>生命值</translation>
    </message>
    <message>
        <source>Once it has been hurt by this much it dies, and goes to its checkpoint.</source>
        <translation>受到这么多伤害后死亡，并回到检查点。</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>触碰</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>Object ball</source>
        <translation>目标球</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open or close</source>
        <translation>打开或关闭</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>伤害</translation>
    </message>
    <message>
        <source>Set the checkpoint</source>
        <translation>设置检查点</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>弹射</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>传送</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>唤醒</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>通关</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>球袋</translation>
    </message>
    <message>
        <source>When</source>
        <translation>何时</translation>
    </message>
    <message>
        <source>By</source>
        <translation>触发者</translation>
    </message>
    <message>
        <source>If</source>
        <translation>如果</translation>
    </message>
    <message>
        <source>Each of these counters must be at least its number.</source>
        <translation>这些计数器都必须至少达到各自的数值。</translation>
    </message>
    <message>
        <source>Unless</source>
        <translation>除非</translation>
    </message>
    <message>
        <source>Each of these counters must be below its number.</source>
        <translation>这些计数器都必须低于各自的数值。</translation>
    </message>
    <message>
        <source>Only the first time</source>
        <translation>仅第一次</translation>
    </message>
    <message>
        <source>After</source>
        <translation>延迟</translation>
    </message>
    <message>
        <source>It acts so many seconds later.</source>
        <translation>在这么多秒之后生效。</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>动作</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>计数器</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>数量</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>目标</translation>
    </message>
    <message>
        <source>For</source>
        <translation>持续</translation>
    </message>
    <message>
        <source>It is undone after so many seconds. At 0 it lasts.</source>
        <translation>在这么多秒之后撤销。为 0 则一直有效。</translation>
    </message>
    <message>
        <source>Left out, the player goes to its checkpoint, and a ball to where it was last shot from.</source>
        <translation>留空时，玩家回到检查点，球回到上次击球的位置。</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; needs a target here.</source>
        <translation>动作“%1”在这里需要目标。</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; does not work on %2.</source>
        <translation>动作“%1”不能作用于 %2。</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>动作“%1”没有“%2”。</translation>
    </message>
    <message>
        <source>A counter needs a name.</source>
        <translation>计数器需要名称。</translation>
    </message>
    <message>
        <source>A counter holds whole numbers, and %1 is none.</source>
        <translation>计数器只能存整数，而 %1 不是整数。</translation>
    </message>
    <message>
        <source>A thing&apos;s rule needs &quot;on&quot;: &quot;touch&quot; or &quot;leave&quot;.</source>
        <translation>对象的规则需要 &quot;on&quot;：&quot;touch&quot; 或 &quot;leave&quot;。</translation>
    </message>
    <message>
        <source>The level cannot be touched. Its rules fire when their conditions come to hold.</source>
        <translation>关卡不能被触碰。它的规则在条件成立时触发。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a reference of the form &quot;mover:12&quot;.</source>
        <translation>“%1”不是“mover:12”形式的引用。</translation>
    </message>
    <message>
        <source>A mover has more stops than the limit of %1.</source>
        <translation>运动体的停靠点超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>There are more counters than the limit of %1.</source>
        <translation>计数器超过了 %1 个的上限。</translation>
    </message>
    <message>
        <source>The level has no %1.</source>
        <translation>关卡中没有 %1。</translation>
    </message>
    <message>
        <source>Fastest shot</source>
        <translation>最快击球</translation>
    </message>
    <message>
        <source>Units a second. At 0 a shot may have any speed.</source>
        <translation>单位每秒。为 0 则击球速度不限。</translation>
    </message>
    <message>
        <source>At step %1 the player is hurt, and was not in the recording.</source>
        <translation>在第 %1 步，玩家受伤，而录像中没有。</translation>
    </message>
    <message>
        <source>At step %1 the player is not hurt, as it was in the recording.</source>
        <translation>在第 %1 步，玩家没有像录像中那样受伤。</translation>
    </message>
    <message>
        <source>At step %1 the player dies, and did not in the recording.</source>
        <translation>在第 %1 步，玩家死亡，而录像中没有。</translation>
    </message>
    <message>
        <source>At step %1 the player does not die, as it did in the recording.</source>
        <translation>在第 %1 步，玩家没有像录像中那样死亡。</translation>
    </message>
    <message>
        <source>At step %1 the run is lost, and was not in the recording.</source>
        <translation>在第 %1 步，本局失败，而录像中没有。</translation>
    </message>
    <message>
        <source>At step %1 the run is not lost, as it was in the recording.</source>
        <translation>在第 %1 步，本局没有像录像中那样失败。</translation>
    </message>
    <message>
        <source>At step %1 the counter “%2” becomes %5, and did not in the recording.</source>
        <translation>在第 %1 步，计数器“%2”变为 %5，而录像中没有。</translation>
    </message>
    <message>
        <source>At step %1 the counter “%2” does not become %5, as it did in the recording.</source>
        <translation>在第 %1 步，计数器“%2”没有像录像中那样变为 %5。</translation>
    </message>
    <message>
        <source>Ball trap</source>
        <translation>卡球点</translation>
    </message>
    <message>
        <source>Tight jump</source>
        <translation>苛刻跳跃</translation>
    </message>
    <message>
        <source>Target not reached</source>
        <translation>未触及的目标</translation>
    </message>
    <message>
        <source>air jump</source>
        <translation>空中跳跃</translation>
    </message>
    <message>
        <source>wall slide</source>
        <translation>贴墙滑落</translation>
    </message>
    <message>
        <source>wall jump</source>
        <translation>蹬墙跳</translation>
    </message>
    <message>
        <source>climbing</source>
        <translation>攀爬</translation>
    </message>
    <message>
        <source>Least jump window</source>
        <translation>最小跳跃窗口</translation>
    </message>
    <message>
        <source>The checks warn of a jump whose press must come within fewer steps than this.</source>
        <translation>若某次跳跃可按键的步数少于此值，检查会发出警告。</translation>
    </message>
    <message>
        <source>this exit</source>
        <translation>此出口</translation>
    </message>
    <message>
        <source>%1 At best a ball got to a place %2.</source>
        <translation>%1球最远到达了%2。</translation>
    </message>
    <message>
        <source>No ball can finish the level: none can get to what its rules need.</source>
        <translation>没有球能完成此关卡：没有球能到达规则所需之处。</translation>
    </message>
    <message>
        <source>No ball can finish the level: one-way walls or hazards shut off %1.</source>
        <translation>没有球能完成此关卡：单向墙或危险区隔开了%1。</translation>
    </message>
    <message>
        <source>No ball can finish the level: walls shut off %1.</source>
        <translation>没有球能完成此关卡：墙隔开了%1。</translation>
    </message>
    <message>
        <source>No ball was seen to reach %2 in %1 s of play.</source>
        <translation>在 %1 秒的试玩中，没有球到达%2。</translation>
    </message>
    <message>
        <source>No ball can get to %1: walls shut it off.</source>
        <translation>没有球能到达%1：它被墙隔开了。</translation>
    </message>
    <message>
        <source>No ball finished the level in %1 s of play with the buttons.</source>
        <translation>用按键试玩了 %1 秒，没有球完成此关卡。</translation>
    </message>
    <message>
        <source>A ball can come to rest %1, where no button frees it.</source>
        <translation>球可能停在%1，任何按键都无法让它脱困。</translation>
    </message>
    <message>
        <source>No ball was trapped in %1 s of play, but play cannot rule a trap out.</source>
        <translation>在 %1 秒的试玩中没有球被困住，但试玩无法排除陷阱。</translation>
    </message>
    <message>
        <source>The search found no shots that finish the level, but nothing rules them out.</source>
        <translation>搜索没有找到能完成此关卡的击球，但也无法排除。</translation>
    </message>
    <message>
        <source>A ball can come to rest %1, from where no shot leads to a hole.</source>
        <translation>球可能停在%1，从那里怎么击球都到不了球洞。</translation>
    </message>
    <message>
        <source>The walls that always hold a ball do not keep it in the level.</source>
        <translation>始终挡球的墙无法把球留在关卡内。</translation>
    </message>
    <message>
        <source>Whether a ball can get stuck depends on where it can fly and roll.</source>
        <translation>球是否会被困住，取决于它能飞到和滚到哪里。</translation>
    </message>
    <message>
        <source>Whether a ball can get stuck depends on the level&apos;s rules.</source>
        <translation>球是否会被困住，取决于关卡的规则。</translation>
    </message>
    <message>
        <source>Whether a ball can get stuck depends on one-way walls.</source>
        <translation>球是否会被困住，取决于单向墙。</translation>
    </message>
    <message>
        <source>The playtest found no way to the exit, but a jump misses too narrowly to rule one out.</source>
        <translation>试玩没有找到通往出口的路，但有一次跳跃只差一点，因此无法排除。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: the gap %2 is at least %1 too wide.</source>
        <translation>玩家无法到达出口：%2的缺口至少宽了 %1。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %2 is at least %1 too far for a jump.</source>
        <translation>玩家无法到达出口：%2比跳跃距离至少远了 %1。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: the ledge %2 is at least %1 too high.</source>
        <translation>玩家无法到达出口：%2的台沿至少高了 %1。</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %2 is at least %1 too high.</source>
        <translation>玩家无法到达出口：%2至少高了 %1。</translation>
    </message>
    <message>
        <source>the player can get to a place %1, and then cannot finish.</source>
        <translation>玩家可以到达%1，之后便无法通关。</translation>
    </message>
    <message>
        <source>the player can restart at %1, and then dies for ever.</source>
        <translation>玩家可能在%1重生，之后会不断死亡。</translation>
    </message>
    <message>
        <source>the player can restart at %1, and then cannot finish.</source>
        <translation>玩家可能在%1重生，之后便无法通关。</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>The level can be finished without the move “%2”, which the key “%1” unlocks.</source>
        <translation>不用钥匙“%1”解锁的动作“%2”也能通关。</translation>
    </message>
    <message>
        <source>The playtest did not get to %1, though nothing rules that out.</source>
        <translation>试玩未能到达%1，但也无法排除。</translation>
    </message>
    <message>
        <source>Whether the player can get stuck is not known: the level is too large, or moves it in ways that the proof cannot bound.</source>
        <translation>不知道玩家是否会卡关：关卡太大，或以证明无法界定的方式移动玩家。</translation>
    </message>
    <message>
        <source>Floors and lifts are left out.</source>
        <translation>地面和升降台被省略。</translation>
    </message>
    <message>
        <source>Jumps across gaps are missing, so no check will claim that there is no way.</source>
        <translation>缺少跨越缺口的跳跃，因此检查不会断言无路可走。</translation>
    </message>
    <message>
        <source>Floors become areas. Their heights are kept only as metadata, so their borders stop nothing.</source>
        <translation>地面会变为 Area 节点，其高度仅保留为元数据，因此其边界不会阻挡任何物体。</translation>
    </message>
    <message>
        <source>Zones and floors skipped because they have fewer than three points: %1.</source>
        <translation>因少于三个点而跳过的区域和地面：%1。</translation>
    </message>
    <message>
        <source>The image %1 cannot be read, so its surfaces are plain.</source>
        <translation>无法读取图像 %1，因此使用它的表面为默认外观。</translation>
    </message>
    <message>
        <source>The player starts with a headroom of %1, and needs %2.</source>
        <translation>玩家起点处的净空为 %1，而所需净空为 %2。</translation>
    </message>
    <message>
        <source>The floor %3 is at %1, and its ceiling is below it, at %2.</source>
        <translation>地面 %3 的高度为 %1，而其天花板在它下方，高度为 %2。</translation>
    </message>
    <message>
        <source>Low ceiling</source>
        <translation>天花板过低</translation>
    </message>
    <message>
        <source>the ledge %1</source>
        <translation>台沿 %1</translation>
    </message>
    <message>
        <source>Drop down %2.</source>
        <translation>从%2跳下。</translation>
    </message>
    <message>
        <source>the player can drop down %2, and then cannot finish.</source>
        <translation>玩家可以从%2跳下，之后便无法通关。</translation>
    </message>
    <message>
        <source>the player can drop down %2 without the key “%1”, and then cannot finish.</source>
        <translation>玩家可以不带钥匙“%1”从%2跳下，之后便无法通关。</translation>
    </message>
    <message>
        <source>A zone or a floor needs at least three points, and this one has %1.</source>
        <translation>区域或地面至少需要三个点，而这里只有 %1 个。</translation>
    </message>
    <message>
        <source>Sill</source>
        <translation>窗台</translation>
    </message>
    <message>
        <source>For a 3D view: a wall that lets sight through is solid up to this height.</source>
        <translation>用于 3D 视图：可透视的墙在此高度以下是实心的。</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>地面高度</translation>
    </message>
    <message>
        <source>Ceiling height</source>
        <translation>天花板高度</translation>
    </message>
    <message>
        <source>From the same zero as the floor&apos;s. Left empty, the room is open to the sky.</source>
        <translation>与地面使用同一零点。留空时房间为露天。</translation>
    </message>
    <message>
        <source>Floor surface</source>
        <translation>地面表面</translation>
    </message>
    <message>
        <source>Ceiling surface</source>
        <translation>天花板表面</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>亮度</translation>
    </message>
    <message>
        <source>For a 3D view: from 0, which is dark, to 1.</source>
        <translation>用于 3D 视图：从 0（全暗）到 1。</translation>
    </message>
    <message>
        <source>Rises by</source>
        <translation>升高量</translation>
    </message>
    <message>
        <source>How far a lift&apos;s floors, or a door, go up. Below 0 they sink.</source>
        <translation>升降台的地面或门升高多少。小于 0 时下沉。</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>There are more floors than the limit of %1.</source>
        <translation>地面数量超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>The highest ledge or floor that it walks up.</source>
        <translation>能直接走上的最高台沿或地面。</translation>
    </message>
    <message>
        <source>The headroom that it needs between a floor and a ceiling.</source>
        <translation>在地面与天花板之间所需的净空。</translation>
    </message>
    <message>
        <source>The level “%1” could not be read. %2</source>
        <translation>无法读取关卡“%1”。%2</translation>
    </message>
    <message>
        <source>Carom campaign</source>
        <translation>Carom 战役</translation>
    </message>
    <message>
        <source>There are more levels than the limit of %1.</source>
        <translation>关卡数量超过了 %1 的上限。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>This file is a single level, and no campaign.</source>
        <translation>此文件是单个关卡，而不是战役。</translation>
    </message>
    <message>
        <source>This format holds one level, so only the campaign&apos;s first was written.</source>
        <translation>此格式只能容纳一个关卡，因此只写入了战役的第一关。</translation>
    </message>
    <message>
        <source>This is not a map of Tiled&apos;s.</source>
        <translation>这不是 Tiled 地图。</translation>
    </message>
    <message>
        <source>A pattern must be a regular expression with two groups.</source>
        <translation>模式必须是带有两个分组的正则表达式。</translation>
    </message>
    <message>
        <source>A map lies farther out than the limit of %1.</source>
        <translation>有一张地图超出了 %1 的范围上限。</translation>
    </message>
    <message>
        <source>Tiled world</source>
        <translation>Tiled 世界</translation>
    </message>
    <message>
        <source>%1: %2 (par %3)</source>
        <translation>%1：%2（标准杆 %3）</translation>
    </message>
    <message>
        <source>No exit ends the campaign.</source>
        <translation>没有出口能结束战役。</translation>
    </message>
    <message>
        <source>There seems to be a way to the campaign&apos;s end, but the playtest did not find one.</source>
        <translation>似乎有通往战役终点的路线，但试玩没有找到。</translation>
    </message>
    <message>
        <source>The search for a way to the campaign&apos;s end has passed its limit.</source>
        <translation>寻找通往战役终点路线的搜索已超出上限。</translation>
    </message>
    <message>
        <source>No way to the campaign&apos;s end was found, but not all ways out of “%1” are known.</source>
        <translation>未找到通往战役终点的路线，但离开“%1”的路线并非全部已知。</translation>
    </message>
    <message>
        <source>The player gets to “%1”, but not to the exit there that ends the campaign.</source>
        <translation>玩家能到达“%1”，但到不了那里结束战役的出口。</translation>
    </message>
    <message>
        <source>The player cannot get to “%1”, where the campaign ends.</source>
        <translation>玩家无法到达战役的终点所在的“%1”。</translation>
    </message>
    <message>
        <source>Whether the player can get stuck is not known, since not all ways out of “%1” are.</source>
        <translation>尚不清楚玩家是否会卡关，因为离开“%1”的路线并非全部已知。</translation>
    </message>
    <message>
        <source>No way to the level “%1” was found, though nothing rules one out.</source>
        <translation>未找到通往关卡“%1”的路线，但也无法排除。</translation>
    </message>
    <message>
        <source>No exit and no open edge leads to the level “%1”.</source>
        <translation>没有出口或敞开的边缘通向关卡“%1”。</translation>
    </message>
    <message>
        <source>The player cannot get to the level “%1”.</source>
        <translation>玩家无法到达关卡“%1”。</translation>
    </message>
    <message>
        <source>The campaign has no levels.</source>
        <translation>战役没有关卡。</translation>
    </message>
    <message>
        <source>Take “%1” in “%2”.</source>
        <translation>在“%2”中拿取“%1”。</translation>
    </message>
    <message>
        <source>Spend “%1” in “%2”.</source>
        <translation>在“%2”中用掉“%1”。</translation>
    </message>
    <message>
        <source>Go on to “%1”.</source>
        <translation>前往“%1”。</translation>
    </message>
    <message>
        <source>the player can spend “%3” in “%1”, go on to “%2”, and then cannot finish.</source>
        <translation>玩家可以在“%1”中用掉“%3”并前往“%2”，之后便无法通关。</translation>
    </message>
    <message>
        <source>the player can go from “%1” to “%2” without the key “%3” from “%4”, and then cannot finish.</source>
        <translation>玩家可以不带“%4”中的钥匙“%3”就从“%1”前往“%2”，之后便无法通关。</translation>
    </message>
    <message>
        <source>the player can go from “%1” to “%2”, and then cannot finish.</source>
        <translation>玩家可以从“%1”前往“%2”，之后便无法通关。</translation>
    </message>
    <message>
        <source>This was played in the level alone, but not from the campaign&apos;s start. %1</source>
        <translation>这只在该关卡中单独试玩过，未从战役起点试玩。%1</translation>
    </message>
    <message>
        <source>This exit leads nowhere. %1</source>
        <translation>此出口不通向任何地方。%1</translation>
    </message>
    <message>
        <source>The campaign can be finished.</source>
        <translation>战役可以通关。</translation>
    </message>
    <message>
        <source>The campaign cannot be finished.</source>
        <translation>战役无法通关。</translation>
    </message>
    <message>
        <source>Missing level</source>
        <translation>关卡缺失</translation>
    </message>
    <message>
        <source>Broken exit</source>
        <translation>出口失效</translation>
    </message>
    <message>
        <source>Unreachable level</source>
        <translation>无法到达的关卡</translation>
    </message>
    <message>
        <source>A level needs a name.</source>
        <translation>关卡需要名称。</translation>
    </message>
    <message>
        <source>Two levels have the name “%1”.</source>
        <translation>有两个关卡都名为“%1”。</translation>
    </message>
    <message>
        <source>The campaign has no level “%1”.</source>
        <translation>战役中没有关卡“%1”。</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>通向</translation>
    </message>
    <message>
        <source>A level of the campaign. Left empty, this exit finishes the campaign.</source>
        <translation>战役中的一个关卡。留空时此出口结束战役。</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>到达点</translation>
    </message>
    <message>
        <source>The name of a marker in that level. Left empty, the player arrives at its start.</source>
        <translation>该关卡中某个标记的名称。留空时玩家到达其起点。</translation>
    </message>
    <message>
        <source>The level “%1” could not be read.</source>
        <translation>无法读取关卡“%1”。</translation>
    </message>
    <message>
        <source>The level “%1” has no start.</source>
        <translation>关卡“%1”没有起点。</translation>
    </message>
    <message>
        <source>The level “%1” has no marker “%2”.</source>
        <translation>关卡“%1”没有标记“%2”。</translation>
    </message>
    <message>
        <source>At step %1 the game goes on to the level “%2”, and did not in the recording.</source>
        <translation>第 %1 步游戏进入了关卡“%2”，而录制中没有。</translation>
    </message>
    <message>
        <source>At step %1 the game does not go on to the level “%2”, as it did in the recording.</source>
        <translation>第 %1 步游戏没有像录制中那样进入关卡“%2”。</translation>
    </message>
    <message>
        <source>The recording begins in the level “%1”, and the game does not.</source>
        <translation>录制从关卡“%1”开始，而游戏不是。</translation>
    </message>
    <message>
        <source>The recording is of one level, and not of a campaign.</source>
        <translation>此录制属于单个关卡，而不是战役。</translation>
    </message>
    <message>
        <source>At step %1 a body of the recording is missing.</source>
        <translation>第 %1 步缺少录制中的某个物体。</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>危险物</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>检查点</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>弹簧</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>金币</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>移动平台</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Nothing has the role of the player, so it starts in a likely place.</source>
        <translation>没有任何东西担任玩家角色，因此玩家从一个可能的位置开始。</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on a guess of the import&apos;s.</source>
        <translation>玩家能否离开关卡取决于导入时的猜测。</translation>
    </message>
    <message>
        <source>what is solid</source>
        <translation>什么是实体</translation>
    </message>
    <message>
        <source>whether the level is seen from the side</source>
        <translation>关卡是否为侧视</translation>
    </message>
    <message>
        <source>where the player starts</source>
        <translation>玩家的起点</translation>
    </message>
    <message>
        <source>how the player and the level&apos;s things move</source>
        <translation>玩家和关卡中物体的移动方式</translation>
    </message>
    <message>
        <source>%1 But the import has guessed %2.</source>
        <translation>%1但导入时猜测了%2。</translation>
    </message>
    <message>
        <source>The verdicts are not sure, since the import has guessed %1.</source>
        <translation>结论不确定，因为导入时猜测了%1。</translation>
    </message>
    <message>
        <source>a jump that is high enough for the exit</source>
        <translation>足以到达出口的跳跃高度</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on where it can jump and ride. Close it in with walls, or mark it as meant to be open.</source>
        <translation>玩家能否离开关卡取决于它能跳到或被带到哪里。请用墙把关卡围起来，或把它标记为有意开放。</translation>
    </message>
    <message>
        <source>No way was found without the jump %3. Frames in which to press it: %1. The level wants %2.</source>
        <translation>没有找到避开%3这次跳跃的路。可按键的帧数：%1。关卡要求 %2 帧。</translation>
    </message>
    <message>
        <source>Camera frame</source>
        <translation>镜头框</translation>
    </message>
    <message>
        <source>Changed tile layers that were skipped, since only the wall objects of Carom&apos;s own export count: %1.</source>
        <translation>已跳过的被改动过的图块层（Carom 自己的导出只以墙对象为准）：%1。</translation>
    </message>
    <message>
        <source>At step 1 the player has the speed %1, but was recorded with %2.</source>
        <translation>第 1 步时玩家的速度为 %1，而录制时为 %2。</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>red</source>
        <translation>红色</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>橙色</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>青色</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>金色</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>银色</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>开关</translation>
    </message>
</context>
</TS>
