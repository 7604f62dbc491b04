<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="twenty48">
  <!-- The values are those of GameRules. -->
  <enum id="org.twenty48.Twenty48.Rules">
    <value nick="classic" value="0"/>
    <value nick="double" value="1"/>
  </enum>

  <!-- The values are the milliseconds that a move takes on screen. Only the nick is stored. -->
  <enum id="org.twenty48.Twenty48.AnimationSpeed">
    <value nick="off" value="0"/>
    <value nick="slow" value="300"/>
    <value nick="normal" value="120"/>
    <value nick="fast" value="70"/>
  </enum>

  <enum id="org.twenty48.Twenty48.Style">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
    <value nick="high-contrast" value="3"/>
  </enum>

  <schema id="org.twenty48.Twenty48" path="/org/twenty48/Twenty48/">
    <key name="grid-rows" type="i">
      <range min="2" max="16"/>
      <default>4</default>
      <summary>Rows of the board</summary>
    </key>
    <key name="grid-columns" type="i">
      <range min="2" max="16"/>
      <default>4</default>
      <summary>Columns of the board</summary>
    </key>
    <key name="rules" enum="org.twenty48.Twenty48.Rules">
      <default>'classic'</default>
      <summary>Rule set</summary>
    </key>
    <key name="style" enum="org.twenty48.Twenty48.Style">
      <default>'system'</default>
      <summary>Style</summary>
    </key>
    <key name="show-buttons" type="b">
      <default>true</default>
      <summary>Show the on-screen arrow buttons</summary>
    </key>
    <key name="show-clock" type="b">
      <default>false</default>
      <summary>Show the time played</summary>
    </key>
    <key name="warn" type="b">
      <default>false</default>
      <summary>Warn me before a dangerous slide</summary>
    </key>
    <key name="animation-speed" enum="org.twenty48.Twenty48.AnimationSpeed">
      <default>'normal'</default>
      <summary>Animation speed</summary>
    </key>
    <key name="autoplay-speed" type="i">
      <range min="1" max="6"/>
      <default>3</default>
      <summary>Autoplay speed</summary>
    </key>
    <key name="finished-stages" type="as">
      <default>[]</default>
      <summary>Finished stages of Learn to Win</summary>
    </key>
    <key name="window-width" type="i">
      <range min="0" max="32767"/>
      <default>480</default>
      <summary>Width of the window</summary>
    </key>
    <key name="window-height" type="i">
      <range min="0" max="32767"/>
      <default>710</default>
      <summary>Height of the window</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
