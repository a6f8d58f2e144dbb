<?xml version="1.0" encoding="UTF-8"?>
<tileset name="Prés" tilewidth="16" tileheight="16" tilecount="3" columns="3">
 <transformations hflip="0" vflip="0" rotate="1" preferuntransformed="1"/>
 <tile id="1" probability="0.5"/>
 <wangsets>
  <wangset name="Paths" type="edge" tile="-1">
   <wangcolor name="grass" color="#00ff00" tile="-1" probability="1"/>
   <wangcolor name="path" color="#804000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="1,0,1,0,1,0,1,0"/>
   <wangtile tileid="1" wangid="2,0,1,0,2,0,1,0"/>
   <wangtile tileid="2" wangid="2,0,2,0,1,0,1,0"/>
  </wangset>
 </wangsets>
</tileset>
