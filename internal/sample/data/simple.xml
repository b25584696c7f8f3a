<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/" version="0.11" xml:lang="en">
  <siteinfo>
    <sitename>Simple sample</sitename>
    <dbname>samplesimple</dbname>
    <base>https://example.org/wiki/Main_Page</base>
    <case>first-letter</case>
    <namespaces>
      <namespace key="0" case="first-letter" />
      <namespace key="1" case="first-letter">Talk</namespace>
      <namespace key="6" case="first-letter">File</namespace>
      <namespace key="10" case="first-letter">Template</namespace>
      <namespace key="14" case="first-letter">Category</namespace>
    </namespaces>
  </siteinfo>
  <page>
    <title>River</title>
    <ns>0</ns>
    <id>1</id>
    <revision>
      <id>1001</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="957" xml:space="preserve">{{Infobox landform
| name    = River
| image   = River in a valley.jpg
| made of = [[Fresh water]]
| ends in = [[Sea]], [[lake]]
}}
A '''river''' is a large stream of [[water]] that flows across the land. Most rivers begin in the [[mountain]]s and end in the [[sea]].&lt;ref name=&quot;atlas&quot;&gt;{{cite book |title=A First Atlas of Water |page=12}}&lt;/ref&gt; The place where a river starts is called its ''source''.

== How rivers change the land ==
[[File:River bend.jpg|thumb|220px|A bend in a slow [[river]]]]
Rivers carry sand and mud. Over many years, they wear away the rock and make a [[valley]]. After heavy [[rain]], a river can rise very quickly and flood the land near it.

== People and rivers ==
Many people live near rivers because they need water for their [[farm]]s. Rivers also give them [[fish]], and an easy way to move goods by [[boat]].&lt;ref name=&quot;atlas&quot; /&gt;

== Related pages ==
* [[Lake]]
* [[Bridge]]

== References ==
{{reflist}}

[[Category:Water]]</text>
    </revision>
  </page>
  <page>
    <title>Bread</title>
    <ns>0</ns>
    <id>2</id>
    <revision>
      <id>1002</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="632" xml:space="preserve">[[File:Loaf.jpg|thumb|A loaf of bread]]
'''Bread''' is a [[food]] made from flour and [[water]]. People eat it in almost every part of the world. It is one of the oldest foods, and it is the main food in many countries.&lt;ref&gt;''The Kitchen Book'', chapter 2.&lt;/ref&gt;

== Making bread ==
To make bread, a baker must:
# Mix flour, water, [[salt]] and yeast.
# Leave the dough in a warm place, so that it can rise.
# Bake it at about {{convert|220|C|F}}.

The yeast makes a gas, which helps the bread to get bigger. Bread does not keep for a long time, so people often buy it every day.

== References ==
&lt;references /&gt;

[[Category:Foods]]</text>
    </revision>
  </page>
  <page>
    <title>Bee</title>
    <ns>0</ns>
    <id>3</id>
    <revision>
      <id>1003</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="725" xml:space="preserve">{{Taxobox
| name = Bees
| image = Bee on a flower.jpg
| classis = [[Insect]]a
}}
'''Bees''' are small flying [[insect]]s. There are about 20,000 kinds of bee. They get their food from [[flower]]s, and they help plants to make seeds.

== Life in the hive ==
Honey bees live in large groups. Each group has one queen and many workers. The workers build the nest, gather food and protect the young. A worker can show the others where to find flowers by doing a &quot;dance&quot;.&lt;ref&gt;{{cite book |title=Small Animals of the Garden |page=40}}&lt;/ref&gt;

Bees make [[honey]] and keep it for the [[winter]]. They don't often sting, but they will try to stop any animal that attacks their home.

== References ==
{{reflist}}

[[Category:Insects]]</text>
    </revision>
  </page>
  <page>
    <title>Weather</title>
    <ns>0</ns>
    <id>4</id>
    <revision>
      <id>1004</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="663" xml:space="preserve">'''Weather''' is what the air and the sky are like at one place and time. It can be hot or cold, wet or dry. The weather often changes from day to day.

The [[Sun]] causes most weather, because it heats some parts of the [[Earth]] more than others. Warm air rises, cold air moves in, and this makes [[wind]].

== Forecasts ==
People use computers to guess what the weather will do next. This is hard, because a small change today can cause a big change next week. Forecasts help farmers, and they tell people when a dangerous storm is coming.&lt;!-- Add a map here. --&gt;

== Other websites ==
* [https://example.org/weather Weather for children]

[[Category:Weather]]</text>
    </revision>
  </page>
  <page>
    <title>Mountain</title>
    <ns>0</ns>
    <id>5</id>
    <revision>
      <id>1005</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="565" xml:space="preserve">A '''mountain''' is a part of the land that is much higher than the land around it. Mountains form very slowly, when huge pieces of the [[Earth]]'s surface push against each other.

The air is thin and cold at the top, so few plants can grow there. [[Snow]] may stay on a high mountain all year. It is hard to climb such a mountain, and it can be dangerous.

== Well-known mountains ==
{| class=&quot;wikitable sortable&quot;
! Mountain !! Continent !! Height (m)
|-
| [[Aconcagua]] || South America || 6,961
|-
| [[Kilimanjaro]] || Africa || 5,895
|}

[[Category:Landforms]]</text>
    </revision>
  </page>
  <page>
    <title>Forest</title>
    <ns>0</ns>
    <id>6</id>
    <revision>
      <id>1006</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="556" xml:space="preserve">A '''forest''' is a large area of land with many [[tree]]s. Forests cover almost {{frac|1|3}} of the land on [[Earth]]. Many kinds of animals live in them, and some of these are very rare.

There are three main kinds:
* Rain forests grow where it is hot and wet.
* Leafy forests grow where the weather is mild.
* Pine forests grow in the cold north.

People cut down forests to get wood and to make room for [[farm]]s. This can harm the [[soil]] and destroy the homes of animals. Many countries now have laws to protect their forests.

[[Category:Forests]]</text>
    </revision>
  </page>
  <page>
    <title>Sea</title>
    <ns>0</ns>
    <id>7</id>
    <revision>
      <id>1007</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="504" xml:space="preserve">{{about|salt water|fresh water|Lake}}
The '''sea''' is the huge body of [[salt]] water that covers most of the [[Earth]]. Its largest parts are called oceans. In some places it is more than {{convert|10|km|mi}} deep.

The [[Moon]] pulls on the sea and causes the tides. The [[wind]] makes waves. The sea also keeps the land near it warm in [[winter]] and cool in summer.

People get a lot of food from the sea. If they catch too many [[fish]], there will not be enough in later years.

[[Category:Water]]</text>
    </revision>
  </page>
  <page>
    <title>Volcano</title>
    <ns>0</ns>
    <id>8</id>
    <revision>
      <id>1008</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="585" xml:space="preserve">A '''volcano''' is a [[mountain]] where hot, melted rock comes out of the ground. The melted rock is called ''lava''. When it cools, it becomes hard.

== Eruptions ==
A volcano can also throw out a large amount of ash and gas. This is very dangerous, and it can destroy a whole [[town]]. Small earthquakes often happen first, so people may have enough time to leave their homes.&lt;ref&gt;{{cite book |title=The Moving Earth |page=77}}&lt;/ref&gt;

The [[soil]] near a volcano is often rich. For this reason, many farmers choose to live there.

== References ==
{{reflist}}

[[Category:Volcanoes]]</text>
    </revision>
  </page>
  <page>
    <title>Bicycle</title>
    <ns>0</ns>
    <id>9</id>
    <revision>
      <id>1009</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="511" xml:space="preserve">A '''bicycle''' (or '''bike''') is a machine with two [[wheel]]s. The rider uses the pedals to turn a chain, and the chain moves the back wheel. The first bicycles were made in [[Europe]] in the 19th&amp;nbsp;century.

Bicycles are cheap to buy and easy to fix. They need no fuel, so they help to keep the air clean. In many [[town]]s they are a common way to get to work or to [[school]].

Some towns build special paths to keep riders safe. A helmet can protect the rider's head in a fall.

[[Category:Transport]]</text>
    </revision>
  </page>
  <page>
    <title>Library</title>
    <ns>0</ns>
    <id>10</id>
    <revision>
      <id>1010</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="497" xml:space="preserve">A '''library''' is a place where many [[book]]s are kept. People can read the books there, or take them home for a short time. They do not have to buy them, but they must give them back.

The first libraries were built in very old times. Books were rare then, and only a few people could use them. Today most [[town]]s have a library, and it is often free.

The people who work in a library help readers to find what they need. Many libraries also let people use computers.

[[Category:Buildings]]</text>
    </revision>
  </page>
  <page>
    <title>Sleep</title>
    <ns>0</ns>
    <id>11</id>
    <revision>
      <id>1011</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="551" xml:space="preserve">'''Sleep''' is a time of rest for the body and the mind. Almost all animals need it. Most adults sleep for 7{{ndash}}9 hours each night, and children need more.

During sleep, the [[heart]] beats more slowly and the body begins to fix itself. Studies show that sleep also helps people to remember new things.&lt;ref&gt;{{cite book |title=Your Body at Night |page=5}}&lt;/ref&gt;

People who don't get enough sleep feel tired, and they find it hard to think. Noise and bright light are common causes of bad sleep.

== References ==
{{reflist}}

[[Category:Health]]</text>
    </revision>
  </page>
  <page>
    <title>Bridge</title>
    <ns>0</ns>
    <id>12</id>
    <revision>
      <id>1012</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="515" xml:space="preserve">A '''bridge''' is built to carry a road or a path over a [[river]] or a [[valley]]. The first bridges were made of wood or stone. Today people often use steel to build them, because it is very strong.

A bridge must hold its own weight, and also the weight of the cars and [[train]]s that use it. Strong [[wind]] can make a long bridge move a little.

Workers check each bridge often, and fix the parts that are old or weak. Some stone bridges are about 2,000 years old and are still in use.

[[Category:Transport]]</text>
    </revision>
  </page>
  <page>
    <title>Rain</title>
    <ns>0</ns>
    <id>13</id>
    <revision>
      <id>1013</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="370" xml:space="preserve">'''Rain''' is [[water]] that falls from [[cloud]]s in small drops. It is the main way that the land gets fresh water. Plants need rain to grow, and people gather it to drink.

Some places get a lot of rain, and others get almost none. Too much rain can cause a flood. If there is not enough, the [[soil]] becomes dry and [[farm]]s cannot grow food.

[[Category:Weather]]</text>
    </revision>
  </page>
  <page>
    <title>Snow</title>
    <ns>0</ns>
    <id>14</id>
    <revision>
      <id>1014</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="371" xml:space="preserve">'''Snow''' is made of tiny pieces of ice. It forms in [[cloud]]s when the air is colder than {{convert|0|C|F}}. Each piece has six sides.

Snow is common in [[winter]] in many parts of the world. Deep snow can stop cars and [[train]]s, but it also protects plants from the cold. In spring the snow begins to melt, and the water runs into [[river]]s.

[[Category:Weather]]</text>
    </revision>
  </page>
  <page>
    <title>Wind</title>
    <ns>0</ns>
    <id>15</id>
    <revision>
      <id>1015</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="356" xml:space="preserve">'''Wind''' is air that moves. A light wind is called a ''breeze''. A very strong wind can break [[tree]]s and harm houses.

People have used the wind for a long time. It helps to move [[boat]]s and to turn mills. Today many countries build tall machines that use the wind to make power. Plants also need the wind to carry their seeds.

[[Category:Weather]]</text>
    </revision>
  </page>
  <page>
    <title>Cloud</title>
    <ns>0</ns>
    <id>16</id>
    <revision>
      <id>1016</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="366" xml:space="preserve">A '''cloud''' is a large group of tiny drops of [[water]] in the sky. Clouds form when warm, wet air rises and gets cold. When the drops become big enough, they fall as [[rain]].

The shape of a cloud can show how the [[weather]] will change. Tall, dark clouds often mean that a storm will start soon. A cloud near the ground is called ''fog''.

[[Category:Weather]]</text>
    </revision>
  </page>
  <page>
    <title>Water</title>
    <ns>0</ns>
    <id>17</id>
    <revision>
      <id>1017</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="355" xml:space="preserve">'''Water''' (H&lt;sub&gt;2&lt;/sub&gt;O) is a clear liquid. All living things need it. It is very common on [[Earth]], but only a small part of it is fresh.

Water can change into ice when it is cold, and into steam when it is hot. People use it to drink, to cook and to wash. Dirty water can make people sick, so it is important to keep it clean.

[[Category:Water]]</text>
    </revision>
  </page>
  <page>
    <title>Lake</title>
    <ns>0</ns>
    <id>18</id>
    <revision>
      <id>1018</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="377" xml:space="preserve">A '''lake''' is a large area of [[water]] with land all around it. Most lakes have fresh water, which they get from [[river]]s and [[rain]]. A very small lake is called a ''pond''.

Many [[fish]] and [[bird]]s live in lakes or near them. People sometimes build a dam across a river to make a new lake. They use it to keep water for the dry part of the year.

[[Category:Water]]</text>
    </revision>
  </page>
  <page>
    <title>Sun</title>
    <ns>0</ns>
    <id>19</id>
    <revision>
      <id>1019</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="390" xml:space="preserve">The '''Sun''' is the star at the centre of our [[Solar System]]. It is a huge ball of hot gas, about {{nowrap|150 million km}} from the [[Earth]]. Its light takes about eight minutes to get here.

The Sun gives us light and heat. Plants use its light to make their food, so almost all life needs the Sun. It is dangerous to look at the Sun, because it can harm the eyes.

[[Category:Space]]</text>
    </revision>
  </page>
  <page>
    <title>Moon</title>
    <ns>0</ns>
    <id>20</id>
    <revision>
      <id>1020</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="352" xml:space="preserve">The '''Moon''' goes around the [[Earth]] about once a month. It does not make its own light. We can see it because the [[Sun]] shines on it.

The shape of the Moon seems to change from night to night. It always shows the same side to us. There is no air on the Moon, so nothing can live there. People first went to the Moon in 1969.

[[Category:Space]]</text>
    </revision>
  </page>
  <page>
    <title>Tree</title>
    <ns>0</ns>
    <id>21</id>
    <revision>
      <id>1021</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="369" xml:space="preserve">A '''tree''' is a tall plant with a hard stem made of wood. Its roots hold it in the [[soil]] and take in [[water]]. Some trees live for a very long time.

Many trees lose their leaves before the [[winter]] starts. Others keep them all year. Trees give food and a home to many animals, and people use the wood to build houses and to make [[paper]].

[[Category:Plants]]</text>
    </revision>
  </page>
  <page>
    <title>Flower</title>
    <ns>0</ns>
    <id>22</id>
    <revision>
      <id>1022</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="373" xml:space="preserve">A '''flower''' is the part of a plant that makes seeds. Many flowers have bright colours and a sweet smell. These help [[bee]]s and other [[insect]]s to find them.

Most flowers begin to open in spring or summer. People often grow them in gardens, or buy them to give to a friend. Some wild flowers are now rare, and it is against the law to pick them.

[[Category:Plants]]</text>
    </revision>
  </page>
  <page>
    <title>Apple</title>
    <ns>0</ns>
    <id>23</id>
    <revision>
      <id>1023</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" xml:space="preserve">An '''apple''' is a round fruit that grows on a [[tree]]. It can be red, green or yellow. Apples first came from [[Asia]], but today they are common in many countries.

Farmers gather the fruit at the end of summer. Apples keep for a long time in a cool place. People eat them fresh, or use them to make juice and pies.

[[Category:Foods]]</text>
    </revision>
  </page>
  <page>
    <title>Rice</title>
    <ns>0</ns>
    <id>24</id>
    <revision>
      <id>1024</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="360" xml:space="preserve">'''Rice''' is the seed of a kind of grass. It is the main food for about half of the people in the world. Most of it is grown in [[Asia]].

Rice needs warm [[weather]] and a large amount of [[water]]. Farmers often build low walls to keep the water in their fields. Growing rice is hard work, but the grain is cheap to buy and easy to cook.

[[Category:Foods]]</text>
    </revision>
  </page>
  <page>
    <title>Milk</title>
    <ns>0</ns>
    <id>25</id>
    <revision>
      <id>1025</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="338" xml:space="preserve">'''Milk''' is a white liquid that mothers make to feed their young. Most of the milk that people buy comes from cows. It has many of the things that the body needs, and it helps children to grow strong bones.

Milk goes bad quickly, so it is important to keep it cold. People also use it to make butter and [[cheese]].

[[Category:Foods]]</text>
    </revision>
  </page>
  <page>
    <title>Cheese</title>
    <ns>0</ns>
    <id>26</id>
    <revision>
      <id>1026</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="330" xml:space="preserve">'''Cheese''' is a [[food]] made from [[milk]]. There are many kinds. Some are soft and some are hard, and a few have a very strong smell.

To make cheese, people heat the milk and take out most of the [[water]]. Then they add [[salt]] and leave it in a cool place. The taste will change as the cheese gets old.

[[Category:Foods]]</text>
    </revision>
  </page>
  <page>
    <title>Honey</title>
    <ns>0</ns>
    <id>27</id>
    <revision>
      <id>1027</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="327" xml:space="preserve">'''Honey''' is a sweet, thick food that [[bee]]s make. The bees must visit a huge number of [[flower]]s to get enough for one jar. Its colour and taste change with the kind of flower.

People began to gather honey in very old times. Today they keep bees in wooden boxes. Honey is not safe for babies to eat.

[[Category:Foods]]</text>
    </revision>
  </page>
  <page>
    <title>Salt</title>
    <ns>0</ns>
    <id>28</id>
    <revision>
      <id>1028</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="333" xml:space="preserve">'''Salt''' is a white mineral that people use in [[food]]. They get it from the [[sea]], or dig it out of the ground. In the past it was rare in some places, and it cost a lot of money.

Salt helps to stop meat and [[fish]] from going bad. The body needs a small amount of it, but too much can harm the [[heart]].

[[Category:Foods]]</text>
    </revision>
  </page>
  <page>
    <title>Cat</title>
    <ns>0</ns>
    <id>29</id>
    <revision>
      <id>1029</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="341" xml:space="preserve">The '''cat''' is a small animal that often lives with people. Cats can see well at night, and they move quickly and quietly. Farmers first began to keep them because they catch mice.

A cat may [[sleep]] for more than half of the day. It uses its tail and its ears to show how it feels. A young cat is called a ''kitten''.

[[Category:Pets]]</text>
    </revision>
  </page>
  <page>
    <title>Dog</title>
    <ns>0</ns>
    <id>30</id>
    <revision>
      <id>1030</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="358" xml:space="preserve">The '''dog''' is one of the most common pets in the world. Dogs have lived with people for a very long time. They have a good sense of smell, and they learn quickly.

Many dogs work. Some protect sheep, some try to find people who are lost, and some help people who can't see. All dogs need good food, clean [[water]] and a walk every day.

[[Category:Pets]]</text>
    </revision>
  </page>
  <page>
    <title>Bird</title>
    <ns>0</ns>
    <id>31</id>
    <revision>
      <id>1031</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="374" xml:space="preserve">A '''bird''' is an animal with feathers and two wings. Most birds can fly. They build nests and lay eggs, and they eat seeds, fruit, [[insect]]s or [[fish]].

Many birds leave their homes when the [[weather]] starts to get cold. They move to warm countries, where it is easy to find food. The trip is long and dangerous, but they come back each spring.

[[Category:Animals]]</text>
    </revision>
  </page>
  <page>
    <title>Fish</title>
    <ns>0</ns>
    <id>32</id>
    <revision>
      <id>1032</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="359" xml:space="preserve">'''Fish''' are animals that live in [[water]]. They use gills to breathe and fins to move. Some are tiny, and others are as big as a bus.

Small fish often swim in large groups, which helps to keep them safe. Fish are an important food for people who live near the [[sea]]. Some kinds have become rare, so there are laws to protect them.

[[Category:Animals]]</text>
    </revision>
  </page>
  <page>
    <title>Farm</title>
    <ns>0</ns>
    <id>33</id>
    <revision>
      <id>1033</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="366" xml:space="preserve">A '''farm''' is a piece of land where people grow plants or keep animals for [[food]]. A farm needs good [[soil]] and enough [[water]].

In the past, most people worked on small farms. Today, big machines do much of the hard work, so a few workers can grow a large amount of food. Farmers sell it to shops, and people in [[town]]s buy it there.

[[Category:Farming]]</text>
    </revision>
  </page>
  <page>
    <title>Soil</title>
    <ns>0</ns>
    <id>34</id>
    <revision>
      <id>1034</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="339" xml:space="preserve">'''Soil''' is the top part of the ground, where plants grow. It is a mix of tiny pieces of rock, dead plants, air and [[water]]. Worms and other small animals live in it and help to make it rich.

Soil forms very slowly, but [[wind]] and [[rain]] can carry it away quickly. Farmers often plant [[tree]]s to stop this.

[[Category:Farming]]</text>
    </revision>
  </page>
  <page>
    <title>Desert</title>
    <ns>0</ns>
    <id>35</id>
    <revision>
      <id>1035</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="375" xml:space="preserve">A '''desert''' is a very dry place. Most deserts get less than {{convert|250|mm|in}} of [[rain]] in a year. They are often hot in the day and cold at night. The [[Sahara]] is the largest hot desert.

Life is hard there, because water is rare. Some plants keep water in their thick stems. Many animals stay under the ground until the [[Sun]] goes down.

[[Category:Landforms]]</text>
    </revision>
  </page>
  <page>
    <title>Train</title>
    <ns>0</ns>
    <id>36</id>
    <revision>
      <id>1036</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="399" xml:space="preserve">A '''train''' is a line of cars that moves on rails. Trains carry people and goods from one [[town]] to another. The first trains used steam, but most new ones use electric power.

A train can move a large load with a small amount of fuel. Some trains go at more than {{convert|300|km/h|mph}}. It costs a lot to build a railway, because it needs many [[bridge]]s and tunnels.

[[Category:Transport]]</text>
    </revision>
  </page>
  <page>
    <title>Boat</title>
    <ns>0</ns>
    <id>37</id>
    <revision>
      <id>1037</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="379" xml:space="preserve">A '''boat''' is used to move across [[water]]. A very big boat is called a ''ship''. People began to build boats in very old times, and the first ones were made from [[tree]]s.

Some boats use the [[wind]], and others have an engine. People need them to catch [[fish]] and to carry goods. Small boats try to stay near the land when the [[weather]] is bad.

[[Category:Transport]]</text>
    </revision>
  </page>
  <page>
    <title>School</title>
    <ns>0</ns>
    <id>38</id>
    <revision>
      <id>1038</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="383" xml:space="preserve">A '''school''' is a place where children go to learn. In most countries they start at about five or six years old. Teachers help them to read, to write and to use numbers.

A teacher will often show the class how to do something, and then let the children try it. Older children can choose some of their subjects. At the end of the year, they may have a test.

[[Category:Education]]</text>
    </revision>
  </page>
  <page>
    <title>Paper</title>
    <ns>0</ns>
    <id>39</id>
    <revision>
      <id>1039</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="363" xml:space="preserve">'''Paper''' is a thin material that people use for writing and to make [[book]]s. It was first made in [[China]], about 2,000 years ago. Today most of it comes from wood.

Mills cut the wood into tiny pieces and mix it with [[water]]. Then they press it flat and let it dry. Old paper can be used again, which helps to protect [[forest]]s.

[[Category:Materials]]</text>
    </revision>
  </page>
  <page>
    <title>Heart</title>
    <ns>0</ns>
    <id>40</id>
    <revision>
      <id>1040</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="405" xml:space="preserve">The '''heart''' is the part of the body that moves the blood. It is a strong muscle, about as big as a hand. It begins to beat before a baby is born, and it does not stop to rest.

The heart beats more quickly when a person runs, because the body needs more air. Good food and enough [[sleep]] help to keep it well. Doctors often say:
{{quote|A walk every day is good for the heart.}}

[[Category:Health]]</text>
    </revision>
  </page>
  <page>
    <title>Rivers</title>
    <ns>0</ns>
    <id>41</id>
    <redirect title="River" />
    <revision>
      <id>1041</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="19" xml:space="preserve">#REDIRECT [[River]]</text>
    </revision>
  </page>
  <page>
    <title>Bike</title>
    <ns>0</ns>
    <id>42</id>
    <redirect title="Bicycle" />
    <revision>
      <id>1042</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="21" xml:space="preserve">#REDIRECT [[Bicycle]]</text>
    </revision>
  </page>
  <page>
    <title>Ocean</title>
    <ns>0</ns>
    <id>43</id>
    <redirect title="Sea" />
    <revision>
      <id>1043</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="17" xml:space="preserve">#redirect [[Sea]]</text>
    </revision>
  </page>
  <page>
    <title>Talk:Bread</title>
    <ns>1</ns>
    <id>44</id>
    <revision>
      <id>1044</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="107" xml:space="preserve">== Flat bread ==
Should this page say more about bread that has no yeast?
:Yes, a short section would help.</text>
    </revision>
  </page>
  <page>
    <title>Template:Stub</title>
    <ns>10</ns>
    <id>45</id>
    <revision>
      <id>1045</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="111" xml:space="preserve">&lt;div class=&quot;stub&quot;&gt;''This short article can be made longer.''&lt;/div&gt;&lt;noinclude&gt;[[Category:Templates]]&lt;/noinclude&gt;</text>
    </revision>
  </page>
  <page>
    <title>List of seasons</title>
    <ns>0</ns>
    <id>46</id>
    <revision>
      <id>1046</id>
      <timestamp>2026-01-01T00:00:00Z</timestamp>
      <model>wikitext</model>
      <format>text/x-wiki</format>
      <text bytes="163" xml:space="preserve">{| class=&quot;wikitable&quot;
! Season !! Comes after
|-
| Spring || Winter
|-
| Summer || Spring
|-
| Autumn || Summer
|-
| Winter || Autumn
|}
{{stub}}
[[Category:Lists]]</text>
    </revision>
  </page>
</mediawiki>
