<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Island terrain (pointy)" tilewidth="64" tileheight="96" tilecount="27" columns="9">
 <tileoffset x="0" y="12" />
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <image source="art/island_pointy.png" width="576" height="288" />
 <tile id="0" type="deep">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="1" type="deep">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="2" type="deep">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="3" type="sea">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="4" type="sea">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="5" type="sea">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="6" type="beach">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="7" type="beach">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="8" type="beach">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="9" type="plains">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="10" type="plains">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="11" type="plains">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="12" type="field">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="13" type="field">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="14" type="field">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="15" type="forest">
  <properties>
   <property name="obstacleHeight" type="float" value="28" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="16" type="forest">
  <properties>
   <property name="obstacleHeight" type="float" value="28" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="17" type="forest">
  <properties>
   <property name="obstacleHeight" type="float" value="28" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="18" type="hills">
  <properties>
   <property name="groundHeight" type="float" value="16" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="19" type="hills">
  <properties>
   <property name="groundHeight" type="float" value="16" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="20" type="hills">
  <properties>
   <property name="groundHeight" type="float" value="16" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="21" type="mountain">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="groundHeight" type="float" value="32" />
   <property name="obstacleHeight" type="float" value="24" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="22" type="mountain">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="groundHeight" type="float" value="32" />
   <property name="obstacleHeight" type="float" value="24" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="23" type="mountain">
  <properties>
   <property name="blocked" type="bool" value="true" />
   <property name="groundHeight" type="float" value="32" />
   <property name="obstacleHeight" type="float" value="24" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="24" type="snow">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="25" type="snow">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <tile id="26" type="snow">
  <properties>
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="56" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Land" type="edge" tile="0">
   <wangcolor name="Deep water" color="#27648c" tile="0" probability="1">
    <properties>
     <property name="terrace.wholeTiles" value="0,1,2" />
    </properties>
   </wangcolor>
   <wangcolor name="Sea" color="#3f9fb8" tile="3" probability="1">
    <properties>
     <property name="terrace.wholeTiles" value="3,4,5" />
    </properties>
   </wangcolor>
   <wangcolor name="Beach" color="#eed9a0" tile="6" probability="1">
    <properties>
     <property name="terrace.wholeTiles" value="6,7,8" />
    </properties>
   </wangcolor>
   <wangcolor name="Plains" color="#82ad48" tile="9" probability="1">
    <properties>
     <property name="terrace.wholeTiles" value="9,10,11" />
    </properties>
   </wangcolor>
   <wangcolor name="Field" color="#d8b04a" tile="12" probability="1">
    <properties>
     <property name="terrace.wholeTiles" value="12,13,14" />
    </properties>
   </wangcolor>
   <wangcolor name="Forest" color="#3c7040" tile="15" probability="1">
    <properties>
     <property name="terrace.cost" type="float" value="2" />
     <property name="terrace.wholeTiles" value="15,16,17" />
    </properties>
   </wangcolor>
   <wangcolor name="Hills" color="#9aa050" tile="18" probability="1">
    <properties>
     <property name="terrace.cost" type="float" value="2" />
     <property name="terrace.wholeTiles" value="18,19,20" />
    </properties>
   </wangcolor>
   <wangcolor name="Mountain" color="#8c8478" tile="21" probability="1">
    <properties>
     <property name="terrace.wholeTiles" value="21,22,23" />
    </properties>
   </wangcolor>
   <wangcolor name="Snow" color="#f0f4fa" tile="24" probability="1">
    <properties>
     <property name="terrace.cost" type="float" value="3" />
     <property name="terrace.wholeTiles" value="24,25,26" />
    </properties>
   </wangcolor>
   <properties>
    <property name="terrace.hexEdges" type="bool" value="true" />
    <property name="terrace.use" value="fringes" />
   </properties>
  </wangset>
 </wangsets>
</tileset>
