<TextureAtlas imagePath="sheet.png">
 <SubTexture name="ship.png" x="2" y="3" width="4" height="6" rotated="true" frameX="-1" frameY="-1" frameWidth="8" frameHeight="8"/>
 <sprite n="rock" x="0" y="0" w="5" h="5" oX="1" oY="1" oW="7" oH="7"/>
</TextureAtlas>
