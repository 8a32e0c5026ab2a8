// Traditional names of stars, to try "Your list" with.
const TEXT = `
  Achernar Adhara Albireo Alcor Alcyone Aldebaran Alderamin Algenib Algieba Algol Alhena Alioth
  Alkaid Almach Alnair Alnilam Alnitak Alphard Alphecca Alpheratz Altair Aludra Ankaa Antares
  Arcturus Arneb Atria Bellatrix Betelgeuse Canopus Capella Caph Castor Celaeno Deneb Denebola
  Diphda Dubhe Electra Elnath Eltanin Enif Fomalhaut Gienah Gomeisa Hadar Hamal Izar Kochab Maia
  Markab Megrez Meissa Menkar Menkalinan Merak Merope Mimosa Mintaka Mira Mirach Mirfak Mirzam Mizar
  Naos Nashira Nihal Nunki Phecda Polaris Pollux Procyon Rasalhague Regulus Rigel Sabik Sadr Saiph
  Sargas Scheat Schedar Shaula Sheratan Sirius Spica Suhail Tarazed Taygeta Thuban Vega Wezen Zaurak
  Zosma
`;

export const STARS = TEXT.trim().split(/\s+/);
