<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Island terrain (flat)" tilewidth="72" tileheight="88" tilecount="27" columns="9">
 <tileoffset x="0" y="12" />
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <image source="art/island_flat.png" width="648" height="264" />
 <tile id="0" type="deep">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="1" type="deep">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="2" type="deep">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="3" type="sea">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="4" type="sea">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="5" type="sea">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="6" type="beach">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="7" type="beach">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="8" type="beach">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="9" type="plains">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="10" type="plains">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="11" type="plains">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="12" type="field">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="13" type="field">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="14" type="field">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="15" type="forest">
  <properties>
   <property name="obstacleHeight" type="float" value="28" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="16" type="forest">
  <properties>
   <property name="obstacleHeight" type="float" value="28" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="17" type="forest">
  <properties>
   <property name="obstacleHeight" type="float" value="28" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="18" type="hills">
  <properties>
   <property name="groundHeight" type="float" value="16" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="19" type="hills">
  <properties>
   <property name="groundHeight" type="float" value="16" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="20" type="hills">
  <properties>
   <property name="groundHeight" type="float" value="16" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="21" type="mountain">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="groundHeight" type="float" value="32" />
   <property name="obstacleHeight" type="float" value="24" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="22" type="mountain">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="groundHeight" type="float" value="32" />
   <property name="obstacleHeight" type="float" value="24" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="23" type="mountain">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="groundHeight" type="float" value="32" />
   <property name="obstacleHeight" type="float" value="24" />
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="24" type="snow">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="25" type="snow">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
 <tile id="26" type="snow">
  <properties>
   <property name="pivotX" type="float" value="36" />
   <property name="pivotY" type="float" value="52" />
  </properties>
 </tile>
</tileset>
