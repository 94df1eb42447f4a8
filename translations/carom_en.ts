<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>QObject</name>
    <message numerus="yes">
        <source>Saved %Ln step(s) as %1.</source>
        <translation>
            <numerusform>Saved %Ln step as %1.</numerusform>
            <numerusform>Saved %Ln steps as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The level has %Ln wall(s) fewer.</source>
        <translation>
            <numerusform>The level has %Ln wall fewer.</numerusform>
            <numerusform>The level has %Ln walls fewer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln mover(s)</source>
        <translation>
            <numerusform>%Ln mover</numerusform>
            <numerusform>%Ln movers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln door(s)</source>
        <translation>
            <numerusform>%Ln door</numerusform>
            <numerusform>%Ln doors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln type(s) taken.</source>
        <translation>
            <numerusform>%Ln type taken.</numerusform>
            <numerusform>%Ln types taken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Inside “%1”: %Ln copy(s) will follow</source>
        <translation>
            <numerusform>Inside “%1”: %Ln copy will follow</numerusform>
            <numerusform>Inside “%1”: %Ln copies will follow</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln linked copy(s)</source>
        <translation>
            <numerusform>%Ln linked copy</numerusform>
            <numerusform>%Ln linked copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s)</source>
        <translation>
            <numerusform>%Ln group</numerusform>
            <numerusform>%Ln groups</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln point(s)</source>
        <translation>
            <numerusform>%Ln point</numerusform>
            <numerusform>%Ln points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Finished in %Ln shot(s)</source>
        <translation>
            <numerusform>Finished in %Ln shot</numerusform>
            <numerusform>Finished in %Ln shots</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lift(s)</source>
        <translation>
            <numerusform>%Ln lift</numerusform>
            <numerusform>%Ln lifts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln frame(s)</source>
        <translation>
            <numerusform>%Ln frame</numerusform>
            <numerusform>%Ln frames</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::ExplainPanel</name>
    <message numerus="yes">
        <source>Step %1: %Ln leg(s)</source>
        <translation>
            <numerusform>Step %1: %Ln leg</numerusform>
            <numerusform>Step %1: %Ln legs</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::Exporter</name>
    <message numerus="yes">
        <source>The level has %Ln error(s): see the Problems panel.</source>
        <translation>
            <numerusform>The level has %Ln error: see the Problems panel.</numerusform>
            <numerusform>The level has %Ln errors: see the Problems panel.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::Inspector</name>
    <message numerus="yes">
        <source>%Ln wall(s)</source>
        <translation>
            <numerusform>%Ln wall</numerusform>
            <numerusform>%Ln walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln corner(s)</source>
        <translation>
            <numerusform>%Ln corner</numerusform>
            <numerusform>%Ln corners</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln ball(s)</source>
        <translation>
            <numerusform>%Ln ball</numerusform>
            <numerusform>%Ln balls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln marker(s)</source>
        <translation>
            <numerusform>%Ln marker</numerusform>
            <numerusform>%Ln markers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln zone(s)</source>
        <translation>
            <numerusform>%Ln zone</numerusform>
            <numerusform>%Ln zones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln floor(s)</source>
        <translation>
            <numerusform>%Ln floor</numerusform>
            <numerusform>%Ln floors</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::LayersPanel</name>
    <message numerus="yes">
        <source>%Ln thing(s) went with the layer. Undo brings everything back.</source>
        <translation>
            <numerusform>%Ln thing went with the layer. Undo brings everything back.</numerusform>
            <numerusform>%Ln things went with the layer. Undo brings everything back.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::PrefabsPanel</name>
    <message numerus="yes">
        <source>%1: %Ln copy(s) in this level</source>
        <translation>
            <numerusform>%1: %Ln copy in this level</numerusform>
            <numerusform>%1: %Ln copies in this level</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::ProblemsPanel</name>
    <message numerus="yes">
        <source>%Ln error(s)</source>
        <translation>
            <numerusform>%Ln error</numerusform>
            <numerusform>%Ln errors</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln warning(s)</source>
        <translation>
            <numerusform>%Ln warning</numerusform>
            <numerusform>%Ln warnings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln dismissed</source>
        <translation>
            <numerusform>%Ln dismissed</numerusform>
            <numerusform>%Ln dismissed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln room(s) walled off</source>
        <translation>
            <numerusform>%Ln room walled off</numerusform>
            <numerusform>%Ln rooms walled off</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solution has %Ln jump(s).</source>
        <translation>
            <numerusform>The solution has %Ln jump.</numerusform>
            <numerusform>The solution has %Ln jumps.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln problem(s) in other levels</source>
        <translation>
            <numerusform>%Ln problem in another level</numerusform>
            <numerusform>%Ln problems in other levels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The tightest window is %Ln frame(s), or %1 ms.</source>
        <translation>
            <numerusform>The tightest window is %Ln frame, or %1 ms.</numerusform>
            <numerusform>The tightest window is %Ln frames, or %1 ms.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::ThingsPanel</name>
    <message numerus="yes">
        <source>%Ln found · Enter selects all</source>
        <translation>
            <numerusform>%Ln found · Enter selects it</numerusform>
            <numerusform>%Ln found · Enter selects all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>carom::editor::TypesPanel</name>
    <message numerus="yes">
        <source>%Ln value(s) no longer suit(s) the type. They are kept, and listed as problems.</source>
        <translation>
            <numerusform>%Ln value no longer suits the type. It is kept, and listed as a problem.</numerusform>
            <numerusform>%Ln values no longer suit the type. They are kept, and listed as problems.</numerusform>
        </translation>
    </message>
</context>
</TS>
