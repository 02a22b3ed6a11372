<tileset name="set" tilewidth="8" tileheight="8" margin="2" spacing="1"><image source="sheet.png"/>
 <tile id="2"><properties><property name="collides" type="bool" value="true"/></properties></tile></tileset>
