<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Fences" tilewidth="64" tileheight="48" tilecount="15" columns="5">
 <properties>
  <property name="terrace.placement" value="pivot" />
 </properties>
 <image source="art/fences.png" width="320" height="144" />
 <tile id="0" type="fence">
  <properties>
   <property name="footprintX" type="float" value="0.15" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="1" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="0.15" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="2" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="3" type="fence">
  <properties>
   <property name="footprintX" type="float" value="0.15" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="4" type="fence">
  <properties>
   <property name="footprintX" type="float" value="0.15" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="5" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="6" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="7" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="0.15" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="8" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="9" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="0.15" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="10" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="11" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="12" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="13" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <tile id="14" type="fence">
  <properties>
   <property name="footprintX" type="float" value="1" />
   <property name="footprintY" type="float" value="1" />
   <property name="pivotX" type="float" value="32" />
   <property name="pivotY" type="float" value="32" />
   <property name="solidHeight" type="float" value="20" />
  </properties>
 </tile>
 <wangsets>
  <wangset name="Fence" type="edge" tile="9">
   <wangcolor name="Fence" color="#a9743f" tile="9" probability="1" />
   <wangtile tileid="0" wangid="1,0,0,0,0,0,0,0" />
   <wangtile tileid="1" wangid="0,0,1,0,0,0,0,0" />
   <wangtile tileid="2" wangid="1,0,1,0,0,0,0,0" />
   <wangtile tileid="3" wangid="0,0,0,0,1,0,0,0" />
   <wangtile tileid="4" wangid="1,0,0,0,1,0,0,0" />
   <wangtile tileid="5" wangid="0,0,1,0,1,0,0,0" />
   <wangtile tileid="6" wangid="1,0,1,0,1,0,0,0" />
   <wangtile tileid="7" wangid="0,0,0,0,0,0,1,0" />
   <wangtile tileid="8" wangid="1,0,0,0,0,0,1,0" />
   <wangtile tileid="9" wangid="0,0,1,0,0,0,1,0" />
   <wangtile tileid="10" wangid="1,0,1,0,0,0,1,0" />
   <wangtile tileid="11" wangid="0,0,0,0,1,0,1,0" />
   <wangtile tileid="12" wangid="1,0,0,0,1,0,1,0" />
   <wangtile tileid="13" wangid="0,0,1,0,1,0,1,0" />
   <wangtile tileid="14" wangid="1,0,1,0,1,0,1,0" />
  </wangset>
 </wangsets>
</tileset>
