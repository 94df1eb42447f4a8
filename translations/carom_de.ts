<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>HeightWheel</name>
    <message>
        <source>Ceiling %1</source>
        <translation>Decke %1</translation>
    </message>
    <message>
        <source>Floor %1</source>
        <translation>Boden %1</translation>
    </message>
    <message>
        <source>There is no room under the crosshair to give a floor to.</source>
        <translation>Unter dem Fadenkreuz ist kein Raum, der einen Boden bekommen könnte.</translation>
    </message>
    <message>
        <source>Move a Ceiling</source>
        <translation>Decke verschieben</translation>
    </message>
    <message>
        <source>Move a Floor</source>
        <translation>Boden verschieben</translation>
    </message>
</context>
<context>
    <name>QObject</name>
    <message>
        <source>Ghost: %1</source>
        <translation>Geist: %1</translation>
    </message>
    <message>
        <source>Press R and drag to draw a room, or L to draw walls.
Then press F5 to play.</source>
        <translation>Drücken Sie R und ziehen Sie einen Raum auf, oder L für Wände.
F5 startet dann das Testspiel.</translation>
    </message>
    <message>
        <source>t = %1</source>
        <translation>t = %1</translation>
    </message>
    <message>
        <source>t = %1 s</source>
        <translation>t = %1 s</translation>
    </message>
    <message>
        <source>first, %1</source>
        <translation>zuerst, %1</translation>
    </message>
    <message>
        <source>later, %1</source>
        <translation>später, %1</translation>
    </message>
    <message>
        <source>%1 of %2 walls tested</source>
        <translation>%1 von %2 Wänden geprüft</translation>
    </message>
    <message>
        <source>Walls in each cell of size %1</source>
        <translation>Wände je Zelle der Größe %1</translation>
    </message>
    <message>
        <source>%1 has left · Home sends it back</source>
        <translation>%1 ist draußen · Pos1: zurück zum Start</translation>
    </message>
    <message>
        <source>Paused · P plays on · Comma and full stop step · Esc stops</source>
        <translation>Pause · P: weiter · Komma und Punkt: Einzelschritt · Esc: beenden</translation>
    </message>
    <message>
        <source>Playing a recording · P pauses · Esc stops</source>
        <translation>Aufzeichnung läuft ab · P: Pause · Esc: beenden</translation>
    </message>
    <message>
        <source>Playtest · Arrows or WASD move · P pauses · Esc stops</source>
        <translation>Testspiel · Pfeile oder WASD: bewegen · P: Pause · Esc: beenden</translation>
    </message>
    <message>
        <source>Stuck: no room here</source>
        <translation>Steckt fest: kein Platz</translation>
    </message>
    <message>
        <source>Too many hits in one step</source>
        <translation>Zu viele Treffer in einem Schritt</translation>
    </message>
    <message>
        <source>A level editor for 2D games.</source>
        <translation>Ein Level-Editor für 2D-Spiele.</translation>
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
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Ball %1</source>
        <translation>Ball %1</translation>
    </message>
    <message>
        <source>Arc</source>
        <translation>Bogen</translation>
    </message>
    <message>
        <source>Click: a point on the arc · Type its radius · Backspace: take back · Esc: cancel</source>
        <translation>Klick: Punkt auf dem Bogen · Radius eintippen · Rücktaste: zurück · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: the arc&apos;s other end · Type 128 or 128&lt;45 · Shift: 15° · Ctrl: no snap</source>
        <translation>Klick: anderes Bogenende · 128 oder 128&lt;45 tippen · Umschalt: 15° · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Click both ends of an arc, then a point on it · Ctrl: no snap</source>
        <translation>Beide Enden des Bogens anklicken, dann einen Punkt darauf · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Radius %1</source>
        <translation>Radius %1</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Release: throw; a longer drag is faster · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: werfen, je weiter, desto schneller · Umschalt: 15° · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: place a ball and aim it · In a playtest it is thrown at once, and not saved</source>
        <translation>Ziehen: Ball setzen und zielen · Im Testspiel fliegt er sofort und wird nicht gespeichert</translation>
    </message>
    <message>
        <source>Add a Ball</source>
        <translation>Ball hinzufügen</translation>
    </message>
    <message>
        <source>Aim a Ball</source>
        <translation>Ball ausrichten</translation>
    </message>
    <message>
        <source>Release: set the velocity · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: Geschwindigkeit festlegen · Umschalt: 15° · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Change a Radius</source>
        <translation>Radius ändern</translation>
    </message>
    <message>
        <source>Release: set the radius · Ctrl: fractions too · Esc: cancel</source>
        <translation>Loslassen: Radius festlegen · Strg: auch Bruchteile · Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1 units/s at %2°</source>
        <translation>%1 Einheiten/s bei %2°</translation>
    </message>
    <message>
        <source>%1 → %2</source>
        <translation>%1 → %2</translation>
    </message>
    <message>
        <source>%1 is not a measure</source>
        <translation>%1 ist kein Maß</translation>
    </message>
    <message>
        <source>Draw: %1</source>
        <translation>%1 zeichnen</translation>
    </message>
    <message>
        <source>%1 at %2°</source>
        <translation>%1 bei %2°</translation>
    </message>
    <message>
        <source>Freehand</source>
        <translation>Freihand</translation>
    </message>
    <message>
        <source>Drag: sketch walls; zoom in for finer ones · End at the start to close · Esc: cancel</source>
        <translation>Ziehen: Wände skizzieren, vergrößert feiner · Am Anfang enden: schließen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Add a Marker</source>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Click: add a named point for the game · F2: name it · Ctrl: no snap</source>
        <translation>Klick: benannten Punkt für das Spiel setzen · F2: benennen · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Player Start</source>
        <translation>Spielerstart</translation>
    </message>
    <message>
        <source>Place the Player</source>
        <translation>Spieler setzen</translation>
    </message>
    <message>
        <source>Click: where the player starts · Ctrl: no snap</source>
        <translation>Klick: Startpunkt des Spielers · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Click or release: a corner · Type the radius, as 64 or 64&lt;45 · Shift: 15° · Esc: cancel</source>
        <translation>Klick oder Loslassen: Ecke · Radius tippen, etwa 64 oder 64&lt;45 · Umschalt: 15° · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag from the centre, or click the centre and a corner · Ctrl: no snap</source>
        <translation>Von der Mitte aus ziehen oder Mitte und Ecke anklicken · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreis</translation>
    </message>
    <message>
        <source>Regular Polygon</source>
        <translation>Regelmäßiges Vieleck</translation>
    </message>
    <message>
        <source>Fit Reference Image</source>
        <translation>Referenzbild einpassen</translation>
    </message>
    <message>
        <source>There is no image yet: choose one with Level › Reference Image</source>
        <translation>Noch kein Bild: Wählen Sie eines unter Level › Referenzbild</translation>
    </message>
    <message>
        <source>Click the second point, then give their real distance · Esc: cancel</source>
        <translation>Zweiten Punkt anklicken, dann den wahren Abstand angeben · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click two points a known distance apart: set the scale · Drag: move the image</source>
        <translation>Zwei Punkte mit bekanntem Abstand anklicken: Maßstab festlegen · Ziehen: Bild verschieben</translation>
    </message>
    <message>
        <source>Move the Reference Image</source>
        <translation>Referenzbild verschieben</translation>
    </message>
    <message>
        <source>Release: put the point you hold here · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: gehaltenen Punkt hier ablegen · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Scale the Reference Image</source>
        <translation>Referenzbild skalieren</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Click or release: opposite corner · Type 256x192 · Shift: square · Ctrl: no snap · Esc: cancel</source>
        <translation>Klick oder Loslassen: Gegenecke · 256x192 tippen · Umschalt: Quadrat · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Release: select what is in the box · Esc: cancel</source>
        <translation>Loslassen: Inhalt des Rahmens auswählen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Detached: drag or nudge the selection, and its neighbours stay where they are</source>
        <translation>Abgelöst: Beim Ziehen oder Versetzen der Auswahl bleiben ihre Nachbarn stehen</translation>
    </message>
    <message>
        <source>Move by %1</source>
        <translation>Um %1 verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Release: rotate · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel</source>
        <translation>Loslassen: drehen · Umschalt: 15° · Strg: Bruchteile eines Grads · Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1°</source>
        <translation>%1°</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Release: scale; drag across to mirror · Shift: keep proportions · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: skalieren, hinüberziehen spiegelt · Umschalt: proportional · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Release: drop; on a corner or wall it welds · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: ablegen, verschweißt an Ecke oder Wand · Umschalt: 15° · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Click: next corner · Type 128 or 128&lt;45 · Enter: end · Backspace: take back · Shift: 15° · Ctrl: no snap</source>
        <translation>Klick: Ecke · 128 oder 128&lt;45 tippen · Enter: fertig · Rücktaste: zurück · Umschalt: 15° · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Click: start a chain of walls · Drag: one wall · Ctrl: no snap</source>
        <translation>Klick: Wandzug beginnen · Ziehen: einzelne Wand · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Segments: </source>
        <translation>Segmente: </translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>How many walls make up the shape (Page Up, Page Down)</source>
        <translation>Aus wie vielen Wänden die Form besteht (Bild auf, Bild ab)</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>The current step</source>
        <translation>Der aktuelle Schritt</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Playback speed</source>
        <translation>Abspieltempo</translation>
    </message>
    <message>
        <source>The cursor&apos;s position</source>
        <translation>Die Position des Mauszeigers</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>Zoom</translation>
    </message>
    <message>
        <source>The snap grid&apos;s size. [ and ] halve and double it.</source>
        <translation>Die Rasterweite. [ und ] halbieren und verdoppeln sie.</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>Raster %1</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1 already exists.</source>
        <translation>%1 ist bereits vorhanden.</translation>
    </message>
    <message>
        <source>Do you want to replace it?</source>
        <translation>Möchten Sie die Datei ersetzen?</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Ersetzen</translation>
    </message>
    <message>
        <source>The clipboard holds nothing that Carom can paste. %1</source>
        <translation>Die Zwischenablage enthält nichts, was Carom einfügen kann. %1</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Rückgängig: %1</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Wiederholen: %1</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Paste in P&amp;lace</source>
        <translation>An &amp;Originalposition einfügen</translation>
    </message>
    <message>
        <source>Dupl&amp;icate</source>
        <translation>&amp;Duplizieren</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>Select Co&amp;nnected</source>
        <translation>&amp;Verbundenes auswählen</translation>
    </message>
    <message>
        <source>Edit in the Inspect&amp;or</source>
        <translation>Im Ins&amp;pektor bearbeiten</translation>
    </message>
    <message>
        <source>&amp;End, Stop or Deselect</source>
        <translation>&amp;Beenden, stoppen oder abwählen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>Keine zuletzt geöffneten Dateien</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>&amp;Neu</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation>&amp;Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>E&amp;xamples</source>
        <translation>Beis&amp;piele</translation>
    </message>
    <message>
        <source>Re&amp;load</source>
        <translation>Neu &amp;laden</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Export As…</source>
        <translation>&amp;Exportieren als…</translation>
    </message>
    <message>
        <source>Export A&amp;gain</source>
        <translation>E&amp;rneut exportieren</translation>
    </message>
    <message>
        <source>Export on Sa&amp;ve</source>
        <translation>Beim Speichern e&amp;xportieren</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>Zoom at the cursor</source>
        <translation>Am Mauszeiger zoomen</translation>
    </message>
    <message>
        <source>Wheel or pinch</source>
        <translation>Mausrad oder Zwei-Finger-Zoom</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>Ansicht verschieben</translation>
    </message>
    <message>
        <source>Middle drag, or Space+drag</source>
        <translation>Mittlere Maustaste ziehen oder Leertaste+Ziehen</translation>
    </message>
    <message>
        <source>Add to or remove from the selection</source>
        <translation>Auswahl erweitern oder verkleinern</translation>
    </message>
    <message>
        <source>Shift+click</source>
        <translation>Umschalt+Klick</translation>
    </message>
    <message>
        <source>Select all that is connected</source>
        <translation>Alles Verbundene auswählen</translation>
    </message>
    <message>
        <source>Alt+click</source>
        <translation>Alt+Klick</translation>
    </message>
    <message>
        <source>Split a wall</source>
        <translation>Wand teilen</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>Doppelklick</translation>
    </message>
    <message>
        <source>Exact length, or length and angle</source>
        <translation>Genaue Länge oder Länge und Winkel</translation>
    </message>
    <message>
        <source>Type 128 or 128&lt;45, then Enter</source>
        <translation>128 oder 128&lt;45 tippen, dann Enter</translation>
    </message>
    <message>
        <source>End a chain</source>
        <translation>Wandzug beenden</translation>
    </message>
    <message>
        <source>Enter, double click, right click or Esc</source>
        <translation>Enter, Doppelklick, Rechtsklick oder Esc</translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation>Letzten Punkt zurücknehmen</translation>
    </message>
    <message>
        <source>Backspace</source>
        <translation>Rücktaste</translation>
    </message>
    <message>
        <source>Lock the angle to 15° steps</source>
        <translation>Winkel in 15°-Schritten</translation>
    </message>
    <message>
        <source>Hold Shift</source>
        <translation>Umschalt halten</translation>
    </message>
    <message>
        <source>Suspend snapping</source>
        <translation>Einrasten aussetzen</translation>
    </message>
    <message>
        <source>Hold Ctrl</source>
        <translation>Strg halten</translation>
    </message>
    <message>
        <source>Move the player</source>
        <translation>Spieler bewegen</translation>
    </message>
    <message>
        <source>Arrows or WASD</source>
        <translation>Pfeile oder WASD</translation>
    </message>
    <message>
        <source>Keys and Gestures</source>
        <translation>Tasten und Gesten</translation>
    </message>
    <message>
        <source>On the canvas</source>
        <translation>Auf der Zeichenfläche</translation>
    </message>
    <message>
        <source>About Carom</source>
        <translation>Über Carom</translation>
    </message>
    <message>
        <source>Carom %1

A level editor for 2D games, and the collision core that the game links too.

The German and Chinese texts are model-translated.</source>
        <translation>Carom %1

Ein Level-Editor für 2D-Spiele, samt dem Kollisionskern, den auch das Spiel einbindet.

Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch (englisch)</translation>
    </message>
    <message>
        <source>&amp;Keys and Gestures</source>
        <translation>&amp;Tasten und Gesten</translation>
    </message>
    <message>
        <source>&amp;About Carom</source>
        <translation>Über &amp;Carom</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>%1 could not be read: %2</source>
        <translation>%1 konnte nicht gelesen werden: %2</translation>
    </message>
    <message>
        <source>&amp;Layers</source>
        <translation>&amp;Ebenen</translation>
    </message>
    <message>
        <source>&amp;Reference Image…</source>
        <translation>&amp;Referenzbild…</translation>
    </message>
    <message>
        <source>Remove the Reference &amp;Image</source>
        <translation>Referenzbild ent&amp;fernen</translation>
    </message>
    <message>
        <source>Remove the Reference Image</source>
        <translation>Referenzbild entfernen</translation>
    </message>
    <message>
        <source>Go to the &amp;Fullest Cell</source>
        <translation>Zur &amp;vollsten Zelle</translation>
    </message>
    <message>
        <source>&amp;Suggest a Cell Size</source>
        <translation>&amp;Zellgröße vorschlagen</translation>
    </message>
    <message>
        <source>&amp;Problems</source>
        <translation>&amp;Probleme</translation>
    </message>
    <message>
        <source>&amp;Check After Each Edit</source>
        <translation>&amp;Nach jeder Änderung prüfen</translation>
    </message>
    <message>
        <source>Meant to Be &amp;Open</source>
        <translation>Absichtlich &amp;offen</translation>
    </message>
    <message>
        <source>Meant to Be Open</source>
        <translation>Absichtlich offen</translation>
    </message>
    <message>
        <source>Carom Manual</source>
        <translation>Carom-Handbuch</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Carom recording</source>
        <translation>Carom-Aufzeichnung</translation>
    </message>
    <message>
        <source>Save the Recording</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>%1 konnte nicht gespeichert werden.</translation>
    </message>
    <message numerus="yes">
        <source>Saved %Ln step(s) as %1.</source>
        <translation>
            <numerusform>%Ln Schritt als %1 gespeichert.</numerusform>
            <numerusform>%Ln Schritte als %1 gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Play a Recording</source>
        <translation>Aufzeichnung abspielen</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1 could not be played.</source>
        <translation>%1 konnte nicht abgespielt werden.</translation>
    </message>
    <message>
        <source>This level still gives the recorded run.</source>
        <translation>Dieses Level ergibt noch immer den aufgezeichneten Verlauf.</translation>
    </message>
    <message>
        <source>&amp;Playtest</source>
        <translation>&amp;Testspiel</translation>
    </message>
    <message>
        <source>Playtest from the &amp;Cursor</source>
        <translation>Testspiel ab &amp;Mauszeiger</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>Stopp&amp;en</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>&amp;Pause</translation>
    </message>
    <message>
        <source>Step &amp;Back</source>
        <translation>Schritt &amp;zurück</translation>
    </message>
    <message>
        <source>Step &amp;Forward</source>
        <translation>Schritt &amp;vor</translation>
    </message>
    <message>
        <source>Slo&amp;wer</source>
        <translation>&amp;Langsamer</translation>
    </message>
    <message>
        <source>Fas&amp;ter</source>
        <translation>&amp;Schneller</translation>
    </message>
    <message>
        <source>Pause on &amp;Hit</source>
        <translation>Pause bei T&amp;reffer</translation>
    </message>
    <message>
        <source>Push-&amp;out Mode</source>
        <translation>Modus „&amp;Herausschieben“</translation>
    </message>
    <message>
        <source>&amp;Ghost in the Other Mode</source>
        <translation>&amp;Geist im anderen Modus</translation>
    </message>
    <message>
        <source>Sen&amp;d Back to the Start</source>
        <translation>Zurü&amp;ck zum Start</translation>
    </message>
    <message>
        <source>Save the &amp;Recording…</source>
        <translation>&amp;Aufzeichnung speichern…</translation>
    </message>
    <message>
        <source>P&amp;lay a Recording…</source>
        <translation>A&amp;ufzeichnung abspielen…</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>&amp;Window colours</source>
        <translation>&amp;Fensterfarben</translation>
    </message>
    <message>
        <source>A new language takes effect at the next start. The German and Chinese texts are model-translated.</source>
        <translation>Eine neue Sprache gilt ab dem nächsten Start. Die deutschen und chinesischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
    <message>
        <source>Right by</source>
        <translation>Nach rechts um</translation>
    </message>
    <message>
        <source>Down by</source>
        <translation>Nach unten um</translation>
    </message>
    <message>
        <source>Degrees anticlockwise</source>
        <translation>Grad gegen den Uhrzeigersinn</translation>
    </message>
    <message>
        <source>Width times</source>
        <translation>Breite mal</translation>
    </message>
    <message>
        <source>Height times</source>
        <translation>Höhe mal</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>Schrittweise versetzen</translation>
    </message>
    <message>
        <source>Cut a Doorway</source>
        <translation>Durchgang schneiden</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>No selected wall is as long as %1.</source>
        <translation>Keine ausgewählte Wand erreicht die Länge %1.</translation>
    </message>
    <message>
        <source>Dissolve Corners</source>
        <translation>Ecken auflösen</translation>
    </message>
    <message>
        <source>A corner can be dissolved only where exactly two walls meet.</source>
        <translation>Eine Ecke lässt sich nur auflösen, wo genau zwei Wände zusammentreffen.</translation>
    </message>
    <message>
        <source>&amp;Split in Half</source>
        <translation>In der Mitte &amp;teilen</translation>
    </message>
    <message>
        <source>&amp;Cut a Doorway…</source>
        <translation>Durch&amp;gang schneiden…</translation>
    </message>
    <message>
        <source>D&amp;issolve Corners</source>
        <translation>&amp;Ecken auflösen</translation>
    </message>
    <message>
        <source>&amp;Detach</source>
        <translation>&amp;Ablösen</translation>
    </message>
    <message>
        <source>&amp;Flip Direction</source>
        <translation>Richtung &amp;umkehren</translation>
    </message>
    <message>
        <source>&amp;Move By…</source>
        <translation>&amp;Verschieben um…</translation>
    </message>
    <message>
        <source>&amp;Rotate By…</source>
        <translation>&amp;Drehen um…</translation>
    </message>
    <message>
        <source>Sca&amp;le By…</source>
        <translation>S&amp;kalieren um…</translation>
    </message>
    <message>
        <source>Rotate 90° &amp;Anticlockwise</source>
        <translation>90° nach &amp;links drehen</translation>
    </message>
    <message>
        <source>Rotate 90° Clock&amp;wise</source>
        <translation>90° nach &amp;rechts drehen</translation>
    </message>
    <message>
        <source>Mirror &amp;Horizontally</source>
        <translation>&amp;Waagerecht spiegeln</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Mirror &amp;Vertically</source>
        <translation>&amp;Senkrecht spiegeln</translation>
    </message>
    <message>
        <source>&amp;Nudge</source>
        <translation>Schrittweise verset&amp;zen</translation>
    </message>
    <message>
        <source>Snap Grid</source>
        <translation>Raster</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Snap to &amp;Corners and Walls</source>
        <translation>An &amp;Ecken und Wänden einrasten</translation>
    </message>
    <message>
        <source>Snap to the &amp;Grid</source>
        <translation>Am &amp;Raster einrasten</translation>
    </message>
    <message>
        <source>New Walls &amp;Split Those They Meet</source>
        <translation>Neue Wände &amp;teilen berührte Wände</translation>
    </message>
    <message>
        <source>&amp;Halve the Snap Grid</source>
        <translation>Rasterweite &amp;halbieren</translation>
    </message>
    <message>
        <source>&amp;Double the Snap Grid</source>
        <translation>Rasterweite &amp;verdoppeln</translation>
    </message>
    <message>
        <source>Snap Grid Si&amp;ze…</source>
        <translation>R&amp;asterweite…</translation>
    </message>
    <message>
        <source>&amp;Fit the Selection or Level</source>
        <translation>Auswahl oder Level &amp;einpassen</translation>
    </message>
    <message>
        <source>Zoom &amp;In</source>
        <translation>Ver&amp;größern</translation>
    </message>
    <message>
        <source>Zoom &amp;Out</source>
        <translation>Ver&amp;kleinern</translation>
    </message>
    <message>
        <source>&amp;Actual Size</source>
        <translation>&amp;Originalgröße</translation>
    </message>
    <message>
        <source>O&amp;ccupancy Overlay</source>
        <translation>&amp;Zellbelegung</translation>
    </message>
    <message>
        <source>&amp;Reach Overlay</source>
        <translation>Erreichbarer &amp;Bereich</translation>
    </message>
    <message>
        <source>Problem &amp;Marks</source>
        <translation>Problem&amp;markierungen</translation>
    </message>
    <message>
        <source>Snap &amp;Grid</source>
        <translation>&amp;Raster</translation>
    </message>
    <message>
        <source>&amp;Light Canvas</source>
        <translation>&amp;Helle Zeichenfläche</translation>
    </message>
    <message>
        <source>Follow the &amp;Player</source>
        <translation>Dem &amp;Spieler folgen</translation>
    </message>
    <message>
        <source>Reset the &amp;Window&apos;s Layout</source>
        <translation>&amp;Fensteranordnung zurücksetzen</translation>
    </message>
    <message>
        <source>Left by a Grid Step</source>
        <translation>Einen Rasterschritt nach links</translation>
    </message>
    <message>
        <source>Left by One Unit</source>
        <translation>Eine Einheit nach links</translation>
    </message>
    <message>
        <source>Right by a Grid Step</source>
        <translation>Einen Rasterschritt nach rechts</translation>
    </message>
    <message>
        <source>Right by One Unit</source>
        <translation>Eine Einheit nach rechts</translation>
    </message>
    <message>
        <source>Up by a Grid Step</source>
        <translation>Einen Rasterschritt nach oben</translation>
    </message>
    <message>
        <source>Up by One Unit</source>
        <translation>Eine Einheit nach oben</translation>
    </message>
    <message>
        <source>Down by a Grid Step</source>
        <translation>Einen Rasterschritt nach unten</translation>
    </message>
    <message>
        <source>Down by One Unit</source>
        <translation>Eine Einheit nach unten</translation>
    </message>
    <message>
        <source>These walls still give the recorded run. Its player and balls are not the level&apos;s.</source>
        <translation>Diese Wände ergeben weiterhin den aufgezeichneten Ablauf. Dessen Spieler und Bälle sind nicht die des Levels.</translation>
    </message>
    <message>
        <source>Walls %1 and %2 cannot become one, as they differ in “%3”. Make them alike first.</source>
        <translation>Die Wände %1 und %2 können nicht zu einer werden, da sie sich in „%3“ unterscheiden. Gleichen Sie sie zuerst an.</translation>
    </message>
    <message>
        <source>These walls are joined, and cannot all have that value. Select fewer of them.</source>
        <translation>Diese Wände sind verbunden und können nicht alle diesen Wert haben. Wählen Sie weniger davon aus.</translation>
    </message>
    <message>
        <source>The levels to open or import.</source>
        <translation>Die Level, die geöffnet oder importiert werden.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Copying…</source>
        <translation>Wird kopiert…</translation>
    </message>
    <message>
        <source>The selection could not be copied.</source>
        <translation>Die Auswahl konnte nicht kopiert werden.</translation>
    </message>
    <message>
        <source>Reading the clipboard…</source>
        <translation>Die Zwischenablage wird gelesen…</translation>
    </message>
    <message>
        <source>Searc&amp;h the Commands…</source>
        <translation>Befehle &amp;suchen…</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>S&amp;chließen</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Remove Layer and Its Contents</source>
        <translation>Ebene samt Inhalt entfernen</translation>
    </message>
    <message>
        <source>Move Layer Up</source>
        <translation>Ebene nach oben</translation>
    </message>
    <message>
        <source>Move Layer Down</source>
        <translation>Ebene nach unten</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Layer Colour…</source>
        <translation>Ebenenfarbe…</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>Ebene ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>Ebene sperren oder entsperren</translation>
    </message>
    <message>
        <source>Select the Layer&apos;s Contents</source>
        <translation>Inhalt der Ebene auswählen</translation>
    </message>
    <message>
        <source>Move the Selection to the Layer</source>
        <translation>Auswahl auf die Ebene verschieben</translation>
    </message>
    <message>
        <source>Next Problem</source>
        <translation>Nächstes Problem</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Beheben</translation>
    </message>
    <message>
        <source>Fix All of This Kind</source>
        <translation>Alle dieser Art beheben</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>Dismiss All of This Kind</source>
        <translation>Alle dieser Art ignorieren</translation>
    </message>
    <message>
        <source>Restore Dismissed Problems</source>
        <translation>Ignorierte Probleme wieder anzeigen</translation>
    </message>
    <message>
        <source>As opened</source>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Explain</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>Gitter</translation>
    </message>
    <message>
        <source>Open levels</source>
        <translation>Geöffnete Level</translation>
    </message>
    <message>
        <source>Close the level</source>
        <translation>Level schließen</translation>
    </message>
    <message>
        <source>&amp;Next Level</source>
        <translation>&amp;Nächstes Level</translation>
    </message>
    <message>
        <source>Pre&amp;vious Level</source>
        <translation>&amp;Vorheriges Level</translation>
    </message>
    <message>
        <source>A level has only one player.</source>
        <translation>Ein Level hat nur einen Spieler.</translation>
    </message>
    <message>
        <source>Save All</source>
        <translation>Alle speichern</translation>
    </message>
    <message numerus="yes">
        <source>The level has %Ln wall(s) fewer.</source>
        <translation>
            <numerusform>Das Level hat %Ln Wand weniger.</numerusform>
            <numerusform>Das Level hat %Ln Wände weniger.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playtest · P pauses · Esc stops</source>
        <translation>Testspiel · P: Pause · Esc: beenden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Geschafft</translation>
    </message>
    <message>
        <source>No room: the mover waits</source>
        <translation>Kein Platz: Der Beweger wartet</translation>
    </message>
    <message>
        <source>flipper</source>
        <translation>Flipper</translation>
    </message>
    <message>
        <source>lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>spinner</source>
        <translation>Rotor</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>Side View</source>
        <translation>Seitenansicht</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Keys in the playtest</source>
        <translation>Tasten im Testspiel</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>Taste für %1</translation>
    </message>
    <message>
        <source>Choose a Key</source>
        <translation>Taste wählen</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>Eigene Werte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln mover(s)</source>
        <translation>
            <numerusform>%Ln Beweger</numerusform>
            <numerusform>%Ln Beweger</numerusform>
        </translation>
    </message>
    <message>
        <source>Shows the mover on its way, without playing. It changes nothing in the level.</source>
        <translation>Zeigt den Beweger unterwegs, ohne zu spielen. Am Level ändert sich nichts.</translation>
    </message>
    <message>
        <source>Enemy %1</source>
        <translation>Gegner %1</translation>
    </message>
    <message>
        <source>Slides by %1</source>
        <translation>Verschiebung %1</translation>
    </message>
    <message>
        <source>Move the Far Position</source>
        <translation>Endposition verschieben</translation>
    </message>
    <message>
        <source>Release: slide to here · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: bis hierher fahren · Umschalt: 15° · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move the Pivot</source>
        <translation>Drehpunkt verschieben</translation>
    </message>
    <message>
        <source>Release: turn about here · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: um diesen Punkt drehen · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Change the Turn</source>
        <translation>Drehung ändern</translation>
    </message>
    <message>
        <source>Release: turn this far · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel</source>
        <translation>Loslassen: so weit drehen · Umschalt: 15° · Strg: Bruchteile eines Grads · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Release: shoot; a longer drag is faster · Shift: 15° · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: stoßen, je weiter, desto schneller · Umschalt: 15° · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>P&amp;hysics</source>
        <translation>P&amp;hysik</translation>
    </message>
    <message>
        <source>Make a Lift</source>
        <translation>Zum Aufzug machen</translation>
    </message>
    <message>
        <source>Make a Flipper</source>
        <translation>Zum Flipper machen</translation>
    </message>
    <message>
        <source>Make a Spinner</source>
        <translation>Zum Rotor machen</translation>
    </message>
    <message>
        <source>Make Still</source>
        <translation>Unbeweglich machen</translation>
    </message>
    <message>
        <source>&amp;Jump Arc at the Cursor</source>
        <translation>Spr&amp;ungbogen am Zeiger</translation>
    </message>
    <message>
        <source>Finished in %1 s</source>
        <translation>Geschafft in %1 s</translation>
    </message>
    <message>
        <source>door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>gives %1</source>
        <translation>gibt „%1“</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Teleporter</source>
        <translation>Teleporter</translation>
    </message>
    <message>
        <source>Restart Zone</source>
        <translation>Neustartzone</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>needs %1</source>
        <translation>braucht %1</translation>
    </message>
    <message>
        <source>one-way</source>
        <translation>einseitig</translation>
    </message>
    <message>
        <source>bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>fence</source>
        <translation>Zaun</translation>
    </message>
    <message>
        <source>key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Schalter</translation>
    </message>
    <message>
        <source>pick-up</source>
        <translation>Sammelobjekt</translation>
    </message>
    <message>
        <source>Diamond</source>
        <translation>Raute</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Lever</source>
        <translation>Hebel</translation>
    </message>
    <message>
        <source>Way out</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Monster</source>
        <translation>Monster</translation>
    </message>
    <message>
        <source>Gem</source>
        <translation>Edelstein</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>Stern</translation>
    </message>
    <message>
        <source>Flag</source>
        <translation>Fahne</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>Truhe</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>%2 %1</source>
        <comment>a key&apos;s type and its colour</comment>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>first</source>
        <translation>erstens</translation>
    </message>
    <message>
        <source>second</source>
        <translation>zweitens</translation>
    </message>
    <message numerus="yes">
        <source>%Ln door(s)</source>
        <translation>
            <numerusform>%Ln Tür</numerusform>
            <numerusform>%Ln Türen</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a key</source>
        <translation>Schlüssel wählen</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>Den Spieler</translation>
    </message>
    <message>
        <source>Balls</source>
        <translation>Bälle</translation>
    </message>
    <message>
        <source>Enemies</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Blicke</translation>
    </message>
    <message>
        <source>Choose what passes</source>
        <translation>Wählen, was durchkommt</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Entered “%1”</source>
        <translation>„%1“ betreten</translation>
    </message>
    <message>
        <source>Left “%1”</source>
        <translation>„%1“ verlassen</translation>
    </message>
    <message>
        <source>Teleported by “%1”</source>
        <translation>Von „%1“ teleportiert</translation>
    </message>
    <message>
        <source>Took “%1”</source>
        <translation>„%1“ genommen</translation>
    </message>
    <message>
        <source>Caught by “%1”</source>
        <translation>Von „%1“ erwischt</translation>
    </message>
    <message>
        <source>Finished at “%1”</source>
        <translation>Geschafft bei „%1“</translation>
    </message>
    <message>
        <source>Door, %1 wide</source>
        <translation>Tür, %1 breit</translation>
    </message>
    <message>
        <source>Turn a Marker</source>
        <translation>Marker drehen</translation>
    </message>
    <message>
        <source>Release: turn it · Shift: 15° · Ctrl: fractions of a degree · Esc: cancel</source>
        <translation>Loslassen: drehen · Umschalt: 15° · Strg: Bruchteile eines Grads · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Aim a Teleporter</source>
        <translation>Teleporterziel setzen</translation>
    </message>
    <message>
        <source>Release: where the teleporter leads · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: Ziel des Teleporters · Strg: nicht einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Reshape a Zone</source>
        <translation>Zone umformen</translation>
    </message>
    <message>
        <source>Release: move the point; on its neighbour, remove it · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: Punkt verschieben, auf dem Nachbarn entfernen · Strg: nicht einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Platzieren: %1</translation>
    </message>
    <message>
        <source>Click: place one · Drag: turn it · Ctrl: no snap</source>
        <translation>Klick: platzieren · Ziehen: ausrichten · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>Click: place one · Ctrl: no snap</source>
        <translation>Klick: platzieren · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>Click: place it, and lock the selected door with it</source>
        <translation>Klick: platzieren und die ausgewählte Tür damit verschließen</translation>
    </message>
    <message>
        <source>Click: place one · Select a door first, to lock that with it</source>
        <translation>Klick: platzieren · Zuerst eine Tür auswählen, um sie damit zu verschließen</translation>
    </message>
    <message>
        <source>Sliding Door</source>
        <translation>Schiebetür</translation>
    </message>
    <message>
        <source>Swinging Door</source>
        <translation>Schwingtür</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Click: where the teleporter leads · Ctrl: no snap · Esc: cancel</source>
        <translation>Klick: Ziel des Teleporters · Strg: nicht einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: the next point · Enter, or the first point: close the zone · Esc: cancel</source>
        <translation>Klick: nächster Punkt · Enter oder erster Punkt: Zone schließen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag: a rectangular zone · Click point by point: any polygon · Ctrl: no snap</source>
        <translation>Ziehen: rechteckige Zone · Punkt für Punkt klicken: beliebiges Vieleck · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>teleporter</source>
        <translation>Teleporter</translation>
    </message>
    <message>
        <source>restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>Can the player get out, and can it finish? Click for the problems.</source>
        <translation>Kann der Spieler hinaus, und kann er das Level schaffen? Ein Klick zeigt die Probleme.</translation>
    </message>
    <message>
        <source>Select the Sa&amp;me</source>
        <translation>&amp;Gleiches auswählen</translation>
    </message>
    <message>
        <source>&amp;Find Things…</source>
        <translation>Dinge &amp;finden…</translation>
    </message>
    <message>
        <source>Take Types from a Level</source>
        <translation>Typen aus einem Level übernehmen</translation>
    </message>
    <message>
        <source>Reading the types…</source>
        <translation>Typen werden gelesen…</translation>
    </message>
    <message>
        <source>The types could not be taken.</source>
        <translation>Die Typen konnten nicht übernommen werden.</translation>
    </message>
    <message>
        <source>Take Types</source>
        <translation>Typen übernehmen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s) taken.</source>
        <translation>
            <numerusform>%Ln Typ übernommen.</numerusform>
            <numerusform>%Ln Typen übernommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The Type&apos;s Image</source>
        <translation>Bild des Typs</translation>
    </message>
    <message>
        <source>Edit the Types</source>
        <translation>Typen bearbeiten</translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation>Typ hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Type</source>
        <translation>Typ entfernen</translation>
    </message>
    <message>
        <source>Give the Type an Image…</source>
        <translation>Dem Typ ein Bild geben…</translation>
    </message>
    <message>
        <source>Take Types from a Level…</source>
        <translation>Typen aus einem Level übernehmen…</translation>
    </message>
    <message>
        <source>Show Me</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Show Me the Solution</source>
        <translation>Lösung vorführen</translation>
    </message>
    <message>
        <source>&amp;Types</source>
        <translation>&amp;Typen</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Make a Fence</source>
        <translation>Zum Zaun machen</translation>
    </message>
    <message>
        <source>Make a Window</source>
        <translation>Zum Fenster machen</translation>
    </message>
    <message>
        <source>Make a Sliding Door</source>
        <translation>Zur Schiebetür machen</translation>
    </message>
    <message>
        <source>Make a Swinging Door</source>
        <translation>Zur Schwingtür machen</translation>
    </message>
    <message>
        <source>All Lin&amp;ks</source>
        <translation>&amp;Alle Verknüpfungen</translation>
    </message>
    <message>
        <source>Lamp</source>
        <translation>Lampe</translation>
    </message>
    <message>
        <source>&amp;Place the Next Type</source>
        <translation>Nächsten Typ &amp;platzieren</translation>
    </message>
    <message>
        <source>now</source>
        <translation>jetzt</translation>
    </message>
    <message>
        <source>recorded</source>
        <translation>aufgezeichnet</translation>
    </message>
    <message>
        <source>Inside a group</source>
        <translation>In einer Gruppe</translation>
    </message>
    <message numerus="yes">
        <source>Inside “%1”: %Ln copy(s) will follow</source>
        <translation>
            <numerusform>In „%1“: %Ln Kopie folgt</numerusform>
            <numerusform>In „%1“: %Ln Kopien folgen</numerusform>
        </translation>
    </message>
    <message>
        <source>prefab</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>A prefab needs a name.</source>
        <translation>Eine Vorlage braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is a prefab called “%1” already.</source>
        <translation>Es gibt schon eine Vorlage namens „%1“.</translation>
    </message>
    <message>
        <source>More settings</source>
        <translation>Weitere Einstellungen</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Oben links</translation>
    </message>
    <message>
        <source>Left edge</source>
        <translation>Linker Rand</translation>
    </message>
    <message>
        <source>Top edge</source>
        <translation>Oberer Rand</translation>
    </message>
    <message>
        <source>Selection&apos;s width</source>
        <translation>Breite der Auswahl</translation>
    </message>
    <message>
        <source>Selection&apos;s height</source>
        <translation>Höhe der Auswahl</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Segments of the curve</source>
        <translation>Segmente der Kurve</translation>
    </message>
    <message numerus="yes">
        <source>%Ln linked copy(s)</source>
        <translation>
            <numerusform>%Ln verknüpfte Kopie</numerusform>
            <numerusform>%Ln verknüpfte Kopien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln Gruppe</numerusform>
            <numerusform>%Ln Gruppen</numerusform>
        </translation>
    </message>
    <message>
        <source>Prefab</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Rename a Prefab</source>
        <translation>Vorlage umbenennen</translation>
    </message>
    <message>
        <source>Select at least two shapes that are not joined.</source>
        <translation>Wählen Sie mindestens zwei Formen aus, die nicht verbunden sind.</translation>
    </message>
    <message>
        <source>Select at least three shapes that are not joined.</source>
        <translation>Wählen Sie mindestens drei Formen aus, die nicht verbunden sind.</translation>
    </message>
    <message>
        <source>Select at least two closed shapes.</source>
        <translation>Wählen Sie mindestens zwei geschlossene Formen aus.</translation>
    </message>
    <message>
        <source>Nothing would be left of these shapes.</source>
        <translation>Von diesen Formen bliebe nichts übrig.</translation>
    </message>
    <message>
        <source>Select a closed outline. Ctrl+L selects all that is connected.</source>
        <translation>Wählen Sie einen geschlossenen Umriss aus. Strg+L wählt alles Verbundene aus.</translation>
    </message>
    <message>
        <source>Select some walls that stand still.</source>
        <translation>Wählen Sie Wände aus, die stillstehen.</translation>
    </message>
    <message>
        <source>Select corners where exactly two walls meet, or the walls on both sides of them.</source>
        <translation>Wählen Sie Ecken aus, an denen sich genau zwei Wände treffen, oder die Wände zu beiden Seiten.</translation>
    </message>
    <message>
        <source>%1 does not fit. These walls have room for %2 at most.</source>
        <translation>%1 passt nicht. Diese Wände haben höchstens Platz für %2.</translation>
    </message>
    <message>
        <source>Click: next point · Type 128 or 128&lt;45 · Enter or double click: end · Shift: 15° · Ctrl: no snap</source>
        <translation>Klick: nächster Punkt · 128 oder 128&lt;45 tippen · Enter oder Doppelklick: beenden · Umschalt: 15° · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Drag from room to room, or click point by point: a corridor · Page Up, Page Down: width</source>
        <translation>Von Raum zu Raum ziehen oder Punkt für Punkt klicken: ein Gang · Bild auf, Bild ab: Breite</translation>
    </message>
    <message>
        <source>Drag, or click point by point: a thick wall · Page Up, Page Down: width</source>
        <translation>Ziehen oder Punkt für Punkt klicken: eine dicke Wand · Bild auf, Bild ab: Breite</translation>
    </message>
    <message>
        <source>The shape adds nothing to what is there.</source>
        <translation>Die Form fügt dem Vorhandenen nichts hinzu.</translation>
    </message>
    <message>
        <source>Click a wall: a doorway, through both faces of a thick one · Page Up, Page Down: width</source>
        <translation>Klick auf eine Wand: ein Durchgang, bei einer dicken durch beide Seiten · Bild auf, Bild ab: Breite</translation>
    </message>
    <message>
        <source>Doorway, %1 wide</source>
        <translation>Durchgang, %1 breit</translation>
    </message>
    <message>
        <source>A doorway needs a wall.</source>
        <translation>Ein Durchgang braucht eine Wand.</translation>
    </message>
    <message>
        <source>There is nothing under the shape to cut.</source>
        <translation>Unter der Form liegt nichts zum Ausschneiden.</translation>
    </message>
    <message>
        <source>Reshape a Curve</source>
        <translation>Kurve umformen</translation>
    </message>
    <message>
        <source>Release: set the point · Shift: a handle without its twin · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: Punkt setzen · Umschalt: Griff ohne sein Gegenstück · Strg: kein Einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag, or click two points: the live mirror&apos;s axis · Shift: 15° · Ctrl: no snap</source>
        <translation>Ziehen oder zwei Punkte klicken: die Achse des Live-Spiegels · Umschalt: 15° · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Click: a corner · Drag: a smooth point · Enter, or the first point: end · Backspace: take back</source>
        <translation>Klick: eine Ecke · Ziehen: ein glatter Punkt · Enter oder erster Punkt: beenden · Rücktaste: zurücknehmen</translation>
    </message>
    <message>
        <source>Click: start a curve · Drag: start it in a direction · Ctrl: no snap</source>
        <translation>Klick: Kurve beginnen · Ziehen: in eine Richtung beginnen · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Click: place a linked copy · R: turn it · H: mirror it · Ctrl: no snap · Esc: stop</source>
        <translation>Klick: verknüpfte Kopie setzen · R: drehen · H: spiegeln · Strg: kein Einrasten · Esc: aufhören</translation>
    </message>
    <message>
        <source>Choose a prefab in the Prefabs panel.</source>
        <translation>Wählen Sie im Bereich „Vorlagen“ eine Vorlage.</translation>
    </message>
    <message>
        <source>Place a Prefab</source>
        <translation>Vorlage setzen</translation>
    </message>
    <message>
        <source>Drag, or click two corners: a rectangular room · Shift+U: unite or cut · Ctrl: no snap</source>
        <translation>Ziehen oder zwei Ecken klicken: ein rechteckiger Raum · Umschalt+U: vereinigen oder ausschneiden · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>Drag: the point that the selection turns and stretches about · Double click: back to the middle</source>
        <translation>Ziehen: der Punkt, um den die Auswahl gedreht und gestreckt wird · Doppelklick: zurück zur Mitte</translation>
    </message>
    <message>
        <source>Inside a group: what you draw joins it · Esc, or a click outside: leave</source>
        <translation>In einer Gruppe: Gezeichnetes kommt hinzu · Esc oder Klick außerhalb: verlassen</translation>
    </message>
    <message>
        <source>Click: select a thing or a room · Drag: move, or box select · Shift: add · Ctrl+L: all connected · Double click: split, or enter a group</source>
        <translation>Klick: wählen · Ziehen: verschieben, Rahmen · Umschalt: dazu · Strg+L: Verbundenes · Doppelklick: teilen, Gruppe öffnen</translation>
    </message>
    <message>
        <source>Thick Wall</source>
        <translation>Dicke Wand</translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation>Gang</translation>
    </message>
    <message>
        <source>Pen</source>
        <translation>Zeichenfeder</translation>
    </message>
    <message>
        <source>Doorway</source>
        <translation>Durchgang</translation>
    </message>
    <message>
        <source>Place the Chosen Prefab</source>
        <translation>Gewählte Vorlage setzen</translation>
    </message>
    <message>
        <source>Draw the Mirror&apos;s Axis</source>
        <translation>Spiegelachse zeichnen</translation>
    </message>
    <message>
        <source>Linked</source>
        <translation>Verknüpft</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Zeilen</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message>
        <source>Degrees</source>
        <translation>Grad</translation>
    </message>
    <message>
        <source>Align the Left Edges</source>
        <translation>Linke Ränder ausrichten</translation>
    </message>
    <message>
        <source>Align in a Column</source>
        <translation>In einer Spalte ausrichten</translation>
    </message>
    <message>
        <source>Align the Right Edges</source>
        <translation>Rechte Ränder ausrichten</translation>
    </message>
    <message>
        <source>Align the Top Edges</source>
        <translation>Obere Ränder ausrichten</translation>
    </message>
    <message>
        <source>Align in a Row</source>
        <translation>In einer Zeile ausrichten</translation>
    </message>
    <message>
        <source>Align the Bottom Edges</source>
        <translation>Untere Ränder ausrichten</translation>
    </message>
    <message>
        <source>Distribute from Left to Right</source>
        <translation>Von links nach rechts verteilen</translation>
    </message>
    <message>
        <source>Distribute from Top to Bottom</source>
        <translation>Von oben nach unten verteilen</translation>
    </message>
    <message>
        <source>Repeat in a Grid…</source>
        <translation>In Zeilen und Spalten vervielfältigen…</translation>
    </message>
    <message>
        <source>Repeat Along a Line…</source>
        <translation>Entlang einer Linie wiederholen…</translation>
    </message>
    <message>
        <source>Repeat Round a Point…</source>
        <translation>Um einen Punkt wiederholen…</translation>
    </message>
    <message>
        <source>Align and Distribute</source>
        <translation>Ausrichten und verteilen</translation>
    </message>
    <message>
        <source>Export a Map…</source>
        <translation>Karte exportieren…</translation>
    </message>
    <message>
        <source>Make a Prefab</source>
        <translation>Vorlage erstellen</translation>
    </message>
    <message>
        <source>The folder has a prefab called “%1” already.</source>
        <translation>Der Ordner enthält schon eine Vorlage namens „%1“.</translation>
    </message>
    <message>
        <source>Levels that use it keep their own copies.</source>
        <translation>Level, die sie verwenden, behalten ihre eigenen Kopien.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Kept as %1.</source>
        <translation>Abgelegt als %1.</translation>
    </message>
    <message>
        <source>The Folder of Prefabs</source>
        <translation>Der Vorlagenordner</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translation>Auflösen</translation>
    </message>
    <message>
        <source>Edit Inside</source>
        <translation>Betreten</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Entkoppeln</translation>
    </message>
    <message>
        <source>Keep the Prefab in the Folder</source>
        <translation>Vorlage im Ordner ablegen</translation>
    </message>
    <message>
        <source>Choose the Folder of Prefabs…</source>
        <translation>Vorlagenordner wählen…</translation>
    </message>
    <message>
        <source>Select a room with its contents</source>
        <translation>Einen Raum samt Inhalt auswählen</translation>
    </message>
    <message>
        <source>Click its floor</source>
        <translation>Klick auf den Boden</translation>
    </message>
    <message>
        <source>Select one wall of a curve</source>
        <translation>Eine Wand einer Kurve auswählen</translation>
    </message>
    <message>
        <source>Ctrl+click</source>
        <translation>Strg+Klick</translation>
    </message>
    <message>
        <source>Edit inside a group</source>
        <translation>Inhalt einer Gruppe bearbeiten</translation>
    </message>
    <message>
        <source>Export a Map</source>
        <translation>Karte exportieren</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>Hintergrund</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Durchsichtig</translation>
    </message>
    <message>
        <source>Pixels a unit</source>
        <translation>Pixel je Einheit</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>automatisch</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Beschriftungen</translation>
    </message>
    <message>
        <source>Type a number above 0, or nothing.</source>
        <translation>Geben Sie eine Zahl über 0 ein, oder nichts.</translation>
    </message>
    <message>
        <source>That is longer than the limit of %1 pixels.</source>
        <translation>Das überschreitet die Grenze von %1 Pixeln.</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>These shapes are as that would leave them.</source>
        <translation>Diese Formen sind schon so, wie sie danach wären.</translation>
    </message>
    <message>
        <source>Unite</source>
        <translation>Vereinigen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Abziehen</translation>
    </message>
    <message>
        <source>Intersect</source>
        <translation>Schnittmenge bilden</translation>
    </message>
    <message>
        <source>Round Corners…</source>
        <translation>Ecken abrunden…</translation>
    </message>
    <message>
        <source>Bevel Corners…</source>
        <translation>Ecken abschrägen…</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Thicken…</source>
        <translation>Verdicken…</translation>
    </message>
    <message>
        <source>Thickness</source>
        <translation>Dicke</translation>
    </message>
    <message>
        <source>Offset the Outline…</source>
        <translation>Umriss versetzen…</translation>
    </message>
    <message>
        <source>Outwards by</source>
        <translation>Nach außen um</translation>
    </message>
    <message>
        <source>Width: </source>
        <translation>Breite: </translation>
    </message>
    <message>
        <source>In units (Page Up, Page Down)</source>
        <translation>In Einheiten (Bild auf, Bild ab)</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translation>Überlappen</translation>
    </message>
    <message>
        <source>Cut Away</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>The Next of These</source>
        <translation>Das nächste davon</translation>
    </message>
    <message>
        <source>&amp;More Segments or Width</source>
        <translation>&amp;Mehr Segmente oder Breite</translation>
    </message>
    <message>
        <source>&amp;Fewer Segments or Less Width</source>
        <translation>&amp;Weniger Segmente oder Breite</translation>
    </message>
    <message>
        <source>New Rooms</source>
        <translation>Neue Räume</translation>
    </message>
    <message>
        <source>Live Mirror</source>
        <translation>Live-Spiegel</translation>
    </message>
    <message>
        <source>Each Shape About Its Own Centre</source>
        <translation>Jede Form um ihre eigene Mitte</translation>
    </message>
    <message>
        <source>Put the Pivot at the Cursor</source>
        <translation>Drehpunkt an den Mauszeiger setzen</translation>
    </message>
    <message>
        <source>Clean View</source>
        <translation>Aufgeräumte Ansicht</translation>
    </message>
    <message>
        <source>“%1” is neither a colour, such as #a0522d, nor the whole path of an image.</source>
        <translation>„%1“ ist weder eine Farbe wie #a0522d noch der vollständige Pfad eines Bildes.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln Punkt</numerusform>
            <numerusform>%Ln Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>Reshape a Patrol</source>
        <translation>Patrouille ändern</translation>
    </message>
    <message>
        <source>%1 units · %2 s</source>
        <translation>%1 Einheiten · %2 s</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>%1 Einheiten</translation>
    </message>
    <message>
        <source>The start is in wall %1</source>
        <translation>Der Start liegt in Wand %1</translation>
    </message>
    <message>
        <source>The goal is in wall %1</source>
        <translation>Das Ziel liegt in Wand %1</translation>
    </message>
    <message>
        <source>Too far to measure</source>
        <translation>Zu weit zum Messen</translation>
    </message>
    <message>
        <source>No way for a radius of %1</source>
        <translation>Kein Weg für den Radius %1</translation>
    </message>
    <message>
        <source>Click: where the walk ends · Esc: cancel</source>
        <translation>Klick: Ende des Wegs · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click or drag: measure the selected enemy&apos;s walk, with the doors shut</source>
        <translation>Klick oder Ziehen: den Weg des ausgewählten Gegners bei geschlossenen Türen messen</translation>
    </message>
    <message>
        <source>Click or drag: measure the player&apos;s walk, with the doors open · Select an enemy first to measure its walk</source>
        <translation>Klick oder Ziehen: den Weg des Spielers bei offenen Türen messen · Für den Weg eines Gegners diesen vorher auswählen</translation>
    </message>
    <message>
        <source>Click: the next point · Enter, or the enemy: close the patrol · Esc: cancel</source>
        <translation>Klick: nächster Punkt · Enter oder der Gegner: Patrouille schließen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Click: the first point of this enemy&apos;s patrol · Click another enemy: choose it</source>
        <translation>Klick: erster Punkt der Patrouille dieses Gegners · Klick auf einen anderen Gegner: ihn wählen</translation>
    </message>
    <message>
        <source>Click an enemy, and then the points of its patrol</source>
        <translation>Erst einen Gegner anklicken, dann die Punkte seiner Patrouille</translation>
    </message>
    <message>
        <source>Click an enemy first.</source>
        <translation>Klicken Sie zuerst auf einen Gegner.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Measure the Walk</source>
        <translation>Weg messen</translation>
    </message>
    <message>
        <source>Image for the Walls</source>
        <translation>Bild für die Wände</translation>
    </message>
    <message>
        <source>Give the &amp;Walls an Image…</source>
        <translation>Den &amp;Wänden ein Bild geben…</translation>
    </message>
    <message>
        <source>A platformer is seen from the side, so it has no first-person view.</source>
        <translation>Einen Plattformer sieht man von der Seite, deshalb hat er keine Ich-Perspektive.</translation>
    </message>
    <message>
        <source>Playtest &amp;in First Person</source>
        <translation>In der &amp;Ich-Perspektive testen</translation>
    </message>
    <message>
        <source>&amp;Sight Overlay</source>
        <translation>Sichtfel&amp;d einblenden</translation>
    </message>
    <message>
        <source>First Person &amp;Beside the Plan</source>
        <translation>Ich-Pers&amp;pektive neben dem Plan</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>Erneut importieren</translation>
    </message>
    <message>
        <source>The Game Has More Ways</source>
        <translation>Das Spiel hat weitere Wege</translation>
    </message>
    <message>
        <source>Export a Web Page…</source>
        <translation>Webseite exportieren…</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>Schläge: %1</translation>
    </message>
    <message>
        <source>A door needs a wall, a doorway or a corridor.</source>
        <translation>Eine Tür braucht eine Wand, einen Durchgang oder einen Gang.</translation>
    </message>
    <message>
        <source>Click a wall, a doorway or a corridor: a door that swings open, towards the side of the click</source>
        <translation>Klick auf Wand, Durchgang oder Gang: eine Tür, die zur Seite des Klicks aufschwingt</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>New Game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Spielfeld</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>Verlies</translation>
    </message>
    <message>
        <source>Find the keys, and get out past the guards. F5 plays from above, F6 in first person, and F7 shows a way.</source>
        <translation>Finden Sie die Schlüssel und entkommen Sie den Wachen. F5 spielt von oben, F6 in der Ich-Perspektive, F7 zeigt einen Weg.</translation>
    </message>
    <message>
        <source>Pinball</source>
        <translation>Flipper</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plattformer</translation>
    </message>
    <message>
        <source>Fetch the key, and get to the exit. Press F5: the arrows run, and Space jumps.</source>
        <translation>Holen Sie den Schlüssel und erreichen Sie den Ausgang. Drücken Sie F5: Mit den Pfeiltasten laufen Sie, mit der Leertaste springen Sie.</translation>
    </message>
    <message>
        <source>Mini-golf</source>
        <translation>Minigolf</translation>
    </message>
    <message>
        <source>Billiards</source>
        <translation>Billard</translation>
    </message>
    <message>
        <source>Find the Softlock</source>
        <translation>Wo ist der Softlock?</translation>
    </message>
    <message>
        <source>Earliest Hit</source>
        <translation>Frühester Treffer</translation>
    </message>
    <message>
        <source>Press F5. The nearer wall wins, though the other one comes first in the level.</source>
        <translation>Drücken Sie F5. Die nähere Wand gewinnt, obwohl die andere im Level zuerst steht.</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Labyrinth</translation>
    </message>
    <message>
        <source>Shift+G shades where the player can go. Delete an outer wall, and see the way out.</source>
        <translation>Umschalt+G färbt, wohin der Spieler gelangt. Löschen Sie eine Außenwand, um den Weg hinaus zu sehen.</translation>
    </message>
    <message>
        <source>Mini-golf or Billiards</source>
        <translation>Minigolf oder Billard</translation>
    </message>
    <message>
        <source>F5 starts again</source>
        <translation>F5 beginnt von vorn</translation>
    </message>
    <message numerus="yes">
        <source>Finished in %Ln shot(s)</source>
        <translation>
            <numerusform>Geschafft mit %Ln Schlag</numerusform>
            <numerusform>Geschafft mit %Ln Schlägen</numerusform>
        </translation>
    </message>
    <message>
        <source>Caught</source>
        <translation>Erwischt</translation>
    </message>
    <message>
        <source>Drag from a resting ball the way that it should go</source>
        <translation>Von einem ruhenden Ball in die Schussrichtung ziehen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>For a new lock, place a key while the door is selected</source>
        <translation>Für ein neues Schloss einen Schlüssel setzen, solange die Tür ausgewählt ist</translation>
    </message>
    <message>
        <source>Click: a hole that keeps a ball, and finishes the level · Ctrl: no snap</source>
        <translation>Klick: ein Loch, das den Ball behält und das Level beendet · Strg: kein Einrasten</translation>
    </message>
    <message>
        <source>hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Bumper</source>
        <translation>Bumper</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>Loch</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>Walls and Rooms</source>
        <translation>Wände und Räume</translation>
    </message>
    <message>
        <source>Doors and Zones</source>
        <translation>Türen und Zonen</translation>
    </message>
    <message>
        <source>Bodies and Markers</source>
        <translation>Körper und Marker</translation>
    </message>
    <message>
        <source>Press L to draw walls, G to see the collision grid, and F5 to play. The wall that will be hit first turns green.</source>
        <translation>L zeichnet Wände, G zeigt das Kollisionsgitter, F5 spielt. Die Wand, die zuerst getroffen wird, leuchtet grün.</translation>
    </message>
    <message>
        <source>Pot the ten yellow balls. Press F5, and drag from the white one the way that it should go.</source>
        <translation>Versenken Sie die zehn gelben Bälle. Drücken Sie F5 und ziehen Sie vom weißen aus in die Stoßrichtung.</translation>
    </message>
    <message>
        <source>One wrong move makes this level impossible, and Carom has marked the place. Play with F5 to find out why, or press F8 and then F7 to watch.</source>
        <translation>Ein falscher Schritt macht dieses Level unlösbar, und Carom hat die Stelle markiert. Finden Sie mit F5 heraus, warum, oder sehen Sie mit F8 und dann F7 zu.</translation>
    </message>
    <message>
        <source>Walled off</source>
        <translation>Zugemauert</translation>
    </message>
    <message>
        <source>The goal is in a zone that moves the player</source>
        <translation>Das Ziel liegt in einer Zone, die den Spieler versetzt</translation>
    </message>
    <message>
        <source>Playtest Without &amp;Enemies</source>
        <translation>Testspiel &amp;ohne Gegner</translation>
    </message>
    <message>
        <source>Press 1 and drag to paint the ground, and U to place the player.
Then press F5 to play.</source>
        <translation>Drücken Sie 1 und ziehen Sie, um den Boden zu malen, und U, um den Spieler zu setzen.
Drücken Sie dann F5 zum Spielen.</translation>
    </message>
    <message>
        <source>blind jump</source>
        <translation>blinder Sprung</translation>
    </message>
    <message>
        <source>%1 · Par: %2</source>
        <translation>%1 · Par: %2</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>↑ ↓: climb</source>
        <translation>↑ ↓: klettern</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Shots: %1 · Par: %2</source>
        <translation>Schläge: %1 · Par: %2</translation>
    </message>
    <message>
        <source>%1 s to spare</source>
        <translation>%1 s Spielraum</translation>
    </message>
    <message>
        <source>secret door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>Walls with rules</source>
        <translation>Wände mit Regeln</translation>
    </message>
    <message>
        <source>wait %1 s</source>
        <translation>warte %1 s</translation>
    </message>
    <message>
        <source>%1 for %2 s</source>
        <translation>%1 (%2 s lang)</translation>
    </message>
    <message>
        <source>do nothing</source>
        <translation>tue nichts</translation>
    </message>
    <message>
        <source>%1, %2.</source>
        <comment>a rule: when, and what then</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the parts of a list</comment>
        <translation>, </translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>this</source>
        <translation>dies</translation>
    </message>
    <message>
        <source>(missing)</source>
        <translation>(fehlt)</translation>
    </message>
    <message>
        <source>%1 is at least %2</source>
        <translation>%1 mindestens %2 ist</translation>
    </message>
    <message>
        <source>%1 is below %2</source>
        <translation>%1 unter %2 liegt</translation>
    </message>
    <message>
        <source>At the start</source>
        <translation>Zu Beginn</translation>
    </message>
    <message>
        <source>The first time that %1</source>
        <translation>Wenn erstmals %1</translation>
    </message>
    <message>
        <source>As soon as %1</source>
        <translation>Sobald %1</translation>
    </message>
    <message>
        <source>%1 touches this</source>
        <translation>%1 dies berührt</translation>
    </message>
    <message>
        <source>%1 leaves this</source>
        <translation>%1 dies verlässt</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Wenn %1</translation>
    </message>
    <message>
        <source>take %1 from %2</source>
        <translation>ziehe %1 von %2 ab</translation>
    </message>
    <message>
        <source>add %1 to %2</source>
        <translation>addiere %1 zu %2</translation>
    </message>
    <message>
        <source>set %1 to %2</source>
        <translation>setze %1 auf %2</translation>
    </message>
    <message>
        <source>open %1</source>
        <translation>öffne %1</translation>
    </message>
    <message>
        <source>close %1</source>
        <translation>schließe %1</translation>
    </message>
    <message>
        <source>open or close %1</source>
        <translation>öffne oder schließe %1</translation>
    </message>
    <message>
        <source>hide %1</source>
        <translation>verbirg %1</translation>
    </message>
    <message>
        <source>show %1</source>
        <translation>zeige %1</translation>
    </message>
    <message>
        <source>heal the player by %1</source>
        <translation>heile den Spieler um %1</translation>
    </message>
    <message>
        <source>hurt the player by %1</source>
        <translation>verletze den Spieler um %1</translation>
    </message>
    <message>
        <source>make %1 the checkpoint</source>
        <translation>mache %1 zum Kontrollpunkt</translation>
    </message>
    <message>
        <source>launch it at %1 units/s</source>
        <translation>schleudere ihn mit %1 Einheiten/s fort</translation>
    </message>
    <message>
        <source>send it to (%1)</source>
        <translation>versetze ihn nach (%1)</translation>
    </message>
    <message>
        <source>send it back</source>
        <translation>schicke ihn zurück</translation>
    </message>
    <message>
        <source>wake %1</source>
        <translation>wecke %1</translation>
    </message>
    <message>
        <source>win the level</source>
        <translation>gewinne das Level</translation>
    </message>
    <message>
        <source>lose the level</source>
        <translation>verliere das Level</translation>
    </message>
    <message>
        <source>take it out of play</source>
        <translation>nimm ihn aus dem Spiel</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>der Spieler</translation>
    </message>
    <message>
        <source>a ball</source>
        <translation>ein Ball</translation>
    </message>
    <message>
        <source>an enemy</source>
        <translation>ein Gegner</translation>
    </message>
    <message>
        <source>the cue ball</source>
        <translation>der Spielball</translation>
    </message>
    <message>
        <source>an object ball</source>
        <translation>ein Objektball</translation>
    </message>
    <message>
        <source>score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Run speed</source>
        <translation>Lauftempo</translation>
    </message>
    <message>
        <source>Tiles a second.</source>
        <translation>Kacheln pro Sekunde.</translation>
    </message>
    <message>
        <source>To full speed</source>
        <translation>Anlaufzeit</translation>
    </message>
    <message>
        <source>Seconds, from standing.</source>
        <translation>Sekunden, aus dem Stand.</translation>
    </message>
    <message>
        <source>To a stop</source>
        <translation>Bremszeit</translation>
    </message>
    <message>
        <source>Seconds, from full speed.</source>
        <translation>Sekunden, aus vollem Lauf.</translation>
    </message>
    <message>
        <source>In the air</source>
        <translation>In der Luft</translation>
    </message>
    <message>
        <source>Seconds to full speed in the air.</source>
        <translation>Sekunden bis zum vollen Tempo in der Luft.</translation>
    </message>
    <message>
        <source>Jump height</source>
        <translation>Sprunghöhe</translation>
    </message>
    <message>
        <source>Tiles. Gravity follows, so that the jump takes as long as before.</source>
        <translation>Kacheln. Die Schwerkraft passt sich an, sodass der Sprung so lange dauert wie zuvor.</translation>
    </message>
    <message>
        <source>To the top</source>
        <translation>Steigzeit</translation>
    </message>
    <message>
        <source>Seconds to the top of a jump. It sets the level&apos;s gravity.</source>
        <translation>Sekunden bis zum Scheitel eines Sprungs. Legt die Schwerkraft des Levels fest.</translation>
    </message>
    <message>
        <source>Falls faster</source>
        <translation>Fällt schneller</translation>
    </message>
    <message>
        <source>A factor on gravity on the way down.</source>
        <translation>Ein Faktor auf die Schwerkraft beim Fallen.</translation>
    </message>
    <message>
        <source>Jumps in the air</source>
        <translation>Luftsprünge</translation>
    </message>
    <message>
        <source>1 is a double jump.</source>
        <translation>1 ist ein Doppelsprung.</translation>
    </message>
    <message>
        <source>Dash length</source>
        <translation>Dash-Weite</translation>
    </message>
    <message>
        <source>Tiles. At 0 it has no dash.</source>
        <translation>Kacheln. Bei 0 gibt es keinen Dash.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Precise</source>
        <translation>Präzise</translation>
    </message>
    <message>
        <source>Floaty</source>
        <translation>Schwebend</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>%1 × %2 tiles</source>
        <translation>%1 × %2 Kacheln</translation>
    </message>
    <message>
        <source>balls</source>
        <translation>Bälle</translation>
    </message>
    <message>
        <source>potted</source>
        <translation>versenkt</translation>
    </message>
    <message>
        <source>sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>Sand</translation>
    </message>
    <message>
        <source>bunker rough slow golf</source>
        <translation>Bunker Rough bremsen Golf</translation>
    </message>
    <message>
        <source>Drag: sand that slows a ball · Ctrl: no snap</source>
        <translation>Ziehen: Sand, der einen Ball bremst · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>Wasser</translation>
    </message>
    <message>
        <source>pond hazard penalty golf</source>
        <translation>Teich Hindernis Strafe Golf</translation>
    </message>
    <message>
        <source>Drag: water that costs a shot, and sends the ball back · Ctrl: no snap</source>
        <translation>Ziehen: Wasser, das einen Schlag kostet und den Ball zurückschickt · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>slope</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>Slope</source>
        <translation>Hang</translation>
    </message>
    <message>
        <source>hill ramp wind force golf</source>
        <translation>Hügel Rampe Gefälle Wind Kraft Golf</translation>
    </message>
    <message>
        <source>Drag downhill: a slope that a ball rolls down · Ctrl: no snap</source>
        <translation>Bergab ziehen: ein Hang, den ein Ball hinabrollt · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>drop target</source>
        <translation>Fallziel</translation>
    </message>
    <message>
        <source>Drop Target</source>
        <translation>Fallziel</translation>
    </message>
    <message>
        <source>pinball score brick breakout</source>
        <translation>Flipper Punkte Ziegel Breakout</translation>
    </message>
    <message>
        <source>Drag, or click a wall: a target that scores and drops · Ctrl: no snap</source>
        <translation>Ziehen oder Wand anklicken: ein Ziel, das Punkte gibt und fällt · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>drain</source>
        <translation>Auslauf</translation>
    </message>
    <message>
        <source>Drain</source>
        <translation>Auslauf</translation>
    </message>
    <message>
        <source>pinball lives lose game over</source>
        <translation>Flipper Leben verlieren Spielende</translation>
    </message>
    <message>
        <source>Drag: a drain. The third ball that falls into it ends the game · Ctrl: no snap</source>
        <translation>Ziehen: ein Auslauf. Der dritte Ball, der hineinfällt, beendet das Spiel · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>Place a platformer&apos;s player first, with U.</source>
        <translation>Setzen Sie zuerst mit U den Spieler eines Plattformers.</translation>
    </message>
    <message>
        <source>walker</source>
        <translation>Läufer</translation>
    </message>
    <message>
        <source>Walking Enemy</source>
        <translation>Laufender Gegner</translation>
    </message>
    <message>
        <source>monster patrol ledge hurt</source>
        <translation>Monster Patrouille Sims verletzen</translation>
    </message>
    <message>
        <source>Click: an enemy that walks to and fro, and hurts · Drag: the way that it sets off</source>
        <translation>Klick: ein Gegner, der hin und her läuft und verletzt · Ziehen: seine Startrichtung</translation>
    </message>
    <message>
        <source>boots</source>
        <translation>Stiefel</translation>
    </message>
    <message>
        <source>Double Jump</source>
        <translation>Doppelsprung</translation>
    </message>
    <message>
        <source>ability power-up unlock air jump boots</source>
        <translation>Fähigkeit Power-up freischalten Luftsprung Stiefel</translation>
    </message>
    <message>
        <source>Click: boots that give the player a second jump in the air · Ctrl: no snap</source>
        <translation>Klick: Stiefel, die dem Spieler einen zweiten Sprung in der Luft geben · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Drag from a key or a zone to where the enemy should appear.</source>
        <translation>Ziehen Sie von einem Schlüssel oder einer Zone dorthin, wo der Gegner erscheinen soll.</translation>
    </message>
    <message>
        <source>spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>coins collectible treasure gem ring</source>
        <translation>Münzen sammeln Schatz Edelstein Ring</translation>
    </message>
    <message>
        <source>Click: a coin · On a moving platform it rides along · Ctrl: no snap</source>
        <translation>Klick: eine Münze · Auf einer beweglichen Plattform fährt sie mit · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>coin exit</source>
        <translation>Münzausgang</translation>
    </message>
    <message>
        <source>Exit for All Coins</source>
        <translation>Ausgang für alle Münzen</translation>
    </message>
    <message>
        <source>goal finish win collect</source>
        <translation>Ziel Ende gewinnen sammeln</translation>
    </message>
    <message>
        <source>Click: an exit that works once the player has every coin · Ctrl: no snap</source>
        <translation>Klick: ein Ausgang, der wirkt, sobald der Spieler alle Münzen hat · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>Spikes</source>
        <translation>Stacheln</translation>
    </message>
    <message>
        <source>hazard hurt damage lava trap kill</source>
        <translation>Gefahr verletzen Schaden Lava Falle töten</translation>
    </message>
    <message>
        <source>Drag along a floor, or over an area: spikes that hurt the player · Ctrl: no snap</source>
        <translation>Am Boden entlang oder über eine Fläche ziehen: Stacheln, die den Spieler verletzen · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>saw</source>
        <translation>Säge</translation>
    </message>
    <message>
        <source>Saw</source>
        <translation>Säge</translation>
    </message>
    <message>
        <source>hazard blade hurt</source>
        <translation>Gefahr Klinge verletzen</translation>
    </message>
    <message>
        <source>Click: a saw that hurts the player · On a mover it rides along · Ctrl: no snap</source>
        <translation>Klick: eine Säge, die den Spieler verletzt · Auf einem Beweger fährt sie mit · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>checkpoint</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>respawn save flag</source>
        <translation>Kontrollpunkt Neustart speichern Fahne</translation>
    </message>
    <message>
        <source>Click: the player restarts here once it has touched it · Ctrl: no snap</source>
        <translation>Klick: Nach dem Berühren beginnt der Spieler hier neu · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Feder</translation>
    </message>
    <message>
        <source>bounce jump pad trampoline launch</source>
        <translation>Sprungfeder Sprungbrett Trampolin schleudern</translation>
    </message>
    <message>
        <source>Click: a spring · Drag: to the top of the flight that it should give · Ctrl: no snap</source>
        <translation>Klick: eine Feder · Ziehen: bis zum höchsten Punkt des Flugs · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>crumbling platform</source>
        <translation>bröckelnde Plattform</translation>
    </message>
    <message>
        <source>Crumbling Platform</source>
        <translation>Bröckelnde Plattform</translation>
    </message>
    <message>
        <source>crumble falling vanishing breakable</source>
        <translation>bröckeln fallen verschwinden zerbrechlich</translation>
    </message>
    <message>
        <source>Drag, or click a wall: a platform that gives way, and comes back · Ctrl: no snap</source>
        <translation>Ziehen oder Wand anklicken: eine Plattform, die nachgibt und wiederkommt · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>platform</source>
        <translation>Plattform</translation>
    </message>
    <message>
        <source>Moving Platform</source>
        <translation>Bewegliche Plattform</translation>
    </message>
    <message>
        <source>lift elevator ferry stops</source>
        <translation>Aufzug Fahrstuhl Fähre Halte</translation>
    </message>
    <message>
        <source>Drag, or click a wall: a moving platform · Then V, and drag its handles to add stops</source>
        <translation>Ziehen oder Wand anklicken: eine bewegliche Plattform · Dann V, und für Halte an ihren Griffen ziehen</translation>
    </message>
    <message>
        <source>plate</source>
        <translation>Platte</translation>
    </message>
    <message>
        <source>Pressure Plate</source>
        <translation>Druckplatte</translation>
    </message>
    <message>
        <source>timed gate button trigger</source>
        <translation>Zeit Tor Knopf Auslöser</translation>
    </message>
    <message>
        <source>ambush</source>
        <translation>Hinterhalt</translation>
    </message>
    <message>
        <source>Ambush</source>
        <translation>Hinterhalt</translation>
    </message>
    <message>
        <source>monster closet trap hidden enemy</source>
        <translation>Monster Falle versteckt Gegner</translation>
    </message>
    <message>
        <source>Drag from a key or a zone to where an enemy should appear · Click: one more</source>
        <translation>Von einem Schlüssel oder einer Zone dorthin ziehen, wo ein Gegner erscheinen soll · Klick: noch einer</translation>
    </message>
    <message>
        <source>Feel, in tiles and seconds</source>
        <translation>Spielgefühl, in Kacheln und Sekunden</translation>
    </message>
    <message>
        <source>Its width and height in tiles.</source>
        <translation>Breite und Höhe in Kacheln.</translation>
    </message>
    <message>
        <source>Camera frame</source>
        <translation>Kamerarahmen</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The shots that a good player needs, or 0.</source>
        <translation>Die Schläge, die ein guter Spieler braucht, oder 0.</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>Aktion hinzufügen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>touches</source>
        <translation>berührt</translation>
    </message>
    <message>
        <source>leaves</source>
        <translation>verlässt</translation>
    </message>
    <message>
        <source>Type counters with whole numbers, such as “coin 5, red 1”.</source>
        <translation>Geben Sie Zähler mit ganzen Zahlen ein, etwa „Münze 5, rot 1“.</translation>
    </message>
    <message>
        <source>such as coin 5</source>
        <translation>etwa Münze 5</translation>
    </message>
    <message>
        <source>Remove the Action</source>
        <translation>Aktion entfernen</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>The selected things have different rules.</source>
        <translation>Die ausgewählten Dinge haben verschiedene Regeln.</translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Change the Rule</source>
        <translation>Regel ändern</translation>
    </message>
    <message>
        <source>Remove the Rule</source>
        <translation>Regel entfernen</translation>
    </message>
    <message>
        <source>Rules of the type “%1”</source>
        <translation>Regeln des Typs „%1“</translation>
    </message>
    <message>
        <source>Its own rules</source>
        <translation>Eigene Regeln</translation>
    </message>
    <message>
        <source>This thing</source>
        <translation>Dieses Ding</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Teleported</source>
        <translation>Teleportiert</translation>
    </message>
    <message>
        <source>Was hurt</source>
        <translation>Verletzt</translation>
    </message>
    <message>
        <source>Hurt by “%1”</source>
        <translation>Verletzt durch „%1“</translation>
    </message>
    <message>
        <source>Died</source>
        <translation>Gestorben</translation>
    </message>
    <message>
        <source>New checkpoint</source>
        <translation>Neuer Kontrollpunkt</translation>
    </message>
    <message>
        <source>Time is up · %1</source>
        <translation>Die Zeit ist um · %1</translation>
    </message>
    <message>
        <source>Rules set each other off without end · %1</source>
        <translation>Regeln lösen einander endlos aus · %1</translation>
    </message>
    <message>
        <source>Drag: paint solid tiles · Shift: a rectangle · Ctrl: erase · Alt+click: fill</source>
        <translation>Ziehen: feste Kacheln malen · Umschalt: ein Rechteck · Strg: radieren · Alt+Klick: füllen</translation>
    </message>
    <message>
        <source>Drag: erase tiles · Shift: a rectangle · Alt+click: all that is joined</source>
        <translation>Ziehen: Kacheln radieren · Umschalt: ein Rechteck · Alt+Klick: alles Zusammenhängende</translation>
    </message>
    <message>
        <source>Click: a slope of one tile · Drag: a longer one · Ctrl: erase</source>
        <translation>Klick: eine Schräge von einer Kachel · Ziehen: eine längere · Strg: radieren</translation>
    </message>
    <message>
        <source>Drag sideways: a platform to jump through from below · Ctrl: erase</source>
        <translation>Seitwärts ziehen: eine Plattform, durch die man von unten springt · Strg: radieren</translation>
    </message>
    <message>
        <source>Drag: spikes along a floor, a ceiling or a wall · Ctrl: erase</source>
        <translation>Ziehen: Stacheln an Boden, Decke oder Wand · Strg: radieren</translation>
    </message>
    <message>
        <source>Drag up or down: a ladder · Ctrl: erase</source>
        <translation>Nach oben oder unten ziehen: eine Leiter · Strg: radieren</translation>
    </message>
    <message>
        <source>This area is not closed, or is too large to fill.</source>
        <translation>Diese Fläche ist nicht geschlossen oder zu groß zum Füllen.</translation>
    </message>
    <message>
        <source>Erase Tiles</source>
        <translation>Kacheln radieren</translation>
    </message>
    <message>
        <source>It is solid there. Hold Ctrl to erase.</source>
        <translation>Dort ist es fest. Halten Sie Strg, um zu radieren.</translation>
    </message>
    <message>
        <source>ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Click a wall: a door that looks like it, and slides open when it is touched</source>
        <translation>Wand anklicken: eine Tür, die wie sie aussieht und bei Berührung aufgleitet</translation>
    </message>
    <message>
        <source>Click: a round bumper that kicks balls away, and scores · Ctrl: no snap</source>
        <translation>Klick: ein runder Bumper, der Bälle wegstößt und Punkte gibt · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>Click, on a corner or a side too: a pocket. Potting every ball wins · Ctrl: no snap</source>
        <translation>Klick, auch auf Ecke oder Seite: eine Tasche. Wer alle Bälle versenkt, gewinnt · Strg: nicht einrasten</translation>
    </message>
    <message>
        <source>Release on a door, an enemy, a marker, a zone or a wall · Esc: cancel</source>
        <translation>Auf einer Tür, einem Gegner, einem Marker, einer Zone oder einer Wand loslassen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Drag from what is touched to what it should act on · From a lift to a thing: carry it</source>
        <translation>Vom Berührten zu dem ziehen, worauf es wirken soll · Von einem Aufzug zu einem Ding: mitnehmen</translation>
    </message>
    <message>
        <source>A wire begins on a marker, a zone, a door or a wall.</source>
        <translation>Ein Draht beginnt an einem Marker, einer Zone, einer Tür oder einer Wand.</translation>
    </message>
    <message>
        <source>A wire must end on another thing.</source>
        <translation>Ein Draht muss an einem anderen Ding enden.</translation>
    </message>
    <message>
        <source>These two are wired already.</source>
        <translation>Diese beiden sind schon verdrahtet.</translation>
    </message>
    <message>
        <source>wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>Resize the Player</source>
        <translation>Größe des Spielers ändern</translation>
    </message>
    <message>
        <source>Release: set the size · Ctrl: fractions too · Esc: cancel</source>
        <translation>Loslassen: Größe festlegen · Strg: auch Bruchteile · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Aim</source>
        <translation>Ausrichten</translation>
    </message>
    <message>
        <source>Move a Stop</source>
        <translation>Halt verschieben</translation>
    </message>
    <message>
        <source>Release: stop here; on its neighbour, remove it · Ctrl: no snap · Esc: cancel</source>
        <translation>Loslassen: hier halten, auf dem Nachbarn entfernen · Strg: nicht einrasten · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Tile Brush</source>
        <translation>Kachelpinsel</translation>
    </message>
    <message>
        <source>Tile Eraser</source>
        <translation>Kachelradierer</translation>
    </message>
    <message>
        <source>Paint Slopes</source>
        <translation>Schrägen malen</translation>
    </message>
    <message>
        <source>One-way Platform</source>
        <translation>Einseitige Plattform</translation>
    </message>
    <message>
        <source>Paint Spikes</source>
        <translation>Stacheln malen</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>Secret Door</source>
        <translation>Geheimtür</translation>
    </message>
    <message>
        <source>Wire</source>
        <translation>Verdrahten</translation>
    </message>
    <message>
        <source>Carom character</source>
        <translation>Carom-Figur</translation>
    </message>
    <message>
        <source>Save the Character</source>
        <translation>Figur speichern</translation>
    </message>
    <message>
        <source>Saved the character as %1.</source>
        <translation>Die Figur wurde als %1 gespeichert.</translation>
    </message>
    <message>
        <source>Use a Saved Character</source>
        <translation>Gespeicherte Figur verwenden</translation>
    </message>
    <message>
        <source>The character could not be read.</source>
        <translation>Die Figur konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Use a Saved Character…</source>
        <translation>Gespeicherte Figur verwenden…</translation>
    </message>
    <message>
        <source>Save the Character…</source>
        <translation>Figur speichern…</translation>
    </message>
    <message>
        <source>Add a Stop</source>
        <translation>Halt hinzufügen</translation>
    </message>
    <message>
        <source>Select a wall of a lift first.</source>
        <translation>Wählen Sie zuerst eine Wand eines Aufzugs aus.</translation>
    </message>
    <message>
        <source>Tile by Tile</source>
        <translation>Kachelweise</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>Rechteck</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Kacheln</translation>
    </message>
    <message>
        <source>Ready-made Things</source>
        <translation>Fertige Dinge</translation>
    </message>
    <message>
        <source>Camera Frame</source>
        <translation>Kamerarahmen</translation>
    </message>
    <message>
        <source>Paint the ground with the key 1, and place the player with U. Point at a ledge to see the jump from it. Platforms, ladders, spikes and enemies are on the left.</source>
        <translation>Malen Sie den Boden mit der Taste 1 und setzen Sie den Spieler mit U. Zeigen Sie auf einen Sims, um den Sprung von dort zu sehen. Plattformen, Leitern, Stacheln und Gegner finden Sie links.</translation>
    </message>
    <message>
        <source>Draw the table with L and C, and place a ball with B. Shift+L makes a selected wall a flipper. Bumpers, drop targets and the drain are on the left.</source>
        <translation>Zeichnen Sie den Tisch mit L und C und setzen Sie mit B einen Ball. Umschalt+L macht eine ausgewählte Wand zum Flipper. Bumper, Fallziele und den Auslauf finden Sie links.</translation>
    </message>
    <message>
        <source>Draw the table with R or L, and place balls with B. Holes, pockets, sand and water are on the left. Then press F5, and drag from a ball to shoot it.</source>
        <translation>Zeichnen Sie den Tisch mit R oder L und setzen Sie Bälle mit B. Löcher, Taschen, Sand und Wasser finden Sie links. Drücken Sie dann F5 und ziehen Sie von einem Ball aus, um ihn zu schießen.</translation>
    </message>
    <message>
        <source>Needs: %1</source>
        <translation>Braucht: %1</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Erreicht</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Out of reach</source>
        <translation>Unerreichbar</translation>
    </message>
    <message>
        <source>Tight jump: window under %1</source>
        <translation>Knapper Sprung: Zeitfenster unter %1</translation>
    </message>
    <message>
        <source>Close jump: window under %1</source>
        <translation>Kniffliger Sprung: Zeitfenster unter %1</translation>
    </message>
    <message>
        <source>Easy jump</source>
        <translation>Leichter Sprung</translation>
    </message>
    <message>
        <source>Shot %1: ±%2°</source>
        <translation>Schlag %1: ±%2°</translation>
    </message>
    <message>
        <source>Go to the Tightest Jump</source>
        <translation>Zum knappsten Sprung</translation>
    </message>
    <message>
        <source>Jumps and Shots of the Solution</source>
        <translation>Sprünge und Schläge der Lösung</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>Höhe %1</translation>
    </message>
    <message>
        <source>Can be climbed</source>
        <translation>Begehbare Stufe</translation>
    </message>
    <message>
        <source>One-way drop</source>
        <translation>Absturz, nur abwärts</translation>
    </message>
    <message>
        <source>No headroom</source>
        <translation>Zu niedrig</translation>
    </message>
    <message>
        <source>Floor at %1</source>
        <translation>Boden auf Höhe %1</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>Aufzug</translation>
    </message>
    <message>
        <source>A group holds walls, floors, balls, markers and zones. Select some of those.</source>
        <translation>Eine Gruppe enthält Wände, Böden, Bälle, Marker und Zonen. Wählen Sie solche aus.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln lift(s)</source>
        <translation>
            <numerusform>%Ln Aufzug</numerusform>
            <numerusform>%Ln Aufzüge</numerusform>
        </translation>
    </message>
    <message>
        <source>open sky</source>
        <translation>freier Himmel</translation>
    </message>
    <message>
        <source>Click inside a room, or drag a rectangle.</source>
        <translation>Klicken Sie in einen Raum, oder ziehen Sie ein Rechteck auf.</translation>
    </message>
    <message>
        <source>Rises by %1</source>
        <translation>Hebt sich um %1</translation>
    </message>
    <message>
        <source>Drag a rectangle, or click a floor or a room: a lift from the lowest floor beside it to the highest</source>
        <translation>Rechteck aufziehen oder Klick auf Boden oder Raum: ein Aufzug vom niedrigsten Boden daneben zum höchsten</translation>
    </message>
    <message>
        <source>Click a room or a floor: give it this height · Drag: a rectangular floor · Page Up, Page Down: the height</source>
        <translation>Klick auf Raum oder Boden: diese Höhe geben · Ziehen: ein rechteckiger Boden · Bild auf, Bild ab: die Höhe</translation>
    </message>
    <message>
        <source>Drag from one end of the stairs to the other.</source>
        <translation>Ziehen Sie von einem Ende der Treppe zum anderen.</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 bis %2</translation>
    </message>
    <message>
        <source>Drag: stairs that join the heights at both ends · In a corridor they reach from wall to wall · Shift: 15°</source>
        <translation>Ziehen: eine Treppe zwischen den Höhen an beiden Enden · In einem Gang reicht sie von Wand zu Wand · Umschalt: 15°</translation>
    </message>
    <message>
        <source>Click point by point: a floor of any shape · Enter, or the first point: close it · Page Up, Page Down: its height</source>
        <translation>Punkt für Punkt klicken: ein Boden beliebiger Form · Eingabe oder der erste Punkt: schließen · Bild auf, Bild ab: seine Höhe</translation>
    </message>
    <message>
        <source>Click a wall, a doorway or a corridor: a door that rises when it is touched</source>
        <translation>Klick auf Wand, Durchgang oder Gang: eine Tür, die sich bei Berührung hebt</translation>
    </message>
    <message>
        <source>Reshape a Floor</source>
        <translation>Boden umformen</translation>
    </message>
    <message>
        <source>Rising Door</source>
        <translation>Hubtür</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Floor of Any Shape</source>
        <translation>Boden beliebiger Form</translation>
    </message>
    <message>
        <source>Stairs</source>
        <translation>Treppe</translation>
    </message>
    <message>
        <source>Height: </source>
        <translation>Höhe: </translation>
    </message>
    <message>
        <source>Height of new floors</source>
        <translation>Höhe neuer Böden</translation>
    </message>
    <message>
        <source>Give the Floors an Image…</source>
        <translation>Den Böden ein Bild geben…</translation>
    </message>
    <message>
        <source>Give the Ceilings an Image…</source>
        <translation>Den Decken ein Bild geben…</translation>
    </message>
    <message>
        <source>Make a Rising Door</source>
        <translation>Zur Hubtür machen</translation>
    </message>
    <message>
        <source>Lay the Floor over the Others</source>
        <translation>Boden über die anderen legen</translation>
    </message>
    <message>
        <source>Floors and Stairs</source>
        <translation>Böden und Treppen</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1 (Start)</translation>
    </message>
    <message>
        <source>Could not be read</source>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Cannot be reached</source>
        <translation>Nicht erreichbar</translation>
    </message>
    <message>
        <source>No way found</source>
        <translation>Kein Weg gefunden</translation>
    </message>
    <message>
        <source>Stage %1</source>
        <translation>Stufe %1</translation>
    </message>
    <message>
        <source>Stage %1, with %2</source>
        <translation>Stufe %1, mit %2</translation>
    </message>
    <message>
        <source>Gives %1</source>
        <translation>Gibt %1</translation>
    </message>
    <message>
        <source>Unlocks: %1</source>
        <translation>Schaltet frei: %1</translation>
    </message>
    <message>
        <source>%1 · Shots: %2 · Par: %3</source>
        <translation>%1 · Schläge: %2 · Par: %3</translation>
    </message>
    <message>
        <source>%1 · Shots: %2</source>
        <translation>%1 · Schläge: %2</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>Went on to “%1”</source>
        <translation>Weiter nach „%1“</translation>
    </message>
    <message>
        <source>Double-click to open or add a level · Drag levels to touch · Drag from an exit to link</source>
        <translation>Doppelklick öffnet oder ergänzt ein Level · Level aneinander ziehen · Vom Ausgang ziehen verknüpft</translation>
    </message>
    <message>
        <source>Select an exit first.</source>
        <translation>Wählen Sie zuerst einen Ausgang aus.</translation>
    </message>
    <message>
        <source>&amp;Map of the Campaign</source>
        <translation>&amp;Karte der Kampagne</translation>
    </message>
    <message>
        <source>&amp;Make a Campaign…</source>
        <translation>&amp;Kampagne anlegen…</translation>
    </message>
    <message>
        <source>Lead the Exit to a &amp;New Level</source>
        <translation>Ausgang in ein &amp;neues Level führen</translation>
    </message>
    <message>
        <source>&amp;Playtest from the First Level</source>
        <translation>Vom &amp;ersten Level an testen</translation>
    </message>
    <message>
        <source>&amp;Add a Level</source>
        <translation>Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Add a Level&apos;s &amp;File…</source>
        <translation>Level&amp;datei hinzufügen…</translation>
    </message>
    <message>
        <source>Add a Level&apos;s File</source>
        <translation>Leveldatei hinzufügen</translation>
    </message>
    <message>
        <source>&amp;Open the Level</source>
        <translation>Level ö&amp;ffnen</translation>
    </message>
    <message>
        <source>&amp;Rename the Level</source>
        <translation>Level &amp;umbenennen</translation>
    </message>
    <message>
        <source>&amp;Start the Campaign Here</source>
        <translation>Kampagne hier &amp;beginnen</translation>
    </message>
    <message>
        <source>Start the Campaign Here</source>
        <translation>Kampagne hier beginnen</translation>
    </message>
    <message>
        <source>Let the &amp;Exit End the Campaign</source>
        <translation>&amp;Ausgang beendet die Kampagne</translation>
    </message>
    <message>
        <source>Remo&amp;ve the Level</source>
        <translation>&amp;Level entfernen</translation>
    </message>
    <message>
        <source>The Import Has Guessed Right</source>
        <translation>Der Import hat richtig geraten</translation>
    </message>
    <message>
        <source>from %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>%1 · Enemies are left out</source>
        <translation>%1 · Ohne Gegner</translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln Frame</numerusform>
            <numerusform>%Ln Frames</numerusform>
        </translation>
    </message>
    <message>
        <source>Click or drag: a plate that opens the selected door for 3 s · Drag onto a door: for that one</source>
        <translation>Klicken oder ziehen: eine Platte, die die ausgewählte Tür 3 s lang öffnet · Auf eine Tür ziehen: für diese</translation>
    </message>
    <message>
        <source>How many tiles the game shows at once, across and down. Empty or 0: no frame.</source>
        <translation>Wie viele Kacheln das Spiel auf einmal zeigt, in Breite und Höhe. Leer oder 0: kein Rahmen.</translation>
    </message>
    <message>
        <source>The Keep</source>
        <translation>Der Bergfried</translation>
    </message>
    <message>
        <source>Press F6, climb the stairs for the key, dodge the ambush and ride the lift to the exit.</source>
        <translation>Drücken Sie F6, holen Sie oben an der Treppe den Schlüssel, entgehen Sie dem Hinterhalt und fahren Sie mit dem Aufzug zum Ausgang.</translation>
    </message>
    <message>
        <source>Metroidvania</source>
        <translation>Metroidvania</translation>
    </message>
    <message>
        <source>Find the boots in the shrine, and double-jump your way to the summit. F5 plays, and a double click opens a level.</source>
        <translation>Finden Sie die Stiefel im Schrein und erreichen Sie mit Doppelsprüngen den Gipfel. F5 startet das Spiel, ein Doppelklick öffnet ein Level.</translation>
    </message>
    <message>
        <source>Score 5,000 on the bumpers and drop targets with three balls, then hit the jackpot. Press F5: Space launches a ball, and the arrows work the flippers.</source>
        <translation>Holen Sie mit drei Bällen 5.000 Punkte an Bumpern und Fallzielen und treffen Sie dann den Jackpot. Drücken Sie F5: Die Leertaste schießt einen Ball ab, die Pfeile bewegen die Flipper.</translation>
    </message>
    <message>
        <source>Play three holes past sand, water and a slope in eight shots. Press F5, and drag from the ball the way that it should go.</source>
        <translation>Spielen Sie drei Bahnen mit Sand, Wasser und Gefälle in acht Schlägen. Drücken Sie F5 und ziehen Sie vom Ball aus in die Richtung, in die er rollen soll.</translation>
    </message>
    <message>
        <source>Mend the Trap</source>
        <translation>Die Falle entschärfen</translation>
    </message>
    <message>
        <source>One pit has no way out and one jump is too tight: mend them with a spring and one more tile.</source>
        <translation>Aus einer Grube führt kein Weg, und ein Sprung ist zu knapp: Beheben Sie beides mit einer Sprungfeder und einer weiteren Kachel.</translation>
    </message>
    <message>
        <source>Draw rooms with R, and join them with Q. U places the player, and E a door. Floors, stairs and lifts are on the left, and keys, enemies and the exit right of the Playtest button.</source>
        <translation>Zeichnen Sie Räume mit R und verbinden Sie sie mit Q. U setzt den Spieler, E eine Tür. Böden, Treppen und Aufzüge stehen links, Schlüssel, Gegner und Ausgang rechts neben „Testspiel“.</translation>
    </message>
    <message>
        <source>Press 1 and drag to paint the ground.
Then press F5 to play.</source>
        <translation>Drücken Sie 1 und ziehen Sie, um den Boden zu malen.
Drücken Sie dann F5 zum Spielen.</translation>
    </message>
    <message>
        <source>Body</source>
        <comment>the size of the player&apos;s</comment>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Click a wall, a doorway or a corridor, or drag from wall to wall: a door that slides open when it is touched</source>
        <translation>Klick auf Wand, Durchgang oder Gang, oder von Wand zu Wand ziehen: eine Tür, die bei Berührung aufgleitet</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignChecks</name>
    <message>
        <source>The campaign could not be checked. %1</source>
        <translation>Die Kampagne konnte nicht geprüft werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignDocument</name>
    <message>
        <source>The campaign&apos;s levels could not be read. %1</source>
        <translation>Die Level der Kampagne konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>%1 could not be changed. %2</source>
        <translation>%1 konnte nicht geändert werden. %2</translation>
    </message>
    <message>
        <source>Follow “%1”</source>
        <translation>„%1“ folgen</translation>
    </message>
    <message>
        <source>A campaign can have no more than %1 levels.</source>
        <translation>Eine Kampagne kann höchstens %1 Level haben.</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>Level %1</translation>
    </message>
    <message>
        <source>Add a Level</source>
        <translation>Level hinzufügen</translation>
    </message>
    <message>
        <source>%1 is in the campaign already.</source>
        <translation>%1 gehört schon zur Kampagne.</translation>
    </message>
    <message>
        <source>Remove the Level</source>
        <translation>Level entfernen</translation>
    </message>
    <message>
        <source>A level needs a name that no other has.</source>
        <translation>Ein Level braucht einen Namen, den kein anderes hat.</translation>
    </message>
    <message>
        <source>Rename the Level</source>
        <translation>Level umbenennen</translation>
    </message>
    <message>
        <source>Link Levels</source>
        <translation>Level verknüpfen</translation>
    </message>
    <message>
        <source>End the Campaign Here</source>
        <translation>Kampagne hier beenden</translation>
    </message>
    <message>
        <source>Lead to a New Level</source>
        <translation>In ein neues Level führen</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignMap</name>
    <message>
        <source>Map of the campaign</source>
        <translation>Karte der Kampagne</translation>
    </message>
    <message>
        <source>Move the Level</source>
        <translation>Level verschieben</translation>
    </message>
    <message>
        <source>Change the Frame</source>
        <translation>Rahmen ändern</translation>
    </message>
</context>
<context>
    <name>carom::editor::CampaignSession</name>
    <message>
        <source>The level “%1” could not be read.</source>
        <translation>Das Level „%1“ konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Not all of %1 could be saved. Your work is still here, and each file is whole.</source>
        <translation>%1 konnte nicht vollständig gespeichert werden. Ihre Arbeit ist noch da, und jede Datei ist unversehrt.</translation>
    </message>
    <message>
        <source>Rename a Level&apos;s File</source>
        <translation>Datei eines Levels umbenennen</translation>
    </message>
</context>
<context>
    <name>carom::editor::Canvas</name>
    <message>
        <source>Level canvas</source>
        <translation>Zeichenfläche des Levels</translation>
    </message>
</context>
<context>
    <name>carom::editor::Checker</name>
    <message>
        <source>Dismiss</source>
        <translation>Ignorieren</translation>
    </message>
    <message>
        <source>The level could not be checked. %1</source>
        <translation>Das Level konnte nicht geprüft werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::CommandSearch</name>
    <message>
        <source>Search the commands</source>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Type a part of a command&apos;s name</source>
        <translation>Einen Teil des Befehlsnamens eingeben</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>No command has these words.</source>
        <translation>Kein Befehl enthält diese Wörter.</translation>
    </message>
    <message>
        <source>flip reflect</source>
        <translation>umdrehen kippen</translation>
    </message>
    <message>
        <source>tab switch</source>
        <translation>Tab Reiter wechseln</translation>
    </message>
    <message>
        <source>Tiled Godot LDtk Doom picture convert</source>
        <translation>Tiled Godot LDtk Doom Bild umwandeln</translation>
    </message>
    <message>
        <source>line draw pen</source>
        <translation>Linie zeichnen Stift</translation>
    </message>
    <message>
        <source>rectangle box square draw</source>
        <translation>Rechteck Kasten Quadrat zeichnen</translation>
    </message>
    <message>
        <source>spawn hero</source>
        <translation>Spawn Held Figur</translation>
    </message>
    <message>
        <source>entity item point</source>
        <translation>Objekt Gegenstand Punkt</translation>
    </message>
    <message>
        <source>erase remove</source>
        <translation>radieren entfernen</translation>
    </message>
    <message>
        <source>join merge</source>
        <translation>verbinden vereinen zusammenführen</translation>
    </message>
    <message>
        <source>rename properties one-way bounce length</source>
        <translation>umbenennen Eigenschaften einseitig Abprall Länge</translation>
    </message>
    <message>
        <source>new create</source>
        <translation>neue erstellen anlegen</translation>
    </message>
    <message>
        <source>zoom frame</source>
        <translation>Zoom Ausschnitt</translation>
    </message>
    <message>
        <source>rewind</source>
        <translation>zurückspulen</translation>
    </message>
    <message>
        <source>preferences options language dark theme</source>
        <translation>Optionen Sprache dunkel Design</translation>
    </message>
    <message>
        <source>exit</source>
        <translation>schließen verlassen</translation>
    </message>
    <message>
        <source>A grey command has nothing to work on now. Most need a selection or a playtest.</source>
        <translation>Ein grauer Befehl hat gerade nichts zu tun. Die meisten brauchen eine Auswahl oder ein Testspiel.</translation>
    </message>
    <message>
        <source>mover pinball button turn</source>
        <translation>Beweger Pinball Knopf drehen</translation>
    </message>
    <message>
        <source>mover rotate windmill</source>
        <translation>Beweger drehen Windmühle</translation>
    </message>
    <message>
        <source>gravity platformer pinball jump</source>
        <translation>Schwerkraft Plattformer Pinball springen</translation>
    </message>
    <message>
        <source>billiards golf drag friction</source>
        <translation>Billard Golf Bremsung Reibung</translation>
    </message>
    <message>
        <source>mover moving platform piston slide</source>
        <translation>Beweger bewegliche Plattform Kolben gleiten</translation>
    </message>
    <message>
        <source>trigger area sensor</source>
        <translation>Auslöser Trigger Bereich Sensor</translation>
    </message>
    <message>
        <source>bars passes see through</source>
        <translation>Gitter durchlassen durchsichtig</translation>
    </message>
    <message>
        <source>entity class key enemy fields</source>
        <translation>Entität Klasse Schlüssel Gegner Felder</translation>
    </message>
    <message>
        <source>solve finish walkthrough</source>
        <translation>lösen schaffen Lösungsweg</translation>
    </message>
    <message>
        <source>pit lava kill death</source>
        <translation>Grube Lava Tod</translation>
    </message>
    <message>
        <source>hallway tunnel passage</source>
        <translation>Flur Korridor Tunnel</translation>
    </message>
    <message>
        <source>Bézier bezier curve spline</source>
        <translation>Bézier Bezier Kurve Spline Stift</translation>
    </message>
    <message>
        <source>boolean union merge</source>
        <translation>boolesch Vereinigung verschmelzen</translation>
    </message>
    <message>
        <source>fillet</source>
        <translation>verrunden</translation>
    </message>
    <message>
        <source>chamfer</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>array pattern copies</source>
        <translation>Reihe Muster Kopien</translation>
    </message>
    <message>
        <source>template symbol instance stamp</source>
        <translation>Prefab Symbol Instanz Stempel</translation>
    </message>
    <message>
        <source>symmetry</source>
        <translation>Symmetrie</translation>
    </message>
    <message>
        <source>link connect rule trigger logic</source>
        <translation>verbinden verknüpfen Regel Auslöser Logik</translation>
    </message>
    <message>
        <source>hidden wall</source>
        <translation>versteckt Wand</translation>
    </message>
    <message>
        <source>pinball score</source>
        <translation>Flipper Punkte</translation>
    </message>
    <message>
        <source>billiards pool snooker</source>
        <translation>Billard Pool Snooker</translation>
    </message>
    <message>
        <source>golf cup</source>
        <translation>Golf Loch</translation>
    </message>
    <message>
        <source>paint ground block solid terrain fill</source>
        <translation>malen Boden Block fest Gelände füllen</translation>
    </message>
    <message>
        <source>ramp hill stairs</source>
        <translation>Rampe Hügel Treppe</translation>
    </message>
    <message>
        <source>ledge jump through semisolid</source>
        <translation>Sims durchspringen halbfest</translation>
    </message>
    <message>
        <source>climb rope vine</source>
        <translation>klettern Seil Ranke</translation>
    </message>
    <message>
        <source>screen viewport blind</source>
        <translation>Bildschirm Ausschnitt blind</translation>
    </message>
    <message>
        <source>softlock stuck ball trap leak watch</source>
        <translation>Softlock Sackgasse feststecken Ballfalle Leck ansehen</translation>
    </message>
    <message>
        <source>softlock stuck ball trap leak unreachable</source>
        <translation>Softlock Sackgasse feststecken Ballfalle Leck unerreichbar</translation>
    </message>
    <message>
        <source>reachable floors ledges coins double jump ability</source>
        <translation>erreichbar Böden Simse Münzen Doppelsprung Fähigkeit</translation>
    </message>
    <message>
        <source>arcs window timing aim tolerance par golf</source>
        <translation>Bögen Zeitfenster Timing zielen Toleranz Par Golf</translation>
    </message>
    <message>
        <source>hardest difficulty window timing frame perfect</source>
        <translation>schwerster Schwierigkeit Zeitfenster Timing framegenau</translation>
    </message>
    <message>
        <source>height ceiling raise lower ledge pit sector light</source>
        <translation>Höhe Decke heben senken Kante Grube Sektor Licht</translation>
    </message>
    <message>
        <source>staircase steps climb</source>
        <translation>Treppe Stufen steigen</translation>
    </message>
    <message>
        <source>elevator moving floor</source>
        <translation>Fahrstuhl Lift beweglicher Boden</translation>
    </message>
    <message>
        <source>sill glass</source>
        <translation>Fensterbank Brüstung Glas</translation>
    </message>
    <message>
        <source>world levels overworld make new course episode</source>
        <translation>Welt Level Oberwelt anlegen neu Parcours Episode</translation>
    </message>
    <message>
        <source>world campaign next door link</source>
        <translation>Welt Kampagne nächstes Tür verknüpfen</translation>
    </message>
    <message>
        <source>world campaign screen hole</source>
        <translation>Welt Kampagne Bildschirm Bahn</translation>
    </message>
</context>
<context>
    <name>carom::editor::Document</name>
    <message>
        <source>A copy of a prefab was cut into, and is now unlinked. The others are as they were.</source>
        <translation>Eine Kopie einer Vorlage wurde angeschnitten und ist nicht mehr verknüpft. Die anderen bleiben, wie sie waren.</translation>
    </message>
</context>
<context>
    <name>carom::editor::ExplainPanel</name>
    <message>
        <source>Body</source>
        <translation>Körper</translation>
    </message>
    <message>
        <source>The player, or a ball by its number. While paused, a click on a body chooses it too.</source>
        <translation>Der Spieler oder ein Ball nach seiner Nummer. In der Pause wählt auch ein Klick einen Körper aus.</translation>
    </message>
    <message>
        <source>Ball </source>
        <translation>Ball </translation>
    </message>
    <message>
        <source>Legs of the move</source>
        <translation>Abschnitte der Bewegung</translation>
    </message>
    <message>
        <source>Start a playtest and pause it to see why a body went where it went.</source>
        <translation>Starten Sie ein Testspiel und halten Sie es an, um zu sehen, wie der Weg eines Körpers zustande kam.</translation>
    </message>
    <message>
        <source>Step forward to see a move.</source>
        <translation>Gehen Sie einen Schritt vor, um eine Bewegung zu sehen.</translation>
    </message>
    <message numerus="yes">
        <source>Step %1: %Ln leg(s)</source>
        <translation>
            <numerusform>Schritt %1: %Ln Abschnitt</numerusform>
            <numerusform>Schritt %1: %Ln Abschnitte</numerusform>
        </translation>
    </message>
    <message>
        <source>The first %1 are listed.</source>
        <translation>Die ersten %1 sind aufgeführt.</translation>
    </message>
    <message>
        <source>Stuck: it overlaps walls, and there is no room for it.</source>
        <translation>Steckt fest: Er überlappt Wände und hat keinen Platz.</translation>
    </message>
    <message>
        <source>It reached the cap on hits in one step, and the rest of its move was dropped.</source>
        <translation>Er hat die Höchstzahl an Treffern in einem Schritt erreicht; der Rest seiner Bewegung entfiel.</translation>
    </message>
    <message>
        <source>Leg %1: pushed out by %2</source>
        <translation>Abschnitt %1: um %2 herausgeschoben</translation>
    </message>
    <message>
        <source>Leg %1: moved %2</source>
        <translation>Abschnitt %1: um %2 bewegt</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>Cells visited: %1</source>
        <translation>Besuchte Zellen: %1</translation>
    </message>
    <message>
        <source>Walls tested: %1</source>
        <translation>Geprüfte Wände: %1</translation>
    </message>
    <message>
        <source>Point: %1</source>
        <translation>Punkt: %1</translation>
    </message>
    <message>
        <source>Normal: %1</source>
        <translation>Normale: %1</translation>
    </message>
    <message>
        <source>Velocity: %1</source>
        <translation>Geschw.: %1</translation>
    </message>
    <message>
        <source>Velocity before: %1</source>
        <translation>Geschw. vorher: %1</translation>
    </message>
    <message>
        <source>Velocity after: %1</source>
        <translation>Geschw. nachher: %1</translation>
    </message>
    <message>
        <source>Moving wall %1</source>
        <translation>Bewegte Wand %1</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Wand %1</translation>
    </message>
    <message>
        <source>%1 first, t = %2</source>
        <translation>%1 zuerst, t = %2</translation>
    </message>
    <message>
        <source>%1 later, t = %2</source>
        <translation>%1 später, t = %2</translation>
    </message>
    <message>
        <source>Ledge</source>
        <translation>Kante</translation>
    </message>
</context>
<context>
    <name>carom::editor::Exporter</name>
    <message>
        <source>%1 with the occupancy overlay</source>
        <translation>%1 mit Zellbelegung</translation>
    </message>
    <message>
        <source>Export As</source>
        <translation>Exportieren als</translation>
    </message>
    <message>
        <source>Exporting %1…</source>
        <translation>%1 wird exportiert…</translation>
    </message>
    <message>
        <source>%1 could not be exported.</source>
        <translation>%1 konnte nicht exportiert werden.</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translation>%1 wurde exportiert.</translation>
    </message>
    <message numerus="yes">
        <source>The level has %Ln error(s): see the Problems panel.</source>
        <translation>
            <numerusform>Das Level hat %Ln Fehler: siehe „Probleme“.</numerusform>
            <numerusform>Das Level hat %Ln Fehler: siehe „Probleme“.</numerusform>
        </translation>
    </message>
    <message>
        <source>Export a Map</source>
        <translation>Karte exportieren</translation>
    </message>
    <message>
        <source>Export a Web Page</source>
        <translation>Webseite exportieren</translation>
    </message>
    <message>
        <source>Open in the Browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Exporting over it would lose those changes.</source>
        <translation>Beim Überschreiben durch den Export gingen diese Änderungen verloren.</translation>
    </message>
</context>
<context>
    <name>carom::editor::EyeView</name>
    <message>
        <source>First-person view</source>
        <translation>Ich-Perspektive</translation>
    </message>
    <message>
        <source>Drag: look around · Click: select a wall</source>
        <translation>Ziehen: umsehen · Klick: Wand auswählen</translation>
    </message>
    <message>
        <source>Paused · Drag: look around · Click: select a wall · P plays on</source>
        <translation>Angehalten · Ziehen: umsehen · Klick: Wand auswählen · P: weiter</translation>
    </message>
    <message>
        <source>Playing a recording · P pauses · F6 shows the plan</source>
        <translation>Aufzeichnung läuft ab · P: Pause · F6: zum Plan</translation>
    </message>
    <message>
        <source>WASD move · The mouse looks · P pauses · F6 shows the plan · Esc stops</source>
        <translation>WASD: bewegen · Maus: umsehen · P: Pause · F6: zum Plan · Esc: beenden</translation>
    </message>
    <message>
        <source>WASD move · Drag: look around</source>
        <translation>WASD: bewegen · Ziehen: umsehen</translation>
    </message>
    <message>
        <source>WASD fly · E, Q: up, down · Home: to the start</source>
        <translation>WASD: fliegen · E, Q: auf, ab · Pos1: zum Start</translation>
    </message>
    <message>
        <source>Click here, and then fly with WASD</source>
        <translation>Hier klicken und dann mit WASD fliegen</translation>
    </message>
    <message>
        <source>Drag: look around · Wheel: raise or lower</source>
        <translation>Ziehen: umsehen · Mausrad: heben oder senken</translation>
    </message>
    <message>
        <source>%1 is missing, or is not an image. Its surfaces are shown plain.</source>
        <translation>%1 fehlt oder ist kein Bild. Seine Oberflächen werden schlicht dargestellt.</translation>
    </message>
    <message>
        <source>Drag the view until the crosshair is on a floor or a ceiling.</source>
        <translation>Ansicht ziehen, bis das Fadenkreuz auf einem Boden oder einer Decke liegt.</translation>
    </message>
</context>
<context>
    <name>carom::editor::FileWatch</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
</context>
<context>
    <name>carom::editor::GridFitter</name>
    <message>
        <source>The cell size could not be chosen again. %1</source>
        <translation>Die Zellgröße konnte nicht neu gewählt werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::GridPanel</name>
    <message>
        <source>Cell size</source>
        <translation>Zellgröße</translation>
    </message>
    <message>
        <source>Chooses the cell size from the walls. The size changes speed, never a collision.</source>
        <translation>Wählt die Zellgröße anhand der Wände. Sie ändert die Rechenzeit, nie eine Kollision.</translation>
    </message>
    <message>
        <source>Go to the Fullest Cell</source>
        <translation>Zur vollsten Zelle</translation>
    </message>
    <message>
        <source>Suggest a Cell Size</source>
        <translation>Zellgröße vorschlagen</translation>
    </message>
    <message>
        <source>Shows the cell that lists the most walls.</source>
        <translation>Zeigt die Zelle mit den meisten Wänden.</translation>
    </message>
    <message>
        <source>Counts the cells and walls that sample moves look at, at several sizes.</source>
        <translation>Zählt für mehrere Größen, wie viele Zellen und Wände Probebewegungen prüfen.</translation>
    </message>
    <message>
        <source>Draw some walls first.</source>
        <translation>Zeichnen Sie zuerst ein paar Wände.</translation>
    </message>
    <message>
        <source>Counting…</source>
        <translation>Wird gezählt…</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Occupied cells: %1
Walls in each: mean %2, most %3</source>
        <translation>Belegte Zellen: %1
Wände je Zelle: Ø %2, max. %3</translation>
    </message>
    <message>
        <source>That size is too small for this level, so %1 is used.</source>
        <translation>Diese Größe ist für das Level zu klein, daher gilt %1.</translation>
    </message>
    <message>
        <source>Size %1 is cheapest: a move visits %2 cells and tests %3 walls on average.</source>
        <translation>Größe %1 ist am günstigsten: Eine Bewegung besucht im Mittel %2 Zellen und prüft %3 Wände.</translation>
    </message>
    <message>
        <source>Use Size %1</source>
        <translation>Größe %1 verwenden</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
</context>
<context>
    <name>carom::editor::ImportDialog</name>
    <message>
        <source>Reading %1…</source>
        <translation>%1 wird gelesen…</translation>
    </message>
    <message>
        <source>%1 could not be imported.</source>
        <translation>%1 konnte nicht importiert werden.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>&amp;Karte</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Open as a &amp;New Level</source>
        <translation>Als &amp;neues Level öffnen</translation>
    </message>
    <message>
        <source>&amp;Add to This Level</source>
        <translation>Zu diesem Level &amp;hinzufügen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>Import choices</source>
        <translation>Importzuordnung</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Roles</source>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>Click a row to change its role.</source>
        <translation>Ein Klick auf eine Zeile ändert ihre Rolle.</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Player&apos;s &amp;radius</source>
        <translation>&amp;Radius des Spielers</translation>
    </message>
    <message>
        <source>&amp;Physics</source>
        <translation>&amp;Physik</translation>
    </message>
    <message>
        <source>&amp;Load Choices…</source>
        <translation>Zuordnung &amp;laden…</translation>
    </message>
    <message>
        <source>&amp;Save Choices…</source>
        <translation>Zuordnung &amp;speichern…</translation>
    </message>
    <message>
        <source>Rese&amp;t</source>
        <translation>&amp;Zurücksetzen</translation>
    </message>
    <message>
        <source>Load Choices</source>
        <translation>Zuordnung laden</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Save Choices</source>
        <translation>Zuordnung speichern</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>%1 konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Walls: %1 · Doors: %2 · Zones: %3 · Markers: %4</source>
        <translation>Wände: %1 · Türen: %2 · Zonen: %3 · Marker: %4</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Physics</source>
        <translation>Physik</translation>
    </message>
    <message>
        <source>The map&apos;s &amp;edge is a wall</source>
        <translation>Der Kartenran&amp;d ist eine Wand</translation>
    </message>
    <message>
        <source>The map&apos;s picture could not be kept.</source>
        <translation>Das Bild der Karte konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>Import Again</source>
        <translation>Erneut importieren</translation>
    </message>
    <message>
        <source>%1, from which this level was imported, has changed.</source>
        <translation>%1, woraus dieses Level importiert wurde, hat sich geändert.</translation>
    </message>
    <message>
        <source>Reference Image</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>Spiel wählen</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>Sp&amp;iel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>There is no record of the last import, so what is new was added, and nothing was removed.</source>
        <translation>Vom letzten Import gibt es keine Kopie. Daher wurde Neues hinzugefügt und nichts entfernt.</translation>
    </message>
    <message>
        <source>Imported again. Your own changes have stayed.</source>
        <translation>Erneut importiert. Ihre eigenen Änderungen sind erhalten geblieben.</translation>
    </message>
    <message>
        <source>Open All as a &amp;Campaign…</source>
        <translation>Alle als &amp;Kampagne öffnen…</translation>
    </message>
    <message>
        <source>Click on what</source>
        <translation>Klicken auf das, was</translation>
    </message>
    <message>
        <source>is solid</source>
        <translation>massiv ist</translation>
    </message>
    <message>
        <source>is not solid</source>
        <translation>nicht massiv ist</translation>
    </message>
    <message>
        <source>hurts</source>
        <translation>verletzt</translation>
    </message>
    <message>
        <source>is the start</source>
        <translation>der Start ist</translation>
    </message>
    <message>
        <source>C&amp;haracter…</source>
        <translation>&amp;Figur…</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Guesses</source>
        <translation>Vermutungen</translation>
    </message>
    <message>
        <source>Not sure what is solid: click on it.</source>
        <translation>Unsicher, was massiv ist: Klicken Sie darauf.</translation>
    </message>
    <message>
        <source>Not sure of the physics: choose them.</source>
        <translation>Die Physik ist unsicher: Wählen Sie sie aus.</translation>
    </message>
    <message>
        <source>Not sure where the player starts: click there.</source>
        <translation>Unsicher, wo der Spieler startet: Klicken Sie dorthin.</translation>
    </message>
    <message>
        <source>Jumps and routes are guessed. A saved character gives the jump.</source>
        <translation>Sprünge und Routen sind geraten. Eine gespeicherte Figur liefert den Sprung.</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>The jump was raised to reach the exit.</source>
        <translation>Der Sprung wurde erhöht, um den Ausgang zu erreichen.</translation>
    </message>
</context>
<context>
    <name>carom::editor::Inspector</name>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Walls: %1 · Balls: %2 · Markers: %3</source>
        <translation>Wände: %1 · Bälle: %2 · Marker: %3</translation>
    </message>
    <message>
        <source>Select something to edit its numbers here.</source>
        <translation>Wählen Sie etwas aus, um hier seine Werte zu bearbeiten.</translation>
    </message>
    <message>
        <source>Reference image</source>
        <translation>Referenzbild</translation>
    </message>
    <message>
        <source>%1 is missing, or is not an image.</source>
        <translation>%1 fehlt oder ist kein Bild.</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Wall %1</source>
        <translation>Wand %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln Wand</numerusform>
            <numerusform>%Ln Wände</numerusform>
        </translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>Winkel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln corner(s)</source>
        <translation>
            <numerusform>%Ln Ecke</numerusform>
            <numerusform>%Ln Ecken</numerusform>
        </translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message numerus="yes">
        <source>%Ln ball(s)</source>
        <translation>
            <numerusform>%Ln Ball</numerusform>
            <numerusform>%Ln Bälle</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln marker(s)</source>
        <translation>
            <numerusform>%Ln Marker</numerusform>
            <numerusform>%Ln Marker</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln zone(s)</source>
        <translation>
            <numerusform>%Ln Zone</numerusform>
            <numerusform>%Ln Zonen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor(s)</source>
        <translation>
            <numerusform>%Ln Boden</numerusform>
            <numerusform>%Ln Böden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::LayersPanel</name>
    <message>
        <source>Layers</source>
        <translation>Ebenen</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translation>Ebene hinzufügen</translation>
    </message>
    <message>
        <source>Remove a Layer</source>
        <translation>Ebene entfernen</translation>
    </message>
    <message>
        <source>Rename Layer</source>
        <translation>Ebene umbenennen</translation>
    </message>
    <message>
        <source>Show or Hide Layer</source>
        <translation>Ebene ein- oder ausblenden</translation>
    </message>
    <message>
        <source>Lock or Unlock Layer</source>
        <translation>Ebene sperren oder entsperren</translation>
    </message>
    <message>
        <source>Move to a Layer</source>
        <translation>Auf Ebene verschieben</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Sichtbar</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ausgeblendet</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>Gesperrt</translation>
    </message>
    <message>
        <source>Unlocked</source>
        <translation>Entsperrt</translation>
    </message>
    <message>
        <source>Colour a Layer</source>
        <translation>Ebenenfarbe ändern</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Reorder Layers</source>
        <translation>Ebenen umordnen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln thing(s) went with the layer. Undo brings everything back.</source>
        <translation>
            <numerusform>%Ln Objekt wurde mit der Ebene entfernt. „Rückgängig“ holt alles zurück.</numerusform>
            <numerusform>%Ln Objekte wurden mit der Ebene entfernt. „Rückgängig“ holt alles zurück.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelAtRest</name>
    <message>
        <source>The floors could not be shown. %1</source>
        <translation>Die Böden konnten nicht angezeigt werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelFiles</name>
    <message>
        <source>All levels</source>
        <translation>Alle Level</translation>
    </message>
    <message>
        <source>Another program has changed %1.</source>
        <translation>Ein anderes Programm hat %1 geändert.</translation>
    </message>
    <message>
        <source>Reload</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Open a Level</source>
        <translation>Level öffnen</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Reload %1?</source>
        <translation>%1 neu laden?</translation>
    </message>
    <message>
        <source>Your unsaved changes will be lost.</source>
        <translation>Ihre ungespeicherten Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Reload</source>
        <translation>&amp;Neu laden</translation>
    </message>
    <message>
        <source>Saving over it would lose those changes.</source>
        <translation>Beim Überschreiben gingen diese Änderungen verloren.</translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>Über&amp;schreiben</translation>
    </message>
    <message>
        <source>Save As</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>They will be lost if you do not.</source>
        <translation>Andernfalls gehen sie verloren.</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>&amp;Discard</source>
        <translation>&amp;Verwerfen</translation>
    </message>
    <message>
        <source>Carom closed with unsaved changes to %1.</source>
        <translation>Carom wurde mit ungespeicherten Änderungen an %1 beendet.</translation>
    </message>
    <message>
        <source>A copy was kept on %1. Do you want it back?</source>
        <translation>Eine Kopie vom %1 ist erhalten. Möchten Sie sie wiederherstellen?</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>%1 wird geöffnet…</translation>
    </message>
    <message>
        <source>%1 could not be opened.</source>
        <translation>%1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>%1 could not be saved. Your work is still here, and any earlier file is as it was.</source>
        <translation>%1 konnte nicht gespeichert werden. Ihre Arbeit ist noch da, und eine frühere Datei bleibt unverändert.</translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Save to keep it.</source>
        <translation>%1 ist nicht mehr auf dem Datenträger. Speichern Sie, um die Datei zu behalten.</translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation>Unbenannt %1</translation>
    </message>
    <message>
        <source>%1 is open in another tab.</source>
        <translation>%1 ist in einem anderen Tab geöffnet.</translation>
    </message>
    <message>
        <source>Close it there first, or choose another name.</source>
        <translation>Schließen Sie die Datei zuerst dort, oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Make a Campaign</source>
        <translation>Kampagne anlegen</translation>
    </message>
    <message>
        <source>%1 could not be saved.</source>
        <translation>%1 konnte nicht gespeichert werden.</translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelForm</name>
    <message>
        <source>Level&apos;s name</source>
        <translation>Name des Levels</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Level</translation>
    </message>
    <message>
        <source>Level&apos;s x</source>
        <translation>x des Levels</translation>
    </message>
    <message>
        <source>Level&apos;s y</source>
        <translation>y des Levels</translation>
    </message>
    <message>
        <source>Frame&apos;s width</source>
        <translation>Breite des Rahmens</translation>
    </message>
    <message>
        <source>Frame&apos;s height</source>
        <translation>Höhe des Rahmens</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>Levels whose frames touch lead into each other across the edge.</source>
        <translation>Level, deren Rahmen sich berühren, führen über die Kante ineinander.</translation>
    </message>
    <message>
        <source>Change the Level</source>
        <translation>Level ändern</translation>
    </message>
    <message>
        <source>File: %1</source>
        <translation>Datei: %1</translation>
    </message>
    <message>
        <source>The frame follows the walls</source>
        <translation>Der Rahmen folgt den Wänden</translation>
    </message>
    <message>
        <source>Entered with no keys, in full health</source>
        <translation>Ohne Schlüssel und geheilt betreten</translation>
    </message>
</context>
<context>
    <name>carom::editor::LevelTab</name>
    <message>
        <source>Scale the Reference Image</source>
        <translation>Referenzbild skalieren</translation>
    </message>
    <message>
        <source>Real distance between the points</source>
        <translation>Wahrer Abstand der Punkte</translation>
    </message>
    <message>
        <source>The reference image %1 is missing.</source>
        <translation>Das Referenzbild %1 fehlt.</translation>
    </message>
    <message>
        <source>The cell size is too small for this level, so a larger one is used.</source>
        <translation>Die Zellgröße ist für dieses Level zu klein, daher gilt eine größere.</translation>
    </message>
</context>
<context>
    <name>carom::editor::LiveAnswers</name>
    <message>
        <source>The reach overlay could not be drawn. %1</source>
        <translation>Der erreichbare Bereich konnte nicht gezeichnet werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::LiveForm</name>
    <message>
        <source>%1 · Enter: do it · Esc: cancel</source>
        <translation>%1 · Enter: ausführen · Esc: abbrechen</translation>
    </message>
    <message>
        <source>Do it</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Von %1 nach %2</translation>
    </message>
    <message>
        <source>“%1” takes a whole number from %2 to %3.</source>
        <translation>„%1“ erwartet eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>“%1” takes a number from %2 to %3.</source>
        <translation>„%1“ erwartet eine Zahl von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>carom::editor::MainWindow</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>&amp;Werkzeuge</translation>
    </message>
    <message>
        <source>&amp;Shape</source>
        <translation>&amp;Form</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Level</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>&amp;Spielen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>%1[*] – Carom</source>
        <translation>%1[*] – Carom</translation>
    </message>
    <message>
        <source>&amp;Arrange</source>
        <translation>A&amp;nordnen</translation>
    </message>
    <message>
        <source>&amp;Campaign</source>
        <translation>&amp;Kampagne</translation>
    </message>
</context>
<context>
    <name>carom::editor::NoticeBar</name>
    <message>
        <source>Notice</source>
        <translation>Hinweis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>carom::editor::Palette</name>
    <message>
        <source>Palette</source>
        <translation>Palette</translation>
    </message>
    <message>
        <source>Place: %1</source>
        <translation>Platzieren: %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::PrefabsPanel</name>
    <message>
        <source>The folder of prefabs could not be read. %1</source>
        <translation>Der Vorlagenordner konnte nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>Prefabs</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Select some things and press Ctrl+P to make a prefab. Choose one here to place it.</source>
        <translation>Wählen Sie etwas aus und drücken Sie Strg+P, um eine Vorlage zu erstellen. Wählen Sie hier eine, um sie zu setzen.</translation>
    </message>
    <message>
        <source>%1 holds nothing that can be made a prefab.</source>
        <translation>%1 enthält nichts, was eine Vorlage werden kann.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln copy(s) in this level</source>
        <translation>
            <numerusform>%1: %Ln Kopie in diesem Level</numerusform>
            <numerusform>%1: %Ln Kopien in diesem Level</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::ProblemsPanel</name>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Nicht geprüft</translation>
    </message>
    <message>
        <source>No player</source>
        <translation>Kein Spieler</translation>
    </message>
    <message>
        <source>Depends on one-way walls</source>
        <translation>Hängt von einseitigen Wänden ab</translation>
    </message>
    <message>
        <source>Sealed</source>
        <translation>Dicht</translation>
    </message>
    <message>
        <source>Open, as meant</source>
        <translation>Absichtlich offen</translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation>Undicht</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln Fehler</numerusform>
            <numerusform>%Ln Fehler</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln Warnung</numerusform>
            <numerusform>%Ln Warnungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dismissed</source>
        <translation>
            <numerusform>%Ln ignoriert</numerusform>
            <numerusform>%Ln ignoriert</numerusform>
        </translation>
    </message>
    <message>
        <source>more are not listed</source>
        <translation>weitere nicht aufgeführt</translation>
    </message>
    <message>
        <source>These walls differ in their layer, settings or properties, so no fix removes either.</source>
        <translation>Diese Wände unterscheiden sich in Ebene, Einstellungen oder Eigenschaften, daher wird keine davon entfernt.</translation>
    </message>
    <message>
        <source>Depends on movers</source>
        <translation>Hängt von Bewegern ab</translation>
    </message>
    <message>
        <source>Depends on jumps</source>
        <translation>Hängt von Sprüngen ab</translation>
    </message>
    <message>
        <source>Depends on teleporters</source>
        <translation>Hängt von Teleportern ab</translation>
    </message>
    <message>
        <source>Too large to decide</source>
        <translation>Zu groß für ein Urteil</translation>
    </message>
    <message>
        <source>Cannot be finished</source>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>Can be finished</source>
        <translation>Lösbar</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s) walled off</source>
        <translation>
            <numerusform>%Ln Raum zugemauert</numerusform>
            <numerusform>%Ln Räume zugemauert</numerusform>
        </translation>
    </message>
    <message>
        <source>Played with balls</source>
        <translation>Spiel mit Bällen</translation>
    </message>
    <message>
        <source>Softlock</source>
        <translation>Softlock</translation>
    </message>
    <message>
        <source>Softlocks not ruled out</source>
        <translation>Softlocks nicht ausgeschlossen</translation>
    </message>
    <message>
        <source>Finish not proved</source>
        <translation>Lösbarkeit nicht bewiesen</translation>
    </message>
    <message>
        <source>A room of %1 by %2 is walled off: no door or teleporter leads to it.</source>
        <translation>Ein Raum von %1 mal %2 ist zugemauert: Keine Tür und kein Teleporter führt hinein.</translation>
    </message>
    <message numerus="yes">
        <source>The solution has %Ln jump(s).</source>
        <translation>
            <numerusform>Die Lösung hat %Ln Sprung.</numerusform>
            <numerusform>Die Lösung hat %Ln Sprünge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fewest shots found: %1 · Par: %2</source>
        <translation>Wenigste gefundene Schläge: %1 · Par: %2</translation>
    </message>
    <message>
        <source>Fewest shots found: %1</source>
        <translation>Wenigste gefundene Schläge: %1</translation>
    </message>
    <message>
        <source>The hardest aim may be off by %1°.</source>
        <translation>Der schwerste Schlag darf um %1° abweichen.</translation>
    </message>
    <message>
        <source>Markers reached: %1 of %2</source>
        <translation>Erreichte Marker: %1 von %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in other levels</source>
        <translation>
            <numerusform>%Ln Problem in anderen Leveln</numerusform>
            <numerusform>%Ln Probleme in anderen Leveln</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaks not ruled out</source>
        <translation>Lecks nicht ausgeschlossen</translation>
    </message>
    <message>
        <source>Campaign: %1</source>
        <translation>Kampagne: %1</translation>
    </message>
    <message>
        <source>Depends on a guess</source>
        <translation>Hängt von einer Vermutung ab</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Keine Probleme</translation>
    </message>
    <message>
        <source>No window is under %1 frames.</source>
        <translation>Kein Zeitfenster liegt unter %1 Frames.</translation>
    </message>
    <message numerus="yes">
        <source>The tightest window is %Ln frame(s), or %1 ms.</source>
        <translation>
            <numerusform>Das knappste Zeitfenster ist %Ln Frame lang, also %1 ms.</numerusform>
            <numerusform>Das knappste Zeitfenster ist %Ln Frames lang, also %1 ms.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enemies are left out.</source>
        <translation>Gegner bleiben außer Betracht.</translation>
    </message>
</context>
<context>
    <name>carom::editor::PropertiesForm</name>
    <message>
        <source>Add Property</source>
        <translation>Eigenschaft hinzufügen</translation>
    </message>
    <message>
        <source>Properties are your game&apos;s own data. Carom keeps them as they are.</source>
        <translation>Eigenschaften sind Daten Ihres Spiels. Carom bewahrt sie unverändert auf.</translation>
    </message>
    <message>
        <source>property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Yes or No</source>
        <translation>Ja oder Nein</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>Name der Eigenschaft</translation>
    </message>
    <message>
        <source>Property value</source>
        <translation>Wert der Eigenschaft</translation>
    </message>
    <message>
        <source>Remove the property</source>
        <translation>Eigenschaft entfernen</translation>
    </message>
    <message>
        <source>Each property needs a name of its own.</source>
        <translation>Jede Eigenschaft braucht einen eigenen Namen.</translation>
    </message>
</context>
<context>
    <name>carom::editor::ReachShade</name>
    <message>
        <source>The reach overlay could not be drawn. %1</source>
        <translation>Der erreichbare Bereich konnte nicht gezeichnet werden. %1</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Braucht %1</translation>
    </message>
    <message>
        <source>Needs no key</source>
        <translation>Ohne Schlüssel</translation>
    </message>
</context>
<context>
    <name>carom::editor::Recovery</name>
    <message>
        <source>Untitled</source>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Autosave is not working, so save often. %1</source>
        <translation>Das automatische Speichern funktioniert nicht, speichern Sie daher oft. %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::RoomTracker</name>
    <message>
        <source>The rooms could not be worked out. %1</source>
        <translation>Die Räume konnten nicht ermittelt werden. %1</translation>
    </message>
</context>
<context>
    <name>carom::editor::StartPage</name>
    <message>
        <source>Recent files</source>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Beispiele</translation>
    </message>
    <message>
        <source>New level</source>
        <translation>Neues Level</translation>
    </message>
    <message>
        <source>Just Walls</source>
        <translation>Nur Wände</translation>
    </message>
    <message>
        <source>Open or Import…</source>
        <translation>Öffnen oder importieren…</translation>
    </message>
</context>
<context>
    <name>carom::editor::TextField</name>
    <message>
        <source>mixed</source>
        <translation>gemischt</translation>
    </message>
    <message>
        <source>“%1” is not a number from %2 to %3.</source>
        <translation>„%1“ ist keine Zahl von %2 bis %3.</translation>
    </message>
</context>
<context>
    <name>carom::editor::ThingsBar</name>
    <message>
        <source>Ready-made Things</source>
        <translation>Fertige Dinge</translation>
    </message>
</context>
<context>
    <name>carom::editor::ThingsPanel</name>
    <message>
        <source>Find things</source>
        <translation>Dinge finden</translation>
    </message>
    <message>
        <source>Name, type, key, layer or property</source>
        <translation>Name, Typ, Schlüssel, Ebene oder Eigenschaft</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>Dinge</translation>
    </message>
    <message>
        <source>The first %L1 are listed.</source>
        <translation>Die ersten %L1 sind aufgeführt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln found · Enter selects all</source>
        <translation>
            <numerusform>%Ln gefunden · Enter wählt alle aus</numerusform>
            <numerusform>%Ln gefunden · Enter wählt alle aus</numerusform>
        </translation>
    </message>
    <message>
        <source>What is on a hidden or locked layer was not selected.</source>
        <translation>Was auf einer ausgeblendeten oder gesperrten Ebene liegt, wurde nicht ausgewählt.</translation>
    </message>
</context>
<context>
    <name>carom::editor::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Step %1: %2</source>
        <translation>Schritt %1: %2</translation>
    </message>
    <message>
        <source>Drag to go back in time. The player&apos;s hits are marked above the line, and the balls&apos; below. Point at a dot to read what happened, and which rule did it.</source>
        <translation>Ziehen spult zurück. Treffer des Spielers stehen über der Linie, die der Bälle darunter. Zeigen Sie auf einen Punkt, um zu lesen, was geschah und welche Regel es tat.</translation>
    </message>
</context>
<context>
    <name>carom::editor::TypesPanel</name>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>%1 fehlt</translation>
    </message>
    <message>
        <source>Fields</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Add a field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Remove the field</source>
        <translation>Feld entfernen</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Vorgabe</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>unbegrenzt</translation>
    </message>
    <message>
        <source>type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Add a Type</source>
        <translation>Typ hinzufügen</translation>
    </message>
    <message>
        <source>Remove the Type</source>
        <translation>Typ entfernen</translation>
    </message>
    <message>
        <source>The type is gone. Its things stay, and keep their values as plain properties.</source>
        <translation>Der Typ ist entfernt. Seine Dinge bleiben und behalten ihre Werte als einfache Eigenschaften.</translation>
    </message>
    <message>
        <source>Set: %1</source>
        <translation>Ändern: %1</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Add a Field</source>
        <translation>Feld hinzufügen</translation>
    </message>
    <message>
        <source>Remove a Field</source>
        <translation>Feld entfernen</translation>
    </message>
    <message>
        <source>The field is gone. Values other than its default stay as plain properties.</source>
        <translation>Das Feld ist entfernt. Werte, die von der Vorgabe abweichen, bleiben als einfache Eigenschaften.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln value(s) no longer suit(s) the type. They are kept, and listed as problems.</source>
        <translation>
            <numerusform>%Ln Wert passt nicht mehr zum Typ. Er bleibt erhalten und steht bei den Problemen.</numerusform>
            <numerusform>%Ln Werte passen nicht mehr zum Typ. Sie bleiben erhalten und stehen bei den Problemen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Type to edit</source>
        <translation>Zu bearbeitender Typ</translation>
    </message>
</context>
<context>
    <name>carom::editor::ValueEditor</name>
    <message>
        <source>Choose a colour</source>
        <translation>Farbe wählen</translation>
    </message>
    <message>
        <source>Choose a thing</source>
        <translation>Ding wählen</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>„%1“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>Nothing is called “%1”.</source>
        <translation>Nichts heißt „%1“.</translation>
    </message>
    <message>
        <source>Several things are called “%1”. Choose one from the list.</source>
        <translation>Mehrere Dinge heißen „%1“. Wählen Sie eines aus der Liste.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keines</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>CSV carries only the walls: no player, balls, markers or settings of the level.</source>
        <translation>CSV enthält nur die Wände: weder Spieler noch Bälle, Marker oder Einstellungen des Levels.</translation>
    </message>
    <message>
        <source>CSV table of walls</source>
        <translation>CSV-Tabelle der Wände</translation>
    </message>
    <message>
        <source>The file unpacks to more than the limit of 1 GiB.</source>
        <translation>Die Datei überschreitet entpackt die Grenze von 1 GiB.</translation>
    </message>
    <message>
        <source>The level would have more walls than the limit of %1.</source>
        <translation>Das Level hätte mehr als die erlaubten %1 Wände.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;. The maps are: %2.</source>
        <translation>Es gibt keine Karte „%1“. Die Karten sind: %2.</translation>
    </message>
    <message>
        <source>This is not an ordinary file.</source>
        <translation>Dies ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>There is not enough memory for this file.</source>
        <translation>Für diese Datei reicht der Arbeitsspeicher nicht.</translation>
    </message>
    <message>
        <source>There is no map &quot;%1&quot;: this file is a single level.</source>
        <translation>Es gibt keine Karte „%1“: Diese Datei ist ein einzelnes Level.</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot;. The layers are: %2.</source>
        <translation>Es gibt keine Ebene „%1“. Die Ebenen sind: %2.</translation>
    </message>
    <message>
        <source>There is no tile layer &quot;%1&quot;. The tile layers are: %2.</source>
        <translation>Es gibt keine Kachelebene „%1“. Die Kachelebenen sind: %2.</translation>
    </message>
    <message>
        <source>There is no value %1. The values are: %2.</source>
        <translation>Es gibt keinen Wert %1. Die Werte sind: %2.</translation>
    </message>
    <message>
        <source>Carom cannot read this kind of file. It reads: %1.</source>
        <translation>Carom kann diese Art von Datei nicht lesen. Lesbar sind: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>Carom cannot write this kind of file. It writes: %1.</source>
        <translation>Carom kann diese Art von Datei nicht schreiben. Möglich sind: %1.</translation>
    </message>
    <message>
        <source>A Godot scene does not carry the cell size, the look of layers or the editor&apos;s notes.</source>
        <translation>Eine Godot-Szene enthält weder die Zellgröße noch das Aussehen der Ebenen oder die Notizen des Editors.</translation>
    </message>
    <message>
        <source>The player and the balls become positions with metadata, not moving bodies.</source>
        <translation>Spieler und Bälle werden zu Positionen mit Metadaten, nicht zu beweglichen Körpern.</translation>
    </message>
    <message>
        <source>Godot has no bounce for a single wall, so bounce is kept only as metadata.</source>
        <translation>Godot kennt keinen Abprall für einzelne Wände, daher bleibt er nur in den Metadaten erhalten.</translation>
    </message>
    <message>
        <source>Godot rounds coordinates to about seven digits.</source>
        <translation>Godot rundet Koordinaten auf etwa sieben Stellen.</translation>
    </message>
    <message>
        <source>Godot scene</source>
        <translation>Godot-Szene</translation>
    </message>
    <message>
        <source>The file holds no map.</source>
        <translation>Die Datei enthält keine Karte.</translation>
    </message>
    <message>
        <source>The layer claims %1 × %2 cells, but its data holds %3.</source>
        <translation>Die Ebene gibt %1 × %2 Zellen an, ihre Daten enthalten aber %3.</translation>
    </message>
    <message>
        <source>This is not an LDtk project or level.</source>
        <translation>Dies ist weder ein LDtk-Projekt noch ein LDtk-Level.</translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation>LDtk-Projekt</translation>
    </message>
    <message>
        <source>Carom level</source>
        <translation>Carom-Level</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG-Bild</translation>
    </message>
    <message>
        <source>The file is cut off.</source>
        <translation>Die Datei ist unvollständig.</translation>
    </message>
    <message>
        <source>This is not valid JSON in UTF-8.</source>
        <translation>Dies ist kein gültiges JSON in UTF-8.</translation>
    </message>
    <message>
        <source>The point (%1, %2) lies beyond the limit of ±%3.</source>
        <translation>Der Punkt (%1, %2) liegt jenseits der Grenze von ±%3.</translation>
    </message>
    <message>
        <source>Segments dropped because they have no length: %1.</source>
        <translation>Verworfene Segmente ohne Länge: %1.</translation>
    </message>
    <message>
        <source>The tiles&apos; collision shapes could not be merged.</source>
        <translation>Die Kollisionsformen der Kacheln konnten nicht vereinigt werden.</translation>
    </message>
    <message>
        <source>The file is nested deeper than the limit of %1 levels.</source>
        <translation>Die Datei ist tiefer verschachtelt als die erlaubten %1 Stufen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a number, not &quot;%2&quot;.</source>
        <translation>„%1“ muss eine Zahl sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, which is out of the range %3 to %4.</source>
        <translation>„%1“ ist %2 und liegt damit nicht im Bereich von %3 bis %4.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be a whole number, not %2.</source>
        <translation>„%1“ muss eine ganze Zahl sein, nicht %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must be true or false, not &quot;%2&quot;.</source>
        <translation>„%1“ muss true oder false sein, nicht „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; must hold only whole numbers from 0 up, not &quot;%2&quot;.</source>
        <translation>„%1“ darf nur ganze Zahlen ab 0 enthalten, nicht „%2“.</translation>
    </message>
    <message>
        <source>This file needs &quot;%1&quot;. %2</source>
        <translation>Diese Datei benötigt „%1“. %2</translation>
    </message>
    <message>
        <source>The map&apos;s TEXTMAP is cut off.</source>
        <translation>Die TEXTMAP der Karte ist unvollständig.</translation>
    </message>
    <message>
        <source>This line of the map&apos;s TEXTMAP is not valid UDMF.</source>
        <translation>Diese Zeile in der TEXTMAP der Karte ist kein gültiges UDMF.</translation>
    </message>
    <message>
        <source>Carom does not read XML that declares entities.</source>
        <translation>Carom liest kein XML, das Entitäten deklariert.</translation>
    </message>
    <message>
        <source>This is not valid XML. %1</source>
        <translation>Dies ist kein gültiges XML. %1</translation>
    </message>
    <message>
        <source>SVG picture</source>
        <translation>SVG-Bild</translation>
    </message>
    <message>
        <source>This is not a Tiled file of the type &quot;%1&quot;.</source>
        <translation>Dies ist keine Tiled-Datei vom Typ „%1“.</translation>
    </message>
    <message>
        <source>Carom does not know the layer type &quot;%1&quot;.</source>
        <translation>Carom kennt den Ebenentyp „%1“ nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point of the form x,y.</source>
        <translation>„%1“ ist kein Punkt der Form x,y.</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; is damaged. %2</source>
        <translation>Die Eigenschaft „%1“ ist beschädigt. %2</translation>
    </message>
    <message>
        <source>Layers whose own properties were skipped: %1.</source>
        <translation>Ebenen, deren eigene Eigenschaften übersprungen wurden: %1.</translation>
    </message>
    <message>
        <source>Image layers skipped: %1.</source>
        <translation>Übersprungene Bildebenen: %1.</translation>
    </message>
    <message>
        <source>The layer claims %1 × %2 cells, which is past the limit of 1 GiB.</source>
        <translation>Die Ebene gibt %1 × %2 Zellen an und überschreitet damit die Grenze von 1 GiB.</translation>
    </message>
    <message>
        <source>The layer&apos;s data unpacks past the limit of its own %1 × %2 cells.</source>
        <translation>Die Daten der Ebene überschreiten entpackt die Grenze ihrer eigenen %1 × %2 Zellen.</translation>
    </message>
    <message>
        <source>Carom does not know the compression &quot;%1&quot;.</source>
        <translation>Carom kennt die Kompression „%1“ nicht.</translation>
    </message>
    <message>
        <source>The layer&apos;s compressed data is damaged or cut off.</source>
        <translation>Die komprimierten Daten der Ebene sind beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>Carom does not know the encoding &quot;%1&quot;.</source>
        <translation>Carom kennt die Kodierung „%1“ nicht.</translation>
    </message>
    <message>
        <source>The tile id %1 is out of range: no tileset has it.</source>
        <translation>Die Kachel-ID %1 ist ungültig: Kein Kachelsatz enthält sie.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; includes itself.</source>
        <translation>„%1“ bindet sich selbst ein.</translation>
    </message>
    <message>
        <source>Templates are nested deeper than the limit of %1.</source>
        <translation>Vorlagen sind tiefer verschachtelt als die erlaubten %1 Stufen.</translation>
    </message>
    <message>
        <source>The speed %1 is past the limit of %2 units a second.</source>
        <translation>Das Tempo %1 überschreitet die Grenze von %2 Einheiten pro Sekunde.</translation>
    </message>
    <message>
        <source>Text objects skipped: %1.</source>
        <translation>Übersprungene Textobjekte: %1.</translation>
    </message>
    <message>
        <source>Ellipses and capsules made into straight walls, within a quarter of a pixel: %1.</source>
        <translation>Ellipsen und Kapseln, auf ein Viertelpixel genau in gerade Wände umgewandelt: %1.</translation>
    </message>
    <message>
        <source>The name of a class or list property is longer than the limit of %1 bytes.</source>
        <translation>Der Name einer Klassen- oder Listeneigenschaft ist länger als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>Tiled JSON map</source>
        <translation>Tiled-JSON-Karte</translation>
    </message>
    <message>
        <source>Tiled map</source>
        <translation>Tiled-Karte</translation>
    </message>
    <message>
        <source>This is not a WAD file.</source>
        <translation>Dies ist keine WAD-Datei.</translation>
    </message>
    <message>
        <source>The map has no %1 lump.</source>
        <translation>Der Karte fehlt der Lump %1.</translation>
    </message>
    <message>
        <source>The map&apos;s %1 lump is cut off.</source>
        <translation>Der Lump %1 der Karte ist unvollständig.</translation>
    </message>
    <message>
        <source>Linedef %1 uses vertex %2, which is out of range: the vertex count is %3.</source>
        <translation>Linedef %1 verwendet Vertex %2, den es nicht gibt: Die Anzahl der Vertices ist %3.</translation>
    </message>
    <message>
        <source>Carom does not read Doom 64 or PlayStation maps.</source>
        <translation>Carom liest keine Karten von Doom 64 oder der PlayStation.</translation>
    </message>
    <message>
        <source>Doom WAD</source>
        <translation>Doom-WAD</translation>
    </message>
    <message>
        <source>A picture does not carry ids, bounce, speeds or properties.</source>
        <translation>Ein Bild enthält weder IDs noch Abprall, Geschwindigkeiten oder Eigenschaften.</translation>
    </message>
    <message>
        <source>Hidden layers were left out of the picture.</source>
        <translation>Ausgeblendete Ebenen fehlen im Bild.</translation>
    </message>
    <message>
        <source>XML cannot carry control characters, so each was replaced by U+FFFD.</source>
        <translation>XML kann keine Steuerzeichen enthalten, daher wurde jedes durch U+FFFD ersetzt.</translation>
    </message>
    <message>
        <source>Walls %1 and %2 cross without a shared corner.</source>
        <translation>Die Wände %1 und %2 kreuzen sich ohne gemeinsame Ecke.</translation>
    </message>
    <message>
        <source>Crossing walls</source>
        <translation>Gekreuzte Wände</translation>
    </message>
    <message>
        <source>Split the walls</source>
        <translation>Wände teilen</translation>
    </message>
    <message>
        <source>Wall %1 lies on wall %2 for a length of %3.</source>
        <translation>Wand %1 liegt auf einer Länge von %3 auf Wand %2.</translation>
    </message>
    <message>
        <source>Overlapping walls</source>
        <translation>Überlappende Wände</translation>
    </message>
    <message>
        <source>Remove the overlap</source>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>No walls enclose the player&apos;s start.</source>
        <translation>Keine Wände umschließen den Spielerstart.</translation>
    </message>
    <message>
        <source>The player can leave the level through a gap %1 wide.</source>
        <translation>Der Spieler kann das Level durch eine Lücke der Breite %1 verlassen.</translation>
    </message>
    <message>
        <source>Leak</source>
        <translation>Leck</translation>
    </message>
    <message>
        <source>Close the gap</source>
        <translation>Lücke schließen</translation>
    </message>
    <message>
        <source>The end of wall %1 misses wall %2 by %3.</source>
        <translation>Das Ende von Wand %1 verfehlt Wand %2 um %3.</translation>
    </message>
    <message>
        <source>Ends that nearly meet</source>
        <translation>Knapp verfehlte Enden</translation>
    </message>
    <message>
        <source>Weld</source>
        <translation>Verschweißen</translation>
    </message>
    <message>
        <source>The player starts inside walls, with no room to get free.</source>
        <translation>Der Spieler startet in Wänden und hat keinen Platz, um freizukommen.</translation>
    </message>
    <message>
        <source>The player starts inside a wall.</source>
        <translation>Der Spieler startet in einer Wand.</translation>
    </message>
    <message>
        <source>Ball %1 starts inside walls, with no room to get free.</source>
        <translation>Ball %1 startet in Wänden und hat keinen Platz, um freizukommen.</translation>
    </message>
    <message>
        <source>Ball %1 starts inside a wall.</source>
        <translation>Ball %1 startet in einer Wand.</translation>
    </message>
    <message>
        <source>Start in a wall</source>
        <translation>Start in einer Wand</translation>
    </message>
    <message>
        <source>Move the start out</source>
        <translation>Start versetzen</translation>
    </message>
    <message>
        <source>A gap %1 wide only just fits the player, who is %2 wide.</source>
        <translation>Durch eine Lücke der Breite %1 passt der Spieler (Breite %2) nur knapp.</translation>
    </message>
    <message>
        <source>A gap %1 wide is too narrow for the player, who is %2 wide.</source>
        <translation>Eine Lücke der Breite %1 ist zu eng für den Spieler (Breite %2).</translation>
    </message>
    <message>
        <source>Tight gap</source>
        <translation>Engstelle</translation>
    </message>
    <message>
        <source>The player cannot reach the marker “%1”.</source>
        <translation>Der Spieler kann den Marker „%1“ nicht erreichen.</translation>
    </message>
    <message>
        <source>Unreachable marker</source>
        <translation>Unerreichbarer Marker</translation>
    </message>
    <message>
        <source>Wall %1 has no length.</source>
        <translation>Wand %1 hat keine Länge.</translation>
    </message>
    <message>
        <source>Wall of no length</source>
        <translation>Wand ohne Länge</translation>
    </message>
    <message>
        <source>Remove the wall</source>
        <translation>Wand entfernen</translation>
    </message>
    <message>
        <source>There are more balls than the limit of %1.</source>
        <translation>Es gibt mehr als die erlaubten %1 Bälle.</translation>
    </message>
    <message>
        <source>Expected true or false.</source>
        <translation>Hier wird true oder false erwartet.</translation>
    </message>
    <message>
        <source>Expected a number.</source>
        <translation>Hier wird eine Zahl erwartet.</translation>
    </message>
    <message>
        <source>Expected a string.</source>
        <translation>Hier wird eine Zeichenkette erwartet.</translation>
    </message>
    <message>
        <source>Expected a string, a number, true or false.</source>
        <translation>Hier wird eine Zeichenkette, eine Zahl, true oder false erwartet.</translation>
    </message>
    <message>
        <source>Expected an array of two numbers, [x, y].</source>
        <translation>Hier wird ein Array aus zwei Zahlen erwartet: [x, y].</translation>
    </message>
    <message>
        <source>Expected an array.</source>
        <translation>Hier wird ein Array erwartet.</translation>
    </message>
    <message>
        <source>Expected an object.</source>
        <translation>Hier wird ein Objekt erwartet.</translation>
    </message>
    <message>
        <source>The key &quot;%1&quot; is repeated.</source>
        <translation>Der Schlüssel „%1“ kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>The required key &quot;%1&quot; is missing.</source>
        <translation>Der erforderliche Schlüssel „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The format is &quot;%1&quot;, but &quot;%2&quot; is needed here.</source>
        <translation>Das Format ist „%1“, hier wird aber „%2“ benötigt.</translation>
    </message>
    <message>
        <source>A newer Carom is needed: the file is version %1, and this Carom reads version %2.</source>
        <translation>Ein neueres Carom ist nötig: Die Datei hat Version %1, dieses Carom liest Version %2.</translation>
    </message>
    <message>
        <source>There is more data after the end of the JSON.</source>
        <translation>Nach dem Ende des JSON folgen weitere Daten.</translation>
    </message>
    <message>
        <source>%1 is out of range: a number must be finite.</source>
        <translation>%1 liegt außerhalb des Bereichs: Eine Zahl muss endlich sein.</translation>
    </message>
    <message>
        <source>This is not valid UTF-8 JSON: %1.</source>
        <translation>Dies ist kein gültiges UTF-8-JSON: %1.</translation>
    </message>
    <message>
        <source>This is not valid UTF-8 JSON at “%2”: %1.</source>
        <translation>Dies ist bei „%2“ kein gültiges UTF-8-JSON: %1.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1.</source>
        <translation>Die Verschachtelung ist tiefer als die erlaubten %1 Stufen.</translation>
    </message>
    <message>
        <source>%1 is out of range: the limits are %2 and %3.</source>
        <translation>%1 liegt außerhalb des Bereichs: Die Grenzen sind %2 und %3.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be a whole number from %2 to %3.</source>
        <translation>%1 liegt außerhalb des Bereichs: Der Wert muss eine ganze Zahl von %2 bis %3 sein.</translation>
    </message>
    <message>
        <source>The number has too many digits to be kept exactly. Write it as a string.</source>
        <translation>Die Zahl hat zu viele Stellen, um genau erhalten zu bleiben. Schreiben Sie sie als Zeichenkette.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a colour of the form &quot;#rrggbb&quot;.</source>
        <translation>„%1“ ist keine Farbe der Form „#rrggbb“.</translation>
    </message>
    <message>
        <source>There are more walls than the limit of %1.</source>
        <translation>Es gibt mehr als die erlaubten %1 Wände.</translation>
    </message>
    <message>
        <source>The work was cancelled.</source>
        <translation>Der Vorgang wurde abgebrochen.</translation>
    </message>
    <message>
        <source>The file is larger than the limit of 1 GiB.</source>
        <translation>Die Datei überschreitet die Grenze von 1 GiB.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The layer name &quot;%1&quot; is repeated.</source>
        <translation>Der Ebenenname „%1“ kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>There is no layer &quot;%1&quot; in &quot;layers&quot;.</source>
        <translation>In „layers“ gibt es keine Ebene „%1“.</translation>
    </message>
    <message>
        <source>At step %1 the player is at %2, but was recorded at %3.</source>
        <translation>In Schritt %1 ist der Spieler bei %2, aufgezeichnet wurde aber %3.</translation>
    </message>
    <message>
        <source>At step %1 ball %4 is at %2, but was recorded at %3.</source>
        <translation>In Schritt %1 ist Ball %4 bei %2, aufgezeichnet wurde aber %3.</translation>
    </message>
    <message>
        <source>At step %1 ball %4 has the velocity %2, but was recorded with %3.</source>
        <translation>In Schritt %1 hat Ball %4 die Geschwindigkeit %2, aufgezeichnet wurde aber %3.</translation>
    </message>
    <message>
        <source>At step 1 the player is missing.</source>
        <translation>In Schritt 1 fehlt der Spieler.</translation>
    </message>
    <message>
        <source>At step 1 ball %1 is missing.</source>
        <translation>In Schritt 1 fehlt Ball %1.</translation>
    </message>
    <message>
        <source>The move %1 is past the speed limit of %2 units a second.</source>
        <translation>Die Bewegung %1 überschreitet das Höchsttempo von %2 Einheiten pro Sekunde.</translation>
    </message>
    <message>
        <source>The recording has more steps than the limit of %1.</source>
        <translation>Die Aufzeichnung hat mehr als die erlaubten %1 Schritte.</translation>
    </message>
    <message>
        <source>The recording&apos;s steps times its bodies are more than the limit of %1.</source>
        <translation>Schritte mal Körper der Aufzeichnung überschreiten die Grenze von %1.</translation>
    </message>
    <message>
        <source>Expected &quot;player&quot; or a ball&apos;s index.</source>
        <translation>Hier wird „player“ oder der Index eines Balls erwartet.</translation>
    </message>
    <message>
        <source>This result is for a body that the recording does not have.</source>
        <translation>Dieses Ergebnis gehört zu einem Körper, den die Aufzeichnung nicht hat.</translation>
    </message>
    <message>
        <source>This result comes after the last step of the inputs.</source>
        <translation>Dieses Ergebnis liegt nach dem letzten Schritt der Eingaben.</translation>
    </message>
    <message>
        <source>This result is repeated or out of order.</source>
        <translation>Dieses Ergebnis ist doppelt oder steht an falscher Stelle.</translation>
    </message>
    <message>
        <source>The recording has more results than the limit of %1.</source>
        <translation>Die Aufzeichnung hat mehr als die erlaubten %1 Ergebnisse.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>The file would be past the limit of 1 GiB, and could not be opened again.</source>
        <translation>Die Datei würde die Grenze von 1 GiB überschreiten und ließe sich nicht wieder öffnen.</translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation>Der Arbeitsspeicher reicht nicht aus.</translation>
    </message>
    <message>
        <source>The map has no start for a new game, so the player is at the hub&apos;s entrance %1.</source>
        <translation>Die Karte hat keinen Start für ein neues Spiel, daher steht der Spieler am Hub-Eingang %1.</translation>
    </message>
    <message>
        <source>Polyobjects that stand still, where the game first puts them: %1.</source>
        <translation>Polyobjekte, die dort stillstehen, wo das Spiel sie zuerst absetzt: %1.</translation>
    </message>
    <message>
        <source>These settings of walls are kept only as metadata: %1.</source>
        <translation>Diese Einstellungen der Wände bleiben nur als Metadaten erhalten: %1.</translation>
    </message>
    <message>
        <source>Missing layers, whose bodies and markers now have none: %1.</source>
        <translation>Fehlende Ebenen, deren Körper und Marker nun auf keiner liegen: %1.</translation>
    </message>
    <message>
        <source>The defaults of classes may be missing. %1</source>
        <translation>Die Standardwerte der Klassen fehlen möglicherweise. %1</translation>
    </message>
    <message>
        <source>Carom does not know the orientation &quot;%1&quot;.</source>
        <translation>Carom kennt die Ausrichtung &quot;%1&quot; nicht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing, so any collision shapes in it are too.</source>
        <translation>&quot;%1&quot; fehlt, und damit auch alle Kollisionsformen darin.</translation>
    </message>
    <message>
        <source>Objects skipped because their template is missing: %1.</source>
        <translation>Übersprungene Objekte, deren Vorlage fehlt: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be &quot;%2&quot;. The choices are: %3.</source>
        <translation>&quot;%1&quot; kann nicht &quot;%2&quot; sein. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>Floats that become ints, because their value is whole: %1.</source>
        <translation>Gleitkommazahlen, die zu Ganzzahlen werden, weil ihr Wert ganz ist: %1.</translation>
    </message>
    <message>
        <source>References to objects that become plain numbers, and no longer point at them in an export: %1.</source>
        <translation>Verweise auf Objekte, die zu einfachen Zahlen werden und in einem Export nicht mehr auf sie zeigen: %1.</translation>
    </message>
    <message>
        <source>Colours, files and enums that become plain text or numbers: %1.</source>
        <translation>Farben, Dateien und Aufzählungen, die zu einfachem Text oder Zahlen werden: %1.</translation>
    </message>
    <message>
        <source>Classes and lists that become one property for each member: %1.</source>
        <translation>Klassen und Listen, die zu einer Eigenschaft je Element werden: %1.</translation>
    </message>
    <message>
        <source>A class has more members than the limit of %1.</source>
        <translation>Eine Klasse hat mehr als die erlaubten %1 Elemente.</translation>
    </message>
    <message>
        <source>Each item of the list &quot;%1&quot; needs a &quot;type&quot; and a &quot;value&quot;.</source>
        <translation>Jeder Eintrag der Liste &quot;%1&quot; braucht &quot;type&quot; und &quot;value&quot;.</translation>
    </message>
    <message>
        <source>Properties left off the straight walls along which their tiles differ: %1.</source>
        <translation>Eigenschaften, die an geraden Wänden entfallen, entlang derer sich die Kacheln darin unterscheiden: %1.</translation>
    </message>
    <message>
        <source>A picture does not carry these settings either: %1.</source>
        <translation>Ein Bild enthält auch diese Einstellungen nicht: %1.</translation>
    </message>
    <message>
        <source>The player starts in a one-way wall, and can leave the level through it.</source>
        <translation>Der Spieler startet in einer einseitigen Wand und kann das Level durch sie verlassen.</translation>
    </message>
    <message>
        <source>There is no such layer.</source>
        <translation>Diese Ebene gibt es nicht.</translation>
    </message>
    <message>
        <source>The layer “%1” is hidden or locked. Show and unlock it in the Layers panel first.</source>
        <translation>Die Ebene „%1“ ist ausgeblendet oder gesperrt. Blenden Sie sie zuerst unter „Ebenen“ ein und entsperren Sie sie.</translation>
    </message>
    <message>
        <source>Coordinates and radii must stay within ±%1.</source>
        <translation>Koordinaten und Radien müssen innerhalb von ±%1 bleiben.</translation>
    </message>
    <message>
        <source>There is no such thing in the level.</source>
        <translation>Dieses Objekt gibt es im Level nicht.</translation>
    </message>
    <message>
        <source>%1 is out of range: it must be greater than %2.</source>
        <translation>%1 liegt außerhalb des Bereichs: Der Wert muss größer als %2 sein.</translation>
    </message>
    <message>
        <source>Unknown %1 &quot;%2&quot;. The choices are: %3.</source>
        <translation>Unbekannter Wert &quot;%2&quot; für %1. Möglich sind: %3.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>Position</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>Radius</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Slide</source>
        <translation>Gleiten</translation>
    </message>
    <message>
        <source>Push out</source>
        <translation>Herausschieben</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>One-way</source>
        <translation>Einseitig</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>Abprall</translation>
    </message>
    <message>
        <source>How much of its speed into the wall a ball keeps.</source>
        <translation>Wie viel seines Tempos in Richtung der Wand ein Ball behält.</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Units a second.</source>
        <translation>Einheiten pro Sekunde.</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Velocity</source>
        <translation>Geschw.</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Maßstab</translation>
    </message>
    <message>
        <source>Units for each pixel.</source>
        <translation>Einheiten je Pixel.</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>Deckkraft</translation>
    </message>
    <message>
        <source>There are more players than the limit of %1.</source>
        <translation>Es gibt mehr Spieler als die erlaubte Anzahl von %1.</translation>
    </message>
    <message>
        <source>There are more markers than the limit of %1.</source>
        <translation>Es gibt mehr als die erlaubten %1 Marker.</translation>
    </message>
    <message>
        <source>The id %1 is repeated: %3[%2] has it too.</source>
        <translation>Die ID %1 kommt mehrfach vor: %3[%2] hat sie auch.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Ball</source>
        <translation>Ball</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Wand</translation>
    </message>
    <message>
        <source>The walls of movers are written at rest, as still ones.</source>
        <translation>Die Wände von Bewegern werden in Ruhelage als feste Wände geschrieben.</translation>
    </message>
    <message>
        <source>Movers and the level&apos;s physics are kept only as metadata. Their walls stand at rest.</source>
        <translation>Beweger und die Physik des Levels bleiben nur als Metadaten erhalten. Ihre Wände stehen in Ruhelage.</translation>
    </message>
    <message>
        <source>Movers lost walls that are gone, have changed their points or had two movers.</source>
        <translation>Beweger haben Wände verloren, die fehlen, andere Punkte haben oder zu zwei Bewegern gehörten.</translation>
    </message>
    <message>
        <source>A picture shows the walls of movers at rest, without their names or pivots.</source>
        <translation>Ein Bild zeigt die Wände von Bewegern in Ruhelage, ohne ihre Namen und Drehpunkte.</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on one-way walls.</source>
        <translation>Ob der Spieler das Level verlassen kann, hängt von einseitigen Wänden ab.</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on movers or one-way walls.</source>
        <translation>Ob der Spieler das Level verlassen kann, hängt von Bewegern oder einseitigen Wänden ab.</translation>
    </message>
    <message>
        <source>The player can run, jump or fall out of the level.</source>
        <translation>Der Spieler kann aus dem Level laufen, springen oder fallen.</translation>
    </message>
    <message>
        <source>Platformer</source>
        <translation>Plattformer</translation>
    </message>
    <message>
        <source>There and back</source>
        <translation>Hin und zurück</translation>
    </message>
    <message>
        <source>Turns for ever</source>
        <translation>Dreht sich endlos</translation>
    </message>
    <message>
        <source>When touched</source>
        <translation>Bei Berührung</translation>
    </message>
    <message>
        <source>On a button</source>
        <translation>Auf Knopfdruck</translation>
    </message>
    <message>
        <source>Once its key is taken</source>
        <translation>Sobald sein Schlüssel da ist</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>Reibung</translation>
    </message>
    <message>
        <source>How it brakes a ball that presses on it. 1 holds a ball on a slope of 45°.</source>
        <translation>Wie stark sie einen Ball bremst, der auf sie drückt. 1 hält einen Ball auf einer Schräge von 45°.</translation>
    </message>
    <message>
        <source>Kick</source>
        <translation>Stoß</translation>
    </message>
    <message>
        <source>Makes a bumper: a ball leaves it with at least this many units a second.</source>
        <translation>Macht sie zum Bumper: Ein Ball verlässt sie mit mindestens so vielen Einheiten pro Sekunde.</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>Glatt</translation>
    </message>
    <message>
        <source>Part of a curve: a ball that runs along it keeps its speed at the joints.</source>
        <translation>Teil einer Kurve: Ein Ball, der an ihr entlangläuft, behält an den Nahtstellen sein Tempo.</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>Sprung</translation>
    </message>
    <message>
        <source>The height of a full jump.</source>
        <translation>Die Höhe eines vollen Sprungs.</translation>
    </message>
    <message>
        <source>Steepest floor</source>
        <translation>Steilster Boden</translation>
    </message>
    <message>
        <source>Degrees. The player slides off anything steeper.</source>
        <translation>In Grad. Von allem Steileren rutscht der Spieler ab.</translation>
    </message>
    <message>
        <source>Mass</source>
        <translation>Masse</translation>
    </message>
    <message>
        <source>It counts only where balls meet each other.</source>
        <translation>Sie zählt nur, wo Bälle aufeinandertreffen.</translation>
    </message>
    <message>
        <source>Of the two things that meet, the lower bounce applies.</source>
        <translation>Treffen zwei Dinge aufeinander, gilt der kleinere Abprall.</translation>
    </message>
    <message>
        <source>Gives the key</source>
        <translation>Gibt Schlüssel</translation>
    </message>
    <message>
        <source>The name of a key that the player takes, once, by touching it.</source>
        <translation>Der Name eines Schlüssels, den der Spieler einmalig durch Berühren nimmt.</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Ausgang</translation>
    </message>
    <message>
        <source>Touching it finishes the level.</source>
        <translation>Wer ihn berührt, hat das Level geschafft.</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Sichtweite</translation>
    </message>
    <message>
        <source>How far it sees.</source>
        <translation>Wie weit er sieht.</translation>
    </message>
    <message>
        <source>Slides by</source>
        <translation>Verschiebung</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>Drehpunkt</translation>
    </message>
    <message>
        <source>Turns by</source>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Degrees anticlockwise about the pivot.</source>
        <translation>Grad gegen den Uhrzeigersinn um den Drehpunkt.</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>One way, at a steady rate.</source>
        <translation>Für eine Richtung, bei gleichmäßigem Tempo.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Bewegt sich</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>Wartezeit</translation>
    </message>
    <message>
        <source>Button</source>
        <translation>Knopf</translation>
    </message>
    <message>
        <source>A name of the game&apos;s own, such as left or fire. Movers may share one.</source>
        <translation>Ein eigener Name des Spiels, etwa left oder fire. Beweger können sich einen teilen.</translation>
    </message>
    <message>
        <source>Needs the key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Uses the key up</source>
        <translation>Verbraucht den Schlüssel</translation>
    </message>
    <message>
        <source>One such key is used up, and the mover then stays unlocked.</source>
        <translation>Ein solcher Schlüssel wird verbraucht, und der Beweger bleibt danach entriegelt.</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>Schwerkraft</translation>
    </message>
    <message>
        <source>Units a second squared, on balls and on a platformer. y runs down.</source>
        <translation>Einheiten pro Quadratsekunde, für Bälle und einen Plattformer. y zeigt nach unten.</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>Bremsung</translation>
    </message>
    <message>
        <source>The speed that a ball loses each second, down to rest, as on felt or grass.</source>
        <translation>Das Tempo, das ein Ball jede Sekunde verliert, bis er ruht, wie auf Filz oder Rasen.</translation>
    </message>
    <message>
        <source>Bodies collide</source>
        <translation>Körper stoßen zusammen</translation>
    </message>
    <message>
        <source>Balls meet each other, the player and enemies.</source>
        <translation>Bälle treffen aufeinander, auf den Spieler und auf Gegner.</translation>
    </message>
    <message>
        <source>Mover</source>
        <translation>Beweger</translation>
    </message>
    <message>
        <source>There are more movers than the limit of %1.</source>
        <translation>Es gibt mehr Beweger als die Obergrenze von %1.</translation>
    </message>
    <message>
        <source>There is no wall %1.</source>
        <translation>Es gibt keine Wand %1.</translation>
    </message>
    <message>
        <source>Wall %1 is in movers[%2] already, and can have only one mover.</source>
        <translation>Wand %1 gehört schon zu movers[%2] und kann nur einen Beweger haben.</translation>
    </message>
    <message>
        <source>There are more enemies than the limit of %1.</source>
        <translation>Es gibt mehr Gegner als die Obergrenze von %1.</translation>
    </message>
    <message>
        <source>At step %1 the player meets something at %2, and did not in the recording.</source>
        <translation>In Schritt %1 stößt der Spieler bei %2 auf etwas, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 ball %3 meets something at %2, and did not in the recording.</source>
        <translation>In Schritt %1 stößt Ball %3 bei %2 auf etwas, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>A shot is for ball %1, which the recording does not have.</source>
        <translation>Ein Stoß gilt Ball %1, den die Aufzeichnung nicht hat.</translation>
    </message>
    <message>
        <source>Zones and types are left out.</source>
        <translation>Zonen und Typen werden weggelassen.</translation>
    </message>
    <message>
        <source>Zones become areas. What they do is kept only as metadata.</source>
        <translation>Zonen werden zu Areas. Was sie bewirken, bleibt nur als Metadaten erhalten.</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on teleporters.</source>
        <translation>Ob der Spieler das Level verlassen kann, hängt von Teleportern ab.</translation>
    </message>
    <message>
        <source>The search for a way out of the level has passed its limit.</source>
        <translation>Die Suche nach einem Weg aus dem Level hat ihre Grenze überschritten.</translation>
    </message>
    <message>
        <source>A door, a one-way wall or a teleporter leads out of the level.</source>
        <translation>Eine Tür, eine einseitige Wand oder ein Teleporter führt aus dem Level hinaus.</translation>
    </message>
    <message>
        <source>Lock that can be walked round</source>
        <translation>Umgehbares Schloss</translation>
    </message>
    <message>
        <source>Softlock</source>
        <translation>Softlock</translation>
    </message>
    <message>
        <source>“%1” has the value “%3” for “%2”, which its type “%4” does not allow.</source>
        <translation>„%1“ hat für „%2“ den Wert „%3“, den der Typ „%4“ nicht erlaubt.</translation>
    </message>
    <message>
        <source>“%1” has the type “%2”, which the level does not define.</source>
        <translation>„%1“ hat den Typ „%2“, den das Level nicht definiert.</translation>
    </message>
    <message>
        <source>“%2” of “%1” refers to %3, which is not in the level.</source>
        <translation>„%2“ von „%1“ verweist auf %3, das nicht im Level ist.</translation>
    </message>
    <message>
        <source>Value against its type</source>
        <translation>Wert passt nicht zum Typ</translation>
    </message>
    <message>
        <source>Missing reference</source>
        <translation>Verweis ins Leere</translation>
    </message>
    <message>
        <source>The player cannot get to an exit.</source>
        <translation>Der Spieler kommt zu keinem Ausgang.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: in whatever order it goes, it runs out of keys or cannot get back.</source>
        <translation>Der Spieler kommt zu keinem Ausgang: In jeder Reihenfolge gehen ihm die Schlüssel aus, oder er kommt nicht zurück.</translation>
    </message>
    <message>
        <source>The level can be finished.</source>
        <translation>Das Level ist zu schaffen.</translation>
    </message>
    <message>
        <source>The level cannot be finished.</source>
        <translation>Das Level ist nicht zu schaffen.</translation>
    </message>
    <message>
        <source>The level has no player.</source>
        <translation>Das Level hat keinen Spieler.</translation>
    </message>
    <message>
        <source>The level has no exit.</source>
        <translation>Das Level hat keinen Ausgang.</translation>
    </message>
    <message>
        <source>The search for a way to the exit has passed its limit.</source>
        <translation>Die Suche nach einem Weg zum Ausgang hat ihre Grenze überschritten.</translation>
    </message>
    <message>
        <source>No walk leads to an exit, but in push-out mode the player is fast enough to jump a wall.</source>
        <translation>Kein Weg führt zu einem Ausgang, aber im Modus „Herausschieben“ ist der Spieler schnell genug, eine Wand zu überspringen.</translation>
    </message>
    <message>
        <source>Cannot be finished</source>
        <translation>Nicht lösbar</translation>
    </message>
    <message>
        <source>The list has more names than the limit of %1.</source>
        <translation>Die Liste hat mehr Namen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>There are more types than the limit of %1.</source>
        <translation>Es gibt mehr Typen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>A type has more fields than the limit of %1.</source>
        <translation>Ein Typ hat mehr Felder als die Grenze von %1.</translation>
    </message>
    <message>
        <source>“%1” has a property called “%2” already.</source>
        <translation>„%1“ hat schon eine Eigenschaft namens „%2“.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>Schlüssel</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Auswahl</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Verweis</translation>
    </message>
    <message>
        <source>Lets through</source>
        <translation>Lässt durch</translation>
    </message>
    <message>
        <source>Makes a fence or a window. Your game may have names of its own here.</source>
        <translation>Macht einen Zaun oder ein Fenster daraus. Ihr Spiel kann hier eigene Namen verwenden.</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>For a 3D view. It never changes a collision.</source>
        <translation>Für eine 3D-Ansicht. Sie ändert nie eine Kollision.</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Degrees anticlockwise from the right.</source>
        <translation>Grad gegen den Uhrzeigersinn, von rechts aus.</translation>
    </message>
    <message>
        <source>Teleports</source>
        <translation>Teleportiert</translation>
    </message>
    <message>
        <source>The player that enters is put at this point.</source>
        <translation>Der Spieler wird beim Betreten an diesen Punkt versetzt.</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Setzt an den Start</translation>
    </message>
    <message>
        <source>The player that enters is put at its start, and keeps its keys.</source>
        <translation>Der Spieler wird beim Betreten an seinen Start versetzt und behält seine Schlüssel.</translation>
    </message>
    <message>
        <source>It stays still until the player has this key.</source>
        <translation>Er steht still, bis der Spieler diesen Schlüssel hat.</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Units across. An enemy&apos;s radius is half of it.</source>
        <translation>Durchmesser in Einheiten. Der Radius eines Gegners ist die Hälfte davon.</translation>
    </message>
    <message>
        <source>Faces a direction</source>
        <translation>Hat eine Blickrichtung</translation>
    </message>
    <message>
        <source>Its markers get an arrow that can be turned.</source>
        <translation>Seine Marker bekommen einen drehbaren Pfeil.</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Wirkt als</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>Minimum</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>Maximum</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>With commas between them.</source>
        <translation>Durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>Zone</translation>
    </message>
    <message>
        <source>There are more zones than the limit of %1.</source>
        <translation>Es gibt mehr Zonen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The fields of all typed things would take more than the limit of %1 bytes.</source>
        <translation>Die Felder aller Dinge mit Typ bräuchten mehr als die Grenze von %1 Bytes.</translation>
    </message>
    <message>
        <source>The walls&apos; &quot;passes&quot; have more names of the game&apos;s own than the limit of %1.</source>
        <translation>Die &quot;passes&quot; der Wände haben mehr spieleigene Namen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of the choices.</source>
        <translation>„%1“ ist keine der Optionen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a reference of the form &quot;marker:12&quot;.</source>
        <translation>„%1“ ist kein Verweis der Form &quot;marker:12&quot;.</translation>
    </message>
    <message>
        <source>Each type, and each of its fields, needs a name.</source>
        <translation>Jeder Typ und jedes seiner Felder braucht einen Namen.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is repeated.</source>
        <translation>Der Name „%1“ kommt mehrfach vor.</translation>
    </message>
    <message>
        <source>The least value, %1, is above the most, %2.</source>
        <translation>Das Minimum, %1, liegt über dem Maximum, %2.</translation>
    </message>
    <message>
        <source>A choice needs something to choose from.</source>
        <translation>Eine Auswahl braucht mindestens eine Option.</translation>
    </message>
    <message>
        <source>A reference cannot have a default.</source>
        <translation>Ein Verweis kann keine Vorgabe haben.</translation>
    </message>
    <message>
        <source>The value must be yes or no.</source>
        <translation>Der Wert muss ja oder nein sein.</translation>
    </message>
    <message>
        <source>The value must be a text.</source>
        <translation>Der Wert muss ein Text sein.</translation>
    </message>
    <message>
        <source>The value must be a number.</source>
        <translation>Der Wert muss eine Zahl sein.</translation>
    </message>
    <message>
        <source>Groups and prefabs were written as the plain things that they hold.</source>
        <translation>Gruppen und Vorlagen wurden als die einzelnen Dinge geschrieben, die sie enthalten.</translation>
    </message>
    <message>
        <source>A picture shows the look of types, but not their fields.</source>
        <translation>Ein Bild zeigt das Aussehen von Typen, aber nicht ihre Felder.</translation>
    </message>
    <message>
        <source>At this scale the map would be longer than the limit of %1 pixels.</source>
        <translation>In diesem Maßstab überschritte die Karte die Grenze von %1 Pixeln.</translation>
    </message>
    <message>
        <source>Blocks only what comes from its front, on the left as it was drawn. Its arrows show the way through.</source>
        <translation>Hält nur auf, was von ihrer Vorderseite kommt, in Zeichenrichtung links. Ihre Pfeile zeigen den Weg hindurch.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>There are more groups than the limit of %1.</source>
        <translation>Es gibt mehr Gruppen als die Grenze von %1.</translation>
    </message>
    <message>
        <source>There is none with the id %1.</source>
        <translation>Es gibt nichts mit der ID %1.</translation>
    </message>
    <message>
        <source>The one with the id %1 is in a group already.</source>
        <translation>Das Ding mit der ID %1 ist schon in einer Gruppe.</translation>
    </message>
    <message>
        <source>The two axes are in line.</source>
        <translation>Die beiden Achsen liegen auf einer Linie.</translation>
    </message>
    <message>
        <source>The prefab “%1” cannot be inside itself.</source>
        <translation>Die Vorlage „%1“ kann nicht in sich selbst liegen.</translation>
    </message>
    <message>
        <source>A group cannot be inside itself.</source>
        <translation>Eine Gruppe kann nicht in sich selbst liegen.</translation>
    </message>
    <message>
        <source>Groups and prefabs are nested deeper than the limit of %1.</source>
        <translation>Gruppen und Vorlagen sind tiefer verschachtelt als die Grenze von %1.</translation>
    </message>
    <message>
        <source>glTF model</source>
        <translation>glTF-Modell</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a point such as 64,32.</source>
        <translation>&quot;%1&quot; ist kein Punkt wie 64,32.</translation>
    </message>
    <message>
        <source>The model would be past the limit of 1 GiB.</source>
        <translation>Das Modell wäre größer als die Grenze von 1 GiB.</translation>
    </message>
    <message>
        <source>Blocked patrol</source>
        <translation>Versperrte Patrouille</translation>
    </message>
    <message>
        <source>Surface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>For a 3D view: a colour such as #a0522d, or an image file.</source>
        <translation>Für eine 3D-Ansicht: eine Farbe wie #a0522d oder eine Bilddatei.</translation>
    </message>
    <message>
        <source>It stands or patrols until it sees the player, and then gives chase.</source>
        <translation>Er steht oder patrouilliert, bis er den Spieler sieht, und verfolgt ihn dann.</translation>
    </message>
    <message>
        <source>Patrol</source>
        <translation>Patrouille</translation>
    </message>
    <message>
        <source>Until it gives chase it walks to each point, back to its start, and again.</source>
        <translation>Bis zur Verfolgung geht er zu jedem Punkt, zurück zum Start und wieder von vorn.</translation>
    </message>
    <message>
        <source>A model does not carry the cell size, groups, types or the editor&apos;s notes.</source>
        <translation>Ein Modell enthält weder die Zellgröße noch Gruppen, Typen oder die Notizen des Editors.</translation>
    </message>
    <message>
        <source>Sidedef %1 is missing, or names a sector that is.</source>
        <translation>Sidedef %1 fehlt oder nennt einen Sektor, der fehlt.</translation>
    </message>
    <message>
        <source>No walls were found. The file has only an image.</source>
        <translation>Es wurden keine Wände gefunden. Die Datei enthält nur ein Bild.</translation>
    </message>
    <message>
        <source>No walls were found. The file has: %1.</source>
        <translation>Es wurden keine Wände gefunden. Die Datei enthält: %1.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Ignored</source>
        <translation>Ignoriert</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>Tür</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>Entity</source>
        <translation>Entität</translation>
    </message>
    <message>
        <source>Property</source>
        <translation>Eigenschaft</translation>
    </message>
    <message>
        <source>Tile tag</source>
        <translation>Kachel-Tag</translation>
    </message>
    <message>
        <source>IntGrid value</source>
        <translation>IntGrid-Wert</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is none of these: %2.</source>
        <translation>&quot;%1&quot; ist nichts davon: %2.</translation>
    </message>
    <message>
        <source>This is not a file of import choices.</source>
        <translation>Dies ist keine Datei mit einer Importzuordnung.</translation>
    </message>
    <message>
        <source>The file has more layers, classes and properties than the limit of %1.</source>
        <translation>Die Datei hat mehr Ebenen, Klassen und Eigenschaften als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The attribute &quot;%1&quot; cannot be read from character %2 on: &quot;%3&quot;.</source>
        <translation>Das Attribut &quot;%1&quot; ist ab Zeichen %2 nicht lesbar: &quot;%3&quot;.</translation>
    </message>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation>Dies ist keine SVG-Zeichnung.</translation>
    </message>
    <message>
        <source>Curves became smooth walls, within %1 units.</source>
        <translation>Kurven wurden zu glatten Wänden, auf %1 Einheiten genau.</translation>
    </message>
    <message>
        <source>The drawing repeats more elements than the limit of %1.</source>
        <translation>Die Zeichnung wiederholt mehr Elemente als die Grenze von %1.</translation>
    </message>
    <message>
        <source>Copies skipped because their original is not in this file: %1.</source>
        <translation>Übersprungene Kopien, deren Original nicht in dieser Datei ist: %1.</translation>
    </message>
    <message>
        <source>Texts and images skipped: %1.</source>
        <translation>Übersprungene Texte und Bilder: %1.</translation>
    </message>
    <message>
        <source>This is not a Universal VTT map.</source>
        <translation>Dies ist keine Universal-VTT-Karte.</translation>
    </message>
    <message>
        <source>Lights skipped: %1.</source>
        <translation>Übersprungene Lichter: %1.</translation>
    </message>
    <message>
        <source>The map&apos;s image cannot be read.</source>
        <translation>Das Bild der Karte ist nicht lesbar.</translation>
    </message>
    <message>
        <source>To keep the image within %1 pixels, a square has only %2.</source>
        <translation>Damit das Bild höchstens %1 Pixel misst, hat ein Feld nur %2.</translation>
    </message>
    <message>
        <source>The reference image cannot be read, so the map shows the floors and walls.</source>
        <translation>Das Referenzbild ist nicht lesbar, deshalb zeigt die Karte Böden und Wände.</translation>
    </message>
    <message>
        <source>Universal VTT map</source>
        <translation>Universal-VTT-Karte</translation>
    </message>
    <message>
        <source>No way leads to an exit here, but the level is marked as lacking some of its game&apos;s ways.</source>
        <translation>Hier führt kein Weg zu einem Ausgang, aber das Level ist als eines markiert, dem Wege seines Spiels fehlen.</translation>
    </message>
    <message>
        <source>This Carom was built without WebAssembly, which a web page needs. To add it, run &quot;./dev web&quot; in Carom&apos;s source folder.</source>
        <translation>Dieses Carom wurde ohne WebAssembly gebaut, das eine Webseite braucht. Führen Sie „./dev web“ in Caroms Quellordner aus, um es hinzuzufügen.</translation>
    </message>
    <message>
        <source>The level has more walls than a web page&apos;s limit of %1.</source>
        <translation>Das Level hat mehr Wände als die %1, die eine Webseite fasst.</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Webseite</translation>
    </message>
    <message>
        <source>Press a key, click or touch to play.</source>
        <translation>Zum Spielen eine Taste drücken, klicken oder tippen.</translation>
    </message>
    <message>
        <source>Move with the arrows or WASD, or drag a finger.</source>
        <translation>Bewegen mit den Pfeiltasten, WASD oder durch Ziehen mit dem Finger.</translation>
    </message>
    <message>
        <source>Run with left and right, or drag a finger.</source>
        <translation>Laufen mit Links und Rechts oder durch Ziehen mit dem Finger.</translation>
    </message>
    <message>
        <source>Walk with WASD, and turn with the arrows. Or drag: on the left to walk, on the right to turn.</source>
        <translation>Gehen mit WASD, drehen mit den Pfeiltasten. Oder ziehen: links zum Gehen, rechts zum Drehen.</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>Ich-Perspektive</translation>
    </message>
    <message>
        <source>From above</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Neu starten</translation>
    </message>
    <message>
        <source>Save the recording</source>
        <translation>Aufzeichnung speichern</translation>
    </message>
    <message>
        <source>Finished in %1</source>
        <translation>Geschafft in %1</translation>
    </message>
    <message>
        <source>Caught by %1</source>
        <translation>Gefangen von %1</translation>
    </message>
    <message>
        <source>Shots: %1</source>
        <translation>Schläge: %1</translation>
    </message>
    <message>
        <source>The level has no player and no ball, so the page has nothing to play.</source>
        <translation>Das Level hat weder Spieler noch Ball, daher gibt es auf der Seite nichts zu spielen.</translation>
    </message>
    <message>
        <source>Hidden layers are not drawn in the page, but their walls still block.</source>
        <translation>Ausgeblendete Ebenen werden auf der Seite nicht gezeichnet, ihre Wände blockieren aber weiterhin.</translation>
    </message>
    <message>
        <source>jump</source>
        <translation>springen</translation>
    </message>
    <message>
        <source>down</source>
        <translation>runter</translation>
    </message>
    <message>
        <source>left</source>
        <translation>links</translation>
    </message>
    <message>
        <source>right</source>
        <translation>rechts</translation>
    </message>
    <message>
        <source>action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Keys that doors need, and that are not in this map: %1.</source>
        <translation>Schlüssel, die Türen brauchen und die in dieser Karte fehlen: %1.</translation>
    </message>
    <message>
        <source>Scenery and unknown things skipped: %1.</source>
        <translation>Übersprungene Dekoration und unbekannte Dinge: %1.</translation>
    </message>
    <message>
        <source>The map fits several games, whose keys and monsters differ. Choose one, in carom-cli with --game: %1.</source>
        <translation>Die Karte passt zu mehreren Spielen, deren Schlüssel und Monster sich unterscheiden. Wählen Sie eines, in carom-cli mit --game: %1.</translation>
    </message>
    <message>
        <source>The map fits several games, and was read as the first of them: %1.</source>
        <translation>Die Karte passt zu mehreren Spielen und wurde als das erste davon gelesen: %1.</translation>
    </message>
    <message>
        <source>Doors that stay locked, since no key here is known to be theirs: %1.</source>
        <translation>Türen, die verschlossen bleiben, weil hier kein Schlüssel erkennbar zu ihnen gehört: %1.</translation>
    </message>
    <message>
        <source>Solid cells</source>
        <translation>Massive Zellen</translation>
    </message>
    <message>
        <source>collision shapes</source>
        <translation>Kollisionsformen</translation>
    </message>
    <message>
        <source>no fill or stroke</source>
        <translation>ohne Füllung und Kontur</translation>
    </message>
    <message>
        <source>fills the page</source>
        <translation>füllt die Seite</translation>
    </message>
    <message>
        <source>The map has more separate runs of solid tiles than the limit of %1.</source>
        <translation>Die Zahl der getrennten Reihen massiver Kacheln übersteigt die Grenze von %1.</translation>
    </message>
    <message>
        <source>Walls dropped because they lie beyond the map&apos;s edge: %1.</source>
        <translation>Wände, die entfallen, weil sie jenseits des Kartenrands liegen: %1.</translation>
    </message>
    <message>
        <source>More style rules are for one tag, class or id than the limit of %1.</source>
        <translation>Die Zahl der Stilregeln für ein Tag, eine Klasse oder eine ID übersteigt die Grenze von %1.</translation>
    </message>
    <message>
        <source>The file&apos;s compressed data is damaged or cut off.</source>
        <translation>Die komprimierten Daten der Datei sind beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>Compressed SVG drawing</source>
        <translation>Komprimierte SVG-Zeichnung</translation>
    </message>
    <message>
        <source>The map&apos;s image of %1 × %2 pixels is past the limit of 1 GiB, and was left out.</source>
        <translation>Das Bild der Karte übersteigt mit %1 × %2 Pixeln die Grenze von 1 GiB und wurde weggelassen.</translation>
    </message>
    <message>
        <source>A tabletop map has only the walls, windows and doors, and an image. A square is %1 units.</source>
        <translation>Eine Tabletop-Karte enthält nur die Wände, Fenster und Türen und ein Bild. Ein Feld misst %1 Einheiten.</translation>
    </message>
    <message>
        <source>It does not carry the ids of walls, or these settings: %1.</source>
        <translation>Die IDs der Wände und diese Einstellungen enthält sie nicht: %1.</translation>
    </message>
    <message>
        <source>If the level does not start, open this page in a browser from 2023 or later, and allow JavaScript.</source>
        <translation>Falls das Level nicht startet, diese Seite in einem Browser ab 2023 öffnen und JavaScript erlauben.</translation>
    </message>
    <message>
        <source>Jump. Hold it to jump higher.</source>
        <translation>Springen. Gedrückt halten, um höher zu springen.</translation>
    </message>
    <message>
        <source>Drop through a dashed floor.</source>
        <translation>Durch einen gestrichelten Boden fallen.</translation>
    </message>
    <message>
        <source>Paused. Press a key, click or touch to play on.</source>
        <translation>Pausiert. Zum Weiterspielen eine Taste drücken, klicken oder tippen.</translation>
    </message>
    <message>
        <source>Drag from a resting ball the way that it should go. Drag back, or press Esc, to cancel.</source>
        <translation>Von einem ruhenden Ball in die Schussrichtung ziehen. Zum Abbrechen zurückziehen oder Esc drücken.</translation>
    </message>
    <message>
        <source>P pauses, and R starts again.</source>
        <translation>P pausiert, R startet neu.</translation>
    </message>
    <message>
        <source>Reach the exit.</source>
        <translation>Den Ausgang erreichen.</translation>
    </message>
    <message>
        <source>Get a ball to the exit.</source>
        <translation>Einen Ball zum Ausgang bringen.</translation>
    </message>
    <message>
        <source>This level has no exit. Play as you like.</source>
        <translation>Dieses Level hat keinen Ausgang. Einfach frei spielen.</translation>
    </message>
    <message>
        <source>Keys and switches open the doors of their colour.</source>
        <translation>Schlüssel und Schalter öffnen die Türen ihrer Farbe.</translation>
    </message>
    <message>
        <source>Do not get caught.</source>
        <translation>Nicht fangen lassen.</translation>
    </message>
    <message>
        <source>The enemy %1 cannot walk on to this point of its patrol while a door is shut.</source>
        <translation>Der Gegner %1 kommt nicht zu diesem Punkt seiner Patrouille, solange eine Tür geschlossen ist.</translation>
    </message>
    <message>
        <source>The enemy %1 does not fit at this point of its patrol.</source>
        <translation>Der Gegner %1 hat an diesem Punkt seiner Patrouille keinen Platz.</translation>
    </message>
    <message>
        <source>The enemy %1 has no way to this point of its patrol.</source>
        <translation>Der Gegner %1 hat keinen Weg zu diesem Punkt seiner Patrouille.</translation>
    </message>
    <message>
        <source>The player can get to both sides of %2 without the key “%1”.</source>
        <translation>Der Spieler kann %2 ohne den Schlüssel „%1“ von beiden Seiten erreichen.</translation>
    </message>
    <message>
        <source>%1 The player got to a place %2.</source>
        <translation>%1 Der Spieler kam bis zu einer Stelle %2.</translation>
    </message>
    <message>
        <source>Softlocks were not looked for, since the level is marked as lacking some of its game&apos;s ways.</source>
        <translation>Nach Softlocks wurde nicht gesucht, da das Level als eines markiert ist, dem Wege seines Spiels fehlen.</translation>
    </message>
    <message>
        <source>In push-out mode the player is fast enough to get through a wall or a narrow gap. The verdicts hold only for one that slides.</source>
        <translation>Im Modus „Herausschieben“ ist der Spieler schnell genug, durch eine Wand oder eine enge Lücke zu kommen. Die Ergebnisse gelten nur für einen, der gleitet.</translation>
    </message>
    <message>
        <source>Whether the player can get stuck depends on a race with a mover.</source>
        <translation>Ob der Spieler stecken bleiben kann, hängt von einem Wettlauf mit einem Beweger ab.</translation>
    </message>
    <message>
        <source>The search for softlocks has passed its limit, so there may be more than are listed.</source>
        <translation>Die Suche nach Softlocks hat ihre Grenze überschritten. Es kann mehr geben, als aufgeführt sind.</translation>
    </message>
    <message>
        <source>There seems to be a way to the exit, but the playtest did not get past %1.</source>
        <translation>Es scheint einen Weg zum Ausgang zu geben, aber das Testspiel konnte %1 nicht passieren.</translation>
    </message>
    <message>
        <source>There seems to be a way to the exit, but the playtest did not get there.</source>
        <translation>Es scheint einen Weg zum Ausgang zu geben, aber das Testspiel kam nicht dorthin.</translation>
    </message>
    <message>
        <source>Not proved</source>
        <translation>Nicht bewiesen</translation>
    </message>
    <message>
        <source>the one-way wall %1</source>
        <translation>die einseitige Wand %1</translation>
    </message>
    <message>
        <source>the key “%1”</source>
        <translation>den Schlüssel „%1“</translation>
    </message>
    <message>
        <source>Go through %2.</source>
        <translation>Durch %2 gehen.</translation>
    </message>
    <message>
        <source>the player can go through %2, and then cannot finish.</source>
        <translation>Der Spieler kann durch %2 gehen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>the player can go through %2 without the key “%1”, and then cannot finish.</source>
        <translation>Der Spieler kann ohne den Schlüssel „%1“ durch %2 gehen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>Spend the key “%1” on %2.</source>
        <translation>Den Schlüssel „%1“ für %2 verbrauchen.</translation>
    </message>
    <message>
        <source>the player can spend the key “%1” on %2, and then cannot finish.</source>
        <translation>Der Spieler kann den Schlüssel „%1“ für %2 verbrauchen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>Step into %2.</source>
        <translation>In %2 gehen.</translation>
    </message>
    <message>
        <source>the player can step into %2, and then cannot finish.</source>
        <translation>Der Spieler kann %2 betreten und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>the player can step into %2 without the key “%1”, and then cannot finish.</source>
        <translation>Der Spieler kann %2 ohne den Schlüssel „%1“ betreten und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>Take %2.</source>
        <translation>Dann %2 nehmen.</translation>
    </message>
    <message>
        <source>the player can take %2, and then cannot finish.</source>
        <translation>Der Spieler kann %2 nehmen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>Softlock: %1</source>
        <translation>Softlock: %1</translation>
    </message>
    <message>
        <source>There may be a softlock, which the playtest did not confirm: %1</source>
        <translation>Es kann einen Softlock geben, den das Testspiel nicht bestätigt hat: %1</translation>
    </message>
    <message>
        <source>The enemy %1 starts inside walls, with no room to get free.</source>
        <translation>Der Gegner %1 startet in Wänden und hat keinen Platz, um freizukommen.</translation>
    </message>
    <message>
        <source>The enemy %1 starts inside a wall.</source>
        <translation>Der Gegner %1 startet in einer Wand.</translation>
    </message>
    <message>
        <source>Nothing gives the key “%1”, which %2 needs.</source>
        <translation>Den Schlüssel „%1“, den %2 braucht, gibt es nirgends.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: it cannot bring the key “%1” to %2.</source>
        <translation>Der Spieler kommt zu keinem Ausgang: Er kann den Schlüssel „%1“ nicht an %2 bringen.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: nothing gives the key “%1”, which %2 needs.</source>
        <translation>Der Spieler kommt zu keinem Ausgang: Den Schlüssel „%1“, den %2 braucht, gibt es nirgends.</translation>
    </message>
    <message>
        <source>The player cannot get to the key “%1”.</source>
        <translation>Der Spieler kommt nicht an den Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>The key “%1” can only be reached through %3, which needs it.</source>
        <translation>Der Schlüssel „%1“ ist nur durch %3 zu erreichen, und dafür wird er selbst gebraucht.</translation>
    </message>
    <message>
        <source>The key “%1” can only be reached through %3, whose key “%2” cannot be had without it.</source>
        <translation>Der Schlüssel „%1“ ist nur durch %3 zu erreichen, und den Schlüssel „%2“ dafür gibt es nicht ohne ihn.</translation>
    </message>
    <message>
        <source>Unreachable key</source>
        <translation>Unerreichbarer Schlüssel</translation>
    </message>
    <message>
        <source>The player cannot reach this exit.</source>
        <translation>Der Spieler kann diesen Ausgang nicht erreichen.</translation>
    </message>
    <message>
        <source>near the start</source>
        <translation>nahe dem Start</translation>
    </message>
    <message>
        <source>near “%1”</source>
        <translation>nahe „%1“</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>near the key “%1”</source>
        <translation>nahe dem Schlüssel „%1“</translation>
    </message>
    <message>
        <source>near the exit</source>
        <translation>nahe dem Ausgang</translation>
    </message>
    <message>
        <source>at %1, %2</source>
        <translation>bei %1; %2</translation>
    </message>
    <message>
        <source>%1 This is %2.</source>
        <translation>%1 Das ist %2.</translation>
    </message>
    <message>
        <source>the door %1</source>
        <translation>die Tür %1</translation>
    </message>
    <message>
        <source>the mover %1</source>
        <translation>die bewegte Wand %1</translation>
    </message>
    <message>
        <source>the teleporter %1</source>
        <translation>den Teleporter %1</translation>
    </message>
    <message>
        <source>the restart zone %1</source>
        <translation>die Neustartzone %1</translation>
    </message>
    <message>
        <source>Touch radius</source>
        <translation>Berührungsradius</translation>
    </message>
    <message>
        <source>It is touched within this, and never through a wall. Left empty, it is half its type&apos;s size.</source>
        <translation>In diesem Umkreis wird es berührt, aber nie durch eine Wand. Ohne Angabe gilt die halbe Größe seines Typs.</translation>
    </message>
    <message>
        <source>Unknown key &quot;%1&quot;: it is mistyped, or else from a newer Carom. The keys here are: %2.</source>
        <translation>Unbekannter Schlüssel „%1“: Er ist vertippt oder stammt aus einem neueren Carom. Hier sind erlaubt: %2.</translation>
    </message>
    <message>
        <source>At step %1 the player takes the key “%2”, and did not in the recording.</source>
        <translation>In Schritt %1 nimmt der Spieler den Schlüssel „%2“, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the player does not take the key “%2”, as it did in the recording.</source>
        <translation>In Schritt %1 nimmt der Spieler den Schlüssel „%2“ nicht, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the door at [%3, %4] opens, and did not in the recording.</source>
        <translation>In Schritt %1 öffnet sich die Tür bei [%3, %4], anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the door at [%3, %4] does not open, as it did in the recording.</source>
        <translation>In Schritt %1 öffnet sich die Tür bei [%3, %4] nicht, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the player is teleported or restarts, and did not in the recording.</source>
        <translation>In Schritt %1 wird der Spieler teleportiert oder beginnt neu, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the player is not teleported or restarted, as it was in the recording.</source>
        <translation>In Schritt %1 wird der Spieler weder teleportiert noch beginnt er neu, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 an enemy catches the player, and did not in the recording.</source>
        <translation>In Schritt %1 fängt ein Gegner den Spieler, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 no enemy catches the player, as one did in the recording.</source>
        <translation>In Schritt %1 fängt kein Gegner den Spieler, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the level is finished, and was not in the recording.</source>
        <translation>In Schritt %1 wird das Level geschafft, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the level is not finished, as it was in the recording.</source>
        <translation>In Schritt %1 wird das Level nicht geschafft, anders als in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>This milestone is out of order, or after the last step of the inputs.</source>
        <translation>Dieser Meilenstein steht nicht in der Reihenfolge oder liegt nach dem letzten Schritt der Eingaben.</translation>
    </message>
    <message>
        <source>dash</source>
        <translation>Dash</translation>
    </message>
    <message>
        <source>Rules are left out.</source>
        <translation>Regeln werden weggelassen.</translation>
    </message>
    <message>
        <source>Locks that open more easily than in the game, since they are on no plain door or their keys may come from another map: %1.</source>
        <translation>Schlösser, die sich leichter öffnen als im Spiel, weil sie an keiner einfachen Tür sitzen oder ihre Schlüssel aus einer anderen Karte stammen können: %1.</translation>
    </message>
    <message>
        <source>Some rules or riders name things that are gone. Those rules have no target now, and those riders stand still.</source>
        <translation>Einige Regeln oder mitfahrende Dinge nennen Dinge, die es nicht mehr gibt. Diese Regeln haben nun kein Ziel, und diese Dinge stehen still.</translation>
    </message>
    <message>
        <source>Things keep the name of their type, its rules and their values, but the types themselves are left out.</source>
        <translation>Dinge behalten den Namen ihres Typs, dessen Regeln und ihre Werte, die Typen selbst werden aber weggelassen.</translation>
    </message>
    <message>
        <source>Rules are kept only as metadata, in the JSON of a level file.</source>
        <translation>Regeln bleiben nur als Metadaten erhalten, im JSON einer Leveldatei.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Par</source>
        <translation>Par</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; needs a line for the level, and one for each type.</source>
        <translation>Die Eigenschaft „%1“ braucht eine Zeile für das Level und eine für jeden Typ.</translation>
    </message>
    <message>
        <source>Walls that start hidden are left out: %1.</source>
        <translation>Weggelassene Wände, die anfangs verborgen sind: %1.</translation>
    </message>
    <message>
        <source>Find out how this level is won.</source>
        <translation>Herausfinden, wie dieses Level gewonnen wird.</translation>
    </message>
    <message>
        <source>To win, get: %1.</source>
        <translation>Zum Sieg nötig: %1.</translation>
    </message>
    <message>
        <source>It needs: %1.</source>
        <translation>Dafür nötig: %1.</translation>
    </message>
    <message>
        <source>Keep clear of what hurts.</source>
        <translation>Abstand zu allem halten, was verletzt.</translation>
    </message>
    <message>
        <source>Touch a checkpoint, and you restart there.</source>
        <translation>Einen Kontrollpunkt berühren, um dort neu zu starten.</translation>
    </message>
    <message>
        <source>It works in the air too.</source>
        <translation>Das geht auch in der Luft.</translation>
    </message>
    <message>
        <source>It works from a wall too.</source>
        <translation>Das geht auch von einer Wand aus.</translation>
    </message>
    <message>
        <source>Climb down, or drop through a dashed floor.</source>
        <translation>Hinunterklettern oder durch einen gestrichelten Boden fallen.</translation>
    </message>
    <message>
        <source>Dash, once between landings.</source>
        <translation>Dash, einmal zwischen zwei Landungen.</translation>
    </message>
    <message>
        <source>Dash, once you have &quot;%1&quot;.</source>
        <translation>Dash, sobald „%1“ gefunden ist.</translation>
    </message>
    <message>
        <source>climb</source>
        <translation>klettern</translation>
    </message>
    <message>
        <source>Climb up a ladder.</source>
        <translation>Eine Leiter hinaufklettern.</translation>
    </message>
    <message>
        <source>Game over after %1</source>
        <translation>Verloren nach %1</translation>
    </message>
    <message>
        <source>You died.</source>
        <translation>Gestorben.</translation>
    </message>
    <message>
        <source>Checkpoint reached.</source>
        <translation>Kontrollpunkt erreicht.</translation>
    </message>
    <message>
        <source>Rules set each other off without end, and were stopped.</source>
        <translation>Regeln lösten einander endlos aus und wurden angehalten.</translation>
    </message>
    <message>
        <source>Health: %1</source>
        <translation>Leben: %1</translation>
    </message>
    <message>
        <source>Deaths: %1</source>
        <translation>Tode: %1</translation>
    </message>
    <message>
        <source>Shots: %1, par %2</source>
        <translation>Schläge: %1, Par %2</translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation>Kachelgröße</translation>
    </message>
    <message>
        <source>In units. The snap grid starts at this size, and lengths are also shown in tiles.</source>
        <translation>In Einheiten. Das Raster beginnt mit dieser Weite, und Längen werden auch in Kacheln gezeigt.</translation>
    </message>
    <message>
        <source>The solution gets past %2 with %1 s to spare.</source>
        <translation>Die Lösung passiert %2 mit %1 s Reserve.</translation>
    </message>
    <message>
        <source>Rule %1 of %2 has no target: it was deleted, or is not chosen yet.</source>
        <translation>Regel %1 für %2 hat kein Ziel: Es wurde gelöscht oder ist noch nicht gewählt.</translation>
    </message>
    <message>
        <source>Rule %1 of %2 wakes something that is no enemy.</source>
        <translation>Regel %1 für %2 weckt etwas, das kein Gegner ist.</translation>
    </message>
    <message>
        <source>Rule %1 of %2 opens or closes a mover that has no far end to go to.</source>
        <translation>Regel %1 für %2 öffnet oder schließt einen Beweger, der keine Endlage hat.</translation>
    </message>
    <message>
        <source>Rule %1 of %2 is one of some rules that set each other off without end.</source>
        <translation>Regel %1 für %2 gehört zu Regeln, die einander endlos auslösen.</translation>
    </message>
    <message>
        <source>Broken rule</source>
        <translation>Defekte Regel</translation>
    </message>
    <message>
        <source>Whether the player can get stuck depends on rules that balls or enemies set off.</source>
        <translation>Ob der Spieler feststecken kann, hängt von Regeln ab, die Bälle oder Gegner auslösen.</translation>
    </message>
    <message>
        <source>Whether the level can be finished depends on rules that balls or enemies set off.</source>
        <translation>Ob das Level zu schaffen ist, hängt von Regeln ab, die Bälle oder Gegner auslösen.</translation>
    </message>
    <message>
        <source>Touch %2.</source>
        <translation>%2 berühren.</translation>
    </message>
    <message>
        <source>the player can touch %2, and then cannot finish.</source>
        <translation>Der Spieler kann %2 berühren und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>the player can touch %2 without the key “%1”, and then cannot finish.</source>
        <translation>Der Spieler kann %2 ohne den Schlüssel „%1“ berühren und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>Die at %2.</source>
        <translation>Durch %2 sterben.</translation>
    </message>
    <message>
        <source>the player can die at %2, and then cannot finish.</source>
        <translation>Der Spieler kann durch %2 sterben und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>Leave %2.</source>
        <translation>%2 verlassen.</translation>
    </message>
    <message>
        <source>the player can leave %2, and then cannot finish.</source>
        <translation>Der Spieler kann %2 verlassen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>Wait until the time of %2 is up.</source>
        <translation>Warten, bis die Zeit für %2 um ist.</translation>
    </message>
    <message>
        <source>the player can let the time of %2 run out, and then cannot finish.</source>
        <translation>Der Spieler kann die Zeit für %2 verstreichen lassen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %4 wants %2 of “%1”, and it can have %3 at most.</source>
        <translation>Der Spieler kommt zu keinem Ausgang: Für %4 braucht er %2-mal „%1“, kann aber höchstens %3 haben.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %2 shuts at least %1 s before it can be there.</source>
        <translation>Der Spieler kommt zu keinem Ausgang: Er erreicht %2 mindestens %1 s zu spät.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: in whatever order it goes, the rules leave it no way.</source>
        <translation>Der Spieler kommt zu keinem Ausgang: In keiner Reihenfolge lassen ihm die Regeln einen Weg.</translation>
    </message>
    <message>
        <source>The player cannot reach this marker.</source>
        <translation>Der Spieler kann diesen Marker nicht erreichen.</translation>
    </message>
    <message>
        <source>the level</source>
        <translation>das Level</translation>
    </message>
    <message>
        <source>the marker %1</source>
        <translation>den Marker %1</translation>
    </message>
    <message>
        <source>the zone %1</source>
        <translation>die Zone %1</translation>
    </message>
    <message>
        <source>A corner radius of %1 is too large for the box, which has room for %2.</source>
        <translation>Ein Eckradius von %1 ist zu groß für den Kasten, der Platz für %2 hat.</translation>
    </message>
    <message>
        <source>There are more rules than the limit of %1.</source>
        <translation>Es gibt mehr Regeln als die Grenze von %1.</translation>
    </message>
    <message>
        <source>%1 is not a whole number.</source>
        <translation>%1 ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>When a rule says</source>
        <translation>Auf eine Regel hin</translation>
    </message>
    <message>
        <source>Starts hidden</source>
        <translation>Anfangs verborgen</translation>
    </message>
    <message>
        <source>Until a rule shows it, it neither blocks nor is touched.</source>
        <translation>Bis eine Regel es zeigt, hält es nichts auf und wird nicht berührt.</translation>
    </message>
    <message>
        <source>Rides on</source>
        <translation>Fährt mit</translation>
    </message>
    <message>
        <source>The mover that carries it along.</source>
        <translation>Der Beweger, der es mitnimmt.</translation>
    </message>
    <message>
        <source>Cue ball</source>
        <translation>Spielball</translation>
    </message>
    <message>
        <source>The one that is struck. Rules can tell it from the object balls.</source>
        <translation>Der Ball, der gestoßen wird. Regeln unterscheiden ihn von den Objektbällen.</translation>
    </message>
    <message>
        <source>Walks</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>It falls, and walks to and fro between ledges and walls. It gives no chase.</source>
        <translation>Er fällt und läuft zwischen Kanten und Wänden hin und her. Er verfolgt niemanden.</translation>
    </message>
    <message>
        <source>Ladder</source>
        <translation>Leiter</translation>
    </message>
    <message>
        <source>A platformer climbs up and down in it, and holds on.</source>
        <translation>Ein Plattformer klettert darin auf und ab und hält sich fest.</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>Kraft</translation>
    </message>
    <message>
        <source>Units a second squared, added to gravity for a ball or a platformer in it.</source>
        <translation>Einheiten je Sekunde zum Quadrat. Sie kommen für einen Ball oder eine Spielfigur darin zur Schwerkraft hinzu.</translation>
    </message>
    <message>
        <source>The further speed that a ball in it loses each second, as in sand.</source>
        <translation>Die Geschwindigkeit, die ein Ball darin je Sekunde zusätzlich verliert, etwa im Sand.</translation>
    </message>
    <message>
        <source>Stops</source>
        <translation>Halte</translation>
    </message>
    <message>
        <source>The places that it goes through on the way to its far end.</source>
        <translation>Die Stellen, die er auf dem Weg zur Endlage durchfährt.</translation>
    </message>
    <message>
        <source>Seconds at each end and each stop, or before a door closes. A door&apos;s default is 3.</source>
        <translation>Sekunden an jedem Ende und jedem Halt oder bevor eine Tür schließt. Bei einer Tür ist 3 die Vorgabe.</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Kasten</translation>
    </message>
    <message>
        <source>Its width and height. It takes the place of the circle.</source>
        <translation>Seine Breite und Höhe. Er ersetzt den Kreis.</translation>
    </message>
    <message>
        <source>Corner radius</source>
        <translation>Eckradius</translation>
    </message>
    <message>
        <source>At half its width, the box is a capsule.</source>
        <translation>Bei der halben Breite ist der Kasten eine Kapsel.</translation>
    </message>
    <message>
        <source>Acceleration</source>
        <translation>Beschleunigung</translation>
    </message>
    <message>
        <source>Units a second squared. Left empty, it runs at full speed at once.</source>
        <translation>Einheiten pro Quadratsekunde. Ohne Wert läuft er sofort mit vollem Tempo.</translation>
    </message>
    <message>
        <source>Braking</source>
        <translation>Bremsen</translation>
    </message>
    <message>
        <source>Units a second squared. Left empty, it is the acceleration.</source>
        <translation>Einheiten pro Quadratsekunde. Ohne Wert gilt die Beschleunigung.</translation>
    </message>
    <message>
        <source>Air control</source>
        <translation>Luftsteuerung</translation>
    </message>
    <message>
        <source>Fastest fall</source>
        <translation>Schnellster Fall</translation>
    </message>
    <message>
        <source>Fall gravity</source>
        <translation>Schwerkraft im Fall</translation>
    </message>
    <message>
        <source>A factor on gravity while it falls.</source>
        <translation>Ein Faktor für die Schwerkraft, solange er fällt.</translation>
    </message>
    <message>
        <source>Late press</source>
        <translation>Später Druck</translation>
    </message>
    <message>
        <source>Seconds after leaving a floor in which it can still jump.</source>
        <translation>So viele Sekunden nach dem Verlassen eines Bodens kann er noch springen.</translation>
    </message>
    <message>
        <source>Early press</source>
        <translation>Früher Druck</translation>
    </message>
    <message>
        <source>Seconds before landing in which a press of jump counts.</source>
        <translation>So viele Sekunden vor der Landung zählt ein Druck auf jump.</translation>
    </message>
    <message>
        <source>Released jump</source>
        <translation>Losgelassener Sprung</translation>
    </message>
    <message>
        <source>The share of its upward speed that a jump keeps when the button is let go.</source>
        <translation>Der Anteil seines Tempos nach oben, den ein Sprung behält, wenn der Knopf losgelassen wird.</translation>
    </message>
    <message>
        <source>Air jumps</source>
        <translation>Luftsprünge</translation>
    </message>
    <message>
        <source>Further jumps before it must land.</source>
        <translation>Weitere Sprünge, bevor er landen muss.</translation>
    </message>
    <message>
        <source>Wall slide</source>
        <translation>Wandrutschen</translation>
    </message>
    <message>
        <source>Its fastest fall while it presses on a wall, in units a second.</source>
        <translation>Sein schnellster Fall, solange er gegen eine Wand drückt, in Einheiten pro Sekunde.</translation>
    </message>
    <message>
        <source>Wall jump</source>
        <translation>Wandsprung</translation>
    </message>
    <message>
        <source>Its speed away from the wall, and the height of the jump.</source>
        <translation>Sein Tempo von der Wand weg und die Höhe des Sprungs.</translation>
    </message>
    <message>
        <source>Dash</source>
        <translation>Dash</translation>
    </message>
    <message>
        <source>How far the button dash takes it, once between landings.</source>
        <translation>Wie weit ihn der Knopf dash bringt, einmal zwischen zwei Landungen.</translation>
    </message>
    <message>
        <source>Dash seconds</source>
        <translation>Dash-Sekunden</translation>
    </message>
    <message>
        <source>Step height</source>
        <translation>Stufenhöhe</translation>
    </message>
    <message>
        <source>Locked moves</source>
        <translation>Gesperrte Bewegungen</translation>
    </message>
    <message>
        <source>It lacks a move until it holds the key that is named for it.</source>
        <translation>Eine Bewegung fehlt ihm, bis er den dafür genannten Schlüssel hat.</translation>
    </message>
    <message>
        <source>Jump key</source>
        <translation>Schlüssel für Sprung</translation>
    </message>
    <message>
        <source>Air jumps key</source>
        <translation>Schlüssel für Luftsprünge</translation>
    </message>
    <message>
        <source>Wall slide key</source>
        <translation>Schlüssel für Wandrutschen</translation>
    </message>
    <message>
        <source>Wall jump key</source>
        <translation>Schlüssel für Wandsprung</translation>
    </message>
    <message>
        <source>Dash key</source>
        <translation>Schlüssel für Dash</translation>
    </message>
    <message>
        <source>Climbing key</source>
        <translation>Schlüssel für Klettern</translation>
    </message>
    <message>
        <source>How much of the level the game shows at once. A frame of this size follows the player.</source>
        <translation>Wie viel vom Level das Spiel auf einmal zeigt. Ein Rahmen dieser Größe folgt dem Spieler.</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>Leben</translation>
    </message>
    <message>
        <source>Once it has been hurt by this much it dies, and goes to its checkpoint.</source>
        <translation>Nach so viel Schaden stirbt er und kommt zu seinem Kontrollpunkt.</translation>
    </message>
    <message>
        <source>Conditions</source>
        <translation>Bedingungen</translation>
    </message>
    <message>
        <source>Touch</source>
        <translation>Berühren</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Object ball</source>
        <translation>Objektball</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Setzen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Open or close</source>
        <translation>Öffnen oder schließen</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Verbergen</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>Verletzen</translation>
    </message>
    <message>
        <source>Set the checkpoint</source>
        <translation>Kontrollpunkt setzen</translation>
    </message>
    <message>
        <source>Launch</source>
        <translation>Schleudern</translation>
    </message>
    <message>
        <source>Teleport</source>
        <translation>Teleportieren</translation>
    </message>
    <message>
        <source>Wake</source>
        <translation>Wecken</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Gewinnen</translation>
    </message>
    <message>
        <source>Lose</source>
        <translation>Verlieren</translation>
    </message>
    <message>
        <source>Pocket</source>
        <translation>Tasche</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>By</source>
        <translation>Durch</translation>
    </message>
    <message>
        <source>If</source>
        <translation>Wenn</translation>
    </message>
    <message>
        <source>Each of these counters must be at least its number.</source>
        <translation>Jeder dieser Zähler muss mindestens seine Zahl erreichen.</translation>
    </message>
    <message>
        <source>Unless</source>
        <translation>Außer wenn</translation>
    </message>
    <message>
        <source>Each of these counters must be below its number.</source>
        <translation>Jeder dieser Zähler muss unter seiner Zahl liegen.</translation>
    </message>
    <message>
        <source>Only the first time</source>
        <translation>Nur beim ersten Mal</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nach</translation>
    </message>
    <message>
        <source>It acts so many seconds later.</source>
        <translation>Sie wirkt so viele Sekunden später.</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Counter</source>
        <translation>Zähler</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>It is undone after so many seconds. At 0 it lasts.</source>
        <translation>Nach so vielen Sekunden wird es rückgängig gemacht. Bei 0 bleibt es.</translation>
    </message>
    <message>
        <source>Left out, the player goes to its checkpoint, and a ball to where it was last shot from.</source>
        <translation>Ohne Angabe kommt der Spieler zu seinem Kontrollpunkt und ein Ball dorthin, von wo er zuletzt geschlagen wurde.</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; needs a target here.</source>
        <translation>Die Aktion „%1“ braucht hier ein Ziel.</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; does not work on %2.</source>
        <translation>Die Aktion „%1“ wirkt nicht auf %2.</translation>
    </message>
    <message>
        <source>The action &quot;%1&quot; has no &quot;%2&quot;.</source>
        <translation>Die Aktion „%1“ hat kein „%2“.</translation>
    </message>
    <message>
        <source>A counter needs a name.</source>
        <translation>Ein Zähler braucht einen Namen.</translation>
    </message>
    <message>
        <source>A counter holds whole numbers, and %1 is none.</source>
        <translation>Ein Zähler hält ganze Zahlen, und %1 ist keine.</translation>
    </message>
    <message>
        <source>A thing&apos;s rule needs &quot;on&quot;: &quot;touch&quot; or &quot;leave&quot;.</source>
        <translation>Die Regel eines Objekts braucht „on“: „touch“ oder „leave“.</translation>
    </message>
    <message>
        <source>The level cannot be touched. Its rules fire when their conditions come to hold.</source>
        <translation>Das Level lässt sich nicht berühren. Seine Regeln lösen aus, sobald ihre Bedingungen eintreten.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a reference of the form &quot;mover:12&quot;.</source>
        <translation>„%1“ ist kein Verweis der Form „mover:12“.</translation>
    </message>
    <message>
        <source>A mover has more stops than the limit of %1.</source>
        <translation>Ein Beweger hat mehr Halte als die Grenze von %1.</translation>
    </message>
    <message>
        <source>There are more counters than the limit of %1.</source>
        <translation>Es gibt mehr Zähler als die Grenze von %1.</translation>
    </message>
    <message>
        <source>The level has no %1.</source>
        <translation>Im Level gibt es kein %1.</translation>
    </message>
    <message>
        <source>Fastest shot</source>
        <translation>Schnellster Schlag</translation>
    </message>
    <message>
        <source>Units a second. At 0 a shot may have any speed.</source>
        <translation>Einheiten je Sekunde. Bei 0 darf ein Schlag beliebig schnell sein.</translation>
    </message>
    <message>
        <source>At step %1 the player is hurt, and was not in the recording.</source>
        <translation>In Schritt %1 wird der Spieler verletzt, in der Aufzeichnung aber nicht.</translation>
    </message>
    <message>
        <source>At step %1 the player is not hurt, as it was in the recording.</source>
        <translation>In Schritt %1 wird der Spieler nicht verletzt wie in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the player dies, and did not in the recording.</source>
        <translation>In Schritt %1 stirbt der Spieler, in der Aufzeichnung aber nicht.</translation>
    </message>
    <message>
        <source>At step %1 the player does not die, as it did in the recording.</source>
        <translation>In Schritt %1 stirbt der Spieler nicht wie in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the run is lost, and was not in the recording.</source>
        <translation>In Schritt %1 ist das Spiel verloren, in der Aufzeichnung aber nicht.</translation>
    </message>
    <message>
        <source>At step %1 the run is not lost, as it was in the recording.</source>
        <translation>In Schritt %1 ist das Spiel nicht verloren wie in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>At step %1 the counter “%2” becomes %5, and did not in the recording.</source>
        <translation>In Schritt %1 wird der Zähler „%2“ zu %5, in der Aufzeichnung aber nicht.</translation>
    </message>
    <message>
        <source>At step %1 the counter “%2” does not become %5, as it did in the recording.</source>
        <translation>In Schritt %1 wird der Zähler „%2“ nicht zu %5 wie in der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Ball trap</source>
        <translation>Ballfalle</translation>
    </message>
    <message>
        <source>Tight jump</source>
        <translation>Knapper Sprung</translation>
    </message>
    <message>
        <source>Target not reached</source>
        <translation>Ziel nicht erreicht</translation>
    </message>
    <message>
        <source>air jump</source>
        <translation>Luftsprung</translation>
    </message>
    <message>
        <source>wall slide</source>
        <translation>Wandrutschen</translation>
    </message>
    <message>
        <source>wall jump</source>
        <translation>Wandsprung</translation>
    </message>
    <message>
        <source>climbing</source>
        <translation>Klettern</translation>
    </message>
    <message>
        <source>Least jump window</source>
        <translation>Kleinstes Sprungfenster</translation>
    </message>
    <message>
        <source>The checks warn of a jump whose press must come within fewer steps than this.</source>
        <translation>Die Prüfung warnt vor einem Sprung, für dessen Tastendruck weniger Schritte als diese bleiben.</translation>
    </message>
    <message>
        <source>this exit</source>
        <translation>diesen Ausgang</translation>
    </message>
    <message>
        <source>%1 At best a ball got to a place %2.</source>
        <translation>%1 Am weitesten kam ein Ball bis zu einer Stelle %2.</translation>
    </message>
    <message>
        <source>No ball can finish the level: none can get to what its rules need.</source>
        <translation>Kein Ball kann das Level beenden: Keiner erreicht, was dessen Regeln verlangen.</translation>
    </message>
    <message>
        <source>No ball can finish the level: one-way walls or hazards shut off %1.</source>
        <translation>Kein Ball kann das Level beenden: Einwegwände oder Gefahren versperren %1.</translation>
    </message>
    <message>
        <source>No ball can finish the level: walls shut off %1.</source>
        <translation>Kein Ball kann das Level beenden: Wände versperren %1.</translation>
    </message>
    <message>
        <source>No ball was seen to reach %2 in %1 s of play.</source>
        <translation>In %1 s Spielzeit hat kein Ball %2 erreicht.</translation>
    </message>
    <message>
        <source>No ball can get to %1: walls shut it off.</source>
        <translation>Kein Ball kann %1 erreichen: Wände versperren den Weg.</translation>
    </message>
    <message>
        <source>No ball finished the level in %1 s of play with the buttons.</source>
        <translation>In %1 s Spielzeit mit den Tasten hat kein Ball das Level beendet.</translation>
    </message>
    <message>
        <source>A ball can come to rest %1, where no button frees it.</source>
        <translation>Ein Ball kann %1 liegen bleiben, wo ihn keine Taste befreit.</translation>
    </message>
    <message>
        <source>No ball was trapped in %1 s of play, but play cannot rule a trap out.</source>
        <translation>In %1 s Spielzeit blieb kein Ball stecken, doch Spielen kann eine Falle nicht ausschließen.</translation>
    </message>
    <message>
        <source>The search found no shots that finish the level, but nothing rules them out.</source>
        <translation>Die Suche fand keine Schläge, die das Level beenden, doch nichts schließt sie aus.</translation>
    </message>
    <message>
        <source>A ball can come to rest %1, from where no shot leads to a hole.</source>
        <translation>Ein Ball kann %1 liegen bleiben, von wo kein Schlag zu einem Loch führt.</translation>
    </message>
    <message>
        <source>The walls that always hold a ball do not keep it in the level.</source>
        <translation>Die Wände, die einen Ball immer aufhalten, halten ihn nicht im Level.</translation>
    </message>
    <message>
        <source>Whether a ball can get stuck depends on where it can fly and roll.</source>
        <translation>Ob ein Ball stecken bleiben kann, hängt davon ab, wohin er fliegen und rollen kann.</translation>
    </message>
    <message>
        <source>Whether a ball can get stuck depends on the level&apos;s rules.</source>
        <translation>Ob ein Ball stecken bleiben kann, hängt von den Regeln des Levels ab.</translation>
    </message>
    <message>
        <source>Whether a ball can get stuck depends on one-way walls.</source>
        <translation>Ob ein Ball stecken bleiben kann, hängt von Einwegwänden ab.</translation>
    </message>
    <message>
        <source>The playtest found no way to the exit, but a jump misses too narrowly to rule one out.</source>
        <translation>Das Testspiel fand keinen Weg zum Ausgang, doch ein Sprung scheitert zu knapp, um einen auszuschließen.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: the gap %2 is at least %1 too wide.</source>
        <translation>Der Spieler kann keinen Ausgang erreichen: Die Lücke %2 ist um mindestens %1 zu breit.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %2 is at least %1 too far for a jump.</source>
        <translation>Der Spieler kann keinen Ausgang erreichen: Sein Sprung ist für %2 um mindestens %1 zu kurz.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: the ledge %2 is at least %1 too high.</source>
        <translation>Der Spieler kann keinen Ausgang erreichen: Der Vorsprung %2 ist um mindestens %1 zu hoch.</translation>
    </message>
    <message>
        <source>The player cannot get to an exit: %2 is at least %1 too high.</source>
        <translation>Der Spieler kann keinen Ausgang erreichen: Sein Sprung ist für %2 um mindestens %1 zu niedrig.</translation>
    </message>
    <message>
        <source>the player can get to a place %1, and then cannot finish.</source>
        <translation>Der Spieler kann an eine Stelle %1 gelangen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>the player can restart at %1, and then dies for ever.</source>
        <translation>Der Spieler kann an %1 zurückgesetzt werden und stirbt dann immer wieder.</translation>
    </message>
    <message>
        <source>the player can restart at %1, and then cannot finish.</source>
        <translation>Der Spieler kann an %1 zurückgesetzt werden und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>den Start</translation>
    </message>
    <message>
        <source>The level can be finished without the move “%2”, which the key “%1” unlocks.</source>
        <translation>Das Level ist ohne die Fähigkeit „%2“ zu schaffen, die der Schlüssel „%1“ freischaltet.</translation>
    </message>
    <message>
        <source>The playtest did not get to %1, though nothing rules that out.</source>
        <translation>Das Testspiel hat %1 nicht erreicht, obwohl nichts das ausschließt.</translation>
    </message>
    <message>
        <source>Whether the player can get stuck is not known: the level is too large, or moves it in ways that the proof cannot bound.</source>
        <translation>Ob der Spieler stecken bleiben kann, ist unbekannt: Das Level ist zu groß oder bewegt ihn auf eine Weise, die der Beweis nicht eingrenzen kann.</translation>
    </message>
    <message>
        <source>Floors and lifts are left out.</source>
        <translation>Böden und Aufzüge werden weggelassen.</translation>
    </message>
    <message>
        <source>Jumps across gaps are missing, so no check will claim that there is no way.</source>
        <translation>Sprünge über Lücken fehlen, daher behauptet keine Prüfung, dass es keinen Weg gibt.</translation>
    </message>
    <message>
        <source>Floors become areas. Their heights are kept only as metadata, so their borders stop nothing.</source>
        <translation>Böden werden zu Areas. Ihre Höhen bleiben nur als Metadaten erhalten, ihre Ränder halten also nichts auf.</translation>
    </message>
    <message>
        <source>Zones and floors skipped because they have fewer than three points: %1.</source>
        <translation>Übersprungene Zonen und Böden mit weniger als drei Punkten: %1.</translation>
    </message>
    <message>
        <source>The image %1 cannot be read, so its surfaces are plain.</source>
        <translation>Das Bild %1 kann nicht gelesen werden, daher bleiben seine Oberflächen schlicht.</translation>
    </message>
    <message>
        <source>The player starts with a headroom of %1, and needs %2.</source>
        <translation>Der Spieler startet mit einer Kopffreiheit von %1 und braucht %2.</translation>
    </message>
    <message>
        <source>The floor %3 is at %1, and its ceiling is below it, at %2.</source>
        <translation>Der Boden %3 liegt auf %1, seine Decke aber darunter, auf %2.</translation>
    </message>
    <message>
        <source>Low ceiling</source>
        <translation>Niedrige Decke</translation>
    </message>
    <message>
        <source>the ledge %1</source>
        <translation>die Kante %1</translation>
    </message>
    <message>
        <source>Drop down %2.</source>
        <translation>Über %2 hinabspringen.</translation>
    </message>
    <message>
        <source>the player can drop down %2, and then cannot finish.</source>
        <translation>Der Spieler kann über %2 hinabspringen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>the player can drop down %2 without the key “%1”, and then cannot finish.</source>
        <translation>Der Spieler kann ohne den Schlüssel „%1“ über %2 hinabspringen und schafft das Level dann nicht mehr.</translation>
    </message>
    <message>
        <source>A zone or a floor needs at least three points, and this one has %1.</source>
        <translation>Eine Zone oder ein Boden braucht mindestens drei Punkte, hier sind es %1.</translation>
    </message>
    <message>
        <source>Sill</source>
        <translation>Brüstung</translation>
    </message>
    <message>
        <source>For a 3D view: a wall that lets sight through is solid up to this height.</source>
        <translation>Für eine 3D-Ansicht: Eine Wand, die die Sicht durchlässt, ist bis zu dieser Höhe massiv.</translation>
    </message>
    <message>
        <source>Floor height</source>
        <translation>Bodenhöhe</translation>
    </message>
    <message>
        <source>Ceiling height</source>
        <translation>Deckenhöhe</translation>
    </message>
    <message>
        <source>From the same zero as the floor&apos;s. Left empty, the room is open to the sky.</source>
        <translation>Vom selben Nullpunkt wie der Boden. Bleibt sie leer, liegt der Raum unter freiem Himmel.</translation>
    </message>
    <message>
        <source>Floor surface</source>
        <translation>Bodenoberfläche</translation>
    </message>
    <message>
        <source>Ceiling surface</source>
        <translation>Deckenoberfläche</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>For a 3D view: from 0, which is dark, to 1.</source>
        <translation>Für eine 3D-Ansicht: von 0 (dunkel) bis 1.</translation>
    </message>
    <message>
        <source>Rises by</source>
        <translation>Hebt sich um</translation>
    </message>
    <message>
        <source>How far a lift&apos;s floors, or a door, go up. Below 0 they sink.</source>
        <translation>Wie weit sich die Böden eines Aufzugs oder eine Tür heben. Unter 0 senken sie sich.</translation>
    </message>
    <message>
        <source>Floor</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>There are more floors than the limit of %1.</source>
        <translation>Es gibt mehr Böden als die Obergrenze von %1.</translation>
    </message>
    <message>
        <source>The highest ledge or floor that it walks up.</source>
        <translation>Die höchste Kante oder Stufe, die er im Gehen nimmt.</translation>
    </message>
    <message>
        <source>The headroom that it needs between a floor and a ceiling.</source>
        <translation>Die Kopffreiheit, die er zwischen Boden und Decke braucht.</translation>
    </message>
    <message>
        <source>The level “%1” could not be read. %2</source>
        <translation>Das Level „%1“ konnte nicht gelesen werden. %2</translation>
    </message>
    <message>
        <source>Carom campaign</source>
        <translation>Carom-Kampagne</translation>
    </message>
    <message>
        <source>There are more levels than the limit of %1.</source>
        <translation>Es gibt mehr Level als die Obergrenze von %1.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>This file is a single level, and no campaign.</source>
        <translation>Diese Datei ist ein einzelnes Level und keine Kampagne.</translation>
    </message>
    <message>
        <source>This format holds one level, so only the campaign&apos;s first was written.</source>
        <translation>Dieses Format fasst ein Level, daher wurde nur das erste der Kampagne geschrieben.</translation>
    </message>
    <message>
        <source>This is not a map of Tiled&apos;s.</source>
        <translation>Dies ist keine Tiled-Karte.</translation>
    </message>
    <message>
        <source>A pattern must be a regular expression with two groups.</source>
        <translation>Ein Muster muss ein regulärer Ausdruck mit zwei Gruppen sein.</translation>
    </message>
    <message>
        <source>A map lies farther out than the limit of %1.</source>
        <translation>Eine Karte liegt weiter außen als die Obergrenze von %1.</translation>
    </message>
    <message>
        <source>Tiled world</source>
        <translation>Tiled-Welt</translation>
    </message>
    <message>
        <source>%1: %2 (par %3)</source>
        <translation>%1: %2 (Par %3)</translation>
    </message>
    <message>
        <source>No exit ends the campaign.</source>
        <translation>Kein Ausgang beendet die Kampagne.</translation>
    </message>
    <message>
        <source>There seems to be a way to the campaign&apos;s end, but the playtest did not find one.</source>
        <translation>Es scheint einen Weg zum Ende der Kampagne zu geben, aber der Spieltest hat keinen gefunden.</translation>
    </message>
    <message>
        <source>The search for a way to the campaign&apos;s end has passed its limit.</source>
        <translation>Die Suche nach einem Weg zum Ende der Kampagne hat ihre Grenze überschritten.</translation>
    </message>
    <message>
        <source>No way to the campaign&apos;s end was found, but not all ways out of “%1” are known.</source>
        <translation>Es wurde kein Weg zum Ende der Kampagne gefunden, aber nicht alle Wege aus „%1“ sind bekannt.</translation>
    </message>
    <message>
        <source>The player gets to “%1”, but not to the exit there that ends the campaign.</source>
        <translation>Der Spieler gelangt nach „%1“, aber nicht zum dortigen Ausgang, der die Kampagne beendet.</translation>
    </message>
    <message>
        <source>The player cannot get to “%1”, where the campaign ends.</source>
        <translation>Der Spieler gelangt nicht nach „%1“, wo die Kampagne endet.</translation>
    </message>
    <message>
        <source>Whether the player can get stuck is not known, since not all ways out of “%1” are.</source>
        <translation>Ob der Spieler festsitzen kann, ist unbekannt, da nicht alle Wege aus „%1“ bekannt sind.</translation>
    </message>
    <message>
        <source>No way to the level “%1” was found, though nothing rules one out.</source>
        <translation>Es wurde kein Weg zum Level „%1“ gefunden, obwohl nichts einen ausschließt.</translation>
    </message>
    <message>
        <source>No exit and no open edge leads to the level “%1”.</source>
        <translation>Kein Ausgang und keine offene Kante führt zum Level „%1“.</translation>
    </message>
    <message>
        <source>The player cannot get to the level “%1”.</source>
        <translation>Der Spieler gelangt nicht zum Level „%1“.</translation>
    </message>
    <message>
        <source>The campaign has no levels.</source>
        <translation>Die Kampagne hat keine Level.</translation>
    </message>
    <message>
        <source>Take “%1” in “%2”.</source>
        <translation>„%1“ in „%2“ nehmen.</translation>
    </message>
    <message>
        <source>Spend “%1” in “%2”.</source>
        <translation>„%1“ in „%2“ verbrauchen.</translation>
    </message>
    <message>
        <source>Go on to “%1”.</source>
        <translation>Weiter nach „%1“ gehen.</translation>
    </message>
    <message>
        <source>the player can spend “%3” in “%1”, go on to “%2”, and then cannot finish.</source>
        <translation>Der Spieler kann „%3“ in „%1“ verbrauchen, nach „%2“ weitergehen und schafft das Spiel dann nicht mehr.</translation>
    </message>
    <message>
        <source>the player can go from “%1” to “%2” without the key “%3” from “%4”, and then cannot finish.</source>
        <translation>Der Spieler kann ohne den Schlüssel „%3“ aus „%4“ von „%1“ nach „%2“ gehen und schafft das Spiel dann nicht mehr.</translation>
    </message>
    <message>
        <source>the player can go from “%1” to “%2”, and then cannot finish.</source>
        <translation>Der Spieler kann von „%1“ nach „%2“ gehen und schafft das Spiel dann nicht mehr.</translation>
    </message>
    <message>
        <source>This was played in the level alone, but not from the campaign&apos;s start. %1</source>
        <translation>Dies wurde im Level allein gespielt, aber nicht vom Start der Kampagne aus. %1</translation>
    </message>
    <message>
        <source>This exit leads nowhere. %1</source>
        <translation>Dieser Ausgang führt nirgendwohin. %1</translation>
    </message>
    <message>
        <source>The campaign can be finished.</source>
        <translation>Die Kampagne ist zu schaffen.</translation>
    </message>
    <message>
        <source>The campaign cannot be finished.</source>
        <translation>Die Kampagne ist nicht zu schaffen.</translation>
    </message>
    <message>
        <source>Missing level</source>
        <translation>Fehlendes Level</translation>
    </message>
    <message>
        <source>Broken exit</source>
        <translation>Defekter Ausgang</translation>
    </message>
    <message>
        <source>Unreachable level</source>
        <translation>Unerreichbares Level</translation>
    </message>
    <message>
        <source>A level needs a name.</source>
        <translation>Ein Level braucht einen Namen.</translation>
    </message>
    <message>
        <source>Two levels have the name “%1”.</source>
        <translation>Zwei Level haben den Namen „%1“.</translation>
    </message>
    <message>
        <source>The campaign has no level “%1”.</source>
        <translation>Die Kampagne hat kein Level „%1“.</translation>
    </message>
    <message>
        <source>Leads to</source>
        <translation>Führt nach</translation>
    </message>
    <message>
        <source>A level of the campaign. Left empty, this exit finishes the campaign.</source>
        <translation>Ein Level der Kampagne. Bleibt es leer, beendet dieser Ausgang die Kampagne.</translation>
    </message>
    <message>
        <source>Arrives at</source>
        <translation>Ankunft bei</translation>
    </message>
    <message>
        <source>The name of a marker in that level. Left empty, the player arrives at its start.</source>
        <translation>Der Name einer Markierung in jenem Level. Bleibt er leer, kommt der Spieler an dessen Start an.</translation>
    </message>
    <message>
        <source>The level “%1” could not be read.</source>
        <translation>Das Level „%1“ konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The level “%1” has no start.</source>
        <translation>Das Level „%1“ hat keinen Start.</translation>
    </message>
    <message>
        <source>The level “%1” has no marker “%2”.</source>
        <translation>Das Level „%1“ hat keine Markierung „%2“.</translation>
    </message>
    <message>
        <source>At step %1 the game goes on to the level “%2”, and did not in the recording.</source>
        <translation>In Schritt %1 geht das Spiel zum Level „%2“ weiter, in der Aufzeichnung aber nicht.</translation>
    </message>
    <message>
        <source>At step %1 the game does not go on to the level “%2”, as it did in the recording.</source>
        <translation>In Schritt %1 geht das Spiel nicht wie in der Aufzeichnung zum Level „%2“ weiter.</translation>
    </message>
    <message>
        <source>The recording begins in the level “%1”, and the game does not.</source>
        <translation>Die Aufzeichnung beginnt im Level „%1“, das Spiel aber nicht.</translation>
    </message>
    <message>
        <source>The recording is of one level, and not of a campaign.</source>
        <translation>Die Aufzeichnung gilt für ein Level, nicht für eine Kampagne.</translation>
    </message>
    <message>
        <source>At step %1 a body of the recording is missing.</source>
        <translation>In Schritt %1 fehlt ein Körper der Aufzeichnung.</translation>
    </message>
    <message>
        <source>Hazard</source>
        <translation>Gefahr</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>Kontrollpunkt</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>Sprungfeder</translation>
    </message>
    <message>
        <source>Coin</source>
        <translation>Münze</translation>
    </message>
    <message>
        <source>Moving platform</source>
        <translation>Bewegliche Plattform</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>Portal</translation>
    </message>
    <message>
        <source>Nothing has the role of the player, so it starts in a likely place.</source>
        <translation>Nichts hat die Rolle des Spielers, daher startet er an einer wahrscheinlichen Stelle.</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on a guess of the import&apos;s.</source>
        <translation>Ob der Spieler das Level verlassen kann, hängt von einer Vermutung des Imports ab.</translation>
    </message>
    <message>
        <source>what is solid</source>
        <translation>was massiv ist</translation>
    </message>
    <message>
        <source>whether the level is seen from the side</source>
        <translation>ob das Level von der Seite gesehen wird</translation>
    </message>
    <message>
        <source>where the player starts</source>
        <translation>wo der Spieler startet</translation>
    </message>
    <message>
        <source>how the player and the level&apos;s things move</source>
        <translation>wie sich der Spieler und die Dinge des Levels bewegen</translation>
    </message>
    <message>
        <source>%1 But the import has guessed %2.</source>
        <translation>%1 Aber der Import hat geraten, %2.</translation>
    </message>
    <message>
        <source>The verdicts are not sure, since the import has guessed %1.</source>
        <translation>Die Urteile sind unsicher, da der Import geraten hat, %1.</translation>
    </message>
    <message>
        <source>a jump that is high enough for the exit</source>
        <translation>wie hoch der Sprung für den Ausgang sein muss</translation>
    </message>
    <message>
        <source>Whether the player can leave the level depends on where it can jump and ride. Close it in with walls, or mark it as meant to be open.</source>
        <translation>Ob der Spieler das Level verlassen kann, hängt davon ab, wohin er springen und fahren kann. Umschließen Sie es mit Wänden oder markieren Sie es als absichtlich offen.</translation>
    </message>
    <message>
        <source>No way was found without the jump %3. Frames in which to press it: %1. The level wants %2.</source>
        <translation>Ohne den Sprung %3 wurde kein Weg gefunden. Frames für den Absprung: %1. Das Level verlangt %2.</translation>
    </message>
    <message>
        <source>Camera frame</source>
        <translation>Kamerarahmen</translation>
    </message>
    <message>
        <source>Changed tile layers that were skipped, since only the wall objects of Carom&apos;s own export count: %1.</source>
        <translation>Geänderte Kachelebenen, die übersprungen wurden, da in Caroms eigenem Export nur die Wandobjekte zählen: %1.</translation>
    </message>
    <message>
        <source>At step 1 the player has the speed %1, but was recorded with %2.</source>
        <translation>In Schritt 1 hat der Spieler die Geschwindigkeit %1, aufgezeichnet wurde %2.</translation>
    </message>
</context>
<context>
    <name>keys</name>
    <message>
        <source>red</source>
        <translation>rot</translation>
    </message>
    <message>
        <source>yellow</source>
        <translation>gelb</translation>
    </message>
    <message>
        <source>blue</source>
        <translation>blau</translation>
    </message>
    <message>
        <source>green</source>
        <translation>grün</translation>
    </message>
    <message>
        <source>purple</source>
        <translation>lila</translation>
    </message>
    <message>
        <source>orange</source>
        <translation>orange</translation>
    </message>
    <message>
        <source>pink</source>
        <translation>rosa</translation>
    </message>
    <message>
        <source>cyan</source>
        <translation>türkis</translation>
    </message>
    <message>
        <source>gold</source>
        <translation>gold</translation>
    </message>
    <message>
        <source>silver</source>
        <translation>silber</translation>
    </message>
    <message>
        <source>switch</source>
        <translation>Schalter</translation>
    </message>
</context>
</TS>
