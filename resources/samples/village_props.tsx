<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Village props" tilewidth="258" tileheight="205" tilecount="64" columns="0">
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <tile id="0" type="oak">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="42" />
   <property name="pivotY" type="float" value="112" />
   <property name="solidHeight" type="float" value="104" />
  </properties>
  <image source="art/village_props/oak.png" width="114" height="141" />
 </tile>
 <tile id="1" type="oak">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="33" />
   <property name="pivotY" type="float" value="91" />
   <property name="solidHeight" type="float" value="86" />
  </properties>
  <image source="art/village_props/oak_small.png" width="92" height="115" />
 </tile>
 <tile id="2" type="maple">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="100" />
   <property name="solidHeight" type="float" value="94" />
  </properties>
  <image source="art/village_props/maple.png" width="98" height="127" />
 </tile>
 <tile id="3" type="cherry">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="33" />
   <property name="pivotY" type="float" value="88" />
   <property name="solidHeight" type="float" value="84" />
  </properties>
  <image source="art/village_props/cherry.png" width="92" height="112" />
 </tile>
 <tile id="4" type="apple tree">
  <properties>
   <property name="footprintX" type="float" value="0.3" />
   <property name="footprintY" type="float" value="0.3" />
   <property name="pivotX" type="float" value="28" />
   <property name="pivotY" type="float" value="75" />
   <property name="solidHeight" type="float" value="70" />
  </properties>
  <image source="art/village_props/apple.png" width="76" height="96" />
 </tile>
 <tile id="5" type="pine">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="37" />
   <property name="pivotY" type="float" value="123" />
   <property name="solidHeight" type="float" value="120" />
  </properties>
  <image source="art/village_props/pine.png" width="92" height="146" />
 </tile>
 <tile id="6" type="pine">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="89" />
   <property name="solidHeight" type="float" value="88" />
  </properties>
  <image source="art/village_props/pine_small.png" width="66" height="106" />
 </tile>
 <tile id="7" type="birch">
  <properties>
   <property name="footprintX" type="float" value="0.3" />
   <property name="footprintY" type="float" value="0.3" />
   <property name="pivotX" type="float" value="24" />
   <property name="pivotY" type="float" value="96" />
   <property name="solidHeight" type="float" value="96" />
  </properties>
  <image source="art/village_props/birch.png" width="76" height="113" />
 </tile>
 <tile id="8" type="bush">
  <properties>
   <property name="footprintX" type="float" value="0.6" />
   <property name="footprintY" type="float" value="0.6" />
   <property name="pivotX" type="float" value="20" />
   <property name="pivotY" type="float" value="23" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
  <image source="art/village_props/bush.png" width="44" height="35" />
 </tile>
 <tile id="9" type="bush">
  <properties>
   <property name="footprintX" type="float" value="0.6" />
   <property name="footprintY" type="float" value="0.6" />
   <property name="pivotX" type="float" value="18" />
   <property name="pivotY" type="float" value="23" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
  <image source="art/village_props/bush_roses.png" width="42" height="36" />
 </tile>
 <tile id="10" type="rock">
  <properties>
   <property name="footprintX" type="float" value="0.7" />
   <property name="footprintY" type="float" value="0.7" />
   <property name="pivotX" type="float" value="16" />
   <property name="pivotY" type="float" value="20" />
   <property name="solidHeight" type="float" value="18" />
  </properties>
  <image source="art/village_props/rock.png" width="36" height="32" />
 </tile>
 <tile id="11" type="rock">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="11" />
   <property name="pivotY" type="float" value="12" />
   <property name="solidHeight" type="float" value="10" />
  </properties>
  <image source="art/village_props/rock_small.png" width="24" height="20" />
 </tile>
 <tile id="12" type="flowers">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="17" />
   <property name="pivotY" type="float" value="18" />
   <property name="solidHeight" type="float" value="13" />
  </properties>
  <image source="art/village_props/flowers.png" width="34" height="28" />
 </tile>
 <tile id="13" type="reeds">
  <properties>
   <property name="footprintX" type="float" value="0.3" />
   <property name="footprintY" type="float" value="0.3" />
   <property name="pivotX" type="float" value="8" />
   <property name="pivotY" type="float" value="30" />
   <property name="solidHeight" type="float" value="26" />
  </properties>
  <image source="art/village_props/reeds.png" width="30" height="40" />
 </tile>
 <tile id="14" type="wheat">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="31" />
   <property name="pivotY" type="float" value="35" />
   <property name="solidHeight" type="float" value="22" />
  </properties>
  <image source="art/village_props/wheat.png" width="70" height="54" />
 </tile>
 <tile id="15" type="cabbages">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="31" />
   <property name="pivotY" type="float" value="19" />
   <property name="solidHeight" type="float" value="9" />
  </properties>
  <image source="art/village_props/cabbages.png" width="62" height="37" />
 </tile>
 <tile id="16" type="pumpkins">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="31" />
   <property name="pivotY" type="float" value="20" />
   <property name="solidHeight" type="float" value="10" />
  </properties>
  <image source="art/village_props/pumpkins.png" width="62" height="38" />
 </tile>
 <tile id="17" type="house">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="70" />
   <property name="pivotY" type="float" value="108" />
   <property name="solidHeight" type="float" value="88" />
  </properties>
  <image source="art/village_props/cottage.png" width="162" height="149" />
 </tile>
 <tile id="18" type="house">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="70" />
   <property name="pivotY" type="float" value="108" />
   <property name="solidHeight" type="float" value="88" />
  </properties>
  <image source="art/village_props/cottage_red.png" width="162" height="149" />
 </tile>
 <tile id="19" type="house">
  <properties>
   <property name="footprintX" type="float" value="3" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="86" />
   <property name="pivotY" type="float" value="119" />
   <property name="solidHeight" type="float" value="92" />
  </properties>
  <image source="art/village_props/hall.png" width="194" height="168" />
 </tile>
 <tile id="20" type="house">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="3" />
   <property name="pivotX" type="float" value="86" />
   <property name="pivotY" type="float" value="119" />
   <property name="solidHeight" type="float" value="92" />
  </properties>
  <image source="art/village_props/farmhouse.png" width="194" height="168" />
 </tile>
 <tile id="21" type="lower storey">
  <properties>
   <property name="footprintX" type="float" value="3" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="79" />
   <property name="pivotY" type="float" value="95" />
   <property name="solidHeight" type="float" value="56" />
  </properties>
  <image source="art/village_props/inn_lower.png" width="180" height="141" />
 </tile>
 <tile id="22" type="upper storey">
  <properties>
   <property name="footprintX" type="float" value="3" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="88" />
   <property name="pivotY" type="float" value="109" />
   <property name="solidHeight" type="float" value="82" />
  </properties>
  <image source="art/village_props/inn_upper.png" width="176" height="149" />
 </tile>
 <tile id="23" type="windmill">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="76" />
   <property name="pivotY" type="float" value="137" />
   <property name="solidHeight" type="float" value="128" />
  </properties>
  <image source="art/village_props/windmill.png" width="166" height="182" />
 </tile>
 <tile id="24" type="wall">
  <properties>
   <property name="footprintX" type="float" value="4" />
   <property name="footprintY" type="float" value="0.5" />
   <property name="pivotX" type="float" value="75" />
   <property name="pivotY" type="float" value="81" />
   <property name="solidHeight" type="float" value="52" />
  </properties>
  <image source="art/village_props/wall_x.png" width="166" height="123" />
 </tile>
 <tile id="25" type="wall">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="4" />
   <property name="pivotX" type="float" value="75" />
   <property name="pivotY" type="float" value="81" />
   <property name="solidHeight" type="float" value="52" />
  </properties>
  <image source="art/village_props/wall_y.png" width="168" height="123" />
 </tile>
 <tile id="26" type="turret">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="37" />
   <property name="pivotY" type="float" value="122" />
   <property name="solidHeight" type="float" value="104" />
  </properties>
  <image source="art/village_props/turret.png" width="106" height="149" />
 </tile>
 <tile id="27" type="gate tower">
  <properties>
   <property name="footprintX" type="float" value="1.5" />
   <property name="footprintY" type="float" value="1.5" />
   <property name="pivotX" type="float" value="53" />
   <property name="pivotY" type="float" value="168" />
   <property name="solidHeight" type="float" value="150" />
  </properties>
  <image source="art/village_props/gate_tower.png" width="142" height="205" />
 </tile>
 <tile id="28" type="gate lintel">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="48" />
   <property name="pivotY" type="float" value="59" />
   <property name="solidHeight" type="float" value="36" />
  </properties>
  <image source="art/village_props/gate_lintel.png" width="96" height="81" />
 </tile>
 <tile id="29" type="bridge deck">
  <properties>
   <property name="footprintX" type="float" value="4" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="80" />
   <property name="pivotY" type="float" value="48" />
   <property name="solidHeight" type="float" value="8" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/bridge_deck.png" width="160" height="88" />
 </tile>
 <tile id="30" type="bridge pier">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="27" />
   <property name="pivotY" type="float" value="92" />
   <property name="solidHeight" type="float" value="80" />
  </properties>
  <image source="art/village_props/bridge_pier.png" width="84" height="113" />
 </tile>
 <tile id="31" type="bridge arch">
  <properties>
   <property name="footprintX" type="float" value="3" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="64" />
   <property name="pivotY" type="float" value="56" />
   <property name="solidHeight" type="float" value="24" />
  </properties>
  <image source="art/village_props/bridge_arch.png" width="128" height="86" />
 </tile>
 <tile id="32" type="bridge railing">
  <properties>
   <property name="footprintX" type="float" value="4" />
   <property name="footprintY" type="float" value="0.125" />
   <property name="pivotX" type="float" value="66" />
   <property name="pivotY" type="float" value="49" />
   <property name="solidHeight" type="float" value="16" />
  </properties>
  <image source="art/village_props/bridge_railing.png" width="132" height="82" />
 </tile>
 <tile id="33" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="20" />
   <property name="solidHeight" type="float" value="8" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_8.png" width="54" height="34" />
 </tile>
 <tile id="34" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="28" />
   <property name="solidHeight" type="float" value="16" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_16.png" width="56" height="42" />
 </tile>
 <tile id="35" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="36" />
   <property name="solidHeight" type="float" value="24" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_24.png" width="60" height="51" />
 </tile>
 <tile id="36" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="44" />
   <property name="solidHeight" type="float" value="32" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_32.png" width="64" height="60" />
 </tile>
 <tile id="37" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="52" />
   <property name="solidHeight" type="float" value="40" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_40.png" width="66" height="68" />
 </tile>
 <tile id="38" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="60" />
   <property name="solidHeight" type="float" value="48" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_48.png" width="70" height="77" />
 </tile>
 <tile id="39" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="68" />
   <property name="solidHeight" type="float" value="56" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_56.png" width="72" height="85" />
 </tile>
 <tile id="40" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="76" />
   <property name="solidHeight" type="float" value="64" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_64.png" width="76" height="94" />
 </tile>
 <tile id="41" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="84" />
   <property name="solidHeight" type="float" value="72" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_72.png" width="78" height="102" />
 </tile>
 <tile id="42" type="step">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="26" />
   <property name="pivotY" type="float" value="92" />
   <property name="solidHeight" type="float" value="80" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/step_80.png" width="82" height="111" />
 </tile>
 <tile id="43" type="river crossing">
  <properties>
   <property name="footprintX" type="float" value="6" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="128" />
   <property name="pivotY" type="float" value="70" />
   <property name="solidHeight" type="float" value="4" />
   <property name="walkable" type="bool" value="true" />
  </properties>
  <image source="art/village_props/crossing.png" width="258" height="136" />
 </tile>
 <tile id="44" type="glass pane">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="0.125" />
   <property name="pivotX" type="float" value="34" />
   <property name="pivotY" type="float" value="73" />
   <property name="solidHeight" type="float" value="56" />
  </properties>
  <image source="art/village_props/glass_pane.png" width="68" height="90" />
 </tile>
 <tile id="45" type="well">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="29" />
   <property name="pivotY" type="float" value="68" />
   <property name="solidHeight" type="float" value="60" />
  </properties>
  <image source="art/village_props/well.png" width="78" height="88" />
 </tile>
 <tile id="46" type="stall">
  <properties>
   <property name="footprintX" type="float" value="1.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="40" />
   <property name="pivotY" type="float" value="77" />
   <property name="solidHeight" type="float" value="56" />
  </properties>
  <image source="art/village_props/stall_red.png" width="106" height="102" />
 </tile>
 <tile id="47" type="stall">
  <properties>
   <property name="footprintX" type="float" value="1.5" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="40" />
   <property name="pivotY" type="float" value="77" />
   <property name="solidHeight" type="float" value="56" />
  </properties>
  <image source="art/village_props/stall_gold.png" width="106" height="102" />
 </tile>
 <tile id="48" type="stall">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1.5" />
   <property name="pivotX" type="float" value="41" />
   <property name="pivotY" type="float" value="77" />
   <property name="solidHeight" type="float" value="56" />
  </properties>
  <image source="art/village_props/stall_blue.png" width="100" height="102" />
 </tile>
 <tile id="49" type="barrel">
  <properties>
   <property name="footprintX" type="float" value="0.45" />
   <property name="footprintY" type="float" value="0.45" />
   <property name="pivotX" type="float" value="12" />
   <property name="pivotY" type="float" value="25" />
   <property name="solidHeight" type="float" value="21" />
  </properties>
  <image source="art/village_props/barrel.png" width="32" height="34" />
 </tile>
 <tile id="50" type="crate">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="0.5" />
   <property name="pivotX" type="float" value="19" />
   <property name="pivotY" type="float" value="24" />
   <property name="solidHeight" type="float" value="16" />
  </properties>
  <image source="art/village_props/crate.png" width="42" height="36" />
 </tile>
 <tile id="51" type="lamp post">
  <properties>
   <property name="footprintX" type="float" value="0.25" />
   <property name="footprintY" type="float" value="0.25" />
   <property name="pivotX" type="float" value="9" />
   <property name="pivotY" type="float" value="64" />
   <property name="solidHeight" type="float" value="64" />
  </properties>
  <image source="art/village_props/lamp.png" width="42" height="75" />
 </tile>
 <tile id="52" type="hay">
  <properties>
   <property name="footprintX" type="float" value="0.85" />
   <property name="footprintY" type="float" value="0.85" />
   <property name="pivotX" type="float" value="23" />
   <property name="pivotY" type="float" value="39" />
   <property name="solidHeight" type="float" value="34" />
  </properties>
  <image source="art/village_props/hay.png" width="52" height="53" />
 </tile>
 <tile id="53" type="cart">
  <properties>
   <property name="footprintX" type="float" value="1.4" />
   <property name="footprintY" type="float" value="0.75" />
   <property name="pivotX" type="float" value="31" />
   <property name="pivotY" type="float" value="35" />
   <property name="solidHeight" type="float" value="28" />
  </properties>
  <image source="art/village_props/cart.png" width="66" height="54" />
 </tile>
 <tile id="54" type="bench">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="21" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="22" />
  </properties>
  <image source="art/village_props/bench.png" width="52" height="46" />
 </tile>
 <tile id="55" type="logs">
  <properties>
   <property name="footprintX" type="float" value="0.7" />
   <property name="footprintY" type="float" value="0.7" />
   <property name="pivotX" type="float" value="24" />
   <property name="pivotY" type="float" value="26" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
  <image source="art/village_props/logs.png" width="50" height="40" />
 </tile>
 <tile id="56" type="signpost">
  <properties>
   <property name="footprintX" type="float" value="0.2" />
   <property name="footprintY" type="float" value="0.2" />
   <property name="pivotX" type="float" value="11" />
   <property name="pivotY" type="float" value="40" />
   <property name="solidHeight" type="float" value="38" />
  </properties>
  <image source="art/village_props/signpost.png" width="36" height="52" />
 </tile>
 <tile id="57" type="sheep">
  <properties>
   <property name="footprintX" type="float" value="0.65" />
   <property name="footprintY" type="float" value="0.4" />
   <property name="pivotX" type="float" value="13" />
   <property name="pivotY" type="float" value="21" />
   <property name="solidHeight" type="float" value="19" />
  </properties>
  <image source="art/village_props/sheep_x.png" width="36" height="31" />
 </tile>
 <tile id="58" type="sheep">
  <properties>
   <property name="footprintX" type="float" value="0.4" />
   <property name="footprintY" type="float" value="0.65" />
   <property name="pivotX" type="float" value="13" />
   <property name="pivotY" type="float" value="20" />
   <property name="solidHeight" type="float" value="19" />
  </properties>
  <image source="art/village_props/sheep_y.png" width="34" height="30" />
 </tile>
 <tile id="59" type="post">
  <properties>
   <property name="footprintX" type="float" value="0.5" />
   <property name="footprintY" type="float" value="0.5" />
   <property name="pivotX" type="float" value="19" />
   <property name="pivotY" type="float" value="50" />
   <property name="solidHeight" type="float" value="48" />
  </properties>
  <image source="art/village_props/post.png" width="52" height="64" />
 </tile>
 <tile id="60" type="cube">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="48" />
   <property name="solidHeight" type="float" value="32" />
  </properties>
  <image source="art/village_props/cube.png" width="64" height="64" />
 </tile>
 <tile id="61" type="beam">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="2" />
   <property name="pivotX" type="float" value="48" />
   <property name="pivotY" type="float" value="56" />
   <property name="solidHeight" type="float" value="32" />
  </properties>
  <image source="art/village_props/beam_red.png" width="96" height="80" />
 </tile>
 <tile id="62" type="beam">
  <properties>
   <property name="footprintX" type="float" value="2" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="48" />
   <property name="pivotY" type="float" value="56" />
   <property name="solidHeight" type="float" value="32" />
  </properties>
  <image source="art/village_props/beam_blue.png" width="96" height="80" />
 </tile>
 <tile id="63" type="beam">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="80" />
   <property name="solidHeight" type="float" value="64" />
  </properties>
  <image source="art/village_props/beam_gold.png" width="64" height="96" />
 </tile>
</tileset>
