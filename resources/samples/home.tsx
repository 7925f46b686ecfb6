<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Home" tilewidth="290" tileheight="160" tilecount="15" columns="0">
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <tile id="0" type="floor">
  <properties>
   <property name="footprintX" type="float" value="3.5" />
   <property name="footprintY" type="float" value="4" />
   <property name="pivotX" type="float" value="104" />
   <property name="pivotY" type="float" value="62" />
   <property name="solidHeight" type="float" value="2" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 3.5, &quot;sizeY&quot;: 3.5, &quot;height&quot;: 2, &quot;walkable&quot;: true}, {&quot;x&quot;: 2.5, &quot;y&quot;: 3.5, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.875, &quot;sizeY&quot;: 0.5, &quot;height&quot;: 2, &quot;walkable&quot;: true}]" />
  </properties>
  <image source="art/home/floor.png" width="224" height="120" />
 </tile>
 <tile id="1" type="back walls">
  <properties>
   <property name="footprintX" type="float" value="3.75" />
   <property name="footprintY" type="float" value="3.75" />
   <property name="pivotX" type="float" value="123" />
   <property name="pivotY" type="float" value="128" />
   <property name="solidHeight" type="float" value="68" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 3.75, &quot;sizeY&quot;: 0.25, &quot;height&quot;: 68}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.25, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 3.5, &quot;height&quot;: 68}]" />
  </properties>
  <image source="art/home/back_walls.png" width="272" height="140" />
 </tile>
 <tile id="2" type="front walls">
  <properties>
   <property name="footprintX" type="float" value="4" />
   <property name="footprintY" type="float" value="4" />
   <property name="pivotX" type="float" value="132" />
   <property name="pivotY" type="float" value="72" />
   <property name="solidHeight" type="float" value="68" />
   <property name="solidParts" value="[{&quot;x&quot;: 3.75, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 3.75, &quot;height&quot;: 68}, {&quot;x&quot;: 0.0, &quot;y&quot;: 3.75, &quot;z&quot;: 0, &quot;sizeX&quot;: 2.75, &quot;sizeY&quot;: 0.25, &quot;height&quot;: 68}, {&quot;x&quot;: 3.625, &quot;y&quot;: 3.75, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.375, &quot;sizeY&quot;: 0.25, &quot;height&quot;: 68}, {&quot;x&quot;: 2.75, &quot;y&quot;: 3.75, &quot;z&quot;: 58, &quot;sizeX&quot;: 0.875, &quot;sizeY&quot;: 0.25, &quot;height&quot;: 10}]" />
  </properties>
  <image source="art/home/front_walls.png" width="290" height="144" />
 </tile>
 <tile id="3" type="stairs">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="0.875" />
   <property name="pivotX" type="float" value="46" />
   <property name="pivotY" type="float" value="87" />
   <property name="solidHeight" type="float" value="64" />
   <property name="solidParts" value="[{&quot;x&quot;: 1.75, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 8, &quot;walkable&quot;: true}, {&quot;x&quot;: 1.5, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 16, &quot;walkable&quot;: true}, {&quot;x&quot;: 1.25, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 24, &quot;walkable&quot;: true}, {&quot;x&quot;: 1.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 32, &quot;walkable&quot;: true}, {&quot;x&quot;: 0.75, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 40, &quot;walkable&quot;: true}, {&quot;x&quot;: 0.5, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 48, &quot;walkable&quot;: true}, {&quot;x&quot;: 0.25, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 56, &quot;walkable&quot;: true}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 64, &quot;walkable&quot;: true}]" />
  </properties>
  <image source="art/home/stairs.png" width="94" height="110" />
 </tile>
 <tile id="4" type="upper floor">
  <properties>
   <property name="footprintX" type="float" value="4" />
   <property name="footprintY" type="float" value="4" />
   <property name="pivotX" type="float" value="130" />
   <property name="pivotY" type="float" value="68" />
   <property name="solidHeight" type="float" value="4" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 1.125, &quot;z&quot;: 0, &quot;sizeX&quot;: 4.0, &quot;sizeY&quot;: 2.875, &quot;height&quot;: 4, &quot;walkable&quot;: true}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 1.125, &quot;sizeY&quot;: 1.125, &quot;height&quot;: 4, &quot;walkable&quot;: true}, {&quot;x&quot;: 3.125, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.875, &quot;sizeY&quot;: 1.125, &quot;height&quot;: 4, &quot;walkable&quot;: true}, {&quot;x&quot;: 1.125, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 2.0, &quot;sizeY&quot;: 0.25, &quot;height&quot;: 4, &quot;walkable&quot;: true}]" />
  </properties>
  <image source="art/home/upper_floor.png" width="260" height="133" />
 </tile>
 <tile id="5" type="upper back walls">
  <properties>
   <property name="footprintX" type="float" value="3.75" />
   <property name="footprintY" type="float" value="3.75" />
   <property name="pivotX" type="float" value="120" />
   <property name="pivotY" type="float" value="116" />
   <property name="solidHeight" type="float" value="56" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 3.75, &quot;sizeY&quot;: 0.25, &quot;height&quot;: 56}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.25, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 3.5, &quot;height&quot;: 56}]" />
  </properties>
  <image source="art/home/upper_back_walls.png" width="240" height="121" />
 </tile>
 <tile id="6" type="upper front walls">
  <properties>
   <property name="footprintX" type="float" value="4" />
   <property name="footprintY" type="float" value="4" />
   <property name="pivotX" type="float" value="130" />
   <property name="pivotY" type="float" value="60" />
   <property name="solidHeight" type="float" value="56" />
   <property name="solidParts" value="[{&quot;x&quot;: 3.75, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.25, &quot;sizeY&quot;: 3.75, &quot;height&quot;: 56}, {&quot;x&quot;: 0.0, &quot;y&quot;: 3.75, &quot;z&quot;: 0, &quot;sizeX&quot;: 4.0, &quot;sizeY&quot;: 0.25, &quot;height&quot;: 56}]" />
  </properties>
  <image source="art/home/upper_front_walls.png" width="260" height="125" />
 </tile>
 <tile id="7" type="railing">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="48" />
   <property name="pivotY" type="float" value="30" />
   <property name="solidHeight" type="float" value="20" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.875, &quot;z&quot;: 0, &quot;sizeX&quot;: 2.0, &quot;sizeY&quot;: 0.125, &quot;height&quot;: 20}, {&quot;x&quot;: 1.875, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.125, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 20}]" />
  </properties>
  <image source="art/home/railing.png" width="96" height="54" />
 </tile>
 <tile id="8" type="roof">
  <properties>
   <property name="footprintX" type="float" value="4" />
   <property name="footprintY" type="float" value="4" />
   <property name="pivotX" type="float" value="138" />
   <property name="pivotY" type="float" value="88" />
   <property name="solidHeight" type="float" value="48" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 4.0, &quot;sizeY&quot;: 2.0, &quot;height&quot;: 48, &quot;rises&quot;: &quot;+y&quot;}, {&quot;x&quot;: 0.0, &quot;y&quot;: 2.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 4.0, &quot;sizeY&quot;: 2.0, &quot;height&quot;: 48, &quot;rises&quot;: &quot;-y&quot;}]" />
  </properties>
  <image source="art/home/roof.png" width="276" height="160" />
 </tile>
 <tile id="9" type="hearth">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1.125" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="76" />
   <property name="solidHeight" type="float" value="66" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.5, &quot;sizeY&quot;: 1.125, &quot;height&quot;: 32}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.1875, &quot;z&quot;: 32, &quot;sizeX&quot;: 0.3125, &quot;sizeY&quot;: 0.75, &quot;height&quot;: 34}]" />
  </properties>
  <image source="art/home/hearth.png" width="52" height="89" />
 </tile>
 <tile id="10" type="table">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="0.625" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="31" />
   <property name="solidHeight" type="float" value="24" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.03125, &quot;y&quot;: 0.03125, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.09375, &quot;sizeY&quot;: 0.09375, &quot;height&quot;: 15}, {&quot;x&quot;: 0.03125, &quot;y&quot;: 0.5, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.09375, &quot;sizeY&quot;: 0.09375, &quot;height&quot;: 15}, {&quot;x&quot;: 0.875, &quot;y&quot;: 0.03125, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.09375, &quot;sizeY&quot;: 0.09375, &quot;height&quot;: 15}, {&quot;x&quot;: 0.875, &quot;y&quot;: 0.5, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.09375, &quot;sizeY&quot;: 0.09375, &quot;height&quot;: 15}, {&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 15, &quot;sizeX&quot;: 1.0, &quot;sizeY&quot;: 0.625, &quot;height&quot;: 9}]" />
  </properties>
  <image source="art/home/table.png" width="60" height="47" />
 </tile>
 <tile id="11" type="bed">
  <properties>
   <property name="footprintX" type="float" value="1.5" />
   <property name="footprintY" type="float" value="0.875" />
   <property name="pivotX" type="float" value="40" />
   <property name="pivotY" type="float" value="45" />
   <property name="solidHeight" type="float" value="26" />
   <property name="solidParts" value="[{&quot;x&quot;: 0.0, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 0.09375, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 26}, {&quot;x&quot;: 0.09375, &quot;y&quot;: 0.0, &quot;z&quot;: 0, &quot;sizeX&quot;: 1.40625, &quot;sizeY&quot;: 0.875, &quot;height&quot;: 16}]" />
  </properties>
  <image source="art/home/bed.png" width="84" height="67" />
 </tile>
 <tile id="12" type="stool">
  <properties>
   <property name="footprintX" type="float" value="0.3" />
   <property name="footprintY" type="float" value="0.3" />
   <property name="pivotX" type="float" value="9" />
   <property name="pivotY" type="float" value="14" />
   <property name="solidHeight" type="float" value="10" />
  </properties>
  <image source="art/home/stool.png" width="22" height="20" />
 </tile>
 <tile id="13" type="bookcase">
  <properties>
   <property name="footprintX" type="float" value="0.375" />
   <property name="footprintY" type="float" value="0.875" />
   <property name="pivotX" type="float" value="20" />
   <property name="pivotY" type="float" value="54" />
   <property name="solidHeight" type="float" value="44" />
  </properties>
  <image source="art/home/bookcase.png" width="40" height="64" />
 </tile>
 <tile id="14" type="chest">
  <properties>
   <property name="footprintX" type="float" value="0.375" />
   <property name="footprintY" type="float" value="0.625" />
   <property name="pivotX" type="float" value="18" />
   <property name="pivotY" type="float" value="20" />
   <property name="solidHeight" type="float" value="14" />
  </properties>
  <image source="art/home/chest.png" width="38" height="30" />
 </tile>
</tileset>
