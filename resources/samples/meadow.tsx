<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Meadow" tilewidth="64" tileheight="32" tilecount="88" columns="8">
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <image source="art/meadow.png" width="512" height="352" />
 <tile id="0" type="grass">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="1" type="grass">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="2" type="grass">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="3" type="grass">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="4" type="grass">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="5" type="grass">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="6" type="flowery grass" probability="0.18">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="7" type="flowery grass" probability="0.18">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="8" type="flowery grass" probability="0.18">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="9" type="path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="10" type="path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="11" type="path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="12" type="path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="13" type="sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="14" type="sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="15" type="sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="16" type="water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
  <animation>
   <frame tileid="16" duration="260" />
   <frame tileid="17" duration="260" />
   <frame tileid="18" duration="260" />
   <frame tileid="19" duration="260" />
  </animation>
 </tile>
 <tile id="17" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="18" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="19" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="20" type="water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
  <animation>
   <frame tileid="20" duration="260" />
   <frame tileid="21" duration="260" />
   <frame tileid="22" duration="260" />
   <frame tileid="23" duration="260" />
  </animation>
 </tile>
 <tile id="21" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="22" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="23" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="24" type="water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
  <animation>
   <frame tileid="24" duration="260" />
   <frame tileid="25" duration="260" />
   <frame tileid="26" duration="260" />
   <frame tileid="27" duration="260" />
  </animation>
 </tile>
 <tile id="25" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="26" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="27" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="28" type="water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
  <animation>
   <frame tileid="28" duration="260" />
   <frame tileid="29" duration="260" />
   <frame tileid="30" duration="260" />
   <frame tileid="31" duration="260" />
  </animation>
 </tile>
 <tile id="29" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="30" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="31" type="water frame">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="32" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="33" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="34" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="35" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="36" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="37" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="38" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="39" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="40" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="41" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="42" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="43" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="44" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="45" type="grass and path">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="46" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="47" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="48" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="49" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="50" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="51" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="52" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="53" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="54" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="55" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="56" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="57" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="58" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="59" type="grass and sand">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="60" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="61" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="62" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="63" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="64" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="65" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="66" type="sand and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="67" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="68" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="69" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="70" type="sand and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="71" type="sand and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="72" type="sand and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="73" type="sand and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="74" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="75" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="76" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="77" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="78" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="79" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="80" type="grass and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="81" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="82" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="83" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="84" type="grass and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="85" type="grass and water">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="86" type="grass and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <tile id="87" type="grass and water">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="16" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Meadow" type="corner" tile="0">
   <wangcolor name="Grass" color="#82ad48" tile="0" probability="1" />
   <wangcolor name="Path" color="#cfa872" tile="9" probability="1" />
   <wangcolor name="Sand" color="#eed9a0" tile="13" probability="1" />
   <wangcolor name="Water" color="#3f9fb8" tile="16" probability="1" />
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="3" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="4" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="5" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="6" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="7" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="8" wangid="0,1,0,1,0,1,0,1" />
   <wangtile tileid="9" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="10" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="11" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="12" wangid="0,2,0,2,0,2,0,2" />
   <wangtile tileid="13" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="14" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="15" wangid="0,3,0,3,0,3,0,3" />
   <wangtile tileid="16" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="20" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="24" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="28" wangid="0,4,0,4,0,4,0,4" />
   <wangtile tileid="32" wangid="0,1,0,1,0,2,0,1" />
   <wangtile tileid="33" wangid="0,1,0,2,0,1,0,1" />
   <wangtile tileid="34" wangid="0,1,0,2,0,2,0,1" />
   <wangtile tileid="35" wangid="0,2,0,1,0,1,0,1" />
   <wangtile tileid="36" wangid="0,2,0,1,0,2,0,1" />
   <wangtile tileid="37" wangid="0,2,0,2,0,1,0,1" />
   <wangtile tileid="38" wangid="0,2,0,2,0,2,0,1" />
   <wangtile tileid="39" wangid="0,1,0,1,0,1,0,2" />
   <wangtile tileid="40" wangid="0,1,0,1,0,2,0,2" />
   <wangtile tileid="41" wangid="0,1,0,2,0,1,0,2" />
   <wangtile tileid="42" wangid="0,1,0,2,0,2,0,2" />
   <wangtile tileid="43" wangid="0,2,0,1,0,1,0,2" />
   <wangtile tileid="44" wangid="0,2,0,1,0,2,0,2" />
   <wangtile tileid="45" wangid="0,2,0,2,0,1,0,2" />
   <wangtile tileid="46" wangid="0,1,0,1,0,3,0,1" />
   <wangtile tileid="47" wangid="0,1,0,3,0,1,0,1" />
   <wangtile tileid="48" wangid="0,1,0,3,0,3,0,1" />
   <wangtile tileid="49" wangid="0,3,0,1,0,1,0,1" />
   <wangtile tileid="50" wangid="0,3,0,1,0,3,0,1" />
   <wangtile tileid="51" wangid="0,3,0,3,0,1,0,1" />
   <wangtile tileid="52" wangid="0,3,0,3,0,3,0,1" />
   <wangtile tileid="53" wangid="0,1,0,1,0,1,0,3" />
   <wangtile tileid="54" wangid="0,1,0,1,0,3,0,3" />
   <wangtile tileid="55" wangid="0,1,0,3,0,1,0,3" />
   <wangtile tileid="56" wangid="0,1,0,3,0,3,0,3" />
   <wangtile tileid="57" wangid="0,3,0,1,0,1,0,3" />
   <wangtile tileid="58" wangid="0,3,0,1,0,3,0,3" />
   <wangtile tileid="59" wangid="0,3,0,3,0,1,0,3" />
   <wangtile tileid="60" wangid="0,3,0,3,0,4,0,3" />
   <wangtile tileid="61" wangid="0,3,0,4,0,3,0,3" />
   <wangtile tileid="62" wangid="0,3,0,4,0,4,0,3" />
   <wangtile tileid="63" wangid="0,4,0,3,0,3,0,3" />
   <wangtile tileid="64" wangid="0,4,0,3,0,4,0,3" />
   <wangtile tileid="65" wangid="0,4,0,4,0,3,0,3" />
   <wangtile tileid="66" wangid="0,4,0,4,0,4,0,3" />
   <wangtile tileid="67" wangid="0,3,0,3,0,3,0,4" />
   <wangtile tileid="68" wangid="0,3,0,3,0,4,0,4" />
   <wangtile tileid="69" wangid="0,3,0,4,0,3,0,4" />
   <wangtile tileid="70" wangid="0,3,0,4,0,4,0,4" />
   <wangtile tileid="71" wangid="0,4,0,3,0,3,0,4" />
   <wangtile tileid="72" wangid="0,4,0,3,0,4,0,4" />
   <wangtile tileid="73" wangid="0,4,0,4,0,3,0,4" />
   <wangtile tileid="74" wangid="0,1,0,1,0,4,0,1" />
   <wangtile tileid="75" wangid="0,1,0,4,0,1,0,1" />
   <wangtile tileid="76" wangid="0,1,0,4,0,4,0,1" />
   <wangtile tileid="77" wangid="0,4,0,1,0,1,0,1" />
   <wangtile tileid="78" wangid="0,4,0,1,0,4,0,1" />
   <wangtile tileid="79" wangid="0,4,0,4,0,1,0,1" />
   <wangtile tileid="80" wangid="0,4,0,4,0,4,0,1" />
   <wangtile tileid="81" wangid="0,1,0,1,0,1,0,4" />
   <wangtile tileid="82" wangid="0,1,0,1,0,4,0,4" />
   <wangtile tileid="83" wangid="0,1,0,4,0,1,0,4" />
   <wangtile tileid="84" wangid="0,1,0,4,0,4,0,4" />
   <wangtile tileid="85" wangid="0,4,0,1,0,1,0,4" />
   <wangtile tileid="86" wangid="0,4,0,1,0,4,0,4" />
   <wangtile tileid="87" wangid="0,4,0,4,0,1,0,4" />
  </wangset>
 </wangsets>
</tileset>
