<tileset name="old" tilewidth="8" tileheight="8" tilecount="4">
 <terraintypes><terrain name="moss" tile="0"/><terrain name="rock" tile="1"/></terraintypes>
 <tile id="0" terrain="0,0,0,0"/>
 <tile id="1" terrain="0,1,,1" probability="2"/>
 <wangsets>
  <wangset name="walls" tile="-1">
   <wangedgecolor name="open" color="#ffffff" tile="-1" probability="1"/>
   <wangedgecolor name="shut" color="#000000" tile="-1" probability="1"/>
   <wangcornercolor name="post" color="#ff0000" tile="-1" probability="1"/>
   <wangtile tileid="2" wangid="0x11111111"/>
   <wangtile tileid="3" wangid="0x12111211" hflip="true" dflip="1"/>
  </wangset>
 </wangsets>
</tileset>
