<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Island ways (pointy)" tilewidth="64" tileheight="62" tilecount="189" columns="9">
 <tileoffset x="0" y="6" />
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <image source="art/island_pointy_ways.png" width="576" height="1302" />
 <tile id="0" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="1" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="2" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="3" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="4" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="5" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="6" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="7" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="8" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="9" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="10" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="11" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="12" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="13" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="14" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="15" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="16" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="17" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="18" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="19" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="20" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="21" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="22" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="23" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="24" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="25" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="26" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="27" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="28" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="29" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="30" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="31" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="32" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="33" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="34" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="35" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="36" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="37" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="38" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="39" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="40" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="41" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="42" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="43" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="44" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="45" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="46" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="47" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="48" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="49" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="50" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="51" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="52" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="53" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="54" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="55" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="56" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="57" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="58" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="59" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="60" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="61" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="62" type="road">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="63" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="64" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="65" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="66" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="67" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="68" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="69" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="70" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="71" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="72" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="73" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="74" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="75" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="76" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="77" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="78" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="79" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="80" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="81" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="82" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="83" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="84" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="85" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="86" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="87" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="88" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="89" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="90" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="91" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="92" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="93" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="94" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="95" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="96" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="97" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="98" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="99" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="100" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="101" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="102" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="103" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="104" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="105" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="106" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="107" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="108" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="109" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="110" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="111" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="112" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="113" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="114" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="115" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="116" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="117" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="118" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="119" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="120" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="121" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="122" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="123" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="124" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="125" type="river">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="126" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="127" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="128" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="129" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="130" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="131" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="132" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="133" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="134" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="135" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="136" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="137" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="138" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="139" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="140" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="141" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="142" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="143" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="144" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="145" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="146" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="147" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="148" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="149" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="150" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="151" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="152" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="153" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="154" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="155" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="156" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="157" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="158" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="159" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="160" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="161" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="162" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="163" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="164" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="165" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="166" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="167" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="168" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="169" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="170" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="171" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="172" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="173" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="174" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="175" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="176" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="177" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="178" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="179" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="180" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="181" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="182" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="183" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="184" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="185" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="186" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="187" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <tile id="188" type="coast">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="28" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Road" type="edge" tile="8">
   <wangcolor name="Road" color="#cfa872" tile="8" probability="1">
    <properties>
     <property name="terrace.cost" type="float" value="0.5" />
    </properties>
   </wangcolor>
   <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="2" wangid="1,1,0,0,0,0,0,0" />
   <wangtile tileid="3" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="4" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="5" wangid="0,1,1,0,0,0,0,0" />
   <wangtile tileid="6" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="7" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="8" wangid="1,0,0,1,0,0,0,0" />
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="10" wangid="1,1,0,1,0,0,0,0" />
   <wangtile tileid="11" wangid="0,0,1,1,0,0,0,0" />
   <wangtile tileid="12" wangid="1,0,1,1,0,0,0,0" />
   <wangtile tileid="13" wangid="0,1,1,1,0,0,0,0" />
   <wangtile tileid="14" wangid="1,1,1,1,0,0,0,0" />
   <wangtile tileid="15" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="16" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="17" wangid="0,1,0,0,1,0,0,0" />
   <wangtile tileid="18" wangid="1,1,0,0,1,0,0,0" />
   <wangtile tileid="19" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="20" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="21" wangid="0,1,1,0,1,0,0,0" />
   <wangtile tileid="22" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="23" wangid="0,0,0,1,1,0,0,0" />
   <wangtile tileid="24" wangid="1,0,0,1,1,0,0,0" />
   <wangtile tileid="25" wangid="0,1,0,1,1,0,0,0" />
   <wangtile tileid="26" wangid="1,1,0,1,1,0,0,0" />
   <wangtile tileid="27" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="28" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="29" wangid="0,1,1,1,1,0,0,0" />
   <wangtile tileid="30" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="32" wangid="1,0,0,0,0,1,0,0" />
   <wangtile tileid="33" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="34" wangid="1,1,0,0,0,1,0,0" />
   <wangtile tileid="35" wangid="0,0,1,0,0,1,0,0" />
   <wangtile tileid="36" wangid="1,0,1,0,0,1,0,0" />
   <wangtile tileid="37" wangid="0,1,1,0,0,1,0,0" />
   <wangtile tileid="38" wangid="1,1,1,0,0,1,0,0" />
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="40" wangid="1,0,0,1,0,1,0,0" />
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="42" wangid="1,1,0,1,0,1,0,0" />
   <wangtile tileid="43" wangid="0,0,1,1,0,1,0,0" />
   <wangtile tileid="44" wangid="1,0,1,1,0,1,0,0" />
   <wangtile tileid="45" wangid="0,1,1,1,0,1,0,0" />
   <wangtile tileid="46" wangid="1,1,1,1,0,1,0,0" />
   <wangtile tileid="47" wangid="0,0,0,0,1,1,0,0" />
   <wangtile tileid="48" wangid="1,0,0,0,1,1,0,0" />
   <wangtile tileid="49" wangid="0,1,0,0,1,1,0,0" />
   <wangtile tileid="50" wangid="1,1,0,0,1,1,0,0" />
   <wangtile tileid="51" wangid="0,0,1,0,1,1,0,0" />
   <wangtile tileid="52" wangid="1,0,1,0,1,1,0,0" />
   <wangtile tileid="53" wangid="0,1,1,0,1,1,0,0" />
   <wangtile tileid="54" wangid="1,1,1,0,1,1,0,0" />
   <wangtile tileid="55" wangid="0,0,0,1,1,1,0,0" />
   <wangtile tileid="56" wangid="1,0,0,1,1,1,0,0" />
   <wangtile tileid="57" wangid="0,1,0,1,1,1,0,0" />
   <wangtile tileid="58" wangid="1,1,0,1,1,1,0,0" />
   <wangtile tileid="59" wangid="0,0,1,1,1,1,0,0" />
   <wangtile tileid="60" wangid="1,0,1,1,1,1,0,0" />
   <wangtile tileid="61" wangid="0,1,1,1,1,1,0,0" />
   <wangtile tileid="62" wangid="1,1,1,1,1,1,0,0" />
   <properties>
    <property name="terrace.hexEdges" type="bool" value="true" />
   </properties>
  </wangset>
  <wangset name="River" type="edge" tile="71">
   <wangcolor name="River" color="#3f9fb8" tile="71" probability="1" />
   <wangtile tileid="63" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="64" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="65" wangid="1,1,0,0,0,0,0,0" />
   <wangtile tileid="66" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="67" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="68" wangid="0,1,1,0,0,0,0,0" />
   <wangtile tileid="69" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="70" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="71" wangid="1,0,0,1,0,0,0,0" />
   <wangtile tileid="72" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="73" wangid="1,1,0,1,0,0,0,0" />
   <wangtile tileid="74" wangid="0,0,1,1,0,0,0,0" />
   <wangtile tileid="75" wangid="1,0,1,1,0,0,0,0" />
   <wangtile tileid="76" wangid="0,1,1,1,0,0,0,0" />
   <wangtile tileid="77" wangid="1,1,1,1,0,0,0,0" />
   <wangtile tileid="78" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="79" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="80" wangid="0,1,0,0,1,0,0,0" />
   <wangtile tileid="81" wangid="1,1,0,0,1,0,0,0" />
   <wangtile tileid="82" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="83" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="84" wangid="0,1,1,0,1,0,0,0" />
   <wangtile tileid="85" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="86" wangid="0,0,0,1,1,0,0,0" />
   <wangtile tileid="87" wangid="1,0,0,1,1,0,0,0" />
   <wangtile tileid="88" wangid="0,1,0,1,1,0,0,0" />
   <wangtile tileid="89" wangid="1,1,0,1,1,0,0,0" />
   <wangtile tileid="90" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="91" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="92" wangid="0,1,1,1,1,0,0,0" />
   <wangtile tileid="93" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="94" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="95" wangid="1,0,0,0,0,1,0,0" />
   <wangtile tileid="96" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="97" wangid="1,1,0,0,0,1,0,0" />
   <wangtile tileid="98" wangid="0,0,1,0,0,1,0,0" />
   <wangtile tileid="99" wangid="1,0,1,0,0,1,0,0" />
   <wangtile tileid="100" wangid="0,1,1,0,0,1,0,0" />
   <wangtile tileid="101" wangid="1,1,1,0,0,1,0,0" />
   <wangtile tileid="102" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="103" wangid="1,0,0,1,0,1,0,0" />
   <wangtile tileid="104" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="105" wangid="1,1,0,1,0,1,0,0" />
   <wangtile tileid="106" wangid="0,0,1,1,0,1,0,0" />
   <wangtile tileid="107" wangid="1,0,1,1,0,1,0,0" />
   <wangtile tileid="108" wangid="0,1,1,1,0,1,0,0" />
   <wangtile tileid="109" wangid="1,1,1,1,0,1,0,0" />
   <wangtile tileid="110" wangid="0,0,0,0,1,1,0,0" />
   <wangtile tileid="111" wangid="1,0,0,0,1,1,0,0" />
   <wangtile tileid="112" wangid="0,1,0,0,1,1,0,0" />
   <wangtile tileid="113" wangid="1,1,0,0,1,1,0,0" />
   <wangtile tileid="114" wangid="0,0,1,0,1,1,0,0" />
   <wangtile tileid="115" wangid="1,0,1,0,1,1,0,0" />
   <wangtile tileid="116" wangid="0,1,1,0,1,1,0,0" />
   <wangtile tileid="117" wangid="1,1,1,0,1,1,0,0" />
   <wangtile tileid="118" wangid="0,0,0,1,1,1,0,0" />
   <wangtile tileid="119" wangid="1,0,0,1,1,1,0,0" />
   <wangtile tileid="120" wangid="0,1,0,1,1,1,0,0" />
   <wangtile tileid="121" wangid="1,1,0,1,1,1,0,0" />
   <wangtile tileid="122" wangid="0,0,1,1,1,1,0,0" />
   <wangtile tileid="123" wangid="1,0,1,1,1,1,0,0" />
   <wangtile tileid="124" wangid="0,1,1,1,1,1,0,0" />
   <wangtile tileid="125" wangid="1,1,1,1,1,1,0,0" />
   <properties>
    <property name="terrace.hexEdges" type="bool" value="true" />
   </properties>
  </wangset>
  <wangset name="Coast" type="edge" tile="134">
   <wangcolor name="Coast" color="#f0fbf2" tile="134" probability="1" />
   <wangtile tileid="126" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="127" wangid="0,1,0,0,0,0,0,0" />
   <wangtile tileid="128" wangid="1,1,0,0,0,0,0,0" />
   <wangtile tileid="129" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="130" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="131" wangid="0,1,1,0,0,0,0,0" />
   <wangtile tileid="132" wangid="1,1,1,0,0,0,0,0" />
   <wangtile tileid="133" wangid="0,0,0,1,0,0,0,0" />
   <wangtile tileid="134" wangid="1,0,0,1,0,0,0,0" />
   <wangtile tileid="135" wangid="0,1,0,1,0,0,0,0" />
   <wangtile tileid="136" wangid="1,1,0,1,0,0,0,0" />
   <wangtile tileid="137" wangid="0,0,1,1,0,0,0,0" />
   <wangtile tileid="138" wangid="1,0,1,1,0,0,0,0" />
   <wangtile tileid="139" wangid="0,1,1,1,0,0,0,0" />
   <wangtile tileid="140" wangid="1,1,1,1,0,0,0,0" />
   <wangtile tileid="141" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="142" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="143" wangid="0,1,0,0,1,0,0,0" />
   <wangtile tileid="144" wangid="1,1,0,0,1,0,0,0" />
   <wangtile tileid="145" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="146" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="147" wangid="0,1,1,0,1,0,0,0" />
   <wangtile tileid="148" wangid="1,1,1,0,1,0,0,0" />
   <wangtile tileid="149" wangid="0,0,0,1,1,0,0,0" />
   <wangtile tileid="150" wangid="1,0,0,1,1,0,0,0" />
   <wangtile tileid="151" wangid="0,1,0,1,1,0,0,0" />
   <wangtile tileid="152" wangid="1,1,0,1,1,0,0,0" />
   <wangtile tileid="153" wangid="0,0,1,1,1,0,0,0" />
   <wangtile tileid="154" wangid="1,0,1,1,1,0,0,0" />
   <wangtile tileid="155" wangid="0,1,1,1,1,0,0,0" />
   <wangtile tileid="156" wangid="1,1,1,1,1,0,0,0" />
   <wangtile tileid="157" wangid="0,0,0,0,0,1,0,0" />
   <wangtile tileid="158" wangid="1,0,0,0,0,1,0,0" />
   <wangtile tileid="159" wangid="0,1,0,0,0,1,0,0" />
   <wangtile tileid="160" wangid="1,1,0,0,0,1,0,0" />
   <wangtile tileid="161" wangid="0,0,1,0,0,1,0,0" />
   <wangtile tileid="162" wangid="1,0,1,0,0,1,0,0" />
   <wangtile tileid="163" wangid="0,1,1,0,0,1,0,0" />
   <wangtile tileid="164" wangid="1,1,1,0,0,1,0,0" />
   <wangtile tileid="165" wangid="0,0,0,1,0,1,0,0" />
   <wangtile tileid="166" wangid="1,0,0,1,0,1,0,0" />
   <wangtile tileid="167" wangid="0,1,0,1,0,1,0,0" />
   <wangtile tileid="168" wangid="1,1,0,1,0,1,0,0" />
   <wangtile tileid="169" wangid="0,0,1,1,0,1,0,0" />
   <wangtile tileid="170" wangid="1,0,1,1,0,1,0,0" />
   <wangtile tileid="171" wangid="0,1,1,1,0,1,0,0" />
   <wangtile tileid="172" wangid="1,1,1,1,0,1,0,0" />
   <wangtile tileid="173" wangid="0,0,0,0,1,1,0,0" />
   <wangtile tileid="174" wangid="1,0,0,0,1,1,0,0" />
   <wangtile tileid="175" wangid="0,1,0,0,1,1,0,0" />
   <wangtile tileid="176" wangid="1,1,0,0,1,1,0,0" />
   <wangtile tileid="177" wangid="0,0,1,0,1,1,0,0" />
   <wangtile tileid="178" wangid="1,0,1,0,1,1,0,0" />
   <wangtile tileid="179" wangid="0,1,1,0,1,1,0,0" />
   <wangtile tileid="180" wangid="1,1,1,0,1,1,0,0" />
   <wangtile tileid="181" wangid="0,0,0,1,1,1,0,0" />
   <wangtile tileid="182" wangid="1,0,0,1,1,1,0,0" />
   <wangtile tileid="183" wangid="0,1,0,1,1,1,0,0" />
   <wangtile tileid="184" wangid="1,1,0,1,1,1,0,0" />
   <wangtile tileid="185" wangid="0,0,1,1,1,1,0,0" />
   <wangtile tileid="186" wangid="1,0,1,1,1,1,0,0" />
   <wangtile tileid="187" wangid="0,1,1,1,1,1,0,0" />
   <wangtile tileid="188" wangid="1,1,1,1,1,1,0,0" />
   <properties>
    <property name="terrace.hexEdges" type="bool" value="true" />
   </properties>
  </wangset>
 </wangsets>
</tileset>
