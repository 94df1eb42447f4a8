<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message>
        <source>Ghost: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press R and drag to draw a room, or L to draw walls.
Then press F5 to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>later, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 walls tested</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls in each cell of size %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has left · Home sends it back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused · P plays on · Comma and full stop step · Esc stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing a recording · P pauses · Esc stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest · Arrows or WASD move · P pauses · Esc stops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: no room here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many hits in one step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coordinates and radii must stay within ±%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A speed can be at most %1 units a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level can hold at most %1 walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level can hold at most %1 balls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A level editor for 2D games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level to open or import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 x</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 y</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: a point on the arc · Type its radius · Backspace: take back · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: the arc&apos;s other end · Type 128 or 128&lt;45 · Shift: 15° · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click both ends of an arc, then a point on it · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: throw; a longer drag is faster · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: place a ball and aim it · In a playtest it is thrown at once, and not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aim a Ball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: set the velocity · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change a Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: set the radius · Ctrl: fractions too · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 units/s at %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a measure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 at %2°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag: sketch walls; zoom in for finer ones · End at the start to close · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: add a named point for the game · F2: name it · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place the Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: where the player starts · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or release: a corner · Type the radius, as 64 or 64&lt;45 · Shift: 15° · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag from the centre, or click the centre and a corner · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Circle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regular Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit Reference Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no image yet: choose one with Level › Reference Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the second point, then give their real distance · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click two points a known distance apart: set the scale · Drag: move the image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Reference Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: put the point you hold here · Ctrl: no snap · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the Reference Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or release: opposite corner · Type 256x192 · Shift: square · Ctrl: no snap · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag, or click two corners: a rectangular room · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: select what is in the box · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detached: drag or nudge the selection, and its neighbours stay where they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: select · Drag: move, or box select · Shift: add or remove · Alt: all connected · Double click: split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: rotate · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: scale; drag across to mirror · Shift: keep proportions · Ctrl: no snap · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Release: drop; on a corner or wall it welds · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: next corner · Type 128 or 128&lt;45 · Enter: end · Backspace: take back · Shift: 15° · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click: start a chain of walls · Drag: one wall · Ctrl: no snap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments: </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many walls make up the shape (Page Up, Page Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The current step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cursor&apos;s position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The snap grid&apos;s size. [ and ] halve and double it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can the player get out? Click for the problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds nothing that Carom can paste. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Co&amp;nnected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit in the Inspect&amp;or</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;End, Stop or Deselect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle drag, or Space+drag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to or remove from the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select all that is connected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact length, or length and angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type 128 or 128&lt;45, then Enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End a chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter, double click, right click or Esc</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock the angle to 15° steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suspend snapping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arrows or WASD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom %1

A level editor for 2D games, and the collision core that the game links too.

The German and Chinese texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reference Image…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Reference &amp;Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the Reference Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the &amp;Fullest Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Suggest a Cell Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Check After Each Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meant to Be &amp;Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Meant to Be Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln step(s) as %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Play a Recording</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This level still gives the recorded run.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest from the &amp;Cursor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause on &amp;Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push-&amp;out Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Ghost in the Other Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sen&amp;d Back to the Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the &amp;Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>P&amp;lay a Recording…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Window colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new language takes effect at the next start. The German and Chinese texts are model-translated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Degrees anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height times</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut a Doorway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No selected wall is as long as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dissolve Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A corner can be dissolved only where exactly two walls meet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Split in Half</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Cut a Doorway…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>D&amp;issolve Corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Detach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Flip Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Move By…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Rotate By…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sca&amp;le By…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate 90° &amp;Anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate 90° Clock&amp;wise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror &amp;Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror &amp;Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;More Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fewer Segments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to &amp;Corners and Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap to the &amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Walls &amp;Split Those They Meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Halve the Snap Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Double the Snap Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap Grid Si&amp;ze…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Fit the Selection or Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>O&amp;ccupancy Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reach Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem &amp;Marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Snap &amp;Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Light Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Follow the &amp;Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the &amp;Window&apos;s Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left by a Grid Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left by One Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right by a Grid Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right by One Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up by a Grid Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up by One Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down by a Grid Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Down by One Unit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::Checker</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::ExplainPanel</name>
    <message>
        <source>Body</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player, or a ball by its number. While paused, a click on a body chooses it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legs of the move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start a playtest and pause it to see why a body went where it went.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward to see a move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Step %1: %Ln leg(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stuck: it overlaps walls, and there is no room for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It reached the cap on hits in one step, and the rest of its move was dropped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leg %1: pushed out by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leg %1: moved %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls tested: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1 first, t = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1 later, t = %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity before: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Velocity after: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::Exporter</name>
    <message>
        <source>%1 with the occupancy overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be exported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The level has %Ln error(s): see the Problems panel.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::GridPanel</name>
    <message>
        <source>Cell size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chooses the cell size from the walls. The size changes speed, never a collision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Fullest Cell</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest a Cell Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shows the cell that lists the most walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts the cells and walls that sample moves look at, at several sizes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw some walls first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Occupied cells: %1
Walls in each: mean %2, most %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That size is too small for this level, so %1 is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size %1 is cheapest: a move visits %2 cells and tests %3 walls on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Size %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::ImportDialog</name>
    <message>
        <source>Reading %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid &amp;values</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every &amp;tile is solid in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as a &amp;New Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Add to This Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing is chosen.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls: %1 · Markers: %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::Inspector</name>
    <message>
        <source>Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls: %1 · Balls: %2 · Markers: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select something to edit its numbers here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing, or is not an image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Angle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One-way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks only what comes from the side with the ticks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln corner(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Radius</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mode</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln ball(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln marker(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Layer and Its Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer Colour…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the Layer&apos;s Walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the Selection to the Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to a Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour a Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reorder Layers</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelFiles</name>
    <message>
        <source>All levels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Earliest Hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Press F5 to play this example, and G to see the collision grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your unsaved changes will be lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom closed with unsaved changes to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy was kept on %1. Do you want it back?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reference image %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell size is too small for this level, so a larger one is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 could not be saved. Your work is still here, and any earlier file is as it was.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::MainWindow</name>
    <message>
        <source>As opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Explain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale the Reference Image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Real distance between the points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1[*] – Carom</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::ProblemsPanel</name>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depends on one-way walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open, as meant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>no problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%Ln dismissed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>more are not listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix All of This Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss All of This Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore Dismissed Problems</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::PropertiesForm</name>
    <message>
        <source>Add Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties are your game&apos;s own data. Carom keeps them as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yes or No</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each property needs a name of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::Recovery</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::Storage</name>
    <message>
        <source>Untitled</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::TextField</name>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>carom::editor::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to go back in time. The player&apos;s hits are marked above the line, and the balls&apos; below.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>CSV carries only the walls: no player, balls, markers or settings of the level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table of walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of 1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level would have more walls than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;. The maps are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;: this file is a single level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;. The layers are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tile layer &quot;%1&quot;. The tile layers are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no value %1. The values are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom cannot read this kind of file. It reads: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom cannot write this kind of file. It writes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is past the limit of 1 GiB, so Carom cannot read it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Godot scene does not carry the cell size, the look of layers or the editor&apos;s notes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player and the balls become positions with metadata, not moving bodies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot has no bounce for a single wall, so bounce is kept only as metadata.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot rounds coordinates to about seven digits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer claims %1 × %2 cells, but its data holds %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers skipped because they are not IntGrid layers: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not an LDtk project or level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PNG picture does not show the names of markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid JSON in UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The point (%1, %2) lies beyond the limit of ±%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segments dropped because they have no length: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The level would have more balls than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tiles&apos; collision shapes could not be merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which is out of the range %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold only whole numbers from 0 up, not &quot;%2&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file needs &quot;%1&quot;. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s TEXTMAP is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This line of the map&apos;s TEXTMAP is not valid UDMF.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom does not read XML that declares entities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid XML. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tiled file of the type &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom does not know the layer type &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point of the form x,y.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; is damaged. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layers whose own properties were skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image layers skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile layers skipped because they have no collision shapes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile layer &quot;%1&quot; cannot be imported, because the map is &quot;%2&quot;. Only orthogonal and isometric tile layers can.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer claims %1 × %2 cells, which is past the limit of 1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s data unpacks past the limit of its own %1 × %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom does not know the compression &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer&apos;s compressed data is damaged or cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom does not know the encoding &quot;%1&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile id %1 is out of range: no tileset has it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; includes itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates are nested deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The speed %1 is past the limit of %2 units a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points skipped because they have no name: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile objects skipped because they have no collision shapes: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text objects skipped: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipses and capsules made into straight walls, within a quarter of a pixel: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of a class or list property is longer than the limit of %1 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a WAD file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no %1 lump.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s %1 lump is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Linedef %1 uses vertex %2, which is out of range: the vertex count is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carom does not read Doom 64 or PlayStation maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heights are not considered, so doors and steps are open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doom WAD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture does not carry ids, bounce, speeds or properties.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers were left out of the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML cannot carry control characters, so each was replaced by U+FFFD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls %1 and %2 cross without a shared corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossing walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1 lies on wall %2 for a length of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlapping walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the overlap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No walls enclose the player&apos;s start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player can leave the level through a gap %1 wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leak</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end of wall %1 misses wall %2 by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ends that nearly meet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player starts inside walls, with no room to get free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player starts inside a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1 starts inside walls, with no room to get free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ball %1 starts inside a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start in a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the start out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gap %1 wide only just fits the player, who is %2 wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A gap %1 wide is too narrow for the player, who is %2 wide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tight gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The player cannot reach the marker “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreachable marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall %1 has no length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall of no length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown mode &quot;%1&quot;. The modes are &quot;slide&quot; and &quot;pushOut&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more balls than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected a string, a number, true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected an array of two numbers, [x, y].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected an array.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected an object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;. The keys here are: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The required key &quot;%1&quot; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format is &quot;%1&quot;, but &quot;%2&quot; is needed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Carom is needed: the file is version %1, and this Carom reads version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is more data after the end of the JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: a number must be finite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid UTF-8 JSON: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid UTF-8 JSON at “%2”: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: the limits are %2 and %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: it must be greater than 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is out of range: it must be a whole number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number has too many digits to be kept exactly. Write it as a string.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour of the form &quot;#rrggbb&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more walls than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The id %1 is repeated: walls[%2] has it too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is repeated.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot; in &quot;layers&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step %1 the player is at %2, but was recorded at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step %1 ball %4 is at %2, but was recorded at %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step %1 ball %4 has the velocity %2, but was recorded with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step 1 the player is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At step 1 ball %1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The move %1 is past the speed limit of %2 units a second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has more steps than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording&apos;s steps times its bodies are more than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected &quot;player&quot; or a ball&apos;s index.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This result is for a body that the recording does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This result comes after the last step of the inputs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This result is repeated or out of order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The recording has more results than the limit of %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
