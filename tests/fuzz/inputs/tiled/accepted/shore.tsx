<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="shore" tilewidth="4" tileheight="4" spacing="1" margin="1" tilecount="9" columns="3">
 <tileoffset x="1" y="-1"/>
 <transformations hflip="1" vflip="0" rotate="1" preferuntransformed="1"/>
 <image source="sheet.png" trans="ff00ff" width="24" height="24"/>
 <tile id="1" probability="0.5">
  <properties><property name="density" type="float" value="2.5"/></properties>
 </tile>
 <tile id="2" x="2" y="3" width="6" height="8"><image source="sheet.png"/></tile>
 <wangsets>
  <wangset name="coast" type="corner" tile="-1">
   <wangcolor name="sand" color="#e0d090" tile="-1" probability="1"/>
   <wangcolor name="sea" color="#3060c0" tile="-1" probability="0.3"/>
   <wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="1" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="2" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="3" wangid="0,2,0,2,0,2,0,1"/>
  </wangset>
  <wangset name="lanes" type="edge" tile="-1">
   <wangcolor name="lane" color="#806040" tile="-1" probability="1"/>
   <wangtile tileid="4" wangid="1,0,0,0,1,0,0,0"/>
   <wangtile tileid="5" wangid="1,0,1,0,0,0,0,0"/>
  </wangset>
 </wangsets>
</tileset>
